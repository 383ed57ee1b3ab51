- id: t3-mba-case-detergents
  family: table
  source: model-written
  text: |
    Case 6: Sudsy Ltd and Foam & Co are the two leading detergent brands. The marketing head of Sudsy Ltd has estimated the increase in its sales (at the expense of Foam & Co) for each combination of plans.
    Foam & Co
    Sudsy Ltd New pack Price cut Celebrity ad
    New pack 3 -6 2
    Price cut 8 4 5
    Celebrity ad 1 -2 7
    Questions: 1. Which plan should Sudsy Ltd adopt? 2. What is the value of the game?
  players: [Sudsy Ltd|Sudsy, Foam & Co|Foam]
  strategies:
  - [New pack, Price cut, Celebrity ad]
  - [New pack, Price cut, Celebrity ad]
  payoffs:
  - [3, -6, 2]
  - [8, 4, 5]
  - [1, -2, 7]

- id: t3-tight-pairs-no-names
  family: table
  source: model-written
  text: |2
       C    D
    C 3,3 -1,4
    D 4,-1 0,0
    what discount factor makes tit for tat an equilibrium
  players: ['*', '*']
  strategies:
  - [C, D]
  - [C, D]
  payoffs:
  - - [3, 3]
    - [-1, 4]
  - - [4, -1]
    - [0, 0]

- id: t3-notion-export-startups
  family: table
  source: model-written
  text: |
    ## Week 5 problem

    > Payoffs: *(Founder, Investor)*

    | Founder ↓ Investor → | **Fund** | **Walk away** |
    | :--- | :---: | :---: |
    | **Build** | (12, 8) | (−4, 0) |
    | **Pivot** | (5, −3) | (1, 0) |

    - [ ] find pure equilibria
    - [ ] find the mixed one
  players: [Founder, Investor]
  strategies:
  - [Build, Pivot]
  - [Fund, Walk away]
  payoffs:
  - - [12, 8]
    - [-4, 0]
  - - [5, -3]
    - [1, 0]

- id: t3-bordermatrix-morra
  family: table
  source: model-written
  text: |
    A simplified finger game has the matrix
    $$\bordermatrix{ & \text{one} & \text{two} \cr \text{one} & -2 & 5 \cr \text{two} & 3 & -6 \cr}$$
    showing Odd's winnings from Even; Odd chooses the row. Who has the advantage?
  players: [Odd, Even]
  strategies:
  - [one, two]
  - [one, two]
  payoffs:
  - [-2, 5]
  - [3, -6]

- id: t3-flat-two-word-options
  family: table
  source: model-written
  text: |
    Suppose two airlines face the payoffs shown, in millions. Jetstream Add flights Cut flights Bluewing Add flights 4, 6 15, 2 Cut flights 1, 17 10, 12 Bluewing's payoff is listed first. Which outcome is the Nash equilibrium? Group of answer choices Both add flights Both cut flights Only Bluewing adds flights
  players: [Bluewing, Jetstream]
  strategies:
  - [Add flights, Cut flights]
  - [Add flights, Cut flights]
  payoffs:
  - - [4, 6]
    - [15, 2]
  - - [1, 17]
    - [10, 12]

- id: t3-gate-style-mcq
  family: table
  source: model-written
  text: |
    Q.31 A two-person zero-sum game has the pay-off matrix (to the row player)

        [ 10   4   6 ]
        [  3   1   9 ]
        [  8   5   7 ]

    The value of the game is ______ (answer in integer).
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [10, 4, 6]
  - [3, 1, 9]
  - [8, 5, 7]

- id: t3-cell-a-line-numbers-split
  family: table
  source: model-written
  text: |
    Payoffs for Vineyard (first number) and Bottler (second number):
    Bottler
    Glass
    Can
    Vineyard
    Red
    9,
    7
    2,
    3
    Sparkling
    4,
    1
    6,
    8
    Is there a coordination problem?
  players: [Vineyard, Bottler]
  strategies:
  - [Red, Sparkling]
  - [Glass, Can]
  payoffs:
  - - [9, 7]
    - [2, 3]
  - - [4, 1]
    - [6, 8]

- id: t3-html-caption-costs
  family: table
  source: model-written
  text: |
    <table>
    <caption>Clean-up costs in $ thousands (Town A, Town B); lower is better</caption>
    <tr><th>Town A \ Town B</th><th>Treat</th><th>Discharge</th></tr>
    <tr><th>Treat</th><td>40, 40</td><td>75, 25</td></tr>
    <tr><th>Discharge</th><td>25, 75</td><td>60, 60</td></tr>
    </table>
    Does each town have a dominant strategy?
  players: [Town A, Town B]
  strategies:
  - [Treat, Discharge]
  - [Treat, Discharge]
  payoffs:
  - - [-40, -40]
    - [-75, -25]
  - - [-25, -75]
    - [-60, -60]

