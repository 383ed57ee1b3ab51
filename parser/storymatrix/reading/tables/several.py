"""Further tables: one for each player, one for each choice of a third player, a copy, or another question's."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import chain

from storymatrix.reading.tables.notation import read_cells
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Entry, Grid, Plan, Table
from storymatrix.reading.tables.players import UNNAMED
from storymatrix.reading.tables.vocabulary import either, holds
from storymatrix.reading.text.captions import Sentence, find

_NAME = rf"(?!If |When )(?:{either('role')} )?[A-Z\d]\w*(?: [A-Z\d]\w*)?"
_SEATS = re.compile(r"(?i)\b(?:rows?|columns?|side|top)\b")
_LEAD = rf"\b({_NAME})(?:'s \w+)?(?: {either('chooses')}| ?[:=])|(?i:matrix|table)|^(?= \w+ ?[:=]\W*$)"
_THIRD = rf"(?:{_LEAD}) ([\w$][\w' $-]*?)\W*$"


def add_third_player(plan: Plan, grids: Sequence[Grid], text: str) -> None:
    """The name and choices of a player who picks the table, from the line above each."""
    gaps = (text[a : grid.span[0]] for a, grid in zip([0, *(grid.span[1] for grid in grids)], grids, strict=False))
    above = (re.split(r"[\n\f]|\. ", gap.strip(" \t\n\f|\\"))[-1].strip() for gap in gaps)
    found = [each for line in above if (each := re.search(_THIRD, f" {line}"))]
    if len(found) < len(grids):  # or from the words after each
        found = [each for grid in grids if (each := re.search(_THIRD, text[grid.span[1] :].strip().partition("\n")[0]))]
    picks = re.findall(rf"({_NAME})(?: {either('chooses')})? (?:the|a|which) (?:matrix|table|box)", text)
    third = [*(each[1] for each in found if each[1]), *picks, "Player 3"][0]
    plan.players = [f"Player {k + 1}" if name in (*UNNAMED, third) else name for k, name in enumerate(plan.players)]
    plan.players.append(third)
    options = list(dict.fromkeys(each[2] for each in found))
    plan.strategies.append(options if len(options) == len(grids) else [f"Table {k + 1}" for k in range(len(grids))])
    if len(grids) == 1:
        plan.refuse("one-table", grids[0].span)


def join(plan: Plan, grids: Sequence[Grid], page: Page, sentences: list[Sentence]) -> bool:
    """Add the later tables that belong to the game. True if each player had a table of their own."""
    first, apart = grids[0], False
    for earlier, grid in zip(grids, grids[1:], strict=False):
        between = [each for each in sentences if earlier.span[1] <= each.span[0] < grid.span[0]]
        if len(plan.players) < 3 and any(each.asks or each.find("SUPPOSES") for each in between):
            break
        if plan.size == 2 and grid.cells[0][0].sizes == {1} and not apart:
            continue  # figures about the game, such as probabilities
        plan.problems += grid.faults
        table = read_cells(grid, page, plan)
        if len(plan.players) == 3 and grid.shape == first.shape and grid.labels == first.labels:
            plan.tables.append(table)
        elif plan.size == 1 and grid is grids[1] and (owner := _first_owner(grids, sentences, page.text)) is not None:
            words = page.text[earlier.span[1] : grid.span[0]]
            swapped = any(cue.side for cue in find(between, "ROWS"))
            seated = any(first.names) or any(cue.span < first.span for cue in find(sentences, "ROWS"))
            if not (swapped or seated) and first.labels[0] == first.labels[1] != [] and _SEATS.search(words):
                plan.refuse("second-table", grid.span)  # its owner may have its rows, but not the first table's
            _zip(plan, grids, table, owner, swapped)
            apart = True
        elif not _is_derived(table, plan.tables[0]):
            again = grid.labels == first.labels and find(sentences, "AGAIN")
            if again or len(plan.players) == 3:
                plan.refuse("copies" if again else "second-table", grid.span)
            plan.ask("second-table", grid.span, {"Use the first table alone": {}})
            break
    return apart


def _first_owner(grids: Sequence[Grid], sentences: list[Sentence], text: str) -> int | None:
    """Whose the first of two tables is, if they are one for each player."""
    first, second = grids[:2]
    if sorted(first.shape) != sorted(second.shape):
        return None
    told = [each for each in sentences if not each.asks or each.span[0] < second.span[1] + 2]
    owners = [(cue.span[0], cue.side) for cue in find(told, "GAINS", "LOSES")]
    before = [side for at, side in owners if at < first.span[0]]
    between = [side for at, side in owners if first.span[0] <= at < second.span[0]]
    after = [side for at, side in owners if at >= second.span[0]]
    pairs = [[*before[-1:], *between[-1:]], [*between[:1], *after[:1]], before[-2:] * (not between)]
    if owner := next((pair for pair in pairs if len(set(pair)) == 2), None):
        return owner[0]
    named = re.fullmatch(r"[^=]{0,60}\b\w{1,12} ?(?:=|<?-)\W*(?:[\w.]+\(?)?\s*", text[first.span[1] : second.span[0]])
    paired = find(sentences, "BIMATRIX") or (holds("paired", text) and not find(sentences, "GAMES", "ZEROSUM"))
    swapped = re.match(r"[^\n]*#.*\bcol", text[first.span[1] :].replace("\f", ""))
    return int(bool(swapped)) if named and paired else None


def _zip(plan: Plan, grids: Sequence[Grid], table: Table, owner: int, swapped: bool) -> None:
    first, second = grids[:2]
    swapped |= all(first.names) and second.names == first.names[::-1]
    turned = swapped or second.shape != first.shape or second.labels == first.labels[::-1] != first.labels
    table = [list(column) for column in zip(*table, strict=False)] if turned else table
    if all(second.labels) and second.labels[:: -1 if turned else 1] != first.labels:
        plan.refuse("second-table", second.span)
    if not plan.problems:
        for row, other in zip(plan.tables[0], table, strict=True):
            row[:] = (Entry(a.payoffs + b.payoffs, a.spans + b.spans) for a, b in zip(row, other, strict=True))
    plan.order = (owner, 1 - owner)
    plan.assume("two-matrices", first=plan.players[owner], second=plan.players[1 - owner])


def _is_derived(table: Table, first: Table) -> bool:
    """Whether a table is a part of the first, or the first with a constant added."""
    part, whole = ([[tuple(x.value for x in cell.payoffs) for cell in row] for row in each] for each in (table, first))
    if sum(map(len, part)) < sum(map(len, whole)):
        return all(any(set(row) <= set(other) for other in whole) for row in part)
    pairs = zip(chain(*chain(*part)), chain(*chain(*whole)), strict=False)
    return len({a - b for a, b in pairs if isinstance(a, Fraction) and isinstance(b, Fraction)}) == 1
