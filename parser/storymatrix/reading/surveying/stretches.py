"""A rough cut of a sentence at its links and subjects, which says where its conditions lie.

It needs no knowledge of the strategies, so they can be found from it; the parse then uses it to settle close calls.
"""

from collections.abc import Set
from dataclasses import dataclass, field

from storymatrix.reading.cleaning.nearby import BLANK, DETERMINERS, has_own, peek
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.surveying.links import JOINING, LINKS, OPENERS
from storymatrix.reading.surveying.paying import CUES, IDIOMS, STRONG_CUES
from storymatrix.reading.tokens import Names, Tagged, Token, Words

_SUBJECTS = {"BOTH", "EACH", "NEITHER", "ONE", "OTHER", "RIVAL", "HE", "SHE", "THEY", "IT", "FORMER", "LATTER"}
_SUBJECTS |= {"WHOEVER", "WINNER", "LOSER"}
_BEFORE_SUBJECT = DETERMINERS | {"ONLY"}
_BEFORE_OBJECT = {"TO", "FROM", "BY", "OF", "FOR", "WITH", "PLACE", "AGAINST", "THAN"}
_ENDING = {"THEN", "COLON", "SEMI", "THEREUPON", "OTHERWISE", "SINCE", "EXCEPT", "DITTO"}
_LONGEST_ITEM, _LONGEST_LABEL = 4, 8


@dataclass(slots=True)
class Stretch:
    """A subject, if there is one, and the words that follow it as far as the next link or subject."""

    links: frozenset[str]
    subject: Words
    words: Words
    player: int | None
    conditional: bool = False  # it stands in an "if", or in a label before a colon

    tokens: Words = field(init=False)

    def __post_init__(self) -> None:
        self.tokens = self.subject + self.words

    def about(self, *tags: str) -> bool:
        return has_own(self.subject, *tags)


def stretches(
    sentence: Sentence, joints: list[Tagged], named: Names, starts: Set[Token], offered: Set[Token]
) -> list[Stretch]:
    """`offered` are the first words of the lists of options, each of which ends a condition."""
    pieces = _Cutter(named).cut(sentence.tokens, joints)
    conditions = _Conditions(sentence, pieces, starts, offered)
    result: list[Stretch] = []
    condition: list[Stretch] = []
    for at, piece in enumerate(pieces):
        if piece.links & OPENERS:
            condition = []
        inside = piece.links & OPENERS or conditions.include(at, condition)
        result += _split_at_payment(piece, starts) if inside else [piece]
        condition = [*condition, piece] if result[-1].conditional else []
    return result


def _split_at_payment(piece: Stretch, starts: Set[Token]) -> list[Stretch]:
    """Mark a condition, and cut off an outcome that follows with no comma: "if both wait its a tie"."""
    words = piece.words
    cut = next((at for at, token in enumerate(words) if token in starts and at > 1 and token.tags & IDIOMS), len(words))
    condition = Stretch(piece.links, piece.subject, words[:cut], piece.player, conditional=True)
    return [condition, Stretch(frozenset(), (), words[cut:], None)] if words[cut:] else [condition]


class _Cutter:
    """Says where each stretch ends."""

    def __init__(self, named: Names) -> None:
        self._named = named
        self._done: list[Stretch] = []
        self._links: set[str] = set()
        self._subject: list[Token] = []
        self._words: list[Token] = []

    def cut(self, tokens: list[Token], joints: list[Tagged]) -> list[Stretch]:
        linking: dict[int, set[str]] = {}
        for name, start, end in joints:
            for at in range(start, end):
                linking.setdefault(at, set()).add(name)
        for at, token in enumerate(tokens):
            if at in linking or ("AGAINST" in token.own and self._has_choice()):
                self._close()
                self._links |= linking.get(at, {"AGAINST"})
            elif (token in self._named or token.own & _SUBJECTS) and _is_subject(tokens, at, self._named):
                self._add_subject(token)
            elif not self._words and self._subject and _extends_subject(token, self._subject[-1]):
                self._subject.append(token)
            else:
                self._words.append(token)
        self._close()
        return self._done

    def _has_choice(self) -> bool:
        """Like the words before "against" in "High against Low", and unlike those in "Ann plays against Bob"."""
        return any(not token.own & {"BE", "CHOOSE"} for token in self._words)

    def _add_subject(self, token: Token) -> None:
        named = self._named
        renamed = token in named and any(named[other] != named[token] for other in self._subject if other in named)
        if self._words or renamed:
            while self._words and self._words[-1].own & _BEFORE_SUBJECT:
                self._words.pop()
            self._close()
        self._subject.append(token)

    def _close(self) -> None:
        if self._subject or self._words:
            player = next((self._named[token] for token in self._subject if token in self._named), None)
            self._done.append(Stretch(frozenset(self._links), tuple(self._subject), tuple(self._words), player))
            self._links, self._subject, self._words = set(), [], []


def _extends_subject(token: Token, last: Token) -> bool:
    """Like the rest of "both of you" and "neither bakery"."""
    if token.kind and not last.kind:
        return True
    return bool(token.own & {"KIND", "OF", "THE", "HIM"}) or "GROUP_PRONOUN" in token.tags


