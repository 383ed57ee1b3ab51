"""Every limit on size and work. Input past one is refused; solver work past one ends with `complete: false`."""


class TooLargeError(ValueError):
    """Input that is well formed but past one of the limits here."""


MAX_NAME_CHARACTERS = 2_000  # of a player, strategy or move; a contingent plan can be long
MAX_NUMBER_DIGITS = 100  # in the numerator or the denominator of a payoff or probability
MAX_STRATEGIES = 1_000  # of one player in a matrix
MAX_CELLS = 250_000  # of a matrix
MAX_TREE_NODES = 50_000
MAX_TREE_DEPTH = 64  # moves on one path; at three JSON levels a move, the most that pydantic reads back
MAX_GAME_FILE_CHARACTERS = 20_000_000
MAX_GAME_FILE_BRACKETS = 1_000_000  # lists and objects, which are what takes memory
MAX_GAMBIT_WORDS = 1_000_000  # names and numbers in an .nfg or .efg file
MAX_NORMAL_FORM_TERMS = 1_000_000  # leaves added into the cells of a tree's normal form
MAX_CASE_FILE_BYTES = 10_000_000
MAX_CASE_FILE_VALUES = 500_000  # with every YAML alias written out
MAX_CASE_FILE_DEPTH = 2 * MAX_TREE_DEPTH + 8  # a move of a tree takes two YAML levels

# Solver work is counted, not timed, so that a game gets the same answer on every machine. A unit is about one
# operation on a small integer; operations on long integers count for more.
MAX_MINIMAX_WORK = 15_000_000  # to find one pair of optimal strategies in a zero-sum game
MAX_ENUMERATION_WORK = 12_000_000  # to list the extreme equilibria
MAX_PATH_WORK = 4_000_000  # to find some mixed equilibria when they cannot all be listed
MAX_DENOMINATOR_DIGITS = 15_000  # in a player's common denominator
MAX_SCALED_DIGITS = 30_000_000  # cells times the digits of a player's common denominator
MAX_EQUILIBRIA = 1_000  # listed for one matrix
MAX_WORKED_STRATEGIES = 12  # with more for either player, the working is summarised
MAX_SUBGAME_WORK = 24_000_000  # to find a tree's subgame-perfect equilibria
MAX_SUBGAME_RESERVE = 24_000_000  # to find just one, once that is spent
MAX_TREE_ANSWER_SIZE = 200_000  # equilibria in one list, times the tree's nodes and listed plans
MAX_EXPECTED_DIGITS = 15_000  # in the common denominator of the terms of expected payoffs

MAX_TEXT_CHARACTERS = 1_000_000  # of a pasted text
MAX_STORY_CHARACTERS = 50_000  # of prose; pasted tables do not count
MAX_SENTENCE_TOKENS = 400  # words and signs in one sentence of prose
MAX_STORY_AMOUNTS = 700  # numbers in prose
MAX_STORY_DIGITS = 40  # in a number as it is written
MAX_STORY_STRATEGIES = 60  # in a range of numbers
MAX_STORY_OUTCOMES = 4_000  # cells or leaves that a story's rules are tried on

MAX_BODY_BYTES = 1_000_000  # of an HTTP request
MAX_QUERIES = 20  # in one HTTP request; each may solve another game
MAX_REQUEST_SECONDS = 30  # for an HTTP request to arrive whole
MAX_PAGE_OUTCOMES = 900  # cells or leaves that the page shows and lets one edit

MAX_FILE_BYTES = 20_000_000  # of any file with a question, an upload or standard input
MAX_UNPACKED_BYTES = 50_000_000  # of a workbook or Word document
MAX_DOCUMENT_TAGS = 300_000  # in the XML of a Word document
MAX_PDF_PAGES = 20
MAX_PDF_CHARACTERS = 60_000
MAX_PDF_FORMULAS = 500  # short rules and tall brackets on one page, which may be fractions and matrices
MAX_SCANNED_PAGES = 2  # of a PDF, with no text layer
MAX_PICTURE_PIXELS = 30_000_000
MAX_SHEET_CELLS = 300_000  # of a CSV file, a workbook or a table on a page, empty ones included
MAX_TABLES = 20  # in one text
MAX_TABLE_NUMBERS = 100_000  # in a pasted text or a spreadsheet; a larger game is given as JSON
MAX_TABLE_LINES = 10_000  # of a text; also the numbers of a table that is flattened to one line
MAX_TABLE_SIGNS = 200_000  # words, punctuation and separators around those numbers
MAX_OUTLINE_CHARACTERS = 20_000_000  # of the exact form of story that `tell` writes
