"""Replies about what is good for the players together."""

from collections.abc import Mapping
from fractions import Fraction
from operator import ge

from storymatrix.asking.case import Case, cell, cells
from storymatrix.asking.normal_form import Payoffs, efficient, has_chance, outcomes
from storymatrix.asking.query import Outcome, Query, Reply, working
from storymatrix.asking.repetition import temptations
from storymatrix.asking.replies.trees import plays
from storymatrix.game import GameTree
from storymatrix.game.numbers import show
from storymatrix.solving.phrases import listing, operand, vector, whom

_MOST_TOLD = 12


def _field(case: Case) -> tuple[Mapping[Outcome, Payoffs], list[Outcome]]:
    """The outcomes to compare, and those that are played in equilibrium. With chance, they are whole strategies."""
    game = case.game
    if isinstance(game, GameTree) and case.sequential and not has_chance(game):
        return outcomes(game), list(dict.fromkeys(filter(None, plays(case))))
    return case.form.payoffs, case.form.equilibria


def pareto(case: Case, query: Query) -> Reply:
    payoffs, played = _field(case)
    good = efficient(payoffs)
    bad = [at for at in payoffs if at not in set(good)]

    def better(at: Outcome) -> Outcome:
        gains = {other: [a - b for a, b in zip(payoffs[other], payoffs[at], strict=True)] for other in good}
        return max((other for other in good if all(map(ge, payoffs[other], payoffs[at]))), key=lambda o: min(gains[o]))

    yield frozenset(good)
    if not bad:
        yield f"Every outcome is Pareto efficient, since no player can gain unless another loses: {cells(good)}."
        return
    yield f"{cells(good)} {'are' if good[1:] else 'is'} Pareto efficient."
    if others := [at for at in bad if at not in played[:4]]:
        yield f"{cells(others)} {'are' if others[1:] else 'is'} not."
    if kept := [at for at in played if at in good]:
        yield f"So equilibrium play at {cells(kept)} is efficient."
    for at in (at for at in played[:4] if at not in good):
        yield f"The equilibrium outcome {cell(at)} is not efficient, since {cell(better(at))} improves on it."
    for worth in [] if case.sequential or case.ranks else [each.payoffs for each in case.mixed[:2]]:
        if above := [at for at in good if all(map(ge, payoffs[at], worth)) and payoffs[at] != worth]:
            yield f"The mixed equilibrium, with {case.gives(worth)}, is improved on by {cells(above)}."
    rule = "An outcome is efficient if no other is better for one player without being worse for another."
    lines = [
        f"{cell(at)} gives {vector(payoffs[at])}, but {cell(better(at))} gives {vector(payoffs[better(at)])}."
        for at in bad[:_MOST_TOLD]
    ]
    yield working("Improvements", [rule, *lines])


def preferences(case: Case, query: Query) -> Reply:
    payoffs = _field(case)[0]
    for seat in case.seats(query):
        levels = sorted({each[seat] for each in payoffs.values()}, reverse=True)
        order = [
            f"{cells(at for at in payoffs if payoffs[at][seat] == level)} with {case.amount(level)}"
            for level in levels[:_MOST_TOLD]
        ]
        yield f"For {whom(case.game.players[seat])}, from the best down: {'; '.join(order)}."


def joint(case: Case, query: Query) -> Reply:
    case.require_amounts("A total of payoffs")
    payoffs, played = _field(case)
    totals = {at: sum(each, Fraction(0)) for at, each in payoffs.items()}
    most = max(totals.values())
    best = [at for at, total in totals.items() if total == most]
    if len(best) == len(totals):
        yield f"Every outcome has the same total, {case.amount(most)}, so acting together gains nothing."
        return
    shares = "" if best[1:] else f": {case.gives(payoffs[best[0]])}"
    yield from (f"The total is largest at {cells(best)}, where it is {case.amount(most)}{shares}.", frozenset(best))
    if stable := [at for at in best if at in played]:
        yield f"No side payment is needed to hold {cells(stable)}, which equilibrium play can reach."
    elif len(best) == 1:
        for at in played[:3]:
            yield f"That is {case.amount(most - totals[at])} more than at the equilibrium {cell(at)}."
            yield _side_payment(case, payoffs[best[0]], payoffs[at])
        yield from () if case.sequential else _temptations(case, best[0])
    if len(totals) <= _MOST_TOLD:
        sums = (f"{cell(at)}: {' + '.join(map(operand, payoffs[at]))} = {show(totals[at])}" for at in totals)
        yield working("Totals", sums)


def _side_payment(case: Case, best: Payoffs, played: Payoffs) -> str:
    gains = [(whom(who), a - b) for who, a, b in zip(case.game.players, best, played, strict=True)]
    losers = [f"at least {case.amount(-gain)} to {who}" for who, gain in gains if gain < 0]
    winners = [f"at most {case.amount(gain)} from {who}" for who, gain in gains if gain > 0]
    if not losers:
        return "Nobody loses by the move, so a binding agreement needs no side payment."
    return f"Agreeing on it takes a side payment of {listing(losers)}, and {listing(winners)}."


def _temptations(case: Case, best: Outcome) -> Reply:
    gains = [
        f"{each.player} would gain {case.amount(each.cheating - each.keeping)} by switching to {each.deviation}"
        for each in temptations(case.form, best, [case.form.payoffs[best]])
        if each.cheating > each.keeping
    ]
    yield f"Without such an agreement, {listing(gains)}."
