"""Read an outline by writing a line of script for each of its sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from lark import UnexpectedCharacters, UnexpectedToken

from storymatrix.game import limits
from storymatrix.reading.notations.outline_syntax import OPENINGS, Sentence, Word, parser, place, quoted
from storymatrix.reading.scripted import Line, compiled
from storymatrix.result import Mark, Problem, ProblemCode, Reading, Span
from storymatrix.script import name
from storymatrix.script.faults import MAX_PROBLEMS

_FORMS = "|".join(rf"(?P<{form}>{text[:-1]}\.)".replace(" ", r"\s+") for form, text in OPENINGS.items())
_OPENING = re.compile(rf"[\s\ufeff]*+(?:{_FORMS})", re.IGNORECASE)
_SENTENCE = re.compile(r'(?:["“](?:[^"“”\\]++|\\.)*+["”]?|\.(?=[0-9])|[^."“]++)*+(?:\.|\Z)')
_MOST_SENTENCES = {"matrix": limits.MAX_CELLS + 5, "tree": limits.MAX_TREE_NODES + 3}
_Path = tuple[str, ...]


def is_outline(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_outline(text: str, row_player: str | None) -> Reading:
    opening = _OPENING.match(text)
    assert opening and opening.lastgroup
    most, longest = _MOST_SENTENCES[opening.lastgroup], limits.MAX_OUTLINE_CHARACTERS
    if len(text) > longest or next(islice(_SENTENCE.finditer(text), most, None), None):
        message = f"The outline is past the limit of {most:,} sentences or {longest:,} characters."
        return _refused("too-large", message, (0, len(text)), "Give the game as JSON.")
    try:
        parts = parser().parse(" " * opening.end() + text[opening.end() :], start=opening.lastgroup)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            end = len(text.rstrip())
            return _refused("unread", "The outline breaks off here.", (end - 1, end), "Paste all of it.")
        at = error.pos_in_stream or 0
        words = text[at : at + 40].splitlines()[0]
        pattern = 'Write it in the form: After "Top" and "Left", the payoffs are 3 and 1.'
        return _refused(
            "unread", f"We could not follow the outline from {quoted(words)}.", (at, at + len(words)), pattern
        )
    return _read(text, row_player, *parts)  # type: ignore[misc]


def _refused(code: ProblemCode, message: str, span: Span, suggestion: str) -> Reading:
    return Reading(problems=(Problem(code=code, message=message, span=span, suggestion=suggestion),))


def _read(
    text: str,
    row_player: str | None,
    players: Sequence[Word],
    unit: Word | None,
    menus: Sequence[Sentence],
    sentences: Sequence[Sentence],
) -> Reading:
    points: dict[_Path, Sentence] = {}
    for sentence in sentences:
        if points.setdefault(sentence.path, sentence) is not sentence:
            message = "An earlier sentence already says what happens after these moves."
            return _refused("conflict", message, sentence.span, "Correct it, or delete it.")
    nodes: list[tuple[_Path, Span]]
    if menus:
        nodes = [
            ((row.text, column.text), row.span)
            for row, column in islice(product(*(m.actions for m in menus)), limits.MAX_CELLS)
        ]
    else:
        nodes = list(_nodes(points, (), (0, len(text))))
        _number_sets(points, [path for path, _ in nodes])
    lines = [Line(f"players {', '.join(name(player.text) for player in players)}", tuple(p.span for p in players))]
    lines += [Line(f"unit {name(unit.text)}", (unit.span,))] if unit else []
    lines += [Line("as a matrix" if menus else "as a tree"), *map(_line, (*menus, *points.values()))]
    reading = compiled(lines, text, row_player)
    problems = [
        p.model_copy(update={"code": "conflict"}) if p.code == "unread" and p.span[1] else p for p in reading.problems
    ]
    if reading.draft and all(problem.code == "missing" for problem in problems):
        gaps = (_gap(path, span, "and" if menus else "then") for path, span in nodes if path not in points)
        problems = list(islice(gaps, MAX_PROBLEMS)) or problems
    marks = [Mark(kind="player", span=player.span) for player in players]
    for sentence in (*menus, *sentences):
        marks += [
            Mark(kind="strategy" if sentence.actions else "amount", span=w.span)
            for w in sentence.actions or sentence.numbers
        ]
    return reading.model_copy(update={"problems": tuple(problems), "marks": tuple(marks)})


def _nodes(points: dict[_Path, Sentence], path: _Path, named_at: Span) -> Iterator[tuple[_Path, Span]]:
    yield path, named_at
    if path in points and len(path) < limits.MAX_TREE_DEPTH:
        for action, span in dict(points[path].actions).items():
            yield from _nodes(points, (*path, action), span)


def _number_sets(points: dict[_Path, Sentence], paths: Sequence[_Path]) -> None:
    """A node in no named set has its number among the turns, depth first, as its label."""
    named = {(point.player, point.infoset) for point in points.values()}
    for number, turn in enumerate([points[path] for path in paths if path in points and points[path].actions], 1):
        label = str(number)
        while (turn.player, label) in named:
            label += "'"
        points[turn.path] = turn._replace(infoset=turn.infoset or label)


def _line(sentence: Sentence) -> Line:
    lead = f"{', '.join(map(name, sentence.path))}: " if sentence.path else ""
    numbers = [re.sub(r"(?<![0-9.])0+(?=[0-9])|\+", "", number.text) for number in sentence.numbers]
    if not sentence.actions:
        return Line(lead + ", ".join(numbers), (sentence.span,))
    options = [name(action.text) for action in sentence.actions]
    if sentence.player is None:
        choice = "chance picks " + ", ".join(
            f"{option} ({odds})" for option, odds in zip(options, numbers, strict=True)
        )
    else:
        choice = f"{name(sentence.player)} chooses {', '.join(options)}"
    infoset = f" in set {name(sentence.infoset)}" if sentence.infoset else ""
    return Line(f"{'after ' * bool(lead)}{lead}{choice}{infoset}", (sentence.span,))


def _gap(path: _Path, span: Span, joint: str) -> Problem:
    where = place(path, joint)
    message, suggestion = f"{where}, no payoffs are given.", f"Add: {where}, the payoffs are ..."
    return Problem(code="missing", message=message, span=span, suggestion=suggestion)
