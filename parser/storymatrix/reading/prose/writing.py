"""Write a reading as lines of script, each with the words that it came from."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from storymatrix.game.numbers import show
from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import CHANCE, Menu
from storymatrix.reading.prose.labels import option_labels, player_names
from storymatrix.reading.prose.outcomes import Payoff
from storymatrix.reading.prose.tree import Route, Shape
from storymatrix.reading.scripted import Line
from storymatrix.result import Span
from storymatrix.script import name

_NEAR = 60  # characters between two spans that are shown as one
_LONGEST_QUOTE = 140


@dataclass
class Writer:
    candidate: Candidate

    @property
    def rows(self) -> int | None:
        return self.candidate.subjects.cast.rows

    @cached_property
    def players(self) -> list[str]:
        subjects = self.candidate.subjects
        return player_names(subjects.sketch, subjects.cast)

    @cached_property
    def labels(self) -> dict[tuple[int, int], str]:
        proposal = self.candidate.proposal
        return {
            (menu.player, option): label
            for menu in self.candidate.table.board.menus
            for option, label in zip(
                menu.options, option_labels(proposal.subjects, proposal.choices, menu), strict=True
            )
        }

    def lines(self, shape: Shape | None = None, doubtful: Collection[int] = ()) -> list[Line]:
        """`shape` is another reading on the same board. A doubtful cell has `?`, with what was read as a comment."""
        shape = shape or self.candidate.shape
        table = shape.table
        balanced = table.total is not None and all(rule.role != "also" for rule in table.rules)
        found = [Line(f"players {', '.join(map(name, self.players))}")]
        if self.rows and shape.order == "sim" and table.board.is_grid:
            found.append(Line(f"rows {name(self.players[self.rows])}"))
        if self.candidate.unit:
            found.append(Line(f"unit {name(self.candidate.unit)}"))
        if any(rule.role == "rank" for rule in table.rules):
            found.append(Line("ranks"))
        if balanced:
            found.append(Line(f"constant-sum {table.total}" if table.total else "zero-sum"))
        if shape.order == "sim":
            found += [Line(self._choice(shape, menu)) for menu in table.board.menus]
        for route, end in shape.nodes:
            if isinstance(end, int):
                found.append(self._outcome(route, table.cells[end], balanced, end in doubtful))
            elif shape.order != "sim":
                after = f"after {self._route(route)}: " if route else ""
                found.append(Line(f"{after}{self._choice(shape, end)}{_information_set(shape, route, end)}"))
        return found

    def _route(self, route: Route) -> str:
        return ", ".join(name(self.labels[move]) for move in route)

    def _choice(self, shape: Shape, menu: Menu) -> str:
        options = [name(self.labels[menu.player, option]) for option in menu.options]
        if menu.player != CHANCE:
            return f"{name(self.players[menu.player])} chooses {', '.join(options)}"
        odds = [shape.table.odds[CHANCE, option] for option in menu.options]
        picks = (f"{option} with probability {_number(each)}" for option, each in zip(options, odds, strict=True))
        return f"chance picks {', '.join(picks)}"

    def _outcome(self, route: Route, cell: Sequence[Payoff], balanced: bool, doubtful: bool) -> Line:
        spans = tuple(_joined(sorted({span for payoff in cell for rule in payoff.rules for span in rule.spans})))
        numbers = ", ".join(_number(payoff.value) for payoff in cell)
        if doubtful and any(payoff.value is not None for payoff in cell):
            pasted = self.candidate.sketch.story.text.pasted
            words = "".join(
                filter(str.isprintable, " … ".join(" ".join(pasted[slice(*span)].split()) for span in spans))
            )
            quoted = f'"{words[:_LONGEST_QUOTE]}"'
            return Line(
                f"{self._route(route)}: {', '.join('?' * len(cell))}  # perhaps {numbers}, from {quoted}", spans
            )
        stated = [(player, payoff) for player, payoff in zip(self.players, cell, strict=True) if payoff.rules]
        if balanced and len(stated) == 1:
            numbers = f"{name(stated[0][0])} gets {_number(stated[0][1].value)}"
        working = "; ".join(
            f"for {player}, {payoff.working} = {_number(payoff.value)}" for player, payoff in stated if payoff.working
        )
        return Line(f"{self._route(route)}: {numbers}", spans, working)


def _information_set(shape: Shape, route: Route, menu: Menu) -> str:
    """A label for a node that its player cannot tell from another."""
    known = shape.seen(route, menu.player)
    if known == route or menu.player == CHANCE:
        return ""
    sets = dict.fromkeys((each, shape.seen(path, each.player)) for path, each in shape.nodes if isinstance(each, Menu))
    return f" in set {[*sets].index((menu, known)) + 1}"


def _number(value: Fraction | None) -> str:
    return "?" if value is None else show(value)


def _joined(spans: Sequence[Span]) -> Iterator[Span]:
    last: Span | None = None
    for start, end in spans:
        if last and start - last[1] > _NEAR:
            yield last
            last = None
        last = (last[0], max(end, last[1])) if last else (start, end)
    if last:
        yield last
