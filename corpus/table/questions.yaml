- id: table-questions-plan-letters
  family: table
  source: model-written
  text: |
    Solve the game.
            Plan P  Plan Q
    Plan X   3   -1
    Plan Y   -2   4
  players: ['*', '*']
  strategies:
  - [Plan X, Plan Y]
  - [Plan P, Plan Q]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-plan-letter-and-word
  family: table
  source: model-written
  text: |
    Solve the game.
    | | Left | Right |
    | Wait | 3 | -1 |
    | Plan Y | -2 | 4 |
  players: ['*', '*']
  strategies:
  - [Wait, Plan Y]
  - [Left, Right]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-plan-y-in-both
  family: table
  source: model-written
  text: |
    Solve the game.
    | | X | Y |
    | Plan X | 3 | -1 |
    | Plan Y | -2 | 4 |
  players: ['*', '*']
  strategies:
  - [Plan X, Plan Y]
  - [X, Y]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-bracketed-roman-labels
  family: table
  source: model-written
  text: |
    Solve the following game.
               Player B
               (i)  (ii)
    Player A (i)  3   -1
             (ii)  -2   4
             (iii)  0   1
  players: [Player A, Player B]
  strategies:
  - [i, ii, iii]
  - [i, ii]
  payoffs:
  - [3, -1]
  - [-2, 4]
  - [0, 1]

- id: table-questions-bracketed-roman-rows
  family: table
  source: model-written
  text: |
    Solve the following game.
         B1  B2  B3
    (i)  3   -1  5
    (ii)  -2   4  0
  players: ['*', '*']
  strategies:
  - [i, ii]
  - [B1, B2, B3]
  payoffs:
  - [3, -1, 5]
  - [-2, 4, 0]

- id: table-questions-dotted-letter-rows
  family: table
  source: model-written
  text: |
    Solve the following game.
         X   Y
    A.   3   -1
    B.  -2   4
    C.   0   1
  players: ['*', '*']
  strategies:
  - [A, B, C]
  - [X, Y]
  payoffs:
  - [3, -1]
  - [-2, 4]
  - [0, 1]

- id: table-questions-numbered-word-rows
  family: table
  source: model-written
  text: |
    The pay-off matrix of a zero-sum game is
                   1. Advertise   2. Cut price
    1. Advertise     3     -1
    2. Cut price    -2     4
  players: ['*', '*']
  strategies:
  - [Advertise, Cut price]
  - [Advertise, Cut price]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-cells-a-wins
  family: table
  source: model-written
  text: |
    A and B play the following game. A chooses the row.
    | | Heads | Tails |
    | Heads | A wins 3 | B wins 2 |
    | Tails | A loses 1 | Draw |
  players: [A, B]
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - [3, -2]
  - [-1, 0]

- id: table-questions-cells-pays
  family: table
  source: model-written
  text: |
    Ravi and Sita play a game with these results.
    Ravi \ Sita | One | Two
    One | Sita pays Ravi 2 | Ravi pays Sita 3
    Two | Ravi pays Sita 3 | Sita pays Ravi 4
  players: [Ravi, Sita]
  strategies:
  - [One, Two]
  - [One, Two]
  payoffs:
  - [2, -3]
  - [-3, 4]

- id: table-questions-cells-win-lose
  family: table
  source: model-written
  text: |
    The table shows the result for the row player in a zero-sum game.
    | | Rock | Paper | Scissors |
    | Rock | Draw | Lose | Win |
    | Paper | Win | Draw | Lose |
    | Scissors | Lose | Win | Draw |
  players: ['*', '*']
  strategies:
  - [Rock, Paper, Scissors]
  - [Rock, Paper, Scissors]
  payoffs:
  - [0, -1, 1]
  - [1, 0, -1]
  - [-1, 1, 0]

