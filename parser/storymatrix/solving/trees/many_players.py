"""The working for three or more players: their matrices, dominance, and equilibria that are not in fractions."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod

from storymatrix.game.numbers import rounded, show
from storymatrix.game.plans import does
from storymatrix.solving import phrases
from storymatrix.solving.dominance import dominant_row
from storymatrix.solving.steps import Remark, Step
from storymatrix.solving.tree_steps import Approximate, Irrational, Root
from storymatrix.solving.trees.normal_form import Listing
from storymatrix.solving.trees.table import PlanTable
from storymatrix.solving.trees.words import MOST_ITEMS, matrix

_MOST_MATRICES = 9


def as_matrices(table: PlanTable) -> bool:
    counts = [own.count for own in table.plans.values()]
    return len(counts) > 2 and max(counts[:2]) <= MOST_ITEMS and prod(counts[2:]) <= _MOST_MATRICES


def matrices(table: PlanTable) -> Iterator[Remark]:
    """A matrix of the first two players for each choice of the rest, with the best replies starred."""
    replies = [set(table.best_replies(seat, range(len(table.cells)))) for seat in table.plans]

    def starred(cell: int) -> str:
        return ", ".join(phrases.number(x) + "*" * (cell in replies[seat]) for seat, x in enumerate(table.cells[cell]))

    for start in range(table.strides[1]):
        chosen = [(table.plans[seat], number) for seat, number in table.numbers(start).items()][2:]
        given = phrases.listing([f"{does(own.player, 'chooses')} {own.names[number]}" for own, number in chosen])
        grid = matrix(table, table.plans[1].names, starred, start)
        key = (
            f"Payoffs are written ({', '.join(own.player for own in table.plans.values())}). A star marks a best reply "
            "to the others' choices, so a cell with every payoff starred is an equilibrium."
        )
        yield Remark(kind="matrix", title=f"If {given}", lines=() if start else (key,), table=grid)


def dominance(table: PlanTable) -> Iterator[Remark]:
    if len(table.choosers) < 3 or table.deletions is None:
        return
    lines = []
    for seat in table.choosers:
        own, choice = table.plans[seat], dominant_row(table.grid(seat))
        verdict = f"{own.names[choice.strategy]} is {'strictly' if choice.strict else 'weakly'}" if choice else ""
        lines.append(f"For {phrases.whom(own.player)}, {verdict or 'no strategy is'} dominant.")
    for seat, plan, better in table.deletions:
        names, who = table.plans[seat].names, phrases.whom(table.plans[seat].player)
        lines.append(f"Delete {names[plan]} for {who}: against all that is left, {names[better]} is better.")
    if table.solved_by_dominance:
        lines.append("One cell is left, so it is the only equilibrium, pure or mixed.")
    yield Remark(kind="dominance-of-plans", title="Dominance", lines=lines)


def inexact(table: PlanTable, listing: Listing) -> Iterator[Step]:
    """The first line of each step can stand alone."""
    for roots in listing.irrational:
        alike: dict[tuple[str, Fraction, Fraction, str], list[str]] = {}
        for root in roots:
            alike.setdefault((root.strategy, root.low, root.high, _equation(root)), []).append(root.player)
        plays, bounds = [], []
        for (strategy, low, high, equation), who in alike.items():
            chooses = does(who[0], "chooses") if len(who) == 1 else f"{phrases.listing(who)} each choose"
            plays.append(f"{chooses} {strategy} with probability about {show(low)}")
            whom = phrases.listing([*map(phrases.whom, who)])
            bounds.append(f"For {whom} it is a root of {equation}, and lies between {show(low)} and {show(high)}.")
        opening = f"In an equilibrium with irrational probabilities, {'; '.join(plays)}."
        lines = opening, *bounds, "That leaves every player indifferent."
        yield Irrational(title="Irrational equilibria", lines=lines, roots=roots)
    if listing.near:
        mixes, regret = listing.near
        nash = table.played(mixes)
        choices = (
            f"{does(own.player, 'chooses')} {phrases.listing([f'{own.names[n]} ({show(p)})' for n, p in mix.items()])}"
            for own, mix in nash.parts
            if own.count > 1
        )
        lines = (
            f"In an approximate equilibrium, with probabilities in brackets, {'; '.join(choices)}. By changing alone, "
            f"no player gains more than about {rounded(regret)}.",
            f"That regret is exactly {show(regret)}.",
            f"The expected payoffs are about ({', '.join(map(rounded, nash.payoffs))}).",
        )
        shares = tuple({own.names[n]: p for n, p in mix.items()} for own, mix in nash.parts)
        title = "An approximate equilibrium"
        yield Approximate(title=title, lines=lines, mixes=shares, payoffs=nash.payoffs, regret=regret)


def _equation(root: Root) -> str:
    symbols = ["", "p", *(f"p^{power}" for power in range(2, len(root.polynomial)))]
    return f"{phrases.linear(zip(root.polynomial, reversed(symbols), strict=True))} = 0"
