"""The encoder: it reads a story in both directions, and gives each token a state that the stages consult.

`fitting/model.py` is the same network in PyTorch.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
_PARTS = ("weight_ih", "weight_hh", "bias_ih")


def encode(weights: Mapping[str, Array], features: Array, vectors: Array, stems: Array) -> Array:
    """From each token's embedded features and its word's vector. Between two layers, tokens of one stem confer."""
    states = _lstm(features + vectors @ weights["words.weight"].T, weights, "lower")
    sums = np.zeros_like(states)
    np.add.at(sums, stems, states)
    means = sums[stems] / np.bincount(stems)[stems, None].astype(np.float32)
    return states + _lstm(states + means @ weights["stems.weight"].T, weights, "upper")


def _lstm(rows: Array, weights: Mapping[str, Array], layer: str) -> Array:
    """Both directions step together. The gates are in PyTorch's order, and a sigmoid is a scaled tanh."""
    size, ways = len(weights[f"{layer}.bias_ih_l0"]) // 4, ("_l0", "_l0_reverse")
    scale = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), size)[:, None]
    into, again, bias = ([weights[f"{layer}.{part}{way}"] for way in ways] for part in _PARTS)
    steps = np.stack([rows @ into[0].T + bias[0], (rows @ into[1].T + bias[1])[::-1]], axis=1)[..., None] * scale
    turning = np.stack(again) * scale
    states, cell = np.zeros((len(rows) + 1, 2, size, 1), np.float32), np.zeros((2, size, 1), np.float32)
    for step, last, state in zip(steps, states, states[1:], strict=False):
        gates = np.tanh(step + turning @ last)
        opened = gates * 0.5 + 0.5
        cell = opened[:, size : 2 * size] * cell + opened[:, :size] * gates[:, 2 * size : 3 * size]
        np.multiply(opened[:, 3 * size :], np.tanh(cell), out=state)
    return np.hstack([states[1:, 0, :, 0], states[:0:-1, 1, :, 0]])
