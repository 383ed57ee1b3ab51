# Model-written, model-labelled.

- id: t11-ski-resorts
  family: table
  source: model-written
  text: |2
    4. Two ski resorts decide when to start the season. Profits (Alpina, Borgen):

                                  Borgen
                          Open early    Open late
    Alpina  Open early      21, 19       38, 12
            Open late       15, 34       29, 27

    a. Does Alpina have a dominant strategy? Does Borgen?
    b. What is the Nash equilibrium?
  players: [Alpina, Borgen]
  strategies:
  - [Open early, Open late]
  - [Open early, Open late]
  payoffs:
  - - [21, 19]
    - [38, 12]
  - - [15, 34]
    - [29, 27]

- id: t11-vtu-paper
  family: table
  source: model-written
  text: |2
    Module-5
    9 a. Define (i) saddle point (ii) fair game. (04 Marks)
    b. Solve the following game, the payoff being to player A. (08 Marks)
    B
    1 2 3
    1 -4 6 3
    A 2 -3 -3 4
    3 2 -3 4
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-4, 6, 3]
  - [-3, -3, 4]
  - [2, -3, 4]

- id: t11-tabs-pharmacies
  family: table
  source: model-written
  text: |2
    	CareWell: 24 hours	CareWell: Day only
    MedPlus: 24 hours	35, 35	68, 28
    MedPlus: Day only	28, 68	54, 54
    The table shows the profits of two pharmacies. Would they gain from an agreement on opening times?
  players: [MedPlus, CareWell]
  strategies:
  - [24 hours, Day only]
  - [24 hours, Day only]
  payoffs:
  - - [35, 35]
    - [68, 28]
  - - [28, 68]
    - [54, 54]

- id: t11-ocr-level
  family: table
  source: model-written
  text: |2
    3 The table shows the number of points Sunita wins from Theo in each round.
    | | | Theo | | | |
    | | | W | X | Y | Z |
    | \multirow{3}{*}{Sunita} | P | 3 | -4 | 1 | 0 |
    | | Q | -2 | 5 | 2 | -1 |
    | | R | 4 | -3 | 6 | 1 |
    (i) How many points does Theo win when Sunita plays P and he plays X? [1]
    (ii) Explain why Theo should never play Y. [2]
  players: [Sunita, Theo]
  strategies:
  - [P, Q, R]
  - [W, X, Y, Z]
  payoffs:
  - [3, -4, 1, 0]
  - [-2, 5, 2, -1]
  - [4, -3, 6, 1]

- id: t11-tabular-hline
  family: table
  source: model-written
  text: |2
    \question[10] Two candidates choose the tone of their campaigns.

    \begin{tabular}{|c|c|c|c|}
    \hline
    \multicolumn{2}{|c|}{} & \multicolumn{2}{c|}{\textbf{Challenger}} \\
    \hline
    \multicolumn{2}{|c|}{} & Positive & Negative \\
    \hline
    \multirow{2}{*}{\textbf{Incumbent}} & Positive & 6, 4 & 2, 7 \\
     & Negative & 8, 1 & 4, 3 \\
    \hline
    \end{tabular}

    Why do we see so many attack ads?
  players: [Incumbent, Challenger]
  strategies:
  - [Positive, Negative]
  - [Positive, Negative]
  payoffs:
  - - [6, 4]
    - [2, 7]
  - - [8, 1]
    - [4, 3]

- id: t11-flat-tyres
  family: table
  source: model-written
  text: |2
    Consider the payoff matrix for two tyre makers, in millions (Gripco, Treadwell): Treadwell Warranty No warranty Gripco Warranty 14, 12 26, 8 No warranty 9, 23 20, 18 What is Treadwell's dominant strategy? O Warranty O No warranty O It has none
  players: [Gripco, Treadwell]
  strategies:
  - [Warranty, No warranty]
  - [Warranty, No warranty]
  payoffs:
  - - [14, 12]
    - [26, 8]
  - - [9, 23]
    - [20, 18]

- id: t11-canvas-lines
  family: table
  source: model-written
  text: |2
    Question 6
    2 pts
    Firm 2
    Cooperate
    Cheat
    Firm 1
    Cooperate
    $500, $500
    $100, $750
    Cheat
    $750, $100
    $200, $200
    If this game is repeated exactly five times, what happens in round one?
    Flag question: Question 7
  players: [Firm 1, Firm 2]
  strategies:
  - [Cooperate, Cheat]
  - [Cooperate, Cheat]
  payoffs:
  - - [500, 500]
    - [100, 750]
  - - [750, 100]
    - [200, 200]

