"""Matrices as programs write and print them, put into forms that the later stages read."""

import re

R_MATRIX = r"\bmatrix\( ?c\(([-0-9./,\s]{7,2000})\)((?:, ?\s*(?:\w+ ?= ?)?\w+){1,3})\s*\)"
_KEY = r"""\(["']([^"'\n]{1,30})["'], ?["']([^"'\n]{1,30})["']\): ?([(\[][-0-9., ]{3,40}[)\]]|-?[0-9.]{1,20})"""
_ELEMENT = (
    r"\b([a-zA-Z])(?:_?\{?([1-9]),? ?([1-9])\}?|\(([1-9]), ?([1-9])\)|\[([1-9])(?:\]\[|, ?)([1-9])\])"
    r" ?= ?([-−+]?[0-9]{1,20}(?:[./][0-9]{1,20})?)"
)
ELEMENTS = rf"{_ELEMENT}(?:(?:[\s,;$]|and\b){{1,40}}{_ELEMENT}){{3,80}}"
DICTIONARY = rf"\{{\s*(?:{_KEY},?\s*){{4,100}}\}}"


def r_matrix(match: re.Match[str]) -> str:
    """R's `matrix(c(...), nrow = 2, byrow = TRUE)` as nested lists."""
    numbers = [number.strip() for number in match[1].split(",")]
    sizes = {name: int(size) for name, size in re.findall(r"(nrow|ncol) ?= ?([1-9][0-9]?)\b", match[2])}
    if not sizes or not re.search(r"byrow ?= ?T(?:RUE)?\b", match[2]):
        return match[0]
    width = sizes.get("ncol") or len(numbers) // sizes["nrow"]
    if not width or sizes.get("nrow", len(numbers) // width) * width != len(numbers):
        return match[0]
    rows = (", ".join(numbers[k : k + width]) for k in range(0, len(numbers), width))
    return f"matrix [[{'], ['.join(rows)}]]"


def dictionary(match: re.Match[str]) -> str:
    """A mapping from two choices to payoffs, as a ruled table in which what it lacks is an empty cell."""
    items = re.findall(_KEY, match[0])
    cells = {(row, column): payoffs for row, column, payoffs in items}
    rows, columns = (list(dict.fromkeys(key[side] for key in cells)) for side in (0, 1))
    if len(cells) != len(items):
        return match[0]
    lines = [["", *columns], *([row, *(cells.get((row, column), "") for column in columns)] for row in rows)]
    return _ruled(lines)


def elements(match: re.Match[str]) -> str:
    """ "a11 = 5, a12 = -2" and so on, as a ruled table in which what they lack is an empty cell."""
    items = re.findall(_ELEMENT, match[0])
    cells = {"".join(place): number for _, *place, number in items}
    if len(cells) != len(items) or len({item[0] for item in items}) > 1:
        return match[0]
    rows, columns = (range(1, int(max(place[side] for place in cells)) + 1) for side in (0, 1))
    return _ruled(
        [["", *(f"C{j}" for j in columns)], *([f"R{i}", *(cells.get(f"{i}{j}", "") for j in columns)] for i in rows)]
    )


def _ruled(lines: list[list[str]]) -> str:
    return "\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)
