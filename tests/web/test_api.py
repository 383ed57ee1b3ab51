import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import httpx
import pytest
from tests.cli.test_scripts import ASKING

import storymatrix
from storymatrix.answering import Wanted, solved
from storymatrix.game.limits import MAX_BODY_BYTES
from storymatrix.presenting import FORMATS
from storymatrix.reading.given import read_game

JSON = {"Content-Type": "application/json"}
GAME = {
    "players": ["A", "B"],
    "strategies": [["A1", "A2"], ["B1", "B2"]],
    "payoffs": [[[3, -3], [-1, 1]], [[1, -1], [2, -2]]],
}


def one_cell(number):
    """A body with the number exactly as it is written here."""
    return '{"game": {"players": ["A", "B"], "strategies": [["a"], ["b"]], "payoffs": [[[' + number + ", 0]]]}}"


def chain(depth):
    start, end = '{"player": "A", "infoset": "1", "moves": [{"action": "on", "node": ', "}]}"
    return '{"game": {"players": ["A"], "root": ' + start * depth + '{"payoffs": [0]}' + end * depth + "}}"


def test_read_gives_the_reading(client, examples):
    text = examples["Rival couriers"]
    reading = client.post("/api/v1/read", json={"text": text}).json()
    assert reading == storymatrix.read(text).model_dump(mode="json")
    assert reading["game"]["payoffs"] == [[["0", "0"], ["8", "-8"]], [["-8", "8"], ["0", "0"]]]


def test_the_row_player_can_be_chosen(client, examples):
    body = {"text": examples["Rival couriers"], "row_player": "FastMove"}
    assert client.post("/api/v1/solve", json=body).json()["reading"]["game"]["players"] == ["FastMove", "SpeedEx"]


def test_solve_takes_a_game_and_gives_the_json_format(client):
    answer = client.post("/api/v1/solve", json={"game": GAME}).json()
    assert answer["solution"]["value"] == "7/5"
    assert answer["reading"]["evidence"] == []
    assert answer == client.post("/api/v1/export?format=json", json={"game": GAME}).json()


def test_a_game_given_as_data_has_its_script(client):
    reading = client.post("/api/v1/solve", json={"game": GAME}).json()["reading"]
    assert client.post("/api/v1/read", json={"text": reading["script"]}).json()["game"] == reading["game"]


def test_the_answer_without_the_working(client):
    solution = client.post("/api/v1/solve", json={"game": GAME, "working": False}).json()["solution"]
    assert (solution["value"], solution["steps"]) == ("7/5", [])


def test_a_choice_is_taken_by_its_number(client, monkeypatch):
    monkeypatch.setattr("storymatrix.reading.read", lambda text, row_player: ASKING)
    assert client.post("/api/v1/solve", json={"text": "a", "choose": 2}).json()["solution"]["value"] == "1"
    assert client.post("/api/v1/read", json={"text": "a", "choose": 3}).json()["detail"][0]["loc"] == ["body", "choose"]


def test_parts_come_from_the_text_or_from_queries(client):
    text = "  L R\nU 3 -1\nD 1 2\n(a) Find the value of the game.\n(b) Discuss the history of game theory."
    answer = client.post("/api/v1/solve", json={"text": text}).json()
    assert [(part["label"], part["answered"]) for part in answer["parts"]] == [("(a)", True), ("(b)", False)]
    assert client.post("/api/v1/read", json={"text": text}).json() == answer["reading"]
    (part,) = client.post("/api/v1/solve", json={"game": GAME, "queries": [{"first": "B"}]}).json()["parts"]
    assert part["game"]["root"]["player"] == "B"


def test_the_export_of_a_paper_has_every_question(client):
    text = "Solve these games:\n(a)\n  B1 B2\nA1 3 1\nA2 0 2\n(b)\n  B1 B2\nA1 4 5\nA2 1 2"
    key = client.post("/api/v1/export?format=markdown", json={"text": text})
    assert key.content == storymatrix.export(storymatrix.Paper.of(text), "markdown") and "V = 4" in key.text


def test_convert_and_tell(client):
    tree = client.post("/api/v1/convert", json={"game": GAME, "to": "tree", "first": "B"}).json()["game"]
    matrix = client.post("/api/v1/convert", json={"game": tree, "to": "matrix"}).json()["game"]
    told = client.post("/api/v1/tell", json={"game": matrix}).json()["text"]
    assert tree["root"]["player"] == "B" and storymatrix.parse(told) == storymatrix.PayoffMatrix(**GAME)