- id: t11-brackets-rows
  family: table
  source: model-written
  text: |2
    Find the saddle point, if one exists, for the zero-sum game
    [ 6  -1   2 ]
    [ 0   3  -4 ]
    [ 1   2   5 ]
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [6, -1, 2]
  - [0, 3, -4]
  - [1, 2, 5]

- id: t11-fines-contractors
  family: table
  source: model-written
  text: |2
    Two contractors are under investigation for bid rigging. Each cell shows the FINES they pay, in € million (Buildco, Erecta).
    		Erecta
    		Report	Conceal
    Buildco	Report	40, 40	0, 90
    	Conceal	90, 0	10, 10
    How does the leniency programme break the cartel?
  players: [Buildco, Erecta]
  strategies:
  - [Report, Conceal]
  - [Report, Conceal]
  payoffs:
  - - [-40, -40]
    - [0, -90]
  - - [-90, 0]
    - [-10, -10]
  note: Fines are negative.

- id: t11-only-one-side
  family: refuse
  source: model-written
  text: |2
    This is not a zero-sum game. The table shows only Harbor Cafe's profit; the sheet with Dockside's profit is on a page I don't have.
                     Dockside
                     Cheap   Dear
    Harbor  Cheap     20      45
            Dear      12      38
    Find the Nash equilibrium.
  refuse: missing
  note: The game is not zero-sum and only one player's payoffs are given.

- id: t11-html-moodle
  family: table
  source: model-written
  text: |2
    <div class="qtext"><p>Player 1 chooses the row, Player 2 the column.</p>
    <table>
    <tbody>
    <tr><td>&nbsp;</td><td><strong>Left</strong></td><td><strong>Middle</strong></td><td><strong>Right</strong></td></tr>
    <tr><td><strong>Up</strong></td><td>1,&nbsp;0</td><td>4,&nbsp;3</td><td>0,&nbsp;1</td></tr>
    <tr><td><strong>Down</strong></td><td>0,&nbsp;5</td><td>2,&nbsp;2</td><td>6,&nbsp;0</td></tr>
    </tbody>
    </table>
    <p>Which profile survives iterated deletion?</p></div>
  players: [Player 1, Player 2]
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - - [1, 0]
    - [4, 3]
    - [0, 1]
  - - [0, 5]
    - [2, 2]
    - [6, 0]

