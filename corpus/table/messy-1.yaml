- id: t1-or-paper-saddle
  family: table
  source: model-written
  text: |
    Q.3 (a) Find the saddle point and hence solve the game whose pay-off matrix is given below. [7]
    Player B
    B1 B2 B3 B4
    Player A A1 14 9 12 21
    A2 6 7 18 3
    A3 -2 5 10 16
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3, B4]
  payoffs:
  - [14, 9, 12, 21]
  - [6, 7, 18, 3]
  - [-2, 5, 10, 16]

- id: t1-ferry-fares-markdown
  family: table
  source: model-written
  text: |
    Two ferry companies serve the same island. The first entry in each cell is Seaway's daily profit and the second is Tidelink's.

    | | Tidelink: High fare | Tidelink: Low fare |
    |---|---|---|
    | **Seaway: High fare** | $900, $800 | $250, $1100 |
    | **Seaway: Low fare** | $1200, $200 | $450, $400 |

    Does Seaway have a dominant strategy? Does Tidelink? What is the Nash equilibrium?
  players: [Seaway, Tidelink]
  strategies:
  - [High fare, Low fare]
  - [High fare, Low fare]
  payoffs:
  - - [900, 800]
    - [250, 1100]
  - - [1200, 200]
    - [450, 400]

- id: t1-sheet-food-trucks
  family: table
  source: model-written
  text: "copied this from our group's spreadsheet, need the pure NE by tonight\n\n\t\tTaco Van\t\t\n\t\tCampus\tStation\t\
    Park\nNoodle Cart\tCampus\t30, 35\t70, 55\t70, 40\n\tStation\t50, 75\t22, 28\t50, 40\n\tPark\t38, 75\t38, 55\t15, 20\n"
  players: [Noodle Cart, Taco Van]
  strategies:
  - [Campus, Station, Park]
  - [Campus, Station, Park]
  payoffs:
  - - [30, 35]
    - [70, 55]
    - [70, 40]
  - - [50, 75]
    - [22, 28]
    - [50, 40]
  - - [38, 75]
    - [38, 55]
    - [15, 20]

- id: t1-array-with-cline
  family: table
  source: model-written
  text: |
    I'm trying to find all Nash equilibria (pure and mixed) of
    $$\begin{array}{c|c|c|}
     & L & R \\ \hline
    U & 4,1 & 0,3 \\ \hline
    D & 2,6 & 5,2 \\ \hline
    \end{array}$$
    Setting $p + 6(1-p) = 3p + 2(1-p)$ I get $p = 2/3$, but I don't know whose probability that is.
  players: ['*', '*']
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [0, 3]
  - - [2, 6]
    - [5, 2]

- id: t1-one-line-dominance
  family: table
  source: model-written
  text: |
    Solve the following game using the principle of dominance: Player B I II III IV Player A I 5 7 3 8 II 6 2 9 4 III 4 6 2 7 IV 1 1 8 0
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III, IV]
  - [I, II, III, IV]
  payoffs:
  - [5, 7, 3, 8]
  - [6, 2, 9, 4]
  - [4, 6, 2, 7]
  - [1, 1, 8, 0]

