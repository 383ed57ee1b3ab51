"""Amounts that are not all on one footing: changes beside levels, losses as gains, a cost taken off twice."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from storymatrix.reading.auditing.leftovers import Finding, Leftovers
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.evaluating.payoffs import Cell
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Amount


def mixed_measures(parts: Parts, leftovers: Leftovers, cells: Sequence[Cell]) -> Iterator[Finding]:
    amounts = [
        (rule, rule.value) for rule in leftovers.statements.rules if isinstance(rule.value, Amount) and rule.value.value
    ]
    payoffs = [payoff for cell in cells for payoff in cell.payoffs if payoff is not None]
    opposed = len({sum(filter(None, cell.payoffs)) for cell in cells}) == 1
    levels = any(
        not (rule.sign or value.signed or rule.cues & {"UP", "DOWN"}) and "GET" in rule.cues for rule, value in amounts
    )
    if levels and not opposed:
        yield from (
            ("overlap", rule.words)
            for rule, _ in amounts
            if rule.cues & {"UP", "DOWN"}
            and rule.sign
            and rule.kind == "amount"
            and any(t.word == "by" for t in rule.words)
        )
    for cell in cells if levels and not opposed and not leftovers.board.numeric else ():
        based = {entry.player for entry in cell.entries if entry.rule.kind != "extra"}
        yield from (("overlap", entry.rule.words) for entry in cell.entries if entry.player not in based)
    for line in parts.story if levels and not opposed else ():
        pairs = pairwise(line.tokens)
        yield from (
            ("word", (a, b))
            for a, b in pairs
            if a.amount and a in leftovers.statements.used and b.word == "more" and b not in line.conditional
        )
    if (
        levels
        and any(rule.kind == "split" for rule in leftovers.statements.rules)
        and opposed
        and payoffs
        and not sum(payoffs)
    ):
        yield from (
            ("overlap", rule.words)
            for rule, value in amounts
            if "GET" in rule.cues and not rule.sign and value.unit == "%" and value.value > 40
        )
    if leftovers.framing.custody and any(value.unit in TIMES for _, value in amounts):
        yield from (("time", rule.words) for rule, value in amounts if value.value < 0 and not value.unit)
    for line in parts.story:
        if (
            payoffs
            and min(payoffs) >= 0
            and not opposed
            and line not in leftovers.statements.ruled
            and _prefers_less(line)
        ):
            yield "time", tuple(line.tokens)
        if line.has("NET") and any(token.word == "already" for token in line.tokens):
            yield from (
                ("overlap", rule.words) for rule, _ in amounts if rule.kind == "charge" and rule.words[0] in line.tokens
            )


def _prefers_less(line: Line) -> bool:
    """Like "The numbers are years in jail" and "Lower is better"."""
    words = {token.entry.lemma for token in line.tokens}
    served = line.has("CUSTODY") and line.has("NUMBER", "PAYOFF") and line.has("SHOWS") and not words.isdisjoint(TIMES)
    less = line.has("LOWER") and any(token.word == "better" for token in line.tokens) and not line.has("HIGHER")
    return served or less or bool(words & {"minimise", "minimize"}) and not words & {"maximise", "maximize"}
