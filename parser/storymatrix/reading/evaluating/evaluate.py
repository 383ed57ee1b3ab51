"""The one evaluator: try every rule on an outcome, and add up what each player gets."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from storymatrix.reading import messages
from storymatrix.reading.evaluating.scene import Outcome, Scene
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
    All,
    AnyOf,
    Chose,
    Formula,
    Named,
    Not,
    Pick,
    Picked,
    Rival,
    Rule,
    Test,
    Value,
    Who,
    choices,
)
from storymatrix.reading.tokens import Amount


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
    return _standing([rule for rule in rules if rule.kind != "win" or not counted], scene, sign)


def _standing(rules: Sequence[Rule], scene: Scene, sign: Callable[[Rule], int]) -> list[Entry]:
    found: dict[tuple[int, Fraction | None, int, int], Entry] = {}
    for rule in rules:
        for bound in firings(rule, scene):
            giver = bound.focal if _accumulates(rule) else 0
            for entry in _entries(rule, bound, sign(rule)):
                found.setdefault((entry.player, entry.amount, id(rule), giver), entry)
    return _without_yielding(list(found.values()))


def _accumulates(rule: Rule) -> bool:
    """Like "each contribution adds 3 to both", which counts once for each player who makes the choice."""
    return rule.kind == "extra" and rule.who == EACH and any(test.who == FOCAL for test in choices(rule.condition))


def _without_yielding(found: list[Entry]) -> list[Entry]:
    """A default yields to a narrower default, and to what is stated outright."""
    defaults = [entry for entry in found if entry.rule.default]
    if not defaults:
        return found
    stated = {entry.player for entry in found if not entry.rule.default and not entry.rule.is_added}
    defaulted = {entry.player for entry in defaults if entry.rule.other is None}
    narrowest = max(_size(entry.rule.condition) for entry in defaults)

    def stands(entry: Entry) -> bool:
        if stated and entry.rule.who == EACH and not entry.rule.sources:
            return False  # "otherwise both get 1" is no part of an outcome that is told
        return _size(entry.rule.condition) == narrowest and stated <= defaulted - {entry.player}

    return [entry for entry in found if not entry.rule.default or stands(entry)]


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
