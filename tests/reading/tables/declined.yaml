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

named-symmetric-game-with-one-number-1: |
  In the Hawk-Dove game, the payoff to the row player is
  	Hawk	Dove
  Hawk	-25	50
  Dove	0	15
  Find the Nash equilibria.

named-symmetric-game-with-one-number-2: |
  In the game of Chicken, the payoff to the row player is
  	Swerve	Straight
  Swerve	0	-1
  Straight	1	-10
  Find the Nash equilibria.

named-symmetric-game-with-one-number-3: |
  In the stag hunt, the payoff to the row player is
  	Stag	Hare
  Stag	4	0
  Hare	3	3
  Find the Nash equilibria.

second-matrix-given-as-a-transpose-1: |
  import nashpy as nash
  import numpy as np
  A = np.array([[3, 0], [5, 1]])
  B = A.T
  game = nash.Game(A, B)

second-matrix-given-as-a-transpose-2: |
  Player 1's payoff matrix is [[3, 0], [5, 1]] and player 2's is its transpose.

second-matrix-given-as-a-transpose-3: |
  Consider the bimatrix game (A, B) with A = [[3, 0], [5, 1]] and B = A.

caption-s-unit-ignored-when-one-1: |
  Two prisoners. The table shows years in prison.
  	Confess	Deny
  Confess	5, 5	0, 10
  Deny	10, 0	6 months, 6 months

caption-s-unit-ignored-when-one-2: |
  Two prisoners. Sentences are in years unless stated otherwise.
  	Confess	Deny
  Confess	5, 5	0, 10
  Deny	10, 0	6 months, 6 months

separate-games-a-and-b-merged-1: |
  Solve the following games by dominance.
  $$A=\begin{pmatrix}3&0\\5&1\end{pmatrix},\quad B=\begin{pmatrix}2&-1\\-3&4\end{pmatrix}$$

separate-games-a-and-b-merged-2: |
  Which of these games is strictly determined?
  A = [[3,0],[5,1]]
  B = [[2,-1],[-3,4]]

separate-games-a-and-b-merged-3: |
  Determine optimal strategies and the value for each of the following.
  A = [[3,0],[5,1]]
  B = [[2,-1],[-3,4]]

order-of-moves-dropped-without-a-1: |
  Acme and Bolt set prices. Acme picks the row. Acme decides today; Bolt decides tomorrow with full knowledge of it.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the equilibrium.

order-of-moves-dropped-without-a-2: |
  Acme and Bolt set prices. Acme picks the row. Bolt is told what Acme chose.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the equilibrium.

dash-after-a-label-or-a-1: |
  Solve the zero-sum game
  Row 1 - 3, 1, 5
  Row 2 - 4, 0, 2

dash-after-a-label-or-a-2: |
  Solve the zero-sum game. A's three strategies are in the rows.
  A1 - 3, 1, 5
  A2 - 4, 0, 2
  A3 - 2, 6, 1

dash-after-a-label-or-a-3: |
  Solve the zero-sum game with payoff matrix
  - 3, 1, 5
  - 4, 0, 2
  - 2, 6, 1

worked-example-that-shows-the-pair-1: |
  Two firms, Acme and Bolt, set prices at the same time. Acme picks the row. For instance, if Acme prices High and Bolt prices Low, Bolt earns 2 and Acme earns 14.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the Nash equilibrium.

worked-example-that-shows-the-pair-2: |
  Two firms, Acme and Bolt, set prices at the same time. Acme picks the row. (10, 11) means that Bolt gets 10 and Acme gets 11.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the Nash equilibrium.

worked-example-that-shows-the-pair-3: |
  Two firms, Acme and Bolt, set prices at the same time. Acme picks the row. For example, if both price High, Bolt gets 10 and Acme gets 11.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the Nash equilibrium.

margin-of-working-becomes-a-strategy-1: |
  Solve the game
  	B1	B2
  A1	3	-1
  A2	-2	4
  q	0.5	0.5

