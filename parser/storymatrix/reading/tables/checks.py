"""Make sure that a grid is whole: no cell is unread, and no row or column was dropped or taken for a heading."""

import re
from statistics import mode

from storymatrix.reading.tables.amounts import UNKNOWN
from storymatrix.reading.tables.broken import worded_row
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.hedges import hedged, operator_on
from storymatrix.reading.tables.labels import has_spare_heading, has_unlike_scales, labels_fit
from storymatrix.reading.tables.phrases import is_margin
from storymatrix.reading.tables.rows import Block, delimiters, is_symbol, spoken
from storymatrix.reading.tables.ruled import odd_cell
from storymatrix.reading.tables.series import is_series
from storymatrix.reading.tables.strays import stray_row
from storymatrix.reading.tables.summaries import summary_label
from storymatrix.reading.tables.tokens import EITHER_WAY, Token
from storymatrix.result import Span

_NEXT_QUESTION = re.compile(r"[.)] ?[A-Z(]")
_DECIMAL_COMMA = re.compile(r"[-−]?[0-9]+,[0-9]+")


def check(grid: Grid, block: Block, text: str) -> None:
    """Add the first fault that is found to the grid's problems."""
    _drop_question_number(grid, block, text)
    for stage in (_check_rows, _check_labels, _check_leftovers):
        if not grid.problems:
            stage(grid, block, text)


def _drop_question_number(grid: Grid, block: Block, text: str) -> None:
    """On one line, the number of the next question follows the last entry."""
    columns = len(grid.headings.columns)
    *others, last = grid.cells
    run_on = not block.rows[-1].starts_line and last[-1].text.isdigit() and _NEXT_QUESTION.match(text, last[-1].end)
    if run_on and len(last) == columns + 1 and all(len(row) == columns for row in others):
        last.pop()


def _check_rows(grid: Grid, block: Block, text: str) -> None:
    ragged = len({len(row) for row in grid.cells}) > 1
    if len({len(cell.amounts) for cell in grid.entries if cell.amounts != (UNKNOWN,)}) > 1:
        _blame_odd_cell(grid, block)
    elif ragged and (odd := odd_cell(text)) and grid.start < odd[0] < grid.end + 40:
        grid.complain("odd-cell", *odd, cell=text[slice(*odd)])
    elif ragged:
        _blame_short_row(grid, block, text)
    elif span := worded_row(grid, block, text):
        grid.complain("odd-row", *span)
    elif label := _repeated_row(grid, block):
        grid.complain("twice", label[0].start, label[-1].end, row=spoken(label))
    elif (columns := len(grid.headings.columns)) > grid.width and _is_lettered_plainly(grid, block):
        row = grid.headings.rows[0]
        grid.complain(
            "short-row", row[0].start, grid.cells[0][-1].end, row=spoken(row), count=grid.width, width=columns
        )


def _check_labels(grid: Grid, block: Block, text: str) -> None:
    if label := summary_label(grid):
        grid.complain("summary", label[0].start, label[-1].end, label=spoken(label))
    elif grid.headings.uneven or len(grid.headings.columns) not in (0, grid.width) or not labels_fit(grid):
        grid.complain("labels")
    elif cell := next((cell for cell in grid.entries if UNKNOWN in cell.amounts), None):
        name = "commas" if EITHER_WAY.fullmatch(cell.text) else "symbol" if cell.text else "empty-cell"
        grid.complain(name, cell.start, max(cell.end, cell.start + 1), cell=cell.text)
    elif has_spare_heading(grid, block):
        grid.complain("labels")
    elif has_unlike_scales(grid, text):
        grid.complain("units")


def _check_leftovers(grid: Grid, block: Block, text: str) -> None:
    if _dashes_open_rows(grid, block):
        grid.complain("dashes")
    elif _has_unread_column(block):
        grid.complain("ragged")
    elif stray := stray_row(grid, block, text):
        grid.complain("stray-row", stray[0].start, stray[-1].end)
    elif span := operator_on(grid, text):
        grid.complain("operator", *span)
    else:
        check_hedges(grid, text)


def check_hedges(grid: Grid, text: str) -> None:
    if span := hedged(grid, text):
        grid.complain("hedged", *span)


