"""Gather the noun phrases that name one and the same party, and weigh each party as a player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

from storymatrix.reading.casting.names import Name, Spot, Spotter
from storymatrix.reading.casting.parts_played import pairing, parts_played, predicate_start
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_plural, is_verb
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.listing.owners import find_offers
from storymatrix.reading.tokens import Token

# What a part counts the first time that it is played, each further time, and at most.
_WEIGHTS = {
    "chooses": (4.0, 0.7, 5.5),
    "paid": (2.5, 0.7, 4.5),
    "condition": (2.0, 0.7, 4.0),
    "object": (1.5, 0.7, 3.0),
    "acts": (0.8, 0.5, 2.0),
    "opens": (1.0, 0.0, 1.0),
    "titled": (2.0, 0.0, 2.0),
    "couple": (2.5, 0.3, 3.0),
    "announced": (5.0, 0.5, 6.0),
    "option": (-7.0, 0.0, -7.0),
    "item": (-2.5, 0.0, -2.5),
}
_ORDINALS = {"first": "1", "second": "2", "third": "3"}
_IN_A_QUESTION = 0.3
_NAMED = 1.5
_IN_PASSING = 0.6  # for a party that is mentioned just once


@dataclass(eq=False)
class Party:
    spots: list[Spot]
    parts: Counter[str] = field(default_factory=Counter)
    asked: Counter[str] = field(default_factory=Counter)  # parts played in questions only
    partners: list["Party"] = field(default_factory=list)

    @property
    def proper(self) -> bool:
        return any(spot.form in ("proper", "numbered") for spot in self.spots)

    @property
    def is_rival(self) -> bool:
        """Whether it is known only as "the rival" or "a competing firm"."""
        return not self.proper and all("RIVAL" in spot.tokens[0].own for spot in self.spots)

    @property
    def is_active(self) -> bool:
        """Whether it does more than stand in one condition, as the weather or a regulator might."""
        return (
            self.parts["condition"] != 1
            or self.proper
            or len(self.spots) > 2
            or any(
                self.parts[part] or self.asked[part]
                for part in ("chooses", "paid", "object", "couple", "announced", "opens")
            )
        )

    @cached_property
    def score(self) -> float:
        total = _NAMED * self.proper * (any(self.parts.values()) or len(self.spots) > 1)
        active = sum(bool(self.parts[part]) for part in ("chooses", "paid", "condition", "announced"))
        for part, (first, further, most) in _WEIGHTS.items():
            times = self.parts[part] * (first > 0 or active < (3 if part == "option" else 2))
            total += (
                min(first + further * (times - 1), most, key=abs)
                if times
                else _IN_A_QUESTION * first * bool(self.asked[part])
            )
        return total * (
            _IN_PASSING
            if len(self.spots) == 1 and not self.partners and not (self.parts["chooses"] or self.parts["titled"])
            else 1
        )


def parties(sentences: Sequence[Sentence], nouns: Sequence[str]) -> list[Party]:
    """Likeliest first."""
    spotter = Spotter(sentences, nouns)
    rows = [
        [spot for spot in spotter.spots(sentence) if not _is_generic(spot, nouns) and not _introduces(spot)]
        for sentence in sentences
    ]
    found = _merged(rows, nouns)
    home = {spot: party for party in found for spot in party.spots}
    listed = _listed(find_offers([(sentence, {}) for sentence in sentences if _may_list(sentence)]))
    topic = Party([])  # whom "if she ..." is taken to be about
    for sentence, row in zip(sentences, rows, strict=True):
        question = _asks(sentence)
        for spot in row:
            if spot.form != "role" or not _speaks_of_anyone(sentence):
                (home[spot].asked if question else home[spot].parts).update(parts_played(spot))
        paired = _pair_up(row, home, question and sentence not in sentences[:2])
        for spot in row:
            if (
                spot not in paired
                and (part := listed.get(spot.tokens[-1]))
                and not _has_verb(spot)
                and not _is_object(spot)
            ):
                home[spot].parts[part] += 1
        if any("IF" in a.own and b.own & {"HE", "SHE"} for a, b in pairwise(sentence.tokens)):
            topic.parts["condition"] += 1
        if row and row[0].opening == 0 and _has_subject(row[0]) and (not topic.spots or home[row[0]].parts["chooses"]):
            topic = home[row[0]]
    return sorted(found, key=lambda party: -party.score)


def _may_list(sentence: Sentence) -> bool:
    """A question lists no options, nor does a condition with its outcome, unless it goes on to alternatives."""
    return not _asks(sentence) and (not sentence.starts("IF") or sentence.has("OR", "BETWEEN", "OVER", "WHETHER"))


def _asks(sentence: Sentence) -> bool:
    midway = any(
        a.word == "," and b.word in ("what", "which", "how") and "DOES" in c.own
        for a, b, c in zip(sentence.tokens, sentence.tokens[1:], sentence.tokens[2:], strict=False)
    )
    return sentence.stop == "?" or sentence.starts("ASK") and not sentence.has("IF") or midway


def _speaks_of_anyone(sentence: Sentence) -> bool:
    """Like "if one cheats" and "a firm that cheats": a role there ("the cheater") is whoever does so."""
    tokens = sentence.tokens
    pairs = [(a, b, c) for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False) if b.word in ("one", "either")]
    one = any(
        a.word in ("if", "when") or a.word in ("only", "just") and (is_verb(c) or c.word == "of") and sentence.has("IF")
        for a, _, c in pairs
    )
    relative = len(tokens) > 2 and tokens[0].word in ("a", "an") and "WHO" in tokens[2].own and tokens[1].kind
    return one or relative or sentence.has("ONE") and sentence.has("OTHER") and sentence.has("IF", "BUT")


def _is_generic(spot: Spot, nouns: Sequence[str]) -> bool:
    """Like "a firm" and "the two rival bakeries"."""
    head, single = spot.tokens[-1], len(spot.tokens) == 1
    kind = (
        head.entry.lemma in nouns
        or head.entry.lemma == "player"
        or "KIND" in head.own
        and spot.form == "role"
        and is_plural(head)
    )
    unnamed = spot.form == "role" and (single or is_plural(head))
    return (
        kind
        and (unnamed or single and head.entry.known)
        or single
        and bool(head.own & {"SUFFIX", "HEADING", "ROWS", "COLUMNS"} or head.word in ("ex", "nature"))
    )


def _introduces(spot: Spot) -> bool:
    """Like "its competitor" before a name: each is the other's competitor."""
    following = [token for token in spot.sentence.tokens[spot.end : spot.end + 2] if token.word != ","][:1]
    return (
        spot.form == "role"
        and "RIVAL" in spot.tokens[-1].own
        and any(token.capital for token in following)
        and spot.opening < 2
    )


