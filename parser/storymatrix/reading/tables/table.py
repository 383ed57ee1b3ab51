"""What the table reader hands back."""

from dataclasses import dataclass
from fractions import Fraction

from storymatrix.result import Assumption, Problem, Span

Payoffs = tuple[Fraction | None, Fraction | None]


@dataclass(frozen=True)
class Cell:
    """The gains of the player on the rows and of the player on the columns, and how the entry became them."""

    payoffs: Payoffs
    span: Span
    working: str


@dataclass(frozen=True)
class Opening:
    """A choice before the table's game: to play it, or to take fixed payoffs."""

    player: int
    actions: tuple[str, ...]
    way_out: str
    cell: Cell
    """What `way_out` gives."""


@dataclass(frozen=True)
class Turn:
    """A sentence that speaks of an order of moves, and who it says moves first."""

    span: Span
    leader: int | None


@dataclass(frozen=True)
class Table:
    """A pasted table of payoffs, the way round that it was printed. Spans refer to the text as it was pasted."""

    players: tuple[str, str]
    strategies: tuple[tuple[str, ...], tuple[str, ...]]
    cells: tuple[tuple[Cell | None, ...], ...]
    owner: int
    """Which of `players` should have the rows of the answer."""
    unit: str | None
    blocks: tuple[Span, ...]
    """All table text, with headers and later matrices."""
    assumptions: tuple[Assumption, ...]
    problems: tuple[Problem, ...]
    """Empty when the table is a whole game."""
    doubts: tuple[Problem, ...]
    """Sentences outside the table that could change its numbers."""
    turns: tuple[Turn, ...]
    opening: Opening | None

    def blanked(self, text: str) -> str:
        """The pasted text without the table, every other character in its place."""
        for start, end in self.blocks:
            text = text[:start] + ".\n".ljust(end - start)[: end - start] + text[end:]
        return text
