"""The working on the normal form: the plans, the Nash equilibria, and the incredible threats behind some of them."""

from collections.abc import Iterator

from storymatrix.game.convert import explain
from storymatrix.game.plans import counted, does, shape
from storymatrix.solving import phrases
from storymatrix.solving.base import Table
from storymatrix.solving.tree_steps import IncredibleThreats, NashEquilibria, NormalForm, Threat
from storymatrix.solving.trees import words
from storymatrix.solving.trees.answer import Answer
from storymatrix.solving.trees.deviations import Deviation, deterred, surely
from storymatrix.solving.trees.many_players import as_matrices
from storymatrix.solving.trees.normal_form import pure_count, varied
from storymatrix.solving.trees.profiles import Profile
from storymatrix.solving.trees.structure import Odds
from storymatrix.solving.trees.words import MOST_ITEMS, MOST_ROWS, vector, where

_MOST_THREATS_SAID = 3  # for one equilibrium


def normal_form(answer: Answer) -> NormalForm:
    lines = ["A plan picks an action at each of a player's information sets, even those that play never reaches."]
    lines += explain(answer.structure.tree)
    if (reduced := shape(answer.plans.values())) != shape(answer.structure.plans):
        lines.append(
            "Plans that differ only where a player's own earlier choice never leads have the same payoffs. "
            f"Counting them once gives the reduced normal form, which is {reduced}."
        )
    table = None
    if not answer.table:
        lines.append("That is too large to work out.")
    elif not as_matrices(answer.table):
        table, key = words.grid(answer.table)
        lines += key if table else ["That is too large to print."]
        lines += ["In a marked cell no player gains by changing plan alone."] * bool(table and table.marked)
    return NormalForm(title="The normal form", lines=lines, table=table, shape=shape(answer.structure.plans))


def shown_equilibria(answer: Answer) -> list[int]:
    """Those that the working has room for: many pure ones and a few mixed ones."""
    profiles, shown = answer.nash, []
    for pure, most in ((True, MOST_ROWS), (False, MOST_ITEMS)):
        numbers = [number for number, profile in enumerate(profiles) if profile.pure == pure]
        shown += varied(numbers, lambda number: profiles[number].payoffs, most)
    return shown


def nash_equilibria(answer: Answer) -> NashEquilibria:
    verdicts = tuple(None if each.flaws is None else not each.flaws for each in answer.nash)
    title = "Nash equilibria"
    if not answer.table:
        lines = ["The Nash equilibria of the normal form are not listed, except those that are subgame perfect."]
        return NashEquilibria(title=title, lines=lines, subgame_perfect=verdicts)
    pure, mixed = pure_count(answer.table), sum(not each.pure for each in answer.nash)
    amount = counted(pure, "Nash equilibrium", "Nash equilibria") if pure else "no Nash equilibrium"
    lines = [f"The normal form has {amount} in pure plans."]
    if pure > len(answer.table.pure):
        lines.append(f"They make {counted(len(answer.table.pure), 'cell')} of the reduced normal form.")
    if mixed:
        least = "at least " * (answer.cut or answer.listing.partial)
        lines.append(f"It has {least}{mixed:,} in mixed plans, counting only the corners of any continuum.")
    shown = shown_equilibria(answer)
    if len(shown) < len(answer.nash):
        lines.append(f"The table shows {len(shown)} of them.")
    said, numbered = {True: "yes", False: "no", None: "not settled"}, [(n, answer.nash[n]) for n in shown]
    rows = [
        (str(n + 1), *words.strategies(each, as_plans=True), vector(each.payoffs), said[verdicts[n]])
        for n, each in numbered
    ]
    header = ("", *answer.structure.tree.players, "Payoffs", "Subgame perfect")
    table = Table(header=header, rows=rows) if rows else None
    return NashEquilibria(title=title, lines=lines, table=table, subgame_perfect=verdicts)


