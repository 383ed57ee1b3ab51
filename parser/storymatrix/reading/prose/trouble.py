"""Find the sentences that do something to the game which the reader has no way to state."""

from dataclasses import dataclass

from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, best
from storymatrix.reading.text.story import Story
from storymatrix.result import Span


@dataclass(frozen=True)
class Trouble:
    kind: str  # "unread", "missing" or "ambiguous"
    span: Span
    weight: float  # the cost of taking the sentence for an ordinary one
    cost: float  # of its being this kind


def find_trouble(story: Story, judge: Judge) -> list[Trouble]:
    """One for each sentence, the gravest first."""
    rows = judge.classify("trouble", story.sentences, [Bag(story.vocabulary(each), each) for each in story.sentences])
    found = [
        Trouble(CLASSES["trouble"][1 + best(costs[1:])], story.span(*sentence), costs[0], min(costs[1:]))
        for sentence, costs in zip(story.sentences, rows, strict=True)
    ]
    return sorted(found, key=lambda each: -each.weight)
