"""Runs of entries that follow one another as rows: a row a line, or in a flow that ignores the lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from storymatrix.reading.tables.tokens import Gap, Token, Tokens, filled, split_at, words
from storymatrix.reading.tables.vocabulary import holds, is_a

_LONGEST_GAP = 16  # words between two rows
_MARGIN = 40  # words around a table that may belong to it, besides those of its labels


@dataclass
class Row:
    """`label` has all that stands between this row and the one before; in the first row, all before the table."""

    label: list[Token]
    entries: list[Token]
    tail: list[Token] = field(default_factory=list)

    @property
    def own(self) -> list[Token]:
        """The words before the entries on the row's own line."""
        return filled(split_at([*self.label[-_MARGIN:], self.entries[0]], Gap.LINE)[-1][:-1])


@dataclass
class Block:
    rows: list[Row]
    after: list[Token]
    lined: bool
    halves: str = ""  # of each pair, if they were apart: "stacked" on two lines, or "beside" each other
    payees: tuple[str, ...] = ()  # the names on those two lines


def fits(token: Token, pairs: bool) -> bool:
    return token.kind == "cell" and (max(token.sizes, default=1) > 1 if pairs else 1 in token.sizes)


def ends_sentence(token: Token) -> bool:
    stop = token.kind == "word" and re.search(r"(?:\w[a-z]{2}|[A-Z]{4}|[\d)]|^)[.?!]\)?$", token.text)
    return bool(stop) and not is_a("short-form", token.text)


def blocks(tokens: list[Token], pairs: bool, lined: bool) -> Iterator[Block]:
    """The chains of two or more rows. A lone row is only more words before the next."""
    chain: list[Row] = []
    for row in _lined(tokens, pairs) if lined else _flowing(filled(tokens), pairs):
        if chain and not (row.entries and _goes_on(chain, row, lined)):
            cells = [fits(token, pairs) for each in chain for token in each.entries if token.kind == "cell"]
            if len(chain) > 1 and 2 * sum(cells) >= len(cells):
                yield _evened(Block(chain, [*row.label, *row.entries, *row.tail][:_MARGIN], lined))
            else:
                row.label[:0] = [*chain[-1].label[-_MARGIN:], *chain[-1].entries, *chain[-1].tail]
            chain = []
        chain.append(row)


def _runs(tokens: Tokens, pairs: bool, lined: bool) -> list[range]:
    """Stretches that open with an entry. In a line, they go on through whatever else may be a cell."""
    runs: list[range] = []
    for at, token in enumerate(tokens):
        apart = token.kind != "symbol" or token.start > tokens[at - 1].end
        stands_in = apart and (token.kind not in ("word", "margin") if lined else token.text.startswith("?"))
        if runs and runs[-1].stop == at and token.gap < Gap.BREAK and (stands_in or fits(token, pairs)):
            runs[-1] = range(runs[-1].start, at + 1)
        elif fits(token, pairs):
            runs.append(range(at, at + 1))
    return runs


def _row(line: list[Token], pairs: bool) -> Row:
    runs = _runs(line, pairs, lined=True) or [range(len(line), len(line))]
    run = max(reversed(runs), key=lambda each: sum(line[at].kind == "cell" for at in each))
    row = Row(line[: run.start], line[run.start : run.stop], filled(line[run.stop :]))
    while run and (row.entries[-1].kind == "blank" or (row.tail and row.entries[-1].kind == "symbol")):
        row.entries.pop()
    if words(row.label) and len(row.entries) > 2 and not row.entries[0].gap:
        first, second = (bool(re.search(r"[%$£€₹]", token.text)) for token in row.entries[:2])
        if row.entries[1].gap == Gap.BAR or (row.entries[1].gap and first and not second):
            row.label.append(row.entries.pop(0))  # a number in the label's own cell
    return row


def _lined(tokens: list[Token], pairs: bool) -> Iterator[Row]:
    lines, pending = split_at(tokens, Gap.LINE), list[Token]()
    rows = [_row(line, pairs) for line in lines]
    for at, row in enumerate(rows):
        short = len(row.entries) == 1 and _is_short(row, rows[max(at - 2, 0) : at], rows[at + 1 : at + 3])
        if short or (row.entries[1:] and not _is_prose(row)):
            yield Row([*pending, *row.label], row.entries, row.tail)
            pending = []
        else:
            pending += lines[at]
    yield Row(pending, [])


