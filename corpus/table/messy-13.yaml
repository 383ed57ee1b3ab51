# Model-written, model-labelled.

- id: t13-driving-schools
  family: table
  source: model-written
  text: |2
    Q7. Two driving schools set their fees independently. (Apex's payoff, Beacon's payoff)

                              Beacon
                        Discount    List price
    Apex   Discount      17, 15       34, 9
           List price    11, 31       26, 24

    Explain why the outcome is a prisoner's dilemma. [6]
  players: [Apex, Beacon]
  strategies:
  - [Discount, List price]
  - [Discount, List price]
  payoffs:
  - - [17, 15]
    - [34, 9]
  - - [11, 31]
    - [26, 24]

- id: t13-ignou
  family: table
  source: model-written
  known_gap: true
  text: |2
    5. (a) For the following pay-off matrix of player A, determine the optimal strategies and the value of the game : 5
    Player B
    B
    1
    B
    2
    B
    3
    A
    1 3 -2 4
    A
    2 -1 4 2
    A
    3 2 2 6
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [3, -2, 4]
  - [-1, 4, 2]
  - [2, 2, 6]

- id: t13-tabs-museums
  family: table
  source: model-written
  text: |2
    Look at the payoff table, then answer (Gallery's payoff is on the left).
    	Museum	
    Gallery	Free entry	Charge
    Free entry	8, 8	15, 6
    Charge	5, 14	12, 13
    The Nash equilibrium is ______ and the joint-best outcome is ______.
  players: [Gallery, Museum]
  strategies:
  - [Free entry, Charge]
  - [Free entry, Charge]
  payoffs:
  - - [8, 8]
    - [15, 6]
  - - [5, 14]
    - [12, 13]

- id: t13-scanned-cline
  family: table
  source: model-written
  text: |2
    5 Bryn and Cerys play a zero-sum game. The table shows Bryn's pay-offs.
    | | Cerys | | | |
    | \cline { 2 - 5 } | | \(P\) | \(Q\) | \(R\) |
    | \cline { 2 - 5 } Bryn | \(X\) | 2 | - 6 | 3 |
    | \cline { 2 - 5 } | \(Y\) | - 1 | 4 | 0 |
    | \cline { 2 - 5 } | \(Z\) | 5 | - 2 | - 3 |
    - Find the play-safe strategies.
    - If Cerys knows that Bryn will play safe, what should she choose?
  players: [Bryn, Cerys]
  strategies:
  - [X, Y, Z]
  - [P, Q, R]
  payoffs:
  - [2, -6, 3]
  - [-1, 4, 0]
  - [5, -2, -3]

- id: t13-tabular-plain
  family: table
  source: model-written
  text: |2
    \noindent\textbf{Problem 3.} Firm 1 picks the row and Firm 2 the column.\\
    \begin{tabular}{r|c|c|}
    \multicolumn{1}{r}{} & \multicolumn{1}{c}{\emph{Lead}} & \multicolumn{1}{c}{\emph{Follow}} \\ \cline{2-3}
    \emph{Lead} & $-3$, $-3$ & $10$, $4$ \\ \cline{2-3}
    \emph{Follow} & $4$, $10$ & $5$, $5$ \\ \cline{2-3}
    \end{tabular}
    \begin{enumerate}\item Find all equilibria. \item Find a correlated equilibrium that beats the mixed one.\end{enumerate}
  players: [Firm 1, Firm 2]
  strategies:
  - [Lead, Follow]
  - [Lead, Follow]
  payoffs:
  - - [-3, -3]
    - [10, 4]
  - - [4, 10]
    - [5, 5]

- id: t13-flat-nations
  family: table
  source: model-written
  text: |2
    Gains from trade are shown as (Japan, Korea) in this hypothetical game: Korea Open Restrict Japan Open 75, 70 20, 85 Restrict 90, 25 35, 30 a. What is the dominant strategy for Japan? b. For Korea? c. Define Nash equilibrium.
  players: [Japan, Korea]
  strategies:
  - [Open, Restrict]
  - [Open, Restrict]
  payoffs:
  - - [75, 70]
    - [20, 85]
  - - [90, 25]
    - [35, 30]

- id: t13-lines-dollar
  family: table
  source: model-written
  text: |2
    The daily profits of the Kiosk and the Diner appear below, in that order.
    Diner
    Breakfast
    Lunch
    Kiosk
    Breakfast
    ($120, $150)
    ($260, $310)
    Lunch
    ($280, $240)
    ($100, $170)
    Select one:
    a. There is one Nash equilibrium
    b. There are two in pure strategies
    Clear my choice
  players: [Kiosk, Diner]
  strategies:
  - [Breakfast, Lunch]
  - [Breakfast, Lunch]
  payoffs:
  - - [120, 150]
    - [260, 310]
  - - [280, 240]
    - [100, 170]

- id: t13-nested-floats
  family: table
  source: model-written
  text: |2
    payoff = [[1.5, -0.5, 2.0], [-1.0, 2.5, 0.5]]
    Row is the maximizer, column the minimizer. What's the game value?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1.5, -0.5, 2]
  - [-1, 2.5, 0.5]

- id: t13-penalty-points
  family: table
  source: model-written
  text: |2
    Penalty points received (Red, Green). Each team wants as few as possible.
                              Team Green
                          Block     Race clean
    Team Red  Block        8, 8       1, 10
              Race clean  10, 1       3, 3
    Which strategy is dominant?
  players: [Team Red|Red, Team Green|Green]
  strategies:
  - [Block, Race clean]
  - [Block, Race clean]
  payoffs:
  - - [-8, -8]
    - [-1, -10]
  - - [-10, -1]
    - [-3, -3]
  note: Penalty points are negative.

- id: t13-tbd-cell
  family: refuse
  source: model-written
  text: |2
    | Us \ Competitor | Match | Ignore |
    |---|---|---|
    | Cut price | 4, 4 | 12, 2 |
    | Hold price | TBD | 9, 9 |
    Finance hasn't sent the last figure yet. What's the equilibrium?
  refuse: missing
  note: One outcome has no payoffs.

- id: t13-html-unclosed
  family: table
  source: model-written
  text: |2
    <TABLE BORDER=1>
    <TR><TH>Cat \ Mouse<TH>Kitchen<TH>Hall
    <TR><TH>Kitchen<TD>4, -4<TD>-1, 2
    <TR><TH>Hall<TD>-2, 3<TD>3, -5
    </TABLE>
    <P>Exercise: find the mixed strategy equilibrium.
  players: [Cat, Mouse]
  strategies:
  - [Kitchen, Hall]
  - [Kitchen, Hall]
  payoffs:
  - - [4, -4]
    - [-1, 2]
  - - [-2, 3]
    - [3, -5]

- id: t13-csv-trailing
  family: table
  source: model-written
  text: |2
    Share points won by Brand A from Brand B,,,,
    ,,Brand B,,
    ,,Print,Social,Events
    Brand A,Print,0,-4,2
    ,Social,5,1,3
    ,Events,-1,-3,0
    ,,,,
    Find the saddle point,,,,
  players: [Brand A, Brand B]
  strategies:
  - [Print, Social, Events]
  - [Print, Social, Events]
  payoffs:
  - [0, -4, 2]
  - [5, 1, 3]
  - [-1, -3, 0]

- id: t13-worst-case-margins
  family: table
  source: model-written
  text: |2
    Zero-sum; payoffs to the Hero (rows), against the Villain.
    	Guard	Patrol	Trap	Worst for Hero
    Roof	3	6	-2	-2
    Door	1	2	4	1
    Tunnel	7	-5	0	-5
    Worst for Villain	7	6	4	
    Between what bounds does the value lie?
  players: [Hero, Villain]
  strategies:
  - [Roof, Door, Tunnel]
  - [Guard, Patrol, Trap]
  payoffs:
  - [3, 6, -2]
  - [1, 2, 4]
  - [7, -5, 0]

- id: t13-testbank
  family: table
  source: model-written
  text: |2
    Table 14-2
    | | Max: Lower price | Max: Same price |
    | Lori: Lower price | L: $5,000 / M: $4,500 | L: $9,000 / M: $3,000 |
    | Lori: Same price | L: $3,500 / M: $8,500 | L: $7,500 / M: $7,000 |
    Lori (L) and Max (M) own the only two kennels in town.
    44) Refer to Table 14-2. Is there a dominant strategy for Lori?
    A) Yes, lower the price. B) Yes, keep the same price. C) No.
  players: [Lori, Max]
  strategies:
  - [Lower price, Same price]
  - [Lower price, Same price]
  payoffs:
  - - [5000, 4500]
    - [9000, 3000]
  - - [3500, 8500]
    - [7500, 7000]

