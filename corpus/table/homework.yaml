- id: table-homework-flat-ocr-upper
  family: table
  source: model-written
  text: |
    QUESTION 12 Consider the game below. FIRM 2 Advertise Not Advertise FIRM 1 Advertise (2,2) (-1,3) Not Advertise (3,-1) (0,0) What is the Nash equilibrium? O (Advertise, Advertise) O (Not Advertise, Not Advertise) O None. 2 points Save Answer
  players: [FIRM 1, FIRM 2]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [2, 2]
    - [-1, 3]
  - - [3, -1]
    - [0, 0]

- id: table-homework-flat-caption-last
  family: table
  source: model-written
  text: |
    Alpha and Beta are duopolists. Their payoffs (Alpha, Beta) in $ thousands: Beta High Low High 6, 6 2, 8 Alpha Low 8, 2 4, 4 a. Does Alpha have a dominant strategy?
  players: [Alpha, Beta]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [6, 6]
    - [2, 8]
  - - [8, 2]
    - [4, 4]

- id: table-homework-flat-three-word-labels
  family: table
  source: model-written
  text: |
    The payoff matrix is Firm B Do not cheat Cheat on deal Firm A Do not cheat 5,5 0,7 Cheat on deal 7,0 2,2 Explain.
  players: ['*', '*']
  strategies:
  - [Do not cheat, Cheat on deal]
  - [Do not cheat, Cheat on deal]
  payoffs:
  - - [5, 5]
    - [0, 7]
  - - [7, 0]
    - [2, 2]

- id: table-homework-flat-different-labels
  family: table
  source: model-written
  text: |
    An entrant and an incumbent play the following game. Incumbent Fight Accommodate Entrant Enter -1, -1 2, 1 Stay Out 0, 4 0, 4 Find all pure Nash equilibria.
  players: [Entrant, Incumbent]
  strategies:
  - [Enter, Stay Out]
  - [Fight, Accommodate]
  payoffs:
  - - [-1, -1]
    - [2, 1]
  - - [0, 4]
    - [0, 4]

- id: table-homework-flat-unknown-names
  family: table
  source: model-written
  text: |
    Find the mixed equilibrium. Chris Opera Fight Pat Opera 2,1 0,0 Fight 0,0 1,2
  players: [Pat, Chris]
  strategies:
  - [Opera, Fight]
  - [Opera, Fight]
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-homework-flat-unknown-names-other-labels
  family: table
  source: model-written
  text: |
    Find the mixed equilibrium. Colin Left Right Rose Top 2,1 0,0 Bottom 0,0 1,2
  players: [Rose, Colin]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-homework-flat-row-name-first
  family: table
  source: model-written
  text: |
    In the zero-sum game below Rose is the row player. Colin A B Rose A 3 -1 B 0 2 Solve it.
  players: [Rose, Colin]
  strategies:
  - [A, B]
  - [A, B]
  payoffs:
  - [3, -1]
  - [0, 2]

- id: table-homework-flat-abc
  family: table
  source: model-written
  text: |
    Player 2 X Y Z A 1,1 2,0 0,3 Player 1 B 0,2 3,3 1,0 C 4,0 0,1 2,2 Use iterated elimination.
  players: [Player 1, Player 2]
  strategies:
  - [A, B, C]
  - [X, Y, Z]
  payoffs:
  - - [1, 1]
    - [2, 0]
    - [0, 3]
  - - [0, 2]
    - [3, 3]
    - [1, 0]
  - - [4, 0]
    - [0, 1]
    - [2, 2]

- id: table-homework-flat-prices
  family: table
  source: model-written
  text: |
    Consider the pricing game. Firm B $4 $2 Firm A $4 8, 8 2, 10 $2 10, 2 4, 4 What price will they set?
  players: [Firm A, Firm B]
  strategies:
  - [$4, $2]
  - [$4, $2]
  payoffs:
  - - [8, 8]
    - [2, 10]
  - - [10, 2]
    - [4, 4]

- id: table-homework-flat-strategy-words
  family: table
  source: model-written
  text: |
    Solve the zero-sum game: Player B Strategy 1 Strategy 2 Player A Strategy 1 3 5 Strategy 2 6 1
  players: ['*', '*']
  strategies:
  - [Strategy 1, Strategy 2]
  - [Strategy 1, Strategy 2]
  payoffs:
  - [3, 5]
  - [6, 1]