def _at(deviation: Deviation, odds: Odds) -> str:
    """What these odds have the deviating player do at the sets that the deviation changes."""
    sets = [each for each in deviation.plans.sets if each.key in deviation.changes]
    text = words.conduct(sets, odds)
    return sets[0].phrase(text) if len(sets) == 1 < len(deviation.plans.open_sets) else text


def _threats(answer: Answer, number: int) -> Iterator[Threat]:
    profile = answer.nash[number]
    harmless = any((other.leaves, other.payoffs) == (profile.leaves, profile.payoffs) for other in answer.perfect)
    for flaw in profile.flaws or ():
        change = None if harmless else deterred(answer.structure, profile.odds, profile.reached, flaw)
        yield Threat(
            equilibrium=number,
            path=flaw.subgame.path,
            player=flaw.plans.player,
            threat=_at(flaw, profile.odds),
            payoff=flaw.payoff,
            better=_at(flaw, surely(flaw.changes)),
            better_payoff=flaw.better_payoff,
            deters=change and (change.plans.player, _at(change, surely(change.changes))),
        )


def incredible_threats(answer: Answer) -> IncredibleThreats | None:
    threats: list[Threat] = []
    alike: dict[tuple[str, bool, str], list[str]] = {}  # equilibria, by their outcome and what is wrong with them
    repeats: dict[str, list[str]] = {}  # mixed equilibria, by a fault that has been told already
    for number in shown_equilibria(answer):
        profile, found = answer.nash[number], list(_threats(answer, number))
        named = {(threat.path, threat.player) for threat in threats}
        threats += found
        if not (said := [threat for threat in found if threat.deters] or found):
            continue
        if not profile.pure and all((threat.path, threat.player) in named for threat in said):
            fault = phrases.listing([f"by {phrases.whom(threat.player)} {where(threat.path)}" for threat in said])
            repeats.setdefault(fault, []).append(str(number + 1))
        else:
            why = " ".join(map(_sentence, said[:_MOST_THREATS_SAID]))
            decisive = bool(said[0].deters) or unsupported(answer, profile)
            alike.setdefault((outcome(profile), decisive, why), []).append(str(number + 1))
    if not threats:
        return None
    lines = ["A threat is incredible when its maker would do better not to carry it out."]
    for (result, decisive, why), numbers in sorted(alike.items(), key=lambda item: not item[0][1]):
        subject, rest, be = ("Equilibrium", "rests", "is") if len(numbers) == 1 else ("Equilibria", "rest", "are")
        verdict = f"{rest} on an incredible threat" if decisive else f"{be} not subgame perfect"
        lines.append(f"{subject} {phrases.listing(numbers)}, with {result}, {verdict}. {why}")
    for fault, numbers in repeats.items():
        subject, be = ("Equilibrium", "is") if len(numbers) == 1 else ("Equilibria", "are")
        also = f"{be} not subgame perfect either: a worse move is made {fault}"
        lines.append(f"{subject} {phrases.listing(numbers)} {also}.")
    return IncredibleThreats(title="Incredible threats", lines=lines, threats=threats)


def unsupported(answer: Answer, profile: Profile) -> bool:
    """Whether no subgame-perfect equilibrium can have these payoffs, as far as the search shows."""
    induction = answer.induction
    certain = not (induction.limited or induction.ties or induction.partial)
    return certain and profile.pure and all(profile.payoffs != each.payoffs for each in induction.result)


def outcome(profile: Profile) -> str:
    ends = profile.leaves
    return f"outcome ({words.moves(ends[0])})" if len(ends) == 1 else f"expected payoffs {vector(profile.payoffs)}"


def _sentence(threat: Threat) -> str:
    better, worse = phrases.number(threat.better_payoff), phrases.number(threat.payoff)
    plan = (
        f"{does(threat.player, 'threatens' if threat.deters else 'plans')} {threat.threat} {where(threat.path)}, "
        f"where {threat.better} would give {phrases.whom(threat.player)} {better} instead of {worse}."
    )
    return f"{plan} Without that threat {threat.deters[0]} would choose {threat.deters[1]}." if threat.deters else plan
