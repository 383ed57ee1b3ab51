"""Undo what typing and pasting do to a table: odd characters, rules, page furniture, delimiters, split numbers."""

import csv
import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest

from storymatrix.reading.tables.amounts import CELL, NUMBER
from storymatrix.reading.tables.markup import MARKUP
from storymatrix.reading.tables.page import Page, Piece, Rewrite, ruled
from storymatrix.reading.tables.vocabulary import either

_CHARACTERS = {
    **dict.fromkeys("−‐‑‒–—―﹣⁻", "-"),
    **dict.fromkeys("│┃║¦∣", "|"),
    **dict.fromkeys("⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠\uf8ee\uf8ef\uf8f0\uf8f9\uf8fa\uf8fb", "  "),
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\u00ad\u200e\u200f∗★✓†\u0332\ufe0f", ""),
    **dict(zip("⬇➡‘’′“”╲⧹⧵⟨⟩⁄…∞\u2028\u2029\x85", "↓→'''\"\"\\\\\\()⁄…?\n\n\n", strict=True)),
    **{raised: f"^{digit}" for digit, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
}
_NO_FIELD = r"\d[\w%)]? +(?:\W{0,2}|Rs\.? ?)\d|[:>=] ?\W?\d|^0\d\d$|^[^()]*[(\[][^)\]]*$|^[^(\[]*[)\]]|(?:\S+ ){7}"
_BROKEN_CELL = r'(?m)(?:^|(?<=[\t,;]))"((?:[^"\n\t,;]{1,60}\n){1,3}[^"\n\t,;]{1,60})"(?=[\t,;]|$)'  # of a spreadsheet
_PAIR = r"\(?-?\$?[\d.]+, ?-?\$?[\d.]+\)?"
_TERM = r"(?:[\d.]{0,9}[a-zα-ω]|[A-Z]|\d[\d.]{0,9})"
_SPACED_SUM = (
    rf"(?m)(?:(?<=[(,\t])|(?<=[,| ] ))-?{_TERM}(?: [-+] {_TERM}){{1,3}}(?=[,)\t]| [ |]| ?$)"  # as a whole cell
)
_FOOTER = rf"(?!.*(?<![\w-])-?\d+ +-?\d).{{0,60}}\b{either('footer')}(?: +.{{0,20}})?\]?"
_TWO_ROWS = r"([^\W\d][^\n\d]{0,30}?\d?)[ \t|]+[-($]*\d[^\n]{1,200}?[ \t|]\2[ \t|]+[-($]*\d[^\n]*"


def _character(match: re.Match[str]) -> str:
    normal = unicodedata.normalize("NFKC", match[0])
    return _CHARACTERS.get(match[0], "-" if "\u2500" <= normal <= "\u257f" else "⌊" * ("⁄" in normal) + normal)


def _mixed(match: re.Match[str]) -> str:
    whole = int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))
    return f"{whole.numerator}⁄{whole.denominator}"


def _spaced_numbers(line: re.Match[str]) -> str:
    """Where wider gaps part the cells, a single space is inside a number: "1 1/2", "2 500"."""
    parts = re.split(r"( *[\t|\f][\t| ]*|  +)", line[0])
    if sum(bool(re.match(NUMBER, part)) for part in parts) < 2:
        return line[0]
    parts = [re.sub(r"^([-+]?\d+) (?=[1-9]/[1-9]\d?$)", r"\1⌊", part) for part in parts]
    grouped = r"\W{0,3}\d{1,3}(?: \d{3})+(?:[.,]\d\d?)?\W{0,2}"
    return "".join(part.replace(" ", "") if re.fullmatch(grouped, part) else part for part in parts)


def _multiple(suffix: re.Match[str]) -> str:
    """ "2c" is twice c where the text speaks of c, and few numbers end in it."""
    letter, text = suffix[0], suffix.string
    spoken_of = re.search(rf"(?<![\w(.'])(?<!\d ){letter}(?![\w).:])|[a-z] {letter}\.", text)
    return "*" * bool(spoken_of and len(re.findall(rf"\d{letter}\b", text)) < 4) + letter


def _setting(label: re.Match[str]) -> str:
    """A label such as "q = 3" is one word, where the letter has other values too."""
    return f"{label[1]}=" if label.string.count(label[0]) > 1 else label[0]


def _without_sheet_headings(cells: re.Match[str]) -> str:
    """A spreadsheet's own letters and numbers, unless they are the only labels."""
    lines = [line.partition("\t")[2] for line in cells[0].split("\n")[1:]]
    return cells[0] if re.search(r"\t\W?\d", lines[0]) and not re.search("[a-z]", lines[0]) else "\n".join(lines)


def _unwrapped(lines: re.Match[str]) -> str:
    """A header whose labels go on, or have a unit, in a second line."""
    upper, lower = (re.split(r"  +|\t", line.strip()) for line in lines.groups())
    joined, same = [*map(" ".join, zip_longest(upper, lower, fillvalue=""))], len(set(lower)) == 1
    goes_on = re.match(r"[a-z]{3}", lower[0]) or same or all(label in lines.string for label in joined)
    if not (1 < len(upper) <= len(lower) and upper[0][0].isupper() and goes_on):
        return lines[0]
    return "\t" + "\t".join(upper if same and not lower[0].islower() else joined) + "\n"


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


