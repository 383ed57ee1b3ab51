"""Make sure that a grid is whole: no cell is unread, and no row or column was dropped or taken for a heading."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from storymatrix.reading.tables.amounts import UNKNOWN
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.header import UNIT
from storymatrix.reading.tables.headings import head_lines, is_caption, is_margin, phrases
from storymatrix.reading.tables.hedges import hedged
from storymatrix.reading.tables.numeric import values
from storymatrix.reading.tables.rows import SYMBOL, Block, Row, lines, spoken
from storymatrix.reading.tables.ruled import odd_cell
from storymatrix.reading.tables.series import follows, is_series
from storymatrix.reading.tables.tokens import EITHER_WAY, Token
from storymatrix.reading.tables.words import pattern

_SUMMARY = pattern(r"(?:(?:rows?|col(?:umn)?s?|grand|sub|net|overall)[ .-]*)?<summary>(?: (?:<gain>|of .*|for .*))?")
_OVERALL = pattern(r"<overall>.*|.*<overall>|[Σ∑]")
_CAPTION = pattern("page")
_LEADS_ON = pattern("are|is|follows|below|by|being|gives?|gets?", 0)
_ASKS = pattern("<ask>|answer")
_KIND = pattern("<choice>|<kind>")
_NEXT_QUESTION = re.compile(r"[.)] ?[A-Z(]")
_DECIMAL_COMMA = re.compile(r"[-−]?[0-9]+,[0-9]+")
_NUMBER_LIKE = re.compile(r"[-−(\[$]*[0-9.]+\S{0,3}")


def check(grid: Grid, block: Block, text: str) -> None:
    """Add to the grid's problems."""
    columns = len(grid.headings.columns)
    *others, last = grid.cells
    run_on = not block.rows[-1].starts_line and last[-1].text.isdigit() and _NEXT_QUESTION.match(text, last[-1].end)
    if run_on and len(last) == columns + 1 and all(len(row) == columns for row in others):
        last.pop()
    if len({len(cell.amounts) for cell in grid.entries if cell.amounts != (UNKNOWN,)}) > 1:
        _blame_odd_cell(grid, block)
    elif len({len(row) for row in grid.cells}) > 1 and (odd := odd_cell(text)) and grid.start < odd[0] < grid.end + 40:
        grid.complain("odd-cell", *odd, cell=text[slice(*odd)])
    elif len({len(row) for row in grid.cells}) > 1:
        _blame_short_row(grid, block)
    elif label := _repeated_row(grid, block):
        grid.complain("twice", label[0].start, label[-1].end, row=spoken(label))
    elif columns > grid.width and _is_lettered_plainly(grid, block):
        row = grid.headings.rows[0]
        grid.complain(
            "short-row", row[0].start, grid.cells[0][-1].end, row=spoken(row), count=grid.width, width=columns
        )
    elif label := _summary(grid):
        grid.complain("summary", label[0].start, label[-1].end, label=spoken(label))
    elif grid.headings.uneven or columns not in (0, grid.width) or not _labels_fit(grid):
        grid.complain("labels")
    elif cell := next((cell for cell in grid.entries if UNKNOWN in cell.amounts), None):
        name = "commas" if EITHER_WAY.fullmatch(cell.text) else "symbol" if cell.text else "empty-cell"
        grid.complain(name, cell.start, max(cell.end, cell.start + 1), cell=cell.text)
    elif (
        _has_idle_label(grid, block)
        or _heads_empty_column(grid, block)
        or _has_two_headers(grid, block)
        or _first_column_has_own_unit(grid)
    ):
        grid.complain("labels")
    elif _dashes_open_rows(grid, block):
        grid.complain("dashes")
    elif _has_unread_column(block):
        grid.complain("ragged")
    elif stray := _remnant_of_row(grid, block) or _unread_row(grid, block) or _cut_off_row(grid, block):
        grid.complain("stray-row", stray[0].start, stray[-1].end)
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
    sides = [[spoken(label) for label in side] for side in (grid.headings.rows, grid.headings.columns)]
    ends = [lines(lead)[0] for lead in (*(row.lead for row in block.rows[1:]), block.tail)]
    bare = all(row.starts_line for row in block.rows) and all(token.kind == "bar" for end in ends for token in end)
    return bare and all(map(is_series, sides)) and not grid.has_pairs


