"""Games as data: matrices, trees and exact numbers. Imports nothing else of storymatrix."""

from storymatrix.game.games import AnyGame, GameTree, PayoffMatrix, outcomes
from storymatrix.game.limits import TooLargeError
from storymatrix.game.loading import load_game
from storymatrix.game.matrix import DraftMatrix
from storymatrix.game.tree import CHANCE, Decision, DraftDecision, DraftLeaf, DraftMove, DraftTree, Leaf, Move

__all__ = [
    "CHANCE",
    "AnyGame",
    "Decision",
    "DraftDecision",
    "DraftLeaf",
    "DraftMatrix",
    "DraftMove",
    "DraftTree",
    "GameTree",
    "Leaf",
    "Move",
    "PayoffMatrix",
    "TooLargeError",
    "load_game",
    "outcomes",
]
