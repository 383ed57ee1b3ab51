# Model-written, model-labelled.

- id: t6-tutorial-sheet-vineyards
  family: table
  source: model-written
  text: |2
    ECON2041 Tutorial 8

    Q3. Neighbouring vineyards decide independently whether to spray against mildew.

    Vineyard West
    Spray Do not spray
    Vineyard East Spray 14, 12 9, 15
    Do not spray 17, 7 4, 3

    (Payoffs: East, West)
    i. Underline the best responses.
    ii. Is there a free-rider problem here? Discuss in 100 words.
  players: [Vineyard East|East, Vineyard West|West]
  strategies:
  - [Spray, Do not spray]
  - [Spray, Do not spray]
  payoffs:
  - [[14, 12], [9, 15]]
  - [[17, 7], [4, 3]]

- id: t6-oddments-method
  family: table
  source: model-written
  text: |2
    Use the method of oddments to solve:

                B
             I     II
    A   I   11     -4
        II  -6      5

    Ans: A (11/26, 15/26), B (9/26, 17/26), V = 31/26
  players: [A|Player A, B|Player B]
  strategies:
  - [I, II]
  - [I, II]
  payoffs:
  - [11, -4]
  - [-6, 5]

- id: t6-chat-answer-pasted-back
  family: table
  source: model-written
  text: |2
    A chatbot gave me this for my coursework and I don't trust it:

    ### Payoff Matrix

    | | **Brightvale: Invest** | **Brightvale: Wait** |
    |---|---|---|
    | **Coreway: Invest** | (6, 5) | (13, 2) |
    | **Coreway: Wait** | (1, 12) | (9, 8) |

    It then says the equilibrium is (Wait, Wait). Is that correct?
  players: [Coreway, Brightvale]
  strategies:
  - [Invest, Wait]
  - [Invest, Wait]
  payoffs:
  - [[6, 5], [13, 2]]
  - [[1, 12], [9, 8]]