- id: t3-only-one-side-nonzero
  family: refuse
  source: model-written
  text: |
    Glaze and Kiln are two potteries, and the game between them is not zero-sum. The table shows only Glaze's profit; Kiln's accounts are private.

    Glaze \ Kiln    Mugs   Bowls
    Mugs             14     33
    Bowls            29     11

    Find the Nash equilibria.
  refuse: missing
  note: Kiln's payoffs are not given and the game is not zero-sum.

- id: t3-worst-outcome-margins
  family: table
  source: model-written
  text: |
    Sana and Theo play a zero-sum game; the entries are Sana's points.

    | | Theo: X | Theo: Y | Theo: Z | Worst for Sana |
    |---|---|---|---|---|
    | Sana: P | 2 | - 3 | 5 | - 3 |
    | Sana: Q | - 1 | 4 | 0 | - 1 |
    | Worst for Theo | 2 | 4 | 5 | |

    Explain what Theo should do if he knows that Sana will play safe.
  players: [Sana, Theo]
  strategies:
  - [P, Q]
  - [X, Y, Z]
  payoffs:
  - [2, -3, 5]
  - [-1, 4, 0]

- id: t3-three-firms-side-by-side
  family: table
  source: model-written
  text: |
    Three firms choose In or Out at the same time. Firm 1 picks the row, Firm 2 the column, Firm 3 the table.

            Firm 3: In                          Firm 3: Out
            In          Out                     In         Out
    In   -2,-2,-2     3,0,3             In    3,3,0      9,0,0
    Out   0,3,3       0,0,9             Out   0,9,0      0,0,0

    How many firms enter in a pure-strategy equilibrium?
  players: [Firm 1, Firm 2, Firm 3]
  tree:
    player: Firm 1
    moves:
      In:
        player: Firm 2
        infoset: second
        moves:
          In:
            player: Firm 3
            infoset: third
            moves:
              In: [-2, -2, -2]
              Out: [3, 3, 0]
          Out:
            player: Firm 3
            infoset: third
            moves:
              In: [3, 0, 3]
              Out: [9, 0, 0]
      Out:
        player: Firm 2
        infoset: second
        moves:
          In:
            player: Firm 3
            infoset: third
            moves:
              In: [0, 3, 3]
              Out: [0, 9, 0]
          Out:
            player: Firm 3
            infoset: third
            moves:
              In: [0, 0, 9]
              Out: [0, 0, 0]

- id: t3-pandas-print
  family: table
  source: model-written
  text: |
    ```
              Defend_A  Defend_B  Defend_C
    Attack_A        -1         6         6
    Attack_B         4        -2         4
    Attack_C         3         3         0
    ```
    This DataFrame holds the attacker's payoff in a zero-sum game against the defender. What is the minimax solution?
  players: [Attacker, Defender]
  strategies:
  - [Attack_A|Attack A|A, Attack_B|Attack B|B, Attack_C|Attack C|C]
  - [Defend_A|Defend A|A, Defend_B|Defend B|B, Defend_C|Defend C|C]
  payoffs:
  - [-1, 6, 6]
  - [4, -2, 4]
  - [3, 3, 0]

- id: t3-staggered-payoffs
  family: table
  source: model-written
  text: |
    In each cell the lower-left number is Hunter's payoff and the upper-right number is Gatherer's.

                          Gatherer
                      River        Forest
                            5             1
    Hunter  River     7            2
                            0             6
            Forest    3            4

    Find the equilibria.
  players: [Hunter, Gatherer]
  strategies:
  - [River, Forest]
  - [River, Forest]
  payoffs:
  - - [7, 5]
    - [2, 1]
  - - [3, 0]
    - [4, 6]

- id: t3-union-moves-first-tabs
  family: table
  source: model-written
  text: "The Union announces its demand first; Management hears it and then responds. Payoffs: Union, Management.\n\t\tManagement\t\
    \n\t\tAccept\tLock out\nUnion\tHigh demand\t9, 1\t-2, 2\n\tLow demand\t5, 6\t-1, 0\nWhat demand will be made?\n"
  players: [Union, Management]
  tree:
    player: Union
    moves:
      High demand:
        player: Management
        moves:
          Accept: [9, 1]
          Lock out: [-2, 2]
      Low demand:
        player: Management
        moves:
          Accept: [5, 6]
          Lock out: [-1, 0]

