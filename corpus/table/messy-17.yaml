# Model-written, model-labelled.
- id: t17-saddle-roman-labels
  family: table
  source: model-written
  text: |
    Q.4 (a) Find the saddle point, if any, and the value of the following game. [5 Marks]

                     Player B
                   I    II   III   IV
              I    14    9    11   17
    Player A  II    6    4    19    2
              III  13    7     5   21
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III], [I, II, III, IV]]
  payoffs: [[14, 9, 11, 17], [6, 4, 19, 2], [13, 7, 5, 21]]

- id: t17-ferry-fares-markdown
  family: table
  source: model-written
  text: |
    Two ferry lines set fares at the same time. Profits are in thousands of euros, Nordlink's first.

    | | Baltica: High fare | Baltica: Low fare |
    |---|---|---|
    | **Nordlink: High fare** | 64, 58 | 21, 77 |
    | **Nordlink: Low fare** | 83, 16 | 39, 34 |

    a) Does either line have a dominant strategy?
    b) Find the Nash equilibrium.
  players: [Nordlink, Baltica]
  strategies: [[High fare, Low fare], [High fare, Low fare]]
  payoffs: [[[64, 58], [21, 77]], [[83, 16], [39, 34]]]

- id: t17-sheet-with-margins
  family: table
  source: model-written
  text: |
    copied from my excel, zero sum, payoffs to A. did i get the maximin right
    	B1	B2	B3	Row min
    A1	-3	8	5	-3
    A2	7	2	6	2
    A3	1	-5	9	-5
    Col max	7	8	9	
  players: [A|Player A, B|Player B|*]
  strategies: [[A1, A2, A3], [B1, B2, B3]]
  payoffs: [[-3, 8, 5], [7, 2, 6], [1, -5, 9]]

- id: t17-latex-multirow
  family: table
  source: model-written
  text: |
    \item Find all pure and mixed Nash equilibria.
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Player 2} \\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$R$} \\ \cline{3-4}
    \multirow{2}{*}{Player 1} & $T$ & $(7,3)$ & $(-2,1)$ \\ \cline{3-4}
     & $B$ & $(0,-4)$ & $(5,6)$ \\ \cline{3-4}
    \end{tabular}
  players: [Player 1|1, Player 2|2]
  strategies: [[T, B], [L, R]]
  payoffs: [[[7, 3], [-2, 1]], [[0, -4], [5, 6]]]

- id: t17-one-line-graphical
  family: table
  source: model-written
  known_gap: true
  text: |
    7. Solve the following 2 x 4 game by the graphical method. Player B B1 B2 B3 B4 Player A A1 3 -2 6 11 A2 9 7 -1 4 (10 marks) CO3 L2
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2, B3, B4]]
  payoffs: [[3, -2, 6, 11], [9, 7, -1, 4]]

- id: t17-html-orchards
  family: table
  source: model-written
  text: |
    <p>Two neighbouring orchard owners decide whether to rent bees. Payoffs are (Halima, Joost).</p>
    <table border="1">
    <tr><td colspan="2" rowspan="2"></td><th colspan="2">Joost</th></tr>
    <tr><th>Rent</th><th>Don't rent</th></tr>
    <tr><th rowspan="2">Halima</th><th>Rent</th><td>12, 11</td><td>5, 15</td></tr>
    <tr><th>Don't rent</th><td>16, 4</td><td>2, 3</td></tr>
    </table>
    <p>What are the equilibria?</p>
  players: [Halima, Joost]
  strategies: [[Rent, Don't rent], [Rent, Don't rent]]
  payoffs: [[[12, 11], [5, 15]], [[16, 4], [2, 3]]]

- id: t17-spaced-minus
  family: table
  source: model-written
  text: |
    Using the principle of dominance, solve the game whose pay-off matrix for X is:
    Y1 Y2 Y3
    X1 6 - 4 2
    X2 - 1 5 - 7
    X3 3 - 8 0
  players: [X|Player X, Y|Player Y|*]
  strategies: [[X1, X2, X3], [Y1, Y2, Y3]]
  payoffs: [[6, -4, 2], [-1, 5, -7], [3, -8, 0]]

- id: t17-numpy-array
  family: table
  source: model-written
  text: |
    I have this zero-sum game (row player maximises) and linprog keeps giving me junk:

    A = np.array([[ 2, -6,  1],
                  [-3,  4,  0],
                  [ 5, -1, -2]])

    What should the optimal mix be?
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[2, -6, 1], [-3, 4, 0], [5, -1, -2]]

