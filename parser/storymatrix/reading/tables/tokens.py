"""Cut plain text into numbers, words and separators."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from storymatrix.reading.tables.amounts import AMOUNT, UNKNOWN, Amount, amount

Kind = Literal["entry", "word", "line", "bar", "comma", "semi", "colon", "open", "close", "stop", "wall"]


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    amounts: tuple[Amount, ...] = ()
    names: tuple[str, ...] = ()
    """Of an entry, whose each amount is, where the cell says so; of a word, the player that it names."""


EITHER_WAY = re.compile(r"[-−+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
"""Where decimal commas are in use, this could be thousands or decimals."""
_SYMBOL = r"(?:[-−]?[0-9]{0,3}[a-zA-Zα-ω](?: ?[-−+/*] ?[0-9a-zα-ω]{1,3})?|[0-9]{1,3} ?[-−+] ?[a-zα-ω]|\?{1,3}|_{1,9})"
_END = r"(?![^\W_]|[-^/][^\W_]|\.[0-9]|[+=]\w)"
_TOKEN = re.compile(
    r"(?P<line>\n)|(?P<wall>\f)|(?P<bar>[|\t]| {2,})"
    r"|(?P<stop>(?<![^\n]) {0,8}[0-9]{1,2}[.)](?= +[^\W\d_]{2}| +[A(] ?\w)|(?<![^\s])\(?(?:[a-h]|[ivx]{1,4})\)|•"
    r"|(?<![^\n])[0-9]{1,2}(?= ?\((?:[a-h]|[ivx]{1,4})\))"
    r"|(?<![^\n]) {0,8}(?:\(?[A-E]\)|[A-E]\.)(?= )|(?<![^\s])[A-E]\)(?= [-−$(0-9]))"
    rf"|(?P<unknown>\( ?(?:{_SYMBOL} ?, ?(?:{AMOUNT}|{_SYMBOL}(?=\)[ |\t]+\([-−0-9]))|{AMOUNT} ?, ?(?:{_SYMBOL})?) ?\)"
    r"|(?:(?<=[0-9)]  )|(?<=   ))\?{1,3}(?= *\n|  +[-−(0-9])"
    r"|(?<![^\s|])(?:[-−]?[a-zα-ω?], ?[-−]?[0-9]{1,9}|[-−]?[0-9]{1,9}, ?[-−]?[a-zα-ω?])(?= *[|\t\n]| +[-−0-9]|$))"
    r"|(?P<label>(?i:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|fall|spring|summer|winter)[a-z]{0,6})"
    r"[ ,.-]{1,2}20[0-2][0-9]\b(?![ |\t]+[-−0-9])"
    r"|[0-9]{1,3}(?: ?(?i:(?:marks?|words|sentences|decimal|rows|col(?:umn)?s|strategies)\b)(?! ?[:|\t]"
    r"| [-−(]?[0-9])|[xX×][0-9]{1,3}\b| [xX×] [0-9]{1,3}(?= [a-z(]|\)|\.\s))"
    r"|[(\[] ?[0-9]{1,3} ?(?i:marks?|points?|pts)? ?[)\]])"
    rf"|(?P<entry>(?>{AMOUNT})(?:\.(?=  |\]| -?[0-9]+\.[ \]]))?\*{{0,2}}(?:{_END}|(?=/[-−$0-9])))"
    r"|(?P<comma>,)|(?P<semi>;)|(?P<colon>[:=])|(?P<open>[(\[{])|(?P<close>[)\]}])"
    r"|(?P<word>(?:Mr|Mrs|Ms|Dr|St|No|Co|Inc|Ltd|vs|[Aa]dvt?|[Mm]in|[Mm]ax|Col)\.|(?:[A-Z]\.){2,}"
    r"|[/\\→↓←↑]|[^\s|,;:=()\[\]{}.?!\"/\\→↓←↑]+(?:\.[0-9]+)*|(?<![^\s|,])\?+)"
    r"|(?P<end>[.?!])"
)
_KINDS: dict[str | None, Kind] = {"unknown": "entry", "label": "word", "end": "stop"}
_PLAIN_KINDS: tuple[Kind, ...] = (
    *("entry", "word", "line", "bar", "comma", "semi"),
    *("colon", "open", "close", "stop", "wall"),
)
_KINDS |= {kind: kind for kind in _PLAIN_KINDS}


def scan(text: str) -> list[Token]:
    """Tokens in which each entry is still one number."""
    tokens = []
    for match in _TOKEN.finditer(text):
        token = Token(_KINDS[match.lastgroup], match[0], *match.span())
        if match.lastgroup == "entry":
            token.amounts = (amount(match[0].rstrip("*.")),)
        elif match.lastgroup == "unknown":
            halves = (half.strip() for half in match[0].strip("()").rsplit(",", 1))
            token.amounts = tuple(amount(h) if re.fullmatch(AMOUNT, h) else UNKNOWN for h in halves)
        tokens.append(token)
    return tokens


def paired(first: Token, second: Token) -> Token:
    """One cell from two numbers that were printed apart."""
    span = min(first.start, second.start), max(first.end, second.end)
    return Token("entry", f"{first.text}, {second.text}", *span, first.amounts + second.amounts)


def column_of(token: Token, text: str) -> int:
    """How far into its line the token starts."""
    return token.start - text.rfind("\n", 0, token.start)


def as_word(token: Token) -> Token:
    return replace(token, kind="word", amounts=())


def is_single(token: Token) -> bool:
    return len(token.amounts) == 1


def may_be_thousands(token: Token) -> bool:
    return bool(re.fullmatch(r"[-−+]?[1-9][0-9]{0,2},[0-9]{3}(?:\.[0-9]+)?", token.text))


def as_thousands(token: Token) -> Token:
    return replace(token, amounts=(amount(token.text),)) if may_be_thousands(token) and not is_single(token) else token
