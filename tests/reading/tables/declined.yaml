# Model-written tables that must give no game.

two-lines-unexplained: |
  Ann and Bob play a game.
            Left   Right
             6       9
  Up         3       5
             2       4
  Down       1       8

numbers-under-the-header: |
  Solve the game.
            Left   Right
             1       2
  Up         3       5
  Down       1       8

unlike-units-under-the-header: |
  Solve the zero-sum game.
          Left    Right
          (m)    (k)
  Up       3       5
  Down     4       1

totals-called-all: |
  Solve the zero-sum game.
          Left   Right  All
  Up       3    5    8
  Down     4    1    5
  All      7    6    13

column-totals: |
  Solve the zero-sum game.
          Left   Right
  Up       3    5
  Down     4    1
  Column total    7    6

row-means: |
  Solve the zero-sum game.
          Left   Right  Average
  Up       3    5  4
  Down     4    2  3

remarks: |
  Solve the zero-sum game.
  | | Left | Right | Notes |
  | Up | 3 | 5 | |
  | Down | 4 | 1 | less a fee of two |

trailing-minus: |
  Solve the zero-sum game.
  3 5-
  4- 1

spaced-trailing-minus: |
  Solve the zero-sum game.
         Left  Right
  Up      3     5 -
  Down    4     1

ranges-are-no-scores: |
  Zero-sum game. Ann's profit lies in these ranges.
  Ann \ Ben | High | Low
  High | 1-3 | 0-2
  Low | 2-5 | 4-6

accounting-negatives: |
  Solve the game.
     B1  B2
  A1 5  (3)
  A2 (2)  4
  A3 1  6

with-probability-row: |
  Which strategy has the best expected payoff?
     B1 B2
  A1 5 1
  A2 3 4
  Probability 0.4 0.6

matrix-product: |
  Multiply the following matrix by its transpose and find the trace and the rank of the result that you get.
  1 2
  3 4

fee: |
  Ann and Bob play a game. Ann pays a fee of 2 whenever she plays U.
  Bob
  L R
  Ann U 3 1
  D 2 4

fee-after: |
  Ann and Bob play a game.
  Bob
  L R
  Ann U 3 1
  D 2 4
  Playing D costs Ann an extra two dollars. Find the value.

correction: |
  Solve the game.
  Bob
  L R
  Ann U 3 1
  D 2 4
  Find the value. Note: the last entry is a misprint.

changed-cell: |
  Solve the game.
  Bob
  L R
  Ann U 3 1
  D 2 4
  The entry for (U, L) should be 4.

extra-strategy: |
  Ann and Bob play a game.
  Bob
  L R
  Ann U 3 1
  D 2 4
  Bob has a third option, M, as well.

doubled: |
  Ann and Bob play a game. All payoffs are doubled when Bob plays R.
  Bob
  L R
  Ann U 3 1
  D 2 4

forbidden: |
  Ann and Bob play a game. Ann is not allowed to play U.
  Bob
  L R
  Ann U 3 1
  D 2 4

sentence-against-cell: |
  Ann and Bob play a game. If Ann plays U and Bob plays L, Ann wins 4.
  Bob
  L R
  Ann U 3 1
  D 2 4

sentence-with-other-winner: |
  Ann and Bob play a game. If Ann plays U and Bob plays L, Bob wins 3.
  Bob
  L R
  Ann U 3 1
  D 2 4

supposed-before-asking: |
  Ann and Bob play a game.
  Bob
  L R
  Ann U 3,1 0,2
  D 5,4 6,7
  Suppose that a tax of 2 is put on U. Find the equilibrium.

signs-of-something-else: |
  Ann and Bob play a game. A plus sign means that the rent goes up.
  Bob
  L R
  Ann U 3 1
  D 2 4

waiting: |
  The table shows the number of days each waits.
  Firm B
  High Low
  Firm A High 3,1 7,2
  Low 5,4 6,8

opposite-sign: |
  Solve the game.
  Player B
  B1 B2
  Player A A1 3 1
  A2 2 4
  All entries are to be read with the opposite sign.

unknown-loss-word: |
  Two factories choose a process. The table shows the tonnes of waste each must clean up.
  | | Old | New |
  | Old | 8, 8 | 2, 9 |
  | New | 9, 2 | 4, 4 |

unknown-loss-word-single: |
  The table shows the number of customers who complain about Ann in a zero-sum game.
  Ann \ Bob | L | R
  U | 3 | 1
  D | 2 | 4

stated-size: |
  Solve the following 3 x 3 game.
      B1 B2 B3
  A1  3  1 0
  A2  2  4 1

only-header: |
  Solve the following game using dominance.
          Player B
          B1  B2  B3
  Player A A1
           A2

row-of-symbols: |
  Solve the game.
     B1 B2
  A1 5 4
  A2 3 8
  A3 x y

column-of-symbols: |
  Solve the game.
  5 4 x
  3 8 y

empty-last-row: |
  Solve the game.
  | | B1 | B2 |
  | A1 | 5 | 4 |
  | A2 | 3 | 8 |
  | A3 | | |

