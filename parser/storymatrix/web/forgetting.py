"""What the reader remembers of a text goes at the end of each request. Only single words and numbers stay."""

from storymatrix.asking.papers import questions
from storymatrix.reading.tables.labels import kinship
from storymatrix.reading.tables.markup import _latex_text
from storymatrix.reading.text.pipeline import analyse
from storymatrix.script.parsing import _short_statement

_CACHES = questions, analyse, _short_statement, _latex_text, kinship


def forget_texts() -> None:
    for cache in _CACHES:
        cache.cache_clear()
