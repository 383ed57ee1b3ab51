import gzip

import lemminflect

from storymatrix.reading.cleaning.lemmas import lemmas_of


def test_the_lookup_agrees_with_lemminflect_on_every_word():
    with gzip.open(lemminflect.config.lemma_lu_fn, "rt", encoding="utf-8") as table:
        words = {row.partition(",")[0].lower() for row in table}
    assert len(words) > 50_000
    for word in sorted(filter(str.isalpha, words | {"another", "zzzz", "émile"})):
        assert lemmas_of(word) == lemminflect.getAllLemmas(word), word
