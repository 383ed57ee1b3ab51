"""Parse an outline, the exact form of English in `grammars/outline.lark`, into its sentences."""

import json
import re
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, v_args

from storymatrix.result import Span
from storymatrix.script.statements import unquoted

OPENINGS = {"matrix": "Here is a matrix game in outline.", "tree": "Here is a game tree in outline."}


class Word(NamedTuple):
    """A name without its quotes, or a number."""

    text: str
    span: Span


class Sentence(NamedTuple):
    """Who chooses after some moves and among what; or, with no actions, what everyone gets there."""

    span: Span
    path: tuple[str, ...] = ()
    numbers: tuple[Word, ...] = ()  # payoffs, or the probabilities of the actions
    actions: tuple[Word, ...] = ()
    player: str | None = None  # None is chance
    infoset: str | None = None


def quoted(name: str) -> str:
    """A name in double quotes, with quotes and unprintable characters escaped as in JSON."""
    escaped = (c if c.isprintable() and c not in '"“”\\' else json.dumps(c)[1:-1] for c in name)
    return f'"{"".join(escaped)}"'


def place(path: tuple[str, ...], joint: str) -> str:
    """How a sentence says where in the game it applies."""
    return "After " + f" {joint} ".join(map(quoted, path)) if path else "At the start"


@cache
def parser() -> Lark:
    """It gives the players, the unit, the two menus of a matrix, and the other sentences."""
    grammar = files("storymatrix.grammars").joinpath("outline.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=list(OPENINGS), transformer=_Sentences())


@v_args(inline=True)
class _Sentences(Transformer[Token, Any]):
    def matrix(self, cast: Any, rows: Sentence, columns: Sentence, *cells: Sentence) -> Any:
        return *cast, (rows, columns), cells

    def tree(self, cast: Any, *points: Sentence) -> Any:
        return *cast, (), points

    def cast(self, *parts: Any) -> Any:
        return parts[:-2], parts[-1]

    def unit(self, name: Word, _stop: Token) -> Word:
        return name

    def menu(self, player: Word, *rest: Any) -> Sentence:
        return Sentence((player.span[0], rest[-1].end_pos), actions=rest[:-1], player=player.text)

    def ending(self, at: Sentence, *rest: Any) -> Sentence:
        return Sentence((at.span[0], rest[-1].end_pos), at.path, rest[:-1])

    def decision(self, at: Sentence, infoset: str | None, menu: Sentence) -> Sentence:
        return menu._replace(span=(at.span[0], menu.span[1]), path=at.path, infoset=infoset)

    def draw(self, at: Sentence, infoset: str | None, *rest: Any) -> Sentence:
        return Sentence((at.span[0], rest[-1].end_pos), at.path, rest[1::2], rest[:-1:2], None, infoset)

    def place(self, opening: Token, *path: Word) -> Sentence:
        return Sentence(self.number(opening).span, tuple(name.text for name in path))

    def infoset(self, name: Word) -> str:
        return name.text

    def name(self, token: Token) -> Word:
        """Line breaks and non-breaking spaces come from pasting, since `quoted` escapes those of a name."""
        pasted = re.sub(r"\s+", lambda gap: " " if gap[0].strip(" ") else gap[0], token)
        return Word(unquoted(pasted), self.number(token).span)

    def number(self, token: Token) -> Word:
        return Word(str(token), (token.start_pos or 0, token.end_pos or 0))