- id: t13-two-by-five
  family: table
  source: model-written
  text: |2
    (c) Solve the $2\times 5$ zero-sum game $$\begin{pmatrix}3&0&6&-1&7\\-1&5&-2&2&1\end{pmatrix}$$ by drawing the lower envelope.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*', '*']
  payoffs:
  - [3, 0, 6, -1, 7]
  - [-1, 5, -2, 2, 1]

- id: t13-for-each
  family: table
  source: model-written
  text: |2
    Island Air is the row player and Jetlink the column player.
    	High fare	Low fare
    High fare	$30 million each	Island Air: $8 million; Jetlink: $42 million
    Low fare	Island Air: $42 million; Jetlink: $8 million	$15 million each
    What fares will be set if the game is played once?
  players: [Island Air, Jetlink]
  strategies:
  - [High fare, Low fare]
  - [High fare, Low fare]
  payoffs:
  - - [30, 30]
    - [8, 42]
  - - [42, 8]
    - [15, 15]

- id: t13-whatsapp
  family: table
  source: model-written
  text: |2
    [21:04] Jay: did u get q3
    [21:05] Jay: its this one
    L R
    T 4,2 1,3
    M 2,5 3,1
    B 0,0 6,4
    [21:06] Jay: need all the pure nash
  players: ['*', '*']
  strategies:
  - [T, M, B]
  - [L, R]
  payoffs:
  - - [4, 2]
    - [1, 3]
  - - [2, 5]
    - [3, 1]
  - - [0, 0]
    - [6, 4]

