"""Refuse prose that is past a limit, by counting, before any word is looked up."""

from collections.abc import Sequence

from storymatrix.game import limits
from storymatrix.reading.messages import Refusal, too_large
from storymatrix.reading.tokens import Token, is_digits, span_of


def check_prose(text: str) -> None:
    if len(text) - text.count(" ") > limits.MAX_STORY_CHARACTERS:
        raise Refusal(too_large("The prose", limits.MAX_STORY_CHARACTERS, "characters", (0, len(text))))


def check_sentences(sentences: Sequence[Sequence[Token]]) -> None:
    for tokens in sentences:
        _check_sentence(tokens)
    long = [tokens for tokens in sentences if len(tokens) > limits.LONG_SENTENCE_TOKENS]
    if len(long) > (most := limits.MAX_LONG_SENTENCES):
        units = f"sentences of over {limits.LONG_SENTENCE_TOKENS} words and signs"
        raise Refusal(too_large("The prose", most, units, span_of(long[most])))


def _check_sentence(tokens: Sequence[Token]) -> None:
    signs = [token for token in tokens if not token.word.isalpha()]
    for size, limit, units in (
        (len(tokens), limits.MAX_SENTENCE_TOKENS, "words and signs"),
        (_nesting(signs), limits.MAX_STORY_NESTING, "nested brackets"),
        (sum(token.word in "*×^" for token in signs), limits.MAX_STORY_OPERATORS, "multiplications and powers"),
    ):
        if size > limit:
            raise Refusal(too_large("A sentence", limit, units, span_of(tokens)))
    for token in signs:
        if is_digits(token.word) and _is_huge(token.word):
            raise Refusal(too_large("A number", limits.MAX_STORY_DIGITS, "digits", token.span))


def _nesting(tokens: Sequence[Token]) -> int:
    depth = deepest = 0
    for token in tokens:
        if token.word in "([{":
            depth += 1
            deepest = max(deepest, depth)
        elif token.word in ")]}" and depth:
            depth -= 1
    return deepest


def _is_huge(number: str) -> bool:
    mantissa, _, exponent = number.partition("e")
    most = limits.MAX_STORY_DIGITS
    return len(mantissa) > most or len(exponent) > most or abs(int(exponent or 0)) > most
