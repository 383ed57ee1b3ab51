"""Show what each stage made of a story, and which of its decisions were close."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import Any

from storymatrix.game.numbers import show
from storymatrix.reading.prose import conclude
from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.doubts import doubts
from storymatrix.reading.prose.options import Governor
from storymatrix.reading.prose.result import Conclusion
from storymatrix.reading.prose.search import Label, Pick
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.weights import CLASSES, Bag, Scorer, Weights, fitted
from storymatrix.reading.prose.writing import Writer
from storymatrix.reading.text import analyse
from storymatrix.reading.text.story import Story, Stretch

_WHO = ("A", "B", "C", "chance", "each", "one", "the other")
_CLOSE = 3.0  # a decision is shown if its runner-up costs less than this
_RISKS = 6


class _Noting(Scorer):
    """Keeps each close decision: its stage, what it is about, the answer, the runner-up and the probability."""

    def __init__(self, weights: Weights, story: Story) -> None:
        super().__init__(weights, story)
        self.notes: list[tuple[str, Any, Any, Any, float]] = []

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        found = super().classify(stage, about, bags)
        for each, costs in zip(about, found, strict=True):
            self._note(stage, each, CLASSES[stage], costs)
        return found

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]:
        costs = super().rank(stage, about, answers, bags)
        self._note(stage, about, answers, costs)
        return costs

    def _note(self, stage: str, about: Any, answers: Sequence[Any], costs: list[float]) -> None:
        order = sorted(range(len(costs)), key=costs.__getitem__)
        if order[1:] and costs[order[1]] < _CLOSE:
            self.notes.append((stage, about, answers[order[0]], answers[order[1]], exp(-costs[order[0]])))


def _named(sketch: Sketch, thing: Any) -> str:
    if isinstance(thing, Stretch):
        return f'"{sketch.story.quote(*thing)}"'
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
    return f'"{sketch.quote(pick.piece)}" is a {sense.role} of {value} to {_WHO[sense.payee]}, if {conditions}'


def _links(candidate: Candidate) -> Iterator[tuple[str, list[str]]]:
    writer, sketch, labels = Writer(candidate), candidate.sketch, candidate.path.labels
    live = [each for each in candidate.proposal.governors if each.idle or each in labels]
    yield "options", [f"{_named(sketch, each)} is {_label(writer, labels.get(each, each.label))}" for each in live]
    yield "links", [_pick(writer, sketch, pick) for pick in candidate.picks]


def _verdict(conclusion: Conclusion, candidate: Candidate) -> Iterator[str]:
    risks = conclusion.risks(candidate)
    weights = conclusion.weights.embedded("verdict", [[each] for each in risks])[:, 0].tolist()
    yield f"right with probability {conclusion.sureness:.1%}"
    for weight, risk in sorted(zip(weights, risks, strict=True))[:_RISKS]:
        yield from [f"risk: {risk} ({weight:.2f})"] * (weight < 0)
    yield from (f"doubt: {each.reason}, at {_named(candidate.sketch, each.first)}" for each in doubts(candidate))


def stages(text: str) -> Iterator[tuple[str, list[str]]]:
    story = Story(analyse(text))
    judge = _Noting(fitted(), story)
    conclusion = conclude(judge)
    found, sketch = conclusion.found, conclusion.found.sketch
    yield "text", [" ".join(token.text for token in story.tokens[start:end]) for start, end in story.sentences]
    yield "spans", [f'{piece.kind} "{sketch.quote(piece)}" ({piece.sure:.0%})' for piece in sketch.pieces if piece.kind]
    names = (", ".join(dict.fromkeys(map(sketch.quote, mentions))) for mentions in found.cast.mentions)
    yield "cast", [f"{who}: {each}" for who, each in zip(_WHO, names, strict=False)]
    if candidate := next(iter(found.wholes), found.plain):
        yield from _links(candidate)
    wholes = [f"a whole game at a cost of {each.cost:.1f}" for each in found.wholes]
    yield "search", wholes or ["no reading is a whole game"]
    decisions = (
        f"{stage}{f' of {_named(sketch, about)}' if about else ''}: "
        f"{_named(sketch, first)} ({chance:.0%}) and not {_named(sketch, second)}"
        for stage, about, first, second, chance in judge.notes
    )
    yield "decisions", list(dict.fromkeys(decisions))
    yield "verdict", list(_verdict(conclusion, candidate)) if candidate else []
