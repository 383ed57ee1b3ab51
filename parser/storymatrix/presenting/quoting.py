"""The words of the story behind a payoff or a problem."""

import re
from collections.abc import Iterable
from itertools import accumulate

from storymatrix.presenting.document import Excerpt, plain
from storymatrix.result import Span

_LONGEST_QUOTE = 240
_CONTEXT = 40
_LINE_BREAK = re.compile(r"\r\n|[\n\r\u2028\u2029]")


def shortened(words: str) -> str:
    if len(words) > _LONGEST_QUOTE:
        head, tail = words[: _LONGEST_QUOTE * 2 // 3], words[-_LONGEST_QUOTE // 3 :]
        words = f"{head.rsplit(' ', 1)[0]} … {tail.split(' ', 1)[-1]}"
    return plain(words).strip()


def quote(text: str, spans: Iterable[Span]) -> str:
    """The words at these spans in the story's order, with … where some are left out between them."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip():
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return " … ".join(_balanced(shortened(text[start:end]).removeprefix("• ")) for start, end in merged)


def _balanced(words: str) -> str:
    """A span may stop short of the bracket that closes it, or start after the one that opens it."""
    for opening, closing in ("()", "[]", "{}"):
        depths = list(accumulate(((each == opening) - (each == closing) for each in words), initial=0))
        words = opening * -min(depths) + words + closing * (depths[-1] - min(depths))
    return words


def excerpt(text: str, span: Span) -> Excerpt | None:
    """The words at a span with a little of their line on each side, or None if there are none."""
    start, end = span
    if not (words := shortened(text[start:end])):
        return None
    start += len(text[start:end]) - len(text[start:end].lstrip())
    end = start + len(text[start:end].rstrip())
    *lines_above, before = _LINE_BREAK.split(text[:start])
    after = _LINE_BREAK.split(text[end : end + _CONTEXT + 1], maxsplit=1)[0]
    if len(before) > _CONTEXT:
        before = "… " + before[-_CONTEXT:].split(" ", 1)[-1]
    if len(after) > _CONTEXT:
        after = after.rsplit(" ", 1)[0] + " …"
    return Excerpt(f"Line {len(lines_above) + 1}", plain(before).lstrip(), words, plain(after).rstrip())
