"""A name is text in every output, whatever it looks like to the format."""

import csv
import io
import json
import re
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from tests.presenting.samples import HOSTILE, answers_naming, shown, words, zero_sum

from storymatrix.presenting import Answer, export
from storymatrix.presenting.pictures import Picture

each_name = pytest.mark.parametrize("name", HOSTILE)
HARMLESS = "Harmless"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [key for key, _ in attributes if key != "class"]))

    def handle_data(self, data):
        self.text += data


@cache
def pages(name, to_html):
    return [Page(to_html(answer)) for answer in answers_naming(name)]


def by_markdown(answer):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(shown(answer, "markdown"))


def by_html(answer):
    return shown(answer, "html")


def assert_inert(name, to_html):
    """The page is the one that a harmless name gives: the same elements, and the name wherever that one stands."""
    for page, expected in zip(pages(name, to_html), pages(HARMLESS, to_html), strict=True):
        assert page.tags == expected.tags
        assert page.text.count(name) == expected.text.count(HARMLESS) > 0


@pytest.mark.parametrize(
    "name", [*HOSTILE, "1. one", "# top", "> it", "- item", "```", "www.x.org", "&amp;", "![a](b)"]
)
def test_markdown(name, monkeypatch):
    monkeypatch.setattr(Picture, "png", lambda *_, **__: b"pixels, in which a name can do nothing")
    assert_inert(name, by_markdown)


@each_name
def test_html(name):
    assert_inert(name, by_html)


@each_name
def test_notebooks(name):
    assert_inert(name, Answer._repr_html_)


@each_name
def test_terminal(name):
    matrix, tree, refusal = (words(shown(answer)) for answer in answers_naming(name))
    assert f"Rows: {name}, choosing {name} or y." in matrix
    assert f"├─ {name} → (1, 0)" in tree
    assert f"»{name}«" in refusal


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "html", "csv", "nfg", "efg"])
def test_control_characters_and_line_breaks_never_pass(format):
    answer = answers_naming("a\x1b[2J\x07\u202e\x9b\nzz")[0]
    assert not re.search("[\x1b\x07\u202e\x9b]", shown(answer, format))
    assert "\nzz" not in shown(replace(answer, text=None), format)  # a question is repeated with its own lines


@each_name
def test_json(name):
    assert json.loads(shown(answers_naming(name)[0], "json"))["reading"]["game"]["players"][0] == name


@pytest.mark.parametrize("name", [*HOSTILE, "+cmd", "@SUM(1)", " =A1", "-2+3"])
def test_csv(name):
    game = zero_sum([[-1]], [name, "Q"], [[name], [name]])
    header, row = csv.reader(io.StringIO(export(game, "csv").decode("utf-8-sig")))
    assert not any(entry.lstrip().startswith(("=", "+", "-", "@")) for entry in [*header, row[0]])
    assert [header[1].removeprefix("'"), row[0].removeprefix("'"), row[1]] == [name.strip(), name.strip(), "-1"]


@pytest.mark.parametrize("name", HOSTILE[:5])
def test_svg(name):
    picture = ElementTree.fromstring(export(answers_naming(name)[1], "svg"))
    assert name in [element.text for element in picture.iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(
    ("name", "label"),
    [('"A" \\ B', r'"\"A\" \ B"'), ("end\\", '"end[U+005C]"'), ("Café  ₹5 中", '"Cafe Rs.5 [U+4E2D]"')],
)
@pytest.mark.parametrize("format", ["nfg", "efg"])
def test_gambit_labels(name, label, format):
    assert f'{{ {label} "y" }}' in shown(answers_naming(name)[0], format)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("<b>R&D</b>", r"\textless{}b\textgreater{}R\&D\textless{}/b\textgreater{}"),
        ("50%_off$", r"50\%\_off\$"),
        ("[red]", "{[}red{]}"),
        ('"A" \\ B', r"\textquotedbl{}A\textquotedbl{} \textbackslash{} B"),
        ("\\input{x}^^41#", r"\textbackslash{}input\{x\}\textasciicircum{}\textasciicircum{}41\#"),
    ],
)
def test_latex(name, source):
    for answer in answers_naming(name):
        assert source in shown(answer, "latex")
        assert name not in shown(answer, "latex")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs TeX")
def test_latex_compiles(tmp_path):
    for answer in answers_naming(" ".join([*HOSTILE, "Café ₹ 中 Ω"])):
        (tmp_path / "answer.tex").write_bytes(export(answer, "latex"))
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "answer.tex"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
        assert run.returncode == 0, run.stdout[-800:]
