"""What the words around a noun phrase say for it as a player: it chooses, is paid, or is introduced with another."""

from collections.abc import Iterator, Sequence

from storymatrix.reading.casting.names import Spot
from storymatrix.reading.cleaning.wordclasses import is_plural, is_verb
from storymatrix.reading.tokens import Token

_PAYING = {"GET", "GAIN", "LOSE", "PAY", "FREE", "UP", "DOWN", "WIN"}
_OPENERS = {"IF", "UNLESS", "SUPPOSE", "AND", "BUT", "THEN", "OTHERWISE", "THEREUPON", "LATER", "FIRST", "THAT"}
_OBJECT_MARKS = {"FROM", "TO", "FOR", "PAY", "GIVE", "COST"}
_PAIRING = {"and", "&", "vs", "v", "versus"}


def parts_played(spot: Spot) -> Iterator[str]:
    """Any of: chooses, paid, condition, acts, object, titled, announced."""
    tokens = spot.sentence.tokens
    before = tokens[spot.opening - 1] if spot.opening else None
    rest = tokens[predicate_start(spot) :]
    if _is_titled(spot):
        yield "titled"
    if (
        not spot.opening
        and spot.start
        and rest
        and is_verb(rest[0])
        and "BE" not in rest[0].own
        and "THE" in tokens[0].own
    ):
        yield "opens"
    if any(token.own & {"ROWS", "COLUMNS"} for token in (*tokens[spot.end + 1 : spot.end + 3], *spot.tokens[:-1])):
        yield "announced"
    if before and before.own & _OBJECT_MARKS and any(t.number for t in tokens[max(0, spot.start - 6) : spot.end + 2]):
        yield "object"
    opens = before is None or not before.word[-1].isalnum() or bool(before.tags & _OPENERS)
    governed = (
        before is not None and before.own & {"WITH", "OF", "CHOOSE", "PLACE", "AGAINST", "BY", "OR"} and not opens
    )
    if rest and (opens or not governed and spot.form != "role" or spot.opening < spot.start and not governed):
        yield from _as_subject(spot, rest, before if opens else None)


def _is_titled(spot: Spot) -> bool:
    """Like "Mrs Lee", "Ann" and "his son Budi"."""
    words = spot.sentence.tokens[max(0, spot.start - 1) : spot.start + 1]
    return spot.form == "proper" and any(token.tags & {"TITLE", "MAN", "WOMAN"} for token in words)


def predicate_start(spot: Spot) -> int:
    """Past whatever only describes it: "(player 1)", "of a port", ", who has not seen it,"."""
    tokens, at = spot.sentence.tokens, spot.end
    if (
        at + 1 < len(tokens)
        and "POSS" in tokens[at].own
        and tokens[at - 1].capital
        and is_verb(tokens[at + 1])
        and not is_plural(tokens[at + 1])
    ):
        at += 1  # a shop called "Hendry's"
    at = _past(tokens, at, "(", ")")
    if (
        spot.opening
        and at + 1 < len(tokens)
        and tokens[spot.opening - 1].word == tokens[at].word == ","
        and is_verb(tokens[at + 1])
        and not is_plural(tokens[at + 1])
    ):
        return at + 1  # "its rival, Bob, has"
    if spot.opening < 3 and at < len(tokens) and tokens[at].own & {"OF", "PLACE", "WHO"} or _is_participle(tokens, at):
        verbs = (k for k in range(at + 2, min(at + 10, len(tokens))) if is_verb(tokens[k]) and _may_be_main(tokens, k))
        return next(verbs, at)
    if at + 2 < len(tokens) and tokens[at].word == "," and not tokens[at + 1].own & {"AND", "OR", "BUT", "IF"}:
        end = _past(tokens, at, ",", ",")
        if end > at and end < len(tokens) and (is_verb(tokens[end]) or "LATER" in tokens[end].own):
            return end
        return at + 2 if "WHO" in tokens[at + 1].own else at
    return at + (at + 2 < len(tokens) and tokens[at].word == "then" and tokens[at + 1].word == ",") * (
        _past(tokens, at + 1, ",", ",") - at
    )


def _is_participle(tokens: list[Token], at: int) -> bool:
    return at < len(tokens) and tokens[at].word.endswith("ing") and tokens[at].entry.verb and at < 4


def _may_be_main(tokens: list[Token], at: int) -> bool:
    return not tokens[at - 1].own & {"THE", "AN", "ITS", "WHO", "OF", "PLACE"} and not tokens[at].word.endswith("ed")


def _past(tokens: list[Token], at: int, opener: str, closer: str) -> int:
    if at < len(tokens) and tokens[at].word == opener:
        return next((k + 1 for k in range(at + 1, min(at + 14, len(tokens))) if tokens[k].word == closer), at)
    return at


