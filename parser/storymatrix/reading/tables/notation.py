"""Which notation a grid's cells are in. Regularity decides, then the text; failing both, the user is asked."""

import re
from dataclasses import replace
from fractions import Fraction

from storymatrix.reading.tables.amounts import NOTATIONS, Payoff
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Cell, Entry, Grid, Plan
from storymatrix.reading.tables.vocabulary import holds

Table = list[list[Entry]]
_ANSWERS = {
    "thousands": "Each cell is one number",
    "pairs": "Each cell is a pair of payoffs",
    "decimals": "The commas mark decimals",
    "slashes": "Each cell is a pair of payoffs",
}


def _read(grid: Grid, notation: str) -> Table:
    read = NOTATIONS[notation]
    return [[Entry(read(cell.text) or (), (cell.span,)) for cell in row] for row in grid.cells]


def _is_regular(table: Table) -> bool:
    sizes = {len(entry.payoffs) for row in table for entry in row if entry.payoffs != (Payoff(None),)}
    return len(sizes) == 1 and sizes < {1, 2, 3}


def _sums(table: Table) -> set[Fraction]:
    values = ([each.value for each in entry.payoffs] for row in table for entry in row)
    return {sum((value for value in pair if isinstance(value, Fraction)), Fraction(0)) for pair in values}


def _regular(grid: Grid, joined: str) -> dict[str, Table]:
    """The different tables, with as many payoffs in each cell, that the notations give."""
    found: dict[str, Table] = {}
    for name, sign in {"thousands": "", "pairs": r"\d,\d", "decimals": r"\d,\d", "slashes": r"\d[-/]-?\d"}.items():
        if re.search(sign, joined) and _is_regular(table := _read(grid, name)) and table not in found.values():
            found[name] = table
    return found


def _likely(grid: Grid, page: Page) -> dict[str, Table]:
    texts = [cell.text for row in grid.cells for cell in row]
    found = _regular(grid, joined := " ".join(texts))
    if "slashes" in found and "/" not in joined and not holds("score", page.text):
        return {}
    if "decimals" in found and holds("decimal-commas", page.text):
        return {"decimals": found["decimals"]}
    one, two = holds("one-number", page.text), holds("two-numbers", page.text)
    bracketed = all(text.startswith(("(", "[")) for text in texts)
    if "decimals" in found and "pairs" in found:
        # Semicolons between the cells, or what follows the commas, may look like decimals.
        hinted = page.semicolons or all(re.fullmatch(r"\W*\d,(?:\d\d|5)", text) for text in texts)
        constant = 1 in (len(_sums(found["pairs"])), len(_sums(found["decimals"])))
        if bracketed or two or constant or not (one or hinted):
            del found["decimals"]
        elif one and page.semicolons:
            del found["pairs"]
    if "thousands" in found and not page.semicolons:
        found.pop("decimals", None)
    if paired := next((name for name in ("pairs", "slashes") if name in found and "thousands" in found), None):
        fractions = [re.fullmatch(r"-?(\d+)/(\d+)", text) for text in texts]
        reduced = all(each and int(each[2]) > 1 and Fraction(each[0]).denominator == int(each[2]) for each in fractions)
        if bracketed or holds("stroke", page.text) or (not one and not reduced and (two or paired == "slashes")):
            del found["thousands"]
        elif one or (reduced and not two):
            del found[paired]
    return found


def read_cells(grid: Grid, page: Page, plan: Plan) -> Table:
    """The grid's entries. What stands in the way goes into the plan."""
    if any(cell.text.startswith("(-") for row in grid.cells for cell in row):  # so brackets alone are no sign
        bare = [[Cell(re.sub(r"^\(([-+]?[\d.]+)\)$", r"\1", text), span) for text, span in row] for row in grid.cells]
        grid = replace(grid, cells=bare)
    found = _likely(grid, page)
    cells = [cell for row in grid.cells for cell in row]
    table = next(iter(found.values()), None) or _read(grid, "pairs")
    entries = [entry for row in table for entry in row]
    size = max(len(entry.payoffs) for entry in entries)
    marked = next((cell for cell in cells if re.search(r"\d[,/]\d", cell.text)), cells[0])
    grouped = any(re.search(r"\d,\d{3}\b", cell.text) for cell in cells)
    sure = (page.semicolons and not grouped) or holds("decimal-commas", page.text) or re.search(r"[;%€£$]", marked.text)
    if len(found) > 1 or ("decimals" in found and not sure):
        answers = {_ANSWERS[name]: {"tables": [each]} for name, each in found.items()}
        plan.ask("commas", marked.span, answers, cell=marked.text)
    for cell, entry in zip(cells, entries, strict=True):
        if not entry.payoffs or size > 3:
            plan.refuse("odd-cell", cell.span, cell=cell.text)
        elif len(entry.payoffs) < size or Payoff(None) in entry.payoffs:
            plan.refuse("half-cell" if re.search(r"\d", cell.text) else "empty-cell", cell.span, cell=cell.text)
    bracketed = [cell for cell in cells if size == 1 and cell.text.endswith(")")]
    signed = len(bracketed) == len(cells) or any("-" in cell.text for cell in cells)
    if bracketed and (
        signed or not (holds("brackets", page.text) or re.search(r"[\t|]", page.text[slice(*grid.span)]))
    ):
        plan.ask("brackets", bracketed[0].span, {"Yes, they are negative": {}}, cell=bracketed[0].text)
    return table
