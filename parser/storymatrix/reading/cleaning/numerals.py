"""Numbers in words: "twenty five", "two and a half", "three quarters". The words are padded with empty ones."""

from fractions import Fraction

from storymatrix.reading.cleaning.forms import NUMBERS

_SMALL: dict[str, int] = NUMBERS["small"]
_TENS: dict[str, int] = NUMBERS["tens"]
_INNER_SCALES: dict[str, int] = NUMBERS["inner-scales"]
_PARTS: dict[str, int] = NUMBERS["parts"]
_HALF = Fraction(1, 2)

ARTICLES = frozenset(NUMBERS["articles"])
NUMERAL_OPENERS = {*_SMALL, *_TENS, *ARTICLES, "half"}


def spelled(words: list[str], at: int) -> tuple[int, Fraction] | None:
    """The end and the value of the number that starts here."""
    word, following = words[at : at + 2]
    if word == "half":
        return at + (2 if following in ARTICLES else 1), _HALF
    if word in ARTICLES and following in _PARTS:
        return (at + 2, Fraction(1, _PARTS[following])) if following == "half" or words[at + 2] == "of" else None
    if not (whole := _whole(words, at)):
        return None
    end, value = whole
    if words[end : end + 3] == ["and", "a", "half"]:
        return end + 3, value + _HALF
    part = _PARTS.get(words[end]) or _PARTS.get(words[end].removesuffix("s"))
    return (end + 1, Fraction(value, part)) if part else (end, Fraction(value))


def _whole(words: list[str], at: int) -> tuple[int, int] | None:
    """A scale that ends the number ("two thousand") is left to be its unit, unless it is "hundred"."""
    if not (found := _below_hundred(words, at)):
        return None
    at, value = found
    if not (scale := _INNER_SCALES.get(words[at])):
        return found
    if rest := _whole(words, at + (2 if words[at + 1] == "and" else 1)):
        end, more = rest
        if more < scale and words[end] != words[at]:
            return end, value * scale + more
    return (at + 1, value * scale) if words[at] == "hundred" else found


def _below_hundred(words: list[str], at: int) -> tuple[int, int] | None:
    if words[at] in _SMALL:
        return at + 1, _SMALL[words[at]]
    if not (tens := _TENS.get(words[at])):
        return None
    units = _SMALL.get(words[at + 1], 0)
    return (at + 2, tens + units) if 0 < units < 10 else (at + 1, tens)
