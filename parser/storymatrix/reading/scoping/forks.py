"""Points where the wording allows two readings. Each is tried, and the grid decides."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from storymatrix.reading.tokens import Words

# The forks, each named after its less likely reading
STANDS_ALONE = "stands alone"  # a partial condition takes nothing over from the one before
ONE_OR_MORE = "one or more"  # "if one cheats" allows that both do
OTHERWISE_WITHIN = "otherwise within"  # after "if Ann goes and Bob waits", "otherwise" still has Ann going


@dataclass
class Forks:
    taken: frozenset[str] = frozenset()
    met: dict[str, Words] = field(default_factory=dict)

    def second(self, name: str, words: Words) -> bool:
        """Whether this attempt takes the less likely reading of `words`."""
        self.met.setdefault(name, words)
        return name in self.taken


def attempts() -> Iterator[Forks]:
    """Every combination of the forks that the attempts themselves come across."""
    queue: list[frozenset[str]] = [frozenset()]
    for taken in queue:
        forks = Forks(taken)
        yield forks
        queue += [taken | {name} for name in forks.met if taken | {name} not in queue]
