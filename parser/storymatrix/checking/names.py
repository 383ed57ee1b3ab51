"""Which name in a reading is the one that a case expects: "Cut prices" may be read as "Cutting the price"."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product

UNNAMED = "*"
Order = Sequence[int]  # for each expected name, the position of its counterpart in the reading

_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?")
_NEGATION = re.compile(r"\b(?:without|never|non|no)\b|n['’]t\b")
_DIGIT_GROUPING = re.compile(r"(?<=\d),(?=\d)")
_EMPTY_WORDS = frozenset({"an", "the", "of", "to", "do", "does", "his", "her", "its", "their"})
_ENDINGS = ("ing", "es", "ed", "ly", "e", "s")
_STEM_LETTERS = range(3, 6)
_MOST_WORDS = 10  # anything longer is a clause, not a label
_MOST_TO_PERMUTE = 4


def first_name(alternatives: str) -> str:
    return alternatives.partition("|")[0]


def _stem(word: str) -> str:
    if word[0].isdigit():
        return word
    bare = (word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))
    return next((stem for stem in bare if len(stem) >= _STEM_LETTERS[0]), word)[: _STEM_LETTERS[-1]]


@lru_cache(maxsize=4096)
def _stems(label: str) -> tuple[str, ...]:
    plain = _DIGIT_GROUPING.sub("", _NEGATION.sub(" not ", label.lower()))
    return tuple(_stem(word) for word in _WORD.findall(plain) if word not in _EMPTY_WORDS)


def _similarity(expected: str, found: str) -> float:
    """The Jaccard index of the stems, a little less when their order differs; 0 for names with nothing in common."""
    if expected == UNNAMED:
        return 0.01
    best, theirs = 0.0, _stems(found) if len(found.split()) <= _MOST_WORDS else ()
    for ours in map(_stems, expected.split("|")):
        if shared := set(ours).intersection(theirs):
            reordered = list(filter(shared.__contains__, ours)) != list(filter(shared.__contains__, theirs))
            best = max(best, len(shared) / len(set(ours + theirs)) * (0.99 if reordered else 1))
    return best


def match(expected: Sequence[str], found: Sequence[str]) -> Order | None:
    """Pair the names off, the most alike first, or None if some name has no counterpart."""
    if len(expected) != len(found):
        return None
    scores = {(i, j): _similarity(a, b) for (i, a), (j, b) in product(enumerate(expected), enumerate(found))}
    order, taken = [-1] * len(expected), set()
    for i, j in sorted(filter(scores.get, scores), key=lambda pair: (-scores[pair], abs(pair[0] - pair[1]))):
        if order[i] < 0 and j not in taken:
            order[i] = j
            taken.add(j)
    return None if -1 in order else order


def candidate_orders(expected: Sequence[str], found: Sequence[str], by_name: bool = True) -> Iterator[Order]:
    """The one order that the names settle; failing that, all orders of a few names, or many as they stand."""
    if len(expected) != len(found):
        return
    if by_name and (order := match(expected, found)):
        yield order
    elif len(found) <= _MOST_TO_PERMUTE:
        yield from permutations(range(len(found)))
    else:
        yield range(len(found))
