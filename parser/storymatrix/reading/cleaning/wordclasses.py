"""Guess a word's part of speech from its form and its neighbours."""

from collections.abc import Sequence

from storymatrix.reading.tokens import Token

PERSONS = {"you": "you", "your": "you", "yourself": "you", "yours": "you", "i": "i", "me": "i", "my": "i", "mine": "i"}
GRAMMATICAL = {
    *("IF", "UNLESS", "SUPPOSE", "AND", "BUT", "OR", "THEN", "OTHERWISE", "THEREUPON", "WHO", "LATER", "EITHER"),
    *("THE", "AN", "ITS", "POSS", "TO", "BY", "OF", "FOR", "WITH", "FROM", "PLACE", "BETWEEN", "AGAINST", "THAN"),
    *("BOTH", "EACH", "NEITHER", "OTHER", "IT", "HE", "SHE", "THEY", "HIM", "FORMER", "LATTER", "WHOEVER", "ONE"),
    *("BE", "CAN", "CERTAINLY", "WINNER", "LOSER", "WHETHER", "ONLY", "REGARDLESS", "RESPECTIVELY", "LIKEWISE"),
}
TECHNICAL = {
    *("PAYOFF", "HARM", "TABLE", "SUM", "PRODUCT", "DIFFERENCE", "NUMBER", "OPTIONS", "CONTEST", "SAME", "NOTHING"),
    *("HIGHER", "LOWER", "FIRST", "SECOND", "CHOOSE", "LOSE", "GAIN", "PAY", "HEDGE", "ODD", "NOT", "DIFFERENT"),
    *("HEADING", "RATE", "WORTH", "TURN", "BEFORE", "AFTER"),
}


_CLOSED = GRAMMATICAL | TECHNICAL


def is_plural(token: Token) -> bool:
    if token.word in ("children", "men", "women", "people"):
        return True
    return token.word.endswith("s") and token.entry.lemma != token.word and (token.entry.noun or not token.entry.known)


def is_verb(token: Token, bare: bool = False) -> bool:
    """Whether a token can be the verb after a subject; `bare` allows it to have no ending."""
    if token.own & {"BE", "CAN", "CERTAINLY"} or token.word in ("has", "have", "cannot"):
        return True
    if token.own & GRAMMATICAL:
        return False
    inflected = token.word.endswith(("s", "ed")) and token.entry.lemma != token.word
    return token.entry.verb and (inflected or bare) or inflected and not token.entry.known


def is_common(token: Token) -> bool:
    """Whether a word could be part of a noun phrase that names somebody."""
    open_word = token.word == "non" or not token.own & _CLOSED
    return token.word.isalpha() and not token.number and open_word and token.word not in PERSONS


def is_article(tokens: Sequence[Token], at: int) -> bool:
    """Whether "a" here is the article rather than a name."""
    if at + 1 == len(tokens) or tokens[at].capital and at > 0 and tokens[at - 1].word not in ":;":
        return False
    following = tokens[at + 1]
    closed = (
        is_verb(following) and not following.word.endswith("ed") or following.own & (GRAMMATICAL - {"ONE", "LATER"})
    )
    return following.word[0].isalnum() and not closed and not (following.number and tokens[at].capital)


def is_gerund(token: Token) -> bool:
    return token.word.endswith("ing") and token.entry.verb and token.entry.lemma != token.word


def is_finite(token: Token) -> bool:
    """Whether it can be a verb in the third person: "enters"."""
    return token.word.endswith("s") and token.entry.verb and token.entry.lemma != token.word


def is_bare(token: Token) -> bool:
    """Whether it can be a verb with no ending: "enter"."""
    return token.entry.verb and token.entry.lemma == token.word
