"""Replies about an unknown payoff, fine or subsidy."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import permutations

from storymatrix.asking.case import Case, cell, cells
from storymatrix.asking.normal_form import NormalForm, switched
from storymatrix.asking.query import Game, Outcome, Query, Reply, working
from storymatrix.asking.ranges import Family, Range, pure_outcomes, written
from storymatrix.game import PayoffMatrix
from storymatrix.game.numbers import show
from storymatrix.solving import solve
from storymatrix.solving.base import Table
from storymatrix.solving.phrases import linear, listing, whom

_Claim = tuple[str, Callable[[Game], bool]]


def expression(family: Family, outcome: Outcome, seat: int) -> str:
    """A payoff in terms of the unknown, such as "4 - 2x"."""
    constant, slope = family.lines[outcome][seat]
    terms = [(constant, ""), (slope, family.symbol)]
    return linear(terms if constant > 0 or slope < 0 else terms[::-1])


def table(family: Family) -> Table:
    game = family.at(Fraction(0))
    paid = {at: [expression(family, at, seat) for seat in range(len(game.players))] for at in family.lines}
    if not isinstance(game, PayoffMatrix):
        return Table(header=("Moves", *game.players), rows=tuple((", ".join(at), *paid[at]) for at in paid))
    rows, columns = game.strategies
    shown = 1 if _opposed(family) else 2
    body = tuple((row, *(", ".join(paid[row, column][:shown]) for column in columns)) for row in rows)
    return Table(header=(" / ".join(game.players), *columns), rows=body)


def _opposed(family: Family) -> bool:
    return len({tuple(map(sum, zip(*each, strict=True))) for each in family.lines.values()}) == 1


def _never_worse(own: str, seats: list[int], game: Game) -> bool:
    """Weak dominance in the sense that lets the boundary count."""
    form = NormalForm.of(game)
    return all(own in form.best_replies(seat, at) for seat in seats for at in form.profiles_with(seat, own))


def _dominant(own: str, seats: list[int], game: Game) -> bool:
    return all(NormalForm.of(game).dominant(seat) == own for seat in seats)


def _dominates(seat: int, better: str, worse: str, game: Game) -> bool:
    return NormalForm.of(game).dominates(seat, better, worse)


def _played(outcome: Outcome, alone: bool, game: Game) -> bool:
    return pure_outcomes(game) == [outcome] if alone else outcome in pure_outcomes(game)


def _dominance(game: Game, query: Query) -> Iterator[_Claim]:
    offered = NormalForm.of(game).strategies
    for own in query.strategies or dict.fromkeys(sum(offered, ())):
        if seats := [seat for seat in Case(game).seats(query) if own in offered[seat]]:
            who = listing([whom(game.players[seat]) for seat in seats])
            yield f"{own} is strictly dominant for {who}", partial(_dominant, own, seats)
            yield f"{own} is at least weakly dominant for {who}", partial(_never_worse, own, seats)


def _pairs(game: Game, query: Query) -> Iterator[_Claim]:
    for seat in Case(game).seats(query):
        own = NormalForm.of(game).strategies[seat]
        named = {each for each in query.strategies if each in own}
        for better, worse in permutations(own, 2) if named or not query.strategies else ():
            if named <= {better, worse}:
                claim = f"For {whom(game.players[seat])}, {better} strictly dominates {worse}"
                yield claim, partial(_dominates, seat, better, worse)


def _claims(family: Family, query: Query) -> Iterator[_Claim]:
    game = family.at(Fraction(0))
    sequential = Case(game).sequential
    name = "subgame-perfect outcome" if sequential else "saddle point" if _opposed(family) else "pure equilibrium"
    if query.sought in ("dominant", "dominated"):
        yield from (_dominance if query.sought == "dominant" else _pairs)(game, query)
    elif query.sought == "game-name":
        for kind in dict.fromkeys(filter(None, (name for _, name in family.regimes(_name)))):
            yield kind, partial(lambda kind, game: _name(game) == kind, kind)
    elif query.outcomes:
        for at in query.outcomes:
            yield f"{cell(at)} is a {name}", partial(_played, at, False)
            if query.sought == "only-equilibrium":
                yield f"It is the only {name}", partial(_played, at, True)
    elif not sequential and not query.unknowns:
        yield f"There is a {name}", lambda game: bool(pure_outcomes(game))


def _name(game: Game) -> str | None:
    return next((step.title for step in solve(game).steps if step.kind == "game-name"), None)


def _conditions(family: Family, outcome: Outcome) -> Iterator[str]:
    form = NormalForm.of(family.at(Fraction(0)))
    for seat, who in enumerate(form.players):
        for other in (switched(outcome, seat, own) for own in form.strategies[seat] if own != outcome[seat]):
            shown, sign = (0, "≥≤"[seat]) if _opposed(family) and len(form.players) == 2 else (seat, "≥")
            kept, left = expression(family, outcome, shown), expression(family, other, shown)
            yield f"{who} must not gain by switching from {outcome[seat]} to {other[seat]}: {kept} {sign} {left}."


def _threshold(ranges: list[Range], family: Family) -> str:
    if family.least is None or len(ranges) != 1 or not (low := ranges[0].low):
        return ""
    return (
        f", so the least amount is {show(low)}"
        if ranges[0].includes_low
        else f", so the amount must be above {show(low)}"
    )


def _verdicts(family: Family, query: Query) -> list[str]:
    """Of many claims, those that never hold are left out, unless all are such."""
    found = [(claim, family.where(holds)) for claim, holds in _claims(family, query)]
    said = []
    for claim, ranges in (found if query.outcomes else [each for each in found if each[1]]) or found:
        exactly = "exactly when" if ranges and ranges != [Range(None, None)] else "for"
        said.append(f"{claim} {exactly} {written(ranges, family.symbol)}{_threshold(ranges, family)}.")
    return said


def parameter(family: Family, query: Query) -> Reply:
    symbol, said = family.symbol, _verdicts(family, query)
    sequential = Case(family.at(Fraction(0))).sequential
    steps = [working(f"The payoffs in terms of {symbol}", [], table(family))] if query.unknowns else []
    if query.outcomes and not sequential:
        steps += [working(f"Conditions for {cell(at)}", [*_conditions(family, at)]) for at in query.outcomes]
    elif not (said and query.sought in ("dominant", "dominated")):
        title = "Subgame-perfect play" if sequential else "Pure equilibria"
        regimes = [(each.written(symbol), cells(found) or "none") for each, found in family.regimes(pure_outcomes)]
        said.append(f"{title}: {'; '.join(f'{found} for {each}' for each, found in regimes)}.")
        steps.append(working(f"{title} for each {symbol}", [], Table(header=("Range", title), rows=tuple(regimes))))
    return Reply(" ".join(said), tuple(steps))
