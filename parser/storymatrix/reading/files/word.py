"""A Word document as text: paragraphs with their list labels, tables, and equations, as a reader sees them."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import docx

from storymatrix.game import limits
from storymatrix.reading.faults import Unreadable, require
from storymatrix.reading.files.cells import table_text
from storymatrix.reading.files.formulas import SYMBOL_FONT, fraction, matrix

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "object": "\ufffd"}  # or old equation
_FRACTION = "\x1f"  # a space that XML cannot hold; it stays between a digit and a fraction, but not after a minus
_MOST_COLUMNS = 63  # that Word allows in a table
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")


def word_text(data: bytes, archive: ZipFile) -> str:
    parts = (archive.read(part) for part in archive.infolist() if part.filename.endswith(".xml"))
    require(sum(xml.count(b"<") for xml in parts), limits.MAX_DOCUMENT_TAGS, "XML tags")
    document = docx.Document(io.BytesIO(data))
    if "word/numbering.xml" in archive.namelist():
        _label_lists(document.element.body, document.part.numbering_part.element)
    text = re.sub(rf"(?<=\d){_FRACTION}", " ", _text(document.element.body)).replace(_FRACTION, "").strip("\n")
    if not text.strip() and any("/media/" in name for name in archive.namelist()):
        raise Unreadable("The document holds only pictures.", "Save the picture of the question, and open that.")
    return text + "\n"


def _setting(element: Any, path: str, name: str = "val") -> str:
    """The value of a property such as "pPr/numPr/numId": "1" if it is a bare switch, "" if it is absent."""
    found = element.find(re.sub(r"\w+", r"{*}\g<0>", path))
    return "" if found is None else next((value for key, value in found.items() if key.endswith(f"}}{name}")), "1")


def _label_lists(body: Any, numbering: Any) -> None:
    """Word stores no "(b)", only the list that a paragraph belongs to."""
    counts = Counter[tuple[int, int]]()
    for paragraph in body.xpath(".//w:p[w:pPr/w:numPr][not(ancestor::*[local-name() = 'Fallback'])]"):
        number, depth = (int(_setting(paragraph, f"pPr/numPr/{name}") or 0) for name in ("numId", "ilvl"))
        style = f"w:abstractNum[@w:abstractNumId = ../w:num[@w:numId = {number}]/w:abstractNumId/@w:val]"
        for level in numbering.xpath(f"{style}/w:lvl[@w:ilvl = {depth}]")[:1]:
            before = counts[number, depth] + int(_setting(level, "start") or 1) - 1
            counts[number, depth], counts[number, depth + 1] = counts[number, depth] + 1, 0
            form = _setting(level, "numFmt")
            mark = {"Letter": chr(ord("a") + before % 26), "Roman": _ROMAN[before % 10]}.get(form[5:], str(before + 1))
            label = re.sub(r"(%\d\W*)*%\d", mark.upper() if "upper" in form else mark, _setting(level, "lvlText"))
            paragraph.set("label", "• " if form == "bullet" else f"{label} ")


def _text(element: Any) -> str:
    kind = str(element.tag).rpartition("}")[2]
    hidden = kind == "r" and {_setting(element, "rPr/vanish"), _setting(element, "rPr/strike")} & {"1", "true", "on"}
    if hidden or kind in ("del", "moveFrom", "Fallback"):
        return ""
    if kind == "t":
        return str(element.text or "").translate(str.maketrans(SYMBOL_FONT))
    if kind == "sym":
        return SYMBOL_FONT.get(chr(int(_setting(element, ".", "char"), 16)), "\ufffd")
    if kind == "tbl":
        rows = [list(_cells(row)) for row in element.findall("{*}tr") if not _setting(row, "trPr/del")]
        is_frame = element.find(".//{*}tbl") is not None or all(len(row) == 1 for row in rows)
        return "\n" + ("".join(cell for row in rows for cell in row) if is_frame else table_text(rows)) + "\n"
    return _SIGNS.get(kind) or _joined(element, kind, [_text(c) for c in element if not str(c.tag).endswith("Pr")])


def _cells(row: Any) -> Iterator[str]:
    yield from [""] * min(int(_setting(row, "trPr/gridBefore") or 0), _MOST_COLUMNS)
    for cell in row.xpath("w:tc | w:sdt/w:sdtContent/w:tc"):
        yield _text(cell)
        yield from [""] * min(int(_setting(cell, "tcPr/gridSpan") or 1) - 1, _MOST_COLUMNS)


def _joined(element: Any, kind: str, parts: list[str]) -> str:
    """The parts of an equation would run together, and make 12 of a half."""
    text = "".join(parts)
    match kind:
        case "p":
            return f"{element.get('label', '')}{text}\n"
        case "f" if _setting(element, "fPr/type") != "noBar":
            return _FRACTION + fraction(parts)
        case "d" if not re.search(r"\n|\\begin", text):
            return (
                (_setting(element, "dPr/begChr") or "(") + ", ".join(parts) + (_setting(element, "dPr/endChr") or ")")
            )
        case "m":
            return matrix(parts)
        case "mr":
            return " & ".join(parts)
        case "f" | "eqArr" | "txbxContent":
            return "\n" + "\n".join(part.strip("\n") for part in parts) + "\n"
        case "rad":
            return f"√({parts[-1]})"
    raised = text.isdigit() and _setting(element, "rPr/vertAlign") == "superscript"
    return f"^{text}" if raised or (kind == "sup" and text) else text