- id: table-questions-cells-gain-loss
  family: table
  source: model-written
  text: |
    The outcomes for Firm A against Firm B are given in the table. Solve the game.
    | | B1 | B2 |
    | A1 | gain 5 | loss 3 |
    | A2 | loss 2 | gain 4 |
  players: [Firm A, Firm B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [5, -3]
  - [-2, 4]

- id: table-questions-commute-minimised
  family: table
  source: model-written
  text: |
    Ali and Bea each pick a route. The table shows their commute in minutes (Ali, Bea); both want to get there as quickly as possible.
    Ali \ Bea | Bridge | Tunnel
    Bridge | 40, 40 | 20, 30
    Tunnel | 30, 20 | 50, 50
  players: [Ali, Bea]
  strategies:
  - [Bridge, Tunnel]
  - [Bridge, Tunnel]
  payoffs:
  - - [-40, -40]
    - [-20, -30]
  - - [-30, -20]
    - [-50, -50]

- id: table-questions-as-few-as-possible
  family: table
  source: model-written
  text: |
    The entries are demerits, and each player wants as few as possible.
    Ali \ Bea | Bridge | Tunnel
    Bridge | 4, 4 | 2, 3
    Tunnel | 3, 2 | 5, 5
  players: [Ali, Bea]
  strategies:
  - [Bridge, Tunnel]
  - [Bridge, Tunnel]
  payoffs:
  - - [-4, -4]
    - [-2, -3]
  - - [-3, -2]
    - [-5, -5]

- id: table-questions-flat-company
  family: table
  source: model-written
  text: |
    Solve the game whose payoff matrix for company A is given below Company B I II III Company A I 2 -2 3 II -3 5 -1 III 1 0 4 (Apr/May 2019)
  players: [Company A, Company B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [2, -2, 3]
  - [-3, 5, -1]
  - [1, 0, 4]

- id: table-questions-flat-unpunctuated-owner
  family: table
  source: model-written
  text: |
    Find the saddle point of the game with payoffs to player A Player B B1 B2 Player A A1 2 -2 A2 -3 5 Is the game fair
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [2, -2]
  - [-3, 5]

- id: table-questions-flat-payoff-matrix-then-caption
  family: table
  source: model-written
  text: |
    Solve the following pay-off matrix Player B 1 2 3 Player A 1 2 -2 7 2 -3 5 1
  players: [Player A, Player B]
  strategies:
  - ['1', '2']
  - ['1', '2', '3']
  payoffs:
  - [2, -2, 7]
  - [-3, 5, 1]

- id: table-questions-flat-profits
  family: table
  source: model-written
  text: |
    The matrix shows profits for Coke and Pepsi Pepsi Advertise Don't advertise Coke Advertise 5, 5 9, 2 Don't advertise 2, 9 7, 7 What is the dominant strategy for Coke?
  players: [Coke, Pepsi]
  strategies:
  - [Advertise, Don't advertise]
  - [Advertise, Don't advertise]
  payoffs:
  - - [5, 5]
    - [9, 2]
  - - [2, 9]
    - [7, 7]

- id: table-questions-forum-own-answer
  family: table
  source: model-written
  text: |
    stuck on this: payoff matrix [2 -1; -3 4]. I keep getting p = 0.7 and value 0.5 but the answer key says 1/2. Where am I going wrong
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [2, -1]
  - [-3, 4]

- id: table-questions-forum-textbook-says
  family: table
  source: model-written
  text: |
    Zero-sum game, matrix {{2,-1},{-3,4}}. The textbook gives the value as 0.5 and my friend gets 2. Who is right?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [2, -1]
  - [-3, 4]

- id: table-questions-numpy-array
  family: table
  source: model-written
  text: |
    A = np.array([[2, -1, 0],
                  [-3, 4, 1]])
    this is the row player's payoff in a zero-sum game, how do I get the value?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -1, 0]
  - [-3, 4, 1]

- id: table-questions-rows-wise-labels
  family: table
  source: model-written
  text: |
    Solve the 3 × 2 game whose pay off matrix (to A) is given row-wise. B's strategies are B1, B2.
    A1: 2, −5
    A2: 4, 1
    A3: −3, 7
  players: [A, B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2]
  payoffs:
  - [2, -5]
  - [4, 1]
  - [-3, 7]

- id: table-questions-rows-in-sentence
  family: table
  source: model-written
  text: |
    The payoff matrix of Player A against Player B has first row 2, -5, 3, second row 4, 1, 0 and third row -3, 7, 6. Find the saddle point.
  players: [Player A, Player B]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 3]
  - [4, 1, 0]
  - [-3, 7, 6]

- id: table-questions-rows-in-sentences
  family: table
  source: model-written
  text: |
    In a zero-sum game the first row of the payoff matrix is 2, -5, 3. The second row is 4, 1, 0. Find the value.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 3]
  - [4, 1, 0]

- id: table-questions-rows-semicolons
  family: table
  source: model-written
  text: |
    A's payoffs against B1, B2, B3 are: A1: 2, -5, 3; A2: 4, 1, 0. Solve graphically.
  players: [A, B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [2, -5, 3]
  - [4, 1, 0]

- id: table-questions-rows-arrows
  family: table
  source: model-written
  text: |
    Zero-sum game. Columns: Left, Middle, Right
    Up -> 2, -5, 3
    Down -> 4, 1, 0
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - [2, -5, 3]
  - [4, 1, 0]

- id: table-questions-rows-bullets
  family: table
  source: model-written
  text: |
    Player 1 picks the row, Player 2 picks the column (Left or Right). The payoff table is:
    - Top: (3,1), (0,2)
    - Bottom: (1,1), (4,0)
    Find all NE.
  players: [Player 1, Player 2]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [1, 1]
    - [4, 0]

- id: table-questions-row-n-equals
  family: table
  source: model-written
  text: |
    Solve the game. Row 1 = (2, -5, 3), Row 2 = (4, 1, 0).
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 3]
  - [4, 1, 0]

- id: table-questions-multirow-latex
  family: table
  source: model-written
  text: |
    \begin{table}[h]
    \centering
    \setlength{\extrarowheight}{2pt}
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Player $2$}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$}  & \multicolumn{1}{c}{$R$} \\\cline{3-4}
    \multirow{2}*{Player $1$}  & $T$ & $(3,1)$ & $(0,2)$ \\\cline{3-4}
     & $B$ & $(1,1)$ & $(4,0)$ \\\cline{3-4}
    \end{tabular}
    \caption{A $2\times 2$ game}
    \end{table}
  players: [Player 1, Player 2]
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [1, 1]
    - [4, 0]

- id: table-questions-sgame-latex
  family: table
  source: model-written
  text: |
    Find the equilibria.
    \begin{game}{2}{2}[Alice][Bob]
     & $L$ & $R$\\
    $T$ & $3,1$ & $0,2$\\
    $B$ & $1,1$ & $4,0$
    \end{game}
  players: [Alice, Bob]
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [1, 1]
    - [4, 0]

- id: table-questions-markdown-two-header-rows
  family: table
  source: model-written
  text: |
    |  |  | **Firm 2** |  |
    |---|---|---|---|
    |  |  | Collude | Cheat |
    | **Firm 1** | Collude | 10, 10 | 2, 14 |
    |  | Cheat | 14, 2 | 5, 5 |
    Each firm would earn $10 million by colluding. Why is that not an equilibrium?
  players: [Firm 1, Firm 2]
  strategies:
  - [Collude, Cheat]
  - [Collude, Cheat]
  payoffs:
  - - [10, 10]
    - [2, 14]
  - - [14, 2]
    - [5, 5]

- id: table-questions-repeated-captions
  family: table
  source: model-written
  text: |
    Revenues in $m per day.
    | | | Iraq | Iraq |
    | | | Low | High |
    | Iran | Low | 46, 42 | 26, 44 |
    | Iran | High | 52, 22 | 32, 24 |
  players: [Iran, Iraq]
  strategies:
  - [Low, High]
  - [Low, High]
  payoffs:
  - - [46, 42]
    - [26, 44]
  - - [52, 22]
    - [32, 24]

