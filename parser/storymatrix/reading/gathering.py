"""Gather a player's options from the conditions, where the story declares none."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from storymatrix.reading.forks import Forks
from storymatrix.reading.menus import Menu, Option, Phrase, label

Group = list[Phrase]


def gathered(player: int, heard: Sequence[Phrase], forks: Forks) -> Menu:
    """Phrases whose stems nest are one option. Where that leaves more than fit, names may have drifted."""
    groups = _nested(heard)
    if len(groups) > 1 and (merged := _drifted(groups)) and forks.second("drifting names", groups[-1][0].words):
        groups = merged
    options = [_option(group) for group in groups]
    if len(options) == 1:
        options.append(Option((), dict(options[0].weights), negated=True))
    menu = Menu(player, options, None, vocabulary={stem for said in heard for stem in said.stems})
    menu.shared = set.intersection(*(set(option.weights) for option in options)) if len(groups) > 1 else set()
    label(menu, heard)
    return menu


def _key(said: Phrase) -> frozenset[str]:
    verbs = [
        token.entry.stem
        for token in said.words
        if token.entry.verb and token.entry.stem in said.stems and "CHOOSE" not in token.own
    ]
    return said.strong or frozenset(verbs[:1] or said.stems[-1:])


def _nested(heard: Sequence[Phrase]) -> list[Group]:
    keys = {said: _key(said) for said in heard}
    if len(set(keys.values())) == 1 and not any(
        said.negated for said in heard
    ):  # "for the bypass", "against the bypass"
        keys = {said: frozenset(said.stems) for said in heard}
    distinct = list(dict.fromkeys(keys.values()))
    reach = {key: {stem for said in heard if keys[said] == key for stem in said.stems} for key in distinct}
    widest = [
        key
        for key in distinct
        if not any(
            key < other or key != other and key <= reach[other] and not other <= reach[key] for other in distinct
        )
    ]
    groups: dict[frozenset[str], Group] = {}
    for said, key in keys.items():
        above = [wide for wide in widest if key <= reach[wide]]
        if len(above) == 1:
            groups.setdefault(above[0], []).append(said)
    return list(groups.values())


def _stems(group: Group) -> set[str]:
    return {stem for said in group for stem in _key(said)}


def _drifted(groups: list[Group]) -> list[Group] | None:
    """Fewer options: one and its negation, or two or three that a single word each tells apart."""
    negated = [group for group in groups if any(said.negated for said in group)]
    if negated:
        linked = list(negated[:1])
        for _ in groups:
            linked = [group for group in groups if any(_stems(group) & _stems(other) for other in linked)]
        if len(linked) > 1 and len(groups) - len(linked) < 2:
            return [[said for group in linked for said in group], *(group for group in groups if group not in linked)]
    stems = sorted({stem for group in groups for stem in _stems(group)})
    for size in range(2, min(4, len(groups)) if len(stems) < 25 else 0):
        splits = [
            [[said for group in groups if mark in _stems(group) for said in group] for mark in marks]
            for marks in combinations(stems, size)
            if all(len(_stems(group) & set(marks)) == 1 for group in groups)
        ]
        splits.sort(key=lambda split: -min(map(len, split)))
        if splits and min(map(len, splits[0])) > 1:
            return sorted(splits[0], key=lambda group: min(said.words[0].at for said in group))
    return None


def _option(group: Group) -> Option:
    said = min(group, key=lambda said: (said.negated, said.words[0].at))
    words = (
        tuple(token for token in said.words if "NOT" not in token.tags and not token.own & {"CERTAINLY"}) or said.words
    )
    return Option(words, dict.fromkeys((stem for other in group for stem in other.stems), Fraction(1)))
