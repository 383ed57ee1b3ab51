"""Whose fault a gap in the game is. The story is blamed only when all of it was read."""

from collections.abc import Sequence
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.cleaning.amounts import currency
from storymatrix.reading.evaluating.ledger import Cell, Ledger
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, Effect, Named, Rule
from storymatrix.reading.tokens import Words, span_of
from storymatrix.result import Problem

_MOST_LISTED = 12


def gap_problems(leftovers: Leftovers, ledger: Ledger, cells: Sequence[Cell]) -> list[Problem]:
    gaps = [cell for cell in cells if None in cell.payoffs]
    if not gaps:
        return []
    if leftovers.statements.dangling:
        return [_dangling(leftovers.statements.dangling[0], list(leftovers.clauses))]
    story = tuple(token for line in leftovers.clauses for token in line.tokens)
    if not _all_was_read(leftovers, gaps, len(cells)):
        halves = all(cell.entries for cell in gaps)
        return [(messages.unread("sum", gaps[0].words) if halves else messages.unread("gap", story)).problem]
    return [_missing(cell, ledger, story) for cell in gaps[:_MOST_LISTED]]


def _missing(cell: Cell, ledger: Ledger, story: Words) -> Problem:
    unpaid = [name for name, payoff in zip(ledger.board.players, cell.payoffs, strict=True) if payoff is None]
    span = span_of(cell.words if cell.entries else story)
    return messages.missing(ledger.describe(cell.outcome), unpaid, span, whole=not cell.entries)


def _all_was_read(leftovers: Leftovers, gaps: list[Cell], size: int) -> bool:
    board, rules = leftovers.board, leftovers.statements.rules
    if not rules or board.assumptions or _has_loose_effect(leftovers) or any(map(_is_general, rules)):
        return False
    if any(cell.entries and cell.entries[0].amount is None for cell in gaps):
        return False  # the outcome is told in words
    if board.numeric and any(rule.kind == "win" for rule in rules) and any(rule.value for rule in rules):
        return False  # "Bob wins hers": the amount may be in words
    if len(gaps) > 1 and not all(menu.offer for menu in board.menus):
        return False  # the gaps may come from wrongly guessed options
    if board.ordered and any(map(_repeats_payoffs, leftovers.clauses)):
        return False
    crowd = len(board.players) > 2 and not board.ordered and len(rules) > 3
    return crowd or 2 * len(gaps) <= size + 1


def _is_general(rule: Rule) -> bool:
    """Whether it belongs to a scheme of payoffs, of which we may have missed a part."""
    return rule.kind == "charge" or not (isinstance(rule.who, Named) or rule.who == EACH or rule.sources)


def _repeats_payoffs(line: Line) -> bool:
    return any(a.word == "same" and "PAYOFF" in b.own for a, b in pairwise(line.tokens))


def _has_loose_effect(leftovers: Leftovers) -> bool:
    """Whether some payment after the first rule was parsed but not used."""
    return any(
        isinstance(clause.meaning, Effect)
        and "VERBLESS" not in clause.meaning.cues
        and clause.meaning.kind != "win"
        and not clause.said <= leftovers.statements.used
        for line, clauses in leftovers.clauses.items()
        if line not in leftovers.framing.explained and line.tokens[0].at >= leftovers.first_rule
        for clause in clauses
    )


def _dangling(condition: Words, story: Sequence[Line]) -> Problem:
    """A condition with no amount is the story's fault only if its sentence says that something is gained or lost."""
    tokens = next(line.tokens for line in story if condition[-1] in line.tokens)
    rest = [token for token in tokens if token.at > condition[-1].at]
    pays = any(token.own & {"GAIN", "LOSE", "PAY"} for token in rest)
    vague = any("VAGUE" in token.tags or currency(token.word) for token in rest)
    return (messages.no_value(rest) if pays and vague else messages.unread("dangling", condition)).problem
