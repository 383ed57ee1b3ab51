"""Marked stories (`corpus/marked/FORMAT.md`), and the game that their marks give."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from storymatrix.reading.prose.board import CHANCE, EACH, ELSE, ME, MIRROR, OTHER, Board, Menu, Move, union
from storymatrix.reading.prose.outcomes import PAYING, WIN, Rule, settle
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.spans import Found
from storymatrix.reading.prose.tree import Shape
from storymatrix.reading.prose.units import common_worths, scaled
from storymatrix.reading.prose.weights import CLASSES
from storymatrix.reading.prose.worths import numbers_in_range, place, worth
from storymatrix.reading.text import Amount, analyse
from storymatrix.reading.text.story import Story

UNTAUGHT = -100
_MARK = re.compile(r"\[([^\[\]|]+)\|([^\[\]|]+)\]")
_KINDS = {
    "player": r"[ABC]!?",
    "option": r"[ABCEN*~](?:[a-z]|\.\.)",
    "test": r"=.+",
    "trouble": r"\?(?:missing|ambiguous)?",
    "amount": r"odds .+|[ABCE*][-+0](?:[: ].+)?",
}
_TERMS = {"sum": "A + B", "prod": "A * B", "dif": "abs(A - B)", "own": "me", "riv": "other"}
_TESTS = {
    "same": "me = other",
    "diff": "me != other",
    "even": "(A + B) is even",
    "odd": "(A + B) is odd",
    "high": "me > other",
    "low": "me < other",
    ELSE: ELSE,
    MIRROR: MIRROR,
}


class MarkError(ValueError):
    """Marks that give no game."""


@dataclass(frozen=True)
class Mark:
    kind: str
    start: int  # in tokens
    end: int
    tag: str


def stories(path: Path) -> Iterator["Marked"]:
    for file in sorted(path.glob("*.txt")) if path.is_dir() else [path]:
        line = 1
        for block in re.split(r"(?m)^(?==== )", file.read_text("utf-8")):
            if block.startswith("=== "):
                header, _, body = block.partition("\n")
                order, _, sum_kind = header.removeprefix("=== ").strip().partition(" ")
                yield Marked(f"{file.name}:{line}", order, sum_kind, body.strip())
            line += block.count("\n")


@dataclass(eq=False)
class Marked:
    place: str
    order: str
    sum_kind: str
    source: str

    @property
    def text(self) -> str:
        return _MARK.sub(r"\1", self.source)

    @cached_property
    def story(self) -> Story:
        return Story(analyse(self.text))

    @cached_property
    def marks(self) -> list[Mark]:
        lows, highs = zip(*(self.story.span(at, at + 1) for at in range(len(self.story.tokens))), strict=True)
        found: list[Mark] = []
        removed = 0
        for match in _MARK.finditer(self.source):
            start = match.start() - removed
            end = start + len(match[1])
            removed += len(match[0]) - len(match[1])
            kind = next((kind for kind, form in _KINDS.items() if re.fullmatch(form, match[2])), None)
            places = range(max(bisect_right(highs, start), found[-1].end if found else 0), bisect_left(lows, end))
            if not kind or not places:
                raise MarkError(f"{match[0]} has {'no word of its own' if kind else 'a tag that is not in the format'}")
            found.append(Mark(kind, places[0], places[-1] + 1, match[2]))
        return found

    @property
    def is_beyond(self) -> bool:
        """An aside can put a story out of reach, though its other words keep their marks."""
        return self.order == "beyond" or any(mark.kind == "trouble" for mark in self.marks)

    @property
    def tags(self) -> list[int]:
        """The class of "spans" for each token. Words that are beyond the marks have none."""
        found = [UNTAUGHT if self.order == "beyond" else 0] * len(self.story.tokens)
        for mark in self.marks:
            for at in range(mark.start, mark.end):
                tag = mark.kind + "+" * (at > mark.start)
                found[at] = UNTAUGHT if mark.kind == "trouble" else CLASSES["spans"].index(tag)
        return found

    @cached_property
    def key(self) -> "Key":
        return Key(self)


@dataclass(frozen=True)
class Payment:
    """What the mark of an amount says."""

    role: str
    payee: int
    sign: str
    value: Fraction | str
    half: bool
    moves: tuple[Move, ...]
    tests: tuple[str, ...]


def _expression(word: str, stock: dict[str, str]) -> str:
    if word not in stock and not word.startswith("{"):
        raise MarkError(f"{word!r} is no condition, term or flag")
    return stock.get(word, word[1:-1])


class Key:
    """What the marks of a story say, in the reader's own terms."""

    def __init__(self, marked: Marked) -> None:
        self.marked = marked
        marks = [mark for mark in marked.marks if mark.kind != "trouble"]
        taken = {at for mark in marks for at in range(mark.start, mark.end)}
        numbers = [
            Found("amount", at, at + 1, 0.0)
            for at, token in enumerate(marked.story.tokens)
            if token.amount and at not in taken
        ]
        self.sketch = Sketch(marked.story, [*(Found(mark.kind, mark.start, mark.end, 1.0) for mark in marks), *numbers])
        starts = {piece.start: piece for piece in self.sketch.pieces}
        self.pieces: dict[Mark, Piece] = {mark: starts[mark.start] for mark in marks}
        seats = list(dict.fromkeys([*(mark.tag[0] for mark in marks if mark.kind == "player"), *"ABC"]))
        self.who = {letter: at for at, letter in enumerate(seats)} | {"N": CHANCE, "E": EACH, "*": ME, "~": OTHER}
        self.size = 3 if any(mark.tag[0] == "C" for mark in marks) else 2
        self.letters: dict[str, int] = {}
        self.worths: list[Amount | None] = []
        self.mentions: dict[Mark, list[Move]] = {mark: self._moves(mark) for mark in marks if mark.kind == "option"}
        self.tests = {mark: _expression(mark.tag[1:], _TESTS) for mark in marks if mark.kind == "test"}
        self.payments = {mark: self._payment(mark) for mark in marks if mark.kind == "amount"}
        self.board = Board(self.size, self._menus(), common_worths(self.worths))
        self.rules = self._rules()

    def _moves(self, mark: Mark) -> list[Move]:
        who, letter, piece = min(self.who[mark.tag[0]], ME), mark.tag[1:], self.pieces[mark]
        if letter == "..":
            if not (numbers := numbers_in_range(piece)):
                raise MarkError(f"{self.sketch.quote(piece)!r} is no range")
            return [(who, self._option(number, reuse=True)) for number in numbers]
        if letter not in self.letters:
            ranged = len(self.worths) > len(self.letters)
            self.letters[letter] = self._option(worth(self.sketch, piece), reuse=ranged)
        return [(who, self.letters[letter])]

    def _option(self, number: Amount | None, reuse: bool) -> int:
        known = [at for at, each in enumerate(self.worths) if reuse and each and number and each.value == number.value]
        self.worths += [] if known else [number]
        return known[0] if known else len(self.worths) - 1

    def _payment(self, mark: Mark) -> Payment:
        head, *words = re.findall(r"(?:\{[^}]*\}|\S)+", mark.tag.replace("odds", "E+ odds"))
        moves = [word for word in words if re.fullmatch(r"[ABCEN*~][a-z]", word)]
        if unknown := [word for word in moves if word[1] not in self.letters]:
            raise MarkError(f"no mention has the letter of {unknown[0]}")
        role = next((word for word in words if word in CLASSES["role"]), "payoff")
        tests = [_expression(word, _TESTS) for word in words if word not in (*moves, role, "half")]
        if head[0] in "AB":  # `me` is the payee
            names = {"me": head[0], "other": "B" if head[0] == "A" else "A"}
            tests = [re.sub(r"\b(?:me|other)\b", lambda word: names[word[0]], test) for test in tests]
        numbers = [abs(token.amount.value) for token in self.pieces[mark].tokens if token.amount]
        value: Fraction | str = Fraction(0) if head[1] == "0" else numbers[0] if numbers else WIN
        if role == "rank" and not (value := place(self.pieces[mark]) or ""):
            raise MarkError(f"{self.sketch.quote(self.pieces[mark])!r} is no rank")
        if term := head[3:]:
            value = _expression(term, _TERMS)
            value = Fraction(value) if re.fullmatch(r"[\d./]+", value) else value
        chosen = tuple((self.who[word[0]], self.letters[word[1]]) for word in moves)
        return Payment(role, self.who[head[0]], head[1], value, "half" in words, chosen, tuple(tests))

    def _named(self, moves: list[Move] | tuple[Move, ...]) -> list[Move]:
        return [(player, option) for who, option in moves for player in (range(self.size) if who >= EACH else [who])]

    def _menus(self) -> tuple[Menu, ...]:
        paths = [self._named(each.moves) for each in self.payments.values() if each.role in PAYING]
        offered = [move for moves in (*self.mentions.values(), *paths) for move in self._named(moves)]
        rows: list[set[Move]] = []
        depths: dict[Move, int] = {}
        unnamed = any(each.tests or any(who >= EACH for who, _ in each.moves) for each in self.payments.values())
        unnamed = unnamed or len({path[0][0] for path in paths if path}) > 1
        twice = any(len(dict(path)) < len(path) for path in paths)
        for path in paths if self.marked.order != "sim" and (twice or not unnamed) else ():
            for depth, move in enumerate(path):
                depths[move] = max(depth, depths.get(move, 0))
                row = {
                    other[depth]
                    for other in paths
                    if other[:depth] == path[:depth] and len(other) > depth and other[depth][0] == move[0]
                }
                rows = [*(each for each in rows if not each & row), row.union(*(each for each in rows if each & row))]
        rows = [row for row in rows if len(row) > 1 or not unnamed]
        for move in offered:
            if not any(move in row for row in rows):
                own = [row for row in rows if min(row)[0] == move[0]]
                own[-1].add(move) if own else rows.append({move})
        rows.sort(
            key=lambda row: (
                max(depths.get(move, -1) for move in row) if paths and all(paths) else 0,
                min(row)[0] if self.marked.order == "sim" else min(map(offered.index, row)),
            )
        )
        return tuple(Menu(min(row)[0], tuple(sorted(option for _, option in row))) for row in rows)

    def _rules(self) -> dict[Mark, Rule]:
        rules: dict[Mark, Rule] = {}
        for mark, each in self.payments.items():
            cover = self.board.cover(
                each.moves, [test for test in each.tests if test not in (ELSE, MIRROR)], each.payee
            )
            factor = Fraction(-1 if each.sign == "-" else 1, 1 + each.half)
            excepts = any("EXCEPT" in token.cues for token in self.sketch.sentence(self.pieces[mark]))
            rules[mark] = Rule(
                each.role, cover, each.value, factor, excepts=excepts, spans=(self.sketch.span(self.pieces[mark]),)
            )
        stated = [
            (mark, union(rules[mark].cover))
            for mark, each in self.payments.items()
            if each.role in PAYING and not {ELSE, MIRROR} & set(each.tests)
        ]
        for mark, each in self.payments.items():
            earlier = [cells for other, cells in stated if other.start < mark.start]
            left = (
                ~union(tuple(earlier))
                if ELSE in each.tests
                else self.board.swapped(earlier[-1])
                if MIRROR in each.tests and earlier
                else -1
            )
            rules[mark] = replace(rules[mark], cover=tuple(cells & left for cells in rules[mark].cover))
        return rules

    @cached_property
    def unchecked(self) -> Shape:
        written = [self.pieces[mark].head.amount for mark in self.rules]
        rules, _ = scaled(list(self.rules.values()), written, self.worths)
        return Shape(settle(self.board, rules, self.marked.sum_kind), self.marked.order)

    @cached_property
    def shape(self) -> Shape:
        """Raises `MarkError` unless the marks give a whole game."""
        shape, rules = self.unchecked, self.rules.values()
        text, table = self.marked.text, shape.table
        if idle := [rule for rule in rules if not any(rule.cover)]:
            raise MarkError(f"{text[slice(*idle[0].spans[0])]!r} is paid in no outcome")
        if table.clashes:
            raise MarkError(
                "{!r} and {!r} disagree".format(*(text[slice(*rule.spans[0])] for rule in table.clashes[0][1:]))
            )
        if not table.is_whole or not shape.is_sound or any(len(menu.options) < 2 for menu in self.board.menus):
            raise MarkError("a payoff, a probability or an option is missing, or the moves do not fit the ORDER")
        return shape
