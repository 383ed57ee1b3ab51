"""Options that are told without a list: "whether to enter", "weighing X against Y", and what beats what."""

from collections.abc import Sequence

from storymatrix.reading.cleaning.nearby import DETERMINERS
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_bare, is_gerund
from storymatrix.reading.listing.cutting import CLOSES, OPENS, Cut
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.listing.trimming import without_front, without_tail
from storymatrix.reading.listing.words import is_clause
from storymatrix.reading.tokens import Names, Token, Words

_SHORTEST_CYCLE = 3
_LIST_REACH = 3  # cuts ahead in which an "or" would make a list


def cycle(sentence: Sentence, cuts: Sequence[Cut]) -> Offer | None:
    """The things in "water beats fire, fire beats sponge and sponge beats water"."""
    if len(cuts) < _SHORTEST_CYCLE:
        return None
    clauses = [[token for token in cut.words if not token.own & DETERMINERS] for cut in cuts]
    pairs = [(words[0], words[2]) for words in clauses if len(words) == 3 and words[1].word.endswith("s")]
    if len(pairs) < _SHORTEST_CYCLE or {a.word for a, _ in pairs} != {b.word for _, b in pairs}:
        return None
    firsts = tuple({a.word: a for a, _ in reversed(pairs)}.values())[::-1]
    return Offer([Item((token,)) for token in firsts], sentence, firsts, cued=False, shared=True)


def weighed(words: Words) -> list[Cut]:
    """The two options of "is weighing a price cut against a campaign", or none."""
    start = next((at + 1 for at, token in enumerate(words) if "UNSURE" in token.own), len(words))
    for at in range(start + 1, len(words) - 1):
        if words[at].word == "against":
            return [Cut(CLOSES, words[start:at]), Cut("or", words[at + 1 :])]
    return []


def whether(sentence: Sentence, cuts: Sequence[Cut], at: int, named: Names) -> Offer | None:
    """Like "whether to enter" and "is thinking of entering"."""
    tokens, cut = sentence.tokens, cuts[at]
    ends = [end for tag, start, end in sentence.tags if tag in ("WHETHER", "UNSURE") and tokens[start] in cut.words]
    if not ends:
        return None
    cue = tokens[max(ends) - 1]
    words = without_front(tuple(token for token in cut.words if token.at > cue.at))
    if not words or ("AN" in words[0].own and cut.words[0].word == "whether"):
        return None
    if not _stands_alone(cue, words[0], cuts[at + 1 : at + 1 + _LIST_REACH], named):
        return None
    return Offer([Item(without_tail(words), tuple(cut.aliases))], sentence, words, cued=True, or_not=True)


def _stands_alone(cue: Token, first: Token, following: Sequence[Cut], named: Names) -> bool:
    """Whether the option that opens with `first` is one to take or leave, and not the start of a list."""
    marks = [cut.mark for cut in following]
    if following:
        if is_clause(following[0].words, named):
            return True
        if marks[0] == OPENS and not is_bare(first):
            return False
        if marks[0] in ("or", ",") and "or" in marks:
            return False
    if "WHETHER" in cue.tags:
        return True
    return is_gerund(first) and all(is_clause(cut.words, named) for cut in following if cut.mark == "and")
