"""A list of strategies that a story declares: "X, Y or Z", "whether or not to X", "from 1 to 5"."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_gerund
from storymatrix.reading.listing.words import has_number
from storymatrix.reading.tokens import Amount, Words

_LONGEST_NAME = 5


@dataclass(frozen=True)
class Item:
    words: Words
    aliases: tuple[Words, ...] = ()  # what stands in brackets after it
    amount: Amount | None = None  # of a member of a range, which has no words of its own

    @property
    def names(self) -> list[Words]:
        """The aliases that name it, unlike "(costing $5)"."""
        return [alias for alias in self.aliases if _is_name(alias)]


def _is_name(alias: Words) -> bool:
    if len(alias) > _LONGEST_NAME or "INTERRUPT" in alias[0].own or is_gerund(alias[0]):
        return False
    return not any(token.amount and (token.amount.unit or len(alias) > 1) for token in alias)


@dataclass(eq=False)
class Offer:
    """Its first item may begin, and its last may end, with words that belong to all."""

    items: list[Item]
    sentence: Sentence
    words: Words
    cued: bool  # it is told as somebody's choice
    or_not: bool = False  # not taking its one item is the other option
    owner: int | None = None
    shared: bool = False  # each player has it
    inline: bool = False  # what an option leads to is told right after it
    odds: list[Fraction] = field(default_factory=list)  # if chance picks the option

    @cached_property
    def lead(self) -> Words:
        """What its sentence says before it."""
        return tuple(token for token in self.sentence.tokens if token.at < self.words[0].at)

    @property
    def numeric(self) -> bool:
        return len(self.items) > 1 and all(item.amount or has_number(item.words) for item in self.items)

    @property
    def alternative(self) -> bool:
        """Whether "or" joins its items."""
        return any(t.word == "or" for t in self.sentence.tokens if self.words[0].at < t.at < self.words[-1].at)
