"""Marks give the game that they describe, and `lint` finds those that give none."""

import sys
from pathlib import Path

import pytest

from storymatrix.fitting.__main__ import main
from storymatrix.fitting.lint import fault, lint
from storymatrix.fitting.marks import Marked, stories

MARKED = Path(__file__).parents[2] / "corpus" / "marked"
COINS = (
    "[Ann|A] and [Bob|B] each show [Heads|Ea] or [Tails|Eb]. If the coins [match|=same], [Ann|A] wins [5|A+ same]. "
    "[Otherwise|=else] [Bob|B] wins [2|B+ else]."
)
SHOPS = (
    "Two shops [cut|Ea] or [hold|Eb] prices. If both [cut|Ea], each earns [3|E+ Aa Ba]. If both [hold|Eb], each earns "
    "[5|E+ Ab Bb]. If one [cuts|*a] and the other [holds|~b], it earns [7|*+ *a ~b] and the other loses [1|*- *b ~a]."
)
SUMS = "[Ann|A] and [Bob|B] each pick from [1 to 2|E..]. [Bob|B] pays [Ann|A] [the sum|A+:sum]."
ENTRY = (
    "[Ann|A] goes [in|Aa] or [out|Ab]. If [out|Ab], they get [1|A+ Ab] and [4|B+ Ab]. If [in|Aa], [Bob|B] can "
    "[fight|Bc], for [nothing|E0 Aa Bc], or [share|Bd], for [2|E+ Aa Bd] each."
)
GAMES = {
    "a-test": ("sim", "zero", COINS, [(5, -5), (-2, 2), (-2, 2), (5, -5)]),
    "unnamed-players": ("sim", "pairs", SHOPS, [(3, 3), (7, -1), (-1, 7), (5, 5)]),
    "a-cost": ("sim", "pairs", SHOPS + " [Cutting|*a] costs [2|*- *a also].", [(1, 1), (5, -1), (-1, 5), (5, 5)]),
    "a-range-and-a-term": ("sim", "zero", SUMS, [(2, -2), (3, -3), (3, -3), (4, -4)]),
    "a-tree": ("seq", "pairs", ENTRY, [(0, 0), (2, 2), (1, 4)]),
}
FAULTS = {
    "an-unknown-tag": ("sim zero", COINS.replace("|Ea]", "|Q7]"), "not in the format"),
    "an-unknown-header": ("soon zero", COINS, "header"),
    "an-unknown-flag": ("sim zero", COINS.replace("A+ same", "A+ alike"), "'alike'"),
    "an-unknown-letter": ("sim zero", COINS.replace("A+ same", "A+ Az"), "Az"),
    "a-gap": ("sim zero", COINS.replace("[2|B+ else]", "2"), "missing"),
    "one-side-of-pairs": ("sim pairs", COINS, "missing"),
    "a-clash": ("sim pairs", SHOPS + " If both [cut|Ea], each earns [9|E+ Aa Ba].", "disagree"),
    "no-range": ("sim zero", SUMS.replace("1 to 2", "some numbers"), "no range"),
    "beyond-without-a-mark": ("beyond pairs", "Ann wins a large sum.", "needs a ? mark"),
}


@pytest.mark.parametrize(("order", "sum_kind", "source", "payoffs"), GAMES.values(), ids=GAMES)
def test_marks_give_their_game(order, sum_kind, source, payoffs):
    marked = Marked("here", order, sum_kind, source)
    shape = marked.key.shape
    assert [tuple(each.value for each in shape.table.cells[bit]) for bit in shape.leaves.values()] == payoffs
    assert fault(marked) == ""


def test_the_text_is_the_source_without_its_marks():
    assert Marked("here", "sim", "zero", SUMS).text == "Ann and Bob each pick from 1 to 2. Bob pays Ann the sum."


@pytest.mark.parametrize(("header", "source", "words"), FAULTS.values(), ids=FAULTS)
def test_lint_finds_bad_marks(header, source, words, tmp_path):
    (tmp_path / "new.txt").write_text(f"=== sim zero\n{COINS}\n\n=== {header}\n{source}\n")
    [finding] = lint([tmp_path], games=False)
    assert finding.startswith("new.txt:4: error: ") and words in finding


@pytest.mark.parametrize(("header", "status", "words"), [("sim zero", 0, "a a: 5, -5"), ("sim pairs", 1, "error")])
def test_the_command_fails_on_an_error(header, status, words, tmp_path, monkeypatch, capsys):
    (tmp_path / "new.txt").write_text(f"=== {header}\n{COINS}\n")
    monkeypatch.setattr(sys, "argv", ["fitting", "lint", "--games", str(tmp_path)])
    assert main() == status
    assert words in capsys.readouterr().out


def test_a_sample_of_the_corpus_has_no_fault():
    sample = list(stories(MARKED))[::60]
    assert len(sample) > 25
    assert {marked.place: found for marked in sample if (found := fault(marked))} == {}
