"""The fitted weights, and how they turn a question into costs.

A stage asks its judge either to put something in a class or to rank some rival answers. It describes each by named
features and by places in the story. An answer's cost is minus the logarithm of its probability.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import accumulate, chain, repeat
from math import exp
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from storymatrix.reading.prose.network import Array, encode
from storymatrix.reading.text.story import Story

CLASSES: dict[str, tuple[str, ...]] = {
    "spans": ("none", "player", "player+", "option", "option+", "amount", "amount+", "test", "test+"),  # + continues
    "trouble": ("none", "unread", "missing", "ambiguous"),
    "rows": ("no", "yes"),
    "order": ("sim", "seq", "blind", "private"),
    "menu": ("same", "new"),
    "role": ("none", "payoff", "also", "units", "rate", "stake", "forfeit", "odds", "total", "tied", "rank"),
    "halved": ("no", "yes"),
    "mirrored": ("no", "yes"),
    "payee": ("+", "-"),  # a ranking, in which each bag stands for two answers: a gain and a loss
    "sum": ("pairs", "zero", "share"),
}
LEAK = 0.1  # the slope of a hidden unit below 0
_LEVELS = 6  # whole steps to a standard deviation, in which weights are stored


class Place(Protocol):
    """`story.tokens[start:end]`."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Bag:
    """The features that hold, and the places that matter. All the bags of a stage have the same number of places."""

    __slots__ = ("names", "places")

    def __init__(self, names: list[str], *places: Place | None) -> None:
        self.names, self.places = names, [(each.start, each.end) if each else (0, 0) for each in places]


class Judge(Protocol):
    """`about` is what each question is about. Only a teacher, which has the marks, looks at it or at the answers."""

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]: ...

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]: ...


class Weights:
    """Arrays by name, and each stage's features in the order of their rows. Row 0 is for unknown features."""

    def __init__(self, arrays: dict[str, Array], features: dict[str, list[str]]) -> None:
        self.arrays, self.features = arrays, features
        self._rows = {stage: {name: at for at, name in enumerate(names)} for stage, names in features.items()}

    def add(self, stage: str, names: list[str], rows: Array) -> None:
        self.arrays[f"features.{stage}"], self.features[stage] = rows, names
        self._rows[stage] = {name: at for at, name in enumerate(names)}

    def embedded(self, stage: str, bags: Sequence[Sequence[str]]) -> Array:
        """The sum of the rows of each bag's features."""
        rows = np.fromiter(map(self._rows[stage].get, chain.from_iterable(bags), repeat(0)), np.intp)
        return np.add.reduceat(self.arrays[f"features.{stage}"][rows], [0, *accumulate(map(len, bags[:-1]))])

    def chance(self, stage: str, risks: Sequence[str]) -> float:
        """For the verdict's stages, which have one weight a feature."""
        return 1 / (1 + exp(-float(self.embedded(stage, [risks])[0, 0])))

    def save(self, path: Path) -> None:
        stored = {f"names:{stage}": np.array("\n".join(names).encode()) for stage, names in self.features.items()}
        steps = [float(array.std()) / _LEVELS or 1.0 for array in self.arrays.values()]
        for (name, array), step in zip(self.arrays.items(), steps, strict=True):
            stored[name] = np.clip(np.round(array / step), -127, 127).astype(np.int8)
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, steps=np.array(steps, np.float32), **stored)

    @classmethod
    def load(cls, path: Traversable) -> "Weights":
        with path.open("rb") as file, np.load(file) as opened:
            stored = dict(opened)
        listed = [name for name in stored if name.startswith("names:")]
        features = {name.removeprefix("names:"): stored.pop(name).item().decode().split("\n") for name in listed}
        steps = stored.pop("steps")
        return cls({name: array * step for (name, array), step in zip(stored.items(), steps, strict=True)}, features)


@cache
def fitted() -> Weights:
    return Weights.load(files("storymatrix.grammars").joinpath("weights.npz"))


class Scorer:
    """The judge that reads one story. It keeps the cost of each best answer, which shows how unsure a stage was."""

    def __init__(self, weights: Weights, story: Story) -> None:
        self.weights, self.story = weights, story
        self.spent: dict[str, list[float]] = defaultdict(list)
        self._seen: dict[tuple[int, int], Array] = {}

    @cached_property
    def states(self) -> Array:
        weights, story = self.weights, self.story
        return encode(weights.arrays, weights.embedded("tokens", story.features), story.vectors, story.stems)

    def tags(self) -> Array:
        """The probability of each class of "spans", for each token."""
        return np.exp(-_costs(self.states @ self.weights.arrays["tags.weight"].T + self.weights.arrays["tags.bias"]))

    def hidden(self, stage: str, bags: Sequence[Bag]) -> Array:
        """A place is seen as the greatest of its tokens' states."""
        places = [place for bag in bags for place in bag.places]
        for start, end in {place for place in places if place not in self._seen}:
            self._seen[start, end] = self.states[start:end].max(axis=0) if end else np.zeros_like(self.states[0])
        seen = np.concatenate([self._seen[place] for place in places]).reshape(len(bags), -1)
        looked = seen @ self.weights.arrays[f"places.{stage}"]
        summed: Array = self.weights.embedded(stage, [bag.names for bag in bags]) + looked
        np.maximum(summed, LEAK * summed, out=summed)
        return summed

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        found = _costs(self.hidden(stage, bags) @ self.weights.arrays[f"answers.{stage}"]).tolist() if bags else []
        self.spent[stage] += map(min, found)
        return found

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]:
        if len(bags) < 2:
            return [0.0] * len(bags)
        found: list[float] = _costs(
            (self.hidden(stage, bags) @ self.weights.arrays[f"answers.{stage}"]).ravel()
        ).tolist()
        self.spent[stage].append(min(found))
        return found


def _costs(scores: Array) -> Array:
    scores = scores.astype(np.float64)
    return np.logaddexp.reduce(scores, axis=-1, keepdims=True) - scores


def best(found: Sequence[float]) -> int:
    """The index of the cheapest."""
    return found.index(min(found))


def band(number: float, *edges: float) -> int:
    """How many of the edges a number reaches, which makes a feature of it."""
    return bisect_right(edges, number)
