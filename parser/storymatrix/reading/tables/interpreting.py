"""From grids to a plan: the words around them, analysed once, settle who plays and what the entries mean."""

import re
from dataclasses import replace
from itertools import chain

from storymatrix.game.limits import MAX_SENTENCE_TOKENS
from storymatrix.reading.faults import require
from storymatrix.reading.tables import doubts, edges, meaning, several, turns
from storymatrix.reading.tables.amounts import SIZES, in_one_unit, unit_in
from storymatrix.reading.tables.labels import ROLE, in_series
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.notation import read_cells
from storymatrix.reading.tables.page import Page
from storymatrix.reading.tables.plan import Grid, Plan
from storymatrix.reading.tables.players import UNNAMED, references, seated, side_of
from storymatrix.reading.tables.remarks import Remarks
from storymatrix.reading.tables.scope import Scope, divide
from storymatrix.reading.tables.vocabulary import holds, is_a
from storymatrix.reading.text import analyse
from storymatrix.reading.text.captions import Sentence, find, places, sentences
from storymatrix.reading.text.words import parts_of_speech
from storymatrix.result import Problem

_GAME_CORNER = re.compile(r"(?i)\W*(?:strateg(?:y|ies)|pay-?offs?) *[|\t]")  # the whole of the table's first cell
_VALUE = re.compile(r"(?<![\w*+/-])([A-Za-zα-ω]) ?= ?(-?\d+(?:[./]\d+)?)(?![\w^]| ?[-+*/])")


def interpret(grids: list[Grid], page: Page) -> Plan | Problem:
    grid, prose = grids[0], re.sub(r"[|\f]", " ", page.text)
    for start, end in (each.span for each in grids):
        prose = prose[:start] + "\n\n".ljust(end - start) + prose[end:]
    text = analyse(prose)
    require(max(map(len, text.sentences), default=0), MAX_SENTENCE_TOKENS, "words in a sentence")
    page = replace(page, payees=page.payees or grid.block.payees)
    players, seats_known = seated(text, grid, page.payees)
    plan = Plan(players, [list(side) for side in grid.labels], problems=list(grid.faults))
    plan.tables.append(read_cells(grid, page, plan))
    if plan.size == 3:
        several.add_third_player(plan, grids, page.text)
    told = sentences(text, references(text, plan.players), plan.players)
    if plan.size == 1 and (alone := places(told, "ALONE")) and not find(told, "ZEROSUM", "OPPONENT"):
        return problem("one-decider", alone[0], words=page.text[slice(*alone[0])])
    apart = several.join(plan, grids, page, told)
    scope = divide(told, grid.span[0])
    doubts.name_strategies(plan, scope)
    given = _VALUE.findall(" ".join(each.text for each in scope.story if not each.asks or each in scope.before))
    plan.values = dict(given) if len(dict(given)) == len(given) else {}
    payoffs = [each for entry in plan.entries for each in entry.payoffs if each.value]
    common, said = in_one_unit(payoffs), unit_in(" ".join(each.text for each in scope.describing))
    mixed = len({each.unit + each.scale == "" for each in payoffs}) > 1  # "5" beside "6 months" may be years
    if common and (not mixed or said == common[1] or not (said or common[1] in SIZES)):
        plan.unit = said if said.startswith(common[1]) else common[1]
    else:
        plan.refuse("units", grid.span)
    doubts.check_claims(plan, scope)
    remarks = Remarks(scope.opening, prose, [*chain(*plan.strategies)])
    _settle(plan, scope, remarks, page, grid, apart, seats_known)
    edges.check_edges(plan, grid, prose)
    doubts.check_sentences(plan, scope, remarks)
    if not seats_known:
        _seat_by_default(plan)
    if (plan.size == 1 or apart) and not (_shows_a_game(grid, told) or _GAME_CORNER.match(page.text, grid.span[0])):
        plan.questions.insert(0, (doubt := problem("no-sign-of-game", grid.span), {"It is a game": {}}))
        plan.problems[:0] = [doubt] if plan.problems else []
    return plan


def _names_two_sides(grid: Grid, people: list[bool]) -> bool:
    """Two common nouns that the prose never uses, such as "Crop" and "Rain", may only head the labels."""
    nouns = all(parts_of_speech(name.lower()) and not is_a("role", name) for name in grid.names)
    rivals = any(people) or grid.labels[0] == grid.labels[1] or not nouns
    return (all(grid.names) and rivals) or any(map(ROLE.fullmatch, grid.names))


def _shows_a_game(grid: Grid, told: list[Sentence]) -> bool:
    """One number a cell may be data, or one person's problem, so something has to speak of a second chooser."""
    prose = " ".join(each.text for each in told)
    people = [bool(name) and (len(name) < 3 or f" {name.split()[0]}" in prose) for name in grid.names]
    data = holds("measure", " ".join(grid.names)) or any(holds("period", " ".join(side)) for side in grid.labels)
    wordy = len(prose.split()) > 8 or any(each.asks for each in told) or find(told, "SUMS")
    if _names_two_sides(grid, people) or holds("seat", prose) or not (wordy or data):
        return True
    series = all(in_series(side) or max(map(len, side), default=0) < 3 for side in grid.labels)
    alike = grid.labels[0] == grid.labels[1] or all(is_a("label", each) for side in grid.labels for each in side)
    headed = all(grid.labels) and not (any(people) or alike or (series and not any(grid.names)))  # as data is
    signs = find(told, "ZEROSUM") or (find(told, "GAME") and (not headed or holds("game", prose)))
    acts = find(told, "GAINS", "LOSES", "HIGH", "LOW", "RIVALS", "COLUMNS", "ACTS")
    task = (series or not all(grid.labels) or alike) and find(told, "TASK")
    return bool(signs or task or any(term.side for cue in acts if "of" not in cue.words for term in cue.terms))


def _settle(plan: Plan, scope: Scope, remarks: Remarks, page: Page, grid: Grid, apart: bool, seats_known: bool) -> None:
    payees = {k ^ side for k, name in enumerate(page.payees) if (side := side_of(name, plan.players)) is not None}
    strangers = [name for name in page.payees if name[3:] and side_of(name, plan.players) is None]
    if page.payees and (len(payees) != 1 or strangers):
        plan.refuse("payees", grid.span)
    if not (opening := turns.opening_sentences(plan, scope)):
        turns.settle_turns(plan, scope, remarks)
    if payees:
        plan.payee = first = payees.pop()
        plan.order = (first, 1 - first)
    elif plan.size == 1:
        meaning.settle_payee(plan, scope, remarks, seats_known)
    elif not apart:
        meaning.settle_order(plan, scope, remarks, grid.block.halves == "stacked")
    if grid.block.halves == "beside":
        plan.assume("unpunctuated-pairs")
    if plan.size == 1 and (halves := places(scope.describing, "UPPER")) and find(scope.describing, "LOWER"):
        plan.refuse("halves", halves[0])
    elif plan.size == 1:
        meaning.settle_rival(plan, scope, remarks)
    else:
        meaning.settle_direction(plan, scope, remarks, scoreline=bool(re.search(r"\d-\d", grid.cells[0][0].text)))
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
