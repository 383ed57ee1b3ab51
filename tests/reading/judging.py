"""A fitted reader may decline any one wording. So a test asks that each be right or refused, and that most be read."""

from functools import cache

from storymatrix import read
from storymatrix.game import Leaf, PayoffMatrix

reading_of = cache(read)


def outcomes(game):
    """Each player's payoff in each outcome, which is a set of (player, choice), whatever the order of moves."""
    tree = game.to_tree() if isinstance(game, PayoffMatrix) else game
    nodes = dict(tree.walk())
    return {
        frozenset((nodes[path[:k]].player, action) for k, action in enumerate(path)): dict(
            zip(tree.players, node.payoffs, strict=True)
        )
        for path, node in nodes.items()
        if isinstance(node, Leaf)
    }


def payoffs(game):
    """Those of its cells or leaves, in order."""
    return [tuple(each.values()) for each in outcomes(game).values()]


def check_right_or_refused(text, expected):
    game = reading_of(text).game
    assert game is None or payoffs(game) == expected, text


def check_most_are_read(texts, share=0.6):
    texts = list(texts)
    refused = [text for text in texts if reading_of(text).game is None]
    assert len(refused) <= (1 - share) * len(texts), "\n\n".join(refused)