- id: t17-smugglers-years
  family: table
  source: model-written
  text: |
    Dario and Wen are questioned in separate rooms. The table gives years in prison (Dario's, Wen's); each wants as few as possible.

                            Wen
                      Confess    Stay quiet
    Dario  Confess     7, 7        1, 12
           Stay quiet  12, 1       3, 3

    What will they do?
  players: [Dario, Wen]
  strategies: [[Confess, Stay quiet], [Confess, Stay quiet]]
  payoffs: [[[-7, -7], [-1, -12]], [[-12, -1], [-3, -3]]]

- id: t17-short-third-row
  family: refuse
  source: model-written
  text: |
    Obtain the optimal strategies of both players and the value of the game.
          B1   B2   B3   B4
    A1    12    5    8   10
    A2     3   14    6    9
    A3     7   11    4
    A4     2   13   15    1
  refuse: missing

- id: t17-cell-a-line-union
  family: table
  source: model-written
  text: |
    The pay-off matrix below gives the gain to the Union, in paise per hour, in its talks with the Management. Find the value of the game.
    Management
    M1
    M2
    M3
    Union
    U1
    45
    20
    38
    U2
    15
    52
    27
    U3
    33
    18
    41
  players: [Union, Management]
  strategies: [[U1, U2, U3], [M1, M2, M3]]
  payoffs: [[45, 20, 38], [15, 52, 27], [33, 18, 41]]

- id: t17-gyms-answer-choices
  family: table
  source: model-written
  text: |
    Question 14 (1 point)
    The first entry in each cell is FitBarn's daily profit and the second is CoreHouse's.

                                  CoreHouse
                           Advertise        Do not advertise
    FitBarn  Advertise     $420, $380       $710, $250
      Do not advertise     $290, $660       $590, $540

    In the Nash equilibrium FitBarn earns
    A) $290
    B) $420
    C) $590
    D) $710
  players: [FitBarn, CoreHouse]
  strategies: [[Advertise, Do not advertise], [Advertise, Do not advertise]]
  payoffs: [[[420, 380], [710, 250]], [[290, 660], [590, 540]]]

- id: t17-csv-market-share
  family: table
  source: model-written
  text: |
    Two dairies split one market. Entries are Amberley's market share; Dunmore gets the rest. Rows are Amberley's choices.

    Amberley/Dunmore,Coupons,Radio,Samples
    Coupons,48%,61%,39%
    Radio,55%,44%,52%
    Samples,67%,36%,50%
  players: [Amberley, Dunmore]
  strategies: [[Coupons, Radio, Samples], [Coupons, Radio, Samples]]
  payoffs: [[48, 61, 39], [55, 44, 52], [67, 36, 50]]

- id: t17-shifted-header-three
  family: table
  source: model-written
  text: |
    Apply iterated elimination of strictly dominated strategies. Player 1 picks the row and Player 2 the column.

    | Left | Centre | Right | |
    |---|---|---|---|
    | Up | 4,9 | 6,2 | 1,5 |
    | Middle | 3,0 | 8,7 | 2,4 |
    | Down | 0,6 | 5,1 | -1,3 |
  players: [Player 1|1, Player 2|2]
  strategies: [[Up, Middle, Down], [Left, Centre, Right]]
  payoffs: [[[4, 9], [6, 2], [1, 5]], [[3, 0], [8, 7], [2, 4]], [[0, 6], [5, 1], [-1, 3]]]

- id: t17-reduced-follows
  family: table
  source: model-written
  text: |
    Example 6.3 Solve the game with the following payoffs to A.

          B1  B2  B3
    A1     9   2  11
    A2     4   8   6
    A3     3   1   5

    Solution. A3 is dominated by A1, and B3 is dominated by B1. The reduced matrix is

          B1  B2
    A1     9   2
    A2     4   8

    I don't follow what happens after this step.
  players: [A|Player A, B|Player B|*]
  strategies: [[A1, A2, A3], [B1, B2, B3]]
  payoffs: [[9, 2, 11], [4, 8, 6], [3, 1, 5]]

- id: t17-two-tables-vineyards
  family: table
  source: model-written
  text: |
    Two vineyards choose a harvest date simultaneously. In both tables Roussel chooses the row and Tavares the column.

    Roussel's profit
              Early   Late
    Early      18      31
    Late       24      13

    Tavares's profit
              Early   Late
    Early      15      22
    Late       29      10

    Combine these into one bimatrix and find the equilibria.
  players: [Roussel, Tavares]
  strategies: [[Early, Late], [Early, Late]]
  payoffs: [[[18, 15], [31, 22]], [[24, 29], [13, 10]]]

