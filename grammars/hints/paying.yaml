# Who is paid

# A verb of paying whose payer is the last mover: "he can settle, paying her 30"
SUBJECTLESS_PAY: pay | paying
# A subject that is nobody who could be paid: "the game ends with 3"
GAME_ITSELF: game
# An amount that a zero-sum game does not hand to the first player unasked: "the probability is 0.4"
LIKELIHOOD_NOUN: chance | probability
# What starts a second clause, about the payoff: "Bob gains, so the payoff is -7"
GLOSS_OPENER: ", | ( | and | with | so"
# The noun of such a clause, and the same as the payoff that the question has defined
GLOSS_NOUN: payoff
DEFINED_PAYOFF: the payoff

# Lists of amounts

# A pointer to an earlier list of outcomes: "the corresponding shares are 40% and 55%"
ECHOES_LIST: correspond/corresponds/corresponded/corresponding/correspondingly/correspondence
# A sign that a pair of payoffs may not be in the players' order: "Ann's payoff is listed last"
PLACE_IN_PAIR: second | last | left | alphabetical | alphabetically | reverse

# Words of payment that state no amount

# What is no payoff, whether or not a player has it: "Bob has no say"
SAY_IN_GAME: decision | choice | say
# What a proposer does with the part not offered: "offers 2 or 4, keeping the rest"
KEEPING_REST: keeping
# What rises without paying anybody: "the price rises by 2"
PRICE_NOUN: price/prices
# A number that may be only a pronoun or a count: "and one is left behind"
COUNTING_NUMBER: one | two

# Costs

# What marks an amount as a cost, whatever else the clause says
OUTLAY_VERB: spend/spends/spent/spending
# What marks it as the whole result instead: "a loss of 3"
NET_LOSS_NOUN: loss/losses
# What puts a cost on top of what everybody gets: "in addition, the cheater pays a penalty of 2"
SURCHARGE_NOUN: penalty/penalties | addition/additions

# Values

# The stakes of both players: "she keeps both"
POOLED_STAKES: them | both
# The number that both chose: "the common number"
AGREED_NUMBER: that | this | common
# A sign that it is meant by any "that amount", where the choices match
NUMBER_GUESSED: guess/guesses/guessed/guessing
# A coin whose name gives it a worth of its own
DENOMINATED_COIN: nickel/nickels | dime/dimes | quarter/quarters
# A sign that a proposer's number is what the other would get: "Ann can offer 2 or 4"
PROPOSER_GIVES: >-
  offer/offers/offered/offering | give/gives/gave/given/giving | send/sends/sent/sending |
  transfer/transfers/transferred/transferring
