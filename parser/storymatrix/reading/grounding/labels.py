"""Give each option its label, and its amount if it is a number."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from storymatrix.reading.cleaning.amounts import COINS
from storymatrix.reading.cleaning.phrases import NOT, Phrase, is_empty, stem
from storymatrix.reading.cleaning.wordclasses import is_bare
from storymatrix.reading.grounding.cores import cut_off, find_cores, stripped
from storymatrix.reading.grounding.menus import Menu, Option
from storymatrix.reading.tokens import Amount, Token, Words, text_of

_SHORTEST_ADVERB = 6  # "early" is no form of "ear"


def labelled(menu: Menu, heard: Sequence[Phrase]) -> Menu:
    heard = list({(said.stems, said.negated): said for said in heard}.values())
    cores = find_cores(menu, heard)
    amounts = [option.amount or _amount(core, menu) for option, core in zip(menu.options, cores, strict=True)]
    described = zip(menu.options, _labels(menu, cores, heard), amounts, strict=True)
    options = [replace(option, label=label, amount=_scaled(own, amounts[-1])) for option, label, own in described]
    return replace(menu, options=tuple(options), shared=menu.shared | cut_off(menu, cores, heard))


def renamed(option: Option, said: Phrase) -> Option:
    """An option that so far only denied the other, under the words that the story has for it."""
    return replace(option, label=_worded(said.words, verbal=True)) if option.negated and not option.words else option


def _labels(menu: Menu, cores: Sequence[Words], heard: Sequence[Phrase]) -> list[str]:
    pairs = list(zip(menu.options, cores, strict=True))
    verbal = _are_verbs(menu, cores, heard)
    labels = [_worded(core, verbal) if core else option.label for option, core in pairs]
    for index, (option, core) in enumerate(pairs):
        if option.negated and all(stem(token) == NOT or is_empty(token) for token in core):
            labels[index] = f"Not {_uncapitalised(labels[1 - index])}"
    if len(set(labels)) == len(labels):
        return labels
    return [text_of(option.words) or label for option, label in zip(menu.options, labels, strict=True)]


def _are_verbs(menu: Menu, cores: Sequence[Words], heard: Sequence[Phrase]) -> bool:
    """Whether an option like "fights" is a verb, and no plural."""
    if any(core and core[0].entry.verb and not core[0].entry.noun for core in cores):
        return True
    if menu.offer and not any(option.words and is_bare(option.words[0]) for option in menu.options):
        return False
    use = next((said.words for said in heard if said.words[0].word.endswith("s") and menu.allowed(said)), ())
    return len(use) == 1 and use[0].entry.verb


def _worded(words: Words, verbal: bool) -> str:
    text = _plain_form(stripped(words), verbal)
    return text[0].upper() + text[1:]


def _plain_form(core: Words, verbal: bool) -> str:
    """The words "aggressively" as "aggressive", "raises its price" as "raise its price", "not to go" as "not go"."""
    text, first = text_of(core), core[0]
    if len(core) == 1 and _is_adverb(first):
        return text[:-3] + "y" if first.word.endswith("ily") else text[:-2]
    if _opens_with_inflected_verb(core, verbal):
        return first.entry.lemma + text[len(first.text) :]
    if first.word == NOT and len(core) > 2 and core[1].word == "to":
        return f"{NOT} {text_of(core[2:])}"
    return NOT + text[len(first.text) :] if first.word == "n't" else text


def _is_adverb(token: Token) -> bool:
    derived = token.word.endswith("ly") and len(token.word) >= _SHORTEST_ADVERB
    return derived and token.entry.known and not (token.entry.noun or token.entry.verb)


def _opens_with_inflected_verb(core: Words, verbal: bool) -> bool:
    first = core[0]
    if first.capital or not first.entry.verb:
        return False
    if first.word.endswith("s"):
        return len(core) > 1 or verbal or not first.entry.noun
    return first.word.endswith("ing") and len(core) > 1 and bool(core[1].own & {"AN", "THE", "ITS"})


def _uncapitalised(label: str) -> str:
    return label[0].lower() + label[1:] if label[1:2].islower() else label


def _amount(core: Words, menu: Menu) -> Amount | None:
    if amounts := {token.amount for token in core if token.amount and stem(token) not in menu.shared}:
        return amounts.pop() if len(amounts) == 1 else None
    coin = next((token for token in core if token.entry.lemma in COINS), None)
    return Amount(Fraction(COINS[coin.entry.lemma]), (coin,), unit="cents") if coin else None


def _scaled(amount: Amount | None, last: Amount | None) -> Amount | None:
    """The unit of a list's last amount goes for all: "2, 3 or 4 million"."""
    if not (amount and last) or amount.scale != 1 or amount.unit not in ("", last.unit) or amount.value > last.value:
        return amount
    return replace(amount, scale=last.scale, unit=last.unit, noun=amount.noun or last.noun)
