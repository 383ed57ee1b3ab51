# Words that help to tell who the players are.

# How many players there are: "two bakeries"
HEADCOUNT: two | three
# Takes the players singly, before a singular noun: "each bakery"
SINGLES_OUT: each | neither | one | other
# Takes the players together, whether or not they have names
EACH_OR_BOTH: each | both
# The noun for a player of any game
PLAYER_NOUN: player/players
# A number in words that can be part of a name: "player one"
NAMING_NUMBER: one | two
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
