"""Find the moves of chance: "it succeeds with probability 0.3 and fails otherwise", "good or bad, equally likely"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from storymatrix.reading.offers import Item, Offer
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tokens import Token, Words

_WORDS = ("probability", "prob", "chance", "likelihood", "probabilities")
_FILLING = {"with", "a", "an", "of", "is", "=", "there", "that", "the"}


def with_chances(sentences: Sequence[Sentence], offers: list[Offer]) -> list[Offer]:
    """The offers, with those of chance added or marked."""
    waiting: Offer | None = None
    for sentence in sentences:
        own = [offer for offer in offers if offer.sentence is sentence]
        stated = list(_probabilities(sentence))
        if sentence.has("EVENODDS") and not stated and own:
            offers[offers.index(own[0])] = _random(own[0], [Fraction(1, len(own[0].items))] * len(own[0].items), ())
        if waiting and not stated and sentence.starts("OTHERWISE") and sum(waiting.odds) < 1:
            rest = _event(
                list(
                    takewhile(
                        lambda token: token.word not in ",;", sentence.tokens[1 + (sentence.tokens[1].word == ",") :]
                    )
                )
            )
            if rest and not any(token.number for token in rest):
                waiting.items, waiting.words = [*waiting.items, Item(rest)], (*waiting.words, *rest)
        if not stated or sentence.stop == "?" or sentence.starts("ASK"):
            waiting = None
            continue
        spent = tuple(token for _, words in stated for token in words)
        odds = [value for value, _ in stated]
        listed = next((offer for offer in own if offer.owner is None or not offer.cued), None)
        if (
            listed
            and len(listed.items) == len(odds)
            and sum(odds) == 1
            and not set(spent) & {t for item in listed.items for t in item.words[:1]}
            and not any(t.number for item in listed.items for t in item.words if t not in spent)
        ):
            offers[offers.index(listed)] = _random(listed, odds, spent)
        elif items := list(_events(sentence, [words for _, words in stated])):
            offers = [offer for offer in offers if offer not in own or not set(offer.words) & set(spent)]
            if waiting and sum([*waiting.odds, *odds]) <= 1:
                waiting.items, waiting.odds, waiting.words = (
                    [*waiting.items, *items],
                    [*waiting.odds, *odds],
                    (*waiting.words, *spent, *items[0].words),
                )
            else:
                words = sorted({*spent, *(token for item in items for token in item.words)}, key=lambda token: token.at)
                offers.append(waiting := Offer(items, sentence, tuple(words), cued=True, inline=True, odds=odds))
    for offer in offers:
        if offer.odds and sum(offer.odds) < 1:
            offer.odds = [*offer.odds, 1 - sum(offer.odds, Fraction(0))]
            offer.or_not = len(offer.items) < len(offer.odds)
    return sorted(offers, key=lambda offer: offer.words[0].at)


def _random(offer: Offer, odds: list[Fraction], spent: Words) -> Offer:
    items = [
        replace(item, words=tuple(t for t in item.words if t not in spent) or item.words, aliases=())
        for item in offer.items
    ]
    return replace(offer, items=items, words=(*offer.words, *spent), odds=odds, owner=None, shared=False, cued=True)


def _probabilities(sentence: Sentence) -> Iterator[tuple[Fraction, Words]]:
    tokens = sentence.tokens
    for start, end, amount in sentence.amounts:
        value = amount.value / (100 if amount.unit == "%" else 1)
        first, last = start, end
        while first and tokens[first - 1].word in ("of", "is", "="):
            first -= 1
        if first and tokens[first - 1].word in _WORDS:
            first -= 1
        elif end < len(tokens) and tokens[end].word in _WORDS:
            first, last = start, end + 1
        else:
            continue
        while first and tokens[first - 1].word in ("with", "a", "an"):
            first -= 1
        if 0 < value < 1:
            yield value, tuple(tokens[first:last])


def _events(sentence: Sentence, phrases: list[Words]) -> Iterator[Item]:
    """The clause that each probability belongs to, and the one that happens "otherwise"."""
    clauses: list[list[Token]] = [[]]
    for token in sentence.tokens:
        if token.word in ",;:" or token.own & {"AND", "OR", "BUT", "THEN"}:
            clauses.append([])
        elif token.word not in "()":
            clauses[-1].append(token)
    clauses = [clause for clause in clauses if clause]
    events = []
    for phrase in phrases:
        at = next(k for k, clause in enumerate(clauses) if phrase[0] in clause)
        words = _event([token for token in clauses[at] if token not in phrase]) or _event(
            [t for clause in clauses[at + 1 : at + 2] for t in clause]
        )
        events.append(words)
    rest = [
        _event([t for t in clause if "OTHERWISE" not in t.own])
        for clause in clauses
        if any(t.word == "otherwise" for t in clause)
    ]
    if all(events) and not any(token.number for words in events for token in words):
        yield from (Item(words) for words in (*events, *rest[:1]) if words and not any(token.number for token in words))


def _event(words: list[Token]) -> Words:
    while words and (words[0].word in _FILLING or words[0].own & {"IT", "HE", "SHE", "THEY", "CERTAINLY"}):
        words = words[1:]
    return tuple(words)
