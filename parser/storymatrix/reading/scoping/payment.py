"""An effect on its way to becoming rules."""

from dataclasses import dataclass, replace

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.scoping.cases import Case, as_test, choosers, merge
from storymatrix.reading.scoping.reference import is_grounded
from storymatrix.reading.terms import EACH, FOCAL, Effect, Named, Swapped, Test, Value, Vector, Who, rival
from storymatrix.reading.tokens import Amount, Token, Words

COSTLY = frozenset({"COST", "HARM", "PAY"})
_UNCONDITIONAL: tuple[list[Case] | None, ...] = (None, [], [()])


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
        cases = self.forward or [()]
        if self.backward:
            cases = [merge(outer, inner) for outer in cases for inner in self.backward]
        return [(*case, self.unless) for case in cases] if self.unless else list(cases)

    @property
    def conditional(self) -> bool:
        if self.forward not in _UNCONDITIONAL or self.backward not in _UNCONDITIONAL:
            return True
        return self.default or self.unless is not None

    @property
    def has_payee(self) -> bool:
        return self.who is not None and is_grounded(self.who)

    @property
    def is_nothing(self) -> bool:
        return all(isinstance(value, Amount) and not value.value for value in self.effect.values)

    @property
    def is_several(self) -> bool:
        """Like "3 and 4" and "(3, 4)"."""
        values = self.effect.values
        return len(values) > 1 or any(isinstance(value, Vector) for value in values)

    @property
    def is_total(self) -> bool:
        """Like "total profit is 900"."""
        return has_own((*self.passed[-2:], *self.words), "SUM")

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
