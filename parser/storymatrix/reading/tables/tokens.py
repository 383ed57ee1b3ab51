"""The page as cells and words, each with the kind of gap that comes before it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from storymatrix.reading.tables.amounts import CELL, arities
from storymatrix.reading.tables.page import BREAK
from storymatrix.reading.tables.vocabulary import either, is_a
from storymatrix.result import Span


class Gap(IntEnum):
    SPACE = 0
    WIDE = 1
    BAR = 2
    LINE = 3
    PARAGRAPH = 4
    BREAK = 5


@dataclass(slots=True)
class Token:
    """A "symbol" may stand for a payoff (`x`, `?`), and a "blank" is an empty cell."""

    text: str
    start: int
    end: int
    gap: Gap
    kind: Literal["cell", "symbol", "blank", "margin", "word"]
    sizes: frozenset[int] = frozenset()

    @property
    def value(self) -> float:
        """Roughly, to compare it with its neighbours."""
        digits = re.search(r"\d+(?:\.\d+)?", self.text.replace(",", ""))
        return float(digits[0]) * (-1 if "-" in self.text else 1) if digits else float("nan")


Tokens = Sequence[Token]

_NUMBERED = re.compile(r"(?<![\w'])([A-Za-z]{1,20}) (?=(\d{1,2})\b(?!/|[.,] ?-?\d)([ \t|]*[-($]*\d)?)")
_TOKEN = re.compile(
    rf"(?P<margin>(?:{either('margin')}"
    rf"|(?:{either('working')}|{either('extreme')})(?= *(?:[\t|\n\f]|  |-?\d)))(?!\w):?)"
    rf"|(?P<cell>{CELL.pattern})(?=[\s|(]|[.,;:?)\]]*(?:\s|\Z)|[,;]\S)"
    rf"|(?P<symbol>{either('stand-in')}(?![^\s|]))"
    r"|(?P<blank>(?:(?<=\|)|(?<=\t)|^|(?<=\f)) *(?=\t)|(?<=\|) *(?=\|))"
    r"|[^\s|(,;][^\s|(]*+|\((?:[^\s|()]|(?<=,) )*+\)?[^\s|(]*+",
    re.MULTILINE,
)


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(_with_names_joined(text)):
        gap = _gap(text[tokens[-1].end : found.start()]) if tokens else Gap.BREAK
        tokens.append(token := Token(text[found.start() : found.end()], *found.span(), gap, "word"))
        if found["cell"] and (sizes := arities(token.text)):
            token.kind, token.sizes = "cell", sizes
        elif found["symbol"] or (found["cell"] and not re.match(r"\((?!.*\?)(?!-?[a-z], ?-?[a-z]\))", token.text)):
            token.kind = "symbol"
        elif found["margin"] or found["blank"] is not None:
            token.kind = "margin" if found["margin"] else "blank"
    return tokens


def _with_names_joined(text: str) -> str:
    """A number is part of the name in "Firm 1" and "Table 3-2", or in "Plan 1" where the text counts on to "Plan 2"."""
    found = set(_NUMBERED.findall(text := re.sub(r"(Table|Figure|Exhibit|[Qq]uestions?) (?=\d+[-.]\d)", r"\1_", text)))
    counted = {(word, int(number)) for word, number, _ in found}
    names = {word for word, _, more in found if not more and (word, 2) in counted and not is_a("function", word)}
    names -= {word for word, number in counted if number != 1 and (word, number - 1) not in counted}
    titled = {(word, number) for word, number, _ in found if word in names or (is_a("role", word) and number in "123")}
    return _NUMBERED.sub(lambda name: f"{name[1]}_" if name.group(1, 2) in titled else name[0], text)


def _gap(between: str) -> Gap:
    if "\n" in between or BREAK in between:
        return Gap.BREAK if BREAK in between else Gap.PARAGRAPH if between.count("\n") > 1 else Gap.LINE
    return Gap.BAR if "\t" in between or "|" in between else Gap.WIDE if "  " in between else Gap.SPACE


def split_at(tokens: Tokens, gap: Gap) -> list[list[Token]]:
    """The lines, or the phrases: the stretches that no gap of this width parts."""
    starts = [at for at, token in enumerate(tokens) if token.gap >= gap or not at]
    return [list(tokens[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False)]


def filled(tokens: Tokens) -> list[Token]:
    """The tokens without empty cells, whose gaps pass to what follows."""
    kept, gap = [], Gap.SPACE
    for token in tokens:
        gap = max(gap, token.gap)
        if token.kind != "blank":
            kept.append(token if gap == token.gap else replace(token, gap=gap))
            gap = Gap.SPACE
    return kept


def words(tokens: Tokens) -> str:
    return " ".join([token.text for token in tokens if token.kind != "blank"])


def span(*tokens: Token) -> Span:
    return tokens[0].start, tokens[-1].end
