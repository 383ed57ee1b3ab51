"""Pasted text as sentences, with the tags and amounts of their tokens."""

from dataclasses import dataclass

from storymatrix.reading.cleaning import size
from storymatrix.reading.cleaning.amounts import find_amounts
from storymatrix.reading.cleaning.clean import clean
from storymatrix.reading.cleaning.lexicon import entry, find_tags, vocabulary
from storymatrix.reading.cleaning.tokenizing import tokenize
from storymatrix.reading.result import Span
from storymatrix.reading.tokens import Amount, Token, span_of


@dataclass(eq=False)
class Sentence:
    tokens: list[Token]
    tags: list[tuple[str, int, int]]
    amounts: list[tuple[int, int, Amount]]
    stop: str  # the punctuation that ends it
    numbered: bool  # a bullet or a number opens it

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    def __post_init__(self) -> None:
        self._starts = {(tag, start) for tag, start, _ in self.tags}
        self._tag_names = {tag for tag, _ in self._starts}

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
    for token in tokens:
        token.entry = entry(token.word)
    tags, amounts = _tag(tokens), list(find_amounts(tokens))
    tags = [
        (tag, s, e)
        for tag, s, e in tags
        if not (tag == "NOTHING" and tokens[s].word == "zero" and not tokens[s].amount)
    ]
    return Sentence(tokens, tags, amounts, stop, numbered)


def _tag(tokens: list[Token]) -> list[tuple[str, int, int]]:
    """Tag the tokens. Half of a hyphenated compound ("loss-leader") is no closed word."""
    joined = [token.joined and not tokens[k - 1].word[0].isdigit() for k, token in enumerate(tokens)] + [False]
    tags = [
        (tag, start, end)
        for tag, start, end in find_tags([token.word for token in tokens])
        if not (joined[start] or joined[end]) or (tag == "NOT" and not joined[start]) or tag in ("SAME", "CUSTODY")
    ]
    raised = {
        at
        for at, token in enumerate(tokens)
        if at and token.capital and not token.text.isupper() and tokens[at - 1].word not in ":;→-–)"
    }
    tags = [
        (tag, start, end)
        for tag, start, end in tags
        if not (start in raised and end == start + 1 and tag in vocabulary().lower_case_only)
    ]
    iffy = [at for at, token in enumerate(tokens) if token.word in ("if", "when", "unless")]
    tags = [
        (tag, s, e)
        for tag, s, e in tags
        if not (tag == "TIE" and tokens[e - 1].word == "equal" and any(0 < s - at < 5 for at in iffy))
    ]
    adding = {end - 1 for tag, start, end in tags if tag == "SUM" and end - start > 1}  # the "up" of "add up to"
    tags = [
        (tag, start, end)
        for tag, start, end in tags
        if start not in adding and not (tag == "UP" and start + 1 in adding)
    ]
    hints = vocabulary().hints
    for tag, start, end in tags:
        for token in tokens[start:end]:
            token.tags.add(tag)
        if end - start == 1 and tag not in hints:
            tokens[start].own.add(tag)
    return tags
