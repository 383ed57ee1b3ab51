"""The stems by which the words of a strategy are recognised, however they are inflected."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.cleaning.forms import FORMS
from storymatrix.reading.tokens import Token, Words

NOT = "not"
_DENIALS = frozenset(FORMS["denials"])
_EMPTY = {"THE", "AN", "ITS", "POSS", "BE", "CAN", "HIM", "EITHER", "THEY", "HE", "SHE", "OTHER", "RIVAL", "REFLEXIVE"}
_LIGHT = {"TO", "FROM", "BY", "OF", "FOR", "WITH", "PLACE", "AGAINST", "CHOOSE", "OPTIONS", "LIKEWISE", "GET"}
_LIGHT |= {"FIRST", "WHO", "AND", "BOTH", "EACH", "LATER", "PARTICLE"}
_BEFORE_NOUN = {"THE", "AN", "ITS", "BY", "PLACE", "WITH", "FOR"}
_POINTING = {"LIKEWISE", "OPPOSITE"}
_ECHOING = _POINTING | {"CERTAINLY", "DOES", "TO", "NOT", "BE", "ONLY"}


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
        stems = frozenset(stem(token) for token in self.words if "NOT" in token.own)
        return stems | {NOT} if self.negated else stems


def stem(token: Token) -> str:
    return NOT if token.word in _DENIALS else token.number or token.entry.stem


def is_empty(token: Token) -> bool:
    """Whether a word says nothing of which strategy is meant."""
    if token.number:
        return False
    if token.own & _EMPTY or not token.word[0].isalnum():
        return True
    return "CERTAINLY" in token.own and not token.capital


def phrase(words: Sequence[Token]) -> Phrase:
    stems, strong, negated = [], set(), False
    for at, token in enumerate(words):
        if "NOT" in token.tags:
            negated ^= not _continues_denial(words, at)
        elif not is_empty(token) or _is_letter(words, at):
            stems.append(word := stem(token))
            if _is_strong(words, at):
                strong.add(word)
    return Phrase(tuple(words), tuple(dict.fromkeys(stems)), frozenset(strong), negated)


def _continues_denial(words: Sequence[Token], at: int) -> bool:
    """Like the "from" of "refrains from"."""
    return at > 0 and "NOT" in words[at - 1].tags and "NOT" not in words[at].own


def _is_letter(words: Sequence[Token], at: int) -> bool:
    """Like the "A" of "plan A"."""
    if words[at].word != "a":
        return False
    return at == len(words) - 1 or (at > 0 and words[at].capital)


def _is_strong(words: Sequence[Token], at: int) -> bool:
    token = words[at]
    if token.word == "one" and 0 < at == len(words) - 1 and not words[at - 1].entry.verb:
        return False  # "a wet one"
    if not token.own & _LIGHT or token.number:
        return True
    if not at and len(words) > 1:
        return False
    if token.capital and not token.text.isupper():
        return True
    return _may_be_noun(token) and (not at or bool(words[at - 1].own & _BEFORE_NOUN))


def _may_be_noun(verb: Token) -> bool:
    """Like "a draw" and "the play"."""
    return verb.entry.noun and bool(verb.own & {"GET", "CHOOSE"}) and "OPTIONS" not in verb.own


def is_echo(words: Sequence[Token]) -> bool:
    """Whether the words only point back at a choice: "does too", "does not", "chooses the opposite"."""
    if words and words[-1].tags & _POINTING:
        words = [token for token in words if "CHOOSE" not in token.own]
    return all(token.tags & _ECHOING for token in words)
