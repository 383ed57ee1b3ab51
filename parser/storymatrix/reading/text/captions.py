"""The words around a table as sentences with cues, found by the patterns of `grammars/tables.yaml`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from storymatrix.reading.resources import data
from storymatrix.reading.text.amounts import Amount
from storymatrix.reading.text.pipeline import Text
from storymatrix.reading.text.words import lemma, stem
from storymatrix.result import Span

NameAt = Callable[[int], tuple[str, int] | None]  # the player named from this word on, and in how many words


def _form(word: str) -> str:
    return "'s" if word in ("'", "'s") else lemma(word)


_GRAMMAR = data("tables.yaml")
CLASSES = {name: frozenset(map(_form, words.split())) for name, words in _GRAMMAR["classes"].items()}
_VOCAB = Vocab()  # stays small, since a word that no pattern knows is "_"
_PATTERNS = {f"{group} {name}": each for group, names in _GRAMMAR["patterns"].items() for name, each in names.items()}
_ORDER = list(_PATTERNS)
_APPOSED = CLASSES["row"] | CLASSES["column"] | {"who"}
_NOT_PLAIN = [*"^@,;.?!():", "and", "but", "while", "not", "if", *CLASSES["harm"], *CLASSES["fall"]]
_NO_AMOUNTS = "one", "zero", "negative"
_CLAUSE = {",", ";", ":", "and", "while", "but", "(", ")"}
_ENUMERATOR = re.compile(
    r"\W*(?:Q\.? ?)?(?:\d{1,2}[.)]|\(?(?:[a-hA-H]|[ivx]{1,4})[.)]|(?:First|Second|Third|Last)ly"
    r"|(?i:part|task|question|q) ?\(?(?:\d\d?|[a-hA-H])\b[.:)]?)(?!\w)"
)


class Term(NamedTuple):
    """A word's dictionary form, or "@" for the player `name`, or "#" for the amount `value`."""

    word: str
    span: Span
    name: str = ""
    side: int = 0
    value: Fraction | None = None


@dataclass(eq=False)
class Cue:
    """`side` is that of its first player, and `amount` its last."""

    label: str
    sentence: "Sentence"
    at: int
    terms: Sequence[Term]

    def __post_init__(self) -> None:
        self.words = [term.word for term in self.terms]
        self.span = self.terms[0].span[0], self.terms[-1].span[1]
        self.side = next((term.side for term in self.terms if term.name), 0)
        self.amount = next((term.value for term in self.terms[::-1] if term.value), Fraction(0))

    @property
    def negated(self) -> bool:
        """Whether its clause is about the negative entries."""
        stretches = (sorted((self.at, each.at)) for each in self.sentence.find("NEGATIVE"))
        marks = ({term.word for term in self.sentence.terms[a + 1 : b]} & _CLAUSE for a, b in stretches)
        return any(each in (set(), {"(", ")"}) for each in marks)

    @property
    def favours(self) -> int:
        """Of two players, the one who gains, leads or comes first."""
        turned = self.label in ("GAINS", "LOSES") and self.negated
        return self.side ^ turned ^ (self.label in ("LOSES", "LOW", "SECOND", "LOWER", "FOLLOWS"))


@dataclass(eq=False)
class Sentence:
    text: str
    span: Span
    terms: list[Term]

    def __post_init__(self) -> None:
        self.cues: list[Cue] = []
        self.numbered = _ENUMERATOR.match(self.text)
        start = self.numbered.end() if self.numbered else 0
        self.amounts = [t.value for t in self.terms if t.value is not None and t.span[0] >= self.span[0] + start]
        opening = re.search(r"[a-z]{2,}", self.text[start:].lower())
        self.asks = "?" in self.text or "___" in self.text or bool(opening and opening[0] in CLASSES["ask"])

    def find(self, *labels: str) -> list[Cue]:
        return [cue for cue in self.cues if cue.label in labels]


def find(sentences: Sequence[Sentence], *labels: str) -> list[Cue]:
    return [cue for sentence in sentences for cue in sentence.find(*labels)]


def places(sentences: Sequence[Sentence], *labels: str) -> list[Span]:
    return [cue.span for cue in find(sentences, *labels)]


def named(sentences: Sequence[Sentence], label: str) -> list[str]:
    return [term.name for cue in find(sentences, label) for term in cue.terms if term.name]


