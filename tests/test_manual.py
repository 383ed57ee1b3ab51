"""The manual's list of pages, its quoted script, and the codes that it and the schema enumerate."""

import re
from pathlib import Path
from typing import get_args

from storymatrix.result import Assumption, AssumptionCode, ProblemCode
from storymatrix.web.app import app

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")


def test_the_readme_lists_every_page():
    listed = re.findall(r"(?m)^\| \[.*?\]\(docs/(.*?)\)", README)
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def test_the_readme_quotes_the_script_that_it_solves():
    assert re.search(r"(?s)```game\n(.*?)```", README)[1] in (ROOT / "corpus/examples/auction.game").read_text("utf-8")


def test_the_formats_page_lists_every_code():
    section = (ROOT / "docs/formats.md").read_text("utf-8").partition("### Codes")[2].partition("###")[0]
    listed = re.findall(r"`(.*?)`", " ".join(re.findall(r"(?m)^\| (`.*?) \|", section)))
    assert listed == [*get_args(ProblemCode), *get_args(AssumptionCode)]


def test_openapi_enumerates_the_codes():
    schemas = app.openapi()["components"]["schemas"]
    assert schemas["Problem"]["properties"]["code"]["enum"] == list(get_args(ProblemCode))
    known, others = schemas["Assumption"]["properties"]["code"]["anyOf"]
    assert (known["enum"], others) == (list(get_args(AssumptionCode)), {"type": "string"})


def test_an_assumption_of_another_version_loads():
    assert Assumption.model_validate({"code": "row-by-row", "message": ""}).code == "row-by-row"
