"""A word of the text, and what lemminflect's dictionary says of it.

Its own `getAllLemmas` first parses all 80,000 rows, which takes a quarter as long as starting spaCy. The rows are in
order of word, so this finds the few that a text needs.
"""

import gzip
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache

from storymatrix.result import Span

_CONTRACTIONS = {"n't": "not", "ca": "can", "wo": "will", "'ll": "will", "'re": "be", "'m": "be", "'ve": "have"}
_ENDING = re.compile(r"(?<=\w{3})(?:ion|ment|ing|ly|ers?|ors?|est|ed|es|e|s|y)$")


@dataclass(slots=True)
class Word:
    """A word, number or mark. `Text.words[i]` is `Text.doc[i]`."""

    text: str
    lower: str
    lemma: str
    span: Span  # in the text as it was pasted
    sentence: int
    opens_line: bool
    cues: tuple[str, ...] = ()  # of the entities that cover it, the longest first


@cache
def _rows() -> list[str]:
    from lemminflect import config

    with gzip.open(config.lemma_lu_fn, "rt", encoding="utf-8") as table:
        return table.read().splitlines()


def _headword(row: str) -> str:
    return row.partition(",")[0]


@lru_cache(maxsize=20_000)
def _entries(word: str) -> dict[str, str]:
    rows = _rows()
    found = rows[bisect_left(rows, word, key=_headword) : bisect_right(rows, word, key=_headword)]
    return {part: forms.partition("/")[0].lower() for _, part, forms in (row.split(",") for row in found)}


def lemma(word: str) -> str:
    """The dictionary form of a verb or noun; any other word in lower case."""
    word = word.lower()
    entries = _entries(word)
    return _CONTRACTIONS.get(word) or entries.get("verb") or entries.get("noun") or word


@lru_cache(maxsize=20_000)
def parts_of_speech(word: str) -> str:
    """All that a word in lower case can be, such as "noun/verb"; empty for a name or a function word."""
    return "/".join(sorted(_entries(word)))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What "cheats", "cheating" and "cheater" have in common."""
    root = _ENDING.sub("", lemma(word))
    return re.sub(r"([a-z])\1$", r"\1", root)[:7] if root.isalpha() and len(word) > 3 else root


def singular(noun: str) -> str:
    return _entries(noun).get("noun", noun)
