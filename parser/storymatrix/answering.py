"""What the Python names, the command line and the HTTP routes all do with a reading or a game."""

from typing import Any

from storymatrix import solving
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.game.arrays import from_arrays, is_array
from storymatrix.presenting import Answer
from storymatrix.reading.given import read_game
from storymatrix.result import Reading
from storymatrix.solving import Method, Solution
from storymatrix.solving.base import Progress


class FirstMoverError(ValueError):
    """The player who is to move first does not suit the game, or the form that is wanted."""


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


def solved(reading: Reading, text: str | None, progress: Progress | None = None, working: bool = True) -> Answer:
    """The whole answer to a reading of `text`. Without the working, it has neither steps nor evidence."""
    if reading.game is None:
        return Answer(reading, None, text)
    solution = solve(reading.game, progress, working=working)
    return Answer(reading if working else reading.model_copy(update={"evidence": ()}), solution, text)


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
