"""A near-equilibrium of three or more players, in floating point. Its regret is then measured exactly.

Newton's method runs on the smoothed Fischer-Burmeister form of the conditions (Kanzow 1996), from seeded starts.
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
_STEPS, _CLOSE_ENOUGH = 80, 1e-11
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
    with suppress(OutOfWork):
        while least_error > _CLOSE_ENOUGH:
            for mixes, error in _newton(payoffs, [random.dirichlet(np.ones(count)) for count in shape], budget):
                if error < least_error:
                    best, least_error = mixes, error
    simple = {seat: _rounded(mix, _SIMPLE) for seat, mix in zip(table.choosers, best, strict=True)}
    if not table.regret(simple):
        return simple, Fraction(0)
    fine = {seat: _rounded(mix, _FINE) for seat, mix in zip(table.choosers, best, strict=True)}
    return fine, table.regret(fine)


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


def _newton(payoffs: Sequence[Array], mixes: list[Array], budget: Budget) -> Iterator[tuple[list[Array], float]]:
    """Each step's mixes and their regret. The unknowns are the probabilities, and then each player's payoff."""
    players = len(mixes)
    owner = np.repeat(np.eye(players), [len(mix) for mix in mixes], axis=0)
    size, places = len(owner), [np.flatnonzero(column) for column in owner.T]
    z = np.concatenate([*mixes, np.ones(players)])
    for step in range(_STEPS):
        budget.spend(1_000 + players**2 * (100 * players + payoffs[0].size / 20) + size**3 / 200)
        x, slopes = z[:size], np.zeros((size, size))
        mixes = [x[own] for own in places]
        for i, j in permutations(range(players), 2):
            slopes[np.ix_(places[i], places[j])] = _against(payoffs[i], mixes, i, j)
        loss = owner @ z[size:] - slopes @ x / (players - 1)
        length = np.sqrt(x * x + loss * loss + 0.01 * 0.4**step)
        by_x, by_loss = 1 - x / length, (1 - loss / length)[:, None]
        jacobian = np.block([[np.diag(by_x) - by_loss * slopes, by_loss * owner], [owner.T, np.zeros((players,) * 2)]])
        change = np.linalg.lstsq(jacobian, np.concatenate([length - x - loss, 1 - x @ owner]), rcond=None)[0]
        z = z + change / max(1, 4 * np.abs(change).max())
        mixes = [(mix := z[own].clip(1e-18)) / mix.sum() for own in places]
        earned = (_against(payoffs[i], mixes, i) for i in range(players))
        yield mixes, (error := max(float(own.max() - own @ mix) for own, mix in zip(earned, mixes, strict=True)))
        if error <= _CLOSE_ENOUGH:
            return
