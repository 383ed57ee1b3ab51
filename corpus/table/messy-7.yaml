# Model-written, model-labelled.

- id: t7-mba-midterm-coffee-chains
  family: table
  source: model-written
  text: |2
    PART B – answer any TWO

    B1. Roastery and BeanBarn are weighing up drive-through lanes. Consultants charged $50,000 to produce the following estimates of annual profit ($000s).

                                       BEANBARN
                               Build              Don't build
    ROASTERY   Build         210 , 190            340 , 120
               Don't build   140 , 310            280 , 260

    Define a dominant strategy and say whether either chain has one. (10 marks)
  players: [Roastery, BeanBarn]
  strategies:
  - [Build, Don't build]
  - [Build, Don't build]
  payoffs:
  - [[210, 190], [340, 120]]
  - [[140, 310], [280, 260]]

- id: t7-question-bank-unit-five
  family: table
  source: model-written
  text: |2
    UNIT-V
    6 Solve the following game using dominance property. [L3][CO5] [12M]
    Player-B
    I II III IV
    Player-A
    I 18 4 6 4
    II 6 2 13 7
    III 11 5 17 3
    IV 7 6 12 2
    7 What are the assumptions of queuing theory? [L1][CO5] [6M]
  players: [Player A|Player-A|A, Player B|Player-B|B]
  strategies:
  - [I, II, III, IV]
  - [I, II, III, IV]
  payoffs:
  - [18, 4, 6, 4]
  - [6, 2, 13, 7]
  - [11, 5, 17, 3]
  - [7, 6, 12, 2]

- id: t7-discord-code-fence
  known_gap: true
  family: table
  source: model-written
  text: |2
    ok so for the fighting game, wakeup situation, numbers are damage for attacker (negative = he gets hit), zero sum
    ```
              block  jump  reversal
    strike      0     30     -40
    throw      25    -10     -40
    bait       -5      0      60
    ```
    attacker is rows, defender is cols. how often do i bait
  players: [Attacker, Defender]
  strategies:
  - [strike, throw, bait]
  - [block, jump, reversal]
  payoffs:
  - [0, 30, -40]
  - [25, -10, -40]
  - [-5, 0, 60]

- id: t7-exam-class-tabular-multirow
  family: table
  source: model-written
  text: |2
    \question[12] Two researchers decide how much effort to put into a joint paper.
    \begin{center}
    \begin{tabular}{cc|c|c|}
      & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Bashir}\\
      & \multicolumn{1}{c}{} & \multicolumn{1}{c}{High}  & \multicolumn{1}{c}{Low} \\\cline{3-4}
      \multirow{2}*{Astrid}  & High & $(10,9)$ & $(2,7)$ \\\cline{3-4}
      & Low & $(8,1)$ & $(5,4)$ \\\cline{3-4}
    \end{tabular}
    \end{center}
    \begin{parts}
    \part[4] Find the pure equilibria.
    \part[8] Sketch the best-response correspondences.
    \end{parts}
  players: [Astrid, Bashir]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [[10, 9], [2, 7]]
  - [[8, 1], [5, 4]]

- id: t7-payoffs-from-q-to-p
  family: table
  source: model-written
  text: |2
    Find the value of the game.

                PLAYER Q
                1    2    3
    P     1     8   -3    7
          2     3   -4    5
          3    -2    2   -3

    The payoffs are from Q to P.
  players: [P|Player P, Player Q|Q]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [8, -3, 7]
  - [3, -4, 5]
  - [-2, 2, -3]

- id: t7-screen-reader-description
  family: table
  source: model-written
  text: |2
    A payoff matrix with 2 rows and 2 columns. The rows are Solara's strategies and the columns are Windara's.
    Blank	Windara: Expand	Windara: Hold
    Solara: Expand	Solara = $3 million, Windara = $2 million	Solara = $9 million, Windara = $1 million
    Solara: Hold	Solara = $2 million, Windara = $8 million	Solara = $6 million, Windara = $5 million
    What is the likely outcome if they cannot communicate?
  players: [Solara, Windara]
  strategies:
  - [Expand, Hold]
  - [Expand, Hold]
  payoffs:
  - [[3, 2], [9, 1]]
  - [[2, 8], [6, 5]]

- id: t7-cell-a-line-with-row-minimum
  family: table
  source: model-written
  text: |2
    Two taxi firms compete for an airport contract; the table is Citycab's gain and Metrocar's loss.
    Metrocar
    M1
    M2
    M3
    Row minimum
    Citycab
    C1
    7
    -1
    4
    -1
    C2
    9
    5
    6
    5
    Column maximum
    9
    5
    6
    State the saddle point.
  players: [Citycab, Metrocar]
  strategies:
  - [C1, C2]
  - [M1, M2, M3]
  payoffs:
  - [7, -1, 4]
  - [9, 5, 6]

- id: t7-true-false-swerve
  family: table
  source: model-written
  text: |2
    True or false? In the game below (Swerve, Swerve) is a Nash equilibrium.

    Dex / Elle | Swerve | Straight
    Swerve | 0, 0 | -2, 3
    Straight | 3, -2 | -50, -50

    ○ True
    ○ False
  players: [Dex, Elle]
  strategies:
  - [Swerve, Straight]
  - [Swerve, Straight]
  payoffs:
  - [[0, 0], [-2, 3]]
  - [[3, -2], [-50, -50]]

- id: t7-only-one-firms-profits
  family: refuse
  source: model-written
  text: |2
    The table shows Tidewater's profit only. Tidewater and Inland are not in a zero-sum contest, and their cost structures are quite different.

                     Inland
                   Raise   Hold
    Tidewater Raise  50     10
              Hold   65     30

    Find the Nash equilibrium.
  refuse: missing
  note: Inland's payoffs are not given.

- id: t7-two-by-four-latex-inline
  family: table
  source: model-written
  text: |2
    Use the graphical method on the game with matrix \( \left( \begin{array} { c c c c } 1 & - 3 & 5 & - 7 \\ - 2 & 4 & - 1 & 6 \end{array} \right) \) and give the optimal strategy of each player.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [1, -3, 5, -7]
  - [-2, 4, -1, 6]

- id: t7-blog-post-with-chatter
  family: table
  source: model-written
  text: |2
    I've been thinking about why nobody on my team of 12 writes documentation. Boil it down to two engineers, Sam and Tess, and you get something like this (made-up utility points, Sam's first):

    | | Tess documents | Tess skips |
    | --- | --- | --- |
    | Sam documents | +4 / +4 | -2 / +6 |
    | Sam skips | +6 / -2 | 0 / 0 |

    We've tried 3 different wikis since 2021 and it never helps. Is this formally a prisoner's dilemma?
  players: [Sam, Tess]
  strategies:
  - [Documents|Document|Sam documents, Skips|Skip|Sam skips]
  - [Documents|Document|Tess documents, Skips|Skip|Tess skips]
  payoffs:
  - [[4, 4], [-2, 6]]
  - [[6, -2], [0, 0]]

