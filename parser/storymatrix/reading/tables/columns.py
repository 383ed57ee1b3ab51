"""Find the column labels among the phrases above the first row."""

from itertools import dropwhile, pairwise, takewhile

from storymatrix.reading.tables.phrases import (
    MARKS,
    Phrase,
    at_capitals,
    is_caption,
    opens_label,
    places_of,
    same_words,
)
from storymatrix.reading.tables.rows import Block, lines, spoken
from storymatrix.reading.tables.series import last_series
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import FUNCTION, pattern

_TABLE_WORDS = r"games?|matrix|table|pay-?offs?|solve|zero-sum"
_OF_THE_TABLE = pattern(_TABLE_WORDS)
_PROSE = pattern(rf"(?-i:(?=[a-z]))(?!in|on)<function>|the|{_TABLE_WORDS}")


def column_labels(head: list[list[Phrase]], width: int, rows: list[Phrase], sided: bool, block: Block) -> list[Phrase]:
    """`sided` says that something other than their labels stands beside the rows, such as a name."""
    labels = _likeliest(head, width, rows, sided, block)
    return [] if any(_PROSE.fullmatch(spoken(label)) for label in labels) else labels


def _likeliest(head: list[list[Phrase]], width: int, rows: list[Phrase], sided: bool, block: Block) -> list[Phrase]:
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
        if len(line) == width and len(series) <= width and not (series and len(series) < width):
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
                alone[-width - 1 : -1] if framed and not sided and not _alike(alone[-1], alone[-2]) else alone[-width:]
            )
    for line in reversed(plain[-2:]):
        if width <= len(line) <= width + 2 and all(len(phrase) < 9 for phrase in line[-width:]):
            return line[-width:]
        if split := _split(
            _after_corner(line[-1]), width, rows, framed=not sided and head[-1] == [line[-1]] and block.flat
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
    return words[max((k + 2 for k, word in enumerate(words[:-2]) if word.text in MARKS[:2]), default=0) :]


def _like_rows(words: Phrase, rows: list[Phrase]) -> list[Phrase]:
    """The row labels again, side by side. One of them may have a caption stuck to its front."""
    for end in range(len(words), 1, -1):
        labels: list[Phrase] = []
        at = end
        for row in reversed(rows):
            size = next((n for n in range(min(len(row), at), 0, -1) if same_words(words[at - n : at], row[-n:])), 0)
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
        opens = [k for k in places_of(words[start : start + 1], words) if k >= start and opens_label(words, k)]
        if len(opens) == width and not words[start].text.islower() and opens[-1] < len(words) - 1:
            return [words[a:b] for a, b in pairwise([*opens, len(words)])]
    ends = [k + 1 for k in places_of(words[-1:], words)][-width:]
    if len(ends) == width and (size := ends[1] - ends[0]) > 1:
        return [words[a:b] for a, b in pairwise([max(ends[0] - size, 0), *ends])]
    groups = at_capitals(words)
    if len(groups) == width and not any(FUNCTION.fullmatch(g[-1].text) and g[-1].text.islower() for g in groups):
        return groups
    if len(words) == width:
        return [[word] for word in words]
    if len(groups) == 2 * width and rows and all(len(row) > 1 for row in rows):
        return [a + b for a, b in zip(groups[::2], groups[1::2], strict=True)]
    if len(groups) == width + 2 and framed:
        return groups[1:-1]
    if len(groups) > width and rows and all(len(group) < 4 for group in groups[-width:]):
        return groups[-width:]
    if len(groups) == 1 and rows and not any(FUNCTION.fullmatch(word.text) for word in words[-width:]):
        singles = at_capitals([Token("word", w.text.capitalize(), w.start, w.end) for w in words])
        by_start = {word.start: word for word in words}
        return [[by_start[word.start] for word in group] for group in singles[-width:]] if len(singles) >= width else []
    return []
