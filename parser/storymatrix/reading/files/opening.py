"""From the bytes of a file to its reading. The content tells the kind of file; the name matters only for plain text."""

import io
import os
import re
from collections.abc import Callable
from pathlib import PurePath
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from storymatrix.game import GameTree, PayoffMatrix, TooLargeError, limits, load_game
from storymatrix.reading import read
from storymatrix.reading.files.faults import DAMAGED, ENCRYPTED, FileError, Unreadable, require
from storymatrix.reading.files.gambit import is_gambit, read_gambit
from storymatrix.reading.given import read_game, unconfirmed
from storymatrix.result import Problem, ProblemCode, Reading

Reader = Callable[[str, str | None], Reading]

_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0", re.DOTALL)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # in output that was saved from a terminal
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls and .doc, and also the wrapper of a newer file that has a password
_BINARY_SUFFIXES = (".xlsx", ".xlsm", ".docx", ".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff")
_OTHER_KIND = "this kind of file is not read. Paste the text, or save it as .txt, .csv, .xlsx, .docx or .pdf."


def read_file(
    file: str | os.PathLike[str] | bytes, row_player: str | None = None, *, name: str = "", read: Reader = read
) -> Reading:
    """The reading of a path or of bytes. Raises `OSError`, or `ValueError` for a file that cannot be opened."""
    if not isinstance(file, bytes):
        with open(file, "rb") as stream:
            return read_file(content_of(stream), row_player, name=name or os.fspath(file), read=read)
    try:
        require(len(file), limits.MAX_FILE_BYTES, "bytes")
        question, recognised = _question(file, PurePath(name).suffix.lower())
        if not isinstance(question, str):
            return read_game(question, row_player)
        if is_gambit(question) and not recognised:  # a game file, to which the limit on a text does not apply
            return read_gambit(question, row_player).model_copy(update={"text": question})
        require(len(question), limits.MAX_TEXT_CHARACTERS, "characters")
    except TooLargeError as error:
        return _refusal("too-large", str(error), "Give one question, or a smaller game.")
    except Unreadable as error:
        return _refusal(error.code, str(error), error.suggestion)
    reading = read(question, row_player)
    reading = reading.model_copy(update={"text": reading.text or question})  # a reader may have taken only a part
    return unconfirmed(reading) if recognised else reading


def content_of(stream: BinaryIO) -> bytes:
    """All of a stream, or enough of it to show that it is past the limit."""
    return stream.read(limits.MAX_FILE_BYTES + 1)


def _refusal(code: ProblemCode, message: str, suggestion: str) -> Reading:
    return Reading(problems=(Problem(code=code, message=message, span=(0, 0), suggestion=suggestion),))


def _question(data: bytes, suffix: str) -> tuple[str | PayoffMatrix | GameTree, bool]:
    """The file's text or saved game, and whether the text was recognised in a picture."""
    if data.lstrip().startswith(b"%PDF-"):
        from storymatrix.reading.files.pdf import pdf_text

        return pdf_text(data)
    if _PICTURE.match(data):
        from storymatrix.reading.files.picture import picture_text

        return picture_text(data), True
    if data.startswith(b"PK\x03\x04"):
        return _office_text(data), False
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise FileError(ENCRYPTED)
    if data.startswith((_OLD_OFFICE, b"{\\rtf")) or suffix in (".xls", ".ods", ".numbers", ".doc", ".odt", ".heic"):
        raise FileError(_OTHER_KIND)
    if suffix in _BINARY_SUFFIXES:
        raise FileError(f"the file is damaged, or is no {suffix} file in spite of its name.")
    return _plain(_decoded(data), suffix), False


def _plain(text: str, suffix: str) -> str | PayoffMatrix | GameTree:
    if suffix == ".json" or _JSON_OBJECT.match(text):
        return load_game(text)
    if suffix in (".csv", ".tsv") or " ↓ / " in text.partition("\n")[0]:
        from storymatrix.reading.files.delimited import delimited_text, exported_matrix

        return exported_matrix(text) or (delimited_text(text) if suffix in (".csv", ".tsv") else text)
    return _COLOUR.sub("", text)


def _decoded(data: bytes) -> str:
    """UTF-8 is the rule, and is not worth the time that loading a detector takes."""
    if b"\0" not in data and (text := data.decode("utf-8-sig", "replace")).count("\ufffd") == data.count(
        b"\xef\xbf\xbd"
    ):
        return text
    from charset_normalizer import from_bytes

    # With every encoding to choose from, a short text with a pound sign is taken for Japanese.
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]).best()
    if best is None or "\0" in str(best):
        raise FileError("not text in UTF-8, UTF-16 or Windows-1252. If it is text, save it again as UTF-8.")
    return str(best).removeprefix("\ufeff")


def _office_text(data: bytes) -> str:
    try:
        archive = ZipFile(io.BytesIO(data))
        require(sum(part.file_size for part in archive.infolist()), limits.MAX_UNPACKED_BYTES, "bytes when unpacked")
        folders = {name.partition("/")[0] for name in archive.namelist()}
        if "word" in folders:
            from storymatrix.reading.files.word import word_text

            return word_text(data, archive)
        if "xl" in folders:
            from storymatrix.reading.files.workbook import workbook_text

            return workbook_text(data, archive)
    except (TooLargeError, Unreadable):
        raise
    except BadZipFile:
        raise FileError(DAMAGED) from None
    except Exception as error:  # neither library has an error class of its own for a damaged file
        raise FileError(f"the file is damaged ({error}). Save or download it again.") from error
    raise FileError(_OTHER_KIND)
