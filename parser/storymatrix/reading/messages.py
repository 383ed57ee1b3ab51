"""Every problem and assumption that reading prose can report."""

from collections.abc import Sequence
from typing import Literal

from pydantic import ValidationError

from storymatrix.game import TooLargeError
from storymatrix.reading.tokens import Token, span_of, text_of
from storymatrix.result import Assumption, Problem, ProblemCode, Span

_PATTERN = 'Reword it in the form "If Ann chooses Left and Bob chooses Right, Ann gets 3 and Bob gets 1."'
Reason = Literal[
    "number",
    "word",
    "condition",
    "chooser",
    "payee",
    "value",
    "list",
    "dangling",
    "overlap",
    "unit",
    "time",
    "sum",
    "gap",
    "order",
    "game",
]
_UNREAD: dict[Reason, tuple[str, str]] = {
    "number": (
        "We could not tell what {} does to the payoffs.",
        f"Delete it if it is only background. Otherwise: {_PATTERN}",
    ),
    "word": (
        "{} may change the payoffs or the game, and we could not follow how.",
        "Delete it, or work it into the stated payoffs.",
    ),
    "condition": (
        "We could not match the condition {} to a strategy.",
        "Use the same words for a strategy wherever it is named.",
    ),
    "chooser": ("We could not tell whose choice {} is.", _PATTERN),
    "payee": ("We could not tell whose payoff {} is.", _PATTERN),
    "value": ("We could not work out the amount {}.", "State it as a number."),
    "list": (
        "We could not pair the amounts in {} with players or strategies.",
        "State one outcome a sentence. Write decimals with a point.",
    ),
    "dangling": ("We found no payoff for {}.", _PATTERN),
    "overlap": (
        "We could not tell how {} combines with the other rules.",
        "State each player's final payoff for each outcome.",
    ),
    "unit": ("We could not put {} on the same scale as the other amounts.", "Give every amount in one unit."),
    "time": ("We could not tell whether {} is a gain or a loss.", 'Say "gains" or "loses".'),
    "sum": (
        "Only one player's payoff is stated in {}, and we could not tell the other's.",
        'Give both payoffs, or add: "The game is zero-sum."',
    ),
    "gap": ("We could not read every outcome of {}.", _PATTERN),
    "order": (
        "We could not follow the order of moves in {}.",
        'Say, for example: "Ann moves first. Bob sees her choice and then chooses."',
    ),
    "game": ("We could not find two players, their strategies and their payoffs in {}.", _PATTERN),
}
_ASSUMED = {
    "first-named-row": "No row player is stated, so the first named, {}, has the rows.",
    "stated-row": "The question gives the payoffs from {}'s side, so {} has the rows.",
    "chosen-row": "{} has the rows, as you asked.",
    "table-row": "{} has the rows, as in the table.",
    "unnamed-players": "The story does not name its players, so they are called {} and {}.",
    "zero-sum": "Where only one side's payoff is stated, one player's gain is the other's loss.",
    "constant-sum": "Where only one side's payoff is stated, the other has the rest of {}.",
    "symmetric": "The game is said to be symmetric, so the other player has the same payoffs with the choices swapped.",
    "time-is-loss": "Time served or spent counts as a loss, so it is negative.",
    "win-is-one": "No stake is stated, so a win counts 1, a loss -1 and a draw 0.",
    "no-change": "Only costs and gains are stated, so where nobody acts each payoff is 0.",
    "cost-deducted": "The stated cost is deducted from the stated returns.",
    "by-elimination": '"{}" is taken to mean {}, the only strategy left.',
    "order-inferred": "No order of moves is stated, but one move ends the game, so they are taken in the order told.",
    "move-seen": "The story does not say whether earlier moves are seen, so they are taken to be.",
    "background": "Not used, as background: {}",
}


class Refusal(Exception):  # noqa: N818
    """Stops one attempt at reading."""

    def __init__(self, problem: Problem, reason: Reason | None = None) -> None:
        super().__init__(problem.message)
        self.problem, self.reason = problem, reason


def quote(words: Sequence[Token]) -> str:
    text = text_of(words)
    return f'"{text if len(text) <= 70 else text[:67] + "..."}"'


def _problem(code: ProblemCode, message: str, span: Span, suggestion: str) -> Problem:
    return Problem(code=code, message=message, span=span, suggestion=suggestion)


def unread(reason: Reason, words: Sequence[Token]) -> Refusal:
    message, suggestion = _UNREAD[reason]
    return Refusal(_problem("unread", message.format(quote(words)), span_of(words), suggestion), reason)


