"""What is asked about a game, without any English, and what comes back."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from pydantic import ConfigDict, Field, SerializeAsAny

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.game.base import Frozen
from storymatrix.game.numbers import Payoff
from storymatrix.result import Span
from storymatrix.solving import Method, Solution
from storymatrix.solving.base import BaseStep, Table

MOST_ROUNDS = 10**6

Game = PayoffMatrix | GameTree
Outcome = tuple[str, ...]  # a row and a column, or the actions from the root
Ask = Literal[
    "solution", "matrix", "tree", "strategies", "subgames", "dominant", "dominated", "iterated-dominance",
    "best-reply", "nash", "pure", "mixed", "value", "saddle", "maximin", "fair", "graphical", "linear-program",
    "pareto", "preferences", "joint", "game-name", "expected-payoff", "chances", "subgame-perfect", "threat",
    "first-mover", "interpretation", "repeated", "parameter",
]  # fmt: skip
Sought = Literal[
    "equilibrium", "only-equilibrium", "mixed-equilibrium", "dominant", "dominated", "game-name", "interest-rate"
]


class CannotAnswer(ValueError):
    """The query does not fit the game. The message says why."""


class _Strict(Frozen):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class NewPayoff(_Strict):
    """`player` now gets `payoff` at `outcome`. With no payoff, its range is sought."""

    outcome: Outcome
    player: str
    payoff: Payoff | None = None


class Levy(_Strict):
    """A fine, or else a subsidy, on a strategy, for `players` or for all who have it. With no amount it is sought."""

    strategy: str
    amount: Payoff | None = None
    subsidy: bool = False
    players: tuple[str, ...] = ()


class Query(_Strict):
    """One thing to ask about a game, and the suppositions under which it is asked."""

    asks: Ask = "solution"
    method: Method | None = None
    # What it is about
    players: tuple[str, ...] = ()
    strategies: tuple[str, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    mixes: dict[str, dict[str, Payoff]] = {}  # what a player is taken to play
    weak: bool = False  # weak dominance counts too
    sought: Sought = "equilibrium"
    # The game, changed
    value: Payoff | None = None  # of the unknown
    payoffs: tuple[NewPayoff, ...] = ()
    levies: tuple[Levy, ...] = ()
    first: str | None = None
    at_once: bool = False
    # The game, repeated: for ever, unless it is `finite` or its `rounds` are counted
    repeated: bool = False
    finite: bool = False
    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS)
    discounts: tuple[Payoff, ...] = ()

    @property
    def unknowns(self) -> int:
        """How many amounts are sought."""
        return sum(new.payoff is None for new in self.payoffs) + sum(levy.amount is None for levy in self.levies)


# A reply is its sentences, its working, and its results: sets of cells, names or numbers, for a multiple choice.
Result = frozenset[object]
Reply = Iterator[str | BaseStep | Result]
Options = Mapping[str, Result]  # by label


class Part(Frozen):
    """One thing that a question asks. If it is not `answered`, `answer` says why not.

    `game` and its `solution` are there when the part is about a changed game, which the `steps` then work on.
    """

    model_config = ConfigDict(defer_build=True)

    label: str = ""
    span: Span = (0, 0)
    text: str = ""
    asks: str
    answered: bool
    answer: str
    steps: tuple[SerializeAsAny[BaseStep], ...] = ()
    game: Game | None = None
    solution: Solution | None = None
    repeated: bool = Field(False, exclude=True)  # whether the game is, whatever the part asks about it


def tally(equilibria: object) -> Result:
    """Their number, as a result that no payoff can be taken for."""
    return frozenset([f"{equilibria} equilibria"])


def working(title: str, lines: Iterable[str], table: Table | None = None) -> BaseStep:
    return BaseStep(kind="working", title=title, lines=tuple(lines), table=table)
