"""An .xlsx workbook as text: what is visible of each sheet, with numbers as exact as they were typed."""

import io
import re
import warnings
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils import range_boundaries

from storymatrix.game import limits
from storymatrix.reading.faults import Unreadable, require
from storymatrix.reading.files.cells import table_text

_SPANNED = re.compile(rb'<(?:\w+:)?(?:mergeCell|hyperlink)\b[^>]*?\bref=["\']([^"\']+)')
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # the parts of a number format that are only shown
_DEFAULT_TITLE = re.compile(r"(?i)sheet|[^\W\d]+ ?\d+")
_LARGEST_DENOMINATOR = 1000


def workbook_text(data: bytes, archive: ZipFile) -> str:
    xml = b"".join(archive.read(part) for part in archive.infolist() if "/worksheets/" in part.filename)
    _require_size(xml)
    with warnings.catch_warnings(action="ignore"):  # about charts and styles, which openpyxl would not save again
        values = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
        formulas = openpyxl.load_workbook(io.BytesIO(data)) if re.search(rb"<(\w+:)?f\b", xml) else values
    visible = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    require(sum(sheet.max_row * sheet.max_column for sheet in visible), limits.MAX_SHEET_CELLS, "cells")
    # Some programs that write workbooks put 0 for every formula, and leave the sums to whoever opens the file.
    never_opened = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    pages = []
    for sheet in visible:
        rows = _shown(sheet)
        _require_results(rows, formulas[sheet.title], never_opened)
        if table := table_text(_texts(rows)):
            pages.append(table if _DEFAULT_TITLE.fullmatch(sheet.title) else f"{sheet.title}.\n\n{table}")
    return "\f\n".join(pages)


def _require_size(xml: bytes) -> None:
    """Counting tags is a hundred times quicker than reading the cells."""
    require(xml.count(b"</c>"), limits.MAX_TABLE_NUMBERS, "filled cells")
    boxes: Iterator[Any] = (range_boundaries(ref.decode()) for ref in _SPANNED.findall(xml))
    spanned = sum((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in boxes)
    require(len(re.findall(rb"<(?:\w+:)?(?:c|row)\b", xml)) + spanned, limits.MAX_SHEET_CELLS, "cells")


def _shown(sheet: Any) -> list[list[Any]]:
    """The cells that are not hidden, from the first column that is used."""
    hidden = [range(each.min, each.max + 1) for each in sheet.column_dimensions.values() if each.hidden]
    columns = {j for j in range(1, sheet.max_column + 1) if not any(j in group for group in hidden)}
    rows = [row for row in sheet.iter_rows() if not sheet.row_dimensions[row[0].row].hidden]
    first = min((cell.column for row in rows for cell in row if cell.value is not None), default=1)
    return [[cell for cell in row[first - 1 :] if cell.column in columns] for row in rows]


def _require_results(rows: list[list[Any]], formulas: Any, never_opened: bool) -> None:
    computed = [cell for row in rows for cell in row if formulas.cell(cell.row, cell.column).data_type == "f"]
    stand_ins = never_opened and not any(cell.value for cell in computed)
    for cell in computed:
        if stand_ins or (cell.value is None and cell.data_type == "n"):
            raise Unreadable(
                f"Cell {cell.coordinate} holds a formula whose result was never saved.",
                "Open the workbook in a spreadsheet program and save it again.",
            )


def _texts(rows: list[list[Any]]) -> list[list[str]]:
    numbers = [cell for row in rows for cell in row if cell.data_type == "n" and cell.value is not None]
    scaled = [cell for cell in numbers if "%" in _LITERAL.sub("", cell.number_format)]
    top, left = min((cell.row for cell in scaled), default=0), min((cell.column for cell in scaled), default=0)
    # 30% beside 0.07 is 0.3, whereas a whole number above or to the left of all the percentages is a label.
    plain = (cell for cell in numbers if cell.value and "%" not in cell.number_format)
    mixed = any(cell.value % 1 or (cell.row >= top and cell.column >= left) for cell in plain)
    texts = [[_text(cell, percentages=not mixed) for cell in row] for row in rows]
    for i, j in ((i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell.data_type == "d"):
        around = texts[i][max(j - 1, 0) : j + 2] + [row[j] for row in texts[max(i - 1, 0) : i + 2]]
        if any(text and not any(map(str.isalpha, text)) for text in around):
            raise Unreadable(
                f"Cell {rows[i][j].coordinate} holds a date, which is what a spreadsheet makes of 1/2.",
                "Format the cell as text and type the payoff again.",
            )
    return texts


def _text(cell: Any, percentages: bool) -> str:
    if cell.value is None or cell.data_type == "d":
        return ""
    if cell.data_type != "n":
        return str(cell.value)
    shown, sign = str(cell.number_format), "-" if cell.value < 0 else ""
    if "%" in _LITERAL.sub("", shown):
        return _number(cell.value * 100) + "%" if percentages else _number(cell.value)
    currency = re.search(r"[$£€₹]", re.sub(r"\[\$|_.", "", shown))
    return sign + (currency[0] if currency else "") + _number(abs(cell.value)) + "%" * ("%" in shown)


def _number(value: float) -> str:
    """The 15 digits that a spreadsheet keeps, or the simple fraction that they are cut from."""
    digits = Decimal(f"{value:.15g}")
    if len(digits.as_tuple().digits) > 12:
        near = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
        if abs(value) < _LARGEST_DENOMINATOR and Decimal(f"{float(near):.15g}") == digits:
            return str(near)
    return f"{digits:f}"
