"""The order of play: a script's moves as one list of steps, with each `repeat` written out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from storymatrix.game import limits
from storymatrix.script.expressions import Terms
from storymatrix.script.faults import MAX_LINES, Fault, Faults, too_large
from storymatrix.script.menus import Menus
from storymatrix.script.operations import Term
from storymatrix.script.syntax import Choose, Expression, Learn, Place, Repeat, Script, Setting
from storymatrix.script.values import NATURE, Slot


class Pick(NamedTuple):
    seat: int
    name: str
    menus: Menus
    secret: bool
    infoset: str | None
    test: Term | None
    place: Place


class Sight(NamedTuple):
    seat: int
    facts: list[Term]
    test: Term | None
    place: Place


class Stage(NamedTuple):
    """The start of a stage. Once `until` holds, the next `skip` steps are left out."""

    until: Term | None = None
    place: Place = Place(0, 0)
    skip: int = 0


class RoundStart(NamedTuple):
    number: int
    slots: frozenset[Slot]  # which are chosen afresh


class RoundEnd(NamedTuple):
    repeat: Place


Step = Pick | Sight | Stage | RoundStart | RoundEnd


@dataclass
class Order:
    steps: list[Step] = field(default_factory=list)
    after: dict[tuple[str, ...], Pick] = field(default_factory=dict)  # the choices that are given for one node each


def order_of(script: Script, terms: Terms, faults: Faults) -> Order:
    order = Order()
    opened: tuple[Repeat, Place, int] | None = None
    for statement, place in faults.until_full(script):
        with faults.noted():
            if isinstance(statement, Choose | Learn):
                _add(order, statement, place, terms)
            elif isinstance(statement, Repeat):
                if opened:
                    raise Fault("unread", "A `repeat` cannot stand inside another.", place, "Put `end` before it.")
                opened = statement, place, len(order.steps)
            elif statement == Setting("end"):
                if not opened:
                    raise Fault("unread", "There is no `repeat` to end.", place, "Delete this line.")
                (repeat, start, first), opened = opened, None
                order.steps[first:] = _rounds(repeat, start, order.steps[first:], terms)
                if len(order.steps) > MAX_LINES:
                    raise too_large("The script, with its rounds written out,", MAX_LINES, "lines", start)
    if opened:
        faults.add(Fault("missing", "This `repeat` has no end.", opened[1], "Add a line after its last: end"))
    return order


def _add(order: Order, statement: Choose | Learn, place: Place, terms: Terms) -> None:
    seats = terms.names.actors(statement.who, place)
    test = _optional(statement.test, place, terms)
    if test and test.pronoun and seats == [NATURE]:
        raise Fault("unread", "Chance has no `me` or `other`.", place, "Name the player, or use count(...).")
    if statement.then:
        order.steps.append(Stage())
    for seat in seats:
        if isinstance(statement, Learn):
            order.steps.append(Sight(seat, [terms.term(fact, place) for fact in statement.facts], test, place))
            continue
        menus = Menus(statement, seat, place, terms)
        name = menus.names[0] if len(menus.names) == 1 else ""
        pick = Pick(seat, name, menus, statement.secret, statement.infoset, test, place)
        path = tuple(terms.names.label(part, place) for part in statement.after)
        if not path:
            order.steps.append(pick)
        elif order.after.setdefault(path, pick) is not pick:
            raise Fault("conflict", f"Two choices follow {', '.join(path)}.", place, "Give each `after` one chooser.")


def _optional(node: Expression | None, place: Place, terms: Terms) -> Term | None:
    return terms.term(node, place) if node else None


def _rounds(repeat: Repeat, place: Place, body: list[Step], terms: Terms) -> list[Step]:
    times, until = repeat.times.value, _optional(repeat.until, place, terms)
    if times > limits.MAX_TREE_DEPTH:
        raise too_large("The game", limits.MAX_TREE_DEPTH, "rounds", place)
    if not isinstance(times, int) or times < 1:
        raise Fault("unread", "The number of rounds must be 1, 2, 3 or the like.", place, "Correct it.")
    picks = [step for step in body if isinstance(step, Pick)]
    slots = frozenset((p.seat, name) for p in picks for name in (p.name, *p.menus.names, *p.menus.attributes))
    body = [Stage(until, place, len(body) - k - 1) if isinstance(step, Stage) else step for k, step in enumerate(body)]
    steps: list[Step] = []
    for number in range(1, times + 1):
        steps += [Stage(until, place, len(body) + 2), RoundStart(number, slots), *body, RoundEnd(place)]
    return [*steps, Stage()]
