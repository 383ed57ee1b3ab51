"""Any game, of any number of players, as a table from pure strategies to payoffs, and what comparisons alone show."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from operator import ge, gt
from typing import Self, cast

from storymatrix.asking.query import Game, Outcome
from storymatrix.game import CHANCE, Decision, GameTree, PayoffMatrix
from storymatrix.game import outcomes as any_outcomes
from storymatrix.game.convert import expected_cells
from storymatrix.game.plans import plans

Payoffs = tuple[Fraction, ...]
Mix = Mapping[str, Fraction]


def outcomes(game: Game) -> dict[Outcome, Payoffs]:
    """The cells of a matrix, or the leaves of a tree. Unlike a draft's, they have no gaps."""
    return cast("dict[Outcome, Payoffs]", any_outcomes(game))


def actions(game: Game) -> dict[str, tuple[str, ...]]:
    """Each player's strategies in a matrix, or all of their moves in a tree."""
    if isinstance(game, PayoffMatrix):
        return dict(zip(game.players, game.strategies, strict=True))
    return {own.player: tuple(dict.fromkeys(a for each in own.sets for a in each.actions)) for own in plans(game)}


def has_chance(game: GameTree) -> bool:
    return any(isinstance(node, Decision) and node.player == CHANCE for _, node in game.walk())


def efficient(payoffs: Mapping[Outcome, Payoffs]) -> list[Outcome]:
    """The outcomes that no other improves on for one player at no cost to the rest."""
    frontier: list[Payoffs] = []
    for each in sorted(set(payoffs.values()), reverse=True):
        if not any(all(map(ge, other, each)) for other in reversed(frontier)):
            frontier.append(each)
    kept = set(frontier)
    return [outcome for outcome, each in payoffs.items() if each in kept]


def switched(profile: Outcome, seat: int, strategy: str) -> Outcome:
    return (*profile[:seat], strategy, *profile[seat + 1 :])


@dataclass(frozen=True)
class NormalForm:
    players: tuple[str, ...]
    strategies: tuple[tuple[str, ...], ...]
    payoffs: Mapping[Outcome, Payoffs]

    @classmethod
    def of(cls, game: Game) -> Self:
        """Raises `TooLargeError` for a tree with too many plans."""
        if isinstance(game, PayoffMatrix):
            return cls(game.players, game.strategies, outcomes(game))
        cells, names = expected_cells(game, plans(game)), tuple(own.names for own in plans(game))
        return cls(game.players, names, dict(zip(product(*names), cells, strict=True)))

    def profiles_with(self, seat: int, strategy: str) -> Iterator[Outcome]:
        return product(*self.strategies[:seat], [strategy], *self.strategies[seat + 1 :])

    def line(self, seat: int, strategy: str) -> list[Fraction]:
        """What a strategy pays against each choice of the others."""
        return [self.payoffs[profile][seat] for profile in self.profiles_with(seat, strategy)]

    def best_replies(self, seat: int, profile: Outcome) -> list[str]:
        earned = {own: self.payoffs[switched(profile, seat, own)][seat] for own in self.strategies[seat]}
        most = max(earned.values())
        return [own for own, payoff in earned.items() if payoff == most]

    @cached_property
    def equilibria(self) -> list[Outcome]:
        """Those in pure strategies."""
        stable = set(self.payoffs)
        for seat, own in enumerate(self.strategies):
            others = self.profiles_with(seat, own[0])
            stable &= {switched(each, seat, reply) for each in others for reply in self.best_replies(seat, each)}
        return [profile for profile in product(*self.strategies) if profile in stable]

    def dominates(self, seat: int, better: str, worse: str, weak: bool = False) -> bool:
        upper, lower = self.line(seat, better), self.line(seat, worse)
        return upper != lower and all(map(ge if weak else gt, upper, lower))

    def dominant(self, seat: int, weak: bool = False) -> str | None:
        own = self.strategies[seat]
        top = max(own, key=lambda strategy: self.line(seat, strategy))
        return top if len(own) > 1 and all(self.dominates(seat, top, s, weak) for s in own if s != top) else None

    def dominated(self, weak: bool = False) -> Iterator[tuple[int, str, str]]:
        """A seat, a strategy of that seat, and another that dominates it."""
        for seat, own in enumerate(self.strategies):
            for worse in own:
                if better := next((s for s in own if self.dominates(seat, s, worse, weak)), None):
                    yield seat, worse, better

    def without(self, seat: int, strategy: str) -> "NormalForm":
        left = tuple(tuple(s for s in own if (k, s) != (seat, strategy)) for k, own in enumerate(self.strategies))
        return NormalForm(self.players, left, {profile: self.payoffs[profile] for profile in product(*left)})

    def chances(self, mixes: Sequence[Mix]) -> dict[Outcome, Fraction]:
        """The probability of each profile that these mixes can lead to."""
        used = ([name for name, share in mix.items() if share] for mix in mixes)
        return {
            profile: prod((mix[s] for mix, s in zip(mixes, profile, strict=True)), start=Fraction(1))
            for profile in product(*used)
        }

    def expected(self, mixes: Sequence[Mix]) -> Payoffs:
        odds = self.chances(mixes).items()
        return tuple(
            sum((chance * self.payoffs[profile][seat] for profile, chance in odds), Fraction(0))
            for seat in range(len(self.players))
        )

    def earnings(self, seat: int, mixes: Sequence[Mix]) -> dict[str, Fraction]:
        """What each of a player's strategies gives against the others' mixes."""
        return {
            own: self.expected([*mixes[:seat], {own: Fraction(1)}, *mixes[seat + 1 :]])[seat]
            for own in self.strategies[seat]
        }