- id: t1-cell-a-line-cereal
  family: table
  source: model-written
  text: |
    Table 17-6
    Two cereal makers must decide whether to run television ads. Profits in millions are listed as (Crunchco, Oatwell).
    Oatwell
    Advertise
    Don't advertise
    Crunchco
    Advertise
    (12, 10)
    (26, 4)
    Don't advertise
    (5, 23)
    (19, 17)
    Refer to Table 17-6. If both act in their own interest, Crunchco will earn
    a. $5 million.
    b. $12 million.
    c. $19 million.
    d. $26 million.
  players: [Crunchco, Oatwell]
  strategies:
  - [Advertise, Don't advertise]
  - [Advertise, Don't advertise]
  payoffs:
  - - [12, 10]
    - [26, 4]
  - - [5, 23]
    - [19, 17]

- id: t1-html-plain-trade
  family: table
  source: model-written
  text: |
    <p>The table shows the gains from trade policy (Eastland first).</p>
    <table border="1">
    <tr><th></th><th>Westland: Open</th><th>Westland: Tariff</th></tr>
    <tr><th>Eastland: Open</th><td>45, 40</td><td>10, 52</td></tr>
    <tr><th>Eastland: Tariff</th><td>58, 8</td><td>21, 18</td></tr>
    </table>
    <p>Explain why both countries might sign a treaty.</p>
  players: [Eastland, Westland]
  strategies:
  - [Open, Tariff]
  - [Open, Tariff]
  payoffs:
  - - [45, 40]
    - [10, 52]
  - - [58, 8]
    - [21, 18]

- id: t1-nested-list-value
  family: table
  source: model-written
  text: |
    What's the value of the zero-sum game [[2, -5, 4], [-3, 6, -1]]? Row player maximises.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 4]
  - [-3, 6, -1]

- id: t1-spaced-minus-playsafe
  family: table
  source: model-written
  text: |
    2. Marnie and Tobias play a zero-sum game. The pay-off matrix for Marnie is
    | | Tobias plays 1 | Tobias plays 2 | Tobias plays 3 |
    | Marnie plays 1 | - 4 | 2 | 6 |
    | Marnie plays 2 | 3 | - 1 | - 2 |
    | Marnie plays 3 | 1 | 0 | - 5 |
    (a) Identify the play-safe strategy of each player. (3)
    (b) Explain why there is no stable solution. (1)
  players: [Marnie, Tobias]
  strategies:
  - [1|plays 1|Marnie plays 1, 2|plays 2|Marnie plays 2, 3|plays 3|Marnie plays 3]
  - [1|plays 1|Tobias plays 1, 2|plays 2|Tobias plays 2, 3|plays 3|Tobias plays 3]
  payoffs:
  - [-4, 2, 6]
  - [3, -1, -2]
  - [1, 0, -5]

- id: t1-margins-two-banks
  family: table
  source: model-written
  text: |
    Example 9.2 The gains of Bank North, in thousands of accounts won from Bank South, are tabulated below.

                         Bank South
    Bank North      Cashback   Free card   Gift     Row min
    Cashback           8          -2         5        -2
    Free card          9           4         6         4
    Gift              -3           1        11        -3
    Column max         9           4        11

    State the maximin and minimax values and interpret them.
  players: [Bank North, Bank South]
  strategies:
  - [Cashback, Free card, Gift]
  - [Cashback, Free card, Gift]
  payoffs:
  - [8, -2, 5]
  - [9, 4, 6]
  - [-3, 1, 11]

- id: t1-lost-entry-three-by-three
  family: refuse
  source: model-written
  text: |
    Determine the optimal strategies and the value of the game.
          B1   B2   B3
    A1    4    -1    7
    A2    2    6
    A3    0    3     5
  refuse: missing
  note: Row A2 has two entries for three columns.

- id: t1-smugglers-years
  family: table
  source: model-written
  text: |
    Two smugglers, Ruiz and Petra, are questioned in separate rooms. The entries are years in prison (Ruiz, Petra).

                        Petra
                    Talk      Stay quiet
    Ruiz  Talk       6, 6       1, 11
          Stay quiet 11, 1      2, 2

    What will each do?
  players: [Ruiz, Petra]
  strategies:
  - [Talk, Stay quiet]
  - [Talk, Stay quiet]
  payoffs:
  - - [-6, -6]
    - [-1, -11]
  - - [-11, -1]
    - [-2, -2]
  note: Years in prison are negative.

- id: t1-leader-brewery
  family: table
  source: model-written
  text: |
    Hopworks chooses its capacity first. Maltby observes that choice and then picks its own. Profits (Hopworks, Maltby) are:

    | Hopworks \ Maltby | Small | Large |
    |---|---|---|
    | Small | 14, 13 | 8, 17 |
    | Large | 19, 7 | 4, 3 |

    Draw the tree and find the subgame perfect equilibrium.
  players: [Hopworks, Maltby]
  tree:
    player: Hopworks
    moves:
      Small:
        player: Maltby
        moves:
          Small: [14, 13]
          Large: [8, 17]
      Large:
        player: Maltby
        moves:
          Small: [19, 7]
          Large: [4, 3]

- id: t1-three-players-two-boxes
  family: table
  source: model-written
  text: |
    Consider the following three-player simultaneous game. Player 1 picks the row, Player 2 the column and Player 3 the matrix.

    Player 3 plays A
          L         R
    U   3,1,2     0,4,1
    D   2,2,0     5,0,3

    Player 3 plays B
          L         R
    U   1,0,4     2,3,2
    D   4,1,1     0,2,5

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
              A: [3, 1, 2]
              B: [1, 0, 4]
          R:
            player: Player 3
            infoset: third
            moves:
              A: [0, 4, 1]
              B: [2, 3, 2]
      D:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              A: [2, 2, 0]
              B: [4, 1, 1]
          R:
            player: Player 3
            infoset: third
            moves:
              A: [5, 0, 3]
              B: [0, 2, 5]

- id: t1-reduced-after-dominance
  family: table
  source: model-written
  text: |
    The payoff matrix for the row player Ines, against Kofi, is

         K1  K2  K3
    I1    3   8   9
    I2    7   2   8
    I3    2   1   4

    Row I3 and column K3 are dominated, which leaves

         K1  K2
    I1    3   8
    I2    7   2

    Finish the solution.
  players: [Ines, Kofi]
  strategies:
  - [I1, I2, I3]
  - [K1, K2, K3]
  payoffs:
  - [3, 8, 9]
  - [7, 2, 8]
  - [2, 1, 4]

- id: t1-shifted-pipes-streaming
  family: table
  source: model-written
  text: |
    Use the payoff matrix to answer the question.
    Streamly | |||
    Raise price | Hold price | ||
    Flixo | Raise price | 64, 58 | 31, 72 |
    Hold price | 77, 26 | 43, 39 |
    The cooperative outcome is ______ and the Nash equilibrium is ______.
  players: [Flixo, Streamly]
  strategies:
  - [Raise price, Hold price]
  - [Raise price, Hold price]
  payoffs:
  - - [64, 58]
    - [31, 72]
  - - [77, 26]
    - [43, 39]

- id: t1-pmatrix-graphical
  family: table
  source: model-written
  text: |
    Exercise 2.4. Solve graphically the matrix game
    \[ A = \begin{pmatrix} 1 & 6 & -2 & 4 \\ 5 & -3 & 7 & 0 \end{pmatrix}. \]
    Which columns does Player II never use?
  players: ['*|Player I', '*|Player II']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [1, 6, -2, 4]
  - [5, -3, 7, 0]

- id: t1-pdf-wrapped-labels
  family: table
  source: model-written
  text: |
    Problem 2 (15 points). A worker and a supervisor play the game below, the worker choosing the
    row.
    Supervisor
    Monitor Trust
    Worker Work 5, 3 5, 6
    Shirk 0, 1 8, −4
    (a) Is there an equilibrium in pure strategies?
    (b) Compute the mixed equilibrium.
    3
  players: [Worker, Supervisor]
  strategies:
  - [Work, Shirk]
  - [Monitor, Trust]
  payoffs:
  - - [5, 3]
    - [5, 6]
  - - [0, 1]
    - [8, -4]

- id: t1-named-amounts-in-cells
  family: table
  source: model-written
  text: |
    Two pizzerias decide whether to offer free delivery.

    | | Bruno's delivers | Bruno's does not deliver |
    |---|---|---|
    | Alma's delivers | Alma's: $400, Bruno's: $350 | Alma's: $750, Bruno's: $150 |
    | Alma's does not deliver | Alma's: $200, Bruno's: $680 | Alma's: $560, Bruno's: $500 |

    Is this a prisoner's dilemma?
  players: [Alma's|Alma, Bruno's|Bruno]
  strategies:
  - [Delivers|Deliver, Does not deliver]
  - [Delivers|Deliver, Does not deliver]
  payoffs:
  - - [400, 350]
    - [750, 150]
  - - [200, 680]
    - [560, 500]

- id: t1-union-cost-to-company
  family: table
  source: model-written
  text: |
    A company is negotiating with its union. The table gives the cost to the company, in paise per hour, of each pair of strategies. The company wants it low and the union wants it high.
    Union
    U1 U2 U3
    Company C1 25 40 32
    C2 18 22 45
    C3 30 28 27
    Find the best strategy for each side.
  players: [Company, Union]
  strategies:
  - [C1, C2, C3]
  - [U1, U2, U3]
  payoffs:
  - [-25, -40, -32]
  - [-18, -22, -45]
  - [-30, -28, -27]
  note: Entries are costs to the row player.

- id: t1-matlab-semicolons
  family: table
  source: model-written
  text: |
    In Octave I typed A = [0 3 -2; -4 1 5; 2 -1 0] for a zero-sum game (entries go to the row player). How do I get the optimal mixed strategies?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [0, 3, -2]
  - [-4, 1, 5]
  - [2, -1, 0]

- id: t1-ascii-grid-drivers
  family: table
  source: model-written
  text: |
    +----------+----------+----------+
    |          | Yield    | Go       |
    +----------+----------+----------+
    | Yield    |  0, 0    | -1, 3    |
    +----------+----------+----------+
    | Go       |  3, -1   | -20, -20 |
    +----------+----------+----------+
    Two drivers arrive at a one-lane bridge. How many equilibria does the game above have?
  players: ['*', '*']
  strategies:
  - [Yield, Go]
  - [Yield, Go]
  payoffs:
  - - [0, 0]
    - [-1, 3]
  - - [3, -1]
    - [-20, -20]

- id: t1-payoff-to-column-keeper
  family: table
  source: model-written
  text: |
    In this zero-sum game the numbers are the payoffs to the Inspector, who picks the column.

                       Inspector
                     Dock    Airport
    Courier  Sea       7       -2
             Air      -3        5
             Road      1        0

    How should the Inspector randomise?
  players: [Inspector, Courier]
  strategies:
  - [Dock, Airport]
  - [Sea, Air, Road]
  payoffs:
  - [7, -3, 1]
  - [-2, 5, 0]
  note: The table shows the column player's payoff, so the Inspector comes first.

- id: t1-no-table-figure
  family: refuse
  source: model-written
  text: |
    Refer to Figure 14-3, which shows the payoff matrix for Lumen and Brightco, two makers of lamps. Each can set a high or a low price.
    [image]
    What is the Nash equilibrium?
    A) Both charge a high price. B) Both charge a low price. C) Only Lumen charges a low price. D) There is none.
  refuse: missing|no-game
  note: The table was a picture.

