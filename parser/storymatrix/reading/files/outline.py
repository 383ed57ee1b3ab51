"""Read an outline, the exact English of `grammars/outline.lark`, by writing a line of script for each sentence."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from storymatrix.game import limits
from storymatrix.game.tree import Path
from storymatrix.reading.faults import Unreadable, require, require_matches
from storymatrix.reading.files.parsing import Part, parsed, span_of
from storymatrix.reading.scripted import Line, compiled
from storymatrix.result import Mark, Problem, Reading, Span
from storymatrix.script.faults import MAX_PROBLEMS
from storymatrix.script.printer import name
from storymatrix.script.statements import unquoted

OUTLINE = re.compile(r"(?i)[\s\ufeff]*+here\s+is\s+a\s+(?:matrix\s+game|game\s+tree)\s+in\s+outline\.")
_SENTENCE = re.compile(r'(?:["“](?:[^"“”\\]++|\\.)*+["”]?|\.(?=[0-9])|[^."“]++)*+(?:\.|\Z)')
_PATTERN = 'Write it in the form: After "Top" and "Left", the payoffs are 3 and 1.'


def read_outline(text: str, row_player: str | None) -> Reading:
    require(len(text), limits.MAX_OUTLINE_CHARACTERS, "characters")
    require_matches(_SENTENCE, text, limits.MAX_CELLS + 6, "sentences")
    outline = parsed(text, "outline.lark", "outline", _PATTERN)
    placed: dict[Path, Part] = {}
    for sentence in (each for each in outline.children if each.data in ("ending", "turn")):
        if placed.setdefault(_names(sentence, "STEP"), sentence) is not sentence:
            message = "An earlier sentence already says what happens after these moves."
            raise Unreadable(message, "Correct it, or delete it.", "conflict", span_of(sentence))
    nodes = dict(_cells(outline) if outline.data == "matrix" else _nodes(placed, (), span_of(outline)))
    labels = _set_labels([placed[path] for path in nodes if path in placed and placed[path].data == "turn"])
    players, *lines = (Line(_statement(each, labels), (span_of(each),)) for each in outline.children)
    reading = compiled([players, Line(f"as a {outline.data}"), *lines], text, row_player)
    problems = [
        p.model_copy(update={"code": "conflict"}) if p.code == "unread" and p.span[1] else p for p in reading.problems
    ]
    if reading.draft and all(problem.code == "missing" for problem in problems):
        gaps = (_gap(place(path, outline.data), span) for path, span in nodes.items() if path not in placed)
        problems = list(islice(gaps, MAX_PROBLEMS)) or problems
    words = outline.scan_values(lambda word: word.type in ("PLAYER", "STRATEGY", "AMOUNT"))
    marks = tuple(Mark(kind=word.type.lower(), span=span_of(word)) for word in words)
    return reading.model_copy(update={"problems": tuple(problems), "marks": marks})


def quoted(name: str) -> str:
    """A name in double quotes, with quotes and unprintable characters escaped as in JSON."""
    return '"' + "".join(c if c.isprintable() and c not in '"“”\\' else json.dumps(c)[1:-1] for c in name) + '"'


def place(path: Path, form: str) -> str:
    """How a sentence says where in the game it applies."""
    return "After " + (" and " if form == "matrix" else " then ").join(map(quoted, path)) if path else "At the start"


def _names(sentence: Part, kind: str) -> tuple[str, ...]:
    """Line breaks and non-breaking spaces come from pasting, since `quoted` escapes those of a name."""
    words = (word for word in sentence.children if word.type == kind)
    return tuple(unquoted(re.sub(r"\s+", lambda gap: " " if gap[0].strip(" ") else gap[0], word)) for word in words)


def _cells(outline: Part) -> Iterator[tuple[Path, Span]]:
    rows, columns = (each for each in outline.children if each.data == "menu")
    paths = islice(product(_names(rows, "STRATEGY"), _names(columns, "STRATEGY")), limits.MAX_CELLS)
    return ((path, span_of(rows)) for path in paths)


def _nodes(placed: dict[Path, Part], path: Path, offered_at: Span) -> Iterator[tuple[Path, Span]]:
    yield path, offered_at
    if path in placed and len(path) < limits.MAX_TREE_DEPTH:
        for action in dict.fromkeys(_names(placed[path], "STRATEGY")):
            yield from _nodes(placed, (*path, action), span_of(placed[path]))


def _set_labels(turns: Sequence[Part]) -> dict[Span, str]:
    """A node in no named set has its number among the turns, depth first, as its label."""
    named, labels = {(_names(turn, "PLAYER"), *_names(turn, "SET")) for turn in turns}, {}
    for number, turn in enumerate(turns, 1):
        labels[span_of(turn)] = str(number)
        while (_names(turn, "PLAYER"), labels[span_of(turn)]) in named:
            labels[span_of(turn)] += "'"
    return labels


def _statement(sentence: Part, labels: dict[Span, str]) -> str:
    players, path, options = ([*map(name, _names(sentence, kind))] for kind in ("PLAYER", "STEP", "STRATEGY"))
    numbers = [re.sub(r"(?<![0-9.])0+(?=[0-9])|\+", "", word) for word in sentence.children if word.type == "AMOUNT"]
    lead = f"{', '.join(path)}: " if path else ""
    match sentence.data:
        case "players":
            return f"players {', '.join(players)}"
        case "unit":
            return f"unit {name(*_names(sentence, 'UNIT'))}"
        case "ending":
            return lead + ", ".join(numbers)
    odds = (f"{option} ({number})" for option, number in zip(options, numbers, strict=True))
    choice = f"{players[0]} chooses {', '.join(options)}" if players else f"chance picks {', '.join(odds)}"
    label = "".join(_names(sentence, "SET")) or labels.get(span_of(sentence))
    return f"{'after ' * bool(lead)}{lead}{choice}" + (f" in set {name(label)}" if label else "")


def _gap(where: str, span: Span) -> Problem:
    message, suggestion = f"{where}, no payoffs are given.", f"Add: {where}, the payoffs are ..."
    return Problem(code="missing", message=message, span=span, suggestion=suggestion)