- id: table-questions-story-with-figures
  family: table
  source: model-written
  text: |
    Boeing and Airbus are deciding whether to build a new 150-seat jet. Development costs $2 billion and the market can only support one producer. The payoff matrix below shows profits in millions (Boeing, Airbus).
                            Airbus
                      Produce    Don't produce
    Boeing  Produce     -5, -5      100, 0
       Don't produce    0, 100      0, 0
    a) Find the Nash equilibria. b) Suppose the EU pays Airbus a subsidy of 25. What changes?
  players: [Boeing, Airbus]
  strategies:
  - [Produce, Don't produce]
  - [Produce, Don't produce]
  payoffs:
  - - [-5, -5]
    - [100, 0]
  - - [0, 100]
    - [0, 0]

- id: table-questions-story-price-levels
  family: table
  source: model-written
  text: |
    Gas Go and Fuel Up are the only two gas stations in a town of 4,000 people. Each can charge a high price ($4 a gallon) or a low price ($3 a gallon). Their daily profits are given in the payoff matrix; the first entry is Gas Go's profit.
    Fuel Up
    High price Low price
    Gas Go High price $800, $800 $200, $1,100
    Low price $1,100, $200 $500, $500
    (a) Does Gas Go have a dominant strategy?
  players: [Gas Go, Fuel Up]
  strategies:
  - [High price, Low price]
  - [High price, Low price]
  payoffs:
  - - [800, 800]
    - [200, 1100]
  - - [1100, 200]
    - [500, 500]

- id: table-questions-union-wage-increase
  family: table
  source: model-written
  text: |
    A company is negotiating with its union. The table gives the wage increase in paise per hour won by the union.
                 Company
                 C1  C2  C3
    Union  U1    20  15  12
           U2    25  14  8
    Find the best strategies.
  players: [Union, Company]
  strategies:
  - [U1, U2]
  - [C1, C2, C3]
  payoffs:
  - [20, 15, 12]
  - [25, 14, 8]

- id: table-questions-cost-to-company-columns
  family: table
  source: model-written
  text: |
    The costs to the company are given for every pair of strategy choices.
                 Company strategies
                 I  II  III
    Union  I    20  15  12
    strategies II    25  14  8
    What strategy will the two sides adopt? Also determine the value of the game.
  players: [Union, Company]
  strategies:
  - [I, II]
  - [I, II, III]
  payoffs:
  - [20, 15, 12]
  - [25, 14, 8]

- id: table-questions-market-share-gain
  family: table
  source: model-written
  text: |
    Two firms ABC and XYZ compete. The table shows ABC's market share (%).
    ABC / XYZ, No advertising, Medium advertising, Heavy advertising
    No advertising, 50, 40, 28
    Medium advertising, 70, 50, 45
    Heavy advertising, 75, 52, 50
  players: [ABC, XYZ]
  strategies:
  - [No advertising, Medium advertising, Heavy advertising]
  - [No advertising, Medium advertising, Heavy advertising]
  payoffs:
  - - [50, 50]
    - [40, 60]
    - [28, 72]
  - - [70, 30]
    - [50, 50]
    - [45, 55]
  - - [75, 25]
    - [52, 48]
    - [50, 50]

- id: table-questions-yards-offense
  family: table
  source: model-written
  text: |
    The table shows the expected yards gained by the offense. The defense wants to keep this as small as possible.
                Defense
              Stop run   Stop pass
    Offense Run    1     5
            Pass   9    -2
  players: [Offense, Defense]
  strategies:
  - [Run, Pass]
  - [Stop run, Stop pass]
  payoffs:
  - [1, 5]
  - [9, -2]

- id: table-questions-days-of-bombing
  family: table
  source: model-written
  text: |
    In the Battle of the Bismarck Sea (1943), the entries are days of bombing. Kenney wants to maximize them and Imamura wants to minimize them.
               Imamura
               North  South
    Kenney North  2  2
           South  1  3
  players: [Kenney, Imamura]
  strategies:
  - [North, South]
  - [North, South]
  payoffs:
  - [2, 2]
  - [1, 3]

- id: table-questions-votes
  family: table
  source: model-written
  text: |
    Two politicians have 2 days left to campaign. Entries are net votes won by Candidate A from Candidate B (in units of 1,000 votes).
       City  Suburb
    City 3 -2
    Suburb -1 4
  players: [Candidate A, Candidate B]
  strategies:
  - [City, Suburb]
  - [City, Suburb]
  payoffs:
  - [3, -2]
  - [-1, 4]

- id: table-questions-goals-conceded
  family: table
  source: model-written
  text: |
    The table shows the goals Rovers expect to concede against City in this zero-sum game.
    Rovers \ City | Attack | Counter
    Press | 2 | 3
    Sit back | 1 | 4
  players: [Rovers, City]
  strategies:
  - [Press, Sit back]
  - [Attack, Counter]
  payoffs:
  - [-2, -3]
  - [-1, -4]

- id: table-questions-column-first
  family: table
  source: model-written
  text: |
    Careful: in each cell Bob's payoff is written first, then Ann's.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [1, 4]
    - [7, 2]
  - - [3, 9]
    - [6, 5]

- id: table-questions-slash-pairs
  family: table
  source: model-written
  text: |
    Payoffs: Ann / Bob
                  Bob
              Left    Right
    Ann Up    4 / 1   2 / 7
        Down  9 / 3   5 / 6
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-mankiw-lines
  family: table
  source: model-written
  text: |
    Consider trade relations between the United States and Mexico.
    | | Mexico: Low tariffs | Mexico: High tariffs |
    | United States: Low tariffs | U.S. gains $25 billion; Mexico gains $25 billion | U.S. gains $10 billion; Mexico gains $30 billion |
    | United States: High tariffs | U.S. gains $30 billion; Mexico gains $10 billion | U.S. gains $20 billion; Mexico gains $20 billion |
    What is the dominant strategy for the United States?
  players: [United States, Mexico]
  strategies:
  - [Low tariffs, High tariffs]
  - [Low tariffs, High tariffs]
  payoffs:
  - - [25, 25]
    - [10, 30]
  - - [30, 10]
    - [20, 20]

- id: table-questions-mcq-inline
  family: table
  source: model-written
  text: |
    Q12. The value of the game
            B1  B2
       A1   4   6
       A2   3   2
    for Player A and Player B is
    (1) 2  (2) 3  (3) 4  (4) 6
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 6]
  - [3, 2]

- id: table-questions-mcq-numbers-lines
  family: table
  source: model-written
  text: |
    The saddle point of the game with payoff matrix
    4 6
    3 2
    is:
    A. 2
    B. 3
    C. 4
    D. 6
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [4, 6]
  - [3, 2]

- id: table-questions-marks-co-bl
  family: table
  source: model-written
  text: |
    7 a) Solve the game. 7M CO4 L3
    Player B
    B1 B2
    Player A A1 4 6
    A2 3 2
    b) Explain the rules of dominance. 7M CO4 L2
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 6]
  - [3, 2]

