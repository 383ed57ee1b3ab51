"""What the page's routes make of a swap or an edit, without a browser."""

import pytest

import storymatrix
from storymatrix.game import outcomes
from storymatrix.result import Assumption
from storymatrix.script import compile_script
from storymatrix.web.edits import Typed, swapped
from storymatrix.web.page import STARTERS, PageQuestion

EVENING = {"Opera Opera": 3, "Opera Football": 0, "Football Opera": 0, "Football Football": 2}
GAME = "players Ann, Bob\n| | Left | Right |\n| Up | 3, 1 | 0, 0 |\n| Down | 1, 0 | 2, 2 |\n"


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter["title"])
def test_every_starting_script_is_a_game(starter):
    assert compile_script(starter["text"]).game


@pytest.mark.parametrize(
    ("title", "players", "payoffs"),
    [
        (
            "Penalty kick",
            ("Kicker", "Goalkeeper"),
            {"Left Left": 30, "Left Right": 90, "Right Left": 80, "Right Right": 40},
        ),
        ("A pasted table", ("A", "B"), {"A1 B1": 1, "A1 B2": 3, "A1 B3": 11, "A2 B1": 8, "A2 B2": 5, "A2 B3": 2}),
        ("Opera or football", ("Alex", "Blake"), EVENING),
        ("Taking turns", ("Alex", "Blake"), EVENING),
    ],
)
def test_the_examples_read_as_a_person_would_write_them(examples, title, players, payoffs):
    game = PageQuestion(text=examples[title]).reading().game
    assert (game.players, game.form == "tree") == (players, title == "Taking turns")
    assert {" ".join(at): cell[0] for at, cell in outcomes(game).items()} == payoffs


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


def test_a_swap_drops_only_the_note_on_who_has_the_rows():
    reading = storymatrix.read("3 -1\n1 2")
    aside = Assumption(code="background", message="Not used, as background: the table has the rows in red")
    notes = swapped(reading.model_copy(update={"assumptions": (*reading.assumptions, aside)})).assumptions
    assert aside in notes
    assert [each.code for each in notes if "has the rows" in each.message] == ["background", "swapped"]
