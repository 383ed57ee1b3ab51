"""spaCy's tokenizer and span ruler, set up for questions about games."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby

from spacy import attrs
from spacy.lang import lex_attrs
from spacy.language import Language
from spacy.pipeline import SpanRuler
from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
from spacy.tokens import Doc
from spacy.vocab import Vocab

from storymatrix.reading.resources import data
from storymatrix.reading.text.amounts import NUMBER, Amount, find_amounts
from storymatrix.reading.text.cleaning import Clean, clean
from storymatrix.reading.text.words import Word, lemma
from storymatrix.result import Span

_MARK = r"[^\w\u0300-\u036f\u0900-\u0dff]"
_PREFIX = re.compile(rf"^(?:{NUMBER}|'s\b|(?i:rs|re|inr|usd)(?=\d)|{_MARK})")
_INFIX = re.compile(rf"(?i:n't\b|'(?:s|ll|re|d|m|ve)\b)|(?<!\w)(?:{NUMBER})|(?!(?<=\w)['&]\w){_MARK}")
_BULLET = re.compile(r"[•*] |- (?!\d)|\(?(?:[a-hA-H]|[ivx]{1,4}|\d{1,2})[.)] ")
_WRAPPED = range(55, 111)  # the lengths of lines that a page has broken
_LONGEST_RUN = 200  # characters without a space; the tokenizer's time grows with the square
_MOST_STRINGS = 200_000  # spaCy remembers every word, so a server starts afresh now and then
_LOCK = threading.Lock()


@dataclass(frozen=True, slots=True)
class Cue:
    """`words[start:end]`, which match a pattern of `cues.yaml`."""

    label: str
    start: int
    end: int


@dataclass(frozen=True)
class Text:
    """A pasted text, analysed. `doc` has the same tokens as `words`, with the lemma as `NORM`, for a `Matcher`."""

    pasted: str
    doc: Doc
    words: list[Word]
    sentences: list[range]
    amounts: list[Amount]
    cues: list[Cue]

    def span(self, start: int, end: int) -> Span:
        """Where `words[start:end]` stand in the pasted text."""
        return self.words[start].span[0], self.words[end - 1].span[1]

    def quote(self, start: int, end: int) -> str:
        """`words[start:end]` as they were pasted, on one line."""
        return " ".join(self.pasted[slice(*self.span(start, end))].split())


@cache
def _pipeline() -> tuple[Language, SpanRuler]:
    getters = {
        attrs.NORM: lemma,
        attrs.LOWER: str.lower,
        attrs.IS_ALPHA: str.isalpha,
        attrs.IS_DIGIT: str.isdigit,
        attrs.IS_TITLE: str.istitle,
        attrs.IS_UPPER: str.isupper,
        attrs.IS_PUNCT: lex_attrs.is_punct,
        attrs.LIKE_NUM: lex_attrs.like_num,
    }
    vocab = Vocab(lex_attr_getters=getters)
    tokenizer = Tokenizer(vocab, prefix_search=_PREFIX.search, infix_finditer=_INFIX.finditer)
    nlp = Language(vocab, create_tokenizer=lambda _: tokenizer)
    ruler = SpanRuler(nlp, phrase_matcher_attr="NORM")
    cues = data("cues.yaml")
    ruler.add_patterns([{"label": label, "pattern": each} for label in cues for each in cues[label].split(", ")])
    return nlp, ruler


@lru_cache(maxsize=4)
def analyse(text: str) -> Text:
    cleaned = clean(text)
    flat = re.sub(r"\s", " ", cleaned.text)
    flat = re.sub(rf"(?<!\S)\S{{{_LONGEST_RUN},}}", lambda run: "_" * len(run[0]), flat)
    with _LOCK:
        if len(_pipeline()[0].vocab.strings) > _MOST_STRINGS:
            _pipeline.cache_clear()
        nlp, ruler = _pipeline()
        doc = nlp.tokenizer(flat)
        found = {Cue(span.label_, span.start, span.end) for span in ruler.match(doc)}
    words = list(_words(doc, cleaned))
    cues = sorted(found, key=lambda cue: (cue.start - cue.end, cue.start, cue.label))
    for cue in cues:
        for word in words[cue.start : cue.end]:
            word.cues += (cue.label,)
    runs = (list(run) for _, run in groupby(range(len(words)), key=lambda at: words[at].sentence))
    sentences = [range(run[0], run[-1] + 1) for run in runs]
    return Text(text, doc, words, sentences, list(find_amounts(words)), sorted(cues, key=lambda cue: cue.start))


def _words(doc: Doc, cleaned: Clean) -> Iterator[Word]:
    text, sentence, length, before = cleaned.text, 0, 0, ""
    for token in doc:
        word, at = token.text, token.idx
        gap = text[at - 1] if at else ""
        if length and (gap == "\u2029" or _stops(before, word, length) or (gap == "\n" and _breaks(text, at, before))):
            sentence, length = sentence + 1, 0
        yield Word(word, word.lower(), token.norm_, cleaned.span(at, at + len(word)), sentence, gap in "\n\u2029")
        length, before = length + 1, word


def _stops(before: str, word: str, length: int) -> bool:
    """Whether a sentence of this length has ended. A number such as "3." opens one."""
    return before in ".?!" and word not in ".?!,);" and (length > 2 or before != "." or word[0].isupper())


def _breaks(text: str, at: int, before: str) -> bool:
    """Whether the line that starts here is a sentence of its own, though the one before has no full stop."""
    if _BULLET.match(text, at):
        return True
    line = re.split("[\n\u2029]", text[max(0, at - 200) : at - 1])[-1]
    runs_on = before == "," or text[at].islower() or (len(line) in _WRAPPED and before[-1].isalpha())
    return not runs_on