- id: t7-entrant-then-incumbent-tabs
  family: table
  source: model-written
  text: |2
    Payoffs (Newco, Oldco):

    	Oldco: Price war	Oldco: Normal price
    Newco: Large plant	-20, 5	35, 25
    Newco: Small plant	-5, 20	15, 55

    Newco builds first. Oldco observes the size of the plant before setting its price. Find the subgame perfect equilibrium.
  players: [Newco, Oldco]
  tree:
    player: Newco
    moves:
      Large plant:
        player: Oldco
        moves:
          Price war: [-20, 5]
          Normal price: [35, 25]
      Small plant:
        player: Oldco
        moves:
          Price war: [-5, 20]
          Normal price: [15, 55]

- id: t7-pandas-dataframe-print
  family: table
  source: model-written
  text: |2
    >>> df
            cover_A  cover_B  cover_C
    ship_A     -4.0      2.0      2.0
    ship_B      3.0     -6.0      3.0
    ship_C      1.0      1.0     -2.0

    [3 rows x 3 columns]

    Zero-sum, the row player maximises. What's the equilibrium?
  players: ['*', '*']
  strategies:
  - [ship_A, ship_B, ship_C]
  - [cover_A, cover_B, cover_C]
  payoffs:
  - [-4, 2, 2]
  - [3, -6, 3]
  - [1, 1, -2]

- id: t7-flat-no-spaces-after-labels
  family: table
  source: model-written
  text: |2
    Consider the normal form game: Player 2 L C R Player 1 T 2,9 4,4 6,1 M 5,3 1,7 3,2 B 0,5 8,6 7,0 (i) Which strategies survive IESDS? (ii) Find all the Nash equilibria.
  players: [Player 1, Player 2]
  strategies:
  - [T, M, B]
  - [L, C, R]
  payoffs:
  - [[2, 9], [4, 4], [6, 1]]
  - [[5, 3], [1, 7], [3, 2]]
  - [[0, 5], [8, 6], [7, 0]]

- id: t7-quiz-captains-points
  family: table
  source: model-written
  text: |2
    Two quiz captains each choose one member for the final round. The table shows the points the Owls expect to win; the Foxes lose the same number.

    | | | Foxes | | |
    |---|---|---|---|---|
    | | | Dara | Eli | Femi |
    | Owls | Ailsa | 3 | - 2 | - 5 |
    | | Bruno | - 1 | 4 | 2 |
    | | Cleo | - 3 | 1 | 0 |

    (i) Who is the play-safe choice for each team? [3]
    (ii) Why should the Owls never pick Cleo? [2]
  players: [Owls, Foxes]
  strategies:
  - [Ailsa, Bruno, Cleo]
  - [Dara, Eli, Femi]
  payoffs:
  - [3, -2, -5]
  - [-1, 4, 2]
  - [-3, 1, 0]

