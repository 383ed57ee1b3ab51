"""A whole paper: an answer to each of its questions, in one key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from storymatrix.asking import Query
from storymatrix.asking.papers import questions
from storymatrix.presenting.answer import Answer
from storymatrix.presenting.compose import compose
from storymatrix.presenting.document import Block, Heading
from storymatrix.reading.replies import without_chatter
from storymatrix.solving.base import Progress


@dataclass(frozen=True)
class Paper:
    """`labels` are the paper's own, or else numbers. Each answer's spans point into its own `text`."""

    labels: tuple[str, ...]
    answers: tuple[Answer, ...]

    @classmethod
    def of(
        cls, text: str, progress: Progress | None = None, *, queries: Sequence[Query] = (), full: bool = False
    ) -> Self:
        """A text with one question makes a paper of one."""
        found = [(each.label, each.text_in(text)) for each in questions(without_chatter(text))] or [("", text)]
        labels = (label or f"{number}." for number, (label, _) in enumerate(found, 1))
        return cls(tuple(labels), tuple(Answer.of(own, None, progress, queries=queries, full=full) for _, own in found))


def compose_paper(paper: Paper) -> list[Block]:
    blocks: list[Block] = []
    for label, answer in zip(paper.labels, paper.answers, strict=True):
        title, *rest = compose(answer)
        assert isinstance(title, Heading)
        blocks += [replace(title, text=f"{label} {title.text}", script=""), *rest]
    return blocks
