"""The one evaluator: try every rule on an outcome, and add up what each player gets."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
    WINNER,
    All,
    AnyOf,
    Chose,
    Compare,
    Formula,
    Holds,
    Named,
    Not,
    Pick,
    Picked,
    Ref,
    Rival,
    Rule,
    Same,
    Someone,
    Swapped,
    Symbol,
    Test,
    Value,
    Who,
    Wins,
    Worth,
    choices,
)
from storymatrix.reading.tokens import Amount, Words, span_of

Outcome = Mapping[int, int]  # the option taken at each decision that was reached
_COMPARISONS: dict[str, Callable[[Fraction, Fraction], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
    "0<": lambda lead, margin: 0 < lead < margin,
    "0<=": lambda lead, margin: 0 < lead <= margin,
    "|": lambda value, factor: value % factor == 0,
}
_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "sum": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "product": operator.mul,
    "/": operator.truediv,
    "difference": lambda a, b: abs(a - b),
    "average": lambda a, b: (a + b) / 2,
    "higher": max,
    "lower": min,
}


@dataclass(slots=True)
class Scene:
    """An outcome, with the players that a rule's variables stand for. Until play ends, `open` decisions remain."""

    board: Board
    outcome: Outcome
    words: Words
    size: Callable[[Amount | Symbol], Fraction]
    focal: int = 0
    own: int = 0
    winner: int | None = None
    open: frozenset[int] = frozenset()

    def seen_by(self, own: int) -> "Scene":
        return Scene(self.board, self.outcome, self.words, self.size, self.focal, own, self.winner, self.open)

    def about(self, focal: int, words: Words) -> "Scene":
        return Scene(self.board, self.outcome, words, self.size, focal, self.own, self.winner, self.open)

    def players(self, who: Who) -> list[int]:
        if isinstance(who, Named):
            return [who.index]
        everyone = range(len(self.board.players))
        if isinstance(who, Rival):
            return [1 - player for player in self.players(who.of)]
        if isinstance(who, Ref):
            if who == EACH:
                return list(everyone)
            if who in (FOCAL, SELF):
                return [self.focal if who == FOCAL else self.own]
            return [] if self.winner is None else [self.winner if who == WINNER else 1 - self.winner]
        if isinstance(who, Someone):
            raise messages.unread("payee", who.words)
        found = [player for player in everyone if self.seen_by(player).holds(who.test)]
        return [] if who.unique and len(found) > 1 else found

    def holds(self, test: Test) -> bool | None:
        """Whether the test holds, or None while that hangs on an open decision."""
        match test:
            case Chose():
                return _all([self._chose(player, test) for player in self.players(test.who)] or [False])
            case All():
                return _all([self.holds(part) for part in test.tests])
            case AnyOf():
                return _not(_all([_not(self.holds(part)) for part in test.tests]))
            case Not():
                return (
                    _not(self.holds(test.test))
                    if self.open or self._paired or not isinstance(test.test, Same | Compare)
                    else False
                )
            case Holds():
                return _all([self.seen_by(player).holds(test.test) for player in self.players(test.who)] or [False])
            case Wins():
                return None if self.open else self.winner in self.players(test.who)
        if self.open:
            return None
        if self.board.pair is None or len(self.board.players) != 2:
            raise messages.unread("condition", self.words)
        return self._paired and self._related(test, *self.board.pair)

    @property
    def _paired(self) -> bool:
        """Whether play has come as far as both of the choices that are compared."""
        return all(menu in self.outcome for menu in self.board.pair or ())

    def _related(self, test: Compare | Same | Swapped, first: int, second: int) -> bool | None:
        outcome, twins = self.outcome, self.board.twins
        if isinstance(test, Compare):
            return _COMPARISONS[test.operator](self.value(test.left), self.value(test.right))
        if self.board.guessing and isinstance(test, Same):
            mine, theirs = (self.board.menus[menu].options[outcome[menu]] for menu in (self.own, 1 - self.own))
            return mine.guess is not None and theirs.amount is not None and mine.guess.value == theirs.amount.value
        if not twins:
            raise messages.unread("condition", self.words)
        if isinstance(test, Same):
            ours, others = (self.board.menus[menu].options for menu in (first, second))
            if any(
                a and b and a.value != b.value
                for a, b in ((ours[i].amount, others[j].amount) for i, j in twins.items())
            ):
                raise messages.unread("condition", self.words)  # alike in one respect, and not in another
            return twins.get(outcome[first]) == outcome[second]
        back = {theirs: mine for mine, theirs in twins.items()}
        if outcome[first] not in twins or outcome[second] not in back:
            return False
        swapped = {**outcome, first: back[outcome[second]], second: twins[outcome[first]]}
        return replace(self, outcome=swapped).holds(test.test)

    def _chose(self, player: int, test: Chose) -> bool | None:
        menus = {menu for menu, _ in test.picks if self.board.menus[menu].player == player}
        reached = [(menu, self.outcome[menu]) in test.picks for menu in menus if menu in self.outcome]
        if len(reached) > 1:
            raise messages.unread("order", self.words)
        return reached[0] if reached else None if menus & self.open else False

    def value(self, value: Value) -> Fraction:
        if isinstance(value, Amount | Symbol):
            return self.size(value)
        if isinstance(value, Worth):
            worth = (
                value.amounts[self.own]
                if value.menu is None
                else self.board.menus[value.menu].options[self.outcome[value.menu]].worth
            )
            if worth is None:
                raise messages.unread("value", self.words)

            return self.size(worth)
        if isinstance(value, Picked):
            menus = [
                menu for player in self.players(value.who) for menu in self.board.of(player) if menu in self.outcome
            ]
            amounts = [self.board.menus[menu].options[self.outcome[menu]].amount for menu in menus]
            if len(amounts) != 1 or amounts[0] is None:
                raise messages.unread("value", self.words)
            return self.size(amounts[0])
        scaled = any(option.amount and option.amount.scale > 1 for menu in self.board.menus for option in menu.options)
        if (
            scaled
            and value.operator in "+-"
            and any(isinstance(o, Amount) and o.scale == 1 and o.value for o in value.operands)
        ):
            raise messages.unread("unit", self.words)
        operands = [self.value(operand) for operand in value.operands]
        try:
            return self._power(*operands) if value.operator == "^" else reduce(_OPERATIONS[value.operator], operands)
        except ZeroDivisionError:
            raise messages.division_by_zero(self.words) from None

    def _power(self, base: Fraction, exponent: Fraction) -> Fraction:
        if exponent.denominator != 1:
            raise messages.unread("value", self.words)
        if abs(exponent) * (max(abs(base.numerator), base.denominator).bit_length() - 1) > 3 * limits.MAX_STORY_DIGITS:
            raise messages.Refusal(
                messages.too_large("A power", limits.MAX_STORY_DIGITS, "digits", span_of(self.words))
            )
        return base**exponent.numerator


