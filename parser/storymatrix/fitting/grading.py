"""Fit the verdict: read stories that the stages were not fitted on, and learn which readings to trust."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from storymatrix.checking import Case, judge
from storymatrix.fitting.descent import feature_rows, rounded
from storymatrix.fitting.forking import in_parts
from storymatrix.fitting.marks import Marked, MarkError
from storymatrix.fitting.teacher import Examples, Lessons, merge
from storymatrix.game import TooLargeError
from storymatrix.reading.prose import conclude, verdict
from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import CHANCE
from storymatrix.reading.prose.doubts import doubts
from storymatrix.reading.prose.result import Conclusion
from storymatrix.reading.prose.story import Story
from storymatrix.reading.prose.tree import Route
from storymatrix.reading.prose.weights import Array, Bag, Layer, Weights, costs
from storymatrix.reading.prose.writing import Writer
from storymatrix.reading.scripted import compiled
from storymatrix.reading.text import analyse

_LEAST = 5  # questions in which a feature must occur
_SHRINK = 2.0
_FOLDS = 5
_THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.97, 0.99)


def _routes(marked: Marked, candidate: Candidate) -> dict[Route, frozenset[tuple[int, int]]]:
    """Each leaf's moves, with the numbers that the marks give their players and options."""
    key, proposal = marked.key, candidate.proposal
    at = {place: mark for mark in marked.marks for place in range(mark.start, mark.end)}
    players = {0: 0, 1: 1, 2: 2, CHANCE: CHANCE}
    options = {}
    for number, option in enumerate(proposal.choices.options):
        marks = [
            at[place]
            for piece in option.mentions
            for place in range(piece.start, piece.end)
            if at.get(place) in key.mentions
        ]
        equal = [
            k for k, worth in enumerate(key.worths) if worth and option.worth and worth.value == option.worth.value
        ]
        alike = [
            mark for mark in key.mentions if any(abs(mark.start - piece.start) < 4 for piece in option.mentions[:1])
        ]
        marks = marks or sorted(alike, key=lambda mark: abs(mark.start - option.mentions[0].start))
        options[number] = equal[0] if option.in_range and equal else key.mentions[marks[0]][0][1] if marks else -1
    return {
        route: frozenset((players[who], options[option]) for who, option in route) for route in candidate.shape.leaves
    }


def right_cells(marked: Marked, candidate: Candidate) -> set[int]:
    """The leaves whose known payoffs are as the marks say."""
    if marked.order == "beyond":
        return set()
    due = marked.key.unchecked
    cells = {frozenset(route): due.table.values[bit] for route, bit in due.leaves.items()}
    found = set()
    for route, moves in _routes(marked, candidate).items():
        bit = candidate.shape.leaves[route]
        values: Sequence[Fraction | None] = cells.get(moves, ())
        if len(values) == candidate.table.board.players and all(
            own in (None, other) for own, other in zip(candidate.table.values[bit], values, strict=True)
        ):
            found.add(bit)
    return found


def _is_sound(marked: Marked) -> bool:
    try:
        return marked.order != "beyond" and bool(marked.key.shape)
    except MarkError:
        return False


def is_right(due: Marked | Case, candidate: Candidate) -> bool:
    if isinstance(due, Case):
        return (
            judge(due, compiled(Writer(candidate).lines(), due.text))[0] in ("right", "mislabelled") and not due.refuse
        )
    if not _is_sound(due):
        return False
    shape, own = due.key.shape, candidate.shape
    alike = (
        shape.order == own.order
        and len(shape.leaves) == len(own.leaves)
        and shape.table.board.menus[0].player == own.table.board.menus[0].player
    )
    return (
        alike
        and len(right_cells(due, candidate)) == len(shape.leaves)
        and [*shape.table.odds.values()] == [*own.table.odds.values()]
    )


def _is_blamed_rightly(due: Marked | Case, plain: Candidate) -> bool:
    if isinstance(due, Case):
        return ("conflict" if plain.table.clashes else "missing") in (due.refuse or "")
    return (
        due.order != "beyond"
        and not _is_sound(due)
        and bool(plain.table.clashes) == bool(due.key.unchecked.table.clashes)
    )


