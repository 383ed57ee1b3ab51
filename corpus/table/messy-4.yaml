- id: t4-wine-bars-happy-hour
  family: table
  source: model-written
  text: |
    Cork and Decanter, two wine bars on one street, each decide whether to run a happy hour. Nightly takings above costs are shown with Cork's on the left.

                                  Decanter
                          Happy hour    Regular prices
    Cork  Happy hour       210, 190       380, 120
          Regular prices   140, 350       300, 290

    Explain why the two owners may fail to reach the outcome that is best for them jointly.
  players: [Cork, Decanter]
  strategies:
  - [Happy hour, Regular prices]
  - [Happy hour, Regular prices]
  payoffs:
  - - [210, 190]
    - [380, 120]
  - - [140, 350]
    - [300, 290]

- id: t4-anna-style-part-b
  family: table
  source: model-written
  text: |
    PART B — (5 × 13 = 65 marks)
    14. (a) Using the dominance property, obtain the optimal strategies for both the players and determine the value of game. The pay off matrix for player A is given by (13)
    Player B
    Player A I II III IV
    1 19 6 7 5
    2 7 3 14 6
    3 12 8 18 4
    4 8 7 13 –1
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2', '3', '4']
  - [I, II, III, IV]
  payoffs:
  - [19, 6, 7, 5]
  - [7, 3, 14, 6]
  - [12, 8, 18, 4]
  - [8, 7, 13, -1]

- id: t4-markdown-players-in-extra-column
  family: table
  source: model-written
  text: |
    | | | Defender | |
    |---|---|---|---|
    | | | Patch | Monitor |
    | Hacker | Phish | 3, -4 | -2, 1 |
    | | Exploit | -5, 2 | 6, -7 |

    Compute the equilibrium of this security game, and the Defender's expected loss.
  players: [Hacker, Defender]
  strategies:
  - [Phish, Exploit]
  - [Patch, Monitor]
  payoffs:
  - - [3, -4]
    - [-2, 1]
  - - [-5, 2]
    - [6, -7]

- id: t4-smallmatrix-inline
  family: table
  source: model-written
  text: |
    Show that the matrix game $\left(\begin{smallmatrix} 0 & 4 \\ 7 & -2 \end{smallmatrix}\right)$ has value $28/13$.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [0, 4]
  - [7, -2]

- id: t4-flattened-three-by-three-pairs
  family: table
  source: model-written
  text: |
    Player 2 Left Middle Right Player 1 Up 7,2 3,5 0,1 Straight 4,4 6,3 2,8 Down 1,0 5,6 9,7 1. What is Player 1's best response to Middle? 2. What is Player 2's best response to Up? 3. List all pure NE.
  players: [Player 1, Player 2]
  strategies:
  - [Up, Straight, Down]
  - [Left, Middle, Right]
  payoffs:
  - - [7, 2]
    - [3, 5]
    - [0, 1]
  - - [4, 4]
    - [6, 3]
    - [2, 8]
  - - [1, 0]
    - [5, 6]
    - [9, 7]

- id: t4-flashcard-site
  family: table
  source: model-written
  known_gap: true
  text: |
    Terms in this set (24)
    Two landscapers can bid high or low on a contract. (Fern's profit, Gorse's profit)
    Gorse bids high / Gorse bids low
    Fern bids high: (50, 50) / (0, 70)
    Fern bids low: (70, 0) / (25, 25)
    What is the Nash equilibrium?
    Click the card to flip
  players: [Fern, Gorse]
  strategies:
  - [Bids high|High|Bid high, Bids low|Low|Bid low]
  - [Bids high|High|Bid high, Bids low|Low|Bid low]
  payoffs:
  - - [50, 50]
    - [0, 70]
  - - [70, 0]
    - [25, 25]

- id: t4-tabs-zero-sum-elections
  family: table
  source: model-written
  text: "Seats gained by the Reform League from the Heritage Party, by the region each targets:\n\tHeritage Party\nReform\
    \ League\tCoast\tValley\tCapital\tUplands\nCoast\t1\t4\t-2\t3\nValley\t-3\t0\t5\t2\nCapital\t2\t-1\t0\t6\nAre any targets\
    \ dominated?\n"
  players: [Reform League, Heritage Party]
  strategies:
  - [Coast, Valley, Capital]
  - [Coast, Valley, Capital, Uplands]
  payoffs:
  - [1, 4, -2, 3]
  - [-3, 0, 5, 2]
  - [2, -1, 0, 6]