def _is_prose(row: Row) -> bool:
    """Whether the numbers stand within the sentence of a lettered part, or are a size, as in "the 2 x 5 game"."""
    within = row.label[1:] and row.tail and not row.tail[0].gap and not row.tail[0].text[0].isupper()
    part = within and re.fullmatch(r"\(?\w{1,3}[.)]", row.label[0].text) and any(map(ends_sentence, row.tail))
    return bool(part or (within and re.fullmatch(r"\d+ x \d+", words(row.entries))))


def _is_short(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether a line with one entry is a row. At the edge of a whole table, its label has to be of the series."""
    label, said = filled(row.label), words([token for token in row.label if token.kind != "symbol"])
    if row.tail or not 0 < len(label) < 4 or re.search(r"[.)=](?: |$)", said) or holds("about", said):
        return False
    up, down = ([*takewhile(lambda each: each.entries[1:] and each.label, side)] for side in (above[::-1], below))
    stems = [re.sub(r"\d+$", "", words(each.label[-1:])) for each in (row, *up[:1], *down[:1])]
    opens_with_symbol = len(label) > 1 and label[-1].kind == "symbol"
    return opens_with_symbol or bool(up and down) or len(up + down) == 1 or stems[0] in stems[1:]


def _flowing(tokens: list[Token], pairs: bool) -> Iterator[Row]:
    at = 0
    for run in (part for whole in _runs(tokens, pairs, lined=False) for part in _counted(tokens, whole)):
        if len(run) > 1:
            yield Row(tokens[at : run.start], tokens[run.start : run.stop])
            at = run.stop
    yield Row(tokens[at:], [])


def _counted(tokens: Tokens, run: range) -> list[range]:
    """One run as rows that are numbered 1, 2, 3, perhaps after columns that are numbered too."""
    for width in range(2, min(len(run) // 2, 30)):
        for start in (run.start, run.start + width):
            places = range(start, run.stop, width + 1)
            counts = all(tokens[at].text == str(k) for k, at in enumerate(places, 1))
            if counts and len(places) > 1 and (run.stop - start) % (width + 1) == 0:
                return [range(at + 1, at + 1 + width) for at in places]
    return [run]


def _goes_on(chain: list[Row], row: Row, lined: bool) -> bool:
    """Whether the row is one more of this table, and not past a sentence, a heading or a fresh start."""
    latest, gap = chain[-1], [*row.label, row.entries[0]]
    between = split_at(gap, Gap.LINE)[:-1] if lined else []
    if len(gap) > _LONGEST_GAP + lined * len(row.entries) or len(latest.tail) > 6 or row.entries[0].text == "(1)":
        return False
    stops = [*latest.tail[:-1], *gap[lined and not between :]]
    if any(map(ends_sentence, stops)) or any(token.gap == Gap.BREAK for token in gap):
        return False
    if any(re.fullmatch(r"\(?\w{1,3}\)|.*[:=]", words(line)) for line in between):
        return False
    first, *later = (words(each.label[-1:]) for each in (chain[0], *chain[1:2], row))
    if chain[1:] and first == later[1] != later[0] and len(row.label) > len(latest.label) + 1:
        return False
    spaced_out = not chain[1:] or (latest.label or latest.entries)[0].gap == Gap.PARAGRAPH
    return not lined or bool(row.own) or gap[0].gap < Gap.PARAGRAPH or spaced_out


def _evened(block: Block) -> Block:
    """A row may open with a letter or an empty cell, and a flow may end in the number of the next question."""
    *rows, last = block.rows
    width = max(len(row.entries) for row in block.rows)
    for row in block.rows if block.lined else ():
        while len(row.entries) < width and row.label[1:] and row.label[-1].gap < Gap.LINE:
            if row.label[-1].kind in ("word", "margin"):
                break
            row.entries.insert(0, row.label.pop())
    extra, follows = last.entries[-1], block.after[0] if block.after else None
    opens = follows and not follows.gap and (follows.text in (".", ")") or extra.gap >= Gap.LINE)
    counter = re.fullmatch(r"\d+M|[(\[]\d+[)\]]", extra.text) or (opens and extra.text.isdigit())
    if counter and not block.lined and len(last.entries) == len(rows[-1].entries) + 1:
        block.after.insert(0, last.entries.pop())
    return block
