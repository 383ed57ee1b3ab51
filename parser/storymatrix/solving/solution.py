"""What solving a game gives."""

from pydantic import Field

from storymatrix.game.base import Frozen
from storymatrix.game.numbers import Exact
from storymatrix.solving.base import Mix
from storymatrix.solving.steps import Step


class Behaviour(Frozen):
    """The probability of each action at one information set of a tree."""

    player: str
    infoset: str
    moves: dict[str, Exact]


class Equilibrium(Frozen):
    """One mix and one expected payoff a player. In a tree with too many plans to list, `mixes` is None."""

    mixes: tuple[Mix, ...] | None
    payoffs: tuple[Exact, ...]
    behaviour: tuple[Behaviour, ...] | None = Field(default=None, exclude_if=lambda value: value is None)


class Solution(Frozen):
    """The answer and its working.

    `complete` says that every extreme equilibrium is listed. `value` is the row player's, and like `fair` it is None
    in a general-sum game. For a tree, `strategies` are the contingent plans, or None when they are too many to list.
    """

    strategies: tuple[tuple[str, ...], ...] | None
    equilibria: tuple[Equilibrium, ...]
    complete: bool
    subgame_perfect: tuple[Equilibrium, ...] | None = None
    value: Exact | None = None
    fair: bool | None = None
    steps: tuple[Step, ...]
    interpretation: str
