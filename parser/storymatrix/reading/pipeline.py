"""From pasted text to a reading: a script, a game file, an outline or a table if there is one, and otherwise a story.

The readers are imported as they are reached, so that a script or an oversized text does not wait for spaCy.
"""

import re
from base64 import b64decode
from zlib import crc32

from storymatrix.game import TooLargeError, limits
from storymatrix.reading.faults import Unreadable, refusal, require
from storymatrix.reading.files.gambit import GAMBIT, read_gambit
from storymatrix.reading.files.outline import OUTLINE, read_outline
from storymatrix.reading.replies import read_script
from storymatrix.result import Reading
from storymatrix.script import compile_script, to_script, whole_characters

CARRIED = "storymatrix-script:"
_CARRIED = re.compile(rf"{CARRIED}(\w{{8}}):([A-Za-z0-9+/=]*)")


def fingerprint(text: str) -> str:
    """Blind to white space, which editors and mail change unasked."""
    return f"{crc32(''.join(whole_characters(text).split()).encode()):08x}"


def carried(text: str) -> str | None:
    """The script at the end of one of our own documents. Raises `Unreadable` unless it is the game on show there."""
    found = _CARRIED.match(text, text.rfind(CARRIED))
    if not found:
        return None
    instead = "Paste its question or its table alone, or open the game as JSON or as a script."
    if found[1] != fingerprint(text[: found.start()] + found[2]) or text[found.end() :].strip() not in ("", "-->"):
        raise Unreadable("This document was changed after it was exported, so its game is in doubt.", instead)
    if not found[2]:
        raise Unreadable("This document was exported with no game, or too large a one to carry.", instead, "no-game")
    return b64decode(found[2]).decode(errors="replace")


def run(text: str, row_player: str | None) -> Reading:
    try:
        if script := carried(text):
            own = read_script(script, row_player) or compile_script(script, row_player)
            return own.model_copy(update={"text": script})
    except Unreadable as error:
        return refusal(error)
    reading = without_prose(text, row_player)
    if reading is None:
        from storymatrix.reading.prose import read_story

        reading = read_story(whole_characters(text), row_player)
    if reading.script is None and (game := reading.game or reading.draft):
        reading = reading.model_copy(update={"script": to_script(game)})
    return reading


def without_prose(text: str, row_player: str | None) -> Reading | None:
    """The reading, unless the text is a story told in words."""
    if reading := read_script(text, row_player):
        return reading
    text = whole_characters(text)
    try:
        if GAMBIT.match(text):
            return read_gambit(text, row_player)
        if OUTLINE.match(text):
            return read_outline(text, row_player)
        require(len(text), limits.MAX_TEXT_CHARACTERS, "characters")
        from storymatrix.reading.tabled import read_table

        return read_table(text, row_player)
    except (TooLargeError, Unreadable) as error:
        return refusal(error, len(text))
