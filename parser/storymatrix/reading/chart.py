"""Find every phrase of a Lark grammar in a lattice of rival tags, bottom-up, keeping the cheapest of each.

A story is only partly in the grammar, so a parser that must derive the whole sentence from one start symbol would
need rules for noise, which make it slow and very ambiguous. This one finds islands; `cover` joins them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Tree
from lark.grammar import Rule

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.tokens import Token

_STARTS = {"story": "clause", "remarks": "remark", "stakes": "term"}


@dataclass(frozen=True, slots=True)
class Tag:
    """One reading of a run of tokens: a terminal of the grammar."""

    name: str
    tokens: Sequence[Token]
    value: Any = None


Edge = tuple[int, int, int, Tag]  # start, end, price
Item = tuple[int, Tag | Rule, tuple[Any, ...]]  # cost, then a tag, or a rule with its (symbol, item) children
Lattice = list[dict[str, dict[int, Item]]]  # start -> symbol -> end -> cheapest item


@dataclass(slots=True)
class _Node:
    """The right-hand sides of all rules, as a trie."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    finished: list[tuple[str, int, Rule]] = field(default_factory=list)


@cache
def grammar(name: str) -> Lark:
    text = files("storymatrix.grammars").joinpath(f"{name}.lark").read_text(encoding="utf-8")
    return Lark(text, start=_STARTS[name], parser=None, lexer="basic", maybe_placeholders=False)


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


def parsed(name: str, edges: Iterable[Edge], sentence: Sentence) -> tuple[Lattice, int]:
    """The lattice of these tags with every phrase that they form, and the steps that it took."""
    lattice: Lattice = [{} for _ in range(len(sentence.tokens) + 1)]
    for start, end, price, tag in edges:
        lattice[start].setdefault(tag.name, {})[end] = (price, tag, ())
    steps = 0
    for start in range(len(lattice) - 2, -1, -1):  # from the right, so that all that can follow a phrase is known
        steps += _fill(lattice, start, _trie(name).following)
        if steps > (limit := limits.MAX_PARSE_STEPS):
            raise messages.Refusal(messages.too_large("A sentence", limit, "steps of parsing", sentence.span))
    return lattice, steps


def _fill(lattice: Lattice, start: int, roots: dict[str, _Node]) -> int:
    here = lattice[start]
    agenda: list[tuple[_Node, int, int, tuple[Any, ...]]] = [
        (roots[symbol], end, item[0], ((symbol, item),))
        for symbol, ends in here.items()
        if symbol in roots
        for end, item in ends.items()
    ]
    cheapest: dict[tuple[int, int], int] = {}
    steps = 0
    while agenda and steps <= limits.MAX_PARSE_STEPS:
        node, end, cost, children = agenda.pop()
        steps += 1
        if cheapest.get(key := (id(node), end), cost + 1) <= cost:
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
                for further, item in there[symbol].items():
                    agenda.append((following[symbol], further, cost + item[0], (*children, (symbol, item))))
    return steps


def cover(lattice: Lattice, skipping: Sequence[int]) -> Iterator[Item]:
    """The cheapest row of clauses across the sentence, given what it costs to leave each token out."""
    size = len(skipping)
    best: list[tuple[int, int, Item | None]] = [(0, size, None)] * (size + 1)
    for start in range(size - 1, -1, -1):
        best[start] = (best[start + 1][0] + skipping[start], start + 1, None)
        for end, item in lattice[start].get("clause", {}).items():
            if item[0] + best[end][0] < best[start][0]:
                best[start] = (item[0] + best[end][0], end, item)
    start = 0
    while start < size:
        _, start, chosen = best[start]
        if chosen:
            yield chosen


def leaves(item: Item) -> Iterator[Tag]:
    if isinstance(item[1], Tag):
        yield item[1]
    for _, part in item[2]:
        yield from leaves(part)


def tree(item: Item) -> Any:
    """The item as a Lark tree whose leaves are tags, with `_rules` and single `?rules` inlined."""
    _, rule, parts = item
    if isinstance(rule, Tag):
        return rule
    children = []
    for symbol, part in parts:
        child = tree(part)
        children += child.children if symbol.startswith("_") and isinstance(child, Tree) else [child]
    if rule.options.expand1 and len(children) == 1 and not rule.alias:
        return children[0]
    return Tree(str(rule.alias or rule.origin.name), children)