- id: t7-stacked-payoffs-diagonal-cells
  family: table
  source: model-written
  text: |2
    In each box the upper number is Harbour Hotel's profit and the lower number is Grand Hotel's.

                             Grand Hotel
                          Renovate   Postpone
                  ------------------------------
    Harbour Renovate  |     55     |    90     |
    Hotel             |     50     |    25     |
                  ------------------------------
            Postpone  |     30     |    70     |
                      |     85     |    65     |
                  ------------------------------

    What is the equilibrium?
  players: [Harbour Hotel|Harbour, Grand Hotel|Grand]
  strategies:
  - [Renovate, Postpone]
  - [Renovate, Postpone]
  payoffs:
  - [[55, 50], [90, 25]]
  - [[30, 85], [70, 65]]

- id: t7-loss-matrix-minimiser-rows
  family: table
  source: model-written
  text: |2
    In our convention $M$ is a loss matrix: the row player Min pays $M_{ij}$ to the column player Max.
    $$M=\begin{bmatrix}2&7&1\\5&0&4\end{bmatrix}$$
    Compute Min's security level in pure and in mixed strategies.
  players: [Min, Max]
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [-2, -7, -1]
  - [-5, 0, -4]
  note: The row player pays the entry.

- id: t7-html-with-paragraph-cells
  family: table
  source: model-written
  text: |2
    <table><tbody>
    <tr><td><p>&nbsp;</p></td><td><p><strong>Country B cuts emissions</strong></p></td><td><p><strong>Country B pollutes</strong></p></td></tr>
    <tr><td><p><strong>Country A cuts emissions</strong></p></td><td><p>70, 60</p></td><td><p>10, 85</p></td></tr>
    <tr><td><p><strong>Country A pollutes</strong></p></td><td><p>95, 5</p></td><td><p>25, 20</p></td></tr>
    </tbody></table>
    <p>Explain, using the matrix, why climate treaties are hard to enforce.&nbsp;[6]</p>
  players: [Country A|A, Country B|B]
  strategies:
  - [Cuts emissions|Cut emissions|Country A cuts emissions, Pollutes|Pollute|Country A pollutes]
  - [Cuts emissions|Cut emissions|Country B cuts emissions, Pollutes|Pollute|Country B pollutes]
  payoffs:
  - [[70, 60], [10, 85]]
  - [[95, 5], [25, 20]]

- id: t7-calculator-site-input
  family: table
  source: model-written
  text: |2
    Game Theory problem using arithmetic method
    Player A\Player B B1 B2
    A1 13 -7
    A2 -5 9
    Solution Help
    Decimal places = 4
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [13, -7]
  - [-5, 9]

- id: t7-three-roommates-side-by-side
  family: table
  source: model-written
  text: |2
    Ada picks a row, Bo a column and Cy one of the two matrices, all at the same time. Entries are (Ada, Bo, Cy).

                Cy: Cook                          Cy: Order
              Cook       Order                  Cook       Order
    Cook    (5,5,5)    (2,6,2)        Cook    (2,2,6)    (0,4,4)
    Order   (6,2,2)    (4,4,0)        Order   (4,0,4)    (3,3,3)

    Does anyone have a dominant strategy?
  players: [Ada, Bo, Cy]
  tree:
    player: Ada
    moves:
      Cook:
        player: Bo
        infoset: second
        moves:
          Cook:
            player: Cy
            infoset: third
            moves:
              Cook: [5, 5, 5]
              Order: [2, 2, 6]
          Order:
            player: Cy
            infoset: third
            moves:
              Cook: [2, 6, 2]
              Order: [0, 4, 4]
      Order:
        player: Bo
        infoset: second
        moves:
          Cook:
            player: Cy
            infoset: third
            moves:
              Cook: [6, 2, 2]
              Order: [4, 0, 4]
          Order:
            player: Cy
            infoset: third
            moves:
              Cook: [4, 4, 0]
              Order: [3, 3, 3]

- id: t7-three-headers-two-columns
  family: refuse
  source: model-written
  text: |2
    Find all Nash equilibria.

    | | Left | Centre | Right |
    |---|---|---|---|
    | Up | 3, 4 | 6, 1 |
    | Down | 2, 2 | 5, 7 |
  refuse: missing|conflict
  note: Three column labels but two cells a row.

