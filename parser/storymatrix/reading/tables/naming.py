"""The players' names in a table's captions, its corner and its labels."""

import re
from collections.abc import Sequence
from os.path import commonprefix

from storymatrix.reading.tables.labels import DIVIDER, ROLE, Heading, Scorer, bare_name
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, split_at, words
from storymatrix.reading.tables.vocabulary import either, is_a

_BULLETS = re.compile(r"^(?:[-•*] |(?:\d|[a-h])[.)] (?=\w))|^[Rr]ow (?=\D)| ?(?::|->|→|=|-)$|(?<=^\w)\.$")


def captions(heading: Heading, head: list[Token], beside: list[Tokens], scorer: Scorer) -> tuple[list[str], int]:
    """The names of the row and column players, where given, and the place at which the captions start."""
    corner = [part for part in split_at(heading.corner, Gap.WIDE) if scorer.name(part) > -2.6]
    used = [part[0].start for part in (heading.corner, *heading.columns[:1], heading.beside, heading.first) if part]
    used.append(len(scorer.text))
    start, above = used[bool(heading.corner) and not corner], list[Tokens]()
    for line in reversed(split_at([token for token in head if token.start < used[0]], Gap.LINE)[-2:]):
        parts = _parts(line, scorer)
        title = _names(above) and not _names(corner + beside + parts)[1:] and scorer.name(line) < 1
        if title or min(map(scorer.name, parts)) < -1.5 or _names(above + corner + beside)[1:]:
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
    for at in range(1, min(len(line), 6)) if len(parts) == 1 and scorer.name(line) < 3 else ():
        if min(scorer.name(line[:at]), scorer.name(line[at:])) >= 3:
            return [line[:at], line[at:]]
    return parts


def _names(parts: Sequence[Tokens]) -> list[str]:
    halves = (bare_name(half) for part in parts for half in DIVIDER.split(words(part)))
    names = (f"Player {name}" if name in ("1", "2") else name for name in halves if name)
    return list(dict.fromkeys(name[0].upper() + name[1:] for name in names))


def name_in_labels(labels: list[str], others: list[str], text: str) -> tuple[str, list[str]]:
    """A name that every label of one side repeats, and the labels without it: "Ann: Up", "Up (Ann)", "Ann talks"."""
    labels = [_BULLETS.sub("", each) for each in labels]
    if len(labels) < 2:
        return "", labels
    if after := re.search(r" \(([A-Z][^()]*)\)$", commonprefix([label[::-1] for label in labels])[::-1]):
        return after[1], [label.removesuffix(after[0]) for label in labels]
    if marked := re.match(rf"(.+?)(?:: ?| - | {either('chooses')} )", commonprefix(labels)):
        return bare_name(marked[1]), [label[marked.end() :] or label for label in labels]
    shared = re.match(r"(?:[A-Z\d]\S* )*", commonprefix(labels))
    name = shared[0].strip() if shared else ""
    rest = [label[len(name) + 1 :] for label in labels]
    numbered = all(re.fullmatch(r"\W?\w\d*|[IVX]+", each) for each in rest)
    own = name and not any(other.startswith(name + " ") for other in others) and not is_a("label", name)
    acts = all(re.match(r"[a-z]+s\b", each) for each in rest) or (text.count(name) > len(labels) and not numbered)
    titled = ROLE.fullmatch(name) and not (is_a("side", name) and numbered)
    return (name, rest) if own and (acts or titled) else ("", labels)
