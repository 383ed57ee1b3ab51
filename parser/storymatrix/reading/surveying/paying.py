"""Find where a sentence's payments start: the words that lead to an amount, or stand for one."""

from collections.abc import Callable, Iterator, Set

from storymatrix.reading.cleaning.nearby import BLANK, has_number, has_own, has_tag, has_word, peek, spans
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.surveying.links import LINKS, OPENERS
from storymatrix.reading.tokens import Token

CUES = {"GET", "GAIN", "LOSE", "PAY", "GIVE", "COST", "WORTH", "PAYOFF", "HARM", "UP", "DOWN", "EXTRA"}
STRONG_CUES = CUES - {"GET", "GIVE"}  # the neutral verbs ("takes", "holds") are common in choices too
IDIOMS = {"LEVEL", "TIE", "FREE", "NOTHING"}
_WORDED_AMOUNTS = {"NOTHING", "MANY", "ANYTHING"}
_REACH, _NEUTRAL_REACH = 7, 4  # tokens to an amount from a word of payment, and from a neutral verb
_TAIL = 4  # tokens after an amount that may show it to be paid
_LEADING_MARKS = (":", "→", "=")


def payment_starts(sentence: Sentence, unpaid: Set[Token]) -> set[Token]:
    """`unpaid` are the tokens of names and of lists of options."""
    tokens = sentence.tokens
    found = _denied(sentence, unpaid)
    ends = {start: end for start, end, amount in sentence.amounts if amount.words[-1] not in unpaid}
    for tag, start, end in sentence.tags:
        if tag in _WORDED_AMOUNTS:
            ends[start] = end
        if tag in _WITHOUT_AMOUNT and _WITHOUT_AMOUNT[tag](tokens, start, unpaid):
            found.add(tokens[start])
    for start, end in sorted(ends.items()):
        first, before, after = tokens[start], tokens[max(0, start - _REACH) : start], tokens[end : end + _TAIL]
        if is_done(tokens, start) or (_is_doubtful(tokens, start) and not _pays_one(before, after)):
            continue
        if cues := [token for token in _cues_before(before) if token not in unpaid]:
            found.update(cues)
        elif first.number and _is_marked(first, before, after, follows_payment=bool(found)):
            found.add(first)
    return found


def is_done(tokens: list[Token], at: int) -> bool:
    """Like the "nothing" of "does nothing", which is a choice."""
    return tokens[at].word == "nothing" and peek(tokens, at - 1).entry.lemma == "do"


def _denied(sentence: Sentence, unpaid: Set[Token]) -> set[Token]:
    """The verbs of "neither gains" and "neither firm pays"."""
    near = (token for start, _ in spans(sentence, "NEITHER") for token in sentence.tokens[start + 1 : start + 3])
    return {verb for verb in near if verb.own & {"GAIN", "LOSE", "PAY"} and verb.word.endswith("s")} - set(unpaid)


def _wins_stake(tokens: list[Token], at: int, unpaid: Set[Token]) -> bool:
    owned = at + 3 < len(tokens) and tokens[at + 1] in unpaid and "POSS" in tokens[at + 2].own
    return owned and "GAIN" in tokens[at].own


# Payments with no amount, by the tag of their first word.
_WITHOUT_AMOUNT: dict[str, Callable[[list[Token], int, Set[Token]], bool]] = {
    # "breaks even"
    **dict.fromkeys(IDIOMS, lambda tokens, at, unpaid: tokens[at] not in unpaid and not is_done(tokens, at)),
    "TAKES_BOTH": lambda tokens, at, unpaid: tokens[at] not in unpaid,  # "takes both coins"
    "GET": lambda tokens, at, unpaid: peek(tokens, at + 1).word == "own" and tokens[at] not in unpaid,  # "keeps own"
    "GAIN": _wins_stake,  # "wins Bob's coin"
    "NO": lambda tokens, at, _: "CHANGES" in peek(tokens, at + 2).tags,  # "no cash moves"
    "SPLIT": lambda tokens, at, _: has_tag(tokens, "EQUALLY"),  # "share it equally"
}


def _is_doubtful(tokens: list[Token], at: int) -> bool:
    """Like "one of them" and "a two-person game"."""
    token = tokens[at]
    compound = token.number in ("1", "2") and token.word.isalpha() and peek(tokens, at + 1).joined
    return compound or "DOUBTFUL_AMOUNT" in token.tags


def _pays_one(before: list[Token], after: list[Token]) -> bool:
    """Whether a doubtful word is an amount: "loses one", "a payoff of one"."""
    following = peek(after, 0)
    if following.word.isalpha() and not following.own & LINKS:
        return has_own(before[-1:], *CUES - {"GET"})
    return has_own(before[-2:] if has_own(before[-1:], "OF") else before[-1:], *CUES)


def _cues_before(before: list[Token]) -> Iterator[Token]:
    for distance, token in enumerate(reversed(before)):
        if token.own & OPENERS or token.word in (",", ";", ":", "→"):
            return
        if token.tags & (CUES if distance < _NEUTRAL_REACH else STRONG_CUES) or "SWING_NOUN" in token.tags:
            yield token


def _is_marked(first: Token, before: list[Token], after: list[Token], follows_payment: bool) -> bool:
    """Whether a number with no verb before it is a payment."""
    previous = next((token for token in reversed(before) if "ONLY" not in token.own), BLANK)
    if previous.word in _LEADING_MARKS or (first.amount and first.amount.signed):
        return True  # ": 3", "+3"
    if (previous.word == "(" and _is_bracketed_payoff(after)) or _is_under_label(first, before, after):
        return True
    if previous.word == "," and _is_allotted(after):
        return not has_number(before[-2:])
    if has_own(after[:2], "SHIFT", "UP", "DOWN") or (previous.word, peek(after, 0).word) == (",", ";"):
        return True  # "3 passes to Ann", "if both wait, 3;"
    joined = previous.word == "," or "COORDINATOR" in previous.tags
    return follows_payment and joined and has_tag(after, *OPENERS, "AGAINST")  # "and 3 if ..."


def _is_bracketed_payoff(after: list[Token]) -> bool:
    """Like "(3, 1)" and "the best outcome (4) is"."""
    mark, following = peek(after, 0).word, peek(after, 1)
    return bool(following.number) if mark == "," else (mark, following.word) == (")", "is")


def _is_under_label(first: Token, before: list[Token], after: list[Token]) -> bool:
    """Like "Waive: student 6, lecturer 2"."""
    if not first.word[0].isdigit() or peek(after, 0).word not in ("", ","):
        return False
    return has_word(before, *_LEADING_MARKS) and before[-1].word.isalpha()


def _is_allotted(after: list[Token]) -> bool:
    """Like "if both wait, 3 for Ann" and "if both wait, 3 and 1"."""
    if peek(after, 0).word == "and":
        return bool(peek(after, 1).number) and peek(after, 2).word in ("", ";")
    return has_own(after[:1], "FOR", "TO")
