"""The words around a table as sentences with cues, found by the patterns of `grammars/tables.yaml`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any

from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from storymatrix.reading.tables.vocabulary import GRAMMAR
from storymatrix.reading.text import Amount, Text
from storymatrix.reading.text.words import lemma
from storymatrix.result import Span

NameAt = Callable[[int], tuple[str, int] | None]  # the player named from this word on, and in how many words


def _form(word: str) -> str:
    return "'s" if word in ("'", "'s") else lemma(word)


CLASSES = {name: frozenset(map(_form, words.split())) for name, words in GRAMMAR["classes"].items()}
_NOT_PLAIN = [*"^@,;.?!():", "and", "but", "while", "not", "if", *CLASSES["harm"], *CLASSES["fall"]]
_ENUMERATOR = re.compile(r"\W*(?:Q\.? ?)?(?:\d{1,2}[.)]|\(?(?:[a-hA-H]|[ivx]{1,4})[.)])(?!\w)")


@dataclass(frozen=True, slots=True)
class Term:
    """A word's dictionary form, or "@" for the player `name`, or "#" for the amount `value`."""

    word: str
    span: Span
    name: str = ""
    value: Fraction | None = None


@dataclass(frozen=True)
class Cue:
    label: str
    terms: Sequence[Term]
    at: int  # in its sentence

    @property
    def names(self) -> list[str]:
        return [term.name for term in self.terms if term.name]

    @property
    def span(self) -> Span:
        return self.terms[0].span[0], self.terms[-1].span[1]


@dataclass
class Sentence:
    text: str
    span: Span
    terms: list[Term]
    cues: list[Cue] = field(default_factory=list)

    def find(self, *labels: str) -> list[Cue]:
        return [cue for cue in self.cues if cue.label in labels]

    @property
    def amounts(self) -> list[Fraction]:
        return [term.value for term in self.terms if term.value is not None]

    @property
    def numbered(self) -> bool:
        return bool(_ENUMERATOR.match(self.text))

    @property
    def asks(self) -> bool:
        opening = re.findall(r"[a-z]{2,}", _ENUMERATOR.sub("", self.text, 1).lower())
        return "?" in self.text or "___" in self.text or (bool(opening) and opening[0] in CLASSES["ask"])


def find(sentences: Sequence[Sentence], *labels: str) -> list[Cue]:
    return [cue for sentence in sentences for cue in sentence.find(*labels)]


def _slots(pattern: str) -> Iterator[dict[str, Any]]:
    for slot in pattern.split():
        if slot[0] == "~":
            yield from [{"ORTH": {"NOT_IN": _NOT_PLAIN}, "OP": "?"}] * int(slot[1:])
            continue
        optional = len(slot) > 1 and slot.endswith("?")
        words = [
            CLASSES.get(word[1:], {word}) if word[0] == "$" else {_form(word)}
            for word in slot[: -1 if optional else None].split("|")
        ]
        yield {"ORTH": {"IN": sorted(set().union(*words))}, **({"OP": "?"} if optional else {})}


@cache
def _matcher() -> tuple[Matcher, frozenset[str]]:
    """The patterns, and all the words that they know."""
    matcher, known = (
        Matcher(Vocab(), validate=False),
        {*_NOT_PLAIN, *(word for words in CLASSES.values() for word in words)},
    )
    for group, labels in GRAMMAR["patterns"].items():
        for label, patterns in labels.items():
            slots = [list(_slots(pattern)) for pattern in patterns]
            matcher.add(f"{group} {label}", slots)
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
        elif at in amounts and word not in ("one", "zero", "negative"):
            size = amounts[at].end - at
            yield Term("#", text.span(at, at + size), value=amounts[at].value)
        else:
            size += word == "pay" and [each.lower[:3] for each in text.words[at + 1 : at + 2]] == ["off"]
            yield Term("payoff" if size > 1 else known(word), text.span(at, at + size))
        at += size


def sentences(text: Text, name_at: NameAt) -> list[Sentence]:
    matcher = _matcher()[0]
    amounts = {amount.start: amount for amount in text.amounts}
    found = []
    for words in text.sentences:
        terms = list(_terms(text, words, amounts, name_at))
        sentence = Sentence(text.quote(words.start, words.stop), text.span(words.start, words.stop), terms)
        taken: set[tuple[str, int]] = set()
        matches = matcher(Doc(matcher.vocab, [*(term.word for term in terms), "."]))
        for key, start, end in sorted(matches, key=lambda match: (match[1] - match[2], match[1])):
            group, label = matcher.vocab.strings[key].split()
            places = {(group, at) for at in range(start, end)}
            if not places & taken and start < len(terms):
                taken |= places
                sentence.cues.append(Cue(label, terms[start:end], start))
        sentence.cues.sort(key=lambda cue: cue.at)
        found.append(sentence)
    return found
