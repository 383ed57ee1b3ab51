"""The shape of a game: which menu is open after which moves."""

from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.prose.board import CHANCE, Menu, Move, bits
from storymatrix.reading.prose.outcomes import Table

Route = tuple[Move, ...]


@dataclass(frozen=True)
class Shape:
    table: Table
    order: str  # at once; or in turn, with every move seen, none ("blind"), or all but chance's ("private")

    @cached_property
    def nodes(self) -> list[tuple[Route, Menu | int]]:
        """Depth first: each with its menu or, for a leaf, one of its cells.

        In a game of turns, a menu is open wherever the payoffs depend on it, so a move can end the game.
        """
        board, found, always = self.table.board, [], self.order == "sim" or not self.table.rules
        marks = [[(each.value, [id(rule) for rule in each.rules]) for each in cell] for cell in self.table.cells]

        def matters(menu: Menu, region: int) -> bool:
            first, *rest = (
                [marks[bit] for bit in bits(region & board.moves[menu.player, option])] for option in menu.options
            )
            return any(other != first for other in rest)

        stack: list[tuple[Route, int, tuple[Menu, ...]]] = [((), board.every, board.menus)]
        while stack:
            route, region, menus = stack.pop()
            open_menus = (menu for menu in menus if always or not route or matters(menu, region))
            menu = next(open_menus, None)
            found.append((route, menu or region.bit_length() - 1))
            for option in reversed(menu.options) if menu else ():
                assert menu
                move = menu.player, option
                stack.append(((*route, move), region & board.moves[move], menus[menus.index(menu) + 1 :]))
        return found

    def seen(self, route: Route, player: int) -> Route:
        """The moves that the player knows of. A private move of chance is known to whoever moves first after it."""
        informed = next(menu.player for menu in self.table.board.menus if menu.player != CHANCE)
        watches = self.order in ("seq", "private")
        hidden = (CHANCE,) if self.order == "private" and player != informed else ()
        return tuple(move for move in route if move[0] == player or (watches and move[0] not in hidden))

    @cached_property
    def leaves(self) -> dict[Route, int]:
        return {route: end for route, end in self.nodes if isinstance(end, int)}

    @property
    def is_sound(self) -> bool:
        """Whether every menu is open somewhere, and the order of moves is one that a story can tell."""
        board = self.table.board
        movers = sorted(menu.player for menu in board.menus)
        used = {menu for _, menu in self.nodes}
        return (
            used >= set(board.menus)
            and (self.order != "sim" or movers == [*range(board.players)])
            and (self.order != "private" or board.menus[0].player == CHANCE)
        )
