"""Classes of words, and questions about a run of them, that the modules of this stage share."""

from collections.abc import Iterable, Iterator, Set
from itertools import accumulate

from storymatrix.reading.cleaning.amounts import COINS
from storymatrix.reading.tokens import Names, Token, Words

PRONOUNS = {"EACH", "BOTH", "THEY", "IT", "HE", "SHE", "FORMER", "LATTER"}
OFFERING = {"CAN", "CHOOSE", "EITHER", "BETWEEN", "WHETHER", "OPTIONS"}
CHOOSING = OFFERING | {"UNSURE", "MOVES"}

_SUBJECT_PRONOUNS = PRONOUNS - {"BOTH"}  # "one or both" is a list
_NESTING = {"(": 1, ")": -1}


def has(words: Iterable[Token], tags: Set[str]) -> bool:
    """Whether any of the words has one of the tags as its own."""
    return any(token.own & tags for token in words)


def has_number(words: Iterable[Token]) -> bool:
    return any(token.number or token.entry.lemma in COINS for token in words)


def depths(words: Iterable[Token]) -> Iterator[int]:
    """How many round brackets are open after each word."""
    return accumulate(_NESTING.get(token.word, 0) for token in words)


def is_clause(words: Words, named: Names) -> bool:
    """Whether the words have a subject of their own, and so are no option."""
    if len(words) < 2:
        return False
    first = words[1] if len(words) > 2 and words[0].own & {"THE", "KIND"} else words[0]
    return first in named or bool(first.own & _SUBJECT_PRONOUNS) or has(words[1:], {"CAN"})
