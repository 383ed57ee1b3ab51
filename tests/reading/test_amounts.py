"""Numbers however they are written."""

from fractions import Fraction

import pytest

from storymatrix.game import limits
from storymatrix.reading.prose.units import one_scale
from storymatrix.reading.text import analyse

# The value, the scale and the unit
FORMS = {
    "2.5": ("5/2", "", ""),
    ".5": ("1/2", "", ""),
    "1,500": (1500, "", ""),
    "1,25,000": (125_000, "", ""),
    "1e3": (1000, "", ""),
    "3/4": ("3/4", "", ""),
    "2 1/2": ("5/2", "", ""),
    "2½": ("5/2", "", ""),
    "−3": (-3, "", ""),
    "- 4": (-4, "", ""),
    "minus three": (-3, "", ""),
    "twenty-five": (25, "", ""),
    "two hundred and five": (205, "", ""),
    "two and a half": ("5/2", "", ""),
    "three sevenths": ("3/7", "", ""),
    "two dozen": (24, "", ""),
    "a dollar": (1, "", "$"),
    "half a million": ("1/2", "million", ""),
    "-$2.5 million": ("-5/2", "million", "$"),
    "$-3": (-3, "", "$"),
    "$2b": (2, "billion", "$"),
    "£5m": (5, "million", "£"),
    "Rs.8": (8, "", "₹"),
    "Rs. 2 lakh": (2, "lakh", "₹"),
    "Re. 1": (1, "", "₹"),
    "50p": (50, "", "pence"),
    "a dime": (10, "", "cents"),
    "30 per cent": (30, "", "%"),
    "5 years": (5, "", "year"),
    "€2,50": ("5/2", "", "€"),
    "€50,000": ("50000", "", "€"),
    "0,125": ("1/8", "", ""),
    "12 000": (12_000, "", ""),
    "three thousand two hundred": (3200, "", ""),
    "2 rupees 50 paise": ("5/2", "", "₹"),
}


@pytest.mark.parametrize("words", FORMS)
def test_an_amount_is_read_however_it_is_written(words):
    value, scale, unit = FORMS[words]
    amounts = analyse(f"Ann gets {words} today.").amounts
    assert [(each.value, each.scale, each.unit) for each in amounts] == [(Fraction(value), scale, unit)]


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("from 3-5", [3, 5]),
        ("x-1", [1]),
        ("Payoffs:\n- 4 for Ann", [4]),
        ("(3,-1)", [3, -1]),
        ("(50,100)", [50, 100]),
        ("the 2nd firm picks A1", []),
        ("9" * (limits.MAX_STORY_DIGITS + 1), []),
    ],
)
def test_what_is_no_sign_and_what_is_no_amount(words, values):
    assert [amount.value for amount in analyse(words).amounts] == values


@pytest.mark.parametrize(
    ("words", "values", "unit"),
    [
        ("$2, $3 or 50 cents", [2, 3, "1/2"], "$"),
        ("$2 million, $3 million or $500,000", [2, 3, "1/2"], "$ million"),
        ("2 years, 3 years or 6 months", [2, 3, "1/2"], "years"),
    ],
)
def test_related_units_are_put_on_one_scale(words, values, unit):
    amounts = analyse(words).amounts
    factors, found = one_scale(amounts)
    assert [each.value * factor for each, factor in zip(amounts, factors, strict=True)] == list(map(Fraction, values))
    assert found == unit


@pytest.mark.parametrize("words", ["$2 or €3", "2 years or $3", "$5 million or $3"])
def test_other_units_are_not(words):
    assert one_scale(analyse(words).amounts) is None
