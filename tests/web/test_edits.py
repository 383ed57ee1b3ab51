"""What the page's routes make of a swap or an edit, without a browser."""

import pytest

from storymatrix.script import compile_script
from storymatrix.web.edits import Typed
from storymatrix.web.page import STARTERS, PageQuestion

GAME = "players Ann, Bob\n| | Left | Right |\n| Up | 3, 1 | 0, 0 |\n| Down | 1, 0 | 2, 2 |\n"


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter["title"])
def test_every_starting_script_is_a_game(starter):
    assert compile_script(starter["text"]).game


def test_a_pair_in_a_what_if_keeps_the_order_of_the_question_after_a_swap():
    text = GAME + "# (a) What if the payoffs at (Up, Left) change to (-5, 7)?"
    answer = PageQuestion(text=text, swapped=True).answer()
    assert answer.game.players == ("Bob", "Ann")
    changed = answer.parts[0].game
    assert dict(zip(changed.players, changed.payoffs[0][0], strict=True)) == {"Ann": -5, "Bob": 7}


@pytest.mark.parametrize(
    ("script", "typed"),
    [
        (GAME.replace("Up", "Top").replace("Ann", "Cy"), []),
        (GAME.replace("2, 2", "2, 5"), [("Down", "Right")]),
        (GAME + "| Out | 1, 0 | 2, 2 |", [("Out", "Left"), ("Out", "Right")]),
        ("players Bob, Ann\n| | Down | Up |\n| Left | 0, 1 | 1, 3 |\n| Right | 2, 2 | 9, 0 |", [("Right", "Up")]),
    ],
)
def test_only_the_cells_that_differ_from_the_question_are_the_users(script, typed):
    reading = PageQuestion(text=GAME, edit={"script": script}).reading()
    assert [each.at for each in reading.evidence if isinstance(each, Typed)] == typed
    assert all(each.spans for each in reading.evidence if each.at not in typed)
    assert [note.code for note in reading.assumptions] == ["edited"] + ["swapped"] * ("Bob, Ann" in script)
