"""Nodes, payoffs, plans and plays in words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from storymatrix.game import Leaf
from storymatrix.game.convert import Payoffs
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import InformationSet, Plans, does
from storymatrix.game.tree import Path
from storymatrix.solving import phrases
from storymatrix.solving.base import Table
from storymatrix.solving.trees.profiles import Profile, Weights
from storymatrix.solving.trees.structure import Odds
from storymatrix.solving.trees.table import PlanTable

MOST_ITEMS = 8  # named in one sentence
MOST_ROWS = 32
MOST_COLUMNS = 16


def moves(path: Path) -> str:
    """A path, with a long run of one action counted: "Enter, Pass 9 times"."""
    runs = [(action, len(list(run))) for action, run in groupby(path)]
    return ", ".join(f"{action} {times} times" if times > 3 else ", ".join([action] * times) for action, times in runs)


def node_name(path: Path) -> str:
    return f"({moves(path)})" if len(path) > 1 else "".join(path) or "the start"


def where(path: Path) -> str:
    return f"after {node_name(path)}" if path else "at the start"


def vector(payoffs: Payoffs) -> str:
    return phrases.vector(payoffs) if len(payoffs) > 1 else phrases.number(payoffs[0])


def blend(shares: Mapping[str, Fraction]) -> str:
    """One choice by its name, or several as "2/5 Left + 3/5 Right"."""
    if len(shares) == 1:
        return next(iter(shares))
    return " + ".join(f"{as_text(p)} {f'({name})' if ', ' in name else name}" for name, p in shares.items())


def habit(shares: Mapping[str, Fraction]) -> str:
    """What is done at one set: "Call", or "Call (half the time, else Fold)"."""
    if len(shares) != 2:
        return phrases.mixture([*shares], [*shares.values()])
    (other, _), (action, p) = sorted(shares.items(), key=lambda item: item[1])
    often = "half" if 2 * p == 1 else f"{as_text(p) if p.denominator < 1000 else phrases.percent(p)} of"
    return f"{action} ({often} the time, else {other})"


def mixture(plans: Plans, weights: Weights) -> str:
    return blend({plans.names[number]: weight for number, weight in weights.items()})


def conduct(sets: Sequence[InformationSet], odds: Odds) -> str:
    """What a player does at these sets. A lone set needs no condition."""
    actions = [blend(odds[each.key]) for each in sets]
    if len(sets) == 1:
        return actions[0]
    if len(sets) > 3 and len(set(actions)) == 1:
        return f"always {actions[0]}"
    said = [
        each.phrase(action if len(odds[each.key]) == 1 else f"({action})")
        for each, action in zip(sets, actions, strict=True)
    ]
    return ", ".join(said[:MOST_ITEMS]) + (f" and {len(sets) - MOST_ITEMS:,} more" * (len(sets) > MOST_ITEMS))


def strategies(profile: Profile, as_plans: bool) -> list[str]:
    """Each player's strategy: as a mix of plans where that is asked for or needed, otherwise set by set."""
    structure = profile.structure
    if profile.mixes and (as_plans or structure.forgetful):
        return [mixture(own, mix) for own, mix in zip(structure.plans, profile.mixes, strict=True)]
    return [conduct(own.open_sets, profile.odds) if own.open_sets else own.names[0] for own in structure.plans]


def _play(profile: Profile) -> str:
    """Who does what along the play: "Alex chooses Opera, then Blake chooses Opera"."""
    structure, ends = profile.structure, profile.leaves
    nodes = (structure.nodes[path] for path in sorted(profile.reached, key=len))
    keys = dict.fromkeys((node.player, node.infoset) for node in nodes if not isinstance(node, Leaf))
    within, between = (" and then ", ", then ") if len(ends) == 1 else (", and ", "; ")
    between = "; " if structure.at_once else between
    turns, room = [], MOST_ITEMS if len(ends) == 1 else 2 * MOST_ITEMS
    for player, own in groupby((key for key in keys if key in structure.histories), lambda key: key[0]):
        clauses = _clauses([structure.sets[key] for key in own], profile.odds, ends)
        turns += [f"{does(player, 'chooses')} {within.join(clauses[:room])}"] * (room > 0)
        if (room := room - len(clauses)) < 0:
            break
    return between.join(turns) + ", and so on" * (room < 0) or "no player has a choice to make"


