"""The condition in force, and the heading that it may stand under."""

from dataclasses import dataclass, field
from enum import Enum, auto

from storymatrix.reading.scoping.cases import Case
from storymatrix.reading.tokens import Words


class Origin(Enum):
    STATED = auto()  # "if Ann waits"
    IMPLIED = auto()  # "High against Low gives 3"
    LISTED = auto()  # an option of a list, which need not have an outcome


@dataclass
class Premise:
    """A condition that comes before its effects. Those that it governs share its list of `cases`."""

    cases: list[Case] = field(default_factory=list)
    words: Words = ()
    origin: Origin = Origin.IMPLIED
    default: bool = False  # it stands under an "otherwise"
    waiting: bool = False  # it has had no effect yet

    @property
    def case(self) -> Case:
        """The first alternative, which stands for them all."""
        return self.cases[0] if self.cases else ()

    @property
    def stated(self) -> bool:
        return self.origin is Origin.STATED

    @property
    def listed(self) -> bool:
        return self.origin is Origin.LISTED

    @property
    def encloses(self) -> bool:
        """Whether a further condition can stand within it."""
        return bool(self.cases) and not self.listed

    def followed_by(self, cases: list[Case], words: Words, origin: Origin, otherwise: bool) -> "Premise":
        """The next premise. One that is still waiting becomes part of it: "if Ann waits, then against Low ..."."""
        if self.waiting and not self.listed:
            words = (*self.words, *words)
            origin = self.origin if origin is Origin.IMPLIED else origin
        return Premise(cases, words, origin, default=self.default and (self.waiting or otherwise), waiting=True)


@dataclass
class Heading:
    """A condition that stands by itself, and governs the sentences that follow."""

    case: Case = ()
    words: Words = ()
    waiting: bool = False  # it has governed nothing yet
