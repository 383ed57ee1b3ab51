"""Work out what each player gets at an outcome, with the working; or find the gap or the overlap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from storymatrix.game import limits
from storymatrix.game.plans import does
from storymatrix.script.faults import Fault, Faults, too_large
from storymatrix.script.names import EACH, seat_of
from storymatrix.script.operations import holds
from storymatrix.script.playing import Play
from storymatrix.script.printer import option_name
from storymatrix.script.rules import Book, Clause, Rule
from storymatrix.script.statements import written
from storymatrix.script.syntax import Place, Rational
from storymatrix.script.values import Chosen, Unknown, worth

Amounts = dict[int, Rational | None]  # by seat; None where not known
_TOO_BIG: int = 10**limits.MAX_NUMBER_DIGITS


class Share(NamedTuple):
    """What one clause gives one player."""

    seat: int
    amount: Rational | None
    working: str
    rule: Rule
    me: int  # of the try
    clause: int
    transfer: bool


class Paid(NamedTuple):
    payoffs: list[Rational | None]
    places: tuple[Place, ...]
    working: str


class Paymaster:
    def __init__(
        self, players: Sequence[str], total: Rational | None, lower: bool, row: int, quotes: bool, faults: Faults
    ) -> None:
        self.players, self.seats, self.faults = players, range(len(players)), faults
        self.row, self.quotes = row, quotes  # whose payoff is told first, and whether each `because` is
        self.sign = -1 if lower else 1
        self.total = None if total is None else self.sign * total
        self.holes_expected = False  # an unknown is reported once, not at each outcome
        self._outcome = Play((), (), {})
        self._failed = False

    def pay(self, play: Play, books: dict[Place | None, Book], whole: Place) -> Paid:
        if not play.rounds and (plain := self._plain_cell(books[None], play)):
            return plain
        self._outcome, self._failed = play, False
        parts = [(books[repeat], each) for repeat, each in play.rounds if not books[repeat].empty]
        if not parts or not books[None].empty:
            parts.append((books[None], play))
        totals: Amounts = {}
        shares: list[Share] = []
        for book, each in parts:
            extra = len(parts) > 1 and book is books[None]  # the rounds have paid already
            amounts, used = self._settle(book, each, extra)
            self._report_gap(amounts, used, whole)
            totals = {seat: _sum(totals.get(seat, 0), amounts.get(seat)) for seat in self.seats}
            shares += used
        payoffs = [totals[seat] for seat in self.seats]
        places = tuple(sorted({share.rule.place for share in shares}))
        if any(x and _too_big(x) for x in payoffs):
            raise too_large("A payoff", limits.MAX_NUMBER_DIGITS, "digits", places[0])
        return Paid(payoffs, places, self._working(shares, payoffs, summed=len(parts) > 1))

    def _plain_cell(self, book: Book, play: Play) -> Paid | None:
        """What `_settle` and `_working` would give, sooner, where one cell of bare numbers is all there is to it."""
        if not book.numbers or book.general or book.paths or self.sign < 0:
            return None
        rules = book.bearing_on(play)
        if len(rules) != 1 or not (payoffs := list(book.numbers.get(rules[0].place, ()))):
            return None
        if len(payoffs) == 2 and self.total in (None, sum(payoffs)):
            first, link = self.row, ", "
        elif len(payoffs) == 1 and self.total is not None:
            first, link = 0, ", so "
            payoffs.append(self.total - payoffs[0])
        else:
            return None
        if any(map(_too_big, payoffs)):
            return None
        working = link.join([self._gets(seat, written(payoffs[seat])) for seat in (first, 1 - first)])
        return Paid([*payoffs], (rules[0].place,), working)

    def _settle(self, book: Book, play: Play, extra: bool) -> tuple[Amounts, list[Share]]:
        rules = book.bearing_on(play)
        shares = [share for rule in rules if rule.kind != "otherwise" for share in self._shares(rule, play.chosen)]
        plain = [share for share in shares if share.rule.kind == "plain"]
        added = [share for share in shares if share.rule.kind == "also"]
        paid = {share.seat for share in plain}
        if len(paid) < len(self.seats) and not (paid and self.total is not None):
            defaults = (s for rule in rules if rule.kind == "otherwise" for s in self._shares(rule, play.chosen))
            plain += [share for share in defaults if share.seat not in paid]
        amounts = self._agreed(plain)
        extras, added = self._added(added)
        if self.total is not None and amounts:
            _complete(amounts, self.total, self.seats)
            if extras:
                _complete(extras, 0, self.seats)
        for seat, amount in extras.items():
            amounts[seat] = _sum(amounts.get(seat, 0), amount)
        if self.total is not None and amounts:
            _complete(amounts, self.total, self.seats)
            self._require_total(amounts, (plain + added)[-1].rule.place)
        if extra or (book.only_also and not book.empty):
            amounts = dict.fromkeys(self.seats, 0) | amounts
        return amounts, sorted(plain, key=lambda share: (share.seat != self.row, share.seat)) + added

    def _shares(self, rule: Rule, chosen: Chosen) -> Iterator[Share]:
        for me in self.seats if rule.in_turn else (0,):
            try:
                if rule.test and not holds(rule.test, chosen, me, rule.place):
                    continue
            except (Unknown, Fault) as error:
                self._note(error)
                yield from (Share(seat, None, "", rule, me, -1, False) for seat in self.seats)
                continue
            for index in range(len(rule.clauses)):
                yield from self._clause(rule, index, chosen, me)

    def _clause(self, rule: Rule, index: int, chosen: Chosen, me: int) -> Iterator[Share]:
        clause = rule.clauses[index]
        if clause.payer is not None:
            payer, payee = seat_of(clause.payer, me), seat_of(clause.payee, me)
            amount, text = self._amount(clause, rule, chosen, me if rule.in_turn else payer)
            working = text and f"{does(self.players[payer], 'pays')} {self.players[payee]} {text}"
            yield Share(payer, amount and -amount, working, rule, me, -2 - index, True)
            yield Share(payee, amount, working, rule, me, index, True)
            return
        for seat in self.seats if clause.payee == EACH else (seat_of(clause.payee, me),):
            amount, text = self._amount(clause, rule, chosen, me if rule.in_turn and clause.payee != EACH else seat)
            yield Share(seat, amount and self.sign * amount, text and self._gets(seat, text), rule, me, index, False)

    def _gets(self, seat: int, amount: str) -> str:
        return f"{does(self.players[seat], 'gets')} {amount}"

    def _amount(self, clause: Clause, rule: Rule, chosen: Chosen, me: int) -> tuple[Rational | None, str]:
        try:
            amount = worth(clause.amount.value(chosen, me), rule.place)
            if amount is None:
                message = "The payoff depends on a choice that is not made."
                raise Fault("missing", message, rule.place, "Narrow the rule with `if`.")
        except (Unknown, Fault) as error:
            self._note(error)
            return None, ""
        result = written(amount := amount + 0)  # a true test counts 1
        shown = result if clause.amount.cost == 1 else clause.amount.shown(chosen, me)
        return amount, result if shown in (result, f"({result})") else f"{shown} = {result}"

    def _agreed(self, shares: Sequence[Share]) -> Amounts:
        """Within one try of a rule, transfers add to what a player gets. Everything else must agree."""
        claims: dict[tuple[int, Place, int], Rational | None] = {}
        gains: list[tuple[Share, Rational | None]] = []
        for share in shares:
            if share.transfer:
                key = share.seat, share.rule.place, share.me
                claims[key] = _sum(claims.get(key, 0), share.amount)
        for share in shares:
            if not share.transfer:
                moved = claims.get((share.seat, share.rule.place, share.me), 0) if claims else 0
                gains.append((share, _sum(share.amount, moved)))
        if claims:
            gained = {(share.seat, share.rule.place, share.me) for share, _ in gains}
            gains += [(s, claims[key]) for s in shares if (key := (s.seat, s.rule.place, s.me)) not in gained]
        amounts: Amounts = {}
        clashed = set()
        for share, amount in gains:
            earlier = amounts.get(share.seat)
            if earlier is None:
                amounts[share.seat] = amount
            elif amount is not None and amount != earlier:
                clashed.add(share.seat)
                self._clash(share, earlier, amount)
        return amounts | dict.fromkeys(clashed)

    def _added(self, shares: Sequence[Share]) -> tuple[Amounts, list[Share]]:
        """Each clause counts once for a player, however many tries reach it."""
        once: dict[tuple[int, Place, int], Share] = {}
        amounts: Amounts = {}
        for share in shares:
            first = once.setdefault((share.seat, share.rule.place, share.clause), share)
            if first is share:
                amounts[share.seat] = _sum(amounts.get(share.seat, 0), share.amount)
            elif first.amount is not None and share.amount is not None and first.amount != share.amount:
                amounts[share.seat] = None
                self._clash(share, first.amount, share.amount)
        return amounts, list(once.values())

    def _clash(self, share: Share, one: Rational, another: Rational) -> None:
        both = f"both {written(self.sign * one)} and {written(self.sign * another)}"
        suggestion = "Narrow one of the rules, or start it with `also` if it adds to the other."
        self._note(Fault("conflict", f"{self._gets(share.seat, both)}.", share.rule.place, suggestion))

    def _require_total(self, amounts: Amounts, place: Place) -> None:
        known = [amount for amount in amounts.values() if amount is not None]
        if self.total is not None and len(known) == len(self.seats) and sum(known) != self.total:
            message = f"The payoffs add up to {written(self.sign * sum(known))}, not {written(self.sign * self.total)}."
            self._note(Fault("conflict", message, place, "Correct them, or delete the line that fixes their sum."))

    def _report_gap(self, amounts: Amounts, shares: Sequence[Share], whole: Place) -> None:
        unpaid = [seat for seat in self.seats if amounts.get(seat) is None]
        if not unpaid or self._failed or self.faults.full:
            return
        holes = [share for share in shares if share.amount is None]
        if holes and self.holes_expected:
            return
        whose = "No payoff is given" + (f" for {self.players[unpaid[0]]}" if len(unpaid) < len(self.seats) else "")
        path = ", ".join(map(option_name, self._outcome.path))
        numbers = ", ".join("?" if (x := amounts.get(seat)) is None else written(self.sign * x) for seat in self.seats)
        suggestion = (
            "Put a number in place of each ?." if holes else f"Add, with numbers: {path}{': ' * bool(path)}{numbers}"
        )
        if not holes and len(unpaid) == 1 and len(self.seats) == 2:
            suggestion += " (or, if one's gain is the other's loss, a line: zero-sum)"
        last = self._outcome.picks[-1].place if self._outcome.picks else whole
        self._note(Fault("missing", f"{whose}.", (holes or shares)[0].rule.place if shares else last, suggestion))

    def _note(self, error: Exception) -> None:
        if isinstance(error, Fault):
            self._failed = True
            where = f" at ({', '.join(self._outcome.path)})" if self._outcome.path and error.code != "unread" else ""
            self.faults.add(Fault(error.code, f"{error.message[:-1]}{where}.", error.span, error.suggestion))

    def _working(self, shares: Sequence[Share], payoffs: Sequence[Rational | None], summed: bool) -> str:
        """What the rules say, then each payoff that follows from them but that none states."""
        said = [
            f"also {share.working}" if share.rule.kind == "also" else share.working
            for share in shares
            if share.working and share.clause >= 0
        ]
        text = ", ".join(said if summed else dict.fromkeys(said))
        stated = {(share.seat, share.amount) for share in shares if not share.transfer and self.sign == 1}
        changed = {share.seat for share in shares if share.rule.kind == "also" or summed}
        following = [
            self._gets(seat, written(payoff))
            for seat, payoff in enumerate(payoffs)
            if payoff is not None and (seat in changed or (seat, payoff) not in stated)
        ]
        if following:
            text += f"{'; lower is better' * (self.sign < 0)}, so {' and '.join(following)}"
        quotes = dict.fromkeys(share.rule.because for share in shares if self.quotes and share.rule.because)
        return text + "".join(f' ("{quote}")' for quote in quotes)


def _too_big(number: Rational) -> bool:
    return abs(number.numerator) >= _TOO_BIG or number.denominator >= _TOO_BIG


def _sum(one: Rational | None, another: Rational | None) -> Rational | None:
    return None if one is None or another is None else one + another


def _complete(amounts: Amounts, total: Rational, seats: range) -> None:
    """Give the rest of the total to the only player who has no number."""
    lacking = [seat for seat in seats if amounts.get(seat) is None]
    if len(lacking) == 1:
        amounts[lacking[0]] = total - sum(amount for amount in amounts.values() if amount is not None)
    elif None in amounts.values():
        amounts.update(dict.fromkeys(lacking))
