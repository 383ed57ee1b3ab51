"""Work out each player's payoff in each cell from the rules that a reading found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import product

from storymatrix.reading.prose.board import CHANCE, Board, Cover, Move, bits, union
from storymatrix.result import Span

WIN = "win"  # the term of a win or a loss with no stake
PAYING = ("payoff", "units", "rank")  # the roles of which a payee has one in each cell


@dataclass(frozen=True)
class Rule:
    """What one amount does. `value` is a number, or a script expression that `factor` signs and scales."""

    role: str
    cover: Cover
    value: Fraction | str
    factor: Fraction = Fraction(1)
    unit: str = ""
    excepts: bool = False  # it may overrule a wider rule
    spans: tuple[Span, ...] = ()  # the amount, and then its conditions

    def at(self, board: Board, bit: int, payee: int) -> Fraction | None:
        if not isinstance(self.value, str) or self.value == WIN:
            return self.factor * (1 if isinstance(self.value, str) else self.value)
        values = board.values(self.value)
        return self.factor * values[bit][payee] if values else None


@dataclass
class Payoff:
    value: Fraction | None = None
    rules: list[Rule] = field(default_factory=list)  # none, if it follows from the other player's
    working: str = ""


@dataclass
class Table:
    board: Board
    rules: Sequence[Rule]
    cells: list[list[Payoff]]
    odds: dict[Move, Fraction | None] = field(default_factory=dict)
    clashes: list[tuple[int, Rule, Rule]] = field(default_factory=list)  # the cell, and the rules that disagree
    total: Fraction | None = None  # of the two payoffs, where one was completed from it

    @cached_property
    def values(self) -> tuple[tuple[Fraction | None, ...], ...]:
        return tuple(tuple(payoff.value for payoff in cell) for cell in self.cells)

    @property
    def is_whole(self) -> bool:
        known = all(payoff.value is not None for cell in self.cells for payoff in cell)
        return known and not self.clashes and None not in self.odds.values()

    def led_by(self, player: int) -> "Table":
        """The same payoffs on a board of two menus, with this player's first."""
        if self.board.menus[0].player == player:
            return self
        board = replace(self.board, menus=self.board.menus[::-1])
        cells = dict(zip(self.board.cells, self.cells, strict=True))
        return replace(self, board=board, cells=[cells[cell[::-1]] for cell in board.cells])


def settle(board: Board, rules: Sequence[Rule], sum_kind: str) -> Table:
    """`sum_kind` is "zero" or "share" if one player's payoff gives the other's, and otherwise "pairs"."""
    rules = [*rules, *_shared_ties(board, rules)]
    roles = {rule.role for rule in rules}
    table = Table(board, rules, [[Payoff() for _ in range(board.players)] for _ in range(board.size)])
    paying = _staked(rules)
    for rule in sorted(paying, key=lambda rule: -union(rule.cover).bit_count()):
        for payee, cells in enumerate(rule.cover):
            for bit in bits(cells):
                _pay(table, rule, bit, payee)
    if is_contest(board, rules):
        for bit in bits(board.passing("me = other", 0)):
            table.cells[bit] = [Payoff(Fraction(0)), Payoff(Fraction(0))]
    if sum_kind != "pairs" and board.players == 2 and "rank" not in roles:
        _complete(table, _total(rules, sum_kind))
    from_zero = "tied" in roles or (not paying and bool(roles & {"also", "rate"}))
    for bit, cell in enumerate(table.cells if roles - {"payoff"} else ()):
        for payee, payoff in enumerate(cell):
            payoff.value = Fraction(0) if from_zero and not payoff.rules else payoff.value
            _adjust(table, payoff, bit, payee)
    for payoffs in zip(*table.cells, strict=True) if "rank" in roles else ():
        places = sorted({each.value for each in payoffs if each.value is not None})
        for each in payoffs:
            each.value = None if each.value is None else Fraction(len(places) - places.index(each.value))
    table.odds = _odds(board, rules)
    return table


def _shared_ties(board: Board, rules: Sequence[Rule]) -> Iterator[Rule]:
    """Where a tie is shared or drawn for, each has half of what the higher number gets, and half of the lower's."""
    for tie, rule in product((rule for rule in rules if rule.role == "tied"), rules):
        ranks = any(
            all(cells in (0, board.passing(test, payee)) for payee, cells in enumerate(rule.cover))
            for test in ("me > other", "me < other")
        )
        if ranks and rule.role in (*PAYING, "also"):
            cover = tuple(tied if cells else 0 for tied, cells in zip(tie.cover, rule.cover, strict=True))
            role = "units" if rule.role == "units" else "also"
            yield replace(rule, role=role, cover=cover, factor=rule.factor / 2, spans=rule.spans + tie.spans)


def is_contest(board: Board, rules: Sequence[Rule]) -> bool:
    """Whether the rules say what beats what for every two different options, so that equal options draw."""
    wins = [rule for rule in rules if rule.role in PAYING]
    beaten = union(tuple(union(rule.cover) for rule in wins))
    return len(wins) > 2 and all(rule.value == WIN for rule in wins) and beaten == board.passing("me != other", 0)


