"""Bring the column labels onto one line, where they are wrapped, have a line of units, or recur on a new page."""

from storymatrix.reading.tables.amounts import CURRENCY
from storymatrix.reading.tables.phrases import Phrase, is_caption, phrases
from storymatrix.reading.tables.rows import Block, Row, lines, spoken
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import STAND_IN, pattern

UNIT = pattern(rf"(?:(?:in\b|of\b|<money>|{CURRENCY}|'?000s?|%|(?-i:[kmb]n?)\b)[ .]*)+")


def on_one_line(block: Block, width: int, text: str) -> Block:
    first, *rest = block.rows
    head = lines(first.lead)
    if len(head) < 2 or block.flat or block.stacked:
        return block
    rest = [Row(_without(row.lead, head[-2]), row.cells) for row in rest]
    lead = first.lead
    if len(head) > 2 and not any(token.kind == "stop" for token in head[-3]):
        lead = _without_units(lead, width) or _unwrapped(lead, width, text) or lead
    return Block([Row(lead, first.cells), *rest], block.tail)


def _words(line: list[Token]) -> str:
    return spoken([token for token in line if token.kind == "word"])


def _without(lead: list[Token], header: list[Token]) -> list[Token]:
    """What leads up to a row, less a repetition of the header."""
    again = {token.start for line in lines(lead)[1:-1] if _words(line) == _words(header) for token in line}
    return [token for token in lead if token.start not in again] if again else lead


def _without_units(lead: list[Token], width: int) -> list[Token]:
    line = lines(lead)[-2]
    units = [spoken(phrase).strip("()") for phrase in phrases(line)][-width:]
    if len(units) < width or len(set(units)) > 1 or not UNIT.fullmatch(units[0]):
        return []
    return [token for token in lead if not line[0].start <= token.start <= line[-1].end]


def _unwrapped(lead: list[Token], width: int, text: str) -> list[Token]:
    """Join each phrase of the line above to the label that it stands over."""
    *_, above, below, _ = lines(lead)
    tops, labels = _cells(above), _cells(below)[-width:]
    under = [[label for label in labels if _overlap(top, label, text)] for top in tops]
    if len(labels) < width or not tops or any(len(found) != 1 for found in under):
        return []
    parts = {found[0][0].start: (top, found[0]) for top, found in zip(tops, under, strict=True)}
    runs_on = all(top[0].text[0].isupper() and label[0].text.islower() for top, label in parts.values())
    runs_on = runs_on and (len(tops) > 1 or any(label[0].text[0].isupper() for label in labels))
    repeats = len({spoken(label) for label in labels}) < width
    if len(parts) < len(tops) or any(map(is_caption, tops)) or not (runs_on or repeats):
        return []
    lower = {spoken(label).strip("()") for _, label in parts.values()}
    if any(map(UNIT.fullmatch, lower)) or (len(lower) == 1 and STAND_IN.fullmatch(min(lower))):
        return []
    whole = {at: Token("word", spoken([*a, *b]), a[0].start, b[-1].end) for at, (a, b) in parts.items()}
    gone = {word.start for top, label in parts.values() for word in (*top, *label[1:])}
    return [whole.get(token.start, token) for token in lead if token.start not in gone]


def _cells(line: list[Token]) -> list[Phrase]:
    found: list[Phrase] = [[]]
    for token in line:
        if token.kind == "word":
            found[-1].append(token)
        else:
            found.append([])
    return list(filter(None, found))


def _overlap(a: Phrase, b: Phrase, text: str) -> bool:
    margins = (text.rfind("\n", 0, phrase[0].start) for phrase in (a, b))
    starts, ends = zip(*((p[0].start - at, p[-1].end - at) for p, at in zip((a, b), margins, strict=True)), strict=True)
    return bool(max(starts) < min(ends))
