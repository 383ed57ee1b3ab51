"""Readings that no reader has to work out: of a game given as data, and of a question that the user has settled."""

from collections.abc import Container
from typing import Any

from storymatrix.game import AnyGame, DraftMatrix, DraftTree, GameTree, PayoffMatrix, outcomes
from storymatrix.game.tree import Path
from storymatrix.result import Choice, Problem, Reading
from storymatrix.script import compile_script, to_script


def read_game(game: PayoffMatrix | GameTree, row_player: str | None = None) -> Reading:
    """A reading with the game's script, and no evidence."""
    if row_player is None:
        return Reading(game=game, script=to_script(game))
    seated = compile_script(to_script(game), row_player)
    if seated.game:
        return read_game(seated.game)
    problems = tuple(problem.model_copy(update={"span": (0, 0)}) for problem in seated.problems)
    return Reading(problems=problems, script=seated.script)


def choose(reading: Reading, number: int) -> Reading:
    """The reading that follows from one of `reading.choices`, counted from 1. It still points into the same text."""
    if not reading.choices:
        raise ValueError("there is nothing to choose: the reading asks no question")
    if not 1 <= number <= len(reading.choices):
        offered = "; ".join(f"{n} for {choice.label}" for n, choice in enumerate(reading.choices, 1))
        raise ValueError(f"there is no choice {number}; choose {offered}")
    chosen = compile_script(reading.choices[number - 1].script)
    words = {each.at: each.spans for each in reading.evidence}
    if chosen.game and reading.draft and chosen.game.players != reading.draft.players:
        words = {}  # the cells have moved
    evidence = tuple(each.model_copy(update={"spans": words.get(each.at, ())}) for each in chosen.evidence)
    problems = tuple(problem.model_copy(update={"span": (0, 0)}) for problem in chosen.problems)
    settled = {"game": chosen.game, "draft": chosen.draft, "script": chosen.script, "problems": problems}
    return reading.model_copy(update={**settled, "evidence": evidence})


def settled(reading: Reading, number: int | None) -> Reading:
    """As `choose`, but without a number or a question it is the same reading."""
    return choose(reading, number) if number and reading.choices else reading


def unconfirmed(reading: Reading) -> Reading:
    """The reading of text that was recognised in a picture, where a lost minus sign leaves no trace."""
    game = reading.game
    doubt = Problem(
        code="unread",
        message="This text was recognised in a picture, and may have lost a minus sign, a point or a digit.",
        span=(0, 0),
        suggestion="Compare every number with the picture. If one differs, correct the text and give that instead.",
        choices=(Choice(label="Every number is as in the picture", script=to_script(game)),) if game else (),
    )
    reading = reading.model_copy(update={"game": None, "problems": (doubt, *reading.problems), "recognised": True})
    if not (known := game or reading.draft):
        return reading
    draft = blanked(known, outcomes(known))
    return reading.model_copy(update={"draft": draft, "script": to_script(draft)})


def blanked(game: AnyGame, cells: Container[Path]) -> DraftMatrix | DraftTree:
    """The game as a draft that has no payoffs at these outcomes."""
    data = game.model_dump()
    if isinstance(game, PayoffMatrix | DraftMatrix):
        rows, columns = game.strategies
        kept = {path: (None, None) if path in cells else payoffs for path, payoffs in outcomes(game).items()}
        return DraftMatrix.model_validate(data | {"payoffs": [[kept[row, each] for each in columns] for row in rows]})

    def below(node: dict[str, Any], path: Path) -> dict[str, Any]:
        if "payoffs" in node:
            return {"payoffs": [None] * len(game.players)} if path in cells else node
        moves = [move | {"node": below(move["node"], (*path, move["action"]))} for move in node["moves"]]
        return node | {"moves": moves}

    return DraftTree.model_validate(data | {"root": below(data["root"], ())})
