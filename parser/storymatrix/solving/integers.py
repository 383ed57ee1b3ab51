"""A matrix game in whole numbers, on which every exact method runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from operator import mul
from typing import Self

from storymatrix.game import PayoffMatrix
from storymatrix.game.limits import MAX_DENOMINATOR_DIGITS, MAX_SCALED_DIGITS
from storymatrix.solving.base import Cell, Mix
from storymatrix.solving.work import OutOfWork

# grid[s][t] is a player's payoff from their own strategy s against the rival's strategy t.
Grid = Sequence[Sequence[int]]
# A mix as whole numbers without a common factor, so that equal mixes are equal tuples.
Weights = tuple[int, ...]
Pair = tuple[Weights, Weights]

_ZERO = Fraction(0)


@dataclass(frozen=True)
class IntegerGame:
    """Each player's own grid, multiplied by that player's common denominator in `scales`."""

    grids: tuple[Grid, Grid]
    scales: tuple[int, int]

    @classmethod
    def of(cls, game: PayoffMatrix) -> Self:
        """Raises `OutOfWork` where unlike denominators would make the whole numbers too long."""
        (first, first_scale), (second, second_scale) = _whole(game, 0), _whole(game, 1)
        return cls((first, transposed(second)), (first_scale, second_scale))

    def earnings(self, player: int, rival: Weights) -> list[Fraction]:
        """What each strategy of the player earns against the rival's mix."""
        total = sum(rival) * self.scales[player]
        return [Fraction(earned, total) for earned in against(self.grids[player], rival)]


def _whole(game: PayoffMatrix, player: int) -> tuple[Grid, int]:
    ratios = [[cell[player].as_integer_ratio() for cell in row] for row in game.payoffs]
    most_digits = min(MAX_DENOMINATOR_DIGITS, MAX_SCALED_DIGITS // (len(ratios) * len(ratios[0])))
    scale = 1
    for denominator in {bottom for row in ratios for _, bottom in row}:
        scale = lcm(scale, denominator)
        if scale.bit_length() * 0.3 > most_digits:
            raise OutOfWork
    return [[top * (scale // bottom) for top, bottom in row] for row in ratios], scale


def transposed(grid: Grid) -> Grid:
    return list(zip(*grid, strict=True))


def restricted(grid: Grid, own: Iterable[int], rival: Sequence[int]) -> Grid:
    return [[grid[s][t] for t in rival] for s in own]


def longest(grid: Grid) -> int:
    """The length in bits of the grid's longest number."""
    return max(max(map(max, grid)), -min(map(min, grid))).bit_length()


def against(grid: Grid, rival: Weights) -> list[int]:
    used = support(rival)
    weights = [rival[t] for t in used]
    return [sum(map(mul, map(row.__getitem__, used), weights)) for row in grid]


def support(weights: Sequence[int | Fraction]) -> list[int]:
    return [s for s, weight in enumerate(weights) if weight]


def best(earnings: Sequence[int | Fraction]) -> list[int]:
    most = max(earnings)
    return [s for s, earned in enumerate(earnings) if earned == most]


def lowest_terms(weights: Sequence[int]) -> Weights:
    factor = gcd(*weights)
    return tuple(weights) if factor == 1 else tuple([weight // factor for weight in weights])


def spread(weights: Iterable[int], places: Iterable[int], size: int) -> Weights:
    """Weights on some strategies as a mix over all of them."""
    full = [0] * size
    for place, weight in zip(places, weights, strict=True):
        full[place] = weight
    return lowest_terms(full)


def pure_pair(cell: Cell, shape: tuple[int, int]) -> Pair:
    return spread([1], [cell[0]], shape[0]), spread([1], [cell[1]], shape[1])


def as_mix(weights: Weights) -> Mix:
    total = sum(weights)
    return tuple([Fraction(weight, total) if weight else _ZERO for weight in weights])


def pure_equilibria(
    first: Sequence[Sequence[int | Fraction]], second: Sequence[Sequence[int | Fraction]]
) -> list[Cell]:
    """The cells in which each player's strategy is a best reply, given each player's own grid."""
    most_in_column = [max(column) for column in zip(*first, strict=True)]
    return [
        (row, column)
        for row, earnings in enumerate(zip(*second, strict=True))
        for column in best(earnings)
        if first[row][column] == most_in_column[column]
    ]
