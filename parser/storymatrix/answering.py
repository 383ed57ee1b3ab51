"""What the Python names, the command line and the HTTP routes all do with a reading or a game."""

from dataclasses import dataclass, replace
from typing import Any

from storymatrix import asking, solving
from storymatrix.asking import Query
from storymatrix.asking.papers import questions
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.game.arrays import from_arrays, is_array
from storymatrix.presenting import Answer, Paper
from storymatrix.presenting.answer import users_words
from storymatrix.presenting.exporting import DOCUMENTS
from storymatrix.reading.given import read_game
from storymatrix.reading.replies import without_chatter
from storymatrix.result import Reading
from storymatrix.solving import Method, Solution
from storymatrix.solving.base import Progress


class FirstMoverError(ValueError):
    """The player who is to move first does not suit the game, or the form that is wanted."""


@dataclass(frozen=True)
class Wanted:
    """`queries` replace the question's own parts, and `full` adds the whole working to the replies."""

    queries: tuple[Query, ...] = ()
    full: bool = False
    working: bool = True


def solve(
    game: PayoffMatrix | GameTree | Any,
    progress: Progress | Any = None,
    *,
    method: Method | None = None,
    working: bool = True,
) -> Solution:
    """The exact equilibria of a game, with an interpretation and, unless `working` is false, the steps.

    The game may be bare numbers, as lists or NumPy arrays: `solve(A)` is zero-sum, and `solve(A, B)` gives each
    player's payoffs. `method` chooses the working, not the answer. Long work calls `progress(stage, share)`.
    """
    if is_array(game):
        game, progress = (from_arrays(game, progress), None) if is_array(progress) else (from_arrays(game), progress)
    solution = solving.solve(game, progress, method=method)
    return solution if working else solution.model_copy(update={"steps": ()})


def checked_against_parts(reading: Reading, text: str | None) -> Reading:
    """The reading, with `unanswered` as solving would leave it."""
    if not text:
        return reading
    return asking.with_unanswered(reading, asking.answer_parts(users_words(text, reading), reading))


def solved(reading: Reading, text: str | None, wanted: Wanted, progress: Progress | None = None) -> Answer:
    """The whole answer to a reading of `text`. Without the working, it has neither steps nor evidence."""
    answer = Answer.for_reading(reading, text, progress, queries=wanted.queries, full=wanted.full)
    return answer if wanted.working else _without_working(answer)


def _without_working(answer: Answer) -> Answer:
    if answer.refused:
        return answer
    parts = (part.model_copy(update={"steps": (), "solution": _bare(part.solution)}) for part in answer.parts)
    reading = answer.reading.model_copy(update={"evidence": ()})
    return replace(answer, reading=reading, solution=_bare(answer.solution), parts=tuple(parts))


def whole_paper(answer: Answer, format: str, wanted: Wanted, progress: Progress | None = None) -> Paper | None:
    """The key to every question of a text that has several, if the format is a document and the text is trusted."""
    text = answer.text
    if format not in DOCUMENTS or answer.reading.recognised or not (text and questions(without_chatter(text))):
        return None
    paper = Paper.of(text, progress, queries=wanted.queries, full=wanted.full)
    return paper if wanted.working else replace(paper, answers=tuple(map(_without_working, paper.answers)))


def _bare(solution: Solution | None) -> Solution | None:
    return solution and solution.model_copy(update={"steps": ()})


def converted(reading: Reading, form: str, first: str | None) -> Reading:
    """The reading with its game in this form. Raises `FirstMoverError`, or `ValueError` if the form cannot hold it."""
    game = reading.game
    if first is not None and form == "matrix":
        raise FirstMoverError("is for a tree: nobody moves first in a matrix")
    if first is not None and isinstance(game, GameTree):
        raise FirstMoverError("is for a matrix; this game is a tree already, with its own order of moves")
    if first is not None and game and first.strip().casefold() not in map(str.casefold, game.players):
        raise FirstMoverError(f"must be {' or '.join(game.players)}, not {first!r}")
    if game is None or game.form == form:
        return reading
    other = read_game(game.to_tree(first) if isinstance(game, PayoffMatrix) else game.to_matrix())
    return reading.model_copy(update={"game": other.game, "script": other.script, "evidence": ()})