- id: t11-csv-bare
  family: table
  source: model-written
  text: |2
    payoffs.csv (row player's winnings, zero sum)
    2,-3,5,0
    -1,4,-2,3
    0,1,1,-5
    need the optimal strategies and value
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [2, -3, 5, 0]
  - [-1, 4, -2, 3]
  - [0, 1, 1, -5]

- id: t11-margins-pipes
  family: table
  source: model-written
  text: |2
    Team Red's payoffs against Team Blue:

    | | B1 | B2 | B3 | Row minimum |
    |---|---|---|---|---|
    | R1 | 4 | -1 | 7 | -1 |
    | R2 | 5 | 3 | 6 | 3 |
    | R3 | -2 | 0 | 9 | -2 |
    | Column maximum | 5 | 3 | 9 | |

    Explain why neither team gains by switching from its play-safe strategy.
  players: [Team Red|Red, Team Blue|Blue]
  strategies:
  - [R1, R2, R3]
  - [B1, B2, B3]
  payoffs:
  - [4, -1, 7]
  - [5, 3, 6]
  - [-2, 0, 9]

- id: t11-ib-paper
  family: table
  source: model-written
  text: |2
    Figure 2 shows the annual profits of two phone networks at different monthly prices. Voda's profit is given first.
    Telna
    £20 £30
    Voda £20 £60m, £60m £130m, £40m
    £30 £40m, £130m £100m, £100m
    Using Figure 2, explain what is meant by interdependence. [4 marks]
  players: [Voda, Telna]
  strategies:
  - [£20|20, £30|30]
  - [£20|20, £30|30]
  payoffs:
  - - [60, 60]
    - [130, 40]
  - - [40, 130]
    - [100, 100]

- id: t11-vmatrix-style
  family: table
  source: model-written
  text: |2
    Players \(R\) and \(C\) play the matrix game with payoff matrix (to \(R\))
    \[
    \left(\begin{matrix} -2 & 5 \\ 3 & -1 \\ 0 & 2 \end{matrix}\right)
    \]
    If \(R\) uses \(p = (0.2, 0.5, 0.3)\) and \(C\) uses \(q = (0.6, 0.4)\), find the expected payoff.
  players: [R|Player R, C|Player C]
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [-2, 5]
  - [3, -1]
  - [0, 2]

- id: t11-initials-in-cells
  family: table
  source: model-written
  text: |2
    Profits of Acme (A) and Bolt (B) under two pricing policies:
    | | Bolt High | Bolt Low |
    |---|---|---|
    | Acme High | A = $57, B = $60 | A = $50, B = $69 |
    | Acme Low | A = $59, B = $55 | A = $55, B = $58 |
    Without collusion, what will each firm charge?
  players: [Acme|A, Bolt|B]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [57, 60]
    - [50, 69]
  - - [59, 55]
    - [55, 58]

- id: t11-discord
  family: table
  source: model-written
  text: |2
    ok so for my fighting game, net damage for the row guy (other guy gets the opposite)
    ```
            Attack  Block  Throw
    Attack    0      -1      4
    Block     1       0     -3
    Throw    -4       3      0
    ```
    is throw overpowered? whats the nash mix
  players: ['*', '*']
  strategies:
  - [Attack, Block, Throw]
  - [Attack, Block, Throw]
  payoffs:
  - [0, -1, 4]
  - [1, 0, -3]
  - [-4, 3, 0]

- id: t11-tennis-pairs
  family: table
  source: model-written
  text: |2
    Percentage of points won (Server, Receiver)
    		Receiver covers	
    		Forehand	Backhand
    Server	Forehand	42, 58	76, 24
    	Backhand	68, 32	51, 49
    Find the equilibrium p-mix and q-mix.
  players: [Server, Receiver]
  strategies:
  - [Forehand, Backhand]
  - [Forehand, Backhand]
  payoffs:
  - - [42, 58]
    - [76, 24]
  - - [68, 32]
    - [51, 49]

- id: t11-three-neighbours
  family: table
  source: model-written
  text: |2
    Ann, Ben and Cal decide simultaneously whether to give to a street garden. Payoffs are in the order Ann, Ben, Cal.

    Cal chooses Give:
    		Ben
    		Give	Keep
    Ann	Give	5, 5, 5	3, 6, 3
    	Keep	6, 3, 3	4, 4, 1

    Cal chooses Keep:
    		Ben
    		Give	Keep
    Ann	Give	3, 3, 6	1, 4, 4
    	Keep	4, 1, 4	2, 2, 2

    Find the Nash equilibrium.
  players: [Ann, Ben, Cal]
  tree:
    player: Ann
    moves:
      Give:
        player: Ben
        infoset: second
        moves:
          Give:
            player: Cal
            infoset: third
            moves:
              Give: [5, 5, 5]
              Keep: [3, 3, 6]
          Keep:
            player: Cal
            infoset: third
            moves:
              Give: [3, 6, 3]
              Keep: [1, 4, 4]
      Keep:
        player: Ben
        infoset: second
        moves:
          Give:
            player: Cal
            infoset: third
            moves:
              Give: [6, 3, 3]
              Keep: [4, 1, 4]
          Keep:
            player: Cal
            infoset: third
            moves:
              Give: [4, 4, 1]
              Keep: [2, 2, 2]
  note: Three players move at once; written as a tree with information sets.

- id: t11-greek-labels
  family: table
  source: model-written
  text: |2
    Player 1 (rows) and Player 2 (columns):
          γ       δ
    α   (7,2)   (0,5)
    β   (3,4)   (6,1)
    Plot the best-response correspondences.
  players: [Player 1, Player 2]
  strategies:
  - [α, β]
  - [γ, δ]
  payoffs:
  - - [7, 2]
    - [0, 5]
  - - [3, 4]
    - [6, 1]

- id: t11-dashes-rule
  family: table
  source: model-written
  text: |2
                     Teen
             |  Home   |  Out
    ---------+---------+---------
    Check    |  2, 3   |  1, -4
    ---------+---------+---------
    Trust    |  5, 3   | -3, 6

    The Parent is the row player. How often will the teen stay out in equilibrium?
  players: [Parent, Teen]
  strategies:
  - [Check, Trust]
  - [Home, Out]
  payoffs:
  - - [2, 3]
    - [1, -4]
  - - [5, 3]
    - [-3, 6]

- id: t11-loss-table
  family: table
  source: model-written
  text: |2
    The following is the LOSS matrix of Company A (thousands of customers lost to Company B).
          b1   b2   b3
    a1     6    2    9
    a2     3    8    4
    Find A's minimax strategy.
  players: [Company A|A, Company B|B]
  strategies:
  - [a1, a2]
  - [b1, b2, b3]
  payoffs:
  - [-6, -2, -9]
  - [-3, -8, -4]
  note: Losses of the row player are negative.

- id: t11-u1-u2
  family: table
  source: model-written
  text: |2
    Player 1 picks a row and Player 2 a column. Their payoff matrices are
    $$U_1=\begin{pmatrix}3&0&5\\1&2&4\end{pmatrix},\qquad U_2=\begin{pmatrix}1&2&0\\4&0&3\end{pmatrix}.$$
    Use support enumeration to find the equilibria.
  players: [Player 1, Player 2]
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [3, 1]
    - [0, 2]
    - [5, 0]
  - - [1, 4]
    - [2, 0]
    - [4, 3]
  note: Two matrices are merged.

- id: t11-determinant
  family: refuse
  source: model-written
  text: |2
    Let $A=\begin{bmatrix}2&-1&0\\4&3&1\\0&5&-2\end{bmatrix}$. Compute det(A) and the inverse of A. (6 marks)
  refuse: no-game
  note: Linear algebra.

- id: t11-quiz-night
  family: table
  source: model-written
  text: |2
    6. In a quiz, the Owls and the Foxes each secretly nominate a subject. The zero-sum pay-off matrix for the Owls is shown in Table 3.
    Foxes
    Art Science Sport
    Art 2 –1 4
    Owls Science 3 1 –2
    Sport –5 0 6
    Table 3
    (a) Write down the pay-off matrix for the Foxes. (2)
    DO NOT WRITE IN THIS AREA
  players: [Owls, Foxes]
  strategies:
  - [Art, Science, Sport]
  - [Art, Science, Sport]
  payoffs:
  - [2, -1, 4]
  - [3, 1, -2]
  - [-5, 0, 6]

- id: t11-nicetabular
  family: table
  source: model-written
  text: |2
    \[\begin{array}{r|cc} \text{Alice}\backslash\text{Bob} & C & D\\\hline C & 4,4 & -1,6\\ D & 6,-1 & 1,1\end{array}\]
    Show that tit-for-tat is a Nash equilibrium of the repeated game when $\delta \ge 2/5$.
  players: [Alice, Bob]
  strategies:
  - [C, D]
  - [C, D]
  payoffs:
  - - [4, 4]
    - [-1, 6]
  - - [6, -1]
    - [1, 1]

- id: t11-textbook-gets
  family: table
  source: model-written
  text: |2
    Aurora's Decision is shown down the side and Baltic's Decision across the top.
    	Many flights	Few flights
    Many flights	Aurora gets $3 million Baltic gets $3 million	Aurora gets $8 million Baltic gets $2 million
    Few flights	Aurora gets $2 million Baltic gets $8 million	Aurora gets $6 million Baltic gets $6 million
    What is the likely outcome?
  players: [Aurora, Baltic]
  strategies:
  - [Many flights, Few flights]
  - [Many flights, Few flights]
  payoffs:
  - - [3, 3]
    - [8, 2]
  - - [2, 8]
    - [6, 6]

- id: t11-flat-ascii-minus
  family: table
  source: model-written
  text: |2
    Use the method of sub-games to solve: Player Y Y1 Y2 Y3 Player X X1 4 -1 0 X2 -2 6 3. Also state whether the game is fair.
  players: [Player X|X, Player Y|Y]
  strategies:
  - [X1, X2]
  - [Y1, Y2, Y3]
  payoffs:
  - [4, -1, 0]
  - [-2, 6, 3]

- id: t11-effort-levels
  family: table
  source: model-written
  text: |2
    Minimum-effort game. Each worker picks effort 1, 2 or 3.

    | Worker 1 \ Worker 2 | 1 | 2 | 3 |
    |:-:|:-:|:-:|:-:|
    | 1 | 5, 5 | 5, 3 | 5, 1 |
    | 2 | 3, 5 | 8, 8 | 8, 6 |
    | 3 | 1, 5 | 6, 8 | 11, 11 |

    Find and Pareto-rank the pure equilibria.
  players: [Worker 1, Worker 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [5, 5]
    - [5, 3]
    - [5, 1]
  - - [3, 5]
    - [8, 8]
    - [8, 6]
  - - [1, 5]
    - [6, 8]
    - [11, 11]

- id: t11-numbers-on-own-lines
  family: table
  source: model-written
  text: |2
    In each cell Greta's payoff comes first, then Hassan's.
    Hassan
    Cook
    Order
    Greta
    Cook
    6
    6
    2
    8
    Order
    8
    2
    3
    3
    Find the equilibrium.
  players: [Greta, Hassan]
  strategies:
  - [Cook, Order]
  - [Cook, Order]
  payoffs:
  - - [6, 6]
    - [2, 8]
  - - [8, 2]
    - [3, 3]

- id: t11-b-pays
  family: table
  source: model-written
  text: |2
    Each entry is the amount in rupees that Player B pays Player A.

    Strategies	B1	B2
    A1	₹7	-₹3
    A2	-₹2	₹4
    A3	₹1	₹2

    Find the best strategies and the value.
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2]
  payoffs:
  - [7, -3]
  - [-2, 4]
  - [1, 2]

- id: t11-accounting-negatives
  family: table
  source: model-written
  text: |2
    NPV in $m; losses are shown in brackets. Each cell is Kestrel / Lark.
    	Lark: Enter	Lark: Hold
    Kestrel: Enter	(15) / (20)	60 / 0
    Kestrel: Hold	0 / 45	0 / 0
    Is there room in this market for both? Find the equilibria.
  players: [Kestrel, Lark]
  strategies:
  - [Enter, Hold]
  - [Enter, Hold]
  payoffs:
  - - [-15, -20]
    - [60, 0]
  - - [0, 45]
    - [0, 0]
  note: Brackets mark negative numbers.

- id: t11-stackexchange-underline
  family: table
  source: model-written
  text: |2
    I underlined the best responses for Player 1 (rows) and Player 2 (columns):
    $$\begin{array}{|c|c|c|}\hline & L & R\\\hline T & \underline{5},\underline{4} & 1,2\\\hline B & 3,0 & \underline{2},\underline{6}\\\hline\end{array}$$
    That gives 2 equilibria but the solution says 3. Where is the third?
  players: [Player 1, Player 2]
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [5, 4]
    - [1, 2]
  - - [3, 0]
    - [2, 6]

- id: t11-two-word-players
  family: table
  source: model-written
  text: |2
    POLS 240, Reading quiz
    Ordinal payoffs, 4 is best.
    South Korea
    Arm Disarm
    North Korea Arm 2, 2 4, 1
    Disarm 1, 4 3, 3
    Which model from the chapter does this stylised arms race match?
  players: [North Korea, South Korea]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [2, 2]
    - [4, 1]
  - - [1, 4]
    - [3, 3]

- id: t11-dict-python
  family: table
  source: model-written
  text: |2
    payoffs = {
        ("Hawk", "Hawk"): (-3, -3),
        ("Hawk", "Dove"): (8, 0),
        ("Dove", "Hawk"): (0, 8),
        ("Dove", "Dove"): (4, 4),
    }
    What's the mixed Nash equilibrium of this game?
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -3]
    - [8, 0]
  - - [0, 8]
    - [4, 4]