- id: t17-pmatrix-fractions
  family: table
  source: model-written
  text: |
    Exercise 2.11. Compute the value of the matrix game
    \[ M = \begin{pmatrix} \frac{3}{4} & -\frac{1}{2} \\ -\frac{2}{3} & 1 \end{pmatrix} \]
    and give an optimal strategy for each player.
  players: ['*', '*']
  strategies: [['*', '*'], ['*', '*']]
  payoffs: [['3/4', '-1/2'], ['-2/3', 1]]

- id: t17-leader-cement
  family: table
  source: model-written
  text: |
    Profits are (Granito, Solmix).

                          Solmix
                      Small     Large
    Granito  Small    26, 24    14, 30
             Large    33, 12     8, 7

    Granito chooses its plant size first. Solmix observes that choice and then chooses its own. Find the subgame perfect equilibrium.
  players: [Granito, Solmix]
  tree:
    player: Granito
    moves:
      Small: {player: Solmix, moves: {Small: [26, 24], Large: [14, 30]}}
      Large: {player: Solmix, moves: {Small: [33, 12], Large: [8, 7]}}

- id: t17-five-by-five
  family: table
  source: model-written
  text: |
    UNIT IV
    8. Reduce the following two-person zero-sum game by dominance and solve it. (14M)
    Player Q
    Q1 Q2 Q3 Q4 Q5
    P1 6 12 3 9 15
    P2 8 5 10 7 4
    Player P P3 2 11 1 6 13
    P4 7 3 9 5 2
    P5 10 14 4 12 16
    (OR)
  players: [Player P|P, Player Q|Q]
  strategies: [[P1, P2, P3, P4, P5], [Q1, Q2, Q3, Q4, Q5]]
  payoffs: [[6, 12, 3, 9, 15], [8, 5, 10, 7, 4], [2, 11, 1, 6, 13], [7, 3, 9, 5, 2], [10, 14, 4, 12, 16]]

- id: t17-rainfall-no-game
  family: refuse
  source: model-written
  text: |
    Table 3. Rainfall in mm at three weather stations.

    | Station | April | May | June |
    |---|---|---|---|
    | Hilltop | 62 | 48 | 35 |
    | Harbour | 71 | 55 | 29 |
    | Airfield | 44 | 39 | 26 |

    Work out the mean rainfall for each month and draw a bar chart.
  refuse: no-game

- id: t17-decimal-comma-semicolons
  family: table
  source: model-written
  text: |
    From our tutorial in Graz (commas are decimal points). Each cell is (Lukas; Mirela). Lukas chooses the row.

                 Work           Shirk
    Work     (4,5; 4,2)     (0,8; 5,5)
    Shirk    (5,1; 1,3)     (2,4; 2,6)

    Is this a prisoner's dilemma?
  players: [Lukas, Mirela]
  strategies: [[Work, Shirk], [Work, Shirk]]
  payoffs: [[[4.5, 4.2], [0.8, 5.5]], [[5.1, 1.3], [2.4, 2.6]]]

- id: t17-penalty-probabilities
  family: table
  source: model-written
  text: |
    The table shows the probability that the striker scores. The striker wants it high and the keeper wants it low.
    		Keeper	
    		Dive left	Dive right
    Striker	Shoot left	0.46	0.91
    	Shoot right	0.87	0.62
    How often should the striker shoot left?
  players: [Striker, Keeper]
  strategies: [[Shoot left, Shoot right], [Dive left, Dive right]]
  payoffs: [[0.46, 0.91], [0.87, 0.62]]

- id: t17-a-level-play-safe
  family: table
  source: model-written
  text: |
    3. Imogen and Rafiq play a zero-sum game, represented by the following pay-off matrix for Imogen.

    | | Rafiq plays 1 | Rafiq plays 2 | Rafiq plays 3 |
    | :--- | :---: | :---: | :---: |
    | Imogen plays 1 | - 5 | 3 | 1 |
    | Imogen plays 2 | 4 | - 2 | 6 |

    (a) Find the play-safe strategy for each player. (3)
    (b) Verify that there is no stable solution. (1)
    (c) Find Imogen's best strategy and the value of the game to her. (7)
    (Total 11 marks)
  players: [Imogen, Rafiq]
  strategies: [['1|Imogen plays 1|Plays 1', '2|Imogen plays 2|Plays 2'], ['1|Rafiq plays 1|Plays 1', '2|Rafiq plays 2|Plays 2', '3|Rafiq plays 3|Plays 3']]
  payoffs: [[-5, 3, 1], [4, -2, 6]]

