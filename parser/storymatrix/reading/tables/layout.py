"""Lay a block of rows out as a grid with its headings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from storymatrix.reading.tables import checks, header, listing, numeric, split_cells
from storymatrix.reading.tables.amounts import UNKNOWN
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.headings import Headings, read_headings
from storymatrix.reading.tables.lookalikes import holds_triples, is_table
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.rows import Block, Row, spoken
from storymatrix.reading.tables.series import is_series
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Assumption, Span

_CUE = pattern(
    r"\b(?:matri(?:x|ces)|(?<!can )(?<!to )(?<!it )(?<!or )tables?(?! (?:an?|the|it)\b)|bi-?matrix|array"
    r"|(?:zero|constant)[- ]?sum|saddle|following game|the game|[0-9] ?[x×] ?[0-9] game)\b"
)
_MATRIX = pattern(r"\b(?:(?:bi-?)?matri(?:x|ces)|tables?|array|rows|columns)\b[^.?!]*$")
_BY_COLUMNS = pattern(r"\b(?:columns(?: are| being)?|column by column|by column|column vectors)\W*$|\bcolumn 1\W*$")
_ASSIGNED = pattern(r"(?:\w ?(?:=|<-)|\w[\"'] ?:)\s*(?:[\w.]+\(|matrix )?\[\s*\[?$")
_OF_ONE_PLAYER = pattern(r"(?:<gain>|<loss>) (?:to|for|of) (?!each|both)(?:(?! and )[^.?!\[])*\[\s*$")
_SOLVED_AS_ZERO_SUM = pattern(r"(?<!non-)(?<!non )\bzero[- ]?sum|saddle|value of (?:the|this) game")
_LETTERED = pattern(r"(?:row |strategy )?(?:[a-z]?[0-9]+|[ivx]+)")
_SIZE = re.compile(r"\b([0-9]{1,2}) ?(?:[x×X*]|by|-by-) ?([0-9]{1,2})\b")


def grid_of(block: Block, text: str, names: Sequence[str]) -> Grid | None:
    """None where the rows are a list, a set of choices or a table of something else."""
    strays = block.strays
    block, end = numeric.without_margins(block)
    start = block.rows[0].cells[0].start
    before = text[max(start - 400, 0) : start]
    bare = len(re.findall(r"[^\W\d]{2,}", before + text[end : end + 200])) < 6
    cued = bare or bool(_CUE.search(before) or _CUE.search(text, end, end + 200))
    if listed := listing.as_matrix(block, text):
        checks.check_hedges(listed, text)
        return listed
    if holds_triples(block):
        return Grid([block.rows[0].cells], Headings(), start, end, [problem("many-players", (start, end))])
    assumptions = []
    if _is_column_of_pairs(block, text, before, bare):
        block = numeric.pairs_as_rows(block)
    block, upper_side = split_cells.joined(block, text) or (numeric.with_number_labels(block), None)
    if len(block.rows) == 1:
        stated = _SIZE.search(before) or _SIZE.search(text, end, end + 200)
        by_rows = stated and not (_BY_COLUMNS.search(before) or before.endswith("c("))  # R fills by columns
        cut = numeric.cut_into_rows(block, (int(stated[1]), int(stated[2])) if stated and by_rows else None)
        announced = cued and _MATRIX.search(before)
        if not (cut and (announced or cut.rows[1].words)):
            return _shapeless(block, text, before)
        block = cut
        assumptions.append(assumption("row-by-row", width=len(cut.rows[0].cells)))
    width = Counter(len(row.cells) for row in block.rows).most_common(1)[0][0]
    width = width if len(block.rows) > 2 and width > 1 else max(len(row.cells) for row in block.rows)
    if width < 2:
        return None
    block = header.on_one_line(block, width, text)
    block, headings = (block, Headings()) if _is_literal(block, before) else _headed(block, width, assumptions)
    if not is_table(block, headings, text, cued, names):
        return None
    first = min((word.start for label in (*headings.columns, *headings.rows[:1]) for word in label), default=start)
    grid = Grid([row.cells for row in block.rows], headings, min(first, start), end, [], assumptions)
    grid.upper_side = upper_side
    checks.check(grid, replace(block, strays=strays), text)
    if not grid.problems and not headings.columns and _BY_COLUMNS.search(before):
        grid.cells = [list(column) for column in zip(*grid.cells, strict=True)]
        headings.rows, headings.columns = [], headings.rows
    return grid


def unread_grid(fault: str, span: Span, text: str) -> Grid:
    """A grid that holds only what could not be read."""
    entry = Token("entry", text[slice(*span)], *span, (UNKNOWN,))
    return Grid([[entry]], Headings(), *span, [problem(fault, span, cell=entry.text)])


def _is_column_of_pairs(block: Block, text: str, before: str, bare: bool) -> bool:
    cells = [cell for row in block.rows for cell in row.cells]
    if any(len(cell.amounts) != 2 or cell.names for cell in cells):
        return False
    if len(block.rows) > 1:
        return len(cells) == len(block.rows) and _are_rows_of_two(block.rows, before)
    nested = before.rstrip().endswith(("[", "{", "("))
    stacked = text.count("\n", cells[0].start, cells[-1].end) == len(cells) - 1
    if cells[0].text[0] == "(":
        return bool(re.search(r"(?i)\b(?:rows|columns)(?: are)?\W*$|matrix\W*[\[(]\s*$", before))
    if nested and _is_one_sided(before, text, len(cells)):
        return True
    return (nested or stacked or cells[0].text[0] in "[{") and (bare or bool(_MATRIX.search(before)))


def _are_rows_of_two(rows: list[Row], before: str) -> bool:
    """Whether rows that hold one pair each are those of a matrix with two columns."""
    announced = _MATRIX.search(before)
    lettered = _CUE.search(before) and _LETTERED.fullmatch(spoken(rows[1].words))
    counted = (announced or lettered) and is_series([spoken(row.words[-1:]) for row in rows])
    unlabelled = announced and all(token.kind not in ("word", "stop") for row in rows[1:] for token in row.lead)
    from_csv = all(row.starts_line and row.lead[-1].kind == "comma" for row in rows)
    return bool(counted or unlabelled or from_csv or re.search(r"(?i)\bcolumns\b[^.?!]*$", before))


def _is_one_sided(before: str, text: str, count: int) -> bool:
    """Whether nested twos are one player's payoffs. Four of them could as well be the four cells of a game."""
    assigned = count < 4 and _ASSIGNED.search(before)
    return bool(assigned or _OF_ONE_PLAYER.search(before) or _SOLVED_AS_ZERO_SUM.search(text))


