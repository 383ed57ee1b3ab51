"""The one spaCy pipeline: words, sentences, amounts and cues, each with its place in the pasted text."""

from storymatrix.reading.text.amounts import Amount
from storymatrix.reading.text.pipeline import Cue, Text, analyse
from storymatrix.reading.text.words import Word

__all__ = ["Amount", "Cue", "Text", "Word", "analyse"]
