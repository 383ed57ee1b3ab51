# Model-written, model-labelled.
- id: t22-bakeries-aligned
  family: table
  source: model-written
  text: |
    3) Crumb & Co and Daily Loaf each decide whether to open on Sundays. The payoff to Crumb & Co is on the left of each cell.

                                Daily Loaf
                            Open         Closed
    Crumb & Co   Open      (35, 32)     (64, 27)
                 Closed    (24, 59)     (48, 45)

    i. Define a dominant strategy.
    ii. Find the Nash equilibrium. [4]
  players: [Crumb & Co, Daily Loaf]
  strategies: [[Open, Closed], [Open, Closed]]
  payoffs: [[[35, 32], [64, 27]], [[24, 59], [48, 45]]]

- id: t22-strategy-headings
  family: table
  source: model-written
  text: |
    Q7 Find the optimal plan for both the players and the value of the game. 08

    A's strategy        B's strategy
                    b1     b2     b3     b4
    a1              -8      0     -2     15
    a2               6      9      3      4
    a3              12     -5      1     -7
  players: [A|Player A, B|Player B]
  strategies: [[a1, a2, a3], [b1, b2, b3, b4]]
  payoffs: [[-8, 0, -2, 15], [6, 9, 3, 4], [12, -5, 1, -7]]

- id: t22-booktabs
  family: table
  source: model-written
  text: |
    \begin{table}[h]
    \centering
    \caption{Payoffs (Government, Central Bank)}
    \begin{tabular}{lcc}
    \toprule
    Government $\backslash$ Central Bank & \textbf{Tight} & \textbf{Loose} \\
    \midrule
    \textbf{Balance} & $(5, 9)$ & $(2, 4)$ \\
    \textbf{Deficit} & $(6, 3)$ & $(10, -1)$ \\
    \bottomrule
    \end{tabular}
    \end{table}
    Show that the unique equilibrium is Pareto efficient or give a counterexample.
  players: [Government, Central Bank]
  strategies: [[Balance, Deficit], [Tight, Loose]]
  payoffs: [[[5, 9], [2, 4]], [[6, 3], [10, -1]]]

- id: t22-shifted-header-singles
  family: table
  source: model-written
  text: |
    Solve the two-person zero-sum game (payoff to Player A):

    | Player A | Player B | | |
    |---|---|---|---|
    | B1 | B2 | B3 | |
    | A1 | 23 | 41 | -17 |
    | A2 | 8 | -12 | 36 |
    | A3 | 15 | 19 | 10 |
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3]]
  payoffs: [[23, 41, -17], [8, -12, 36], [15, 19, 10]]

- id: t22-flat-airlines-dollars
  family: table
  source: model-written
  text: |
    The payoff matrix shows daily profits for two shuttle operators, with Zippy's profit listed first. Metro Maintain Fare Lower Fare Zippy Maintain Fare $760, $690 $310, $840 Lower Fare $905, $280 $455, $430 (a) Does Metro have a dominant strategy? Explain. (b) Both know the matrix and do not cooperate. What does Zippy earn?
  players: [Zippy, Metro]
  strategies: [[Maintain Fare, Lower Fare], [Maintain Fare, Lower Fare]]
  payoffs: [[[760, 690], [310, 840]], [[905, 280], [455, 430]]]

- id: t22-r-matrix
  family: table
  source: model-written
  text: |
    R prints my zero-sum payoff matrix (row player's gains) like this. How do I get the minimax solution?

    > G
         [,1] [,2] [,3]
    [1,]    4   -9    2
    [2,]   -3    6    5
    [3,]    7    1   -8
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[4, -9, 2], [-3, 6, 5], [7, 1, -8]]

- id: t22-refuse-empty-cell
  family: refuse
  source: model-written
  text: |
    Find every Nash equilibrium.

    | Player 1 \ Player 2 | X | Y | Z |
    |---|---|---|---|
    | A | 6, 1 | 0, 4 | 3, 3 |
    | B | 2, 7 |  | 5, 0 |
    | C | 1, 2 | 8, 5 | 4, 9 |
  refuse: missing

- id: t22-tabs-margins
  family: table
  source: model-written
  text: |
    Payoff to Blue in a zero-sum war game against Red
    	Red 1	Red 2	Red 3	Red 4	MIN
    Blue 1	28	-10	14	6	-10
    Blue 2	17	21	9	12	9
    Blue 3	-3	33	2	25	-3
    MAX	28	33	14	25	
    no saddle so what now??
  players: [Blue, Red]
  strategies: [["Blue 1|1", "Blue 2|2", "Blue 3|3"], ["Red 1|1", "Red 2|2", "Red 3|3", "Red 4|4"]]
  payoffs: [[28, -10, 14, 6], [17, 21, 9, 12], [-3, 33, 2, 25]]

