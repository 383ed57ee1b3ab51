"""The answer for a tree: its subgame-perfect equilibria, and the Nash equilibria of its normal form."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from heapq import merge
from itertools import islice, repeat

from storymatrix.game import Leaf, TooLargeError
from storymatrix.game.convert import expected_cells
from storymatrix.game.limits import MAX_EQUILIBRIA, MAX_TREE_ANSWER_SIZE
from storymatrix.game.plans import Plans
from storymatrix.solving.base import Progress
from storymatrix.solving.trees.induction import Induction, Outcome
from storymatrix.solving.trees.normal_form import Listing, equilibria, pure_equilibria
from storymatrix.solving.trees.profiles import Nash, Profile
from storymatrix.solving.trees.reduced import Reduced
from storymatrix.solving.trees.structure import Structure
from storymatrix.solving.trees.table import PlanTable

_MOST_CELLS_SEARCHED_TOO = 256  # for mixes that are not subgame perfect, in a tree with too many plans to list


class Answer:
    """Everything that is found, before any of it is put into words."""

    def __init__(self, structure: Structure, progress: Progress | None = None) -> None:
        self.structure = structure
        size = len(structure.nodes) + (sum(own.count for own in structure.plans) if structure.listable else 0)
        most = max(1, min(MAX_EQUILIBRIA, MAX_TREE_ANSWER_SIZE // size))
        self._known: dict[object, Profile] = {}

        self.induction = Induction(structure, progress)
        self.perfect_count = sum(outcome.count for outcome in self.induction.result)
        self.perfect = [*map(self._profile, _spread(self.induction.result, most))]
        if any(profile.flaws for profile in self.perfect):
            raise ArithmeticError("a computed equilibrium is not subgame perfect; this is a bug in storymatrix")

        self.plans = {seat: self._reduced(own) for seat, own in enumerate(structure.plans)}
        self.table, self.listing = self._normal_form(most, progress)
        self.nash = [*map(self._profile, self.listing.found[:most])]
        self.cut = self.listing.limited or len(self.listing.found) > most
        if not self.perfect:  # a limit stopped the induction, but not this search
            self.perfect = [profile for profile in self.nash if profile.flaws == []]
            self.perfect_count = len(self.perfect)
        elif self.cut or not self.nash:  # the subgame-perfect ones are Nash too, and must not be those left out
            self.nash = [*(profile for profile in self.perfect if profile not in self.nash), *self.nash][:most]

    @property
    def concept(self) -> str:
        """What to call the subgame-perfect equilibria. Players who are shown matrices expect no talk of subgames."""
        return "Nash" if len(self.plans) > 2 and self.structure.at_once else "subgame-perfect"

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
                if self.perfect and not self.structure.listable and len(table.cells) > _MOST_CELLS_SEARCHED_TOO:
                    return table, Listing(pure_equilibria(table, most), limited=True)
                return table, equilibria(self.structure, table, most, progress)
        return None, Listing([], limited=True)

    def _profile(self, nash: Nash) -> Profile:
        """One object for each, so that it is checked once however it was found."""
        profile = Profile(self.structure, nash)
        return self._known.setdefault(profile.identity, profile)


def _spread(outcomes: list[Outcome], most: int) -> list[Nash]:
    """At most `most` equilibria, in the order of the outcomes, with one of each before a second of any."""
    in_turn = merge(*(zip(range(outcome.count), repeat(place)) for place, outcome in enumerate(outcomes)))
    chosen = sorted((place, number) for number, place in islice(in_turn, most))
    return [Nash(list(outcomes[place].parts(number)), outcomes[place].payoffs) for place, number in chosen]
