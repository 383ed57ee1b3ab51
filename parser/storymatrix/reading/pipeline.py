"""From pasted text to a reading: a script, an outline or a table if there is one, and otherwise the prose.

The stages are imported as they are reached, so that an outline or an oversized text does not wait for the rest.
"""

import re
from typing import TYPE_CHECKING

from pydantic import ValidationError

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.files.gambit import is_gambit, read_gambit
from storymatrix.reading.files.outline import is_outline, read_outline
from storymatrix.reading.messages import Refusal
from storymatrix.result import Reading
from storymatrix.script import compile_script, is_script, to_script

if TYPE_CHECKING:
    from storymatrix.reading.attempt import Attempt


def run(text: str, row_player: str | None) -> "tuple[Reading, Attempt | None]":
    """The reading, and the attempt at the prose that led to it."""
    if is_script(text):
        return compile_script(text, row_player), None
    if is_gambit(text):
        return read_gambit(text, row_player), None
    reading, attempt = _read_other(text, row_player)
    if reading.script is None and (game := reading.game or reading.draft):
        reading = reading.model_copy(update={"script": to_script(game)})
    return reading, attempt


def _read_other(text: str, row_player: str | None) -> "tuple[Reading, Attempt | None]":
    if is_outline(text):
        return read_outline(text, row_player), None
    try:
        if len(text) > limits.MAX_TEXT_CHARACTERS:
            raise Refusal(messages.too_large("The text", limits.MAX_TEXT_CHARACTERS, "characters", (0, len(text))))
        return _read_story(text, row_player)
    except Refusal as refusal:
        return Reading(problems=(refusal.problem,)), None
    except ValidationError as error:
        return Reading(problems=(messages.invalid(error, (0, len(text))),)), None


def _read_story(text: str, row_player: str | None) -> "tuple[Reading, Attempt | None]":
    from storymatrix.reading.cleaning.sentences import split
    from storymatrix.reading.old_prose import read_prose
    from storymatrix.reading.tabled import read_table

    text = re.sub("[\ud800-\udfff]", "\ufffd", text)  # half a character, which no message could quote in JSON
    if tabled := read_table(text, row_player):
        return tabled, None
    if not (sentences := split(text)):
        raise Refusal(messages.no_game((0, len(text))))
    attempt = read_prose(sentences, row_player)
    return attempt.reading, attempt
