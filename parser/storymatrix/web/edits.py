"""What the user does to a reading on the page: settle it, swap its players, or put a game of their own in its place."""

import re
from collections.abc import Iterator, Sequence

from storymatrix.asking.seating import SWAPPED
from storymatrix.assisting import is_restated
from storymatrix.game import AnyGame, DraftMatrix, PayoffMatrix, outcomes
from storymatrix.game.plans import counted
from storymatrix.game.tree import Path
from storymatrix.presenting.matrices import show_payoffs
from storymatrix.reading.given import choose
from storymatrix.result import Assumption, Evidence, Reading
from storymatrix.script import compile_script, to_script

_BY_SEAT = re.compile(r"\b(?:the )?([rc])(?:ow|olumn) player\b", re.IGNORECASE)
_WHO_HAS_THE_ROWS = ("first-named-row", "stated-row", "chosen-row", "table-row", SWAPPED)


class Typed(Evidence):
    """The evidence for an outcome whose payoffs are the user's, not the question's."""


def likely(reading: Reading) -> Reading | None:
    """What a yes would give, if that is all that the reading waits for."""
    return choose(reading, 1) if len(reading.choices) == 1 else None


def chosen(reading: Reading, number: int | None) -> Reading:
    """With a note of which answer was taken, where there were several."""
    if not number or number > len(reading.choices):
        return reading
    note = Assumption(code="chosen", message=f"You chose: {reading.choices[number - 1].label}.")
    notes = (note, *reading.assumptions) if reading.choices[1:] else reading.assumptions
    return choose(reading, number).model_copy(update={"assumptions": notes})


def _swaps(reading: Reading) -> list[Assumption]:
    return [each for each in reading.assumptions if each.code == SWAPPED]


def swapped(reading: Reading) -> Reading:
    """The other player on the rows. A player who is named after their side of the table becomes Player R or C."""
    if not isinstance(game := reading.game or reading.draft, PayoffMatrix | DraftMatrix):
        return reading
    unnamed = any(map(_BY_SEAT.fullmatch, game.players))

    def renamed(words: str) -> str:
        return _BY_SEAT.sub(lambda seat: f"Player {seat[1].upper()}", words) if unnamed else words

    game = game.transposed().model_copy(update={"players": tuple(map(renamed, game.players[::-1]))})
    evidence = (
        each.model_copy(update={"at": each.at[::-1], "working": renamed(each.working)}) for each in reading.evidence
    )
    notes = [Assumption(code=each.code, message=renamed(each.message)) for each in reading.assumptions]
    who = game.players[0] + ", who had the columns," * unnamed
    notes = [each for each in notes if each.code not in _WHO_HAS_THE_ROWS]
    if not _swaps(reading):
        notes.append(Assumption(code=SWAPPED, message=f"{who} has the rows, as you asked."))
    changes = {"script": to_script(game), "evidence": tuple(evidence), "assumptions": tuple(notes)}
    return reading.model_copy(update={"game" if reading.game else "draft": game, **changes})


def _former(now: Sequence[Path], before: Sequence[Path]) -> dict[Path, Path]:
    """Who was who. A new name in the place of one that has gone is taken for a renaming."""
    kept = set(now) & set(before)
    renamed = zip(now, before, strict=True) if len(now) == len(before) else ()
    return {new: old for new, old in renamed if old not in kept} | {name: name for name in kept}


def _counterparts(game: AnyGame, read: AnyGame) -> dict[Path, Path]:
    if isinstance(game, PayoffMatrix | DraftMatrix) and isinstance(read, PayoffMatrix | DraftMatrix):
        rows, columns = (_former([*zip(game.strategies[k])], [*zip(read.strategies[k])]) for k in (0, 1))
        return {row + column: rows[row] + columns[column] for row in rows for column in columns}
    return _former([*outcomes(game)], [*outcomes(read)]) if game.form == read.form else {}


def _traced(game: AnyGame, reading: Reading) -> Iterator[Evidence]:
    """The question's words for each outcome that it has too, and whether the user has changed its payoffs."""
    if not (read := reading.game or reading.draft):
        return
    before, counterparts = outcomes(read), _counterparts(game, read)
    evidence = {each.at: each for each in reading.evidence}
    for at, payoffs in outcomes(game).items():
        old = counterparts.get(at, ())
        was, source = before.get(old, ()), evidence.get(old, Evidence(at=at, spans=(), working=""))
        if was == payoffs:
            yield source.model_copy(update={"at": at})
        elif all(payoff is None for payoff in was):
            yield Typed(at=at, spans=source.spans, working="You typed this.")
        else:
            working = f"You changed this. The question was read as {show_payoffs(was)}."
            yield Typed(at=at, spans=source.spans, working=working)


def edited(reading: Reading, script: str, was_swapped: bool, has_question: bool) -> Reading:
    """The script's reading, pointing into the question. What the reader assumed was about another game, and goes."""
    own, compared = compile_script(script), likely(reading) or reading
    compared = swapped(compared) if was_swapped else compared
    if reading.game and own.game == compared.game:
        return compared.model_copy(update={"script": script})
    game, read = own.game or own.draft, compared.game or compared.draft
    if game and read and game.players == read.players[::-1]:
        compared = swapped(compared)
    evidence = tuple(_traced(game, compared)) if game else ()
    note = "The question gave no complete game, so this answer is for the game as you finished it."
    if reading.game:
        changed = sum(isinstance(each, Typed) for each in evidence)
        extent = f", which differs from the question in {counted(changed, 'outcome')}" if changed else ""
        note = f"This answer is for your version of the game{extent}."
    if is_restated(reading):
        note += " You started from a language model's restatement."
    notes = (Assumption(code="edited", message=note), *_swaps(compared)) if has_question else ()
    problems = tuple(problem.model_copy(update={"span": (0, 0)}) for problem in own.problems)
    changes = {"evidence": evidence, "assumptions": notes, "problems": problems, "marks": reading.marks}
    return own.model_copy(update=changes)
