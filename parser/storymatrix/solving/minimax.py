"""One pair of optimal strategies of a zero-sum game, by linear programming (Dantzig's simplex method)."""

from flint import fmpq_mat

from storymatrix.game.limits import MAX_MINIMAX_WORK
from storymatrix.solving.base import Progress
from storymatrix.solving.integers import Grid, Pair, against, longest, restricted, spread, transposed
from storymatrix.solving.tableau import Tableau
from storymatrix.solving.work import Budget, cost

_MOST_CELLS_PIVOTED_EXACTLY = 400


def optimal_pair(grid: Grid, progress: Progress | None = None) -> Pair:
    """Extreme optimal mixes for the row player, who wants the entries high, and for the column player."""
    rows, columns, budget = len(grid), len(grid[0]), Budget(MAX_MINIMAX_WORK, "Solving the linear program", progress)
    if rows * columns > _MOST_CELLS_PIVOTED_EXACTLY:
        from storymatrix.solving.guessing import guessed_supports  # numpy is slow to import

        for used_rows, used_columns in guessed_supports(grid, budget):
            if pair := _certified(grid, used_rows, used_columns, budget):
                return pair
    tableau = Tableau(grid, range(columns), range(columns, columns + rows), budget)
    while (label := tableau.most_promising()) is not None:
        tableau.enter(label)
    return tableau.dual(), tableau.primal()


def _certified(grid: Grid, rows: list[int], columns: list[int], budget: Budget) -> Pair | None:
    """The exact mixes on a square part of the grid, if they are optimal in the whole of it."""
    square = restricted(grid, rows, columns)
    bits = longest(square) + 8
    budget.spend(len(rows) ** 3 * bits * (1 + bits / 64) / 150 + len(rows) * cost(len(rows) * bits) * 4)
    row_weights, column_weights = _equalising(transposed(square)), _equalising(square)
    if not row_weights or not column_weights:
        return None
    x, y = spread(row_weights, rows, len(grid)), spread(column_weights, columns, len(grid[0]))
    floor, ceiling = min(against(transposed(grid), x)), max(against(grid, y))
    return (x, y) if floor * sum(y) == ceiling * sum(x) else None


def _equalising(square: Grid) -> list[int] | None:
    """The one mix of columns against which all rows earn the same, if there is one."""
    first, *others = square
    equations = [[1] * len(first), *([a - b for a, b in zip(row, first, strict=True)] for row in others)]
    try:
        solution = fmpq_mat(equations).solve(fmpq_mat([[1]] + [[0]] * len(others)))
    except ZeroDivisionError:
        return None
    weights = [int(weight) for weight in solution.numer_denom()[0].entries()]
    return weights if min(weights) >= 0 else None