- id: t13-survival-rates
  family: table
  source: model-written
  text: |2
    The table lists the Prey's chance of escape. The Predator wants that chance to be as small as it can.

    | Prey \ Predator | Ambush | Chase |
    |---|---|---|
    | Hide | 85 % | 40 % |
    | Flee | 30 % | 70 % |

    What escape rate results from optimal play?
  players: [Prey, Predator]
  strategies:
  - [Hide, Flee]
  - [Ambush, Chase]
  payoffs:
  - [85, 40]
  - [30, 70]

- id: t13-three-side-by-side
  family: table
  source: model-written
  known_gap: true
  text: |2
    Player 1 chooses U or D, Player 2 chooses L or R, Player 3 chooses West or East.

             L         R                  L         R
    U    (3,3,1)   (0,2,2)        U   (1,0,3)   (2,4,0)
    D    (2,0,0)   (1,1,4)        D   (0,5,2)   (4,2,1)
               West                         East

    Find all pure-strategy Nash equilibria.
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
              West: [3, 3, 1]
              East: [1, 0, 3]
          R:
            player: Player 3
            infoset: third
            moves:
              West: [0, 2, 2]
              East: [2, 4, 0]
      D:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              West: [2, 0, 0]
              East: [0, 5, 2]
          R:
            player: Player 3
            infoset: third
            moves:
              West: [1, 1, 4]
              East: [4, 2, 1]
  note: Three players move at once; written as a tree with information sets.

- id: t13-primes
  family: table
  source: model-written
  text: |2
    Exercise 38.2 (Finding equilibria using best responses)
    d e f
    a 1, 6 4, 2 0, 0
    b 3, 3 2, 5 7, 1
    c 0, 4 5, 0 2, 8
    Figure 38.1 Player 1 chooses the row and player 2 the column.
  players: [Player 1, Player 2]
  strategies:
  - [a, b, c]
  - [d, e, f]
  payoffs:
  - - [1, 6]
    - [4, 2]
    - [0, 0]
  - - [3, 3]
    - [2, 5]
    - [7, 1]
  - - [0, 4]
    - [5, 0]
    - [2, 8]

- id: t13-double-box
  family: table
  source: model-written
  text: |2
    ╔══════════╦═══════╦═══════╗
    ║          ║ Audit ║ Trust ║
    ╠══════════╬═══════╬═══════╣
    ║ Honest   ║  5,3  ║  5,6  ║
    ║ Withhold ║ -2,2  ║  8,-1 ║
    ╚══════════╩═══════╩═══════╝
    Rows: Miner. Columns: Pool.
    Find the equilibrium audit rate.
  players: [Miner, Pool]
  strategies:
  - [Honest, Withhold]
  - [Audit, Trust]
  payoffs:
  - - [5, 3]
    - [5, 6]
  - - [-2, 2]
    - [8, -1]

