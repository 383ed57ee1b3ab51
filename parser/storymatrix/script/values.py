"""What an expression can be worth, and exact arithmetic within limits."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from storymatrix.game import limits
from storymatrix.game.numbers import exact
from storymatrix.result import Span
from storymatrix.script.faults import MAX_BITS, Fault, too_large
from storymatrix.script.statements import whole, written
from storymatrix.script.syntax import Rational

NATURE = -1  # the seat of chance
Slot = tuple[int, str]  # a seat and the name of its choice or attribute; "" for a choice with no name
ROUND: Slot = (NATURE, "round")


class Option(NamedTuple):
    label: str
    worth: Rational | None = None
    attributes: tuple[tuple[str, "Value"], ...] = ()
    by_label: bool = False  # its worth does not tell it from every other option


Value = Rational | Option | None  # None is a choice that was never made
Chosen = dict[Slot, Value]
SEVERAL = Option("several choices")  # in the slot of a player who chose twice and named neither choice


class Unknown(Exception):  # noqa: N818
    """Raised by `?`, and by an unknown that has no value."""


def labelled(label: str) -> Option:
    """An option whose label is a number is worth that number."""
    try:
        return Option(label, whole(exact(label)) if label[-1:].isdigit() else None)
    except ValueError:
        return Option(label)


def worth(value: Value, span: Span) -> Rational | None:
    if not isinstance(value, Option):
        return value
    if value.worth is None:
        raise Fault("unread", f'"{value.label}" is not a number.', span, f"Give it a worth, as in: {value.label} = 1")
    return value.worth


def equal(left: Value, right: Value) -> bool:
    if isinstance(left, Option):
        if not isinstance(right, Option):
            return left.worth == right
        if left.worth is None or right.worth is None or left.by_label or right.by_label:
            return left.label == right.label
        return left.worth == right.worth
    return left == (right.worth if isinstance(right, Option) else right)


def as_operand(value: Value) -> str:
    """A value as it stands in the working."""
    if isinstance(value, Option):
        return value.label if value.worth is None else as_operand(value.worth)
    text = "nothing" if value is None else written(value + 0)
    return f"({text})" if "/" in text or text.startswith("-") else text


def _bits(number: Rational) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _power(base: Rational, exponent: Rational) -> Rational:
    if exponent.denominator != 1:
        raise ValueError("A power must be a whole number, so that the result is exact.")
    if (_bits(base) - 1) * abs(exponent.numerator) > MAX_BITS:
        raise OverflowError
    return whole(Fraction(base) ** exponent.numerator)


CALCULATIONS: dict[str, Callable[..., Rational]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: whole(Fraction(a, b)),
    "mod": operator.mod,
    "^": _power,
    "negative": operator.neg,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "total": lambda *numbers: sum(numbers),
}
TESTS: dict[str, Callable[..., bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is even": lambda number: number % 2 == 0,
    "is odd": lambda number: number % 2 == 1,
}


def calculate(function: Callable[..., Rational], numbers: list[Rational], span: Span) -> Rational:
    try:
        result = function(*numbers)
        if _bits(result) > MAX_BITS:
            raise OverflowError
    except ZeroDivisionError:
        raise Fault("missing", "This divides by zero.", span, "Give that case a rule of its own.") from None
    except OverflowError:
        raise too_large("A number", limits.MAX_NUMBER_DIGITS, "digits", span) from None
    except ValueError as error:
        raise Fault("unread", str(error), span, "Write the number itself, as a fraction or a decimal.") from None
    return result
