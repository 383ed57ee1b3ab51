"""The answer for a tree: its subgame-perfect equilibria, and the Nash equilibria of its normal form."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice

from storymatrix.game import Leaf, TooLargeError
from storymatrix.game.convert import ends, require_listable
from storymatrix.game.limits import MAX_EQUILIBRIA, MAX_TREE_ANSWER_SIZE
from storymatrix.solving.base import Progress
from storymatrix.solving.trees.deviations import Deviation, deviations
from storymatrix.solving.trees.induction import Induction, Outcome
from storymatrix.solving.trees.normal_form import Layout, Listing, PlanTable
from storymatrix.solving.trees.profiles import Profile
from storymatrix.solving.trees.structure import Structure


@dataclass(frozen=True)
class Judged:
    """A Nash equilibrium and what keeps it from being subgame perfect; None where its behaviour does not tell."""

    profile: Profile
    flaws: list[Deviation] | None


class Answer:
    """Everything that is found, before any of it is put into words."""

    def __init__(self, structure: Structure, progress: Progress | None = None) -> None:
        self.structure = structure
        self.listable = False
        with suppress(TooLargeError):
            require_listable(structure.plans)
            self.listable = True
        size = len(structure.nodes) + (sum(own.count for own in structure.plans) if self.listable else 0)
        most = max(1, min(MAX_EQUILIBRIA, MAX_TREE_ANSWER_SIZE // size))

        self.induction = Induction(structure, progress)
        self.perfect_count = sum(outcome.count for outcome in self.induction.result)
        self.perfect = [self._checked(*each) for each in _spread(self.induction.result, most)]

        self.perfect_plays = tuple(profile.leaves(structure) for profile in self.perfect)

        self.table = self._table()
        self.listing = self.table.equilibria(most, progress) if self.table else Listing([], limited=True)
        found = [Profile.of(structure, nash.parts, nash.payoffs, self.listable) for nash in self.listing.found]
        self.nash = [Judged(profile, self._flaws(profile)) for profile in found]
        if self.listing.limited or not found:  # the subgame-perfect ones are Nash too, and must not be those left out
            known = {_identity(profile) for profile in found}
            self.nash[:0] = [Judged(profile, []) for profile in self.perfect if _identity(profile) not in known]

    @property
    def all_perfect_listed(self) -> bool:
        return not self.induction.limited and len(self.perfect) == self.perfect_count

    @property
    def complete(self) -> bool:
        sought_all = not (self.listing.pure_only or self.induction.pure_only)
        return sought_all and self.all_perfect_listed and not self.listing.limited

    @property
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

    def _table(self) -> PlanTable | None:
        if self.listable:
            with suppress(TooLargeError):
                leaves = list(ends(self.structure.tree.root))
                payoffs = [end.node.payoffs for end in leaves if isinstance(end.node, Leaf)]
                return Layout(dict(enumerate(self.structure.plans)), leaves).filled(payoffs)
        return None

    def _flaws(self, profile: Profile) -> list[Deviation] | None:
        if self.structure.forgetful and not profile.pure:
            return None
        return deviations(self.structure, profile.odds)

    def _checked(self, outcome: Outcome, number: int) -> Profile:
        profile = Profile.of(self.structure, list(outcome.parts(number)), outcome.payoffs, self.listable)
        if self._flaws(profile):
            raise ArithmeticError("a computed equilibrium is not subgame perfect; this is a bug in storymatrix")
        return profile


def _identity(profile: Profile) -> object:
    return tuple(tuple(mix.items()) for mix in profile.mixes) if profile.mixes else id(profile)


def _spread(outcomes: list[Outcome], most: int) -> list[tuple[Outcome, int]]:
    """At most `most` equilibria by outcome and number, with one of each outcome before a second of any."""

    def in_turn() -> Iterator[tuple[int, int]]:
        left = list(range(len(outcomes)))
        for number in count():
            if not (left := [place for place in left if number < outcomes[place].count]):
                return
            yield from ((place, number) for place in left)

    return [(outcomes[place], number) for place, number in sorted(islice(in_turn(), most))]
