"""Games to solutions: exact answers, and the working that leads to them. The methods load on first use."""

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.solving.base import Progress
from storymatrix.solving.solution import Equilibrium, Solution

__all__ = ["Equilibrium", "Solution", "solve"]


def solve(game: PayoffMatrix | GameTree, progress: Progress | None = None) -> Solution:
    """The exact equilibria of a game, with the working and an interpretation.

    During long work, `progress(stage, share)` is called now and then, with the share of the stage's limit spent.
    """
    if isinstance(game, PayoffMatrix):
        from storymatrix.solving.matrix import solve_matrix

        return solve_matrix(game, progress)
    if isinstance(game, GameTree):
        from storymatrix.solving.trees.solve import solve_tree

        return solve_tree(game, progress)
    raise TypeError(f"solve() takes a PayoffMatrix or a GameTree, not {type(game).__name__}; parse() reads a story")