- id: t22-html-thead
  family: table
  source: model-written
  text: |
    <h4>Homework 8, #2</h4>
    <table class="payoff">
      <caption>Payoffs: (Coder, Reviewer)</caption>
      <thead>
        <tr><th>Coder / Reviewer</th><th>Skim</th><th>Read</th><th>Test</th></tr>
      </thead>
      <tbody>
        <tr><th scope="row">Careful</th><td>(4, 8)</td><td>(5, 6)</td><td>(5, 3)</td></tr>
        <tr><th scope="row">Hasty</th><td>(9, -7)</td><td>(2, 1)</td><td>(-3, 2)</td></tr>
      </tbody>
    </table>
    <p>Is there an equilibrium in pure strategies?</p>
  players: [Coder, Reviewer]
  strategies: [[Careful, Hasty], [Skim, Read, Test]]
  payoffs: [[[4, 8], [5, 6], [5, 3]], [[9, -7], [2, 1], [-3, 2]]]

- id: t22-blank-lines-between-cells
  family: table
  source: model-written
  text: |
    Two countries decide on emissions. Payoffs are (Norland, Sudia).

    Sudia

    Abate

    Pollute

    Norland

    Abate

    (16, 14)

    (-6, 21)

    Pollute

    (22, -8)

    (1, 3)

    Identify the Nash equilibrium and the social optimum.
  players: [Norland, Sudia]
  strategies: [[Abate, Pollute], [Abate, Pollute]]
  payoffs: [[[16, 14], [-6, 21]], [[22, -8], [1, 3]]]

- id: t22-ocr-a-level
  family: table
  source: model-written
  text: |
    4 Maeve and Owen play a zero-sum game. The game is represented by the following pay-off matrix for Maeve.
    | | | Owen | | |
    | | Strategy | D | E | F |
    | Maeve | A | - 5 | 2 | 6 |
    | | B | 3 | - 1 | - 4 |
    | | C | 0 | - 7 | 8 |
    4 (a) Find the play-safe strategy for each player. [3 marks]
    4 (b) State, with a reason, whether the game is stable. [1 mark]
    Turn over
  players: [Maeve, Owen]
  strategies: [[A, B, C], [D, E, F]]
  payoffs: [[-5, 2, 6], [3, -1, -4], [0, -7, 8]]

- id: t22-python-dict
  family: table
  source: model-written
  text: |
    # keys are (Hunter 1's move, Hunter 2's move), values are their payoffs in the same order
    payoffs = {
        ("Elk", "Elk"): (13, 12),
        ("Elk", "Grouse"): (0, 5),
        ("Grouse", "Elk"): (6, 0),
        ("Grouse", "Grouse"): (4, 3),
    }
    Which equilibrium is risk dominant?
  players: [Hunter 1, Hunter 2]
  strategies: [[Elk, Grouse], [Elk, Grouse]]
  payoffs: [[[13, 12], [0, 5]], [[6, 0], [4, 3]]]

- id: t22-quoted-csv
  family: table
  source: model-written
  text: |
    Downloaded from the course sheet. Lumen picks the row, Voltix the column, and Lumen's profit comes first.

    "","Invest","License","Wait"
    "Invest","-5,-4","20,9","31,0"
    "Wait","0,27","2,6","10,11"

    Any dominated strategies?
  players: [Lumen, Voltix]
  strategies: [[Invest, Wait], [Invest, License, Wait]]
  payoffs: [[[-5, -4], [20, 9], [31, 0]], [[0, 27], [2, 6], [10, 11]]]

- id: t22-plain-fractions
  family: table
  source: model-written
  text: |
    The entry is the probability that the Seeker finds the Hider. The Seeker maximises it and the Hider minimises it.

                       Hider
                   Attic   Cellar   Shed
    Seeker Attic    3/4      0      1/8
           Cellar   1/5     2/3      0
           Shed      0      1/6     1/2

    Compute the value.
  players: [Seeker, Hider]
  strategies: [[Attic, Cellar, Shed], [Attic, Cellar, Shed]]
  payoffs: [["3/4", 0, "1/8"], ["1/5", "2/3", 0], [0, "1/6", "1/2"]]

- id: t22-union-first
  family: table
  source: model-written
  text: |
    Union \ Management | Concede | Resist
    --- | --- | ---
    Demand high | 14, 3 | -5, -2
    Demand low | 8, 10 | 1, 7

    Payoffs are (Union, Management). The Union moves first; Management observes the demand before it replies. What happens in the subgame-perfect equilibrium? (6 points)
  players: [Union, Management]
  tree:
    player: Union
    moves:
      Demand high: {player: Management, moves: {Concede: [14, 3], Resist: [-5, -2]}}
      Demand low: {player: Management, moves: {Concede: [8, 10], Resist: [1, 7]}}

