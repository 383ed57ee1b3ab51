"""The document as an HTML fragment, or as one page that loads nothing."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from storymatrix.presenting.document import (
    Block,
    Excerpt,
    Figure,
    Grid,
    Heading,
    Lines,
    Outline,
    Paragraph,
    Question,
    plain,
)

_QUESTION_WIDTH = 84
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --ink: #1f2328; --paper: #fff; --rule: #c3c7cd; --wash: #e3f3ec; --accent: #0c6b4f;
  --note: #7a4b00; --problem: #b3261e }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e6e8eb; --paper: #16181c; --rule: #4a5059;
  --wash: #17372d; --accent: #6fd3b0; --note: #f0c674; --problem: #ff9c94 } }
body { font: 16px/1.55 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 46rem;
  margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.5rem; line-height: 1.25 }
h2 { font-size: 1.1rem; margin: 1.8rem 0 .4rem; break-after: avoid }
p, ul { margin: .5rem 0 }
.scroll, pre { overflow-x: auto; margin: .8rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--rule); text-align: right; vertical-align: top }
thead th { border-bottom: 2px solid var(--ink); vertical-align: bottom }
tbody th { font-weight: 500 }
td { white-space: nowrap } td.words { white-space: normal } .words { text-align: left }
.marked { background: var(--wash); outline: 1.5px solid var(--accent); border-radius: 3px; padding: .1rem .35rem;
  margin: 0 -.35rem }
.answer { background: var(--wash); border-left: 4px solid var(--accent); padding: .6rem .9rem; font-weight: 500 }
.note { color: var(--note) } .problem { color: var(--problem) }
blockquote { margin: .6rem 0; padding-left: .9rem; border-left: 3px solid var(--rule) }
mark { background: none; color: inherit; text-decoration: underline wavy var(--problem); text-underline-offset: .25em }
pre { line-height: 1.25 } pre strong { color: var(--accent) }
.question { font-size: .85rem; padding-left: .9rem; border-left: 3px solid var(--rule) }
figure { margin: 1rem 0 } img { max-width: 100%; background: #fff; border-radius: 4px }
tr, figure, .answer { break-inside: avoid }
"""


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
        case Heading(text, level):
            tag = f"h{top_level + level - 1}"
            return f"<{tag}>{_text(text)}</{tag}>"
        case Paragraph(text, role):
            return f"<p>{_text(text)}</p>" if role == "plain" else f'<p class="{role}">{_text(text)}</p>'
        case Lines(lines, bullets=True):
            return "<ul>" + "".join(f"<li>{_text(line)}</li>" for line in lines) + "</ul>"
        case Lines(lines):
            return "<p>" + "<br>\n".join(map(_text, lines)) + "</p>"
        case Grid():
            return "\n".join(_table(block))
        case Excerpt(place, before, words, after):
            return f"<blockquote>{place}: {_text(before)}<mark>{_text(words)}</mark>{_text(after)}</blockquote>"
        case Question():
            return '<pre class="question">' + "\n".join(map(escape, block.laid_out(_QUESTION_WIDTH))) + "</pre>"
        case Outline(rows):
            drawn = (
                "".join(row.guides) + (f"<strong>{_text(row.text)}</strong>" if row.stressed else _text(row.text))
                for row in rows
            )
            return "<pre>" + "\n".join(drawn) + "</pre>"
        case Figure(picture):
            source = "data:image/svg+xml;base64," + b64encode(picture.svg().encode()).decode()
            return f'<figure><img src="{source}" alt="{_text(picture.alt)}"></figure>'


def fragment(blocks: Iterable[Block], top_level: int = 1) -> str:
    """Elements for another page, in which a heading of level 1 is an `h{top_level}`."""
    return "\n".join(_block(block, top_level) for block in blocks)


def render(blocks: Sequence[Block]) -> str:
    title = next(block.text for block in blocks if isinstance(block, Heading))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{_text(title)}</title>
<style>{_STYLE}</style>
</head>
<body>
<main>
{fragment(blocks)}
</main>
</body>
</html>
"""
