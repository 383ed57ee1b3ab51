"""Every layout proposes grids; how much they cover and how well their labels fit chooses among them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from storymatrix.reading.tables import damage
from storymatrix.reading.tables.labels import ROLE, Heading, Scorer, bare_name
from storymatrix.reading.tables.naming import captions, name_in_labels
from storymatrix.reading.tables.plan import Cell, Grid
from storymatrix.reading.tables.rows import Block, Row, flowing_blocks, lined_blocks
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, filled, split_at, tokenise, words
from storymatrix.reading.tables.vocabulary import is_a
from storymatrix.result import Span

_HEADER = 0.25  # the least score of a header over lines of entries
_MOST_BARE_PAIRS = 30  # in a row, written without commas
_FLOWING = 0.7  # and of one that has no lines or row labels to go by


def find_grids(text: str) -> list[Grid]:
    """The tables of the page, in order."""
    tokens = tokenise(text)
    proposals, whole = [], set[Span]()
    for pairs in (True, False):
        for block in (*lined_blocks(tokens, pairs), *flowing_blocks(tokens, pairs)):
            span = block.rows[0].entries[0].start, block.rows[-1].entries[-1].end
            if not block.lined and span in whole:
                continue
            reach = len(re.findall(r"\d", text[slice(*span)]))
            for variant, price in _variants(_without_margins(block), pairs):
                if (grid := _grid(variant, text)) and (price < 0.1 or grid.score >= 1 or _alike(block.rows)):
                    doubtful = bool(grid.faults) and not block.lined
                    by_lines = block.lined and bool(grid.labels[0] or not grid.faults)
                    rank = doubtful, -reach, not by_lines, price + 0.5 * bool(grid.faults) - grid.score
                    proposals.append((rank, grid))
                    whole |= set() if grid.faults or not by_lines else {span}
    chosen: list[Grid] = []
    for _, grid in sorted(proposals, key=lambda each: each[0]):
        start, end = grid.cells[0][0].span[0], grid.span[1]
        if all(end <= other.cells[0][0].span[0] or other.span[1] <= start for other in chosen):
            chosen.append(grid)
    return sorted(chosen, key=lambda grid: grid.span)


def _without_margins(block: Block) -> Block:
    """Row minima and column maxima are working, and no strategies."""
    head = block.rows[0].label
    margins = [token for token in head[-20:] if token.kind == "margin"]
    rows = block.rows[:2]
    for row in block.rows[2:]:
        if not any(token.kind == "margin" and (margins or not is_a("working", token.text)) for token in row.label):
            rows.append(row)
    after = block.after if len(rows) == len(block.rows) else [replace(block.rows[-1].entries[-1], kind="margin")]
    for margin in margins:
        values = [[token.value for token in row.entries] for row in rows]
        extreme = sum(len(row) > 2 and row[-1] in (min(row[:-1]), max(row[:-1]), min(row[1:-1])) for row in values)
        if 2 * extreme < len(rows) and not is_a("working", margin.text):
            return replace(block, rows=rows, after=after)
        width = max(map(len, values))
        rows = [replace(row, entries=row.entries[: width - 1]) for row in rows]
    kept = filled([replace(token, kind="blank") if token in margins else token for token in head]) if margins else head
    return replace(block, rows=[replace(rows[0], label=kept), *rows[1:]], after=after)


def _variants(block: Block, pairs: bool) -> Iterator[tuple[Block, float]]:
    """The block as it is, and with some of its numbers taken as labels or as halves of pairs; each with a price."""
    yield block, 0
    if pairs:
        return
    top, *rest = block.rows
    headed = replace(block, rows=[replace(rest[0], label=[*top.label, *top.entries, *rest[0].label]), *rest[1:]])
    for each in [block, *([headed] if len(rest) > 1 and _heads(top, rest) else [])]:
        if each is headed:
            yield each, 0
        if _numbered(each.rows, each is headed):
            rows = [Row([*row.label, row.entries[0]], row.entries[1:], row.tail) for row in each.rows]
            yield replace(each, rows=rows), 0.1
        if all(len(row.entries) in range(4, 2 * _MOST_BARE_PAIRS + 1, 2) for row in each.rows):
            rows = [replace(row, entries=list(map(_joined, row.entries[::2], row.entries[1::2]))) for row in each.rows]
            yield replace(each, rows=rows, halves="beside"), 0.3
    if block.lined and (stacked := _stacked(block.rows)):
        names = tuple(words(row.label[-1:]) for row in block.rows[:4])
        payees = names[:2] if all(names) and names[:2] == names[2:] else ()
        yield replace(block, rows=stacked, halves="stacked", payees=payees), -2


def _ordered(tokens: Tokens) -> bool:
    steps = [b - a for a, b in pairwise(token.value for token in tokens)]
    return all(step > 0 for step in steps) or all(step < 0 for step in steps)


def _heads(top: Row, rest: list[Row]) -> bool:
    """Whether a first row of numbers may be the labels of the columns."""
    own = _own(top)
    shorter = all(len(row.entries) == len(top.entries) + 1 for row in rest)
    counts = [token.text for token in top.entries] == [str(k + 1) for k in range(len(top.entries))]
    unlabelled = not bare_name(words(own)) or "\\" in words(own) or bool(ROLE.fullmatch(words(own[-2:])))
    return _ordered(top.entries) and (shorter or (all(words(row.label) for row in rest) and (unlabelled or counts)))


def _numbered(rows: list[Row], headed: bool) -> bool:
    """Whether the first number of each row may be its label, or the end of it."""
    if min(len(row.entries) for row in rows) < 3:
        return False
    firsts = [row.entries[0] for row in rows]
    set_apart = headed or rows[0].entries[1].gap > Gap.SPACE or firsts[0].text == "1" or not firsts[0].text.isdigit()
    return _alike(rows) or (set_apart and not all(map(_own, rows)) and _ordered(firsts) and "-" not in words(firsts))


def _alike(rows: list[Row]) -> bool:
    return len({words(row.label[-1:]) for row in rows}) == 1 and bool(words(rows[0].label[-1:]))


def _joined(a: Token, b: Token) -> Token:
    return Token(f"{a.text}; {b.text}", a.start, b.end, min(a.gap, b.gap), "cell")


def _stacked(rows: list[Row]) -> list[Row]:
    """Rows of two lines each, one payoff above the other: only one of the two has a label of its own."""
    upper, lower = rows[::2], rows[1::2]
    if len(rows) < 4 or len(rows) % 2 or len({len(filled(row.entries)) for row in rows}) > 1:
        return []
    above, below = ([words(row.label[-1:]) for row in lines] for lines in (upper[1:], lower))
    if above and all(above) and len(set(below)) == 1:  # if it has words, they are the players' names
        upper = [replace(row, label=row.label[: -1 if below[0] else None]) for row in upper]
        lower = [replace(row, label=[]) for row in lower]
    elif not all(below) or all(map(_own, upper)):
        return []
    return [
        Row([*a.label, *b.label], [*map(_joined, filled(a.entries), filled(b.entries))])
        for a, b in zip(upper, lower, strict=True)
    ]


def _own(row: Row) -> list[Token]:
    """The words before the entries on the row's own line."""
    return filled(split_at([*row.label, row.entries[0]], Gap.LINE)[-1][:-1])