- id: t22-five-by-two
  family: table
  source: model-written
  text: |
    Obtain the optimal strategies for both persons and the value of the game for the zero-sum two-person game whose payoff matrix is as follows (use the m x 2 graphical method):
    Player B
    Player A B1 B2
    A1 2 -9
    A2 6 1
    A3 -4 10
    A4 3 5
    A5 -7 0
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3, A4, A5], [B1, B2]]
  payoffs: [[2, -9], [6, 1], [-4, 10], [3, 5], [-7, 0]]

- id: t22-refuse-assignment
  family: refuse
  source: model-written
  text: |
    6(b) Four jobs are to be given to four machines, one each. Processing times in hours are below. Use the Hungarian method to minimise the total time.
    	M1	M2	M3	M4
    J1	14	9	17	11
    J2	8	13	10	16
    J3	12	15	7	9
    J4	18	6	14	13
  refuse: no-game

- id: t22-costs-euro
  family: table
  source: model-written
  text: |
    Two towns on one river choose whether to build a filter. The table lists each town's yearly COSTS in thousand euros (Oberau, Unterbach), so lower is better.

    | | Unterbach: Filter | Unterbach: No filter |
    |---|---|---|
    | Oberau: Filter | €40, €45 | €85, €30 |
    | Oberau: No filter | €25, €95 | €70, €75 |

    Predict the outcome.
  players: [Oberau, Unterbach]
  strategies: [[Filter, No filter], [Filter, No filter]]
  payoffs: [[[-40, -45], [-85, -30]], [[-25, -95], [-70, -75]]]

- id: t22-two-bmatrices
  family: table
  source: model-written
  text: |
    Consider the bimatrix game $(A,B)$, where $A$ holds the payoffs of player I (rows) and $B$ those of player II (columns):
    $$A=\begin{bmatrix}2&7&0\\5&1&4\\3&3&8\end{bmatrix},\qquad B=\begin{bmatrix}6&0&3\\1&9&2\\4&5&-1\end{bmatrix}$$
    Run Lemke–Howson with missing label 1.
  players: [Player I|I, Player II|II]
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[[2, 6], [7, 0], [0, 3]], [[5, 1], [1, 9], [4, 2]], [[3, 4], [3, 5], [8, -1]]]

- id: t22-worked-solution-reduced
  family: table
  source: model-written
  text: |
    Example 4. Solve the game with this payoff matrix for player A against player B.

          B1   B2   B3   B4
    A1    10    4   12    7
    A2     3   11    5   13
    A3     2    9    1    8

    Solution. Row A3 is dominated by A2, and then columns B3 and B4 go. The reduced matrix is

          B1   B2
    A1    10    4
    A2     3   11

    I don't follow the next step, can you finish it?
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3, B4]]
  payoffs: [[10, 4, 12, 7], [3, 11, 5, 13], [2, 9, 1, 8]]

- id: t22-box-drawing
  family: table
  source: model-written
  text: |
    Rows: Cyclist. Columns: Driver. Cyclist's payoff first.
    ┌───────┬──────────┬─────────┐
    │       │ Go       │ Yield   │
    ├───────┼──────────┼─────────┤
    │ Go    │ -50, -15 │ 4, -1   │
    ├───────┼──────────┼─────────┤
    │ Yield │ -2, 3    │ -3, -2  │
    └───────┴──────────┴─────────┘
    With what probability does the Driver go in the mixed equilibrium?
  players: [Cyclist, Driver]
  strategies: [[Go, Yield], [Go, Yield]]
  payoffs: [[[-50, -15], [4, -1]], [[-2, 3], [-3, -2]]]

- id: t22-flat-three-by-three
  family: table
  source: model-written
  text: |
    b) Two insurers compete in a zero-sum game. The pay-off to Company X is given: Company Y P Q R Company X L 45 -20 30 M 10 25 -35 N 60 15 5 Determine the best strategies and find the value of the game. (10 Marks) OR
  players: [Company X|X, Company Y|Y]
  strategies: [[L, M, "N"], [P, Q, R]]
  payoffs: [[45, -20, 30], [10, 25, -35], [60, 15, 5]]

- id: t22-share-change-percent
  family: table
  source: model-written
  text: |
    Each entry is the change in market share for Brightpay; whatever Brightpay gains, Coinly loses.
    		Coinly		
    		Cashback	Referral	Fee cut
    Brightpay	Cashback	1.5%	-2%	4%
    	Referral	3%	0.5%	2.5%
    	Fee cut	-4.5%	-1%	6%
    Is there a pure strategy solution?
  players: [Brightpay, Coinly]
  strategies: [[Cashback, Referral, Fee cut], [Cashback, Referral, Fee cut]]
  payoffs: [[1.5, -2, 4], [3, 0.5, 2.5], [-4.5, -1, 6]]

