flat-ocr-upper:
  text: |
    QUESTION 12 Consider the game below. FIRM 2 Advertise Not Advertise FIRM 1 Advertise (2,2) (-1,3) Not Advertise (3,-1) (0,0) What is the Nash equilibrium? O (Advertise, Advertise) O (Not Advertise, Not Advertise) O None. 2 points Save Answer
  payoffs: 2,2 -1,3 / 3,-1 0,0
  players: FIRM 1, FIRM 2

flat-caption-last:
  text: |
    Alpha and Beta are duopolists. Their payoffs (Alpha, Beta) in $ thousands: Beta High Low High 6, 6 2, 8 Alpha Low 8, 2 4, 4 a. Does Alpha have a dominant strategy?
  payoffs: 6,6 2,8 / 8,2 4,4
  players: Alpha, Beta
  rows: High, Low
  columns: High, Low

flat-three-word-labels:
  text: |
    The payoff matrix is Firm B Do not cheat Cheat on deal Firm A Do not cheat 5,5 0,7 Cheat on deal 7,0 2,2 Explain.
  payoffs: 5,5 0,7 / 7,0 2,2
  rows: Do not cheat, Cheat on deal
  columns: Do not cheat, Cheat on deal

flat-different-labels:
  text: |
    An entrant and an incumbent play the following game. Incumbent Fight Accommodate Entrant Enter -1, -1 2, 1 Stay Out 0, 4 0, 4 Find all pure Nash equilibria.
  payoffs: -1,-1 2,1 / 0,4 0,4
  players: Entrant, Incumbent
  rows: Enter, Stay Out
  columns: Fight, Accommodate

flat-unknown-names:
  text: |
    Find the mixed equilibrium. Chris Opera Fight Pat Opera 2,1 0,0 Fight 0,0 1,2
  payoffs: 2,1 0,0 / 0,0 1,2
  players: Pat, Chris
  rows: Opera, Fight
  columns: Opera, Fight

flat-unknown-names-other-labels:
  text: |
    Find the mixed equilibrium. Colin Left Right Rose Top 2,1 0,0 Bottom 0,0 1,2
  payoffs: 2,1 0,0 / 0,0 1,2
  players: Rose, Colin
  rows: Top, Bottom
  columns: Left, Right

flat-row-name-first:
  text: |
    In the zero-sum game below Rose is the row player. Colin A B Rose A 3 -1 B 0 2 Solve it.
  payoffs: 3 -1 / 0 2
  players: Rose, Colin
  rows: A, B
  columns: A, B

flat-abc:
  text: |
    Player 2 X Y Z A 1,1 2,0 0,3 Player 1 B 0,2 3,3 1,0 C 4,0 0,1 2,2 Use iterated elimination.
  payoffs: 1,1 2,0 0,3 / 0,2 3,3 1,0 / 4,0 0,1 2,2
  rows: A, B, C
  columns: X, Y, Z
  players: Player 1, Player 2

flat-prices:
  text: |
    Consider the pricing game. Firm B $4 $2 Firm A $4 8, 8 2, 10 $2 10, 2 4, 4 What price will they set?
  payoffs: 8,8 2,10 / 10,2 4,4
  rows: $4, $2
  columns: $4, $2
  players: Firm A, Firm B

flat-strategy-words:
  text: |
    Solve the zero-sum game: Player B Strategy 1 Strategy 2 Player A Strategy 1 3 5 Strategy 2 6 1
  payoffs: 3 5 / 6 1
  rows: Strategy 1, Strategy 2
  columns: Strategy 1, Strategy 2

flat-letters-captions:
  text: |
    Solve the following game graphically. B I II III A I 3 5 2 II 6 1 4
  payoffs: 3 5 2 / 6 1 4
  players: A, B
  rows: I, II
  columns: I, II, III

flat-then-number:
  text: |
    4. Solve the game. B1 B2 A1 3 5 A2 6 1 5. Explain queue discipline.
  payoffs: 3 5 / 6 1

flat-glued-parens:
  text: |
    Find the equilibria: C D C(3,3)(0,5) D(5,0)(1,1)
  payoffs: 3,3 0,5 / 5,0 1,1

aligned-with-vertical-caption:
  text: |
    Red and Blue are at war. The table gives the ground gained by Blue.

                        Red
                  R1    R2    R3
            B1     4    -2     1
    Blue    B2     0     3    -1
            B3     2     2     5

    Determine the optimal strategies.
  payoffs: 4 -2 1 / 0 3 -1 / 2 2 5
  players: Blue, Red

names-in-brackets:
  text: |
    Player 1 (rows) and Player 2 (columns) play:
          a     b
    A   1, 4  2, 0
    B   0, 1  3, 3
  payoffs: 1,4 2,0 / 0,1 3,3
  players: Player 1, Player 2

