"""Model-written questions, one test each.

A case has `text` and one of: `payoffs` (rows split by "/", a pair as "3,1", as printed on the page), `refused`
(the first problem's code), `doubted` (words of the doubted sentence), `tree`, `declined` (no game, for whatever
reason) or `none` (no table). `players`, `rows`, `columns`, `owner`, `unit`, `total` (the constant sum of single
numbers) and `at` (the text that a refusal points to) are checked where given. A case with `payoffs` must be read as a
matrix, unless it is `in_turn`.
"""

from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from storymatrix import read
from storymatrix.reading.tables import find_table

CASES = [
    pytest.param(case, id=f"{path.stem}-{name}")
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text("utf-8")).items()
]


def expected_payoffs(case):
    def cell(entry):
        first, _, second = entry.replace("÷", "/").partition(",")
        return Fraction(first), Fraction(second) if second else case.get("total", 0) - Fraction(first)

    return [[cell(entry) for entry in row.split()] for row in case["payoffs"].split("/")]


def outline(node):
    if "payoffs" in node:
        return ",".join(node["payoffs"])
    moves = "; ".join(f"{move['action']} {outline(move['node'])}" for move in node["moves"])
    return f"{node['player']}({moves})"


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    text = case["text"]
    if "tree" in case:
        assert outline(read(text).game.model_dump(mode="json")["root"]) == case["tree"]
        return
    if "declined" in case:
        assert read(text).game is None
        return
    table = find_table(text)
    if "none" in case:
        assert table is None
        return
    assert table is not None
    if "refused" in case:
        assert [problem.code for problem in (table.problems + table.doubts)[:1]] == [case["refused"]]
        assert "at" not in case or text[slice(*table.problems[0].span)].strip() == case["at"]
        return
    assert [problem.message for problem in table.problems] == []
    if "doubted" in case:
        assert any(case["doubted"] in text[slice(*doubt.span)] for doubt in table.doubts)
        return
    assert [text[slice(*doubt.span)] for doubt in table.doubts] == []
    assert [[cell.payoffs for cell in row] for row in table.cells] == expected_payoffs(case)
    rows, columns = table.strategies
    found = {"players": ", ".join(table.players), "rows": ", ".join(rows), "columns": ", ".join(columns)}
    found |= {"unit": table.unit}
    assert {key: found[key] for key in found if key in case} == {key: case[key] for key in found if key in case}
    assert table.owner == case.get("owner", 0)
    assert "in_turn" in case or read(text).game.form == "matrix"
    for cell in (cell for row in table.cells for cell in row):
        assert any(start <= cell.span[0] < cell.span[1] <= end for start, end in table.blocks)