- id: table-questions-marks-on-last-row
  family: table
  source: model-written
  text: |
    Solve the game.
    Player B
    B1 B2
    Player A A1 4 6
    A2 3 2 [10M]
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 6]
  - [3, 2]

- id: table-questions-bracket-bars
  family: table
  source: model-written
  text: |
    Solve using dominance.
                  Player B
                [ 1  7  2 ]
    Player A    [ 6  2  7 ]
                [ 5  1  6 ]
  players: [Player A, Player B]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1, 7, 2]
  - [6, 2, 7]
  - [5, 1, 6]

- id: table-questions-ascii-box
  family: table
  source: model-written
  text: |
    +--------------+--------+--------+
    | Cop \ Robber | Bank   | Shop   |
    +==============+========+========+
    | Bank         | 2, -5  | -1, 1  |
    +--------------+--------+--------+
    | Shop         | -3, 5  | 1, -1  |
    +--------------+--------+--------+
  players: [Cop, Robber]
  strategies:
  - [Bank, Shop]
  - [Bank, Shop]
  payoffs:
  - - [2, -5]
    - [-1, 1]
  - - [-3, 5]
    - [1, -1]

- id: table-questions-two-tables-each
  family: table
  source: model-written
  text: |
    Ann chooses the row and Bob the column.
    Ann's payoffs:
          Left Right
    Up     4   2
    Down   9   5
    Bob's payoffs:
          Left Right
    Up     1   7
    Down   3   6
    Find the Nash equilibria.
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-quantities
  family: table
  source: model-written
  text: |
    Cournot duopoly, profits below.
                     Firm 2
                   Q = 10    Q = 20
    Firm 1  Q = 10   40, 40    20, 50
            Q = 20   50, 20    30, 30
  players: [Firm 1, Firm 2]
  strategies:
  - [Q = 10, Q = 20]
  - [Q = 10, Q = 20]
  payoffs:
  - - [40, 40]
    - [20, 50]
  - - [50, 20]
    - [30, 30]

- id: table-questions-probabilities-in-labels
  family: table
  source: model-written
  text: |
    Find p and q.
                       Column
                   Left (q)   Right (1-q)
    Row  Up (p)      4, 1      2, 7
         Down (1-p)  9, 3      5, 6
  players: [Row, Column]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-labels-with-abbreviations
  family: table
  source: model-written
  text: |2
                              Prisoner 2
                         Cooperate (C)   Defect (D)
    Prisoner 1  Cooperate (C)   -1, -1     -9, 0
                Defect (D)      0, -9      -6, -6
  players: [Prisoner 1, Prisoner 2]
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [-1, -1]
    - [-9, 0]
  - - [0, -9]
    - [-6, -6]

- id: table-questions-ranks
  family: table
  source: model-written
  text: "Outcomes are ranked from 4 (best) to 1 (worst).\nKim \\ Lee\tYield\tFight\nYield\t3,3\t2,4\nFight\t4,2\t1,1\n"
  players: [Kim, Lee]
  strategies:
  - [Yield, Fight]
  - [Yield, Fight]
  payoffs:
  - - [3, 3]
    - [2, 4]
  - - [4, 2]
    - [1, 1]

- id: table-questions-you-and-rival
  family: table
  source: model-written
  text: |
    You and your rival must decide at the same time whether to advertise. Your payoff is the first number.
                Rival
                Ad     No ad
    You  Ad     4,4    20,1
         No ad  1,20   10,10
  players: [You, Rival]
  strategies:
  - [Ad, No ad]
  - [Ad, No ad]
  payoffs:
  - - [4, 4]
    - [20, 1]
  - - [1, 20]
    - [10, 10]

- id: table-questions-long-format-csv
  family: table
  source: model-written
  text: |
    Ann,Bob,Ann payoff,Bob payoff
    Up,Left,4,1
    Up,Right,2,7
    Down,Left,9,3
    Down,Right,5,6
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-nested-pairs
  family: table
  source: model-written
  text: |
    game = [[(3,3),(0,5)],[(5,0),(1,1)]] find nash eq
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-questions-blank-cell
  family: refuse
  source: model-written
  text: |
    Solve the game.
    | | B1 | B2 | B3 |
    | A1 | 3 | | 4 |
    | A2 | 1 | 2 | 0 |
  refuse: missing

- id: table-questions-dash-cell
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibrium.
    | | Bob: L | Bob: R |
    | Ann: U | 3, 1 | — |
    | Ann: D | 1, 2 | 0, 4 |
  refuse: missing

- id: table-questions-half-pair
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibrium.
    | | Left | Right |
    | Up | 3, 1 | 2 |
    | Down | 1, 2 | 0, 4 |
  refuse: missing

- id: table-questions-missing-row
  family: refuse
  source: model-written
  text: |
    Player A has three strategies A1, A2 and A3, and Player B has two. Solve the game.
        B1 B2
    A1  3  1
    A2  2  4
  refuse: missing

- id: table-questions-ragged-latex
  family: refuse
  source: model-written
  text: |
    Solve the game $\begin{pmatrix} 3 & 1 & 4 \\ 2 & 5 \\ 0 & 6 & 1 \end{pmatrix}$
  refuse: missing

- id: table-questions-duplicate-row
  family: refuse
  source: model-written
  text: |
    Solve the game.
        B1 B2
    A1  3  1
    A2  2  4
    A1  5  1
  refuse: conflict

- id: table-questions-prose-contradicts
  family: refuse
  source: model-written
  text: |
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    If Ann plays Up and Bob plays Left, Ann gets 6. Find the equilibrium.
  refuse: conflict

- id: table-questions-sales-data
  family: refuse
  source: model-written
  text: |
    Calculate the average sales of each branch.
           Jan  Feb  Mar
    North  12  15  11
    South  9  14  20
  refuse: no-game

- id: table-questions-farmer-weather
  family: refuse
  source: model-written
  text: |
    A farmer must choose a crop. The payoff table gives profit under each kind of weather, whose probabilities are 0.3 and 0.7. Which crop maximises expected profit?
           Dry  Wet
    Wheat  12  15
    Rice  4  24
  refuse: no-game

