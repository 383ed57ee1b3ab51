"""Our own CSV export, as the matrix that it came from."""

import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.game import PayoffMatrix, limits
from storymatrix.game.base import Malformed, validated
from storymatrix.reading.faults import Unreadable
from storymatrix.reading.files.cells import csv_rows

_CORNER = re.compile(r"(?>(.+?) ↓ / )(.+) →")
_NUMBER = r"-?[0-9]+(?:[./][0-9]+)?"
_GUARD = re.compile(r"^'(?='*(?:[=@]|[-+](?![\d./]*$)))")  # what the export puts before a name that is like a formula
_MARGIN = re.compile(r"(?i)\b(min|max)(im(um|a))?\b|\b(total|sum|mean|average)s?\b")


def exported_matrix(text: str) -> PayoffMatrix | None:
    """The matrix, if the text is just as the csv format writes one. Its labels are then labels, whatever they say."""
    if re.match(r'"?Move 1"?[,;\t]', text):
        message = "This lists the outcomes of a tree, but not who moves or what they see."
        raise Unreadable(message, "Save the tree in the script, json or efg format instead.")
    if " ↓ / " not in text.partition("\n")[0]:
        return None
    header, *rows = csv_rows(text.rstrip(), ",", 2 * limits.MAX_SHEET_CELLS)
    if not (corner := _CORNER.fullmatch(_GUARD.sub("", "".join(header[:1])))):
        return None
    labels = [[_GUARD.sub("", name) for name in side] for side in (["".join(row[:1]) for row in rows], header[1:])]
    paired = any(cell.startswith("(") for row in rows for cell in row[1:])
    payoffs = [[_payoffs(cell, paired) for cell in row[1:]] for row in rows]
    try:
        game = validated(PayoffMatrix, {"players": corner.groups(), "strategies": labels, "payoffs": payoffs})
    except Malformed:
        return None  # it was edited, and the reader of tables will say where
    firsts = [[cell[0] for cell in row] for row in game.payoffs]
    edited = _is_margin(header[-1], firsts) or _is_margin(rows[-1][0], list(zip(*firsts, strict=True)))
    return None if edited else game


def _payoffs(cell: str, paired: bool) -> tuple[str, ...] | None:
    if not (found := re.fullmatch(rf"\(({_NUMBER}), ({_NUMBER})\)" if paired else _NUMBER, cell)):
        return None
    return found.groups() or (cell, f"-{cell}".removeprefix("--"))


def _is_margin(label: str, lines: Sequence[Sequence[Fraction]]) -> bool:
    """Whether the last number of each line was added in a spreadsheet, to sum up the others."""
    return bool(_MARGIN.search(label)) and all(
        len(rest) > 1 and last in (min(rest), max(rest), sum(rest), sum(rest) / len(rest)) for *rest, last in lines
    )
