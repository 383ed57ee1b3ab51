"""What a cell holds, and which lines of a table belong to the game."""

import pytest

from storymatrix import read
from storymatrix.script import compile_script


def test_a_letter_among_the_payoffs_is_an_unknown():
    reading = read("For which x is (U, L) an equilibrium?\n  L R\nU (x, 2) (0, 2x+1)\nD (1, 1) (3, 4)")
    assert [problem.code for problem in reading.problems] == ["missing"]
    assert compile_script(reading.script, values={"x": 3}).game.payoffs[0] == ((3, 2), (0, 7))


@pytest.mark.parametrize(
    "text",
    [
        " | L | R\nU | 1 | 2\nWait |  |\nD | 4 | 5",
        " | L | R\nWait |  |\nU | 1 | 2\nD | 4 | 5",
        ",L,R\nU,1,2\nWait,,\nD,4,5",
        "     L  R\nU    1  2\nWait\nD    4  5",
    ],
)
def test_the_label_of_an_empty_row_is_no_player(text):
    problem = read(text).problems[0]
    assert (problem.code, text[slice(*problem.span)]) == ("missing", "Wait")


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("Ann plays Up with probability 1/2 in this game.\n  L M R\nU 1 5 3\nD 4 2 6", (2, 3)),
        ("  Min Mid Max\nMin 1,1 5,2 7,3\nMid 2,5 4,4 6,1\nMax 3,7 1,6 8,8", (3, 3)),
        ("  L R Min\nU 1 5 1\nD 4 2 2\nMax 4 5", (2, 2)),
    ],
)
def test_only_working_is_dropped_as_a_margin(text, shape):
    assert read(text).game.shape == shape


@pytest.mark.parametrize("gap", [" | ", "     ", "\t"])
@pytest.mark.parametrize(
    ("cell", "letter", "payoffs"),
    [
        ("k, k", "k", (3, 3)),
        ("(k, -k)", "k", (3, -3)),
        ("10 - c, 4", "c", (7, 4)),
        ("0, 10 - 2c", "c", (0, 4)),
        ("2c, 1", "c", (6, 1)),
        ("V - 4, 0", "V", (-1, 0)),
        ("V, V", "V", (3, 3)),
        ("1, 0.5x + 1", "x", (1, 2.5)),
    ],
)
def test_a_cell_with_an_unknown_stays_whole(gap, cell, letter, payoffs):
    rows = [["", "L", "R"], ["U", cell, "1, 6"], ["D", "6, 1", cell]]
    script = read(f"For which {letter} is U dominant?\n" + "\n".join(map(gap.join, rows))).script
    assert compile_script(script, values={letter: 3}).game.payoffs == ((payoffs, (1, 6)), ((6, 1), payoffs))


@pytest.mark.parametrize(
    "table",
    [
        "  L R\nU 2 --1\nD 4 3",
        "  L R\nU 2 +-1\nD 4 3",
        "[[1, 2], [4, 3]] + 5",
        "5 - [[1, 2], [4, 3]]",
        r"$A = \begin{pmatrix}1&2\\4&3\end{pmatrix} \times 10^3$",
        "10^2 3 4\n2^3 6 1",
        "√2 3 4\n√3 6 1",
        r"\begin{pmatrix}x&2&5\\y&3&1\end{pmatrix}",
    ],
)
def test_arithmetic_in_or_on_a_matrix_is_never_dropped(table):
    assert read(f"Solve the zero-sum game.\n{table}").problems[0].code == "unread"


@pytest.mark.parametrize(
    "table",
    [
        r"\begin{pmatrix}1 1/2&2 500\\4 1/2&3 200\end{pmatrix}",
        "<table><tr><td>1 1/2<td>2 500<tr><td>4 1/2<td>3 200</table>",
        "[[1 1/2, 2 500], [4 1/2, 3 200]]",
    ],
)
def test_a_space_inside_a_delimited_cell_parts_nothing(table):
    game = read(f"Solve the zero-sum game.\n{table}").game
    assert [[cell[0] for cell in row] for row in game.payoffs] == [[1.5, 2500], [4.5, 3200]]


