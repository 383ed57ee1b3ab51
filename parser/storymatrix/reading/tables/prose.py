"""The sentences around a table, and the part that each plays in the question."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from storymatrix.reading.tables.markup import WALL
from storymatrix.reading.tables.words import SOLUTION, pattern
from storymatrix.result import Span

_ITEM = (
    r"(?:(?:OR|Ans|Answer|Solution|Hint|My attempt)\b|Q\.? ?[0-9]+|[0-9]{1,2}(?= [A-Z])|\(?(?:[a-hA-E]|[ivx]{1,4})\)"
    r"|[A-E]\.(?= )|\([0-9]\)|(?:[a-h]|[ivx]{1,4}|[0-9]{1,2})[.)](?= )|Part \w\b|[○◯●☐□]|\( \)|[•*-](?= ))"
)
_BREAK = pattern(
    r"(?<=[.?!])(?<!\bRs\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bM[rs]\.)(?<!\b[A-Z]\.[A-Z]\.)(?<!\betc\.)"
    r"(?<!\bp\.)(?<!\bpp\.)(?<!\bMax\.)(?<!\bNo\.)(?<!\bFig\.)(?<!\n[A-E]\.)"
    rf"(?<!\s[a-h0-9]\.)\s|(?<=\s[a-h0-9]\.)(?<!\n..)\s|{WALL}|\n *\n|\n(?= *(?:{_ITEM}|(?=[A-Z])<ask>))"
    r"|\s(?=\(?[a-h]\) )",
    0,
)
_OPENS_ITEM = re.compile(_ITEM)
_ASKS = pattern(
    rf"(?:\W|{_ITEM}|Q?[0-9.]+|\([^()]{{0,20}}\)|then|also|and|please|pls|plz|briefly"
    r"|(?:in|for|from|given) [^,]{1,60},)*+<ask>(?!')|.*\?$|.{0,12}\btrue(?: or |/)false"
)
WORKING = pattern(r"linear program|\bLP\b|simplex|\bto make (?:\w+ ){1,3}(?:positive|non-?negative)")
"""Words of a step that changes the entries only in order to solve the game."""
_SUPPOSES = pattern("<supposing>")


@dataclass(frozen=True)
class Sentence:
    text: str
    span: Span
    after: bool
    """It follows the table."""
    asks: bool
    later: bool
    """It follows the table and a first question, or is part of a sub-question."""
    what_if: bool


def sentences(text: str, blanks: Iterable[Span], table_end: int) -> list[Sentence]:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(blanks):
        start = max(start, done)
        pieces += text[done:start], WALL * (end - start)
        done = max(end, done)
    prose = "".join(pieces) + text[done:]
    found = []
    start, later, what_if = 0, False, False
    for end, following in [*(match.span() for match in _BREAK.finditer(prose)), (len(prose), 0)]:
        raw = prose[start:end]
        if re.search(r"\w", words := " ".join(raw.split())):
            first = start + len(raw) - len(raw.lstrip())
            after, asks, item = first >= table_end, bool(_ASKS.match(words)), _OPENS_ITEM.match(words)
            lettered = bool(item) and words[0] not in "•*-"
            later = later or (after and lettered)
            what_if = later and (what_if or bool(_SUPPOSES.search(words)))
            found.append(Sentence(words, (first, start + len(raw.rstrip())), after, asks, later, what_if))
            later = later or (after and (asks or bool(SOLUTION.search(words))))
        start = following
    return found
