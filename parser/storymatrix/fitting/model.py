"""The reader's network in PyTorch, and its fitting. `prose/network.py` and `weights.py` run the same in NumPy."""

from collections.abc import Iterator, Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from storymatrix.fitting.batches import Bags, Batch, Questions
from storymatrix.fitting.marks import UNTAUGHT
from storymatrix.reading.prose.weights import CLASSES, LEAK, Weights

_WIDTH = 96  # of a token's features, and of each direction's state
_HIDDEN = {"option": 64, "chooser": 48, "condition": 32, "partner": 32, "payee": 64, "role": 24}  # or 16
_STRESS = {"spans": 0.6, "order": 3, "trouble": 3, "payee": 1.5, "sum": 2, "term": 1.5, "test": 1.5}  # of a cost, or 1
_DROPOUT = 0.25
_UNKNOWN = 0.15  # the share of a story's words whose vectors are hidden
_RARE = 6  # a feature that occurs in this many stories is hidden half the time, so that new words are no surprise


class Model(nn.Module):
    def __init__(self, tokens: Mapping[str, int], dimensions: int) -> None:
        super().__init__()
        self.counts: dict[str, Mapping[str, int]] = {}
        self.shown: dict[str, Tensor] = {}
        self.features, self.places, self.answers = nn.ParameterDict(), nn.ParameterDict(), nn.ParameterDict()
        self._add_features("tokens", tokens, _WIDTH, 0.15)
        self.words = nn.Linear(dimensions, _WIDTH, bias=False)
        self.lower = nn.LSTM(_WIDTH, _WIDTH, batch_first=True, bidirectional=True)
        self.stems = nn.Linear(2 * _WIDTH, 2 * _WIDTH, bias=False)
        self.upper = nn.LSTM(2 * _WIDTH, _WIDTH, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(2 * _WIDTH, len(CLASSES["spans"]))
        for name, parameter in self.named_parameters():
            if "bias_hh" in name:  # one bias is enough
                parameter.requires_grad_(False).zero_()

    def _add_features(self, stage: str, counts: Mapping[str, int], width: int, spread: float) -> None:
        numbers = torch.tensor([*counts.values()], dtype=torch.float)
        self.counts[stage], self.shown[stage] = counts, numbers / (_RARE + numbers)
        self.features[stage] = spread * torch.randn(len(counts), width) * self.shown[stage][:, None]

    def add_stage(self, stage: str, counts: Mapping[str, int], places: int) -> None:
        hidden = _HIDDEN.get(stage, 16)
        self._add_features(stage, counts, hidden, 0.05)
        self.places[stage] = 0.04 * torch.randn(places * 2 * _WIDTH, hidden)
        self.answers[stage] = 0.2 * torch.randn(hidden, len(CLASSES.get(stage, "1")))

    def _embedded(self, stage: str, bags: Bags) -> Tensor:
        chances = self.shown[stage][bags.rows]
        shown = (chances * 0.93).bernoulli() / 0.93 if self.training else chances.ceil()
        return functional.embedding_bag(
            bags.rows, self.features[stage], bags.starts, mode="sum", per_sample_weights=shown
        )

    def _dropped(self, rows: Tensor) -> Tensor:
        return rows * (torch.rand(rows.shape) > _DROPOUT) / (1 - _DROPOUT) if self.training else rows

    def encode(self, batch: Batch) -> Tensor:
        shape = len(batch.stories), batch.width, -1
        known = torch.rand(len(batch.stems))[batch.stems].view(shape) > _UNKNOWN if self.training else 1
        rows = self._embedded("tokens", batch.features).view(shape) + self.words(batch.vectors * known)
        states = self.lower(self._dropped(rows))[0].flatten(0, 1)
        sums = torch.zeros_like(states).index_add(0, batch.stems, states)
        means = sums.index_select(0, batch.stems) / batch.stems.bincount()[batch.stems, None]
        upper = self.upper(self._dropped(states + self.stems(means)).view(shape))[0].flatten(0, 1)
        return self._dropped(states + upper)

    def _scores(self, stage: str, questions: Questions, seen: Tensor) -> Tensor:
        """A row for each question. Each place is projected once for each part that it may play."""
        parts = questions.places.shape[1]
        looked = seen.index_select(0, questions.seen) @ self.places[stage].view(parts, 2 * _WIDTH, -1)
        rows = questions.places + torch.arange(parts) * len(questions.seen)
        hidden = self._embedded(stage, questions.features) + functional.embedding_bag(
            rows, looked.flatten(0, 1), mode="sum"
        )
        scores = functional.leaky_relu(hidden, LEAK) @ self.answers[stage]
        return torch.full(questions.asked.shape, -1e4).masked_scatter(questions.asked, scores)

    def costs(self, batch: Batch) -> Iterator[tuple[str, Tensor]]:
        """Of the right answer to each question, by stage."""
        states, taught = self.encode(batch), batch.tags != UNTAUGHT
        yield "spans", functional.cross_entropy(self.tags(states)[taught], batch.tags[taught], reduction="none")
        if batch.questions:
            seen = functional.embedding_bag(batch.places.rows, states, batch.places.starts, mode="max")
        for stage, questions in batch.questions.items():
            scores = self._scores(stage, questions, seen)
            yield stage, scores.logsumexp(1) - scores.masked_fill(~questions.right, -1e4).logsumexp(1)

    def fit(self, batches: Sequence[Batch], epochs: int, rate: float = 1) -> None:
        """By AdamW, with steps that grow to this share of the usual and then shrink to nothing."""
        others = [each for name, each in self.named_parameters() if not name.startswith(("features.", "places."))]
        groups = [
            {"params": [*self.features.values()], "weight_decay": 0.12},
            {"params": [*self.places.values()], "weight_decay": 0.2},
            {"params": others, "weight_decay": 0.1},
        ]
        optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser,
            [rate * each for each in (0.012, 0.002, 0.005)],
            epochs * len(batches),
            pct_start=0.05,
            anneal_strategy="linear",
            cycle_momentum=False,
        )
        self.train()
        for at in torch.cat([torch.randperm(len(batches)) for _ in range(epochs)]).tolist():
            optimiser.zero_grad()
            stressed = [_STRESS.get(stage, 1) * costs.sum() for stage, costs in self.costs(batches[at])]
            torch.stack(stressed).sum().backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(self.parameters(), 60, foreach=True)
            optimiser.step()
            schedule.step()
        self.eval()

    def weights(self) -> Weights:
        arrays = {name: each.detach().numpy().copy() for name, each in self.named_parameters() if each.requires_grad}
        return Weights(arrays, {stage: [*counts] for stage, counts in self.counts.items()})
