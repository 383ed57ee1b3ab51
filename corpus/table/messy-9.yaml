# Model-written, model-labelled.

- id: t9-ferry-timetables
  family: table
  source: model-written
  text: |2
    2. Seaway and Islander each run one ferry a day to the same island. Daily profits (in hundreds of euros, Seaway's first) depend on the sailing times:

                         Islander
                      Early      Late
    Seaway   Early    14, 11     32, 25
             Late     27, 30      9, 12

    Find all Nash equilibria. (8 marks)
  players: [Seaway, Islander]
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - - [14, 11]
    - [32, 25]
  - - [27, 30]
    - [9, 12]

- id: t9-or-paper-dominance
  family: table
  source: model-written
  text: |2
    Q.5 (b) Using the principle of dominance, solve the following game: [7M] [CO4] [L3]
    Player B
    I II III IV
    Player A I 6 2 9 5
    II 4 8 7 10
    III 3 1 6 4
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III, IV]
  payoffs:
  - [6, 2, 9, 5]
  - [4, 8, 7, 10]
  - [3, 1, 6, 4]

- id: t9-word-tabs-gyms
  family: table
  source: model-written
  text: |2
    The table shows monthly profit in $000s for two gyms (IronWorks, FlexZone).
    		FlexZone	
    		Free trial	No trial
    IronWorks	Free trial	40, 35	72, 20
    	No trial	25, 66	60, 55
    What is IronWorks's dominant strategy, if any?
  players: [IronWorks, FlexZone]
  strategies:
  - [Free trial, No trial]
  - [Free trial, No trial]
  payoffs:
  - - [40, 35]
    - [72, 20]
  - - [25, 66]
    - [60, 55]

- id: t9-shifted-pipes-nadia
  family: table
  source: model-written
  text: |2
    Nadia and Owen play a zero-sum game, represented by this pay-off matrix for Nadia.
    Owen
    | O1 | O2 | O3 | |
    |---|---|---|---|
    | N1 | 4 | -2 | 1 |
    | N2 | -3 | 5 | 0 |
    | N3 | 2 | 3 | -6 |
    (i) Find the play-safe strategy for each player. [3]
    (ii) Show that the game is not stable. [1]
  players: [Nadia, Owen]
  strategies:
  - [N1, N2, N3]
  - [O1, O2, O3]
  payoffs:
  - [4, -2, 1]
  - [-3, 5, 0]
  - [2, 3, -6]

- id: t9-tabular-multirow
  family: table
  source: model-written
  text: |2
    \item Apply iterated elimination of strictly dominated strategies.
    \begin{center}
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Player 2}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$C$} & \multicolumn{1}{c}{$R$}\\\cline{3-5}
    \multirow{3}*{Player 1} & $U$ & $3,1$ & $0,4$ & $2,2$\\\cline{3-5}
     & $M$ & $5,0$ & $1,3$ & $6,1$\\\cline{3-5}
     & $D$ & $2,7$ & $4,5$ & $0,0$\\\cline{3-5}
    \end{tabular}
    \end{center}
  players: [Player 1, Player 2]
  strategies:
  - [U, M, D]
  - [L, C, R]
  payoffs:
  - - [3, 1]
    - [0, 4]
    - [2, 2]
  - - [5, 0]
    - [1, 3]
    - [6, 1]
  - - [2, 7]
    - [4, 5]
    - [0, 0]

