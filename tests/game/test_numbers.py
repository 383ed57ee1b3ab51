from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from storymatrix.game import TooLargeError
from storymatrix.game.numbers import exact, rounded, show, with_unit


@pytest.mark.parametrize(
    "given", ["-7/5", " -7 / 5 ", "-1.4", "\N{MINUS SIGN}1.4", "-14e-1", -1.4, Decimal("-1.40"), np.float64(-1.4)]
)
def test_every_form_is_exact(given):
    assert exact(given) == Fraction(-7, 5)


def test_numpy_integers_do_not_overflow_later():
    assert exact(np.int64(2**62)) * 4 == 2**64


@pytest.mark.parametrize("given", ["", "eight", "1/0", "1,500", "nan", float("inf"), True, None, [1], "9^9"])
def test_what_is_no_number(given):
    with pytest.raises(ValueError, match="number|zero"):
        exact(given)


@pytest.mark.parametrize(
    "given", ["1e999999999", "1e-999999999", "1e100", "9" * 10**6, 10**100, Decimal("1e999999999")], ids=range(6)
)
def test_what_is_too_large(given):
    with pytest.raises(TooLargeError):
        exact(given)


@pytest.mark.parametrize(
    ("number", "shown", "near"),
    [("100", "100", "100"), ("-7/5", "-1.4", "-1.4"), ("17/13", "17/13", "1.308"), ("-1/3000", "-1/3000", "-0.00033")],
)
def test_for_people(number, shown, near):
    assert (show(Fraction(number)), rounded(Fraction(number))) == (shown, near)


@pytest.mark.parametrize(
    ("unit", "written"),
    [(None, "-8"), ("₹ lakh", "-₹8 lakh"), ("Rs. crore", "-Rs. 8 crore"), ("%", "-8%"), ("years", "-8 years")],
)
def test_units(unit, written):
    assert with_unit("-8", unit) == written
