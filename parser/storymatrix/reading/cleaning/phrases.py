"""The stems by which the words of a strategy are recognised, however they are inflected."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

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

    @cached_property
    def denials(self) -> frozenset[str]:
        """The stems of its words of denial, which an option may have as its own: "Refrain"."""
        return frozenset([stem(token) for token in self.words if "NOT" in token.own] + [NOT] * self.negated)


def stem(token: Token) -> str:
    return NOT if token.word in _DENIALS else token.number or token.entry.stem


def is_empty(token: Token) -> bool:
    """Whether a word says nothing of which strategy is meant."""
    auxiliary = "CERTAINLY" in token.own and not token.capital
    return not token.number and (not token.word[0].isalnum() or auxiliary or bool(token.own & _EMPTY))


def phrase(words: Sequence[Token]) -> Phrase:
    stems: dict[str, bool] = {}  # whether each is strong
    negated = False
    for at, token in enumerate(words):
        if "NOT" in token.tags:
            negated ^= not (at and _continues_denial(words[at - 1], token))
        elif not is_empty(token) or _is_letter(token, words):
            word = stem(token)
            stems[word] = stems.get(word) or _is_strong(words, at)
    return Phrase(tuple(words), tuple(stems), frozenset(filter(stems.get, stems)), negated)


def _continues_denial(before: Token, token: Token) -> bool:
    """Like the "from" of "refrains from"."""
    return "NOT" in before.tags and "NOT" not in token.own


def _is_letter(token: Token, words: Sequence[Token]) -> bool:
    return token.word == "a" and (token is words[-1] or token.capital and token is not words[0])


def _is_strong(words: Sequence[Token], at: int) -> bool:
    token = words[at]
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
