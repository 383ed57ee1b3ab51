"""Each fault is named, located, and comes with a way to mend it."""

import pytest
from tests.script.oversized import OVERSIZED

from storymatrix.script import compile_script

XY = "players Ann, Bob\neach chooses X, Y\n"


@pytest.mark.parametrize(
    ("text", "code", "at", "words"),
    [
        ("players Firm A, Bob", "unread", "A", "double quotes"),
        ("players Ann, Ann", "conflict", "Ann", "twice"),
        ("players Ann, Bob", "missing", "players Ann, Bob", "chooses"),
        ("players Ann, Bob\neach choses X, Y", "unread", "choses", '"chooses"?'),
        ("players Ann, Bob\neach chooses Plan 1, Plan 2", "unread", "each chooses Plan 1, Plan 2", "double quotes"),
        ('players Ann, Bob\neach chooses "X, Y', "unread", '"', "Close the quotes"),
        (XY + "Anne gets 1", "unread", "Anne", '"Ann"?'),
        (XY + "otherwize: 1, 1", "unread", "otherwize", '"otherwise"?'),
        (XY + "X, Z: 1, 1", "unread", "Z", "X, Y"),
        (XY + "if Ann = X 1, 1", "unread", "1", "colon"),
        (XY + "Ann gets 1 and Bob gets 2", "unread", "gets", "comma"),
        (XY + "X: 1,000", "unread", "000", "thousands"),
        ("players A\nA chooses 1,500, 2,600\n0", "ambiguous", "1,500", "thousands"),
        ("players A\nA chooses 0 to 1,500\n0", "ambiguous", "1,500", "thousands"),
        (XY + "each gets min(9, 1,500)", "ambiguous", "1,500", "thousands"),
        ("players A\nA chooses 1-3\n0", "ambiguous", "1-3", "1 to 5"),
        ("players A\nA chooses 1..3\n0", "unread", ".", "1 to 5"),
        (XY + "else: 0, 0", "unread", "else", '"otherwise"?'),
        (XY + "Ann gets 1; Bob gets 2", "unread", ";", "comma"),
        (XY + "if 1 < Ann < 3: 0, 0", "unread", "<", "`and`"),
        (XY + "each gets sqrt(4)", "unread", "(", "functions are"),
        (XY + "X: 1 2", "unread", "2", "comma"),
        (XY + "if Ann chooses X: 1, 2", "unread", "chooses", "Ann = Top"),
        (XY + "X: 1, 2.", "unread", ".", "full stop"),
        (XY + "let k = 1\neach gets 2k", "unread", "k", "multiply"),
        (XY + "each gets 10% * 5", "ambiguous", "10%", "without %"),
        (XY + "1, 2, 3", "conflict", "1, 2, 3", "3 payoffs"),
        (XY + "each gets me", "unread", "each gets me", "X = 1"),
        (XY + "if X: 1, 1", "unread", "if X: 1, 1", "Ann = X"),
        (XY + "each gets 1 / (Ann = Y)", "missing", "1 / (Ann = Y)", "zero at (X, X)"),
        (XY + "each gets 2 ^ 0.5", "unread", "2 ^ 0.5", "whole number"),
        (XY + "let a = b\nlet b = a + 1\n0, 0", "conflict", "b", "itself"),
        (XY + "0, 0\nX, Y: 0, 1", "conflict", "0, 0", "Bob gets both 1 and 0 at (X, Y)"),
        (XY + "if me = X: I get 1, other gets 0", "conflict", "if me = X: I get 1, other gets 0", "at (X, X)"),
        (XY + "zero-sum\n1, 2", "conflict", "1, 2", "add up to 3, not 0"),
        (XY + "X: 1\nY: 1, 1", "missing", "X: 1", "zero-sum"),
        (XY + "X, X, X: 1, 1", "conflict", "X, X, X: 1, 1", "never reaches"),
        (XY + "| | X | Y |\n| X | 1, 1 |", "missing", "| X | 1, 1 |", "columns"),
        (XY + "| | X | Y |\n| X | 1, 1 | 2, ? |", "missing", "2, ?", "for Bob at (X, Y)"),
        (XY + "chance picks H 0.5, T 0.6\n0, 0", "conflict", "chance picks H 0.5, T 0.6", "1.1"),
        (XY + "then Ann chooses P, Q\nif Ann = P: 0, 0", "ambiguous", "Ann", "Name each choice"),
        (XY + "then if Ann = X: Bob chooses n from 1, 2\nn, 0", "missing", "n, 0", "not made at (Y, X)"),
        (XY + "repeat 2 times\n0, 0", "missing", "repeat 2 times", "end"),
        ("players A, B\nA chooses U, D\nB chooses L, R\nif A = L: 1, 1", "unread", "L", "D, U"),
        ("players A, B, C\neach chooses 1, 2\neach gets other", "ambiguous", "other", "two players"),
        ("players A, B\nA chooses 5 to 1\n0, 0", "missing", "A chooses 5 to 1", "nothing to choose"),
    ],
)
def test_a_fault(text, code, at, words):
    reading = compile_script(text)
    problem = reading.problems[0]
    assert (problem.code, text[slice(*problem.span)]) == (code, at)
    assert words in f"{problem.message} {problem.suggestion}"
    assert reading.script == text


def test_all_faults_come_at_once_with_line_and_column():
    problems = compile_script(XY + "X, X: 1 1\r\n\r\n  if : 2").problems
    assert [problem.message.partition(":")[0] for problem in problems] == ["Line 3, column 9", "Line 5, column 6"]
    assert len(compile_script(XY + "Cy gets 1\nX, Q: 1, 1\nif Ann = W: 0, 0").problems) == 3


def test_a_line_that_does_not_parse_hides_no_wrong_name_and_causes_none():
    text = "players Ann, Bob\nAnn chooses X, Y\nBob choses P, Q\nif Bob = P: 1, 1\nX, Q: 1, 1\nAnne gets 2"
    assert [text[slice(*problem.span)] for problem in compile_script(text).problems] == ["choses", "Anne"]


def test_a_list_with_no_spaces_and_a_quotation_keep_their_commas():
    text = 'players A, B\neach chooses 100,200\n100, 100: 3,100 because "1,500, or so"\notherwise: 0, 0'
    assert compile_script(text).game.payoffs[0][0] == (3, 100)


def test_a_draft_keeps_every_known_number_and_the_suggestion_mends_it():
    text = XY + "X: 1, 2\nY, X: 3, 4\n"
    reading = compile_script(text)
    assert reading.draft.payoffs == (((1, 2), (1, 2)), ((3, 4), (None, None)))
    added = reading.problems[0].suggestion.partition(": ")[2].replace("?", "7")
    assert compile_script(text + added).game.payoffs[1][1] == (7, 7)
    assert compile_script(text + "Y: 3, 5").draft.payoffs[1] == ((3, None), (3, 5))


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_script_is_refused(name):
    reading = compile_script(OVERSIZED[name]())
    assert ([problem.code for problem in reading.problems], reading.script) == (["too-large"], None)
