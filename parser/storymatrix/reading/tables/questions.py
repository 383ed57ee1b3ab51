"""Neighbouring questions of an examination paper, which were pasted with the one that holds the table."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from storymatrix.reading.tables.players import Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern

_OPENS = pattern(r"\W*(?:Q\.? ?[0-9]+|[0-9]{1,2}[.)](?![0-9])|[a-h]\)|OR\b)", 0)
_ALTERNATIVE = pattern(r"\W*OR\b", 0)
_OF_A_GAME = pattern(r"[①②]|<game>|\b(?:two|both|each|they|table|matrix|below)\b")


def own_question(prose: Sequence[Sentence], seats: Seats) -> list[Sentence]:
    """Without finished questions on something else before the table, and the alternative after an "OR"."""
    *earlier, last = _items([sentence for sentence in prose if not sentence.after])
    kept = [sentence for item in earlier if not _is_another_question(item, seats) for sentence in item]
    after = takewhile(lambda s: not _ALTERNATIVE.match(s.text), (sentence for sentence in prose if sentence.after))
    return [*kept, *last, *after]


def _items(prose: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    item: list[Sentence] = []
    for sentence in prose:
        if item and _OPENS.match(sentence.text):
            yield item
            item = []
        item.append(sentence)
    yield item


def _is_another_question(item: Sequence[Sentence], seats: Seats) -> bool:
    about_the_game = any(_OF_A_GAME.search(seats.marked(sentence.text[:1000])) for sentence in item)
    return any(sentence.asks for sentence in item) and not about_the_game
