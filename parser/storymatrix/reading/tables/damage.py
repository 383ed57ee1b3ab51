"""Whether all that stands in and around a grid is explained: a damaged table must never pass as a smaller one."""

import re
from collections.abc import Iterator
from itertools import chain, takewhile

from storymatrix.reading.tables.amounts import SYMBOL
from storymatrix.reading.tables.labels import Heading, Scorer, follows, kinship
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.rows import ends_sentence, fits
from storymatrix.reading.tables.tokens import Gap, Tokens, filled, span, split_at, words
from storymatrix.reading.tables.vocabulary import either, is_a
from storymatrix.result import Problem

_CALL = r"(?:[-=] ?t|transpose|column_stack|= ?-[\w.]+)\(?"
_FACTOR = re.compile(rf"(?:{_CALL}|(?<![a-z] )(?<=[=\s])-|(?<=is )-|[\d⁄/.]+ ?[-+*×·]|(?<==) ?[\d⁄/.]+) *(?=\f\s*\Z)")
_POWER = re.compile(r"\f(?:\^\S+|'(?!\w)|\)?\.T\b| ?(?:[-+*/×·]|\\times|\\cdot) ?\d+)")
_FORMULA = re.compile(r"[-\d./() ]*(?:[√π^*+×][-\d./() ]*)+")  # as a label, it would take a column from the game
_HEDGE = re.compile(rf"(?<!\S)(?:{either('hedge')}|to)$")
_QUALIFIER = re.compile(rf"{either('qualifier')}(?!\w)")
_REMARK = re.compile(rf"{_QUALIFIER.pattern}|[-+*×^<>]|\S*\d(?![.)])|\([a-z]{{4}}")
_NO_ROW = re.compile(rf"\w+: .*\w: |\(?\w{{1,3}}[.)]|[^\w|]|{either('about')}\b|.{{0,20}}\b(?:19|20)\d\d\b")


def faults(grid: Grid, heading: Heading, beside: list[Tokens], scorer: Scorer) -> Iterator[Problem]:
    asides = {words(part) for part in (*beside, () if grid.labels[0] else heading.beside) if len(words(part)) > 1}
    crowded = len(asides) > (2 if grid.labels[0] else 1)  # more than a name: labels that some rows lack
    for part in [*beside, *split_at(heading.beside, Gap.WIDE)]:
        label = any(follows(label, words(part)) for label in grid.labels[0][:20])
        if crowded or label or scorer.name(part) < -2.5 or (words(part).islower() and part[0].gap < Gap.LINE):
            yield problem("stray-row", span(*part))
        elif grid.block.lined and grid.labels[0] and _is_empty_row(part, grid, scorer):
            yield problem("short-row", span(*part), row=words(part), width=grid.shape[1])
    yield from _row_faults(grid, len(heading.columns) or grid.shape[1])
    for each in filter(None, (_loose(grid, heading)[:1], _next_row(grid))):
        bare = words(each) in grid.labels[1] and each[0].kind == "word"
        yield problem("short-row" if bare else "stray-row", span(*each), row=words(each), width=grid.shape[1])
    yield from _header_faults(grid, heading, scorer)
    yield from _label_faults(grid)
    closed = scorer.text.endswith("\f", 0, grid.span[0])
    for name in grid.labels[0] if not grid.labels[1] else ():
        if _FORMULA.fullmatch(name) or (closed and re.fullmatch(SYMBOL, name)):
            yield problem("odd-cell", grid.span, cell=name)
    factor = _FACTOR.search(scorer.text, max(0, grid.span[0] - 30), grid.span[0])
    if operator := factor or _POWER.match(scorer.text, grid.span[1]):
        yield problem("changed", operator.span())


def _is_empty_row(part: Tokens, grid: Grid, scorer: Scorer) -> bool:
    """Whether words that have a line to themselves stand where the labels do, and nothing marks them as a name."""
    before, last = (re.split(r"[\n\f]", scorer.text[: each[0].start])[-1] for each in (part, grid.cells[-1]))
    after, indent = re.split(r"[\n\f]", scorer.text[part[-1].end :])[0], last.rpartition(grid.labels[0][-1])[0]
    if re.search(r"\w", before + after) or scorer.name(part) > (1 if grid.names[1] else 2.9):
        return False
    if re.search(r"[\t|]", after):
        return re.findall(r"[\t|]", before) == re.findall(r"[\t|]", indent)
    return before == indent and not grid.names[1] and scorer.name(part) < 1


def _row_faults(grid: Grid, width: int) -> Iterator[Problem]:
    rows, after, lined = grid.block.rows, grid.block.after[:3], grid.block.lined
    runs_on = not lined and after and after[0].gap < Gap.LINE and after[0].kind not in ("cell", "margin")
    for k, row in enumerate(rows):
        last, name = row is rows[-1], grid.labels[0][k] if grid.labels[0] else k + 1
        tail = after if last and runs_on else row.tail if words(row.tail) != name else []
        hedged = _HEDGE.search(words(row.label[-4:])) and not row.entries[0].gap
        if tail and (not last or _REMARK.match(words(tail))):
            yield problem("hedged", span(row.entries[-1], *tail))
        elif hedged or (k and not lined and _QUALIFIER.match(words(row.label))):
            yield problem("hedged", span(row.label[-1], row.entries[0]))
        elif (count := len(row.entries)) != width:
            yield problem("short-row" if count < width else "labels", span(*row.entries), row=name, width=width)
    listed = any(token.gap == Gap.BREAK for token in (*rows[0].label[-2:], rows[0].entries[0]))
    if all(row.entries[0].text.startswith("- ") and (listed or not row.entries[0].gap) for row in rows):
        yield problem("dashes", grid.span)


