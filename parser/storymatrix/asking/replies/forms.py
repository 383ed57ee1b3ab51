"""Replies that describe the game: its matrix, its tree, its strategies, its subgames and its name."""

from operator import gt

from storymatrix.asking.case import Case, bracketed, cell, cells
from storymatrix.asking.normal_form import outcomes
from storymatrix.asking.query import Query, Reply, working
from storymatrix.asking.replies.dominance import deletions
from storymatrix.game import Decision, GameTree
from storymatrix.game.convert import explain
from storymatrix.game.numbers import show
from storymatrix.game.plans import counted, does, listed, plans
from storymatrix.solving.base import Table
from storymatrix.solving.phrases import listing, vector, whom, whose
from storymatrix.solving.steps import GameName

_MOST_TOLD = 16


def matrix(case: Case, query: Query) -> Reply:
    """With the method "dominance", it is what the deletions leave."""
    form, _, steps = deletions(case, query) if query.method == "dominance" else (case.form, [], ())
    size = " × ".join(str(len(own)) for own in form.strategies)
    yield from case.steps("normal-form", "matrix") if case.sequential else steps
    if len(form.players) != 2:
        paid = [f"{cell(profile)} gives {vector(payoffs)}" for profile, payoffs in form.payoffs.items()]
        yield f"The normal form is {size}. For {cell(form.players)}, {listing(paid)}."
        return
    (first, second), (rows, columns) = form.players, form.strategies
    name = "matrix" if form is case.form else "reduced matrix"
    yield f"The {name} is {size}, with {whose(first)} strategies as rows and {whose(second)} as columns."
    if len(form.payoffs) <= _MOST_TOLD:
        entries = {at: vector(payoffs) for at, payoffs in form.payoffs.items()}
        if case.total is not None and not (case.sequential or query.players[1:]):
            seat = int(query.players == (second,))
            entries = {at: show(payoffs[seat]) for at, payoffs in form.payoffs.items()}
            yield f"The payoffs are to {whom(form.players[seat])}."
        elif case.total is not None and not case.sequential:
            body = tuple((row, *(entries[row, column] for column in columns)) for row in rows)
            yield working("Both payoffs", [], Table(header=(f"{first} / {second}", *columns), rows=body))
        lines = [f"row {bracketed(row)} is {', '.join(entries[row, column] for column in columns)}" for row in rows]
        yield f"Under the columns {listed([*map(bracketed, columns)])}, {'; '.join(lines)}."


def tree(case: Case, query: Query) -> Reply:
    game, ends = case.as_tree, outcomes(case.as_tree)
    if not isinstance(game.root, Decision):
        yield "The tree is a single leaf: nobody has a move."
        return
    yield f"The tree starts with {whose(game.root.player)} move, and has {counted(len(ends), 'terminal node')}."
    if hidden := [whom(own.player) for own in plans(game) if any(len(each.paths) > 1 for each in own.sets)]:
        yield f"An information set joins the nodes that look alike to {listing(hidden, 'or')}."
    if len(ends) <= _MOST_TOLD:
        paid = [f"{vector(payoffs)} after {', then '.join(path)}" for path, payoffs in ends.items()]
        yield f"The payoffs to {cell(game.players)} are {'; '.join(paid)}."


def strategies(case: Case, query: Query) -> Reply:
    game = case.game
    if isinstance(game, GameTree):
        own = [(each.count, each.names if each.count <= _MOST_TOLD else ()) for each in plans(game)]
        rule = "A strategy picks an action at each of a player's information sets, even those that play never reaches."
        yield working("Counting strategies", [rule, *explain(game)])
    else:
        own = [(len(names), names) for names in game.strategies]
    for who, (count, names) in zip(game.players, own, strict=True):
        told = f": {listed([*map(bracketed, names)])}" if count <= _MOST_TOLD else ""
        yield f"{does(who, 'has')} {counted(count, 'pure strategy', 'pure strategies')}{told}."
    yield from case.results(query, [[count] for count, _ in own])


def subgames(case: Case, query: Query) -> Reply:
    sets = [f"{does(own.player, 'has')} {counted(len(own.sets), 'information set')}" for own in plans(case.as_tree)]
    yield f"{listing(sets)}."
    for step in (case if case.game is case.as_tree else Case(case.as_tree)).steps("information", "subgames"):
        yield from step.lines


def game_name(case: Case, query: Query) -> Reply:
    form, pure = case.form, case.form.equilibria
    name = next((step for step in case.as_matrix.solution.steps if isinstance(step, GameName)), None)
    if case.total is not None and not case.ranks:
        kind = "constant-sum" if case.total else "zero-sum"
        yield f"It is a {kind} game: the payoffs add up to {show(case.total)} in every cell."
        if len(form.payoffs) == 4 and not pure:
            yield "With no saddle point, it is a game like matching pennies."
        return
    if name:
        yield from (f"{name.title}.", *name.lines)
        yield frozenset([name.name])
    elif lacking := [whom(who) for seat, who in enumerate(form.players) if not form.dominant(seat)]:
        yield f"It is not a prisoner's dilemma, since no strategy is strictly dominant for {listed(lacking, 'or')}."
        yield _likeness(case)
    elif better := [at for at, each in form.payoffs.items() if all(map(gt, each, form.payoffs[pure[0]]))]:
        yield f"It has the form of a prisoner's dilemma. Strictly dominant strategies lead to {cell(pure[0])}."
        yield f"Yet both would be better off at {cells(better)}."
    else:
        yield f"It is not a prisoner's dilemma: no outcome is better for both than the equilibrium {cell(pure[0])}."
    if not case.ranks:
        yield "It is not zero-sum, since the total of the payoffs varies."


def _likeness(case: Case) -> str:
    pure, classics = case.form.equilibria, "chicken, a stag hunt or a battle of the sexes"
    if not pure:
        return "With no pure equilibrium, it is a game of outguessing, like matching pennies."
    if len(pure) == 1:
        return f"With one pure equilibrium, it is not {classics} either."
    return f"The players must coordinate on one of {cells(pure)}, but the payoffs are not in the order of {classics}."
