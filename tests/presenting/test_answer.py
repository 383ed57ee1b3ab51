"""An answer to a game that is given as data, in a chatbot's reply or in one of our documents."""

import pytest

from storymatrix import Answer, Paper, export, parse, read

GAME = parse('players A, B\nunit "$"\n| | L | R |\n| U | 900000, 300000 | 0, 1200000 |')


def test_it_has_the_script_of_the_game():
    assert parse(Answer.of(GAME).reading.script) == GAME


def test_it_gives_the_rows_to_the_player_named():
    assert Answer.of(GAME, "B").game.players == ("B", "A")


def test_the_constant_sum_is_written_as_in_a_sentence():
    assert "The rest of $1,200,000 goes to B." in " ".join(export(GAME, "text").decode().split())


SCRIPT = "players Ann, Bob\n| | L | R |\n| U | 3, 2 | 0, 0 |\n| D | 0, 0 | 2, 3 |\n"
FIRST_TRY = "1. Is this right?\n| | L | R |\n| U | 9 | 1 |\n| D | 1 | 4 |\n\n2. No, here is the script:"


@pytest.mark.parametrize("opening", ["Sure!", FIRST_TRY])
def test_a_chatbots_own_questions_are_not_answered(opening):
    reply = f"{opening}\n```\n{SCRIPT}```\nWhat if Bob moves first? Shall I find the Nash equilibria?"
    for answer in (Answer.of(reply), Answer.for_reading(read(reply), reply), *Paper.of(reply).answers):
        assert (answer.game, answer.parts) == (parse(SCRIPT), ())
        assert b"Shall I" not in export(answer, "markdown")


def test_a_pasted_documents_own_words_are_not_answered():
    answer = Answer.of(SCRIPT + "# (a) Find all Nash equilibria.\n", full=True)
    again = Answer.of(export(answer, "markdown").decode())
    assert again.game == answer.game
    assert again.text == answer.script