row-column-words:
  text: |2
                    COLUMN
                 Left    Right
    ROW   Up     1, 4    2, 0
          Down   0, 1    3, 3
    Find the Nash equilibria.
  payoffs: 1,4 2,0 / 0,1 3,3
  rows: Up, Down
  columns: Left, Right

row-n-col-n:
  text: |
    Find the value of the game.
    Column 1 Column 2
    Row 1 1 4
    Row 2 3 2
  payoffs: 1 4 / 3 2
  rows: Row 1, Row 2
  columns: Column 1, Column 2

header-has-payoff-corner:
  text: |
    Payoff to A	B1	B2
    A1	1	4
    A2	3	2
  payoffs: 1 4 / 3 2
  rows: A1, A2
  columns: B1, B2

title-with-unit:
  text: |
    Pay-off matrix of Company X (in Rs. lakhs)
    Company Y
    Y1 Y2
    X1 12 -4
    X2 6 9
  payoffs: 12 -4 / 6 9
  unit: ₹ lakh
  players: Company X, Company Y

units-in-cells:
  text: |
    Two parties play this game.
           Left   Right
    Left   5 seats, 3 seats   1 seat, 7 seats
    Right  6 seats, 2 seats   4 seats, 4 seats
  payoffs: 5,3 1,7 / 6,2 4,4

millions-after-pair:
  text: |
    Airline B
    Enter Exit
    Airline A Enter $5 million, $3 million $1 million, $7 million
    Exit $6 million, $2 million $4 million, $4 million
  payoffs: 5,3 1,7 / 6,2 4,4
  unit: $ million

accounting-negatives:
  text: |
    Solve the game.
       B1  B2
    A1 5  (3)
    A2 (2)  4
    A3 1  6
  refused: unread

double-backslash-inline:
  text: |
    Let A = \begin{bmatrix} 0 & 2 & -1 \\ -2 & 0 & 3 \\ 1 & -3 & 0 \end{bmatrix} be the payoff matrix of a symmetric game. Find its value.
  payoffs: 0 2 -1 / -2 0 3 / 1 -3 0

latex-bimatrix:
  text: |
    $$\begin{pmatrix} (2,1) & (0,0) \\ (0,0) & (1,2) \end{pmatrix}$$ How many equilibria?
  payoffs: 2,1 0,0 / 0,0 1,2

latex-two-named:
  text: |
    Consider the game $$A=\begin{pmatrix}3&0\\5&1\end{pmatrix}\qquad B=\begin{pmatrix}3&5\\0&1\end{pmatrix}$$ and find all Nash equilibria.
  payoffs: 3,3 0,5 / 5,0 1,1

latex-player-heads:
  text: |
    \begin{array}{|c|c|c|}
    \hline
    P1 \backslash P2 & L & R \\
    \hline
    U & 1,-1 & 0,2 \\
    \hline
    D & 3,0 & 1,1 \\
    \hline
    \end{array}
  payoffs: 1,-1 0,2 / 3,0 1,1
  players: P1, P2
  rows: U, D
  columns: L, R

bordermatrix:
  text: |
    The game is $\bordermatrix{ & H & T \cr H & 1 & -1 \cr T & -1 & 2 }$
  payoffs: 1 -1 / -1 2
  rows: H, T
  columns: H, T

mathpix-multirow-names:
  text: |
    2 Anna and Ben play a zero-sum game. The table shows the pay-offs for Anna.
    \begin{center}
    \begin{tabular}{|c|c|c|c|c|}
    \hline
    \multicolumn{2}{|c|}{\multirow{2}{*}{}} & \multicolumn{3}{c|}{Ben} \\
    \cline{3-5}
    \multicolumn{2}{|c|}{} & $\mathbf{B}_{1}$ & $\mathbf{B}_{2}$ & $\mathbf{B}_{3}$ \\
    \hline
    \multirow{2}{*}{Anna} & $\mathbf{A}_{1}$ & 2 & -1 & 3 \\
    \cline{2-5}
     & $\mathbf{A}_{2}$ & -3 & 4 & 0 \\
    \hline
    \end{tabular}
    \end{center}
  payoffs: 2 -1 3 / -3 4 0
  players: Anna, Ben
  rows: A1, A2
  columns: B1, B2, B3

a-plays-latex:
  text: |
    A two-person zero-sum game is represented by the following pay-off matrix for player $A$.
    | | \(B\) plays 1 | \(B\) plays 2 |
    | \(A\) plays 1 | 4 | - 5 |
    | \(A\) plays 2 | - 2 | 3 |
    (a) Determine the play-safe strategy for each player. (Total 9 marks)
  payoffs: 4 -5 / -2 3
  rows: 1, 2

