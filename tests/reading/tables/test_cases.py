"""What the case files of corpus/table/ cannot say: no table, no game, questions with choices, and evidence."""

from pathlib import Path

import pytest
import yaml

from storymatrix import read
from storymatrix.reading.tabled import read_table


def cases(name):
    texts = yaml.safe_load((Path(__file__).parent / name).read_text("utf-8"))
    return pytest.mark.parametrize("text", texts.values(), ids=texts)


@cases("not_tables.yaml")
def test_is_left_to_the_prose_reader(text):
    assert read_table(text, None) is None


@cases("declined.yaml")
def test_gives_no_game(text):
    reading = read_table(text, None)
    assert reading is None or reading.game is None


@pytest.mark.parametrize(
    ("text", "first_cells"),
    [
        ("Find the saddle point.\n  B1 B2\nA1 0,5 1,5\nA2 2,5 0,25", {"0 5", "1/2 -1/2"}),
        ("  L R\nU 100,200 300,150\nD 250,125 400,350", {"100 200", "100200 -100200"}),
        ("The table shows the strokes of each.\n  L R\nU 3,4 8,1\nD 2,9 6,7", {"3 4", "-3 -4"}),
        ("A stag hunt.\n  Stag Hare\nStag 4 0\nHare 3 3", {"4 4", "4 -4"}),
        ("The table shows the wage increase.\nAnn \\ Bob | L | R\nU | 2 | 1\nD | 0 | 5", {"2 -2"}),
        (";L;R\nU;1,50;2,25\nD;0,50;3,75", {"1 50", "3/2 -3/2"}),
        ("  L R\nU 1,50 2,25\nD 0,50 3,75", {"1 50", "3/2 -3/2"}),
        ("  L R\n  6 9\nU 3 5\n  2 4\nD 1 8", {"6 3", "3 6"}),
    ],
    ids=["decimals", "thousands", "direction", "symmetry", "owner", "semicolons", "cents", "two-lines"],
)
def test_two_meanings_are_a_question_with_choices(text, first_cells):
    reading = read(text)
    games = [read(choice.script).game for choice in reading.problems[0].choices]
    assert {" ".join(map(str, game.payoffs[0][0])) for game in games} == first_cells
    assert len(set(games)) == len(games) > 1
    assert reading.draft.payoffs[0][0] == (None, None)


def test_a_sentence_that_may_change_the_table_only_needs_a_yes():
    text = "Ann \\ Bob | L | R\nU | 2 | 1\nD | 0 | 5\nAll payoffs are doubled on Sundays."
    (problem,) = read(text).problems
    assert (problem.code, text[slice(*problem.span)]) == ("unread", "All payoffs are doubled on Sundays.")
    assert [read(choice.script).game.payoffs[1][1] for choice in problem.choices] == [(5, -5)]


UNEVEN = "\n      L      R\nU  4, -4   -7, 7\nD  -2, 2   5, 9\n"


@pytest.mark.parametrize(
    "text",
    [
        "In every cell the two payoffs add up to zero.#",
        "The payoffs always sum to 10.#",
        "The sum of the payoffs is always 0.#",
        "This is a constant-sum game.#",
        "One player's gain is the other's loss.#",
        "#Find the value of this zero-sum game.",
    ],
)
def test_pairs_that_belie_a_stated_sum_are_a_conflict_that_a_yes_settles(text):
    (problem,) = read(text.replace("#", UNEVEN)).problems
    assert problem.code == "conflict"
    assert [read(choice.script).game.payoffs[1][1] for choice in problem.choices] == [(5, 9)]


@pytest.mark.parametrize(
    "text",
    [
        "#Is this zero-sum?",
        "#Do the payoffs add up to zero?",
        "The payoffs need not add up to zero.#",
        "This is not a constant-sum game.#",
        "Unlike in a zero-sum game, both can win.#",
    ],
)
def test_a_sum_that_is_only_asked_about_or_denied_is_no_claim(text):
    assert read(text.replace("#", UNEVEN)).game.payoffs[1][1] == (5, 9)


@pytest.mark.parametrize(
    "text",
    [
        "<table><tr><td><td>L<td>R<tr><td>U<td><b>31</b><td>&minus;12<tr><td>D<td>45<td>67</table>",
        r"\begin{array}{c|cc} & L & R \\ \hline U & \mathbf{31} & -12 \\ D & 45 & 67 \end{array}",
        ",L,R\r\nU,31,−12\r\nD,45,67",
    ],
)
def test_evidence_points_into_the_text_as_it_was_pasted(text):
    quoted = [text[slice(*each.spans[0])] for each in read(text).evidence]
    assert [each[-2:] for each in quoted] == ["31", "12", "45", "67"]


