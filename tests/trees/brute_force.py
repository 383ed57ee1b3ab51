"""Equilibria straight from their definitions, sharing no code with the solver."""

from fractions import Fraction
from itertools import product
from math import prod


def nodes(node):
    if hasattr(node, "moves"):
        yield node
        for move in node.moves:
            yield from nodes(move.node)


def sets_below(node):
    return [(each.player, each.infoset) for each in nodes(node) if each.player != "chance"]


def subgames(tree):
    everywhere = sets_below(tree.root)
    for node in nodes(tree.root):
        inside = sets_below(node)
        if all(inside.count(key) == everywhere.count(key) for key in inside):
            yield node


def plans_of(node, player):
    actions = {(n.player, n.infoset): [move.action for move in n.moves] for n in nodes(node) if n.player == player}
    return [dict(zip(actions, picks, strict=True)) for picks in product(*actions.values())]


def profiles(tree):
    for plans in product(*(plans_of(tree.root, player) for player in tree.players)):
        yield {key: action for plan in plans for key, action in plan.items()}


def payoffs(node, profile):
    """Expected payoffs. At each set the profile has an action, or the probability of each action."""
    if not hasattr(node, "moves"):
        return node.payoffs
    if node.player == "chance":
        odds = {move.action: move.probability for move in node.moves}
    else:
        choice = profile[node.player, node.infoset]
        odds = {choice: 1} if isinstance(choice, str) else choice
    terms = [[odds[m.action] * x for x in payoffs(m.node, profile)] for m in node.moves if odds.get(m.action)]
    return tuple(sum(column, Fraction(0)) for column in zip(*terms, strict=True))


def is_nash(tree, node, profile):
    earned = payoffs(node, profile)
    return all(
        payoffs(node, profile | plan)[seat] <= earned[seat]
        for seat, player in enumerate(tree.players)
        for plan in plans_of(node, player)
    )


def is_subgame_perfect(tree, profile):
    return all(is_nash(tree, node, profile) for node in subgames(tree))


def profile_count(tree):
    return prod({(n.player, n.infoset): len(n.moves) for n in nodes(tree.root) if n.player != "chance"}.values())


def behaviour(equilibrium):
    return {(each.player, each.infoset): each.moves for each in equilibrium.behaviour}


def as_pure(equilibrium):
    """The action at each set, or None if some player randomises."""
    used = {key: [action for action, p in moves.items() if p] for key, moves in behaviour(equilibrium).items()}
    return {key: actions[0] for key, actions in used.items()} if all(len(a) == 1 for a in used.values()) else None
