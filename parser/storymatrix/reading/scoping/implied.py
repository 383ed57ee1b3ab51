"""Who is paid in an effect with no subject. Rules are tried in turn, and one that does not apply gives None."""

from collections.abc import Callable, Sequence

from storymatrix.reading.cleaning.wordclasses import is_finite
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.subjects import Subjects, noun_phrase
from storymatrix.reading.terms import EACH, FOCAL, Effect, Ref, Who
from storymatrix.reading.tokens import Words

PayeeRule = Callable[[Subjects, Payment], Who | None]

NOBODY = Ref("nobody")  # the sentence does not say, and no later rule is to guess
MEASURES = frozenset({"PAYOFF", "HARM", "UP", "DOWN", "WORTH", "SHIFT", "DATIVE", "RATE"})


def first_payee(rules: Sequence[PayeeRule], subjects: Subjects, payment: Payment) -> Who:
    for rule in rules:
        if who := rule(subjects, payment):
            return who
    return NOBODY


def _no_change(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "Ann holds on and breaks even". Any other level outcome, and a split, is nobody's own."""
    kind = payment.effect.kind
    if kind == "level" and subjects.subjects and payment.links <= {"AND", "BUT"}:
        return subjects.subjects[-1]
    return NOBODY if kind in ("level", "split") else None


def _worth_of_tie(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "it is a tie (payoff 0)"."""
    tied = any(last.effect.kind in ("tie", "level") and last.who is None for last in subjects.paid[-1:])
    return EACH if tied and payment.is_nothing else None


def _stranger(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "the government gains 5", whose subject is no player that we know."""
    passed = payment.passed
    if not passed or payment.is_several:
        return None
    if payment.links & {"BUT", "AND"} and (noun := noun_phrase(passed)) and any(map(is_finite, passed[2:3])):
        return subjects.unknown(noun)
    return subjects.unknown(passed) if _names_somebody(passed) and _starts_with_getting(payment) else None


def _names_somebody(words: Words) -> bool:
    first, last = words[0], words[-1]
    if last.own & {"THE", "AN", "ITS", "TO", "WHO"}:
        return False
    if any(token.capital and not token.entry.known for token in words):
        return True
    return bool(first.own & {"THE", "AN"}) and "WHO" not in first.own and "GAME_ITSELF" not in last.tags


def _starts_with_getting(payment: Payment) -> bool:
    """Like "gains 5". The subject of "is worth 5" or "yields 5" is only a thing."""
    first, cues = payment.words[0], payment.effect.cues
    if first.word.endswith("ing"):
        return False
    if "LOSE" in first.own:
        return True
    if "GAIN" not in first.own and ("CUE" not in cues or first.own & (MEASURES - {"UP", "DOWN"})):
        return False
    return bool(cues & {"GAIN", "GET"}) or not cues & ((MEASURES - {"PAYOFF"}) | {"GIVE"})


def _mover_paying(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "he can settle, paying her 30"."""
    paying = subjects.board.ordered and payment.effect.other and "SUBJECTLESS_PAY" in payment.words[0].tags
    return subjects.last_mover if paying else None


def _pair_at_leaf(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "if Bob fights: 3, 4"."""
    bare = subjects.board.ordered and payment.effect.sign is None and not subjects.lead
    return NOBODY if bare and payment.is_several else None


def _owner_of_lead(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "Ann's gain, against Low, is 3"."""
    return subjects.lead.who if subjects.lead and payment.effect.sign is None else None


def _as_before(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "Ann wins 5 from Bob if he waits, but only 3 if he runs"."""
    if payment.effect.sign is not None or subjects.actor_is_new or (earlier := subjects.last_amount) is None:
        return None
    if len(payment.effect.values) > len(earlier.effect.values) or subjects.subjects[-1:] not in ([], [earlier.who]):
        return None
    payment.other = earlier.other
    return earlier.who or NOBODY


def _last_subject(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "Ann is caught and loses 3", but not "Ann is caught and the payoffs are 3 and 4"."""
    if not subjects.subjects:
        return None
    who = subjects.subjects[-1]
    return None if payment.is_several and ("PAYOFF" in payment.effect.cues or who == EACH) else who


def _actor(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "High earns 3"."""
    if not subjects.actor or (subjects.paid and not subjects.actor_is_new):
        return None
    if payment.is_several and len(subjects.choosers) > 1:
        return None
    payment.cues |= {"AGENT"}
    if payment.is_several and subjects.board.ordered:
        return NOBODY
    return subjects.actor if _is_actors_own(subjects, payment.effect) else NOBODY


def _is_actors_own(subjects: Subjects, effect: Effect) -> bool:
    """In "High against Low has a payoff of 3", the amount is rather that of the player whom the story measures."""
    measured = subjects.framing.measured is not None
    if "CUE" in effect.cues and not measured:
        return True
    if len(subjects.choosers) == 1 or subjects.actor == FOCAL:
        return subjects.actor_is_named or _has_verb(effect, {"GAIN", "LOSE", "COST"})
    by_noun = effect.cues & {"PAYOFF", "GET", "GIVE", "GAIN"} == {"PAYOFF"}
    return subjects.actor_is_named and not (measured and by_noun)


def _same_payee(subjects: Subjects, payment: Payment) -> Who | None:
    """Like "Ann gains 3 if Bob waits, and if he runs loses 2"."""
    verbal = _has_verb(payment.effect, {"GAIN", "LOSE", "GET"})
    return subjects.last_payee if verbal and not payment.is_several else None


def _has_verb(effect: Effect, senses: set[str]) -> bool:
    return effect.kind == "win" or ("PAYOFF" not in effect.cues and bool(effect.cues & senses))


IMPLIED: tuple[PayeeRule, ...] = (
    _no_change,
    _worth_of_tie,
    _stranger,
    _mover_paying,
    _pair_at_leaf,
    _owner_of_lead,
    _as_before,
    _last_subject,
    _actor,
    _same_payee,
)