@pytest.mark.parametrize(
    "dress",
    [
        lambda line: line.replace("-1", "\x1b[1;31m-1\x1b[0m").replace("L", "\x1b[38;5;196mL\x1b[m"),
        lambda line: line.replace("-1", "[31m-1[0m"),
        "> > {}".format,
        "# {}".format,
        "[10:42] sam: {}".format,
        lambda line: line.replace("20", "2e1"),
    ],
    ids=["colour", "colour-without-escape", "quoted-twice", "comment", "chat", "exponent"],
)
def test_where_a_table_was_copied_from_makes_no_difference(dress):
    lines = ["Ann / Bob  L  R", "U  -1  20", "D  3  -4"]
    assert read("\n".join(map(dress, lines))).game == read("\n".join(lines)).game is not None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Solve the 2 x 2 game 1 2 3 4", "row-by-row"),
        ("\tLeft\tRight\nUp\t3 1\t0 0\nDown\t1 1\t2 4", "unpunctuated-pairs"),
        ("The table shows Ann's losses.\nAnn / Bob  L  R\nU  1  2\nD  3  4", "losses"),
        ("  L  R\nU  ?1  2\nD  3  4", "lost-minus"),
    ],
)
def test_says_what_it_assumed(text, code):
    assert code in [each.code for each in read(text).assumptions]


@pytest.mark.parametrize(
    "hint",
    [
        "The two take turns, starting with Bob.",
        "Ann waits to see what Bob does.",
        "Bob picks a column and tells Ann.",
        "Bob's decision is made public before Ann decides.",
    ],
)
def test_a_hinted_order_of_moves_is_a_question(hint):
    choices = read(f"{hint}\nAnn / Bob  L  R\nU  3,1  0,2\nD  0,4  1,3").problems[0].choices
    assert [choice.label for choice in choices] == ["Ann moves first", "Bob moves first", "They move at once"]


@pytest.mark.parametrize(
    ("sentence", "is_read"),
    [("This isn't really a zero-sum game.", False), ("I can't solve this zero-sum game.", True)],
)
def test_a_denial_of_zero_sum(sentence, is_read):
    assert bool(read(f"{sentence}\n  L R\nU 1 2\nD 3 0").game) == is_read


def test_a_strategy_called_limit_removes_nothing():
    table = "\n  Limit  Fish\nLimit  3,2  1,3\nFish  4,0  2,1"
    assert read("Each can Limit its catch or Fish." + table).game == read(table).game is not None
    assert read("Now ignore Fish." + table).game is None


@pytest.mark.parametrize(
    "words",
    [
        "The entries are Ann's error rate in percent.",
        "The table shows the percentage of Ann's shipments that are seized.",
        "Table 2. Downtime at Ann's plant (hours). Bob is a saboteur.",
        "Expected infections. Ann is the authority, and Bob the virus.",
    ],
)
def test_a_measure_that_may_be_unwanted_is_a_question(words):
    choices = read(f"{words}\nAnn \\ Bob | L | R\nU | 3 | 7\nD | 6 | 2\nSolve the game.").choices
    assert [choice.label for choice in choices] == ["They are Ann's gains", "They are Bob's gains"]


@pytest.mark.parametrize(
    "text",
    [
        "| | Machine | Labour |\n| Chairs | 2 | 3 |\n| Desks | 4 | 1 |\nFind the optimal mix of products.",
        "| | Goals | Assists |\n| Ann | 20 | 3 |\n| Bob | 14 | 9 |\nWhich player had the better season?",
        "| | Jan | Feb |\n| Rent | 500 | 500 |\n| Food | 210 | 190 |",
    ],
)
def test_data_with_no_sure_sign_of_a_game_is_none(text):
    assert read(text).problems[0].code == "no-game"


