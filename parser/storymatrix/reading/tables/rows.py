"""Find runs of entries that follow one another like the rows of a table."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from storymatrix.reading.tables.amounts import UNKNOWN
from storymatrix.reading.tables.tokens import Token, as_thousands, as_word, is_single, may_be_thousands
from storymatrix.reading.tables.words import pattern

_LONGEST_LABEL = 14
"""Words between two rows; more than this is prose."""
_LONGEST_HEAD = 160
"""Tokens before the first row that are searched for headings; more if the row is long."""

_SYMBOL = re.compile(
    r"[-−]?[0-9]*[a-zα-ω](?:[-−+/*]\w{1,3})?|[0-9]+[-−+][a-zα-ω]|[XYK]|[?_*…-]+|N/?A|NaN|nan|-?[Ii]nf(?:inity)?"
)
NUMBER_LIKE = re.compile(r"[-−(\[$]*[0-9.]+\S{0,3}")
_LEADS_ON = pattern(r"(?=[a-z]+$)(?:<function>|(?=\w+s$)(?:<gains>|<loses>))", 0)
_YIELDS = pattern(r"\S (?=[a-z])<yields>(?: (?:the |a )?(?:<gain>|outcome)(?: vector| of)?)?$", 0)
_LINE_NAME = pattern(r"(?:row|col(?:umn)?)s?\b|\w[0-9]$")
_PROSE = pattern("<link>")
_NEW_TABLE = pattern(r"<table>|<gain>$|game|reduced|^(?:<role> )?(?:2|II|B)(?:'s)?$")
_LISTS_LINES = pattern(r"\b(?:rows|columns)(?: \S+)?\W*$|\brows of [^.]* (?:are|being|as)\W*$")
_REMARK = pattern(r"(?:ans(?:wer)?|sol(?:ution|n)?|hint|source|edit|ps) :")
_MARGIN = pattern("<margin>")


@dataclass
class Row:
    lead: list[Token]
    """Everything since the previous row."""
    cells: list[Token]

    @property
    def words(self) -> list[Token]:
        return [token for token in self.lead if token.kind == "word"]

    @property
    def starts_line(self) -> bool:
        return any(token.kind in ("line", "wall") for token in self.lead)

    @property
    def label(self) -> list[Token]:
        """The words on the row's own line."""
        return [token for token in lines(self.lead)[-1] if token.kind == "word"]


@dataclass
class Block:
    """Rows that belong together. The lead of the first holds the headings."""

    rows: list[Row]
    tail: list[Token]
    strays: tuple[Row | None, Row | None] = None, None
    """Lone entries just before and just after the rows, which may be what is left of further rows."""

    @property
    def flat(self) -> bool:
        """All rows are on one line."""
        return not any(row.starts_line for row in self.rows[1:])

    @property
    def ends(self) -> list[list[Token]]:
        """What follows each row's entries on their line."""
        return [lines(lead)[0] for lead in (*(row.lead for row in self.rows[1:]), self.tail)]

    @property
    def stacked(self) -> bool:
        """Each label has a line to itself."""
        return all(row.words and not row.label for row in self.rows[1:])


def lines(tokens: list[Token]) -> list[list[Token]]:
    result: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in ("line", "wall"):
            result.append([])
        else:
            result[-1].append(token)
    return result


def spoken(words: list[Token]) -> str:
    return " ".join(word.text for word in words)


def delimiters(line: list[Token]) -> int:
    return sum(token.text in ("|", "\t", ",", ";") for token in line)


def is_symbol(token: Token) -> bool:
    return bool(_SYMBOL.fullmatch(token.text))


