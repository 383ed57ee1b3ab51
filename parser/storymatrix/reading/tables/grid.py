"""A table as it was laid out: the text of its cells, its labels and captions, and what is wrong with it."""

from dataclasses import dataclass, field

from storymatrix.result import Problem, Span


@dataclass(frozen=True)
class Cell:
    text: str
    span: Span


@dataclass
class Grid:
    """Sides are (rows, columns); a side without labels has none. Spans are places on the page."""

    cells: list[list[Cell]]
    labels: list[list[str]]
    names: list[str]
    span: Span
    score: float = 0
    stacked: bool = False  # each pair was written on two lines
    faults: list[Problem] = field(default_factory=list)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.cells), max(map(len, self.cells))
