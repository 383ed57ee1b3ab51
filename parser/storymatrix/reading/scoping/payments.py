"""Turn effects, once their conditions are known, into rules: pair up lists, tell costs from payoffs, drop narration."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.meaning import TWO
from storymatrix.reading.scoping.cases import Case, as_test, choosers, merge
from storymatrix.reading.scoping.contests import contests
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.proposals import carried_out
from storymatrix.reading.scoping.reference import is_grounded, kind_of
from storymatrix.reading.scoping.symbols import PORTIONS, Symbols, is_computed, is_vague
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
    Symbol,
    Value,
    Vector,
    Who,
    Whoever,
    rival,
)
from storymatrix.reading.tokens import Amount, Token

_COSTLY = {"COST", "HARM", "PAY"}

Share = tuple[list[Case], Who, Value | None]


@dataclass
class Payments:
    board: Board
    framing: Framing
    story: Sequence[Line]
    symbols: Symbols
    rules: list[Rule] = field(default_factory=list)
    used: set[Token] = field(default_factory=set)
    spare: list[tuple[Payment, Line]] = field(default_factory=list)  # amounts under no condition
    listed: list[Case] = field(default_factory=list)  # the last alternatives that amounts were paired with
    proposed: list[Payment] = field(default_factory=list)  # where a proposed division goes ahead
    pair: list[Who] = field(default_factory=list)  # the players, as last named before two amounts
    verbs: list[Payment] = field(default_factory=list)  # those whose verb is not known

    def settle(self, payments: list[Payment], line: Line) -> list[Payment]:
        """Make rules of a sentence's payments, and return those that gave any."""
        _by_elimination(payments)
        payments = list(_shared_out(payments))
        self._correspond(payments, line)
        kept = []
        for payment in payments:
            if payment.effect.kind == "proposal":
                self.proposed += [payment] * payment.conditional
                continue
            if self._is_narration(payment, payments) or not (payment.conditional or self._stands_alone(payment, line)):
                self.spare += [(payment, line)] * (not payment.conditional)
                continue
            if payment.refusal:
                raise payment.refusal
            if self.symbols.is_rate(payment.effect, payment.words) and not is_grounded(payment.who):
                payment.who = None
            if not is_grounded(payment.who) or not is_grounded(payment.other) or self._is_joint(payment):
                raise messages.unread("payee", payment.words)
            self._add(
                payment, line, several=any(p.sources == payment.sources and "COST" not in p.cues for p in payments)
            )
            kept.append(payment)
        trailing = [payment.backward[0] for payment in kept if payment.backward and len(payment.backward) == 1]
        self.listed = trailing if len(trailing) > 1 else self.listed
        return kept

    def _correspond(self, payments: list[Payment], line: Line) -> None:
        """Like "the corresponding results are a loss of 3, a gain of 4 and a gain of 5"."""
        refers = line.has("RESPECTIVELY") or any(token.word.startswith("correspond") for token in line.tokens)
        alike = all(p.forward is payments[0].forward and not p.backward and len(p.effect.values) == 1 for p in payments)
        if (
            refers
            and alike
            and len(payments) == len(self.listed) > 1
            and len({p.who for p in payments}) == 1
            and payments[0].forward
        ):
            for payment, case in zip(payments, self.listed, strict=True):
                payment.backward = [merge(case, payment.forward[0])]

    def _is_narration(self, payment: Payment, sentence: list[Payment]) -> bool:
        """Whether it states no amount: "gains a larger share", "loses the contest" beside the points for it."""
        effect, values = payment.effect, payment.effect.values
        if effect.kind == "win":
            return (
                payment.who is None or not is_grounded(payment.who) or bool(payment.refusal) or not payment.conditional
            )
        if not values:
            return (
                not payment.conditional
                or "SINCE" in payment.links
                or any(t.word in ("decision", "choice", "say") for t in payment.words)
            )
        if (
            self.board.numeric
            and self.board.ordered
            and payment.words[0].word == "keeping"
            and isinstance(values[0], Symbol)
        ):
            return True  # "offers 2 or 4, keeping the rest"
        if (
            not self.board.numeric
            and "COST" not in effect.cues
            and any("RATE" in token.own and token.word.startswith("price") for token in payment.words)
            and "UP" in effect.cues
        ):
            return True
        mates = [other for other in sentence if other is not payment and other.forward is payment.forward]
        counted = any(isinstance(v, Amount) for other in mates if other.who == payment.who for v in other.effect.values)
        symbols = {value.name if isinstance(value, Symbol) else "" for value in values}
        if any(is_vague(value, self.board) for value in values) or counted and symbols <= {"whole", "that"}:
            return True
        if symbols & set(PORTIONS) and (
            "VERBLESS" in effect.cues and effect.who is None or payment.who is None or not is_grounded(payment.who)
        ):
            return True
        if effect.sign is not None or effect.who is not None or isinstance(values[0], Vector):
            return False
        spelled = all(isinstance(v, Amount) and v.value and v.words[0].word.isalpha() and not v.unit for v in values)
        if payment.sign is None:
            return (
                spelled
                or any(map(is_computed, values))
                or any(m.effect.who and m.effect.values for m in mates)
                and "LP" not in payment.links
                and not payment.who
            )
        return any(isinstance(v, Amount) and v.words[0].word in ("one", "two") for v in values) and not payment.backward

    def _is_joint(self, payment: Payment) -> bool:
        """Like "total profit is 900", which is nobody's own."""
        return (
            payment.effect.who is None
            and _is_total(payment)
            and not self.board.numeric
            and not payment.cues & {"HARM", "LOSE"}
            and self.framing.measured is None
            and len(self.board.players) > 1
        )

    def _stands_alone(self, payment: Payment, line: Line) -> bool:
        """Whether an effect with no condition is a rule all the same."""
        who, effect = payment.who, payment.effect
        if payment.refusal or payment.sign is None:
            return False
        if self.symbols.is_rate(effect, payment.words):
            return True
        if line.has("CURRENTLY") and (case := self._present(line)) and (isinstance(who, Named) or who == EACH):
            payment.forward, payment.default = [case], True
            return True
        if who in (WINNER, LOSER) or isinstance(who.of if isinstance(who, Rival) else who, Whoever):
            return True
        return who is not None and is_grounded(who) and self.board.numeric and any(map(is_computed, effect.values))

    def _present(self, line: Line) -> Case:
        """The outcome in which nobody changes anything: what the sentence says they do now, or not acting."""
        board = self.board
        idle = [(m, k) for m, menu in enumerate(board.menus) for k, option in enumerate(menu.options) if option.negated]
        if board.ordered:
            first = min(range(len(board.menus)), key=lambda index: board.menus[index].position)
            return tuple(Chose(Named(board.menus[m].player), frozenset([(m, k)])) for m, k in idle if m == first)
        named = {frozenset(idle)} if len(idle) == 2 else {board.picks(mention) for mention in board.mentions(line)}
        return (Chose(EACH, named.pop()),) if len(named) == 1 else ()

    def _add(self, payment: Payment, line: Line, several: bool = False) -> None:
        cues = payment.cues | ({"REGARDLESS"} if line.has("REGARDLESS") else set())
        for cases, who, value in list(self._paired(payment, line)):
            if value is not None:
                value = self.symbols.resolve(value, payment.effect, payment.words, who, cases[0], self.rules)
            literal = isinstance(value, Amount) and (value.signed or not value.value) and payment.effect.sign is None
            self.verbs += [payment] * bool(payment.verb and not literal)
            other = payment.other or self.symbols.source(payment.effect, who)
            yields = (
                "GIVE" in payment.cues
                and "COST" not in payment.cues
                and self.symbols.is_rate(payment.effect, payment.words)
            )
            payment.sign = 0 if yields else payment.sign
            kind, sign = self._kind(payment, cases, who, several), 0 if literal else payment.sign or 0
            self.rules.append(
                Rule(
                    as_test(cases), kind, who, value, sign, other, payment.words, payment.sources, cues, payment.default
                )
            )
        self.used |= payment.said

    def _kind(self, payment: Payment, cases: list[Case], who: Who, several: bool) -> Kind:
        """A cost that hangs on the payer's own choice alone comes on top of whatever else is paid."""
        ending = self.board.ordered and payment.conditional and ("AGENT" in payment.cues and who == EACH or several)
        acts = all(len(case) == 1 and isinstance(case[0], Chose) and case[0].who == FOCAL for case in cases)
        if (
            acts
            and who == EACH
            and payment.effect.kind == "amount"
            and "UP" in payment.cues
            and "AGENT" not in payment.cues
        ):
            return "extra"  # each one who acts adds it for both
        if payment.effect.kind != "amount" or payment.sign != -1 or payment.other or payment.default or ending:
            return payment.effect.kind
        words = {token.entry.lemma for token in payment.words}
        recent = [rule for rule in self.rules[-4:] if rule.value]
        own = all(isinstance(test, Chose) and test.who == who != EACH for case in cases for test in case)
        own = own and not isinstance(who, Whoever) and who not in (WINNER, LOSER)
        after_gain = any(rule.who == who and rule.condition == as_test(cases) and rule.sign >= 0 for rule in recent)
        penalty = words & {"penalty", "addition"} and any(
            r.who == EACH and r.sources[:1] == payment.sources[:1] for r in recent
        )
        costly = payment.cues & _COSTLY and "loss" not in words or "spend" in words
        return "charge" if costly and (own or after_gain or penalty) else "amount"

    def _paired(self, payment: Payment, line: Line) -> Iterator[Share]:
        """Each amount with its cases and its payee. Several go to the players in turn, or to alternatives in turn."""
        values, cases, count = payment.effect.values, payment.cases, len(self.board.players)
        together = (
            payment.who in (None, EACH)
            and payment.words[0].word != "each"
            and not isinstance(values[:1] and values[0], Vector)
        )
        if len(values) == count > 1 and together and (len(cases) != count or not line.has("RESPECTIVELY")):
            values = (Vector(tuple(value for value in values if not isinstance(value, Vector))),)
        if len(values) > 1 and len(cases := self._alternatives(cases, len(values), line)) != len(values):
            raise (
                messages.no_value(payment.words) if len(cases) > len(values) else messages.unread("list", payment.words)
            )
        self.listed = cases if len(values) > 1 else self.listed
        for at, value in enumerate(values or [None]):
            own = [cases[at]] if len(values) > 1 else cases
            if not isinstance(value, Vector):
                yield own, payment.who or self._owner(payment), value
            elif len(value.items) == count:
                yield from ((own, payee, item) for payee, item in zip(self._order(payment), value.items, strict=True))
            else:
                raise messages.unread("list", payment.words)

    def _alternatives(self, cases: list[Case], count: int, line: Line) -> list[Case]:
        """The cases that "in the same three cases" or "the corresponding shares" refers to."""
        refers = line.has("RESPECTIVELY") or any(token.word.startswith("correspond") for token in line.tokens)
        if len(cases) == 1 and len(self.listed) == count and len(choosers(cases[0])) == 1 and (refers or count > 2):
            return [merge(case, cases[0]) for case in self.listed]
        last = cases[0][-1] if len(cases) == 1 and cases[0] and refers and self.board.ordered else None
        if (
            isinstance(last, Chose) and len(last.picks) == 1 and min(last.picks)[1] == count - 1
        ):  # "c or d, which give ..."
            return [(*cases[0][:-1], Chose(last.who, frozenset([(min(last.picks)[0], k)]))) for k in range(count)]
        return cases

    def _order(self, payment: Payment) -> list[Who]:
        """Whose amount comes first in a pair."""
        whos, kind = choosers(payment.cases[0]), kind_of(payment.effect.who)
        if kind in ("each-named", "each-reversed"):
            self.pair = [Named(0), Named(1)] if kind == "each-named" else [Named(1), Named(0)]
        if kind in ("each-named", "each-reversed", "they") and self.pair and whos[:1] != [FOCAL]:
            return self.pair
        if whos[:2] == [FOCAL, rival(FOCAL)]:
            return whos[:2]
        bracketed = any(token.word == "(" for token in payment.words)
        reversed_ = whos[:2] == [Named(1), Named(0)] and not bracketed and not self.board.ordered
        movers = [
            menu.player for menu in sorted(self.board.menus, key=lambda menu: menu.position) if not menu.by_chance
        ]
        reversed_ = (
            reversed_
            or self.pair[:1] == [Named(1)]
            or self.board.ordered
            and movers[0] > 0
            and not self.board.players[0][-1].isdigit()
        )
        if self.framing.order is None and (self.framing.owner or reversed_ or any(map(_may_give_order, self.story))):
            raise messages.unread("list", payment.words)
        return [Named(index) for index in self.framing.order or range(len(self.board.players))]

    def _owner(self, payment: Payment) -> Who:
        """Whose amount it is when the sentence does not say."""
        framing, values, whos = self.framing, payment.effect.values, choosers(payment.cases[0])
        if len(self.board.players) == 1:
            return Named(0)
        if all(isinstance(v, Amount) and not v.value for v in values) or self.symbols.is_rate(
            payment.effect, payment.words
        ):
            return EACH
        if len(whos) == 1 and whos != [EACH] and payment.cues & _COSTLY and "AGENT" in payment.cues:
            return whos[0]
        if whos == [FOCAL, rival(FOCAL)] and any("ALONE" in token.own for words in payment.sources for token in words):
            return FOCAL
        if framing.measured is not None:
            return Named(framing.measured)
        if len(whos) == 1 and whos != [EACH] and (payment.cues & (_COSTLY | {"GIVE", "GAIN", "LOSE"}) or FOCAL in whos):
            return whos[0]
        owners = {rule.who for rule in self.rules if isinstance(rule.value, Amount) and rule.value.value}
        if len(owners) == 1 and isinstance(only := next(iter(owners)), Named):
            return only
        symmetric = any(line.has("OTHER") and line.conditional for line in self.story)
        thing = any(token.entry.noun and not token.own for token in payment.passed[-2:])  # "the trade is worth 9"
        if whos == [EACH] and not thing and symmetric and not framing.zero_sum and not framing.hinted:
            return EACH
        odds = any(token.word in ("chance", "probability") for token in payment.words)
        if (
            framing.zero_sum
            and not owners
            and FOCAL not in whos
            and not odds
            and not any(_may_say_whose(line) for line in self.story if line not in framing.explained)
        ):
            return Named(0)
        raise messages.unread("payee", payment.words)

    def finish(self) -> list[Rule]:
        """Add what can be settled only once every rule is known: what beats what, and the prize for winning."""
        self._check_verbs()
        for payment in self.proposed[:1]:
            self.rules = carried_out(self.rules, payment, self.board)
            self.used |= payment.said

        for rule in contests(self.board, self.story):
            self.rules.append(rule)
            self.used |= set(rule.words)
        if any(rule.kind == "win" for rule in self.rules) and not any(rule.value for rule in self.rules):
            for payment, line in [pair for pair in self.spare if _is_prize(*pair)][:1]:
                payment.who, payment.other, payment.sign = WINNER, LOSER, 1
                self._add(payment, line)
                self.used |= {token for token in line.tokens if token.own & {"PAY"} and line.has("WINNER")}
        self.used |= self.symbols.used
        return self.rules

    def _check_verbs(self) -> None:
        """An unknown verb may mean a loss, unless it is the one by which the story measures a stated payoff."""
        timed = all(
            isinstance(v, Amount) and v.unit in ("year", "month", "week", "day")
            for p in self.verbs
            for v in p.effect.values
        )
        alike = len({payment.verb[0].entry.stem for payment in self.verbs}) == 1
        if self.verbs and not (timed and self.framing.custody or alike and self.framing.measured is not None):
            raise messages.unread("time", self.verbs[0].words)


