"""A question's sentences, cut into clauses, with the patterns of asking.yaml that they match."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from spacy.matcher import Matcher

from storymatrix.reading.resources import data
from storymatrix.reading.text import Text, Word
from storymatrix.reading.text.words import parts_of_speech, stem
from storymatrix.result import Span

Role = Literal["request", "condition", "statement"]
CHANGING = frozenset({"FINE", "SUBSIDY", "UP", "DOWN", "BECOMES", "FIRST", "SECOND", "SEES", "EQUALS"})  # terms
VAGUE = frozenset({"solution", "parameter"})  # concepts that everyday words can seem to name
_GROUPS = ("asks", "hints", "terms", "signs")
_SLOT = {"OP": "{0,4}", "NORM": {"NOT_IN": [",", ";", ".", "?"]}}


class Match(NamedTuple):
    group: str
    label: str
    gapped: bool
    hinted: bool
    start: int
    end: int


@cache
def grammar() -> Any:
    return data("asking.yaml")


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(grammar()[name].split(", "))


@cache
def _patterns() -> dict[str, list[tuple[str, str, list[list[str]]]]]:
    """Every pattern with its group and label, under each word that it can start with."""
    index = defaultdict(list)
    for group in _GROUPS:
        for label, patterns in grammar()[group].items():
            for pattern in patterns.split(", "):
                slots = [slot.split("|") for slot in pattern.split()]
                for word in slots[0]:
                    index[word].append((group, label, slots))
    return index


@cache
def _familiar() -> frozenset[str]:
    lists = ("orders", "questions", "lead-ins", "conditions", "plain", "within")
    return frozenset().union(*map(word_list, lists))


def _matches(text: Text, words: range) -> list[Match]:
    """An unbroken phrase hides the concepts within it: "Nash bargaining solution" asks for no equilibrium."""
    present = {text.words[at].lemma for at in words} | {"..."}
    possible = [
        each for word in present for each in _patterns().get(word, ()) if not any(map(present.isdisjoint, each[2]))
    ]
    if not possible:
        return []
    matcher = Matcher(text.doc.vocab, validate=False)
    for key, (_, _, slots) in enumerate(possible, 1):
        matcher.add(key, [[_token(present.intersection(slot)) for slot in slots]])
    matches = set()
    for key, start, end in matcher(text.doc[words.start : words.stop]):
        group, label, slots = possible[key - 1]
        kind = "asks" if group == "hints" else group
        matches.add(Match(kind, label, ["..."] in slots, kind != group, words.start + start, words.start + end))
    hiding = [
        m
        for m in matches
        if m.label in ("aside", "EVENLY") or (m.group == "asks" and not (m.gapped or m.hinted or m.label in VAGUE))
    ]
    return sorted(
        (m for m in matches if not any(_inside(m, o) for o in hiding if m.group == "asks" or o.label == "aside")),
        key=lambda match: (match.start, -match.end, match.label),
    )


def _token(words: set[str]) -> dict[str, Any]:
    return _SLOT if "..." in words else {"NORM": words.pop() if len(words) == 1 else {"IN": list(words)}}


def _inside(inner: Match, outer: Match) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end and inner.end - inner.start < outer.end - outer.start


@dataclass(frozen=True)
class Clause:
    """A `request`, a `condition` ("if ...", "suppose ...") or a `statement`. `names` are the game's own words."""

    text: Text
    at: range
    role: Role
    names: frozenset[str] = frozenset()

    @property
    def words(self) -> list[Word]:
        return self.text.words[self.at.start : self.at.stop]

    @property
    def span(self) -> Span:
        return self.text.span(self.at.start, self.at.stop)

    @property
    def quote(self) -> str:
        return self.text.quote(self.at.start, self.at.stop).strip(" ,;.")

    @cached_property
    def matches(self) -> list[Match]:
        """A strategy called Hide or Fair says nothing of what is asked."""
        words = self.text.words
        named = {(at, at + 1) for at in self.at[1:] if words[at].text in self.names and words[at].text.istitle()}
        return [m for m in _matches(self.text, self.at) if m.group == "terms" or (m.start, m.end) not in named]

    def labels(self, group: str) -> set[str]:
        return {match.label for match in self.matches if match.group == group}

    @property
    def concepts(self) -> set[str]:
        return self.labels("asks") - VAGUE - {"essay"}

    def signs(self, *labels: str) -> bool:
        return not self.labels("signs").isdisjoint(labels)

    def within(self, start: int, end: int, story: frozenset[str]) -> bool:
        """Whether these are one word that the story has used already, and so changes nothing."""
        return end == start + 1 and stem(self.text.words[start].lower) in story

    def has(self, name: str) -> bool:
        """Whether it holds a word of this list."""
        return any(word.lower in word_list(name) for word in self.words)

    def foreign(self, story: frozenset[str]) -> list[str]:
        """Its words of substance that are in no pattern, and are neither plain nor among the `story`'s stems."""
        matched = {at for match in self.matches for at in range(match.start, match.end)}
        return [
            word.text
            for at, word in zip(self.at, self.words, strict=True)
            if len(word.text) > 3
            and at not in matched
            and parts_of_speech(word.lower)
            and _familiar().isdisjoint((word.lemma, word.lower))
            and stem(word.lower) not in story
        ]


