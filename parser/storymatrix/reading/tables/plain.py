"""Text that is rewritten step by step, and remembers where each character came from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from storymatrix.result import Span

Rule = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]


def rules(*listed: tuple[str, str | Callable[[re.Match[str]], str]]) -> list[Rule]:
    return [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in listed]


@dataclass(frozen=True)
class Plain:
    """Text without markup. `origins[i]` is where its character i stood in the pasted text."""

    text: str
    origins: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        origins = self.origins[start : max(start + 1, end)] or self.origins[-1:]  # an empty cell may end the text
        return min(origins), max(origins) + 1

    def rewritten(self, rule: Rule) -> "Plain":
        pattern, replacement = rule
        pieces: list[str] = []
        origins: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            if new == match[0]:
                continue
            start, end = match.span()
            pieces += self.text[done:start], new
            origins += self.origins[done:start]
            origins += (self.origins[min(start + k, end - 1)] for k in range(len(new) - 1))
            origins += self.origins[end - 1 : end] if new else ()
            done = end
        if not pieces:
            return self
        return Plain("".join(pieces) + self.text[done:], [*origins, *self.origins[done:]])

    def with_lines(self, old: Span, lines: Sequence[Sequence[Span]]) -> "Plain":
        """With lines that are put together from parts of the text, in place of `old`."""
        text, origins = self.text[: old[0]], list(self.origins[: old[0]])
        for line in lines:
            text += "\t".join(self.text[start:end] for start, end in line) + "\n"
            origins += (self.origins[min(at, end - 1)] for start, end in line for at in range(start, end + 1))
        return Plain(text + self.text[old[1] :], [*origins, *self.origins[old[1] :]])
