"""An order of moves that the story or its first question gives a table, and a choice that comes before it."""

import re
from fractions import Fraction

from storymatrix.reading.tables.plan import Answers, Opening, Plan
from storymatrix.reading.tables.remarks import UNLIKELY, Remarks
from storymatrix.reading.tables.scope import Scope
from storymatrix.reading.text.captions import Sentence, find, places, stems

_OPTIONS = r"(?:whether |between )?(or not )?(?:to )?([\w' ]+?)(?: (?:or|and) (?:to )?([\w' ]+?))?"
_OFFER = rf"(?:choose|decide|pick)s?(?: first)? {_OPTIONS}[.:;,(]"


def settle_turns(plan: Plan, scope: Scope, remarks: Remarks) -> None:
    told = [each for each in scope.lasting if not (each.find("SHOWS") and each.find("FIRST") and "then" in each.text)]
    moves, blind, at_once = find(told, "LEADS", "FOLLOWS"), find(told, "BLIND"), find(told, "ATONCE")
    vague = [] if blind or at_once else places([each for each in told if each in scope.story], "INTURN")
    seeming = remarks.of([each for each in scope.stating if each in told and not each.find("BLIND")], "turns")
    hints = [cue.span for cue in moves] or vague or seeming
    leaders = {cue.favours for cue in moves}
    unseen = (moves or not seeming) and all(cue.label == "FOLLOWS" and cue.sentence.find("BLIND") for cue in moves)
    if not hints or (blind and unseen) or any(cue.sentence.find("ATONCE") for cue in blind if cue.span > hints[0]):
        return
    doubted = any(cue.sentence.find("UNSURE") for cue in moves) or (at_once and at_once[-1].span > hints[-1])
    doubted = doubted or not remarks.of(told, "turns", least=UNLIKELY)
    if len(leaders) == 1 and len(plan.players) == 2 and not doubted:
        plan.leader, plan.hidden = leaders.pop(), any(cue.span > moves[0].span for cue in blind)
        if not plan.hidden and (veils := [span for span in places(told, "VEILED") if span > moves[0].sentence.span]):
            plan.ask("seen", veils[0], {"It is seen": {}, "It is hidden": {"hidden": True}})
        elif not find(told, "SEES"):
            plan.assume("move-seen")
    else:
        answers: Answers = {f"{name} moves first": {"leader": k} for k, name in enumerate(plan.players)}
        plan.ask("turns", hints[0], (answers if len(answers) == 2 else {}) | {"They move at once": {}})


def opening_sentences(plan: Plan, scope: Scope) -> list[Sentence]:
    """From the offer of two options that are no labels, to the sentence that says which leads to the table."""
    told = [each for each in scope.before if not each.asks]
    last = max([0, *(k for k, each in enumerate(told) if each.find("ENTERS") and each.find("GAME", "ATONCE", "TABLE"))])
    labels = {label.lower() for side in plan.strategies for label in side}
    for first in reversed(range(last)):
        options = _options(told[first])
        if options and not labels & {*map(str.lower, options)} and len(plan.players) == 2:
            story = told[first : last + 1]
            return story if _way_in(options, story) is not None or any(each.amounts for each in story) else []
    return []


def _options(offer: Sentence) -> list[str]:
    found = re.search(_OFFER, offer.text.replace(" (", "(")) if offer.find("OPENS") else None
    other = found and (f"do not {found[2]}" if found[1] or found[3] == "not" else found[3])
    return [option[0].upper() + option[1:] for option in (found[2], other)] if found and other else []


def _way_in(options: list[str], story: list[Sentence]) -> int | None:
    condition = stems(story[-1].text.split(";")[-1].split(",")[0].lower())
    a, b = (stems(option.lower()) for option in options)
    own = enumerate([a - b or a, b - a or b])
    ways = [k for k, words in own if words & condition and ("not" in (a, b)[k]) == ("not" in condition)]
    if stems("otherwise") <= condition and len(story) > 2:
        ways = [k for k, words in enumerate((a, b)) if not words <= stems(story[-2].text.lower())]
    return ways[0] if len(ways) == 1 else None


def settle_opening(plan: Plan, story: list[Sentence]) -> None:
    options, span = _options(story[0]), (story[0].span[0], story[-1].span[1])
    exits, way_in = [each for each in story if each.amounts], _way_in(options, story)
    payoffs = _payoffs(plan, exits[0]) if len(exits) == 1 and plan.size == 2 and not plan.losers else []
    if way_in is None or not payoffs:
        plan.refuse("opening", span)
    else:
        plan.opening = Opening(story[0].find("OPENS")[0].side, options, options[1 - way_in], payoffs, span)


def _payoffs(plan: Plan, sentence: Sentence) -> list[Fraction]:
    """In the order of the players; none unless the sentence plainly gives both."""
    amounts, gains = sentence.amounts, {cue.side: cue.amount for cue in sentence.find("PAYS") if cue.words[0] == "@"}
    if sentence.find("HARM", "LOSES"):
        return []
    if len(amounts) == 1 and re.search(r"(?i)\b(?:both|each)\b", sentence.text):
        return amounts * 2
    if len(amounts) == 2 and re.search(r"\([^()a-z]+,[^()a-z]+\)", sentence.text):
        return [amounts[plan.order.index(side)] for side in (0, 1)]
    return [gains[0], gains[1]] if len(gains) == len(amounts) == 2 else []
