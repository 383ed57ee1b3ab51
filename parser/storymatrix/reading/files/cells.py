"""Rows of cells, and CSV or TSV files, as the lines of a table. What the cells mean is left to the table reader."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from storymatrix.game import limits
from storymatrix.reading.faults import FileError, require

_LONGEST_LABEL = 3  # in words
_MOST_GAPS = 30  # in a row, so that one wide row cannot multiply the size of a long file


def table_text(rows: Iterable[Sequence[str]], bar: str = " | ") -> str:
    """A line a row. Empty cells at the end of a row are dropped, but for the gaps in a table that began above it."""
    lines, width = [], 0
    for cells in ([re.sub(r"[ \t\r\n]+", " ", cell.strip()) for cell in row] for row in rows):
        while cells and not cells[-1]:
            cells.pop()
        is_note = len(cells) == 1 and (len(cells[0].split()) > _LONGEST_LABEL or cells[0].endswith((".", "?", ":")))
        width = max(width, len(cells)) if cells and not is_note else 0
        if cells:
            gaps = [""] * (min(width, len(cells) + _MOST_GAPS) - len(cells))
            lines.append(bar.join(cells + gaps).rstrip(" ") + "\n")
    return "".join(lines)


def delimited_text(text: str) -> str:
    text = re.sub(r"\Asep=.\r?\n", "", text).rstrip(",;\t\r\n")  # a spreadsheet may save many empty rows at the end
    require(len(text), limits.MAX_TEXT_CHARACTERS, "characters")
    # Commas also stand in pairs and decimals, so they separate cells only where nothing else does.
    for delimiter in "\t;|,":
        rows = csv_rows(text, delimiter)
        if sum(len(row) > 1 for row in rows) > 1:
            break
    bar = "; " if delimiter == ";" and len(rows[-1]) > 2 else " | "  # a semicolon warns the reader of decimal commas
    return re.sub(r"(\([^()|\n]+) \| ([^()|\n]+\))", r"\1, \2", table_text(rows, bar))  # an unquoted "(3,1)" was cut


def csv_rows(text: str, delimiter: str, most: int = limits.MAX_SHEET_CELLS) -> list[list[str]]:
    require(max(map(text.count, "\r\n")), limits.MAX_TABLE_LINES, "lines")
    require(text.count(delimiter), most, "cells")
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise FileError(f"not a valid CSV file: {error}.") from error