def ambiguous(words: Sequence[Token], players: Sequence[str]) -> Refusal:
    message = f"{quote(words)} could be {' or '.join(players)}."
    return Refusal(_problem("ambiguous", message, span_of(words), f"Replace {quote(words)} with the player's name."))


def two_readings(words: Sequence[Token]) -> Problem:
    message = f"{quote(words)} can be read in two ways, which give different games."
    return _problem("ambiguous", message, span_of(words), "State each player's choice in that condition.")


def decimal_comma(words: Sequence[Token]) -> Refusal:
    message = f"The story uses decimal commas, so the separator in {quote(words)} could mark decimals or thousands."
    return Refusal(
        _problem("ambiguous", message, span_of(words), "Write decimals with a point, and thousands without a comma.")
    )


def missing(outcome: str, payees: Sequence[str], span: Span, whole: bool) -> Problem:
    what = "No payoff is given" if whole else f"The payoff of {' and '.join(payees)} is not given"
    gets = " and ".join(f"{payee} gets ..." for payee in payees)
    return _problem("missing", f"{what} for the outcome where {outcome}.", span, f"Add: If {outcome}, {gets}")


def no_value(words: Sequence[Token]) -> Refusal:
    return Refusal(
        _problem("missing", f"{quote(words)} gives no single number.", span_of(words), "State the amount as a number.")
    )


def too_likely(words: Sequence[Token]) -> Refusal:
    message = f"The probabilities in {quote(words)} add up to more than 1."
    return Refusal(_problem("conflict", message, span_of(words), "Correct one of them."))


def no_odds(words: Sequence[Token]) -> Refusal:
    message = f"{quote(words)} is a move of chance, but its probabilities are not given."
    return Refusal(_problem("missing", message, span_of(words), 'Add them: "... with probability 0.3".'))


def division_by_zero(words: Sequence[Token]) -> Refusal:
    message = f"{quote(words)} divides by zero for some choices, so it gives them no payoff."
    return Refusal(_problem("missing", message, span_of(words), "Say what is paid in that case."))


def conflict(outcome: str, first: Sequence[Token], second: Sequence[Token]) -> Problem:
    message = f"Where {outcome}, {quote(second)} disagrees with {quote(first)}."
    return _problem("conflict", message, span_of(second), "Delete or correct one of the two.")


def unbalanced(outcome: str, total: str, expected: str, words: Sequence[Token]) -> Problem:
    message = f"Where {outcome}, the payoffs add up to {total}, but the story says that they add up to {expected}."
    return _problem(
        "conflict", message, span_of(words), "Correct one of the amounts, or drop the statement about their sum."
    )


def table_disagrees(span: Span) -> Problem:
    return _problem(
        "conflict", "The table and the sentences give different games.", span, "Delete or correct one of the two."
    )


def cut_off(words: Sequence[Token]) -> Problem:
    return _problem(
        "missing", f"The text breaks off at {quote(words)}.", span_of(words), "Paste the rest of the question."
    )


def who_is_first(words: Sequence[Token]) -> Refusal:
    message = f"{quote(words)} does not say which of the players moves first."
    return Refusal(_problem("ambiguous", message, span_of(words), 'Add, for example: "Ann moves first."'))


def no_game(span: Span) -> Problem:
    message = "The text does not describe players whose payoffs depend on each other's choices."
    return _problem(
        "no-game",
        message,
        span,
        'Paste the whole question, with outcomes such as "If Ann chooses Left and Bob chooses Right, Ann gains 3."',
    )


def no_payoffs(span: Span) -> Problem:
    return _problem(
        "missing",
        "The story gives no payoffs. A table may have been lost in pasting.",
        span,
        "Add the table, or a sentence for each outcome.",
    )


def unknown_row_player(name: str, players: Sequence[str]) -> Problem:
    message = f'The row player "{name}" is not one of the players, {" and ".join(players)}.'
    return _problem("unread", message, (0, 0), f"Ask for {' or '.join(players)} as the row player.")


def too_large(what: str, limit: int, units: str, span: Span) -> Problem:
    return _problem(
        "too-large",
        f"{what} is past the limit of {limit:,} {units}.",
        span,
        "Shorten it, or give the game as a table or as JSON.",
    )


def invalid(error: ValidationError, span: Span) -> Problem:
    """What was read is no valid game, most often because it is past a limit."""
    first = error.errors()[0]
    code: ProblemCode = "too-large" if isinstance(first.get("ctx", {}).get("error"), TooLargeError) else "unread"
    return _problem(
        code, f"What we read is not a valid game: {first['msg'].removeprefix('Value error, ')}.", span, _PATTERN
    )


def assumed(code: str, *details: str) -> Assumption:
    template = _ASSUMED[code]
    return Assumption(code=code, message=template.format(*(details * template.count("{}"))))
