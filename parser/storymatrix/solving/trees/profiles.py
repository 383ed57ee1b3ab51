"""What the players do: as mixes of plans, as behaviour at each information set, and as the play that results."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from storymatrix.game import Decision, Leaf
from storymatrix.game.convert import Payoffs
from storymatrix.game.plans import Choices, Plans, SetKey
from storymatrix.game.tree import Path
from storymatrix.solving.solution import Behaviour, Equilibrium
from storymatrix.solving.trees.deviations import Deviation, deviations
from storymatrix.solving.trees.structure import ONE, ZERO, Structure

Weights = Mapping[int, Fraction]  # a mix, as the probability of each plan that it uses
Part = tuple[Plans, Weights]  # a mix over some of one player's sets, drawn independently of the other parts


class Nash(NamedTuple):
    parts: list[Part]
    payoffs: Payoffs


def odds_of(structure: Structure, part: Part) -> dict[SetKey, dict[str, Fraction]]:
    """The behaviour of a mix (Kuhn 1953): each action's share among the plans that do not rule its set out."""
    plans, weights = part
    used = [(plans.plan(number), weight) for number, weight in weights.items()]
    if len(used) == 1:
        return {key: {action: ONE} for key, action in used[0][0].items()}
    if len(plans.sets) == 1:
        return {plans.sets[0].key: {plans.sets[0].actions[n]: weight for n, weight in sorted(weights.items())}}
    odds = {}
    for each in plans.sets:
        ways = structure.histories.get(each.key, ())
        arriving = [
            (plan, weight)
            for plan, weight in used
            if any(all(plan.get(key, action) == action for key, action in way) for way in ways)
        ] or used
        total = sum(weight for _, weight in arriving)
        shares: dict[str, Fraction] = {}
        for plan, weight in arriving:
            shares[plan[each.key]] = shares.get(plan[each.key], ZERO) + weight / total
        odds[each.key] = dict(sorted(shares.items(), key=lambda item: each.position[item[0]]))
    return odds


def _joined(plans: Plans, parts: list[Part]) -> Weights:
    """One mix over whole plans, from a player's independent parts."""
    draws: list[tuple[Choices, Fraction]] = [({}, ONE)]
    for own, weights in parts:
        if own.open_sets and own.player == plans.player:
            draws = [({**so_far, **own.plan(n)}, p * q) for so_far, p in draws for n, q in weights.items()]
    return dict(sorted((plans.following(choices)[0], weight) for choices, weight in draws))


class Profile:
    """A strategy for every player. `mixes` is empty when the plans are too many to list."""

    def __init__(self, structure: Structure, nash: Nash) -> None:
        self.structure, self.payoffs = structure, nash.payoffs
        self.odds = {key: {each.actions[0]: ONE} for key, each in structure.sets.items() if len(each.actions) == 1}
        self.odds |= {key: moves for part in nash.parts for key, moves in odds_of(structure, part).items()}
        self.mixes = [_joined(own, nash.parts) for own in structure.plans if structure.listable]
        self.pure = {*map(len, self.odds.values()), *map(len, self.mixes)} <= {1}

    @cached_property
    def identity(self) -> object:
        if self.mixes:
            return tuple(tuple(mix.items()) for mix in self.mixes)
        return frozenset((key, *moves.items()) for key, moves in self.odds.items())

    @cached_property
    def flaws(self) -> list[Deviation] | None:
        """What keeps it from being subgame perfect; None where its behaviour does not tell."""
        return None if self.structure.forgetful and not self.pure else deviations(self.structure, self.odds)

    @cached_property
    def reached(self) -> dict[Path, Fraction]:
        """The nodes that play reaches, in the order of the tree. The probabilities hold under perfect recall."""
        reached = {}

        def visit(path: Path, node: Decision | Leaf, made: Choices, p: Fraction) -> None:
            reached[path] = p
            if isinstance(node, Leaf):
                return
            key = node.player, node.infoset
            for move in node.moves:
                if move.probability:
                    visit((*path, move.action), move.node, made, p * move.probability)
                elif (share := self.odds.get(key, {}).get(move.action)) and self._allows(made, key, move.action):
                    visit((*path, move.action), move.node, {**made, key: move.action}, p if share == 1 else p * share)

        visit((), self.structure.tree.root, {}, ONE)
        return reached

    @cached_property
    def leaves(self) -> tuple[Path, ...]:
        return tuple(path for path in self.reached if isinstance(self.structure.nodes[path], Leaf))

    def _allows(self, made: Choices, key: SetKey, action: str) -> bool:
        """Whether one plan in use takes this action after these choices, which behaviour alone may not tell."""
        if made.get(key, action) != action:
            return False
        if not self.mixes or key[0] not in self.structure.forgetful:
            return True
        seat = self.structure.tree.players.index(key[0])
        return not self.mixes[seat].keys().isdisjoint(self.structure.plans[seat].following({**made, key: action}))

    @cached_property
    def published(self) -> Equilibrium:
        behaviour = [
            Behaviour(player=key[0], infoset=key[1], moves={a: self.odds[key].get(a, ZERO) for a in each.actions})
            for key, each in self.structure.sets.items()
        ]
        pairs = zip(self.structure.plans, self.mixes, strict=False)
        mixes = [[mix.get(number, ZERO) for number in range(own.count)] for own, mix in pairs]
        return Equilibrium(mixes=mixes or None, payoffs=self.payoffs, behaviour=behaviour)
