"""docs/limits.md states every limit once, with the number that the code has."""

import re
from pathlib import Path

from storymatrix.game import limits
from storymatrix.script import faults

PAGE = Path(__file__).parent.parent / "docs" / "limits.md"


def test_the_page_and_the_code_have_the_same_limits():
    rows = re.findall(r"\| ([0-9,]+) \| `([A-Z_]+)` \|", PAGE.read_text("utf-8"))
    stated = sorted((name, int(number.replace(",", ""))) for number, name in rows)
    assert stated == sorted((name, value) for name, value in (vars(limits) | vars(faults)).items() if name.isupper())
