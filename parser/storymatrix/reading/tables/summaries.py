"""Rows and columns of totals or means, which are no strategies."""

from collections.abc import Sequence
from fractions import Fraction

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.numeric import values
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern

_SUMMARY = pattern(r"(?:(?:rows?|col(?:umn)?s?|grand|sub|net|overall)[ .-]*)?<summary>(?: (?:<gain>|of .*|for .*))?")
_OVERALL = pattern(r"<overall>.*|.*<overall>|[Σ∑]")


def summary_label(grid: Grid) -> list[Token]:
    """The label of a row or column of totals. "All" or "Average" is a strategy unless its numbers show otherwise."""
    rows = [values(row) for row in grid.cells]
    for labels, numbers in ((grid.headings.rows, rows), (grid.headings.columns, list(zip(*rows, strict=False)))):
        if len(labels) == len(numbers) > 2 and _OVERALL.fullmatch(spoken(labels[-1])) and _sums_up(numbers):
            return labels[-1]
    return next(
        (label for label in (*grid.headings.rows, *grid.headings.columns) if _SUMMARY.fullmatch(spoken(label))), []
    )


def _sums_up(rows: Sequence[Sequence[Fraction]]) -> bool:
    """Whether the last row holds the sums of the others, or their means, rounded or not."""
    *others, last = rows
    sums = list(zip(map(sum, zip(*others, strict=False)), last, strict=False))
    means = all(abs(total / len(others) - cell) <= Fraction(1, 2 * cell.denominator) for total, cell in sums)
    return bool(sums) and (means or all(total == cell for total, cell in sums))
