"""The parts of a question mean the same, whoever has the rows."""

import pytest

from storymatrix import Answer
from storymatrix.web.page import PageQuestion

TABLE = "Ann chooses the row and Bob the column.\n| | Up | Down |\n| Up | 3, 1 | 0, 9 |\n| Down | 1, 0 | 2, 4 |\n"
SCRIPT = "players Ann, Bob\n| | Up | Down |\n| Up | 3, 1 | 0, 9 |\n| Down | 1, 0 | 2, 4 |\n"
TURNED = "players Bob, Ann\n| | Up | Down |\n| Up | 1, 3 | 0, 1 |\n| Down | 9, 0 | 4, 2 |\n"
WHAT_IF = "(a) What if the payoffs at (Up, Down) change to (-5, 7)?"


@pytest.mark.parametrize("text", [TABLE + WHAT_IF, f"{SCRIPT}# {WHAT_IF}"])
def test_a_cell_and_its_pair_keep_the_order_of_the_question(text):
    changed = Answer.of(text, "Bob").parts[0].game
    assert changed.players == ("Bob", "Ann")
    assert changed.payoffs == (((1, 3), (0, 1)), ((7, -5), (4, 2)))


@pytest.mark.parametrize(
    "done",
    [
        {"swapped": True},
        {"edit": {"script": TURNED}},
        {"swapped": True, "edit": {"script": TURNED.replace("4, 2", "4, 8")}},
        {"edit": {"script": SCRIPT, "swapped": True}},
    ],
)
def test_so_they_do_on_the_page(done):
    assert PageQuestion(text=TABLE + WHAT_IF, **done).answer().parts[0].game.payoffs[1][0] == (7, -5)


def test_two_swaps_undo_each_other():
    question = PageQuestion(text=TABLE + WHAT_IF, swapped=True, edit={"script": TURNED, "swapped": True})
    assert question.answer().parts[0].game.payoffs[0][1] == (-5, 7)


def test_a_game_with_an_unknown_is_answered_with_the_chosen_rows():
    text = SCRIPT.replace("Bob\n", "Bob\nunknown x\n").replace("2, 4", "x, 4") + "# (a) Solve the game if x = 6."
    assert Answer.of(text, "Bob").parts[0].game.players == ("Bob", "Ann")


def test_one_number_is_still_the_payoff_of_the_questions_row_player():
    text = "The payoffs to A are:\n   B1 B2\nA1 3 1\nA2 0 2\n(a) What if the payoff at (A1, B2) changes to 5?"
    assert Answer.of(text, "B").parts[0].game.payoffs[1][0] == (-5, 5)
