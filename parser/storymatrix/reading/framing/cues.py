"""Which remarks really say who leads, follows or watches, and which say that a move goes unseen."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple, TypeAlias

from storymatrix.reading.cleaning.nearby import has_own, peek
from storymatrix.reading.cleaning.wordclasses import is_bare
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.surveying.remarks import Remark
from storymatrix.reading.tokens import Token, Words

ABOUT_CHOICE = {"OPTIONS", "MOVES", "CHOOSE"}
DENIALS = {"NOT", "NEITHER"}
_OF_ORDER = {"SEES", "BEGINS", "FIRST", "LATER"}
_DENIAL_REACH, _AS_REACH = 24, 9  # in characters
_OPENING = 3  # in tokens

Unseen: TypeAlias = tuple[Line, Words]  # where a move is said to go unseen


class Cue(NamedTuple):
    role: str  # leader, follower or watcher
    player: int
    line: Line
    words: Words


def find_cues(lines: Sequence[Line], offers: Sequence[Offer]) -> list[Cue]:
    options = _option_words([offer for offer in offers if offer.cued])
    strategies = {token.entry.stem for token in options if token.own & _OF_ORDER}  # "Watch", "Lead"
    return [cue for line in lines for cue in (*_implied(line), *_stated(line, strategies))] or _by_title(lines)


def _by_title(lines: Sequence[Line]) -> list[Cue]:
    """Of players called "the leader" and "the follower", unless they move at once."""
    titled = [(line, token) for line in lines for token in line.named if "TITLE_IN_TURN" in token.tags]
    if len({token.word for _, token in titled}) < 2 or any(line.has("ATONCE") for line in lines):
        return []
    leaders = ((line.named[token], line, token) for line, token in titled if token.word == "leader")
    return [Cue("leader", player, line, (token,)) for player, line, token in leaders if player is not None][:1]


def find_unseen(parts: Parts) -> list[Unseen]:
    denied = [(line, words) for line in parts.base for remark in line.remarks if (words := _denial(remark))]
    return denied + [(line, words) for line in parts.story for words in tagged(line, "ATONCE") if _hides(line, words)]


def tagged(line: Line, *tags: str) -> list[Words]:
    found = line.sentence.tags if line.has(*tags) else []
    return [tuple(line.tokens[start:end]) for tag, start, end in found if tag in tags]


def offers_choice(line: Line) -> bool:
    return any(offer.cued for offer in line.offers)


def is_denied(tokens: Sequence[Token]) -> bool:
    return any(token.own & DENIALS for token in tokens)


def outside_rules(line: Line) -> list[Token]:
    """The tokens that stand in no condition, and are no part of "sees a profit of 3"."""
    paying = [t for stretch in line.stretches if line.starts.intersection(stretch.words) for t in stretch.words]
    if line.states_outcome and line.iffy and not line.offers:
        paying = line.tokens
    paid = {token for token in paying if token.number or "PLAIN_SEE" in token.tags}
    return [token for token in line.tokens if token not in paid and not (line.iffy and token in line.conditional)]


def _option_words(offers: Sequence[Offer]) -> set[Token]:
    return {token for offer in offers for item in offer.items for token in item.words}


def _implied(line: Line) -> Iterator[Cue]:
    """From remarks that leave it to the rest of the sentence to say who is meant."""
    for remark in line.remarks:
        if remark.name == "pronoun_first":
            yield from _pronoun_leads(line, remark)
        elif remark.name == "informed":
            yield from _seen_player_leads(line, remark) if remark.before else _chooser_follows(line, remark)
    for offer in line.offers:
        if offer.cued and (then := _then_acts(line, offer)):
            yield from _owner_follows(line, [offer], then)
    if line.has("SECOND_STAGE") and any(line.sentence.starts("SECOND_STAGE", at) for at in range(_OPENING)):
        own = [offer for offer in line.offers if not offer.shared]
        yield from _owner_follows(line, own, tuple(line.tokens[:2]))  # "Stage 2: Bob chooses"


def _then_acts(line: Line, offer: Offer) -> Words:
    """Like "Bob then accepts or rejects", where the options are themselves the verbs."""
    lead = tuple(token for token in offer.lead if "EITHER" not in token.own)
    follows = len(lead) > 1 and lead[-2] in line.named and "LATER" in lead[-1].own and not line.iffy
    return lead[-2:] if follows and not offer.shared else ()


def _pronoun_leads(line: Line, remark: Remark) -> Iterator[Cue]:
    """Like "Lucy leaves early, so she goes to a restaurant first"."""
    subjects = set(_players(line, remark.before + remark.words))
    if len(subjects) == 1 and (subject := subjects.pop()) is not None and not (line.pays or line.has("PAYOFF")):
        yield Cue("leader", subject, line, (remark.words[0], remark.words[-1]))


def _seen_player_leads(line: Line, remark: Remark) -> Iterator[Cue]:
    """Like "Ann chooses, but only after she has seen what Bob did" and "Ann chooses, knowing Bob's price"."""
    opener, verb, lead = remark.words[0], remark.words[-1], remark.before + remark.words[:-1]
    if not (opener.word == "," or "ONCE_DONE" in opener.tags) or is_denied(lead[-4:]):
        return
    if not offers_choice(line) or line.offers[0].words[0].at >= verb.at:
        return
    subjects = _players(line, lead)
    clause = list(takewhile(lambda token: token.word not in ",;", remark.after))
    seen = {player for player in _players(line, clause) if player is not None and player not in subjects[:1]}
    if subjects and len(seen) == 1:
        yield Cue("leader", seen.pop(), line, (verb,))


def _chooser_follows(line: Line, remark: Remark) -> Iterator[Cue]:
    """Like "After seeing the plant, Bob chooses": whatever he sees, he moves after it."""
    opens = len(remark.words) <= _OPENING and not is_denied(line.tokens[:_OPENING])
    if opens and not any(other.name == "leader" for other in line.remarks):
        yield from _owner_follows(line, line.offers, remark.words[-1:])


def _owner_follows(line: Line, offers: Sequence[Offer], words: Words) -> Iterator[Cue]:
    owner = next((offer.owner for offer in offers if offer.cued), None)
    if owner is not None:
        yield Cue("follower", owner, line, words)


def _players(line: Line, tokens: Sequence[Token]) -> list[int | None]:
    return [line.named[token] for token in tokens if token in line.named]


def _stated(line: Line, strategies: set[str]) -> Iterator[Cue]:
    """From remarks that name the player."""
    remarks = [remark for remark in line.remarks if remark.name in _MEANS_IT and remark.people]
    free = set(outside_rules(line)) if remarks else set()
    for remark in remarks:
        plain = free.issuperset(remark.words) and remark.words[-1].entry.stem not in strategies
        if plain and not _denies_sight(remark) and _MEANS_IT[remark.name](line, remark):
            yield Cue(remark.name, remark.people[0], line, remark.words)


def _denies_sight(remark: Remark) -> bool:
    """Like "without seeing Ann's choice"."""
    of_sight = remark.name == "watcher" or bool(remark.words[0].own & {"SEES", "AFTER"})
    return of_sight and is_denied([*remark.just_before(_DENIAL_REACH), *remark.words[:-1]])


def _watches(line: Line, remark: Remark) -> bool:
    first, after = remark.words[0], remark.after
    if len(after) > 3 and after[0].word == "that":
        return False  # "Bob knows that the market is small"
    if any(token.word == "as" for token in remark.just_before(_AS_REACH)):
        return False  # "as Bob knows"
    if "SEES" in first.tags and first not in line.named:
        return True  # "is seen by Bob"
    if _players(line, after) and any("BEFORE" in a.own and b.own & ABOUT_CHOICE for a, b in pairwise(after)):
        return True  # "sees Ann's price before choosing"
    return offers_choice(line) or any(token.own & ABOUT_CHOICE or "POINTS_AT_MOVE" in token.tags for token in after[:5])


def _leads(line: Line, remark: Remark) -> bool:
    words = remark.words
    if _is_not_about_turns(line, remark):
        return False
    if "BEFORE" in words[-1].tags:
        return bool(_players(line, remark.after[:2]))  # "Ann moves before Bob"
    if any(token.own & {"FIRST", "SEES", "AFTER"} for token in words):
        return True
    if "BEGINS" in words[-1].tags:
        return _begins_the_game(line, remark)
    return "BEGINS" not in words[0].tags or "AT_OUTSET" in words[0].tags or line.has("SEQUENTIAL")


def _is_not_about_turns(line: Line, remark: Remark) -> bool:
    words, before = remark.words, remark.before
    if remark.has("PUT_ON_PAGE") or line.sentence.starts("PUTTING_ON_PAGE"):
        return True  # "Ann is named first"
    if "AFTER" in words[0].own and "LATER" in words[0].tags:
        return True  # "after which Bob chooses"
    if len(before) > 1 and before[-2] in line.named and before[-1].word == "and":
        return True  # "Ann and Bob first choose"
    if "LEAD" in words[-1].own and is_bare(words[-1]) and any("POSS" in token.own for token in words):
        return True  # "Ann's lead"
    return _is_first_of_things(remark)


def _is_first_of_things(remark: Remark) -> bool:
    """Like "first prize" and "with Ann's move first"."""
    words = remark.words
    at = next((at for at, token in enumerate(words) if "FIRST" in token.own), None)
    if at is None:
        return False
    if at == len(words) - 1 and "POSS" in words[-3:][0].own:
        return True
    following = (words + remark.after)[at + 1 : at + 2]
    return any(token.entry.noun and not token.entry.verb and not token.own for token in following)


def _begins_the_game(line: Line, remark: Remark) -> bool:
    """Like "Ann is the leader" and "Ann opens by choosing", but not "Ann opens a shop"."""
    words, after = remark.words, remark.after
    if not after or (len(words) > 2 and "BEGINS" in words[-2].tags):
        return True
    return offers_choice(line) if after[0].word == "," else bool(after[0].own & {"BY", "AND"})


def _follows(line: Line, remark: Remark) -> bool:
    words = remark.words
    if "NEXT_IN_TEXT" in words[-1].tags or any("FIRST" in token.own for token in words) or _follows_something(remark):
        return False
    if has_own(remark.after[:1], "AND") and _players(line, remark.after[1:3]):
        return False  # "then Ann and Bob"
    if line.iffy and "THEN" in words[0].own:
        return False  # "if ..., then Bob"
    if any("LATER" in token.own for token in _option_words(line.offers).intersection(words)):
        return False  # "Bob pays now or later"
    if offers_choice(line) or "FOLLOWED_BY" in words[0].tags:
        return True
    return not line.pays and any(token.own & ABOUT_CHOICE or "SEES" in token.own for token in words + remark.after[:3])


def _follows_something(remark: Remark) -> bool:
    """Like "Bob follows the rules"."""
    words, after = remark.words, remark.after
    if "FOLLOWS" not in words[-1].tags or any(token.own & {"LATER", "SECOND", "AFTER"} for token in words):
        return False
    return bool(after) and after[0].word not in (",", "and", "by")


_MEANS_IT: dict[str, Callable[[Line, Remark], bool]] = {"watcher": _watches, "leader": _leads, "follower": _follows}


def _denial(remark: Remark) -> Words:
    """Like "without seeing", "Bob sees her choice but not her type" and "Ann is told the state, but Bob is not"."""
    if remark.name == "excepted" and any("SEES" in token.tags for token in remark.before):
        elliptic = remark.has("BUT_NOT") or all(token.word == ";" for token in remark.after)
        return remark.words[-1:] if elliptic else ()
    return remark.words if remark.name == "blind" else ()


def _hides(line: Line, words: Words) -> bool:
    """Whether words like "at once" and "secretly" are said of the moves, and are neither an option nor denied."""
    at = line.tokens.index(words[0])
    placed = has_own(line.tokens[max(0, at - 2) : at], "PLACE")  # "Up or Down in a sealed envelope"
    if (words[0] in _option_words(line.offers) and not placed) or peek(line.tokens, at - 1).word == "not":
        return False
    return "STRAIGHT_AWAY" not in words[0].tags or (line.has("BOTH", "EACH", "THEY") and not line.pays)
