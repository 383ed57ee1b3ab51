"""Decide which condition of a sentence governs which effect, forwards or backwards."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, as_test, choosers, clash, merge
from storymatrix.reading.scoping.discourse import Discourse
from storymatrix.reading.scoping.glosses import reframe
from storymatrix.reading.scoping.payees import Payees
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.reference import is_pronoun, kind_of
from storymatrix.reading.scoping.segments import SEPARATORS, Aside, Condition, Listing, Result, Segment
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    Choice,
    Chose,
    Compare,
    Holds,
    Named,
    Not,
    Relation,
    Same,
    Someone,
    Swapped,
    Who,
    Whoever,
    rival,
)
from storymatrix.reading.tokens import Words


@dataclass
class Governor:
    discourse: Discourse
    line: Line
    segments: list[Segment]
    payees: Payees
    forward: list[Case] = field(default_factory=list)  # the condition in force
    words: Words = ()  # of that condition
    explicit: bool = False  # an "if" opened it
    governs: bool = True  # it has had an effect
    default: bool = False  # it is an "otherwise"
    listing: bool = False  # it is an option of a list, which need not have an outcome
    reversing: bool = False  # "the payoffs are reversed if ..."
    settled: Condition | None = None  # that only pointed at an earlier outcome
    guards: dict[object, list[Case]] = field(default_factory=dict)  # of the sentence's lists
    payments: list[Payment] = field(default_factory=list)
    run: list[Payment] = field(default_factory=list)  # those that a following condition would govern
    attached: list[Payment] = field(default_factory=list)  # those that the last condition governs, if it followed them

    @property
    def lists(self) -> bool:
        return any(isinstance(segment, Listing) for segment in self.segments)

    @property
    def complete(self) -> bool:
        return bool(self.forward) and self.discourse.conditions.complete(self.forward[0])

    def read(self) -> None:
        for at, segment in enumerate(self.segments):
            self._follow_links(at, segment)
            if isinstance(segment, Condition):
                self._condition(at, segment)
            elif isinstance(segment, Result):
                self._result(segment)
            elif isinstance(segment, Listing):
                self._listing(segment)
            elif segment.words[0] not in self.line.conditional:
                self.payees.aside(segment)
        self._close()

    def _close(self) -> None:
        discourse, sentence = self.discourse, self.line.sentence
        if self.forward and (self.governs or self.explicit) and not self.listing:
            discourse.previous, discourse.previous_words = self.forward, self.words
        if self.governs or self.listing:
            return
        personal = any(
            token in self.line.named or token.own & {"BOTH", "NEITHER", "HE", "SHE", "THEY", "IT", "ONE"}
            for token in self.words
        )
        if len(self.forward) == 1 and (
            self.explicit and (personal or self.line.sentence.starts("IF")) or sentence.stop != "." or sentence.numbered
        ):
            discourse.set_heading(self.forward[0], self.words)
        elif self.explicit:
            discourse.statements.dangling.append(self.words)

    def _open(self, cases: list[Case], words: Words, condition: Condition | None = None) -> None:
        if self.explicit and not self.governs and not self.listing and not set(self.forward[0]) <= set(cases[0]):
            self.discourse.statements.dangling.append(self.words)
        nested = not self.governs and bool(self.forward) and not self.listing
        self.default = (
            self.default and not self.governs or bool(condition and "OTHERWISE" in condition.links and self.default)
        )
        self.explicit = bool(condition and condition.opener) or nested and self.explicit
        self.forward, self.words = cases, (*self.words, *words) if nested else words
        self.governs, self.listing, self.run, self.attached = False, False, [], []
        self.payees.open(cases[0], condition, self.discourse.conditions.chosen if condition else ())

    # Links

    def _follow_links(self, at: int, segment: Segment) -> None:
        links, discourse = segment.links, self.discourse
        adds = any(isinstance(later, Result) and later.effect.kind == "extra" for later in self.segments[at:])
        for payment in self.payments if "EXCEPT" in links and not adds else ():
            payment.default = True
        if (
            "OTHERWISE" in links
            and (self.line.pays or not discourse.board.ordered)
            and not isinstance(segment, Listing)
        ):
            self._otherwise(segment, at == len(self.segments) - 1)
        if "REGARDLESS" in links:
            for payment in self.run:
                payment.cues |= {"REGARDLESS"}
            self.run = self.run if isinstance(segment, Condition) else []
        if "MIRROR" in links:
            self._swap("MIRROR")
        if "VICEVERSA" in links:
            self._vice_versa(at, segment)
        if "DITTO" in links and not any(isinstance(later, Result) and later.effect.values for later in self.segments):
            self._ditto(segment)

    def _otherwise(self, segment: Segment, last: bool) -> None:
        """What it marks holds where the other rules do not, within the condition that they share."""
        unbound = (
            self.run
            and self.payments[-1].backward is None
            and not segment.links & (SEPARATORS - {"OTHERWISE"} | {"COMMA"})
        )
        unbound = unbound and not (self.explicit and self.run == self.payments and isinstance(segment, Result))
        if unbound or self.payments and last and isinstance(segment, Aside):
            for payment in self.run:
                payment.default = True
            return
        discourse = self.discourse
        if not (self.forward and any(payment.backward for payment in self.payments)):
            paired = (
                len(self.forward) == 1
                and len(self.forward[0]) == 2
                and all(isinstance(t, Chose) for t in self.forward[0])
            )
            headed = self.line.sentence.numbered and not discourse.conditions.complete(discourse.heading)
            within = paired and discourse.forks.second("otherwise within", self.words)
            self.forward = [self.forward[0][:1] if within else discourse.heading if headed else ()]
            self.payees.open(self.forward[0])
        self.default, self.explicit, self.governs, self.run = True, False, False, []

    def _swap(self, tag: str) -> None:
        """Like "In the opposite case, ..."."""
        words = tuple(token for token in self.line.tokens if tag in token.tags)
        if earlier := self.forward or self.discourse.previous:
            self.discourse.conditions.used |= set(words)
            self._open([(Swapped(as_test(earlier)),)], words)
            self.explicit = True

    def _repeat(self, payments: list[Payment], segment: Segment) -> None:
        """Earlier payments under a new condition: "if Bob cheats, they are reversed", "likewise if Bob waits"."""
        copies = [replace(payment, forward=[], backward=None, sources=()) for payment in payments]
        if self.forward and not self.governs:
            self.payments += [replace(payment, forward=self.forward, sources=(self.words,)) for payment in copies]
            self.governs = True
        elif isinstance(segment, Condition) and segment.opener:
            self.payments, self.run, self.forward, self.reversing = [*self.payments, *copies], copies, [], True

    def _ditto(self, segment: Segment) -> None:
        """Like "if both wait, the result is the same", perhaps "as when both go"."""
        discourse = self.discourse
        if isinstance(segment, Condition) and self.forward and not self.governs:
            cases = discourse.conditions.cases(segment, (), None, backward=False)
            self.settled = segment
            self._repeat([payment for payment in discourse.history if payment.cases == cases], segment)
        else:
            self._repeat(discourse.paid, segment)

    def _vice_versa(self, at: int, segment: Segment) -> None:
        discourse = self.discourse
        results_follow = any(isinstance(later, Result) for later in self.segments[at:])
        waiting = bool(self.forward) and not self.governs
        if waiting and "OR" in segment.links:
            self.forward += [(Swapped(as_test([case])),) for case in self.forward if FOCAL not in choosers(case)]
        elif not results_follow and (waiting or isinstance(segment, Condition) and segment.opener):
            self._repeat([payment.mirrored() for payment in self.payments or discourse.paid], segment)
        elif results_follow and "IF" in segment.links and not waiting:  # "if the roles are reversed, ..."
            self._swap("VICEVERSA")
        elif not results_follow or self.payments:
            earlier = discourse.paid if len(self.segments) < 3 or self.line.has("PAYOFF") else []
            self.payments += [payment.mirrored() for payment in self.payments or earlier if payment.is_named]
        discourse.statements.used |= {token for token in self.line.tokens if "VICEVERSA" in token.tags}

    # Conditions

    def _condition(self, at: int, condition: Condition) -> None:
        discourse = self.discourse
        if condition is self.settled:
            return
        if self._is_narration(condition):
            discourse.conditions.used |= self.payees.narrate(condition)
            return
        closes = bool(condition.opener) and not any(isinstance(later, Result) for later in self.segments[at:])
        if (
            not condition.links & (SEPARATORS if closes else SEPARATORS | {"COMMA"})
            and at
            and isinstance(self.segments[at - 1], Condition)
        ):
            self.run = self.run or self.attached  # "loses 6 with High when Bob plays Low"
        backward = self._is_backward(at, condition)
        nested = bool(self.forward) and (backward or not self.governs or not self.complete) and not self.listing
        context = self.forward[0] if nested else discourse.heading
        context = self.run[-1].cases[0] if backward and self.run[-1].backward else context
        payee = self.run[-1].who if backward else self._next_payee(at)
        cases = discourse.conditions.cases(condition, context, payee, backward)
        if not cases:
            self.payees.narrate(condition)
        elif backward:
            self._attach(cases, condition, self.segments[at + 1 :])
        else:
            self._open(self._in_context(self._described(cases, condition, at), condition), condition.words, condition)

    def _is_narration(self, condition: Condition) -> bool:
        first = condition.atoms[0]
        if condition.opener or "AGAINST" in first.links:
            return False
        if self.governs and (self._starts_anew(condition) or self._is_next_option(condition)):
            return False
        if (
            isinstance(first.test, Relation)
            and (self.forward or first.test.who not in (None, EACH))
            and not self.default
        ):
            return self.complete or not isinstance(first.test.who, Someone)
        if isinstance(first.test, Relation) and self.run and not condition.links & SEPARATORS:
            return not first.prepositional or self.run[-1].words[-1].word == "one"
        if isinstance(first.test, Choice) and first.test.mention is None:
            return self.complete or first.test.who is not None
        if self.default and isinstance(first.test.who, Someone) and len(condition.atoms) == 1:
            return True  # "otherwise the one who goes gets 3"
        related = bool(self.forward) and not choosers(self.forward[0])
        anew = self.governs and (not self.explicit or self.discourse.board.ordered and condition.links & SEPARATORS)
        lone = len(condition.atoms) == 1 and not first.prepositional and self.complete
        described = (
            bool(self.forward) and FOCAL in choosers(self.forward[0]) and (lone or isinstance(first.test.who, Someone))
        )
        if anew and not described or len(condition.atoms) > 1 and self.governs and condition.links & SEPARATORS:
            return self.complete and not condition.links and self._is_bound()
        return self.complete and not (related and (first.prepositional or self.governs is False and self.default))

    def _starts_anew(self, condition: Condition) -> bool:
        """Like "...; both Medium, 15 each" and "..., but one who waits alone gets 0"."""
        test = condition.atoms[0].test
        everyone = test.who == EACH and isinstance(test, Choice) and test.mention is not None
        if isinstance(test, Relation):
            return test.who is None and isinstance(test.test, Compare) and bool(condition.links)
        return bool(condition.links & {"SEMI", "BUT"}) and (
            everyone or test.only or "SEMI" in condition.links and len(condition.atoms) > 1
        )

    def _is_next_option(self, condition: Condition) -> bool:
        """Like "returning gives Ann 2, keeping gives her 7"."""
        first = condition.atoms[0]
        following = self.segments[self.segments.index(condition) + 1 :][:1]
        gives = any(
            isinstance(s, Result) and not s.links and "GIVE" in s.effect.cues and s.words[0].word.endswith("s")
            for s in following
        )
        return (
            gives
            and not self.explicit
            and "COMMA" in first.links
            and first.test.who is None
            and first.words[0].word.endswith("ing")
        )

    def _is_bound(self) -> bool:
        return bool(self.payments) and self.payments[-1].forward is self.forward

    def _described(self, cases: list[Case], condition: Condition, at: int) -> list[Case]:
        """ "The firm that cheats", with no more said of the other, is the only one that does."""
        who, only = condition.atoms[0].test.who, cases[0][0]
        alone = len(cases) == len(cases[0]) == 1 and not any(isinstance(s, Condition) for s in self.segments[at + 1 :])
        if (
            isinstance(who, Someone)
            and who.definite
            and alone
            and isinstance(only, Chose)
            and not self.line.has("REGARDLESS")
        ):
            return [(only, Chose(rival(only.who), self.discourse.board.others(only.picks)))]
        return cases

    def _is_backward(self, at: int, condition: Condition) -> bool:
        if not self.run or self.listing and condition.links & SEPARATORS:
            return False
        if condition.opener == "UNLESS" or self.reversing:
            return True
        following = next((s for s in self.segments[at + 1 :] if not isinstance(s, Aside) or s.links & SEPARATORS), None)
        if isinstance(following, Result) and "COLON" in following.links and not condition.opener:
            return False
        if condition.links & {"SEMI"} and any(
            isinstance(later, Result) or later.links & {"VICEVERSA", "DITTO"} for later in self.segments[at + 1 :]
        ):
            return False
        leads = isinstance(following, Result | Listing) and not following.links & (SEPARATORS - {"THEN"})

        leads = (
            leads
            or isinstance(following, Condition)
            and not following.links & SEPARATORS
            and bool(condition.links & SEPARATORS)
        )
        links = set(condition.links)
        while isinstance(self.segments[at := at - 1], Aside):
            links |= self.segments[at].links
        if links & SEPARATORS:
            bound = (
                self.complete
                and bool(choosers(self.forward[0]))
                and isinstance(following, Result)
                and len(self.run) > 1
            )
            return not leads and not bound and bool(condition.opener) and not isinstance(following, Condition)
        if "COMMA" in links or self.complete and bool(choosers(self.forward[0])):
            return not leads and (bool(condition.opener) or condition.atoms[0].prepositional or "COMMA" not in links)
        return True

    def _next_payee(self, at: int) -> Who | None:
        effect = next((s.effect for s in self.segments[at:] if isinstance(s, Result) and s.effect.values), None)
        who = effect.who if effect else None
        lead = self.payees.lead.who if self.payees.lead else None
        several = effect is not None and who is None and len(effect.values) > 1 and lead is None
        return (
            who
            if isinstance(who, Named)
            else self.payees.references.topic
            if is_pronoun(who)
            else EACH
            if several
            else lead
        )

    def _in_context(self, cases: list[Case], condition: Condition) -> list[Case]:
        forward = [] if self.listing else self.forward
        if forward and not self.governs and not any(clash(a, b) for a in forward[0] for b in cases[0]):
            return [merge(outer, case) for outer in forward for case in cases]
        priced = not condition.opener and self.line.has("COST") and not self.discourse.board.ordered and not forward
        earlier = (
            ()
            if self.line.has("REGARDLESS") or priced or self.lists and not forward
            else (forward or self.discourse.previous or [()])[0]
        )
        return self.discourse.completed(cases, earlier, bool(forward), condition.words)

    def _attach(self, cases: list[Case], condition: Condition, following: list[Segment]) -> None:
        """Give the run of effects its trailing condition."""
        run, self.run = self.run, []
        if condition.opener == "UNLESS":
            for payment in run:
                payment.unless = Not(as_test([merge((payment.forward or [()])[0], case) for case in cases]))
            if any("THEREUPON" in segment.links for segment in following[:1]):
                self.forward = [merge((self.forward or [()])[0], case) for case in cases]
            return
        earlier = next((payment.backward for payment in reversed(self.payments) if payment.backward), None)
        partial = (
            earlier and not self.forward and len(earlier[0]) > 1 and not self.discourse.conditions.complete(cases[0])
        )
        if earlier and partial and not self.discourse.forks.second("stands alone", condition.words):
            cases = [merge(earlier[0], case) for case in cases]
        listed = len(cases) == len(run) > 1 and (len({p.who for p in run}) < len(run) or "OR" in run[-1].links)
        alone = (
            len(following) == 2
            and isinstance(following[0], Result)
            and following[0].effect.who is None
            and len(following[0].effect.values) == 1
        )
        start = 0 if listed else len(run) - 1 if alone and self.forward else _joint_start(run)
        self.attached = run[start:]
        for at, payment in enumerate(self.attached):
            own = [cases[at]] if listed else cases
            payment.backward = [merge(outer, case) for outer in payment.backward or [()] for case in own]
            payment.sources += (condition.words,)
            if payment.who == EACH and _is_own_choice(condition, payment):
                payment.who = FOCAL
            if condition.opener or not self.forward:
                payment.cues = payment.cues | {"STATED"} if condition.opener else payment.cues - {"STATED"}
        for payment in run[:start] if not self.complete else ():
            if alone and payment.who != run[-1].who:
                continue
            payment.default = True  # "gets 10, but only 3 if the rival does too"

    # Lists and results

    def _listing(self, listing: Listing) -> None:
        """What comes before a list opens it. In a tree, or for a cost, an option is the condition of what follows."""
        discourse, board, offer = self.discourse, self.discourse.board, listing.listed.offer
        if offer not in self.guards:
            continues = (
                not self.forward and discourse.heading and (not discourse.heading_used or "THEREUPON" in listing.links)
            )
            guard = (
                [discourse.heading]
                if continues
                else []
                if self.listing and (self.governs or not _goes_on(listing, self.line))
                else self.forward
            )
            self.guards[offer] = guard if board.ordered and guard != [()] else []
            if self.guards[offer]:
                discourse.statements.guards[offer] = as_test(guard)
                discourse.heading_used = self.governs = True
                discourse.set_heading(
                    guard[0] if len(guard) == 1 and len(board.menus) == 2 else (), self.words, used=True
                )
        picks = listing.listed.picks
        if picks and (board.ordered or not self.forward or self.listing):
            owners = board.owners(picks)
            who = Named(owners[0]) if len(owners) == 1 else FOCAL
            subjects = self.payees.subjects
            self._open([merge(case, (Chose(who, picks),)) for case in self.guards[offer] or [()]], listing.words)
            self.listing, self.explicit, self.payees.subjects = (
                True,
                False,
                [who] if who in subjects or who == FOCAL else [],
            )

    def _result(self, result: Result) -> None:
        discourse, effect = self.discourse, result.effect
        forward, words = self.forward, self.words
        if "THEREUPON" in result.links and self.payments and self.payments[-1].backward:
            forward = self.payments[-1].cases
        elif self.listing and not discourse.board.ordered and self._by_both():
            forward, words = [(Same(),)], self.line.offers[0].words
        elif self.listing and not discourse.board.ordered and "COST" not in effect.cues:
            forward, words = [], ()
        elif not forward and not self.default and discourse.heading and not self.line.sentence.starts("REGARDLESS"):
            forward, words, discourse.heading_used = [discourse.heading], discourse.heading_words, True
        elif not forward and "THEREUPON" in result.links:
            forward, words = discourse.previous, discourse.previous_words
        cues = effect.cues | ({"STATED"} if self.explicit or not self.forward else set())
        sources = (words,) if words else ()
        payment = Payment(
            effect,
            result.words,
            result.said,
            result.links,
            forward,
            sources,
            self.default,
            effect.sign,
            cues,
            effect.verb,
            passed=result.passed,
        )
        self.payees.settle(payment, result)
        if sum(isinstance(s, Result) and bool(s.effect.values) for s in self.segments) <= sum(
            isinstance(s, Condition) and bool(s.opener) for s in self.segments
        ):
            reframe(payment, self.line, self.payees.framing.measured)
        self._generalise(payment)
        if not self.payees.actor_is_named and not self.listing:
            _personalise(payment, discourse.board)

        self.governs = self.governs or bool(effect.values) or effect.kind != "win" or not self.listing
        self.payments.append(payment)
        self.run.append(payment)

    def _by_both(self) -> bool:
        """Like "small, medium and large campaigns by both leave the market evenly split"."""
        following = [token for token in self.line.tokens if token.at > self.line.offers[0].words[-1].at][:2]
        return len(following) == 2 and bool(following[0].own & {"BY", "FOR"}) and "BOTH" in following[1].own

    def _generalise(self, payment: Payment) -> None:
        """ "The higher bidder" is the focal player, of whom more may be said: "unless it is higher by one"."""
        who = payment.who
        if isinstance(who, Whoever) and not isinstance(who.test, Chose) and not any(map(choosers, payment.forward)):
            alone = (Holds(rival(FOCAL), Not(who.test)),) * (who.unique and isinstance(who.test, Same))
            payment.forward = [(*outer, Holds(FOCAL, who.test), *alone) for outer in payment.forward or [()]]
            payment.who, payment.other = FOCAL, payment.other and rival(FOCAL)
            payment.sources = payment.sources or (payment.words,)


def _is_own_choice(condition: Condition, payment: Payment) -> bool:
    """In "each earns 3 if it waits and its rival does not", it is the one who waits that earns."""
    kinds = [kind_of(atom.test.who) for atom in condition.atoms]
    plain = not {"one", "any", "only-one"}.intersection(kinds) and not any(
        isinstance(atom.test.who, Someone) for atom in condition.atoms
    )
    own = (
        kinds[0] in ("it", "he", "she")
        or condition.atoms[0].prepositional
        and any(token.word == "by" for token in condition.atoms[0].passed)
    )
    return plain and own and all(FOCAL in choosers(case) for case in payment.cases)


def _personalise(payment: Payment, board: Board) -> None:
    """In "waiting costs Ann 3", it is Ann who waits."""
    only = payment.forward[0][0] if len(payment.forward) == 1 and len(payment.forward[0]) == 1 else None
    if (
        isinstance(only, Chose)
        and only.who != EACH
        and isinstance(payment.who, Named)
        and "COST" in payment.cues
        and board.twins
        and len(board.menus) == 2
    ):
        payment.forward = [(Chose(payment.who, board.for_all(only.picks)),)]


def _goes_on(listing: Listing, line: Line) -> bool:
    """Whether a list follows from the last option before it: "... or go, after which Bob can ..."."""
    earlier = [offer for offer in line.offers if offer.words[-1].at < listing.words[0].at]
    between = [token for token in line.tokens if earlier and earlier[-1].words[-1].at < token.at < listing.words[0].at]
    return any(a.word in ("after", "in", "at") and b.word == "which" for a, b in pairwise(between[:4]))


def _joint_start(run: list[Payment]) -> int:
    """Where the effects begin that a trailing condition governs together: one for each player."""
    start = len(run) - 1
    while start and not run[start].links & {"BUT", "SEMI"}:
        earlier = run[start - 1]
        if earlier.effect.values and (
            earlier.who == EACH or {earlier.who, EACH} & {p.who for p in run[start:] if p.effect.values}
        ):
            break
        start -= 1
    return start