def blocks(tokens: list[Token]) -> Iterator[Block]:
    rows = _rows(tokens)
    start = closed = 0
    for end in range(1, len(rows)):
        if end == len(rows) - 1 or not _continues(rows[end]) or _opens_sentence(rows[end], rows[end + 1 : end + 4]):
            if sum(len(cell.amounts) for row in rows[start:end] for cell in row.cells) >= 4:
                before = [
                    t for row in rows[max(start - 4, closed) : start] for t in (*row.lead, *map(as_word, row.cells))
                ]
                after = [t for row in rows[end : end + 12] for t in (*row.lead, *row.cells)]
                chain = [_under([*before, *rows[start].lead], rows[start]), *rows[start + 1 : end]]
                yield from _tables_in(_one_kind(_rejoined(chain)), after[:_LONGEST_HEAD])
                closed = end if end - start > 1 and rows[end].lead[:1] and rows[end].lead[0].text == "]" else closed
            start = end


def _under(head: list[Token], row: Row) -> Row:
    """The row behind as much of `head` as could hold its headings."""
    return Row(head[-max(_LONGEST_HEAD, 6 * len(row.cells)) :], row.cells)


def _rows(tokens: list[Token]) -> list[Row]:
    """Each run of entries with what leads up to it. The last row has no cells."""
    rows = [Row([], [])]
    pending: list[Token] = []
    for token in tokens:
        if token.kind != "entry":
            pending.append(token)
            continue
        lead, pending = _without_and(pending, rows), []
        if rows[-1].cells and all(t.kind in ("bar", "comma") for t in lead):
            rows[-1].cells.append(token)
        else:
            rows.append(Row(lead, [token]))
    return _with_end_symbols([*_across(_with_symbols(rows[1:])), Row(pending, [])])


def _without_and(lead: list[Token], rows: list[Row]) -> list[Token]:
    """The "and" of "with rows (1, 2, 3), (4, 5, 6) and (7, 8, 9)" is only a separator."""
    if len(lead) > 5 or [token.text for token in lead if token.kind == "word"] != ["and"]:
        return lead
    opening = next((row.lead for row in reversed(rows[-12:]) if row.words), [])
    listed = _LISTS_LINES.search(spoken(opening[-14:]))
    return [token for token in lead if token.kind != "word"] if listed else lead


def _with_symbols(rows: list[Row]) -> list[Row]:
    """Take the q of a line "A1 3 q 8" for a cell, but not the b of "a 1 2 b 3 4"."""
    result: list[Row] = []
    for row in rows:
        words = row.words
        inside = len(words) == 1 and all(token.kind in ("word", "bar", "comma") for token in row.lead)
        if inside and result and result[-1].starts_line and is_symbol(words[0]):
            label = result[-1].label
            if not (label and len(label[-1].text) == len(words[0].text) == 1 and label[-1].text.isalpha()):
                result[-1].cells += [replace(words[0], kind="entry", amounts=(UNKNOWN,)), *row.cells]
                continue
        result.append(row)
    return result


def _with_end_symbols(rows: list[Row]) -> list[Row]:
    """Take the k of "A2  k  3" or "A2  3  k" for a cell, where the line next to it has one number more."""
    for k, (row, following) in enumerate(pairwise(rows)):
        beside = [rows[k - 1]] * (k > 0 and _is_next_line(row))
        beside += [following] * _is_next_line(following)
        if not (row.starts_line and any(len(other.cells) == len(row.cells) + 1 for other in beside)):
            continue
        front, back = row.lead[-4:], following.lead[:3]
        if [token.kind for token in front] == ["word", "bar", "word", "bar"] and is_symbol(front[2]):
            row.lead, row.cells = row.lead[:-2], [_unknown(front[2], row), *row.cells]
        elif [token.kind for token in back] == ["bar", "word", "line"] and is_symbol(back[1]):
            following.lead, row.cells = following.lead[2:], [*row.cells, _unknown(back[1], row)]
    return rows


def _is_next_line(row: Row) -> bool:
    return len(lines(row.lead)) == 2 and bool(row.label)


def _unknown(symbol: Token, row: Row) -> Token:
    return replace(symbol, kind="entry", amounts=(UNKNOWN,) * len(row.cells[0].amounts))


