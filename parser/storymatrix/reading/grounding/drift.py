"""Place a choice that is worded in a new way ("holds back") on one of two options. The grid says which.

Elimination may place an unclear phrase; it never takes an undeclared Green for Blue.
"""

from collections.abc import Iterator, Sequence, Set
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

_MOST_GROUPS, _MOST_PLACEMENTS = 3, 8

Group = list[Heard]  # phrases that share a new word
Home = tuple[list[int], int]  # some decisions, and an option of each


def placements(board: Board, story: Sequence[Line], heard: Sequence[Heard]) -> Iterator[Board]:
    """The board once for each way of placing the unclear phrases, or as it is if there are none or too many."""
    groups = _groups(_unclear(board, story, heard), board.vocabulary)
    homes = [_homes(board, group, heard) for group in groups]
    if not groups or len(groups) > _MOST_GROUPS or not all(homes):
        yield board
        return
    for choice in islice(product(*homes), _MOST_PLACEMENTS):
        placed = replace(board, menus=list(board.menus), assumptions=[])
        for group, (decisions, option) in zip(groups, choice, strict=True):
            for decision in decisions:
                _place(placed, group, decision, option)
        yield placed


def _unclear(board: Board, story: Sequence[Line], heard: Sequence[Heard]) -> list[Heard]:
    mentioned = {token for line in story for mention in board.mentions(line) for token in mention.words}
    choices = [item for item in heard if item.sure or (item.whole and board.ordered)]
    return [item for item in choices if mentioned.isdisjoint(item.phrase.words) and _new(item.phrase, board.vocabulary)]


def _new(said: Phrase, known: frozenset[str]) -> frozenset[str]:
    return said.strong - known or frozenset(said.stems) - known


def _groups(unclear: Sequence[Heard], known: frozenset[str]) -> list[Group]:
    groups: list[Group] = []
    for item in unclear:
        new = _new(item.phrase, known)
        if akin := next((group for group in groups if any(new & _new(each.phrase, known) for each in group)), None):
            akin.append(item)
        else:
            groups.append([item])
    return groups


def _homes(board: Board, group: Group, heard: Sequence[Heard]) -> list[Home]:
    return [
        (decisions, option)
        for decisions in _decisions(board, group)
        if decisions and all(_admits(board.menus[decision], group, heard) for decision in decisions)
        for option in (0, 1)
    ]


def _decisions(board: Board, group: Group) -> list[list[int]]:
    """The decisions that the group may speak of: a late one of its player, or the latest of each of its players."""
    players = [player for player in range(len(board.players)) if any(item.of(player) for item in group)]
    earlier = [m for m, menu in enumerate(board.menus) if menu.position < group[0].phrase.words[0].at]
    if not players:
        return [[m] for m in earlier if board.menus[m].polar][-2:]
    own = [[m for m in board.of(player) if m in earlier] or board.of(player)[:1] for player in players]
    if len(players) == 1:
        return [[m] for m in own[0][-2:]]
    return [[each[-1] for each in own if each]] if board.twins or board.ordered else []


def _admits(menu: Menu, group: Group, heard: Sequence[Heard]) -> bool:
    if len(menu.options) != 2:
        return False
    if menu.polar:
        return not any(token.number for item in group for token in item.phrase.words)
    frames = {item.phrase.stems[0] for item in heard if len(item.phrase.stems) > 1 and menu.allowed(item.phrase)}
    return not any(_is_third_option(item.phrase, frames | menu.shared) for item in group)


def _is_third_option(said: Phrase, frames: Set[str]) -> bool:
    """Whether a phrase is built like the names of the two options: "picks Green", "sets a medium price"."""
    first = said.words[0]
    if "CHOOSE" in first.own and "GOING" not in first.tags and len(said.strong) < 2:
        return True
    if any(token.number or (token.capital and not token.text.isupper()) for token in said.words):
        return True
    return not frames.isdisjoint(said.stems)


def _place(board: Board, group: Group, decision: int, index: int) -> None:
    said, menu = group[0].phrase, board.menus[decision]
    new = frozenset[str]().union(*(_new(item.phrase, menu.vocabulary) for item in group))
    option = menu.options[index]
    if (note := messages.assumed("by-elimination", text_of(said.words), option.label)) not in board.assumptions:
        board.assumptions.append(note)
    if not phrase(said.words).negated:
        option = renamed(option, said)
    option = replace(option, stems=option.stems | new, strong=option.strong | new)
    board.menus[decision] = menu.with_option(index, option)
