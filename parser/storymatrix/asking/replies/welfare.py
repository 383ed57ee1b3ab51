"""Replies about what is good for the players together."""

from collections.abc import Mapping
from fractions import Fraction
from operator import ge

from storymatrix.asking.case import Case, cell, cells
from storymatrix.asking.normal_form import Payoffs, efficient, has_chance, outcomes
from storymatrix.asking.query import Outcome, Query, Reply, working
from storymatrix.asking.replies.trees import play_of
from storymatrix.game import GameTree
from storymatrix.game.numbers import show
from storymatrix.solving.phrases import listing, operand, vector, whom

_MOST_TOLD = 12


def _field(case: Case) -> tuple[Mapping[Outcome, Payoffs], list[Outcome]]:
    """The outcomes to compare, and those that are played in equilibrium. With chance, they are whole strategies."""
    game = case.game
    if isinstance(game, GameTree) and case.sequential and not has_chance(game):
        plays = (play_of(game, each) for each in case.solution.subgame_perfect or ())
        return outcomes(game), list(dict.fromkeys(filter(None, plays)))
    return case.form.payoffs, case.form.equilibria


def pareto(case: Case, query: Query) -> Reply:
    payoffs, played = _field(case)
    good = efficient(payoffs)
    bad = [at for at in payoffs if at not in set(good)]

    def better(at: Outcome) -> Outcome:
        gains = {other: [a - b for a, b in zip(payoffs[other], payoffs[at], strict=True)] for other in good}
        return max((other for other in good if all(map(ge, payoffs[other], payoffs[at]))), key=lambda o: min(gains[o]))

    if not bad:
        return Reply(
            f"Every outcome is Pareto efficient, since no player can gain unless another loses: {cells(good)}."
        )
    said = [
        f"{cells(good)} {'are' if good[1:] else 'is'} Pareto efficient; {cells(bad)} {'are' if bad[1:] else 'is'} not."
    ]
    for at in played[:4]:
        verdict = "efficient" if at in good else f"not efficient, since {cell(better(at))} improves on it"
        said.append(f"The equilibrium outcome {cell(at)} is {verdict}.")
    for worth in [] if case.sequential or case.ranks else [each.payoffs for each in case.mixed[:2]]:
        above = [at for at in good if all(map(ge, payoffs[at], worth)) and payoffs[at] != worth]
        said += [f"The mixed equilibrium, with {case.gives(worth)}, is improved on by {cells(above)}."] * bool(above)
    lines = ["An outcome is efficient if no other is better for one player without being worse for another."]
    lines += [
        f"{cell(at)} gives {vector(payoffs[at])}, but {cell(better(at))} gives {vector(payoffs[better(at)])}."
        for at in bad[:_MOST_TOLD]
    ]
    return Reply(" ".join(said), (working("Improvements", lines),))


def preferences(case: Case, query: Query) -> Reply:
    payoffs, said = _field(case)[0], []
    for seat in case.seats(query):
        levels = sorted({each[seat] for each in payoffs.values()}, reverse=True)
        order = [
            f"{cells(at for at in payoffs if payoffs[at][seat] == level)} with {case.amount(level)}"
            for level in levels[:_MOST_TOLD]
        ]
        said.append(f"For {whom(case.game.players[seat])}, from the best down: {'; '.join(order)}.")
    return Reply(" ".join(said))


def joint(case: Case, query: Query) -> Reply:
    case.require_amounts("A total of payoffs")
    payoffs, played = _field(case)
    totals = {at: sum(each[1:], each[0]) for at, each in payoffs.items()}
    most = max(totals.values())
    best = [at for at, total in totals.items() if total == most]
    if len(best) == len(totals):
        return Reply(f"Every outcome has the same total, {case.amount(most)}, so acting together gains nothing.")
    said = [f"The total is largest at {cells(best)}, where it is {case.amount(most)}"]
    said[0] += f": {case.gives(payoffs[best[0]])}." if len(best) == 1 else "."
    if stable := [at for at in best if at in played]:
        said.append(f"{cells(stable)} is played in an equilibrium, so it needs no side payment to hold.")
    elif len(best) == 1:
        said += [_side_payment(case, best[0], at, payoffs) for at in played[:3]]
        said += _temptations(case, best[0])
    lines = [f"{cell(at)}: {' + '.join(map(operand, payoffs[at]))} = {show(totals[at])}" for at in totals]
    return Reply(" ".join(said), (working("Totals", lines),) if len(lines) <= _MOST_TOLD else ())


def _side_payment(case: Case, best: Outcome, played: Outcome, payoffs: Mapping[Outcome, Payoffs]) -> str:
    gains = dict(
        zip(case.game.players, (a - b for a, b in zip(payoffs[best], payoffs[played], strict=True)), strict=True)
    )
    text = f"That is {case.amount(sum(gains.values(), Fraction(0)))} more than at the equilibrium {cell(played)}"
    losers = [f"at least {case.amount(-gain)} to {whom(who)}" for who, gain in gains.items() if gain < 0]
    if not losers:
        return f"{text}, and nobody loses by the move, so a binding agreement needs no side payment."
    winners = [f"at most {case.amount(gain)} from {whom(who)}" for who, gain in gains.items() if gain > 0]
    return f"{text}. Agreeing on it takes a side payment of {listing(losers)}, and {listing(winners)}."


def _temptations(case: Case, best: Outcome) -> list[str]:
    if case.sequential:
        return []
    form, gains = case.form, []
    for seat, who in enumerate(form.players):
        reply = form.best_replies(seat, best)[0]
        if gain := form.payoffs[(*best[:seat], reply, *best[seat + 1 :])][seat] - form.payoffs[best][seat]:
            gains.append(f"{who} would gain {case.amount(gain)} by switching to {reply}")
    return [f"It does not hold by itself: {listing(gains)}."]
