- id: t2-quiz-card-gyms
  family: table
  source: model-written
  text: "Question 8 (1 point)\nPulse and Summit are rival gyms. Each cell gives monthly profit in $000s as Pulse, Summit.\n\
    \tSummit waives fee\tSummit charges fee\nPulse waives fee\t18, 16\t34, 9\nPulse charges fee\t11, 30\t27, 24\nWhich statement\
    \ is true?\nQuestion 8 options:\nOnly Pulse has a dominant strategy.\nBoth gyms have a dominant strategy.\nThere are 2\
    \ Nash equilibria.\nNone of the above.\n"
  players: [Pulse, Summit]
  strategies:
  - [Waives fee|Waive fee, Charges fee|Charge fee]
  - [Waives fee|Waive fee, Charges fee|Charge fee]
  payoffs:
  - - [18, 16]
    - [34, 9]
  - - [11, 30]
    - [27, 24]

- id: t2-btech-unit-five
  family: table
  source: model-written
  text: |
    UNIT - V
    9. a) Define (i) pure strategy (ii) saddle point. [4M]
    b) Solve the following 2 x 5 game by graphical method. [10M]
    Player B
    1 2 3 4 5
    Player A 1 -4 3 0 6 -2
    2 7 -1 2 -5 5
    OR
    10. Explain the replacement of items that fail suddenly. [14M]
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [-4, 3, 0, 6, -2]
  - [7, -1, 2, -5, 5]

- id: t2-bmatrix-of-pairs
  family: table
  source: model-written
  text: |
    Let $G$ be the bimatrix game $\begin{bmatrix} (2,7) & (5,3) \\ (6,0) & (1,4) \end{bmatrix}$. Compute the safety levels of both players and the unique strategic equilibrium.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [2, 7]
    - [5, 3]
  - - [6, 0]
    - [1, 4]

- id: t2-booktabs-central-bank
  family: table
  source: model-written
  text: |
    \begin{tabular}{lcc}
    \toprule
     & \multicolumn{2}{c}{\textbf{Treasury}} \\
    \cmidrule(lr){2-3}
    \textbf{Central Bank} & Balance & Deficit \\
    \midrule
    Tight & 7, 2 & 3, 4 \\
    Loose & 5, 6 & 1, 8 \\
    \bottomrule
    \end{tabular}

    The Central Bank's payoff is listed first. Show that the equilibrium is Pareto dominated.
  players: [Central Bank, Treasury]
  strategies:
  - [Tight, Loose]
  - [Balance, Deficit]
  payoffs:
  - - [7, 2]
    - [3, 4]
  - - [5, 6]
    - [1, 8]

- id: t2-pdf-name-between-rows
  family: table
  source: model-written
  text: |
    Exercise 6. Find the rationalizable strategies.

    Player 2
    W X Y Z
    A 4, 3 1, 6 0, 2 7, 1
    Player 1 B 2, 2 5, 4 3, 3 1, 0
    C 0, 8 2, 1 6, 5 2, 7
  players: [Player 1, Player 2]
  strategies:
  - [A, B, C]
  - [W, X, Y, Z]
  payoffs:
  - - [4, 3]
    - [1, 6]
    - [0, 2]
    - [7, 1]
  - - [2, 2]
    - [5, 4]
    - [3, 3]
    - [1, 0]
  - - [0, 8]
    - [2, 1]
    - [6, 5]
    - [2, 7]

- id: t2-commute-minutes-costs
  family: table
  source: model-written
  text: |
    Two hauliers pick a route at the same time. The entries are fuel costs in euros (Haas, Imbert), which each wants to keep as low as possible.

    | Haas / Imbert | Tunnel | Pass |
    | --- | --- | --- |
    | Tunnel | 90, 95 | 50, 70 |
    | Pass | 65, 55 | 80, 85 |

    Find the pure equilibria.
  players: [Haas, Imbert]
  strategies:
  - [Tunnel, Pass]
  - [Tunnel, Pass]
  payoffs:
  - - [-90, -95]
    - [-50, -70]
  - - [-65, -55]
    - [-80, -85]
  note: Costs are negative.

- id: t2-wolfram-braces
  family: table
  source: model-written
  text: |
    zero sum game {{7,-2,3},{1,4,-5},{0,2,6}} optimal strategies and value
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [7, -2, 3]
  - [1, 4, -5]
  - [0, 2, 6]

