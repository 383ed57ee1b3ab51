"""Asking by flags."""

import json

import pytest
from tests.cli.test_commands import run

DILEMMA = "players Ann, Bob\n| | Hush | Tell |\n| Hush | 3, 3 | 0, 5 |\n| Tell | 5, 0 | 1, 1 |\n"
UNKNOWN = DILEMMA.replace("\n", "\nunknown x\n", 1).replace("3, 3", "x, x")


def parts(*flags, script=DILEMMA):
    result = run("solve", "-f", "json", *flags, input=script)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["parts"]


@pytest.mark.parametrize(
    ("flags", "asks", "words"),
    [
        (["--ask", "dominant"], "dominant", "Tell"),
        (["--first", "bob"], "first-mover", "Bob moves first"),
        (["--repeated"], "repeated", "1/2"),
        (["--discount", "0.4"], "repeated", "0.4"),
        (["--fine", "Tell=3"], "what-if", "(Hush, Hush)"),
        (["--subsidy", "Hush"], "parameter", "2"),
        (["--ask", '{"asks": "best-reply", "mixes": {"Bob": {"Hush": 0.5, "Tell": 0.5}}}'], "best-reply", "Tell"),
    ],
)
def test_a_flag_asks_one_part(flags, asks, words):
    (part,) = parts(*flags)
    assert part["asks"] == asks and words in part["answer"]


def test_a_game_with_an_unknown_is_answered_and_not_refused():
    assert "5" in parts(script=UNKNOWN)[0]["answer"]
    assert parts("--value", "0", script=UNKNOWN)[0]["game"]["payoffs"][0][0] == ["0", "0"]


def test_a_paper_gives_a_key_and_any_one_of_its_questions():
    paper = "1. Solve the game.\n  B1 B2\nA1 3 1\nA2 0 2\n\n2. Solve the game.\n  B1 B2\nA1 4 5\nA2 1 2\nA3 0 {}\n"
    key = run("solve", "-f", "markdown", input=paper.format(2))
    assert key.exit_code == 0 and "V = 3/2" in key.stdout and "V = 4" in key.stdout
    assert (
        json.loads(run("solve", "--question", 2, "-f", "json", input=paper.format(2)).stdout)["solution"]["value"]
        == "4"
    )
    broken = run("solve", input=paper.format("?"))
    assert broken.exit_code == 1 and "V = 3/2" in broken.stdout and "--question 2" in broken.stderr
    assert "it has 2 questions" in run("read", "--question", 3, input=paper).stderr


def test_how_much_working():
    flags = "solve", "--ask", "nash"
    assert "The full working" in run(*flags, "--full", input=DILEMMA).stdout
    assert "The full working" not in run(*flags, input=DILEMMA).stdout
    assert [part["steps"] for part in parts("--ask", "nash", "--ask", "dominant", "--no-working")] == [[], []]


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--ask", "everything"], 2, "pareto"),
        (["--ask", "{"], 2, "not valid JSON"),
        (["--fine", "Tell=lots"], 2, "not a number"),
        (["--first", "Bob", "-f", "csv"], 2, "holds only the game"),
        (["--first", "Cy"], 1, "Cy"),
    ],
)
def test_what_cannot_be_asked_is_explained(flags, status, message):
    result = run("solve", *flags, input=DILEMMA)
    assert result.exit_code == status and message in result.output
