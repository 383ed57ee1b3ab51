"""A game tree, growing to the right, with its information sets and the path of an equilibrium."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, pairwise

from storymatrix.game import CHANCE, DraftDecision, DraftLeaf, DraftTree, GameTree
from storymatrix.game.plans import listed
from storymatrix.presenting.pictures.labels import fraction, name, name_lines, number
from storymatrix.presenting.pictures.marks import Box, Colour, Dot, Line, Mark, Measure, Text
from storymatrix.presenting.pictures.picture import Picture
from storymatrix.presenting.pictures.tree_layout import Branch, lay_out, shown_play
from storymatrix.solving import Solution

_BEND, _NODE_HEIGHT, _ACTION_SIZE = 26, 21, 10.5
_MOST_PAYOFFS, _MOST_PATHS_TOLD = 8, 3
_PLAYER_COLOURS: tuple[Colour, ...] = ("first", "second")


def tree_picture(game: GameTree | DraftTree, solution: Solution | None) -> Picture:
    play, which, several = shown_play(solution)
    top = lay_out(game.root, play)
    alt = f"The game tree for {listed(game.players)}."
    if _information_sets(top):
        alt += " Dashed lines join the nodes of an information set."
    if play:
        paths = _paths(top)
        told = f": {'; '.join(paths)}" if 0 < len(paths) <= _MOST_PATHS_TOLD else ""
        alt += f" The thick line is the path of {which}{told}."
    if any(_is_folded(branch) for branch in top.walk()):
        alt += " The tree is too large to draw whole; … stands for the parts left out."
    return Picture("tree", "The game tree", alt, partial(_draw, game, top, several))


def _paths(branch: Branch) -> list[str]:
    ends = [(child.action, rest) for child in branch.children if child.reached for rest in _paths(child) or [""]]
    return [f"{action}, then {rest}" if rest else action for action, rest in ends]


def _is_folded(branch: Branch) -> bool:
    return not branch.children and not isinstance(branch.node, DraftLeaf)


def _information_sets(top: Branch) -> list[tuple[str, list[Branch]]]:
    """The player and the drawn nodes of each information set that has several."""
    sets = defaultdict(list)
    for branch in top.walk():
        if isinstance(node := branch.node, DraftDecision) and node.player != CHANCE:
            sets[node.player, node.infoset].append(branch)
    return [(player, members) for (player, _), members in sets.items() if len(members) > 1]


def _action_lines(branch: Branch) -> list[str]:
    *lines, last = name_lines(branch.action)
    if branch.probability is not None:
        last += f" ({fraction(branch.probability) if branch.chosen else number(branch.probability)})"
    return [*lines, last]


def _tuple(items: list[str]) -> str:
    inside = ", ".join(items[:_MOST_PAYOFFS]) + ", …" * (len(items) > _MOST_PAYOFFS)
    return f"({inside})" if len(items) > 1 else inside


def _node_label(branch: Branch) -> str:
    if isinstance(branch.node, DraftLeaf):
        return _tuple([number(payoff) for payoff in branch.node.payoffs])
    return name(branch.node.player, 18) if branch.node else ""


class _Drawing:
    """The nodes of one depth share a column, which is as wide as the longest action and name in it."""

    def __init__(self, game: GameTree | DraftTree, top: Branch, measure: Measure) -> None:
        self.measure, self.branches = measure, list(top.walk())
        self.colours = dict(zip(game.players, _PLAYER_COLOURS, strict=False))
        self.row_height = 44 if any(len(_action_lines(branch)) > 1 for branch in self.branches) else 32
        levels = [[b for b in self.branches if b.depth == d] for d in range(max(b.depth for b in self.branches) + 1)]
        runs = [max(self._action_width(branch) for branch in level) for level in levels]
        self.node_widths = [max((self._node_width(b) for b in level if b.children), default=0) for level in levels]
        steps = (width + _BEND + run for width, run in zip(self.node_widths, runs[1:], strict=False))
        self.lefts = list(accumulate(steps, initial=0.0))

    def _action_width(self, branch: Branch) -> float:
        return 12 + max(self.measure(line, _ACTION_SIZE, branch.chosen) for line in _action_lines(branch))

    def _node_width(self, branch: Branch) -> float:
        return max(self.measure(_node_label(branch), 11, True) + 14, _NODE_HEIGHT + 6)

    def _width(self, branch: Branch) -> float:
        return self.node_widths[branch.depth] if branch.children else self._node_width(branch)

    def _y(self, branch: Branch) -> float:
        return branch.row * self.row_height

    def information_set(self, player: str, members: list[Branch]) -> Iterator[Mark]:
        """A dashed line from node to node, which bows out where a straight one would run through a stranger."""
        for upper, lower in pairwise(sorted(members, key=lambda branch: branch.row)):
            (x0, y0), (x1, y1) = ((self.lefts[b.depth] + self._width(b) / 2, self._y(b)) for b in (upper, lower))
            blocked = any(b.depth == upper.depth and upper.row < b.row < lower.row for b in self.branches)
            bow = (self._width(upper) / 2 + 10 + (y1 - y0) / 24) / 0.75 if blocked else 0
            points = [(x0, y0), (x0 + bow, y0 + 12), (x1 + bow, y1 - 12), (x1, y1)]
            yield Line(points, self.colours.get(player, "ink"), 1.6, "dashed", curved=True)

    def moves(self, parent: Branch) -> Iterator[Mark]:
        x0, y0 = self.lefts[parent.depth] + self._width(parent), self._y(parent)
        for child in sorted(parent.children, key=lambda child: child.chosen or child.reached):
            x1, y1 = x0 + _BEND, self._y(child)
            colour: Colour = "accent" if child.reached or child.chosen else "muted"
            width = 3.5 if child.reached else 1.8 if child.chosen else 0.9
            yield Line([(x0, y0), (x0 + _BEND * 0.7, y0), (x0 + _BEND * 0.3, y1), (x1, y1)], colour, width, curved=True)
            yield Line([(x1, y1), (self.lefts[child.depth], y1)], colour, width)
            for index, line in enumerate(reversed(_action_lines(child))):
                at = (x1 + 2, y1 - 10 - 12 * index)
                yield Text(at, line, "accent" if child.chosen else "ink", size=_ACTION_SIZE, bold=child.chosen)

    def node(self, branch: Branch) -> Iterator[Mark]:
        left, y, label = self.lefts[branch.depth], self._y(branch), _node_label(branch)
        width, top = self._width(branch) if branch.node else 0, y - _NODE_HEIGHT / 2
        if isinstance(branch.node, DraftDecision):
            by_chance = branch.node.player == CHANCE
            colour = self.colours.get(branch.node.player, "muted" if by_chance else "ink")
            yield Box((left, top), (width, _NODE_HEIGHT), 2 if by_chance else 10.5, "paper", colour, 1.3)
            yield Text((left + width / 2, y), label, colour, "center", bold=not by_chance)
        elif branch.reached:
            yield Box((left, top), (width, _NODE_HEIGHT), 4, "wash", "accent", 1.3)
            yield Text((left + width / 2, y), label, "ink", "center", bold=True)
        elif branch.node:
            yield Dot((left, y), "muted", 3.2)
            yield Text((left + 7, y), label)
        if _is_folded(branch):
            yield Text((left + width + 5, y), "…", "muted")


def _draw(game: GameTree | DraftTree, top: Branch, one_of_several: bool, measure: Measure) -> Iterator[Mark]:
    drawing, sets = _Drawing(game, top, measure), _information_sets(top)
    for player, members in sets:
        yield from drawing.information_set(player, members)
    for branch in drawing.branches:
        yield from drawing.moves(branch)
    for branch in drawing.branches:
        yield from drawing.node(branch)

    y = max(branch.row for branch in drawing.branches) * drawing.row_height + 36
    unit = f", in {name(game.unit)}" if game.unit else ""
    yield Text((0, y), f"Payoffs: {_tuple([name(player, 18) for player in game.players])}{unit}", "muted", size=10)
    off_path = any(branch.chosen and not branch.reached for branch in drawing.branches)
    path = "Path of one of the equilibria" if one_of_several else "Equilibrium path"
    keys = [(path, Line((), "accent", 3.5))] * top.reached
    keys += [("Choice off the path", Line((), "accent", 1.8))] * off_path
    keys += [("Information set: the nodes look alike", Line((), "ink", 1.6, "dashed"))] * bool(sets)
    for words, sample in keys:
        y += 16
        yield sample._replace(points=[(1, y), (27, y)])
        yield Text((35, y), words, "muted", size=10)
