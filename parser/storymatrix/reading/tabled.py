"""Read a question whose game is in a table. The stages are in `reading/tables/`; see docs/tables.md."""

import re

from storymatrix.game import limits
from storymatrix.reading.tables.layouts import find_grids
from storymatrix.reading.tables.lists import with_lists_as_rows
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plain import repaired
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.size import too_large
from storymatrix.reading.tables.worded import with_plain_cells, without_numbers
from storymatrix.result import Problem, Reading, Span

_TO_CHOOSE_FROM = r"(?is)\d.*\bwhich (?:\w+ ){0,4}(?:tables?|matri\w+) (?:\w+ )?(?:shows|represents|describes|is)\b"
_SHAPELESS = r"(?i)\bmatrix(?: is)?:? +((?:-?\d+ ){3,}-?\d+)(?!\s*[-\d])"


def read_table(text: str, row_player: str | None = None) -> Reading | None:
    """The reading of a text whose game is in a table, or None if no table holds it."""
    if not re.search(r"\d[\s\S]*?\d|[|\t<&]|  |__", text):
        return None
    if large := too_large(text):
        return Reading(problems=(large,))
    page = repaired(Page(text, range(len(text))))
    if saved := re.search(r'"form"\W+(?:matrix|tree)"', page.text):
        return Reading(problems=(problem("saved-game", page.pasted(saved.span())),))
    page = with_lists_as_rows(with_plain_cells(page))
    if len(grids := find_grids(page.text)) > limits.MAX_TABLES:
        return Reading(problems=(problem("too-large", (0, len(text)), limit=limits.MAX_TABLES, what="tables"),))
    paired = [k for k, grid in enumerate(grids) if all(grid.labels) and re.search(r"[,;] ", grid.cells[0][0].text)]
    if (
        paired
        and not re.search(r"[,;]", grids[0].cells[0][0].text)
        and "?" not in page.text[: grids[paired[0]].span[0]]
    ):
        grids = grids[paired[0] :]  # the figures from which the payoffs were worked out come first
    if grids and re.search(_TO_CHOOSE_FROM, page.text[: grids[0].span[0]]):
        return _read_beside(page.pasted((grids[0].span[0], grids[-1].span[1])), True, text, row_player)
    if grids:
        return _read_grids(grids, page, text, row_player)
    if shapeless := re.search(_SHAPELESS, page.text):
        return Reading(problems=(problem("shape", page.pasted(shapeless.span(1))),))
    empty = without_numbers(page)
    return _read_beside(*empty, text, row_player) if empty else None


def _read_beside(table: Span, is_blank: bool, text: str, row_player: str | None) -> Reading:
    """A table to fill in is no part of the story. Where the story has no numbers either, they are missing."""
    from storymatrix.reading.prose import read_story

    story = text[: table[0]] + "\n".ljust(table[1] - table[0]) + text[table[1] :] if is_blank else text
    reading = read_story(story, row_player)
    if reading.game or any(mark.kind == "amount" for mark in reading.marks):
        return reading
    return reading.model_copy(update={"problems": (problem("no-numbers", table),)})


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
