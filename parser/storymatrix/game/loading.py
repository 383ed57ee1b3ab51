"""Saved games."""

import json

from storymatrix.game.base import Malformed, plain_error, validated
from storymatrix.game.games import GameTree, PayoffMatrix
from storymatrix.game.limits import MAX_GAME_FILE_BRACKETS, MAX_GAME_FILE_CHARACTERS, MAX_TREE_DEPTH, TooLargeError

__all__ = ["load_game", "plain_error", "validate_game"]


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
        raise Malformed("this version of storymatrix reads only format 1", "schema_version")
    data = data | {"schema_version": 1}
    form = data.get("form", "tree" if "root" in data else "matrix")
    if form not in ("matrix", "tree"):
        raise Malformed('must be "matrix" or "tree"', "form")
    return validated(GameTree, data) if form == "tree" else validated(PayoffMatrix, data)
