"""What is known about words: lemmas, stems, and the closed vocabulary as spaCy rules.

spaCy, which lemminflect imports too, is loaded by the first word that is looked up: an oversized text does not wait.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple

from storymatrix.reading import resources
from storymatrix.reading.cleaning.forms import FORMS
from storymatrix.reading.cleaning.lemmas import Lemmas, lemmas_of
from storymatrix.reading.tokens import Entry, Tagged

_OPEN = "_"  # stands for any word that no rule has
_MOST_ENDINGS = 3
_ENDING = re.compile(
    r"(?<=\w{3})(?:at(?:ion|ive|or|e)|ance|ure|ment|ness|ing|ion|ive|ern|est|ous|ly|ed|er|or|al|e|y|i)$"
)


@lru_cache(maxsize=20_000)
def entry(word: str) -> Entry:
    lemmas = lemmas_of(word) if word.isalpha() and len(word) > 1 else {}
    lemma = _lemma(word, lemmas)
    stem = _stem(lemma)
    return Entry(lemma, _synonyms().get(stem, stem), "VERB" in lemmas, "NOUN" in lemmas, bool(lemmas), "ADJ" in lemmas)


def _lemma(word: str, lemmas: Lemmas) -> str:
    """A verb's before a noun's. An unknown word only loses the "s" of a plural."""
    if word in FORMS["own-lemmas"]:
        return word
    if lemmas:
        return (lemmas.get("VERB") or lemmas.get("NOUN") or (word,))[0]
    return word.removesuffix("s") if len(word) > 3 and not word.endswith("ss") else word


def _stem(lemma: str) -> str:
    """What "cooperate", "cooperation" and "cooperator" have in common."""
    if not lemma.isalpha():
        return lemma
    for _ in range(_MOST_ENDINGS):
        lemma = _ENDING.sub("", lemma)
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", lemma)


class Vocabulary(NamedTuple):
    closed: dict[str, str]
    hints: dict[str, str]
    as_written: frozenset[str]
    lower_case_only: frozenset[str]
    synonyms: list[str]


@cache
def vocabulary() -> Vocabulary:
    closed = resources.data("vocabulary.yaml")
    hints = resources.data("hints.yaml") | resources.data("genders.yaml")
    as_written, lower_case_only = (frozenset(closed.pop(key).split()) for key in ("as-written", "lower-case-only"))
    return Vocabulary(closed, hints, as_written.union(hints), lower_case_only, closed.pop("synonyms"))


@cache
def _synonyms() -> dict[str, str]:
    groups = [[_stem(word.strip()) for word in line.split("|")] for line in vocabulary().synonyms]
    return {stem: group[0] for group in groups for stem in group}


def phrases(listing: str) -> Iterator[tuple[str, ...]]:
    for phrase in listing.split("|"):
        yield from product(*(word.split("/") if len(word) > 1 else [word] for word in phrase.split()))


class _Rules:
    def __init__(self) -> None:
        from spacy.matcher import PhraseMatcher
        from spacy.tokens import Doc
        from spacy.vocab import Vocab

        vocab = Vocab()
        self._doc: Callable[..., Doc] = partial(Doc, vocab)
        self._matcher = PhraseMatcher(vocab)
        self._closed: set[str] = set()
        self._names: dict[int, str] = {}
        for tag, listing in (vocabulary().closed | vocabulary().hints).items():
            listed = list(phrases(listing))
            self._closed.update(*listed)
            self._matcher.add(tag, [self._doc(words=list(phrase)) for phrase in listed])
            self._names[vocab.strings[tag]] = tag
        self._doc(words=[_OPEN])

    def matches(self, words: Sequence[str]) -> list[Tagged]:
        """Open words are masked, so that spaCy's vocabulary neither grows nor remembers a story."""
        doc = self._doc(words=[word if word in self._closed else _OPEN for word in words])
        return [(self._names[tag], start, end) for tag, start, end in self._matcher(doc)]


_rules = cache(_Rules)


def find_tags(words: Sequence[str]) -> list[Tagged]:
    """Every tag that the vocabulary finds in lower-case words or their lemmas, overlaps included."""
    unlemmatized = FORMS["tagged-as-written"]
    lemmas = [word if word in unlemmatized else entry(word).lemma for word in words]
    as_written = vocabulary().as_written
    inflected = [found for found in _rules().matches(lemmas) if found[0] not in as_written]
    return sorted({*_rules().matches(words), *inflected})
