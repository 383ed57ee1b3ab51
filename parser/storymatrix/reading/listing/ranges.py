"""Whole numbers to choose from: "from 1 to 5", "between 3 and 6", "1, 2, ..., 9", "0 to 20 in steps of 5"."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from storymatrix.game import limits
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.listing.lists import CHOOSING
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.messages import Refusal, too_large
from storymatrix.reading.tokens import Amount, span_of

_THROUGH = (["to"], ["through"], ["-"], ["–"], ["up", "to"], ["and", "at", "most"])
_STEPS = ("multiples", "steps", "increments")


def ranges(sentence: Sentence) -> Iterator[Offer]:
    if len(sentence.amounts) < 2:
        return
    tokens = sentence.tokens
    steps = [amount for start, _, amount in sentence.amounts if start > 1 and tokens[start - 2].word in _STEPS]
    if not steps and any(token.word in (*_STEPS, "real", "odd", "even") for token in tokens):
        return
    for (start, end, low), (second, stop, high) in pairwise(sentence.amounts):
        between, lead = [token.word for token in tokens[end:second]], tokens[:start]
        counted = any(token.word in ("integer", "whole") or "NUMBER" in token.own for token in lead)
        cued = counted or any(token.own & (CHOOSING - {"BETWEEN"} | {"EACH"}) for token in lead)
        joined = (
            between in _THROUGH
            or between == ["and"]
            and bool(lead)
            and lead[-1].word == "between"
            and (counted or _is_named(sentence, start))
        )
        if joined and cued and (members := _members(low, high, steps[0].value if steps else Fraction(1))):
            words = (*tokens[start:stop], *(token for step in steps[:1] for token in step.words))
            yield Offer([Item((), amount=amount) for amount in members], sentence, words, cued=True)


def _is_named(sentence: Sentence, start: int) -> bool:
    """Like "a floor between", where "a choice between" would offer just the two."""
    lead = sentence.tokens[max(0, start - 3) : start - 1]
    return len(lead) == 2 and "AN" in lead[0].own and not lead[1].own & CHOOSING


def _members(low: Amount, high: Amount, step: Fraction) -> list[Amount]:
    count = (high.value - low.value) / step if step > 0 else Fraction(0)
    if count.denominator != 1 or count < 2 or (low.value / step).denominator != 1 or low.scale != high.scale:
        return []
    if count >= (limit := limits.MAX_STORY_STRATEGIES):
        raise Refusal(too_large("The range", limit, "strategies", span_of((*low.words, *high.words))))
    return [replace(high, value=low.value + k * step, words=()) for k in range(int(count) + 1)]
