"""Who is paid in each effect of a sentence, by whom, and with which sign, where its words only point back."""

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, has_word
from storymatrix.reading.scoping.implied import IMPLIED, MEASURES, NOBODY, PayeeRule, first_payee
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.reference import is_grounded, kind_of
from storymatrix.reading.scoping.segments import Result
from storymatrix.reading.scoping.subjects import Subjects
from storymatrix.reading.terms import EACH, FOCAL, Named, Ref, Someone, Vector, Who, rival
from storymatrix.reading.tokens import Amount


class Payees(Subjects):
    def settle(self, payment: Payment, result: Result) -> None:
        """Fill in the payee, the payer and the sign. What cannot be settled matters only if the payment is kept."""
        effect = result.effect
        try:
            if effect.sign is None and not effect.verb:
                self._borrow_verb(payment)
            payment.who = self._payee(payment)
            self._settle_payer(payment)
        except messages.Refusal as refusal:
            payment.refusal = refusal
        if payment.who and (effect.who or not self.subjects):
            self.subjects.append(payment.who)
        self.paid.append(payment)
        self.actor_is_new = False
        if effect.values:
            self.lead = None

    def _borrow_verb(self, payment: Payment) -> None:
        """An amount with no verb takes the one before it."""
        if self.lead and self.lead.cues & (MEASURES | {"GAIN"}) and "LP" not in payment.links:
            payment.sign, payment.cues = self.lead.sign, payment.cues | self.lead.cues
            return
        effect, earlier = payment.effect, self.last_amount
        if earlier is None or (effect.who and "COLON" in payment.links and earlier.forward is not payment.forward):
            return
        by_noun = effect.who and _is_loss_by_noun(earlier) and not self.framing.custody
        if by_noun and _is_unsigned(payment) and not has_word(payment.words, "with"):
            raise messages.unread("time", payment.words)  # "a loss of 15, and Bob 45"
        payment.sign, payment.verb = 0 if by_noun else earlier.sign, earlier.verb
        payment.cues |= earlier.cues - {"REGARDLESS", "STATED"}

    def _payee(self, payment: Payment) -> Who | None:
        effect = payment.effect
        if effect.kind == "tie":
            return None
        if isinstance(effect.who, Named):
            return effect.who
        if effect.values and isinstance(effect.values[0], Vector):
            return None
        who = first_payee(_WORDED if effect.who else IMPLIED, self, payment)
        return None if who is NOBODY else who

    def _settle_payer(self, payment: Payment) -> None:
        effect = payment.effect
        if "PAY" in effect.cues and not effect.cues & {"HARM", "COST"} and self._is_impersonal(payment):
            payment.sign = 0
            if effect.other:
                payment.who = self.resolve(effect.other)
        elif effect.other and effect.other != effect.who:
            near = [rival(payment.who)] if payment.who else self.near(effect.other)
            payment.other = self.references.resolve(effect.other, near, payment.who)
            payment.who = payment.who or rival(payment.other)
            if not is_grounded(payment.who) and "TO-WHO" in effect.cues and effect.sign != -1:
                payment.who, payment.other = payment.other, None  # "the deal brings 5 to Ann"

    def _is_impersonal(self, payment: Payment) -> bool:
        """Whether an outcome does the paying, not a player: "a match pays 3 to Ann"."""
        if payment.who is None:
            return True
        if "AGENT" in payment.cues and (payment.who == EACH or not self.actor_is_named):
            return True
        return not payment.effect.who and any({"PAY", "AGENT"} <= p.cues and p.sign == 0 for p in self.paid[-1:])


def _is_loss_by_noun(payment: Payment) -> bool:
    """Like "makes a loss of 15", where the verb that a later amount shares is neutral."""
    return payment.sign == -1 and not payment.cues & {"LOSE", "PAY", "COST", "DOWN"}


def _is_unsigned(payment: Payment) -> bool:
    return any(isinstance(value, Amount) and value.value and not value.signed for value in payment.effect.values)


def _state_of_affairs(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "it stays the same"."""
    who = payment.effect.who
    impersonal = kind_of(who) in ("it", "they") or isinstance(who, Someone)
    return NOBODY if payment.effect.kind == "level" and impersonal else None


def _both_in_turn(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "they get 3 and 4"."""
    return NOBODY if kind_of(payment.effect.who) == "they" and payment.is_several else None


def _one(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "if they differ, one gets 3", which has to be told from the other somehow."""
    who, players, references = payment.effect.who, subjects.board.players, subjects.references
    if not isinstance(who, Ref) or who.kind != "one" or payment.is_nothing:
        return None
    if not subjects.case or FOCAL in subjects.choosers:
        if who.words[-1].word == "them" and len(subjects.spoken) > 1:
            raise messages.ambiguous(who.words, players)
        return None
    if not players[0].endswith("1"):
        raise messages.ambiguous(who.words, players)
    if subjects.choosers or references.singled_out or not references.contrasted:
        raise messages.unread("payee", payment.words)
    references.singled_out = True  # of unnamed players, either may be the first
    return Named(0)


def _neither(subjects: Subjects, payment: Payment) -> None:
    """Like "neither gets 3", which does not say what they do get."""
    if kind_of(payment.effect.who) == "neither":
        raise messages.unread("payee", payment.words)


def _supporter(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "the one who argued for it gets 3"."""
    return subjects.fan() if kind_of(payment.effect.who) == "it" and has_own(payment.passed[-1:], "FOR", "OF") else None


def _empty_it(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "it is 3"."""
    effect = payment.effect
    empty = kind_of(effect.who) == "it" and "VERBLESS" in effect.cues and not effect.verb and not subjects.subjects
    return first_payee(IMPLIED, subjects, payment) if empty else None


def _whoever_acts(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "advertising costs 5 to any firm that does it"."""
    who = payment.effect.who
    if "COST" not in payment.effect.cues or not subjects.actor or len(subjects.case) != 1 or subjects.board.ordered:
        return None
    undescribed = isinstance(who, Someone) and not (who.choice and who.choice.mention)
    if undescribed or (who == EACH and subjects.actor == FOCAL):
        payment.cues |= {"AGENT"}
        return subjects.actor
    return None


def _referred_to(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "she gets 3" and "the other gets 3"."""
    effect = payment.effect
    return effect.who and subjects.resolve(effect.who, effect.other)


_WORDED: tuple[PayeeRule, ...] = (
    _state_of_affairs,
    _both_in_turn,
    _one,
    _neither,
    _supporter,
    _empty_it,
    _whoever_acts,
    _referred_to,
)
