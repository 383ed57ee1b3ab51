"""Refuse a story that says more of its order of moves than was understood."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, has_tag
from storymatrix.reading.framing.cues import ABOUT_CHOICE, DENIALS, Cue, Unseen, is_denied, offers_choice, outside_rules
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Token, Words


def check_chance(parts: Parts, offers: Sequence[Offer]) -> None:
    """A move of chance needs its odds. Their lack is the story's fault only in a tree that never speaks of them."""
    if any(offer.odds for offer in offers):
        for a, b in (pair for line in parts.story for pair in pairwise(line.tokens)):
            if "BEFORE" in a.own and "CHANCE" in b.own:  # moves are taken in the order told
                raise messages.unread("order", (a, b))
        return
    moves = [words for line in parts.story for words in _remarks(line, "chance_move") if words[0] not in line.named]
    finite = [words for words in moves if words[-1].word.endswith("s")]
    if finite and any(line.has("TREE") for line in (*parts.story, *parts.asked)):
        stated = any(map(_speaks_of_odds, parts.story))
        raise messages.unread("order", finite[0]) if stated else messages.no_odds(finite[0])
    if chosen := [words for words in moves if "CHOOSE" in words[-1].own]:
        raise messages.unread("order", chosen[0])


def _speaks_of_odds(line: Line) -> bool:
    return bool(line.has("ODDS_TALK") and line.sentence.amounts) or any(token.word == "%" for token in line.tokens)


def check_blind_leader(blind: Sequence[Unseen], leader: int | None) -> None:
    """That the first mover cannot see ahead says nothing of what the second sees."""
    if len(blind) != 1:
        return
    line, words = blind[0]
    sees = "SEES" in words[-1].own and "PASSES_ON" not in words[-1].tags
    lead = [token for token in line.tokens if token.at < words[0].at and not token.own & {"DOES", "CAN"}]
    if sees and lead and lead[-1] in line.named and line.named[lead[-1]] == leader:
        raise messages.unread("order", words)


def check_ordered(parts: Parts, cues: Sequence[Cue], blind: Sequence[Unseen]) -> None:
    story, leaders = parts.story, [cue for cue in cues if cue.role == "leader"]
    if not cues and any(line.pays for line in story) and not any(line.iffy for line in story if line.offers):
        # "Find the SPE when Bob moves first"
        for words in (words for line in parts.asked[:1] for words in _remarks(line, "leader")):
            if has_own(words, "FIRST"):
                raise messages.unread("order", words)
    firsts = [cue for cue in leaders if any("FIRST" in token.own for token in cue.words)]
    if clash := next((cue for cue in firsts if cue.player != firsts[0].player), None):
        raise messages.unread("order", clash.words)
    if not blind and (limited := next(filter(_limits_sight, story), None)):
        raise messages.unread("order", limited.tokens)
    if not leaders and (unnamed := next(filter(_orders_without_names, story), None)):
        raise messages.who_is_first(unnamed.tokens)


def _limits_sight(line: Line) -> bool:
    """Like "knows only that", "guesses" and "sees it only after he has moved", but not "only after seeing"."""
    if _remarks(line, "glimpse") or any(has_tag(offer.lead, "FORETELLS") for offer in line.offers):
        return True
    if line.offers or not line.has("SEES"):
        return False
    sight = next(token.at for token in line.tokens if "SEES" in token.tags)
    times = [(a, b) for a, b in pairwise(line.tokens) if "AFTER" in a.own and "SEES" not in b.own]
    return any("NOT_UNTIL" in a.tags or (a.at > sight and b.own & {"HE", "SHE", "IT"}) for a, b in times)


def _orders_without_names(line: Line) -> bool:
    """Like "One of them parks, and the other sees this"."""
    return line.sentence.starts("ONE") and line.has("OTHER") and line.has("SEES", "AFTER") and not line.pays


def check_unordered(parts: Parts, cues: Sequence[Cue], blind: Sequence[Unseen]) -> None:
    """Refuse words that sound like an order of moves. Where cues were found and set aside, only idioms reopen it."""
    tree_asked = not blind and any(line.has("TREE") for line in parts.asked)
    signs = (_SIGNS | {"BARE_TIME": lambda _: True}) if tree_asked else _SIGNS
    for line in parts.story:
        if line.has(*signs) and (not cues or line.has("ORDERHINT")):
            _check_signs(line, signs)
    if not blind:
        _check_dates([line for line in parts.story if offers_choice(line)])


