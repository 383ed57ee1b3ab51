"""Parse an outline, the exact form of English in `grammars/outline.lark`, into its statements."""

import json
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from storymatrix.game import CHANCE, TooLargeError, limits
from storymatrix.game.numbers import exact
from storymatrix.reading import messages, resources
from storymatrix.reading.messages import Refusal
from storymatrix.result import Problem, ProblemCode, Span

OPENINGS = {"matrix": "Here is a matrix game in outline.", "tree": "Here is a game tree in outline."}
_OPENING = re.compile(
    r"[\s\ufeff]*+(?:{})".format(
        "|".join(rf"(?P<{form}>{text[:-1]}\.)".replace(" ", r"\s+") for form, text in OPENINGS.items())
    ),
    re.IGNORECASE,
)
_SENTENCE = re.compile(r'(?:["“](?:[^"“”\\]++|\\.)*+["”]?|\.(?=[0-9])|[^."“]++)*+(?:\.|\Z)')
_MOST_SENTENCES = {"matrix": limits.MAX_CELLS + 5, "tree": limits.MAX_TREE_NODES + 3}
_PATTERN = 'Write it in the form: After "Top" and "Left", the payoffs are 3 and 1.'


class Name(NamedTuple):
    text: str
    span: Span


class Number(NamedTuple):
    value: Fraction
    span: Span


class Place(NamedTuple):
    path: tuple[Name, ...]
    start: int


class Ending(NamedTuple):
    """What everyone gets after some moves."""

    path: tuple[Name, ...]
    payoffs: tuple[Number, ...]
    span: Span


class Turn(NamedTuple):
    """Who chooses after some moves, and among what. Only chance has odds."""

    path: tuple[Name, ...]
    player: Name
    infoset: str | None
    actions: tuple[Name, ...]
    odds: tuple[Number, ...]
    span: Span


class Outline(NamedTuple):
    players: tuple[Name, ...]
    unit: str | None
    menus: tuple[Turn, ...]  # of the row and the column player; a tree has none
    points: tuple[Ending | Turn, ...]


def quoted(name: str) -> str:
    """A name in double quotes, with quotes and unprintable characters escaped as in JSON."""
    escaped = (c if c.isprintable() and c not in '"“”\\' else json.dumps(c)[1:-1] for c in name)
    return f'"{"".join(escaped)}"'


def refusal(code: ProblemCode, message: str, span: Span, suggestion: str) -> Refusal:
    return Refusal(Problem(code=code, message=message, span=span, suggestion=suggestion))


def is_outline(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse_outline(text: str) -> Outline:
    """The statements of a text that `is_outline`. Raises `Refusal` at the first word that does not fit."""
    opening = _OPENING.match(text)
    assert opening and opening.lastgroup
    most = _MOST_SENTENCES[opening.lastgroup]
    if next(islice(_SENTENCE.finditer(text), most, None), None):
        raise Refusal(messages.too_large("The outline", most, "sentences", (0, len(text))))
    try:
        outline: Any = _parser().parse(" " * opening.end() + text[opening.end() :], start=opening.lastgroup)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        at = error.pos_in_stream or 0
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            end = len(text.rstrip())
            raise refusal("unread", "The outline breaks off here.", (end - 1, end), "Paste all of it.") from None
        words = text[at : at + 40].splitlines()[0]
        message = f"We could not follow the outline from {quoted(words)}."
        raise refusal("unread", message, (at, at + len(words)), _PATTERN) from None
    assert isinstance(outline, Outline)
    return outline


@cache
def _parser() -> Lark:
    return Lark(resources.text("outline.lark"), parser="lalr", start=list(OPENINGS), transformer=_Statements())


def _span(token: Token) -> Span:
    return token.start_pos or 0, token.end_pos or 0


def _unquoted(token: Token) -> str:
    """Line breaks and non-breaking spaces come from pasting, since `quoted` escapes those of a name."""
    inner = re.sub(r"\s+", lambda gap: " " if gap[0].strip(" ") else gap[0], token[1:-1])
    try:
        text: str = json.loads(f'"{inner}"')
        text.encode()
    except ValueError:
        message = "This name has a backslash or a character that we could not read."
        raise refusal("unread", message, _span(token), "Escape it as in JSON: a backslash is \\\\.") from None
    return text


Cast = tuple[tuple[Name, ...], str | None]


@v_args(inline=True)
class _Statements(Transformer[Token, Outline]):
    def matrix(self, cast: Cast, rows: Turn, columns: Turn, cells: tuple[Ending, ...]) -> Outline:
        return Outline(*cast, (rows, columns), cells)

    def tree(self, cast: Cast, points: tuple[Ending | Turn, ...]) -> Outline:
        return Outline(*cast, (), points)

    def points(self, *points: Ending | Turn) -> Sequence[Ending | Turn]:
        return points

    cells = points

    def cast(self, *parts: Any) -> Cast:
        return parts[:-2], parts[-1]

    def unit(self, token: Token, _stop: Token) -> str:
        return _unquoted(token)

    def menu(self, player: Name, *rest: Any) -> Turn:
        return Turn((), player, None, rest[:-1], (), (player.span[0], rest[-1].end_pos))

    def ending(self, place: Place, *rest: Any) -> Ending:
        return Ending(place.path, rest[:-1], (place.start, rest[-1].end_pos))

    def decision(self, place: Place, infoset: str | None, menu: Turn) -> Turn:
        return menu._replace(path=place.path, infoset=infoset, span=(place.start, menu.span[1]))

    def draw(self, place: Place, infoset: str | None, chance: Token, *rest: Any) -> Turn:
        span = place.start, rest[-1].end_pos
        return Turn(place.path, Name(CHANCE, _span(chance)), infoset, rest[:-1:2], rest[1::2], span)

    def place(self, opening: Token, *path: Name) -> Place:
        return Place(path, _span(opening)[0])

    def infoset(self, name: Name) -> str:
        return name.text

    def name(self, token: Token) -> Name:
        if not (text := _unquoted(token)).strip():
            raise refusal("missing", "A name cannot be blank.", _span(token), "Put a name between the quotes.")
        return Name(text, _span(token))

    def number(self, token: Token) -> Number:
        try:
            return Number(exact(str(token)), _span(token))
        except TooLargeError:
            raise Refusal(messages.too_large("A number", limits.MAX_NUMBER_DIGITS, "digits", _span(token))) from None
        except ValueError as error:
            raise refusal("missing", f"{error}.", _span(token), "State the amount as a number.") from None