- id: t17-one-line-pairs
  family: table
  source: model-written
  text: |
    hi can someone help, due tonight. Firm 1 is rows, Firm 2 is columns: Enter Wait Enter (-15, -12) (40, 0) Wait (0, 35) (6, 5) need the mixed strategy equilibrium thanks!!
  players: [Firm 1, Firm 2]
  strategies: [[Enter, Wait], [Enter, Wait]]
  payoffs: [[[-15, -12], [40, 0]], [[0, 35], [6, 5]]]

- id: t17-ascii-grid
  family: table
  source: model-written
  text: |
    Odile (rows) and Pavel (columns) pick where to spend Saturday.
    +---------+---------+---------+
    |         | Museum  | Lake    |
    +---------+---------+---------+
    | Museum  |  9 , 4  |  2 , 1  |
    +---------+---------+---------+
    | Lake    |  0 , 0  |  5 , 8  |
    +---------+---------+---------+
    Find all three equilibria.
  players: [Odile, Pavel]
  strategies: [[Museum, Lake], [Museum, Lake]]
  payoffs: [[[9, 4], [2, 1]], [[0, 0], [5, 8]]]

- id: t17-row-losses-convoy
  family: table
  source: model-written
  text: |
    The entries are the number of trucks the Convoy loses. The Convoy wants to minimise its losses and the Raiders want to maximise them.

                           Raiders
                      Bridge   Pass   Ford
    Convoy  North       13      4      7
            South        5     16      9

    Determine optimal strategies for both sides.
  players: [Convoy, Raiders]
  strategies: [[North, South], [Bridge, Pass, Ford]]
  payoffs: [[-13, -4, -7], [-5, -16, -9]]

- id: t17-named-in-cells
  family: table
  source: model-written
  text: |
    Weekly profits of two car washes:

    | | Gleam cuts price | Gleam holds price |
    |---|---|---|
    | Suds cuts price | Suds: $900<br>Gleam: $750 | Suds: $2,100<br>Gleam: $400 |
    | Suds holds price | Suds: $550<br>Gleam: $1,850 | Suds: $1,600<br>Gleam: $1,300 |

    If they cannot collude, what is the outcome?
  players: [Suds, Gleam]
  strategies: [[Cuts price|Cut price|Suds cuts price, Holds price|Hold price|Suds holds price], [Cuts price|Cut price|Gleam cuts price, Holds price|Hold price|Gleam holds price]]
  payoffs: [[[900, 750], [2100, 400]], [[550, 1850], [1600, 1300]]]

- id: t17-matlab-semicolons
  family: table
  source: model-written
  text: |
    Lab 5: solve the two-person zero-sum game with payoff matrix G = [4 -1 0 7; -2 6 3 1; 5 2 -4 -3] as a linear programme.
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[4, -1, 0, 7], [-2, 6, 3, 1], [5, 2, -4, -3]]

- id: t17-unicode-minus-five-by-two
  family: table
  source: model-written
  text: |
    Solve graphically the 5 × 2 game (pay-offs to Player A):
    Player B
    Player A B₁ B₂
    A₁ −6 9
    A₂ 2 4
    A₃ 7 −3
    A₄ −1 5
    A₅ 8 −10
  players: [Player A|A, Player B|B]
  strategies: [[A1|A₁, A2|A₂, A3|A₃, A4|A₄, A5|A₅], [B1|B₁, B2|B₂]]
  payoffs: [[-6, 9], [2, 4], [7, -3], [-1, 5], [8, -10]]

- id: t17-prose-contradicts-cell
  family: refuse
  source: model-written
  text: |
    Payoffs are (Vela, Orion), Vela choosing the row.

               Launch     Delay
    Launch     11, 10     27, 3
    Delay       4, 25     19, 18

    As the table shows, when both firms choose Delay, Vela earns 31 and Orion earns 18. Find the Nash equilibrium.
  refuse: conflict