- id: t2-textbook-sentences-in-cells
  family: table
  source: model-written
  text: |
    Two lemonade sellers, Pia and Quentin, decide how much to make.

    Pia's decision
    High output Low output
    Quentin's decision High output Pia gets $14 Pia gets $9
    Quentin gets $12 Quentin gets $22
    Low output Pia gets $25 Pia gets $20
    Quentin gets $7 Quentin gets $18

    What is Quentin's dominant strategy?
  players: [Quentin, Pia]
  strategies:
  - [High output, Low output]
  - [High output, Low output]
  payoffs:
  - - [12, 14]
    - [22, 9]
  - - [7, 25]
    - [18, 20]

- id: t2-scraped-empty-header
  family: table
  source: model-written
  text: |
    Two supermarkets compete for the same shoppers, so one's gain is the other's loss. The figures are Grocerly's gain.
    | Pantry | ||||
    |---|---|---|---|---|
    | Posters | Radio | Leaflets | ||
    | Grocerly | Posters | 12 | -8 | 4 |
    | Radio | 6 | 10 | -2 | |
    | Leaflets | -5 | 3 | 9 | |
    Find the optimal strategies.
  players: [Grocerly, Pantry]
  strategies:
  - [Posters, Radio, Leaflets]
  - [Posters, Radio, Leaflets]
  payoffs:
  - [12, -8, 4]
  - [6, 10, -2]
  - [-5, 3, 9]

- id: t2-ragged-flat-eight
  family: refuse
  source: model-written
  text: |
    Solve the 3 x 3 game whose pay-off matrix is: Player B B1 B2 B3 Player A A1 6 1 4 A2 3 8 A3 2 5 7
  refuse: missing
  note: Eight numbers for nine cells.

- id: t2-box-drawing-labs
  family: table
  source: model-written
  text: |
    Two labs decide whether to publish their data (Lab East chooses the row).
    ┌──────────┬─────────┬──────────┐
    │          │ Share   │ Withhold │
    ├──────────┼─────────┼──────────┤
    │ Share    │ 8 , 8   │ 2 , 10   │
    ├──────────┼─────────┼──────────┤
    │ Withhold │ 10 , 2  │ 3 , 3    │
    └──────────┴─────────┴──────────┘
    Lab West chooses the column. For which discount factors can sharing be sustained?
  players: [Lab East, Lab West]
  strategies:
  - [Share, Withhold]
  - [Share, Withhold]
  payoffs:
  - - [8, 8]
    - [2, 10]
  - - [10, 2]
    - [3, 3]

- id: t2-losses-of-row
  family: table
  source: model-written
  text: |
    The following is the LOSS matrix of player A in a two-person zero-sum game against player B.

            b1    b2    b3
    a1       3    -4     6
    a2      -1     5     2

    Determine A's optimal mixed strategy.
  players: [Player A|A, Player B|B]
  strategies:
  - [a1, a2]
  - [b1, b2, b3]
  payoffs:
  - [-3, 4, -6]
  - [1, -5, -2]

- id: t2-word-table-cell-per-line-blank
  family: table
  source: model-written
  text: |
    The game below is played once.

    Wholesaler

    Discount

    List price

    Retailer

    Stock up

    14, 6

    5, 9

    Run lean

    8, 2

    7, 4

    Which cell is the Nash equilibrium?
  players: [Retailer, Wholesaler]
  strategies:
  - [Stock up, Run lean]
  - [Discount, List price]
  payoffs:
  - - [14, 6]
    - [5, 9]
  - - [8, 2]
    - [7, 4]

- id: t2-three-towns-markdown
  family: table
  source: model-written
  text: |
    Three towns decide simultaneously whether to Fund a shared bridge or Refuse. Payoffs are listed (Ashby, Brill, Colne).

    **Colne chooses Fund**

    | Ashby \ Brill | Fund | Refuse |
    |---|---|---|
    | Fund | 5, 5, 5 | 2, 7, 2 |
    | Refuse | 7, 2, 2 | 0, 0, -3 |

    **Colne chooses Refuse**

    | Ashby \ Brill | Fund | Refuse |
    |---|---|---|
    | Fund | 2, 2, 7 | -3, 0, 0 |
    | Refuse | 0, -3, 0 | 0, 0, 0 |

    In which pure equilibria is the bridge funded by at least two towns?
  players: [Ashby, Brill, Colne]
  tree:
    player: Ashby
    moves:
      Fund:
        player: Brill
        infoset: second
        moves:
          Fund:
            player: Colne
            infoset: third
            moves:
              Fund: [5, 5, 5]
              Refuse: [2, 2, 7]
          Refuse:
            player: Colne
            infoset: third
            moves:
              Fund: [2, 7, 2]
              Refuse: [-3, 0, 0]
      Refuse:
        player: Brill
        infoset: second
        moves:
          Fund:
            player: Colne
            infoset: third
            moves:
              Fund: [7, 2, 2]
              Refuse: [0, -3, 0]
          Refuse:
            player: Colne
            infoset: third
            moves:
              Fund: [0, 0, -3]
              Refuse: [0, 0, 0]