margin-of-working-becomes-a-strategy-2: |
  Solve the game
  B1 B2 x
  A1 3 -1 3/5
  A2 -2 4 2/5

margin-of-working-becomes-a-strategy-3: |
  Solve the game
  	I	II	III
  I	3	-1	2
  II	-2	4	0
  Answer	1/2	1/2	0

page-footer-or-exam-date-becomes-1: |
  Solve the game
  I II
  I 3 -1
  II -2 4
  May 2016 7

page-footer-or-exam-date-becomes-2: |
  Solve the game
  B1 B2
  A1 3 -1
  A2 -2 4
  Lecture 5 12

page-footer-or-exam-date-becomes-3: |
  Solve the game
  B1 B2
  A1 3 -1
  A2 -2 4
  ECON 201 3

superscript-power-or-footnote-mark-glued-1: |
  Zero-sum game.
  	B1	B2
  A1	3	5¹
  A2	0	4
  ¹ Estimated.

superscript-power-or-footnote-mark-glued-2: |
  Zero-sum<table><tr><td></td><th>L</th><th>R</th></tr><tr><th>U</th><td>10<sup>3</sup></td><td>4</td></tr><tr><th>D</th><td>9</td><td>5</td></tr></table>

superscript-power-or-footnote-mark-glued-3: |
  Zero-sum game.
  	B1	B2
  A1	3	1¹/₂
  A2	0	4

a-gain-described-with-a-harm-1: |
  Two prisoners. The table shows the reduction in each sentence, in years.
  	Confess	Deny
  Confess	2, 2	10, 0
  Deny	0, 10	8, 8

a-gain-described-with-a-harm-2: |
  Two firms, Acme and Bolt, set prices at the same time. Acme picks the row. The table shows the cost reduction each achieves.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the Nash equilibrium.

a-gain-described-with-a-harm-3: |
  Two firms, Acme and Bolt, set prices at the same time. Acme picks the row. The table shows the damages each is awarded.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the Nash equilibrium.

verb-share-gives-the-rival-minus-1: |
  Two players share the payoff shown equally.
  	L	R
  L	6	0
  R	0	2

verb-share-gives-the-rival-minus-2: |
  Two drivers choose a side of the road. They are on the same team and share the payoff.
  	L	R
  L	3	0
  R	0	1

sentence-that-changes-payoffs-or-options-1: |
  Ann picks the row and Bob the column.
  Playing U costs Ann 2, not included below.
  	L	R
  U	4, 1	2, 7
  D	9, 3	5, 6

sentence-that-changes-payoffs-or-options-2: |
  Ann picks the row and Bob the column.
  Ann is altruistic: her utility is her money plus Bob's.
  	L	R
  U	4, 1	2, 7
  D	9, 3	5, 6

sentence-that-changes-payoffs-or-options-3: |
  Ann picks the row and Bob the column.
  The government taxes Ann's profit at 50%.
  	L	R
  U	4, 1	2, 7
  D	9, 3	5, 6

bolt-follows-acme-moves-swaps-each-1: |
  Acme and Bolt set prices. Acme picks the row. Bolt follows Acme in setting its price.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the equilibrium.

bolt-follows-acme-moves-swaps-each-2: |
  Acme and Bolt set prices. Acme picks the row. Bolt usually follows Acme's lead.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the equilibrium.

bolt-follows-acme-moves-swaps-each-3: |
  Acme and Bolt set prices. Acme picks the row. Bolt follows Acme.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the equilibrium.

second-player-s-table-has-its-1: |
  Ann's payoffs
  	C	D
  C	3	0
  D	5	1
  Bob's payoffs (Bob's choice in rows)
  	C	D
  C	4	-1
  D	6	2

dot-as-thousands-separator-read-as-1: |
  Zero-sum game; profits in €.
  	B1	B2
  A1	€1.500	€800
  A2	-€600	€2.000

