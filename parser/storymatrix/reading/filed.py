"""Read a file: `files/` finds its text, which is a saved game or else is read like a paste."""

import os
import re
from collections.abc import Callable
from pathlib import PurePath
from typing import BinaryIO

from storymatrix.game import GameTree, PayoffMatrix, TooLargeError, limits, load_game
from storymatrix.reading import read
from storymatrix.reading.faults import Unreadable, refusal, require
from storymatrix.reading.files.cells import delimited_text
from storymatrix.reading.files.exported import exported_matrix
from storymatrix.reading.files.gambit import GAMBIT
from storymatrix.reading.files.opening import text_of
from storymatrix.reading.given import read_game, unconfirmed
from storymatrix.reading.pipeline import carried, run
from storymatrix.result import Reading

Reader = Callable[[str, str | None], Reading]

_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # in output that was saved from a terminal


def read_file(
    file: str | os.PathLike[str] | bytes, row_player: str | None = None, *, name: str = "", read: Reader = read
) -> Reading:
    """The reading of a path or of bytes. Raises `OSError`, or `ValueError` for a file that cannot be opened."""
    if not isinstance(file, bytes):
        with open(file, "rb") as stream:
            return read_file(content_of(stream), row_player, name=name or os.fspath(file), read=read)
    try:
        require(len(file), limits.MAX_FILE_BYTES, "bytes")
        text, recognised = text_of(file, suffix := PurePath(name).suffix.lower())
        question = text if recognised else _question(text, suffix)
        if not isinstance(question, str):
            return read_game(question, row_player)
        if GAMBIT.match(question) and not recognised:  # a game file, to which the limit on a text does not apply
            return run(question, row_player).model_copy(update={"text": question})
        require(len(question), limits.MAX_TEXT_CHARACTERS, "characters")
    except (TooLargeError, Unreadable) as error:
        return refusal(error)
    reading = read(question, row_player)
    reading = reading.model_copy(update={"text": reading.text or question})  # a reader may have taken only a part
    return unconfirmed(reading) if recognised else reading


def content_of(stream: BinaryIO) -> bytes:
    """All of a stream, or enough of it to show that it is past the limit."""
    return stream.read(limits.MAX_FILE_BYTES + 1)


def _question(text: str, suffix: str) -> str | PayoffMatrix | GameTree:
    if suffix == ".json" or _JSON_OBJECT.match(text):
        return load_game(text)
    if script := carried(text):  # before the document's length, tables or parts can count
        return script
    return exported_matrix(text) or (delimited_text(text) if suffix in (".csv", ".tsv") else _COLOUR.sub("", text))