- id: t1-sgame-macro
  family: table
  source: model-written
  text: |
    \begin{figure}[h]
    \centering
    \begin{game}{3}{3}[Player~1][Player~2]
     & $L$ & $C$ & $R$ \\
    $T$ & $2,5$ & $3,1$ & $0,4$ \\
    $M$ & $1,0$ & $6,2$ & $4,3$ \\
    $B$ & $0,7$ & $2,2$ & $3,1$
    \end{game}
    \end{figure}
    Which strategies survive iterated elimination of strictly dominated strategies?
  players: [Player 1, Player 2]
  strategies:
  - [T, M, B]
  - [L, C, R]
  payoffs:
  - - [2, 5]
    - [3, 1]
    - [0, 4]
  - - [1, 0]
    - [6, 2]
    - [4, 3]
  - - [0, 7]
    - [2, 2]
    - [3, 1]

- id: t1-flattened-pairs-chegg
  family: table
  source: model-written
  text: |
    Question: Consider the game below. Firm 2 Enter Stay Out Firm 1 Enter -15, -15 60, 0 Stay Out 0, 45 0, 0 a) Find all pure strategy Nash equilibria. b) Find the mixed strategy equilibrium. Show transcribed image text
  players: [Firm 1, Firm 2]
  strategies:
  - [Enter, Stay Out]
  - [Enter, Stay Out]
  payoffs:
  - - [-15, -15]
    - [60, 0]
  - - [0, 45]
    - [0, 0]

