"""One table under many model-written descriptions. `#` stands for the table."""

import pytest

from storymatrix import read

SINGLES = "Ann \\ Bob | Left | Right\nUp | 3 | 7\nDown | 6 | 2"
PAIRS = "Ann \\ Bob | Left | Right\nUp | 3, 1 | 7, 4\nDown | 6, 5 | 2, 8"

ANN_GAINS = [
    "Ann gets the entries, and plays Up with probability 1/2: #",
    "What is the probability that Ann plays Up in the game #",
    "The numbers are what Bob owes Ann. #",
    "Each entry is the amount Ann takes from Bob. #",
    "Entries are in Ann's favour. #",
    "The table is from Ann's side; Bob's payoffs are the negatives. #",
    "Ann and Bob have run rival stalls for 12 years. The table shows how many customers Ann lures from Bob each day. #",
    "Ann and Bob will play this game 50 times. Ann's winnings per round are: #",
    "A coach reviewed 300 matches. The figures are Ann's expected points. #",
    "This was question 4 on the 2019 paper and it carries 12 marks. Payoffs to Ann. #",
    "# I got p = 0.5 and value 4.5 but the key gives 4. Where's my error?",
    "# Note: assume each player knows the table. Find the value to 2 decimal places.",
    "# Hint: if Ann plays Up with probability p, her expected payoff against Left is 3p + 6(1 - p).",
    "# Answer: V = 4.5, Ann (1/2, 1/2), Bob (5/8, 3/8).",
    "# Show that Ann can guarantee 4.5 on average. How much should Ann pay Bob to make the game fair?",
    "Ann is 34 and Bob is 29. They bet pennies, and the table gives Ann's gain. #",
    "Bob is trying to hold down the number of tricks Ann takes, shown below. #",
    "The table gives the number of rallies Ann wins out of 10; Bob wins the others. #",
    "Positive entries are payments from Bob to Ann, negative ones from Ann to Bob. #",
    "Ann (maximizer) and Bob (minimizer) play: #",
    "Posted by u/mathkid42 · 3 hours ago · 12 points · 4 comments. Zero-sum game: #",
    "# Edit: thanks everyone, I got 4.5 now!",
    "Time allowed: 90 minutes. Answer any 5 questions. Each carries 10 marks. Solve the game. #",
    "Ann has a budget of $5,000 for the campaign. The table shows her gain in market share (points). #",
    "The table shows the territory (sq km) captured by Ann. #",
    "Use a 5% tolerance. Values are Ann's payoff. #",
    "# For instance, if Ann plays Up and Bob plays Right, Bob pays her 7.",
    "Entries: Ann's score minus Bob's score. #",
    "The table shows the fall in Bob's profit. #",
    "The table shows the customers that switch from Bob to Ann. #",
    "The table shows the points scored against Bob. #",
    "The table shows Ann's lead over Bob. #",
    "The table shows the margin by which Ann beats Bob. #",
    "The table shows the reduction in Ann's costs. #",
    "The table shows Ann's cost savings. #",
    "The table shows the losses Ann avoids. #",
    "The table shows the rise in Ann's profit. #",
    "The table shows the customers who leave Bob for Ann. #",
    "The amount in each cell goes to Ann. #",
    "Bob pays. #",
    "Ann receives the amount shown. #",
    "Solve by deleting dominated rows and columns. #",
    "Find the value. # What would it be after removing Right?",
    "# (a) Find the value. (b) Solve again, ignoring the first row.",
    "# Can Down be removed?",
    "Table 3B gives Ann's gains. #",
    "# Against Right, Up is better than Down, so Down is discarded.",
    "Ann's gains are below. Losses carry a minus sign. #",
    "# A loss is written as a negative number.",
    "Ann's losses are entered as negative figures. #",
    "Bob's winnings appear as negative numbers. #",
    "Ann's gains are shown. Bob seeks to minimise his greatest loss. #",
    "Ann and Bob run shops with the same sales volume. Payoffs to Ann: #",
]
ANN_LOSES = [
    "The entries are payments made by the row player. #",
    "Solve the game, where a positive number means that Bob is better off. #",
    "# Solve the game if the entries are Bob's gains.",
    "# (a) Treating the entries as Ann's losses, find the value.",
    "The table shows what Ann has to hand over to Bob. #",
    "The table shows the number of points Ann gives away. #",
    "The table shows Ann's expenses; whatever she spends, Bob earns. #",
    "Ann wants the number to be small and Bob wants it to be large. #",
    "Entries are in Bob's favour. #",
    "The table shows net damage in favour of Bob. #",
    "Bob collects the amount shown from Ann. #",
    "Ann is charged the amount shown, which goes to Bob. #",
    "Ann is the minimiser. #",
    "The numbers show how far Bob is ahead. #",
    "Bob picks a column and his winnings are shown. #",
    "The bigger the number, the happier Bob is. #",
    "High numbers are good for Bob. #",
    "High numbers are bad for Ann. #",
    "# Ann prefers small numbers.",
    "The table shows how much Ann is out of pocket. #",
    "Entries: Bob's score minus Ann's score. #",
    "Bob receives the amount shown. #",
    "The amount in each cell goes to Bob. #",
    "# Whatever is in the cell, Ann pays it.",
    "Ann pays. #",
    "# All amounts are paid by Ann.",
    "Bob is the maximizing player. #",
    "It is written from Bob's point of view. #",
    "This is Bob's table. #",
    "The table tells Bob what he will make. #",
    "Golf scoring: low is good for Ann. #",
    "The table shows Ann's deficit. #",
    "The table shows Ann's liability to Bob. #",
    "The table shows Bob's lead over Ann. #",
    "The table shows the margin by which Bob beats Ann. #",
    "The table shows the margin by which Ann loses. #",
    "The table shows the customers that switch from Ann to Bob. #",
    "The table shows the customers who leave Ann for Bob. #",
    "The table shows the points scored against Ann. #",
    "The table shows the points Bob takes off Ann. #",
    "The table shows the fall in Ann's profit. #",
    "The table shows the reduction in Ann's sales. #",
    "Entries are dollars out of Ann's pocket. #",
    "Ann wants to make the result as small as she can. #",
    "Ann aims for the lowest figure. #",
    "Bob is after the highest number. #",
    "Bob's losses are shown with a minus sign. #",
    "Ann's gains are negative. #",
]
ANN_FIRST = [
    "Ann decides on the row and Bob on the column. #",
    "Ann chooses a row and her payoff is listed first. #",
    "Payoffs are (row, column). #",
    "The left number belongs to Ann. #",
    "Each box shows Ann's profit and then Bob's. #",
    "Ann's payoffs are in bold. #",
    "Higher numbers are better. Each has 2 options and 30 seconds to decide. #",
    "The shop has 4 employees and earns its money mainly in summer. Payoffs (Ann, Bob): #",
    "# (Down, Left) gives 6 and 5 so I think it's efficient. Right?",
    "Ann and Bob each own 50% of a company. Their payoffs are: #",
    "The table shows each one's cost savings. #",
    "The table shows the reduction in each one's costs. #",
]
BOB_FIRST = [
    "Cells are (π_Bob, π_Ann). #",
    "Bob's and Ann's payoffs, in that order, are as follows. #",
    "Each cell lists the column chooser's payoff and then the row chooser's. #",
    "Bob chooses a column and his payoff is listed first. #",
    "Each box shows Bob's profit and then Ann's. #",
    "Careful: Bob's comes first. #",
    "Bob first, Ann second in each cell. #",
    "The number on the right is Ann's. #",
    "Unusually, the column player is listed first. #",
    "Read (x, y) as x for Bob and y for Ann. #",
    "In a cell (a, b), Bob gets a and Ann gets b. #",
    "Format: Bob, Ann #",
    "Key: Bob / Ann #",
    "Ann's is the latter of the two. #",
    "Bob's payoff precedes Ann's. #",
    "Ann's payoff comes after the comma. #",
    "Ann's payoff follows Bob's. #",
    "# Note that Bob is named first in each pair.",
]
BOTH_LOSE = [
    "Payoffs are ranks, 8 being the worst. #",
    "Both would like to avoid big numbers. #",
    "# (a) The numbers are costs. Find the equilibria.",
    "Both want to keep their number down. #",
    "# Find the equilibrium given that each firm minimises its number.",
    "# What is the equilibrium if the numbers are costs?",
    "The numbers are what each has to pay. #",
    "Each would like its own number to be as low as it can be. #",
    "Smaller is better. #",
    "Ann's numbers are costs, and so are Bob's. #",
    "Ann's and Bob's payoffs are losses. #",
    "The entries are ranks, with 1 the top choice. #",
    "The table shows the fall in each firm's profit. #",
    "Both want low scores. #",
    "As in golf, low scores win. #",
    "The table shows points deducted. #",
    "The entries are penalty points. #",
    "Outcomes are ranked from 1 (favourite) to 8. #",
]
BOB_LEADS_AND_IS_FIRST = [
    "Bob moves first. Payoffs are (col, row). #",
    "Bob moves first. Payoffs are in the order of play. #",
    "Bob moves first. Payoffs are written column first. #",
    "Bob moves first, and the leader's payoff is listed first. #",
    "The payoffs are in the order (first mover, second mover). Bob moves first. #",
    "Bob, the column player, moves first. Each cell gives the column player's payoff, then the row player's. #",
]
ASKED = [
    "The table shows the number of parcels Ann delivers successfully. Bob wants to stop her. #",
    "# The money flows from Ann to Bob.",
]
NOT_AS_PRINTED = [
    "Here are Ann's profits. Bob's profits are not shown. #",
    "Its payoffs under two market conditions are: #",
    "# I said earlier that there is no fee, but Ann gets 2 for showing up.",
    "# I checked and Bob gets 3 for playing Left.",
    "# I put 7 for Up against Right by accident, it is 9.",
    "# I used the wrong sign on the 6.",
    "# We set the stake at 5 so Ann wins five times the entry.",
    "# Step 2: Ann pays 3 to enter.",
    "# I removed a third row, which was 4 and 5.",
    "The table shows the money Ann has to find for Bob. #",
    "The table shows the price in dollars that Ann buys at from Bob. #",
    "The table shows the wage Ann must offer Bob. #",
    "Find the value, leaving out the first row. #",
    "# Solve the game that is left after removing Right.",
    "# Disregard the second column.",
    "Find the value when Bob is limited to Left. #",
    "Down has been discontinued. #",
    "# The law has changed, so the bottom row is dropped.",
    "The figures of the last column are in millions. #",
    "The entries under Right are costs. #",
    "Shaded cells are Ann's losses. #",
    "Losses are printed in red. #",
    "Call this matrix M. Find the value of the game 3M. #",
    "Solve the game whose matrix is the transpose of this one. #",
    "Ann's payoff is the logarithm of the entry. #",
    "# The signs were lost in printing.",
    "# Now play with the roles switched.",
    "The table gives their joint profit. #",
    "The entries are each player's earnings. #",
    "Find the equilibria of this coordination game. #",
]
PAIRS_IN_DOUBT = [
    "Payoffs are listed alphabetically by player. #",
    "The left number goes to the player on top. #",
    "Finishing positions (Ann, Bob): #",
    "The table shows years. #",
    "# Actually the bottom-right cell is 9, 9.",
    "The payoff (2, 8) is replaced by (9, 9). #",
    "# Add 3 to each of the row player's payoffs from Up and find the equilibria.",
    "Golf strokes (Ann, Bob) #",
    "Table 4: Unemployment rates under each policy #",
    "Each cares only about its own inflation rate, given in the table. #",
    "The table gives the emissions of each, Ann's first. #",
    "Here are the waiting times for the two players. #",
    "Pollution levels of the two players are shown below. #",
    "Ann cares about the sum of both payoffs. #",
    "Each has utility u(x) = sqrt(x) over the money amounts below. #",
    "Profits before a fixed cost of 2 are shown below. #",
    "Revenues are below. Advertising costs 2. #",
    "Ann can also choose to quit, giving both 2. #",
    "Nature picks this game with probability 1/2. #",
    "Payoffs are in thousands, except the last row, which is in millions. #",
]
ONLY_ONE_LOSES = [
    "Bob's numbers are costs. #",
    "Ann's payoffs are profits, but Bob's are months in prison. #",
    "Ann wants to minimize, and Bob to maximize. #",
]


