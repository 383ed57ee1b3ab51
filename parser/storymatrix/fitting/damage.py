"""Break a marked story on purpose, so that the verdict learns what a gap and a contradiction look like."""

import re
from collections.abc import Iterator
from random import Random

from storymatrix.fitting.marks import Marked, MarkError

_PAYOFF = re.compile(r"\[(\d+)([^\[\]|]*\|[ABE*][-+] )")
_MENTION = re.compile(r"\[([^\[\]|]+)\|([AB])([a-z])\]")


def _attempts(source: str, random: Random) -> Iterator[str]:
    sentences = re.split(r"(?<=[.;]) (?=[A-Zi])|\n", source)
    stating = [
        each
        for each in sentences
        if (_PAYOFF.search(each) and _MENTION.search(each)) or ("|E" in each and _PAYOFF.search(each))
    ]
    if len(stating) < 2:
        return
    sentence, kind = random.choice(stating), random.randrange(3)
    if kind == 0:  # an outcome is left out
        yield source.replace(sentence, "")
    elif kind == 1:  # an outcome is told again, with another number
        again = _PAYOFF.sub(lambda match: f"[{int(match[1]) + random.randint(1, 9)}{match[2]}", sentence, count=1)
        yield source.replace(stating[-1], f"{stating[-1]} {again}")
    for words, who, letter in _MENTION.findall(sentence)[-1:]:  # a slip of the pen names the wrong option
        for other, _, new in [each for each in _MENTION.findall(source) if each[1] == who and each[2] != letter][-1:]:
            slipped = sentence.replace(f"[{words}|{who}{letter}]", f"[{other}|{who}{new}]")
            yield source.replace(sentence, re.sub(rf" {who}{letter}\b", f" {who}{new}", slipped))


def damaged(marked: Marked, random: Random) -> Marked | None:
    """A story that is like this one, but whose marks give no game."""
    for source in _attempts(marked.source, random):
        broken = Marked(marked.place, marked.order, marked.sum_kind, source)
        try:
            _ = broken.key
        except MarkError:
            continue
        try:
            _ = broken.key.shape
        except MarkError:
            return broken
    return None
