"""From grids to a plan: the words around them, analysed once, settle who plays and what the entries mean."""

import re
from dataclasses import replace

from storymatrix.game.limits import MAX_SENTENCE_TOKENS
from storymatrix.reading.tables import doubts, meaning, several, turns
from storymatrix.reading.tables.amounts import in_one_unit, unit_in
from storymatrix.reading.tables.cues import Sentence, find, sentences
from storymatrix.reading.tables.damage import in_series
from storymatrix.reading.tables.labels import ROLE
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.notation import read_cells
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Grid, Plan
from storymatrix.reading.tables.players import UNNAMED, references, seated, side_of
from storymatrix.reading.tables.scope import Scope, divide
from storymatrix.reading.text import analyse
from storymatrix.result import Problem

_GAME_CORNER = re.compile(r"(?i)\W*(?:strateg(?:y|ies)|pay-?offs?) *[|\t]")  # the whole of the table's first cell


def interpret(grids: list[Grid], page: Page) -> Plan | Problem:
    grid, prose = grids[0], re.sub(r"[|\f]", " ", page.text)
    for start, end in (each.span for each in grids):
        prose = prose[:start] + "\n\n".ljust(end - start) + prose[end:]
    text = analyse(prose)
    if max(map(len, text.sentences), default=0) > MAX_SENTENCE_TOKENS:
        return problem("too-large", (0, len(prose)), limit=MAX_SENTENCE_TOKENS, what="words in a sentence")
    page = replace(page, payees=page.payees or grid.payees)
    players, seats_known = seated(text, grid, page.payees)
    plan = Plan(players, [list(side) for side in grid.labels], problems=list(grid.faults))
    plan.tables.append(read_cells(grid, page, plan))
    if plan.size == 3:
        several.add_third_player(plan, grids, page.text)
    told = sentences(text, references(text, plan.players), plan.players)
    if plan.size == 1 and (alone := find(told, "ALONE")) and not find(told, "ZEROSUM", "OPPONENT"):
        return problem("one-decider", alone[0].span, words=page.text[slice(*alone[0].span)])
    apart = several.join(plan, grids, page, told)
    scope = divide(told, grid.span[0])
    doubts.name_strategies(plan, scope)
    if common := in_one_unit([each for entry in plan.entries for each in entry.payoffs]):
        said = unit_in(" ".join(each.text for each in scope.describing))
        plan.unit = said if said.startswith(common[1]) else common[1]
    else:
        plan.refuse("units", grid.span)
    _settle(plan, scope, page, grid, apart, seats_known)
    doubts.check_claims(plan, scope)
    doubts.check_sentences(plan, scope)
    if not seats_known:
        _seat_by_default(plan)
    if plan.size == 1 and not _shows_a_game(grid, told) and not _GAME_CORNER.match(page.text, grid.span[0]):
        plan.ask("no-sign-of-game", grid.span)
        plan.questions.reverse()
    return plan


def _shows_a_game(grid: Grid, told: list[Sentence]) -> bool:
    """A table of data has a heading for every column, the first too. With one of those, "game" alone is no sign."""
    headed = all(grid.labels) and grid.names.count("") == 1 and not ROLE.fullmatch("".join(grid.names))
    series = [in_series(side) for side in grid.labels]
    mirrored = grid.labels[0] == grid.labels[1] != [] and not any(each.asks for each in told)
    if all(grid.names) or mirrored or all(series) or (any(series) and not headed):
        return True
    signs = find(told, "GAME", "GAINS", "LOSES", "HIGH", "LOW", "RIVALS")
    wordy = sum(len(each.terms) - 1 for each in told) > 13 or any(each.asks for each in told)
    return not wordy or any(not headed or cue.words not in (["game"], ["play"], ["player"]) for cue in signs)


def _settle(plan: Plan, scope: Scope, page: Page, grid: Grid, apart: bool, seats_known: bool) -> None:
    payees = {k ^ side for k, name in enumerate(page.payees) if (side := side_of(name, plan.players)) is not None}
    if page.payees and len(payees) != 1:
        plan.refuse("payees", grid.span)
    if not (opening := turns.opening_sentences(plan, scope)):
        turns.settle_turns(plan, scope)
    if payees:
        plan.payee = first = payees.pop()
        plan.order = (first, 1 - first)
    elif plan.size == 1:
        meaning.settle_payee(plan, scope, seats_known)
    elif not apart:
        meaning.settle_order(plan, scope, grid.halves == "stacked")
    if grid.halves == "beside":
        plan.assume("unpunctuated-pairs")
    if plan.size == 1 and (halves := find(scope.describing, "UPPER")) and find(scope.describing, "LOWER"):
        plan.refuse("halves", halves[0].span)
    elif plan.size == 1:
        meaning.settle_rival(plan, scope)
    else:
        meaning.settle_direction(plan, scope, scoreline=bool(re.search(r"\d-\d", grid.cells[0][0].text)))
    if opening:
        turns.settle_opening(plan, opening)


def _seat_by_default(plan: Plan) -> None:
    """Where nothing says who has the rows, it is the player whose payoff is shown, or shown first."""
    if (plan.rows or plan.order == (1, 0)) and not plan.questions and not plan.opening:
        plan.players.reverse()
        plan.rows, plan.payee, plan.order = 0, 0, (0, 1)
        plan.leader = None if plan.leader is None else 1 - plan.leader
    if tuple(plan.players) != UNNAMED:
        plan.assume("table-rows", player=plan.players[0])
