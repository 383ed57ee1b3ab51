# Model-written, model-labelled.

- id: t12-bike-hire
  family: table
  source: model-written
  text: |2
    Problem 1.2 Two bike-hire schemes pick a format. Pedalo is the row player and its payoff is listed first.

                              Spokes
                        Docked     Dockless
    Pedalo  Docked      (16, 13)   (9, 20)
            Dockless    (23, 7)    (11, 10)

    Is there an equilibrium in dominant strategies?
  players: [Pedalo, Spokes]
  strategies:
  - [Docked, Dockless]
  - [Docked, Dockless]
  payoffs:
  - - [16, 13]
    - [9, 20]
  - - [23, 7]
    - [11, 10]

- id: t12-anna-univ
  family: table
  source: model-written
  text: |2
    14. (a) Reduce the following game by dominance and find the game value. (13)
    Player B
    B1 B2 B3 B4
    A1 5 2 6 1
    Player A A2 5 6 3 6
    A3 7 3 6 0
    A4 0 7 1 9
    Or
    (b) Write short notes on replacement models. (13)
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3, A4]
  - [B1, B2, B3, B4]
  payoffs:
  - [5, 2, 6, 1]
  - [5, 6, 3, 6]
  - [7, 3, 6, 0]
  - [0, 7, 1, 9]

- id: t12-sheets-nurseries
  family: table
  source: model-written
  text: |2
    Monthly surplus of two nurseries (Acorn, Buttercup)
    Acorn \ Buttercup	Extend hours	Same hours
    Extend hours	£2,400, £2,100	£3,900, £1,500
    Same hours	£1,700, £3,600	£3,200, £2,900
    Identify the Nash equilibrium and the cooperative outcome.
  players: [Acorn, Buttercup]
  strategies:
  - [Extend hours, Same hours]
  - [Extend hours, Same hours]
  payoffs:
  - - [2400, 2100]
    - [3900, 1500]
  - - [1700, 3600]
    - [3200, 2900]

- id: t12-shifted-with-name
  family: table
  source: model-written
  text: |2
    1 Jules and Kemi play a zero-sum game. The pay-off matrix for Jules is:
    | Kemi | | | | |
    |---|---|---|---|---|
    | Strategy | D | E | F | |
    | Jules | A | 1 | -5 | 3 |
    | B | 4 | 2 | 6 | |
    | C | -2 | 0 | -1 | |
    What is the value of the game? Circle your answer.
    [1 mark]
    -5 0 2 6
  players: [Jules, Kemi]
  strategies:
  - [A, B, C]
  - [D, E, F]
  payoffs:
  - [1, -5, 3]
  - [4, 2, 6]
  - [-2, 0, -1]

- id: t12-beamer
  family: table
  source: model-written
  text: |2
    \begin{frame}{Inspection game}
    \centering
    \begin{tabular}{rr|cc}
     & & \multicolumn{2}{c}{\color{blue}Bank}\\
     & & Comply & Evade\\ \hline
    {\color{red}Regulator} & Audit & \textcolor{red}{-1}, \textcolor{blue}{3} & \textcolor{red}{4}, \textcolor{blue}{-6}\\
     & Skip & \textcolor{red}{2}, \textcolor{blue}{3} & \textcolor{red}{-5}, \textcolor{blue}{7}\\
    \end{tabular}

    How often should the regulator audit?
    \end{frame}
  players: [Regulator, Bank]
  strategies:
  - [Audit, Skip]
  - [Comply, Evade]
  payoffs:
  - - [-1, 3]
    - [4, -6]
  - - [2, 3]
    - [-5, 7]

- id: t12-flat-colon-heads
  family: table
  source: model-written
  text: |2
    (Table: Solar Panels) Payoffs are (Sunco, Solaris) in millions. Solaris: Cut price Solaris: Hold price Sunco: Cut price ($7, $6) ($19, $3) Sunco: Hold price ($2, $17) ($13, $12) If both play tit-for-tat and start by holding, what does Sunco earn each period? A. $2 B. $7 C. $13 D. $19
  players: [Sunco, Solaris]
  strategies:
  - [Cut price, Hold price]
  - [Cut price, Hold price]
  payoffs:
  - - [7, 6]
    - [19, 3]
  - - [2, 17]
    - [13, 12]

- id: t12-lines-no-players
  family: table
  source: model-written
  text: |2
    Heads
    Tails
    Heads
    3, -3
    -2, 2
    Tails
    -2, 2
    1, -1
    Find the mixed strategy equilibrium of the game above.
  players: ['*', '*']
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - - [3, -3]
    - [-2, 2]
  - - [-2, 2]
    - [1, -1]

