import json
import re

import pytest
from tests.presenting.samples import ENTRY, centipede, shown, turn, zero_sum

import storymatrix
from storymatrix.game import GameTree, PayoffMatrix, load_game
from storymatrix.game.limits import MAX_TREE_DEPTH
from storymatrix.presenting import FORMATS, Answer, ExportError, export, to_arrays
from storymatrix.result import Problem, Reading

PAIRS = PayoffMatrix(
    players=["Ann", "Bo"],
    strategies=[["Up", "Down"], ["L", "M", "R"]],
    payoffs=[[(1, 2), (3, 4), (5, 6)], [("1/3", -1), ("0.5", 0), (7, 8)]],
)
REFUSED = Answer(Reading(problems=[Problem(code="no-game", message="Nobody plays.", span=(0, 0), suggestion="")]))


def test_nfg_runs_through_the_first_players_strategies_fastest():
    assert shown(PAIRS, "nfg").splitlines() == [
        'NFG 1 R "Ann, Bo" { "Ann" "Bo" }',
        '{ { "Up" "Down" } { "L" "M" "R" } }',
        '""',
        "",
        "1 2 1/3 -1",
        "3 4 1/2 0",
        "5 6 7 8",
    ]


def test_efg_lists_the_moves_of_an_information_set_in_one_order():
    moves = {"Up": turn("P", "x", {"a": [1], "b": [2]}), "Down": turn("P", "x", {"b": [4], "a": [3]})}
    tree = GameTree(players=["P"], root=turn("chance", "c", moves, {"Up": "1/4", "Down": "3/4"}))
    assert shown(tree, "efg").splitlines()[3:] == [
        'c "" 1 "" { "Up" 1/4 "Down" 3/4 } 0',
        'p "" 1 1 "" { "a" "b" } 0',
        't "" 5 "" { 1 }',
        't "" 6 "" { 2 }',
        'p "" 1 1 "" { "a" "b" } 0',
        't "" 8 "" { 3 }',
        't "" 9 "" { 4 }',
    ]


def test_names_that_gambit_would_merge_stay_apart():
    assert '{ "e (1)" "e (2)" }' in shown(zero_sum([[1], [2]], strategies=[["e", "é"], ["x"]]), "nfg")


def test_each_gambit_format_takes_the_other_form():
    assert shown(ENTRY, "nfg") == shown(ENTRY.to_matrix(), "nfg")
    assert shown(PAIRS, "efg") == shown(PAIRS.to_tree(), "efg")
    with pytest.raises(ExportError, match="efg format can hold it"):
        export(centipede(50), "nfg")


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (zero_sum([[1, -0.5]]), ["A ↓ / B →,B1,B2", "A1,1,-0.5"]),
        (PAIRS, ["Ann ↓ / Bo →,L,M,R", 'Up,"(1, 2)","(3, 4)","(5, 6)"', 'Down,"(1/3, -1)","(0.5, 0)","(7, 8)"']),
        (ENTRY, ["Move 1,Move 2,Entrant,Incumbent", "Out,,0,5", "Enter,Fight,-1,1", "Enter,Share,2,2"]),
    ],
)
def test_csv(game, lines):
    assert export(game, "csv").decode("utf-8-sig").splitlines() == lines


@pytest.mark.parametrize("game", [PAIRS, ENTRY, centipede(MAX_TREE_DEPTH)])
def test_json_holds_the_reading_and_the_solution_and_loads_again(game):
    answer = Answer.of(game)
    text = shown(answer, "json")
    assert json.loads(text) == {
        "reading": answer.reading.model_dump(mode="json"),
        "solution": answer.solution.model_dump(mode="json"),
        "parts": [],
    }
    assert load_game(text) == game


def test_the_html_file_has_its_picture_inside_and_loads_nothing():
    page = shown(Answer.of(ENTRY), "html")
    assert re.findall(r'(?:src|href)="(.{18})', page) == ["data:image/svg+xml"]
    assert "<script" not in page and "url(" not in page


def test_pictures():
    assert export(ENTRY, "png").startswith(b"\x89PNG")
    with pytest.raises(ExportError, match="no picture"):
        export(zero_sum([[1]]), "svg")


@pytest.mark.parametrize("format", FORMATS)
def test_a_refusal_is_shown_or_is_the_reason_given(format):
    if format in ("text", "markdown", "json", "latex", "html"):
        assert "Nobody plays." in shown(REFUSED, format)
    else:
        with pytest.raises(ExportError, match="Nobody plays"):
            export(REFUSED, format)


def test_an_unknown_format_lists_the_known_ones():
    with pytest.raises(ValueError, match="choose from text, markdown"):
        export(PAIRS, "pdf")


def test_arrays():
    first, second = to_arrays(PAIRS)
    assert (first.tolist(), second.tolist()) == ([[1, 3, 5], [1 / 3, 0.5, 7]], [[2, 4, 6], [-1, 0, 8]])
    assert to_arrays(ENTRY)[0].tolist() == [[0, 0], [-1, 2]]


def test_games_and_solutions_show_in_jupyter():
    solution = storymatrix.solve(PAIRS)
    assert "<td>(1/3, -1)</td>" in PAIRS._repr_html_()
    assert "└─ Enter → Incumbent" in ENTRY._repr_html_()
    assert "<table>" in solution._repr_html_() and "Best replies" in solution._repr_html_()
    assert "Nobody plays." in REFUSED.reading._repr_html_()
