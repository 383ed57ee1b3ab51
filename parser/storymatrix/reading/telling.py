"""Tell a game as English that reads back as the same game."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from storymatrix.game import GameTree, PayoffMatrix


def tell(game: PayoffMatrix | GameTree) -> str:
    """A story that `parse` reads back as the same game."""
    assert isinstance(game, PayoffMatrix)
    return "\n".join(_matrix(game))


def _listed(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def _gets(players: Sequence[str], payoffs: Sequence[Fraction]) -> str:
    return _listed([f"{player} gets {payoff}" for player, payoff in zip(players, payoffs, strict=True)], "and")


def _matrix(game: PayoffMatrix) -> Iterator[str]:
    first, second = game.players
    for player, strategies in zip(game.players, game.strategies, strict=True):
        yield f"{player} chooses {_listed(strategies, 'or')}."
    for row, cells in zip(game.strategies[0], game.payoffs, strict=True):
        for column, cell in zip(game.strategies[1], cells, strict=True):
            yield f"If {first} chooses {row} and {second} chooses {column}, {_gets(game.players, cell)}."
