"""What it costs the parser to leave a word unexplained. The dearer a word, the harder a clause is sought for it."""

from dataclasses import dataclass

from storymatrix.reading.cleaning.phrases import is_empty
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import LINKS
from storymatrix.reading.tokens import Token

_AMOUNT, _LINK, _NAME, _TELLING, _IDIOM, _DENIAL, _RELATING, _SHARED = 40, 30, 14, 12, 9, 16, 8, 3
_BY_TAG = {
    8: {"GAIN", "LOSE", "PAY", "COST", "HARM", "PAYOFF", "UP", "DOWN", "EXTRA", "WORTH", "REST", "FAVOUR", "SPLIT"}
    | {
        "BOTH",
        "EACH",
        "NEITHER",
        "OTHER",
        "RIVAL",
        "HE",
        "SHE",
        "THEY",
        "FORMER",
        "LATTER",
        "WINNER",
        "LOSER",
        "WHOEVER",
    },
    5: {"GET", "GIVE", "REGARDLESS", "LIKEWISE", "OPPOSITE", "ALONE", "ANYTHING", "EQUALLY", "WHOLE", "TWICE"},
    3: {"IT", "ONE", "HIM", "ITS", "MANY", "ONLY", "THAN", "PER", "WHO", "SQUARE"},
    1: {"THE", "TO", "FROM", "FOR", "BY", "SHIFT", "NUMBER", "FIRST", "SECOND"},
}
_PRICES = {tag: price for price, tags in _BY_TAG.items() for tag in tags}
NUMERIC = {"SUM", "PRODUCT", "DIFFERENCE", "AVERAGE", "HIGHER", "LOWER", "ODD", "EVEN", "MULTIPLE", "ABOVE", "BELOW"}
NUMERIC |= {"PLUS", "MINUS", "TIMES", "OVER", "POWER", "ATLEAST", "ATMOST", "ORMORE", "ORLESS"}
MATCHING = {"SAME", "DIFFERENT", "FIND"}
_ESSENTIAL = 6  # more for a name or a strategy inside another clause
_COUNTING = ("one", "two")


@dataclass(frozen=True)
class Prices:
    outside: list[int]  # for each token, if it is in no clause
    inside: list[int | None]  # if a clause passes over it; None where none may


def prices(line: Line, board: Board) -> Prices:
    linking = {at for _, start, end in line.links for at in range(start, end)}
    idioms = {
        t for name, s, e in line.sentence.tags if name in ("LEVEL", "TIE", "FREE", "NOTHING") for t in line.tokens[s:e]
    }
    mentioned = {token for mention in board.mentions(line) for token in mention.words}
    outside: list[int] = []
    inside: list[int | None] = []
    for at, token in enumerate(line.tokens):
        price = _LINK if at in linking else _price(at, line, board, token in mentioned, token in idioms)
        counted = _is_amount(token, line)
        denies = "NOT" in token.own or "NEITHER" in token.own
        barred = at in linking or counted or denies or "AGAINST" in token.own and token.word != "face"
        outside.append(price)
        essential = token in line.named or token in mentioned and board.stem(token) in board.telling
        inside.append(None if barred else price + (not is_empty(token)) + _ESSENTIAL * essential)
    return Prices(outside, inside)


def _is_amount(token: Token, line: Line) -> bool:
    """ "One" and "two" mostly count things, unless they end a payment: "a payoff of one"."""
    if token.word not in _COUNTING:
        return bool(token.number)
    at = line.tokens.index(token)
    if (
        at
        and line.tokens[at - 1].word in ("by", "exactly")
        and line.has("HIGHER", "LOWER", "DIFFERENT")
        and token in line.conditional
    ):
        return True
    ends = at + 1 == len(line.tokens) or not line.tokens[at + 1].word.isalpha() or bool(line.tokens[at + 1].own & LINKS)
    return ends and any(before in line.starts for before in line.tokens[max(0, at - 2) : at])


def _price(at: int, line: Line, board: Board, mentioned: bool, idiom: bool) -> int:
    token = line.tokens[at]
    if token in line.named:
        return _NAME
    if token.amount and _is_amount(token, line):
        return _AMOUNT // len(token.amount.words)
    found = [price for tag in token.own if (price := _PRICES.get(tag)) and not _is_faint(token, price)]
    if mentioned and board.knows(token):
        found.append(
            _TELLING
            if board.stem(token) in board.telling or token in line.conditional and len(token.word) < 3
            else _SHARED
        )
    elif mentioned and token.capital:
        found.append(_TELLING)
    if token.amount:
        found.append(_TELLING if token.amount.unit or len(token.amount.words) > 1 else _SHARED * 2)
    if "NOT" in token.own:
        found.append(_DENIAL)
    if idiom or token.tags & {"WHOLE", "REST"} and not token.own:
        found.append(_IDIOM)
    following = line.tokens[at + 1 : at + 2]
    if token.word == "=" and token in line.conditional:
        found.append(_TELLING)
    if (
        token.word == "the"
        and any(t.word == "one" for t in following)
        or (token.word in ("do", "does") or token.word == "so" and any("DOES" in t.own for t in following))
        and token in line.conditional
    ):
        found.append(_SHARED * 2)
    if board.numeric and token.tags & NUMERIC or board.twins and token.own & MATCHING and "ATONCE" not in token.tags:
        found.append(_RELATING)
    if token.tags & {"REGARDLESS", "ANYONE", "AGAINST"} or token.kind:
        found.append(_SHARED)
    return max(found, default=0)


def _is_faint(token: Token, price: int) -> bool:
    """Whether a tag is the less usual sense of a common word: "it" or "so" as "likewise", "a" as "per"."""
    return (
        price == 5
        and token.word in ("it", "this", "that", "so", "also", "any", "all", "even", "other")
        or token.word in ("a", "an")
    )
