"""Read a story's sentences in turn into rules, carrying headings and earlier conditions from one to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.parsing.meaning import TWO
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.scoping.awards import completed
from storymatrix.reading.scoping.choosers import Choosers
from storymatrix.reading.scoping.conditions import Conditions
from storymatrix.reading.scoping.discourse import Discourse, Statements
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.scoping.governing import Governor
from storymatrix.reading.scoping.payees import Payees
from storymatrix.reading.scoping.payments import Payments
from storymatrix.reading.scoping.reference import References
from storymatrix.reading.scoping.segments import Condition, Listing, Result, Segment, segments
from storymatrix.reading.scoping.symbols import Symbols
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, Clause, Formula, Named
from storymatrix.reading.tokens import Amount


def scope(clauses: Mapping[Line, Sequence[Clause]], stakes: Stakes, framing: Framing, forks: Forks) -> Statements:
    story, board = list(clauses), stakes.board
    references = References(board, forks)
    references.learn(clauses, framing.measured)
    symbols = Symbols(board, story, references, stakes)
    conditions = Conditions(board, Choosers(board, framing, references), references, symbols, forks)
    reader = _Reader(Discourse(board, conditions, forks), framing, references, Payments(board, framing, story, symbols))
    for line in story:
        reader.read(line, segments(line, clauses[line], board))
    return reader.finish()


def _check_ranges(line: Line) -> None:
    """Like "gains 30–40%"."""
    for (_, end, low), (start, _, high) in pairwise(line.sentence.amounts if line.iffy and not line.offers else ()):
        dash = line.tokens[end] if start == end + 1 else None
        touching = (
            dash is not None and dash.word in "–-" and dash.at == low.words[-1].end and dash.end == high.words[0].at
        )
        if (
            touching
            and low.value < high.value
            and low.words[0] not in line.conditional
            and low.value + high.value != 100
        ):
            raise messages.no_value((*low.words, *line.tokens[end:start], *high.words))


@dataclass
class _Reader:
    discourse: Discourse
    framing: Framing
    references: References
    payments: Payments

    def read(self, line: Line, found: list[Segment]) -> None:
        discourse, payments = self.discourse, self.payments
        _check_ranges(line)
        found = self._relevant(line, found)
        discourse.conditions.used = set()
        before = len(payments.rules)
        governor = Governor(discourse, line, found, Payees(discourse.board, self.framing, self.references, found))
        try:
            governor.read()
            kept = payments.settle(governor.payments, line)
        except messages.Refusal:
            if (
                payments.rules
                or line.pays
                or line.has("PAYOFF", "NUMBER", "TABLE")
                or governor.lists
                and line.conditional
            ):
                raise
            return
        discourse.paid = kept or discourse.paid
        discourse.history += kept
        if kept and governor.payees.spoken in ([], [EACH]) and isinstance(kept[0].who, Named):
            self.references.topic, self.references.topic_is_subject = kept[0].who, False
        elif not governor.forward and (first := next(iter(line.named.values()), None)) is not None:
            self.references.topic, self.references.topic_is_subject = Named(first), True
        guards = any(governor.guards.values())
        if (
            len(payments.rules) > before
            or any(p.words[0] in line.tokens for p in payments.proposed)
            or governor.explicit
            and before
            and line.conditional & discourse.conditions.used
            or guards
            or discourse.heads(line)
        ):
            discourse.statements.ruled.add(line)
            discourse.statements.used |= discourse.conditions.used

    @cached_property
    def _declared(self) -> int:
        """Where the strategies are first listed, if that is before any outcome. Until then, none is spoken of."""
        board = self.discourse.board
        first = min(board.menus, key=lambda menu: menu.position)
        told = any(line.states_outcome and line.tokens[-1].at < first.position for line in self.payments.story)
        return first.position if first.offer and first.offer.cued and not told else 0

    def _relevant(self, line: Line, found: list[Segment]) -> list[Segment]:
        """A remark on the whole game states no rule, and mere narration no condition."""
        if (
            self.discourse.board.numeric
            and line.is_example
            and any(rule.value and not isinstance(rule.value, Amount) for rule in self.payments.rules)
            or line.is_example
            and self.payments.symbols.stakes.first("award")
        ):
            self.discourse.statements.examples.add(line)
            return []
        if line in self.framing.explained:
            return [segment for segment in found if isinstance(segment, Listing)]
        if not line.iffy and line.tokens[-1].at < self._declared and not self.discourse.board.counted:
            return [s for s in found if not isinstance(s, Condition)]
        told = (
            line.pays
            or line.conditional
            or line.has("COST")
            and line.sentence.amounts
            or any(isinstance(s, Result) and "PRIZE" in s.effect.cues for s in found)
            or line.has("VICEVERSA", "OTHERWISE", "MIRROR", "DITTO")
        )
        heads = line.may_head
        guards = self.discourse.board.ordered and line.offers
        computed = self.discourse.board.numeric or line.has("WIN", "TIE", "DEFEAT")
        return found if told or heads or guards or computed else [s for s in found if not isinstance(s, Condition)]

    def finish(self) -> Statements:
        self.discourse.set_heading((), ())
        statements = self.discourse.statements
        stakes = self.payments.symbols.stakes
        statements.rules = completed(self.payments.finish(), stakes)
        statements.used |= self.payments.used | stakes.taken
        statements.ruled |= {line for line in stakes.story if stakes.taken.intersection(line.tokens)}
        if any("PRIZE" in rule.cues for rule in statements.rules):
            statements.used |= {token for term in stakes.worths for token in term.words}
            statements.prize = stakes.prize if isinstance(stakes.prize, Amount) else None
        halved = {
            rule.value.operands[0]
            for rule in statements.rules
            if isinstance(rule.value, Formula) and rule.value.operands[1:] == (TWO,)
        }
        statements.prize = statements.prize or next(
            (value for value in halved if isinstance(value, Amount) and len(halved) == 1), None
        )
        return statements