- id: t13-buyer-pays
  family: table
  source: model-written
  text: |2
    The entries are the price (in $ thousand) that the Buyer ends up paying the Dealer.
    	Dealer: Firm	Dealer: Flexible
    Buyer: Haggle	21	17
    Buyer: Wait	19	20
    Buyer: Walk	23	18
    Treat this as a zero-sum game and find each side's best strategy.
  players: [Buyer, Dealer]
  strategies:
  - [Haggle, Wait, Walk]
  - [Firm, Flexible]
  payoffs:
  - [-21, -17]
  - [-19, -20]
  - [-23, -18]
  note: The price is a cost to the row player.

- id: t13-named-tables-md
  family: table
  source: model-written
  text: |2
    **Payoffs to Pilot**

    | Pilot \ Tower | Clear | Delay |
    |---|---|---|
    | Land | 9 | -6 |
    | Circle | 1 | 3 |

    **Payoffs to Tower**

    | Pilot \ Tower | Clear | Delay |
    |---|---|---|
    | Land | 8 | -2 |
    | Circle | 0 | 4 |

    Find all the equilibria.
  players: [Pilot, Tower]
  strategies:
  - [Land, Circle]
  - [Clear, Delay]
  payoffs:
  - - [9, 8]
    - [-6, -2]
  - - [1, 0]
    - [3, 4]
  note: Two tables are merged.

- id: t13-markov
  family: refuse
  source: model-written
  text: |2
    Customers switch between two brands each month with transition matrix
            To A   To B
    From A   0.8    0.2
    From B   0.3    0.7
    Find the steady-state market shares.
  refuse: no-game
  note: A Markov chain.

- id: t13-en-dash-pdf
  family: table
  source: model-written
  text: |2
    6 Rachel and Colin play a zero-sum game. The pay-off matrix for Rachel is shown below.
    Colin
    Strategy C1 C2
    R1 – 5 2
    Rachel R2 3 – 4
    R3 – 1 – 1
    Find the optimal mixed strategy for Colin.
    [6 marks]
    Turn over ►
  players: [Rachel, Colin]
  strategies:
  - [R1, R2, R3]
  - [C1, C2]
  payoffs:
  - [-5, 2]
  - [3, -4]
  - [-1, -1]

- id: t13-game-star
  family: table
  source: model-written
  text: |2
    \begin{figure}[htb]\hspace*{\fill}%
    \begin{game}{2}{3}[Row][Column]
          \> Left \> Centre \> Right\\
    Top \> $2,4$ \> $6,0$ \> $1,3$\\
    Bottom \> $5,1$ \> $3,5$ \> $0,2$
    \end{game}\hspace*{\fill}%
    \caption{The game for Question 2.}\end{figure}
    Find a dominated strategy and then solve the game.
  players: [Row, Column]
  strategies:
  - [Top, Bottom]
  - [Left, Centre, Right]
  payoffs:
  - - [2, 4]
    - [6, 0]
    - [1, 3]
  - - [5, 1]
    - [3, 5]
    - [0, 2]

- id: t13-excel-paired-cols
  family: table
  source: model-written
  text: |2
    	Vega: Upgrade		Vega: Keep	
    	Ursa	Vega	Ursa	Vega
    Ursa: Upgrade	19	17	33	10
    Ursa: Keep	12	30	27	25

    Profits of two satellite operators. What's the Nash equilibrium?
  players: [Ursa, Vega]
  strategies:
  - [Upgrade, Keep]
  - [Upgrade, Keep]
  payoffs:
  - - [19, 17]
    - [33, 10]
  - - [12, 30]
    - [27, 25]

- id: t13-flat-pipes-or
  family: table
  source: model-written
  text: |2
    Consider the zero-sum game with payoffs to Player P against Player Q: | | Q1 | Q2 | | P1 | -3 | 7 | | P2 | 6 | 1 | The value of the game is (a) 3 (b) 45/13 (c) 1 (d) 6
  players: [Player P|P, Player Q|Q]
  strategies:
  - [P1, P2]
  - [Q1, Q2]
  payoffs:
  - [-3, 7]
  - [6, 1]