- id: t12-nashpy
  family: table
  source: model-written
  text: |2
    import nashpy as nash
    A = [[6, 1], [2, 4]]  # row player
    B = [[3, 1], [0, 5]]  # column player
    game = nash.Game(A, B)

    What equilibria should support_enumeration() give me here?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [6, 3]
    - [1, 1]
  - - [2, 0]
    - [4, 5]
  note: Two matrices are merged.

- id: t12-months-jail
  family: table
  source: model-written
  text: |2
    | Months in jail (Vic, Wanda) | Wanda: Inform | Wanda: Silent |
    |---|---|---|
    | Vic: Inform | 18, 18 | 2, 36 |
    | Vic: Silent | 36, 2 | 6, 6 |

    Both want to spend as little time in jail as possible. Which outcome is the equilibrium and which is best for the pair?
  players: [Vic, Wanda]
  strategies:
  - [Inform, Silent]
  - [Inform, Silent]
  payoffs:
  - - [-18, -18]
    - [-2, -36]
  - - [-36, -2]
    - [-6, -6]
  note: Months in jail are negative.

- id: t12-dash-cell
  family: refuse
  source: model-written
  text: |2
    Payoffs to Player A in a zero-sum game:
    | | B1 | B2 | B3 |
    |---|---|---|---|
    | A1 | 4 | 7 | 1 |
    | A2 | 6 | | 3 |
    | A3 | 2 | 5 | 8 |
    Find the optimal strategies and the value of the game.
  refuse: missing
  note: One cell is not given.

- id: t12-html-caption
  family: table
  source: model-written
  text: |2
    <table><caption>Payoffs to Ola (rows) and Per (columns)</caption><tr><th></th><th scope="col">Ski</th><th scope="col">Skate</th></tr><tr><th scope="row">Ski</th><td>(<span class="r">7</span>, <span class="c">4</span>)</td><td>(<span class="r">0</span>, <span class="c">0</span>)</td></tr><tr><th scope="row">Skate</th><td>(<span class="r">1</span>, <span class="c">1</span>)</td><td>(<span class="r">4</span>, <span class="c">7</span>)</td></tr></table>
    Find all equilibria.
  players: [Ola, Per]
  strategies:
  - [Ski, Skate]
  - [Ski, Skate]
  payoffs:
  - - [7, 4]
    - [0, 0]
  - - [1, 1]
    - [4, 7]

- id: t12-csv-parens
  family: table
  source: model-written
  text: |2
    Row/Col,Push,Wait
    Push,(5,1),(4,4)
    Wait,(9,-1),(0,0)
    This is the two pigs game from class. Which pig presses the lever?
  players: [Row, Col]
  strategies:
  - [Push, Wait]
  - [Push, Wait]
  payoffs:
  - - [5, 1]
    - [4, 4]
  - - [9, -1]
    - [0, 0]

- id: t12-margins-min-max
  family: table
  source: model-written
  text: |2
    Verify the solution. Player A's payoffs:
                     Player B
                   I    II   III  | min
    Player A  I   -3    -2    6   | -3
              II   2     0    4   |  0
              III  5    -2   -4   | -4
              ---------------------
              max  5     0    6
    Is the game fair? Is it strictly determinable?
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [-3, -2, 6]
  - [2, 0, 4]
  - [5, -2, -4]

- id: t12-frq-pet-stores
  family: table
  source: model-written
  text: |2
    2. Paws and Whiskers are the only pet stores in a small town. The first entry in each cell is Paws's daily profit; the second is Whiskers's. Both know all the information in the matrix.
    Whiskers
    Grooming No Grooming
    Paws
    Grooming $620, $540 $880, $460
    No Grooming $510, $790 $930, $700
    (a) Does Paws have a dominant strategy?
    (b) If they do not cooperate, what is each store's profit?
    (c) Grooming costs rise by $100 a day. Redraw the matrix.
    GO ON TO THE NEXT PAGE.
  players: [Paws, Whiskers]
  strategies:
  - [Grooming, No grooming]
  - [Grooming, No grooming]
  payoffs:
  - - [620, 540]
    - [880, 460]
  - - [510, 790]
    - [930, 700]

- id: t12-inline-smallmatrix
  family: table
  source: model-written
  text: |2
    Is the zero-sum game $\left(\begin{smallmatrix}8&-5\\-6&3\end{smallmatrix}\right)$ fair? If not, what side payment makes it so?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [8, -5]
  - [-6, 3]

