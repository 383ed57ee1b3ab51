"""What a letter in a formula stands for: a constant, the total of the numbers chosen, or one player's number."""

from collections.abc import Sequence
from typing import NamedTuple

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.meaning import combined
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Named, Picked, Symbol, Value
from storymatrix.reading.tokens import Token, Words

_ARITHMETIC, _OPERATORS = "+-*", "+-*×/^<>=≤≥"
_NEAR, _DEFINITION, _CLAUSE = 3, 6, 7  # lengths, in words


class Definition(NamedTuple):
    value: Value
    words: Words = ()  # that it accounts for


def define(symbol: Symbol, board: Board, story: Sequence[Line]) -> Definition:
    letter = symbol.words[0].text
    places = [(line, at) for line in story for at, token in enumerate(line.tokens) if token.text == letter]
    for rule in (_constant, _total) if board.numeric else (_constant,):
        for line, at in places:
            if found := rule(line, at):
                return found
    if board.numeric:
        for line in dict.fromkeys(line for line, _ in places):
            if (player := _chooser(letter, line)) is not None:
                return Definition(Picked(Named(player)))
        for player, name in enumerate(board.players):
            if symbol.name[1:] in (str(player + 1), name.split()[-1].lower()):  # "x1", "qA"
                return Definition(Picked(Named(player)))
    raise messages.unread("value", symbol.words)


def _constant(line: Line, at: int) -> Definition | None:
    """Like "let c = 3", but not "if c = 3" or "b + c = 3"."""
    tokens = line.tokens
    if at + 2 >= len(tokens) or tokens[at + 1].word != "=" or (amount := tokens[at + 2].amount) is None:
        return None
    if line.iffy or (at and tokens[at - 1].word in _ARITHMETIC):
        return None
    return Definition(amount, (tokens[at], *amount.words))


def _total(line: Line, at: int) -> Definition | None:
    """Like "Q is the total output"."""
    before, after = line.tokens[max(0, at - _NEAR) : at], line.tokens[at + 1 :][:_NEAR]
    if not has_own(before + after, "SUM") or (after and after[0].word in _ARITHMETIC):
        return None
    return Definition(combined("sum"), tuple(line.tokens[at : at + _DEFINITION]))


def _chooser(letter: str, line: Line) -> int | None:
    if paired := _paired_choosers(letter, line):
        return paired[0]
    for at, token in enumerate(line.tokens):
        if token.text != letter or token in line.named or _is_in_formula(line.tokens, at):
            continue
        before, after = line.tokens[max(0, at - _CLAUSE) : at], line.tokens[at + 1 :][: _CLAUSE + 1]
        if has_own(after[:1], "BE", "SHOWS") and not has_own(after[:2], "ODD", "EVEN", "HIGHER", "LOWER"):
            return _first_named(after, line)  # "x is Ann's number"
        paid = has_own(before[-_NEAR:], "GAIN", "LOSE", "PAY", "PAYOFF")
        if not paid and not has_own(before[-1:], "AND") and (player := _first_named(before[::-1], line)) is not None:
            return player  # "Ann picks x"
    return None


def _paired_choosers(letter: str, line: Line) -> list[int | None]:
    """Whose the letter is in each phrase like "Ann and Bob choose x and y"."""
    tokens, found = line.tokens, []
    for at, (first, joint, second) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if joint.word == "and" and len(first.word) == len(second.word) == 1 and letter in (first.text, second.text):
            players = list(dict.fromkeys(line.named[token] for token in tokens[:at] if token in line.named))
            if len(players) == 2 and first not in line.named:
                found.append(players[letter == second.text])
    return found


def _is_in_formula(tokens: list[Token], at: int) -> bool:
    """Like the x of "x + y" and of "2x"."""
    if at and tokens[at - 1].number and tokens[at - 1].end == tokens[at].at:
        return True
    return any(token.word in _OPERATORS for token in tokens[max(0, at - 1) : at + 2])


def _first_named(tokens: list[Token], line: Line) -> int | None:
    return next((line.named[token] for token in tokens if token in line.named), None)
