"""Stories and their lessons as tensors, a few of like length at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, repeat

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from storymatrix.fitting.lessons import Lesson
from storymatrix.fitting.marks import UNTAUGHT, Marked

_TOKENS = 1700  # in a batch


@dataclass
class Bags:
    """As `embedding_bag` takes them: all the rows, and where each bag starts."""

    rows: Tensor
    starts: Tensor

    @classmethod
    def of(cls, names: Iterator[str], lengths: Sequence[int], index: Mapping[str, int]) -> "Bags":
        return cls(torch.tensor([*map(index.get, names, repeat(0))]), torch.tensor([0, *accumulate(lengths[:-1])]))


@dataclass
class Questions:
    features: Bags
    seen: Tensor  # the batch's places that this stage looks at
    places: Tensor  # for each bag and each of its places, which of those it is
    asked: Tensor  # for each question, which columns are answers
    right: Tensor


class Batch:
    def __init__(self, stories: Sequence[Marked], index: Mapping[str, int]) -> None:
        self.stories, self.width = stories, max(len(each.story.tokens) for each in stories)
        tokens = [bag for each in stories for bag in [*each.story.features, *[[]] * self.width][: self.width]]
        self.features = Bags.of(chain.from_iterable(tokens), [*map(len, tokens)], index)
        self.vectors = pad_sequence([torch.from_numpy(each.story.vectors) for each in stories], batch_first=True)
        self.tags = pad_sequence([torch.tensor(each.tags) for each in stories], True, UNTAUGHT).flatten()
        self.stems = torch.arange(len(tokens))
        for at, each in enumerate(stories):
            self.stems[at * self.width :][: len(each.story.tokens)] = (
                torch.from_numpy(each.story.stems) + at * self.width
            )
        self.questions: dict[str, Questions] = {}
        self.places = Bags(torch.tensor([0]), torch.tensor([0]))

    def teach(self, lessons: Mapping[Marked, Mapping[str, Lesson]], indexes: Mapping[str, Mapping[str, int]]) -> None:
        numbers: dict[range, int] = {}
        for stage, index in indexes.items():
            own = {
                at * self.width: lessons[each][stage] for at, each in enumerate(self.stories) if stage in lessons[each]
            }
            if not own:
                continue
            lengths = [length for lesson in own.values() for length in lesson.lengths]
            places = [
                numbers.setdefault(range(first + start, first + end), len(numbers))
                for first, lesson in own.items()
                for start, end in lesson.places
            ]
            right = [torch.tensor(each) for lesson in own.values() for each in lesson.right]
            seen, parts = torch.unique(torch.tensor(places).view(len(lengths), -1), return_inverse=True)
            self.questions[stage] = Questions(
                Bags.of((name for lesson in own.values() for name in lesson.names), lengths, index),
                seen,
                parts,
                pad_sequence([torch.ones_like(each) for each in right], batch_first=True),
                pad_sequence(right, batch_first=True),
            )
        rows = torch.tensor([*chain.from_iterable(numbers)], dtype=torch.long)
        self.places = Bags(rows, torch.tensor([0, *accumulate(map(len, numbers))][:-1], dtype=torch.long))


def batches(stories: Sequence[Marked], index: Mapping[str, int]) -> Iterator[Batch]:
    row: list[Marked] = []
    for marked in sorted(stories, key=lambda each: len(each.story.tokens)):
        row.append(marked)
        if len(row) * len(marked.story.tokens) >= _TOKENS:
            yield Batch(row, index)
            row = []
    if row:
        yield Batch(row, index)
