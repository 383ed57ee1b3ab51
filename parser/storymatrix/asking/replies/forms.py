"""Replies that describe the game: its matrix, its tree, its strategies, its subgames and its name."""

from storymatrix.asking.case import Case, bracketed, cell, cells
from storymatrix.asking.normal_form import outcomes
from storymatrix.asking.query import Query, Reply, working
from storymatrix.game import Decision, GameTree, PayoffMatrix
from storymatrix.game.convert import explain
from storymatrix.game.numbers import show
from storymatrix.game.plans import counted, does, listed, plans, shape
from storymatrix.solving.phrases import listing, vector, whose
from storymatrix.solving.steps import GameName

_MOST_TOLD = 16


def matrix(case: Case, query: Query) -> Reply:
    form, game = case.form, case.game
    size = " × ".join(str(len(own)) for own in form.strategies)
    steps = case.steps("normal-form", "matrix") if case.sequential else ()
    if len(form.players) != 2:
        paid = [f"{cell(profile)} gives {vector(payoffs)}" for profile, payoffs in form.payoffs.items()]
        return Reply(f"The normal form is {size}. For ({', '.join(form.players)}), {listing(paid)}.", steps)
    (first, second), (rows, columns) = form.players, form.strategies
    text = f"The matrix is {size}, with {whose(first)} strategies as rows and {whose(second)} as columns."
    if len(form.payoffs) > _MOST_TOLD:
        return Reply(text, steps)
    one_number = isinstance(game, PayoffMatrix) and game.constant_sum is not None
    seat = int(query.players == (second,))
    text += f" The payoffs are {whose(form.players[seat])}." * one_number
    entries = {at: show(payoffs[seat]) if one_number else vector(payoffs) for at, payoffs in form.payoffs.items()}
    lines = [f"{bracketed(row)} gives {', '.join(entries[row, column] for column in columns)}" for row in rows]
    return Reply(f"{text} Against {cell(columns)}, {'; '.join(lines)}.", steps)


def tree(case: Case, query: Query) -> Reply:
    game = case.game if isinstance(case.game, GameTree) else case.game.to_tree()
    ends = outcomes(game)
    if not isinstance(game.root, Decision):
        return Reply("The tree is a single leaf: nobody has a move.")
    text = f"The tree starts with {whose(game.root.player)} move"
    text += f", and has {counted(len(ends), 'end')}."
    if hidden := [own.player for own in plans(game) if any(len(each.paths) > 1 for each in own.sets)]:
        text += f" An information set joins the nodes that {listing(hidden, 'or')} cannot tell apart."
    if len(ends) <= _MOST_TOLD:
        paid = [f"{', then '.join(path)} gives {vector(payoffs)}" for path, payoffs in ends.items()]
        text += f" For ({', '.join(game.players)}): {'; '.join(paid)}."
    return Reply(text)


def strategies(case: Case, query: Query) -> Reply:
    game, said = case.game, []
    if isinstance(game, PayoffMatrix):
        own = [(len(names), names) for names in game.strategies]
    else:
        own = [(each.count, each.names if each.count <= _MOST_TOLD else ()) for each in plans(game)]
    for who, (count, names) in zip(game.players, own, strict=True):
        told = listed([bracketed(name) for name in names]) if count <= _MOST_TOLD else ""
        said.append(f"{does(who, 'has')} {counted(count, 'pure strategy', 'pure strategies')}{told and ': '}{told}.")
    if isinstance(game, PayoffMatrix):
        return Reply(" ".join(said))
    rule = "A strategy picks an action at each of a player's information sets, even those that play never reaches."
    said.append(f"So the normal form is {shape(plans(game))}.")
    return Reply(" ".join(said), (working("Counting strategies", [rule, *explain(game)[: len(own)]]),))


def subgames(case: Case, query: Query) -> Reply:
    game = case.game if isinstance(case.game, GameTree) else case.game.to_tree()
    steps = (case if game is case.game else Case(game)).steps("information", "subgames")
    sets = [f"{does(own.player, 'has')} {counted(len(own.sets), 'information set')}" for own in plans(game)]
    return Reply(" ".join([f"{listing(sets)}.", *(line for step in steps for line in step.lines)]))


def game_name(case: Case, query: Query) -> Reply:
    game = case.as_matrix.game
    assert isinstance(game, PayoffMatrix)
    if name := next((step for step in case.as_matrix.solution.steps if isinstance(step, GameName)), None):
        return Reply(" ".join([f"{name.title}.", *name.lines, "The game is not zero-sum."][: 3 - case.ranks]))
    pure, total = case.form.equilibria, None if case.ranks else game.constant_sum
    if total is not None:
        like = " With no saddle point, it is a game like matching pennies." * (game.shape == (2, 2) and not pure)
        return Reply(f"It is a {game.kind} game: the payoffs add up to {show(total)} in every cell.{like}")
    dominant = [case.form.dominant(seat) for seat in (0, 1)]
    if lacking := [who for who, own in zip(game.players, dominant, strict=True) if own is None]:
        why = f"there is no strictly dominant strategy for {listed(lacking, 'or')}"
    else:
        payoffs = case.form.payoffs
        better = [at for at in payoffs if all(a > b for a, b in zip(payoffs[at], payoffs[pure[0]], strict=True))]
        if better:
            return Reply(
                f"It has the form of a prisoner's dilemma: strictly dominant strategies lead to {cell(pure[0])}, yet "
                f"both would be better off at {cells(better)}."
            )
        why = f"no outcome is better for both than {cell(pure[0])}, to which the dominant strategies lead"
    if not pure:
        rest = "With no pure equilibrium, it is a game of outguessing, like matching pennies"
    elif len(pure) == 1:
        rest = "With one pure equilibrium, it is not chicken, a stag hunt or a battle of the sexes either"
    else:
        rest = f"It has the pure equilibria {cells(pure)}, so the players must settle on one, but its payoffs are not "
        rest += "in the order of chicken, a stag hunt or a battle of the sexes"
    return Reply(f"It is {'' if case.ranks else 'not zero-sum, and '}not a prisoner's dilemma, since {why}. {rest}.")
