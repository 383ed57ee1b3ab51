"""Conditions and amounts that hang on the numbers chosen."""

import pytest

from storymatrix import parse, read

NUMBERS = (1, 2, 3, 4)


def gains(rules):
    game = parse(f"Rita and Carl each pick a number from 1 to 4. {rules}")
    return [[rita for rita, _ in row] for row in game.payoffs]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("the numbers have the same parity", lambda r, c: (r + c) % 2 == 0),
        ("they differ in parity", lambda r, c: (r + c) % 2 == 1),
        ("Rita's number is at least as large as Carl's", lambda r, c: r >= c),
        ("Rita's number is less than or equal to Carl's", lambda r, c: r <= c),
        ("the average is 3", lambda r, c: r + c == 6),
    ],
)
def test_a_condition(condition, holds):
    found = gains(f"If {condition}, Carl pays Rita 5. Otherwise Rita pays Carl 7.")
    assert found == [[5 if holds(r, c) else -7 for c in NUMBERS] for r in NUMBERS]


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("the same amount", lambda r, c: r * c),
        ("the number he picked", lambda r, c: c),
        ("her number", lambda r, c: r),
        ("twice the sum minus 1", lambda r, c: 2 * (r + c) - 1),
    ],
)
def test_an_amount(amount, value):
    found = gains(f"If the sum is even, Carl pays Rita the product. If the sum is odd, Rita pays Carl {amount}.")
    assert found == [[-value(r, c) if (r + c) % 2 else r * c for c in NUMBERS] for r in NUMBERS]


def test_a_default_for_both_does_not_complete_an_outcome_that_is_told():
    story = """Rita and Carl each choose Hill or Shore. If both choose Hill, Rita gets 5.
    If both choose Shore, Carl gets 4. Otherwise both get 1."""
    assert read(story).game is None
