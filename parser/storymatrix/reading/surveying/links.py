"""Find the words and marks that join clauses."""

from collections.abc import Iterator
from itertools import takewhile

from storymatrix.reading.cleaning.nearby import has_number, has_own, has_word, peek
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.tokens import Names, Tagged, Token

PUNCTUATION = {
    **dict.fromkeys(",/", "COMMA"),
    **dict.fromkeys(":→=–-", "COLON"),
    **dict.fromkeys(";|", "SEMI"),
    **dict.fromkeys("([{", "LP"),
    **dict.fromkeys(")]}", "RP"),
}
OPENERS = {"IF", "UNLESS"}
JOINING = {"AND", "BUT", "OR"}
LINKS = OPENERS | JOINING | {"EXCEPT", "OTHERWISE", "THEREUPON", "THEN", "RESPECTIVELY", "VICEVERSA", "MIRROR", "SINCE"}
LINKS |= {"DITTO"}
# Phrases whose "and" or "or" joins nothing: "he or she", "3 or more".
_FIXED_PHRASES = {"ANYONE", "ATLEAST", "ATMOST", "LEVEL", "ORMORE", "ORLESS", "WHETHER", "REGARDLESS", "ITS", "SAME"}


def links(sentence: Sentence, named: Names) -> Iterator[Tagged]:
    tokens = sentence.tokens
    for name, start, end in sentence.tags:
        if name == "SUPPOSE" and _inverts(tokens, start):
            yield "IF", start, end
        elif name in LINKS and _joins(name, tokens, start, named):
            yield name, start, end
    for at, token in enumerate(tokens):
        if token.word in PUNCTUATION:
            if not token.number and not (token.word == "=" and _equates(tokens, at)):
                yield PUNCTUATION[token.word], at, at + 1
        elif token.word == "is" and "SCORED_CASE" in token.tags and peek(tokens, at - 2).number:
            yield "IF", at, at + 2


def _joins(name: str, tokens: list[Token], at: int, named: Names) -> bool:
    first = tokens[at]
    if name == "IF" and first.word == "where":
        return _has_chooser(tokens[at + 1 :], named) and not _is_relative(tokens, at)
    if first in named or first.number or "PRONOUN_ELSE" in first.tags:
        return False
    if name == "IF":
        return "BARE_IF_NOT" not in first.tags
    return name not in JOINING or not first.tags & _FIXED_PHRASES


def _equates(tokens: list[Token], at: int) -> bool:
    """Like the sign in "if x = y, ...", which elsewhere leads to an outcome."""
    clause = takewhile(lambda token: token.word not in (",", ";", ":"), reversed(tokens[:at]))
    return has_own(clause, "IF") and has_word(tokens[at:], ",")


def _inverts(tokens: list[Token], at: int) -> bool:
    """Like "Should both wait" and "; were Ann to wait"."""
    before, after = peek(tokens, at - 1), peek(tokens, at + 1)
    opens = before.word in ("", ",", ";") or "COORDINATOR" in before.tags
    if tokens[at].word == "should":
        return opens or after.capital or bool(after.own & {"BOTH", "NEITHER", "THE"})
    return opens and tokens[at].word == "were"


def _is_relative(tokens: list[Token], at: int) -> bool:
    """Like "at a fair where you must choose"."""
    return peek(tokens, at - 1).word.isalpha() and not has_number(tokens[max(0, at - 5) : at])


def _has_chooser(rest: list[Token], named: Names) -> bool:
    """Only before a player's choice does "where" open a condition; elsewhere it explains."""
    personal = any(token in named or token.own & {"BOTH", "NEITHER"} for token in rest[:2])
    return personal and not has_own(rest[:9], "FIRST", "SECOND", "POSS")
