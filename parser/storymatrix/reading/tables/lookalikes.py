"""Tell a table of payoffs from lists, outcomes and data that are also laid out in rows."""

import re
from collections import Counter
from collections.abc import Sequence

from storymatrix.reading.tables.headings import Headings
from storymatrix.reading.tables.phrases import is_player
from storymatrix.reading.tables.rows import Block, Row, spoken
from storymatrix.reading.tables.series import is_series
from storymatrix.reading.tables.tokens import is_single
from storymatrix.reading.tables.words import pattern

_IS_GIVEN_AS = pattern(
    r"\b(?:matrix|table)(?: (?:for|of|to) \w+(?: \w+)?)? (?:is|has rows|with rows|:)(?: :)? \w+ = \W*$"
)
_SUBJECT = pattern(r"(?P<who>\b[A-Z]\w*|\b[12])(?:(?P<owns>'s) [a-z]+| (?:may|can|must|[a-z]+s))(?: [a-z]+){0,4}$", 0)
_MEASURE = pattern(r"(?:total |marginal |unit |fixed |average |\w+'s )?<measure>(?: (?:to|of|for|per|demanded) ?.*)?")


def is_table(block: Block, headings: Headings, text: str, cued: bool, names: Sequence[str]) -> bool:
    rows, columns = headings.row_names, headings.column_names
    named_rows = len(set(rows) & {name for name in names if len(name) > 1}) > 1
    compares_players = named_rows and rows != columns and is_single(block.rows[0].cells[0])
    holds_measures = columns and all(_MEASURE.fullmatch(label) for label in columns)
    if compares_players or holds_measures or (not rows and _has_a_row_for_each_player(block, headings)):
        return False
    if _lists_outcomes(block) or (not columns and _is_said_of_each_player(block)):
        return False
    counted = all(is_series([label.split()[-1] for label in side]) for side in (rows, columns))
    if rows and columns and all(row.starts_line for row in block.rows[1:]):
        return not any(t.text == "=" and t.kind == "colon" for row in block.rows[1:] for t in row.lead) or counted
    leads = [token for row in block.rows[1:] for token in row.lead]
    if any(token.text in ("=", "{") for token in leads) and any(token.kind == "word" for token in leads):
        before = spoken(block.rows[0].lead[-20:])
        named = is_series([label.split()[-1] for label in rows]) and (
            re.match(r"(?i)row|col", rows[0]) or _IS_GIVEN_AS.search(before)
        )
        return bool(named) and not any(token.text == "{" for token in leads)
    first = block.rows[-1].cells
    listed = len(first) > 1 and "," in text[first[0].end : first[1].start]
    own_lines = all(row.starts_line and not row.words for row in block.rows[1:])
    nested = (
        any(token.kind == "open" for token in leads)
        and block.rows[0].lead[-2:-1] != []
        and block.rows[0].lead[-2].kind == "open"
    )
    if headings.uneven and not columns and not all(row.starts_line for row in block.rows[1:]):
        return False
    return cued or nested or (not listed and (own_lines or bool(rows and columns)))


def _has_a_row_for_each_player(block: Block, headings: Headings) -> bool:
    on_one_line = len(block.rows) == 2 and block.flat
    leads = (*headings.beside, *headings.corner) if on_one_line else headings.beside
    return len({spoken(phrase) for phrase in leads if is_player(phrase)}) > 1


def _is_said_of_each_player(block: Block) -> bool:
    """Like "Ann holds 2, 5, 9 and Bob holds 3, 4, 8", or "Ann's coins: 1, 5" over "Bob's coins: 2, 20"."""
    said = [_SUBJECT.search(spoken(row.label)) for row in block.rows]
    if len(said) != 2 or not (said[0] and said[1]):
        return False
    names = all(row.label[0].names for row in block.rows)
    return said[0]["who"] != said[1]["who"] and bool(block.flat or names or all(m and m["owns"] for m in said))


def _lists_outcomes(block: Block) -> bool:
    """Rows that are labelled High High, High Low, Low High, Low Low."""
    if len(block.rows) < 4 or not all(len(row.cells) < 3 or _is_bracketed_three(row) for row in block.rows):
        return False
    labels = [[word.text.lower() for word in row.label if word.text[0].isalnum()] for row in block.rows[1:]]
    vocabulary = {word for label in labels for word in label}
    counts = Counter(word for label in labels for word in set(label))
    shared = sum(1 < counts[word] < len(labels) for word in vocabulary)
    return all(len(label) > 1 for label in labels) and shared > 1


def _is_bracketed_three(row: Row) -> bool:
    return len(row.cells) == 3 and spoken(row.lead[-1:]) == "("


def holds_triples(block: Block) -> bool:
    """Bracketed threes, side by side behind labels."""
    rest = block.rows[1:]
    bracketed = all(map(_is_bracketed_three, block.rows))
    return bracketed and len(rest) > 2 and any(row.words for row in rest) and not (rest[0].words or rest[0].starts_line)
