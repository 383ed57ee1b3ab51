import io
import re

import pytest
from rich.cells import cell_len
from rich.console import Console
from tests.presenting.samples import ENTRY, centipede, shown, told, turn, words, zero_sum

from storymatrix.game import DraftMatrix, DraftTree, GameTree, PayoffMatrix
from storymatrix.presenting import Answer
from storymatrix.presenting.compose import compose
from storymatrix.presenting.formats import terminal
from storymatrix.presenting.quoting import excerpt, quote
from storymatrix.result import Assumption, Problem, Reading, Unanswered

BIDS = zero_sum([[0, 8], [-8, 0]], ["Swift", "Fleet"], [["Bold", "Safe"]] * 2)
REPLY = turn("B", "2", {"Yes": [1, 1], "No": [0, 0]})
MISSING = Problem(code="missing", message="No payoff is given.", span=(0, 0), suggestion="Add: If both wait, ...")


def rows(text):
    return [words(line) for line in text.splitlines()]


def test_the_answer_runs_from_the_players_to_the_interpretation():
    answer = told(
        BIDS,
        {("Safe", "Bold"): "Fleet wins 8."},
        "so Swift gets -8",
        assumptions=[Assumption(code="first-named-row", message="Swift is named first.")],
        unanswered=[Unanswered(text="(b) Discuss.", span=(0, 1))],
    )
    text = words(shown(answer))
    in_order = [
        "Rows: Swift, choosing Bold or Safe.",
        "Swift is named first.",
        "(Safe, Bold) “Fleet wins 8.” -8 → so Swift gets -8",
        "Bold [0] 8 0 ← maximin Safe -8 0 -8 Column max 0 8 ↑ minimax",
        answer.solution.interpretation,
        "not answered here - (b) Discuss.",
    ]
    places = [text.index(part) for part in in_order]
    assert places == sorted(places)
    assert text.count("Row min") == 1


def test_every_line_of_the_working_is_shown():
    answer = Answer.of(zero_sum([[3, -1, 4], [1, 2, 3], [-2, 0, 1]]))
    text = words(shown(answer))
    assert all(words(line) in text for step in answer.solution.steps for line in step.lines)


def test_a_constant_sum_says_what_the_rival_gets():
    game = PayoffMatrix(players=["K", "G"], strategies=[["L"], ["L", "R"]], payoffs=[[(30, 70), (90, 10)]], unit="%")
    assert "Each cell is K's payoff, in %. The rest of 100% goes to G." in words(shown(game))


def test_a_player_called_you_reads_well():
    assert "Each cell is your payoff." in shown(zero_sum([[1]], ["You", "Rival"]))


LONG_NAMES = [[f"Launch the {k} campaign across every northern region" for k in ("radio", "print", "street")]] * 2


@pytest.mark.parametrize(
    "game",
    [
        zero_sum([[1, -2, 3], [0, 4, -1], [2, 0, 0]], ["Amalgamated Holdings " * 3, "B"], LONG_NAMES),
        zero_sum([[1, -2], [0, 4]], ["x" * 200, "中文名字" * 20]),
        zero_sum([[10**95, 1], [0, 4]]),
        centipede(50),
    ],
)
def test_no_line_passes_80_columns(game):
    lines = shown(Answer.of(game)).splitlines()
    assert max(map(cell_len, lines)) <= 80


def test_a_wide_matrix_is_cut_into_pieces_and_loses_no_cell():
    numbers = [list(range(1000, 1025)), list(range(2000, 2025))]
    text = shown(zero_sum(numbers))
    for label, row in zip(("A1", "A2"), numbers, strict=True):
        pieces = [line.split()[1:] for line in rows(text) if line.startswith(label)]
        assert len(pieces) > 1
        assert [int(entry) for piece in pieces for entry in piece] == row


@pytest.mark.parametrize("count", range(8, 13))
def test_the_maximin_arrow_stays_beside_the_row_minima(count):
    assert re.search(r"-7 +← maximin", shown(Answer.of(zero_sum([[-7, *range(100, 99 + count)]]))))


def test_a_huge_matrix_is_not_printed():
    text = shown(zero_sum([[i * j for j in range(40)] for i in range(40)]))
    assert "40 × 40 matrix is too large to show" in text


