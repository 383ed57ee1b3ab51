"""Turn effects, once their conditions are known, into rules: pair up lists, tell costs from payoffs, drop narration."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.conditions import Case, as_test, choosers, merge
from storymatrix.reading.contests import contests
from storymatrix.reading.framing import Framing
from storymatrix.reading.ground import Board
from storymatrix.reading.reference import References
from storymatrix.reading.symbols import PORTIONS, Symbols, is_computed, is_vague
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    LOSER,
    WINNER,
    Chose,
    Effect,
    Kind,
    Named,
    Ref,
    Rival,
    Rule,
    Says,
    Swapped,
    Symbol,
    Test,
    Value,
    Who,
    Whoever,
    rival,
)
from storymatrix.reading.tokens import Amount, Token, Words

_COSTLY = {"COST", "HARM", "PAY"}


@dataclass(eq=False)
class Payment:
    """An effect on its way to becoming rules."""

    effect: Effect
    words: Words
    links: frozenset[str]
    forward: list[Case]
    sources: tuple[Words, ...]
    default: bool
    backward: list[Case] | None = None
    unless: Test | None = None
    who: Who | None = None
    other: Who | None = None
    sign: int | None = None
    cues: frozenset[str] = frozenset()
    refusal: messages.Refusal | None = None

    def __post_init__(self) -> None:
        self.sign = self.effect.sign if self.sign is None else self.sign
        self.cues |= self.effect.cues

    @property
    def cases(self) -> list[Case]:
        cases = [merge(outer, inner) for outer in self.forward or [()] for inner in self.backward or [()]]
        return [(*case, self.unless) if self.unless else case for case in cases]

    @property
    def conditional(self) -> bool:
        return self.default or self.cases != [()]

    @property
    def is_named(self) -> bool:
        return not any(who in (FOCAL, EACH) for case in self.cases for who in choosers(case))

    def mirrored(self) -> "Payment":
        """The same with the players exchanged."""
        effect = replace(self.effect, values=self.effect.values[::-1]) if self.who in (None, EACH) else self.effect
        who, other = (rival(w) if isinstance(w, Named) else w for w in (self.who, self.other))
        cases: list[Case] = [(Swapped(as_test(self.cases)),)]
        return replace(self, effect=effect, forward=cases, backward=None, unless=None, who=who, other=other)


def is_grounded(who: Who | None) -> bool:
    who = who.of if isinstance(who, Rival) else who
    return not (isinstance(who, Whoever) and isinstance(who.test, Says))


@dataclass
class Payments:
    board: Board
    framing: Framing
    story: Sequence[Parsed]
    references: References
    rules: list[Rule] = field(default_factory=list)
    used: set[Token] = field(default_factory=set)
    earlier: list[Payment] = field(default_factory=list)  # of the last sentence that paid
    spare: list[tuple[Payment, Parsed]] = field(default_factory=list)  # amounts under no condition
    several: bool = False  # the sentence in hand pays more than once
    listed: list[Case] = field(default_factory=list)  # the last alternatives that amounts were paired with

    def __post_init__(self) -> None:
        self.symbols = Symbols(self.board, self.story, self.references)

    def settle(self, payments: list[Payment], parsed: Parsed) -> list[Payment]:
        """Make rules of a sentence's payments, and return those that gave any."""
        self._by_elimination(payments)
        self.several = len(payments) > 1
        kept = []
        for payment in payments:
            if self._is_narration(payment, payments) or not (
                payment.conditional or self._stands_alone(payment, parsed)
            ):
                self.spare += [(payment, parsed)] * (not payment.conditional)
                continue
            if payment.refusal:
                raise payment.refusal
            if self.symbols.is_rate(payment.effect, payment.words) and not is_grounded(payment.who):
                payment.who = None
            if not is_grounded(payment.who) or not is_grounded(payment.other):
                raise messages.unread("payee", payment.words)
            self._add(payment, parsed)
            kept.append(payment)
        trailing = [payment.backward[0] for payment in kept if payment.backward and len(payment.backward) == 1]
        self.listed = trailing if len(trailing) > 1 else self.listed
        return kept

    def _add(self, payment: Payment, parsed: Parsed) -> None:
        self.rules += self._rules(payment, parsed)
        self.used |= set(payment.words)

    def _by_elimination(self, payments: list[Payment]) -> None:
        """Of two described payees under one condition, one that names no strategy is the rival of the other."""
        paid = [payment for payment in payments if payment.effect.values and payment.forward]
        for payment in paid:
            mates = [p for p in paid if p.forward is payment.forward and p.who != payment.who]
            described = isinstance(payment.who, Whoever) and not is_grounded(payment.who)
            if (
                described
                and len(mates) == 1
                and mates[0].who
                and is_grounded(mates[0].who)
                and FOCAL in choosers(payment.forward[0])
                and mates[0].who != EACH
            ):
                payment.who = rival(mates[0].who)

    def _is_narration(self, payment: Payment, sentence: list[Payment]) -> bool:
        """Whether it states no amount: "gains a larger share", "loses the contest" beside the points for it."""
        effect = payment.effect
        if effect.kind == "win":
            return (
                not is_grounded(payment.who)
                or payment.refusal is not None
                or not payment.conditional
                and not isinstance(payment.who, Whoever)
            )
        if not effect.values:
            return not payment.conditional
        counted = any(
            isinstance(value, Amount)
            for other in sentence
            if other.forward is payment.forward and other.who == payment.who
            for value in other.effect.values
        )
        if (
            any(is_vague(value, self.board) for value in effect.values)
            or counted
            and all(getattr(v, "name", "") in ("whole", "that") for v in effect.values)
        ):
            return True
        if (payment.who is None or not is_grounded(payment.who)) and any(
            isinstance(value, Symbol) and value.name in PORTIONS for value in effect.values
        ):
            return True
        bare = effect.sign is None and effect.who is None and payment.sign is None
        spelled = bare and all(
            isinstance(value, Amount) and value.words and value.words[0].word.isalpha() and value.value
            for value in effect.values
        )
        owned = self.framing.owner is not None and payment.backward is not None
        return (
            spelled
            or bare
            and (
                not payment.links & {"COLON", "COMMA", "THEN"}
                and not owned
                and len(effect.values) == 1
                or any(is_computed(v) for v in effect.values)
            )
        )

    def _stands_alone(self, payment: Payment, parsed: Parsed) -> bool:
        """Whether an effect with no condition is a rule all the same. A cost named after a strategy gets one."""
        who, effect = payment.who, payment.effect
        if payment.refusal or effect.sign is None and payment.sign is None:
            return False
        if self.symbols.is_rate(effect, payment.words) and (who is None or not is_grounded(who) or who == EACH):
            return True
        offered = [
            item.words
            for offer in parsed.offers
            for item in offer.items
            if item.words and 0 < payment.words[0].at - item.words[-1].end < 4
        ]
        subject = offered[0] if offered else tuple(token for token in payment.words if not token.number)
        if effect.cues & _COSTLY and payment.sign == -1 and not payment.other and (picks := self.board.picks(subject)):
            payment.who = who if isinstance(who, Named) else FOCAL
            payment.forward = [(Chose(payment.who, picks),)]
            return True
        if (
            parsed.sentence.has("CURRENTLY")
            and (case := self._present(parsed))
            and (isinstance(who, Named) or who == EACH)
        ):
            payment.forward, payment.default = [case], True
            return True
        described = who.of if isinstance(who, Rival) else who
        if who in (WINNER, LOSER) or isinstance(described, Whoever) and is_grounded(described):
            return True
        return (
            who is not None
            and is_grounded(who)
            and self.board.numeric
            and (
                any(is_computed(value) for value in effect.values)
                or self.symbols.is_rate(payment.effect, payment.words)
            )
        )

    def _present(self, parsed: Parsed) -> Case:
        """The outcome in which nobody changes anything: what the sentence says they do now, or not acting."""
        board = self.board
        named = {picks for token in parsed.sentence.tokens if (picks := board.picks((token,)))}
        idle = [(index, len(menu.options) - 1) for index, menu in enumerate(board.menus) if menu.options[-1].negated]
        if board.ordered:
            first = min(range(len(board.menus)), key=lambda index: board.menus[index].position)
            return tuple(Chose(Named(board.menus[m].player), frozenset([(m, k)])) for m, k in idle if m == first)
        return (
            (Chose(EACH, frozenset(idle)),)
            if len(idle) == 2
            else (Chose(EACH, named.pop()),)
            if len(named) == 1
            else ()
        )

    def _rules(self, payment: Payment, parsed: Parsed) -> Iterator[Rule]:
        for cases, who, value in self._paired(payment, parsed):
            condition = as_test(cases)
            sign = payment.sign or 0
            if value is not None:
                value = self.symbols.resolve(value, payment.effect, payment.words, who, cases[0], self.rules)
                sign = (
                    0
                    if isinstance(value, Amount)
                    and value.signed
                    and "VERBLESS" in payment.cues
                    and payment.effect.sign is None
                    else sign
                )
            kind = self._kind(payment, cases, who)
            cues = payment.cues | ({"REGARDLESS"} if parsed.sentence.has("REGARDLESS") else set())
            other = payment.other or self.symbols.source(value, payment.effect, who)
            yield Rule(condition, kind, who, value, sign, other, payment.words, payment.sources, cues, payment.default)

    def _kind(self, payment: Payment, cases: list[Case], who: Who) -> Kind:
        """A cost that hangs on the payer's own choice alone comes on top of whatever else is paid."""
        if (
            payment.effect.kind != "amount"
            or payment.sign != -1
            or payment.other
            or payment.default
            or self.board.ordered
            and "AGENT" in payment.cues
            and (who == EACH or self.several)
        ):
            return payment.effect.kind
        own = (
            all(isinstance(test, Chose) and test.who == who != EACH for case in cases for test in case)
            and not (isinstance(who, Whoever) and who.unique)
            and who not in (WINNER, LOSER)
        )
        after_gain = any(
            rule.who == who and rule.condition == as_test(cases) and rule.sign >= 0 and rule.value
            for rule in self.rules[-4:]
        )
        costly = (
            payment.cues & _COSTLY
            and not any(token.word == "loss" for token in payment.words)
            or any(token.entry.lemma == "spend" for token in payment.words)
        )
        penalty = any(token.word in ("penalty", "addition") for token in payment.words) and any(
            rule.who == EACH and rule.value and rule.sources[:1] == payment.sources[:1] for rule in self.rules[-4:]
        )
        return "charge" if costly and (own or after_gain or penalty) else "amount"

    def _paired(self, payment: Payment, parsed: Parsed) -> Iterator[tuple[list[Case], Who, Value | None]]:
        values, cases, who = payment.effect.values, payment.cases, payment.who
        if len(values) < 2:
            yield cases, who or self._owner(payment), values[0] if values else None
        elif (
            who in (None, EACH)
            and payment.words[0].word != "each"
            and len(values) == len(self.board.players)
            and (len(cases) != len(values) or any(token.word == "(" for token in payment.words))
        ):
            yield from ((cases, payee, value) for payee, value in zip(self._order(payment), values, strict=True))
        else:
            cases = self._alternatives(cases, len(values), parsed) if len(cases) == 1 else cases
            if len(cases) != len(values):
                raise (
                    messages.no_value(payment.words)
                    if len(cases) > len(values)
                    else messages.unread("list", payment.words)
                )
            self.listed = cases
            yield from (([case], who or self._owner(payment), value) for case, value in zip(cases, values, strict=True))

    def _alternatives(self, cases: list[Case], count: int, parsed: Parsed) -> list[Case]:
        """The cases that "in the same three cases" or "the corresponding shares" refers to."""
        whos = choosers(cases[0])
        refers = parsed.sentence.has("RESPECTIVELY") or any(
            t.word.startswith("correspond") for t in parsed.sentence.tokens
        )
        if len(self.listed) == count and len(whos) == 1 and (refers or count > 2):
            return [merge(case, cases[0]) for case in self.listed]
        return cases

    def _order(self, payment: Payment) -> list[Who]:
        """Whose amount comes first in a pair."""
        whos = choosers(payment.cases[0])
        if payment.effect.who == Ref("each-reversed"):
            return [Named(1), Named(0)]
        if whos[:2] == [FOCAL, rival(FOCAL)]:
            return whos[:2]
        named = (
            payment.effect.who == EACH
            and sum(any(token in parsed.named for parsed in self.story) for token in payment.words) > 1
        )
        order = None if named else self.framing.order
        bracketed = any(token.word == "(" for token in payment.words)
        if order is None and not named and (self.framing.owner or whos[:2] == [Named(1), Named(0)] and not bracketed):
            raise messages.unread("list", payment.words)
        return [Named(index) for index in order or range(len(self.board.players))]

    def _owner(self, payment: Payment) -> Who:
        """Whose amount it is when the sentence does not say."""
        framing = self.framing
        whos = choosers(payment.cases[0])
        if not payment.effect.values or self.symbols.is_rate(payment.effect, payment.words):
            return EACH
        if len(self.board.players) == 1:
            return Named(0)
        if all(isinstance(value, Amount) and not value.value for value in payment.effect.values):
            return EACH
        if (
            len(whos) == 1
            and whos != [EACH]
            and (not payment.sources or payment.cues & (_COSTLY | {"GIVE", "GAIN", "LOSE"}) or FOCAL in whos)
            and framing.owner is None
        ):
            return whos[0]
        if (
            payment.effect.lead
            and not payment.cues & {"PAYOFF", "AGENT", "HARM", "WORTH"}
            and payment.effect.lead[0].capital
            and not payment.effect.lead[0].entry.known
        ):
            raise messages.unread("payee", payment.words)
        if framing.owner is not None:
            return Named(framing.owner)
        owners = {rule.who for rule in self.rules if rule.value and rule.who != EACH}
        if (
            len(owners) == 1
            and isinstance(only := next(iter(owners)), Named)
            and not any(rule.who == EACH and rule.value for rule in self.rules)
        ):
            return only
        if (
            whos == [EACH]
            and not framing.zero_sum
            and not framing.hinted
            and payment.cues & {"PAYOFF", "HARM", "GIVE"}
            and any(p.sentence.has("OTHER") and p.sentence.has("IF") for p in self.story)
        ):
            return EACH
        if framing.zero_sum and not owners and FOCAL not in whos:
            return Named(0)
        raise messages.unread("payee", payment.words)

    def finish(self) -> list[Rule]:
        """Add what can be settled only once every rule is known: what beats what, and the prize for winning."""
        for rule in contests(self.board, self.story):
            self.rules.append(rule)
            self.used |= set(rule.words)
        paid = any(rule.value for rule in self.rules)
        if any(rule.kind == "win" for rule in self.rules) and not paid:
            prizes = [
                (p, parsed)
                for p, parsed in self.spare
                if len(p.effect.values) == 1
                and p.cues & {"PAYOFF", "GAIN", "PAY"}
                and not p.refusal
                and (p.who is None or not is_grounded(p.who))
                and not parsed.sentence.has("ALTER", "HARM", "HEDGE")
                and not parsed.named
            ]
            for payment, parsed in prizes[:1]:
                payment.who, payment.other, payment.sign = WINNER, LOSER, 1
                self._add(payment, parsed)
        self.used |= self.symbols.used
        return self.rules
