"""What each construction of a script means."""

import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from storymatrix.game import Decision, Leaf
from storymatrix.reading import read
from storymatrix.reading.scripted import Line, compiled
from storymatrix.script import compile_script, is_script

ROOT = Path(__file__).parents[2]
GUIDE = re.findall(r"```game\n(.*?)```", (ROOT / "docs" / "scripts.md").read_text("utf-8"), re.DOTALL)
XY = "players Ann, Bob\neach chooses X, Y\n"


def game(text, **options):
    reading = compile_script(text, **options)
    assert not reading.problems
    return reading.game


def leaves(tree):
    return {" ".join(path): node.payoffs for path, node in tree.walk() if isinstance(node, Leaf)}


def outcomes(found):
    if found.form == "tree":
        return leaves(found)
    rows, columns = found.strategies
    return {f"{r} {c}": found.payoffs[i][j] for i, r in enumerate(rows) for j, c in enumerate(columns)}


def sets(tree, player):
    found = {}
    for path, node in tree.walk():
        if isinstance(node, Decision) and node.player == player:
            found.setdefault(node.infoset, []).append(" ".join(path))
    return list(found.values())


GUIDE_GIVES = [
    ("matrix", {"Cut Hold": (6, -6), "Hold Cut": (-4, 4), "Hold Hold": (1, 1)}),
    ("matrix", {"Up Right": (-1, 1), "Down Left": (0.5, -0.5)}),
    ("matrix", {"0 0": (2.5, 2), "2 1": (2, -1), "3 3": (0, -0.5)}),
    ("matrix", {"card Ace, call Same card Two, call Differ": (0, 3)}),
    ("tree", {"High In Share": (4, 4), "Low In Share": (1, 1), "Low Out": (0, 5)}),
    ("tree", {"Bad Buy": (4, -5), "Good Pass": (0, 0)}),
    ("tree", {"Take": (2, 0), "Pass Pass Pass Take": (1, 4), "Pass Pass Pass Pass Pass Pass": (5, 5)}),
]


@pytest.mark.parametrize(("text", "gives"), list(zip(GUIDE, GUIDE_GIVES, strict=True)), ids=range(len(GUIDE)))
def test_the_guide(text, gives):
    found = read(text).game
    assert found.form == gives[0]
    assert gives[1].items() <= outcomes(found).items()


@pytest.mark.parametrize(
    ("rules", "cells"),
    [
        ("constant-sum 100\nX: 60\nY, X: Bob gets 70\notherwise: 50", [(60, 40), (60, 40), (30, 70), (50, 50)]),
        ("zero-sum\nX, X: Bob gets 2\notherwise: each gets 0", [(-2, 2), (0, 0), (0, 0), (0, 0)]),
        ("zero-sum\n1\nalso if Bob = Y: Bob gets 3", [(1, -1), (-2, 2), (1, -1), (-2, 2)]),
        ("X, X: Bob gets 2\notherwise: each gets 1", [(1, 2), (1, 1), (1, 1), (1, 1)]),
        ("also if me = X: each gets 3", [(3, 3), (3, 3), (3, 3), (0, 0)]),
        ("0, 0\nalso if me = X: I get -1, other gets 3", [(2, 2), (-1, 3), (3, -1), (0, 0)]),
        ("lower is better\nX: 5, 1\nY: Ann pays Bob 2", [(-5, -1), (-5, -1), (-2, 2), (-2, 2)]),
        ("Ann gets 9, Bob gets 1, Ann pays Bob 2", [(7, 3)] * 4),
        ("let v = 2 if me = X else 7\neach gets other's v", [(2, 2), (7, 2), (2, 7), (7, 7)]),
        ("let v = 2 if me = X else 7\nv, v", [(2, 2), (2, 7), (7, 2), (7, 7)]),
        ("each gets count(me in (X)) + (not Bob = X)", [(2, 2), (2, 2), (1, 1), (1, 1)]),
        ("-2^2 + 7 mod 4, 2^-1 * 6 / 3", [(-1, 1)] * 4),
    ],
)
def test_payoffs(rules, cells):
    assert list(outcomes(game(XY + rules)).values()) == cells


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: f"```game\n{text}\n```\n",
        lambda text: "\ufeff# a comment\r\n\r\n" + text.replace("\n", " \r\n").replace(" ", "\u00a0"),
        lambda text: re.sub(r'"(.*?)"', r"“\1”", text).replace("'", "’").replace("-", "−").replace("*", "×"),
        lambda text: re.sub("players|chooses|gets?|from|if|otherwise|each", lambda word: word[0].upper(), text),
        lambda text: text.replace("players", "Players:").replace(" = ", " == ").replace("5", "$5"),
    ],
    ids=["fence", "windows", "word-processor", "capitals", "habits"],
)
def test_pasting_keeps_the_game(pasted):
    text = """players "Firm A", Bob
each chooses bid from 1, 5
if "Firm A"'s bid = Bob: I get -5 * my bid
otherwise: each gets 0"""
    assert read(pasted(text)).game == game(text)