- id: t2-ocr-latex-left-bracket
  family: table
  source: model-written
  text: |
    Obtain the optimal strategies for both persons and the value of the game:
    $\left[\begin{array}{rr}1 & -6 \\ 4 & 5 \\ -2 & 8 \\ 7 & 0\end{array}\right]$
    (A) $\frac{35}{8}$ (B) $4$ (C) $\frac{9}{2}$ (D) $5$
  players: ['*', '*']
  strategies:
  - ['*', '*', '*', '*']
  - ['*', '*']
  payoffs:
  - [1, -6]
  - [4, 5]
  - [-2, 8]
  - [7, 0]

- id: t2-slash-pairs
  family: table
  source: model-written
  text: |
    Tenant picks rows, Agent picks columns. Cells are Tenant/Agent.

                Repair    Ignore
    Pay         6/4       2/7
    Withhold    8/-1      1/0

    any pure nash here?
  players: [Tenant, Agent]
  strategies:
  - [Pay, Withhold]
  - [Repair, Ignore]
  payoffs:
  - - [6, 4]
    - [2, 7]
  - - [8, -1]
    - [1, 0]
  note: The slash separates the two payoffs.

- id: t2-excel-with-min-max
  family: table
  source: model-written
  text: "\tRed 1\tRed 2\tRed 3\tMIN\nBlue 1\t0.6\t0.2\t0.9\t0.2\nBlue 2\t0.4\t0.7\t0.3\t0.3\nBlue 3\t0.5\t0.1\t0.8\t0.1\n\
    MAX\t0.6\t0.7\t0.9\t\n\nThese are Blue's chances of beating Red. Maximin is 0.3 and minimax is 0.6, so what do I put into\
    \ Solver?\n"
  players: [Blue, Red]
  strategies:
  - [Blue 1|1, Blue 2|2, Blue 3|3]
  - [Red 1|1, Red 2|2, Red 3|3]
  payoffs:
  - [0.6, 0.2, 0.9]
  - [0.4, 0.7, 0.3]
  - [0.5, 0.1, 0.8]

- id: t2-entrant-then-incumbent-flat
  family: table
  source: model-written
  text: |
    The following game is played sequentially: Nimbus moves first, then Orbit moves knowing what Nimbus did. Orbit Basic Deluxe Nimbus Basic (2, 3) (9, 12) Deluxe (13, 8) (1, 0) What is the rollback equilibrium?
  players: [Nimbus, Orbit]
  tree:
    player: Nimbus
    moves:
      Basic:
        player: Orbit
        moves:
          Basic: [2, 3]
          Deluxe: [9, 12]
      Deluxe:
        player: Orbit
        moves:
          Basic: [13, 8]
          Deluxe: [1, 0]

- id: t2-subscripts-unicode
  family: table
  source: model-written
  text: |
    For the game with pay-off to A shown, find the range within which the value lies.

           B₁   B₂   B₃
    A₁     9    3    −1
    A₂     0    7     4
    A₃     5    2     8
  players: [A|Player A, B|Player B]
  strategies:
  - [A1|A₁, A2|A₂, A3|A₃]
  - [B1|B₁, B2|B₂, B3|B₃]
  payoffs:
  - [9, 3, -1]
  - [0, 7, 4]
  - [5, 2, 8]

- id: t2-bbcode-forum
  family: table
  source: model-written
  text: |
    Hey, homework from my polisci class:
    [code]
                     Opposition
                   Boycott   Run
    Govt  Rig       2,1      4,-2
          Fair      1,0      3,5
    [/code]
    Prof says the govt has a dominant strategy but I can't see it. Posts: 14 | Joined: Mar 2019
  players: [Govt|Government, Opposition]
  strategies:
  - [Rig, Fair]
  - [Boycott, Run]
  payoffs:
  - - [2, 1]
    - [4, -2]
  - - [1, 0]
    - [3, 5]

- id: t2-add-constant-second-matrix
  family: table
  source: model-written
  text: |
    Wren and Xavi play a zero-sum game with this pay-off matrix for Wren.

    | | X | Y | Z |
    |---|---|---|---|
    | P | -3 | 2 | 1 |
    | Q | 4 | -1 | 0 |
    | R | 0 | 3 | -2 |

    Before using the simplex algorithm Wren adds 4 to every entry, obtaining

    | | X | Y | Z |
    |---|---|---|---|
    | P | 1 | 6 | 5 |
    | Q | 8 | 3 | 4 |
    | R | 4 | 7 | 2 |

    (i) Why does she do this? (ii) Write down her constraints.
  players: [Wren, Xavi]
  strategies:
  - [P, Q, R]
  - [X, Y, Z]
  payoffs:
  - [-3, 2, 1]
  - [4, -1, 0]
  - [0, 3, -2]

