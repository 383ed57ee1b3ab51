"""The steps of working for a tree, as data. Players and actions are given by name, and a node by its `Path`."""

from typing import Literal

from storymatrix.game.base import Frozen
from storymatrix.game.numbers import Exact
from storymatrix.game.tree import Path
from storymatrix.solving.base import BaseStep

Payoffs = tuple[Exact, ...]


class Information(BaseStep):
    """Whether every move is seen, and which players forget a move of their own or something they knew."""

    kind: Literal["information"] = "information"
    perfect: bool
    forgetful: tuple[str, ...]


class Subgames(BaseStep):
    """Where each subgame starts, the whole game first."""

    kind: Literal["subgames"] = "subgames"
    roots: tuple[Path, ...]


class Solved(Frozen):
    """A subgame, with the `payoffs` of its subgame-perfect equilibria and the first `actions` that some of them use."""

    path: Path
    player: str
    actions: tuple[str, ...]
    payoffs: tuple[Payoffs, ...]


class BackwardInduction(BaseStep):
    """A run of single moves, the last in the game first."""

    kind: Literal["backward-induction"] = "backward-induction"
    nodes: tuple[Solved, ...]


class HiddenMoves(BaseStep):
    """A subgame that holds an unseen move, and so is solved as a whole."""

    kind: Literal["hidden-moves"] = "hidden-moves"
    subgame: Solved


class SubgamePerfect(BaseStep):
    """For each of the solution's `subgame_perfect`, the leaves that its play reaches.

    `complete` says that none is missing, which may hold where the list of Nash equilibria is cut short.
    """

    kind: Literal["subgame-perfect"] = "subgame-perfect"
    complete: bool = False  # where a saved solution does not say
    plays: tuple[tuple[Path, ...], ...]


class NormalForm(BaseStep):
    """The plans, counted. `shape` is text such as "2 x 4", since a count can have thousands of digits."""

    kind: Literal["normal-form"] = "normal-form"
    shape: str


class NashEquilibria(BaseStep):
    """For each of the solution's `equilibria`, whether it is subgame perfect; None where that was not settled."""

    kind: Literal["nash-equilibria"] = "nash-equilibria"
    subgame_perfect: tuple[bool | None, ...]


class Threat(Frozen):
    """In the subgame at `path`, the plan of `player` in `equilibria[equilibrium]` gives `payoff`, and `better` more.

    `deters` names a player who would change course if the threat were dropped, and the plan that they would turn to.
    It is None where nobody would, or where a subgame-perfect equilibrium leads to the same play.
    """

    equilibrium: int
    path: Path
    player: str
    threat: str
    payoff: Exact
    better: str
    better_payoff: Exact
    deters: tuple[str, str] | None


class IncredibleThreats(BaseStep):
    kind: Literal["incredible-threats"] = "incredible-threats"
    threats: tuple[Threat, ...]


class Belief(Frozen):
    """The probability of each node of an information set, given that play reaches the set. Zeros are left out."""

    player: str
    infoset: str
    nodes: tuple[tuple[Path, Exact], ...]


class Beliefs(BaseStep):
    """The beliefs at every set that `subgame_perfect[equilibrium]` reaches."""

    kind: Literal["beliefs"] = "beliefs"
    equilibrium: int
    beliefs: tuple[Belief, ...]


class Root(Frozen):
    """The probability of `strategy`: a root, between `low` and `high`, of `polynomial`, highest power first."""

    player: str
    strategy: str
    polynomial: tuple[Exact, ...]
    low: Exact
    high: Exact


class Irrational(BaseStep):
    """An equilibrium that fractions cannot write, with a root for each player who has a choice."""

    kind: Literal["irrational"] = "irrational"
    roots: tuple[Root, ...]


class Approximate(BaseStep):
    """Mixes of reduced plans, by name, from which the most that a player gains by changing alone is `regret`."""

    kind: Literal["approximate"] = "approximate"
    mixes: tuple[dict[str, Exact], ...]
    payoffs: Payoffs
    regret: Exact


_OnTheTree = Information | Subgames | BackwardInduction | HiddenMoves | SubgamePerfect | Beliefs
TreeStep = _OnTheTree | NormalForm | NashEquilibria | IncredibleThreats | Irrational | Approximate