def stems(text: str) -> set[str]:
    return {stem(word) if len(word) > 1 else word for word in re.findall(r"\w+", text.replace("n't", " not"))}


def _slots(pattern: str) -> Iterator[dict[str, Any]]:
    for slot in pattern.split():
        if slot[0] == "~":
            yield from [{"ORTH": {"NOT_IN": _NOT_PLAIN}, "OP": "?"}] * int(slot[1:])
            continue
        optional = len(slot) > 1 and slot.endswith("?")
        names = slot[: -1 if optional else None].split("|")
        words = [CLASSES.get(name[1:], {name}) if name[0] == "$" else {_form(name)} for name in names]
        yield {"ORTH": {"IN": sorted(set().union(*words))}, **({"OP": "?"} if optional else {})}


@cache
def _matcher() -> tuple[Matcher, frozenset[str]]:
    """The patterns, and all the words that they know."""
    matcher, known = Matcher(_VOCAB, validate=False), set(_NOT_PLAIN).union(*CLASSES.values())
    for name, patterns in _PATTERNS.items():
        slots = [list(_slots(pattern)) for pattern in patterns]
        matcher.add(name, slots)
        known.update(word for pattern in slots for slot in pattern for word in slot["ORTH"].get("IN", ()))
    return matcher, frozenset(known)


def known(word: str) -> str:
    """The form in which the patterns know a word, or "_"."""
    word = re.sub(r"^(m(?:in|ax)imi)[sz]\w+", r"\1ze", word)
    return next((form for form in (_form(word), word.removesuffix("s")) if form in _matcher()[1]), "_")


def _terms(text: Text, words: range, amounts: dict[int, Amount], name_at: NameAt) -> Iterator[Term]:
    at = words.start
    yield Term("^", text.words[at].span)
    while at < words.stop:
        word, size = text.words[at].lower, 1
        if named := name_at(at):
            size = named[1]
            yield Term("@", text.span(at, at + size), named[0])
            yield from [Term("'s", text.span(at, at + 1))] if word in ("his", "her", "its", "your") else []
        elif at in amounts and word not in _NO_AMOUNTS and text.quote(max(at - 1, 0), at + 1) != "the two":
            size = amounts[at].end - at
            yield Term("#", text.span(at, at + size), value=amounts[at].value)
        else:
            size += word == "pay" and [each.lower[:3] for each in text.words[at + 1 : at + 2]] == ["off"]
            yield Term("payoff" if size > 1 else known(word), text.span(at, at + size))
        at += size


def _without_asides(terms: Sequence[Term]) -> list[int]:
    """The places of the terms outside short brackets and appositions, which may come between any two words."""
    marks = "".join(term.word if term.word in "(),#@" else "r" if term.word in _APPOSED else "w" for term in terms)
    kept = re.sub(r"\([^()#]{1,12}\)|(?<=@),w{0,3}r[wr@]{0,6},", lambda aside: " " * len(aside[0]), marks)
    return [at for at, mark in enumerate(kept) if mark != " "]


def _cues(sentence: Sentence) -> Iterator[Cue]:
    terms, matches = sentence.terms, set()
    for kept in {tuple(range(len(terms))), tuple(_without_asides(terms))}:
        for key, start, end in _matcher()[0](Doc(_VOCAB, [*(terms[at].word for at in kept), "."])):
            if start < len(kept):
                name = _VOCAB.strings[key]
                matches.add((start - end, kept[start], _ORDER.index(name), kept[start:end], name))
    taken: set[tuple[str, int]] = set()
    for *_, kept, name in sorted(matches):
        group, label = name.split()
        if taken.isdisjoint(claim := {(group, at) for at in kept}):
            taken |= claim
            yield Cue(label, sentence, kept[0], [terms[at] for at in kept])


def sentences(text: Text, name_at: NameAt, players: Sequence[str] = ()) -> list[Sentence]:
    amounts = {amount.start: amount for amount in text.amounts}
    found = []
    for words in text.sentences:
        terms = list(_terms(text, words, amounts, name_at))
        terms = [term._replace(side=players.index(term.name)) if term.name in players else term for term in terms]
        found.append(Sentence(text.quote(words.start, words.stop), text.span(words.start, words.stop), terms))
        found[-1].cues = sorted(_cues(found[-1]), key=lambda cue: cue.at)
    return found
