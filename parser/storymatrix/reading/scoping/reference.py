"""Settle whom "it", "she", "the other" and "the latter" stand for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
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
_OPPOSITE = {"he": "she", "she": "he"}
_TITLES = {"mr": "he", "sir": "he", "mrs": "she", "ms": "she", "miss": "she", "lady": "she"}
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
    genders: dict[str, set[Who]] = field(default_factory=dict)  # whom each pronoun has stood for
    topic: Who | None = None  # the subject that opened the last condition or sentence
    pair: tuple[Who, Who] = (Named(0), Named(1))  # the former and the latter
    last: Test | None = None  # that "does too" would echo, or "if they do not" deny
    topic_is_subject: bool = True  # rather than just the last to be paid
    reported: set[Who] = field(default_factory=set)  # the players whose amounts are stated by name
    fans: list[tuple[frozenset[Pick], Who]] = field(default_factory=list)  # "one prefers A, the other B"
    contrasted: bool = False  # "the other" is paid in several outcomes
    singled_out: bool = False  # of unnamed players, "one" has been taken for the first
    mixed: bool = False  # both "he" and "she" are in use, so that a reader who knew the names could tell

    def learn(self, clauses: Mapping[Line, Sequence[Clause]], measured: int | None) -> None:
        """Take what names, titles and possessives ("Ann closes her hand") say about who is he and who is she."""
        words = {token.word for line in clauses for token in line.tokens}
        self.mixed = bool(words & {"he", "him", "his"} and words & {"she", "her", "hers"})
        effects = [c.meaning for line in clauses if line.iffy for c in clauses[line] if isinstance(c.meaning, Effect)]
        self.reported = {effect.who for effect in effects if isinstance(effect.who, Named) and effect.values}
        self.reported = self.reported or {Named(index) for index in [measured] if index is not None}
        self.contrasted = sum(line.states_outcome and line.has("OTHER") for line in clauses) > 1
        for line in clauses:
            self.fans += self._fans(clauses[line]) if line.has("PREFER") and not line.pays else []
            for gender, index in (*self._by_name(line), *_by_possessive(line)):
                self.genders.setdefault(gender, set()).add(Named(index))

    def _fans(self, clauses: Sequence[Clause]) -> list[tuple[frozenset[Pick], Who]]:
        choices = [clause.meaning for clause in clauses if isinstance(clause.meaning, Choice) and clause.meaning.who]
        if [kind_of(choice.who) for choice in choices] != ["one", "other"]:
            return []
        return [(self.board.picks(choice.mention), Named(k)) for k, choice in enumerate(choices) if choice.mention]

    def _by_name(self, line: Line) -> Iterator[tuple[str, int]]:
        """Like "Mrs Lee", "Ann", "the wife" and "her brother Asa"."""
        for before, token in pairwise([line.tokens[0], *line.tokens]):
            if (index := line.named.get(token)) is None:
                continue
            given = token.word == self.board.players[index].lower().split()[0 if token.capital else -1]
            telling = [token] * (given and self.mixed) + [before] * before.text.islower()
            yield from (("he" if "MAN" in t.tags else "she", index) for t in telling if t.tags & {"MAN", "WOMAN"})
            if token.word in _TITLES:
                yield _TITLES[token.word], index

    def note(self, pronoun: Who | None, who: Who) -> None:
        if kind_of(pronoun) in _OPPOSITE and isinstance(who, Named) and who.index < len(self.board.players):
            self.genders.setdefault(kind_of(pronoun), set()).add(who)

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
        if who.kind in ("former", "first", "latter", "second"):
            return self.pair[who.kind in ("latter", "second")]
        return _FIXED.get(who.kind, who)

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
        players = self.board.players
        speakers = [Named(k) for k, name in enumerate(players) if name in ("You", "I")]
        if len(speakers) == 1 and len(players) == 2 and all(isinstance(who, Named) or who == EACH for who in near):
            return rival(speakers[0])
        everyone = [Named(index) for index in range(len(players))]
        candidates = list(dict.fromkeys(who for one in near for who in (everyone if one == EACH else [one])))
        candidates = self._narrowed(pronoun, candidates or [who for who in [self.topic] if who], bool(near))
        personal = pronoun.kind in _OPPOSITE and self.mixed
        if len(candidates) != 1 and personal and not any(self.genders.get(k) for k in _OPPOSITE) and len(players) == 2:
            candidates = [Named(int(self.forks.second(GENDERS, pronoun.words)))]
        if len(candidates) > 1 and all(isinstance(who, Named) for who in candidates) and not personal:
            raise messages.ambiguous(pronoun.words, players)
        if len(candidates) != 1:
            raise messages.unread("payee", pronoun.words)
        self.note(pronoun, candidates[0])
        return candidates[0]

    def _narrowed(self, pronoun: Ref, candidates: list[Who], near: bool) -> list[Who]:
        personal = pronoun.kind in _OPPOSITE
        if not all(isinstance(who, Named) for who in candidates):
            return candidates
        mine = self.genders.get(pronoun.kind, set())
        opposite = self.genders.get(_OPPOSITE.get(pronoun.kind, ""), set())
        if len(opposite) == 1 and not opposite & mine and len(self.board.players) == 2:
            return [rival(*opposite)]
        if len(mine) == 1 and (not near or self.mixed and not mine & opposite):
            return list(mine)
        if personal and self.mixed and not near and not self.topic_is_subject:
            return []
        if len(candidates) > 1 and len(mine) == 1 and self.topic in mine:
            return list(mine)
        if len(candidates) > 1 and self.reported == {candidates[0]} and not (personal and self.mixed):
            return list(self.reported)
        return candidates


def _by_possessive(line: Line) -> Iterator[tuple[str, int]]:
    """Like "Ann closes her hand", in a sentence about Ann alone."""
    subjects = set(line.named.values())
    if len(subjects) != 1 or line.has("IF", "PAY") or (subject := subjects.pop()) is None:
        return
    named = min(token.at for token in line.named)
    for token, noun in pairwise(line.tokens):
        owned = noun.entry.noun and not noun.number and not noun.own & {"RIVAL", "BE"}
        if token.word in ("his", "her") and token.at > named and owned:
            yield "he" if token.word == "his" else "she", subject