- id: t7-wage-talks-percent
  family: table
  source: model-written
  text: |2
    A hospital trust and the nurses' association are negotiating. The table gives the percentage pay rise, which the association wants to maximise and the trust to minimise.

    Association strategies	Trust strategies
    	T1	T2	T3	T4
    N1	4.5	2.0	3.5	6.0
    N2	5.0	4.0	4.25	5.5
    N3	7.0	1.5	3.0	2.5

    What rise will be agreed?
  players: [Association|Nurses' association, Trust|Hospital trust]
  strategies:
  - [N1, N2, N3]
  - [T1, T2, T3, T4]
  payoffs:
  - [4.5, 2, 3.5, 6]
  - [5, 4, 4.25, 5.5]
  - [7, 1.5, 3, 2.5]

- id: t7-stackexchange-with-votes
  family: table
  source: model-written
  text: |2
    3 votes
    Asked 2 years ago. Viewed 412 times

    Why is $M$ dominated here?

    \begin{array}{|c|c|c|}
    \hline
    1 \backslash 2 & \ell & r \\ \hline
    U & 9,1 & 0,2 \\ \hline
    M & 3,5 & 3,0 \\ \hline
    D & 0,3 & 8,4 \\ \hline
    \end{array}

    Neither $U$ nor $D$ beats it in both columns.

    game-theory nash-equilibrium
    Share Cite Follow
  players: [1|Player 1, 2|Player 2]
  strategies:
  - [U, M, D]
  - [ell|l|ℓ, r]
  payoffs:
  - [[9, 1], [0, 2]]
  - [[3, 5], [3, 0]]
  - [[0, 3], [8, 4]]

- id: t7-finite-math-two-stores
  family: table
  source: model-written
  text: |2
    Store wars. R-Mart and C-Mart will each open in one of three suburbs. The matrix shows the percentage points of business R-Mart takes from C-Mart.

                          C-Mart
                  Ashby  Barlow  Colne
          Ashby  [  0     -8      12 ]
    R-Mart Barlow[  6      0       9 ]
          Colne  [-10     -4       0 ]

    Where should each locate?
  players: [R-Mart, C-Mart]
  strategies:
  - [Ashby, Barlow, Colne]
  - [Ashby, Barlow, Colne]
  payoffs:
  - [0, -8, 12]
  - [6, 0, 9]
  - [-10, -4, 0]

- id: t7-negative-years-already
  family: table
  source: model-written
  text: |2
    The usual story with two suspects. Payoffs are utilities, so -6 means six years in jail.

    Suspect 1 \ Suspect 2	Mum	Fink
    Mum	-2, -2	-11, 0
    Fink	0, -11	-6, -6

    If this is played exactly 5 times, what is the subgame perfect outcome?
  players: [Suspect 1, Suspect 2]
  strategies:
  - [Mum, Fink]
  - [Mum, Fink]
  payoffs:
  - [[-2, -2], [-11, 0]]
  - [[0, -11], [-6, -6]]

- id: t7-reduced-matrix-in-pipes
  family: table
  source: model-written
  text: |2
    4 Leocadia and Marek play a zero-sum game. Leocadia's pay-offs are:

    | | W | X | Y |
    | P | 5 | -2 | 6 |
    | Q | -1 | 3 | 2 |
    | R | -4 | 1 | 0 |

    (a) Show that the game can be reduced to

    | | W | X |
    | P | 5 | -2 |
    | Q | -1 | 3 |

    (b) Hence show that the value of the game is 13/11.
  players: [Leocadia, Marek]
  strategies:
  - [P, Q, R]
  - [W, X, Y]
  payoffs:
  - [5, -2, 6]
  - [-1, 3, 2]
  - [-4, 1, 0]

- id: t7-pipe-inside-pairs
  family: table
  source: model-written
  text: |2
    Notation from my German lecture, the cell is (row | column):

               links      rechts
    oben      (4 | 2)    (1 | 3)
    unten     (2 | 6)    (5 | 0)

    I need the mixed equilibrium.
  players: [Row|*, Column|*]
  strategies:
  - [oben, unten]
  - [links, rechts]
  payoffs:
  - [[4, 2], [1, 3]]
  - [[2, 6], [5, 0]]

- id: t7-pounds-with-m-suffix
  family: table
  source: model-written
  text: |2
    Extract C: Possible profits of two broadband providers

     Fibrenet
     Raise price Keep price
    Linkup Raise price £48m, £44m £16m, £57m
     Keep price £61m, £13m £29m, £27m

    With reference to Extract C, use game theory to explain why the firms might collude. (8)
  players: [Linkup, Fibrenet]
  strategies:
  - [Raise price, Keep price]
  - [Raise price, Keep price]
  payoffs:
  - [[48, 44], [16, 57]]
  - [[61, 13], [29, 27]]

- id: t7-five-by-five-skew
  family: table
  source: model-written
  text: |2
    A variant of rock paper scissors with uneven stakes. Row's winnings, paid by Column:

            Fire Water Wood Metal Earth
    Fire      0   -3    2    1   -1
    Water     3    0   -1   -2    1
    Wood     -2    1    0   -1    2
    Metal    -1    2    1    0   -3
    Earth     1   -1   -2    3    0

    Why must the value be zero? Find an optimal mix.
  players: [Row, Column]
  strategies:
  - [Fire, Water, Wood, Metal, Earth]
  - [Fire, Water, Wood, Metal, Earth]
  payoffs:
  - [0, -3, 2, 1, -1]
  - [3, 0, -1, -2, 1]
  - [-2, 1, 0, -1, 2]
  - [-1, 2, 1, 0, -3]
  - [1, -1, -2, 3, 0]

- id: t7-wrapped-header-words
  family: table
  source: model-written
  text: |2
    Two phone makers choose a charging standard.

                          Orbit
                   Keep own     Adopt
                   plug         USB
    Nimbus
    Keep own plug   6, 5        8, 3
    Adopt USB       2, 7        10, 9

    Which equilibrium is payoff dominant?
  players: [Nimbus, Orbit]
  strategies:
  - [Keep own plug, Adopt USB]
  - [Keep own plug, Adopt USB]
  payoffs:
  - [[6, 5], [8, 3]]
  - [[2, 7], [10, 9]]

- id: t7-semicolon-csv-export
  known_gap: true
  family: table
  source: model-written
  text: |2
    Export from the class simulation, each cell is "seller,buyer":

    ;Inspect;Trust
    Genuine;"4,3";"5,6"
    Fake;"-7,-1";"9,-8"

    Seller picks the row. What share of buyers inspects in equilibrium?
  players: [Seller, Buyer]
  strategies:
  - [Genuine, Fake]
  - [Inspect, Trust]
  payoffs:
  - [[4, 3], [5, 6]]
  - [[-7, -1], [9, -8]]

- id: t7-win-probabilities-tennis-order
  family: table
  source: model-written
  text: |2
    Each entry is the probability that Team Heron wins the tie against Team Ibis, given the two line-ups.

    | Heron \ Ibis | Line-up 1 | Line-up 2 | Line-up 3 |
    |:--|--:|--:|--:|
    | Line-up 1 | 0.55 | 0.30 | 0.70 |
    | Line-up 2 | 0.40 | 0.65 | 0.45 |

    Find Heron's chance of winning when both coaches play optimally.
  players: [Team Heron|Heron, Team Ibis|Ibis]
  strategies:
  - [Line-up 1, Line-up 2]
  - [Line-up 1, Line-up 2, Line-up 3]
  payoffs:
  - [0.55, 0.3, 0.7]
  - [0.4, 0.65, 0.45]

- id: t7-fill-in-blanks-after
  family: table
  source: model-written
  text: |2
    Suppose Cobalt and Denim are the only sellers of work boots.

    Denim Pricing
    High	Low
    Cobalt Pricing	High	13, 13	3, 17
    Low	17, 3	7, 7

    For example, the lower-left cell shows that if Cobalt prices low and Denim prices high, Cobalt will earn $17 million and Denim will earn $3 million.

    If Cobalt prices high, Denim makes more by choosing a ______ price. If the firms do not collude, what will they choose?
  players: [Cobalt, Denim]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [[13, 13], [3, 17]]
  - [[17, 3], [7, 7]]

- id: t7-table-cut-off-by-paywall
  family: refuse
  source: model-written
  text: |2
    Two software firms, Axon and Byte, each choose Open, Mixed or Closed licensing. The payoff matrix is:

    Byte
    Open Mixed Closed
    Axon Open 8, 8 5, 9 2, 11
    Mixed 9, 5 6, 6 3, ...

    Sign up to see the full question
  refuse: missing
  note: The paste stops in the second row.

- id: t7-subscript-unicode-labels
  family: table
  source: model-written
  text: |2
    Solve the game whose payoff matrix to A is

         B₁   B₂   B₃
    A₁   −4    6    3
    A₂    2   −3    5
    A₃   −5    1   −2
  players: [A|Player A, B|Player B|*]
  strategies:
  - [A1|A₁, A2|A₂, A3|A₃]
  - [B1|B₁, B2|B₂, B3|B₃]
  payoffs:
  - [-4, 6, 3]
  - [2, -3, 5]
  - [-5, 1, -2]

- id: t7-yes-no-labels-vote
  family: table
  source: model-written
  text: |2
    Two councillors vote on their own allowance.

                Councillor Webb
                  Yes      No
    Councillor
    Underhill
       Yes       2, 2    -3, 5
       No        5, -3    0, 0

    (1) Equilibrium? (2) Pareto optimal outcomes? (3) Suppose instead that Underhill votes first: does anything change?
  players: [Councillor Underhill|Underhill, Councillor Webb|Webb]
  strategies:
  - ['Yes', 'No']
  - ['Yes', 'No']
  payoffs:
  - [[2, 2], [-3, 5]]
  - [[5, -3], [0, 0]]

- id: t7-tuple-of-matrices-a-b
  family: table
  source: model-written
  text: |2
    Let $(A,B)$ be the bimatrix game with
    $A=\begin{bmatrix}3&0&6\\1&5&2\\4&4&0\end{bmatrix}$, $B=\begin{bmatrix}2&7&1\\6&0&3\\0&2&8\end{bmatrix}$.
    Run Lemke–Howson, dropping label 1 first.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [[3, 2], [0, 7], [6, 1]]
  - [[1, 6], [5, 0], [2, 3]]
  - [[4, 0], [4, 2], [0, 8]]

- id: t7-lecture-transcript-dashes
  family: table
  source: model-written
  text: |2
    from my notes, couldnt draw the lines

             wife
             ---- beach ---- mountains
    husband
    beach ------ 6,4 ------ 1,1
    mountains -- 0,0 ------ 3,7

    prof said theres 3 equilibria. whats the third
  players: [Husband, Wife]
  strategies:
  - [beach, mountains]
  - [beach, mountains]
  payoffs:
  - [[6, 4], [1, 1]]
  - [[0, 0], [3, 7]]

- id: t7-payoff-to-b-stated-after
  family: table
  source: model-written
  text: |2
    Player B
            B1   B2
    A1      -6    2
    A2       3   -1
    A3       4   -5

    Note: the table shows the payoffs to player B. Player A receives the negative of each entry. Find the optimal strategies.
  players: [Player B|B, Player A|A]
  strategies:
  - [B1, B2]
  - [A1, A2, A3]
  payoffs:
  - [-6, 3, 4]
  - [2, -1, -5]
  note: The table shows the column player's payoff, so it is transposed.

- id: t7-accounting-brackets-for-losses
  family: table
  source: model-written
  text: |2
    From the finance model. Operating profit in $k, losses in parentheses; each cell is Vantage / Westgate.

    	Westgate launches	Westgate delays
    Vantage launches	(120) / (90)	400 / 50
    Vantage delays	60 / 380	150 / 140

    Is there a stable outcome?
  players: [Vantage, Westgate]
  strategies:
  - [Launches|Launch|Vantage launches, Delays|Delay|Vantage delays]
  - [Launches|Launch|Westgate launches, Delays|Delay|Westgate delays]
  payoffs:
  - [[-120, -90], [400, 50]]
  - [[60, 380], [150, 140]]

- id: t7-ocr-run-on-two-generals
  family: table
  source: model-written
  text: |2
    8. Two generals, Ashcombe and Brandt, each pick one of three routes. The payoff table (towns gained by Ashcombe and lost by Brandt) is given below. Brandt Strategy 1 2 3 Ashcombe 1 2 -1 4 2 0 3 -2 3 1 1 5 Eliminate dominated strategies as far as possible. 9. Define the term mixed strategy.
  players: [Ashcombe, Brandt]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [2, -1, 4]
  - [0, 3, -2]
  - [1, 1, 5]

- id: t7-jira-markup-table
  family: table
  source: model-written
  text: |2
    Design review ticket PLAT-2291. Team Red is rows, Team Teal is columns, value = (Red, Teal) benefit.

    || ||Migrate||Stay||
    |Migrate|8, 7|-4, 2|
    |Stay|3, -5|2, 2|

    How confident must Red be that Teal migrates before migrating is worth it?
  players: [Team Red|Red, Team Teal|Teal]
  strategies:
  - [Migrate, Stay]
  - [Migrate, Stay]
  payoffs:
  - [[8, 7], [-4, 2]]
  - [[3, -5], [2, 2]]

- id: t7-compound-strategy-labels
  family: table
  source: model-written
  text: |2
    The strategic form of the card game is shown below (expected payoff to Dealer; the game is zero-sum).

                     Caller
                   Call    Fold
    Bet-Bet          0       1
    Bet-Check       1/2      0
    Check-Bet      -3/2      0
    Check-Check     -1      -1

    Remove the dominated rows and solve.
  players: [Dealer, Caller]
  strategies:
  - [Bet-Bet, Bet-Check, Check-Bet, Check-Check]
  - [Call, Fold]
  payoffs:
  - [0, 1]
  - [1/2, 0]
  - [-3/2, 0]
  - [-1, -1]

- id: t7-follower-is-row-latex
  family: table
  source: model-written
  text: |2
    The Government announces a tax rate, and having heard it the Investor decides. In the table the Investor's payoff comes first.

    \begin{tabular}{l|cc}
    Investor / Government & Low tax & High tax \\ \hline
    Invest & 9, 5 & 2, 8 \\
    Hoard & 4, 1 & 3, 2 \\
    \end{tabular}

    Write the extensive form and apply backward induction.
  players: [Investor, Government]
  tree:
    player: Government
    moves:
      Low tax:
        player: Investor
        moves:
          Invest: [9, 5]
          Hoard: [4, 1]
      High tax:
        player: Investor
        moves:
          Invest: [2, 8]
          Hoard: [3, 2]

- id: t7-payoffs-in-separate-columns
  family: table
  source: model-written
  text: |2
    Each player's payoff has its own column in my sheet.

    	Beekeeper adds hives		Beekeeper keeps size	
    	Grower	Beekeeper	Grower	Beekeeper
    Grower plants more	14	11	6	9
    Grower keeps size	12	4	8	7

    Find the Nash equilibria.
  players: [Grower, Beekeeper]
  strategies:
  - [Plants more|Plant more|Grower plants more, Keeps size|Keep size|Grower keeps size]
  - [Adds hives|Add hives|Beekeeper adds hives, Keeps size|Keep size|Beekeeper keeps size]
  payoffs:
  - [[14, 11], [6, 9]]
  - [[12, 4], [8, 7]]

- id: t7-ragged-pdf-parentheses
  family: table
  source: model-written
  text: |2
    Problem 5. Solve the matrix game
    (
    3 −2 0
    −1 4 2
    )
    and check your answer with the equilibrium theorem.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -2, 0]
  - [-1, 4, 2]

