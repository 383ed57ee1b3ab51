"""Who moves when, and who sees what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from storymatrix.reading import messages
from storymatrix.reading.framing import guards
from storymatrix.reading.framing.cues import DENIALS, Cue, Unseen, find_cues, find_unseen, tagged
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Words


@dataclass
class Timing:
    ordered: bool = False
    leader: int | None = None
    blind: list[Unseen] = field(default_factory=list)
    first: bool = False  # the story says who moves first
    seen: bool = False  # the story says that a move is seen
    inferred: bool = False  # no words say so, but the outcomes make sense in no other way
    words: Words = ()
    contrary: Words = ()  # a remark that would put the leader second


def timing(parts: Parts) -> Timing:
    offers = parts.offers
    guards.check_chance(parts, offers)
    cues, blind = find_cues(parts.base, offers), find_unseen(parts)
    named = [words for line in parts.base for words in _sequence_words(line)]
    opened = [offer.words for line in parts.story for offer in line.offers if _is_opened(line, offer, offers)]
    branches = opened + [offer.words for offer in offers if offer.odds]  # lists that only a tree has
    leader = _leader(cues, offers, bool(branches))
    if cues and len(offers) == 2:
        guards.check_blind_leader(blind, leader)
    first, seen = any(cue.role == "leader" for cue in cues), _is_seen(cues, blind)
    if not (first or seen or named or branches or (cues and _follower_counts(parts, blind))):
        guards.check_unordered(parts, cues, blind)
        return Timing(blind=blind)
    guards.check_ordered(parts, cues, blind)
    signs = [*(cue.words for cue in cues), *named, *branches]
    contrary = next(_contrary(parts.story, cues, leader), ())
    return Timing(True, leader, blind, first, seen, words=signs[0], contrary=contrary)


def check_plain(order: Timing, decisions: int) -> None:
    """With two decisions, a move cannot be both seen and unseen, and only one of them is first."""
    if decisions == 2 and order.contrary:
        raise messages.unread("order", order.contrary)
    together = order.first and any("SAME_MOMENT" in words[0].tags for _, words in order.blind)
    if decisions == 2 and order.blind and (order.seen or together):
        raise messages.unread("order", order.blind[0][1])


def _sequence_words(line: Line) -> list[Words]:
    """Like "take turns" and "backward induction"."""
    rule = line.states_outcome and not line.offers and not line.has("TREE")
    method = line.has("SOLUTION_METHOD") and line.has("SUBGAME_WORD") and not line.has("PERFECTION")
    return [] if rule or method else [words for words in tagged(line, "SEQUENTIAL", "TREE") if not words[0].kind]


def _is_opened(line: Line, offer: Offer, offers: Sequence[Offer]) -> bool:
    """Like "If she enters, he can fight or yield" and "After High, Bob chooses Left or Right"."""
    if not offer.cued or (line.pays and not offer.inline and line.iffy):
        return False
    if not line.iffy:
        return _follows_option(offer, offers)
    start = offer.words[0]
    told = start not in line.conditional and any(token.at < start.at for token in line.conditional)
    return told and (offer.owner is not None or (offer.alternative and offers[0].sentence is not offer.sentence))


def _follows_option(offer: Offer, offers: Sequence[Offer]) -> bool:
    if not offer.lead or "AFTER" not in offer.lead[0].own:
        return False
    named = [token.word for token in takewhile(lambda token: token.word != ",", offer.lead[1:])]
    earlier = (
        each for each in offers if each.cued and each.owner != offer.owner and each.words[0].at < offer.words[0].at
    )
    return any(named == [token.word for token in item.words] for each in earlier for item in each.items)


def _leader(cues: Sequence[Cue], offers: Sequence[Offer], branching: bool) -> int | None:
    """Who is said to be first or, where the story only says who follows, who must be."""
    if not cues:
        return None
    if stated := [cue.player for cue in cues if cue.role == "leader"]:
        return stated[0]
    other = 1 - cues[0].player if cues[0].player < 2 else None
    if other is not None and not branching:
        return other
    return next((offer.owner for offer in offers if offer.cued and offer.owner is not None), other)


def _is_seen(cues: Sequence[Cue], blind: Sequence[Unseen]) -> bool:
    """Whether a move is said to be seen, and that is not taken back in the same sentence."""
    watching = {cue.line for cue in cues if cue.role == "watcher"}
    if any(line in watching and words[0].word == "not" for line, words in blind):
        return False
    return bool(watching) or any("SEES" in cue.words[0].tags for cue in cues)


def _follower_counts(parts: Parts, blind: Sequence[Unseen]) -> bool:
    """One who follows without seeing might as well move at once, unless a tree is asked for or a table is all."""
    return not blind or any(line.has("TREE") for line in parts.asked) or not any(line.pays for line in parts.story)


def _contrary(story: Sequence[Line], cues: Sequence[Cue], leader: int | None) -> Iterator[Words]:
    """Words that disagree with the order: a second leader, a leader who watches, or a sight that is not placed."""
    opening = [cue.player for cue in cues if cue.role == "leader" and cue.line.offers]
    leaders = {leader, *opening[:1]}
    yield from (cue.words for cue in cues if _is_comment(cue.line) and _disagrees(cue, leaders))
    if not opening:
        return
    placed = {cue.line for cue in cues}
    for line in story:
        hinted = line.has("ORDERHINT", "SEES") and not line.has("PAYOFF")
        if hinted and line not in placed and _is_comment(line) and set(line.named.values()) - {leader}:
            yield tuple(line.tokens)


def _is_comment(line: Line) -> bool:
    return not (line.offers or line.pays or line.has(*DENIALS))


def _disagrees(cue: Cue, leaders: set[int | None]) -> bool:
    if cue.role == "leader":
        return leaders != {cue.player}
    return cue.player in leaders and len(set(cue.line.named.values())) > 1
