"""Account for every number, hedge, negation and word of payment. What is left over is `unread`."""

from collections.abc import Iterator

from storymatrix.reading.auditing import (
    measures,
    moves,
    options,
    people,
    provisos,
    qualifiers,
    reversals,
    rules,
    turned,
    worths,
)
from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.auditing.background import background
from storymatrix.reading.surveying.asides import caveats
from storymatrix.reading.surveying.lines import Line

# The first finding is the one reported, so these run from the most telling to the least.
_OF_A_RULE = (
    qualifiers.unpaid,
    provisos.outsiders,
    qualifiers.numbers,
    qualifiers.hedges,
    provisos.conjuncts,
    qualifiers.alterations,
    provisos.restrictions,
    provisos.denials,
    people.qualified_names,
    qualifiers.beside_effects,
    provisos.partial_rules,
    qualifiers.arithmetic,
    turned.undone,
    turned.ceased,
    turned.suffered,
    reversals.reversals,
)
_OF_THE_GAME = (
    rules.first_question,
    options.idle,
    options.misplaced,
    options.passed_over,
    moves.unused_moves,
    moves.earlier_stage,
    moves.no_choices,
    options.clipped,
    people.strangers,
    people.numbered_strangers,
    people.crowds,
    options.incomplete,
    options.endless,
    moves.further_moves,
    moves.invented,
    moves.repeated,
    options.partly_alike,
    rules.idle,
    rules.unpaid_wins,
    rules.copied_mirror,
    rules.overrun,
    rules.flat_game,
    measures.changes_beside_levels,
    measures.shares_as_gains,
    measures.losses_as_gains,
    measures.deducted_twice,
    worths.fractions_as_amounts,
    worths.mixed_units,
    worths.mixed_measures,
    worths.halved_among_more,
    worths.own_stakes,
    worths.other_aims,
    worths.paid_from_outside,
    worths.unopposed,
)


def findings(account: Account) -> Iterator[Finding]:
    for line in account.parts.story:
        yield from _of_line(line, account)
    for check in _OF_THE_GAME:
        yield from check(account)


def _of_line(line: Line, account: Account) -> Iterator[Finding]:
    leftovers = account.leftovers
    if line in leftovers.statements.examples:
        yield from rules.example(line, account)
        return
    for words in caveats(line):
        yield "word", words
    yield from qualifiers.remainders(line, leftovers)
    for check in _OF_A_RULE if line in leftovers.statements.ruled else (background,):
        yield from check(line, leftovers)