def game_of(words, table):
    return read(words.replace("#", f"\n{table}\n").strip()).game


@pytest.mark.parametrize(
    ("words", "table", "gain"),
    [
        *((words, SINGLES, 3) for words in ANN_GAINS),
        *((words, SINGLES, -3) for words in ANN_LOSES),
        *((words, PAIRS, 3) for words in ANN_FIRST),
        *((words, PAIRS, 1) for words in BOB_FIRST),
        *((words, PAIRS, -3) for words in BOTH_LOSE),
    ],
)
def test_what_ann_gets_in_the_first_cell(words, table, gain):
    game = game_of(words, table)
    assert game.payoffs[0][0][game.players.index("Ann")] == gain


@pytest.mark.parametrize("words", BOB_LEADS_AND_IS_FIRST)
def test_the_column_player_leads_and_is_listed_first(words):
    game = game_of(words, PAIRS)
    assert (game.players, game.root.player) == (("Ann", "Bob"), "Bob")
    assert game.root.moves[0].node.moves[0].node.payoffs == (1, 3)


@pytest.mark.parametrize("words", NOT_AS_PRINTED)
def test_what_is_not_followed_is_refused(words):
    assert game_of(words, SINGLES) is None


@pytest.mark.parametrize(
    "words", ["Ann and Bob get the same payoff, shown below. #", "Both earn the amount in the cell. #"]
)
def test_one_number_may_be_said_to_go_to_both(words):
    game = game_of(words, SINGLES)
    assert (game.players, game.payoffs[0]) == (("Ann", "Bob"), ((3, 3), (7, 7)))


