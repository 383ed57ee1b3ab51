"""The corners of sets of mixes, by the double description method (Motzkin, Raiffa, Thompson and Thrall, 1953).

Sets of constraints and sets of rays are held as the bits of an integer.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import mul

from flint import fmpz_mat

from storymatrix.solving.integers import Grid, Weights, lowest_terms, spread
from storymatrix.solving.work import Budget, cost


def members(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(top := bits.bit_length() - 1)
        bits ^= 1 << top
    return found[::-1]


class Cone:
    """The extreme rays of a cone, which starts as {z ≥ 0} and is cut by one inequality at a time."""

    def __init__(self, dimension: int, budget: Budget) -> None:
        budget.spend(dimension * dimension / 8)
        self._dimension, self._budget = dimension, budget
        self._alive = everything = (1 << dimension) - 1
        self._made = dimension
        self.rays = {k: (0,) * k + (1,) + (0,) * (dimension - k - 1) for k in range(dimension)}
        self.tight = {k: everything ^ 1 << k for k in range(dimension)}  # the constraints that each ray meets
        self._lying_on = list(self.tight.values())  # the rays that meet each constraint
        self._bits = 1

    def cut(self, normal: Sequence[int]) -> None:
        """Keep the part of the cone where normal · z ≥ 0."""
        bits = self._bits + max(map(abs, normal)).bit_length()
        self._budget.spend(20 + len(self.rays) * (10 + self._dimension * cost(bits) / 2))
        heights = {k: sum(map(mul, normal, ray)) for k, ray in self.rays.items()}
        constraint = 1 << len(self._lying_on)
        self._lying_on.append(0)
        below = [k for k, height in heights.items() if height < 0]
        above, on = self._alive, 0
        for k, height in heights.items():
            if height <= 0:
                above ^= 1 << k
            if height == 0:
                on |= 1 << k
        edges = [(low, high) for low in below for high in self._neighbours(low, above)] if above else []
        self._budget.spend(len(edges) * (30 + self._dimension * (4 * cost(bits) + self._made / 5_000)))
        self._alive = above | on
        for k in members(on):
            self.tight[k] |= constraint
        self._lying_on[-1] = on
        for low, high in edges:
            rise, fall = heights[high], heights[low]
            ray = lowest_terms([rise * a - fall * b for a, b in zip(self.rays[low], self.rays[high], strict=True)])
            self._add(ray, self.tight[low] & self.tight[high] | constraint)
        for k in below:
            del self.rays[k], self.tight[k]

    def _add(self, ray: Weights, tight: int) -> None:
        k, bit = self._made, 1 << self._made
        self._made += 1
        self.rays[k], self.tight[k] = ray, tight
        self._alive |= bit
        self._bits = max(self._bits, max(ray).bit_length())
        for constraint in members(tight):
            self._lying_on[constraint] |= bit

    def _neighbours(self, k: int, among: int) -> list[int]:
        """The rays that share an edge with ray k: no third ray meets all the constraints that the two share."""
        constraints = members(self.tight[k])
        spare = len(constraints) - (self._dimension - 2)
        step = 1 + self._made / 10_000
        self._budget.spend(len(constraints) * (spare + 4) * step)
        missing_at_most = [among] * (spare + 1)
        for constraint in constraints:
            meeting = self._lying_on[constraint]
            for misses in range(spare, 0, -1):
                missing_at_most[misses] = missing_at_most[misses] & meeting | missing_at_most[misses - 1]
            missing_at_most[0] &= meeting
        candidates = members(missing_at_most[spare])
        if spare == 1:  # the constraints of ray k are independent, so any that it shares define an edge
            return candidates
        self._budget.spend(len(candidates) * (10 + 2 * len(constraints)) * step)
        found = []
        for other in candidates:
            sharing = self._alive
            for constraint in members(self.tight[k] & self.tight[other]):
                sharing &= self._lying_on[constraint]
            if sharing.bit_count() == 2:
                found.append(other)
        return found


def reply_corners(grid: Grid, budget: Budget) -> Iterator[tuple[Weights, list[int]]]:
    """The vertices of the best-reply polytope: mixes of the columns, each with the rows that are best replies."""
    size, least = len(grid[0]), min(map(min, grid))
    cone = Cone(size + 1, budget)
    for row in grid:
        cone.cut([*(least - entry for entry in row), 1])
    for k, ray in cone.rays.items():
        if any(ray[:size]):
            yield lowest_terms(ray[:size]), members(cone.tight[k] >> size + 1)


def supporting_corners(grid: Grid, rows: Sequence[int], columns: Sequence[int], budget: Budget) -> list[Weights]:
    """The corners of the set of mixes over `columns` against which every one of `rows` is a best reply."""
    base = grid[rows[0]]

    def lead(row: int) -> list[int]:
        return [base[t] - grid[row][t] for t in columns]

    free, bound, scale = _solve([lead(row) for row in rows[1:]], len(columns), budget)
    if not free:
        return []

    def in_free_terms(normal: list[int]) -> list[int]:
        budget.spend(len(free) * (2 + len(bound) * cost(scale.bit_length()) / 2) + len(columns))
        return [scale * normal[f] + sum(normal[b] * terms[k] for b, terms in bound.items()) for k, f in enumerate(free)]

    cone = Cone(len(free), budget)
    others = sorted(set(range(len(grid))).difference(rows))
    normals: Iterable[list[int]] = chain(bound.values(), (in_free_terms(lead(row)) for row in others))
    for normal in normals:
        if max(normal) < 0:
            return []
        if min(normal) < 0:
            cone.cut(normal)
        if not cone.rays:
            return []
    places = [columns[k] for k in (*free, *bound)]
    budget.spend(len(cone.rays) * (len(base) + len(free) * len(bound)) * cost(scale.bit_length()))
    return [
        spread([*(scale * z for z in ray), *(sum(map(mul, terms, ray)) for terms in bound.values())], places, len(base))
        for ray in cone.rays.values()
    ]


def _solve(equations: Grid, size: int, budget: Budget) -> tuple[list[int], dict[int, list[int]], int]:
    """Solve equations · z = 0: the free variables, each other one as terms in them, and the terms' denominator."""
    if not equations:
        return list(range(size)), {}, 1
    most_rank = min(len(equations), size)
    bits = most_rank * max(map(abs, equations[0])).bit_length()
    budget.spend(200 + len(equations) * size * (4 + most_rank * cost(bits) / 20))
    reduced, denominator, rank = fmpz_mat(equations).rref()
    leading, free, row = [], [], 0
    for column in range(size):
        if row < rank and reduced[row, column]:
            leading.append(column)
            row += 1
        else:
            free.append(column)
    sign = -1 if denominator > 0 else 1
    bound = {column: [sign * int(reduced[r, f]) for f in free] for r, column in enumerate(leading)}
    return free, bound, abs(int(denominator))