- id: t2-millions-suffix
  family: table
  source: model-written
  text: |
    Aerion and Skyforge each decide whether to develop a cargo drone (Aerion's profit, Skyforge's profit).

                            Skyforge
                      Develop            Abstain
    Aerion  Develop   -$20m, -$25m       $140m, $0
            Abstain   $0, $120m          $0, $0

    How would a $30m subsidy to Skyforge for developing change the outcome?
  players: [Aerion, Skyforge]
  strategies:
  - [Develop, Abstain]
  - [Develop, Abstain]
  payoffs:
  - - [-20, -25]
    - [140, 0]
  - - [0, 120]
    - [0, 0]

- id: t2-html-multiline-cells
  family: table
  source: model-written
  text: |
    <div class="qtext">
    <p>Payoffs are written as (Publisher, Author).</p>
    <table class="grid">
      <thead>
        <tr>
          <th>Publisher \ Author</th>
          <th>On time</th>
          <th>Late</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td><strong>Promote</strong></td>
          <td style="width: 120px">(11, 9)</td>
          <td style="width: 120px">(-2, 7)</td>
        </tr>
        <tr>
          <td><strong>Shelve</strong></td>
          <td>(3, 1)</td>
          <td>(2, 4)</td>
        </tr>
      </tbody>
    </table>
    <p>Select all Nash equilibria.</p>
    </div>
  players: [Publisher, Author]
  strategies:
  - [Promote, Shelve]
  - [On time, Late]
  payoffs:
  - - [11, 9]
    - [-2, 7]
  - - [3, 1]
    - [2, 4]

- id: t2-pairs-with-no-labels
  family: table
  source: model-written
  text: |
    How many Nash equilibria in pure strategies?

    (1,4) (6,2) (0,0)
    (3,3) (2,5) (4,1)
    (0,2) (5,0) (7,7)
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [1, 4]
    - [6, 2]
    - [0, 0]
  - - [3, 3]
    - [2, 5]
    - [4, 1]
  - - [0, 2]
    - [5, 0]
    - [7, 7]

- id: t2-blank-template
  family: refuse
  source: model-written
  text: |
    Two florists, Petal and Stem, can each open on Sundays or stay closed. Complete the table using the figures from last week's lecture, then find the equilibrium.

    | Petal \ Stem | Open | Closed |
    |---|---|---|
    | Open | ___, ___ | ___, ___ |
    | Closed | ___, ___ | ___, ___ |
  refuse: missing
  note: The cells are blank.

- id: t2-football-yards
  family: table
  source: model-written
  text: "A coach estimates the yards the Offense gains against the Defense:\n\nOffense\tRun defense\tPass defense\tBlitz\n\
    Run\t1\t6\t8\nShort pass\t7\t3\t5\nLong pass\t14\t2\t-6\n\nTreat it as zero-sum. How often should the offense run?\n"
  players: [Offense, Defense]
  strategies:
  - [Run, Short pass, Long pass]
  - [Run defense, Pass defense, Blitz]
  payoffs:
  - [1, 6, 8]
  - [7, 3, 5]
  - [14, 2, -6]

- id: t2-mathjax-text-macros
  family: table
  source: model-written
  text: |
    My textbook has this game:

    $$
    \begin{array}{r|cc}
    \text{Taxpayer} \backslash \text{Auditor} & \text{Audit} & \text{Skip} \\
    \hline
    \text{Honest} & (0,\,-1) & (0,\,0) \\
    \text{Evade} & (-9,\,5) & (3,\,-3)
    \end{array}
    $$

    Why does raising the fine not alter the taxpayer's payoff in equilibrium?

    asked Jun 4 at 11:52
  players: [Taxpayer, Auditor]
  strategies:
  - [Honest, Evade]
  - [Audit, Skip]
  payoffs:
  - - [0, -1]
    - [0, 0]
  - - [-9, 5]
    - [3, -3]

- id: t2-roman-flat-with-marks
  family: table
  source: model-written
  text: |
    5(b) Reduce the following game by dominance and find the game value (8 marks, CO4, L3) Player B I II III Player A I 2 9 4 II 8 3 10 III 1 7 3 Page 2 of 3
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [2, 9, 4]
  - [8, 3, 10]
  - [1, 7, 3]

