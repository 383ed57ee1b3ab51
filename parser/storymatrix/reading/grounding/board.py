"""The players and their decisions, and the places where the story mentions an option."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from storymatrix.game import CHANCE
from storymatrix.reading.cleaning.amounts import factor
from storymatrix.reading.cleaning.phrases import NOT, is_empty, phrase, stem
from storymatrix.reading.cleaning.wordclasses import is_article
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import LINKS
from storymatrix.reading.terms import Mention, Pick
from storymatrix.reading.tokens import Token
from storymatrix.result import Assumption

# Endings that turn a stem into that of a related word.
_DERIVING = ("a", "r", "out", "ant", "ent", "t", "s", "n", "ship", "ist", "up", "off", "age", "ic", "abl", "g", "wal")
_SHORTEST_ROOT = 3
_LONGEST_MENTION = 10
_MOST_FOREIGN_WORDS = 2  # in a row, inside a mention
_CONJUNCTIONS = {"AND", "OR"}
_BREAKING = LINKS | {"BOTH", "EACH", "HE", "SHE", "THEY", "OTHER", "RIVAL", "NOT", "AGAINST"}

Fits = tuple[tuple[Pick, int], ...]  # options, each with how many of some stems its decision has


@dataclass(eq=False)
class Board:
    players: tuple[str, ...]
    menus: list[Menu]
    ordered: bool = False
    payments: Sequence[int] = ()  # where in the text amounts are paid
    assumptions: list[Assumption] = field(default_factory=list)
    _mentions: dict[Line, list[Mention]] = field(default_factory=dict, init=False)
    _fitted: dict[frozenset[str], Fits | None] = field(default_factory=dict, init=False)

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
    def scaled(self) -> bool:
        """Whether some option is a number of thousands, cents, hours or the like."""
        return bool(self.factors - {1})

    @cached_property
    def small_unit(self) -> Fraction:
        """The cent or the hour, if every option counts those: a bare number in a test then does too."""
        return min(*self.factors, Fraction(1)) if len(self.factors) == 1 else Fraction(1)

    @cached_property
    def factors(self) -> set[Fraction]:
        return {factor(option.amount) for menu in self.menus for option in menu.options if option.amount}

    @cached_property
    def counted(self) -> set[str]:
        """The things that the players choose a number of."""
        amounts = [option.amount for menu in self.menus for option in menu.options if option.amount]
        return {amount.noun.removesuffix("s") for amount in amounts if amount.noun and self.numeric}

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
        own = stem(token)
        return self._roots.get(own, own)

    @cached_property
    def _roots(self) -> dict[str, str]:
        roots = [root for root in self.telling if len(root) >= _SHORTEST_ROOT and root.isalpha()]
        derived = {root + ending: root for ending in reversed(_DERIVING) for root in roots}
        return {word: root for word, root in derived.items() if word not in self.vocabulary}

    def knows(self, token: Token) -> bool:
        return self.stem(token) in self.vocabulary

    def mentions(self, line: Line) -> list[Mention]:
        """Every run of words in the line that names an option. They may overlap."""
        if line not in self._mentions:
            stems = self._known_stems(line)
            self._mentions[line] = [mention for start in stems for mention in self._runs(line, stems, start)]
        return self._mentions[line]

    def _known_stems(self, line: Line) -> dict[int, str]:
        """The stems of the options that the line has, by their places."""
        found = {}
        for at, token in enumerate(line.tokens):
            word = self.stem(token)
            if token in line.named or (word == "a" and is_article(line.tokens, at)):
                continue
            if word in self.vocabulary:
                found[at] = word
            elif token.capital and len(word) == 1 and token in line.conditional and word in self._initials:
                found[at] = self._initials[word]
        return found

    @cached_property
    def _initials(self) -> dict[str, str]:
        """What the "C" of "(C, A)" stands for, where the story does not say."""
        found: dict[str, set[str]] = {}
        for option in (option for menu in self.menus for option in menu.options):
            label = option.label.lower()
            first = next((stem(token) for token in option.words if label.startswith(token.word[:3])), "")
            found.setdefault(label[0], set()).add(first)
        return {letter: stems.pop() for letter, stems in found.items() if len(stems) == 1 and stems <= self.telling}

    def _runs(self, line: Line, stems: dict[int, str], start: int) -> Iterator[Mention]:
        tokens = line.tokens
        if tokens[start].own & _CONJUNCTIONS or _splits_amount(tokens, start):
            return
        said: frozenset[str] = frozenset()
        foreign = streak = 0
        for end, token in enumerate(tokens[start : start + _LONGEST_MENTION], start):
            if end not in stems:
                streak += not is_empty(token)
                if streak > _MOST_FOREIGN_WORDS or _breaks_mention(token, line):
                    return
                continue
            if token.joined and stems[end] in said and tokens[end - 1].word == token.word:
                return  # "sun-sun" is two mentions
            said |= {stems[end]}
            foreign, streak = foreign + streak, 0
            if (fits := self._fits(said)) is None:
                return
            if fits and not token.own & _CONJUNCTIONS and not _splits_amount(tokens, end + 1):
                yield Mention(tuple(tokens[start : end + 1]), fits, foreign)

    def _fits(self, said: frozenset[str]) -> Fits | None:
        """The options that the stems name; None if no menu has them all, so that more stems would not help."""
        if said not in self._fitted:
            shares = [len(said & menu.vocabulary) for menu in self.menus]
            found = tuple(((m, k), shares[m]) for m, menu in enumerate(self.menus) for k in menu.matches(said))
            named = found if any(share == len(said) for _, share in found) else ()
            self._fitted[said] = named if len(said) in shares else None
        return self._fitted[said]

    def picks(self, mention: Mention, player: int | None = None) -> frozenset[Pick]:
        """What a mention means in the mouth of one player, or of anyone. In a tree, the nearest list counts."""
        menus = self.menus
        fits = {pick: fit for pick, fit in mention.fits if player is None or menus[pick[0]].player == player}
        fits = fits or {pick: fit for pick, fit in mention.fits if menus[pick[0]].by_chance}
        if len(fits) < 2 or (player is None and len(menus) == 2 and self.twins):
            return frozenset(fits)
        most = max(fits.values())
        best = frozenset(pick for pick, fit in fits.items() if fit == most)
        begun = [menus[m].position for m, _ in best if menus[m].position <= mention.words[0].at]
        if len(menus) == 2 or not begun:
            return best
        return frozenset(pick for pick in best if self._is_current(menus[pick[0]], max(begun), player))

    def _is_current(self, menu: Menu, latest: int, player: int | None) -> bool:
        """Whether a list is the latest one, or part of the same stage as that one."""
        if player is not None or menu.position >= latest:
            return menu.position == latest
        return not any(menu.position < at < latest for at in self.payments)


def _splits_amount(tokens: Sequence[Token], at: int) -> bool:
    return 0 < at < len(tokens) and tokens[at].amount is not None and tokens[at].amount is tokens[at - 1].amount


def _breaks_mention(token: Token, line: Line) -> bool:
    if token.own & _BREAKING or token.number or not token.word[-1].isalnum():
        return True
    return token in line.named or token in line.starts


def _twin(mine: Menu, index: int, theirs: Menu) -> int | None:
    option = mine.options[index]
    amount = None if option.guess else option.amount
    if amount and theirs.numeric and mine.telling[index] <= {str(amount.value)}:
        same = [k for k, other in enumerate(theirs.options) if other.amount and other.amount.value == amount.value]
    else:
        same = [k for k, other in enumerate(theirs.options) if other.label == option.label]
        same = same or list(theirs.allowed(phrase(option.words)))
    return same[0] if len(same) == 1 else None
