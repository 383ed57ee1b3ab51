"""Replies about a repeated game."""

from dataclasses import replace
from fractions import Fraction

from storymatrix.asking.case import Case, cell
from storymatrix.asking.normal_form import Payoffs
from storymatrix.asking.query import CannotAnswer, Outcome, Query, Reply, working
from storymatrix.asking.repetition import Temptation, cooperative_outcomes, temptations
from storymatrix.asking.replies.trees import summary
from storymatrix.asking.replies.zero_sum import value
from storymatrix.game.numbers import as_text, rounded, show
from storymatrix.game.plans import does
from storymatrix.solving.phrases import equals, listing, operand, whom

_MOST_DISCOUNTED_ROUNDS = 200


def repeated(case: Case, query: Query) -> Reply:
    if case.sequential:
        raise CannotAnswer("Repetition is worked out only for a game in which the players choose at once.")
    if not all(0 <= factor <= 1 if query.rounds or query.finite else 0 <= factor < 1 for factor in query.discounts):
        raise CannotAnswer("A discount factor lies from 0 up to 1, and below 1 if the game never ends.")
    once = f"In a single round, {summary(case)}"
    if not case.ranks and case.solution.value is not None:
        each_round, worth = value(case, query), case.solution.value
        text = "Repetition changes nothing, as one's gain is the other's loss. This is for each round."
        text += f" {each_round.text}"
        if query.rounds and not query.discounts:
            total = case.amount(query.rounds * worth)
            text += f" Over {query.rounds:,} rounds, {does(case.game.players[0], 'expects')} {total}."
        return Reply(text, each_round.steps)
    if query.rounds or query.finite:
        return _finite(case, query, query.rounds)
    case.require_amounts("A critical discount factor")
    threat, punishments = _punishments(case, query)
    if not (targets := _targets(case, query, punishments)):
        return Reply(
            f"No outcome is better for every player than {threat}, so grim trigger has none to sustain. {once}"
        )
    said, steps = [], []
    for target in targets:
        tempted = temptations(case.form, target, punishments)
        said += _for_ever(target, threat, tempted, query)
        rule = f"Each keeps to {cell(target)} until someone deviates, and then {threat} is played for ever."
        alike = {replace(each, player="each player") for each in tempted}
        lines = [
            line for each in (alike if len(alike) == 1 else tempted) for line in _inequality(each, query.discounts)
        ]
        steps.append(working("Grim trigger, with discount factor δ", [rule, *lines]))
    return Reply(" ".join([*said, f"Playing {threat} in every round is an equilibrium at any δ."]), tuple(steps))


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


def _for_ever(target: Outcome, threat: str, tempted: list[Temptation], query: Query) -> list[str]:
    if hopeless := [each.player for each in tempted if each.critical is None]:
        return [f"No discount factor sustains {cell(target)}: {listing(hopeless)} would do no worse when punished."]
    needs = [each.critical or Fraction(0) for each in tempted]
    if not (least := max(needs)):
        return [f"{cell(target)} is an equilibrium of a single round, so it is sustained at any discount factor."]
    text = (
        f"Grim trigger, with {threat} as the punishment, sustains {cell(target)} exactly when δ ≥ {equals(least)[2:]}"
    )
    if len(set(needs)) > 1:
        each = [f"{as_text(need)} for {whom(who.player)}" for need, who in zip(needs, tempted, strict=True)]
        text += f", the largest of {listing(each)}"
    said = [f"{text}."]
    if query.sought == "interest-rate":
        rate = 1 / least - 1
        said.append(f"As δ = 1/(1 + r), the interest rate must be at most {as_text(rate)} ({rounded(100 * rate, 1)}%).")
    if len(set(needs)) > 1 and len(query.discounts) > 1:  # they may be the players' own factors
        return said + [
            f"A factor of {show(δ)} is {'' if δ >= need else 'not '}enough for {whom(who.player)}."
            for need, who in zip(needs, tempted, strict=True)
            for δ in query.discounts
        ]
    most = tempted[needs.index(least)]
    return said + [
        f"A factor of {show(δ)} is {'' if δ >= least else 'not '}enough: for {whom(most.player)}, keeping to it is "
        f"worth {show(most.keeping / (1 - δ))} and cheating {show(most.cheating + most.punished * δ / (1 - δ))}."
        for δ in query.discounts
    ]