- id: t17-three-lighthouse
  family: table
  source: model-written
  text: |
    Three players move simultaneously. Ada picks the row, Boris the column and Chen the matrix. Payoffs are (Ada, Boris, Chen).

    Chen: Give
              Give       Keep
    Give    6, 5, 7    2, 8, 3
    Keep    9, 1, 4    4, 4, -1

    Chen: Keep
              Give       Keep
    Give    3, 2, 10   -2, 3, 5
    Keep    5, -3, 6   0, 0, 0

    Find the pure-strategy Nash equilibria.
  players: [Ada, Boris, Chen]
  tree:
    player: Ada
    moves:
      Give:
        player: Boris
        infoset: boris
        moves:
          Give: {player: Chen, infoset: chen, moves: {Give: [6, 5, 7], Keep: [3, 2, 10]}}
          Keep: {player: Chen, infoset: chen, moves: {Give: [2, 8, 3], Keep: [-2, 3, 5]}}
      Keep:
        player: Boris
        infoset: boris
        moves:
          Give: {player: Chen, infoset: chen, moves: {Give: [9, 1, 4], Keep: [5, -3, 6]}}
          Keep: {player: Chen, infoset: chen, moves: {Give: [4, 4, -1], Keep: [0, 0, 0]}}

- id: t17-lakhs-advertising
  family: table
  source: model-written
  text: |
    Two soap makers, Kaveri Ltd and Tapti Ltd, compete so that one's gain is the other's loss. The gains of Kaveri Ltd (Rs. in lakhs) are given below.
    	Tapti Ltd		
    Kaveri Ltd	No advertising	Medium advertising	Heavy advertising
    No advertising	22	-8	-19
    Medium advertising	35	14	6
    Heavy advertising	47	28	11
    Suggest the optimal strategies for the two firms. (MBA, Dec. 2017)
  players: [Kaveri Ltd|Kaveri, Tapti Ltd|Tapti]
  strategies: [[No advertising, Medium advertising, Heavy advertising], [No advertising, Medium advertising, Heavy advertising]]
  payoffs: [[22, -8, -19], [35, 14, 6], [47, 28, 11]]

- id: t17-column-payoff-first
  family: table
  source: model-written
  text: |
    Careful: in this table the FIRST number in each cell is the Supplier's payoff and the second is the Buyer's.

                          Supplier
                      Honest     Cheat
    Buyer  Inspect     6, 3      -5, 1
           Trust       7, 8      12, -9

    Find the mixed equilibrium.
  players: [Buyer, Supplier]
  strategies: [[Inspect, Trust], [Honest, Cheat]]
  payoffs: [[[3, 6], [1, -5]], [[8, 7], [-9, 12]]]

- id: t17-bare-rows
  family: table
  source: model-written
  text: |
    value of this zero sum game pls

    17 -4 8
    -9 12 3
  players: ['*', '*']
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [[17, -4, 8], [-9, 12, 3]]

- id: t17-sgame-environment
  family: table
  source: model-written
  text: |
    \begin{game}{2}{3}[Worker][Boss]
     & Monitor & Sample & Ignore \\
    Effort & $5,2$ & $5,4$ & $5,7$ \\
    Loaf & $-3,1$ & $2,-1$ & $9,-6$
    \end{game}
    Which strategies are rationalizable?
  players: [Worker, Boss]
  strategies: [[Effort, Loaf], [Monitor, Sample, Ignore]]
  payoffs: [[[5, 2], [5, 4], [5, 7]], [[-3, 1], [2, -1], [9, -6]]]

- id: t17-pairs-cell-a-line
  family: table
  source: model-written
  text: |
    Figure 9-2 shows the payoffs of two countries, Norland's first.
    Sudavia
    Free trade
    Tariff
    Norland
    Free trade
    55, 50
    15, 68
    Tariff
    72, 10
    28, 23
    Refer to Figure 9-2. What is Norland's dominant strategy?
  players: [Norland, Sudavia]
  strategies: [[Free trade, Tariff], [Free trade, Tariff]]
  payoffs: [[[55, 50], [15, 68]], [[72, 10], [28, 23]]]

- id: t17-column-players-winnings
  family: table
  source: model-written
  text: |
    In this zero-sum game the table shows the winnings of Noor, who picks the column. Felix picks the row.

          N1   N2   N3
    F1     3   -7    5
    F2    -2    6    1

    How should Noor play?
  players: [Noor, Felix]
  strategies: [[N1, N2, N3], [F1, F2]]
  payoffs: [[3, -2], [-7, 6], [5, 1]]
  note: The table shows the column chooser's payoff, so she comes first and it is transposed.

