"""A story as the fitted stages see it: a row of tokens, in which an amount is one token."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.lang.en.stop_words import STOP_WORDS

from storymatrix.reading.text.amounts import TIMES, Amount
from storymatrix.reading.text.pipeline import Text
from storymatrix.reading.text.words import Word, parts_of_speech, stem, vectors
from storymatrix.result import Span

# Cues that say more about a word's place in a clause than the word itself does, in order of precedence.
_CLASSES: tuple[str, ...] = ("NOT", "REGARDLESS", "BUT", "PAY", "LOSE", "GAIN", "PAYOFF", "GET", "CHOOSE", "OFFER")
_CLASSES += ("HARM", "RISE", "FALL")
_QUOTES = "\"'“‘"
_PRONOUNS = ("HE", "SHE", "IT", "THEY")
_LANDMARKS = {"both", "each", "other", "only", "alone", "respectively", "otherwise", "former", "latter", "first"}
_LANDMARKS |= {"second", "then", "against", "rival", "opponent", "in", "on", "by", "while", "too", "also", "instead"}
_LANDMARKS |= {"will", "would"}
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
    pronoun: str = field(init=False)
    symbol: str = field(init=False)  # a function word itself, the class of a cue, or "w" for any other word
    tells: bool = field(init=False)  # whether it helps to tell one name or option from another

    def __post_init__(self) -> None:
        self.pronoun, self.symbol, self.tells = _traits(self.lower, self.lemma, self.kind, self.shape, self.cues)


@lru_cache(maxsize=20_000)
def _traits(lower: str, lemma: str, kind: str, shape: str, cues: tuple[str, ...]) -> tuple[str, str, bool]:
    pronoun = next((cue for cue in cues if cue in _PRONOUNS), "")
    if shape == "NUM":
        return "", lower if lower in ("one", "two") else "NUM", lower != "one"
    closed = (
        shape == "mark"
        or lower in _LANDMARKS
        or (shape != "Xx" and lower in STOP_WORDS and (not kind or (len(lower) < 5 and "verb" not in kind)))
    )
    plain = lower if closed else "w"
    symbol = lemma if lemma in ("be", "do") else next((cue for cue in _CLASSES if cue in cues), plain)
    return pronoun, symbol, shape in ("X", "Xx") or (shape != "mark" and lemma not in _EMPTY and "NOT" not in cues)


class Stretch(NamedTuple):
    """`story.tokens[start:end]`."""

    start: int
    end: int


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
        text, shape, cues = word.text, _shape(word, opens), word.cues
        lower, lemma, root, kind = word.lower, word.lemma, stem(word.lower), parts_of_speech(word.lower)
        if amount:
            text, shape, cues = self.text.quote(at, amount.end), "NUM", ()
            lower = lemma = word.lower if amount.end == at + 1 and word.lower.isalpha() else "NUM"
            root, kind = str(amount.value), _kind(amount)
        elif shape == "X" and not (text == "A" and opens and any(map(_is_plain, self.text.words[at + 1 : at + 2]))):
            lower, lemma, root, kind, cues = text, text, text, "", ()  # a name, and not the article or a variable
        elif lower == "a":
            shape = "xx"
        end = amount.end if amount else at + 1
        return Token(at, end, text, lower, lemma, root, kind, shape, cues, word.sentence, opens, amount)

    @cached_property
    def sentences(self) -> list[Stretch]:
        sizes = Counter(token.sentence for token in self.tokens)
        return [Stretch(*each) for each in pairwise([0, *accumulate(sizes.values())])]

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(cue.label for cue in self.text.cues)

    @cached_property
    def vectors(self) -> NDArray[np.float32]:
        return vectors(token.lower for token in self.tokens)

    @cached_property
    def stems(self) -> NDArray[np.intp]:
        """For each token, the first that has its stem."""
        firsts: dict[str, int] = {}
        return np.array([firsts.setdefault(token.stem, at) for at, token in enumerate(self.tokens)])

    @property
    def features(self) -> list[list[str]]:
        """What the encoder is told of each token: its form, its cues, and how it recurs in this story."""
        stems = ["^", *(token.stem for token in self.tokens), "$"]
        counts, pairs = Counter(stems), Counter(pairwise(stems))
        shapes: dict[str, set[str]] = defaultdict(set)
        for token in self.tokens:
            shapes[token.stem].add(token.shape)
        return [
            [
                f"word={token.lower}",
                f"lemma={token.lemma}",
                f"kind={token.kind}",
                f"shape={token.shape}|elsewhere={'Xx' in shapes[own]}|{'xx' in shapes[own]}",
                f"ending={token.lower[-2:] if token.lower != token.lemma else ''}",
                f"opens={token.opens}|after={self.text.pasted[self.text.words[token.start].span[0] - 1] in _QUOTES}",
                f"repeats={min(counts[own], 5)}|{token.symbol == 'w'}|first={first == at}",
                f"with-last={min(pairs[before, own], 3)}|{pairs[before, own] == counts[own]}",
                f"with-next={min(pairs[own, after], 3)}|{pairs[own, after] == counts[own]}",
                *token.cues,
            ]
            for at, (token, first, before, own, after) in enumerate(
                zip(self.tokens, self.stems.tolist(), stems, stems[1:], stems[2:], strict=False)
            )
        ]

    def vocabulary(self, stretch: Stretch) -> list[str]:
        """The lemmas and cues in it."""
        return sorted({name for token in self.tokens[slice(*stretch)] for name in (token.lemma, *token.cues)})

    def span(self, start: int, end: int) -> Span:
        return self.text.span(self.tokens[start].start, self.tokens[end - 1].end)

    def quote(self, start: int, end: int) -> str:
        return self.text.quote(self.tokens[start].start, self.tokens[end - 1].end)


def _is_plain(word: Word) -> bool:
    return bool(parts_of_speech(word.text)) and word.lemma == word.text and not word.cues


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
    unit = "money" if amount.unit in tuple("$£€₹¥") else "time" if amount.unit in TIMES else amount.unit
    return f"NUM{'-' if amount.value < 0 else '+' if amount.signed else ''}{'k' if amount.scale else ''}{unit}"
