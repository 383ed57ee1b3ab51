"""Settle whom "it", "she", "the other" and "the latter" stand for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.forks import Forks
from storymatrix.reading.ground import Board, is_echo
from storymatrix.reading.menus import phrase
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    SELF,
    All,
    Chose,
    Effect,
    Named,
    Ref,
    Rival,
    Says,
    Who,
    Whoever,
    rival,
)
from storymatrix.reading.tokens import Words

GENDERS = "who is he and who is she"
_PRONOUNS = ("it", "he", "she")
_TITLES = {"mr": "he", "sir": "he", "mrs": "she", "ms": "she", "miss": "she", "lady": "she"}


def is_pronoun(who: Who | None) -> bool:
    return isinstance(who, Ref) and who.kind in _PRONOUNS


@dataclass
class References:
    board: Board
    forks: Forks
    genders: dict[str, set[Who]] = field(default_factory=dict)  # whom each pronoun has stood for
    topic: Who | None = None  # the subject that opened the last condition or sentence
    pair: tuple[Who, Who] = (Named(0), Named(1))  # the former and the latter

    topic_is_subject: bool = True  # rather than just the last to be paid
    reported: set[Named] = field(default_factory=set)  # the players whose amounts are stated by name
    mixed: bool = False  # both "he" and "she" are in use, so that a reader who knew the names could tell

    def learn(self, story: Sequence[Parsed]) -> None:
        """Take what titles and possessives ("Ann closes her hand") say about who is he and who is she."""
        words = {token.word for parsed in story for token in parsed.sentence.tokens}
        effects = [
            c.meaning
            for parsed in story
            for c in parsed.clauses
            if isinstance(c.meaning, Effect) and c.meaning.values and any(c.opener for c in parsed.clauses)
        ]
        self.reported = {effect.who for effect in effects if isinstance(effect.who, Named)}
        self.mixed = bool(words & {"he", "him", "his"} and words & {"she", "her", "hers"})
        for parsed in story:
            for token, index in parsed.named.items():
                if (
                    index is not None
                    and self.mixed
                    and token.tags & {"MAN", "WOMAN"}
                    and token.word == self.board.players[index].lower().split()[0 if token.capital else -1]
                ):
                    self.genders.setdefault("he" if "MAN" in token.tags else "she", set()).add(Named(index))
            for noun, name in pairwise(parsed.sentence.tokens):  # "her brother Asa"
                if (
                    (index := parsed.named.get(name)) is not None
                    and noun.tags & {"MAN", "WOMAN"}
                    and noun.text.islower()
                ):
                    self.genders.setdefault("he" if "MAN" in noun.tags else "she", set()).add(Named(index))
            subject = None
            for token, following in pairwise(parsed.sentence.tokens):
                index = parsed.named.get(token)
                subject = index if len(set(parsed.named.values())) == 1 and index is not None else subject
                owns = (
                    token.word in ("his", "her")
                    and following.entry.noun
                    and not following.number
                    and not following.own & {"RIVAL", "BE"}
                    and not parsed.sentence.has("IF", "PAY")
                )
                kind = (
                    _TITLES.get(token.word)
                    if index is not None
                    else {"his": "he", "her": "she"}[token.word]
                    if owns
                    else None
                )
                if kind and (whose := index if index is not None else subject) is not None:
                    self.genders.setdefault(kind, set()).add(Named(whose))

    def resolve(self, who: Who, near: Sequence[Who], anchor: Who | None) -> Who:
        """`near` are the players a pronoun could stand for; `anchor` is the one that "the other" is not."""
        if isinstance(who, Rival):
            return rival(self.resolve(who.of, near, anchor))
        if isinstance(who, Whoever):
            return self._described(who)
        if not isinstance(who, Ref):
            return who
        teams = (
            all(name.endswith("s") and name[-2] not in "'s" for name in self.board.players)
            and who.words[:1]
            and who.words[0].word == "they"
        )
        if who.kind in _PRONOUNS or teams and len(near) == 1 and isinstance(near[0], Named):
            return self._pronoun(who, near)
        if who.kind == "unclear":
            raise messages.ambiguous(who.words, self.board.players)
        if who.kind == "other":
            if anchor is None or len(self.board.players) > 2:
                raise messages.unread("payee", who.words)
            return rival(FOCAL if anchor == EACH else anchor)
        if who.kind in ("former", "first", "latter", "second"):
            return self.pair[who.kind in ("latter", "second")]
        return {"they": EACH, "each-reversed": EACH, "one": FOCAL, "only-one": FOCAL, "any": FOCAL}.get(who.kind, who)

    def _pronoun(self, pronoun: Ref, near: Sequence[Who]) -> Who:
        everyone: list[Who] = [Named(index) for index in range(len(self.board.players))]
        candidates = list(dict.fromkeys(who for one in near for who in (everyone if one == EACH else [one]))) or [
            self.topic
        ] * bool(self.topic)
        speakers = [Named(k) for k, name in enumerate(self.board.players) if name in ("You", "I")]
        if len(speakers) == 1 and len(self.board.players) == 2:
            return rival(speakers[0])
        mine = self.genders.get(pronoun.kind, set())
        opposite = self.genders.get({"he": "she", "she": "he"}.get(pronoun.kind, ""), set())
        if (
            len(opposite) == 1
            and opposite != mine
            and all(isinstance(who, Named) for who in (*opposite, *candidates))
            and not opposite & mine
        ):
            candidates = [rival(*opposite)]
        elif (
            len(mine) == 1
            and pronoun.kind != "it"
            and (not near or self.mixed and not mine & opposite)
            and all(isinstance(who, Named) for who in candidates)
        ):
            candidates = list(mine)
        elif not near and self.mixed and pronoun.kind != "it" and not self.topic_is_subject:
            candidates = []
        elif (
            len(candidates) > 1
            and len(mine) == 1
            and pronoun.kind != "it"
            and mine <= set(candidates)
            and self.topic in mine
        ):
            candidates = list(mine)
        elif (
            len(candidates) > 1
            and len(self.reported) == 1
            and self.reported <= set(candidates)
            and not (self.mixed and pronoun.kind != "it")
        ):
            candidates = list(self.reported)
        if (
            len(candidates) != 1
            and self.mixed
            and pronoun.kind != "it"
            and not mine | opposite
            and len(self.board.players) == 2
        ):
            candidates = [Named(int(self.forks.second(GENDERS, pronoun.words)))]
        if len(candidates) != 1 or candidates[0] is None:
            if (
                len(candidates) > 1
                and all(isinstance(who, Named) for who in candidates)
                and (pronoun.kind == "it" or not self.mixed)
            ):
                raise messages.ambiguous(pronoun.words, self.board.players)
            raise messages.unread("payee", pronoun.words)
        if isinstance(candidates[0], Named):
            self.genders.setdefault(pronoun.kind, set()).add(candidates[0])
        return candidates[0]

    def _role(self, words: Words) -> int | None:
        """The one player whose name, a role, shares a telling word with a description."""
        names = [player.lower().split() for player in self.board.players]
        telling = [
            set(name[:-1]) - {w for other in names if other is not name for w in other} if len(name[-1]) > 1 else set()
            for name in names
        ]
        found = [index for index, own in enumerate(telling) if own & {token.word for token in words}]
        return found[0] if len(found) == 1 and len(words) < 4 and not words[0].entry.lemma != words[0].word else None

    def _described(self, who: Whoever) -> Who:
        """Ground a description. One that names no strategy is left as it is, and cannot be paid."""
        says = who.test
        if isinstance(says, All):
            own, theirs = (part for part in says.tests if isinstance(part, Says))
            mine = self.board.picks(own.words)
            others = self.board.picks(theirs.words) or (
                self.board.others(mine)
                if phrase(theirs.words).negated
                else mine
                if is_echo(theirs.words)
                else frozenset()
            )
            return replace(who, test=All((Chose(SELF, mine), Chose(Rival(SELF), others))) if mine and others else own)
        if not isinstance(says, Says):
            return who
        if (player := self._role(says.words)) is not None:
            return Named(player)
        if picks := self.board.picks(says.words):
            plain = tuple(token for token in says.words if not token.own & {"HIGHER", "LOWER"})
            if not (says.relation and self.board.numeric) or self.board.picks(plain):
                return replace(who, test=Chose(SELF, picks))
        if says.relation:
            return replace(who, test=says.relation)
        doer = next(
            (token.word[:3] for token in says.words if token.word.endswith(("er", "or", "ant", "ent", "ist"))), None
        )
        kin = {
            t
            for menu in self.board.menus
            for option in menu.options
            for t in option.words[:1]
            if t.word[:3] == doer and not option.negated
        }
        if len({token.word for token in kin}) == 1 and len(says.words) == 1:  # "the entrant"
            return replace(who, test=Chose(SELF, self.board.picks((kin.pop(),))))
        return who