- id: t2-row-label-colon
  family: table
  source: model-written
  text: |
    Column player's options are Left, Centre, Right.
    Top: (3,1), (0,4), (2,2)
    Middle: (1,0), (5,3), (0,6)
    Bottom: (4,2), (1,1), (3,0)
    Run iterated deletion on this please
  players: ['*', '*']
  strategies:
  - [Top, Middle, Bottom]
  - [Left, Centre, Right]
  payoffs:
  - - [3, 1]
    - [0, 4]
    - [2, 2]
  - - [1, 0]
    - [5, 3]
    - [0, 6]
  - - [4, 2]
    - [1, 1]
    - [3, 0]

- id: t2-paid-to-column
  family: table
  source: model-written
  text: |
    Each entry is the amount that Gwen, choosing the column, wins from Harvey, choosing the row. The table is Gwen's pay-off matrix.

               Gwen
               G1   G2   G3
    Harvey H1   2   -5    4
           H2  -1    3   -2

    Find Gwen's play-safe strategy.
  players: [Gwen, Harvey]
  strategies:
  - [G1, G2, G3]
  - [H1, H2]
  payoffs:
  - [2, -1]
  - [-5, 3]
  - [4, -2]
  note: The table shows the column player's payoff.

- id: t2-abbreviations-in-heads
  family: table
  source: model-written
  text: |
    Two cafés choose Table service (T) or Counter service (C).

                     Café 2
                     T         C
    Café 1    T    12,12     20,15
              C    16,21      9,9

    (i) Find the pure-strategy equilibria. [4]
    (ii) Sketch the best-response correspondences. [6]
  players: [Café 1, Café 2]
  strategies:
  - [T|Table service, C|Counter service]
  - [T|Table service, C|Counter service]
  payoffs:
  - - [12, 12]
    - [20, 15]
  - - [16, 21]
    - [9, 9]

- id: t2-spaced-minus-pairs
  family: table
  source: model-written
  text: |
    Consider the following game between a Predator and its Prey . Prey Hide Flee Predator Ambush ( - 1 , 2 ) ( 6 , - 8 ) Chase ( 3 , - 5 ) ( - 2 , - 1 ) Find the mixed strategy Nash equilibrium .
  players: [Predator, Prey]
  strategies:
  - [Ambush, Chase]
  - [Hide, Flee]
  payoffs:
  - - [-1, 2]
    - [6, -8]
  - - [3, -5]
    - [-2, -1]

- id: t2-r-console
  family: table
  source: model-written
  text: |
    > payoff
         [,1] [,2] [,3]
    [1,]    4   -1    2
    [2,]   -3    5    0
    [3,]    1    2   -4

    This is a zero-sum game, rows maximise. lpSolve gives me a negative probability, what should the answer be?
  players: ['*', '*']
  strategies:
  - ['*|1', '*|2', '*|3']
  - ['*|1', '*|2', '*|3']
  payoffs:
  - [4, -1, 2]
  - [-3, 5, 0]
  - [1, 2, -4]

- id: t2-yes-no-votes
  family: table
  source: model-written
  text: |
    Two board members vote on a pay rise at the same time.

    | | Member 2 votes Yes | Member 2 votes No |
    |:-:|:-:|:-:|
    | Member 1 votes Yes | 3, 3 | 2, 5 |
    | Member 1 votes No | 5, 2 | 0, 0 |

    True or false: the game has an equilibrium in which both vote Yes.
  players: [Member 1, Member 2]
  strategies:
  - [Yes|votes Yes, No|votes No]
  - [Yes|votes Yes, No|votes No]
  payoffs:
  - - [3, 3]
    - [2, 5]
  - - [5, 2]
    - [0, 0]

- id: t2-caption-below-oil
  family: table
  source: model-written
  text: |2
                              Karsk
                        Quota          Flood
    Zelland  Quota     (52, 36)       (31, 44)
             Flood     (60, 19)       (38, 25)

    Figure 11.4 Oil revenue in billions per year. Zelland's revenue is on the left of each pair.

    11. According to Figure 11.4, how much does Karsk gain by cheating when Zelland keeps to its quota?
    A. 6   B. 8   C. 19   D. 25
  players: [Zelland, Karsk]
  strategies:
  - [Quota, Flood]
  - [Quota, Flood]
  payoffs:
  - - [52, 36]
    - [31, 44]
  - - [60, 19]
    - [38, 25]

- id: t2-two-pmatrices-a-b
  family: table
  source: model-written
  text: |
    Consider the bimatrix game $(A,B)$ where
    $$A=\begin{pmatrix}3&0&5\\2&4&1\end{pmatrix},\qquad B=\begin{pmatrix}1&6&2\\7&0&3\end{pmatrix}.$$
    Run the Lemke–Howson algorithm, dropping label 1.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [3, 1]
    - [0, 6]
    - [5, 2]
  - - [2, 7]
    - [4, 0]
    - [1, 3]

