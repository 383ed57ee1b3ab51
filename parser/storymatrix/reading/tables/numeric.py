"""Tell numbers that are labels or margins from payoffs, and find the rows of numbers that lost their line breaks."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from storymatrix.reading.tables.phrases import head_lines, is_caption, is_margin, phrases
from storymatrix.reading.tables.rows import Block, Row, lines, spoken
from storymatrix.reading.tables.series import last_series
from storymatrix.reading.tables.tokens import Token, as_word, is_single, paired
from storymatrix.reading.tables.words import pattern

_MINIMA = pattern(r"\b(?:row-?)?min(?:im(?:um|a|ums))?\b|\bworst\b")
_CORNER = pattern(r"<choice>|<measure>|[/\\]")


def values(cells: Sequence[Token]) -> list[Fraction]:
    """The cells' numbers; none unless each is one known number."""
    found = [cell.amounts[0].value for cell in cells if is_single(cell) and cell.amounts[0].value is not None]
    return found if len(found) == len(cells) else []


def without_margins(block: Block) -> tuple[Block, int]:
    """The block without its row minima and column maxima, and where it ended with them."""
    *rows, last = block.rows
    end = last.cells[-1].end
    if not _is_row_of_maxima(last, rows):
        rows.append(last)
    head = " ".join(spoken(line) for line in list(filter(None, lines(rows[0].lead)))[-8:])[-120:]
    body = rows[1:] if len(rows) > 2 and len(rows[0].cells) < len(rows[1].cells) else rows
    if _MINIMA.search(head) and all(
        len(row.cells) > 2 and _ends_in_minimum(values(row.cells), k + 1) for k, row in enumerate(body)
    ):
        rows = [*rows[: len(rows) - len(body)], *(Row(row.lead, row.cells[:-1]) for row in body)]
    return Block(rows, block.tail), end


def _ends_in_minimum(row: list[Fraction], number: int) -> bool:
    return bool(row) and (row[-1] == min(row[:-1]) or (row[0] == number and row[-1] == min(row[1:-1])))


def _is_row_of_maxima(last: Row, rows: list[Row]) -> bool:
    """It is headed as a margin and nothing else, and either says "column" or holds the right numbers."""
    named = last.label or last.words
    if len(rows) < 2 or not is_margin(named) or phrases(last.label):
        return False
    if "col" in spoken(named).lower():
        return True
    columns = zip(*(values(row.cells) for row in rows), strict=False)
    maxima = [max(column) for column in columns]
    return len(maxima) > 1 and all(a == b for a, b in zip(maxima, values(last.cells), strict=False))


def _regrouped(block: Block, labels: Collection[Token], width: int) -> Block:
    """The block with `labels` as words, and the other entries `width` to a row."""
    starts = {label.start for label in labels}
    rows: list[Row] = []
    lead: list[Token] = []
    for row in block.rows:
        lead += row.lead
        for cell in row.cells:
            if cell.start in starts:
                # A word in front belongs to no label of this kind.
                apart = Token("bar", "", cell.start, cell.start)
                lead += apart, as_word(cell)
            elif rows and len(rows[-1].cells) < width:
                rows[-1].cells.append(cell)
            else:
                rows.append(Row(lead, [cell]))
                lead = []
    return Block(rows, block.tail)


def _counts(numbers: list[Fraction]) -> bool:
    return len(numbers) > 1 and numbers[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(numbers))


def _monotone(numbers: list[Fraction]) -> bool:
    steps = [b - a for a, b in pairwise(numbers)]
    return bool(steps) and (all(step > 0 for step in steps) or all(step < 0 for step in steps))


