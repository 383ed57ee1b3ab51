"""Tell a game as English that reads back as the same game: as a story where that works, otherwise as an outline."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from storymatrix.game import CHANCE, Decision, GameTree, Leaf, PayoffMatrix, TooLargeError, limits
from storymatrix.game.numbers import show, with_unit
from storymatrix.game.plans import does, listed
from storymatrix.reading.files.outline import place, quoted
from storymatrix.reading.pipeline import run

_LONGEST_STORY = 10_000  # characters; nobody reads a longer one, and checking it takes seconds
_OPENINGS = {"matrix": "Here is a matrix game in outline.", "tree": "Here is a game tree in outline."}
_History = tuple[tuple[Decision, str], ...]


def story(game: PayoffMatrix | GameTree) -> str | None:
    """The game as an exam would put it, if the reader reads that back exactly."""
    text = ""
    for sentence in _matrix_story(game) if isinstance(game, PayoffMatrix) else _tree_story(game, game.root, ()):
        text += f"\n{sentence}" if text else sentence
        if len(text) > _LONGEST_STORY or not sentence.isprintable():
            return None
    return text if run(text, None).game == game else None


def outline(game: PayoffMatrix | GameTree) -> str:
    players = listed([quoted(player) for player in game.players])
    roster = "The players, in the order of their payoffs, are" if len(game.players) > 1 else "The only player is"
    sentences = [_OPENINGS[game.form], f"{roster} {players}."]
    if game.unit is not None:
        sentences.append(f"Payoffs are in {quoted(game.unit)}.")
    size = sum(map(len, sentences)) + len(sentences) - 1
    for sentence in _matrix_outline(game) if isinstance(game, PayoffMatrix) else _tree_outline(game):
        sentences.append(sentence)
        if (size := size + len(sentence) + 1) > limits.MAX_OUTLINE_CHARACTERS:
            raise TooLargeError(f"the game takes more than {limits.MAX_OUTLINE_CHARACTERS:,} characters to tell")
    return "\n".join(sentences)


def _verb(player: str, verb: str) -> str:
    return does(player, verb).rpartition(" ")[2]


def _chooses(player: str, what: str) -> str:
    return f"{does(player, 'chooses')} {what}"


def _results(game: PayoffMatrix | GameTree, payoffs: Sequence[Fraction]) -> str:
    results = [
        f"{does(player, 'loses' if x < 0 else 'gains' if x else 'gets')} {with_unit(show(abs(x)), game.unit)}"
        for player, x in zip(game.players, payoffs, strict=True)
    ]
    return listed(results)


def _matrix_story(game: PayoffMatrix) -> Iterator[str]:
    (first, second), (rows, columns) = game.players, game.strategies
    yield f"{_chooses(first, listed(rows, 'or'))}."
    yield f"At the same time, {_chooses(second, listed(columns, 'or'))}."
    for row, cells in zip(rows, game.payoffs, strict=True):
        for column, cell in zip(columns, cells, strict=True):
            yield f"If {_chooses(first, row)} and {_chooses(second, column)}, {_results(game, cell)}."


def _mover(node: Decision) -> str:
    return "Nature" if node.player == CHANCE else node.player


def _options(node: Decision, actions: Sequence[str]) -> str:
    odds = ["" if move.probability is None else f" with probability {show(move.probability)}" for move in node.moves]
    return listed([action + chance for action, chance in zip(actions, odds, strict=True)], "or")


def _tree_story(game: GameTree, node: Decision | Leaf, history: _History, announced: bool = False) -> Iterator[str]:
    """A reply that is the same after every first move is announced once, not on each branch."""
    moves = [_chooses(_mover(turn), action) for turn, action in history]
    condition = f"If {listed(moves)}, " if moves else ""
    if isinstance(node, Leaf):
        yield f"{condition}{_results(game, node.payoffs)}."
        return
    mover, options, reply = _mover(node), _options(node, [move.action for move in node.moves]), None
    if not history:
        yield f"{does(mover, 'moves')} first and {_verb(mover, 'chooses')} {options}."
        if reply := _common_reply(node):
            yield reply
    elif not announced:
        yield f"{condition}{mover} then {_verb(mover, 'chooses')} {options}."
    for move in node.moves:
        yield from _tree_story(game, move.node, (*history, (node, move.action)), bool(reply))


def _common_reply(root: Decision) -> str | None:
    replies = [move.node for move in root.moves if isinstance(move.node, Decision)]
    offers = {(_mover(reply), _options(reply, [move.action for move in reply.moves])) for reply in replies}
    if len(replies) < len(root.moves) or len(offers) > 1:
        return None
    mover, options = offers.pop()
    chooses = f"then {_verb(mover, 'chooses')} {options}"
    whose = {"You": "your", "I": "my"}.get(root.player, f"{_mover(root)}'s")
    if replies[0].player in (CHANCE, root.player):
        return f"{mover} {chooses}."
    if len({reply.infoset for reply in replies}) < len(replies):
        return f"{mover} {chooses} without seeing {whose} choice."
    return f"{does(mover, 'sees')} {whose} choice and {chooses}."


def _payoffs(payoffs: Sequence[Fraction]) -> str:
    return f"the {'payoffs are' if len(payoffs) > 1 else 'payoff is'} {listed([show(x) for x in payoffs])}"


def _matrix_outline(game: PayoffMatrix) -> Iterator[str]:
    for opening, player, strategies in zip(("", "At the same time, "), game.players, game.strategies, strict=True):
        yield f"{opening}{quoted(player)} chooses {listed([quoted(name) for name in strategies], 'or')}."
    for row, cells in zip(game.strategies[0], game.payoffs, strict=True):
        for column, cell in zip(game.strategies[1], cells, strict=True):
            yield f"{place((row, column), game.form)}, {_payoffs(cell)}."


def _tree_outline(game: GameTree) -> Iterator[str]:
    """An information set goes unnamed if it is a single node, and its name is that node's number among the turns."""
    sizes = Counter((node.player, node.infoset) for _, node in game.walk() if isinstance(node, Decision))
    turns = 0
    for path, node in game.walk():
        if isinstance(node, Leaf):
            yield f"{place(path, game.form)}, {_payoffs(node.payoffs)}."
            continue
        turns += 1
        named = node.infoset != str(turns) or sizes[node.player, node.infoset] > 1
        infoset = f"in information set {quoted(node.infoset)}, " * named
        chooses = "chance picks" if node.player == CHANCE else f"{quoted(node.player)} chooses"
        options = _options(node, [quoted(move.action) for move in node.moves])
        yield f"{place(path, game.form)}, {infoset}{chooses} {options}."
