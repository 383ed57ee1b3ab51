"""Compare a restated game with whatever the offline reader was sure of."""

from collections.abc import Iterator
from fractions import Fraction

from storymatrix.checking.names import match
from storymatrix.game import AnyGame, outcomes
from storymatrix.game.numbers import show
from storymatrix.game.tree import Path

Payoffs = tuple[Fraction | None, ...]
_SCALES = [Fraction(10) ** power for power in sorted(range(-9, 10), key=abs)]  # the two may count in different units


def disagreements(sure: AnyGame, restated: AnyGame) -> list[tuple[Path, Path | None, str]]:
    """Each sure outcome that the restatement lacks: its path, the restatement's path if it has one, and the fault."""
    ours, theirs = outcomes(sure), outcomes(restated)
    seats = match(sure.players, restated.players)
    turned = seats == [1, 0] and sure.form == restated.form == "matrix"
    pairs = dict(_paired(list(ours), [path[::-1] if turned else path for path in theirs], 0)) if seats else {}

    def differing(scale: Fraction) -> Iterator[tuple[Path, Path | None, str]]:
        for path, payoffs in ours.items():
            known = {seat: payoff * scale for seat, payoff in enumerate(payoffs) if payoff is not None}
            read = f"At ({', '.join(path)}) the offline reader has {_shown(payoffs)}"
            if seats and path in pairs:
                twin = pairs[path][::-1] if turned else pairs[path]
                other = tuple(theirs[twin][seat] for seat in seats)
                if any(other[seat] not in (None, payoff) for seat, payoff in known.items()):
                    yield path, twin, f"{read}, and the restatement {_shown(other)}."
            elif not any(None in each or set(known.values()) <= set(each) for each in theirs.values()):
                yield path, None, f"{read}, which is nowhere in the restatement."

    best = list(differing(_SCALES[0]))
    return best if not best or all(any(differing(scale)) for scale in _SCALES[1:]) else []


def _paired(ours: list[Path], theirs: list[Path], depth: int) -> Iterator[tuple[Path, Path]]:
    """Pair the outcomes off move by move, as far as the names allow."""
    moves = [list(dict.fromkeys(path[depth] for path in side if len(path) > depth)) for side in (ours, theirs)]
    if not any(moves):
        yield from zip(ours, theirs, strict=False)
    order = [*map(moves[1].index, moves[0])] if set(moves[0]) <= set(moves[1]) else match(*moves)
    for move, k in zip(moves[0], order or (), strict=False):
        below = [path for path in ours if path[depth] == move], [path for path in theirs if path[depth] == moves[1][k]]
        yield from _paired(*below, depth + 1)


def _shown(payoffs: Payoffs) -> str:
    return ", ".join("?" if payoff is None else show(payoff) for payoff in payoffs)
