"""What the words around a noun phrase say for it as a player: it chooses, is paid, or stands in a condition."""

from collections.abc import Iterator, Sequence

from storymatrix.reading.casting.kinds import PAYING
from storymatrix.reading.casting.names import PERSONAL, Spot
from storymatrix.reading.cleaning.nearby import BLANK, DETERMINERS, has_number, has_own, has_tag, has_word, peek
from storymatrix.reading.cleaning.wordclasses import is_gerund, is_plural, is_verb
from storymatrix.reading.tokens import Token

_PAID = PAYING | {"FREE", "UP", "DOWN", "WIN"}
_OPENERS = {"IF", "UNLESS", "SUPPOSE", "AND", "BUT", "THEN", "OTHERWISE", "THEREUPON", "LATER", "FIRST", "THAT"}
_BEFORE_PAYEE = {"FROM", "TO", "FOR", "PAY", "GIVE", "COST"}
_BEFORE_OBJECT = {"WITH", "OF", "CHOOSE", "PLACE", "AGAINST", "BY", "OR"}
_BEFORE_VERB = {"CERTAINLY", "FIRST", "LATER", "ATONCE", "EITHER"}
_BEFORE_NO_MAIN_VERB = DETERMINERS | {"WHO", "OF", "PLACE"}
_LONGEST_ASIDE, _LONGEST_DESCRIPTION = 14, 10
_NEAR, _FAR = 8, 24  # tokens from a verb to its amount, and to the sign of a list of options


def parts_played(spot: Spot) -> Iterator[str]:
    """Any of: titled, opens, announced, object, chooses, paid, acts, condition."""
    tokens, before, rest = spot.sentence.tokens, spot.before, predicate(spot)
    if is_titled(spot):
        yield "titled"
    verb = peek(rest, 0)
    if spot.start == 1 and spot.has_article and "THE" in tokens[0].own and is_verb(verb) and "BE" not in verb.own:
        yield "opens"
    if spot.sentence.has("ROWS", "COLUMNS") and _is_seated(spot):
        yield "announced"
    if before.own & _BEFORE_PAYEE and has_number(tokens[max(0, spot.start - 6) : spot.end + 2]):
        yield "object"
    if not rest:
        return
    if before.tags & _OPENERS or not before.word[-1:].isalnum():
        yield from _as_subject(spot, rest, before)
    elif not before.own & _BEFORE_OBJECT and (spot.form != "role" or spot.has_article):
        yield from _as_subject(spot, rest, BLANK)


def is_titled(spot: Spot) -> bool:
    """Like "Mrs Lee", "Ann" and "his son Budi"."""
    return spot.form == "proper" and has_tag((peek(spot.sentence.tokens, spot.start - 1), spot.tokens[0]), *PERSONAL)


def _is_seated(spot: Spot) -> bool:
    """Like "Ann (rows)" and "the column player"."""
    return has_own((*spot.sentence.tokens[spot.end + 1 : spot.end + 3], *spot.tokens[:-1]), "ROWS", "COLUMNS")


def predicate(spot: Spot) -> list[Token]:
    """What follows a spot, past whatever only describes it: "(player 1)", "of a port", ", who has not seen it,"."""
    tokens, at = spot.sentence.tokens, spot.end
    if "POSS" in peek(tokens, at).own and spot.tokens[-1].capital and _is_surely_verb(peek(tokens, at + 1)):
        at += 1  # a shop called "Hendry's"
    at = past(tokens, at, "(", ")")
    token = peek(tokens, at)
    if token.word == ",":
        return tokens[_past_comma(spot, at) :]
    if (spot.opening < 3 and token.own & {"OF", "PLACE", "WHO"}) or (at < 4 and is_gerund(token)):
        return tokens[_main_verb(tokens, at) :]
    if token.word == "then" and peek(tokens, at + 1).word == ",":
        return tokens[past(tokens, at + 1, ",", ",") :]
    return tokens[at:]


def past(tokens: list[Token], at: int, opener: str, closer: str) -> int:
    """The end of the aside that opens here, if one does."""
    if peek(tokens, at).word != opener:
        return at
    return next((k + 1 for k in range(at + 1, min(at + _LONGEST_ASIDE, len(tokens))) if tokens[k].word == closer), at)


def _is_surely_verb(token: Token) -> bool:
    return is_verb(token) and not is_plural(token)