def _repeated_row(grid: Grid, block: Block) -> list[Token]:
    seen: dict[str, list[Token]] = {}
    alone = _is_plain(grid, block) and all(len(row.words) == 1 for row in block.rows[1:])
    for label, row in zip(grid.headings.rows, grid.cells, strict=False) if alone else ():
        if [cell.amounts for cell in seen.setdefault(spoken(label), row)] != [cell.amounts for cell in row]:
            return label if len(grid.cells) == len({spoken(label) for label in grid.headings.rows}) + 1 else []
    return []


def _blame_short_row(grid: Grid, block: Block) -> None:
    """The text lacks an entry only if the layout is plain, and the line holds no number that went unread."""
    labels = grid.headings.rows
    k, row = next((k, row) for k, row in enumerate(grid.cells) if len(row) < grid.width)
    if _is_typeset(block):
        grid.complain("uneven")
        return
    rest = lines([*(later.lead for later in block.rows[k + 1 :]), block.tail][0])[0]
    unread = [word for word in (*block.rows[k].label[1:], *rest) if word.kind == "word" and not _is_symbol(word)]
    if not _is_plain(grid, block) or any(word not in labels[k][:2] for word in unread):
        grid.complain("ragged")
        return
    label = spoken([word for word in labels[k] if not _is_symbol(word)] or labels[k])
    grid.complain("short-row", labels[k][0].start, row[-1].end, row=label, count=len(row), width=grid.width)


def _is_typeset(block: Block) -> bool:
    """A bare matrix whose ends are marked, so that no entry can have gone astray."""
    before, after = (
        [t.kind for t in side if t.kind not in ("bar", "line")] for side in (block.rows[0].lead, block.tail)
    )
    closed = before[-1:] in (["wall"], ["open"]) and after[:1] in (["wall"], ["close"])
    return closed and not any(row.words for row in block.rows[1:])


def _is_symbol(token: Token) -> bool:
    return bool(SYMBOL.fullmatch(token.text))


def _is_lettered(label: list[Token]) -> bool:
    """Like "Plan Y"."""
    return label[-1].text.isupper() and label[-1].start == label[-2].end + 1 and bool(_KIND.fullmatch(label[-2].text))


def _labels(grid: Grid) -> list[list[Token]]:
    return [*grid.headings.rows, *grid.headings.columns]


def _summary(grid: Grid) -> list[Token]:
    """The label of a row or column of totals. "All" or "Average" is a strategy unless its numbers show otherwise."""
    rows = [values(row) for row in grid.cells]
    for labels, numbers in ((grid.headings.rows, rows), (grid.headings.columns, list(zip(*rows, strict=False)))):
        if len(labels) == len(numbers) > 2 and _OVERALL.fullmatch(spoken(labels[-1])) and _sums_up(numbers):
            return labels[-1]
    return next((label for label in _labels(grid) if _SUMMARY.fullmatch(spoken(label))), [])


def _sums_up(rows: Sequence[Sequence[Fraction]]) -> bool:
    """Whether the last row holds the sums of the others, or their means, rounded or not."""
    *others, last = rows
    sums = list(zip(map(sum, zip(*others, strict=False)), last, strict=False))
    means = all(abs(total / len(others) - cell) <= Fraction(1, 2 * cell.denominator) for total, cell in sums)
    return bool(sums) and (means or all(total == cell for total, cell in sums))


def _has_two_headers(grid: Grid, block: Block) -> bool:
    """Numbers or units that were taken for column labels, under a line with a label for each column."""
    columns = [spoken(label).strip("()") for label in grid.headings.columns]
    if not (columns and all(_NUMBER_LIKE.fullmatch(label) or UNIT.fullmatch(label) for label in columns)):
        return False
    above = [line for line in head_lines(block.rows[0].lead)[:-1] if line[-1][-1].end < grid.start][-1:]
    return any(len({spoken(each) for each in line if not is_caption(each)}) >= grid.width for line in above)


def _labels_fit(grid: Grid) -> bool:
    headings = grid.headings
    rows, columns = headings.rows, headings.columns
    if any(len({spoken(label) for label in labels}) < len(labels) for labels in (rows, columns)):
        return False
    counted = is_series([label[-1].text for label in rows or columns])
    if not counted and any(len(label) > 1 and _is_symbol(label[-1]) and not _is_lettered(label) for label in rows):
        # Unless all are like "Plan x", such a label has swallowed a cell.
        return len({spoken(label[:-1]) for label in rows}) == 1
    if counted or grid.has_pairs:
        return True
    if rows and not columns:
        return all(is_caption(p) or _LEADS_ON.fullmatch(p[-1].text) for p in (*headings.above[-1:], *headings.corner))
    return bool(rows or not columns)