- id: table-questions-paid-to
  family: table
  source: model-written
  text: |
    The table shows the amount paid to Ann.
    Ann \ Bob | L | R
    U | 3 | 1
    D | 2 | 4
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-questions-all-caps
  family: table
  source: model-written
  text: |
    RITA AND COLIN PLAY THE GAME BELOW. RITA'S PAYOFF IS LISTED FIRST.
    RITA \ COLIN | LEFT | RIGHT
    UP | 4, 1 | 2, 7
    DOWN | 9, 3 | 5, 6
  players: ['*', '*']
  strategies:
  - [UP, DOWN]
  - [LEFT, RIGHT]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-customers-switch
  family: table
  source: model-written
  text: |
    Two cafes compete. Each entry is the number of customers who switch from Beanery to Cafe Uno.
    Cafe Uno \ Beanery | Coupon | Music
    Coupon | 30 | 10
    Music | 20 | 40
    Solve the game.
  players: [Cafe Uno, Beanery]
  strategies:
  - [Coupon, Music]
  - [Coupon, Music]
  payoffs:
  - [30, 10]
  - [20, 40]

- id: table-questions-server-wins
  family: table
  source: model-written
  text: |
    In tennis, the table shows the percentage of points the server wins.
    Server \ Receiver | Forehand | Backhand
    Forehand | 58 | 79
    Backhand | 73 | 49
    Find the mixed equilibrium.
  players: [Server, Receiver]
  strategies:
  - [Forehand, Backhand]
  - [Forehand, Backhand]
  payoffs:
  - - [58, 42]
    - [79, 21]
  - - [73, 27]
    - [49, 51]

- id: table-questions-save-rate
  family: table
  source: model-written
  text: |
    The entries give the probability (%) that the keeper saves the shot. Zero-sum? Solve.
    Kicker \ Keeper | Left | Right
    Left | 60 | 10
    Right | 20 | 70
  players: [Keeper, Kicker]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [60, 40]
    - [20, 80]
  - - [10, 90]
    - [70, 30]

- id: table-questions-viewers
  family: table
  source: model-written
  text: |
    Two networks are vying for an audience of 100 million viewers. The table shows the number of viewers (in millions) who watch Network 1; the rest watch Network 2.
                 Network 2
                 Western  Soap
    Network 1 Western 35 15
              Soap 45 58
    Does this game have a saddle point?
  players: [Network 1, Network 2]
  strategies:
  - [Western, Soap]
  - [Western, Soap]
  payoffs:
  - - [35, 65]
    - [15, 85]
  - - [45, 55]
    - [58, 42]

- id: table-questions-happiness
  family: table
  source: model-written
  text: |
    Pat and Chris are choosing what to do tonight. The numbers show how much each of them enjoys the evening.
    Pat \ Chris | Opera | Fight
    Opera | 2,1 | 0,0
    Fight | 0,0 | 1,2
  players: [Pat, Chris]
  strategies:
  - [Opera, Fight]
  - [Opera, Fight]
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-questions-describes-setting
  family: table
  source: model-written
  text: |
    The table below shows an advertising war between Ford and GM.
    Ford \ GM | Rebate | None
    Rebate | 2,1 | 5,0
    None | 0,5 | 3,3
  players: [Ford, GM]
  strategies:
  - [Rebate, None]
  - [Rebate, None]
  payoffs:
  - - [2, 1]
    - [5, 0]
  - - [0, 5]
    - [3, 3]

- id: table-questions-fines-pairs
  family: table
  source: model-written
  text: |
    Two firms are under investigation. Each cell lists the fine (in $m) paid by Acme and then by Zenith.
    Acme \ Zenith | Report | Deny
    Report | 20, 20 | 0, 50
    Deny | 50, 0 | 5, 5
    Find the equilibrium.
  players: [Acme, Zenith]
  strategies:
  - [Report, Deny]
  - [Report, Deny]
  payoffs:
  - - [-20, -20]
    - [0, -50]
  - - [-50, 0]
    - [-5, -5]

- id: table-questions-costs-pairs
  family: table
  source: model-written
  text: |
    The entries are costs, so lower is better. North's cost is first.
    | North \ South | Abate | Pollute |
    | Abate | 6, 6 | 9, 4 |
    | Pollute | 4, 9 | 8, 8 |
  players: [North, South]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [-6, -6]
    - [-9, -4]
  - - [-4, -9]
    - [-8, -8]

- id: table-questions-loss-matrix-row
  family: table
  source: model-written
  text: |
    The following is the loss matrix of Player A. Solve it.
        B1 B2
    A1 3 1
    A2 2 4
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [-3, -1]
  - [-2, -4]

- id: table-questions-gain-of-b
  family: table
  source: model-written
  text: |
    Solve the game. The entries represent the gains of player B.
        B1 B2
    A1 3 1
    A2 2 4
  players: [Player B, Player A]
  strategies:
  - [B1, B2]
  - [A1, A2]
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-questions-b-on-rows
  family: table
  source: model-written
  text: |
    The pay-off to player A is given below (note that B is on the rows).
              Player A
              A1  A2  A3
    Player B B1 3 1 0
             B2 2 4 -5
  players: [Player A, Player B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2]
  payoffs:
  - [3, 2]
  - [1, 4]
  - [0, -5]

- id: table-questions-positive-means
  family: table
  source: model-written
  text: |
    A positive entry means Colin pays Rose; a negative one means Rose pays Colin.
    Rose \ Colin | A | B
    A | 3 | -1
    B | -2 | 4
  players: [Rose, Colin]
  strategies:
  - [A, B]
  - [A, B]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-course-code
  family: table
  source: model-written
  text: |
    MATH 340 Homework 6, due 12 March. Problem 3 (10 points): find the value of the game
    [ 3 -1 ]
    [-2  4 ]
    Show all your work. You will lose 2 points for an unsimplified answer.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-page-noise
  family: table
  source: model-written
  text: |
    Code No: 137DV   R16   Time: 3 Hours   Max. Marks: 75
    8. Solve the following game. [10]
    Player B
    B1 B2
    Player A A1 3 -1
    A2 -2 4
    Page 2 of 3
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-strategies-listed
  family: table
  source: model-written
  text: |
    Anil and Bala can each grow Rice or Cassava. Anil has the rows. The bimatrix is
    (1,3) (2,2)
    (4,4) (3,1)
  players: [Anil, Bala]
  strategies:
  - [Rice, Cassava]
  - [Rice, Cassava]
  payoffs:
  - - [1, 3]
    - [2, 2]
  - - [4, 4]
    - [3, 1]

