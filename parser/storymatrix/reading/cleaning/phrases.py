"""The stems by which the words of a strategy are recognised, however they are inflected."""

from collections.abc import Sequence
from dataclasses import dataclass

from storymatrix.reading.tokens import Token, Words

NOT = "not"
_DENIALS = {"not", "no", "non", "n't", "without", "never", "cannot"}
_EMPTY = {"THE", "AN", "ITS", "POSS", "BE", "CAN", "HIM", "EITHER", "THEY", "HE", "SHE", "OTHER", "RIVAL", "REFLEXIVE"}
_LIGHT = {"TO", "FROM", "BY", "OF", "FOR", "WITH", "PLACE", "AGAINST", "CHOOSE", "OPTIONS", "LIKEWISE", "GET"}
_LIGHT |= {"FIRST", "WHO", "AND", "BOTH", "EACH", "LATER", "PARTICLE"}
_BEFORE_NOUN = {"THE", "AN", "ITS", "BY", "PLACE", "WITH", "FOR"}


@dataclass(frozen=True)
class Phrase:
    """Light stems ("for", "uses") tell options apart only where no strong one does."""

    words: Words
    stems: tuple[str, ...]  # without any "not"
    strong: frozenset[str]
    negated: bool


def stem(token: Token) -> str:
    return NOT if token.word in _DENIALS else token.number or token.entry.stem


def is_empty(token: Token) -> bool:
    """Whether a word says nothing of which strategy is meant."""
    auxiliary = "CERTAINLY" in token.own and not token.capital
    return not token.number and (not token.word[0].isalnum() or auxiliary or bool(token.own & _EMPTY))


def phrase(words: Sequence[Token]) -> Phrase:
    denials = [t for k, t in enumerate(words) if "NOT" in t.tags and not (k and _continues_denial(words[k - 1], t))]
    kept = [t for t in words if "NOT" not in t.tags and (not is_empty(t) or _is_letter(t, words))]
    strong = [token for token in kept if _is_strong(token, words)]
    stems = tuple(dict.fromkeys(map(stem, kept)))
    return Phrase(tuple(words), stems, frozenset(map(stem, strong)), len(denials) % 2 == 1)


def _continues_denial(before: Token, token: Token) -> bool:
    """Like the "from" of "refrains from"."""
    return "NOT" in before.tags and "NOT" not in token.own


def _is_letter(token: Token, words: Sequence[Token]) -> bool:
    return token.word == "a" and (token is words[-1] or token.capital and token is not words[0])


def _is_strong(token: Token, words: Sequence[Token]) -> bool:
    at = words.index(token)
    if token.word == "one" and at and token is words[-1] and not words[at - 1].entry.verb:
        return False  # "a wet one"
    if token.number or not token.own & _LIGHT or token.capital and (at or len(words) == 1) and not token.text.isupper():
        return True
    as_noun = bool(words[at - 1].own & _BEFORE_NOUN) if at else len(words) == 1
    return as_noun and token.entry.noun and bool(token.own & {"GET", "CHOOSE"}) and not token.own & {"OPTIONS"}


def is_echo(words: Sequence[Token]) -> bool:
    """Whether the words only point back at a choice: "does too", "does not", "does the opposite"."""
    pointing = bool(words) and bool(words[-1].tags & {"LIKEWISE", "OPPOSITE"})
    return all(
        token.tags & {"LIKEWISE", "OPPOSITE", "CERTAINLY", "NOT", "BE", "ONLY"}
        or token.word in ("has", "have", "to")
        or pointing
        and "CHOOSE" in token.own
        for token in words
    )