- id: t6-left-array-four-by-four
  family: table
  source: model-written
  text: |2
    Reduce by dominance and solve. $\left[\begin{array}{rrrr}3 & 5 & -2 & 6 \\ 1 & 4 & -3 & 2 \\ -1 & 0 & 7 & 3 \\ -4 & -2 & 5 & 1\end{array}\right]$
  players: ['*', '*']
  strategies:
  - ['*', '*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [3, 5, -2, 6]
  - [1, 4, -3, 2]
  - [-1, 0, 7, 3]
  - [-4, -2, 5, 1]

- id: t6-cell-a-line-with-dollars
  family: table
  source: model-written
  text: |2
    Two cinemas are deciding whether to offer a loyalty card. Monthly profits are shown, Regent's first.

    Odyssey

    Card

    No card

    Regent

    Card

    ($8,000, $7,000)

    ($15,000, $3,000)

    No card

    ($4,000, $14,000)

    ($11,000, $10,000)

    The dominant strategy for Regent is to ________.
  players: [Regent, Odyssey]
  strategies:
  - [Card, No card]
  - [Card, No card]
  payoffs:
  - [[8000, 7000], [15000, 3000]]
  - [[4000, 14000], [11000, 10000]]

- id: t6-scan-with-multirow-left-in
  family: table
  source: model-written
  text: |2
    2. A two-person zero-sum game has the pay-off matrix for Imogen shown in Table 1.
    | \multirow{2}{*}{} | | Jasper |
    | | | \(J _ { 1 }\) | \(J _ { 2 }\) | \(J _ { 3 }\) |
    | \multirow{3}{*}{Imogen} | \(I _ { 1 }\) | 4 | - 6 | 1 |
    | | \(I _ { 2 }\) | - 2 | 3 | 5 |
    | | \(I _ { 3 }\) | 0 | - 1 | - 7 |
    \captionsetup{labelformat=empty}
    \caption{Table 1}
    Formulate the game as a linear programming problem for Jasper, defining your variables.
  players: [Imogen, Jasper]
  strategies:
  - [I1, I2, I3]
  - [J1, J2, J3]
  payoffs:
  - [4, -6, 1]
  - [-2, 3, 5]
  - [0, -1, -7]

- id: t6-one-line-markdown-collapsed
  family: table
  source: model-written
  text: |2
    Find the Nash equilibria of this game: | | Rock | Jazz | |---|---|---| | Rock | 8,3 | 1,1 | | Jazz | 0,0 | 4,9 | Include mixed ones please.
  players: ['*', '*']
  strategies:
  - [Rock, Jazz]
  - [Rock, Jazz]
  payoffs:
  - [[8, 3], [1, 1]]
  - [[0, 0], [4, 9]]

- id: t6-costs-of-two-towns
  family: table
  source: model-written
  text: |2
    Upton and Downham each decide whether to build a flood wall. The table lists each town's total COST in £m (Upton, Downham). Lower is better.

    	Downham builds	Downham waits
    Upton builds	6, 5	6, 14
    Upton waits	11, 5	4, 3

    Which outcomes are stable?
  players: [Upton, Downham]
  strategies:
  - [Builds|Build|Upton builds, Waits|Wait|Upton waits]
  - [Builds|Build|Downham builds, Waits|Wait|Downham waits]
  payoffs:
  - [[-6, -5], [-6, -14]]
  - [[-11, -5], [-4, -3]]

- id: t6-maximin-circled-margins
  family: table
  source: model-written
  text: |2
    Player B
    Player A B1 B2 B3 Row minima
    A1 -3 -2 6 -3
    A2 2 0 4 0 ← Maximin
    A3 5 -2 -4 -4
    Column maxima 5 0 6
    ↑ Minimax

    From the above table, is the game fair? Is it strictly determinable?
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [-3, -2, 6]
  - [2, 0, 4]
  - [5, -2, -4]

- id: t6-cell-is-question-marks
  family: refuse
  source: model-written
  text: |2
    My photocopy is smudged in one place. The game is

                Player 2
                Left     Right
    Player 1
      Up        5, 3     2, 6
      Down      ??, ??   4, 1

    Can you find the Nash equilibrium?
  refuse: missing
  note: Down, Left is unreadable.

- id: t6-central-bank-and-treasury
  family: table
  source: model-written
  text: |2
    Consider the policy game between the Treasury (rows) and the Central Bank (columns). Numbers are utilities.

    \[
    \begin{array}{r|cc}
     & \text{Tight} & \text{Loose} \\
    \hline
    \text{Surplus} & (2,\,8) & (6,\,5) \\
    \text{Deficit} & (3,\,3) & (9,\,1)
    \end{array}
    \]

    Show that the unique equilibrium is Pareto dominated.
  players: [Treasury, Central Bank]
  strategies:
  - [Surplus, Deficit]
  - [Tight, Loose]
  payoffs:
  - [[2, 8], [6, 5]]
  - [[3, 3], [9, 1]]

- id: t6-football-yards-gained
  family: table
  source: model-written
  text: |2
    The offense picks a play and the defense picks a formation. Expected yards gained by the offense:

                 Run defense   Pass defense   Blitz
    Run              1.5           6.0         4.5
    Short pass       5.5           3.0         7.0
    Long pass       12.0           2.5        -4.0

    Treat it as zero-sum. What fraction of plays should be long passes?
  players: [Offense, Defense]
  strategies:
  - [Run, Short pass, Long pass]
  - [Run defense, Pass defense, Blitz]
  payoffs:
  - [1.5, 6, 4.5]
  - [5.5, 3, 7]
  - [12, 2.5, -4]

- id: t6-wolfram-braces
  family: table
  source: model-written
  text: |2
    solve zero-sum game {{2, -5, 4}, {-3, 6, -1}, {0, 1, -2}}
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 4]
  - [-3, 6, -1]
  - [0, 1, -2]

