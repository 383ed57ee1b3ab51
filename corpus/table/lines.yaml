- id: table-lines-roman-with-side-caption
  family: table
  source: model-written
  text: |
    Solve the game whose pay-off matrix is given by
    Player B
    I II III
    I -2 0 0
    Player A II 4 2 1
    III -4 -3 0
  players: [Player A, Player B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [-2, 0, 0]
  - [4, 2, 1]
  - [-4, -3, 0]

- id: table-lines-caption-on-its-own-line
  family: table
  source: model-written
  text: |
    Q2. Use dominance (8 marks)
    Player B
    B1 B2 B3
    A1 1 7 2
    Player A
    A2 6 2 7
    A3 5 1 6
  players: [Player A, Player B]
  strategies:
  - [A1, A2, A3]
  - ['*', '*', '*']
  payoffs:
  - [1, 7, 2]
  - [6, 2, 7]
  - [5, 1, 6]

- id: table-lines-numbered-strategies
  family: table
  source: model-written
  text: |
    15.2-1. For the game having the following payoff table, determine the optimal strategy for each player.
    Player 2
    Strategy 1 2 3
    1 −3 −2 6
    Player 1 2 2 0 2
    3 5 −2 −4
  players: [Player 1, Player 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-3, -2, 6]
  - [2, 0, 2]
  - [5, -2, -4]

- id: table-lines-numbered-columns-only
  family: table
  source: model-written
  text: |
    Find the saddle point.
         1   2   3   4
    A    8  -2   9  -3
    B    6   5   6   8
  players: ['*', '*']
  strategies:
  - [A, B]
  - ['1', '2', '3', '4']
  payoffs:
  - [8, -2, 9, -3]
  - [6, 5, 6, 8]

- id: table-lines-numbered-rows-only
  family: table
  source: model-written
  text: |
    Solve graphically
    Player B
    I II
    Player A 1 4 -1
    2 0 3
    3 2 2
  players: ['*', '*']
  strategies:
  - ['1', '2', '3']
  - [I, II]
  payoffs:
  - [4, -1]
  - [0, 3]
  - [2, 2]

- id: table-lines-strategy-n-labels
  family: table
  source: model-written
  text: |
    Colin and Rowena play a zero-sum game.
    Rowena
    Strategy 1 Strategy 2 Strategy 3
    Colin Strategy 1 5 -2 1
    Strategy 2 0 4 3
  players: [Colin, Rowena]
  strategies:
  - [Strategy 1, Strategy 2]
  - ['*', '*', '*']
  payoffs:
  - [5, -2, 1]
  - [0, 4, 3]

- id: table-lines-plays-n-labels
  family: table
  source: model-written
  text: |
    A two person zero-sum game is represented by the following pay-off matrix for player A.
    B plays 1 B plays 2 B plays 3
    A plays 1 3 -1 2
    A plays 2 -2 4 0
    (a) Verify that there is no stable solution. (3)
  players: [A, B]
  strategies:
  - ['1', '2']
  - ['*', '*', '*']
  payoffs:
  - [3, -1, 2]
  - [-2, 4, 0]

- id: table-lines-two-word-labels
  family: table
  source: model-written
  text: |
    Two firms set prices. Profits are in millions of dollars.
    Firm B
    High Price Low Price
    Firm A High Price 10, 10 2, 15
    Low Price 15, 2 5, 5
    What is the Nash equilibrium?
  players: [Firm A, Firm B]
  strategies:
  - [High Price, Low Price]
  - [High Price, Low Price]
  payoffs:
  - - [10, 10]
    - [2, 15]
  - - [15, 2]
    - [5, 5]

- id: table-lines-negated-labels
  family: table
  source: model-written
  text: |
    Pepsi
    Advertise Don't advertise
    Coke Advertise (4, 3) (5, 1)
    Don't advertise (2, 5) (3, 2)
  players: [Coke, Pepsi]
  strategies:
  - [Advertise, Don't advertise]
  - [Advertise, Don't advertise]
  payoffs:
  - - [4, 3]
    - [5, 1]
  - - [2, 5]
    - [3, 2]

- id: table-lines-different-long-labels
  family: table
  source: model-written
  text: |
    Incumbent
    Cut price Keep price
    Entrant Stay out 0,10 0,8
    Enter -2,3 4,5
  players: [Entrant, Incumbent]
  strategies:
  - [Stay out, Enter]
  - [Cut price, Keep price]
  payoffs:
  - - [0, 10]
    - [0, 8]
  - - [-2, 3]
    - [4, 5]

- id: table-lines-prices-as-labels
  family: table
  source: model-written
  text: |
    Firm 2
    $10 $5
    Firm 1 $10 100, 100 30, 140
    $5 140, 30 60, 60
  players: [Firm 1, Firm 2]
  strategies:
  - [$10, $5]
  - [$10, $5]
  payoffs:
  - - [100, 100]
    - [30, 140]
  - - [140, 30]
    - [60, 60]

- id: table-lines-quantities-as-labels
  family: table
  source: model-written
  text: |
    Cournot duopoly.
           Q=15       Q=20
    Q=15   450,450   375,500
    Q=20   500,375   400,400
  players: ['*', '*']
  strategies:
  - [Q = 15, Q = 20]
  - [Q = 15, Q = 20]
  payoffs:
  - - [450, 450]
    - [375, 500]
  - - [500, 375]
    - [400, 400]

- id: table-lines-tabs-with-corner
  family: table
  source: model-written
  text: "Wife \\ Husband\tOpera\tBoxing\nOpera\t2, 1\t0, 0\nBoxing\t0, 0\t1, 2\n"
  players: [Wife, Husband]
  strategies:
  - [Opera, Boxing]
  - ['*', '*']
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-lines-markdown-bold
  family: table
  source: model-written
  text: |
    Alice and Bob play the game below.

    |   | **Bob: Cooperate** | **Bob: Defect** |
    |:--|:-:|:-:|
    | **Alice: Cooperate** | (3, 3) | (0, 5) |
    | **Alice: Defect** | (5, 0) | (1, 1) |
  players: [Alice, Bob]
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-markdown-role-prefix
  family: table
  source: model-written
  text: |
    | | Firm B: High | Firm B: Low |
    |---|---|---|
    | Firm A: High | 3, 3 | 0, 5 |
    | Firm A: Low | 5, 0 | 1, 1 |
  players: [Firm A, Firm B]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-ascii-box
  family: table
  source: model-written
  text: |
    +---+----+----+
    |   | H  | T  |
    +---+----+----+
    | H |  1 | -1 |
    +---+----+----+
    | T | -2 |  3 |
    +---+----+----+
  players: ['*', '*']
  strategies:
  - [H, T]
  - [H, T]
  payoffs:
  - [1, -1]
  - [-2, 3]

- id: table-lines-margins
  family: table
  source: model-written
  text: |
    | A ↓ / B → | B1 | B2 | B3 | Row min |
    |---|---|---|---|---|
    | A1 | 6 | 2 | 4 | 2 |
    | A2 | 7 | 5 | 6 | 5 ← maximin |
    | A3 | 3 | 1 | 8 | 1 |
    | Column max | 7 | 5 ← minimax | 8 | |
  players: ['*', '*']
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [6, 2, 4]
  - [7, 5, 6]
  - [3, 1, 8]

- id: table-lines-glosses
  family: table
  source: model-written
  text: |
    Zip ↓ / Zoom → C (Careful) A (Bold) Row min C (Careful) 0 −8 −8 A (Bold) +8 0 0 ← maximin Column max 8 0 ← minimax
  players: [Zip, Zoom]
  strategies:
  - [C, A]
  - [C, A]
  payoffs:
  - [0, -8]
  - [8, 0]

- id: table-lines-thousands
  family: table
  source: model-written
  text: |
    Payoffs to A in a zero-sum game:
       B1  B2
    A1 1,500 -2,000
    A2 -750 3,250
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1500, -2000]
  - [-750, 3250]

- id: table-lines-thousands-in-pairs
  family: table
  source: model-written
  text: |2
            Low           High
    Low  1,500, 1,500   500, 2,500
    High 2,500, 500   900, 1,200
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1500, 1500]
    - [500, 2500]
  - - [2500, 500]
    - [900, 1200]

- id: table-lines-dollars-in-pairs
  family: table
  source: model-written
  text: |2
          Left   Right
    Up    $2,000, $2,000   -$500, $3,000
    Down  $3,000, -$500   $0, $0
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [2000, 2000]
    - [-500, 3000]
  - - [3000, -500]
    - [0, 0]

- id: table-lines-mixed-scales
  family: table
  source: model-written
  text: |2
            Low           High
    Low  ($1m, $1m)   ($200k, $1.5m)
    High ($1.5m, $200k)   ($500k, $500k)
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1000, 1000]
    - [200, 1500]
  - - [1500, 200]
    - [500, 500]