- id: t1-csv-campaign
  family: table
  source: model-written
  text: |
    Here is the CSV. Each number is the percentage points Candidate Oyelaran gains from Candidate Voss; Oyelaran picks the row.

    ,Radio,Doorstep,Online
    Radio,0,-1.5,2
    Doorstep,2.5,0.5,-1
    Online,-0.5,1,0

    Optimal mix for each campaign?
  players: [Candidate Oyelaran|Oyelaran, Candidate Voss|Voss]
  strategies:
  - [Radio, Doorstep, Online]
  - [Radio, Doorstep, Online]
  payoffs:
  - [0, -1.5, 2]
  - [2.5, 0.5, -1]
  - [-0.5, 1, 0]

- id: t1-unicode-brackets
  family: table
  source: model-written
  text: |
    Find the optimal strategies for the rectangular game

    ⎡  6  −3 ⎤
    ⎢ −2   4 ⎥
    ⎣  1   2 ⎦
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [6, -3]
  - [-2, 4]
  - [1, 2]

- id: t1-reddit-align-row
  family: table
  source: model-written
  text: |
    ELI5 why (Stag, Stag) isn't the only equilibrium here??

    Me / Friend|Stag|Hare
    :--|:--|:--
    Stag|9,9|0,6
    Hare|6,0|4,4

    Edit: thanks all, exam is in 2 days
  players: [Me|I, Friend]
  strategies:
  - [Stag, Hare]
  - [Stag, Hare]
  payoffs:
  - - [9, 9]
    - [0, 6]
  - - [6, 0]
    - [4, 4]

