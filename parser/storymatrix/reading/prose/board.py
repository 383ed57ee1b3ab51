"""The players' menus of options, and sets of outcomes as bits of an integer.

An outcome, or cell, takes one option from every menu. In a tree, a leaf is all the cells that agree with its path.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import product
from math import prod
from typing import NamedTuple

from storymatrix.game import PayoffMatrix
from storymatrix.script import compile_script

# Besides the players 0, 1 and 2. ME and OTHER are the unnamed two of "one ... the other".
CHANCE, EACH, ME, OTHER = 3, 4, 5, 6
ELSE, MIRROR = "else", "mirror"  # tests that depend on the payoffs before them

Move = tuple[int, int]  # who, and which option
Cover = tuple[int, ...]  # for each player, the cells in which they are paid
Values = tuple[tuple[Fraction, Fraction], ...]  # for each cell, with each player as `me`


class Menu(NamedTuple):
    player: int
    options: tuple[int, ...]


@dataclass(frozen=True)
class Board:
    players: int
    menus: tuple[Menu, ...]
    worths: tuple[Fraction | None, ...]  # of each option
    _values: dict[str, Values | None] = field(default_factory=dict, init=False, compare=False)
    _passing: dict[tuple[str, int], int] = field(default_factory=dict, init=False, compare=False)

    def __hash__(self) -> int:
        return self.size + len(self.worths)

    @cached_property
    def size(self) -> int:
        return prod(len(menu.options) for menu in self.menus)

    @cached_property
    def every(self) -> int:
        return (1 << self.size) - 1

    @cached_property
    def cells(self) -> list[tuple[int, ...]]:
        return list(product(*(menu.options for menu in self.menus)))

    @cached_property
    def moves(self) -> dict[Move, int]:
        """The cells in which each move is made."""
        found: dict[Move, int] = {}
        for bit, cell in enumerate(self.cells):
            for menu, option in zip(self.menus, cell, strict=True):
                found[menu.player, option] = found.get((menu.player, option), 0) | 1 << bit
        return found

    @cached_property
    def menu_of(self) -> dict[Move, Menu]:
        return {(menu.player, option): menu for menu in self.menus for option in menu.options}

    @cached_property
    def allowed(self) -> set[Move]:
        """The moves, also as those of both players or of an unnamed one."""
        having = Counter(option for player, option in self.moves if player != CHANCE)
        return {
            *self.moves,
            *((ME, option) for option in having),
            *((EACH, option) for option in having if having[option] == self.players),
        }

    @property
    def is_grid(self) -> bool:
        return sorted(menu.player for menu in self.menus) == [0, 1]

    def values(self, expression: str) -> Values | None:
        """A script expression over the last choices of A and B, in each cell. None if it cannot be worked out."""
        if expression not in self._values:
            last = self.menus[-2:]
            worths = tuple((at, self.worths[at]) for at in sorted({at for menu in last for at in menu.options}))
            paired = self.players == 2 and sorted(menu.player for menu in last) == [0, 1]
            found = _values(last, worths, expression) if paired else None
            self._values[expression] = found and found * (self.size // len(found))
        return self._values[expression]

    def passing(self, test: str, me: int) -> int:
        if (test, me) not in self._passing:
            self._passing[test, me] = sum(1 << bit for bit, values in enumerate(self.values(test) or ()) if values[me])
        return self._passing[test, me]

    def swapped(self, cells: int) -> int:
        """The same cells, with the two players' choices exchanged."""
        chosen = {cell[::-1] for bit, cell in enumerate(self.cells) if cells >> bit & 1}
        return sum(1 << bit for bit, cell in enumerate(self.cells) if cell in chosen)

    def cover(self, moves: Sequence[Move], tests: Sequence[str], payee: int, mirrored: bool = False) -> Cover:
        """Where each player is paid, if the payee is paid wherever the moves are made and the tests hold.

        Two moves from one menu are alternatives.
        """
        paid = [0] * self.players
        named = payee < self.players and not mirrored and all(who < ME for who, _ in moves)
        for me in [payee] if named else range(self.players):
            others = [player for player in range(self.players) if player != me]
            seats = {ME: [me], OTHER: others, EACH: [me, *others]}
            for swap in ({}, {0: [1], 1: [0]}) if mirrored else ({},):
                seated, either = seats | swap, dict.fromkeys(self.menus, 0)
                cells = self.every
                for move in ((player, option) for who, option in moves for player in seated.get(who, [who])):
                    if move in self.moves:
                        either[self.menu_of[move]] |= self.moves[move]
                    else:
                        cells = 0
                for chosen in filter(None, either.values()):
                    cells &= chosen
                for test in tests:
                    cells &= self.passing(test, me)
                for player in seated.get(payee, [payee]):
                    paid[player if player < self.players else 0] |= cells
        return tuple(paid)


@lru_cache(maxsize=512)
def _values(menus: tuple[Menu, ...], worths: tuple[tuple[int, Fraction | None], ...], expression: str) -> Values | None:
    labels = {at: f"o{at}" if worth is None else f"o{at} = {worth}" for at, worth in worths}
    lines = [f"{'AB'[menu.player]} chooses {', '.join(labels[at] for at in menu.options)}" for menu in menus]
    order = ", ".join("AB"[menu.player] for menu in menus)
    game = compile_script("\n".join([f"players {order}", *lines, f"each gets ({expression})"])).game
    if not isinstance(game, PayoffMatrix):
        return None
    return tuple((cell[::-1] if menus[0].player else cell) for row in game.payoffs for cell in row)


def union(cover: Cover) -> int:
    return reduce(int.__or__, cover, 0)


def bits(cells: int) -> list[int]:
    return [bit for bit in range(cells.bit_length()) if cells >> bit & 1]
