"""The flags of `solve` that ask something about the game, without any English."""

import json
from collections.abc import Sequence
from typing import Any, get_args

from pydantic import ValidationError

from storymatrix.asking import Query
from storymatrix.asking.query import Ask
from storymatrix.cli.streams import leave
from storymatrix.game.loading import plain_error


def levies(given: Sequence[str] | None, subsidy: bool) -> list[dict[str, object]]:
    """Each is "Cheat=5", or just "Cheat" when the amount is what is sought."""
    split = (each.rpartition("=") if "=" in each else (each, "", None) for each in given or ())
    return [{"strategy": strategy.strip(), "amount": amount, "subsidy": subsidy} for strategy, _, amount in split]


def queries(asks: Sequence[str] | None, **suppositions: Any) -> tuple[Query, ...]:
    """One for each `--ask`, a kind or a whole query in JSON, and all under the same suppositions."""
    shared = {name: value for name, value in suppositions.items() if value}
    found = []
    for ask in asks or ["solution"] * bool(shared):
        if not ask.lstrip().startswith("{") and ask not in get_args(Ask):
            leave(f"--ask takes a query in JSON, or one of {', '.join(get_args(Ask))}")
        try:
            own = {"asks": ask} if ask in get_args(Ask) else json.loads(ask, parse_float=str)
            found.append(Query.model_validate(shared | own))
        except ValidationError as error:
            leave(str(plain_error(error)))
        except (ValueError, RecursionError) as error:
            leave(f"--ask is not valid JSON: {error}")
    return tuple(found)
