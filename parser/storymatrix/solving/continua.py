"""Continua of equilibria: the largest sets of extreme ones whose mixes can be blended freely."""

from collections.abc import Sequence

from storymatrix.solving.board import Board
from storymatrix.solving.equilibria import Found
from storymatrix.solving.integers import Pair, as_mix
from storymatrix.solving.phrases import MOST_LISTED, counted, mixture, sentence, whom, whose
from storymatrix.solving.polytopes import members
from storymatrix.solving.steps import Continuum, Remark, Step

_MOST_SETS_SEARCHED = 500


def continua(board: Board, pairs: Sequence[Pair]) -> list[Step]:
    """One step for each maximal biclique, of more than one pair, in the graph that joins equilibrium mixes."""
    xs, ys = (list(dict.fromkeys(pair[player] for pair in pairs)) for player in (0, 1))
    partners, bit = dict.fromkeys(xs, 0), {y: 1 << k for k, y in enumerate(ys)}
    for x, y in pairs:
        partners[x] |= bit[y]
    closed = dict.fromkeys(partners.values())
    for bits in list(closed):
        if len(closed) < _MOST_SETS_SEARCHED:
            closed.update(dict.fromkeys([bits & other for other in closed if bits & other]))
    sets = [([x for x in xs if partners[x] & bits == bits], [ys[k] for k in members(bits)]) for bits in closed]
    sets = [corners for corners in sets if len(corners[0]) * len(corners[1]) > 1]
    steps: list[Step] = []
    for corners in sets[:MOST_LISTED]:
        mixes = tuple(map(as_mix, corners[0])), tuple(map(as_mix, corners[1]))
        lines = ["Ties among the payoffs make infinitely many equilibria. All of this kind are equilibria:"]
        for who, names, side in zip(board.game.players, board.game.strategies, mixes, strict=True):
            if len(side) == 1:
                lines.append(f"{who} can play {mixture(names, side[0])}.")
            else:
                ends = "; ".join(f"({k}) {mixture(names, mix)}" for k, mix in enumerate(side[:MOST_LISTED], 1))
                more = f"; and {counted(len(side) - MOST_LISTED, 'more', 'more')}" * (len(side) > MOST_LISTED)
                lines.append(f"{who} can play any blend of: {ends}{more}.")
        steps.append(Continuum(title="A continuum of equilibria", lines=lines, corners=mixes))
    if len(sets) > MOST_LISTED:
        line = f"Only the first {MOST_LISTED} continua are described. The corners of the rest are among the equilibria."
        steps.append(Remark(kind="summary", title="More continua", lines=(line,)))
    return steps


def other_optima(board: Board, found: Found) -> Continuum:
    """In a constant-sum game all the equilibria make one such set."""
    corners = [[as_mix(weights) for weights in dict.fromkeys(side)] for side in zip(*found.pairs, strict=True)]
    lines = []
    for who, names, mixes in zip(board.game.players, board.game.strategies, corners, strict=True):
        if len(mixes) == 1:
            lines += [sentence(f"{whose(who)} optimal strategy is unique.")] * found.complete
            continue
        ends = "the two ends of a range" if len(mixes) == 2 and found.complete else f"{len(mixes):,} corners"
        lines.append(f"For {whom(who)}, these are optimal, and so is every blend of them ({ends}):")
        lines += [f"({k}) {mixture(names, mix)}" for k, mix in enumerate(mixes[:MOST_LISTED], 1)]
        lines += [f"and {len(mixes) - MOST_LISTED:,} more."] * (len(mixes) > MOST_LISTED)
    lines.append("Any optimal strategy of one player goes with any of the other's, and the value is the same.")
    return Continuum(title="The optimal strategies are not unique", lines=lines, corners=corners)
