"""Everything that the table reader says to the user."""

from collections.abc import Sequence
from fractions import Fraction

from storymatrix.game.numbers import show
from storymatrix.result import Assumption, Problem, ProblemCode, Span

_LAYOUT = "Put each row on its own line, its label first, under one line of column labels."
_MEANING = 'Say what the entries are, for example: "The table shows the gains of the row player."'

_PROBLEMS: dict[str, tuple[ProblemCode, str, str]] = {
    "short-row": (
        "missing",
        "The row {row} has {count} of the {width} entries that the columns call for.",
        "Give {row} an entry under every column.",
    ),
    "symbol": ("missing", 'The cell "{cell}" does not give a number for each payoff.', "Put a number in its place."),
    "one-side": (
        "missing",
        "The game is said not to be zero-sum, but each cell gives one player's payoff only.",
        "Write each cell as a pair, such as (3, 1).",
    ),
    "not-zero-sum": (
        "conflict",
        'The game is said to be zero-sum, but the payoffs in "{cell}" do not cancel.',
        "Correct the cell, or remove the words zero-sum.",
    ),
    "no-row": (
        "missing",
        "The text names the strategy {label}, which the table lacks.",
        "Add its payoffs to the table.",
    ),
    "size": (
        "missing",
        'The text says "{words}", but the table has {height} rows and {width} columns.',
        "Add the rows or columns that were lost, or correct the words.",
    ),
    "empty-cell": ("missing", "A cell of the table is empty.", "Fill it in."),
    "half-cell": ("missing", 'The cell "{cell}" gives one payoff, and the others two.', "Write it as a pair."),
    "uneven": (
        "missing",
        "The rows of this matrix do not have the same number of entries.",
        "Add those that were lost.",
    ),
    "twice": ("conflict", "The row {row} is given twice, with different entries.", "Delete or rename one of the two."),
    "copies": ("conflict", 'The table is given twice, and only one copy has "{cell}" here.', "Delete the wrong copy."),
    "contradicted": (
        "conflict",
        "This sentence gives a payoff that differs from the table's.",
        "Correct the sentence or the cell.",
    ),
    "opening": (
        "unread",
        "The table's game follows an earlier choice, whose options or payoffs could not be read.",
        'Say, for example: "Ann chooses In or Out. Out gives (2, 2). If she chooses In, they play this game:"',
    ),
    "commas": (
        "ambiguous",
        'The separator in "{cell}" could mark decimals, thousands or a pair of payoffs.',
        "Write decimals with a point, thousands without a comma, and pairs in brackets.",
    ),
    "one-decider": (
        "no-game",
        'The words "{words}" show a problem with one decision maker, not a game between two players.',
        "Give a table whose rows and columns are the strategies of two players.",
    ),
    "too-large": (
        "too-large",
        "The text is past the limit of {limit:,} {what}.",
        "Shorten it, or give the game as JSON.",
    ),
    "ragged": ("unread", "The rows of this table do not have the same number of entries.", _LAYOUT),
    "shape": ("ambiguous", "These numbers look like a table, but where its rows end is lost.", _LAYOUT),
    "labels": ("unread", "The labels of this table could not be matched with its rows and columns.", _LAYOUT),
    "stray-row": ("unread", "This looks like a further row of the table, but could not be read as one.", _LAYOUT),
    "saved-game": (
        "unread",
        "This is the JSON of a saved game, not a story or a table.",
        'Give the JSON alone, without colour or a code fence, to the command line, load_game or the API\'s "game".',
    ),
    "odd-cell": (
        "unread",
        'The cell "{cell}" could not be read as payoffs.',
        "Write it in plain digits, like the others.",
    ),
    "odd-row": ("unread", "The entries of this row could not be read.", "Write them in plain digits, like the others."),
    "summary": (
        "unread",
        'The heading "{label}" seems to name no strategy.',
        "Remove that row or column, or rename it.",
    ),
    "hedged": ("unread", "Words beside this entry may change its amount.", "Leave one number for each payoff."),
    "operator": (
        "unread",
        "This sign or factor may change every entry of the matrix.",
        "Write out the matrix that results.",
    ),
    "mixed-cells": (
        "unread",
        "Some cells of this table hold a pair of payoffs and some a single number.",
        "Write every cell as a pair, such as (3, 1), and decimals with a point.",
    ),
    "dashes": (
        "unread",
        "The dash that opens each row could be a minus sign or punctuation.",
        "Remove the dashes, or write minus signs with no space after them.",
    ),
    "many-players": (
        "unread",
        "Tables with three or more payoffs in a cell are not read.",
        "State the outcomes in sentences, one for each combination of choices.",
    ),
    "payoff-columns": (
        "unread",
        "These headings do not give one column of payoffs to each player.",
        'Head the columns, for example, "Ann\'s payoff" and "Bob\'s payoff".',
    ),
    "unlike-titles": (
        "unread",
        "One player's numbers seem to be losses, and the other's do not.",
        "Give both as gains, with a minus sign on each loss.",
    ),
    "units": ("unread", "The entries of this table are in units that cannot be compared.", "Use one unit throughout."),
    "second-table": (
        "unread",
        "There is a second table, and how it belongs with the first could not be told.",
        "Give one game at a time, with both players' payoffs in one table.",
    ),
    "no-sign-of-game": ("unread", "Nothing says that this table holds the payoffs of a game.", _MEANING),
    "meaning": ("unread", "Whose gains or losses the entries are could not be told from this sentence.", _MEANING),
    "whole": (
        "unread",
        "One player has the rest, but of how much could not be told.",
        "Give both payoffs in each cell.",
    ),
    "order": (
        "unread",
        "Whose payoff comes first in each cell could not be told from this sentence.",
        'Say, for example: "The first number is the row player\'s payoff."',
    ),
    "corners": (
        "unread",
        "Each cell has two lines, and whose payoff stands on which could not be told.",
        'Say, for example: "The upper number is the column player\'s payoff."',
    ),
    "two-said": (
        "unread",
        "This sentence speaks of two payoffs in a cell, but only one was found in each.",
        "Write each cell as a pair, such as (3, 1).",
    ),
    "of-both": (
        "unread",
        "This sentence says that one player's gain is not the other's loss, but each cell has one number.",
        "Write each cell as a pair, such as (3, 3).",
    ),
    "unapplied": (
        "unread",
        "This sentence may change the table's payoffs or strategies, and could not be applied to it.",
        "Work it into the table and remove the sentence.",
    ),
}