def _has_verb(spot: Spot) -> bool:
    """Whether a spot at the start of a list's first item is really its subject."""
    following = spot.sentence.tokens[predicate_start(spot) :][:1]
    return any(is_verb(token) and not token.capital or token.word == ":" for token in following)


def _has_subject(spot: Spot) -> bool:
    return any(map(is_verb, spot.sentence.tokens[predicate_start(spot) :][:1]))


def _is_object(spot: Spot) -> bool:
    """Like the name in "lend to Bob or keep the money"."""
    return any(token.own & {"TO", "WITH", "FROM", "OF", "FOR"} for token in spot.sentence.tokens[: spot.opening][-1:])


def _listed(offers: Sequence[Offer]) -> dict[Token, str]:
    found: dict[Token, str] = {}
    for offer in offers:
        alternatives = (
            offer.alternative
            or any(token.word == "between" for token in offer.lead[-2:])
            and any(token.own & {"CHOOSE", "OPTIONS"} for token in offer.lead[-4:])
        )
        apposed = any(is_verb(item.words[0]) for item in offer.items[1:] if item.words) and not alternatives
        if (alternatives or len(offer.items) > 2) and not apposed:
            words = [token for item in offer.items for run in (item.words[-4:], *item.names) for token in run]
            found |= dict.fromkeys(words, "option" if alternatives and not offer.or_not else "item")
    return found


def _pair_up(row: list[Spot], home: dict[Spot, Party], question: bool) -> set[Spot]:
    """Credit the names that are introduced together, and return those that are announced as players."""
    announced: set[Spot] = set()
    for first, second in pairwise(row):
        how = pairing(first, second)
        roll = (
            how == "listed"
            and first.opening == 0
            and all(spot.form == "proper" for spot in row[:3])
            and len(row) > 2
            and pairing(second, row[2]) == "couple"
        )
        if (
            how
            and first in announced
            and (not _has_verb(second) or first.form == "proper" and row[0] in announced)
            or how == "announced"
            or roll
        ):
            how = "announced"
            announced |= {first, second}
        if how in ("announced", "couple") and home[first] is not home[second]:
            for spot, other in ((first, second), (second, first)):
                (home[spot].asked if question else home[spot].parts)[how] += 1
                home[spot].partners.append(home[other])
    return announced


