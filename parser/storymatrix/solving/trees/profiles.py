"""What the players do: as mixes of plans, as behaviour at each information set, and as the play that results."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.game import CHANCE, Decision, Leaf
from storymatrix.game.plans import Choices, Plans, SetKey
from storymatrix.game.tree import Path
from storymatrix.solving.solution import Behaviour, Equilibrium
from storymatrix.solving.trees.structure import Payoffs, Structure

ZERO, ONE = Fraction(0), Fraction(1)
Weights = Mapping[int, Fraction]  # a mix, as the probability of each plan that it uses
Odds = Mapping[SetKey, Mapping[str, Fraction]]  # at each set, the probability of each action that is used
Part = tuple[Plans, Weights]  # a mix over some of one player's sets, drawn independently of the other parts


@dataclass(frozen=True)
class Nash:
    parts: list[Part]
    payoffs: Payoffs


def odds_of(structure: Structure, part: Part) -> Odds:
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
        if own.open_sets:
            draws = [({**so_far, **own.plan(n)}, p * q) for so_far, p in draws for n, q in weights.items()]
    return dict(sorted((plans.following(choices)[0], weight) for choices, weight in draws))


@dataclass(frozen=True)
class Profile:
    """A strategy for every player. `mixes` is None when the plans are too many to list."""

    odds: Odds
    mixes: tuple[Weights, ...] | None
    payoffs: Payoffs

    @classmethod
    def of(cls, structure: Structure, parts: list[Part], payoffs: Payoffs, listable: bool) -> "Profile":
        odds = {**structure.forced, **{key: moves for part in parts for key, moves in odds_of(structure, part).items()}}
        if not listable:
            return cls(odds, None, payoffs)
        mixes = (_joined(own, [part for part in parts if part[0].player == own.player]) for own in structure.plans)
        return cls(odds, tuple(mixes), payoffs)

    @property
    def pure(self) -> bool:
        return all(len(moves) == 1 for moves in self.odds.values()) and all(len(m) == 1 for m in self.mixes or ())

    def play(self, structure: Structure) -> list[Path]:
        """The nodes that play reaches, leaves included, in the order of the tree."""
        reached: list[Path] = []

        def visit(path: Path, node: Decision | Leaf, made: Choices) -> None:
            reached.append(path)
            if isinstance(node, Leaf):
                return
            key = node.player, node.infoset
            for move in node.moves:
                if node.player == CHANCE:
                    if move.probability:
                        visit((*path, move.action), move.node, made)
                elif move.action in self.odds[key] and self._allows(structure, made, key, move.action):
                    visit((*path, move.action), move.node, {**made, key: move.action})

        visit((), structure.tree.root, {})
        return reached

    def leaves(self, structure: Structure) -> tuple[Path, ...]:
        return tuple(path for path in self.play(structure) if isinstance(structure.nodes[path], Leaf))

    def _allows(self, structure: Structure, made: Choices, key: SetKey, action: str) -> bool:
        """Whether one plan in use takes this action after these choices, which behaviour alone may not tell."""
        if made.get(key, action) != action:
            return False
        if self.mixes is None or key[0] not in structure.forgetful:
            return True
        seat = structure.tree.players.index(key[0])
        return not self.mixes[seat].keys().isdisjoint(structure.plans[seat].following({**made, key: action}))

    def published(self, structure: Structure) -> Equilibrium:
        behaviour = tuple(
            Behaviour(
                player=each.player, infoset=each.name, moves={a: self.odds[key].get(a, ZERO) for a in each.actions}
            )
            for key, each in structure.sets.items()
        )
        mixes = (
            None
            if self.mixes is None
            else tuple(
                tuple(mix.get(number, ZERO) for number in range(own.count))
                for own, mix in zip(structure.plans, self.mixes, strict=True)
            )
        )
        return Equilibrium(mixes=mixes, payoffs=self.payoffs, behaviour=behaviour)
