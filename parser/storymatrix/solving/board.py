"""A matrix game as the working sees it: names and payoffs from either player's side, and the strategies left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from storymatrix.game import PayoffMatrix
from storymatrix.game.limits import MAX_WORKED_STRATEGIES
from storymatrix.game.numbers import show
from storymatrix.solving.base import Cell, Table
from storymatrix.solving.integers import Grid, IntegerGame, longest, restricted
from storymatrix.solving.phrases import MOST_LISTED, listing

SIDES = ("row", "column")
SYMBOLS = ("p", "q")
_MOST_WORKED_BITS = 4_000  # about the length of the numbers that the working would print


@dataclass(frozen=True)
class Board:
    """Strategies are indices into the full game. `total` is the constant sum, if there is one."""

    game: PayoffMatrix
    whole: IntegerGame
    total: Fraction | None
    left: tuple[tuple[int, ...], tuple[int, ...]]

    @classmethod
    def of(cls, game: PayoffMatrix) -> Self:
        rows, columns = game.shape
        return cls(game, IntegerGame.of(game), game.constant_sum, (tuple(range(rows)), tuple(range(columns))))

    def keeping(self, player: int, strategies: Sequence[int]) -> Self:
        kept = tuple(strategies)
        return replace(self, left=(self.left[0], kept) if player else (kept, self.left[1]))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.left[0]), len(self.left[1])

    @cached_property
    def worked(self) -> bool:
        """Whether the game is small enough for anyone to read its full working."""
        size = max(self.game.shape)
        return size <= MAX_WORKED_STRATEGIES and size * max(map(longest, self.whole.grids)) <= _MOST_WORKED_BITS

    def name(self, player: int, strategy: int) -> str:
        return self.game.strategies[player][strategy]

    def names(self, player: int) -> tuple[str, ...]:
        return tuple(self.name(player, s) for s in self.left[player])

    def outcome(self, cell: Cell) -> str:
        return f"({self.name(0, cell[0])}, {self.name(1, cell[1])})"

    def outcomes(self, cells: Sequence[Cell]) -> str:
        return listing([self.outcome(cell) if k < MOST_LISTED else "" for k, cell in enumerate(cells)])

    def grid(self, player: int) -> Grid:
        """The player's own payoffs among the strategies left, in whole numbers."""
        return restricted(self.whole.grids[player], self.left[player], self.left[1 - player])

    def entry(self, player: int, own: int, rival: int) -> Fraction:
        """The number that the table shows: the player's own payoff, or the row player's in a constant-sum game."""
        cell = self.game.payoffs[rival][own] if player else self.game.payoffs[own][rival]
        return cell[player if self.total is None else 0]

    def entries(self, player: int, own: int) -> list[Fraction]:
        return [self.entry(player, own, rival) for rival in self.left[1 - player]]

    def table(self, text: Callable[[int, int], str] | None = None, marked: Sequence[Cell] = ()) -> Table:
        """The strategies left, with `text(row, column)` or else the payoffs in each cell."""
        rows, columns = self.left
        cell_text = text or self._payoff_text
        return Table(
            header=(" / ".join(self.game.players), *self.names(1)),
            rows=tuple((self.name(0, r), *(cell_text(r, c) for c in columns)) for r in rows),
            marked=tuple((rows.index(r), columns.index(c) + 1) for r, c in marked),
        )

    def _payoff_text(self, row: int, column: int) -> str:
        return ", ".join(map(show, self.game.payoffs[row][column][: 2 if self.total is None else 1]))
