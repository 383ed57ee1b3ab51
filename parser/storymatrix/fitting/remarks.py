"""Fit the network of `reading/tables/remarks.py` on labelled sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from storymatrix.reading.tables.players import references
from storymatrix.reading.tables.remarks import KINDS, REACHES, wording
from storymatrix.reading.text import analyse
from storymatrix.reading.text.captions import Sentence, sentences
from storymatrix.reading.text.words import lemma, vectors

_PLAYERS, _LABELS = ("Rose", "Colin"), ("Top", "Bottom", "Left", "Right")
_OWN, _WIDTH, _BATCH, _EPOCHS = 32, 80, 64, 16
_LEAST_USES = 4  # of a word that gets a vector of its own
_DROPOUT, _UNKNOWN, _NOISE = 0.2, 0.25, 0.2
_STRESS = {"cases": 2, "kept": 10}  # how often a file's sentences are met: these must go on being read
_NOISY = 0.88  # the share of the steps with noise; the last fit the sentences as they are
_STEPS = 128  # to which weights are rounded, so that they compress


class Example(NamedTuple):
    words: list[str]
    kinds: list[bool]


def example(line: str) -> Example:
    label, _, remark = line.partition(" ")
    if not {*label.split(",")} <= {*KINDS, "plain"}:
        raise ValueError(f"no such label: {line}")
    text = analyse(remark)
    terms = chain.from_iterable(each.terms for each in sentences(text, references(text, _PLAYERS), _PLAYERS))
    words, kinds = wording(Sentence(remark, (0, len(remark)), [*terms]), remark, _LABELS)
    return Example(words, [kind in label.split(",") for kind in kinds])


class Network(nn.Module):
    def __init__(self, examples: Sequence[Example]) -> None:
        super().__init__()
        uses = Counter(lemma(word) for each in examples for word in each.words)
        self.known = {word: at for at, word in enumerate((w for w in uses if uses[w] >= _LEAST_USES), 1)}
        self.is_word = torch.tensor([True, *map(str.isalpha, self.known)])  # a sign has no other vector
        spread = torch.where(self.is_word, 0.2, 0.8)[:, None]
        self.own = nn.Embedding(len(spread), _OWN, _weight=spread * torch.randn(len(spread), _OWN))
        self.entry = nn.Linear(_OWN + vectors(["game"]).size, _WIDTH)
        self.layers = nn.ModuleList(nn.Linear(4 * _WIDTH, _WIDTH) for _ in REACHES)
        self.kinds = nn.Linear(_WIDTH, len(KINDS))
        nn.init.constant_(self.kinds.bias, -3)

    def _dropped(self, rows: Tensor) -> Tensor:
        return rows * (torch.rand(rows.shape) > _DROPOUT) / (1 - _DROPOUT) if self.training else rows

    def forward(self, own: Tensor, general: Tensor, present: Tensor) -> Any:
        if self.training:
            own = own * (torch.rand(own.shape) > _UNKNOWN * self.is_word[own])
            general = general + _NOISE * torch.randn(general.shape)
        states = self.entry(torch.cat([self.own(own), general], -1)) * present
        for layer, reach in zip(self.layers, REACHES, strict=True):
            seen = self._dropped(states)
            padded = functional.pad(seen, (0, 0, reach, reach))
            whole = (seen.sum(1, keepdim=True) / present.sum(1, keepdim=True)).expand_as(seen)
            parts = [padded[:, : -2 * reach], seen, padded[:, 2 * reach :], whole]
            states = (states + layer(torch.cat(parts, -1)).relu()) * present
        return self.kinds(self._dropped((states - 1e3 * (1 - present)).amax(1)))

    def batches(self, examples: Sequence[Example]) -> Iterator[tuple[list[Tensor], Tensor]]:
        """Of sentences that are about as long as each other."""
        ordered = sorted(Random(0).sample(examples, len(examples)), key=lambda each: len(each.words))
        for batch in (ordered[at : at + _BATCH] for at in range(0, len(ordered), _BATCH)):
            own = [torch.tensor([self.known.get(lemma(word), 0) for word in each.words]) for each in batch]
            general = [torch.tensor(vectors(each.words)) for each in batch]
            present = [torch.ones(len(each.words), 1) for each in batch]
            inputs = [pad_sequence(part, batch_first=True) for part in (own, general, present)]
            yield inputs, torch.tensor([each.kinds for each in batch], dtype=torch.float)

    def weights(self) -> dict[str, Any]:
        return {name: ((each * _STEPS).round() / _STEPS).half().numpy() for name, each in self.state_dict().items()}


def fitted(examples: Sequence[Example], epochs: int = _EPOCHS) -> Network:
    torch.manual_seed(0)
    torch.set_num_threads(1)  # so that the result does not depend on the machine's cores
    network = Network(examples)
    batches = [*network.batches(examples)]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.2, fused=True)
    steps = epochs * len(batches)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, steps, pct_start=0.1, anneal_strategy="linear")
    for step, at in enumerate(torch.cat([torch.randperm(len(batches)) for _ in range(epochs)]).tolist()):
        network.train(step < _NOISY * steps)
        inputs, kinds = batches[at]
        optimiser.zero_grad()
        cost = functional.binary_cross_entropy_with_logits(network(*inputs), kinds) * len(KINDS)
        cost.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
    return network.eval()


def fit_remarks(folder: Path, output: Path) -> None:
    examples: list[Example] = []
    for path in sorted(folder.glob("*.txt")):
        lines = filter(str.strip, path.read_text(encoding="utf-8").splitlines())
        examples += [*map(example, lines)] * _STRESS.get(path.stem, 1)
    network = fitted([each for each in examples if each.words])  # cleaning drops a page's footer
    np.savez_compressed(output, known=np.array("\n".join(network.known).encode()), **network.weights())
