"""Check the table against what the prose declares: its size, and the players' strategies."""

from collections.abc import Sequence

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.lists import lists
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern

_SIZE = pattern(
    r"(?<!to )\b(?:following|this|the|given) \(?([2-9]) ?(?:[x×]|by) ?([2-9])\)? (?:[\w-]+ ){0,2}?(?:game|matrix"
    r"|table)\b"
)
_COUNTS = ("two", "three", "four", "five", "six")
_HAS = pattern(
    rf"([①②]|\beach(?: \w+)?) has ({'|'.join(_COUNTS)}|[2-6]) (?:pure |possible )?(?:strategies|options|choices)"
)
_SIDES = pattern(r"\b(?:rows|columns|strategies)\b")
_REDUCED = pattern(r"reduc|eliminat|delet|remov|sub-?games?|remain")


def check_declared(grid: Grid, strategies: Sequence[Sequence[str]], seats: Seats, prose: Sequence[Sentence]) -> None:
    """Complain if the prose speaks of more than the table holds."""
    sizes = [len(side) for side in strategies]
    for sentence in (sentence for sentence in prose[:40] if not (sentence.later or _REDUCED.search(sentence.text))):
        marked = seats.marked(sentence.text[:1000])
        if grid.problems:
            return
        if label := _absent_label(marked, strategies):
            grid.complain("no-row", *sentence.span, label=label)
        elif words := _larger_size(marked, sizes):
            words = words.replace(ROW, seats.names[0]).replace(COLUMN, seats.names[1])
            grid.complain("size", *sentence.span, words=words, height=sizes[0], width=sizes[1])


def _larger_size(marked: str, sizes: Sequence[int]) -> str:
    if (size := _SIZE.search(marked)) and int(size[1]) * int(size[2]) > sizes[0] * sizes[1]:
        return size[0]
    for has in _HAS.finditer(marked):
        count = int(has[2]) if has[2].isdigit() else _COUNTS.index(has[2].lower()) + 2
        if count > (sizes[has[1] == COLUMN] if len(has[1]) == 1 else min(sizes)):
            return has[0]
    return ""


def _absent_label(marked: str, strategies: Sequence[Sequence[str]]) -> str:
    """A strategy listed among all those of one side of the table, which is on neither; or one too many for a side."""
    sides = [{label.lower() for label in side} for side in strategies]
    for who, names in lists(marked):
        side = strategies[who in (COLUMN, "columns")]
        if who not in ("each", "both") and side[0] in ("R1", "C1") and len(names) > len(side) and _SIDES.search(marked):
            return names[-1]
        listed = {name.lower() for name in names}
        for name in names:
            if listed - {name.lower()} in sides and name.lower() not in sides[0] | sides[1]:
                return name
    return ""
