import pytest
from tests.benchmarks.oversized_files import SHEETS

from storymatrix import read
from storymatrix.game import TooLargeError, limits
from storymatrix.reading.tables.files import file_text

SMALL = "Solve the game.\n  L R\nU 1 2\nD 3 4\n"


def sheet(height, width):
    header = ",".join(["", *(f"B{j + 1}" for j in range(width))])
    return "\n".join([header, *(",".join([f"A{i + 1}", *(str(i - j) for j in range(width))]) for i in range(height))])


def test_every_column_of_a_wide_table_keeps_its_label():
    game = read(sheet(3, 200)).game
    assert game.strategies[1] == tuple(f"B{j + 1}" for j in range(200))
    assert game.payoffs[2][199] == (-197, 197)


@pytest.mark.parametrize(
    "text",
    [
        sheet(limits.MAX_STRATEGIES + 1, 2),
        sheet(limits.MAX_STRATEGIES + 1, 5),
        sheet(2, limits.MAX_STRATEGIES + 1),
        sheet(320, 320),
        SMALL + "The cat sat on the mat. " * 4000,
        SMALL + "|" * 900_000,
        SMALL + "é" * 900_000,
        "7\n" * 90_000,
        SMALL * (limits.MAX_TABLES + 1),
    ],
    ids=["rows", "wider-rows", "columns", "numbers", "prose", "signs", "one-word", "lines", "tables"],
)
def test_past_a_limit(text):
    assert [problem.code for problem in read(text).problems] == ["too-large"]


@pytest.mark.parametrize("name", sorted(SHEETS.keys() - {"400-by-400.csv"}))
def test_a_file_past_a_limit_is_refused_before_its_cells_are_read(tmp_path, name):
    (tmp_path / name).write_bytes(SHEETS[name]())
    with pytest.raises(TooLargeError):
        file_text(tmp_path / name)


def test_empty_rows_at_the_end_of_a_csv_do_not_count(tmp_path):
    (tmp_path / "a.csv").write_text(sheet(2, 2) + "\n,," * 1_000_000)
    assert read(file_text(tmp_path / "a.csv")).game.strategies == (("A1", "A2"), ("B1", "B2"))
