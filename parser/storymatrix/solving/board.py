"""A matrix game as the working sees it: names and payoffs from either player's side, and the strategies left."""

from collections.abc import Container, Sequence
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
        return cls(game, IntegerGame.of(game.payoffs), game.constant_sum, (tuple(range(rows)), tuple(range(columns))))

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

    def payoffs(self, cell: Cell) -> tuple[Fraction, Fraction]:
        return self.game.payoffs[cell[0]][cell[1]]

    def outcome(self, cell: Cell) -> str:
        return f"({self.name(0, cell[0])}, {self.name(1, cell[1])})"

    def outcomes(self, cells: Sequence[Cell]) -> str:
        return listing([self.outcome(cell) if k < MOST_LISTED else "" for k, cell in enumerate(cells)])

    def grid(self, player: int) -> Grid:
        """The player's own payoffs among the strategies left, in whole numbers."""
        return restricted(self.whole.grids[player], self.left[player], self.left[1 - player])

    def entries(self, player: int, own: int) -> list[Fraction]:
        """A line of the table: the player's own payoffs, or the row player's in a constant-sum game."""
        cells = ((rival, own) if player else (own, rival) for rival in self.left[1 - player])
        return [self.payoffs(cell)[player if self.total is None else 0] for cell in cells]

    def table(self, marked: Sequence[Cell] = (), starred: Sequence[Container[Cell]] = ((), ())) -> Table:
        """The strategies left. `starred` holds, for each player, the cells in which that payoff gets a star."""
        (rows, columns), seats = self.left, range(2 if self.total is None else 1)

        def text(cell: Cell) -> str:
            return ", ".join(show(self.payoffs(cell)[k]) + "*" * (cell in starred[k]) for k in seats)

        return Table(
            header=(" / ".join(self.game.players), *self.names(1)),
            rows=[(self.name(0, r), *(text((r, c)) for c in columns)) for r in rows],
            marked=[(rows.index(r), columns.index(c) + 1) for r, c in marked],
        )