@pytest.mark.parametrize("words", ONLY_ONE_LOSES)
def test_a_pair_of_a_gain_and_a_loss_is_refused(words):
    assert game_of(words, PAIRS) is None


@pytest.mark.parametrize(
    ("words", "cell"),
    [
        ("Entries are Ann's percentage of the vote. #", (3, 97)),
        ("Entries are the percentage increase in Ann's sales. #", (3, -3)),
        ("The table gives Ann's share price. #", (3, -3)),
        ("Entries are the percentage of the market that Ann takes from Bob. #", (3, -3)),
        ("What is the probability that Ann plays Up in the game #", (3, -3)),
    ],
)
def test_only_a_share_leaves_the_rival_the_rest(words, cell):
    assert game_of(words, SINGLES).payoffs[0][0] == cell


@pytest.mark.parametrize(
    "words",
    [
        "# Find the equilibrium when they move simultaneously, and then when Ann moves first.",
        "# Compare the Nash equilibrium with the outcome when Bob goes first.",
    ],
)
def test_a_question_about_both_orders_keeps_the_matrix(words):
    assert game_of(words, PAIRS).form == "matrix"


@pytest.mark.parametrize("words", ["Each player has three strategies. #", "Each chooses Up, Middle or Down. #"])
def test_a_strategy_that_the_table_lacks_is_missing(words):
    assert read(words.replace("#", f"\n{PAIRS}")).problems[0].code == "missing"


@pytest.mark.parametrize("words", PAIRS_IN_DOUBT)
def test_pairs_that_may_not_be_the_payoffs_are_a_question(words):
    reading = read(words.replace("#", f"\n{PAIRS}\n").strip())
    assert reading.game is None and reading.choices


@pytest.mark.parametrize("words", ASKED)
def test_an_owner_who_is_not_plain_is_asked_for(words):
    (problem,) = read(words.replace("#", f"\n{SINGLES}\n")).problems
    assert [choice.label for choice in problem.choices] == ["They are Ann's gains", "They are Bob's gains"]
