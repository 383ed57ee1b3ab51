"""The graphical method, for a constant-sum game in which one player has two strategies."""

from fractions import Fraction

from storymatrix.game.numbers import as_text, show
from storymatrix.solving.base import Table
from storymatrix.solving.board import SYMBOLS, Board
from storymatrix.solving.dominance import compared, dominating_mixture
from storymatrix.solving.integers import as_mix, support
from storymatrix.solving.phrases import equals, listing, number, whose
from storymatrix.solving.steps import Graphical, Line, Point
from storymatrix.solving.two_by_two import crossing, expanded, height, payoff_lines, slope, suppose


def graphical(board: Board, player: int) -> Graphical:
    rival, symbol, lines = 1 - player, SYMBOLS[player], payoff_lines(board, player)
    who, other = board.game.players[player], board.game.players[rival]
    side, extreme, flat = ("upper", "lowest", "bottom") if player else ("lower", "highest", "top")
    envelope = _envelope(lines, upper=bool(player))
    value = (min if player else max)(level for _, level in envelope)
    peaks = [p for p, level in envelope if level == value]
    low, high = peaks[0], peaks[-1]
    meeting = [line for line in lines if height(line, low) == height(line, high) == value]
    text = [
        suppose(board, player),
        f"Draw {whose(board.game.players[0])} expected payoff against each of {whose(other)} strategies as a line, "
        f"for {symbol} from 0 to 1.",
        f"{other} can always choose the {'highest' if player else 'lowest'} line, so {who} should pick the {extreme} "
        f"point of the {side} envelope, whose corners ({symbol}, payoff) are "
        f"{listing([f'({as_text(p)}, {number(level)})' for p, level in envelope])}.",
    ]
    if low < high:
        active = meeting[:1]
        text.append(
            f"The envelope has a flat {flat} along {active[0].label}: every {symbol} from {as_text(low)} to "
            f"{as_text(high)} gives V {equals(value)}, and {other} should play {active[0].label}."
        )
    elif low in (0, 1):
        active = [(min if low == player else max)(meeting, key=slope)]
        text.append(
            f"The {extreme} point is at the end {symbol} = {low}, on {active[0].label}, at height V {equals(value)}. "
            f"So {who} should play {board.names(player)[low == 0]}, and {other} should play {active[0].label}."
        )
    else:
        steepest = min(meeting, key=slope), max(meeting, key=slope)
        active = [line for line in meeting if line in steepest]
        text.append(
            f"The {extreme} point is at {symbol} {equals(low)}, where {listing([line.label for line in meeting])} "
            f"cross at height V {equals(value)}."
        )
        if len(meeting) > 2:
            text.append("Of these lines, take one that rises and one that falls; two that slope alike give no mix.")
        text.append(f"So {active[0].label} and {active[1].label} are the active pair, which leaves a 2 × 2 game.")
    grid = board.grid(rival)
    for k, line in enumerate(lines if board.worked else ()):
        if weights := dominating_mixture(grid, k, strict=True):
            comparison, _ = compared(board, rival, k, as_mix(weights))
            by = "a mixture" if len(used := support(weights)) > 1 else lines[used[0]].label
            text.append(f"{line.label} never touches the envelope, as {by} dominates it. Compare {comparison}.")
    return Graphical(
        title="The graphical method",
        lines=text,
        table=Table(
            header=("Against", "Expected payoff", f"At {symbol} = 0", f"At {symbol} = 1"),
            rows=tuple((line.label, expanded(line, symbol), show(line.at_0), show(line.at_1)) for line in lines),
            marked=tuple((lines.index(line), 1) for line in active),
        ),
        player=player,
        strategies=board.names(player),
        payoff_lines=lines,
        envelope=envelope,
        optimum=(low, high),
        value=value,
        active=tuple(line.label for line in active),
    )


def _envelope(lines: list[Line], upper: bool) -> list[Point]:
    """Its corners, found by following one line until the next crosses it."""
    sign = -1 if upper else 1
    line = min(lines, key=lambda line: (sign * line.at_0, sign * slope(line)))
    corners = [(Fraction(0), line.at_0)]
    while later := [(crossing(line, other), other) for other in lines if sign * other.at_1 < sign * line.at_1]:
        p, line = min(later, key=lambda each: (each[0], sign * slope(each[1])))
        corners.append((p, height(line, p)))
    return [*corners, (Fraction(1), line.at_1)]
