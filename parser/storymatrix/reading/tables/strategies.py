"""The names of the strategies: the table's labels or, where it has none, a list in the prose."""

import re
from collections.abc import Iterator, Sequence

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.headings import Phrase
from storymatrix.reading.tables.messages import assumption
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import pattern

_LABEL = r"(?!(?:and|or|while|the|which|whose)\b)[^\W①②][\w-]{0,20}"
_LIST = pattern(
    r"(?P<who>[①②]|\b(?:rows|columns|each|both)\b)(?:'s)?(?: \w+)??"
    r"(?:[ :(]+(?:can|may|must|has|have|are|is|being|choose|pick|select|use|either|between|from|among|the|two|three"
    r"|four"
    r"|five|possible|pure|columns?|rows?|chooses|picks|labell?ed|represent|correspond|to|<choice>)\b,?)*[ :({]+"
    rf"(?P<labels>{_LABEL}(?:(?:,? (?:and|or) |, ?){_LABEL}(?! (?:has|have|can|chooses"
    r"|are)\b)\b){1,11})"
)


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
    names = tuple(_tidied(re.sub(rf" with (?:{rivals})$", "", spoken(label))) for label in labels)
    return names if len(set(names)) == len(names) == count else ()


def _listed(prose: Sequence[Sentence], seats: Seats, side: tuple[str, str], count: int) -> tuple[str, ...]:
    for sentence in (sentence for sentence in prose[:40] if not sentence.later):
        for who, names in lists(seats.marked(sentence.text[:1000])):
            if who in (*side, "each", "both") and len(set(names)) == len(names) == count:
                return names
    return ()


def lists(marked: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each list of strategies in a sentence, and the word that says whose they are."""
    for match in _LIST.finditer(marked):
        who, labels = match["who"].lower(), match["labels"]
        if " or " in labels or who in ("rows", "columns") or not labels.islower():
            yield who, tuple(map(_tidied, re.split(r",? (?:and|or) |, ?", labels)))


def _tidied(label: str) -> str:
    label = re.sub(r"^([A-Za-z]) ([0-9]+)$", r"\1\2", label)
    return label.capitalize() if label.islower() and re.match(r"(?![ivx]+$)[a-z]{3}", label) else label