def fit_risks(examples: Examples, chosen: Array) -> Layer:
    """Logistic regression in which no risk may speak for a reading, however few the examples against it."""
    bags, right = feature_rows(examples)[chosen], np.array(examples.right[1::2])[chosen]
    kept = np.flatnonzero(np.bincount(bags.indices, minlength=bags.shape[1]) >= _LEAST)
    bags, names = bags[:, kept], np.array([*examples.names])[kept]
    free = np.array([name == verdict.BIAS or name.startswith(("gaps=", "half-paid=", "sound=")) for name in names])
    prior = np.where(free, 0, -0.15)

    def loss(weights: Array) -> tuple[float, Array]:
        scores, pull = bags @ weights, np.where(free, 0.1, _SHRINK) * (weights - prior)
        return np.logaddexp(0, scores).sum() - scores @ right + pull @ (weights - prior), bags.T @ (
            expit(scores) - right
        ) + 2 * pull

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=[(None, None if each else 0) for each in free]).x
    direct = rounded(np.stack([-fitted / 2, fitted / 2], axis=1))
    return Layer(["", *names.tolist()], direct, np.zeros((1, 0), np.float32), np.zeros((0, 2), np.float32))


@dataclass
class Grader:
    """Keeps the verdict's questions, with their answers."""

    lessons: Lessons = field(default_factory=lambda: defaultdict(Examples))
    due: Marked | Case | None = None
    number: int = 0

    def grade_all(self, dues: Sequence[Marked | Case], weights: Weights) -> None:
        def grade(places: range) -> Lessons:
            for at in places:
                self.grade(at, dues[at], weights)
            return self.lessons

        merge(self.lessons, in_parts(grade, len(dues)))
        self.number = len(dues)

    def grade(self, number: int, due: Marked | Case, weights: Weights) -> Conclusion | None:
        self.due, self.number = due, number
        try:
            conclusion = conclude(Story(analyse(due.text)), weights)
        except TooLargeError:
            return None
        for stage, candidate, right in self._questions(due, conclusion):
            bag = conclusion.bag(candidate)
            self.lessons[stage].add(self.number, [bag], [not right, right])
            if isinstance(due, Marked):
                verdict.doubtful_cells(conclusion.found, candidate, bag, self, 0)
        return conclusion

    def _questions(self, due: Marked | Case, conclusion: Conclusion) -> Iterator[tuple[str, Candidate, bool]]:
        found = conclusion.found
        if found.wholes and not next(doubts(found.wholes[0]), None):
            yield "verdict", found.wholes[0], is_right(due, found.wholes[0])
        if found.plain and not found.plain.is_whole:
            yield "blame", found.plain, _is_blamed_rightly(due, found.plain)

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        assert isinstance(self.due, Marked)
        right = right_cells(self.due, about[0][0]) if about else set()
        for (_, bit), bag in list(zip(about, bags, strict=True))[:9]:
            self.lessons[stage].add(self.number, [bag], [bit not in right, bit in right])
        return [[0.0, 0.0]] * len(bags)

    def fit(self) -> dict[str, Layer]:
        return {
            stage: fit_risks(examples, np.ones(len(examples.stories), bool)) for stage, examples in self.lessons.items()
        }

    def thresholds(self) -> Iterator[str]:
        """How many answers each threshold would let through, and how many of those are wrong."""
        for stage, examples in self.lessons.items():
            stories, right = np.array(examples.stories), np.array(examples.right[1::2])
            chances = np.zeros(len(right))
            names, ends = [*examples.names], np.cumsum(examples.lengths)
            bags = [
                [names[at] for at in examples.features[end - length : end]]
                for end, length in zip(ends, examples.lengths, strict=True)
            ]
            for fold in range(_FOLDS):
                layer = fit_risks(examples, stories % _FOLDS != fold)
                chances = np.where(stories % _FOLDS == fold, np.exp(-costs(layer.scores(bags))[:, 1]), chances)
            passed = (
                f"{least}: {(chances > least).sum()} ({(~right & (chances > least)).sum()} wrong)"
                for least in _THRESHOLDS
            )
            yield f"{stage:8}{right.sum()} right of {len(right)}; over {', '.join(passed)}"