- id: t6-initials-in-cells
  family: table
  source: model-written
  text: |2
    Use the following to answer questions 21-22.

                              Firm Y
                       Advertise        Don't advertise
    Firm X
    Advertise          X: $45           X: $95
                       Y: $40           Y: $15
    Don't advertise    X: $20           X: $75
                       Y: $85           Y: $70

    21. Firm X's dominant strategy is
    A) to advertise. B) not to advertise. C) to copy Y. D) It has none.
    22. The game is best described as
    A) zero-sum B) a prisoner's dilemma C) a coordination game
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [Advertise, Don't advertise]
  - [Advertise, Don't advertise]
  payoffs:
  - [[45, 40], [95, 15]]
  - [[20, 85], [75, 70]]

- id: t6-union-commits-then-firm
  family: table
  source: model-written
  text: |2
    This is a sequential game: the Union chooses a row, and after observing it Management chooses a column.

    | Union \ Management | Concede | Resist |
    |---|---|---|
    | High demand | 12, 3 | -2, -1 |
    | Low demand | 7, 8 | 4, 6 |

    How many pure strategies does Management have? Find the rollback outcome.
  players: [Union, Management]
  tree:
    player: Union
    moves:
      High demand:
        player: Management
        moves:
          Concede: [12, 3]
          Resist: [-2, -1]
      Low demand:
        player: Management
        moves:
          Concede: [7, 8]
          Resist: [4, 6]

- id: t6-box-drawing-firewall
  family: table
  source: model-written
  text: |2
    Slide 17: a simple audit game (Auditor, Clerk)

    ┌──────────┬──────────┬──────────┐
    │          │ Honest   │ Fiddle   │
    ├──────────┼──────────┼──────────┤
    │ Check    │ -1, 2    │ 5, -8    │
    ├──────────┼──────────┼──────────┤
    │ Trust    │ 3, 2     │ -6, 7    │
    └──────────┴──────────┴──────────┘

    • No pure NE
    • Exercise: compute the mixed NE
  players: [Auditor, Clerk]
  strategies:
  - [Check, Trust]
  - [Honest, Fiddle]
  payoffs:
  - [[-1, 2], [5, -8]]
  - [[3, 2], [-6, 7]]

- id: t6-en-dash-textbook-five-by-two
  family: table
  source: model-written
  text: |2
    9.14 Obtain the optimal strategies for both persons and the value of the game for the two-person zero-sum game whose payoff matrix is as follows:
    Player A Player B
    B1 B2
    A1 2 – 4
    A2 4 6
    A3 – 2 7
    A4 5 1
    A5 – 6 0
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3, A4, A5]
  - [B1, B2]
  payoffs:
  - [2, -4]
  - [4, 6]
  - [-2, 7]
  - [5, 1]
  - [-6, 0]

- id: t6-bbcode-forum-wargame
  family: table
  source: model-written
  text: |2
    Hi all, balancing my board game. Entry = points the Attacker takes from the Defender.
    [table]
    [tr][td][/td][td]Shield[/td][td]Dodge[/td][td]Parry[/td][/tr]
    [tr][td]Slash[/td][td]0[/td][td]3[/td][td]-2[/td][/tr]
    [tr][td]Thrust[/td][td]2[/td][td]-1[/td][td]1[/td][/tr]
    [/table]
    Is any option useless at equilibrium? Thanks!
  players: [Attacker, Defender]
  strategies:
  - [Slash, Thrust]
  - [Shield, Dodge, Parry]
  payoffs:
  - [0, 3, -2]
  - [2, -1, 1]

- id: t6-four-by-four-rationalizable
  family: table
  source: model-written
  text: |2
    Which strategies are rationalizable?

    1\2   W      X      Y      Z
    A    0,6    3,4    8,0    0,1
    B    5,2    4,4    5,2    1,1
    C    8,0    3,4    0,6    0,1
    D    0,0    1,-2   0,0    9,-1
  players: [1|Player 1, 2|Player 2]
  strategies:
  - [A, B, C, D]
  - [W, X, Y, Z]
  payoffs:
  - [[0, 6], [3, 4], [8, 0], [0, 1]]
  - [[5, 2], [4, 4], [5, 2], [1, 1]]
  - [[8, 0], [3, 4], [0, 6], [0, 1]]
  - [[0, 0], [1, -2], [0, 0], [9, -1]]

- id: t6-market-share-constant-sum
  family: table
  source: model-written
  text: |2
    Two newspapers split the town's readers between them. The table shows the Courier's share in per cent; the Gazette has the rest.

    | Gazette | | |
    | Courier | Politics | Sport | Gossip |
    |---|---|---|---|
    | Politics | 50% | 35% | 60% |
    | Sport | 70% | 55% | 65% |
    | Gossip | 45% | 30% | 40% |

    What should each put on its front page?
  players: [Courier, Gazette]
  strategies:
  - [Politics, Sport, Gossip]
  - [Politics, Sport, Gossip]
  payoffs:
  - [50, 35, 60]
  - [70, 55, 65]
  - [45, 30, 40]

- id: t6-three-firms-latex-tables
  family: table
  source: model-written
  text: |2
    Firms A, B and C simultaneously decide whether to join a standard. A chooses the row, B the column and C the matrix; payoffs are (A, B, C).

    C: Join
    \begin{tabular}{c|cc}
     & Join & Abstain \\ \hline
    Join & 7,7,7 & 2,4,2 \\
    Abstain & 4,2,2 & 3,3,-1
    \end{tabular}

    C: Abstain
    \begin{tabular}{c|cc}
     & Join & Abstain \\ \hline
    Join & 2,2,4 & -1,3,3 \\
    Abstain & 3,-1,3 & 1,1,1
    \end{tabular}

    List the pure equilibria.
  players: [A|Firm A, B|Firm B, C|Firm C]
  tree:
    player: A
    moves:
      Join:
        player: B
        infoset: second
        moves:
          Join:
            player: C
            infoset: third
            moves:
              Join: [7, 7, 7]
              Abstain: [2, 2, 4]
          Abstain:
            player: C
            infoset: third
            moves:
              Join: [2, 4, 2]
              Abstain: [-1, 3, 3]
      Abstain:
        player: B
        infoset: second
        moves:
          Join:
            player: C
            infoset: third
            moves:
              Join: [4, 2, 2]
              Abstain: [3, -1, 3]
          Abstain:
            player: C
            infoset: third
            moves:
              Join: [3, 3, -1]
              Abstain: [1, 1, 1]

- id: t6-homework-site-transcription
  family: table
  source: model-written
  text: |2
    Transcribed image text: 4. (15 pts) Consider the following simultaneous-move game: Kofi Left Center Right Lena Top 9, 2 3, 5 0, 4 Middle 6, 6 7, 1 2, 8 Bottom 1, 3 4, 0 5, 7 a) Does Lena have a dominated strategy? b) Does Kofi? c) List all pure strategy Nash equilibria. Show transcribed image text Expert Answer 100% (3 ratings)
  players: [Lena, Kofi]
  strategies:
  - [Top, Middle, Bottom]
  - [Left, Center, Right]
  payoffs:
  - [[9, 2], [3, 5], [0, 4]]
  - [[6, 6], [7, 1], [2, 8]]
  - [[1, 3], [4, 0], [5, 7]]

