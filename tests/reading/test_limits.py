"""Text past a limit is refused, not worked on. tests/benchmarks/limits.py measures how quickly."""

import subprocess
import sys

import pytest
from tests.reading.damage import check
from tests.reading.oversized import NOT_GAMES, OVERSIZED

from storymatrix.reading import read

# Left to the benchmark, since each takes a second or so
_SLOW = {"600-or-clauses", "600-strategies", "blank-lines", "spaces"}
_SLOW |= {"3000-amounts", "outline-with-an-open-quote", "outline-of-700000-nodes"}


@pytest.mark.parametrize("name", [name for name in OVERSIZED if name not in _SLOW])
def test_past_a_limit_is_too_large(name):
    text = OVERSIZED[name]()
    reading = read(text)
    assert [problem.code for problem in reading.problems] == ["too-large"]
    check(text, reading)


@pytest.mark.parametrize("name", [name for name in NOT_GAMES if name not in _SLOW])
def test_what_invites_endless_work_is_refused(name):
    text = NOT_GAMES[name]()
    reading = read(text)
    assert reading.game is None
    check(text, reading)


def test_the_length_is_checked_before_spacy_is_imported():
    code = "import storymatrix, sys; print(storymatrix.read('a ' * 600_000).problems[0].code, 'spacy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["too-large", "False"]
