"""The text in a screenshot or photo, by RapidOCR, which is the optional extra `ocr` and brings its own models."""

import io
import threading
import warnings
from functools import cache
from importlib.util import find_spec
from typing import Any

from PIL import Image, ImageOps

from storymatrix.game import TooLargeError, limits
from storymatrix.reading.faults import DAMAGED, FileError, Unreadable, require
from storymatrix.reading.files.layout import Box, page_text, unfolded

_ONE_AT_A_TIME = threading.Lock()  # the engine keeps the state of a call, and takes much memory
LONGEST_SIDE, _MARGIN = 2000, 24  # in pixels; text that touches the edge of a screenshot is missed


def picture_text(data: bytes) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's warning about a large picture; our limit is lower
            picture = Image.open(io.BytesIO(data))
        require(picture.width * picture.height, limits.MAX_PICTURE_PIXELS, "pixels")
        upright = ImageOps.exif_transpose(picture)
    except Image.DecompressionBombError:
        raise TooLargeError(f"The file has more than {limits.MAX_PICTURE_PIXELS:,} pixels.") from None
    except (OSError, SyntaxError):  # Pillow raises the second for a broken PNG
        raise FileError(DAMAGED) from None
    return recognised_text(upright)


def recognised_text(picture: Image.Image) -> str:
    if not (find_spec("rapidocr") and find_spec("onnxruntime")):
        raise Unreadable(
            "This is a picture, and reading pictures is an optional extra that is not installed.",
            "Run pip install '.[ocr]' in storymatrix's folder, or type the question.",
        )
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Also keeps a thin strip from being enlarged without bound, which the engine does to reach its least height.
    margins = tuple(max(_MARGIN, (max(picture.size) // 3 - side) // 2) for side in picture.size)
    page: Any = picture.convert("RGBA")  # the engine puts a background that contrasts behind what is transparent
    page = ImageOps.expand(page, margins, page.getpixel((0, 0)))
    with _ONE_AT_A_TIME:
        found = _engine()(page)
    if not getattr(found, "txts", None):
        raise Unreadable("No text was recognised in the picture.", "Use a sharper picture, or type the question.")
    corners = zip(found.txts, found.boxes.min(axis=1).tolist(), found.boxes.max(axis=1).tolist(), strict=True)
    boxes = (Box(text, *start, *end) for text, start, end in corners)
    # The engine gives whole phrases, so two on one line are two cells, however near their padded boxes are.
    cells = [box._replace(left=box.left + box.height / 2.5, right=box.right - box.height / 2.5) for box in boxes]
    return "".join(map(page_text, unfolded(cells, page.width)))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # The check for upside-down text would turn a lone 6 into a 9.
    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False})
