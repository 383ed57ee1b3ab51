"""Replies about an unknown payoff, fine or subsidy."""

from collections.abc import Callable, Iterator
from fractions import Fraction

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


def _dominance(game: Game, query: Query) -> Iterator[_Claim]:
    for own in query.strategies or dict.fromkeys(s for names in NormalForm.of(game).strategies for s in names):
        seats = [seat for seat in Case(game).seats(query) if own in NormalForm.of(game).strategies[seat]]
        for weak in (False, True) if seats else ():

            def holds(game: Game, own: str = own, seats: list[int] = seats, weak: bool = weak) -> bool:
                form = NormalForm.of(game)
                if weak:  # in the sense of never worse, so that the boundary counts
                    return all(own in form.best_replies(k, at) for k in seats for at in form.profiles_with(k, own))
                return all(form.dominant(seat) == own for seat in seats)

            who = listing([whom(game.players[seat]) for seat in seats])
            yield (
                f"{own} is at least weakly dominant for {who}" if weak else f"{own} is strictly dominant for {who}",
                holds,
            )


def _claims(family: Family, query: Query) -> Iterator[_Claim]:
    game = family.at(Fraction(0))
    sequential = Case(game).sequential
    name = "subgame-perfect outcome" if sequential else "saddle point" if _opposed(family) else "pure equilibrium"
    if query.sought == "dominant":
        yield from _dominance(game, query)
    elif query.sought == "game-name":
        for kind in dict.fromkeys(filter(None, (name for _, name in family.regimes(_name)))):
            yield kind, lambda game, kind=kind: _name(game) == kind  # type: ignore[misc]
    elif query.outcomes:
        for at in query.outcomes:
            yield f"{cell(at)} is a {name}", lambda game, at=at: at in pure_outcomes(game)  # type: ignore[misc]
            if query.sought == "only-equilibrium":
                yield f"It is the only {name}", lambda game, at=at: [at] == pure_outcomes(game)  # type: ignore[misc]
    elif not sequential and not query.levies:
        yield f"There is a {name}", lambda game: bool(pure_outcomes(game))


def _name(game: Game) -> str | None:
    return next((step.title for step in solve(game).steps if step.kind == "game-name"), None)


def _conditions(family: Family, outcome: Outcome) -> Iterator[str]:
    form = NormalForm.of(family.at(Fraction(0)))
    for seat, who in enumerate(form.players):
        for other in (switched(outcome, seat, own) for own in form.strategies[seat] if own != outcome[seat]):
            kept, left = expression(family, outcome, seat), expression(family, other, seat)
            yield f"{who} must not gain by switching from {outcome[seat]} to {other[seat]}: {kept} ≥ {left}."


def _threshold(ranges: list[Range], family: Family) -> str:
    if family.least is None or len(ranges) != 1 or not (low := ranges[0].low):
        return ""
    return (
        f", so the least amount is {show(low)}"
        if ranges[0].includes_low
        else f", so the amount must be above {show(low)}"
    )


def parameter(family: Family, query: Query) -> Reply:
    symbol, said = family.symbol, []
    for claim, holds in _claims(family, query):
        ranges = family.where(holds)
        if not ranges and "weakly" in claim:
            said[-1] = said[-1].replace("strictly ", "")
            continue
        exactly = "exactly when" if ranges and ranges != [Range(None, None)] else "for"
        said.append(f"{claim} {exactly} {written(ranges, symbol)}{_threshold(ranges, family)}.")
    sequential = Case(family.at(Fraction(0))).sequential
    title = "Subgame-perfect play" if sequential else "Pure equilibria"
    regimes = [(each.written(symbol), cells(found) or "none") for each, found in family.regimes(pure_outcomes)]
    if not query.outcomes and query.sought != "dominant":
        said.append(f"{title}: {'; '.join(f'{found} for {each}' for each, found in regimes)}.")
    steps = [working(f"The payoffs in terms of {symbol}", [], table(family))] if query.unknowns else []
    if not sequential:
        steps += [working(f"Conditions for {cell(at)}", [*_conditions(family, at)]) for at in query.outcomes]
    steps.append(working(f"{title} for each {symbol}", [], Table(header=("Range", title), rows=tuple(regimes))))
    return Reply(" ".join(said), tuple(steps))
