"""A document that is downloaded from the page opens again as the game that it shows."""

import pytest

from storymatrix import PayoffMatrix
from storymatrix.script import to_script

GAME = PayoffMatrix(
    players=["--> <b>R&D", "\\end{document} 中"],
    strategies=[["```", "50%"], ["Left", "Right"]],
    payoffs=[[[3, 77], [0, 0]], [[0, 0], ["1/3", 3]]],
)
QUESTION = "3,2 0,0\n0,0 2,3\n(a) Find all Nash equilibria.\n(b) What if the row player moves first?"


@pytest.mark.parametrize("format", ["markdown", "html", "latex"])
def test_an_edited_game_comes_back_unless_its_document_was_changed(client, format):
    def opened(content):
        return client.post("/api/v1/read-file", content=content, headers={"Content-Type": "application/octet-stream"})

    body = {"text": QUESTION, "edit": {"script": to_script(GAME)}}
    document = client.post(f"/page/export?format={format}", json=body).content
    for content in (document, b"\xef\xbb\xbf" + document.replace(b"\n", b"\r\n")):
        assert PayoffMatrix(**opened(content).json()["game"]) == GAME
    for content in (document.replace(b"77", b"78", 1), document + b"Now Left pays 5.", document[:-30]):
        assert "changed after it was exported" in opened(content).text
