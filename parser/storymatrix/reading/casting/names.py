"""Spot the noun phrases that could name a player."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Literal

from storymatrix.reading.casting.kinds import PAYING, may_be_noun
from storymatrix.reading.cleaning.nearby import DETERMINERS, peek
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import (
    GRAMMATICAL,
    PERSONS,
    TECHNICAL,
    is_article,
    is_common,
    is_gerund,
    is_plural,
    is_verb,
)
from storymatrix.reading.tokens import Token

Name = tuple[str, ...]
Form = Literal["numbered", "person", "proper", "role"]  # "firm 1", "you", "Ann", "the goalkeeper"
PERSONAL = {"MAN", "WOMAN", "TITLE"}

_MARK = re.compile(r"[1-9]|[a-z]|i{2,3}")
_BEFORE_ANY_CAPITAL = {"", ":", ";", "("}
_STRESSED = {"FIRST", "SECOND", "NOT", "OTHER", "BOTH", "EACH", "HARM"}  # written in capitals for emphasis
_OPENS_SENTENCE = TECHNICAL | {"ASK", "SUPPOSING", "DOES"}
_LONGEST_ROLE, _LONGEST_BARE_ROLE = 4, 2  # with an article, and without one


class Spot:
    def __init__(self, sentence: Sentence, start: int, end: int, form: Form) -> None:
        self.sentence, self.start, self.end, self.form = sentence, start, end, form
        tokens = sentence.tokens
        self.tokens = tuple(tokens[start:end])
        self.name = name_of(self.tokens)
        article = peek(tokens, start - 1)
        self.has_article = bool(article.own & DETERMINERS) and "WHO" not in article.own
        self.opening = start - 1 if self.has_article else start
        self.before = peek(tokens, start - 2) if self.has_article else article


def name_of(tokens: Sequence[Token]) -> Name:
    """The words by which tokens are looked up: "my" as "I"."""
    return tuple(PERSONS.get(token.word, token.word) for token in tokens)


class Spotter:
    def __init__(self, sentences: Sequence[Sentence], nouns: Sequence[str]) -> None:
        self._nouns = nouns
        self._tokens = [token for sentence in sentences for token in sentence.tokens]
        self._cased = any(token.capital for token in self._tokens)
        pairs = (pairwise(sentence.tokens) for sentence in sentences)
        # The words that have a capital where an ordinary word would have none.
        self._raised = {b.word for each in pairs for a, b in each if b.capital and a.word not in _BEFORE_ANY_CAPITAL}
        self._raised.discard("i")

    @cached_property
    def _lowered(self) -> set[str]:
        return {token.word for token in self._tokens if not token.capital}

    def spots(self, sentence: Sentence) -> Iterator[Spot]:
        """From left to right, without overlaps."""
        tokens, end = sentence.tokens, 0
        for at, token in enumerate(tokens):
            if at < end or token.joined or not token.word[0].isalpha():
                continue
            if (token.capital or not token.own & GRAMMATICAL) and (found := self._spot(tokens, at)):
                form, end = found
                yield Spot(sentence, at + 1 if _has_plural_prefix(tokens, at, end) else at, end, form)

    def _spot(self, tokens: list[Token], at: int) -> tuple[Form, int] | None:
        """The form and the end of the noun phrase that starts here."""
        token = tokens[at]
        if token.word == "i" and "ii" in self._raised:
            return "proper", at + 1
        if token.word in PERSONS:
            return None if "ITS" in token.own else ("person", at + 1)
        if self._is_numbered(tokens, at):
            return "numbered", at + 2
        if self._is_proper(tokens, at):
            return "proper", self._proper_end(tokens, at)
        end = _participial_role_end(tokens, at) or self._role_end(tokens, at)
        return ("role", end) if end else None

    def _is_numbered(self, tokens: list[Token], at: int) -> bool:
        """Like "firm 1" and "Player B"."""
        noun = tokens[at]
        if not self._is_mark(tokens, at + 1) or not is_common(noun) or is_plural(noun):
            return False
        before, after = peek(tokens, at - 1), peek(tokens, at + 2)
        if before.word == "the" or "PER" in before.own:
            return False  # "pays the firm 2", "gives each firm 2"
        if "KIND" in noun.own or noun.word in self._nouns:
            return True
        if not noun.entry.noun or noun.own & PAYING:
            return False
        if after.word == "and":
            return at < 2 or not tokens[at + 1].number
        return is_verb(after) or after.word == "'s"

    def _is_mark(self, tokens: list[Token], at: int) -> bool:
        """Whether a token could be the letter or the number that tells one player from another."""
        mark = peek(tokens, at)
        if len(mark.word) == 2 and mark.word.isdecimal():
            if not tokens[at - 1].capital or "EACH" in peek(tokens, at + 1).own:
                return False
        elif not (_MARK.fullmatch(mark.word) or "ONE_OR_TWO" in mark.tags):
            return False
        lacks_capital = mark.word.isalpha() and self._raised and not mark.capital
        if lacks_capital or (mark.amount and len(mark.amount.words) > 1):
            return False
        return mark.word != "a" or not is_article(tokens, at)

    def _is_proper(self, tokens: list[Token], at: int) -> bool:
        token = tokens[at]
        if token.number or token.word in PERSONS or not token.word[0].isalpha():
            return False
        if not token.capital:
            return len(token.word) > 1 and not token.own and self._lacks_its_capital(tokens, at)
        if len(token.word) == 1:
            return token.word != "a" or (not is_article(tokens, at) and bool({"a", "b"} & self._raised))
        if _is_ordinary(token):
            return False
        if token.word in self._raised or peek(tokens, at - 1).word not in _BEFORE_ANY_CAPITAL:
            return True
        return self._opens_with_name(token, peek(tokens, at + 1))

    def _lacks_its_capital(self, tokens: list[Token], at: int) -> bool:
        """Like "acme" where there is also "Acme", and "bob"."""
        token = tokens[at]
        if not token.entry.known and token.word in self._raised:
            return True
        if not token.tags & PERSONAL or (self._cased and token.entry.known):
            return False
        return not peek(tokens, at - 1).own & DETERMINERS

    def _opens_with_name(self, token: Token, following: Token) -> bool:
        """Whether the first word of a sentence is a name, or leads one: "Acme", "Ann", the "Iron" of "Iron Loft"."""
        if token.tags & PERSONAL or not (token.entry.known or token.own or token.word in self._lowered):
            return True
        if token.own & _OPENS_SENTENCE or token.word.endswith(("ing", "ly")):
            return False
        return following.capital and following.word not in PERSONS

    def _proper_end(self, tokens: list[Token], start: int) -> int:
        for at in range(start + 1, len(tokens)):
            if tokens[at].joined:
                continue
            last = tokens[at - 1].word
            ends_in_letter = at > start + 1 and len(last) == 1 and last != "&"
            if ends_in_letter or not self._continues_name(tokens, at):
                return at
        return len(tokens)

    def _continues_name(self, tokens: list[Token], at: int) -> bool:
        """Like all but the first word of "Iron Loft", "Joe's Diner" and "Lee & Co"."""
        if tokens[at].word not in ("'s", "&"):
            return tokens[at].capital and self._is_proper(tokens, at)
        if at + 1 == len(tokens) or not self._is_proper(tokens, at + 1):
            return False
        return tokens[at + 1].entry.known or "SUFFIX" in tokens[at + 1].own

    def _role_end(self, tokens: list[Token], start: int) -> int | None:
        """The end of the common nouns that start here: "bus drivers", in "the bus drivers strike"."""
        first = tokens[start]
        for at in range(start, min(len(tokens), start + _room_for_role(first, peek(tokens, start - 1)))):
            token = tokens[at]
            if at > start and (not _may_be_in_role(token) or self._is_proper(tokens, at)):
                break
            if may_be_noun(token) and is_common(token) and token.word != "what" and self._ends_role(tokens, at + 1):
                return at + 1
        return None

    def _ends_role(self, tokens: list[Token], end: int) -> bool:
        last, after = tokens[end - 1], peek(tokens, end)
        if after.joined or (after.kind and not is_plural(after) and not is_plural(last)):
            return False
        if not is_common(after):
            return True
        if last.entry.adjective and after.entry.adjective:
            return False
        if not may_be_noun(after) or is_gerund(after) or self._is_proper(tokens, end):
            return True
        beyond = peek(tokens, end + 1)
        if is_plural(after) and ("AFTER_PLURAL_NOUN" in beyond.tags or beyond.word == "'"):
            return False
        return is_verb(after, bare=is_plural(last))


def _has_plural_prefix(tokens: list[Token], start: int, end: int) -> bool:
    """Like the first word of "Players A and B"."""
    if end != start + 2 or peek(tokens, end).word != "and" or not is_plural(tokens[start]):
        return False
    return not start or len(tokens[end - 1].word) == 1


def _is_ordinary(token: Token) -> bool:
    """Whether a word with a capital is no name for all that: "The", "NOT", "Monday"."""
    if "OCCASION" in token.own and token.word.endswith("day"):
        return True
    if token.text.isupper():
        return len(token.text) > 2 and bool(token.own & _STRESSED)
    return bool(token.own & GRAMMATICAL)


def _may_be_in_role(token: Token) -> bool:
    return is_common(token) or "TITLE" in token.own


def _room_for_role(first: Token, before: Token) -> int:
    """How many words a role that starts with `first` may have."""
    if before.own & DETERMINERS:
        modifies = first.entry.noun and not first.own & GRAMMATICAL
        return _LONGEST_ROLE if modifies or _may_be_in_role(first) else 0
    after_word = before.word.isalpha()
    if not _may_be_in_role(first) or (after_word and is_verb(first)):
        return 0
    return 1 if after_word and not before.own & GRAMMATICAL else _LONGEST_BARE_ROLE


def _participial_role_end(tokens: list[Token], start: int) -> int | None:
    """The end of a role that is named for the outcome it wants: "the coordinating firm", "non-matching player"."""
    at = start + 1 if tokens[start].word == "non" else start
    participle = peek(tokens, at)
    if not (participle.word.endswith("ing") and participle.own & {"SAME", "DIFFERENT"}):
        return None
    noun = peek(tokens, at + 1)
    if not noun.kind or is_plural(noun):
        return None
    nominal = "PLAYER_NOUN" in noun.tags or peek(tokens, start - 1).own & DETERMINERS  # unlike "by matching rival bids"
    return at + 2 if nominal and not peek(tokens, at + 2).number else None
