"""A word of the story, with all that is known about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias

from storymatrix.reading.result import Span

if TYPE_CHECKING:
    from storymatrix.reading.lexicon import Entry


@dataclass(eq=False, slots=True)
class Token:
    text: str
    word: str  # in lower case
    at: int  # its place in the cleaned text
    span: Span  # its place in the original
    entry: "Entry"
    joined: bool  # a hyphen joins it to the token before
    capital: bool  # it starts with a capital, in a text where capitals mean something
    tags: set[str] = field(default_factory=set)  # of every rule that covers it, alone or in a phrase
    own: set[str] = field(default_factory=set)  # of the rules that match it alone
    amount: "Amount | None" = None  # that it is part of
    number: str | None = None  # that amount's value, as a stem
    kind: bool = False  # a noun for the players, under the cast being tried

    def __repr__(self) -> str:
        return self.text

    @property
    def end(self) -> int:
        return self.at + len(self.text)


Words: TypeAlias = tuple[Token, ...]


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
