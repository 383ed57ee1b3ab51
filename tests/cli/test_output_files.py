"""`--output` never costs the user a file."""

import os
import subprocess
import sys

import pytest
from tests.cli.test_commands import MATRIX, TREE, run

REFUSED = "players A, B\neach chooses X, Y\nX, X: 1, 1\n"
posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")


def shell(line, folder):
    program = f'sm() {{ "{sys.executable}" -m storymatrix "$@"; }}; {line}'
    return subprocess.run(["sh", "-c", program], cwd=folder, capture_output=True, text=True)


@posix
@pytest.mark.parametrize("line", ["sm solve -o a.json < a.json", "cat a.json | sm solve -f jsonl -o a.json"])
def test_standard_input_is_never_overwritten(tmp_path, line):
    (tmp_path / "a.json").write_bytes(MATRIX.read_bytes())
    done = shell(line, tmp_path)
    assert done.returncode == 2 and "also the input" in done.stderr
    assert (tmp_path / "a.json").read_bytes() == MATRIX.read_bytes()


@pytest.mark.parametrize(
    "arguments", [["solve"], ["solve", "-f", "jsonl"], ["read", "-f", "script"], ["convert", "--to", "tree"]]
)
def test_a_refusal_leaves_the_old_answer(tmp_path, arguments):
    (old := tmp_path / "answer.txt").write_text("old")
    result = run(*arguments, "-o", old, input=REFUSED)
    assert result.exit_code == 1 and "left as it was" in result.stderr
    assert (old.read_text(), list(tmp_path.iterdir())) == ("old", [old])


@posix
@pytest.mark.parametrize("files", [f'"{MATRIX}"', f'"{MATRIX}" "{TREE}"'], ids=["one", "many"])
def test_a_failed_write_leaves_the_old_answer(tmp_path, files):
    (old := tmp_path / "answer.json").write_text("old")
    done = shell(f"ulimit -f 1; export PYTHONDONTWRITEBYTECODE=1; sm solve {files} -o answer.json", tmp_path)
    assert done.returncode == 2 and "cannot write" in done.stderr
    assert (old.read_text(), list(tmp_path.iterdir())) == ("old", [old])


@posix
def test_replacing_keeps_a_link_and_the_permissions(tmp_path):
    (old := tmp_path / "private.txt").write_text("old")
    old.chmod(0o600)
    (link := tmp_path / "link.txt").symlink_to(old)
    assert run("solve", MATRIX, "-o", link).exit_code == 0
    assert link.is_symlink() and old.read_text("utf-8").startswith("Asha") and old.stat().st_mode & 0o777 == 0o600


@posix
def test_a_name_for_standard_output_is_written_to_and_not_replaced(tmp_path):
    shell(f'echo old > log; sm solve "{MATRIX}" -o /dev/stdout >> log', tmp_path)
    assert (tmp_path / "log").read_text("utf-8").startswith("old\nAsha")