- id: t13-hours-labels
  family: table
  source: model-written
  text: |2
    Sam and Tia choose how long to spend on a joint report.

    | Sam \ Tia | 0 hours | 2 hours | 4 hours |
    |---|---|---|---|
    | 0 hours | 0, 0 | 6, 2 | 10, 2 |
    | 2 hours | 2, 6 | 7, 7 | 11, 6 |
    | 4 hours | 2, 10 | 6, 11 | 9, 9 |

    How long will each work?
  players: [Sam, Tia]
  strategies:
  - [0 hours|0, 2 hours|2, 4 hours|4]
  - [0 hours|0, 2 hours|2, 4 hours|4]
  payoffs:
  - - [0, 0]
    - [6, 2]
    - [10, 2]
  - - [2, 6]
    - [7, 7]
    - [11, 6]
  - - [2, 10]
    - [6, 11]
    - [9, 9]

- id: t13-split-pair-lines
  family: table
  source: model-written
  text: |2
    Player 2
    Left
    Right
    Player 1
    Up
    12,
    9
    3,
    11
    Down
    14,
    2
    5,
    4
    Does this game have a dominant strategy equilibrium?
  players: [Player 1, Player 2]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [12, 9]
    - [3, 11]
  - - [14, 2]
    - [5, 4]

- id: t13-euro-suffix
  family: table
  source: model-written
  text: |2
    Sunday profit (Huber, Roth)
    		Café Roth
    		Open	Closed
    Bäckerei Huber	Open	200 €, 150 €	500 €, 0 €
    	Closed	0 €, 420 €	0 €, 0 €
    Determine the Nash equilibrium.
  players: [Bäckerei Huber|Huber, Café Roth|Roth]
  strategies:
  - [Open, Closed]
  - [Open, Closed]
  payoffs:
  - - [200, 150]
    - [500, 0]
  - - [0, 420]
    - [0, 0]

- id: t13-gambit-style
  family: table
  source: model-written
  known_gap: true
  text: |2
    My lecturer writes the table out like this. Player 1 has the first move name in each line, but they play simultaneously against Player 2.
    (Top, Left) → (8, 2)
    (Top, Right) → (1, 5)
    (Bottom, Left) → (3, 7)
    (Bottom, Right) → (6, 4)
    What's the mixed equilibrium?
  players: [Player 1, Player 2]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [8, 2]
    - [1, 5]
  - - [3, 7]
    - [6, 4]

- id: t13-bold-nash
  family: table
  source: model-written
  text: |2
    The cells in bold are supposed to be equilibria. Can you confirm?

    | | Town B: Build | Town B: Free ride |
    |---|---|---|
    | Town A: Build | 4, 4 | **1, 7** |
    | Town A: Free ride | **7, 1** | 0, 0 |
  players: [Town A, Town B]
  strategies:
  - [Build, Free ride]
  - [Build, Free ride]
  payoffs:
  - - [4, 4]
    - [1, 7]
  - - [7, 1]
    - [0, 0]

- id: t13-blotto
  family: table
  source: model-written
  text: |2
    The Colonel splits three regiments between two forts and the Enemy splits two. Payoffs to the Colonel (zero-sum):
                     Enemy
                 2-0   1-1   0-2
    Colonel 3-0   3     1     0
            2-1   1     2    -1
            1-2  -1     2     1
            0-3   0     1     3
    Use symmetry to solve the game.
  players: [Colonel, Enemy]
  strategies:
  - [3-0, 2-1, 1-2, 0-3]
  - [2-0, 1-1, 0-2]
  payoffs:
  - [3, 1, 0]
  - [1, 2, -1]
  - [-1, 2, 1]
  - [0, 1, 3]

- id: t13-julia
  family: table
  source: model-written
  text: |2
    3×3 Matrix{Int64}:
      2  -4   1
     -3   5   0
      1  -1  -2

    Treat this as a matrix game. What are the minimax strategies?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -4, 1]
  - [-3, 5, 0]
  - [1, -1, -2]

- id: t13-unlabelled-one-col
  family: refuse
  source: model-written
  known_gap: true
  text: |2
    Zeta and Omni can each enter or stay out. I only managed to copy the first column.
                  Omni enters
    Zeta enters     -4, -4
    Zeta stays out   0, 15
    Find all Nash equilibria of the game.
  refuse: missing|no-game
  note: Only one of the rival's two choices has payoffs.

