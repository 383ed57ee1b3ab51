"""Answers as documents, pictures and game files. Decides nothing."""

from storymatrix.presenting.answer import Answer, ExportError
from storymatrix.presenting.compose import working
from storymatrix.presenting.exporting import FORMATS, export, to_arrays
from storymatrix.presenting.formats.html import fragment
from storymatrix.presenting.notebook import show_as_tables
from storymatrix.solving import Solution

__all__ = ["FORMATS", "Answer", "ExportError", "export", "show_as_tables", "to_arrays", "working_html"]


def working_html(solution: Solution) -> str:
    """The steps as an HTML fragment: an `h3` a step, `.scroll > table` with `.words` cells and `.marked` entries, and lines."""
    return fragment(working(solution), top_level=2)