- id: t9-flat-florists
  family: table
  source: model-written
  text: |2
    Petal and Bloom are the only florists in town. The payoff matrix gives weekly profits, with Petal's listed first. Bloom Deliver Don't deliver Petal Deliver $300, $250 $520, $180 Don't deliver $210, $480 $450, $400 Which outcome is the Nash equilibrium?
  players: [Petal, Bloom]
  strategies:
  - [Deliver, Don't deliver]
  - [Deliver, Don't deliver]
  payoffs:
  - - [300, 250]
    - [520, 180]
  - - [210, 480]
    - [450, 400]

- id: t9-cell-a-line-roommates
  family: table
  source: model-written
  text: |2
    Question 14 (1 point)
    Two roommates' happiness is shown below, Imani's first.
    Joss
    Clean
    Shirk
    Imani
    Clean
    7, 7
    2, 9
    Shirk
    9, 2
    3, 3
    What will they do if they can't make a binding agreement?
  players: [Imani, Joss]
  strategies:
  - [Clean, Shirk]
  - [Clean, Shirk]
  payoffs:
  - - [7, 7]
    - [2, 9]
  - - [9, 2]
    - [3, 3]

- id: t9-nested-list-value
  family: table
  source: model-written
  text: |2
    find the value of the zero sum game [[2,-5,3],[-1,4,-2],[0,1,6]] and optimal strategies pls
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 3]
  - [-1, 4, -2]
  - [0, 1, 6]

- id: t9-smugglers-years
  family: table
  source: model-written
  text: |2
    Rafe and Sol are held in separate cells. The entries are years in prison (Rafe, Sol), so smaller is better.

                  Sol: Talk    Sol: Stay quiet
    Rafe: Talk        6, 6         1, 11
    Rafe: Stay quiet  11, 1        2, 2

    Explain why both talk.
  players: [Rafe, Sol]
  strategies:
  - [Talk, Stay quiet]
  - [Talk, Stay quiet]
  payoffs:
  - - [-6, -6]
    - [-1, -11]
  - - [-11, -1]
    - [-2, -2]
  note: Years in prison are negative.

- id: t9-missing-last-cell
  family: refuse
  source: model-written
  text: |2
    Find the pure strategy Nash equilibria.
                  Firm 2
                High    Low
    Firm 1 High  8,8    2,11
           Low   11,2
  refuse: missing
  note: The last cell is absent.

- id: t9-html-streaming
  family: table
  source: model-written
  text: |2
    <p>Two streaming services choose how to sell. Payoffs are (Vidio, Castly).</p>
    <table border="1"><tr><td></td><th>Castly: Bundle</th><th>Castly: Standalone</th></tr>
    <tr><th>Vidio: Bundle</th><td>12, 9</td><td>21, 6</td></tr>
    <tr><th>Vidio: Standalone</th><td>8, 17</td><td>16, 14</td></tr></table>
    <p>Is this a prisoner's dilemma?</p>
  players: [Vidio, Castly]
  strategies:
  - [Bundle, Standalone]
  - [Bundle, Standalone]
  payoffs:
  - - [12, 9]
    - [21, 6]
  - - [8, 17]
    - [16, 14]

- id: t9-csv-rugby
  family: table
  source: model-written
  text: |2
    Metres gained by the Attack against the Defence (zero-sum), exported from my spreadsheet:
    Attack/Defence,Rush,Drift
    Kick,18,6
    Run,3,11
    Pass,-2,14
    What mix should each side use?
  players: [Attack, Defence]
  strategies:
  - [Kick, Run, Pass]
  - [Rush, Drift]
  payoffs:
  - [18, 6]
  - [3, 11]
  - [-2, 14]

- id: t9-margins-row-min
  family: table
  source: model-written
  text: |2
    Example 3.2 The payoff matrix of Company P against Company Q is given below. Locate the saddle point.
                Q1   Q2   Q3   Row minima
    P1          12    7   15       7
    P2           9    4    3       3
    P3          16    6   10       6
    Col. maxima 16    7   15
  players: [Company P|P, Company Q|Q]
  strategies:
  - [P1, P2, P3]
  - [Q1, Q2, Q3]
  payoffs:
  - [12, 7, 15]
  - [9, 4, 3]
  - [16, 6, 10]

- id: t9-ap-bus-lines
  family: table
  source: model-written
  text: |2
    3. Metro and Rapid are the only two bus lines in a city. The first entry in each cell is Metro's daily profit and the second is Rapid's.

    | | | Rapid | |
    |---|---|---|---|
    | | | Raise fare | Keep fare |
    | Metro | Raise fare | $900, $700 | $400, $850 |
    | | Keep fare | $820, $350 | $600, $500 |

    (a) If Rapid raises its fare, what is Metro's best action?
    (b) Does Rapid have a dominant strategy? Explain using numbers from the matrix.
    (c) The city pays a subsidy of $200 to any line that keeps its fare. Redraw the matrix.
  players: [Metro, Rapid]
  strategies:
  - [Raise fare, Keep fare]
  - [Raise fare, Keep fare]
  payoffs:
  - - [900, 700]
    - [400, 850]
  - - [820, 350]
    - [600, 500]

- id: t9-bmatrix-2x4
  family: table
  source: model-written
  text: |2
    Exercise 4.7. Solve graphically the matrix game
    \[ A=\begin{bmatrix} 1 & 6 & -2 & 4\\ 5 & -1 & 7 & 2 \end{bmatrix}. \]
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [1, 6, -2, 4]
  - [5, -1, 7, 2]

- id: t9-named-in-cell-mines
  family: table
  source: model-written
  text: |2
    Table 17-6
    	Cuprum: Expand	Cuprum: Hold
    Orex: Expand	Orex earns $22 million, Cuprum earns $18 million	Orex earns $45 million, Cuprum earns $12 million
    Orex: Hold	Orex earns $14 million, Cuprum earns $39 million	Orex earns $36 million, Cuprum earns $31 million
    Refer to Table 17-6. If both mines follow their dominant strategies, Orex earns
    a. $14 million.
    b. $22 million.
    c. $36 million.
    d. $45 million.
  players: [Orex, Cuprum]
  strategies:
  - [Expand, Hold]
  - [Expand, Hold]
  payoffs:
  - - [22, 18]
    - [45, 12]
  - - [14, 39]
    - [36, 31]

- id: t9-reddit-mixed
  family: table
  source: model-written
  text: |2
    Stuck on mixed strategy NE, exam tomorrow!!

    P1\P2 | Left | Right
    :--|:--:|:--:
    **Up** | 4,-1 | 0,2
    **Down** | 1,3 | 5,0

    I keep getting p = 7/6 which obviously can't be right. What am I doing wrong?
  players: [P1|Player 1, P2|Player 2]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, -1]
    - [0, 2]
  - - [1, 3]
    - [5, 0]