- id: t13-ranks-one-best
  family: table
  source: model-written
  text: |2
    The numbers are ranks, where 1 is the BEST outcome and 4 the worst, so lower is better. The Leader's rank is first.
    	Deputy: Stand	Deputy: Withdraw
    Leader: Stand	4, 4	1, 3
    Leader: Withdraw	3, 1	2, 2
    Find the pure equilibria.
  players: [Leader, Deputy]
  strategies:
  - [Stand, Withdraw]
  - [Stand, Withdraw]
  payoffs:
  - - [-4, -4]
    - [-1, -3]
  - - [-3, -1]
    - [-2, -2]
  note: Ranks with 1 best are negated.

- id: t13-slide-arrows
  family: table
  source: model-written
  text: |2
    Class exercise (5 min)
    ➢ Made-up payoffs: (Microsoft, Startup)
    Startup
    Sell Compete
    Microsoft
    Clone (6, 1) (4, -2)
    Acquire (8, 5) (2, 3)
    ➢ Who has a dominant strategy?
    ➢ Predict the outcome
  players: [Microsoft, Startup]
  strategies:
  - [Clone, Acquire]
  - [Sell, Compete]
  payoffs:
  - - [6, 1]
    - [4, -2]
  - - [8, 5]
    - [2, 3]

- id: t13-katex-doubled
  family: table
  source: model-written
  text: |2
    Find the optimal strategies for the game with payoff matrix A = \left[ {\begin{array}{*{20}{c}}
    7&{ - 2}\\
    { - 4}&5
    \end{array}} \right] and state its value.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [7, -2]
  - [-4, 5]

- id: t13-jira-table
  family: table
  source: model-written
  text: |2
    ||Dev \ Ops||Freeze||Deploy||
    |Ship|1, 3|7, -2|
    |Test|3, 4|5, 6|
    For the workshop: where does this settle if both teams act selfishly?
  players: [Dev, Ops]
  strategies:
  - [Ship, Test]
  - [Freeze, Deploy]
  payoffs:
  - - [1, 3]
    - [7, -2]
  - - [3, 4]
    - [5, 6]

- id: t13-no-space-parens
  family: table
  source: model-written
  known_gap: true
  text: |2
    P1/P2 X Y Z
    A (5,5)(0,7)(1,1)
    B (7,0)(3,3)(0,2)
    C (1,1)(2,0)(2,2)
    Played twice. Can (A,X) occur in the first round of an SPE?
  players: [P1|Player 1, P2|Player 2]
  strategies:
  - [A, B, C]
  - [X, Y, Z]
  payoffs:
  - - [5, 5]
    - [0, 7]
    - [1, 1]
  - - [7, 0]
    - [3, 3]
    - [0, 2]
  - - [1, 1]
    - [2, 0]
    - [2, 2]

- id: t13-long-stem-growers
  family: table
  source: model-written
  text: |2
    Agricultural Economics 301, Homework 5
    A blueberry Grower with 120 acres sells to one Wholesaler. Last season 3 of every 10 crates spoiled, and prices ranged from $2.10 to $3.40 a pound. An extension economist has worked all of this into the seasonal net returns below ($1,000s; Grower first).

                                Wholesaler
                            Store      Sell now
    Grower  Contract        42, 36     38, 41
            Spot market     55, 22     29, 33

    (10 pts) Find the Nash equilibrium and explain it in 2-3 sentences.
  players: [Grower, Wholesaler]
  strategies:
  - [Contract, Spot market]
  - [Store, Sell now]
  payoffs:
  - - [42, 36]
    - [38, 41]
  - - [55, 22]
    - [29, 33]

- id: t13-row-player-literal
  family: table
  source: model-written
  known_gap: true
  text: |2
    Row player's reward
    | Row player | Column player c1 | c2 | c3 |
    |---|---|---|---|
    | r1 | 0 | 5 | -3 |
    | r2 | -4 | 1 | 2 |
    | r3 | 6 | -2 | 0 |
    Find the value of this two-person zero-sum game.
  players: [Row player|Row, Column player|Column]
  strategies:
  - [r1, r2, r3]
  - [c1, c2, c3]
  payoffs:
  - [0, 5, -3]
  - [-4, 1, 2]
  - [6, -2, 0]

