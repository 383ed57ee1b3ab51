# Words that a stage asks about, and that story.lark lacks, by the stage that asks. They are written as in
# vocabulary.yaml, but match only as written, and a word with no other tag stays open: it can still be part of a name or a
# strategy.

# ==== Cleaning

# Opens a condition, and nothing else: "if the bids are equal"
PLAIN_CONDITION: if | when | unless

# ==== Listing: the lists of options

# Counts the options before they are listed: "three routes, north, east and south"
OPTION_COUNT: two | three | four | five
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

# ---- Asides on one option

# Starts an aside even with no comma before it: "stop which pays 3 or go on"
UNPARTED_ASIDE: which | at a cost | at which point
# Starts another choice, so that the list is not taken up again after an aside
NEXT_CHOICE: chooses | picks | decides

# ---- Whose list it is, and whether it offers a choice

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

# ==== Casting: who the players are

# How many players there are: "two bakeries"
HEADCOUNT: two | three
# Takes the players singly, before a singular noun: "each bakery"
SINGLES_OUT: each | neither | one | other
# Takes the players together, whether or not they have names
EACH_OR_BOTH: each | both
# The noun for a player of any game
PLAYER_NOUN: player/players
# A number in words that may be part of a name ("player one"), a pronoun or a count ("and one is left behind")
ONE_OR_TWO: one | two
# With FIRST and SECOND, an ordinal that can stand for such a number: "the third firm"
THIRD: third
# Names no party, even with a capital: "Ex. 4"
NEVER_A_NAME: ex | nature
# What a lone player may face in place of a rival
IMPERSONAL_OPPONENT: nature
# Shows that the word before it is a plural noun and no verb: "the bus drivers can"
AFTER_PLURAL_NOUN: have | are | can | must | may

# Says what a player has to choose from: "holds cards 1, 2 and 3"
POSSESSES: hold/holds/held/holding | have/has/had/having | own/owns/owned/owning
# Says what becomes of a player, and not what it chooses
FORETOLD: will be
# A condition on whichever player meets it: "if one cheats"
IF_ANYONE: if/when one/either
# The same, if a verb or "of" follows: "only one of them cheats"
ONLY_ANYONE: only/just one/either
# A question that begins in mid-sentence: "In that case, what does Ann do"
MIDWAY_QUESTION: ", what/which/how"

# Stands between two names: "Ann and Bob"
JOINS_NAMES: and | & | vs | v | versus
# Stands between a verb and the second of two names: "Ann competes with Bob"
BEFORE_OPPONENT: with | against
# May lead to the two players: "a dispute between a landlord and a tenant"
BEFORE_COUPLE: between | consider | suppose | that | with
# Leads to a list of players that commas separate: "the firms are A, B and C"
BEFORE_ROLL: three | are
# After two names, says that they are the players: "A and B each choose"
AFTER_COUPLE: each | both | two | simultaneously

# ==== Surveying: conditions, payments and questions, before the strategies are known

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

# ==== Framing

# ---- Whose payoffs, and in which order

# What a student is asked to write for a player: "the matrix for Ann"
MATRIX_ITSELF: matrix
# Neither shows a player's payoffs ("a good game for Ann") nor is paid ("the game ends with 3")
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
# Players whose very names give their order
TITLE_IN_TURN: leader | follower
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

# ==== Grounding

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

# ==== Parsing

# Makes the number beside it a distance, and no choice: "within 1", "1 apart"
DISTANCE: within | apart | away

# Opens an amount that is told by comparison: "as many dollars as Bob shows"
AS_MANY: as many/much
# What players put up, and can win from each other
PUT_UP: penny/pennies | coin/coins | note/notes | stake/stakes | chip/chips | token/tokens
# Setting a price
CHARGING: charge/charges/charged/charging

# ==== Scoping

# Words that make a list of options follow from the option before it: "... or go, after which Bob can ..."
FOLLOWING_ON: after/in/at which
# The pronouns of each gender, in every form
MASCULINE_PRONOUN: he | him | his
FEMININE_PRONOUN: she | her | hers
# The possessives that give away a gender: "Ann closes her hand"
GENDERED_POSSESSIVE: his | her
# The titles that do: "Mrs Lee"
MASCULINE_TITLE: mr | sir
FEMININE_TITLE: mrs | ms | miss | lady

