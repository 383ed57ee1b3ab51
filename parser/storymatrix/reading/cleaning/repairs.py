"""The kinds of damage that pasting does, each with its repairs."""

import re
import unicodedata
from collections.abc import Callable
from operator import methodcaller

from storymatrix.reading.cleaning.lexicon import entry

_Repair = Callable[[re.Match[str]], str]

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
_ENTITIES = {"amp": "&", "nbsp": " ", "quot": '"', "#39": "'"}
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


class Damage:
    """Repairs that are tried, in order, on a text with one of the `signs`. Each is as the arguments of `re.sub`."""

    def __init__(self, signs: str, *repairs: tuple[str, str | _Repair]) -> None:
        self.signs = re.compile(signs)
        self.repairs: list[tuple[re.Pattern[str], _Repair]] = [
            (re.compile(pattern), methodcaller("expand", new) if isinstance(new, str) else new)
            for pattern, new in repairs
        ]


_UNICODE = Damage(
    r"[^ -~\n]",
    (r"\x1b\[[0-9;:?]{0,40}[A-Za-z]|\x1b\(B", ""),  # a terminal's colours
    (r"\r\n?", "\n"),
    (r"\w[\u0300-\u036f]+|[^\x00-\x7f]", _plain),
)
_SPACING = Damage(
    r"[\x00-\t\x0b-\x1f\x7f&]|    ",
    (r"[\x00-\x08\x0b-\x1f\x7f]|[ \t]{4,}", " "),
    (r"&(amp|nbsp|quot|#39);", lambda m: _ENTITIES[m[1]]),
)
_MARKUP = Damage(
    r"[\\$*_{]",
    (r"\\[dt]?frac\{(\w{1,9})\}\{(\w{1,9})\}", r"\1/\2"),
    (r"(?<![\\\w])\$(?=\S)((?:\\\$|[^$\n]){1,40}?)(?<=[^\s\\(])\$(?![\d])", _mathematics),
    (r"\\(?:begin|end)\{\w+\}|\\+[()\[\],;!]|\*\*|__|\\\\|\\(?:left|right|quad)\b", " "),
    (r"(?<![\w*)])[*_]([^\W\d][^*_\n]{0,40}?\w)[*_](?![\w*(])", r"\1"),  # *High*
    (r"\\(?:text\w*|math\w+|emph)\s?\{([^{}]{0,80})\}", r"\1"),
    (r"\\item(?:\[(.{1,5})\])?", lambda m: "\n" + (m[1] or "•")),
    (r"\\(times|cdot|leq?|geq?|pounds|in)\b", lambda m: _LATEX[m[1]]),
    (r"\{,\}", ","),  # 1{,}000
    (r"(?<=[A-Za-z])_\{?(\d)\}?", r"\1"),  # A_1
    (r"\\([$%&'\"{}#])", r"\1"),  # 5\%
)
_SUBSCRIPT = r"_\{?([A-Z]\w{0,19})\}?"
_PAYOFF_OF = rf"(?:\b[uUπ]|\\pi){_SUBSCRIPT}"
_NOTATION = Damage(
    r"[=_]",
    (r"(?m)^ *[uUπ] ?(\(\w{1,20}, ?\w{1,20}\)) ?=", r"\1:"),  # u(H, L) =
    (r"\b[uUπ]([12]) ?\((?![xi],)(\w{1,12}), ?(\w{1,12})\) ?=", r"; (\2, \3): Player \1 gets"),  # u1(H, L) =
    (r"\b[uUπ]([12])(?: ?\([a-z], ?[a-z]\))? ?=", r"Player \1's payoff is"),  # u1(x, y) =
    (_PAYOFF_OF + r" ?\((\w{1,20}), ?(\w{1,20})\) ?=", r"; (\2, \3): \1 gets"),  # u_Ann(H, L) =
    (_PAYOFF_OF + " ?=", r"\1's payoff is"),  # u_Ann =
    (_PAYOFF_OF, r"\1's payoff"),  # u_Ann
    (rf"\b[SA]{_SUBSCRIPT} ?= ?\{{", r"\1 chooses from {"),  # S_Ann = {
    (r"\b[SA]([12]) ?= ?\{", r"Player \1 chooses from {"),  # S1 = {
)
_PRODUCTS = Damage("xy|yx|ij", (r"(?<![A-Za-z])(xy|yx|ij)(?![A-Za-z])", lambda m: " ".join(m[1])))
_PAGE_FURNITURE = Damage(
    r"(?i)page |p\.t\.o|turn over|chapter |m/s",
    (r"(?im)^.{0,60}\bpage \d+ of \d+\b.{0,60}\n|^ *(?:P\.T\.O\.?|\[?turn over\]?) *\n", ""),
    (r"(?m)^ *(?:\d{1,4} +CHAPTER \w{1,4}\b.{0,50}|CHAPTER \d{1,2}\b.{0,50} \d{1,4} *)(?:\n|\Z)", ""),
    (r"(?i)\bM/s\.? ", ""),
)
_BROKEN_WORDS = Damage(r"- ?\n", (r"(?<=[A-Za-z][a-z])- ?\n *(?=[a-z]{2})", ""))
_LIGATURES = Damage(
    r"\?",
    (r"\b[A-Za-z]+\?[a-z]{2,}|(?<= )\?[a-z]{2,}", lambda m: _with_ligature(m[0])),
    (r"(?<=[Pp]ayo)\?", "ff"),
)
_SIGNS = Damage(
    r"[–>/=:]|- ",
    (r"(?<=[a-z\d]) [–-] (?=(?:rupee|dollar|pound|euro|paise|cent)\b)", "-"),  # a five - rupee coin
    (r"(?<![\w%)])–(?=[$£€₹]?\d)", "-"),  # –3
    (r"-{1,2}>|={1,2}>", "→"),
    (r"(?<=\d)/-|(?<=\d)\s?/=", ""),  # Rs. 5/-
    (r"(?<=[:=] )(\d{1,3}), (\d{3}(?:\.\d+)?)(?= each\b)", r"\1,\2"),  # : 12, 500 each
)
_MARKS = Damage(
    r"[(\[=]|(?i: mark)",
    (r"(?m)(?<=[.?]) *\(\d{1,2}(?: ?\+ ?\d{1,2})+\)|\b\d ?[x×] ?\d{1,2} ?= ?\d{1,2} *$", " "),  # (4 + 6), 2 x 5 = 10
    (r"(?<=\()(-?[1-9]\d{0,2}),(?=[1-9]\d\d\))", r"\1, "),  # (50,100) is a pair
    (r"(?i)[(\[] ?(?:total:? )?\d[\d.+x×= ]{0,14} ?(?:marks?|m|pts?) ?[)\]]", " "),
    (r"(?i)\b\d{1,2} marks?(?=\s*$)|(?<=[.?)])\s{0,4}\d{1,2} marks?(?=\.\s*$)", " "),  # but not "Ann wins 3 marks."
    (r"(?im)(?:(?<=[.?])|^) *[(\[]\d{1,2}(?: points?[)\]]|[)\]] *$)", " "),  # [10], after a sentence
)

DAMAGES = (
    _UNICODE,
    _SPACING,
    _MARKUP,
    _NOTATION,
    _PRODUCTS,
    _PAGE_FURNITURE,
    _BROKEN_WORDS,
    _LIGATURES,
    _SIGNS,
    _MARKS,
)
