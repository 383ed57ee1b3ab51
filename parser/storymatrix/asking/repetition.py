"""A game played again and again: when the threat of an equilibrium keeps the players to a better outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.asking.changes import outcome_named
from storymatrix.asking.normal_form import NormalForm, Payoffs, switched
from storymatrix.asking.query import CannotAnswer, Game, Outcome


@dataclass(frozen=True)
class Temptation:
    """One player's payoffs in a round: for keeping to the outcome, for the best `deviation`, and when punished."""

    player: str
    deviation: str
    keeping: Fraction
    cheating: Fraction
    punished: Fraction

    @property
    def critical(self) -> Fraction | None:
        """The least discount factor at which grim trigger deters the player, or None if none below 1 does.

        Keeping is worth R/(1 - δ) and cheating T + δP/(1 - δ), so it is (T - R)/(T - P) (Friedman, 1971).
        """
        if self.cheating == self.keeping:
            return Fraction(0)
        if self.keeping <= self.punished:
            return None
        return (self.cheating - self.keeping) / (self.cheating - self.punished)


def temptations(form: NormalForm, outcome: Outcome, punishments: Sequence[Payoffs]) -> list[Temptation]:
    """Each player's. A cheat is punished by the one of these equilibria of a single round that is worst for them."""
    found = []
    for seat, player in enumerate(form.players):
        deviation = form.best_replies(seat, outcome)[0]
        cheating, punished = form.payoffs[switched(outcome, seat, deviation)][seat], min(p[seat] for p in punishments)
        found.append(Temptation(player, deviation, form.payoffs[outcome][seat], cheating, punished))
    return found


def critical_discounts(game: Game, outcome: Sequence[str], punishment: Sequence[str]) -> dict[str, Fraction | None]:
    """For each player, the least discount factor at which the threat of `punishment` keeps them to `outcome`."""
    form, threat = NormalForm.of(game), outcome_named(game, punishment)
    if threat not in form.equilibria:
        raise CannotAnswer("The punishment must be an equilibrium of a single round, or it would not be carried out.")
    return {
        each.player: each.critical for each in temptations(form, outcome_named(game, outcome), [form.payoffs[threat]])
    }


def cooperative_outcomes(form: NormalForm, punishments: Sequence[Payoffs]) -> list[Outcome]:
    """Of the outcomes that every player prefers to being punished, those with the largest total.

    An outcome in which all choose alike goes first, as "cooperation" means that, even where taking advantage pays more.
    """
    floor = [min(own) for own in zip(*punishments, strict=True)]
    ranks = {
        outcome: (len(set(outcome)) == 1, sum(payoffs))
        for outcome, payoffs in form.payoffs.items()
        if all(payoff > least for payoff, least in zip(payoffs, floor, strict=True))
    }
    best = max(ranks.values(), default=None)
    return [outcome for outcome, rank in ranks.items() if rank == best]