- id: t1-fractions-in-cells
  family: table
  source: model-written
  text: |
    The probability that the Attacker gets through is given for each pair of choices. The Defender wants to minimise it.

    Attacker \ Defender   North   South
    North                  1/4     5/6
    South                  2/3     1/3

    Calculate the value of the game.
  players: [Attacker, Defender]
  strategies:
  - [North, South]
  - [North, South]
  payoffs:
  - [0.25, 5/6]
  - [2/3, 1/3]

- id: t1-numeric-prices
  family: table
  source: model-written
  text: |
    Two kiosks set the price of an umbrella at $4, $6 or $8. Daily profits are (Kiosk A, Kiosk B).

                         Kiosk B
                   $4        $6        $8
    Kiosk A  $4   20, 20    36, 14    40, 0
             $6   14, 36    40, 40    62, 24
             $8   0, 40     24, 62    48, 48

    Find every pure equilibrium.
  players: [Kiosk A|A, Kiosk B|B]
  strategies:
  - [$4|4, $6|6, $8|8]
  - [$4|4, $6|6, $8|8]
  payoffs:
  - - [20, 20]
    - [36, 14]
    - [40, 0]
  - - [14, 36]
    - [40, 40]
    - [62, 24]
  - - [0, 40]
    - [24, 62]
    - [48, 48]

- id: t1-two-matrices-named
  family: table
  source: model-written
  text: |
    Ravi and Sunniva move simultaneously, Ravi picking the row.

    Ravi's payoffs:
            Left  Right
    Top      7     1
    Bottom   3     4

    Sunniva's payoffs:
            Left  Right
    Top      2     0
    Bottom   5     9

    List the equilibria.
  players: [Ravi, Sunniva]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [7, 2]
    - [1, 0]
  - - [3, 5]
    - [4, 9]

- id: t1-column-of-numbers-calculator
  family: table
  source: model-written
  text: |
    Find the solution of game using arithmetic method for the following pay-off matrix
    Player B
    B1
    B2
    Player A
    A1
    11
    -4
    A2
    -6
    3
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [11, -4]
  - [-6, 3]

- id: t1-ap-style-bus-lines
  family: table
  source: model-written
  text: |
    3. Two bus companies, Roadrunner and Valley Line, are the only carriers in a town. The first entry in each cell is Roadrunner's daily profit, and the second is Valley Line's. Both know all the information.

    Valley Line
    Early Late
    Roadrunner
    Early $1,000, $900 $950, $1,150
    Late $750, $650 $700, $800

    (a) In which market structure do these firms operate? Explain.
    (b) If Roadrunner chooses Early, which time is better for Valley Line?
    (c) Identify Roadrunner's dominant strategy.
  players: [Roadrunner, Valley Line]
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - - [1000, 900]
    - [950, 1150]
  - - [750, 650]
    - [700, 800]

- id: t1-semicolon-pairs
  family: table
  source: model-written
  text: |
    Find the Nash equilibria of this bimatrix game (player 1 = rows, player 2 = columns).

            x        y        z
    a    (3; 2)   (0; 0)   (1; 5)
    b    (4; 1)   (2; 6)   (0; 3)
  players: [Player 1, Player 2]
  strategies:
  - [a, b]
  - [x, y, z]
  payoffs:
  - - [3, 2]
    - [0, 0]
    - [1, 5]
  - - [4, 1]
    - [2, 6]
    - [0, 3]

- id: t1-zero-sum-claim-broken
  family: refuse
  source: model-written
  text: |
    Nadia and Owen play a game with the payoffs below (Nadia first).

               Owen: Left   Owen: Right
    Nadia: Up     4, 2         1, 5
    Nadia: Down   0, 3         6, 1

    As the table shows, when Nadia plays Up and Owen plays Left, Nadia gets 9 and Owen gets 2. Find the mixed equilibrium.
  refuse: conflict
  note: The prose gives Nadia 9 at (Up, Left) and the table 4.