def with_whole_numbers(page: Page) -> Page:
    """The fraction of a mixed number has been marked with "⌊"."""
    page = page.sub(r"(?m)^.*\d \d.*$", _spaced_numbers)
    return page.sub(r"(\d{1,9})?⌊(\d{1,9})[/⁄]([1-9]\d{0,9})", _mixed).sub("⌊", "")


_REPAIRS: list[tuple[str, Rewrite]] = [
    (r"(?<=\d)[\u00a0\u202f\u2009'’](?=\d{3}(?!\d))", ""),
    (r"[^\x00-\x7f]", _character),
    (r"(?<=[a-z])-\n(?=[a-z]{2})|(?<=[a-z] ) (?=[a-z]\d )(?![^\n]*\d  )", ""),
    (_BROKEN_CELL, lambda m: " ".join(m[1].split())),
    (r'(?m)(?:^|(?<=\t))"([^"\n\t]*)"(?=\t)|(?<=\t)"([^"\n\t]*)"$', r"\1\2"),
    (r"(?m)^\[[\d:/., ]{4,22}(?i:[ap]m)?\] [^:\n]{1,30}:", ""),  # who said it in a chat, and when
    (r"(?m)(?:^ *(?:#|//|%) .*\n?){3,}", lambda m: re.sub(r"(?m)^ *(?:#|//|%) ", "", m[0])),  # a comment in code
    (r"(?<![\w.])\d{1,9}(?:\.\d{0,20})?e[-+]?\d\d?\b", lambda m: f"{Decimal(m[0]):f}"),
    (r"(?m)^>>> [a-z_][\w.()]*$|^(?:> ?)*>(?! ?\W{0,2}\d) ?|```\w*|`|\*\*|\b__(?=[^\W_])|(?<=[^\W_])__\b", ""),
    (r"(?<=[\d)])\*+(?![\d(\[])|(?<![\w)])[*_](?=-?\d)|(?<=\d)_(?!\w)|(?<=\d)/-(?![\d.])", ""),  # 3*, _3_, Rs. 3/-
    (r"(?<![\w*])\*([^\W\d][^*\n|]{0,30})\*|(?<=\b[A-Za-z])_\{?(\d+)\}?", r"\1\2"),  # *Up*, A_1
    (r"(?:\| *:?-+:? *){2,}\|(?= \|)", "\n"),  # Markdown on one line
    (r"(?<=[^\s|]) \| \|(?= [^\s|]+(?: [^\s|]+){0,4} \| \W{0,2}\d)(?![^\n]*\|\n)", "\n"),
    (r"(?m)^(?=.*(?:--|==|:-|-:|-\|-))[ \t|+:=_.-]+$\n?", ""),
    (r"[|+]?-{4,}[-+|]*|\|(?:_{3,}\|)+|(?m:^ *_{9,}$)|(?<![^ \n])\.{2,}(?= )|(?<=\w →) (?=[A-Z])", "  "),
    (rf"(?m)^(?:{_FOOTER}|.{{0,30}}\( \d+ \))$\n?", ""),
    (r"(?m)^[A-Z][a-z]+\n([a-z]{3,})(?=[ \t|]+\W{0,2}\d)", _wrapped_label),
    (r"(?m)(?:^|(?<=  ))\d\. (?=\w[^\n.]{0,30}(?:  +(?:-?\d|\d\. )))|(?<=\w) {2,}\d\. (?=[A-Z][^\n.]{0,30}$)", "  "),
    (r" ?(?:[(\[] ?\d+(?:\.\d)? ?(?:(?i:marks?|pts|points?)|M(?=\])) ?[)\]]|\b\d+ (?i:marks)\b) ?", " "),
    (r"(?i) *(?:(?:←|<-+|\^|↑) ?(?:maximin|minimax)|(?<=\d) \((?:maximin|minimax)\))", ""),
    (r"\([uπU]_?([A-Z\d]\w*), ?[uπU]_?([A-Z\d]\w*)\)", r"(Player \1, Player \2)"),
    (r"(?:the player who|whoever) (?:chooses|picks|selects|has) the (row|column)s?\b", r"the \1 player"),
    (r"(?<=\w) ?[(\[](?:1 ?- ?)?[pq]\d?(?: ?- ?[pqr]\d?)?[)\]]", ""),  # Left (1-q)
    (r"\?{2,}(?=,)|(?:(?<=, )|(?<=,))\?{2,}|(?<=\d,) ?(?=\))|(?<=\() ?(?=, ?-?\d)|-\?|#(?:N/A|[A-Z/0]{3,6}[!?])", "?"),
    (r"(?<![^\s(,|])\?(?=\d)", "-"),
    (r"(?<!\S)\ufffd(?!\S)", "?"),
    (r"\((-\d+)\)(?=/\d)", r"\1"),  # (-1)/2
    (r"(?m)(?:^[^\n\t]*+(?:\t{2,}+[^\n\t]++){2,}$\n?){2,}", lambda m: re.sub("\t+", "\t", m[0])),  # typed to align
    (r"(?m)^\d{1,3}\.(?=  +-?\d[^\n]*\n {3,}-?\d)", ""),  # an exercise's number, level with the first row
    (r"(?m)(?:^|(?<=[\t|])|(?<=[ |] ))([A-Za-z][12]?) = (?=\$?\d+ ?(?:[\t|]|  |$))", _setting),
    (r"<([\d.]+)>", r"(\1)"),  # as some accountants write a loss
    (r"(?<=\d)(?: : (?=-?\d)| ?(?:\\\||\|(?= ?-?[\d.]+\))) ?)", "; "),  # 3 : 1, (3 | 1)
    (r"(?m)^.*\d\\-?\d.*\d\\-?\d.*$", lambda m: m[0].replace("\\", "; ")),
    (r"(?<=\d \|\n)[A-Z] = (?=\|)|(?<=\d  \n)[A-Z] = ", "    "),  # the name of a matrix, level with its middle
    (r"(?m)(?:^.*?& .*?& .*(?:\n|\Z)){3,}", lambda m: re.sub(r" *(?:& |\\\\)", "\t", m[0])),  # LaTeX's bare rows
    (r"(?m)^\t?A\tB\tC[\tD-Z]*(?:\n\d+\t.*){3,}", _without_sheet_headings),
    (rf"\bA[.:] ({_PAIR}\s+)B[.:] ({_PAIR}\s+\w[^\d]{{1,30}}\s)C[.:] ({_PAIR}\s+)D[.:] ", r"\1\2\3"),  # lettered cells
    (r"(?i)(?:(?<=[\t|,;])|(?<=  )) ?(?:nil|([$£€₹]) *-)(?= *(?:[\t|,;\n]|  |\Z))", r"\g<1>0"),
    (r"(?<![\d.,])(\d{1,3}) (000)\b", r"\1\2"),
    (_SPACED_SUM, lambda m: m[0].replace(" ", "") if re.search(r"[^\W\d]", m[0]) else m[0]),
    (r"(?<=\d)[kmbpc]\b", _multiple),
    (r"(?m)^( {3}[^\d\n|]{5,200})\n( {3}[^\d\n|]{5,200})\n(?=(?:\S.*\n)?.*\d)", _unwrapped),
    (rf"(?m)((?:^[^\n]*\n){{1,2}})(?:^[ |]*{_TWO_ROWS}$\n?){{2,}}", _one_after_the_other),
]