@pytest.mark.parametrize(
    "option", ["In", "Not", "Odd", "Pay", "End", "Lower", "Total", "Other", "I", "Unit", "To", "Let"]
)
def test_a_keyword_can_name_an_option(option):
    text = f"players A, B\neach chooses {option}, Z\n{option}, {option}: 1, 1\nif A = Z and B = {option}: 2, 2\n"
    assert list(outcomes(game(text + "otherwise: 0, 0")).values()) == [(1, 1), (0, 0), (2, 2), (0, 0)]


def test_options_are_equal_by_worth_but_a_name_picks_one():
    text = "players A, B\nA chooses Dime = 10, Ten = 10\nB chooses 10, 5\n(A = B), (A = Dime)"
    assert list(outcomes(game(text)).values()) == [(1, 1), (0, 1), (1, 0), (0, 0)]


def test_who_sees_what():
    assert sets(game(GUIDE[4]), "Entrant") == [["High"], ["Low"]]
    assert sets(game(GUIDE[4]), "Incumbent") == [["High In", "Low In"]]
    partial = "players A, B\nA secretly chooses 1 to 3\nB learns A > 1\nthen B chooses L, R\n0, 0"
    assert sets(game(partial), "B") == [["1"], ["2", "3"]]
    twice = game("players A, B\neach chooses x from 1, 2\neach chooses y from 1\n0, 0")
    assert sets(twice, "A") == [[""], ["1 1", "1 2"], ["2 1", "2 2"]]


def test_the_form():
    assert game("players A, B\nA secretly chooses X, Y\nthen B chooses X, Y\n0, 0").form == "matrix"
    assert game("players A, B\nA chooses X, Y\nthen B chooses X, Y\n0, 0").form == "tree"
    assert game(XY + "as a tree\n1, 2") == game(XY + "1, 2").to_tree()


def test_a_computed_range():
    text = "players A, B\nA chooses offer from 1 to 2\nthen B chooses back from 0 to offer step 1/2\nback, offer - back"
    assert [path for path in leaves(game(text)) if path[0] == "1"] == ["1 0", "1 0.5", "1 1"]
    assert leaves(game(text))["2 1.5"] == (1.5, 0.5)


def test_the_rules_of_a_round_add_up():
    text = "players A, B\nrepeat 2 times\neach chooses C, D\nC, C: 3, 3\nC, D: 0, 5\nD, C: 5, 0\nD, D: 1, 1\nend"
    assert leaves(game(text))["C D D D"] == (1, 6)
    assert sets(game(text), "B")[:2] == [["C", "D"], ["C C C", "C C D"]]


