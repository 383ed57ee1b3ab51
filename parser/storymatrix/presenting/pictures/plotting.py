"""Marks measured, and drawn as SVG or PNG, by matplotlib. The picture is cropped to what is drawn."""

import io
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import matplotlib.style
import matplotlib.text
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, get_font_names
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyBboxPatch, PathPatch, Polygon
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox

from storymatrix.presenting.pictures.marks import COLOURS, Area, Box, Dot, Draw, Line, Mark, Measure, Point, Text

_POINTS_AN_INCH, _MARGIN, _MOST_PNG_PIXELS = 72, 10, 16_000_000
_DASHES: dict[str, Any] = {"solid": "-", "dashed": (0, (6, 4)), "dotted": (0, (1.5, 3))}
# DejaVu comes with matplotlib. The others, where they are installed, supply the scripts that it lacks.
_FALLBACKS = ("Noto Sans CJK JP", "Noto Sans Devanagari", "Microsoft YaHei", "Nirmala UI", "Arial Unicode MS")
_FAMILIES = ["DejaVu Sans", *sorted(set(_FALLBACKS) & set(get_font_names())), "sans-serif"]
_ONE_AT_A_TIME = threading.Lock()  # matplotlib's settings and font objects belong to the whole process


def _font(size: float, bold: bool) -> FontProperties:
    return FontProperties(family=_FAMILIES, size=size, weight="bold" if bold else "normal")


def _width(text: str, size: float, bold: bool) -> float:
    return text_to_path.get_text_width_height_descent(text, _font(size, bold), ismath=False)[0]


def _extent(mark: Mark, measure: Measure) -> Sequence[Point]:
    match mark:
        case Text((x, y), text, _, align, size, bold):
            left = x - (width := measure(text, size, bold)) * {"left": 0, "center": 0.5, "right": 1}[align]
            return (left, y - 0.6 * size), (left + width, y + 0.6 * size)
        case Box((x, y), (width, height)):
            return (x, y), (x + width, y + height)
        case Dot((x, y), radius=radius):
            return (x - radius, y - radius), (x + radius, y + radius)
        case Line(points) | Area(points):
            return points


def _artist(mark: Mark) -> Artist:
    match mark:
        case Text((x, y), text, colour, align, size, bold):
            font = _font(size, bold)
            return matplotlib.text.Text(x, y + 0.35 * size, text, color=COLOURS[colour], fontproperties=font, ha=align)
        case Line(points, colour, width, dash, curved):
            style: dict[str, Any] = {"color": COLOURS[colour], "linewidth": width, "linestyle": _DASHES[dash]}
            if curved:
                return PathPatch(Path(points, [Path.MOVETO, *[Path.CURVE4] * 3]), fill=False, **style)
            return Line2D([x for x, _ in points], [y for _, y in points], solid_capstyle="round", **style)
        case Area(points, colour):
            return Polygon(points, facecolor=COLOURS[colour], linewidth=0)
        case Box(corner, size, radius, fill, edge, width):
            shape = f"round,pad=0,rounding_size={radius}"
            return FancyBboxPatch(corner, *size, shape, linewidth=width, fc=COLOURS[fill], ec=COLOURS[edge])
        case Dot(at, colour, radius):
            return Circle(at, radius, facecolor=COLOURS[colour], edgecolor=COLOURS["paper"], linewidth=1.5)


@contextmanager
def drawn(draw: Draw) -> Iterator[tuple[list[Mark], Bbox]]:
    """The marks and their frame: the same every time, whatever the user's own matplotlib settings."""
    settings = {"svg.fonttype": "none", "text.parse_math": False, "lines.scale_dashes": False}
    with _ONE_AT_A_TIME, matplotlib.style.context(["default", settings]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        marks = list(draw(measure := cache(_width)))
        xs, ys = zip(*(point for mark in marks for point in _extent(mark, measure)), strict=True)
        yield marks, Bbox.from_extents(min(xs), min(ys), max(xs), max(ys)).padded(_MARGIN)


def render(draw: Draw, title: str, dpi: int | None = None) -> bytes:
    """A PNG with a `dpi`, and otherwise an SVG."""
    with drawn(draw) as (marks, frame), io.BytesIO() as file:
        across, down = frame.width / _POINTS_AN_INCH, frame.height / _POINTS_AN_INCH
        figure = Figure((across, down), facecolor=COLOURS["paper"])
        to_inches = Affine2D().translate(-frame.x0, -frame.y1).scale(1 / _POINTS_AN_INCH, -1 / _POINTS_AN_INCH)
        for mark in marks:
            figure.add_artist(_artist(mark)).set(transform=to_inches + figure.dpi_scale_trans, zorder=1)
        about = {"Title": title} if title else {}
        if dpi:
            figure.savefig(file, format="png", dpi=min(dpi, (_MOST_PNG_PIXELS / across / down) ** 0.5), metadata=about)
        else:
            figure.savefig(file, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")) | about)
        return file.getvalue()
