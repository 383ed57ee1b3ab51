"""One sentence, as far as it has been read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.scoping.cases import Case, is_complete
from storymatrix.reading.scoping.discourse import Discourse
from storymatrix.reading.scoping.payees import Payees
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.premise import Premise
from storymatrix.reading.scoping.segments import Condition, Listing, Result, Segment
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Who


@dataclass
class Progress:
    discourse: Discourse
    line: Line
    segments: list[Segment]
    payees: Payees
    at: int = 0  # the segment being read
    premise: Premise = field(default_factory=Premise)
    guards: dict[Offer, list[Case]] = field(default_factory=dict)  # of the sentence's lists
    payments: list[Payment] = field(default_factory=list)
    run: list[Payment] = field(default_factory=list)  # those that a trailing condition would govern
    attached: list[Payment] = field(default_factory=list)  # those that the last trailing condition does govern
    repeating: bool = False  # the run repeats earlier payments: "the payoffs are reversed if ..."
    cited: Condition | None = None  # that only points at an earlier outcome: "the same as when both go"

    @property
    def later(self) -> list[Segment]:
        return self.segments[self.at + 1 :]

    @property
    def results_left(self) -> list[Result]:
        """From the segment being read onwards."""
        return [segment for segment in self.segments[self.at :] if isinstance(segment, Result)]

    @property
    def lists(self) -> bool:
        return any(isinstance(segment, Listing) for segment in self.segments)

    @property
    def complete(self) -> bool:
        return is_complete(self.premise.case, self.discourse.board)

    def open(self, premise: Premise, condition: Condition | None = None, chosen: Sequence[Who] = ()) -> None:
        """Put a new premise in force. A `condition` that states it speaks of the `chosen`."""
        old = self.premise
        if old.waiting and old.stated and not set(old.case) <= set(premise.case):
            self.discourse.statements.dangling.append(old.words)
        self.premise = premise.after(old, otherwise=condition is not None and "OTHERWISE" in condition.links)
        self.run, self.attached = [], []
        self.payees.open(premise.case, condition, chosen)
