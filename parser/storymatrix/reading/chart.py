"""Find every phrase of a Lark grammar in a lattice of rival tags, bottom-up, keeping the cheapest of each.

A story is only partly in the grammar, so a parser that must derive the whole sentence from one start symbol would
need rules for noise, which make it slow and very ambiguous. This one finds islands; `cover` joins them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from lark import Lark, Tree
from lark.grammar import Rule

from storymatrix.game import limits
from storymatrix.reading import messages, resources
from storymatrix.reading.tokens import Token, span_of

_STARTS = {"story": "clause", "remarks": "remark", "stakes": "term"}


@dataclass(slots=True)
class Tag:
    """One reading of a run of tokens: a terminal of the grammar, or a phrase with its meaning."""

    name: str
    tokens: Sequence[Token]
    value: Any = None


Edge = tuple[str, int, int, int, Any]  # a terminal, its start and end, its price and its value
Item = tuple[int, Rule | None, Any]  # the cost, then a rule with its (symbol, item) children, or None and an edge


@dataclass(slots=True, eq=False)
class _Node:
    """The right-hand sides of all rules, as a trie."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    finished: list[tuple[str, int, Rule]] = field(default_factory=list)


@cache
def grammar(name: str) -> Lark:
    return Lark(
        resources.text(f"{name}.lark"), start=_STARTS[name], parser=None, lexer="basic", maybe_placeholders=False
    )


@cache
def terminals(name: str) -> frozenset[str]:
    return frozenset(str(symbol.name) for rule in grammar(name).rules for symbol in rule.expansion if symbol.is_term)


@cache
def _trie(name: str) -> _Node:
    root = _Node()
    for rule in grammar(name).rules:
        node = root
        for symbol in rule.expansion:
            node = node.following.setdefault(str(symbol.name), _Node())
        node.finished.append((str(rule.origin.name), -(rule.options.priority or 0), rule))
    return root


class Chart:
    """Every phrase that the edges over some tokens form in a grammar."""

    def __init__(self, name: str, edges: Iterable[Edge], tokens: Sequence[Token]) -> None:
        self.steps = 0
        self._tokens, self._goal = tokens, _STARTS[name]
        self._lattice: list[dict[str, dict[int, Item]]] = [{} for _ in range(len(tokens) + 1)]  # start, symbol, end
        for edge in edges:
            symbol, start, end, price, _ = edge
            self._lattice[start].setdefault(symbol, {})[end] = (price, None, edge)
        roots = _trie(name).following
        for start in reversed(range(len(tokens))):  # so that all that can follow a phrase is known
            self._fill(start, roots)
            if self.steps > (limit := limits.MAX_PARSE_STEPS):
                raise messages.Refusal(messages.too_large("A sentence", limit, "steps of parsing", span_of(tokens)))

    def _fill(self, start: int, roots: dict[str, _Node]) -> None:
        lattice, steps = self._lattice, self.steps
        here = lattice[start]
        agenda: list[tuple[_Node, int, int, tuple[Any, ...]]] = [
            (roots[symbol], end, item[0], ((symbol, item),))
            for symbol, ends in here.items()
            if symbol in roots
            for end, item in ends.items()
        ]
        cheapest: dict[tuple[_Node, int], int] = {}
        while agenda and steps <= limits.MAX_PARSE_STEPS:
            node, end, cost, children = agenda.pop()
            steps += 1
            if (key := (node, end)) in cheapest and cheapest[key] <= cost:
                continue
            cheapest[key] = cost
            for symbol, price, rule in node.finished:
                ends = here.setdefault(symbol, {})
                if end not in ends or cost + price < ends[end][0]:
                    ends[end] = (cost + price, rule, children)
                    if symbol in roots:
                        agenda.append((roots[symbol], end, cost + price, ((symbol, ends[end]),)))
            following, there = node.following, lattice[end]
            for symbol in following if len(following) < len(there) else there:
                if symbol in there and symbol in following:
                    child = following[symbol]
                    wanted = None if child.finished else child.following.keys()
                    for further, item in there[symbol].items():
                        if wanted is None or not wanted.isdisjoint(lattice[further].keys()):
                            agenda.append((child, further, cost + item[0], (*children, (symbol, item))))
        self.steps = steps

    def islands(self) -> Iterator[tuple[int, int, Item]]:
        """(start, end, item) of every whole phrase, from left to right. They may overlap."""
        for start, symbols in enumerate(self._lattice):
            if self._goal in symbols:
                yield from ((start, end, item) for end, item in symbols[self._goal].items())

    def cover(self, skipping: Sequence[int]) -> Iterator[Item]:
        """The cheapest row of whole phrases, given what it costs to leave each token out."""
        size = len(skipping)
        best: list[tuple[int, int, Item | None]] = [(0, size, None)] * (size + 1)
        for start in reversed(range(size)):
            best[start] = (best[start + 1][0] + skipping[start], start + 1, None)
            for end, item in self._lattice[start].get(self._goal, {}).items():
                if item[0] + best[end][0] < best[start][0]:
                    best[start] = (item[0] + best[end][0], end, item)
        start = 0
        while start < size:
            _, start, chosen = best[start]
            if chosen:
                yield chosen

    def derivation(self, item: Item) -> tuple[Tree[Tag], list[Tag]]:
        """A whole phrase as a Lark tree, with `_rules` and single `?rules` inlined, and the leaves of that tree."""
        leaves: list[Tag] = []
        return self._tree(item, leaves), leaves

    def _tree(self, item: Item, leaves: list[Tag]) -> Any:
        _, rule, parts = item
        if rule is None:
            symbol, start, end, _, value = parts
            leaves.append(Tag(symbol, self._tokens[start:end], value))
            return leaves[-1]
        children: list[Any] = []
        for symbol, part in parts:
            child = self._tree(part, leaves)
            children += child.children if symbol[0] == "_" else [child]
        if rule.options.expand1 and len(children) == 1 and not rule.alias:
            return children[0]
        return Tree(str(rule.alias or rule.origin.name), children)
