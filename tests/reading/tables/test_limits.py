import pytest

from storymatrix import read
from storymatrix.game import limits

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
