"""The network that tags tokens."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, repeat

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
REACHES = (1, 2, 1, 4)  # how far each round looks to either side


def shifted(rows: Array, by: int) -> Array:
    found = np.zeros_like(rows)
    if by > 0:
        found[by:] = rows[:-by]
    else:
        found[:by] = rows[-by:]
    return found


@dataclass
class Pool:
    """Gives each token the mean of its group: its sentence, or the tokens with its stem."""

    groups: NDArray[np.intp]  # numbered from 0, without gaps

    def __post_init__(self) -> None:
        self.sizes = np.bincount(self.groups)
        self.order, self.starts = np.argsort(self.groups, kind="stable"), np.cumsum(self.sizes) - self.sizes

    def __call__(self, rows: Array) -> Array:
        means = np.add.reduceat(rows[self.order], self.starts) / self.sizes[:, None]
        return means.astype(np.float32)[self.groups]


def context(rows: Array, at: int, pools: Sequence[Pool]) -> Array:
    """What the round with this number sees of each token. The pools take turns."""
    return np.hstack([rows, shifted(rows, REACHES[at]), shifted(rows, -REACHES[at]), pools[at % 2 == 0](rows)])


@dataclass
class Network:
    names: list[str]  # of the features; row 0 is for unknown ones
    into: Array  # features x width
    rounds: Array  # rounds x (4 x width) x width
    out: Array  # width x tags
    index: dict[str, int] = field(init=False)

    def __post_init__(self) -> None:
        self.index = {name: at for at, name in enumerate(self.names)}

    def scores(self, bags: Sequence[Sequence[str]], groups: Sequence[Sequence[int]]) -> Array:
        features = np.fromiter(map(self.index.get, chain.from_iterable(bags), repeat(0)), np.intp)
        rows = np.add.reduceat(self.into[features], [0, *accumulate(map(len, bags[:-1]))])
        pools = [Pool(np.array(each)) for each in groups]
        for at, weights in enumerate(self.rounds):
            rows = rows + np.maximum(context(rows, at, pools) @ weights, 0)
        return rows @ self.out