- id: table-homework-flat-letters-captions
  family: table
  source: model-written
  text: |
    Solve the following game graphically. B I II III A I 3 5 2 II 6 1 4
  players: [A, B]
  strategies:
  - [I, II]
  - [I, II, III]
  payoffs:
  - [3, 5, 2]
  - [6, 1, 4]

- id: table-homework-flat-then-number
  family: table
  source: model-written
  text: |
    4. Solve the game. B1 B2 A1 3 5 A2 6 1 5. Explain queue discipline.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 5]
  - [6, 1]

- id: table-homework-flat-glued-parens
  family: table
  source: model-written
  text: |
    Find the equilibria: C D C(3,3)(0,5) D(5,0)(1,1)
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-homework-aligned-with-vertical-caption
  family: table
  source: model-written
  text: |
    Red and Blue are at war. The table gives the ground gained by Blue.

                        Red
                  R1    R2    R3
            B1     4    -2     1
    Blue    B2     0     3    -1
            B3     2     2     5

    Determine the optimal strategies.
  players: [Blue, Red]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, -2, 1]
  - [0, 3, -1]
  - [2, 2, 5]

- id: table-homework-names-in-brackets
  family: table
  source: model-written
  text: |
    Player 1 (rows) and Player 2 (columns) play:
          a     b
    A   1, 4  2, 0
    B   0, 1  3, 3
  players: [Player 1, Player 2]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 4]
    - [2, 0]
  - - [0, 1]
    - [3, 3]

- id: table-homework-row-column-words
  family: table
  source: model-written
  text: |2
                    COLUMN
                 Left    Right
    ROW   Up     1, 4    2, 0
          Down   0, 1    3, 3
    Find the Nash equilibria.
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [1, 4]
    - [2, 0]
  - - [0, 1]
    - [3, 3]

- id: table-homework-row-n-col-n
  family: table
  source: model-written
  text: |
    Find the value of the game.
    Column 1 Column 2
    Row 1 1 4
    Row 2 3 2
  players: ['*', '*']
  strategies:
  - [Row 1, Row 2]
  - [Column 1, Column 2]
  payoffs:
  - [1, 4]
  - [3, 2]

- id: table-homework-header-has-payoff-corner
  family: table
  source: model-written
  text: "Payoff to A\tB1\tB2\nA1\t1\t4\nA2\t3\t2\n"
  players: ['*', '*']
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [1, 4]
  - [3, 2]

- id: table-homework-title-with-unit
  family: table
  source: model-written
  text: |
    Pay-off matrix of Company X (in Rs. lakhs)
    Company Y
    Y1 Y2
    X1 12 -4
    X2 6 9
  players: [Company X, Company Y]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [12, -4]
  - [6, 9]

- id: table-homework-units-in-cells
  family: table
  source: model-written
  text: |
    Two parties play this game.
           Left   Right
    Left   5 seats, 3 seats   1 seat, 7 seats
    Right  6 seats, 2 seats   4 seats, 4 seats
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [5, 3]
    - [1, 7]
  - - [6, 2]
    - [4, 4]

- id: table-homework-millions-after-pair
  family: table
  source: model-written
  text: |
    Airline B
    Enter Exit
    Airline A Enter $5 million, $3 million $1 million, $7 million
    Exit $6 million, $2 million $4 million, $4 million
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [5, 3]
    - [1, 7]
  - - [6, 2]
    - [4, 4]

- id: table-homework-double-backslash-inline
  family: table
  source: model-written
  text: |
    Let A = \begin{bmatrix} 0 & 2 & -1 \\ -2 & 0 & 3 \\ 1 & -3 & 0 \end{bmatrix} be the payoff matrix of a symmetric game. Find its value.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [0, 2, -1]
  - [-2, 0, 3]
  - [1, -3, 0]

- id: table-homework-latex-bimatrix
  family: table
  source: model-written
  text: |
    $$\begin{pmatrix} (2,1) & (0,0) \\ (0,0) & (1,2) \end{pmatrix}$$ How many equilibria?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-homework-latex-two-named
  family: table
  source: model-written
  text: |
    Consider the game $$A=\begin{pmatrix}3&0\\5&1\end{pmatrix}\qquad B=\begin{pmatrix}3&5\\0&1\end{pmatrix}$$ and find all Nash equilibria.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-homework-latex-player-heads
  family: table
  source: model-written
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
  players: [P1, P2]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [1, -1]
    - [0, 2]
  - - [3, 0]
    - [1, 1]

