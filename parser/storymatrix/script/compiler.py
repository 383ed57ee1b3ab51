"""From a script to a reading: parse, look up the names, play through the moves, pay each outcome, lay it out."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from storymatrix.game import DraftMatrix, DraftTree, GameTree, PayoffMatrix, TooLargeError, limits
from storymatrix.game.numbers import exact
from storymatrix.result import Assumption, Problem, Reading
from storymatrix.script import forms
from storymatrix.script.expressions import Terms
from storymatrix.script.faults import MAX_CHARACTERS, MAX_PAYOFF_WORK, Fault, Faults, UnknownName, not_one_of, too_large
from storymatrix.script.names import Names
from storymatrix.script.order import Order, order_of
from storymatrix.script.parsing import parse
from storymatrix.script.paying import Paymaster
from storymatrix.script.playing import Course
from storymatrix.script.rules import Book, astray, books_of, row_seat, table_choices
from storymatrix.script.statements import whole, whole_characters
from storymatrix.script.syntax import Place, Rational, Script
from storymatrix.script.values import NATURE, Unknown, worth

LOCATION = re.compile(r"^Line \d+, column \d+: ")  # how a problem's message starts
Books = dict[Place | None, Book]
Values = Mapping[str, object] | None


def compile_script(text: str, row_player: str | None = None, *, values: Values = None, quotes: bool = True) -> Reading:
    """The game that a script states, or all its problems with a draft. No script makes it raise.

    `values` gives numbers to the script's unknowns. Any `values`, even `{}`, lets `ranks` stand as payoffs.
    Without `quotes`, the working leaves out the words after each `because`.
    """
    text, faults = whole_characters(text), Faults()
    try:
        found = _compile(text, row_player, values, quotes, faults)
    except Fault as fault:
        if fault.code in ("too-large", "no-game"):
            return Reading(problems=(_problem(fault, text),))
        faults.add(fault)
        found = {}
    problems = [_problem(fault, text) for fault in faults.found.values()]
    if "draft" not in found:
        problems.sort(key=lambda problem: problem.span)
    return Reading(script=text, problems=tuple(problems), **found)


def _problem(fault: Fault, text: str) -> Problem:
    start, end = fault.span
    lines = f"{text[:start]}.".splitlines()
    location = f"Line {len(lines)}, column {len(lines[-1])}: " if end else ""
    return Problem(code=fault.code, message=location + fault.message, span=(start, end), suggestion=fault.suggestion)


def _compile(text: str, row_player: str | None, values: Values, quotes: bool, faults: Faults) -> dict[str, Any]:
    """The fields of the reading, but for its problems."""
    if len(text) > MAX_CHARACTERS:
        raise too_large("The script", MAX_CHARACTERS, "characters", (0, len(text)))
    script = parse(text, faults)
    if faults.found:
        _report_unknown_names(text, script, faults)
        return {}
    if not script:
        raise Fault("no-game", "The script is empty.", (0, len(text)), "Start with: players Ann, Bob")
    terms, order, books = _resolved(script, values, faults)
    names, everything = terms.names, Place(script[0][1].start, script[-1][1].end)
    if not names.choices and not books[None].general and not faults.found:
        raise Fault("missing", "Nobody has a choice.", everything, "Add a line like: each chooses Left, Right")
    if faults.found:
        return {}
    seats, assumptions = _seating(names, row_player)
    course = Course(order, terms.seats, everything)
    is_matrix = _is_matrix(course, names)
    if is_matrix:
        books[None].take_in_either_order(course.ends)
    paymaster = Paymaster(names.players, _total(terms), "lower is better" in names.settings, seats[0], quotes, faults)
    paymaster.holes_expected = _report_unknowns(terms, course, values is not None, faults)
    _require_little_work(course, books)
    paid = [paymaster.pay(end, books, everything) for end in course.ends]
    _report_idle(course, books, faults)
    data, evidence = (forms.matrix if is_matrix else forms.tree)(course, paid, names.players, seats)
    unit = names.settings.get("unit")
    data |= {"players": [names.players[seat] for seat in seats], "unit": unit[0].names[0].text if unit else None}
    found = _validated(data, is_matrix, bool(faults.found), everything)
    return found | {"evidence": evidence, "assumptions": assumptions, "marks": names.marks}


def _resolved(script: Script, values: Values, faults: Faults) -> tuple[Terms, Order, Books]:
    names = Names(script, faults)
    script = table_choices(script, names)
    terms = Terms(names, _numbers(values or {}, names))
    for name, definitions in faults.until_full(names.lets.items()):
        for owner, (_, place) in definitions.items():
            with faults.noted():
                terms.let(name, owner, place)
    return terms, order_of(script, terms, faults), books_of(script, terms, faults)


def _report_unknown_names(text: str, script: Script, faults: Faults) -> None:
    """In the lines that parse, unless a line that does not may have declared the name."""
    if not script or faults.full:
        return
    with suppress(Fault):
        _resolved(script, None, later := Faults())
        gaps = zip([0, *(place.end for _, place in script)], [*(place.start for _, place in script), None], strict=True)
        unparsed = " ".join(text[start:end] for start, end in gaps).casefold()
        for fault in later.found.values():
            word = re.escape(text[slice(*fault.span)].casefold().strip('"“”'))
            if isinstance(fault, UnknownName) and not re.search(rf"(?<!\w){word}(?!\w)", unparsed):
                faults.add(fault)


def _numbers(values: Mapping[str, object], names: Names) -> dict[str, Rational]:
    numbers = {}
    for name in names.unknowns.keys() & values.keys():
        try:
            numbers[name] = whole(exact(values[name]))
        except ValueError as error:
            raise Fault("missing", f"{name} has no value: {error}.", names.unknowns[name], "Give a number.") from None
    return numbers


def _seating(names: Names, asked: str | None) -> tuple[list[int], list[Assumption]]:
    """The players in the order of the result. Part of a name is enough, if only one player has it."""
    row, assumptions = row_seat(names), []
    if asked is not None:
        wanted, players = asked.casefold().split(), [player.casefold().split() for player in names.players]
        fitting = [k for k, player in enumerate(names.players) if player == asked]
        fitting = fitting or [k for k, words in enumerate(players) if words == wanted]
        fitting = fitting or [k for k, words in enumerate(players) if wanted and set(wanted) <= set(words)]
        if len(fitting) != 1:
            raise not_one_of(asked, "one of the players, and so cannot have the rows", names.players, (0, 0))
        row = fitting[0]
        assumptions.append(Assumption(code="chosen-row", message=f"{names.players[row]} has the rows, as you asked."))
    return [row, *(seat for seat in range(len(names.players)) if seat != row)], assumptions


def _is_matrix(course: Course, names: Names) -> bool:
    possible = forms.chooses_once_each(course)
    if asked := names.settings.get("as a matrix"):
        if not possible or "as a tree" in names.settings:
            message = "A matrix needs two players who each choose once, knowing nothing."
            raise Fault("conflict", message, asked[1], "Delete this line, and convert the tree to its normal form.")
    elif not possible or "as a tree" in names.settings or NATURE in names.choices:
        if len(course.ends) >= limits.MAX_TREE_NODES:
            raise too_large("The tree", limits.MAX_TREE_NODES, "nodes", course.whole)
        return False
    return True


def _total(terms: Terms) -> Rational | None:
    setting, place = terms.names.settings.get("sum", (None, None))
    if not setting or not setting.amount or not place:
        return None
    term = terms.term(setting.amount, place)
    try:
        if term.fixed:
            return worth(term.value({}, 0), place)
    except Unknown:
        pass
    raise Fault("missing", "The sum must be a known number.", place, "Write it like: constant-sum 100")


def _report_unknowns(terms: Terms, course: Course, ranks_will_do: bool, faults: Faults) -> bool:
    """Whether an unknown lacks a value."""
    unknowns = {name: place for name, place in terms.names.unknowns.items() if name not in terms.values}
    for name, place in unknowns.items():
        faults.add(Fault("missing", f"{name} has no value.", place, f"To get a game, write instead: let {name} = 1"))
    if (ranks := terms.names.settings.get("ranks")) and not ranks_will_do:
        message = "The payoffs are ranks, which give an order but no amounts."
        faults.add(Fault("missing", message, ranks[1], "Delete this line to use the ranks as amounts."))
    for turn in course.turns:
        if None in turn.offer.odds and not unknowns:
            faults.add(Fault("missing", "A probability is not given.", turn.pick.place, "Put a number in its place."))
    return bool(unknowns)


def _require_little_work(course: Course, books: Books) -> None:
    players, work = len(course.seats), 0
    for repeat, book in books.items():
        cost = sum(rule.cost for rule in book.general) + players
        for rules in (book.paths, book.cells):
            costs: dict[int, int] = {}  # the most that the rules of one path cost, by its length
            for path, found in rules.items():
                costs[len(path)] = max(costs.get(len(path), 0), sum(rule.cost for rule in found))
            cost += sum(costs.values())
        plays = sum(len(end.rounds) for end in course.ends) if repeat else len(course.ends)
        work += cost * plays * (players if book.general else 1)
    if work > MAX_PAYOFF_WORK:
        raise too_large("Working out the payoffs", MAX_PAYOFF_WORK, "steps", course.whole)


def _report_idle(course: Course, books: Books, faults: Faults) -> None:
    """A line about moves that never happen is likely the cause of any gap, so it comes first."""
    later, faults.found = faults.found, {}
    idle = [astray(path, pick.place) for path, pick in course.unreached.items()]
    for fault in (*idle, *(fault for book in books.values() for fault in book.idle()), *later.values()):
        faults.add(fault)


def _validated(data: dict[str, Any], is_matrix: bool, is_draft: bool, place: Place) -> dict[str, Any]:
    try:
        if is_draft:
            return {"draft": (DraftMatrix if is_matrix else DraftTree).model_validate(data)}
        return {"game": (PayoffMatrix if is_matrix else GameTree).model_validate(data)}
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error", first["msg"])
        message = f"This is not a valid game: {cause}."
        raise Fault(
            "too-large" if isinstance(cause, TooLargeError) else "conflict", message, place, "Correct it."
        ) from None
