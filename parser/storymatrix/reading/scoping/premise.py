"""The condition in force."""

from dataclasses import dataclass, field, replace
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

    def after(self, old: "Premise", otherwise: bool) -> "Premise":
        """An old premise that is still waiting becomes part of this one: "if Ann waits, then against Low ..."."""
        new = replace(self, default=old.default and (old.waiting or otherwise), waiting=True)
        if old.waiting and not old.listed:
            new.words = (*old.words, *self.words)
            new.origin = old.origin if self.origin is Origin.IMPLIED else self.origin
        return new