- id: t12-two-line-cells-tabs
  family: table
  source: model-written
  text: |2
    	Riverside: Renovate	Riverside: Leave
    Hilltop: Renovate	Hilltop's profit = $70	Hilltop's profit = $115
    	Riverside's profit = $64	Riverside's profit = $40
    Hilltop: Leave	Hilltop's profit = $48	Hilltop's profit = $92
    	Riverside's profit = $108	Riverside's profit = $86
    Two motels decide whether to renovate. Find the Nash equilibrium.
  players: [Hilltop, Riverside]
  strategies:
  - [Renovate, Leave]
  - [Renovate, Leave]
  payoffs:
  - - [70, 64]
    - [115, 40]
  - - [48, 108]
    - [92, 86]

- id: t12-email-quoted
  family: table
  source: model-written
  text: |2
    Hi Professor, on Tuesday you wrote:
    >              Player 2
    >               L     R
    > Player 1  U  2,7   6,3
    >           D  5,1   4,8
    I can't find any pure equilibrium. Is that right, and if so what is the mixed one?
    Thanks, Dana
  players: [Player 1, Player 2]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [2, 7]
    - [6, 3]
  - - [5, 1]
    - [4, 8]

- id: t12-vote-share
  family: table
  source: model-written
  text: |2
    Labour's share of the two-party vote against Liberal, by the issue each campaigns on:

    | Labour ↓ / Liberal → | Health | Tax | Housing |
    |---|---|---|---|
    | Health | 48% | 56% | 52% |
    | Tax | 41% | 47% | 44% |
    | Housing | 45% | 59% | 50% |

    Solve by successive elimination.
  players: [Labour, Liberal]
  strategies:
  - [Health, Tax, Housing]
  - [Health, Tax, Housing]
  payoffs:
  - [48, 56, 52]
  - [41, 47, 44]
  - [45, 59, 50]

- id: t12-three-latex
  family: table
  source: model-written
  text: |2
    Player 1 chooses rows, Player 2 columns, and Player 3 chooses matrix $A$ or $B$.
    \[ A:\ \begin{array}{c|cc} & L & R\\\hline U & 1,2,0 & 3,0,1\\ D & 0,1,4 & 2,3,2\end{array} \qquad B:\ \begin{array}{c|cc} & L & R\\\hline U & 4,0,3 & 0,2,0\\ D & 1,4,1 & 5,1,3\end{array} \]
    Is there a pure-strategy Nash equilibrium?
  players: [Player 1, Player 2, Player 3]
  tree:
    player: Player 1
    moves:
      U:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              A: [1, 2, 0]
              B: [4, 0, 3]
          R:
            player: Player 3
            infoset: third
            moves:
              A: [3, 0, 1]
              B: [0, 2, 0]
      D:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              A: [0, 1, 4]
              B: [1, 4, 1]
          R:
            player: Player 3
            infoset: third
            moves:
              A: [2, 3, 2]
              B: [5, 1, 3]
  note: Three players move at once; written as a tree with information sets.

- id: t12-compound-strategies
  family: table
  source: model-written
  text: |2
    The strategic form of the tree from last week is
    Player 2
    LL LR RL RR
    Player 1 In 4,2 4,2 0,1 0,1
    Out 1,3 2,5 1,3 2,5
    Find all of its pure Nash equilibria.
  players: [Player 1, Player 2]
  strategies:
  - [In, Out]
  - [LL, LR, RL, RR]
  payoffs:
  - - [4, 2]
    - [4, 2]
    - [0, 1]
    - [0, 1]
  - - [1, 3]
    - [2, 5]
    - [1, 3]
    - [2, 5]

- id: t12-grid-multiline
  family: table
  source: model-written
  text: |2
    +------------------+---------------------+
    |                  |        Owner        |
    |                  +----------+----------+
    |                  | Maintain | Neglect  |
    +--------+---------+----------+----------+
    | Tenant | Careful |   8, 7   |   3, 9   |
    |        +---------+----------+----------+
    |        | Careless|  10, 1   |   4, 2   |
    +--------+---------+----------+----------+
    What happens to the flat?
  players: [Tenant, Owner]
  strategies:
  - [Careful, Careless]
  - [Maintain, Neglect]
  payoffs:
  - - [8, 7]
    - [3, 9]
  - - [10, 1]
    - [4, 2]