- id: t22-two-lines-a-cell
  family: table
  source: model-written
  text: |
    Two quarries decide how much to produce.

                                     Slateco
                           Low output          High output
    Granita  Low output    Granita gets 90     Granita gets 42
                           Slateco gets 80     Slateco gets 105
             High output   Granita gets 115    Granita gets 61
                           Slateco gets 37     Slateco gets 54

    If the game is played once, what is the result?
  players: [Granita, Slateco]
  strategies: [[Low output, High output], [Low output, High output]]
  payoffs: [[[90, 80], [42, 105]], [[115, 37], [61, 54]]]

- id: t22-nested-tuples
  family: table
  source: model-written
  text: |
    find nash eq for [[(3,8),(6,2),(1,1)],[(4,0),(2,5),(7,6)]] rows are Top, Bottom for player 1 and columns are Left, Middle, Right for player 2
  players: [Player 1, Player 2]
  strategies: [[Top, Bottom], [Left, Middle, Right]]
  payoffs: [[[3, 8], [6, 2], [1, 1]], [[4, 0], [2, 5], [7, 6]]]

- id: t22-en-dash-negatives
  family: table
  source: model-written
  text: |
    17. Using maximin–minimax principle, solve the game :

                         Player Q
                     1      2      3      4
               1    –2     14     –6      5
    Player P   2     7      9      4     11
               3    13    –12      0     –1
               4     3      6     –8     20

                                              (3 × 10 = 30)
  players: [Player P|P, Player Q|Q]
  strategies: [["1", "2", "3", "4"], ["1", "2", "3", "4"]]
  payoffs: [[-2, 14, -6, 5], [7, 9, 4, 11], [13, -12, 0, -1], [3, 6, -8, 20]]

- id: t22-refuse-size-disagrees
  family: refuse
  source: model-written
  text: |
    Player A has four strategies, A1, A2, A3 and A4, and Player B has three. Solve the 4 x 3 zero-sum game:

           B1   B2   B3
    A1      5   -1    9
    A2      0    8    2
    A3     -6    4    7
  refuse: missing|conflict

- id: t22-yes-no-moves
  family: table
  source: model-written
  text: |
    Two partners vote on a merger by sealed ballot. (Harriet's payoff, Idris's payoff)

    |             | Idris |       |
    |-------------|-------|-------|
    | Harriet     | Yes   | No    |
    | Yes         | 12, 7 | -2, 4 |
    | No          | 5, -3 | 5, 4  |

    True or false: voting No is weakly dominant for Idris.
  players: [Harriet, Idris]
  strategies: [["Yes", "No"], ["Yes", "No"]]
  payoffs: [[[12, 7], [-2, 4]], [[5, -3], [5, 4]]]

- id: t22-semicolon-csv
  family: table
  source: model-written
  text: |
    From my Dutch Excel. Zero-sum, profit for Anouk (rows) against Bas (columns). What is the value?
    ;North;East;South
    Early;1,2;-0,6;2,8
    Noon;-1,4;3,1;0,9
    Late;0,3;0,7;-2,2
  players: [Anouk, Bas]
  strategies: [[Early, Noon, Late], [North, East, South]]
  payoffs: [[1.2, -0.6, 2.8], [-1.4, 3.1, 0.9], [0.3, 0.7, -2.2]]

- id: t22-three-shops
  family: table
  source: model-written
  known_gap: true
  text: |
    Three shops, Ash, Birch and Cedar, choose a location at the same time. Profits:

    | Ash | Birch | Cedar | Payoffs (Ash, Birch, Cedar) |
    |---|---|---|---|
    | Mall | Mall | Mall | (3, 2, 4) |
    | Mall | Mall | Town | (6, 5, 9) |
    | Mall | Town | Mall | (7, 8, 6) |
    | Mall | Town | Town | (12, 3, 5) |
    | Town | Mall | Mall | (10, 6, 7) |
    | Town | Mall | Town | (4, 11, 3) |
    | Town | Town | Mall | (5, 4, 13) |
    | Town | Town | Town | (1, 0, 2) |

    Find all the pure Nash equilibria.
  players: [Ash, Birch, Cedar]
  tree:
    player: Ash
    moves:
      Mall:
        player: Birch
        infoset: birch
        moves:
          Mall: {player: Cedar, infoset: cedar, moves: {Mall: [3, 2, 4], Town: [6, 5, 9]}}
          Town: {player: Cedar, infoset: cedar, moves: {Mall: [7, 8, 6], Town: [12, 3, 5]}}
      Town:
        player: Birch
        infoset: birch
        moves:
          Mall: {player: Cedar, infoset: cedar, moves: {Mall: [10, 6, 7], Town: [4, 11, 3]}}
          Town: {player: Cedar, infoset: cedar, moves: {Mall: [5, 4, 13], Town: [1, 0, 2]}}

