"""A sentence with all that can be known of it before the strategies are: names, lists, remarks, conditions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.casting.cast import Cast
from storymatrix.reading.casting.kinds import mark_kinds
from storymatrix.reading.cleaning.nearby import has_number, has_own, spans
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.listing.chances import with_chances
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.listing.owners import find_offers
from storymatrix.reading.surveying.links import OPENERS, links
from storymatrix.reading.surveying.paying import payment_starts
from storymatrix.reading.surveying.remarks import Remark, find_remarks
from storymatrix.reading.surveying.stretches import Stretch, stretches
from storymatrix.reading.tokens import Naming, Tagged, Token

_LONGEST_HEADING = 14


@dataclass(eq=False)
class Line:
    sentence: Sentence
    mentions: list[Naming]
    named: dict[Token, int | None]  # the tokens of the sure ones
    offers: list[Offer]

    def __post_init__(self) -> None:
        self.tokens, self.has = self.sentence.tokens, self.sentence.has

    def after(self, token: Token) -> list[Token]:
        return self.tokens[self.tokens.index(token) + 1 :]

    @cached_property
    def links(self) -> list[Tagged]:
        return list(links(self.sentence, self.named))

    @cached_property
    def remarks(self) -> list[Remark]:
        return list(find_remarks(self.sentence, self.mentions))

    @cached_property
    def starts(self) -> set[Token]:
        """The words that lead to a payment."""
        listed = {token for offer in self.offers if offer.cued for item in offer.items for token in item.words}
        odds = {token for offer in self.offers if offer.odds for token in offer.words}
        return payment_starts(self.sentence, listed | odds | self.named.keys())

    @cached_property
    def stretches(self) -> list[Stretch]:
        offered = {offer.words[0] for offer in self.offers if offer.cued}
        return stretches(self.sentence, self.links, self.named, self.starts, offered)

    @cached_property
    def conditional(self) -> set[Token]:
        return {token for stretch in self.stretches if stretch.conditional for token in stretch.tokens}

    @cached_property
    def iffy(self) -> bool:
        return any(stretch.links & OPENERS for stretch in self.stretches)

    @cached_property
    def pays(self) -> bool:
        """Whether it seems to say what somebody gets."""
        if self.starts:
            return True
        outside = [token for token in self.tokens if token not in self.conditional and token not in self.named]
        if self.conditional and (has_number(outside) or has_own(outside, "WIN", "DEFEAT", "PAY")):
            return True
        return self.has("AGAINST") and sum(token.word[0].isdigit() for token in outside if token.amount) > 1

    @property
    def may_head(self) -> bool:
        """Whether it could be a heading for what follows: "Case 2: both raise prices"."""
        return (self.sentence.stop != "." or self.sentence.numbered) and len(self.tokens) < _LONGEST_HEADING

    @property
    def is_example(self) -> bool:
        return any(start < 2 for start, _ in spans(self.sentence, "EXAMPLE"))

    @property
    def states_outcome(self) -> bool:
        return self.pays and bool(self.conditional)


def lines(sentences: Sequence[Sentence], cast: Cast) -> list[Line]:
    mentions = [list(cast.mentions(sentence.tokens)) for sentence in sentences]
    names = [
        {token: index for start, end, index, sure in found if sure for token in sentence.tokens[start:end]}
        for sentence, found in zip(sentences, mentions, strict=True)
    ]
    mark_kinds(sentences, cast.kinds)
    offers = find_offers(list(zip(sentences, names, strict=True)))
    if _may_be_a_tree(sentences, offers):
        offers = with_chances(sentences, offers)
    homes: dict[Token, list[Offer]] = {}
    for offer in offers:
        for token in offer.words:
            homes.setdefault(token, []).append(offer)
    return [
        Line(sentence, found, named, list({o: None for t in sentence.tokens if t in homes for o in homes[t]}))
        for sentence, found, named in zip(sentences, mentions, names, strict=True)
    ]


def _may_be_a_tree(sentences: Sequence[Sentence], offers: Sequence[Offer]) -> bool:
    """Only then is a probability a move of chance, rather than a payoff."""
    if any(sentence.has("TREE", "SEQUENTIAL", "STAGED") for sentence in sentences):
        return True
    return any(offer.cued and "IF" in offer.sentence.tokens[0].own and offer.lead for offer in offers)