- id: t6-r-console-output
  family: table
  source: model-written
  text: |2
    > G
         [,1] [,2] [,3]
    [1,]    7   -1    3
    [2,]    2    5   -4
    [3,]   -2    0    6

    G is a zero-sum payoff matrix. How do I get the maximin mixed strategy and the value?
  players: ['*', '*']
  strategies:
  - [1|*, 2|*, 3|*]
  - [1|*, 2|*, 3|*]
  payoffs:
  - [7, -1, 3]
  - [2, 5, -4]
  - [-2, 0, 6]

- id: t6-said-zero-sum-but-is-not
  family: refuse
  source: model-written
  text: |2
    The following is a zero-sum game: whatever Ravi wins, Selma loses. Payoffs are (Ravi, Selma).

                  Selma
                Odd       Even
    Ravi  Odd   3, -3     -2, 2
          Even  -4, 4     5, 5

    What is the value of the game?
  refuse: conflict
  note: Even, Even pays 5, 5 in a game said to be zero-sum.

- id: t6-payments-from-row-to-column
  family: table
  source: model-written
  text: |2
    Each entry is the amount in pounds that Hattie (rows) pays to Ivor (columns).

            Red  Green  Blue
    Red      4    -1     2
    Green   -3     5     0

    Find Ivor's best strategy and the amount he can expect per round.
  players: [Hattie, Ivor]
  strategies:
  - [Red, Green]
  - [Red, Green, Blue]
  payoffs:
  - [-4, 1, -2]
  - [3, -5, 0]
  note: Entries are paid by the row player, so signs flip.

- id: t6-word-table-tabs-two-word-labels
  family: table
  source: model-written
  text: |2
    Case study 2: Supplier relations

    The buyer and the supplier choose how much to share. Annual benefit in $ million (buyer; supplier):

    	Supplier opens books	Supplier hides costs
    Buyer offers long contract	4.2; 3.8	0.5; 5.1
    Buyer offers spot orders	5.0; 0.7	1.9; 1.6

    Discussion: what would you predict in a one-off deal, and what changes over 10 years?
  players: [Buyer, Supplier]
  strategies:
  - [Long contract|Offers long contract|Buyer offers long contract, Spot orders|Offers spot orders|Buyer offers spot orders]
  - [Opens books|Supplier opens books, Hides costs|Supplier hides costs]
  payoffs:
  - [[4.2, 3.8], [0.5, 5.1]]
  - [[5, 0.7], [1.9, 1.6]]

- id: t6-pmatrix-of-pairs
  family: table
  source: model-written
  text: |2
    Compute the safety levels and all equilibria of the bimatrix game
    \[ \begin{pmatrix} (1,4) & (6,2) & (0,3) \\ (5,0) & (2,7) & (3,5) \end{pmatrix} \]
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [[1, 4], [6, 2], [0, 3]]
  - [[5, 0], [2, 7], [3, 5]]

- id: t6-email-quoted-table
  family: table
  source: model-written
  text: |2
    Hi Dr Okonjo-Vale,

    Sorry to bother you before the exam on the 14th. In the sheet you sent:

    > Firm 1 picks the row and Firm 2 the column.
    >
    >          Quiet    Loud
    > Quiet    10,10    3,14
    > Loud     14,3     -2,-2

    I get two equilibria but the answers say three. What am I missing?

    Best,
    Petra
  players: [Firm 1, Firm 2]
  strategies:
  - [Quiet, Loud]
  - [Quiet, Loud]
  payoffs:
  - [[10, 10], [3, 14]]
  - [[14, 3], [-2, -2]]

- id: t6-shifted-pipes-company-strategies
  family: table
  source: model-written
  text: |2
    Solve the game using the maximin (minimax) principle.

    Company B |
    B1 | B2 | B3 | B4 | B5 |
    Company A | A1 | 12 | 5 | 9 | 16 | 4 |
    A2 | 10 | 8 | 11 | 13 | 9 |
    A3 | 3 | 6 | 15 | 2 | 14 |
  players: [Company A|A, Company B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3, B4, B5]
  payoffs:
  - [12, 5, 9, 16, 4]
  - [10, 8, 11, 13, 9]
  - [3, 6, 15, 2, 14]

