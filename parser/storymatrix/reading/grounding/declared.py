"""Make a menu of a declared list, by telling each option's own words from those that belong to the whole list."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from storymatrix.game.numbers import show
from storymatrix.reading.cleaning.amounts import COINS
from storymatrix.reading.cleaning.phrases import NOT, Phrase, phrase, stem
from storymatrix.reading.cleaning.wordclasses import is_bare, is_finite
from storymatrix.reading.grounding.labels import labelled
from storymatrix.reading.grounding.menus import ABSTENTION, DIRECTIONS, Menu, Option
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.tokens import Words

Stems = frozenset[str]
# How well stems fit an option. Fits are compared for equality, so they are exact.
_VERB_ALONE, _HALF = Fraction(1, 10), Fraction(1, 2)


def listed(player: int, offer: Offer, heard: Sequence[Phrase]) -> Menu:
    return labelled(declared(player, offer, heard), heard)


def declared(player: int, offer: Offer, heard: Sequence[Phrase]) -> Menu:
    """The menu of an offer, as yet without labels. What is `heard` shows which of its words all options share."""
    options = [_option(item) for item in offer.items]
    if offer.or_not:
        options.append(ABSTENTION)
    if len(options) == 2:
        options = [_as_denial(options[0], options[1]), _as_denial(options[1], options[0])]
    positive = [option for option in options if not option.negated]
    if len(positive) < 2:
        return Menu(player, tuple(options), offer)
    everywhere = frozenset.intersection(*(option.stems for option in positive))
    shared = everywhere | _around_numbers(options) | _leading(offer) | _trailing(offer, heard)
    shared |= _borrowed(positive, everywhere, heard)
    for option in positive:  # no option may lose all of its words
        own = option.strong - everywhere or option.stems - everywhere
        if own <= shared and not any(
            token.own & DIRECTIONS and stem(token) not in shared for token in option.words[:1]
        ):
            shared -= own
    return Menu(player, tuple(options), offer, shared)


def _option(item: Item) -> Option:
    if item.amount:
        stems = frozenset([str(item.amount.value)])
        return Option((), stems, stems, label=show(item.amount.value), amount=item.amount)
    said, names = phrase(item.words), item.names
    stems = frozenset(said.stems)
    extra = {word for alias in names for word in (phrase(alias).strong or map(stem, alias))}
    extra |= {stem(token) for token in item.words if "NOT" in token.own}
    if not said.negated:
        stems = stems or frozenset(map(stem, item.words))
        extra |= {str(COINS[token.entry.lemma]) for token in item.words if token.entry.lemma in COINS}
    worths = (token.amount for alias in item.aliases if alias not in names for token in alias if token.amount)
    return Option(item.words, stems | extra, said.strong | extra, worth=next(worths, None))


def _as_denial(option: Option, other: Option) -> Option:
    """Of two options, one that only denies the other keeps no stems but its own: "not advertise", "refuse"."""
    said, opposite = phrase(option.words), phrase(other.words)
    if not said.negated or opposite.negated or (said.strong and not said.strong & opposite.strong):
        return option
    own = option.strong - other.stems - said.strong - {NOT}
    return replace(option, stems=own, strong=own, negated=True)


def _around_numbers(options: Sequence[Option]) -> Stems:
    """The words of a list of numbers that not every item has its own of: "stake one or two chips"."""
    numbers = [frozenset(word for word in option.stems if word.lstrip("-")[:1].isdigit()) for option in options]
    if not all(numbers) or len(set(numbers)) < len(numbers):
        return frozenset()
    words = [option.stems - found - frozenset(COINS) for option, found in zip(options, numbers, strict=True)]
    common = frozenset.intersection(*words)
    described = all((own & option.strong) - common for own, option in zip(words, options, strict=True))
    return frozenset() if described else Stems().union(*words)


def _leading(offer: Offer) -> Stems:
    """The verb of "guesses left or right", which the other options lack."""
    first, *others = (item.words for item in offer.items)
    if len(first) < 2 or not is_finite(first[0]) or any(len(words) != 1 or is_finite(words[0]) for words in others):
        return frozenset()
    return frozenset([stem(first[0])])


def _trailing(offer: Offer, heard: Sequence[Phrase]) -> Stems:
    """The stems that are written after one option, but go with all."""
    first, last = offer.items[0].words, offer.items[-1].words
    if len(first) == 1 < len(last) and first[0].own & {"FOR", "PARTICLE"} and last[0].own & DIRECTIONS:
        return frozenset(phrase(last[1:]).stems)  # "for or against the plan"
    verbs = {stem(item.words[0]) for item in offer.items[1:] if any("SAME_OBJECT" in t.tags for t in item.words[1:2])}
    if verbs and len(first) > 1 and first[0].entry.verb and stem(first[0]) not in verbs:  # "shelve a bill or report it"
        rest = takewhile(lambda token: not token.own & {"TO", "FOR", "PLACE", "WITH"}, first[1:])
        return frozenset(phrase([token for token in rest if "PARTICLE" not in token.own]).stems)
    return _unused_tail(first, last, heard)


def _unused_tail(first: Words, last: Words, heard: Sequence[Phrase]) -> Stems:
    """Like the end of "High or Low for the contract", if no condition uses it."""
    marks = (at for at, token in enumerate(last) if token.own & {"FOR", "PLACE", "OF"} and phrase(last[:at]).strong)
    mark = next(marks, None)
    if mark is None or any(token.word == last[mark].word for token in first):
        return frozenset()
    return frozenset(phrase(last[mark:]).stems).difference(phrase(last[:mark]).stems, *(said.stems for said in heard))


def _borrowed(options: Sequence[Option], everywhere: Stems, heard: Sequence[Phrase]) -> Stems:
    """The stems of one option that are used with another: "bid" of "bid high or low", given "bids low"."""
    own = [option.stems - everywhere for option in options]
    borrowed: set[str] = set()
    for stems in {said.stems for said in heard}:
        hits = [each.intersection(stems) for each in own]
        if sum(map(bool, hits)) > 1:
            fits = [_fit(option, hits[k], everywhere, first=k == 0) for k, option in enumerate(options)]
            if fits.count(best := max(fits)) == 1 and best:
                borrowed |= Stems().union(*hits) - options[fits.index(best)].stems
    return frozenset(borrowed)


def _fit(option: Option, hit: Stems, everywhere: Stems, first: bool) -> Fraction:
    """How surely the stems `hit` name an option."""
    strong, anchor = option.strong - everywhere, _anchor(option, everywhere, first)
    if not strong:
        return (_HALF if hit else Fraction(0)) + (anchor in hit)
    if len(strong) > 1 and anchor not in hit and hit == {stem(option.words[0])} and is_bare(option.words[0]):
        return _VERB_ALONE  # which may well lead up to the whole list
    count = len(hit & strong)
    return Fraction(count, len(strong)) + count * _HALF + (anchor in hit & strong)


def _anchor(option: Option, everywhere: Stems, first: bool) -> str | None:
    """The stem that surely is the option's own: the one nearest to the "or"."""
    stems = [word for word in phrase(option.words).stems if word not in everywhere]
    ranked = [word for word in stems if word in option.strong] or stems
    return next(reversed(ranked) if first else iter(ranked), None)