def _check_dates(offering: Sequence[Line]) -> None:
    """Like choices on different days, and "Before Ann chooses, Bob chooses"."""
    named = [[token for token in line.tokens if token.capital and token.word.endswith("day")] for line in offering]
    days = [tokens[0] for tokens in named if len(tokens) == 1]
    if len({token.word for token in days}) > 1:
        raise messages.unread("order", days[:1])
    for line in offering:
        if "BEFORE" in line.tokens[0].own and line.tokens[1] in line.named and len(set(line.named.values())) > 1:
            raise messages.unread("order", line.tokens[:2])


class _Spot(NamedTuple):
    """A word among its neighbours, with the sentence's lists and rules taken out: "chooses (Red or Blue) first"."""

    line: Line
    before: Sequence[Token]
    word: Token
    after: Sequence[Token]

    @property
    def near(self) -> list[Token]:
        return [*self.before[-2:], self.word, *self.after[:4]]


def _check_signs(line: Line, signs: dict[str, Callable[[_Spot], bool]]) -> None:
    listed = {token for offer in line.offers for token in offer.words}
    tokens = [token for token in outside_rules(line) if token not in listed]
    for at, token in enumerate(tokens):
        if tags := token.tags & signs.keys():
            spot = _Spot(line, tokens[:at], token, tokens[at + 1 :])
            if any(signs[tag](spot) for tag in tags):
                raise messages.unread("order", spot.near)


def _is_idiom(spot: _Spot) -> bool:
    """Like "Ann has a head start", but not "a head start of 3"."""
    measured = any(token.number for token in (spot.word, *spot.after[:2]))
    return bool(spot.line.named) and not measured and not spot.line.has("ATONCE", *DENIALS)


def _times_a_move(spot: _Spot) -> bool:
    """Like "moves second"."""
    timed = any(token.own & {"MOVES", "CHOOSE"} or "MOVE_MADE" in token.tags for token in spot.before[-1:])
    return timed and not spot.line.has("ATONCE", "SEES") and not _remarks(spot.line, "pair_order")


def _relates_moves(spot: _Spot) -> bool:
    """Like "decides after the other"."""
    return _times_a_move(spot) and any(t.own & {"OTHER", "RIVAL"} or t in spot.line.named for t in spot.after[:4])


def _watches_a_move(spot: _Spot) -> bool:
    """Like "observes the choice"."""
    of_choice = any(token.own & ABOUT_CHOICE for token in spot.near)
    return of_choice and not is_denied(spot.before) and not spot.line.has("ATONCE", "BEFORE")


def _names_a_move(spot: _Spot) -> bool:
    """Like "Ann's move"."""
    before = spot.before
    return len(before) > 1 and before[-2] in spot.line.named and "POSS" in before[-1].own and _may_be_told(spot.line)


def _reports_a_move(spot: _Spot) -> bool:
    """Like "what Ann did"."""
    named = any(token in spot.line.named for token in spot.after[:2])
    return named and any(t.own & ABOUT_CHOICE or t.word == "did" for t in spot.after[:4]) and _may_be_told(spot.line)


def _may_be_told(line: Line) -> bool:
    """Whether a move may be spoken of because it is made known, there being no other reason."""
    return not line.has("ATONCE", "REGARDLESS", "PAYOFF", "TABLE", *DENIALS) and not _remarks(line, "pair_order")


def _remarks(line: Line, name: str) -> list[Words]:
    return [remark.words for remark in line.remarks if remark.name == name]


# The tag of a word that may betray an order of moves, and the test of whether it does.
_SIGNS: dict[str, Callable[[_Spot], bool]] = {
    "ORDERHINT": _is_idiom,
    "PLACE_IN_TURN": _times_a_move,
    "RELATIVE_TIME": _relates_moves,
    "WITNESSES": _watches_a_move,
    "MOVE_MADE": _names_a_move,
    "WHAT": _reports_a_move,
}
