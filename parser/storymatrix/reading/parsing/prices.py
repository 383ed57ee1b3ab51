"""What it costs the parser to leave a word unexplained. The dearer a word, the harder a clause is sought for it."""

from dataclasses import dataclass

from storymatrix.reading.cleaning.nearby import peek
from storymatrix.reading.cleaning.phrases import is_empty
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import LINKS
from storymatrix.reading.tokens import Token

_AMOUNT, _LINK, _NAME, _TELLING, _IDIOM, _DENIAL, _RELATING, _SHARED = 40, 30, 14, 12, 9, 16, 8, 3
_PAYING = {"GAIN", "LOSE", "PAY", "COST", "HARM", "PAYOFF", "UP", "DOWN", "EXTRA", "WORTH", "SPLIT"}
_REFERRING = {"BOTH", "EACH", "NEITHER", "OTHER", "RIVAL", "HE", "SHE", "THEY", "FORMER", "LATTER", "WHOEVER"}
_BY_TAG = {
    8: _PAYING | _REFERRING | {"WINNER", "LOSER"},
    5: {"GET", "GIVE", "REGARDLESS", "LIKEWISE", "OPPOSITE", "ALONE", "ANYTHING", "EQUALLY", "WHOLE", "TWICE"},
    3: {"IT", "ONE", "HIM", "ITS", "ONLY", "THAN", "PER", "WHO"},
    1: {"THE", "TO", "FROM", "FOR", "BY", "SHIFT", "NUMBER", "FIRST", "SECOND"},
}
_PRICES = {tag: price for price, tags in _BY_TAG.items() for tag in tags}
NUMERIC = {"SUM", "PRODUCT", "DIFFERENCE", "AVERAGE", "HIGHER", "LOWER", "ODD", "EVEN", "MULTIPLE", "ABOVE", "BELOW"}
NUMERIC |= {"PLUS", "MINUS", "TIMES", "OVER", "POWER", "ATLEAST", "ATMOST", "ORMORE", "ORLESS", "PARITY"}
_MATCHING = {"SAME", "DIFFERENT", "FIND"}
_ESSENTIAL = 6  # more for a name or a strategy inside another clause
_COUNTING = ("one", "two")
_IDIOMS = ("LEVEL", "TIE", "FREE", "NOTHING")
_FAINT = ("it", "this", "that", "so", "also", "any", "all", "even", "other")  # seldom "likewise", "anything" or "whole"


@dataclass(frozen=True)
class Prices:
    outside: list[int]  # for each token, if it is in no clause
    inside: list[int | None]  # if a clause passes over it; None where none may


def prices(line: Line, board: Board) -> Prices:
    linking = {at for _, start, end in line.links for at in range(start, end)}
    idioms = {t for name, start, end in line.sentence.tags if name in _IDIOMS for t in line.tokens[start:end]}
    mentioned = {token for mention in board.mentions(line) for token in mention.words}
    outside: list[int] = []
    inside: list[int | None] = []
    for at, token in enumerate(line.tokens):
        named, paid = token in line.named, token.amount if _is_amount(at, line) else None
        if at in linking:
            price = _LINK
        elif named:
            price = _NAME
        elif paid:
            price = _AMOUNT // len(paid.words)
        else:
            price = max(_as_closed(at, line, board), _IDIOM * (token in idioms))
            price = max(price, _as_option(token, line, board)) if token in mentioned else price
        outside.append(price)
        if at in linking or paid or _turns_clause(token):
            inside.append(None)
        else:
            essential = named or (token in mentioned and board.stem(token) in board.telling)
            inside.append(price + (not is_empty(token)) + _ESSENTIAL * essential)
    return Prices(outside, inside)


def _turns_clause(token: Token) -> bool:
    return "NOT" in token.own or "NEITHER" in token.own or ("AGAINST" in token.own and token.word != "face")


def _is_amount(at: int, line: Line) -> bool:
    """Mostly "one" and "two" count things, unless they are a margin or end a payment: "a payoff of one"."""
    token = line.tokens[at]
    if token.word not in _COUNTING:
        return bool(token.number)
    compares = line.has("HIGHER", "LOWER", "DIFFERENT") and token in line.conditional
    if compares and peek(line.tokens, at - 1).word in ("by", "exactly"):
        return True
    after = peek(line.tokens, at + 1)
    ends = not after.word.isalpha() or bool(after.own & LINKS)
    return ends and any(before in line.starts for before in line.tokens[max(0, at - 2) : at])


def _as_option(token: Token, line: Line, board: Board) -> int:
    if not board.knows(token):
        return _TELLING * token.capital
    initial = token in line.conditional and len(token.word) < 3
    return _TELLING if initial or board.stem(token) in board.telling else _SHARED


def _as_closed(at: int, line: Line, board: Board) -> int:
    token = line.tokens[at]
    if not token.tags and not token.amount:
        return _SHARED * token.kind
    if "NOT" in token.own:
        return _DENIAL
    found = [price for tag in token.own if (price := _PRICES.get(tag)) and not _is_faint(token, price)]
    if token.amount:
        found.append(_TELLING if token.amount.unit or len(token.amount.words) > 1 else _SHARED * 2)
    if (not token.own and token.tags & {"WHOLE", "REST"}) or (board.numeric and "AS_MANY" in token.tags):
        found.append(_IDIOM)
    if token.word == "=" and token in line.conditional:
        found.append(_TELLING)
    if _stands_for_more(at, line):
        found.append(_SHARED * 2)
    if _relates(token, board):
        found.append(_RELATING)
    if token.kind or token.tags & {"REGARDLESS", "ANYONE", "AGAINST"}:
        found.append(_SHARED)
    return max(found, default=0)


def _stands_for_more(at: int, line: Line) -> bool:
    """Like "the one", and the "does" or "so does" of a condition."""
    token, after = line.tokens[at], peek(line.tokens, at + 1)
    if token.word == "the":
        return after.word == "one"
    return token in line.conditional and (token.word in ("do", "does") or (token.word == "so" and "DOES" in after.own))


def _relates(token: Token, board: Board) -> bool:
    if board.numeric and token.tags & NUMERIC:
        return True
    return bool(token.own & _MATCHING and board.twins) and "ATONCE" not in token.tags


def _is_faint(token: Token, price: int) -> bool:
    """Whether a tag is the less usual sense of a common word: "it" or "so" as "likewise", "a" as "per"."""
    return token.word in ("a", "an") or (price == 5 and token.word in _FAINT)