def _blame_odd_cell(grid: Grid, block: Block) -> None:
    """One whole number among pairs has lost its partner; a few like 1,5 among single numbers may be decimals."""
    singles = [cell for cell in grid.entries if len(cell.amounts) == 1]
    pairs = [cell for cell in grid.entries if len(cell.amounts) > 1]
    regular = _is_plain(grid, block) and all(len(row) == grid.width for row in grid.cells)
    if regular and len(singles) == 1 and not re.search(r"[./]", singles[0].text):
        grid.complain("half-cell", singles[0].start, singles[0].end, cell=singles[0].text)
    elif regular and len(pairs) <= len(singles) and all(_DECIMAL_COMMA.fullmatch(cell.text) for cell in pairs):
        grid.complain("commas", pairs[0].start, pairs[0].end, cell=pairs[0].text)
    else:
        grid.complain("mixed-cells")


def _is_plain(grid: Grid, block: Block) -> bool:
    headings = grid.headings
    labelled = bool(headings.rows) and len(headings.columns) == grid.width
    return labelled and all(row.label and row.starts_line for row in block.rows)


def _is_lettered_plainly(grid: Grid, block: Block) -> bool:
    """Rows A1, A2 under columns B1, B2, B3, with nothing after the entries."""
    sides = grid.headings.row_names, grid.headings.column_names
    bare = all(row.starts_line for row in block.rows) and all(
        token.kind == "bar" for end in block.ends for token in end
    )
    return bare and all(map(is_series, sides)) and not grid.has_pairs


def _repeated_row(grid: Grid, block: Block) -> list[Token]:
    seen: dict[str, list[Token]] = {}
    alone = _is_plain(grid, block) and all(len(row.words) == 1 for row in block.rows[1:])
    for label, row in zip(grid.headings.rows, grid.cells, strict=False) if alone else ():
        if [cell.amounts for cell in seen.setdefault(spoken(label), row)] != [cell.amounts for cell in row]:
            return label if len(grid.cells) == len(set(grid.headings.row_names)) + 1 else []
    return []


def _blame_short_row(grid: Grid, block: Block, text: str) -> None:
    """The text lacks an entry only if the layout is plain, and the line holds no number that went unread."""
    labels = grid.headings.rows
    k, row = next((k, row) for k, row in enumerate(grid.cells) if len(row) < grid.width)
    if _is_typeset(block):
        grid.complain("uneven")
        return
    around = (*block.rows[k].label[1:], *block.ends[k])
    unread = [word for word in around if word.kind == "word" and not is_symbol(word)]
    if not _is_plain(grid, block) or any(word not in labels[k][:2] for word in unread):
        grid.complain("ragged", *_odd_line(grid, block, text))
        return
    label = spoken([word for word in labels[k] if not is_symbol(word)] or labels[k])
    grid.complain("short-row", labels[k][0].start, row[-1].end, row=label, count=len(row), width=grid.width)


def _odd_line(grid: Grid, block: Block, text: str) -> Span:
    """The line of the first row whose length is not the usual one; the whole grid if it is on one line."""
    if block.flat:
        return grid.start, grid.end
    lengths = [len(row) for row in grid.cells]
    usual = len(grid.headings.columns) if len(grid.headings.columns) in lengths else mode(lengths)
    row = next(row for row in grid.cells if len(row) != usual)
    end = text.find("\n", row[-1].end)
    return text.rfind("\n", 0, row[0].start) + 1, len(text) if end < 0 else end


def _is_typeset(block: Block) -> bool:
    """A bare matrix whose ends are marked, so that no entry can have gone astray."""
    before, after = (
        [t.kind for t in side if t.kind not in ("bar", "line")] for side in (block.rows[0].lead, block.tail)
    )
    closed = before[-1:] in (["wall"], ["open"]) and after[:1] in (["wall"], ["close"])
    return closed and not any(row.words for row in block.rows[1:])


def _dashes_open_rows(grid: Grid, block: Block) -> bool:
    opening = [row for row in block.rows if row.cells[0].text.startswith("- ") and not delimiters(row.lead[-1:])]
    return len(opening) == len(block.rows) == sum(cell.text.startswith("- ") for cell in grid.entries)


def _has_unread_column(block: Block) -> bool:
    return all(row.starts_line for row in block.rows[1:]) and all(
        any(t.kind == "word" for t in end) and not is_margin(end) for end in block.ends
    )