- id: t1-tabular-multirow-farms
  family: table
  source: model-written
  text: |
    \begin{table}[h]
    \centering
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Downstream} \\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{Dredge} & \multicolumn{1}{c}{Neglect} \\ \cline{3-4}
    \multirow{2}{*}{Upstream} & Dredge & $(6,7)$ & $(1,9)$ \\ \cline{3-4}
     & Neglect & $(8,2)$ & $(-1,-2)$ \\ \cline{3-4}
    \end{tabular}
    \caption{The canal game}
    \end{table}
    Show that the canal game has three equilibria.
  players: [Upstream, Downstream]
  strategies:
  - [Dredge, Neglect]
  - [Dredge, Neglect]
  payoffs:
  - - [6, 7]
    - [1, 9]
  - - [8, 2]
    - [-1, -2]

- id: t1-market-share-percent
  family: table
  source: model-written
  text: "Two dairies split a market between them. The table shows Meadow's market share; Hillcrest has the rest.\n\nMeadow\
    \ ↓ / Hillcrest →\tCoupons\tSampling\tNothing\nCoupons\t50%\t42%\t68%\nSampling\t57%\t51%\t73%\nNothing\t35%\t30%\t55%\n\
    \nIs there a saddle point?\n"
  players: [Meadow, Hillcrest]
  strategies:
  - [Coupons, Sampling, Nothing]
  - [Coupons, Sampling, Nothing]
  payoffs:
  - [50, 42, 68]
  - [57, 51, 73]
  - [35, 30, 55]

- id: t1-bare-rows-only
  family: table
  source: model-written
  text: |
    solve by dominance

    3 5 4 9 6
    5 6 3 7 8
    8 7 9 8 7
    4 4 8 5 3
  players: ['*', '*']
  strategies:
  - ['*', '*', '*', '*']
  - ['*', '*', '*', '*', '*']
  payoffs:
  - [3, 5, 4, 9, 6]
  - [5, 6, 3, 7, 8]
  - [8, 7, 9, 8, 7]
  - [4, 4, 8, 5, 3]

- id: t1-starred-best-replies
  family: table
  source: model-written
  text: |
    I've marked best responses with a star, can someone check?

                Left      Middle    Right
    Up         5*, 2      1, 4*     0, 3
    Down       3, 1       2*, 0     7*, 6*

    So is (Down, Right) the only pure Nash?
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - - [5, 2]
    - [1, 4]
    - [0, 3]
  - - [3, 1]
    - [2, 0]
    - [7, 6]

- id: t1-column-moves-first-regulator
  family: table
  source: model-written
  text: |
    The payoffs in the table are (Utility, Regulator). The Regulator moves first, and the Utility decides after seeing the Regulator's move.

                          Regulator
                       Cap       No cap
    Utility  Invest    4, 9      10, 6
             Defer     5, 2      7, 3

    Use backward induction to predict the result.
  players: [Utility, Regulator]
  tree:
    player: Regulator
    moves:
      Cap:
        player: Utility
        moves:
          Invest: [4, 9]
          Defer: [5, 2]
      No cap:
        player: Utility
        moves:
          Invest: [10, 6]
          Defer: [7, 3]

- id: t1-mcq-value-inline-options
  family: table
  source: model-written
  text: |
    47. The value of the game with the pay-off matrix
    Player Q
    Q1 Q2
    Player P P1 8 2
    P2 4 6
    is
    (1) 4 (2) 5 (3) 6 (4) 20
  players: [Player P|P, Player Q|Q]
  strategies:
  - [P1, P2]
  - [Q1, Q2]
  payoffs:
  - [8, 2]
  - [4, 6]

- id: t1-stacked-cell-lines
  family: table
  source: model-written
  text: |
    Profits of two coffee shops, per week:

                            Bean Bar
                      Open late         Close early
    Cuppa
    Open late         Cuppa: 300        Cuppa: 620
                      Bean Bar: 280     Bean Bar: 190
    Close early       Cuppa: 210        Cuppa: 480
                      Bean Bar: 590     Bean Bar: 450

    Which outcome would they choose if they could collude?
  players: [Cuppa, Bean Bar]
  strategies:
  - [Open late, Close early]
  - [Open late, Close early]
  payoffs:
  - - [300, 280]
    - [620, 190]
  - - [210, 590]
    - [480, 450]

- id: t1-rows-in-sentence
  family: table
  source: model-written
  text: |
    A 3 × 3 zero-sum game has first row (2, -1, 0), second row (-3, 4, 1) and third row (1, 1, -2). Set up the row player's linear program.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -1, 0]
  - [-3, 4, 1]
  - [1, 1, -2]