- id: table-questions-answer-given
  family: table
  source: model-written
  text: |
    Solve the following game.
            Player B
             I  II
    Player A I  5  1
            II  3  4
    [Ans. A (1/5, 4/5), B (3/5, 2/5), value = 17/5]
  players: [Player A, Player B]
  strategies:
  - [I, II]
  - [I, II]
  payoffs:
  - [5, 1]
  - [3, 4]

- id: table-questions-hint
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    Hint: let p be the probability that Ann plays U, so Bob gets 1p + 3(1-p) from L. Find the mixed equilibrium.
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-example-cell
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    For example, if Ann plays U and Bob plays R, Ann earns $2 and Bob earns $7. What is the equilibrium?
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-true-false
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    True or false: in equilibrium Ann earns 9.
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-stem-completion
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    If both follow their dominant strategies, then
    Ann earns 4 and Bob earns 1.
    Ann earns 5 and Bob earns 6.
    Ann earns 9 and Bob earns 3.
    none of these.
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-student-reasoning
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    I think the answer is (D, R) because Ann gets 5 instead of 2, but my TA took off 3 points. why??
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-background-first
  family: table
  source: model-written
  text: |
    In 2019 Lidl and Aldi both looked at a town of 30,000. A new store costs 4 million to build and takes 18 months. Their net profits are in the table.
    Lidl \ Aldi | Open | Stay out
    Open | -2, -2 | 8, 0
    Stay out | 0, 8 | 0, 0
  players: [Lidl, Aldi]
  strategies:
  - [Open, Stay out]
  - [Open, Stay out]
  payoffs:
  - - [-2, -2]
    - [8, 0]
  - - [0, 8]
    - [0, 0]

- id: table-questions-strategy-legend
  family: table
  source: model-written
  text: |
    Firm A has three strategies: A1 = cut price by 10%, A2 = give 2 extra coupons, A3 = do nothing. Firm B has two: B1 = increase advertising by 20%, B2 = do nothing. The gain in market share for Firm A is
        B1 B2
    A1 3 -1
    A2 -2 4
    A3 1 0
    Solve the game.
  players: [Firm A, Firm B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2]
  payoffs:
  - [3, -1]
  - [-2, 4]
  - [1, 0]

- id: table-questions-price-labels
  family: table
  source: model-written
  text: |2
                     Store B
                     $10        $15
    Store A  $10   100, 100   180, 60
             $15   60, 180    150, 150
  players: [Store A, Store B]
  strategies:
  - [$10, $15]
  - [$10, $15]
  payoffs:
  - - [100, 100]
    - [180, 60]
  - - [60, 180]
    - [150, 150]

- id: table-questions-percent-labels
  family: table
  source: model-written
  text: "Bank A \\ Bank B\t3%\t4%\n3%\t10, 10\t4, 14\n4%\t14, 4\t6, 6\n"
  players: [Bank A, Bank B]
  strategies:
  - [3%, 4%]
  - [3%, 4%]
  payoffs:
  - - [10, 10]
    - [4, 14]
  - - [14, 4]
    - [6, 6]

- id: table-questions-finger-labels
  family: table
  source: model-written
  text: |
    Payoffs to Even.
    Even \ Odd | 1 finger | 2 fingers
    1 finger | 2 | -3
    2 fingers | -3 | 4
  players: [Even, Odd]
  strategies:
  - [1 finger, 2 fingers]
  - [1 finger, 2 fingers]
  payoffs:
  - [2, -3]
  - [-3, 4]

- id: table-questions-time-labels
  family: table
  source: model-written
  text: |
    Two airlines pick a departure time.
    | Early Air \ Sky Jet | 8 am | 6 pm |
    | 8 am | 3, 3 | 7, 4 |
    | 6 pm | 4, 7 | 2, 2 |
  players: [Early Air, Sky Jet]
  strategies:
  - [8 am, 6 pm]
  - [8 am, 6 pm]
  payoffs:
  - - [3, 3]
    - [7, 4]
  - - [4, 7]
    - [2, 2]

- id: table-questions-clock-labels
  family: table
  source: model-written
  text: |
    | Early Air \ Sky Jet | 8:00 | 18:00 |
    | 8:00 | 3, 3 | 7, 4 |
    | 18:00 | 4, 7 | 2, 2 |
  players: [Early Air, Sky Jet]
  strategies:
  - ['8:00', '18:00']
  - ['8:00', '18:00']
  payoffs:
  - - [3, 3]
    - [7, 4]
  - - [4, 7]
    - [2, 2]

- id: table-questions-blotto-labels
  family: table
  source: model-written
  text: |
    Colonel Blotto's payoff matrix:
    Blotto \ Enemy | (1,0) | (0,1)
    (2,0) | 2 | 0
    (1,1) | 1 | 1
    (0,2) | 0 | 2
  players: [Blotto, Enemy]
  strategies:
  - ['(2,0)', '(1,1)', '(0,2)']
  - ['(1,0)', '(0,1)']
  payoffs:
  - [2, 0]
  - [1, 1]
  - [0, 2]

- id: table-questions-long-labels
  family: table
  source: model-written
  text: |
    | Union \ Management | Raise wages by 5% | Hold firm |
    |---|---|---|
    | Strike for 2 weeks | 6, 2 | 1, 1 |
    | Accept the offer | 5, 4 | 2, 6 |
  players: [Union, Management]
  strategies:
  - [Strike for 2 weeks, Accept the offer]
  - [Raise wages by 5%, Hold firm]
  payoffs:
  - - [6, 2]
    - [1, 1]
  - - [5, 4]
    - [2, 6]

