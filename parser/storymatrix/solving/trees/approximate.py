"""A near-equilibrium of three or more players, in floating point. Its regret is then measured exactly.

In an equilibrium, each plan's probability times its loss against the best reply is 0. With t² times a seeded weight in
place of that 0, and the payoffs scaled by 1 - t, the solutions make a path from the weights at t = 1 to an equilibrium
at t = 0. It is followed by arc length, with Newton's method to correct each step.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from storymatrix.solving.trees.profiles import Weights
from storymatrix.solving.trees.table import Mixes, PlanTable
from storymatrix.solving.work import Budget, OutOfWork

Array = NDArray[np.float64]
_LONGEST_STEP, _SHORTEST_STEP, _CLOSE_ENOUGH = 0.2, 1e-9, 1e-11
_SIMPLE, _FINE = 1_000, 10**6  # denominators


def near_equilibrium(table: PlanTable, budget: Budget) -> tuple[Mixes, Fraction]:
    """The best mixes found, as simple fractions if those are an exact equilibrium, and their regret."""
    shape = [table.plans[seat].count for seat in table.choosers]
    payoffs = []
    for seat in table.choosers:
        own = [cell[seat] for cell in table.cells]
        least, most = min(own), max(own)
        payoffs.append(np.array([float((each - least) / (most - least or 1)) for each in own]).reshape(shape))
    best, least_error = [np.ones(count) / count for count in shape], np.inf
    random = np.random.default_rng(0)
    with suppress(OutOfWork, np.linalg.LinAlgError):
        while least_error > _CLOSE_ENOUGH:  # a path that is lost is followed again, from other weights
            for mixes, error in _path(payoffs, [random.dirichlet(np.full(count, 5)) for count in shape], budget):
                if error < least_error:
                    best, least_error = mixes, error
                if error <= _CLOSE_ENOUGH:
                    break
    for denominator in (_SIMPLE, _FINE):
        rounded = {seat: _rounded(mix, denominator) for seat, mix in zip(table.choosers, best, strict=True)}
        if not (regret := table.regret(rounded)):
            break
    return rounded, regret


def _rounded(mix: Array, denominator: int) -> Weights:
    if denominator == _FINE:
        shares = [Fraction(round(p * _FINE), _FINE) for p in mix.tolist()]
    else:
        shares = [Fraction(p).limit_denominator(denominator) for p in mix.tolist()]
    shares[int(mix.argmax())] += 1 - sum(shares)
    return {number: share for number, share in enumerate(shares) if share}


def _against(payoffs: Array, mixes: Sequence[Array], *kept: int) -> Array:
    """Payoffs for each choice of the players `kept`, averaged over the mixes of the others."""
    for axis in reversed(range(len(mixes))):
        if axis not in kept:
            payoffs = np.tensordot(payoffs, mixes[axis], (axis, 0))
    return payoffs if kept == tuple(sorted(kept)) else payoffs.T


def _path(payoffs: Sequence[Array], weights: list[Array], budget: Budget) -> Iterator[tuple[list[Array], float]]:
    """Mixes along the path, and their regret. A point holds the probabilities, each player's payoff, and t."""
    players, weight = len(weights), np.concatenate(weights)
    owner = np.repeat(np.eye(players), [len(own) for own in weights], axis=0)
    size, places = len(owner), [np.flatnonzero(column) for column in owner.T]

    def correction(point: Array, heading: Array) -> tuple[Array, Array]:
        """Newton's step back to the path, at right angles to the heading, and the path's own direction."""
        budget.spend(600 + players**2 * (50 * players + payoffs[0].size / 40) + size**3 / 1_000)
        x, t, slopes = point[:size], point[-1], np.zeros((size, size))
        mixes = [x[own] for own in places]
        for i, j in permutations(range(players), 2):
            slopes[np.ix_(places[i], places[j])] = _against(payoffs[i], mixes, i, j)
        earned = slopes @ x / (players - 1)
        loss = owner @ point[size:-1] - (1 - t) * earned
        length = np.sqrt(x * x + loss * loss + 2 * t * t * weight)  # equal to x + loss on the path
        by_loss = 1 - loss / length
        by_x = np.diag(1 - x / length) - (1 - t) * by_loss[:, None] * slopes
        top = np.column_stack([by_x, by_loss[:, None] * owner, by_loss * earned - 2 * t * weight / length])
        jacobian = np.vstack([top, np.pad(owner.T, ((0, 0), (0, players + 1))), heading])
        errors = np.concatenate([length - x - loss, 1 - x @ owner, [0]])
        change, tangent = np.linalg.solve(jacobian, np.column_stack([errors, np.eye(len(point))[-1]])).T
        return change, tangent / np.linalg.norm(tangent)

    point, step = np.concatenate([weight, np.ones(players + 1)]), _LONGEST_STEP
    heading = correction(point, -np.eye(len(point))[-1])[1]
    while step > _SHORTEST_STEP and point[-1] <= 1:
        step = min(step, 0.7 * point[-1])
        change, _ = correction(ahead := point + step * heading, heading)
        rest, tangent = correction(ahead + change, heading)
        if np.linalg.norm(change) < step / 5 and np.linalg.norm(rest) < step / 200 and tangent @ heading > 0.9:
            point, heading, step = ahead + change + rest, tangent, min(1.5 * step, _LONGEST_STEP)
            mixes = [(mix := point[own].clip(0)) / mix.sum() for own in places]
            earned = (_against(payoffs[i], mixes, i) for i in range(players))
            yield mixes, max(float(own.max() - own @ mix) for own, mix in zip(earned, mixes, strict=True))
        else:
            step /= 2
