"""Put labels above and to the left of their cells, and two tables that stand side by side one under the other."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from storymatrix.reading.tables.plain import Plain
from storymatrix.reading.tables.words import ROLE, pattern

Line = re.Match[str]

_NUMBER = r"[-−+$£€₹]*+[0-9][0-9./%]*+"
_CELL = re.compile(rf"\(?{_NUMBER}(?:, ?{_NUMBER})?+\)?")
_CELLS = rf"(?P<cells>{_CELL.pattern}(?:[ \t|]++{_CELL.pattern}){{1,20}})"
_LABEL = r"(?P<label>[^\W\d][\w'-]*+(?: [^\W\d][\w'-]*+){0,3})"
_EDGE = r"[ \t|]*+"
_LEFT = re.compile(rf"{_EDGE}(?:\w++  ++)??{_LABEL}[ \t|]++{_CELLS}{_EDGE}")
_RIGHT = re.compile(rf"{_EDGE}{_CELLS}[ \t|]++(?=[A-Z]){_LABEL}{_EDGE}")
_TWICE = re.compile(
    rf"{_EDGE}{_LABEL}[ \t|]++{_CELLS}[ \t|]++(?P<again>(?P=label))(?:[ \t|]++{_CELL.pattern}){{2,21}}{_EDGE}"
)
_HEADING = pattern(r"(?!.*(?i:<margin>|<summary>|<ask>))[A-Z][\w'-]*(?: [\w'-]+){0,2}", 0)
_GAP = re.compile(r" {3,}|\t+")
_LONGEST_LINE = 200


def in_usual_order(plain: Plain) -> Plain:
    """Only the first table that needs it is rearranged."""
    lines = list(re.finditer(r"(?m)^.*$", plain.text))
    for form, arrange in ((_TWICE, _one_under_the_other), (_RIGHT, _labels_to_the_left), (_LEFT, _labels_to_the_top)):
        for at, rows in _runs(form, lines):
            above = list(takewhile(lambda line: line[0].strip(), reversed(lines[max(at - 3, 0) : at])))
            if arranged := arrange(plain, above, rows, lines[at + len(rows) : at + len(rows) + 2]):
                return arranged
    return plain


def _runs(form: re.Pattern[str], lines: list[Line]) -> Iterator[tuple[int, list[Line]]]:
    """Two or more lines of this form with as many cells each, and the number of the first."""
    rows = (form.fullmatch(line.string, *line.span()) if len(line[0]) < _LONGEST_LINE else None for line in lines)
    at = 0
    for width, group in groupby(rows, lambda row: row and _width(row)):
        run = list(group)
        if width and len(run) > 1:
            yield at, list(filter(None, run))
        at += len(run)


def _width(row: Line) -> int:
    return len(_CELL.findall(row["cells"]))


def _headings(line: Line) -> list[str]:
    """The line's cells, if they all look like headings."""
    cells = re.split(r"[ \t|]*[\t|][ \t|]*| {2,}", line[0].strip(" \t|"))
    return cells if all(map(_HEADING.fullmatch, cells)) else []


def _labels_to_the_left(plain: Plain, above: list[Line], rows: list[Line], _: list[Line]) -> Plain | None:
    headed = above and _width(rows[0]) in (len(_headings(above[0])), len(above[0][0].split()))
    if not headed or not all(_HEADING.fullmatch(row["label"]) for row in rows):
        return None
    return plain.with_lines(
        (rows[0].start(), rows[-1].end() + 1), [[row.span("label"), row.span("cells")] for row in rows]
    )


def _labels_to_the_top(plain: Plain, above: list[Line], rows: list[Line], below: list[Line]) -> Plain | None:
    """A name under the column labels goes above them, and one over the row labels stays there."""
    side = [line for line in above[:1] if len(_headings(line)) == 1 and len(line[0].split()) < 3]
    bare = all(line[0].rstrip()[-1] in ".:?" for line in above[len(side) :][:1])
    labels = _headings(below[0]) if below else []
    if not bare or len(labels) != _width(rows[0]) or any(map(ROLE.match, labels)):
        return None
    foot = [below[0], *(line for line in below[1:] if len(_headings(line)) == 1 and line[0][0] in " \t")]
    return plain.with_lines(
        ([*side, *rows][0].start(), foot[-1].end() + 1), [[line.span()] for line in (*reversed(foot), *side, *rows)]
    )


def _one_under_the_other(plain: Plain, above: list[Line], rows: list[Line], _: list[Line]) -> Plain:
    column = rows[0].start("again") - rows[0].start()
    cuts = [(row, row.start("again")) for row in rows]
    for line in above:
        # A line of headings is cut in its widest gap, which must be near the second table's labels.
        gaps = [gap for gap in _GAP.finditer(line[0].rstrip()) if line[0][: gap.start()].strip()]
        gap = max(gaps, key=lambda gap: len(gap[0]), default=None)
        if not gap or not ("\t" in gap[0] or gap.start() <= column + 2 <= gap.end() + 8):
            break
        cuts.insert(0, (line, line.start() + min(max(column, gap.start()), gap.end())))
    left, right = [[(line.start(), cut)] for line, cut in cuts], [[(cut, line.end())] for line, cut in cuts]
    return plain.with_lines((cuts[0][0].start(), rows[-1].end() + 1), [*left, [(cuts[-1][1], cuts[-1][1])], *right])
