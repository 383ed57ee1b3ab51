"""Replies about a repeated game."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from storymatrix.asking.case import Case, cell
from storymatrix.asking.normal_form import Payoffs
from storymatrix.asking.query import CannotAnswer, Outcome, Query, Reply, working
from storymatrix.asking.repetition import Temptation, cooperative_outcomes, temptations
from storymatrix.asking.replies.trees import summary
from storymatrix.asking.replies.zero_sum import value
from storymatrix.game.numbers import as_text, rounded, show
from storymatrix.game.plans import does
from storymatrix.solving.phrases import equals, linear, listing, operand, whom

_MOST_DISCOUNTED_ROUNDS = 200
_DELTA = "δ is the weight of the next round: the discount factor, times the chance that the round is played."


def repeated(case: Case, query: Query) -> Reply:
    if case.sequential:
        raise CannotAnswer("Repetition is worked out only for a game in which the players choose at once.")
    if not all(0 <= factor <= 1 if query.rounds or query.finite else 0 <= factor < 1 for factor in query.discounts):
        raise CannotAnswer("A discount factor lies from 0 up to 1, and below 1 if the game never ends.")
    if not case.ranks and case.solution.value is not None:
        yield "Repetition changes nothing, as one's gain is the other's loss. This is for each round."
        yield from (each for each in value(case, query) if not isinstance(each, frozenset))
        if query.rounds and not query.discounts:
            total = case.amount(query.rounds * case.solution.value)
            yield f"Over {query.rounds:,} rounds, {does(case.game.players[0], 'expects')} {total}."
    elif query.rounds or query.finite:
        yield from _finite(case, query)
    else:
        yield from _for_ever(case, query)


def _for_ever(case: Case, query: Query) -> Reply:
    case.require_amounts("A critical discount factor")
    threat, punishments = _punishments(case, query)
    if not (targets := _targets(case, query, punishments)):
        yield f"No outcome is better for every player than {threat}, so grim trigger has none to sustain."
        yield f"In a single round, {summary(case)}"
        return
    for target in targets:
        tempted = temptations(case.form, target, punishments)
        yield from _threshold(target, threat, tempted, query)
        rule = f"Each keeps to {cell(target)} until someone deviates, and then {threat} is played for ever."
        alike = {replace(each, player="each player") for each in tempted}
        lines = (line for each in (alike if len(alike) == 1 else tempted) for line in _inequality(each))
        yield working("Grim trigger", [_DELTA, rule, *lines])
    yield f"Playing {threat} in every round is an equilibrium at any δ."


def _punishments(case: Case, query: Query) -> tuple[str, list[Payoffs]]:
    pure = case.form.equilibria
    named = [at for at in _named(case, query) if at in pure]
    if len(named or pure) == 1:
        return cell((named or pure)[0]), [case.form.payoffs[(named or pure)[0]]]
    if pure:
        return "the pure equilibrium that is worst for the deviator", [case.form.payoffs[at] for at in named or pure]
    if not case.mixed:
        raise CannotAnswer("No equilibrium of a single round was found to punish with.")
    return "the mixed equilibrium", [each.payoffs for each in case.mixed]


def _named(case: Case, query: Query) -> list[Outcome]:
    alike = [(own,) * len(case.game.players) for own in query.strategies]
    return [at for at in dict.fromkeys([*query.outcomes, *alike]) if at in case.form.payoffs]


def _targets(case: Case, query: Query, punishments: list[Payoffs]) -> list[Outcome]:
    named = [at for at in _named(case, query) if at not in case.form.equilibria]
    usual = cooperative_outcomes(case.form, punishments)
    return ([at for at in named if at in query.outcomes] or [at for at in named if at in usual] or usual or named)[:2]


def _threshold(target: Outcome, threat: str, tempted: list[Temptation], query: Query) -> Reply:
    needs = [each.critical or Fraction(0) for each in tempted]
    if hopeless := [each.player for each in tempted if each.critical is None]:
        yield f"No discount factor sustains {cell(target)}: {listing(hopeless)} would do no worse when punished."
        return
    if not (least := max(needs)):
        yield f"{cell(target)} is an equilibrium of a single round, so it is sustained at any discount factor."
        return
    sustains = f"Grim trigger, with {threat} as the punishment, sustains {cell(target)}"
    yield f"{sustains} exactly when the discount factor δ ≥ {equals(least)[2:]}."
    if unlike := len(set(needs)) > 1:
        each = [f"{as_text(need)} for {whom(who.player)}" for need, who in zip(needs, tempted, strict=True)]
        yield f"That is the largest of the players' own thresholds, {listing(each)}."
    if query.sought == "interest-rate":
        rate = 1 / least - 1
        yield f"As δ = 1/(1 + r), the interest rate must be at most {as_text(rate)} ({rounded(100 * rate, 1)}%)."
    elif not (unlike and query.players):
        yield frozenset([least])
    own_factors = unlike and len(query.discounts) > 1
    for who, δ in product(tempted if own_factors else [tempted[needs.index(least)]], query.discounts):
        keeping, cheating = who.keeping / (1 - δ), who.cheating + who.punished * δ / (1 - δ)
        verdict = f"A factor of {show(δ)} is {'' if keeping >= cheating else 'not '}enough"
        worth = f"cooperating is worth {show(keeping)}, and cheating {show(cheating)}"
        yield (
            f"{verdict} for {whom(who.player)}: {worth}."
            if own_factors
            else f"{verdict}: to {whom(who.player)}, {worth}."
        )


def _inequality(tempted: Temptation) -> list[str]:
    keeping, cheating, punished = tempted.keeping, tempted.cheating, tempted.punished
    if keeping == cheating:
        return [f"For {whom(tempted.player)}, deviating gains nothing, even for one round."]
    r, t, p = map(operand, (keeping, cheating, punished))
    cheats = linear([(cheating, ""), (punished, "δ/(1 - δ)")])
    lines = [
        f"For {whom(tempted.player)}, keeping to it is worth {r}/(1 - δ). Switching to {tempted.deviation} gives "
        f"{show(cheating)} once and then {show(punished)} for ever, which is worth {cheats}."
    ]
    if tempted.critical is not None:
        lines.append(f"{r}/(1 - δ) ≥ {cheats} when δ ≥ ({t} - {r})/({t} - {p}) {equals(tempted.critical)}.")
    return lines


def _finite(case: Case, query: Query) -> Reply:
    if case.ranks and not all(case.form.dominant(seat) for seat in range(len(case.game.players))):
        case.require_amounts("What repetition allows")
    if not case.solution.complete:
        raise CannotAnswer("The solver could not list every equilibrium of a single round.")
    equilibria, span = case.solution.equilibria, f"the {query.rounds:,} rounds" if query.rounds else "the rounds"
    if len({each.payoffs for each in equilibria}) > 1:
        yield f"A single round has several equilibria, and any sequence of them over {span} is subgame perfect."
        yield from _first_round(case, query, [each.payoffs for each in equilibria])
        yield f"In a single round, {summary(case)}"
        return
    play = case.paying(case.form.equilibria) or f"the equilibrium where {case.plays(case.mixes(equilibria[0]))}"
    yield f"With a known last round, cooperation unravels. In each of {span}, subgame-perfect play is {play}."
    if query.rounds and not (query.discounts or case.ranks):
        yield f"In all, that is {case.gives(tuple(query.rounds * each for each in equilibria[0].payoffs))}."
    lines = [
        "The last round has no future, so an equilibrium of a single round is played in it, whatever came before.",
        "Then nothing done in the round before can be rewarded or punished, and so on back to the first.",
    ]
    yield working("Backward induction", lines)


def _first_round(case: Case, query: Query, equilibria: list[Payoffs]) -> Reply:
    """Whether one of several equilibria can reward cooperation, with another as the punishment."""
    named = [at for at in query.outcomes if at in case.form.payoffs] or cooperative_outcomes(case.form, equilibria)
    target, rounds = next((at for at in named if at not in case.form.equilibria), None), query.rounds
    if target is None or rounds == 1:
        return
    if rounds is None:
        raise CannotAnswer("A single round has several equilibria, so the answer depends on the number of rounds.")
    if query.discounts and rounds > _MOST_DISCOUNTED_ROUNDS:
        raise CannotAnswer(f"Discounting is worked out for up to {_MOST_DISCOUNTED_ROUNDS} rounds.")
    later = sum(query.discounts[0] ** k for k in range(1, rounds)) if query.discounts else rounds - 1
    for reward in sorted(equilibria, key=sum, reverse=True):
        pairs = zip(temptations(case.form, target, equilibria), reward, strict=True)
        stakes = [(whom(t.player), t.cheating - t.keeping, later * (x - t.punished)) for t, x in pairs]
        if all(gain <= loss for _, gain, loss in stakes):
            yield f"{cell(target)} can also be played in the first round."
            yield f"The equilibrium that gives {case.gives(reward)} follows it; a deviator gets the worst one."
            lines = (
                f"Deviating gains {who} {show(gain)} now and costs {show(loss)} later." for who, gain, loss in stakes
            )
            yield working("Reward and punishment", lines)
            return
    if rounds > 2:
        raise CannotAnswer(f"No one equilibrium is reward enough for {cell(target)}; longer schemes are not tried.")
    yield f"None is reward enough for playing {cell(target)} first."
