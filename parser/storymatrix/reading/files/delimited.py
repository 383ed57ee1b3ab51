"""CSV and TSV files: any spreadsheet's as text, and our own export as the matrix that it came from."""

import csv
import io
import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.game import PayoffMatrix, TooLargeError, limits
from storymatrix.game.loading import validate_game
from storymatrix.game.numbers import exact
from storymatrix.reading.files.cells import table_text
from storymatrix.reading.files.faults import FileError, Unreadable, require

_CORNER = re.compile(r"(?>(.+?) ↓ / )(.+) →")
_NUMBER = r"-?[0-9]+(?:[./][0-9]+)?"
_CELL = re.compile(rf"({_NUMBER})|\(({_NUMBER}), ({_NUMBER})\)")
_GUARD = re.compile(r"^'(?='*(?:[=@]|[-+](?![\d./]*$)))")  # what the export puts before a name that is like a formula
_MARGIN = re.compile(r"(?i)\b(min|max)(im(um|a))?\b|\b(total|sum|mean|average)s?\b")


def delimited_text(text: str) -> str:
    text = re.sub(r"\Asep=.\r?\n", "", text).rstrip(",;\t\r\n")  # a spreadsheet may save many empty rows at the end
    require(len(text), limits.MAX_TEXT_CHARACTERS, "characters")
    require(max(map(text.count, "\r\n")), limits.MAX_TABLE_LINES, "lines")
    require(max(map(text.count, "\t;|,")), limits.MAX_SHEET_CELLS, "cells")
    # Commas also stand in pairs and decimals, so they separate cells only where nothing else does.
    for delimiter in "\t;|,":
        rows = _rows(text, delimiter)
        if sum(len(row) > 1 for row in rows) > 1:
            break
    if rows and rows[0][:1] == ["Move 1"]:
        raise Unreadable(
            "This lists the outcomes of a tree, but not who moves or what they see.",
            "Save the tree in the script, json or efg format instead.",
        )
    if delimiter == ";":
        _require_clear_commas([cell.strip() for row in rows for cell in row])
    # An unquoted "(3,1)" was cut in two, and a semicolon warns the reader of decimal commas.
    return re.sub(r"(\([^()|\n]+) \| ([^()|\n]+\))", r"\1, \2", table_text(rows, "; " if delimiter == ";" else " | "))


def _require_clear_commas(cells: Sequence[str]) -> None:
    """Semicolons are the mark of decimal commas, but only a whole number among them rules out pairs."""
    doubtful = [cell for cell in cells if re.fullmatch(r"[-−]?[0-9]+,[0-9]+", cell)]
    grouped = [cell for cell in doubtful if re.fullmatch(r"[-−]?[1-9][0-9]{0,2},[0-9]{3}", cell)]
    settled = any(re.fullmatch(r"[-−]?[0-9]+(?:, .*|,[-−][0-9]+)?", cell) for cell in cells)
    if grouped or (doubtful and not settled):
        raise Unreadable(
            f'The comma in "{(grouped or doubtful)[0][:40]}" could mark decimals, thousands or a pair.',
            "Write decimals with a point, as in 1.5, thousands with no mark, and pairs as (1, 5).",
            "ambiguous",
        )


def _rows(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise FileError(f"not a valid CSV file: {error}.") from error


def exported_matrix(text: str) -> PayoffMatrix | None:
    """The matrix, if the text is just as the csv format writes one. Its labels are then labels, whatever they say."""
    if " ↓ / " not in text.partition("\n")[0]:
        return None
    require(text.count(","), 2 * limits.MAX_SHEET_CELLS, "commas")
    require(max(map(text.count, "\r\n")), limits.MAX_TABLE_LINES, "lines")
    header, *rows = _rows(text.rstrip(), ",")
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