- id: t12-casualties
  family: table
  source: model-written
  text: |2
    Entries are vehicles lost by Blue in a wargame. Blue wants to minimise them and Red to maximise them.
    	Red
    Blue	Ambush	Shell	Hold
    Ridge	30	12	8
    Valley	10	26	14
    Determine Blue's optimal route mix.
  players: [Blue, Red]
  strategies:
  - [Ridge, Valley]
  - [Ambush, Shell, Hold]
  payoffs:
  - [-30, -12, -8]
  - [-10, -26, -14]
  note: The row player's losses are negative.

- id: t12-side-by-side
  family: table
  source: model-written
  text: |2
    Xena chooses Up or Down, Yuri chooses Left or Right.

       Xena's payoffs            Yuri's payoffs
            Left  Right               Left  Right
    Up       4      0         Up       1      3
    Down     2      5         Down     6      2

    Find the Nash equilibrium.
  players: [Xena, Yuri]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [0, 3]
  - - [2, 6]
    - [5, 2]
  note: Two tables side by side are merged.

- id: t12-assignment-problem
  family: refuse
  source: model-written
  text: |2
    Assign the three jobs to the three machines so that total time is minimised (Hungarian method).
    	M1	M2	M3
    Job A	12	9	15
    Job B	8	14	10
    Job C	11	7	13
  refuse: no-game
  note: An assignment problem.

- id: t12-superscript-minus
  family: table
  source: model-written
  text: |2
    Lara and Mo play a zero-sum game with this pay-off matrix for Lara.
    \begin{tabular}{c|ccc}
     & $M_1$ & $M_2$ & $M_3$ \\ \hline
    $L_1$ & $-4$ & $\phantom{-}3$ & $1$ \\
    $L_2$ & $\phantom{-}5$ & $-2$ & $0$ \\
    \end{tabular}
    Lara plays $L_1$ with probability $p$. Draw a graph of her expected gains and find the best $p$. \hfill (7)
  players: [Lara, Mo]
  strategies:
  - [L1, L2]
  - [M1, M2, M3]
  payoffs:
  - [-4, 3, 1]
  - [5, -2, 0]

- id: t12-payoff-macro
  family: table
  source: model-written
  text: |2
    The Husband buys the dinner and the Wife the wine, without conferring.

    |  | Red | White |
    |--|--|--|
    | Fish | \(1, 2\) | \(6, 7\) |
    | Steak | \(8, 5\) | \(2, 0\) |

    The Husband is the row player. Find the equilibria.
  players: [Husband, Wife]
  strategies:
  - [Fish, Steak]
  - [Red, White]
  payoffs:
  - - [1, 2]
    - [6, 7]
  - - [8, 5]
    - [2, 0]

- id: t12-space-pairs
  family: table
  source: model-written
  text: |2
    The commas vanished when I copied this. Each cell has Player 1's payoff then Player 2's.
                     Player 2
                     Left       Right
    Player 1  Top    (7 3)      (2 5)
              Bottom (4 6)      (8 1)
    Find the mixed equilibrium.
  players: [Player 1, Player 2]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [7, 3]
    - [2, 5]
  - - [4, 6]
    - [8, 1]

- id: t12-flat-semicolons
  family: table
  source: model-written
  text: |2
    solve the game with payoff matrix for player A against player B: 1 7 2; 6 2 7; 5 1 6 using dominance property
  players: [A|Player A, B|Player B]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1, 7, 2]
  - [6, 2, 7]
  - [5, 1, 6]

- id: t12-bids-labels
  family: table
  source: model-written
  text: |2
    First-price auction, expected surplus (Bidder 1, Bidder 2)
    		Bidder 2		
    		$1	$2	$3
    Bidder 1	$1	1.5, 1	0, 1	0, 0
    	$2	2, 0	1, 0.5	0, 0
    	$3	1, 0	1, 0	0.5, 0
    Which bids are weakly dominated?
  players: [Bidder 1, Bidder 2]
  strategies:
  - [$1|1, $2|2, $3|3]
  - [$1|1, $2|2, $3|3]
  payoffs:
  - - [1.5, 1]
    - [0, 1]
    - [0, 0]
  - - [2, 0]
    - [1, 0.5]
    - [0, 0]
  - - [1, 0]
    - [1, 0]
    - [0.5, 0]

