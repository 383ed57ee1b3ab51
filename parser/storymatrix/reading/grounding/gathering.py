"""Gather a player's options from the conditions, where the story declares none."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from storymatrix.reading.cleaning.phrases import Phrase
from storymatrix.reading.grounding.labels import labelled
from storymatrix.reading.grounding.menus import Menu, Option

Group = list[Phrase]
_MOST_STEMS = 25


def gathered(player: int, heard: Sequence[Phrase]) -> Iterator[Menu]:
    """Rival menus, likeliest first. Phrases whose stems nest are one option; beyond that, names may have drifted."""
    groups = _nested(heard)
    merged = [*_by_negation(groups), *_by_marker(groups)]
    commonest = sorted(sorted(groups, key=len, reverse=True)[:2], key=groups.index)
    for grouping in (groups, *merged[:1], *[commonest] * (len(groups) in (3, 4))):
        if grouping:
            yield _menu(player, grouping, heard)


def _menu(player: int, groups: list[Group], heard: Sequence[Phrase]) -> Menu:
    options = [_option(group) for group in groups]
    shared = frozenset.intersection(*(option.stems for option in options)) if len(groups) > 1 else frozenset()
    if len(options) == 1:
        options.append(Option((), frozenset(), frozenset(), negated=True))
    return labelled(Menu(player, tuple(options), None, shared), heard)


def _option(group: Group) -> Option:
    said = min(group, key=lambda said: (said.negated, said.words[0].at))
    words = tuple(token for token in said.words if "NOT" not in token.tags and "CERTAINLY" not in token.own)
    stems = frozenset(stem for other in group for stem in other.stems)
    return Option(words or said.words, stems, frozenset().union(*(other.strong for other in group)))


def _key(said: Phrase) -> frozenset[str]:
    verbs = [t.entry.stem for t in said.words if t.entry.verb and t.entry.stem in said.stems and "CHOOSE" not in t.own]
    particles = {token.entry.stem for token in said.words[-1:] if "PARTICLE" in token.own}
    return (said.strong or frozenset(verbs[:1] or said.stems[-1:])) | particles


def _nested(heard: Sequence[Phrase]) -> list[Group]:
    keys = {said: _key(said) for said in heard}
    if len(set(keys.values())) == 1 and not any(said.negated for said in heard):  # "for the plan", "against the plan"
        keys = {said: frozenset(said.stems) for said in heard}
    reach: dict[frozenset[str], set[str]] = {}
    for said, key in keys.items():
        reach.setdefault(key, set()).update(said.stems)

    def within(key: frozenset[str], other: frozenset[str]) -> bool:
        return key < other or key != other and key <= reach[other] and not other <= reach[key]

    widest = [key for key in reach if not any(within(key, other) for other in reach)]
    groups: dict[frozenset[str], Group] = {}
    for said, key in keys.items():
        if len(above := [wide for wide in widest if key <= reach[wide]]) == 1:
            groups.setdefault(above[0], []).append(said)
    return list(groups.values())


def _stems(group: Group) -> set[str]:
    return {stem for said in group for stem in _key(said)}


def _by_negation(groups: list[Group]) -> Iterator[list[Group]]:
    """One option under several wordings, and its negation."""
    linked = [group for group in groups if any(said.negated for said in group)][:1]
    for _ in groups:
        linked = [group for group in groups if any(_stems(group) & _stems(other) for other in linked)]
    if len(linked) > 1 and len(groups) - len(linked) < 2:
        yield [[said for group in linked for said in group], *(group for group in groups if group not in linked)]


def _by_marker(groups: list[Group]) -> Iterator[list[Group]]:
    """Two or three options that a single word each tells apart."""
    stems = sorted({stem for group in groups for stem in _stems(group)})
    for size in range(2, min(4, len(groups)) if len(stems) < _MOST_STEMS else 0):
        splits = [
            [[said for group in groups if mark in _stems(group) for said in group] for mark in marks]
            for marks in combinations(stems, size)
            if all(len(_stems(group).intersection(marks)) == 1 for group in groups)
        ]
        if splits and min(map(len, best := max(splits, key=lambda split: min(map(len, split))))) > 1:
            yield sorted(best, key=lambda group: min(said.words[0].at for said in group))
