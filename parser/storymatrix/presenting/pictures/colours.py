"""The colours that all pictures share."""

from typing import Literal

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
