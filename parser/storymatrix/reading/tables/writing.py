"""A plan as the lines of a script, and as a reading: its game, or a draft with the questions that are left."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from storymatrix.game.numbers import show
from storymatrix.reading.scripted import Line, compiled
from storymatrix.reading.tables.amounts import Payoff, in_one_unit
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Plan, Table
from storymatrix.result import Choice, Mark, Problem, Reading
from storymatrix.script import name

_MOST_RULES = 900  # and marks; a larger table is written as a block, and its evidence is a row at a time
_MOST_CHOICES = 8


def _heading(plan: Plan) -> Iterator[str]:
    players = [name(each) for each in plan.players]
    yield f"players {', '.join(players)}"
    yield from [f"unit {name(plan.unit)}"] * bool(plan.unit)
    terms = " ".join(each.value for entry in plan.entries for each in entry.payoffs if isinstance(each.value, str))
    for letter in sorted({*re.findall(r"[^\W\d]", terms)}):
        yield f"let {letter} = {plan.values[letter]}" if letter in plan.values else f"unknown {letter}"
    if plan.size == 1 and plan.rival == "rest":
        yield f"constant-sum {show(plan.total)}" if plan.total else "zero-sum"
    yield from ["lower is better"] * (len(plan.losers) == len(players))
    yield from [f"rows {players[1]}"] * (plan.rows == 1 and plan.leader is None)


def _moves(plan: Plan) -> Iterator[str]:
    players = [name(each) for each in plan.players]
    menus = [", ".join(map(name, side)) for side in plan.strategies]
    if opening := plan.opening:
        entered = f"if opening != {name(opening.way_out)}:"
        yield f"{players[opening.player]} chooses opening from {', '.join(map(name, opening.options))}"
        yield f"then {entered} {players[0]} chooses row from {menus[0]}"
        yield f"{entered} {players[1]} chooses column from {menus[1]}"
    elif plan.leader is not None:
        yield f"{players[plan.leader]} {'secretly ' * plan.hidden}chooses {menus[plan.leader]}"
        yield f"then {players[1 - plan.leader]} chooses {menus[1 - plan.leader]}"
        yield from ["as a tree"] * plan.hidden
    else:
        yield from (f"{player} chooses {menu}" for player, menu in zip(players, menus, strict=True))


def lines(plan: Plan, page: Page, blank: bool = False) -> list[Line]:
    """With `blank`, every payoff is a question mark."""
    factors, _ = in_one_unit([each for entry in plan.entries for each in entry.payoffs]) or ({}, "")
    size, payee = plan.size, f"{name(plan.players[1])} gets " * plan.payee

    def number(payoff: Payoff, negated: bool) -> str:
        if blank or payoff.value is None:
            return "?"
        if isinstance(payoff.value, str):
            return f"-({payoff.value})" if negated else payoff.value
        factor = factors.get((payoff.scale, payoff.unit), 1) * (-1 if negated else 1)
        return show(payoff.value if factor == 1 else payoff.value * factor)

    def payoffs(table: Table, i: int, j: int) -> str:
        given = table[i][j].payoffs if j < len(table[i]) else ()
        if size == 1 and plan.rival == "rest":
            return payee + number((*given, Payoff(None))[0], False)
        if size == 1:
            given = (given + (table[j][i].payoffs if plan.rival == "mirror" else given))[:: -1 if plan.payee else 1]
        sides = range(len(plan.players))
        given = given if len(given) == len(sides) else (Payoff(None),) * len(sides)
        return ", ".join(number(given[plan.order.index(k)], plan.losers == (k,)) for k in sides)

    script = [Line(text) for text in (*_heading(plan), *_moves(plan))]
    rows, columns, *third = ([name(label) for label in side] for side in plan.strategies)
    if opening := plan.opening:
        payoffs_out = ", ".join(map(show, opening.payoffs))
        script.append(Line(f"{name(opening.way_out)}: {payoffs_out}", (page.pasted(opening.span),)))
    way_in = [name(each) for each in opening.options if each != opening.way_out] if opening else []
    if len(plan.entries) > _MOST_RULES and not (third or opening or plan.payee or plan.leader is not None):
        script.append(Line(f"| | {' | '.join(columns)} |"))
        for i, row in enumerate(plan.tables[0]):
            cells = " | ".join(payoffs(plan.tables[0], i, j) for j in range(len(columns)))
            script.append(Line(f"| {rows[i]} | {cells} |", (page.pasted((row[0].spans[0][0], row[-1].spans[0][1])),)))
        return script
    for (k, table), i, j in product(enumerate(plan.tables), range(len(rows)), range(len(columns))):
        path = [*way_in, *(rows[i], columns[j])[:: -1 if plan.leader else 1], *(side[k] for side in third)]
        spans = table[i][j].spans if j < len(table[i]) else ()
        script.append(Line(f"{', '.join(path)}: {payoffs(table, i, j)}", tuple(map(page.pasted, spans))))
    return script


def reading(plan: Plan, page: Page, text: str, row_player: str | None) -> Reading:
    result = compiled(lines(plan, page, blank=bool(plan.questions) and not plan.problems), text, row_player)
    problems = [located(each, page) for each in plan.problems[:5] or [question for question, _ in plan.questions]]
    if plan.questions and not plan.problems:
        choices = []
        for answers in islice(product(*(answers.items() for _, answers in plan.questions)), _MOST_CHOICES):
            answered = replace(plan, **{key: value for _, changes in answers for key, value in changes.items()})
            chosen = compiled(lines(answered, page), text, row_player)
            if chosen.game and chosen.script:
                choices.append(Choice(label="; ".join(label for label, _ in answers), script=chosen.script))
        problems[0] = problems[0].model_copy(update={"choices": tuple(choices)})
    spans = sorted({page.pasted(span) for entry in plan.entries[:_MOST_RULES] for span in entry.spans})
    fields = dict(result, assumptions=plan.assumptions, marks=[Mark(kind="amount", span=span) for span in spans])
    if problems and result.game:  # whole as far as it was read, but not to be trusted
        blank = compiled(lines(plan, page, blank=True), text, row_player)
        fields |= {"game": None, "draft": blank.draft, "script": blank.script, "evidence": ()}
    return Reading(**fields | {"problems": problems or result.problems})


def located(problem: Problem, page: Page) -> Problem:
    return problem.model_copy(update={"span": page.pasted(problem.span)})
