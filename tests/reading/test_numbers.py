"""Conditions and amounts that hang on the numbers chosen."""

from fractions import Fraction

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
        ("the difference is a multiple of 0", lambda r, c: r == c),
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
        ("their difference", lambda r, c: abs(r - c)),
        ("as many dollars as Carl picks", lambda r, c: c),
        ("as many dollars as the sum", lambda r, c: r + c),
        ("two dozen", lambda r, c: 24),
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


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("3 * -x + y", lambda x, y: y - 3 * x),
        ("9 - -y + x", lambda x, y: 9 + y + x),
        ("-x^2 + y", lambda x, y: y - x * x),
    ],
)
def test_a_minus_before_a_letter_is_its_sign(formula, value):
    game = parse(f"Rita picks a number x from 1 to 4 and Carl picks a number y from 1 to 4. Carl pays Rita {formula}.")
    assert [[rita for rita, _ in row] for row in game.payoffs] == [[value(x, y) for y in NUMBERS] for x in NUMBERS]


@pytest.mark.parametrize(
    ("words", "amount"),
    [("three sevenths", Fraction(3, 7)), ("-4 rupees 25 paise", Fraction(-17, 4)), ("6 marks", 6)],
)
def test_an_amount_at_the_end_of_the_text(words, amount):
    assert gains(f"If the sum is odd, Rita loses 1. Otherwise Rita gets {words}.")[0][0] == amount


def test_a_players_number_is_no_part_of_the_amount_after_it():
    game = parse("""Player 1 and Player 2 each pick a number from 1 to 2.
    If they match, Player 1 pays Player 2 300 euros. Otherwise Player 2 pays Player 1 150 euros.""")
    assert [own for own, _ in game.payoffs[0]] == [-300, 150]


@pytest.mark.parametrize("unit", ["cents", "hours"])
@pytest.mark.parametrize(("condition", "row"), [("even", [3, -4]), ("at least 12", [-4, 3])])
def test_a_bare_number_in_a_test_is_in_the_unit_of_the_options(unit, condition, row):
    game = parse(f"""Rita and Carl each pick 5 {unit} or 10 {unit}.
    If the sum is {condition}, Rita wins 3 points from Carl. Otherwise Carl wins 4 points from Rita.""")
    assert [rita for rita, _ in game.payoffs[0]] == row
