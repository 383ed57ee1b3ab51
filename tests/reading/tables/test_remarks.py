"""A remark that no pattern knows is asked about, and one of the answers is the game that was meant."""

import pytest

from storymatrix import read
from storymatrix.script import compile_script

SINGLES = "Ann and Bob play a game.\nAnn \\ Bob | Fast | Slow | Wait\nBold | 3 | 7 | 1\nMeek | 6 | 2 | 4\n"
PAIRS = "Ann and Bob play a game.\nAnn \\ Bob | Fast | Slow\nBold | 3, 1 | 7, 4\nMeek | 6, 5 | 2, 8\n"


def asked(table, remark):
    text = f"{table}{remark} Solve it."
    reading = read(text)
    assert reading.game is None
    assert text[slice(*reading.problems[0].span)] in remark
    return [compile_script(choice.script).game for choice in reading.choices]


@pytest.mark.parametrize(
    ("table", "remark", "first_cell"),
    [
        (PAIRS, "They would both be glad to see their own number shrink.", (-3, -1)),
        (PAIRS, "Somebody put Bob's share ahead of Ann's in every pair.", (1, 3)),
        (SINGLES, "They are a team, so one score does for the two of them.", (3, 3)),
    ],
)
def test_another_meaning_is_among_the_choices(table, remark, first_cell):
    assert first_cell in [game.payoffs[0][0] for game in asked(table, remark)]


def test_a_move_that_is_given_away_may_make_a_tree():
    games = asked(PAIRS, "A mole leaks Ann's decision to Bob in time for him to react.")
    assert "Ann" in [game.root.player for game in games if game.form == "tree"]


@pytest.mark.parametrize(
    "remark", ["The council has outlawed Slow.", "My pen slipped, and that 7 ought to have been a 9."]
)
def test_a_change_needs_a_yes_to_be_left_out(remark):
    assert [game.payoffs[0][1] for game in asked(PAIRS, remark)] == [(7, 4)]


@pytest.mark.parametrize("remark", ["They have been neighbours for 12 years.", "This was on last term's paper."])
def test_background_costs_no_question(remark):
    assert read(f"{PAIRS}{remark} Solve it.").game.payoffs[0][0] == (3, 1)
