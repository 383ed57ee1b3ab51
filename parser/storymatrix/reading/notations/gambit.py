"""Gambit's game files: .nfg, with payoffs or with outcomes, and .efg."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from storymatrix.game import CHANCE, TooLargeError, limits
from storymatrix.game.loading import validate_game
from storymatrix.game.numbers import exact
from storymatrix.reading.given import read_game
from storymatrix.result import Problem, ProblemCode, Reading

T = TypeVar("T")
Data = dict[str, Any]
Payoffs = Sequence[Fraction]

_START = re.compile(r'[\s\ufeff]*(?:```\w*\s*)?(?=(?:NFG\s+1|EFG\s+2)\s+[RD]\s*")')
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*+"|[{}"]|[^\s{}",`]+', re.DOTALL)
_UNIT = "Payoffs in "  # how our export says it, in the comment


def is_gambit(text: str) -> bool:
    return bool(_START.match(text))


def read_gambit(text: str, row_player: str | None = None) -> Reading:
    """The game in the text of an .nfg or .efg file, or the place at which it goes wrong. Never raises."""
    start = _START.match(text)
    file = _Tokens(re.sub("[\ud800-\udfff]", "\ufffd", text), start.end() if start else 0)
    code: ProblemCode
    try:
        if len(text) > limits.MAX_GAME_FILE_CHARACTERS:
            raise TooLargeError(f"there are more than {limits.MAX_GAME_FILE_CHARACTERS:,} characters")
        kind, *_ = file.take(), file.take(), file.take(), file.label()
        players = _distinct(file.braced(file.label), "Player", taken=CHANCE)
        if len(players) > limits.MAX_TREE_DEPTH:
            raise TooLargeError(f"there are more than {limits.MAX_TREE_DEPTH} players")
        data = _normal_form(file, players) if kind == "NFG" else _Tree(file, players).whole()
        file.expect("", "the end of the file")
        file.span = (0, len(text))
        return read_game(validate_game({"players": players, **data}), row_player)
    except TooLargeError as error:
        code, message, suggestion = "too-large", f"{error}.", "Give a smaller game."
    except ValueError as error:
        code, message, suggestion = "unread", f"{error}.", "Mend it there, or save it from Gambit again."
    problem = Problem(code=code, message=f"In this Gambit file, {message}", span=file.span, suggestion=suggestion)
    return Reading(problems=(problem,))


class _Tokens:
    """`ahead` is the next token, or "" at the end. `span` is the place of the last one taken."""

    def __init__(self, text: str, start: int) -> None:
        self._rest: Iterator[re.Match[str]] = _TOKEN.finditer(text, start)
        self._next, self.span = next(self._rest, None), (start, start)

    @property
    def ahead(self) -> str:
        return self._next[0] if self._next else ""

    def take(self) -> str:
        token, self.span = self.ahead, self._next.span() if self._next else self.span
        self._next = next(self._rest, None)
        return token

    def expect(self, pattern: str, what: str) -> str:
        if not re.fullmatch(pattern, token := self.take(), re.DOTALL):
            raise ValueError(f"{what} is due, but {f'there is {token[:40]}' if token else 'the file ends'}")
        return token

    def label(self) -> str:
        label = re.sub(r'\\(["\\])', r"\1", self.expect('".*"', "a name in quotes")[1:-1])
        return re.sub(r"\[U\+((?!D[89A-F])[0-9A-F]{4,5})\]", lambda code: chr(int(code[1], 16)), label).strip()

    def count(self) -> int:
        return int(self.expect("[0-9]{1,9}", "a whole number"))

    def number(self) -> Fraction:
        return exact(self.expect("[-+−.0-9].*", "a number"))

    def braced(self, item: Callable[[], T]) -> list[T]:
        self.expect("{", "a {")
        items = []
        while self.ahead != "}":
            items.append(item())
            if len(items) > limits.MAX_CELLS:
                raise TooLargeError(f"a list has more than {limits.MAX_CELLS:,} items")
        self.take()
        return items

    def unit(self) -> str | None:
        comment = self.label() if self.ahead.startswith('"') else ""
        return comment.removeprefix(_UNIT) if comment.startswith(_UNIT) and len(comment) < 60 else None

    def payoffs(self, players: Sequence[str]) -> Payoffs:
        return [self.number() for _ in players]


def _one_each(items: list[T], players: Sequence[str], what: str) -> list[T]:
    if len(items) != len(players) or not players:
        raise ValueError(f"there are {len(items)} {what} for {len(players)} players")
    return items


def _distinct(labels: Sequence[str], blank: str, taken: str = "") -> list[str]:
    """Gambit tells things apart by their numbers, and so allows blank and repeated names."""
    names = [label or f"{blank} {number}".lstrip() for number, label in enumerate(labels, 1)]
    while max((counts := Counter([*names, taken])).values()) > 1:
        names = [f"{name} ({number})" if counts[name] > 1 else name for number, name in enumerate(names, 1)]
    return names


def _normal_form(file: _Tokens, players: list[str]) -> Data:
    def options() -> list[str]:
        labels = file.braced(file.label) if file.ahead == "{" else [""] * min(file.count(), limits.MAX_STRATEGIES + 1)
        if not labels:
            raise ValueError("a player has no strategy")
        if len(labels) > limits.MAX_STRATEGIES or next(seats) > limits.MAX_TREE_DEPTH:
            raise TooLargeError(f"the strategies are past the limits: {limits.MAX_STRATEGIES:,} for each player")
        return _distinct(labels, "")

    seats = itertools.count(1)
    strategies = _one_each(file.braced(options), players, "lists of strategies")
    unit, count = file.unit(), math.prod(map(len, strategies))
    if count > (most := limits.MAX_CELLS if len(players) == 2 else limits.MAX_TREE_NODES):
        raise TooLargeError(f"there are more than {most:,} outcomes")
    cells = _by_outcome(file, players, count) if file.ahead == "{" else [file.payoffs(players) for _ in range(count)]
    if len(players) == 2:  # the first player's strategy varies fastest
        rows = len(strategies[0])
        return {"strategies": strategies, "payoffs": [cells[row::rows] for row in range(rows)], "unit": unit}

    def node(seat: int, cells: list[Payoffs]) -> Data:
        if seat == len(players):
            return {"payoffs": cells[0]}
        names = strategies[seat]
        moves = [{"action": name, "node": node(seat + 1, cells[at :: len(names)])} for at, name in enumerate(names)]
        return {"player": players[seat], "infoset": str(seat + 1), "moves": moves}

    return {"root": node(0, cells), "unit": unit}


def _by_outcome(file: _Tokens, players: list[str], count: int) -> list[Payoffs]:
    def outcome() -> Payoffs:
        file.expect("{", "a {")
        file.label()
        payoffs = file.payoffs(players)
        file.expect("}", "a }")
        return payoffs

    outcomes, cells = [[Fraction(0)] * len(players), *file.braced(outcome)], []
    for _ in range(count):
        if (number := file.count()) >= len(outcomes):
            raise ValueError(f"outcome {number} is used but not given")
        cells.append(outcomes[number])
    return cells


class _Tree:
    """The nodes come depth first. An information set or an outcome is written out at its first use, or at all."""

    def __init__(self, file: _Tokens, players: list[str]) -> None:
        self._file, self._players, self._nodes = file, players, itertools.count(1)
        self._sets: dict[tuple[int, int], tuple[str, list[Data]]] = {}
        self._outcomes: dict[int, Payoffs] = {0: [Fraction(0)] * len(players)}

    def whole(self) -> Data:
        return {"unit": self._file.unit(), "root": self._node(self._outcomes[0], 0)}

    def _node(self, so_far: Payoffs, depth: int) -> Data:
        if depth > limits.MAX_TREE_DEPTH:
            raise TooLargeError(f"the tree is more than {limits.MAX_TREE_DEPTH} moves deep")
        if next(self._nodes) > limits.MAX_TREE_NODES:
            raise TooLargeError(f"the tree has more than {limits.MAX_TREE_NODES:,} nodes")
        kind = self._file.expect("[pct]", "a node, which starts with p, c or t,")
        self._file.label()
        if kind == "t":
            return {"payoffs": self._with_outcome(so_far)}
        seat = self._file.count() if kind == "p" else 0
        if kind == "p" and not 1 <= seat <= len(self._players):
            raise ValueError(f"there is no player {seat}")
        infoset, moves = self._infoset(seat)
        so_far = self._with_outcome(so_far)
        moves = [move | {"node": self._node(so_far, depth + 1)} for move in moves]
        return {"player": [CHANCE, *self._players][seat], "infoset": infoset, "moves": moves}

    def _infoset(self, seat: int) -> tuple[str, list[Data]]:
        file, key = self._file, (seat, self._file.count())
        if file.ahead.startswith('"'):
            file.label()
        if file.ahead == "{":
            given = file.braced(lambda: (file.label(), None if seat else file.number()))
            names = _distinct([name for name, _ in given], "")
            moves = [{"action": name, "probability": odds} for name, (_, odds) in zip(names, given, strict=True)]
            if self._sets.setdefault(key, (str(len(self._sets) + 1), moves))[1] != moves:
                raise ValueError(f"information set {key[1]} is given twice, with different moves")
        if key not in self._sets:
            raise ValueError(f"information set {key[1]} is used before its moves are given")
        return self._sets[key]

    def _with_outcome(self, so_far: Payoffs) -> Payoffs:
        """Payoffs at an inner node count at every end below it."""
        file, number = self._file, self._file.count()
        if file.ahead.startswith('"'):
            file.label()
        if file.ahead == "{":
            payoffs = _one_each(file.braced(file.number), self._players, "payoffs")
            if self._outcomes.setdefault(number, payoffs) != payoffs:
                raise ValueError(f"outcome {number} is given twice, with different payoffs")
        if number not in self._outcomes:
            raise ValueError(f"outcome {number} is used before its payoffs are given")
        return [a + b for a, b in zip(so_far, self._outcomes[number], strict=True)]