- id: t3-scribd-run-together
  family: table
  source: model-written
  text: |
    Problem 14 Solve the game whose pay-off matrix is given by
    Player B
    B1 B2 B3
    A1 1 7 2
    Player A A2 0 -5 -3
    A3 1 9 -1
    Solution: Row minima are 1, -5, -1 and column maxima are 1, 9, 2. Hence
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [1, 7, 2]
  - [0, -5, -3]
  - [1, 9, -1]

- id: t3-underlined-latex
  family: table
  source: model-written
  text: |
    Best responses are underlined:
    \[
    \begin{array}{cc|ccc}
     & & & \text{Bea} & \\
     & & \ell & m & r \\ \hline
    \text{Abe} & u & \underline{6},1 & 0,\underline{5} & 2,3 \\
     & d & 1,\underline{4} & \underline{3},0 & \underline{5},2
    \end{array}
    \]
    Since no cell is underlined twice, find an equilibrium in mixed strategies.
  players: [Abe, Bea]
  strategies:
  - [u, d]
  - [l|ℓ|ell, m, r]
  payoffs:
  - - [6, 1]
    - [0, 5]
    - [2, 3]
  - - [1, 4]
    - [3, 0]
    - [5, 2]

- id: t3-thousands-commas
  family: table
  source: model-written
  text: |
    Annual profit of two dental clinics (Smile, Pearl):

    | Smile \ Pearl | Billboard | No billboard |
    |---|---|---|
    | Billboard | £42,000, £38,000 | £71,500, £24,000 |
    | No billboard | £27,000, £66,000 | £58,000, £55,500 |

    Would the clinics welcome a ban on billboards?
  players: [Smile, Pearl]
  strategies:
  - [Billboard, No billboard]
  - [Billboard, No billboard]
  payoffs:
  - - [42000, 38000]
    - [71500, 24000]
  - - [27000, 66000]
    - [58000, 55500]

- id: t3-tuple-of-tuples
  family: table
  source: model-written
  text: |
    payoffs = [[(2, 2), (0, 5), (1, 1)], [(5, 0), (3, 3), (0, 2)]]
    Each tuple is (row payoff, column payoff). Which pure profiles are stable?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [2, 2]
    - [0, 5]
    - [1, 1]
  - - [5, 0]
    - [3, 3]
    - [0, 2]

- id: t3-company-strategy-lowercase
  family: table
  source: model-written
  text: |
    Two companies are bidding for the same customers. Gains of company A are
    company B
    b1 b2 b3 b4
    a1 8 -2 9 -3
    company A a2 6 5 6 8
    a3 -2 4 -9 6
    (a) obtain the pure saddle-point solution (b) which company does the game favour
  players: [Company A|A, Company B|B]
  strategies:
  - [a1, a2, a3]
  - [b1, b2, b3, b4]
  payoffs:
  - [8, -2, 9, -3]
  - [6, 5, 6, 8]
  - [-2, 4, -9, 6]

- id: t3-for-each-player-cells
  family: table
  source: model-written
  text: "Two ice-cream vendors choose a pitch.\nVendor Jo picks Pier\tVendor Jo picks Dunes\nVendor Kit picks Pier\t$60 for\
    \ Kit, $55 for Jo\t$130 for Kit, $80 for Jo\nVendor Kit picks Dunes\t$85 for Kit, $125 for Jo\t$40 for Kit, $35 for Jo\n\
    Identify any equilibria.\n"
  players: [Vendor Kit|Kit, Vendor Jo|Jo]
  strategies:
  - [Pier, Dunes]
  - [Pier, Dunes]
  payoffs:
  - - [60, 55]
    - [130, 80]
  - - [85, 125]
    - [40, 35]

- id: t3-rst-simple-table
  family: table
  source: model-written
  text: |
    Table: payoffs (Sender, Receiver), chosen simultaneously

    =========  ========  ========
    Sender     Listen    Ignore
    =========  ========  ========
    Signal     4, 5      -2, 0
    Silent     0, -1     0, 0
    =========  ========  ========

    The Receiver chooses the column. Find all equilibria.
  players: [Sender, Receiver]
  strategies:
  - [Signal, Silent]
  - [Listen, Ignore]
  payoffs:
  - - [4, 5]
    - [-2, 0]
  - - [0, -1]
    - [0, 0]

