"""Lay out the outcomes of a story: the grid of a matrix, or the branches of a tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.evaluating.evaluate import depends_on, mentions
from storymatrix.reading.evaluating.scene import Outcome, Scene
from storymatrix.reading.evaluating.sight import Sight
from storymatrix.reading.framing.order import Timing, check_plain
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.discourse import Statements
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import All, AnyOf, Chose, Rule, Test, choices
from storymatrix.reading.tokens import Amount, Words, span_of


@dataclass(frozen=True)
class Branch:
    """A point of the tree: the moves so far and, unless play has ended, the next decision."""

    outcome: Outcome
    menu: int | None = None
    infoset: str = ""
    moves: tuple[tuple[int, "Branch"], ...] = ()

    def leaves(self) -> Iterator[Outcome]:
        if self.menu is None:
            yield self.outcome
        for _, branch in self.moves:
            yield from branch.leaves()


def check_size(board: Board, whole: Words) -> None:
    if prod(len(menu.options) for menu in board.menus) > limits.MAX_STORY_OUTCOMES:
        raise messages.Refusal(messages.too_large("The game", limits.MAX_STORY_OUTCOMES, "outcomes", span_of(whole)))


def grid(board: Board) -> list[Outcome]:
    return [dict(enumerate(options)) for options in product(*(range(len(menu.options)) for menu in board.menus))]


@dataclass
class Grower:
    board: Board
    statements: Statements
    timing: Timing
    story: Sequence[Line]

    def __post_init__(self) -> None:
        if not any(menu.by_chance for menu in self.board.menus):
            check_plain(self.timing, len(self.board.menus))
        self.sequence = self._sequence()
        self.confused = Sight(self.board, self.sequence, self.story).confused(self.timing)
        self.infosets: dict[tuple[object, ...], str] = {}
        self.rules = [rule for rule in self.statements.rules if not rule.is_added]

    def _sequence(self) -> list[int]:
        """The decisions in the order that the story brings them up, but with the stated first mover first."""
        menus, timing = self.board.menus, self.timing
        told = sorted(range(len(menus)), key=lambda index: (menus[index].position, menus[index].player))
        together = len(menus) > 1 and menus[0].position == menus[1].position
        if together and timing.ordered and timing.leader is None and not timing.blind:
            raise messages.unread("order", timing.words)
        led = [index for index in told if menus[index].player == timing.leader]
        first = led[0] if led and not menus[told[0]].by_chance else told[0]
        opening = menus[first].offer
        if opening and not led and not menus[first].by_chance and has_own(opening.lead[-4:], "LATER"):
            raise messages.unread("order", opening.words)
        sequence = [first, *(index for index in told if index != first)]
        for at, index in enumerate(sequence):
            if (needed := self._needed(index)) and needed.isdisjoint(sequence[:at]):
                raise messages.unread("order", timing.words)
        return sequence

    def _needed(self, index: int) -> set[int]:
        """The other decisions that say whether this one is reached."""
        tests = choices(self._guard(index) or All(()))
        return {menu for test in tests for menu, _ in test.picks if menu != index and self._names(test, menu)}

    def _names(self, test: Chose, menu: int) -> bool:
        return getattr(test.who, "index", self.board.menus[menu].player) == self.board.menus[menu].player

    def _guard(self, index: int) -> Test | None:
        menu = self.board.menus[index]
        guards = [
            self.statements.guards[offer] for offer in (menu.offer, *menu.also) if offer in self.statements.guards
        ]
        return AnyOf(tuple(guards)) if guards else None

    def grow(self, outcome: Outcome | None = None, rest: Sequence[int] | None = None) -> Branch:
        outcome, rest = outcome or {}, self.sequence if rest is None else rest
        while rest and not (self._is_open(rest[0], outcome) and not self._is_elsewhere(outcome, rest)):
            rest = rest[1:]
        if not rest or self._ends(outcome, rest):
            return Branch(outcome)
        index = rest[0]
        options = self._options(index, outcome, rest)
        known = tuple(
            (menu, option)
            for menu, option in outcome.items()
            if option not in self.confused.get((index, menu), ()) or self.board.menus[index].by_chance
        )
        infoset = self.infosets.setdefault((index, known, tuple(options)), str(len(self.infosets) + 1))
        return Branch(
            outcome,
            index,
            infoset,
            tuple((option, self.grow({**outcome, index: option}, rest[1:])) for option in options),
        )

    def _scene(self, outcome: Outcome, rest: Sequence[int]) -> Scene:
        return Scene(
            self.board,
            outcome,
            self.timing.words or self.rules[0].words,
            lambda amount: amount.value if isinstance(amount, Amount) else Fraction(0),
            open=frozenset(rest),
        )

    def _holds(self, test: Test, outcome: Outcome, rest: Sequence[int]) -> set[bool | None]:
        scene = self._scene(outcome, rest)
        return {scene.about(focal, scene.words).holds(test) for focal in range(len(self.board.players))}

    def _is_open(self, index: int, outcome: Outcome) -> bool:
        guard = self._guard(index)
        return guard is None or True in self._holds(guard, outcome, ())

    def _is_elsewhere(self, outcome: Outcome, rest: Sequence[int]) -> bool:
        """Whether the next decision is spoken of only on other branches, while a later one is spoken of on this."""
        if not outcome or self._guard(rest[0]) is not None or not self.timing.ordered:
            return False
        possible = [rule for rule in self.rules if self._holds(rule.condition, outcome, rest) != {False}]
        guards = [
            choices(guard)
            for index in rest[1:]
            if (guard := self._guard(index)) and self._holds(guard, outcome, rest) != {False}
        ]
        needed = any(menu == rest[0] for tests in guards for test in tests for menu, _ in test.picks)
        needed = needed or any(depends_on(rule, rest[0], self.board) for rule in possible)
        return not needed and any(self._mentions(rule, index) for rule in possible for index in rest[1:])

    def _mentions(self, rule: Rule, index: int, option: int | None = None) -> bool:
        return any(
            menu == index and option in (None, k) and self._names(test, menu)
            for test in choices(rule.condition)
            for menu, k in test.picks
        )

    def _ends(self, outcome: Outcome, rest: Sequence[int]) -> bool:
        """Play ends once the moves so far fix the payoffs, and no rule takes up the last move with a further one."""
        if not outcome or not self.timing.ordered:
            return False
        last, option = list(outcome.items())[-1]
        if (guard := self._guard(rest[0])) and (
            mentions(guard, last, self.board) or not self.board.menus[last].by_chance
        ):
            return False
        results = [
            (rule, self._holds(rule.condition, outcome, rest))
            for rule in self.rules
            if not rule.default or self._mentions(rule, last, option)
        ]
        settled = [rule for rule, result in results if True in result and self._mentions(rule, last, option)]
        continued = any(
            None in result and (self._mentions(rule, last, option) or not any(choices(rule.condition)))
            for rule, result in results
        )
        return bool(settled) and not continued and not any("REGARDLESS" in rule.cues for rule in settled)

    def _options(self, index: int, outcome: Outcome, rest: Sequence[int]) -> list[int]:
        """A declared list is open as a whole. Of gathered options, those that a rule names on this branch."""
        menu = self.board.menus[index]
        options = list(range(len(menu.options)))
        if menu.offer or len(options) == 2 or not self.timing.ordered:
            return options
        tests = [*(rule.condition for rule in self.rules), *self.statements.guards.values()]
        named = [
            k
            for k in options
            if any(
                any((index, k) in c.picks for c in choices(test))
                and self._holds(test, {**outcome, index: k}, rest[1:]) != {False}
                for test in tests
            )
        ]
        if len(named) < 2:
            raise messages.unread("order", self.timing.words)
        return named
