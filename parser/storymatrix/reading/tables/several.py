"""Texts with more than one table: a reduced matrix, a what-if, or one matrix for each player."""

import re
from collections.abc import Sequence
from dataclasses import replace

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.messages import assumption
from storymatrix.reading.tables.numeric import values
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import WORKING, Sentence
from storymatrix.reading.tables.tokens import Token, paired
from storymatrix.reading.tables.words import pattern

_CHOICES = pattern(r"\bwhich (?:\w+ ){0,4}(?:tables?|matri(?:x|ces)|normal form)\b")
_FOR_EACH = pattern(
    r"bi-?matrix|non-?[- ]?zero|general[- ]sum|\b(?:A|U_?\w|[RP]1?) ?=[^=]*\b(?:B|U_?\w|[CQ]|P2) ?=|respectively"
)
_AGAIN = pattern(r"\bsame (?:\S+ )?<table>|\b(?:re(?:print|peat|produc|typ|stat)ed|copied|cop(?:y|ies) of|again)\b")
_ALTERED = pattern(r"<adjustment>|<correction>|<supposing>|\b(?:but|with|after|when)\b")
_OWN_ROWS = pattern(r"\bown\b[^.]{0,40}\brows?\b|\brows?\b[^.]{0,40}\bown\b")
_FOR_WHOM = pattern(r"[\]\f) ]+\(?(?:for|to) ([①②])")
_WHOSE = pattern(
    r"([①②])(?:'s?)? (?:\w+ )?(?:<gain>|<loss>|matrix|table)|(?:<gain>|<loss>|matrix|table)(?: \w+){0,2} (?:to|for"
    r"|of) ([①②])|([①②])\W*$"
)


def are_answer_choices(grids: Sequence[Grid], text: str) -> bool:
    return len(grids) > 1 and bool(_CHOICES.search(text, 0, grids[0].start))


def combine(grids: Sequence[Grid], text: str, seats: Seats, prose: Sequence[Sentence]) -> None:
    """Account for each later table in the first."""
    grid, *others = grids
    owner = _first_owner(grid, others[0], text, seats) if others else None
    if owner is not None:
        grid.first_owner, grid.titles = owner, (_title(grid, prose, seats), _title(others[0], prose, seats))
        grid.cells = _combined(grid, others.pop(0))
        grid.assumptions.append(assumption("two-matrices", first=seats.names[owner], second=seats.names[1 - owner]))
    for other in others:
        if cell := _miscopied(other, grid, prose):
            grid.complain("copies", cell.start, cell.end, cell=cell.text)
        elif not _is_aside(other, grid, prose):
            grid.complain("second-table", other.start, other.end)


def _title(grid: Grid, prose: Sequence[Sentence], seats: Seats) -> str:
    """The last words before the table that say whose its numbers are."""
    before = [sentence.text for sentence in prose if sentence.span[0] < grid.start][-2:]
    said = [match[0] for words in before for match in _WHOSE.finditer(seats.marked(words)) if not match[3]]
    return said[-1] if said else ""


def _first_owner(first: Grid, second: Grid, text: str, seats: Seats) -> int | None:
    """Whose payoffs the first holds, where two matrices give one player's each."""
    if first.has_pairs or second.has_pairs or first.problems or second.problems:
        return None
    if [len(row) for row in first.cells] != [len(row) for row in second.cells] or _labels(second) not in (
        [],
        _labels(first),
    ):
        return None
    if _is_turned(first, second) or _OWN_ROWS.search(text, 0, second.end + 200):
        return None
    leads = (text[max(first.start - 300, 0) : first.start], text[first.end : second.start][-300:])
    trailing = [_FOR_WHOM.match(seats.marked(text[each.end : each.end + 60])) for each in (first, second)]
    if trailing[0] and trailing[1] and trailing[0][1] != trailing[1][1]:
        return int(trailing[0][1] == COLUMN)
    owners = []
    for lead in leads:
        marked = seats.marked(" ".join(lead.split()))
        said = [match[1] or match[2] for match in _WHOSE.finditer(marked) if not match[3]]
        owners.append(
            said[-1]
            if said
            else ""
            if seats.captions and first.headings.beside
            else "".join(m[3] or "" for m in _WHOSE.finditer(marked))
        )
    if set(owners) == {ROW, COLUMN} and len(leads[1]) < 200:
        return int(owners[0] == COLUMN)
    several_games = re.search(r"(?i)\bgames\b|(?<!non-)(?<!non)(?<!non )zero[- ]?sum", text[: second.start])
    both = _FOR_EACH.search(leads[0] + leads[1] + text[second.end : second.end + 100])
    return 0 if both and not several_games and len(leads[1].split()) < 8 + first.width else None


def _is_turned(first: Grid, second: Grid) -> bool:
    """Whether the names around the second table have changed places."""
    a, b = (
        [word.text for phrase in (*each.above[-1:], *each.corner, *each.beside) for word in phrase if word.names]
        for each in (first.headings, second.headings)
    )
    return len(set(a)) == 2 and a[-2:] == b[-2:][::-1]


def _labels(grid: Grid) -> list[str]:
    return [label[-1].text for label in (*grid.headings.rows, *grid.headings.columns)]


def _combined(first: Grid, second: Grid) -> list[list[Token]]:
    """Pairs, each of which stands where its first number does."""
    return [
        [replace(paired(a, b), end=a.end) for a, b in zip(*rows, strict=True)]
        for rows in zip(first.cells, second.cells, strict=True)
    ]


def _miscopied(other: Grid, first: Grid, prose: Sequence[Sentence]) -> Token | None:
    """The first cell that differs, in a table that is said to be the first over again."""
    said = [sentence for sentence in prose if sentence.after and sentence.span[0] < other.start][-1:]
    if not any(_AGAIN.search(s.text) and not (s.later or s.what_if or _ALTERED.search(s.text)) for s in said):
        return None
    if first.problems or other.problems or _labels(first) != _labels(other) or first.has_pairs != other.has_pairs:
        return None
    differing = [b for a, b in zip(first.entries, other.entries, strict=False) if a.amounts != b.amounts]
    return differing[0] if 0 < len(differing) < 3 and len(first.entries) == len(other.entries) else None


def _is_aside(other: Grid, first: Grid, prose: Sequence[Sentence]) -> bool:
    """Whether a later table is part of the first, or belongs to a later question."""
    if _is_part(other, first) or _holds_mixes(other):
        return True
    if _is_shifted(other, first) and any(WORKING.search(sentence.text) for sentence in prose if sentence.after):
        return True
    between = [s for s in prose if s.after and s.span[0] < other.start]
    worded = [s for s in between if len(s.text.split()) > 3]
    return bool(worded) and (any(s.later or s.asks for s in between))


def _is_shifted(other: Grid, first: Grid) -> bool:
    """The first table with one constant added throughout."""
    a, b = values(first.entries), values(other.entries)
    return len(a) == len(b) and len({x - y for x, y in zip(a, b, strict=True)}) == 1


def _holds_mixes(grid: Grid) -> bool:
    """Rows of probabilities are the players' strategies."""
    rows = [values(row) for row in grid.cells]
    return all(sum(row) == 1 and min(row) >= 0 for row in rows) and any(0 < value < 1 for value in rows[0])


def _is_part(other: Grid, first: Grid) -> bool:
    rows = iter(first.cells)

    def within(part: list[Token], whole: list[Token]) -> bool:
        cells = (cell.amounts for cell in whole)
        return all(cell.amounts in cells for cell in part)

    return all(any(within(part, row) for row in rows) for part in other.cells)