- id: t7-best-response-checkboxes
  family: table
  source: model-written
  text: |2
    Practice quiz (1 point)

    1 \ 2
    Movie
    Theater
    Park
    Movie
    7,2
    0,0
    1,3
    Theater
    0,1
    3,8
    2,4

    Select all pure strategy Nash equilibria:
    ☐ (Movie, Movie)
    ☐ (Theater, Theater)
    ☐ (Movie, Park)
    ☐ None
  players: [1|Player 1, 2|Player 2]
  strategies:
  - [Movie, Theater]
  - [Movie, Theater, Park]
  payoffs:
  - [[7, 2], [0, 0], [1, 3]]
  - [[0, 1], [3, 8], [2, 4]]

- id: t7-two-versions-of-one-table
  family: refuse
  source: model-written
  text: |2
    The game for Question 2 is (Firm 1, Firm 2):

            Fast    Slow
    Fast    4, 4    9, 1
    Slow    1, 9    7, 7

    For convenience the same table is reprinted here:

            Fast    Slow
    Fast    4, 4    9, 1
    Slow    1, 9    3, 3

    Find the efficient outcomes.
  refuse: conflict|ambiguous
  note: The two printings differ at Slow, Slow.

- id: t7-thousands-separators-zero-sum
  family: table
  source: model-written
  text: |2
    Two insurers fight over a fixed pool of customers. Customers gained by Safehold (and lost by Trustline):

                         Trustline
    Safehold        TV ads     Mailshot    Cashback
    TV ads           1,200      -3,500       2,000
    Mailshot         4,000       1,500       2,500
    Cashback        -2,200         800       6,000

    Find the optimal strategies and the number of customers who switch.
  players: [Safehold, Trustline]
  strategies:
  - [TV ads, Mailshot, Cashback]
  - [TV ads, Mailshot, Cashback]
  payoffs:
  - [1200, -3500, 2000]
  - [4000, 1500, 2500]
  - [-2200, 800, 6000]

