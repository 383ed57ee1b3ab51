"""The exact values of one unknown for which something holds.

The payoffs are linear in the unknown, so their order changes only where two of one player's cross. Whatever depends on
that order alone (pure equilibria, dominance, backward induction) is settled by a test at each crossing and one between.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, groupby, pairwise
from typing import TypeVar

from storymatrix.asking.normal_form import NormalForm, has_chance, outcomes
from storymatrix.asking.query import CannotAnswer, Game, Outcome
from storymatrix.game import Decision, GameTree, Leaf
from storymatrix.game.numbers import show
from storymatrix.game.plans import plans
from storymatrix.solving.base import Table
from storymatrix.solving.phrases import linear

_T = TypeVar("_T")
_MOST_OUTCOMES, _MOST_CROSSINGS = 100, 200
_PROBES = (Fraction(-(10**12)), Fraction(-7, 3), Fraction(1, 2), Fraction(2), Fraction(37), Fraction(10**12))


@dataclass(frozen=True)
class Range:
    """An interval. An end is None where there is no bound."""

    low: Fraction | None
    high: Fraction | None
    includes_low: bool = False
    includes_high: bool = False

    def __contains__(self, value: Fraction) -> bool:
        above = self.low is None or value > self.low or (self.includes_low and value == self.low)
        return above and (self.high is None or value < self.high or (self.includes_high and value == self.high))

    def written(self, symbol: str) -> str:
        """Such as "2 < x ≤ 5"."""
        below = "" if self.high is None else f" {'<≤'[self.includes_high]} {show(self.high)}"
        if self.low is None:
            return symbol + below if below else f"every {symbol}"
        if self.low == self.high:
            return f"{symbol} = {show(self.low)}"
        if below:
            return f"{show(self.low)} {'<≤'[self.includes_low]} {symbol}{below}"
        return f"{symbol} {'>≥'[self.includes_low]} {show(self.low)}"


@dataclass(frozen=True)
class Family:
    """A game `at` each value of an unknown, from `least` up. `probes` are more values at which to test linearity."""

    symbol: str
    at: Callable[[Fraction], Game]
    least: Fraction | None = None
    probes: tuple[Fraction, ...] = ()

    @cached_property
    def lines(self) -> dict[Outcome, tuple[tuple[Fraction, Fraction], ...]]:
        """Each payoff as (constant, coefficient of the unknown)."""
        start, step = (outcomes(self.at(Fraction(x))) for x in (0, 1))
        if len(start) > _MOST_OUTCOMES:
            raise CannotAnswer(f"Ranges are worked out for games of up to {_MOST_OUTCOMES} outcomes.")
        lines = {at: tuple((a, b - a) for a, b in zip(start[at], step.get(at, ()), strict=False)) for at in start}
        for x in (*_PROBES, *self.probes):
            if outcomes(self.at(x)) != {at: tuple(a + b * x for a, b in each) for at, each in lines.items()}:
                raise CannotAnswer(f"Ranges are worked out only where the payoffs are linear in {self.symbol}.")
        return lines

    @cached_property
    def _pieces(self) -> list[tuple[Range, Game]]:
        """Each crossing and each stretch between two, with a game from it."""
        pairs = (pair for own in zip(*self.lines.values(), strict=True) for pair in combinations(set(own), 2))
        crossings = {(c - a) / (b - d) for (a, b), (c, d) in pairs if b != d}
        if self.least is not None:
            crossings = {self.least, *(x for x in crossings if x > self.least)}
        if len(crossings) > _MOST_CROSSINGS:
            raise CannotAnswer(f"The order of the payoffs changes at too many values of {self.symbol}.")
        points = sorted(crossings)
        if not points:
            return [(Range(None, None), self.at(Fraction(0)))]
        pieces = [(Range(None, points[0]), points[0] - 1)] * (self.least is None)
        for low, high in pairwise([*points, None]):
            assert low is not None
            pieces += (
                (Range(low, low, True, True), low),
                (Range(low, high), low + 1 if high is None else (low + high) / 2),
            )
        return [(piece, self.at(x)) for piece, x in pieces]

    @property
    def opposed(self) -> bool:
        """Whether the payoffs have the same sum in every outcome, whatever the unknown."""
        return len({tuple(map(sum, zip(*each, strict=True))) for each in self.lines.values()}) == 1

    def expression(self, outcome: Outcome, seat: int) -> str:
        """A payoff in terms of the unknown, such as "4 - 2x"."""
        constant, slope = self.lines[outcome][seat]
        terms = [(constant, ""), (slope, self.symbol)]
        return linear(terms if constant > 0 or slope < 0 else terms[::-1])

    @property
    def table(self) -> Table:
        game = self.at(Fraction(0))
        paid = {at: [self.expression(at, seat) for seat in range(len(game.players))] for at in self.lines}
        if isinstance(game, GameTree):
            return Table(header=("Moves", *game.players), rows=tuple((", ".join(at), *paid[at]) for at in paid))
        (rows, columns), shown = game.strategies, 1 if self.opposed else 2
        body = tuple((row, *(", ".join(paid[row, column][:shown]) for column in columns)) for row in rows)
        return Table(header=(" / ".join(game.players), *columns), rows=body)

    def regimes(self, result: Callable[[Game], _T]) -> list[tuple[Range, _T]]:
        """The longest ranges over which `result` stays the same. It must depend only on the order of the payoffs."""
        found = []
        for value, run in groupby(self._pieces, key=lambda piece: result(piece[1])):
            pieces = [piece for piece, _ in run]
            first, last = pieces[0], pieces[-1]
            found.append((Range(first.low, last.high, first.includes_low, last.includes_high), value))
        return found

    def where(self, holds: Callable[[Game], bool]) -> list[Range]:
        return [each for each, result in self.regimes(holds) if result]


def pure_outcomes(game: Game) -> list[Outcome]:
    """The cells that are pure equilibria or, where moves are seen, the plays that backward induction allows."""
    if isinstance(game, GameTree):
        if has_chance(game):
            raise CannotAnswer("Ranges and ranks are not worked out for a game with a move of chance.")
        sets = [own.sets for own in plans(game)]
        if all(len(each.paths) == 1 for own in sets for each in own):
            return [path for path, _ in _rolled_back(game, game.root, ())]
        if any(len(own) > 1 for own in sets):
            raise CannotAnswer("Ranges and ranks are not worked out where some moves are seen and some are not.")
    return NormalForm.of(game).equilibria


def _rolled_back(game: GameTree, node: Decision | Leaf, path: Outcome) -> list[tuple[Outcome, Leaf]]:
    """A play survives if it gives the mover at least the worst that each other move may lead to."""
    if isinstance(node, Leaf):
        return [(path, node)]
    seat = game.players.index(node.player)
    below = [_rolled_back(game, move.node, (*path, move.action)) for move in node.moves]
    floor = max(min(leaf.payoffs[seat] for _, leaf in ends) for ends in below)
    return [end for ends in below for end in ends if end[1].payoffs[seat] >= floor]