- id: t9-penalty-percent
  family: table
  source: model-written
  text: |2
    Slide 18: Penalty kicks
    • Entries = % of kicks scored
    • Kicker (rows) maximises, Keeper (columns) minimises

            Left   Stay   Right
    Left    55%    96%    92%
    Centre  88%    10%    86%
    Right   94%    97%    62%

    • How often should the Kicker go down the middle?
  players: [Kicker, Keeper]
  strategies:
  - [Left, Centre, Right]
  - [Left, Stay, Right]
  payoffs:
  - [55, 96, 92]
  - [88, 10, 86]
  - [94, 97, 62]

- id: t9-three-towns
  family: table
  source: model-written
  text: |2
    Player 1 picks the row, Player 2 the column and Player 3 the matrix. Find the pure Nash equilibria.

    Player 3 plays X
          L        R
    T   2,1,3    0,4,1
    B   3,0,2    1,2,0

    Player 3 plays Y
          L        R
    T   1,3,0    4,1,2
    B   0,2,4    2,5,3
  players: [Player 1, Player 2, Player 3]
  tree:
    player: Player 1
    moves:
      T:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              X: [2, 1, 3]
              Y: [1, 3, 0]
          R:
            player: Player 3
            infoset: third
            moves:
              X: [0, 4, 1]
              Y: [4, 1, 2]
      B:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              X: [3, 0, 2]
              Y: [0, 2, 4]
          R:
            player: Player 3
            infoset: third
            moves:
              X: [1, 2, 0]
              Y: [2, 5, 3]
  note: Three players move at once; written as a tree with information sets.

- id: t9-unicode-minus
  family: table
  source: model-written
  text: |2
    Draw the movement diagram and solve. Payoffs are to Rose.
    Colin
    A B
    Rose A 3 −4
    B −2 5
    C −6 8
  players: [Rose, Colin]
  strategies:
  - [A, B, C]
  - [A, B]
  payoffs:
  - [3, -4]
  - [-2, 5]
  - [-6, 8]

- id: t9-ascii-grid-drones
  family: table
  source: model-written
  text: |2
    Drone makers Hawkeye (rows) and Skylark (columns) pick a software policy.
    +--------+--------+--------+
    |        | Open   | Closed |
    +--------+--------+--------+
    | Open   | (6,6)  | (1,8)  |
    +--------+--------+--------+
    | Closed | (8,1)  | (2,2)  |
    +--------+--------+--------+
    For which discount factors can (Open, Open) be sustained by grim trigger?
  players: [Hawkeye, Skylark]
  strategies:
  - [Open, Closed]
  - [Open, Closed]
  payoffs:
  - - [6, 6]
    - [1, 8]
  - - [8, 1]
    - [2, 2]

