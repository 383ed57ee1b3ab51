"""Exact numbers: `Fraction`s in Python, strings in JSON, and the forms that people read."""

import numbers
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from storymatrix.game.limits import MAX_NUMBER_DIGITS, TooLargeError

_NUMBER = re.compile(r"([-+]?\d+)\s*/\s*(\d+)|[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]([-+]?\d+))?")
_TOO_BIG = 10**MAX_NUMBER_DIGITS
_TOO_MANY_DIGITS = f"a number may have at most {MAX_NUMBER_DIGITS} digits"
_MOST_EXACT_PLACES = 12
_SCALES = ("hundred", "thousand", "lakh", "million", "crore", "billion", "trillion")
_PLURAL = re.compile(r"^[a-z]{2,}[^\Wsiu]s\b")
_LONG_WHOLE_PART = re.compile(r"(?<![.\d])\d{5,}")


def _from_text(text: str) -> Fraction:
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    match = _NUMBER.fullmatch(text)
    if not match:
        raise ValueError(f"{text[:40]!r} is not a number; write it like 8, -1.5 or 7/5")
    numerator, denominator, exponent = match.groups()
    if exponent and abs(Decimal(exponent).adjusted()) > 2:
        raise TooLargeError(_TOO_MANY_DIGITS)
    if not denominator:
        return Fraction(Decimal(text))
    # Decimal has no cap on digits, as int(str) has, and the mixes of a large game can pass that cap.
    if not (divisor := int(Decimal(denominator))):
        raise ValueError(f"{text[:40]!r} divides by zero")
    return Fraction(int(Decimal(numerator)), divisor)


def _to_fraction(value: object) -> Fraction:
    if type(value) is Fraction:
        return value
    if isinstance(value, bool):
        raise ValueError(f"a number is needed, not {value}")
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, str | Decimal | numbers.Real):
        return _from_text(str(value))  # a float is taken as it prints, so 0.1 is 1/10
    raise ValueError(f"a number is needed, not {'null' if value is None else 'a ' + type(value).__name__}")


def _bounded(number: Fraction) -> Fraction:
    if abs(number.numerator) >= _TOO_BIG or number.denominator >= _TOO_BIG:
        raise TooLargeError(_TOO_MANY_DIGITS)
    return number


@lru_cache(maxsize=4096)
def _repeated(value: int | str) -> Fraction:
    return _bounded(_to_fraction(value))


def exact(value: object) -> Fraction:
    """An integer, decimal, fraction or its text as a `Fraction`. Raises `ValueError` or `TooLargeError`."""
    if type(value) is str:
        if len(value) > 3 * MAX_NUMBER_DIGITS:
            raise TooLargeError(_TOO_MANY_DIGITS)
        return _repeated(value)
    return _repeated(value) if type(value) is int else _bounded(_to_fraction(value))


def as_text(number: Fraction) -> str:
    """The JSON form: "8" or "-7/5"."""
    try:
        return str(number)
    except ValueError:  # past the interpreter's cap on the digits of an int
        return f"{Decimal(number.numerator):f}/{Decimal(number.denominator):f}".removesuffix("/1")


def _places(number: Fraction) -> int | None:
    """How many decimal places write the number exactly, if a readable count does."""
    return next((p for p in range(_MOST_EXACT_PLACES + 1) if 10**p % number.denominator == 0), None)


def _fixed(number: Fraction, places: int) -> str:
    digits = as_text(Fraction(abs(round(number * 10**places)))).rjust(places + 1, "0")
    cut = len(digits) - places
    return "-" * (number < 0) + f"{digits[:cut]}.{digits[cut:]}".rstrip("0").rstrip(".")


def show(number: Fraction) -> str:
    """The exact number for people: 8, -1.4 or 0.25 where a decimal is exact, otherwise a fraction such as 17/13."""
    places = _places(number)
    return _fixed(number, places) if places else as_text(number)


def rounded(number: Fraction, places: int = 3) -> str:
    """A decimal with `places` places, or with as many significant digits when the number is below 0.1."""
    if number and abs(number) < Fraction(1, 10_000):
        return f"{Decimal(number.numerator) / Decimal(number.denominator):.{max(places - 1, 0)}e}"
    while number and abs(number) * 10**places < 10 and _places(number) != places:
        places += 1
    return _fixed(number, places)


def with_unit(amount: str, unit: str | None) -> str:
    """An amount in its unit, with a leading currency sign in front: "-₹8 lakh", "30%", "5 years"."""
    if not unit:
        return amount
    first, _, rest = unit.partition(" ")
    if unicodedata.category(first[-1:] or " ") == "Sc" or first in ("Rs", "Rs."):
        sign, gap = "-" * amount.startswith("-"), " " * first.startswith("Rs")
        return f"{sign}{first}{gap}{amount.removeprefix('-')} {rest}".rstrip()
    return amount + unit if unit.startswith("%") else f"{amount} {unit}"


def in_prose(decimal: str, unit: str | None) -> str:
    """A decimal in its unit, as a sentence has it: "$1,200,000", "1 year", and "₹0" rather than "₹0 crore"."""
    if not unit:
        return decimal
    if decimal == "0":
        unit = " ".join(word for word in unit.split() if word.lower().removesuffix("s") not in _SCALES)
    elif decimal in ("1", "-1"):
        unit = _PLURAL.sub(lambda word: _singular(word[0]), unit)
    return with_unit(_LONG_WHOLE_PART.sub(lambda digits: f"{Decimal(digits[0]):,}", decimal), unit)


def _singular(noun: str) -> str:
    if noun.endswith(("sses", "ches", "shes", "xes")):
        return noun[:-2]
    return noun[:-3] + "y" if noun.endswith(("nnies", "ndies", "ties", "rries")) else noun[:-1]


def _as_number(validate: Callable[[object], Fraction]) -> GetPydanticSchema:
    schema = core_schema.no_info_plain_validator_function(
        validate,
        json_schema_input_schema=core_schema.union_schema([core_schema.str_schema(), core_schema.float_schema()]),
        serialization=core_schema.plain_serializer_function_ser_schema(
            as_text, return_schema=core_schema.str_schema(), when_used="json"
        ),
    )
    return GetPydanticSchema(lambda _type, _handler: schema.copy())


# A number given as input, and so limited in size.
Payoff = Annotated[Fraction, _as_number(exact)]
# A computed number, of any size.
Exact = Annotated[Fraction, _as_number(_to_fraction)]