@pytest.mark.parametrize("path", ["/", "/health"])
def test_head(client, path):
    head, whole = client.head(path), client.get(path)
    assert (head.status_code, head.content, head.headers["content-length"]) == (200, b"", str(len(whole.content)))


def test_an_upload_gives_the_reading_with_its_text(client):
    def upload(content, name="a.csv", media_type="application/octet-stream"):
        return client.post(f"/api/v1/read-file?name={name}", content=content, headers={"Content-Type": media_type})

    reading = upload(b",L,R\nU,3,-1\nD,1,2" + b"\n" * MAX_BODY_BYTES).json()
    assert reading["game"]["strategies"] == [["U", "D"], ["L", "R"]] and "U | 3 | -1" in reading["text"]
    assert upload(b"").json()["problems"][0]["code"] == "no-game"
    assert "damaged" in upload(b"%PDF-1.4", "a.pdf").json()["detail"][0]["msg"]
    assert upload(b"a", media_type="text/plain").status_code == 415


def test_a_refused_story_is_a_200_with_problems(client, examples):
    response = client.post("/api/v1/solve", json={"text": examples["A missing outcome"]})
    assert response.status_code == 200
    assert response.json()["solution"] is None
    assert response.json()["reading"]["problems"][0]["code"] == "missing"


def test_a_decimal_never_passes_through_a_float(client):
    answer = client.post("/api/v1/solve", content=one_cell("0.10000000000000000001"), headers=JSON).json()
    assert answer["reading"]["game"]["payoffs"][0][0][0] == f"{10**19 + 1}/{10**20}"


def test_a_byte_order_mark_is_ignored(client):
    response = client.post("/api/v1/solve", content=one_cell("5").encode("utf-8-sig"), headers=JSON)
    assert response.json()["solution"]["value"] == "5"


@pytest.mark.parametrize("format", FORMATS)
def test_export_gives_each_format(client, format):
    response = client.post("/api/v1/export", params={"format": format}, json={"game": GAME})
    assert response.content == storymatrix.export(
        solved(read_game(storymatrix.PayoffMatrix(**GAME)), None, Wanted()), format
    )
    assert response.headers["content-type"] == FORMATS[format].media_type
    assert response.headers["content-disposition"].endswith(f'{FORMATS[format].suffix}"')


@pytest.mark.parametrize(
    ("path", "body", "loc"),
    [
        ("read", "{}", ["body", "text"]),
        ("read", '{"text": 5}', ["body", "text"]),
        ("read", '{"text": "a", "rowPlayer": "b"}', ["body", "rowPlayer"]),
        ("read", '{"text": "a"', ["body"]),
        ("read", "", ["body"]),
        ("read", "[]", ["body"]),
        ("read", b'{"text": "caf\xe9"}', ["body"]),
        ("read", r'{"text": "\ud800"}', ["body"]),
        ("solve", "{}", ["body"]),
        ("solve", json.dumps({"text": "a", "game": GAME}), ["body"]),
        ("solve", json.dumps({"row_player": "B", "game": GAME}), ["body"]),
        ("solve", '{"game": []}', ["body", "game"]),
        ("solve", json.dumps({"game": {**GAME, "players": ["A"]}}), ["body", "game", "players", 1]),
        ("solve", one_cell('"1/0"'), ["body", "game", "payoffs", 0, 0, 0]),
        ("solve", one_cell("NaN"), ["body", "game", "payoffs", 0, 0, 0]),
        ("convert", one_cell("1"), ["body", "to"]),
        ("convert", json.dumps({"game": GAME, "to": "tree", "first": "C"}), ["body", "first"]),
        ("convert", '{"game": {"players": ["A"], "root": {"payoffs": [1]}}, "to": "matrix"}', ["body", "to"]),
        ("tell", '{"text": ""}', ["body"]),
        ("export", one_cell("1"), ["query", "format"]),
        ("export?format=docx", one_cell("1"), ["query", "format"]),
        ("export?format=png", one_cell("1"), ["query", "format"]),
    ],
)
def test_a_malformed_request_names_the_field(client, path, body, loc):
    response = client.post(f"/api/v1/{path}", content=body, headers=JSON)
    assert response.status_code == 422
    assert response.json()["detail"][0]["loc"] == loc


def test_a_body_of_another_type_names_the_header(client):
    response = client.post("/api/v1/read", data={"text": "a"})
    assert (response.status_code, response.json()["detail"][0]["loc"]) == (415, ["header", "content-type"])