- id: t11-mixed-size-cells
  family: refuse
  source: model-written
  text: |2
    Find the equilibria of this non-zero-sum game.
    | Uma \ Vik | Left | Right |
    |---|---|---|
    | Up | 6, 2 | 4 |
    | Down | 1, 5 | 3, 7 |
  refuse: missing|conflict|ambiguous
  note: One cell has a single number among pairs.

- id: t11-detect-prob
  family: table
  source: model-written
  text: |2
    Probability that the Patrol catches the Smuggler (the Patrol maximises, the Smuggler minimises):

    Patrol \ Smuggler   Coast   Road   Pass
    Coast                .8      .1     0
    Road                 .2      .6     .1
    Pass                 0       .3     .5

    Solve by linear programming.
  players: [Patrol, Smuggler]
  strategies:
  - [Coast, Road, Pass]
  - [Coast, Road, Pass]
  payoffs:
  - [0.8, 0.1, 0]
  - [0.2, 0.6, 0.1]
  - [0, 0.3, 0.5]

- id: t11-word-long-labels
  family: table
  source: model-written
  text: |2
    Assignment 3 – Negotiation
    Payoffs: (Hospital, Insurer)
    	Insurer
    Hospital	Raise the rate	Freeze the rate
    Accept the rate	(12, 6)	(7, 11)
    Leave the network	(3, 2)	(4, -1)
    1.	Does the Hospital have a dominant strategy?
    2.	What outcome do you predict?
  players: [Hospital, Insurer]
  strategies:
  - [Accept the rate, Leave the network]
  - [Raise the rate, Freeze the rate]
  payoffs:
  - - [12, 6]
    - [7, 11]
  - - [3, 2]
    - [4, -1]

