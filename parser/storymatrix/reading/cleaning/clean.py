"""Undo the damage of pasting, keeping every character's place in the original text."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from storymatrix.reading.cleaning.lexicon import entry
from storymatrix.reading.result import Span

_Repair = Callable[[re.Match[str]], str]
_Group = tuple[re.Pattern[str], list[tuple[re.Pattern[str], _Repair]]]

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
_LATEX = {"times": "×", "cdot": "*", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "pounds": "£", "in": " in "}


def _plain(match: re.Match[str]) -> str:
    text = match[0]
    if text in _PLAIN:
        return _PLAIN[text]
    normal = unicodedata.normalize("NFKC", text)
    return " " + normal.replace("⁄", "/") if "⁄" in normal and len(normal) > 1 else normal


def _with_ligature(word: str) -> str:
    """A word in which a question mark stands for a lost ligature: "o?er", "?gures"."""
    spellings = [word.replace("?", ligature) for ligature in ("fi", "ff", "fl", "ffi")]
    return next((spelling for spelling in spellings if entry(spelling.lower()).known), spellings[0])


def _mathematics(match: re.Match[str]) -> str:
    """The inside of `$...$`, unless the two signs are the currency of two amounts with words between them."""
    return match[0] if re.match(r"[\d.,]+[kKmM]?,? +[a-z]{2}", match[1]) else match[1]


def _repairs(signs: str, *listed: tuple[str, _Repair]) -> _Group:
    return re.compile(signs), [(re.compile(pattern), repair) for pattern, repair in listed]


# In order. A group is tried only on a text that has one of its signs.
_REPAIRS = [
    _repairs(
        r"[^ -~\n]",
        (r"\x1b\[[0-9;:?]{0,40}[A-Za-z]|\x1b\(B", lambda m: ""),  # a terminal's colours
        (r"\r\n?", lambda m: "\n"),
        (r"\w[\u0300-\u036f]+|[^\x00-\x7f]", _plain),
    ),
    _repairs(
        r"[\x00-\t\x0b-\x1f\x7f&]|    ",
        (r"[\x00-\x08\x0b-\x1f\x7f]|[ \t]{4,}", lambda m: " "),
        (r"&(amp|nbsp|quot|#39);", lambda m: {"amp": "&", "nbsp": " ", "quot": '"', "#39": "'"}[m[1]]),
    ),
    # LaTeX and Markdown
    _repairs(
        r"[\\$*_{]",
        (r"\\[dt]?frac\{(\w{1,9})\}\{(\w{1,9})\}", lambda m: f"{m[1]}/{m[2]}"),
        (r"(?<![\\\w])\$(?=\S)((?:\\\$|[^$\n]){1,40}?)(?<=[^\s\\(])\$(?![\d])", _mathematics),
        (r"\\(?:begin|end)\{\w+\}|\\+[()\[\],;!]|\*\*|__|\\\\|\\(?:left|right|quad)\b", lambda m: " "),
        (r"(?<![\w*)])[*_]([^\W\d][^*_\n]{0,40}?\w)[*_](?![\w*(])", lambda m: m[1]),
        (r"\\(?:text\w*|math\w+|emph)\s?\{([^{}]{0,80})\}", lambda m: m[1]),
        (r"\\item(?:\[(.{1,5})\])?", lambda m: "\n" + (m[1] or "•")),
        (r"\\(times|cdot|leq?|geq?|pounds|in)\b", lambda m: _LATEX[m[1]]),
        (r"\{,\}", lambda m: ","),
        (r"(?<=[A-Za-z])_\{?(\d)\}?", lambda m: m[1]),
        (r"\\([$%&'\"{}#])", lambda m: m[1]),
    ),
    # Textbook notation
    _repairs(
        r"[=_]",
        (r"(?m)^ *[uUπ] ?(\(\w{1,20}, ?\w{1,20}\)) ?=", lambda m: f"{m[1]}:"),
        (
            r"\b[uUπ]([12]) ?\((?![xi],)(\w{1,12}), ?(\w{1,12})\) ?=",
            lambda m: f"; ({m[2]}, {m[3]}): Player {m[1]} gets",
        ),
        (r"\b[uUπ]([12])(?: ?\([a-z], ?[a-z]\))? ?=", lambda m: f"Player {m[1]}'s payoff is"),
        (
            r"(?:\b[uUπ]|\\pi)_\{?([A-Z]\w{0,19})\}? ?\((\w{1,20}), ?(\w{1,20})\) ?=",
            lambda m: f"; ({m[2]}, {m[3]}): {m[1]} gets",
        ),
        (r"(?:\b[uUπ]|\\pi)_\{?([A-Z]\w{0,19})\}? ?=", lambda m: f"{m[1]}'s payoff is"),
        (r"(?:\b[uUπ]|\\pi)_\{?([A-Z]\w{0,19})\}?", lambda m: f"{m[1]}'s payoff"),
        (r"\b[SA]_\{?([A-Z]\w{0,19})\}? ?= ?\{", lambda m: f"{m[1]} chooses from {{"),
        (r"\b[SA]([12]) ?= ?\{", lambda m: f"Player {m[1]} chooses from {{"),
    ),
    _repairs("xy|yx|ij", (r"(?<![A-Za-z])(xy|yx|ij)(?![A-Za-z])", lambda m: " ".join(m[1]))),
    # Page furniture and words broken across lines
    _repairs(
        r"(?i)page |p\.t\.o|turn over|chapter |m/s",
        (r"(?im)^.{0,60}\bpage \d+ of \d+\b.{0,60}\n|^ *(?:P\.T\.O\.?|\[?turn over\]?) *\n", lambda m: ""),
        (r"(?m)^ *(?:\d{1,4} +CHAPTER \w{1,4}\b.{0,50}|CHAPTER \d{1,2}\b.{0,50} \d{1,4} *)(?:\n|\Z)", lambda m: ""),
        (r"(?i)\bM/s\.? ", lambda m: ""),
    ),
    _repairs(r"- ?\n", (r"(?<=[A-Za-z][a-z])- ?\n *(?=[a-z]{2})", lambda m: "")),
    _repairs(
        r"\?",
        (r"\b[A-Za-z]+\?[a-z]{2,}|(?<= )\?[a-z]{2,}", lambda m: _with_ligature(m[0])),
        (r"(?<=[Pp]ayo)\?", lambda m: "ff"),
    ),
    # Signs, arrows and marks
    _repairs(
        r"[–>/=:]|- ",
        (r"(?<=[a-z\d]) [–-] (?=(?:rupee|dollar|pound|euro|paise|cent)\b)", lambda m: "-"),
        (r"(?<![\w%)])–(?=[$£€₹]?\d)", lambda m: "-"),
        (r"-{1,2}>|={1,2}>", lambda m: "→"),
        (r"(?<=\d)/-|(?<=\d)\s?/=", lambda m: ""),
        (r"(?<=[:=] )(\d{1,3}), (\d{3}(?:\.\d+)?)(?= each\b)", lambda m: f"{m[1]},{m[2]}"),
    ),
    _repairs(
        r"[(\[=]|(?i: mark)",
        (r"(?m)(?<=[.?]) *\(\d{1,2}(?: ?\+ ?\d{1,2})+\)|\b\d ?[x×] ?\d{1,2} ?= ?\d{1,2} *$", lambda m: " "),
        (r"(?<=\()(-?[1-9]\d{0,2}),(?=[1-9]\d\d\))", lambda m: m[1] + ", "),
        (
            r"(?i)[(\[] ?(?:total:? )?\d[\d.+x×= ]{0,14} ?(?:marks?|m|pts?) ?[)\]]|\b\d{1,2} marks?(?=\.?\s*$)",
            lambda m: " ",
        ),
        (r"(?im)(?:(?<=[.?])|^) *[(\[]\d{1,2}(?: points?[)\]]|[)\]] *$)", lambda m: " "),
    ),
]


@dataclass(frozen=True)
class Clean:
    """Repaired text. Character `i` of it came from `original[starts[i]:ends[i]]`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        return self.starts[start], self.ends[end - 1]


def clean(original: str) -> Clean:
    result = Clean(original, range(len(original)), range(1, len(original) + 1))
    for signs, repairs in _REPAIRS:
        for pattern, repair in repairs if signs.search(result.text) else ():
            if changes := [(m, new) for m in pattern.finditer(result.text) if (new := repair(m)) != m[0]]:
                result = _apply(result, changes)
    return result


def _apply(old: Clean, changes: list[tuple[re.Match[str], str]]) -> Clean:
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for match, new in changes:
        start, end = match.span()
        pieces += old.text[done:start], new
        starts += [*old.starts[done:start], *[old.starts[start]] * len(new)]
        ends += [*old.ends[done:start], *[old.ends[end - 1]] * len(new)]
        done = end
    return Clean("".join([*pieces, old.text[done:]]), [*starts, *old.starts[done:]], [*ends, *old.ends[done:]])
