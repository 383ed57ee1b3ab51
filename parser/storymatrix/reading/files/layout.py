"""Words that have only a place on a page, as lines of text, with the cells of a table between bars."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import mode

from storymatrix.reading.files.cells import table_text


@dataclass(frozen=True)
class Box:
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


def cell_rows(words: Iterable[Box], cell_gap: float) -> list[list[Box]]:
    """Words that stand more than `cell_gap` times their height apart are in different cells."""
    return [_cells(line, cell_gap) for line in _lines(words)]


def unfolded(boxes: Sequence[Box], width: float, cell_gap: float) -> Iterator[list[Box]]:
    """A page's parts in reading order. Lines are in two columns if they leave a gutter, with prose on each side."""
    step, part = width / 200, list[Box]()
    edge = mode([box.left // step for box in boxes if 0.45 * width < box.left < 0.6 * width] or [100])
    left = (edge - 1) * step
    for crosses, lines in groupby(_lines(boxes), lambda ln: any(c.left < left < c.right for c in _cells(ln, cell_gap))):
        band = [box for line in lines for box in line]
        halves = [box for box in band if box.left < left], [box for box in band if box.left >= left]
        sides = ([cell for row in cell_rows(half, cell_gap) for cell in row] for half in halves)
        if crosses or not all(any(c.right - c.left > width / 4 and c.text.count(" ") > 3 for c in s) for s in sides):
            part += band
        else:
            yield from (part, *halves)
            part = []
    yield part


def page_text(words: Iterable[Box], cell_gap: float) -> str:
    pieces = []
    for is_table, run in groupby(cell_rows(words, cell_gap), key=_is_row):
        rows = list(run)
        if is_table and len(rows) > 1:
            pieces.append(table_text(_in_columns(rows)))
            continue
        for above, row in zip([rows[0], *rows], rows, strict=False):
            new_paragraph = row[0].top - above[0].bottom > row[0].height
            pieces.append("\n" * new_paragraph + " ".join(cell.text for cell in row) + "\n")
    return "".join(pieces)


def _is_row(cells: Sequence[Box]) -> bool:
    """Two cells may be only the label of a list's item and its sentence."""
    return len(cells) > 2 or (len(cells) == 2 and len(cells[1].text.split()) < 5)


def _lines(words: Iterable[Box]) -> list[list[Box]]:
    lines: list[list[Box]] = []
    for word in sorted(words, key=lambda word: word.middle):
        if lines and word.middle < lines[-1][0].bottom - lines[-1][0].height / 10:
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.left) for line in lines]


def _cells(line: Sequence[Box], cell_gap: float) -> list[Box]:
    cells = [line[0]]
    for word in line[1:]:
        if word.left - cells[-1].right > cell_gap * max(word.height, cells[-1].height):
            cells.append(word)
        else:
            cells[-1] = replace(cells[-1], text=f"{cells[-1].text} {word.text}", right=word.right)
    return cells


def _in_columns(rows: Sequence[Sequence[Box]]) -> Iterator[list[str]]:
    """Each cell goes below the nearest one of the fullest row, so that a gap stays a gap."""
    centres = [cell.left + cell.right for cell in max(rows, key=len)]
    for row in rows:
        texts, place = [""] * len(centres), -1
        for done, cell in enumerate(row):
            free = range(place + 1, len(centres) - len(row) + done + 1)
            place = min((abs(centres[j] - cell.left - cell.right), j) for j in free)[1]
            texts[place] = cell.text
        yield texts
