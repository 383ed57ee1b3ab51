"""Find a quotation in the question, and the numbers that those words can stand for."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import TypeVar

from storymatrix.reading.resources import data
from storymatrix.reading.text import Amount, Word, analyse
from storymatrix.reading.text.amounts import HUNDREDTHS, SCALES, TIMES
from storymatrix.result import Span

_Item = TypeVar("_Item")
_GAP = re.compile(r"\[?(?:\.\.\.|…)\]?")
_MOST_GAPS = 20  # in one quotation
_MULTIPLIERS: dict[str, int] = data("numbers.yaml")["multipliers"]


def _letters(text: str) -> Iterator[tuple[str, int]]:
    """Letters and digits with their places. Models tidy spaces, quotes, accents and hyphens as they copy."""
    for at, character in enumerate(text):
        yield from ((each, at) for each in unicodedata.normalize("NFKD", character).casefold() if each.isalnum())


class Source:
    """The question. Numbers are always taken from its own words, never from the model's copy of them."""

    def __init__(self, question: str) -> None:
        self.question, self.text = question, analyse(question)
        self.whole: tuple[Span, ...] = ((0, len(question)),)
        letters = list(_letters(question))
        self._bare, self._places = "".join(each for each, _ in letters), [at for _, at in letters]
        self._units = {amount.unit for amount in self.text.amounts}
        self._scales = {1, *(size for name, size in SCALES.items() if name in question.lower())}
        self._scales |= {SCALES[amount.scale] for amount in self.text.amounts if amount.scale}

    def find(self, quotation: str) -> tuple[Span, ...]:
        """The place of each passage of the quotation; none if any is not there."""
        spans: list[Span] = []
        for passage in (each.strip() for each in _GAP.split(quotation, _MOST_GAPS) if any(_letters(each))):
            if not (places := self._exactly(passage) or self._loosely(passage)):
                return ()
            spans.append(next((span for span in places if spans and span[0] >= spans[-1][1]), places[0]))
        return tuple(spans)

    def _exactly(self, passage: str) -> list[Span]:
        words = r"\s+".join(map(re.escape, passage.split()))
        return [found.span() for found in re.finditer(rf"(?<![\w−-]){words}(?!\w|[.,]\d)", self.question)]

    def _loosely(self, passage: str) -> list[Span]:
        found = re.finditer("".join(each for each, _ in _letters(passage)), self._bare)
        return [(self._places[each.start()], self._places[each.end() - 1] + 1) for each in found]

    def place(self, amount: Amount) -> Span:
        return self.text.span(amount.start, amount.end)

    def amounts(self, spans: Sequence[Span]) -> list[Amount]:
        return _covered(self.text.amounts, self.place, spans)

    def words(self, spans: Sequence[Span]) -> list[Word]:
        return _covered(self.text.words, lambda word: word.span, spans)

    def sizes(self, amount: Amount) -> set[Fraction]:
        """The amount without its sign, as it is written and in each other unit that the question uses."""
        size = abs(amount.value)
        whole = size * SCALES.get(amount.scale, 1)
        sizes = {size, whole, *(whole / scale for scale in self._scales if amount.scale or whole >= 1000)}
        if amount.unit == "%" or amount.unit in HUNDREDTHS:
            sizes.add(size / 100)
        elif amount.unit in TIMES:
            sizes |= {size / TIMES[amount.unit] * TIMES[unit] for unit in self._units if unit in TIMES}
        elif self._units & HUNDREDTHS or size < 1:
            sizes.add(size * 100)
        if re.search("[,/]", written := self.text.quote(amount.start, amount.end)):  # "(3,100)" may be two numbers
            sizes |= set(map(Fraction, re.findall(r"[0-9]+(?:\.[0-9]+)?", written)))
        return sizes

    def numbers(self, spans: Sequence[Span]) -> set[Fraction]:
        """Every size that these words state."""
        amounts, words = self.amounts(spans), self.words(spans)
        numbers = {size for amount in amounts for size in self.sizes(amount)}
        numbers |= {Fraction(_MULTIPLIERS[word.lemma]) for word in words if word.lemma in _MULTIPLIERS}
        numbers |= {Fraction(1, 2) for word in words if word.lemma in ("half", "halve")}
        if not any(word.text.isdigit() for word in words):  # "wins a point"
            numbers |= {Fraction(1) for word in words if word.lemma in ("a", "an", "win", "lose")}
        return numbers


def _covered(items: Sequence[_Item], place: Callable[[_Item], Span], spans: Sequence[Span]) -> list[_Item]:
    """The items, which are in the order of the text, that any of the spans touches."""
    found: set[int] = set()
    for start, end in spans:
        first = bisect_right(items, start, key=lambda item: place(item)[1])
        found.update(range(first, bisect_left(items, end, key=lambda item: place(item)[0])))
    return [items[k] for k in sorted(found)]


def overlaps(span: Span, others: Sequence[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)
