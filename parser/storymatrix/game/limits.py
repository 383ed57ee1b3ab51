"""Every limit on size and work. Input past one is refused; solver work past one ends with `complete: false`."""


class TooLargeError(ValueError):
    """Input that is well formed but past one of the limits here."""


MAX_NUMBER_DIGITS = 100  # in the numerator or the denominator of a payoff or probability
MAX_STRATEGIES = 1_000  # of one player in a matrix
MAX_CELLS = 250_000  # of a matrix
MAX_TREE_NODES = 50_000
MAX_TREE_DEPTH = 64  # moves on one path; at three JSON levels a move, the most that pydantic reads back
MAX_GAME_FILE_CHARACTERS = 20_000_000
MAX_NORMAL_FORM_TERMS = 1_000_000  # leaves added into the cells of a tree's normal form
MAX_CASE_FILE_BYTES = 10_000_000
MAX_CASE_FILE_VALUES = 500_000  # with every YAML alias written out
MAX_CASE_FILE_DEPTH = 2 * MAX_TREE_DEPTH + 8  # a move of a tree takes two YAML levels
