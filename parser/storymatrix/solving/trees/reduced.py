"""Reduced plans, which say nothing of the sets that a player's own earlier choices rule out (Kuhn 1953)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from operator import itemgetter

from storymatrix.game.plans import Choices, InformationSet, Plans, SetKey

# With perfect recall, a player's last choice stands for the whole sequence of them. None is the empty sequence.
Last = tuple[SetKey, str] | None


@dataclass(frozen=True)
class Reduced(Plans):
    """The reduced plans of a player with perfect recall. `plan` completes one with the actions in `rest`."""

    after: Mapping[Last, Sequence[InformationSet]]  # the sets with a choice that can come next
    rest: Choices = field(default_factory=dict)

    @cached_property
    def full(self) -> Plans:
        return Plans(self.player, self.sets)

    @cached_property
    def count(self) -> int:
        def below(last: Last) -> int:
            return prod(sum(below((each.key, a)) for a in each.actions) for each in self.after.get(last, ()))

        return below(None)

    @cached_property
    def choices(self) -> list[Choices]:
        """Each plan, in the order that the complete plans have."""

        def below(last: Last) -> list[Choices]:
            branches = (
                [{each.key: a, **later} for a in each.actions for later in below((each.key, a))]
                for each in self.after.get(last, ())
            )
            return [{key: a for part in parts for key, a in part.items()} for parts in product(*branches)]

        return sorted(below(None), key=lambda plan: [s.position.get(plan.get(s.key, ""), 0) for s in self.open_sets])

    @cached_property
    def names(self) -> tuple[str, ...]:
        if self.count == self.full.count:
            return self.full.names
        return tuple(", ".join(s.phrase(plan[s.key]) for s in self.sets if s.key in plan) for plan in self.choices)

    def plan(self, number: int) -> dict[SetKey, str]:
        return {s.key: self.choices[number].get(s.key) or self.rest.get(s.key, s.actions[0]) for s in self.sets}

    def following(self, choices: Choices) -> list[int]:
        return self._making[self.last(choices)]

    @cached_property
    def _making(self) -> dict[Last, list[int]]:
        making: dict[Last, list[int]] = {None: list(range(self.count))}
        for number, plan in enumerate(self.choices):
            for choice in plan.items():
                making.setdefault(choice, []).append(number)
        return making

    @cached_property
    def _keys(self) -> set[SetKey]:
        return {each.key for each in self.open_sets}

    def last(self, choices: Choices) -> Last:
        """The player's sequence among the choices along one path."""
        return next((choice for choice in reversed([*choices.items()]) if choice[0] in self._keys), None)

    def best_reply(
        self, earned: Mapping[Last, Fraction | int], liked: Mapping[SetKey, Mapping[str, Fraction]], last: Last = None
    ) -> tuple[Fraction | int, dict[SetKey, str]]:
        """The most to be had from a sequence on, given what each one ends with, and a plan that gets it.

        Of actions that tie, the one most `liked` is taken.
        """
        total = earned.get(last, 0)
        plan: dict[SetKey, str] = {}
        for each in self.after.get(last, ()):
            options = []
            for action in each.actions:
                most, later = self.best_reply(earned, liked, (each.key, action))
                options.append((most, liked[each.key].get(action, 0) if liked else 0, action, later))
            most, _, plan[each.key], later = max(options, key=itemgetter(0, 1))
            total += most
            plan |= later
        return total, plan