@pytest.mark.parametrize(
    ("table", "shapes"),
    [
        ("  B1 B2\nA1 3 -1\nA2 -2 4\nq 0.5 0.5", [(3, 2), (2, 2)]),
        ("  B1 B2 x\nA1 3 -1 3/5\nA2 -2 4 2/5", [(2, 3), (2, 2)]),
        ("0,1,2\n3,-1,5\n-2,4,0", [(3, 3), (2, 3)]),
    ],
)
def test_a_line_that_may_be_no_strategy_can_be_left_out(table, shapes):
    choices = read(table).choices
    assert [read(choice.script).game.shape for choice in choices] == shapes


def test_a_symmetric_game_keeps_its_last_line():
    game = read("The game is symmetric.\n  B1 B2 B3\nA1 3 0 1\nA2 5 1 2\nOut 4 2 6").game
    assert game.payoffs[2][0] == (4, 1)


def test_a_point_may_part_thousands():
    choices = read("Zero-sum game.\n  B1 B2\nA1 €1.500 €800\nA2 -€600 €2.000").choices
    assert [read(choice.script).game.payoffs[0][0][0] for choice in choices] == [1.5, 1500]
    assert read("Zero-sum game.\n  B1 B2\nA1 1.500 0.250\nA2 -0.600 2.000").game.payoffs[0][0][0] == 1.5


@pytest.mark.parametrize(
    "table",
    [
        r"\begin{pmatrix}3&1\\0&4\\\cancel{-1}&\cancel{0}\end{pmatrix}",
        "<table><tr><td>3<td>1<tr><td>0<td>4<tr><td><s>-1</s><td><s>0</s></table>",
    ],
)
def test_a_row_that_is_struck_out_stays_in_the_game(table):
    assert read(f"Solve the zero-sum game.\n{table}").game.shape == (3, 2)


@pytest.mark.parametrize(
    ("cell", "payoff"),
    [(r"{1\over2}", "1/2"), (r"2\sfrac{1}{2}", "5/2"), (r"\textminus4", "-4"), (r"\bf2", "2"), ("(-1)/2", "-1/2")],
)
def test_a_number_in_latex_keeps_its_value(cell, payoff):
    game = read(rf"Solve the game $\begin{{pmatrix}}1&{cell}\\3&4\end{{pmatrix}}$").game
    assert str(game.payoffs[0][1][0]) == payoff


def test_tabs_that_only_align_the_cells_leave_no_gaps():
    assert read("Solve the game.\n\t\tL\t\tR\nU\t\t1\t\t5\nD\t\t4\t\t2").game.shape == (2, 2)


def test_numbered_payoffs_of_an_outcome_go_to_their_players():
    game = read("P1\tP2\tu2\tu1\nU\tL\t3\t1\nU\tR\t0\t2\nD\tL\t5\t4\nD\tR\t7\t6").game
    assert game.payoffs[0][0] == (1, 3)


def test_a_best_score_below_every_entry_never_means_that_more_is_better():
    table = "\nAnn \\ Bob | L | R\nU | 4, 2 | 2, 7\nD | 9, 3 | 5, 6"
    assert read("The entries are scores from 0 to 10, and 0 is the best." + table).game.payoffs[0][0] == (-4, -2)
    assert read("Ann and Bob rate each outcome, where 1 is best." + table).game is None


@pytest.mark.parametrize(
    "text", ["0\t1\t2\t5\n4\t-1\t5\t2\n0\t3\t-2\t1", r"Solve $\begin{pmatrix}1&{3-1\over2}\\3&4\end{pmatrix}$"]
)
def test_what_may_be_a_header_or_a_sum_is_unread(text):
    assert read(text).problems[0].code == "unread"
