"""Read "the money is divided as proposed": the first mover's option says who gets what."""

from dataclasses import replace

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_tag
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import as_test
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.terms import All, Formula, Named, Picked, Rule, Symbol, choices, rival


def first_decision(board: Board) -> int:
    return min(range(len(board.menus)), key=lambda index: board.menus[index].position)


def carried_out(rules: list[Rule], payment: Payment, board: Board) -> list[Rule]:
    """The rules, with the division taking place under the payment's condition only."""
    index = first_decision(board)
    menu, agreed = board.menus[index], as_test(payment.cases)
    described = [rule for rule in rules if {m for test in choices(rule.condition) for m, _ in test.picks} == {index}]
    others = [rule for rule in rules if rule not in described]
    if not menu.numeric and described:
        return [*others, *(replace(rule, condition=All((rule.condition, agreed))) for rule in described)]
    if not (menu.numeric and menu.offer and has_tag(menu.offer.lead, "PROPOSER_GIVES")):
        raise messages.unread("value", payment.words)
    giver = Named(menu.player)
    given = Rule(agreed, "amount", rival(giver), Picked(giver), 0, None, payment.words, payment.sources, payment.cues)
    kept = replace(given, who=giver, value=Formula("-", (Symbol("whole", payment.words), Picked(giver))))
    return [*others, given, kept]
