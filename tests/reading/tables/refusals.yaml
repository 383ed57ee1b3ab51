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


row-of-number-words:
  text: |
    Find the saddle point.
    Q1 Q2
    P1 6 2
    P2 nine four
    P3 0 7
  refused: unread
  at: P2 nine four

row-of-remarks-between-bars:
  text: |
    | | Bid | Pass |
    | Raise | 4, 0 | 2, 6 |
    | Call | as above | not known |
    | Fold | 1, 5 | 3, 3 |
  refused: unread
  at: Call | as above | not known

last-row-in-words:
  text: |
    Which outcomes are equilibria?
              Stay     Leave
    Push      4, 0     2, 6
    Pull      1, 5     3, 3
    Wait      like Pull
  refused: unread
  at: Wait      like Pull

first-row-of-stand-ins:
  text: |
    Which outcomes are equilibria?
              Stay     Leave
    Wait      unknown  unknown
    Push      4, 0     2, 6
    Pull      1, 5     3, 3
  refused: unread
  at: Wait      unknown  unknown

garbled-row-among-three:
  text: |
    Find the value.
    Q1 Q2 Q3
    P1 6 2 1
    P2 0 7 3
    P3 4 5% 9^2
  refused: unread
  at: P3 4 5% 9^2

garbled-row-of-two:
  text: |
    Two shops play this game.
           Open   Shut
    Open   (4:;0) (2.'6)
    Shut   (1,5)  (3,3)
  refused: unread
  at: Open   (4:;0) (2.'6)

power-in-a-bare-matrix:
  text: |
    Find the value of \begin{pmatrix} 5 & 1 \\ 3^2 & 7 \end{pmatrix}
  refused: unread
  at: 3^2 & 7

negated-matrix:
  text: |
    A zero-sum game has the matrix $M = -\begin{bmatrix} 5 & 1 \\ 2 & 7 \end{bmatrix}$.
  refused: unread
  at: "-"

factor-before-the-matrix:
  text: "The game is given by 100 * [5 1 0; 2 7 3]."
  refused: unread
  at: 100 *

transposed-matrix:
  text: |
    Find the saddle point of \begin{bmatrix} 5 & 1 \\ 2 & 7 \end{bmatrix}^{T}
  refused: unread

loss-after-the-last-entry-of-a-row:
  text: |
    Find the value.
        Q1  Q2
    P1  6   2 (lost)
    P2  1   7
  refused: unread
  at: 2 (lost)

labels-with-different-scales:
  text: |
    Find the value of the game.
    | | Hold (millions) | Sell (thousands) |
    | Buy | 6 | 200 |
    | Wait | 1 | 700 |
  refused: unread

row-of-words-on-one-line:
  text: Find the value of the game. Q1 Q2 P1 6 2 P2 not given P3 0 7
  refused: unread
  at: P2 not given

stand-ins-on-one-line:
  text: Find the equilibria. Stay Leave Push 4, 0 2, 6 Wait missing missing Pull 1, 5 3, 3
  refused: unread
  at: Wait missing missing
