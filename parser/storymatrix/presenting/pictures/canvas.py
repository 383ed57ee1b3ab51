"""A drawing surface over matplotlib, measured in points with y downwards. The picture is cropped to what is drawn."""

import io
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, get_font_names
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyBboxPatch, PathPatch, Polygon
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox

from storymatrix.presenting.pictures.colours import COLOURS, Colour

Point = tuple[float, float]
Dash = Literal["solid", "dashed", "dotted"]

_POINTS_AN_INCH = 72
_MARGIN = 10
_MOST_PNG_PIXELS = 16_000_000
_DASHES: dict[Dash, Literal["-"] | tuple[float, tuple[float, float]]] = {
    "solid": "-",
    "dashed": (0, (6, 4)),
    "dotted": (0, (1.5, 3)),
}
# DejaVu comes with matplotlib. The others, where they are installed, supply the scripts that it lacks.
_FALLBACKS = ("Noto Sans CJK JP", "Noto Sans Devanagari", "Microsoft YaHei", "Nirmala UI", "Arial Unicode MS")
_FAMILIES = ["DejaVu Sans", *sorted(set(_FALLBACKS) & set(get_font_names())), "sans-serif"]
_ONE_AT_A_TIME = threading.Lock()  # matplotlib's settings and font objects belong to the whole process


def _font(size: float, bold: bool) -> FontProperties:
    return FontProperties(family=_FAMILIES, size=size, weight="bold" if bold else "normal")


class Canvas:
    """Later marks lie on top of earlier ones."""

    def __init__(self) -> None:
        self._artists: list[Artist] = []
        self._extent: list[Point] = []
        self._widths: dict[tuple[str, float, bool], float] = {}

    def width(self, text: str, size: float = 11, bold: bool = False) -> float:
        if (key := (text, size, bold)) not in self._widths:
            self._widths[key] = text_to_path.get_text_width_height_descent(text, _font(size, bold), ismath=False)[0]
        return self._widths[key]

    def text(
        self,
        at: Point,
        text: str,
        colour: Colour = "ink",
        align: Literal["left", "center", "right"] = "left",
        size: float = 11,
        bold: bool = False,
    ) -> None:
        """One line of text, centred vertically on `at`."""
        x, y = at
        width = self.width(text, size, bold)
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
        label = Text(x, y + 0.35 * size, text, color=COLOURS[colour], fontproperties=_font(size, bold), ha=align)
        self._add(label, [(left, y - 0.6 * size), (left + width, y + 0.6 * size)])

    def line(self, points: Sequence[Point], colour: Colour = "ink", width: float = 1, dash: Dash = "solid") -> None:
        xs, ys = zip(*points, strict=True)
        line = Line2D(xs, ys, color=COLOURS[colour], linewidth=width, linestyle=_DASHES[dash], solid_capstyle="round")
        self._add(line, points)

    def curve(self, points: Sequence[Point], colour: Colour, width: float, dash: Dash = "solid") -> None:
        """A cubic Bezier curve through the first and last of four points."""
        path = Path(points, [Path.MOVETO, Path.CURVE4, Path.CURVE4, Path.CURVE4])
        self._add(
            PathPatch(path, fill=False, edgecolor=COLOURS[colour], linewidth=width, linestyle=_DASHES[dash]), points
        )

    def area(self, points: Sequence[Point], colour: Colour) -> None:
        self._add(Polygon(points, facecolor=COLOURS[colour], linewidth=0), points)

    def box(self, centre: Point, size: Point, radius: float, fill: Colour, edge: Colour, width: float = 1) -> None:
        left, top = centre[0] - size[0] / 2, centre[1] - size[1] / 2
        box = FancyBboxPatch((left, top), *size, boxstyle=f"round,pad=0,rounding_size={radius}", linewidth=width)
        box.set(facecolor=COLOURS[fill], edgecolor=COLOURS[edge])
        self._add(box, [(left, top), (left + size[0], top + size[1])])

    def dot(self, at: Point, colour: Colour = "ink", radius: float = 5) -> None:
        dot = Circle(at, radius, facecolor=COLOURS[colour], edgecolor=COLOURS["paper"], linewidth=1.5)
        self._add(dot, [(at[0] - radius, at[1] - radius), (at[0] + radius, at[1] + radius)])

    def _add(self, artist: Artist, extent: Sequence[Point]) -> None:
        self._artists.append(artist)
        self._extent.extend(extent)

    def frame(self) -> Bbox:
        xs, ys = zip(*self._extent, strict=True)
        return Bbox.from_extents(min(xs), min(ys), max(xs), max(ys)).padded(_MARGIN)

    def figure(self) -> Figure:
        frame = self.frame()
        figure = Figure((frame.width / _POINTS_AN_INCH, frame.height / _POINTS_AN_INCH), facecolor=COLOURS["paper"])
        to_inches = Affine2D().translate(-frame.x0, -frame.y1).scale(1 / _POINTS_AN_INCH, -1 / _POINTS_AN_INCH)
        for artist in self._artists:
            artist.set(transform=to_inches + figure.dpi_scale_trans, zorder=1)
            figure.add_artist(artist)
        return figure


@contextmanager
def drawing() -> Iterator[None]:
    """The same picture every time, whatever the user's own matplotlib settings."""
    settings = {"svg.fonttype": "none", "text.parse_math": False, "lines.scale_dashes": False}
    with _ONE_AT_A_TIME, matplotlib.style.context(["default", settings]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def render(draw: Callable[[Canvas], None], file_format: Literal["svg", "png"], dpi: int, title: str | None) -> bytes:
    with drawing():
        canvas, file = Canvas(), io.BytesIO()
        draw(canvas)
        figure = canvas.figure()
        if file_format == "svg":
            blank = dict.fromkeys(("Creator", "Date", "Format", "Type"))
            figure.savefig(file, format="svg", metadata=blank | ({"Title": title} if title else {}))
        else:
            square_inches = figure.get_figwidth() * figure.get_figheight()
            figure.savefig(
                file, format="png", dpi=min(dpi, (_MOST_PNG_PIXELS / square_inches) ** 0.5), metadata={"Title": title}
            )
        return file.getvalue()