- id: t7-correlated-with-second-table
  family: table
  source: model-written
  text: |2
    Consider the traffic game

             Go        Yield
    Go     -9, -9     4, 0
    Yield   0, 4      -1, -1

    A mediator draws a recommendation with these probabilities:

             Go     Yield
    Go       0      0.4
    Yield    0.4    0.2

    Is this a correlated equilibrium?
  players: ['*', '*']
  strategies:
  - [Go, Yield]
  - [Go, Yield]
  payoffs:
  - [[-9, -9], [4, 0]]
  - [[0, 4], [-1, -1]]
  note: The second table holds probabilities.

- id: t7-typst-table-source
  family: table
  source: model-written
  text: |2
    #table(
      columns: 3,
      [], [*Hunt*], [*Gather*],
      [*Hunt*], [7, 7], [0, 4],
      [*Gather*], [4, 0], [3, 3],
    )
    Two villagers play the game above. Find the mixed equilibrium and each villager's expected payoff in it.
  players: ['*', '*']
  strategies:
  - [Hunt, Gather]
  - [Hunt, Gather]
  payoffs:
  - [[7, 7], [0, 4]]
  - [[4, 0], [3, 3]]

- id: t7-my-and-opponent-payoffs
  family: table
  source: model-written
  text: |2
    You are playing against a randomly chosen classmate. Each cell shows your points, then theirs.

    	They pick Circle	They pick Square
    You pick Circle	30, 30	5, 45
    You pick Square	45, 5	15, 15

    What should you pick, and why?
  players: [You, They|Classmate|Them]
  strategies:
  - [Circle|Pick Circle|You pick Circle, Square|Pick Square|You pick Square]
  - [Circle|Pick Circle|They pick Circle, Square|Pick Square|They pick Square]
  payoffs:
  - [[30, 30], [5, 45]]
  - [[45, 5], [15, 15]]