dot-as-thousands-separator-read-as-2: |
  ;L;R
  U;1.200;800
  D;-500;2.000

harms-read-as-gains-1: |
  Ann,Bob,Ann years,Bob years
  Confess,Confess,4,4
  Confess,Deny,0,7
  Deny,Confess,7,0
  Deny,Deny,1,1

harms-read-as-gains-2: |
  Ann picks the row and Bob the column.
  Ann maximizes while Bob minimizes his own number.
  	L	R
  U	4, 1	2, 7
  D	9, 3	5, 6

stated-pair-order-missed-1: |
  Two firms, Acme and Bolt, set prices at the same time. Acme picks the row. The first entry belongs to the firm whose strategies are along the top.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the Nash equilibrium.

stated-pair-order-missed-2: |
  Ann picks the row and Bob the column.
  In each cell (a, b), b goes to Ann.
  	L	R
  U	4, 1	2, 7
  D	9, 3	5, 6

code-around-a-matrix-ignored-1: |
  # zero-sum game
  A <- t(matrix(c(3,0,5,1), nrow=2))

code-around-a-matrix-ignored-2: |
  # zero-sum game
  A = -np.array([[3,0],[5,1]])

losses-in-red-ignored-or-negates-1: |
  Zero-sum, losses in red<table><tr><td></td><th>L</th><th>R</th></tr><tr><th>U</th><td>1</td><td style='color:red'>4</td></tr><tr><th>D</th><td style='color:red'>9</td><td>5</td></tr></table>

losses-in-red-ignored-or-negates-2: |
  Zero-sum game, losses in bold.
  	B1	B2
  A1	3	**1**
  A2	**2**	4

losses-in-red-ignored-or-negates-3: |
  Zero-sum game, losses in red.
  	B1	B2
  A1	3	1
  A2	2	4

pandas-header-index-false-becomes-a-1: |
  0,1,2
  3,-1,5
  -2,4,0
  1,1,7

a-first-move-that-is-denied-1: |
  Acme and Bolt set prices. Acme picks the row. Last year Bolt moved first. This year they choose together.
  | | High | Low |
  |---|---|---|
  | High | 10, 11 | 2, 14 |
  | Low | 15, 3 | 5, 6 |
  Find the equilibrium.

stated-pair-order-missed-3: |
  Ann chooses the row and Bob the column. In (x, y), x is Bob's profit and y is Ann's.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

symmetric-game-or-a-t-argument-1: |
  A = np.array([[3,0],[5,1]])
  game = nash.Game(A, A.T)

symmetric-game-or-a-t-argument-2: |
  Axelrod's tournament used these payoffs to the row player:
  	Cooperate	Defect
  Cooperate	3	0
  Defect	5	1
  What is the dominant strategy?

hidden-first-move-read-as-seen-1: |
  Ann chooses the row and Bob the column. Ann goes first and seals its decision in an envelope. Then Bob chooses.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

hidden-first-move-read-as-seen-2: |
  Ann chooses the row and Bob the column. Ann moves first. Bob only finds out after making its own choice.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

hidden-first-move-read-as-seen-3: |
  Ann chooses the row and Bob the column. Ann chooses first; Bob is kept in the dark.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

caption-s-unit-ignored-when-a-1: |
  Profits in millions of dollars.
  	High	Low
  High	5, 5	$500,000, 8
  Low	8, $500,000	2, 2

caption-s-unit-ignored-when-a-2: |
  Zero-sum game, payoffs in dollars.
  	H	T
  H	2	50 cents
  T	-1	3

sentence-that-changes-payoffs-or-options-4: |
  Ann chooses the row and Bob the column. Either firm may also exit and get 0.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

sentence-that-changes-payoffs-or-options-5: |
  Ann chooses the row and Bob the column. A new law bans Bob from choosing Ads.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