- id: t22-rows-in-brackets
  family: table
  source: model-written
  text: |
    Section 9.2, #21. Decide whether the matrix game is strictly determined. If not, find optimal strategies for R (the row player) and C (the column player).
    [  3  -5   0 ]
    [ -4   7  -1 ]
    Round to 3 decimal places.
  players: [R, C]
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [[3, -5, 0], [-4, 7, -1]]

- id: t22-four-by-four-pairs
  family: table
  source: model-written
  text: |
    1. (20 pts) Which strategies are rationalizable?
    Player 2
    w x y z
    Player 1 a 5,1 0,6 3,2 8,0
    b 2,4 7,3 1,9 4,4
    c 6,0 2,2 5,5 0,7
    d 1,8 1,1 0,3 3,6
    2. (5 pts) Is any of them part of a pure Nash equilibrium?
  players: [Player 1, Player 2]
  strategies: [[a, b, c, d], [w, x, "y", z]]
  payoffs: [[[5, 1], [0, 6], [3, 2], [8, 0]], [[2, 4], [7, 3], [1, 9], [4, 4]], [[6, 0], [2, 2], [5, 5], [0, 7]], [[1, 8], [1, 1], [0, 3], [3, 6]]]

- id: t22-caption-below-column-gain
  family: table
  source: model-written
  text: |
    | Pitcher \ Batter | Guess fast | Guess curve |
    |---|---|---|
    | Fastball | 0.38 | 0.21 |
    | Curveball | 0.17 | 0.33 |
    | Slider | 0.26 | 0.24 |

    Table 5: Payoffs to the Batter. The game is zero-sum.

    How should each of them randomise?
  players: [Batter, Pitcher]
  strategies: [[Guess fast, Guess curve], [Fastball, Curveball, Slider]]
  payoffs: [[0.38, 0.17, 0.26], [0.21, 0.33, 0.24]]

- id: t22-negative-dollars
  family: table
  source: model-written
  text: |
    Two firms consider building a hydrogen plant. Payoffs in millions (Helion, Borealis).
    	Borealis builds	Borealis waits
    Helion builds	-$35, -$28	$120, $0
    Helion waits	$0, $95	$0, $0
    Select one:
    a. Both build
    b. Neither builds
    c. Exactly 1 firm builds in any pure equilibrium
    d. There is no equilibrium
    Clear my choice
  players: [Helion, Borealis]
  strategies: [[Builds|Build|Helion builds, Waits|Wait|Helion waits], [Builds|Build|Borealis builds, Waits|Wait|Borealis waits]]
  payoffs: [[[-35, -28], [120, 0]], [[0, 95], [0, 0]]]

- id: t22-latex-subscripts-hline
  family: table
  source: model-written
  text: |
    Solve the following game by linear programming. The payoff is for Player $A$.
    \begin{tabular}{|c|c|c|c|}
    \hline
     & $B_{1}$ & $B_{2}$ & $B_{3}$ \\
    \hline
    $A_{1}$ & 8 & $-3$ & $-5$ \\
    \hline
    $A_{2}$ & $-6$ & 7 & 2 \\
    \hline
    $A_{3}$ & 1 & $-4$ & 9 \\
    \hline
    \end{tabular}
    Hint: add $K = 7$ to every entry first.
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3]]
  payoffs: [[8, -3, -5], [-6, 7, 2], [1, -4, 9]]

- id: t22-probabilities-in-headers
  family: table
  source: model-written
  text: |
    From today's lecture slide 18:

                              Guard
                        Awake (q)   Asleep (1-q)
    Thief  Steal (p)     -8, 5        10, -12
           Stay (1-p)     0, -1        0, 3

    Solve for p and q.
  players: [Thief, Guard]
  strategies: [[Steal, Stay], [Awake, Asleep]]
  payoffs: [[[-8, 5], [10, -12]], [[0, -1], [0, 3]]]

- id: t22-refuse-zero-sum-but-not
  family: refuse
  source: model-written
  text: |
    Kit and Lena play one zero-sum game, Kit on the rows. The same game is printed twice in my handout and both are said to be Kit's payoffs.

    Kit's payoffs:
          L1   L2
    K1     6   -2
    K2    -3    5

    Kit's payoffs:
          L1   L2
    K1     6    9
    K2    -3    5

    What is the value?
  refuse: conflict|ambiguous

- id: t22-side-by-side
  family: table
  source: model-written
  text: |
    Firm N chooses the row and Firm S the column in each table.

       Profit of Firm N                 Profit of Firm S
              Small   Large                    Small   Large
    Small      52      29            Small      47      63
    Large      68      18            Large      26      14

    Find the Nash equilibria of the capacity game.
  players: [Firm N|N, Firm S|S]
  strategies: [[Small, Large], [Small, Large]]
  payoffs: [[[52, 47], [29, 63]], [[68, 26], [18, 14]]]