- id: t2-oddments-margin
  family: table
  source: model-written
  text: |
    Solve by the method of oddments. My working so far:

                  Player B
                  B1    B2    Oddments
    Player A A1    9     2       3
             A2    4     7       7
    Oddments       5     5

    Is the value 5.5?
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [9, 2]
  - [4, 7]

- id: t2-same-row-twice
  family: refuse
  source: model-written
  text: |
    Payoffs are (Miller, Baker).

    Miller \ Baker | Order | Wait
    Grind | 7, 6 | 1, 2
    Idle | 0, 3 | 4, 4
    Grind | 2, 9 | 1, 2

    Each has just two strategies. Find the equilibria.
  refuse: conflict|ambiguous
  note: Grind appears twice with different payoffs against Order.

- id: t2-decimal-commas
  family: table
  source: model-written
  text: |
    Two firms from our seminar (payoffs in million euro, Firm Nord; Firm Süd):

                        Firm Süd
                        Invest        Save
    Firm Nord  Invest   (2,5; 1,5)    (4,0; 0,5)
               Save     (1,0; 3,5)    (3,0; 2,5)

    Please determine the equilibrium in dominant strategies.
  players: [Firm Nord|Nord, Firm Süd|Süd]
  strategies:
  - [Invest, Save]
  - [Invest, Save]
  payoffs:
  - - [2.5, 1.5]
    - [4, 0.5]
  - - [1, 3.5]
    - [3, 2.5]
  note: Decimal commas.

- id: t2-initials-equal
  family: table
  source: model-written
  text: |
    Delta Paints (D) and Echo Paints (E) choose an advertising budget.

    | | E: Large budget | E: Small budget |
    |---|---|---|
    | D: Large budget | D = 35, E = 30 | D = 70, E = 15 |
    | D: Small budget | D = 20, E = 65 | D = 55, E = 50 |

    Without collusion, what will each earn?
  players: [Delta Paints|D, Echo Paints|E]
  strategies:
  - [Large budget, Small budget]
  - [Large budget, Small budget]
  payoffs:
  - - [35, 30]
    - [70, 15]
  - - [20, 65]
    - [55, 50]

- id: t2-five-by-five-pdf
  family: table
  source: model-written
  text: |
    Use the relations of dominance to solve the rectangular game whose payoff matrix to A is:
    B
    I II III IV V
    I 4 6 5 10 7
    II 7 8 5 9 10
    A III 8 9 11 10 9
    IV 6 4 10 6 4
    V 3 7 2 8 5
    [Nov. 2017]
  players: [A|Player A, B|Player B]
  strategies:
  - [I, II, III, IV, V]
  - [I, II, III, IV, V]
  payoffs:
  - [4, 6, 5, 10, 7]
  - [7, 8, 5, 9, 10]
  - [8, 9, 11, 10, 9]
  - [6, 4, 10, 6, 4]
  - [3, 7, 2, 8, 5]

- id: t2-email-quoted
  family: table
  source: model-written
  text: |
    Hi Dr. Amadi,

    I'm confused about this one from the review sheet:

    > Find the equilibria.
    >
    >            Fold     Call
    > Bluff      2,-2    -5,5
    > Check     -1,1      3,-3

    Is it okay that there are none in pure strategies?

    Thanks,
    Lio (Section 004)
  players: ['*', '*']
  strategies:
  - [Bluff, Check]
  - [Fold, Call]
  payoffs:
  - - [2, -2]
    - [-5, 5]
  - - [-1, 1]
    - [3, -3]

- id: t2-parent-child-order
  family: table
  source: model-written
  text: |
    A Child decides whether to Study or Slack. Having seen this, the Parent decides whether to Reward or Scold. The table lists the Parent's payoff first.

                       Child
                     Study    Slack
    Parent  Reward   8, 5     2, 7
            Scold    4, 1     3, 0

    (a) How many strategies does the Parent have?
    (b) Find the SPE.
  players: [Parent, Child]
  tree:
    player: Child
    moves:
      Study:
        player: Parent
        moves:
          Reward: [8, 5]
          Scold: [4, 1]
      Slack:
        player: Parent
        moves:
          Reward: [2, 7]
          Scold: [3, 0]

- id: t2-json-game
  family: table
  source: model-written
  text: |
    {"players": ["Router A", "Router B"], "rows": ["Channel 1", "Channel 6"], "columns": ["Channel 1", "Channel 6"], "payoffs": [[[2, 1], [9, 7]], [[6, 10], [1, 2]]]}

    What are the equilibria of this game?
  players: [Router A, Router B]
  strategies:
  - [Channel 1, Channel 6]
  - [Channel 1, Channel 6]
  payoffs:
  - - [2, 1]
    - [9, 7]
  - - [6, 10]
    - [1, 2]

