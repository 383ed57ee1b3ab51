"""Saved games."""

import json

from pydantic import ValidationError

from storymatrix.game.limits import MAX_GAME_FILE_BRACKETS, MAX_GAME_FILE_CHARACTERS, MAX_TREE_DEPTH, TooLargeError
from storymatrix.game.matrix import PayoffMatrix
from storymatrix.game.tree import GameTree

# pydantic's own messages speak of Python's types, which a JSON or YAML file does not have.
_IN_PLAIN_WORDS = {
    "tuple_type": "a list is needed",
    "model_type": "an object with named fields is needed",
    "too_long": "at most {max_length} items are allowed, not {actual_length}",
}


def load_game(json_text: str) -> PayoffMatrix | GameTree:
    """The game in a JSON text: a game itself, or a saved reading or answer that holds one.

    Raises `TooLargeError` past a limit and `ValueError` for any other fault, each with a one-line message.
    """
    if len(json_text) > MAX_GAME_FILE_CHARACTERS:
        raise TooLargeError(f"a game file may have at most {MAX_GAME_FILE_CHARACTERS:,} characters")
    if json_text.count("[") + json_text.count("{") > MAX_GAME_FILE_BRACKETS:
        raise TooLargeError(f"a game file may have at most {MAX_GAME_FILE_BRACKETS:,} lists and objects")
    try:
        data = json.loads(json_text.removeprefix("\ufeff"), parse_float=str)
    except RecursionError:
        raise TooLargeError(f"the JSON is nested too deeply; a tree may be {MAX_TREE_DEPTH} moves deep") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON: {error}") from None
    except ValueError:
        raise TooLargeError("a number in the JSON has too many digits") from None
    for wrapper in ("reading", "game"):
        if isinstance(data, dict) and wrapper in data:
            data = data[wrapper]
    return validate_game(data)


def validate_game(data: object) -> PayoffMatrix | GameTree:
    """The game in decoded JSON. Raises as `load_game` does."""
    if not isinstance(data, dict):
        raise ValueError('the JSON holds no game: an object with "players" and "payoffs" or "root" is needed')
    if data.get("schema_version", 1) not in (1, "1", "1.0"):  # decimals arrive as text
        raise ValueError("schema_version: this version of storymatrix reads only format 1")
    data = data | {"schema_version": 1}
    form = data.get("form", "tree" if "root" in data else "matrix")
    if form not in ("matrix", "tree"):
        raise ValueError('form: must be "matrix" or "tree"')
    try:
        return GameTree.model_validate(data) if form == "tree" else PayoffMatrix.model_validate(data)
    except ValidationError as error:
        raise plain_error(error) from None


def plain_error(error: ValidationError) -> ValueError:
    """The first fault of a failed validation in one line, as a `TooLargeError` if it is a limit."""
    fault = error.errors(include_url=False, include_input=False)[0]
    context, wording = fault.get("ctx", {}), _IN_PLAIN_WORDS.get(fault["type"])
    cause = context.get("error")
    place = ".".join(str(part) for part in fault["loc"] if part not in ("decision", "leaf"))
    reason = wording.format_map(context) if wording else cause or fault["msg"]
    message = f"{place}: {reason}" if place else str(reason)
    return TooLargeError(message) if isinstance(cause, TooLargeError) else ValueError(message)
