"""Games to solutions: exact answers, and the working that leads to them. The methods load on first use."""

from typing import get_args

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.solving.base import Method, Progress
from storymatrix.solving.solution import Equilibrium, Solution

__all__ = ["Equilibrium", "Method", "Solution", "solve"]


def solve(game: PayoffMatrix | GameTree, progress: Progress | None = None, *, method: Method | None = None) -> Solution:
    """The exact equilibria of a game, with the working and an interpretation.

    `method` chooses the working, not the answer. Where it does not apply, a `method` step says why.
    During long work, `progress(stage, share)` is called now and then, with the share of the stage's limit spent.
    """
    if method is not None and method not in get_args(Method):
        raise ValueError(f"{method!r} is not a method; the methods are {', '.join(get_args(Method))}")
    if isinstance(game, PayoffMatrix):
        from storymatrix.solving.matrix import solve_matrix

        return solve_matrix(game, progress, method)
    if isinstance(game, GameTree):
        from storymatrix.solving.trees.solve import solve_tree

        return solve_tree(game, progress, method)
    raise TypeError(f"solve() takes a PayoffMatrix or a GameTree, not {type(game).__name__}; parse() reads a story")
