"""What carries over from one sentence to the next, and what the sentences add up to."""

from dataclasses import dataclass, field

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.scoping.cases import Case, choosers, clash, merge
from storymatrix.reading.scoping.conditions import Conditions
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.scoping.payment import Payment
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
    heading: Case = ()  # a condition that stands by itself, and governs what follows
    heading_words: Words = ()
    heading_used: bool = True
    previous: list[Case] = field(default_factory=list)  # the last condition that came before its effects
    previous_words: Words = ()
    paid: list[Payment] = field(default_factory=list)  # by the last sentence that paid
    history: list[Payment] = field(default_factory=list)  # by all

    def set_heading(self, case: Case, words: Words, used: bool = False) -> None:
        if not self.heading_used:
            self.statements.dangling.append(self.heading_words)
        self.heading, self.heading_words, self.heading_used = case, words, used or not case
        self.previous = [] if case else self.previous

    def heads(self, line: Line) -> bool:
        return bool(self.heading_words) and self.heading_words[0] in line.tokens

    def completed(self, cases: list[Case], earlier: Case, nested: bool, words: Words) -> list[Case]:
        """Add what a partial condition takes over from a heading, or from the `earlier` condition.

        `nested` says that the earlier one is in the same sentence; it is None-like if the sentence says "regardless".
        """
        complete, first = self.conditions.complete, cases[0]
        if complete(first) and len(self.board.menus) <= 2 and (choosers(first) or complete(self.heading)):
            self.set_heading((), ())
            return cases
        cut = next((at for at, old in enumerate(self.heading) if any(clash(old, new) for new in first)), None)
        if cut is not None:
            self.set_heading(self.heading[:cut], self.heading_words, used=True)
        outer = self.heading
        inherited = merge(earlier, first)[: -len(first)]
        within = nested and not any(clash(a, b) for a in earlier for b in first)
        sibling = (len(first) == 1 or nested) and bool(earlier) and clash(earlier[-1], first[-1])
        free = not (outer and cut is None) and inherited not in ((), outer) and not self._is_guarded(first)
        if (within or sibling) and free and not self.forks.second("stands alone", words):
            outer = merge(outer, inherited)
        self.heading_used |= bool(outer)
        return [merge(outer, case) for case in cases]

    def _is_guarded(self, case: Case) -> bool:
        """Whether the case is about a decision that is open on one branch only, and so needs no context."""
        menus = [self.board.menus[menu] for test in case if isinstance(test, Chose) for menu, _ in test.picks]
        return any(menu.offer in self.statements.guards and not menu.also for menu in menus)
