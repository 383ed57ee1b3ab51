# Model-written, model-labelled.

- id: t10-vineyards
  family: table
  source: model-written
  text: |2
    Exercise 1. Neighbouring vineyards decide what to plant. The left number is Rossi's profit, the right Keller's.
                        Keller
                     Red       White
    Rossi   Red     18, 16    35, 29
            White   31, 37    20, 14
    (a) Define a best response. (b) Mark all best responses. (c) State the equilibria.
  players: [Rossi, Keller]
  strategies:
  - [Red, White]
  - [Red, White]
  payoffs:
  - - [18, 16]
    - [35, 29]
  - - [31, 37]
    - [20, 14]

- id: t10-odds-method
  family: table
  source: model-written
  text: |2
    3(a) Solve the following 2x2 game without saddle point by the method of oddments. 05
    Player B
    B1 B2
    Player A A1 11 4
    A2 3 9
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [11, 4]
  - [3, 9]

- id: t10-tabs-pharma
  family: table
  source: model-written
  text: |2
    Medix / Curo	Research	Copy
    Research	(25, 25)	(10, 42)
    Copy	(42, 10)	(14, 14)

    Payoffs in € million. Is the equilibrium of this game socially efficient? Justify your answer in no more than 100 words.
  players: [Medix, Curo]
  strategies:
  - [Research, Copy]
  - [Research, Copy]
  payoffs:
  - - [25, 25]
    - [10, 42]
  - - [42, 10]
    - [14, 14]

- id: t10-aqa-scanned
  family: table
  source: model-written
  text: |2
    2 Priya and Quentin play a zero-sum game. The game is represented by the following pay-off matrix for Priya.
    | \multirow{2}{*}{} | Quentin | | |
    | Strategy | \(\mathbf{Q}_{1}\) | \(\mathbf{Q}_{2}\) | \(\mathbf{Q}_{3}\) |
    | \(\mathbf{P}_{1}\) | - 2 | 4 | 1 |
    | \(\mathbf{P}_{2}\) | 3 | 5 | 2 |
    | \(\mathbf{P}_{3}\) | 6 | - 3 | 0 |
    Determine whether the game has a stable solution.
    [3 marks]
  players: [Priya, Quentin]
  strategies:
  - [P1, P2, P3]
  - [Q1, Q2, Q3]
  payoffs:
  - [-2, 4, 1]
  - [3, 5, 2]
  - [6, -3, 0]

- id: t10-diagbox
  family: table
  source: model-written
  text: |2
    \begin{tabular}{|l|c|c|}\hline
    \diagbox{Firm A}{Firm B} & Enter & Stay out \\ \hline
    Enter & $(-5,-5)$ & $(20,0)$ \\ \hline
    Stay out & $(0,18)$ & $(0,0)$ \\ \hline
    \end{tabular}

    Calculate the probability with which each firm enters in the mixed equilibrium.
  players: [Firm A, Firm B]
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [-5, -5]
    - [20, 0]
  - - [0, 18]
    - [0, 0]

- id: t10-flat-named-cells
  family: table
  source: model-written
  text: |2
    Two soda brands decide whether to sponsor a festival. Fizz Sponsor Skip Zest Sponsor Zest: $60 Fizz: $55 Zest: $110 Fizz: $35 Skip Zest: $40 Fizz: $100 Zest: $90 Fizz: $85 In the Nash equilibrium, combined profit is ____.
  players: [Zest, Fizz]
  strategies:
  - [Sponsor, Skip]
  - [Sponsor, Skip]
  payoffs:
  - - [60, 55]
    - [110, 35]
  - - [40, 100]
    - [90, 85]

- id: t10-cell-line-three
  family: table
  source: model-written
  text: |2
    Find the pure-strategy equilibria:
    Player 2
    West
    Centre
    East
    Player 1
    North
    (2, 6)
    (4, 4)
    (0, 3)
    South
    (1, 0)
    (5, 2)
    (3, 7)
  players: [Player 1, Player 2]
  strategies:
  - [North, South]
  - [West, Centre, East]
  payoffs:
  - - [2, 6]
    - [4, 4]
    - [0, 3]
  - - [1, 0]
    - [5, 2]
    - [3, 7]

