"""A story or a saved game, from a file, a pipe or a paste, and its reading."""

import os
import re
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from storymatrix import reading
from storymatrix.game import TooLargeError, load_game
from storymatrix.game.limits import MAX_GAME_FILE_CHARACTERS
from storymatrix.presenting import Answer
from storymatrix.reading.result import Problem, Reading

STANDARD_INPUT = Path("-")
_JSON_OBJECT = re.compile(r'\s*\{\s*"')


class InputError(ValueError):
    """Input that is neither a story nor a game. The message names the file."""


def _pasted() -> str:
    with suppress(ImportError):
        import_module("readline")  # without it a terminal drops the end of a long paragraph
    end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
    print(f"Paste the question, then press {end} on an empty line.", file=sys.stderr)
    lines = []
    with suppress(EOFError):
        while True:
            lines.append(input())
    print(file=sys.stderr)
    return "\n".join(lines)


def _piped() -> str:
    content = sys.stdin.buffer.read(MAX_GAME_FILE_CHARACTERS + 1)
    if len(content) > MAX_GAME_FILE_CHARACTERS:
        raise TooLargeError(f"the input is larger than {MAX_GAME_FILE_CHARACTERS:,} bytes")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"not UTF-8 text (at byte {error.start}); save it as UTF-8") from None


def _text(file: Path) -> str:
    if file == STANDARD_INPUT:
        return _pasted() if sys.stdin.isatty() else _piped()
    from storymatrix.reading.tables.files import file_text

    return file_text(file)


def _too_large(error: TooLargeError) -> Answer:
    message = str(error).rstrip(".") + "."
    problem = Problem(code="too-large", message=message[0].upper() + message[1:], span=(0, 0), suggestion="")
    return Answer(Reading(problems=(problem,)))


def read_question(file: Path, row_player: str | None) -> Answer:
    """The unsolved answer. Input past a limit is a refusal like any other; other faults raise `InputError`."""
    try:
        text = _text(file)
        if file.suffix.lower() == ".json" or _JSON_OBJECT.match(text):
            if row_player is not None:
                raise ValueError("--row-player is for stories and tables; a saved game has its row player already")
            return Answer(Reading(game=load_game(text)))
    except TooLargeError as error:
        return _too_large(error)
    except (OSError, ValueError) as error:
        name = "standard input" if file == STANDARD_INPUT else str(file)
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{name}: {reason}") from None
    return Answer(reading.read(text, row_player), None, text)
