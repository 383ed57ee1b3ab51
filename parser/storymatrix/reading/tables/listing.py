"""Tables with one outcome to a row: each player's choice, then the payoffs."""

from storymatrix.reading.tables.headings import Headings, Phrase, head_lines, phrases
from storymatrix.reading.tables.rows import Block, lines, spoken
from storymatrix.reading.tables.tokens import Token, paired


def as_matrix(block: Block) -> tuple[list[list[Token]], Headings] | None:
    """The cells by row and column, where a header names both players and every combination is listed once."""
    head = head_lines(block.rows[0].lead)
    choices = [_two_choices(lines(row.lead)[-1]) for row in block.rows]
    if len(head) < 2 or len(head[-2]) < 3 or not all(choices) or len({len(row.cells) for row in block.rows}) > 1:
        return None
    first, second, *payoffs = head[-2]
    rows, columns = ({spoken(pair[k]): pair[k] for pair in reversed(choices)} for k in (0, 1))
    cells = {(spoken(a), spoken(b)): row.cells for (a, b), row in zip(choices, block.rows, strict=True)}
    if not len(rows) * len(columns) == len(cells) == len(choices) or min(len(rows), len(columns)) < 2:
        return None
    if any(sum(len(cell.amounts) for cell in entry) > 2 for entry in cells.values()):
        return None
    mentions = [word.text.removesuffix("'s") for phrase in payoffs for word in phrase]
    marks = [
        next((w for w in _bare(own) if w not in _bare(other)), "") for own, other in ((first, second), (second, first))
    ]
    step = -1 if next((word for word in mentions if word in marks), None) == marks[1] else 1
    down, across = (list(dict.fromkeys(spoken(pair[k]) for pair in choices)) for k in (0, 1))
    matrix = [[paired(*entry[::step]) if len(entry := cells[a, b]) > 1 else entry[0] for b in across] for a in down]
    return matrix, Headings([rows[a] for a in down], [columns[b] for b in across], above=[second], beside=[first])


def _bare(phrase: Phrase) -> list[str]:
    return [word.text.removesuffix("'s") for word in phrase]


def _two_choices(line: list[Token]) -> list[Phrase]:
    if any(token.kind in ("colon", "open") for token in line):
        return []
    found = phrases(line)
    found = [[word] for word in found[0]] if len(found) == 1 else found
    return found if len(found) == 2 else []
