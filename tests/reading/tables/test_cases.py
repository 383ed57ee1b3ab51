"""Model-written questions, one test each.

A case has `text` and one of: `payoffs` (rows split by "/", a pair as "3,1", as printed on the page), `refused`
(the first problem's code), `doubted` (words of the doubted sentence) or `none`. `players`, `rows`, `columns`, `owner`,
`unit` and `total` (the constant sum of single numbers) are checked where given.
"""

from fractions import Fraction
from pathlib import Path

import pytest
import yaml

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


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    text = case["text"]
    table = find_table(text)
    if "none" in case:
        assert table is None
        return
    assert table is not None
    if "refused" in case:
        assert [problem.code for problem in table.problems[:1]] == [case["refused"]]
        return
    assert [problem.message for problem in table.problems] == []
    if "doubted" in case:
        assert any(case["doubted"] in text[slice(*doubt.span)] for doubt in table.doubts)
        return
    assert [text[slice(*doubt.span)] for doubt in table.doubts] == []
    assert [[cell.payoffs for cell in row] for row in table.cells] == expected_payoffs(case)
    rows, columns = table.strategies
    read = {"players": ", ".join(table.players), "rows": ", ".join(rows), "columns": ", ".join(columns)}
    read |= {"unit": table.unit}
    assert {key: read[key] for key in read if key in case} == {key: case[key] for key in read if key in case}
    assert table.owner == case.get("owner", 0)
    for cell in (cell for row in table.cells for cell in row):
        assert any(start <= cell.span[0] < cell.span[1] <= end for start, end in table.blocks)
