"""Build the game that an outline states, with its evidence, or find what the outline lacks or gets wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from storymatrix.game import CHANCE, DraftMatrix, DraftTree, GameTree, PayoffMatrix, limits
from storymatrix.game.numbers import show
from storymatrix.game.tree import Path
from storymatrix.reading import messages
from storymatrix.reading.messages import Refusal
from storymatrix.reading.outlines.outline import Ending, Name, Outline, Turn, parse_outline, quoted, refusal
from storymatrix.reading.seating import seat
from storymatrix.result import Evidence, Mark, Problem, Reading, Span

_MOST_PROBLEMS = 20


def place(path: Path, joint: str) -> str:
    """How a sentence of an outline says where in the game it applies."""
    return "After " + f" {joint} ".join(map(quoted, path)) if path else "At the start"


def read_outline(text: str, row_player: str | None) -> Reading:
    outline = parse_outline(text)
    players = _distinct(outline.players)
    seats, assumptions = seat(players, None, row_player, is_tree=not outline.menus)
    builder = _Builder(outline, players, seats, (0, len(text)))
    data: dict[str, Any] = {"players": [players[k] for k in seats], "unit": outline.unit}
    data |= builder.matrix() if outline.menus else {"root": builder.node((), builder.whole)}
    if stray := next(iter(builder.unused.values()), None):
        raise _conflict("The moves that this sentence names do not lead to a point of the game.", stray.span)
    found: dict[str, Any] = {"evidence": builder.evidence, "assumptions": assumptions, "marks": list(_marks(outline))}
    if builder.problems:
        draft = (DraftMatrix if outline.menus else DraftTree).model_validate(data)
        return Reading(draft=draft, problems=tuple(builder.problems), **found)
    return Reading(game=(PayoffMatrix if outline.menus else GameTree).model_validate(data), **found)


def _conflict(message: str, span: Span) -> Refusal:
    return refusal("conflict", message, span, "Correct it, or delete it.")


def _texts(names: Sequence[Name]) -> Path:
    return tuple(name.text for name in names)


def _distinct(names: Sequence[Name]) -> Path:
    first: dict[str, Name] = {}
    for name in names:
        if first.setdefault(name.text, name) is not name:
            raise _conflict(f"{quoted(name.text)} is listed twice.", name.span)
    return tuple(first)


def _marks(outline: Outline) -> Iterator[Mark]:
    yield from (Mark(kind="player", span=name.span) for name in outline.players)
    for point in (*outline.menus, *outline.points):
        if isinstance(point, Turn):
            yield from (Mark(kind="strategy", span=name.span) for name in point.actions)
        else:
            yield from (Mark(kind="amount", span=number.span) for number in point.payoffs)


@dataclass
class _Builder:
    outline: Outline
    players: Path
    seats: Sequence[int]
    whole: Span
    unused: dict[Path, Ending | Turn] = field(default_factory=dict)
    evidence: list[Evidence] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    turns: int = 0
    nodes: int = 0

    def __post_init__(self) -> None:
        self.sets: dict[tuple[str, str], dict[str, object]] = {}  # the moves of each information set that is named
        for point in self.outline.points:
            if self.unused.setdefault(_texts(point.path), point) is not point:
                raise _conflict("An earlier sentence already says what happens after these moves.", point.span)
            if isinstance(point, Turn) and point.infoset:
                odds = self._odds(point)
                if self.sets.setdefault((point.player.text, point.infoset), odds) != odds:
                    raise _conflict(f"Information set {quoted(point.infoset)} has other moves elsewhere.", point.span)

    def matrix(self) -> dict[str, Any]:
        menus = self.outline.menus
        if self.players != tuple(menu.player.text for menu in menus):
            span = menus[0].span[0], menus[1].span[1]
            raise _conflict("A matrix has two players, whose strategies are listed in the players' order.", span)
        strategies = [_distinct(menus[k].actions) for k in self.seats]
        rows, columns = strategies
        if max(len(rows), len(columns)) > limits.MAX_STRATEGIES:
            raise Refusal(messages.too_large("A player", limits.MAX_STRATEGIES, "strategies", self.whole))
        if len(rows) * len(columns) > limits.MAX_CELLS:
            raise Refusal(messages.too_large("The matrix", limits.MAX_CELLS, "cells", self.whole))
        payoffs = [[self._payoffs((row, column), menus[0].span) for column in columns] for row in rows]
        return {"strategies": strategies, "payoffs": payoffs}

    def node(self, path: Path, named_at: Span) -> dict[str, Any]:
        self.nodes += 1
        if len(path) > limits.MAX_TREE_DEPTH:
            raise Refusal(messages.too_large("A path", limits.MAX_TREE_DEPTH, "moves", named_at))
        if self.nodes > limits.MAX_TREE_NODES:
            raise Refusal(messages.too_large("The tree", limits.MAX_TREE_NODES, "nodes", self.whole))
        turn = self.unused.get(path)
        if not isinstance(turn, Turn):
            return {"payoffs": self._payoffs(path, named_at)}
        del self.unused[path]
        if not turn.odds and (turn.player.text not in self.players or turn.player.text == CHANCE):
            raise _conflict(f"{quoted(turn.player.text)} is not one of the players.", turn.player.span)
        self.turns += 1
        infoset = turn.infoset or str(self.turns)
        while not turn.infoset and (turn.player.text, infoset) in self.sets:
            infoset += "'"
        odds = self._odds(turn)
        moves = [
            {"action": action, "probability": odds[action], "node": self.node((*path, action), span)}
            for action, span in turn.actions
        ]
        return {"player": turn.player.text, "infoset": infoset, "moves": moves}

    def _odds(self, turn: Turn) -> dict[str, object]:
        actions, odds = _distinct(turn.actions), [number.value for number in turn.odds]
        if odds and (min(odds) < 0 or sum(odds) != 1):
            raise _conflict("Probabilities lie between 0 and 1 and add up to 1, but these do not.", turn.span)
        return dict(zip(actions, odds, strict=True)) if odds else dict.fromkeys(actions)

    def _payoffs(self, at: Path, named_at: Span) -> Sequence[object]:
        path = tuple(at[k] for k in self.seats) if self.outline.menus else at
        ending = self.unused.pop(path, None)
        if not isinstance(ending, Ending):
            if len(self.problems) < _MOST_PROBLEMS:
                where = place(path, "and" if self.outline.menus else "then")
                message, suggestion = f"{where}, no payoffs are given.", f"Add: {where}, the payoffs are ..."
                self.problems.append(Problem(code="missing", message=message, span=named_at, suggestion=suggestion))
            return [None] * len(self.players)
        if len(ending.payoffs) != len(self.players):
            message = f"Each of the {len(self.players)} players needs one payoff, but here are {len(ending.payoffs)}."
            raise _conflict(message, ending.span)
        payoffs = [ending.payoffs[k].value for k in self.seats]
        working = ", ".join(f"{self.players[k]} gets {show(ending.payoffs[k].value)}" for k in self.seats)
        self.evidence.append(Evidence(at=at, spans=(ending.span,), working=working))
        return payoffs
