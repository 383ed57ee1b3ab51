"""Labels that count: A1 A2 A3, I II III, a b c, Plan 1 Plan 2."""

import re
from collections.abc import Sequence
from itertools import pairwise

from storymatrix.reading.tables.tokens import Token

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_COUNTED = re.compile(r"(\D*)([0-9]{1,6})")


def follows(label: str, successor: str) -> bool:
    a, b = label.lower(), successor.lower()
    if (first := _COUNTED.fullmatch(a)) and (second := _COUNTED.fullmatch(b)):
        return first[1] == second[1] and int(second[2]) == int(first[2]) + 1
    stem = a[: a.rfind("-") + 1]
    if not b.startswith(stem):
        return False
    a, b = a.removeprefix(stem), b.removeprefix(stem)
    if (a, b) in pairwise(_ROMAN):
        return True
    return len(a) == len(b) == 1 and a.isalpha() and ord(b) == ord(a) + 1 and label.isupper() == successor.isupper()


def is_series(labels: Sequence[str]) -> bool:
    return len(labels) > 1 and all(follows(a, b) for a, b in pairwise(labels))


def last_series(words: list[Token]) -> list[list[Token]]:
    """The last run of counting labels, each of which may have the same word or two in front."""
    for end in range(len(words), 1, -1):
        for size in (1, 2, 3):
            labels = [words[end - size : end]] if end >= size else []
            at = end - size
            while at >= size and _precedes(words[at - size : at], labels[-1]):
                labels.append(words[at - size : at])
                at -= size
            if len(labels) > 1:
                return labels[::-1]
    return []


def _precedes(label: list[Token], successor: list[Token]) -> bool:
    same_front = all(a.text.lower() == b.text.lower() for a, b in zip(label[:-1], successor[:-1], strict=True))
    return same_front and follows(label[-1].text, successor[-1].text)