- id: t11-r-output
  family: table
  source: model-written
  text: |2
    > A
         [,1] [,2] [,3]
    [1,]    1   -2    4
    [2,]    3    0   -1
    [3,]   -3    5    2
    A is the payoff matrix of a zero-sum game. What is the value?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1, -2, 4]
  - [3, 0, -1]
  - [-3, 5, 2]

- id: t11-pipes-label-first-row
  family: table
  source: model-written
  text: |2
    | | | Rancher | Rancher |
    | --- | --- | --- | --- |
    | | | Herd | Roam |
    | Farmer | Fence | 5, 6 | 5, 4 |
    | Farmer | No fence | 9, 6 | 1, 10 |

    Does this game have an equilibrium in pure strategies? If not, find the mixed one.
  players: [Farmer, Rancher]
  strategies:
  - [Fence, No fence]
  - [Herd, Roam]
  payoffs:
  - - [5, 6]
    - [5, 4]
  - - [9, 6]
    - [1, 10]

- id: t11-colon-pairs
  family: table
  source: model-written
  text: |2
    Utility for Home | Away in each case
                     Away
                Long ball   Build up
    Home Press     3 | 5      7 | 1
         Sit deep  6 | 2      4 | 4
    What should the Home coach do?
  players: [Home, Away]
  strategies:
  - [Press, Sit deep]
  - [Long ball, Build up]
  payoffs:
  - - [3, 5]
    - [7, 1]
  - - [6, 2]
    - [4, 4]

