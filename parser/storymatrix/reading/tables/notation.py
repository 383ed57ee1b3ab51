"""Which notation a grid's cells are in. Regularity decides, then the text; failing both, the user is asked."""

import re
from fractions import Fraction

from storymatrix.reading.tables.amounts import NOTATIONS, Payoff
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Entry, Grid, Plan, Table
from storymatrix.reading.tables.tokens import span
from storymatrix.reading.tables.vocabulary import holds

_SIGNS = {"thousands": "", "pairs": r"\d,\d", "decimals": r"\d,\d", "slashes": r"\d/-?\d|\d-\d"}
_SIGNS["points"] = r"^(?=.*\.\d\d0\b).*(?:€|(?<![\d.])[1-9]\d\d(?![\d.]))"  # "1.500" beside "800"
_ANSWERS = {"thousands": "Each cell is one number", "decimals": "The commas mark decimals"}
_POINTS = {"thousands": "The points mark decimals", "points": "The points part thousands"}


def _read(grid: Grid, notation: str, signed: bool) -> Table:
    """Where negative numbers are `signed` inside their brackets, brackets alone are no sign."""
    bare = {cell.text: re.sub(r"^\(([-+]?[\d.]+)\)$", r"\1", cell.text) for row in grid.cells for cell in row}
    read = {text: NOTATIONS[notation](bare[text] if signed else text) for text in bare}
    return [[Entry(read[cell.text] or (), (span(cell),)) for cell in row] for row in grid.cells]


def _is_regular(table: Table) -> bool:
    sizes = {len(entry.payoffs) for row in table for entry in row if entry.payoffs != (Payoff(None),)}
    return len(sizes) == 1 and sizes < {1, 2, 3}


def _is_constant(table: Table) -> bool:
    values = ([each.value for each in entry.payoffs] for row in table for entry in row)
    return len({sum(value for value in pair if isinstance(value, Fraction)) for pair in values}) == 1


def _grounds(texts: set[str], page: Page, found: dict[str, Table]) -> dict[str, int]:
    """How much speaks for each notation."""
    one, two = bool(holds("one-number", page.text)), bool(holds("two-numbers", page.text))
    paired = two + 5 * bool(all(text.startswith(("(", "[")) for text in texts) or holds("stroke", page.text))
    reduced = all(re.fullmatch(r"-?\d+/[1-9]\d*", text) and str(Fraction(text)) == text for text in texts)
    cents = page.semicolons or all(re.fullmatch(r"\W*\d,(?:\d\d|5)", text) for text in texts)
    decimals = (one and page.semicolons) - (not (one or cents)) - 2 * any(map(_is_constant, found.values()))
    plain = 3 * (one and not page.semicolons) + reduced
    return {
        "thousands": plain,
        "points": plain,
        "pairs": paired,
        "decimals": 9 if holds("decimal-commas", page.text) else decimals,
        "slashes": paired + (not reduced),
    }


def read_cells(grid: Grid, page: Page, plan: Plan) -> Table:
    """The grid's entries. What stands in the way goes into the plan."""
    cells = [cell for row in grid.cells for cell in row]
    texts, found = {cell.text for cell in cells}, dict[str, Table]()
    joined, signed = " ".join(texts), any(text.startswith("(-") for text in texts)
    for name, sign in _SIGNS.items():
        meant = re.search(sign, joined) and (name != "slashes" or "/" in joined or holds("score", page.text))
        if meant and _is_regular(table := _read(grid, name, signed)) and table not in found.values():
            found[name] = table
    grounds = _grounds(texts, page, found) if len(found) > 1 else dict.fromkeys(found, 0)
    best = [name for name in found if grounds[name] == max(map(grounds.__getitem__, found))]
    table = found[best[0]] if best else _read(grid, "pairs", signed)
    marked = next((cell for cell in cells if re.search(r"\d[,/.]\d", cell.text)), cells[0])
    sure = (page.semicolons and not re.search(r"\d,\d{3}\b", joined)) or re.search(r"[;%€£$]|\.\d{3},", marked.text)
    if best[1:] or (best == ["decimals"] and not sure and not holds("decimal-commas", page.text)):
        labels = _ANSWERS | _POINTS if "points" in best else _ANSWERS
        answers = {labels.get(name, "Each cell is a pair of payoffs"): {"tables": [found[name]]} for name in best}
        plan.ask("commas", span(marked), answers, cell=marked.text)
    size = max(len(entry.payoffs) for row in table for entry in row)
    for cell, entry in zip(cells, (entry for row in table for entry in row), strict=True):
        if not entry.payoffs or size > 3:
            plan.refuse("odd-cell", span(cell), cell=cell.text)
        elif len(entry.payoffs) < size or Payoff(None) in entry.payoffs:
            plan.refuse("half-cell" if re.search(r"\d", cell.text) else "empty-cell", span(cell), cell=cell.text)
    bracketed = [cell for cell in cells if size == 1 and cell.text.endswith(")") and not signed]
    ruled = holds("brackets", page.text) or page.semicolons or re.search(r"[\t|]", page.text[slice(*grid.span)])
    if bracketed and (len(bracketed) == len(cells) or "-" in joined or not ruled):
        plan.ask("brackets", span(bracketed[0]), {"Yes, they are negative": {}}, cell=bracketed[0].text)
    return table
