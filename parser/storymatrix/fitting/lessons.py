"""The questions that a teacher has answered."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from sys import intern

from storymatrix.reading.prose.weights import Bag


@dataclass
class Lesson:
    """One stage's questions about one story. A class is a question of one bag; a ranking has a bag for each answer."""

    names: list[str] = field(default_factory=list)  # of every bag in turn
    lengths: list[int] = field(default_factory=list)  # of each bag
    places: list[tuple[int, int]] = field(default_factory=list)
    right: list[list[bool]] = field(default_factory=list)  # for each answer to each question

    def add(self, bags: Sequence[Bag], right: list[bool]) -> None:
        for bag in bags:
            self.names += map(intern, bag.names)
            self.lengths.append(len(bag.names))
            self.places += bag.places
        self.right.append(right)


def common(stories: Iterable[Iterable[str]], least: int) -> dict[str, int]:
    """The features that occur in enough stories, with that number. The first is the unknown one."""
    counts = Counter(name for names in stories for name in set(names))
    return {"": 0} | {name: count for name, count in sorted(counts.items()) if count >= least}
