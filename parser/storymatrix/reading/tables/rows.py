"""Runs of entries that follow one another as rows: a row a line, or in a flow that ignores the lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from storymatrix.reading.tables.tokens import Gap, Token, Tokens, filled, split_at, words
from storymatrix.reading.tables.vocabulary import is_a

_LONGEST_GAP = 16  # words between two rows
_HEAD = 40  # words before a table that may be its captions, besides those of its labels


@dataclass
class Row:
    """`label` has all that stands between this row and the one before; in the first row, all before the table."""

    label: list[Token]
    entries: list[Token]
    tail: list[Token] = field(default_factory=list)


@dataclass
class Block:
    rows: list[Row]
    after: list[Token]
    lined: bool
    halves: str = ""  # as in a grid
    payees: tuple[str, ...] = ()


def fits(token: Token, pairs: bool) -> bool:
    return token.kind == "cell" and (max(token.sizes, default=1) > 1 if pairs else 1 in token.sizes)


def ends_sentence(token: Token) -> bool:
    return (
        token.kind == "word"
        and bool(re.search(r"(?:\w[a-z]{2}|[A-Z]{4}|[\d)]|^)[.?!]\)?$", token.text))
        and not is_a("short-form", token.text)
    )


def _runs(tokens: Tokens, pairs: bool, lined: bool) -> list[range]:
    """Stretches that open with an entry. In a line, they go on through whatever else may be a cell."""
    runs: list[range] = []
    for at, token in enumerate(tokens):
        open_run = bool(runs) and runs[-1].stop == at and token.gap < Gap.BREAK
        apart = token.kind != "symbol" or token.start > tokens[at - 1].end
        stands_in = apart and (token.kind not in ("word", "margin") if lined else token.text.startswith("?"))
        if open_run and (fits(token, pairs) or stands_in):
            runs[-1] = range(runs[-1].start, at + 1)
        elif fits(token, pairs):
            runs.append(range(at, at + 1))
    return runs


def _row(line: list[Token], pairs: bool) -> Row | None:
    runs = _runs(line, pairs, lined=True)
    if not runs:
        return None
    run = max(runs, key=lambda each: (sum(token.kind == "cell" for token in line[each.start : each.stop]), each.start))
    row = Row(line[: run.start], line[run.start : run.stop], [t for t in line[run.stop :] if t.kind != "blank"])
    while row.entries[-1].kind == "blank" or (row.tail and row.entries[-1].kind == "symbol"):
        row.entries.pop()
    if words(row.label) and len(row.entries) > 2 and not row.entries[0].gap:
        first, second = (bool(re.search(r"[%$£€₹]", token.text)) for token in row.entries[:2])
        if row.entries[1].gap == Gap.BAR or (row.entries[1].gap and first and not second):
            row.label.append(row.entries.pop(0))  # a number in the label's own cell
    return row


def _is_row(row: Row | None) -> bool:
    """Whether it has two entries, or one and the separators or symbols of a table around it."""
    if row is None or len(row.label) > _LONGEST_GAP * 3:
        return False
    opens_with_symbol = len(filled(row.label)) > 1 and row.label[-1].kind == "symbol" and not row.tail
    return len(row.entries) > 1 or (opens_with_symbol and (len(filled(row.label)) < 4 or row.label[-1].gap > Gap.SPACE))


def lined_blocks(tokens: list[Token], pairs: bool) -> Iterator[Block]:
    lines = split_at(tokens, Gap.LINE)
    rows = [_row(line, pairs) for line in lines]
    chain: list[int] = []
    floor = 0
    for at, row in enumerate(rows):
        if row is None or not _is_row(row):
            continue
        if chain and not _goes_on([rows[k] or row for k in (chain[0], chain[-1], at)], lines[chain[-1] + 1 : at + 1]):
            yield from (blocks := list(_lined(lines[floor:], rows[floor:], [k - floor for k in chain], pairs)))
            floor, chain = chain[-1] + 1 if blocks else floor, []
        chain.append(at)
    yield from _lined(lines[floor:], rows[floor:], [k - floor for k in chain], pairs) if chain else ()


def _goes_on(rows: list[Row], lines: list[list[Token]]) -> bool:
    """Whether the last of these lines is a further row, given the table's first row, its latest, and that one."""
    first, latest, row = rows
    between = [token for line in lines[:-1] for token in line]
    gap = [*between, *row.label]
    if (
        (len(row.tail) > 6 and len(row.label) > 6)
        or len(gap) > _LONGEST_GAP + len(row.entries)
        or any(line[0].gap == Gap.BREAK for line in lines)
    ):
        return False
    if any(map(ends_sentence, [*gap[1:], *between[:1], *latest.tail[:-1]])) or len(latest.tail) > 6:
        return False
    if re.fullmatch(r"\(1\)", row.entries[0].text) and len(row.entries) != len(first.entries):  # answers to choose from
        return False
    if between and (
        any(line[-1].text.endswith(":") for line in lines[:-1]) or re.fullmatch(r"\(?\w{1,3}\)|.*=", words(between))
    ):
        return False
    if between and row.label and words(filled(row.label)[-1:]) == words(filled(first.label)[-1:]):
        return first is latest and len(between) < 3
    spaced_out = latest is first or (latest.label or latest.entries)[0].gap == Gap.PARAGRAPH
    return bool(words(row.label)) or lines[0][0].gap < Gap.PARAGRAPH or spaced_out


