"""What users rely on. Any of it may gain members; none may be removed, renamed or retyped."""

import inspect
import json
import re
from fractions import Fraction
from pathlib import Path
from typing import get_args

import pytest
import typer.main

import storymatrix
from storymatrix import cli
from storymatrix.checking import judge, load_cases
from storymatrix.presenting import FORMATS
from storymatrix.solving import Method
from storymatrix.web.app import app as web_app

FIXTURES = Path(__file__).parent / "fixtures"

ARGUMENTS = {
    "read": ["text", "row_player", "model", "reply"],
    "prompt": ["text"],
    "parse": ["text", "row_player", "model", "reply"],
    "read_file": ["file", "row_player", "name", "model", "reply"],
    "ask": ["game", "query", "solution"],
    "choose": ["reading", "number"],
    "solve": ["game", "progress", "method", "working"],
    "tell": ["game"],
    "load_game": ["json_text"],
    "export": ["answer", "format"],
    "to_arrays": ["game"],
    "Answer": ["reading", "solution", "text", "parts", "full"],
}
CLASSES = {
    "PayoffMatrix",
    "GameTree",
    "Decision",
    "Move",
    "Leaf",
    "Reading",
    "Solution",
    "StoryError",
    "Query",
    "Part",
    "Paper",
    "Model",
}
ROUTES = ["read", "read-file", "solve", "export", "convert", "tell", "prompt", "restate"]
FLAGS = {
    "solve": "--format -f --row-player --output -o --jobs --choose --question --no-working --full --ask --method "
    "--first --at-once --fine --subsidy --value --repeated --rounds --discount --model",
    "read": "--format -f --row-player --output -o --trace --choose --question --model",
    "convert": "--to --first --format -f --output -o --choose --question",
    "check": "--verbose -v --jobs",
    "serve": "--host --port --workers --model",
    "prompt": "--question --output -o",
    "mcp": "",
}


def test_names():
    assert set(storymatrix.__all__) == {*ARGUMENTS, *CLASSES}
    assert all(inspect.isclass(getattr(storymatrix, name)) for name in CLASSES)
    assert {name: list(inspect.signature(getattr(storymatrix, name)).parameters) for name in ARGUMENTS} == ARGUMENTS


def test_flags():
    commands = typer.main.get_command(cli.app).commands
    flags = {
        name: {flag for parameter in command.params for flag in parameter.opts if flag.startswith("-")}
        for name, command in commands.items()
    }
    assert flags == {name: set(pinned.split()) for name, pinned in FLAGS.items()}


def test_formats():
    pinned = ["text", "markdown", "json", "latex", "html", "csv", "svg", "png", "nfg", "efg", "script"]
    assert list(FORMATS) == list(cli.FormatName) == pinned


def test_methods():
    assert list(cli.Method) == list(get_args(Method))


def test_routes():
    routes = {f"{method} {path}" for path, methods in web_app.openapi()["paths"].items() for method in methods}
    assert routes == {"get /health", "get /api/v1/model"} | {f"post /api/v1/{name}" for name in ROUTES}


def fields(schema, place, definitions, inside=()):
    """A JSON schema as lines such as `Reading.problems[].code: missing`, free of the names of our classes."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in inside:
            yield from fields(definitions[name], place, definitions, (*inside, name))
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from fields(member, place, definitions, inside)
    elif properties := schema.get("properties"):
        tag = next(filter(None, (properties.get(key, {}).get("const") for key in ("form", "kind"))), None)
        for key, member in properties.items():
            if not (tag and place.endswith("steps[]") and key in ("kind", "title", "lines", "table")):
                yield from fields(member, f"{place}{f'<{tag}>' if tag else ''}.{key}", definitions, inside)
    elif schema.get("type") == "array":
        for member in schema.get("prefixItems") or [schema["items"]]:
            yield from fields(member, f"{place}[]", definitions, inside)
    else:
        yield from (f"{place}: {value}" for value in schema.get("enum") or [schema.get("const", schema.get("type"))])


def public_fields():
    schemas = [model.model_json_schema(mode="serialization") for model in (storymatrix.Reading, storymatrix.Solution)]
    return {line for schema in schemas for line in fields(schema, schema["title"], schema["$defs"])}


def test_json_fields():
    pinned = set((FIXTURES / "json-fields.txt").read_text("utf-8").splitlines())
    assert pinned - public_fields() == set()


def stored(form):
    return (FIXTURES / f"format-1-{form}.json").read_text("utf-8")


@pytest.mark.parametrize("form", ["matrix", "tree"])
def test_a_stored_game_loads_and_saves_as_it_was(form):
    saved = storymatrix.load_game(stored(form)).model_dump(mode="json")
    assert json.loads(stored(form)).items() <= saved.items()


def test_a_stored_game_solves():
    assert storymatrix.solve(storymatrix.load_game(stored("matrix"))).value == Fraction(-2, 33)


def test_a_stored_solution_loads():
    saved = storymatrix.Solution.model_validate_json(stored("solution"))
    assert saved.subgame_perfect == storymatrix.solve(storymatrix.load_game(stored("tree"))).subgame_perfect


def test_a_stored_case_file_expects_the_stored_games():
    matrix, tree, refusal = load_cases([FIXTURES / "format-1-cases.yaml"])
    for case, form in [(matrix, "matrix"), (tree, "tree")]:
        assert judge(case, storymatrix.Reading(game=storymatrix.load_game(stored(form)))) == ("right", [])
    assert (matrix.known_gap, tree.known_gap, refusal.refuse) == (False, True, "no-game")


def test_the_examples_of_the_formats_page_load(tmp_path):
    page = (FIXTURES.parent.parent / "docs" / "formats.md").read_text("utf-8")
    games = [storymatrix.load_game(block) for block in re.findall(r"(?s)```json\n(.*?)```", page)]
    assert [game.form for game in games] == ["matrix", "tree"]
    (tmp_path / "cases.yaml").write_text(re.search(r"(?s)```yaml\n(.*?)```", page)[1], "utf-8")
    assert [case.id for case in load_cases([tmp_path])] == ["coins", "entry", "nothing-pasted"]