- id: t10-tuple-list
  family: table
  source: model-written
  text: |2
    game = [[(3, 2), (0, 0)],
            [(1, 1), (2, 4)]]
    How many Nash equilibria does this bimatrix have, counting mixed ones?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 2]
    - [0, 0]
  - - [1, 1]
    - [2, 4]

- id: t10-cleanup-costs
  family: table
  source: model-written
  text: |2
    Table 4: Annual COSTS to each town in £ thousand (Upton, Downham)

    | Upton \ Downham | Treat | Dump |
    |:--|:-:|:-:|
    | Treat | 30, 30 | 55, 20 |
    | Dump | 20, 55 | 48, 48 |

    Each town minimises its own cost. Predict what happens to the lake.
  players: [Upton, Downham]
  strategies:
  - [Treat, Dump]
  - [Treat, Dump]
  payoffs:
  - - [-30, -30]
    - [-55, -20]
  - - [-20, -55]
    - [-48, -48]
  note: Costs are negative.

- id: t10-question-marks-cell
  family: refuse
  source: model-written
  text: |2
    sorry the scan is smudged and I can't read one of the numbers
             Left    Right
    Up       5, 2    1, ??
    Down     0, 3    4, 6
    what's the mixed equilibrium?
  refuse: missing
  note: One payoff is unreadable.

- id: t10-html-zero-sum
  family: table
  source: model-written
  text: |2
    <h3>Practice 7</h3><p>Maxine (rows) wins the amount shown from Minh (columns).</p><table><thead><tr><th></th><th>C1</th><th>C2</th><th>C3</th></tr></thead><tbody><tr><th>R1</th><td>5</td><td>-2</td><td>3</td></tr><tr><th>R2</th><td>-1</td><td>6</td><td>2</td></tr></tbody></table><p>Is the game strictly determined?</p>
  players: [Maxine, Minh]
  strategies:
  - [R1, R2]
  - [C1, C2, C3]
  payoffs:
  - [5, -2, 3]
  - [-1, 6, 2]

- id: t10-csv-quoted
  family: table
  source: model-written
  text: |2
    "Landlord \ Tenant","Pay","Withhold"
    "Repair","6, 7","-2, 5"
    "Delay","9, 1","0, 3"
    Solve by iterated dominance.
  players: [Landlord, Tenant]
  strategies:
  - [Repair, Delay]
  - [Pay, Withhold]
  payoffs:
  - - [6, 7]
    - [-2, 5]
  - - [9, 1]
    - [0, 3]

- id: t10-maximin-annotated
  family: table
  source: model-written
  text: |2
    Check my working please. Payoffs to A, who plays rows against B.
    	b1	b2	b3	b4	Row min
    a1	8	-2	9	-3	-3
    a2	6	5	7	8	5 (maximin)
    a3	-2	4	-9	5	-9
    Col max	8	5	9	8
    So the value is 5?
  players: [A|Player A, B|Player B]
  strategies:
  - [a1, a2, a3]
  - [b1, b2, b3, b4]
  payoffs:
  - [8, -2, 9, -3]
  - [6, 5, 7, 8]
  - [-2, 4, -9, 5]

- id: t10-mcq-car-washes
  family: table
  source: model-written
  text: |2
    27. The payoff matrix shows the daily profits of two car washes. The first entry is Sparkle's.

                                     Shine
                             Coupon        No coupon
    Sparkle   Coupon       $450, $400     $800, $300
              No coupon    $350, $750     $700, $650

    Which of the following is true?
    (A) Only Sparkle has a dominant strategy.
    (B) Only Shine has a dominant strategy.
    (C) In equilibrium they earn $700 and $650.
    (D) In equilibrium they earn $450 and $400.
    (E) There is no equilibrium.
  players: [Sparkle, Shine]
  strategies:
  - [Coupon, No coupon]
  - [Coupon, No coupon]
  payoffs:
  - - [450, 400]
    - [800, 300]
  - - [350, 750]
    - [700, 650]

- id: t10-left-bracket-array
  family: table
  source: model-written
  text: |2
    In Exercises 9–12, find the optimal strategies for the row and column players.
    11. $\left[\begin{array}{rrr}-1 & 3 & 2 \\ 4 & 0 & -2 \\ 1 & 2 & 5\end{array}\right]$
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [-1, 3, 2]
  - [4, 0, -2]
  - [1, 2, 5]

