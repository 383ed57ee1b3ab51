"""The answer for a matrix game: its extreme equilibria, each checked against the definition."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from storymatrix.game.limits import MAX_ENUMERATION_WORK, MAX_EQUILIBRIA, MAX_PATH_WORK
from storymatrix.solving.base import Cell, Progress
from storymatrix.solving.enumeration import extreme_pairs
from storymatrix.solving.integers import IntegerGame, Numbers, Pair, Weights, against, as_mix, best, pure_pair, support
from storymatrix.solving.lemke_howson import path_ends
from storymatrix.solving.minimax import optimal_pair
from storymatrix.solving.polytopes import supporting_corners
from storymatrix.solving.solution import Equilibrium
from storymatrix.solving.work import Budget, OutOfWork


class Found(NamedTuple):
    """The extreme equilibria that were found, pure ones first, as weights in `pairs` and as `equilibria`."""

    pairs: tuple[Pair, ...]
    equilibria: tuple[Equilibrium, ...]
    pure: tuple[Cell, ...]
    complete: bool

    @property
    def continuum(self) -> bool:
        """Whether two extreme equilibria share a mix, so that everything between them is an equilibrium too."""
        return any(len(set(side)) < len(self.pairs) for side in zip(*self.pairs, strict=True))

    @property
    def unique(self) -> bool:
        return self.complete and len(self.pairs) == 1


def pure_equilibria(first: Sequence[Numbers], second: Sequence[Numbers]) -> list[Cell]:
    """The cells in which each player's strategy is a best reply, given each player's own grid."""
    most_in_column = [max(column) for column in zip(*first, strict=True)]
    return [
        (row, column)
        for row, earnings in enumerate(zip(*second, strict=True))
        for column in best(earnings)
        if first[row][column] == most_in_column[column]
    ]


def find_equilibria(game: IntegerGame, constant_sum: bool, progress: Progress | None = None) -> Found:
    pure = pure_equilibria(*game.grids)
    shape = len(game.grids[0]), len(game.grids[1])
    pairs = dict.fromkeys(pure_pair(cell, shape) for cell in pure[:MAX_EQUILIBRIA])

    def collect(search: Iterator[Pair]) -> bool:
        """Add what the search finds, and say whether it reached its end."""
        with suppress(OutOfWork):
            for pair in search:
                if pair not in pairs and len(pairs) == MAX_EQUILIBRIA:
                    return False
                pairs[pair] = None
            return True
        return False

    listing = Budget(MAX_ENUMERATION_WORK, "Listing the equilibria", progress)
    if len(pure) > MAX_EQUILIBRIA:
        complete = False
    elif constant_sum:
        complete = collect(_optimal_pairs(game, next(iter(pairs), None), listing, progress))
    elif not (complete := collect(extreme_pairs(*game.grids, listing))):
        collect(path_ends(*game.grids, Budget(MAX_PATH_WORK, "Looking for more equilibria", progress)))
    ordered = sorted(pairs, key=_simplest_first)
    return Found(tuple(ordered), verified(game, ordered), tuple(pure), complete)


def _simplest_first(pair: Pair) -> tuple[int, list[int], list[int], Pair]:
    rows, columns = support(pair[0]), support(pair[1])
    return len(rows) + len(columns), rows, columns, pair


def _optimal_pairs(game: IntegerGame, saddle: Pair | None, budget: Budget, progress: Progress | None) -> Iterator[Pair]:
    """In a constant-sum game any optimal mix goes with any other, so each player's corners are found alone."""
    first, second = game.grids
    x, y = saddle or optimal_pair(first, progress)
    yield x, y
    rows, columns = best(against(first, y)), best(against(second, x))
    if (rows, columns) != (support(x), support(y)):  # otherwise the basis is not degenerate, and the pair is unique
        row_corners = supporting_corners(second, support(y), rows, budget)
        yield from product(row_corners, [y])
        yield from product(row_corners, supporting_corners(first, support(x), columns, budget))


def verified(game: IntegerGame, pairs: list[Pair]) -> tuple[Equilibrium, ...]:
    """The pairs with their payoffs, after checking that they are mixes of nothing but best replies."""

    @cache
    def replies(player: int, rival: Weights) -> tuple[set[int], Fraction]:
        earnings = against(game.grids[player], rival)
        return set(best(earnings)), Fraction(max(earnings), sum(rival) * game.scales[player])

    def payoff(player: int, pair: Pair) -> Fraction:
        best_replies, earned = replies(player, pair[1 - player])
        if min(pair[player]) < 0 or not best_replies.issuperset(support(pair[player])):
            raise ArithmeticError("a computed equilibrium failed its check; this is a bug in storymatrix")
        return earned

    mix = cache(as_mix)
    return tuple(
        Equilibrium.model_construct(mixes=(mix(pair[0]), mix(pair[1])), payoffs=(payoff(0, pair), payoff(1, pair)))
        for pair in pairs
    )
