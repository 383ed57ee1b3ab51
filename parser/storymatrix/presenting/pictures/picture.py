"""A picture that is drawn on demand."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from storymatrix.presenting.pictures.marks import COLOURS, Draw

_ROLES = {value: role for role, value in COLOURS.items()}


@dataclass(frozen=True)
class Picture:
    """`kind` is the kind of step that the picture illustrates, or "tree". `alt` says in words what it shows.

    A `notice` becomes the title of the file.
    """

    kind: str
    title: str
    alt: str
    draw: Draw = field(repr=False)
    notice: str = ""

    def svg(self) -> str:
        """An SVG document whose labels are text."""
        return self._render().decode()

    def png(self, dpi: int = 200) -> bytes:
        return self._render(dpi)

    def tikz(self, escape: Callable[[str], str]) -> str:
        """A `tikzpicture`, with `escape` applied to every label."""
        from storymatrix.presenting.pictures.tikz import tikz

        return tikz(self.draw, escape)

    def inline_svg(self) -> str:
        """An `<svg>` element for a web page, which can recolour it by the variables `--paper`, `--ink` and so on.

        It states its natural width as `--width`, so that the page can limit how far it shrinks.
        """
        svg = re.sub(r"<style.*?</style>", "", self.svg(), flags=re.DOTALL)
        svg = re.sub(r'width="([^"]+)"', r'\g<0> style="--width: \1"', svg[svg.index("<svg") :], count=1)
        return re.sub(r"<[^>]+>", _themed, svg)

    def _render(self, dpi: int | None = None) -> bytes:
        from storymatrix.presenting.pictures.plotting import render

        return render(self.draw, self.notice, dpi)


def _themed(tag: re.Match[str]) -> str:
    """A tag with variables for its colours, and without the id that the page's next picture would repeat."""
    without_id = re.sub(r' id="[^"]*"', "", tag[0])
    return re.sub(r"#[0-9a-f]{6}", lambda colour: f"var(--{_ROLES[colour[0]]}, {colour[0]})", without_id)
