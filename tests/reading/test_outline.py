"""Outlines as they are pasted back, edited or damaged."""

import re
import textwrap
from fractions import Fraction

import pytest

from storymatrix import parse, read
from storymatrix.game import limits
from storymatrix.reading.telling import outline

MATRIX = """Here is a matrix game in outline.
The players, in the order of their payoffs, are "Ann Lee" and "Bob".
Payoffs are in "years".
"Ann Lee" chooses "Top" or "Bottom".
At the same time, "Bob" chooses "Left" or "Right".
After "Top" and "Left", the payoffs are 3 and -1.5.
After "Top" and "Right", the payoffs are 1/3 and 4.
After "Bottom" and "Left", the payoffs are 5 and 6.
After "Bottom" and "Right", the payoffs are 7 and 8."""
TREE = """Here is a game tree in outline.
The players, in the order of their payoffs, are "Entrant" and "Incumbent".
At the start, chance picks "Boom" with probability 0.25 or "Slump" with probability 0.75.
After "Boom", in information set "3", "Entrant" chooses "Out" or "Enter".
After "Boom" then "Out", the payoffs are 0 and 5.
After "Boom" then "Enter", "Incumbent" chooses "Fight" or "Share".
After "Boom" then "Enter" then "Fight", the payoffs are -1 and 1.
After "Boom" then "Enter" then "Share", the payoffs are 2 and 2.
After "Slump", in information set "3", "Entrant" chooses "Out" or "Enter".
After "Slump" then "Out", the payoffs are 0 and 3.
After "Slump" then "Enter", the payoffs are -4 and 1."""


def test_a_matrix():
    game = parse(MATRIX)
    assert (game.players, game.unit) == (("Ann Lee", "Bob"), "years")
    assert game.strategies == (("Top", "Bottom"), ("Left", "Right"))
    assert game.payoffs == (((3, Fraction(-3, 2)), (Fraction(1, 3), 4)), ((5, 6), (7, 8)))
    assert outline(game) == MATRIX


def test_a_tree():
    game = parse(TREE)
    boom, slump = game.root.moves
    assert (boom.probability, slump.probability) == (Fraction(1, 4), Fraction(3, 4))
    assert boom.node.infoset == slump.node.infoset == "3"
    assert dict(game.walk())["Boom", "Enter", "Fight"].payoffs == (-1, 1)
    assert outline(game) == TREE


def test_a_node_without_a_named_set_joins_no_other():
    boom, slump = parse(TREE.replace('in information set "3", ', "", 1).replace('"3"', '"2"')).root.moves
    assert boom.node.infoset != slump.node.infoset


def test_the_row_player_can_be_chosen():
    reading = read(MATRIX, row_player="bob")
    assert reading.game.players == ("Bob", "Ann Lee")
    assert reading.game.payoffs[0] == ((Fraction(-3, 2), 3), (6, 5))
    evidence = reading.evidence[1]
    assert (evidence.at, evidence.working) == (("Left", "Bottom"), "Bob gets 6, Ann Lee gets 5")
    assert MATRIX[slice(*evidence.spans[0])] == 'After "Bottom" and "Left", the payoffs are 5 and 6.'


def test_every_leaf_has_its_sentence():
    assert sorted(TREE[slice(*item.spans[0])] for item in read(TREE).evidence) == sorted(
        line for line in TREE.splitlines() if "payoffs are" in line
    )


def test_a_backslash_that_escapes_nothing_stays():
    assert parse(MATRIX.replace("years", r"a\b\c")).unit == r"a\b\c"


@pytest.mark.parametrize("text", [MATRIX, TREE], ids=["matrix", "tree"])
@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
        lambda text: re.sub(r'"(.*?)"', r"“\1”", text).replace("-", "−").replace(" ", "\u00a0"),
        lambda text: textwrap.fill(text, 8, break_long_words=False),
        lambda text: "\n".join(text.splitlines()[:5] + text.splitlines()[:4:-1]),
    ],
    ids=["windows", "word-processor", "wrapped", "reordered"],
)
def test_pasting_keeps_the_game(text, pasted):
    assert parse(pasted(text)) == parse(text)


@pytest.mark.parametrize(
    ("text", "old", "new", "code", "at"),
    [
        (MATRIX, "are 5 and 6", "are under 5 and 6", "unread", "under 5"),
        (MATRIX, "7 and 8.", "7 and 8. Bob also pays a fee.", "unread", "Bob also"),
        (MATRIX, "7 and 8.", "7 and 8", "unread", "8"),
        (MATRIX, "5 and 6", "1,500 and 6", "unread", ",500"),
        (MATRIX, "5 and 6", "5, 9 and 6", "conflict", 'After "Bottom" and "Left"'),
        (MATRIX, "1/3", "1/0", "missing", "1/0"),
        (MATRIX, "1/3", "9" * 101, "too-large", "999"),
        (MATRIX, '"Bottom" and "Right"', '"Top" and "Left"', "conflict", 'After "Top" and "Left", the payoffs are 7'),
        (MATRIX, '"Bottom" and "Right"', '"Bottom" and "Rigth"', "conflict", 'After "Bottom" and "Rigth"'),
        (MATRIX, '"Top" or "Bottom"', '"Top" or "Top"', "conflict", '"Top"'),
        (MATRIX, 'time, "Bob"', 'time, "Cy"', "conflict", '"Cy"'),
        (MATRIX, '"Top" or', '" " or', "missing", '" "'),
        (TREE, "0.75", "0.7", "conflict", "At the start"),
        (TREE, '"Incumbent" chooses', '"Rival" chooses', "conflict", '"Rival"'),
        (TREE, '"Enter".\nAfter "Slump"', '"Wait".\nAfter "Slump"', "conflict", 'After "Slump", in'),
        (TREE, 'After "Slump" then "Out", the payoffs are 0 and 3.', "", "missing", '"Out"'),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_located(text, old, new, code, at):
    text = text.replace(old, new)
    problem = read(text).problems[0]
    assert problem.code == code
    assert at in text[slice(*problem.span)]
    assert problem.span[1] - problem.span[0] <= max(map(len, text.splitlines()))


def test_the_suggested_sentence_mends_a_gap():
    text = MATRIX.rpartition("\n")[0]
    reading = read(text)
    assert reading.draft.payoffs[1] == ((5, 6), (None, None))
    added = reading.problems[0].suggestion.removeprefix("Add:").replace("...", "7 and 8.")
    assert parse(text + added) == parse(MATRIX)


def test_a_path_past_the_depth_limit_is_too_large():
    places = ["After " + " then ".join(['"a"'] * depth) for depth in range(1, limits.MAX_TREE_DEPTH + 1)]
    turns = "".join(f'{place}, "Ann" chooses "a". ' for place in ["At the start", *places])
    assert read(f'Here is a game tree in outline. The only player is "Ann". {turns}').problems[0].code == "too-large"
