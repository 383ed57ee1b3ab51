"""Sort the words around a table's numbers into row labels, column labels and players' captions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, takewhile

from storymatrix.reading.tables.rows import Block, Row, lines, spoken
from storymatrix.reading.tables.series import follows, is_series, last_series
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern

Phrase = list[Token]

_ROLE = pattern("<role>")
_ID = re.compile(r"(?:[A-Za-z]|[12]|II|[Oo]ne|[Tt]wo|ONE|TWO)(?:'[sS])?")
_CHOICE = pattern("<choice>")
_FUNCTION = pattern("<function>")
_NEGATION = pattern("<negation>")
_MARGIN = pattern(r"<margin>\.?|row-?min\w*|col-?max\w*")
_MARGIN_PART = pattern(r"rows?|col(?:umn)?s?\.?|of|values?|outcome|case|←|↑")
_TABLE_WORDS = r"games?|matrix|table|pay-?offs?|solve|zero-sum"
_OF_THE_TABLE = pattern(_TABLE_WORDS)
_PROSE = pattern(rf"(?-i:(?=[a-z]))(?!in|on)<function>|the|{_TABLE_WORDS}")
_MARKS = ("/", "\\", "→", "↓")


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


def is_margin(words: Sequence[Token]) -> bool:
    return any(_MARGIN.fullmatch(word.text) for word in words)


def _name_length(words: Phrase) -> int:
    """How many words at the front name a player."""
    if words[:1] and words[0].names:
        return 1
    return 2 if len(words) > 1 and _ROLE.fullmatch(words[0].text) and _ID.fullmatch(words[1].text) else 0


def is_player(phrase: Phrase) -> bool:
    return bool(_name_length(phrase))


def is_caption(phrase: Phrase) -> bool:
    """Whether a phrase can only be about a player: "Firm A", "Ann's strategies", "Ann ↓ / Bob →"."""
    owned = len(phrase) > 1 and _CHOICE.fullmatch(phrase[-1].text) and phrase[-2].text.lower().endswith(("'s", "s'"))
    return is_player(phrase) or bool(owned) or any(word.text in _MARKS[1:] for word in phrase)


def head_lines(lead: list[Token]) -> list[list[Phrase]]:
    """The lines of phrases between the end of the last sentence and the first entry."""
    start = max((k + 1 for k, token in enumerate(lead) if token.kind in ("stop", "wall")), default=0)
    found = [phrases(line) for line in lines(lead[start:])]
    return [*filter(None, found[:-1]), found[-1]]


def phrases(line: list[Token]) -> list[Phrase]:
    """Words between separators, without margin headings and bracketed glosses, and with players set apart."""
    result: list[Phrase] = [[]]
    closes = max((k for k, token in enumerate(line) if token.kind == "close"), default=-1)
    glossing = False
    owners: list[Phrase] = []
    for k, token in enumerate(line):
        if token.kind in ("open", "close"):
            glossing = token.kind == "open" and k < closes and k > 0 and line[k - 1].kind == "word"
        elif glossing:
            owners += [[token]] if token.names and line[k - 1].kind == "open" and _closes(line, k + 1) else []
        elif token.kind != "word":
            result.append([])
        elif token.text.strip("-*>+") and not re.fullmatch(r"[(\[][^,]*", token.text):
            result[-1].append(token)
    return [part for phrase in (*owners[:1], *result) for part in _players_apart(_without_margins(phrase)) if part]


def _closes(line: list[Token], k: int) -> bool:
    return k < len(line) and line[k].kind == "close"


def _without_margins(phrase: Phrase) -> Phrase:
    if not is_margin(phrase):
        return phrase
    return [word for word in phrase if not (_MARGIN.fullmatch(word.text) or _MARGIN_PART.fullmatch(word.text))]


def _players_apart(phrase: Phrase) -> Iterator[Phrase]:
    start = k = 0
    while k < len(phrase):
        if is_player(phrase[k : k + 2]) and not (k and phrase[k - 1].text in ("with", "to", "for", "of", "from")):
            end = k + _name_length(phrase[k : k + 2])
            if (
                end < len(phrase)
                and "'" in phrase[end - 1].text
                and (phrase[end].text.islower() or end + 1 == len(phrase))
            ):
                end += 1
            while end < len(phrase) and (phrase[end].text in _MARKS or _is_choice_heading(phrase, end)):
                end += 1
            yield phrase[start:k]
            yield phrase[k:end]
            start = k = end
            continue
        k += 1
        if phrase[k - 1].text in _MARKS[2:] or (_is_choice_heading(phrase, k - 1) and is_caption(phrase[start:k])):
            yield phrase[start:k]
            start = k
    yield phrase[start:]


def _is_choice_heading(phrase: Phrase, k: int) -> bool:
    """The "strategies" of "Firm A's strategies", but not the "Strategy" of "Firm A Strategy 1"."""
    word = phrase[k].text
    labels = k + 1 < len(phrase) and word[0].isupper() and not word.endswith("s") and "'" not in phrase[k - 1].text
    return bool(_CHOICE.fullmatch(word)) and not labels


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
        while shared < min(len(words), len(second)) and _same(words[-shared - 1 :][:1], second[-shared - 1 :][:1]):
            shared += 1
        return shared
    # The same strategies head the columns: the first row's label is what stands before the second's there.
    everything = [word for phrase in (*line, words) if not is_caption(phrase) for word in phrase]
    for skip in range(len(second)):
        for at in _places(second[skip:], everything[:-1]):
            for size in range(min(len(words), at, len(everything) - at - len(second) + skip), 0, -1):
                if _same(everything[at - size : at], words[-size:]):
                    return size
    if len(line) > 1 and is_caption(line[-1]) and not is_caption(line[-2]) and len(words) < 2 * len(second) + 2:
        return len(words)
    if len(second) > 1 and (places := [k for k in _places(second[:1], words) if _opens_label(words, k)]):
        return len(words) - places[-1]
    groups = _at_capitals(words)
    if len(groups) == 1:
        return len(words) if before else min(len(words), len(others[-1]))
    shortest = min(len(_at_capitals(label)) for label in others)
    alike = shortest > 1 and (len(others) > 1 or _same(words[-1:], second[-1:]))
    return sum(map(len, groups[-shortest if alike else -1 :]))


def _opens_label(words: Phrase, k: int) -> bool:
    return not (k and words[k - 1].text.islower() and _FUNCTION.fullmatch(words[k - 1].text))


def _same(a: Sequence[Token], b: Sequence[Token]) -> bool:
    return [word.text.lower() for word in a] == [word.text.lower() for word in b]


def _places(part: Phrase, words: Phrase) -> list[int]:
    return [k for k in range(len(words) - len(part) + 1) if _same(words[k : k + len(part)], part)]


def _at_capitals(words: Phrase) -> list[Phrase]:
    groups = [words[:1]]
    for before, word in pairwise(words):
        bound = _NEGATION.fullmatch(before.text) or (before.text.islower() and _FUNCTION.fullmatch(before.text))
        if word.text[0].islower() or (bound and not (before.text.lower() == "no" and word.text.lower() == "yes")):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def _read_columns(head: list[list[Phrase]], width: int, found: Headings, block: Block) -> None:
    head = head[-(width + 5) :]
    labels = _columns(head, width, found, block)
    if any(_PROSE.fullmatch(spoken(label)) for label in labels):
        labels = []
    found.columns = labels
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


def _columns(head: list[list[Phrase]], width: int, found: Headings, block: Block) -> list[Phrase]:
    rows, flat = found.rows, block.flat
    plain = [_without_prose(line) for line in head]
    # What stands above the column player's name is no label.
    named = next((k for k, line in enumerate(head) if all(map(is_caption, line))), 0)
    if sum(len(phrase) for line in plain[named:] for phrase in line) >= width:
        plain = plain[named:]
    plain = [line for line in plain if line]
    if plain and len(plain[-1]) >= width and _only_last_line_is_ruled(block, width):
        plain = plain[-1:]
    stacked = len(plain) >= width and all(len(line) == 1 for line in plain[-width:])
    near = plain if stacked else plain[-3:]
    words = [word for line in near for phrase in line for word in phrase]
    series = last_series(words)
    for line in reversed(plain[-2:]):
        if len(line) == width and len(series) <= width and not (series and len(series) < width and len(line[0]) > 0):
            return series if len(series) == width and _PROSE.fullmatch(line[-1][-1].text) else line
    if len(series) == width or (
        len(series) > 1 and not all(len(label[-1].text) == 1 and label[-1].text.isalpha() for label in series)
    ):
        return series
    last_line = [word for line in plain[-1:] for phrase in line for word in phrase]
    same = (_like_rows(last_line, rows) or _like_rows(words, rows)) if len(rows) > 1 else []
    if len(same) == width:
        return same
    if stacked and rows:
        alone = [line[0] for line in takewhile(lambda line: len(line) == 1 and len(line[0]) < 6, reversed(plain))][::-1]
        # Between the column player's name and the row player's.
        framed = len(alone) > width + 1 and len(plain) == len(head) and not _alike(alone[-width - 2], alone[-width - 1])
        if len(alone) >= width and (block.stacked or not _split(alone[-1], width, rows)):
            return (
                alone[-width - 1 : -1]
                if framed and not found.beside and not _alike(alone[-1], alone[-2])
                else alone[-width:]
            )
    for line in reversed(plain[-2:]):
        if width <= len(line) <= width + 2 and all(len(phrase) < 9 for phrase in line[-width:]):
            return line[-width:]
        if split := _split(
            _after_corner(line[-1]), width, rows, framed=not found.beside and head[-1] == [line[-1]] and flat
        ):
            return split
    return same


def _only_last_line_is_ruled(block: Block, width: int) -> bool:
    """Then what stands above it is a title or a note, even if that has as many phrases as there are columns."""
    bars = [sum(token.text in ("|", "\t", ";") for token in line) for line in lines(block.rows[0].lead)[:-1] if line]
    return len(bars) > 1 and bars[-1] >= width > bars[-2]


def _without_prose(line: list[Phrase]) -> list[Phrase]:
    """The phrases that may be labels: not the captions, nor the end of a sentence before them."""
    first = next((k for k, phrase in enumerate(line) if is_caption(phrase)), 0)
    plain = [phrase for phrase in line[first:] if not is_caption(phrase)] or [p for p in line if not is_caption(p)]
    for k in reversed(range(len(plain))):
        if ends := [at for at, word in enumerate(plain[k]) if _OF_THE_TABLE.fullmatch(word.text)]:
            rest = list(dropwhile(lambda word: _PROSE.fullmatch(word.text), plain[k][ends[-1] :]))
            return [phrase for phrase in (rest, *plain[k + 1 :]) if phrase]
    return plain


def _alike(a: Phrase, b: Phrase) -> bool:
    return bool(
        {word.text.lower().rstrip("0123456789") for word in a} & {word.text.lower().rstrip("0123456789") for word in b}
    )


def _after_corner(words: Phrase) -> Phrase:
    """Without the "Ann / Bob" before the column labels."""
    return words[max((k + 2 for k, word in enumerate(words[:-2]) if word.text in _MARKS[:2]), default=0) :]


def _like_rows(words: Phrase, rows: list[Phrase]) -> list[Phrase]:
    """The row labels again, side by side. One of them may have a caption stuck to its front."""
    for end in range(len(words), 1, -1):
        labels: list[Phrase] = []
        at = end
        for row in reversed(rows):
            size = next((n for n in range(min(len(row), at), 0, -1) if _same(words[at - n : at], row[-n:])), 0)
            if not size:
                break
            labels.insert(0, words[at - size : at])
            at -= size
        whole = sum(len(label) == len(row) for label, row in zip(labels, rows, strict=False))
        if len(labels) == len(rows) and whole >= len(rows) - 1:
            return labels
    return []


def _split(words: Phrase, width: int, rows: list[Phrase], framed: bool = False) -> list[Phrase]:
    """Cut a line of words with single spaces into `width` labels. If `framed`, a name may stand at each end."""
    if len(words) < width:
        return []
    for start in range(len(words) - 2 * width + 1):
        opens = [k for k in _places(words[start : start + 1], words) if k >= start and _opens_label(words, k)]
        if len(opens) == width and not words[start].text.islower() and opens[-1] < len(words) - 1:
            return [words[a:b] for a, b in pairwise([*opens, len(words)])]
    ends = [k + 1 for k in _places(words[-1:], words)][-width:]
    if len(ends) == width and (size := ends[1] - ends[0]) > 1:
        return [words[a:b] for a, b in pairwise([max(ends[0] - size, 0), *ends])]
    groups = _at_capitals(words)
    if len(groups) == width and not any(_FUNCTION.fullmatch(g[-1].text) and g[-1].text.islower() for g in groups):
        return groups
    if len(words) == width:
        return [[word] for word in words]
    if len(groups) == 2 * width and rows and all(len(row) > 1 for row in rows):
        return [a + b for a, b in zip(groups[::2], groups[1::2], strict=True)]
    if len(groups) == width + 2 and framed:
        return groups[1:-1]
    if len(groups) > width and rows and all(len(group) < 4 for group in groups[-width:]):
        return groups[-width:]
    if len(groups) == 1 and rows and not any(_FUNCTION.fullmatch(word.text) for word in words[-width:]):
        singles = _at_capitals([Token("word", w.text.capitalize(), w.start, w.end) for w in words])
        by_start = {word.start: word for word in words}
        return [[by_start[word.start] for word in group] for group in singles[-width:]] if len(singles) >= width else []
    return []


def _trim_row_labels(found: Headings) -> None:
    """A player's name is often printed on one row's line, in front of its label."""
    rows = found.rows
    shortest = min(map(len, rows), default=0)
    numbered = is_series([row[-1].text for row in rows])
    if numbered and len({spoken(row[-shortest:-1]).lower() for row in rows}) > 1:
        shortest = 1
    groups = [len(_at_capitals(row)) for row in rows]
    columns = {spoken(column).lower() for column in found.columns}
    repeated = sum(spoken(row).lower() in columns for row in rows)
    lonely = (
        found.above and not found.beside and not found.corner and groups.count(min(groups, default=0)) == len(rows) - 1
    )
    for k, row in enumerate(rows):
        sizes = [size for size in range(1, len(row) + 1) if spoken(row[-size:]).lower() in columns]
        keep = shortest if numbered else max(sizes) if sizes and len(rows) - repeated < 2 else len(row)
        if lonely and not sizes and not numbered and groups[k] > min(groups):
            keep = sum(map(len, _at_capitals(row)[-min(groups) :]))
        if keep < len(row) and not _NEGATION.fullmatch(row[-keep - 1].text):
            found.beside.append(row[:-keep])
            rows[k] = row[-keep:]
