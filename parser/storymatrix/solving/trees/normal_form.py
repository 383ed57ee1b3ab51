"""The Nash equilibria of a table of plans: of the whole tree's, or of one subgame's."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from math import prod
from operator import add, gt

from storymatrix.game import PayoffMatrix
from storymatrix.game.convert import End, cells_reaching, require_short
from storymatrix.game.plans import Plans
from storymatrix.solving.base import Progress
from storymatrix.solving.equilibria import find_equilibria, verified
from storymatrix.solving.integers import IntegerGame
from storymatrix.solving.lemke_howson import path_ends
from storymatrix.solving.solution import Equilibrium
from storymatrix.solving.trees.profiles import ONE, ZERO, Part
from storymatrix.solving.trees.structure import Payoffs
from storymatrix.solving.work import Budget, OutOfWork

_MOST_DOMINANCE_COMPARISONS = 200_000


def varied(numbers: Sequence[int], outcome: Callable[[int], Hashable], most: int) -> list[int]:
    """At most `most` of these, in order, taking one of each outcome before a second of any."""
    if len(numbers) <= most:
        return list(numbers)
    firsts = {outcome(number): number for number in reversed(numbers)}
    return sorted(islice(dict.fromkeys([*sorted(firsts.values()), *numbers]), most))


@dataclass(frozen=True)
class Nash:
    parts: list[Part]
    payoffs: Payoffs


@dataclass(frozen=True)
class Listing:
    """Equilibria, and why there may be more: a limit was reached, or only pure ones were sought."""

    found: list[Nash]
    limited: bool = False
    pure_only: bool = False


class Layout:
    """Which ends each combination of plans leads to. Raises `TooLargeError` when the plans are too many."""

    def __init__(self, plans: dict[int, Plans], ends: Sequence[End]) -> None:
        self.plans, self._ends = plans, ends
        self._reached = cells_reaching(list(plans.values()), ends)
        self.terms = sum(map(len, self._reached))

    def filled(self, values: Sequence[Payoffs]) -> "PlanTable":
        """The expected payoffs, given the payoffs at each end."""
        cells: list[Payoffs] = [()] * prod(each.count for each in self.plans.values())
        shares = list(values)
        if self.terms > len(cells):  # chance moves
            odds = [end.probability or ZERO for end in self._ends]
            shares = [tuple(p * payoff for payoff in value) for p, value in zip(odds, values, strict=True)]
            require_short(shares, self.terms)
        for share, reached in zip(shares, self._reached, strict=True):
            for cell in reached:
                cells[cell] = tuple(map(add, cells[cell], share)) if cells[cell] else share
        return PlanTable(self.plans, cells)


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

    @cached_property
    def pure(self) -> list[int]:
        """The cells from which nobody gains by changing plan alone."""
        stable = list(range(len(self.cells)))
        for seat in self.choosers:
            stride, count = self.strides[seat], self.plans[seat].count
            starts = [cell - cell // stride % count * stride for cell in stable]
            most = {s: max(cell[seat] for cell in self.cells[s : s + count * stride : stride]) for s in set(starts)}
            stable = [cell for cell, s in zip(stable, starts, strict=True) if self.cells[cell][seat] == most[s]]
        return stable

    def _pure_equilibria(self, most: int) -> list[Nash]:
        return [
            Nash([(self.plans[seat], {n: ONE}) for seat, n in self.numbers(cell).items()], self.cells[cell])
            for cell in varied(self.pure, self.cells.__getitem__, most)
        ]

    def equilibria(self, most: int, progress: Progress | None = None) -> Listing:
        """Every extreme equilibrium where at most two players have a choice, otherwise the pure ones."""
        if len(self.pure) > most:
            return Listing(self._pure_equilibria(most), True, len(self.choosers) > 2)
        if len(self.choosers) != 2:
            return Listing(self._pure_equilibria(most), pure_only=len(self.choosers) > 2 and not self._settled())
        try:
            matrix = self._matrix()
            found = find_equilibria(IntegerGame.of(matrix), matrix.constant_sum is not None, progress)
        except OutOfWork:
            return Listing(self._pure_equilibria(most), limited=True)
        listed = [self._nash(each) for each in found.equilibria[:most]]
        return Listing(listed, limited=not found.complete or len(found.equilibria) > most)

    def one_equilibrium(self, budget: Budget) -> list[Nash]:
        """A single equilibrium, for when there is no work left to list them all."""
        if not self.pure and len(self.choosers) == 2:
            with suppress(OutOfWork):
                game = IntegerGame.of(self._matrix())
                return [self._nash(each) for each in verified(game, list(islice(path_ends(*game.grids, budget), 1)))]
        return self._pure_equilibria(1)

    def _matrix(self) -> PayoffMatrix:
        first, second = self.choosers
        rows, columns = self.plans[first], self.plans[second]
        pairs = [(cell[first], cell[second]) for cell in self.cells]
        return PayoffMatrix.model_construct(  # computed payoffs are not held to the limits on input
            players=(rows.player, columns.player),
            strategies=(rows.names, columns.names),
            payoffs=tuple(tuple(pairs[at : at + columns.count]) for at in range(0, len(pairs), columns.count)),
        )

    def _nash(self, equilibrium: Equilibrium) -> Nash:
        mixes = {seat: {0: ONE} for seat in self.plans}
        for seat, mix in zip(self.choosers, equilibrium.mixes or (), strict=True):
            mixes[seat] = {number: weight for number, weight in enumerate(mix) if weight}
        payoffs = equilibrium.payoffs
        if self.choosers != list(range(len(self.cells[0]))):  # others have payoffs too
            first, second = self.choosers
            draws = product(mixes[first].items(), mixes[second].items())
            terms = [[p * q * x for x in self.cells[r * self.strides[first] + c]] for (r, p), (c, q) in draws]
            payoffs = tuple(sum(column[1:], column[0]) for column in zip(*terms, strict=True))
        return Nash([(self.plans[seat], mix) for seat, mix in mixes.items()], payoffs)

    def _settled(self) -> bool:
        """Whether iterated strict dominance leaves one cell, so that no mixed equilibrium can exist."""
        counts = [self.plans[seat].count for seat in self.choosers]
        if len(self.pure) != 1 or len(self.cells) * sum(counts) > _MOST_DOMINANCE_COMPARISONS:
            return False
        left = {seat: [n * self.strides[seat] for n in range(self.plans[seat].count)] for seat in self.choosers}
        before = None
        while before != left:
            before = dict(left)
            for seat, own in before.items():
                others = [sum(cell) for cell in product(*(left[other] for other in left if other != seat))]
                earned = {plan: [self.cells[plan + rest][seat] for rest in others] for plan in own}
                left[seat] = [s for s in own if not any(all(map(gt, earned[t], earned[s])) for t in own)]
        return all(len(own) == 1 for own in left.values())