def _may_give_order(line: Line) -> bool:
    """Like "Ann's payoff is listed last"."""
    placing = any(
        token.word in ("second", "last", "left", "alphabetical", "alphabetically", "reverse") for token in line.tokens
    )
    return (
        placing and line.has("PAYOFF", "NUMBER") and not (line.states_outcome or line.offers or line.sentence.amounts)
    )


def _may_say_whose(line: Line) -> bool:
    """Whether a sentence ties the figures to one player, in words that were not followed."""
    figures = line.has("PAYOFF", "NUMBER", "AIM", "ROWS", "COLUMNS")
    first_players = set(line.named.values()) == {0} and any(
        a in line.named and "POSS" in b.own for a, b in pairwise(line.tokens)
    )
    return (
        figures
        and not (line.states_outcome or line.offers or first_players and not line.has("HARM", "AIM"))
        and bool(line.named or line.has("SECOND", "LATTER", "COLUMNS"))
    )


def _is_prize(payment: Payment, line: Line) -> bool:
    unowned = payment.who is None or not is_grounded(payment.who)
    plain = (
        not payment.refusal
        and not line.named
        and not any(t.tags & {"ALTER", "HARM", "HEDGE"} for t in line.tokens if t not in payment.said)
    )
    return len(payment.effect.values) == 1 and bool(payment.cues & {"PAYOFF", "GAIN", "PAY"}) and unowned and plain


