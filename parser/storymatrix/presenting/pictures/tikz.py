"""Marks written as TikZ, so that a LaTeX document needs no other file."""

from collections.abc import Callable

from storymatrix.presenting.pictures.marks import Area, Box, Dot, Draw, Line, Mark, Point, Text
from storymatrix.presenting.pictures.plotting import drawn

_ROOM = 460, 620  # the points that a page leaves
_ANCHORS = {"left": "base west", "center": "base", "right": "base east"}


def _command(mark: Mark, k: float, escape: Callable[[str], str]) -> str:
    def at(point: Point) -> str:
        return f"({point[0] * k:.1f}pt,{-point[1] * k:.1f}pt)"

    match mark:
        case Text((x, y), text, colour, align, size, bold):
            style = f"{colour},anchor={_ANCHORS[align]},inner sep=0,scale={k * size / 11:.3f}"
            words = r"\sffamily " + r"\bfseries " * bold + escape(text)
            return rf"\node[{style}] at {at((x, y + 0.35 * size))} {{{words}}};"
        case Line(points, colour, width, dash, curved):
            path = "{} .. controls {} and {} .. {}".format(*map(at, points)) if curved else " -- ".join(map(at, points))
            return rf"\draw[{colour},{dash},line width={width * k:.2f}pt] {path};"
        case Area(points, colour):
            return rf"\fill[{colour}] {' -- '.join(map(at, points))} -- cycle;"
        case Box((x, y), (across, down), radius, fill, edge, width):
            style = f"{edge},fill={fill},line width={width * k:.2f}pt,rounded corners={radius * k:.2f}pt"
            return rf"\draw[{style}] {at((x, y))} rectangle {at((x + across, y + down))};"
        case Dot(centre, colour, radius):
            return rf"\draw[paper,fill={colour}] {at(centre)} circle ({radius * k:.2f}pt);"


def tikz(draw: Draw, escape: Callable[[str], str]) -> str:
    """A `tikzpicture` that fits a page. The document must define the colours by their names."""
    with drawn(draw) as (marks, frame):
        scale = min(0.9, _ROOM[0] / frame.width, _ROOM[1] / frame.height)
    return "\n".join([r"\begin{tikzpicture}", *(_command(mark, scale, escape) for mark in marks), r"\end{tikzpicture}"])
