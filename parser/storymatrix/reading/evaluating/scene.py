"""What the terms of a rule come to in one outcome: who is meant, whether a test holds, and a value."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.grounding.menus import Option
from storymatrix.reading.scoping.symbols import leaves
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
    Picked,
    Ref,
    Rival,
    Same,
    Someone,
    Swapped,
    Symbol,
    Test,
    Value,
    Who,
    Wins,
    Worth,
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
    "|": lambda value, factor: (value % factor if factor else value) == 0,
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
                unreached = isinstance(test.test, Same | Compare) and not self.open and not self._paired
                return False if unreached else _not(self.holds(test.test))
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
            bare = isinstance(test.right, Amount) and not test.right.unit
            right = self.value(test.right) * (self.board.small_unit if bare else 1)
            return _COMPARISONS[test.operator](self.value(test.left), right)
        if self.board.guessing and isinstance(test, Same):
            mine, theirs = self._taken(self.own), self._taken(1 - self.own)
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
        if isinstance(value, Formula):
            return self._computed(value)
        amount = value if isinstance(value, Amount | Symbol) else self._looked_up(value)
        if amount is None:
            raise messages.unread("value", self.words)
        return self.size(amount)

    def _looked_up(self, value: Worth | Picked) -> Amount | None:
        if isinstance(value, Worth):
            return value.amounts[self.own] if value.menu is None else self._taken(value.menu).worth
        menus = [menu for player in self.players(value.who) for menu in self.board.of(player) if menu in self.outcome]
        return self._taken(menus[0]).amount if len(menus) == 1 else None

    def _taken(self, menu: int) -> Option:
        return self.board.menus[menu].options[self.outcome[menu]]

    def _computed(self, formula: Formula) -> Fraction:
        if self.board.scaled and _hangs_on_scale(formula, large=max(self.board.factors) > 1):
            raise messages.unread("unit", self.words)
        operands = [self.value(operand) for operand in formula.operands]
        try:
            return (
                self._power(*operands) if formula.operator == "^" else reduce(_OPERATIONS[formula.operator], operands)
            )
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


def _hangs_on_scale(formula: Formula, *, large: bool) -> bool:
    """Like "10 minus her bid" and "the product of the bids", with bids in thousands."""
    if formula.operator in ("+", "-"):
        amounts = (each for each in formula.operands if isinstance(each, Amount))
        return any(amount.value and amount.scale == 1 and (large or not amount.unit) for amount in amounts)
    chosen = [any(isinstance(leaf, Picked) for leaf in leaves(each)) for each in formula.operands]
    return any(chosen) if formula.operator == "^" else formula.operator in ("*", "product", "/") and all(chosen)


def _all(results: Sequence[bool | None]) -> bool | None:
    return False if False in results else None if None in results else True


def _not(result: bool | None) -> bool | None:
    return None if result is None else not result