- id: table-lines-fractions
  family: table
  source: model-written
  text: |
    Find the value of the game
    1/2 -3/4
    2½ 0
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1/2, -3/4]
  - [5/2, 0]

- id: table-lines-slash-pairs
  family: table
  source: model-written
  text: |2
       C    D
    C 3/3  0/5
    D 5/0  1/1
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-spaced-slash-pairs
  family: table
  source: model-written
  text: |2
       C    D
    C $30 / $30  $10 / $45
    D $45 / $10  $20 / $20
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [30, 30]
    - [10, 45]
  - - [45, 10]
    - [20, 20]

- id: table-lines-semicolon-pairs
  family: table
  source: model-written
  text: |2
       C    D
    C (3; 3)  (0; 5)
    D (5; 0)  (1; 1)
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-bare-semicolon-pairs
  family: table
  source: model-written
  text: |2
       C    D
    C 3;3  0;5
    D 5;0  1;-1
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, -1]

- id: table-lines-pairs-without-commas
  family: table
  source: model-written
  text: |
    Find the Nash equilibria.
    Share Grab
    Share 3 3 0 5
    Grab 5 0 1 1
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-starred-best-replies
  family: table
  source: model-written
  text: |2
       C    D
    C 3,3  0,5*
    D 5*,0  1*,1*
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-csv
  family: table
  source: model-written
  text: |
    ,B1,B2,B3
    A1,3,-1,4
    A2,1,2,3
  players: ['*', '*']
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [3, -1, 4]
  - [1, 2, 3]

