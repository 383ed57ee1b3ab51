"""Pair several amounts with the players in turn ("3 and 4"), or with alternatives in turn ("respectively")."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, has_word, hinted
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, choosers, merge
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.reference import kind_of
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, FOCAL, Chose, Named, Value, Vector, Who, rival

Share = tuple[list[Case], Who | None, Value | None]

_ECHOING = ("RESPECTIVELY", "ECHOES_LIST")
_NAMED_PAIRS: dict[str, list[Who]] = {"each-named": [Named(0), Named(1)], "each-reversed": [Named(1), Named(0)]}


@dataclass
class Pairing:
    board: Board
    framing: Framing
    story: Sequence[Line]
    listed: list[Case] = field(default_factory=list)  # the last alternatives that amounts were paired with
    pair: list[Who] = field(default_factory=list)  # the players, as last named before two amounts
    second_paid_first: bool = False  # in the last sentence that paid both by name

    def remember(self, payments: Sequence[Payment]) -> None:
        """Note the alternatives of "3 against A, 4 against B and 5 against C", and who was paid first."""
        paid = list(dict.fromkeys(each.who for each in payments if isinstance(each.who, Named) and each.effect.values))
        if len(paid) == 2:
            self.second_paid_first = paid[0] == Named(1)
        trailing = [payment.backward[0] for payment in payments if payment.backward and len(payment.backward) == 1]
        if len(trailing) > 1:
            self.listed = trailing

    def correspond(self, payments: Sequence[Payment], line: Line) -> None:
        """Like "the corresponding results are a loss of 3, a gain of 4 and a gain of 5"."""
        if not (len(payments) == len(self.listed) > 1 and line.has(*_ECHOING)):
            return
        forward, who = payments[0].forward, payments[0].who
        single = all(not payment.backward and len(payment.effect.values) == 1 for payment in payments)
        if forward and single and all(payment.forward is forward and payment.who == who for payment in payments):
            for payment, case in zip(payments, self.listed, strict=True):
                payment.backward = [merge(case, forward[0])]

    def shares(self, payment: Payment, line: Line) -> Iterator[Share]:
        """Each amount with its cases and its payee, if that is known."""
        for cases, value in self._by_case(payment, line):
            if not isinstance(value, Vector):
                yield cases, payment.who, value
            elif len(value.items) == len(self.board.players) == len(order := self._order(payment, line)):
                yield from ((cases, who, item) for who, item in zip(order, value.items, strict=True))
            else:
                raise messages.unread("list", payment.words)

    def _by_case(self, payment: Payment, line: Line) -> list[tuple[list[Case], Value | Vector | None]]:
        values, cases = payment.effect.values, payment.cases
        if len(values) < 2:
            return [(cases, values[0] if values else None)]
        if self._is_one_a_player(payment, line):
            return [(cases, Vector(tuple(value for value in values if not isinstance(value, Vector))))]
        cases = self._alternatives(cases, len(values), line)
        if len(cases) > len(values):
            raise messages.no_value(payment.words)
        if len(cases) < len(values):
            raise messages.unread("list", payment.words)
        self.listed = cases
        return [([case], value) for case, value in zip(cases, values, strict=True)]

    def _is_one_a_player(self, payment: Payment, line: Line) -> bool:
        """Like "the payoffs are 3 and 4", unless "respectively" pairs them with as many cases."""
        values, count = payment.effect.values, len(self.board.players)
        if len(values) != count or isinstance(values[0], Vector):
            return False
        if payment.who not in (None, EACH) or payment.words[0].word == "each":
            return False
        return not (line.has("RESPECTIVELY") and len(payment.cases) == count)

    def _alternatives(self, cases: list[Case], count: int, line: Line) -> list[Case]:
        """The cases that "in the same three cases" or "the corresponding shares" refers to."""
        if len(cases) != 1 or not (case := cases[0]):
            return cases
        echoes = line.has(*_ECHOING)
        if len(self.listed) == count and len(choosers(case)) == 1 and (echoes or count > 2):
            return [merge(listed, case) for listed in self.listed]
        last = case[-1]
        if echoes and self.board.ordered and isinstance(last, Chose) and len(last.picks) == 1:
            [(menu, option)] = last.picks
            if option == count - 1:  # "c or d, which give 3 and 4 respectively"
                return [(*case[:-1], Chose(last.who, frozenset([(menu, k)]))) for k in range(count)]
        return cases

    def _order(self, payment: Payment, line: Line) -> list[Who]:
        """Whose amount comes first in a pair."""
        whos, kind = choosers(payment.cases[0]), kind_of(payment.effect.who)
        self.pair = _NAMED_PAIRS.get(kind, self.pair)
        if kind in (*_NAMED_PAIRS, "they") and self.pair and whos[:1] != [FOCAL]:
            return self.pair
        if whos[:2] == [FOCAL, rival(FOCAL)]:
            return whos[::-1] if self._describes_second_first(payment, line) else whos[:2]
        if self._unread_order:
            raise messages.unread("list", self._unread_order.tokens)
        if self.framing.order is None and self._second_leads(payment, whos):
            raise messages.unread("list", payment.words)
        return [Named(index) for index in self.framing.order or range(len(self.board.players))]

    def _describes_second_first(self, payment: Payment, line: Line) -> bool:
        """Like "if one is High and the other Low, profits are 9 and 2 for the Low and the High firm respectively"."""
        after = line.after(payment.words[-1])
        described = list(takewhile(lambda token: "RESPECTIVELY" not in token.tags, after))
        mention = next((each for each in self.board.mentions(line) if each.words[0] in described), None)
        if mention is None or not has_own(described[:2], "FOR", "TO") or described == after:
            return False
        picks = self.board.picks(mention)
        made = [test.who for test in payment.cases[0] if isinstance(test, Chose) and test.picks == picks]
        if len(made) != 1 or has_own((token for token in described if token.at < mention.words[0].at), "NOT", "OTHER"):
            raise messages.unread("list", (*payment.words, *described))
        return made[0] != FOCAL

    def _second_leads(self, payment: Payment, whos: list[Who]) -> bool:
        """Whether the second player has the rows, was named first or moves first, and so may come first in a pair."""
        board = self.board
        if self.framing.owner or self.pair[:1] == [Named(1)]:
            return True
        if not board.ordered:
            first_named = whos[0] if len(whos) > 1 else Named(int(self.second_paid_first))
            return first_named == Named(1) and not has_word(payment.words, "(")
        return self._first_mover > 0 and not board.players[0][-1].isdigit()

    @cached_property
    def _first_mover(self) -> int:
        return min((menu for menu in self.board.menus if not menu.by_chance), key=lambda menu: menu.position).player

    @cached_property
    def _unread_order(self) -> Line | None:
        """A remark that may put the payoffs in another order than the one that would be assumed."""
        remarks = (line for line in self.story if not (line.sentence.amounts or line.offers or line.states_outcome))
        return None if self.framing.order_stated else next(filter(self._may_reorder, remarks), None)

    def _may_reorder(self, line: Line) -> bool:
        """Like "Ann's payoff is listed last", "We list Bob first" and "Payoffs are in order of play"."""
        if line.has("PAYOFF", "NUMBER") and hinted(line.tokens, "PLACE_IN_PAIR"):
            return True
        if not (line.has("PAYOFF", "LISTS_PAIR") and line.has("FIRST", "BEFORE", "ORDER_OF_PLAY")):
            return False
        return next(iter(line.named.values()), self._first_mover) != (self.framing.order or (0,))[0]
