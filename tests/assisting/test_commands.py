import json
import os

import pytest
from tests.assisting.samples import EXAMPLES, KEY, PAYOFFS, QUESTION, REPLY, SURE, cells, response
from typer.testing import CliRunner

import storymatrix
from storymatrix import web
from storymatrix.cli import app

ASKED, REPLIED = EXAMPLES / "ferries.txt", EXAMPLES / "ferries-reply.txt"


def run(*arguments, input=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=input)


def words(result):
    return " ".join(result.stdout.split())


def test_from_a_refusal_through_the_prompt_to_a_checked_answer():
    refused = run("solve", ASKED)
    assert refused.exit_code == 1 and "storymatrix prompt" in words(refused)
    prompted = run("prompt", ASKED)
    assert prompted.stdout == storymatrix.prompt(QUESTION) and "--question" in prompted.stderr
    answer = run("solve", "--question", ASKED, input=REPLY)
    assert answer.exit_code == 0 and "145, 145" in words(answer) and "was checked" in words(answer)


def test_a_reply_without_its_question_is_solved_and_said_to_be_unchecked():
    answer = run("solve", REPLIED)
    assert answer.exit_code == 0 and "nothing was checked" in words(answer) and "Would you" not in words(answer)
    assert "standard input:9:" in run("solve", input=REPLY.replace("50 * margin", "50 margin")).stdout


def test_a_failed_check_needs_a_yes():
    damaged = REPLY.replace("-30", "-40")
    doubted = run("solve", "--question", ASKED, input=damaged)
    assert doubted.exit_code == 1 and "has 40" in words(doubted)
    assert "135, 135" in words(run("solve", "--question", ASKED, "--choose", 1, input=damaged))


@pytest.mark.parametrize("format", ["csv", "nfg", "efg"])
def test_a_format_with_no_room_for_the_note_gets_it_on_standard_error(format):
    assert "language model restated" in run("solve", REPLIED, "--question", ASKED, "-f", format).stderr


@pytest.mark.parametrize("command", ["solve", "read"])
def test_model(endpoint, command):
    answer = run(command, ASKED, "--model", "tiny")
    assert answer.exit_code == 0 and "145, 145" in words(answer) and "tiny restated" in words(answer)
    assert endpoint.origin in answer.stderr and len(endpoint.requests) == 1
    assert run(command, "--model", "tiny", input=SURE).stderr == "" and len(endpoint.requests) == 1
    endpoint.replies = [response(KEY.encode(), 429)]
    refused = run(command, ASKED, "--model", "tiny")
    assert refused.exit_code == 1 and "rate limit" in words(refused) and KEY not in refused.output


def test_model_with_several_files(endpoint):
    lines = run("solve", ASKED, EXAMPLES / "speedex.txt", "--model", "tiny", "--jobs", 1).stdout.splitlines()
    assert [bool(json.loads(line)["solution"]) for line in lines] == [True, True] and len(endpoint.requests) == 1


def test_a_paper_sends_only_the_question_that_was_not_followed(endpoint, tmp_path):
    (paper := tmp_path / "paper.txt").write_text(f"Question 1. Solve the game\n3 -1\n1 2\n\nQuestion 2. {QUESTION}")
    assert "storymatrix prompt" in words(run("solve", paper))
    key = run("solve", paper, "--model", "tiny")
    assert key.exit_code == 0 and "7/5" in key.stdout and "145, 145" in words(key)
    (request,) = endpoint.requests
    assert request["messages"][0]["content"] == run("prompt", paper, "--question", 2).stdout
    assert "Question 1" not in request["messages"][0]["content"]
    assert "145, 145" in words(run("solve", REPLIED, "--question", paper, "--question", 2))


def test_serve_hands_its_model_to_the_workers(endpoint, monkeypatch):
    seen = []
    monkeypatch.setenv("STORYMATRIX_MODEL", "")
    monkeypatch.setattr(web, "serve", lambda *_: seen.append(os.environ["STORYMATRIX_MODEL"]))
    assert run("serve", "--model", "tiny").exit_code == 0 and seen == ["tiny"]


def test_misuse(endpoint, monkeypatch, tmp_path):
    (kept := tmp_path / "question.txt").write_text(QUESTION)
    misuses = [
        ("solve", REPLIED, "--question", tmp_path / "absent.txt"),
        ("solve", REPLIED, "--question", ASKED, "--model", "tiny"),
        ("solve", REPLIED, "--question", kept, "-o", kept),
        ("solve", "--question", "-"),
        ("solve", ASKED, "--question", 0),
        ("prompt",),
        ("prompt", kept, "-o", kept),
    ]
    assert [run(*each, input="").exit_code for each in misuses] == [2] * len(misuses)
    assert kept.read_text() == QUESTION and not endpoint.requests


def test_python(endpoint):
    assert cells(storymatrix.parse(QUESTION, model="tiny")) == cells(storymatrix.parse(REPLY)) == PAYOFFS
    assert cells(storymatrix.read_file(ASKED, reply=REPLY).game) == PAYOFFS
