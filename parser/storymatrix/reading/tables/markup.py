"""Strip LaTeX, HTML, Markdown and typographic variants, remembering where each character came from."""

import re
import unicodedata

from storymatrix.reading.tables import programs
from storymatrix.reading.tables.arrangement import in_usual_order
from storymatrix.reading.tables.enumerated import without_item_marks
from storymatrix.reading.tables.furniture import is_furniture
from storymatrix.reading.tables.notations import notations
from storymatrix.reading.tables.plain import Plain, rules

WALL = "\f"
"""Stands where a typeset matrix begins or ends: no table reaches across it."""

_CHARACTERS = {
    **dict.fromkeys("‐‑‒–—―﹣－⁻₋˗", "-"),
    **dict.fromkeys("’‘ʼ´", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("│┃║¦∣", "|"),
    **dict.fromkeys("⎡⎢⎣⎛⎜⎝⎤⎥⎦⎞⎟⎠", " "),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("▪▫■◦‣⁃►▶▸➢➤❖◆", "•"),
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


def _game_corner(match: re.Match[str]) -> str:
    """The `game` environment names the row player and the column player in its options."""
    return WALL + (f"{match[1]} / {match[2]} " if match[1] else "")


def _without_fill(line: re.Match[str]) -> str:
    """Dots that keep all the cells of a line apart, where spaces would have been collapsed."""
    bare, count = re.subn(_FILL, lambda fill: " " * len(fill[0]), line[0])
    return bare if count > 1 else line[0]


def _mixed_number(match: re.Match[str]) -> str:
    """A whole number and a proper fraction, as one fraction. Before any other fraction it could be a factor."""
    whole, top, bottom = (int(part) for part in match.groups() if part)
    return f"{whole * bottom + top}/{bottom}" if top < bottom else match[0]


def _numbered_row(match: re.Match[str]) -> str:
    return f"{match[2] or ''}\nR{_ORDINALS.index(match[1].lower()) + 1}: "


_GREEK = "alpha|beta|gamma|delta|epsilon|theta|lambda|mu|pi|sigma|rho|tau|phi|psi|omega|eta|ell"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ARGUMENT = r" ?\{(?:[^{}]|\{[^{}]{0,40}\}){0,200}\}"
_GRID = r"(?:array|tabular[x*]?|[a-zA-Z]{0,6}matrix\*?|game)"
_UNICODE = rules(
    (r"\x1b\[[0-9;:?]{0,40}[A-Za-z]|\x1b\(B", ""),  # a terminal's colours and erasures
    (r"\w[\u0300-\u036f\u1160-\u11ff\u3099\u309a]+", lambda match: unicodedata.normalize("NFC", match[0])),
    (r"\r\n|[\r\v\f]|[^\x00-\x7f]", _plain_character),
)
_HTML = rules(
    (r"(?i)</t[dh]>\s{0,40}(?=<t[dh])", ""),
    (r"(?i)<t[dh]\b[^<>]{0,200}>", "|"),
    (r"(?i)</tr>", "\n"),
    (r"(?i)<br ?/?>|&nbsp;", " "),
    (r"(?i)</?(?:table|thead|tbody|tr|t[dh]|b|i|u|p|em|strong|sub|span|div|caption)(?: [^<>]{0,200})?>", ""),
    (r"&minus;", "-"),
)
_FORUMS = rules(
    (r"(?i)\[/t[dh]\]\s{0,40}(?=\[t[dh])|\[/t[dh]\]|\[/?(?:table|code|b|u)(?:=[^]\n]{0,80})?\]|\[tr\]\s{0,40}", ""),
    (r"(?i)\[t[dh]\]", "|"),
    (r"(?i)\s{0,40}\[/tr\]\n?", "\n"),
)
_QUOTED = rules((r"^(?:> ?){1,3}(?!>)", ""))
_WIKI = rules(  # \0 marks the end of a row until its cells are on one line
    (r"(?<=[|!]) ?(?:(?:style|scope|align|class|rowspan|colspan)=\"[^\"\n]{0,80}\" ?){1,4}\|(?!\|)|'''", ""),
    (r"^\{\|.*|^\|\}|^\|-+(?: \w+=.*)?$|^\|\+(.*)", "\\1\0"),
    (r"(?<=\0\n)[|!]|(?<!\0)\n[|!]|!!|\|\|", "|"),
    (r"\0\n?", "\n"),
)
_LATEX = rules(
    (r"& ?\\begin\{array\}\{[ lcr|]*\}(?= ?&)", ""),  # inside its captions
    (r"\\begin\{game\}\{\d+\}\{\d+\}(?:\[([^]\n]{1,40})\]\[([^]\n]{1,40})\])?(?:\[[^]\n]*\])?\s*", _game_corner),
    (rf"\\begin ?\{{(?:array|tabular[x*]?)\}}(?:\[\w\])?(?:{_ARGUMENT})?|\\(?:begin|end) ?\{{{_GRID}\}}", WALL),
    (r"\\\\(?:\[\w{1,6}\])?[ \t]{0,9}\n?|\\cr\b|\\tabularnewline", "\n"),
    (r"\\item\b", "\n• "),
    (rf"\\(?:diagbox|backslashbox)({_ARGUMENT})({_ARGUMENT})", r"\1 / \2"),
    (rf"\\(?:multicolumn|multirow)(?:{_ARGUMENT})(?:{_ARGUMENT}|\*)", ""),
    (rf"\\(?:begin|end|cline|cmidrule|label|[hv]space|phantom|color|cellcolor|textcolor){_ARGUMENT}", ""),
    (r"(?<![\w.^/])([0-9]{1,9}) ?\\[dt]?frac ?(?:\{([0-9]{1,9})\} ?\{([0-9]{1,9})\}|([0-9])([0-9]))", _mixed_number),
    (r"(?<=\d) ?\\[dt]?frac", r" and \\frac"),
    (r"\\[dt]?frac ?(?:\{ ?(-? ?\w{1,20}) ?\}|(\d)) ?(?:\{ ?(\w{1,20}) ?\}|(\d))", r"\1\2/\3\4"),
    (r"(?:\{ ?\} ?)?\^ ?(?:\{ ?([-*]) ?\}|([-*]))", r"\1\2"),
    (r"\\(?:backslash|setminus|textbackslash)\b", "/"),
    (r"\\times\b", "x"),
    (r"\\(?:[lg]eq?|approx|sim)\b", "≈"),
    (r"\\pounds\b ?", "£"),
    (rf"\\({_GREEK})(?![a-z])", lambda match: "αβγδεθλμπσρτφψωηl"[_GREEK.split("|").index(match[1])]),
    (r"\\(sqrt|infty|[lcdv]?dots|cdot|pm)(?![a-z])", "λ"),
    (r"\\[a-z]{2,}\b\*?|\\[()\[\],;!]|\$\$", ""),
    (r"\{,\}", ","),
    (r"(?<!\\)\{ ?| ?(?<!\\)\}", ""),
    (r"(?<!\\)&", "|"),
    (r"\\(?=[$%&{}#_])", ""),
)
_PAGES = rules(
    (r"^.+\n?", lambda line: "" if is_furniture(line[0].rstrip("\n")) else line[0]),
    (r"(?<=[A-Za-z][a-z])-\n(?=(?:sum|zero|person|player)\b)", "-"),
    (r"(?<=[A-Za-z][a-z])-\n(?=[a-z]{2,}(?:[.,;:]|$| [^\W\d]))", ""),  # a word broken at the end of a line
)
_PROGRAMS = rules(
    (programs.R_MATRIX, programs.r_matrix),
    (programs.DICTIONARY, programs.dictionary),
    (programs.ELEMENTS, programs.elements),
    (r"\[,([0-9]{1,2})\]", r"C\1"),
    (r"^\[([0-9]{1,2}),\]", r"R\1"),
)
_FILL = r"(?:\.{2,60}+|_{2,60}+|~{2,60}+)"
_FILLED = (
    r"(?:\(?[-−$]*[0-9]++(?:[./][0-9]++)?(?:, ?[-−$]*[0-9]++(?:[./][0-9]++)?)?\)?|[^\W\d_][^\W_]*+(?: [^\W\d_]++)?)"
)
_COMMON = rules(
    (r"(?<![\\\d])\$([^$\n]{0,80}[^$\s\\,(-])\$(?![\d-])", r"\1"),
    (r"\\(?=[$%])|```\w{0,12}|`|\*\*|^#{1,6} ", ""),
    (r"(?<![\w*)])([*_])([^\W\d_](?:[\w' -]{0,40}[^\W_])?)\1(?![\w*])", r"\2"),  # emphasis
    (r"(?<=[^\W_]) ? ?_ ?\{? ?([^\W_]{1,3})\b(?:\})?", lambda m: m[1] if len(m[1]) < 2 or m[1].isdigit() else m[0]),
    (r"^[ \t|:+]{0,40}(?:[-=_]{3}|:-|-:|--\|--)[-=_ \t|:+]*$\n?", ""),
    (r"^( {0,40}[^\W\d]+(?: \w+)?) +[|+][-=]{3}[-= |+:]*$", r"\1"),  # a rule beside a player's name
    (r"^([ |\t]{0,20})1 ?[\\/] ?2(?=[ |\t]+[A-Za-z])", r"\1Player 1 / Player 2"),
    (r"\b[Ff]ree(?=, ?[0-9]+ (?:y|month))|(?<=years, )[Ff]ree\b(?=[ \t|)\n])", "0"),
    (
        rf"(?i)[.,;]?\s(?:and )?(?:the |its |whose )?({'|'.join(_ORDINALS)}) row( of [a-z' -]{{0,30}}matrix)?"
        r"(?: is| reads| has entries| being)?:?\s(?=[(\[]?[-−]?[0-9./]+,? [-−]?[0-9])",
        _numbered_row,
    ),
    (r"(?i)(?<=\d) ?\((?:= ?)?(?:maximin|minimax|maxmin|minmax|max|min|saddle(?: point)?)(?: value)?\)", ""),
    (rf"^(?:{_FILL} ?)?{_FILLED}(?: ?{_FILL} ?{_FILLED}){{1,20}} *$", _without_fill),
    (r"(?<=[\d)]) & (?=[-−(\d])", " | "),
    (r"(?<=[\s,(|])[?\ufffd](?=\d)", "−"),
)
_LOOKS_LIKE_LATEX = re.compile(
    r"\\(?:begin|end|bordermatrix|hline|cline|frac|dfrac|math|text|multi|left|item|[(\[]|\\)"
)


def strip_markup(text: str) -> Plain:
    plain = Plain(text, range(len(text)))
    web = [
        *(_HTML if "</" in text or "<br" in text else ()),
        *(_QUOTED if len(re.findall(r"(?m)^>(?: |$)", text)) > 2 else ()),
        *(_FORUMS if "[/t" in text.lower() else ()),
        *(_WIKI if "{|" in text and "\n|}" in text else ()),
    ]
    latex = _LATEX if _LOOKS_LIKE_LATEX.search(text) else []
    for rule in (*_UNICODE, *web, *_PROGRAMS, *latex, *_PAGES):
        plain = plain.rewritten(rule)
    for rule in (*notations(plain.text), *_COMMON):
        plain = plain.rewritten(rule)
    return in_usual_order(Plain(without_item_marks(plain.text), plain.origins))
