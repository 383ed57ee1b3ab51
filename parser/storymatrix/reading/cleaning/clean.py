"""Undo the damage of pasting, keeping every character's place in the original text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from storymatrix.reading.cleaning.repairs import DAMAGES
from storymatrix.result import Span


@dataclass(frozen=True)
class Clean:
    """Repaired text. Character `i` of it came from `original[starts[i]:ends[i]]`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        return self.starts[start], self.ends[end - 1]


def clean(original: str) -> Clean:
    result = Clean(original, range(len(original)), range(1, len(original) + 1))
    for damage in DAMAGES:
        if not damage.signs.search(result.text):
            continue
        for pattern, repair in damage.repairs:
            if changes := [(m, new) for m in pattern.finditer(result.text) if (new := repair(m)) != m[0]]:
                result = _apply(result, changes)
    return result


def _apply(old: Clean, changes: list[tuple[re.Match[str], str]]) -> Clean:
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for match, new in changes:
        start, end = match.span()
        pieces += old.text[done:start], new
        starts += [*old.starts[done:start], *[old.starts[start]] * len(new)]
        ends += [*old.ends[done:start], *[old.ends[end - 1]] * len(new)]
        done = end
    return Clean("".join([*pieces, old.text[done:]]), [*starts, *old.starts[done:]], [*ends, *old.ends[done:]])
