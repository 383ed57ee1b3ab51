"""What pictures are made of. Places are in points with y downwards, and later marks lie on top of earlier ones."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Colour = Literal["paper", "ink", "muted", "faint", "first", "second", "wash", "accent"]
COLOURS: dict[Colour, str] = {
    "paper": "#ffffff",
    "ink": "#1f2328",
    "muted": "#5f6670",
    "faint": "#c3c7cd",
    "first": "#1d5fb4",
    "second": "#b04a0c",
    "wash": "#e3f3ec",
    "accent": "#0c6b4f",
}


class Text(NamedTuple):
    """One line, centred vertically on `at`."""

    at: Point
    text: str
    colour: Colour = "ink"
    align: Literal["left", "center", "right"] = "left"
    size: float = 11
    bold: bool = False


class Line(NamedTuple):
    """A `curved` one is a cubic Bezier curve through the first and last of four points."""

    points: Sequence[Point]
    colour: Colour = "ink"
    width: float = 1
    dash: Literal["solid", "dashed", "dotted"] = "solid"
    curved: bool = False


class Area(NamedTuple):
    points: Sequence[Point]
    colour: Colour


class Box(NamedTuple):
    corner: Point
    size: Point
    radius: float
    fill: Colour
    edge: Colour
    width: float = 1


class Dot(NamedTuple):
    at: Point
    colour: Colour
    radius: float


Mark = Text | Line | Area | Box | Dot
Measure = Callable[[str, float, bool], float]  # the width of a text of this size, bold or not
Draw = Callable[[Measure], Iterable[Mark]]
