"""From the bytes of a file to its text. The content tells the kind of file; the name only words a refusal."""

import io
import re
from contextlib import suppress
from zipfile import ZipFile

from storymatrix.game import TooLargeError, limits
from storymatrix.reading.faults import DAMAGED, ENCRYPTED, FileError, Unreadable, require

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0", re.DOTALL)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls and .doc, and also the wrapper of a newer file that has a password
_BINARY_SUFFIXES = (".xlsx", ".xlsm", ".docx", ".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff")
_OTHER_KIND = "this kind of file is not read. Paste the text, or save it as .txt, .csv, .xlsx, .docx or .pdf."


def text_of(data: bytes, suffix: str) -> tuple[str, bool]:
    """The file's text, and whether it was recognised in a picture."""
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
    return _decoded(data), False


def _decoded(data: bytes) -> str:
    """Valid UTF-8 is not put to the detector, which takes a table with a few signs such as "−" for Windows-1252."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig")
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
    except Exception as error:  # neither library has an error class of its own for a damaged file
        raise FileError(DAMAGED) from error
    raise FileError(_OTHER_KIND)
