"""The answer that opens with the game and a reply to each part."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from tests.asking.games import BATTLE, DILEMMA, ENTRY, OPPOSED, RANKS, THREE, UNKNOWN, answered
from tests.presenting.samples import shown, words

from storymatrix import Answer
from storymatrix.presenting.quoting import quote

ASKED = "(a) Is any strategy dominant?\n(b) Suppose Bob moves first. What happens?\n(c) Discuss the ethics."


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "html"])
def test_the_matrix_comes_first_and_then_each_part(format):
    text = words(shown(answered(DILEMMA, ASKED), format))
    order = ["The payoff matrix", "Low is strictly dominant", "Suppose that Bob moves first", "Not answered."]
    assert sorted(order, key=text.index) == order
    assert "Maximin" not in text


def test_the_full_working_follows_when_it_is_wanted():
    text = shown(replace(answered(DILEMMA, ASKED), full=True))
    assert text.index("(c) Discuss") < text.index("The full working") < text.index("Maximin")


def test_with_no_part_answered_the_whole_working_is_shown():
    text = shown(answered(DILEMMA, "(a) Discuss the ethics."))
    assert text.index("Maximin") < text.index("not answered here") < text.index("(a) Discuss the ethics.")


def test_working_that_two_parts_need_is_shown_once():
    assert shown(answered(OPPOSED, "(a) Is there a saddle point?\n(b) Find the value.")).count("Saddle-point test") == 1


def test_a_game_with_an_unknown_is_shown_with_its_symbol():
    text = words(shown(Answer.of(UNKNOWN)))
    assert "Up x, x 0, 3" in text and "x ≥ 3" in text and "No game was read" not in text


def test_ranks_give_the_pure_results_and_no_mix():
    text = words(shown(Answer.of(RANKS)))
    assert "2 pure Nash equilibria" in text and "probability" not in text


def test_three_players_who_choose_at_once_are_shown_as_matrices():
    text = words(shown(answered(THREE, "(a) Is any strategy dominant?")))
    assert "If Cy chooses Keep:" in text and "(-1, 2, 2)" in text and "├─" not in text


def test_markdown_holds_the_question_and_the_picture():
    page = MarkdownIt().render(shown(answered(OPPOSED, "Solve it graphically."), "markdown"))
    assert "Two players play a game." in page and re.search(r'<img src="data:image/png;base64,[^"]{999}', page)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs TeX")
@pytest.mark.parametrize(
    ("script", "asked"),
    [(OPPOSED, "Solve it graphically."), (ENTRY, "Draw the tree."), (BATTLE, "Plot the best replies.")],
)
def test_latex_draws_its_pictures(script, asked, tmp_path):
    source = shown(answered(script, asked), "latex")
    assert r"\begin{tikzpicture}" in source and "Two~players~play" in source
    (tmp_path / "answer.tex").write_text(source, "utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "answer.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout[-800:]


def test_a_quotation_keeps_its_brackets():
    assert quote("they get (3, 1) then", [(0, 14)]) == "they get (3, 1)"
    assert quote("(Up, Left): 3", [(1, 13)]) == "(Up, Left): 3"