- id: t4-html-br-cells
  family: table
  source: model-written
  text: |
    <table class="table"><tr><td></td><td>Nomad: Discount</td><td>Nomad: Full price</td></tr><tr><td>Trek: Discount</td><td>Trek earns $6<br>Nomad earns $5</td><td>Trek earns $16<br>Nomad earns $2</td></tr><tr><td>Trek: Full price</td><td>Trek earns $3<br>Nomad earns $14</td><td>Trek earns $12<br>Nomad earns $11</td></tr></table> Which strategy is dominant for Nomad?
  players: [Trek, Nomad]
  strategies:
  - [Discount, Full price]
  - [Discount, Full price]
  payoffs:
  - - [6, 5]
    - [16, 2]
  - - [3, 14]
    - [12, 11]

- id: t4-fines-caption
  family: table
  source: model-written
  text: |
    Table 5.1: Fines imposed on each builder, in thousands (Brick & Sons, Mortar Ltd)

    | Brick & Sons \ Mortar Ltd | Report | Conceal |
    |---|---|---|
    | Report | 50, 50 | 0, 120 |
    | Conceal | 120, 0 | 15, 15 |

    Why does the leniency scheme work?
  players: [Brick & Sons, Mortar Ltd]
  strategies:
  - [Report, Conceal]
  - [Report, Conceal]
  payoffs:
  - - [-50, -50]
    - [0, -120]
  - - [-120, 0]
    - [-15, -15]

- id: t4-question-mark-cell
  family: refuse
  source: model-written
  text: |
    Two surf schools choose a beach. I couldn't read one cell in the photo.

                     Swell: North    Swell: South
    Breaker: North      3, 2            8, 6
    Breaker: South      ?, ?            2, 3

    Find all the Nash equilibria.
  refuse: missing
  note: One cell is unknown.

- id: t4-three-players-latex
  family: table
  source: model-written
  text: |
    Ada chooses a row, Bo a column and Cy a matrix, all simultaneously. Payoffs are in the order Ada, Bo, Cy.
    \[
    \begin{array}{c|cc} & L & R \\ \hline T & 2,1,3 & 0,0,1 \\ B & 1,4,0 & 3,2,2 \end{array}
    \quad \text{Cy plays } X
    \]
    \[
    \begin{array}{c|cc} & L & R \\ \hline T & 0,2,1 & 4,3,5 \\ B & 2,0,4 & 1,1,0 \end{array}
    \quad \text{Cy plays } Y
    \]
    Find the pure equilibria.
  players: [Ada, Bo, Cy]
  tree:
    player: Ada
    moves:
      T:
        player: Bo
        infoset: second
        moves:
          L:
            player: Cy
            infoset: third
            moves:
              X: [2, 1, 3]
              Y: [0, 2, 1]
          R:
            player: Cy
            infoset: third
            moves:
              X: [0, 0, 1]
              Y: [4, 3, 5]
      B:
        player: Bo
        infoset: second
        moves:
          L:
            player: Cy
            infoset: third
            moves:
              X: [1, 4, 0]
              Y: [2, 0, 4]
          R:
            player: Cy
            infoset: third
            moves:
              X: [3, 2, 2]
              Y: [1, 1, 0]

- id: t4-cell-a-line-with-margins
  family: table
  source: model-written
  text: |
    The pay-offs to Player A are:
    Player B
    B1
    B2
    B3
    Row Minimum
    A1
    5
    9
    2
    2
    A2
    7
    8
    6
    6
    Column Maximum
    7
    9
    6
    Read off the solution.
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [5, 9, 2]
  - [7, 8, 6]

- id: t4-incumbent-column-second
  family: table
  source: model-written
  text: |
    An Entrant picks a location and the Incumbent, after observing it, picks a response.

    Entrant / Incumbent    Match      Ignore
    Downtown               -3, 4      8, 3
    Suburb                  1, 6      4, 9
    Online                  0, 7      2, 10

    Convert the table to a tree and solve it by backward induction.
  players: [Entrant, Incumbent]
  tree:
    player: Entrant
    moves:
      Downtown:
        player: Incumbent
        moves:
          Match: [-3, 4]
          Ignore: [8, 3]
      Suburb:
        player: Incumbent
        moves:
          Match: [1, 6]
          Ignore: [4, 9]
      Online:
        player: Incumbent
        moves:
          Match: [0, 7]
          Ignore: [2, 10]

- id: t4-julia-output
  family: table
  source: model-written
  text: |
    julia> A
    3×4 Matrix{Int64}:
      2  -1   0   5
     -3   4   1  -2
      1   0  -4   3

    Treating A as the payoff matrix of a zero-sum game, what is its value?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [2, -1, 0, 5]
  - [-3, 4, 1, -2]
  - [1, 0, -4, 3]

