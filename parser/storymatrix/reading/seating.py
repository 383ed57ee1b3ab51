"""Decide who has the rows, and say why."""

from collections.abc import Sequence

from storymatrix.reading import messages
from storymatrix.result import Assumption


def seat(
    players: Sequence[str], owner: int | None, asked: str | None, is_tree: bool
) -> tuple[list[int], list[Assumption]]:
    """The players in the order of the answer. A tree has no rows, so only a request reorders its payoffs."""
    if asked is not None:
        row, code = _find(players, asked), "chosen-row"
    elif is_tree:
        return list(range(len(players))), []
    else:
        row, code = (0, "first-named-row") if owner is None else (owner, "stated-row")
    return [row, *(index for index in range(len(players)) if index != row)], [messages.assumed(code, players[row])]


def _find(players: Sequence[str], asked: str) -> int:
    wanted = asked.casefold().split()
    names = [player.casefold().split() for player in players]
    found = [k for k, name in enumerate(names) if name == wanted] or [
        k for k, name in enumerate(names) if wanted and set(wanted) <= set(name)
    ]
    if len(found) != 1:
        raise messages.Refusal(messages.unknown_row_player(asked, players))
    return found[0]