def with_number_labels(block: Block) -> Block:
    """The block with numbers that head its columns or rows turned into words."""
    top, *rest = block.rows
    widths = {len(row.cells) for row in rest}
    if len(rest) < 2 or len(widths) > 1:
        return _from_one_run(block)
    (width,) = widths
    across, firsts = values(top.cells), [row.cells[0] for row in rest]
    down = values(firsts)
    head = head_lines(top.lead)
    labelled = [any(not is_caption(p) for line in lines(row.lead) for p in phrases(line)) for row in rest]
    cornered = any(token.kind in ("bar", "comma") for token in lines(top.lead)[-1])
    captioned = cornered or any(
        is_caption(phrase) or _CORNER.search(spoken(phrase)) for line in head[-2:] for phrase in line
    )
    if len(across) == width - 1 > 1 and sum(labelled) < 2 and _monotone(across) and _monotone(down):
        if captioned or across == down or (_counts(across) and _counts(down)):
            return _regrouped(block, [*top.cells, *firsts], width - 1)
    elif len(across) == width and all(labelled) and _monotone(across):
        beside = head[-2][-1:] if block.stacked and len(head) > 1 and not head[-1] else head[-1]
        own = [phrase for phrase in beside if not is_caption(phrase) and not _CORNER.search(spoken(phrase))]
        flat = block.flat
        opens = re.fullmatch(r"(?i)\D*1|i|a", rest[0].words[-1].text)
        if (_counts(across) and (opens or not own)) or not (
            own or flat or re.search(r"(?i)(2|ii)$", spoken(rest[0].words))
        ):
            return _regrouped(block, top.cells, width)
    return block if len(top.cells) == width else _from_one_run(block)


def _from_one_run(block: Block) -> Block:
    """Column numbers, then each row behind its own number: 1 2 3, 1 a b c, 2 d e f."""
    if len(block.rows) > 1 and len({len(row.cells) for row in block.rows}) == 1:
        return block
    cells = [cell for row in block.rows for cell in row.cells]
    numbers = values(cells)
    for width in range(2, min(len(numbers) // 3, 30) + 1):
        across, down = numbers[:width], numbers[width :: width + 1]
        alike = (_counts(across) and _counts(down) and across[0] == down[0]) or (across == down and _monotone(down))
        if alike and (len(numbers) - width) % (width + 1) == 0:
            return _regrouped(block, [*cells[:width], *cells[width :: width + 1]], width)
    return block


def with_numbered_rows(block: Block) -> Block | None:
    """The block with a first column 1, 2, 3 as its row labels."""
    firsts = [row.cells[0] for row in block.rows]
    widths = {len(row.cells) for row in block.rows}
    if len(widths) > 1 or min(widths) < 3 or not _counts(values(firsts)):
        return None
    return _regrouped(block, firsts, min(widths) - 1)


def cut_into_rows(block: Block, size: tuple[int, int] | None) -> Block | None:
    """Rows for one run of entries, by the column labels before it or the size that the text states."""
    (run,) = block.rows
    cells = run.cells
    head = [word for line in head_lines(run.lead)[-3:] for phrase in line if not is_caption(phrase) for word in phrase]
    series = last_series(head[-60:])
    width = len(series) if series and series[-1][-1] in head[-3:] else 0
    if width and len(cells) % (width + 1) == 0 and _counts(values(cells[:: width + 1])):
        return _regrouped(block, cells[:: width + 1], width)
    if size and size[0] * size[1] == len(cells) and min(size) > 1 and width in (0, size[1]):
        return _regrouped(block, [], size[1])
    return None


def pairs_as_rows(block: Block) -> Block:
    """Rows of two numbers look like one pair each."""
    rows = []
    for row in block.rows:
        for k, cell in enumerate(row.cells):
            lead = [Token("line", "", cell.start, cell.start)] if k else row.lead
            rows.append(Row(lead, [replace(cell, amounts=(half,)) for half in cell.amounts]))
    return Block(rows, block.tail)


def in_pairs(block: Block) -> Block:
    """Every two numbers of a row as one cell."""
    return Block([Row(row.lead, list(map(paired, row.cells[::2], row.cells[1::2]))) for row in block.rows], block.tail)
