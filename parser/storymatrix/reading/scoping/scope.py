"""Read a story's sentences in turn into rules, carrying headings and earlier conditions from one to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.parsing.meaning import halved
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.scoping.awards import completed
from storymatrix.reading.scoping.choosers import Choosers
from storymatrix.reading.scoping.conditions import Conditions
from storymatrix.reading.scoping.discourse import Discourse, Statements
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.scoping.governing import govern
from storymatrix.reading.scoping.payees import Payees
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.payments import Payments
from storymatrix.reading.scoping.premise import Premise
from storymatrix.reading.scoping.progress import Progress
from storymatrix.reading.scoping.reference import References
from storymatrix.reading.scoping.segments import Condition, Listing, Result, Segment, segments
from storymatrix.reading.scoping.symbols import Symbols
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, Clause, Named, Rule
from storymatrix.reading.tokens import Amount

_WHOLE = 100  # "60–40" is a split of it, and no range
_OUTCOMES = ("WIN", "TIE", "DEFEAT", "VICEVERSA", "OTHERWISE", "MIRROR", "DITTO")  # that need no amount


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


def _refuse_ranges(line: Line) -> None:
    """Like "gains 30–40%"."""
    if not line.iffy or line.offers:
        return
    for (_, end, low), (start, _, high) in pairwise(line.sentence.amounts):
        if start != end + 1 or (dash := line.tokens[end]).word not in ("–", "-"):
            continue
        touching = dash.at == low.words[-1].end and dash.end == high.words[0].at
        is_range = touching and low.value < high.value and low.value + high.value != _WHOLE
        if is_range and low.words[0] not in line.conditional:
            raise messages.no_value((*low.words, dash, *high.words))


@dataclass
class _Reader:
    discourse: Discourse
    framing: Framing
    references: References
    payments: Payments

    def read(self, line: Line, found: list[Segment]) -> None:
        discourse, payments = self.discourse, self.payments
        _refuse_ranges(line)
        if self._is_worked_example(line):
            discourse.statements.examples.add(line)
            found = []
        found = self._relevant(line, found)
        discourse.conditions.used, self.references.mentioned = set(), ()
        rules_before = len(payments.rules)
        progress = Progress(discourse, line, found, Payees(discourse.board, self.framing, self.references, found))
        try:
            govern(progress)
            kept = payments.settle(progress.payments, line)
        except messages.Refusal:
            if self._must_be_read(progress):
                raise
            return
        discourse.paid = kept or discourse.paid
        discourse.history += kept
        self._move_topic(progress, kept)
        if len(payments.rules) > rules_before or self._serves_rules(progress):
            discourse.statements.ruled.add(line)
            discourse.statements.used |= discourse.conditions.used

    def _is_worked_example(self, line: Line) -> bool:
        """Like "Thus, if Ann shows 2 and Bob 3, she wins 5", after a general rule."""
        computed = self.discourse.board.numeric and any(
            rule.value and not isinstance(rule.value, Amount) for rule in self.payments.rules
        )
        return bool(computed or self.payments.symbols.stakes.first("award")) and line.is_example

    def _relevant(self, line: Line, found: list[Segment]) -> list[Segment]:
        """A remark on the whole game states no rule, and mere narration no condition."""
        if line in self.framing.explained:
            return [segment for segment in found if isinstance(segment, Listing)]
        if self._may_state_condition(line, found):
            return found
        return [segment for segment in found if not isinstance(segment, Condition)]

    def _may_state_condition(self, line: Line, found: list[Segment]) -> bool:
        board = self.discourse.board
        if not line.iffy and line.tokens[-1].at < self._declared and not board.counted:
            return False
        if line.pays or line.conditional or line.may_head or line.has(*_OUTCOMES):
            return True
        if board.numeric or (board.ordered and line.offers):
            return True
        priced = line.has("COST") and bool(line.sentence.amounts)
        return priced or any(isinstance(segment, Result) and "PRIZE" in segment.effect.cues for segment in found)

    @cached_property
    def _declared(self) -> int:
        """Where the strategies are first listed, if that is before any outcome. Until then, none is spoken of."""
        first = min(self.discourse.board.menus, key=lambda menu: menu.position)
        told = any(line.tokens[-1].at < first.position and line.states_outcome for line in self.payments.story)
        return first.position if first.offer and first.offer.cued and not told else 0

    def _must_be_read(self, progress: Progress) -> bool:
        """Before the first rule, a sentence that pays nothing and opens no branch only sets the scene."""
        line = progress.line
        if self.payments.rules or line.pays or line.has("PAYOFF", "NUMBER", "TABLE"):
            return True
        return progress.lists and bool(line.conditional)

    def _move_topic(self, progress: Progress, kept: list[Payment]) -> None:
        """Where no condition names a player, the first who is paid or named is what "she" will mean next."""
        references = self.references
        if kept and isinstance(kept[0].who, Named) and progress.payees.spoken in ([], [EACH]):
            references.topic, references.topic_is_subject = kept[0].who, False
        elif not progress.premise.cases and (first := next(iter(progress.line.named.values()), None)) is not None:
            references.topic, references.topic_is_subject = Named(first), True

    def _serves_rules(self, progress: Progress) -> bool:
        """Whether a sentence that adds no rule still has a part in them: as a guard, a heading or a proposal."""
        line, discourse = progress.line, self.discourse
        if any(progress.guards.values()) or any(token in line.tokens for token in discourse.heading.words[:1]):
            return True
        if progress.premise.stated and self.payments.rules and line.conditional & discourse.conditions.used:
            return True
        return any(payment.words[0] in line.tokens for payment in self.payments.proposed)

    def finish(self) -> Statements:
        self.discourse.set_heading(Premise())
        statements, stakes = self.discourse.statements, self.payments.symbols.stakes
        statements.rules = completed(self.payments.finish(), stakes)
        statements.used |= self.payments.used | stakes.taken
        statements.ruled |= {line for line in stakes.story if stakes.taken.intersection(line.tokens)}
        if any("PRIZE" in rule.cues for rule in statements.rules):
            statements.used |= {token for term in stakes.worths for token in term.words}
            statements.prize = stakes.prize if isinstance(stakes.prize, Amount) else None
        statements.prize = statements.prize or _halved(statements.rules)
        return statements


def _halved(rules: list[Rule]) -> Amount | None:
    """The one amount that the rules halve, which is then the prize: "they split the $10 equally"."""
    wholes = list({whole for rule in rules if (whole := halved(rule.value))})
    return wholes[0] if len(wholes) == 1 and isinstance(wholes[0], Amount) else None