- id: t4-colon-in-pairs
  family: table
  source: model-written
  text: |
    Scores are given as Home : Away, and each side cares only about its own score.

    Home \ Away    Press     Sit back
    Long ball      3 : 1     1 : 2
    Possession     0 : 4     5 : 3

    Is there an equilibrium in pure strategies?
  players: [Home, Away]
  strategies:
  - [Long ball, Possession]
  - [Press, Sit back]
  payoffs:
  - - [3, 1]
    - [1, 2]
  - - [0, 4]
    - [5, 3]
  known_gap: true

- id: t4-ib-paper-supermarkets
  family: table
  source: model-written
  text: |
    Figure 3 shows the pay-offs for two bakeries.
    Bakery Y
    £1.20 £0.90
    Bakery X £1.20 £800, £800 £300, £1000
    £0.90 £1000, £300 £500, £500
    With reference to Figure 3, which price will each charge if they do not collude? (2)
    (Total for Question 5 = 2 marks)
  players: [Bakery X|X, Bakery Y|Y]
  strategies:
  - [£1.20|1.20, £0.90|0.90]
  - [£1.20|1.20, £0.90|0.90]
  payoffs:
  - - [800, 800]
    - [300, 1000]
  - - [1000, 300]
    - [500, 500]

- id: t4-pdf-bracket-glyphs
  family: table
  source: model-written
  text: |
    Exercise 3. Find the value and optimal strategies of the game with matrix
    ⎛ 3 −2 4 ⎞
    ⎜ −1 5 0 ⎟
    ⎝ 2 2 −3 ⎠ .
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -2, 4]
  - [-1, 5, 0]
  - [2, 2, -3]

- id: t4-assistant-pasted-answer
  family: table
  source: model-written
  text: |
    A chatbot gave me this and said the equilibrium is (Recycle, Recycle). Is it right?

    ### Payoff Matrix

    | **Household 1 / Household 2** | **Recycle** | **Landfill** |
    |-------------------------------|-------------|--------------|
    | **Recycle**                   | (6, 6)      | (1, 7)       |
    | **Landfill**                  | (7, 1)      | (2, 2)       |
  players: [Household 1, Household 2]
  strategies:
  - [Recycle, Landfill]
  - [Recycle, Landfill]
  payoffs:
  - - [6, 6]
    - [1, 7]
  - - [7, 1]
    - [2, 2]

- id: t4-steps-of-reduction
  family: table
  source: model-written
  text: |
    Example. Pay-off to X against Y:

          Y1  Y2  Y3  Y4
    X1     6   2   7   9
    X2     3   8   5  10
    X3     2   1   4   6

    Step 1. Delete X3.

          Y1  Y2  Y3  Y4
    X1     6   2   7   9
    X2     3   8   5  10

    Step 2. Delete Y3 and Y4.

          Y1  Y2
    X1     6   2
    X2     3   8

    I follow up to here. How do I get the probabilities?
  players: [X|Player X, Y|Player Y]
  strategies:
  - [X1, X2, X3]
  - [Y1, Y2, Y3, Y4]
  payoffs:
  - [6, 2, 7, 9]
  - [3, 8, 5, 10]
  - [2, 1, 4, 6]

