"""Look words up in lemminflect's table of lemmas.

Its own `getAllLemmas` first parses all 80,000 rows, which takes a quarter as long as starting spaCy. The rows are in
order of word, so this finds the few that a story needs.
"""

import gzip
from bisect import bisect_left, bisect_right
from functools import cache

Lemmas = dict[str, tuple[str, ...]]  # by part of speech


@cache
def _tables() -> tuple[list[str], dict[str, Lemmas]]:
    from lemminflect import config
    from lemminflect.codecs.OverridesCodec import OverridesCodec

    with gzip.open(config.lemma_lu_fn, "rt", encoding="utf-8") as table:
        return table.read().splitlines(), OverridesCodec.load(config.lemma_overrides_fn)


def _word(row: str) -> str:
    return row.partition(",")[0]


def lemmas_of(word: str) -> Lemmas:
    """Those of a word in lower case."""
    rows, overrides = _tables()
    found = (row.split(",") for row in rows[bisect_left(rows, word, key=_word) : bisect_right(rows, word, key=_word)])
    lemmas = {part.upper(): tuple(forms.split("/")) for _, part, forms in found} | overrides.get(word, {})
    return {part: tuple(map(str.lower, forms)) for part, forms in lemmas.items()}