def _shared_out(payments: list[Payment]) -> Iterator[Payment]:
    """An amount beside an even split is what is split: "profit is 900, shared equally", "they split a total of 12"."""
    splits = [payment for payment in payments if payment.effect.kind == "split"]
    for at, payment in enumerate(payments):
        split = next(
            (each for each in payments[max(0, at - 1) : at + 2] if each in splits and each.forward is payment.forward),
            None,
        )
        value = payment.effect.values[0] if len(payment.effect.values) == 1 and payment.effect.who is None else None
        if (
            split
            and isinstance(value, Amount)
            and value.value
            and "LP" not in payment.links
            and (payments.index(split) > at or payment.cues & {"WORTH"} or _is_total(payment))
        ):
            half = replace(payment.effect, who=EACH, values=(Formula("/", (value, TWO)),))
            yield replace(
                payment, effect=half, who=EACH, refusal=None, said=payment.said | split.said, sign=payment.sign or 0
            )
        else:
            yield payment


def _is_total(payment: Payment) -> bool:
    return any("SUM" in token.own for token in (*payment.passed[-2:], *payment.words))


def _by_elimination(payments: list[Payment]) -> None:
    """Of two described payees under one condition, one that names no strategy is the rival of the other."""
    paid = [payment for payment in payments if payment.effect.values and payment.forward]
    known = [(payment.forward, payment.who) for payment in paid if payment.who and is_grounded(payment.who)]
    for payment in paid:
        mates = {who for forward, who in known if forward is payment.forward}
        if (
            not is_grounded(payment.who)
            and len(mates) == 1
            and EACH not in mates
            and FOCAL in choosers(payment.forward[0])
        ):
            payment.who = rival(mates.pop())