- id: t6-ordinal-ranks-crisis
  family: table
  source: model-written
  text: |2
    In the crisis game below 4 is a state's best outcome and 1 its worst.

                           Southland
                       Back down   Escalate
    Norland Back down    (3,3)       (2,4)
            Escalate     (4,2)       (1,1)

    Figure 6.2. Key: (x,y) = (payoff to Norland, payoff to Southland)

    Identify the equilibria and name the game.
  players: [Norland, Southland]
  strategies:
  - [Back down, Escalate]
  - [Back down, Escalate]
  payoffs:
  - [[3, 3], [2, 4]]
  - [[4, 2], [1, 1]]

- id: t6-html-rowspan-styled
  family: table
  source: model-written
  text: |2
    <table class="payoff" style="width: 60%;" cellpadding="4">
      <caption>Weekly profit (Dune Surf, Reef Rentals)</caption>
      <tr><td colspan="2" rowspan="2"></td><th colspan="2">Reef Rentals</th></tr>
      <tr><th>Bundle</th><th>Separate</th></tr>
      <tr><th rowspan="2">Dune Surf</th><th>Bundle</th><td>500, 450</td><td>820, 300</td></tr>
      <tr><th>Separate</th><td>350, 760</td><td>900, 880</td></tr>
    </table>
    Which of the four cells are Nash equilibria?
  players: [Dune Surf, Reef Rentals]
  strategies:
  - [Bundle, Separate]
  - [Bundle, Separate]
  payoffs:
  - [[500, 450], [820, 300]]
  - [[350, 760], [900, 880]]

- id: t6-expected-payoff-with-vectors
  family: table
  source: model-written
  text: |2
    For the payoff matrix
    P = [ 3 -1  0 ]
        [-2  4  1 ]
        [ 5  0 -3 ]
    the row player uses R = [0.2 0.5 0.3] and the column player uses C = [0.5 0.25 0.25]^T. Calculate the expected payoff. Round to 2 decimals.
  players: [Row player|Row|R|*, Column player|Column|C|*]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -1, 0]
  - [-2, 4, 1]
  - [5, 0, -3]

- id: t6-flashcard-two-fishers
  family: table
  source: model-written
  text: |2
    Term 18 of 42
    Two fishing crews share a lake (tonnes caught: Crew A, Crew B). Crew B: One boat Crew B: Two boats Crew A: One boat 20, 20 12, 26 Crew A: Two boats 26, 12 15, 15 What is the equilibrium if each wants the biggest catch?
    Click the card to flip
  players: [Crew A|A, Crew B|B]
  strategies:
  - [One boat, Two boats]
  - [One boat, Two boats]
  payoffs:
  - [[20, 20], [12, 26]]
  - [[26, 12], [15, 15]]

- id: t6-symmetric-row-payoffs-only
  family: table
  source: model-written
  text: |2
    The game is symmetric, and only the row player's payoff is printed (it is not zero-sum).

              Share   Grab
    Share       5      1
    Grab        8      2

    Write out the full bimatrix and find the ESS.
  players: [Row player|Row|*, Column player|Column|*]
  strategies:
  - [Share, Grab]
  - [Share, Grab]
  payoffs:
  - [[5, 5], [1, 8]]
  - [[8, 1], [2, 2]]
  note: The column player's payoffs are the transpose.

- id: t6-constant-added-afterwards
  family: table
  source: model-written
  text: |2
    Quentin and Rosalind play a zero-sum game with this pay-off table for Quentin.

               Rosalind
               X   Y   Z
    Quentin A  -3  2   1
            B   4 -1  -2
            C   0  3  -4

    To set up the simplex method he adds 5 to each entry, obtaining

            2  7  6
            9  4  3
            5  8  1

    (a) Why does he do this? (b) What is the value of the original game?
  players: [Quentin, Rosalind]
  strategies:
  - [A, B, C]
  - [X, Y, Z]
  payoffs:
  - [-3, 2, 1]
  - [4, -1, -2]
  - [0, 3, -4]

- id: t6-unknown-never-given
  family: refuse
  source: model-written
  text: |2
    Find the equilibrium of the game. Use the value of k that you were assigned in week 2.

              Left    Right
    Up        k, 3    1, 5
    Down      4, 2    6, k
  refuse: missing
  note: The value of k is not given.

