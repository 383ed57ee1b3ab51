"""Subgame-perfect equilibria by backward induction over subgames (Selten 1965), keeping every tie.

Ties multiply, so equilibria are not listed on the way. Each subgame keeps its distinct `Outcome`s, which is all that
the moves above depend on, and each outcome can produce any one of its equilibria by number.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod

from storymatrix.game import Decision, Leaf, TooLargeError
from storymatrix.game.limits import MAX_ENUMERATION_WORK, MAX_EQUILIBRIA, MAX_SUBGAME_RESERVE, MAX_SUBGAME_WORK
from storymatrix.game.plans import Plans
from storymatrix.game.tree import Path
from storymatrix.solving.base import Progress
from storymatrix.solving.trees.normal_form import Layout, Nash, PlanTable
from storymatrix.solving.trees.profiles import ONE, Part, odds_of
from storymatrix.solving.trees.structure import Payoffs, Structure, Subgame
from storymatrix.solving.work import Budget, OutOfWork

_FRACTION_WORK = 12  # one operation on fractions, with the bookkeeping around it
_TABLE_WORK = 2_000
_REPORTED_WORK = MAX_ENUMERATION_WORK // 50  # about what a matrix method does between two reports of progress


@dataclass(frozen=True)
class Way:
    """Play in a subgame's top, which goes with any one of the outcomes given for each smaller subgame."""

    parts: list[Part]
    below: list[Sequence["Outcome"]]

    @cached_property
    def counts(self) -> list[int]:
        return [sum(outcome.count for outcome in outcomes) for outcomes in self.below]


@dataclass(frozen=True)
class Outcome:
    """The subgame-perfect equilibria of one subgame that give these payoffs."""

    path: Path
    payoffs: Payoffs
    ways: list[Way] = field(default_factory=list)

    @cached_property
    def count(self) -> int:
        return sum(prod(way.counts) for way in self.ways)

    def parts(self, number: int) -> Iterator[Part]:
        """What is played in the equilibrium with this number, in the subgame and all those below it."""
        for way in self.ways:
            if number < prod(way.counts):
                break
            number -= prod(way.counts)
        yield from way.parts
        for outcomes, count in zip(way.below, way.counts, strict=True):
            number, within = divmod(number, count)
            for outcome in outcomes:
                if within < outcome.count:
                    yield from outcome.parts(within)
                    break
                within -= outcome.count


