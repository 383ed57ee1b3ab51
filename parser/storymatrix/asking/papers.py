"""A whole paper: where each question with a game of its own starts and ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain, pairwise

from storymatrix import reading as reader
from storymatrix.asking.english import layout
from storymatrix.game.limits import MAX_TEXT_CHARACTERS
from storymatrix.game.tree import DraftLeaf, DraftNode
from storymatrix.reading.pipeline import CARRIED
from storymatrix.result import Reading, Span
from storymatrix.script import is_script

_SHORT = 200  # characters, in which a refusal is more likely a part or a heading than a story
_MOST_PIECES = 200
_FEWEST_NUMBERS = 3  # in the words that tell a game
_ORDERS = "Find Solve Determine Calculate Compute Write Draw Construct Formulate Obtain Identify Show Give Set Predict"
_REQUEST = re.compile(
    rf"(?m)\?|^\W*[a-z1]\W*[.)] |(?:^|[.:)\d] )\s*({_ORDERS.replace(' ', '|')})\b(?!(?: \w+)?(?:\t|  | ?\|)\s*[^\W\d])"
)
_GOES_ON = re.compile(r"\W*(?:now|suppose (?:now|instead)|instead|if|what|assume now|\(?[a-z]{1,3}\))\s", re.IGNORECASE)


@dataclass(frozen=True)
class Question:
    """`spans` are its words: the instruction that it shares with its neighbours, if there is one, and its own."""

    label: str
    spans: tuple[Span, ...]

    def text_in(self, paper: str) -> str:
        return "\n\n".join(paper[start:end].strip("\r\n").rstrip() for start, end in self.spans)

    def alone_in(self, paper: str) -> str:
        """The paper with all else blanked out, so that spans into this question still point into the paper."""
        ends = [0, *(end for span in self.spans for end in span)]
        return layout.blanked(paper[: ends[-1]], list(zip(ends[::2], ends[1::2], strict=False)))


def _asks(text: str) -> bool:
    """A question mark in a table is a blank, and a word that also labels a row is a strategy: neither is a request."""
    tables = layout.tables(text)
    labels = {word for start, end in tables for word in re.findall(r"(?m)([A-Z]\w+)[ \t|]+\W?\d", text[start:end])}
    return any(found[1] not in labels for found in _REQUEST.finditer(layout.blanked(text, tables)))


def _may_hold_game(text: str) -> bool:
    if any(re.search(r"\d", text[start:end]) for start, end in layout.tables(text)):
        return True
    return len(re.findall(r"\d+|\b(?:best|worst|one|two|nothing)\b", layout.without_marks(text))) >= _FEWEST_NUMBERS


def _leaves(node: DraftNode) -> Iterator[tuple[Fraction | None, ...]]:
    if isinstance(node, DraftLeaf):
        yield node.payoffs
    else:
        for move in node.moves:
            yield from _leaves(move.node)


def _gives_payoffs(reading: Reading) -> bool:
    """A part that only names the players and their choices can have a draft too, but one with nothing in it."""
    draft = reading.draft
    if reading.game or draft is None:
        return reading.game is not None
    if re.search(r"(?m)^(?:unknown |ranks$)", reading.script or ""):
        return True
    cells = chain(*draft.payoffs) if draft.form == "matrix" else _leaves(draft.root)
    return any(payoff is not None for cell in cells for payoff in cell)


def _holds_game(text: str, surely: bool) -> bool:
    """Unless it must be sure, a story with no payoff read counts too, if it does not go on from another."""
    if not _may_hold_game(text):
        return False
    if layout.tables(text):
        return True
    if _GOES_ON.match(text):
        return False
    reading = reader.read(text)
    return _gives_payoffs(reading) or (not surely and reading.problems[0].code != "no-game")


def _by_labels(text: str, root: layout.Item, opens: bool) -> list[Question]:
    """Where the text `opens` with a game, the labels are its parts, unless one surely brings a new game."""
    items = [item for item in root.children if item.style != "bullet"]
    if not 0 < len(items) <= _MOST_PIECES:
        return []
    ends = [*(item.start for item in items[1:]), len(text)]
    bodies = [text[item.body : end] for item, end in zip(items, ends, strict=True)]
    opening = text[: items[0].start]
    if sum(map(_may_hold_game, [opening, *bodies])) < 2:
        return []
    shared = [(0, items[0].start)] if not opens and _asks(opening) else []
    found = [Question("", ((0, items[0].start),))] if opens else []
    for item, body, end in zip(items, bodies, ends, strict=True):
        numbered = item.style.startswith("digit")
        if opens:
            own = numbered and _holds_game(body, surely=True)
        else:
            own = item.style.startswith("digit word") or _holds_game(
                body, surely=not numbered or (len(body) < _SHORT and bool(found))
            )
        if own or not found:
            instruction = shared if layout.tables(body) and not _asks(body) else []
            found.append(Question(item.label, (*instruction, (item.body, end))))
        else:
            *others, (start, _) = found[-1].spans
            found[-1] = Question(found[-1].label, (*others, (start, end)))
    return found if sum(_may_hold_game(each.text_in(text)) for each in found) > 1 else []


def _by_paragraphs(text: str) -> list[Question]:
    """A new question starts at a paragraph that follows a request, and has a game and a request of its own."""
    breaks = [found.end() for found in re.finditer(r"\n[ \t\r]*\n", text)][:_MOST_PIECES]
    paragraphs = list(pairwise([0, *breaks, len(text)]))
    cuts = [0]
    for (start, end), (_, following) in pairwise(paragraphs):
        asked = _asks(text[cuts[-1] : end]) and (_asks(text[start:end]) or layout.tables(text[start:end]))
        if asked and _may_hold_game(text[cuts[-1] : end]) and not _GOES_ON.match(text[end:following]):
            cuts.append(end)
    starts = [0]
    for start, end in pairwise([*cuts[1:], len(text)] if cuts[1:] else []):
        if _asks(text[start:end]) and _holds_game(text[start:end], surely=end - start < _SHORT):
            starts.append(start)
    if not starts[1:] or not _holds_game(text[: starts[1]], surely=False):
        return []
    return [Question("", (span,)) for span in pairwise([*starts, len(text)])]


def _within(outer: Question, inner: Question) -> Question:
    *shared, (offset, _) = outer.spans
    spans = [(offset + start, offset + end) for start, end in inner.spans]
    label = f"{outer.label} {inner.label}".strip() if inner.label or not inner.spans[0][0] else ""
    return Question(label, (*shared, *spans))


def _split(text: str, depth: int) -> list[Question]:
    root = layout.outline(layout.without_marks(layout.blanked(text, layout.tables(text))))
    if len(root.children) == 1 and not _may_hold_game(text[: root.end]):
        found = [Question(root.children[0].label, ((root.children[0].body, len(text)),))]
    else:
        opens = (
            bool(root.children)
            and _may_hold_game(text[root.end :])
            and _holds_game(text[: root.end], surely=root.end < _SHORT)
        )
        found = (_by_paragraphs(text) if opens else []) or _by_labels(text, root, opens) or _by_paragraphs(text)
    if not depth:
        return found
    inner = ((each, _split(text[slice(*each.spans[-1])], depth - 1)) for each in found)
    return [question for each, own in inner for question in ([_within(each, q) for q in own] if own[1:] else [each])]


def first_game(paper: str, several: Sequence[Question]) -> Question:
    """A paper may open with short questions on other matters."""
    texts = ((each, each.text_in(paper)) for each in several)
    return next((each for each, text in texts if _holds_game(text, surely=len(text) < _SHORT)), several[0])


@lru_cache(maxsize=4)
def questions(text: str) -> Sequence[Question]:
    """The questions of a text that has several, each with its own game or under its own heading. Otherwise none."""
    found = [] if len(text) > MAX_TEXT_CHARACTERS or is_script(text) or CARRIED in text else _split(text, depth=1)
    return tuple(found) if found[1:] else ()
