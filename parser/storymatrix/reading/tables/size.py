"""Refuse what is past a limit, by counting, before the slow stages see it."""

import re

from storymatrix.game import limits
from storymatrix.reading.messages import Refusal
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.messages import problem

_NUMBER = re.compile(r"[0-9]{1,30}(?:[./][0-9]{1,30})?")
_CELL = re.compile(r"[0-9][0-9./]*+(?:, ?[-−$]*[0-9][0-9./]*+(?!,[-−$ ]*[0-9]))?")
_WORD = re.compile(r"[^\W\d]+")
_SIGN = re.compile(r"[^\W\d]+|  +|[^\w .$%-]|[.$%-](?![0-9$])")
_PROSE = re.compile(r"(?<![^\W\d])(?:[^\W\d]{2,20}+[,;.]? ){3}[^\n|\t]*|(?<![^\s|,;])[^\s|,;]{100,}")


def check_text(text: str) -> None:
    def check(count: int, limit: int, what: str) -> None:
        _check(count, limit, what, len(text))

    check(text.count("\n"), limits.MAX_TABLE_LINES, "lines")
    check(_NUMBER.subn("", text, limits.MAX_TABLE_NUMBERS + 1)[1], limits.MAX_TABLE_NUMBERS, "numbers")
    check(_SIGN.subn("", text, limits.MAX_TABLE_SIGNS + 1)[1], limits.MAX_TABLE_SIGNS, "words and signs")
    check(_WORD.subn("", text, limits.MAX_STORY_CHARACTERS + 1)[1], limits.MAX_STORY_CHARACTERS, "words")
    prose = "".join(_PROSE.findall(text))
    check(len(prose) - prose.count(" "), limits.MAX_STORY_CHARACTERS, "characters of prose")
    widths = sorted((len(_CELL.findall(line)) for line in text.split("\n")), reverse=True)
    check(widths[0], limits.MAX_TABLE_LINES, "numbers on one line")
    # The line of column labels, and the label of each row, may hold numbers too.
    check(sum(width > 3 for width in widths) - 1, limits.MAX_STRATEGIES, "rows in a table")
    check(sum(widths[1:2]) - 1, limits.MAX_STRATEGIES, "columns in a table")


def check_grids(grids: list[Grid], length: int) -> None:
    grid = grids[0]
    _check(len(grids), limits.MAX_TABLES, "tables", length)
    _check(max(len(grid.cells), grid.width), limits.MAX_STRATEGIES, "rows or columns in a table", length)


def _check(count: int, limit: int, what: str, length: int) -> None:
    if count > limit:
        raise Refusal(problem("too-large", (0, length), limit=limit, what=what))