_ASSUMPTIONS = {
    "table-rows": "The table does not say who chooses its rows, so {player} is taken to.",
    "table-owner": "The text does not say whose payoffs the table shows, so they are taken as those of {player}.",
    "zero-sum": "Each cell has one number, so what one player gains the other is taken to lose.",
    "constant-sum": "Each cell gives one player's part of {total}, so the other is taken to have the rest.",
    "symmetric": "The game is symmetric, so the column player's payoffs mirror the row player's.",
    "pair-order": "The first number of each cell is taken as the payoff of {player}, who chooses the row.",
    "losses": "The entries are {what}, of which less is better, so their signs are reversed.",
    "lost-minus": 'A "?" directly before a digit is taken as a minus sign that was lost in copying.',
    "row-by-row": "The numbers come in one run, and are taken row by row, {width} to a row.",
    "listed-order": "The table lacks labels, so its strategies are taken in the order in which the text lists them.",
    "unpunctuated-pairs": "Each column has two numbers to a row, which are taken as a pair of payoffs.",
    "two-matrices": "The two matrices are taken as the payoffs of {first} and of {second}, in that order.",
}


def problem(name: str, span: Span, **details: object) -> Problem:
    code, message, suggestion = _PROBLEMS[name]
    return Problem(code=code, message=message.format(**details), span=span, suggestion=suggestion.format(**details))


def assumption(code: str, **details: object) -> Assumption:
    return Assumption(code=code, message=_ASSUMPTIONS[code].format(**details))


def working(entry: str, losses: str, players: Sequence[str], gains: Sequence[Fraction | None]) -> str:
    row, column = ("?" if gain is None else show(gain) for gain in gains)
    kind = f" ({losses})" if losses else ""
    result = f"{players[0]} gets {row} and {players[1]} gets {column}"
    return f"The entry is {' '.join(entry.split())}{kind}, so {result}" if entry else result