def _grid(block: Block, text: str) -> Grid | None:
    rows, lined = block.rows, block.lined
    width = max(len(row.entries) for row in (rows if lined else rows[:-1]))
    head, gaps = filled(rows[0].label)[-(40 + 10 * width) :], [filled(row.label) for row in rows[1:]]
    if width < 2:
        return None
    labels, beside = _row_labels(gaps, head, rows[0].entries[0], text)
    scorer = Scorer(text, [words(label) for label in labels])
    heading = scorer.heading(head, width, lined)
    least = _HEADER if labels and (lined or "," in rows[0].entries[0].text) else _FLOWING
    if heading is None or heading.score < least:
        heading = _headless(head, rows[0].entries[0], scorer)
        if not lined and not damage.in_series([words(heading.first), *scorer.peers]):
            return None
    if heading.columns and labels:
        scorer.columns = [*map(words, heading.columns)]
        labels, beside = _row_labels(gaps, head, rows[0].entries[0], text, scorer.columns)
    names, start = captions(heading, head, beside, scorer)
    cells = [[Cell(token.text.strip(), (token.start, token.end)) for token in row.entries] for row in rows]
    sides = [[*map(words, [heading.first, *labels])] if labels else [], [*map(words, heading.columns)]]
    end = max([rows[-1].entries[-1].end, *(token.end for token in block.after[:1] if token.kind == "margin")])
    grid = Grid(cells, sides, names, (min(start, cells[0][0].span[0]), end), heading.score, block.halves, block.payees)
    block = _from_right_and_below(grid, block, scorer)
    grid.faults = list(damage.faults(grid, block, heading, beside, scorer))
    for side in (0, 1):
        name, grid.labels[side] = name_in_labels(grid.labels[side], sides[1 - side], text)
        grid.names[side] = name if name and name not in grid.names[side].split() else grid.names[side]
    measures = sum(is_a("measure", label) for label in grid.labels[1] or [*grid.names[1].split(), *grid.labels[0] * 2])
    histories = re.search(r"[a-z], \w", words(gaps[-1])) and "," not in words(rows[0].entries) and width < 4
    prose = not grid.labels[1] and (any(len(gap) > 4 for gap in gaps) or len(rows[0].tail) > 2)
    return None if measures > 1 or (measures and width == 2) or histories or (prose and grid.faults) else grid