- id: t17-numeric-price-labels
  family: table
  source: model-written
  text: |
    Two kebab vans each post a price. Van A's price is on the left, Van B's along the top. Cells are nightly profits (A, B).

            £4          £5          £6
    £4   (60, 60)    (95, 45)   (120, 20)
    £5   (45, 95)    (85, 85)   (130, 55)
    £6   (20, 120)   (55, 130)  (105, 105)

    (i) Underline best responses. [4]
    (ii) Is the equilibrium Pareto efficient? [2]
  players: [Van A|A, Van B|B]
  strategies: [['£4|4', '£5|5', '£6|6'], ['£4|4', '£5|5', '£6|6']]
  payoffs: [[[60, 60], [95, 45], [120, 20]], [[45, 95], [85, 85], [130, 55]], [[20, 120], [55, 130], [105, 105]]]

- id: t17-numbered-strategies
  family: table
  source: model-written
  text: |
    15.2-4. Consider the game having the following payoff table for player 1.

                       Player 2
    Strategy        1     2     3     4
               1    5    -6    -1     2
    Player 1   2   -3     0     4    -7
               3    1    -2     8     3

    Use the minimax criterion to find the best strategy for each player. Is the game stable?
  players: [Player 1|1, Player 2|2]
  strategies: [['1', '2', '3'], ['1', '2', '3', '4']]
  payoffs: [[5, -6, -1, 2], [-3, 0, 4, -7], [1, -2, 8, 3]]

- id: t17-empty-markdown-cell
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibria. Ravi is the row player, Selma the column player.

    | | Hunt | Gather |
    |---|---|---|
    | Hunt | 14, 13 | 0, 6 |
    | Gather | | 5, 6 |
  refuse: missing

- id: t17-nashpy-two-arrays
  family: table
  source: model-written
  text: |
    import nashpy as nash
    A = [[8, 1, 4], [3, 6, 2]]   # row player's payoffs
    B = [[2, 7, 0], [9, 3, 5]]   # column player's payoffs
    game = nash.Game(A, B)

    what equilibria should I expect from this?
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [[[8, 2], [1, 7], [4, 0]], [[3, 9], [6, 3], [2, 5]]]

- id: t17-millions-aircraft
  family: table
  source: model-written
  text: |
    Two shipyards are deciding whether to develop a hydrogen tug. Payoffs: (Keelworks, Marlin).
    Keelworks \ Marlin	Develop	Abstain
    Develop	-$14 million, -$11 million	$65 million, $0 million
    Abstain	$0 million, $58 million	$2 million, $3 million
    a. Find the Nash equilibria.
    b. How would your answer change if Keelworks were given a $20 million subsidy for developing?
  players: [Keelworks, Marlin]
  strategies: [[Develop, Abstain], [Develop, Abstain]]
  payoffs: [[[-14, -11], [65, 0]], [[0, 58], [2, 3]]]

- id: t17-latex-array-margins
  family: table
  source: model-written
  text: |
    The zero-sum game between Rose (rows) and Colin (columns), with payoffs to Rose:
    $$\begin{array}{c|ccc|c}
     & C_1 & C_2 & C_3 & \text{row min} \\ \hline
    R_1 & 10 & -2 & 4 & -2 \\
    R_2 & 6 & 5 & 7 & 5 \\
    R_3 & -8 & 3 & 12 & -8 \\ \hline
    \text{col max} & 10 & 5 & 12 &
    \end{array}$$
    Explain why it is strictly determined.
  players: [Rose, Colin]
  strategies: [[R1|R_1, R2|R_2, R3|R_3], [C1|C_1, C2|C_2, C3|C_3]]
  payoffs: [[10, -2, 4], [6, 5, 7], [-8, 3, 12]]

- id: t17-slash-pairs
  family: table
  source: model-written
  text: |
    Each cell reads Government's payoff / Central Bank's payoff.

                              Central Bank
                           Tight       Loose
    Government  Austerity  3 / 9       6 / 7
                Stimulus   4 / 2       8 / 1

    Solve by dominance.
  players: [Government, Central Bank]
  strategies: [[Austerity, Stimulus], [Tight, Loose]]
  payoffs: [[[3, 9], [6, 7]], [[4, 2], [8, 1]]]