# The subject is the one that is beaten: "fire yields to water"
GIVES_WAY: >-
  yields/succumbs/falls/bows/submits/surrenders/defers/capitulates/concedes | yield/succumb/fall/bow/submit/surrender to |
  gives/give way/in | fear/fears | dreads | flees/flee | obeys/obey | runs/run/retreats/hides from | afraid |
  scared/frightened of | weak/weaker | vulnerable | inferior | worse | lower | below | beneath | prey to/of/for | fails | dies

# Exchanges the players, where "the other way round" may exchange only their choices
ROLES: role/roles

# ---- Who is paid

# A verb of paying whose payer is the last mover: "he can settle, paying her 30"
SUBJECTLESS_PAY: pay | paying
# An amount that a zero-sum game does not hand to the first player unasked: "the probability is 0.4"
LIKELIHOOD_NOUN: chance | probability
# What starts a second clause, about the payoff: "Bob gains, so the payoff is -7"
GLOSS_OPENER: ", | ( | and | with | so"
# The noun of such a clause, and the same as the payoff that the question has defined
GLOSS_NOUN: payoff
DEFINED_PAYOFF: the payoff

# ---- Lists of amounts

# A pointer to an earlier list of outcomes: "the corresponding shares are 40% and 55%"
ECHOES_LIST: correspond/corresponds/corresponded/corresponding/correspondingly/correspondence
# A sign that a pair of payoffs may not be in the players' order: "Ann's payoff is listed last"
PLACE_IN_PAIR: second | last | left | alphabetical | alphabetically | reverse
# With a player or an order, it may say whose payoff comes first: "we list Bob first"
LISTS_PAIR: list | write | report
ORDER_OF_PLAY: order of play/moves/moving | order in which

# ---- Words of payment that state no amount

# What is no payoff, whether or not a player has it: "Bob has no say"
SAY_IN_GAME: decision | choice | say
# What a proposer does with the part not offered: "offers 2 or 4, keeping the rest"
KEEPING_REST: keeping
# What rises without paying anybody: "the price rises by 2"
PRICE_NOUN: price/prices

# ---- Costs

# What marks an amount as a cost, whatever else the clause says
OUTLAY_VERB: spend/spends/spent/spending
# What marks it as the whole result instead: "a loss of 3"
NET_LOSS_NOUN: loss/losses
# What puts a cost on top of what everybody gets: "in addition, the cheater pays a penalty of 2"
SURCHARGE_NOUN: penalty/penalties | addition/additions

# ---- Values

# The stakes of both players: "she keeps both"
POOLED_STAKES: them | both
# The number that both chose: "the common number"
AGREED_NUMBER: that | this | common
# A coin whose name gives it a worth of its own
DENOMINATED_COIN: nickel/nickels | dime/dimes | quarter/quarters
# A sign that a proposer's number is what the other would get: "Ann can offer 2 or 4"
PROPOSER_GIVES: >-
  offer/offers/offered/offering | give/gives/gave/given/giving | send/sends/sent/sending |
  transfer/transfers/transferred/transferring

# ==== Evaluating

# Says that an amount is what remains after any cost: "ends up with 3"
ALL_TOLD: net | nets | end/ends up | left with | overall
# Makes minutes or hours a loss: "each waits 20 minutes"
TAKES_TIME: take/takes/took/taken/taking | need/needs/needed/needing | wait/waits/waited/waiting

# ==== Auditing: what it looks for among the words that no rule has used

