"""Gambit's game files: .nfg for the normal form and .efg for the tree."""

import re
import unicodedata
from collections.abc import Iterable

from storymatrix.game import CHANCE, Decision, GameTree, Leaf, PayoffMatrix
from storymatrix.game.numbers import as_text
from storymatrix.presenting.document import plain

# Gambit takes only printable ASCII in a label, and has no way to write a backslash before a quote or another one.
_UNWRITABLE = re.compile(r'[^ -~]|\\(?=["\\]|$)')
_ACCENTS = re.compile("[\u0300-\u036f]")
_LOOKALIKES = str.maketrans({"₹": "Rs.", "€": "EUR", "£": "GBP", "ß": "ss", "⁄": "/"})
_PUNCTUATION = str.maketrans("’‘“”−–—", "''\"\"---")


def _ascii(name: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", plain(name))).translate(_LOOKALIKES).translate(_PUNCTUATION)
    return _UNWRITABLE.sub(lambda found: f"[U+{ord(found[0]):04X}]", " ".join(bare.split())).replace('"', r"\"")


def _labels(names: Iterable[str]) -> list[str]:
    """Quoted labels, numbered where two names would come out the same."""
    labels = [_ascii(name) for name in names]
    if len(set(labels)) < len(labels):
        labels = [f"{label} ({number})".lstrip() for number, label in enumerate(labels, 1)]
    return [f'"{label}"' for label in labels]


def _braced(items: Iterable[str]) -> str:
    return f"{{ {' '.join(items)} }}"


def _prologue(kind: str, game: PayoffMatrix | GameTree, notice: str) -> str:
    # In a tree, Gambit keeps that name for its own random moves.
    players = (f"{name} (player)" if kind == "EFG 2" and _ascii(name) == "Chance" else name for name in game.players)
    title = ", ".join(game.players) + f" ({notice})" * bool(notice)
    return f'{kind} R "{_ascii(title)}" {_braced(_labels(players))}'


def _comment(game: PayoffMatrix | GameTree) -> str:
    return f'"{_ascii(f"Payoffs in {game.unit}") if game.unit else ""}"'


def nfg(game: PayoffMatrix, notice: str = "") -> str:
    strategies = _braced(_braced(_labels(names)) for names in game.strategies)
    columns = zip(*game.payoffs, strict=True)  # the first player's strategy varies fastest
    payoffs = (" ".join(as_text(payoff) for cell in column for payoff in cell) for column in columns)
    return "\n".join([_prologue("NFG 1", game, notice), strategies, _comment(game), "", *payoffs]) + "\n"


def efg(game: GameTree, notice: str = "") -> str:
    lines = [_prologue("EFG 2", game, notice), _comment(game), ""]
    sets: dict[str, dict[str, tuple[int, list[str]]]] = {}  # each player's sets, numbered, with their actions in order
    stack: list[Decision | Leaf] = [game.root]
    while stack:
        node = stack.pop()
        if isinstance(node, Leaf):
            lines.append(f't "" {len(lines)} "" {{ {", ".join(map(as_text, node.payoffs))} }}')
            continue
        moves = {move.action: move for move in node.moves}
        own = sets.setdefault(node.player, {})
        number, actions = own.setdefault(node.infoset, (len(own) + 1, list(moves)))
        if node.player == CHANCE:
            odds = (as_text(p) for action in actions if (p := moves[action].probability) is not None)
            lines.append(f'c "" {number} "" {_braced(map(" ".join, zip(_labels(actions), odds, strict=True)))} 0')
        else:
            lines.append(f'p "" {game.players.index(node.player) + 1} {number} "" {_braced(_labels(actions))} 0')
        stack.extend(moves[action].node for action in reversed(actions))
    return "\n".join(lines) + "\n"
