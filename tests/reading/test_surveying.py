"""Which sentences tell the story, and which ask about it or take it back."""

import pytest

from storymatrix import read

STORY = """Ann and Bob each choose High or Low. If both choose High, Ann gets 3 and Bob gets 2.
If both choose Low, each gets 1. Otherwise each gets 0. """
TABLE = """Ann chooses the row and Bob chooses the column.

      High  Low
High  3, 2  0, 0
Low   0, 0  1, 1

"""


@pytest.mark.parametrize("text", [STORY, TABLE])
@pytest.mark.parametrize(
    "caveat",
    [
        "All this holds only in winter.",
        "The numbers are not gains but losses.",
        "These payoffs are only sometimes paid.",
        "Subtract 2 from the payoffs.",
    ],
)
def test_a_caveat_is_refused(text, caveat):
    assert read(text).game
    assert read(text + caveat).problems[0].code == "unread"


@pytest.mark.parametrize("rider", ["High is priced at 2.", "If it rains, nothing is earned."])
def test_a_rider_on_a_table_is_refused(rider):
    assert read(TABLE + rider).problems[0].code == "unread"


@pytest.mark.parametrize(
    "questions",
    [
        "Is there an equilibrium? If so, find it.",
        "Find the equilibria. What if Ann gets 9 when both choose Low?",
        "Find the equilibria. Now suppose that Ann gets 9 if both choose Low. Find them again.",
    ],
)
def test_questions_and_what_ifs_leave_the_game_as_it_is(questions):
    assert read(STORY + questions).game == read(STORY).game


@pytest.mark.parametrize("condition", ["Should both choose Low", "Were both to choose Low", "Where both choose Low"])
def test_a_condition_needs_no_if(condition):
    assert read(STORY.replace("If both choose Low", condition)).game == read(STORY).game