- id: t6-pairs-split-one-number-a-line
  family: table
  source: model-written
  text: |2
    Payoffs are written as (Player 1, Player 2).
    Player 2
    A
    B
    Player 1
    A
    7,
    4
    0,
    2
    B
    3,
    1
    5,
    8
    What's the probability that Player 1 plays A in the mixed equilibrium?
  players: [Player 1, Player 2]
  strategies:
  - [A, B]
  - [A, B]
  payoffs:
  - [[7, 4], [0, 2]]
  - [[3, 1], [5, 8]]

- id: t6-org-mode-notes
  family: table
  source: model-written
  text: |2
    * Lecture 5: commitment
    ** Example (Parent is row, Teen is column)
    |---------+---------+---------|
    |         | Curfew  | Late    |
    |---------+---------+---------|
    | Punish  | 2, 1    | -3, -4  |
    | Forgive | 5, 2    | 0, 6    |
    |---------+---------+---------|
    TODO find NE of the simultaneous game; is the threat to punish credible?
  players: [Parent, Teen]
  strategies:
  - [Punish, Forgive]
  - [Curfew, Late]
  payoffs:
  - [[2, 1], [-3, -4]]
  - [[5, 2], [0, 6]]

- id: t6-plus-signs-coins
  family: table
  source: model-written
  text: |2
    Nickel-and-dime game. The table gives Arlo's winnings in cents; Bea loses what he wins.

                     Bea
                 Nickel  Dime  Quarter
    Arlo Nickel    +5    -10    +15
         Dime     -10    +10    -20
         Quarter  +15    -20    +25

    Is the game fair?
  players: [Arlo, Bea]
  strategies:
  - [Nickel, Dime, Quarter]
  - [Nickel, Dime, Quarter]
  payoffs:
  - [5, -10, 15]
  - [-10, 10, -20]
  - [15, -20, 25]

- id: t6-question-first-table-last
  family: table
  source: model-written
  text: |2
    Which of the following is true?
    (A) Both shops have a dominant strategy.
    (B) Only Petal has a dominant strategy.
    (C) Only Stem has a dominant strategy.
    (D) Neither has.

    Petal (row) vs Stem (column), profit per day
    	Roses	Tulips
    Roses	60,45	85,70
    Tulips	50,80	40,35
  players: [Petal, Stem]
  strategies:
  - [Roses, Tulips]
  - [Roses, Tulips]
  payoffs:
  - [[60, 45], [85, 70]]
  - [[50, 80], [40, 35]]

- id: t6-bordermatrix-hide-and-seek
  family: table
  source: model-written
  text: |2
    The payoff to the Seeker, paid by the Hider, is
    $$\bordermatrix{ & \text{Attic} & \text{Cellar} & \text{Shed} \cr \text{Attic} & 2 & 0 & 0 \cr \text{Cellar} & 0 & 3 & 0 \cr \text{Shed} & 0 & 0 & 6 \cr}$$
    where the Seeker chooses the row. Solve this diagonal game.
  players: [Seeker, Hider]
  strategies:
  - [Attic, Cellar, Shed]
  - [Attic, Cellar, Shed]
  payoffs:
  - [2, 0, 0]
  - [0, 3, 0]
  - [0, 0, 6]

- id: t6-decimal-commas-spreadsheet
  family: table
  source: model-written
  text: |2
    Hello, I am from Portugal, sorry my english. Zero sum game, the gains are of the Player A:

    	B1	B2	B3
    A1	1,5	-0,5	2,25
    A2	-1,25	3,5	0,75

    (we use comma for decimals) Which is the value of game?
  players: [Player A|A, Player B|B|*]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [1.5, -0.5, 2.25]
  - [-1.25, 3.5, 0.75]

- id: t6-outputs-with-page-break
  family: table
  source: model-written
  text: |2
    Two cement producers choose output. Profits (Kiln Co, Quarry Ltd):

    Quarry Ltd
    Low Medium High
    Kiln Co Low 36, 36 30, 40 18, 36

    Page 3 of 7

    Medium 40, 30 32, 32 16, 24
    High 36, 18 24, 16 0, 0

    (a) Find the Cournot equilibrium. (b) Which cell would a cartel choose?
  players: [Kiln Co, Quarry Ltd]
  strategies:
  - [Low, Medium, High]
  - [Low, Medium, High]
  payoffs:
  - [[36, 36], [30, 40], [18, 36]]
  - [[40, 30], [32, 32], [16, 24]]
  - [[36, 18], [24, 16], [0, 0]]

- id: t6-json-dict-of-profiles
  family: table
  source: model-written
  known_gap: true
  text: |2
    payoffs = {
        ("Push", "Push"): (1, 1),
        ("Push", "Rest"): (-2, 5),
        ("Rest", "Push"): (5, -2),
        ("Rest", "Rest"): (0, 0),
    }

    That's the payoff table for my two agents (agent 1 first). They always converge to Rest/Rest. Is that the only Nash equilibrium?
  players: [Agent 1, Agent 2]
  strategies:
  - [Push, Rest]
  - [Push, Rest]
  payoffs:
  - [[1, 1], [-2, 5]]
  - [[5, -2], [0, 0]]

