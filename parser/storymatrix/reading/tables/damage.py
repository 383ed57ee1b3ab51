"""Whether a grid is whole, and holds nothing but payoffs: a damaged table must never pass as a smaller one."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile

from storymatrix.reading.tables.labels import Heading, Scorer, follows, kinship
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.rows import Block, ends_sentence, fits
from storymatrix.reading.tables.tokens import Gap, Tokens, filled, split_at, words
from storymatrix.reading.tables.vocabulary import either, is_a
from storymatrix.result import Problem, Span

_FACTOR = re.compile(r"(?:(?<![a-z] )(?<=[=\s])-|(?<=is )-|[\d⁄/.]+ ?[*×·]|(?<==) ?[\d⁄/.]+) *(?=\f\s*\Z)")
_POWER = re.compile(r"\f(?:\^\S+|'(?!\w)|\)?\.T\b| ?[*/×] ?\d+)")
_HEDGE = re.compile(rf"(?<!\S)(?:{either('hedge')}|to)$")
_QUALIFIER = re.compile(rf"{either('qualifier')}(?!\w)")
_REMARK = re.compile(rf"{_QUALIFIER.pattern}|[-+*×^<>]|\S*\d(?![.)])|\([a-z]{{4}}")
_NO_ROW = re.compile(rf"\(?\w{{1,3}}[.)]|[^\w|]|{either('about')}\b|.{{0,20}}\b(?:19|20)\d\d\b")


def _span(tokens: Tokens) -> Span:
    return tokens[0].start, tokens[-1].end


def in_series(labels: Sequence[str]) -> bool:
    return len(labels) > 1 and all(follows(a, b) and re.search(r"\d", a) for a, b in pairwise(labels))


def faults(grid: Grid, block: Block, heading: Heading, beside: list[Tokens], scorer: Scorer) -> Iterator[Problem]:
    asides = {words(part) for part in (*beside, () if grid.labels[0] else heading.beside) if len(words(part)) > 1}
    crowded = len(asides) > (2 if grid.labels[0] else 1)  # more than a name: labels that some rows lack
    for part in [*beside, *split_at(heading.beside, Gap.WIDE)]:
        label = any(follows(label, words(part)) for label in grid.labels[0][:20])
        if crowded or label or scorer.name(part) < -2.5 or (words(part).islower() and part[0].gap < Gap.LINE):
            yield problem("odd-row", _span(part))
        elif block.lined and _is_empty_row(part, grid, block, scorer):
            yield problem("short-row", _span(part), row=words(part), width=grid.shape[1])
    yield from _row_faults(grid, block, len(heading.columns) or grid.shape[1])
    yield from (
        problem("stray-row", _span(tokens))
        for tokens in (_loose(grid, block, heading), _next_row(grid, block))
        if tokens
    )
    yield from _header_faults(grid, block, heading, scorer)
    yield from _label_faults(grid, block)
    factor = _FACTOR.search(scorer.text, max(0, grid.span[0] - 30), grid.span[0])
    if operator := factor or _POWER.match(scorer.text, grid.span[1]):
        yield problem("operator", operator.span())


def _is_empty_row(part: Tokens, grid: Grid, block: Block, scorer: Scorer) -> bool:
    """Whether words that have a line to themselves stand where the labels do, and nothing marks them as a name."""
    text, last = scorer.text, block.rows[-1].entries[0].start
    line = re.split(r"[\n\f]", text[: part[0].start])[-1], re.split(r"[\n\f]", text[part[-1].end :], maxsplit=1)[0]
    if not grid.labels[0] or re.search(r"\w", "".join(line)) or scorer.name(part) >= 3:
        return False
    indent = re.split(r"[\n\f]", text[:last])[-1].rpartition(grid.labels[0][-1])[0]
    if re.search(r"[\t|]", line[1]):
        return re.findall(r"[\t|]", line[0]) == re.findall(r"[\t|]", indent)
    return line[0] == indent and not grid.names[1] and scorer.name(part) < 1


def _row_faults(grid: Grid, block: Block, width: int) -> Iterator[Problem]:
    for k, row in enumerate(block.rows):
        last = row is block.rows[-1]
        tail = (
            block.after[:3] if last and block.after and block.after[0].gap < Gap.LINE and not block.lined else row.tail
        )
        if tail and (not last or (_REMARK.match(words(tail)) and (block.lined or tail[0].kind != "cell"))):
            yield problem("hedged", _span([row.entries[-1], *tail]))
        elif (_HEDGE.search(words(row.label[-4:])) and not row.entries[0].gap) or (
            k and _QUALIFIER.match(words(row.label)) and not block.lined
        ):
            yield problem("hedged", _span([row.label[-1], row.entries[0]]))
        elif (count := len(row.entries)) != width:
            name = grid.labels[0][k] if grid.labels[0] else k + 1
            yield problem("short-row" if count < width else "ragged", _span(row.entries), row=name, width=width)
    if all(row.entries[0].text.startswith("- ") and not row.entries[0].gap for row in block.rows):
        yield problem("dashes", grid.span)


def _loose(grid: Grid, block: Block, heading: Heading) -> Tokens:
    """An entry among the words of the header or the labels, which is what is left of a damaged row."""
    top, *rest = block.rows
    pairs = fits(rest[-1].entries[0], True)
    near = takewhile(lambda token: not ends_sentence(token), top.label[: -3 * grid.shape[1] - 9 : -1])
    loose = [token for token in chain(near, *(row.label for row in rest)) if fits(token, pairs)]
    if pairs:
        return loose[:1]
    counts = [{len(re.findall(r"(?<!\S)-?\d+(?!\S)", label)) for label in side} for side in grid.labels]
    if top.entries[-1].gap == Gap.BAR or all(side <= {0} or side == {1} for side in counts):  # labels have numbers
        own = [
            token for row in rest for token in row.label[-2:] if f" {token.text} " in f" {' '.join(grid.labels[0])} "
        ]
        starts = {token.start for token in chain(own, heading.first, *heading.columns)}
        loose = [token for token in loose if token.start not in starts]
    apart = (Gap.WIDE, Gap.BAR) if block.lined else (Gap.LINE,)
    return [each for each in loose if each.text[0] not in "([" and (each.start >= grid.span[0] or each.gap in apart)][
        :1
    ]


def _next_row(grid: Grid, block: Block) -> Tokens:
    """What follows the last row, if it may be one more that has lost entries or has words for them."""
    (rows, columns), after = grid.labels, [*block.rows[-1].tail, *block.after]
    if not filled(after[:4]) or after[0].gap == Gap.BREAK or filled(after)[0].kind == "margin":
        return []
    line = filled(split_at(after, Gap.LINE)[0] if block.lined or after[0].gap < Gap.LINE else after[:4])
    own_line = bool(line) and after[0].gap == Gap.LINE
    if not rows and own_line and all(token.kind != "word" for token in line):
        return [] if re.fullmatch(r"[(\[]\d+[)\]]", words(line)) else line
    size = len(rows[-1].split()) if rows else 1
    label, rest = " ".join(words(line).split()[:size]), line[1 if " " in words(line[:1]) else size :]
    prose = (block.lined and len(rest) > 2 * grid.shape[1]) or any(map(ends_sentence, line[: size + 3]))
    if not line or prose or _NO_ROW.match(words(line)):
        return []
    expected = rows and (follows(rows[-1], label) or (label in columns and label not in rows))
    alike = rows and rest and rest[0].kind != "word" and (block.lined or kinship(rows[-1], label) > 0)
    cells = len(split_at(split_at(after, Gap.LINE)[0], Gap.WIDE)) + any(token.kind == "blank" for token in after[:3])
    ruled = block.lined and own_line and cells > 1 and block.rows[-1].entries[-1].gap
    return line[: size + 2 * grid.shape[1]] if expected or alike or ruled else []


def _header_faults(grid: Grid, block: Block, heading: Heading, scorer: Scorer) -> Iterator[Problem]:
    """A header with more labels than the rows have entries, a second header, or one that was not understood."""
    (rows, columns), head, width = grid.labels, filled(block.rows[0].label), grid.shape[1]
    if heading.columns:
        corner = words(split_at(heading.corner, Gap.WIDE)[-1]) if heading.corner else ""
        if (
            is_a("label", corner)
            or corner in rows
            or follows(" ".join(corner.split()[-len(columns[0].split()) :]), columns[0])
        ):
            yield problem("short-row", _span(block.rows[0].entries), row=(rows or ["1"])[0], width=width + 1)
        if rows and follows(corner, rows[0]) and re.search(r"\d", " ".join(columns)):
            yield problem("odd-row", _span(heading.corner))
        above = split_at([token for token in head if token.start < heading.columns[0][0].start], Gap.LINE)[-1:]
        lost = any(len(line) == width and all(is_a("label", token.text) for token in line) for line in above)
    else:
        above = split_at(head, Gap.LINE)[-2:-1] if rows and block.lined else []
        fewer = scorer.heading(head, width - 1, block.lined) if width > 2 and not any(grid.names) else None
        lost = bool(fewer and fewer.score > 1.2) or any(len(split_at(line, Gap.WIDE)) >= width for line in above)
    if lost and (heading.columns or not columns):
        yield problem("labels", grid.span)
    if in_series(rows) and re.search(r"(?<!\d)2$", rows[0]) and f"{rows[0][:-1]}1 " in words(head[-12:]):
        yield problem("odd-row", (grid.span[0], grid.cells[0][0].span[0]))


def _label_faults(grid: Grid, block: Block) -> Iterator[Problem]:
    rows = [row.entries for row in block.rows]
    for side, across in zip(grid.labels, (zip(*rows, strict=False), rows), strict=True):
        summaries = [label for label in side if is_a("summary", label)]
        summaries += side[-1:] if len(side) > 2 and is_a("overall", side[-1]) and all(map(_sums_up, across)) else []
        yield from (problem("summary", grid.span, label=label) for label in summaries[:1])
        if len(set(side)) < len(side):
            yield problem("twice", grid.span, label=max(side, key=side.count))
        if len(set(re.findall(r"\((?:in )?([mk]|\w+ions|thousands)\)", " ".join(side)))) > 1:
            yield problem("units", grid.span)
    run_on = any(label.count(" ") > 1 for label in grid.labels[0])
    if not block.lined and run_on and len({label[:1].islower() for label in grid.labels[0]}) > 1:
        yield problem("labels", grid.span)


def _sums_up(entries: Tokens) -> bool:
    """Whether the last number is the sum or the mean of the others."""
    line = [token.value for token in entries]
    return abs(2 * line[-1] - sum(line)) < 0.01 or abs(line[-1] * len(line) - sum(line)) < 0.2
