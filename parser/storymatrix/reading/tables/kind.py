"""What kind of game the prose says that the table is, and whether the entries agree."""

import re
from collections.abc import Sequence

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.players import UNNAMED, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.table import Cell
from storymatrix.reading.tables.tokens import as_thousands, may_be_thousands
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Problem

_GAME = pattern("<game>")
_TWO_SIDED = pattern("<two-sided>")
_ONE_SIDED = pattern("<one-sided>")
_ZERO_SUM = pattern(
    r"(?P<not>\b(?:non|not(?: an?| necessarily)?|n't(?: an?)?)[- ]?)?(?:zero|constant)[- ]?sum"
    r"|(?P<general>general[- ]sum)"
)
_SYMMETRIC = pattern(r"(?<![-\w])symmetric")
_HEDGE = pattern(r"\b(?:whether|if|why|convert)\b")
_OF_SINGLES = pattern(r"saddle|value of the game")
_OF_PAIRS = pattern(r"nash|first (?:number|entry|pay)|pair")
_SOLVE = pattern(r"solve|value|best|optim|should")
_RIVALRY = pattern(r"\b(?:game|players?|compet\w+|rivals?|strateg\w+)\b")
_ALSO_IN_GAMES = pattern(r"weather|monopol\w+|(?:calculate|find|compute) .*|decision maker")
_OF_BOTH = pattern(
    r"(?:\b(?:common|identical)|(?<!not )(?<!n't )<gains> the same) <gain>|\bhave the same pay"
    r"|<gain> (?:are|is) (?:the same|identical)\b(?! size)|\b(?:common[- ]interests?|coordination|team) game"
    r"|\bboth(?: \w+)? <gains> the (?:amount|number|same|<gain>)"
    r"|(?:<table>|<gain>) (?:\w+ ){0,3}?(?:shows?|gives?|lists?|are|is) "
    r"(?:the total <gain> (?:of|to|for) (?:the two|both)|(?:the|their) (?:joint|combined) <gain>"
    r"|each \w+'s (?:own )?<gain>)"
)
_LONGEST_TITLE = 12


def _said_zero_sum(prose: Sequence[Sentence]) -> bool | None:
    for sentence in prose:
        match = not (sentence.later or sentence.text.endswith("?")) and _ZERO_SUM.search(sentence.text)
        if match and not _HEDGE.search(sentence.text, 0, match.start()):
            return not (match["not"] or match["general"])
    return None


def _has_one_payoff(prose: Sequence[Sentence]) -> bool:
    return bool(_said_zero_sum(prose)) or any(_OF_SINGLES.search(sentence.text) for sentence in prose)


def settle_commas(grid: Grid, prose: Sequence[Sentence], text: str) -> None:
    """Cells that all look like 1,500 or 2,5 are pairs unless the text points to single numbers."""
    cells = grid.entries
    if not all(re.fullmatch(r"[-−+]?[0-9]+,[0-9]+", cell.text) for cell in cells) or len(cells) < 2:
        return
    if grid.has_constant_sum:
        return
    single = _has_one_payoff(prose)
    places = {len(cell.text.partition(",")[2]) for cell in cells}
    padded = len(places) == 1 and places != {1}  # a spreadsheet's 1,50 and 2,00
    decimals = ";" in text[cells[0].end : cells[1].start] and (padded or not any(c.text.endswith("0") for c in cells))
    if single and all(map(may_be_thousands, cells)):
        grid.cells = [[as_thousands(cell) for cell in row] for row in grid.cells]
    elif (single or decimals) and not any(_OF_PAIRS.search(sentence.text) for sentence in prose):
        grid.complain("commas", cells[0].start, cells[0].end, cell=cells[0].text)


def is_symmetric(grid: Grid, prose: Sequence[Sentence]) -> bool:
    """Whether single numbers are one player's half of a symmetric game."""
    said = any(_SYMMETRIC.search(s.text) and not (s.later or s.asks) for s in prose)
    square = all(len(row) == len(grid.cells) for row in grid.cells)
    return said and square and not grid.has_pairs and not _has_one_payoff(prose)


def check_sums(grid: Grid, cells: list[list[Cell]], prose: Sequence[Sentence]) -> None:
    zero_sum = None if grid.problems else _said_zero_sum(prose)
    if zero_sum and grid.has_pairs:
        sums = [sum(gain or 0 for gain in cell.payoffs) for row in cells for cell in row]
        if len(set(sums)) > 1:
            odd = next(entry for entry, total in zip(grid.entries, sums, strict=True) if total)
            grid.complain("not-zero-sum", odd.start, odd.end, cell=odd.text)
    elif not (zero_sum or grid.has_pairs or grid.problems or is_symmetric(grid, prose)):
        if shared := next((s for s in prose if not s.later and _OF_BOTH.search(s.text[:2000])), None):
            grid.complain("of-both", *shared.span)
        elif zero_sum is False:
            grid.complain("one-side")


def not_a_game(grid: Grid, prose: Sequence[Sentence], players: Seats) -> list[Problem]:
    words = " ".join(sentence.text for sentence in prose)
    if grid.has_pairs or _TWO_SIDED.search(words):
        return []
    named = not set(players.names) & set(UNNAMED)
    for sentence in prose:
        match = _ONE_SIDED.search(sentence.text)
        if match and not (named and _RIVALRY.search(words) and _ALSO_IN_GAMES.fullmatch(match[0])):
            return [problem("one-decider", sentence.span, words=match[0])]
    title = len(words.split()) <= _LONGEST_TITLE and not any(s.asks and not _SOLVE.search(s.text) for s in prose)
    if title or named or len(players.captions) > 1 or _GAME.search(words):
        return []
    return [problem("no-sign-of-game", (grid.start, grid.end))]
