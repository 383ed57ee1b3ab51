"""What is said of one option in the middle of its list: "can stop, giving (6, 3), or continue"."""

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_gerund
from storymatrix.reading.listing.words import OFFERING, depths, has
from storymatrix.reading.tokens import Words

_AMOUNT_REACH = 9  # tokens from the start of an aside to its amount
_LONGEST_OPTION = 5  # between two asides


def after_aside(sentence: Sentence, at: int, item: Words) -> int | None:
    """Where the list goes on, if an aside on `item` opens here."""
    tokens = sentence.tokens
    if not opens_aside(sentence, at, item) or not any(t.own & OFFERING or t.word == ":" for t in tokens[:at]):
        return None
    for k, depth in enumerate(depths(tokens[at + 1 : -1]), at + 1):
        if depth:
            continue
        if tokens[k].word == ";":
            return k + 1 if tokens[k + 1].word == "or" else None
        if tokens[k].own & {"CAN", "EITHER", "WHETHER"} or "NEXT_CHOICE" in tokens[k].tags:
            return None
        if _resumes(sentence, at, k):
            return k
    return None


def opens_aside(sentence: Sentence, at: int, item: Words) -> bool:
    if sentence.tokens[at].word == ",":
        return at + 2 < len(sentence.tokens) and _is_parted_aside(sentence, at + 1, item)
    return at + 1 < len(sentence.tokens) and _is_unparted_aside(sentence, at, item)


def _is_parted_aside(sentence: Sentence, start: int, item: Words) -> bool:
    """Like ", and get 3", ", ending the game" and ", in which case"."""
    first, second = sentence.tokens[start : start + 2]
    if first.word == "and" and second.own & {"PAY", "GET", "GAIN", "LOSE"} and _has_amount(sentence, start):
        return True
    if is_gerund(first) and not first.own & {"SEES", "AFTER", "CHOOSE"} and not any(map(is_gerund, item[-4:])):
        return True
    if not sentence.starts("INTERRUPT", start) or is_gerund(item[0]):
        return False
    return not first.own & {"FOR", "WITH"} or _has_amount(sentence, start)


def _is_unparted_aside(sentence: Sentence, start: int, item: Words) -> bool:
    """Like "stop earning 3" and "enter at a cost of 2", but not "choose between earning 3"."""
    if not sentence.starts("INTERRUPT", start) or not _has_amount(sentence, start):
        return False
    if is_gerund(sentence.tokens[start]):
        return not item[-1].own & (OFFERING | {"BY", "OF"})
    return sentence.starts("UNPARTED_ASIDE", start)


def _has_amount(sentence: Sentence, start: int) -> bool:
    return any(token.number for token in sentence.tokens[start : start + _AMOUNT_REACH])


def _resumes(sentence: Sentence, opening: int, at: int) -> bool:
    """Whether the word here joins the next option to the list, rather than two parts of the aside."""
    before, token, after = sentence.tokens[at - 1 : at + 2]
    match token.word:
        case "or":
            return before.word in ",)" or bool(before.number and not after.number)
        case "and":
            return before.word == "," and any(t.word == "between" for t in sentence.tokens[:opening])
        case ",":
            return after.word not in ("or", "and") and _heads_aside(sentence, at + 1)
    return False


def _heads_aside(sentence: Sentence, start: int) -> bool:
    """Whether a short option starts here, with an aside of its own after it."""
    ahead = sentence.tokens[start : start + _LONGEST_OPTION + 1]
    length = next((k for k, token in enumerate(ahead) if k and token.word == ","), 0)
    item = tuple(ahead[:length])
    if not item or has(item, {"AND", "BUT"}) or not all(token.word.isalpha() for token in item):
        return False
    return opens_aside(sentence, start + length, item)