- id: t6-zero-sum-with-order
  family: table
  source: model-written
  text: |2
    Morwenna picks a row and announces it. Knowing her choice, Tariq picks a column. Tariq then pays Morwenna the number in the table.

           c1   c2   c3
    r1      6   -2    3
    r2      1    4    2

    What happens with best play?
  players: [Morwenna, Tariq]
  tree:
    player: Morwenna
    moves:
      r1:
        player: Tariq
        moves:
          c1: [6, -6]
          c2: [-2, 2]
          c3: [3, -3]
      r2:
        player: Tariq
        moves:
          c1: [1, -1]
          c2: [4, -4]
          c3: [2, -2]

- id: t6-square-bracket-pairs
  family: table
  source: model-written
  text: |2
    Two app stores set commission.

    Store P \ Store Q     15%         30%
    15%                 [22, 20]    [41, 12]
    30%                 [13, 38]    [34, 31]

    Profit in $m, P's first. Is charging 30% sustainable in a one-shot game?
  players: [Store P|P, Store Q|Q]
  strategies:
  - [15%|15, 30%|30]
  - [15%|15, 30%|30]
  payoffs:
  - [[22, 20], [41, 12]]
  - [[13, 38], [34, 31]]

- id: t6-mathjax-doubled-labels
  family: table
  source: model-written
  text: |2
    Consider the zero-sum game with payoff table

    | | $b_1$ | $b_2$ | $b_3$ |
    |--|--|--|--|
    | $a_1$ | $-7$ | $4$ | $10$ |
    | $a_2$ | $8$ | $-2$ | $-5$ |

    Draw the lower envelope and read off player A's maximin strategy. Which of B's columns is never used?
  players: [Player A|A, Player B|B]
  strategies:
  - [a1, a2]
  - [b1, b2, b3]
  payoffs:
  - [-7, 4, 10]
  - [8, -2, -5]

- id: t6-loss-and-profit-words
  family: table
  source: model-written
  text: |2
    Two coach operators consider a new night route.

    | | Swift enters | Swift stays out |
    | Roamer enters | Roamer loses $2m, Swift loses $3m | Roamer gains $6m, Swift gets $0 |
    | Roamer stays out | Roamer gets $0, Swift gains $5m | Roamer gets $0, Swift gets $0 |

    Find both pure equilibria. What subsidy would make entry dominant for Roamer?
  players: [Roamer, Swift]
  strategies:
  - [Enters|Enter|Roamer enters, Stays out|Stay out|Roamer stays out]
  - [Enters|Enter|Swift enters, Stays out|Stay out|Swift stays out]
  payoffs:
  - [[-2, -3], [6, 0]]
  - [[0, 5], [0, 0]]

- id: t6-flat-numbers-no-shape
  family: refuse
  source: model-written
  text: |2
    Find the value of the zero-sum game 4 -2 7 1 0 5 -3 6 2 8 -1 3
  refuse: ambiguous|missing|no-game
  note: 'Twelve numbers with no shape: 3 by 4, 4 by 3, 2 by 6 or 6 by 2.'

- id: t6-campaign-with-legend
  family: table
  source: model-written
  text: |2
    Two parties pick one theme each: E = economy, H = health, S = security. The entry is the number of seats the Greens take from the Blues.

            Blues
    Greens   E    H    S
      E      2   -6    4
      H      7    3    5
      S     -1    0   -8

    Is there a pure-strategy solution?
  players: [Greens, Blues]
  strategies:
  - [E|Economy, H|Health, S|Security]
  - [E|Economy, H|Health, S|Security]
  payoffs:
  - [2, -6, 4]
  - [7, 3, 5]
  - [-1, 0, -8]

- id: t6-underlined-latex-pairs
  family: table
  source: model-written
  text: |2
    Here is my attempt at the underlining method:
    $$
    \begin{array}{cc|c|c}
    & & \text{Zora} & \\
    & & \text{Hike} & \text{Swim} \\ \hline
    \text{Yusuf} & \text{Hike} & \underline{6},\underline{3} & 1,2 \\
    & \text{Swim} & 0,-1 & \underline{4},\underline{7}
    \end{array}
    $$
    Does the method find mixed equilibria too?
  players: [Yusuf, Zora]
  strategies:
  - [Hike, Swim]
  - [Hike, Swim]
  payoffs:
  - [[6, 3], [1, 2]]
  - [[0, -1], [4, 7]]

