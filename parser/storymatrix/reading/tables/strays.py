"""Lines next to a grid that look like further rows of it."""

import re
from itertools import takewhile

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.phrases import is_caption, is_margin
from storymatrix.reading.tables.rows import NUMBER_LIKE, Block, Row, delimiters, is_symbol, lines, spoken
from storymatrix.reading.tables.series import follows
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern

_CAPTION = pattern("page")
_ASKS = pattern("<ask>|answer")


def stray_row(grid: Grid, block: Block, text: str) -> list[Token]:
    return (
        _remnant_of_row(grid, block)
        or _unread_row(grid, block)
        or _cut_off_row(grid, block)
        or _list_as_row(block, text)
    )


def _list_as_row(block: Block, text: str) -> list[Token]:
    """The "1, 2, 3" that ends a sentence, over rows that have no commas."""
    listed = [len(row.cells) > 1 and "," in text[row.cells[0].end : row.cells[1].start] for row in block.rows]
    return block.rows[0].cells if listed[0] and not any(listed[1:]) and len(block.rows[0].label) > 2 else []


def _remnant_of_row(grid: Grid, block: Block) -> list[Token]:
    """A lone entry like the others, under the column labels or behind a further label."""
    before, after = block.strays
    rows, columns = grid.headings.rows, grid.headings.columns
    if not rows:
        return []
    longest = max(map(len, rows)) + 3

    def alike(stray: Row) -> bool:
        own, model = stray.cells[0].amounts, grid.cells[0][0].amounts
        return len(own) == len(model) and own[0].suffix in ("", model[0].suffix)

    if before and alike(before) and before.words:
        start = before.cells[0].start
        between = [word for word in block.rows[0].words if word.start > start]
        if grid.has_pairs and len(between) <= longest and len(between) < len(rows[0]) + 2 * grid.width - 1:
            return before.cells
        if start >= columns[0][0].start if columns else len(between) <= longest:
            numbered = columns and all(
                re.search("[0-9]", spoken(label)) and not is_symbol(label[0]) for label in columns
            )
            return [] if numbered and start <= columns[-1][-1].start else before.cells
    if (
        after
        and alike(after)
        and (after.label or block.stacked)
        and 0 < len(after.words) <= longest
        and not is_margin(after.words)
        and not (len(after.words) > 2 and _ASKS.fullmatch(after.words[0].text) and after.words[1].text.islower())
    ):
        return [] if any(token.kind in ("colon", "open") for token in after.lead) else after.cells
    return []


def _unread_row(grid: Grid, block: Block) -> list[Token]:
    """A line of symbols or numbers among the rows or next to them."""
    run = list(takewhile(lambda token: token.kind not in ("stop", "line", "wall"), block.tail[:40]))
    kinds = [token.kind for token in run]
    if kinds.count("entry") >= grid.width and kinds.count("word") + kinds.count("colon") < 2:
        return run
    ahead = [token for token in block.tail[:12] if token.kind not in ("line", "bar")][:4]
    numbered = grid.headings.rows and ahead and follows(spoken(grid.headings.rows[-1]), ahead[0].text)
    if numbered and ahead[0].text.isdigit() and any(token.kind == "entry" for token in ahead[1:]):
        return ahead
    above = [line for line in lines(block.rows[0].lead)[-2:-1] if line and line[0].start > grid.start]
    between = [line for row in block.rows[1:] for line in lines(row.lead)[1:-1]]
    below = list(filter(None, lines(block.tail)[1:3]))[:1]
    labels = {label[0].start for label in (*grid.headings.rows, *grid.headings.columns)}
    for line in filter(None, (*above, *between, *below)):
        words = [token for token in line if token.kind in ("word", "entry")]
        cells = _cell_like(words[1:] if grid.headings.rows else words)
        heading = (
            line[0].kind == "stop"
            or _CAPTION.fullmatch(line[0].text)
            or is_margin(words)
            or any(word.start in labels for word in words)
        )
        full = len(words) == grid.width + 1 and cells and delimiters(line) >= grid.width
        if not heading and (
            full
            or _is_unfilled(line, grid)
            or (max(grid.width - 1, 2) <= cells <= 2 * grid.width and len(words) - cells < 3)
        ):
            return line
    return []


def _cut_off_row(grid: Grid, block: Block) -> list[Token]:
    """A full row some lines under the table, whose label is the next in order or is one of the columns'."""
    rows, columns = grid.headings.row_names, grid.headings.column_names
    for line in lines(block.tail)[1:8] if rows else ():
        marks = [token for token in line if token.kind != "bar"]
        label, cells = spoken(marks[: -grid.width]), marks[-grid.width :]
        due = follows(rows[-1].split()[-1], label.rpartition(" ")[2]) or (label in columns and label not in rows)
        if due and all(cell.kind == "entry" for cell in cells):
            return line
    return []


def _is_unfilled(line: list[Token], grid: Grid) -> bool:
    """A short label that is no player's name, and then a separator for each of its empty cells."""
    marks = [token for token in line if token.text.strip(" ")]
    label, cells = marks[: -grid.width], marks[-grid.width :]
    words = [token for token in label if not delimiters([token])]
    short = 0 < len(words) < 3 and all(token.kind == "word" for token in words) and not is_caption(words)
    return short and delimiters(cells) == grid.width and line[0].start > grid.end


def _cell_like(line: list[Token]) -> int:
    words = [token for token in line if token.kind == "word"]
    numbers = sum(token.kind == "entry" for token in line)
    return numbers + sum(is_symbol(word) or bool(NUMBER_LIKE.fullmatch(word.text)) for word in words)
