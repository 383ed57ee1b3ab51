"""A floating-point guess at which strategies a large zero-sum game uses. No answer rests on it unchecked."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from storymatrix.solving.integers import Grid
from storymatrix.solving.work import Budget

_TOLERANCE = 1e-11
_LEAST_PIVOT = 1e-8
_SAMPLE = 2_000


def guessed_supports(grid: Grid, budget: Budget) -> Iterator[tuple[list[int], list[int]]]:
    """Equally many rows and columns that probably make an optimal basis, the likeliest first."""
    entries = [entry for row in grid for entry in row]
    sample = sorted(entries[:: len(entries) // _SAMPLE | 1])
    centre = sample[len(sample) // 2]
    gaps = sorted(abs(entry - centre) for entry in sample if entry != centre) or [1]
    typical = gaps[len(gaps) // 2]
    # Outliers would drown the other payoffs in rounding, and their exact size seldom decides the basis.
    for reach in (10**5, 10**9):
        low, high = centre - typical * reach, centre + typical * reach
        clipped = min(entries) < low or max(entries) > high
        near = [min(max(entry, low), high) for entry in entries] if clipped else entries
        scaled = np.array([(entry - centre) / typical for entry in near]).reshape(len(grid), -1)
        if basis := _simplex(scaled - scaled.min(axis=1).max() + 1, budget):
            yield basis
        if not clipped:
            return


def _simplex(payoffs: NDArray[np.float64], budget: Budget) -> tuple[list[int], list[int]] | None:
    """Maximise sum(y) subject to payoffs y ≤ 1, by the steepest edge. The game's value must be positive."""
    rows, columns = payoffs.shape
    table = np.zeros((rows + 1, columns + 1))
    table[:rows, :columns] = payoffs
    table[rows, :columns] = -1
    table[:rows, columns] = 1 + 1e-9 * np.random.default_rng(0).random(rows)  # breaks ties
    basic, nonbasic = list(range(columns, columns + rows)), list(range(columns))
    update = np.empty_like(table)
    for _ in range(10 * (rows + columns)):
        budget.spend(300 + table.size / 40)
        gains, body = table[rows, :columns], table[:rows, :columns]
        if gains.min() > -_TOLERANCE:
            return sorted(v - columns for v in nonbasic if v >= columns), sorted(v for v in basic if v < columns)
        steepness = gains / np.sqrt(1 + np.einsum("ij,ij->j", body, body))
        c = int(np.where(gains <= -_TOLERANCE, steepness, 0).argmin())
        column = table[:, c].copy()
        candidates = np.flatnonzero(column[:rows] > _LEAST_PIVOT)
        if not candidates.size:
            break
        r = int(candidates[(table[candidates, columns] / column[candidates]).argmin()])
        table[:, c] = 0
        table[r, c] = 1
        row = table[r] / column[r]
        table -= np.einsum("i,j->ij", column, row, out=update)
        table[r] = row
        basic[r], nonbasic[c] = nonbasic[c], basic[r]
    return None
