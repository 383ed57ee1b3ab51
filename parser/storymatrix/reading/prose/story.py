"""A story as the fitted stages see it: a row of tokens, in which an amount is one token."""

from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.text import Amount, Text, Word
from storymatrix.reading.text.words import parts_of_speech, stem
from storymatrix.result import Span

# Cues that say more about a word's place in a clause than the word itself does, in order of precedence.
_CLASSES = (
    "NOT",
    "REGARDLESS",
    "BUT",
    "PAY",
    "LOSE",
    "GAIN",
    "PAYOFF",
    "GET",
    "CHOOSE",
    "OFFER",
    "HARM",
    "RISE",
    "FALL",
)
_PRONOUNS = ("HE", "SHE", "IT", "THEY")
_EMPTY = frozenset(("do", "be", "have", "will", "would", "to", "the", "a", "an", "of", "'s", "one", "so", "it", "its"))


@dataclass(slots=True)
class Token:
    """`text.words[start:end]`."""

    start: int
    end: int
    text: str
    lower: str
    lemma: str
    stem: str
    kind: str  # its parts of speech, or what kind of amount it is
    shape: str
    cues: tuple[str, ...]
    sentence: int
    opens: bool  # a sentence or a line
    amount: Amount | None

    @property
    def cue(self) -> str:
        return self.cues[0] if self.cues else ""

    @property
    def pronoun(self) -> str:
        return next((cue for cue in self.cues if cue in _PRONOUNS), "")

    @property
    def symbol(self) -> str:
        """A function word itself, the class of a cue, or "w" for any other word."""
        if self.amount:
            return self.lower if self.lower in ("one", "two") else "NUM"
        if self.lemma in ("be", "do"):
            return self.lemma
        if found := next((cue for cue in _CLASSES if cue in self.cues), ""):
            return found
        closed = not self.kind and self.shape in ("x", "xx", "mark", "Xx-opening") and len(self.lower) < 9
        return self.lower if closed or self.lower in _LANDMARKS else "w"

    @property
    def tells(self) -> bool:
        """Whether it helps to tell one name or option from another."""
        if self.shape in ("X", "Xx") or (self.amount and self.lower != "one"):
            return True
        return self.shape != "mark" and self.lemma not in _EMPTY and "NOT" not in self.cues


_LANDMARKS = frozenset(
    [
        "if",
        "when",
        "and",
        "or",
        "both",
        "each",
        "other",
        "only",
        "alone",
        "respectively",
        "otherwise",
        "former",
        "latter",
        "first",
        "second",
        "then",
        "against",
        "rival",
        "opponent",
        "for",
        "to",
        "from",
        "by",
        "with",
        "of",
        "in",
        "on",
        "at",
        "but",
        "while",
        "than",
        "too",
        "also",
        "instead",
        "who",
        "that",
        "which",
    ]
)


class Story:
    def __init__(self, text: Text) -> None:
        self.text = text
        amounts = {amount.start: amount for amount in text.amounts}
        self.tokens: list[Token] = []
        at = 0
        while at < len(text.words):
            self.tokens.append(self._token(at, amounts.get(at)))
            at = self.tokens[-1].end

    def _token(self, at: int, amount: Amount | None) -> Token:
        word = self.text.words[at]
        opens = word.opens_line or self.text.words[at - 1].sentence != word.sentence
        if not amount:
            kind, shape = parts_of_speech(word.lower), _shape(word, opens)
            root = stem(word.lower)
            return Token(
                at, at + 1, word.text, word.lower, word.lemma, root, kind, shape, word.cues, word.sentence, opens, None
            )
        text = self.text.quote(at, amount.end)
        lower = word.lower if amount.end == at + 1 and word.lower.isalpha() else "NUM"
        kind, root = _kind(amount), str(amount.value)
        return Token(at, amount.end, text, lower, lower, root, kind, "NUM", (), word.sentence, opens, amount)

    @cached_property
    def sentences(self) -> list[range]:
        starts = [
            at for at, token in enumerate(self.tokens) if not at or token.sentence != self.tokens[at - 1].sentence
        ]
        return [range(start, end) for start, end in zip(starts, [*starts[1:], len(self.tokens)], strict=True)]

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(cue.label for cue in self.text.cues)

    def span(self, start: int, end: int) -> Span:
        return self.text.span(self.tokens[start].start, self.tokens[end - 1].end)

    def quote(self, start: int, end: int) -> str:
        return self.text.quote(self.tokens[start].start, self.tokens[end - 1].end)


def _shape(word: Word, opens: bool) -> str:
    text = word.text
    if not any(map(str.isalnum, text)):
        return "mark"
    if text.islower() and text.isalpha():
        return "x" if len(text) == 1 else "xx"
    if any(map(str.isdigit, text)):
        return "X1"
    if text.isupper():
        return "X" if len(text) == 1 else "XX"
    return "xx" if text.islower() else "Xx-opening" if opens else "Xx"


def _kind(amount: Amount) -> str:
    unit = "money" if amount.unit in tuple("$£€₹¥") else "time" if amount.unit in ("year", "month") else amount.unit
    return f"NUM{'-' if amount.value < 0 else '+' if amount.signed else ''}{'k' if amount.scale else ''}{unit}"
