"""One way through the later stages, with the cast and the strategies fixed: parse, scope, evaluate, audit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from storymatrix.game import DraftMatrix, DraftTree
from storymatrix.reading import messages
from storymatrix.reading.auditing.account import Account
from storymatrix.reading.auditing.audit import findings
from storymatrix.reading.auditing.blame import gap_problems
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.casting.cast import Cast
from storymatrix.reading.evaluating import assemble
from storymatrix.reading.evaluating.layout import Grower, grid
from storymatrix.reading.evaluating.ledger import Cell, Ledger
from storymatrix.reading.evaluating.payoffs import fill
from storymatrix.reading.evaluating.units import needs_pot, units
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.framing.order import Timing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.scoping.discourse import Statements
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.scoping.scope import scope
from storymatrix.reading.seating import seat
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.terms import Choice, Clause
from storymatrix.reading.tokens import Amount, span_of, text_of
from storymatrix.result import Assumption, Mark, Problem, Reading


@dataclass(frozen=True)
class Setting:
    """What is known of a story under one cast."""

    cast: Cast
    parts: Parts
    framing: Framing
    order: Timing
    row_player: str | None


@dataclass
class Attempt:
    """It keeps what it has reached, for the trace."""

    setting: Setting
    board: Board | None = None
    clauses: Mapping[Line, Sequence[Clause]] = field(default_factory=dict)
    forks: Forks = field(default_factory=Forks)
    statements: Statements | None = None
    reason: messages.Reason | None = None  # if the story went unread
    reading: Reading = field(init=False)

    @property
    def clashes(self) -> bool:
        """Whether its rules get in each other's way, which a wrong guess would bring about."""
        return self.reason == "overlap" or self.reading.problems[0].code == "conflict"

    def refused(self, problem: Problem, draft: DraftMatrix | DraftTree | None = None) -> "Attempt":
        self.reading = Reading(problems=(problem,), draft=draft)
        return self

    def run(self, stakes: Stakes) -> "Attempt":
        board = stakes.board
        try:
            self.statements = scope(self.clauses, stakes, self.setting.framing, self.forks)
            self.reading = self._reading(Leftovers(self.clauses, board, self.setting.framing, self.statements))
        except messages.Refusal as refusal:
            self.reason = refusal.reason
            return self.refused(refusal.problem)
        return self

    def _reading(self, leftovers: Leftovers) -> Reading:
        setting, board, rules = self.setting, leftovers.board, leftovers.statements.rules
        spare = leftovers.spare
        pot = (leftovers.statements.prize or _pot(spare)) if needs_pot(rules) else None
        scale = units(rules, board, setting.framing, pot)
        is_tree = setting.order.ordered or len(board.players) != 2
        root = Grower(board, leftovers.statements, setting.order, setting.parts.story).grow() if is_tree else None
        gross = any(line.has("GROSS") for line in (*setting.parts.story, *setting.parts.asked))
        ledger = Ledger(board, rules, setting.framing, scale, spare, gross)
        cells = fill(ledger, list(root.leaves()) if root else grid(board))
        leftovers.explained = [amount for amount in (pot, ledger.total_from) if amount]
        problems = self._problems(leftovers, ledger, cells)
        seats, seating = seat(board.players, setting.framing.owner, setting.row_player, is_tree)
        game = (
            assemble.tree(board, root, cells, seats, scale.name)
            if root
            else assemble.matrix(board, cells, seats[0], scale.name)
        )
        reading = {
            "draft" if problems else "game": game,
            "evidence": assemble.evidence(board, cells, seats, by_seat=not is_tree),
            "assumptions": [*seating, *board.assumptions, *ledger.assumptions, *self._assumptions(leftovers.spare)],
            "problems": problems,
            "marks": sorted(_marks(leftovers), key=lambda mark: mark.span),
            "unanswered": setting.parts.unanswered,
        }
        return Reading.model_validate(reading)

    def _problems(self, leftovers: Leftovers, ledger: Ledger, cells: list[Cell]) -> list[Problem]:
        """Our own failures come first."""
        if finding := next(findings(Account(self.setting.parts, leftovers, cells, ledger.units.name)), None):
            self.reason = finding[0]
            return [messages.unread(*finding).problem]
        return ledger.problems or gap_problems(leftovers, ledger, cells)

    def _assumptions(self, spare: Sequence[Amount]) -> Iterator[Assumption]:
        cast, order = self.setting.cast, self.setting.order
        if not cast.aliases:
            yield messages.assumed("unnamed-players", *cast.players)
        if order.inferred:
            yield messages.assumed("order-inferred")
        if order.ordered and not order.seen and not order.blind:
            yield messages.assumed("move-seen")
        if spare:
            yield messages.assumed("background", ", ".join(dict.fromkeys(text_of(a.words) for a in spare)) + ".")


def _pot(spare: Sequence[Amount]) -> Amount | None:
    """The one amount that shares can be shares of."""
    sums = [amount for amount in spare if amount.unit != "%" and amount.value * amount.scale > 1]
    money = [amount for amount in sums if amount.unit] or sums
    if len({amount.value * amount.scale for amount in money}) != 1:
        return None
    ends_a_list = any(0 < money[0].words[0].at - amount.words[-1].end <= len(", and ") for amount in sums)
    return None if ends_a_list else money[0]


def _marks(leftovers: Leftovers) -> Iterator[Mark]:
    used = leftovers.statements.used
    paid = {token for rule in leftovers.statements.rules for token in rule.words} & used
    for line, clauses in leftovers.clauses.items():
        yield from (Mark(kind="player", span=span_of(line.tokens[s:e])) for s, e, _, sure in line.mentions if sure)
        amounts = {token.amount: None for token in line.tokens if token in paid and token not in line.named}
        yield from (Mark(kind="amount", span=span_of(amount.words)) for amount in amounts if amount)
        mentions = [c.meaning.mention for c in clauses if isinstance(c.meaning, Choice) and c.said <= used]
        yield from (Mark(kind="strategy", span=span_of(mention.words)) for mention in mentions if mention)
