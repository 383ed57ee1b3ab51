"""Undo what pasting does to a text, and remember where each character came from."""

import html
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from storymatrix.reading.text.words import parts_of_speech
from storymatrix.result import Span

_Repair = str | Callable[[re.Match[str]], str]

_PLAIN = {
    **dict.fromkeys("‘’‚′`´ʼ", "'"),
    **dict.fromkeys("“”„«»″", '"'),
    **dict.fromkeys("−‐‑‒﹣", "-"),
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\u00ad\u200e\u200f", ""),
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    **dict.fromkeys("⇒⟹⟶➔➜", "→"),
    **dict.fromkeys("◦▪●‣■○\uf0b7\uf0a7", "•"),
    "⟨": "(",
    "⟩": ")",
    "²": "^2",
    "³": "^3",
    "—": "–",
}
_LATEX = {"times": "×", "cdot": "×", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "pounds": "£", "in": " in "}


def _plain(match: re.Match[str]) -> str:
    if match[0] in _PLAIN:
        return _PLAIN[match[0]]
    normal = unicodedata.normalize("NFKC", match[0])
    return " " + normal.replace("⁄", "/") if "⁄" in normal and len(normal) > 1 else normal


def _with_ligature(match: re.Match[str]) -> str:
    """A word in which a question mark stands for a lost ligature: "o?er", "?gures"."""
    spellings = [match[0].replace("?", ligature) for ligature in ("fi", "ff", "fl", "ffi")]
    return next((spelling for spelling in spellings if parts_of_speech(spelling.lower())), match[0])


def _mathematics(match: re.Match[str]) -> str:
    """The inside of `$...$`, unless the two signs are the currency of two amounts with words between them."""
    return match[0] if re.match(r"[\d.,]+[kKmM]?,? +[a-z]{2}", match[1]) else match[1]


