"""Words beside an amount that may send it the other way, or make it the amount of both players together."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from storymatrix.reading.auditing.leftovers import Finding, Leftovers
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, Named, Rule
from storymatrix.reading.tokens import Amount, Token


def reversals(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    for rule in leftovers.rules_in(line):
        if not isinstance(rule.value, Amount) or not rule.value.value:
            continue
        after = [token for token in line.tokens if token.at > rule.words[-1].at]
        words = [*rule.words, *takewhile(lambda t: t.word.isalpha() and (t in left or t in line.named), after)]
        if rule.value.unit in TIMES and words[-1].word == "off":
            yield "time", tuple(words)  # time taken off a sentence
        if rule.who == EACH and _is_joint(words):
            yield "payee", tuple(words)
        if rule.sign >= 0 and rule.value.value > 0 and _is_turned(rule, after, line, left):
            yield "time", (*rule.words, *after)
        if isinstance(rule.who, Named) and _goes_elsewhere(rule, rule.who.index, words, line, left):
            yield "time", tuple(words)


def _is_joint(words: list[Token]) -> bool:
    """Like "they share a profit of 100" and "40 between them"."""
    shares = any("THEY" in a.own and "SPLIT" in b.own for a, b in pairwise(words))
    joint = shares or any("SUM" in token.own or token.word in ("between", "together", "jointly") for token in words)
    return joint and not any("EACH" in token.own for token in words)


def _is_turned(rule: Rule, after: list[Token], line: Line, left: list[Token]) -> bool:
    """Like "7 against Ann" and "7 (loss)"."""
    after = [token for token in after if token.word not in "()"]
    against = len(after) > 1 and after[0].word == "against" and all(token in line.named for token in after[1:])
    own = against and isinstance(rule.who, Named) and line.named[after[1]] == rule.who.index
    return own or len(after) == 1 and after[0] in left and "HARM" in after[0].own


def _goes_elsewhere(rule: Rule, payee: int, words: list[Token], line: Line, left: list[Token]) -> bool:
    """Like "Ann's payment to Bob is 4", "Ann collects a fine of 4 from Bob" and "Ann leads Bob by 4"."""
    owners = {a for a, b in pairwise(words) if "POSS" in b.own}
    marks = {a.word for a, b in pairwise(words) if line.named.get(b, payee) != payee and b not in owners}
    before = [token for token in line.tokens if token.at < words[0].at and token not in line.conditional][-2:]
    verb = len(before) == 2 and line.named.get(before[0], payee) != payee and before[1] in left and before[1].entry.verb
    if (
        verb
        and words[0] in line.named
        and before[1].word.endswith("s")
        and not before[1].own & {"GET", "GIVE", "LOSE", "COST"}
    ):
        return True
    if rule.sign >= 0:
        return "to" in marks and not any(token.word == "and" for token in words)
    inflicted = "on" in marks and any("INFLICTS" in token.own for token in line.tokens)
    return "HARM" in rule.cues and "LOSE" not in rule.cues and ("from" in marks or inflicted)
