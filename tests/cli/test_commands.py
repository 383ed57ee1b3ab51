import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from typer.testing import CliRunner

from storymatrix import load_game, web
from storymatrix.cli import app, streams
from storymatrix.game.limits import MAX_GAME_FILE_CHARACTERS, MAX_TEXT_CHARACTERS
from storymatrix.reading.telling import outline

FIXTURES = Path(__file__).parent.parent / "fixtures"
MATRIX, TREE, CASES = (FIXTURES / f"format-1-{name}" for name in ("matrix.json", "tree.json", "cases.yaml"))
STORY = """Asha and Ben each choose Heads or Tails.
If both choose Heads, Asha wins 6.
If Asha chooses Heads and Ben chooses Tails, Ben wins 4.
If Asha chooses Tails and Ben chooses Heads, Asha loses 3.
If both choose Tails, Asha wins 2.
"""
INCOMPLETE = "".join(STORY.splitlines(keepends=True)[:-1])


def run(*arguments, input=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)


def row_payoffs(game):
    return [[int(cell[0]) for cell in row] for row in game["payoffs"]]


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story.txt").write_text(STORY)
    return tmp_path / "story.txt"


def test_story_from_a_file_or_a_pipe(story):
    result = run("solve", story)
    assert result.exit_code == 0
    assert "Asha and Ben: a 2 × 2 zero-sum game" in result.stdout and "Interpretation" in result.stdout
    assert run("solve", input=STORY).stdout == run("solve", "-", input=STORY).stdout == result.stdout
    assert run("solve", input=STORY.replace("\n", "\r\n").encode("utf-8-sig")).stdout == result.stdout


def test_story_read_as_json_with_either_row_player(story):
    assert row_payoffs(json.loads(run("read", story, "-f", "json").stdout)["game"]) == [[6, -4], [-3, 2]]
    swapped = json.loads(run("solve", story, "-f", "json", "--row-player", "Ben").stdout)
    assert row_payoffs(swapped["reading"]["game"]) == [[-6, 3], [4, -2]]


def test_story_trace_leaves_json_clean(story):
    result = run("read", story, "--trace", "-f", "json")
    assert json.loads(result.stdout)["game"] and "Asha" in result.stderr
    assert run("read", story, "--trace").stdout == result.stderr + run("read", story).stdout


def test_story_refused_with_its_draft():
    result = run("solve", input=INCOMPLETE)
    assert result.exit_code == 1
    assert "(missing)" in result.stdout and "The matrix so far" in result.stdout


def test_story_refused_writes_no_game_file(tmp_path):
    result = run("solve", "-o", tmp_path / "game.nfg", input=INCOMPLETE)
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert "(missing)" in result.stderr


def test_story_as_a_spreadsheet_comes_back_the_same(story, tmp_path):
    run("read", story, "-o", tmp_path / "game.csv")
    assert load_game(run("read", tmp_path / "game.csv", "-f", "json").stdout) == load_game(
        run("read", story, "-f", "json").stdout
    )


def test_a_saved_game_can_be_turned_round():
    assert load_game(run("read", MATRIX, "--row-player", "ben", "-f", "json").stdout).players == ("Ben", "Asha")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_story_in_a_windows_encoding(encoding):
    text = STORY.replace("Asha", "Zoë")
    assert run("solve", input=text.encode(encoding)).stdout == run("solve", input=text).stdout


def test_a_saved_game_from_a_file_or_a_pipe():
    result = run("solve", MATRIX, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["solution"]["value"]) == (0, "-2/33")
    assert run("solve", "--format", "json", input=result.stdout).stdout == result.stdout


@pytest.mark.parametrize(("name", "start"), [("a.tex", b"\\documentclass"), ("a.NFG", b"NFG 1"), ("a", b"Asha")])
def test_the_suffix_of_the_output_chooses_the_format(tmp_path, name, start):
    assert run("solve", MATRIX, "-o", tmp_path / name).stdout == ""
    assert (tmp_path / name).read_bytes().startswith(start)