- id: t3-truncated-paste
  family: refuse
  source: model-written
  text: |
    Consider the following game, in which Player 1 has three strategies (Top, Middle, Bottom) and Player 2 has two.

                Left     Right
    Top         3, 6     8, 2
    Middle      5, 1     4, 4
    Bott
  refuse: missing
  note: The Bottom row is cut off.

- id: t3-submatrix-after-graph
  family: table
  source: model-written
  text: |
    Solve the 2×4 game:
    $$\begin{pmatrix} 2 & 5 & 8 & -1 \\ 6 & 3 & 0 & 9 \end{pmatrix}$$
    From the graph I think the relevant subgame is
    $$\begin{pmatrix} 8 & -1 \\ 0 & 9 \end{pmatrix}$$
    but my friend picked other columns. Who's right?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [2, 5, 8, -1]
  - [6, 3, 0, 9]

- id: t3-ordinal-crisis
  family: table
  source: model-written
  text: |
    Figure 2. The border crisis (4 = best, 3 = next best, 2 = next worst, 1 = worst)

                                   Southmark
                            Withdraw     Stand firm
    Northmark  Negotiate     (3,3)         (2,4)
               Blockade      (4,2)         (1,1)

    Key: (x,y) = (payoff to Northmark, payoff to Southmark). Which outcomes are Nash equilibria?
  players: [Northmark, Southmark]
  strategies:
  - [Negotiate, Blockade]
  - [Withdraw, Stand firm]
  payoffs:
  - - [3, 3]
    - [2, 4]
  - - [4, 2]
    - [1, 1]

- id: t3-shifted-header-no-corner
  family: table
  source: model-written
  text: |
    Find the Nash equilibrium of the game between Anil (rows) and Bela (columns).

    | Rice | Cassava | |
    |---|---|---|
    | Rice | 2, 3 | 5, 6 |
    | Cassava | 7, 4 | 3, 1 |
  players: [Anil, Bela]
  strategies:
  - [Rice, Cassava]
  - [Rice, Cassava]
  payoffs:
  - - [2, 3]
    - [5, 6]
  - - [7, 4]
    - [3, 1]

- id: t3-accounting-negatives
  family: table
  source: model-written
  text: "From the finance team's workbook. Losses are in parentheses. The figures are Apex's gain and Borealis's loss, $m.\n\
    \nApex \\ Borealis\tHold\tMatch\tUndercut\nHold\t0\t(2)\t(7)\nPromote\t5\t1\t(3)\nBundle\t4\t(1)\t2\n\nWhat is Apex's\
    \ best mixed strategy?\n"
  players: [Apex, Borealis]
  strategies:
  - [Hold, Promote, Bundle]
  - [Hold, Match, Undercut]
  payoffs:
  - [0, -2, -7]
  - [5, 1, -3]
  - [4, -1, 2]

- id: t3-pairs-spaces-only
  family: table
  source: model-written
  text: |
    Each cell has two numbers, the first for Kai and the second for Lou.

                    Lou
                 Bike      Bus
    Kai  Bike   (6 5)     (1 2)
         Bus    (0 1)     (4 7)

    Find the mixed equilibrium.
  players: [Kai, Lou]
  strategies:
  - [Bike, Bus]
  - [Bike, Bus]
  payoffs:
  - - [6, 5]
    - [1, 2]
  - - [0, 1]
    - [4, 7]

- id: t3-question-before-table
  family: table
  source: model-written
  text: |
    (a) Find the optimal strategy for each player.
    (b) Find the value of the game.
    (c) State whether it is strictly determinable.
    Use this pay-off table.
    A\B   I    II   III
    I    -3    4    2
    II    5   -1    6
  players: [A|Player A, B|Player B]
  strategies:
  - [I, II]
  - [I, II, III]
  payoffs:
  - [-3, 4, 2]
  - [5, -1, 6]

- id: t3-biology-fitness
  family: table
  source: model-written
  text: |
    Table 1 gives the fitness of each of two beetles when they meet, Beetle 1's first.

                        Beetle 2
                      Small      Large
    Beetle 1  Small   0.5, 0.5   0.1, 0.9
              Large   0.9, 0.1   0.3, 0.3

    Is Small evolutionarily stable?
  players: [Beetle 1, Beetle 2]
  strategies:
  - [Small, Large]
  - [Small, Large]
  payoffs:
  - - [0.5, 0.5]
    - [0.1, 0.9]
  - - [0.9, 0.1]
    - [0.3, 0.3]

- id: t3-symmetric-row-only
  family: table
  source: model-written
  text: |
    The game is symmetric, so the table lists only the row player's payoff; the column player's payoffs are given by the transpose.

                Cooperate   Defect
    Cooperate       5          -2
    Defect          8           1

    Find the equilibrium.
  players: [Row player|*, Column player|*]
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [5, 5]
    - [-2, 8]
  - - [8, -2]
    - [1, 1]

