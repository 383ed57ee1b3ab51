"""Information sets, and the complete contingent plans that are a tree's strategies. Drafts have them too."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from math import log10, prod

from storymatrix.game.limits import MAX_STRATEGIES, TooLargeError
from storymatrix.game.tree import DraftDecision, DraftLeaf, DraftTree, Path, Tree

AnyNode = DraftDecision | DraftLeaf
SetKey = tuple[str, str]  # the player, and the name of the information set
Choices = Mapping[SetKey, str]  # an action at each of some information sets
_Sets = Mapping[str, Sequence[Path]]  # the nodes of each of one player's sets
_Offered = Mapping[Path, tuple[str, ...]]  # the actions at each node

_MOST_PATHS_NAMED, _MOST_FACTORS_SHOWN = 4, 6


@dataclass(frozen=True)
class InformationSet:
    """Nodes that their player cannot tell apart."""

    player: str
    name: str
    actions: tuple[str, ...]
    paths: tuple[Path, ...]
    when: str  # tells it from the player's other sets: "if Opera", "at move 3", or "" for an opening move

    @property
    def key(self) -> SetKey:
        return self.player, self.name

    @cached_property
    def position(self) -> dict[str, int]:
        return {action: number for number, action in enumerate(self.actions)}

    def phrase(self, action: str) -> str:
        return f"{action} {self.when}" if self.when else action


@dataclass(frozen=True)
class Plans:
    """Every way for a player to pick one action at each of these sets, numbered with the last set varying fastest."""

    player: str
    sets: tuple[InformationSet, ...]

    @cached_property
    def count(self) -> int:
        return prod(len(each.actions) for each in self.sets)

    @cached_property
    def open_sets(self) -> tuple[InformationSet, ...]:
        """The sets that offer a choice."""
        return tuple(each for each in self.sets if len(each.actions) > 1)

    @property
    def why(self) -> str:
        """The count with its reason, as a sentence."""
        sizes = [len(each.actions) for each in self.sets]
        if not sizes:
            return f"{does(self.player, 'makes')} no move, which leaves 1 plan."
        has, total = does(self.player, "has"), counted(self.count, "plan")
        if len(sizes) == 1:
            return f"{has} 1 information set with {counted(sizes[0], 'action')}, which makes {total}."
        tally = Counter(sizes)
        if len(sizes) <= _MOST_FACTORS_SHOWN:
            factors = " x ".join(map(str, sizes))
        else:
            factors = " x ".join(f"{size}^{times}" if times > 1 else str(size) for size, times in tally.items())
        if len(tally) == 1:
            actions = f" with {counted(sizes[0], 'action')} each"
        else:
            actions = ", " + listed([f"{times} with {counted(size, 'action')}" for size, times in tally.items()])
        return f"{has} {len(sizes):,} information sets{actions}, which make {factors} = {total}."

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each plan in words, all different. Raises `TooLargeError` when they are too many to list."""
        if self.count > MAX_STRATEGIES:
            raise TooLargeError(f"{self.why} At most {MAX_STRATEGIES:,} can be listed.")
        shown = self.open_sets or self.sets[:1]
        if len(shown) < 2:
            return shown[0].actions if shown else ("No move",)
        names = [", ".join(plan) for plan in product(*([*map(each.phrase, each.actions)] for each in shown))]
        if len(set(names)) < len(names):  # actions that hold commas can run together
            names = [f"{name} (plan {number})" for number, name in enumerate(names, 1)]
        return tuple(names)

    def plan(self, number: int) -> dict[SetKey, str]:
        """The action that a plan takes at each set."""
        picks = []
        for each in reversed(self.sets):
            number, pick = divmod(number, len(each.actions))
            picks.append((each.key, each.actions[pick]))
        return dict(reversed(picks))

    def following(self, choices: Choices) -> list[int]:
        """The numbers of the plans that make these choices. Choices at other sets are ignored."""
        numbers = [0]
        for each in self.open_sets:
            size = len(each.actions)
            picks = [each.position[choices[each.key]]] if each.key in choices else range(size)
            numbers = [number * size + pick for number in numbers for pick in picks]
        return numbers