- id: t4-you-and-classmate
  family: table
  source: model-written
  text: |
    You and a classmate each secretly write Alpha or Beta. Bonus points (yours, your classmate's):

                     Classmate
                     Alpha    Beta
    You    Alpha     1, 1     6, -2
           Beta     -2, 6     4, 4

    What should you write?
  players: [You, Classmate]
  strategies:
  - [Alpha, Beta]
  - [Alpha, Beta]
  payoffs:
  - - [1, 1]
    - [6, -2]
  - - [-2, 6]
    - [4, 4]

- id: t4-ocr-spaced-minus-latex
  family: table
  source: model-written
  text: |
    7. A two-person zero-sum game is represented by the following pay-off matrix for player A.
    $$\left( \begin{array} { r r r } - 2 & 5 & 1 \\ 4 & - 6 & 3 \\ 0 & 2 & - 7 \end{array} \right)$$
    Formulate the game as a linear programming problem for player B, writing the constraints as equalities.
    (Total 8 marks)
  players: [Player A|A, Player B|B]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [-2, 5, 1]
  - [4, -6, 3]
  - [0, 2, -7]

- id: t4-possessive-strategy-headers
  family: table
  source: model-written
  text: "Lena's strategies are down the side and Marco's are along the top.\nMarco's strategy\nLena's strategy\tCall\tText\t\
    Wait\nCall\t0, 0\t4, 3\t6, 5\nWait\t5, 6\t3, 2\t1, 1\nCircle every Nash equilibrium.\n"
  players: [Lena, Marco]
  strategies:
  - [Call, Wait]
  - [Call, Text, Wait]
  payoffs:
  - - [0, 0]
    - [4, 3]
    - [6, 5]
  - - [5, 6]
    - [3, 2]
    - [1, 1]

- id: t4-pi-notation
  family: table
  source: model-written
  text: |
    Profits of duopolists 1 and 2:

    | | Firm 2: Compete | Firm 2: Collude |
    |---|---|---|
    | Firm 1: Compete | π1 = 64, π2 = 64 | π1 = 81, π2 = 54 |
    | Firm 1: Collude | π1 = 54, π2 = 81 | π1 = 72, π2 = 72 |

    Show that collusion is not self-enforcing.
  players: [Firm 1, Firm 2]
  strategies:
  - [Compete, Collude]
  - [Compete, Collude]
  payoffs:
  - - [64, 64]
    - [81, 54]
  - - [54, 81]
    - [72, 72]

- id: t4-rows-named-r-equals
  family: table
  source: model-written
  text: |
    Zero sum, payoffs to rows.
    R1 = (5, -1, 3)
    R2 = (-2, 4, 0)
    R3 = (1, 1, 2)
    columns are C1, C2, C3. Need the value pls
  players: ['*', '*']
  strategies:
  - [R1, R2, R3]
  - [C1, C2, C3]
  payoffs:
  - [5, -1, 3]
  - [-2, 4, 0]
  - [1, 1, 2]

- id: t4-wrapped-header-two-lines
  family: table
  source: model-written
  text: |
    Two governments choose a climate policy. Payoffs are (Borea, Cathria).

                                  Cathria
                          Cut            Business
                          emissions      as usual
    Borea  Cut emissions    9, 9          -4, 12
           Business as usual 12, -4       -1, -1

    Is a treaty self-enforcing?
  players: [Borea, Cathria]
  strategies:
  - [Cut emissions, Business as usual]
  - [Cut emissions, Business as usual]
  payoffs:
  - - [9, 9]
    - [-4, 12]
  - - [12, -4]
    - [-1, -1]

- id: t4-said-zero-sum-but-not
  family: refuse
  source: model-written
  text: |
    The following game is zero-sum: whatever Ike wins, Juno loses exactly. The cells give (Ike's payoff, Juno's payoff).

              Odd       Even
    Odd      3, -3     -2, 2
    Even    -1, 1       4, 6

    Find the value of the game.
  refuse: conflict
  note: The cell (4, 6) does not sum to zero.

- id: t4-asciidoc-table
  family: table
  source: model-written
  text: |
    .Payoffs to (Node A, Node B)
    |===
    |Node A \ Node B |Transmit |Back off

    |Transmit |-2, -2 |5, 0
    |Back off |0, 5 |0, 0
    |===

    With what probability does each node transmit in the symmetric equilibrium?
  players: [Node A, Node B]
  strategies:
  - [Transmit, Back off]
  - [Transmit, Back off]
  payoffs:
  - - [-2, -2]
    - [5, 0]
  - - [0, 5]
    - [0, 0]

- id: t4-penalty-percent-pairs
  family: table
  source: model-written
  text: |
    Success rates (Kicker scores, Keeper saves):

    Kicker \ Keeper | Dive left | Stay | Dive right
    Shoot left | 55%, 45% | 95%, 5% | 92%, 8%
    Shoot right | 90%, 10% | 94%, 6% | 65%, 35%

    Should the Keeper ever stay?
  players: [Kicker, Keeper]
  strategies:
  - [Shoot left, Shoot right]
  - [Dive left, Stay, Dive right]
  payoffs:
  - - [55, 45]
    - [95, 5]
    - [92, 8]
  - - [90, 10]
    - [94, 6]
    - [65, 35]

- id: t4-flat-with-spaced-minus
  family: table
  source: model-written
  text: |
    Find the saddle point (if any) : Player Y Y1 Y2 Y3 Player X X1 - 6 10 - 1 X2 4 8 2 X3 0 - 9 - 5
  players: [Player X|X, Player Y|Y]
  strategies:
  - [X1, X2, X3]
  - [Y1, Y2, Y3]
  payoffs:
  - [-6, 10, -1]
  - [4, 8, 2]
  - [0, -9, -5]

- id: t4-column-vs-row-title
  family: table
  source: model-written
  text: |
    Studio (columns) vs. Streamer (rows). Entries: Streamer's payoff, Studio's payoff.

                 License    Withhold
    Bid high      5, 9       -1, 6
    Bid low       8, 4        0, 6

    1) Dominant strategies?
    2) Equilibrium?
  players: [Streamer, Studio]
  strategies:
  - [Bid high, Bid low]
  - [License, Withhold]
  payoffs:
  - - [5, 9]
    - [-1, 6]
  - - [8, 4]
    - [0, 6]

