"""Turn effects, once their conditions are known, into rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.meaning import TWO
from storymatrix.reading.scoping.amountless import is_narration
from storymatrix.reading.scoping.cases import Case, as_test, choosers
from storymatrix.reading.scoping.charges import is_charge, is_shared_benefit
from storymatrix.reading.scoping.contests import contests
from storymatrix.reading.scoping.ownership import owner
from storymatrix.reading.scoping.pairing import Pairing
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.proposals import carried_out, first_decision
from storymatrix.reading.scoping.reference import is_grounded
from storymatrix.reading.scoping.subjects import idle_options
from storymatrix.reading.scoping.symbols import Symbols, is_computed
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    LOSER,
    WINNER,
    Chose,
    Formula,
    Kind,
    Named,
    Rival,
    Rule,
    Value,
    Vector,
    Who,
    Whoever,
    rival,
)
from storymatrix.reading.tokens import Amount, Token


@dataclass
class Payments:
    board: Board
    framing: Framing
    story: Sequence[Line]
    symbols: Symbols
    rules: list[Rule] = field(default_factory=list)
    used: set[Token] = field(default_factory=set)
    spare: list[tuple[Payment, Line]] = field(default_factory=list)  # amounts under no condition
    proposed: list[Payment] = field(default_factory=list)  # where a proposed division goes ahead
    verbs: list[Payment] = field(default_factory=list)  # those whose verb is not known

    def __post_init__(self) -> None:
        self._pairing = Pairing(self.board, self.framing, self.story)

    def settle(self, payments: list[Payment], line: Line) -> list[Payment]:
        """Make rules of a sentence's payments, and return those that gave any."""
        if not payments:
            return []
        _by_elimination(payments)
        if any(payment.effect.kind == "split" for payment in payments):
            payments = [_shared_out(payments, at) for at in range(len(payments))]
        self._pairing.correspond(payments, line)
        kept = []
        for payment in payments:
            conditional = payment.conditional
            if payment.effect.kind == "proposal":
                if conditional:
                    self.proposed.append(payment)
            elif not is_narration(payment, payments, self.board) and (conditional or self._stands_alone(payment, line)):
                self._check_parties(payment)
                self._add(payment, line, payments)
                kept.append(payment)
            elif not conditional:
                self.spare.append((payment, line))
        self._pairing.remember(kept)
        return kept

    def _stands_alone(self, payment: Payment, line: Line) -> bool:
        """Whether an effect with no condition is a rule all the same. One about the present becomes a default."""
        who, effect = payment.who, payment.effect
        if payment.refusal or payment.sign is None:
            return False
        if self.symbols.is_rate(effect, payment.words):
            return True
        if line.has("CURRENTLY") and (isinstance(who, Named) or who == EACH) and (case := self._present(line)):
            payment.forward, payment.default = [case], True
            return True
        if who in (WINNER, LOSER) or isinstance(who.of if isinstance(who, Rival) else who, Whoever):
            return True
        return self.board.numeric and payment.has_payee and any(map(is_computed, effect.values))

    def _present(self, line: Line) -> Case:
        """The outcome in which nobody changes anything: what the sentence says they do now, or not acting."""
        board, idle = self.board, idle_options(self.board)
        if board.ordered:
            first = first_decision(board)
            mover = Named(board.menus[first].player)
            return tuple(Chose(mover, frozenset([(m, k)])) for m, k in sorted(idle) if m == first)
        named = {idle} if len(idle) == 2 else {board.picks(mention) for mention in board.mentions(line)}
        return (Chose(EACH, named.pop()),) if len(named) == 1 else ()

    def _check_parties(self, payment: Payment) -> None:
        """Refuse a payment to or from somebody who is no player. A rate is everybody's, whoever is said to pay it."""
        if payment.refusal:
            raise payment.refusal
        if not is_grounded(payment.who):
            if not self.symbols.is_rate(payment.effect, payment.words):
                raise messages.unread("payee", payment.words)
            payment.who = None
        if not is_grounded(payment.other) or self._is_joint(payment):
            raise messages.unread("payee", payment.words)

    def _is_joint(self, payment: Payment) -> bool:
        """Like "total profit is 900", which is nobody's own."""
        if payment.effect.who or self.board.numeric or self.framing.measured is not None:
            return False
        return payment.is_total and not payment.cues & {"HARM", "LOSE"} and len(self.board.players) > 1

    def _add(self, payment: Payment, line: Line, sentence: Sequence[Payment] = ()) -> None:
        effect, words, symbols = payment.effect, payment.words, self.symbols
        cues = payment.cues | {"REGARDLESS"} if line.has("REGARDLESS") else payment.cues
        shares = [
            (cases, who or owner(payment, self.framing, symbols, self.rules), value)
            for cases, who, value in self._pairing.shares(payment, line)
        ]
        if "GIVE" in cues and "COST" not in cues and symbols.is_rate(effect, words):
            payment.sign = 0  # "each unit pays 2"
        for cases, who, worded in shares:
            if worded and who == Named(len(self.board.players)):
                raise messages.unread("payee", words)  # chance is never paid
            value = worded and symbols.resolve(worded, effect, words, who, cases[0], self.rules)
            literal = effect.sign is None and _needs_no_verb(value)
            if payment.verb and not literal:
                self.verbs.append(payment)
            kind, sign = self._kind(payment, cases, who, sentence), 0 if literal else payment.sign or 0
            other = payment.other or symbols.source(effect, who)
            rule = Rule(as_test(cases), kind, who, value, sign, other, words, payment.sources, cues, payment.default)
            self.rules.append(rule)
        self.used |= payment.said

    def _kind(self, payment: Payment, cases: list[Case], who: Who, sentence: Sequence[Payment]) -> Kind:
        if payment.effect.kind != "amount":
            return payment.effect.kind
        if is_shared_benefit(payment, cases, who):
            return "extra"
        if is_charge(payment, cases, who, self.rules) and not self._ends_play(payment, who, sentence):
            return "charge"
        return "amount"

    def _ends_play(self, payment: Payment, who: Who, sentence: Sequence[Payment]) -> bool:
        """Whether it is a final payoff in a tree: "a fight costs each 2", "if he settles, he pays 3 and she gets 3"."""
        if not (self.board.ordered and payment.conditional):
            return False
        if "AGENT" in payment.cues and who == EACH:
            return True
        return any(each.sources == payment.sources and "COST" not in each.cues for each in sentence)

    def finish(self) -> list[Rule]:
        """Add what can be settled only once every rule is known: what beats what, and the prize for winning."""
        if self.verbs and not self._verbs_are_explained():
            raise messages.unread("time", self.verbs[0].words)
        if self.proposed:
            self.rules = carried_out(self.rules, self.proposed[0], self.board)
            self.used |= self.proposed[0].said
        for rule in contests(self.board, self.story):
            self.rules.append(rule)
            self.used.update(rule.words)
        if not any(rule.value for rule in self.rules) and any(rule.kind == "win" for rule in self.rules):
            self._award_prize()
        self.used |= self.symbols.used
        return self.rules

    def _verbs_are_explained(self) -> bool:
        """An unknown verb may mean a loss, unless it gives time in custody or is the one that measures a payoff."""
        if self.framing.custody and all(_is_term(value) for each in self.verbs for value in each.effect.values):
            return True
        return self.framing.measured is not None and len({each.verb[0].entry.stem for each in self.verbs}) == 1

    def _award_prize(self) -> None:
        """Where the rules say only who wins, an amount that was nobody's is what the loser pays the winner."""
        for payment, line in self.spare:
            if _is_prize(payment, line):
                payment.who, payment.other, payment.sign = WINNER, LOSER, 1
                self._add(payment, line)
                if line.has("WINNER"):
                    self.used.update(token for token in line.tokens if "PAY" in token.own)
                return


