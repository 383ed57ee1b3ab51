"""A word of the text, its vector, and what lemminflect's dictionary says of it.

That library's `getAllLemmas` first parses all 80,000 rows, which takes a quarter as long as starting spaCy. The rows
are in order of word, so this finds the few that a text needs.
"""

import gzip
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import count

import numpy as np
from numpy.typing import NDArray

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


@cache
def _vectors() -> tuple[dict[str, int], NDArray[np.float32]]:
    with files("storymatrix.grammars").joinpath("words.npz").open("rb") as file, np.load(file) as stored:
        words, table = stored["names"].tobytes().decode().split("\n"), stored["vectors"].astype(np.float32)
    return dict(zip(words, count(1))), np.vstack([np.zeros_like(table[0]), table / table.std()])


def vectors(words: Iterable[str]) -> NDArray[np.float32]:
    """A row for each word in lower case, close to those of words of like meaning; zeros for an unknown one."""
    rows, table = _vectors()
    return table[[rows.get(word) or rows.get(lemma(word)) or rows.get(stem(word), 0) for word in words]]


def singular(noun: str) -> str:
    return _entries(noun).get("noun", noun)
