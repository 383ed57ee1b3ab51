"""A game under discussion, with its solution found when first needed, and the phrases that replies share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from storymatrix.asking.normal_form import Mix, NormalForm, Payoffs
from storymatrix.asking.query import CannotAnswer, Game, Outcome, Query, Reply
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import does, plans
from storymatrix.solving import Equilibrium, Solution, solve
from storymatrix.solving.base import BaseStep
from storymatrix.solving.phrases import amount, listing, sentence, vector, whom, whose
from storymatrix.solving.tree_steps import SubgamePerfect

INEXACT = ("irrational", "approximate")  # the kinds of step with an equilibrium that is not in the list
RANKS_ONLY = "ranks do not say how much better one outcome is than another"


@dataclass(frozen=True)
class Case:
    """With `ranks`, the payoffs only put the outcomes in order."""

    game: Game
    ranks: bool = False
    solved: Solution | None = None

    @cached_property
    def solution(self) -> Solution:
        return self.solved or solve(self.game)

    @cached_property
    def form(self) -> NormalForm:
        return NormalForm.of(self.game)

    @cached_property
    def sequential(self) -> bool:
        """Whether anyone sees a move before choosing, or can end the game by one."""
        if not isinstance(self.game, GameTree):
            return False
        return any(each.when or len(own.sets) > 1 for own in plans(self.game) for each in own.sets)

    @cached_property
    def total(self) -> Fraction | None:
        """What the payoffs of two players add up to, if that is the same in every outcome."""
        totals = {sum(payoffs, Fraction(0)) for payoffs in self.form.payoffs.values()}
        return totals.pop() if len(totals) == 1 and len(self.game.players) == 2 else None

    @cached_property
    def as_tree(self) -> GameTree:
        return self.game if isinstance(self.game, GameTree) else self.game.to_tree()

    @cached_property
    def as_matrix(self) -> "Case":
        if isinstance(self.game, PayoffMatrix):
            return self
        if len(self.game.players) != 2:
            raise CannotAnswer("That is worked out only for two players.")
        return Case(self.game.to_matrix(), self.ranks)

    def require_amounts(self, what: str) -> None:
        if self.ranks:
            raise CannotAnswer(f"{what} cannot be found, since {RANKS_ONLY}.")

    def steps(self, *kinds: str) -> tuple[BaseStep, ...]:
        return tuple(step for step in self.solution.steps if step.kind in kinds)

    @property
    def inexact(self) -> list[str]:
        """What the solver says of equilibria that fractions cannot write."""
        return [line for step in self.steps(*INEXACT) for line in step.lines[:2]]

    @property
    def knows_every_perfect(self) -> bool:
        """Whether no subgame-perfect equilibrium can be missing from the list."""
        steps = self.solution.steps
        return self.solution.complete or any(isinstance(step, SubgamePerfect) and step.complete for step in steps)

    def seats(self, query: Query) -> list[int]:
        """Those of the players asked about, or all."""
        return [seat for seat, who in enumerate(self.game.players) if who in query.players or not query.players]

    def results(self, query: Query, each: Sequence[Iterable[object]]) -> Reply:
        """Of a result for `each` player, that of the one player who is asked about."""
        if len(query.players) == 1:
            yield frozenset(each[self.seats(query)[0]])

    def mixes(self, equilibrium: Equilibrium) -> list[Mix]:
        if equilibrium.mixes is None:
            raise CannotAnswer("The game has too many plans to list.")
        pairs = zip(self.form.strategies, equilibrium.mixes, strict=True)
        return [{name: p for name, p in zip(names, mix, strict=True) if p} for names, mix in pairs]

    @cached_property
    def mixed(self) -> list[Equilibrium]:
        return [each for each in self.solution.equilibria if any(len(mix) > 1 for mix in self.mixes(each))]

    def amount(self, value: Fraction) -> str:
        return amount(value, self.game.unit)

    def gives(self, payoffs: Payoffs) -> str:
        """Such as "3 for Ann and 5 for Bob", or "(-5, -5), or losses of 5 years each"."""
        if self.game.unit and max(payoffs) <= 0 > min(payoffs):
            return f"{vector(payoffs)}, or losses of {self.gives(tuple(-payoff for payoff in payoffs))}"
        if len(set(payoffs)) == 1 < len(payoffs):
            return f"{self.amount(payoffs[0])} each"
        pairs = zip(payoffs, self.game.players, strict=True)
        return listing([f"{self.amount(payoff)} for {whom(who)}" for payoff, who in pairs])

    def paying(self, profiles: Sequence[Outcome]) -> str:
        """Such as "(Up, Left), with 3 for Ann and 5 for Bob"."""
        if len(profiles) > 4:
            return cells(profiles)
        return clauses([f"{cell(each)}, with {self.gives(self.form.payoffs[each])}" for each in profiles], "; and ")

    def best_replies(self, seat: int) -> str:
        """Such as "Ann's best reply is Up against Left and Down against Right."."""
        choices = self.form.profiles_with(seat, self.form.strategies[seat][0])
        cases = [f"{listing(self.form.best_replies(seat, at), 'or')} {opposite(at, seat)}" for at in choices]
        return sentence(f"{whose(self.game.players[seat])} best reply is {listing(cases)}.")

    def plays(self, mixes: Sequence[Mix]) -> str:
        if len(mixes) > 1 and len(mixes[0]) > 1 and all(mix == mixes[0] for mix in mixes):
            return f"each player plays {blend(mixes[0])}"
        said = [f"{does(who, 'plays')} {blend(mix)}" for who, mix in zip(self.game.players, mixes, strict=True)]
        return clauses(said) if max(map(len, mixes)) > 1 else listing(said)


def clauses(said: Sequence[str], joiner: str = ", while ") -> str:
    """Clauses that have commas of their own, as one sentence."""
    return joiner.join(said) if len(said) < 3 else f"{'; '.join(said[:-1])}; and {said[-1]}"


def capital(clause: str) -> str:
    """For a clause that starts with a word of ours, never with a name."""
    return clause[0].upper() + clause[1:]


def cell(outcome: Outcome) -> str:
    return f"({('; ' if any(', ' in name for name in outcome) else ', ').join(outcome)})"


def play(path: Outcome) -> str:
    """Moves in turn, which must not be taken for a row and a column."""
    return f"({', then '.join(path)})"


def opposite(outcome: Outcome, seat: int) -> str:
    """What the others play, such as "against Left"."""
    others = outcome[:seat] + outcome[seat + 1 :]
    return f"against {bracketed(others[0]) if len(others) == 1 else cell(others)}"


def bracketed(strategy: str) -> str:
    """A plan has commas of its own."""
    return f"({strategy})" if ", " in strategy else strategy


def cells(outcomes: Iterable[Outcome]) -> str:
    return listing([cell(each) for each in outcomes])


def blend(mix: Mix) -> str:
    """ "Left", or "Left with probability 2/5 and Right with 3/5"."""
    used = [(bracketed(name), p) for name, p in mix.items() if p]
    if len(used) == 1:
        return used[0][0]
    return listing([f"{name} with {'' if k else 'probability '}{as_text(p)}" for k, (name, p) in enumerate(used)])