- id: t10-bank-and-treasury
  family: table
  source: model-written
  text: |2
    Policy game (lecture 9)
    Rankings from 1 (worst) to 4 (best); Central Bank listed first

    | | Treasury | |
    | Central Bank | Surplus | Deficit |
    | Tight | 4, 1 | 2, 2 |
    | Loose | 3, 3 | 1, 4 |

    - Simultaneous moves: equilibrium?
    - Would either side like to commit first?
  players: [Central Bank, Treasury]
  strategies:
  - [Tight, Loose]
  - [Surplus, Deficit]
  payoffs:
  - - [4, 1]
    - [2, 2]
  - - [3, 3]
    - [1, 4]

- id: t10-forum-dots
  family: table
  source: model-written
  known_gap: true
  text: |2
    Posted by riverrat88 » Tue 9:14 pm
    Simplified poker spot, zero sum, numbers are chips for Me. Opponent is across the top.
    [code]
            Call   Pass
    Bluff    -4      3
    Fold      1     -1
    [/code]
    How often do I bluff?
  players: [Me, Opponent]
  strategies:
  - [Bluff, Fold]
  - [Call, Pass]
  payoffs:
  - [-4, 3]
  - [1, -1]

- id: t10-three-firms-pipes
  family: table
  source: model-written
  text: |2
    Three firms set prices at once. Payoffs are (Firm 1, Firm 2, Firm 3).

    Firm 3: High
    | Firm 1 \ Firm 2 | High | Low |
    |---|---|---|
    | High | 8, 8, 8 | 3, 12, 3 |
    | Low | 12, 3, 3 | 6, 6, 1 |

    Firm 3: Low
    | Firm 1 \ Firm 2 | High | Low |
    |---|---|---|
    | High | 3, 3, 12 | 1, 6, 6 |
    | Low | 6, 1, 6 | 4, 4, 4 |

    Does any firm have a dominant strategy?
  players: [Firm 1, Firm 2, Firm 3]
  tree:
    player: Firm 1
    moves:
      High:
        player: Firm 2
        infoset: second
        moves:
          High:
            player: Firm 3
            infoset: third
            moves:
              High: [8, 8, 8]
              Low: [3, 3, 12]
          Low:
            player: Firm 3
            infoset: third
            moves:
              High: [3, 12, 3]
              Low: [1, 6, 6]
      Low:
        player: Firm 2
        infoset: second
        moves:
          High:
            player: Firm 3
            infoset: third
            moves:
              High: [12, 3, 3]
              Low: [6, 1, 6]
          Low:
            player: Firm 3
            infoset: third
            moves:
              High: [6, 6, 1]
              Low: [4, 4, 4]
  note: Three players move at once; written as a tree with information sets.

- id: t10-subscripts
  family: table
  source: model-written
  text: |2
    Player I chooses a row and Player II a column.
          t₁      t₂
    s₁   2, 5    6, 1
    s₂   4, 0    3, 3
    s₃   1, 2    5, 4
    Show that s₃ is never a best response, then find the equilibrium.
  players: [Player I|I, Player II|II]
  strategies:
  - [s1, s2, s3]
  - [t1, t2]
  payoffs:
  - - [2, 5]
    - [6, 1]
  - - [4, 0]
    - [3, 3]
  - - [1, 2]
    - [5, 4]

- id: t10-transport-problem
  family: refuse
  source: model-written
  text: |2
    Find an initial basic feasible solution by Vogel's approximation method.
           D1  D2  D3  Supply
    S1      4   8   6    50
    S2      7   3   5    40
    Demand 30  35  25
  refuse: no-game
  note: A transportation problem.

- id: t10-convoy
  family: table
  source: model-written
  text: |2
    The Navy routes a convoy and a Submarine picks where to lurk. The figures are the number of ships expected to arrive, which the Navy wishes to maximize and the Submarine to minimize.
    	Submarine
    	North	South
    Northern route	62	95
    Southern route	90	71
    Find the optimal mixed strategies.
  players: [Navy, Submarine]
  strategies:
  - [Northern route, Southern route]
  - [North, South]
  payoffs:
  - [62, 95]
  - [90, 71]

