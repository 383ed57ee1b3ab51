"""The fitted weights, and how they turn named features into costs.

A stage asks its judge either to put something in a class or to rank some rival answers. Each answer comes back with a
cost: minus the logarithm of its probability. A feature has a weight of its own, and a frequent one also feeds a small
hidden layer, which learns how features combine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import accumulate, chain, repeat
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from storymatrix.reading.prose.network import Network

Bag = list[str]  # the names of the features that hold
Array = NDArray[Any]

TAGS = ("none", "player", "player+", "option", "option+", "amount", "amount+", "test", "test+")  # "+" continues one
CLASSES: dict[str, tuple[str, ...]] = {
    "rows": ("no", "yes"),
    "order": ("sim", "seq", "blind"),
    "menu": ("same", "new"),
    "role": ("none", "payoff", "also", "units", "rate", "stake", "forfeit", "odds"),
    "half": ("no", "yes"),
    "mirrored": ("no", "yes"),
    "sign": ("+", "-"),
    "sum": ("pairs", "zero", "share"),
    "trouble": ("none", "unread", "missing", "ambiguous"),
    "verdict": ("wrong", "right"),
    "blame": ("wrong", "right"),
    "cell": ("wrong", "right"),
}
STEP = 1 / 24  # a feature's weights are stored as whole multiples of this, which compress well
_STEPPED = ("direct", "into")
_LAYER = ("names", "direct", "into", "out")
_NETWORK = ("names", "into", "rounds", "out")


class Classifier(Protocol):
    """`about` is what each question is about. Only a teacher, which has the marks, looks at it or at the answers."""

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]: ...


class Judge(Classifier, Protocol):
    def tag(self, bags: Sequence[Bag], groups: Sequence[Sequence[int]]) -> list[list[float]]: ...

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]: ...


@dataclass
class Layer:
    """One stage's weights. Row 0 is for unknown features, and the frequent features come next."""

    names: list[str]
    direct: Array  # features x outputs
    into: Array  # frequent features x hidden units
    out: Array  # hidden units x outputs

    def __post_init__(self) -> None:
        self.index = {name: at for at, name in enumerate(self.names)}

    def _rows(self, bags: Sequence[Bag]) -> tuple[Array, Array]:
        rows = np.fromiter(map(self.index.get, chain.from_iterable(bags), repeat(0)), np.intp)
        return rows, np.where(rows < len(self.into), rows, 0)

    def scores(self, bags: Sequence[Bag]) -> Array:
        rows, frequent = self._rows(bags)
        starts = [0, *accumulate(map(len, bags[:-1]))]
        hidden = np.maximum(np.add.reduceat(self.into[frequent], starts), 0)
        return np.add.reduceat(self.direct[rows], starts) + np.einsum("ih,ho->io", hidden, self.out)  # type: ignore[no-any-return]

    def shares(self, bag: Bag) -> Array:
        """What each feature adds to each score."""
        rows, frequent = self._rows([bag])
        active = self.into[frequent].sum(axis=0) > 0
        return self.direct[rows] + (self.into[frequent] * active) @ self.out  # type: ignore[no-any-return]


def costs(scores: Array) -> Array:
    shifted = scores.max(axis=-1, keepdims=True) - scores.astype(np.float64)
    return shifted + np.log(np.exp(-shifted).sum(axis=-1, keepdims=True))  # type: ignore[no-any-return]


class Weights:
    """The judge that reading uses."""

    def __init__(self, network: Network, layers: dict[str, Layer]) -> None:
        self.network, self.layers = network, layers

    def tag(self, bags: Sequence[Bag], groups: Sequence[Sequence[int]]) -> list[list[float]]:
        found: list[list[float]] = costs(self.network.scores(bags, groups)).tolist()
        return found

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        return costs(self.layers[stage].scores(bags)).tolist() if bags else []

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]:
        return costs(self.layers[stage].scores(bags)[:, 0]).tolist() if len(bags) > 1 else [0.0] * len(bags)

    def save(self, path: Path) -> None:
        arrays = {
            f"{stage}.{part}": _stored(part, getattr(layer, part))
            for stage, layer in self.layers.items()
            for part in _LAYER
        }
        arrays |= {part: _stored(part, getattr(self.network, part)) for part in _NETWORK}
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: Traversable) -> "Weights":
        with path.open("rb") as file, np.load(file) as arrays:
            stages = [name.removesuffix(".names") for name in arrays if name.endswith(".names")]
            layers = {stage: Layer(*(_loaded(part, arrays[f"{stage}.{part}"]) for part in _LAYER)) for stage in stages}
            return cls(Network(*(_loaded(part, arrays[part]) for part in _NETWORK)), layers)


def _stored(part: str, value: Any) -> Any:
    if part == "names":
        return np.frombuffer("\n".join(value).encode(), np.uint8)
    return np.clip(np.round(value / STEP), -127, 127).astype(np.int8) if part in _STEPPED else value.astype(np.float16)


def _loaded(part: str, array: Array) -> Any:
    if part == "names":
        return array.tobytes().decode().split("\n")
    return array.astype(np.float32) * (STEP if part in _STEPPED else 1)


@cache
def fitted() -> Weights:
    return Weights.load(files("storymatrix.grammars").joinpath("weights.npz"))


def best(found: Sequence[float]) -> int:
    """The index of the cheapest."""
    return min(range(len(found)), key=found.__getitem__)


def band(number: float, *edges: float) -> int:
    """How many of the edges a number reaches, which makes a feature of it."""
    return sum(number >= edge for edge in edges)