def _lined(lines: list[list[Token]], found: list[Row | None], chain: list[int], pairs: bool) -> Iterator[Block]:
    first, last = chain[0], chain[-1]
    last += last + 1 < len(found) and _is_short(found[last + 1], found[last], first == last)
    first -= first > 0 and _is_short(found[first - 1], found[first], first == last)
    rows: list[Row] = []
    pending = [token for line in lines[max(0, first - _HEAD) : first] for token in line]
    for at in range(first, last + 1):
        row = found[at]
        if row and (_is_row(row) or at in (first, last) or _is_short(row, found[last], True)):
            rows.append(Row([*pending, *row.label], list(row.entries), row.tail))
            pending = []
        else:
            pending += lines[at]
    entries = [token for row in rows for token in row.entries if token.kind == "cell"]
    if len(rows) > 1 and 2 * sum(fits(token, pairs) for token in entries) >= len(entries):
        _take_back_symbols(rows)
        yield Block(rows, [token for line in lines[last + 1 : last + 4] for token in line], lined=True)


def _is_short(row: Row | None, like: Row | None, surely: bool) -> bool:
    """Whether a line with one entry is a row. Unless it surely lies in the table, its label has to be of the series."""
    if row is None or like is None or row.tail or not 0 < len(row.label) <= len(like.label) + 2:
        return False
    stems = {re.sub(r"\d+$", "#", words(each.label[-1:])) for each in (row, like)}
    return (
        (surely or len(stems) == 1)
        and bool(like.label)
        and not like.tail
        and not any(token.text.endswith((".", ")")) for token in row.label)
    )


def _take_back_symbols(rows: list[Row]) -> None:
    """A row may open with a letter or an empty cell, which was taken for part of its label."""
    width = max(len(row.entries) for row in rows)
    for row in rows:
        while len(row.entries) < width and len(row.label) > 1 and row.label[-1].gap < Gap.LINE:
            if row.label[-1].kind in ("word", "margin"):
                break
            row.entries.insert(0, row.label.pop())


def flowing_blocks(tokens: list[Token], pairs: bool) -> Iterator[Block]:
    tokens = [token for token in tokens if token.kind != "blank"]
    runs = [run for run in _runs(tokens, pairs, lined=False) if len(run) > 1]
    chains: list[list[range]] = []
    for run in runs:
        gap = tokens[chains[-1][-1].stop : run.start + 1] if chains else []
        if not 1 < len(gap) <= _LONGEST_GAP or any(ends_sentence(each) or each.gap == Gap.BREAK for each in gap):
            chains.append([])
        chains[-1].append(run)
    counted = [] if pairs else [rows for run in runs for rows in _counted(tokens, run)]
    for chain in (part for whole in chains + counted for part in _tables(whole, tokens) if len(part) > 1):
        starts = [max(0, chain[0].start - _HEAD - 6 * len(chain[0])), *(run.stop for run in chain)]
        rows = [
            Row(tokens[start : run.start], tokens[run.start : run.stop])
            for start, run in zip(starts, chain, strict=False)
        ]
        after = tokens[chain[-1].stop :][:_HEAD]
        extra = rows[-1].entries[-1]
        if len(rows[-1].entries) == len(rows[-2].entries) + 1 and _numbers_what_follows(extra, after):
            after.insert(0, rows[-1].entries.pop())
        yield Block(rows, after, lined=False)


def _tables(chain: list[range], tokens: Tokens) -> Iterator[list[range]]:
    """A chain, cut where the rows start again under the same labels."""
    labels = [tokens[run.start - 1].text for run in chain]
    again = labels.index(labels[0], 2) if labels[0] in labels[2:] and labels[0] != labels[1] else len(chain)
    for _, part in groupby(enumerate(chain), key=lambda each: each[0] // again):
        yield [run for _, run in part]


def _numbers_what_follows(number: Token, after: Tokens) -> bool:
    opens = bool(after) and after[0].gap == Gap.SPACE and (after[0].text in (".", ")") or number.gap >= Gap.LINE)
    return bool(re.fullmatch(r"\d+M|[(\[]\d+[)\]]", number.text)) or (number.text.isdigit() and opens)


def _counted(tokens: Tokens, run: range) -> Iterator[list[range]]:
    """One run as rows that are numbered 1, 2, 3, perhaps after columns that are numbered too."""
    for width in range(2, min(len(run) // 2, 30)):
        for start in (run.start, run.start + width):
            places = range(start, run.stop, width + 1)
            if (run.stop - start) % (width + 1) == 0 and all(
                tokens[at].text == str(k) for k, at in enumerate(places, 1)
            ):
                yield [range(at + 1, at + 1 + width) for at in places]