def _needs_no_verb(value: Value | None) -> bool:
    """Like "-3", "+3" and "0"."""
    return isinstance(value, Amount) and (value.signed or not value.value)


def _is_term(value: Value | Vector) -> bool:
    """Whether it is counted in days, or in a longer unit of time."""
    return isinstance(value, Amount) and TIMES.get(value.unit, 0) >= TIMES["day"]


def _is_prize(payment: Payment, line: Line) -> bool:
    """Like "the payoff for a win is 5"."""
    if payment.has_payee or payment.refusal or line.named or len(payment.effect.values) != 1:
        return False
    qualified = any(token.tags & {"ALTER", "HARM", "HEDGE"} for token in line.tokens if token not in payment.said)
    return bool(payment.cues & {"PAYOFF", "GAIN", "PAY"}) and not qualified


def _shared_out(payments: list[Payment], at: int) -> Payment:
    """An amount beside an even split is what is split: "profit is 900, shared equally", "they split a total of 12"."""
    payment, effect = payments[at], payments[at].effect
    if effect.who or len(effect.values) != 1 or "LP" in payment.links:
        return payment
    amount, beside = effect.values[0], payments[max(0, at - 1) : at + 2]
    split = next((each for each in beside if each.effect.kind == "split" and each.forward is payment.forward), None)
    if split is None or not isinstance(amount, Amount) or not amount.value:
        return payment
    if payments.index(split) <= at and "WORTH" not in payment.cues and not payment.is_total:
        return payment
    half = replace(effect, who=EACH, values=(Formula("/", (amount, TWO)),))
    return replace(payment, effect=half, who=EACH, refusal=None, said=payment.said | split.said, sign=payment.sign or 0)


def _by_elimination(payments: list[Payment]) -> None:
    """Of two described payees under one condition, one that names no strategy is the rival of the other."""
    paid = [payment for payment in payments if payment.effect.values and payment.forward]
    unknown = [payment for payment in paid if not is_grounded(payment.who)]
    for payment in unknown:
        mates = {each.who for each in paid if each.who and each not in unknown and each.forward is payment.forward}
        if len(mates) == 1 and EACH not in mates and FOCAL in choosers(payment.forward[0]):
            payment.who = rival(mates.pop())
