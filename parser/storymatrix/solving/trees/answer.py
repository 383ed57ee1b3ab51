"""The answer for a tree: its subgame-perfect equilibria, and the Nash equilibria of its normal form."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import count, islice

from storymatrix.game import Leaf, TooLargeError
from storymatrix.game.convert import expected_cells, listable
from storymatrix.game.limits import MAX_EQUILIBRIA, MAX_TREE_ANSWER_SIZE
from storymatrix.game.plans import Plans
from storymatrix.solving.base import Progress
from storymatrix.solving.trees.deviations import Deviation, deviations
from storymatrix.solving.trees.induction import Induction, Outcome
from storymatrix.solving.trees.normal_form import Listing, equilibria, pure_only
from storymatrix.solving.trees.profiles import Nash, Profile
from storymatrix.solving.trees.reduced import Reduced
from storymatrix.solving.trees.structure import Structure
from storymatrix.solving.trees.table import PlanTable

_MOST_CELLS_SEARCHED_TOO = 256  # for mixes that are not subgame perfect, in a tree with too many plans to list


@dataclass(frozen=True)
class Judged:
    """A Nash equilibrium and what keeps it from being subgame perfect; None where its behaviour does not tell."""

    profile: Profile
    flaws: list[Deviation] | None


class Answer:
    """Everything that is found, before any of it is put into words."""

    def __init__(self, structure: Structure, progress: Progress | None = None) -> None:
        self.structure = structure
        self.listable = listable(structure.plans)
        size = len(structure.nodes) + (sum(own.count for own in structure.plans) if self.listable else 0)
        most = max(1, min(MAX_EQUILIBRIA, MAX_TREE_ANSWER_SIZE // size))

        self.induction = Induction(structure, progress)
        self.perfect_count = sum(outcome.count for outcome in self.induction.result)
        self._known: dict[object, Judged] = {}
        self.perfect = [self._checked(*each) for each in _spread(self.induction.result, most)]

        self.plans = {seat: self._reduced(own) for seat, own in enumerate(structure.plans)}
        self.table, self.listing = self._normal_form(most, progress)
        self.nash = [self._judged(nash) for nash in self.listing.found[:most]]
        self.cut = self.listing.limited or len(self.listing.found) > most
        if not self.perfect:  # a limit stopped the induction, but not this search
            self.perfect = [each.profile for each in self.nash if each.flaws == []]
            self.perfect_count = len(self.perfect)
        elif self.cut or not self.nash:  # the subgame-perfect ones are Nash too, and must not be those left out
            known = {_identity(each.profile) for each in self.nash}
            self.nash[:0] = [Judged(profile, []) for profile in self.perfect if _identity(profile) not in known]
            del self.nash[most:]
        self.perfect_plays = tuple(profile.leaves(structure) for profile in self.perfect)

    @property
    def all_perfect_listed(self) -> bool:
        return not self.induction.limited and len(self.perfect) == self.perfect_count

    @property
    def complete(self) -> bool:
        sought_all = not (self.listing.partial or self.induction.partial or self.structure.forgetful)
        return sought_all and self.all_perfect_listed and not (self.cut or self.listing.irrational)

    @cached_property
    def constant_sum(self) -> Fraction | None:
        """What two players' payoffs always add up to, if they do."""
        leaves = (node.payoffs for node in self.structure.nodes.values() if isinstance(node, Leaf))
        if len(self.structure.plans) != 2:
            return None
        sums = (first + second for first, second in (self.table.cells if self.table else leaves))
        total = next(sums)
        return total if all(other == total for other in sums) else None

    def plays_as_perfect(self, profile: Profile) -> bool:
        """Whether a listed subgame-perfect equilibrium reaches the same leaves, for the same payoffs."""
        leaves = profile.leaves(self.structure)
        pairs = zip(self.perfect_plays, self.perfect, strict=True)
        return any(play == leaves and other.payoffs == profile.payoffs for play, other in pairs)

    def _reduced(self, own: Plans) -> Plans:
        """Where a reduced plan is silent, it follows the first subgame-perfect equilibrium."""
        plans = self.structure.reduced(own)
        if isinstance(plans, Reduced) and self.perfect:
            return replace(plans, rest={each.key: next(iter(self.perfect[0].odds[each.key])) for each in own.sets})
        return plans

    def _normal_form(self, most: int, progress: Progress | None) -> tuple[PlanTable | None, Listing]:
        whole, induction = self.structure.subgames[0], self.induction
        if whole in induction.listings and not whole.below and len(whole.plans) == len(self.plans):
            return induction.tables.get(whole), induction.listings[whole]
        if not induction.sequenced:
            with suppress(TooLargeError):
                table = PlanTable(self.plans, expected_cells(self.structure.tree, list(self.plans.values())))
                if self.perfect and not self.listable and len(table.cells) > _MOST_CELLS_SEARCHED_TOO:
                    return table, pure_only(table, most)
                return table, equilibria(self.structure, table, most, progress)
        return None, Listing([], limited=True)

    def _judged(self, nash: Nash) -> Judged:
        profile = Profile.of(self.structure, nash.parts, nash.payoffs, self.listable)
        if (key := _identity(profile)) not in self._known:
            unsure = self.structure.forgetful and not profile.pure
            self._known[key] = Judged(profile, None if unsure else deviations(self.structure, profile.odds))
        return self._known[key]

    def _checked(self, outcome: Outcome, number: int) -> Profile:
        judged = self._judged(Nash(list(outcome.parts(number)), outcome.payoffs))
        if judged.flaws:
            raise ArithmeticError("a computed equilibrium is not subgame perfect; this is a bug in storymatrix")
        return judged.profile


def _identity(profile: Profile) -> object:
    if profile.mixes:
        return tuple(tuple(mix.items()) for mix in profile.mixes)
    return frozenset((key, *moves.items()) for key, moves in profile.odds.items())


def _spread(outcomes: list[Outcome], most: int) -> list[tuple[Outcome, int]]:
    """At most `most` equilibria by outcome and number, with one of each outcome before a second of any."""

    def in_turn() -> Iterator[tuple[int, int]]:
        left = list(range(len(outcomes)))
        for number in count():
            if not (left := [place for place in left if number < outcomes[place].count]):
                return
            yield from ((place, number) for place in left)

    return [(outcomes[place], number) for place, number in sorted(islice(in_turn(), most))]
