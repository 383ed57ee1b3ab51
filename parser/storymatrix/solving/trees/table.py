"""A table of plans, for any number of players: the whole tree's, or one subgame's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from operator import gt

from storymatrix.game.convert import Payoffs
from storymatrix.game.plans import Plans
from storymatrix.solving.trees.profiles import Nash, Weights
from storymatrix.solving.trees.structure import ONE, ZERO

Mixes = Mapping[int, Weights]  # by seat; a player who is left out has only one plan
_MOST_DOMINANCE_COMPARISONS = 200_000


@dataclass(frozen=True)
class PlanTable:
    """Everyone's payoffs for each combination of the `plans` (by seat), the last player's varying fastest."""

    plans: dict[int, Plans]
    cells: list[Payoffs]

    @cached_property
    def choosers(self) -> list[int]:
        return [seat for seat, own in self.plans.items() if own.count > 1]

    @cached_property
    def strides(self) -> dict[int, int]:
        counts = [own.count for own in self.plans.values()]
        return {seat: prod(counts[place + 1 :]) for place, seat in enumerate(self.plans)}

    def numbers(self, cell: int) -> dict[int, int]:
        """Each player's plan in a cell."""
        return {seat: cell // self.strides[seat] % own.count for seat, own in self.plans.items()}

    def best_replies(self, seat: int, cells: Sequence[int]) -> list[int]:
        """Those of the cells from which this player gains nothing by changing plan."""
        stride, count = self.strides[seat], self.plans[seat].count
        starts = [cell - cell // stride % count * stride for cell in cells]
        most = {s: max(cell[seat] for cell in self.cells[s : s + count * stride : stride]) for s in set(starts)}
        return [cell for cell, s in zip(cells, starts, strict=True) if self.cells[cell][seat] == most[s]]

    @cached_property
    def pure(self) -> list[int]:
        """The cells from which nobody gains by changing plan alone."""
        stable = list(range(len(self.cells)))
        for seat in self.choosers:
            stable = self.best_replies(seat, stable)
        return stable

    def grid(self, seat: int, left: Mapping[int, Sequence[int]] | None = None) -> list[list[Fraction]]:
        """What each of a player's plans earns against each combination of the others', or of those `left`."""
        left = left or {other: range(self.plans[other].count) for other in self.choosers}
        places = {other: [number * self.strides[other] for number in numbers] for other, numbers in left.items()}
        own = places.pop(seat)
        others = [sum(cell) for cell in product(*places.values())]
        return [[self.cells[plan + rest][seat] for rest in others] for plan in own]

    @cached_property
    def deletions(self) -> list[tuple[int, int, int]] | None:
        """Iterated strict dominance, as (seat, plan, a better plan). None where the table is too large for it."""
        left = {seat: list(range(self.plans[seat].count)) for seat in self.choosers}
        if len(self.cells) * sum(map(len, left.values())) > _MOST_DOMINANCE_COMPARISONS:
            return None
        deleted: list[tuple[int, int, int]] = []
        before = None
        while before != len(deleted):
            before = len(deleted)
            for seat, own in left.items():
                earned = dict(zip(own, self.grid(seat, left), strict=True))
                for plan in earned:
                    if better := [other for other in own if all(map(gt, earned[other], earned[plan]))]:
                        deleted.append((seat, plan, better[0]))
                        own.remove(plan)
        return deleted

    @property
    def solved_by_dominance(self) -> bool:
        spare = sum(own.count - 1 for own in self.plans.values())
        return len(self.pure) == 1 and len(self.deletions or ()) == spare

    def _draws(self, mixes: Mixes) -> list[tuple[int, Fraction]]:
        draws = [(0, ONE)]
        for seat, mix in mixes.items():
            draws = [(cell + n * self.strides[seat], p * q) for cell, p in draws for n, q in mix.items()]
        return draws

    def played(self, mixes: Mixes, payoffs: Payoffs | None = None) -> Nash:
        """These mixes, with their expected payoffs unless those are given."""
        if payoffs is None:
            draws = self._draws(mixes)
            seats = range(len(self.cells[0]))
            payoffs = tuple(sum((p * self.cells[cell][seat] for cell, p in draws), ZERO) for seat in seats)
        return Nash([(own, mixes.get(seat, {0: ONE})) for seat, own in self.plans.items()], payoffs)

    def regret(self, mixes: Mixes) -> Fraction:
        """The most that a player could gain by changing alone."""
        gains = []
        for seat, mix in mixes.items():
            draws, stride = self._draws({**mixes, seat: {0: ONE}}), self.strides[seat]
            plans = range(self.plans[seat].count)
            earned = [sum((p * self.cells[cell + n * stride][seat] for cell, p in draws), ZERO) for n in plans]
            gains.append(max(earned) - sum(p * earned[n] for n, p in mix.items()))
        return max(gains)