- id: t9-union-wage-costs
  family: table
  source: model-written
  text: |2
    The table gives the cost to Management (paise per hour of wage increase) for each pair of bargaining strategies. What Management pays, the Union gains.
    	Union
    Management	U1	U2	U3
    M1	25	14	32
    M2	40	17	13
    M3	30	5	12
    Determine the optimal strategies of both sides.
  players: [Management, Union]
  strategies:
  - [M1, M2, M3]
  - [U1, U2, U3]
  payoffs:
  - [-25, -14, -32]
  - [-40, -17, -13]
  - [-30, -5, -12]
  note: Costs to the row player are negative.

- id: t9-two-matrices-ab
  family: table
  source: model-written
  text: |2
    Consider the bimatrix game (A, B) with
    A = [5 1; 0 3]
    B = [2 0; 1 6]
    where A holds the row player's payoffs and B the column player's. Compute every equilibrium.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [5, 2]
    - [1, 0]
  - - [0, 1]
    - [3, 6]
  note: Two matrices are merged.

- id: t9-rainfall-not-game
  family: refuse
  source: model-written
  text: |2
    Table 2 gives rainfall in mm.
    	Jan	Feb	Mar
    Leeds	68	54	49
    York	52	41	44
    Calculate the mean monthly rainfall for each city and draw a bar chart.
  refuse: no-game
  note: A data table.

- id: t9-edexcel-plays
  family: table
  source: model-written
  text: |2
    4. A two-person zero-sum game is represented by the following pay-off matrix for player A.
    B plays 1 B plays 2 B plays 3
    A plays 1 –3 2 5
    A plays 2 4 –1 0
    A plays 3 1 3 –4
    (a) Verify that there is no stable solution. (3)
    (b) Formulate the game as a linear programming problem for player A. (7)
    (Total 10 marks)
  players: [A|Player A, B|Player B]
  strategies:
  - [1|A plays 1, 2|A plays 2, 3|A plays 3]
  - [1|B plays 1, 2|B plays 2, 3|B plays 3]
  payoffs:
  - [-3, 2, 5]
  - [4, -1, 0]
  - [1, 3, -4]

- id: t9-sgame-env
  family: table
  source: model-written
  text: |2
    \begin{game}{2}{2}[Buyer][Seller]
     & Honest & Cheat \\
    Trust & $5,4$ & $-3,7$ \\
    Inspect & $3,4$ & $0,-2$
    \end{game}
    Show that there is no equilibrium in pure strategies and find the mixed one.
  players: [Buyer, Seller]
  strategies:
  - [Trust, Inspect]
  - [Honest, Cheat]
  payoffs:
  - - [5, 4]
    - [-3, 7]
  - - [3, 4]
    - [0, -2]

- id: t9-semicolon-pairs
  family: table
  source: model-written
  text: |2
    Task 2 (6 P.) Anke chooses the row, Bruno the column.
              Opera     Hockey
    Opera     (5; 3)    (1; 1)
    Hockey    (0; 0)    (3; 5)
    Determine all Nash equilibria, also in mixed strategies.
  players: [Anke, Bruno]
  strategies:
  - [Opera, Hockey]
  - [Opera, Hockey]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [0, 0]
    - [3, 5]

- id: t9-flat-or-numbers
  family: table
  source: model-written
  text: |2
    Find the saddle point and value of the game Player B B1 B2 B3 Player A A1 10 5 -2 A2 13 12 15 A3 16 14 10
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [10, 5, -2]
  - [13, 12, 15]
  - [16, 14, 10]

- id: t9-price-labels
  family: table
  source: model-written
  text: |2
    Two pizzerias set the price of a large pizza. Profits are in hundreds (Luigi's, Mamma's).

    | Luigi's \ Mamma's | $8 | $10 | $12 |
    |---|---|---|---|
    | $8 | 30, 30 | 42, 26 | 50, 15 |
    | $10 | 26, 42 | 44, 44 | 58, 33 |
    | $12 | 15, 50 | 33, 58 | 52, 52 |

    Which prices are rationalizable?
  players: [Luigi's|Luigi, Mamma's|Mamma]
  strategies:
  - [$8|8, $10|10, $12|12]
  - [$8|8, $10|10, $12|12]
  payoffs:
  - - [30, 30]
    - [42, 26]
    - [50, 15]
  - - [26, 42]
    - [44, 44]
    - [58, 33]
  - - [15, 50]
    - [33, 58]
    - [52, 52]

