"""Answers as documents, pictures and game files. Decides nothing."""

from storymatrix.presenting.answer import Answer, ExportError
from storymatrix.presenting.exporting import FORMATS, export, to_arrays
from storymatrix.presenting.notebook import show_as_tables
from storymatrix.presenting.paper import Paper

__all__ = ["FORMATS", "Answer", "ExportError", "Paper", "export", "show_as_tables", "to_arrays"]

show_as_tables()