- id: t3-mathpix-hline-caps
  family: table
  source: model-written
  text: |
    Two friends play a zero-sum game. The table shows the points won by Odette.
    \begin{tabular}{|l|l|l|l|l|}
    \hline \multicolumn{2}{|c|}{} & \multicolumn{3}{|c|}{ Piers } \\
    \hline & & $\mathbf{X}$ & $\mathbf{Y}$ & $\mathbf{Z}$ \\
    \hline \multirow{3}{*}{ Odette } & $\mathbf{A}$ & -5 & 1 & 4 \\
    \hline & $\mathbf{B}$ & 2 & -2 & 3 \\
    \hline & $\mathbf{C}$ & 0 & 6 & -1 \\
    \hline
    \end{tabular}
    Write down the pay-off matrix for Piers.
  players: [Odette, Piers]
  strategies:
  - [A, B, C]
  - [X, Y, Z]
  payoffs:
  - [-5, 1, 4]
  - [2, -2, 3]
  - [0, 6, -1]

- id: t3-whatsapp-message
  family: table
  source: model-written
  text: |
    [21:14] Dev: bro q4 is this
    [21:14] Dev: P1 rows P2 columns
          L     R
    T   5,4   2,6
    B   7,1   0,0
    [21:15] Dev: how many nash equilibria
  players: [P1|Player 1, P2|Player 2]
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [5, 4]
    - [2, 6]
  - - [7, 1]
    - [0, 0]

- id: t3-four-by-four-pairs
  family: table
  source: model-written
  text: |
    2. [20 points] Solve by iterated elimination of strictly dominated strategies.

                              Column
                  N        S        E        W
          a     1, 5     4, 2     0, 3     6, 1
    Row   b     3, 4     5, 6     2, 2     7, 0
          c     2, 1     0, 3     8, 2     3, -1
          d     0, 0     3, 9     1, 4     5, 8
  players: [Row|*, Column|*]
  strategies:
  - [a, b, c, d]
  - [N, S, E, W]
  payoffs:
  - - [1, 5]
    - [4, 2]
    - [0, 3]
    - [6, 1]
  - - [3, 4]
    - [5, 6]
    - [2, 2]
    - [7, 0]
  - - [2, 1]
    - [0, 3]
    - [8, 2]
    - [3, -1]
  - - [0, 0]
    - [3, 9]
    - [1, 4]
    - [5, 8]

- id: t3-delay-minutes-minimiser
  family: table
  source: model-written
  text: |
    A Dispatcher picks a route and a Saboteur picks a junction to block. The entries are minutes of delay, which the Dispatcher minimises and the Saboteur maximises.

    | Dispatcher \ Saboteur | Mill Lane | Ring Road |
    |---|---|---|
    | Northern | 35 | 10 |
    | Southern | 15 | 25 |

    What is the expected delay under optimal play?
  players: [Dispatcher, Saboteur]
  strategies:
  - [Northern, Southern]
  - [Mill Lane, Ring Road]
  payoffs:
  - [-35, -10]
  - [-15, -25]

- id: t3-flat-parenthesised-rows
  family: table
  source: model-written
  text: |
    The game matrix is ((4, -1, 2), (0, 3, -2), (-3, 1, 5)), written row by row, and the row player receives the entry from the column player. Check that (1/3, 1/3, 1/3) is not optimal for the row player.
  players: ['*|Row player', '*|Column player']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, -1, 2]
  - [0, 3, -2]
  - [-3, 1, 5]

- id: t3-semicolon-csv
  family: table
  source: model-written
  text: |
    export from LibreOffice:

    Museum/Gallery;Free entry;Ticketed
    Free entry;"14,11";"20,9"
    Ticketed;"12,19";"24,22"

    The Museum's payoff is first in each pair. Pure equilibria?
  players: [Museum, Gallery]
  strategies:
  - [Free entry, Ticketed]
  - [Free entry, Ticketed]
  payoffs:
  - - [14, 11]
    - [20, 9]
  - - [12, 19]
    - [24, 22]

- id: t3-unlabelled-order-unknown
  family: refuse
  source: model-written
  text: |
    My notes have two versions of the same game between Vik and Wanda and I don't know which one was copied correctly.

    Vik \ Wanda   Left    Right
    Up            4, 1    0, 3
    Down          2, 5    6, 2

    Vik \ Wanda   Left    Right
    Up            4, 7    0, 3
    Down          2, 5    1, 2

    What is the equilibrium?
  refuse: conflict|ambiguous
  note: Two different tables for one game.

