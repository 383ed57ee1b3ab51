"""The letters and signs of a formula, as against initials, articles, units and dashes."""

from storymatrix.reading.cleaning.nearby import BLANK, peek
from storymatrix.reading.parsing.context import Context
from storymatrix.reading.tokens import Token

_SIGNS = set("+-*×^<>=≤≥")
_USUAL = set("xyznij")
_BEFORE_PAID = {"GAIN", "LOSE", "GET", "PAY", "BE", "OF", "WORTH"}


def is_operator(context: Context, at: int) -> bool:
    """Whether "+" or "-" stands inside a formula."""
    if not context.board.numeric or context.tokens[at].word not in ("+", "-"):
        return False
    return any(context.peek(k).word in ("(", ")") or is_letter(context.tokens, k) for k in (at - 1, at + 1))


def is_letter(tokens: list[Token], at: int) -> bool:
    """Whether a token can be a variable. A capital, "a" or "i" needs an operator or a word of payment beside it."""
    token = peek(tokens, at)
    if token is BLANK or not _has_shape(token.text):
        return False
    before, after = peek(tokens, at - 1), peek(tokens, at + 1)
    if "HEADING" in before.own or _is_unit(before, token, after):
        return False
    if before.word in _SIGNS or after.word in _SIGNS or (before.number and before.end == token.at):
        return True
    if token.word == "i":
        return not {before.word, after.word}.isdisjoint("jy")
    closes = not after.word[:1].isalnum() or after.own & {"AND", "FROM", "TO"}
    if closes and before.own & _BEFORE_PAID:
        return True
    return token.text.islower() and token.word not in ("a", "s") and before.word not in ("(", ",")


def _has_shape(text: str) -> bool:
    """Like "x", "q1" and "pA"."""
    if len(text) > 2 or not (text[0].isascii() and text[0].isalpha()):
        return False
    return len(text) == 1 or text[1].isdigit() or (text[0].islower() and text[1].isupper())


def _is_unit(before: Token, token: Token, after: Token) -> bool:
    """Like the "u" of "3 u"."""
    apart = bool(before.number) and before.end < token.at
    return apart and token.word not in _USUAL and after.word not in ("+", "*", "×", "^")
