"""Tables with one outcome to a row: each player's choice, then the payoffs."""

import re
from collections.abc import Sequence

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.headings import Headings
from storymatrix.reading.tables.phrases import Phrase, head_lines, phrases
from storymatrix.reading.tables.rows import Block, lines, spoken
from storymatrix.reading.tables.tokens import Token, paired
from storymatrix.reading.tables.words import pattern

_NAMES_NOBODY = pattern(r"<choice>|<gain>|<loss>|s|the|of|to|for")
_JOINT = pattern(r"\b(?:total|joint|combined|sum|industry|social)\b|probabilit")


def as_matrix(block: Block, text: str) -> Grid | None:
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
    down, across = (list(dict.fromkeys(spoken(pair[k]) for pair in choices)) for k in (0, 1))
    matrix = [[paired(*entry) if len(entry := cells[a, b]) > 1 else entry[0] for b in across] for a in down]
    headings = Headings([rows[a] for a in down], [columns[b] for b in across], above=[second], beside=[first])
    grid = Grid(matrix, headings, block.rows[0].label[0].start, block.rows[-1].cells[-1].end)
    if len(block.rows[0].cells) > 1:
        _read_titles(grid, (spoken(first), spoken(second)), payoffs, text)
    return grid


def _read_titles(grid: Grid, players: Sequence[str], payoffs: Sequence[Phrase], text: str) -> None:
    """Settle whose each of the two columns of numbers is."""
    start = payoffs[0][0].start
    end = text.index("\n", start)
    cuts = [start, *(phrase[0].start for phrase in payoffs[1:2]), end]
    titles = [text[a:b] for a, b in zip(cuts, cuts[1:], strict=False)]
    owners = [_owner(title, players) for title in titles]
    if len(payoffs) == 2 and set(owners) == {0, 1}:
        grid.first_owner, grid.titles = owners[0], (titles[0], titles[1])
    elif len(payoffs) > 1 or _JOINT.search(titles[0]):
        grid.complain("payoff-columns", start, end)


def _owner(title: str, players: Sequence[str]) -> int | None:
    """The player whom a title names, by a word that the other lacks or by its initial."""
    own, other = ({word for word in _words(player) if not _NAMES_NOBODY.fullmatch(word)} for player in players)
    marks = own - other, other - own
    for forms in (marks, [{word[0] for word in each} for each in marks]):
        named = [seat for seat in (0, 1) if (forms[seat] - forms[1 - seat]) & _words(title)]
        if named:
            return named[0] if len(named) == 1 else None
    numbered = _words(title) & {"1", "2"}
    return int(numbered.pop()) - 1 if len(numbered) == 1 else None


def _words(phrase: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+|[0-9]+", phrase.lower().replace("'s", "")))


def _two_choices(line: list[Token]) -> list[Phrase]:
    if any(token.kind in ("colon", "open") for token in line):
        return []
    found = phrases(line)
    found = [[word] for word in found[0]] if len(found) == 1 else found
    return found if len(found) == 2 else []
