"""The children of a grammar rule: tags, and phrases that have been given their meaning, under their rule's name."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from storymatrix.reading.chart import Tag
from storymatrix.reading.terms import Not, Test, Value, Who
from storymatrix.reading.tokens import Amount, Words

WHO = (
    "named",
    "both",
    "neither",
    "one",
    "other",
    "rival",
    "pronoun",
    "ordinal",
    "someone",
    "ranked",
    "correct",
    "winner",
    "possessor",
    "reflexive",
)
_VALUES = ("NUM", "NOTHING", "formula", "bracket", "derived", "portion")


class Children:
    def __init__(self, items: Sequence[Tag]) -> None:
        self.items = items
        self.words: Words = tuple([token for item in items for token in item.tokens])
        self._names = {item.name for item in items}

    def has(self, *names: str) -> bool:
        return not self._names.isdisjoint(names)

    def all(self, *names: str) -> list[Tag]:
        return [item for item in self.items if item.name in names]

    def first(self, *names: str) -> Any:
        return next((item.value for item in self.items if item.name in names), None)

    @property
    def values(self) -> list[Value]:
        return [item.value or Amount(Fraction(0), tuple(item.tokens)) for item in self.all(*_VALUES)]

    @property
    def subject(self) -> Who | None:
        who: Who | None = self.items[0].value if self.items[0].name in WHO else None
        return who

    @property
    def actor(self) -> Who | None:
        """The subject, which "only" may precede."""
        return Children(self.items[1:]).subject if self.items[0].name == "ONLY" else self.subject

    def negate(self, test: Test, also: bool = False) -> Test:
        return Not(test) if self.has("NOT") != also else test
