"""Replies about given play: the best reply to it, what it is worth, and how likely each outcome is."""

from fractions import Fraction

from storymatrix.asking.case import Case, blend, cell
from storymatrix.asking.normal_form import Mix
from storymatrix.asking.query import CannotAnswer, Query, Reply, working
from storymatrix.asking.replies.equilibria import pure_clause
from storymatrix.asking.replies.trees import choices_after, subgame_perfect
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import does
from storymatrix.solving.phrases import equals, listing, operand, sentence, whose

_MOST_TOLD = 12


def _sum(case: Case, seat: int, mixes: list[Mix]) -> str:
    odds = case.form.chances(mixes)
    terms = [f"{as_text(p)} × {operand(case.form.payoffs[at][seat])}" for at, p in odds.items()]
    total = equals(case.form.expected(mixes)[seat])
    return f"{' + '.join(terms)} {total}" if 1 < len(terms) <= _MOST_TOLD else total.removeprefix("= ")


def all_given(case: Case, query: Query) -> bool:
    return len(query.mixes) == len(case.game.players)


def _against(case: Case, seat: int, mixes: list[Mix]) -> Reply:
    who, earned = case.game.players[seat], case.form.earnings(seat, mixes)
    best = [own for own, payoff in earned.items() if payoff == max(earned.values())]
    others = [(other, mixes[k]) for k, other in enumerate(case.game.players) if k != seat]
    given = listing([f"{does(other, 'plays')} {blend(mix)}" for other, mix in others])
    rest = listing([f"{case.amount(payoff)} from {own}" for own, payoff in earned.items() if own not in best])
    gives = f"{case.amount(earned[best[0]])}{rest and ', compared with '}{rest}"
    yield f"If {given}, {whose(who)} best reply is {listing(best, 'or')}, which gives {gives}."
    yield frozenset(best)
    if any(len(mix) > 1 for _, mix in others):
        case.require_amounts("A best reply to a mix")
        lines = [f"{s}: {_sum(case, seat, [*mixes[:seat], {s: Fraction(1)}, *mixes[seat + 1 :]])}" for s in earned]
        yield working(sentence(f"{whose(who)} expected payoffs"), lines[:_MOST_TOLD])


def best_reply(case: Case, query: Query) -> Reply:
    given: list[Mix] = [query.mixes.get(who, {}) for who in case.game.players]
    if case.sequential:
        yield from choices_after(case, query)
    elif seats := [seat for seat in range(len(given)) if query.mixes and all(given[:seat] + given[seat + 1 :])]:
        for seat in seats:
            yield from _against(case, seat, given)
    else:
        yield from map(case.best_replies, range(len(given)))
        yield f"So {pure_clause(case)}"
        for step in case.steps("best-reply-curves") if not case.ranks and case.mixed else ():
            yield from step.lines[:-1]
            yield step


def _profiles(case: Case, query: Query) -> list[tuple[str, list[Mix]]]:
    """The play that is meant: what is given, or else the mixed equilibrium, or else each equilibrium."""
    if all_given(case, query):
        mixes: list[Mix] = [query.mixes[who] for who in case.game.players]
        return [(f"If {case.plays(mixes)}", mixes)]
    equilibria = case.solution.subgame_perfect if case.sequential else case.mixed
    found = equilibria or case.solution.equilibria
    if case.solution.value is not None and query.asks == "expected-payoff":
        found = case.solution.equilibria[:1]  # they all pay alike
    if not found:
        raise CannotAnswer(" ".join(["No equilibrium in exact fractions was found.", *case.inexact]))
    if len(found) > 4:
        raise CannotAnswer("The game has many equilibria, and the question does not say which is meant.")
    return [(f"In the equilibrium where {case.plays(case.mixes(each))}", case.mixes(each)) for each in found]


def expected_payoff(case: Case, query: Query) -> Reply:
    if query.outcomes and not query.mixes and set(query.outcomes) <= set(case.form.payoffs):
        yield from (f"{cell(at)} gives {case.gives(case.form.payoffs[at])}." for at in query.outcomes)
    elif case.sequential:
        yield from choices_after(case, query) if query.mixes else subgame_perfect(case, query)
    elif query.mixes and not all_given(case, query):
        yield from _one_side_given(case, query)
    else:
        yield from _expected(case, query)


def _expected(case: Case, query: Query) -> Reply:
    case.require_amounts("An expected payoff")
    profiles = _profiles(case, query)
    for opening, mixes in profiles:
        random = any(len(mix) > 1 for mix in mixes)
        yield f"{opening}, the {'expected ' * random}payoffs are {case.gives(case.form.expected(mixes))}."
        if random:
            lines = (f"{case.game.players[seat]}: {_sum(case, seat, mixes)}" for seat in case.seats(query))
            yield working("Each payoff times its chance", lines)
    open_ended = not query.mixes and query.sought != "mixed-equilibrium" and case.solution.value is None
    if open_ended and case.mixed and case.form.equilibria:
        yield f"Besides that, {pure_clause(case)}"
    elif len(profiles) == 1:
        yield from case.results(query, [[payoff] for payoff in case.form.expected(profiles[0][1])])
    yield from [] if query.mixes else case.inexact


def _one_side_given(case: Case, query: Query) -> Reply:
    if len(case.game.players) != 2:
        raise CannotAnswer("The question gives the play of only some of the players.")
    ((who, mix),) = query.mixes.items()
    seat = case.game.players.index(who)
    own = [
        f"{case.amount(case.form.expected([mix, {rival: Fraction(1)}][:: 1 - 2 * seat])[seat])} against {rival}"
        for rival in case.form.strategies[1 - seat]
    ]
    yield from best_reply(case, query)
    if 1 - seat not in case.seats(query) or len(query.players) != 1:
        yield f"{does(who, 'gets')} {listing(own)}."


def chances(case: Case, query: Query) -> Reply:
    if case.sequential or (query.mixes and not all_given(case, query)):
        raise CannotAnswer("Chances of outcomes are worked out for players who choose at once, by known mixes.")
    if not query.mixes:
        case.require_amounts("The chance of an outcome")
    for opening, mixes in _profiles(case, query):
        odds = case.form.chances(mixes)
        events = {cell(at): odds.get(at, 0) for at in (*query.outcomes, *odds)}
        if len(odds) > 1 and len({frozenset(own) for own in case.form.strategies}) == 1:
            alike = sum(p for at, p in odds.items() if len(set(at)) == 1)
            events |= {"the same choice": alike, "different choices": 1 - alike}
            for own in query.strategies:
                events[f"at least one {own}"] = sum(p for at, p in odds.items() if own in at)
        told = [f"{as_text(Fraction(p))} for {event}" for event, p in events.items()]
        yield f"{opening}, the chance is {listing(told)}."
        products = (
            f"{cell(at)}: {' × '.join(as_text(mix[own]) for mix, own in zip(mixes, at, strict=True))} {equals(p)}"
            for at, p in list(odds.items())[:_MOST_TOLD]
        )
        yield working("The players choose independently", products)
    yield from [] if query.mixes else case.inexact
