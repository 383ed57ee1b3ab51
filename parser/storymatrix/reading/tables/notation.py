"""Which notation a grid's cells are in. Regularity decides, then the text; failing both, the user is asked."""

import re
from fractions import Fraction

from storymatrix.reading.tables.amounts import NOTATIONS, Payoff
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Entry, Grid, Plan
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


def _likely(grid: Grid, page: Page) -> dict[str, Table]:
    texts = [cell.text for row in grid.cells for cell in row]
    joined = " ".join(texts)
    names = (
        ["thousands"]
        + ["pairs", "decimals"] * bool(re.search(r"\d,\d", joined))
        + ["slashes"] * bool(re.search(r"\d[-/]-?\d", joined))
    )
    found = {name: table for name in names if _is_regular(table := _read(grid, name))}
    found = {name: table for k, (name, table) in enumerate(found.items()) if table not in list(found.values())[:k]}
    if "slashes" in found and "/" not in joined and not holds("score", page.text):
        return {}
    if "decimals" in found and (
        holds("decimal-commas", page.text) or (page.decimal_commas and "thousands" not in found)
    ):
        return {"decimals": found["decimals"]}
    one, two = holds("one-number", page.text), holds("two-numbers", page.text)
    bracketed = all(text.startswith(("(", "[")) for text in texts)
    if (
        "decimals" in found
        and not page.decimal_commas
        and (
            "thousands" in found
            or (
                "pairs" in found
                and (
                    bracketed or two or not one or len(_sums(found["pairs"])) == 1 or len(_sums(found["decimals"])) == 1
                )
            )
        )
    ):
        del found["decimals"]
    if paired := next((name for name in ("pairs", "slashes") if name in found and "thousands" in found), None):
        fractions = [re.fullmatch(r"-?(\d+)/(\d+)", text) for text in texts]
        reduced = all(each and int(each[2]) > 1 and Fraction(each[0]).denominator == int(each[2]) for each in fractions)
        if bracketed or (paired == "slashes" and not reduced and not one) or (two and not one and not reduced):
            del found["thousands"]
        elif one or (reduced and not two):
            del found[paired]
    return found


def read_cells(grid: Grid, page: Page, plan: Plan) -> Table:
    """The grid's entries. What stands in the way goes into the plan."""
    found = _likely(grid, page)
    cells = [cell for row in grid.cells for cell in row]
    table = next(iter(found.values()), None) or _read(grid, "pairs")
    entries = [entry for row in table for entry in row]
    size = max(len(entry.payoffs) for entry in entries)
    marked = next((cell for cell in cells if re.search(r"\d[,/]\d", cell.text)), cells[0])
    sure = page.decimal_commas or holds("decimal-commas", page.text) or re.search(r"[;%€£$]", marked.text)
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