- id: t11-flat-three-by-three
  family: table
  source: model-written
  text: |2
    S4. Find all pure-strategy Nash equilibria. COLUMN High Medium Low ROW High 9, 9 4, 11 0, 8 Medium 11, 4 6, 6 2, 5 Low 8, 0 5, 2 3, 3 S5. Explain why one of them might be focal.
  players: [Row, Column]
  strategies:
  - [High, Medium, Low]
  - [High, Medium, Low]
  payoffs:
  - - [9, 9]
    - [4, 11]
    - [0, 8]
  - - [11, 4]
    - [6, 6]
    - [2, 5]
  - - [8, 0]
    - [5, 2]
    - [3, 3]

- id: t11-caption-column-gains
  family: table
  source: model-written
  text: |2
    Table 1. Gains of Beta (column player) in a zero-sum game with Alpha (row player)
    | | b1 | b2 |
    |---|---|---|
    | a1 | 4 | -3 |
    | a2 | -1 | 5 |
    | a3 | 2 | 0 |
    Find the optimal strategy of each.
  players: [Beta, Alpha]
  strategies:
  - [b1, b2]
  - [a1, a2, a3]
  payoffs:
  - [4, -1, 2]
  - [-3, 5, 0]
  note: The column player's gains are shown, so the table is transposed.

