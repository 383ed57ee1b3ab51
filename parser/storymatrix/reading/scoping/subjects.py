"""Keep track of whom a sentence speaks of, so that a pronoun or a description in its consequences can be settled."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, has_word
from storymatrix.reading.cleaning.wordclasses import GRAMMATICAL, TECHNICAL
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, choosers, core
from storymatrix.reading.scoping.genders import OTHER_GENDER
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.reference import References, is_pronoun, kind_of
from storymatrix.reading.scoping.segments import Aside, Atom, Condition, Result, Segment
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
    Choice,
    Chose,
    Compare,
    Holds,
    Named,
    Pick,
    Picked,
    Same,
    Someone,
    Subject,
    Who,
    Whoever,
    rival,
    tests_of,
)
from storymatrix.reading.tokens import Token, Words


@dataclass
class Subjects:
    """The subjects of one sentence, as far as it has been read."""

    board: Board
    framing: Framing
    references: References
    segments: Sequence[Segment]
    case: Case = ()  # in force
    choosers: list[Who] = field(default_factory=list)  # its choosers
    spoken: list[Who] = field(default_factory=list)  # those of its own atoms, if they name any
    opening: str = ""  # the kind of pronoun that opened it
    contrasted: bool = False  # its second chooser is only the rival of its first
    actor: Who | None = None  # whose strategy is the subject: "High earns 3", "a firm that cheats earns 3"
    actor_is_named: bool = False
    actor_is_new: bool = False  # nothing has been paid since
    subjects: list[Who] = field(default_factory=list)  # of the consequences so far
    lead: Subject | None = None  # words of payment that wait for their amount
    meant: dict[str, Who] = field(default_factory=dict)  # by each pronoun
    paid: list[Payment] = field(default_factory=list)

    @property
    def last_payee(self) -> Who | None:
        return self.paid[-1].who if self.paid else None

    @property
    def last_amount(self) -> Payment | None:
        return next((payment for payment in reversed(self.paid) if payment.effect.values), None)

    @property
    def last_mover(self) -> Who | None:
        movers = (test.who for test in reversed(self.case) if isinstance(test, Chose))
        return next((who for who in movers if isinstance(who, Named)), None)

    def open(self, case: Case, condition: Condition | None = None, chosen: Sequence[Who] = ()) -> None:
        """A new condition comes into force. Its own atoms speak of the `chosen`."""
        whos = [atom.test.who for atom in condition.atoms] if condition else []
        kinds = list(map(kind_of, whos))
        self.case, self.choosers, self.subjects, self.meant = case, choosers(case), [], {}
        self.spoken = list(dict.fromkeys(chosen)) if any(whos) else []
        self.opening, self.contrasted = kinds[0] if kinds else "", "other" in kinds[1:]
        if condition and _is_subject(condition):
            self.actor, self.actor_is_named, self.actor_is_new = next(iter(chosen), None), whos[0] is not None, True
        if self.spoken and self.spoken[0] != EACH:
            self.references.topic, self.references.topic_is_subject = self.spoken[0], True
        self.references.mentioned = tuple(who for who in self.spoken if isinstance(who, Named))
        if condition and condition.opener and FOCAL in self.choosers:
            self.references.pair = (FOCAL, rival(FOCAL))
        elif self.references.pair[0] == FOCAL and not any(kinds):
            self.references.pair = (Named(0), Named(1))

    def aside(self, aside: Aside) -> None:
        """A player or a word of payment is mentioned with no amount."""
        if (subject := aside.subject) is None:
            return
        if subject.sign is None and self.subjects and has_word(aside.passed[-1:], "which"):
            return  # "Ann's chance, which Bob wants to keep low, is ..."
        if subject.who and self._changes_subject(aside):
            self._mention(subject.who, aside.words)
        elif not subject.who and FOCAL in self.choosers and (noun := noun_phrase(aside.passed)):
            self.subjects.append(self.unknown(noun))
        if subject.sign is not None:
            self.lead = Subject(self.subjects[-1] if subject.who else None, subject.sign, subject.cues)

    def _changes_subject(self, aside: Aside) -> bool:
        """Like a name that starts a clause, and the one in "voters blame the Governor, who gets -4"."""
        if aside.links or not self.subjects or has_own(aside.passed[-1:], "BEFORE"):
            return True
        following = self.segments[self.segments.index(aside) + 1 :][:1]
        return any(isinstance(segment, Result) and has_own(segment.passed[:1], "WHO") for segment in following)

    def narrate(self, condition: Condition) -> frozenset[Token]:
        """Words of a strategy after the condition is complete only say who is meant: "the cheater". Returns those."""
        atom = condition.atoms[0]
        choice = atom.test if isinstance(atom.test, Choice) and isinstance(atom.test.who, Someone | None) else None
        if self.subjects and not atom.links:
            if not (choice and isinstance(self.subjects[-1], Someone)):
                return frozenset()
            self.subjects.pop()  # "the one who does | all the paddling"
        if (who := self._described(choice, atom) if choice else atom.test.who) is None:
            return frozenset()
        self._mention(who, atom.words)
        return atom.said if choice else frozenset()

    def _mention(self, who: Who, words: Words) -> None:
        try:
            self.subjects.append(self.resolve(who))
        except messages.Refusal:
            self.subjects.append(Someone(None, True, words))

    def _described(self, choice: Choice, atom: Atom) -> Who | None:
        """Like "the cheater" and "the one who does not"."""
        if EACH in self.choosers or not self.board.twins:
            return self.fan(None if has_word(atom.passed[-1:], "this") else choice)
        if choice.mention:
            return Someone(choice, True, atom.words)
        acting = next((test.picks for test in self.case if isinstance(test, Chose)), frozenset())
        idle = idle_options(self.board) or self.board.others(acting)
        return Whoever(Chose(SELF, idle if choice.negated else self.board.others(idle)), unique=False)

    def fan(self, choice: Choice | None = None) -> Who | None:
        """Who was said to prefer the choice ("the beach lover"), or else the one that the condition speaks of."""
        if choice is None:
            picks = frozenset().union(*(test.picks for test in self.case if isinstance(test, Chose)))
        else:
            picks = self.board.picks(choice.mention) if choice.mention else frozenset()
        return next((who for liked, who in self.references.fans if liked & picks), None)

    def unknown(self, words: Words) -> Who:
        """A player described by a word that names no strategy. "The non-spy" is the one who does not act."""
        if has_word(words, "non") and (idle := idle_options(self.board)):
            return Whoever(Chose(SELF, idle), unique=False)
        return Someone(None, True, words)

    def resolve(self, who: Who, payer: Who | None = None) -> Who:
        if isinstance(who, Named):
            return who
        if _is_bare_noun(who) and self.spoken[:1] == [FOCAL]:
            return who if len(self.spoken) > 1 else FOCAL
        kind = kind_of(who)
        if kind == "itself" and (mover := self.last_mover):
            return mover
        if kind == "other" and len(self.subjects) > 1 and self.subjects[-1] == rival(FOCAL):
            return rival(FOCAL)  # a second "the other" is still the same one
        resolved = self.references.resolve(who, self.near(who, payer), self._anchor())
        if is_pronoun(who) and isinstance(resolved, Named):
            self.meant[kind] = resolved
        return resolved

    def _anchor(self) -> Who | None:
        """The player that "the other" is not."""
        if found := next(filter(None, (*self.subjects[-1:], self.actor, *self.choosers)), None):
            return found
        if self.references.singled_out:
            return Named(0)
        return self.references.topic if self.case else None

    def near(self, who: Who, payer: Who | None = None) -> Sequence[Who]:
        """The players that a pronoun in the consequences could stand for."""
        kind = kind_of(who)
        if opposite := self.meant.get(OTHER_GENDER.get(kind, "")):
            return [rival(opposite)]
        if isinstance(payer, Named):
            return [rival(payer)]
        if known := self.meant.get(kind):
            return [known]
        for rule in self._ANTECEDENTS:
            if found := rule(self):
                return [found]
        players = [each for each in self.spoken if each != Named(len(self.board.players))]  # chance is none
        return players[:1] if kind == self.opening or self.contrasted or FOCAL in players else players

    def _last_subject(self) -> Who | None:
        """Like "Ann is caught and she loses 3"."""
        return self.subjects[-1] if self.subjects else None

    def _payee_of_variant(self) -> Who | None:
        """Like "Ann gets 5; if the rival cuts instead, she gains 9"."""
        varied = self.opening == "other" or (self.actor and not self.actor_is_new)
        return self.last_payee if varied else None

    def _lone_actor(self) -> Who | None:
        """Like "High earns it 3"."""
        return None if self.spoken else self.actor

    def _payee_of_default(self) -> Who | None:
        """Like "Ann gets 0; otherwise she gets 3"."""
        return None if self.case else self.last_payee

    def _not_paid_by_name(self) -> Who | None:
        """Like "she gets 7 while the supervisor loses 6"."""
        if len(self.spoken) < 2 or sum(isinstance(segment, Condition) for segment in self.segments) != 1:
            return None
        effects = (segment.effect for segment in self.segments if isinstance(segment, Result))
        named = {effect.who for effect in effects if isinstance(effect.who, Named) and effect.values}
        return rival(named.pop()) if len(named) == 1 else None

    def _subject_of_relation(self) -> Who | None:
        """Like "if Ann's number is higher, she wins". A match is nobody's own, unless it is a right guess."""
        relations = (test for test in self.case if isinstance(test, Holds))
        held = (t.who for t in relations if t.who != FOCAL or self.board.guessing or not isinstance(core(t), Same))
        who = next(held, None)
        return None if self.spoken or who == EACH else who

    def _payee_of_last_sentence(self) -> Who | None:
        """Like "If both raise, Ann gets 5. If both cut, she gets 4"."""
        references = self.references
        if self.spoken != [EACH] or references.topic_is_subject or len(references.reported) > 1:
            return None
        return references.topic if isinstance(references.topic, Named) else None

    def _owner_of_number(self) -> Who | None:
        """Like "if her bid is at least 5, she gets 3", said of any player."""
        compared = (test for part in self.case for test in tests_of(part) if isinstance(test, Compare))
        return FOCAL if not self.spoken and any(Picked(FOCAL) in (t.left, t.right) for t in compared) else None

    _ANTECEDENTS = (
        _last_subject,
        _payee_of_variant,
        _lone_actor,
        _payee_of_default,
        _not_paid_by_name,
        _subject_of_relation,
        _payee_of_last_sentence,
        _owner_of_number,
    )


def idle_options(board: Board) -> frozenset[Pick]:
    """The options of not acting."""
    return frozenset((m, k) for m, menu in enumerate(board.menus) for k, o in enumerate(menu.options) if o.negated)


def noun_phrase(words: Words) -> Words:
    """The "the spy" or "the non-spy" that the words start with."""
    if len(words) < 2 or words[0].word != "the" or words[1].own & (GRAMMATICAL | (TECHNICAL - {"NOT"})):
        return ()
    return words[:3] if words[1].word == "non" else words[:2]


def _is_subject(condition: Condition) -> bool:
    """Like the "High" of "High earns 3"."""
    first = condition.atoms[0]
    return not condition.opener and not first.prepositional and isinstance(first.test, Choice)


def _is_bare_noun(who: Who) -> bool:
    """Like "the firm"."""
    return isinstance(who, Someone) and who.choice is None and len(who.words) == 2
