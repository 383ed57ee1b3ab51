"""Strip LaTeX, HTML, Markdown and typographic variants, remembering where each character came from."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from storymatrix.reading.result import Span
from storymatrix.reading.tables import programs
from storymatrix.reading.tables.enumerated import without_item_marks
from storymatrix.reading.tables.furniture import is_furniture

WALL = "\f"
"""Stands where a typeset matrix begins or ends: no table reaches across it."""

_CHARACTERS = {
    **dict.fromkeys("‐‑‒–—―﹣－⁻₋˗", "-"),
    **dict.fromkeys("’‘ʼ´", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("│┃║¦∣", "|"),
    **dict.fromkeys("⎡⎢⎣⎛⎜⎝⎤⎥⎦⎞⎟⎠", " "),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    "\r\n": "\n",
    "⁄": "/",
    "∗": "*",
    "╲": "\\",
    "⟨": "(",
    "⟩": ")",
}


def _plain_character(match: re.Match[str]) -> str:
    char = match[0]
    if char in _CHARACTERS:
        return _CHARACTERS[char]
    if unicodedata.category(char) in ("Cf", "Co"):
        # Joiners are part of the spelling of some scripts.
        return char if char in "\u200c\u200d" and match.string[match.start() - 1] > "\u05ff" else ""
    if "\u2500" <= char <= "\u257f":
        return " "
    # Folding "2½" or "2²" would give another number.
    return char if char in "¹²³" or "⁰" <= char <= "⁹" or is_vulgar(char) else unicodedata.normalize("NFKC", char)


def is_vulgar(char: str) -> bool:
    return char in "¼½¾" or "⅐" <= char <= "⅞"


_Rule = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]


def _rules(*rules: tuple[str, str | Callable[[re.Match[str]], str]]) -> list[_Rule]:
    return [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in rules]


def _game_corner(match: re.Match[str]) -> str:
    """The `game` environment names the row player and the column player in its options."""
    return WALL + (f"{match[1]} / {match[2]} " if match[1] else "")


def _numbered_row(match: re.Match[str]) -> str:
    return f"{match[2] or ''}\nR{_ORDINALS.index(match[1].lower()) + 1}: "


_GREEK = "alpha|beta|gamma|delta|epsilon|theta|lambda|mu|pi|sigma"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ARGUMENT = r" ?\{(?:[^{}]|\{[^{}]{0,40}\}){0,200}\}"
_GRID = r"(?:array|tabular[x*]?|[a-zA-Z]{0,6}matrix\*?|game)"
_UNICODE = _rules(
    (r"\x1b\[[0-9;:?]{0,40}[A-Za-z]|\x1b\(B", ""),  # a terminal's colours and erasures
    (r"\w[\u0300-\u036f\u1160-\u11ff\u3099\u309a]+", lambda match: unicodedata.normalize("NFC", match[0])),
    (r"\r\n|[\r\v\f]|[^\x00-\x7f]", _plain_character),
)
_HTML = _rules(
    (r"(?i)</t[dh]>\s{0,40}(?=<t[dh])", ""),
    (r"(?i)<t[dh]\b[^<>]{0,200}>", "|"),
    (r"(?i)</tr>", "\n"),
    (r"(?i)<br ?/?>|&nbsp;", " "),
    (r"(?i)</?(?:table|thead|tbody|tr|t[dh]|b|i|u|p|em|strong|sub|span|div|caption)(?: [^<>]{0,200})?>", ""),
    (r"&minus;", "-"),
)
_LATEX = _rules(
    (r"\\begin\{game\}\{\d+\}\{\d+\}(?:\[([^]\n]{1,40})\]\[([^]\n]{1,40})\])?(?:\[[^]\n]*\])?\s*", _game_corner),
    (rf"\\begin ?\{{(?:array|tabular[x*]?)\}}(?:\[\w\])?(?:{_ARGUMENT})?|\\(?:begin|end) ?\{{{_GRID}\}}", WALL),
    (r"\\\\(?:\[\w{1,6}\])?[ \t]{0,9}\n?|\\cr\b|\\tabularnewline", "\n"),
    (r"\\item\b", "\n• "),
    (rf"\\(?:diagbox|backslashbox)({_ARGUMENT})({_ARGUMENT})", r"\1 / \2"),
    (rf"\\(?:multicolumn|multirow)(?:{_ARGUMENT})(?:{_ARGUMENT}|\*)", ""),
    (rf"\\(?:begin|end|cline|cmidrule|label|[hv]space|phantom|color|cellcolor|textcolor){_ARGUMENT}", ""),
    (r"(?<=\d) ?\\[dt]?frac", r" and \\frac"),
    (r"\\[dt]?frac ?(?:\{ ?(-? ?\w{1,20}) ?\}|(\d)) ?(?:\{ ?(\w{1,20}) ?\}|(\d))", r"\1\2/\3\4"),
    (r"(?:\{ ?\} ?)?\^ ?(?:\{ ?([-*]) ?\}|([-*]))", r"\1\2"),
    (r"\\(?:backslash|setminus|textbackslash)\b", "/"),
    (r"\\times\b", "x"),
    (r"\\(?:[lg]eq?|approx|sim)\b", "≈"),
    (r"\\pounds\b ?", "£"),
    (rf"\\({_GREEK})(?![a-z])", lambda match: "αβγδεθλμπσ"[_GREEK.split("|").index(match[1])]),
    (r"\\(sqrt|infty|[lcdv]?dots|cdot|pm)(?![a-z])", "λ"),
    (r"\\[a-z]{2,}\b\*?|\\[()\[\],;!]|\$\$", ""),
    (r"\{,\}", ","),
    (r"(?<!\\)\{ ?| ?(?<!\\)\}", ""),
    (r"(?<!\\)&", "|"),
    (r"\\(?=[$%&{}#_])", ""),
)
_PAGES = _rules(
    (r"^.+\n?", lambda line: "" if is_furniture(line[0].rstrip("\n")) else line[0]),
    (r"(?<=[A-Za-z][a-z])-\n(?=(?:sum|zero|person|player)\b)", "-"),
    (r"(?<=[A-Za-z][a-z])-\n(?=[a-z]{2,}(?:[.,;:]|$| [^\W\d]))", ""),  # a word broken at the end of a line
)
_PROGRAMS = _rules(
    (programs.R_MATRIX, programs.r_matrix),
    (programs.DICTIONARY, programs.dictionary),
    (r"\[,([0-9]{1,2})\]", r"C\1"),
    (r"^\[([0-9]{1,2}),\]", r"R\1"),
)
_ACCOUNTS = _rules((r"(?:(?<=[|\t])|(?<=[| ] ))\(([$£€₹]?[0-9][0-9.]{0,12})\)(?= ?[|\t\n]|  |$)", r"-\1"))
_SAYS_ACCOUNTS = re.compile(
    r"(?i)\b(?:loss(?:es)?|negatives?)\b[^.\n]{0,30}\bin (?:brackets|parenthes)"
    r"|\b(?:brackets|parenthes[ei]s)\b[^.\n]{0,30}\b(?:loss(?:es)?|negatives?)\b"
)
_DECIMAL = r"[-−+]?[0-9]+(?:,[0-9]{1,2})?"
_DECIMAL_PAIR = (
    rf"(?:\({_DECIMAL} ?[;|/] ?{_DECIMAL}\)|(?<![^\s|]){_DECIMAL}(?:; ?| / ){_DECIMAL}(?= ?(?:[|\t\n]|$)|  ))"
)
_DECIMAL_PAIRS = _rules((_DECIMAL_PAIR, lambda pair: pair[0].replace(",", ".").replace("|", ";")))
_HAS_DECIMAL_PAIRS = re.compile(rf"{_DECIMAL_PAIR}[ |\t]+{_DECIMAL_PAIR}")
_DECIMALS = _rules((r"(?<![0-9],)(?<![0-9.])([0-9]+),([0-9]{1,2})(?![0-9]|,[0-9])", r"\1.\2"))
_SAYS_DECIMAL_COMMAS = re.compile(
    r"(?im)(?:^|[.!?(])(?:(?!\bnot?\b|n't)[^.!?\n]){0,200}?(?:decimal commas?|decimals? (?:\w+ ){0,2}with (?:an? |the )?commas?"
    r"|commas? (?:is|are|as|for|marks?) (?:an? |the |our )?decimal)"
)
_COMMON = _rules(
    (r"(?<![\\\d])\$([^$\n]{0,80}[^$\s\\,(-])\$(?![\d-])", r"\1"),
    (r"\\(?=[$%])|```\w{0,12}|`|\*\*|^#{1,6} ", ""),
    (r"(?<![\w*)])([*_])([^\W\d_](?:[\w' -]{0,40}[^\W_])?)\1(?![\w*])", r"\2"),  # emphasis
    (r"(?<=[^\W_]) ? ?_ ?\{? ?([^\W_]{1,3})\b(?:\})?", lambda m: m[1] if len(m[1]) < 2 or m[1].isdigit() else m[0]),
    (r"^[ \t|:+]{0,40}(?:[-=_]{3}|:-|-:|--\|--)[-=_ \t|:+]*$\n?", ""),
    (r"(?<=\w ) {0,40}[|+]?[-=_]{4}[-=_ |+:]*$", ""),  # a rule beside a player's name
    (r"^([ |\t]{0,20})1 ?[\\/] ?2(?=[ |\t]+[A-Za-z])", r"\1Player 1 / Player 2"),
    (r"\b[Ff]ree(?=, ?[0-9]+ (?:y|month))|(?<=years, )[Ff]ree\b(?=[ \t|)\n])", "0"),
    (
        rf"(?i)[.,;]?\s(?:and )?(?:the |its |whose )?({'|'.join(_ORDINALS)}) row( of [a-z' -]{{0,30}}matrix)?"
        r"(?: is| reads| has entries| being)?:?\s(?=[(\[]?[-−]?[0-9./]+,? [-−]?[0-9])",
        _numbered_row,
    ),
    (r"(?i)(?<=\d) ?\((?:= ?)?(?:maximin|minimax|maxmin|minmax|max|min|saddle(?: point)?)(?: value)?\)", ""),
    (r"(?<=[\d)]) & (?=[-−(\d])", " | "),
    (r"(?<=[\s,(|])[?\ufffd](?=\d)", "−"),
)
_LOOKS_LIKE_LATEX = re.compile(
    r"\\(?:begin|end|bordermatrix|hline|cline|frac|dfrac|math|text|multi|left|item|[(\[]|\\)"
)


@dataclass(frozen=True)
class Plain:
    """Text without markup. `origins[i]` is where its character i stood in the pasted text."""

    text: str
    origins: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        return self.origins[start], self.origins[max(start, end - 1)] + 1

    def rewritten(self, rule: _Rule) -> "Plain":
        pattern, replacement = rule
        pieces: list[str] = []
        origins: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            if new == match[0]:
                continue
            start, end = match.span()
            pieces += self.text[done:start], new
            origins += self.origins[done:start]
            origins += (self.origins[min(start + k, end - 1)] for k in range(len(new) - 1))
            origins += self.origins[end - 1 : end] if new else ()
            done = end
        if not pieces:
            return self
        return Plain("".join(pieces) + self.text[done:], [*origins, *self.origins[done:]])


def _decimal_rules(text: str) -> list[_Rule]:
    """Commas mark decimals where the text says so, or where something else parts each pair."""
    if "decimal" in text.lower() and _SAYS_DECIMAL_COMMAS.search(text):
        return _DECIMALS
    return _DECIMAL_PAIRS if _HAS_DECIMAL_PAIRS.search(text) else []


def strip_markup(text: str) -> Plain:
    plain = Plain(text, range(len(text)))
    html = _HTML if "</" in text or "<br" in text else []
    latex = _LATEX if _LOOKS_LIKE_LATEX.search(text) else []
    accounts = _ACCOUNTS if _SAYS_ACCOUNTS.search(text) else []
    for rule in (*_UNICODE, *html, *_PROGRAMS, *latex, *_PAGES, *accounts, *_decimal_rules(text), *_COMMON):
        plain = plain.rewritten(rule)
    return Plain(without_item_marks(plain.text), plain.origins)