def _past_comma(spot: Spot, at: int) -> int:
    tokens = spot.sentence.tokens
    following = peek(tokens, at + 1)
    if spot.before.word == "," and _is_surely_verb(following):
        return at + 1  # "its rival, Bob, has"
    if at + 2 >= len(tokens) or following.own & {"AND", "OR", "BUT", "IF"}:
        return at
    end = past(tokens, at, ",", ",")
    if is_verb(peek(tokens, end)) or "LATER" in peek(tokens, end).own:
        return end
    return at + 2 if "WHO" in following.own else at


def _main_verb(tokens: list[Token], description: int) -> int:
    for at in range(description + 2, min(description + _LONGEST_DESCRIPTION, len(tokens))):
        if is_verb(tokens[at]) and not tokens[at].word.endswith("ed") and not tokens[at - 1].own & _BEFORE_NO_MAIN_VERB:
            return at
    return description


def _as_subject(spot: Spot, rest: Sequence[Token], opener: Token) -> Iterator[str]:
    """`opener` is the word or mark that opens its clause in mid-sentence."""
    first = rest[0]
    if "POSS" in first.own:
        if has_own(rest[1:4], "PAYOFF", "HARM"):
            yield "paid"  # "Ann's profit"
        if has_own(rest[1:3], "OPTIONS", "TURN"):
            yield "chooses"  # "Ann's move"
    elif first.word == ":":
        if not spot.opening and has_word(rest, "or", ",") and not _has_amount(rest):
            yield "chooses"  # "Ann: Red or Blue"
    elif first.number:
        if opener is not BLANK:
            yield "paid"  # "and Ann 3"
    else:
        yield from _by_verb(spot, rest, opener)


def _by_verb(spot: Spot, rest: Sequence[Token], opener: Token) -> Iterator[str]:
    first = rest[0]
    verb = next((token for token in rest if not token.tags & _BEFORE_VERB), first)
    has_auxiliary = verb is not first and verb.entry.verb
    if not (has_auxiliary or is_verb(first, bare=spot.form != "role" or is_plural(spot.tokens[-1]))):
        return
    tags, iffy = first.tags | verb.tags, spot.sentence.has("IF")
    supposed = bool(opener.tags & {"IF", "UNLESS"})
    if supposed or (iffy and opener.own & {"AND", "BUT"} and not tags & _PAID):
        yield "condition"
    if _is_paid(rest, tags):
        yield "paid"
    elif _is_passive(rest):
        yield "acts"
    elif not supposed and (tags & {"CAN", "UNSURE", "SEES"} or _offers(rest)):
        yield "chooses"
    else:
        yield "chooses" if tags & {"CHOOSE", "MOVES"} and not iffy else "acts"


def _has_amount(rest: Sequence[Token]) -> bool:
    return has_number(rest[: _NEAR + 1]) or has_own(rest[: _NEAR + 1], "NOTHING", "SUM", "DIFFERENCE")


def _is_paid(rest: Sequence[Token], tags: set[str]) -> bool:
    """Like "earns 4" and "goes free", and unlike "can take 1 or 2"."""
    if not tags & _PAID or "CAN" in tags:
        return False
    return bool(tags & {"WIN", "FREE"} or _has_amount(rest)) and not _offers(rest[:_NEAR])


def _is_passive(rest: Sequence[Token]) -> bool:
    """Like "is located", "will be" and "cannot leave", none of which is a choice."""
    if "FORETOLD" in rest[0].tags or (rest[0].word == "cannot" and "SEES" not in peek(rest, 1).own):
        return True
    return any("BE" in a.own and (b.number or b.word.endswith("ed")) for a, b in zip(rest[:2], rest[1:], strict=False))


def _offers(rest: Sequence[Token]) -> bool:
    """Whether a list of options follows, before the next clause."""
    if _lists_numbers(rest) and not rest[0].own & {"GAIN", "LOSE", "PAY"}:
        return "POSSESSES" in rest[0].tags and not has_own(rest, "PAYOFF", "RESPECTIVELY", "AGAINST", "IF")
    for token in rest[:_FAR]:
        if token.own & {"OR", "WHETHER", "OPTIONS", "GUESS"}:
            return True
        if token.own & {"IF", "BUT"} or token.word in (";", "who") or (token.word == ":" and _describes(rest)):
            break
    return False


def _lists_numbers(rest: Sequence[Token]) -> bool:
    triples = zip(rest[: _NEAR - 1], rest[1:], rest[2:], strict=False)
    return any(b.word in (",", "and") for a, b, c in triples if a.number and c.number)


def _describes(rest: Sequence[Token]) -> bool:
    """Like "is in trouble:", and unlike "is left with two options:"."""
    return "BE" in rest[0].own and not has_own(rest[:_NEAR], "OPTIONS") and not has_number(rest[:_NEAR])
