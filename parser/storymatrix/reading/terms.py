"""The language that stories are translated into: rules of the form "when CONDITION, EFFECT"."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

from storymatrix.reading.tokens import Amount, Token, Words

if TYPE_CHECKING:
    from storymatrix.reading.listing.offers import Offer

Pick: TypeAlias = tuple[int, int]  # a decision, and one of its options

# ---- Who


@dataclass(frozen=True)
class Named:
    index: int


@dataclass(frozen=True)
class Ref:
    """A reference that context settles. Only each, focal, self, winner and loser outlive `scope`.

    A rule is tried with each player in turn as the focal one; self is the player that a description is tried on.
    """

    kind: str
    words: Words = ()


@dataclass(frozen=True)
class Rival:
    of: "Who"


@dataclass(frozen=True)
class Whoever:
    """The players of whom `test` holds; if `unique`, nobody unless there is just one."""

    test: "Test"
    unique: bool


@dataclass(frozen=True)
class Someone:
    """A player known only by a choice: "the one who confesses". Without one, nobody that can be paid."""

    choice: "Choice | None"
    definite: bool
    words: Words


Who: TypeAlias = Named | Ref | Rival | Whoever | Someone
EACH, FOCAL, SELF, WINNER, LOSER = Ref("each"), Ref("focal"), Ref("self"), Ref("winner"), Ref("loser")

SPEAKERS = ("You", "I")  # the names of a story's hearer and teller, as players


def rival(who: Who) -> Who:
    if isinstance(who, Rival):
        return who.of
    if isinstance(who, Named) and who.index < 2:
        return Named(1 - who.index)
    return LOSER if who == WINNER else WINNER if who == LOSER else Rival(who)


# ---- Values


@dataclass(frozen=True)
class Picked:
    """The number that a player chose."""

    who: Who
    words: Words = field(default=(), compare=False)


@dataclass(frozen=True)
class Worth:
    """What the prize is worth to its winner: an amount for each player, or that of the option taken at a decision."""

    amounts: tuple[Amount, ...] = ()
    menu: int | None = None


@dataclass(frozen=True)
class Formula:
    operator: str  # + - * / ^, or sum, product, difference, average, higher, lower
    operands: tuple["Value", ...]


@dataclass(frozen=True)
class Symbol:
    """A value that context settles: a letter, "that" (amount), "own" (number), "both" (stakes), "whole", "rest"."""

    name: str
    words: Words


@dataclass(frozen=True)
class Vector:
    """One amount for each player."""

    items: tuple["Value", ...]


Value: TypeAlias = Amount | Picked | Worth | Formula | Symbol

# ---- Conditions


@dataclass(frozen=True)
class Chose:
    who: Who
    picks: frozenset[Pick]


@dataclass(frozen=True)
class Same:
    """The players chose alike."""


@dataclass(frozen=True)
class Compare:
    operator: str  # < <= = >= >; 0< and 0<= where the left must be positive too; | for "is a multiple of"
    left: Value
    right: Value


@dataclass(frozen=True)
class Wins:
    who: Who


@dataclass(frozen=True)
class Not:
    test: "Test"


@dataclass(frozen=True)
class All:
    tests: tuple["Test", ...]


@dataclass(frozen=True)
class AnyOf:
    tests: tuple["Test", ...]


@dataclass(frozen=True)
class Holds:
    """`test`, with `who` as its self."""

    who: Who
    test: "Test"


@dataclass(frozen=True)
class Swapped:
    """`test`, with the two players' choices exchanged."""

    test: "Test"


Test: TypeAlias = Chose | Same | Compare | Wins | Not | All | AnyOf | Holds | Swapped

# ---- Clauses

Kind = Literal["amount", "extra", "charge", "level", "tie", "split", "win", "proposal"]


@dataclass(frozen=True)
class Mention:
    """Words that name an option, with how many of their stems fit each decision that has it."""

    words: Words
    fits: tuple[tuple[Pick, int], ...]
    foreign: int = 0  # other words among them


@dataclass(frozen=True)
class Listed:
    """A word of a list of options."""

    offer: "Offer"
    picks: frozenset[Pick]


@dataclass(frozen=True)
class Choice:
    """A choice as it is worded. With no mention it is an echo of the one before: "does too", "does not"."""

    who: Who | None
    mention: Mention | None
    negated: bool = False
    only: bool = False  # the rival does not make it
    likewise: bool = False


@dataclass(frozen=True)
class Relation:
    """A test on the choices together, with `who` as its self."""

    who: Who | None
    test: Test
    only: bool = False


@dataclass(frozen=True)
class Effect:
    """An effect as it is worded. `sign` is None where the verb is left out, and 0 where it is neutral."""

    kind: Kind
    who: Who | None
    values: tuple[Value | Vector, ...] = ()
    sign: int | None = 0
    other: Who | None = None  # who pays what `who` gets
    cues: frozenset[str] = frozenset()  # the tags of its closed words
    rate: Words = ()  # "per unit"
    verb: Words = ()  # one that the vocabulary lacks, and that may mean a gain or a loss


@dataclass(frozen=True)
class Subject:
    """A player or a word of payment with no amount, which a later amount may belong to."""

    who: Who | None
    sign: int | None = None
    cues: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Link:
    name: str


@dataclass(frozen=True)
class Clause:
    meaning: Link | Listed | Choice | Relation | Effect | Subject
    words: Words
    said: frozenset[Token]  # those of its words that it does not just pass over


# ---- Rules


@dataclass(frozen=True)
class Rule:
    """When `condition` holds, `who` gets `value`, from `other` if there is one. A default yields to other rules."""

    condition: Test
    kind: Kind
    who: Who
    value: Value | None
    sign: int
    other: Who | None
    words: Words
    sources: tuple[Words, ...]
    cues: frozenset[str] = frozenset()
    default: bool = False

    @property
    def is_added(self) -> bool:
        """Whether it comes on top of what other rules give."""
        return self.kind in ("extra", "charge")

    @cached_property
    def is_general(self) -> bool:
        """Whether it may speak of the focal player, and so has to be tried with each."""
        whos = [
            self.who,
            self.other or EACH,
            *(t.who if isinstance(t, Chose) else FOCAL for t in tests_of(self.condition)),
        ]
        return not isinstance(self.value, Amount | None) or any(not isinstance(w, Named) and w != EACH for w in whos)


def choices(test: Test) -> Iterator[Chose]:
    if isinstance(test, All | AnyOf):
        for part in test.tests:
            yield from choices(part)
    elif isinstance(test, Chose):
        yield test


def tests_of(test: Test) -> Iterator[Test]:
    """The simple tests that a condition is made of."""
    if isinstance(test, All | AnyOf):
        for part in test.tests:
            yield from tests_of(part)
    elif isinstance(test, Holds | Swapped) or (isinstance(test, Not) and isinstance(test.test, Compare | AnyOf)):
        yield from tests_of(test.test)
    else:
        yield test
