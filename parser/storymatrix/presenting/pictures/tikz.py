"""The same drawing surface, written as TikZ, so that a LaTeX document needs no other file."""

from collections.abc import Callable, Sequence
from typing import Literal

from storymatrix.presenting.pictures.canvas import Canvas, Dash, Point, drawing
from storymatrix.presenting.pictures.colours import Colour

_ROOM = 460, 620  # the points that a page leaves
_ANCHORS = {"left": "base west", "center": "base", "right": "base east"}


class _Tikz(Canvas):
    """Keeps each mark as a command with a slot for the scale, which is known only at the end."""

    def __init__(self, escape: Callable[[str], str]) -> None:
        super().__init__()
        self.escape = escape
        self.marks: list[Callable[[float], str]] = []

    def text(
        self,
        at: Point,
        text: str,
        colour: Colour = "ink",
        align: Literal["left", "center", "right"] = "left",
        size: float = 11,
        bold: bool = False,
    ) -> None:
        super().text(at, text, colour, align, size, bold)
        words = (r"\bfseries " if bold else "") + self.escape(text)
        style = f"{colour},anchor={_ANCHORS[align]},inner sep=0"
        base = at[0], at[1] + 0.35 * size
        self.marks.append(
            lambda k: rf"\node[{style},scale={k * size / 11:.3f}] at {_at(base, k)} {{\sffamily {words}}};"
        )

    def line(self, points: Sequence[Point], colour: Colour = "ink", width: float = 1, dash: Dash = "solid") -> None:
        super().line(points, colour, width, dash)
        self.marks.append(lambda k: rf"\draw[{colour},{dash},line width={width * k:.2f}pt] {_path(points, k)};")

    def curve(self, points: Sequence[Point], colour: Colour, width: float, dash: Dash = "solid") -> None:
        super().curve(points, colour, width, dash)
        path = "{} .. controls {} and {} .. {}"
        self.marks.append(
            lambda k: (
                rf"\draw[{colour},{dash},line width={width * k:.2f}pt] {path.format(*(_at(p, k) for p in points))};"
            )
        )

    def area(self, points: Sequence[Point], colour: Colour) -> None:
        super().area(points, colour)
        self.marks.append(lambda k: rf"\fill[{colour}] {_path(points, k)} -- cycle;")

    def box(self, centre: Point, size: Point, radius: float, fill: Colour, edge: Colour, width: float = 1) -> None:
        super().box(centre, size, radius, fill, edge, width)
        low, high = ((centre[0] + way * size[0] / 2, centre[1] + way * size[1] / 2) for way in (-1, 1))
        self.marks.append(
            lambda k: (
                rf"\draw[{edge},fill={fill},line width={width * k:.2f}pt,rounded corners={radius * k:.2f}pt] "
                rf"{_at(low, k)} rectangle {_at(high, k)};"
            )
        )

    def dot(self, at: Point, colour: Colour = "ink", radius: float = 5) -> None:
        super().dot(at, colour, radius)
        self.marks.append(lambda k: rf"\draw[paper,fill={colour}] {_at(at, k)} circle ({radius * k:.2f}pt);")


def _at(point: Point, scale: float) -> str:
    return f"({point[0] * scale:.1f}pt,{-point[1] * scale:.1f}pt)"


def _path(points: Sequence[Point], scale: float) -> str:
    return " -- ".join(_at(point, scale) for point in points)


def tikz(draw: Callable[[Canvas], None], escape: Callable[[str], str]) -> str:
    """A `tikzpicture` that fits a page. The document must define the colours by their names."""
    with drawing():
        draw(canvas := _Tikz(escape))
    frame = canvas.frame()
    scale = min(0.9, _ROOM[0] / frame.width, _ROOM[1] / frame.height)
    return "\n".join([r"\begin{tikzpicture}", *(mark(scale) for mark in canvas.marks), r"\end{tikzpicture}"])
