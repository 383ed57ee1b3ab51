"""Name each option by its own words, without what leads up to the list or trails after it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from storymatrix.reading.cleaning.amounts import COINS
from storymatrix.reading.cleaning.phrases import Phrase, is_empty, phrase, stem
from storymatrix.reading.grounding.menus import Menu, Option
from storymatrix.reading.tokens import Amount, Token, Words, text_of

_LONGEST_LABEL = 7
_FRONT = {"CAN", "THE", "AN", "TO", "CERTAINLY", "BE", "ITS", "FROM", "POSS"}
_LIGHT_FRONT = {"CHOOSE", "PLACE", "FOR", "WITH", "BY"}
_TAIL = {"FOR", "PLACE", "OF", "FROM", "TO", "WITH", "THE", "ITS", "HEDGE", "BY", "BEFORE", "AFTER"}


def labelled(menu: Menu, heard: Sequence[Phrase]) -> Menu:
    """The menu with each option's label, and its amount if it is a number."""
    heard = list({(said.stems, said.negated): said for said in heard}.values())
    cores = [_core(menu, index, heard) for index in range(len(menu.options))]
    while _share_a_verb(cores):
        cores = [_strip(core[1:]) for core in cores]
    amounts = _on_one_scale(
        [option.amount or _amount(core, menu) for option, core in zip(menu.options, cores, strict=True)]
    )
    verbal = any(core and core[0].entry.verb and not core[0].entry.noun for core in cores) or _heard_as_verbs(
        menu, heard
    )
    labels = [
        option.label or (worded(core, verbal) if core else "") for option, core in zip(menu.options, cores, strict=True)
    ]
    for index, (option, core) in enumerate(zip(menu.options, cores, strict=True)):
        if option.negated and not option.label and all(stem(token) == "not" or is_empty(token) for token in core):
            labels[index] = f"Not {_uncapitalised(labels[1 - index])}"
    if len(set(labels)) < len(labels):
        labels = [text_of(option.words) or label for option, label in zip(menu.options, labels, strict=True)]
    options = [replace(o, label=label, amount=a) for o, label, a in zip(menu.options, labels, amounts, strict=True)]
    return replace(menu, options=tuple(options), shared=menu.shared | _cut_off(menu, cores, heard))


def _cut_off(menu: Menu, cores: Sequence[Words], heard: Sequence[Phrase]) -> frozenset[str]:
    """The stems that lead up to the first option or trail after the last, and name neither."""
    first, core = menu.options[0], cores[0]
    if not core or not phrase(core).strong - menu.shared:
        return frozenset()
    before = [token for token in first.words if token.at < core[0].at]
    marks = [at for at, token in enumerate(before) if token.own & _TAIL - {"THE"}]
    lead = {stem(token) for token in before[: max(marks, default=0)] if not token.capital}
    tail = {stem(token) for token in menu.options[-1].words if cores[-1] and token.at > cores[-1][-1].at}
    alone = {
        word for said in heard if said.strong and said.strong <= tail and len(said.words) > 1 for word in said.strong
    }
    return frozenset((lead | tail - alone) - {word for each in cores for word in phrase(each).stems})


def worded(core: Words, verbal: bool = False) -> str:
    """Words as a label: "aggressively" as "Aggressive", "raises its price" as "Raise its price"."""
    core = _strip(core)
    text, first = text_of(core), core[0]
    adverb = first.word.endswith("ly") and first.entry.known and not (first.entry.noun or first.entry.verb)
    finite = first.word.endswith("s") and (len(core) > 1 or verbal or not first.entry.noun)
    gerund = first.word.endswith("ing") and len(core) > 1 and core[1].own & {"AN", "THE", "ITS"}
    if len(core) == 1 and adverb and len(first.word) > 5:
        text = text[:-3] + "y" if first.word.endswith("ily") else text[:-2]
    elif first.entry.verb and not first.capital and (finite or gerund):
        text = first.entry.lemma + text[len(first.text) :]
    elif first.word == "not" and len(core) > 2 and core[1].word == "to":
        text = "not " + text_of(core[2:])
    elif first.word == "n't":
        text = "not" + text[3:]
    return text[0].upper() + text[1:]


def _heard_as_verbs(menu: Menu, heard: Sequence[Phrase]) -> bool:
    uses = [said for said in heard if menu.allowed(said) and said.words[0].word.endswith("s")]
    bare = any(
        len(o.words) > 0 and o.words[0].word == o.words[0].entry.lemma and o.words[0].entry.verb for o in menu.options
    )
    return (
        (bare or menu.offer is None)
        and bool(uses)
        and all(len(s.words) == 1 and s.words[0].entry.verb for s in uses[:1])
    )


def _share_a_verb(cores: Sequence[Words]) -> bool:
    if len(cores) < 2 or not all(len(core) > 1 for core in cores):
        return False
    first = cores[0][0]
    particles = any(len(core) == 2 and core[1].word in ("in", "out", "on", "off") for core in cores)
    return len({stem(core[0]) for core in cores}) == 1 and first.entry.verb and not first.capital and not particles


def _core(menu: Menu, index: int, heard: Sequence[Phrase]) -> Words:
    options = menu.options
    words = options[index].words
    if words and menu.offer:
        uses = [said for said in heard if menu.allowed(said) == {index}]
        polar = any(option.negated for option in options)
        if index == 0 and not polar:
            words = words[_lead_length(menu, uses) :]
        if index == len(options) - 1 or polar:
            words = _without_tail(menu, words, uses)
            if index and not polar and _ends_in_common_noun(menu, _strip(words), uses, _core(menu, 0, heard)):
                words = words[:-1]
    return _strip(words)[:_LONGEST_LABEL]


