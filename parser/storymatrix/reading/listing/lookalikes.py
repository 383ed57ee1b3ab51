"""Lists that offer no choice: those of a condition, of payoffs, or of what somebody knows."""

from itertools import pairwise

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_verb
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.listing.words import has

_CONDITIONS = {"IF", "UNLESS", "REGARDLESS", "AGAINST", "SUPPOSE"}
_PAYING = {"GAIN", "LOSE", "PAYOFF", "HARM", "WORTH", "COST"}


def is_lookalike(offer: Offer) -> bool:
    return _is_in_condition(offer) or _follows_according(offer) or _is_paid(offer) or _is_known(offer)


def _is_in_condition(offer: Offer) -> bool:
    """Like "if Ann plays X or Y" and "against X or Y"."""
    sentence, item = offer.sentence, offer.items[0].words
    place = sentence.tokens.index(item[-1] if item else offer.words[0])
    ends = [
        end
        for tag, start, end in sentence.tags
        if tag in _CONDITIONS and end <= place and _opens_condition(sentence, tag, start)
    ]
    if not ends:
        return False
    inside = sentence.tokens[max(ends) : place]
    if has(inside, {"THEN", "CAN", "OPTIONS"}) or any(token.word in (",", ":", ";", "must") for token in inside):
        return False
    verbs = sum(is_verb(token) and "CERTAINLY" not in token.own for token in inside)
    return verbs < 2 or not has(inside[2:], {"CHOOSE", "WHETHER"})  # else "if Ann enters Bob chooses X or Y"


def _opens_condition(sentence: Sentence, tag: str, start: int) -> bool:
    token = sentence.tokens[start]
    if tag == "SUPPOSE":
        return not start and "INVERTED_CONDITION" in token.tags
    return "LINK_BEFORE_CHOICE" not in token.tags and not (start and token.capital)


def _follows_according(offer: Offer) -> bool:
    """Like "according as the sum is odd or even"."""
    return any(token.word == "according" for token in offer.lead[-8:]) and offer.lead[-1].word not in ",;"


def _is_paid(offer: Offer) -> bool:
    """Like "a gain or a loss", "wins 3 and loses 2" and "gains 3 or 5"."""
    items = [item.words for item in offer.items]
    if not items[0]:
        return False
    if not offer.cued and all(has((words[0], words[-1]), {"GAIN", "LOSE", "HARM"}) for words in items):
        return True
    if offer.numeric:
        return _are_payoffs(offer)
    if offer.cued and offer.alternative:
        return False
    return any(b.number and (a.own & {"GAIN", "LOSE"} or a.word == "earns") for w in items for a, b in pairwise(w))


def _are_payoffs(offer: Offer) -> bool:
    """The more a list of numbers looks like a choice, the plainer the word of payment has to be."""
    ruled = offer.sentence.has("IF", "AGAINST", "RESPECTIVELY", "OTHERWISE")
    near = (*offer.lead[-5:], *offer.words)
    if not offer.cued and not offer.alternative:
        return ruled or has(near, _PAYING | {"GIVE"})
    direct = (*offer.lead[-2:], *offer.items[0].words[:-1])
    if has(direct, {"PAYOFF"}) or has(offer.lead[-2:], {"WIN", "DEFEAT"}):
        return True
    if not ruled or has(offer.lead[-3:], {"CAN"}):
        return False
    return has(direct, {"GET", "PAY", "GIVE", "GAIN", "LOSE"}) or (not offer.cued and has(near, _PAYING))


def _is_known(offer: Offer) -> bool:
    """Like "does not know whether Ann picked X or Y"."""
    if not offer.sentence.has("SEES"):
        return False
    lead = (*offer.lead, offer.words[0])
    start = max((at for at, token in enumerate(lead) if token.word in ",;:" or token.own & {"AND", "THEN"}), default=0)
    clause = lead[start:]
    return any("SEES" in a.own and "KNOWN_CASE" in b.tags for a, b in pairwise(clause)) and not has(
        clause[-3:], {"CAN"}
    )
