"""Pasted text as sentences, with the tags and amounts of their tokens."""

from dataclasses import dataclass

from storymatrix.reading.cleaning import size
from storymatrix.reading.cleaning.amounts import find_amounts
from storymatrix.reading.cleaning.clean import clean
from storymatrix.reading.cleaning.lexicon import entry, find_tags, vocabulary
from storymatrix.reading.cleaning.tokenizing import tokenize
from storymatrix.reading.tokens import Amount, Tagged, Token, span_of
from storymatrix.result import Span

_IN_COMPOUNDS = ("SAME", "CUSTODY")  # "price-matching", "prison-term"
_LONGEST_SUBJECT = 3  # between "if" and "are equal"


@dataclass(eq=False)
class Sentence:
    tokens: list[Token]
    tags: list[Tagged]
    amounts: list[tuple[int, int, Amount]]
    stop: str  # the punctuation that ends it
    numbered: bool  # a bullet or a number opens it

    def __post_init__(self) -> None:
        self._starts = {(tag, start) for tag, start, _ in self.tags}
        self._tag_names = {tag for tag, _ in self._starts}

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    def has(self, *tags: str) -> bool:
        return not self._tag_names.isdisjoint(tags)

    def starts(self, tag: str, at: int = 0) -> bool:
        return (tag, at) in self._starts


def split(text: str) -> list[Sentence]:
    size.check_prose(text)
    found = list(tokenize(clean(text)))
    size.check_sentences([sentence.tokens for sentence in found])
    return [_tagged(*sentence) for sentence in found]


def _tagged(tokens: list[Token], stop: str, numbered: bool) -> Sentence:
    tags = _tag_tokens(tokens)
    amounts = list(find_amounts(tokens))
    # A "zero" that is no amount, as in "on zero discount", does not say that somebody gets nothing.
    if idle := {at for at, token in enumerate(tokens) if token.word == "zero" and not token.amount}:
        tags = [(tag, start, end) for tag, start, end in tags if tag != "NOTHING" or start not in idle]
    return Sentence(tokens, tags, amounts, stop, numbered)


def _tag_tokens(tokens: list[Token]) -> list[Tagged]:
    """Look the tokens up, and give them the vocabulary's tags, less those that their context rules out."""
    for token in tokens:
        token.entry = entry(token.word)
    words = [token.word for token in tokens]
    tags = _without_names(_without_halves(find_tags(words), tokens), tokens)
    if "equal" in words:
        tags = _without_tested_ties(tags, words)
    if "up" in words:
        tags = _without_particles(tags)
    hints = vocabulary().hints
    for tag, start, end in tags:
        for token in tokens[start:end]:
            token.tags.add(tag)
        if end - start == 1 and tag not in hints:
            token.own.add(tag)
    return tags


def _without_halves(tags: list[Tagged], tokens: list[Token]) -> list[Tagged]:
    """Half of a hyphenated compound ("loss-leader") is no closed word, unless it denies the rest ("non-entry")."""
    joints = {at for at, token in enumerate(tokens) if token.joined and not tokens[at - 1].word[0].isdigit()}
    if not joints:
        return tags

    def is_half(tag: str, start: int, end: int) -> bool:
        return start in joints or (end in joints and tag != "NOT")

    return [found for found in tags if not is_half(*found) or found[0] in _IN_COMPOUNDS]


def _without_names(tags: list[Tagged], tokens: list[Token]) -> list[Tagged]:
    """With a capital in mid-sentence, "May" and "Share" are names."""
    lower = vocabulary().lower_case_only
    return [found for found in tags if found[0] not in lower or not _is_name(tokens, *found[1:])]


def _is_name(tokens: list[Token], start: int, end: int) -> bool:
    token = tokens[start]
    if not token.capital or not start or end > start + 1:
        return False
    return not token.text.isupper() and tokens[start - 1].word not in ":;→-–)"


def _without_tested_ties(tags: list[Tagged], words: list[str]) -> list[Tagged]:
    """In "if the bids are equal", the tie is a condition and no outcome."""
    tests = [end for tag, _, end in tags if tag == "PLAIN_CONDITION"]

    def is_tested(start: int, end: int) -> bool:
        return words[end - 1] == "equal" and any(0 <= start - subject <= _LONGEST_SUBJECT for subject in tests)

    return [(tag, start, end) for tag, start, end in tags if tag != "TIE" or not is_tested(start, end)]


def _without_particles(tags: list[Tagged]) -> list[Tagged]:
    """In "add up to", nothing rises and nothing is "up to" a limit."""
    particles = {end - 1 for tag, start, end in tags if tag == "SUM" and end - start > 1}
    rising = {("UP", at - 1) for at in particles}
    return [(tag, start, end) for tag, start, end in tags if start not in particles and (tag, start) not in rising]