column-without-entries: |
  Solve the game.
  | | North | South | East |
  | Buy | 5 | 4 | |
  | Lease | 3 | 8 | |

ragged: |
  Solve the game with matrix
  1 2 3
  4 5
  6 7 8

two-games: |
  Solve the following games.
  (a)
  1 2
  3 4
  (b)
  5 0
  2 7

three-players: |
  Find the equilibria of this game.
    L R
  U (1,2,3) (0,0,1)
  D (2,2,0) (4,1,1)

split-cells: |
  The game's payoffs are shown in the table.
  High Low
  High 50 80
  50 20
  Low 20 30
  80 30

dashes: |
  Solve the game.
  B1 B2
  A1 - 3 4
  A2 - 5 1

row-of-number-words: |
  Find the saddle point.
  Q1 Q2
  P1 6 2
  P2 nine four
  P3 0 7

row-of-remarks-between-bars: |
  | | Bid | Pass |
  | Raise | 4, 0 | 2, 6 |
  | Call | as above | not known |
  | Fold | 1, 5 | 3, 3 |

last-row-in-words: |
  Which outcomes are equilibria?
            Stay     Leave
  Push      4, 0     2, 6
  Pull      1, 5     3, 3
  Wait      like Pull

first-row-of-stand-ins: |
  Which outcomes are equilibria?
            Stay     Leave
  Wait      unknown  unknown
  Push      4, 0     2, 6
  Pull      1, 5     3, 3

garbled-row-among-three: |
  Find the value.
  Q1 Q2 Q3
  P1 6 2 1
  P2 0 7 3
  P3 4 5% 9^2

garbled-row-of-two: |
  Two shops play this game.
         Open   Shut
  Open   (4:;0) (2.'6)
  Shut   (1,5)  (3,3)

power-in-a-bare-matrix: |
  Find the value of \begin{pmatrix} 5 & 1 \\ 3^2 & 7 \end{pmatrix}

negated-matrix: |
  A zero-sum game has the matrix $M = -\begin{bmatrix} 5 & 1 \\ 2 & 7 \end{bmatrix}$.

factor-before-the-matrix: The game is given by 100 * [5 1 0; 2 7 3].

transposed-matrix: |
  Find the saddle point of \begin{bmatrix} 5 & 1 \\ 2 & 7 \end{bmatrix}^{T}

loss-after-the-last-entry-of-a-row: |
  Find the value.
      Q1  Q2
  P1  6   2 (lost)
  P2  1   7

labels-with-different-scales: |
  Find the value of the game.
  | | Hold (millions) | Sell (thousands) |
  | Buy | 6 | 200 |
  | Wait | 1 | 700 |

row-of-words-on-one-line: Find the value of the game. Q1 Q2 P1 6 2 P2 not given P3 0 7

stand-ins-on-one-line: Find the equilibria. Stay Leave Push 4, 0 2, 6 Wait missing missing Pull 1, 5 3, 3

outside-option-no-payoff: |
  Ann first decides whether to stay home or go out. If she goes out, she and Bob play this game.
  Ann \ Bob | Left | Right
  Up | 4, 1 | 2, 7
  Down | 9, 3 | 5, 6

played-twice: |
  The following stage game is played twice, and the players see the first outcome before the second round.
  Ann \ Bob | Left | Right
  Up | 4, 1 | 2, 7
  Down | 9, 3 | 5, 6
  Find the subgame perfect equilibria.

spy: |
  Ann \ Bob | L | R
  U | 4, 1 | 2, 7
  D | 9, 3 | 5, 6
  A spy tells Bob what Ann has chosen. What happens?

announces: |
  Ann announces a binding choice in advance.
  Ann \ Bob | L | R
  U | 4, 1 | 2, 7
  D | 9, 3 | 5, 6
  What happens?

outside-option-unparsed: |
  Before the game below is played, Ann may walk away, leaving both with nothing.
  Ann \ Bob | L | R
  U | 4, 1 | 2, 7
  D | 9, 3 | 5, 6
  Find the subgame perfect equilibria.

one-person-and-the-weather: |
  A baker decides how many trays to bake. Profit depends on the weather.
          Sunny  Rainy
  Small    40     30
  Large    90    -20
  The probability of rain is 0.3. What should she do?

a-third-matrix: |
  Payoffs to Ann:
  Ann \ Bob  L  R
  U  2  -1
  D  -3  4
  Payoffs to Bob:
  Ann \ Bob  L  R
  U  1  5
  D  0  2
  Payoffs to Carl:
  Ann \ Bob  L  R
  U  7  7
  D  1  2

matrices-to-multiply: Multiply the matrices A = [[1,2],[3,4]] and B = [[0,1],[1,0]].

equations: "Solve the system with augmented matrix\n1 2 5\n3 4 6"

points: "Plot the points and find the slope.\nx  1  2  3\ny  4  7  10"

titled-figures: "Monthly sales\n     Jan Feb Mar\nNorth 10 12 14\nSouth 9 8 11"