def _across(rows: list[Row]) -> list[Row]:
    """Put entries that were pasted one to a line back side by side."""
    result: list[Row] = []
    alone = False
    for row in rows:
        if alone and len(row.cells) == 1 and all(token.kind in ("line", "bar", "comma") for token in row.lead):
            result[-1].cells += row.cells
        else:
            result.append(row)
            alone = len(row.cells) == 1
    return result


def _opens_sentence(row: Row, following: list[Row]) -> bool:
    """Like "Bob plays Left 40% of the time" on the line under a table."""
    lone = row.starts_line and len(row.cells) == 1
    rest = lines([token for later in following for token in (*later.lead[:20], *later.cells[:1])])[0] if lone else []
    words = [token.text for token in rest if token.kind == "word" and token.text.islower()]
    return lone and bool(row.label) and (len(words) > 3 or spoken(rest[:1]) == "of")


def _is_clause(row: Row) -> bool:
    """Like "and Down yields" before a bracketed outcome."""
    return spoken(row.lead[-1:]) == "(" and bool(_YIELDS.search(spoken(row.label)))


def _continues(row: Row) -> bool:
    words, kinds = row.words, [token.kind for token in row.lead]
    if len(words) > _LONGEST_LABEL or "stop" in kinds or "wall" in kinds:
        return False
    if _is_clause(row) or spoken(row.lead) == "=" or _REMARK.match(spoken(lines(row.lead)[-1][:2])):
        return False
    if words and _LEADS_ON.fullmatch(words[-1].text) and (len(words) == 1 or words[-1].text not in ("in", "on")):
        return row.starts_line and not row.label
    if words and kinds[0] == "close" and (kinds[1] == "close" or sum(word.text.islower() for word in words) > 2):
        return False
    # "], B = [" opens another matrix.
    if "close" in kinds[:1] and "colon" in kinds and not _LINE_NAME.match(spoken(words)) and len(row.cells) > 1:
        return not (any(token.text == "=" for token in row.lead) and kinds[-1] == "open")
    return not any(_PROSE.fullmatch(word.text) for word in words)


def _rejoined(chain: list[Row]) -> list[Row]:
    """Join labelled rows that a line's end has cut in two, if that makes them all of one length."""
    rows = [chain[0]]
    for row in chain[1:]:
        cut = [token.kind for token in row.lead if token.kind not in ("bar", "comma")] == ["line"]
        rows += [Row(rows[-1].lead, rows.pop().cells + row.cells) if cut else row]
    running = any(not row.starts_line for row in rows[1:]) and all(row.words for row in rows)
    return rows if running and len({len(row.cells) for row in rows}) == 1 else chain


def _one_kind(chain: list[Row]) -> list[Row]:
    """Among pairs a lone number is a label, such as a price; among lone numbers 1,500 is one of them."""
    cells = [cell for row in chain for cell in row.cells]
    pairs = [cell for cell in cells if not is_single(cell)]
    if len(pairs) in (0, len(cells)):
        return chain
    lone = Counter(cell.text for cell in cells if is_single(cell))
    heads_both_sides = set(lone.values()) == {2} and len(pairs) == len(lone) ** 2 > 1
    if all(map(may_be_thousands, pairs)) and not heads_both_sides:
        return [Row(row.lead, [as_thousands(cell) for cell in row.cells]) for row in chain]
    if len(chain) > 2 and pairs == [*chain[0].cells, *(row.cells[0] for row in chain[1:])]:
        return _as_labels(chain, lambda cell: not is_single(cell))
    if len(pairs) < 4 or len(cells) > 2 * len(pairs) + 3:
        return chain
    return _as_labels(chain, lambda cell: is_single(cell) and cell.amounts[0] != UNKNOWN)


