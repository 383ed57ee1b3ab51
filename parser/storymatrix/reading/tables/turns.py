"""An order of moves that the story or its first question gives a table, and a choice that comes before it."""

import re
from fractions import Fraction
from typing import Any

from storymatrix.reading.tables.cues import Sentence, find
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.plan import Opening, Plan
from storymatrix.reading.tables.scope import Scope
from storymatrix.reading.text.words import stem
from storymatrix.result import Span

_OPTIONS = (
    r"(?:chooses?|decides?|picks?)(?: first)? (?:whether |between )?(or not )?(?:to )?"
    r"([\w' ]+?)(?: (?:or|and) (?:to )?([\w' ]+?))?(?: \(.*)?[.:;,]"
)
_NOT = r"\bnot\b|n't\b"


def settle_turns(plan: Plan, scope: Scope, table: Span) -> None:
    before = [each for each in scope.story if each.span[0] < table[0] and not each.asks]
    entering = [k for k, each in enumerate(before) if each.find("ENTERS") and each.find("GAME", "ATONCE", "TABLE")]
    if entering and len(plan.players) == 2 and _opening(plan, before[: entering[-1] + 1], table):
        return
    told = [each for each in [*scope.story, *scope.first_part] if not (each.asks and each.find("VARIES"))]
    cues = find(told, "LEADS", "FOLLOWS", "INTURN", "ATONCE", "BLIND")
    cues = [
        cue
        for cue in cues
        if not any(
            cue in each.cues and each.find("SHOWS") and each.find("FIRST") and "then" in each.text for each in told
        )
    ]
    moves = [cue for cue in cues if cue.label in ("LEADS", "FOLLOWS")]
    leaders = {
        plan.players.index(cue.names[-1 if cue.terms[0].word == "after" else 0]) ^ (cue.label == "FOLLOWS")
        for cue in moves
    }
    hints = moves or [cue for cue in find(scope.story, "INTURN") if cue in cues]
    unseen = [cue.span for cue in cues if cue.label == "BLIND"]
    moves = [cue for cue in moves if not any(start < cue.span[1] and cue.span[0] < end for start, end in unseen)]
    if not hints or (not moves and any(cue.label in ("ATONCE", "BLIND") for cue in cues)):
        return
    blind = any(cue.label == "BLIND" and cue.span > moves[0].span for cue in cues) if moves else False
    if len(leaders) == 1 and len(plan.players) == 2 and cues[-1].label != "ATONCE":
        plan.leader, plan.hidden = leaders.pop(), blind
        seen = re.search(
            r"(?i)\b(?:see[sn]?|seeing|observ\w+|learn\w+|know\w*)\b", " ".join(each.text for each in told)
        )
        plan.assumptions += [] if seen else [assumption("move-seen")]
    else:
        answers: dict[str, dict[str, Any]] = {
            f"{name} moves first": {"leader": k} for k, name in enumerate(plan.players) if len(plan.players) == 2
        }
        plan.ask(problem("turns", hints[0].span), answers | {"They move at once": {}})


def _stems(text: str) -> set[str]:
    return {stem(word) for word in re.findall(r"[a-z]+", text.lower().replace("goes", "go"))}


def _opening(plan: Plan, story: list[Sentence], table: Span) -> bool:
    """Whether a choice comes before the table. The last sentence says which option leads to it."""
    offers = [(each, found) for each in story[:-1] if each.find("OPENS") and (found := re.search(_OPTIONS, each.text))]
    if not offers:
        return False
    offer, found = offers[-1]
    first = found[2]
    options = [first, f"do not {first}" if found[1] or found[3] == "not" else found[3] or ""]
    if {option.lower() for option in options} & {label.lower() for side in plan.strategies for label in side}:
        return False
    condition = story[-1].text.split(";")[-1].split(",")[0]
    own = [_stems(option) - _stems(other) or _stems(option) for option, other in (options, options[::-1])]
    enters = [
        k
        for k, option in enumerate(options)
        if own[k] & _stems(condition) and bool(re.search(_NOT, option)) == bool(re.search(_NOT, condition))
    ]
    exits = [
        each
        for each in story[story.index(offer) :]
        if each.amounts[each.numbered :] and (each is not story[-1] or ";" in each.text)
    ]
    payoffs = _exit_payoffs(plan, exits[-1]) if exits else ()
    if "otherwise" in condition.lower() and exits:
        enters = [k for k, option in enumerate(options) if not _stems(option) <= _stems(exits[-1].text)]
    if not all(options) or not (enters or exits):
        return False
    if len(enters) != 1 or not payoffs or plan.size != 2:
        plan.problems.append(problem("opening", (offer.span[0], table[0])))
        return True
    labels = tuple(option[0].upper() + option[1:] for option in options)
    player = plan.players.index(offer.find("OPENS")[0].names[0])
    plan.opening = Opening(player, labels, labels[1 - enters[0]], payoffs, (offer.span[0], exits[-1].span[1]))
    return True


def _exit_payoffs(plan: Plan, sentence: Sentence) -> tuple[Fraction, ...]:
    """In the order of the players; empty unless the sentence plainly gives both."""
    amounts, paid = sentence.amounts, [cue for cue in sentence.find("PAYS") if cue.terms[0].name]
    if sentence.find("HARM", "LOSES") or plan.losers:
        return ()
    if len(amounts) == 1 and re.search(r"(?i)\b(?:both|each)\b", sentence.text):
        return amounts[0], amounts[0]
    if len(amounts) == 2 and re.search(r"\([^()a-z]+,[^()a-z]+\)", sentence.text):
        return amounts[plan.order.index(0)], amounts[plan.order.index(1)]
    gains = {cue.names[0]: cue.terms[-1].value or Fraction(0) for cue in paid}
    return tuple(gains[name] for name in plan.players) if len(gains) == len(amounts) == 2 else ()