- id: t3-stray-page-break
  family: table
  source: model-written
  text: |
    3. Two telecom operators choose a tariff (profits: Orla Mobile, Pico).
    Pico
    Flat Metered Prepaid
    Orla Mobile Flat 11, 9 16, 7 14, 10
    Metered 8, 15 13, 13 12, 11

    Page 4 of 9

    Prepaid 12, 8 10, 12 6, 5
    Does the game have an equilibrium in pure strategies?
  players: [Orla Mobile, Pico]
  strategies:
  - [Flat, Metered, Prepaid]
  - [Flat, Metered, Prepaid]
  payoffs:
  - - [11, 9]
    - [16, 7]
    - [14, 10]
  - - [8, 15]
    - [13, 13]
    - [12, 11]
  - - [12, 8]
    - [10, 12]
    - [6, 5]

- id: t3-profit-for-follower-order
  family: table
  source: model-written
  text: |
    Stage 1: Castle Hotels decides whether to Renovate or Wait.
    Stage 2: Dune Resorts observes the decision and chooses Expand or Hold.

    | | Dune Resorts: Expand | Dune Resorts: Hold |
    |---|---|---|
    | Castle Hotels: Renovate | 20, 5 | 45, 15 |
    | Castle Hotels: Wait | 25, 40 | 50, 20 |

    Which path is played in the subgame perfect equilibrium?
    (A) Renovate, Expand (B) Renovate, Hold (C) Wait, Expand (D) Wait, Hold
  players: [Castle Hotels, Dune Resorts]
  tree:
    player: Castle Hotels
    moves:
      Renovate:
        player: Dune Resorts
        moves:
          Expand: [20, 5]
          Hold: [45, 15]
      Wait:
        player: Dune Resorts
        moves:
          Expand: [25, 40]
          Hold: [50, 20]

- id: t3-card-values-headers
  family: table
  source: model-written
  text: |
    Ruth and Carlo each put down one card. Ruth holds a 2 and a 7; Carlo holds a 3, a 5 and an 8. Ruth's winnings from Carlo are tabulated.

                Carlo
                3    5    8
    Ruth   2   -3    4   -8
           7    7   -5    6

    Find the value.
  players: [Ruth, Carlo]
  strategies:
  - ['2', '7']
  - ['3', '5', '8']
  payoffs:
  - [-3, 4, -8]
  - [7, -5, 6]

- id: t3-jira-table
  family: table
  source: model-written
  text: |
    ||Team Red \ Team Blue||Refactor||Ship||
    |Refactor|7, 7|2, 9|
    |Ship|9, 2|4, 4|

    From our retro page. Is there a name for this kind of game, and what's the equilibrium?
  players: [Team Red, Team Blue]
  strategies:
  - [Refactor, Ship]
  - [Refactor, Ship]
  payoffs:
  - - [7, 7]
    - [2, 9]
  - - [9, 2]
    - [4, 4]

- id: t3-one-line-latex-array
  family: table
  source: model-written
  text: |
    Find all Nash equilibria: \begin{array}{|c|c|c|} \hline \text{Wife / Husband} & \text{Hike} & \text{Museum} \\ \hline \text{Hike} & 6,3 & 1,1 \\ \hline \text{Museum} & 0,0 & 2,5 \\ \hline \end{array}
  players: [Wife, Husband]
  strategies:
  - [Hike, Museum]
  - [Hike, Museum]
  payoffs:
  - - [6, 3]
    - [1, 1]
  - - [0, 0]
    - [2, 5]

- id: t3-strategies-defined-above
  family: table
  source: model-written
  text: "Player A has three strategies: A1 = hire more staff, A2 = extend hours, A3 = cut prices. Player B has two: B1 = advertise,\
    \ B2 = do nothing. The gain to A is\n\n\tB1\tB2\nA1\t-15\t30\nA2\t10\t5\nA3\t20\t-10\n\nSolve by the sub-game method.\n"
  players: [Player A|A, Player B|B]
  strategies:
  - [A1|hire more staff, A2|extend hours, A3|cut prices]
  - [B1|advertise, B2|do nothing]
  payoffs:
  - [-15, 30]
  - [10, 5]
  - [20, -10]

