"""Whole numbers to choose from: "from 1 to 5", "between 3 and 6", "0 to 20 in steps of 5"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from storymatrix.game import limits
from storymatrix.reading.cleaning.forms import NUMBERS
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.listing.words import CHOOSING, has
from storymatrix.reading.messages import Refusal, too_large
from storymatrix.reading.tokens import Amount, Token, span_of

_WORDS = NUMBERS["ranges"]
_CUES = (CHOOSING - {"BETWEEN"}) | {"EACH"}


def ranges(sentence: Sentence) -> Iterator[Offer]:
    tokens = sentence.tokens
    for (start, end, low), (second, stop, high) in pairwise(sentence.amounts):
        link = " ".join(token.word for token in tokens[end:second])
        step = _step(sentence) if _is_range(tokens[:start], link) else None
        if step and (members := _members(low, high, step.value)):
            words = (*tokens[start:stop], *step.words)
            yield Offer([Item((), amount=amount) for amount in members], sentence, words, cued=True)


def _is_range(lead: Sequence[Token], link: str) -> bool:
    """Whether the words before two numbers, and the link between them, offer all the numbers that they span."""
    if link in _WORDS["through"]:
        return _speaks_of_numbers(lead) or has(lead, _CUES)
    if link != "and" or not lead or lead[-1].word != "between":
        return False
    return _speaks_of_numbers(lead) or (_ends_in_noun(lead[:-1]) and has(lead, _CUES))


def _speaks_of_numbers(lead: Sequence[Token]) -> bool:
    return any(token.word in _WORDS["whole"] or "NUMBER" in token.own for token in lead)


def _ends_in_noun(words: Sequence[Token]) -> bool:
    """Like "a floor" before "between", where "a choice" would offer just the two."""
    return len(words) > 1 and "AN" in words[-2].own and not words[-1].own & CHOOSING


def _step(sentence: Sentence) -> Amount | None:
    """The step that is stated, or else 1, unless the sentence gives reason to doubt that."""
    for start, _, amount in sentence.amounts:
        if start > 1 and sentence.tokens[start - 2].word in _WORDS["steps"]:
            return amount
    doubts = {*_WORDS["steps"], *_WORDS["not-whole"]}
    return None if any(token.word in doubts for token in sentence.tokens) else Amount(Fraction(1))


def _members(low: Amount, high: Amount, step: Fraction) -> list[Amount]:
    count = (high.value - low.value) / step if step > 0 else Fraction(0)
    fewest = 1 if low.value else 2  # "from 0 to 1" is as often an interval
    if count.denominator != 1 or count < fewest or (low.value / step).denominator != 1 or low.scale != high.scale:
        return []
    if count >= (limit := limits.MAX_STORY_STRATEGIES):
        raise Refusal(too_large("The range", limit, "strategies", span_of((*low.words, *high.words))))
    return [replace(high, value=low.value + k * step, words=()) for k in range(int(count) + 1)]
