"""The two linear programs of a constant-sum game, written out."""

from fractions import Fraction
from operator import mul

from storymatrix.game.limits import MAX_MINIMAX_WORK
from storymatrix.solving.base import Mix
from storymatrix.solving.board import SYMBOLS, Board
from storymatrix.solving.integers import as_mix
from storymatrix.solving.minimax import optimal_pair
from storymatrix.solving.phrases import equals, linear, whose
from storymatrix.solving.steps import LinearProgram
from storymatrix.solving.work import Budget


def linear_programs(board: Board) -> tuple[LinearProgram, LinearProgram]:
    rows, columns = optimal_pair(board.grid(0), Budget(MAX_MINIMAX_WORK))
    return _program(board, 0, as_mix(rows)), _program(board, 1, as_mix(columns))


def _program(board: Board, player: int, mix: Mix) -> LinearProgram:
    rival, names = 1 - player, board.names(player)
    symbols = [f"{SYMBOLS[player]}{s + 1}" for s in board.left[player]]
    constraints = [board.entries(rival, t) for t in board.left[rival]]
    value = (max if player else min)(sum(map(mul, entries, mix), Fraction(0)) for entries in constraints)
    return LinearProgram(
        title=f"Linear program for {whose(board.game.players[player])} mix",
        lines=(
            f"Let {', '.join(symbols)} be the probabilities of {', '.join(names)}.",
            f"{'Minimise' if player else 'Maximise'} V subject to",
            *(
                f"{linear(zip(entries, symbols, strict=True))} {'≥≤'[player]} V (against {name})"
                for name, entries in zip(board.names(rival), constraints, strict=True)
            ),
            f"{' + '.join(symbols)} = 1, and each is ≥ 0.",
            "The simplex method gives",
            *(f"{symbol} {equals(p)}" for symbol, p in zip(symbols, mix, strict=True)),
            f"V {equals(value)}" + ", the same as in the first program, whose dual this is." * player,
        ),
        player=player,
        strategies=names,
        mix=mix,
        value=value,
    )
