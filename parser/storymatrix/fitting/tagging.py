"""Fit the network that tags tokens, by back-propagation."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from storymatrix.fitting.descent import Adam, feature_rows, frequencies, rounded
from storymatrix.fitting.teacher import Examples
from storymatrix.reading.prose.network import REACHES, Array, Network, Pool, context, shifted
from storymatrix.reading.prose.weights import TAGS

WIDTH = 64
EPOCHS = 11
_STORIES_A_STEP = 12
_LEAST = 6  # stories in which a feature must occur
_RARE = 12  # a feature that occurs in this many stories is hidden half the time, so that new words are no surprise
_DROPOUT = 0.15


@dataclass
class _Batch:
    bags: csr_matrix
    pools: list[Pool]
    right: Array


def fit_network(examples: Examples, groups: dict[int, Sequence[Sequence[int]]], stories: Collection[int]) -> Network:
    random, bags, counts = np.random.default_rng(0), feature_rows(examples), frequencies(examples, stories)
    kept = np.argsort(-counts, kind="stable")[: (counts >= _LEAST).sum()]
    owners, right = np.array(examples.stories), np.array(examples.right, np.float32).reshape(-1, len(TAGS))
    bags, batches = bags[:, kept], []
    order = random.permutation(sorted(set(stories) & groups.keys()))
    for chosen in np.array_split(order, len(order) // _STORIES_A_STEP):
        rows = np.concatenate([np.arange(*np.searchsorted(owners, [story, story + 1])) for story in chosen])
        joined = [
            np.concatenate([np.array(groups[story][k]) + 10**6 * at for at, story in enumerate(chosen)]) for k in (0, 1)
        ]
        batches.append(
            _Batch(bags[rows], [Pool(np.unique(each, return_inverse=True)[1]) for each in joined], right[rows])
        )
    shapes = (len(kept), WIDTH), (len(REACHES), 4 * WIDTH, WIDTH), (WIDTH, len(TAGS))
    weights = [
        (random.standard_normal(shape) * size).astype(np.float32)
        for shape, size in zip(shapes, (0.1, 0.04, 0.1), strict=True)
    ]
    adam = Adam(weights, EPOCHS * len(batches), (0.02, 0.003, 0.003), decay=0.05)
    hiding = 0.05 + 0.9 * _RARE / (_RARE + counts[kept])
    for _ in range(EPOCHS):
        for at in random.permutation(len(batches)):
            adam.step(_gradients(weights, batches[at], (random.random(len(kept)) > hiding).astype(np.float32), random))
    names = [*examples.names]
    into, rounds, out = adam.averages
    return Network(["", *(names[at] for at in kept)], rounded(into), rounds.astype(np.float16).astype(np.float32), out)


def _gradients(weights: list[Array], batch: _Batch, shown: Array, random: np.random.Generator) -> list[Array]:
    into, rounds, out = weights
    bags = csr_matrix((shown[batch.bags.indices], batch.bags.indices, batch.bags.indptr), batch.bags.shape)
    rows, seen, gates = bags @ into, [], []
    noise = (random.random((len(rounds) + 1, *rows.shape), np.float32) > _DROPOUT) * np.float32(1 / (1 - _DROPOUT))
    rows *= noise[-1]
    for at, each in enumerate(rounds):
        seen.append(context(rows, at, batch.pools))
        summed = seen[-1] @ each
        gates.append((summed > 0) * noise[at])
        rows = rows + summed * gates[-1]
    scores = rows @ out
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    error = (odds / odds.sum(axis=1, keepdims=True) - batch.right) / np.float32(len(rows))
    for_out, for_rounds, back = rows.T @ error, np.empty_like(rounds), error @ out.T
    for at in reversed(range(len(rounds))):
        gated = back * gates[at]
        for_rounds[at] = seen[at].T @ gated
        own, left, right, pooled = np.hsplit(gated @ rounds[at].T, 4)
        back = back + own + shifted(left, -REACHES[at]) + shifted(right, REACHES[at]) + batch.pools[at % 2 == 0](pooled)
    return [bags.T @ (back * noise[-1]), for_rounds, for_out]