def _has_idle_label(grid: Grid, block: Block) -> bool:
    """Whether a heading that was left over is the label of an empty row or column."""
    headings = grid.headings
    rows, columns = ([spoken(label) for label in side] for side in (headings.rows, headings.columns))
    next_word = [token for token in block.tail[:6] if token.kind in ("word", "stop", "wall")][:1]
    for phrase in filter(None, (*headings.beside, *headings.below[:1], next_word)):
        words = spoken(phrase)
        counted = len(words) > 1 and any(follows(row, words) or follows(words, row) for row in rows)
        repeated = phrase is not next_word and words in columns and set(rows) <= set(columns)
        unread = phrase in headings.beside and len(phrase) == 1 and not words.isupper() and _is_symbol(phrase[0])
        if (counted or repeated or unread) and words not in rows:
            return True
    if not (headings.corner and rows) or is_caption(corner := headings.corner[-1]):
        return False
    head = lines(block.rows[0].lead)
    line = next(line for line in head if corner[0] in line)
    # The corner stands over the row labels, not over the entries or over an empty column between the two.
    to_label = _delimiters([token for token in head[-1] if token.start < headings.rows[0][0].start])
    return spoken(corner) in rows or to_label < min(_delimiters(head[-1]), _delimiters(line[: line.index(corner[0])]))


def _heads_empty_column(grid: Grid, block: Block) -> bool:
    """The R of "L M R" over rows of two entries: a letter or a ruled cell that follows the column labels."""
    if not grid.headings.columns:
        return False
    last = grid.headings.columns[-1][-1]
    line = next((line for line in lines(block.rows[0].lead)[:-1] if last in line), None)
    rest = line[line.index(last) + 1 :] if line else []
    spare = [phrase for phrase in phrases(rest) if not is_caption(phrase)]
    return bool(spare) and (_delimiters(rest[:1]) > 0 or len(spoken(spare[0])) == len(last.text) == 1)


def _delimiters(line: list[Token]) -> int:
    return sum(token.text in ("|", "\t", ",", ";") for token in line)


def _first_column_has_own_unit(grid: Grid) -> bool:
    """Then its amounts are the rows' labels."""
    first, rest = (
        {bool(each.currency or each.suffix) for row in grid.cells for cell in row[part] for each in cell.amounts}
        for part in (slice(1), slice(1, None))
    )
    return not grid.headings.rows and first == {True} and rest == {False}


def _dashes_open_rows(grid: Grid, block: Block) -> bool:
    opening = [row for row in block.rows if row.cells[0].text.startswith("- ") and not _delimiters(row.lead[-1:])]
    return len(opening) == len(block.rows) == sum(cell.text.startswith("- ") for cell in grid.entries)


def _has_unread_column(block: Block) -> bool:
    ends = [lines(lead)[0] for lead in (*(row.lead for row in block.rows[1:]), block.tail)]
    return all(row.starts_line for row in block.rows[1:]) and all(
        any(t.kind == "word" for t in end) and not is_margin(end) for end in ends
    )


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
                re.search("[0-9]", spoken(label)) and not _is_symbol(label[0]) for label in columns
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
        full = len(words) == grid.width + 1 and cells and _delimiters(line) >= grid.width
        if not heading and (
            full
            or _is_unfilled(line, grid)
            or (max(grid.width - 1, 2) <= cells <= 2 * grid.width and len(words) - cells < 3)
        ):
            return line
    return []


def _cut_off_row(grid: Grid, block: Block) -> list[Token]:
    """A full row some lines under the table, whose label is the next in order or is one of the columns'."""
    rows, columns = ([spoken(label) for label in side] for side in (grid.headings.rows, grid.headings.columns))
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
    words = [token for token in label if not _delimiters([token])]
    short = 0 < len(words) < 3 and all(token.kind == "word" for token in words) and not is_caption(words)
    return short and _delimiters(cells) == grid.width and line[0].start > grid.end


def _cell_like(line: list[Token]) -> int:
    words = [token for token in line if token.kind == "word"]
    numbers = sum(token.kind == "entry" for token in line)
    return numbers + sum(_is_symbol(word) or bool(_NUMBER_LIKE.fullmatch(word.text)) for word in words)
