"""A list of strategies that a story declares: "X, Y or Z", "whether or not to X", "from 1 to 5"."""

from dataclasses import dataclass, field
from fractions import Fraction

from storymatrix.reading.cleaning.amounts import COINS
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_gerund
from storymatrix.reading.tokens import Amount, Token, Words


@dataclass(frozen=True)
class Item:
    words: Words
    aliases: tuple[Words, ...] = ()  # what stands in brackets after it
    amount: Amount | None = None  # of a member of a range, which has no words of its own

    @property
    def names(self) -> list[Words]:
        """The aliases that name it, unlike "(costing $5)"."""
        paid = [alias for alias in self.aliases if any(t.amount and (t.amount.unit or len(alias) > 1) for t in alias)]
        return [
            alias
            for alias in self.aliases
            if alias not in paid and len(alias) < 6 and not alias[0].own & {"INTERRUPT"} and not is_gerund(alias[0])
        ]


@dataclass(eq=False)
class Offer:
    """Its first item may begin, and its last may end, with words that belong to all."""

    items: list[Item]
    sentence: Sentence
    words: Words
    cued: bool  # it is told as somebody's choice
    or_not: bool = False
    owner: int | None = None
    shared: bool = False  # each player has it
    inline: bool = False  # what an option leads to is told right after it
    odds: list[Fraction] = field(default_factory=list)  # if chance picks the option

    @property
    def lead(self) -> Words:
        return tuple(token for token in self.sentence.tokens if token.at < self.words[0].at)

    @property
    def numeric(self) -> bool:
        return len(self.items) > 1 and all(item.amount or any(map(is_number, item.words)) for item in self.items)

    @property
    def alternative(self) -> bool:
        """Whether "or" joins its items."""
        return any(t.word == "or" for t in self.sentence.tokens if self.words[0].at < t.at < self.words[-1].at)


def is_number(token: Token) -> bool:
    return bool(token.number) or token.entry.lemma in COINS
