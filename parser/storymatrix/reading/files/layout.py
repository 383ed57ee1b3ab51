"""Words that have only a place on a page, as lines of text, with the cells of a table between bars."""

from collections.abc import Iterator
from itertools import groupby
from statistics import mode
from typing import NamedTuple

from storymatrix.game import limits
from storymatrix.reading.faults import require
from storymatrix.reading.files.cells import table_text

_CELL_GAP = 0.7  # in line heights: wider than a stretched space, narrower than LaTeX's gap between columns


class Box(NamedTuple):
    """Some text, and its edges measured from the top left of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_below(self, digits: "Box") -> bool:
        """Whether they are raised beside this, as a power or a numerator is."""
        return digits.text[:1].isdigit() and "/" not in digits.text and digits.bottom < self.bottom - self.height / 4


def lines(words: list[Box]) -> list[list[Box]]:
    """Each starts with its tallest word, to which the others are compared."""
    found: list[list[Box]] = []
    for word in sorted(words, key=lambda word: word.middle):
        if found and word.middle - found[-1][0].middle < 0.45 * max(word.height, found[-1][0].height):
            found[-1].insert(0 if word.height > found[-1][0].height else len(found[-1]), word)
        else:
            found.append([word])
    return found


def _cells(words: list[Box]) -> list[Box]:
    """The cells of a line; of several lines, their columns."""
    cells: list[Box] = []
    for word in sorted(words, key=lambda word: word.left):
        if cells and word.left - cells[-1].right <= _CELL_GAP * max(word.height, cells[-1].height):
            last = cells[-1]
            space = "^" if last.text[-1:].isalnum() and last.is_below(word) else " "
            cells[-1] = last._replace(text=last.text + space + word.text, right=max(last.right, word.right))
        else:
            cells.append(word)
    return cells


def grid(rows: list[list[Box]], headed: bool) -> Iterator[list[str]]:
    """Each cell goes to the nearest column, so that a gap stays a gap."""
    rows = [_cells(row) for row in rows]
    has_corner = headed and rows[0][0].right < rows[1][1].left  # then the header is whole, however it is aligned
    # Rows of one length may each have a gap, which shows only in the columns that they make together.
    body = [cell for row in rows[has_corner:] for cell in row] if len(set(map(len, rows))) == 1 else []
    centres = [cell.left + cell.right for cell in max(*rows, _cells(body), key=len)]
    require(len(rows) * len(centres), limits.MAX_SHEET_CELLS, "cells")
    for row in rows:
        texts, place = [""] * len(centres), -1
        for done, cell in enumerate(row):
            free = range(place + 1, len(centres) - len(row) + done + 1)
            place = min(free, key=lambda j: abs(centres[j] - cell.left - cell.right))
            texts[place] = cell.text
        yield texts


def unfolded(words: list[Box], width: float) -> Iterator[list[Box]]:
    """A page's parts in reading order. Lines are in two columns if they leave a gutter, with prose on each side."""
    step, part = width / 200, list[Box]()
    gutter = step * (mode([word.left // step for word in words if 0.45 < word.left / width < 0.6] or [100]) - 1)
    for crosses, run in groupby(lines(words), lambda line: any(c.left < gutter < c.right for c in _cells(line))):
        band = [word for line in run for word in line]
        halves = [word for word in band if word.left < gutter], [word for word in band if word.left >= gutter]
        sides = ([cell for line in lines(half) for cell in _cells(line)] for half in halves)
        if crosses or not all(any(c.right - c.left > width / 4 and c.text.count(" ") > 3 for c in s) for s in sides):
            part += band
        else:
            yield from (part, *halves)
            part = []
    yield part


def page_text(words: list[Box]) -> str:
    text = ""
    for is_table, run in groupby(map(_cells, lines(words)), key=_is_row):
        rows = list(run)
        if is_table and len(rows) > 1:
            text += table_text(grid(rows, headed=True))
            continue
        for above, row in zip([rows[0], *rows], rows, strict=False):
            new_paragraph = row[0].top - above[0].bottom > row[0].height
            text += "\n" * new_paragraph + " ".join(cell.text for cell in row) + "\n"
    return text


def _is_row(cells: list[Box]) -> bool:
    """Two cells may be only the label of a list's item and its sentence."""
    return len(cells) > 2 or (len(cells) == 2 and len(cells[1].text.split()) < 5)