def plans(tree: Tree | DraftTree) -> tuple[Plans, ...]:
    """The plans of each player, in the order of `tree.players`. Their sets come in the order of play."""
    nodes = sorted(tree.walk(), key=lambda each: len(each[0]))
    decisions = [(path, node) for path, node in nodes if isinstance(node, DraftDecision) and node.moves]
    offered = {path: tuple(move.action for move in node.moves) for path, node in decisions}
    found: dict[str, dict[str, list[Path]]] = defaultdict(dict)
    for path, node in decisions:
        found[node.player].setdefault(node.infoset, []).append(path)
    return tuple(Plans(player, tuple(_sets(player, found[player], offered))) for player in tree.players)


def _sets(player: str, sets: _Sets, offered: _Offered) -> Iterator[InformationSet]:
    for (name, paths), when in zip(sets.items(), _conditions(sets, offered), strict=True):
        actions = dict.fromkeys(action for path in paths for action in offered[path])  # a draft's nodes may differ
        yield InformationSet(player, name, tuple(actions), tuple(paths), when)


def _conditions(sets: _Sets, offered: _Offered) -> list[str]:
    """Words that tell one player's sets apart: what the player has seen or, failing that, the set's name."""
    nodes = [path for paths in sets.values() for path in paths]
    in_one_line = len(nodes) == len(sets) > 1 and all(a == b[: len(a)] for a, b in pairwise(nodes))
    if in_one_line and len(nodes[-1]) > 2:
        return [f"at move {len(path) + 1}" for path in nodes]
    seen = [certain or _seen(paths, offered) for paths, certain in zip(sets.values(), _certain(sets), strict=True)]
    while len(seen) > 1 and all(moves and len(moves) > 1 and moves[:1] == (seen[0] or [])[:1] for moves in seen):
        seen = [(moves or [])[1:] for moves in seen]  # what every set has in common tells none apart
    words = [None if moves is None else _if(moves) for moves in seen]
    uses = Counter(words)
    return [
        when if when is not None and uses[when] == 1 else f"in information set {name}"
        for name, when in zip(sets, words, strict=True)
    ]


def _certain(sets: _Sets) -> Iterator[list[str] | None]:
    """For each set of several nodes, the moves that they all follow, if no other node of the player does."""
    following: dict[tuple[int, ...], Counter[Path]] = {}
    for paths in sets.values():
        if len(paths) == 1 or len({len(path) for path in paths}) > 1:
            yield None
            continue
        depths = tuple(depth for depth, actions in enumerate(zip(*paths, strict=True)) if len(set(actions)) == 1)
        if (kind := (len(paths[0]), *depths)) not in following:
            alike = (path for others in sets.values() for path in others if len(path) == kind[0])
            following[kind] = Counter(tuple(path[depth] for depth in depths) for path in alike)
        moves = tuple(paths[0][depth] for depth in depths)
        yield list(moves) if following[kind][moves] == len(paths) else None


def _seen(paths: Sequence[Path], offered: _Offered) -> list[str] | None:
    """What is known at a set of each earlier move, leaving out those of which nothing is known."""
    if len(paths) == 1:
        return list(paths[0])
    if len({len(path) for path in paths}) == 1:
        taken = [list(dict.fromkeys(actions)) for actions in zip(*paths, strict=True)]
        if prod(map(len, taken)) == len(paths):
            known = [
                actions
                for depth, actions in enumerate(taken)
                if len(actions) == 1 or any(len(offered[at]) > len(actions) for at in {p[:depth] for p in paths})
            ]
            return [" or ".join(actions) for actions in known]
    if len(paths) > _MOST_PATHS_NAMED or not all(paths):
        return None
    return [" or ".join(f"({' and '.join(path)})" if len(path) > 1 else path[0] for path in paths)]


def _if(moves: Sequence[str]) -> str:
    if len(moves) > 1:
        moves = [f"({move})" if " or " in move else move for move in moves]
    return "if " + " and ".join(moves) if moves else ""


def shape(all_plans: Iterable[Plans]) -> str:
    """The size of the normal form: "2 x 4"."""
    return " x ".join(show_count(each.count) for each in all_plans)


def show_count(count: int) -> str:
    return f"{count:,}" if count < 10**18 else f"about 10^{round(log10(count))}"


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{show_count(count)} {one if count == 1 else many or one + 's'}"


def does(player: str, verb: str) -> str:
    """A player with a verb that agrees: "Ana has", but "You have"."""
    if player.lower() in ("i", "we", "you", "they"):
        verb = "have" if verb == "has" else verb.removesuffix("s")
    return f"{player} {verb}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