def _all(results: Sequence[bool | None]) -> bool | None:
    return False if False in results else None if None in results else True


def _not(result: bool | None) -> bool | None:
    return None if result is None else not result


@dataclass(frozen=True)
class Entry:
    """What one rule gives one player in one outcome."""

    player: int
    amount: Fraction | None  # None for "no change", a tie, an even split or a win
    rule: Rule


class RuleIndex:
    """Rules by the one outcome that they name in full, so that a story told cell by cell takes linear time."""

    def __init__(self, rules: Sequence[Rule], board: Board) -> None:
        self._rules: dict[frozenset[Pick] | None, list[tuple[int, Rule]]] = defaultdict(list)
        for place, rule in enumerate(rules):
            tests = list(choices(rule.condition))
            picks = [(m, k) for test in tests for m, k in test.picks if test.who == Named(board.menus[m].player)]
            whole = len(picks) == len(tests) == len(board.menus) == len({m for m, _ in picks})
            single = isinstance(rule.condition, AnyOf) and len(rule.condition.tests) == 1
            self._rules[frozenset(picks) if whole and single else None].append((place, rule))

    def candidates(self, outcome: Outcome) -> list[Rule]:
        found = [*self._rules.get(frozenset(outcome.items()), ()), *self._rules[None]]
        return [rule for _, rule in sorted(found, key=lambda pair: pair[0])]


