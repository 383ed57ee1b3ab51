"""The document for a terminal. No mark depends on colour, so that it reads the same through a pipe."""

import io
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from storymatrix.presenting import document
from storymatrix.presenting.document import BRANCH, COLUMN_GAP, GAP, LAST_BRANCH, TRUNK, Block, Grid, Heading, plain

PIPED_WIDTH = 80
_WIDEST = 100
_INDENT = 3
_STYLES = {"plain": "", "answer": "bold", "note": "yellow", "problem": "red"}
_STRESS = "bold green"
_CONTINUED = {BRANCH: TRUNK, LAST_BRANCH: GAP, TRUNK: TRUNK, GAP: GAP}


def _hanging(console: Console, text: Text, width: int, first: str, rest: str) -> Iterator[Text]:
    for number, line in enumerate(text.wrap(console, max(width - len(rest), 8), overflow="fold")):
        yield Text(rest if number else first) + line


def _cells(grid: Grid) -> list[list[Text]]:
    """The header and the rows. Marked entries stand in brackets, and their neighbours leave room to line up."""
    marked_columns = {j for _, j in grid.marked if j}
    rows = [[Text(plain(entry), "bold") for entry in grid.header]]
    for i, row in enumerate(grid.rows):
        rows.append([])
        for j in range(len(row)):
            entry = "\n".join(map(plain, grid.lines(i, j)))
            gap = "\N{NO-BREAK SPACE}" * (j in marked_columns)
            rows[-1].append(Text(f"[{entry}]", _STRESS) if (i, j) in grid.marked else Text(entry + gap))
    return rows


def _widths(columns: Sequence[Sequence[Text]], room: int, prose: bool) -> list[int]:
    """Natural widths where they fit; otherwise words wrap, in the widest columns first, but numbers do not."""
    widths = [min(room, max(1, *(cell.cell_len for cell in column))) for column in columns]
    least = []
    for column in columns:
        word = max(cell_len(word) for cell in column for word in cell.plain.split(" "))
        numeric = [cell.cell_len for cell in column[1:] if not any(map(str.isalpha, cell.plain))]
        least.append(max(min(word, room // 3), min(max(numeric, default=1), room // 2)))
    if prose:
        widths[0], widths[-1] = min(widths[0], max(least[0], room // 4)), min(widths[-1], max(least[-1], 8))
    elif sum(least) + COLUMN_GAP * len(columns) > room:  # it will be cut into pieces anyway
        others = (max(fewest, min(natural, 12)) for fewest, natural in zip(least[1:], widths[1:], strict=True))
        return [min(widths[0], max(least[0], room // 4)), *others]
    for _ in range(sum(widths) + COLUMN_GAP * (len(columns) - 1) - room):
        spare = [j for j in range(len(columns)) if widths[j] > least[j]]
        if not spare:
            break
        widths[max(spare, key=widths.__getitem__)] -= 1
    return widths


def _tables(grid: Grid, room: int) -> Iterator[RenderableType]:
    header, *rows = _cells(grid)
    widths = _widths(list(zip(header, *rows, strict=True)), room, grid.prose)
    for number, piece in enumerate(grid.pieces(widths, room)):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, leading=grid.prose)
        for j in piece:
            table.add_column(header[j], justify="left" if grid.wordy(j) else "right", width=widths[j], overflow="fold")
        for row in rows:
            table.add_row(*(row[j] for j in piece))
        yield Padding(table, (min(number, 1), 0, 0, 0), expand=False)


def _body(block: Block, console: Console, room: int) -> Iterator[RenderableType]:
    match block:
        case document.Paragraph(text, role):
            yield Text(plain(text), _STYLES[role])
        case document.Lines(lines, bullets):
            for line in lines:
                yield from _hanging(console, Text(plain(line)), room, "- " if bullets else "", "  ")
        case Grid():
            yield from _tables(block, room)
        case document.Excerpt(place, before, words, after):
            quoted = Text.assemble(before, "»", (words, "bold underline"), "«", after)
            yield from _hanging(console, quoted, room, f"{place}: ", " " * len(f"{place}: "))
        case document.Outline(rows):
            for row in rows:
                node, rest = Text(plain(row.text), _STRESS * row.stressed), map(_CONTINUED.__getitem__, row.guides)
                yield from _hanging(console, node, room, "".join(row.guides), "".join(rest) + GAP)


def _lines(blocks: Iterable[Block], console: Console) -> Iterator[Text]:
    width = min(console.width, _WIDEST)
    previous: Block | None = None
    for block in blocks:
        if isinstance(block, document.Figure | document.Question):
            continue
        introduced = isinstance(previous, document.Paragraph) and previous.text.endswith(":")
        if previous and not introduced and not (isinstance(previous, Heading) and previous.level == 2):
            yield Text()
        previous = block
        if isinstance(block, Heading):
            lines = Text(plain(block.text), "bold" if block.level == 1 else "bold cyan").wrap(console, width)
            yield from lines
            if block.level == 1:
                yield Text("=" * max(line.cell_len for line in lines))
            continue
        room = (console.width if isinstance(block, Grid) and not block.prose else width) - _INDENT
        for part in _body(block, console, room):
            for segments in console.render_lines(part, console.options.update_width(room), pad=False):
                pieces = ((each.text.replace("\N{NO-BREAK SPACE}", " "), each.style or "") for each in segments)
                yield Text.assemble(" " * _INDENT, *pieces)


def show(blocks: Iterable[Block], console: Console) -> None:
    lines = list(_lines(blocks, console))
    for line in lines:
        line.rstrip()
    console.print(Text("\n").join(lines), soft_wrap=True)


def render(blocks: Iterable[Block]) -> str:
    """Plain text, 80 columns wide."""
    page = io.StringIO()
    show(blocks, Console(file=page, width=PIPED_WIDTH, color_system=None, force_jupyter=False, legacy_windows=False))
    return page.getvalue()
