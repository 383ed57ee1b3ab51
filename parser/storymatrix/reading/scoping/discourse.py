"""What carries over from one sentence to the next, and what the sentences add up to."""

from dataclasses import dataclass, field

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.scoping.cases import Case, choosers, clash, is_complete, merge, merge_all, overlap
from storymatrix.reading.scoping.conditions import Conditions
from storymatrix.reading.scoping.forks import STANDS_ALONE, Forks
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.premise import Premise
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Chose, Rule, Test
from storymatrix.reading.tokens import Amount, Token, Words


@dataclass
class Statements:
    rules: list[Rule] = field(default_factory=list)
    guards: dict[Offer, Test] = field(default_factory=dict)  # when a list of options is open
    used: set[Token] = field(default_factory=set)
    ruled: set[Line] = field(default_factory=set)
    examples: set[Line] = field(default_factory=set)  # that only work out a rule for one outcome
    prize: Amount | None = None  # if a rule awards one, and it is worth the same to all
    dangling: list[Words] = field(default_factory=list)  # conditions that govern nothing


@dataclass
class Discourse:
    board: Board
    conditions: Conditions
    forks: Forks
    statements: Statements = field(default_factory=Statements)
    heading: Premise = field(default_factory=Premise)  # that stands by itself, and governs the sentences that follow
    previous: Premise = field(default_factory=Premise)  # the last that a sentence ended with
    paid: list[Payment] = field(default_factory=list)  # by the last sentence that paid
    history: list[Payment] = field(default_factory=list)  # by all

    def set_heading(self, heading: Premise) -> None:
        if self.heading.waiting:
            self.statements.dangling.append(self.heading.words)
        self.heading = heading
        if heading.case:
            self.previous = Premise()

    def completed(self, cases: list[Case], words: Words, earlier: Case, nested: bool) -> list[Case]:
        """Add what a partial condition takes over from the heading, or from an `earlier` condition.

        `nested` says that the earlier one is in the same sentence.
        """
        first = cases[0]
        if self._needs_no_context(first):
            self.set_heading(Premise())
            return cases
        trimmed = self._trim_heading(first)
        outer = self.heading.case
        inherited = _inherited(earlier, first, nested) if trimmed or not outer else ()
        if inherited not in ((), outer) and not self._is_guarded(first) and not self.forks.second(STANDS_ALONE, words):
            outer = merge(outer, inherited)
        self.heading.waiting = False
        return merge_all([outer], cases)

    def _needs_no_context(self, case: Case) -> bool:
        """A test on the choices together ("if they match") may still stand under a heading about one of them."""
        if len(self.board.menus) > 2 or not is_complete(case, self.board):
            return False
        return bool(choosers(case)) or is_complete(self.heading.case, self.board)

    def _trim_heading(self, case: Case) -> bool:
        """End the heading at the first of its tests that the case replaces, and say whether there is one."""
        for at, old in enumerate(self.heading.case):
            if overlap((old,), case):
                self.set_heading(Premise([self.heading.case[:at]], self.heading.words))
                return True
        return False

    def _is_guarded(self, case: Case) -> bool:
        """Whether the case is about a decision that is open on one branch only, and so needs no context."""
        menus = [self.board.menus[menu] for test in case if isinstance(test, Chose) for menu, _ in test.picks]
        return any(menu.offer in self.statements.guards and not menu.also for menu in menus)


def _inherited(earlier: Case, case: Case, nested: bool) -> Case:
    """What is left of an earlier case that this one narrows or varies: "if Ann goes and Bob waits ... If Bob goes"."""
    narrows = nested and not overlap(earlier, case)
    varies = bool(earlier) and (nested or len(case) == 1) and clash(earlier[-1], case[-1])
    return merge(earlier, case)[: -len(case)] if narrows or varies else ()
