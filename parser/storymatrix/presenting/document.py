"""The document model. An answer is composed into these blocks once, and each format renders them.

Every string is plain text. A renderer passes it through `plain` and then its own escaping.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Literal

from storymatrix.presenting.pictures import Picture

# Control characters, lone surrogates, and the codes that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_SPACE = re.compile(r"\s+")

COLUMN_GAP = 3  # in characters
BRANCH, LAST_BRANCH, TRUNK, GAP = "├─ ", "└─ ", "│  ", "   "


def plain(text: str) -> str:
    """The text on one line, with nothing that a terminal or a file format would obey."""
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", _SPACE.sub(" ", text.replace("\ufeff", "")))


@dataclass(frozen=True)
class Heading:
    """A document's title has the `script` from which its file opens again."""

    text: str
    level: Literal[1, 2] = 2
    script: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: str
    role: Literal["plain", "answer", "note", "problem"] = "plain"


@dataclass(frozen=True)
class Lines:
    """Short lines that belong together, such as the formulas of one step."""

    lines: Sequence[str]
    bullets: bool = False


@dataclass(frozen=True)
class Grid:
    """A rectangular table whose first column labels the rows. `marked` holds (i, j) to stress `rows[i][j]`.

    A `prose` grid has three columns, with sentences in the middle one. Any other holds short entries.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    marked: frozenset[tuple[int, int]] = frozenset()
    prose: bool = False

    def lines(self, i: int, j: int) -> list[str]:
        """The lines of an entry. Only a sentence can have several."""
        return self.rows[i][j].split("\n") if self.prose and j == 1 else [self.rows[i][j]]

    def pieces(self, widths: Sequence[int], room: int) -> list[list[int]]:
        """The columns of each piece of a table that may be too wide for one.

        Every piece repeats the row labels, and a column without a heading stays beside the one before it.
        """
        pieces = [[0]]
        for j in range(1, len(widths)):
            added = [j, j + 1] if j + 1 < len(widths) and not self.header[j + 1] else [j]
            width = sum(widths[k] + COLUMN_GAP for k in pieces[-1] + added) - COLUMN_GAP
            if width > room and len(pieces[-1]) > 1 and self.header[j]:
                pieces.append([0])
            pieces[-1].append(j)
        return pieces

    def wordy(self, j: int) -> bool:
        """Whether a column holds words, which line up on the left, rather than numbers."""
        entries = [row[j] for row in self.rows if row[j]]
        return not j or 2 * sum(any(map(str.isalpha, entry)) for entry in entries) >= len(entries)


@dataclass(frozen=True)
class Excerpt:
    """Some `words` of the story, between what stands `before` and `after` them."""

    place: str
    before: str
    words: str
    after: str


@dataclass(frozen=True)
class Question:
    """The question as it was given, line by line. A terminal leaves it out, since it was just pasted there."""

    lines: Sequence[str]

    def laid_out(self, width: int) -> list[str]:
        """Lines for a font of fixed width, in which a table keeps its columns."""
        printable = (_UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", line.replace("\ufeff", "")) for line in self.lines)
        return [piece for line in printable for piece in wrap(line, width, break_on_hyphens=False) or [""]]


@dataclass(frozen=True)
class OutlineRow:
    """One node of a tree. `guides` are the `BRANCH`, `LAST_BRANCH`, `TRUNK` and `GAP` pieces to its left."""

    guides: tuple[str, ...]
    text: str
    stressed: bool = False


@dataclass(frozen=True)
class Outline:
    rows: Sequence[OutlineRow]


@dataclass(frozen=True)
class Figure:
    """Left out by the formats that cannot hold a picture."""

    picture: Picture


Block = Heading | Paragraph | Lines | Grid | Excerpt | Question | Outline | Figure
