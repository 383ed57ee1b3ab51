import pytest
from fastapi.testclient import TestClient
from tests.assisting.samples import KEY, QUESTION, REPLY, SURE

from storymatrix import Answer, Paper, export, read
from storymatrix.asking.way_out import WAY_OUT
from storymatrix.assisting import Model, prompt
from storymatrix.web.app import app

client = TestClient(app)
PAYOFFS = [[["145", "145"], ["320", "0"]], [["0", "320"], ["245", "245"]]]


@pytest.fixture
def served(endpoint, monkeypatch):
    monkeypatch.setitem(app.state._state, "model", Model("tiny", endpoint.origin.replace("//", "//me:secret@") + "/v1"))
    return endpoint


def post(route, **body):
    return client.post(f"/api/v1/{route}", json=body)


def test_prompt():
    assert post("prompt", text=QUESTION).json() == {"prompt": prompt(QUESTION)}
    assert post("prompt", text=" ").status_code == 422


def test_a_reply_is_checked_against_its_question():
    answer = post("solve", text=QUESTION, reply=REPLY).json()
    assert answer["reading"]["game"]["payoffs"] == PAYOFFS
    assert [part["asks"] for part in answer["parts"]] == ["nash"]
    damaged = REPLY.replace("-30", "-40")
    assert post("read", text=QUESTION, reply=damaged).json()["game"] is None
    assert post("read", text=QUESTION, reply=damaged, choose=1).json()["game"]["payoffs"][0][1] == ["310", "0"]
    assert post("solve", game=answer["reading"]["game"], reply=REPLY).status_code == 422


def test_a_reply_alone_is_solved_and_its_chatter_asks_nothing():
    answer = post("solve", text=REPLY).json()
    assert (answer["reading"]["game"]["payoffs"], answer["parts"]) == (PAYOFFS, [])


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "html", "json", "script"])
def test_an_export_says_that_a_model_restated_the_question(format):
    assert "language model" in " ".join(post(f"export?format={format}", text=QUESTION, reply=REPLY).text.split())


def test_a_file_with_no_room_for_a_note_says_so_in_its_name():
    assert "restated" in post("export?format=csv", text=QUESTION, reply=REPLY).headers["content-disposition"]


def test_a_server_without_a_model_sends_nothing(endpoint):
    assert client.get("/api/v1/model").json() == {"model": None, "endpoint": None}
    assert post("restate", text=QUESTION).status_code == 409
    assert not endpoint.requests


def test_only_restate_sends_and_only_where_the_server_says(served):
    assert client.get("/api/v1/model").json() == {"model": "tiny", "endpoint": served.origin}
    assert post("solve", text=QUESTION).json()["solution"] is None
    assert post("restate", text=SURE).json()["reply"] is None
    for field in ("model", "endpoint", "base_url"):
        assert post("restate", text=QUESTION, **{field: served.origin}).status_code == 422
    assert not served.requests
    restated = post("restate", text=QUESTION)
    assert restated.json()["reading"]["game"]["payoffs"] == PAYOFFS and KEY not in restated.text
    assert post("read", text=QUESTION, reply=restated.json()["reply"]).json()["game"]["payoffs"] == PAYOFFS
    assert len(served.requests) == 1


def test_every_door_offers_the_way_out_once():
    paper = f"Question 1\n{SURE}\n\nQuestion 2\n{QUESTION}"
    for reading in read(QUESTION), Answer.of(QUESTION).reading, Paper.of(paper).answers[1].reading:
        assert sum(problem.suggestion.count(WAY_OUT) for problem in reading.problems) == 1
    assert post("export?format=markdown", text=paper).text.count("have any chatbot restate it") == 1


@pytest.mark.parametrize("format", ["nfg", "efg", "svg", "png", "script"])
def test_a_file_says_inside_that_its_game_was_restated(format):
    reading = read(QUESTION, reply=REPLY)
    tree = reading.game.to_tree()
    restated = Answer.for_reading(reading.model_copy(update={"game": tree, "script": None}))
    assert b"Restated by a language model" in export(restated, format)
    assert b"Restated" not in export(tree, format)
    if format in ("nfg", "efg", "script"):
        assert read(export(restated, format).decode()).game.players == tree.players
