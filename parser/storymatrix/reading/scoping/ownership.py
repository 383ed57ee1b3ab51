"""Whose amount it is when its sentence does not say, from the rest of the story."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, hinted
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.scoping.cases import choosers
from storymatrix.reading.scoping.payment import COSTLY, Payment
from storymatrix.reading.scoping.symbols import Symbols
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, FOCAL, Named, Rule, Who, rival
from storymatrix.reading.tokens import Amount


def owner(payment: Payment, framing: Framing, symbols: Symbols, earlier: Sequence[Rule]) -> Who:
    clues = _Clues(payment, choosers(payment.cases[0]), framing, symbols, earlier)
    for rule in clues.RULES:
        if who := rule(clues):
            return who
    raise messages.unread("payee", payment.words)


@dataclass
class _Clues:
    payment: Payment
    choosers: list[Who]  # of its condition
    framing: Framing
    symbols: Symbols
    earlier: Sequence[Rule]

    @property
    def _sole_chooser(self) -> Who | None:
        return self.choosers[0] if len(self.choosers) == 1 and self.choosers != [EACH] else None

    @property
    def _paid_so_far(self) -> set[Who]:
        return {rule.who for rule in self.earlier if isinstance(rule.value, Amount) and rule.value.value}

    def _only_player(self) -> Who | None:
        """Like "if it rains, the profit is 3", against chance alone."""
        return Named(0) if len(self.symbols.board.players) == 1 else None

    def _alike_for_all(self) -> Who | None:
        """Like "the payoff is 0" and "each unit costs 2"."""
        payment = self.payment
        return EACH if payment.is_nothing or self.symbols.is_rate(payment.effect, payment.words) else None

    def _cost_of_acting(self) -> Who | None:
        """Like "advertising costs 12"."""
        return self._sole_chooser if "AGENT" in self.payment.cues and self.payment.cues & COSTLY else None

    def _lone_actor(self) -> Who | None:
        """Like "advertising alone brings 9"."""
        alone = any(has_own(words, "ALONE") for words in self.payment.sources)
        return FOCAL if alone and self.choosers == [FOCAL, rival(FOCAL)] else None

    def _measured(self) -> Who | None:
        """After "the payoffs are Ann's"."""
        return None if self.framing.measured is None else Named(self.framing.measured)

    def _result_of_choosing(self) -> Who | None:
        """Like "if Ann waits, the gain is 3"."""
        own = self.payment.cues & (COSTLY | {"GIVE", "GAIN", "LOSE"}) or FOCAL in self.choosers
        return self._sole_chooser if own else None

    def _only_one_paid(self) -> Who | None:
        """Like "If both wait, Ann gets 3. If both run, the payoff is 2"."""
        paid = list(self._paid_so_far)
        return paid[0] if len(paid) == 1 and isinstance(paid[0], Named) else None

    def _symmetric(self) -> Who | None:
        """Like "if both cheat, the profit is 2" in a story of one and the other, but not "the trade is worth 9"."""
        if self.choosers != [EACH] or self.framing.zero_sum or self.framing.hinted:
            return None
        if any(token.entry.noun and not token.own for token in self.payment.passed[-2:]):
            return None
        return EACH if any(line.has("OTHER") and line.conditional for line in self.symbols.story) else None

    def _first_of_zero_sum(self) -> Who | None:
        """Like "the payoff is 3" in a zero-sum game, where custom gives it to the first player."""
        if not self.framing.zero_sum or self._paid_so_far or FOCAL in self.choosers:
            return None
        if hinted(self.payment.words, "LIKELIHOOD_NOUN"):
            return None
        unexplained = (line for line in self.symbols.story if line not in self.framing.explained)
        return None if any(map(_may_say_whose, unexplained)) else Named(0)

    RULES = (
        _only_player,
        _alike_for_all,
        _cost_of_acting,
        _lone_actor,
        _measured,
        _result_of_choosing,
        _only_one_paid,
        _symmetric,
        _first_of_zero_sum,
    )


def _may_say_whose(line: Line) -> bool:
    """Whether a sentence may tie the figures to the second player, in words that were not followed."""
    if not line.has("PAYOFF", "NUMBER", "AIM", "ROWS", "COLUMNS") or line.states_outcome or line.offers:
        return False
    possessive = any(name in line.named and "POSS" in after.own for name, after in pairwise(line.tokens))
    if possessive and set(line.named.values()) == {0}:
        return line.has("HARM", "AIM")
    return bool(line.named) or line.has("SECOND", "LATTER", "COLUMNS")
