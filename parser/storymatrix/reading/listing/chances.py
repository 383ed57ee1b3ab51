"""Find the moves of chance: "it succeeds with probability 0.3 and fails otherwise", "good or bad, equally likely"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile

from storymatrix.reading import messages
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.tokens import Token, Words

_WORDS = ("probability", "prob", "chance", "likelihood", "probabilities", "p")
_FILLING = {"with", "a", "an", "of", "is", "=", "there", "that", "the", "has"}

Odds = tuple[Fraction, Words]


def with_chances(sentences: Sequence[Sentence], offers: list[Offer]) -> list[Offer]:
    """The offers, with those of chance added or marked."""
    finder = _Finder(list(offers))
    for sentence in sentences:
        finder.read(sentence)
    for offer in finder.offers:
        if sum(offer.odds) > 1:
            raise messages.too_likely(offer.words)
        if offer.odds and sum(offer.odds) < 1:
            offer.odds = [*offer.odds, 1 - sum(offer.odds, Fraction(0))]
            offer.or_not = len(offer.items) < len(offer.odds)
    return sorted(finder.offers, key=lambda offer: offer.words[0].at)


@dataclass
class _Finder:
    offers: list[Offer]
    waiting: Offer | None = field(default=None)  # a move of chance that the next sentence may go on with

    def read(self, sentence: Sentence) -> None:
        own = [offer for offer in self.offers if offer.sentence is sentence]
        breaks_tie = sentence.has("SAME", "TIE") and sentence.has("EACH") and sentence.has("IF")
        stated = (
            [] if breaks_tie or sentence.stop == "?" or sentence.starts("ASK") else list(_probabilities(sentence, own))
        )
        listed = next((offer for offer in own if _is_drawn(offer, stated)), None)
        if sentence.has("EVENODDS") and not stated and own:
            self._mark(own[0], [Fraction(1, len(own[0].items))] * len(own[0].items), ())
        elif listed:
            self._mark(listed, [value for value, _ in stated], tuple(token for _, words in stated for token in words))
        elif stated:
            self._events(sentence, stated, own)
            return
        elif self.waiting and sentence.starts("OTHERWISE") and sum(self.waiting.odds) < 1:
            rest = next(
                filter(None, (_event(clause[not at :]) for at, clause in enumerate(_clauses(sentence.tokens)[:2]))), ()
            )
            self.waiting.items += [Item(rest)] * bool(rest)
            self.waiting.words += rest
        self.waiting = None

    def _mark(self, offer: Offer, odds: list[Fraction], spent: Words) -> None:
        items = [
            replace(item, words=tuple(t for t in item.words if t not in spent) or item.words, aliases=())
            for item in offer.items
        ]
        drawn = replace(
            offer, items=items, words=(*offer.words, *spent), odds=odds, owner=None, shared=False, cued=True
        )
        self.offers[self.offers.index(offer)] = drawn

    def _events(self, sentence: Sentence, stated: list[Odds], own: list[Offer]) -> None:
        items = list(_events(sentence, [words for _, words in stated]))
        spent, odds = tuple(token for _, words in stated for token in words), [value for value, _ in stated]
        if not items:
            return
        self.offers = [offer for offer in self.offers if offer not in own or set(offer.words).isdisjoint(spent)]
        words = tuple(sorted({*spent, *(token for item in items for token in item.words)}, key=lambda token: token.at))
        if (waiting := self.waiting) and sum([*waiting.odds, *odds]) <= 1:
            waiting.items, waiting.odds, waiting.words = (
                [*waiting.items, *items],
                [*waiting.odds, *odds],
                (*waiting.words, *words),
            )
        else:
            self.waiting = Offer(items, sentence, words, cued=True, inline=True, odds=odds)
            self.offers.append(self.waiting)


def _is_drawn(offer: Offer, stated: list[Odds]) -> bool:
    """Whether each option of a list has one of the probabilities."""
    spent = {token for _, words in stated for token in words}
    plain = all(
        item.words[0] not in spent and not any(t.number for t in item.words if t not in spent)
        for item in offer.items
        if item.words
    )
    inside = bool(stated) and stated[0][1][0].at > offer.words[0].at
    return inside and plain and len(offer.items) == len(stated) and sum(value for value, _ in stated) == 1


def _probabilities(sentence: Sentence, offers: Sequence[Offer]) -> Iterator[Odds]:
    """Like "with probability 0.3", "a 30% chance", "30% of the time", "a one-in-four chance" and "Good (60%)"."""
    tokens, words = sentence.tokens, [token.word for token in sentence.tokens] + [""] * 4
    glosses = {alias for offer in offers for item in offer.items for alias in item.aliases}
    for start, end, amount in sentence.amounts:
        value = amount.value / (100 if amount.unit == "%" else 1)
        first = start - sum(1 for _ in takewhile(("of", "is", "=").__contains__, reversed(words[:start])))
        if words[end] == "in" and words[end + 2] in _WORDS and (times := tokens[end + 1].amount) and times.value:
            value, first, last = value / times.value, start, end + 3
        elif first and words[first - 1] in _WORDS:
            first, last = first - 1, end
        elif words[end] in _WORDS[:-1] or words[end : end + 3] == ["of", "the", "time"]:
            first, last = start, end + (3 if words[end] == "of" else 1)
        elif amount.words in glosses and amount.unit == "%":
            first, last = start, end
        else:
            continue
        while first and words[first - 1] in ("with", "a", "an"):
            first -= 1
        if 0 < value < 1:
            yield value, tuple(tokens[first:last])


def _events(sentence: Sentence, phrases: list[Words]) -> Iterator[Item]:
    """The clause that each probability belongs to, and the one that happens "otherwise"."""
    clauses = _clauses(sentence.tokens)
    events = []
    for phrase in phrases:
        at = next(k for k, clause in enumerate(clauses) if phrase[0] in clause)
        after = [token for token in clauses[at] if token.at > phrase[-1].at]
        own = (
            after
            if after[:1] and after[0].word in ("of", "that")
            else [token for token in clauses[at] if token not in phrase]
        )
        events.append(_event(own) or _event([token for clause in clauses[at + 1 : at + 2] for token in clause]))
    rest = [
        _event([t for t in clause if "OTHERWISE" not in t.own])
        for clause in clauses
        if any(t.word == "otherwise" for t in clause)
    ]
    if all(events):
        yield from (Item(words) for words in (*_without_subject(events), *rest[:1]) if words)


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token.word == "(") - (token.word == ")")
        if token.word in ",;:" or token.own & {"AND", "OR", "BUT", "THEN"} and not depth:
            clauses.append([])
        elif token.word not in "()" and (not depth or token.number or token.word in _WORDS):
            clauses[-1].append(token)
    return [clause for clause in clauses if clause]


def _without_subject(events: list[Words]) -> list[Words]:
    """In "the piano is sound ... and cracked ...", the first event is as short as the second."""
    if len(events) > 1 and len(events[0]) > len(events[1]) and len(events[1]) <= 2:
        size = 1 if len(events[1]) == 1 or "NOT" in events[1][0].own else 2
        return [events[0][-size:], *events[1:]]
    return events


def _event(words: list[Token]) -> Words:
    """The words of an event, or none if they hold an amount."""
    while words and (words[0].word in _FILLING or words[0].own & {"IT", "HE", "SHE", "THEY", "CERTAINLY"}):
        words = words[1:]
    return () if any(token.number for token in words) else tuple(words)