- id: t22-pipes-down-the-page
  family: table
  source: model-written
  text: |
    Given the zero-sum payoff table for Team Gold, what is the maximin strategy?
    |
    Team Silver
    |
    S1
    |
    S2
    |
    Team Gold
    |
    G1
    |
    -11
    |
    18
    |
    G2
    |
    7
    |
    -2
    |
    G3
    |
    4
    |
    3
    |
  players: [Team Gold|Gold, Team Silver|Silver]
  strategies: [[G1, G2, G3], [S1, S2]]
  payoffs: [[-11, 18], [7, -2], [4, 3]]

- id: t22-legend-letters
  family: table
  source: model-written
  text: |
    Two labs race for a patent. Each can Share (S) its data or Hoard (H) it. Lab 1 is the row player and Lab 2 the column player.

         S        H
    S  11;10    2;15
    H  14;1     6;5

    (a) Find the stage-game equilibrium. (b) Is it Pareto efficient?
  players: [Lab 1, Lab 2]
  strategies: [[S|Share, H|Hoard], [S|Share, H|Hoard]]
  payoffs: [[[11, 10], [2, 15]], [[14, 1], [6, 5]]]

- id: t22-rupee-symbol
  family: table
  source: model-written
  text: |
    Meena and Farhan each show a coloured card. The table gives the amount Farhan pays to Meena (a negative amount means Meena pays).

                         Farhan
                   Red     Green    Yellow
    Meena  Red     ₹20     -₹50     ₹10
           Green   -₹30    ₹40      ₹0
           Yellow  ₹5      -₹15     ₹25

    Is the game fair?
  players: [Meena, Farhan]
  strategies: [[Red, Green, Yellow], [Red, Green, Yellow]]
  payoffs: [[20, -50, 10], [-30, 40, 0], [5, -15, 25]]

- id: t22-later-part-sequential
  family: table
  source: model-written
  text: |
    Two app makers choose a standard simultaneously.

    | Pixo (row) / Quill (column) | Open | Closed |
    |---|---|---|
    | Open | 19, 13 | 4, 6 |
    | Closed | 3, 2 | 12, 22 |

    a. Find the pure-strategy equilibria. (4 marks)
    b. Find the mixed equilibrium. (6 marks)
    c. How would your answer change if Quill could move first? (5 marks)
  players: [Pixo, Quill]
  strategies: [[Open, Closed], [Open, Closed]]
  payoffs: [[[19, 13], [4, 6]], [[3, 2], [12, 22]]]

- id: t22-row-by-row
  family: table
  source: model-written
  text: |
    cant paste the picture so typing it out. its a 3x4 zero sum payoff matrix
    Row 1: 9, -2, 4, 0
    Row 2: -5, 6, 1, 8
    Row 3: 3, 3, -7, 2
    find saddle point if any
  players: ['*', '*']
  strategies: [["*|Row 1|1", "*|Row 2|2", "*|Row 3|3"], ['*', '*', '*', '*']]
  payoffs: [[9, -2, 4, 0], [-5, 6, 1, 8], [3, 3, -7, 2]]

- id: t22-accounting-brackets
  family: table
  source: model-written
  text: |
    Gain to Harlow Ltd at the expense of Jessop Ltd, £000. Figures in brackets are losses.
    		Jessop Ltd		
    		Discount	Bundle	Do nothing
    Harlow Ltd	Discount	(12)	30	55
    	Bundle	18	(25)	40
    Required: advise Harlow Ltd on its optimal mixed strategy. (8 marks)
  players: [Harlow Ltd|Harlow, Jessop Ltd|Jessop]
  strategies: [[Discount, Bundle], [Discount, Bundle, Do nothing]]
  payoffs: [[-12, 30, 55], [18, -25, 40]]

- id: t22-parent-observes
  family: table
  source: model-written
  text: |
    The Teen decides first. After seeing what the Teen did, the Parent decides. In each cell the Parent's payoff is listed first.

                           Teen
                      Home early   Stay late
    Parent  Punish      -2, -4      -3, -6
            Forgive      8, 3        1, 9

    Use backward induction. Is the threat to punish credible?
  players: [Parent, Teen]
  tree:
    player: Teen
    moves:
      Home early: {player: Parent, moves: {Punish: [-2, -4], Forgive: [8, 3]}}
      Stay late: {player: Parent, moves: {Punish: [-3, -6], Forgive: [1, 9]}}