- id: t9-blank-lines-lms
  family: table
  source: model-written
  text: |2
    Use the matrix below (gains in billions, Country A first).

    Country B

    Tariff

    Free trade

    Country A

    Tariff

    15, 15

    48, 5

    Free trade

    5, 48

    35, 35

    Group of answer choices

    Both countries choose free trade

    Both countries impose a tariff

    There is no equilibrium
  players: [Country A, Country B]
  strategies:
  - [Tariff, Free trade]
  - [Tariff, Free trade]
  payoffs:
  - - [15, 15]
    - [48, 5]
  - - [5, 48]
    - [35, 35]

- id: t9-column-player-payoff
  family: table
  source: model-written
  text: |2
    Vera and Wes play a zero-sum game. Careful: the table shows the pay-offs to Wes, who chooses the column.
               Wes
              W1  W2  W3
    Vera V1    3  -1   6
         V2   -2   4   0
    Find Wes's optimal mixed strategy.
  players: [Wes, Vera]
  strategies:
  - [W1, W2, W3]
  - [V1, V2]
  payoffs:
  - [3, -2]
  - [-1, 4]
  - [6, 0]
  note: The table shows the column player's payoff, so it is transposed.

- id: t9-fractions-duel
  family: table
  source: model-written
  text: |2
    Red's expected gain in a zero-sum duel with Blue:
    Red \ Blue    Near    Far
    Near          1/2    -1/4
    Far          -1/3     2/3
    Compute the value exactly.
  players: [Red, Blue]
  strategies:
  - [Near, Far]
  - [Near, Far]
  payoffs:
  - [1/2, -1/4]
  - [-1/3, 2/3]

- id: t9-array-mathjax
  family: table
  source: model-written
  text: |2
    I have the following normal form game
    $$\begin{array}{c|c|c|c} & L & M & R \\ \hline T & (2,3) & (5,1) & (0,2) \\ \hline B & (1,0) & (3,4) & (4,3) \end{array}$$
    My textbook claims R is strictly dominated by a mixture. How would I check that?

    asked 3 hours ago, viewed 41 times
  players: ['*', '*']
  strategies:
  - [T, B]
  - [L, M, R]
  payoffs:
  - - [2, 3]
    - [5, 1]
    - [0, 2]
  - - [1, 0]
    - [3, 4]
    - [4, 3]

