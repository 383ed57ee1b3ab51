"""What is past a limit is refused by counting, before the slow stages see it."""

import re

from storymatrix.game import limits
from storymatrix.reading.faults import require, require_matches

_NUMBER = re.compile(r"[0-9]{1,30}(?:[./][0-9]{1,30})?")
_CELL = re.compile(r"[0-9][0-9./]*+(?:, ?[-−$]*[0-9][0-9./]*+(?!,[-−$ ]*[0-9]))?")
_WORD = re.compile(r"[^\W\d]+")
_SIGN = re.compile(r"[^\W\d]+|  +|[^\w .$%-]|[.$%-](?![0-9$])")
_PROSE = re.compile(r"(?<![^\W\d])(?:[^\W\d]{2,20}+[,;.]? ){3}[^\n|\t]*|(?<![^\s|,;])[^\s|,;]{100,}")


def require_size(text: str) -> None:
    require(text.count("\n"), limits.MAX_TABLE_LINES, "lines")
    require_matches(_NUMBER, text, limits.MAX_TABLE_NUMBERS, "numbers")
    require_matches(_SIGN, text, limits.MAX_TABLE_SIGNS, "words and signs")
    require_matches(_WORD, text, limits.MAX_STORY_CHARACTERS, "words")
    require(len("".join(_PROSE.findall(text)).replace(" ", "")), limits.MAX_STORY_CHARACTERS, "characters of prose")
    widths = sorted((len(_CELL.findall(line)) for line in text.split("\n")), reverse=True)
    require(widths[0], limits.MAX_TABLE_LINES, "numbers on one line")
    require(sum(width > 2 for width in widths) - 1, limits.MAX_STRATEGIES, "rows in a table")  # less a header
    require(sum(widths[1:2]) - 1, limits.MAX_STRATEGIES, "columns in a table")  # less a numbered label
