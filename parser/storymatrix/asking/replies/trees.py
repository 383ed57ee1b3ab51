"""Replies about the order of moves: subgame perfection, threats, and who gains by moving first."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from storymatrix.asking.case import INEXACT, Case, blend, capital, cell, clauses
from storymatrix.asking.changes import moving_first
from storymatrix.asking.normal_form import Mix, Payoffs
from storymatrix.asking.query import CannotAnswer, Outcome, Query, Reply
from storymatrix.asking.ranges import pure_outcomes
from storymatrix.asking.replies.equilibria import nash, pure_clause
from storymatrix.game import CHANCE, Decision, GameTree, Leaf
from storymatrix.game.plans import SetKey, counted, does, plans
from storymatrix.solving import Equilibrium
from storymatrix.solving.phrases import listing, sentence, whom, whose

_MOST_TOLD = 4
_AMONG_THOSE_FOUND = "What follows holds for the subgame-perfect equilibria that were found; there may be others."
_Odds = Mapping[SetKey, Mix]


def _odds(equilibrium: Equilibrium) -> _Odds:
    return {(each.player, each.infoset): each.moves for each in equilibrium.behaviour or ()}


def _shares(node: Decision, odds: _Odds) -> Mix:
    if node.player == CHANCE:
        return {move.action: move.probability or Fraction(0) for move in node.moves}
    return odds[node.player, node.infoset]


def play_of(game: GameTree, equilibrium: Equilibrium) -> Outcome | None:
    """The moves that are made, unless they depend on luck."""
    node, path, odds = game.root, [], _odds(equilibrium)
    while isinstance(node, Decision):
        if not (move := next((m for m in node.moves if _shares(node, odds).get(m.action) == 1), None)):
            return None
        node = move.node
        path.append(move.action)
    return tuple(path)


def _worth(node: Decision | Leaf, odds: _Odds) -> Payoffs:
    if isinstance(node, Leaf):
        return node.payoffs
    shares = _shares(node, odds)
    terms = [[shares[m.action] * x for x in _worth(m.node, odds)] for m in node.moves if shares.get(m.action)]
    return tuple(sum(own, Fraction(0)) for own in zip(*terms, strict=True))


def _perfect(case: Case) -> tuple[GameTree, list[Equilibrium]]:
    """The subgame-perfect equilibria. Ranks support only the pure ones."""
    game, found = case.game, list(case.solution.subgame_perfect or ())
    assert isinstance(game, GameTree)
    if case.ranks:
        pure_outcomes(game)  # refuses a tree that ranks cannot solve
        found = [each for each in found if all(1 in mix.values() for mix in _odds(each).values())]
    if not found:
        raise CannotAnswer("No subgame-perfect equilibrium in exact fractions was found within the solver's limits.")
    return game, found


def _told(case: Case, game: GameTree, equilibrium: Equilibrium) -> str:
    odds, said = _odds(equilibrium), []
    for own in sorted(plans(game), key=lambda own: min((len(each.paths[0]) for each in own.sets), default=0)):
        if choices := [
            f"{blend(odds[each.key])} {re.sub('^if ', 'after ', each.when)}".strip() for each in own.open_sets
        ]:
            said.append(
                f"{does(own.player, 'plays')} {', and '.join(choices) if len(choices) == 2 else listing(choices)}"
            )
    play = play_of(game, equilibrium)
    result = f"The outcome is {cell(play)}, with" if play else "They expect"
    return f"{clauses(said, '; ')}. {result} {case.gives(equilibrium.payoffs)}."


def summary(case: Case) -> str:
    """How the game ends, as the end of a sentence."""
    if not case.sequential:
        if case.form.equilibria or case.ranks:
            return pure_clause(case)
        if not case.mixed:
            return " ".join([pure_clause(case), *case.inexact])
        return f"there is no pure equilibrium, and mixing gives {case.gives(case.mixed[0].payoffs)}."
    game, found = _perfect(case)
    ends = (f"{cell(play) if (play := play_of(game, e)) else 'a lottery'}, with {case.gives(e.payoffs)}" for e in found)
    leads = "leads" if case.knows_every_perfect else "can lead"
    return f"subgame-perfect play {leads} to {'; or '.join(list(dict.fromkeys(ends))[:_MOST_TOLD])}."


def subgame_perfect(case: Case, query: Query) -> Reply:
    if not case.sequential:
        reply = nash(case, query)
        text = "The players choose at once, so the only subgame is the whole game and every Nash equilibrium is "
        return Reply(f"{text}subgame perfect. {reply.text}", reply.steps)
    if case.inexact and not (case.solution.subgame_perfect or case.ranks):
        said = ["No subgame-perfect equilibrium in exact fractions was found. As for Nash equilibria:", *case.inexact]
        return Reply(" ".join(said), case.steps(*INEXACT, "limit"))
    game, found = _perfect(case)
    steps = case.steps("backward-induction", "hidden-moves") or case.steps("normal-form", "nash-equilibria")
    told = [f"In one, {_told(case, game, each)}" for each in found[:_MOST_TOLD]]
    if not case.knows_every_perfect:
        amount = counted(len(found), "subgame-perfect equilibrium", "subgame-perfect equilibria")
        text = " ".join([f"The search found {amount}, and there may be others.", *told])
        steps += case.steps(*INEXACT)
    elif len(found) == 1:
        text = f"In the subgame-perfect equilibrium, {_told(case, game, found[0])}"
    else:
        text = " ".join([f"There are {len(found):,} subgame-perfect equilibria, not counting blends of them.", *told])
    return Reply(text, steps + case.steps("beliefs", "limit"))


def _decisions(case: Case, query: Query) -> Iterator[tuple[str, Decision, dict[str, Fraction], list[str]]]:
    """At each later node that the query is about: where it is, what each move is worth, and the moves ever made."""
    game, found = _perfect(case)
    alone = {each.paths[0] for own in plans(game) for each in own.open_sets if len(each.paths) == 1}
    nodes = [(path, node) for path, node in game.walk() if path and path in alone and isinstance(node, Decision)]
    given = {own for mix in query.mixes.values() for own in mix} if query.asks != "threat" else set()
    after = [(path, node) for path, node in nodes if path[-1] in given]
    offering = [(path, node) for path, node in nodes if any(m.action in query.strategies for m in node.moves)]
    offering = [(path, node) for path, node in offering if path[-1] in query.strategies] or offering
    if not nodes or any(len(mix) > 1 for mix in query.mixes.values()) or (given and not after):
        raise CannotAnswer("That is worked out only for a player who has seen the earlier moves.")
    for path, node in (after or offering or nodes)[: 2 * _MOST_TOLD]:
        seat = game.players.index(node.player)
        worth = {move.action: _worth(move.node, _odds(found[0]))[seat] for move in node.moves}
        made = [action for action in worth if any(_shares(node, _odds(each)).get(action) for each in found)]
        yield f"After {', then '.join(path)}", node, worth, made


def _options(case: Case, node: Decision, worth: Mapping[str, Fraction]) -> str:
    return f"{does(node.player, 'gets')} {listing([f'{case.amount(x)} from {own}' for own, x in worth.items()])}"


def choices_after(case: Case, query: Query) -> Reply:
    said = [
        f"{where}, {_options(case, node, worth)}, so the best reply is {listing(made, 'or')}."
        for where, node, worth, made in _decisions(case, query)
    ]
    return Reply(" ".join(said if case.knows_every_perfect else [_AMONG_THOSE_FOUND, *said]))


def threat(case: Case, query: Query) -> Reply:
    if not case.sequential:
        return _threat_at_once(case, query)
    said = [] if case.knows_every_perfect else [_AMONG_THOSE_FOUND]
    for where, node, worth, made in _decisions(case, query):
        unmade = [own for own in worth if own not in made]
        meant = [own for own in worth if own in query.strategies] or (unmade if len(worth) > 2 else list(worth))
        verdicts = [f"{own} is {'' if own in made else 'not '}credible" for own in meant]
        said.append(f"{where}, {_options(case, node, worth)}, so as a threat or promise there, {listing(verdicts)}.")
    return Reply(
        " ".join([*said, capital(summary(case))]), () if query.strategies else case.steps("incredible-threats")
    )


def _threat_at_once(case: Case, query: Query) -> Reply:
    form, said = case.as_matrix.form, ["A threat or promise is credible only where carrying it out is a best reply."]
    for seat, who in enumerate(form.players):
        for own in [own for own in form.strategies[seat] if own in query.strategies or not query.strategies]:
            to = [at[1 - seat] for at in form.profiles_with(seat, own) if own in form.best_replies(seat, at)]
            verdict = f"credible only in reply to {listing(to, 'or')}" if to else "never credible"
            if len(to) == len(form.strategies[1 - seat]):
                verdict = "always credible"
            said.append(sentence(f"{whose(who)} {own} is {verdict}."))
    return Reply(" ".join(said[: 1 + 2 * _MOST_TOLD]))


def first_mover(case: Case, query: Query) -> Reply:
    """Every order of moves, and who gains by going first."""
    orders = {who: Case(moving_first(case.game, who), case.ranks) for who in case.game.players}
    said = [f"With {whom(who)} first, {summary(order)}" for who, order in orders.items()]
    if not all(order.knows_every_perfect for order in orders.values()):
        said.append(_AMONG_THOSE_FOUND)
    for seat, who in enumerate(case.game.players):
        paid = {first: {each.payoffs[seat] for each in _perfect(order)[1]} for first, order in orders.items()}
        leading, following = paid.pop(who), set().union(*paid.values())
        if min(leading) > max(following, default=min(leading)):
            said.append(sentence(f"{does(who, 'gains')} by moving first."))
        elif max(leading) < min(following, default=max(leading)):
            said.append(sentence(f"{does(who, 'gains')} by moving second."))
        elif len(leading | following) == 1:
            said.append(f"The order makes no difference to {whom(who)}.")
    return Reply(" ".join([*said, f"As the game stands, {summary(case)}"]))
