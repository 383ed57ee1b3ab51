"""Cut the words around the entries into labels and captions, by scoring every way to do so."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from storymatrix.reading.tables.rows import ends_sentence
from storymatrix.reading.tables.tokens import Gap, Token, Tokens, split_at, words
from storymatrix.reading.tables.vocabulary import either, holds, is_a

NEVER = -50.0
_BEAM = 12
_LONGEST = 10  # words in a label
_EDGE = {Gap.SPACE: 0, Gap.WIDE: 1.5, Gap.BAR: 3, Gap.LINE: 1, Gap.PARAGRAPH: 1, Gap.BREAK: 1.5}
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_SYMBOL = re.compile(r"\(?(?:[^\W\d]{0,2}-?\d+|[^\W\d]|[IVX]+|[ivx]+|[A-Z]{2}|\W?\d[\d.,:]*\w?%?)['.):]*")
ROLE = re.compile(
    rf"{either('role')}[ _]?(?:[A-Z]|[a-z]|\d|I+|{either('side')}|One|Two)|{either('side')}(?: (?i:player))?"
)
_MENTION = r"(?i)\b(?:the|an?|and|against|to|for|of) NAME\b|\bNAME(?:'s| and| \(| is| [a-z]+s\b)"
DIVIDER = re.compile(r" ?(?:\\+|/|[↓→] ?[/\\,]?(?=.)| vs?\.? ) ?")


@dataclass
class Heading:
    """What stands before the first entry. `above`, `corner` and `beside` are captions."""

    score: float
    first: Tokens = ()
    columns: list[Tokens] = field(default_factory=list)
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


@lru_cache(maxsize=10_000)
def kinship(a: str, b: str) -> float:
    x, y = a.lower().split(), b.lower().split()
    if x == y:
        return NEVER
    if follows(a, b):
        return 3
    alike = (
        (len(x) == len(y))
        + (bool(_SYMBOL.fullmatch(a)) == bool(_SYMBOL.fullmatch(b)))
        + (a[0].isupper() == b[0].isupper())
    )
    return 1.5 * (x[0] == y[0] or x[-1] == y[-1]) + 0.5 * (alike - 2)


def bare_name(caption: str) -> str:
    """A caption without what is no part of the name: "Ann's strategy ↓"."""
    caption = re.sub(rf"\(?\b(?:{either('side')}(?: (?i:player))?)\)|[↓→:]|->", " ", caption)
    caption = re.sub(
        rf"(?:'s?(?: [a-z]+)+|(?<=\b[A-Z])'s$|(?:'s?|(?<=s)')?(?:^| ){either('choice')}(?: of| for)?(?!\w))",
        " ",
        caption,
    )
    name = " ".join(re.sub(r"\([A-Z]\)|(?<=\w )\([a-z][^()]*\)", "", caption).split()).strip("(),- ")
    return name + ")" * ("(" in name and ")" not in name)


class Scorer:
    """Scores phrases as labels and as names, given the other rows' labels and the rest of the page."""

    def __init__(self, text: str, peers: Sequence[str]) -> None:
        self.text, self.peers = text, list(dict.fromkeys([*peers[:3], *peers[-1:]]))
        self.known = {peer.lower().rstrip(":") for peer in peers}
        self.columns: list[str] = []
        self.capitals = bool(peers) and all(peer[0].isupper() for peer in peers)
        self.titled = any(re.search(r" [A-Z][A-Za-z]{2}", peer) for peer in peers)

    def label(self, tokens: Tokens) -> float:
        text = words(tokens)
        parts = text.split()
        if is_a("choice", text) or is_a("role", text) or not re.search(r"\w", text):
            return -1 if tokens[0].gap else NEVER
        score = _EDGE[tokens[0].gap] + 3 * (text.lower() in self.known) - 0.2 * max(0, len(parts) - 3)
        score += 0.7 * bool(is_a("label", parts[0]) or _SYMBOL.fullmatch(text))
        prose = any(map(ends_sentence, tokens)) or holds("about", text) or re.search(r" or \w+\.$", text)
        score -= (2 if tokens[0].gap == Gap.BAR else 5) * bool(prose)
        score -= 4 * bool(ROLE.fullmatch(text) or re.search(rf"'s {either('choice')}$", text))
        loose = [parts[-1], *(part for part in parts[:1] if part.islower() and part not in ("do", "don't", "not"))]
        score -= 2 * sum(is_a("function", part) and len(part) > 1 for part in loose) + 3 * (text[-1] == ",")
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
        if holds("about", text) or re.search(rf" (?:and|{either('chooses')}) |#|\d{{4}}|(?<![\w.])\w\.(?: |$)", text):
            return -6
        if not name or ROLE.fullmatch(name):
            return 3 if name else 1
        halves = [half for half in DIVIDER.split(name) if half]
        if any(map(ends_sentence, tokens)) or re.search(r"[:=,](?! ?$)|=|,$|[a-z]:$", text):
            return -6
        if len(halves) == 2 and len(tokens) < 8:
            return -6 if halves[1] in self.peers else 3
        parts = name.split()
        if (
            len(parts) > 4
            or not name[0].isalpha()
            or any(is_a("function", part) and part not in ("A", "The") for part in (parts[0], parts[-1]))
        ):
            return -5
        mention = _MENTION.replace("NAME", re.escape(name))
        score = 1.5 * bool(re.search(mention, self.text[:5000])) - 3 * (name.lower() in self.known)
        score += 1.5 * (name != text) - 2 * bool(re.search(r"\((?!row|col)[a-z]", text))
        return score - 2.5 * is_a("label", name) - sum(part[0].islower() for part in parts) - 0.2 * len(parts)

    def cut(self, phrase: Tokens) -> int:
        """Where a row's label starts, if a caption at the side of the table runs into it."""
        if sum(peer.split()[0] == phrase[0].text for peer in self.peers) > 1:
            return 0
        scores = [
            self.row_label(phrase[at:]) + (self.name(phrase[:at]) - 1 if at else -_EDGE[phrase[0].gap])
            for at in range(len(phrase))
        ]
        return scores.index(max(scores))

    def heading(self, head: list[Token], width: int, lined: bool) -> Heading | None:
        """The likeliest header of this width."""
        found = [
            Heading((score + more + self._faces(head, columns, beside)) / (width + 2), first, columns, beside, corner)
            for score, first, beside, end in self._openings(head, lined)
            for more, columns, corner in self._columns(head[:end], words(first), width, lined)
        ]
        return max(found, key=lambda each: each.score, default=None)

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

    def _columns(
        self, head: list[Token], first: str, width: int, lined: bool
    ) -> Iterator[tuple[float, list[Tokens], Tokens]]:
        beam: list[tuple[float, int, list[Tokens]]] = [(0, len(head), [])]
        for _ in range(width):
            steps = [
                (score + self._step(head[start:at], labels, first), start, [head[start:at], *labels])
                for score, at, labels in beam
                for start in _starts(head, at)
            ]
            beam = sorted((step for step in steps if step[0] > NEVER / 2), key=lambda step: -step[0])[
                : _BEAM if width < 20 else 1
            ]
        for score, at, labels in beam:
            gaps = [label[0].gap for label in labels]
            if max(gaps[1:]) >= Gap.LINE and (not first or (min(gaps) < Gap.LINE and (lined or min(gaps) > Gap.SPACE))):
                continue
            parted = any(token.gap for token in [*head[at + 1 :], *split_at(head[: at + 1], Gap.LINE)[-1][1:]])
            corner = split_at(head[: at + 1], Gap.LINE)[-1][:-1] if lined or parted else self._caption(head, at)
            named = sum(max(self.name(part), -1 if gaps[0] else -6) for part in split_at(corner, Gap.WIDE))
            opens = head[at - len(corner)].gap or head[at - len(corner) - 1].text[-1] in ".:?)"
            yield (
                score + min(named, 1) + bool(opens) - (5 if Gap.BAR in gaps else 3) * parted * gaps.count(Gap.SPACE),
                labels,
                corner,
            )

    def _step(self, label: Tokens, later: list[Tokens], first: str) -> float:
        text, score = words(label), self.label(label)
        if (
            (score < -1.9 and (not label[0].gap or ends_sentence(label[-1])))
            or (text[-1] in ",:" and label[0].gap != Gap.BAR)
            or any(text == words(each) for each in later[:3])
        ):
            return NEVER
        return score + 3 * (text.lower() == first.lower()) + (kinship(text, words(later[0])) if later else 0)

    def _caption(self, head: list[Token], end: int) -> Tokens:
        """The name, if any, that comes before the labels in a table on one line."""
        options = [head[start:end] for start in _starts(head, end)] if not head[end].gap else []
        scored = [(self.name(each) + 0.3 * len(each), each) for each in options[:5] if each[0].text[0].isupper()]
        score, best = max(scored, key=lambda each: each[0], default=(-1, ()))
        return best if score >= 0 else ()


def _starts(tokens: Tokens, end: int) -> Iterator[int]:
    """Where a phrase that ends here may start."""
    for start in range(end - 1, max(-1, end - 1 - _LONGEST), -1):
        yield start
        if tokens[start].gap:
            return
