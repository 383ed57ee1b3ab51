"""Fit one stage's weights by gradient descent (Adam), with dropout and an average over the last steps."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from storymatrix.fitting.teacher import Examples
from storymatrix.reading.prose.weights import STEP, Array, Layer


@dataclass(frozen=True)
class Plan:
    hidden: int = 24  # units
    frequent: int = 4000  # features that feed them
    least: int = 3  # stories in which a feature must occur
    epochs: int = 8
    dropout: float = 0.2
    decay: float = 0.03
    rate: float = 0.01


@dataclass
class _Batch:
    bags: csr_matrix
    starts: Array  # of each question among the answers
    right: Array


def _batches(examples: Examples, stories: Collection[int], bags: csr_matrix, count: int, seed: int) -> Iterator[_Batch]:
    sizes, right = (
        np.array(examples.sizes),
        np.array(examples.right, dtype=np.float32).reshape(len(examples.lengths), -1),
    )
    firsts = np.cumsum(sizes) - sizes
    questions = np.random.default_rng(seed).permutation(np.flatnonzero(np.isin(examples.stories, list(stories))))
    for chosen in np.array_split(questions, max(1, min(count, len(questions) // 24))):
        starts = np.cumsum(sizes[chosen]) - sizes[chosen]
        rows = np.repeat(firsts[chosen] - starts, sizes[chosen]) + np.arange(sizes[chosen].sum())
        yield _Batch(bags[rows], starts * right.shape[1], right[rows].ravel())


def _bags(examples: Examples) -> csr_matrix:
    features = np.frombuffer(examples.features, np.int32)
    ends = np.concatenate([[0], np.cumsum(examples.lengths)])
    return csr_matrix(
        (np.ones(len(features), np.float32), features, ends), (len(examples.lengths), len(examples.names))
    )


def _spread(values: Array, starts: Array, total: int) -> Array:
    return np.repeat(values, np.diff(starts, append=total))


def _chances(scores: Array, batch: _Batch) -> tuple[Array, Array]:
    """Of each answer, and of a right answer to each question."""
    odds = np.exp(scores - _spread(np.maximum.reduceat(scores, batch.starts), batch.starts, len(scores))) + 1e-20
    chances = odds / _spread(np.add.reduceat(odds, batch.starts), batch.starts, len(scores))
    return chances, np.add.reduceat(chances * batch.right, batch.starts)


def fit(examples: Examples, stories: Collection[int], plan: Plan) -> Layer:
    random, bags = np.random.default_rng(0), _bags(examples)
    owners = np.repeat(examples.stories, examples.sizes)
    rows = np.flatnonzero(np.isin(owners, list(stories)))
    by_story = (
        csr_matrix((np.ones(len(rows), np.float32), (owners[rows], rows)), (owners.max() + 1, len(owners))) @ bags
    )
    counts = np.bincount(by_story.indices, minlength=bags.shape[1])
    kept = np.argsort(-counts, kind="stable")[: (counts >= plan.least).sum()]
    frequent, outputs = (
        min(plan.frequent, int((counts >= 3 * plan.least).sum())),
        len(examples.right) // len(examples.lengths),
    )
    batches = list(_batches(examples, stories, bags[:, kept], 120, 0))
    narrow = [batch.bags[:, :frequent] for batch in batches]
    shapes = (len(kept), outputs), (frequent, plan.hidden), (plan.hidden, outputs)
    weights = [
        (random.standard_normal(shape) * size).astype(np.float32)
        for shape, size in zip(shapes, (0, 0.05, 0.3), strict=True)
    ]
    means, squares, averages = ([np.zeros_like(each) for each in weights] for _ in range(3))
    steps = max(plan.epochs * len(batches), 300)
    for step in range(1, steps + 1):
        at = (step * 7919) % len(batches) if len(batches) % 7919 else step % len(batches)
        gradients = _gradients(weights, batches[at], narrow[at], plan.dropout, random)
        for weight, gradient, mean, square, average in zip(weights, gradients, means, squares, averages, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            weight *= 1 - plan.rate * plan.decay
            weight -= plan.rate * (1 - 0.998**step) ** 0.5 * mean / (np.sqrt(square) + 1e-5)
            if step > steps // 2 and step % 4 == 0:
                average += (weight - average) / (step // 4 - steps // 8)
    return _layer([*examples.names], kept, *averages)


def _gradients(
    weights: list[Array], batch: _Batch, narrow: csr_matrix, dropout: float, random: np.random.Generator
) -> list[Array]:
    direct, into, out = weights
    keep = ((random.random((len(direct), 1)) > dropout) / (1 - dropout)).astype(
        np.float32
    )  # whole features, for one step
    hidden = np.maximum(narrow @ (into * keep[: len(into)]), 0)
    scores = batch.bags @ (direct * keep) + hidden @ out
    chances, hits = _chances(scores.ravel(), batch)
    error = (chances * (1 - batch.right / _spread(hits, batch.starts, len(chances))) / len(hits)).reshape(scores.shape)
    return [
        (batch.bags.T @ error) * keep,
        (narrow.T @ ((error @ out.T) * (hidden > 0))) * keep[: len(into)],
        hidden.T @ error,
    ]


def _layer(names: list[str], kept: Array, direct: Array, into: Array, out: Array) -> Layer:
    """Without the rare features that weigh next to nothing, and rounded as they will be stored."""
    used = np.flatnonzero((np.arange(len(kept)) < len(into)) | (np.abs(direct).max(axis=1) > 2 * STEP))
    direct, into = (
        np.round(np.vstack([np.zeros((1, each.shape[1])), each]) / STEP).astype(np.float32) * STEP
        for each in (direct[used], into)
    )
    return Layer(["", *(names[at] for at in kept[used])], direct, into, out)


def accuracy(examples: Examples, stories: Collection[int], layer: Layer) -> tuple[int, float, float]:
    """The number of questions in these stories, the share that the weights get right, and the mean cost."""
    rows = np.array([layer.index.get(name, 0) for name in examples.names])
    [batch] = _batches(examples, stories, _bags(examples), 1, 0)
    hidden = np.maximum(batch.bags @ layer.into[np.where(rows < len(layer.into), rows, 0)], 0)
    scores = (batch.bags @ layer.direct[rows] + hidden @ layer.out).ravel()
    chances, hits = _chances(scores, batch)
    right = np.maximum.reduceat(chances * batch.right, batch.starts) == np.maximum.reduceat(chances, batch.starts)
    return len(hits), float(right.mean()), float(-np.log(hits).mean())
