# Words that help to find conditions, payments and questions before the strategies are known.

# Joins two clauses, and does nothing else
COORDINATOR: and | but
# An "if" with no condition of its own
BARE_IF_NOT: if not , | if not then
# An "else" that does not mean "otherwise"
PRONOUN_ELSE: >-
  somebody/anybody/nobody/everybody/someone/anyone/everyone/noone/one/none else | somewhere/anywhere/nowhere/everywhere else
# Leads from a score to the case that has it: "the best outcome (4) is to wait"
SCORED_CASE: ) is to/that/for
# Ends a subject that speaks of the players together: "both of you"
GROUP_PRONOUN: you | us
# A subject, unless it is the object of the verb before it
SUBJECT_OR_OBJECT: it | one

# More often a count, a share or a pronoun than an amount
DOUBTFUL_AMOUNT: one | two | any | one/two half/third/thirds/quarter/fourth/fifth/fifths
# A payment of what the two players put up
TAKES_BOTH: keep/keeps/kept/keeping both | take/takes/took/taken/taking both | win/wins/won/winning both
# A payment as a movement: "a swing of 3"
SWING_NOUN: swing | shift
# A faint sign of a game in stages, enough to look for moves of chance
STAGED: nature | first | stage | first/second/third/three stage

# Leads from one question to the next: "If so, find it"
FOLLOW_UP: if yes/so/not ,
# What a question about this very game asks for, unlike an essay
EQUILIBRIUM_NOUN: equilibrium/equilibria/equilibriums
# Opens a variation of the game by itself
WHAT_IF: what if
# Together, these two open a variation: "Now suppose"
REVISING: now | instead
IMAGINING: suppose | assume | imagine | consider

# Restricts what has been said: "this holds only in winter"
HOLDS_ONLY: hold/holds/apply/applies/valid/true only | only hold/holds/apply/applies/valid/true
# Takes something off the payoffs
DEDUCTING: subtract/subtracts/subtracted/subtracting | deduct/deducts/deducted/deducting
# Points at the payoffs that have been given
STATED_FIGURES: >-
  the/these/those/stated/given/above/higher/larger/bigger numbers/payoffs/amounts/figures/entries/values |
  above/already/previously stated/given numbers/payoffs/amounts/figures/entries/values
# Says that those payoffs are not what they seem
DENIES_FIGURES: not | neither | never | different | worse | worse off
# A "different" that means "various", and denies nothing
VARIOUS: for/of/under different
