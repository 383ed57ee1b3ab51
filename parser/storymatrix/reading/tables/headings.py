"""Sort the words around a table's numbers into row labels, column labels and players' captions."""

from dataclasses import dataclass, field

from storymatrix.reading.tables.columns import column_labels
from storymatrix.reading.tables.phrases import (
    NEGATION,
    Phrase,
    at_capitals,
    head_lines,
    is_caption,
    opens_label,
    phrases,
    places_of,
    same_words,
)
from storymatrix.reading.tables.rows import Block, Row, lines, spoken
from storymatrix.reading.tables.series import follows, is_series


@dataclass
class Headings:
    rows: list[Phrase] = field(default_factory=list)
    columns: list[Phrase] = field(default_factory=list)
    """As many as the headings show, which need not be as many as a row has entries."""
    above: list[Phrase] = field(default_factory=list)
    """Other phrases on the lines above the column labels, or before them in a flattened table."""
    corner: list[Phrase] = field(default_factory=list)
    beside: list[Phrase] = field(default_factory=list)
    """Other phrases among the row labels."""
    below: list[Phrase] = field(default_factory=list)
    uneven: bool = False
    """Some rows have a label and some have none."""

    @property
    def row_names(self) -> list[str]:
        return [spoken(label) for label in self.rows]

    @property
    def column_names(self) -> list[str]:
        return [spoken(label) for label in self.columns]


def read_headings(block: Block, width: int) -> Headings:
    found = Headings()
    head = head_lines(block.rows[0].lead)
    flat = block.flat
    labels = [_label(row, found) for row in block.rows[1:]]
    if all(labels) and (flat or head[-1] or not block.rows[1].label):
        head = head if head[-1] else head[:-1]
        if first := head and _first_label(head[-1], labels, flat):
            found.rows = [first, *labels]
    if not found.rows:
        found.uneven = sum(map(bool, labels)) + bool(head and head[-1] and not flat) > 1
        found.beside += filter(None, labels)
    if head and not flat and (not found.rows or block.rows[1].label):
        found.beside += head.pop()
    _read_columns([line for line in head if line], width, found, block)
    _trim_row_labels(found)
    after = lines(block.tail)[1:4]
    found.below = (
        next((phrases(line) for line in after if line and all(t.kind in ("word", "bar") for t in line)), [])
        if any(after) and all(t.kind in ("word", "bar") for t in next(filter(None, after)))
        else []
    )
    return found


def _label(row: Row, found: Headings) -> Phrase:
    parts = [phrase for line in lines(row.lead) for phrase in phrases(line)]
    plain = [phrase for phrase in parts if not is_caption(phrase)]
    label = plain[-1] if plain else []
    found.beside += (phrase for phrase in parts if phrase is not label)
    return label


def _first_label(line: list[Phrase], others: list[Phrase], flat: bool) -> Phrase:
    """Take the first row's label off the end of `line`, where it may be run together with the column labels."""
    if not line or is_caption(line[-1]):
        return []
    words = line.pop()
    size = _label_size(words, line, others) if flat else len(words)
    if words[:-size]:
        line.append(words[:-size])
    return words[-size:]


def _label_size(words: Phrase, line: list[Phrase], others: list[Phrase]) -> int:
    second = others[0]
    before = [word for phrase in line for word in phrase]
    if follows(words[-1].text, second[-1].text):
        shared = 1
        while shared < min(len(words), len(second)) and same_words(words[-shared - 1 :][:1], second[-shared - 1 :][:1]):
            shared += 1
        return shared
    # The same strategies head the columns: the first row's label is what stands before the second's there.
    everything = [word for phrase in (*line, words) if not is_caption(phrase) for word in phrase]
    for skip in range(len(second)):
        for at in places_of(second[skip:], everything[:-1]):
            for size in range(min(len(words), at, len(everything) - at - len(second) + skip), 0, -1):
                if same_words(everything[at - size : at], words[-size:]):
                    return size
    if len(line) > 1 and is_caption(line[-1]) and not is_caption(line[-2]) and len(words) < 2 * len(second) + 2:
        return len(words)
    if len(second) > 1 and (places := [k for k in places_of(second[:1], words) if opens_label(words, k)]):
        return len(words) - places[-1]
    groups = at_capitals(words)
    if len(groups) == 1:
        return len(words) if before else min(len(words), len(others[-1]))
    shortest = min(len(at_capitals(label)) for label in others)
    alike = shortest > 1 and (len(others) > 1 or same_words(words[-1:], second[-1:]))
    return sum(map(len, groups[-shortest if alike else -1 :]))


def _read_columns(head: list[list[Phrase]], width: int, found: Headings, block: Block) -> None:
    head = head[-(width + 5) :]
    found.columns = labels = column_labels(head, width, found.rows, bool(found.beside), block)
    used = {word.start for label in labels for word in label}
    first = min(used, default=None)
    for line in head:
        on_label_line = any(word.start in used for phrase in line for word in phrase)
        for phrase in line:
            before = [w for w in phrase if w.start not in used and (first is None or w.start < first)]
            after = [w for w in phrase if w.start not in used and first is not None and w.start > first]
            if before:
                (found.corner if on_label_line else found.above).append(before)
            if after:
                (found.corner if on_label_line and after[0].start < max(used) else found.beside).append(after)


def _trim_row_labels(found: Headings) -> None:
    """A player's name is often printed on one row's line, in front of its label."""
    rows = found.rows
    shortest = min(map(len, rows), default=0)
    numbered = is_series([row[-1].text for row in rows])
    if numbered and len({spoken(row[-shortest:-1]).lower() for row in rows}) > 1:
        shortest = 1
    groups = [len(at_capitals(row)) for row in rows]
    columns = {spoken(column).lower() for column in found.columns}
    repeated = sum(spoken(row).lower() in columns for row in rows)
    lonely = (
        found.above and not found.beside and not found.corner and groups.count(min(groups, default=0)) == len(rows) - 1
    )
    for k, row in enumerate(rows):
        sizes = [size for size in range(1, len(row) + 1) if spoken(row[-size:]).lower() in columns]
        keep = shortest if numbered else max(sizes) if sizes and len(rows) - repeated < 2 else len(row)
        if lonely and not sizes and not numbered and groups[k] > min(groups):
            keep = sum(map(len, at_capitals(row)[-min(groups) :]))
        if keep < len(row) and not NEGATION.fullmatch(row[-keep - 1].text):
            found.beside.append(row[:-keep])
            rows[k] = row[-keep:]
