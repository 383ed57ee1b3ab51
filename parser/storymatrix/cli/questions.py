"""A question from a file, a pipe or a paste, and its reading."""

import sys
from codecs import BOM_UTF8
from functools import partial
from pathlib import Path

from storymatrix import reading as reader
from storymatrix.asking import read_first
from storymatrix.asking.papers import questions
from storymatrix.cli.prompt import pasted
from storymatrix.cli.streams import STANDARD_INPUT, piped
from storymatrix.game.plans import counted
from storymatrix.presenting import Answer
from storymatrix.reading.files.opening import content_of, read_file
from storymatrix.result import Reading


class InputError(ValueError):
    """Input that is neither a story nor a game. The message names the file."""


def name_of(file: Path) -> str:
    return "standard input" if file == STANDARD_INPUT else str(file)


def _content(file: Path) -> bytes:
    if file == STANDARD_INPUT:
        return pasted().encode(errors="replace") if sys.stdin.isatty() else piped(sys.stdin.buffer)
    with file.open("rb") as stream:
        return content_of(stream)


def _read(number: int | None, text: str, row_player: str | None) -> Reading:
    """Of a paper, the question with this number, or else the first."""
    if number is None:
        return read_first(text, row_player)
    several = [each.text_in(text) for each in questions(text)] or [text]
    if number > len(several):
        raise ValueError(f"there is no question {number}; it has {counted(len(several), 'question')}.")
    return reader.read(several[number - 1], row_player).model_copy(update={"text": several[number - 1]})


def read_question(file: Path, row_player: str | None, number: int | None = None) -> Answer:
    """The unsolved answer. Input past a limit is a refusal like any other; other faults raise `InputError`."""
    try:
        reading = read_file(content := _content(file), row_player, name=file.name, read=partial(_read, number))
    except OSError as error:
        raise InputError(f"{name_of(file)}: {error.strerror}.") from None
    except ValueError as error:
        raise InputError(f"{name_of(file)}: {error}") from None
    text = reading.text
    if text is not None and text.encode() == content.removeprefix(BOM_UTF8):  # the user has that text already
        reading = reading.model_copy(update={"text": None})
    return Answer(reading, None, text)