def _merged(rows: Sequence[list[Spot]], nouns: Sequence[str]) -> list[Party]:
    by_name: dict[Name, list[Spot]] = {}
    for spot in (spot for row in rows for spot in row):
        by_name.setdefault(spot.name, []).append(spot)
    groups: dict[Name, Party] = {}
    longer: dict[str, list[Name]] = {}
    for name in sorted(by_name, key=lambda name: (-len(name), -len(by_name[name]))):
        near = dict.fromkeys(other for word in (*name, name[0][0]) for other in longer.get(word, ()))
        akin = {groups[other]: None for other in near if _akin(by_name[name], by_name[other], by_name, nouns)}
        groups[name] = (
            next(iter(akin)) if len(akin) == 1 or akin and not any(party.proper for party in akin) else Party([])
        )
        for other in list(akin)[1:] if groups[name] in akin else ():
            _join(groups, groups[name], other)
        groups[name].spots += by_name[name]
        for word in {*name, name[0][0]}:
            longer.setdefault(word, []).append(name)
    apposed = [(groups[a.name], groups[b.name]) for row in rows for a, b in _appositions(row)]
    for a, b in dict.fromkeys(apposed):
        if sum(a in pair or b in pair for pair in set(apposed)) == 1:
            _join(groups, a, b)
    return list(dict.fromkeys(groups.values()))


def _join(groups: dict[Name, Party], kept: Party, other: Party) -> None:
    if other is not kept:
        kept.spots += other.spots
        groups.update({spot.name: kept for spot in other.spots})


def _akin(short: list[Spot], long: list[Spot], by_name: dict[Name, list[Spot]], nouns: Sequence[str]) -> bool:
    """Whether the shorter name is a form of the longer one."""
    a, b = short[0].name, long[0].name
    form = min(spot.form for spot in long)
    if any(len(x) == 2 and (x[1], _ORDINALS.get(x[0])) == y for x, y in ((a, b), (b, a))):
        return True
    if ("non" in a) != ("non" in b) or "person" in (form, short[0].form):
        return False
    if form == "role":
        modified = (
            1 < len(a) <= len(b) and set(a[:-1]) <= set(b[:-1]) and b[-1].endswith(a[-1])
        )  # "the small (car) maker"
        return (
            modified
            or a == b[-len(a) :]
            and a[-1] not in nouns
            or len(b) == 1
            and len(a[0]) > 4
            and b[0].endswith(a[0])
        )
    if len(b) == 1:
        rare = len(short) < 3 and len(a[0]) > 4 and not short[0].tokens[0].entry.known and not b[0][-1].isdigit()
        return rare and len(long) > len(short) and SequenceMatcher(None, a[0], b[0]).ratio() > 0.8
    if form == "numbered":
        return a == b[1:]
    initials = a == ("".join(word[0] for word in b),)
    return len(a) < len(b) and (set(a) <= set(b) or "".join(a) == "".join(b)) or initials


def _appositions(row: list[Spot]) -> Iterator[tuple[Spot, Spot]]:
    """Like "Konkan Cement Works (KCW)", "a committee chair, Player 1," and "her brother Asa"."""
    for first, second in pairwise(row):
        tokens = first.sentence.tokens
        between = [token.word for token in tokens[first.end : second.opening]]
        after = tokens[second.end : second.end + 2]
        closer = after[0].word if after else ""
        if any("RIVAL" in token.own for token in (*first.tokens, *second.tokens)):
            continue  # each is the other's rival
        unlike = (first.form == "role") != (second.form == "role") or "numbered" in (first.form, second.form)
        if (
            between == ["("]
            and closer == ")"
            and (unlike or second.form == "proper")
            or between == [","]
            and closer == ","
            and unlike
            and not is_plural(first.tokens[-1])
            and any(map(is_verb, after[1:]))
        ):
            yield first, second
        elif not between and first.form == "role" and second.form == "proper" and first.opening < first.start:
            yield from [(first, second)] * (second.opening == second.start and "ITS" in tokens[first.opening].own)
