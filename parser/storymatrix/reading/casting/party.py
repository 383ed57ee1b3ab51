"""Somebody or something that a story names, weighed as a player by the parts that it plays."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import NamedTuple

from storymatrix.reading.casting.names import Spot


class _Weight(NamedTuple):
    first: float  # what a part counts the first time that it is played
    further: float  # each further time
    most: float
    outweighed_by: float = inf  # it does not count against a party that plays this many of the leading parts


_WEIGHTS = {
    "chooses": _Weight(4.0, 0.7, 5.5),  # "Ann can wait or go"
    "paid": _Weight(2.5, 0.7, 4.5),  # "Ann earns 4"
    "condition": _Weight(2.0, 0.7, 4.0),  # "if Ann waits"
    "object": _Weight(1.5, 0.7, 3.0),  # "4 to Ann"
    "acts": _Weight(0.8, 0.5, 2.0),  # "Ann runs a shop"
    "opens": _Weight(1.0, 0.0, 1.0),  # "The landlord owns"
    "titled": _Weight(2.0, 0.0, 2.0),  # "Mrs Lee"
    "couple": _Weight(2.5, 0.3, 3.0),  # "Ann and Bob"
    "announced": _Weight(5.0, 0.5, 6.0),  # "two firms, A and B"
    "option": _Weight(-7.0, 0.0, -7.0, outweighed_by=3),  # "Red or Blue"
    "item": _Weight(-2.5, 0.0, -2.5, outweighed_by=2),  # "Red, Green and Blue"
}
_LEADING = {"chooses", "paid", "condition", "announced"}
_ACTIVE = {"chooses", "paid", "object", "couple", "announced", "opens"}
_NAMED = 1.5  # for having a name of its own
_IN_A_QUESTION, _IN_PASSING = 0.3, 0.6  # factors for a part played only in questions, and a party mentioned once


@dataclass(eq=False)
class Party:
    spots: list[Spot] = field(default_factory=list)
    parts: Counter[str] = field(default_factory=Counter)
    asked: Counter[str] = field(default_factory=Counter)  # parts played in questions
    partners: list["Party"] = field(default_factory=list)

    def credit(self, parts: Iterable[str], in_question: bool) -> None:
        (self.asked if in_question else self.parts).update(parts)

    def plays(self, *parts: str) -> bool:
        """Whether it plays any of them in the story itself."""
        return not self.parts.keys().isdisjoint(parts)

    @property
    def proper(self) -> bool:
        return any(spot.form in ("proper", "numbered") for spot in self.spots)

    @property
    def is_rival(self) -> bool:
        """Whether it is known only as "the rival" or "a competing firm"."""
        return all("RIVAL" in spot.tokens[0].own for spot in self.spots) and not self.proper

    @property
    def is_active(self) -> bool:
        """Whether it does more than stand in one condition, as the weather or a regulator might."""
        if self.parts["condition"] != 1 or self.proper or len(self.spots) > 2:
            return True
        return not _ACTIVE.isdisjoint([*self.parts, *self.asked])

    @cached_property
    def score(self) -> float:
        recurs = len(self.spots) > 1
        total = _NAMED if (self.parts or recurs) and self.proper else 0.0
        leading = len(self.parts.keys() & _LEADING)
        for part, weight in _WEIGHTS.items():
            if part in self.parts and leading < weight.outweighed_by:
                total += min(weight.first + weight.further * (self.parts[part] - 1), weight.most, key=abs)
            elif part in self.asked:
                total += _IN_A_QUESTION * weight.first
        return total if recurs or self.partners or self.plays("chooses", "titled") else total * _IN_PASSING
