"""A story or a saved game, from a file, a pipe or a paste, and its reading."""

import re
import sys
from pathlib import Path
from typing import BinaryIO

from storymatrix import reading
from storymatrix.cli.prompt import pasted
from storymatrix.game import GameTree, PayoffMatrix, TooLargeError, load_game
from storymatrix.game.limits import MAX_GAME_FILE_CHARACTERS, MAX_TEXT_CHARACTERS
from storymatrix.presenting import Answer
from storymatrix.result import Problem, Reading

STANDARD_INPUT = Path("-")
_JSON_OBJECT = re.compile(r'\s*\{\s*"')


class InputError(ValueError):
    """Input that is neither a story nor a game. The message names the file."""


def _decoded(stream: BinaryIO) -> str:
    content = stream.read(MAX_GAME_FILE_CHARACTERS + 1)
    if len(content) > MAX_GAME_FILE_CHARACTERS:
        raise TooLargeError(f"The input is larger than {MAX_GAME_FILE_CHARACTERS:,} bytes.")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"not UTF-8 text (byte {error.start}). Save it again as UTF-8.") from None
    if "\0" in text:  # UTF-16 without a byte-order mark
        raise ValueError("not UTF-8 text (it holds NUL bytes). Save it again as UTF-8.")
    return text


def _question(file: Path) -> str | PayoffMatrix | GameTree:
    if file == STANDARD_INPUT:
        text = pasted() if sys.stdin.isatty() else _decoded(sys.stdin.buffer)
    elif file.suffix.lower() == ".json":
        with file.open("rb") as stream:
            return load_game(_decoded(stream))
    else:
        from storymatrix.reading.tables.files import file_text  # brings in the whole reader of tables

        text = file_text(file)
    if _JSON_OBJECT.match(text):
        return load_game(text)
    if len(text) > MAX_TEXT_CHARACTERS:  # the reader would take a longer outline, and might spend half a minute on it
        raise TooLargeError(f"The text is longer than {MAX_TEXT_CHARACTERS:,} characters.")
    return text


def read_question(file: Path, row_player: str | None) -> Answer:
    """The unsolved answer. Input past a limit is a refusal like any other; other faults raise `InputError`."""
    name = "standard input" if file == STANDARD_INPUT else str(file)
    try:
        question = _question(file)
    except TooLargeError as error:
        problem = Problem(
            code="too-large", message=str(error), span=(0, 0), suggestion="Give one question, or a smaller game."
        )
        return Answer(Reading(problems=(problem,)))
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}.") from None
    except ValueError as error:
        raise InputError(
            str(error) if str(error).startswith((f"{name}:", f"{name} ")) else f"{name}: {error}"
        ) from None
    if isinstance(question, str):
        return Answer(reading.read(question, row_player), None, question)
    if row_player is not None:
        raise InputError(f"{name}: --row-player is for stories and tables; a saved game has its row player already.")
    return Answer(Reading(game=question))
