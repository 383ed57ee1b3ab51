"""Replies about an unknown payoff, fine or subsidy."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import permutations

from storymatrix.asking.case import Case, cell, cells, opposite
from storymatrix.asking.normal_form import NormalForm, switched
from storymatrix.asking.query import CannotAnswer, Game, Outcome, Query, Reply, working
from storymatrix.asking.ranges import Family, Range, pure_outcomes
from storymatrix.asking.replies.forms import strategies
from storymatrix.game.numbers import show
from storymatrix.solving.base import Table
from storymatrix.solving.phrases import listing, whom

_Claim = tuple[str, Callable[[Game], bool]]
_MOST_CONDITIONS = 24
_AIMS = ("dominant", "dominated", "game-name")
_ABOUT_EQUILIBRIA = ("solution", "nash", "pure", "subgame-perfect", "saddle", "parameter")


def _dominant(own: str, seats: list[int], strictly: bool, game: Game) -> bool:
    """Weak dominance is taken in the sense that lets the boundary count."""
    form = NormalForm.of(game)
    replies = (form.best_replies(seat, at) for seat in seats for at in form.profiles_with(seat, own))
    return all(best == [own] if strictly else own in best for best in replies)


def _dominates(seat: int, better: str, worse: str, game: Game) -> bool:
    return NormalForm.of(game).dominates(seat, better, worse)


def _played(outcome: Outcome, alone: bool, game: Game) -> bool:
    return pure_outcomes(game) == [outcome] if alone else outcome in pure_outcomes(game)


def _name(game: Game) -> str | None:
    return next((step.title for step in Case(game).steps("game-name")), None)


def _aimed_at(query: Query) -> Sequence[str]:
    """The strategies that are to be dominant, which a fined one will hardly be."""
    fined = {levy.strategy for levy in query.levies if not levy.subsidy}
    return [each for each in query.strategies if each not in fined] or query.strategies


def _dominance(family: Family, case: Case, query: Query) -> Iterator[_Claim]:
    """In the sense that is asked for, and in the weak one too where the strict one never holds."""
    offered = case.form.strategies
    for own in _aimed_at(query) or dict.fromkeys(sum(offered, ())):
        if seats := [seat for seat in case.seats(query) if own in offered[seat]]:
            who = listing([whom(case.game.players[seat]) for seat in seats])
            strictly = partial(_dominant, own, seats, True)
            if not query.weak:
                yield f"{own} is strictly dominant for {who}", strictly
            if query.weak or not family.where(strictly):
                yield f"{own} is at least weakly dominant for {who}", partial(_dominant, own, seats, False)


def _pairs(case: Case, query: Query) -> Iterator[_Claim]:
    for seat in case.seats(query):
        own = case.form.strategies[seat]
        named = {each for each in query.strategies if each in own}
        for better, worse in permutations(own, 2) if named or not query.strategies else ():
            if named <= {better, worse}:
                claim = f"For {whom(case.game.players[seat])}, {better} strictly dominates {worse}"
                yield claim, partial(_dominates, seat, better, worse)


def _claims(family: Family, case: Case, query: Query, aim: str) -> Iterator[_Claim]:
    name = "subgame-perfect outcome" if case.sequential else "saddle point" if family.opposed else "pure equilibrium"
    if aim in ("dominant", "dominated"):
        yield from _dominance(family, case, query) if aim == "dominant" else _pairs(case, query)
    elif aim == "game-name":
        for kind in dict.fromkeys(filter(None, (name for _, name in family.regimes(_name)))):
            yield kind, partial(lambda kind, game: _name(game) == kind, kind)
    elif query.outcomes:
        for at in query.outcomes:
            yield f"{cell(at)} is a {name}", partial(_played, at, False)
            if aim == "only-equilibrium":
                yield f"It is the only {name}", partial(_played, at, True)
    elif not case.sequential and not query.unknowns:
        yield f"There is a {name}", lambda game: bool(pure_outcomes(game))


def _comparisons(family: Family, form: NormalForm, seat: int, outcome: Outcome, strictly: bool) -> Iterator[str]:
    """What it takes for a player's choice in this outcome to be a best reply."""
    shown, sign = (0, seat) if family.opposed and len(form.players) == 2 else (seat, 0)
    for other in (switched(outcome, seat, own) for own in form.strategies[seat] if own != outcome[seat]):
        holds = f"{family.expression(outcome, shown)} {('≥≤', '><')[strictly][sign]} {family.expression(other, shown)}"
        rather = (
            f"{outcome[seat]} {'beats' if strictly else 'is no worse than'} {other[seat]} {opposite(outcome, seat)}"
        )
        yield f"For {whom(form.players[seat])}, {rather} if {holds}."


