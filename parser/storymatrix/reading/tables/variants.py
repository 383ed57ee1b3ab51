"""The ways to take a block of numbers: without its margins of working, and with some as labels or halves of pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from storymatrix.reading.tables.labels import ROLE, bare_name
from storymatrix.reading.tables.rows import Block, Row, ends_sentence
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, filled, words
from storymatrix.reading.tables.vocabulary import is_a

_MOST_BARE_PAIRS = 30  # in a row, written without commas


def variants(block: Block, pairs: bool) -> Iterator[tuple[Block, float]]:
    """Each has a price, which only well-fitting labels can pay."""
    yield (block := _without_margins(block)), 0
    if pairs:
        return
    top, *rest = block.rows
    headed = replace(block, rows=[replace(rest[0], label=[*top.label, *top.entries, *rest[0].label]), *rest[1:]])
    for each in [block, headed] if len(rest) > 1 and _heads(top, rest) else [block]:
        yield from [(each, 0)] * (each is headed)
        if _numbered(each.rows, each is headed):
            rows = [Row([*row.label, row.entries[0]], row.entries[1:], row.tail) for row in each.rows]
            yield replace(each, rows=rows), 0 if _alike(each.rows) else 0.1
            each = replace(each, rows=rows) if len(rows[0].entries) % 2 == 0 else each
        if all(len(row.entries) in range(4, 2 * _MOST_BARE_PAIRS + 1, 2) for row in each.rows):
            rows = [replace(row, entries=list(map(_joined, row.entries[::2], row.entries[1::2]))) for row in each.rows]
            yield replace(each, rows=rows, halves="beside"), 0.3
    if block.lined and len(rest) > 2 and len(rest) % 2 and len({len(filled(row.entries)) for row in block.rows}) == 1:
        yield from _stacked(block)


def _without_margins(block: Block) -> Block:
    """Row minima and column maxima are working, and no strategies."""
    head, rows = block.rows[0].label, block.rows[:2]
    header = takewhile(lambda pair: not ends_sentence(pair[1]), pairwise([rows[0].entries[0], *head[:-21:-1]]))
    margins = [a for b, a in header if a.kind == "margin" and (b.gap or b.kind != "cell" or a is head[-1])]
    for row in block.rows[2:]:
        marks = [
            each.text for each in row.label if each.kind == "margin" and (margins or not is_a("working", each.text))
        ]
        columns = zip(*(each.entries for each in (*rows, row)), strict=False)
        if not marks or (is_a("extreme", " ".join(marks)) and not _are_extremes([*columns]) and row.entries[1:]):
            rows.append(row)
    after = block.after if len(rows) == len(block.rows) else [replace(block.rows[-1].entries[-1], kind="margin")]
    for margin in margins:
        if is_a("working", margin.text) or _are_extremes([row.entries for row in rows]):
            rows = [replace(row, entries=row.entries[: max(2, *(len(x.entries) for x in rows)) - 1]) for row in rows]
            head = filled([replace(token, kind="blank") if token is margin else token for token in head])
    return replace(block, rows=[replace(rows[0], label=head), *rows[1:]], after=after)


def _are_extremes(lines: Sequence[Tokens]) -> bool:
    """Whether most lines end in their least or greatest number; the first may be a label."""
    values = [[token.value for token in line] for line in lines if line[2:]]
    return 2 * sum(row[-1] in (min(row[:-1]), max(row[:-1]), min(row[1:-1])) for row in values) >= len(lines)


def _ordered(tokens: Tokens) -> bool:
    steps = [b - a for a, b in pairwise(token.value for token in tokens)]
    return all(step > 0 for step in steps) or all(step < 0 for step in steps)


def _heads(top: Row, rest: list[Row]) -> bool:
    """Whether a first row of numbers may be the labels of the columns."""
    shorter = all(len(row.entries) - 1 in (len(top.entries), 2 * len(filled(top.entries))) for row in rest)
    counts = [token.text for token in top.entries] == [str(k + 1) for k in range(len(top.entries))]
    unlabelled = not bare_name(words(top.own)) or "\\" in words(top.own) or bool(ROLE.fullmatch(words(top.own[-2:])))
    return _ordered(filled(top.entries)) and (
        shorter or (all(words(row.label) for row in rest) and (unlabelled or counts))
    )


def _numbered(rows: list[Row], headed: bool) -> bool:
    """Whether the first number of each row may be its label, or the end of it."""
    if min(len(row.entries) for row in rows) < 3:
        return False
    firsts, labelled = [row.entries[0] for row in rows], all(row.own for row in rows)
    set_apart = headed or rows[0].entries[1].gap > Gap.SPACE or firsts[0].text == "1" or not firsts[0].text.isdigit()
    return _alike(rows) or (set_apart and not labelled and _ordered(firsts) and "-" not in words(firsts))


def _alike(rows: list[Row]) -> bool:
    return len({words(row.label[-1:]) for row in rows}) == 1 and bool(words(rows[0].label[-1:]))


def _joined(a: Token, b: Token) -> Token:
    return Token(f"{a.text}; {b.text}", a.start, b.end, min(a.gap, b.gap), "cell")


def _stacked(block: Block) -> Iterator[tuple[Block, float]]:
    """Rows of two lines each, one payoff above the other: only one has a label, unless each ends in a player's name."""
    names, rows = tuple(words(row.own[-1:]) for row in block.rows), block.rows
    payees = names[:2] if all(names) and names[2:] == names[:-2] else ()
    if payees or (all(names[::2]) and not names[-1]):
        labels = [row.label[: -1 if payees else None] for row in rows[::2]]
    elif all(words(row.label) for row in rows[1::2]) and not all(names[::2]):
        labels = [a.label + b.label for a, b in zip(rows[::2], rows[1::2], strict=True)]
    else:
        return
    cells = ([*map(_joined, filled(a.entries), filled(b.entries))] for a, b in zip(rows[::2], rows[1::2], strict=True))
    yield replace(block, rows=[*map(Row, labels, cells)], halves="stacked", payees=payees), -2