- id: table-homework-bordermatrix
  family: table
  source: model-written
  text: |
    The game is $\bordermatrix{ & H & T \cr H & 1 & -1 \cr T & -1 & 2 }$
  players: ['*', '*']
  strategies:
  - [H, T]
  - [H, T]
  payoffs:
  - [1, -1]
  - [-1, 2]

- id: table-homework-mathpix-multirow-names
  family: table
  source: model-written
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
  players: [Anna, Ben]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [2, -1, 3]
  - [-3, 4, 0]

- id: table-homework-a-plays-latex
  family: table
  source: model-written
  text: |
    A two-person zero-sum game is represented by the following pay-off matrix for player $A$.
    | | \(B\) plays 1 | \(B\) plays 2 |
    | \(A\) plays 1 | 4 | - 5 |
    | \(A\) plays 2 | - 2 | 3 |
    (a) Determine the play-safe strategy for each player. (Total 9 marks)
  players: ['*', '*']
  strategies:
  - ['1', '2']
  - ['*', '*']
  payoffs:
  - [4, -5]
  - [-2, 3]

- id: table-homework-code-with-comments
  family: table
  source: model-written
  text: |
    import nashpy as nash
    A = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])
    rps = nash.Game(A)
    Why does support_enumeration give 0.333?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [0, -1, 1]
  - [1, 0, -1]
  - [-1, 1, 0]

- id: table-homework-dict-like-rows
  family: table
  source: model-written
  text: |
    Zero-sum game, payoffs to the row player.
    Columns: Left, Right
    Up: 2, -3
    Down: -1, 4
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [2, -3]
  - [-1, 4]

- id: table-homework-bullet-rows
  family: table
  source: model-written
  text: |
    The payoff matrix (A against B1, B2, B3):
    - A1: 2, -3, 1
    - A2: -1, 4, 0
    Find the value.
  players: ['*', '*']
  strategies:
  - [A1, A2]
  - ['*', '*', '*']
  payoffs:
  - [2, -3, 1]
  - [-1, 4, 0]

- id: table-homework-numbered-rows-with-dots
  family: table
  source: model-written
  text: |
    Solve the game with payoff matrix
    Row 1: [2, -3, 1]
    Row 2: [-1, 4, 0]
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -3, 1]
  - [-1, 4, 0]

- id: table-homework-bars-as-brackets
  family: table
  source: model-written
  text: |
    Is the game strictly determined?
    | 2 -3 |
    | -1 4 |
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [2, -3]
  - [-1, 4]

- id: table-homework-unicode-brackets
  family: table
  source: model-written
  text: |
    Find the saddle point of
    ⎡ 2 −3 1 ⎤
    ⎢ −1 4 0 ⎥
    ⎣ 5 1 −2 ⎦
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -3, 1]
  - [-1, 4, 0]
  - [5, 1, -2]

- id: table-homework-box-drawing
  family: table
  source: model-written
  text: |
    ┌───┬─────┬─────┐
    │   │  C  │  D  │
    ├───┼─────┼─────┤
    │ C │ 3,3 │ 0,5 │
    ├───┼─────┼─────┤
    │ D │ 5,0 │ 1,1 │
    └───┴─────┴─────┘
  players: ['*', '*']
  strategies:
  - [C, D]
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-homework-stacked-with-tabs
  family: table
  source: model-written
  text: "The daily profits of two shops are:\nShop 2\nOpen Sunday\t\nClosed Sunday\nShop 1\t\nOpen Sunday\t\n70, 70\t\n40,\
    \ 90\nClosed Sunday\t\n90, 40\t\n50, 50\n"
  players: [Shop 1, Shop 2]
  strategies:
  - [Open Sunday, Closed Sunday]
  - ['*', '*']
  payoffs:
  - - [70, 70]
    - [40, 90]
  - - [90, 40]
    - [50, 50]

