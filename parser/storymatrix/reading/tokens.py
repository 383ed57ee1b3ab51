"""A word of the story, with all that is known about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from storymatrix.result import Span


@dataclass(frozen=True, slots=True)
class Entry:
    """A word's lemma, and the parts of speech that it can be. A name is none of them."""

    lemma: str
    stem: str
    verb: bool
    noun: bool
    known: bool
    adjective: bool


@dataclass(eq=False, slots=True)
class Token:
    text: str
    word: str  # in lower case
    at: int  # its place in the cleaned text
    span: Span  # its place in the original

    joined: bool  # a hyphen joins it to the token before
    capital: bool  # it starts with a capital, in a text where capitals mean something
    tags: set[str] = field(default_factory=set)  # of every rule that covers it, alone or in a phrase
    own: set[str] = field(default_factory=set)  # of the rules that match it alone
    amount: "Amount | None" = None  # that it is part of
    number: str | None = None  # that amount's value, as a stem
    kind: bool = False  # a noun for the players, under the cast being tried
    entry: Entry = field(init=False)  # looked up once the text is known to be within the limits

    def __repr__(self) -> str:
        return self.text

    @property
    def end(self) -> int:
        return self.at + len(self.text)


Words: TypeAlias = tuple[Token, ...]
Tagged: TypeAlias = tuple[str, int, int]  # a tag, and the start and end of its tokens in a sentence
Names: TypeAlias = Mapping[Token, int | None]  # the player that each token names; None if it fits several


class Naming(NamedTuple):
    """A run of tokens that names a player."""

    start: int
    end: int
    player: int | None
    sure: bool  # it is a name and no number


@dataclass(frozen=True)
class Amount:
    value: Fraction
    words: Words = ()
    scale: int = 1
    unit: str = ""  # a currency, "%", or a length of time
    noun: str = ""  # what it counts, if the next word says
    signed: bool = False


def span_of(tokens: Sequence[Token]) -> Span:
    return tokens[0].span[0], tokens[-1].span[1]


def text_of(tokens: Sequence[Token]) -> str:
    gaps = ["-" if b.joined else " " if b.at > a.end else "" for a, b in zip(tokens, tokens[1:], strict=False)]
    return "".join(gap + token.text for gap, token in zip(["", *gaps], tokens, strict=False))


def is_digits(word: str) -> bool:
    return word.lstrip(".")[:1].isdecimal() and word[-1].isdecimal()


def triples(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip(tokens, tokens[1:], tokens[2:], strict=False)
