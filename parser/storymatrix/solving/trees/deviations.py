"""The definition of subgame perfection as a check: who gains by changing plan, and in which subgame."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.game.plans import Choices, Plans
from storymatrix.game.tree import Path
from storymatrix.solving.trees.profiles import ONE, ZERO, Odds, likelihood
from storymatrix.solving.trees.structure import Payoffs, Structure, Subgame


@dataclass(frozen=True)
class Deviation:
    """In the top of `subgame`, making the `changes` takes the payoff of `plans.player` up to `better_payoff`."""

    subgame: Subgame
    plans: Plans
    changes: Choices
    payoff: Fraction
    better_payoff: Fraction


def deviations(structure: Structure, odds: Odds) -> list[Deviation]:
    """Every gain to be had within one subgame's top, nearest the root first. None at all is subgame perfection."""
    worth: dict[Path, Payoffs] = {}
    found: list[Deviation] = []
    for subgame in structure.backwards:
        values = subgame.values(worth)
        total = [ZERO] * len(structure.plans)
        for end, value in zip(subgame.ends, values, strict=True):
            if weight := likelihood(odds, end.choices) * (end.probability or ZERO):
                total = [so_far + weight * payoff for so_far, payoff in zip(total, value, strict=True)]
        worth[subgame.path] = tuple(total)
        found += _gains(subgame, odds, values, worth[subgame.path])
    return sorted(found, key=lambda deviation: len(deviation.subgame.path))


def _gains(subgame: Subgame, odds: Odds, values: list[Payoffs], payoffs: Payoffs) -> Iterator[Deviation]:
    for seat, plans in subgame.plans.items():
        earned = [ZERO] * plans.count
        for end, value in zip(subgame.ends, values, strict=True):
            if weight := likelihood(odds, end.choices, without=plans.player) * (end.probability or ZERO):
                share = weight * value[seat]
                for number in plans.following(end.choices):
                    earned[number] += share
        if (best := max(earned)) > payoffs[seat]:
            better = (plans.plan(number) for number, payoff in enumerate(earned) if payoff == best)
            changes = ({key: a for key, a in plan.items() if odds[key].get(a) != ONE} for plan in better)
            yield Deviation(subgame, plans, min(changes, key=len), payoffs[seat], best)


def deterred(structure: Structure, odds: Odds, played: set[Path], threat: Deviation) -> Deviation | None:
    """The change that another player would make along the play, were this threat dropped."""
    dropped = {**odds, **{key: {action: ONE} for key, action in threat.changes.items()}}
    for deviation in deviations(structure, dropped):
        if deviation.subgame.path in played and deviation.plans.player != threat.plans.player:
            return deviation
    return None
