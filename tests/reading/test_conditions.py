"""Which condition governs which effect, and what its words come to."""

import pytest

from storymatrix import parse, read

GO_OR_WAIT = "Ann and Bob each choose Go or Wait. "
UNEQUAL = "If Ann goes and Bob waits, Ann gets 5 and Bob gets 0. If Ann waits and Bob goes, Ann gets 0 and Bob gets 4. "
FINGERS = "Ann and Bob each show one or two fingers and simultaneously guess how many fingers the other will show. "


def cells(story):
    return [cell for row in parse(story).payoffs for cell in row]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (
            UNEQUAL + "If both go, each gets 1. If both wait, then the result is the same as when both go.",
            [(1, 1), (5, 0), (0, 4), (1, 1)],
        ),
        (
            "If both go, each gets 1. " + UNEQUAL + "If both wait, then the result is the same as when both go.",
            [(1, 1), (5, 0), (0, 4), (1, 1)],
        ),
        (
            "If both go, each gets 1. If Ann goes and Bob waits, or vice versa, each gets 5. Otherwise each gets 2.",
            [(1, 1), (5, 5), (5, 5), (2, 2)],
        ),
        (
            "Ann gets 3 if both go, in which case Bob gets 2. Otherwise each gets 0.",
            [(3, 2), (0, 0), (0, 0), (0, 0)],
        ),
        (
            "If Ann goes, she gets 3 if Bob waits, in which case Bob gets 2. Otherwise each gets 0.",
            [(0, 0), (3, 2), (0, 0), (0, 0)],
        ),
    ],
)
def test_a_condition_that_points_at_another(rules, expected):
    assert cells(GO_OR_WAIT + rules) == expected


@pytest.mark.parametrize(
    ("rules", "first_row"),
    [
        (
            "If only Ann guesses correctly, she wins 3 from Bob. If only Bob guesses correctly, he wins 2 from Ann. "
            "Otherwise nobody pays.",
            [0, 3, -2, 0],
        ),
        (
            "If only one player guesses correctly, he wins 3 from the other. "
            "If both guess correctly or neither guesses correctly, the game is a draw.",
            [0, 3, -3, 0],
        ),
        ("If neither guesses correctly, Ann wins 1 from Bob. Otherwise Bob wins 2 from Ann.", [-2, -2, -2, 1]),
    ],
)
def test_one_player_can_guess_correctly_without_the_other(rules, first_row):
    game = parse(FINGERS + rules)
    assert game.strategies[0][0] == "Show 1, guess 1"
    assert [anns for anns, _ in game.payoffs[0]] == first_row


def test_a_quantity_that_was_never_named_is_not_guessed():
    story = "Ann and Bob each pick a number from 1 to 3. If it is odd, Ann wins 2 from Bob. Otherwise Bob wins 1."
    [problem] = read(story).problems
    assert (problem.code, story[slice(*problem.span)]) == ("unread", "it is odd")
