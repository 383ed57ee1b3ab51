"""A download from the page, or a document from any door, opens again as the game that it shows."""

import pytest
from tests.cli.test_commands import run

import storymatrix
from storymatrix import PayoffMatrix
from storymatrix.presenting import FORMATS
from storymatrix.script import to_script

GAME = PayoffMatrix(
    players=["--> <b>R&D", "\\end{document} 中"],
    strategies=[["```", "50%"], ["Left", "Right"]],
    payoffs=[[[3, 77], [0, 0]], [[0, 0], ["1/3", 3]]],
)
QUESTION = "3,2 0,0\n0,0 2,3\n(a) Find all Nash equilibria.\n(b) What if the row player moves first?"


ENTRY = """players Ann, Bob
chance picks High 1/4, Low 3/4
then Ann chooses In, Out
then Bob chooses Fight, Share
High, In, Share: 5, 1
otherwise: 0, 2"""


def opened(client, content, name=""):
    headers = {"Content-Type": "application/octet-stream"}
    return client.post("/api/v1/read-file", params={"name": name}, content=content, headers=headers)


@pytest.mark.parametrize("format", ["json", "script", "csv", "efg", "html"])
def test_a_tree_comes_back(client, format):
    download = client.post(f"/page/export?format={format}", json={"text": ENTRY}).content
    reading = opened(client, download, "game" + FORMATS[format].suffix)
    assert storymatrix.load_game(reading.text) == storymatrix.parse(ENTRY)


def test_a_document_from_python_comes_back_unless_it_shows_no_one_game(client):
    answer = storymatrix.Answer.of(QUESTION)
    assert storymatrix.load_game(opened(client, storymatrix.export(answer, "latex")).text) == answer.game
    for other in (storymatrix.Paper.of(QUESTION), storymatrix.Answer.of(ENTRY.rpartition("\n")[0])):
        assert "exported with no game" in opened(client, storymatrix.export(other, "latex")).text


@pytest.mark.parametrize("format", ["markdown", "html", "latex"])
def test_an_edited_game_comes_back_unless_its_document_was_changed(client, format):
    body = {"text": QUESTION, "edit": {"script": to_script(GAME)}}
    document = client.post(f"/page/export?format={format}", json=body).content
    for content in (document, b"\xef\xbb\xbf" + document.replace(b"\n", b"\r\n")):
        assert PayoffMatrix(**opened(client, content).json()["game"]) == GAME
    for content in (document.replace(b"77", b"78", 1), document + b"Now Left pays 5.", document[:-30]):
        assert "changed after it was exported" in opened(client, content).text


@pytest.mark.parametrize("format", ["markdown", "html", "latex"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_answer_with_parts_comes_back_at_every_door(client, tmp_path, format, encoding):
    answer = storymatrix.Answer.of(QUESTION)
    document = storymatrix.export(answer, format).decode()
    (file := tmp_path / f"answer{FORMATS[format].suffix}").write_text(document, encoding)
    assert storymatrix.read_file(file).game == answer.game
    assert storymatrix.load_game(run("solve", file, "-f", "json").stdout) == answer.game
    assert storymatrix.load_game(opened(client, file.read_bytes(), file.name).text) == answer.game
    file.write_text(document.replace("Nash", "Mash", 1), encoding)
    assert "changed after it was exported" in storymatrix.read_file(file).problems[0].message
    assert run("solve", file).exit_code == 1


def test_the_page_does_not_take_a_replys_numbered_points_for_a_paper(client):
    reply = f"1. Is this right?\n| | L | R |\n| U | 9 | 1 |\n| D | 1 | 4 |\n\n2. No:\n```\n{ENTRY}\n```\nShall I go on?"
    shown = client.post("/page/answer", json={"text": reply}).json()
    assert shown["labels"] == []
    assert storymatrix.parse(shown["script"]) == storymatrix.parse(ENTRY)
