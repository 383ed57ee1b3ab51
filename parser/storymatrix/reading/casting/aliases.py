"""What the players are called: the label of each, and the other names by which the story may refer to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from storymatrix.reading.casting.names import Form, Name, Spot
from storymatrix.reading.casting.party import Party
from storymatrix.reading.cleaning.nearby import peek
from storymatrix.reading.cleaning.wordclasses import is_article, is_verb
from storymatrix.reading.tokens import Token, text_of

# Strictest first. A proper name needs its capital, a role may not be used as a verb, and a free one fits anywhere.
Usage = Literal["proper", "role", "free"]
_USAGES: dict[Form, Usage] = {"proper": "proper", "role": "role", "numbered": "free", "person": "free"}
_HIGHEST_BARE_NUMBER = 3  # "Player 2" may be called "2"


@dataclass(frozen=True)
class Alias:
    player: int | None  # None if it fits several
    usage: Usage

    def fits(self, tokens: Sequence[Token], at: int) -> bool:
        """Whether an alias of one word names its player here."""
        token, after = tokens[at], peek(tokens, at + 1)
        if token.joined or after.joined or (token.word == "a" and is_article(tokens, at)):
            return False
        if self.usage == "role":
            return not (token.entry.verb and peek(tokens, at - 1).own & {"CAN", "HE", "SHE", "THEY"})
        if self.usage == "free" or token.text[0].isupper():
            return True
        return len(token.word) > 1 and (not token.entry.known or is_verb(after) or bool(token.tags & {"MAN", "WOMAN"}))


def aliases_of(players: Sequence[Party], nouns: Sequence[str]) -> dict[Name, Alias]:
    claims: dict[Name, dict[int, Usage]] = {}
    for index, party in enumerate(players):
        for spot in party.spots:
            for name, usage in _shortenings(spot, nouns):
                owners = claims.setdefault(name, {})
                if owners.setdefault(index, usage) != usage:
                    owners[index] = max(usage, owners[index], key=get_args(Usage).index)
    aliases = {}
    for name, owners in claims.items():
        rightful = [k for k in owners if len(owners) == 1 or any(spot.name == name for spot in players[k].spots)]
        if len(rightful) == 1:
            aliases[name] = Alias(rightful[0], owners[rightful[0]])
        elif "proper" in owners.values():
            aliases[name] = Alias(None, "proper")
    return aliases


def _shortenings(spot: Spot, nouns: Sequence[str]) -> Iterator[tuple[Name, Usage]]:
    """The name, and the parts of it that may stand for it."""
    name, tokens, usage = spot.name, spot.tokens, _USAGES[spot.form]
    yield name, usage
    if spot.form == "numbered":
        if not name[1].isdigit() or int(name[1]) <= _HIGHEST_BARE_NUMBER:
            yield name[1:], "proper" if tokens[1].capital else "free"
        return
    for cut in range(1, len(name)):
        if tokens[cut].joined:
            continue
        titled = cut == 1 and bool(tokens[0].own & {"TITLE", "KIND"} or name[0] in nouns)
        if usage == "proper" and not titled:
            yield name[:cut], usage
        surname = titled or (len(name) == 2 and not tokens[1].entry.known)
        if (surname or usage == "role") and name[cut] not in nouns and not tokens[cut].own & {"KIND", "SUFFIX"}:
            yield name[cut:], usage


def label(spot: Spot) -> str:
    if spot.form == "person" and spot.name == ("i",):
        return "I"
    text = text_of(spot.tokens)
    return text[0].upper() + text[1:]


def naming_spot(party: Party) -> Spot:
    """Where a party is first given the form of name that it usually has."""
    form = _usual_form(party)
    spots = [spot for spot in party.spots if spot.form == form]
    if form == "role":  # not a description that is given just once
        counts = Counter(spot.name for spot in spots)
        spots = [s for s in spots if counts[s.name] > 1 or (s.opening < 2 and len(s.tokens) < 3)] or spots
    return min(spots, key=lambda spot: spot.tokens[0].at)


def _usual_form(party: Party) -> Form:
    counts = Counter(spot.form for spot in party.spots)
    usual = max(counts, key=lambda form: (counts[form], form == "proper"))
    if usual == "role" and "numbered" in counts and party.spots[0].tokens[0].own & {"FIRST", "SECOND"}:
        return "numbered"  # "Firm 1", and not "the first firm"
    return usual
