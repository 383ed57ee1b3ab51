"""`parse(tell(game))` is the game."""

import pytest
from hypothesis import given
from tests.reading.games import centipede, matrices, seeded, trees
from tests.reading.stories import STORIES

from storymatrix import parse, tell
from storymatrix.game import PayoffMatrix, TooLargeError, limits
from storymatrix.reading.telling import outline

PENNIES = PayoffMatrix(
    players=("Ann", "Bob"),
    strategies=(("Heads", "Tails"), ("Heads", "Tails")),
    payoffs=[[(2, -2), (-1, 1)], [("-1.5", "1.5"), (0, 0)]],
    unit="$",
)


@seeded(20)
@given(matrices() | trees())
def test_any_game_is_read_back(game):
    text = tell(game)
    assert parse(text) == game
    assert text.replace("\n", "").isprintable()


@seeded(4)
@given(matrices(exam=True))
def test_an_exam_game_is_read_back_in_both_forms(game):
    assert parse(tell(game)) == game == parse(outline(game))


@pytest.mark.parametrize("name", ["outcomes-zero-sum", "rule-match", "sequential-exit"])
def test_a_game_that_was_read_is_read_back(name):
    game = parse(STORIES[name][0])
    assert parse(tell(game)) == game


@pytest.mark.parametrize("length", [1, 3, limits.MAX_TREE_DEPTH])
def test_a_centipede_is_read_back(length):
    assert parse(tell(centipede(length))) == centipede(length)


def test_an_ordinary_matrix_is_told_as_a_story():
    assert tell(PENNIES).splitlines() == [
        "Ann chooses Heads or Tails.",
        "At the same time, Bob chooses Heads or Tails.",
        "If Ann chooses Heads and Bob chooses Heads, Ann gains $2 and Bob loses $2.",
        "If Ann chooses Heads and Bob chooses Tails, Ann loses $1 and Bob gains $1.",
        "If Ann chooses Tails and Bob chooses Heads, Ann loses $1.5 and Bob gains $1.5.",
        "If Ann chooses Tails and Bob chooses Tails, Ann gets $0 and Bob gets $0.",
    ]


@pytest.mark.parametrize(
    ("name", "second_sentence"),
    [
        ("sequential-exit", "If Nova chooses Enter, Orbit then chooses Fight or Share."),
        ("sequential-tuples", "Fred sees Lena's choice and then chooses Match or Pass."),
    ],
)
def test_an_ordinary_tree_is_told_as_a_story(name, second_sentence):
    assert tell(parse(STORIES[name][0])).splitlines()[1] == second_sentence


def test_a_game_whose_outline_could_not_be_read_is_not_told(monkeypatch):
    game = centipede(20)
    text = outline(game)
    monkeypatch.setattr(limits, "MAX_OUTLINE_CHARACTERS", len(text))
    assert parse(outline(game)) == game
    monkeypatch.setattr(limits, "MAX_OUTLINE_CHARACTERS", len(text) - 1)
    with pytest.raises(TooLargeError):
        outline(game)
