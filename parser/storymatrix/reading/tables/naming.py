"""The players' names in a table's captions, its corner and its labels."""

import re
from collections.abc import Sequence
from os.path import commonprefix

from storymatrix.reading.tables.labels import DIVIDER, ROLE, Heading, Scorer, bare_name
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, split_at, words
from storymatrix.reading.tables.vocabulary import either, is_a


def captions(heading: Heading, head: list[Token], beside: list[Tokens], scorer: Scorer) -> tuple[list[str], int]:
    """The names of the row and column players, where given, and the place at which the captions start."""
    used = [*heading.corner, *(token for label in heading.columns for token in label), *heading.beside, *heading.first]
    start = used[0].start if used else len(scorer.text)
    corner = [part for part in split_at(heading.corner, Gap.WIDE) if scorer.name(part) > -2.6]
    if heading.corner and not corner and heading.columns:
        start = heading.columns[0][0].start
    above: list[Tokens] = []
    for line in reversed(
        split_at([token for token in head if token.start < (used[0].start if used else start)], Gap.LINE)[-2:]
    ):
        parts = _parts(line, scorer)
        if (
            min(map(scorer.name, parts)) < -1.5
            or len(_names(above + corner + beside)) > 1
            or (above and not _names(corner + beside + parts)[1:] and scorer.name(line) < 1)
        ):
            break
        above, start = parts + above, line[0].start
    side = _names([*split_at(heading.beside, Gap.WIDE), *beside])
    top = [name for name in _names([*above, *corner]) if name not in side]
    if side or len(top) != 2:
        lone_corner = not side and corner and not above and heading.first and heading.first[0].gap >= Gap.LINE
        return ([*top[:1], ""] if lone_corner and top else [" ".join(side[:1]), " ".join(top[-1:])]), start
    over_the_corner = _names(above) == top[:1] and _names(corner) == top[1:]
    first_points_across = re.match(r"[^↓]*→.*↓", words([token for part in above + corner for token in part]))
    return (top[::-1] if over_the_corner or first_points_across else top), start


def _parts(line: list[Token], scorer: Scorer) -> list[Tokens]:
    """The captions of one line, which only a space may part: "Player A Player B"."""
    parts: list[Tokens] = [*split_at(line, Gap.WIDE)]
    if len(parts) == 1 and scorer.name(line) < 3:
        if all(len(token.text) == 1 and token.text.isupper() for token in line) and len(line) > 2:
            return [[Token(words(line).replace(" ", "").title(), line[0].start, line[-1].end, line[0].gap, "word")]]
        for at in range(1, min(len(line), 6)):
            if scorer.name(line[:at]) >= 3 and scorer.name(line[at:]) >= 3:
                return [line[:at], line[at:]]
    return parts


def _names(parts: Sequence[Tokens]) -> list[str]:
    halves = (bare_name(half) for part in parts for half in DIVIDER.split(words(part)))
    names = (f"Player {name}" if name in ("1", "2") else name for name in halves if name)
    return list(dict.fromkeys(name[0].upper() + name[1:] for name in names))


def name_in_labels(labels: list[str], others: list[str], text: str) -> tuple[str, list[str]]:
    """A name that every label of one side repeats, and the labels without it: "Ann: Up", "Up (Ann)", "Ann talks"."""
    labels = [
        re.sub(r"^(?:[-•*] |(?:\d|[a-h])[.)] (?=\w))|^[Rr]ow (?=\D)| ?(?::|->|→|=|-)$|(?<=^\w)\.$", "", each)
        for each in labels
    ]
    if len(labels) < 2:
        return "", labels
    after = [re.fullmatch(r"(.+) \((\D.*)\)", label) for label in labels]
    if all(after) and len({found[2] for found in after if found}) == 1 and after[0] and after[0][2][0].isupper():
        return after[0][2], [found[1] for found in after if found]
    shared = commonprefix(labels)
    if marked := re.match(rf"(.+?)(?:: ?| - | {either('chooses')} )", shared):
        name, cut = bare_name(marked[1]), marked.end()
    else:
        name = shared.rpartition(" ")[0]
        named = re.match(r"(?:[A-Z\d]\S* ?)+", name)
        name = named[0].strip() if named else ""
        cut = len(name) + 1
        elsewhere = len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text)) > len(labels)
        verbs = all(re.search(r"^[a-z]+s\b", label[cut:]) for label in labels)
        numbered = all(re.fullmatch(r"\W?\w\d*|[IVX]+", label[cut:]) for label in labels)
        own = name and not any(other.startswith(name + " ") for other in others) and not is_a("label", name)
        known = ROLE.fullmatch(name) or verbs or (elsewhere and not numbered)
        if not own or not known or (is_a("side", name) and numbered):
            return "", labels
    return name, [label[cut:] or label for label in labels]
