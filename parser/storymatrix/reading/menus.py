"""A player's list of options at one decision, and how a phrase is matched to one of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from storymatrix.game.numbers import show
from storymatrix.reading.amounts import COINS
from storymatrix.reading.offers import Item, Offer
from storymatrix.reading.tokens import Amount, Token, Words, text_of

_EMPTY = {"THE", "ITS", "POSS", "BE", "CERTAINLY", "CAN", "NOT", "HIM", "EITHER", "THEY", "HE", "SHE", "OTHER", "RIVAL"}
_DERIVING = ("a", "r", "out", "ant", "ent", "t", "s", "n", "ship", "ist", "up", "off", "age", "ic")
_WEAK = {
    "ONLY",
    "TO",
    "FROM",
    "BY",
    "OF",
    "FOR",
    "WITH",
    "PLACE",
    "AGAINST",
    "CHOOSE",
    "AN",
    "OPTIONS",
    "LIKEWISE",
    "GET",
    "UP",
    "DOWN",
    "FIRST",
    "WHO",
}


@dataclass(frozen=True)
class Phrase:
    """The stems of some words. Weak ones ("for", "uses") count only where nothing else tells options apart."""

    words: Words
    stems: tuple[str, ...]
    strong: frozenset[str]
    negated: bool


@dataclass(frozen=True)
class Heard:
    """A phrase that a condition attributes to a player, or to nobody in particular."""

    player: int | None
    phrase: Phrase
    condition: int  # which sentence it is in
    sure: bool = True  # not a pronoun's


def stem(token: Token) -> str:
    return token.number or token.entry.stem


def phrase(words: Sequence[Token]) -> Phrase:
    negations = [
        at
        for at, t in enumerate(words)
        if "NOT" in t.tags and not (at and "NOT" in words[at - 1].tags and "NOT" not in t.own)
    ]
    kept = [
        t
        for t in words
        if t.number
        or (
            t.word[0].isalnum()
            and not t.own & _EMPTY
            and "NOT" not in t.tags
            and not ("CERTAINLY" in t.tags and not t.capital)
        )
    ]
    kept = [t for t in kept if t.word not in ("a", "an") or t is words[-1] or t.capital and t is not words[0]]
    nouns = {
        b for a, b in pairwise(words) if "GET" in b.own and a.own & {"THE", "AN", "ITS", "BY", "PLACE", "WITH", "FOR"}
    } | {t for t in words if len(words) == 1 and "GET" in t.own and t.entry.noun}
    strong = frozenset(
        stem(t)
        for t in kept
        if t.number
        or not t.own & _WEAK
        or t in nouns
        or (t.capital and t is not words[0])
        or t.own & {"UP", "DOWN"}
        and t.entry.verb
        and len(t.word) != 2
        and t.word != "down"
    )
    return Phrase(tuple(words), tuple(dict.fromkeys(stem(t) for t in kept)), strong, len(negations) % 2 == 1)


@dataclass(eq=False)
class Option:
    words: Words
    weights: dict[str, Fraction]  # how surely each stem belongs to this option alone
    negated: bool = False
    aliases: list[frozenset[str]] = field(default_factory=list)
    amount: Amount | None = None
    label: str = ""
    guess: Amount | None = None  # of the rival's number, where the option has two parts

    @cached_property
    def strong(self) -> frozenset[str]:
        return phrase(self.words).strong


@dataclass(eq=False)
class Menu:
    player: int
    options: list[Option]
    offer: Offer | None  # None if the options were gathered from the conditions
    shared: set[str] = field(default_factory=set)  # stems that tell no option from another
    vocabulary: set[str] = field(default_factory=set)

    also: list[Offer] = field(default_factory=list)  # the same list again, on other branches

    _matched: dict[object, frozenset[int]] = field(default_factory=dict, init=False)

    @property
    def position(self) -> int:
        """Where in the text the decision is brought up."""
        return self.offer.words[0].at if self.offer else next((o.words[0].at for o in self.options if o.words), 0)

    @property
    def by_chance(self) -> bool:
        return bool(self.offer and self.offer.odds)

    def match(self, said: Phrase) -> frozenset[int]:
        """The options that a phrase allows: one, all but one if it is negated, or none if it is unclear."""
        key = (said.stems, said.strong, said.negated, said.words[-1].word == "one" if said.words else False)
        if key not in self._matched:
            self._matched[key] = self._match(said)
        return self._matched[key]

    def _match(self, said: Phrase) -> frozenset[int]:
        if len(said.words) > 1 and said.words[-1].word == "one" and "1" not in self.vocabulary:  # "a wet one"
            said = replace(phrase(said.words[:-1]), negated=said.negated)
        said = self._derived(said)
        stems = set(said.stems)
        if not (said.negated or stems & self.vocabulary):
            return frozenset()
        positive = self._best(said, [k for k, option in enumerate(self.options) if not option.negated])
        named = [
            k
            for k, option in enumerate(self.options)
            if any(alias and alias in (stems, said.strong) for alias in option.aliases)
        ]
        if len(named) == 1 and (positive is None or not said.negated or self.options[named[0]].negated):
            if not said.negated or self.options[named[0]].negated:
                return frozenset(named)
            positive = named[0]
        negative = [
            k for k, o in enumerate(self.options) if o.negated and (stems & o.weights.keys() or not said.strong)
        ]
        if (
            said.negated
            and len(negative) == 1
            and (positive is None or stems & self.own(positive) <= self.options[negative[0]].weights.keys())
        ):
            return frozenset(negative)
        if positive is None:
            return frozenset()
        return frozenset(range(len(self.options))) - {positive} if said.negated else frozenset([positive])

    def _derived(self, said: Phrase) -> Phrase:
        """The phrase with "entry" read as "enter" and "bailout" as "bail", if no word of it is known as it stands."""
        if said.strong & self.vocabulary:
            return said
        roots = {
            s: r
            for s in said.strong
            for r in sorted(self.vocabulary)
            if len(r) > 2 and s.isalpha() and s.startswith(r) and s[len(r) :] in _DERIVING
        }
        return (
            replace(
                said,
                stems=tuple(roots.get(s, s) for s in said.stems),
                strong=frozenset(roots.get(s, s) for s in said.strong),
            )
            if roots
            else said
        )

    def own(self, index: int) -> set[str]:
        return self.options[index].weights.keys() - self.shared

    def _best(self, said: Phrase, among: list[int]) -> int | None:
        stems = set(said.stems)
        if any(word[0].isdigit() and word not in self.vocabulary for word in stems):
            return None
        numbers = {word for word in stems if word[0].isdigit() or word in COINS} - self.shared
        if (
            all(option.amount for option in self.options)
            and not numbers
            and not all(len(self.own(k) & self.options[k].strong) > 1 for k in among)
        ):
            return None
        verbs = {stem(token) for token in said.words if token.own & {"GET"} and not said.strong}
        for pool in (said.strong, stems):
            hits = {
                k: pool & self.own(k)
                for k in among
                if pool is said.strong or not self.own(k) & self.options[k].strong or verbs & self.own(k)
            }
            hits = {k: hit for k, hit in hits.items() if hit}
            tops = [k for k, hit in hits.items() if not any(hit < other for other in hits.values())]
            exact = [k for k in tops if hits[k] == self.own(k) & (self.options[k].strong | hits[k])]
            if len(tops) > 1 and len(exact) == 1 and all(hits[k] == hits[exact[0]] for k in tops):
                return exact[0]
            anchored = [k for k in tops if any(self.options[k].weights[s] == 1 for s in hits[k])]
            if tops:
                return tops[0] if len(tops) == 1 else anchored[0] if len(anchored) == 1 else None
        bare = [k for k in among if not self.own(k) & self.options[k].strong]
        known = said.strong <= self.vocabulary and stems & self.vocabulary
        return bare[0] if len(bare) == 1 and known and stems & self.options[bare[0]].weights.keys() else None


def declared(player: int, offer: Offer, heard: Sequence[Phrase]) -> Menu:
    """The menu of an offer. What the conditions say shows which of its words all options share."""
    options = [_option(item, k, len(offer.items)) for k, item in enumerate(offer.items)]
    if offer.or_not:
        options.append(Option((), dict(options[0].weights), negated=not options[0].negated))
    for option in options:
        if option.negated and not option.strong:
            option.weights = dict(options[0].weights)
    positive = [option for option in options if not option.negated]
    menu = Menu(
        player,
        options,
        offer,
        vocabulary={s for o in options for s in (*o.weights, *(s for a in o.aliases for s in a))},
    )
    for trailing in _trailing(offer) - {s for said in heard for s in said.stems}:
        options[-1].weights.pop(trailing, None)
    if len(positive) > 1:
        menu.shared = set.intersection(*(set(option.weights) for option in positive))
        everywhere = set(menu.shared)
        for said in {said.stems: said for said in heard}.values():
            sureness = [
                max(
                    (
                        o.weights.get(s, 0)
                        for s in said.strong - everywhere
                        if sum(s in p.weights for p in positive) == 1
                    ),
                    default=0,
                )
                for o in positive
            ]
            hits = [said.strong & o.weights.keys() - everywhere for o in positive]
            sureness = [
                sure + (hit >= o.strong - everywhere and bool(hit))
                for sure, hit, o in zip(sureness, hits, positive, strict=True)
            ]
            if sureness.count(max(sureness)) == 1:
                menu.shared |= {
                    s
                    for o, sure in zip(positive, sureness, strict=True)
                    if sure < max(sureness)
                    for s in said.stems
                    if s in o.weights and s not in positive[sureness.index(max(sureness))].weights
                }
        for option in positive:  # no option may lose all of its words
            own = option.strong - everywhere or option.weights.keys() - everywhere
            menu.shared -= own if own <= menu.shared else set()
    label(menu, heard)
    return menu


def _trailing(offer: Offer) -> set[str]:
    """The stems that follow the last option but may belong to the whole list: "... or Low for the contract"."""
    first, last = offer.items[0].words, offer.items[-1].words
    start = next(
        (at for at, token in enumerate(last) if at and token.own & {"FOR", "PLACE", "OF"} and phrase(last[:at]).strong),
        len(last),
    )
    alike = any(token.word == other.word for token in last[start : start + 1] for other in first)
    return set() if alike or offer.or_not else set(phrase(last[start:]).stems) - set(phrase(last[:start]).stems)


def _option(item: Item, place: int, count: int) -> Option:
    if item.amount:
        return Option((), {str(item.amount.value): Fraction(1)}, amount=item.amount, label=show(item.amount.value))
    said = phrase(item.words)
    ranked = [s for s in said.stems if s in said.strong] or list(said.stems)
    ranked = ranked[::-1] if place == 0 else ranked
    fades = count > 1 and place in (0, count - 1)
    weights = {
        s: Fraction(1, 1 + ranked.index(s)) if fades and s in ranked else Fraction(1, 1 if s in ranked else 9)
        for s in said.stems
    }
    aliases = [frozenset(stem(t) for t in alias if "NOT" not in t.own) for alias in item.aliases]
    weights |= {s: Fraction(1) for alias in item.aliases for s in phrase(alias).strong if len(s) > 3 and s.isalpha()}
    return Option(item.words, weights, said.negated, aliases)


def label(menu: Menu, heard: Sequence[Phrase]) -> None:
    """Name each option by its own words, without what leads up to the list or trails after it."""
    options = menu.options
    heard = list({(said.stems, said.negated): said for said in heard}.values())
    cores = [_core(menu, k, heard) for k in range(len(options))]
    while (
        len(cores) > 1
        and all(len(core) > 1 for core in cores)
        and len({stem(core[0]) for core in cores}) == 1
        and cores[0][0].entry.verb
        and not cores[0][0].capital
    ):
        cores = [_strip(core[1:]) for core in cores]
    for option, core in zip(options, cores, strict=True):
        option.amount = option.amount or _amount(option, core, menu)
    model = options[-1].amount
    verbal = menu.offer is None and all(
        said.words[0].entry.verb and len(said.words) == 1 for said in heard if said.stems[0] in options[0].weights
    )
    for option, core in zip(options, cores, strict=True):
        if (
            model
            and option.amount
            and option.amount.scale == 1
            and (option.amount.unit or model.unit) == model.unit
            and option.amount.value <= model.value
        ):
            option.amount = replace(
                option.amount, scale=model.scale, unit=model.unit, noun=option.amount.noun or model.noun
            )
        if not option.label:
            bare = not core or option.negated and not phrase(core).strong
            option.label = f"Not {_uncapitalised(options[0].label)}" if bare else worded(core, verbal)
    if len({option.label for option in options}) < len(options):
        for option in options:
            option.label = text_of(option.words) or option.label


def _core(menu: Menu, index: int, heard: Sequence[Phrase]) -> Words:
    words = menu.options[index].words
    count = len(menu.options)
    if not words or menu.offer is None:
        return _strip(words)
    attested = {s for said in heard if menu.match(said) == {index} for s in said.stems}
    borrowed = menu.shared - set.intersection(*(set(o.weights) for o in menu.options))
    if index == 0 and not menu.offer.or_not and not menu.options[1].negated:
        borrowed = borrowed | {stem(t) for t in words[:1] if t.word in ("they", "to")}
        model = _strip(menu.options[1].words)
        breaks = [
            k for k, t in enumerate(words[:-1]) if stem(t) in borrowed and set(map(stem, words[k + 1 :])) & menu.own(0)
        ]
        parallel = len(model) > 1 and stem(model[-1]) in map(stem, words)
        if parallel:
            end = max(k for k, t in enumerate(words) if stem(t) == stem(model[-1])) + 1
            words, breaks = (
                words[:end],
                [max(-1, end - len(model) - 1)] if not model[0].entry.verb or not words[0].entry.verb else [],
            )
        elif model and (
            model[0].capital
            or model[0].number
            or not attested
            and not model[0].entry.verb
            or "AN" in menu.options[1].words[0].own
        ):
            like = [
                k
                for k, t in enumerate(words)
                if (t.number if model[0].number else t.capital if model[0].capital else t.own & {"AN", "THE"})
                and not (k and (words[k - 1].number or words[k - 1].capital))
            ]
            breaks += [like[-1] - 1] if like else [len(words) - 2] if not attested else []
        elif not attested and model and len(words) > 1 and not (len(model) > 1 and model[0].entry.verb):
            breaks += [len(words) - 2]
        words = words[max(breaks, default=-1) + 1 :] or words
    elif index == count - 1 or menu.offer.or_not:
        first = next((k for k, t in enumerate(words) if stem(t) in phrase(words).strong - menu.shared), 0)
        tail = next(
            (
                k
                for k, t in enumerate(words)
                if k > first
                and (
                    t.own & {"FOR", "PLACE", "OF", "FROM", "TO", "WITH", "THE", "ITS", "HEDGE"}
                    and t.word not in ("out", "up")
                    and (k > first + 1 or "THE" not in t.own and "ITS" not in t.own)
                )
                and not (phrase(words[k:]).strong & attested - menu.shared)
            ),
            None,
        )
        words = words[:tail][:7]
        others = [_strip(option.words) for option in menu.options[1:-1]] or [menu.options[0].words[-1:]]
        if (
            all(len(other) == 1 and (other[0].capital or other[0].number or count > 2) for other in others)
            and not menu.options[index].negated
            and len(_strip(words)) == 2
            and not phrase(words[-1:]).strong & (attested - menu.shared)
            and not (words[-1].capital or words[-1].number or words[-1].joined or stem(words[-1]) in attested)
        ):
            words = words[:-1]
    return _strip(words)


def _strip(words: Words) -> Words:
    while (
        len(words) > 1
        and not words[0].number
        and (
            words[0].own & {"THE", "AN", "TO", "CERTAINLY", "BE", "ITS", "FROM", "POSS"}
            or words[0].own & {"CHOOSE", "PLACE", "FOR", "WITH", "BY"}
            and not words[0].capital
            and phrase(words[1:]).strong
            and "out" not in (words[0].word, words[1].word)
        )
    ):
        words = words[1:]
    while len(words) > 1 and words[-1].own & {"CERTAINLY", "LIKEWISE", "TO", "THE", "ONLY"}:
        words = words[:-1]
    return words


def _amount(option: Option, core: Words, menu: Menu) -> Amount | None:
    coin = next((token for token in core if token.entry.lemma in COINS), None)
    if coin and not any(token.number and stem(token) not in menu.shared for token in core):
        return Amount(Fraction(COINS[coin.entry.lemma]), (coin,), unit="cents")
    found = {token.amount for token in core if token.amount and stem(token) not in menu.shared}
    return found.pop() if len(found) == 1 else None


def worded(core: Words, verbal: bool = False) -> str:
    core = _strip(core)
    text = text_of(core)
    first = core[0]
    if (
        len(core) == 1
        and first.word.endswith("ly")
        and first.entry.known
        and len(first.word) > 5
        and not (first.entry.noun or first.entry.verb)
    ):
        text = text[:-3] + "y" if first.word.endswith("ily") else text[:-2]
    elif (
        first.entry.verb
        and not first.capital
        and (
            first.word.endswith("s")
            and (len(core) > 1 or not first.entry.noun or verbal)
            or first.word.endswith("ing")
            and len(core) > 1
            and core[1].own & {"AN", "THE", "ITS"}
        )
    ):
        text = first.entry.lemma + text[len(first.text) :]
    elif first.word == "not" and len(core) > 2 and core[1].word == "to":
        text = "not " + text_of(core[2:])
    elif first.word == "n't":
        text = "not" + text[3:]
    return text[0].upper() + text[1:]


def _uncapitalised(label: str) -> str:
    return label[0].lower() + label[1:] if label[1:2].islower() else label