- id: t4-nicematrix-beamer
  family: table
  source: model-written
  text: |
    \begin{frame}{Quiz 3}
    \begin{center}
    \begin{tabular}{r|c|c|}
    \multicolumn{1}{r}{} & \multicolumn{1}{c}{\textit{Lend}} & \multicolumn{1}{c}{\textit{Refuse}} \\ \cline{2-3}
    \textit{Repay} & \textcolor{red}{4}, \textcolor{blue}{3} & \textcolor{red}{0}, \textcolor{blue}{0} \\ \cline{2-3}
    \textit{Default} & \textcolor{red}{9}, \textcolor{blue}{-6} & \textcolor{red}{-1}, \textcolor{blue}{0} \\ \cline{2-3}
    \end{tabular}
    \end{center}
    The Borrower (red) picks the row and the Bank (blue) the column. Find the equilibrium.
    \end{frame}
  players: [Borrower, Bank]
  strategies:
  - [Repay, Default]
  - [Lend, Refuse]
  payoffs:
  - - [4, 3]
    - [0, 0]
  - - [9, -6]
    - [-1, 0]

- id: t4-spreadsheet-row-numbers
  family: table
  source: model-written
  text: "\tA\tB\tC\n1\tGrower \\ Packer\tContract\tSpot\n2\tPlant early\t18, 12\t7, 14\n3\tPlant late\t13, 9\t11, 6\n\n(pasted\
    \ with the sheet's own row and column headings, sorry) Is there a pure equilibrium?\n"
  players: [Grower, Packer]
  strategies:
  - [Plant early, Plant late]
  - [Contract, Spot]
  payoffs:
  - - [18, 12]
    - [7, 14]
  - - [13, 9]
    - [11, 6]

- id: t4-assertion-reason
  family: table
  source: model-written
  text: |
    Consider the pay-off matrix of player A:
    B1 B2
    A1 -5 2
    A2 -7 -4
    Statement I: The game has a saddle point.
    Statement II: The value of the game is -4.
    Choose the correct answer:
    1. Both statements are true
    2. Both statements are false
    3. I is true but II is false
    4. I is false but II is true
  players: [Player A|A, Player B|B|*]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [-5, 2]
  - [-7, -4]

