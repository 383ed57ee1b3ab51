"""Whether words that only a comma or "and" joins are alike enough to be the items of one list."""

from collections.abc import Sequence
from itertools import pairwise

from storymatrix.reading.cleaning.nearby import DETERMINERS
from storymatrix.reading.cleaning.wordclasses import is_finite, is_gerund, is_plural
from storymatrix.reading.listing.cutting import Cut
from storymatrix.reading.listing.trimming import is_like, without_front
from storymatrix.reading.listing.words import has, has_number
from storymatrix.reading.tokens import Names, Token, Words

_PREPOSITIONS = {"PLACE", "FOR", "WITH", "BY", "AFTER", "BEFORE", "WITHOUT"}
_SHORT_ITEM = 5  # words
_ANY_FIRST_ITEM = 4  # words that it may have, however short the others are


def may_be_item(words: Words, named: Names) -> bool:
    """Without an "or" to show that it is an option, an item has no player and no verb of its own."""
    return named.keys().isdisjoint(words) and not any(map(_is_surely_verb, words[1:-1]))


def _is_surely_verb(token: Token) -> bool:
    return "BE" in token.own or (is_finite(token) and not is_plural(token))


def are_short(items: Sequence[Words]) -> bool:
    """The first item is left out, since it may start with words that belong to all."""
    return all(len(words) <= _SHORT_ITEM for words in items[1:])


def are_numbers(items: Sequence[Words]) -> bool:
    return has_number(items[0]) and are_short(items) and all(has_number(words[:3]) for words in items[1:])


def belongs(words: Words, found: Sequence[Cut], named: Names, led: bool) -> bool:
    """Whether what stands before a comma is one more item, and not a heading: "a lane, inside or outside".

    It is `led` if a subject or words of choosing stand before it.
    """
    others = [without_front(cut.words) or cut.words for cut in found]
    if words[-1] in named or _counts(words, others):
        return False
    if all(map(has_number, others)):
        return has_number(words)
    if all(map(_is_name, others)):
        return _fits_names(words, others, led)
    if "ATONCE" in words[0].tags or ("AFTER" in words[0].own and not led):
        return False
    if found[-1].serial and len(found) == 2:
        return True
    if any(len(other) > 1 for other in others) and all(is_like(words[0], other) for other in others):
        return True
    return _fits_after_lead(words, others) if led else _fits_alone(words, others)


def _counts(words: Words, others: Sequence[Words]) -> bool:
    """Like "two cards, a circle and a square"."""
    for at, token in enumerate(words):
        if "OPTION_COUNT" in token.tags and token.number == str(len(others)):
            return any(map(is_plural, words[at:]))
    return False


def _is_name(words: Words) -> bool:
    return any(token.capital for token in words[: 2 if words[0].own & DETERMINERS else 1])


def _fits_names(words: Words, others: Sequence[Words], led: bool) -> bool:
    """Like "plays Rock, Paper or Scissors" and "a High price, a Fair price or a Low price"."""
    ending = words[-2:] if len(others[0]) > 1 else words[-1:]
    return any(token.capital for token in ending) or (not led and _is_name(words))


def _fits_alone(words: Words, others: Sequence[Words]) -> bool:
    """Not much longer than the others, and no opening like "In the morning," or "Finally," unless they are such."""
    if len(words) > max(_ANY_FIRST_ITEM, max(map(len, others)) + 2):
        return False
    first, model = words[0], others[0][0]
    if _is_adverbial(model) or model.word.endswith("ly"):
        return True
    adverb = len(words) == 1 and first.word.endswith("ly")
    return not (adverb or _is_adverbial(first) or first.own & {"SUPPOSING", "OTHER"})


def _is_adverbial(first: Token) -> bool:
    return bool(first.own & _PREPOSITIONS) or is_gerund(first)


def _fits_after_lead(words: Words, others: Sequence[Words]) -> bool:
    """Like "a red, blue or green ball", but not "a price, high or low"."""
    longest = max(map(len, others))
    if all(other[0].entry.adjective for other in others) and (words[-1].entry.adjective or longest == 1):
        return words[-1].entry.adjective
    if len(others[0]) == 1 < len(others[-1]) or any(has(other, DETERMINERS) for other in others):
        return True
    determined = any("BEFORE_LIST_NOUN" in a.tags and b.word != "of" for a, b in pairwise(words))
    return not determined or (longest > 1 and len(words) <= longest + 1)
