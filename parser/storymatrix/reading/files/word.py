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

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "object": "?"}  # an object is an old equation
_SYMBOL_FONT = {"F02D": "-", "F02B": "+", "F0B4": "×", "F0B7": "•"}
_FRACTION = "\0"  # marks where one starts, since a digit before it needs a space and a minus does not
_MOST_COLUMNS = 63  # that Word allows in a table
_UNSEEN = ("del", "moveFrom", "Fallback")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")


def word_text(data: bytes, archive: ZipFile) -> str:
    parts = (archive.read(part) for part in archive.infolist() if part.filename.endswith(".xml"))
    require(sum(xml.count(b"<") for xml in parts), limits.MAX_DOCUMENT_TAGS, "XML tags")
    document = docx.Document(io.BytesIO(data))
    numbering = document.part.numbering_part.element if "word/numbering.xml" in archive.namelist() else None
    text = "\n".join(_blocks(document.element.body, _Lists(numbering))).strip("\n") + "\n"
    if text.isspace() and any("/media/" in name for name in archive.namelist()):
        raise Unreadable("The document holds only pictures.", "Save the picture of the question, and open that.")
    return text


def _kind(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _setting(element: Any, path: str) -> str | None:
    """The value of a property such as "pPr/numPr/numId": "1" if it is a bare switch, None if it is absent."""
    found = element.find("/".join(f"{{*}}{step}" for step in path.split("/")))
    return None if found is None else next((value for key, value in found.items() if key.endswith("}val")), "1")


class _Lists:
    """Word stores no "(b)", only the list that a paragraph belongs to."""

    def __init__(self, numbering: Any) -> None:
        self._numbering, self._counts = numbering, Counter[tuple[int, int]]()

    def label(self, paragraph: Any) -> str:
        number, depth = (int(_setting(paragraph, f"pPr/numPr/{name}") or 0) for name in ("numId", "ilvl"))
        style = f"w:abstractNum[@w:abstractNumId = ../w:num[@w:numId = {number}]/w:abstractNumId/@w:val]"
        if self._numbering is None or not (found := self._numbering.xpath(f"{style}/w:lvl[@w:ilvl = {depth}]")):
            return ""
        self._counts[number, depth] += 1
        self._counts[number, depth + 1] = 0
        count = self._counts[number, depth] + int(_setting(found[0], "start") or 1) - 1
        form = _setting(found[0], "numFmt")
        marks = {"lowerLetter": chr(ord("a") + (count - 1) % 26), "lowerRoman": _ROMAN[(count - 1) % len(_ROMAN)]}
        marks |= {name.replace("lower", "upper"): mark.upper() for name, mark in marks.items()}
        pattern = "•" if form == "bullet" else _setting(found[0], "lvlText") or ""
        return re.sub(r"(%\d\W*)*%\d", marks.get(form or "", str(count)), pattern) + " "


def _blocks(parent: Any, lists: _Lists) -> Iterator[str]:
    for child in parent:
        if _kind(child) == "p":
            yield lists.label(child) + re.sub(rf"(?<=\d){_FRACTION}", " ", _inline(child)).replace(_FRACTION, "")
        elif _kind(child) == "tbl":
            rows = [list(_cells(row, lists)) for row in child.findall("{*}tr") if not _setting(row, "trPr/del")]
            is_frame = child.find(".//{*}tbl") is not None or all(len(row) == 1 for row in rows)
            yield "\n" + ("\n".join(cell for row in rows for cell in row) if is_frame else table_text(rows))
        elif _kind(child) not in _UNSEEN:
            yield from _blocks(child, lists)


def _cells(row: Any, lists: _Lists) -> Iterator[str]:
    yield from [""] * min(int(_setting(row, "trPr/gridBefore") or 0), _MOST_COLUMNS)
    for cell in row.xpath("w:tc | w:sdt/w:sdtContent/w:tc"):
        yield "\n".join(_blocks(cell, lists))
        yield from [""] * min(int(_setting(cell, "tcPr/gridSpan") or 1) - 1, _MOST_COLUMNS)


def _inline(element: Any) -> str:
    kind = _kind(element)
    hidden = (_setting(element, f"rPr/{name}") in ("1", "true", "on") for name in ("vanish", "strike"))
    if kind in _UNSEEN or kind.endswith("Pr") or (kind == "r" and any(hidden)):
        return ""
    if kind == "t":
        return str(element.text or "").replace("\uf02d", "-")
    if kind == "sym":
        return _SYMBOL_FONT.get(next(v for key, v in element.items() if key.endswith("}char")).upper(), "?")
    if kind in _SIGNS:
        return _SIGNS[kind]
    return _joined(element, [_inline(child) for child in element if not _kind(child).endswith("Pr")])


def _joined(element: Any, parts: list[str]) -> str:
    """The parts of an equation would run together, and make 12 of a half."""
    text = "".join(parts)
    match _kind(element):
        case "f":
            return _FRACTION + "/".join(part if part.isalnum() else f"({part})" for part in parts)
        case "d":
            opening, closing = _setting(element, "dPr/begChr") or "(", _setting(element, "dPr/endChr") or ")"
            return text if "\n" in text else opening + ", ".join(parts) + closing
        case "m" | "eqArr" | "txbxContent":
            return "\n" + "\n".join(parts) + "\n"
        case "mr":
            return "\t".join(parts)
        case "rad":
            return f"√({parts[-1]})"
        case "sup" if text:
            return f"^{text}"
    return f"^{text}" if text.isdigit() and _setting(element, "rPr/vertAlign") == "superscript" else text
