"""Cells of bare numbers are paid by a short cut, which must change nothing."""

import pytest

from storymatrix.script import compile_script
from storymatrix.script.paying import Paymaster


@pytest.mark.parametrize(
    "setting", ["", "zero-sum", "constant-sum 4", "lower is better", "rows B", "rows B\nzero-sum", "also A gets 1"]
)
@pytest.mark.parametrize(
    "rows",
    [
        "| U | 3 | -1/2 |\n| D | 0 | 2.5 |",
        "| U | 3, 1 | 2, 2 |\n| D | 0, 0 | -1, 1 |",
        '| U | 5% | B gets 2 |\n| D | 2 because "two" | ? |',
        "| U | 1 | 2 |\n| D | 3 | 4 |\n\nU, L: 7, 7",
    ],
)
def test_the_short_cut_gives_the_same_reading(monkeypatch, setting, rows):
    script = f"players A, B\n{setting}\n| | L | R |\n{rows}"
    quick = compile_script(script), compile_script(script, "B")
    monkeypatch.setattr(Paymaster, "_plain_cell", lambda *_: None)
    assert (compile_script(script), compile_script(script, "B")) == quick
