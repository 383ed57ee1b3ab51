"""The text as it is rewritten towards plain rows, with the place in the pasted text of every character."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from storymatrix.result import Span

Piece = tuple[str, int]  # new text, and where on the old page it starts
Rewrite = str | Callable[[re.Match[str]], str | list[Piece]]

BREAK = "\f"  # stands on either side of a table that markup or brackets closed
UNKNOWN = "\ufffd"  # a sign that could not be read
_PART = re.compile(r"[-($]*(\w+)|\S")


@dataclass(frozen=True)
class Page:
    """Cells are parted by tabs or spaces. `payees` are the names in worded cells, in the order of each pair."""

    text: str
    places: Sequence[int]
    payees: tuple[str, ...] = ()
    semicolons: bool = False  # parted the cells
    one_run: bool = False  # of numbers was cut into rows by a stated size

    def pasted(self, span: Span) -> Span:
        places = self.places[span[0] : span[1]] or self.places[-1:]
        return min(places), max(places) + 1

    def sub(self, pattern: str, rewrite: Rewrite) -> "Page":
        parts: list[str] = []
        places: list[int] = []
        at = 0
        for match in re.finditer(pattern, self.text):
            new = match.expand(rewrite) if isinstance(rewrite, str) else rewrite(match)
            if new == match[0]:
                continue
            parts.append(self.text[at : match.start()])
            places += self.places[at : match.start()]
            at = match.end()
            for text, start in _aligned(new, match) if isinstance(new, str) else new:
                parts.append(text)
                places += (self.places[min(start + k, at - 1)] for k in range(len(text)))
        text = "".join([*parts, self.text[at:]])
        return replace(self, text=text, places=[*places, *self.places[at:]]) if parts else self


def _aligned(new: str, old: re.Match[str]) -> Iterable[Piece]:
    """Each word of the new text is placed at its next occurrence in the old."""
    at, done = old.start(), 0
    for part in _PART.finditer(new):
        core = part[1] or part[0]
        found = old.string.find(core, at, min(old.end(), at + (200 if part[1] else 3)))
        yield from ((blank, at) for blank in new[done : part.start()])
        yield part[0], max(found + len(core) - len(part[0]), at)
        at, done = found + len(core) if found >= 0 else at, part.end()
    yield from ((blank, at) for blank in new[done:])


def ruled(rows: Iterable[Iterable[str]]) -> str:
    """Rows of cells as a table of its own."""
    lines = ("\t".join(" ".join(cell.split()) for cell in row) for row in rows)
    return BREAK + "\n".join(line for line in lines if line.strip()) + BREAK
