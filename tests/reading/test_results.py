"""The three results of a story: a game, a question with choices, or a draft. And how things are named in them."""

import pytest
from tests.reading.judging import check_most_are_read, payoffs, reading_of
from tests.reading.stories import FINES, GAINS, LEVELS, STROKES, plain_story

from storymatrix import read
from storymatrix.reading import trace
from storymatrix.script import compile_script

PAIRS = [(3, 2), (4, 1), (5, 8), (6, 9)]


def _codes(items):
    return [each.code for each in items]


def _chosen(text):
    reading = reading_of(text)
    assert reading.game is None and _codes(reading.problems) == ["ambiguous"]
    return [compile_script(choice.script).game for choice in reading.problems[0].choices]


def test_a_game_has_its_script_and_the_words_behind_each_cell():
    text = plain_story()
    reading = reading_of(text)
    assert payoffs(reading.game) == PAIRS and not reading.problems
    assert compile_script(reading.script).game == reading.game
    assert len(reading.evidence) == 4
    for evidence, result, (ann, bob) in zip(reading.evidence, LEVELS, PAIRS, strict=True):
        assert result in " ".join(text[slice(*span)] for span in evidence.spans)
        assert evidence.working == f"Ann gets {ann}, Bob gets {bob}"


def test_what_is_taken_for_granted_is_listed():
    assert _codes(reading_of(plain_story()).assumptions) == ["first-named-row"]
    assert _codes(reading_of(plain_story(GAINS)).assumptions) == ["first-named-row", "zero-sum"]


def test_the_rows_go_to_the_player_who_is_asked_for():
    reading = read(plain_story(), "Bob")
    assert (reading.game.players, reading.game.payoffs[0]) == (("Bob", "Ann"), ((2, 3), (8, 5)))
    assert _codes(reading.assumptions) == ["chosen-row"]


def test_a_measure_with_no_direction_is_a_question():
    assert list(map(payoffs, _chosen(plain_story(STROKES)))) == [PAIRS, [(-ann, -bob) for ann, bob in PAIRS]]


def test_the_unstated_side_of_a_fine_is_a_question():
    assert [payoffs(game)[0] for game in _chosen(plain_story(FINES))] == [(-3, 3), (-3, 0), (-3, -3)]


def test_a_hinted_order_of_moves_is_a_question():
    at_once, *in_turn = _chosen(plain_story(after="Draw the game tree."))
    assert payoffs(at_once) == PAIRS
    assert [tree.root.player for tree in in_turn] == ["Ann", "Bob"]


def test_a_doubtful_number_is_null_in_the_draft_and_a_question_mark_in_the_script():
    text = plain_story(["Ann gains about 3", *GAINS[1:]])
    reading = reading_of(text)
    assert reading.game is None and text[slice(*reading.problems[0].span)] == "about 3"
    assert reading.draft.strategies == (("Top", "Bottom"), ("Left", "Right"))
    assert reading.draft.payoffs[0][0] == (None, None)
    [line] = [line for line in reading.script.splitlines() if line.startswith("Top, Left: ?, ?")]
    assert "Ann gains about 3" in line
    assert payoffs(compile_script(reading.script.replace("?, ?", "1, -1")).game)[0] == (1, -1)


def test_a_gap_is_named_and_the_rest_of_the_draft_is_right_or_null():
    reading = reading_of(plain_story(LEVELS[:3]))
    assert _codes(reading.problems) == ["missing"] and "(Bottom, Right)" in reading.problems[0].message
    *told, untold = (cell for row in reading.draft.payoffs for cell in row)
    assert untold == (None, None)
    assert all(cell in (pair, (None, None)) for cell, pair in zip(told, PAIRS, strict=False))


def test_ranks_give_a_draft_in_which_the_best_is_highest():
    reading = read(
        "Two choirs each rehearse Early or Late. Each likes best to be early while the other is late. Both late is "
        "second best, both early is third best, and the worst is to be late while the other is early."
    )
    assert reading.game is None and "\nranks\n" in reading.script
    assert reading.draft.payoffs == (((2, 2), (4, 1)), ((1, 4), (3, 3)))


def test_a_contradiction_quotes_both_numbers():
    text = plain_story(after="If Ann chooses Top and Bob chooses Left, Ann earns 7 and Bob earns 2.")
    [problem] = reading_of(text).problems
    assert problem.code == "conflict" and '"7"' in problem.message and '"3"' in problem.message


@pytest.mark.parametrize("text", ["", "The town lies on a river."])
def test_a_text_with_no_game(text):
    assert _codes(read(text).problems) == ["no-game"]


@pytest.mark.parametrize("sight", ["sees the proposal", "cannot see the proposal"])
def test_a_story_without_payoffs_keeps_its_moves(sight):
    reading = read(
        f"The chair first proposes a High or a Low budget. The member {sight} and then decides to Accept or Amend it. "
        "Draw the game tree."
    )
    assert reading.game is None
    assert all(name in reading.script for name in ("Chair", "Member", "High", "Low", "Accept", "Amend"))


def test_the_trace_shows_each_stage():
    sections = dict(trace(plain_story()))
    assert " ".join(sections) == "text spans cast options links search decisions verdict script result"
    assert (sections["cast"], sections["result"]) == (["A: Ann", "B: Bob"], ["a game"])
    assert '"8" is a payoff of 8 to B, if A: Bottom and B: Left' in sections["links"]


# The story, its players, and the second player's options
NAMED = {
    "a-denial": (
        "Two firms, Airo and Bolt, each decide whether to produce a new jet. If both produce, each loses 5. "
        "If neither produces, each gets 0. If only one produces, it earns 100 and the other gets 0.",
        ("Airo", "Bolt"),
        ("Produce", "Do not produce"),
    ),
    "an-irregular-plural": (
        "Two thieves can each confess or deny. If both confess, each gets 5 years in prison. If both deny, each gets "
        "2 years. If only one confesses, he gets 1 year and the other gets 8 years.",
        ("Thief 1", "Thief 2"),
        ("Confess", "Deny"),
    ),
    "a-roman-numeral": (
        plain_story().replace("Ann", "Firm I").replace("Bob", "Firm II"),
        ("Firm I", "Firm II"),
        ("Left", "Right"),
    ),
    "the-order-of-the-list": (plain_story().replace("Right", "Top"), ("Ann", "Bob"), ("Left", "Top")),
    "an-adverb": (
        plain_story()
        .replace("chooses Left", "bids boldly")
        .replace("chooses Right", "bids cautiously")
        .replace("or Right", "or cautiously"),
        ("Ann", "Bob"),
        ("Bold", "Cautious"),
    ),
    "not-the-rivals-verb": (
        plain_story(GAINS)
        .replace("Ann chooses", "the kicker shoots")
        .replace("Bob chooses", "the keeper dives")
        .replace("Ann", "the kicker")
        .replace("Top", "left")
        .replace("Bottom", "right")
        .replace("Left", "left")
        .replace("Right", "right"),
        ("Kicker", "Keeper"),
        ("Left", "Right"),
    ),
}


@pytest.mark.parametrize("name", NAMED)
def test_names_read_as_a_person_would_write_them(name):
    text, players, options = NAMED[name]
    game = reading_of(text).game or reading_of(text).draft
    assert (game.players, game.strategies[1]) == (players, options)


def test_most_of_those_stories_are_read():
    check_most_are_read(text for text, _, _ in NAMED.values())
