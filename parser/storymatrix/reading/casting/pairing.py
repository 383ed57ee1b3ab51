"""Find the noun phrases that are named in one breath, as the players of a game usually are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from storymatrix.reading.casting.names import Spot
from storymatrix.reading.casting.parts_played import is_titled, past, predicate
from storymatrix.reading.cleaning.nearby import has_own, has_tag, has_word, peek
from storymatrix.reading.cleaning.wordclasses import is_plural, is_verb
from storymatrix.reading.tokens import Token

Pairing = Literal["announced", "couple", "listed"]  # as the players; together; with only a comma between
_LEAD, _TAIL = 9, 5  # the tokens before and after two names that may announce them
_LONGEST_JOINT = 3  # "and its rival", "competes directly with"
_LATEST_COUNTED = 14  # the place in its sentence of a name that "two" announces


def pairs(row: Sequence[Spot]) -> Iterator[tuple[Pairing, Spot, Spot]]:
    """The neighbours among a sentence's spots that are announced, or are a couple."""
    announced: set[Spot] = set()
    for first, second in pairwise(row):
        if not (how := _pairing(first, second)):
            continue
        goes_on = first in announced and (not has_verb(second) or (first.form == "proper" and row[0] in announced))
        if how == "announced" or goes_on or (how == "listed" and _opens_roll(first, second, row)):
            announced |= {first, second}
            yield "announced", first, second
        elif how == "couple":
            yield how, first, second


def has_verb(spot: Spot) -> bool:
    """Whether a spot that seems to be in a list is really a subject."""
    following = peek(predicate(spot), 0)
    return following.word == ":" or (is_verb(following) and not following.capital)


def _opens_roll(first: Spot, second: Spot, row: Sequence[Spot]) -> bool:
    """Like "Ann, Bob and Cy" at the start of a sentence."""
    if first.opening or len(row) < 3 or any(spot.form != "proper" for spot in row[:3]):
        return False
    return _pairing(second, row[2]) == "couple"


def _pairing(first: Spot, second: Spot) -> Pairing | None:
    tokens = first.sentence.tokens
    end = past(tokens, first.end + 1 if "POSS" in tokens[first.end].own else first.end, "(", ")")
    between = [token for token in tokens[end : second.opening] if token.word != ","]
    if peek(between, 0).word == "or" and is_titled(first) and is_titled(second):
        return "couple"
    if second.opening <= end or len(between) > _LONGEST_JOINT:
        return None
    if not between:
        return "announced" if _is_announced(first, second, joined=False) else "listed"
    joined = "JOINS_NAMES" in between[0].tags and (len(between) == 1 or second.form == "proper")
    if not joined and not ("BEFORE_OPPONENT" in between[-1].tags and is_verb(tokens[end])):
        return None
    if _is_announced(first, second, joined):
        return "announced"
    return "couple" if "role" not in (first.form, second.form) or _is_subject(first) else None


def _is_subject(spot: Spot) -> bool:
    opens = spot.before.word in ("", ",", ":") or "BEFORE_COUPLE" in spot.before.tags
    return opens and not spot.sentence.has("IF")


def _is_announced(first: Spot, second: Spot, joined: bool) -> bool:
    tokens = first.sentence.tokens
    lead = tokens[max(0, first.opening - _LEAD) : first.opening]
    rest = tokens[past(tokens, second.end, "(", ")") :][:_TAIL]
    if lead and (_orders_payoffs(first, lead, rest) or _is_introduced(first, lead, joined)):
        return True
    if not joined or first.sentence.has("IF") or (lead and first.form == "role"):
        return False
    return has_tag(rest, "AFTER_COUPLE") or has_own(rest, "CHOOSE")  # "A and B each choose"


def _orders_payoffs(first: Spot, lead: Sequence[Token], rest: Sequence[Token]) -> bool:
    """Like "payoffs are (A, B)"."""
    bracketed = len(lead) > 1 and lead[-1].word == "(" and has_word(rest, ")")
    return bracketed and lead[-2].word != "after" and first.sentence.has("PAYOFF")


def _is_introduced(first: Spot, lead: Sequence[Token], joined: bool) -> bool:
    """Like "the firms are A and B" and "two old mills, A and B"."""
    last, is_role = lead[-1], first.form == "role"
    if is_role and not (last.word in (",", ":", "(", "–") or last.own & {"BE", "TO"}):
        return False
    near = lead[-6:] if last.word in (",", ":") else lead[-3:]
    if any(token.kind and is_plural(token) for token in near):
        if joined or has_word(lead, ":") or has_tag(lead, "BEFORE_ROLL"):
            return not _offers_places(lead)
    elif joined and not is_role and last.word in (",", ":", "(") and first.opening < _LATEST_COUNTED:
        return has_word(lead, "two") and not _offers_places(lead)
    return False


def _offers_places(lead: Sequence[Token]) -> bool:
    """Whether what follows is chosen or divided up, and so does not choose: "between two districts", "one of three"."""
    if has_own(lead, "CONTEST", "KIND"):
        return False
    counted = any(a.own & {"BETWEEN", "PLACE", "OF"} and "HEADCOUNT" in b.tags for a, b in pairwise(lead))
    return counted or has_own(lead, "CHOOSE", "OPTIONS")