def firings(rule: Rule, scene: Scene) -> Iterator[Scene]:
    """The scene once for each focal player with whom the rule holds, or just once if it has no use for one."""
    blamed = sum(rule.sources, ()) or rule.words
    for focal in range(len(scene.board.players) if rule.is_general else 1):
        if scene.about(focal, blamed).holds(rule.condition):
            yield scene.about(focal, rule.words)


def entries(rules: Sequence[Rule], scene: Scene, sign: Callable[[Rule], int], counted: bool) -> list[Entry]:
    """Everything that the rules give in this outcome. Who wins is settled first, since amounts may hang on it.

    A win is itself the payoff only in a story where nothing is `counted`.
    """
    verdicts = _standing([rule for rule in rules if rule.kind in ("win", "tie")], scene, sign)
    winners = {
        entry.player if entry.rule.sign > 0 else 1 - entry.player for entry in verdicts if entry.rule.kind == "win"
    }
    scene = replace(scene, winner=winners.pop()) if len(winners) == 1 else scene
    return (
        _standing([rule for rule in rules if rule.kind != "win"], scene, sign)
        if counted
        else _standing(rules, scene, sign)
    )


def _standing(rules: Sequence[Rule], scene: Scene, sign: Callable[[Rule], int]) -> list[Entry]:
    found: dict[tuple[int, Fraction | None, int, int], Entry] = {}
    for rule in rules:
        for bound in firings(rule, scene):
            for entry in _entries(rule, bound, sign(rule)):
                each = (
                    bound.focal
                    if rule.kind == "extra"
                    and rule.who == EACH
                    and any(c.who == FOCAL for c in choices(rule.condition))
                    else 0
                )
                found.setdefault((entry.player, entry.amount, id(rule), each), entry)
    stated = [
        entry for entry in found.values() if not entry.rule.default and entry.rule.kind not in ("extra", "charge")
    ]
    defaulted = {entry.player for entry in found.values() if entry.rule.default and entry.rule.other is None}
    narrowest = max((_size(entry.rule.condition) for entry in found.values() if entry.rule.default), default=0)
    return [
        entry
        for entry in found.values()
        if not entry.rule.default
        or (
            _size(entry.rule.condition) == narrowest
            and not any(other.player == entry.player or other.player not in defaulted for other in stated)
        )
    ]


def _size(test: Test) -> int:
    return len(test.tests[0].tests) if isinstance(test, AnyOf) and isinstance(test.tests[0], All) else 1


def _entries(rule: Rule, scene: Scene, sign: int) -> Iterator[Entry]:
    for player in scene.players(rule.who):
        if rule.value is None:
            yield Entry(player, None, rule)
            continue
        amount = scene.seen_by(player).value(_own(rule.value, rule.who))
        amount = -abs(amount) if sign < 0 and isinstance(rule.value, Amount) else -amount if sign < 0 else amount
        yield Entry(player, amount, rule)
        if rule.other is not None:
            payers = scene.players(rule.other)
            if len(payers) != 1 or payers == [player]:
                raise messages.unread("payee", rule.words)
            yield Entry(payers[0], -amount, rule)


def _own(value: Value, who: Who) -> Value:
    """The value with the payee's own number marked as such, so that "each gets its own" means each one's."""
    if isinstance(value, Formula):
        return Formula(value.operator, tuple(_own(operand, who) for operand in value.operands))
    return Picked(SELF) if value == Picked(who) else Picked(Rival(SELF)) if value == Picked(Rival(who)) else value


def mentions(test: Test, menu: int, board: Board) -> bool:
    """Whether a test can hang on a decision."""
    if isinstance(test, All | AnyOf):
        return any(mentions(part, menu, board) for part in test.tests)
    if isinstance(test, Not):
        return mentions(test.test, menu, board)
    if isinstance(test, Chose):
        own = not isinstance(test.who, Named) or test.who.index == board.menus[menu].player
        return own and any(index == menu for index, _ in test.picks)
    return True


def depends_on(rule: Rule, menu: int, board: Board) -> bool:
    fixed = isinstance(rule.value, Amount | None) and (isinstance(rule.who, Named) or rule.who == EACH)
    return not fixed or rule.default or mentions(rule.condition, menu, board)