- id: table-lines-csv-two-columns
  family: table
  source: model-written
  text: |
    ,Left,Right
    Up,100,200
    Mid,300,150
    Down,50,400
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - [Left, Right]
  payoffs:
  - [100, 200]
  - [300, 150]
  - [50, 400]

- id: table-lines-csv-quoted-pairs
  family: table
  source: model-written
  text: |
    ,C,D
    C,"3,3","0,5"
    D,"5,0","1,1"
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - [C, D]
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-csv-spaced
  family: table
  source: model-written
  text: |
    Strategy, B1, B2
    A1, 3, -1
    A2, 1, 2
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - [B1, B2]
  payoffs:
  - [3, -1]
  - [1, 2]

- id: table-lines-decimal-commas
  family: table
  source: model-written
  text: |
    ;B1;B2
    A1;0,5;-1
    A2;2;1,25
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1/2, -1]
  - [2, 5/4]

- id: table-lines-bare
  family: table
  source: model-written
  text: |
    3 -1
    -2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-lines-bare-pairs
  family: table
  source: model-written
  text: |
    (3,3) (0,5)
    (5,0) (1,1)
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-double-spaced
  family: table
  source: model-written
  text: |
    Solve this zero-sum game.

    Left Centre Right

    Top 2 -1 0

    Bottom 1 3 -2

    2. Explain what a saddle point is.
  players: ['*', '*']
  strategies:
  - [Top, Bottom]
  - [Left, Centre, Right]
  payoffs:
  - [2, -1, 0]
  - [1, 3, -2]

- id: table-lines-label-on-its-own-line
  family: table
  source: model-written
  text: |
    Suspect 2
    Quiet Fink
    Suspect 1
    Quiet
    2, 2 0, 3
    Fink
    3, 0 1, 1
  players: [Suspect 1, Suspect 2]
  strategies:
  - [Quiet, Fink]
  - [Quiet, Fink]
  payoffs:
  - - [2, 2]
    - [0, 3]
  - - [3, 0]
    - [1, 1]

- id: table-lines-cell-a-line
  family: table
  source: model-written
  text: |
    Nile Air and Delta Jet have an agreement.
    Delta Jet
    Keep
    Break
    Nile Air
    Keep
    8, 8
    2, 10
    Break
    10, 2
    4, 4
    Which is the dominant strategy?
  players: [Nile Air, Delta Jet]
  strategies:
  - [Keep, Break]
  - [Keep, Break]
  payoffs:
  - - [8, 8]
    - [2, 10]
  - - [10, 2]
    - [4, 4]

- id: table-lines-cell-a-line-numbered
  family: table
  source: model-written
  text: |
    Solve the game:
    Player B
    1
    2
    3
    Player A
    1
    4
    -1
    0
    2
    2
    3
    5
  players: ['*', '*']
  strategies:
  - ['1', '2']
  - ['1', '2', '3']
  payoffs:
  - [4, -1, 0]
  - [2, 3, 5]

