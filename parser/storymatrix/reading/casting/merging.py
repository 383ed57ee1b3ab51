"""Gather the noun phrases that name one and the same party."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from storymatrix.reading.casting.names import Name, Spot
from storymatrix.reading.casting.party import Party
from storymatrix.reading.cleaning.nearby import has_own, peek
from storymatrix.reading.cleaning.wordclasses import is_plural, is_verb

_ORDINALS = {"FIRST": "1", "SECOND": "2", "THIRD": "3"}
_SHORTEST_TELLING = 5  # letters of a word that can be recognised inside another, or misspelt
_MOST_SLIPS = 2  # times that the same misspelling may occur
_LIKENESS = 0.8  # of a misspelling to its name


def merged(rows: Sequence[list[Spot]], nouns: Sequence[str]) -> list[Party]:
    """`rows` are the spots of each sentence."""
    homes = _by_likeness(rows, nouns)
    apposed = dict.fromkeys(
        (homes[a.name], homes[b.name]) for row in rows for a, b in pairwise(row) if _is_apposition(a, b)
    )
    for a, b in apposed:
        if sum(a in pair or b in pair for pair in apposed) == 1:
            _join(homes, a, b)
    return list(dict.fromkeys(homes.values()))


def _by_likeness(rows: Sequence[list[Spot]], nouns: Sequence[str]) -> dict[Name, Party]:
    """The party of each name. Long names come first, and a short one joins the party whose name it is a form of."""
    uses: dict[Name, list[Spot]] = {}
    for row in rows:
        for spot in row:
            uses.setdefault(spot.name, []).append(spot)
    homes: dict[Name, Party] = {}
    longer: dict[str, list[Name]] = {}  # by each of their words, their initial and their ending
    for name in sorted(uses, key=lambda name: (-len(name), -len(uses[name]))):
        keys = (*name, name[0][0], name[-1][-_SHORTEST_TELLING:])
        near = dict.fromkeys(other for word in keys for other in longer.get(word, ()))
        akin = list({homes[other]: None for other in near if _is_form_of(uses[name], uses[other], nouns)})
        if not akin or (len(akin) > 1 and any(party.proper for party in akin)):
            akin = [Party()]
        homes[name] = akin[0]
        for other in akin[1:]:
            _join(homes, akin[0], other)
        akin[0].spots += uses[name]
        for word in set(keys):
            longer.setdefault(word, []).append(name)
    return homes


def _join(homes: dict[Name, Party], kept: Party, other: Party) -> None:
    if other is not kept:
        kept.spots += other.spots
        homes.update({spot.name: kept for spot in other.spots})


def _is_form_of(short: list[Spot], long: list[Spot], nouns: Sequence[str]) -> bool:
    a, b = short[0].name, long[0].name
    if len(a) == len(b) == 2 and (_is_ordinal_of(short[0], b) or _is_ordinal_of(long[0], a)):
        return True
    forms = {spot.form for spot in long}
    if ("non" in a) != ("non" in b) or "person" in forms or short[0].form == "person":
        return False
    if forms == {"role"}:
        return _shortens_role(a, b, nouns)
    if len(b) == 1:
        return _misspells(short, long)
    if "numbered" in forms:
        return a == b[1:]
    return _shortens_name(a, b)


def _is_ordinal_of(spot: Spot, numbered: Name) -> bool:
    """Like "the first firm" for "firm 1"."""
    return any((spot.name[1], _ORDINALS[tag]) == numbered for tag in spot.tokens[0].tags & _ORDINALS.keys())


def _shortens_role(a: Name, b: Name, nouns: Sequence[str]) -> bool:
    if len(a) > 1 and set(a[:-1]) <= set(b[:-1]) and b[-1].endswith(a[-1]):
        return True  # "the small maker" for "the small car maker"
    if a == b[-len(a) :] and a[-1] not in nouns:
        return True  # "the driver" for "the bus driver"
    return len(b) == 1 and len(a[0]) >= _SHORTEST_TELLING and b[0].endswith(a[0])  # "keeper" for "goalkeeper"


def _shortens_name(a: Name, b: Name) -> bool:
    """Like "Konkan", "KonkanCement" and "KC" for "Konkan Cement"."""
    if len(a) < len(b) and (set(a) <= set(b) or "".join(a) == "".join(b)):
        return True
    return a == ("".join(word[0] for word in b),)


def _misspells(rare: list[Spot], usual: list[Spot]) -> bool:
    slip, name = rare[0].tokens[0], usual[0].name[0]
    if len(rare) > _MOST_SLIPS or len(rare) >= len(usual) or slip.entry.known or name[-1].isdigit():
        return False
    return len(slip.word) >= _SHORTEST_TELLING and SequenceMatcher(None, slip.word, name).ratio() > _LIKENESS


def _is_apposition(first: Spot, second: Spot) -> bool:
    """Like "her brother Asa", "Konkan Cement Works (KCW)" and "a committee chair, Player 1,"."""
    tokens, gap = first.sentence.tokens, second.opening - first.end
    if gap > 1 or has_own(first.tokens + second.tokens, "RIVAL"):  # each is the other's rival
        return False
    if gap < 1:
        owned = first.has_article and "ITS" in tokens[first.opening].own
        return owned and (first.form, second.form) == ("role", "proper") and not second.has_article
    forms = {first.form, second.form}
    unlike = "numbered" in forms or ("role" in forms and len(forms) == 2)
    marks = tokens[first.end].word, peek(tokens, second.end).word
    if marks == ("(", ")"):
        return unlike or second.form == "proper"
    return marks == (",", ",") and unlike and not is_plural(first.tokens[-1]) and is_verb(peek(tokens, second.end + 1))
