"""From grids to a plan: the words around them, analysed once, settle who plays and what the entries mean."""

import re

from storymatrix.game.limits import MAX_SENTENCE_TOKENS
from storymatrix.reading.tables import doubts, meaning, several
from storymatrix.reading.tables.amounts import in_one_unit
from storymatrix.reading.tables.cues import Sentence, find, sentences
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.notation import read_cells
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Plan
from storymatrix.reading.tables.players import UNNAMED, references, seated, side_of
from storymatrix.reading.tables.scope import Scope, divide
from storymatrix.reading.tables.turns import settle_turns
from storymatrix.reading.text import analyse
from storymatrix.result import Problem


def _prose(page: Page, grids: list[Grid]) -> str:
    """The page with a paragraph's end in place of each table."""
    text = page.text
    for start, end in (grid.span for grid in grids):
        text = text[:start] + "\n\n".ljust(end - start) + text[end:]
    return re.sub(r"[|\f]", " ", text)


def interpret(grids: list[Grid], page: Page) -> Plan | Problem:
    grid, text = grids[0], analyse(_prose(page, grids))
    if long := next((words for words in text.sentences if len(words) > MAX_SENTENCE_TOKENS), None):
        return problem(
            "too-large", text.span(long.start, long.stop), limit=MAX_SENTENCE_TOKENS, what="words in a sentence"
        )
    players, seats_known = seated(text, grid, page.payees)
    plan = Plan(players, [list(side) for side in grid.labels], [], problems=list(grid.faults))
    plan.tables.append(read_cells(grid, page, plan))
    if plan.size == 3:
        third, options = several.third_player(grids, page.text)
        plan.players = [
            *(f"Player {k + 1}" if name in (*UNNAMED, third) else name for k, name in enumerate(players)),
            third,
        ]
        plan.strategies.append(options)
        plan.problems += [problem("one-table", grid.span)] * (len(grids) == 1)
    told = sentences(text, references(text, plan.players))
    if (
        plan.size == 1
        and (alone := find(told, "ALONE"))
        and not find(told, "ZEROSUM")
        and not re.search(r"(?i)opponent|nash", page.text)
    ):
        return problem("one-decider", alone[0].span, words=page.text[slice(*alone[0].span)])
    apart = several.join(plan, grids, page, told)
    scope = divide(told, (grid.span[0], grids[apart].span[1]))
    doubts.name_strategies(plan, [*scope.story, *scope.notes])
    _settle(plan, scope, page, grid, apart, seats_known)
    _check(plan, scope, page, grid, told)
    return plan


def _settle(plan: Plan, scope: Scope, page: Page, grid: Grid, apart: bool, seats_known: bool) -> None:
    common = in_one_unit([each for entry in plan.entries for each in entry.payoffs])
    plan.problems += [] if common else [problem("units", grid.span)]
    own, said = common[1] if common else "", meaning.unit_of(scope)
    plan.unit = said if said.startswith(own) else own
    payees = [side_of(name, plan.players) for name in page.payees]
    if payees and (payees.count(None) == len(payees) or (len(payees) == 2 and payees[0] == payees[1])):
        plan.problems.append(problem("payees", grid.span))
    first = [k ^ side for k, side in enumerate(payees) if side is not None][:1]
    settle_turns(plan, scope, grid.span)
    if plan.size == 1:
        meaning.settle_single(plan, scope, first, seats_known)
    else:
        if first:
            plan.order = (first[0], 1 - first[0])
        elif not apart:
            meaning.settle_order(plan, scope, grid.stacked)
        meaning.settle_direction(plan, scope)
    if not seats_known and (plan.rows or (plan.order[0] == 1 and not first)):  # the one who is paid first has the rows
        plan.players.reverse()
        plan.rows, plan.payee, plan.order = 0, 0, (0, 1)
        plan.leader = None if plan.leader is None else 1 - plan.leader
        plan.problems += [problem("order", grid.span)] * bool(plan.questions or plan.opening)
    if not seats_known and tuple(plan.players) != UNNAMED:
        plan.assumptions.append(assumption("table-rows", player=plan.players[0]))


def _check(plan: Plan, scope: Scope, page: Page, grid: Grid, told: list[Sentence]) -> None:
    doubts.check_size(plan, scope, grid)
    doubts.check_summaries(plan, grid)
    doubts.check_sentences(plan, scope, grid)
    start = max(0, grid.span[0] - 30)
    before = re.compile(r"(?:(?<=[=\s])-|[\d⁄/.]+ ?[*×·]|(?<==) ?[\d⁄/.]+) *(?=\f\s*\Z)").search(
        page.text, start, grid.span[0]
    )
    if operator := before or re.compile(r"\f(?:\^\S+|'(?!\w)|\)?\.T\b| ?[*/×] ?\d+)").match(page.text, grid.span[1]):
        named = re.search(r"[a-z] - *$", page.text[start : operator.end()])
        plan.problems += [] if named else [problem("operator", operator.span())]
    prose = [term for each in told for term in each.terms]
    if plan.size == 1 and len(prose) > 15 and not all(grid.names) and not find(told, "GAME", "GAINS", "LOSES"):
        plan.ask(problem("no-sign-of-game", grid.span))
