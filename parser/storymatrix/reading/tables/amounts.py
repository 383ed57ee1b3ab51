"""Numbers as they are written in cells: signs, currencies, scales and units."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from storymatrix.reading.tables.markup import is_vulgar

SCALES = {
    **dict.fromkeys(("thousand", "k"), (10**3, "thousand")),
    **dict.fromkeys(("lakh", "lac"), (10**5, "lakh")),
    **dict.fromkeys(("million", "m", "mn", "mil", "mm"), (10**6, "million")),
    **dict.fromkeys(("crore", "cr"), (10**7, "crore")),
    **dict.fromkeys(("billion", "b", "bn", "bil"), (10**9, "billion")),
    **dict.fromkeys(("year", "yr"), (12, "years")),
    "month": (1, "months"),
}
CURRENCY = r"(?:[$£€₹¥]|Rs\.?|Re\.?(?= ?1\b)|USD|INR|EUR|GBP|RM(?=\d))"
_DIGITS = r"(?:[0-9]{1,30}(?:\.[0-9]{1,30})?|\.[0-9]{1,30})"
_SIGN = r"(?:[-−+] ?)"
_SUFFIX = (
    r"(?: ?%|(?:[$€£¢]| €(?! [0-9]))(?![-−]?[0-9])|(?i:[kmb]| ?(?:mn|bn|mil|bil|cr)| ?(?:thousand|lakh|lac|million"
    r"|crore|billion|year|yr|month"
    r"|day|hour|minute|point|pt|util|unit|dollar|rupee|euro|pound|cent|percent)s?)\b| [MK]\b(?=[,)]))"
)
_BODY = rf"(?:{_DIGITS}(?:[eE][-+]?[0-9]{{1,2}}\b)?[¼½¾⅐-⅞]?|[¼½¾⅐-⅞])"
AMOUNT = (
    rf"{_SIGN}?(?:{CURRENCY} ?{_SIGN}?)?"
    r"(?:(?:(?<=[$£€₹¥])|(?<=[$£€₹¥] )|(?<=Rs\.)|(?<=Rs\. )|(?<=Rs ))[0-9]{1,3}(?:(?:,[0-9]{2}){0,4}(?:,[0-9]{3}"
    r"(?![0-9])){1,6})(?:\.[0-9]{1,9})?"
    r"|[1-9][0-9]{0,2}(?:(?:,[0-9]{2}){1,3}(?=,000)|(?:,[0-9]{3}){0,2}),0[0-9]{2}(?![0-9])"
    r"(?:,000){0,4}(?:\.[0-9]{1,9})?"
    rf"|{_BODY}(?:/[0-9]{{1,30}}(?![.0-9]*[0-9]))?){_SUFFIX}?"
)
"""A comma belongs to the number only where it must: after a currency sign, or before a leading zero."""

_PARTS = re.compile(rf"([-−+ ]*)({CURRENCY})?([-−+ ]*)([0-9.,/]*(?:[eE][-+]?[0-9]+)?)([¼-¾⅐-⅞]?) ?(.*)")


@dataclass(frozen=True)
class Amount:
    """One number of a cell. `value` is None where a symbol stands for it."""

    value: Fraction | None
    currency: str = ""
    suffix: str = ""


UNKNOWN = Amount(None)


@lru_cache(maxsize=4096)
def amount(text: str) -> Amount:
    """The meaning of a match of AMOUNT."""
    parts = _PARTS.fullmatch(text)
    assert parts
    before, currency, after, digits, vulgar, suffix = parts.groups("")
    top, _, bottom = digits.replace(",", "").partition("/")
    if bottom and not int(bottom):
        return UNKNOWN
    value = Fraction(top or 0) / int(bottom or 1)
    if is_vulgar(vulgar or " "):
        value += Fraction(unicodedata.numeric(vulgar)).limit_denominator(10)
    if suffix and suffix in "$€£":
        currency, suffix = suffix, ""
    suffix = suffix.lower().removesuffix("s").replace("percent", "%")
    if suffix in ("dollar", "rupee", "euro", "pound"):
        currency, suffix = {"d": "$", "r": "₹", "e": "€", "p": "£"}[suffix[0]], ""
    negative = any(sign in before + after for sign in "-−")
    return Amount(-value if negative else value, "₹" if currency.startswith(("Rs", "Re")) else currency, suffix)


def common_unit(amounts: Sequence[Amount]) -> tuple[dict[str, int], str | None] | None:
    """What to multiply by for each suffix, and the unit that results; None where the units cannot be compared."""
    given = [a for a in amounts if a.value]
    currencies = {a.currency for a in given} - {""}
    suffixes = {a.suffix for a in given}
    scales = {SCALES.get(s, (1, s if s in "%¢" else s + "s")) for s in suffixes - {""}}
    names = {name for _, name in scales}
    if len(currencies) > 1:
        return None
    # A unit printed on some entries only holds for all, unless the bare ones are too large to be in it.
    in_full = any(not a.suffix and a.value and abs(a.value) >= 1000 for a in given) and all(
        size >= 1000 for size, _ in scales
    )
    if len(scales) < 2 and not (in_full and scales):
        return {}, " ".join((*currencies, *names)) or None
    convertible = names == {"years", "months"} or all(size >= 1000 for size, _ in scales)
    some_unmarked = "" in suffixes and not in_full
    if some_unmarked or not convertible:
        return None
    smallest, name = (1, "") if in_full else min(scales)
    return {s: SCALES[s][0] // smallest for s in suffixes - {""}}, " ".join((*currencies, name)).strip() or None
