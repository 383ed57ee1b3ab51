"""Words that cling to an entry, as in "up to 3" or "6 or less", and would otherwise pass for labels or prose."""

import re

from storymatrix.reading.result import Span
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import pattern

_BEFORE = pattern(r"(?:(?-i:(?=[a-z]))<hedge> |(?<![-=<])[<>≤≥≈~±] ?|[0-9)] (?:or|to) )$")
_AFTER = pattern(
    r"\+(?![-=])|[-−](?![^\s|])| [-−](?= *(?:\n|$))| [+*×] ?[a-z]\b"
    r"| \(?(?-i:(?=[a-z]))(?:<qualifier>|(?:or|to) [-−$(]*[0-9])| ?(?:±|\.\.[0-9])"
)
_ANY = re.compile(r"[a-z]{2}|[<>≤≥≈~±+*×]|[-−](?!\S)")
_NUMBER = re.compile(r"\(?[-−+$£€₹]*(?<![\w.])[0-9][0-9./]*[%)]?")
_SENTENCE_END = re.compile(r"[.?!](?:\s|$)|\f|\n *\n")
_REACH = 200


def hedged(grid: Grid, text: str) -> Span | None:
    """Where an entry is hedged: in the grid, or in a further row that was cut off by its hedge."""
    labels = [spoken(label) for label in grid.headings.rows]
    # Where every label is in lower case, "over" or "not" may be one.
    plain = set(labels) if all(label.islower() for label in labels) else set()
    for cell in grid.entries if _ANY.search(text, max(grid.start - 20, 0), grid.end + 20) else ():
        before, after = _BEFORE.search(text, max(cell.start - 20, 0), cell.start), _AFTER.match(text, cell.end)
        if before and before[0].strip() not in plain and not _ends_column_label(before[0].strip(), grid):
            return before.start(), cell.end
        if after and after[0].strip() not in plain:
            return cell.start, after.end()
    for start, end in _neighbours(grid, text):
        numbers = list(_NUMBER.finditer(text, start, end))
        for number in numbers if len(numbers) >= grid.width * len(grid.cells[0][0].amounts) else ():
            if _BEFORE.search(text, max(number.start() - 20, 0), number.start()) or _AFTER.match(text, number.end()):
                return start, end
    return None


def _ends_column_label(words: str, grid: Grid) -> bool:
    rows = {spoken(label) for label in grid.headings.rows}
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
