"""The definition of subgame perfection as a check: who gains by changing plan, and in which subgame."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from storymatrix.game.convert import End, Payoffs
from storymatrix.game.plans import Choices, Plans
from storymatrix.game.tree import Path
from storymatrix.solving.trees.reduced import Last, Reduced
from storymatrix.solving.trees.structure import ONE, ZERO, Odds, Structure, Subgame


class Deviation(NamedTuple):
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
        weights = (_likelihood(odds, end) for end in subgame.ends)
        terms = [(weight, value) for weight, value in zip(weights, values, strict=True) if weight is not ZERO]
        if len(terms) == 1:
            worth[subgame.path] = terms[0][1]
        else:
            seats = range(len(structure.plans))
            worth[subgame.path] = tuple(sum((weight * value[s] for weight, value in terms), ZERO) for s in seats)
        found += _gains(subgame, odds, values, worth[subgame.path])
    return sorted(found, key=lambda deviation: len(deviation.subgame.path))


def _likelihood(odds: Odds, end: End, without: str | None = None) -> Fraction:
    """The probability that chance and the players, other than `without`, lead to this end."""
    weight = end.probability
    for key, action in end.choices.items():
        if key[0] != without:
            if action not in odds[key]:
                return ZERO
            if len(odds[key]) > 1:
                weight *= odds[key][action]
    return weight


def _best_reply(top: Subgame, plans: Plans, odds: Odds, payoffs: list[Fraction]) -> tuple[Fraction, Iterable[Choices]]:
    """The most that a player can earn in the top, given the player's payoff at each end, and plans that earn it."""
    earned = payoffs
    if not top.single_move:
        weights = (_likelihood(odds, end, without=plans.player) for end in top.ends)
        shares = [(end, p * x) for end, p, x in zip(top.ends, weights, payoffs, strict=True) if p is not ZERO]
        if isinstance(plans, Reduced):
            by_sequence: dict[Last, Fraction] = defaultdict(Fraction)
            for end, share in shares:
                by_sequence[plans.last(end.choices)] += share
            most, plan = plans.best_reply(by_sequence, odds)
            return Fraction(most), [plan]
        earned = [ZERO] * plans.count
        for end, share in shares:
            for number in plans.following(end.choices):
                earned[number] += share
    most = max(earned)
    return most, (plans.plan(number) for number, payoff in enumerate(earned) if payoff == most)


def _gains(subgame: Subgame, odds: Odds, values: list[Payoffs], payoffs: Payoffs) -> Iterator[Deviation]:
    for seat, plans in subgame.plans.items():
        most, better = _best_reply(subgame, plans, odds, [value[seat] for value in values])
        if most > payoffs[seat]:
            changes = ({key: a for key, a in plan.items() if odds[key].get(a) != ONE} for plan in better)
            yield Deviation(subgame, plans, min(changes, key=len), payoffs[seat], most)


def deterred(structure: Structure, odds: Odds, played: Container[Path], threat: Deviation) -> Deviation | None:
    """The change that another player would make along the play, were this threat dropped."""
    changes = deviations(structure, {**odds, **surely(threat.changes)})
    return next((c for c in changes if c.subgame.path in played and c.plans.player != threat.plans.player), None)


def surely(choices: Choices) -> Odds:
    return {key: {action: ONE} for key, action in choices.items()}
