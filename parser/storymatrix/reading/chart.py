"""Find every phrase of the Lark grammar in a lattice of rival tags, bottom-up, keeping the cheapest of each.

A story is only partly in the grammar, so a parser that must derive the whole sentence from one start symbol would
need rules for noise, which make it slow and very ambiguous. This one finds islands; `cover` joins them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Tree
from lark.grammar import Rule

from storymatrix.reading.tokens import Token

STARTS = ("clause", "remark")
_SKIP_COST = 120


@dataclass(frozen=True, slots=True)
class Tag:
    """One reading of a run of tokens: a terminal of the grammar."""

    name: str
    tokens: Sequence[Token]
    value: Any = None


# cost, then a tag, or a rule with its (symbol, start, end, item) children
Item = tuple[int, Tag | Rule, tuple[Any, ...]]
Lattice = list[dict[str, dict[int, Item]]]  # start -> symbol -> end -> cheapest item


@dataclass(slots=True)
class _Node:
    """The right-hand sides of all rules, as a trie."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    finished: list[tuple[str, int, Rule]] = field(default_factory=list)


@cache
def grammar() -> Lark:
    text = files("storymatrix.grammars").joinpath("story.lark").read_text(encoding="utf-8")
    return Lark(text, start=list(STARTS), parser=None, lexer="basic", maybe_placeholders=False)


@cache
def _trie() -> _Node:
    root = _Node()
    for rule in grammar().rules:
        node = root
        for symbol in rule.expansion:
            node = node.following.setdefault(str(symbol.name), _Node())
        node.finished.append((str(rule.origin.name), -(rule.options.priority or 0), rule))
    return root


def fill(lattice: Lattice, limit: int) -> int:
    """Add every phrase to the lattice, from right to left, so that all that can follow a phrase is known.

    Returns the steps taken. Once they pass `limit`, the work is left unfinished.
    """
    roots = _trie().following
    steps = 0
    for start in range(len(lattice) - 2, -1, -1):
        here = lattice[start]
        agenda: list[tuple[_Node, int, int, tuple[Any, ...]]] = [
            (roots[symbol], end, item[0], ((symbol, start, end, item),))
            for symbol, ends in here.items()
            if symbol in roots
            for end, item in ends.items()
        ]
        cheapest: dict[tuple[int, int], int] = {}
        while agenda:
            node, end, cost, children = agenda.pop()
            if (steps := steps + 1) > limit:
                return steps
            key = id(node), end
            if cheapest.get(key, cost + 1) <= cost:
                continue
            cheapest[key] = cost
            for symbol, price, rule in node.finished:
                ends = here.setdefault(symbol, {})
                if end not in ends or cost + price < ends[end][0]:
                    ends[end] = item = (cost + price, rule, children)
                    if symbol in roots:
                        agenda.append((roots[symbol], end, item[0], ((symbol, start, end, item),)))
            following, there = node.following, lattice[end]
            for symbol in following if len(following) < len(there) else there:
                if symbol in there and symbol in following:
                    for further, item in there[symbol].items():
                        agenda.append(
                            (following[symbol], further, cost + item[0], (*children, (symbol, end, further, item)))
                        )
    return steps


def cover(lattice: Lattice) -> list[tuple[int, int, Item | None]]:
    """The cheapest row of clauses across the sentence. A token in no clause has None."""
    size = len(lattice) - 1
    best: list[tuple[int, int, Item | None]] = [(0, size, None)] * (size + 1)
    for start in range(size - 1, -1, -1):
        best[start] = (best[start + 1][0] + _SKIP_COST, start + 1, None)
        for end, item in lattice[start].get("clause", {}).items():
            if item[0] + best[end][0] < best[start][0]:
                best[start] = (item[0] + best[end][0], end, item)
    row, start = [], 0
    while start < size:
        _, end, chosen = best[start]
        row.append((start, end, chosen))
        start = end
    return row


def tree(item: Item) -> Any:
    """The item as a Lark tree whose leaves are tags, with `_rules` and single `?rules` inlined."""
    _, rule, parts = item
    if isinstance(rule, Tag):
        return rule
    children = []
    for symbol, _, _, part in parts:
        child = tree(part)
        children += child.children if symbol.startswith("_") and isinstance(child, Tree) else [child]
    if rule.options.expand1 and len(children) == 1 and not rule.alias:
        return children[0]
    return Tree(str(rule.alias or rule.origin.name), children)
