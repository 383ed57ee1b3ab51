"""Numbers as people write them, with their sign, currency, scale and unit. The words are in `numbers.yaml`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.game.limits import MAX_STORY_DIGITS
from storymatrix.reading.resources import data
from storymatrix.reading.text.words import Word

NUMBER = r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?(?:e[+-]?\d{1,2}\b)?|(?<![\w.])\.\d+"

_WORDS = data("numbers.yaml")
_DIGITS = re.compile(NUMBER, re.ASCII)
SCALES: dict[str, int] = _WORDS["scales"]
COINS: dict[str, int] = _WORDS["coins"]
HUNDREDTHS = frozenset(_WORDS["hundredths"].values()) - {"%"}
TIMES = {unit: Fraction(count) for unit, count in _WORDS["times"].items()}


@dataclass(frozen=True, slots=True)
class Amount:
    """`words[start:end]`: "-$2.5 million" has the value -5/2, the scale "million" and the unit "$"."""

    start: int
    end: int
    value: Fraction
    signed: bool = False
    scale: str = ""
    unit: str = ""  # a currency's sign, "%", a hundredth of a currency such as "cents", or a time such as "year"


def find_amounts(words: Sequence[Word]) -> Iterator[Amount]:
    at = floor = 0
    while at < len(words):
        if found := _number(words, at):
            amount = _dressed(words, floor, at, *found)
            if amount.end < len(words) and not words[amount.end].opens_line and (rest := _number(words, amount.end)):
                amount = _joined(amount, _dressed(words, amount.end, amount.end, *rest))
            yield amount
            at = floor = amount.end
        else:
            at += 1


def _joined(first: Amount, rest: Amount) -> Amount:
    """The whole of "three thousand two hundred" or "2 rupees 50 paise"; otherwise the first alone."""
    if first.value > 0 and first.scale == "thousand" and not first.unit and not rest.scale and 100 <= rest.value < 1000:
        return Amount(first.start, rest.end, first.value * 1000 + rest.value, unit=rest.unit)
    if first.value > 0 and first.unit in _WORDS["currencies"].values() and not first.scale and rest.unit in HUNDREDTHS:
        return Amount(first.start, rest.end, first.value + rest.value / 100, unit=first.unit)
    return first


def _word(words: Sequence[Word], at: int) -> str:
    return words[at].lower if 0 <= at < len(words) else ""


def _touches(words: Sequence[Word], at: int) -> bool:
    """Whether the word follows the one before it without a space."""
    return 0 < at < len(words) and words[at - 1].span[1] >= words[at].span[0]


def _number(words: Sequence[Word], at: int) -> tuple[Fraction, int] | None:
    """The number that starts here, and where it ends."""
    word, after = words[at].lower, _word(words, at + 1)
    if _DIGITS.fullmatch(word):
        ordinal = _touches(words, at + 1) and after in _WORDS["ordinal-endings"]
        return None if ordinal or len(word) > MAX_STORY_DIGITS else _in_digits(words, at)
    if word in _WORDS["articles"]:
        if after in COINS and (after not in _WORDS["parts"] or _word(words, at + 2) != "of"):
            return Fraction(1), at + 1
        if after == "hundred" and _word(words, at + 2) in SCALES:
            return Fraction(100), at + 2
        counted = after in SCALES or after in _WORDS["currencies"] or after in _WORDS["parts"] or after == "dozen"
        return _in_parts(words, Fraction(1), at + 1) if counted else None
    if word == "half":
        return Fraction(1, 2), at + 1 + (after in _WORDS["articles"])
    return _in_words(words, at) if word in _WORDS["small"] or word in _WORDS["tens"] else None


def _in_digits(words: Sequence[Word], at: int) -> tuple[Fraction, int]:
    value = Fraction(words[at].lower.replace(",", ""))
    if (part := _ratio(words, at)) is not None:
        return part, at + 3
    if (part := _ratio(words, at + 1)) and part < 1 and words[at].lower.isdigit():
        return value + part, at + 4
    return value, at + 1


def _ratio(words: Sequence[Word], at: int) -> Fraction | None:
    top, bar, bottom = (_word(words, at + k) for k in range(3))
    if bar == "/" and re.fullmatch(r"[0-9]{1,9} [1-9][0-9]{0,9}", f"{top} {bottom}"):
        return Fraction(int(top), int(bottom))
    return None


def _below_hundred(words: Sequence[Word], at: int) -> tuple[int, int]:
    word, after = _word(words, at), _word(words, at + 1)
    if word in _WORDS["tens"]:
        ones = _WORDS["small"].get(after, 0)
        return (_WORDS["tens"][word] + ones, at + 2) if 0 < ones < 10 else (_WORDS["tens"][word], at + 1)
    return (_WORDS["small"][word], at + 1) if word in _WORDS["small"] else (0, at)


def _in_words(words: Sequence[Word], at: int) -> tuple[Fraction, int]:
    value, at = _below_hundred(words, at)
    if _word(words, at) == "hundred":
        rest, end = _below_hundred(words, at + 1 + (_word(words, at + 1) == "and"))
        value, at = value * 100 + rest, end if rest else at + 1
    return _in_parts(words, Fraction(value), at)


def _in_parts(words: Sequence[Word], value: Fraction, at: int) -> tuple[Fraction, int]:
    """The rest of "two thirds", "two and a half" or "a dozen"."""
    word = _word(words, at)
    if [_word(words, at + k) for k in range(3)] == ["and", "a", "half"]:
        return value + Fraction(1, 2), at + 3
    if word == "dozen":
        return value * 12, at + 1
    if parts := _WORDS["parts"].get(word if value == 1 else word[:-1] if word.endswith("s") else ""):
        return value / parts, at + 1
    return value, at


def _dressed(words: Sequence[Word], floor: int, start: int, value: Fraction, end: int) -> Amount:
    sign, unit = 0, ""
    while start > floor and words[start - 1].sentence == words[start].sentence:
        if not unit and (currency := _WORDS["currency-signs"].get(_word(words, start - 1))):
            unit = currency
        elif sign or not (sign := _sign(words, start - 1, floor)):
            break
        start -= 1
    if _word(words, end) in COINS and not unit:
        return Amount(start, end + 1, value * COINS[words[end].lower] * (sign or 1), bool(sign), "", "cents")
    scale = _scale(words, end, bool(unit))
    named, end = _unit(words, end + bool(scale))
    return Amount(start, end, value * (sign or 1), bool(sign), scale, named or unit)


def _sign(words: Sequence[Word], at: int, floor: int) -> int:
    """A sign before a number, unless it is a bullet, a dash, or subtracts from what stands before it."""
    word, before = words[at], _word(words, at - 1)
    follows_term = (at == floor and at > 0) or before == ")" or (len(before) == 1 and words[at - 1].text.islower())
    if word.lower.isalpha():
        return 0 if follows_term and before != "a" else int(_WORDS["signs"].get(word.lower, 0))
    if _touches(words, at + 1):
        return 0 if follows_term and _touches(words, at) else int(_WORDS["signs"].get(word.lower, 0))
    loose = not word.opens_line and before in _WORDS["before-a-loose-sign"]
    return int(_WORDS["signs"].get(word.lower, 0)) if loose else 0


def _scale(words: Sequence[Word], at: int, money: bool) -> str:
    word = _word(words, at)
    if word.removesuffix("s") in SCALES:
        return word.removesuffix("s")
    if word in _WORDS["glued-scales"]:
        return str(_WORDS["glued-scales"][word]) if _touches(words, at) and money else ""
    return str(_WORDS["short-scales"].get(word.removesuffix("s"), ""))


def _unit(words: Sequence[Word], at: int) -> tuple[str, int]:
    word = _word(words, at)
    if word == "per" and _word(words, at + 1) == "cent":
        return "%", at + 2
    if word in _WORDS["glued-hundredths"] and _touches(words, at):
        return _WORDS["glued-hundredths"][word], at + 1
    word = word.removesuffix("s")
    unit = _WORDS["currencies"].get(word) or _WORDS["hundredths"].get(word) or (word if word in TIMES else "")
    return unit, at + bool(unit)
