"""Undo what typing and pasting do to a table: odd characters, rules, page furniture, delimiters, split numbers."""

import csv
import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest

from storymatrix.reading.tables.amounts import CELL, NUMBER
from storymatrix.reading.tables.page import Page, Piece, Rewrite, ruled
from storymatrix.reading.tables.vocabulary import either

_CHARACTERS = {
    **dict.fromkeys("−‐‑‒–—―﹣⁻", "-"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("│┃║¦∣", "|"),
    **dict.fromkeys("⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠\uf8ee\uf8ef\uf8f0\uf8f9\uf8fa\uf8fb", "  "),
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\u00ad\u200e\u200f∗★✓†\u0332", ""),
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    **dict.fromkeys("╲⧹⧵", "\\"),
    "⟨": "(",
    "⟩": ")",
    "²": "^2",
    "³": "^3",
    "⁄": "⁄",
    "…": "…",
}
_NO_FIELD = r"\d[\w%)]? +(?:\W{0,2}|Rs\.? ?)\d|[:>=] ?\W?\d|^0\d\d$|^[^()]*[(\[][^)\]]*$|^[^(\[]*[)\]]|(?:\S+ ){7}"
_HALVES = (
    r"(?m)^(?:[^\n\t|]*[\t|]+)?[ \t|]*([^\W\d][\w' ]*?)(?:[\t|] ?| [\t| ]+)(\w[\w' ]*?)(?:[ \t|]+\1[ \t|]+\2)+[ \t|]*\n"
)
_PAIR = r"\(?-?\$?[\d.]+, ?-?\$?[\d.]+\)?"
_MARKS = r"\d+(?:\.\d)? ?(?i:marks?|pts|points?)"


def _character(match: re.Match[str]) -> str:
    if match[0] in _CHARACTERS:
        return _CHARACTERS[match[0]]
    normal = unicodedata.normalize("NFKC", match[0])
    return "-" if "\u2500" <= normal <= "\u257f" else f"⌊{normal}" if "⁄" in normal else normal


def _mixed(match: re.Match[str]) -> str:
    whole = int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))
    return f"{whole.numerator}⁄{whole.denominator}"


def _spaced_numbers(line: re.Match[str]) -> str:
    """Where wider gaps part the cells, a single space is inside a number: "1 1/2", "2 500"."""
    parts = re.split(r"( *[\t|][\t| ]*|  +)", line[0])
    if sum(bool(re.match(NUMBER, part)) for part in parts) < 2:
        return line[0]
    parts = [re.sub(r"^([-+]?\d+) (?=[1-9]/[1-9]\d?$)", r"\1⌊", part) for part in parts]
    grouped = r"\W{0,3}\d{1,3}(?: \d{3})+(?:[.,]\d\d?)?\W{0,2}"
    return "".join(part.replace(" ", "") if re.fullmatch(grouped, part) else part for part in parts)


def _without_sheet_headings(cells: re.Match[str]) -> str:
    """A spreadsheet's own letters and numbers, unless they are the only labels."""
    lines = [line.partition("\t")[2] for line in cells[0].split("\n")[1:]]
    return cells[0] if re.search(r"\t\W?\d", lines[0]) and not re.search("[a-z]", lines[0]) else "\n".join(lines)


def _unwrapped(lines: re.Match[str]) -> str:
    """A header whose labels go on, or have a unit, in a second line."""
    upper, lower = (re.split(r"  +|\t", line.strip()) for line in lines.groups())
    if min(len(upper), len(lower)) < 2 or len(upper) > len(lower) or not upper[0][0].isupper():
        return lines[0]
    if not re.fullmatch(r"[a-z]{3}.*", lower[0]) and len(set(lower)) > 1:
        return lines[0]
    same = len(set(lower)) == 1 and not lower[0].islower()
    return "\t" + "\t".join(upper if same else map(" ".join, zip_longest(upper, lower, fillvalue=""))) + "\n"


def _wrapped_label(lines: re.Match[str]) -> str:
    label = lines[0].replace("\n", " ")
    return label if label in lines.string or lines.string.count(f"\n{lines[1]} ") > 1 else lines[0]


