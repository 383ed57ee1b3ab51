"""The document as an HTML fragment, or as one page that loads nothing."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from string import Template

from storymatrix.presenting import document
from storymatrix.presenting.document import Block, Grid, plain

_QUESTION_WIDTH = 84
_PAGE = Template(files("storymatrix.presenting").joinpath("templates/document.html").read_text("utf-8"))


def _text(text: str) -> str:
    return escape(plain(text))


def _table(grid: Grid) -> Iterator[str]:
    sides = [' class="words"' * grid.wordy(j) for j in range(len(grid.header))]
    header = (f'<th scope="col"{side}>{_text(entry)}</th>' for entry, side in zip(grid.header, sides, strict=True))
    yield f'<div class="scroll"><table><thead><tr>{"".join(header)}</tr></thead><tbody>'
    for i in range(len(grid.rows)):
        cells = []
        for j, side in enumerate(sides):
            tag, attributes = ("td", side) if j else ("th", f' scope="row"{side}')
            entry = "<br>".join(map(_text, grid.lines(i, j)))
            if (i, j) in grid.marked:
                entry = f'<strong class="marked">{entry}</strong>'
            cells.append(f"<{tag}{attributes}>{entry}</{tag}>")
        yield f"<tr>{''.join(cells)}</tr>"
    yield "</tbody></table></div>"


def _block(block: Block, top_level: int) -> str:
    match block:
        case document.Heading(text, level):
            tag = f"h{top_level + level - 1}"
            return f"<{tag}>{_text(text)}</{tag}>"
        case document.Paragraph(text, role):
            return f"<p>{_text(text)}</p>" if role == "plain" else f'<p class="{role}">{_text(text)}</p>'
        case document.Lines(lines, bullets=True):
            return "<ul>" + "".join(f"<li>{_text(line)}</li>" for line in lines) + "</ul>"
        case document.Lines(lines):
            return "<p>" + "<br>\n".join(map(_text, lines)) + "</p>"
        case Grid():
            return "\n".join(_table(block))
        case document.Excerpt(place, before, words, after):
            return f"<blockquote>{place}: {_text(before)}<mark>{_text(words)}</mark>{_text(after)}</blockquote>"
        case document.Question():
            return '<pre class="question">' + "\n".join(map(escape, block.laid_out(_QUESTION_WIDTH))) + "</pre>"
        case document.Outline(rows):
            drawn = (
                "".join(row.guides) + (f"<strong>{_text(row.text)}</strong>" if row.stressed else _text(row.text))
                for row in rows
            )
            return "<pre>" + "\n".join(drawn) + "</pre>"
        case document.Figure(picture):
            source = "data:image/svg+xml;base64," + b64encode(picture.svg().encode()).decode()
            return f'<figure><img src="{source}" alt="{_text(picture.alt)}"></figure>'


def fragment(blocks: Iterable[Block], top_level: int = 1) -> str:
    """Elements for another page, in which a heading of level 1 is an `h{top_level}`."""
    return "\n".join(_block(block, top_level) for block in blocks)


def render(blocks: Sequence[Block]) -> str:
    title = next(block.text for block in blocks if isinstance(block, document.Heading))
    return _PAGE.substitute(title=_text(title), body=fragment(blocks))