- id: table-homework-worded-stacked-lines
  family: table
  source: model-written
  text: "Jack and Jill sell water.\nJill's decision\nHigh\tLow\nJack's decision\tHigh\tJack's profit: $20\nJill's profit:\
    \ $20\tJack's profit: $5\nJill's profit: $30\nLow\tJack's profit: $30\nJill's profit: $5\tJack's profit: $10\nJill's profit:\
    \ $12\n"
  players: [Jack, Jill]
  strategies:
  - [High, Low]
  - ['*', '*']
  payoffs:
  - - [20, 20]
    - [5, 30]
  - - [30, 5]
    - [10, 12]

- id: table-homework-worded-firm-gets
  family: table
  source: model-written
  text: |
    | | Firm 2 colludes | Firm 2 cheats |
    | Firm 1 colludes | Firm 1 earns 20; Firm 2 earns 20 | Firm 1 earns 5; Firm 2 earns 30 |
    | Firm 1 cheats | Firm 1 earns 30; Firm 2 earns 5 | Firm 1 earns 10; Firm 2 earns 12 |
  players: [Firm 1, Firm 2]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [20, 20]
    - [5, 30]
  - - [30, 5]
    - [10, 12]

- id: table-homework-worded-each
  family: table
  source: model-written
  text: |
    Bo and Cy are suspects.
    | | Cy confesses | Cy denies |
    | Bo confesses | Both get 8 years | Bo goes free, Cy gets 20 years |
    | Bo denies | Bo gets 20 years, Cy goes free | 1 year each |
  players: [Bo, Cy]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-8, -8]
    - [0, -20]
  - - [-20, 0]
    - [-1, -1]

- id: table-homework-story-then-table
  family: table
  source: model-written
  text: |
    Two suspects are questioned separately. If both stay silent, each serves 1 year. If one confesses and the other does not, the confessor goes free and the other serves 10 years. If both confess, each serves 5 years. The payoff matrix is:
    Silent Confess
    Silent -1,-1 -10,0
    Confess 0,-10 -5,-5
  players: ['*', '*']
  strategies:
  - [Silent, Confess]
  - ['*', '*']
  payoffs:
  - - [-1, -1]
    - [-10, 0]
  - - [0, -10]
    - [-5, -5]

- id: table-homework-derived-then-table
  family: table
  source: model-written
  text: |
    Two firms share a market worth $100 million. A campaign costs $10 million. The resulting profits are summarised below.
    No ads Ads
    No ads 40, 40 20, 60
    Ads 60, 20 30, 30
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [40, 40]
    - [20, 60]
  - - [60, 20]
    - [30, 30]

- id: table-homework-pay-to-column-general
  family: table
  source: model-written
  text: |
    The following matrix gives player B's gains. Find the optimal strategies.
    Player B
    B1 B2
    Player A A1 3 -2
    A2 -1 4
  players: [Player B, Player A]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-homework-negative-means-row-pays
  family: table
  source: model-written
  text: |
    In the game below a positive entry means that Carl pays Rita and a negative entry means that Rita pays Carl.
    Carl
    1 2
    Rita 1 3 -2
    2 -1 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -2]
  - [-1, 4]

- id: table-homework-positive-means-row-pays
  family: table
  source: model-written
  text: |
    In the game below, positive numbers are payments from Rita to Carl.
    Carl
    X Y
    Rita P 3 -2
    Q -1 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, 2]
  - [1, -4]

- id: table-homework-customers-lost
  family: table
  source: model-written
  text: |
    Two stores compete. The entries give the percentage of customers that Store A loses to Store B.
    B1 B2
    A1 3 -2
    A2 -1 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, 2]
  - [1, -4]

- id: table-homework-votes-from
  family: table
  source: model-written
  text: |
    The table gives the net votes (in thousands) won by politician 1 from politician 2.
    Politician 2
    1 2
    Politician 1 1 3 -2
    2 -1 4
    Solve the game.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -2]
  - [-1, 4]

- id: table-homework-rivals-chance
  family: table
  source: model-written
  text: |
    The table shows the probability that the keeper stops the ball in this game.
    Keeper
    Left Right
    Striker Left 0.6 0.1
    Right 0.2 0.7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3/5, 2/5]
    - [1/5, 4/5]
  - - [1/10, 9/10]
    - [7/10, 3/10]

