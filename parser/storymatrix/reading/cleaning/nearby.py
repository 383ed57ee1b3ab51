"""Look at the tokens around a place in a sentence, with no care for its ends."""

from collections.abc import Iterable, Sequence

from storymatrix.reading.cleaning.lexicon import find_tags
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.tokens import Entry, Token, Words

DETERMINERS = {"THE", "AN", "ITS"}

BLANK = Token("", "", at=-1, span=(0, 0), joined=False, capital=False)  # what lies beyond either end
BLANK.entry = Entry("", "", verb=False, noun=False, known=True, adjective=False)


def peek(tokens: Sequence[Token], at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else BLANK


def has_own(tokens: Iterable[Token], *tags: str) -> bool:
    """Whether one of the tokens has one of the tags on its own, not as part of a phrase or as a hint."""
    return any(token for token in tokens if not token.own.isdisjoint(tags))


def has_tag(tokens: Iterable[Token], *tags: str) -> bool:
    return any(token for token in tokens if not token.tags.isdisjoint(tags))


def has_word(tokens: Iterable[Token], *words: str) -> bool:
    return any(token for token in tokens if token.word in words)


def has_number(tokens: Iterable[Token]) -> bool:
    return any(token for token in tokens if token.number)


def spans(sentence: Sentence, tag: str) -> list[tuple[int, int]]:
    """The start and end of each phrase that has the tag."""
    return [(start, end) for name, start, end in sentence.tags if name == tag] if sentence.has(tag) else []


def hinted(words: Sequence[Token], hint: str) -> Words:
    """The words that a hint lists, even as half of a compound ("left-hand"), which a guard must not miss."""
    return tuple(words[start] for tag, start, _ in find_tags([token.word for token in words]) if tag == hint)
