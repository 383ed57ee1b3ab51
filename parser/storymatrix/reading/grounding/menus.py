"""A player's list of options at one decision, and which option some stems name."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from storymatrix.reading.cleaning.phrases import NOT, Phrase, stem
from storymatrix.reading.listing.offers import Offer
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


ABSTENTION = Option((), frozenset(), frozenset(), negated=True)  # the "or not" of "advertise or not"
DIRECTIONS = {"PARTICLE", "AGAINST"}


@dataclass(frozen=True, eq=False)
class Menu:
    player: int
    options: tuple[Option, ...]
    offer: Offer | None  # None if the options were gathered from the conditions
    shared: frozenset[str] = frozenset()  # stems that tell no option from another
    also: list[Offer] = field(default_factory=list)  # the same list again, on other branches

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.shared.union(*[option.stems for option in self.options])

    @cached_property
    def telling(self) -> list[frozenset[str]]:
        """For each option, the stems that name it: its own strong ones or, if it has none, its own light ones."""
        own = [(option.stems - self.shared, option.strong) for option in self.options]
        if all(stems & strong or not stems for stems, strong in own):
            return [stems & strong for stems, strong in own]
        directions = {stem(token) for option in self.options for token in option.words if token.own & DIRECTIONS}
        return [stems & (strong | directions) or stems for stems, strong in own]

    @cached_property
    def all_telling(self) -> frozenset[str]:
        return frozenset[str]().union(*self.telling)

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

    @property
    def valued(self) -> bool:
        return all(option.worth for option in self.options)

    @property
    def polar(self) -> bool:
        """Whether one option is just not the other."""
        return any(option.negated for option in self.options)

    def match(self, stems: Set[str]) -> int | None:
        """The one option that these stems name. Stems that the list does not hold are passed over."""
        known = stems & self.vocabulary
        if not known:
            return None
        hits = known & self.all_telling
        if not hits:  # "Advertise", beside "Advertise heavily", has no words of its own
            return _only([k for k, option in enumerate(self.options) if not self.telling[k] and known & option.strong])
        if known == {NOT} and {NOT} not in self.telling:
            return None
        fitting = [k for k, option in enumerate(self.options) if hits <= option.stems]
        return fitting[0] if len(fitting) == 1 else _only([k for k in fitting if self.telling[k] <= hits])

    def matches(self, stems: Set[str]) -> list[int]:
        """The same, but "advertises" names all of the options beside "No advertising"."""
        if (found := self.match(stems)) is not None:
            return [found]
        none = [k for k, telling in enumerate(self.telling) if telling == {NOT} and stems & self.options[k].strong]
        return [k for k in range(len(self.options)) if k not in none] if none and stems <= self.shared else []

    def allowed(self, said: Phrase) -> frozenset[int]:
        """The options that a whole phrase allows: one, all but one if it is negated, or none if it is unclear."""
        denials = said.denials
        found = self.match(denials.union(said.stems))
        if found is not None and (not said.negated or denials & self.options[found].stems):
            return frozenset([found])
        if denials and (found := self.match(set(said.stems))) is not None:
            return frozenset(range(len(self.options))) - {found}
        if said.negated and not said.strong:
            return frozenset(k for k, option in enumerate(self.options) if option.negated)
        return frozenset()

    def with_option(self, index: int, option: Option) -> "Menu":
        return replace(self, options=(*self.options[:index], option, *self.options[index + 1 :]))


def _only(indices: list[int]) -> int | None:
    return indices[0] if len(indices) == 1 else None
