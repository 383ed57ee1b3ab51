"""Lines that are laid out as rows of a table, but whose cells could not be read."""

import re
from itertools import takewhile

from storymatrix.game.limits import MAX_STORY_DIGITS
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.phrases import is_caption, is_margin, phrases
from storymatrix.reading.tables.rows import Block, delimiters, lines, spoken
from storymatrix.reading.tables.series import follows
from storymatrix.reading.tables.tokens import Token, column_of
from storymatrix.reading.tables.words import STAND_IN, pattern
from storymatrix.result import Span

_NO_LABEL = pattern("<ask>|<caption>|answer|note|source")
_PAST_THE_LIMIT = pattern(rf"[0-9]{{{MAX_STORY_DIGITS + 1}}}|[0-9]e[-+]?[0-9]{{3}}")
"""Such a number is refused later, as too large."""
_LONGEST_LABEL = 3


def worded_row(grid: Grid, block: Block, text: str) -> Span | None:
    """A line among the rows or next to them, with words where its entries should be."""
    rows = grid.headings.row_names
    if not rows:
        return None
    if not all(row.starts_line and row.label for row in block.rows[1:]):
        return next(filter(None, (_row_before_label(row.words, grid) for row in block.rows[1:])), None)
    for line in lines(block.rows[0].lead)[-2:-1]:
        if _is_filled_with_stand_ins(line, grid) and len({word.text for word in _words(line)[1:]}) == 1:
            return _span(line)
    for label, row in zip(rows, block.rows[1:], strict=False):
        for line in filter(_may_be_row, lines(row.lead)[1:-1]):
            if _is_due(line, label, grid) or _is_filled_with_stand_ins(line, grid) or len(phrases(line)) > grid.width:
                return _span(line)
    for line in filter(_may_be_row, lines(block.tail)[1:2]):
        due = len(rows[-1]) > 1 and _is_due(line, rows[-1], grid) and len(_words(line)) <= 2 * grid.width + 1
        if due or _is_filled_with_stand_ins(line, grid) or _stands_under_cells(line, grid, text):
            return _span(line)
    return None


def _row_before_label(words: list[Token], grid: Grid) -> Span | None:
    """Where line breaks are lost, a row of words runs on into the next row's label."""
    for end in range(grid.width + 1, len(words)):
        counted = len(words[0].text) > 1 and follows(words[0].text, words[end].text)
        if counted or _is_filled_with_stand_ins(words[:end], grid):
            return _span(words[:end])
    return None


def _words(line: list[Token]) -> list[Token]:
    return [token for token in line if token.kind != "bar"]


def _span(line: list[Token]) -> Span:
    return _words(line)[0].start, _words(line)[-1].end


def _may_be_row(line: list[Token]) -> bool:
    """A label and something more, which is no sentence, remark, margin or player's name."""
    words, parts = _words(line), phrases(line)
    if len(words) < 2 or not parts or words[0].kind != "word" or any(t.kind in ("stop", "colon") for t in words):
        return False
    return not (is_margin(words) or any(map(is_caption, parts)) or _NO_LABEL.fullmatch(words[0].text))


def _is_due(line: list[Token], previous: str, grid: Grid) -> bool:
    """Whether the line opens with the label that comes after `previous`, and no row has that label."""
    *front, last = previous.split()
    label = _words(line)[: len(front) + 1]
    taken = spoken(label) in grid.headings.row_names
    return not taken and len(_words(line)) > len(label) and follows(last, label[-1].text)


def _is_filled_with_stand_ins(line: list[Token], grid: Grid) -> bool:
    words = _words(line)
    return len(words) > grid.width and all(STAND_IN.fullmatch(word.text) for word in words[-grid.width :])


def _stands_under_cells(line: list[Token], grid: Grid, text: str) -> bool:
    """Whether a short label stands under the last row's, and words under its first entry."""
    label, *cells = phrases(line)
    if not cells or len(label) > _LONGEST_LABEL:
        return False
    if delimiters([token for token in line if token.kind == "bar"]):
        return len(cells) == grid.width
    pairs = (label[0], grid.headings.rows[-1][0]), (cells[0][0], grid.cells[-1][0])
    return all(abs(column_of(a, text) - column_of(b, text)) < 2 for a, b in pairs)


def beside_lone_row(tokens: list[Token], text: str) -> Span | None:
    """The second row of a table that went unfound, because only one of its rows could be read."""
    found = lines(tokens)
    for k, line in enumerate(found):
        label = list(takewhile(lambda token: token.kind == "word", _words(line)))
        cells = _words(line)[len(label) :]
        if len(cells) < 2 or len(label) > _LONGEST_LABEL or any(cell.kind != "entry" for cell in cells):
            continue
        for j in (k + 1, k - 1):
            other = found[j] if 0 <= j < len(found) else []
            if not _is_damaged(other, bool(label), len(cells), text):
                continue
            header = _words(found[min(j, k) - 1]) if min(j, k) else []
            headed = len(cells) <= len(header) <= 3 * len(cells) and all(token.kind == "word" for token in header)
            if headed if label else delimiters(line) == delimiters(other) > 0:
                return _span(other)
    return None


def _is_damaged(line: list[Token], labelled: bool, width: int, text: str) -> bool:
    """Whether the line has about as many parts as a row, and figures or stand-ins that are not all entries."""
    words = _words(line)
    if len(words) < width + labelled or words[-1].kind == "stop" or (labelled and words[0].kind != "word"):
        return False
    cells = text[words[labelled].start : words[-1].end]
    if _PAST_THE_LIMIT.search(cells):
        return False
    figures = re.search(r"(?<![^\W\d])[0-9]", cells) or STAND_IN.search(cells)
    short = len(cells.replace("|", " ").split()) <= 2 * width + 1
    return bool(figures) and short and not all(word.kind == "entry" for word in words[labelled:])
