"""The page as cells and words, each with the kind of gap that comes before it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Literal

from storymatrix.reading.tables.amounts import CELL, arities
from storymatrix.reading.tables.page import BREAK
from storymatrix.reading.tables.vocabulary import either, is_a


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

_ENDS = r"(?=[\s|(]|[.,;:?)\]]*(?:\s|\Z)|[,;]\S)"
_TOKEN = (
    rf"(?P<margin>(?:{either('margin')}"
    rf"|(?:{either('working')}|{either('extreme')})(?= *(?:[\t|\n\f]|  |-?\d)))(?!\w):?)"
    r"|(?P<name>(?<!\w)(?:NAMED) \d{1,2}(?:'s)?(?![\d/]|[.,] ?-?\d)[:.,]?)"
    rf"|(?P<cell>{CELL.pattern.replace(chr(92) + '1', chr(92) + '4')}){_ENDS}"
    rf"|(?P<symbol>{either('stand-in')}(?![^\s|]))"
    r"|(?P<blank>(?:(?<=\|)|(?<=\t)|^|(?<=\f)) *(?=\t)|(?<=\|) *(?=\|))"
    r"|[^\s|(,;][^\s|(]*+|\((?:[^\s|()]|(?<=,) )*+\)?[^\s|(]*+"
)


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    at = 0
    for found in re.finditer(_TOKEN.replace("NAMED", _numbered_names(text)), text, re.MULTILINE):
        token = Token(found[0], *found.span(), _gap(text[at : found.start()]) if at else Gap.BREAK, "word")
        if found["cell"] and (sizes := _sizes(token.text)):
            token.kind, token.sizes = "cell", sizes
        elif found["symbol"] or (found["cell"] and ("?" in token.text or not re.search(r"[(,]", token.text))):
            token.kind = "symbol"
        elif found["margin"] or found["blank"] is not None:
            token.kind = "margin" if found["margin"] else "blank"
        tokens.append(token)
        at = found.end()
    return tokens


@lru_cache(maxsize=10_000)
def _sizes(cell: str) -> frozenset[int]:
    """How many payoffs it may hold; none if it has no digit, or is an expression in a letter."""
    algebra = re.fullmatch(r"[-+\d/]*[a-jlnoq-zα-ω][-+\d/]*|.*[a-z][-+]\d+|\D*", cell)
    return frozenset(() if algebra else arities(cell))


def _numbered_names(text: str) -> str:
    """Words that take a number as part of a name, as a pattern: "Firm 1", or "Plan 1" where there is a "Plan 2"."""
    numbers: dict[str, set[int]] = {}
    alone = set()
    for word, number, more in re.findall(r"(?<![\w'])([A-Za-z]{1,20}) (\d{1,2})\b(?=([.,/]?[ \t|]*[-($]*\d)?)", text):
        numbers.setdefault(word, set()).add(int(number))
        alone |= set() if more else {word}
    names = [word for word in alone if numbers[word] >= {1, 2} and not is_a("function", word)]
    names = [word for word in names if max(numbers[word]) == len(numbers[word])]
    return "|".join([*names[:50], rf"{either('role')}(?= [123]\b)"])


def _gap(between: str) -> Gap:
    if "\n" in between or BREAK in between:
        return Gap.BREAK if BREAK in between else Gap.PARAGRAPH if between.count("\n") > 1 else Gap.LINE
    return Gap.BAR if "\t" in between or "|" in between else Gap.WIDE if "  " in between else Gap.SPACE


def split_at(tokens: Tokens, gap: Gap) -> list[list[Token]]:
    """The lines, or the phrases: the stretches that no gap of this width parts."""
    parts: list[list[Token]] = []
    for token in tokens:
        if token.gap >= gap or not parts:
            parts.append([])
        parts[-1].append(token)
    return parts


def filled(tokens: Tokens) -> list[Token]:
    """The tokens without empty cells, whose gaps pass to what follows."""
    kept, gap = [], Gap.SPACE
    for token in tokens:
        gap = max(gap, token.gap)
        if token.kind != "blank":
            kept.append(token if gap == token.gap else Token(token.text, token.start, token.end, gap, token.kind))
            gap = Gap.SPACE
    return kept


def words(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens if token.kind != "blank")