- id: table-homework-goals-conceded
  family: table
  source: model-written
  text: |
    The entries of the game are the goals conceded by Home.
    Away
    Press Sit
    Home Press 3 1
    Sit 0 2
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, -1]
  - [0, -2]

- id: table-homework-columns-named-in-prose
  family: table
  source: model-written
  text: |
    Each player chooses Heads or Tails. The payoff matrix of the game is [[2, -3], [-1, 4]].
  players: ['*', '*']
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - [2, -3]
  - [-1, 4]

- id: table-homework-rows-and-columns-listed
  family: table
  source: model-written
  text: |
    Solve the game whose rows are Radio and TV and whose columns are Low, Mid and High:
    2 -3 0
    -1 4 1
  players: ['*', '*']
  strategies:
  - [Radio, TV]
  - [Low, Mid, High]
  payoffs:
  - [2, -3, 0]
  - [-1, 4, 1]

- id: table-homework-assignment-table
  family: refuse
  source: model-written
  text: |
    Four jobs are to be assigned to four machines so as to minimise the total cost.
       M1 M2 M3
    J1 5 1 4
    J2 3 4 2
    J3 6 2 7
  refuse: no-game

- id: table-homework-marks-table
  family: refuse
  source: model-written
  text: |
    The table shows the marks of three students in two tests. Find the mean mark of each and draw a bar chart.
    Maths Physics
    Asha 50 61
    Ben 43 74
    Chen 66 52
  refuse: no-game

- id: table-homework-row-minima-unlabelled-rows
  family: table
  source: model-written
  text: |
    Solve the game.
    B1 B2 Row minima
    A1 1 3 1
    A2 4 2 2
    Column maxima 4 3
  players: ['*', '*']
  strategies:
  - [A1, A2]
  - ['*', '*']
  payoffs:
  - [1, 3]
  - [4, 2]

- id: table-homework-dash-in-labels
  family: table
  source: model-written
  text: |
    Solve the game.
    B-1 B-2
    A-1 1 3
    A-2 4 2
  players: ['*', '*']
  strategies:
  - [A-1, A-2]
  - [B-1, B-2]
  payoffs:
  - [1, 3]
  - [4, 2]

- id: table-homework-superscript-minus
  family: table
  source: model-written
  text: |
    Solve the game.
    X Y
    P 1 ⁻3
    Q ⁻4 2
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1, -3]
  - [-4, 2]

- id: table-homework-two-part-labels
  family: table
  source: model-written
  text: |
    Each player shows fingers and guesses. Solve the game.
    (1,1) (1,2) (2,1)
    (1,1) 0 2 -3
    (1,2) -2 0 0
    (2,1) 3 0 0
  players: ['*', '*']
  strategies:
  - ['(1,1)', '(1,2)', '(2,1)']
  - ['(1,1)', '(1,2)', '(2,1)']
  payoffs:
  - [0, 2, -3]
  - [-2, 0, 0]
  - [3, 0, 0]

- id: table-homework-plans-as-labels
  family: table
  source: model-written
  text: |
    LL LR RL RR
    U 3,1 3,1 0,0 0,0
    D 1,2 2,3 1,2 2,3
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - [LL, LR, RL, RR]
  payoffs:
  - - [3, 1]
    - [3, 1]
    - [0, 0]
    - [0, 0]
  - - [1, 2]
    - [2, 3]
    - [1, 2]
    - [2, 3]

- id: table-homework-bracketed-plans
  family: table
  source: model-written
  text: |
    Find the equilibria.
    (L,L) (L,R) (R,L) (R,R)
    U 3,1 3,1 0,0 0,0
    D 1,2 2,3 1,2 2,3
  players: ['*', '*']
  strategies:
  - [U, D]
  - ['*', '*', '*', '*']
  payoffs:
  - - [3, 1]
    - [3, 1]
    - [0, 0]
    - [0, 0]
  - - [1, 2]
    - [2, 3]
    - [1, 2]
    - [2, 3]

- id: table-homework-percent-labels
  family: table
  source: model-written
  text: |
    Each country sets a tariff in this game.
    0% 10%
    0% 5,5 1,8
    10% 8,1 3,3
  players: ['*', '*']
  strategies:
  - [0%, 10%]
  - [0%, 10%]
  payoffs:
  - - [5, 5]
    - [1, 8]
  - - [8, 1]
    - [3, 3]