- id: t10-sentences-in-cells
  family: table
  source: model-written
  text: |2
    | | Hal: Confess | Hal: Deny |
    |---|---|---|
    | Gus: Confess | Gus gets 7 years, Hal gets 7 years | Gus goes free, Hal gets 15 years |
    | Gus: Deny | Gus gets 15 years, Hal goes free | Gus gets 1 year, Hal gets 1 year |

    The table shows the prison sentences two forgers face. What is Gus's dominant strategy?
  players: [Gus, Hal]
  strategies:
  - [Confess, Deny]
  - [Confess, Deny]
  payoffs:
  - - [-7, -7]
    - [0, -15]
  - - [-15, 0]
    - [-1, -1]
  note: Prison terms are negative.

- id: t10-matlab-3x4
  family: table
  source: model-written
  text: |2
    Zero-sum game, row maximises: M = [3 -1 4 2; 0 5 -2 1; 2 2 1 6]. Write the LP for the column player and solve it.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [3, -1, 4, 2]
  - [0, 5, -2, 1]
  - [2, 2, 1, 6]

- id: t10-tight-pairs
  family: table
  source: model-written
  known_gap: true
  text: |2
    The stage game below is played twice, with no discounting.
    1\2 L C R
    U 3,3 0,5 1,1
    D 5,0 2,2 0,1
    Can (U,L) be played in the first period of a subgame perfect equilibrium?
  players: [1|Player 1, 2|Player 2]
  strategies:
  - [U, D]
  - [L, C, R]
  payoffs:
  - - [3, 3]
    - [0, 5]
    - [1, 1]
  - - [5, 0]
    - [2, 2]
    - [0, 1]

- id: t10-rupees-shops
  family: table
  source: model-written
  text: |2
    Q4. The gain of Shop ABC, which is the loss of Shop XYZ, is tabulated below.
    Shop XYZ
    Shop ABC	No promotion	Moderate	Heavy
    No promotion	Rs. 0	Rs. -2,000	Rs. -5,000
    Moderate	Rs. 3,000	Rs. 1,000	Rs. -1,500
    Heavy	Rs. 6,000	Rs. 2,500	Rs. 500
    Suggest optimal strategies for the two shops. (14)
  players: [Shop ABC|ABC, Shop XYZ|XYZ]
  strategies:
  - [No promotion, Moderate, Heavy]
  - [No promotion, Moderate, Heavy]
  payoffs:
  - [0, -2000, -5000]
  - [3000, 1000, -1500]
  - [6000, 2500, 500]

- id: t10-staggered
  family: table
  source: model-written
  text: |2
    In each box, Ines's payoff is at the lower left and Jamal's at the upper right.
                       Jamal
                  Left        Right
                       7           2
    Ines  Top     4           1
                       3           5
          Bottom  0           6
    Circle the Nash equilibria.
  players: [Ines, Jamal]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [4, 7]
    - [1, 2]
  - - [0, 3]
    - [6, 5]
  note: 'Staggered cells: the column player''s number is on the upper line.'

- id: t10-rps-weighted
  family: table
  source: model-written
  text: |2
    My kids changed the scoring of rock paper scissors. Points the row player takes from the column player:

    | | Rock | Paper | Scissors |
    |-|-|-|-|
    | Rock | 0 | -1 | 3 |
    | Paper | 1 | 0 | -2 |
    | Scissors | -3 | 2 | 0 |

    What's the unexploitable way to play now?
  players: ['*', '*']
  strategies:
  - [Rock, Paper, Scissors]
  - [Rock, Paper, Scissors]
  payoffs:
  - [0, -1, 3]
  - [1, 0, -2]
  - [-3, 2, 0]

- id: t10-flat-roman
  family: table
  source: model-written
  text: |2
    8. Solve graphically: Player B I II Player A I 2 7 II 5 3 III -1 9 IV 6 -2 (10 Marks) OR 9. Explain the assumptions of queuing theory.
  players: [A|Player A, B|Player B]
  strategies:
  - [I, II, III, IV]
  - [I, II]
  payoffs:
  - [2, 7]
  - [5, 3]
  - [-1, 9]
  - [6, -2]

