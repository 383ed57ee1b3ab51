"""The names of the strategies: the table's labels or, where it has none, a list in the prose."""

import re
from collections.abc import Sequence

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.lists import lists, lists_of_phrases, tidied
from storymatrix.reading.tables.messages import assumption
from storymatrix.reading.tables.phrases import Phrase
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.rows import spoken


def strategies(grid: Grid, seats: Seats, prose: Sequence[Sentence]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    rows = _printed(grid.headings.rows, len(grid.cells), seats)
    columns = _printed(grid.headings.columns, grid.width, seats)
    listed = (
        () if rows else _listed(prose, seats, (ROW, "rows"), len(grid.cells)),
        () if columns else _listed(prose, seats, (COLUMN, "columns"), grid.width),
    )
    if any(listed):
        grid.assumptions.append(assumption("listed-order"))
    return (
        rows or listed[0] or tuple(f"R{k + 1}" for k in range(len(grid.cells))),
        columns or listed[1] or tuple(f"C{k + 1}" for k in range(grid.width)),
    )


def _printed(labels: list[Phrase], count: int, seats: Seats) -> tuple[str, ...]:
    rivals = "|".join(map(re.escape, seats.names))
    names = tuple(tidied(re.sub(rf" with (?:{rivals})$", "", spoken(label))) for label in labels)
    return names if len(set(names)) == len(names) == count else ()


def _listed(prose: Sequence[Sentence], seats: Seats, side: tuple[str, str], count: int) -> tuple[str, ...]:
    for sentence in (sentence for sentence in prose[:40] if not sentence.later):
        marked = seats.marked(sentence.text[:1000])
        for who, names in (*lists_of_phrases(marked), *lists(marked)):
            if who in (*side, "each", "both") and len(set(names)) == len(names) == count:
                return names
    return ()
