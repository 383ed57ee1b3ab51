"""The steps of working, as data.

A `player` is an index into the game's players. Strategies are given by name, and a `Cell` is (row, column) in the
full game. In a zero-sum or constant-sum game every amount is the row player's payoff.
"""

from typing import Annotated, Literal

from pydantic import Field

from storymatrix.game.base import Frozen
from storymatrix.game.numbers import Exact
from storymatrix.solving.base import BaseStep, Cell, Method, Mix
from storymatrix.solving.tree_steps import TreeStep

Point = tuple[Exact, Exact]
ClassicName = Literal["prisoner's dilemma", "stag hunt", "chicken", "battle of the sexes", "coordination game"]


class Line(Frozen):
    """Expected payoff against the rival's strategy `label`, as the first own strategy's probability goes 0 to 1."""

    label: str
    at_0: Exact
    at_1: Exact


class SaddleTest(BaseStep):
    kind: Literal["saddle-test"] = "saddle-test"
    row_minima: tuple[Exact, ...]
    column_maxima: tuple[Exact, ...]
    maximin: Exact
    minimax: Exact
    saddle_points: tuple[Cell, ...]


class Dominance(BaseStep):
    """One deletion. `by` is the strategy, or the mixture, that dominates `deleted`."""

    kind: Literal["dominance"] = "dominance"
    player: int
    deleted: str
    by: tuple[tuple[str, Exact], ...]
    strict: bool


class ReducedGame(BaseStep):
    kind: Literal["reduced-game"] = "reduced-game"
    strategies: tuple[tuple[str, ...], tuple[str, ...]]


class Formula(BaseStep):
    """The 2 x 2 formula. `p` and `q` are the probabilities of the first row and column in `strategies`."""

    kind: Literal["formula"] = "formula"
    strategies: tuple[tuple[str, str], tuple[str, str]]
    denominator: Exact
    p: Exact
    q: Exact
    value: Exact


class Indifference(BaseStep):
    """`player` gives `strategies[0]` the `probability` at which the two `payoff_lines` meet, at height `payoff`.

    In a general-sum game the lines are the rival's payoffs.
    """

    kind: Literal["indifference"] = "indifference"
    player: int
    strategies: tuple[str, str]
    payoff_lines: tuple[Line, Line]
    probability: Exact
    payoff: Exact


class Graphical(BaseStep):
    """The graphical method, over the probability that `player` gives to `strategies[0]`.

    `envelope` lists the corners of the lower envelope (row player) or the upper one (column player) from 0 to 1.
    Its best height is `value`, over the interval `optimum`, whose ends differ only on a flat top. `active` names the
    lines that the rival then uses.
    """

    kind: Literal["graphical"] = "graphical"
    player: int
    strategies: tuple[str, str]
    payoff_lines: tuple[Line, ...]
    envelope: tuple[Point, ...]
    optimum: tuple[Exact, Exact]
    value: Exact
    active: tuple[str, ...]


class BestReplyCurves(BaseStep):
    """The best replies of a 2 x 2 game as polylines of points (p, q), the row player's curve first.

    p and q are the probabilities of the first row and the first column. A curve is empty when its player is always
    indifferent, so that the whole square is a best reply.
    """

    kind: Literal["best-reply-curves"] = "best-reply-curves"
    curves: tuple[tuple[Point, ...], tuple[Point, ...]]


class LinearProgram(BaseStep):
    """One player's linear program. Its solution `mix` is over `strategies`."""

    kind: Literal["linear-program"] = "linear-program"
    player: int
    strategies: tuple[str, ...]
    mix: Mix
    value: Exact


class Simplex(BaseStep):
    """One tableau of the column player's program.

    `entries` has a row for each of `basis` and then the objective's, and a column for each variable, each slack and
    then the value. `pivot` is (row, column) in `entries`, or None at the optimum.
    """

    kind: Literal["simplex"] = "simplex"
    basis: tuple[str, ...]
    entries: tuple[tuple[Exact, ...], ...]
    pivot: Cell | None


class Answer(BaseStep):
    """Where the working of a zero-sum game ends, over all the strategies of the full game."""

    kind: Literal["answer"] = "answer"
    mixes: tuple[Mix, Mix]
    value: Exact


class BestReplies(BaseStep):
    """The cells that are a best reply for the row player, those for the column player, and those for both."""

    kind: Literal["best-replies"] = "best-replies"
    replies: tuple[tuple[Cell, ...], tuple[Cell, ...]]
    pure_equilibria: tuple[Cell, ...]


class DominantStrategies(BaseStep):
    """Each player's strictly or weakly dominant strategy, if any."""

    kind: Literal["dominant-strategies"] = "dominant-strategies"
    strategies: tuple[str | None, str | None]
    strict: tuple[bool, bool]


class Continuum(BaseStep):
    """Any blend of the row player's `corners`, against any blend of the column player's, is an equilibrium."""

    kind: Literal["continuum"] = "continuum"
    corners: tuple[tuple[Mix, ...], tuple[Mix, ...]]


class Maximin(BaseStep):
    """What each player can make sure of: by the safest pure `strategies`, and by the safest of all `mixes`.

    The mixes are left out for a game whose working is summarised.
    """

    kind: Literal["maximin"] = "maximin"
    strategies: tuple[tuple[str, ...], tuple[str, ...]]
    guarantees: tuple[Exact, Exact]
    mixes: tuple[Mix, Mix] | None
    mixed_guarantees: tuple[Exact, Exact] | None


class Pareto(BaseStep):
    kind: Literal["pareto"] = "pareto"
    efficient: tuple[Cell, ...]


class GameName(BaseStep):
    kind: Literal["game-name"] = "game-name"
    name: ClassicName


class Remark(BaseStep):
    """A step with nothing but its text and table."""

    kind: Literal["check", "equilibria", "summary", "limit", "method", "matrix", "dominance-of-plans"]


def not_applied(method: Method, reason: str) -> Remark:
    name = {"graphical": "The graphical method", "dominance": "Dominance", "linear-programming": "The simplex method"}
    lines = reason, "The game is solved by the usual working instead."
    return Remark(kind="method", title=f"{name[method]} does not apply", lines=lines)


_ZeroSumStep = SaddleTest | Formula | Graphical | LinearProgram | Simplex | Answer
_GeneralSumStep = BestReplies | DominantStrategies | Maximin | Pareto | GameName
_MatrixStep = Dominance | ReducedGame | Indifference | BestReplyCurves | Continuum | _ZeroSumStep | _GeneralSumStep
Step = Annotated[_MatrixStep | TreeStep | Remark, Field(discriminator="kind")]
