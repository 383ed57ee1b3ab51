"""An answer to a game that is given as data."""

from storymatrix import Answer, export, parse

GAME = parse('players A, B\nunit "$"\n| | L | R |\n| U | 900000, 300000 | 0, 1200000 |')


def test_it_has_the_script_of_the_game():
    assert parse(Answer.of(GAME).reading.script) == GAME


def test_it_gives_the_rows_to_the_player_named():
    assert Answer.of(GAME, "B").game.players == ("B", "A")


def test_the_constant_sum_is_written_as_in_a_sentence():
    assert "The rest of $1,200,000 goes to B." in " ".join(export(GAME, "text").decode().split())