def test_an_unknown_is_no_player():
    text = "A lab wins V. Payoffs (Lab 1, Lab 2):\n    L   R\nU   1, 1   V - 4, 0\nD   0, V - 4   0, 0"
    assert read(text).draft.players == ("Lab 1", "Lab 2")


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        (
            "The union picks a row and the company a column. The table shows the cost to the company.\n20 15\n12 35",
            [20, 15],
        ),
        ("Ann \\ Bob | L | R\nU | 4 | -2\nD | -1 | 3\nThe higher the number, the worse for Ann.", [-4, 2]),
        ("Ann \\ Bob | L | R\nU | 4 | -2\nD | -1 | 3\nBob is paid the entry by Ann.", [4, -1]),
        ("Payoff to column | L | R\nU | 3 | -1\nD | -2 | 4", [3, -2]),
        ("Entries are the taxes owed.\n  L R\nU 4,1 2,7\nD 9,3 5,6\nFind the Nash equilibria.", [-4, -2]),
        ("Production costs are zero.\nAnn \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6", [4, 2]),
        ("Two shops compete. What one gains the other loses.\n  L R\nU 4 -2\nD -1 3", [4, -2]),
        ("Negative numbers (in red) are losses for Ann.\nAnn \\ Bob | L | R\nU | 4 | -2\nD | -1 | 3", [4, -2]),
        ("Rose chooses the row and Colin the column. Rose tries to keep the number low.\n4 -2\n-1 3", [-4, 2]),
        ("The number after the comma is Ann's.\nAnn \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6", [1, 7]),
        ("The table shows years in prison.\n\tC\tD\nC\t5, 5\t0, 10\nD\t10, 0\t1 year, 1 year", [-5, 0]),
        ("Solve the zero-sum game.\n1.000 -2.000\n-3.000 4.000", [1, -2]),
        ("Solve the game [[0,1,2],[2,0,1],[1,2,0]]", [0, 1, 2]),
        ("A picks A1, A2 or Retreat. Solve the game.\n  B1 B2\nA1 4 -2\nA2 -1 3\nRetreat 0 2", [4, -2]),
        ("Static games. Find the Nash equilibria.\nA = [[4,2],[9,5]]\nB = [[1,7],[3,6]]", [4, 2]),
        ("# zero-sum game\nA <- matrix(c(3,0,5,1,2,7), 2, 3, TRUE)", [3, 0, 5]),
        ("Zero-sum<table><tr><td>1<td><del>2</del><ins>4</ins><tr><td>9<td>5</table>", [1, 4]),
        ("Zero-sum<table><tr><td>1<td>2<sup>1</sup>/<sub>2</sub><tr><td>9<td>5</table>", [1, 2.5]),
        (r"Zero-sum $$\begin{pmatrix}3&\cancel{2}4\\5&1\end{pmatrix}$$", [3, 4]),
    ],
)
def test_what_stands_round_a_number_is_heeded(text, first_row):
    assert [cell[0] for cell in read(text).game.payoffs[0]] == first_row


@pytest.mark.parametrize(
    "sight", ["Her choice is hidden from Bob.", "Bob is unaware of it.", "It is revealed only after Bob has chosen."]
)
def test_a_first_move_may_be_hidden(sight):
    choices = read(f"Ann moves first. {sight}\nAnn \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6").choices
    assert [len({move.node.infoset for move in read(each.script).game.root.moves}) for each in choices] == [2, 1]


def test_a_name_may_have_no_letter():
    assert read('" \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6\nFind the equilibria.').game.shape == (2, 2)


def test_a_second_table_may_have_its_owner_in_the_rows():
    ann, bob = "\n\tC\tD\nC\t3\t0\nD\t5\t1\n", "\n\tC\tD\nC\t4\t-1\nD\t6\t2\n"
    game = read(f"Ann's payoffs (rows: Ann, columns: Bob){ann}Bob's payoffs (rows: Bob, columns: Ann){bob}").game
    assert game.payoffs[0] == ((3, 4), (0, 6))


@pytest.mark.parametrize("caption", ["They are costs.", "Here are their costs.", "Losses from a price war."])
def test_a_short_caption_of_harms_reverses_the_signs(caption):
    assert read(f"{caption}\nAnn \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6").game.payoffs[0][0] == (-4, -1)


@pytest.mark.parametrize("cells", ["4, 1 | 2, 7\nD | 9, 3 | 5, 6", "4 | -2\nD | -1 | 3"])
@pytest.mark.parametrize("remark", ["Both want to avoid losses.", "Each must pay a fine.", "Rent is a cost."])
def test_a_harm_named_in_passing_is_a_question(remark, cells):
    choices = read(f"{remark}\nAnn \\ Bob | L | R\nU | {cells}").choices
    assert len({read(each.script).game for each in choices}) > 1


def test_two_names_may_share_a_line_with_one_space():
    assert read("Zero-sum\nPlayer B Player A\n  L R\nU 4 -2\nD -1 3").game.players == ("Player B", "Player A")
