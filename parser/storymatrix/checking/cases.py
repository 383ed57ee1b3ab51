"""The case file format: a YAML list of stories, each with the game or the refusal that is due."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, ValidationError, model_validator

from storymatrix.checking.names import first_name
from storymatrix.checking.safe_yaml import load_yaml
from storymatrix.game import CHANCE
from storymatrix.game.base import Frozen, Name, require_distinct
from storymatrix.game.limits import MAX_CASE_FILE_BYTES
from storymatrix.game.loading import plain_error
from storymatrix.game.numbers import Payoff

Family = Literal["outcomes", "symmetric", "rule", "table", "sequential", "refuse"]
STORY_FAULTS = ("missing", "conflict", "ambiguous", "no-game")

_LIST_OR_NOT = Discriminator(lambda value: "leaf" if isinstance(value, list | tuple) else "decision")
Branch = Annotated[Annotated["Turn", Tag("decision")] | Annotated[tuple[Payoff, ...], Tag("leaf")], _LIST_OR_NOT]
Cell = Annotated[Annotated[Payoff, Tag("decision")] | Annotated[tuple[Payoff, Payoff], Tag("leaf")], _LIST_OR_NOT]


class CaseFileError(ValueError):
    """A case file that cannot be used. The message names the file and the place."""


class Turn(Frozen):
    """A decision or chance node of an expected tree."""

    player: Name
    infoset: str | None = None
    moves: dict[Name, Branch] = Field(min_length=1)
    probabilities: tuple[Payoff, ...] = ()


def _check_branch(branch: Branch, players: list[str]) -> None:
    if not isinstance(branch, Turn):
        if len(branch) != len(players):
            raise ValueError(f"tree: a leaf has {len(branch)} payoffs for {len(players)} players")
        return
    if branch.player == CHANCE:
        if len(branch.probabilities) != len(branch.moves) or sum(branch.probabilities) != 1:
            raise ValueError("tree: chance needs one probability a move, adding up to 1")
    elif first_name(branch.player) not in players:
        raise ValueError(f"tree: {branch.player!r} is not one of the players")
    for child in branch.moves.values():
        _check_branch(child, players)


class Case(Frozen):
    """A story with exactly one expected result: `payoffs`, `tree` or `refuse`."""

    id: Name
    family: Family
    text: str
    source: str = ""
    note: str = ""
    known_gap: bool = False
    players: tuple[Name, ...] = ()
    strategies: tuple[tuple[Name, ...], tuple[Name, ...]] = ((), ())
    payoffs: tuple[tuple[Cell, ...], ...] | None = None
    tree: Turn | None = None
    refuse: str | None = None
    file: str = ""

    @model_validator(mode="after")
    def _one_sound_result(self) -> Self:
        if [self.payoffs, self.tree, self.refuse].count(None) != 2:
            raise ValueError("exactly one of payoffs, tree and refuse is needed")
        if self.refuse is not None and not set(self.refuse.split("|")) <= set(STORY_FAULTS):
            raise ValueError(f"refuse: must be one of {', '.join(STORY_FAULTS)}, or several joined by |")
        if self.tree:
            _check_branch(self.tree, [first_name(player) for player in self.players])
        if self.payoffs is not None:
            rows, columns = map(len, self.strategies)
            if len(self.players) != 2 or not rows or not columns:
                raise ValueError("a matrix needs two players and their strategies")
            if [len(row) for row in self.payoffs] != [columns] * rows:
                raise ValueError(f"payoffs: must be {rows} rows of {columns} cells, to match the strategies")
            if len({isinstance(cell, tuple) for row in self.payoffs for cell in row}) > 1:
                raise ValueError("payoffs: the cells must be all single numbers or all pairs")
        return self


def _cases_in(file: Path) -> Iterator[Case]:
    with file.open("rb") as stream:
        source = stream.read(MAX_CASE_FILE_BYTES + 1)
    if len(source) > MAX_CASE_FILE_BYTES:
        raise ValueError(f"it is larger than {MAX_CASE_FILE_BYTES:,} bytes")
    entries = load_yaml(source) or []
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise ValueError("a case file is a YAML list of cases, each starting with '- id:'")
    for number, entry in enumerate(entries, 1):
        try:
            yield Case.model_validate(entry | {"file": str(file)})
        except ValidationError as error:
            raise ValueError(f"case {str(entry.get('id', number))[:80]}: {plain_error(error)}") from None


def load_cases(paths: Iterable[Path]) -> list[Case]:
    """The cases in these files, and in every .yaml or .yml file below these folders. Raises `CaseFileError`."""
    cases = []
    for path in paths:
        below = (each for each in path.rglob("*") if each.suffix.lower() in (".yaml", ".yml"))
        for file in sorted(below) if os.path.isdir(path) else [path]:
            try:
                found = list(_cases_in(file))
                require_distinct((case.id for case in found), "the cases of a file")
            except OSError as error:
                raise CaseFileError(f"{file}: {error.strerror}") from None
            except ValueError as error:
                raise CaseFileError(f"{file}: {error}") from None
            cases += found
    return cases
