"""The same game, changed: another order of moves, another payoff, a fine or a subsidy. Each gives a new game."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from storymatrix.asking.normal_form import NormalForm, Payoffs, actions, outcomes
from storymatrix.asking.query import CannotAnswer, Game, Outcome
from storymatrix.game import CHANCE, Decision, GameTree, Leaf, Move, PayoffMatrix
from storymatrix.game.numbers import exact
from storymatrix.game.plans import listed, plans

Number = Fraction | int | str
_Choices = tuple[tuple[str, str], ...]  # who chose what, on the way to an outcome


def named(name: str, names: Iterable[str], what: str) -> str:
    """The one of `names` that is meant, whatever its case."""
    names = list(dict.fromkeys(names))
    alike = [name] if name in names else [each for each in names if each.casefold() == name.strip().casefold()]
    if len(alike) != 1:
        raise CannotAnswer(f"{name!r} is not {what}; choose from {listed(names[:20], 'or')}.")
    return alike[0]


def outcome_named(game: Game, outcome: Sequence[str]) -> Outcome:
    known = {", ".join(each): each for each in outcomes(game)}
    return known[named(", ".join(outcome), known, "an outcome")]


def _repaid(game: Game, payoffs: Callable[[_Choices, Payoffs], Payoffs]) -> Game:
    if isinstance(game, PayoffMatrix):
        (first, second), (rows, columns) = game.players, game.strategies
        cells = [
            [payoffs(((first, row), (second, column)), cell) for column, cell in zip(columns, line, strict=True)]
            for row, line in zip(rows, game.payoffs, strict=True)
        ]
        return PayoffMatrix.model_validate({**dict(game), "payoffs": cells})

    def rebuilt(node: Decision | Leaf, made: _Choices) -> Decision | Leaf:
        if isinstance(node, Leaf):
            return Leaf(payoffs=payoffs(made, node.payoffs))
        moves = (m.model_copy(update={"node": rebuilt(m.node, (*made, (node.player, m.action)))}) for m in node.moves)
        return node.model_copy(update={"moves": tuple(moves)})

    return game.model_copy(update={"root": rebuilt(game.root, ())})


def reseated(game: Game, players: Sequence[str]) -> Game:
    """The same game with its players in this order. The first has the rows of a matrix."""
    if tuple(players) == game.players:
        return game
    seats = [game.players.index(player) for player in players]
    game = _repaid(game, lambda _, old: tuple(old[seat] for seat in seats))
    if isinstance(game, PayoffMatrix):
        turned = {"strategies": game.strategies[::-1], "payoffs": tuple(zip(*game.payoffs, strict=True))}
        game = game.model_copy(update=turned)
    return game.model_copy(update={"players": tuple(players)})


def with_payoff(game: Game, outcome: Sequence[str], player: str, payoff: Number) -> Game:
    """The game in which `player` gets `payoff` at `outcome`. Nobody else's payoff changes."""
    target, seat = outcome_named(game, outcome), game.players.index(named(player, game.players, "a player"))

    def paid(made: _Choices, old: Payoffs) -> Payoffs:
        return (*old[:seat], exact(payoff), *old[seat + 1 :]) if tuple(a for _, a in made) == target else old

    return _repaid(game, paid)


def with_subsidy(game: Game, strategy: str, amount: Number, players: Sequence[str] = ()) -> Game:
    """The game in which an outsider pays `amount` for each choice of `strategy`, by `players` or by anyone."""
    paid = [named(player, game.players, "a player") for player in players] or game.players
    choice = named(strategy, (action for who in paid for action in actions(game)[who]), "a strategy")
    return _repaid(
        game,
        lambda made, old: tuple(
            payoff + exact(amount) * made.count((who, choice)) * (who in paid)
            for who, payoff in zip(game.players, old, strict=True)
        ),
    )


def with_fine(game: Game, strategy: str, amount: Number, players: Sequence[str] = ()) -> Game:
    """The game in which each choice of `strategy` costs `amount`, which no player receives."""
    return with_subsidy(game, strategy, -exact(amount), players)


def _one_move_each(game: Game) -> NormalForm:
    """The outcomes by each player's action, whatever the order of moves."""
    if isinstance(game, PayoffMatrix):
        return NormalForm.of(game)
    offered, paid = actions(game), {}
    movers = {path: node.player for path, node in game.walk() if isinstance(node, Decision)}
    if CHANCE in movers.values():
        raise CannotAnswer("The order of moves cannot be changed in a game with a move of chance.")
    for path, payoffs in outcomes(game).items():
        made = {movers[path[:depth]]: action for depth, action in enumerate(path)}
        if len(made) < len(path):
            raise CannotAnswer("The order of moves cannot be changed where a player moves more than once.")
        profiles: list[Outcome] = [()]
        for who, own in offered.items():  # where the game ends early, the unmade choice makes no difference
            profiles = [(*start, action) for start in profiles for action in ([made[who]] if who in made else own)]
        paid.update(dict.fromkeys(profiles, payoffs))
    if any(len(each.actions) < len(offered[own.player]) for own in plans(game) for each in own.sets):
        raise CannotAnswer("The order of moves cannot be changed, since a player's options depend on earlier moves.")
    return NormalForm(game.players, tuple(offered.values()), paid)


def _tree(form: NormalForm, order: Sequence[int], seen: int, unit: str | None) -> GameTree:
    """The players move in this order, and all see the first `seen` moves."""

    def node(made: Outcome) -> Decision | Leaf:
        if len(made) == len(order):
            return Leaf(payoffs=form.payoffs[tuple(made[order.index(seat)] for seat in range(len(order)))])
        seat = order[len(made)]
        known = [form.strategies[k].index(action) + 1 for k, action in zip(order, made[:seen], strict=False)]
        moves = tuple(Move(action=action, node=node((*made, action))) for action in form.strategies[seat])
        return Decision(player=form.players[seat], infoset=".".join(map(str, [seat + 1, *known])), moves=moves)

    return GameTree(players=form.players, root=node(()), unit=unit)


def moving_first(game: Game, player: str) -> GameTree:
    """The game in which `player` moves first, and the others see that move before they choose."""
    seat, form = game.players.index(named(player, game.players, "a player")), _one_move_each(game)
    return _tree(form, [seat, *(k for k in range(len(game.players)) if k != seat)], 1, game.unit)


def at_once(game: Game) -> Game:
    """The game in which nobody sees another's move. For two players it is a matrix."""
    form = _one_move_each(game)
    tree = _tree(form, range(len(game.players)), 0, game.unit)
    return tree.to_matrix() if len(game.players) == 2 else tree
