"""Every problem and assumption that reading a story can report."""

from storymatrix.result import Assumption, Choice, Problem, ProblemCode, Span

_FINISH = "Check the script, put a number for each ?, and solve that."
_LONGEST_QUOTE = 70

# Each with its code, its message about the words at fault, and what would mend it.
_PROBLEMS: dict[str, tuple[ProblemCode, str, str]] = {
    # The story's own faults
    "no-game": (
        "no-game",
        "The text does not describe players whose payoffs depend on each other's choices.",
        'Paste the whole question, with outcomes such as "If Ann chooses Left and Bob chooses Right, Ann gains 3."',
    ),
    "no-payoffs": (
        "missing",
        "The story gives no payoffs. A table may have been lost in pasting.",
        "Add the table, or a sentence for each outcome.",
    ),
    "missing": (
        "missing",
        "{} does not give the game in single numbers.",
        "State each payoff as a number, and list the options.",
    ),
    "range": ("missing", "{} gives no single number.", "State the amount as a number."),
    "gap": ("missing", "No payoff is given for {1}.", "Add a sentence for it, or put its numbers in the script."),
    "clash": ("conflict", "For {1}, {0} disagrees with {2}.", "Delete or correct one of the two."),
    "unbalanced": (
        "conflict",
        "The story says that the payoffs always have the same sum, but {} gives another.",
        "Correct one of the amounts, or drop the statement about their sum.",
    ),
    "ambiguous": (
        "ambiguous",
        "{} can be read in two ways, which give different games.",
        "Name the player or the option that is meant.",
    ),
    "open-range": (
        "ambiguous",
        "{} may mean some of the numbers in that range, or all.",
        'List the numbers, or say "a whole number".',
    ),
    "brackets": ("ambiguous", "{} may be a loss, as in accounts, or a gain.", "Write it with its sign."),
    # Questions
    "direction": ("ambiguous", "Is more better or worse, in {}?", 'Choose, or say "gains" or "loses".'),
    "sum": (
        "ambiguous",
        "Only one player's payoff is stated, in {}. What does the other get?",
        "Choose, or give both payoffs.",
    ),
    "order": (
        "ambiguous",
        "Do the players choose at once or in turn? See {}.",
        'Choose, or say "at the same time" or "Ann moves first".',
    ),
    # What we could not follow
    "hedge": ("unread", "{} is not an exact amount.", "State it as one number."),
    "unit": ("unread", "We could not put the amounts in {} on one scale.", "Give every amount in one unit."),
    "footing": ("unread", "{} is a change, but other payoffs are levels.", "State the level that results."),
    "total": (
        "unread",
        "We could not tell what {} is a part of.",
        "Put the right total on a `constant-sum` line of the script.",
    ),
    "unread": ("unread", "{} may change the payoffs or the game, and we could not follow how.", _FINISH),
    "amount": ("unread", "We could not tell what {} does to the payoffs.", _FINISH),
    "condition": ("unread", "We found no payoff for {}.", _FINISH),
    "unsure": ("unread", "We are not sure whose payoff {} is, or for which choices.", _FINISH),
    "options": (
        "unread",
        "We could not find each player's options in {}.",
        "Name the options in the script, add the payoffs, and solve that.",
    ),
}
_ASSUMED = {
    "first-named-row": "No row player is stated, so the first named, {0}, has the rows.",
    "stated-row": "The question gives the payoffs from {0}'s side, so {0} has the rows.",
    "unnamed-players": "The story does not name its players, so they are called {0} and {1}.",
    "zero-sum": "Where only one side's payoff is stated, one player's gain is the other's loss.",
    "constant-sum": "Where only one side's payoff is stated, the other has the rest of {0}.",
    "symmetric": "Each payoff also holds for the other player, with the choices swapped.",
    "time-is-loss": "Time served or spent counts as a loss, so it is negative.",
    "win-is-one": "No stake is stated, so a win counts 1, a loss -1 and a draw 0.",
    "no-change": "Only costs and gains are stated, so each payoff starts from 0.",
    "cost-deducted": "The stated cost is deducted from the stated returns.",
    "by-elimination": "{0} is taken to mean {1}, the only strategy left.",
    "order-inferred": "No order of moves is stated, so they are taken in the order told.",
    "move-seen": "The story does not say whether earlier moves are seen, so they are taken to be.",
    "background": "Not used, as background: {0}",
}


def quote(text: str, span: Span) -> str:
    words = " ".join(text[slice(*span)].split())
    return f'"{words if len(words) <= _LONGEST_QUOTE else words[: _LONGEST_QUOTE - 3] + "..."}"'


def problem(reason: str, text: str, span: Span, *details: str, choices: tuple[Choice, ...] = ()) -> Problem:
    code, message, suggestion = _PROBLEMS[reason]
    message = message.format(quote(text, span), *details)
    return Problem(code=code, message=message, span=span, suggestion=suggestion, choices=choices)


def too_large(message: str, span: Span) -> Problem:
    return Problem(
        code="too-large",
        message=f"{message}.",
        span=span,
        suggestion="Shorten it, or give the game as a script or a table.",
    )


def assumed(code: str, *details: str) -> Assumption:
    return Assumption(code=code, message=_ASSUMED[code].format(*details))
