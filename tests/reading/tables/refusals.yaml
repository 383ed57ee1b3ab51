short-first-row:
  text: |
    Solve the game.
       B1 B2
    A1 5
    A2 3 8
    A3 1 2
  refused: missing

short-last-row:
  text: |
    Solve the game.
       B1 B2
    A1 5 4
    A2 3 8
    A3 1
  refused: missing

empty-cell:
  text: |
    | | L | R |
    | U | 1,2 | |
    | D | 3,4 | 5,6 |
  refused: missing

symbol-in-pair:
  text: |
    For which x is (U, L) an equilibrium?
      L R
    U (x, 2) (0, 0)
    D (1, 1) (3, 4)
  refused: missing

symbol-in-bare-pair:
  text: |
    For which x is (U, L) an equilibrium?
      L R
    U 3, x 0, 0
    D 1, 1 3, 4
  refused: missing

question-mark:
  text: |
    Solve the game.
       B1 B2 B3
    A1 5 ? 2
    A2 3 8 1
  refused: missing

row-of-symbols:
  text: |
    Solve the game.
       B1 B2
    A1 5 4
    A2 3 8
    A3 x y
  refused: unread

column-of-symbols:
  text: |
    Solve the game.
    5 4 x
    3 8 y
  refused: unread

empty-last-row:
  text: |
    Solve the game.
    | | B1 | B2 |
    | A1 | 5 | 4 |
    | A2 | 3 | 8 |
    | A3 | | |
  refused: unread

column-without-entries:
  text: |
    Solve the game.
    | | North | South | East |
    | Buy | 5 | 4 | |
    | Lease | 3 | 8 | |
  refused: unread

ragged:
  text: |
    Solve the game with matrix
    1 2 3
    4 5
    6 7 8
  refused: unread

no-shape:
  text: |
    Solve the game with payoff matrix 3 -2 4 -1 4 2
  refused: ambiguous

two-games:
  text: |
    Solve the following games.
    (a)
    1 2
    3 4
    (b)
    5 0
    2 7
  refused: unread

three-players:
  text: |
    Find the equilibria of this game.
      L R
    U (1,2,3) (0,0,1)
    D (2,2,0) (4,1,1)
  refused: unread

split-cells:
  text: |
    The game's payoffs are shown in the table.
    High Low
    High 50 80
    50 20
    Low 20 30
    80 30
  refused: unread

decimal-or-pair:
  text: |
    Find the saddle point.
       B1 B2
    A1 0,5 1,5
    A2 2,5 0,25
  refused: ambiguous

dashes:
  text: |
    Solve the game.
    B1 B2
    A1 - 3 4
    A2 - 5 1
  refused: unread

outcome-list:
  text: |
    Two firms play a game with this payoff table.
    High, High: 10, 10
    High, Low: 2, 15
    Low, High: 15, 2
    Low, Low: 5, 5
  none: true

outcome-tuples:
  text: |
    The payoffs of the game are (C,C) = (3,3), (C,D) = (0,5), (D,C) = (5,0), (D,D) = (1,1). Write the matrix.
  none: true

sets:
  text: |
    In a zero-sum game A picks from {1, 2, 3} and B picks from {2, 4, 6}. Write the matrix.
  none: true

named-sets:
  text: |
    Write the matrix of the game with S1 = {1, 2, 3}, S2 = {4, 5, 6} and payoff s1 - s2.
  none: true

cards:
  text: |
    Write the matrix of this zero-sum game.
    Player 1: 2, 5, 9
    Player 2: 3, 6, 8
    The higher card wins.
  none: true

answer-choices:
  text: |
    What is the equilibrium payoff of the game?
    A. 3, 3
    B. 0, 5
    C. 5, 0
    D. 1, 1
  none: true

lettered-choices:
  text: |
    The payoffs in the matrix at equilibrium are a) (3, 3) b) (0, 5) c) (5, 0) d) (1, 1)
  none: true

demand-schedule:
  text: |
    Two firms play a game in a market with this demand table.
    Price Quantity
    10 100
    8 200
    6 300
  none: true

data-on-players:
  text: |
    Acme and Bolt play a pricing game. The table has their data.
    Firm Cost Capacity
    Acme 3 50
    Bolt 4 60
  none: true

listed-payoffs:
  text: |
    The four outcomes of the game pay (3,3), (0,5), (5,0), (1,1) respectively. Draw the table.
  none: true

respectively:
  text: |
    In the game, A gains 3, 4, 5 with Radio and 1, 2, 6 with TV, against Low, Mid, High. Write the matrix.
  none: true

tree-leaves:
  text: |
    Player 2 then ends the game.
    Left: (3, 1)
    Right: (0, 2)
  none: true