- id: t10-array-text
  family: table
  source: model-written
  text: |2
    $$
    \begin{array}{cc|cc}
     & & \text{Boss} & \\
     & & \text{Monitor} & \text{Trust} \\ \hline
    \text{Worker} & \text{Work} & 3,\,2 & 3,\,4 \\
     & \text{Slack} & 0,\,-1 & 6,\,-4
    \end{array}
    $$
    With what probability does the boss monitor in equilibrium?
  players: [Worker, Boss]
  strategies:
  - [Work, Slack]
  - [Monitor, Trust]
  payoffs:
  - - [3, 2]
    - [3, 4]
  - - [0, -1]
    - [6, -4]

- id: t10-split-columns
  family: table
  source: model-written
  text: |2
    From my Excel sheet, each cell split in two (Nova's payoff then Orbit's):
    		Orbit			
    		Launch		Postpone	
    Nova	Launch	12	10	34	15
    	Postpone	17	30	22	21
    Find the Nash equilibria.
  players: [Nova, Orbit]
  strategies:
  - [Launch, Postpone]
  - [Launch, Postpone]
  payoffs:
  - - [12, 10]
    - [34, 15]
  - - [17, 30]
    - [22, 21]

- id: t10-payments-row-to-col
  family: table
  source: model-written
  text: |2
    The table shows how many dollars Ravi pays Sana. A negative entry means that Sana pays Ravi.
                  Sana
                One  Two  Three
    Ravi  One     2   -3     4
          Two    -3    4    -5
    Who has the advantage?
  players: [Ravi, Sana]
  strategies:
  - [One, Two]
  - [One, Two, Three]
  payoffs:
  - [-2, 3, -4]
  - [3, -4, 5]
  note: Payments by the row player are negated.

- id: t10-quizlet-down
  family: table
  source: model-written
  text: |2
    Profits are in millions of dollars.
    Funco
    Big budget
    Small budget
    Toyco
    Big budget
    Toyco: $5
    Funco: $5
    Toyco: $13
    Funco: $2
    Small budget
    Toyco: $2
    Funco: $13
    Toyco: $10
    Funco: $10
    If the two toy makers collude, each earns how much?
  players: [Toyco, Funco]
  strategies:
  - [Big budget, Small budget]
  - [Big budget, Small budget]
  payoffs:
  - - [5, 5]
    - [13, 2]
  - - [2, 13]
    - [10, 10]

- id: t10-wiki-markup
  family: table
  source: model-written
  text: |2
    {| class="wikitable"
    |-
    ! !! Swerve !! Straight
    |-
    ! Swerve
    | 0, 0 || -2, 3
    |-
    ! Straight
    | 3, -2 || -25, -25
    |}
    In the symmetric mixed equilibrium, how likely is a crash?
  players: ['*', '*']
  strategies:
  - [Swerve, Straight]
  - [Swerve, Straight]
  payoffs:
  - - [0, 0]
    - [-2, 3]
  - - [3, -2]
    - [-25, -25]

- id: t10-decimal-comma
  family: table
  source: model-written
  text: |2
    Profits in million euro (Firm Nord ; Firm Sud). Nord is the row player.
    	Invest	Wait
    Invest	1,5 ; 1,5	4,2 ; 0,8
    Wait	0,8 ; 4,2	2,6 ; 2,6
    Please determine the equilibrium in dominant strategies.
  players: [Firm Nord|Nord, Firm Sud|Sud]
  strategies:
  - [Invest, Wait]
  - [Invest, Wait]
  payoffs:
  - - [1.5, 1.5]
    - [4.2, 0.8]
  - - [0.8, 4.2]
    - [2.6, 2.6]
  note: Decimal commas.

- id: t10-letters-only
  family: refuse
  source: model-written
  text: |2
    Consider the game
            L       R
    T     a, b    c, d
    B     e, f    g, h
    Find its Nash equilibria.
  refuse: missing
  note: Payoffs are letters without values.

- id: t10-bracket-glyphs
  family: table
  source: model-written
  text: |2
    Determine whether the two-person zero-sum matrix game is strictly determined.
    ⎡  4  −3   2 ⎤
    ⎢  0   1   5 ⎥
    ⎣ −2   6  −1 ⎦
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, -3, 2]
  - [0, 1, 5]
  - [-2, 6, -1]