- id: t12-word-cells-down
  family: table
  source: model-written
  text: |2
    The gains of Company X (equal to the losses of Company Y) are:

    Company Y

    Price cut

    New pack

    Company X

    Price cut

    6

    -4

    New pack

    -3

    8

    Free gift

    2

    1

    Solve graphically.
  players: [Company X|X, Company Y|Y]
  strategies:
  - [Price cut, New pack, Free gift]
  - [Price cut, New pack]
  payoffs:
  - [6, -4]
  - [-3, 8]
  - [2, 1]

- id: t12-swapped-order-named
  family: table
  source: model-written
  text: |2
    | | Apiary: Stay | Apiary: Move |
    |---|---|---|
    | Orchard: Spray | Apiary 2, Orchard 14 | Apiary 6, Orchard 12 |
    | Orchard: Don't spray | Apiary 11, Orchard 17 | Apiary 6, Orchard 9 |

    Find both pure equilibria and say which one is efficient.
  players: [Orchard, Apiary]
  strategies:
  - [Spray, Don't spray]
  - [Stay, Move]
  payoffs:
  - - [14, 2]
    - [12, 6]
  - - [17, 11]
    - [9, 6]
  note: Each cell names the column player first.

- id: t12-symmetric-single
  family: table
  source: model-written
  text: |2
    The game is symmetric, so only the row player's payoffs are shown (it is not zero-sum).
                Cooperate  Defect
    Cooperate       6        1
    Defect          9        2
    Which strategy is evolutionarily stable?
  players: ['*', '*']
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [6, 6]
    - [1, 9]
  - - [9, 1]
    - [2, 2]
  note: 'Symmetric game: the column player''s payoffs are the transpose.'

- id: t12-fullwidth
  family: table
  source: model-written
  text: |2
    Homework 3（due Friday）
    Firm 2
    Enter Exit
    Firm 1 Enter （-2，-2） （8，0）
    Exit （0，8） （0，0）
    Please find all the Nash equilibrium of this game.
  players: [Firm 1, Firm 2]
  strategies:
  - [Enter, Exit]
  - [Enter, Exit]
  payoffs:
  - - [-2, -2]
    - [8, 0]
  - - [0, 8]
    - [0, 0]

- id: t12-two-versions-conflict
  family: refuse
  source: model-written
  text: |2
    Each player has exactly two actions. Payoffs (Row, Column):
    | | Left | Right |
    |---|---|---|
    | Up | 3, 1 | 0, 2 |
    | Down | 1, 4 | 5, 0 |
    | Up | 7, 6 | 2, 2 |
    Find the equilibrium.
  refuse: conflict
  note: The same row is given twice with different payoffs.

- id: t12-pdf-big-parens
  family: table
  source: model-written
  text: |2
    Exercise 2.4. Find the value of the zero-sum game with matrix
    ⎛ 2  5  −1   3 ⎞
    ⎜ 4  0   6  −2 ⎟
    ⎝ 1  3   2   2 ⎠ .
    Hint: first look for dominated columns.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [2, 5, -1, 3]
  - [4, 0, 6, -2]
  - [1, 3, 2, 2]

- id: t12-legend-after
  family: table
  source: model-written
  text: |2
                  Rebels
                   N        F
    Government N   5, 5    -4, 7
               F   7, -4   -6, -6
    Note: N = Negotiate, F = Fight. The Government's payoff is first.
    Identify the equilibria and discuss brinkmanship. (20 marks)
  players: [Government, Rebels]
  strategies:
  - [N|Negotiate, F|Fight]
  - [N|Negotiate, F|Fight]
  payoffs:
  - - [5, 5]
    - [-4, 7]
  - - [7, -4]
    - [-6, -6]

- id: t12-crores
  family: table
  source: model-written
  text: |2
    Case 2 (CO3). Hypothetical profits in ₹ crore are given as (Tata, Birla).

    | Tata / Birla | Expand | Maintain |
    | ------------ | ------ | -------- |
    | Expand | (40, 35) | (75, 25) |
    | Maintain | (30, 60) | (55, 50) |
    | Shrink | (15, 70) | (28, 58) |

    Q1. Find the Nash equilibrium. (5) Q2. Is it Pareto optimal? (5)
  players: [Tata, Birla]
  strategies:
  - [Expand, Maintain, Shrink]
  - [Expand, Maintain]
  payoffs:
  - - [40, 35]
    - [75, 25]
  - - [30, 60]
    - [55, 50]
  - - [15, 70]
    - [28, 58]

- id: t12-bbcode
  family: table
  source: model-written
  text: |2
    [table]
    [tr][td][/td][td]Wall[/td][td]Farm[/td][/tr]
    [tr][td]Rush[/td][td]-3[/td][td]7[/td][/tr]
    [tr][td]Boom[/td][td]4[/td][td]-1[/td][/tr]
    [/table]
    Numbers are the advantage for the Raider (rows) over the Settler, zero sum obviously. What's the optimal opening mix?
  players: [Raider, Settler]
  strategies:
  - [Rush, Boom]
  - [Wall, Farm]
  payoffs:
  - [-3, 7]
  - [4, -1]

- id: t12-pandas-print
  family: table
  source: model-written
  text: |2
    >>> print(df)
           low  mid  high
    low    0.0  3.5   6.0
    mid   -2.5  0.0   4.0
    high  -5.0 -1.5   0.0

    Rows are the Seller's price, columns the Rival's, values are share the Seller gains from the Rival. Is there a saddle point?
  players: [Seller, Rival]
  strategies:
  - [low, mid, high]
  - [low, mid, high]
  payoffs:
  - [0, 3.5, 6]
  - [-2.5, 0, 4]
  - [-5, -1.5, 0]

- id: t12-possessive-headers
  family: table
  source: model-written
  text: |2
    Ellie and Finn both see someone drop their shopping.
    		Finn's choice	
    		Help	Ignore
    Ellie's choice	Help	6, 6	6, 10
    	Ignore	10, 6	0, 0
    In the symmetric equilibrium, what is the chance that nobody helps?
  players: [Ellie, Finn]
  strategies:
  - [Help, Ignore]
  - [Help, Ignore]
  payoffs:
  - - [6, 6]
    - [6, 10]
  - - [10, 6]
    - [0, 0]

- id: t12-flat-tex-one-line
  family: table
  source: model-written
  text: |2
    Find all rationalizable strategies. \begin{tabular}{|l|l|l|l|} \hline & & \multicolumn{2}{|c|}{ Player 2 } \\ \hline & & X & Y \\ \hline \multirow{3}{*}{ Player 1 } & A & 3,0 & 1,4 \\ \hline & B & 0,2 & 5,1 \\ \hline & C & 2,3 & 2,2 \\ \hline \end{tabular}
  players: [Player 1, Player 2]
  strategies:
  - [A, B, C]
  - [X, Y]
  payoffs:
  - - [3, 0]
    - [1, 4]
  - - [0, 2]
    - [5, 1]
  - - [2, 3]
    - [2, 2]

- id: t12-mixed-units
  family: table
  source: model-written
  text: |2
    Payoffs (Giant, Minnow):
    | | Minnow: Fight | Minnow: Fold |
    |---|---|---|
    | Giant: Sue | -$500 thousand, -$200 thousand | $2 million, -$50 thousand |
    | Giant: Settle | $300 thousand, $400 thousand | $800 thousand, $0 |
    Find the pure equilibria of this trademark dispute.
  players: [Giant, Minnow]
  strategies:
  - [Sue, Settle]
  - [Fight, Fold]
  payoffs:
  - - [-500, -200]
    - [2000, -50]
  - - [300, 400]
    - [800, 0]
  note: In thousands of dollars.

- id: t12-wld
  family: table
  source: model-written
  text: |2
    Result for Coach Ames (rows) against Coach Bell (columns):
            Fast   Slow   Post
    Zone    Win    Lose   Draw
    Man     Lose   Win    Win
    Press   Draw   Win    Lose
    Count a win as 1, a draw as 0 and a loss as -1. How should Ames mix?
  players: [Coach Ames|Ames, Coach Bell|Bell]
  strategies:
  - [Zone, Man, Press]
  - [Fast, Slow, Post]
  payoffs:
  - [1, -1, 0]
  - [-1, 1, 1]
  - [0, 1, -1]
  note: Win, draw and loss are 1, 0 and -1.

- id: t12-student-work-after
  family: table
  source: model-written
  text: |2
    Is my answer right?

    Player 1 \ Player 2 | A | B
    --- | --- | ---
    A | 9, 3 | 2, 2
    B | 0, 0 | 4, 8

    My work: 9q + 2(1-q) = 0q + 4(1-q), so q = 2/11.
    3p + 0(1-p) = 2p + 8(1-p), so p = 8/9.
  players: [Player 1, Player 2]
  strategies:
  - [A, B]
  - [A, B]
  payoffs:
  - - [9, 3]
    - [2, 2]
  - - [0, 0]
    - [4, 8]

- id: t12-five-by-two
  family: table
  source: model-written
  text: |2
    Obtain the optimal strategies for both persons and the value of the game for the zero-sum two-person game whose pay-off matrix is as follows:
    		Player B
    		1	2
    Player A	1	-4	5
    	2	3	-2
    	3	1	2
    	4	-1	4
    	5	6	-7
  players: [A|Player A, B|Player B]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2']
  payoffs:
  - [-4, 5]
  - [3, -2]
  - [1, 2]
  - [-1, 4]
  - [6, -7]

- id: t12-headers-wrapped
  family: table
  source: model-written
  text: |2
    Two syrup producers have agreed to limit output. Profits (Maple, Birch):
                                  Birch Co.
                            Keep          Break
                            agreement     agreement
    Maple Co.  Keep         45, 45        20, 62
               agreement
               Break        62, 20        28, 28
               agreement
    Will the agreement last?
  players: [Maple Co.|Maple, Birch Co.|Birch]
  strategies:
  - [Keep agreement, Break agreement]
  - [Keep agreement, Break agreement]
  payoffs:
  - - [45, 45]
    - [20, 62]
  - - [62, 20]
    - [28, 28]

- id: t12-angle-pairs
  family: table
  source: model-written
  known_gap: true
  text: |2
    Multi-agent systems, sheet 6. Agent i selects the row and agent j the column; outcomes are ⟨u_i, u_j⟩.
                Defect    Cooperate
    Defect      ⟨1, 1⟩    ⟨5, 2⟩
    Cooperate   ⟨2, 5⟩    ⟨4, 4⟩
    Which outcomes are Nash equilibria, and which maximise social welfare?
  players: [Agent i|i, Agent j|j]
  strategies:
  - [Defect, Cooperate]
  - [Defect, Cooperate]
  payoffs:
  - - [1, 1]
    - [5, 2]
  - - [2, 5]
    - [4, 4]

- id: t12-flat-unsplittable
  family: refuse
  source: model-written
  text: |2
    Solve the following game and find its value 3 -1 4 2 6 0 5
  refuse: ambiguous|missing
  note: Seven numbers with no shape.

- id: t12-row-n-lines
  family: table
  source: model-written
  text: |2
    Zero-sum payoff matrix (to the row player)
    Row 1: [10, 4, 6]
    Row 2: [2, 8, 5]
    Row 3: [3, 3, 9]
    Calculate the optimal mixed strategies.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [10, 4, 6]
  - [2, 8, 5]
  - [3, 3, 9]

- id: t12-verbs-in-headers
  family: table
  source: model-written
  text: |2
    Game show final (prize in £ thousand; Ruth's amount first)
    | | Sam shares | Sam steals |
    |---|---|---|
    | **Ruth shares** | 50, 50 | 0, 100 |
    | **Ruth steals** | 100, 0 | 0, 0 |
    Is stealing strictly or only weakly dominant?
  players: [Ruth, Sam]
  strategies:
  - [Shares, Steals]
  - [Shares, Steals]
  payoffs:
  - - [50, 50]
    - [0, 100]
  - - [100, 0]
    - [0, 0]

- id: t12-numbered-with-second-question
  family: table
  source: model-written
  text: |2
    7. A monopolist faces demand P = 120 - 2Q and has marginal cost 20. Find its output.
    8. Two campsites choose a shore of the lake. Find the Nash equilibria.
    Oasis
    East West
    Nomad East 12, 10 27, 22
    West 25, 30 8, 6
  players: [Nomad, Oasis]
  strategies:
  - [East, West]
  - [East, West]
  payoffs:
  - - [12, 10]
    - [27, 22]
  - - [25, 30]
    - [8, 6]

- id: t12-fraction-pairs
  family: table
  source: model-written
  text: |2
    After averaging over the deal, the payoffs are:
    1 \ 2	Call	Fold
    Bet	1/2, -1/2	1, -1
    Check	3/4, -3/4	0, 0
    Find the equilibrium strategies of Player 1 and Player 2.
  players: [Player 1, Player 2]
  strategies:
  - [Bet, Check]
  - [Call, Fold]
  payoffs:
  - - [1/2, -1/2]
    - [1, -1]
  - - [3/4, -3/4]
    - [0, 0]

- id: t12-mathpix-array
  family: table
  source: model-written
  text: |2
    Ruth's winnings from Charlie are
    $\begin{array}{l|rrr} & \mathrm{C}_{1} & \mathrm{C}_{2} & \mathrm{C}_{3} \\ \hline \mathrm{R}_{1} & 3 & -2 & 0 \\ \mathrm{R}_{2} & -1 & 4 & 2 \\ \mathrm{R}_{3} & 5 & -6 & 1\end{array}$
    If Charlie plays each column equally often, what is Ruth's best counterstrategy?
  players: [Ruth, Charlie]
  strategies:
  - [R1, R2, R3]
  - [C1, C2, C3]
  payoffs:
  - [3, -2, 0]
  - [-1, 4, 2]
  - [5, -6, 1]

- id: t12-response-times
  family: table
  source: model-written
  text: |2
    Cost matrix (latency in ms, lower is better). ISP A routes by row, ISP B by column.

            Near      Far
    Near   40, 40    10, 55
    Far    55, 10    25, 25

    Compute the price of anarchy.
  players: [ISP A, ISP B]
  strategies:
  - [Near, Far]
  - [Near, Far]
  payoffs:
  - - [-40, -40]
    - [-10, -55]
  - - [-55, -10]
    - [-25, -25]
  note: Latency is a cost.

- id: t12-flat-brackets-labels
  family: table
  source: model-written
  known_gap: true
  text: |2
    Players: Wolf (rows: Ridge, River), Elk (columns: Ridge, River). Payoffs: [(5,-5), (-1,2)], [(-2,3), (4,-6)]. Find the Nash equilibrium.
  players: [Wolf, Elk]
  strategies:
  - [Ridge, River]
  - [Ridge, River]
  payoffs:
  - - [5, -5]
    - [-1, 2]
  - - [-2, 3]
    - [4, -6]

- id: t12-tabs-three-by-four
  family: table
  source: model-written
  text: |2
    Table 7.3: Retailer's and Supplier's payoffs
    		Supplier			
    		Rush	Normal	Slow	None
    Retailer	Small	4, 2	5, 4	3, 3	0, 1
    	Medium	7, 3	8, 6	2, 5	-2, 1
    	Large	9, 1	6, 7	-1, 8	-6, 1
    Source: author's example.
    Use best-response analysis to find the equilibria.
  players: [Retailer, Supplier]
  strategies:
  - [Small, Medium, Large]
  - [Rush, Normal, Slow, None]
  payoffs:
  - - [4, 2]
    - [5, 4]
    - [3, 3]
    - [0, 1]
  - - [7, 3]
    - [8, 6]
    - [2, 5]
    - [-2, 1]
  - - [9, 1]
    - [6, 7]
    - [-1, 8]
    - [-6, 1]

- id: t12-utils-units
  family: table
  source: model-written
  text: |2
    Neighbours choose how to play their music (Nia's payoff, Ollie's payoff).
                          Ollie
                  Loud                Quiet
    Nia  Loud     2 utils, 2 utils    9 utils, 0 utils
         Quiet    0 utils, 9 utils    6 utils, 6 utils
    Select all that apply:
    ☐ Loud is dominant for Nia
    ☐ (Quiet, Quiet) is an equilibrium
    ☐ This is a prisoners' dilemma
  players: [Nia, Ollie]
  strategies:
  - [Loud, Quiet]
  - [Loud, Quiet]
  payoffs:
  - - [2, 2]
    - [9, 0]
  - - [0, 9]
    - [6, 6]

- id: t12-name-column-last
  family: table
  source: model-written
  text: |2
    Entries are paid by C to R.
    c1 c2 c3
    r1 7 −2 3
    r2 −4 5 1
    Player R
    Player C
    Find optimal strategies for both and the value v.
  players: [Player R|R, Player C|C]
  strategies:
  - [r1, r2]
  - [c1, c2, c3]
  payoffs:
  - [7, -2, 3]
  - [-4, 5, 1]

- id: t12-confusion-matrix
  family: refuse
  source: model-written
  text: |2
    A survey of 200 students gave these counts.
                Passed   Failed
    Attended      96       24
    Absent        38       42
    Test at the 5% level whether attendance and result are independent.
  refuse: no-game
  note: A contingency table.

- id: t12-auditor-md
  family: table
  source: model-written
  text: |2
    **Exercise 6** *(12 points)*

    | Auditor \\ Clerk | *Careful* | *Sloppy* |
    |:---|:---:|:---:|
    | *Sample* | `5, 4` | `-3, 7` |
    | *Full check* | `2, 4` | `1, -2` |

    Compute the unique equilibrium.
  players: [Auditor, Clerk]
  strategies:
  - [Sample, Full check]
  - [Careful, Sloppy]
  payoffs:
  - - [5, 4]
    - [-3, 7]
  - - [2, 4]
    - [1, -2]

