"""A tree taken apart: its subgames, and what each player remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from storymatrix.game import CHANCE, Decision, GameTree, Leaf
from storymatrix.game.convert import End, Payoffs, ends, listable
from storymatrix.game.plans import InformationSet, Plans, SetKey, plans
from storymatrix.game.tree import Path
from storymatrix.solving.trees.reduced import Last, Reduced

ZERO, ONE = Fraction(0), Fraction(1)
Odds = Mapping[SetKey, Mapping[str, Fraction]]  # at each set, the probability of each action that is used
History = tuple[tuple[SetKey, str], ...]  # one player's own choices on the way to a node


@dataclass(eq=False)
class Subgame:
    """A subgame, seen as its top: the part from its root down to leaves and to the smaller subgames `below`."""

    path: Path
    node: Decision | Leaf
    plans: dict[int, Plans] = field(default_factory=dict)  # by seat, for the players who move in the top
    below: dict[Path, "Subgame"] = field(default_factory=dict)

    @cached_property
    def ends(self) -> list[End]:
        return list(ends(self.node, self.path, self.below))

    @cached_property
    def single_move(self) -> bool:
        """Whether the top is one node, so that nothing in it is hidden."""
        moves = self.node.moves if isinstance(self.node, Decision) else ()
        return all(isinstance(move.node, Leaf) or (*self.path, move.action) in self.below for move in moves)

    @cached_property
    def choosers(self) -> dict[int, Plans]:
        return {seat: own for seat, own in self.plans.items() if own.open_sets}

    def values(self, worth: Mapping[Path, Payoffs]) -> list[Payoffs]:
        """The payoffs at each of `ends`, given what the smaller subgames are worth."""
        return [end.node.payoffs if isinstance(end.node, Leaf) else worth[end.path] for end in self.ends]


class Structure:
    """What every method needs to know about one tree."""

    def __init__(self, tree: GameTree) -> None:
        self.tree = tree
        self.nodes = dict(tree.walk())
        self.plans = plans(tree)
        self.listable = listable(self.plans)
        self.sets = {each.key: each for own in self.plans for each in own.sets}
        self.histories = self._histories()
        self.perfect_information = all(len(each.paths) == 1 for each in self.sets.values())
        # A player without perfect recall comes to one set by different choices of their own.
        forget = {player for (player, _), ways in self.histories.items() if len(ways) > 1}
        self.forgetful = tuple(player for player in tree.players if player in forget)
        self.subgames = self._subgames()  # in the order of the tree, so the whole game comes first
        self.backwards = sorted(self.subgames, key=lambda subgame: -len(subgame.path))

    @cached_property
    def at_once(self) -> bool:
        """Whether the players all move just once, seeing nothing, and chance does not move."""
        turns = {(node.player, node.infoset, len(at)) for at, node in self.nodes.items() if isinstance(node, Decision)}
        depths = {len(path) for path, node in self.nodes.items() if isinstance(node, Leaf)}
        return len(turns) == len(self.sets) == len(self.plans) and depths == {len(self.plans)}

    def by_sequences(self, own: Plans) -> Reduced:
        """A player with perfect recall, on these sets alone."""
        keys = {each.key for each in own.sets}
        after: dict[Last, list[InformationSet]] = {}
        for each in own.open_sets:
            (history,) = self.histories[each.key]
            after.setdefault(history[-1] if history and history[-1][0] in keys else None, []).append(each)
        return Reduced(own.player, own.sets, after)

    def reduced(self, own: Plans) -> Plans:
        """The plans that a table needs. Those of a player who forgets are left complete."""
        return own if len(own.sets) < 2 or own.player in self.forgetful else self.by_sequences(own)

    def _histories(self) -> dict[SetKey, set[History]]:
        histories: dict[SetKey, set[History]] = {}

        def visit(node: Decision | Leaf, so_far: Mapping[str, History]) -> None:
            if isinstance(node, Leaf):
                return
            key, own = (node.player, node.infoset), so_far.get(node.player, ())
            chooses = node.player != CHANCE and len(node.moves) > 1
            if chooses:
                histories.setdefault(key, set()).add(own)
            for move in node.moves:
                visit(move.node, {**so_far, node.player: (*own, (key, move.action))} if chooses else so_far)

        visit(self.tree.root, {})
        return histories

    def _subgames(self) -> list[Subgame]:
        # A node starts a subgame when no set below it has a node outside: each set's nodes part at or below it.
        parting = {key: _shared_depth(each) for key, each in self.sets.items()}
        highest: dict[Path, int] = {}
        for path, node in reversed(self.nodes.items()):
            if isinstance(node, Decision):
                below = (highest.get((*path, move.action), len(path)) for move in node.moves)
                highest[path] = min(parting.get((node.player, node.infoset), len(path)), *below)
        found: dict[Path, Subgame] = {(): Subgame((), self.tree.root)}
        owner = dict(found)
        for path, node in self.nodes.items():
            if path and isinstance(node, Decision):
                owner[path] = owner[path[:-1]]
                if highest[path] >= len(path):
                    found[path] = owner[path].below[path] = Subgame(path, node)
                    owner[path] = found[path]
        for seat, own in enumerate(self.plans):
            in_top: dict[Subgame, list[InformationSet]] = {}
            for each in own.sets:
                in_top.setdefault(owner[each.paths[0]], []).append(each)
            for subgame, sets in in_top.items():
                subgame.plans[seat] = self.reduced(Plans(own.player, tuple(sets)))
        return list(found.values())


def _shared_depth(each: InformationSet) -> int:
    """How many moves the paths to all of a set's nodes have in common."""
    first, last = min(each.paths), max(each.paths)
    return next((depth for depth, (a, b) in enumerate(zip(first, last, strict=False)) if a != b), len(first))