- id: table-lines-split-subscripts
  family: table
  source: model-written
  text: |
    Solve the game.
    B 1 B 2
    A 1 4 -1
    A 2 2 3
  players: [A, B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, -1]
  - [2, 3]

- id: table-lines-lower-case
  family: table
  source: model-written
  text: |
    find the nash eq pls
    player 2
    cooperate defect
    player 1 cooperate 3,3 0,5
    defect 5,0 1,1
  players: [Player 1, Player 2]
  strategies:
  - [Cooperate, Defect]
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-upper-case
  family: table
  source: model-written
  text: |
    FIND THE NASH EQUILIBRIUM.
    FIRM B
    HIGH PRICE LOW PRICE
    FIRM A HIGH PRICE 3,3 0,5
    LOW PRICE 5,0 1,1
  players: [FIRM A, FIRM B]
  strategies:
  - [HIGH PRICE, LOW PRICE]
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-lines-other-scripts
  family: table
  source: model-written
  text: |
    Zoë \ 李明 | 左 | 右
    Вверх | 1 | -2
    Вниз | 0 | 3
  players: [Zoë, 李明]
  strategies:
  - [Вверх, Вниз]
  - [左, 右]
  payoffs:
  - [1, -2]
  - [0, 3]

- id: table-lines-possessive-captions
  family: table
  source: model-written
  text: |
    Table 14.3
    Zenith's Strategy
    Small Large
    Acme's Strategy Small 5, 5 1, 8
    Large 8, 1 2, 2
  players: [Acme, Zenith]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [5, 5]
    - [1, 8]
  - - [8, 1]
    - [2, 2]

- id: table-lines-both-captions-above
  family: table
  source: model-written
  text: "Player A\tPlayer B\nI\tII\tIII\nI\t3\t2\t4\nII\t-1\t4\t2\n"
  players: [Player A, Player B]
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, 2, 4]
  - [-1, 4, 2]

- id: table-lines-probabilities-in-labels
  family: table
  source: model-written
  text: |2
              Left (q)   Right (1-q)
    Up (p)      2,1        0,0
    Down (1-p)  0,0        1,2
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-lines-one-row-an-outcome
  family: table
  source: model-written
  text: |
    The payoffs are in the table.
    | Firm A | Firm B | Profit of A | Profit of B |
    |---|---|---|---|
    | High | High | 10 | 10 |
    | High | Low | 2 | 15 |
    | Low | High | 15 | 2 |
    | Low | Low | 5 | 6 |
  players: [Firm A, Firm B]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [10, 10]
    - [2, 15]
  - - [15, 2]
    - [5, 6]

- id: table-lines-one-row-an-outcome-one-payoff
  family: table
  source: model-written
  text: "A zero-sum game:\nAnn\tBob\tPayoff to Ann\nUp\tLeft\t4\nUp\tRight\t-1\nDown\tLeft\t0\nDown\tRight\t2\n"
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [4, -1]
  - [0, 2]

- id: table-lines-html
  family: table
  source: model-written
  text: |
    <table><tr><th></th><th>L</th><th>R</th></tr><tr><th>U</th><td>1</td><td>-2</td></tr><tr><th>D</th><td>-3</td><td>4</td></tr></table>
  players: ['*', '*']
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - [1, -2]
  - [-3, 4]

- id: table-lines-title-above
  family: table
  source: model-written
  text: |
    Homework 3
    Spring 2021

     L R
    U 1 -2
    D -3 4
  players: ['*', '*']
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - [1, -2]
  - [-3, 4]

- id: table-lines-wrapped-row-label
  family: table
  source: model-written
  text: |
    Consider this game.
    High price Low price
    High
    price 5,5 1,8
    Low
    price 8,1 2,2
  players: ['*', '*']
  strategies:
  - [High price, Low price]
  - ['*', '*']
  payoffs:
  - - [5, 5]
    - [1, 8]
  - - [8, 1]
    - [2, 2]

- id: table-lines-latex-mixed-numbers
  family: table
  source: model-written
  text: |
    Find the saddle point of \begin{bmatrix} -3\frac{1}{4} & 2 \\ 0 & 1\tfrac23 \end{bmatrix}
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-13/4, 2]
  - [0, 5/3]

- id: table-lines-space-after-the-currency-sign
  family: table
  source: model-written
  text: |
    Find the value of the game.
    | | Hold | Sell |
    | Buy | –₹ 7,250 | ₹ 1,25,500 |
    | Wait | ₹ 900 | − ₹ 3,000 |
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-7250, 125500]
  - [900, -3000]