- id: t4-effort-levels-numeric
  family: table
  source: model-written
  text: |
    Two partners pick an effort level from 1 to 3.

    P1\P2    1       2       3
    1       5,5     5,3     5,1
    2       3,5     7,7     7,5
    3       1,5     5,7     9,9

    Rank the equilibria by Pareto dominance.
  players: [P1, P2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [5, 5]
    - [5, 3]
    - [5, 1]
  - - [3, 5]
    - [7, 7]
    - [7, 5]
  - - [1, 5]
    - [5, 7]
    - [9, 9]

- id: t4-row-pays-column
  family: table
  source: model-written
  text: |
    The matrix lists how many tokens Rafi, who picks the row, must pay Selma, who picks the column. Rafi wants to pay as little as he can.

              Circle  Square  Star
    Circle      2       6      1
    Square      5       0      4

    Find Rafi's optimal strategy.
  players: [Rafi, Selma]
  strategies:
  - [Circle, Square]
  - [Circle, Square, Star]
  payoffs:
  - [-2, -6, -1]
  - [-5, 0, -4]

- id: t4-alt-text-description
  family: table
  source: model-written
  known_gap: true
  text: |
    The image shows a 2x2 payoff matrix. The rows are Hydra's choices, Invest and Hold. The columns are Ibex's choices, Invest and Hold. Top left: (8, 7). Top right: (15, 3). Bottom left: (2, 13). Bottom right: (11, 10). Hydra's payoff is first.

    Find the dominant strategy equilibrium.
  players: [Hydra, Ibex]
  strategies:
  - [Invest, Hold]
  - [Invest, Hold]
  payoffs:
  - - [8, 7]
    - [15, 3]
  - - [2, 13]
    - [11, 10]

- id: t4-double-pipes-flat
  family: table
  source: model-written
  text: |
    Here is the game: | Lion \ Hyena | Guard | Leave | | --- | --- | --- | | Charge | -3, -6 | 7, 0 | | Wait | 0, 5 | 2, 2 | Please find every equilibrium including mixed ones.
  players: [Lion, Hyena]
  strategies:
  - [Charge, Wait]
  - [Guard, Leave]
  payoffs:
  - - [-3, -6]
    - [7, 0]
  - - [0, 5]
    - [2, 2]

- id: t4-row-name-trailing
  family: table
  source: model-written
  text: |2
                     Advertiser
                 Banner     Video
    Allow        6, 4       3, 9
    Block        2, -1      5, -3
    Browser

    Payoffs are (Browser, Advertiser). Solve the game.
  players: [Browser, Advertiser]
  strategies:
  - [Allow, Block]
  - [Banner, Video]
  payoffs:
  - - [6, 4]
    - [3, 9]
  - - [2, -1]
    - [5, -3]

- id: t4-greek-labels
  family: table
  source: model-written
  text: |
    For the antagonistic game with gain matrix of the first player

          β1   β2   β3   β4
    α1     7    2    5    3
    α2     1    6    4    8
    α3     4    4    0    2

    find the lower and the upper price of the game.
  players: ['*|First player', '*|Second player']
  strategies:
  - [α1, α2, α3]
  - [β1, β2, β3, β4]
  payoffs:
  - [7, 2, 5, 3]
  - [1, 6, 4, 8]
  - [4, 4, 0, 2]

- id: t4-loss-words-in-cells
  family: table
  source: model-written
  text: |
    Two ferry operators consider a night service.

    | | Marlin runs | Marlin stays in port |
    |---|---|---|
    | Osprey runs | Osprey loses $4,000; Marlin loses $3,000 | Osprey earns $9,000; Marlin earns $0 |
    | Osprey stays in port | Osprey earns $0; Marlin earns $8,000 | Osprey earns $0; Marlin earns $0 |

    How many pure equilibria are there?
  players: [Osprey, Marlin]
  strategies:
  - [Runs|Run, Stays in port|Stay in port]
  - [Runs|Run, Stays in port|Stay in port]
  payoffs:
  - - [-4000, -3000]
    - [9000, 0]
  - - [0, 8000]
    - [0, 0]

- id: t4-moves-second-mentioned
  family: table
  source: model-written
  text: |
    Payoffs below are (Retailer, Maker). The Retailer moves second, once it has seen the Maker's choice.

    \begin{tabular}{l|cc}
    Retailer / Maker & Premium & Budget \\ \hline
    Feature & 10, 12 & 6, 5 \\
    Bury & 4, 1 & 7, 8 \\
    \end{tabular}

    What is the subgame-perfect outcome?
  players: [Retailer, Maker]
  tree:
    player: Maker
    moves:
      Premium:
        player: Retailer
        moves:
          Feature: [10, 12]
          Bury: [4, 1]
      Budget:
        player: Retailer
        moves:
          Feature: [6, 5]
          Bury: [7, 8]

- id: t4-comma-rows
  family: table
  source: model-written
  text: |
    payoff matrix for a matrix game, one row per line:
    4, -3, 0, 2
    -1, 6, 3, -2
    find optimal p and q
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [4, -3, 0, 2]
  - [-1, 6, 3, -2]

- id: t4-lettered-cells
  family: table
  source: model-written
  text: |
    The cells of the matrix are lettered A to D, and show profits of (Ember, Frost) in millions.

                         Frost
                    High price     Low price
    Ember
    High price      A: 24, 22      B: 9, 29
    Low price       C: 31, 8       D: 15, 13

    With independent pricing the firms will end up in cell
    A) A.  B) B.  C) C.  D) D.
  players: [Ember, Frost]
  strategies:
  - [High price, Low price]
  - [High price, Low price]
  payoffs:
  - - [24, 22]
    - [9, 29]
  - - [31, 8]
    - [15, 13]

- id: t4-html-zero-sum-sub
  family: table
  source: model-written
  text: |
    <h3>Problem 7</h3>
    <p>The pay-off to player A in a zero-sum game with player B is:</p>
    <table>
    <tr><th>A \ B</th><th>B<sub>1</sub></th><th>B<sub>2</sub></th><th>B<sub>3</sub></th></tr>
    <tr><th>A<sub>1</sub></th><td align="right">-7</td><td align="right">3</td><td align="right">10</td></tr>
    <tr><th>A<sub>2</sub></th><td align="right">6</td><td align="right">-1</td><td align="right">2</td></tr>
    </table>
    <ol><li>Solve it graphically.</li><li>State the value.</li></ol>
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [-7, 3, 10]
  - [6, -1, 2]

- id: t4-digits-run-together
  family: refuse
  source: model-written
  text: |
    Solve this game, the spaces vanished when I copied it from the PDF:
    PlayerB
    B1B2B3
    A112415
    A231107
    A39216
  refuse: ambiguous|missing|no-game
  note: The digits cannot be split in one way.

