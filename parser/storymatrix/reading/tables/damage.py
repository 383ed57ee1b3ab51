"""Whether a grid is whole, and holds nothing but payoffs: a damaged table must never pass as a smaller one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from storymatrix.reading.tables.labels import Heading, Scorer, follows, kinship
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.rows import Block, ends_sentence, fits
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, filled, split_at, words
from storymatrix.reading.tables.vocabulary import either, is_a
from storymatrix.result import Problem, Span

_FACTOR = re.compile(r"(?:(?<![a-z] )(?<=[=\s])-|(?<=is )-|[\d⁄/.]+ ?[*×·]|(?<==) ?[\d⁄/.]+) *(?=\f\s*\Z)")
_POWER = re.compile(r"\f(?:\^\S+|'(?!\w)|\)?\.T\b| ?[*/×] ?\d+)")


def _span(tokens: Tokens) -> Span:
    return tokens[0].start, tokens[-1].end


def in_series(labels: Sequence[str]) -> bool:
    return len(labels) > 1 and all(follows(a, b) and re.search(r"\d", a) for a, b in pairwise(labels))


def faults(grid: Grid, block: Block, heading: Heading, beside: list[Tokens], scorer: Scorer) -> Iterator[Problem]:
    width = len(heading.columns) or grid.shape[1]
    for part in [*beside, *split_at(heading.beside, Gap.WIDE)]:
        stray = any(follows(label, words(part)) for label in grid.labels[0][:20]) or (
            words(part).islower() and part[0].gap < Gap.LINE
        )
        if stray or scorer.name(part) < -2.5 or len({words(each) for each in beside if len(words(each)) > 1}) > 2:
            yield problem("odd-row", _span(part))
    for k, row in enumerate(block.rows):
        if row.tail and (row is not block.rows[-1] or _qualifies(row.tail)):
            yield problem("hedged", _span([row.entries[-1], *row.tail]))
        elif _hedges(row.label[-4:], row.entries[0]) or (
            k and not block.lined and re.match(rf"{either('qualifier')} ", words(row.label))
        ):
            yield problem("hedged", _span([row.label[-1], row.entries[0]]))
        elif len(row.entries) != width:
            name = grid.labels[0][k] if grid.labels[0] else k + 1
            kind = "short-row" if len(row.entries) < width else "ragged"
            yield problem(kind, _span(row.entries), row=name, count=len(row.entries), width=width)
    if (
        not block.lined
        and len({label[:1].islower() for label in grid.labels[0]}) > 1
        and any(label.count(" ") > 1 for label in grid.labels[0])
    ):
        yield problem("labels", grid.span)
    if all(re.match(r"- ", row.entries[0].text) and not row.entries[0].gap for row in block.rows):
        yield problem("dashes", grid.span)
    yield from _loose_entries(grid, block, heading)
    yield from _header_faults(grid, block, heading, scorer)
    yield from _further_rows(grid, block)
    before = _FACTOR.search(scorer.text, max(0, grid.span[0] - 30), grid.span[0])
    if operator := before or _POWER.match(scorer.text, grid.span[1]):
        yield problem("operator", operator.span())


def _sums_up(line: Sequence[float]) -> bool:
    """Whether the last number is the sum or the mean of the others."""
    return abs(2 * line[-1] - sum(line)) < 0.01 or abs(line[-1] * len(line) - sum(line)) < 0.2


def _hedges(words_before: Tokens, entry: Token) -> bool:
    return not entry.gap and bool(re.search(rf"(?<!\S)(?:{either('hedge')}|to)$", words(words_before)))


def _qualifies(tokens: Tokens) -> bool:
    return bool(
        re.match(rf"{either('qualifier')}(?!\w)|[-+*×^<>]|\S*\d|\([a-z]{{4}}", words(tokens[:3]))
        and not ends_sentence(tokens[0])
    )


def _loose_entries(grid: Grid, block: Block, heading: Heading) -> Iterator[Problem]:
    """Entries among the words of the header or the labels are what is left of a damaged row."""
    pairs = not fits(block.rows[-1].entries[0], False) or "," in block.rows[-1].entries[0].text
    near = takewhile(lambda token: not ends_sentence(token), block.rows[0].label[: -3 * grid.shape[1] - 9 : -1])
    loose = [
        token for token in [*near, *(token for row in block.rows[1:] for token in row.label)] if fits(token, pairs)
    ]
    if not pairs:
        counts = [{len(re.findall(r"(?<!\S)-?\d+(?!\S)", label)) for label in side} for side in grid.labels]
        uneven = any(len(side) > 1 or side - {0, 1} for side in counts) and block.rows[0].entries[-1].gap != Gap.BAR
        labels = {token.start for label in (*heading.columns, heading.first) for token in label}
        labels |= {
            token.start
            for row in block.rows[1:]
            for token in row.label[-2:]
            if any(f" {token.text} " in f" {label} " for label in grid.labels[0])
        }
        apart = (Gap.WIDE, Gap.BAR) if block.lined else (Gap.LINE,)
        loose = [
            t
            for t in loose
            if t.text[0] not in "(["
            and (uneven or t.start not in labels)
            and (t.start >= grid.span[0] or t.gap in apart)
        ]
    if loose:
        yield problem("stray-row", _span(loose[:1]))


def _header_faults(grid: Grid, block: Block, heading: Heading, scorer: Scorer) -> Iterator[Problem]:
    rows, columns = grid.labels
    head = filled(block.rows[0].label)
    if heading.corner and columns:
        last = split_at(heading.corner, Gap.WIDE)[-1]
        if (
            (follows(last[-1].text, columns[0]) and len(last) == len(heading.columns[0]))
            or is_a("label", words(last))
            or words(last) in rows
        ):
            yield problem(
                "short-row",
                _span(block.rows[0].entries),
                row=(rows or ["1"])[0],
                count=len(columns),
                width=len(columns) + 1,
            )
    above = split_at(
        [token for token in head if heading.columns and token.start < heading.columns[0][0].start], Gap.LINE
    )[-1:]
    if above and len(above[0]) == len(columns) and all(is_a("label", token.text) for token in above[0]):
        yield problem("labels", grid.span)
    if (
        not columns
        and grid.shape[1] > 2
        and (fewer := scorer.heading(head, grid.shape[1] - 1, block.lined))
        and fewer.score > 1.2
        and not any(grid.names)
    ):
        yield problem("labels", grid.span)
    lines = split_at(head, Gap.LINE)[-2:-1] if rows and not columns and block.lined else []
    if lines and len(split_at(lines[0], Gap.WIDE)) >= grid.shape[1]:
        yield problem("labels", _span(lines[0]))
    values = [[token.value for token in row.entries] for row in block.rows]
    for side, across in zip(grid.labels, (zip(*values, strict=False), values), strict=True):
        if len(side) > 2 and is_a("overall", side[-1]) and all(map(_sums_up, across)):
            yield problem("summary", grid.span, label=side[-1])
        if len(set(side)) < len(side):
            yield problem("twice", grid.span, label=next(label for label in side if side.count(label) > 1))
        if summary := next((label for label in side if is_a("summary", label)), None):
            yield problem("summary", grid.span, label=summary)
    if (
        len({found[0] for label in columns if (found := re.search(r"\((?:in )?(?:[mk]|\w+ions|thousands)\)", label))})
        > 1
    ):
        yield problem("units", grid.span)
    if (
        rows
        and in_series(rows)
        and re.search(r"(?<!\d)2$", rows[0])
        and re.search(rf"{re.escape(rows[0][:-1])}1\b", words(head[-12:]))
    ):
        yield problem("odd-row", (grid.span[0], grid.cells[0][0].span[0]))


def _further_rows(grid: Grid, block: Block) -> Iterator[Problem]:
    """What follows the last row may be one more, which has lost entries or has words for them."""
    rows, columns = grid.labels
    after = [*block.rows[-1].tail, *block.after]
    if not after or after[0].kind == "margin" or after[0].gap == Gap.BREAK:
        return
    line, last = split_at(after, Gap.LINE)[0], block.rows[-1]
    shown = filled(line if block.lined or line[0].gap < Gap.LINE else after[:4])
    if not shown or shown[0].kind == "margin":
        return
    if line[0].gap < Gap.LINE and _qualifies(line) and line[0].kind != "cell":
        yield problem("hedged", _span([last.entries[-1], line[0]]))
    size = len(rows[-1].split()) if rows else 1
    label, rest = " ".join(words(shown).split()[:size]), shown[1 if " " in shown[0].text else size :]
    prose = (len(rest) > 2 * grid.shape[1] and block.lined) or any(map(ends_sentence, shown[: size + 3]))
    expected = rows and (
        (follows(rows[-1], label) and label[-1] not in ".)") or (label in columns and label not in rows)
    )
    alike = (
        rows
        and rest
        and rest[0].kind != "word"
        and (kinship(rows[-1], label) > 0 or block.lined)
        and not is_a("about", label)
    )
    ruled = (
        block.lined
        and line[0].gap == Gap.LINE
        and any(token.gap in (Gap.BAR, Gap.WIDE) for token in line[1:])
        and last.entries[-1].gap > Gap.SPACE
    )
    entries = (
        not rows
        and all(token.kind != "word" for token in shown)
        and line[0].gap == Gap.LINE
        and not re.fullmatch(r"[(\[]\d+[)\]]", words(shown))
    )
    numbered = re.match(r"\(?\w{1,3}[.)]|\[|[^\w|]", shown[0].text) or re.search(r"\b(?:19|20)\d\d\b", words(shown[:4]))
    if entries or ((expected or alike or ruled) and not prose and not numbered and not is_a("about", shown[0].text)):
        yield problem("stray-row", _span(shown[: size + 2 * grid.shape[1]]))
