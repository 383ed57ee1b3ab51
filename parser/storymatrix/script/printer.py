"""Print a game or a draft as a script that compiles to an equal one."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from storymatrix.game import CHANCE, AnyGame, DraftDecision, DraftLeaf, DraftMatrix, DraftTree, GameTree, PayoffMatrix
from storymatrix.game.numbers import show
from storymatrix.script.statements import written
from storymatrix.script.values import labelled

_WORD = re.compile(r"[^\W\d]\w*")
_KEYWORD = re.compile(
    "i|me|my|other|each|both|chance|nature|players|unit|rows|unknown|ranks|let|repeat|end|then|after|also|otherwise"
    "|if|from|not|zerosum|constantsum|abs|min|max|count|total|floor|ceil",
    re.IGNORECASE,
)
_WIDEST = 24  # characters to which a table's column is padded


def name(label: str) -> str:
    """A name as a script writes it: bare if it is one word and no keyword, and otherwise in quotes."""
    return label if _WORD.fullmatch(label) and not _KEYWORD.fullmatch(label) else quoted(label)


def quoted(text: str) -> str:
    escaped = (c if c.isprintable() and c not in '"\\' else json.dumps(c)[1:-1] for c in text)
    return '"' + "".join(escaped).replace("\x7f", r"\u007f") + '"'


def option_name(label: str) -> str:
    """An option that is a plain number needs no quotes."""
    number = labelled(label).worth
    return label if number is not None and written(number) == label else name(label)


def to_script(game: AnyGame) -> str:
    """The game as a script: a table for a matrix, and a line a node for a tree. An unknown number is `?`."""
    lines = [f"players {', '.join(map(name, game.players))}"]
    if game.unit is not None:
        lines.append(f"unit {quoted(game.unit)}")
    lines += _table(game) if isinstance(game, PayoffMatrix | DraftMatrix) else _tree(game)
    return "\n".join(lines) + "\n"


def _amounts(numbers: Sequence[Fraction | None]) -> str:
    return ", ".join("?" if number is None else show(number) for number in numbers)


def _table(game: PayoffMatrix | DraftMatrix) -> Iterator[str]:
    zero_sum = game.kind == "zero-sum"
    if zero_sum:
        yield "zero-sum"
    rows, columns = game.strategies
    grid = [["", *map(option_name, columns)]]
    for row, cells in zip(rows, game.payoffs, strict=True):
        grid.append([option_name(row), *(_amounts(cell[:1] if zero_sum else cell) for cell in cells)])
    widths = [min(max(map(len, column)), _WIDEST) for column in zip(*grid, strict=True)]
    for line in grid:
        yield f"| {' | '.join(cell.ljust(width) for cell, width in zip(line, widths, strict=True))} |"


def _tree(game: GameTree | DraftTree) -> Iterator[str]:
    """A set goes unnamed if it is one node, and its label is the number that the compiler would give it."""
    named_once = cache(option_name)
    nodes = [(", ".join(map(named_once, path)), node) for path, node in game.walk()]
    sizes = Counter((node.player, node.infoset) for _, node in nodes if isinstance(node, DraftDecision))
    numbers = {key: str(number) for number, key in enumerate(sizes, 1)}
    for path, node in nodes:
        lead = f"{path}: " if path else ""
        if isinstance(node, DraftLeaf):
            yield lead + _amounts(node.payoffs)
        elif not node.moves:
            yield lead + _amounts([None] * len(game.players))
        else:
            key = node.player, node.infoset
            named = sizes[key] > 1 or numbers[key] != node.infoset
            yield f"{'after ' * bool(path)}{lead}{_choice(node)}{f' in set {_set_name(node.infoset)}' * named}"


def _set_name(infoset: str) -> str:
    return infoset if re.fullmatch("[1-9][0-9]{0,9}", infoset) else name(infoset)


def _choice(node: DraftDecision) -> str:
    if node.player != CHANCE:
        return f"{name(node.player)} chooses {', '.join(option_name(move.action) for move in node.moves)}"
    odds = {move.action: "?" if move.probability is None else move.probability for move in node.moves}
    return "chance picks " + ", ".join(f"{option_name(action)} {share}" for action, share in odds.items())
