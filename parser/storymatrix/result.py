"""What reading a text gives: a game with its evidence, or problems with a draft."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from storymatrix.game import DraftMatrix, DraftTree, GameTree, PayoffMatrix

Span = tuple[int, int]
ProblemCode = Literal["missing", "conflict", "ambiguous", "no-game", "unread", "too-large"]
AssumptionCode = Literal[
    # Who has the rows
    "first-named-row",
    "stated-row",
    "chosen-row",
    "table-row",
    # Stories, and the prose around a table
    "unnamed-players",
    "zero-sum",
    "constant-sum",
    "symmetric",
    "time-is-loss",
    "win-is-one",
    "cost-deducted",
    "no-change",
    "by-elimination",
    "order-inferred",
    "move-seen",
    "background",
    # Tables
    "table-rows",
    "table-owner",
    "pair-order",
    "losses",
    "lost-minus",
    "row-by-row",
    "unpunctuated-pairs",
    "listed-order",
    "two-matrices",
    # Restatements, and edits on the page
    "restated",
    "unused-amounts",
    "chosen",
    "edited",
    "swapped",
]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Evidence(_Frozen):
    """The words behind one cell or leaf, and how they became its payoffs."""

    at: tuple[str, ...]
    spans: tuple[Span, ...]
    working: str


class Assumption(_Frozen):
    """Something that the text leaves open and the reader settled."""

    code: AssumptionCode | str  # open, so that a reading from another version loads, here and in generated clients
    message: str


class Choice(_Frozen):
    """One answer to the question that a problem asks, and the whole script that follows from it."""

    label: str
    script: str


class Problem(_Frozen):
    """A reason why the text gives no game, where it stands, and what would mend it."""

    code: ProblemCode
    message: str
    span: Span
    suggestion: str
    choices: tuple[Choice, ...] = ()


class Mark(_Frozen):
    """A place where the text names a player, a strategy or an amount."""

    kind: Literal["player", "strategy", "amount"]
    span: Span


class Unanswered(_Frozen):
    """A part of the question that the answer does not cover, such as a what-if or an essay."""

    text: str
    span: Span


class Reading(_Frozen):
    """The result of `read`. Spans are [start, end) in code points of the text as it was given.

    The reading of a file has the `text` that was found in it, and says whether that was `recognised` in a picture.
    """

    schema_version: Literal[1] = 1
    game: PayoffMatrix | GameTree | None = None
    draft: DraftMatrix | DraftTree | None = None
    script: str | None = None
    evidence: tuple[Evidence, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    problems: tuple[Problem, ...] = ()
    marks: tuple[Mark, ...] = ()
    unanswered: tuple[Unanswered, ...] = ()
    text: str | None = Field(default=None, exclude_if=lambda value: value is None)
    recognised: bool = Field(default=False, exclude_if=lambda value: not value)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The answers to the first problem that offers any."""
        return next((problem.choices for problem in self.problems if problem.choices), ())

    @model_validator(mode="after")
    def _game_or_problems(self) -> Self:
        if (self.game is None) != bool(self.problems):
            raise ValueError("a reading has either a game or problems")
        return self


class StoryError(ValueError):
    """Raised by `parse` when the text gives no game. `reading` holds the problems and the draft."""

    def __init__(self, reading: Reading) -> None:
        super().__init__(reading)
        self.reading = reading

    def __str__(self) -> str:
        return "\n".join(f"{p.code}: {p.message} {p.suggestion}".strip() for p in self.reading.problems)
