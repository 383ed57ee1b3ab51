"""Pictures of a solved game. matplotlib is imported only when one is drawn."""

from collections.abc import Sequence

from storymatrix.game import DraftTree, GameTree, PayoffMatrix
from storymatrix.presenting.pictures.graphical import graphical_picture
from storymatrix.presenting.pictures.picture import Picture
from storymatrix.presenting.pictures.replies import replies_picture
from storymatrix.presenting.pictures.tree import tree_picture
from storymatrix.solving import Solution
from storymatrix.solving.base import BaseStep
from storymatrix.solving.steps import BestReplyCurves, Graphical

__all__ = ["Picture", "pictures", "step_pictures"]


def pictures(game: PayoffMatrix | GameTree | DraftTree, solution: Solution | None) -> list[Picture]:
    """The pictures that suit the game, the most telling first. A tree is drawn even without a solution."""
    if not isinstance(game, PayoffMatrix):
        return [tree_picture(game, solution)]
    return step_pictures(game, solution.steps, solution) if solution else []


def step_pictures(game: PayoffMatrix | GameTree, steps: Sequence[BaseStep], solution: Solution | None) -> list[Picture]:
    """The pictures that these steps refer to. For a tree, they are steps on its matrix."""
    drawn = [step for step in steps if isinstance(step, Graphical | BestReplyCurves)]
    if not drawn:
        return []
    matrix = game if isinstance(game, PayoffMatrix) else game.to_matrix()
    return [
        *(graphical_picture(matrix, step) for step in drawn if isinstance(step, Graphical)),
        *(replies_picture(matrix, step, solution) for step in drawn if isinstance(step, BestReplyCurves) and solution),
    ]