def _lead_length(menu: Menu, uses: Sequence[Phrase]) -> int:
    """How many words of the first item belong to the whole list, as the second item and the conditions show."""
    words, second = menu.options[0].words, menu.options[1].words
    model = _strip(second)
    everywhere = frozenset.intersection(*(option.stems for option in menu.options))
    own = [at for at, token in enumerate(words) if stem(token) in menu.telling[0]]
    attested = [at for at in own if any(stem(words[at]) in said.stems for said in uses)]
    start = max((at + 1 for at in range(max(own, default=0)) if stem(words[at]) in menu.shared - everywhere), default=0)
    if not model:
        return start
    if like := [
        at
        for at in range(len(words))
        if _opens_like(words, at, second) and at <= min(attested[-1:] or own[-1:] or [at])
    ]:
        return max(start, like[0] if attested and attested[0] == like[0] else like[-1])
    far = len(words) > len(model) + 3 and attested[:1] == [len(words) - 1]
    if _is_verb_phrase(model) and words[start].entry.verb and not far:
        return start
    length = len(_without_tail(menu, model, ())) if stem(model[-1]) in everywhere else 1
    return max(start, min([*attested[:1], max(own, default=0), max(0, len(words) - length)]))


def _is_verb_phrase(words: Words) -> bool:
    return words[0].entry.verb and (len(words) > 1 or not words[0].entry.noun or not words[0].capital)


def _opens_like(words: Words, at: int, second: Words) -> bool:
    """Whether a word could start the first item as the second one starts: with a number, a capital or an article."""
    token, model = words[at], _strip(second)[0]
    if at and (words[at - 1].number or words[at - 1].capital and token.capital):
        return False
    if model.number or model.capital and not model.text.isupper() or len(model.text) < 3 and model.capital:
        return bool(token.number) if model.number else token.capital
    return bool(second[0].own & {"AN", "THE"} and token.own & {"AN", "THE"})


def _without_tail(menu: Menu, words: Words, uses: Sequence[Phrase]) -> Words:
    own = frozenset().union(*menu.telling)
    attested = {word for said in uses for word in said.strong} & own
    first = next((at for at, token in enumerate(words) if stem(token) in own and not is_empty(token)), 0)
    for at in range(first + 1, len(words)):
        object_follows = at == first + 1 and words[at].own & {"THE", "ITS"}
        opens_tail = words[at].own & _TAIL and "PARTICLE" not in words[at].own and not object_follows
        if opens_tail and not phrase(words[at:]).strong & attested:
            return words[:at]
    return words


def _ends_in_common_noun(menu: Menu, words: Words, uses: Sequence[Phrase], first: Words) -> bool:
    """Like the "price" of "a High or a Low price"."""
    last = words[-1]
    if len(words) < 2 or last.joined or last.number or words[-2].number or "PARTICLE" in last.own:
        return False
    if any(stem(last) in option.stems for option in menu.options[:-1]):
        return False
    single = len(words) == 2 and all(len(_strip(each)) == 1 for each in (first, *(o.words for o in menu.options[1:-1])))
    marked = words[0].capital and not last.capital and not words[0].entry.verb
    alone = any(stem(last) not in said.stems for said in uses) and not any(
        stem(words[0]) not in said.stems for said in uses
    )
    unused = not any(stem(last) in said.stems for said in uses) and not (
        words[0].entry.verb and first[0].entry.verb and words[0].entry.noun and not _is_adjective(words[0])
    )
    return (
        stem(last) in menu.shared
        or single
        and (marked or alone and (unused or _is_adjective(words[0])) or not uses and _is_adjective(words[0]))
    )


def _is_adjective(token: Token) -> bool:
    return token.entry.adjective


def _strip(words: Words) -> Words:
    while len(words) > 1 and not words[0].number and _is_front_matter(words):
        words = words[1:]
    while len(words) > 1 and words[-1].own & {"CERTAINLY", "LIKEWISE", "TO", "THE", "REFLEXIVE"}:
        words = words[:-1]
    return words


def _is_front_matter(words: Words) -> bool:
    first = words[0]
    light = first.own & _LIGHT_FRONT and not first.capital and "out" not in (first.word, words[1].word)
    particle = len(words) == 2 and "PARTICLE" in words[1].own and first.entry.verb
    return bool(first.own & _FRONT or light and phrase(words[1:]).strong) and not particle


def _amount(core: Words, menu: Menu) -> Amount | None:
    numbers = [token for token in core if token.amount and stem(token) not in menu.shared]
    coin: Token | None = next((token for token in core if token.entry.lemma in COINS), None)
    if coin and not numbers:
        return Amount(Fraction(COINS[coin.entry.lemma]), (coin,), unit="cents")
    found = {token.amount for token in numbers}
    return found.pop() if len(found) == 1 else None


def _on_one_scale(amounts: list[Amount | None]) -> list[Amount | None]:
    """The unit of the last amount goes for all: "2, 3 or 4 million"."""
    model = amounts[-1]
    return [
        replace(amount, scale=model.scale, unit=model.unit, noun=amount.noun or model.noun)
        if model and amount and amount.scale == 1 and amount.unit in ("", model.unit) and amount.value <= model.value
        else amount
        for amount in amounts
    ]


def _uncapitalised(label: str) -> str:
    return label[0].lower() + label[1:] if label[1:2].islower() else label


def renamed(option: Option, said: Phrase) -> Option:
    """An option that so far only denied the other, under the words that the story has for it."""
    return replace(option, label=worded(said.words, verbal=True)) if option.negated and not option.words else option