- id: t11-slides-bullets
  family: table
  source: model-written
  text: |2
    Example: Promotion war
    Pepsi
    Promote Don’t promote
    Coke
    Promote 11, 9 24, 4
    Don’t promote 5, 21 18, 16
    ▪ What is each firm’s best strategy?
    ▪ Is the outcome efficient?
    © 2021 Strategy Group 14
  players: [Coke, Pepsi]
  strategies:
  - [Promote, Don't promote]
  - [Promote, Don't promote]
  payoffs:
  - - [11, 9]
    - [24, 4]
  - - [5, 21]
    - [18, 16]

- id: t11-html-br-cells
  family: table
  source: model-written
  text: |2
    | | Wattly: Fixed | Wattly: Variable |
    |---|---|---|
    | Lumo: Fixed | Lumo: 30<br>Wattly: 28 | Lumo: 44<br>Wattly: 35 |
    | Lumo: Variable | Lumo: 39<br>Wattly: 47 | Lumo: 25<br>Wattly: 22 |

    Two energy suppliers choose a tariff type. How many pure Nash equilibria are there?
  players: [Lumo, Wattly]
  strategies:
  - [Fixed, Variable]
  - [Fixed, Variable]
  payoffs:
  - - [30, 28]
    - [44, 35]
  - - [39, 47]
    - [25, 22]

- id: t11-parenthesised-rows
  family: table
  source: model-written
  text: |2
    A two person zero sum game has rows (5, 0, -2) and (-1, 3, 4). Solve it.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [5, 0, -2]
  - [-1, 3, 4]

- id: t11-strategy-words-header
  family: table
  source: model-written
  text: |2
    M4-12 What is the value of the following game, and the strategies for A and B?
    	PLAYER B
    PLAYER A	STRATEGY 1	STRATEGY 2
    STRATEGY 1	14	22
    STRATEGY 2	19	11
    STRATEGY 3	9	10
  players: [Player A|A, Player B|B]
  strategies:
  - [Strategy 1|1, Strategy 2|2, Strategy 3|3]
  - [Strategy 1|1, Strategy 2|2]
  payoffs:
  - [14, 22]
  - [19, 11]
  - [9, 10]

- id: t11-with-probabilities
  family: table
  source: model-written
  text: |2
                                  Striker
                            Left (q)    Right (1-q)
    Goalkeeper  Dive left (p)     6, 4       1, 9
                Dive right (1-p)  2, 8       7, 3
    Solve for p and q.
  players: [Goalkeeper, Striker]
  strategies:
  - [Dive left, Dive right]
  - [Left, Right]
  payoffs:
  - - [6, 4]
    - [1, 9]
  - - [2, 8]
    - [7, 3]

- id: t11-timetable
  family: refuse
  source: model-written
  text: |2
    | Team | Played | Won | Lost | Points |
    |---|---|---|---|---|
    | Rovers | 10 | 7 | 3 | 21 |
    | United | 10 | 5 | 5 | 15 |
    | Athletic | 10 | 3 | 7 | 9 |
    What percentage of its games has each team won?
  refuse: no-game
  note: A table of results.

- id: t11-k-suffix
  family: table
  source: model-written
  text: |2
    Annual profit (Appify, Bytely)
                  Bytely Free      Bytely Paid
    Appify Free   $40k, $40k       $150k, $25k
    Appify Paid   $25k, $150k      $110k, $110k
    My manager asked what we (Appify) should do. Thoughts?
  players: [Appify, Bytely]
  strategies:
  - [Free, Paid]
  - [Free, Paid]
  payoffs:
  - - [40, 40]
    - [150, 25]
  - - [25, 150]
    - [110, 110]

- id: t11-plain-tex-eq
  family: table
  source: model-written
  text: |2
    \begin{exercise} Player I chooses a row and Player II a column; II pays I the entry.
    \begin{equation*}
    G=\begin{bmatrix*}[r]
    0 & 2 & -1 & 3\\
    -2 & 0 & 4 & -1\\
    1 & -4 & 0 & 2\\
    -3 & 1 & -2 & 0
    \end{bmatrix*}
    \end{equation*}
    Explain why the value is zero and find an optimal strategy. \end{exercise}
  players: [Player I|I, Player II|II]
  strategies:
  - ['*', '*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [0, 2, -1, 3]
  - [-2, 0, 4, -1]
  - [1, -4, 0, 2]
  - [-3, 1, -2, 0]

- id: t11-question-before-mcq
  family: table
  source: model-written
  text: |2
    18) How many pure-strategy Nash equilibria does the game below have?
    A) 0
    B) 1
    C) 2
    D) 4

    Kim
    Beach Museum
    Jo Beach 8,5 2,2
    Museum 1,1 5,8

    Diff: 2 Topic: Coordination
  players: [Jo, Kim]
  strategies:
  - [Beach, Museum]
  - [Beach, Museum]
  payoffs:
  - - [8, 5]
    - [2, 2]
  - - [1, 1]
    - [5, 8]

