"""The number that an option stands for, and ranges of them."""

import re
from dataclasses import replace
from fractions import Fraction

from storymatrix.game.limits import MAX_STORY_OUTCOMES, MAX_STORY_STRATEGIES, TooLargeError
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.resources import data
from storymatrix.reading.text import Amount
from storymatrix.reading.text.amounts import COINS

_ORDINALS: dict[str, int] = data("numbers.yaml")["ordinals"]
_THROUGH = frozenset(("to", "and", "through", "-", "–", "."))


def worth(sketch: Sketch, piece: Piece) -> Amount | None:
    """From its own words ("a dime", "10 goats") or from those just after it ("a low price ($6)")."""
    for token in piece.tokens:
        if token.amount:
            return token.amount
        if token.lemma in COINS:
            return Amount(token.start, token.end, Fraction(COINS[token.lemma]), unit="cents")
        if token.lower in ("nothing", "none"):
            return Amount(token.start, token.end, Fraction(0))
    after = sketch.near(piece, 4)
    for before, each in zip(after, after[1:], strict=False):
        if before.symbol not in ("w", "(", "of"):
            break
        if before.symbol != "w" and each.sure < 0.5:
            return each.head.amount
    return None


def place(piece: Piece) -> Fraction | None:
    """In an order of preference: 1 for "best", 2 for "second best", and a number beyond any such for "worst"."""
    count = next((_ORDINALS[token.lower] for token in piece.tokens if token.lower in _ORDINALS), None)
    count = next(map(int, re.findall(r"\b[1-9](?!\d)", " ".join(token.text for token in piece.tokens))), count)
    if "WORST" in piece.cues:
        return Fraction(MAX_STORY_OUTCOMES - (count or 1))
    return Fraction(count or 1) if count or "BEST" in piece.cues else None


def numbers_in_range(piece: Piece) -> list[Amount]:
    """Those of "1 to 5", "0 and 20 in steps of 5" or "2, 4, ..., 10"; none if the piece is no range."""
    amounts = [token.amount for token in piece.tokens if token.amount]
    words = {token.lower for token in piece.tokens}
    if len(amounts) < 2 or not words & _THROUGH or (len(amounts) > 3 and "." not in words):
        return []
    first, last, step = amounts[0], amounts[1].value, amounts[2].value if len(amounts) > 2 else Fraction(1)
    if "." in words and len(amounts) > 2:
        last, step = amounts[-1].value, amounts[1].value - first.value
    if step <= 0 or last <= first.value or (last - first.value) % step:
        return []
    count = int((last - first.value) / step) + 1
    if count > MAX_STORY_STRATEGIES:
        raise TooLargeError(f"A range in a story may have at most {MAX_STORY_STRATEGIES} numbers")
    return [replace(first, value=first.value + k * step, unit=first.unit or amounts[1].unit) for k in range(count)]