sentence-that-changes-payoffs-or-options-6: |
  Ann chooses the row and Bob the column. Ads cost an additional 3, which the table leaves out.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

correction-or-later-change-ignored-1: |
  Ann chooses the row and Bob the column.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Now double all of Ann's payoffs and find the equilibrium.

correction-or-later-change-ignored-2: |
  Ann chooses the row and Bob the column.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Replace 7 with 0 and solve.

correction-or-later-change-ignored-3: |
  Ann chooses the row and Bob the column.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Edit: the bottom right cell is 5, 8.

denied-or-past-first-move-makes-1: |
  Ann chooses the row and Bob the column. In the previous problem Ann moved first. Here it does not.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

denied-or-past-first-move-makes-2: |
  Ann chooses the row and Bob the column. Do not assume that Ann moves first.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

denied-or-past-first-move-makes-3: |
  Ann chooses the row and Bob the column. Bob would like to move first but cannot.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

owner-of-a-single-number-misread-1: |
  The kicker picks a row, the goalkeeper a column. The table shows the payoff to the keeper. The game is zero-sum.
  	L	R
  U	4	-2
  D	-1	3

owner-of-a-single-number-misread-2: |
  An army (rows) fights a guerrilla band (columns). The table gives the losses of the guerrillas. The game is zero-sum.
  	L	R
  U	4	-2
  D	-1	3

page-footer-becomes-a-row-when-1: |
  Solve the zero-sum game
  Left Right
  Up 5 1
  Down 3 4
  Fall 2019 3

page-footer-becomes-a-row-when-2: |
  Solve the zero-sum game
  Left Right
  Up 5 1
  Down 3 4
  Chapter 14 402

page-footer-becomes-a-row-when-3: |
  Solve the zero-sum game
  Left Right
  Up 5 1
  Down 3 4
  MATH 340 2

gain-described-with-a-harm-word-1: |
  Ann chooses the row and Bob the column. The table shows years taken off each sentence.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

gain-described-with-a-harm-word-2: |
  Ann chooses the row and Bob the column. Payoffs are the fines each firm collects.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

second-table-with-its-own-rows-1: |
  Ann's payoffs
  	C	D
  C	3	0
  D	5	1
  Bob's payoffs, with Bob as the row player
  	C	D
  C	4	-1
  D	6	2

second-table-with-its-own-rows-2: |
  Ann's payoffs
  	C	D
  C	3	0
  D	5	1
  Payoffs to Bob (his own strategies are the rows)
  	C	D
  C	4	-1
  D	6	2

second-table-with-its-own-rows-3: |
  Ann's payoffs
  	C	D
  C	3	0
  D	5	1
  Bob's payoffs (Bob down the side, Ann along the top)
  	C	D
  C	4	-1
  D	6	2

separate-games-merged-into-a-bimatrix-1: |
  Compare the values of game A and game B.
  A = [[1,4],[3,2]]
  B = [[0,-2],[-5,6]]

worked-example-or-key-showing-pair-1: |
  Ann chooses the row and Bob the column. E.g. (2, 7) is a profit of 2 for Bob and 7 for Ann.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

worked-example-or-key-showing-pair-2: |
  Ann chooses the row and Bob the column. The first number is not Ann's but Bob's.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

code-around-a-matrix-ignored-3: |
  # zero-sum game
  A = np.array([[3,0],[5,1]])
  A = -A

code-around-a-matrix-ignored-4: |
  # zero-sum game
  A = np.array([[3,0],[5,1]])
  A[0,1] = 7

code-around-a-matrix-ignored-5: |
  # zero-sum game
  A = np.column_stack([[3,0],[5,1]])

sign-shown-by-style-ignored-or-1: |
  Zero-sum game. Red figures are negative.
  	L	R
  U	3	1
  D	2	4

sign-shown-by-style-ignored-or-2: |
  Zero-sum game. Underlined entries are losses.
  	L	R
  U	3	1
  D	2	4

