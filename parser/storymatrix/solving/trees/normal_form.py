"""The Nash equilibria of a table of reduced plans."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, product
from math import prod

from storymatrix.game.limits import MAX_PATH_WORK, MAX_STRATEGIES
from storymatrix.game.matrix import constant_sum
from storymatrix.game.plans import Plans
from storymatrix.solving.base import Progress
from storymatrix.solving.equilibria import find_equilibria, verified
from storymatrix.solving.integers import Cells, IntegerGame
from storymatrix.solving.lemke_howson import path_ends
from storymatrix.solving.solution import Equilibrium
from storymatrix.solving.tree_steps import Root
from storymatrix.solving.trees.profiles import Nash, odds_of
from storymatrix.solving.trees.reduced import Reduced
from storymatrix.solving.trees.structure import ONE, Structure
from storymatrix.solving.trees.table import Mixes, PlanTable
from storymatrix.solving.trees.two_plans import mixed_equilibria
from storymatrix.solving.work import Budget, OutOfWork


def varied(numbers: Sequence[int], outcome: Callable[[int], Hashable], most: int) -> list[int]:
    """At most `most` of these, in order, taking one of each outcome before a second of any."""
    if len(numbers) <= most:
        return list(numbers)
    firsts = {outcome(number): number for number in reversed(numbers)}
    return sorted(islice(dict.fromkeys([*sorted(firsts.values()), *numbers]), most))


@dataclass
class Listing:
    """Exact equilibria, pure ones first, and what is known of any others."""

    found: list[Nash]
    limited: bool = False  # a limit was reached
    partial: bool = False  # three or more players choose, and there may be other mixed equilibria
    continuum: bool = False
    irrational: list[tuple[Root, ...]] = field(default_factory=list)
    near: tuple[Mixes, Fraction] | None = None  # with its regret, where nothing else was found


def equilibria(structure: Structure, table: PlanTable, most: int, progress: Progress | None = None) -> Listing:
    """At most `most`: the pure ones in every complete plan, and the mixed ones once for each way of behaving."""
    listing = Listing(pure_equilibria(table, most), limited=pure_count(table) > most)
    mixed: list[Nash] = []
    if len(table.choosers) > 2:
        mixed = _of_many(table, listing, progress)
    elif len(table.choosers) == 2 and not listing.limited:
        mixed = _of_two(structure, table, listing, progress)
    listing.limited |= len(listing.found) + len(mixed) > most
    listing.found = [*listing.found, *mixed][:most]
    return listing


def one_equilibrium(table: PlanTable, budget: Budget) -> list[Nash]:
    """A single equilibrium, for when there is no work left to list them all."""
    if not table.pure and len(table.choosers) == 2:
        game = IntegerGame.of(_matrix(table))
        return [_nash(table, each) for each in verified(game, list(islice(path_ends(*game.grids, budget), 1)))]
    return pure_equilibria(table, 1)


def _completions(plans: Plans, number: int) -> list[tuple[Plans, int]]:
    """The complete plans that a reduced one stands for or, where the player has too many to list, itself."""
    if isinstance(plans, Reduced) and plans.full.count <= MAX_STRATEGIES:
        return [(plans.full, each) for each in plans.full.following(plans.choices[number])]
    return [(plans, number)]


def pure_count(table: PlanTable) -> int:
    sizes = {seat: [len(_completions(own, n)) for n in range(own.count)] for seat, own in table.plans.items()}
    return sum(prod(sizes[seat][n] for seat, n in table.numbers(cell).items()) for cell in table.pure)


def pure_equilibria(table: PlanTable, most: int) -> list[Nash]:
    cells = varied(table.pure, table.cells.__getitem__, most)
    share = most // len(cells) if pure_count(table) > most else None
    return [
        Nash([(own, {number: ONE}) for own, number in plans], table.cells[cell])
        for cell in cells
        for plans in islice(product(*(_completions(table.plans[s], n) for s, n in table.numbers(cell).items())), share)
    ]


def _of_two(structure: Structure, table: PlanTable, listing: Listing, progress: Progress | None) -> list[Nash]:
    """The extreme mixed equilibria. Two that share one player's strategy have a continuum between them."""
    listing.limited = True
    distinct: dict[tuple[Hashable, ...], Nash] = {}
    with suppress(OutOfWork):
        matrix = _matrix(table)
        found = find_equilibria(IntegerGame.of(matrix), constant_sum(matrix) is not None, progress)
        listing.limited = not found.complete
        for equilibrium in found.equilibria:
            nash = _nash(table, equilibrium)
            behaviour = (odds_of(structure, part).values() for part in nash.parts if part[0].count > 1)
            conduct = tuple(tuple(tuple(moves.items()) for moves in own) for own in behaviour)
            distinct.setdefault((equilibrium.mixes or ()) if structure.forgetful else conduct, nash)
    listing.continuum = any(len(set(side)) < len(distinct) for side in zip(*distinct, strict=True))
    return [nash for nash in distinct.values() if any(len(mix) > 1 for _, mix in nash.parts)]


def _of_many(table: PlanTable, listing: Listing, progress: Progress | None) -> list[Nash]:
    if table.solved_by_dominance:
        return []
    rational, listing.irrational, listing.partial = mixed_equilibria(table)
    if not (table.pure or rational or listing.irrational):
        from storymatrix.solving.trees.approximate import near_equilibrium  # numpy is slow to import

        mixes, regret = near_equilibrium(table, Budget(4 * MAX_PATH_WORK, "Looking for an equilibrium", progress))
        if not regret:
            return [table.played(mixes)]
        listing.near = mixes, regret
    return [table.played(mixes) for mixes in rational]


def _matrix(table: PlanTable) -> Cells:
    """The payoffs of the two who choose."""
    first, second = table.choosers
    pairs, columns = [(cell[first], cell[second]) for cell in table.cells], table.plans[second].count
    return [pairs[at : at + columns] for at in range(0, len(pairs), columns)]


def _nash(table: PlanTable, equilibrium: Equilibrium) -> Nash:
    pairs = zip(table.choosers, equilibrium.mixes or (), strict=True)
    mixes = {seat: {number: weight for number, weight in enumerate(mix) if weight} for seat, mix in pairs}
    return table.played(mixes, equilibrium.payoffs if len(table.cells[0]) == 2 else None)
