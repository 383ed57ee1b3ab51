"""A table as it was printed, before anything is known of what its entries mean."""

from dataclasses import dataclass, field
from functools import cached_property

from storymatrix.reading.tables.headings import Headings
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.tokens import Token, is_single
from storymatrix.result import Assumption, Problem


@dataclass
class Grid:
    """A table as it was printed. Offsets are into the plain text."""

    cells: list[list[Token]]
    headings: Headings
    start: int
    end: int
    problems: list[Problem] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    first_owner: int | None = None
    """Whose amount comes first in a cell, where each player's were printed apart."""
    titles: tuple[str, ...] = ()
    """Then, the words that head each player's amounts."""
    upper_side: str | None = None
    """In cells of two lines, where the upper amount stands beside the lower: "left", "right" or "" for neither."""

    @property
    def width(self) -> int:
        return max(map(len, self.cells))

    @property
    def entries(self) -> list[Token]:
        return [cell for row in self.cells for cell in row]

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        """The players whom cells in words name."""
        return tuple(dict.fromkeys(name for row in self.cells for cell in row for name in cell.names))

    @property
    def has_pairs(self) -> bool:
        return not is_single(self.cells[0][0])

    @property
    def has_constant_sum(self) -> bool:
        return len({sum(amount.value or 0 for amount in cell.amounts) for cell in self.entries}) == 1

    def complain(self, name: str, start: int | None = None, end: int | None = None, **details: object) -> None:
        self.problems.append(problem(name, (self.start if start is None else start, end or self.end), **details))