def test_convert_there_and_back():
    tree = run("convert", MATRIX, "--to", "tree", "--first", "ben", "-f", "json").stdout
    assert json.loads(tree)["root"]["player"] == "Ben"
    assert json.loads(run("convert", "--to", "matrix", "-f", "json", input=tree).stdout) == json.loads(
        MATRIX.read_text("utf-8")
    )


def test_convert_shows_why_the_matrix_has_its_shape():
    text = " ".join(run("convert", TREE, "--to", "matrix").stdout.split())
    assert "Incumbent has 1 information set with 2 actions" in text
    assert "Enter (-2.5, 0.75) (0.75, 1.25)" in text


def test_convert_refuses_a_matrix_for_one_player():
    result = run("convert", "--to", "matrix", input='{"players": ["A"], "root": {"payoffs": [1]}}')
    assert result.exit_code == 1 and "two players" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "input", "message"),
    [
        (["solve", "absent.txt"], None, "storymatrix: absent.txt: No such file"),
        (["solve", "absent.json"], None, "storymatrix: absent.json: No such file"),
        (["solve", FIXTURES], None, "fixtures: "),
        (["solve"], bytes(range(256)), "standard input: not text"),
        (["solve", MATRIX, "-o", "a" * 300], None, "cannot write"),
        (["check", "a" * 300], None, "aaa: "),
        (["solve"], '{"players": ', "not valid JSON"),
        (["solve"], '{"players": ["A", "B"]}', "strategies"),
        (["solve", MATRIX, "--format", "pdf"], None, "markdown"),
        (["solve", MATRIX, "-o", "answer.pdf"], None, "no format has the suffix .pdf"),
        (["solve", MATRIX, "-o", "absent/answer.txt"], None, "cannot write"),
        (["solve", MATRIX, TREE, "--format", "latex"], None, "JSON Lines"),
        (["solve", MATRIX, TREE, "-o", "answers.html"], None, "JSON Lines"),
        (["convert", MATRIX, "--to", "tree", "--first", "Cy"], None, "Asha or Ben"),
        (["convert", TREE, "--to", "matrix", "--first", "Entrant"], None, "--to tree"),
        (["convert", TREE, "--to", "tree", "--first", "Entrant"], None, "a tree already"),
        (["check", MATRIX], None, "a YAML list of cases"),
        (["check", "."], None, "no cases"),
    ],
)
def test_misuse_is_explained(arguments, input, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments, input=input)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_dash_as_the_output_is_standard_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("solve", MATRIX, "-o", "-").stdout == run("solve", MATRIX).stdout
    assert not list(tmp_path.iterdir())


def test_a_row_player_in_another_encoding_is_refused(story):
    result = run("read", story, "-f", "json", "--row-player", "Zo\udceb")
    assert result.exit_code == 1 and '"Zo?"' in json.loads(result.stdout)["problems"][0]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("arguments", "redirection", "status", "message"),
    [
        ([MATRIX], ">/dev/full", 2, "storymatrix: cannot write to standard output: No space left on device\n"),
        ([MATRIX, TREE], ">/dev/full", 2, "storymatrix: cannot write to standard output: No space left on device\n"),
        ([MATRIX], ">&- 2>&-", 0, ""),
        ([], "<&-", 1, ""),
    ],
)
def test_full_and_closed_streams_give_no_traceback(arguments, redirection, status, message, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "storymatrix", "solve", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, message)


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "storymatrix", "solve", MATRIX]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_the_input_is_never_overwritten(story):
    assert run("solve", story, "-o", story).exit_code == 2
    assert story.read_text() == STORY


@pytest.mark.parametrize(
    ("piece", "times"), [("a", MAX_TEXT_CHARACTERS + 1), (" ", MAX_GAME_FILE_CHARACTERS + 1), ('{"a":', 100_000)]
)
def test_input_past_a_limit_is_refused(piece, times):
    result = run("read", "-f", "json", input=piece * times)
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["code"]) == (1, "too-large")


