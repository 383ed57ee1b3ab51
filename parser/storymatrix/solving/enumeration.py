"""Every extreme equilibrium of a general-sum game, degenerate or not.

The vertices of one player's best-reply polytope are listed, and each is matched with the face of the other's polytope
that completes it (Avis, Rosenberg, Savani and von Stengel, 2010).
"""

from collections.abc import Iterator
from itertools import product
from operator import gt

from storymatrix.solving.integers import Grid, Pair, Weights, best, restricted, spread, support, transposed
from storymatrix.solving.polytopes import reply_corners, supporting_corners
from storymatrix.solving.work import Budget


def extreme_pairs(first: Grid, second: Grid, budget: Budget) -> Iterator[Pair]:
    """The extreme equilibria, given each player's own grid."""
    rows, columns = _undominated(first, second, budget)
    row_groups, column_groups = _alike(first, second, rows, columns), _alike(second, first, columns, rows)
    rows, columns = [group[0] for group in row_groups], [group[0] for group in column_groups]
    small_first, small_second = restricted(first, rows, columns), restricted(second, columns, rows)
    if len(rows) <= len(columns):
        pairs = _matched(small_first, small_second, budget)
    else:
        pairs = ((x, y) for y, x in _matched(small_second, small_first, budget))
    for x, y in pairs:
        for full_x in _copies(x, row_groups, len(first)):
            for full_y in _copies(y, column_groups, len(second)):
                yield full_x, full_y


def _matched(own: Grid, rival: Grid, budget: Budget) -> Iterator[Pair]:
    faces: dict[tuple[tuple[int, ...], tuple[int, ...]], list[Weights]] = {}
    for mix, replies in reply_corners(rival, budget):
        budget.spend(100 + len(own))
        labels = tuple(support(mix)), tuple(replies)
        if labels not in faces:
            faces[labels] = supporting_corners(own, *labels, budget)
        for reply in faces[labels]:
            yield mix, reply


def _undominated(first: Grid, second: Grid, budget: Budget) -> tuple[list[int], list[int]]:
    """What is left after deleting strictly dominated strategies, which no equilibrium uses."""
    rows, columns = list(range(len(first))), list(range(len(second)))
    while True:
        before = len(rows), len(columns)
        rows = [rows[k] for k in _survivors(restricted(first, rows, columns), budget)]
        columns = [columns[k] for k in _survivors(restricted(second, columns, rows), budget)]
        if (len(rows), len(columns)) == before:
            return rows, columns


def _survivors(grid: Grid, budget: Budget) -> list[int]:
    budget.spend(2 * len(grid) * len(grid[0]))
    kept = {s for earnings in transposed(grid) for s in best(earnings)}
    for s in sorted(set(range(len(grid))) - kept, key=lambda s: -sum(grid[s])):
        budget.spend(len(kept) * (4 + len(grid[s]) / 20))
        if not any(all(map(gt, grid[other], grid[s])) for other in kept):
            kept.add(s)
    return sorted(kept)


def _alike(own: Grid, rival: Grid, strategies: list[int], replies: list[int]) -> list[list[int]]:
    """The strategies, grouped where they give both players the same payoffs."""
    groups: dict[tuple[int, ...], list[int]] = {}
    for s in strategies:
        groups.setdefault((*(own[s][t] for t in replies), *(rival[t][s] for t in replies)), []).append(s)
    return list(groups.values())


def _copies(weights: Weights, groups: list[list[int]], size: int) -> Iterator[Weights]:
    used = support(weights)
    for places in product(*(groups[k] for k in used)):
        yield spread([weights[k] for k in used], places, size)
