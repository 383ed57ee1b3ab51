"""Fit the stages that read: first the spans alone, and then all of them together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import log

import torch

from storymatrix.fitting.batches import Batch, batches
from storymatrix.fitting.forking import shared_out
from storymatrix.fitting.lessons import Lesson, common
from storymatrix.fitting.marks import Marked
from storymatrix.fitting.model import Model
from storymatrix.fitting.teacher import Teacher, corrected
from storymatrix.reading.prose.attempt import propose
from storymatrix.reading.prose.cast import gathered
from storymatrix.reading.prose.sketch import Sketch
from storymatrix.reading.prose.spans import find_spans
from storymatrix.reading.prose.trouble import find_trouble
from storymatrix.reading.prose.weights import Scorer, Weights

_FIRST_EPOCHS = 1  # so few that the spans have errors, such as new stories will bring to the later stages
_LEAST = 8  # stories in which a feature must occur


def _index(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: at for at, name in enumerate(counts)}


def _lessons(marked: Marked, weights: Weights) -> dict[str, Lesson]:
    teacher = Teacher(marked)
    if marked.sum_kind != "none":
        find_trouble(marked.story, teacher)
    if marked.order != "beyond":
        spans = find_spans(marked.story, Scorer(weights, marked.story).tags())
        sketch = Sketch(marked.story, corrected(marked, spans))
        propose(sketch, gathered(sketch, teacher), teacher)
    return dict(teacher.lessons)


def prepare(stories: Sequence[Marked], *others: Sequence[Marked]) -> tuple[Model, list[list[Batch]]]:
    """A model that has begun on the spans of the first stories, and every stage's questions about each set."""
    torch.manual_seed(0)
    tokens = common(((name for bag in each.story.features for name in bag) for each in stories), 2 * _LEAST)
    model = Model(tokens, stories[0].story.vectors.shape[1])
    sets = [list(batches(each, _index(tokens))) for each in (stories, *others)]
    model.fit(sets[0], _FIRST_EPOCHS)
    weights, every = model.weights(), list(dict.fromkeys(chain(stories, *others)))
    lessons = dict(zip(every, shared_out(lambda each: _lessons(each, weights), every), strict=True))
    for stage in dict.fromkeys(stage for each in stories for stage in lessons[each]):
        own = [lessons[each][stage] for each in stories if stage in lessons[each]]
        model.add_stage(stage, common((each.names for each in own), _LEAST), len(own[0].places) // len(own[0].lengths))
    indexes = {stage: _index(model.counts[stage]) for stage in model.places}
    for batch in chain(*sets):
        batch.teach(lessons, indexes)
    return model, sets


def accuracies(model: Model, unmet: Sequence[Batch]) -> Iterator[str]:
    """Each stage is given the right answers of those before it. It is right if it gives the marks even odds."""
    found = defaultdict(list)
    with torch.no_grad():
        for stage, costs in (each for batch in unmet for each in model.costs(batch)):
            found[stage].append(costs)
    for stage, parts in found.items():
        costs = torch.cat(parts)
        right = (costs < log(2)).float().mean()
        yield f"{stage:10}{len(costs):7}{right:8.1%} right, at a mean cost of {costs.mean():.3f}"
