"""Pictures of a solved game. matplotlib is imported only when one is drawn."""

from storymatrix.game import DraftTree, GameTree, PayoffMatrix
from storymatrix.presenting.pictures.graphical import graphical_picture
from storymatrix.presenting.pictures.picture import Picture
from storymatrix.presenting.pictures.replies import replies_picture
from storymatrix.presenting.pictures.tree import tree_picture
from storymatrix.solving import Solution
from storymatrix.solving.steps import BestReplyCurves, Graphical

__all__ = ["Picture", "pictures"]


def pictures(game: PayoffMatrix | GameTree | DraftTree, solution: Solution | None) -> list[Picture]:
    """The pictures that suit the game, the most telling first. A tree is drawn even without a solution."""
    if not isinstance(game, PayoffMatrix):
        return [tree_picture(game, solution)]
    if solution is None:
        return []
    return [
        *(graphical_picture(game, step) for step in solution.steps if isinstance(step, Graphical)),
        *(replies_picture(game, step, solution) for step in solution.steps if isinstance(step, BestReplyCurves)),
    ]
