"""Gambit's game files, whose syntax is in `grammars/gambit.lark`."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from storymatrix.game import CHANCE, limits
from storymatrix.game.base import Malformed
from storymatrix.game.loading import validate_game
from storymatrix.game.numbers import exact
from storymatrix.reading.faults import Unreadable, require, require_matches
from storymatrix.reading.files.parsing import Part, parsed, span_of
from storymatrix.reading.given import read_game
from storymatrix.result import Reading

GAMBIT = re.compile(r'[\s\ufeff]*(?:```\w*\s*)?(?:NFG\s+1|EFG\s+2)\s+[RD]\s*"')
_WORD = re.compile(r'""|[^\s{}",]+')
_MEND = "Mend it there, or save it from Gambit again."


def read_gambit(text: str, row_player: str | None) -> Reading:
    require(len(text), limits.MAX_GAME_FILE_CHARACTERS, "characters")
    require_matches(_WORD, text, limits.MAX_GAMBIT_WORDS, "names and numbers")
    file = parsed(text, "gambit.lark", "Gambit file", _MEND)
    roster, *body = file.children
    comment = body.pop(1 if file.data == "nfg" else 0)
    players = _distinct(roster.children, "Player", taken=CHANCE)
    require(len(players), limits.MAX_TREE_DEPTH, "players")
    game = _normal_form(players, *body) if file.data == "nfg" else {"root": _tree(players, body)}
    unit = re.fullmatch(r"Payoffs in (.{1,48})", _unquoted(comment or ""))  # as our export says it
    try:
        return read_game(validate_game({"players": players, "unit": unit and unit[1], **game}), row_player)
    except Malformed as error:
        raise _fault(str(error), file) from None


def _fault(message: str, part: Part) -> Unreadable:
    return Unreadable(f"In this Gambit file, {message}.", _MEND, span=span_of(part))


def _unquoted(name: str) -> str:
    name = re.sub(r'\\(["\\])', r"\1", name[1:-1])
    return re.sub(r"\[U\+((?!D[89A-F])[0-9A-F]{4,5})\]", lambda code: chr(int(code[1], 16)), name).strip()


def _distinct(quoted: Sequence[str], blank: str = "", taken: str = "") -> list[str]:
    """Gambit tells things apart by their numbers, and so allows blank and repeated names."""
    names = [_unquoted(name) or f"{blank} {number}".lstrip() for number, name in enumerate(quoted, 1)]
    while max((counts := Counter([*names, taken])).values()) > 1:
        names = [f"{name} ({number})" if counts[name] > 1 else name for number, name in enumerate(names, 1)]
    return names


def _counted(part: Part, due: int, what: str) -> list[Any]:
    if len(part.children) != due:
        raise _fault(f"there are {len(part.children):,} {what} where {due:,} are due", part)
    return list(part.children)


def _recalled(known: dict[Any, Any], key: Any, given: Any, what: str, part: Part) -> Any:
    """An information set or an outcome is written out at its first use, and perhaps again."""
    if given and known.setdefault(key, given) != given:
        raise _fault(f"{what} is given twice, differently", part)
    if key not in known:
        raise _fault(f"{what} is used before it is given", part)
    return known[key]


def _normal_form(players: list[str], menus: Part, outcomes: Part | None, numbers: Part) -> dict[str, Any]:
    """The first player's strategy varies fastest. Any but two players make a tree in which no move is seen."""
    lists = _counted(menus, len(players), "lists of strategies")
    count = math.prod(int(each) or 1 if isinstance(each, str) else len(each.children) for each in lists)
    require(count, limits.MAX_CELLS if len(players) == 2 else limits.MAX_TREE_NODES, "outcomes")
    strategies = [_distinct([""] * int(each) if isinstance(each, str) else each.children) for each in lists]
    if outcomes:
        known = {k: _counted(each, len(players), "payoffs") for k, each in enumerate(outcomes.children, 1)}
        known[0] = [0] * len(players)
        cells = [_recalled(known, exact(k), None, f"outcome {k}", k) for k in _counted(numbers, count, "outcomes")]
    else:
        payoffs = _counted(numbers, count * len(players), "payoffs")
        cells = [payoffs[at : at + len(players)] for at in range(0, len(payoffs), len(players))]
    if len(players) == 2:
        rows = len(strategies[0])
        return {"strategies": strategies, "payoffs": [cells[row::rows] for row in range(rows)]}

    def node(seat: int, cells: list[Any]) -> dict[str, Any]:
        if seat == len(players):
            return {"payoffs": cells[0]}
        names = strategies[seat]
        moves = [{"action": name, "node": node(seat + 1, cells[at :: len(names)])} for at, name in enumerate(names)]
        return {"player": players[seat], "infoset": str(seat + 1), "moves": moves}

    return {"root": node(0, cells)}


def _tree(players: list[str], nodes: list[Part]) -> dict[str, Any]:
    """The nodes come depth first. Payoffs at an inner node count at every end below it."""
    root: dict[str, Any] = {}
    menus: dict[tuple[int, int], list[tuple[str, Fraction | None]]] = {}
    labels: dict[tuple[int, int], str] = {}
    outcomes = {0: [Fraction(0)] * len(players)}
    due = [(root, outcomes[0])]
    for part in nodes:
        if not due:
            raise _fault("this node comes after the end of the tree", part)
        (node, so_far), (*turn, number, payoffs) = due.pop(), part.children
        given = payoffs and [exact(each) for each in _counted(payoffs, len(players), "payoffs")]
        more = _recalled(outcomes, int(number), given, f"outcome {number}", part)
        so_far = [a + b for a, b in zip(so_far, more, strict=True)]
        if not turn:
            node["payoffs"] = so_far
            continue
        *mover, infoset, menu = turn
        seat = int(mover[0]) if mover else 0
        if mover and not 0 < seat <= len(players):
            raise _fault(f"there is no player {seat}", mover[0])
        offered = _recalled(menus, (seat, int(infoset)), menu and _menu(menu), f"information set {infoset}", part)
        moves = [{"action": action, "probability": odds, "node": {}} for action, odds in offered]
        label = labels.setdefault((seat, int(infoset)), str(len(labels) + 1))
        node |= {"player": [CHANCE, *players][seat], "infoset": label, "moves": moves}
        due += [(move["node"], so_far) for move in reversed(moves)]
    if due:
        raise _fault("the tree breaks off after this node", nodes[-1])
    return root


def _menu(menu: Part) -> list[tuple[str, Fraction | None]]:
    if menu.data == "names":
        return [(action, None) for action in _distinct(menu.children)]
    return list(zip(_distinct(menu.children[::2]), map(exact, menu.children[1::2]), strict=True))
