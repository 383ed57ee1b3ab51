"""Add up how unsure each stage is of its own decisions."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, log
from typing import Any

from storymatrix.reading.prose.weights import Bag, Judge


class Tally:
    """A judge that passes each question on, and keeps the cost of the best answer."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.spent: dict[str, float] = defaultdict(float)

    def tag(self, bags: Sequence[Bag], groups: Sequence[Sequence[int]]) -> list[list[float]]:
        found = self.judge.tag(bags, groups)
        for costs in found:  # where a span starts is of little account, and so is the end of one
            if costs[0] > 0.01:
                self.spent["spans"] += min(
                    costs[0], *(-log(exp(-costs[at]) + exp(-costs[at + 1])) for at in range(1, len(costs), 2))
                )
        return found

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        found = self.judge.classify(stage, about, bags)
        self.spent[stage] += sum(map(min, found))
        return found

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]:
        found = self.judge.rank(stage, about, answers, bags)
        self.spent[stage] += min(found) if stage != "partner" else 0
        return found
