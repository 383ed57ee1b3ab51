"""Find the lists of a sentence. From each "or", walk back over items that are built alike, to the words of choosing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_bare, is_plural
from storymatrix.reading.listing.cutting import CLOSES, OPENS, Cut, cuts
from storymatrix.reading.listing.likeness import are_numbers, are_short, belongs, may_be_item
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.listing.trimming import option_start, without_front, without_tail
from storymatrix.reading.listing.unlisted import cycle, weighed, whether
from storymatrix.reading.listing.words import CHOOSING, has, is_clause
from storymatrix.reading.tokens import Amount, Names, Words, text_of

_ALTERNATIVES = ("or", "/")  # a comma or "and" needs more to show that it joins options
_CUES = CHOOSING | {"EACH"}


class Lister:
    def __init__(self, sentence: Sentence, named: Names) -> None:
        self.sentence, self.named = sentence, named
        self.cuts = cuts(sentence, named)

    def offers(self) -> Iterator[Offer]:
        if offer := cycle(self.sentence, self.cuts):
            yield offer
            return
        free = 0  # the first cut that no offer has used
        for at in range(len(self.cuts)):
            if offer := self._list(free, at) or self._unlisted(at):
                free = at + 1
                yield offer

    def _unlisted(self, at: int) -> Offer | None:
        if not self.sentence.has("WHETHER", "UNSURE"):
            return None
        if halves := weighed(self.cuts[at].words):
            return self._offer(halves, cued=True)
        return whether(self.sentence, self.cuts, at, self.named)

    def _list(self, free: int, last: int) -> Offer | None:
        """The list that ends with the cut at `last`."""
        if last == free or not self._may_end(last):
            return None
        joint, words = self.cuts[last].mark, without_tail(self.cuts[last].words)
        if joint not in _ALTERNATIVES and not may_be_item(words, self.named):
            return None
        found, first, lead = self._walk_back(free, last, replace(self.cuts[last], words=words))
        if len(found) < 2 or any(self.named.keys() >= set(cut.words) for cut in found):
            return None
        opened = self.cuts[first].mark == OPENS and not lead
        heading = lead or tuple(token for cut in self.cuts[:first] for token in cut.words)
        cued = self._cues(heading, _CUES) if opened else has(lead, _CUES)
        if joint in _ALTERNATIVES:
            return self._offer(found, cued)
        if not self._is_listing([cut.words for cut in found], heading, opened, joint):
            return None
        return self._offer(found, cued and (opened or len(found) > 2 or has(lead, CHOOSING)))

    def _may_end(self, at: int) -> bool:
        """Whether a cut can be an item, with no further item of its list after it."""
        cut, following = self.cuts[at], self.cuts[at + 1 :]
        if cut.mark in (OPENS, CLOSES) or is_clause(cut.words, self.named):
            return False
        if any(token.word == "whether" for token in cut.words[1:]):
            return False
        if cut.mark == "and":
            return next((each.mark for each in following if each.mark != ","), None) != "or"
        joints = (",", "or", "and") if cut.mark == "," else (cut.mark,)
        return not following or following[0].mark not in joints or is_clause(following[0].words, self.named)

    def _walk_back(self, free: int, at: int, last: Cut) -> tuple[list[Cut], int, Words]:
        """The items up to `last`, the cut where the walk stopped, and the words of that cut before any item."""
        found = [last]
        while at > free and self.cuts[at].mark in (",", last.mark):
            at = self._joined(at - 1) if last.mark == "or" else at - 1
            cut = self.cuts[at]
            start = option_start(cut.words, found[0].words, self.named)
            words = without_front(cut.words[start:])
            doubtful = len(found) > 1 and self.cuts[at + 1].mark == ","
            if not words or (doubtful and not belongs(words, found, self.named, led=start > 0)):
                return found, at, cut.words
            found.insert(0, replace(cut, words=words))
            if start:
                return found, at, cut.words[:start]
        return found, at, ()

    def _joined(self, at: int) -> int:
        """Like "whether to stay and fight or flee": the two cuts around "and" become one."""
        cut, before = self.cuts[at], self.cuts[at - 1]
        if not at or cut.mark != "and" or not has(before.words, {"WHETHER", "EITHER", "CAN"}):
            return at
        if not is_bare(cut.words[0]) or has(cut.words, CHOOSING - {"MOVES"}):
            return at
        self.cuts[at - 1] = replace(cut, mark=before.mark, words=(*before.words, *cut.words))
        return at - 1

    def _cues(self, heading: Words, tags: set[str]) -> bool:
        """Whether what stands before a colon or a bracket speaks of a player or a choice."""
        return has(heading, tags) or not self.named.keys().isdisjoint(heading)

    def _is_listing(self, items: Sequence[Words], lead: Words, opened: bool, joint: str) -> bool:
        """Whether items that "and" or commas join are there to choose from."""
        if not all(may_be_item(words, self.named) for words in items) or len(set(map(text_of, items))) < len(items):
            return False
        if len(items) > 2 and are_short(items):
            return True
        if joint == "and":
            return opened or are_numbers(items) or _announces(lead) or _are_held(items, lead)
        braced = any(a.word == "{" and b is items[0][0] for a, b in pairwise(self.sentence.tokens))
        if braced or _are_counted_pair(items, lead):
            return True
        return opened and not are_numbers(items) and self._cues(lead, CHOOSING)

    def _offer(self, found: Sequence[Cut], cued: bool) -> Offer:
        items = [Item(cut.words, tuple(cut.aliases)) for cut in found]
        if (found[0].words[-1].word, found[1].words[0].word) == ("one", "both"):
            items = [replace(item, amount=Amount(Fraction(count))) for count, item in enumerate(items, 1)]
        if any(cut.told for cut in found):
            words = tuple(token for item in items for token in item.words)
            return Offer(items, self.sentence, words, cued, inline=True)
        tokens = self.sentence.tokens
        start, last = tokens.index(items[0].words[0]), tokens.index(items[-1].words[-1])
        return Offer(items, self.sentence, tuple(tokens[start : last + 1]), cued)


def _announces(lead: Words) -> bool:
    """Like "between", "the options are", "picks from" and "has two routes,"."""
    if has(lead, {"BETWEEN", "OPTIONS", "UNSURE"}):
        return True
    return any(token.word == "from" or "OPTION_COUNT" in token.tags for token in lead[-3:])


def _are_held(items: Sequence[Words], lead: Words) -> bool:
    """Like "holds a king and an ace"."""
    return any("POSSESSES" in token.tags for token in lead[-2:]) and all("AN" in words[0].own for words in items)


def _are_counted_pair(items: Sequence[Words], lead: Words) -> bool:
    """Like "two strategies High, Low"."""
    if len(lead) < 2 or lead[-2].word != "two" or not ("OPTIONS" in lead[-1].own or is_plural(lead[-1])):
        return False
    return len(items) == 2 and len(items[0]) == len(items[1]) and are_short(items)
