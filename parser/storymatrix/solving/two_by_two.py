"""Working for 2 x 2 games: the formula, the indifference equations and the best-reply curves."""

from fractions import Fraction

from storymatrix.game.numbers import as_text, show
from storymatrix.solving.board import SYMBOLS, Board
from storymatrix.solving.phrases import equals, linear, mixture, operand, whom, whose
from storymatrix.solving.steps import BestReplyCurves, Formula, Indifference, Line, Point

_ZERO, _ONE = Fraction(0), Fraction(1)


def formula(board: Board) -> Formula:
    """The closed form for a constant-sum 2 x 2 game without a saddle point."""
    (a, b), (c, d) = (board.entries(0, row) for row in board.left[0])
    denominator = (a + d) - (b + c)
    p, q, value = (d - c) / denominator, (d - b) / denominator, (a * d - b * c) / denominator
    sa, sb, sc, sd, over = map(operand, (a, b, c, d, denominator))
    (row_player, column_player), rows, columns = board.game.players, board.names(0), board.names(1)
    lines = (
        f"With rows {rows[0]}, {rows[1]} and columns {columns[0]}, {columns[1]}: "
        f"a = {show(a)}, b = {show(b)}, c = {show(c)}, d = {show(d)}. "
        f"Let p be the probability of row {rows[0]}, and q that of column {columns[0]}.",
        f"D = (a + d) - (b + c) = ({show(a)} + {sd}) - ({show(b)} + {sc}) = {show(denominator)}",
        f"p = (d - c)/D = ({show(d)} - {sc})/{over} {equals(p)}",
        f"q = (d - b)/D = ({show(d)} - {sb})/{over} {equals(q)}",
        f"V = (ad - bc)/D = ({sa} × {sd} - {sb} × {sc})/{over} {equals(value)}",
        f"So {row_player} should play {mixture(rows, (p, 1 - p))}.",
        f"{column_player} should play {mixture(columns, (q, 1 - q))}.",
    )
    title, names = "The 2 × 2 formula", (rows, columns)
    return Formula(title=title, lines=lines, strategies=names, denominator=denominator, p=p, q=q, value=value)


def payoff_lines(board: Board, player: int) -> list[Line]:
    """For a player with two strategies left, one line for each strategy of the rival."""
    rival = 1 - player
    ends = [board.entries(rival, t) for t in board.left[rival]]
    return [Line(label=name, at_1=one, at_0=zero) for name, (one, zero) in zip(board.names(rival), ends, strict=True)]


def slope(line: Line) -> Fraction:
    return line.at_1 - line.at_0


def height(line: Line, probability: Fraction) -> Fraction:
    return line.at_0 + slope(line) * probability


def crossing(first: Line, second: Line) -> Fraction:
    return (second.at_0 - first.at_0) / (slope(first) - slope(second))


def simplified(line: Line, symbol: str) -> str:
    terms = [(slope(line), symbol), (line.at_0, "")]
    return linear(terms[::-1] if slope(line) < 0 < line.at_0 else terms)


def expanded(line: Line, symbol: str) -> str:
    """Such as "3p + (1 - p) = 2p + 1"."""
    full = linear([(line.at_1, symbol), (line.at_0, f"(1 - {symbol})")])
    short = simplified(line, symbol)
    return short if full in (short, f"({short})") else f"{full} = {short}"


def suppose(board: Board, player: int) -> str:
    (first, second), symbol, who = board.names(player), SYMBOLS[player], whom(board.game.players[player])
    return f"Let {who} play {first} with probability {symbol} and {second} with 1 - {symbol}."


def indifference(board: Board, player: int) -> Indifference:
    """The player's mix that leaves the rival indifferent. The two lines must cross."""
    symbol, pair = SYMBOLS[player], payoff_lines(board, player)
    who, rival = board.game.players[player], board.game.players[1 - player]
    expected = f"{whose(rival if board.total is None else board.game.players[0])} expected payoff"
    p, equation = crossing(*pair), " = ".join(simplified(line, symbol) for line in pair)
    return Indifference(
        title=f"Indifference: {whose(who)} mix",
        lines=(
            suppose(board, player),
            *(f"If {whose(rival)} choice is {line.label}, {expected} is {expanded(line, symbol)}." for line in pair),
            f"The two must be equal, or {rival} would prefer one choice: {equation}, so {symbol} {equals(p)}.",
        ),
        player=player,
        strategies=board.names(player),
        payoff_lines=pair,
        probability=p,
        payoff=height(pair[0], p),
    )


def best_reply_curves(board: Board) -> BestReplyCurves:
    (row_curve, row_text), (column_curve, column_text) = _curve(board, 0), _curve(board, 1)
    let = f"Let p be the probability of row {board.names(0)[0]}, and q that of column {board.names(1)[0]}."
    lines = let, row_text, column_text, "The equilibria are where the two curves meet."
    curves = row_curve, [(p, q) for q, p in column_curve]
    return BestReplyCurves(title="Best-reply curves", lines=lines, curves=curves)


def _curve(board: Board, player: int) -> tuple[tuple[Point, ...], str]:
    """Points (own probability, rival's probability) as the rival's goes from 0 to 1, and the same in words."""
    (a, b), (c, d) = board.grid(player)
    lead_at_0, lead_at_1 = b - d, a - c
    names, symbol = board.names(player), SYMBOLS[1 - player]
    opening = f"For {whom(board.game.players[player])}"
    if not lead_at_0 and not lead_at_1:
        return (), f"{opening}, both strategies always pay the same, so every mix is a best reply."
    if lead_at_0 * lead_at_1 > 0:
        always = Fraction(lead_at_0 > 0)
        return ((always, _ZERO), (always, _ONE)), f"{opening}, {names[lead_at_0 < 0]} is best at every {symbol}."
    switch, rising = Fraction(lead_at_0, lead_at_0 - lead_at_1), lead_at_1 > lead_at_0
    before, after = Fraction(not rising), Fraction(rising)
    points = dict.fromkeys([(before, _ZERO), (before, switch), (after, switch), (after, _ONE)])
    at = as_text(switch)
    cases = [f"{names[rising]} is best when {symbol} < {at}"] * (switch > 0)
    cases += [f"{names[not rising]} is best when {symbol} > {at}"] * (switch < 1)
    return tuple(points), f"{opening}, {', '.join(cases)}, and any mix will do at {symbol} = {at}."
