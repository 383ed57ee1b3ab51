"""Which earlier moves a player does not see. Every denial of knowledge must be placed, or the story is refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, takewhile

from storymatrix.reading import messages
from storymatrix.reading.cleaning.phrases import stem
from storymatrix.reading.framing.order import Timing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Token, Words

Unseen = tuple[int, int]  # a decision, and an earlier one that its player does not see


@dataclass
class Sight:
    board: Board
    sequence: Sequence[int]
    story: Sequence[Line]

    def confused(self, timing: Timing) -> dict[Unseen, frozenset[int]]:
        """For each move that goes unseen, those of its options that cannot be told apart."""
        unseen = self._unseen(timing)
        if timing.ordered:
            self._check_private(unseen)
            self._check_partial(timing)
        objects = [self._object(line, words) for line, words in timing.blind]
        found = {}
        for later, earlier in unseen:
            named = [options for words in objects if len(options := self._named(earlier, words)) > 1]
            found[later, earlier] = named[0] if named else frozenset(range(len(self.board.menus[earlier].options)))
        return found

    def _named(self, index: int, words: Sequence[Token]) -> frozenset[int]:
        stems = set(map(stem, words))
        return frozenset(k for k, telling in enumerate(self.board.menus[index].telling) if telling & stems)

    def _check_partial(self, timing: Timing) -> None:
        """Like "knows whether Ann chose Up", where she has two other options."""
        wide = [index for index in self.sequence if len(self.board.menus[index].options) > 2]
        for line in self.story:
            if line.has("SEES") and line.has("WHETHER") and not timing.blind:
                words = self._object(line, tuple(token for token in line.tokens if "WHETHER" in token.tags)[:1])
                if any(len(self._named(index, words)) == 1 for index in wide if index not in self._offered(line)):
                    raise messages.unread("order", words)

    def _check_private(self, unseen: set[Unseen]) -> None:
        """Where one player is said to see a move of chance, the story must also say whether the others do."""
        menus = self.board.menus
        for drawn in (index for index in self.sequence if menus[index].by_chance):
            later = self._later(drawn)
            sights = [line for line in self.story if line.has("SEES") and line.tokens[-1].at > menus[drawn].position]
            if not later or not sights or sights[0].tokens[0].at > menus[later[0]].position:
                continue
            knowing = set(sights[0].named.values())
            for line in sights:
                if line.has("BOTH", "EACH", "THEY", "NEITHER") or self._chances(line, tuple(line.tokens[:1])):
                    knowing |= set(line.named.values()) or set(range(len(self.board.players)))
            if knowing and any(menus[k].player not in knowing and (k, drawn) not in unseen for k in later):
                raise messages.unread("order", sights[0].tokens)

    def _unseen(self, timing: Timing) -> set[Unseen]:
        plain = len(self.board.menus) == 2 and not any(menu.by_chance for menu in self.board.menus)
        if not timing.ordered or (plain and timing.blind):
            return {(later, earlier) for earlier, later in combinations(self.sequence, 2)}
        found: set[Unseen] = set()
        together = {line for line, words in timing.blind if "ATONCE" in words[0].tags}
        for line, words in timing.blind:
            if "ATONCE" in words[0].tags or "NEITHER" in words[0].tags:
                found.update(self._for_all(line, words))
            elif line not in together or self._chances(line, words):
                found.update(self._for_one(line, words))
        return found

    def _offered(self, line: Line) -> list[int]:
        return [index for index in self.sequence if self.board.menus[index].offer in line.offers]

    def _later(self, index: int) -> list[int]:
        return [
            each for each in self.sequence[self.sequence.index(index) + 1 :] if not self.board.menus[each].by_chance
        ]

    def _for_all(self, line: Line, words: Words) -> Iterator[Unseen]:
        """Like "they choose at once", "she chooses in secret" and "neither learns which"."""
        menus, count = self.board.menus, len(self.board.players)
        here = [index for index in self._offered(line) if not menus[index].by_chance]
        drawn = self._chances(line, words) or [index for index in self._offered(line) if not here]
        if drawn and "NEITHER" in words[0].tags:
            yield from ((later, drawn[-1]) for later in self._later(drawn[-1]))
            return
        here = here or [index for index in self.sequence if menus[index].position > words[0].at][:count]
        if len(here) > 1:
            yield from ((later, earlier) for earlier, later in combinations(here[-count:], 2))
        elif here and "ATONCE" in words[0].tags and words[0].word not in ("simultaneously", "at", "simultaneous"):
            yield from (
                (later, here[0]) for later in self._later(here[0]) if menus[later].player != menus[here[0]].player
            )
        else:
            raise messages.unread("order", words)

    def _object(self, line: Line, words: Words) -> Words:
        return tuple(takewhile(lambda token: token.word not in ",;", (t for t in line.tokens if t.at > words[-1].at)))

    def _chances(self, line: Line, words: Words) -> list[int]:
        """The earlier moves of chance that are named as unseen."""
        stems = {stem(token) for token in self._object(line, words) if token.entry.noun or token.capital}
        menus = [(index, self.board.menus[index]) for index in self.sequence]
        offered = [
            (k, m.vocabulary | {stem(t) for t in m.offer.lead if not t.own})
            for k, m in menus
            if m.by_chance and m.offer
        ]
        return [index for index, vocabulary in offered if stems & vocabulary]

    def _for_one(self, line: Line, words: Words) -> Iterator[Unseen]:
        """Like "Bob, who does not know what Ann did, chooses" and "without showing Bob"."""
        menus, rest = self.board.menus, self._object(line, words)
        shown = [
            line.named[token] for token in rest[:2] if token in line.named and words[-1].entry.lemma in ("show", "tell")
        ]
        subjects = [player for token, player in line.named.items() if token.at < words[0].at]
        offered = [index for index in self._offered(line) if not menus[index].by_chance]
        player = shown[0] if shown else menus[offered[-1]].player if offered else subjects[-1] if subjects else None
        own = [index for index in self.sequence if menus[index].player == player]
        near = (
            [index for index in offered[-1:] if not shown]
            or [k for k in own if menus[k].position > words[0].at][:1]
            or own[-1:]
        )
        if not near:
            raise messages.unread("order", words)
        for hidden in self._hidden(line, words, near[0]):
            yield from (
                (later, hidden)
                for later in own
                if later == near[0] or (menus[hidden].by_chance and later in self._later(hidden))
            )

    def _hidden(self, line: Line, words: Words, index: int) -> list[int]:
        menus, rest = self.board.menus, self._object(line, words)
        earlier = [k for k in self.sequence[: self.sequence.index(index)] if menus[k].player != menus[index].player]
        stems = {stem(token) for token in rest if token.entry.noun or token.capital or token.word.endswith("ed")}
        players = {line.named.get(token) for token in rest}
        by_option = [k for k in earlier if not menus[k].by_chance and stems & frozenset().union(*menus[k].telling)]
        named = by_option or [k for k in earlier if menus[k].player in players] or self._chances(line, words)
        if len(earlier) == 1:
            return earlier
        if by_option and any(token.word in ("or", "from") for token in rest):  # it cannot tell one path from another
            return earlier[earlier.index(by_option[0]) :]
        drawn = [
            k for k in earlier if menus[k].by_chance and not any(t.own & {"OPTIONS", "CHOOSE", "MOVES"} for t in rest)
        ]
        if len(found := named or drawn) != 1:
            raise messages.unread("order", words)
        return found