def _inequality(tempted: Temptation, discounts: tuple[Fraction, ...]) -> list[str]:
    keeping, cheating, punished = tempted.keeping, tempted.cheating, tempted.punished
    if keeping == cheating:
        return [f"For {whom(tempted.player)}, deviating gains nothing, even for one round."]
    r, t, p = map(operand, (keeping, cheating, punished))
    lines = [
        f"For {whom(tempted.player)}, keeping to it is worth {r}/(1 - δ). Switching to {tempted.deviation} gives {t} "
        f"once and then {p} for ever, which is worth {t} + {p}δ/(1 - δ)."
    ]
    if tempted.critical is not None:
        lines.append(f"{r}/(1 - δ) ≥ {t} + {p}δ/(1 - δ) when δ ≥ ({t} - {r})/({t} - {p}) {equals(tempted.critical)}.")
    return lines + [
        f"At δ = {show(δ)} they are worth {show(keeping / (1 - δ))} and {show(cheating + punished * δ / (1 - δ))}."
        for δ in discounts
    ]


def _finite(case: Case, query: Query, rounds: int | None) -> Reply:
    if case.ranks and not all(case.form.dominant(seat) for seat in range(len(case.game.players))):
        case.require_amounts("What repetition allows")
    if not case.solution.complete:
        raise CannotAnswer("The solver could not list every equilibrium of a single round.")
    equilibria, span = case.solution.equilibria, f"the {rounds:,} rounds" if rounds else "the rounds"
    if len({each.payoffs for each in equilibria}) == 1:
        mixes = case.mixes(equilibria[0])
        play = (
            case.paying(case.form.equilibria) if case.form.equilibria else f"the equilibrium where {case.plays(mixes)}"
        )
        lines = [
            "The last round has no future, so an equilibrium of a single round is played in it, whatever came before.",
            "Then nothing done in the round before can be rewarded or punished, and so on back to the first.",
        ]
        text = f"With a known last round, cooperation unravels. In each of {span}, subgame-perfect play is"
        return Reply(f"{text} {play}.", (working("Backward induction", lines),))
    text = f"A single round has several equilibria, and any sequence of them over {span} is subgame perfect."
    punishments = [each.payoffs for each in equilibria]
    named = [at for at in query.outcomes if at in case.form.payoffs] or cooperative_outcomes(case.form, punishments)
    target = next((at for at in named if at not in case.form.equilibria), None)
    if target is None or rounds == 1:
        return Reply(f"{text} In a single round, {summary(case)}")
    if rounds is None:
        raise CannotAnswer("A single round has several equilibria, so the answer depends on the number of rounds.")
    if query.discounts and rounds > _MOST_DISCOUNTED_ROUNDS:
        raise CannotAnswer(f"Discounting is worked out for up to {_MOST_DISCOUNTED_ROUNDS} rounds.")
    later = sum(query.discounts[0] ** k for k in range(1, rounds)) if query.discounts else rounds - 1
    tempted = temptations(case.form, target, punishments)
    for reward in sorted(punishments, key=sum, reverse=True):
        stakes = [
            (t.player, t.cheating - t.keeping, later * (x - t.punished)) for t, x in zip(tempted, reward, strict=True)
        ]
        if all(gain <= loss for _, gain, loss in stakes):
            lines = [
                f"Deviating gains {whom(who)} {show(gain)} now and costs {show(loss)} later."
                for who, gain, loss in stakes
            ]
            text += (
                f" {cell(target)} can also be played in the first round: it is followed by the equilibrium that gives "
            )
            text += f"{case.gives(reward)}, and a deviation by the one that is worst for the deviator."
            return Reply(f"{text} In a single round, {summary(case)}", (working("Reward and punishment", lines),))
    if rounds > 2:
        raise CannotAnswer(
            f"No single equilibrium is reward enough for {cell(target)}, and longer schemes are not tried."
        )
    return Reply(f"{text} None is reward enough for playing {cell(target)} first. In a single round, {summary(case)}")
