"""Settle whom "it", "she", "the other" and "the latter" stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.scoping.genders import Genders
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
    SPEAKERS,
    Choice,
    Chose,
    Clause,
    Effect,
    Named,
    Pick,
    Ref,
    Rival,
    Someone,
    Test,
    Who,
    Whoever,
    rival,
)

GENDERS = "who is he and who is she"
_PRONOUNS = ("it", "he", "she")
_ORDINALS = {"former": 0, "first": 0, "latter": 1, "second": 1}
_FIXED = {"they": EACH, "each-reversed": EACH, "each-named": EACH, "one": FOCAL, "only-one": FOCAL, "any": FOCAL}


def kind_of(who: Who | None) -> str:
    return who.kind if isinstance(who, Ref) else ""


def is_pronoun(who: Who | None) -> bool:
    return kind_of(who) in _PRONOUNS


def is_grounded(who: Who | None) -> bool:
    return not isinstance(who.of if isinstance(who, Rival) else who, Someone)


@dataclass
class References:
    board: Board
    forks: Forks
    genders: Genders = field(init=False)
    topic: Who | None = None  # the subject that opened the last condition or sentence
    pair: tuple[Who, Who] = (Named(0), Named(1))  # the first and the second
    mentioned: tuple[Who, ...] | None = ()  # as the condition in force names them; None if it has them both ways
    last: Test | None = None  # that "does too" would echo, or "if they do not" deny
    topic_is_subject: bool = True  # rather than just the last to be paid
    reported: set[Who] = field(default_factory=set)  # the players whose amounts are stated by name
    fans: list[tuple[frozenset[Pick], Who]] = field(default_factory=list)  # "one prefers A, the other B"
    contrasted: bool = False  # "the other" is paid in several outcomes
    singled_out: bool = False  # of unnamed players, "one" has been taken for the first

    def learn(self, clauses: Mapping[Line, Sequence[Clause]], measured: int | None) -> None:
        """Take what the story as a whole says about whom its pronouns may stand for."""
        self.genders = Genders(self.board.players, list(clauses))
        effects = [c.meaning for line in clauses if line.iffy for c in clauses[line] if isinstance(c.meaning, Effect)]
        self.reported = {effect.who for effect in effects if isinstance(effect.who, Named) and effect.values}
        if not self.reported and measured is not None:
            self.reported = {Named(measured)}
        self.contrasted = sum(line.has("OTHER") and line.states_outcome for line in clauses) > 1
        for line in clauses:
            if line.has("PREFER") and not line.pays:
                self.fans += self._fans(clauses[line])

    def _fans(self, clauses: Sequence[Clause]) -> list[tuple[frozenset[Pick], Who]]:
        choices = [clause.meaning for clause in clauses if isinstance(clause.meaning, Choice) and clause.meaning.who]
        if [kind_of(choice.who) for choice in choices] != ["one", "other"]:
            return []
        return [(self.board.picks(choice.mention), Named(k)) for k, choice in enumerate(choices) if choice.mention]

    def resolve(self, who: Who, near: Sequence[Who], anchor: Who | None) -> Who:
        """`near` are the players a pronoun could stand for; `anchor` is the one that "the other" is not."""
        if isinstance(who, Rival):
            return rival(self.resolve(who.of, near, anchor))
        if isinstance(who, Someone):
            return self.described(who)
        if not isinstance(who, Ref):
            return who
        if who.kind in _PRONOUNS or self._is_team(who, near):
            return self._pronoun(who, near)
        if who.kind == "itself":
            return anchor or self._pronoun(replace(who, kind="it"), near)
        if who.kind == "unclear":
            raise messages.ambiguous(who.words, self.board.players)
        if who.kind == "other":
            if anchor is None or len(self.board.players) > 2:
                raise messages.unread("payee", who.words)
            return rival(FOCAL if anchor == EACH else anchor)
        if who.kind in _ORDINALS:
            return self._ordinal(who)
        return _FIXED.get(who.kind, who)

    def _ordinal(self, who: Ref) -> Who:
        """ "The former" is whoever was just named first. "The first" may be that one, or the first player."""
        reordered = self.mentioned == self.pair[::-1]
        if self.mentioned is None or (reordered and who.kind in ("first", "second")):
            raise messages.unread("payee", who.words)
        return self.pair[_ORDINALS[who.kind] != reordered]

    def described(self, who: Someone) -> Who:
        """The player who makes a choice. A description that names no strategy is left as it is."""
        if who.choice is None or who.choice.mention is None:
            return who
        picks = self.board.picks(who.choice.mention)
        if len(owners := self.board.owners(picks)) == 1:
            return Named(owners[0])
        return Whoever(Chose(SELF, self.board.others(picks) if who.choice.negated else picks), unique=False)

    def _is_team(self, who: Ref, near: Sequence[Who]) -> bool:
        """Whether "they" is one player with a plural name."""
        if who.kind != "they" or who.words[0].word == "we" or len(near) != 1 or not isinstance(near[0], Named):
            return False
        name = self.board.name(near[0].index)
        return name.endswith("s") and name[-2] not in "'su" and all(p.endswith("s") for p in self.board.players)

    def _pronoun(self, pronoun: Ref, near: Sequence[Who]) -> Who:
        players, genders = self.board.players, self.genders
        speakers = [Named(k) for k, name in enumerate(players) if name in SPEAKERS]
        if len(speakers) == 1 and len(players) == 2 and all(isinstance(who, Named) or who == EACH for who in near):
            return rival(speakers[0])
        candidates = self._candidates(pronoun.kind, near)
        telling = genders.tells(pronoun.kind)
        if len(candidates) != 1 and telling and not genders.known and len(players) == 2:
            candidates = [Named(int(self.forks.second(GENDERS, pronoun.words)))]
        if len(candidates) > 1 and not telling and all(isinstance(who, Named) for who in candidates):
            raise messages.ambiguous(pronoun.words, players)
        if len(candidates) != 1:
            raise messages.unread("payee", pronoun.words)
        genders.note(pronoun.kind, candidates[0])
        return candidates[0]

    def _candidates(self, kind: str, near: Sequence[Who]) -> list[Who]:
        """The players that are `near`, or else the topic, unless gender or the story's habits say better."""
        everyone = [Named(index) for index in range(len(self.board.players))]
        candidates = list(dict.fromkeys(who for one in near for who in (everyone if one == EACH else [one])))
        if not near and self.topic:
            candidates = [self.topic]
        if not all(isinstance(who, Named) for who in candidates):
            return candidates
        if who := self.genders.by_name_alone(kind) or self.genders.identify(kind, contested=bool(near)):
            return [who]
        telling = self.genders.tells(kind)
        if telling and not near and not self.topic_is_subject:
            return []
        return candidates[:1] if not telling and self.reported == set(candidates[:1]) else candidates
