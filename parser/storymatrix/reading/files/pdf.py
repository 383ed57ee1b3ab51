"""The text layer of a PDF. A page that is a scan goes to the recogniser, and so is never solved directly."""

import math
import re
import threading
import unicodedata
import zlib
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from storymatrix.game import limits
from storymatrix.reading.faults import DAMAGED, ENCRYPTED, FileError, Unreadable, require
from storymatrix.reading.files.formulas import SYMBOL_FONT, with_fractions, with_matrices
from storymatrix.reading.files.layout import Box, page_text, unfolded

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe for threads, even on different documents
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_BRACKET = re.compile(r"[][()\0-#]")  # TeX's own font has them at the lowest codes
_BRACKET_PIECE = re.compile("[\u239b-\u23ad\uf8eb-\uf8fe]")  # Unicode's, and those of Adobe and TeX
_THICKEST_BAR, _LONGEST_BAR, _TALLEST_LETTER = 2, 80, 16  # in points


def pdf_text(data: bytes) -> tuple[str, bool]:
    """The text, and whether any of it was recognised in a picture, by us or by the scanner."""
    _require_whole(data)
    try:
        with _ONE_AT_A_TIME, pdfium.PdfDocument(data) as document:
            require(len(document), limits.MAX_PDF_PAGES, "pages")
            layers = [page.get_textpage() for page in document]
            require(sum(layer.count_chars() for layer in layers), limits.MAX_PDF_CHARACTERS, "characters")
            texts, shares = [_page_text(layer) for layer in layers], [_share_of_pictures(page) for page in document]
            scans = [at for at, text in enumerate(texts) if shares[at] and not text]
            require(len(scans), limits.MAX_SCANNED_PAGES, "scanned pages")
            for at in scans:
                from storymatrix.reading.files.picture import LONGEST_SIDE, recognised_text

                texts[at] = recognised_text(document[at].render(LONGEST_SIDE / max(document[at].get_size())).to_pil())
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise FileError(ENCRYPTED if locked else DAMAGED) from None
    unnumbered = (text.removesuffix(f"\n{number}\n").rstrip("\n") for number, text in enumerate(texts, 1))
    return "".join(f"{text}\n" for text in unnumbered), bool(scans) or any(share > 0.5 for share in shares)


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


def _page_text(layer: Any) -> str:
    boxes = _words(layer)
    drawn = (_box(*each.get_bounds()) for each in layer.page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    bars = [box for box in drawn if box.height < _THICKEST_BAR < box.right - box.left < _LONGEST_BAR]
    brackets = sum(not box.text for box in boxes)
    require(len(bars) + brackets, limits.MAX_PDF_FORMULAS, "short rules and tall brackets on a page")
    parts = unfolded(with_fractions(boxes, bars), layer.page.get_width())
    return "".join(page_text(with_matrices(part)) for part in parts)


def _share_of_pictures(page: Any) -> float:
    boxes = (_box(*each.get_bounds()) for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return float(sum((box.right - box.left) * box.height for box in boxes) / max(math.prod(page.get_size()), 1))


def _box(left: float, bottom: float, right: float, top: float) -> Box:
    return Box("", left, -top, right, -bottom)


def _words(layer: Any) -> list[Box]:
    """In the order drawn. A tall bracket, which may be drawn in pieces, is one box without text."""
    words = [Box(" ", 0, 0, 0, 0)]
    for box in (_character(layer, at) for at in range(layer.count_chars())):
        last = words[-1]
        if last.text.strip() and box.text.strip() and _continues(last, box):
            words[-1] = last._replace(text=last.text + box.text, right=box.right)
        elif last.text == box.text == "" and box.left < last.right and last.left < box.right:
            words[-1] = last._replace(top=min(last.top, box.top), bottom=max(last.bottom, box.bottom))
        elif last.text or box.text != " ":  # spaces may come between the pieces
            words.append(box)
    return [word for word in words if word.text != " "]


def _continues(word: Box, letter: Box) -> bool:
    """The letters of a ligature overlap, and those of a sideways name are not level. A raised digit stays apart."""
    level = letter.top < word.bottom and word.top < letter.bottom and not word.is_below(letter)
    return (level or (word.text + letter.text).isalpha()) and word.left - 1 < letter.left < word.right + word.height / 4


def _character(layer: Any, at: int) -> Box:
    text = "-" if raw.FPDFText_IsHyphen(layer, at) == 1 else chr(raw.FPDFText_GetUnicode(layer, at))
    ink, place = _box(*layer.get_charbox(at)), _box(*layer.get_charbox(at, loose=True))
    size = min(raw.FPDFText_GetFontSize(layer, at), 3 * (place.right - place.left))  # a stretched bracket is narrow
    if _BRACKET_PIECE.match(text) or (_BRACKET.match(text) and ink.height > max(_TALLEST_LETTER, 1.5 * size)):
        return ink
    if text.isdigit() and abs(math.sin(raw.FPDFText_GetCharAngle(layer, at))) > 0.9:
        text = "?"  # the columns of a sideways table would pass for rows
    return place._replace(text=" " if text.isspace() else _legible(text))


def _legible(character: str) -> str:
    """A font that does not say what its signs mean gives control codes, and a minus is usually the first of them."""
    category = unicodedata.category(character)
    if category == "Cc":
        raise Unreadable(
            "The PDF has signs whose meaning its fonts do not give, and one of them may be a minus.",
            "Open a screenshot of the question instead, or type it.",
        )
    if category in ("Co", "Cs"):  # a private code, or a character that came in halves
        return SYMBOL_FONT.get(character, "\ufffd")
    return unicodedata.normalize("NFKC", character) if character.isalpha() else character  # ligatures, italic letters
