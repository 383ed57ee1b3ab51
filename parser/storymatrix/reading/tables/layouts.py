"""Every layout proposes grids, with or without margins and numbers as labels; cover and fit choose among them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product, takewhile

from storymatrix.reading.tables import damage
from storymatrix.reading.tables.labels import ROLE, Heading, Scorer, bare_name, captions, in_series, name_in_labels
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.rows import Block, Row, blocks, ends_sentence
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, filled, span, split_at, tokenise, words
from storymatrix.reading.tables.vocabulary import is_a

_HEADER = 0.25  # the least score of a header over lines of entries
_FLOWING = 0.7  # and of one that has no lines or row labels to go by
_MOST_BARE_PAIRS = 30  # in a row, written without commas


def find_grids(text: str) -> list[Grid]:
    """The tables of the page, in order."""
    tokens, proposals, whole = tokenise(text), [], set()
    for pairs, lined in product((True, False), repeat=2):
        for block in blocks(tokens, pairs, lined):
            place = span(block.rows[0].entries[0], block.rows[-1].entries[-1])
            reach = sum(map(str.isdigit, text[slice(*place)]))
            for variant, price in _variants(block, pairs) if lined or place not in whole else ():
                if (grid := _grid(variant, text)) and (price < 0.1 or grid.score >= 1):
                    by_lines = lined and bool(grid.labels[0] or not grid.faults)
                    cost = price + 0.5 * bool(grid.faults) - grid.score
                    proposals.append(((bool(grid.faults) and not lined, -reach, not by_lines, cost), grid))
                    whole |= {place} if by_lines and not grid.faults else set()
    chosen: list[Grid] = []
    for _, grid in sorted(proposals, key=lambda each: each[0]):
        if all(grid.span[1] <= each.cells[0][0].start or each.span[1] <= grid.cells[0][0].start for each in chosen):
            chosen.append(grid)
    return sorted(chosen, key=lambda grid: grid.span)


def without_workings(grids: list[Grid], text: str) -> list[Grid]:
    """The figures from which pairs of payoffs were worked out may come first, in tables of their own."""
    paired = (k for k, grid in enumerate(grids) if all(grid.labels) and re.search("[,;] ", grid.cells[0][0].text))
    first = 0 if re.search("[,;]", grids[0].cells[0][0].text) else next(paired, 0)
    return grids if "?" in text[: grids[first].span[0]] else grids[first:]


def _grid(block: Block, text: str) -> Grid | None:
    rows, lined, entry = block.rows, block.lined, block.rows[0].entries[0]
    if (width := max(len(row.entries) for row in (rows if lined else rows[:-1]))) < 2:
        return None
    if all(x.text == f"({k})" for k, x in enumerate((x for row in rows for x in row.entries[::2]), 1)):
        return None  # answers to choose from
    head, gaps = filled(rows[0].label[-(40 + 10 * width) :]), [filled(row.label) for row in rows[1:]]
    scorer = Scorer(text, [*map(words, _row_labels(block, head, text, ())[0])])
    heading = scorer.heading(head, width, lined)
    if heading.score < (_HEADER if scorer.peers and (lined or "," in entry.text) else _FLOWING):
        heading = _headless(head, entry, scorer)
        if not lined and not in_series([words(heading.first), *scorer.peers]):
            return None
    columns = [*map(words, heading.columns)]
    labels, beside = _row_labels(block, head, text, columns)
    names, start = captions(heading, head, beside, scorer)
    sides = [[*map(words, [heading.first, *labels])] if labels else [], columns]
    end = max([rows[-1].entries[-1].end, *(token.end for token in block.after[:1] if token.kind == "margin")])
    grid = Grid([row.entries for row in rows], sides, names, (min(start, entry.start), end), heading.score, block)
    _from_right_and_below(grid, scorer)
    grid.faults = list(damage.faults(grid, heading, beside, scorer))
    for side in (0, 1):
        name, sides[side] = name_in_labels(sides[side], sides[1 - side], text)
        names[side] = name if name and name not in names[side].split() else names[side]
    measures = sum(is_a("measure", label) for label in sides[1] or [*names[1].split(), *sides[0] * 2])
    histories = re.search(r"[a-z], \w", words(gaps[-1])) and "," not in words(rows[0].entries) and width < 4
    prose = not sides[1] and (any(len(gap) > 4 for gap in gaps) or len(rows[0].tail) > 2)
    return None if measures > (width > 2) or histories or (prose and grid.faults) else grid


def _row_labels(block: Block, head: Tokens, text: str, columns: Sequence[str]) -> tuple[list[Tokens], list[Tokens]]:
    """The labels of the rows after the first, and whatever else stands between the rows but a repeated header."""
    gaps, entry = [filled(row.label) for row in block.rows[1:]], block.rows[0].entries[0]
    parts = [split_at(gap, Gap.WIDE) for gap in gaps]
    lasts = [phrases[-1] for phrases in parts if phrases and not ROLE.fullmatch(bare_name(words(phrases[-1])))]
    above = gaps[0] and re.match(r"[ \t|]*\n", text[gaps[0][-1].end :][:20])  # a label has a line to itself
    if len(lasts) < len(gaps) or not head or not (entry.gap < Gap.LINE or above):
        return [], [phrase for phrases in parts for phrase in phrases]
    peers = [head[-len(min(lasts, key=len)) :], *lasts, split_at(head, Gap.WIDE)[-1][-6:]]
    cuts = [*map(Scorer(text, [*map(words, peers)], columns).cut, lasts)]
    beside = [part for (*others, last), cut in zip(parts, cuts, strict=True) for part in (*others, last[:cut]) if part]
    header = {words(part) for part in (*split_at(head[-20:-1], Gap.WIDE), *split_at(head[-30:], Gap.LINE)[-2:])}
    header = {each for each in header if len(each) > 1 and not ROLE.fullmatch(each)}
    return [last[cut:] for last, cut in zip(lasts, cuts, strict=True)], [p for p in beside if words(p) not in header]


def _headless(head: list[Token], entry: Token, scorer: Scorer) -> Heading:
    own = split_at([*head, entry], Gap.LINE)[-1][:-1] or (split_at(head, Gap.LINE)[-1] if scorer.peers else [])
    phrase = split_at(own, Gap.WIDE)[-1][-10:] if scorer.peers else []
    label = max((phrase[at:] for at in range(len(phrase))), key=scorer.row_label, default=[])
    beside = own[: len(own) - len(label)]
    return Heading(0, label, beside=beside if beside and scorer.name(beside) > -1.5 else ())


def _from_right_and_below(grid: Grid, scorer: Scorer) -> None:
    """Take labels and a name from the far sides of the table, which then reaches over them."""
    tails, end, after = [words(row.tail) for row in grid.block.rows], grid.span[1], filled(grid.block.after)
    if not grid.labels[0] and all(re.fullmatch(r"[A-Z]\S*(?: \S+){0,2}", each) for each in tails):
        grid.labels[0], end = tails, grid.block.rows[-1].tail[-1].end
    lines = split_at(after, Gap.LINE) if after and after[0].gap >= Gap.LINE else []
    below = split_at(lines[0], Gap.WIDE) if lines and not re.search(r"\d", words(lines[0])) else []
    if not grid.labels[1] and len(below) == grid.shape[1]:
        grid.labels[1], end = [*map(words, below)], lines.pop(0)[-1].end
        grid.names[:] = grid.names[0] or grid.names[1], ""
    name, score = (bare_name(words(lines[0])), scorer.name(lines[0])) if lines else ("", 0)
    if score > 0 and name[1:] and name not in grid.names and grid.names.count("") == 1:
        grid.names[grid.names.index("")], end = name, lines[0][-1].end
    grid.span = grid.span[0], end


def _variants(block: Block, pairs: bool) -> Iterator[tuple[Block, float]]:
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
        marks = [x.text for x in row.label if x.kind == "margin" and (margins or not is_a("working", x.text))]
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
    over_labels = all(words(row.label) for row in rest) and (unlabelled or counts)
    return _ordered(filled(top.entries)) and (shorter or over_labels)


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