def test_a_terminal_gets_the_same_words_in_colour():
    page = io.StringIO()
    console = Console(file=page, width=80, force_terminal=True, color_system="standard", no_color=False)
    terminal.show(compose(Answer.of(BIDS)), console)
    assert re.search(r"\x1b\[1;32m *\[0\]", page.getvalue())
    assert re.sub(r"\x1b\[[\d;]*m", "", page.getvalue()) == shown(Answer.of(BIDS))


def test_a_tree_is_drawn_with_its_equilibrium_path():
    drawing = """
   Entrant
   ├─ Out → (0, 5)
   └─ Enter → Incumbent *
      ├─ Fight → (-1, 1)
      └─ Share → (2, 2) *
"""
    assert drawing in shown(Answer.of(ENTRY))


def test_a_best_reply_off_the_path_is_not_marked():
    tree = GameTree(players=["A", "B"], root=turn("A", "1", {"Out": [9, 0], "In": REPLY}))
    assert [row for row in rows(shown(Answer.of(tree))) if row.endswith(" *")] == ["├─ Out → (9, 0) *"]


def test_information_sets_and_chance_are_named():
    root = turn("chance", "1", {"Boom": REPLY, "Slump": REPLY}, {"Boom": "1/3", "Slump": "2/3"})
    text = rows(shown(GameTree(players=["A", "B"], root=root)))
    assert {"├─ Boom (1/3) → B [set 1]", "└─ Slump (2/3) → B [set 1]"} <= set(text)
    assert "[set 1] is one information set: B cannot tell these 2 nodes apart." in text


def test_a_deep_tree_goes_on_at_the_margin_and_keeps_every_move():
    text = shown(centipede(50))
    assert text.count("─ Take →") == text.count("─ Pass →") == 50
    assert "see #4" in text and "#4: A" in text


def test_a_refusal_locates_the_words_and_shows_the_draft():
    story = "Ann and Bo wait or go.\nIf both go, Ann gains under 5 points."
    start = story.index("under")
    problem = MISSING.model_copy(update={"span": (start, start + 7)})
    cells = [[(None, None), (3, -3)], [(0, 0), (None, None)]]
    draft = DraftMatrix(players=["Ann", "Bo"], strategies=[["Wait", "Go"]] * 2, payoffs=cells)
    text = rows(shown(Answer(Reading(problems=[problem], draft=draft), None, story)))
    expected = ["No payoff is given.", "Line 2: If both go, Ann gains »under 5« points.", problem.suggestion]
    assert {*expected, "Wait ? 3", "Go 0 ?"} <= set(text)


@pytest.mark.parametrize(("sets", "shape"), [("23", "2 x 4"), ("22", "2 x 2")])
def test_a_draft_tree_shows_its_plans_and_the_shape_of_its_matrix(sets, shape):
    replies = [turn("Member", name, {"Accept": [None, None], "Amend": [None, None]}) for name in sets]
    root = turn("Chair", "1", dict(zip(["High", "Low"], replies, strict=True)))
    text = shown(Answer(Reading(problems=[MISSING], draft=DraftTree(players=["Chair", "Member"], root=root))))
    assert "└─ Amend → ?" in text
    assert f"the matrix is {shape}" in text.replace("×", "x")
    assert ("- Accept if High, Amend if Low" in text) == (shape == "2 x 4")


@pytest.mark.parametrize(
    "draft",
    [
        DraftTree(players=[], root={"payoffs": []}),
        DraftTree(players=["A"], root=turn("B", "1", {})),
        DraftMatrix(players=["", ""], strategies=[["Up"], []], payoffs=[[]]),
    ],
)
def test_the_barest_draft_still_shows_its_problem(draft):
    assert MISSING.message in shown(Answer(Reading(problems=[MISSING], draft=draft)))


def test_quotes_join_neighbouring_spans_and_show_gaps():
    assert quote("one two\nthree four five", [(19, 23), (0, 7), (8, 13), (4, 7)]) == "one two three … five"


def test_a_long_quote_is_cut_between_words():
    assert set(quote("market " * 100, [(0, 699)]).split()) == {"market", "…"}


def test_an_excerpt_counts_lines_and_trims_long_context():
    text = "title\r\n\r\n" + "word " * 30 + "HERE" + " more" * 30
    found = excerpt(text, (text.index("HERE"), text.index("HERE") + 4))
    assert (found.place, found.words) == ("Line 3", "HERE")
    assert found.before.startswith("… word") and found.after.endswith("more …")