def _conditions(family: Family, case: Case, query: Query, aim: str) -> Iterator[str]:
    form = case.form
    if aim != "dominant":
        places = [(seat, at) for at in query.outcomes for seat in range(len(at))]
    else:
        own = ((seat, s) for seat in case.seats(query) for s in _aimed_at(query) if s in form.strategies[seat])
        places = [(seat, at) for seat, s in own for at in form.profiles_with(seat, s)]
    for seat, at in places:
        yield from _comparisons(family, form, seat, at, strictly=aim == "dominant" and not query.weak)


def _verdict(family: Family, claim: str, ranges: list[Range]) -> str:
    values = " or ".join(each.written(family.symbol) for each in ranges) or f"no value of {family.symbol}"
    text = f"{claim} {'exactly when' if ranges and ranges != [Range(None, None)] else 'for'} {values}"
    if family.least is None or len(ranges) != 1 or not (low := ranges[0].low):
        return f"{text}."
    return f"{text}, so the {'least amount is' if ranges[0].includes_low else 'amount must be above'} {show(low)}."


def _ranges(family: Family, query: Query) -> Reply:
    """Of many claims, those that never hold are left out, unless all are such."""
    case, aim = Case(family.at(Fraction(0))), query.asks if query.asks in _AIMS else query.sought
    if strange := [at for at in query.outcomes if at not in family.lines]:
        raise CannotAnswer(f"{cell(strange[0])} is not an outcome.")
    found = [(claim, family.where(holds)) for claim, holds in _claims(family, case, query, aim)]
    for claim, ranges in (found if query.outcomes else [each for each in found if each[1]]) or found:
        yield _verdict(family, claim, ranges)
    if query.unknowns:
        yield working(f"The payoffs in terms of {family.symbol}", [], family.table)
    if not case.sequential and (conditions := list(_conditions(family, case, query, aim))):
        yield working("Conditions", conditions[:_MOST_CONDITIONS])
    elif not (found and aim in ("dominant", "dominated")):
        title = "Subgame-perfect play" if case.sequential else "Pure equilibria"
        regimes = [
            (each.written(family.symbol), cells(played) or "none") for each, played in family.regimes(pure_outcomes)
        ]
        yield f"{title}: {'; '.join(f'{played} for {each}' for each, played in regimes)}."
        yield working(f"{title} for each {family.symbol}", [], Table(header=("Range", title), rows=tuple(regimes)))


def for_every_value(family: Family, query: Query) -> Reply:
    if query.asks in ("matrix", "tree"):
        rows = (f"{row[0]} gives {listing([f'({entry})' for entry in row[1:]])}" for row in family.table.rows)
        yield f"For {cell(family.table.header[1:])}, {'; '.join(rows)}."
        yield from [working("The payoffs", [], family.table)] if query.levies else []
    elif query.asks == "strategies":
        yield from strategies(Case(family.at(Fraction(1))), query)
    elif query.repeated or query.asks not in _AIMS + _ABOUT_EQUILIBRIA:
        raise CannotAnswer(f"That needs a value for {family.symbol}.")
    else:
        yield from _ranges(family, query)
