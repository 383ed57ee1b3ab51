"""The user's own chat model restates a question as a script. We check it, and we do all the computing."""

from storymatrix.assisting.client import Model
from storymatrix.assisting.reading import is_restated, needs_help, parse, prompt, read, read_file, read_first, restate
from storymatrix.reading.replies import without_chatter

__all__ = [
    "Model",
    "is_restated",
    "needs_help",
    "parse",
    "prompt",
    "read",
    "read_file",
    "read_first",
    "restate",
    "without_chatter",
]
