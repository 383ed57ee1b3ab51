"""Who is "he" and who is "she"."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Named, Who, rival
from storymatrix.reading.tokens import Token

OTHER_GENDER = {"he": "she", "she": "he"}
PRONOUN_TAGS = {"MASCULINE_PRONOUN": "he", "FEMININE_PRONOUN": "she"}
_NOUNS = {"MAN": "he", "WOMAN": "she"}
_TITLES = {"MASCULINE_TITLE": "he", "FEMININE_TITLE": "she"}


class Genders:
    def __init__(self, players: Sequence[str], story: Sequence[Line]) -> None:
        self._players, self._story = players, story
        self._mixed = all(any(line.has(tag) for line in story) for tag in PRONOUN_TAGS)
        self.known: dict[str, set[Who]] = {}  # whom each pronoun has stood for
        for line in story:
            for kind, index in (*self._by_name(line), *_by_possessive(line)):
                self.note(kind, Named(index))

    def tells(self, kind: str) -> bool:
        """Whether both "he" and "she" are in use, so that a reader who knew the names could tell who this is."""
        return self._mixed and kind in OTHER_GENDER

    def note(self, kind: str, who: Who) -> None:
        if kind in OTHER_GENDER and isinstance(who, Named) and who.index < len(self._players):
            self.known.setdefault(kind, set()).add(who)

    def identify(self, kind: str, contested: bool) -> Who | None:
        """The player whom gender alone picks out. It is `contested` if the sentence suggests somebody too."""
        if kind not in OTHER_GENDER:
            return None
        same, opposite = self.known.get(kind, set()), self.known.get(OTHER_GENDER[kind], set())
        distinct = same.isdisjoint(opposite)
        if len(opposite) == 1 and distinct and len(self._players) == 2:
            return rival(*opposite)
        reliable = not contested or (self._mixed and distinct)
        return next(iter(same)) if len(same) == 1 and reliable else None

    def by_name_alone(self, kind: str) -> Who | None:
        """The player meant, where one has a man's name and the other a woman's."""
        return self._couple.get(kind)

    @cached_property
    def _couple(self) -> dict[str, Who]:
        named = ((token, index) for line in self._story for token, index in line.named.items() if index is not None)
        own = ((token.tags, index) for token, index in named if self._shows_gender(token, index))
        found = {(_NOUNS[tag], index) for tags, index in own for tag in tags & _NOUNS.keys()}
        if found not in ({("he", 0), ("she", 1)}, {("he", 1), ("she", 0)}):
            return {}
        return {kind: Named(index) for kind, index in found}

    def _shows_gender(self, token: Token, index: int) -> bool:
        """A first name does, and the noun of "the elder sister". The "Thomas" of "Mrs Thomas" does not."""
        return token.word == self._players[index].lower().split()[0 if token.capital else -1]

    def _by_name(self, line: Line) -> Iterator[tuple[str, int]]:
        """Like "Mrs Lee", "Ann", "the wife" and "her brother Asa"."""
        if not line.has(*_NOUNS, *_TITLES):
            return
        for before, token in pairwise([line.tokens[0], *line.tokens]):
            if (index := line.named.get(token)) is None:
                continue
            tags = token.tags & _TITLES.keys()
            if self._mixed and self._shows_gender(token, index):
                tags |= token.tags & _NOUNS.keys()
            if before.text.islower():
                tags |= before.tags & _NOUNS.keys()
            yield from (((_NOUNS | _TITLES)[tag], index) for tag in tags)


def _by_possessive(line: Line) -> Iterator[tuple[str, int]]:
    """Like "Ann closes her hand", in a sentence about Ann alone."""
    if not line.has("GENDERED_POSSESSIVE") or line.has("IF", "PAY"):
        return
    subjects = set(line.named.values())
    if len(subjects) != 1 or (subject := subjects.pop()) is None:
        return
    named = min(token.at for token in line.named)
    for token, noun in pairwise(line.tokens):
        owned = noun.entry.noun and not noun.number and not noun.own & {"RIVAL", "BE"}
        if "GENDERED_POSSESSIVE" in token.tags and token.at > named and owned:
            yield "he" if "MASCULINE_PRONOUN" in token.tags else "she", subject
