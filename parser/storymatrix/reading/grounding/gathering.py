"""Gather a player's options from the conditions, where the story declares none."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from storymatrix.reading.cleaning.phrases import Phrase
from storymatrix.reading.grounding.labels import labelled
from storymatrix.reading.grounding.menus import ABSTENTION, Menu, Option

Group = list[Phrase]  # the wordings of one option
_MOST_STEMS = 24  # among which markers are sought


def gathered(player: int, heard: Sequence[Phrase]) -> Iterator[Menu]:
    """Rival menus, likeliest first. Phrases whose stems nest are one option; beyond that, names may have drifted."""
    groups = _nested(heard)
    if not groups:
        return
    yield _menu(player, groups, heard)
    if merged := _by_negation(groups) or _by_marker(groups):
        yield _menu(player, merged, heard)
    if len(groups) in (3, 4):
        commonest = sorted(groups, key=len, reverse=True)[:2]
        yield _menu(player, sorted(commonest, key=groups.index), heard)


def _menu(player: int, groups: list[Group], heard: Sequence[Phrase]) -> Menu:
    options = tuple(map(_option, groups))
    if len(options) == 1:
        return labelled(Menu(player, (*options, ABSTENTION), None), heard)
    return labelled(Menu(player, options, None, frozenset.intersection(*(option.stems for option in options))), heard)


def _option(group: Group) -> Option:
    said = min(group, key=lambda said: (said.negated, said.words[0].at))
    words = tuple(token for token in said.words if "NOT" not in token.tags and "CERTAINLY" not in token.own)
    stems = frozenset[str]().union(*[other.stems for other in group])
    return Option(words or said.words, stems, frozenset[str]().union(*[other.strong for other in group]))


def _key(said: Phrase) -> frozenset[str]:
    """The stems that matter most: the strong ones, or else the verb, and a particle at the end."""
    key, last = said.strong, said.words[-1]
    if not key:
        verbs = [token for token in said.words if token.entry.verb and "CHOOSE" not in token.own]
        stems = [token.entry.stem for token in verbs if token.entry.stem in said.stems]
        key = frozenset(stems[:1] or said.stems[-1:])
    return key | {last.entry.stem} if "PARTICLE" in last.own else key


def _nested(heard: Sequence[Phrase]) -> list[Group]:
    keys = [_key(said) for said in heard]
    if len(set(keys)) == 1 and not any(said.negated for said in heard):  # "for the plan", "against the plan"
        keys = [frozenset(said.stems) for said in heard]
    reach: dict[frozenset[str], set[str]] = {}  # all the stems that each key is heard with
    for said, key in zip(heard, keys, strict=True):
        reach.setdefault(key, set()).update(said.stems)

    def within(key: frozenset[str], other: frozenset[str]) -> bool:
        return key < other or (key <= reach[other] and not other <= reach[key])

    widest = [key for key in reach if not any(within(key, other) for other in reach)]
    groups: dict[frozenset[str], Group] = {}
    for said, key in zip(heard, keys, strict=True):
        if len(above := [wide for wide in widest if key <= reach[wide]]) == 1:
            groups.setdefault(above[0], []).append(said)
    return list(groups.values())


def _stems(group: Group) -> set[str]:
    return {stem for said in group for stem in _key(said)}


def _by_negation(groups: list[Group]) -> list[Group]:
    """One option under several wordings, and its negation."""
    linked = [group for group in groups if any(said.negated for said in group)][:1]
    for _ in groups:
        linked = [group for group in groups if any(_stems(group) & _stems(other) for other in linked)]
    rest = [group for group in groups if group not in linked]
    return [[said for group in linked for said in group], *rest] if len(linked) > 1 and len(rest) < 2 else []


def _by_marker(groups: list[Group]) -> list[Group]:
    """Two or three options that a single word each tells apart, each heard more than once."""
    for size in range(2, min(4, len(groups))):
        best = max(_splits(groups, size), key=lambda split: min(map(len, split)), default=[])
        if best and all(len(group) > 1 for group in best):
            return sorted(best, key=lambda group: min(said.words[0].at for said in group))
    return []


def _splits(groups: list[Group], size: int) -> Iterator[list[Group]]:
    """The groups merged by each set of `size` stems of which every group has just one."""
    keyed = [(group, _stems(group)) for group in groups]
    stems = sorted({stem for _, own in keyed for stem in own})
    if len(stems) > _MOST_STEMS:
        return
    for marks in combinations(stems, size):
        if all(len(own.intersection(marks)) == 1 for _, own in keyed):
            yield [[said for group, own in keyed if mark in own for said in group] for mark in marks]
