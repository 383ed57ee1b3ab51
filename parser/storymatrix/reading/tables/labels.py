"""Whether the labels that were found fit the grid, and leave none over."""

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.header import UNIT
from storymatrix.reading.tables.phrases import head_lines, is_caption, phrases
from storymatrix.reading.tables.rows import NUMBER_LIKE, Block, delimiters, is_symbol, lines, spoken
from storymatrix.reading.tables.series import follows, is_series
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern

_LEADS_ON = pattern("are|is|follows|below|by|being|gives?|gets?", 0)
_KIND = pattern("<choice>|<kind>")
_GLOSSED_SCALE = pattern(r"(?<=\w) ?\([^()\n]{0,12}?(?:(thousand|lakh|million|crore|billion)s?|(?<![0-9,])'?000s?)\)")


def has_unlike_scales(grid: Grid, text: str) -> bool:
    """Whether one label has "(thousands)" behind it and another "(millions)"."""
    return len({(scale or "thousand").lower() for scale in _GLOSSED_SCALE.findall(text, grid.start, grid.end)}) > 1


def has_spare_heading(grid: Grid, block: Block) -> bool:
    """Whether labels were left over, or taken for entries."""
    idle = _has_idle_label(grid, block) or _heads_empty_column(grid, block)
    return idle or _has_two_headers(grid, block) or _first_column_has_own_unit(grid)


def labels_fit(grid: Grid) -> bool:
    headings = grid.headings
    rows, columns = headings.rows, headings.columns
    if any(len({spoken(label) for label in labels}) < len(labels) for labels in (rows, columns)):
        return False
    counted = is_series([label[-1].text for label in rows or columns])
    if not counted and any(len(label) > 1 and is_symbol(label[-1]) and not _is_lettered(label) for label in rows):
        # Unless all are like "Plan x", such a label has swallowed a cell.
        return len({spoken(label[:-1]) for label in rows}) == 1
    if counted or grid.has_pairs:
        return True
    if rows and not columns:
        return all(is_caption(p) or _LEADS_ON.fullmatch(p[-1].text) for p in (*headings.above[-1:], *headings.corner))
    return bool(rows or not columns)


def _is_lettered(label: list[Token]) -> bool:
    """Like "Plan Y"."""
    return label[-1].text.isupper() and label[-1].start == label[-2].end + 1 and bool(_KIND.fullmatch(label[-2].text))


def _has_idle_label(grid: Grid, block: Block) -> bool:
    """Whether a heading that was left over is the label of an empty row or column."""
    headings = grid.headings
    rows, columns = headings.row_names, headings.column_names
    next_word = [token for token in block.tail[:6] if token.kind in ("word", "stop", "wall")][:1]
    for phrase in filter(None, (*headings.beside, *headings.below[:1], next_word)):
        words = spoken(phrase)
        counted = len(words) > 1 and any(follows(row, words) or follows(words, row) for row in rows)
        repeated = phrase is not next_word and words in columns and set(rows) <= set(columns)
        unread = phrase in headings.beside and len(phrase) == 1 and not words.isupper() and is_symbol(phrase[0])
        if (counted or repeated or unread) and words not in rows:
            return True
    if not (headings.corner and rows) or is_caption(corner := headings.corner[-1]):
        return False
    head = lines(block.rows[0].lead)
    line = next(line for line in head if corner[0] in line)
    # The corner stands over the row labels, not over the entries or over an empty column between the two.
    to_label = delimiters([token for token in head[-1] if token.start < headings.rows[0][0].start])
    return spoken(corner) in rows or to_label < min(delimiters(head[-1]), delimiters(line[: line.index(corner[0])]))


def _heads_empty_column(grid: Grid, block: Block) -> bool:
    """The R of "L M R" over rows of two entries: a letter or a ruled cell that follows the column labels."""
    if not grid.headings.columns:
        return False
    last = grid.headings.columns[-1][-1]
    line = next((line for line in lines(block.rows[0].lead)[:-1] if last in line), None)
    rest = line[line.index(last) + 1 :] if line else []
    spare = [phrase for phrase in phrases(rest) if not is_caption(phrase)]
    return bool(spare) and (delimiters(rest[:1]) > 0 or len(spoken(spare[0])) == len(last.text) == 1)


def _has_two_headers(grid: Grid, block: Block) -> bool:
    """Numbers or units that were taken for column labels, under a line with a label for each column."""
    columns = [spoken(label).strip("()") for label in grid.headings.columns]
    if not (columns and all(NUMBER_LIKE.fullmatch(label) or UNIT.fullmatch(label) for label in columns)):
        return False
    above = [line for line in head_lines(block.rows[0].lead)[:-1] if line[-1][-1].end < grid.start][-1:]
    return any(len({spoken(each) for each in line if not is_caption(each)}) >= grid.width for line in above)


def _first_column_has_own_unit(grid: Grid) -> bool:
    """Then its amounts are the rows' labels."""
    first, rest = (
        {bool(each.currency or each.suffix) for row in grid.cells for cell in row[part] for each in cell.amounts}
        for part in (slice(1), slice(1, None))
    )
    return not grid.headings.rows and first == {True} and rest == {False}