def _as_subject(spot: Spot, rest: Sequence[Token], opener: Token | None) -> Iterator[str]:
    sentence, last = spot.sentence, spot.tokens[-1]
    at = next(
        (k for k, token in enumerate(rest) if not token.tags & {"CERTAINLY", "FIRST", "LATER", "ATONCE", "EITHER"}), 0
    )
    verbs = rest[0].tags | rest[at].tags
    acts = at > 0 and rest[at].entry.verb or is_verb(rest[0], bare=is_plural(last) or spot.form != "role")
    counted = any(token.number or token.own & {"NOTHING", "SUM", "DIFFERENCE"} for token in rest[:9])
    conditional = sentence.has("IF")
    if "POSS" in rest[0].own:
        yield from ["paid"] * any(token.own & {"PAYOFF", "HARM"} for token in rest[1:4])
        yield from ["chooses"] * any(token.own & {"OPTIONS", "TURN"} for token in rest[1:3])
    elif rest[0].word == ":":
        yield from ["chooses"] * (
            spot.opening == 0 and any(token.word in ("or", ",") for token in rest) and not counted
        )
    elif rest[0].number:
        yield from ["paid"] * (opener is not None)
    elif (
        acts
        and verbs & _PAYING
        and "CAN" not in verbs
        and (counted or verbs & {"WIN", "FREE"})
        and not _offers(rest[:8])
    ):
        yield "paid"
    elif acts and (
        _is_passive(rest)
        or rest[0].word == "cannot"
        and not any("SEES" in token.own for token in rest[1:2])
        or rest[0].word == "will"
        and rest[1:2]
        and rest[1].word == "be"
    ):
        yield "acts"
    elif (
        acts
        and not (opener and opener.tags & {"IF", "UNLESS"})
        and (verbs & {"CAN", "UNSURE", "SEES"} or _offers(rest))
    ):
        yield "chooses"
    elif acts:
        yield "chooses" if verbs & {"CHOOSE", "MOVES"} and not conditional else "acts"
    if (
        acts
        and opener
        and (opener.tags & {"IF", "UNLESS"} or opener.own & {"AND", "BUT"} and conditional and not verbs & _PAYING)
    ):
        yield "condition"


def _is_passive(rest: Sequence[Token]) -> bool:
    return any(
        "BE" in a.own and (b.word.endswith("ed") or bool(b.number)) for a, b in zip(rest[:2], rest[1:], strict=False)
    )


def _offers(rest: Sequence[Token]) -> bool:
    """Whether a list of options follows, before the next clause."""
    if any(
        a.number and b.word in (",", "and") and c.number for a, b, c in zip(rest[:7], rest[1:], rest[2:], strict=False)
    ) and not rest[0].own & {"GAIN", "LOSE", "PAY"}:
        return not any(token.own & {"PAYOFF", "RESPECTIVELY", "AGAINST", "IF"} for token in rest) and rest[
            0
        ].entry.lemma in ("hold", "have", "own")
    for token in rest[:24]:
        if token.own & {"OR", "WHETHER", "OPTIONS", "GUESS"}:
            return True
        if (
            token.own & {"IF", "BUT"}
            or token.word in (";", "who")
            or token.word == ":"
            and not any("OPTIONS" in t.own or t.number for t in rest[:8])
            and "BE" in rest[0].own
        ):
            break
    return False


def pairing(first: Spot, second: Spot) -> str | None:
    """How two neighbours are named in one breath: "announced" as the players, as a "couple", or just "listed"."""
    tokens = first.sentence.tokens
    end = _past(tokens, first.end + (first.end < len(tokens) and "POSS" in tokens[first.end].own), "(", ")")
    between = [token.word for token in tokens[end : second.opening] if token.word != ","]
    listed = not between and second.opening > end
    competes = between[-1:] in (["with"], ["against"]) and len(between) < 4 and is_verb(tokens[end])
    if between[:1] == ["or"] and _is_titled(first) and _is_titled(second):
        return "couple"
    joined = bool(between) and between[0] in _PAIRING and len(between) <= (3 if second.form == "proper" else 1)
    if not (listed or competes or joined):
        return None
    if _is_announced(first, second, joined):
        return "announced"
    lead = tokens[: first.opening]
    subject = not lead or lead[-1].word in (",", "between", "consider", ":", "suppose", "that", "with")
    coupled = subject and not first.sentence.has("IF") or first.form != "role" and second.form != "role"
    return "listed" if listed else "couple" if coupled else None


def _offers_places(lead: Sequence[Token], at: int) -> bool:
    """Whether what follows is chosen or divided up, and so does not choose: "between two districts", "one of three"."""
    counts = any(token.word in ("two", "three") for token in lead[at + 1 : at + 2])
    played = any(token.own & {"CONTEST", "KIND"} for token in lead)
    return (
        bool(lead[at].own & {"CHOOSE", "OPTIONS"} or counts and lead[at].own & {"BETWEEN", "PLACE", "OF"})
        and not played
    )


def _is_announced(first: Spot, second: Spot, joined: bool) -> bool:
    """Like "two firms, A and B", "A and B each choose", "A and B are the only two" and "payoffs are (A, B)"."""
    tokens = first.sentence.tokens
    lead = tokens[max(0, first.opening - 9) : first.opening]
    rest = tokens[_past(tokens, second.end, "(", ")") :][:5]
    if (
        len(lead) > 1
        and lead[-1].word == "("
        and lead[-2].word != "after"
        and any(token.word == ")" for token in rest)
        and first.sentence.has("PAYOFF")
    ):
        return True
    set_off = bool(lead) and (lead[-1].word in ",:(–" or lead[-1].own & {"BE", "TO"} or first.form != "role")
    kind = (
        any(token.kind and is_plural(token) for token in lead[-3:])
        or lead[-1:]
        and lead[-1].word in ",:"
        and any(token.kind and is_plural(token) for token in lead[-6:])
    )
    counted = any(token.word == "two" for token in lead) and first.opening < 14 and first.form != "role"
    listing = joined or any(token.word in (":", "three", "are") for token in lead)
    if (
        set_off
        and (kind and listing or joined and counted and lead[-1].word in ",:(")
        and not any(_offers_places(lead, k) for k in range(len(lead)))
    ):
        return True
    jointly = any(token.word in ("each", "both", "two", "simultaneously") or "CHOOSE" in token.own for token in rest)
    return joined and jointly and not first.sentence.has("IF") and (first.form != "role" or not lead)