def _openings(words: list[Word], names: frozenset[str]) -> Iterator[tuple[int, Role]]:
    """Where each request and condition starts: at a sentence's start, or at a joint with only lead-ins after it."""
    joint, joined_at, asked = ".", 0, False
    for at, word in enumerate(words):
        before = words[at - 1].lemma if at else ""
        whether = before in word_list("orders") if word.lower == "if" else (before, word.lower) == ("be", "given")
        supposing = word.lower == "say" and not any(
            each.lower.startswith(("wh", "how", "i")) for each in words[at + 1 : at + 2]
        )
        if joint and supposing:
            yield joined_at, "condition"
        elif joint and word.text not in names and _opens_request(word, joint, asked, words[-1].text):
            yield joined_at, "request"
            asked = True
        elif word.lower in word_list("conditions" if joint else "inner-conditions") and not whether:
            yield (joined_at if joint else at), "condition"
        if word.text in ",;:–":
            joint, joined_at = word.text, at + 1
        elif word.lower == "and":
            joint, joined_at = (", and", joined_at) if joint else ("and", at)
        elif word.lower not in word_list("lead-ins"):
            joint = ""


def _opens_request(word: Word, joint: str, asked: bool, stop: str) -> bool:
    """`asked` says that the sentence has had a request already, and `stop` is its last mark."""
    if word.lower in word_list("orders"):
        fresh = joint in ".:" or word.text.islower()
        return fresh and (joint != "and" or asked or word.lower in word_list("sure-orders"))
    if word.lower not in word_list("questions"):
        return False
    if "and" in joint:
        return asked and (word.lower.startswith(("wh", "how")) or (stop == "?" and joint == ", and"))
    return (stop == "?" and not (asked and joint == ",")) or (joint == "." and stop != ".")


def clauses(text: Text, sentence: range, names: frozenset[str]) -> list[Clause]:
    """`names` are the players' and strategies' own words, which order nothing: "State", "Work"."""
    words = text.words[sentence.start : sentence.stop]
    roles: dict[int, Role] = {0: "statement", **dict(_openings(words, names))}
    asking = [at for at, word in enumerate(words) if word.lower in ("what", "how")] if roles[0] == "condition" else []
    if "request" not in roles.values() and (words[-1].text == "?" or (asking and words[-1].text != ".")):
        roles[asking[0] if asking else 0] = "request"
    return [
        Clause(text, range(sentence.start + start, sentence.start + end), roles[start], names)
        for start, end in pairwise([*sorted(roles), len(words)])
    ]
