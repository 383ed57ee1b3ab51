"""Parse arithmetic in words with `phrases.lark`, and give it as a script expression."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedEOF, UnexpectedToken, v_args
from lark.lexer import Lexer

from storymatrix.reading.resources import text
from storymatrix.reading.text import story

Terminal = tuple[str, str]  # its type and its value

_CUES = frozenset(
    (
        *("ATLEAST", "ATMOST", "ORMORE", "ORLESS", "MULTIPLE", "SQUARE", "PER", "HIGHER", "LOWER", "PLUS", "MINUS"),
        *("TIMES", "OVER", "TWICE", "SUM", "PRODUCT", "DIFFERENCE", "AVERAGE", "ODD", "EVEN", "PARITY", "SAME"),
        *("DIFFERENT", "NOT", "CONSECUTIVE", "WITHIN", "POWER", "BETWEEN"),
    )
)
_WORDS = {"(": "LP", ")": "RP", "^": "POWER", "=": "SAME", "be": "IS"}
_WORDS |= {word: word.upper() for word in ("than", "by", "or", "both")}
IMPLIED = "@"  # stands for the quantity that a test leaves unsaid
JOINT = {"SUM": "(A + B)", "PRODUCT": "(A * B)", "DIFFERENCE": "abs(A - B)", "AVERAGE": "((A + B) / 2)"}
_SIGNS = {"HIGHER": ">", "LOWER": "<", "ATLEAST": ">=", "ATMOST": "<=", "ORMORE": ">=", "ORLESS": "<=", "SAME": "="}
_RIVAL = {"A": "B", "B": "A", "me": "other", "other": "me"}
_LONGEST = 24  # terminals


def terminals(
    tokens: Sequence[story.Token], who: dict[str, str], letters: dict[str, str]
) -> list[tuple[int, Terminal]]:
    """Each with the index of its token. `who` gives the player for a word of a name, and `letters` for a variable."""
    found: list[tuple[int, Terminal]] = []
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else None
        for terminal in _terminals(token, before, who, letters):
            repeats = found and found[-1][1] == terminal and terminal[0] not in ("VAR", "LP", "RP", "NUM")
            found += [] if repeats else [(at, terminal)]
    return found


def _terminals(
    token: story.Token, before: story.Token | None, who: dict[str, str], letters: dict[str, str]
) -> list[Terminal]:
    if token.text in who and (
        not token.amount or (before and before.kind and before.symbol == "w" and before.shape[0] == "X")
    ):
        return [("WHO", who[token.text])]
    if token.amount:
        counts = token.lower == "two" and before is not None and before.lower in ("the", "their")
        number = [("NUM", f"({abs(token.amount.value)})")]
        return [] if counts else [("MINUS" if token.amount.value < 0 else "PLUS", "")] * token.amount.signed + number
    article = token.text == "a" and (before is None or before.shape == "xx") and not (before and before.lemma == "be")
    if (token.text in letters and not article) or (len(token.text) == 2 and set(token.text) <= letters.keys()):
        return [("VAR", letters[each]) for each in ([token.text] if token.text in letters else token.text)]
    if "THRICE" in token.cues:
        return [("NUM", "(3)"), ("TIMES", "")]
    if cue := next((cue for cue in token.cues if cue in _CUES), ""):
        return [(cue, "")]
    if token.pronoun in ("HE", "SHE") or token.lower in ("its", "own"):
        return [("WHO", "me")]
    if "OTHER" in token.cues:
        return [("WHO", "other")]
    possessive = token.lower == "'s" and not (before and before.lower == "it")
    kind = (not possessive and _WORDS.get(token.lemma)) or ("NUMBER" if "NUMBER" in token.cues else "")
    return [(kind, "")] if kind else []


class _Given(Lexer):
    def __init__(self, _: Any) -> None: ...

    def lex(self, kinds: Any) -> Iterator[Token]:  # type: ignore[override]
        return (Token(kind, str(at)) for at, kind in enumerate(kinds))


def _kinds(children: Sequence[Any]) -> list[str]:
    return [child.type for child in children if isinstance(child, Token)]


def _terms(children: Sequence[Any]) -> list[str]:
    return [child for child in children if not isinstance(child, Token) or child.type in ("NUM", "VAR")]


def _tested(children: Sequence[Any], test: str) -> str:
    return f"not ({test})" if "NOT" in _kinds(children) else test


def _sign(children: Sequence[Any]) -> str:
    return next((_SIGNS[kind] for kind in reversed(_kinds(children)) if kind in _SIGNS), "=")


@v_args(inline=True)
class _Script(Transformer[Token, str]):
    def __init__(self, given: Sequence[Terminal]) -> None:
        super().__init__()
        self.given = given

    def __default_token__(self, token: Token) -> Token:
        return Token(*self.given[int(token)])

    def whole(self, phrase: str) -> str:
        return str(phrase)

    def parity(self, *children: Any) -> str:
        return _tested(children, f"({_terms(children)[0]}) is {'odd' if 'ODD' in _kinds(children) else 'even'}")

    def alike(self, *children: Any) -> str:
        parity = "odd" if {"ODD", "DIFFERENT"} & set(_kinds(children)) else "even"
        return (
            f"A is {parity} and B is {parity}"
            if "BOTH" in _kinds(children)
            else _tested(children, f"(A + B) is {parity}")
        )

    def multiple(self, *children: Any) -> str:
        return _tested(children, "({}) mod {} = 0".format(*_terms(children)))

    def comparison(self, *children: Any) -> str:
        left, right = _terms(children)
        return _tested(children, f"{left} {_sign(children)} {right}")

    def ranking(self, *children: Any) -> str:
        who = next((each for each in _terms(children[:1]) if each in _RIVAL), "me")
        margin = next((each for each in _terms(children) if each not in _RIVAL), "> 0")
        high, low = (who, _RIVAL[who]) if "HIGHER" in _kinds(children) else (_RIVAL[who], who)
        return _tested(children, f"{high} - {low} {margin}")

    def implied(self, *children: Any) -> str:
        return (self.comparison if _terms(children) else self.parity)(IMPLIED, *children)

    def among(self, *children: Any) -> str:
        quantity, *numbers = _terms(children)
        return " or ".join(f"{quantity} = {number}" for number in numbers)

    def between(self, *children: Any) -> str:
        quantity, low, high = _terms(children)
        return f"{quantity} >= {low} and {quantity} <= {high}"

    def either(self, *children: Any) -> str:
        return "(A + B) is " + ("even" if "BOTH" in _kinds(children) else "odd")

    def apart(self, *children: Any) -> str:
        return f"abs(A - B) {'<= ' * ('WITHIN' in _kinds(children))}{next(iter(_terms(children)), '= 1')}"

    def offset(self, number: str, direction: Token, _: Token, term: str) -> str:
        return f"({term} {'+' if direction.type == 'HIGHER' else '-'} {number})"

    def margin(self, *children: Any) -> str:
        return f"{_sign(children)} {_terms(children)[0]}"

    def plus(self, left: str, _: Token, right: str) -> str:
        return f"({left} + {right})"

    def minus(self, left: str, _: Token, right: str) -> str:
        return f"({left} - {right})"

    def negative(self, _: Token, term: str) -> str:
        return f"(0 - {term})"

    def times(self, *children: Any) -> str:
        return "({} * {})".format(*_terms(children))

    def over(self, left: str, _: Token, right: str) -> str:
        return f"({left} / {right})"

    def twice(self, _: Token, term: str) -> str:
        return f"(2 * {term})"

    def square(self, _: Token, term: str) -> str:
        return f"({term} ^ 2)"

    def power(self, base: str, _: Token, exponent: str) -> str:
        return f"({base} ^ {exponent})"

    def bracket(self, _: Token, term: str, __: Token) -> str:
        return f"({term})"

    def joint(self, word: Token, *_: Token) -> str:
        return JOINT[word.type]

    def extreme(self, word: Token, *_: Token) -> str:
        return "max(A, B)" if word.type == "HIGHER" else "min(A, B)"

    def chosen(self, *words: Token) -> str:
        return next((str(word) for word in words if word.type == "WHO"), "me")


@cache
def _parser() -> Lark:
    return Lark(text("phrases.lark"), start=["test", "term"], lexer=_Given)


@lru_cache(maxsize=20_000)
def _parsed(start: str, kinds: tuple[str, ...]) -> Tree[Token] | int:
    """The tree, or how many of the terminals could begin a phrase."""
    try:
        return Tree("whole", [_parser().parse(kinds, start=start)])
    except UnexpectedToken as error:
        return int(error.token)
    except UnexpectedEOF:
        return len(kinds)


def reach(start: str, given: Sequence[Terminal]) -> int:
    """How many of the terminals could begin a "test" or a "term"."""
    found = _parsed(start, tuple(kind for kind, _ in given[:_LONGEST]))
    return found if isinstance(found, int) else len(given[:_LONGEST])


def meaning(start: str, given: Sequence[Terminal]) -> str | None:
    """The expression for these terminals as a "test" or a "term", or None if they are no such phrase."""
    found = _parsed(start, tuple(kind for kind, _ in given)) if 0 < len(given) <= _LONGEST else 0
    return None if isinstance(found, int) else _Script(given).transform(found)


def swapped(expression: str) -> str:
    """The same, as the other player would say it."""
    return re.sub(r"\b(?:me|other)\b", lambda word: _RIVAL[word[0]], expression)


def said_of(who: str, expression: str) -> str:
    """The same, with the player A or B as `me`."""
    return re.sub(r"\b(?:me|other)\b", lambda word: who if word[0] == "me" else _RIVAL[who], expression)