- id: t22-five-square-pipes
  family: table
  source: model-written
  text: |
    **Q3.** Two bus companies play a zero-sum game; pay-offs are to Arrow. Reduce by dominance, then solve.

    | Arrow \ Comet | C1 | C2 | C3 | C4 | C5 |
    |---|--:|--:|--:|--:|--:|
    | **R1** | 4 | -1 | 6 | 2 | 9 |
    | **R2** | 0 | -3 | 5 | -2 | 7 |
    | **R3** | -5 | 8 | 1 | 10 | -4 |
    | **R4** | -6 | 3 | 0 | 7 | -8 |
    | **R5** | 2 | 2 | 11 | 3 | 1 |
  players: [Arrow, Comet]
  strategies: [[R1, R2, R3, R4, R5], [C1, C2, C3, C4, C5]]
  payoffs: [[4, -1, 6, 2, 9], [0, -3, 5, -2, 7], [-5, 8, 1, 10, -4], [-6, 3, 0, 7, -8], [2, 2, 11, 3, 1]]

- id: t22-refuse-figure-gone
  family: refuse
  source: model-written
  text: |
    Table 14-6 shows the profits of two vineyards, Roca and Sella.

                        Sella
                 Organic     Standard
    Roca  Organic   [image]     [image]
          Standard  [image]     [image]

    Refer to Table 14-6. What is Roca's dominant strategy?
  refuse: missing|no-game

- id: t22-wrapped-headers
  family: table
  source: model-written
  text: |
    Payoffs are (Hotel Azul, Hotel Brisa), in hundreds of dollars a night.

                                       Hotel Brisa
                                 Free            Paid
                                 breakfast       breakfast
    Hotel Azul  Free breakfast   23, 20          37, 15
                Paid breakfast   16, 34          31, 28

    Is there a dominant-strategy equilibrium?
  players: [Hotel Azul|Azul, Hotel Brisa|Brisa]
  strategies: [[Free breakfast, Paid breakfast], [Free breakfast, Paid breakfast]]
  payoffs: [[[23, 20], [37, 15]], [[16, 34], [31, 28]]]

- id: t22-json-game
  family: table
  source: model-written
  text: |
    Our autograder stores the question like this. What is the expected answer for the Nash equilibria?
    ```json
    {"players": ["Server", "Receiver"],
     "strategies": [["Wide", "Body"], ["Forehand", "Backhand"]],
     "payoffs": [[[42, 58], [77, 23]], [[69, 31], [51, 49]]]}
    ```
  players: [Server, Receiver]
  strategies: [[Wide, Body], [Forehand, Backhand]]
  payoffs: [[[42, 58], [77, 23]], [[69, 31], [51, 49]]]

- id: t22-margins-in-pipes
  family: table
  source: model-written
  text: |
    The table shows the points Tariq wins from Uma in a zero-sum game. Part of the work is done for you.

    | | Uma: J | Uma: K | Uma: L | Row minimum |
    |---|---|---|---|---|
    | Tariq: E | -3 | 5 | 0 | -3 |
    | Tariq: F | 6 | -4 | 2 | -4 |
    | Tariq: G | 1 | 3 | -1 | -1 |
    | Column maximum | 6 | 5 | 2 | |

    Explain why there is no stable solution. [2]
  players: [Tariq, Uma]
  strategies: [[E, F, G], [J, K, L]]
  payoffs: [[-3, 5, 0], [6, -4, 2], [1, 3, -1]]

- id: t22-spaced-minus-pairs
  family: table
  source: model-written
  text: |
    Exercise 5.3 Find the equilibria of the following game between two animals.
    Animal 2
    Attack Retreat
    Animal 1 Attack ( - 7 , - 9 ) ( 12 , 0 )
    Retreat ( 0 , 10 ) ( 5 , 4 )
  players: [Animal 1, Animal 2]
  strategies: [[Attack, Retreat], [Attack, Retreat]]
  payoffs: [[[-7, -9], [12, 0]], [[0, 10], [5, 4]]]

- id: t22-big-numbers-tabs
  family: table
  source: model-written
  known_gap: true
  text: |
    Customers won per month by Northbank from Citysave (zero-sum)
    Northbank / Citysave	Plan X	Plan Y	Plan Z
    Plan A	12,000	-4,500	7,250
    Plan B	3,000	1,800	2,400
    Plan C	-9,000	600	15,500
    1) saddle point? 2) value?
  players: [Northbank, Citysave]
  strategies: [[Plan A|A, Plan B|B, Plan C|C], [Plan X|X, Plan Y|Y, Plan Z|Z]]
  payoffs: [[12000, -4500, 7250], [3000, 1800, 2400], [-9000, 600, 15500]]

