"""Fit one stage's weights by gradient descent, with dropout."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from storymatrix.fitting.teacher import Examples
from storymatrix.reading.prose.weights import STEP, Array, Layer


@dataclass(frozen=True)
class Plan:
    hidden: int = 32  # units
    frequent: int = 4000  # features that feed them
    least: int = 3  # stories in which a feature must occur
    epochs: int = 14
    dropout: float = 0.35
    rare: float = 4  # a feature that occurs in this many stories is hidden half the time
    decay: float = 0.12
    rate: float = 0.01


class Adam:
    """Kingma and Ba's optimiser, with weight decay. It averages the weights over the last third of its steps."""

    def __init__(self, weights: list[Array], steps: int, rates: Sequence[float], decay: float) -> None:
        self.weights, self.steps, self.rates, self.decay = weights, steps, rates, decay
        self.means, self.squares, self.averages = ([np.zeros_like(each) for each in weights] for _ in range(3))
        self.taken = self.averaged = 0

    def step(self, gradients: Sequence[Array]) -> None:
        self.taken += 1
        pace = (1 - 0.998**self.taken) ** 0.5 * min(1.0, 2.2 - 2 * self.taken / self.steps)
        for weight, gradient, mean, square, rate in zip(
            self.weights, gradients, self.means, self.squares, self.rates, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            weight *= 1 - rate * self.decay
            weight -= rate * pace * mean / (np.sqrt(square) + 1e-5)
            mean += 1e-20  # keeps clear of subnormal numbers, which are slow
        if self.taken > self.steps * 2 // 3 and self.taken % 4 == 0:
            self.averaged += 1
            for weight, average in zip(self.weights, self.averages, strict=True):
                average += (weight - average) / self.averaged


@dataclass
class _Batch:
    bags: csr_matrix
    starts: Array  # of each question among the answers
    right: Array


def feature_rows(examples: Examples) -> csr_matrix:
    features = np.frombuffer(examples.features, np.int32)
    ends = np.concatenate([[0], np.cumsum(examples.lengths)])
    return csr_matrix(
        (np.ones(len(features), np.float32), features, ends), (len(examples.lengths), len(examples.names))
    )


def frequencies(examples: Examples, stories: Collection[int]) -> Array:
    """In how many of these stories each feature occurs."""
    owners = np.repeat(examples.stories, examples.sizes)
    rows = np.flatnonzero(np.isin(owners, list(stories)))
    owning = csr_matrix((np.ones(len(rows), np.float32), (owners[rows], rows)), (owners.max() + 1, len(owners)))
    return np.bincount((owning @ feature_rows(examples)).indices, minlength=len(examples.names))


def rounded(weights: Array) -> Array:
    """As they will be stored, with a first row for unknown features."""
    return np.asarray(np.round(np.vstack([np.zeros((1, weights.shape[1])), weights]) / STEP) * STEP, np.float32)


def _batches(examples: Examples, stories: Collection[int], bags: csr_matrix, count: int) -> Iterator[_Batch]:
    sizes, right = (
        np.array(examples.sizes),
        np.array(examples.right, dtype=np.float32).reshape(len(examples.lengths), -1),
    )
    firsts = np.cumsum(sizes) - sizes
    questions = np.random.default_rng(0).permutation(np.flatnonzero(np.isin(examples.stories, list(stories))))
    for chosen in np.array_split(questions, max(1, min(count, len(questions) // 24))):
        starts = np.cumsum(sizes[chosen]) - sizes[chosen]
        rows = np.repeat(firsts[chosen] - starts, sizes[chosen]) + np.arange(sizes[chosen].sum())
        yield _Batch(bags[rows], starts * right.shape[1], right[rows].ravel())


def _spread(values: Array, starts: Array, total: int) -> Array:
    return np.repeat(values, np.diff(starts, append=total))


def _chances(scores: Array, batch: _Batch) -> tuple[Array, Array]:
    """Of each answer, and of a right answer to each question."""
    odds = np.exp(scores - _spread(np.maximum.reduceat(scores, batch.starts), batch.starts, len(scores))) + 1e-12
    chances = odds / _spread(np.add.reduceat(odds, batch.starts), batch.starts, len(scores))
    return chances, np.add.reduceat(chances * batch.right, batch.starts)


def fit(examples: Examples, stories: Collection[int], plan: Plan) -> Layer:
    random, counts = np.random.default_rng(0), frequencies(examples, stories)
    kept = np.argsort(-counts, kind="stable")[: (counts >= plan.least).sum()]
    frequent, outputs = (
        min(plan.frequent, int((counts >= 3 * plan.least).sum())),
        len(examples.right) // len(examples.lengths),
    )
    batches = list(_batches(examples, stories, feature_rows(examples)[:, kept], 120))
    narrow = [batch.bags[:, :frequent] for batch in batches]
    shapes = (len(kept), outputs), (frequent, plan.hidden), (plan.hidden, outputs)
    weights = [
        (random.standard_normal(shape) * size).astype(np.float32)
        for shape, size in zip(shapes, (0, 0.05, 0.3), strict=True)
    ]
    adam = Adam(weights, max(plan.epochs * len(batches), 300), [plan.rate] * 3, plan.decay)
    showing = ((1 - plan.dropout) * counts[kept] / (plan.rare + counts[kept]))[:, None]
    for step in range(adam.steps):
        at = step * 7919 % len(batches)
        shown = ((random.random(showing.shape) < showing) / (1 - plan.dropout)).astype(np.float32)
        adam.step(_gradients(weights, batches[at], narrow[at], shown))
    direct, into, out = adam.averages
    names = [*examples.names]
    used = np.flatnonzero((np.arange(len(kept)) < frequent) | (np.abs(direct).max(axis=1) > 2.5 * STEP))
    return Layer(["", *(names[at] for at in kept[used])], rounded(direct[used]), rounded(into), out)


def _gradients(weights: list[Array], batch: _Batch, narrow: csr_matrix, shown: Array) -> list[Array]:
    direct, into, out = weights
    hidden = np.maximum(narrow @ (into * shown[: len(into)]), 0)
    scores = batch.bags @ (direct * shown) + hidden @ out
    chances, hits = _chances(scores.ravel(), batch)
    error = (chances * (1 - batch.right / _spread(hits, batch.starts, len(chances))) / len(hits)).reshape(scores.shape)
    return [
        (batch.bags.T @ error) * shown,
        (narrow.T @ ((error @ out.T) * (hidden > 0))) * shown[: len(into)],
        hidden.T @ error,
    ]


def accuracy(examples: Examples, stories: Collection[int], layer: Layer) -> tuple[int, float, float]:
    """The number of questions in these stories, the share that the weights get right, and the mean cost."""
    rows = np.array([layer.index.get(name, 0) for name in examples.names])
    [batch] = _batches(examples, stories, feature_rows(examples), 1)
    hidden = np.maximum(batch.bags @ layer.into[np.where(rows < len(layer.into), rows, 0)], 0)
    scores = (batch.bags @ layer.direct[rows] + hidden @ layer.out).ravel()
    chances, hits = _chances(scores, batch)
    right = np.maximum.reduceat(chances * batch.right, batch.starts) == np.maximum.reduceat(chances, batch.starts)
    return len(hits), float(right.mean()), float(-np.log(hits).mean())
