"""A table as it was laid out, all that is decided about it, and the questions that are left."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from storymatrix.reading.tables.amounts import Payoffs
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.rows import Block
from storymatrix.reading.tables.tokens import Token
from storymatrix.result import Assumption, Problem, Span

Table = list[list["Entry"]]
Answers = dict[str, Any]  # for each answer to a question, the fields of the plan that it sets


@dataclass
class Grid:
    """A table as it was laid out. Sides are (rows, columns), and spans are places on the page."""

    cells: list[list[Token]]
    labels: list[list[str]]
    names: list[str]
    span: Span
    score: float
    block: Block
    faults: list[Problem] = field(default_factory=list)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.cells), max(map(len, self.cells))


class Entry(NamedTuple):
    payoffs: Payoffs
    spans: tuple[Span, ...]


class Opening(NamedTuple):
    """One player's choice between the table's game and fixed payoffs."""

    player: int
    options: list[str]
    way_out: str
    payoffs: list[Fraction]
    span: Span


@dataclass
class Plan:
    """The players are those of the rows, the columns and, if there is a third, the tables."""

    players: list[str]
    strategies: list[list[str]]
    tables: list[Table] = field(default_factory=list)
    unit: str = ""
    values: dict[str, str] = field(default_factory=dict)  # of letters in the cells
    # One number a cell: who gets it, and whether the other has the rest of `total`, the mirror image, or the same.
    payee: int = 0
    rival: str = "rest"
    total: Fraction = Fraction(0)
    # Several: whose each is.
    order: tuple[int, ...] = (0, 1, 2)
    losers: tuple[int, ...] = ()  # those for whom less is better
    rows: int = 0  # who has the rows of the answer
    leader: int | None = None
    hidden: bool = False
    opening: Opening | None = None
    assumptions: list[Assumption] = field(default_factory=list)
    questions: list[tuple[Problem, Answers]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        return [entry for table in self.tables for row in table for entry in row]

    @property
    def numbers(self) -> list[Fraction]:
        return [each.value for entry in self.entries for each in entry.payoffs if isinstance(each.value, Fraction)]

    @property
    def size(self) -> int:
        """Payoffs in a cell."""
        return max(len(entry.payoffs) for entry in self.entries)

    def ask(self, name: str, span: Span, answers: Answers | None = None, **details: object) -> None:
        """Without answers, the table as it was read only needs a yes."""
        self.questions.append((problem(name, span, **details), answers or {"Use the table as it stands": {}}))

    def refuse(self, name: str, span: Span, **details: object) -> None:
        self.problems.append(problem(name, span, **details))

    def assume(self, code: str, **details: object) -> None:
        self.assumptions += {assumption(code, **details)} - set(self.assumptions)
