# Model-written texts whose numbers are no table.

what-each-player-holds: |
  In a zero-sum game Ann holds cards 2 5 9 and Bob holds cards 3 4 8. Find the value of the game.

a-list-for-each-player: |
  Write the matrix for this game.
  Ann's coins: 1, 5, 10
  Bob's coins: 2, 20, 50
  If the sum is odd Ann wins Bob's coin, otherwise Bob wins Ann's coin.

verb-table: |
  A committee can table a bill or report it. If it tables the bill the payoffs are (1, 1, 3), listed in the order committee, senate, governor. If it reports the bill, the senate passes or defeats it. Defeat yields (0, 2, 3). If the senate passes it, the governor signs or vetoes. Signing yields (5, 4, 2) and a veto yields (-1, 0, 1).

outcome-list: |
  Two firms play a game with this payoff table.
  High, High: 10, 10
  High, Low: 2, 15
  Low, High: 15, 2
  Low, Low: 5, 5

outcome-tuples: |
  The payoffs of the game are (C,C) = (3,3), (C,D) = (0,5), (D,C) = (5,0), (D,D) = (1,1). Write the matrix.

sets: |
  In a zero-sum game A picks from {1, 2, 3} and B picks from {2, 4, 6}. Write the matrix.

named-sets: |
  Write the matrix of the game with S1 = {1, 2, 3}, S2 = {4, 5, 6} and payoff s1 - s2.

cards: |
  Write the matrix of this zero-sum game.
  Player 1: 2, 5, 9
  Player 2: 3, 6, 8
  The higher card wins.

answer-choices: |
  What is the equilibrium payoff of the game?
  A. 3, 3
  B. 0, 5
  C. 5, 0
  D. 1, 1

lettered-choices: |
  The payoffs in the matrix at equilibrium are a) (3, 3) b) (0, 5) c) (5, 0) d) (1, 1)

demand-schedule: |
  Two firms play a game in a market with this demand table.
  Price Quantity
  10 100
  8 200
  6 300

data-on-players: |
  Acme and Bolt play a pricing game. The table has their data.
  Firm Cost Capacity
  Acme 3 50
  Bolt 4 60

listed-payoffs: |
  The four outcomes of the game pay (3,3), (0,5), (5,0), (1,1) respectively. Draw the table.

respectively: |
  In the game, A gains 3, 4, 5 with Radio and 1, 2, 6 with TV, against Low, Mid, High. Write the matrix.

tree-leaves: |
  Player 2 then ends the game.
  Left: (3, 1)
  Right: (0, 2)
