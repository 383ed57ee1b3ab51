"""The two forms of a game. They stand together because each converts to the other."""

from fractions import Fraction
from itertools import chain, product

from storymatrix.game.base import validated
from storymatrix.game.convert import matrix_data, tree_data
from storymatrix.game.matrix import DraftMatrix, Matrix
from storymatrix.game.tree import DraftLeaf, DraftTree, Path, Tree


class PayoffMatrix(Matrix):
    """A game in which two players choose at once. Every cell is (row player's payoff, column player's payoff)."""

    def to_tree(self, first: str | None = None) -> "GameTree":
        """The same game as a tree. `first` (by default the row player) moves first, unseen by the other."""
        return validated(GameTree, tree_data(self, first))


class GameTree(Tree):
    """A game with an order of moves, for any number of players. Payoffs follow the order of `players`."""

    def to_matrix(self) -> PayoffMatrix:
        """The normal form of a two-player tree, whose strategies are complete contingent plans."""
        return validated(PayoffMatrix, matrix_data(self))


AnyGame = PayoffMatrix | GameTree | DraftMatrix | DraftTree


def outcomes(game: AnyGame) -> dict[Path, tuple[Fraction | None, ...]]:
    """The payoffs by row and column, or by the actions from the root."""
    if isinstance(game, PayoffMatrix | DraftMatrix):
        return dict(zip(product(*game.strategies), chain.from_iterable(game.payoffs), strict=True))
    return {path: node.payoffs for path, node in game.walk() if isinstance(node, DraftLeaf)}
