"""What is known about words: lemmas, stems, and the closed vocabulary as spaCy rules."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product

import lemminflect
import yaml
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from storymatrix.reading.tokens import Entry

_ENDING = re.compile(
    r"(?<=\w{3})(?:at(?:ion|ive|or|e)|ance|ure|ment|ness|ing|ion|ive|ern|est|ous|ly|ed|er|or|al|e|y|i)$"
)
# These tags match a word only as it is written: "rows" is not "rowing", nor "means" the mean.
_AS_WRITTEN = frozenset(
    {
        "DOES",
        "IF",
        "SUPPOSE",
        "CERTAINLY",
        "BE",
        "CAN",
        "ASK",
        "SUPPOSING",
        "AVERAGE",
        "VICEVERSA",
        "WITH",
        "FIRST",
        "SECOND",
    }
    | {
        "MAN",
        "WOMAN",
        "INTERRUPT",
        "FOLLOWS",
        "TITLE",
        "LOWER",
        "HIGHER",
        "EVEN",
        "BUT",
        "UNSURE",
        "SUFFIX",
        "LATER",
        "OTHER",
        "ONE",
        "IT",
        "HIM",
        "POSS",
    }
)


@lru_cache(maxsize=20_000)
def entry(word: str) -> Entry:
    lemmas = lemminflect.getAllLemmas(word) if word.isalpha() and len(word) > 1 else {}
    guess = word[:-1] if not lemmas and len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
    lemma = word if word in ("left", "ground") else (lemmas.get("VERB") or lemmas.get("NOUN") or (guess,))[0]
    stem = _stem(lemma)
    return Entry(lemma, _synonyms().get(stem, stem), "VERB" in lemmas, "NOUN" in lemmas, bool(lemmas), "ADJ" in lemmas)


def _stem(lemma: str) -> str:
    """What "cooperate", "cooperation" and "cooperator" have in common."""
    if not lemma.isalpha():
        return lemma
    for _ in range(3):
        lemma = _ENDING.sub("", lemma)
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", lemma)


@cache
def _data() -> dict[str, str | list[str]]:
    text = files("storymatrix.grammars").joinpath("vocabulary.yaml").read_text(encoding="utf-8")
    data: dict[str, str | list[str]] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return data


@cache
def _synonyms() -> dict[str, str]:
    groups = [[_stem(word.strip()) for word in line.split("|")] for line in _data()["synonyms"]]
    return {stem: group[0] for group in groups for stem in group}


def _phrases(listing: str) -> Iterator[tuple[str, ...]]:
    for phrase in listing.split("|"):
        yield from product(*(word.split("/") if len(word) > 1 else [word] for word in phrase.split()))


@cache
def _rules() -> tuple[Vocab, PhraseMatcher, frozenset[str]]:
    vocab = Vocab()
    matcher = PhraseMatcher(vocab)
    words: set[str] = set()
    for tag, listing in _data().items():
        if isinstance(listing, str):
            phrases = list(_phrases(listing))
            words.update(*phrases)
            matcher.add(tag, [Doc(vocab, words=list(phrase)) for phrase in phrases])
    Doc(vocab, words=["_"])
    return vocab, matcher, frozenset(words)


def find_tags(words: Sequence[str]) -> list[tuple[str, int, int]]:
    """Every (tag, start, end) that the vocabulary finds in lower-case words, overlaps included."""
    vocab, matcher, closed = _rules()

    def matches(forms: Sequence[str]) -> set[tuple[str, int, int]]:
        # Open words are masked, so that spaCy's vocabulary neither grows nor remembers a story.
        doc = Doc(vocab, words=[form if form in closed else "_" for form in forms])
        return {(vocab.strings[tag], start, end) for tag, start, end in matcher(doc)}

    lemmas = [entry(word).lemma for word in words]
    unbent = [word if word in ("is", "are") else lemma for word, lemma in zip(words, lemmas, strict=True)]
    return sorted(matches(words) | {match for match in matches(unbent) if match[0] not in _AS_WRITTEN})
