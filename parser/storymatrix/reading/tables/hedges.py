"""Words that cling to an entry, as in "up to 3" or "6 or less", and signs that cling to a whole matrix."""

import re

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Span

_BEFORE = pattern(r"(?:(?-i:(?=[a-z]))<hedge> |(?<![-=<])[<>≤≥≈~±] ?|[0-9)] (?:or|to) )$")
_AFTER = pattern(
    r"\+(?![-=])|[-−](?![^\s|])| [-−](?= *(?:\n|$))| [+*×] ?[a-z]\b"
    r"| \(?(?-i:(?=[a-z]))(?:<qualifier>|(?:or|to) [-−$(]*[0-9])| ?(?:±|\.\.[0-9])"
)
_ANY = re.compile(r"[a-z]{2}|[<>≤≥≈~±+*×]|[-−](?!\S)")
_NUMBER = re.compile(r"\(?[-−+$£€₹]*(?<![\w.])[0-9][0-9./]*[%)]?")
_SENTENCE_END = re.compile(r"[.?!](?:\s|$)|\f|\n *\n")
_REMARK = pattern(
    r" {1,2}\(?(?-i:(?=[a-z]))(?:(?:<loss>|<loses>|negative|hundreds?|dozens?)\)?"
    r"|(?:to|for|from|and) (?:<role> )?\S+\)?)(?=[ |\t]*(?:[\n\f]|\Z))"
)
_FACTOR = pattern(
    r"(?:=|:|\bis|\bby|\bmatrix)[ $]*((?<!:)[-−]|[-−]?[0-9]++(?:[./][0-9]++)? ?(?:[×x*·λ] ?)?)[\f\[(][\s\[(]*\Z"
)
_POWER = pattern(
    r"\s*[\f\])][\f\]) ]*?(\^ ?\S*|ᵀ|\.T\b|(?<=\])'(?!\w)|(?:[×*·/λ]|x ) ?[0-9]+\b(?! ?[-−,0-9]| marks))", 0
)
_REACH = 200


def operator_on(grid: Grid, text: str) -> Span | None:
    """Where a sign, a factor or a power is written against the matrix's brackets."""
    first, last = grid.cells[0][0].start, grid.cells[-1][-1].end
    found = _FACTOR.search(text, max(first - 40, 0), first) or _POWER.match(text, last)
    return found.span(1) if found else None


def hedged(grid: Grid, text: str) -> Span | None:
    """Where an entry is hedged: in the grid, or in a further row that was cut off by its hedge."""
    labels = grid.headings.row_names
    # Where every label is in lower case, "over" or "not" may be one.
    plain = set(labels) if all(label.islower() for label in labels) else set()
    for cell in grid.entries if _ANY.search(text, max(grid.start - 20, 0), grid.end + 20) else ():
        before, after = _BEFORE.search(text, max(cell.start - 20, 0), cell.start), _AFTER.match(text, cell.end)
        if before and before[0].strip() not in plain and not _ends_column_label(before[0].strip(), grid):
            return before.start(), cell.end
        if after and after[0].strip() not in plain:
            return cell.start, after.end()
    for row in grid.cells:
        if remark := _REMARK.match(text, row[-1].end):
            return row[-1].start, remark.end()
    for start, end in _neighbours(grid, text):
        numbers = list(_NUMBER.finditer(text, start, end))
        for number in numbers if len(numbers) >= grid.width * len(grid.cells[0][0].amounts) else ():
            if _BEFORE.search(text, max(number.start() - 20, 0), number.start()) or _AFTER.match(text, number.end()):
                return start, end
    return None


def _ends_column_label(words: str, grid: Grid) -> bool:
    rows = set(grid.headings.row_names)
    return any(spoken(label) in rows and spoken(label).endswith(f" {words}") for label in grid.headings.columns)


def _neighbours(grid: Grid, text: str) -> list[Span]:
    """The text just before the first row and just after the last, unless it is a sentence of its own."""
    first, last = grid.cells[0][0].start, grid.cells[-1][-1].end
    start = max(first - _REACH, 0)
    start = max((end.end() for end in _SENTENCE_END.finditer(text, start, first)), default=start)
    stop = _SENTENCE_END.search(text, last, last + _REACH)
    spans = [(start, first), (last, stop.start() if stop else min(last + _REACH, len(text)))]
    return [(a, b) for a, b in spans if a < b and _holds_run(text[a:b], grid)]


def _holds_run(words: str, grid: Grid) -> bool:
    """Whether numbers stand side by side, as they do in a row and not in a sentence."""
    gap = r"\)?[ |\t\n]+\(?" if grid.has_pairs else r"[ |\t\n,]+"
    return bool(re.search(rf"(?<![\w.])[0-9./]+{gap}[-−$£€₹ ]*[0-9]", words))
