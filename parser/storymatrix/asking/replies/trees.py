"""Replies about the order of moves: subgame perfection, threats, and who gains by moving first."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from storymatrix.asking.case import INEXACT, Case, blend, capital, clauses, play
from storymatrix.asking.changes import moving_first
from storymatrix.asking.normal_form import Mix, Payoffs
from storymatrix.asking.query import CannotAnswer, Outcome, Query, Reply
from storymatrix.asking.ranges import pure_outcomes
from storymatrix.asking.replies.equilibria import nash, pure_clause
from storymatrix.game import Decision, GameTree, Leaf
from storymatrix.game.plans import SetKey, counted, does, plans
from storymatrix.solving import Equilibrium
from storymatrix.solving.phrases import listing, whom, whose
from storymatrix.solving.tree_steps import SubgamePerfect

_MOST_TOLD = 4
_AMONG_THOSE_FOUND = "What follows holds for the subgame-perfect equilibria that were found; there may be others."
_Odds = Mapping[SetKey, Mix]


def _odds(equilibrium: Equilibrium) -> _Odds:
    return {(each.player, each.infoset): each.moves for each in equilibrium.behaviour or ()}


def plays(case: Case) -> list[Outcome | None]:
    """The moves that are made in each subgame-perfect equilibrium, unless they depend on luck."""
    steps = (step for step in case.solution.steps if isinstance(step, SubgamePerfect))
    return [None if ends[1:] else ends[0] for step in steps for ends in step.plays]


def _worth(node: Decision | Leaf, odds: _Odds) -> Payoffs:
    if isinstance(node, Leaf):
        return node.payoffs
    shares = odds.get((node.player, node.infoset)) or {m.action: m.probability or Fraction(0) for m in node.moves}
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


def _path(case: Case, equilibrium: Equilibrium) -> Outcome | None:
    return plays(case)[(case.solution.subgame_perfect or ()).index(equilibrium)]


def _ending(case: Case, equilibrium: Equilibrium) -> str:
    path = _path(case, equilibrium)
    return (
        f"{play(path) if path else 'a lottery'}, with {'' if path else 'an expected '}{case.gives(equilibrium.payoffs)}"
    )


def _told(case: Case, game: GameTree, equilibrium: Equilibrium) -> str:
    odds, said = _odds(equilibrium), []
    for own in sorted(plans(game), key=lambda own: min((len(each.paths[0]) for each in own.sets), default=0)):
        if choices := [
            f"{blend(odds[each.key])} {re.sub('^if ', 'after ', each.when)}".strip() for each in own.open_sets
        ]:
            said.append(
                f"{does(own.player, 'plays')} {', and '.join(choices) if len(choices) == 2 else listing(choices)}"
            )
    return f"{clauses(said, '; ')}. The outcome is {_ending(case, equilibrium)}."


def summary(case: Case) -> str:
    """How the game ends, as the end of a sentence."""
    if not case.sequential:
        if case.form.equilibria or case.ranks:
            return pure_clause(case)
        if not case.mixed:
            return " ".join([pure_clause(case), *case.inexact])
        return f"there is no pure equilibrium, and mixing gives {case.gives(case.mixed[0].payoffs)}."
    ends = (_ending(case, each) for each in _perfect(case)[1][: _MOST_TOLD**3])
    leads = "leads" if case.knows_every_perfect else "can lead"
    return f"subgame-perfect play {leads} to {'; or '.join(list(dict.fromkeys(ends))[:_MOST_TOLD])}."


def subgame_perfect(case: Case, query: Query) -> Reply:
    if not case.sequential:
        yield "The players choose at once, so there is no proper subgame and every Nash equilibrium is subgame perfect."
        yield from nash(case, query)
    elif case.inexact and not (case.solution.subgame_perfect or case.ranks):
        yield "No subgame-perfect equilibrium in exact fractions was found. As for Nash equilibria:"
        yield from case.inexact
        yield from case.steps(*INEXACT, "limit")
    else:
        yield from _equilibria(case, query)
        yield from case.steps("backward-induction", "hidden-moves") or case.steps("normal-form", "nash-equilibria")
        yield from case.steps("beliefs", "limit", *() if case.knows_every_perfect else INEXACT)


def _equilibria(case: Case, query: Query) -> Reply:
    game, found = _perfect(case)
    if not case.knows_every_perfect:
        amount = counted(len(found), "subgame-perfect equilibrium", "subgame-perfect equilibria")
        yield f"The search found {amount}, and there may be others."
    elif found[1:]:
        yield f"There are {len(found):,} subgame-perfect equilibria, not counting blends of them."
    else:
        yield f"In the subgame-perfect equilibrium, {_told(case, game, found[0])}"
        yield frozenset([_path(case, found[0])])
        yield from case.results(query, [[payoff] for payoff in found[0].payoffs])
        return
    for k, each in enumerate(found[:_MOST_TOLD]):
        yield f"In {'another' if k else 'one'}, {_told(case, game, each)}"


def _decisions(case: Case, query: Query) -> Iterator[tuple[str, list[str], list[str]]]:
    """At each later node that the query is about: what each move is worth, the moves, and those ever made."""
    game, found = _perfect(case)
    alone = {each.paths[0] for own in plans(game) for each in own.open_sets if len(each.paths) == 1}
    nodes = [(path, node) for path, node in game.walk() if path and path in alone and isinstance(node, Decision)]
    given = {own for mix in query.mixes.values() for own in mix} if query.asks != "threat" else set()
    after = [(path, node) for path, node in nodes if path[-1] in given]
    offering = [(path, node) for path, node in nodes if any(m.action in query.strategies for m in node.moves)]
    if query.strategies[1:]:  # the threat, and the move that it answers
        offering = [(path, node) for path, node in offering if path[-1] in query.strategies] or offering
    if not nodes or any(len(mix) > 1 for mix in query.mixes.values()) or (given and not after):
        raise CannotAnswer("That is worked out only for a player who has seen the earlier moves.")
    for path, node in (after or offering or nodes)[: 2 * _MOST_TOLD]:
        seat = game.players.index(node.player)
        worth = {move.action: _worth(move.node, _odds(found[0]))[seat] for move in node.moves}
        made = [action for action in worth if any(_odds(each)[node.player, node.infoset].get(action) for each in found)]
        gets = listing([f"{case.amount(payoff)} from {own}" for own, payoff in worth.items()])
        yield f"After {', then '.join(path)}, {does(node.player, 'gets')} {gets}", list(worth), made


def choices_after(case: Case, query: Query) -> Reply:
    if not case.knows_every_perfect:
        yield _AMONG_THOSE_FOUND
    for worths, _, made in _decisions(case, query):
        yield f"{worths}, so the best reply is {listing(made, 'or')}."


def threat(case: Case, query: Query) -> Reply:
    if not case.sequential:
        yield from _threat_at_once(case, query)
        return
    if not case.knows_every_perfect:
        yield _AMONG_THOSE_FOUND
    for worths, moves, made in _decisions(case, query):
        meant = [own for own in moves if own in query.strategies] or moves
        verdicts = [f"to play {own} is {'' if own in made else 'not '}credible" for own in meant]
        yield f"{worths}. So there, a threat or promise {', and one '.join(verdicts)}."
    yield capital(summary(case))


def _threat_at_once(case: Case, query: Query) -> Reply:
    form = case.as_matrix.form
    yield "A threat or promise is credible only where carrying it out is a best reply."
    for seat, who in enumerate(form.players):
        for own in [own for own in form.strategies[seat] if own in query.strategies or not query.strategies][
            :_MOST_TOLD
        ]:
            to = [at[1 - seat] for at in form.profiles_with(seat, own) if own in form.best_replies(seat, at)]
            verdict = f"credible only in reply to {listing(to, 'or')}" if to else "never credible"
            always = len(to) == len(form.strategies[1 - seat])
            yield f"{whose(who)} {own} is {'always credible' if always else verdict}."


def first_mover(case: Case, query: Query) -> Reply:
    """Every order of moves, and who gains by going first."""
    orders = {who: Case(moving_first(case.game, who), case.ranks) for who in case.game.players}
    for who, order in orders.items():
        yield f"With {whom(who)} first, {summary(order)}"
    if not all(order.knows_every_perfect for order in orders.values()):
        yield _AMONG_THOSE_FOUND
    for seat, who in enumerate(case.game.players):
        paid = {first: {each.payoffs[seat] for each in _perfect(order)[1]} for first, order in orders.items()}
        leading, following = paid.pop(who), set().union(*paid.values())
        if min(leading) > max(following, default=min(leading)):
            yield f"{does(who, 'gains')} by moving first."
        elif max(leading) < min(following, default=max(leading)):
            yield f"{does(who, 'gains')} by moving second."
        elif len(leading | following) == 1:
            yield f"The order makes no difference to {whom(who)}."
    yield f"As the game stands, {summary(case)}"
