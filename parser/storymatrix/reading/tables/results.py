"""Cells that tell who wins what, such as "A wins 3", "loss of 2" or "Draw", become signed numbers."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from storymatrix.reading.tables.amounts import AMOUNT, Amount, amount
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern

_NAME = r"(?!<gain>|<gains>|<loss>|<loses>|<function>)(?:<role> \w{1,2}\b|[A-Z]\w{0,20}(?: [A-Z]\w{0,20})?)"
_SUM = rf"(?P<amount>{AMOUNT}(?:,[0-9]{{3}})*)"
_FORMS = [
    pattern(
        rf"(?:(?P<who>{_NAME}) )?(?:<gains>|(?P<lost>(?i:loses?|pays|loss))|(?i:profit))(?: {_NAME})?(?: of|:"
        rf"| by)? {_SUM}"
        rf"(?: (?:to|from) {_NAME})?",
        0,
    ),
    pattern(rf"{_SUM} (?:to|for) (?P<who>{_NAME})", 0),
    pattern(rf"{_SUM} \(?(?:(?i:gain|profit)|(?P<lost>(?i:loss)))\)?", 0),
    pattern(rf"(?:(?P<who>{_NAME}) )?(?i:wins?|(?P<lost>loses?|loss))(?P<amount>)", 0),
]
_DRAW = pattern(r"(?:a )?(?:draw|tie|nil|nothing|no (?:change|payment|gain|winner)|neither wins|0)")
_CELL = pattern(r"(?<![^|\t\n ])[^\s|]+(?: [^\s|]+){0,7}(?= ?(?:[|\t\n]|$)|  )")
_CUE = pattern(r"(?:[|\t]|  )[^|\t\n]{0,60}\b(?:wins?|loses?|loss|pays|gains?|gets|[0-9] to)\b")


def with_result_cells(tokens: list[Token], text: str) -> list[Token]:
    """Only lines that are cut into cells count, and only when no cell of theirs holds both players' payoffs."""
    cells = _cells(text) if _CUE.search(text) else []
    told = [cell for cell in cells if cell.amounts[0].value]
    counted = {any(map(str.isdigit, cell.text)) for cell in told}
    if len(cells) < 4 or len(told) < 2 or len(counted) > 1 or _give_both_payoffs(cells, text):
        return tokens
    covered = {at for cell in cells for at in range(cell.start, cell.end)}
    return sorted([*cells, *(token for token in tokens if token.start not in covered)], key=lambda token: token.start)


def _cells(text: str) -> list[Token]:
    found = []
    for match in _CELL.finditer(text):
        words = match[0].rstrip(".")
        if not text.endswith(("|", "| ", "\t", "  "), 0, match.start()):
            continue
        if _DRAW.fullmatch(words):
            found.append(Token("entry", words, *match.span(), (Amount(Fraction(0)),)))
        elif result := next(filter(None, (form.fullmatch(words) for form in _FORMS)), None):
            parts = result.groupdict()
            won = amount(parts["amount"] or "1")
            won = replace(won, value=-abs(won.value)) if won.value and parts.get("lost") else won
            found.append(Token("entry", words, *match.span(), (won,), (parts["who"],) if parts.get("who") else ()))
    return found


def _give_both_payoffs(cells: list[Token], text: str) -> bool:
    """The two players take turns, line by line or cell by cell."""
    lines = [[cell.names for cell in line] for _, line in groupby(cells, lambda cell: text.rfind("\n", 0, cell.start))]
    if len({cell.names for cell in cells}) < 2 or len(cells) < 8:
        return False
    return all(len(set(line)) == 1 for line in lines) or all(line == lines[0] for line in lines)