- id: t10-abbreviations
  family: table
  source: model-written
  text: |2
    The Union can Strike (S) or Accept (A); the Firm can Concede (C) or Resist (R).

                Firm
                C       R
    Union  S   8,2    -3,-4
           A   5,5     2,9

    i. Find the pure NE. [4]
    ii. Draw the tree if the Firm moves first. [6]
  players: [Union, Firm]
  strategies:
  - [Strike|S, Accept|A]
  - [Concede|C, Resist|R]
  payoffs:
  - - [8, 2]
    - [-3, -4]
  - - [5, 5]
    - [2, 9]

- id: t10-pipes-no-edges
  family: table
  source: model-written
  text: |2
    Alice (rows) vs Bob (columns)
    Jazz | Folk | Punk
    Jazz | 6,2 | 0,0 | 0,1
    Folk | 1,0 | 4,4 | 0,0
    Punk | 0,0 | 1,1 | 2,6
    List all pure equilibria and say which might be focal.
  players: [Alice, Bob]
  strategies:
  - [Jazz, Folk, Punk]
  - [Jazz, Folk, Punk]
  payoffs:
  - - [6, 2]
    - [0, 0]
    - [0, 1]
  - - [1, 0]
    - [4, 4]
    - [0, 0]
  - - [0, 0]
    - [1, 1]
    - [2, 6]

- id: t10-football-yards
  family: table
  source: model-written
  text: |2
    15. The table gives the average yards gained by the Offense, which the Defense tries to hold down.
    Defense
    Run defense Pass defense Blitz
    Offense Run 1 6 9
    Short pass 7 3 8
    Long pass 14 2 -6
    a. Is there a pure strategy solution? b. What is the expected gain per play?
  players: [Offense, Defense]
  strategies:
  - [Run, Short pass, Long pass]
  - [Run defense, Pass defense, Blitz]
  payoffs:
  - [1, 6, 9]
  - [7, 3, 8]
  - [14, 2, -6]

- id: t10-json-game
  family: table
  source: model-written
  text: |2
    {"players": ["Hacker", "Admin"], "rows": ["Phish", "Scan"], "columns": ["Train", "Patch"], "payoffs": [[[-1, 2], [6, -5]], [[4, -3], [-2, 1]]]}
    Can you get the mixed equilibrium for this classroom game?
  players: [Hacker, Admin]
  strategies:
  - [Phish, Scan]
  - [Train, Patch]
  payoffs:
  - - [-1, 2]
    - [6, -5]
  - - [4, -3]
    - [-2, 1]

- id: t10-billions-oil
  family: table
  source: model-written
  text: |2
    Oil revenue (Qamar, Zenda)

    | | **Zenda: Low output** | **Zenda: High output** |
    |---|---|---|
    | **Qamar: Low output** | $64 bn, $40 bn | $48 bn, $46 bn |
    | **Qamar: High output** | $70 bn, $28 bn | $52 bn, $32 bn |

    Why is the cartel unstable?
  players: [Qamar, Zenda]
  strategies:
  - [Low output, High output]
  - [Low output, High output]
  payoffs:
  - - [64, 40]
    - [48, 46]
  - - [70, 28]
    - [52, 32]

- id: t10-row-colon-lists
  family: table
  source: model-written
  text: |2
    Payoff matrix for Player A against Player B (zero sum):
    A1: 5, 8, 2
    A2: 6, 7, 6
    A3: 1, 9, 4
    Find maximin and minimax values.
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - ['*', '*', '*']
  payoffs:
  - [5, 8, 2]
  - [6, 7, 6]
  - [1, 9, 4]

- id: t10-quantities-labels
  family: table
  source: model-written
  text: |2
    Two sawmills choose output (tonnes). Profits are shown as Mill 1, Mill 2.
    		Mill 2
    		20	30	40
    Mill 1	20	80, 80	60, 90	40, 80
    	30	90, 60	63, 63	30, 40
    	40	80, 40	40, 30	0, 0
    Find the Cournot outcome and the Stackelberg outcome with Mill 1 leading.
  players: [Mill 1, Mill 2]
  strategies:
  - ['20', '30', '40']
  - ['20', '30', '40']
  payoffs:
  - - [80, 80]
    - [60, 90]
    - [40, 80]
  - - [90, 60]
    - [63, 63]
    - [30, 40]
  - - [80, 40]
    - [40, 30]
    - [0, 0]

