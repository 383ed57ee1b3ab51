"""Choose which of a story's parties could be its players together."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from storymatrix.reading.casting.party import Party
from storymatrix.reading.cleaning.nearby import has_word, peek, spans
from storymatrix.reading.cleaning.sentences import Sentence

Lineup = Sequence[Party]  # empty for two players whom the story leaves unnamed

_CONSIDERED = 4  # of the likeliest parties
_WEAKEST, _THIRD, _SURE = 1.0, 7.0, 9.5  # the least score of any player, of one of three, and of a certain one
_PARTNERS, _LONE = 3.0, 1.2  # added to the score of players that belong together, and of a single one
_UNNAMED, _SYMMETRIC = 6.5, 2.0  # the score of unnamed players, for "both" and for "one ... the other"
_OPENING = 3  # sentences in which the players may be counted
_TUPLE = re.compile(r"\((?:-?[\d.]+,)+-?[\d.]+\)")


def lineups(parties: Sequence[Party], sentences: Sequence[Sentence]) -> list[Lineup]:
    """Likeliest first, as `parties` are."""
    found = [party for party in parties if party.score >= _WEAKEST]
    best = [party for party in found if party.is_active][:_CONSIDERED]
    scored = [*_twos(best), *_crowds(best, sentences), *_lone(best, sentences), *_unnamed(best, sentences)]
    certain = _certain(found[:2])
    return [lineup for _, lineup in sorted(scored, key=lambda pair: -pair[0]) if certain.issubset(lineup)]


def is_against_nature(sentences: Sequence[Sentence]) -> bool:
    """Like "a game against nature" and "the opponent is nature", and unlike a tree in which nature moves."""
    for sentence in sentences:
        for start, _ in spans(sentence, "IMPERSONAL_OPPONENT"):
            before = peek(sentence.tokens, start - 1)
            if before.word == "against":
                return True
            if sentence.has("RIVAL", "KIND") and "BY" not in before.own and not any(s.has("TREE") for s in sentences):
                return True
    return False


def _certain(top: Sequence[Party]) -> set[Party]:
    """Those of the two likeliest parties that no cast may leave out."""
    coupled = len(top) == 2 and top[0] in top[1].partners and all(p.proper and p.plays("couple") for p in top)
    if coupled and any(party.plays("chooses") for party in top):
        return set(top)
    sure = {party for party in top if party.proper and party.score >= _SURE}
    return sure | {other for party in sure for other in party.partners if other in top and other.plays("announced")}


def _twos(best: Sequence[Party]) -> Iterator[tuple[float, Lineup]]:
    for a, b in combinations(best, 2):
        if (a.is_rival and b.is_rival) or _is_mixed(a, b, best) or _is_mixed(b, a, best):
            continue
        partners = a in b.partners or (a.plays("chooses") and b.plays("chooses"))
        yield a.score + b.score + (_PARTNERS if partners else 0), (a, b)


def _is_mixed(a: Party, b: Party, others: Sequence[Party]) -> bool:
    """Like "Firm 1" with "Player 2", in a story that has a Firm 2."""
    mine, theirs = a.spots[0], b.spots[0]
    numbered = mine.form == theirs.form == "numbered" and mine.name[0] != theirs.name[0]
    return numbered and any(other.spots[0].name == (mine.name[0], *theirs.name[1:]) for other in others)


def _crowds(best: Sequence[Party], sentences: Sequence[Sentence]) -> Iterator[tuple[float, Lineup]]:
    movers = [party for party in best if party.plays("chooses", "announced", "condition")]
    for size in range(3, len(movers) + 1):
        crowd = movers[:size]
        total = sum(party.score for party in crowd)
        if size == _stated_count(sentences):
            yield total + _PARTNERS, crowd
        elif all(party.score >= _THIRD and party.plays("chooses") for party in crowd):
            yield total, crowd


def _stated_count(sentences: Sequence[Sentence]) -> int | None:
    """How many players there are by the length of the tuples of payoffs, or by "three firms"."""
    texts = ("".join(token.word for token in sentence.tokens) for sentence in sentences)
    if lengths := [found[0].count(",") + 1 for text in texts for found in _TUPLE.finditer(text)]:
        return max(lengths)
    for sentence in sentences[:_OPENING]:
        for at, token in enumerate(sentence.tokens):
            if token.word == "three" and any(noun.kind for noun in sentence.tokens[at + 1 : at + 4]):
                return 3
    return None


def _lone(best: Sequence[Party], sentences: Sequence[Sentence]) -> Iterator[tuple[float, Lineup]]:
    if not best or (party := best[0]).is_rival:
        return
    if is_against_nature(sentences):
        yield party.score + _SURE, (party,)
    elif party.plays("chooses") or (party.plays("condition") and party.plays("paid")):
        yield party.score + _LONE, (party,)


def _unnamed(best: Sequence[Party], sentences: Sequence[Sentence]) -> Iterator[tuple[float, Lineup]]:
    if _has_named_players(best):
        return
    counted = any(sentence.has("EACH_OR_BOTH") or has_word(sentence.tokens, "two") for sentence in sentences)
    symmetric = any(sentence.has("OTHER") and sentence.has("ONE", "WHOEVER") for sentence in sentences)
    introduced = any(party.plays("announced") or (party.plays("couple") and party.proper) for party in best)
    yield (_UNNAMED if counted else 0) + (_SYMMETRIC if symmetric and not introduced else 0), ()


def _has_named_players(best: Sequence[Party]) -> bool:
    """Whether one party is surely a player, or two look like players in the same way."""
    if any(party.proper and party.plays("paid") and party.plays("condition") for party in best):
        return True
    numbered = [party for party in best if party.spots[0].form == "numbered" and party.plays("paid", "acts")]
    so_called = [party for party in best if "PLAYER_NOUN" in party.spots[0].tokens[-1].tags and party.plays("paid")]
    announced = [
        party for party in best if party.plays("announced") and party.plays("chooses") and party.score >= _SURE
    ]
    return any(len(alike) > 1 for alike in (numbered, so_called, announced))