- id: t4-contingent-strategy-labels
  family: table
  source: model-written
  text: |
    The strategic form of a bargaining game is given below. Find all of its pure Nash equilibria.

    Proposer \ Responder   AA      AR      RA      RR
    Fair                   5,5     5,5     0,0     0,0
    Greedy                 8,2     0,0     8,2     0,0
  players: [Proposer, Responder]
  strategies:
  - [Fair, Greedy]
  - [AA, AR, RA, RR]
  payoffs:
  - - [5, 5]
    - [5, 5]
    - [0, 0]
    - [0, 0]
  - - [8, 2]
    - [0, 0]
    - [8, 2]
    - [0, 0]

- id: t4-mixed-fractions-unicode
  family: table
  source: model-written
  text: |
    Expected winnings of Dealer against Punter in a small card game:

                Punter
                Call    Fold
    Dealer
    Bluff       −½       1
    Honest       ¾       ¼

    How often should Dealer bluff?
  players: [Dealer, Punter]
  strategies:
  - [Bluff, Honest]
  - [Call, Fold]
  payoffs:
  - [-0.5, 1]
  - [0.75, 0.25]

- id: t4-long-preamble-shipping
  family: table
  source: model-written
  text: "In 2019 two courier firms, Dash and Errand, together carried 84% of the 12 million parcels sent in the region. Dash\
    \ has 340 vans and Errand has 295. Each is now considering Sunday delivery, which would need about 60 extra drivers. Analysts\
    \ put next year's profits (in € million) as in Exhibit 2.\n\nExhibit 2\n\tErrand: Sunday\tErrand: Weekdays only\nDash:\
    \ Sunday\t6.5, 5.2\t11.8, 3.9\nDash: Weekdays only\t4.4, 10.1\t9.0, 8.3\nSource: company estimates.\n\nWhat will the firms\
    \ do?\n"
  players: [Dash, Errand]
  strategies:
  - [Sunday, Weekdays only]
  - [Sunday, Weekdays only]
  payoffs:
  - - [6.5, 5.2]
    - [11.8, 3.9]
  - - [4.4, 10.1]
    - [9, 8.3]

- id: t4-python-dict
  family: table
  source: model-written
  text: |
    game = {
        ("Swerve", "Swerve"): (0, 0),
        ("Swerve", "Straight"): (-2, 3),
        ("Straight", "Swerve"): (3, -2),
        ("Straight", "Straight"): (-15, -15),
    }
    # keys are (player 1, player 2). what's the mixed equilibrium?
  players: [Player 1, Player 2]
  strategies:
  - [Swerve, Straight]
  - [Swerve, Straight]
  payoffs:
  - - [0, 0]
    - [-2, 3]
  - - [3, -2]
    - [-15, -15]

- id: t4-strategy-word-prefix
  family: table
  source: model-written
  text: |
    The management of Kestrel Foods and its rival Linnet Foods have the pay-off table below (gain to Kestrel Foods, loss to Linnet Foods).
    Linnet Foods
    Strategy 1 Strategy 2 Strategy 3
    Kestrel Foods Strategy 1 40 -20 10
    Strategy 2 25 30 35
    Strategy 3 -10 15 50
    Does a pure strategy solution exist?
  players: [Kestrel Foods, Linnet Foods]
  strategies:
  - [Strategy 1|1, Strategy 2|2, Strategy 3|3]
  - [Strategy 1|1, Strategy 2|2, Strategy 3|3]
  payoffs:
  - [40, -20, 10]
  - [25, 30, 35]
  - [-10, 15, 50]

- id: t4-angle-bracket-pairs
  family: table
  source: model-written
  text: |
    Agents i and j have the outcome table (i selects the row; payoffs are ⟨u_i, u_j⟩).

              j yields    j insists
    i yields   ⟨3, 3⟩      ⟨1, 5⟩
    i insists  ⟨5, 1⟩      ⟨0, 0⟩

    Which outcomes maximise social welfare, and which are in equilibrium?
  players: [i|Agent i, j|Agent j]
  strategies:
  - [Yields|Yield, Insists|Insist]
  - [Yields|Yield, Insists|Insist]
  payoffs:
  - - [3, 3]
    - [1, 5]
  - - [5, 1]
    - [0, 0]
  known_gap: true

- id: t4-cell-a-line-three-col
  family: table
  source: model-written
  text: |
    Question 12
    2 pts
    Consider this simultaneous game.
    Goalkeeper
    Near post
    Centre
    Far post
    Winger
    Cross
    2, 5
    6, 1
    3, 4
    Shoot
    0, 7
    4, 2
    8, 0
    Which of the Goalkeeper's strategies are strictly dominated?
  players: [Winger, Goalkeeper]
  strategies:
  - [Cross, Shoot]
  - [Near post, Centre, Far post]
  payoffs:
  - - [2, 5]
    - [6, 1]
    - [3, 4]
  - - [0, 7]
    - [4, 2]
    - [8, 0]