def _one_after_the_other(block: re.Match[str]) -> str | list[Piece]:
    """Two tables that share their lines, each with the row labels."""
    halves: list[list[Piece]] = [[], []]
    for line in re.compile(r"[^\n]+").finditer(block.string, *block.span()):
        parts = list(re.finditer(r"\S+(?: \S+)*", line[0].replace("|", " ")))
        middle = parts[len(parts) // 2].start() if len(parts) % 2 == 0 and parts else len(line[0])
        if middle == len(line[0]) and line.start() >= block.end(1):
            return block[0]
        halves[0] += [(line[0][:middle] + "\n", line.start())]
        halves[1] += [(line[0][middle:] + "\n", line.start() + middle)]
    return [*halves[0], ("\n", block.start()), *halves[1]]


_TWO_ROWS = r"([^\W\d][^\n\d]{0,30}?\d?)[ \t|]+[-($]*\d[^\n]{1,200}?[ \t|]\2[ \t|]+[-($]*\d[^\n]*"
_REPAIRS: list[tuple[str, Rewrite]] = [
    (r"(?<=\d)[\u00a0\u202f\u2009'’](?=\d{3}(?!\d))", ""),
    (r"[^\x00-\x7f]", _character),
    (r"(?<=[a-z])-\n(?=[a-z]{2})|(?<=[a-z] ) (?=[a-z]\d )(?![^\n]*\d  )", ""),
    (r"(?m)^\[[\d:/., ]{4,22}(?i:[ap]m)?\] [^:\n]{1,30}:", ""),  # who said it in a chat, and when
    (r"(?m)(?:^ *(?:#|//|%) .*\n?){3,}", lambda m: re.sub(r"(?m)^ *(?:#|//|%) ", "", m[0])),  # a comment in code
    (r"(?<![\w.])\d{1,9}(?:\.\d{0,20})?e[-+]?\d\d?\b", lambda m: f"{Decimal(m[0]):f}"),
    (r"-?∞", "?"),
    (r"(?m)^(?:> ?)*>(?! ?\W{0,2}\d) ?|```\w*|`|\*\*|(?<!_)__(?=\w)|(?<=\w)__(?!_)", ""),
    (r"(?<=[\d)])\*+(?![\d(\[])|(?<![\w)])[*_](?=-?\d)|(?<=\d)_(?!\w)", ""),  # best replies, marked
    (r"(?<![\w*])\*([^\W\d][^*\n|]{0,30})\*", r"\1"),
    (r"(?<=\b[A-Za-z])_\{?(\d+)\}?", r"\1"),
    (r"(?:\| *:?-+:? *){2,}\|(?= \|)", "\n"),  # Markdown on one line
    (r"(?<=[^\s|]) \| \|(?= [^\s|]+(?: [^\s|]+){0,4} \| \W{0,2}\d)(?![^\n]*\|\n)", "\n"),
    (r"(?m)^[ \t|+:=_.-]*[-=][ \t|+:=_.-]*$\n?", lambda m: "" if re.search("--|==|:-|-:|-\\|-", m[0]) else m[0]),
    (r"[|+]?-{4,}[-+|]*|\|(?:_{3,}\|)+|(?m:^ *_{9,}$)", "  "),
    (r"(?m)(?<![^ \n])\.{2,}(?= )", "  "),
    (rf"(?m)^(?!.*(?<![\w-])-?\d+ +-?\d).{{0,60}}\b{either('footer')}(?: +.{{0,20}})?\]?$\n?", ""),
    (r"(?m)^ *(?:[A-Z]+-\d+ +)?\( \d+ \) *$\n?", ""),  # a paper's code and page
    (r"(?m)^[A-Z][a-z]+\n([a-z]{3,})(?=[ \t|]+\W{0,2}\d)", _wrapped_label),
    (r"(?m)(?:^|(?<=  ))\d\. (?=\w[^\n.]{0,30}(?:  +(?:-?\d|\d\. )))|(?<=\w) {2,}\d\. (?=[A-Z][^\n.]{0,30}$)", "  "),
    (rf" ?(?:[(\[] ?(?:{_MARKS}|\d+ ?M(?=\])) ?[)\]]|\b\d+ (?i:marks)\b) ?", " "),
    (r"(?i) *(?:(?:←|<-+|\^|↑) ?(?:maximin|minimax)|(?<=\d) \((?:maximin|minimax)\))", ""),
    (r"(?<=\w) ?[(\[](?:1 ?- ?)?[pq]\d?(?: ?- ?[pqr]\d?)?[)\]]", ""),  # Left (1-q)
    (r"\?{2,}(?=,)|(?:(?<=, )|(?<=,))\?{2,}", "?"),
    (r"(?<![^\s(,|])\?(?=\d)", "-"),
    (r"(?<=\d)/-(?![\d.])", ""),
    (r"(?<=\d) : (?=-?\d)", "; "),
    (r"(?m)^[^\n\d]*(?:\n.*\) / \(.*){2,}", lambda m: m[0].replace(" / ", "\t")),
    (
        r"(?m)(?:^.*?& .*?& .*(?:\n|\Z)){3,}",
        lambda m: re.sub(r" *(?:& |\\\\|\\hline)", "\t", m[0]),
    ),  # LaTeX's bare rows
    (
        r"(?m)^ *\[[^\W\d][^][]*\](?:, \[[^][]*\]){2,},?$",
        lambda m: re.sub(r"\], \[", "\t", m[0].strip(" [],")),
    ),  # Typst
    (r"(?m)^\t?A\tB\tC[\tD-Z]*(?:\n\d+\t.*){3,}", _without_sheet_headings),
    (rf"\bA[.:] ({_PAIR}\s+)B[.:] ({_PAIR}\s+\w[^\d]{{1,30}}\s)C[.:] ({_PAIR}\s+)D[.:] ", r"\1\2\3"),  # lettered cells
    (r"(?<=\d) ?(?:\\\||\|(?= ?-?[\d.]+\))) ?", "; "),
    (r"(?i)(?:(?<=[\t|])|(?<=  )) ?nil(?= *(?:[\t|\n]|  |\Z))", "0"),
    (r"(?<![\d.,])(\d{1,3}) (000)\b", r"\1\2"),
    (r"(?m)^.*\d \d.*$", _spaced_numbers),
    (r"(\d{1,9})?⌊(\d{1,9})[/⁄]([1-9]\d{0,9})", _mixed),
    (r"⌊", ""),
    (r"(?m)^( {3}[^\d\n|]{5,200})\n( {3}[^\d\n|]{5,200})\n(?=.*\d)", _unwrapped),
    (rf"(?m)((?:^[^\n]*\n){{1,2}})(?:^[ |]*{_TWO_ROWS}$\n?){{2,}}", _one_after_the_other),
]


def without_controls(page: Page) -> Page:
    """A terminal's colour codes go, also where their escape character was lost or spelled out."""
    page = page.sub(r"(?:\x1b|␛|\^\[|\\(?:e|033|x1b|u001b))(?:\[[\d;:?]*[A-Za-z]|\(B)", "")
    if re.search(r"\[0{0,2}m(?!\w*\])", page.text):
        page = page.sub(r"\ufffd?\[[\d;]*m", "")
    return page.sub(r"\r\n?|[\f\v]", "\n").sub(" {60,}", "  ")


def repaired(page: Page) -> Page:
    for pattern, rewrite in _REPAIRS:
        page = page.sub(pattern, rewrite)
    if (halves := re.search(_HALVES, page.text)) and not re.search(rf"(?m)^\W*{halves[1]}[ \t|]+\W?\d", page.text):
        page = replace(page.sub(_HALVES, ""), payees=(halves[1], halves[2]))
    with_commas = page.sub(r"(?m)(?:^[^\n\t|\f]*,[^\n\t|\f]*$\n?){3,}", lambda m: _delimited(m[0], ","))
    page = with_commas.sub(r"(?m)(?:^[^\n\t|\f]*;[^\n\t|\f]*$\n?){2,}", lambda m: _delimited(m[0], ";"))
    return replace(page, semicolons=page is not with_commas)


def _delimited(block: str, delimiter: str) -> str:
    """The lines of a CSV file with tabs for its delimiters. Lines of prose above and below stay as they are."""
    lines = block.splitlines()
    guarded = [re.sub(r'(?<!")\([^()"]*\d[^()"]*\)(?=[,;]|$)(?!.*")', r'"\g<0>"', line[:100_000]) for line in lines]
    rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []) for line in guarded]
    numeric = [len(row) > 2 and any(CELL.fullmatch(cell.strip()) for cell in row[1:]) for row in rows]
    spaced = [any(re.search(_NO_FIELD, cell) for cell in set(row)) for row in rows]
    body = [at for at in range(len(rows)) if numeric[at] and not spaced[at]]
    if len(body) < 2 or any(spaced[body[0] : body[-1] + 1]):
        return block
    first, last = body[0], body[-1] + 1
    if any(re.search(r"\D\s\W?\d+$", row[0]) for row in rows[first:last]) and len(rows[first - 1]) != len(rows[first]):
        return block
    while first and (len(rows[first - 1]) >= len(rows[body[0]]) - 1) and not lines[first - 1].endswith((".", ":")):
        first -= 1
    while last < len(rows) and len(rows[last]) == len(rows[last - 1]) and not lines[last].endswith((".", "?")):
        last += 1
    return "\n".join([*lines[:first], ruled(rows[first:last]), *lines[last:], ""])
