"""Subgame-perfect equilibria by backward induction over subgames (Selten 1965), keeping every tie.

Ties multiply, so equilibria are not listed on the way. Each subgame keeps its distinct `Outcome`s, which is all that
the moves above depend on, and each outcome can produce any one of its equilibria by number.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import islice, product
from math import prod

from storymatrix.game import Decision, Leaf, TooLargeError
from storymatrix.game.convert import Payoffs, cells_reaching, expected
from storymatrix.game.limits import MAX_ENUMERATION_WORK, MAX_EQUILIBRIA, MAX_SUBGAME_RESERVE, MAX_SUBGAME_WORK
from storymatrix.game.tree import Path
from storymatrix.solving.base import Progress
from storymatrix.solving.trees.normal_form import Listing, equilibria, one_equilibrium
from storymatrix.solving.trees.profiles import Part
from storymatrix.solving.trees.sequence_form import SequenceForm
from storymatrix.solving.trees.structure import ONE, Structure, Subgame
from storymatrix.solving.trees.table import PlanTable
from storymatrix.solving.work import Budget, OutOfWork

_FRACTION_WORK = 12  # one operation on fractions, with the bookkeeping around it
_TABLE_WORK = 2_000
_MOST_CELLS_OF_A_DUEL = 512
_CORNER_WORK, _MOST_CORNERS = 300_000, 12  # for the optimal strategies of one top, on its sequence form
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
        self.listings: dict[Subgame, Listing] = {}  # likewise
        self.sequenced: set[Subgame] = set()  # those solved on the sequence form
        self.sampled = False  # one of those may have more equilibria
        self.out_of_work = self.too_large = False
        self.too_many = False  # the list of some top was cut short
        self.partial = False  # in some top three or more players choose, and there may be other mixed equilibria
        self.continuum = False  # some top has one
        self._budget = Budget(MAX_SUBGAME_WORK, "Solving the subgames", progress)
        self._reserve = Budget(MAX_SUBGAME_RESERVE, "Finding one equilibrium", progress)
        for subgame in structure.backwards:
            found: dict[Payoffs, Outcome] = {}
            for payoffs, way in self._ways(subgame):
                found.setdefault(payoffs, Outcome(subgame.path, payoffs)).ways.append(way)
            self.outcomes[subgame] = list(found.values())
            if not found:  # then the whole game has none either
                break
        self.result = self.outcomes.get(structure.subgames[0], [])
        self.limited = self.out_of_work or self.too_large or self.too_many or self.sampled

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
        """Those of the first method that finds any."""
        if subgame.single_move and subgame.plans:
            methods = [self._best_moves, self._one_best_move]
        elif not self._has_sequence_form(subgame):
            methods = [self._equilibria, self._one_equilibrium]
        else:
            methods = [self._by_sequences] if self._large_duel(subgame) else [self._equilibria, self._by_sequences]
        for method in methods:
            found = False
            try:
                for way in method(subgame):
                    found = True
                    yield way
            except OutOfWork:
                self.out_of_work = True
            except TooLargeError:
                self.too_large |= found or method != methods[0] or len(methods) == 1
            if found:
                return

    def _has_sequence_form(self, subgame: Subgame) -> bool:
        players = {own.player for own in subgame.choosers.values()}
        return len(players) in (1, 2) and players.isdisjoint(self.structure.forgetful)

    def _large_duel(self, subgame: Subgame) -> bool:
        """Whether the sum is constant, and the plans are both too many to show and more than the sequences."""
        plans = subgame.choosers.values()
        large = prod(own.count for own in plans) > _MOST_CELLS_OF_A_DUEL and any(len(p.open_sets) > 1 for p in plans)
        return large and _opposed(subgame, next(self._settlings(subgame))[0])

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
                yield outcome.payoffs, Way([(plans, {move: ONE})], list(after))

    def _one_best_move(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        ((seat, plans),) = subgame.plans.items()
        firsts = [outcomes[0] for outcomes in self.options(subgame)]
        move = max(range(len(firsts)), key=lambda move: firsts[move].payoffs[seat])
        yield firsts[move].payoffs, Way([(plans, {move: ONE})], [[outcome] for outcome in firsts if outcome.ways])

    def _settlings(self, subgame: Subgame) -> Iterator[tuple[list[Payoffs], list[Sequence[Outcome]]]]:
        """The payoffs at the top's ends, for each way of settling the smaller subgames that play can reach."""
        reached = dict.fromkeys(end.path for end in subgame.ends if end.path in subgame.below)
        unreached = [self.outcomes[smaller] for path, smaller in subgame.below.items() if path not in reached]
        for chosen in product(*(self.outcomes[subgame.below[path]] for path in reached)):
            worth = {path: outcome.payoffs for path, outcome in zip(reached, chosen, strict=True)}
            yield subgame.values(worth), [*([outcome] for outcome in chosen), *unreached]

    def _tables(self, subgame: Subgame, budget: Budget) -> Iterator[tuple[PlanTable, list[Sequence[Outcome]]]]:
        budget.spend(_TABLE_WORK * bool(subgame.plans))
        reaching = cells_reaching(list(subgame.plans.values()), subgame.ends)
        for values, below in self._settlings(subgame):
            budget.spend(_FRACTION_WORK * (sum(map(len, reaching)) + 3) * (len(self.structure.plans) + 1))
            yield PlanTable(subgame.plans, expected(reaching, subgame.ends, values)), below

    def _equilibria(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        for table, below in self._tables(subgame, self._budget):
            if len(table.choosers) > 1:
                smaller_side = min(table.plans[seat].count for seat in table.choosers)
                self._budget.spend(min(_TABLE_WORK * 2**smaller_side, _REPORTED_WORK))
            listing = equilibria(self.structure, table, MAX_EQUILIBRIA, self._count_matrix_work)
            if all(len(self.outcomes[smaller]) == 1 for smaller in subgame.below.values()):
                self.tables[subgame], self.listings[subgame] = table, listing
            self.too_many |= listing.limited
            self.partial |= listing.partial or bool(listing.irrational)
            self.continuum |= listing.continuum
            for nash in listing.found:
                yield nash.payoffs, Way(nash.parts, below)
            self._budget.spend(_FRACTION_WORK * len(listing.found) * (len(below) + 20))

    def _count_matrix_work(self, stage: str, share: float) -> None:
        """The matrix methods have limits of their own. Their reports let all the subgames share one."""
        self._budget.spend(_REPORTED_WORK)

    def _one_equilibrium(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        table, below = next(self._tables(subgame, self._reserve))
        for nash in one_equilibrium(table, self._reserve):
            yield nash.payoffs, Way(nash.parts, below)

    def _by_sequences(self, subgame: Subgame) -> Iterator[tuple[Payoffs, Way]]:
        """One equilibrium or, where the sum is constant and it is little work, all the extreme ones."""
        values, below = next(self._settlings(subgame))
        self._reserve.spend(10 * _FRACTION_WORK * len(values))
        plans = {seat: self.structure.by_sequences(own) for seat, own in subgame.choosers.items()}
        form = SequenceForm(plans, subgame.ends, values)
        made = form.equilibrium(self._reserve)
        listing = Listing([first := form.played(*made)], limited=True)
        if _opposed(subgame, values) and all(len(self.outcomes[smaller]) == 1 for smaller in subgame.below.values()):
            with suppress(OutOfWork):
                self._budget.spend(_CORNER_WORK)
                budget = Budget(_CORNER_WORK)
                sides = [form.optimal_corners(k, made[1 - k], first.payoffs, budget) for k in (0, 1)]
                too_many = prod(map(len, sides)) > _MOST_CORNERS  # then two show that there is a continuum
                corners = [form.played(*pair) for pair in islice(product(*sides), 2 if too_many else None)]
                listing = Listing(corners, limited=too_many, continuum=len(corners) > 1)
        self.sequenced.add(subgame)
        self.listings[subgame] = listing
        self.sampled |= listing.limited
        self.continuum |= listing.continuum
        for nash in listing.found:
            yield nash.payoffs, Way(nash.parts, below)


def _opposed(subgame: Subgame, values: Sequence[Payoffs]) -> bool:
    seats = subgame.choosers
    return len(seats) == 2 and len({sum(value[seat] for seat in seats) for value in values}) == 1