@pytest.mark.parametrize(
    ("media_type", "status"), [("Application/JSON; charset=utf-8", 200), ("application/jsonl", 415)]
)
def test_the_media_type_is_matched_whole_and_in_any_case(client, media_type, status):
    assert (
        client.post("/api/v1/read", content='{"text": ""}', headers={"Content-Type": media_type}).status_code == status
    )


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused_before_it_ends(address, chunked):
    connection = HTTPConnection(address.removeprefix("http://"), timeout=30)
    size = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": "10000000"}
    connection.request("POST", "/api/v1/solve", headers={**JSON, **size})
    if chunked:
        connection.send(b"%x\r\n%s" % (10_000_000, b" " * (MAX_BODY_BYTES + 1)))
    response = connection.getresponse()
    assert (response.status, json.load(response)["detail"][0]["type"]) == (413, "too-large")
    connection.close()


def test_a_body_at_the_limit_is_taken(client):
    assert client.post("/api/v1/solve", content=one_cell("1").ljust(MAX_BODY_BYTES), headers=JSON).status_code == 200


@pytest.mark.parametrize("body", ["[" * 5000 + "]" * 5000, chain(5000)], ids=["brackets", "tree"])
def test_json_too_deep_to_decode_is_too_large(client, body):
    response = client.post("/api/v1/solve", content=body, headers=JSON)
    assert (response.status_code, response.json()["detail"][0]["type"]) == (413, "too-large")


PAST_A_LIMIT = {
    "exponent": one_cell("1e999999999"),
    "digits": one_cell("9" * 900_000),
    "depth": chain(100),
    "strategies": json.dumps({"game": {**GAME, "payoffs": [[[0, 0]]] * 5000}}),
    "text": json.dumps({"text": "If both advertise, each gains 5. " * 25_000}),
    "clauses": json.dumps({"text": "If A plays " + " or ".join(f"move{i}" for i in range(600)) + ", A wins 1."}),
    "brackets": json.dumps({"text": "A wins " + "(" * 5000 + "1" + ")" * 5000 + "."}),
    "range": json.dumps({"text": "A and B each pick a number from 1 to 1000000000. B pays A the sum."}),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_question_past_a_limit_is_refused(client, case):
    answer = client.post("/api/v1/solve", content=PAST_A_LIMIT[case], headers=JSON).json()
    assert answer["reading"]["problems"][0]["code"] == "too-large"


def test_a_slow_request_does_not_hold_up_the_others(client, monkeypatch):
    started, released = threading.Event(), threading.Event()
    solve = storymatrix.solving.solve

    def slow_once(game, progress=None, method=None):
        if not started.is_set():
            started.set()
            assert released.wait(30)
        return solve(game, progress)

    monkeypatch.setattr("storymatrix.solving.solve", slow_once)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(client.post, "/api/v1/solve", json={"game": GAME})
        assert started.wait(30)
        assert client.post("/api/v1/solve", json={"game": GAME}).status_code == 200
        released.set()
        assert slow.result().status_code == 200


def test_a_crash_is_logged_without_the_story(client, monkeypatch, caplog):
    def crash(text, row_player):
        raise KeyError(text)

    monkeypatch.setattr("storymatrix.reading.read", crash)
    response = client.post("/api/v1/read", json={"text": "my private question"})
    assert (response.status_code, response.headers["cache-control"]) == (500, "no-store")
    assert "KeyError in /api/v1/read" in caplog.text
    assert "private" not in caplog.text + response.text


def test_openapi_describes_the_public_routes(client):
    spec = client.get("/openapi.json").json()
    assert {"/api/v1/read", "/api/v1/solve", "/api/v1/export", "/health"} < set(spec["paths"])
    schemas = spec["components"]["schemas"]
    assert set(schemas["Story"]["properties"]) == {"text", "row_player", "reply", "choose"}
    assert set(schemas["Question"]["properties"]) == {
        "text",
        "row_player",
        "reply",
        "game",
        "choose",
        "working",
        "full",
        "queries",
    }
    assert "PayoffMatrix" in json.dumps(schemas["Question"])
    assert set(schemas["Result"]["properties"]) == {"reading", "solution", "parts"}


def test_the_serve_command_starts_the_page_and_logs_no_story(examples):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "storymatrix", "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert any(f"http://127.0.0.1:{port}" in line for line in server.stdout)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
                assert client.get("/health").json() == {"status": "ok"}
                assert "<textarea" in client.get("/").text
                assert "SpeedEx" in client.post("/api/v1/solve", json={"text": examples["Rival couriers"]}).text
        finally:
            server.terminate()
        assert "SpeedEx" not in server.stdout.read()
