"""Whether a length of time is a gain or a loss."""

from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.cleaning.nearby import has_tag, has_word
from storymatrix.reading.evaluating.ledger import Ledger
from storymatrix.reading.terms import Rule
from storymatrix.reading.tokens import Amount


def sign(ledger: Ledger, rule: Rule) -> int:
    """The rule's own sign, except that time served is a loss however it is worded."""
    value = rule.value
    if ledger.units.unit not in TIMES or not isinstance(value, Amount) or value.signed or not value.value:
        return rule.sign
    if rule.sign > 0 and ledger.framing.custody:
        raise messages.unread("time", rule.words)
    if rule.sign or ("PAYOFF" in rule.cues and not value.unit):
        return rule.sign
    if _is_lost(ledger):
        ledger.assume("time-is-loss")
        return -1
    if ledger.framing.owner is None and not has_word(rule.words, "of"):
        raise messages.unread("time", rule.words)
    return 1


def _is_lost(ledger: Ledger) -> bool:
    framing, unit = ledger.framing, ledger.units.unit
    if framing.custody:
        return True
    spent = unit in ("minute", "hour") and any(has_tag(rule.words, "TAKES_TIME") for rule in ledger.rules)
    return not framing.zero_sum and (unit in ("year", "month") or (spent and framing.measured is None))
