"""Everything that the table reader says to the user."""

from storymatrix.result import Assumption, Problem, ProblemCode, Span

_LAYOUT = "Put each row on its own line, its label first, under one line of column labels."
_MEANING = 'Say what the entries are, for example: "The table shows the gains of the row player."'
_PAIRS = "Write each cell as a pair, such as (3, 1)."
_DIGITS = "Write one plain number for each payoff."
_COMMAS = "Write decimals with a point, thousands without a comma, and pairs in brackets."
_OPENING = 'Say, for example: "Ann chooses In or Out. Out gives (2, 2). If she chooses In, they play this game:"'
_SIDES = "Give a table whose rows and columns are the strategies of two players."
_JSON = 'Give the JSON alone, without colour or a code fence, to the command line, load_game or the API\'s "game".'
_PROBLEMS: dict[str, tuple[ProblemCode, str, str]] = {
    "short-row": ("missing", "Row {row} has fewer than {width} entries.", "Give it an entry under every column."),
    "empty-cell": ("missing", "A cell of the table has no number.", "Fill it in."),
    "no-numbers": ("missing", "This table has no payoffs, and none could be read from the text.", "Fill it in."),
    "half-cell": ("missing", 'The cell "{cell}" lacks a payoff that the others have.', _PAIRS),
    "one-side": ("missing", "The game is said not to be zero-sum, but each cell has one payoff.", _PAIRS),
    "size": ("missing", 'The text says "{words}", which is more than the table has.', "Add what was lost."),
    "not-constant": ("conflict", "The payoffs are said to have one sum, but the pairs differ.", "Correct either."),
    "twice": ("conflict", "The label {label} is given twice.", "Delete or rename one of the two."),
    "copies": ("conflict", "The table is given twice, and the copies differ.", "Delete the wrong copy."),
    "contradicted": ("conflict", "This sentence gives a payoff that differs from the table's.", "Correct either."),
    "two-owners": ("conflict", "The entries are said to be each player's gains in turn.", "Correct either."),
    "commas": ("ambiguous", 'Is "{cell}" one number or a pair of payoffs, and what does its separator mark?', _COMMAS),
    "shape": ("ambiguous", "These numbers look like a table, but where its rows end is lost.", _LAYOUT),
    "rival": ("ambiguous", "Each cell has one number. What does the other player get?", _PAIRS),
    "one-decider": ("no-game", 'The words "{words}" show a problem with one decision maker, not a game.', _SIDES),
    "whose": ("unread", "Whose gains are the entries?", _MEANING),
    "better": ("unread", "Is more of this better or worse?", 'Add "Higher is better" or "Lower is better".'),
    "order": ("unread", "Whose payoff is which in each cell?", 'Add: "The first number is the row player\'s."'),
    "turns": ("unread", "These words suggest an order of moves. Who moves first?", 'Add, say: "Ann moves first."'),
    "seen": ("unread", "Does the second mover see the first move?", 'Add "Bob sees it" or "Bob does not see it".'),
    "whole": ("unread", "One player has the rest, but of how much could not be told.", _PAIRS),
    "brackets": ("unread", 'Do the brackets in "{cell}" mark a negative number?', "Write it with a minus sign."),
    "edge": ("unread", 'Is the line "{label}" a part of the game?', "Delete it, or label it like the others."),
    "changed": ("unread", "This may change the game in the table.", "Put the change in the table, or delete it."),
    "second-table": ("unread", "How this table belongs with the first could not be told.", "Give one game at a time."),
    "no-sign-of-game": ("no-game", "Nothing says that this table holds the payoffs of a game.", _MEANING),
    "one-table": ("missing", "Three payoffs in a cell need a table for each choice of the third player.", "Add them."),
    "labels": ("unread", "The labels of this table could not be matched with its rows and columns.", _LAYOUT),
    "stray-row": ("unread", "This stands in or by the table, and could not be read as a row or a name.", _LAYOUT),
    "halves": ("unread", "The upper and lower payoffs of each cell could not be paired.", _PAIRS),
    "odd-cell": ("unread", 'The cell "{cell}" could not be read as payoffs.', _DIGITS),
    "hedged": ("unread", "Words beside this entry may change its amount.", _DIGITS),
    "dashes": ("unread", "The dash that opens each row could be a minus sign or punctuation.", _DIGITS),
    "summary": ("unread", 'The heading "{label}" seems to name no strategy.', "Delete its entries, or rename it."),
    "units": ("unread", "The entries are in units that cannot be compared.", "Use one unit throughout."),
    "payees": ("unread", "The names in the cells could not be matched with the players.", _PAIRS),
    "opening": ("unread", "The options or payoffs of the choice before the table's game could not be read.", _OPENING),
    "saved-game": ("unread", "This is the JSON of a saved game, not a story or a table.", _JSON),
}
_ASSUMPTIONS = {
    "table-row": "{player} has the rows, as in the table.",
    "stated-row": "The question gives the payoffs from {player}'s side, so {player} has the rows.",
    "chosen-row": "{player} has the rows, as you asked.",
    "table-rows": "The table does not say who chooses its rows, so {player} is taken to.",
    "table-owner": "The text does not say whose payoffs the table shows, so they are taken as those of {player}.",
    "zero-sum": "Each cell has one number, so what one player gains the other is taken to lose.",
    "constant-sum": "Each cell gives one player's part of {total}, so the other is taken to have the rest.",
    "symmetric": "The game is symmetric, so the column player's payoffs mirror the row player's.",
    "pair-order": "The first number of each cell is taken as the payoff of {player}, who chooses the row.",
    "losses": "Less is better here, so the signs of the entries are reversed.",
    "lost-minus": 'A "?" directly before a digit is taken as a minus sign that was lost in copying.',
    "row-by-row": "The numbers come in one run, and are taken row by row, {width} to a row.",
    "unpunctuated-pairs": "Each column has two numbers to a row, which are taken as a pair of payoffs.",
    "listed-order": "The table lacks labels, so its strategies are taken in the order in which the text lists them.",
    "two-matrices": "The two matrices are taken as the payoffs of {first} and of {second}, in that order.",
    "move-seen": "The story does not say whether the first move is seen, so it is taken to be.",
}


def problem(name: str, span: Span, **details: object) -> Problem:
    code, message, suggestion = _PROBLEMS[name]
    return Problem(code=code, message=message.format(**details), span=span, suggestion=suggestion)


def assumption(code: str, **details: object) -> Assumption:
    return Assumption(code=code, message=_ASSUMPTIONS[code].format(**details))