- id: table-questions-long-labels-singles
  family: table
  source: model-written
  text: |
    Payoffs are to the union.
    | Union \ Management | Offer 5% now | Wait and see |
    |---|---|---|
    | Strike for 2 weeks | 6 | 1 |
    | Work to rule | 5 | 2 |
  players: [Union, Management]
  strategies:
  - [Strike for 2 weeks, Work to rule]
  - [Offer 5% now, Wait and see]
  payoffs:
  - [6, 1]
  - [5, 2]

- id: table-questions-labels-function-words
  family: table
  source: model-written
  text: |
    | Ann \ Bob | For | Against |
    | Opt in | 6, 2 | 1, 1 |
    | Give up | 5, 4 | 2, 6 |
    | Hold on to | 0, 0 | 3, 3 |
  players: [Ann, Bob]
  strategies:
  - [Opt in, Give up, Hold on to]
  - [For, Against]
  payoffs:
  - - [6, 2]
    - [1, 1]
  - - [5, 4]
    - [2, 6]
  - - [0, 0]
    - [3, 3]

- id: table-questions-labels-with-slash
  family: table
  source: model-written
  text: |
    | Ann \ Bob | R&D | No R&D |
    | Buy/hold | 6, 2 | 1, 1 |
    | Sell | 5, 4 | 2, 6 |
  players: [Ann, Bob]
  strategies:
  - [Buy/hold, Sell]
  - [R&D, No R&D]
  payoffs:
  - - [6, 2]
    - [1, 1]
  - - [5, 4]
    - [2, 6]

- id: table-questions-labels-min-max
  family: table
  source: model-written
  text: |
    | Ann \ Bob | Min effort | Max effort |
    | Min effort | 1, 1 | 1, 0 |
    | Max effort | 0, 1 | 2, 2 |
  players: [Ann, Bob]
  strategies:
  - [Min effort, Max effort]
  - [Min effort, Max effort]
  payoffs:
  - - [1, 1]
    - [1, 0]
  - - [0, 1]
    - [2, 2]

- id: table-questions-subscripts
  family: table
  source: model-written
  text: |
    Player 1 chooses rows, Player 2 columns.
         t₁     t₂
    s₁  6, 2   1, 1
    s₂  5, 4   2, 6
  players: [Player 1, Player 2]
  strategies:
  - [s1, s2]
  - [t1, t2]
  payoffs:
  - - [6, 2]
    - [1, 1]
  - - [5, 4]
    - [2, 6]

- id: table-questions-greek
  family: table
  source: model-written
  text: |
    Find all Nash equilibria.
    \begin{array}{c|cc} & \gamma & \delta \\ \hline \alpha & 6,2 & 1,1 \\ \beta & 5,4 & 2,6 \end{array}
  players: ['*', '*']
  strategies:
  - [α, β]
  - [γ, δ]
  payoffs:
  - - [6, 2]
    - [1, 1]
  - - [5, 4]
    - [2, 6]

- id: table-questions-underlined
  family: table
  source: model-written
  text: |
    Best responses are underlined.
    \begin{tabular}{ccc} & L & R \\ T & \underline{6},\underline{2} & 1,1 \\ B & 5,4 & \underline{2},\underline{6} \end{tabular}
  players: ['*', '*']
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [6, 2]
    - [1, 1]
  - - [5, 4]
    - [2, 6]

- id: table-questions-header-with-rules
  family: table
  source: model-written
  text: |
    Payoff to Army:
                |     Navy
                | Land   Sea
      ----------+-----------
      Army Land |   3    -1
           Sea  |  -2     4
  players: [Army, Navy]
  strategies:
  - [Land, Sea]
  - [Land, Sea]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-caption-own-line-middle
  family: table
  source: model-written
  text: |
    Solve:
             Player B
            B1  B2  B3
        A1   3  -1   0
    Player A
        A2  -2   4   1
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [3, -1, 0]
  - [-2, 4, 1]

- id: table-questions-margins-both
  family: table
  source: model-written
  text: |2
           B1   B2   Row minima
    A1      3    1     1
    A2      5    4     4  <- maximin
    Column maxima 5  4
                  ^ minimax
    Is 4 the value of the game?
  players: [A, B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [3, 1]
  - [5, 4]

- id: table-questions-semicolon-csv
  family: table
  source: model-written
  text: |
    Nord\Süd;Hoch;Tief
    Hoch;(4,1);(2,7)
    Tief;(9,3);(5,6)
  players: [Nord, Süd]
  strategies:
  - [Hoch, Tief]
  - [Hoch, Tief]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-quoted-csv-pasted
  family: table
  source: model-written
  text: |
    "Ann/Bob","Left","Right"
    "Up","4,1","2,7"
    "Down","9,3","5,6"
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-flat-pipes
  family: table
  source: model-written
  text: |
    Find the NE. | Ann \ Bob | Left | Right | |---|---|---| | Up | 4, 1 | 2, 7 | | Down | 9, 3 | 5, 6 | Thanks!
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-flat-slashes
  family: table
  source: model-written
  text: |
    whats the value of this zero sum game 3 -1 2 / -2 4 0 thx
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -1, 2]
  - [-2, 4, 0]

- id: table-questions-cell-a-line-blank
  family: table
  source: model-written
  text: |
    Firm Y

    High

    Low

    Firm X

    High

    4, 1

    2, 7

    Low

    9, 3

    5, 6

    Which outcome is the Nash equilibrium?
  players: [Firm X, Firm Y]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-br-cells
  family: table
  source: model-written
  text: |
    | | Fuji high | Fuji low |
    |---|---|---|
    | Gala high | Gala earns $4<br>Fuji earns $1 | Gala earns $2<br>Fuji earns $7 |
    | Gala low | Gala earns $9<br>Fuji earns $3 | Gala earns $5<br>Fuji earns $6 |
  players: [Gala, Fuji]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-jail-cells
  family: table
  source: model-written
  text: |
    | | Clyde: Confess | Clyde: Remain silent |
    | Bonnie: Confess | Bonnie gets 8 years, Clyde gets 8 years | Bonnie goes free, Clyde gets 20 years |
    | Bonnie: Remain silent | Bonnie gets 20 years, Clyde goes free | Bonnie gets 1 year, Clyde gets 1 year |
  players: [Bonnie, Clyde]
  strategies:
  - [Confess, Remain silent]
  - [Confess, Remain silent]
  payoffs:
  - - [-8, -8]
    - [0, -20]
  - - [-20, 0]
    - [-1, -1]

