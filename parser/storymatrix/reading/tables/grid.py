"""Decide whether a block of rows is a table, and lay it out as a grid with its headings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from storymatrix.reading.result import Assumption, Problem
from storymatrix.reading.tables import numeric
from storymatrix.reading.tables.headings import Headings, is_caption, is_player, read_headings
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.rows import SYMBOL, Block, lines, spoken
from storymatrix.reading.tables.series import follows, is_series
from storymatrix.reading.tables.tokens import Token, is_single
from storymatrix.reading.tables.words import pattern

_CUE = pattern(
    r"\b(?:matri(?:x|ces)|tables?|bi-?matrix|array|(?:zero|constant)[- ]?sum|saddle|following game|the game)\b"
)
_MATRIX = pattern(r"\b(?:matri(?:x|ces)|tables?|array|rows|columns)\b[^.?!]*$")
_BY_COLUMNS = pattern(r"\b(?:columns(?: are| being)?|column by column|by column|column vectors)\W*$|\bcolumn 1\W*$")
_SIZE = re.compile(r"\b([0-9]{1,2}) ?(?:[x×X*]|by|-by-) ?([0-9]{1,2})\b")
_MEASURE = pattern(r"(?:total |marginal |unit |fixed |average |\w+'s )?<measure>(?: (?:to|of|for|per|demanded) ?.*)?")
_SPACED_DASH = re.compile(r"- ")


@dataclass
class Grid:
    """A table as it was printed. Offsets are into the plain text."""

    cells: list[list[Token]]
    headings: Headings
    start: int
    end: int
    problems: list[Problem] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max(map(len, self.cells))

    @property
    def entries(self) -> list[Token]:
        return [cell for row in self.cells for cell in row]

    @property
    def has_pairs(self) -> bool:
        return not is_single(self.cells[0][0])

    def complain(self, name: str, start: int | None = None, end: int | None = None, **details: object) -> None:
        self.problems.append(problem(name, (self.start if start is None else start, end or self.end), **details))


def grid_of(block: Block, text: str, names: Sequence[str]) -> Grid | None:
    """None where the rows are a list, a set of choices or a table of something else."""
    block, end = numeric.without_margins(block)
    start = block.rows[0].cells[0].start
    before = text[max(start - 400, 0) : start]
    bare = len(re.findall(r"[^\W\d]{2,}", before + text[end : end + 200])) < 6
    cued = bare or bool(_CUE.search(before) or _CUE.search(text, end, end + 200))
    assumptions = []
    if _is_column_of_pairs(block, text, before, bare):
        block = numeric.pairs_as_rows(block)
    block = numeric.with_number_labels(block)
    if len(block.rows) == 1:
        stated = _SIZE.search(before) or _SIZE.search(text, end, end + 200)
        cut = numeric.cut_into_rows(block, (int(stated[1]), int(stated[2])) if stated else None)
        if not (cut and cued and _MATRIX.search(before) or cut and cut.rows[1].words):
            return _shapeless(block, text, before)
        block = cut
        assumptions.append(assumption("row-by-row", width=len(cut.rows[0].cells)))
    width = Counter(len(row.cells) for row in block.rows).most_common(1)[0][0]
    width = width if len(block.rows) > 2 and width > 1 else max(len(row.cells) for row in block.rows)
    if width < 2:
        return None
    block, headings = _headed(block, width, names, assumptions)
    if not _is_table(block, headings, text, cued, names):
        return None
    first = min((word.start for label in (*headings.columns, *headings.rows[:1]) for word in label), default=start)
    grid = Grid([row.cells for row in block.rows], headings, min(first, start), end, [], assumptions)
    _check_shape(grid, block, text)
    _check_edges(grid, block)
    if not grid.problems and not headings.columns and _BY_COLUMNS.search(before):
        grid.cells = [list(column) for column in zip(*grid.cells, strict=True)]
        headings.rows, headings.columns = [], headings.rows
    return grid


def _is_column_of_pairs(block: Block, text: str, before: str, bare: bool) -> bool:
    cells = [cell for row in block.rows for cell in row.cells]
    if any(len(cell.amounts) != 2 or cell.names for cell in cells):
        return False
    if len(block.rows) > 1:
        return len(cells) == len(block.rows) and (
            is_series([spoken(row.words[-1:]) for row in block.rows])
            and bool(_MATRIX.search(before))
            or all(row.starts_line and row.lead[-1].kind == "comma" for row in block.rows)
            or not any(row.words for row in block.rows[1:])
            and bool(_MATRIX.search(before))
        )
    nested = before.rstrip().endswith(("[", "{", "("))
    stacked = text.count("\n", cells[0].start, cells[-1].end) == len(cells) - 1
    if cells[0].text[0] == "(":
        return bool(re.search(r"(?i)\b(?:rows|columns)(?: are)?\W*$|matrix\W*[\[(]\s*$", before))
    return (nested or stacked or cells[0].text[0] in "[{") and (bare or bool(_MATRIX.search(before)))


def _shapeless(block: Block, text: str, before: str) -> Grid | None:
    cells = block.rows[0].cells
    listed = "," in text[cells[0].end : cells[1].start] if len(cells) > 1 else True
    if len(cells) < 4 or listed or not _MATRIX.search(before):
        return None
    grid = Grid([cells], Headings(), cells[0].start, cells[-1].end)
    grid.complain("shape")
    return grid


def _headed(block: Block, width: int, names: Sequence[str], assumptions: list[Assumption]) -> tuple[Block, Headings]:
    headings = read_headings(block, width, names)
    counted = is_series([label[-1].text for label in headings.columns])
    if not headings.rows and not (counted and len(headings.columns) == width):
        numbered = numeric.with_numbered_rows(block)
        if numbered and len((other := read_headings(numbered, width - 1, names)).columns) == width - 1 and other.rows:
            return numbered, other
    plain = all(len(row.cells) == width and numeric.values(row.cells) for row in block.rows)
    if plain and width > 3 and width % 2 == 0 and headings.rows and not (counted and len(headings.columns) == width):
        other = read_headings(block, width // 2, names)
        same = [spoken(label).lower() for label in other.columns] == [spoken(label).lower() for label in other.rows]
        if same and len(headings.columns) != width:
            assumptions.append(assumption("unpunctuated-pairs"))
            return numeric.in_pairs(block), other
    return block, headings


def _is_table(block: Block, headings: Headings, text: str, cued: bool, names: Sequence[str]) -> bool:
    rows, columns = [spoken(label) for label in headings.rows], [spoken(label) for label in headings.columns]
    owners = {spoken(phrase) for phrase in (*headings.beside, *headings.corner) if is_player(phrase)}
    known = {name for name in names if len(name) > 1}
    if (
        not rows
        and len(
            {spoken(p) for p in headings.beside if is_player(p)}
            | (owners if len(block.rows) == 2 and not block.rows[1].starts_line else set())
        )
        > 1
    ):
        return False
    if len(set(rows) & known) > 1 or (columns and all(_MEASURE.fullmatch(label) for label in columns)):
        return False
    if _lists_outcomes(block):
        return False
    if rows and columns and all(row.starts_line for row in block.rows[1:]):
        return not any(token.text == "=" for row in block.rows[1:] for token in row.lead)
    leads = [token for row in block.rows[1:] for token in row.lead]
    if any(token.text in ("=", "{") for token in leads) and any(token.kind == "word" for token in leads):
        return (
            bool(rows) and is_series([label.split()[-1] for label in rows]) and bool(re.match(r"(?i)row|col", rows[0]))
        )
    first = block.rows[-1].cells
    listed = len(first) > 1 and "," in text[first[0].end : first[1].start]
    own_lines = all(row.starts_line and not row.words for row in block.rows[1:])
    nested = (
        any(token.kind == "open" for token in leads)
        and block.rows[0].lead[-2:-1] != []
        and block.rows[0].lead[-2].kind == "open"
    )
    if headings.uneven and not columns and not all(row.starts_line for row in block.rows[1:]):
        return False
    return cued or nested or (not listed and (own_lines or bool(rows and columns)))


def _lists_outcomes(block: Block) -> bool:
    """Rows that are labelled High High, High Low, Low High, Low Low."""
    if len(block.rows) < 4 or any(len(row.cells) > 2 for row in block.rows):
        return False
    labels = [[word.text.lower() for word in row.label] for row in block.rows[1:]]
    vocabulary = {word for label in labels for word in label}
    counts = Counter(word for label in labels for word in set(label))
    shared = sum(1 < counts[word] < len(labels) for word in vocabulary)
    return all(len(label) > 1 for label in labels) and shared > 1


def _check_shape(grid: Grid, block: Block, text: str) -> None:
    headings = grid.headings
    columns = len(headings.columns)
    last = grid.cells[-1]
    flat = not block.rows[-1].starts_line
    if flat and len(last) == columns + 1 and all(len(row) == columns for row in grid.cells[:-1]):
        # The number of the next question, run on after a flattened table.
        if last[-1].text.isdigit() and re.match(r"[.)] ?[A-Z(]", text[last[-1].end : last[-1].end + 3]):
            last.pop()
    if (
        len({len(cell.amounts) for cell in grid.entries if cell.amounts[0].value is not None or len(cell.amounts) > 1})
        > 1
    ):
        grid.complain("mixed-cells")
    elif _holds_triples(grid, block, text):
        grid.complain("many-players")
    elif len({len(row) for row in grid.cells}) > 1:
        _blame_short_rows(grid, block)
    elif headings.uneven or columns not in (0, grid.width) or not _labels_fit(grid):
        grid.complain("labels")
    for cell in grid.entries:
        if any(amount.value is None for amount in cell.amounts):
            grid.complain(
                "commas" if cell.text[0].isdigit() and "," in cell.text else "symbol",
                cell.start,
                cell.end,
                cell=cell.text,
            )
            break
    dashed = [bool(_SPACED_DASH.match(cell.text)) for cell in grid.entries]
    opening = [
        row
        for row in block.rows
        if _SPACED_DASH.match(row.cells[0].text) and row.lead[-1:] and row.lead[-1].text != "|"
    ]
    if len(opening) == len(block.rows) == sum(dashed):
        grid.complain("dashes")


def _holds_triples(grid: Grid, block: Block, text: str) -> bool:
    bracketed = sum(row.lead[-1].text == "(" for row in block.rows if row.lead) == len(block.rows)
    return grid.width > 2 and not grid.has_pairs and bracketed and grid.headings.uneven


def _blame_short_rows(grid: Grid, block: Block) -> None:
    headings = grid.headings
    clear = (
        headings.rows
        and len(headings.columns) == grid.width
        and all(row.label and row.starts_line for row in block.rows)
    )
    for k, row in enumerate(grid.cells):
        if clear and len(row) < grid.width:
            rest = lines(block.rows[k + 1].lead if k + 1 < len(block.rows) else block.tail)[0]
            others = [word for word in (*block.rows[k].label[1:], *rest) if word.kind not in ("bar", "comma", "close")]
            if not any(
                re.search(r"[0-9]", word.text) and word not in headings.rows[k] and not SYMBOL.fullmatch(word.text)
                for word in others
            ):
                label = spoken(
                    [word for word in headings.rows[k] if not SYMBOL.fullmatch(word.text)] or headings.rows[k]
                )
                grid.complain(
                    "short-row", headings.rows[k][0].start, row[-1].end, row=label, count=len(row), width=grid.width
                )
                return
    grid.complain("ragged")


def _labels_fit(grid: Grid) -> bool:
    headings = grid.headings
    rows, columns = headings.rows, headings.columns
    if any(len({spoken(label) for label in labels}) < len(labels) for labels in (rows, columns)):
        return False
    # A label that ends in a number or symbol which the others lack has swallowed a cell.
    if any(len(label) > 1 and SYMBOL.fullmatch(label[-1].text) for label in rows) and not is_series(
        [label[-1].text for label in rows]
    ):
        return all(len(label) > 1 for label in rows) and len({spoken(label[:-1]) for label in rows}) == 1
    counted = is_series([label[-1].text for label in rows or columns])
    if rows and not columns and not grid.has_pairs and not counted:
        return not any(not is_caption(phrase) for phrase in (*headings.above[-1:], *headings.corner))
    if columns and not rows and not counted:
        return grid.has_pairs
    return True


def _check_edges(grid: Grid, block: Block) -> None:
    """A row or column whose cells are not numbers must not be dropped in silence."""
    rows = grid.headings.rows
    if grid.problems:
        return
    ends = [lines(lead)[0] for lead in (*(row.lead for row in block.rows[1:]), block.tail)]
    if all(row.starts_line for row in block.rows[1:]) and all(_cell_like(end) for end in ends):
        grid.complain("ragged")
    below = next((line for line in lines(block.tail)[1:3] if line), [])
    between = [line for row in block.rows[1:] for line in lines(row.lead)[1:-1]]
    above = [line for line in lines(block.rows[0].lead)[-2:-1] if line and line[0].start > grid.start]
    for line in (*above, *between, below):
        words = [token for token in line if token.kind in ("word", "entry")]
        successor = bool(rows and words) and line is below and follows(rows[-1][-1].text, words[0].text)
        cells = _cell_like(line[1:] if rows else line)
        is_label = any(label[0] in line for label in (*rows, *grid.headings.columns))
        if (
            not is_label
            and len(words) <= 2 * grid.width + 2
            and (cells >= max(grid.width - 1, 2) or (successor and cells and len(words) <= grid.width + 1))
        ):
            if (
                not any(word.text.lower().startswith(("max", "min", "col")) for word in words)
                and line[0].kind != "stop"
                and len(words) - cells < 3
            ):
                grid.complain("stray-row", line[0].start, line[-1].end)
                return


def _cell_like(line: list[Token]) -> int:
    return sum(
        token.kind == "entry"
        or (
            token.kind == "word"
            and bool(SYMBOL.fullmatch(token.text) or re.fullmatch(r"[-−(\[$]*[0-9.]+\S{0,3}", token.text))
        )
        for token in line
    )