def _clauses(sets: Sequence[InformationSet], odds: Odds, ends: Sequence[Path]) -> list[str]:
    """One player's turn, with the sets at which the same is done together: "Raise if 8, 9 or 10"."""
    alike: dict[tuple[str, str, int], list[str]] = {}
    for place, each in enumerate(sets):
        when = "" if _always_met(each, ends) else each.when
        opening = next((words for words in ("if ", "in information set ") if when.startswith(words)), "")
        alike.setdefault((habit(odds[each.key]), opening, 0 if opening else place), []).append(when[len(opening) :])
    clauses = []
    for (choice, opening, _), cases in alike.items():
        bracketed = [f"({c})" if len(cases) > 1 and (" and " in c or " or " in c) else c for c in cases]
        clauses.append(f"{choice} {opening}{phrases.listing(bracketed, 'or')}".rstrip())
    return clauses


def _always_met(each: InformationSet, ends: Iterable[Path]) -> bool:
    paths, depths = set(each.paths), {len(path) for path in each.paths}
    return all(any(end[:depth] in paths for depth in depths) for end in ends)


def result(profile: Profile) -> str:
    """The play and what it pays, as one or two sentences."""
    tree, ends = profile.structure.tree, profile.leaves
    outcome = f"The outcome is ({moves(ends[0])}): " if len(ends) == 1 and len(ends[0]) > 1 else ""
    verb, paid = "expects" if len(ends) > 1 else "gets", zip(tree.players, profile.payoffs, strict=True)
    receipts = [f"{does(player, verb)} {phrases.amount(payoff, tree.unit)}" for player, payoff in paid]
    return f"{_play(profile)}. {outcome}{phrases.listing(receipts)}."


def matrix(table: PlanTable, heads: Sequence[str], text: Callable[[int], str], start: int = 0) -> Table:
    """The first two players' plans, from the cell `start` on, with the pure equilibria marked."""
    (rows, columns, *_), (down, across, *_) = table.plans.values(), table.strides.values()
    cells = [range(at, at + down, across) for at in range(start, len(table.cells), down)]
    return Table(
        header=(f"{rows.player} \\ {columns.player}", *heads),
        rows=[(name, *map(text, row)) for name, row in zip(rows.names, cells, strict=True)],
        marked=[(r, c) for r, row in enumerate(cells) for c, cell in enumerate(row, 1) if cell in table.pure],
    )


def grid(table: PlanTable) -> tuple[Table | None, list[str]]:
    """A table small enough to read, with its pure equilibria marked, and the key to its columns where it needs one."""
    plans = list(table.plans.values())
    if len(plans) == 2 and plans[0].count <= MOST_ROWS and (columns := plans[1]).count <= MOST_COLUMNS:
        wordy = columns.count > 4 and len(columns.open_sets) > 1
        heads = [f"Plan {n + 1}" for n in range(columns.count)] if wordy else columns.names
        key = [f"Plan {n} of {columns.player}: {name}." for n, name in enumerate(columns.names, 1) if wordy]
        return matrix(table, heads, lambda cell: vector(table.cells[cell])), key
    if len(table.cells) > MOST_ROWS or len(plans) > MOST_ITEMS:
        return None, []
    body = [
        (*(table.plans[seat].names[number] for seat, number in table.numbers(cell).items()), vector(payoffs))
        for cell, payoffs in enumerate(table.cells)
    ]
    marked = [(cell, len(plans)) for cell in table.pure]
    return Table(header=(*(own.player for own in plans), "Payoffs"), rows=body, marked=marked), []