- id: t22-initials-in-cells
  family: table
  source: model-written
  text: |
    Firms A and B choose their warranty lengths at the same time. Profits are in millions.

    | | | Firm B | |
    |-|-|-|-|
    | | | Long | Short |
    | Firm A | Long | A = $17, B = $15 | A = $32, B = $9 |
    | | Short | A = $11, B = $28 | A = $24, B = $22 |

    If the firms collude, they will choose ______ and if they do not, ______.
  players: [Firm A|A, Firm B|B]
  strategies: [[Long, Short], [Long, Short]]
  payoffs: [[[17, 15], [32, 9]], [[11, 28], [24, 22]]]

- id: t22-latex-bare-rows-chat
  family: table
  source: model-written
  text: |
    I'm revising for my OR final and this came up in 2021. Player I picks a row and Player II a column, and II pays I the entry of $\left[\begin{array}{rr} -4 & 9 \\ 7 & -1 \\ 2 & 5 \end{array}\right]$. The key says $v = 37/11$ but I keep getting something else. Which is right?
  players: [Player I|I, Player II|II]
  strategies: [['*', '*', '*'], ['*', '*']]
  payoffs: [[-4, 9], [7, -1], [2, 5]]

- id: t22-quantity-labels
  family: table
  source: model-written
  text: |
    Discrete Cournot. Each mill picks an output; the cells show (Mill 1 profit, Mill 2 profit).
    		Mill 2		
    		10	15	20
    Mill 1	10	250, 240	200, 285	150, 280
    	15	300, 190	225, 210	150, 180
    	20	300, 140	200, 135	100, 80
    Mark best responses and find all equilibria.
  players: [Mill 1, Mill 2]
  strategies: [["10", "15", "20"], ["10", "15", "20"]]
  payoffs: [[[250, 240], [200, 285], [150, 280]], [[300, 190], [225, 210], [150, 180]], [[300, 140], [200, 135], [100, 80]]]

- id: t22-row-name-in-middle
  family: table
  source: model-written
  text: |
    Solve the following game, stating the optimal strategies and the saddle point.
    Competitor B
    I II III IV V
    I 26 18 35 22 41
    Competitor A II 14 12 9 30 16
    III 33 15 20 11 8
    [JNTU Model Paper, Set 2]
  players: [Competitor A|A, Competitor B|B]
  strategies: [[I, II, III], [I, II, III, IV, V]]
  payoffs: [[26, 18, 35, 22, 41], [14, 12, 9, 30, 16], [33, 15, 20, 11, 8]]

- id: t22-refuse-price-schedule
  family: refuse
  source: model-written
  text: |
    The table shows the market for umbrellas.

    Price    Quantity demanded    Quantity supplied
    $6            900                  300
    $9            700                  500
    $12           550                  550
    $15           350                  800

    What is the equilibrium price? At $9, is there a shortage or a surplus?
  refuse: no-game

- id: t22-ranks-one-best
  family: table
  source: model-written
  text: |
    The numbers are ranks, where 1 is a side's best outcome and 4 its worst, so smaller is better. The Rebels' rank is first.

                          Regime
                    Negotiate   Crack down
    Rebels  Disarm     2, 2        4, 1
            Fight      1, 4        3, 3

    Which outcome is stable?
  players: [Rebels, Regime]
  strategies: [[Disarm, Fight], [Negotiate, Crack down]]
  payoffs: [[[-2, -2], [-4, -1]], [[-1, -4], [-3, -3]]]

- id: t22-html-br-cells
  family: table
  source: model-written
  text: |
    Two bands pick a night for their gig at the same time.

    | | Nettles play Friday | Nettles play Saturday |
    |---|---|---|
    | Magpies play Friday | Magpies: 85<br>Nettles: 60 | Magpies: 170<br>Nettles: 205 |
    | Magpies play Saturday | Magpies: 230<br>Nettles: 140 | Magpies: 125<br>Nettles: 95 |

    The numbers are tickets sold, and each band wants to sell as many as it can. Find the equilibria.
  players: [Magpies, Nettles]
  strategies: [[Friday|Play Friday|Magpies play Friday, Saturday|Play Saturday|Magpies play Saturday], [Friday|Play Friday|Nettles play Friday, Saturday|Play Saturday|Nettles play Saturday]]
  payoffs: [[[85, 60], [170, 205]], [[230, 140], [125, 95]]]

- id: t22-rows-joined-by-pipes
  family: table
  source: model-written
  text: |
    Ewa (rows) and Finn (columns) play a zero-sum game with these payoffs to Ewa: | | Hold | Raise | Fold | |---|---|---|---| | Bluff | -9 | -14 | 6 | | Check | 2 | -1 | 1 | | Bet | 5 | 8 | -3 | Find the optimal strategies and tell me who the game favours.
  players: [Ewa, Finn]
  strategies: [[Bluff, Check, Bet], [Hold, Raise, Fold]]
  payoffs: [[-9, -14, 6], [2, -1, 1], [5, 8, -3]]
