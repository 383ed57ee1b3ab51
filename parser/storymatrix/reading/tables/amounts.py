"""What a cell may look like, and its payoffs under each notation: a comma may part a pair, thousands or decimals."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from storymatrix.reading.resources import data
from storymatrix.reading.tables.vocabulary import either

_WORDS = data("numbers.yaml")
_SCALES = {word: word for word in _WORDS["scales"]} | _WORDS["short-scales"] | {"b": "billion"}
_UNITS = _WORDS["currencies"] | _WORDS["hundredths"] | _WORDS["currency-signs"] | _WORDS["glued-hundredths"]
_UNITS |= {time: f"{time}s" for time in _WORDS["times"]} | {"yr": "years", "us$": "$"}
SIZES = {**_WORDS["scales"], **{f"{time}s": 1 / Fraction(count) for time, count in _WORDS["times"].items()}}

_CURRENCY = r"(?:US\$|[$£€₹¥]|(?:Rs|Re|INR|USD|EUR|GBP)\.?)"
_SCALE = rf"(?: ?(?:{'|'.join(word for word in _SCALES if len(word) > 1)})s?|[kKmMbB])\b"
_NAMED = "|".join([*_WORDS["currencies"], *_WORDS["times"], "cent", "paise", "pence", "percent", "yr"])
_UNIT = rf"(?: ?[%¢]| ?[€£$₹](?![-\d])(?! \d+(?![\d,.]* ?[€£$₹]))|[pc]\b| ?(?:{_NAMED})s?\b| {either('counted')}\b)"
_DIGITS = r"(?:[0-9]{1,40}(?:[.,][0-9]{1,40}){0,8}|\.[0-9]{1,40})(?:[/⁄]-?[0-9.]{0,20}[0-9])?"
NUMBER = rf"(?:[-+] ?)?(?:{_CURRENCY} ?)?[-+]?{_DIGITS}(?:{_SCALE})?{_UNIT}?"
_LETTER, _FIGURE = "[a-zα-ω]", r"\d{1,20}(?:\.\d{1,20})?"
_MULTIPLE = rf"(?:{_FIGURE}\*?)?{_LETTER}(?:/\d+)?"
SYMBOL = rf"-?(?:{_FIGURE}[-+])?{_MULTIPLE}(?:[-+](?:{_MULTIPLE}|{_FIGURE})){{0,3}}(?![\w'])"
_CAPITAL = rf"(?:-?{_FIGURE}[-+]|-)?[A-Z](?:[-+/](?:{_FIGURE}|{_LETTER}))?\b"  # alone, it is a label
_TERM = rf"(?:(?!-?{_FIGURE}[kmbpc]\b(?![-+/])){SYMBOL}|{_CAPITAL}|{NUMBER}|\?)"
CELL = re.compile(
    rf"[(\[{{<] *{_TERM}(?: *[,;/] *{_TERM}){{0,3}} *(?:[)\]}}>]|$)|-?{_CURRENCY} ?\({_DIGITS}\)|\d+-\d+(?![-\w])"
    rf"|-?[\d.]+\^[-\d./⁄]*\d|[-\d.(]*+[√±\ufffd][-\d./()\ufffd]*\d\)*"  # cells that cannot be read
    rf"|(?:{NUMBER}(?![-+*]?\w)|{SYMBOL}|(?:{_CAPITAL}|\?)(?=,\s?(?:-?\d+(?:[-+][A-Z])?|\?)(?:\s|\Z))"
    rf"|(?=[-+\d]*(?P<letter>[A-Z])){_CAPITAL}(?=, ?[-+\d]*(?P=letter)\b))"
    rf"(?:(?P<mark> ?[,;/] {{0,3}}){_TERM}(?:(?P=mark){_TERM})?(?![-\w]))?",
    re.MULTILINE,
)
_PARTS = re.compile(rf"([-+]?) ?({_CURRENCY})? ?([-+]?)({_DIGITS})({_SCALE})?({_UNIT})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_POINTED = r"(?:[^\d.]|[1-9]\d{0,2}(?:\.\d{3})*+(?![\d.]|,\d)|0(?![\d.,]))++"  # "€1.500"
_PARTED = r"\s*;\s*|\s*,(?!\d)\s*|\s+,|(?<!\d),|\s+/\s*|/(?![-\d])\s*"


class Payoff(NamedTuple):
    """A number, an expression in one letter, or None where the cell does not say."""

    value: Fraction | str | None
    scale: str = ""
    unit: str = ""


Payoffs = tuple[Payoff, ...]


@lru_cache(maxsize=10_000)
def _payoff(text: str, decimal_comma: bool = False) -> Payoff | None:
    if not (parts := _PARTS.fullmatch(text)):
        if re.fullmatch(rf"{SYMBOL}|{_CAPITAL}", text):
            return Payoff(re.sub(r"(?<=\d)(?=[^\W\d])", "*", text))
        return None if re.search(r"\d", text) else Payoff(None)
    outer, currency, inner, digits, scale, unit = (part or "" for part in parts.groups())
    if outer and inner:
        return None
    if decimal_comma and re.fullmatch(r"\d+(?:\.\d{3})*,\d+", digits):
        digits = digits.replace(".", "").replace(",", ".")
    elif _GROUPED.fullmatch(digits):
        digits = digits.replace(",", "")
    top, _, bottom = digits.replace("⁄", "/").partition("/")
    try:
        value = Fraction(top) / Fraction(bottom or 1) * (-1 if "-" in outer + inner else 1)
    except (ValueError, ZeroDivisionError):
        return None
    name = (currency or unit).strip(" .").lower()
    named = _UNITS.get(name) or _UNITS.get(name.removesuffix("s"), "")
    return Payoff(value, _SCALES.get(scale.strip().lower().removesuffix("s"), ""), named)


def _split(text: str, separator: str, decimal_comma: bool = False) -> Payoffs | None:
    parts = [_payoff(part.strip(), decimal_comma) for part in re.split(separator, text.strip("()[]{}<> "))]
    return None if None in parts else tuple(part for part in parts if part)


@lru_cache(maxsize=10_000)
def _thousands(text: str) -> Payoffs | None:
    if bracketed := re.fullmatch(rf"({_CURRENCY})? ?\(({NUMBER})\)", text):  # as accountants write a loss
        return _split(f"-{bracketed[1] or ''}{bracketed[2].lstrip('-')}", _PARTED)
    return _split(text, _PARTED)


def _pairs(text: str) -> Payoffs | None:
    if (parted := _split(text, _PARTED)) and (len(parted) > 1 or "," not in text):
        return parted
    one_number = re.search(r",0\d|^[-+(]?[\d.]+,\d+ ?[%€£$₹]|^\W*[$£€₹R][^,]*(?:,\d+)*,\d{3}\b", text)
    return None if one_number else _split(text, ",")


NOTATIONS: dict[str, Callable[[str], Payoffs | None]] = {
    "thousands": _thousands,
    "pairs": _pairs,
    "decimals": lambda text: _split(text, _PARTED, decimal_comma=True),
    "points": lambda text: _thousands(text.replace(".", "")) if re.fullmatch(_POINTED, text) else None,
    "slashes": lambda text: _split(text, r"/|(?<=\d)-"),
}


@lru_cache(maxsize=10_000)
def arities(text: str) -> frozenset[int]:
    """How many payoffs a cell may hold; none if it has no digit, or is an expression in a letter."""
    if re.fullmatch(r"[-+\d/]*[a-jlnoq-zα-ω][-+\d/]*|[^,;]*(?:[a-z][-+]|[-+*]\d*[a-z])[^,;]*|\D*", text):
        return frozenset()
    found = {len(payoffs) for name in ("thousands", "pairs") if (payoffs := NOTATIONS[name](text))}
    return frozenset(found or ({2} if re.fullmatch(r"\d+[-/]\d+", text) else {1}))


def in_one_unit(payoffs: Sequence[Payoff]) -> tuple[dict[tuple[str, str], Fraction], str] | None:
    """What brings each scale and unit to the smallest, and its name; None if they cannot be compared."""
    sized = [each for each in payoffs if isinstance(each.value, Fraction) and each.value]
    units, scales = {each.unit for each in sized} - {""}, {each.scale for each in sized}
    small = any(not each.scale and isinstance(each.value, Fraction) and abs(each.value) < 100 for each in sized)
    if (len(units) > 1 and not units <= SIZES.keys()) or (len(scales) > 1 and small):
        return None
    scale, unit = (min(names, key=lambda name: SIZES.get(name, 1), default="") for names in (scales, units))
    least = Fraction(SIZES.get(scale, 1) * SIZES.get(unit, 1))
    factors = {(a, b): SIZES.get(a, 1) * SIZES.get(b or unit, 1) / least for a, b in {each[1:] for each in payoffs}}
    return factors, f"{unit} {scale}".strip()


def unit_in(description: str) -> str:
    """The unit in words such as "in millions of dollars", "(Rs. lakh)" or "£000"."""
    text = re.sub(r"(?<![\d,])'?000s?\b", "thousand", description.lower())
    found = re.findall(r"(?<![\d\w])(?<!\d )([a-z]{2,}?|(?<=[$£€₹])[mk])s?\b(?!\.? ?\d)|([$£€₹%])(?! ?\d)", text)
    words = [word or sign for word, sign in found] + ["rs"] * bool(re.search(r"\brs\b(?!\.? ?\d)", text))
    units = [_UNITS[word] for word in words if word in _UNITS and word != "re" and _UNITS[word] not in SIZES]
    units += re.findall(r"(years|months) (?:in|of) (?:prison|jail)", text)
    units += re.findall(r"(?:\bin |\()(minutes|hours|days|months|years)\b", text)
    return " ".join(units[:1] + [_SCALES[word] for word in words if word in _SCALES][:1])
