"""An effect on its way to becoming rules."""

from dataclasses import dataclass, replace

from storymatrix.reading import messages
from storymatrix.reading.scoping.cases import Case, as_test, choosers, merge
from storymatrix.reading.terms import EACH, FOCAL, Effect, Named, Swapped, Test, Value, Vector, Who, rival
from storymatrix.reading.tokens import Token, Words


@dataclass(eq=False)
class Payment:
    effect: Effect
    words: Words
    said: frozenset[Token]
    links: frozenset[str]
    forward: list[Case]  # the condition that came before it
    sources: tuple[Words, ...]  # the words of its conditions
    default: bool
    sign: int | None
    cues: frozenset[str]
    verb: Words
    backward: list[Case] | None = None  # the condition that came after it
    passed: Words = ()  # the words just before it
    unless: Test | None = None
    who: Who | None = None
    other: Who | None = None
    refusal: messages.Refusal | None = None

    @property
    def cases(self) -> list[Case]:
        cases = [merge(outer, inner) for outer in self.forward or [()] for inner in self.backward or [()]]
        return [(*case, self.unless) if self.unless else case for case in cases]

    @property
    def conditional(self) -> bool:
        return self.default or self.cases != [()]

    @property
    def is_named(self) -> bool:
        return not any(who in (FOCAL, EACH) for case in self.cases for who in choosers(case))

    def mirrored(self) -> "Payment":
        """The same with the players exchanged."""
        values = tuple(map(_reversed, self.effect.values))
        effect = replace(self.effect, values=values[::-1]) if self.who in (None, EACH) else self.effect
        who, other = (rival(each) if isinstance(each, Named) else each for each in (self.who, self.other))
        cases: list[Case] = [(Swapped(as_test(self.cases)),)]
        return replace(self, effect=effect, forward=cases, backward=None, unless=None, who=who, other=other)


def _reversed(value: Value | Vector) -> Value | Vector:
    return Vector(value.items[::-1]) if isinstance(value, Vector) else value
