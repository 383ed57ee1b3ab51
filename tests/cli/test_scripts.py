"""Scripts in and out, and finishing a game that was refused."""

import json
import os
import subprocess
import sys

import pytest
from tests.cli.test_commands import INCOMPLETE, MATRIX, TREE, imports_of, run

from storymatrix import Reading, load_game, parse
from storymatrix.result import Choice, Problem

SCRIPT = "players Ann, Bob\neach chooses H, T\nzero-sum\nif Ann = Bob: Ann gets {}\notherwise: Ann gets -1\n"
ASKING = Reading(
    script=SCRIPT.format("?"),
    problems=[
        Problem(
            code="ambiguous",
            message="How much?",
            span=(0, 4),
            suggestion="",
            choices=[Choice(label=f"It is {n}", script=SCRIPT.format(n)) for n in (1, 3)],
        )
    ],
)


@pytest.fixture
def asking(monkeypatch):
    monkeypatch.setattr("storymatrix.reading.read", lambda text, row_player: ASKING)


def test_a_script_file_works_in_every_command(tmp_path):
    (file := tmp_path / "coins.game").write_text(SCRIPT.format(3))
    assert json.loads(run("solve", file, "-f", "json").stdout)["solution"]["value"] == "1"
    assert load_game(run("read", file, "-f", "json").stdout).players == ("Ann", "Bob")
    assert load_game(run("convert", file, "--to", "tree", "-f", "json").stdout).root.player == "Ann"


@pytest.mark.parametrize("file", [MATRIX, TREE])
def test_any_game_prints_as_a_script_that_gives_it_again(file, tmp_path):
    assert run("solve", file, "-o", tmp_path / "a.game").exit_code == 0
    script = (tmp_path / "a.game").read_text("utf-8")
    assert parse(script) == load_game(file.read_text("utf-8"))
    assert json.loads(run("read", file, "-f", "json").stdout)["script"].strip() == script.strip()


def test_convert_gives_the_script_of_the_new_form():
    assert parse(run("convert", TREE, "--to", "matrix", "-f", "script").stdout).form == "matrix"


def test_every_error_of_a_script_is_located_and_underlined(tmp_path):
    (file := tmp_path / "a.game").write_text(
        SCRIPT.format(3).replace("= Bob", "= Bobb").replace("wise: Ann", "wise: Anne")
    )
    result = run("solve", file)
    assert result.exit_code == 1 and f"{file}:4:10: error" in result.stdout and f"{file}:5:12: error" in result.stdout
    assert " 4 | if Ann = Bobb: Ann gets 3\n   |          ^^^^\n" in result.stdout


def test_a_script_cannot_command_the_terminal():
    assert "\x1b" not in run("solve", input="players A, B\n\x1b]0;title\x07 ((\n").stdout


def test_a_refusal_gives_its_script_to_finish(tmp_path):
    script = run("read", "-f", "script", input=INCOMPLETE)
    assert script.exit_code == 1 and "?" in script.stdout and "missing" in script.stderr
    assert script.stdout in run("solve", input=INCOMPLETE).stdout
    assert run("solve", input=script.stdout.replace("?, ?", "2, -2").replace("?", "2")).exit_code == 0


def test_a_game_file_whose_first_line_is_faulty_gets_a_script_s_errors(tmp_path):
    (file := tmp_path / "a.game").write_text(SCRIPT.format(1).replace("players Ann, Bob\n", ""))
    assert "a.game:1:1: error[missing]: A script starts with its players" in run("solve", file).stdout


def test_choices_are_listed_and_taken_by_number(asking):
    listed = run("solve", input="text")
    assert listed.exit_code == 1 and "2. It is 3" in listed.stdout and "--choose N" in listed.stdout
    for format in ("json", "jsonl"):
        assert json.loads(run("solve", "--choose", 2, "-f", format, input="text").stdout)["solution"]["value"] == "1"
    beyond = run("solve", "--choose", 3, input="text")
    assert beyond.exit_code == 2 and "2 for It is 3" in beyond.stderr
    beyond = run("solve", "--choose", 3, "-f", "jsonl", input="text")
    assert beyond.exit_code == 2 and "2 for It is 3" in json.loads(beyond.stdout)["error"]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("keys", "status"), [(b"7\n2\n", 0), (b"\n", 1)])
def test_a_terminal_is_asked(tmp_path, keys, status):
    (tmp_path / "q.txt").write_text("text")
    program = (
        "from storymatrix import Reading, cli, reading; "
        f"reading.read = lambda *_: Reading.model_validate_json({ASKING.model_dump_json()!r}); cli.main()"
    )
    keyboard, terminal = os.openpty()
    os.write(keyboard, keys)
    command = [sys.executable, "-c", program, "solve", "q.txt", "-o", "a.game"]
    done = subprocess.run(command, cwd=tmp_path, stdin=terminal, stdout=terminal, stderr=terminal, timeout=60)
    screen = os.read(keyboard, 4000)
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == status and screen.count(b"It is 3") == 1
    assert (tmp_path / "a.game").read_text() == SCRIPT.format("?" if status else 3)


def test_the_answer_without_the_working():
    whole, short = (json.loads(run("solve", MATRIX, "-f", "json", *flag).stdout) for flag in ([], ["--no-working"]))
    assert whole["solution"]["steps"] and short["solution"] == whole["solution"] | {"steps": []}
    assert "Interpretation" in run("solve", MATRIX, "--no-working").stdout


def test_a_script_imports_nothing_slow():
    slow = {"spacy", "numpy", "matplotlib", "fastapi", "charset_normalizer", "storymatrix.reading.text"}
    assert not imports_of(["solve"], 0, SCRIPT.format(3)) & slow
