import json
import unicodedata
from datetime import date
from fractions import Fraction

import openpyxl
import pytest

from storymatrix import read
from storymatrix.reading.tables import find_table
from storymatrix.reading.tables.files import file_text

GAME = [[Fraction(3), Fraction(-1, 2), Fraction(1500)], [Fraction(0), Fraction(2), Fraction(-4)]]


def row_payoffs(path):
    table = find_table(file_text(path))
    assert table.problems == table.doubts == ()
    assert table.strategies == (("Stay in", "Go"), ("Left", "Mid", "Right"))
    return [[cell.payoffs[0] for cell in row] for row in table.cells]


def saved(tmp_path, *rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "game.xlsx")
    return tmp_path / "game.xlsx"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.csv", ",Left,Mid,Right\nStay in,3,-0.5,1500\nGo,0,2,-4\n"),
        ("excel.CSV", '\ufeffsep=,\r\n,Left,Mid,Right,,\r\nStay in,3,-0.5,"1,500",,\r\n,,,,,\r\nGo,0,2,-4,,\r\n'),
        ("accounts.csv", ',Left,Mid,Right\nStay in,$3.00 ,($0.50),"$1,500.00 "\nGo,$0.00 ,$2.00 ,($4.00)\n'),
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
def test_saved_forms_give_one_game(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert row_payoffs(tmp_path / name) == GAME


def test_workbook(tmp_path):
    rows = ["My game"], [], [None, "Left", "Mid", "Right"], ["Stay in", 3, -0.1 - 0.4, "1500"], ["Go", 0, 2.0, -4]
    assert row_payoffs(saved(tmp_path, *rows)) == GAME


def test_unquoted_pairs_in_a_csv(tmp_path):
    (tmp_path / "a.csv").write_text(",C,D\nC,(3,3),(0,5)\nD,(5,0),(1,1)\n")
    assert find_table(file_text(tmp_path / "a.csv")).cells[0][1].payoffs == (0, 5)


def test_comma_that_could_be_decimal_or_thousands(tmp_path):
    (tmp_path / "a.csv").write_text(";L;R\nU;0,5;1,500\nD;2;3\n")
    (problem,) = find_table(file_text(tmp_path / "a.csv")).problems
    assert problem.code == "ambiguous"
    assert "1,500" in problem.message


def test_fraction_that_the_spreadsheet_made_a_date(tmp_path):
    with pytest.raises(ValueError, match="cell B1 holds a date"):
        file_text(saved(tmp_path, [1, date(2024, 1, 2)], [3, 4]))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("latin.txt", "Zoë wins".encode("cp1252"), "not UTF-8"),
        ("wide.csv", "a,b".encode("utf-16-le"), "not UTF-8"),
        ("broken.xlsx", b"PK\x03\x04 no", "could not be read as an .xlsx workbook"),
        ("old.xls", b"", "save it as"),
    ],
)
def test_unreadable_files_name_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        file_text(tmp_path / name)


def test_absent_file(tmp_path):
    with pytest.raises(ValueError, match="No such file"):
        file_text(tmp_path / "absent.csv")


@pytest.mark.parametrize("cell", ["about 2", "2-", "1 500"])
def test_the_cell_that_is_not_read_is_named(tmp_path, cell):
    (tmp_path / "a.csv").write_text(f",L,M,R\nU,3,{cell},5\nD,0,2,4\n")
    assert f'"{cell}"' in find_table(file_text(tmp_path / "a.csv")).problems[0].message


def saved_and_pasted(tmp_path, text):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    return read(file_text(tmp_path / "a.csv")), read(text)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("text", "code"),
    [
        (",L,R\nU,,2\nD,5,3\n", "missing"),
        (",L,M,R\nU,1,,2\nD,,5,3\n", "missing"),
        (",L,M,R\nU,1,,2\nD,4,5,\n", "missing"),
        (",L,M,R\nU,,1,2\nC,3,,4\nD,4,5,\n", "missing"),
        (",L,R\nU,1,2\nWait,,\nD,4,5\n", "missing"),
        (",L,R\nU,1,2\nD,4,5\nWait,,\n", "unread"),
        (",L,M,R\nU,1,2,\nD,4,5,\n", "unread"),
        (",Left,Mid,Right\nU,,1,2\nD,,4,5\n", "unread"),
        (",L,R\nU,4-,2\nD,5,3\n", "unread"),
        (",L,M,R\nU,3,1.5-,6\nC,0,2,4-\nD,2-,1,7\n", "unread"),
    ],
)
def test_gaps_do_not_close_up_into_a_smaller_game(tmp_path, text, code, separator):
    for reading in saved_and_pasted(tmp_path, text.replace(",", separator)):
        assert [problem.code for problem in reading.problems[:1]] == [code]


@pytest.mark.parametrize("text", [";L;R\nU;1,50;2,25\nD;0,50;3,75\n", "\tL\tM\tR\nU\t3\t-1,5\t6\nD\t0,25\t2\t4\n"])
def test_comma_that_could_be_decimal_or_a_pair(tmp_path, text):
    for reading in saved_and_pasted(tmp_path, text):
        assert [problem.code for problem in reading.problems] == ["ambiguous"]


def test_notes_above_the_header_are_not_labels(tmp_path):
    text = '# Exported: 2025-04-19\n# Source: Fatama\nStrategy,Radio,Press\nUp,"3, 1","1, 2"\nDown,"0, 4","2, -4"\n'
    assert saved_and_pasted(tmp_path, text)[0].game.strategies == (("Up", "Down"), ("Radio", "Press"))


@pytest.mark.parametrize("label", ["High, fast", "Zoë", "갸셩", "ガキ"])
def test_a_label_is_its_whole_cell_with_accents_composed(tmp_path, label):
    text = unicodedata.normalize("NFD", f';L;R\n"{label}";1;2\nDown;5;3\n')
    assert saved_and_pasted(tmp_path, text)[0].game.strategies[0] == (label, "Down")


@pytest.mark.parametrize("wrapping", ["{}", "```json\n{}\n```", "\x1b[1m{}\x1b[0m"])
@pytest.mark.parametrize("indent", [None, 4])
def test_a_saved_game_is_not_taken_for_a_table(wrapping, indent):
    game = {"players": ["A", "B"], "strategies": [["U", "D"], ["L", "R"]], "payoffs": [[[3, 1], [0, 2]]] * 2}
    assert "saved game" in read(wrapping.format(json.dumps(game, indent=indent))).problems[0].message