code-with-comments:
  text: |
    import nashpy as nash
    A = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])
    rps = nash.Game(A)
    Why does support_enumeration give 0.333?
  payoffs: 0 -1 1 / 1 0 -1 / -1 1 0

dict-like-rows:
  text: |
    Zero-sum game, payoffs to the row player.
    Columns: Left, Right
    Up: 2, -3
    Down: -1, 4
  payoffs: 2 -3 / -1 4
  rows: Up, Down
  columns: Left, Right

bullet-rows:
  text: |
    The payoff matrix (A against B1, B2, B3):
    - A1: 2, -3, 1
    - A2: -1, 4, 0
    Find the value.
  payoffs: 2 -3 1 / -1 4 0
  rows: A1, A2

numbered-rows-with-dots:
  text: |
    Solve the game with payoff matrix
    Row 1: [2, -3, 1]
    Row 2: [-1, 4, 0]
  payoffs: 2 -3 1 / -1 4 0

bars-as-brackets:
  text: |
    Is the game strictly determined?
    | 2 -3 |
    | -1 4 |
  payoffs: 2 -3 / -1 4

unicode-brackets:
  text: |
    Find the saddle point of
    ⎡ 2 −3 1 ⎤
    ⎢ −1 4 0 ⎥
    ⎣ 5 1 −2 ⎦
  payoffs: 2 -3 1 / -1 4 0 / 5 1 -2

box-drawing:
  text: |
    ┌───┬─────┬─────┐
    │   │  C  │  D  │
    ├───┼─────┼─────┤
    │ C │ 3,3 │ 0,5 │
    ├───┼─────┼─────┤
    │ D │ 5,0 │ 1,1 │
    └───┴─────┴─────┘
  payoffs: 3,3 0,5 / 5,0 1,1
  rows: C, D

stacked-with-tabs:
  text: |
    The daily profits of two shops are:
    Shop 2
    Open Sunday	
    Closed Sunday
    Shop 1	
    Open Sunday	
    70, 70	
    40, 90
    Closed Sunday	
    90, 40	
    50, 50
  payoffs: 70,70 40,90 / 90,40 50,50
  players: Shop 1, Shop 2
  rows: Open Sunday, Closed Sunday

worded-stacked-lines:
  text: |
    Jack and Jill sell water.
    Jill's decision
    High	Low
    Jack's decision	High	Jack's profit: $20
    Jill's profit: $20	Jack's profit: $5
    Jill's profit: $30
    Low	Jack's profit: $30
    Jill's profit: $5	Jack's profit: $10
    Jill's profit: $12
  payoffs: 20,20 5,30 / 30,5 10,12
  players: Jack, Jill
  rows: High, Low

worded-firm-gets:
  text: |
    | | Firm 2 colludes | Firm 2 cheats |
    | Firm 1 colludes | Firm 1 earns 20; Firm 2 earns 20 | Firm 1 earns 5; Firm 2 earns 30 |
    | Firm 1 cheats | Firm 1 earns 30; Firm 2 earns 5 | Firm 1 earns 10; Firm 2 earns 12 |
  payoffs: 20,20 5,30 / 30,5 10,12
  players: Firm 1, Firm 2

worded-each:
  text: |
    Bo and Cy are suspects.
    | | Cy confesses | Cy denies |
    | Bo confesses | Both get 8 years | Bo goes free, Cy gets 20 years |
    | Bo denies | Bo gets 20 years, Cy goes free | 1 year each |
  payoffs: -8,-8 0,-20 / -20,0 -1,-1
  players: Bo, Cy

story-then-table:
  text: |
    Two suspects are questioned separately. If both stay silent, each serves 1 year. If one confesses and the other does not, the confessor goes free and the other serves 10 years. If both confess, each serves 5 years. The payoff matrix is:
    Silent Confess
    Silent -1,-1 -10,0
    Confess 0,-10 -5,-5
  payoffs: -1,-1 -10,0 / 0,-10 -5,-5
  rows: Silent, Confess

derived-then-table:
  text: |
    Two firms share a market worth $100 million. A campaign costs $10 million. The resulting profits are summarised below.
    No ads Ads
    No ads 40, 40 20, 60
    Ads 60, 20 30, 30
  payoffs: 40,40 20,60 / 60,20 30,30

pay-to-column-general:
  text: |
    The following matrix gives player B's gains. Find the optimal strategies.
    Player B
    B1 B2
    Player A A1 3 -2
    A2 -1 4
  payoffs: -3 2 / 1 -4
  owner: 1
  players: Player A, Player B

