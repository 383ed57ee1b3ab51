# Lists of options

# Counts the options before they are listed: "three routes, north, east and south"
OPTION_COUNT: two | three | four | five
# Says that a player has the things listed: "holds a king and an ace"
HOLDS_OPTIONS: has/have/had/having | hold/holds/held/holding
# A verb of choosing that is never an option itself, unlike the "play" of "play or pass"
PLAIN_CHOOSING: >-
  choose/chooses/chose/chosen/choosing | pick/picks/picked/picking | select/selects/selected/selecting |
  opt/opts/opted/opting | decide/decides/decided/deciding | elect/elects/elected/electing
# Stands before the verb of an option: "or does not enter", "or else wait"
BEFORE_OPTION_VERB: not | n't | do | does | else
# Starts the noun that a list spells out: "picks a lane, inside or outside"
BEFORE_LIST_NOUN: a | an | its | his | her | one | which | what
# Starts a remark after the last option: "High or Low during the sale"
AFTER_OPTION: where | made | during
# Does so before a verb or its noun: "Low without seeing", "Low so that"
AFTER_OPTION_HOW: without | so
# Starts an aside elsewhere, but goes on with an option: "vote for the bill"
WITHIN_OPTION: making | for
# Starts a link between clauses that does not end a list: "the road that floods or the bridge"
WITHIN_LIST: that | where | as

# Asides on one option

# Starts an aside even with no comma before it: "stop which pays 3 or go on"
UNPARTED_ASIDE: which | at a cost | at which point
# Starts another choice, so that the list is not taken up again after an aside
NEXT_CHOICE: chooses | picks | decides

# Whose list it is, and whether it offers a choice

# The clause after it is reported, so its subject owns no list: "sees what Ann picks"
REPORTED_CLAUSE: what | whether | which | how
# After a word of knowing, starts what is known: "does not know whether Ann picked X or Y"
KNOWN_CASE: whether | which | if
# Before "options", points back at one player
SOLE_OWNER: his | her | its
# Opens a condition at the start of a sentence: "Should Ann pick X or Y"
INVERTED_CONDITION: should | were
# The first word of a link that may lead to a choice as well as a condition: "each time Ann picks X or Y"
LINK_BEFORE_CHOICE: whether | always | where | each | on | in | with | as | face/faces | meet/meets
