"""A question from a file, a pipe or a paste, and its reading."""

import sys
from codecs import BOM_UTF8
from functools import partial
from pathlib import Path

from storymatrix.asking.papers import questions
from storymatrix.assisting import is_restated, read_first
from storymatrix.cli.keyboard import pasted
from storymatrix.cli.streams import STANDARD_INPUT, piped
from storymatrix.game.plans import counted
from storymatrix.presenting import Answer
from storymatrix.reading.filed import Reader, content_of, read_file
from storymatrix.reading.replies import without_chatter
from storymatrix.result import Problem, Reading
from storymatrix.script import compile_script, is_script


class InputError(ValueError):
    """Input that is neither a story nor a game. The message names the file."""


def name_of(file: Path) -> str:
    return "standard input" if file == STANDARD_INPUT else str(file)


def _content(file: Path) -> bytes:
    if file == STANDARD_INPUT:
        return pasted().encode(errors="replace") if sys.stdin.isatty() else piped(sys.stdin.buffer)
    with file.open("rb") as stream:
        return content_of(stream)


def _numbered(text: str, number: int) -> str:
    several = [each.text_in(text) for each in questions(without_chatter(text))] or [text]
    if number > len(several):
        raise ValueError(f"there is no question {number}; it has {counted(len(several), 'question')}.")
    return several[number - 1]


def _read(number: int | None, reply: str | None, text: str, row_player: str | None) -> Reading:
    """Of a paper, the question with this number, or else the first."""
    if number is None:
        return read_first(text, row_player, reply=reply)
    return read_first(own := _numbered(text, number), row_player, reply=reply).model_copy(update={"text": own})


def _opened(file: Path, row_player: str | None, read: Reader) -> tuple[Reading, bytes]:
    try:
        return read_file(content := _content(file), row_player, name=file.name, read=read), content
    except OSError as error:
        raise InputError(f"{name_of(file)}: {error.strerror}.") from None
    except ValueError as error:
        raise InputError(f"{name_of(file)}: {error}") from None


def text_of(file: Path, number: int | None = None) -> str:
    """The words in a file of any kind, not read as a game. Raises `InputError`."""

    def unread(text: str, _: str | None) -> Reading:
        problem = Problem(code="unread", message="", span=(0, 0), suggestion="")
        return Reading(problems=(problem,), text=_numbered(text, number) if number else text)

    reading, _ = _opened(file, None, unread)
    if reading.text is None:
        whole = "it holds a game already, which can be solved as it is."
        raise InputError(f"{name_of(file)}: {reading.problems[0].message if reading.problems else whole}")
    return reading.text


def read_question(file: Path, row_player: str | None, number: int | None = None, reply: str | None = None) -> Answer:
    """The unsolved answer. Input past a limit is a refusal like any other; other faults raise `InputError`."""
    reading, content = _opened(file, row_player, partial(_read, number, reply))
    text = reading.text
    meant_as_script = file.suffix.lower() == ".game" and reply is None
    if meant_as_script and text and reading.problems and not is_script(without_chatter(text)):
        reading = compile_script(text, row_player).model_copy(update={"text": text})  # its first line is at fault
    if reply is not None and reading.game and not is_restated(reading):
        raise InputError(f"{name_of(file)}: it holds a game, and no question to check the reply against.")
    if text is not None and text.encode() == content.removeprefix(BOM_UTF8):  # the user has that text already
        reading = reading.model_copy(update={"text": None})
    return Answer(reading, None, text and without_chatter(text))