- id: t1-wiki-markup
  family: table
  source: model-written
  text: |
    {| class="wikitable"
    |+ Payoffs (Row, Column)
    ! !! Hawk !! Dove
    |-
    ! Hawk
    | −3, −3 || 8, 0
    |-
    ! Dove
    | 0, 8 || 4, 4
    |}
    What fraction of the time is Hawk played in the symmetric equilibrium?
  players: [Row|*, Column|*]
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -3]
    - [8, 0]
  - - [0, 8]
    - [4, 4]

- id: t1-transport-costs-not-game
  family: refuse
  source: model-written
  text: |
    Find an initial basic feasible solution by the north-west corner rule.
              D1   D2   D3   Supply
    Plant 1    4    8    6     50
    Plant 2    7    3    5     40
    Demand    30   35   25
  refuse: no-game
  note: A transportation problem.

- id: t1-probabilities-in-headers
  family: table
  source: model-written
  text: |
    Goalie and Striker, payoffs (Striker, Goalie):

                             Goalie
                       Left (q)    Right (1-q)
    Striker Left (p)    35, 65      90, 10
            Right (1-p) 85, 15      45, 55

    Solve for p and q.
  players: [Striker, Goalie]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [35, 65]
    - [90, 10]
  - - [85, 15]
    - [45, 55]

- id: t1-en-dash-or-text
  family: table
  source: model-written
  text: |
    12.7 Two competing soap brands, X and Y, each have three promotions. The pay-off to X (Rs. in lakhs) is:
    Y’s strategies
    X’s strategies Y1 Y2 Y3
    X1 20 –10 15
    X2 –5 25 –20
    X3 10 5 30
    Use linear programming to determine the best strategies for both brands.
  players: [X|Brand X, Y|Brand Y]
  strategies:
  - [X1, X2, X3]
  - [Y1, Y2, Y3]
  payoffs:
  - [20, -10, 15]
  - [-5, 25, -20]
  - [10, 5, 30]

- id: t1-numpy-two-arrays
  family: table
  source: model-written
  text: |
    ```python
    import nashpy as nash
    A = np.array([[5, 0], [3, 2]])   # row player
    B = np.array([[4, 1], [0, 6]])   # column player
    game = nash.Game(A, B)
    ```
    Which equilibria should support_enumeration give me?
  players: ['*|Row player', '*|Column player']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [5, 4]
    - [0, 1]
  - - [3, 0]
    - [2, 6]

- id: t1-blank-lines-between-rows
  family: table
  source: model-written
  text: |
    Two roommates pick a thermostat setting. Utility is (Dara, Elin).

    Elin

    Warm Cool

    Dara Warm 7,3 1,1

    Cool 0,2 4,8

    1. Is there a dominant strategy for Dara?

    2. What are the equilibria?
  players: [Dara, Elin]
  strategies:
  - [Warm, Cool]
  - [Warm, Cool]
  payoffs:
  - - [7, 3]
    - [1, 1]
  - - [0, 2]
    - [4, 8]

- id: t1-second-entry-is-row
  family: table
  source: model-written
  text: |
    Careful: in this table the FIRST number is the payoff of the column player (Buyer) and the second is the payoff of the row player (Seller).

    | Seller \ Buyer | Inspect | Accept |
    |---|---|---|
    | Genuine | 3, 4 | 5, 4 |
    | Fake | -1, -6 | -7, 9 |

    Find the mixed equilibrium.
  players: [Seller, Buyer]
  strategies:
  - [Genuine, Fake]
  - [Inspect, Accept]
  payoffs:
  - - [4, 3]
    - [4, 5]
  - - [-6, -1]
    - [9, -7]

- id: t1-flattened-markdown
  family: table
  source: model-written
  text: |
    Given the game | | Rock | Paper | Scissors | |---|---|---|---| | Rock | 0 | -2 | 3 | | Paper | 2 | 0 | -1 | | Scissors | -3 | 1 | 0 | with payoffs to the row player, what's the optimal mixture?
  players: ['*', '*']
  strategies:
  - [Rock, Paper, Scissors]
  - [Rock, Paper, Scissors]
  payoffs:
  - [0, -2, 3]
  - [2, 0, -1]
  - [-3, 1, 0]