sign-shown-by-style-ignored-or-3: |
  Zero-sum game. Circled numbers are losses for the row player.
  	L	R
  U	3	1
  D	2	4

margin-of-working-becomes-a-strategy-4: |
  Solve the game
  	Heads	Tails	Mix
  Heads	5	1	0.2
  Tails	3	4	0.8

footnote-subscript-or-hidden-text-glued-1: |
  Zero-sum game.<table><tr><td></td><th>L</th><th>R</th></tr><tr><th>U</th><td>1</td><td>4<a href="#fn1" class="footnote-ref">1</a></td></tr><tr><th>D</th><td>9</td><td>5</td></tr></table>

footnote-subscript-or-hidden-text-glued-2: |
  Find the value of the zero-sum game $\begin{bmatrix}1&4_{1}\\9&5\end{bmatrix}$

footnote-subscript-or-hidden-text-glued-3: |
  Zero-sum game.<table><tr><td></td><th>L</th><th>R</th></tr><tr><th>U</th><td>1</td><td><span style="display:none">004</span>4</td></tr><tr><th>D</th><td>9</td><td>5</td></tr></table>

struck-out-number-glued-on-1: |
  Zero-sum game.<table><tr><td></td><th>L</th><th>R</th></tr><tr><th>U</th><td>1</td><td><span style="text-decoration:line-through">2</span>4</td></tr><tr><th>D</th><td>9</td><td>5</td></tr></table>

struck-out-number-glued-on-2: |
  Find the value of the zero-sum game $\begin{bmatrix}1&\cancelto{4}{2}\\9&5\end{bmatrix}$

chance-in-the-order-or-sight-1: |
  Ann chooses the row and Bob the column. A coin toss decides who moves first.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

chance-in-the-order-or-sight-2: |
  Ann chooses the row and Bob the column. Bob moves first and Ann sees its move with probability 0.8.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

second-number-is-not-the-rival-1: |
  Ann chooses the row and Bob the column. The first number is Ann's profit and the second is total industry profit.
  | | Ads | Quiet |
  |---|---|---|
  | Ads | 4, 1 | 2, 7 |
  | Quiet | 9, 3 | 5, 6 |
  Find the Nash equilibria.

a-time-beside-bare-numbers: |
  Jail terms (years):
  | | Talk | Silent |
  | Talk | 4, 4 | 0, 8 |
  | Silent | 8, 0 | 3 months, 3 months |

a-header-that-counts-from-0: |
  Zero-sum game
  | 0 | 1 | 2 |
  |---|---|---|
  | 3 | -1 | 5 |
  | -2 | 4 | 0 |

two-matrices-that-may-be-two-games: |
  Exercise 4. Solve graphically:
  A = [[1,4],[3,2]]
  B = [[0,-2],[-5,6]]

latex-factor-alone: |
  Solve the game $\frac{1}{2}\left(\begin{matrix}1&-2\\3&4\end{matrix}\right)$

latex-factor-spaced: |
  Solve the game $A=2\,\left(\begin{matrix}1&-2\\3&4\end{matrix}\right)$

latex-factor-in-a-letter: |
  Solve the game $A=k\left[\begin{matrix}1&-2\\3&4\end{matrix}\right]$

latex-factor-after-tall-brackets: |
  Solve the game $A=\left[\begin{matrix}1&-2\\3&4\end{matrix}\right]\times2$

latex-transposed-after-tall-brackets: |
  Solve the game $A=\left[\begin{matrix}1&-2\\3&4\end{matrix}\right]^T$

latex-binomial: |
  Solve the game $\begin{pmatrix}1&\binom{4}{2}\\3&4\end{pmatrix}$

latex-own-macro: |
  Solve the game $\begin{pmatrix}1&\minus4\\3&4\end{pmatrix}$

first-row-counts: |
  Solve the game.
  1 2 3
  4 -1 5
  0 3 -2
  2 2 1