- id: t10-ocr-spaced-commas
  family: table
  source: model-written
  text: |2
    Q 2 . Find all Nash equilibria of the following game .
    Player 2
    C D
    Player 1 A ( 10 , 4 ) ( - 2 , 6 )
    B ( 3 , - 1 ) ( 5 , 0 )
  players: [Player 1, Player 2]
  strategies:
  - [A, B]
  - [C, D]
  payoffs:
  - - [10, 4]
    - [-2, 6]
  - - [3, -1]
    - [5, 0]

- id: t10-duplicate-rows-conflict
  family: refuse
  source: model-written
  text: |2
    When both cafes open on Sunday, each earns 30, as the table shows (Brew's profit first).
    | Brew \ Grind | Open | Close |
    |---|---|---|
    | Open | 12, 12 | 40, 5 |
    | Close | 5, 40 | 22, 22 |
    Find the Nash equilibrium.
  refuse: conflict
  note: The text and the table disagree.

- id: t10-bordermatrix
  family: table
  source: model-written
  text: |2
    Player I's winnings from Player II are given by
    $$\bordermatrix{ & H & T \cr H & 5 & -3 \cr T & -3 & 1 \cr}$$
    where I selects the row. Would you rather be I or II?
  players: [Player I|I, Player II|II]
  strategies:
  - [H, T]
  - [H, T]
  payoffs:
  - [5, -3]
  - [-3, 1]

- id: t10-flat-dont
  family: table
  source: model-written
  text: |2
    Maya and Leo share a group project (payoffs: Maya, Leo). Leo: Study Leo: Party Maya: Study 8, 8 3, 10 Maya: Party 10, 3 4, 4 True or false: (Study, Study) is a Nash equilibrium.
  players: [Maya, Leo]
  strategies:
  - [Study, Party]
  - [Study, Party]
  payoffs:
  - - [8, 8]
    - [3, 10]
  - - [10, 3]
    - [4, 4]

- id: t10-org-table
  family: table
  source: model-written
  text: |2
    | Fox \ Rabbit | Field | Wood  |
    |--------------+-------+-------|
    | Field        | 7, -7 | -2, 2 |
    | Wood         | -1, 1 | 4, -4 |

    from my notes. what proportion of the time should the rabbit be in the wood
  players: [Fox, Rabbit]
  strategies:
  - [Field, Wood]
  - [Field, Wood]
  payoffs:
  - - [7, -7]
    - [-2, 2]
  - - [-1, 1]
    - [4, -4]

- id: t10-owner-below
  family: table
  source: model-written
  text: |2
    Two stations compete for an audience of 100 thousand. Station K chooses the row and Station L the column.

              News   Drama   Sport
    News       35     20      58
    Drama      46     52      50
    Sport      38     16      68

    Table 6. Viewers of Station K (thousands); everyone else watches Station L.

    Does this constant-sum game have a saddle point?
  players: [Station K|K, Station L|L]
  strategies:
  - [News, Drama, Sport]
  - [News, Drama, Sport]
  payoffs:
  - [35, 20, 58]
  - [46, 52, 50]
  - [38, 16, 68]

- id: t10-pipe-each-line
  family: table
  source: model-written
  text: |2
    Online trade, payoffs (Seller, Buyer)
    |
    Buyer
    |
    Pay
    |
    Default
    |
    Seller
    |
    Ship
    |
    4, 4
    |
    -6, 10
    |
    Keep
    |
    10, -6
    |
    0, 0
    |
    Why might a reputation system help here?
  players: [Seller, Buyer]
  strategies:
  - [Ship, Keep]
  - [Pay, Default]
  payoffs:
  - - [4, 4]
    - [-6, 10]
  - - [10, -6]
    - [0, 0]

- id: t10-tex-fracs
  family: table
  source: model-written
  text: |2
    Find the value of the game with matrix $\begin{pmatrix}\frac{3}{4} & -\frac{1}{2}\\ -1 & \frac{5}{2}\end{pmatrix}$ and the optimal strategy of each player.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3/4, -1/2]
  - [-1, 5/2]

- id: t10-square-pairs
  family: table
  source: model-written
  text: |2
    The phone line drops. Payoffs [Elif, Farid]:
                    Farid
                 Call      Wait
    Elif  Call   [0, 0]    [3, 5]
          Wait   [5, 3]    [0, 0]
    Find three equilibria.
  players: [Elif, Farid]
  strategies:
  - [Call, Wait]
  - [Call, Wait]
  payoffs:
  - - [0, 0]
    - [3, 5]
  - - [5, 3]
    - [0, 0]