- id: t13-dont-abbrev
  family: table
  source: model-written
  text: |2
    	Teacher	
    Student	Quiz	No quiz
    Revise	4 , 2	1 , 4
    Don’t revise	-5 , 1	6 , -2

    Why must the quizzes be a surprise? Calculate the probabilities.
  players: [Student, Teacher]
  strategies:
  - [Revise, Don't revise]
  - [Quiz, No quiz]
  payoffs:
  - - [4, 2]
    - [1, 4]
  - - [-5, 1]
    - [6, -2]

- id: t13-goals-column-caption
  family: table
  source: model-written
  text: |2
    The table shows the Keeper's save percentage; the Taker wants to keep it low.
                      Keeper
                    Left   Right
    Taker   Left     45     12
            Right     8     38
    How should the Keeper dive?
  players: [Keeper, Taker]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - [45, 8]
  - [12, 38]
  note: The table shows the column player's payoff, so it is transposed.

- id: t13-flat-dash-names
  family: table
  source: model-written
  known_gap: true
  text: |2
    Payoff matrix (Alpha's profit, Omega's profit) Omega - Collude Omega - Undercut Alpha - Collude 80, 80 10, 120 Alpha - Undercut 120, 10 35, 35 At an interest rate of 10%, can collusion be sustained with trigger strategies?
  players: [Alpha, Omega]
  strategies:
  - [Collude, Undercut]
  - [Collude, Undercut]
  payoffs:
  - - [80, 80]
    - [10, 120]
  - - [120, 10]
    - [35, 35]

- id: t13-yaml-ish
  family: table
  source: model-written
  known_gap: true
  text: |2
    row player: Defender
    column player: Intruder
    Server: {Server: [2, -3], Laptop: [-4, 5]}
    Laptop: {Server: [-8, 9], Laptop: [1, -1]}
    Outer keys are the Defender's choices. Solve for the Nash equilibrium.
  players: [Defender, Intruder]
  strategies:
  - [Server, Laptop]
  - [Server, Laptop]
  payoffs:
  - - [2, -3]
    - [-4, 5]
  - - [-8, 9]
    - [1, -1]

- id: t13-roman-lower
  family: table
  source: model-written
  text: |2
    Q2) Find the maximin and minimax for the pay-off matrix of player A. [5]
    A \ B   (i)   (ii)  (iii)
    (i)     12     8     -4
    (ii)     6     7      3
    (iii)  -10    -6      2
  players: [A|Player A, B|Player B]
  strategies:
  - [i, ii, iii]
  - [i, ii, iii]
  payoffs:
  - [12, 8, -4]
  - [6, 7, 3]
  - [-10, -6, 2]

- id: t13-win-lose-words
  family: table
  source: model-written
  text: |2
    Two councils compete for a grant.
    | | Inland: Lobby | Inland: Abstain |
    |---|---|---|
    | Harbour: Lobby | Harbour loses £2m, Inland loses £2m | Harbour gains £9m, Inland loses £5m |
    | Harbour: Abstain | Harbour loses £5m, Inland gains £9m | Harbour gains £0, Inland gains £0 |
    What will they do?
  players: [Harbour, Inland]
  strategies:
  - [Lobby, Abstain]
  - [Lobby, Abstain]
  payoffs:
  - - [-2, -2]
    - [9, -5]
  - - [-5, 9]
    - [0, 0]

- id: t13-extra-column
  family: refuse
  source: model-written
  text: |2
    Find the Nash equilibria.
    Player 2
    Left Right
    Player 1 Up 3,2 1,1 5,0
    Down 0,4 2,3
  refuse: conflict|missing|ambiguous
  note: Two column labels, but one row has three cells.

- id: t13-simple-two
  family: table
  source: model-written
  text: |2
    (5,5) (0,8)
    (8,0) (1,1)

    nash equilibrium?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [5, 5]
    - [0, 8]
  - - [8, 0]
    - [1, 1]

- id: t13-tabular-zero-sum-plus
  family: table
  source: model-written
  text: |2
    Odd (rows) receives from Even (columns):
    \begin{tabular}{@{}lrrr@{}}
    \toprule
     & One & Two & Three \\
    \midrule
    One & $-2$ & $+3$ & $-4$ \\[2pt]
    Two & $+3$ & $-4$ & $+5$ \\[2pt]
    Three & $-4$ & $+5$ & $-6$ \\
    \bottomrule
    \end{tabular}
    Verify that $(1/4, 1/2, 1/4)$ is optimal for both.
  players: [Odd, Even]
  strategies:
  - [One, Two, Three]
  - [One, Two, Three]
  payoffs:
  - [-2, 3, -4]
  - [3, -4, 5]
  - [-4, 5, -6]