- id: t17-column-moves-first
  family: table
  source: model-written
  text: |
    | Retailer \ Publisher | Hardback | Paperback |
    |---|---|---|
    | Promote | 13, 17 | 9, 11 |
    | Shelve | 6, 4 | 10, 14 |

    The Retailer's payoff is listed first. The Publisher moves first, and the Retailer sees the Publisher's choice before deciding. Draw the game tree and use backward induction.
  players: [Retailer, Publisher]
  tree:
    player: Publisher
    moves:
      Hardback: {player: Retailer, moves: {Promote: [13, 17], Shelve: [6, 4]}}
      Paperback: {player: Retailer, moves: {Promote: [9, 11], Shelve: [10, 14]}}

- id: t17-plus-signs-election
  family: table
  source: model-written
  text: |
    Two candidates each pick a town for the last day of the campaign. The table is the net votes (in hundreds) gained by Okafor from Lindqvist.

                           Lindqvist
    Okafor        Ashby    Brill    Crewe
    Ashby           0       +7       -4
    Brill          -5       +1       +9
    Crewe          +3       -6       +2

    Formulate Okafor's problem as an LPP.
  players: [Okafor, Lindqvist]
  strategies: [[Ashby, Brill, Crewe], [Ashby, Brill, Crewe]]
  payoffs: [[0, 7, -4], [-5, 1, 9], [3, -6, 2]]

- id: t17-quoted-csv-pairs
  family: table
  source: model-written
  text: |
    Exported from Sheets. Rows = Tenant, columns = Landlord, tenant's payoff first.
    ,Repair,Neglect
    Pay,"8,6","1,9"
    Withhold,"10,-4","-2,-3"
  players: [Tenant, Landlord]
  strategies: [[Pay, Withhold], [Repair, Neglect]]
  payoffs: [[[8, 6], [1, 9]], [[10, -4], [-2, -3]]]

- id: t17-bracket-glyphs
  family: table
  source: model-written
  text: |
    2(c) Determine the value of the rectangular game, A being the maximising player.
                 Player B
              ⎡  7   −5    2 ⎤
    Player A  ⎢ −1    6    0 ⎥
              ⎣  4    3   −9 ⎦
  players: [Player A|A, Player B|B]
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[7, -5, 2], [-1, 6, 0], [4, 3, -9]]

- id: t17-starred-best-replies
  family: table
  source: model-written
  text: |
    I put a * on the best responses, is this right? (Player 1 rows, Player 2 columns)

           x         y         z
    a    7*, 2     1, 6*     3, 0
    b    4, 3      5*, 8*    2, 1
    c    0, 9*     2, 4      6*, 5
  players: [Player 1|1, Player 2|2]
  strategies: [[a, b, c], [x, y, z]]
  payoffs: [[[7, 2], [1, 6], [3, 0]], [[4, 3], [5, 8], [2, 1]], [[0, 9], [2, 4], [6, 5]]]

- id: t17-transport-no-game
  family: refuse
  source: model-written
  text: |
    Q5. Find an initial basic feasible solution to the transportation problem by Vogel's approximation method. (8)

             D1   D2   D3   Supply
    S1        6    9   14     40
    S2       11    5    8     55
    S3        7   12    4     25
    Demand   30   50   40
  refuse: no-game

- id: t17-html-zero-sum-entities
  family: table
  source: model-written
  text: |
    <table><caption>Payoffs to Hider (zero-sum)</caption><thead><tr><th>Hider \ Seeker</th><th>Attic</th><th>Cellar</th><th>Shed</th></tr></thead><tbody><tr><td>Attic</td><td>&minus;6</td><td>2</td><td>3</td></tr><tr><td>Cellar</td><td>4</td><td>&minus;5</td><td>1</td></tr><tr><td>Shed</td><td>2</td><td>7</td><td>&minus;8</td></tr></tbody></table>
  players: [Hider, Seeker]
  strategies: [[Attic, Cellar, Shed], [Attic, Cellar, Shed]]
  payoffs: [[-6, 2, 3], [4, -5, 1], [2, 7, -8]]

- id: t17-commute-minutes
  family: table
  source: model-written
  text: |
    Two drivers choose a route at the same time. Entries are travel times in minutes, so lower is better. Ingrid's time is first.

    | Ingrid ↓ / Mateo → | Tunnel | Ring road |
    |---|---|---|
    | Tunnel | (44, 47) | (18, 32) |
    | Ring road | (29, 21) | (36, 38) |
  players: [Ingrid, Mateo]
  strategies: [[Tunnel, Ring road], [Tunnel, Ring road]]
  payoffs: [[[-44, -47], [-18, -32]], [[-29, -21], [-36, -38]]]