- id: t2-rupee-entries
  family: table
  source: model-written
  text: |
    Two shopkeepers, Lalit and Meena, compete for a fixed trade. Lalit's daily gain (and Meena's loss) is as under:
    Meena
    No offer Small offer Big offer
    Lalit No offer Rs. 0 Rs. -40 Rs. -70
    Small offer Rs. 30 Rs. 10 Rs. -20
    Big offer Rs. 60 Rs. 25 Rs. 15
    What is the optimal course for each?
  players: [Lalit, Meena]
  strategies:
  - [No offer, Small offer, Big offer]
  - [No offer, Small offer, Big offer]
  payoffs:
  - [0, -40, -70]
  - [30, 10, -20]
  - [60, 25, 15]

- id: t2-frac-latex-entries
  family: table
  source: model-written
  text: |
    Find the value of
    \[
    \begin{bmatrix}
    \frac{1}{2} & -1 & 2 \\
    -\frac{3}{2} & \frac{5}{2} & 0
    \end{bmatrix}
    \]
    and an optimal strategy for the minimizing (column) player.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [0.5, -1, 2]
  - [-1.5, 2.5, 0]

- id: t2-slide-bullets
  family: table
  source: model-written
  text: |
    Lecture 7 – Coordination
    • Two developers choose a framework independently
    • Payoffs: (Dev 1, Dev 2)

    Dev 2
    Falcon Heron
    Dev 1
    Falcon 6, 6 0, 2
    Heron 2, 0 3, 3

    • Which equilibrium is risk dominant?
    ECON 310 | Slide 12 of 40
  players: [Dev 1, Dev 2]
  strategies:
  - [Falcon, Heron]
  - [Falcon, Heron]
  payoffs:
  - - [6, 6]
    - [0, 2]
  - - [2, 0]
    - [3, 3]

- id: t2-sentences-in-words
  family: table
  source: model-written
  text: |
    Accomplices Jory and Kemi face these sentences.

    | | Kemi confesses | Kemi denies |
    |---|---|---|
    | Jory confesses | Jory: 7 years, Kemi: 7 years | Jory: goes free, Kemi: 15 years |
    | Jory denies | Jory: 15 years, Kemi: goes free | Jory: 2 years, Kemi: 2 years |

    Why do they both end up in prison for 7 years?
  players: [Jory, Kemi]
  strategies:
  - [Confesses|Confess, Denies|Deny]
  - [Confesses|Confess, Denies|Deny]
  payoffs:
  - - [-7, -7]
    - [0, -15]
  - - [-15, 0]
    - [-2, -2]

- id: t2-vertical-bars-matrix
  family: table
  source: model-written
  text: |
    Check whether the game is strictly determined:
    | 5  -2   3 |
    | 6   1   4 |
    | -3  0   8 |
    If so give its value.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [5, -2, 3]
  - [6, 1, 4]
  - [-3, 0, 8]

- id: t2-quantity-headers-tabs
  family: table
  source: model-written
  text: "Cournot table from my notes. Rows are Mine 1's output in tonnes and columns are Mine 2's; Mine 1's profit comes first.\n\
    \n\t10\t20\t30\n10\t400, 400\t300, 600\t200, 600\n20\t600, 300\t400, 400\t200, 300\n30\t600, 200\t300, 200\t0, 0\n\nWhich\
    \ cells are equilibria?\n"
  players: [Mine 1, Mine 2]
  strategies:
  - ['10', '20', '30']
  - ['10', '20', '30']
  payoffs:
  - - [400, 400]
    - [300, 600]
    - [200, 600]
  - - [600, 300]
    - [400, 400]
    - [200, 300]
  - - [600, 200]
    - [300, 200]
    - [0, 0]

- id: t2-league-table
  family: refuse
  source: model-written
  text: "Here is how the season ended:\n\nTeam\tP\tW\tD\tL\tPts\nHarbour\t6\t4\t1\t1\t13\nMillers\t6\t3\t1\t2\t10\nRovers\t\
    6\t2\t0\t4\t6\n\nWho had the best win rate?\n"
  refuse: no-game
  note: A league table.

- id: t2-square-bracket-pairs
  family: table
  source: model-written
  text: |
    Nation X (rows) and Nation Y (columns) are in an arms race.

              Arm        Disarm
    Arm     [-6, -6]   [ 9, -12]
    Disarm  [-12, 9]   [ 4,  4]

    Name the type of game.
  players: [Nation X|X, Nation Y|Y]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [-6, -6]
    - [9, -12]
  - - [-12, 9]
    - [4, 4]