- id: t6-farmer-against-weather
  family: table
  source: model-written
  text: |2
    A farmer treats the weather as a hostile opponent in a zero-sum game. Her profit per acre is:

    Crop        Dry     Normal    Wet
    Sorghum     $140    $110      $60
    Maize       $50     $170      $130
    Rice        -$30    $90       $210

    What mix of crops gives the best guaranteed profit?
  players: [Farmer, Weather]
  strategies:
  - [Sorghum, Maize, Rice]
  - [Dry, Normal, Wet]
  payoffs:
  - [140, 110, 60]
  - [50, 170, 130]
  - [-30, 90, 210]

- id: t6-no-headers-pairs-only
  family: table
  source: model-written
  text: |2
    (4,1) (0,0) (2,5)
    (1,3) (6,2) (3,3)

    pure nash eq?? exam tomorrow
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [[4, 1], [0, 0], [2, 5]]
  - [[1, 3], [6, 2], [3, 3]]

- id: t6-bilingual-paper
  family: table
  source: model-written
  text: |2
    Q.8 Solve the following game by dominance rule.
    Resuelva el siguiente juego por dominancia.

    Firm B
    P Q R
    Firm A
    L 30 45 20
    M 55 60 35
    N 25 70 50
    (5 marks)
    P.T.O.
  players: [Firm A|A, Firm B|B]
  strategies:
  - [L, M, N]
  - [P, Q, R]
  payoffs:
  - [30, 45, 20]
  - [55, 60, 35]
  - [25, 70, 50]

- id: t6-fines-for-two-cartelists
  family: table
  source: model-written
  text: |2
    The competition authority offers leniency. The matrix shows the fines, in € million, paid by (Glassco, Panex).

                         Panex
                     Report    Deny
    Glassco Report   40, 30    0, 75
            Deny     90, 0     10, 8

    1) What is each firm's best strategy?
    2) Which outcome minimises total fines?
  players: [Glassco, Panex]
  strategies:
  - [Report, Deny]
  - [Report, Deny]
  payoffs:
  - [[-40, -30], [0, -75]]
  - [[-90, 0], [-10, -8]]

- id: t6-rst-grid-docs
  family: table
  source: model-written
  text: |2
    The example in the docs uses this game (row player Sender, column player Relay):

    ========  ========  ========
    \         Forward   Drop
    ========  ========  ========
    Pay       3, 2      -1, 1
    Withhold  4, -2     0, 0
    ========  ========  ========

    Which profile does best-response dynamics end at?
  players: [Sender, Relay]
  strategies:
  - [Pay, Withhold]
  - [Forward, Drop]
  payoffs:
  - [[3, 2], [-1, 1]]
  - [[4, -2], [0, 0]]

- id: t6-two-rows-with-same-label
  family: refuse
  source: model-written
  text: |2
    Find the pure equilibria.

                   Player 2
                   In       Out
    Player 1  In   3, 3     0, 5
              Out  5, 0     1, 1
              In   6, 2     0, 5
  refuse: conflict|ambiguous
  note: Row In appears twice with different payoffs.

- id: t6-blotto-tuple-labels
  family: table
  source: model-written
  text: |2
    Colonel Amber has 3 companies and Colonel Slate has 2 to divide between two passes. Payoffs to Amber (zero-sum):

             (2,0)  (1,1)  (0,2)
    (3,0)      3      1      0
    (2,1)      1      2     -1
    (1,2)     -1      2      1
    (0,3)      0      1      3

    Use symmetry to simplify, then solve.
  players: [Colonel Amber|Amber, Colonel Slate|Slate]
  strategies:
  - ['(3,0)', '(2,1)', '(1,2)', '(0,3)']
  - ['(2,0)', '(1,1)', '(0,2)']
  payoffs:
  - [3, 1, 0]
  - [1, 2, -1]
  - [-1, 2, 1]
  - [0, 1, 3]

- id: t6-unobserved-first-move
  family: table
  source: model-written
  text: |2
    Nadia chooses first and seals her choice in an envelope. Oren then chooses without seeing it, so the game is in effect simultaneous, with this normal form:

    Nadia, Oren	Gold	Silver
    Gold	5, 2	0, 1
    Silver	1, 0	3, 6

    Find all equilibria.
  players: [Nadia, Oren]
  strategies:
  - [Gold, Silver]
  - [Gold, Silver]
  payoffs:
  - [[5, 2], [0, 1]]
  - [[1, 0], [3, 6]]

- id: t6-flat-parenthesised-zero-sum
  family: table
  source: model-written
  text: |2
    The pay-off matrix for Cormac in a zero-sum game with Delphine is Delphine D1 D2 D3 Cormac C1 (5) (-2) (1) C2 (-3) (4) (0) Determine Cormac's optimal mixed strategy, giving the probabilities as fractions.
  players: [Cormac, Delphine]
  strategies:
  - [C1, C2]
  - [D1, D2, D3]
  payoffs:
  - [5, -2, 1]
  - [-3, 4, 0]
