"""The document as CommonMark, with GitHub's tables."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence

from storymatrix.presenting import document
from storymatrix.presenting.document import Block, Grid, plain

_QUESTION_WIDTH = 100
_DPI = 100
# Inline markup, and what would turn an address into a link. A comparison such as "1 < 2" is no markup.
_MARKUP = re.compile(r"[\\`*_\[\]|~$#@]|<(?! )|&(?! )|:(?=//)|(?<=www)\.")
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+](?: |$)|[-=]+$|--|>))")


def _inline(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(text))


def _line(text: str) -> str:
    return _BLOCK_START.sub(r"\g<0>\\", _inline(text).strip())


def _row(entries: Iterable[str]) -> str:
    return f"| {' | '.join(entries)} |"


def _table(grid: Grid) -> Iterable[str]:
    yield _row(map(_inline, grid.header))
    yield _row(":--" if grid.wordy(j) else "--:" for j in range(len(grid.header)))
    for i, row in enumerate(grid.rows):
        entries = ("<br>".join(map(_inline, grid.lines(i, j))).strip() for j in range(len(row)))
        yield _row(f"**{entry}**" if (i, j) in grid.marked else entry for j, entry in enumerate(entries))


def _fenced(lines: Sequence[str]) -> list[str]:
    fence = "`" * max([3, *(len(run) + 1 for line in lines for run in re.findall("`+", line))])
    return [f"{fence}text", *lines, fence]


def _block(block: Block, number: int) -> str:
    match block:
        case document.Heading(text, level):
            return f"{'#' * level} {_inline(text)}"
        case document.Paragraph(text, role):
            return f"**{_inline(text).strip()}**" if role == "answer" else _line(text)
        case document.Lines(lines, bullets=True):
            return "\n".join(f"- {_line(line)}" for line in lines)
        case document.Lines(lines):
            return "  \n".join(map(_line, lines))
        case Grid():
            return "\n".join(_table(block))
        case document.Excerpt(place, before, words, after):
            return f"> {place}: {_inline(before)}<u>{_inline(words)}</u>{_inline(after)}"
        case document.Outline(rows):
            return "\n".join(_fenced(["".join(row.guides) + plain(row.text) for row in rows]))
        case document.Question():
            return "\n".join(_fenced(block.laid_out(_QUESTION_WIDTH)))
        case document.Figure(picture):
            return f"![{_inline(picture.alt)}][figure-{number}]"


def render(blocks: Iterable[Block]) -> str:
    """The pictures are held in the file, at its end, as PNG: CommonMark readers refuse an SVG address."""
    numbered = list(enumerate(blocks))
    sources = (
        f"[figure-{number}]: data:image/png;base64,{b64encode(block.picture.png(_DPI)).decode()}"
        for number, block in numbered
        if isinstance(block, document.Figure)
    )
    return "\n\n".join(filter(None, [*(_block(block, number) for number, block in numbered), *sources])) + "\n"