def _is_literal(block: Block, before: str) -> bool:
    """Nested lists that are given a name, as in a program, have no headings."""
    return bool(_ASSIGNED.search(before)) and not any(row.words for row in block.rows[1:])


def _shapeless(block: Block, text: str, before: str) -> Grid | None:
    cells = block.rows[0].cells
    listed = "," in text[cells[0].end : cells[1].start] if len(cells) > 1 else True
    if len(cells) < 4 or listed or not _MATRIX.search(before):
        return None
    grid = Grid([cells], Headings(), cells[0].start, cells[-1].end)
    grid.complain("shape")
    return grid


def _headed(block: Block, width: int, assumptions: list[Assumption]) -> tuple[Block, Headings]:
    headings = read_headings(block, width)
    counted = is_series([label[-1].text for label in headings.columns])
    if not headings.rows and not (counted and len(headings.columns) == width):
        numbered = numeric.with_numbered_rows(block)
        if numbered and len((other := read_headings(numbered, width - 1)).columns) == width - 1 and other.rows:
            return numbered, other
    plain = all(len(row.cells) == width and numeric.values(row.cells) for row in block.rows)
    if plain and width > 3 and width % 2 == 0 and headings.rows and not (counted and len(headings.columns) == width):
        other = read_headings(block, width // 2)
        same = [spoken(label).lower() for label in other.columns] == [spoken(label).lower() for label in other.rows]
        if same and len(headings.columns) != width:
            assumptions.append(assumption("unpunctuated-pairs"))
            return numeric.in_pairs(block), other
    return block, headings