- id: t11-rst-table
  family: table
  source: model-written
  text: |2
    Throughput (Mbit/s) of the Sender, on the rows; the Jammer wants to minimise it.

    =====  ====  ====  ====
           Ch1   Ch2   Ch3
    =====  ====  ====  ====
    Ch1    1     8     8
    Ch2    6     2     6
    Ch3    4     4     0
    =====  ====  ====  ====

    Find the saddle-point strategies.
  players: [Sender, Jammer]
  strategies:
  - [Ch1, Ch2, Ch3]
  - [Ch1, Ch2, Ch3]
  payoffs:
  - [1, 8, 8]
  - [6, 2, 6]
  - [4, 4, 0]

- id: t11-tabs-lost-corner
  family: table
  source: model-written
  text: |2
    Pat chooses a row; Quinn chooses a column.
    Invest	Save
    Invest	9, 9	-2, 5
    Save	5, -2	4, 4
    Spend	3, 1	2, 3
    Which of Pat's strategies is strictly dominated?
  players: [Pat, Quinn]
  strategies:
  - [Invest, Save, Spend]
  - [Invest, Save]
  payoffs:
  - - [9, 9]
    - [-2, 5]
  - - [5, -2]
    - [4, 4]
  - - [3, 1]
    - [2, 3]

- id: t11-blank-line-numbers
  family: table
  source: model-written
  text: |2
    The pay-off matrix of Firm A in its zero-sum advertising battle with Firm B is as under:

    Firm B

    Newspaper Radio TV

    Firm A

    Newspaper 30 40 -80

    Radio 0 15 -20

    TV 90 25 50

    Find the optimal strategies.
  players: [Firm A|A, Firm B|B]
  strategies:
  - [Newspaper, Radio, TV]
  - [Newspaper, Radio, TV]
  payoffs:
  - [30, 40, -80]
  - [0, 15, -20]
  - [90, 25, 50]

- id: t11-outcome-list-table
  family: table
  source: model-written
  text: |2
    | Mina's move | Nils's move | Mina gets | Nils gets |
    |---|---|---|---|
    | Bid | Bid | -1 | -1 |
    | Bid | Pass | 7 | 0 |
    | Pass | Bid | 0 | 6 |
    | Pass | Pass | 2 | 2 |

    Moves are simultaneous. Put this in normal form and solve.
  players: [Mina, Nils]
  strategies:
  - [Bid, Pass]
  - [Bid, Pass]
  payoffs:
  - - [-1, -1]
    - [7, 0]
  - - [0, 6]
    - [2, 2]

- id: t11-curly-pairs
  family: table
  source: model-written
  text: |2
    Player 1 has strategies {X, Y} and Player 2 has {X, Y, Z}. The bimatrix is {{(2,2),(0,3),(4,1)},{(3,0),(1,1),(2,5)}}. Are there any pure equilibria?
  players: [Player 1, Player 2]
  strategies:
  - [X, Y]
  - [X, Y, Z]
  payoffs:
  - - [2, 2]
    - [0, 3]
    - [4, 1]
  - - [3, 0]
    - [1, 1]
    - [2, 5]

- id: t11-waiting-days
  family: table
  source: model-written
  text: |2
    Two labs share a microscope. Numbers = days of delay for (Lab A, Lab B); fewer is better.
    Lab B
    Book early Book late
    Lab A Book early (9, 9) (2, 5)
    Book late (5, 2) (12, 12)
    Find all the equilibria.
  players: [Lab A, Lab B]
  strategies:
  - [Book early, Book late]
  - [Book early, Book late]
  payoffs:
  - - [-9, -9]
    - [-2, -5]
  - - [-5, -2]
    - [-12, -12]
  note: Days of delay are negative.

- id: t11-truncated-third-row
  family: refuse
  source: model-written
  text: |2
    Each player has three strategies: Low, Mid and High. Find the Nash equilibria.
    	Low	Mid	High
    Low	2,2	5,1	7,0
    Mid	1,5	4,4	8,3
    High	
  refuse: missing
  note: The third strategy has no row.

- id: t11-brewers-plain
  family: table
  source: model-written
  text: |2
    Review question 9
    Maltby
    Cans Bottles
    Hopworks Cans 13, 13 28, 21
    Bottles 22, 26 10, 11
    Which brewery gains from announcing its packaging first?
  players: [Hopworks, Maltby]
  strategies:
  - [Cans, Bottles]
  - [Cans, Bottles]
  payoffs:
  - - [13, 13]
    - [28, 21]
  - - [22, 26]
    - [10, 11]