def test_an_outline_is_held_to_the_limit_on_text():
    text = outline(load_game(TREE.read_text("utf-8")))
    assert run("read", input=text).exit_code == 0
    assert "(too-large)" in run("read", input=text + "\n" * MAX_TEXT_CHARACTERS).stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_many_files_give_a_line_each(jobs):
    result = run("solve", MATRIX, "absent.txt", TREE, "--jobs", jobs)
    first, bad, last = map(json.loads, result.stdout.splitlines())
    assert (first["file"], first["solution"]["value"]) == (str(MATRIX), "-2/33")
    assert bad["solution"] is None and "No such file" in bad["error"]
    assert last["solution"]["subgame_perfect"] and result.exit_code == 2


def test_a_crash_costs_only_its_own_line(monkeypatch):
    monkeypatch.setattr("storymatrix.solving.matrix.solve_matrix", lambda *_: 1 / 0)
    crashed, solved = map(json.loads, run("solve", MATRIX, TREE).stdout.splitlines())
    assert "ZeroDivisionError" in crashed["error"] and solved["solution"]


def test_one_file_can_be_json_lines_too():
    result = run("solve", MATRIX, "-f", "jsonl")
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, 1)


def test_story_cases_pass_with_a_summary_by_family():
    result = run("check", CASES)
    assert result.exit_code == 0 and "0 regressions" in result.stdout
    assert "outcomes 1 0 0 0 0 0" in " ".join(result.stdout.split())


def test_story_cases_fail_on_the_cell_that_differs(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES.read_text("utf-8").replace("[[6, -4]", "[[6, 4]"), "utf-8")
    result = run("check", tmp_path, "--jobs", 2)
    assert result.exit_code == 1
    assert "wrong: coins" in result.stdout and "(Heads, Tails): expected 4, read -4" in result.stdout


def test_serve_listens_on_loopback_unless_told_otherwise(monkeypatch):
    calls = []
    monkeypatch.setattr(web, "serve", lambda *arguments: calls.append(arguments))
    run("serve")
    run("serve", "--host", "localhost", "--port", 9000, "--workers", 3)
    assert calls == [("127.0.0.1", 8000, 1), ("localhost", 9000, 3)]


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(terminal, capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(streams, "_SECONDS_BEFORE_PROGRESS", -1)
    with streams.progress() as report:
        report("Pivoting [hard]", 0.5)
    assert ("Pivoting [hard]" in capsys.readouterr().err) == terminal


def imports_of(arguments, status, input=""):
    command = [sys.executable, "-X", "importtime", "-m", "storymatrix", *arguments]
    done = subprocess.run(command, input=input, capture_output=True, text=True, encoding="utf-8")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == status and "typer" in imported
    return imported


@pytest.mark.parametrize("arguments", [["--help"], ["solve", MATRIX], ["solve", TREE]])
def test_help_and_saved_games_import_nothing_slow(arguments):
    slow = {"spacy", "matplotlib", "fastapi", "storymatrix.reading.tables", "storymatrix.checking"}
    assert not imports_of(arguments, 0) & slow


def test_a_long_text_is_refused_before_spacy_or_the_solver_loads():
    assert not imports_of(["solve"], 1, "a " * MAX_TEXT_CHARACTERS) & {"spacy", "flint"}


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_paste_at_the_prompt_arrives_whole():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "storymatrix", "read", "-f", "csv"]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"Paste the question" in process.stderr.readline()
        pasted = MATRIX.read_text("utf-8").replace('"players"', " " * 6000 + 'x\x7f"players"')
        threading.Thread(target=os.write, args=(keyboard, pasted.encode() + b"\x04"), daemon=True).start()
        output, _ = process.communicate(timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert b"Tails,-4,2.5" in output