- id: t3-nbsp-lms
  family: table
  source: model-written
  text: |
    Use the matrix below (Nile's payoff, Oxus's payoff).
                        Oxus
                   Bid       Pass
    Nile   Bid    -3, -3    11, 0
           Pass    0, 9      2, 2
    In the mixed equilibrium, Nile bids with probability [ Select ].
  players: [Nile, Oxus]
  strategies:
  - [Bid, Pass]
  - [Bid, Pass]
  payoffs:
  - - [-3, -3]
    - [11, 0]
  - - [0, 9]
    - [2, 2]

- id: t3-bullets-of-cells
  family: table
  source: model-written
  text: |
    The figure didn't paste so here are the cells, (Farmer, Rancher):
    - (Fence, Herd): 5, 3
    - (Fence, Roam): 4, 6
    - (Open, Herd): 9, 2
    - (Open, Roam): -1, 8
    Which is the Nash equilibrium?
  players: [Farmer, Rancher]
  strategies:
  - [Fence, Open]
  - [Herd, Roam]
  payoffs:
  - - [5, 3]
    - [4, 6]
  - - [9, 2]
    - [-1, 8]

- id: t3-column-player-table-caption
  family: table
  source: model-written
  text: |
    Pay-off matrix for Yara (zero-sum game)

    | | Yara plays L | Yara plays M | Yara plays N |
    |---|---|---|---|
    | Zane plays J | 4 | -1 | 2 |
    | Zane plays K | -2 | 3 | 1 |

    Determine the best mix for Yara.
  players: [Yara, Zane]
  strategies:
  - [L, M, N]
  - [J, K]
  payoffs:
  - [4, -2]
  - [-1, 3]
  - [2, 1]
  note: The table shows the column player's payoff.

- id: t3-finite-math-short
  family: table
  source: model-written
  text: |
    In Exercises 11–14, decide whether the game is strictly determined. If it is, give the value.
    13.
    $\begin{bmatrix} -4 & 0 & 7 \\ 2 & 3 & 5 \end{bmatrix}$
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [-4, 0, 7]
  - [2, 3, 5]

- id: t3-billions-words
  family: table
  source: model-written
  text: |
    Trade war payoffs (Arden's gain, Belmar's gain)
    Belmar
    Low tariffs
    High tariffs
    Arden
    Low tariffs
    $30 billion, $28 billion
    $8 billion, $35 billion
    High tariffs
    $37 billion, $6 billion
    $15 billion, $14 billion
    If each country follows its dominant strategy, what does Belmar gain?
  players: [Arden, Belmar]
  strategies:
  - [Low tariffs, High tariffs]
  - [Low tariffs, High tariffs]
  payoffs:
  - - [30, 28]
    - [8, 35]
  - - [37, 6]
    - [15, 14]

- id: t3-regression-output
  family: refuse
  source: model-written
  text: |
    Can you interpret this for me?

                coef    std err     t
    const       2.41     0.52     4.63
    price      -0.87     0.21    -4.14
    advert      0.33     0.15     2.20
  refuse: no-game
  note: Regression output.

- id: t3-dotted-leaders
  family: table
  source: model-written
  text: |
    Gains to the Raider against the Convoy:

                       Convoy
    Raider           Coastal    Open sea
    Inshore ........    8          1
    Offshore .......    2          6
    Split ..........    4          4

    What grand strategy should the Raider use?
  players: [Raider, Convoy]
  strategies:
  - [Inshore, Offshore, Split]
  - [Coastal, Open sea]
  payoffs:
  - [8, 1]
  - [2, 6]
  - [4, 4]

- id: t3-pipes-within-cells
  family: table
  source: model-written
  text: |
    Game from my German course notes, payoffs written as (Player 1 | Player 2):

                  links      rechts
    oben         (4 | 2)    (0 | 1)
    unten        (3 | 0)    (5 | 6)

    Determine all equilibria.
  players: [Player 1, Player 2]
  strategies:
  - [oben, unten]
  - [links, rechts]
  payoffs:
  - - [4, 2]
    - [0, 1]
  - - [3, 0]
    - [5, 6]

- id: t3-two-tables-markdown-per-firm
  family: table
  source: model-written
  text: |
    Two cement plants choose output simultaneously. In both tables Flint picks the row and Granite the column.

    Profit of Flint

    | | Low | High |
    |---|---|---|
    | Low | 44 | 21 |
    | High | 52 | 26 |

    Profit of Granite

    | | Low | High |
    |---|---|---|
    | Low | 39 | 48 |
    | High | 17 | 23 |

    Combine the tables and solve.
  players: [Flint, Granite]
  strategies:
  - [Low, High]
  - [Low, High]
  payoffs:
  - - [44, 39]
    - [21, 48]
  - - [52, 17]
    - [26, 23]

