# The terms that explain themselves on the page: a pattern for the term's forms, then its meaning.
# Where two patterns match at one place, the earlier wins.
"maximin": >-
  The most that a player can make sure of. Take the worst result of each strategy, then the best of those.
  For the row player it is the largest of the row minima.
"minimax": >-
  The least that the column player can hold the row player to: the smallest of the column maxima.
"saddle[- ]points?": >-
  A cell that is both the smallest in its row and the largest in its column. Neither player gains by leaving it
  alone, so nobody needs to mix.
"value of the game|game's value": >-
  What the row player gets, on average, when both play as well as they can. It is written V.
"fair": >-
  A game is fair when best play favours neither side: its value is 0, or half the total if the payoffs add up to a
  constant.
"zero-sum": >-
  Whatever one player gains, the other loses, so one number a cell is enough.
"constant-sum": >-
  The two payoffs add up to the same total in every cell, so more for one is less for the other. It is solved like
  a zero-sum game.
"general-sum": >-
  The payoffs do not add up to one total, so both players can gain, or lose, together.
"row player": >-
  The player whose strategies label the rows. Where a cell holds one number, it is this player's payoff.
"pure strateg(?:y|ies)": >-
  Making the same choice every time.
"mixed[- ]strateg(?:y|ies)|mixture": >-
  Choosing at random, with set probabilities, so that the rival has no pattern to exploit.
"dominant strateg(?:y|ies)": >-
  A strategy that does at least as well as all the player's others, whatever the rival does. It is strictly
  dominant if it always does better.
"dominance|dominate[sd]": >-
  One strategy dominates another if it does at least as well against every move of the rival (strictly, if always
  better). The dominated one can be crossed out.
"best[- ]repl(?:y|ies)": >-
  A strategy that pays a player the most, given what the others are doing.
"subgame[- ]perfect(?: equilibri(?:um|a))?": >-
  An equilibrium whose moves stay sensible in every part of the tree, even parts that play never reaches. It cannot
  rest on an empty threat.
"(?:Nash )?equilibri(?:um|a)": >-
  One strategy for each player, such that nobody gains by changing theirs while the others keep to theirs.
"indifferen(?:t|ce)": >-
  Expecting the same payoff from two strategies. A player mixes only between strategies that are equally good.
"lower envelope": >-
  The lowest of the lines at each point: what the row player gets from that mix if the rival answers it best.
"upper envelope": >-
  The highest of the lines at each point: what the column player gives up with that mix if the rival answers it best.
"expected payoffs?": >-
  The average payoff, with each outcome weighted by its probability.
"linear programs?": >-
  Making one quantity as large or as small as possible under straight-line constraints. Here the quantity is the
  payoff that a mix guarantees.
"Pareto[- ]efficient": >-
  An outcome that cannot be made better for one player without being made worse for another.
"information sets?": >-
  Points in the tree that look the same to the player who moves there, because an earlier move was not seen. The
  player must make the same choice at all of them.
"imperfect information": >-
  Some player has to move without knowing everything that has happened.
"perfect information": >-
  Whoever moves has seen every earlier move.
"subgames?": >-
  A part of the tree that is a game by itself: one node and all that follows it, cutting through no information set.
"backward induction": >-
  Solving a tree from its ends: settle the last moves first, then the earlier ones in the light of those.
"(?:in|non-)credible threats?": >-
  A planned move that would hurt the player who makes it. Others have no reason to believe it.
"contingent plans?": >-
  A strategy in a tree: one choice for every point at which the player might have to move, reached or not.
"normal form": >-
  The game as a table, with one row or column for each complete plan.