- id: t13-title-in-corner
  family: table
  source: model-written
  text: |2
    Profit, $bn (Cobalt, Dynamo)	Dynamo: Electric	Dynamo: Hybrid
    Cobalt: Electric	3.2, 2.8	6.5, 4.1
    Cobalt: Hybrid	4.4, 5.9	2.1, 1.7

    Discussion: which car maker should move first, and why?
  players: [Cobalt, Dynamo]
  strategies:
  - [Electric, Hybrid]
  - [Electric, Hybrid]
  payoffs:
  - - [3.2, 2.8]
    - [6.5, 4.1]
  - - [4.4, 5.9]
    - [2.1, 1.7]

- id: t13-pdf-two-column
  family: table
  source: model-written
  text: |2
    48 CHAPTER 3. COORDINATION
    Exercise 3.6. Rowan and Carla walk towards each other and must de-
    cide which way to step. The payoffs are given in Fig-
    ure 3.9. Find all three equilibria.
    Carla
    Left Right
    Rowan
    Left 1, 1 −3, −3
    Right −3, −3 2, 2
    Figure 3.9: The corridor game.
  players: [Rowan, Carla]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [1, 1]
    - [-3, -3]
  - - [-3, -3]
    - [2, 2]

- id: t13-down-with-roman
  family: table
  source: model-written
  text: |2
    The table gives the hourly raise in cents won by the Union from the Company.
    Company strategies
    I
    II
    Union strategies
    I
    18
    12
    II
    22
    9
    III
    14
    16
    Find the optimal strategies.
  players: [Union, Company]
  strategies:
  - [I, II, III]
  - [I, II]
  payoffs:
  - [18, 12]
  - [22, 9]
  - [14, 16]

- id: t13-if-headers
  family: table
  source: model-written
  text: |2
    | | If Pete chooses Bid high | If Pete chooses Bid low |
    |---|---|---|
    | If Nora chooses Bid high | Nora 25, Pete 25 | Nora 0, Pete 30 |
    | If Nora chooses Bid low | Nora 30, Pete 0 | Nora 12, Pete 12 |

    Two builders tender for a job. Is bid-rigging self-enforcing?
  players: [Nora, Pete]
  strategies:
  - [Bid high, Bid low]
  - [Bid high, Bid low]
  payoffs:
  - - [25, 25]
    - [0, 30]
  - - [30, 0]
    - [12, 12]

- id: t13-matrix-fn
  family: table
  source: model-written
  text: |2
    M <- matrix(c(9, 2, 4, 6, 1, 8), nrow = 3, byrow = TRUE)
    M is a zero-sum payoff matrix for the row player. How do I get the optimal strategies?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [9, 2]
  - [4, 6]
  - [1, 8]

- id: t13-nutrition
  family: refuse
  source: model-written
  text: |2
    | | Protein | Fat | Cost |
    |---|---|---|---|
    | Oats | 4 | 2 | 30 |
    | Beans | 9 | 1 | 45 |
    A diet needs at least 36 units of protein and 8 of fat. Find the cheapest mix.
  refuse: no-game
  note: A linear-programming diet problem.

- id: t13-answer-key-below
  family: table
  source: model-written
  text: |2
    9. Find the pure-strategy Nash equilibria, if any.
                        Village
                     Sue      Tolerate
    Quarry  Blast   -3, 2     10, -4
            Cut      4, -1     6, 3
    ANS: none    PTS: 1    DIF: Moderate    REF: 12.3
  players: [Quarry, Village]
  strategies:
  - [Blast, Cut]
  - [Sue, Tolerate]
  payoffs:
  - - [-3, 2]
    - [10, -4]
  - - [4, -1]
    - [6, 3]

- id: t13-laundrettes
  family: table
  source: model-written
  text: |2
    Suds (rows) and Spin (columns) are rival laundrettes.
    Refit Make do
    Refit 14, 12 29, 7
    Make do 9, 26 21, 20
    1. Circle the equilibrium. /2
    2. Is it efficient? /3
  players: [Suds, Spin]
  strategies:
  - [Refit, Make do]
  - [Refit, Make do]
  payoffs:
  - - [14, 12]
    - [29, 7]
  - - [9, 26]
    - [21, 20]

