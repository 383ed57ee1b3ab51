"""Where a separator bounds every cell, a label is all of its cell, and a cell with no number is a gap."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby

from storymatrix.reading.tables.amounts import AMOUNT, UNKNOWN
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Span

_ENTRY = pattern(rf"\(?{AMOUNT}(?:[,;] ?{AMOUNT}){{0,3}}\)?", 0)
_MISLEADING = pattern(
    r"[^\W\d][^<>\"]*[<>\"].*|(?=.*[^\W\d])[^():]*, [^():]*"
    r"|(?!.*(?:[:\\(→↓]\s|[()]| / |<role>))(?:[^\W\d].* [-−$£€₹]*[0-9]\S* [^\W\d].*"
    r"|[^\W\d].* (?-i:(?=[a-z]))<function>"
    r"|(?:min|max)(?:imum)? (?!of\b|value|row|col|pay)\w+|[a-z]{2,}/[a-z]{2,})|[0-9]{1,2}:[0-9]{2}(?: ?[ap]m)?"
)
_MARGIN = pattern("<margin>|<summary>")
_RULES = (r"[|\t]", ";", ",(?! )")
_LARGEST = 2000


def with_ruled_cells(tokens: list[Token], text: str) -> list[Token]:
    made = []
    for labels, odd, pairs in _tables(text):
        made += [Token("word", text[a:b], a, b) for a, b in labels if _MISLEADING.fullmatch(text[a:b])]
        if not any(_has_digit(text, cell) for cell in odd):
            made += [Token("entry", text[a:b], a, b, (UNKNOWN,) * (1 + pairs)) for a, b in odd]
    for token in made:
        start, end = (bisect_left(tokens, at, key=lambda each: each.start) for at in (token.start, token.end))
        tokens[start:end] = [token]
    return tokens


def odd_cell(text: str) -> Span | None:
    """The first cell of the first table that has digits but is no entry."""
    odd = next((odd for _, odd, _ in _tables(text)), [])
    return next((cell for cell in odd if _has_digit(text, cell)), None)


def _has_digit(text: str, cell: Span) -> bool:
    return bool(re.search(r"[0-9]", text[slice(*cell)]))


def _tables(text: str) -> Iterator[tuple[list[Span], list[Span], bool]]:
    """Of each ruled table: its labels, its cells that are no entries, and whether it holds pairs."""
    for header, *rows in _runs(text):
        entries = [[bool(_ENTRY.fullmatch(text, *cell)) for cell in row] for row in rows]
        first = min((row.index(True) for row in entries if any(row)), default=0)
        if not first or sum(map(sum, entries)) < 3:
            continue
        filled = [k for k, found in enumerate(entries) if any(found)]
        body = [
            (row, found)
            for k, (row, found) in enumerate(zip(rows, entries, strict=True))
            if any(found) or (filled[0] < k < filled[-1] and all(start == end for start, end in row[first:]))
            if text[slice(*row[first - 1])] and not _MARGIN.search(text, row[0][0], row[-1][1])
        ]
        columns = [j for j in range(first, len(header)) if any(found[j] for _, found in body)]
        odd = [row[j] for row, found in body for j in columns if not found[j]]
        yield (
            [*header[first:], *(row[first - 1] for row in rows)],
            odd if len(body) > 1 and len(columns) > 1 else [],
            any("," in text[slice(*row[j])] for row, _ in body for j in columns),
        )


def _runs(text: str) -> Iterator[list[list[Span]]]:
    """Three or more lines with the same number of cells."""
    lines = re.finditer(r"(?m)^.*$", text)
    for (rule, count), run in groupby(lines, lambda line: _ruling(line[0])):
        rows = list(run)
        if count > 1 and len(rows) > 2 and count * len(rows) < _LARGEST:
            yield [_cells(row, rule) for row in rows]


def _ruling(line: str) -> tuple[str, int]:
    """The strongest kind of separator in a line, and how many it has."""
    return next(((rule, count) for rule in _RULES if (count := len(re.findall(rule, line)))), ("", 0))


def _cells(line: re.Match[str], rule: str) -> list[Span]:
    spans, at = [], line.start()
    for cell in re.split(rule, line[0]):
        start = at + len(cell) - len(cell.lstrip()) if cell.strip() else at
        spans.append((start, start + len(cell.strip())))
        at += len(cell) + 1
    return spans