_REPAIRS: list[tuple[str, _Repair]] = [
    # Characters
    (r"\x1b\[[0-9;:?]{0,40}[A-Za-z]|\x1b\(B", ""),  # a terminal's colours
    (r"\r\n?", "\n"),
    ("â€[™˜œ\x9d“”]?", lambda m: {"™": "'", "˜": "'", "“": "–", "”": "–"}.get(m[0][2:], '"')),  # UTF-8 as Windows-1252
    (r"&#?\w{2,8};", lambda m: html.unescape(m[0])),
    (r"[\ud800-\udfff]", "\ufffd"),
    (r"\w[\u0300-\u036f]+|[^\x00-\x7f]", _plain),
    (r"[\x00-\t\x0b-\x1f\x7f]", " "),
    (r"  +", " "),
    # LaTeX and Markdown
    (r"\\[dt]?frac\{(\w{1,9})\}\{(\w{1,9})\}", r"\1/\2"),
    (r"\$(?<![\\\w]\$)(?=\S)((?:\\\$|[^$\n]){1,40}?)(?<=[^\s\\(])\$(?![\d])", _mathematics),
    (r"\\(?:begin|end)\{\w+\}|\\{1,2}[()\[\],;!]|\*\*|__|\\\\|\\(?:left|right|quad)\b", " "),
    (r"[*_](?<![\w*)].)([^\W\d][^*_\n]{0,40}?\w)[*_](?![\w*(])", r"\1"),  # *High*
    (r"\\(?:text\w*|math\w+|emph)\s?\{([^{}]{0,80})\}", r"\1"),
    (r"\\item(?:\[(.{1,5})\])?", lambda m: "\n" + (m[1] or "•")),
    (r"\\(times|cdot|leq?|geq?|pounds|in)\b", lambda m: _LATEX[m[1]]),
    (r"\{,\}", ","),  # 1{,}000
    (r"\b[uU]_\{?([A-Za-z]\w{0,15})\}? ?= ?(?=-?\d)", r"\1 gets "),  # u_H = 6
    (r"_(?<=[A-Za-z]_)\{?(\d)\}?", r"\1"),  # A_1
    (r"\\([$%&'\"{}#])", r"\1"),  # 5\%
    # Pages
    (r"(?im)^.{0,60}\bpage \d+ of \d+\b.{0,60}\n|^ ?(?:P\.T\.O\.?|\[?turn over\]?) ?\n", ""),
    (r"(?m)^ ?(?:\d{1,4} CHAPTER \w{1,4}\b.{0,50}|CHAPTER \d{1,2}\b.{0,50} \d{1,4} ?)(?:\n|\Z)", ""),
    (r"-(?<=[A-Za-z][a-z]-)(?: ?\n ?| (?!(?:and|or|to)\b))(?=[a-z]{2})", ""),  # a word broken at the end of a line
    (r"\b[A-Za-z]{1,15}\?[a-z]+|(?<= )\?[a-z]{2,}", _with_ligature),
    (r"\?(?<=[Pp]ayo\?)", "ff"),
    # Signs
    (r"–(?<![\w%)]–)(?=[$£€₹]?\d)", "-"),  # –3
    (r"-{1,2}>|={1,2}>", "→"),
    (r"(?<=\d) (?=000\b)", ","),  # 12 000
    (r"(€ ?\d{1,3}),(?=\d\d\b(?!,\d))", r"\1."),  # €2,50
    (r"0(?<![\d(,]0),(?=\d\d\d?\b(?!,\d))", "0."),  # 0,125
    (r"/(?<=\d/)[-=](?!\d)", ""),  # Rs. 5/-
    (r"\((-?[1-9]\d{0,2}),(?=[1-9]\d\d\))", r"(\1, "),  # (50,100) is a pair
    (r"-(?:(?<=[^\W_]{2}-)(?=[^\W\d_])|(?<=[\w%]-)(?=[^\W\d_]{2})|(?<=[a-z]{3}-)(?=\d))", " "),  # zero-sum, Firm-1
    (
        r"(?i)\b(rs|re|tk|mrs?|ms|dr|prof|st|vs|approx|etc(?=\. [a-z])|(?:ltd|inc|co|corp)(?=\.,? (?-i:[a-z(])))\.",
        r"\1 ",
    ),
    (r"\b([A-Za-z])\.([A-Za-z])\.", r"\1\2"),  # a.m., U.S., i.e.
    (r"\"|'(?:(?<!\w')|(?<!s')(?!\w))", ""),  # quotation marks
    (r"(?i)\bcannot\b", "can not"),
    (r"\s{2,}", lambda m: "\u2029" if m[0].count("\n") > 1 else "\n" if "\n" in m[0] else " "),
]
_COMPILED = [(re.compile(pattern), repair) for pattern, repair in _REPAIRS]


@dataclass(frozen=True)
class Clean:
    """Repaired text, with one space, line break or paragraph separator (U+2029) between words."""

    text: str
    starts: list[int]  # where each character starts and ends in the pasted text
    ends: list[int]

    def span(self, start: int, end: int) -> Span:
        return self.starts[start], self.ends[end - 1]


def clean(text: str) -> Clean:
    cleaned = Clean(text, list(range(len(text))), list(range(1, len(text) + 1)))
    for pattern, repair in _COMPILED:
        if pattern.search(cleaned.text):
            cleaned = _repaired(cleaned, pattern, repair)
    start, end = len(cleaned.text) - len(cleaned.text.lstrip()), len(cleaned.text.rstrip())
    return Clean(cleaned.text[start:end], cleaned.starts[start:end], cleaned.ends[start:end])


def _repaired(old: Clean, pattern: re.Pattern[str], repair: _Repair) -> Clean:
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    at = 0
    for match in pattern.finditer(old.text):
        new = match.expand(repair) if isinstance(repair, str) else repair(match)
        start, end = match.span()
        pieces += old.text[at:start], new
        kept = old.text.find(new, start, end) if len(new) != end - start else start
        if kept >= 0:
            starts += old.starts[at:start] + old.starts[kept : kept + len(new)]
            ends += old.ends[at:start] + old.ends[kept : kept + len(new)]
        else:
            starts += old.starts[at:start] + [old.starts[start]] * len(new)
            ends += old.ends[at:start] + [old.ends[end - 1]] * len(new)
        at = end
    return Clean("".join(pieces) + old.text[at:], starts + old.starts[at:], ends + old.ends[at:])
