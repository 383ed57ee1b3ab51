"""Look for a word, a tag or a hint among a few tokens."""

from collections.abc import Iterable, Sequence

from storymatrix.reading.cleaning.lexicon import find_tags
from storymatrix.reading.tokens import Token, Words


def has_word(words: Iterable[Token], word: str) -> bool:
    return any(token.word == word for token in words)


def has_tag(words: Iterable[Token], *tags: str) -> bool:
    """Whether one of the words has one of the tags on its own, not as part of a phrase."""
    return any(not token.own.isdisjoint(tags) for token in words)


def has_hint(words: Iterable[Token], hint: str) -> bool:
    return any(hint in token.tags for token in words)


def hinted(words: Sequence[Token], hint: str) -> Words:
    """The words that a hint lists, even as half of a compound ("left-hand"), which a guard must not miss."""
    return tuple(words[start] for tag, start, _ in find_tags([token.word for token in words]) if tag == hint)