- id: t9-stacked-names-dairies
  family: table
  source: model-written
  text: |2
    Profits of two dairies, in £000:
                             Clover
                      Advertise        Don't
    Meadow Advertise  Meadow: 50       Meadow: 95
                      Clover: 45       Clover: 30
           Don't      Meadow: 28       Meadow: 80
                      Clover: 88       Clover: 70
    With reference to the matrix, explain why the firms might want to collude. (4)
  players: [Meadow, Clover]
  strategies:
  - [Advertise, Don't]
  - [Advertise, Don't]
  payoffs:
  - - [50, 45]
    - [95, 30]
  - - [28, 88]
    - [80, 70]

- id: t9-excel-thousands
  family: table
  source: model-written
  text: |2
    Apex\Borealis	Build	Wait
    Build	-$1,200, -$1,500	$6,500, $0
    Wait	$0, $5,800	$0, $0

    Two hotel chains are eyeing one resort. Is there a first-mover advantage?
  players: [Apex, Borealis]
  strategies:
  - [Build, Wait]
  - [Build, Wait]
  payoffs:
  - - [-1200, -1500]
    - [6500, 0]
  - - [0, 5800]
    - [0, 0]

- id: t9-image-absent
  family: refuse
  known_gap: true
  source: model-written
  text: |2
    Refer to the payoff matrix in Figure 9.3, which shows the profits of Nimbus and Stratus when each prices high or low.

    [image]

    What is the Nash equilibrium? Does Nimbus have a dominant strategy?
  refuse: missing|no-game
  note: The matrix was a picture.

- id: t9-bare-rows
  family: table
  source: model-written
  text: |2
    Reduce by dominance and solve the rectangular game whose payoff matrix is
    7 2 5
    3 6 4
    1 0 8
    6 1 3
  players: ['*', '*']
  strategies:
  - ['*', '*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [7, 2, 5]
  - [3, 6, 4]
  - [1, 0, 8]
  - [6, 1, 3]

- id: t9-hawk-dove-lizards
  family: table
  source: model-written
  text: |2
    BIO 312 worksheet 5. Two lizards contest a basking rock. Fitness payoffs (row, column):

    |         | Fight  | Display |
    |---------|--------|---------|
    | Fight   | -4, -4 | 12, 0   |
    | Display | 0, 12  | 6, 6    |

    What fraction of fights do you expect at the ESS?
  players: ['*', '*']
  strategies:
  - [Fight, Display]
  - [Fight, Display]
  payoffs:
  - - [-4, -4]
    - [12, 0]
  - - [0, 12]
    - [6, 6]

- id: t9-numpy-array
  family: table
  source: model-written
  text: |2
    A = np.array([[ 0,  3, -2],
                  [-3,  0,  5],
                  [ 2, -5,  0]])
    This is the row player's payoff in a zero-sum game. What should the optimal mix come out as?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [0, 3, -2]
  - [-3, 0, 5]
  - [2, -5, 0]

- id: t9-market-share-constant
  family: table
  source: model-written
  text: |2
    Sudsy and Gleam split the whole detergent market. The table is Sudsy's market share in percent; Gleam has the rest.
    	Gleam		
    Sudsy	TV	Radio	Online
    TV	50	65	42
    Radio	38	50	35
    Online	60	70	48
    Find the best medium for each firm and the value of the game.
  players: [Sudsy, Gleam]
  strategies:
  - [TV, Radio, Online]
  - [TV, Radio, Online]
  payoffs:
  - [50, 65, 42]
  - [38, 50, 35]
  - [60, 70, 48]

- id: t9-row-label-midway
  family: table
  source: model-written
  text: |2
    The Guard's payoff in a strictly competitive (zero-sum) game is shown.
                          Thief
                    Vault  Gallery  Shop
            Vault     0      -6      -2
    Guard   Gallery  -9       0      -2
            Shop     -9      -6       0
    Where should the Guard patrol?
  players: [Guard, Thief]
  strategies:
  - [Vault, Gallery, Shop]
  - [Vault, Gallery, Shop]
  payoffs:
  - [0, -6, -2]
  - [-9, 0, -2]
  - [-9, -6, 0]

- id: t9-html-spans
  family: table
  source: model-written
  text: |2
    <table class="payoff">
      <tr><td colspan="2" rowspan="2"></td><th colspan="2">Lobby</th></tr>
      <tr><th>Donate</th><th>Withhold</th></tr>
      <tr><th rowspan="2">Senator</th><th>Support</th><td>8, 5</td><td>2, 6</td></tr>
      <tr><th>Oppose</th><td>6, &minus;3</td><td>4, 0</td></tr>
    </table>
    Find the equilibrium and say whether it is Pareto efficient.
  players: [Senator, Lobby]
  strategies:
  - [Support, Oppose]
  - [Donate, Withhold]
  payoffs:
  - - [8, 5]
    - [2, 6]
  - - [6, -3]
    - [4, 0]

- id: t9-long-form-csv
  family: table
  source: model-written
  text: |2
    Tilda,Marco,Tilda's payoff,Marco's payoff
    Hike,Hike,6,4
    Hike,Swim,2,2
    Swim,Hike,1,0
    Swim,Swim,3,7

    They choose at the same time. What are the equilibria?
  players: [Tilda, Marco]
  strategies:
  - [Hike, Swim]
  - [Hike, Swim]
  payoffs:
  - - [6, 4]
    - [2, 2]
  - - [1, 0]
    - [3, 7]

- id: t9-flat-parens
  family: table
  source: model-written
  text: |2
    Question: Consider the simultaneous move game below. Player 2 Left Right Player 1 Top (1,4) (6,2) Middle (3,3) (2,5) Bottom (0,1) (5,0) a) Is any strategy strictly dominated? b) Find all NE. Show transcribed image text
  players: [Player 1, Player 2]
  strategies:
  - [Top, Middle, Bottom]
  - [Left, Right]
  payoffs:
  - - [1, 4]
    - [6, 2]
  - - [3, 3]
    - [2, 5]
  - - [0, 1]
    - [5, 0]

- id: t9-commute-minutes
  family: table
  source: model-written
  text: |2
    Each cell lists travel times in minutes (Driver 1, Driver 2). Each driver wants the shortest trip.

    | Driver 1 / Driver 2 | Bridge | Tunnel |
    | Bridge | 45, 45 | 20, 30 |
    | Tunnel | 30, 20 | 55, 55 |

    Find the equilibria.
  players: [Driver 1, Driver 2]
  strategies:
  - [Bridge, Tunnel]
  - [Bridge, Tunnel]
  payoffs:
  - - [-45, -45]
    - [-20, -30]
  - - [-30, -20]
    - [-55, -55]
  note: Minutes are a cost.

- id: t9-conflict-zero-sum
  family: refuse
  source: model-written
  text: |2
    The game below is zero-sum: in every cell, Kai loses exactly what Lena wins.
                Kai
              L       R
    Lena U   3,-3    -2,2
         D   4,4     1,-1
    What is its value?
  refuse: conflict
  note: Said to be zero-sum, but the pairs do not sum to zero or any constant.

- id: t9-pmatrix-pairs
  family: table
  source: model-written
  text: |2
    Problem 6. Find the safety levels and all strategic equilibria of $\begin{pmatrix} (4,2) & (0,0) & (1,3) \\ (2,1) & (3,5) & (0,4) \end{pmatrix}$.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [4, 2]
    - [0, 0]
    - [1, 3]
  - - [2, 1]
    - [3, 5]
    - [0, 4]

- id: t9-page-break-header
  family: table
  source: model-written
  text: |2
    Reg. No. ____________          MBA-204/2019          Page 3 of 4
    7. Solve the 2 × 4 game by the graphical method. (Payoffs to Firm X in Rs. lakh.)
                    Firm Y
                Y1   Y2   Y3   Y4
    Firm X  X1   8    3   -1    6
            X2  -2    4    7    1
                                            (1 × 10 = 10 Marks)
                                                      P.T.O.
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [X1, X2]
  - [Y1, Y2, Y3, Y4]
  payoffs:
  - [8, 3, -1, 6]
  - [-2, 4, 7, 1]

- id: t9-column-first-order
  family: table
  source: model-written
  text: |2
    In each cell the FIRST number belongs to the Cinema (column player) and the second to the Studio (row player).
    	Promote	Ignore
    Wide release	7, 9	4, 3
    Limited release	2, 5	5, 6
    List the Nash equilibria.
  players: [Studio, Cinema]
  strategies:
  - [Wide release, Limited release]
  - [Promote, Ignore]
  payoffs:
  - - [9, 7]
    - [3, 4]
  - - [5, 2]
    - [6, 5]
  note: The column player's number is printed first.

- id: t9-box-drawing
  family: table
  source: model-written
  text: |2
    ┌──────────┬──────┬──────┐
    │ Ada \ Bo │ Work │ Rest │
    ├──────────┼──────┼──────┤
    │ Work     │ 5, 5 │ 1, 6 │
    │ Rest     │ 6, 1 │ 0, 0 │
    └──────────┴──────┴──────┘
    Which classic game is this?
  players: [Ada, Bo]
  strategies:
  - [Work, Rest]
  - [Work, Rest]
  payoffs:
  - - [5, 5]
    - [1, 6]
  - - [6, 1]
    - [0, 0]

- id: t9-single-numbers-down
  family: table
  source: model-written
  text: |2
    Solve the game with the following pay-off matrix.
    Player B
    B1
    B2
    B3
    Player A
    A1
    9
    -3
    4
    A2
    -5
    6
    2
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [9, -3, 4]
  - [-5, 6, 2]

- id: t9-decimals-batter
  family: table
  source: model-written
  text: |2
    The entries are the Batter's probability of a hit. The Pitcher wants it as low as possible.

                         Pitcher
    Batter           Fastball   Curve
    Guess fastball     0.340    0.190
    Guess curve        0.150    0.410

    How often should the Pitcher throw a curve?
  players: [Batter, Pitcher]
  strategies:
  - [Guess fastball, Guess curve]
  - [Fastball, Curve]
  payoffs:
  - [0.34, 0.19]
  - [0.15, 0.41]

- id: t9-yes-no-vote
  family: table
  source: model-written
  text: |2
    5) Two councillors vote on a pay rise. (4 = best, 1 = worst)
    | Councillor Eng | | |
    | Yes | No | |
    | Councillor Diaz | Yes | 3, 3 | 1, 4 |
    | No | 4, 1 | 2, 2 |
    The Nash equilibrium is: A) Yes, Yes B) Yes, No C) No, Yes D) No, No
  players: [Councillor Diaz|Diaz, Councillor Eng|Eng]
  strategies:
  - ['Yes', 'No']
  - ['Yes', 'No']
  payoffs:
  - - [3, 3]
    - [1, 4]
  - - [4, 1]
    - [2, 2]

