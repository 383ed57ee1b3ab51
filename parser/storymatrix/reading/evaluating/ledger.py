"""The cells of a game as they are filled in, and the assumptions and conflicts met on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from storymatrix.game.numbers import show
from storymatrix.reading import messages
from storymatrix.reading.cleaning.phrases import phrase
from storymatrix.reading.evaluating.evaluate import Entry
from storymatrix.reading.evaluating.scene import Outcome
from storymatrix.reading.evaluating.units import Units
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.terms import EACH, All, AnyOf, Chose, Rule
from storymatrix.reading.tokens import Amount, Words, span_of, text_of
from storymatrix.result import Assumption, Problem, Span

_TOUCHING = 10  # characters between two spans of evidence that are shown as one


@dataclass
class Cell:
    outcome: Outcome
    payoffs: list[Fraction | None]
    entries: list[Entry]
    found: list[Entry]  # those too that yield to others

    @property
    def words(self) -> Words:
        return self.entries[0].rule.words

    @property
    def spans(self) -> tuple[Span, ...]:
        """The words behind the cell."""
        pieces = {
            span_of(words) for entry in self.entries for words in (entry.rule.words, *entry.rule.sources) if words
        }
        joined: list[Span] = []
        for start, end in sorted(pieces):
            if joined and start - joined[-1][1] < _TOUCHING:
                joined[-1] = joined[-1][0], max(end, joined[-1][1])
            else:
                joined.append((start, end))
        return tuple(joined)

    def working(self, players: Sequence[str], seats: Sequence[int]) -> str:
        said = dict.fromkeys(text_of(entry.rule.words) for entry in self.entries)
        known = [(players[p], self.payoffs[p]) for p in seats]
        gets = " and ".join(
            f"{name} get{'s' * (name not in ('You', 'I'))} {show(value)}" for name, value in known if value is not None
        )
        return f"{'; '.join(said)}, so {gets}"


@dataclass
class Ledger:
    board: Board
    rules: Sequence[Rule]
    framing: Framing
    units: Units
    spare: Sequence[Amount]  # amounts that no rule uses
    gross: bool  # the story says that costs are still to be deducted
    problems: list[Problem] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    total_from: Amount | None = None  # the spare amount that the payoffs add up to

    def assume(self, code: str, *details: str) -> None:
        if (note := messages.assumed(code, *details)) not in self.assumptions:
            self.assumptions.append(note)

    def describe(self, outcome: Outcome) -> str:
        menus = self.board.menus
        return " and ".join(
            f"{self.board.name(menus[m].player)} chooses {menus[m].options[k].label}" for m, k in outcome.items()
        )

    def clash(self, outcome: Outcome, first: Rule, second: Rule) -> None:
        """Two rules disagree. That is the story's fault only if we cannot have misread them."""
        if not self._is_conflict(first, second):
            raise messages.unread("overlap", second.words)
        self.problems.append(messages.conflict(self.describe(outcome), first.words, second.words))

    def _is_conflict(self, first: Rule, second: Rule) -> bool:
        if first is second or not (first.sources and second.sources):
            return False
        if breadth(first) != breadth(second) and "REGARDLESS" not in first.cues | second.cues:
            return False  # the narrower may be an exception
        if first.other or second.other:
            return True
        declared = all(menu.offer for menu in self.board.menus)
        return first.sources != second.sources and (declared or _stems(first) == _stems(second))


def _stems(rule: Rule) -> frozenset[str]:
    return phrase([token for words in rule.sources for token in words]).strong


def breadth(rule: Rule) -> int:
    """How many players' choices the rule's condition names; 0 if it goes by a relation."""
    condition = rule.condition
    case = condition.tests[0] if isinstance(condition, AnyOf) else condition
    tests = case.tests if isinstance(case, All) else (case,)
    return sum(1 + (test.who == EACH) for test in tests if isinstance(test, Chose))
