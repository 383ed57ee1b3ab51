"""Show what each stage made of a story, with the features that decided it."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import Any

from storymatrix.game.numbers import show
from storymatrix.reading.prose import conclude
from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.doubts import doubts
from storymatrix.reading.prose.options import Governor
from storymatrix.reading.prose.search import Label, Pick
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.story import Story
from storymatrix.reading.prose.weights import CLASSES, Bag, Weights, best, fitted
from storymatrix.reading.prose.writing import Writer
from storymatrix.reading.text import analyse

_WHO = ("A", "B", "C", "chance", "each", "one", "the other")
_CLOSE = 3.0  # a decision is explained if its runner-up costs less than this
_FEATURES = 3


class _Explaining(Weights):
    """Keeps each close decision, and every verdict, with the features that weighed most for it."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights.network, weights.layers)
        self.notes: list[tuple[str, Any, Any, Any, float, list[str]]] = []

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        found = super().classify(stage, about, bags)
        for each, bag, costs in zip(about, bags, found, strict=True):
            first, second = sorted(range(len(costs)), key=costs.__getitem__)[:2]
            if stage == "verdict" or (costs[second] < _CLOSE and stage != "cell"):
                shares = self.layers[stage].shares(bag)
                self._note(stage, each, CLASSES[stage], costs, bag, (shares[:, first] - shares[:, second]).tolist())
        return found

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]:
        costs = super().rank(stage, about, answers, bags)
        if len(costs) > 1 and sorted(costs)[1] < _CLOSE:
            bag = bags[best(costs)]
            self._note(stage, about, answers, costs, bag, self.layers[stage].shares(bag)[:, 0].tolist())
        return costs

    def _note(
        self, stage: str, about: Any, answers: Sequence[Any], costs: list[float], bag: Bag, shares: list[float]
    ) -> None:
        first, second = sorted(range(len(costs)), key=costs.__getitem__)[:2]
        features = [name for _, name in sorted(zip(shares, bag, strict=True), reverse=True)[:_FEATURES]]
        self.notes.append((stage, about, answers[first], answers[second], exp(-costs[first]), features))


def _named(sketch: Sketch, thing: Any) -> str:
    thing = thing[0] if isinstance(thing, tuple) else thing.piece if isinstance(thing, Governor) else thing
    return f'"{sketch.quote(thing)}"' if isinstance(thing, Piece) else str(getattr(thing, "value", thing))


def _label(writer: Writer, label: Label) -> str:
    if isinstance(label, str):
        return label
    return f"{_WHO[label[0]]}: {next((name for (_, option), name in writer.labels.items() if option == label[1]), '?')}"


def _pick(writer: Writer, sketch: Sketch, pick: Pick) -> str:
    sense = pick.sense
    value = show(sense.value * sense.factor) if not isinstance(sense.value, str) else f"{sense.factor} × {sense.value}"
    conditions = " and ".join(_label(writer, label) for _, label, _ in pick.labels) or "always"
    return f'"{sketch.quote(pick.claim.piece)}" is a {sense.role} of {value} to {_WHO[sense.payee]}, if {conditions}'


def _links(sketch: Sketch, candidate: Candidate) -> Iterator[tuple[str, list[str]]]:
    writer, proposal = Writer(candidate), candidate.proposal
    yield (
        "options",
        [
            f'"{sketch.quote(each.piece)}" is {_label(writer, candidate.path.labels.get(each, each.label))}'
            for each in proposal.governors
            if each.idle or each in candidate.path.labels
        ],
    )
    yield "links", [_pick(writer, sketch, pick) for pick, _ in candidate.path.picks]


def stages(text: str) -> Iterator[tuple[str, list[str]]]:
    story, judge = Story(analyse(text)), _Explaining(fitted())
    conclusion = conclude(story, judge)
    found, sketch = conclusion.found, conclusion.found.sketch
    yield "text", [" ".join(token.text for token in story.tokens[each.start : each.stop]) for each in story.sentences]
    yield "spans", [f'{piece.kind} "{sketch.quote(piece)}" ({piece.sure:.0%})' for piece in sketch.pieces if piece.kind]
    yield (
        "cast",
        [
            f"{_WHO[at]}: {', '.join(dict.fromkeys(map(sketch.quote, names)))}"
            for at, names in enumerate(found.cast.mentions)
        ],
    )
    if candidate := next(iter(found.wholes), found.plain):
        yield from _links(sketch, candidate)
    yield (
        "search",
        [f"a whole game at a cost of {each.cost:.1f}" for each in found.wholes] or ["no reading is a whole game"],
    )
    verdict = [f"right with probability {conclusion.sureness:.1%}"]
    verdict += [
        f"doubt: {doubt.reason}, at {_named(sketch, doubt.first)}" for doubt in (doubts(candidate) if candidate else ())
    ]
    yield (
        "decisions",
        list(
            dict.fromkeys(
                f"{stage}{f' of {_named(sketch, about)}' if isinstance(about, Piece | tuple) else ''}: "
                f"{_named(sketch, first)} ({chance:.0%}) "
                f"and not {_named(sketch, second)}, by {'; '.join(features)}"
                for stage, about, first, second, chance, features in judge.notes
            )
        ),
    )
    yield "verdict", verdict