def test_expected_payoffs():
    reading = compile_script(XY + "as a matrix\nthen if Ann = X: chance picks W 1/4, L 3/4\n8 * (chance = W), 1")
    assert reading.game.payoffs == (((2, 1), (2, 1)), ((0, 1), (0, 1)))
    assert reading.evidence[0].working.startswith("Ann expects 0.25 * 8 + 0.75 * 0 = 2")


def test_the_rows():
    table = "players Ann, Bob\nrows Bob\nzero-sum\n| | U | D |\n|---|---|---|\n| Far left | 1 | 2 |"
    assert (game(table).players, game(table).strategies) == (("Bob", "Ann"), (("Far left",), ("U", "D")))
    assert game(table).payoffs == (((-1, 1), (-2, 2)),)
    assert game(table, row_player="ann").payoffs == (((1, -1),), ((2, -2),))


def test_an_unknown_and_ranks_leave_a_draft_until_given_values():
    text = XY + "unknown x\nX: x + 1, 2\nY: 3, 4"
    reading = compile_script(text)
    assert [problem.code for problem in reading.problems] == ["missing"]
    assert (reading.script, reading.draft.payoffs[0][0], reading.draft.payoffs[1][0]) == (text, (None, 2), (3, 4))
    assert game(text, values={"x": Fraction(1, 2)}).payoffs[0][0] == (1.5, 2)
    assert compile_script(XY + "ranks\n1, 2").draft.payoffs == game(XY + "ranks\n1, 2", values={}).payoffs


def test_evidence_has_the_lines_and_the_arithmetic():
    text = (ROOT / "corpus" / "examples" / "auction.game").read_text("utf-8")
    evidence = {item.at: item for item in compile_script(text).evidence}
    assert evidence["2", "1"].working == "Ann gets 5 - 2 = 3, Bob gets 0"
    assert evidence["1", "1"].working == "Ann gets (5 - 1) / 2 = 2, Bob gets (5 - 1) / 2 = 2"
    assert [text[slice(*span)] for span in evidence["2", "1"].spans] == [text.splitlines()[-2]]
    assert compile_script(GUIDE[0]).evidence[1].working == (
        'Zoom pays Kite 6, so Kite gets 6 and Zoom gets -6 ("Kite takes 6 from Zoom")'
    )


def test_a_readers_lines_point_at_the_question():
    lines = [Line(XY.strip()), Line("X: 1, 2", ((3, 9),), "A dozen is 12"), Line("Y, X: ?, 2", ((10, 14), (16, 20)))]
    reading = compiled(lines, "q" * 30, None)
    assert (reading.evidence[0].spans, reading.evidence[0].working) == (
        ((3, 9),),
        "A dozen is 12; Ann gets 1, Bob gets 2",
    )
    assert [(problem.span, problem.message) for problem in reading.problems] == [
        ((10, 20), "No payoff is given for Ann at (Y, X)."),
        ((0, 30), "No payoff is given at (Y, Y)."),
    ]


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("players Firm A, Firm B\nnonsense", True),
        ("~~~\nplayers Solo\n~~~", True),
        ("Players: Ann, Bob\neach chooses X, Y\nX, X: 1 1", True),
        ("players: Ann, Bob\n| | L |\n| U | 1, 2 |", True),
        ("Players A and B each choose 1, 2 or 3.\nA pays B the sum.", False),
        ("players a and b each pick heads, tails\nif they match a wins 1", False),
        ("players choose together\nheads or tails", False),
        ("Players: Ann, Bob\nAnn chooses Top or Bottom\nBob chooses Left or Right\nIf both do, Ann wins 3", False),
        ("Players: Ann, Bob\n3, 1\n2, 0", False),
        ("# Question 1\nTwo players choose.", False),
        ("", False),
    ],
)
def test_what_is_a_script(text, script):
    assert is_script(text) is script


def test_reading_a_script_does_not_load_spacy():
    code = f"import sys, storymatrix; storymatrix.parse({XY + '1, 2'!r}); sys.exit('spacy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