class Induction:
    """The `outcomes` of every subgame. Once the work runs out, each further subgame gets a single equilibrium."""

    def __init__(self, structure: Structure, progress: Progress | None = None) -> None:
        self.structure = structure
        self.outcomes: dict[Subgame, list[Outcome]] = {}
        self.tables: dict[Subgame, PlanTable] = {}  # of the tops that have just one
        self.limited = False  # a limit was reached
        self.pure_only = False  # in some top, three or more players choose, and mixes were not sought
        self._budget = Budget(MAX_SUBGAME_WORK, "Solving the subgames", progress)
        self._reserve = Budget(MAX_SUBGAME_RESERVE)
        for subgame in structure.backwards:
            found: dict[Payoffs, Outcome] = {}
            for payoffs, way in self._ways(subgame):
                found.setdefault(payoffs, Outcome(subgame.path, payoffs)).ways.append(way)
            self.outcomes[subgame] = list(found.values())
            if not found:  # then the whole game has none either
                break

    @property
    def result(self) -> list[Outcome]:
        return self.outcomes.get(self.structure.subgames[0], [])

    @cached_property
    def ties(self) -> bool:
        """Whether some lone move has two best actions against the same later play."""
        for subgame, outcomes in self.outcomes.items():
            if subgame.single_move and subgame.plans:
                (seat,) = subgame.plans
                best = {(o.payoffs[seat], *way.parts[0][1]) for o in outcomes for way in o.ways}
                if len(best) > len({earned for earned, *_ in best}):
                    return True
        return False

    def _ways(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        chooses = subgame.single_move and subgame.plans
        for solve in (self._best_moves, self._one_best_move) if chooses else (self._equilibria, self._one_equilibrium):
            try:
                found = False
                for way in solve(subgame):
                    found = True
                    yield way
                return
            except (OutOfWork, TooLargeError):
                self.limited = True
                if found:
                    return

    def options(self, subgame: Subgame) -> list[list[Outcome]]:
        """What each move of a subgame's root can lead to, where the top is that one node."""
        return [
            [Outcome((*subgame.path, move.action), move.node.payoffs)]
            if isinstance(move.node, Leaf)
            else self.outcomes[subgame.below[(*subgame.path, move.action)]]
            for move in (subgame.node.moves if isinstance(subgame.node, Decision) else ())
        ]

    def _best_moves(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        """A move and an outcome after it will do if every other move can be followed by one that is no better."""
        ((seat, plans),) = subgame.plans.items()
        options = self.options(subgame)
        onward = {move: outcomes for move, outcomes in enumerate(options) if outcomes[0].ways}
        size = sum(map(len, onward.values()))
        self._budget.spend(_FRACTION_WORK * (size + len(options)))
        least = max(min(outcome.payoffs[seat] for outcome in outcomes) for outcomes in options)
        no_better: dict[Fraction, dict[int, list[Outcome]]] = {}
        for move, outcomes in enumerate(options):
            for outcome in outcomes:
                if (earned := outcome.payoffs[seat]) < least:
                    continue
                self._budget.spend(3 * _FRACTION_WORK + 2 * len(onward) + (earned not in no_better) * 4 * size)
                if earned not in no_better:
                    no_better[earned] = {m: [o for o in onward[m] if o.payoffs[seat] <= earned] for m in onward}
                after = [[outcome] if m == move else allowed for m, allowed in no_better[earned].items()]
                yield outcome.payoffs, _moving(plans, move, after)

    def _one_best_move(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        ((seat, plans),) = subgame.plans.items()
        firsts = [outcomes[0] for outcomes in self.options(subgame)]
        move = max(range(len(firsts)), key=lambda move: firsts[move].payoffs[seat])
        yield firsts[move].payoffs, _moving(plans, move, [[outcome] for outcome in firsts if outcome.ways])

    def _tables(self, subgame: Subgame, budget: Budget) -> Iterator[tuple[PlanTable, list[Sequence[Outcome]]]]:
        """The top's table for each way of settling the smaller subgames that play can reach."""
        budget.spend(_TABLE_WORK * bool(subgame.plans))
        layout = Layout(subgame.plans, subgame.ends)
        reached = dict.fromkeys(end.path for end in subgame.ends if end.path in subgame.below)
        settled = [self.outcomes[subgame.below[path]] for path in reached]
        unreached = [self.outcomes[smaller] for path, smaller in subgame.below.items() if path not in reached]
        for chosen in product(*settled):
            budget.spend(_FRACTION_WORK * (layout.terms + 3) * (len(self.structure.plans) + 1))
            worth = {path: outcome.payoffs for path, outcome in zip(reached, chosen, strict=True)}
            table = layout.filled(subgame.values(worth))
            if all(len(outcomes) == 1 for outcomes in settled):
                self.tables[subgame] = table
            yield table, [*([outcome] for outcome in chosen), *unreached]

    def _equilibria(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        for table, below in self._tables(subgame, self._budget):
            if len(table.choosers) > 1:
                smaller_side = min(table.plans[seat].count for seat in table.choosers)
                self._budget.spend(min(_TABLE_WORK * 2**smaller_side, _REPORTED_WORK))
            listing = table.equilibria(MAX_EQUILIBRIA, self._count_matrix_work)
            self.limited |= listing.limited
            self.pure_only |= listing.pure_only
            for nash in self._distinct(listing.found):
                yield nash.payoffs, Way(nash.parts, below)
            self._budget.spend(_FRACTION_WORK * len(listing.found) * (len(below) + 20))

    def _count_matrix_work(self, stage: str, share: float) -> None:
        """The matrix methods have limits of their own. Their reports let all the subgames share one."""
        self._budget.spend(_REPORTED_WORK)

    def _one_equilibrium(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        table, below = next(self._tables(subgame, self._reserve))
        for nash in table.one_equilibrium(self._reserve):
            yield nash.payoffs, Way(nash.parts, below)

    def _distinct(self, found: list[Nash]) -> list[Nash]:
        """Without the mixes that only pair a player's actions differently, and so behave as an earlier one does."""
        if len(found) < 2 or self.structure.forgetful:
            return found
        kept: dict[object, Nash] = {}
        for nash in found:
            odds = (tuple(moves.items()) for part in nash.parts for moves in odds_of(self.structure, part).values())
            kept.setdefault(tuple(odds), nash)
        return list(kept.values())


def _moving(plans: Plans, move: int, after: Sequence[Sequence[Outcome]]) -> Way:
    return Way([(plans, {move: ONE})], list(after))