- id: t9-wolfram-braces
  family: table
  source: model-written
  text: |2
    minimax solution of matrix game {{4,-1},{-2,3},{1,1}}
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [4, -1]
  - [-2, 3]
  - [1, 1]

- id: t9-ragged-row
  family: refuse
  source: model-written
  text: |2
    Obtain the value of the game.
          B1  B2  B3  B4
    A1 5 -2 7 3
    A2 4 6 1
    A3 -1 8 2 0
  refuse: missing|conflict|ambiguous
  note: A row is one entry short.

- id: t9-booktabs-vaccines
  family: table
  source: model-written
  text: |2
    \begin{table}[h]\centering
    \caption{Payoffs (North, South). North chooses the row.}
    \begin{tabular}{lcc}\toprule
     & \textbf{Share} & \textbf{Hoard}\\\midrule
    \textbf{Share} & 7.5, 7.5 & 2, 9\\
    \textbf{Hoard} & 9, 2 & 3.5, 3.5\\\bottomrule
    \end{tabular}\end{table}
    Identify the dominant-strategy equilibrium.
  players: [North, South]
  strategies:
  - [Share, Hoard]
  - [Share, Hoard]
  payoffs:
  - - [7.5, 7.5]
    - [2, 9]
  - - [9, 2]
    - [3.5, 3.5]

