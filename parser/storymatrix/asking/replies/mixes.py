"""Replies about given play: the best reply to it, what it is worth, and how likely each outcome is."""

from fractions import Fraction

from storymatrix.asking.case import Case, blend, cell
from storymatrix.asking.normal_form import Mix
from storymatrix.asking.query import CannotAnswer, Query, Reply, working
from storymatrix.asking.replies.trees import choices_after, subgame_perfect
from storymatrix.game.numbers import as_text
from storymatrix.solving.base import BaseStep
from storymatrix.solving.phrases import equals, listing, operand, sentence, whom, whose

_MOST_TOLD = 12


def _sum(case: Case, seat: int, mixes: list[Mix]) -> str:
    odds = case.form.chances(mixes)
    terms = [f"{as_text(p)} × {operand(case.form.payoffs[at][seat])}" for at, p in odds.items()]
    total = equals(case.form.expected(mixes)[seat])
    return f"{' + '.join(terms)} {total}" if 1 < len(terms) <= _MOST_TOLD else total.removeprefix("= ")


def _against(case: Case, seat: int, mixes: list[Mix]) -> Reply:
    who, earned = case.game.players[seat], case.form.earnings(seat, mixes)
    best = [own for own, payoff in earned.items() if payoff == max(earned.values())]
    given = listing([f"{whose(other)} {blend(mixes[k])}" for k, other in enumerate(case.game.players) if k != seat])
    rest = listing([f"{case.amount(payoff)} from {own}" for own, payoff in earned.items() if own not in best])
    text = f"Against {given}, {whose(who)} best reply is {listing(best, 'or')}, which gives "
    text += f"{case.amount(earned[best[0]])}{rest and ', compared with '}{rest}."
    if all(len(mix) == 1 for k, mix in enumerate(mixes) if k != seat):
        return Reply(text)
    case.require_amounts("A best reply to a mix")
    lines = [f"{own}: {_sum(case, seat, [*mixes[:seat], {own: Fraction(1)}, *mixes[seat + 1 :]])}" for own in earned]
    return Reply(text, (working(sentence(f"{whose(who)} expected payoffs"), lines[:_MOST_TOLD]),))


def best_reply(case: Case, query: Query) -> Reply:
    form = case.form
    if case.sequential:
        return choices_after(case, query)
    given: list[Mix] = [query.mixes.get(who, {}) for who in form.players]
    if seats := [seat for seat in range(len(given)) if query.mixes and all(given[:seat] + given[seat + 1 :])]:
        replies = [_against(case, seat, given) for seat in seats]
        return Reply(" ".join(each.text for each in replies), tuple(step for each in replies for step in each.steps))
    said = []
    for seat, who in enumerate(form.players):
        cases = [
            f"{listing(form.best_replies(seat, at), 'or')} against {listing(at[:seat] + at[seat + 1 :])}"
            for at in form.profiles_with(seat, form.strategies[seat][0])
        ]
        said.append(sentence(f"{whose(who)} best reply is {listing(cases)}."))
    curves = () if case.ranks or query.strategies else case.steps("best-reply-curves")
    return Reply(" ".join([*said, *(line for step in curves for line in step.lines[:-1])]), curves)


def _profiles(case: Case, query: Query) -> list[tuple[str, list[Mix]]]:
    """The play that is meant: what is given, or else the mixed equilibrium, or else each equilibrium."""
    if len(query.mixes) == len(case.game.players):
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
        return Reply(" ".join(f"{cell(at)} gives {case.gives(case.form.payoffs[at])}." for at in query.outcomes))
    if case.sequential:
        return choices_after(case, query) if query.mixes else subgame_perfect(case, query)
    if 0 < len(query.mixes) < len(case.game.players):
        return _one_side_given(case, query)
    case.require_amounts("An expected payoff")
    said, lines = [], []
    for opening, mixes in _profiles(case, query):
        random = any(len(mix) > 1 for mix in mixes)
        said.append(f"{opening}, the {'expected ' * random}payoffs are {case.gives(case.form.expected(mixes))}.")
        if random:
            lines += [f"{case.game.players[seat]}: {_sum(case, seat, mixes)}" for seat in case.seats(query)]
    if not query.mixes and case.mixed and case.form.equilibria and case.solution.value is None:
        said.append(f"In pure strategies the equilibria are {case.paying(case.form.equilibria)}.")
    said += [] if query.mixes else case.inexact
    steps: tuple[BaseStep, ...] = (working("Each payoff times its chance", lines),) if lines else ()
    return Reply(" ".join(said), steps)


def _one_side_given(case: Case, query: Query) -> Reply:
    if len(case.game.players) != 2:
        raise CannotAnswer("The question gives the play of only some of the players.")
    ((who, mix),) = query.mixes.items()
    seat, reply = case.game.players.index(who), best_reply(case, query)
    own = [
        f"{case.amount(case.form.expected([mix, {rival: Fraction(1)}][:: 1 - 2 * seat])[seat])} against {rival}"
        for rival in case.form.strategies[1 - seat]
    ]
    return Reply(f"{reply.text} That play gives {whom(who)} {listing(own)}.", reply.steps)


def chances(case: Case, query: Query) -> Reply:
    if case.sequential or 0 < len(query.mixes) < len(case.game.players):
        raise CannotAnswer("Chances of outcomes are worked out for players who choose at once, by known mixes.")
    if not query.mixes:
        case.require_amounts("The chance of an outcome")
    said, lines = [], []
    for opening, mixes in _profiles(case, query):
        odds = case.form.chances(mixes)
        events = {cell(at): odds.get(at, 0) for at in (*query.outcomes, *odds)}
        if len(odds) > 1 and len({frozenset(own) for own in case.form.strategies}) == 1:
            alike = sum(p for at, p in odds.items() if len(set(at)) == 1)
            events |= {"the same choice": alike, "different choices": 1 - alike}
            for own in query.strategies:
                events[f"at least one {own}"] = sum(p for at, p in odds.items() if own in at)
        told = [f"{as_text(Fraction(p))} for {event}" for event, p in events.items()]
        said.append(f"{opening}, the chance is {listing(told)}.")
        for at, p in list(odds.items())[:_MOST_TOLD]:
            factors = (as_text(mix[own]) for mix, own in zip(mixes, at, strict=True))
            lines.append(f"{cell(at)}: {' × '.join(factors)} {equals(p)}")
    said += [] if query.mixes else case.inexact
    return Reply(" ".join(said), (working("The players choose independently", lines),))
