"""CSV files and workbooks."""

import io
from datetime import date
from fractions import Fraction
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.benchmarks.oversized_files import SHEETS
from tests.presenting.samples import ENTRY

from storymatrix import PayoffMatrix, export, read, read_file

ORDINARY = Path(__file__).parent / "ordinary"
GAME = [[3, Fraction(-1, 2), 1500], [0, 2, -4]]
SHEET = "xl/worksheets/sheet1.xml"
SMALL = [None, "L", "R"], ["U", 3, -1], ["D", -2, 4]


def firsts(reading):
    assert reading.game, reading.problems
    return [[cell[0] for cell in row] for row in reading.game.payoffs]


def csv(text):
    return read_file(text.encode(), name="a.csv")


def workbook(*rows, change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


def with_xml(data, old, new):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(file, "w") as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize("case", yaml.safe_load((ORDINARY / "expected.yaml").read_text()), ids=lambda c: c["file"])
def test_ordinary_files(case):
    reading = read_file(ORDINARY / case["file"])
    if "payoffs" not in case or (case.get("or_refuse") and reading.problems):
        assert reading.problems[0].code not in ("no-game", "too-large")
        return
    pairs = [[cell if isinstance(cell, list) else [cell] for cell in row] for row in case["payoffs"]]
    exact = [[tuple(Fraction(str(number)) for number in cell) for cell in row] for row in pairs]
    assert reading.game.payoffs == tuple(tuple((*cell, -cell[0])[:2] for cell in row) for row in exact)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.csv", ",Left,Mid,Right\nStay in,3,-0.5,1500\nGo,0,2,-4\n"),
        ("excel.CSV", '\ufeffsep=,\r\n,Left,Mid,Right,,\r\nStay in,3,-0.5,"1,500",,\r\n,,,,,\r\nGo,0,2,-4,,\r\n'),
        ("accounts.csv", ',Left,Mid,Right\nStay in,$3.00 ,($0.50),"$1,500.00 "\nGo, $-   ,$2.00 ,($4.00)\n'),
        ("quoted.csv", '"","Left","Mid","Right"\n"Stay in","3","-1/2","1500"\n"Go","0","2","-4"'),
        ("european.csv", ";Left;Mid;Right\nStay in;3;-0,5;1500\nGo;0;2;-4\n"),
        ("titled.csv", "Quarterly report 2024,,,\n,,,\n,Left,Mid,Right\nStay in,3,-0.5,1500\nGo,0,2,-4\n"),
        ("noted.csv", "# Source: Ann: Bob\nStrategy,Left,Mid,Right\nStay in,3,-0.5,1500\nGo,0,2,-4\nCheck it.,,,\n"),
        ("french.csv", ";Left;Mid;Right\nStay in;3;-0,5;1\u202f500\nGo;0;2;-4\n"),
        ("german.csv", ";Left;Mid;Right\nStay in;3;-0,5;1.500,00\nGo;0;2;-4\n"),
        ("swiss.csv", ";Left;Mid;Right\nStay in;3;-0.5;1'500\nGo;0;2;-4\n"),
        ("colours.txt", "Left Mid Right\n\x1b[01;31m\x1b[KStay in\x1b[m\x1b[K 3 -0.5 1500\nGo 0 \x1b[1m2\x1b[0m -4\n"),
        ("tabs.tsv", "\tLeft\tMid\tRight\rStay in\t3\t\u22120.5\t1500\rGo\t0\t2\t\u22124\r"),
        ("spaces.txt", "Left Mid Right\nStay\u00a0in 3 \u20130.5 1500\nGo 0 2 \u20134\n"),
    ],
)
def test_saved_forms_give_one_game(name, text):
    reading = read_file(text.encode(), name=name)
    assert firsts(reading) == GAME
    assert reading.game.strategies == (("Stay in", "Go"), ("Left", "Mid", "Right"))
    assert read(text).game == reading.game


@pytest.mark.parametrize(
    "text",
    [
        '"10, 9","-6, 12"\r\n"12, -6","-3, -2"\r\n',
        '"Game 1";""\n"-2, -1";"5, 0"\n"0, 5";"0, 0"\n',
        '"11";"-4"\n"-6";"3"\n',
        '""\t"L"\t"R"\n"U"\t"(9,8)"\t"(-6,-2)"\n"D"\t"(1,0)"\t"(3,4)"\n',
        "Solve it, and find its equilibria.;;\n;;\n3,3;0,5;1,1\n5,0;2,2;0,1\n",
        ',"Low\nprice","High\nprice"\nUp,3,-1\nDown,-2,4\n',
        ",Left,Right\nUp,$(25.00),$40.00\nDown,$10.00,$(5.00)\n",
    ],
)
def test_pasted_cells_and_their_file_give_the_same_game(text):
    assert read(text).game == csv(text).game is not None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    text = ",Café,Pub\nZoë,£3,-£1\nDown,-£2,£4\n"
    assert read_file(text.encode(encoding), name="a.csv") == csv(text)


def test_a_workbook_gives_the_same_game_as_its_cells_pasted():
    rows = ["My game"], [], [None, "Left", "Mid", "Right"], ["Stay in", 3, -0.1 - 0.4, "1500"], ["Go", 0, 2.0, -4]
    reading = read_file(workbook(*rows))
    assert firsts(reading) == GAME
    assert reading.game == read("\tLeft\tMid\tRight\nStay in\t3\t-0.5\t1500\nGo\t0\t2\t-4\n").game


def test_hidden_columns_are_left_out():
    rows = [None, "L", "X", "Y", "R"], ["U", 3, 9, 9, -1], ["D", -2, 9, 9, 4]
    data = workbook(*rows, change=lambda sheet: sheet.column_dimensions.group("C", "D", hidden=True))
    assert firsts(read_file(data)) == [[3, -1], [-2, 4]]