negative-means-row-pays:
  text: |
    In the game below a positive entry means that Carl pays Rita and a negative entry means that Rita pays Carl.
    Carl
    1 2
    Rita 1 3 -2
    2 -1 4
  payoffs: 3 -2 / -1 4

positive-means-row-pays:
  text: |
    In the game below, positive numbers are payments from Rita to Carl.
    Carl
    X Y
    Rita P 3 -2
    Q -1 4
  payoffs: -3 2 / 1 -4

customers-lost:
  text: |
    Two stores compete. The entries give the percentage of customers that Store A loses to Store B.
    B1 B2
    A1 3 -2
    A2 -1 4
  payoffs: -3 2 / 1 -4

votes-from:
  text: |
    The table gives the net votes (in thousands) won by politician 1 from politician 2.
    Politician 2
    1 2
    Politician 1 1 3 -2
    2 -1 4
    Solve the game.
  payoffs: 3 -2 / -1 4

rivals-chance:
  text: |
    The table shows the probability that the keeper stops the ball in this game.
    Keeper
    Left Right
    Striker Left 0.6 0.1
    Right 0.2 0.7
  payoffs: 0.4 0.9 / 0.8 0.3
  total: 1
  owner: 1

goals-conceded:
  text: |
    The entries of the game are the goals conceded by Home.
    Away
    Press Sit
    Home Press 3 1
    Sit 0 2
  payoffs: -3 -1 / 0 -2

columns-named-in-prose:
  text: |
    Each player chooses Heads or Tails. The payoff matrix of the game is [[2, -3], [-1, 4]].
  payoffs: 2 -3 / -1 4
  rows: Heads, Tails
  columns: Heads, Tails

rows-and-columns-listed:
  text: |
    Solve the game whose rows are Radio and TV and whose columns are Low, Mid and High:
    2 -3 0
    -1 4 1
  payoffs: 2 -3 0 / -1 4 1
  rows: Radio, TV
  columns: Low, Mid, High

with-oddments:
  text: |
    Solve the game.
       B1 B2 Oddments
    A1 5 1 1
    A2 3 4 4
  refused: unread

with-probability-row:
  text: |
    Which strategy has the best expected payoff?
       B1 B2
    A1 5 1
    A2 3 4
    Probability 0.4 0.6
  refused: unread

assignment-table:
  text: |
    Four jobs are to be assigned to four machines so as to minimise the total cost.
       M1 M2 M3
    J1 5 1 4
    J2 3 4 2
    J3 6 2 7
  refused: no-game

marks-table:
  text: |
    The table shows the marks of three students in two tests. Find the mean mark of each and draw a bar chart.
    Maths Physics
    Asha 50 61
    Ben 43 74
    Chen 66 52
  refused: no-game

matrix-product:
  text: |
    Multiply the following matrix by its transpose and find the trace and the rank of the result that you get.
    1 2
    3 4
  refused: unread

row-minima-unlabelled-rows:
  text: |
    Solve the game.
    B1 B2 Row minima
    A1 1 3 1
    A2 4 2 2
    Column maxima 4 3
  payoffs: 1 3 / 4 2
  rows: A1, A2

dash-in-labels:
  text: |
    Solve the game.
    B-1 B-2
    A-1 1 3
    A-2 4 2
  payoffs: 1 3 / 4 2
  rows: A-1, A-2
  columns: B-1, B-2

superscript-minus:
  text: |
    Solve the game.
    X Y
    P 1 ⁻3
    Q ⁻4 2
  payoffs: 1 -3 / -4 2

two-part-labels:
  text: |
    Each player shows fingers and guesses. Solve the game.
    (1,1) (1,2) (2,1)
    (1,1) 0 2 -3
    (1,2) -2 0 0
    (2,1) 3 0 0
  payoffs: 0 2 -3 / -2 0 0 / 3 0 0
  rows: (1,1), (1,2), (2,1)
  columns: (1,1), (1,2), (2,1)

plans-as-labels:
  text: |
    LL LR RL RR
    U 3,1 3,1 0,0 0,0
    D 1,2 2,3 1,2 2,3
  payoffs: 3,1 3,1 0,0 0,0 / 1,2 2,3 1,2 2,3
  columns: LL, LR, RL, RR

bracketed-plans:
  text: |
    Find the equilibria.
    (L,L) (L,R) (R,L) (R,R)
    U 3,1 3,1 0,0 0,0
    D 1,2 2,3 1,2 2,3
  payoffs: 3,1 3,1 0,0 0,0 / 1,2 2,3 1,2 2,3
  rows: U, D

percent-labels:
  text: |
    Each country sets a tariff in this game.
    0% 10%
    0% 5,5 1,8
    10% 8,1 3,3
  payoffs: 5,5 1,8 / 8,1 3,3
  rows: 0%, 10%
  columns: 0%, 10%

