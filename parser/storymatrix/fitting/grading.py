"""Fit the verdict: read stories that the stages were not fitted on, and learn which readings to trust."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from storymatrix.fitting.lessons import common
from storymatrix.fitting.marks import Marked, MarkError
from storymatrix.game import TooLargeError
from storymatrix.reading.prose import conclude
from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import CHANCE
from storymatrix.reading.prose.doubts import doubts
from storymatrix.reading.prose.network import Array
from storymatrix.reading.prose.tree import Route
from storymatrix.reading.prose.verdict import BIAS, cell_risks
from storymatrix.reading.prose.weights import Scorer, Weights

_LEAST = 5  # questions in which a feature must occur
_SHRINK = 6.0
_PRIOR = -0.03  # the weight of a risk about which the examples say nothing
_FOLDS = 5
_THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.97, 0.99)


class Grade(NamedTuple):
    stage: str
    risks: list[str]
    right: bool


def _seats(marked: Marked, candidate: Candidate) -> dict[int, int]:
    """The number that the marks give each of the reading's players."""
    named = {at: mark.tag[0] for mark in marked.marks if mark.kind == "player" for at in range(mark.start, mark.end)}
    votes = Counter((who, named.get(piece.end - 1)) for piece, who in candidate.subjects.cast.player.items())
    swapped = sum(count if marked.key.who[tag] != who else -count for (who, tag), count in votes.items() if tag) > 0
    return {0: 1, 1: 0} if swapped and marked.key.size == 2 else {}


def _routes(marked: Marked, candidate: Candidate) -> dict[Route, frozenset[tuple[int, int]]]:
    """Each leaf's moves, with the numbers that the marks give their players and options."""
    key, proposal = marked.key, candidate.proposal
    at = {place: mark for mark in marked.marks for place in range(mark.start, mark.end)}
    players = {0: 0, 1: 1, 2: 2, CHANCE: CHANCE} | _seats(marked, candidate)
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
    if marked.is_beyond:
        return set()
    due = marked.key.unchecked
    cells = {frozenset(route): due.table.values[bit] for route, bit in due.leaves.items()}
    found, step = set(), -1 if _seats(marked, candidate) else 1
    for route, moves in _routes(marked, candidate).items():
        bit = candidate.shape.leaves[route]
        values: Sequence[Fraction | None] = cells.get(moves, ())[::step]
        if len(values) == candidate.table.board.players and all(
            own in (None, other) for own, other in zip(candidate.table.values[bit], values, strict=True)
        ):
            found.add(bit)
    return found


def _is_sound(marked: Marked) -> bool:
    try:
        return not marked.is_beyond and bool(marked.key.shape)
    except MarkError:
        return False


def is_right(due: Marked, candidate: Candidate) -> bool:
    if not _is_sound(due):
        return False
    shape, own = due.key.shape, candidate.shape
    first = own.table.board.menus[0].player
    alike = (
        shape.order == own.order
        and len(shape.leaves) == len(own.leaves)
        and (own.order == "sim" or shape.table.board.menus[0].player == _seats(due, candidate).get(first, first))
    )
    return (
        alike
        and len(right_cells(due, candidate)) == len(shape.leaves)
        and [*shape.table.odds.values()] == [*own.table.odds.values()]
    )


def _is_blamed_rightly(due: Marked, plain: Candidate) -> bool:
    broken = not due.is_beyond and not _is_sound(due)
    return broken and bool(plain.table.clashes) == bool(due.key.unchecked.table.clashes)


def grades(due: Marked, weights: Weights) -> list[Grade]:
    """Whether the story's whole reading is right, whether its fault is its own, and whether each cell is right."""
    try:
        conclusion = conclude(Scorer(weights, due.story))
    except TooLargeError:
        return []
    found, asked = conclusion.found, []
    if found.wholes and not next(doubts(found.wholes[0]), None):
        asked.append(("verdict", found.wholes[0], is_right(due, found.wholes[0])))
    if found.plain and not found.plain.is_whole:
        asked.append(("blame", found.plain, _is_blamed_rightly(due, found.plain)))
    graded = []
    for stage, candidate, right in asked:
        risks, sound = conclusion.risks(candidate), right_cells(due, candidate)
        cells = [*cell_risks(found, candidate, risks).items()][:9]
        graded += [Grade(stage, risks, right), *(Grade("cell", bag, bit in sound) for bit, bag in cells)]
    return graded


def _regression(names: Sequence[str], bags: Array, right: Array) -> Array:
    """Logistic, and such that no risk may speak for a reading, however few the examples against it."""
    free = np.array([name in ("", BIAS) or name.startswith("fault:") for name in names])
    prior = np.where(free, 0, _PRIOR)

    def loss(weights: Array) -> tuple[float, Array]:
        scores, pull = bags @ weights, np.where(free, 0.03, _SHRINK) * (weights - prior)
        cost = np.logaddexp(0, scores).sum() - scores @ right + pull @ (weights - prior)
        return cost, bags.T @ (expit(scores) - right) + 2 * pull

    return np.array(
        minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=[(None, None if each else 0) for each in free]).x
    )


def fit_verdict(graded: Sequence[Grade], weights: Weights) -> Iterator[str]:
    """Adds its stages to the weights. Yields how many answers each threshold passes, each fitted without its fold."""
    for stage in sorted({each.stage for each in graded}):
        own = [each for each in graded if each.stage == stage]
        names = [*common((each.risks for each in own), _LEAST)]
        bags = np.array([np.isin(names, each.risks) for each in own], float)
        right, folds = np.array([each.right for each in own]), np.arange(len(own)) // 20 % _FOLDS
        chances = np.zeros(len(own))
        for out in (folds == k for k in range(_FOLDS)):
            chances[out] = expit(bags[out] @ _regression(names, bags[~out], right[~out]))
        weights.add(stage, names, _regression(names, bags, right)[:, None].astype(np.float32))
        passed = (
            f"{each}: {(chances > each).sum()} ({(~right & (chances > each)).sum()} wrong)" for each in _THRESHOLDS
        )
        yield f"{stage:8}{right.sum()} right of {len(right)}; over {', '.join(passed)}"