def repaired(page: Page) -> Page:
    """A terminal's colour codes go first, also where their escape character was lost or spelled out."""
    page = page.sub(r"(?:\x1b|␛|\^\[|\\(?:e|033|x1b|u001b))(?:\[[\d;:?]*[A-Za-z]|\(B)", "")
    page = page.sub(r"\ufffd?\[[\d;]*m", "") if re.search(r"\[0{0,2}m(?!\w*\])", page.text) else page
    for pattern, rewrite in [(r"\r\n?|[\f\v]", "\n"), (" {60,}", "  "), *MARKUP, *_REPAIRS]:
        page = page.sub(pattern, rewrite)
    page = with_whole_numbers(page)
    parted = page.sub(r"(?m)(?:^[^\n\t|\f]*;[^\n\t|\f]*$\n?){2,}", lambda m: _delimited(m[0], ";"))
    parted = replace(parted, semicolons=parted is not page)
    return parted.sub(r"(?m)(?:^[^\n\t|\f]*,[^\n\t|\f]*$\n?){3,}|^\".*\"\n\".*\"$", lambda m: _delimited(m[0], ","))


def _delimited(block: str, delimiter: str) -> str:
    """The lines of a CSV file with tabs for its delimiters. Lines of prose above and below stay as they are."""
    lines = block.splitlines()
    guarded = [
        re.sub(r'(?<![^,;\s])\([^()"]*\d[,;][^()"]*\)(?=[,;]|$)(?!.*")', r'"\g<0>"', line[:100_000]) for line in lines
    ]
    rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []) for line in guarded]
    spaced = [any(re.search(_NO_FIELD, cell) for cell in set(row) if not cell.isdigit()) for row in rows]
    wide = [len(row) > 2 or '"' in line for row, line in zip(rows, guarded, strict=True)]  # two numbers may be a pair
    body = [k for k, row in enumerate(rows) if wide[k] and any(map(CELL.fullmatch, row[1:])) and not spaced[k]]
    if len(body) < 2 or any(spaced[body[0] : body[-1] + 1]):
        return block
    first, last = body[0], body[-1] + 1
    if any(re.search(r"\D\s\W?\d+$", row[0]) for row in rows[first:last]) and len(rows[first - 1]) != len(rows[first]):
        return block
    while first and (len(rows[first - 1]) >= len(rows[body[0]]) - 1) and not lines[first - 1].endswith((".", ":")):
        first -= 1
    while last < len(rows) and len(rows[last]) == len(rows[last - 1]) and not re.search(r"[.?][,;]*$", lines[last]):
        last += 1
    return "\n".join([*lines[:first], ruled(rows[first:last]), *lines[last:], ""])
