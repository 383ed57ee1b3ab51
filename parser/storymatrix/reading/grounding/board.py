"""The players and their decisions, and the places where the story mentions an option."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from storymatrix.game import CHANCE
from storymatrix.reading.cleaning.phrases import NOT, is_empty, phrase, stem
from storymatrix.reading.cleaning.wordclasses import is_article
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.result import Assumption
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import LINKS
from storymatrix.reading.terms import Mention, Pick
from storymatrix.reading.tokens import Token

_DERIVING = ("a", "r", "out", "ant", "ent", "t", "s", "n", "ship", "ist", "up", "off", "age", "ic", "abl", "g", "wal")
_LONGEST_MENTION = 10
_MOST_FOREIGN_WORDS = 2  # in a row, inside a mention


@dataclass(eq=False)
class Board:
    players: tuple[str, ...]
    menus: list[Menu]
    ordered: bool = False
    payments: Sequence[int] = ()  # where in the text amounts are paid
    assumptions: list[Assumption] = field(default_factory=list)
    _mentions: dict[Line, list[Mention]] = field(default_factory=dict, init=False)
    _stems: dict[Token, str] = field(default_factory=dict, init=False)

    def of(self, player: int) -> list[int]:
        return [index for index, menu in enumerate(self.menus) if menu.player == player]

    def name(self, player: int) -> str:
        return self.players[player] if player < len(self.players) else CHANCE

    def owners(self, picks: frozenset[Pick]) -> list[int]:
        return sorted({self.menus[menu].player for menu, _ in picks})

    def others(self, picks: frozenset[Pick]) -> frozenset[Pick]:
        """The remaining options of the same decisions."""
        return frozenset((m, k) for m in {m for m, _ in picks} for k in range(len(self.menus[m].options))) - picks

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset().union(*(menu.vocabulary for menu in self.menus))

    @cached_property
    def telling(self) -> frozenset[str]:
        """The stems that surely speak of some option."""
        pairs = (pair for menu in self.menus for pair in zip(menu.telling, menu.options, strict=True))
        return frozenset().union(*(telling & option.strong for telling, option in pairs)) - {NOT}

    @cached_property
    def numeric(self) -> bool:
        return all(menu.numeric for menu in self.menus if not menu.by_chance)

    @cached_property
    def counted(self) -> set[str]:
        """The things that the players choose a number of."""
        amounts = [option.amount for menu in self.menus for option in menu.options if option.amount and self.numeric]
        return {amount.noun.removesuffix("s") for amount in amounts if amount.noun}

    @property
    def guessing(self) -> bool:
        return self.menus[0].options[0].guess is not None

    @cached_property
    def pair(self) -> tuple[int, int] | None:
        """The last decision of each of two players, which is what "they match" or "the sum" is about."""
        mine, theirs = self.of(0), self.of(1)
        return (mine[-1], theirs[-1]) if mine and theirs and len(self.players) == 2 else None

    @cached_property
    def twins(self) -> dict[int, int]:
        """For the options of the first of `pair`, the same ones of the second."""
        if self.pair is None:
            return {}
        mine, theirs = (self.menus[index] for index in self.pair)
        found = {k: _twin(mine, k, theirs) for k in range(len(mine.options))}
        return {k: twin for k, twin in found.items() if twin is not None}

    def for_all(self, picks: frozenset[Pick]) -> frozenset[Pick]:
        """The options, and the same ones of the other player."""
        if self.pair is None:
            return picks
        first, second = self.pair
        twins = [{(first, mine), (second, theirs)} for mine, theirs in self.twins.items()]
        return picks.union(*(twin for twin in twins if twin & picks))

    def stem(self, token: Token) -> str:
        """The token's stem, with "entry" read as "enter" and "bailout" as "bail" where the story has only those."""
        if token not in self._stems:
            self._stems[token] = self._root(stem(token))
        return self._stems[token]

    def _root(self, own: str) -> str:
        if own in self.vocabulary or not own.isalpha() or not own.endswith(_DERIVING):
            return own
        roots = (own[: -len(ending)] for ending in _DERIVING if own.endswith(ending))
        return next((root for root in roots if len(root) > 2 and root in self.telling), own)

    def knows(self, token: Token) -> bool:
        return self.stem(token) in self.vocabulary

    def mentions(self, line: Line) -> list[Mention]:
        """Every run of words in the line that names an option. They may overlap."""
        if line not in self._mentions:
            stems = [self._stem_at(line, at) for at in range(len(line.tokens))]
            self._mentions[line] = [
                m for start, word in enumerate(stems) if word for m in self._runs(line, stems, start)
            ]
        return self._mentions[line]

    def _stem_at(self, line: Line, at: int) -> str | None:
        token = line.tokens[at]
        word = self.stem(token)
        if token in line.named or word == "a" and is_article(line.tokens, at):
            return None
        if word not in self.vocabulary and len(word) == 1 and token.capital and token in line.conditional:
            return self._initials.get(word)
        return word if word in self.vocabulary else None

    @cached_property
    def _initials(self) -> dict[str, str]:
        """What the "C" of "(C, A)" stands for, where the story does not say."""
        found: dict[str, set[str]] = {}
        for option in (option for menu in self.menus for option in menu.options):
            first = next((stem(t) for t in option.words if option.label.lower().startswith(t.word[:3])), None)
            found.setdefault(option.label[0].lower(), set()).add(first or "")
        return {letter: stems.pop() for letter, stems in found.items() if len(stems) == 1 and stems <= self.telling}

    def _runs(self, line: Line, stems: list[str | None], start: int) -> Iterator[Mention]:
        tokens = line.tokens
        said: set[str] = set()
        foreign = streak = 0
        if start and tokens[start].amount and tokens[start].amount is tokens[start - 1].amount:
            return
        for end in range(start, min(len(tokens), start + _LONGEST_MENTION)):
            token, word = tokens[end], stems[end]
            if word is None:
                streak += not is_empty(token)
                if streak > _MOST_FOREIGN_WORDS or _breaks_mention(token, line):
                    return
                continue
            if token.joined and word in said and tokens[end - 1].word == token.word:
                return
            said.add(word)

            foreign, streak = foreign + streak, 0
            if not any(said <= menu.vocabulary for menu in self.menus):
                return
            whole = end + 1 == len(tokens) or not token.amount or token.amount is not tokens[end + 1].amount
            if (
                whole
                and not token.own & {"AND", "OR"}
                and not tokens[start].own & {"AND", "OR"}
                and (fits := self._fits(said))
            ):
                yield Mention(tuple(tokens[start : end + 1]), fits, foreign)

    def _fits(self, said: set[str]) -> tuple[tuple[Pick, int], ...]:
        found = [((m, k), len(said & menu.vocabulary)) for m, menu in enumerate(self.menus) for k in menu.matches(said)]
        return tuple(found) if any(fit == len(said) for _, fit in found) else ()

    def picks(self, mention: Mention, player: int | None = None) -> frozenset[Pick]:
        """What a mention means in the mouth of one player, or of anyone. In a tree, the nearest list counts."""
        fits = {pick: fit for pick, fit in mention.fits if player in (None, self.menus[pick[0]].player)}
        fits = fits or {pick: fit for pick, fit in mention.fits if self.menus[pick[0]].by_chance}
        if len(self.menus) == 2 and self.twins and player is None:
            return frozenset(fits)
        best = [pick for pick, fit in fits.items() if fit == max(fits.values())]
        begun = [self.menus[m].position for m, _ in best if self.menus[m].position <= mention.words[0].at]
        if len(self.menus) == 2 or not begun:
            return frozenset(best)
        return frozenset(pick for pick in best if self._is_current(pick[0], max(begun), player))

    def _is_current(self, index: int, latest: int, player: int | None) -> bool:
        """Whether a list is the latest one, or part of the same stage as that one."""
        menu = self.menus[index]
        told_since = any(menu.position < at < latest for at in self.payments)
        return menu.position == latest or player is None and menu.position < latest and not told_since


def _breaks_mention(token: Token, line: Line) -> bool:
    personal = token.own & {"BOTH", "EACH", "HE", "SHE", "THEY", "OTHER", "RIVAL", "NOT", "AGAINST"}
    return bool(token in line.named or token.number or personal or token.own & LINKS or token in line.starts) or (
        not token.word[-1].isalnum()
    )


def _twin(mine: Menu, index: int, theirs: Menu) -> int | None:
    option = mine.options[index]
    if option.amount and theirs.numeric and not option.guess and not mine.telling[index] - {str(option.amount.value)}:
        same = [
            k for k, other in enumerate(theirs.options) if other.amount and other.amount.value == option.amount.value
        ]
    else:
        same = [k for k, other in enumerate(theirs.options) if other.label == option.label]
        same = same or list(theirs.allowed(phrase(option.words)))
    return same[0] if len(same) == 1 else None