def _staked(rules: Sequence[Rule]) -> list[Rule]:
    """The paying rules, with the stake and the forfeit in place of each bare win."""
    stakes = [rule for rule in rules if rule.role in ("stake", "forfeit")]
    found = []
    for rule in (rule for rule in rules if rule.role in PAYING):
        if rule.value != WIN or not stakes or len(rule.cover) != 2:
            found.append(rule)
            continue
        for stake in stakes:
            cover: Cover = rule.cover if (rule.factor > 0) == (stake.role == "stake") else rule.cover[::-1]
            cover = tuple(won & staked for won, staked in zip(cover, stake.cover, strict=True))
            found.append(replace(stake, role="payoff", cover=cover, spans=stake.spans + rule.spans))
    return found


def _pay(table: Table, rule: Rule, bit: int, payee: int) -> None:
    payoff, value = table.cells[bit][payee], rule.at(table.board, bit, payee)
    if payoff.rules and payoff.value != value:
        if not overrules(rule, payoff.rules[0]):
            table.clashes.append((bit, payoff.rules[0], rule))
            return
        payoff.rules.clear()
    payoff.value = value
    payoff.rules.append(rule)


def overrules(narrow: Rule, wide: Rule) -> bool:
    inner, outer = union(narrow.cover), union(wide.cover)
    return (narrow.excepts or wide.excepts) and inner != outer and inner & outer == inner


def _total(rules: Sequence[Rule], sum_kind: str) -> Fraction:
    if sum_kind == "zero":
        return Fraction(0)
    if whole := next((rule for rule in rules if rule.role == "total"), None):
        return whole.factor * (0 if isinstance(whole.value, str) else whole.value)
    numbers = [rule.value for rule in rules if rule.role in PAYING and not isinstance(rule.value, str)]
    return Fraction(1 if max(numbers, default=1) <= 1 and all(rule.unit != "%" for rule in rules) else 100)


def _complete(table: Table, total: Fraction) -> None:
    if all(payoff.rules for cell in table.cells for payoff in cell):
        return
    table.total = total
    for bit, cell in enumerate(table.cells):
        one, other = sorted(cell, key=lambda payoff: not payoff.rules)
        if one.value is None or not other.rules:
            other.value = None if one.value is None else total - one.value
        elif other.value is not None and one.value + other.value != total:
            if overrules(one.rules[0], other.rules[0]) or overrules(other.rules[0], one.rules[0]):
                wide, narrow = (other, one) if overrules(one.rules[0], other.rules[0]) else (one, other)
                wide.value, wide.rules = total - (narrow.value or 0), []
            else:
                table.clashes.append((bit, one.rules[0], other.rules[0]))


def _adjust(table: Table, payoff: Payoff, bit: int, payee: int) -> None:
    """Multiply units by their rates, and add the extras. The payee's own number stands in for a missing factor."""
    board = table.board
    reaching = [rule for rule in table.rules if rule.role in ("rate", "also") and rule.cover[payee] >> bit & 1]
    rates = [rule.at(board, bit, payee) for rule in reaching if rule.role == "rate"]
    extras = [rule.at(board, bit, payee) for rule in reaching if rule.role == "also"]
    counted = next((rule for rule in payoff.rules if rule.role == "units"), None)
    own = numbers[bit][payee] if (counted or rates) and (numbers := board.values("me")) else None
    units = payoff.value if counted else Fraction(0) if any(rule.role == "units" for rule in table.rules) else own
    if counted and (rates or own is not None) and not any(rate and rate > 0 for rate in rates):
        rates.insert(0, own)
    if payoff.value is None or None in rates or None in extras or (rates and units is None):
        payoff.value = None
        return
    terms = [] if counted or not payoff.rules else [(str(payoff.value), payoff.value)]
    if rates and units is not None:
        percent = bool(counted and counted.unit == "%")
        worth = units * sum(filter(None, rates)) / (100 if percent else 1)
        terms.append((f"{units}{'%' * percent} × ({' + '.join(map(str, rates))})", worth))
    terms += [(str(extra), extra) for extra in extras if extra is not None]
    if rates or extras:
        payoff.value = sum((value for _, value in terms), Fraction(0) if payoff.rules else payoff.value)
        payoff.working = " + ".join(words for words, _ in terms).replace("+ -", "- ")
        payoff.rules += reaching


def _odds(board: Board, rules: Sequence[Rule]) -> dict[Move, Fraction | None]:
    """The probability of each move of chance. One of a menu's may be left to make up the whole.

    Odds in bare words, such as "equally likely", are even.
    """
    found: dict[Move, Fraction | None] = {}
    for menu in (menu for menu in board.menus if menu.player == CHANCE):
        stated = {}
        for option, rule in product(menu.options, (rule for rule in rules if rule.role == "odds")):
            if rule.value == WIN:
                stated[option] = Fraction(1, len(menu.options))
            elif not isinstance(rule.value, str) and union(rule.cover) & ~board.moves[CHANCE, option] == 0:
                stated[option] = rule.value / (100 if rule.unit == "%" else 1)
        rest = 1 - sum(stated.values(), Fraction(0))
        sound = rest == 0 if len(stated) == len(menu.options) else 0 < rest < 1 and len(stated) == len(menu.options) - 1
        found |= {(CHANCE, option): stated.get(option, rest) if sound else None for option in menu.options}
    return found