- id: t10-error-rates
  family: table
  source: model-written
  text: |2
    Entries are the percentage of messages misclassified. The Filter (rows) wants this LOW; the Spammer (columns) wants it high.
    	Links	Images
    Strict	4	12
    Lenient	15	7
    Compute the minimax error rate.
  players: [Filter, Spammer]
  strategies:
  - [Strict, Lenient]
  - [Links, Images]
  payoffs:
  - [-4, -12]
  - [-15, -7]
  note: The row player minimises, so entries are negated.

- id: t10-worked-preamble
  family: table
  source: model-written
  text: |2
    ECON 2010 Midterm 2, Version B. Time allowed: 50 minutes. Answer 3 of the 4 questions.

    Question 3 [25 points]
    Delta and Echo have sold headphones since 2015 and hold 60% and 40% of the market. Each must pick a product line for 2026.

    Echo
    Standard Premium
    Delta Standard 11, 13 19, 22
    Premium 24, 17 8, 9

    3.1 [5] What is Delta's best response to Premium?
    3.2 [10] Find the pure equilibria.
    3.3 [10] Find the mixed equilibrium.
  players: [Delta, Echo]
  strategies:
  - [Standard, Premium]
  - [Standard, Premium]
  payoffs:
  - - [11, 13]
    - [19, 22]
  - - [24, 17]
    - [8, 9]

- id: t10-semicolon-csv
  family: table
  source: model-written
  text: |2
    ;B1;B2;B3
    A1;14;-6;3
    A2;-8;10;5
    A3;2;1;-4
    Gains of Player A, losses of Player B. Determine lower and upper value of the game.
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [14, -6, 3]
  - [-8, 10, 5]
  - [2, 1, -4]

- id: t10-shifted-pairs
  family: table
  source: model-written
  text: |2
    Consider the following game between the Government (row) and an Airline (column):
    | Prudent | Risky | |
    | :--- | :--- | :--- |
    | Bail out | $(2,5)$ | $(-3,8)$ |
    | Refuse | $(4,4)$ | $(-6,-7)$ |
    Is the government's threat to refuse a bailout credible?
  players: [Government, Airline]
  strategies:
  - [Bail out, Refuse]
  - [Prudent, Risky]
  payoffs:
  - - [2, 5]
    - [-3, 8]
  - - [4, 4]
    - [-6, -7]

- id: t10-one-line-rows
  family: table
  source: model-written
  text: |2
    Row picks Up or Down, Column picks Left or Right. The matrix is
    Up: (7,1) (2,4)
    Down: (3,6) (5,2)
    with the columns in the order Left, Right. Need the mixed NE and expected payoffs.
  players: [Row, Column]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [7, 1]
    - [2, 4]
  - - [3, 6]
    - [5, 2]

- id: t10-five-by-five
  family: table
  source: model-written
  text: |2
    Solve the game whose payoff matrix to Player A is:
                    Player B
                 1   2   3   4   5
             1   9   3   1   8   0
    Player A 2   6   5   4   6   7
             3   2   4   3   3   9
             4   5   6   2   2   1
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [9, 3, 1, 8, 0]
  - [6, 5, 4, 6, 7]
  - [2, 4, 3, 3, 9]
  - [5, 6, 2, 2, 1]

- id: t10-starred-replies
  family: table
  source: model-written
  text: |2
    I put a star on the best responses, is this right?
                  Player 2
                   x        y
    Player 1  a  6*, 2    1, 5*
              b  3, 3     4*, 7*
              c  2, 8*    0, 1
    So the NE is (b, y)?
  players: [Player 1, Player 2]
  strategies:
  - [a, b, c]
  - [x, y]
  payoffs:
  - - [6, 2]
    - [1, 5]
  - - [3, 3]
    - [4, 7]
  - - [2, 8]
    - [0, 1]

- id: t10-headers-only
  family: refuse
  source: model-written
  text: |2
    The payoff matrix for two bookshops is shown below.
    | Folio \ Quill | Discount | Full price |
    |---|---|---|
    | Discount | | |
    | Full price | | |
    Identify each shop's dominant strategy.
  refuse: missing
  note: The numbers were lost in pasting.

