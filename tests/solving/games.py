"""Games from bare payoffs, and an independent brute force to hold the solver against."""

from fractions import Fraction
from itertools import combinations

from storymatrix.game import PayoffMatrix


def matrix(payoffs, players=("A", "B"), strategies=None, unit=None):
    """A cell is a pair, or the row player's gain in a zero-sum game."""
    cells = [[c if isinstance(c, list | tuple) else (c, -Fraction(c)) for c in row] for row in payoffs]
    names = [f"A{i + 1}" for i in range(len(cells))], [f"B{j + 1}" for j in range(len(cells[0]))]
    return PayoffMatrix(players=players, strategies=strategies or names, payoffs=cells, unit=unit)


def mix(text):
    return tuple(map(Fraction, text.split()))


def steps(solution, kind):
    return [step for step in solution.steps if step.kind == kind]


def step(solution, kind):
    (only,) = steps(solution, kind)
    return only


def text(*some_steps):
    return "\n".join(line for one in some_steps for line in one.lines)


def own_grids(game):
    return (
        [[cell[0] for cell in row] for row in game.payoffs],
        [[cell[1] for cell in column] for column in zip(*game.payoffs, strict=True)],
    )


def earnings(grid, rival):
    return [sum(a * p for a, p in zip(row, rival, strict=True) if p) for row in grid]


def assert_equilibrium(game, equilibrium):
    for player, grid in enumerate(own_grids(game)):
        own, earned = equilibrium.mixes[player], earnings(grid, equilibrium.mixes[1 - player])
        assert sum(own) == 1 and min(own) >= 0
        assert earnings([earned], own) == [max(earned)] == [equilibrium.payoffs[player]]


def _gauss(rows):
    rows = [list(map(Fraction, row)) for row in rows]
    for k in range(len(rows)):
        pivot = next((i for i in range(k, len(rows)) if rows[i][k]), None)
        if pivot is None:
            return None
        rows[k], rows[pivot] = rows[pivot], rows[k]
        rows[k] = [a / rows[k][k] for a in rows[k]]
        for i, row in enumerate(rows):
            if i != k:
                rows[i] = [a - row[k] * b for a, b in zip(row, rows[k], strict=True)]
    return [row[-1] for row in rows]


def _vertices(grid):
    """The rival's mixes at which some square set of best-reply equations has one solution, with the best replies."""
    size, found = len(grid[0]), {}
    for count in range(1, min(size, len(grid)) + 1):
        for used in combinations(range(size), count):
            for tied in combinations(grid, count):
                solved = _gauss([*([*(row[t] for t in used), -1, 0] for row in tied), [1] * count + [0, 1]])
                if solved and min(solved[:-1]) >= 0:
                    full = tuple(solved[used.index(t)] if t in used else Fraction(0) for t in range(size))
                    earned = earnings(grid, full)
                    if max(earned) == solved[-1]:
                        found[full] = {s for s, amount in enumerate(earned) if amount == solved[-1]}
    return found


def brute_force(game):
    """Every extreme equilibrium, by trying every basis of both best-reply polytopes."""
    ys, xs = map(_vertices, own_grids(game))
    return {
        (x, y)
        for x in xs
        for y in ys
        if all(s in ys[y] for s, p in enumerate(x) if p) and all(t in xs[x] for t, q in enumerate(y) if q)
    }
