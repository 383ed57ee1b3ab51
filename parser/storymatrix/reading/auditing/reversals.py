"""Words beside an amount that may send it the other way, or make it the amount of both players together."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from storymatrix.reading.auditing.account import Finding
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, Named, Rule
from storymatrix.reading.tokens import Amount, Token, Words


def reversals(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    left = leftovers.words(line)
    for rule in leftovers.rules_in(line):
        if not isinstance(rule.value, Amount) or not rule.value.value:
            continue
        after = line.after(rule.words[-1])
        words = (*rule.words, *takewhile(lambda t: t.word.isalpha() and (t in left or t in line.named), after))
        if rule.value.unit in TIMES and (words[-1].word == "off" or has_own(words[-1:], "DOWN")):
            yield "time", words  # time taken off a sentence
        if rule.who == EACH and _is_joint(words):
            yield "payee", words
        if rule.sign >= 0 and rule.value.value > 0 and _is_turned(rule, after, line, left):
            yield "time", (*rule.words, *after)
        if isinstance(rule.who, Named):
            rivals = {token for token, player in line.named.items() if player != rule.who.index}
            if _is_object(words[0], rivals, line, left) or _goes_elsewhere(rule, words, rivals, line):
                yield "time", words


def _is_joint(words: Words) -> bool:
    """Like "they share a profit of 100" and "40 between them"."""
    shares = any("THEY" in a.own and "SPLIT" in b.own for a, b in pairwise(words))
    joint = shares or any("SUM" in token.own or "JOINTLY" in token.tags for token in words)
    return joint and not any("EACH" in token.own for token in words)


def _is_turned(rule: Rule, after: list[Token], line: Line, left: list[Token]) -> bool:
    """Like "7 (loss)", "7 in debt" and "7 against Ann"."""
    after = [token for token in after if token.word not in "()"]
    if after and all("HARM" in token.tags for token in after):
        return after[0] in left
    if len(after) < 2 or after[0].word != "against" or not all(token in line.named for token in after[1:]):
        return False
    return isinstance(rule.who, Named) and line.named[after[1]] == rule.who.index


def _is_object(payee: Token, rivals: set[Token], line: Line, left: list[Token]) -> bool:
    """Like the Bob of "Ann leads Bob by 4"."""
    if payee not in line.named:
        return False
    before = [token for token in line.tokens[: line.tokens.index(payee)] if token not in line.conditional]
    if len(before) < 2 or before[-2] not in rivals or (verb := before[-1]) not in left:
        return False
    return verb.entry.verb and verb.word.endswith("s") and not verb.own & {"GET", "GIVE", "LOSE", "COST"}


def _goes_elsewhere(rule: Rule, words: Words, rivals: set[Token], line: Line) -> bool:
    """Like "Ann's payment to Bob is 4" and "Ann collects a fine of 4 from Bob"."""
    if rivals.isdisjoint(words):
        return False
    owners = {a for a, b in pairwise(words) if "POSS" in b.own}
    marks = {a.word for a, b in pairwise(words) if b in rivals and b not in owners}
    if rule.sign >= 0:
        return "to" in marks and not any(token.word == "and" for token in words)
    inflicted = "on" in marks and line.has("INFLICTS")
    return "HARM" in rule.cues and "LOSE" not in rule.cues and ("from" in marks or inflicted)
