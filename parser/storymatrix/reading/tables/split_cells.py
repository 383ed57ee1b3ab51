"""Cells of two lines: one player's payoff above the other's, or in opposite corners."""

from dataclasses import replace

from storymatrix.reading.tables.phrases import Phrase, head_lines, is_caption, is_player, phrases
from storymatrix.reading.tables.rows import Block, Row, lines, spoken
from storymatrix.reading.tables.tokens import Token, column_of, is_single, paired


def joined(block: Block, text: str) -> tuple[Block, str] | None:
    """Every two lines as a row of pairs, the upper number first; and on which side that stands, if on either."""
    uppers, lowers = block.rows[::2], block.rows[1::2]
    width = len(uppers[0].cells)
    regular = all(row.starts_line and len(row.cells) == width and all(map(is_single, row.cells)) for row in block.rows)
    if not (regular and len(uppers) == len(lowers) > 1 and width > 1 and _is_headed(uppers[0], width)):
        return None
    halves = list(zip(uppers, lowers, strict=True))
    labelled = {(_has_label(lines(upper.lead)[-1]), _has_label(lower.lead)) for upper, lower in halves}
    if labelled not in ({(True, False)}, {(False, True)}):
        return None
    owners = {(_owner(upper), _owner(lower)) for upper, lower in halves}
    names = owners.pop() if len(owners) == 1 else ("", "")
    rows = [_row(upper, lower, names if all(names) and names[0] != names[1] else ()) for upper, lower in halves]
    sides = {_side(a, b, text) for upper, lower in halves for a, b in zip(upper.cells, lower.cells, strict=True)}
    return Block(rows, block.tail), sides.pop() if len(sides) == 1 else ""


def _plain(line: list[Phrase]) -> list[Phrase]:
    return [phrase for phrase in line if not is_caption(phrase)]


def _is_headed(first: Row, width: int) -> bool:
    return any(len(_plain(line)) >= width for line in head_lines(first.lead)[-2:-1])


def _has_label(lead: list[Token]) -> bool:
    return any(_plain(phrases(line)) for line in lines(lead))


def _owner(row: Row) -> str:
    """The player whose name stands directly before the line's numbers."""
    return next((spoken(phrase) for phrase in phrases(lines(row.lead)[-1])[-1:] if is_player(phrase)), "")


def _row(upper: Row, lower: Row, names: tuple[str, ...]) -> Row:
    line_start = upper.label[0].start if names else 0
    beside = [replace(token, kind="bar") if token.kind == "line" else token for token in lower.lead]
    cells = [replace(paired(a, b), names=names) for a, b in zip(upper.cells, lower.cells, strict=True)]
    lead = [token for token in (*upper.lead, *beside) if not (names and token.names and token.start >= line_start)]
    return Row(lead, cells)


def _side(upper: Token, lower: Token, text: str) -> str:
    above, below = column_of(upper, text), column_of(lower, text)
    return "right" if above >= below + len(lower.text) else "left" if above + len(upper.text) <= below else ""