def _as_labels(chain: list[Row], is_label: Callable[[Token], bool]) -> list[Row]:
    tokens: list[Token] = []
    for row in chain:
        tokens += row.lead
        if tokens and tokens[-1].text == "=" and is_label(row.cells[0]):
            tokens[-1] = as_word(tokens[-1])
        for k, cell in enumerate(row.cells):
            apart = [Token("bar", "", cell.start, cell.start)] if k else []
            tokens += [*apart, as_word(cell)] if is_label(cell) else [cell]
    return _rows(tokens)[:-1] or chain


def _tables_in(chain: list[Row], after: list[Token]) -> Iterator[Block]:
    starts = [0]
    labels = {spoken(chain[0].label)}
    for k in range(1, len(chain)):
        if _starts_table(chain, k, starts[-1], labels):
            starts.append(k)
            labels = set()
        labels.add(spoken(chain[k].label))
    for start, end in zip(starts, [*starts[1:], len(chain)], strict=True):
        first, last = start, end
        while first < last - 1 and _is_stray(chain[first], chain[first + 1], chain[first + 1].lead):
            first += 1
        while last > first + 1 and _is_stray(chain[last - 1], chain[last - 2], chain[last - 1].lead, last=True):
            last -= 1
        head = [t for row in chain[max(first - 6, start) : first] for t in (*row.lead, *map(as_word, row.cells))]
        tail = [t for row in chain[last : last + 12] for t in (*row.lead, *row.cells)]
        strays = chain[first - 1] if first > start else None, chain[last] if last < end else None
        top = _under([*head, *chain[first].lead], chain[first])
        yield Block(_unwrapped([top, *chain[first + 1 : last]]), [*tail, *after][:_LONGEST_HEAD], strays)


def _unwrapped(rows: list[Row]) -> list[Row]:
    """Join labels that each begin on the line above their row."""
    result = []
    for row in rows:
        parts = lines(row.lead)
        above = [token for token in parts[-2] if token.kind == "word"] if len(parts) > 2 else []
        if not (above and row.label and above[0].text[0].isupper() and row.label[0].text.islower()):
            return rows
        result.append(Row([t for t in row.lead if t.start < above[-1].end or t.start >= row.label[0].start], row.cells))
    return result


def _starts_table(chain: list[Row], k: int, start: int, labels: set[str]) -> bool:
    row = chain[k]
    between = [[token for token in line if token.kind == "word"] for line in lines(row.lead)[1:-1]]
    titled = any(_NEW_TABLE.search(spoken(line)) for line in between if not _MARGIN.search(spoken(line)))
    if k == 1:
        # Numbers in the sentence before the headings.
        return not chain[0].starts_line and len(row.words) > 8 and bool(between)
    if k - start < 2 or min(len(chain[k - 1].cells), len(chain[k - 2].cells)) < 2:
        return False
    kinds = [token.kind for token in row.lead]
    previous = chain[k - 1]
    return (
        titled
        or (any(between) and bool(row.label) and spoken(row.label) in labels)
        or (kinds.count("close") > [t.kind for t in previous.lead].count("close") and "open" in kinds)
        or ("colon" in kinds and bool(row.words) and not previous.words)
        or (not row.words and not previous.words and kinds.count("line") > max(len(lines(previous.lead)) - 1, 1))
    )


def _is_stray(row: Row, neighbour: Row, between: list[Token], last: bool = False) -> bool:
    """A lone number at the edge is a question number or part of a sentence, unless it is laid out as a row."""
    if len(row.cells) > 1 or (not is_single(row.cells[0]) and len(neighbour.cells) == 1):
        return False
    adjacent = sum(token.kind == "line" for token in between) == 1 and all(
        t.kind in ("bar", "comma") for t in lines(between)[0]
    )
    alike = 0 < len(row.label) <= len(neighbour.label) + 2 and bool(neighbour.label)
    punctuated = any(token.kind in ("colon", "open") for token in lines(row.lead)[-1])
    return not (adjacent and alike and not punctuated and (last or row.starts_line))
