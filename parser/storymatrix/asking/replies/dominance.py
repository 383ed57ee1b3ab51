"""Replies about dominant and dominated strategies, and their deletion in turn."""

from storymatrix.asking.case import Case, cell
from storymatrix.asking.normal_form import NormalForm
from storymatrix.asking.query import CannotAnswer, Outcome, Query, Reply, working
from storymatrix.game import PayoffMatrix
from storymatrix.game.numbers import show
from storymatrix.game.plans import does
from storymatrix.solving import solve
from storymatrix.solving.phrases import listing, sentence, whom, whose
from storymatrix.solving.steps import Dominance

_MOST_COMPARED = 900  # cells, since every strategy is held against every other
_MOST_SHOWN = 12


def _small(case: Case) -> NormalForm:
    if len(case.form.payoffs) > _MOST_COMPARED:
        raise CannotAnswer(f"Strategies are compared one by one only in games of up to {_MOST_COMPARED} cells.")
    return case.form


def _against(form: NormalForm, seat: int, profile: Outcome) -> str:
    others = profile[:seat] + profile[seat + 1 :]
    return f"against {others[0] if len(others) == 1 else cell(others)}"


def _comparison(form: NormalForm, seat: int, better: str, worse: str) -> str:
    pairs = zip(form.line(seat, better), form.line(seat, worse), form.profiles_with(seat, better), strict=True)
    facts = [f"{show(a)} {'>' if a > b else '='} {show(b)} {_against(form, seat, at)}" for a, b, at in pairs]
    return f"For {whom(form.players[seat])}, {better} beats {worse}: {listing(facts)}."


def _reasons(form: NormalForm, seat: int) -> list[str]:
    if own := form.dominant(seat, weak=True):
        return [_comparison(form, seat, own, other) for other in form.strategies[seat] if other != own]
    best = {
        _against(form, seat, at): form.best_replies(seat, at)
        for at in form.profiles_with(seat, form.strategies[seat][0])
    }
    cases = [f"{listing(replies, 'or')} {against}" for against, replies in best.items()]
    return [f"For {whom(form.players[seat])}, the best reply is {listing(cases)}."]


def dominant(case: Case, query: Query) -> Reply:
    form, said = case.form, []
    for seat, who in enumerate(form.players):
        if own := form.dominant(seat):
            said.append(f"{own} is strictly dominant for {whom(who)}: it pays more whatever the other side does.")
        elif own := form.dominant(seat, weak=True):
            said.append(f"{own} is weakly, but not strictly, dominant for {whom(who)}: it never pays less.")
        else:
            said.append(sentence(f"{does(who, 'has')} no dominant strategy."))
    none = all(line.endswith("no dominant strategy.") for line in said)
    said = ["No player has a dominant strategy."] if none else said
    both = tuple(filter(None, (form.dominant(seat, weak=True) for seat in range(len(form.players)))))
    if len(both) == len(form.players):
        if len({line.replace(whom(who), "", 1) for line, who in zip(said, form.players, strict=True)}) == 1:
            said = [said[0].replace(f"for {whom(form.players[0])}:", f"for {listing([*map(whom, form.players)])}:")]
        said.append(f"That leads to {case.paying([both])}.")
    if max(map(len, form.strategies)) > _MOST_SHOWN or len(form.payoffs) > _MOST_SHOWN**2:
        return Reply(" ".join(said))
    lines = [line for seat in case.seats(query) for line in _reasons(form, seat)]
    return Reply(" ".join(said), (working("The payoffs compared", lines),))


def dominated(case: Case, query: Query) -> Reply:
    form = _small(case)
    strict = list(form.dominated())
    weak = [each for each in form.dominated(weak=True) if each[:2] not in {other[:2] for other in strict}]
    said = [
        sentence(f"{whose(form.players[seat])} {worse} is {grade} dominated by {better}")
        for grade, found in (("strictly", strict), ("weakly", weak))
        for seat, worse, better in found
    ]
    lines = [_comparison(form, seat, better, worse) for seat, worse, better in (strict + weak)[:_MOST_SHOWN]]
    text = f"{listing(said)}." if said else "No strategy is dominated by another, strictly or weakly."
    steps = [working("The payoffs compared", lines)] if lines else []
    later = iterated(case, query.model_copy(update={"weak": False}))
    if len([step for step in later.steps if step.kind == "dominance"]) > len(said):
        return Reply(f"{text} {later.text}", later.steps)
    return Reply(text, tuple(steps))


def iterated(case: Case, query: Query) -> Reply:
    form, game, deleted = _small(case), case.game, []
    if isinstance(game, PayoffMatrix) and not case.ranks and (game.constant_sum is not None or not query.weak):
        solved = solve(game, method="dominance")
        steps = [step for step in solved.steps if step.kind in ("dominance", "reduced-game")]
        for step in steps:
            if isinstance(step, Dominance):
                by = step.by[0][0] if len(step.by) == 1 else f"a mixture of {listing([name for name, _ in step.by])}"
                deleted.append(_deletion(form, step.player, step.deleted, by, step.strict))
                form = form.without(step.player, step.deleted)
        return Reply(_remainder(case, form, deleted), tuple(steps))
    lines = []
    while found := next(form.dominated(), None) or (query.weak and next(form.dominated(weak=True), None)):
        seat, worse, better = found
        deleted.append(_deletion(form, seat, worse, better, form.dominates(seat, better, worse)))
        lines.append(f"{_comparison(form, seat, better, worse)} Delete {worse}.")
        form = form.without(seat, worse)
    text = _remainder(case, form, deleted)
    if any("weakly dominated" in each for each in deleted):
        text += " With weak dominance, another order of deletion may leave something else."
    return Reply(text, (working("Deletions", lines),) if lines else ())


def _deletion(form: NormalForm, seat: int, worse: str, better: str, strict: bool) -> str:
    return f"{whose(form.players[seat])} {worse} ({'' if strict else 'weakly '}dominated by {better})"


def _remainder(case: Case, form: NormalForm, deleted: list[str]) -> str:
    if not deleted:
        grade = "strictly " * any(form.dominated(weak=True))
        return f"No strategy is {grade}dominated, so nothing is deleted and every strategy survives."
    order = f"Delete {', then '.join(deleted)}."
    if len(form.payoffs) == 1:
        return f"{order} Only {case.paying(list(form.payoffs))}, is left."
    left = [f"{{{', '.join(own)}}} for {whom(who)}" for who, own in zip(form.players, form.strategies, strict=True)]
    return f"{order} That leaves {listing(left)}."
