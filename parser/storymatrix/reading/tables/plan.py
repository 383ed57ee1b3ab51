"""All that is decided about a table, and the questions that are left: enough to write its script."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from storymatrix.reading.tables.amounts import Payoffs
from storymatrix.result import Assumption, Problem, Span


@dataclass(frozen=True)
class Entry:
    payoffs: Payoffs
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Opening:
    """One player's choice between the table's game and fixed payoffs."""

    player: int
    options: tuple[str, ...]
    way_out: str
    payoffs: tuple[Fraction, ...]
    span: Span


@dataclass(frozen=True)
class Question:
    """A problem, and for each answer the fields of the plan that it sets."""

    problem: Problem
    answers: dict[str, dict[str, Any]]


@dataclass
class Plan:
    """The players are those of the rows, the columns and, if there is a third, the tables."""

    players: list[str]
    strategies: list[list[str]]
    tables: list[list[list[Entry]]]
    unit: str = ""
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
    questions: list[Question] = field(default_factory=list)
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

    def ask(self, problem: Problem, answers: dict[str, dict[str, Any]] | None = None) -> None:
        """Without answers, the table as it was read only needs a yes."""
        self.questions.append(Question(problem, answers or {"Use the table as it stands": {}}))
