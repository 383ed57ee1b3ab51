"""Guess a word's part of speech from its form and its neighbours."""

from collections.abc import Sequence

from storymatrix.reading.cleaning.forms import FORMS
from storymatrix.reading.tokens import Token

PERSONS: dict[str, str] = FORMS["persons"]
GRAMMATICAL = {
    *("IF", "UNLESS", "SUPPOSE", "AND", "BUT", "OR", "THEN", "OTHERWISE", "THEREUPON", "WHO", "LATER", "EITHER"),
    *("THE", "AN", "ITS", "POSS", "TO", "BY", "OF", "FOR", "WITH", "FROM", "PLACE", "BETWEEN", "AGAINST", "THAN"),
    *("BOTH", "EACH", "NEITHER", "OTHER", "IT", "HE", "SHE", "THEY", "HIM", "FORMER", "LATTER", "WHOEVER", "ONE"),
    *("BE", "CAN", "CERTAINLY", "WINNER", "LOSER", "WHETHER", "ONLY", "REGARDLESS", "RESPECTIVELY", "LIKEWISE"),
}
TECHNICAL = {
    *("PAYOFF", "HARM", "TABLE", "SUM", "PRODUCT", "DIFFERENCE", "NUMBER", "OPTIONS", "CONTEST", "SAME", "NOTHING"),
    *("HIGHER", "LOWER", "FIRST", "SECOND", "CHOOSE", "LOSE", "GAIN", "PAY", "HEDGE", "ODD", "NOT", "DIFFERENT"),
    *("HEADING", "RATE", "WORTH", "TURN", "BEFORE", "AFTER", "PLUS", "MINUS"),
}
_CLOSED = GRAMMATICAL | TECHNICAL
_AUXILIARY = {"BE", "CAN", "CERTAINLY", "DOES"}
_NEVER_AFTER_ARTICLE = GRAMMATICAL - {"ONE", "LATER"}
_IRREGULAR_PLURALS = frozenset(FORMS["irregular-plurals"])


def is_plural(token: Token) -> bool:
    if not token.word.endswith("s"):
        return token.word in _IRREGULAR_PLURALS
    return token.entry.lemma != token.word and (token.entry.noun or not token.entry.known)


def is_verb(token: Token, bare: bool = False) -> bool:
    """Whether a token can be the verb after a subject; `bare` allows it to have no ending."""
    if token.own & _AUXILIARY or token.word == "cannot":
        return True
    if token.own & GRAMMATICAL:
        return False
    if token.entry.lemma != token.word and token.word.endswith(("s", "ed")):
        return token.entry.verb or not token.entry.known
    return bare and token.entry.verb


def is_common(token: Token) -> bool:
    """Whether a word could be part of a noun phrase that names somebody."""
    if token.own & _CLOSED and token.word != "non":
        return False
    return token.word.isalpha() and not token.number and token.word not in PERSONS


def is_article(tokens: Sequence[Token], at: int) -> bool:
    """Whether "a" here is the article rather than a name."""
    if at + 1 == len(tokens):
        return False
    following, opens = tokens[at + 1], not at or tokens[at - 1].word in ":;"
    if tokens[at].capital and (following.number or not opens):
        return False
    if following.own & _NEVER_AFTER_ARTICLE or not following.word[0].isalnum():
        return False
    return following.word.endswith("ed") or not is_verb(following)


def is_gerund(token: Token) -> bool:
    return token.word.endswith("ing") and token.entry.verb and token.entry.lemma != token.word


def is_finite(token: Token) -> bool:
    """Whether it can be a verb in the third person: "enters"."""
    return token.word.endswith("s") and token.entry.verb and token.entry.lemma != token.word


def is_bare(token: Token) -> bool:
    """Whether it can be a verb with no ending: "enter"."""
    return token.entry.verb and token.entry.lemma == token.word