- id: table-questions-outcome-list-pipes
  family: table
  source: model-written
  text: |
    | Ann's choice | Bob's choice | Result |
    |---|---|---|
    | Up | Left | Ann wins 3 |
    | Up | Right | Bob wins 1 |
    | Down | Left | Bob wins 2 |
    | Down | Right | Ann wins 4 |
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-questions-two-matrices-ab
  family: table
  source: model-written
  text: |
    Find the equilibria of the bimatrix game with A = [3 0; 1 2] for the row player and B = [2 0; 1 3] for the column player.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 2]
    - [0, 0]
  - - [1, 1]
    - [2, 3]

- id: table-questions-constant-sum-ten
  family: table
  source: model-written
  text: |
    Ann and Bob split 10 coins. The table shows how many Ann gets; Bob gets the rest.
    Ann \ Bob | L | R
    U | 3 | 6
    D | 7 | 4
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [3, 7]
    - [6, 4]
  - - [7, 3]
    - [4, 6]

- id: table-questions-given-mix-question
  family: table
  source: model-written
  text: |
    Ann's winnings:
    Ann \ Bob | L | R
    U | 3 | 6
    D | 7 | 4
    Bob plays L 40% of the time and R 60% of the time. What should Ann do to get the highest payoff?
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - [3, 6]
  - [7, 4]

- id: table-questions-unknown-x
  family: refuse
  source: model-written
  text: |
    For what x is (U, L) an equilibrium?
    | | L | R |
    | U | x, 2 | 0, 1 |
    | D | 3, 0 | 1, 1 |
  refuse: missing

- id: table-questions-short-all-rows
  family: refuse
  source: model-written
  text: |
    Solve the game.
        B1 B2 B3
    A1  3  1
    A2  2  4
  refuse: missing

- id: table-questions-blank-pair
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibrium.
    | | Bob: L | Bob: R |
    | Ann: U | 3, 1 | 2, 2 |
    | Ann: D | 1, 2 | |
  refuse: missing

- id: table-questions-smudged
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibrium.
          L       R
    U    3, 1    ??
    D    1, 2    0, 0
  refuse: missing

- id: table-questions-smudged-word
  family: refuse
  source: model-written
  text: |
    Solve the game.
    | | B1 | B2 | B3 |
    | A1 | 3 | [illegible] | 4 |
    | A2 | 1 | 2 | 0 |
  refuse: missing

- id: table-questions-order-in-lower-case
  family: table
  source: model-written
  text: |
    Payoffs are (worker, boss).
          Watch  Rest
    Work  4,1  2,7
    Shirk  9,3  5,6
  players: [Worker, Boss]
  strategies:
  - [Work, Shirk]
  - [Watch, Rest]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-questions-word-limit
  family: table
  source: model-written
  text: |
    Solve Player B B1 B2 Player A A1 4 2 A2 1 5 Give the answer to 2 decimal places
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 2]
  - [1, 5]

- id: table-questions-trailing-year
  family: table
  source: model-written
  text: |
    Solve the game Player B B1 B2 Player A A1 4 2 A2 1 5 Dec 2018
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 2]
  - [1, 5]

- id: table-questions-trailing-paper-line
  family: table
  source: model-written
  text: |
    Solve the game
    Player B
    B1 B2
    Player A A1 4 2
    A2 1 5
    May 2016
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 2]
  - [1, 5]

- id: table-questions-trailing-unit-heading
  family: table
  source: model-written
  text: |
    Solve the game
    Player B
    B1 B2
    Player A A1 4 2
    A2 1 5
    UNIT 5
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [4, 2]
  - [1, 5]

- id: table-questions-leading-count
  family: table
  source: model-written
  text: |
    need help with q 4
    4 2 0
    1 5 3
    zero sum, find value
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, 2, 0]
  - [1, 5, 3]

- id: table-questions-thousands-spaces
  family: table
  source: model-written
  text: |
    Firm A's gain in rupees (Firm B's loss):
    Firm A \ Firm B   Low      High
    Low             12,000   -8,000
    High             5,500   20,000
  players: [Firm A, Firm B]
  strategies:
  - [Low, High]
  - [Low, High]
  payoffs:
  - [12000, -8000]
  - [5500, 20000]

- id: table-questions-zero-sum-pairs-remark
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, -4 | -2, 2
    D | -1, 1 | 5, -5
    Note that the two numbers in each cell add to 0. Rewrite it with one number per cell.
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, -4]
    - [-2, 2]
  - - [-1, 1]
    - [5, -5]

- id: table-questions-lost-to
  family: table
  source: model-written
  text: |
    The table gives the number of trucks Blue loses to Red.
    Blue \ Red | North | South
    Day | 4 | 2
    Night | 1 | 5
  players: [Blue, Red]
  strategies:
  - [Day, Night]
  - [North, South]
  payoffs:
  - [-4, -2]
  - [-1, -5]

- id: table-questions-negative-costs
  family: table
  source: model-written
  text: |
    Costs are shown as negative numbers.
    Ann \ Bob | L | R
    U | -4, -1 | -2, -7
    D | -9, -3 | -5, -6
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [-4, -1]
    - [-2, -7]
  - - [-9, -3]
    - [-5, -6]

- id: table-questions-minutes-lower
  family: table
  source: model-written
  text: |
    Entries are minutes of delay (Ann, Bob).
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [-4, -1]
    - [-2, -7]
  - - [-9, -3]
    - [-5, -6]

- id: table-questions-annotated-margins
  family: table
  source: model-written
  text: |
    The gains of Adler against Boyd are tabulated below.
    | Adler \ Boyd | Press | Zone | Man | Row minima |
    |---|---|---|---|---|
    | Fast break | −3 | 10 | 4 | −3 |
    | Half court | 6 | 5 | 8 | 5 (maximin) |
    | Column maxima | 6 (minimax) | 10 | 8 | |
    As 5 ≠ 6 there is no saddle point. Complete the solution.
  players: [Adler, Boyd]
  strategies:
  - [Fast break, Half court]
  - [Press, Zone, Man]
  payoffs:
  - [-3, 10, 4]
  - [6, 5, 8]
