"""The `pycon` examples of the README and the docs. The examples of one page share their names."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if "```pycon" in page.read_text("utf-8")
]


def examples_only(page):
    """The page with every other line blanked, so that a failure keeps its line number."""
    parts = re.split(r"(?ms)(?<=^```pycon\n)(.*?)(?=^```$)", page.read_text("utf-8"))
    return "".join(part if number % 2 else "\n" * part.count("\n") for number, part in enumerate(parts))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(examples_only(page), {}, page.name, str(page), 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    failed, attempted = runner.run(examples, out=report.append)
    assert attempted and not failed, "".join(report)