def _loose(grid: Grid, heading: Heading) -> Tokens:
    """Entries among the words of the header or the labels, which are what is left of a damaged row."""
    top, *rest = grid.block.rows
    pairs = fits(rest[-1].entries[0], True)
    near = takewhile(lambda token: not ends_sentence(token), top.label[: -3 * grid.shape[1] - 9 : -1])
    loose = [token for token in chain(near, *(row.label for row in rest)) if fits(token, pairs)]
    counts = [{len(re.findall(r"(?<!\S)-?\d+(?!\S)", label)) for label in side} for side in grid.labels]
    if not pairs and (top.entries[-1].gap == Gap.BAR or all(side <= {0} or side == {1} for side in counts)):
        labels = f" {' '.join(grid.labels[0])} "  # they have numbers of their own
        own = [token for row in rest for token in row.label[-3:] if f" {token.text} " in labels]
        starts = {token.start for token in chain(own, heading.first, *heading.columns)}
        loose = [token for token in loose if token.start not in starts]
    apart = (Gap.WIDE, Gap.BAR) if grid.block.lined else (Gap.LINE,)
    near_by = [x for x in loose if (pairs and not x.text[-1].isupper()) or x.start >= grid.span[0] or x.gap in apart]
    return [each for each in near_by if each.text[0] not in ("{" if pairs else "([")]


def _next_row(grid: Grid) -> Tokens:
    """What follows the last row, if it may be one more that has lost entries or has words for them."""
    (rows, columns), lined, width = grid.labels, grid.block.lined, grid.shape[1]
    after = [token for token in (*grid.block.rows[-1].tail, *grid.block.after) if token.start >= grid.span[1]]
    if not filled(after[:4]) or after[0].gap == Gap.BREAK or filled(after)[0].kind == "margin":
        return []
    line = filled(split_at(after, Gap.LINE)[0] if lined or after[0].gap < Gap.LINE else after[:4])
    if not line or any(map(ends_sentence, line if lined else line[:4])) or (lined and len(line) > 3 * width):
        return []
    if not rows and after[0].gap == Gap.LINE and all(token.kind != "word" for token in line):
        return [] if re.fullmatch(r"[(\[]\d+[)\]]", words(line)) else line
    size = len(rows[-1].split()) if rows else 1
    label, rest = " ".join(words(line).split()[:size]), line[1 if " " in line[0].text else size :]
    expected = rows and (follows(rows[-1], label) or (label in columns and label not in rows))
    alike = rows and rest and rest[0].kind != "word" and (lined or kinship(rows[-1], label) > 0)
    cells = len(split_at(split_at(after, Gap.LINE)[0], Gap.WIDE)) + any(token.kind == "blank" for token in after[:3])
    ruled = lined and after[0].gap == Gap.LINE and cells > 1 and grid.cells[-1][-1].gap
    return line[: size + 2 * width] if (expected or alike or ruled) and not _NO_ROW.match(words(line)) else []


def _header_faults(grid: Grid, heading: Heading, scorer: Scorer) -> Iterator[Problem]:
    """A header with more labels than the rows have entries, a second header, or one that was not understood."""
    (rows, columns), head, width = grid.labels, filled(grid.block.rows[0].label[-200:]), grid.shape[1]
    corner = words(split_at(heading.corner, Gap.WIDE)[-1]) if heading.corner else ""
    if corner and (corner in rows or is_a("label", corner) or follows(words(heading.corner[-1:]), columns[0])):
        yield problem("short-row", span(*grid.cells[0]), row=(rows or ["1"])[0], width=width + 1)
    first = rows[0][:-1] + "1" if rows and re.search(r"(?<!\d)2$", rows[0]) else "\0"  # was it taken for a header?
    if f"{first} " in words(head[-12:]) or (rows and follows(corner, rows[0]) and re.search(r"\d", "".join(columns))):
        yield problem("stray-row", (grid.span[0], grid.cells[0][0].start))
    if heading.columns:
        above = split_at([token for token in head if token.start < heading.columns[0][0].start], Gap.LINE)[-1:]
        lost = any(len(line) == width and all(is_a("label", token.text) for token in line) for line in above)
    else:
        above = split_at(head, Gap.LINE)[-2:-1] if rows and grid.block.lined else []
        fewer = 2 < width < 30 and not any(grid.names) and scorer.heading(head, width - 1, grid.block.lined).score > 1.2
        lost = not columns and (fewer or any(len(split_at(line, Gap.WIDE)) >= width for line in above))
    run_on = not grid.block.lined and any(label.count(" ") > 1 for label in rows)
    if lost or (run_on and len({label[:1].islower() for label in rows}) > 1):
        yield problem("labels", grid.span)


def _label_faults(grid: Grid) -> Iterator[Problem]:
    for side, across in zip(grid.labels, (zip(*grid.cells, strict=False), grid.cells), strict=True):
        summaries = [label for label in side if is_a("summary", label)]
        summaries += side[-1:] if len(side) > 2 and is_a("overall", side[-1]) and all(map(_sums_up, across)) else []
        yield from (problem("summary", grid.span, label=label) for label in summaries[:1])
        if len(set(side)) < len(side):
            yield problem("twice", grid.span, label=max(side, key=side.count))
        if len(set(re.findall(r"\((?:in )?([mk]|\w+ions|thousands)\)", " ".join(side)))) > 1:
            yield problem("units", grid.span)


def _sums_up(entries: Tokens) -> bool:
    """Whether the last number is the sum or the mean of the others."""
    line = [token.value for token in entries]
    return abs(2 * line[-1] - sum(line)) < 0.01 or abs(line[-1] * len(line) - sum(line)) < 0.2
