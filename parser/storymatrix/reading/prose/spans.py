"""Find the words that name a player, an option, an amount or a test."""

from dataclasses import dataclass

import numpy as np

from storymatrix.reading.prose.network import Array
from storymatrix.reading.text.story import Story

KINDS = ("player", "option", "amount", "test")
_ENOUGH = np.array([0.3, 0.12, 0.12, 0.12])  # to start a span, which a later stage can drop but not add
_ENOUGH_TO_EXTEND = 0.45


@dataclass(frozen=True, slots=True)
class Found:
    """`story.tokens[start:end]`, with the probability that they are of this kind."""

    kind: str
    start: int
    end: int
    sure: float


def find_spans(story: Story, tags: Array) -> list[Found]:
    """Runs of tokens of one kind, without the doubtful words at their ends. Every other number may be an amount."""
    opening, continuing = tags[:, 1::2], tags[:, 2::2]
    chances = opening + continuing
    kinds = chances.argmax(axis=1)
    runs: list[tuple[int, list[int]]] = []
    for at in np.flatnonzero(chances.max(axis=1) > _ENOUGH[kinds]).tolist():
        kind, token = int(kinds[at]), story.tokens[at]
        follows = bool(runs) and runs[-1][0] == kind and runs[-1][1][-1] == at - 1
        faint = min(chances[at - 1, kind], chances[at, kind]) < 0.5
        if (
            follows
            and story.tokens[at - 1].sentence == token.sentence
            and (faint or continuing[at, kind] > opening[at, kind])
        ):
            runs[-1][1].append(at)
        else:
            runs.append((kind, [at]))
    found = []
    for kind, places in runs:
        sure = float(chances[places, kind].max())
        firm = [at for at in places if chances[at, kind] >= sure * _ENOUGH_TO_EXTEND]
        found.append(Found(KINDS[kind], firm[0], firm[-1] + 1, sure))
    taken = {at for span in found for at in range(span.start, span.end)}
    return found + [
        Found("amount", at, at + 1, float(chances[at, KINDS.index("amount")]))
        for at, token in enumerate(story.tokens)
        if token.amount and token.lower != "one" and at not in taken
    ]
