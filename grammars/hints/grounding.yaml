# Stands for the object of an earlier option: "shelve the bill or report it"
SAME_OBJECT: it | them
# Is no option without its verb: "stay in or stay out"
BOUND_PARTICLE: in | out | on | off
# Gives the next word to both players: "mutual defection"
DONE_BY_BOTH: mutual
# Those of SAME that are as often part of an option: "work together"
LOOSELY_SAME: together | like
# The one of CHOOSE that as often opens an option of its own: "goes quiet"
GOING: go | goes | went | gone | going
# Those of GUESS that cannot just mean "choose", as "calls" can
FORETELLS: guess | guesses | guessed | guessing | predict | predicts | predicted | predicting