def test_a_fraction_that_the_spreadsheet_made_a_date():
    assert "Cell B1 holds a date" in read_file(workbook([1, date(2024, 1, 2)], [3, 4])).problems[0].message


@pytest.mark.parametrize("stand_in", [b"<v></v>", b"<v>0</v>"])
def test_a_formula_that_was_never_worked_out(stand_in):
    data = workbook([3, "=A1-9"], [-2, 4])
    data = with_xml(data, b"<v></v>" if b"<v></v>" in ZipFile(io.BytesIO(data)).read(SHEET) else b"<v/>", stand_in)
    assert "Cell B1 holds a formula" in read_file(data).problems[0].message


def test_pairs_unquoted_or_in_two_cells():
    for text in (
        ",C,D\nC,(3,3),(0,5)\nD,(5,0),(1,1)\n",
        ",C,,D,\nC,3,3,0,5\nD,5,0,1,1\n",
        ",8,,9,\n8,3,3,0,5\n9,5,0,1,1\n",
    ):
        assert csv(text).game.payoffs == (((3, 3), (0, 5)), ((5, 0), (1, 1)))


def test_bracketed_pairs_and_labels_are_not_negative_numbers():
    assert firsts(csv(',L,R\nU,"(1,500)","(2,250)"\nD,"(3,100)","(2,400)"\n')) == [[1, 2], [3, 2]]
    reading = csv(",(1),(2)\nU,3,(1)\nD,(2),4\n")
    assert (firsts(reading), reading.game.strategies[1]) == ([[3, -1], [-2, 4]], ("(1)", "(2)"))


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "text",
    [
        ",L,R\nU,,2\nD,5,3\n",
        ",L,M,R\nU,1,,2\nD,,5,3\n",
        ",L,M,R\nU,1,,2\nD,4,5,\n",
        ",L,M,R\nU,,1,2\nC,3,,4\nD,4,5,\n",
        ",L,R\nU,1,2\nWait,,\nD,4,5\n",
        ",L,R\nU,1,2\nD,4,5\nWait,,\n",
        ",L,M,R\nU,1,2,\nD,4,5,\n",
        ",Left,Mid,Right\nU,,1,2\nD,,4,5\n",
        ",L,R\nU,4-,2\nD,5,3\n",
        ",L,R\nU,#N/A,2\nD,5,3\n",
        ",L,M,R\nU,3,about 2,5\nD,0,2,4\n",
    ],
)
def test_gaps_do_not_close_up_into_a_smaller_game(text, separator):
    assert csv(text.replace(",", separator)).problems[0].code in ("missing", "unread")


@pytest.mark.parametrize(
    "text",
    [";L;R\nU;1,50;2,25\nD;0,50;3,75\n", "\tL\tM\tR\nU\t3\t-1,5\t6\nD\t0,25\t2\t4\n", ";L;R\nU;0,5;1,500\nD;2;3\n"],
)
def test_a_comma_with_two_meanings(text):
    assert [problem.code for problem in csv(text).problems] == ["ambiguous"]


AWKWARD = [
    "1",
    "2, 3",
    "(3, 1)",
    "-4",
    "=A1",
    "'=A1",
    "+x",
    "Row min",
    "Total",
    'a "b"',
    "a | b",
    "If in, fight",
    "é",
    "?",
]
NAMES = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3, unique=True)


@st.composite
def matrices(draw):
    rows, columns, zero_sum = draw(NAMES), draw(NAMES), draw(st.booleans())
    numbers = iter(draw(st.permutations([Fraction(3**k, d) * (-1) ** k for k in range(9) for d in (1, 7, 8)])))
    payoffs = [[(a := next(numbers), -a if zero_sum else next(numbers)) for _ in columns[:2]] for _ in rows[:2]]
    return PayoffMatrix(players=draw(st.permutations(AWKWARD))[:2], strategies=[rows[:2], columns[:2]], payoffs=payoffs)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(matrices())
def test_an_exported_matrix_reads_back_with_its_labels(game):
    assert read_file(export(game, "csv"), name="a.csv").game == read_file(export(game, "csv")).game == game


def test_an_export_can_be_turned_round():
    game = read_file("A ↓ / B →,L,R\r\nU,1,2\r\nD,3,4\r\n".encode("utf-8-sig"), "B").game
    assert (game.players, game.payoffs[1][0]) == (("B", "A"), (-2, 2))


def test_a_margin_added_to_an_export_is_no_strategy():
    assert firsts(csv("A ↓ / B →,L,R,Row min\nU,3,-1,-1\nD,-2,4,-2\n")) == [[3, -1], [-2, 4]]


def test_an_exported_tree_is_not_taken_for_a_matrix():
    assert "outcomes of a tree" in read_file(export(ENTRY, "csv"), name="a.csv").problems[0].message


@pytest.mark.parametrize("name", sorted(SHEETS.keys() - {"400-by-400.csv"}))
def test_a_sheet_past_a_limit_is_refused_before_its_cells_are_read(name):
    reading = read_file(SHEETS[name](), name=name)
    assert (reading.problems[0].code, reading.text) == ("too-large", None)


def test_a_merge_over_the_whole_sheet_is_past_the_limit():
    data = with_xml(workbook(*SMALL, change=lambda sheet: sheet.merge_cells("E1:F1")), b"E1:F1", b"E1:XFD1048576")
    assert read_file(data).problems[0].code == "too-large"


def test_empty_rows_at_the_end_of_a_csv_do_not_count():
    assert firsts(csv(",L,R\nU,3,-1\nD,-2,4" + "\n,," * 1_000_000)) == [[3, -1], [-2, 4]]
