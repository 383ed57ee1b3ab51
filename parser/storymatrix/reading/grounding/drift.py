"""Place a choice that is worded in a new way ("holds back") on one of two options. The grid says which.

Elimination may place an unclear phrase; it never takes an undeclared Green for Blue.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from storymatrix.reading import messages
from storymatrix.reading.cleaning.phrases import Phrase, phrase
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.grounding.hearing import Heard
from storymatrix.reading.grounding.labels import renamed
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import text_of

_MOST_GROUPS = 3

Group = list[Heard]


def placements(board: Board, story: Sequence[Line], heard: Sequence[Heard]) -> Iterator[Board]:
    """The board once for each way of placing the unclear phrases, or as it is if there are none or too many."""
    mentioned = {token for line in story for mention in board.mentions(line) for token in mention.words}
    unclear = [
        item
        for item in heard
        if (item.sure or item.whole and board.ordered)
        and mentioned.isdisjoint(item.phrase.words)
        and _new(board, item.phrase)
    ]
    groups = _groups(board, unclear)
    homes = [_homes(board, group, heard) for group in groups]
    if not groups or len(groups) > _MOST_GROUPS or not all(homes):
        yield board
        return
    for choice in islice(product(*homes), 2**_MOST_GROUPS):
        placed = replace(board, menus=list(board.menus), assumptions=[])
        for group, (menus, option) in zip(groups, choice, strict=True):
            _place(placed, group, menus, option)
        yield placed


def _new(board: Board, said: Phrase) -> frozenset[str]:
    return said.strong - board.vocabulary or frozenset(said.stems) - board.vocabulary


def _groups(board: Board, unclear: Sequence[Heard]) -> list[Group]:
    groups: list[Group] = []
    for item in unclear:
        akin = (
            group for group in groups if any(_new(board, item.phrase) & _new(board, other.phrase) for other in group)
        )
        if (group := next(akin, None)) is None:
            groups.append([item])
        else:
            group.append(item)
    return groups


def _homes(board: Board, group: Group, heard: Sequence[Heard]) -> list[tuple[list[int], int]]:
    """Where the group could go: the decisions of its players, and an option of them."""
    players = [player for player in range(len(board.players)) if any(item.of(player) for item in group)]
    at = group[0].phrase.words[0].at
    decisions = [
        [m for m in board.of(player) if board.menus[m].position < at] or board.of(player)[:1] for player in players
    ]
    if not players:
        choices = [
            [m] for m, menu in enumerate(board.menus) if menu.position < at and any(o.negated for o in menu.options)
        ][-2:]
    elif len(players) > 1:
        choices = [[own[-1] for own in decisions if own]] * bool(board.twins or board.ordered)
    else:
        choices = [[menu] for menu in decisions[0][-2:]]
    return [
        (menus, option)
        for menus in choices
        for option in (0, 1)
        if menus and all(_admits(board.menus[menu], option, group, heard) for menu in menus)
    ]


def _admits(menu: Menu, option: int, group: Group, heard: Sequence[Heard]) -> bool:
    if len(menu.options) != 2:
        return False
    if any(each.negated for each in menu.options):
        return not any(token.number for item in group for token in item.phrase.words)
    frames = {item.phrase.stems[0] for item in heard if menu.allowed(item.phrase) and len(item.phrase.stems) > 1}
    return not any(_is_third_option(item.phrase, frames | menu.shared) for item in group)


def _is_third_option(said: Phrase, frames: set[str] | frozenset[str]) -> bool:
    """Whether a phrase is built like the names of the two options: "picks Green", "sets a medium price"."""
    first = said.words[0]
    chooses = "CHOOSE" in first.own and first.entry.lemma != "go" and len(said.strong) < 2
    marked = any(token.capital and not token.text.isupper() or token.number for token in said.words)
    return chooses or marked or bool(frames.intersection(said.stems))


def _place(board: Board, group: Group, menus: list[int], index: int) -> None:
    said = group[0].phrase
    for menu in menus:
        new = frozenset().union(*(_new(Board(board.players, [board.menus[menu]]), item.phrase) for item in group))
        option = board.menus[menu].options[index]
        note = messages.assumed("by-elimination", text_of(said.words), option.label)
        option = option if phrase(said.words).negated else renamed(option, said)
        board.menus[menu] = board.menus[menu].with_option(
            index, replace(option, stems=option.stems | new, strong=option.strong | new)
        )
        board.assumptions += [note] * (note not in board.assumptions)
