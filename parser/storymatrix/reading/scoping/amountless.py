"""Tell words of payment that only narrate, like "gains a larger share", from those that state an amount."""

from collections.abc import Sequence
from dataclasses import dataclass

from storymatrix.reading.cleaning.nearby import has_tag, hinted
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.symbols import PORTIONS, is_computed, is_vague
from storymatrix.reading.terms import Symbol, Value, Vector
from storymatrix.reading.tokens import Amount


def is_narration(payment: Payment, sentence: Sequence[Payment], board: Board) -> bool:
    effect = payment.effect
    if effect.kind == "win":
        return bool(payment.refusal) or not (payment.has_payee and payment.conditional)
    if not effect.values:
        return not payment.conditional or "SINCE" in payment.links or has_tag(payment.words, "SAY_IN_GAME")
    return _Signs(payment, effect.values, sentence, board).found()


@dataclass
class _Signs:
    """The signs that the values of a payment pay nothing. Any one is enough."""

    payment: Payment
    values: tuple[Value | Vector, ...]
    sentence: Sequence[Payment]
    board: Board

    def found(self) -> bool:
        effect = self.payment.effect
        if self._price_rise():
            return True
        if not all(isinstance(value, Amount) for value in self.values) and any(sign(self) for sign in self._IN_WORDS):
            return True
        bare = effect.sign is None and effect.who is None and not isinstance(self.values[0], Vector)
        return bare and any(sign(self) for sign in self._IN_BARE_FIGURES)

    def _mates(self) -> list[Payment]:
        """The other payments under the same condition."""
        return [each for each in self.sentence if each is not self.payment and each.forward is self.payment.forward]

    def _price_rise(self) -> bool:
        """Like "the price rises by 2"."""
        cues = self.payment.effect.cues
        rise = "UP" in cues and "COST" not in cues and not self.board.numeric
        return rise and has_tag(self.payment.words, "PRICE_NOUN")

    def _part_kept(self) -> bool:
        """Like "offers 2 or 4, keeping the rest"."""
        kept = "KEEPING_REST" in self.payment.words[0].tags and isinstance(self.values[0], Symbol)
        return kept and self.board.numeric and self.board.ordered

    def _vague(self) -> bool:
        """Like "keeps its customers"."""
        return any(is_vague(value, self.board) for value in self.values)

    def _counted_elsewhere(self) -> bool:
        """Like "Ann takes the whole market and earns 9"."""
        if not all(isinstance(value, Symbol) and value.name in ("whole", "that") for value in self.values):
            return False
        same_payee = (mate for mate in self._mates() if mate.who == self.payment.who)
        return any(isinstance(value, Amount) for mate in same_payee for value in mate.effect.values)

    def _nobodys_portion(self) -> bool:
        """Like "the whole town suffers"."""
        if not any(isinstance(value, Symbol) and value.name in PORTIONS for value in self.values):
            return False
        effect = self.payment.effect
        return not self.payment.has_payee or ("VERBLESS" in effect.cues and effect.who is None)

    def _stray_number(self) -> bool:
        """Like "the three judges" and "the sum", with no verb to share."""
        if self.payment.sign is not None:
            return False
        return all(map(_is_spelled, self.values)) or any(map(is_computed, self.values))

    def _beside_payoffs(self) -> bool:
        """Like the 2 of "after 2 rounds Ann gets 5"."""
        payment = self.payment
        if payment.sign is not None or payment.who or "LP" in payment.links:
            return False
        return any(mate.effect.who and mate.effect.values for mate in self._mates())

    def _count(self) -> bool:
        """Like "Ann gets 5 and the two part", where the number could share a verb."""
        if self.payment.sign is None or self.payment.backward:
            return False
        return bool(hinted([v.words[0] for v in self.values if isinstance(v, Amount)], "ONE_OR_TWO"))

    _IN_WORDS = (_part_kept, _vague, _counted_elsewhere, _nobodys_portion)
    _IN_BARE_FIGURES = (_stray_number, _beside_payoffs, _count)


def _is_spelled(value: Value | Vector) -> bool:
    return isinstance(value, Amount) and bool(value.value) and value.words[0].word.isalpha() and not value.unit
