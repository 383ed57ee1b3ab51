"""Decide which condition governs which effect, forwards or backwards, and whose amount each is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.conditions import Case, Conditions, as_test, choosers, clash, merge
from storymatrix.reading.forks import Forks
from storymatrix.reading.framing import Framing
from storymatrix.reading.ground import Board
from storymatrix.reading.offers import Offer
from storymatrix.reading.parts import pays
from storymatrix.reading.payments import Payment, Payments, is_grounded
from storymatrix.reading.reference import References, is_pronoun
from storymatrix.reading.segments import Aside, Atom, Condition, Result, Segment, segment
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    All,
    Chose,
    Holds,
    Link,
    Named,
    Not,
    Ref,
    Rule,
    Same,
    Says,
    Swapped,
    Test,
    Who,
    Whoever,
    rival,
)
from storymatrix.reading.tokens import Amount, Token, Words

_SEPARATORS = {"AND", "BUT", "OR", "SEMI", "THEN", "EXCEPT", "OTHERWISE"}


@dataclass
class Statements:
    rules: list[Rule] = field(default_factory=list)
    guards: dict[Offer, Test] = field(default_factory=dict)  # when a list of options is open
    used: set[Token] = field(default_factory=set)
    ruled: set[Parsed] = field(default_factory=set)
    dangling: list[Words] = field(default_factory=list)  # conditions that govern nothing


@dataclass
class _Scope:
    """The state that carries from one sentence to the next."""

    board: Board
    framing: Framing
    conditions: Conditions
    payments: Payments
    statements: Statements
    heading: Case = ()
    heading_words: Words = ()
    heading_used: bool = True
    previous: list[Case] = field(default_factory=list)  # the last condition that came before its effects
    previous_words: Words = ()
    paid: list[Payment] = field(default_factory=list)  # by the last sentence that paid

    def set_heading(self, case: Case, words: Words) -> None:
        if not self.heading_used:
            self.statements.dangling.append(self.heading_words)
        self.heading, self.heading_words, self.heading_used = case, words, not case
        self.previous = [] if case else self.previous


@dataclass
class _Sentence:
    scope: _Scope
    parsed: Parsed
    segments: list[Segment]
    forward: list[Case] = field(default_factory=list)
    forward_words: Words = ()
    explicit: bool = False  # an "if" opened the forward condition
    governs: bool = True  # the forward condition has had an effect
    default: bool = False
    subjects: list[Who] = field(default_factory=list)  # of the consequences so far
    payments: list[Payment] = field(default_factory=list)
    run: list[Payment] = field(default_factory=list)  # those that a following condition would govern

    @property
    def references(self) -> References:
        return self.scope.conditions.references

    def read(self) -> None:
        for at, item in enumerate(self.segments):
            self.follow_links(at, item)
            if isinstance(item, Condition):
                self.condition(at, item)
            elif isinstance(item, Result):
                self.result(item)
            else:
                self.aside(item)
        scope = self.scope
        sentence = self.parsed.sentence
        if self.forward and (self.governs or self.explicit) and not self.described:
            scope.previous, scope.previous_words = self.forward, self.forward_words
        if self.optional:
            pass
        elif (
            not self.governs and len(self.forward) == 1 and (self.explicit or sentence.stop != "." or sentence.numbered)
        ):
            scope.set_heading(self.forward[0], self.forward_words)
        elif not self.governs and self.explicit:
            scope.statements.dangling.append(self.forward_words)
        kept = scope.payments.settle(self.payments, self.parsed)
        scope.paid = kept or scope.paid
        if kept and not self.spoken and isinstance(kept[0].who, Named):
            self.references.topic, self.references.topic_is_subject = kept[0].who, False
        elif not self.forward and (first := next(iter(self.parsed.named.values()), None)) is not None:
            self.references.topic, self.references.topic_is_subject = Named(first), True

    def follow_links(self, at: int, item: Segment) -> None:
        if "EXCEPT" in item.links:
            for payment in self.payments:
                payment.default = True
        if "OTHERWISE" in item.links and not (self.scope.board.ordered and not pays(self.parsed)):
            trailing = (
                self.payments
                and self.payments[-1].backward is None
                and self.run
                and not item.links & (_SEPARATORS - {"OTHERWISE"} | {"COMMA"})
                or self.payments
                and isinstance(item, Aside)
                and at == len(self.segments) - 1
            )
            if trailing:
                for payment in self.run:
                    payment.default = True
            else:
                self.otherwise()
        if "REGARDLESS" in item.links:
            for payment in self.run:
                payment.cues |= {"REGARDLESS"}
            self.run = [] if isinstance(item, Result) else self.run
        if "MIRROR" in item.links and (earlier := self.forward or self.scope.previous):
            words = tuple(token for token in self.parsed.sentence.tokens if "MIRROR" in token.tags)
            self.open(
                [(Swapped(as_test(earlier)),)], Condition([Atom(Same(), words, frozenset(), True)], "IF", item.links)
            )
            self.scope.conditions.used |= set(words)
        if "VICEVERSA" in item.links:
            self.vice_versa(item)

    def otherwise(self) -> None:
        """What follows holds where the rules so far do not, within the condition that they share."""
        nested = any(payment.backward for payment in self.payments) and self.forward
        if not nested:
            earlier = self.forward or self.scope.previous
            partial = (
                len(earlier) == 1
                and len(earlier[0]) == 2
                and all(isinstance(test, Chose) for test in earlier[0])
                and self.forward
                and self.scope.conditions.forks.second("otherwise within", self.forward_words)
            )
            self.forward = (
                [earlier[0][:1]]
                if partial
                else [
                    self.scope.heading
                    if not self.scope.conditions.complete(self.scope.heading) and self.parsed.sentence.numbered
                    else ()
                ]
            )
        self.default, self.explicit, self.run = True, False, []

    def vice_versa(self, item: Segment) -> None:
        scope = self.scope
        if self.forward and not self.governs and "OR" in item.links:
            self.forward += [(Swapped(as_test([case])),) for case in self.forward if FOCAL not in choosers(case)]
        elif (
            self.forward
            and not self.governs
            and not isinstance(item, Result)
            and self.forward[0]
            and not isinstance(self.forward[0][0], Swapped)
            or self.forward
            and not self.governs
            and isinstance(item, Aside)
        ):
            self.payments += [
                replace(payment.mirrored(), forward=self.forward, backward=None, sources=(self.forward_words,))
                for payment in scope.paid
            ]
            self.governs = True
        elif (
            isinstance(item, Condition)
            and item.opener
            and (self.payments or any(isinstance(s, Aside) for s in self.segments[: self.segments.index(item)][-1:]))
            and not any(isinstance(s, Result) for s in self.segments[self.segments.index(item) :])
        ):
            self.run = [replace(payment.mirrored(), forward=[], sources=()) for payment in self.payments or scope.paid]
            self.payments, self.forward, self.reversing = [*self.payments, *self.run], [], True
        elif not isinstance(item, Result) or self.governs and self.payments:
            mirrored = [
                payment.mirrored()
                for payment in self.payments
                or scope.paid * (len(self.segments) < 3 or self.parsed.sentence.has("PAYOFF"))
                if payment.is_named
            ]
            self.payments += mirrored
        scope.statements.used |= {token for token in self.parsed.sentence.tokens if "VICEVERSA" in token.tags}

    def is_backward(self, at: int, condition: Condition) -> bool:
        if not self.run or condition.opener == "OPTION":
            return False
        following = next((s for s in self.segments[at + 1 :] if not isinstance(s, Aside) or s.offer), None)
        leads = (
            following is not None
            and not isinstance(following, Condition)
            and not following.links & (_SEPARATORS - {"THEN"})
        )
        if condition.opener == "UNLESS" or self.reversing:
            return True
        links = condition.links.union(*(s.links for s in self._asides_before(at)))
        if links & _SEPARATORS and (leads or following is None and not condition.opener):
            return False
        listed = (
            isinstance(following, Result) and "COMMA" in following.links and not self.forward and "COMMA" not in links
        )
        partial = (
            bool(self.forward)
            and not self.scope.conditions.complete(self.forward[0])
            and "COMMA" not in links
            and len(condition.atoms) == 1
        )
        return not leads or listed or partial or not links and any(p.backward for p in self.payments)

    def _asides_before(self, at: int) -> Iterator[Segment]:
        while at and isinstance(self.segments[at - 1], Aside):
            at -= 1
            yield self.segments[at]

    def condition(self, at: int, condition: Condition) -> None:
        scope, conditions = self.scope, self.scope.conditions
        backward = self.is_backward(at, condition)
        settled = (
            self.explicit
            and self.forward
            and conditions.complete(self.forward[0])
            and not (scope.board.ordered and condition.links & _SEPARATORS and self.payments)
        )
        if settled and not condition.opener and len(condition.atoms) < 2 and "AGAINST" not in condition.words[0].tags:
            self.narration(condition)
            return
        following = self.segments[at + 1] if at + 1 < len(self.segments) else None
        if (
            following
            and "VICEVERSA" in following.links
            and "OR" not in following.links
            and condition.opener
            and not self.scope.board.picks(condition.words)
            and (self.forward or scope.previous)
        ):
            conditions.used |= set(condition.words)
            self.open([(Swapped(as_test(self.forward or scope.previous)),)], condition)
            return
        context = (
            self.forward[0]
            if self.forward and (backward or not self.governs or not conditions.complete(self.forward[0]))
            else scope.heading
        )
        payee = self.run[-1].who if backward else self._next_payee(at)
        cases = conditions.cases(condition, context, payee, backward)
        if not cases:
            self.narration(condition)
        elif backward:
            self.attach(cases, condition, following)
        else:
            self.open(self.in_context(cases, condition), condition)

    def _next_payee(self, at: int) -> Who | None:
        who = next((s.effect.who for s in self.segments[at:] if isinstance(s, Result)), None)
        return who if isinstance(who, Named) else self.references.topic if is_pronoun(who) else None

    def narration(self, condition: Condition) -> None:
        for atom in condition.atoms:
            if isinstance(atom.test, Says):
                self.aside(Aside(atom.test.who, atom.words, atom.links))

    def in_context(self, cases: list[Case], condition: Condition) -> list[Case]:
        """Add what a partial condition takes over from a heading, or from the condition before."""
        scope, conditions = self.scope, self.scope.conditions
        if condition.opener == "OPTION":
            return cases
        if (
            self.forward
            and not self.governs
            and self.explicit
            and not any(clash(a, b) for a in self.forward[0] for b in cases[0])
        ):
            return [merge(outer, case) for outer in self.forward for case in cases]
        if (
            conditions.complete(cases[0])
            and len(self.scope.board.menus) <= 2
            and (choosers(cases[0]) or not scope.heading or conditions.complete(scope.heading))
        ):
            scope.set_heading((), ())
            return cases
        cut = next(
            (at for at, old in enumerate(scope.heading) if any(clash(old, new) for new in cases[0])), len(scope.heading)
        )
        if cut < len(scope.heading):
            scope.set_heading(scope.heading[:cut], scope.heading_words)
            scope.heading_used = True
        outer = scope.heading
        earlier = (self.forward or scope.previous or [()])[0]
        inherited = merge(earlier, cases[0])[: -len(cases[0])]
        nested = bool(self.forward) and bool(inherited) and not any(clash(a, b) for a in earlier for b in cases[0])
        sibling = bool(inherited) and clash(earlier[-1], cases[0][0]) and len(cases[0]) == 1
        guarded = any(
            scope.board.menus[m].offer in scope.statements.guards
            for test in cases[0]
            if isinstance(test, Chose)
            for m, _ in test.picks
        )
        if (
            (nested or sibling)
            and not guarded
            and inherited != outer
            and not (scope.heading and cut == len(scope.heading))
            and not self.parsed.sentence.has("REGARDLESS")
            and not conditions.forks.second("stands alone", condition.words)
        ):
            outer = merge(outer, inherited)
        scope.heading_used |= bool(outer)
        return [merge(outer, case) for case in cases]

    def open(self, cases: list[Case], condition: Condition) -> None:
        if not self.governs and self.explicit and not self.optional and not set(self.forward[0]) <= set(cases[0]):
            self.scope.statements.dangling.append(self.forward_words)
        whos, self.optional = choosers(cases[0]), condition.opener == "OPTION"
        if FOCAL in whos:
            self.references.pair = (FOCAL, rival(FOCAL))
        elif (
            not any(isinstance(a.test, Says) and isinstance(a.test.who, Ref) for a in condition.atoms)
            and self.references.pair[0] == FOCAL
        ):
            self.references.pair = (Named(0), Named(1))
        self.spoken = whos[
            : sum(isinstance(a.test, Says) and a.test.who is not None for a in condition.atoms) and len(condition.atoms)
        ]
        if self.spoken and whos[0] != EACH:
            self.references.topic, self.references.topic_is_subject = whos[0], True
        self.forward, self.forward_words, self.explicit, self.governs = (
            cases,
            condition.words,
            bool(condition.opener),
            False,
        )
        self.default = self.default and not self.payments[-1:] == self.run[-1:] != [] and "OTHERWISE" in condition.links
        self.subjects, self.run, self.meant = [], [], {}
        first = condition.atoms[0].test
        self.opening_pronoun = first.who.kind if isinstance(first, Says) and isinstance(first.who, Ref) else ""
        self.second_is_rival = any(
            isinstance(a.test, Says)
            and isinstance(a.test.who, Ref)
            and a.test.who.kind == "other"
            or a.words[0].own & {"ITS"}
            for a in condition.atoms[1:]
        )

    spoken: list[Who] = field(default_factory=list)  # the choosers, if the forward condition names any
    meant: dict[str, Who] = field(default_factory=dict)  # by each pronoun, under the forward condition
    described: bool = False  # the forward condition comes from a description of the payee
    reversing: bool = False  # "the payoffs are reversed if ..."
    optional: bool = False  # the forward condition is an option of a list, which need not have an outcome
    opening_pronoun: str = ""
    second_is_rival: bool = False

    def attach(self, cases: list[Case], condition: Condition, following: Segment | None) -> None:
        """Give the run of effects its trailing condition."""
        if condition.opener == "UNLESS":
            for payment in self.run:
                payment.backward, payment.default = None, payment.default
                payment.unless = Not(as_test([merge((payment.forward or [()])[0], case) for case in cases]))
            if following and "THEREUPON" in following.links:
                self.forward = [merge((self.forward or [()])[0], case) for case in cases]
            self.run = []
            return
        run = self.run
        earlier = next((p.backward for p in reversed(self.payments) if p.backward), None)
        if (
            earlier
            and not self.forward
            and len(earlier[0]) > 1
            and not self.scope.conditions.complete(cases[0])
            and not self.scope.conditions.forks.second("stands alone", condition.words)
        ):
            cases = [merge(earlier[0], case) for case in cases]
        listed = (
            len(cases) == len(run) > 1
            and len({p.who for p in run}) < len(run)
            or len(cases) == len(run) > 1
            and "OR" in run[-1].links
        )
        start = len(run) - 1
        while (
            not listed
            and start
            and "BUT" not in run[start].links
            and "SEMI" not in run[start].links
            and not {run[start - 1].who, EACH} & {p.who for p in run[start:]}
            and run[start - 1].who != EACH
        ):
            start -= 1
        for at, payment in enumerate(run):
            if listed or at >= start:
                payment.backward = [cases[at]] if listed else cases
                payment.sources += (condition.words,)
                payment.cues = (
                    payment.cues | {"STATED"}
                    if condition.opener
                    else payment.cues - {"STATED"}
                    if not self.forward
                    else payment.cues
                )
        if start and not listed and not self.scope.conditions.complete((self.forward or [()])[0]):
            for payment in run[:start]:
                payment.default = True  # "gets 10, but only 3 if the rival does too"
        self.run = []

    def near(self, who: Who | None, other: Who | None) -> Sequence[Who]:
        """The players that a pronoun in the consequences could stand for."""
        if isinstance(other, Named):
            return [rival(other)]
        if isinstance(who, Ref) and who.kind in self.meant:
            return [self.meant[who.kind]]
        if (
            self.subjects
            and isinstance(who, Ref)
            and who.kind != "it"
            and (other_pronoun := {"he": "she", "she": "he"}.get(who.kind)) in self.meant
        ):
            return [rival(self.meant[other_pronoun or ""])]
        if self.subjects:
            return self.subjects[-1:]
        if self.opening_pronoun == "other" and self.payments and isinstance(self.payments[-1].who, Named):
            return [self.payments[-1].who]  # "if the rival does Y instead, it gains 9"
        siblings = {
            s.effect.who
            for s in self.segments
            if isinstance(s, Result) and isinstance(s.effect.who, Named) and s.effect.values
        }
        if len(siblings) == 1 and len(self.spoken) > 1 and sum(isinstance(s, Condition) for s in self.segments) == 1:
            return [rival(siblings.pop())]  # "she gets 7 while the supervisor loses 6"
        if (
            self.forward
            and not self.spoken
            and (
                held := next(
                    (
                        t.who
                        for t in self.forward[0]
                        if isinstance(t, Holds)
                        and (t.who != FOCAL or self.scope.board.guessing or not isinstance(t.test, Same | Not))
                    ),
                    None,
                )
            )
            and held != EACH
        ):
            return [held]  # "if Ann's number is higher, she wins"
        whos = [
            who
            for who in (self.spoken if self.forward else choosers(self.scope.heading))
            if who != Named(len(self.scope.board.players))
        ]
        continued = isinstance(who, Ref) and who.kind == self.opening_pronoun
        return whos[:1] if continued or self.second_is_rival or FOCAL in whos else whos

    def resolve(self, who: Who, other: Who | None = None) -> Who:
        whos = choosers(self.forward[0]) if self.forward else []
        anchor = (
            self.subjects[-1]
            if self.subjects
            else whos[0]
            if whos
            else self.references.topic
            if self.forward or self.scope.heading
            else None
        )
        if (
            isinstance(who, Ref)
            and who.kind == "other"
            and anchor is not None
            and anchor == rival(FOCAL)
            and self.subjects[-1:] == [anchor]
        ):
            return anchor
        resolved = self.references.resolve(who, self.near(who, other), anchor)
        if isinstance(who, Ref) and is_pronoun(who) and isinstance(resolved, Named):
            self.meant[who.kind] = resolved
        return resolved

    def aside(self, aside: Aside) -> None:
        if aside.offer:
            scope = self.scope
            continues = not self.forward and scope.heading and (not scope.heading_used or "THEREUPON" in aside.links)
            guard = [scope.heading] if continues else self.forward
            if guard and guard != [()] and aside.offer.words[0] in aside.words and scope.board.ordered:
                scope.statements.guards[aside.offer] = as_test(guard)
                scope.heading_used = self.governs = True
                scope.statements.ruled.add(self.parsed)
                scope.statements.used |= scope.conditions.used
                scope.set_heading(
                    guard[0] if len(guard) == 1 and len(scope.board.menus) == 2 else (), self.forward_words
                )
                scope.heading_used = True
            self.scope.statements.used |= set(aside.offer.words)
        if aside.subject is not None and (aside.links or not self.subjects):
            try:
                subject = self.resolve(aside.subject)
            except messages.Refusal:
                subject = Whoever(Says(None, aside.words), True)
            self.subjects.append(subject)

    def result(self, result: Result) -> None:
        scope = self.scope
        if (
            self.described
            and isinstance(result.effect.who, Whoever)
            and not self.scope.conditions.complete(self.forward[0])
        ):
            self.forward, self.described = [], False
        forward, words = self.forward, self.forward_words
        if "THEREUPON" in result.links and self.payments and self.payments[-1].backward:
            forward = self.payments[-1].cases
        if not forward and not self.default and (scope.heading or "THEREUPON" in result.links):
            forward, words = (
                ([scope.heading], scope.heading_words) if scope.heading else (scope.previous, scope.previous_words)
            )
            scope.heading_used = True
        payment = Payment(result.effect, result.words, result.links, forward, (words,) if words else (), self.default)
        payment.cues |= {"STATED"} if self.explicit or not self.forward else set()
        try:
            self.own(payment)
        except messages.Refusal as refusal:
            payment.refusal = refusal
        self.generalise(payment)
        if payment.who is not None and result.effect.who is not None:
            self.subjects.append(payment.who)
        self.governs = True
        self.payments.append(payment)
        self.run.append(payment)

    def generalise(self, payment: Payment) -> None:
        """With no condition before it, "a firm that cheats" is one: the focal player cheats."""
        who = payment.who
        if (
            not isinstance(who, Whoever)
            or not is_grounded(who)
            or any(choosers(case) or len(case) and isinstance(who.test, Chose) for case in payment.forward)
            or payment.default
        ):
            return
        case: Case = (replace(who.test, who=FOCAL),) if isinstance(who.test, Chose) else (Holds(FOCAL, who.test),)
        if isinstance(who.test, All):
            case = tuple(
                replace(part, who=chooser)
                for part, chooser in zip(who.test.tests, (FOCAL, rival(FOCAL)), strict=True)
                if isinstance(part, Chose)
            )
        if isinstance(who.test, Chose) and (who.unique or any(token.word == "alone" for token in payment.words)):
            case = (*case, Chose(rival(FOCAL), self.scope.board.others(who.test.picks)))
        if not payment.forward or not isinstance(who.test, Chose):
            payment.forward = [(*outer, *case) for outer in payment.forward or [()]]
            payment.who, payment.other = FOCAL, payment.other and rival(FOCAL)
            if not self.forward:
                self.forward, self.spoken, self.described = payment.forward, [FOCAL], True
                payment.sources = (payment.effect.lead or payment.words,)

    def own(self, payment: Payment) -> None:
        """Settle who is paid, and by whom, filling in from the effect before where words are left out."""
        effect = payment.effect
        earlier = next((p for p in reversed(self.payments) if p.effect.values), None)
        if (
            effect.sign is None
            and earlier
            and not (effect.who and earlier.forward is not payment.forward and "COLON" in payment.links)
        ):
            by_noun = (
                effect.who
                and earlier.sign == -1
                and not earlier.cues & {"LOSE", "PAY", "COST", "DOWN"}
                and not self.scope.framing.custody
            )
            if (
                by_noun
                and "WITH" not in effect.cues
                and any(isinstance(v, Amount) and v.value and not v.signed for v in effect.values)
            ):
                raise messages.unread("time", payment.words)  # "a loss of 15, and Bob 45"
            payment.sign, payment.cues = 0 if by_noun else earlier.sign, payment.cues | earlier.cues - {"REGARDLESS"}
        if (
            isinstance(effect.who, Ref)
            and effect.who.kind == "one"
            and self.forward
            and FOCAL not in choosers(self.forward[0])
            and effect.values
            and any(isinstance(v, Amount) and v.value for v in effect.values)
        ):
            raise (
                messages.ambiguous(effect.who.words, self.scope.board.players)
                if self.scope.board.players[0][-1] != "1"
                else messages.unread("payee", effect.who.words)
            )
        if len(effect.values) > 1 and is_pronoun(effect.who) and effect.predicate[-1].word == ")":
            return
        if (
            len(effect.values) > len(self.scope.board.players)
            and isinstance(effect.who, Ref)
            and effect.who.kind == "they"
        ):
            return
        if (
            is_pronoun(effect.who)
            and "DATIVE" in effect.cues
            and earlier
            and isinstance(earlier.who, Named)
            and not self.subjects
        ):
            payment.who = earlier.who
        elif effect.who is not None and not (
            effect.kind in ("tie", "level")
            and (is_pronoun(effect.who) and "BE" in effect.predicate[0].own or effect.kind == "tie")
        ):
            payment.who = self.resolve(effect.who, effect.other)
        elif effect.sign is None and earlier and len(effect.values) <= len(earlier.effect.values):
            payment.who, payment.other = earlier.who, earlier.other
        elif (
            self.payments
            and self.payments[-1].effect.kind in ("tie", "level")
            and [getattr(value, "value", 1) for value in effect.values] == [0]
        ):
            payment.who = EACH  # "it is a tie (payoff 0)"
        elif effect.values and self.subjects and len(effect.values) == 1:
            payment.who = self.subjects[-1]
        elif effect.values and earlier and effect.cues & {"GAIN", "LOSE", "GET"} and "PAYOFF" not in effect.cues:
            payment.who = earlier.who
        elif (
            "AGENT" in effect.cues
            and len(effect.values) == 1
            and self.forward
            and choosers(self.forward[0])
            and self.scope.framing.owner is None
        ):
            payment.who = choosers(self.forward[0])[-1]
        elif (
            len(effect.values) == 1
            and self.spoken
            and not self.explicit
            and effect.predicate[0].own & {"GAIN", "GET", "LOSE"}
            and effect.predicate[0].word.endswith("s")
        ):
            payment.who = self.spoken[0]
        if (
            "PAY" in effect.cues and effect.who is None and payment.who is None and not effect.cues & {"HARM", "COST"}
        ):  # "(Up, Left) pays 3 to Ann"
            payment.sign = 0
            if effect.other is not None:
                payment.who = self.resolve(effect.other)
                return
        if effect.other is not None and effect.other != effect.who:
            near = [rival(payment.who)] if payment.who is not None else self.near(effect.other, None)
            payment.other = self.references.resolve(effect.other, near, payment.who)
            payment.who = payment.who or rival(payment.other)
            if not is_grounded(payment.who) and "TO-WHO" in effect.cues and effect.sign != -1:
                payment.who, payment.other = payment.other, None  # "the deal is worth 5 to Ann"
        if len(effect.values) > 1 and not is_grounded(payment.who):
            payment.who = None
        if not effect.values and effect.kind != "win" and (not is_grounded(payment.who) or effect.kind == "tie"):
            payment.who = None


def scope(story: Sequence[Parsed], board: Board, framing: Framing, forks: Forks) -> Statements:
    statements = Statements()
    order = framing.order or tuple(range(len(board.players)))
    references = References(board, forks)
    references.learn(story)
    payments = Payments(board, framing, story, references)
    conditions = Conditions(board, references, forks, order, payments.symbols.measure)
    state = _Scope(board, framing, conditions, payments, statements)
    for parsed in story:
        conditions.used = set()
        payments.earlier = state.paid
        before = len(payments.rules)
        sentence = _Sentence(state, parsed, segment(parsed, board))
        narrative = (
            not pays(parsed)
            and parsed.sentence.stop == "."
            and not parsed.sentence.numbered
            and not parsed.sentence.has("VICEVERSA", "OTHERWISE")
            and not any(c.opener or c.meaning == Link("COLON") for c in parsed.clauses)
        )
        if narrative and not (board.ordered and parsed.offers):
            sentence.segments = [item for item in sentence.segments if not isinstance(item, Condition)]
        if parsed in framing.explained:
            sentence.segments = [item for item in sentence.segments if isinstance(item, Aside) and item.offer]
        try:
            sentence.read()
        except messages.Refusal:
            if (
                payments.rules
                or pays(parsed)
                or parsed.sentence.has("PAYOFF", "NUMBER", "TABLE")
                or parsed.offers
                and len(board.menus) > 2
            ):
                raise
            continue
        if (
            len(payments.rules) > before
            or sentence.explicit
            or state.heading_words[:1]
            and state.heading_words[0] in conditions.used
        ):
            statements.ruled.add(parsed)
            statements.used |= conditions.used
    state.set_heading((), ())
    statements.rules = payments.finish()
    statements.used |= payments.used
    return statements
