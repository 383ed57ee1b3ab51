"""Find the moves of chance: "it succeeds with probability 0.3 and fails otherwise", "good or bad, equally likely"."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import dropwhile
from typing import NamedTuple

from storymatrix.reading import messages
from storymatrix.reading.cleaning.forms import NUMBERS
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.listing.words import depths
from storymatrix.reading.tokens import Token, Words

_WORDS = NUMBERS["odds"]
_NAMES = {*_WORDS["nouns"], "p"}


class Odds(NamedTuple):
    value: Fraction
    words: Words


def with_chances(sentences: Sequence[Sentence], offers: list[Offer]) -> list[Offer]:
    """The offers, with those of chance added or marked."""
    finder = _Finder(list(offers))
    for sentence in sentences:
        finder.read(sentence)
    for offer in finder.offers:
        rest = Fraction(1) - sum(offer.odds)
        if rest < 0:
            raise messages.too_likely(offer.words)
        if offer.odds and rest:
            offer.odds = [*offer.odds, rest]
            offer.or_not = len(offer.items) < len(offer.odds)
    return sorted(finder.offers, key=lambda offer: offer.words[0].at)


@dataclass
class _Finder:
    offers: list[Offer]
    waiting: Offer | None = None  # a move of chance that the next sentence may go on with

    def read(self, sentence: Sentence) -> None:
        own = [offer for offer in self.offers if offer.sentence is sentence]
        stated = _stated(sentence, own)
        if listed := next((offer for offer in own if _is_drawn(offer, stated)), None):
            self._mark(listed, [odds.value for odds in stated], _words(stated))
        elif stated:
            self._add_events(sentence, stated, own)
            return
        elif own and sentence.has("EVENODDS"):
            count = len(own[0].items)
            self._mark(own[0], [Fraction(1, count)] * count, ())
        elif self.waiting and sentence.starts("OTHERWISE") and sum(self.waiting.odds) < 1:
            rest = _remaining_event(sentence)
            if rest:
                first, *others = self.waiting.items
                self.waiting.items = [Item(_without_subject(first.words, rest)), *others, Item(rest)]
                self.waiting.words += rest
        self.waiting = None

    def _mark(self, offer: Offer, odds: list[Fraction], spent: Words) -> None:
        """Hand a list over to chance. The `spent` words state its odds."""
        items = [
            replace(item, words=tuple(t for t in item.words if t not in spent) or item.words, aliases=())
            for item in offer.items
        ]
        drawn = replace(offer, items=items, words=offer.words + spent, odds=odds, owner=None, shared=False, cued=True)
        self.offers[self.offers.index(offer)] = drawn

    def _add_events(self, sentence: Sentence, stated: list[Odds], own: list[Offer]) -> None:
        if not (items := [Item(words) for words in _events(sentence, stated)]):
            return
        spent, values = _words(stated), [odds.value for odds in stated]
        self.offers = [offer for offer in self.offers if offer not in own or set(offer.words).isdisjoint(spent)]
        words = tuple(sorted({*spent, *(token for item in items for token in item.words)}, key=lambda token: token.at))
        if self.waiting and sum(self.waiting.odds + values) <= 1:
            self.waiting.items += items
            self.waiting.odds += values
            self.waiting.words += words
        else:
            self.waiting = Offer(items, sentence, words, cued=True, inline=True, odds=values)
            self.offers.append(self.waiting)


def _stated(sentence: Sentence, offers: Sequence[Offer]) -> list[Odds]:
    """The odds of a question, or of "if they tie, each wins with probability 1/2", make no move."""
    breaks_tie = sentence.has("SAME", "TIE") and sentence.has("EACH") and sentence.has("IF")
    if breaks_tie or sentence.stop == "?" or sentence.starts("ASK"):
        return []
    return list(_probabilities(sentence, {alias for offer in offers for item in offer.items for alias in item.aliases}))


def _words(stated: Sequence[Odds]) -> Words:
    return tuple(token for odds in stated for token in odds.words)


def _is_drawn(offer: Offer, stated: Sequence[Odds]) -> bool:
    """Whether each option of a list has one of the probabilities after it, and no other number."""
    if len(offer.items) != len(stated) or sum(odds.value for odds in stated) != 1:
        return False
    spent = _words(stated)
    return spent[0].at > offer.words[0].at and all(
        item.words[0] not in spent and not any(token.number for token in item.words if token not in spent)
        for item in offer.items
        if item.words
    )


def _probabilities(sentence: Sentence, glosses: Set[Words]) -> Iterator[Odds]:
    """Like "with probability 0.3", "a 30% chance", "30% of the time", "a one-in-four chance" and "Good (60%)"."""
    tokens, words = sentence.tokens, [token.word for token in sentence.tokens] + [""] * 3
    for start, end, amount in sentence.amounts:
        value = amount.value / (100 if amount.unit == "%" else 1)
        link = _back_over(words, start, _WORDS["links"])
        if words[end] == "in" and words[end + 2] in _NAMES and (times := tokens[end + 1].amount) and times.value:
            value, end = value / times.value, end + 3
        elif link and words[link - 1] in _NAMES:
            start = link - 1
        elif words[end] in _WORDS["nouns"]:
            end += 1
        elif words[end : end + 3] == _WORDS["frequency"]:
            end += 3
        elif amount.unit != "%" or amount.words not in glosses:
            continue
        if 0 < value < 1:
            yield Odds(value, tuple(tokens[_back_over(words, start, _WORDS["openers"]) : end]))


def _back_over(words: Sequence[str], at: int, passed: Sequence[str]) -> int:
    while at and words[at - 1] in passed:
        at -= 1
    return at


def _events(sentence: Sentence, stated: Sequence[Odds]) -> list[Words]:
    """The event that each probability belongs to, and the one that happens "otherwise"; none if one is unclear."""
    clauses = _clauses(sentence.tokens)
    found = [_event_of(odds.words, clauses) for odds in stated]
    if not all(found):
        return []
    otherwise = next((clause for clause in clauses if any(token.word == "otherwise" for token in clause)), [])
    rest = _event([token for token in otherwise if "OTHERWISE" not in token.own])
    found += [rest] if rest else []
    return [_without_subject(*found[:2]), *found[1:]] if len(found) > 1 else found


def _remaining_event(sentence: Sentence) -> Words:
    """The event of a sentence that opens with "Otherwise"."""
    first, *others = _clauses(sentence.tokens)
    return _event(first[1:]) or _event(others[0] if others else [])


def _event_of(odds: Words, clauses: list[list[Token]]) -> Words:
    """What follows "a 30% chance of" or "that", else the rest of its clause, else the next clause."""
    clause, *later = dropwhile(set(odds).isdisjoint, clauses)
    after = [token for token in clause if token.at > odds[-1].at]
    own = (
        after if after and after[0].word in _WORDS["before-event"] else [token for token in clause if token not in odds]
    )
    return _event(own) or _event(later[0] if later else [])


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    """Of what is in brackets, only probabilities are kept."""
    clauses: list[list[Token]] = [[]]
    for token, depth in zip(tokens, depths(tokens), strict=True):
        if token.word in ",;:" or (not depth and token.own & {"AND", "OR", "BUT", "THEN"}):
            clauses.append([])
        elif token.word not in "()" and (not depth or token.number or token.word in _NAMES):
            clauses[-1].append(token)
    return [clause for clause in clauses if clause]


def _without_subject(first: Words, second: Words) -> Words:
    """In "the piano is sound ... and cracked ...", the first event is as short as the second."""
    if len(second) > 2 or len(first) <= len(second):
        return first
    return first[-1:] if "NOT" in second[0].own else first[-len(second) :]


def _event(words: Sequence[Token]) -> Words:
    """The words of an event, or none if they hold an amount."""
    event = tuple(dropwhile(_is_filler, words))
    return () if any(token.number for token in event) else event


def _is_filler(token: Token) -> bool:
    return token.word in _WORDS["fillers"] or bool(token.own & {"IT", "HE", "SHE", "THEY", "CERTAINLY"})
