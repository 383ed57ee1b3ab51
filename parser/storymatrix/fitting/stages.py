"""Fit the stages that read: first the spans, then all that depends on them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from storymatrix.fitting.descent import Plan, fit
from storymatrix.fitting.forking import in_parts
from storymatrix.fitting.marks import Marked
from storymatrix.fitting.tagging import fit_network
from storymatrix.fitting.teacher import Examples, Lessons, Teacher, corrected, merge
from storymatrix.reading.prose.attempt import propose
from storymatrix.reading.prose.cast import gathered
from storymatrix.reading.prose.network import Network
from storymatrix.reading.prose.sketch import Sketch
from storymatrix.reading.prose.spans import find_spans
from storymatrix.reading.prose.trouble import find_trouble
from storymatrix.reading.prose.weights import Layer, Weights

_SMALL = Plan(hidden=8, frequent=500, least=3)
_PLANS: dict[str, Plan] = defaultdict(
    lambda: _SMALL,
    option=Plan(frequent=1500, least=5),
    chooser=Plan(frequent=2500, least=5),
    condition=Plan(frequent=1500, least=5, epochs=8, hidden=24),
    partner=Plan(frequent=1800, least=5, epochs=8, hidden=24),
    payee=Plan(frequent=2500, least=5),
    role=Plan(hidden=16, frequent=1500, least=5),
    sign=Plan(hidden=16, frequent=1000, dropout=0.2),
    cast=Plan(hidden=16, frequent=700),
    trouble=Plan(hidden=16, frequent=1200),
)
_COMMON = 1600  # features of the network, which are its grammar and few of its topic words


@dataclass
class Course:
    """The questions of every stage, from the marked stories."""

    stories: Sequence[Marked]
    lessons: Lessons = field(default_factory=lambda: defaultdict(Examples))
    groups: dict[int, Sequence[Sequence[int]]] = field(default_factory=dict)

    def ask_spans(self) -> None:
        for at, marked in enumerate(self.stories):
            if marked.order != "beyond":
                teacher = Teacher(marked, at, self.lessons)
                find_spans(marked.story, teacher)
                self.groups[at] = teacher.groups

    def fit_spans(self, stories: Collection[int]) -> Network:
        return fit_network(self.lessons["spans"], self.groups, stories)

    def ask_links(self, network: Network, fitted_on: Collection[int]) -> None:
        """These stages must meet the errors that new stories will bring, so on its own stories the network is kept
        from rare words.
        """
        hampered = Weights(replace(network, names=network.names[:_COMMON]), {})

        def ask(places: range) -> Lessons:
            lessons: Lessons = defaultdict(Examples)
            for at in places:
                marked = self.stories[at]
                teacher = Teacher(marked, at, lessons)
                spans = find_spans(marked.story, hampered if at in fitted_on else Weights(network, {}))
                if marked.sum_kind != "none":
                    find_trouble(Sketch(marked.story, spans), teacher)
                if marked.order != "beyond":
                    sketch = Sketch(marked.story, corrected(marked, spans))
                    propose(sketch, gathered(sketch, teacher), teacher)
            return lessons

        merge(self.lessons, in_parts(ask, len(self.stories)))

    def fit_links(self, stories: Collection[int]) -> dict[str, Layer]:
        return {stage: fit(each, stories, _PLANS[stage]) for stage, each in self.lessons.items() if stage != "spans"}
