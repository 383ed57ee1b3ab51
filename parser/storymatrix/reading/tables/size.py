"""What is past a limit is refused by counting, before the slow stages see it."""

import re

from storymatrix.game import limits
from storymatrix.reading.faults import require

_NUMBER = re.compile(r"[0-9]{1,30}(?:[./][0-9]{1,30})?")
_CELL = re.compile(r"[0-9][0-9./]*+(?:, ?[-−$]*[0-9][0-9./]*+(?!,[-−$ ]*[0-9]))?")
_WORD = re.compile(r"[^\W\d]+")
_SIGN = re.compile(r"[^\W\d]+|  +|[^\w .$%-]|[.$%-](?![0-9$])")
_PROSE = re.compile(r"(?<![^\W\d])(?:[^\W\d]{2,20}+[,;.]? ){3}[^\n|\t]*|(?<![^\s|,;])[^\s|,;]{100,}")


def require_size(text: str) -> None:
    require(text.count("\n"), limits.MAX_TABLE_LINES, "lines")
    require(_NUMBER.subn("", text, limits.MAX_TABLE_NUMBERS + 1)[1], limits.MAX_TABLE_NUMBERS, "numbers")
    require(_SIGN.subn("", text, limits.MAX_TABLE_SIGNS + 1)[1], limits.MAX_TABLE_SIGNS, "words and signs")
    require(_WORD.subn("", text, limits.MAX_STORY_CHARACTERS + 1)[1], limits.MAX_STORY_CHARACTERS, "words")
    require(len("".join(_PROSE.findall(text)).replace(" ", "")), limits.MAX_STORY_CHARACTERS, "characters of prose")
    widths = sorted((len(_CELL.findall(line)) for line in text.split("\n")), reverse=True)
    require(widths[0], limits.MAX_TABLE_LINES, "numbers on one line")
    require(sum(width > 2 for width in widths) - 1, limits.MAX_STRATEGIES, "rows in a table")  # less a header
    require(sum(widths[1:2]) - 1, limits.MAX_STRATEGIES, "columns in a table")  # less a numbered label