# Turns the option after it into its opposite: "stops advertising", "undercuts the agreed price"
CEASING: >-
  stop/stops/stopped/stopping | cease/ceases/ceased/ceasing | quit/quits/quitting | end/ends/ended/ending |
  halt/halts/halted/halting | abandon/abandons/abandoned/abandoning | drop/drops/dropped/dropping |
  remove/removes/removed/removing | cancel/cancels/cancelled/canceled/cancelling | scrap/scraps/scrapped/scrapping |
  withdraw/withdraws/withdrew/withdrawing | discontinue/discontinues/discontinued | suspend/suspends/suspended |
  abolish/abolishes/abolished | repeal/repeals/repealed | lift/lifts/lifted | cut/cuts/cutting |
  eliminate/eliminates/eliminated | break/breaks/broke/breaking | violate/violates/violated | renege/reneges/reneged |
  resist/resists/resisted | reject/rejects/rejected | refuse/refuses/refused | decline/declines/declined |
  oppose/opposes/opposed | shun/shuns/shunned | renounce/renounces/renounced | withhold/withholds/withheld |
  neglect/neglects/neglected | omit/omits/omitted | forget/forgets/forgot | undercut/undercuts/undercutting |
  ditch/ditches/ditched | dismantle/dismantles/dismantled | give/gives/gave/giving up | opt/opts/opted out |
  back/backs/backed/pull/pulls/pulled out | deviate/deviates/deviated/depart/departs/defects/defect from |
  switch/switches/switched/move/moves/moved/turn/turns/turned from/away
# What is given up is a change, and no payoff: "forgoes 8"
FORGONE: forgo/forgoes/forgoing | forego/foregoes | miss/misses out | sacrifice/sacrifices
# Speaks against one's gain being the other's loss
ON_ONE_SIDE: >-
  identical | symmetric/symmetrical | same/common/shared interest/interests/goal/goals/aim/aims/payoffs | aligned |
  coordination
# Takes a number out of a range
EXCLUDING: excluding | except | barring | other than | but not | apart from | leaving out
# Gives options as mere examples
SUCH_AS: such as | for example/instance | e.g. | etc
# What the players pay into, and one of them wins
COMMON_POT: pot | kitty | jackpot
# Levels, as against changes: "write the resulting profits"
RESULTING: total | resulting | final
# A verb that announces options: "Bob then picks ..."
OFFERS: chooses | picks | decides | either
# Hedges only before a number: "over 5", but not "a gain over Bob"
PLACING: over | between | about | under | around | above | below
# A condition that trails after the last word that was understood
PROVISO: assuming | supposing
# What makes an occasion one among others ("in winter"), and what makes it the story's own ("in the next year")
DURING: in | on | during
PARTICULAR: the | next | each
ANYTHINGBUT: anything but
# An operation left over in an effect
OPERATOR: + | * | × | / | ^ | plus | less
NEGATES: minus | negative
# An amount of both players as one: "40 between them"
JOINTLY: between | together | jointly
# Verbs of getting that have no other common sense
RECEIVES: receive/receives/received/receiving | earn/earns/earned/earning | get/gets/got/getting
# Measures of which anyone wants less. A story that counts one and does not call it a loss is refused.
UNWELCOME: >-
  unemployment | inflation | pollution | emission/emissions | congestion | crime/crimes | death/deaths |
  fatality/fatalities | injury/injuries | accident/accidents | infection/infections | illness | pain | stress | misery |
  discomfort | regret | risk | error/errors | mistake/mistakes | defect/defects | fault/faults | failure/failures |
  complaint/complaints | demerit/demerits | downtime | lateness | wastage | spoilage | bill/bills | expenditure |
  outlay | liability/liabilities | ticket
# Something printed apart, which a number may point at: "Table 3"
EXHIBIT: table | figure | fig | exhibit
# What gives a letter its meaning: "x = 3", "x is the price"
DEFINES: = | ∈ | is the | denotes the
# A question about a variant of the table: "and say how it would change if ..."
VARIES: differ | different | change/changes | compare | instead
# "Use the table to answer the questions below"
POINTSAHEAD: answer | refer
# Brings in an option that no list has: "Bob also has the option of merging"
ANOTHER_OPTION: the option of/to
# The same, wherever it stands
AN_EXTRA: third/further/additional/extra option/strategy
# Adds to what a player can do
ALSO: also | additionally | alternatively
# Says that play does not end where the tree does
GOES_ON: >-
  starts/begins again/over/afresh | continues in this/the way/manner/same | continues like this | and so on |
  faces the same decision/choice
# An aim that is not the player's own payoff: "joint profit", "its lead over its rival"
BEYOND_OWN: joint | combined | collective | relative | lead over | difference between | fairness | envy
# A measure that is money, and no count of things
MONEY_MADE: profit/profits | revenue/revenues
