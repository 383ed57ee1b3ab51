"""Cut the words around the entries into labels, captions and the players' names, by scoring every way to do so."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from os.path import commonprefix
from typing import NamedTuple

from storymatrix.reading.tables.rows import ends_sentence
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, split_at, words
from storymatrix.reading.tables.vocabulary import either, holds, is_a

NEVER = -50.0
_BEAM = 12
_LONGEST = 10  # words in a label
_EDGE = {Gap.SPACE: 0, Gap.WIDE: 1.5, Gap.BAR: 3, Gap.LINE: 1, Gap.PARAGRAPH: 1, Gap.BREAK: 1.5}
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_SYMBOL = re.compile(r"\(?(?:[^\W\d]{0,2}-?\d+|[^\W\d]|[IVX]+|[ivx]+|[A-Z]{2}|\W?\d[\d.,:]*\w?%?)['.):]*")
_BEFORE_A_NAME = ("the", "a", "an", "and", "against", "to", "for", "of")
_NO_NAME = re.compile(rf" (?:and|from|{either('chooses')}) |[#<]|\d{{4}}|(?<![\w.])\w\.(?: |$)")
_TRIMMINGS = re.compile(
    rf"\(?\b{either('side')}(?: (?i:player))?\)|[↓→:]|->|'s?(?: [a-z]+)+|(?<=\b[A-Z])'s$"
    rf"|(?:'s?|(?<=s)')?(?:^| ){either('choice')}(?: of| for)?(?!\w)|\([A-Z]\)|(?<=\w )\([a-z][^()]*\)"
)
ROLE = re.compile(rf"{either('role')}[ _]?(?:[A-Za-z\d]|I+|{either('side')}|One|Two)|{either('side')}(?: (?i:player))?")
DIVIDER = re.compile(r" ?(?:\\+|/|[↓→] ?[/\\,]?(?=.)| vs?\.? ) ?")
_BULLETS = re.compile(r"^(?:[-•*] |(?:\d|[a-h])[.)] (?=\w))|^[Rr]ow (?=\D)| ?(?::|->|→|=|-)$|(?<=^\w)\.$")


class Heading(NamedTuple):
    """What stands before the first entry: its row's label, the columns' labels, and captions before each."""

    score: float
    first: Tokens = ()
    columns: Sequence[Tokens] = ()
    beside: Tokens = ()
    corner: Tokens = ()


def follows(a: str, b: str) -> bool:
    """Whether two labels are neighbours in a series: B1 and B2, II and III, Plan X and Plan Y."""
    x, y = (re.findall(r"\d{1,9}|[^\W\d]+", each.lower()) for each in (a, b))
    if not x or len(x) != len(y) or x[:-1] != y[:-1]:
        return False
    p, q = x[-1], y[-1]
    if p.isdecimal() and q.isdecimal():
        return int(q) == int(p) + 1
    return (p, q) in pairwise(_ROMAN) or (len(p + q) == 2 and ord(q) == ord(p) + 1)


def in_series(labels: Sequence[str]) -> bool:
    return len(labels) > 1 and all(follows(a, b) and re.search(r"\d", a) for a, b in pairwise(labels))


@lru_cache(maxsize=10_000)
def kinship(a: str, b: str) -> float:
    x, y = a.lower().split(), b.lower().split()
    if x == y or follows(a, b):
        return NEVER if x == y else 3
    alike = len(x) == len(y), bool(_SYMBOL.fullmatch(a)) == bool(_SYMBOL.fullmatch(b)), a[0].isupper() == b[0].isupper()
    return 1.5 * (x[0] == y[0] or x[-1] == y[-1]) + 0.5 * (sum(alike) - 2)


def bare_name(caption: str) -> str:
    """A caption without what is no part of the name: "Ann's strategy ↓"."""
    name = " ".join(_TRIMMINGS.sub(" ", caption).split()).strip("(),- ")
    return name + ")" * ("(" in name and ")" not in name)


class Scorer:
    """Scores phrases as labels and as names, given some rows' labels, the columns' if known, and the page."""

    def __init__(self, text: str, peers: Sequence[str], columns: Sequence[str] = ()) -> None:
        self.text, self.peers, self.columns = text, list(dict.fromkeys([*peers[:3], *peers[-1:]])), columns
        self.known = {peer.lower().rstrip(":") for peer in peers}
        self.capitals = bool(peers) and all(peer[0].isupper() for peer in peers)
        self.titled = any(re.search(r" [A-Z][A-Za-z]{2}", peer) for peer in peers)

    def label(self, tokens: Tokens) -> float:
        text = words(tokens)
        parts, recurs = text.split(), text.lower() in self.known
        if is_a("choice", text) or is_a("role", text) or not re.search(r"\w", text):
            return -1 if tokens[0].gap else NEVER
        score = _EDGE[tokens[0].gap] + 3 * recurs - 0.2 * max(0, len(parts) - 3)
        score += 0.7 * bool(is_a("label", parts[0]) or _SYMBOL.fullmatch(text))
        prose = any(map(ends_sentence, tokens)) or holds("about", text) or re.search(r" or \w+\.$", text)
        score -= (2 if tokens[0].gap == Gap.BAR else 5) * bool(prose)
        score -= 4 * bool(ROLE.fullmatch(text) or ("'s " in text and is_a("choice", parts[-1])))
        loose = [parts[-1], *(part for part in parts[:1] if part.islower() and part not in ("do", "don't", "not"))]
        score -= 2 * sum(is_a("function", x) and len(x) > 1 for x in loose if not recurs) + 3 * (text[-1] == ",")
        score -= 2 * (self.capitals and text[0].islower() and not _SYMBOL.fullmatch(text))
        score -= 3 * (text[0] in "(=-" and not tokens[0].gap) + 3 * bool(re.search("[→↓]", text))
        inner = [b for a, b in pairwise(parts) if b[0].isupper() and not _SYMBOL.fullmatch(b) and a[-1] != ":"]
        return score - (0.1 if self.titled else 0.8) * len(inner)

    def row_label(self, tokens: Tokens) -> float:
        text = words(tokens)
        kin = [max(kinship(text, peer), kinship(peer, text)) for peer in self.peers if peer != text]
        return self.label(tokens) + max(kin, default=0) + 3 * ((text in self.columns) - (text.lower() in self.known))

    def name(self, tokens: Tokens) -> float:
        text = words(tokens)
        name = bare_name(text)
        if holds("about", text) or _NO_NAME.search(text):
            return -6
        if not name or ROLE.fullmatch(name):
            return 3 if name else 1
        if any(map(ends_sentence, tokens)) or re.search(r"[:=,](?! ?$)|=|,$|[a-z]:$", text):
            return -6
        if len(halves := [half for half in DIVIDER.split(name) if half]) == 2 and len(tokens) < 8:
            return -6 if halves[1] in self.peers else 3
        parts, prose = name.split(), self.text[:5000]
        edges = {parts[0], parts[-1]} - {"A", "The"}
        if len(parts) > 4 or not name[0].isalpha() or any(is_a("function", part) for part in edges):
            return -5
        owns = re.search(r"\0(?:'s| and| \(| is| [a-z]+s\b)", prose.lower().replace(name.lower(), "\0"))
        mentioned = owns or any(f"{word} {name}".lower() in prose.lower() for word in _BEFORE_A_NAME)
        score = 1.5 * bool(mentioned) - 3 * (name.lower() in self.known)
        score += 1.5 * (name != text) - 2 * bool(re.search(r"\((?!row|col)[a-z]", text))
        return score - 2.5 * is_a("label", name) - sum(part[0].islower() for part in parts) - 0.2 * len(parts)

    def cut(self, phrase: Tokens) -> int:
        """Where a row's label starts, if a caption at the side of the table runs into it."""
        if len(phrase) not in range(2, 12) or sum(peer.split()[0] == phrase[0].text for peer in self.peers) > 1:
            return 0
        captions = [-_EDGE[phrase[0].gap], *(self.name(phrase[:at]) - 1 for at in range(1, len(phrase)))]
        return max(range(len(phrase)), key=lambda at: self.row_label(phrase[at:]) + captions[at])

    def heading(self, head: list[Token], width: int, lined: bool) -> Heading:
        """The likeliest header of this width."""
        found = [
            Heading((score + more + self._faces(head, columns, beside)) / (width + 2), first, columns, beside, corner)
            for score, first, beside, end in self._openings(head, lined)
            for more, columns, corner in self._columns(head[:end], words(first), width, lined)
        ]
        return max(found, key=lambda each: each.score, default=Heading(NEVER))

    def _faces(self, head: list[Token], columns: list[Tokens], beside: Tokens) -> float:
        """A name before the first row is likelier where there is one over the columns too."""
        above = split_at([token for token in head if token.start < columns[0][0].start][-6:], Gap.LINE)[-1:]
        return 1.5 * bool(beside and above and columns[0][0].gap and self.name(above[0]) > -3)

    def _openings(self, head: list[Token], lined: bool) -> Iterator[tuple[float, Tokens, Tokens, int]]:
        """The first row's label and a caption before it, and where the header then ends."""
        for start in _starts(head, len(head)) if self.peers else [len(head)]:
            label = head[start:]
            score = self.row_label(label) - _EDGE[label[0].gap] + min(1, label[0].gap) if label else 0
            for end in range(start, max(0, start - 8), -1):
                beside = head[end:start]
                if not lined or end == len(head) or head[end].gap >= Gap.LINE:
                    named = sum(self.name(part) - 0.5 - 3 * k for k, part in enumerate(split_at(beside, Gap.WIDE)))
                    run_on = bool(beside and label and label[0].gap > Gap.WIDE and not beside[0].gap)
                    shared = bool(beside) and all(peer.startswith(f"{words(beside)} ") for peer in self.peers or [""])
                    yield score + named - 3 * run_on - 9 * shared, label, beside, end

    def _columns(self, head: Tokens, row: str, width: int, lined: bool) -> Iterator[tuple[float, list[Tokens], Tokens]]:
        """A beam of ways to take labels from the end of the header, each with what is then left for the corner."""
        beam: list[tuple[float, int, list[Tokens]]] = [(0, len(head), [])]
        for _ in range(width):
            steps = [
                (score + self._step(head[start:at], labels, row), start, [head[start:at], *labels])
                for score, at, labels in beam
                for start in _starts(head, at)
            ]
            steps.sort(key=lambda step: -step[0])
            beam = [step for step in steps[: _BEAM if width < 20 else 1] if step[0] > NEVER / 2]
        for score, at, labels in beam:
            gaps, line = [label[0].gap for label in labels], split_at(head[: at + 1], Gap.LINE)[-1]
            if max(gaps[1:]) >= Gap.LINE and (not row or (min(gaps) < Gap.LINE and (lined or min(gaps) > Gap.SPACE))):
                continue
            parted = any(token.gap for token in [*head[at + 1 :], *line[1:]])
            corner = line[:-1] if lined or parted else self._caption(head, at)
            named = sum(max(self.name(part), -1 if gaps[0] else -6) for part in split_at(corner, Gap.WIDE))
            opens = head[at - len(corner)].gap or head[at - len(corner) - 1].text[-1] in ".:?)"
            crowded = (5 if Gap.BAR in gaps else 3) * parted * gaps.count(Gap.SPACE)
            yield score + min(named, 1) + bool(opens) - crowded, labels, corner

    def _step(self, label: Tokens, later: list[Tokens], row: str) -> float:
        text, score = words(label), self.label(label)
        prose = score < -1.9 and (not label[0].gap or ends_sentence(label[-1]))
        if prose or (text[-1] in ",:" and label[0].gap != Gap.BAR) or text in map(words, later[:3]):
            return NEVER
        return score + 3 * (text.lower() == row.lower()) + (kinship(text, words(later[0])) if later else 0)

    def _caption(self, head: Tokens, end: int) -> Tokens:
        """The name, if any, that comes before the labels in a table on one line."""
        options = [head[start:end] for start in _starts(head, end)] if not head[end].gap else []
        names = [each for each in options[:5] if each[0].text[0].isupper()]
        return max([(), *names], key=lambda each: self.name(each) + 0.3 * len(each) if each else -0.01)


def _starts(tokens: Tokens, end: int) -> Iterator[int]:
    """Where a phrase that ends here may start."""
    for start in range(end - 1, max(-1, end - 1 - _LONGEST), -1):
        yield start
        if tokens[start].gap:
            return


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
