"""Who is paid in each effect of a sentence, and by whom, where words are left out or only point back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from storymatrix.reading import messages
from storymatrix.reading.cleaning.wordclasses import GRAMMATICAL, TECHNICAL, is_finite
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, choosers, core
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.reference import References, is_grounded, is_pronoun, kind_of
from storymatrix.reading.scoping.segments import Aside, Condition, Result, Segment
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
    Choice,
    Chose,
    Compare,
    Holds,
    Named,
    Picked,
    Ref,
    Same,
    Someone,
    Subject,
    Vector,
    Who,
    Whoever,
    rival,
    tests_of,
)
from storymatrix.reading.tokens import Amount, Token, Words

_MEASURES = {"PAYOFF", "HARM", "UP", "DOWN", "WORTH", "SHIFT", "DATIVE", "RATE"}


@dataclass
class Payees:
    """The subjects of one sentence, as far as it has been read."""

    board: Board
    framing: Framing
    references: References
    segments: Sequence[Segment]
    case: Case = ()  # in force
    spoken: list[Who] = field(default_factory=list)  # its choosers, if it names any
    opening: str = ""  # the kind of pronoun that opened it
    contrasted: bool = False  # its second chooser is only the rival of its first
    actor: Who | None = None  # whose strategy is the subject: "High earns 3", "a firm that cheats earns 3"
    actor_is_named: bool = False
    actor_is_new: bool = False
    subjects: list[Who] = field(default_factory=list)  # of the consequences so far
    lead: Subject | None = None  # words of payment that wait for their amount
    meant: dict[str, Who] = field(default_factory=dict)  # by each pronoun
    paid: list[Payment] = field(default_factory=list)

    def open(self, case: Case, condition: Condition | None = None, chosen: Sequence[Who] = ()) -> None:
        """A new condition comes into force. Its own atoms speak of the `chosen`."""
        atoms = condition.atoms if condition else []
        whos = [atom.test.who for atom in atoms]
        self.case, self.subjects, self.meant = case, [], {}
        self.spoken = list(dict.fromkeys(chosen)) if any(whos) else []
        self.opening = kind_of(whos[0]) if whos else ""
        self.contrasted = any(kind_of(who) == "other" for who in whos[1:])
        if condition and not condition.opener and not atoms[0].prepositional and isinstance(atoms[0].test, Choice):
            self.actor, self.actor_is_named, self.actor_is_new = next(iter(chosen), None), whos[0] is not None, True
        if self.spoken and self.spoken[0] != EACH:
            self.references.topic, self.references.topic_is_subject = self.spoken[0], True
        if FOCAL in choosers(case) and condition and condition.opener:
            self.references.pair = (FOCAL, rival(FOCAL))
        elif self.references.pair[0] == FOCAL and not any(map(kind_of, whos)):
            self.references.pair = (Named(0), Named(1))

    def aside(self, aside: Aside) -> None:
        subject = aside.subject
        if (
            subject
            and subject.sign is None
            and self.subjects
            and any(token.word == "which" for token in aside.passed[-1:])
        ):
            return  # "Ann's chance, which Bob wants to keep low, is ..."
        if (
            subject
            and subject.who is not None
            and (
                aside.links
                or not self.subjects
                or self._is_antecedent(aside)
                or any("BEFORE" in t.own for t in aside.passed[-1:])
            )
        ):
            self.subjects.append(self._subject(subject.who, aside.words))
        elif subject and subject.who is None and FOCAL in choosers(self.case) and (noun := _noun_phrase(aside.passed)):
            self.subjects.append(self._unknown(noun))
        if subject and subject.sign is not None:
            self.lead = Subject(
                self.subjects[-1] if subject.who and self.subjects else None, subject.sign, subject.cues
            )

    @property
    def _mover(self) -> Who | None:
        """Who made the last choice of the condition."""
        return next(
            (test.who for test in reversed(self.case) if isinstance(test, Chose) and isinstance(test.who, Named)), None
        )

    def _unknown(self, words: Words) -> Who:
        """A player described by a word that names no strategy. "The non-spy" is the one who does not act."""
        idle = frozenset(
            (m, k) for m, menu in enumerate(self.board.menus) for k, o in enumerate(menu.options) if o.negated
        )
        return (
            Whoever(Chose(SELF, idle), unique=False)
            if idle and any(t.word == "non" for t in words)
            else Someone(None, True, words)
        )

    def narrate(self, condition: Condition) -> frozenset[Token]:
        """Words of a strategy after the condition is complete only say who is meant: "the cheater". Returns those."""
        atom = condition.atoms[0]
        who = atom.test.who
        described = isinstance(atom.test, Choice) and (who is None or isinstance(who, Someone))
        if described and isinstance(atom.test, Choice):
            who = (
                self._described(atom.test, atom.words)
                if self._tells_apart()
                else self._fan(None if any(t.word == "this" for t in atom.passed[-1:]) else atom.test)
            )
        if self.subjects and isinstance(self.subjects[-1], Someone) and described and not atom.links:
            self.subjects.pop()  # "the one who does | all the paddling"
        elif who is None or self.subjects and not atom.links:
            return frozenset()
        if who is None:
            return frozenset()
        self.subjects.append(self._subject(who, atom.words))
        return atom.said if described else frozenset()

    def _fan(self, choice: Choice | None) -> Who | None:
        """Where both do the same, "the beach lover" is the one who was said to prefer the beach."""
        chosen = frozenset().union(*(test.picks for test in self.case if isinstance(test, Chose)))
        picks = chosen if choice is None else self.board.picks(choice.mention) if choice.mention else frozenset()
        return next((who for liked, who in self.references.fans if liked & picks), None)

    def _tells_apart(self) -> bool:
        return EACH not in choosers(self.case) and bool(self.board.twins)

    def _described(self, choice: Choice, words: Words) -> Who:
        if choice.mention:
            return Someone(choice, True, words)
        options = [(m, k) for m, menu in enumerate(self.board.menus) for k, o in enumerate(menu.options) if o.negated]
        acting = next((test.picks for test in self.case if isinstance(test, Chose)), frozenset())
        idle = frozenset(options) or self.board.others(acting)
        return Whoever(Chose(SELF, idle if choice.negated else self.board.others(idle)), unique=False)

    def _is_antecedent(self, aside: Aside) -> bool:
        """Like the name in "voters blame the Governor, who gets -4"."""
        following = self.segments[self.segments.index(aside) + 1 :][:1]
        return any(isinstance(s, Result) and s.passed[:1] and "WHO" in s.passed[0].own for s in following)

    def _subject(self, who: Who, words: Words) -> Who:
        try:
            return self.resolve(who)
        except messages.Refusal:
            return Someone(None, True, words)

    def resolve(self, who: Who, other: Who | None = None) -> Who:
        if isinstance(who, Someone) and who.choice is None and len(who.words) == 2 and self.spoken[:1] == [FOCAL]:
            return who if len(self.spoken) > 1 else FOCAL
        if kind_of(who) == "itself" and self._mover:
            return self._mover
        anchors = self.subjects[-1:] or [a for a in [self.actor] if a] or choosers(self.case)[:1]
        anchor = (
            anchors[0]
            if anchors
            else Named(0)
            if self.references.singled_out
            else self.references.topic
            if self.case
            else None
        )
        if kind_of(who) == "other" and self.subjects[-1:] == [rival(FOCAL)] and len(self.subjects) > 1:
            return rival(FOCAL)
        resolved = self.references.resolve(who, self._near(who, other), anchor)
        if is_pronoun(who) and isinstance(resolved, Named):
            self.meant[kind_of(who)] = resolved
        return resolved

    def _near(self, who: Who, other: Who | None) -> Sequence[Who]:
        """The players that a pronoun in the consequences could stand for."""
        kind = kind_of(who)
        opposite = self.meant.get({"he": "she", "she": "he"}.get(kind, ""))
        if isinstance(other, Named) or opposite:
            return [rival(opposite or other or EACH)]
        if kind in self.meant or self.subjects:
            return [self.meant.get(kind) or self.subjects[-1]]
        if self.paid and self.paid[-1].who and (self.opening == "other" or self.actor and not self.actor_is_new):
            return [self.paid[-1].who]  # "if the rival does Y instead, it gains 9"
        if self.actor and not self.spoken:
            return [self.actor]
        if self.paid and self.paid[-1].who and not self.case:
            return [self.paid[-1].who]  # "..., Ann gets 0; otherwise she gets 3"
        named = {
            s.effect.who
            for s in self.segments
            if isinstance(s, Result) and isinstance(s.effect.who, Named) and s.effect.values
        }
        if len(named) == 1 and len(self.spoken) > 1 and sum(isinstance(s, Condition) for s in self.segments) == 1:
            return [rival(named.pop())]  # "she gets 7 while the supervisor loses 6"
        held = [
            t.who
            for t in self.case
            if isinstance(t, Holds) and (t.who != FOCAL or self.board.guessing or not isinstance(core(t), Same))
        ]
        if held and not self.spoken and held[0] != EACH:
            return held[:1]  # "if Ann's number is higher, she wins"
        if (
            self.spoken == [EACH]
            and isinstance(self.references.topic, Named)
            and not self.references.topic_is_subject
            and len(self.references.reported) < 2
        ):
            return [self.references.topic]  # "If both raise, Ann gets 5. If both cut, she gets 4."
        if not self.spoken and any(
            isinstance(t, Compare) and Picked(FOCAL) in (t.left, t.right) for part in self.case for t in tests_of(part)
        ):
            return [FOCAL]
        whos = [each for each in self.spoken if each != Named(len(self.board.players))]
        return whos[:1] if kind == self.opening or self.contrasted or FOCAL in whos else whos

    def settle(self, payment: Payment, result: Result) -> None:
        """Fill in the payee, the payer and the sign. What cannot be settled matters only if the payment is kept."""
        earlier = next((p for p in reversed(self.paid) if p.effect.values), None)
        try:
            self._sign(payment, earlier)
            payment.who = self._payee(payment, result, earlier)
            self._payer(payment)
        except messages.Refusal as refusal:
            payment.refusal = refusal
        if payment.who is not None and (result.effect.who is not None or not self.subjects):
            self.subjects.append(payment.who)
        self.paid.append(payment)
        self.actor_is_new, self.lead = False, self.lead if not result.effect.values else None

    def _sign(self, payment: Payment, earlier: Payment | None) -> None:
        """An amount with no verb takes the one before it."""
        effect = payment.effect
        if effect.sign is not None or effect.verb:
            return
        if self.lead and self.lead.cues & (_MEASURES | {"GAIN"}) and "LP" not in payment.links:
            payment.sign, payment.cues = self.lead.sign, payment.cues | self.lead.cues
        elif earlier and not (effect.who and earlier.forward is not payment.forward and "COLON" in payment.links):
            by_noun = effect.who and earlier.sign == -1 and not earlier.cues & {"LOSE", "PAY", "COST", "DOWN"}
            by_noun = by_noun and not self.framing.custody
            unsigned = any(isinstance(v, Amount) and v.value and not v.signed for v in effect.values)
            if by_noun and unsigned and not any(token.word == "with" for token in payment.words):
                raise messages.unread("time", payment.words)  # "a loss of 15, and Bob 45"
            payment.sign, payment.verb = 0 if by_noun else earlier.sign, earlier.verb
            payment.cues |= earlier.cues - {"REGARDLESS", "STATED"}

    def _payee(self, payment: Payment, result: Result, earlier: Payment | None) -> Who | None:
        effect, who = payment.effect, payment.effect.who
        several = len(effect.values) > 1 or any(isinstance(value, Vector) for value in effect.values)
        if (
            effect.kind == "tie"
            or effect.kind == "level"
            and (kind_of(who) in ("it", "they") or isinstance(who, Someone))
        ):
            return None
        if several and (kind_of(who) == "they" or isinstance(effect.values[0], Vector) and not isinstance(who, Named)):
            return None
        if kind_of(who) == "one" and self.case and FOCAL not in choosers(self.case) and not _is_nothing(payment):
            numbered = self.board.players[0].endswith("1")
            if numbered and self.references.contrasted and not self.references.singled_out and not choosers(self.case):
                self.references.singled_out = True
                return Named(0)

            raise (
                messages.unread("payee", payment.words)
                if numbered or not isinstance(who, Ref)
                else messages.ambiguous(who.words, self.board.players)
            )
        if (
            isinstance(who, Ref)
            and who.kind == "one"
            and who.words[-1].word == "them"
            and len(self.spoken) > 1
            and not _is_nothing(payment)
        ):
            raise messages.ambiguous(who.words, self.board.players)
        if kind_of(who) == "it" and any(t.own & {"FOR", "OF"} for t in result.passed[-1:]) and (fan := self._fan(None)):
            return fan  # "the one who argued for it"
        if kind_of(who) == "neither":
            raise messages.unread("payee", payment.words)
        if kind_of(who) == "it" and "VERBLESS" in effect.cues and not effect.verb and not self.subjects:
            who = None  # "it is 3"
        priced = "COST" in effect.cues and self.actor is not None and len(self.case) == 1 and not self.board.ordered
        if priced and (
            isinstance(who, Someone)
            and (who.choice is None or who.choice.mention is None)
            or who == EACH
            and self.actor == FOCAL
        ):
            payment.cues |= {"AGENT"}
            return self.actor  # "it costs 5 to any firm that does it"
        if who is not None:
            return self.resolve(who, effect.other)
        return self._implied(payment, result, earlier, several)

    def _implied(self, payment: Payment, result: Result, earlier: Payment | None, several: bool) -> Who | None:
        effect = payment.effect
        if effect.kind in ("level", "split"):
            return (
                self.subjects[-1]
                if self.subjects and result.links <= {"AND", "BUT"} and effect.kind == "level"
                else None
            )
        if (
            self.paid
            and self.paid[-1].effect.kind in ("tie", "level")
            and _is_nothing(payment)
            and self.paid[-1].who is None
        ):
            return EACH  # "it is a tie (payoff 0)"
        if not several and (stranger := _stranger(result)):
            return self._unknown(stranger)
        if (
            self.board.ordered
            and payment.words[0].word in ("paying", "pay")
            and effect.other
            and (mover := self._mover)
        ):
            return mover  # "he can settle, paying her 30"
        if several and self.board.ordered and effect.sign is None and not self.lead:
            return None
        if self.lead and self.lead.who and effect.sign is None:
            return self.lead.who
        repeats = earlier and not self.actor_is_new and len(effect.values) <= len(earlier.effect.values)
        if earlier and repeats and effect.sign is None and self.subjects[-1:] in ([], [earlier.who]):
            payment.other = earlier.other
            return earlier.who
        if self.subjects and not (several and ("PAYOFF" in effect.cues or self.subjects[-1] == EACH)):
            return self.subjects[-1]
        active = (
            bool(effect.cues & {"GAIN", "LOSE", "COST"})
            and "PAYOFF" not in effect.cues - {"GAIN"}
            or effect.kind == "win"
        )
        if self.actor and (self.actor_is_new or not self.paid) and not (several and len(choosers(self.case)) > 1):
            payment.cues |= {"AGENT"}
            single = len(choosers(self.case)) == 1 or self.actor == FOCAL
            owned = self.actor_is_named or active and single or self.framing.measured is None and "CUE" in effect.cues
            defined = (
                self.framing.measured is not None
                and not single
                and effect.cues & {"PAYOFF", "GET", "GIVE", "GAIN"} == {"PAYOFF"}
            )
            return self.actor if owned and not defined and not (several and self.board.ordered) else None
        verbal = (
            effect.cues & {"GAIN", "LOSE", "GET"} and "PAYOFF" not in effect.cues - {"GAIN"} or effect.kind == "win"
        )
        return self.paid[-1].who if self.paid and verbal and not several else None

    def _payer(self, payment: Payment) -> None:
        effect = payment.effect
        impersonal = "AGENT" in payment.cues and (not self.actor_is_named or payment.who == EACH) or payment.who is None
        impersonal = (
            impersonal or effect.who is None and any({"PAY", "AGENT"} <= p.cues and p.sign == 0 for p in self.paid[-1:])
        )
        if "PAY" in effect.cues and impersonal and not effect.cues & {"HARM", "COST"}:  # "a match pays 3 to Ann"
            payment.sign = 0
            if effect.other is not None:
                payment.who = self.resolve(effect.other)
        elif effect.other is not None and effect.other != effect.who:
            near = [rival(payment.who)] if payment.who is not None else self._near(effect.other, None)
            payment.other = self.references.resolve(effect.other, near, payment.who)
            payment.who = payment.who or rival(payment.other)
            if not is_grounded(payment.who) and "TO-WHO" in effect.cues and effect.sign != -1:
                payment.who, payment.other = payment.other, None  # "the deal brings 5 to Ann"


def _is_nothing(payment: Payment) -> bool:
    return all(isinstance(value, Amount) and not value.value for value in payment.effect.values)


def _noun_phrase(passed: Words) -> Words:
    """Like "the spy" and "the non-spy"."""
    definite = len(passed) > 1 and passed[0].word == "the" and not passed[1].own & (GRAMMATICAL | TECHNICAL - {"NOT"})
    return passed[: 2 + (passed[1].word == "non")] if definite else ()


def _stranger(result: Result) -> Words:
    """A subject that is no player: "the government gains 5". In "the deal is worth 5" it is only a thing."""
    passed, effect = result.passed, result.effect
    if result.links & {"BUT", "AND"} and (noun := _noun_phrase(passed)) and any(map(is_finite, passed[2:3])):
        return noun

    verbal = (
        "CUE" in effect.cues
        and not result.words[0].own & (_MEASURES - {"UP", "DOWN"})
        or result.words[0].own & {"GAIN", "LOSE"}
    )
    if (
        not passed
        or not verbal
        or passed[-1].own & {"THE", "AN", "ITS", "TO", "WHO"}
        or result.words[0].word.endswith("ing")
    ):
        return ()
    determined = (
        passed[0].own & {"THE", "AN"} and passed[-1].word != "game" and "WHO" not in passed[0].own and len(passed) > 1
    )
    proper = any(token.capital and not token.entry.known for token in passed)
    nominal = (
        not effect.cues & _MEASURES - {"PAYOFF"}
        and "GIVE" not in effect.cues - {"GET", "GAIN"}
        or "GAIN" in effect.cues
        or "GET" in effect.cues
    )
    nominal = nominal or bool(result.words[0].own & {"LOSE"})
    return passed if (determined or proper) and nominal else ()