- id: t7-lp-formulation-follows
  family: table
  source: model-written
  text: |2
    Row's payoff matrix in a zero-sum game:

     2  -1   4
    -3   5   0
     1   2  -2

    My LP is: max v subject to 2x1 - 3x2 + x3 >= v, -x1 + 5x2 + 2x3 >= v, 4x1 - 2x3 >= v, x1 + x2 + x3 = 1. Is that right, and what's the solution?
  players: [Row, Column|*]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -1, 4]
  - [-3, 5, 0]
  - [1, 2, -2]

- id: t7-effort-levels-numeric-both
  family: table
  source: model-written
  text: |2
    Minimum-effort game. Rows are Worker 1's effort, columns Worker 2's.

    | | 1 | 2 | 3 |
    | 1 | 70, 70 | 70, 60 | 70, 50 |
    | 2 | 60, 70 | 80, 80 | 80, 70 |
    | 3 | 50, 70 | 70, 80 | 90, 90 |

    Find all pure equilibria. Which effort level is maximin?
  players: [Worker 1, Worker 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [[70, 70], [70, 60], [70, 50]]
  - [[60, 70], [80, 80], [80, 70]]
  - [[50, 70], [70, 80], [90, 90]]

- id: t7-shifted-pipes-near-post
  family: table
  source: model-written
  text: |2
    | Striker | | |
    | Near post | Far post | |
    | Defender | Near post | 2, -2 | -5, 5 |
    | Far post | -3, 3 | 1, -1 |

    The Defender's payoff is first. Calculate how often the Striker should run to the far post.
  players: [Defender, Striker]
  strategies:
  - [Near post, Far post]
  - [Near post, Far post]
  payoffs:
  - [[2, -2], [-5, 5]]
  - [[-3, 3], [1, -1]]

- id: t7-repair-costs-one-number
  family: table
  source: model-written
  text: |2
    A city chooses where to station its repair crew and a storm, treated as an adversary, chooses where to hit. Entries are the city's costs in $10,000s.

    City \ Storm    East    Centre    West
    East              2        6        11
    Centre            7        3         7
    West             12        6         1

    Find the city's minimax strategy.
  players: [City, Storm]
  strategies:
  - [East, Centre, West]
  - [East, Centre, West]
  payoffs:
  - [-2, -6, -11]
  - [-7, -3, -7]
  - [-12, -6, -1]
  note: Costs to the row player are negative.

- id: t7-regression-output-not-a-game
  family: refuse
  source: model-written
  text: |2
    Table 4. Cooperation rates in our prisoner's dilemma sessions

    Treatment   Subjects   Round 1   Round 10
    Baseline       48        0.52      0.18
    Chat           52        0.81      0.64

    Is the difference between treatments significant at the 5% level?
  refuse: no-game|missing

- id: t7-dotted-leaders-old-book
  family: table
  source: model-written
  text: |2
    EXAMPLE 23. THE TWO PEDLARS. Payments to Gaffer from Hodge, in shillings, are as follows:

                          Hodge
                     Market   Fair
    Gaffer  Market ..... 3 ..... 8
            Fair ....... 7 ..... 2

    In what odds should Gaffer mix his two courses?
  players: [Gaffer, Hodge]
  strategies:
  - [Market, Fair]
  - [Market, Fair]
  payoffs:
  - [3, 8]
  - [7, 2]

- id: t7-parameter-fixed-in-text
  family: table
  source: model-written
  text: |2
    Let x = 4 in the game below.

                     Player 2
                     Hard     Soft
    Player 1  Hard   1, 1     x, 2
              Soft   2, x     3, 3

    (a) Find the pure equilibria. (b) For which other values of x would Soft be dominant?
  players: [Player 1, Player 2]
  strategies:
  - [Hard, Soft]
  - [Hard, Soft]
  payoffs:
  - [[1, 1], [4, 2]]
  - [[2, 4], [3, 3]]

- id: t7-brackets-semicolon-rows-of-pairs
  family: table
  source: model-written
  text: |2
    game is [ (2,6) (5,1) ; (3,0) (4,4) ], Alix picks the row (top or bottom), Bram picks the column (left or right). any pure NE? if not give me the mixed one
  players: [Alix, Bram]
  strategies:
  - [top, bottom]
  - [left, right]
  payoffs:
  - [[2, 6], [5, 1]]
  - [[3, 0], [4, 4]]
