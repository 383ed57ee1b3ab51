"""The manual's list of pages, its quoted script, and the codes that it and the schema enumerate."""

import ast
import re
from pathlib import Path
from typing import get_args

from storymatrix.asking.seating import SWAPPED
from storymatrix.result import Assumption, AssumptionCode, ProblemCode
from storymatrix.web.app import app

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")


def codes_under(page, heading):
    """The codes in the first column of a section's tables."""
    section = (ROOT / "docs" / page).read_text("utf-8").partition(heading)[2].partition("\n#")[0]
    return re.findall(r"`(.*?)`", " ".join(re.findall(r"(?m)^\| (`.*?) \|", section)))


def test_the_readme_lists_every_page():
    listed = re.findall(r"(?m)^\| \[.*?\]\(docs/(.*?)\)", README)
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def test_the_readme_quotes_the_script_that_it_solves():
    assert re.search(r"(?s)```game\n(.*?)```", README)[1] in (ROOT / "corpus/examples/auction.game").read_text("utf-8")


def test_the_formats_page_lists_every_code():
    assert codes_under("formats.md", "### Codes") == [*get_args(ProblemCode), *get_args(AssumptionCode)]


def test_every_code_that_a_reader_documents_is_enumerated():
    for page, heading in [("wording.md", "## What is assumed"), ("tables.md", "## Assumptions")]:
        codes = codes_under(page, heading)
        assert codes and set(codes) <= set(get_args(AssumptionCode))


def test_the_source_gives_exactly_the_enumerated_assumptions():
    """Each is named where it is made, or in a catalogue of assumptions."""
    given = {SWAPPED}
    sources = (file.read_text("utf-8") for file in (ROOT / "parser").rglob("*.py"))
    for node in (node for source in sources if "Assumption" in source for node in ast.walk(ast.parse(source))):
        match node:
            case ast.Call(ast.Name("Assumption"), keywords=[ast.keyword("code", ast.Constant(code)), *_]):
                given.add(code)
            case ast.Assign([ast.Name(name)], ast.Dict(codes)) if "ASSUM" in name:
                given.update(code.value for code in codes)
    assert given == set(get_args(AssumptionCode))


def test_openapi_enumerates_the_codes():
    schemas = app.openapi()["components"]["schemas"]
    assert schemas["Problem"]["properties"]["code"]["enum"] == list(get_args(ProblemCode))
    known, others = schemas["Assumption"]["properties"]["code"]["anyOf"]
    assert (known["enum"], others) == (list(get_args(AssumptionCode)), {"type": "string"})


def test_an_assumption_of_another_version_loads():
    assert Assumption.model_validate({"code": "from-later", "message": ""}).code == "from-later"