- id: t17-page-footer-in-table
  family: table
  source: model-written
  text: |
    6 b) Solve the game whose payoff matrix to player A is given below. 07
    B1 B2 B3
    A1 24 16 30
    A2 12 28 19
    Page 2 of 3
    A3 20 10 26
    A4 8 22 15
  players: [Player A|A, Player B|B|*]
  strategies: [[A1, A2, A3, A4], [B1, B2, B3]]
  payoffs: [[24, 16, 30], [12, 28, 19], [20, 10, 26], [8, 22, 15]]

- id: t17-long-form-rows
  family: table
  source: model-written
  text: |
    Our lecturer listed the simultaneous game like this rather than as a grid:

    Hotel's choice	Airline's choice	Hotel's payoff	Airline's payoff
    Discount	Add flights	46	52
    Discount	No change	17	35
    Full price	Add flights	57	19
    Full price	No change	31	27

    What's the Nash equilibrium?
  players: [Hotel, Airline]
  strategies: [[Discount, Full price], [Add flights, No change]]
  payoffs: [[[46, 52], [17, 35]], [[57, 19], [31, 27]]]

- id: t17-semicolon-decimals
  family: table
  source: model-written
  text: |
    Zero-sum game, gains of Anke (rows) against Bram (columns), saved from Dutch Excel:
    ;K1;K2;K3
    R1;1,25;-0,5;2
    R2;-1,75;3,4;0,6
  players: [Anke, Bram]
  strategies: [[R1, R2], [K1, K2, K3]]
  payoffs: [[1.25, -0.5, 2], [-1.75, 3.4, 0.6]]

- id: t17-wrapped-lines
  family: table
  source: model-written
  text: |
    Problem 2 (15 points). Consider the following normal form game. Player 2 W X Y Player 1 U 3, 11 8, 2
    0, 5 M 6, 1 4, 4 9, 7 D 2, 10 12, 3 1, 6 (a) (5 points) Is any strategy strictly dominated? (b) (10
    points) Find all Nash equilibria.
  players: [Player 1|1, Player 2|2]
  strategies: [[U, M, D], [W, X, Y]]
  payoffs: [[[3, 11], [8, 2], [0, 5]], [[6, 1], [4, 4], [9, 7]], [[2, 10], [12, 3], [1, 6]]]

- id: t17-oddments
  family: table
  source: model-written
  text: |
    Check my working by the method of oddments. Payoffs are to Player A.

                 Player B
    Player A    B1    B2    Oddments
    A1          13     4       5
    A2           6    11       9
    Oddments     7     7

    I got p = 5/14 and V = 8.5
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2]]
  payoffs: [[13, 4], [6, 11]]

- id: t17-entrant-first-tabs
  family: table
  source: model-written
  text: |
    This is a sequential game: the Startup decides first, then the Giant responds knowing what the Startup did. Payoffs (Startup, Giant).
    	Giant: Copy	Giant: Buy out	Giant: Ignore
    Startup: Niche	2, 41	12, 44	9, 46
    Startup: Mass market	-7, 38	25, 33	30, 20
    What is the rollback equilibrium?
  players: [Startup, Giant]
  tree:
    player: Startup
    moves:
      Niche: {player: Giant, moves: {Copy: [2, 41], Buy out: [12, 44], Ignore: [9, 46]}}
      Mass market: {player: Giant, moves: {Copy: [-7, 38], Buy out: [25, 33], Ignore: [30, 20]}}

- id: t17-mathematica-braces
  family: table
  source: model-written
  text: |
    payoff matrix of a zero-sum game: {{0, 9, -3}, {-7, 2, 5}, {6, -4, 1}, {1, 1, -2}}
    Which of these is true?
    (1) it has a saddle point (2) it has no saddle point (3) it is symmetric (4) none of these
  players: ['*', '*']
  strategies: [['*', '*', '*', '*'], ['*', '*', '*']]
  payoffs: [[0, 9, -3], [-7, 2, 5], [6, -4, 1], [1, 1, -2]]

- id: t17-smudged-entry
  family: refuse
  source: model-written
  text: |
    Solve this zero-sum game. My photocopy is smudged so I couldn't read one entry.
           Q1    Q2    Q3
    P1      8    -2     5
    P2     -4    ??     7
    P3      1     6    -3
  refuse: missing