- id: t3-arrows-maximin-marked
  family: table
  source: model-written
  text: |2
                  Player B
                  B1    B2    B3    Row Min
    Player A  A1  12    -8    -2    -8
              A2   6     7     3     3  ← Maximin
              A3  -10   -6     2   -10
    Col Max       12     7     3
                               ↑ Minimax
    Why is 3 called the saddle value here?
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [12, -8, -2]
  - [6, 7, 3]
  - [-10, -6, 2]

- id: t3-u-functions-listed
  family: table
  source: model-written
  text: |
    Let $S_1=\{T,B\}$ and $S_2=\{L,R\}$, with $(u_1,u_2)$ as tabulated.

    | | $L$ | $R$ |
    |--|--|--|
    | $T$ | $(1,-1)$ | $(4,2)$ |
    | $B$ | $(3,5)$ | $(-2,0)$ |

    Plot the best reply correspondences in the unit square $[0,1]^2$.
  players: ['*|Player 1|1', '*|Player 2|2']
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [1, -1]
    - [4, 2]
  - - [3, 5]
    - [-2, 0]

- id: t3-dont-contractions
  family: table
  source: model-written
  text: |
    Neighbours Mo and Nell can each shovel the shared drive.
    Nell
    Shovel Don’t Shovel
    Mo Shovel 4, 4 1, 6
    Don’t Shovel 6, 1 −2, −2
    (i) Is it a dominant strategy not to shovel? (ii) Find 3 equilibria.
  players: [Mo, Nell]
  strategies:
  - [Shovel, Don't Shovel|Don’t Shovel]
  - [Shovel, Don't Shovel|Don’t Shovel]
  payoffs:
  - - [4, 4]
    - [1, 6]
  - - [6, 1]
    - [-2, -2]

- id: t3-variant-table-in-part-b
  family: table
  source: model-written
  text: |
    Two radio makers choose a battery format (Sono, Tuna):

    Sono \ Tuna | AA | Lithium
    AA | 6, 5 | 1, 2
    Lithium | 2, 1 | 8, 9

    a) Find the equilibria.
    b) After a rise in the price of lithium the payoffs become

    Sono \ Tuna | AA | Lithium
    AA | 6, 5 | 1, -3
    Lithium | -3, 1 | 3, 4

    How does your answer change?
  players: [Sono, Tuna]
  strategies:
  - [AA, Lithium]
  - [AA, Lithium]
  payoffs:
  - - [6, 5]
    - [1, 2]
  - - [2, 1]
    - [8, 9]

- id: t3-leading-dot-decimals
  family: table
  source: model-written
  text: |
    Batting averages for a hitter against a bowler machine's operator; the Hitter maximises, the Operator minimises.
    Operator
    Pace Spin Yorker
    Hitter Attack .380 .210 .150
    Defend .240 .300 .270
    Find the equilibrium average.
  players: [Hitter, Operator]
  strategies:
  - [Attack, Defend]
  - [Pace, Spin, Yorker]
  payoffs:
  - [0.38, 0.21, 0.15]
  - [0.24, 0.3, 0.27]

- id: t3-stackexchange-code-block
  family: table
  source: model-written
  text: |
    Title: Weak dominance and order of elimination

    I have this game (player 1 chooses rows):

            | L    | C    | R
        ----+------+------+------
         T  | 2, 2 | 1, 2 | 0, 0
         B  | 2, 1 | 0, 0 | 3, 1

    If I remove C first I seem to get a different answer than if I remove R first. Is that expected?

    game-theory nash-equilibrium
    Share Cite Follow
  players: [Player 1|*, Player 2|*]
  strategies:
  - [T, B]
  - [L, C, R]
  payoffs:
  - - [2, 2]
    - [1, 2]
    - [0, 0]
  - - [2, 1]
    - [0, 0]
    - [3, 1]

- id: t3-spreadsheet-error-cell
  family: refuse
  source: model-written
  text: "\tRival: Launch\tRival: Delay\nUs: Launch\t12, 10\t#REF!\nUs: Delay\t4, 25\t18, 16\n\nThis is the payoff matrix from\
    \ our planning sheet. What's the equilibrium?\n"
  refuse: missing
  note: One cell is a spreadsheet error.

- id: t3-hindi-exam-english-half
  family: table
  source: model-written
  text: |
    प्रश्न 7 / Q7. Solve the following game by the algebraic method : 10
    खिलाड़ी B / Player B
    B1 B2
    Player A A1 13 5
    A2 7 11
    BCOC-214 3 P.T.O.
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [13, 5]
  - [7, 11]
