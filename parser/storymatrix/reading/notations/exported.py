"""Our own CSV export, as the matrix that it came from."""

import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.game import PayoffMatrix, TooLargeError, limits
from storymatrix.game.loading import validate_game
from storymatrix.game.numbers import exact
from storymatrix.reading.faults import Unreadable, require
from storymatrix.reading.files.cells import csv_rows

_CORNER = re.compile(r"(?>(.+?) ↓ / )(.+) →")
_NUMBER = r"-?[0-9]+(?:[./][0-9]+)?"
_CELL = re.compile(rf"({_NUMBER})|\(({_NUMBER}), ({_NUMBER})\)")
_GUARD = re.compile(r"^'(?='*(?:[=@]|[-+](?![\d./]*$)))")  # what the export puts before a name that is like a formula
_MARGIN = re.compile(r"(?i)\b(min|max)(im(um|a))?\b|\b(total|sum|mean|average)s?\b")


def exported_matrix(text: str) -> PayoffMatrix | None:
    """The matrix, if the text is just as the csv format writes one. Its labels are then labels, whatever they say."""
    if re.match(r'"?Move 1"?[,;\t]', text):
        raise Unreadable(
            "This lists the outcomes of a tree, but not who moves or what they see.",
            "Save the tree in the script, json or efg format instead.",
        )
    if " ↓ / " not in text.partition("\n")[0]:
        return None
    require(text.count(","), 2 * limits.MAX_SHEET_CELLS, "commas")
    require(max(map(text.count, "\r\n")), limits.MAX_TABLE_LINES, "lines")
    header, *rows = csv_rows(text.rstrip(), ",")
    if not (header and (corner := _CORNER.fullmatch(_GUARD.sub("", header[0]))) and rows and all(rows)):
        return None
    cells = [[_CELL.fullmatch(cell) for cell in row[1:]] for row in rows]
    if len({cell and cell.lastindex for row in cells for cell in row}) != 1:
        return None
    try:
        game = validate_game(
            {
                "players": corner.groups(),
                "strategies": [[_GUARD.sub("", name) for name in side] for side in ([r[0] for r in rows], header[1:])],
                "payoffs": [[cell and _payoffs(cell) for cell in row] for row in cells],
            }
        )
    except TooLargeError:
        raise
    except ValueError:
        return None  # it was edited, and the reader of tables will say where
    assert isinstance(game, PayoffMatrix)
    firsts = [[cell[0] for cell in row] for row in game.payoffs]
    edited = _is_margin(header[-1], firsts) or _is_margin(rows[-1][0], list(zip(*firsts, strict=True)))
    return None if edited else game


def _payoffs(cell: re.Match[str]) -> tuple[Fraction, Fraction]:
    return (exact(cell[1]), -exact(cell[1])) if cell[1] else (exact(cell[2]), exact(cell[3]))


def _is_margin(label: str, lines: Sequence[Sequence[Fraction]]) -> bool:
    """Whether the last number of each line was added in a spreadsheet, to sum up the others."""
    return bool(_MARGIN.search(label)) and all(
        len(rest) > 1 and last in (min(rest), max(rest), sum(rest), sum(rest) / len(rest)) for *rest, last in lines
    )
