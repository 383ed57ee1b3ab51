"""The players of a story, in order, and where the story mentions them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from storymatrix.reading.casting.aliases import Alias, aliases_of, label, naming_spot
from storymatrix.reading.casting.candidates import parties
from storymatrix.reading.casting.kinds import kinds, mark_kinds
from storymatrix.reading.casting.lineups import Lineup, is_against_nature, lineups
from storymatrix.reading.casting.names import Name, Spot, name_of
from storymatrix.reading.cleaning.nearby import DETERMINERS, has_word, peek, spans
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import PERSONS, is_verb
from storymatrix.reading.tokens import Naming, Token

NATURE, RIVAL = "Nature", "Rival"
_LONGEST_NAME, _LONGEST_TITLE = 7, 7  # in tokens


@dataclass(frozen=True)
class Cast:
    players: tuple[str, ...]
    kinds: frozenset[str]
    aliases: dict[Name, Alias] = field(default_factory=dict)

    @cached_property
    def _first_words(self) -> set[str]:
        return {name[0] for name in self.aliases} | PERSONS.keys()

    def mentions(self, tokens: Sequence[Token]) -> Iterator[Naming]:
        end, last = 0, None
        for start in [at for at, token in enumerate(tokens) if token.word in self._first_words]:
            if start < end or not (name := self._longest_alias(tokens, start)):
                continue
            alias, end = self.aliases[name], start + len(name)
            if _is_grouped(name, tokens[start]) or _trails(alias, tokens, start, last):
                continue
            if len(name) > 1 or alias.fits(tokens, start):
                sure = len(name) > 1 or not tokens[start].number or _is_subject(tokens, start)
                last = Naming(start, end, alias.player, sure)
                yield last

    def _longest_alias(self, tokens: Sequence[Token], start: int) -> Name:
        name = name_of(tokens[start : start + _LONGEST_NAME])
        while name and name not in self.aliases:
            name = name[:-1]
        return name


def _is_grouped(name: Name, first: Token) -> bool:
    """Like "one of you"."""
    return name[0] == "you" and bool(first.tags & {"BOTH", "EACH", "NEITHER", "ONE"})


def _trails(alias: Alias, tokens: Sequence[Token], at: int, last: Naming | None) -> bool:
    """Whether a role only describes the other player, just named: "Blue commander"."""
    if alias.usage != "role" or last is None or last.end != at:
        return False
    return alias.player != last.player and tokens[at - 1].word not in PERSONS


def _is_subject(tokens: Sequence[Token], at: int) -> bool:
    """Like the bare number in "and 2 collects $6"."""
    before, verb = peek(tokens, at - 1), peek(tokens, at + 1)
    opens = before.word in ("", ",") or bool(before.own & {"IF", "AND", "BUT", "THEN"})
    return opens and at + 2 < len(tokens) and is_verb(verb) and verb.entry.verb


def casts(sentences: Sequence[Sentence]) -> Iterator[Cast]:
    """The likeliest cast first. One of them may be two players whom the story leaves unnamed."""
    nouns = kinds(sentences)
    mark_kinds(sentences, nouns)
    for lineup in lineups(parties(sentences, nouns), sentences):
        if lineup:
            yield _named_cast(lineup, nouns, sentences)
        else:
            noun = next(iter(nouns), "player").capitalize()
            yield Cast((f"{noun} 1", f"{noun} 2"), frozenset(nouns))


def cast_of(players: tuple[str, ...], sentences: Sequence[Sentence]) -> Cast:
    """The cast of a table's players, who go by their names or by any end of a name that is theirs alone."""
    names = [tuple(re.findall(r"\w+", player.lower())) for player in players]
    parts = [{name, name[:1], name[-1:]} for name in names]
    aliases = {
        alias: Alias(k, "proper" if len("".join(alias)) == 1 and alias[0].isalpha() else "free")
        for k in (0, 1)
        for alias in parts[k] - parts[1 - k]
        if alias
    }
    return Cast(players, frozenset(kinds(sentences)), aliases)


def _named_cast(lineup: Lineup, nouns: Sequence[str], sentences: Sequence[Sentence]) -> Cast:
    spots = [naming_spot(party) for party in lineup]
    players, aliases = [label(spot) for spot in spots], aliases_of(lineup, nouns)
    if len(lineup) == 1 and is_against_nature(sentences):
        players.append(NATURE)
        aliases[(NATURE.lower(),)] = Alias(1, "free")
    elif len(lineup) == 1 and not _decides_alone(sentences):
        players.append(_rival(sentences))
    numbered = [spot.name[0] for party in lineup for spot in party.spots if spot.form == "numbered"]
    cast = Cast(tuple(players), frozenset([*nouns, *numbered]), aliases)
    return _in_order(cast, [index for index, spot in enumerate(spots) if _claims_rows(spot)], sentences)


def _decides_alone(sentences: Sequence[Sentence]) -> bool:
    return any(s.has("TREE") for s in sentences) and not any(s.has("RIVAL", "OTHER", "BOTH", "EACH") for s in sentences)


def _rival(sentences: Sequence[Sentence]) -> str:
    """What a story with one named player calls the other: "its competitor"."""
    for sentence in sentences:
        for at, _ in spans(sentence, "RIVAL"):
            token = sentence.tokens[at]
            if token.entry.noun and not token.word.endswith("ing") and peek(sentence.tokens, at - 1).own & DETERMINERS:
                return token.word.capitalize()
    return RIVAL


def _claims_rows(spot: Spot) -> bool:
    """Whether a player's very name says that it has the rows: "the row player", "the maximising player"."""
    return "ROWS" in spot.tokens[0].tags and all(token.kind for token in spot.tokens[1:])


def _in_order(cast: Cast, first: Sequence[int], sentences: Sequence[Sentence]) -> Cast:
    """The same cast, with the players after `first` in the order in which the story names them."""
    named = dict.fromkeys(first)
    for sentence in filter(_tells, sentences):
        named |= dict.fromkeys(_named_in(sentence.tokens, cast))
        if len(named) == len(cast.players):
            break
    order = list(named | dict.fromkeys(range(len(cast.players))))
    aliases = {
        name: alias if alias.player is None else replace(alias, player=order.index(alias.player))
        for name, alias in cast.aliases.items()
    }
    return Cast(tuple(cast.players[index] for index in order), cast.kinds, aliases)


def _tells(sentence: Sentence) -> bool:
    """Whether a sentence is more than an instruction or a title."""
    if sentence.starts("ASK") and not has_word(sentence.tokens[:-3], ":"):
        return False
    return len(sentence.tokens) > _LONGEST_TITLE or sentence.stop == "." or sentence.has("KIND", "OR", "AND")


def _named_in(tokens: Sequence[Token], cast: Cast) -> Iterator[int]:
    for _, end, player, sure in cast.mentions(tokens):
        names_another = "POSS" in peek(tokens, end).own and peek(tokens, end + 1).capital  # "Acme's Dana Lee"
        if sure and player is not None and not names_another:
            yield player
