"""Turn a saved story, CSV, TSV or workbook into text for the reader."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from storymatrix.game.limits import (
    MAX_SHEET_CELLS,
    MAX_TABLE_FILE_BYTES,
    MAX_TABLE_LINES,
    MAX_TABLE_NUMBERS,
    MAX_TEXT_CHARACTERS,
    MAX_WORKBOOK_BYTES,
    TooLargeError,
)

_LONGEST_LABEL = 3  # in words
_MOST_GAPS = 30  # in a row, so that one wide row cannot multiply the size of a long file
_GROUP_MARK = r"[\u00a0\u2009\u202f'’]|\.(?=[0-9.]+,)"
_GROUPED = re.compile(rf"[-−+]?[1-9][0-9]{{0,2}}(?:(?:{_GROUP_MARK})[0-9]{{3}})+(?:[.,][0-9]+)?")


def file_text(path: str | Path) -> str:
    """The text of a file, with a spreadsheet's cells between bars. Raises ValueError with the cause."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers", ".pdf", ".doc", ".docx"):
        raise ValueError(f"{path}: {suffix} files are not read. Paste the text, or save it as .txt, .csv or .xlsx.")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TABLE_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}.") from error
    if len(data) > MAX_TABLE_FILE_BYTES:
        raise TooLargeError(f"{path} is larger than {MAX_TABLE_FILE_BYTES:,} bytes.")
    if suffix in (".xlsx", ".xlsm"):
        return _workbook(data, path)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 text (byte {error.start}). Save it again as UTF-8.") from error
    if "\0" in text:
        raise ValueError(f"{path} is not UTF-8 text (it holds NUL bytes). Save it again as UTF-8.")
    return _delimited(text, path) if suffix in (".csv", ".tsv") else text


def _require(path: Path, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise TooLargeError(f"{path} has more than {limit:,} {what}.")


def _delimited(text: str, path: Path) -> str:
    text = re.sub(r"\Asep=.\r?\n", "", text).rstrip(",;\t\r\n")  # a spreadsheet may save many empty rows at the end
    _require(path, len(text), MAX_TEXT_CHARACTERS, "characters")
    _require(path, max(map(text.count, "\r\n")), MAX_TABLE_LINES, "lines")
    _require(path, max(map(text.count, "\t;|,")), MAX_SHEET_CELLS, "cells")
    try:
        # Commas also stand in pairs and decimals, so they separate cells only where nothing else does.
        for delimiter in "\t;|,":
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
            if sum(len(row) > 1 for row in rows) > 1:
                break
    except csv.Error as error:
        raise ValueError(f"{path} is not a valid CSV file: {error}.") from error
    # An unquoted "(3,1)" was cut in two, and a semicolon warns the reader of decimal commas.
    return re.sub(r"(\([^()|\n]+) \| ([^()|\n]+\))", r"\1, \2", _joined(rows, "; " if delimiter == ";" else " | "))


def _joined(rows: Iterable[Sequence[str]], bar: str = " | ") -> str:
    """Empty cells at the end of a row are dropped, but for the gaps in a table that has begun above it."""
    lines, width = [], 0
    for row in rows:
        cells = list(map(_as_pasted, row))
        while cells and not cells[-1]:
            cells.pop()
        is_note = len(cells) == 1 and len(cells[0].split()) > _LONGEST_LABEL
        width = max(width, len(cells)) if cells and not is_note else 0
        if cells:
            gaps = [""] * (min(width, len(cells) + _MOST_GAPS) - len(cells))
            lines.append(bar.join(cells + gaps).rstrip(" ") + "\n")
    return "".join(lines)


def _as_pasted(cell: str) -> str:
    """A spreadsheet writes -3 as (3), 1500 with a no-break space or an apostrophe, and an error as #N/A or the like."""
    if _GROUPED.fullmatch(cell.strip()):
        cell = re.sub(_GROUP_MARK, "", cell)
    cell = " ".join(cell.split())
    if negative := re.fullmatch(r"\(([0-9.]+%?|[$£€₹][0-9.]+(?:,[0-9]{3})*(?:\.[0-9]+)?)\)", cell):
        return f"-{negative[1]}"
    return "?" if re.fullmatch(r"#[A-Z/0]{3,6}[!?]?", cell) else cell


def _workbook(data: bytes, path: Path) -> str:
    import openpyxl

    try:
        _require_workbook_size(ZipFile(io.BytesIO(data)), path)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets, count = [], 0
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            rows = []
            for row in sheet.iter_rows() if sheet.sheet_state == "visible" else ():
                _require(path, count := count + len(row) + 1, MAX_SHEET_CELLS, "cells")
                rows.append([_cell_text(cell) for cell in row])
            sheets.append(_joined(rows))
    except TooLargeError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise ValueError(f"{path} could not be read as an .xlsx workbook: {error}") from error
    return "\f\n".join(filter(None, sheets))


def _require_workbook_size(archive: ZipFile, path: Path) -> None:
    """Counting tags in the XML is a hundred times quicker than reading the cells."""
    _require(path, sum(part.file_size for part in archive.infolist()), MAX_WORKBOOK_BYTES, "bytes when unpacked")
    sheets = [archive.read(part) for part in archive.infolist() if "/worksheets/" in part.filename]
    _require(path, sum(xml.count(b"</c>") for xml in sheets), MAX_TABLE_NUMBERS, "filled cells")
    _require(path, sum(xml.count(b"<c ") for xml in sheets), MAX_SHEET_CELLS, "cells")


def _cell_text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if cell.is_date:
        raise ValueError(f"cell {cell.coordinate} holds a date. Format it as text and type the payoff again.")
    if cell.data_type != "n":
        return str(cell.value)
    number = Decimal(f"{cell.value:.15g}")  # the digits that a spreadsheet keeps
    return f"{(number * 100).normalize():f}%" if "%" in cell.number_format else f"{number:f}"
