import random

import pytest
from tests.presenting.samples import ENTRY

from storymatrix import GameTree, Leaf, PayoffMatrix, export, parse, read

PAIRS = PayoffMatrix(
    players=["Ann", 'Bo "中"'],
    strategies=[["Up", "Down"], ["L", "M", "R"]],
    payoffs=[[(1, 2), (3, 4), (5, 6)], [("1/3", -1), ("0.5", 0), (7, 8)]],
    unit="years",
)
OUTCOMES = 'NFG 1 R "" { "A" "B" } { { "x" "x" } { "" "y" } } "" { { "" 1, 2 } { "win" -3/2, 0.5 } } 1 0 2 1'
TREE = """EFG 2 R "A title" { "" "chance" } "A comment
on two lines"
c "" 1 "" { "H" 1/4 "T" 0.75 } 1 "ante" { -1, -1 }
p "" 1 1 "" { "" "" } 0
t "" 2 "" { 3, 0 }
t "" 0
p "" 1 1 0
t "" 2
p "" 2 1 "" { "go" } 1
t "" 2 "" { 3 0 }
"""


def leaves(tree):
    return {path: node.payoffs for path, node in tree.walk() if isinstance(node, Leaf)}


def test_our_exports_read_back():
    assert parse(export(PAIRS, "nfg").decode()) == PAIRS
    assert parse(export(ENTRY, "efg").decode()).to_matrix() == ENTRY.to_matrix()


def test_the_outcome_form_with_blank_and_repeated_names():
    game = parse(OUTCOMES)
    assert game.strategies == (("x (1)", "x (2)"), ("1", "y"))
    assert game.payoffs == (((1, 2), (-1.5, 0.5)), ((0, 0), (1, 2)))


def test_the_row_player_can_be_chosen_and_a_code_fence_does_no_harm():
    assert parse(f"```\n{OUTCOMES}\n```", "B").payoffs[1][0] == (0.5, -1.5)
    assert read(OUTCOMES, "Cy").problems


def test_three_players_move_unseen_and_the_first_varies_fastest():
    tree = parse('NFG 1 D "" { "A" "B" "C" } { 2 3 2 }\n' + " ".join(f"{k} 0 0" for k in range(12)))
    assert leaves(tree)["2", "3", "1"][0] == 5 and leaves(tree)["1", "2", "2"][0] == 8
    assert len({node.infoset for _, node in tree.walk() if not isinstance(node, Leaf)}) == 3


def test_inner_payoffs_add_up_and_repeats_may_be_short():
    tree = parse(TREE)
    assert tree.players == ("Player 1", "chance (2)")
    assert leaves(tree) == {("H", "1"): (2, -1), ("H", "2"): (-1, -1), ("T", "1"): (2, -1), ("T", "2", "go"): (1, -2)}
    assert tree.root.moves[0].node.infoset == tree.root.moves[1].node.infoset


def test_a_player_named_chance_is_exported_under_a_name_that_gambit_takes():
    assert b'{ "Chance (player)" }' in export(GameTree(players=["Chance"], root={"payoffs": [1]}), "efg")


@pytest.mark.parametrize(
    ("text", "code", "words", "message"),
    [
        (OUTCOMES[:-1] + "7", "unread", "7", "outcome 7"),
        (OUTCOMES + " 9", "unread", "1 0 2 1 9", "5 outcomes where 4 are due"),
        (OUTCOMES[:-2], "unread", "1 0 2", "3 outcomes where 4 are due"),
        (OUTCOMES.replace("0.5", "lots"), "unread", "lots", "could not follow"),
        (TREE.replace("{ 3 0 }", "{ 4 0 }"), "unread", 't "" 2 "" { 4', "given twice"),
        (TREE.replace("0.75", "0.7"), "unread", "EFG", "add up to 0.95"),
        (TREE.replace('"" 2 1', '"" 3 1'), "unread", "3", "no player 3"),
        (TREE.replace('p "" 1 1 0', 'p "" 0 1 0'), "unread", "0", "no player 0"),
        (TREE + 't "" 0', "unread", 't "" 0', "after the end"),
        (TREE.rpartition("t ")[0], "unread", 'p "" 2', "breaks off"),
        (TREE[:-3], "unread", "0", "breaks off"),
        ('NFG 1 R "" { "A" "B" } { 0 999999999 } 1', "too-large", "", "outcomes"),
        ('NFG 1 R "" { "A" "B" } { 900 900 } 1', "too-large", "", "outcomes"),
        ('NFG 1 R "" { "A" "B" } { 2 2 }' + " 1" * 1_000_000, "too-large", "", "names and numbers"),
        ('EFG 2 R "" { "A" }' + ' p "" 1 1 "" { "a" } 0' * 2000 + ' t "" 0', "too-large", "", "deep"),
    ],
    ids=range(15),
)
def test_a_fault_is_located(text, code, words, message):
    (problem,) = read(text).problems
    assert problem.code == code and text[slice(*problem.span)].startswith(words) and message in problem.message


@pytest.mark.parametrize("text", [OUTCOMES, TREE], ids=["nfg", "efg"])
def test_damage_never_raises(text):
    chance = random.Random(1)
    for _ in range(150):
        at = chance.randrange(12, len(text))
        damaged = (
            text[:at] + chance.choice(["", '"', "{", "}", "0", "-", "\ud800", "1/0"]) + text[at + chance.randrange(4) :]
        )
        assert read(damaged).model_dump_json()
