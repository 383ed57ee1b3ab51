"""Read a question whose game is in a table. The stages are in `reading/tables/`; see docs/tables.md."""

import re
from fractions import Fraction
from itertools import chain, islice

from storymatrix.game import limits
from storymatrix.reading.faults import require
from storymatrix.reading.tables.layouts import find_grids, without_workings
from storymatrix.reading.tables.lists import with_lists_as_rows
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plain import repaired, with_whole_numbers
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.size import require_size
from storymatrix.reading.tables.worded import with_plain_cells, without_numbers
from storymatrix.result import Problem, Reading, Span

_TO_CHOOSE_FROM = r"(?is)\D*\d.*\bwhich (?:\w+ ){0,4}(?:tables?|matri\w+) (?:\w+ )?(?:shows|represents|describes|is)\b"
_TO_FILL = r"(?i)\b(?:complete|fill)\b"
_RULED = r"(?m)(?:^(?=.*(?:[|\t]|  )).*\n?){3,}"
_BLANK = r"(?<!\w)(?:\?|__+)|\|(?= +\|)|\t(?=[\t\n])"
_SHAPELESS = r"(?i)(?:\bmatrix(?: is)?:? +|\A\D*\bgame\b\D*? (?=[-\d ]+\W*\Z))((?:-?\d+ ){3,}-?\d+)(?!\s*[-\d])"


def read_table(text: str, row_player: str | None = None) -> Reading | None:
    """The reading of a text whose game is in a table, or None if no table holds it. Raises `TooLargeError`."""
    if not re.search(r"\d[\s\S]*?\d|[|\t<&]|  |__", text):
        return None
    require_size(text)
    page = repaired(Page(text, range(len(text))))
    if saved := re.search(r'"form"\W+(?:matrix|tree)"', page.text):
        return Reading(problems=(problem("saved-game", page.pasted(saved.span())),))
    page = with_whole_numbers(with_lists_as_rows(with_plain_cells(page)))
    require(len(grids := find_grids(page.text)), limits.MAX_TABLES, "tables")
    if told := _told_beside(grids, page, text, row_player):
        return told
    if grids:
        return _read_grids(without_workings(grids, page.text), page, text, row_player)
    if shapeless := re.search(_SHAPELESS, page.text):
        return Reading(problems=(problem("shape", page.pasted(shapeless.span(1))),))
    if not (empty := without_numbers(page)):
        return None
    reading = _story(text, empty[0] if empty[1] else (0, 0), row_player)
    if reading.game or any(mark.kind == "amount" for mark in reading.marks):
        return reading
    return reading.model_copy(update={"problems": (problem("no-numbers", empty[0]),)})


def _told_beside(grids: list[Grid], page: Page, text: str, row_player: str | None) -> Reading | None:
    """The game of a story whose tables are only answers to choose from, or begin an answer that agrees with it."""
    if grids and re.match(_TO_CHOOSE_FROM, page.text[: grids[0].span[0]]):
        return _story(text, page.pasted((grids[0].span[0], grids[-1].span[1])), row_player)
    for table in islice(re.finditer(_RULED, page.text), 3) if re.search(_TO_FILL, page.text) else ():
        if len(re.findall(_BLANK, table[0].partition("\n")[2])) > 1:
            reading = _story(text, page.pasted(table.span()), row_player)
            given = {*map(Fraction, re.findall(r"(?:[|\t,(] ?|  )(-?\d{1,9}(?:\.\d{1,9})?)\b", table[0]))}
            if (game := reading.game) and game.form == "matrix" and given <= {*chain(*chain(*game.payoffs))}:
                return reading
    return None


def _story(text: str, table: Span, row_player: str | None) -> Reading:
    from storymatrix.reading.prose import read_story

    blank = "\n".ljust(table[1] - table[0]) if table[1] else ""
    return read_story(text[: table[0]] + blank + text[table[1] :], row_player)


def _read_grids(grids: list[Grid], page: Page, text: str, row_player: str | None) -> Reading:
    from storymatrix.reading.tables.interpreting import interpret  # brings in spaCy
    from storymatrix.reading.tables.writing import located, reading

    plan = interpret(grids, page)
    if isinstance(plan, Problem):
        return Reading(problems=(located(plan, page),))
    if re.search(r"\?\d", text[slice(*page.pasted(grids[0].span))]):
        plan.assume("lost-minus")
    if page.one_run:
        plan.assume("row-by-row", width=grids[0].shape[1])
    result = reading(plan, page, text, row_player)
    if (game := result.game or result.draft) is None or game.form != "matrix":
        return result
    seat = "chosen-row" if row_player else "stated-row" if plan.rows else "table-row"
    return result.model_copy(update={"assumptions": (assumption(seat, player=game.players[0]), *result.assumptions)})