- id: t2-aqa-strategy-corner
  family: table
  source: model-written
  text: |
    4 Priya and Callum play a zero-sum game. The game is represented by the following pay-off matrix for Priya.
    Callum
    Strategy C1 C2 C3
    P1 − 2 4 1
    Priya
    P2 5 − 3 − 1
    4 (a) Find the optimal mixed strategy for Priya.
    [6 marks]
    4 (b) Find the value of the game for Callum.
    [1 mark]
    Turn over
  players: [Priya, Callum]
  strategies:
  - [P1, P2]
  - [C1, C2, C3]
  payoffs:
  - [-2, 4, 1]
  - [5, -3, -1]

- id: t2-org-mode-table
  family: table
  source: model-written
  text: |
    #+CAPTION: Payoffs (Maintainer, Contributor)
    | Maintainer \ Contributor | Polish | Rush |
    |--------------------------+--------+------|
    | Review                   | 5, 4   | 1, 0 |
    | Merge                    | 7, 4   | -3, 6 |

    Compute the mixed equilibrium and the maintainer's expected payoff.
  players: [Maintainer, Contributor]
  strategies:
  - [Review, Merge]
  - [Polish, Rush]
  payoffs:
  - - [5, 4]
    - [1, 0]
  - - [7, 4]
    - [-3, 6]

- id: t2-split-subcolumns
  family: table
  source: model-written
  text: "Spreadsheet with separate columns for each firm's profit:\n\n\tBrio: High\t\tBrio: Low\t\n\tAvanti\tBrio\tAvanti\t\
    Brio\nAvanti: High\t80\t75\t25\t100\nAvanti: Low\t105\t20\t45\t40\n\nNash equilibrium?\n"
  players: [Avanti, Brio]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [80, 75]
    - [25, 100]
  - - [105, 20]
    - [45, 40]

- id: t2-demand-table-then-game
  family: table
  source: model-written
  text: |
    A town's demand for bottled gas is
    Price  10  8  6
    Units  20  30  40
    From this, the two suppliers have worked out their profits (Flamco, Gasko):

    Flamco \ Gasko   Collude   Cheat
    Collude          100, 100  80, 160
    Cheat            160, 80   120, 120

    Is cheating dominant?
  players: [Flamco, Gasko]
  strategies:
  - [Collude, Cheat]
  - [Collude, Cheat]
  payoffs:
  - - [100, 100]
    - [80, 160]
  - - [160, 80]
    - [120, 120]

- id: t2-chat-one-line-slashes
  family: table
  source: model-written
  text: |
    ok so rows are U and D, columns are L and R, and the matrix is 3,2 1,5 / 0,4 6,1 whats the mixed eq
  players: ['*', '*']
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [3, 2]
    - [1, 5]
  - - [0, 4]
    - [6, 1]

- id: t2-s-subscript-latex
  family: table
  source: model-written
  text: |
    Two players play the strategic-form game
    \begin{tabular}{|c|c|c|c|}\hline
    $1 \backslash 2$ & $t_1$ & $t_2$ & $t_3$ \\ \hline
    $s_1$ & $4,-1$ & $0,3$ & $2,2$ \\ \hline
    $s_2$ & $1,5$ & $3,0$ & $-2,2$ \\ \hline
    \end{tabular}
    Is $t_3$ strictly dominated by a mixed strategy?
  players: [Player 1|1, Player 2|2]
  strategies:
  - [s1, s2]
  - [t1, t2, t3]
  payoffs:
  - - [4, -1]
    - [0, 3]
    - [2, 2]
  - - [1, 5]
    - [3, 0]
    - [-2, 2]

- id: t2-viewers-constant-sum
  family: table
  source: model-written
  text: |
    Two radio stations share 90 thousand listeners at breakfast. The table gives the audience of Wave FM, in thousands; all the others listen to Crest FM.
    Crest FM
    Wave FM News Music Phone-in
    News 42 30 55
    Music 50 47 49
    Phone-in 36 28 61
    Find the saddle point of this constant-sum game.
  players: [Wave FM, Crest FM]
  strategies:
  - [News, Music, Phone-in]
  - [News, Music, Phone-in]
  payoffs:
  - [42, 30, 55]
  - [50, 47, 49]
  - [36, 28, 61]

- id: t2-pipes-on-own-lines
  family: table
  source: model-written
  text: |
    The payoffs of two beekeepers are given below
    |
    |
    Yusuf
    |
    |
    Heather
    |
    Clover
    |
    Xenia
    |
    Heather
    |
    3, 4
    |
    9, 6
    |
    Clover
    |
    7, 10
    |
    2, 1
    |
    Find both pure equilibria.
  players: [Xenia, Yusuf]
  strategies:
  - [Heather, Clover]
  - [Heather, Clover]
  payoffs:
  - - [3, 4]
    - [9, 6]
  - - [7, 10]
    - [2, 1]
