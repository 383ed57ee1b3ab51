"""The core of an option: its own words, without what leads up to the list or trails after it."""

from collections.abc import Sequence

from storymatrix.reading.cleaning.phrases import Phrase, is_empty, phrase, stem
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.tokens import Token, Words

_LONGEST_CORE = 7
_LONGEST_VERB_LEAD = 3  # by how many words a first item that starts with its own verb may outrun the second
_FRONT = {"CAN", "THE", "AN", "TO", "CERTAINLY", "BE", "ITS", "FROM", "POSS"}
_LIGHT_FRONT = {"CHOOSE", "PLACE", "FOR", "WITH", "BY"}
_BACK = {"CERTAINLY", "LIKEWISE", "TO", "THE", "REFLEXIVE"}
_TAIL = {"FOR", "PLACE", "OF", "FROM", "TO", "WITH", "THE", "ITS", "HEDGE", "BY", "BEFORE", "AFTER"}


def find_cores(menu: Menu, heard: Sequence[Phrase]) -> list[Words]:
    items = _trimmed(menu, heard) if menu.offer else [option.words for option in menu.options]
    cores = [stripped(words)[:_LONGEST_CORE] for words in items]
    while _share_a_verb(cores):
        cores = [stripped(core[1:]) for core in cores]
    return cores


def cut_off(menu: Menu, cores: Sequence[Words], heard: Sequence[Phrase]) -> frozenset[str]:
    """The stems that lead up to the first option or trail after the last, and name neither."""
    first, last = cores[0], cores[-1]
    if not first:
        return frozenset()
    before = [token for token in menu.options[0].words if token.at < first[0].at]
    mark = max((at for at, token in enumerate(before) if token.own & (_TAIL - {"THE"})), default=0)
    lead = {stem(token) for token in before[:mark] if not token.capital}
    tail = {stem(token) for token in menu.options[-1].words if token.at > last[-1].at}
    if not (lead or tail) or phrase(first).strong <= menu.shared:
        return frozenset()
    alone = {word for said in heard if said.strong <= tail and len(said.words) > 1 for word in said.strong}
    return frozenset(lead | (tail - alone)).difference(*(phrase(core).stems for core in cores))


def stripped(words: Words) -> Words:
    while len(words) > 1 and _opens_idly(words):
        words = words[1:]
    while len(words) > 1 and words[-1].own & _BACK:
        words = words[:-1]
    return words


def _opens_idly(words: Words) -> bool:
    first, second = words[:2]
    if first.number or (len(words) == 2 and first.entry.verb and "PARTICLE" in second.own):
        return False  # "go up"
    if first.own & _FRONT:
        return True
    light = first.own & _LIGHT_FRONT and not first.capital and "out" not in (first.word, second.word)
    return bool(light and phrase(words[1:]).strong)


def _share_a_verb(cores: Sequence[Words]) -> bool:
    if len(cores) < 2 or min(map(len, cores)) < 2:
        return False
    if any(len(core) == 2 and "BOUND_PARTICLE" in core[1].tags for core in cores):
        return False
    first = cores[0][0]
    return first.entry.verb and not first.capital and len({stem(core[0]) for core in cores}) == 1


def _trimmed(menu: Menu, heard: Sequence[Phrase]) -> list[Words]:
    """The items of a list, the first without its lead and the last without its tail."""
    items = [option.words for option in menu.options]
    allowed = [(said, menu.allowed(said)) for said in heard]
    uses = [[said for said, options in allowed if options == {index}] for index in range(len(items))]
    if menu.polar:
        return [_without_tail(menu, words, used) for words, used in zip(items, uses, strict=True)]
    if items[0] and items[1]:
        items[0] = items[0][_lead_length(menu, uses[0]) :]
    if items[-1]:
        items[-1] = _without_tail(menu, items[-1], uses[-1])
        if _ends_in_common_noun(menu, [stripped(words) for words in items], uses[-1]):
            items[-1] = items[-1][:-1]
    return items


def _lead_length(menu: Menu, uses: Sequence[Phrase]) -> int:
    """How many words of the first item belong to the whole list, as the second item and the conditions show."""
    words, second = menu.options[0].words, menu.options[1].words
    stems, model = [stem(token) for token in words], stripped(second)
    everywhere = frozenset.intersection(*(option.stems for option in menu.options))
    own = [at for at, word in enumerate(stems) if word in menu.telling[0]]
    attested = [at for at in own if any(stems[at] in said.stems for said in uses)]
    last_own = max(own, default=0)
    start = max((at + 1 for at in range(last_own) if stems[at] in menu.shared - everywhere), default=0)
    latest = max(attested or own, default=len(words) - 1)
    if like := [at for at in range(latest + 1) if _opens_like(words, at, second)]:
        return max(start, like[0] if attested[:1] == like[:1] else like[-1])
    far = len(words) > len(model) + _LONGEST_VERB_LEAD and attested[:1] == [len(words) - 1]
    is_name = len(model) == 1 and model[0].entry.noun and model[0].capital
    if model[0].entry.verb and words[start].entry.verb and not (far or is_name):
        return start  # "raise the price or hold it"
    length = len(_without_tail(menu, model, ())) if stem(model[-1]) in everywhere else 1
    return max(start, min(*attested[:1], last_own, len(words) - length))


def _opens_like(words: Words, at: int, second: Words) -> bool:
    """Whether a word could start the first item as the second one starts: with a number, a capital or an article."""
    token, model = words[at], stripped(second)[0]
    if at and (words[at - 1].number or (words[at - 1].capital and token.capital)):
        return False  # the second words of "2 units" and "New York"
    if model.number:
        return bool(token.number)
    if model.capital and (len(model.text) < 3 or not model.text.isupper()):
        return token.capital
    return bool(second[0].own & {"AN", "THE"} and token.own & {"AN", "THE"})


def _without_tail(menu: Menu, words: Words, uses: Sequence[Phrase]) -> Words:
    own = menu.all_telling
    attested = {word for said in uses for word in said.strong} & own
    first = next((at for at, token in enumerate(words) if stem(token) in own and not is_empty(token)), 0)
    for at in range(first + 1, len(words)):
        tags = words[at].own
        is_object = at == first + 1 and tags & {"THE", "ITS"}
        if tags & _TAIL and not ("PARTICLE" in tags or is_object or phrase(words[at:]).strong & attested):
            return words[:at]
    return words


def _ends_in_common_noun(menu: Menu, items: Sequence[Words], uses: Sequence[Phrase]) -> bool:
    """Like the "price" of "a High or a Low price"."""
    *earlier, words = items
    last = words[-1]
    if len(words) < 2 or last.joined or last.number or words[-2].number or "PARTICLE" in last.own:
        return False
    if any(stem(last) in option.stems for option in menu.options[:-1]):
        return False
    if stem(last) in menu.shared:
        return True
    return len(words) == 2 and all(len(each) == 1 for each in earlier) and _stands_alone(words, earlier[0][0], uses)


def _stands_alone(pair: Words, model: Token, uses: Sequence[Phrase]) -> bool:
    """Whether the first of two words names the option without the second, as the one word `model` names another."""
    head, noun = pair
    if head.capital and not noun.capital and not head.entry.verb:
        return True
    if not uses:
        return head.entry.adjective
    with_noun = [stem(noun) in said.stems for said in uses]
    if all(with_noun) or not all(stem(head) in said.stems for said in uses):
        return False
    verbal = head.entry.verb and head.entry.noun and model.entry.verb  # "wait or cut prices"
    return head.entry.adjective or not (any(with_noun) or verbal)