- id: t1-numbered-strategies-hillier
  family: table
  source: model-written
  text: |
    15.2-4. Consider the two-person zero-sum game having the following payoff table for player 1.
    Player 2
    Strategy 1 2 3 4
    Player 1 1 4 -2 -1 -5
    2 -3 0 2 3
    3 2 1 5 1
    Apply the minimax criterion. Is the game stable?
  players: [Player 1, Player 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [4, -2, -1, -5]
  - [-3, 0, 2, 3]
  - [2, 1, 5, 1]

- id: t1-long-labels-tabs
  family: table
  source: model-written
  text: "Two hospitals weigh up a purchase. Surplus is in $ thousands, with Mercy's shown first.\n\tGeneral buys the scanner\t\
    General does not buy the scanner\nMercy buys the scanner\t-40, -30\t210, -90\nMercy does not buy the scanner\t-100, 190\t\
    60, 50\nWhat do you expect to happen, and is it efficient?\n"
  players: [Mercy, General]
  strategies:
  - [Buys the scanner|Buy, Does not buy the scanner|Does not buy]
  - [Buys the scanner|Buy, Does not buy the scanner|Does not buy]
  payoffs:
  - - [-40, -30]
    - [210, -90]
  - - [-100, 190]
    - [60, 50]

- id: t1-later-part-sequential
  family: table
  source: model-written
  text: |
    Game 4

    Ana \ Boris    Jazz     Football
    Jazz           5, 3     1, 1
    Football       0, 0     2, 6

    a) Find the Nash equilibria when they choose at the same time.
    b) Suppose now that Boris chooses first. What changes?
    c) Replace the 5 by 8. Does the mixed equilibrium change?
  players: [Ana, Boris]
  strategies:
  - [Jazz, Football]
  - [Jazz, Football]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [0, 0]
    - [2, 6]

- id: t1-html-rowspan-entities
  family: table
  source: model-written
  text: |
    <table><tbody><tr><td colspan="2" rowspan="2">&nbsp;</td><td colspan="3"><b>Colin</b></td></tr><tr><td>A</td><td>B</td><td>C</td></tr><tr><td rowspan="2"><b>Rose</b></td><td>A</td><td>3</td><td>&minus;2</td><td>5</td></tr><tr><td>B</td><td>&minus;4</td><td>6</td><td>0</td></tr></tbody></table><p>Entries are Rose&rsquo;s winnings from Colin. Solve the game.</p>
  players: [Rose, Colin]
  strategies:
  - [A, B]
  - [A, B, C]
  payoffs:
  - [3, -2, 5]
  - [-4, 6, 0]

- id: t1-half-a-pair
  family: refuse
  source: model-written
  text: |
    Find the pure Nash equilibria. Payoffs are (Importer, Exporter).

    | Importer \ Exporter | Ship | Hold |
    |---|---|---|
    | Pay | 6, 7 | -5, 11 |
    | Delay | 12, | 0, 0 |
  refuse: missing
  note: The Exporter's payoff at (Delay, Ship) is lost.

- id: t1-plus-signs-generals
  family: table
  source: model-written
  text: |
    Table 3. Villages gained by General Green (a minus means General Grey gains them)

                     Grey
                 Hold   Raid   Siege
    Green Hold    0     +2     -1
          Raid   -3     +1     +4
          Siege  +2     -2      0

    Advise General Green.
  players: [General Green|Green, General Grey|Grey]
  strategies:
  - [Hold, Raid, Siege]
  - [Hold, Raid, Siege]
  payoffs:
  - [0, 2, -1]
  - [-3, 1, 4]
  - [2, -2, 0]

- id: t1-outcome-list-table
  family: table
  source: model-written
  text: "The simulation exported one line per outcome:\n\nOrchard\tApiary\tOrchard payoff\tApiary payoff\nSpray\tStay\t9\t\
    -3\nSpray\tMove\t6\t2\nOrganic\tStay\t8\t7\nOrganic\tMove\t3\t2\n\nPut it in normal form and find the equilibrium.\n"
  players: [Orchard, Apiary]
  strategies:
  - [Spray, Organic]
  - [Stay, Move]
  payoffs:
  - - [9, -3]
    - [6, 2]
  - - [8, 7]
    - [3, 2]

- id: t1-worked-margins-one-line
  family: table
  source: model-written
  text: |
    Illustration 4: Solve the game. Player B Player A B1 B2 B3 Row minima A1 -2 14 -1 -2 A2 -6 -5 -4 -6 A3 -7 19 -9 -9 Column maxima -2 19 -1 Is the game fair?
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [-2, 14, -1]
  - [-6, -5, -4]
  - [-7, 19, -9]