- id: t9-slash-cells
  family: table
  source: model-written
  text: |2
    Payoffs are written Hana / Ivo.
    	Ivo: Stag	Ivo: Hare
    Hana: Stag	9 / 9	0 / 6
    Hana: Hare	6 / 0	5 / 5
    Which equilibrium is risk dominant?
  players: [Hana, Ivo]
  strategies:
  - [Stag, Hare]
  - [Stag, Hare]
  payoffs:
  - - [9, 9]
    - [0, 6]
  - - [6, 0]
    - [5, 5]

- id: t9-flat-markdown
  family: table
  source: model-written
  text: |2
    Two ice-cream vendors choose a pitch. | | Vendor 2: Park | Vendor 2: Beach | |---|---|---| | Vendor 1: Park | 40, 40 | 80, 120 | | Vendor 1: Beach | 120, 80 | 60, 60 | Find the Nash equilibria in pure strategies.
  players: [Vendor 1, Vendor 2]
  strategies:
  - [Park, Beach]
  - [Park, Beach]
  payoffs:
  - - [40, 40]
    - [80, 120]
  - - [120, 80]
    - [60, 60]

- id: t9-plus-signs-election
  family: table
  source: model-written
  text: |2
    Net votes (thousands) that Whitlock takes from Amari, according to where each spends the last day of the campaign. Whitlock's options are the rows.

    |  | City | Suburbs | Farms |
    | --- | ---: | ---: | ---: |
    | City | 0 | -3 | +4 |
    | Suburbs | +2 | +1 | +3 |
    | Farms | -5 | -1 | 0 |

    Use the minimax criterion to find the best strategy for each politician.
  players: [Whitlock, Amari]
  strategies:
  - [City, Suburbs, Farms]
  - [City, Suburbs, Farms]
  payoffs:
  - [0, -3, 4]
  - [2, 1, 3]
  - [-5, -1, 0]

- id: t9-two-tables-bakeries
  family: table
  source: model-written
  text: |2
    Crumb picks the row and Dough the column in both tables.

    Crumb's profit
                Sourdough  Bagels
    Sourdough      10        24
    Bagels         21         7

    Dough's profit
                Sourdough  Bagels
    Sourdough       8        19
    Bagels         26        11

    Combine these into one payoff matrix and find the equilibria.
  players: [Crumb, Dough]
  strategies:
  - [Sourdough, Bagels]
  - [Sourdough, Bagels]
  payoffs:
  - - [10, 8]
    - [24, 19]
  - - [21, 26]
    - [7, 11]
  note: Two tables are merged.

