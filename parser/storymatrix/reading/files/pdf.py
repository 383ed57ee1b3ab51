"""The text layer of a PDF. A page that is a scan goes to the recogniser, and so is never solved directly."""

import re
import threading
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from storymatrix.game import limits
from storymatrix.reading.faults import DAMAGED, ENCRYPTED, FileError, Unreadable, require
from storymatrix.reading.files.formulas import flattened
from storymatrix.reading.files.layout import Box, page_text, unfolded

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe for threads, even on different documents
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_CELL_GAP = 0.7  # in line heights: wider than a stretched space, narrower than LaTeX's gap between columns
_BRACKET_PIECE = re.compile("[\u239b-\u23ad\uf8eb-\uf8fe]")  # Unicode's, and those of Adobe and TeX
_THICKEST_BAR, _LONGEST_BAR, _TALLEST_LETTER = 2, 80, 16  # in points
_SCAN_PIXELS = 2000  # along the longer side


def pdf_text(data: bytes) -> tuple[str, bool]:
    """The text, and whether any of it was recognised in a picture, by us or by the scanner."""
    _require_whole(data)
    try:
        with _ONE_AT_A_TIME, pdfium.PdfDocument(data) as document:
            require(len(document), limits.MAX_PDF_PAGES, "pages")
            pages = [(page, page.get_textpage()) for page in document]
            require(sum(layer.count_chars() for _, layer in pages), limits.MAX_PDF_CHARACTERS, "characters")
            texts = [_page_text(page, layer) for page, layer in pages]
            scans = [_share_of_pictures(page) > 0.5 * bool(text) for (page, _), text in zip(pages, texts, strict=True)]
            unread = [at for at, text in enumerate(texts) if scans[at] and not text]
            require(len(unread), limits.MAX_SCANNED_PAGES, "scanned pages")
            for at in unread:
                texts[at] = _recognised(pages[at][0])
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise FileError(ENCRYPTED if locked else DAMAGED) from None
    unnumbered = (text.removesuffix(f"\n{number}\n").rstrip("\n") for number, text in enumerate(texts, 1))
    return "".join(f"{text}\n" for text in unnumbered), any(scans)


def _require_whole(data: bytes) -> None:
    """PDFium shows what it can of a damaged page, which may be a table without a column. So test the checksums."""
    unpacked = 0
    for piece in data.split(b"endstream")[:-1] if b"/Encrypt" not in data else ():  # or only a viewer can unpack it
        head, _, body = piece.partition(b"stream")
        if _DEFLATED.search(head := head.rpartition(b" obj")[2]) and not re.search(rb"/Subtype\s*/Image", head):
            stream = zlib.decompressobj()
            try:
                unpacked += len(stream.decompress(body.lstrip(), limits.MAX_UNPACKED_BYTES + 1))
            except zlib.error:
                raise FileError(DAMAGED) from None
            require(unpacked, limits.MAX_UNPACKED_BYTES, "bytes when unpacked")
            if body.strip() and not stream.eof:
                raise FileError(DAMAGED)


def _page_text(page: Any, layer: Any) -> str:
    found = list(_words(layer))
    drawn = (_box("", each.get_bounds()) for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    bars = [box for box in drawn if box.height < _THICKEST_BAR < box.right - box.left < _LONGEST_BAR]
    brackets = sum(not box.text for box in found)
    require(len(bars) + brackets, limits.MAX_PDF_FORMULAS, "short rules and tall brackets on a page")
    parts = unfolded(found, page.get_width(), _CELL_GAP)
    return "".join(page_text(flattened(part, bars, _CELL_GAP), _CELL_GAP) for part in parts)


def _box(text: str, edges: tuple[float, float, float, float]) -> Box:
    left, bottom, right, top = edges
    return Box(text, left, -top, right, -bottom)


def _is_tall_bracket(layer: Any, at: int, character: str) -> bool:
    if character not in "()[]" and character > "#":  # TeX's own font has them at the lowest codes
        return bool(_BRACKET_PIECE.match(character))
    ink = _box("", layer.get_charbox(at))
    return ink.height > _TALLEST_LETTER and ink.height > 1.5 * raw.FPDFText_GetFontSize(layer, at)


def _words(layer: Any) -> Iterator[Box]:
    """Tall brackets come as boxes without text."""
    word = None
    for at in range(layer.count_chars()):
        character = "-" if raw.FPDFText_IsHyphen(layer, at) == 1 else chr(raw.FPDFText_GetUnicode(layer, at))
        if tall := _is_tall_bracket(layer, at, character):
            yield _box("", layer.get_charbox(at))
        if tall or character.isspace():
            yield from filter(None, [word])
            word = None
            continue
        box = _box(_legible(character), layer.get_charbox(at, loose=True))
        level = word and box.top < word.bottom and word.top < box.bottom
        if word and level and word.left <= box.left < word.right + word.height / 4:  # the letters of a ligature overlap
            raised = character.isdigit() and word.text[-1].isalnum() and box.bottom < word.bottom - word.height / 4
            word = replace(word, text=word.text + "^" * raised + box.text, right=box.right)
        else:
            yield from filter(None, [word])
            word = box
    yield from filter(None, [word])


def _legible(character: str) -> str:
    """A font that does not say what its signs mean gives control codes, and a minus is usually the first of them."""
    category = unicodedata.category(character)
    if category == "Cc":
        raise Unreadable(
            "The PDF has signs whose meaning its fonts do not give, and one of them may be a minus.",
            "Open a screenshot of the question instead, or type it.",
        )
    if category in ("Co", "Cs"):  # Word's Symbol font, or a character that came in halves
        return {"\uf02d": "-", "\uf0b7": "•"}.get(character, "?")
    return unicodedata.normalize("NFKC", character) if character.isalpha() else character  # ligatures, italic letters


def _share_of_pictures(page: Any) -> float:
    edges = [each.get_bounds() for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in edges)
    return float(area / max(page.get_width() * page.get_height(), 1))


def _recognised(page: Any) -> str:
    from storymatrix.reading.files.picture import recognised_text

    return recognised_text(page.render(scale=_SCAN_PIXELS / max(page.get_size())).to_pil())