def _row_labels(
    gaps: list[list[Token]], head: Tokens, entry: Token, text: str, columns: Sequence[str] = ()
) -> tuple[list[Tokens], list[Tokens]]:
    """The labels of the rows after the first, and whatever else stands between the rows."""
    parts = [split_at(gap, Gap.WIDE) for gap in gaps]
    lasts = [phrases[-1] for phrases in parts if phrases and not ROLE.fullmatch(bare_name(words(phrases[-1])))]
    first_has_one = bool(head) and (entry.gap < Gap.LINE or _alone(gaps[0], text))
    if len(lasts) < len(gaps) or not first_has_one:
        return [], [phrase for phrases in parts for phrase in phrases]
    peers = [head[-len(min(lasts, key=len)) :], *lasts, split_at(head, Gap.WIDE)[-1][-6:]]
    scorer = Scorer(text, [*map(words, peers)])
    scorer.columns = list(columns)
    labels: list[Tokens] = []
    beside: list[Tokens] = []
    for *earlier, last in parts:
        cut = scorer.cut(last) if len(last) < 12 else 0
        labels.append(last[cut:])
        beside += [*earlier, *([last[:cut]] if cut else [])]
    return labels, [part for part in beside if not _repeats(part, head)]


def _alone(gap: Tokens, text: str) -> bool:
    """Whether a row's label has a line to itself."""
    return bool(gap and re.match(r"[ \t|]*\n", text[gap[-1].end : gap[-1].end + 20]))


def _repeats(part: Tokens, head: Tokens) -> bool:
    """Whether it is a part of the header, printed again after a page break."""
    printed = [*split_at(head[-20:-1], Gap.WIDE), *split_at(head[-30:], Gap.LINE)[-2:]]
    return len(words(part)) > 1 and not ROLE.fullmatch(words(part)) and words(part) in map(words, printed)


def _headless(head: list[Token], entry: Token, scorer: Scorer) -> Heading:
    own = split_at([*head, entry], Gap.LINE)[-1][:-1] or (split_at(head, Gap.LINE)[-1] if scorer.peers else [])
    if not scorer.peers:
        return Heading(0, beside=own if own and entry.gap < Gap.LINE and scorer.name(own) > -1.5 else ())
    phrase = split_at(own, Gap.WIDE)[-1][-10:]
    at = max(range(len(phrase)), key=lambda at: scorer.row_label(phrase[at:]))
    beside = own[: len(own) - len(phrase) + at]
    return Heading(0, phrase[at:], beside=beside if beside and scorer.name(beside) > -1.5 else ())


def _from_right_and_below(grid: Grid, block: Block, scorer: Scorer) -> Block:
    """Take labels and a name from the far sides of the table. The block that is returned no longer has them."""
    tails, end = [words(row.tail) for row in block.rows], grid.span[1]
    if (
        not grid.labels[0]
        and len(set(tails)) == len(tails)
        and all(re.fullmatch(r"[A-Z]\S*(?: \S+){0,2}", each) for each in tails)
    ):
        grid.labels[0], end = tails, block.rows[-1].tail[-1].end
        block = replace(block, rows=[replace(row, tail=[]) for row in block.rows])
    lines = split_at(filled(block.after), Gap.LINE) if block.after and block.after[0].gap >= Gap.LINE else []
    below = split_at(lines[0], Gap.WIDE) if lines and not re.search(r"\d", words(lines[0])) else []
    if not grid.labels[1] and len(below) == grid.shape[1]:
        grid.labels[1], end = [*map(words, below)], lines.pop(0)[-1].end
        grid.names = [grid.names[0] or grid.names[1], ""]
    if (
        lines
        and grid.names.count("") == 1
        and scorer.name(lines[0]) > 1
        and bare_name(words(lines[0])) not in grid.names
    ):
        grid.names[grid.names.index("")], end = bare_name(words(lines[0])), lines[0][-1].end
    grid.span = grid.span[0], end
    return replace(block, after=[token for token in block.after if token.start >= end])