- id: t4-probability-margin
  family: table
  source: model-written
  text: |
    My solution to the zero-sum game between Alder and Birch (entries go to Alder):

    | Alder \ Birch | Left | Right | Probability |
    |---|---|---|---|
    | Up | 6 | -2 | 1/3 |
    | Down | -1 | 3 | 2/3 |
    | Probability | 5/12 | 7/12 | |

    Did I get it right, and what's the value?
  players: [Alder, Birch]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [6, -2]
  - [-1, 3]

- id: t4-rejects-sequential-hint
  family: table
  source: model-written
  text: |
    Neither firm sees the other's move before making its own, although Pollard's board meets first.

    | Pollard \ Quill | Merge | Stay independent |
    |---|---|---|
    | Merge | 13, 11 | -2, 6 |
    | Stay independent | 7, -1 | 5, 5 |

    Find the pure-strategy Nash equilibria.
  players: [Pollard, Quill]
  strategies:
  - [Merge, Stay independent]
  - [Merge, Stay independent]
  payoffs:
  - - [13, 11]
    - [-2, 6]
  - - [7, -1]
    - [5, 5]
  note: Unobserved, so simultaneous.

- id: t4-underscores-drawn
  family: table
  source: model-written
  text: |2
                   Prey
                Left    Right
              _________________
        Left |  4,-4  |  -1,1  |
    Fox      |________|________|
       Right |  -2,2  |  3,-3  |
             |________|________|

    how do i do the mixed strategy for this
  players: [Fox, Prey]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [4, -4]
    - [-1, 1]
  - - [-2, 2]
    - [3, -3]

- id: t4-six-by-two
  family: table
  source: model-written
  text: |
    Q. 8 Solve the following 6 × 2 game graphically. Entries are payments by B to A.
    B
    B1 B2
    A1 2 -4
    A2 4 6
    A A3 -2 7
    A4 5 1
    A5 3 3
    A6 -6 0
  players: [A|Player A, B|Player B]
  strategies:
  - [A1, A2, A3, A4, A5, A6]
  - [B1, B2]
  payoffs:
  - [2, -4]
  - [4, 6]
  - [-2, 7]
  - [5, 1]
  - [3, 3]
  - [-6, 0]

- id: t4-ampersands-no-env
  family: table
  source: model-written
  text: |
    lost the formatting but you get the idea

     & Fight & Share \\
    Enter & -2,1 & 4,5 \\
    Out & 0,12 & 0,12 \\

    row player is the Challenger, column is the Monopolist. list the Nash equilibria of this normal form
  players: [Challenger, Monopolist]
  strategies:
  - [Enter, Out]
  - [Fight, Share]
  payoffs:
  - - [-2, 1]
    - [4, 5]
  - - [0, 12]
    - [0, 12]

- id: t4-assignment-problem
  family: refuse
  source: model-written
  text: "Four fitters are to be given four jobs, one each. The times in hours are:\n\n\tJ1\tJ2\tJ3\tJ4\nAbel\t9\t5\t7\t4\n\
    Bron\t6\t8\t3\t7\nCato\t5\t6\t8\t9\nDita\t7\t4\t6\t5\n\nUse the Hungarian method to minimise total time.\n"
  refuse: no-game
  note: An assignment problem.

- id: t4-years-negative-already
  family: table
  source: model-written
  text: |
    The suspects Lark and Moss get the payoffs shown, where -5 means five years in jail.
    Moss
    Betray Silent
    Lark Betray -5, -5 0, -12
    Silent -12, 0 -1, -1
    True/False: (Silent, Silent) is a Nash equilibrium.
  players: [Lark, Moss]
  strategies:
  - [Betray, Silent]
  - [Betray, Silent]
  payoffs:
  - - [-5, -5]
    - [0, -12]
  - - [-12, 0]
    - [-1, -1]

- id: t4-row-and-column-typst
  family: table
  source: model-written
  text: |
    #table(
      columns: 3,
      [Buyer \ Seller], [Firm], [Flexible],
      [Firm], [0, 0], [7, 3],
      [Flexible], [2, 8], [5, 5],
    )

    Find the equilibria of this haggling game.
  players: [Buyer, Seller]
  strategies:
  - [Firm, Flexible]
  - [Firm, Flexible]
  payoffs:
  - - [0, 0]
    - [7, 3]
  - - [2, 8]
    - [5, 5]
