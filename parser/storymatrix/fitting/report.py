"""Each stage's accuracy on the stories that were left out of the fitting."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from storymatrix.fitting.descent import accuracy
from storymatrix.fitting.marks import Marked
from storymatrix.fitting.stages import Course
from storymatrix.reading.prose.spans import KINDS, find_spans
from storymatrix.reading.prose.weights import Weights


def spans(stories: Sequence[Marked], weights: Weights) -> Iterator[str]:
    marked: Counter[str] = Counter()
    found: Counter[str] = Counter()
    extra: Counter[str] = Counter()
    for story in (story for story in stories if story.order != "beyond"):
        proposed = [span for span in find_spans(story.story, weights) if span.sure > 0.1]
        pairs = [
            (mark, span)
            for mark in story.marks
            for span in proposed
            if mark.kind == span.kind and mark.start < span.end and span.start < mark.end
        ]
        marked.update(mark.kind for mark in story.marks)
        found.update(mark.kind for mark in {mark for mark, _ in pairs})
        extra.update(span.kind for span in set(proposed) - {span for _, span in pairs})
    for kind in KINDS[1:]:
        total = marked[kind] or 1
        yield f"{'spans: ' + kind:16}{total:7}{found[kind] / total:8.1%} found, with {extra[kind] / total:.1%} more"


def stages(course: Course, stories: Collection[int], weights: Weights) -> Iterator[str]:
    """Each is given the right answers of the stages before it."""
    for stage, layer in weights.layers.items():
        count, right, cost = accuracy(course.lessons[stage], stories, layer)
        yield f"{stage:16}{count:7}{right:8.1%} right, at a mean cost of {cost:.3f}"
