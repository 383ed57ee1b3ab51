"""Labels that look like the items of a list, "(i)" or "A.", lose their punctuation where they stand in a table."""

import re
from itertools import groupby

_COUNTER = r"(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4}|[0-9]{1,2})"
_ITEM = re.compile(rf"(?<![^\s|])(?:\(({_COUNTER})\)|({_COUNTER})[.)])(?![^\s|])( (?=[^\W\d]{{2}}))?")
_ROW = re.compile(rf"[ |\t]*(?:\w+ ?\w?[ |\t]+)??{_ITEM.pattern}[^\d.?:=]{{0,40}}(?P<cells>[-−+$£€₹%./,()\d |\t]+)")
_CELL = re.compile(r"[0-9./]+(?:, ?[-−$£€₹]*[0-9./]+)?")
_LONGEST_LINE = 300


def without_item_marks(text: str) -> str:
    """A text of the same length. Answer choices stay as they are, having no line of column labels above them."""
    lines = text.split("\n")
    widths = [_width(line) for line in lines]
    at = 0
    for width, run in groupby(widths):
        end = at + len(list(run))
        header = next((k for k in (at - 1, at - 2) if k >= 0 and lines[k].strip()), None)
        if width > 1 and end - at > 1 and header is not None and _heads(lines[header], width):
            for k in (header, *range(at, end)):
                lines[k] = _ITEM.sub(_bare, lines[k])
        at = end
    return "\n".join(lines)


def _width(line: str) -> int:
    row = len(line) < _LONGEST_LINE and _ITEM.search(line) and _ROW.fullmatch(" ".join(line.split()))
    return len(_CELL.findall(row["cells"])) if row else 0


def _heads(line: str, width: int) -> bool:
    line = _ITEM.sub(_bare, line).strip(" |\t")
    counts = len(line.split()), len(re.split(r" *[|\t] *| {2,}", line))
    return not re.search(r"[.?:]", line) and (width in counts or (width + 1 == counts[1]))


def _bare(item: re.Match[str]) -> str:
    """In "1. Advertise" the word is the label, and in "(i)" the counter is."""
    counter = "" if item[3] else item[1] or item[2]
    return counter.rjust(len(counter) + bool(item[1])).ljust(len(item[0]))