def _is_subject(tokens: list[Token], at: int, named: Names) -> bool:
    """Whether a name or a pronoun starts a clause."""
    token, following = tokens[at], peek(tokens, at + 1)
    if token not in named:
        modifies = token.word.endswith("ing") and following is not BLANK and not following.kind  # "a competing network"
        if modifies or token.joined or token.tags & IDIOMS:
            return False
    before = next((t for t in reversed(tokens[:at]) if not t.own & {"THE", "ITS"} and t not in named), BLANK)
    if before.own & _BEFORE_OBJECT and not before.tags & OPENERS:
        return False
    if "SUBJECT_OR_OBJECT" in token.tags and before.entry.verb and not before.tags & (LINKS | {"SUPPOSE"}):
        return following.entry.verb and following.word.endswith("s")
    return True


class _Conditions:
    """Says how far each condition reaches."""

    def __init__(self, sentence: Sentence, pieces: list[Stretch], starts: Set[Token], offered: Set[Token]) -> None:
        self._pieces, self._offered = pieces, offered
        self._paid = [at for at, piece in enumerate(pieces) if not starts.isdisjoint(piece.tokens)]
        self._label = 0 if sentence.has("IF") else self._label_length(sentence)

    def _label_length(self, sentence: Sentence) -> int:
        """How many stretches make up a label: "(High, Low): ...", "Ann stays out:"."""
        if not self._paid:
            return len(self._pieces) if sentence.stop == ":" and len(sentence.tokens) <= _LONGEST_LABEL else 0
        return max((at for at in range(self._paid[0] + 1) if "COLON" in self._pieces[at].links), default=0)

    def include(self, at: int, condition: list[Stretch]) -> bool:
        """Whether a stretch with no "if" of its own is part of a label, or of the condition so far."""
        piece = self._pieces[at]
        if self._offers(piece) or (condition and self._is_verdict(at)):
            return False
        if at < self._label:
            return True
        if not condition or self._is_offering(at):
            return False
        return self._is_listed(at) or _continues(piece, condition, at in self._paid and not self._picks_number(at))

    def _offers(self, piece: Stretch) -> bool:
        return not self._offered.isdisjoint(piece.tokens)

    def _is_verdict(self, at: int) -> bool:
        """Like "Ann wins" with nothing after it that it could be the condition of."""
        piece = self._pieces[at]
        if not (piece.subject and piece.words and all(token.own & {"WIN", "DEFEAT"} for token in piece.words)):
            return False
        return at + 1 == len(self._pieces) or bool(self._pieces[at + 1].links & (OPENERS | {"OTHERWISE", "SEMI"}))

    def _is_offering(self, at: int) -> bool:
        """Like the subject of "Bob, who saw it, can ..." and "it is Bob's turn: he can ..."."""
        piece = self._pieces[at]
        if not self._offered or not piece.subject:
            return False
        offer = next(filter(self._offers, self._pieces[at + 1 : at + 4]), None)
        if offer and any(has_own(each.words, "TURN") for each in self._pieces[at : at + 2]):
            return True
        if "COMMA" not in piece.links:
            return False
        return "CAN" in piece.words[0].own if piece.words else offer is not None and not offer.subject

    def _is_listed(self, at: int) -> bool:
        """Whether a stretch is in the middle of a list: "if Bob plays A, B or C"."""
        for k, piece in enumerate(self._pieces[at:], at):
            if piece.subject or k in self._paid or len(piece.words) > _LONGEST_ITEM:
                return False
            if piece.links - {"COMMA"}:
                return piece.links <= {"COMMA", "AND", "OR"} and k > at and "COMMA" in self._pieces[at].links
        return False

    def _picks_number(self, at: int) -> bool:
        """Whether a seeming payment is a choice of a number: "if Ann takes 2 and Bob takes 3, Ann wins 4"."""
        piece = self._pieces[at]
        if not piece.links & JOINING or "COMMA" in piece.links or has_own(piece.words, *STRONG_CUES):
            return False
        outcome = next((k for k in self._paid if k > at), None)
        if outcome is None or self._pieces[at + 1].links & JOINING:
            return False
        return not any(each.links & OPENERS for each in self._pieces[at + 1 : outcome + 1])


def _continues(piece: Stretch, condition: list[Stretch], pays: bool) -> bool:
    last = condition[-1]
    if piece.links & _ENDING:
        return False
    if not piece.links and last.words and all(token.own & {"BE", "ONLY", "THE"} for token in last.words):
        return True  # "if it is Ann that waits", "if Ann is the only one to wait"
    if pays:
        return bool(piece.links & JOINING) and _opens_with_choice(piece)
    if not piece.links:
        return _completes(piece, last)
    if piece.links & JOINING or piece.links <= {"AGAINST", "LP", "RP"}:
        return True
    return _adds_player(piece, condition)


def _opens_with_choice(piece: Stretch) -> bool:
    first = next((token for token in piece.words if not token.own & {"CERTAINLY", "BE", "POSS"}), None)
    return first is not None and not first.number and not first.tags & (CUES | IDIOMS)


def _completes(piece: Stretch, last: Stretch) -> bool:
    """Whether a subject with no link before it is inside the clause before: "if Ann picks the door Bob chose"."""
    if not last.subject or not last.words:
        return True
    relative = piece.player is not None and has_own(last.words[-3:], "THE")
    return len(piece.words) == 1 and (relative or piece.about("BOTH"))


def _adds_player(piece: Stretch, condition: list[Stretch]) -> bool:
    """Like the second part of "if Ann waits, Bob goes, ..."."""
    spoken = {earlier.player for earlier in condition}
    if piece.player is None or piece.player in spoken or None in spoken:
        return False
    return not any(earlier.about("BOTH", "EACH", "NEITHER", "THEY") for earlier in condition)
