"""How a question is laid out: its labels, its tables and the marks in its margin. Nothing here reads a word."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from storymatrix.result import Span

_DEEPEST = 4
_MOST_LABELS = 400
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_ORDINAL = rf"(?:{'|'.join(_ROMAN[::-1])}|[a-z]|\d{{1,2}})"
_REST_OF_ROW = r"\d+(?:[./]\d+)?(?:[ \t|,;]+[-−+(]{0,2}\d[\d./]*+\)?)+[ \t\r|]*$"  # "Q 10 11 8" is no heading
_LABEL = rf"""(?imx)(?P<margin>^[ \t>#*_•-]{{0,12}}(?:\\item\s?\[)?)?(?<![^\s*_\[#>])
    (?P<label>(?P<word>(?:part|question|problem|exercise|task|item)[ ]|q\.?[ ]?(?=\d)(?!\d[\s|]+q\d|{_REST_OF_ROW}))
        \(?(?P<named>{_ORDINAL})(?:\.\d+)?\b[.:)]?
      | (?:\d{{1,2}}(?=\())?(?P<open>[(\[])?(?P<bare>{_ORDINAL})(?(open)[)\]]|(?P<close>[.)]))
      | \d{{1,2}}\.(?P<decimal>\d)\.?(?=[*_]*[ ]+(?-i:[A-Z][a-z ])))
    (?![ ]=)(?=[\s*_\]]|(?<=\))[a-z(]|$)[*_\]]*"""
_BULLET = r"(?m)^[ \t]*(?:[-*•–](?=[ \t]+[^\W\d])|\\item\b(?!\s?\[))"
_REFERENCE = re.compile(r"(?i)\b(?:parts?|in|from|to|of|with|for|as|see|than|player|firm|questions?)\s+$")
_MARKS = (  # what a part is worth, and the boxes of a quiz
    r"(?im)[(\[] ?(?:total:? )?\d[\d.+x× =]{0,12}(?:marks?|points?|pts?\.?|m)(?: each| total)? ?[)\]]|\[\d{1,2}%?\]"
    r"|(?<=[.?] )\(\d{1,2}\)(?=\s*$|\s+\()|\b\d{1,2} marks?[ \t]*$|[○◯☐□].*"
)
_NUMBER, _WORD = re.compile(r"(?<![\w/.])\d+"), re.compile(r"[^\W\d_]{2,}")
_CELL = re.compile(r"[-−+]?\d[\d./]*(?<!\.)|[?_…]+|[-−]?\d*[a-z]")  # a number, a blank or an unknown


@dataclass
class Item:
    """What stands under one label. Its own words are `text[body:end]`, and its `children` follow them."""

    label: str
    start: int
    body: int
    end: int
    style: str = ""
    ordinal: int = 0
    children: list["Item"] = field(default_factory=list)

    @property
    def last(self) -> int:
        return self.children[-1].last if self.children else self.end


def _readings(found: re.Match[str]) -> list[tuple[str, int]]:
    """A label's style and place in its run: "(i)" may be the first or the ninth."""
    mark = found["named"] or found["bare"] or found["decimal"]
    shape = (
        f"word {found['word'].lower().strip('. ')}"
        if found["word"]
        else "decimal"
        if found["decimal"]
        else "upper" * mark.isupper()
    )
    if mark.isdigit():
        return [(f"digit {shape}", int(mark))]
    roman = [(f"roman {shape}", _ROMAN.index(mark.lower()) + 1)] if mark.lower() in _ROMAN else []
    return roman if mark[1:] else [*roman, (f"letter {shape}", ord(mark.lower()) - ord("a") + 1)]


def _place(found: re.Match[str], path: list[Item], text: str) -> tuple[int, str, int] | None:
    """The depth, style and ordinal of a label, or None if it only looks like one, or refers to one."""
    before = text[max(0, found.start() - 12) : found.start()]
    opens_line = found["margin"] is not None or bool(found["open"] and not text[path[-1].body : found.start()].strip())
    if not opens_line and (_REFERENCE.search(before) or not _starts_afresh(found, before)):
        return None
    for style, ordinal in _readings(found):
        for depth in range(len(path) - 1, 0, -1):
            if path[depth].style == style and 0 < ordinal - path[depth].ordinal <= 1 + opens_line:
                return depth, style, ordinal
    style, ordinal = _readings(found)[0]
    alike = [depth for depth, item in enumerate(path) if item.style == style]
    depth = alike[-1] if alike and (ordinal > 1 or len(path) > _DEEPEST) else len(path)
    if opens_line and (ordinal == 1 or found["close"] != "." or style.startswith("digit")):
        return depth, style, ordinal
    return (depth, style, ordinal) if ordinal == 1 and not alike else None


def _starts_afresh(found: re.Match[str], before: str) -> bool:
    """Whether a label in the middle of a line can be one."""
    if found["decimal"]:
        return False
    closed = found["close"] == ")" and "(" not in before
    lettered = not (found["bare"] or "").isdigit() or not re.search(_LABEL, before[-4:])  # "a. 10." is one option
    set_apart = before.endswith(("  ", "\t")) and (found["bare"] or "").isalpha()
    return bool(found["open"] or closed or set_apart or (lettered and before.rstrip().endswith((".", "?", ":"))))


def _bullet_place(path: list[Item]) -> tuple[int, str, int]:
    return min(len(path) - (path[-1].style == "bullet"), 2 * _DEEPEST), "bullet", 0


def outline(text: str) -> Item:
    """The whole text, as an item without a label."""
    path = [root := Item("", 0, 0, len(text))]
    marks = {found.start(): found for pattern in (_BULLET, _LABEL) for found in re.finditer(pattern, text)}
    for _, found in sorted(marks.items())[:_MOST_LABELS]:
        if place := _place(found, path, text) if found.lastgroup else _bullet_place(path):
            depth, style, ordinal = place
            path[-1].end = found.start()
            label, start = (found["label"], found.start("label")) if found.lastgroup else ("•", found.start())
            path[depth - 1].children.append(item := Item(label, start, found.end(), len(text), style, ordinal))
            path[depth:] = [item]
    return root


def _is_row(line: str) -> bool:
    if line.count("|") > 1 or ("&" in line and line.rstrip().endswith(("\\\\", "\\hline"))):
        return True
    if "=" in line or re.match(_LABEL, line):
        return False
    numbers = 0 if line.rstrip().endswith((".", "?")) else len(_NUMBER.findall(line))
    last = list(takewhile(_CELL.fullmatch, re.findall(r"[^\s,;()]+", line)[::-1]))
    cells = max(numbers, 0 if "".join(last).isalpha() else len(last))
    return cells > 1 and len(_WORD.findall(line)) <= cells


def tables(text: str) -> list[Span]:
    """Each run of two or more lines that are rows of a table."""
    runs: list[list[Span]] = [[]]
    for line in re.finditer(r"[^\n]*\S[^\n]*", text):
        if _is_row(line[0]):
            runs[-1].append(line.span())
        elif runs[-1] and any(map(str.isalpha, line[0])):
            runs.append([])
    return [(run[0][0], run[-1][1]) for run in runs if len(run) > 1]


def blanked(text: str, spans: list[Span], filler: str = "\n") -> str:
    """The text with these spans emptied, and every other character in its place."""
    pieces: list[str] = []
    at = 0
    for start, end in sorted(spans):
        pieces += text[at:start], filler * (end - max(start, at))
        at = max(at, end)
    return "".join([*pieces, text[at:]])


def without_marks(text: str) -> str:
    return blanked(text, [found.span() for found in re.finditer(_MARKS, text)], " ")
