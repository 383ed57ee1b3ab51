"""A matrix game in whole numbers, on which every exact method runs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from operator import mul
from typing import Any, Self

from storymatrix.game.limits import MAX_DENOMINATOR_DIGITS, MAX_SCALED_DIGITS
from storymatrix.solving.base import Cell, Mix
from storymatrix.solving.work import OutOfWork

# grid[s][t] is a player's payoff from their own strategy s against the rival's strategy t.
Grid = Sequence[Sequence[int]]
Numbers = Sequence[int | Fraction]
Cells = Sequence[Sequence[Sequence[Fraction]]]  # by row, column and player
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
    def of(cls, cells: Cells) -> Self:
        """Raises `OutOfWork` where unlike denominators would make the whole numbers too long."""
        (first, first_scale), (second, second_scale) = _whole(cells, 0), _whole(cells, 1)
        return cls((first, transposed(second)), (first_scale, second_scale))

    def earnings(self, player: int, rival: Weights) -> list[Fraction]:
        """What each strategy of the player earns against the rival's mix."""
        total = sum(rival) * self.scales[player]
        return [Fraction(earned, total) for earned in against(self.grids[player], rival)]


def _whole(cells: Cells, player: int) -> tuple[Grid, int]:
    ratios = [[cell[player].as_integer_ratio() for cell in row] for row in cells]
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


def support(weights: Numbers) -> list[int]:
    return [s for s, weight in enumerate(weights) if weight]


def best(earnings: Numbers) -> list[int]:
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


def least_ratios(rows: Sequence[int], tops: Iterable[Any], bottoms: Sequence[Any] | Mapping[int, int]) -> list[int]:
    """The ratio test: the rows at which top / bottom is least. The bottoms are positive, and nothing is divided."""
    least, top, bottom = [], 1, 0
    for row, own in zip(rows, tops, strict=True):
        if (difference := own * bottom - top * bottoms[row]) < 0:
            least, top, bottom = [row], own, bottoms[row]
        elif difference == 0:
            least.append(row)
    return least
