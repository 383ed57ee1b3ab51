# ---- Whose payoffs, and in which order

# What a student is asked to write for a player: "the matrix for Ann"
MATRIX_ITSELF: matrix
# What may be for a player without showing that player's payoffs: "a good game for Ann"
GAME_ITSELF: game
# Turns the payoff that follows into the rival's: "the negative of Ann's payoff"
SIGN_TURNED: negative
# The term of art, unlike "profit" or "share"
PAYOFF_TERM: payoff | payoffs | pay off/offs | pay | pays | paid | paying
# The aims of the two sides of a zero-sum game
AIMS_HIGH: maximise | maximises | maximised | maximising | maximize | maximizes | maximized | maximizing
AIMS_LOW: minimise | minimises | minimised | minimising | minimize | minimizes | minimized | minimizing
# Speaks of how a pair is written: "Bob's choice is shown first"
PAIR_NOTATION: choice | coordinate | written | listed | letter | entry | given | shown
# Opens a question that leaves its own statement in doubt: "Is the game zero-sum?"
QUERIES_FACT: is | why
# Says that the payoffs need not add up
SUM_NOT_FIXED: general sum

# ---- The order of moves

# The participles of SEES: "Knowing this, Bob chooses"
ON_SEEING: seeing | observing | watching | knowing | learning | hearing | noticing | distinguishing | telling | revealing
# Those of AFTER that can open a clause on what a player has seen: "once she has seen"
ONCE_DONE: after | once | having
# The narrowest of ONLY: "knows only that", unlike "knows exactly what"
NOTHING_MORE: only
# May put a sight after a move: "sees it only after he has moved"
NOT_UNTIL: only after
# Excepts a part of what is seen: "her choice but not her type"
BUT_NOT: but not
# Those of SEES that may pass knowledge on
PASSES_ON: tell | tells | told | telling | reveal | reveals | revealed | revealing
# Stands for an earlier move: "Bob sees this", "Bob learns which"
POINTS_AT_MOVE: what | this | it | which | whether
# Heads the move that comes second
SECOND_STAGE: stage/period/move 2/two | second stage/period
# The one of BEGINS that can stand before the first mover
AT_OUTSET: initially
# Brings in the second mover
FOLLOWED_BY: followed by
# Points ahead in the text, and not in time: "chooses one of the following"
NEXT_IN_TEXT: following
# A "first" beside these is about the page: "Ann is named first", "Writing Ann's move first, ..."
PUT_ON_PAGE: written | listed | named
PUTTING_ON_PAGE: writing | listing
# Those of ATONCE that speak of time, and not of secrecy
SAME_MOMENT: simultaneous | simultaneously | at the same time/moment/instant | at once
# The one of ATONCE that may just mean "immediately"
STRAIGHT_AWAY: at once
# The "method of sub-games" solves a matrix, but subgame perfection is about trees
SOLUTION_METHOD: method
SUBGAME_WORD: subgame | subgames | sub game/games
PERFECTION: perfect

# ---- What only sounds like an order of moves

# Places a move in time: "moves second"
PLACE_IN_TURN: first | second | last | earlier | later
# Places one move beside another: "decides after the other"
RELATIVE_TIME: before | after
# Where a tree is asked for, any of these may be what orders it
BARE_TIME: first | before | after
# Those of SEES that take a move as their object
WITNESSES: >-
  observe | observes | observed | observing | see | sees | saw | seen | seeing | watch | watches | watched | watching |
  learn | learns | learned | learnt | learning
# May be no more than a way to state a payoff: "sees a profit of 3"
PLAIN_SEE: see | sees | saw | seen | seeing
# One player's move: "Ann's decision"
MOVE_MADE: choice | decision | move

# ---- Moves of chance

# What chance does, besides CHOOSE and MOVES
CHANCE_SETTLES: determines | settles | draws
# Speaks of odds
ODDS_TALK: >-
  probability | probabilities | probable | probably | probabilistic | likely | likelier | likeliest | likelihood |
  likelihoods
