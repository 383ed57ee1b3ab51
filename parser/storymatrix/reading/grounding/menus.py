"""A player's list of options at one decision, and which option some stems name."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import takewhile

from storymatrix.game.numbers import show
from storymatrix.reading.cleaning.amounts import COINS
from storymatrix.reading.cleaning.phrases import NOT, Phrase, phrase, stem
from storymatrix.reading.cleaning.wordclasses import is_bare
from storymatrix.reading.listing.offers import Item, Offer
from storymatrix.reading.tokens import Amount, Words


@dataclass(frozen=True, eq=False)
class Option:
    words: Words
    stems: frozenset[str]
    strong: frozenset[str]
    negated: bool = False  # it is just not the other one of two
    label: str = ""
    amount: Amount | None = None  # the number that it is
    worth: Amount | None = None  # what the story says that it is worth
    guess: Amount | None = None  # of the rival's number, where the option has two parts


@dataclass(frozen=True, eq=False)
class Menu:
    player: int
    options: tuple[Option, ...]
    offer: Offer | None  # None if the options were gathered from the conditions
    shared: frozenset[str] = frozenset()  # stems that tell no option from another
    also: list[Offer] = field(default_factory=list)  # the same list again, on other branches

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.shared.union(*(option.stems for option in self.options))

    @cached_property
    def telling(self) -> list[frozenset[str]]:
        """For each option, the stems that name it: its own strong ones or, if it has none, its own light ones."""
        own = [option.stems - self.shared for option in self.options]
        bare = any(stems and not stems & option.strong for stems, option in zip(own, self.options, strict=True))
        particles = {stem(t) for option in self.options for t in option.words if t.own & {"PARTICLE", "AGAINST"}}
        return [
            stems & (option.strong | (particles if bare else set())) or stems
            for stems, option in zip(own, self.options, strict=True)
        ]

    @cached_property
    def _telling(self) -> frozenset[str]:
        return frozenset().union(*self.telling)

    @property
    def position(self) -> int:
        """Where in the text the decision is brought up."""
        return self.offer.words[0].at if self.offer else next((o.words[0].at for o in self.options if o.words), 0)

    @property
    def by_chance(self) -> bool:
        return bool(self.offer and self.offer.odds)

    @property
    def numeric(self) -> bool:
        return all(option.amount for option in self.options)

    def match(self, stems: Set[str]) -> int | None:
        """The one option that these stems name. Stems that the list does not hold are passed over."""
        known = stems & self.vocabulary
        if not known:
            return None
        hits = known & self._telling
        if hits == {NOT} and len(known) == 1 and {NOT} not in self.telling:
            return None
        if not hits:
            return self._by_lesser_stems(known)
        fitting = [k for k, option in enumerate(self.options) if hits <= option.stems]
        exact = [k for k in fitting if self.telling[k] <= hits] if len(fitting) > 1 else fitting
        return exact[0] if len(exact) == 1 else None

    def matches(self, stems: Set[str]) -> list[int]:
        """The same, but "advertises" names all of the options beside "No advertising"."""
        if (found := self.match(stems)) is not None:
            return [found]
        none = [k for k, telling in enumerate(self.telling) if telling == {NOT} and stems & self.options[k].strong]
        return [k for k in range(len(self.options)) if k not in none] if none and stems <= self.shared else []

    def _by_lesser_stems(self, known: Set[str]) -> int | None:
        """The option with no words of its own: "Advertise" beside "Advertise heavily"."""
        bare = [k for k, option in enumerate(self.options) if not self.telling[k] and known & option.strong]
        return bare[0] if len(bare) == 1 else None

    def allowed(self, said: Phrase) -> frozenset[int]:
        """The options that a whole phrase allows: one, all but one if it is negated, or none if it is unclear."""
        literal = said.denials
        found = self.match(literal.union(said.stems))
        if found is not None and (not said.negated or literal & self.options[found].stems):
            return frozenset([found])
        if literal and (found := self.match(set(said.stems))) is not None:
            return frozenset(range(len(self.options))) - {found}
        return frozenset(
            k for k, option in enumerate(self.options) if option.negated and said.negated and not said.strong
        )

    def with_option(self, index: int, option: Option) -> "Menu":
        return replace(self, options=(*self.options[:index], option, *self.options[index + 1 :]))


def declared(player: int, offer: Offer, heard: Sequence[Phrase]) -> Menu:
    """The menu of an offer, as yet without labels. What is `heard` shows which of its words all options share."""
    options = [_option(item) for item in offer.items]
    if offer.or_not:
        options.append(Option((), frozenset(), frozenset(), negated=True))
    if len(options) == 2:
        options = [_as_denial(options[0], options[1]), _as_denial(options[1], options[0])]
    positive = [option for option in options if not option.negated]
    if len(positive) < 2:
        return Menu(player, tuple(options), offer)
    everywhere = frozenset.intersection(*(option.stems for option in positive))
    shared = everywhere | _around_numbers(options) | _trailing(offer, heard) | _borrowed(positive, everywhere, heard)
    for option in positive:  # no option may lose all of its words
        own = option.strong - everywhere or option.stems - everywhere
        directed = any(token.own & {"AGAINST", "PARTICLE"} and stem(token) not in shared for token in option.words[:1])
        shared -= own if own <= shared and not directed else set()
    return Menu(player, tuple(options), offer, shared)


def _option(item: Item) -> Option:
    if item.amount:
        stems = frozenset([str(item.amount.value)])
        return Option((), stems, stems, label=show(item.amount.value), amount=item.amount)
    said = phrase(item.words)
    names = item.names
    extra = {word for alias in names for word in (phrase(alias).strong or map(stem, alias))}
    extra |= {stem(token) for token in item.words if "NOT" in token.own}
    extra |= {str(COINS[token.entry.lemma]) for token in item.words if token.entry.lemma in COINS and not said.negated}
    worths = [token.amount for alias in item.aliases for token in alias if token.amount and alias not in names]
    stems = frozenset(said.stems or (() if said.negated else map(stem, item.words)))
    return Option(item.words, stems | extra, said.strong | extra, worth=next(iter(worths), None))


def _as_denial(option: Option, other: Option) -> Option:
    """Of two options, one that only denies the other keeps no stems but its own: "not advertise", "refuse"."""
    said, opposite = phrase(option.words), phrase(other.words)
    if not said.negated or opposite.negated or said.strong and not said.strong & opposite.strong:
        return option
    own = option.strong - other.stems - said.strong - {NOT}
    return replace(option, stems=own, strong=own, negated=True)


def _numbers(option: Option) -> frozenset[str]:
    return frozenset(word for word in option.stems if word.lstrip("-")[:1].isdigit())


def _around_numbers(options: Sequence[Option]) -> frozenset[str]:
    """The words of a list of numbers that not every item has its own of: "show one or two fingers"."""
    numbers = [_numbers(option) for option in options]
    if not all(numbers) or len(set(numbers)) < len(numbers):
        return frozenset()
    words = [option.stems - found - frozenset(COINS) for option, found in zip(options, numbers, strict=True)]
    described = all(
        (own & option.strong) - frozenset.intersection(*words) for own, option in zip(words, options, strict=True)
    )
    return frozenset() if described else frozenset().union(*words)


def _trailing(offer: Offer, heard: Sequence[Phrase]) -> frozenset[str]:
    """The stems that follow the last option, but are never used for it: "... or Low for the contract"."""
    first, last = offer.items[0].words, offer.items[-1].words
    if len(first) == 1 < len(last) and first[0].own & {"FOR", "PARTICLE"} and last[0].own & {"AGAINST", "PARTICLE"}:
        return frozenset(phrase(last[1:]).stems)  # "for or against the plan"
    pointed = [item.words[0] for item in offer.items[1:] if item.words[1:2] and item.words[1].word in ("it", "them")]
    if pointed and len(first) > 1 and first[0].entry.verb and all(stem(verb) != stem(first[0]) for verb in pointed):
        objects = [
            token
            for token in takewhile(lambda t: not t.own & {"TO", "FOR", "PLACE", "WITH"}, first[1:])
            if "PARTICLE" not in token.own
        ]
        return frozenset(phrase(objects).stems)  # "shelve the bill or report it"
    marks = [at for at, t in enumerate(last) if t.own & {"FOR", "PLACE", "OF"} and phrase(last[:at]).strong]
    if not marks or any(token.word == last[marks[0]].word for token in first):
        return frozenset()
    kept = set(phrase(last[: marks[0]]).stems).union(*(said.stems for said in heard))
    return frozenset(phrase(last[marks[0] :]).stems) - kept


def _borrowed(options: Sequence[Option], everywhere: frozenset[str], heard: Sequence[Phrase]) -> frozenset[str]:
    """The stems of one option that are used with another: "bid" of "bid high or low", given "bids low"."""
    own = [option.stems - everywhere for option in options]
    anchors = [_anchor(option, everywhere, last=k == 0) for k, option in enumerate(options)]
    borrowed: set[str] = set()
    for said in {said.stems: said for said in heard}.values():
        hits = [stems.intersection(said.stems) for stems in own]
        if sum(map(bool, hits)) > 1:
            fits = [
                _fit(option, hit, anchor, everywhere)
                for option, hit, anchor in zip(options, hits, anchors, strict=True)
            ]
            if fits.count(best := max(fits)) == 1 and best:
                borrowed |= set().union(*hits) - options[fits.index(best)].stems
    return frozenset(borrowed)


def _anchor(option: Option, everywhere: frozenset[str], last: bool) -> str | None:
    """The stem that surely is the option's own: the one nearest to the "or"."""
    stems = [word for word in phrase(option.words).stems if word not in everywhere]
    ranked = [word for word in stems if word in option.strong] or stems
    return ranked[-last] if ranked else None


def _fit(option: Option, hit: frozenset[str], anchor: str | None, everywhere: frozenset[str]) -> Fraction:
    strong = option.strong - everywhere
    if len(strong) > 1 and anchor not in hit and hit == {stem(option.words[0])} and is_bare(option.words[0]):
        return Fraction(1, 10)  # only the verb, which may well lead up to the whole list
    share = Fraction(len(hit & strong), len(strong)) if strong else Fraction(bool(hit), 2)
    return share + Fraction(len(hit & strong), 2) + (anchor in hit and (anchor in strong or not strong))
