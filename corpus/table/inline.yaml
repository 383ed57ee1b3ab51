- id: table-inline-series
  family: table
  source: model-written
  text: |
    Solve the following game: Player B B1 B2 B3 Player A A1 3 -1 4 A2 6 7 -2 Find the value.
  players: [Player A, Player B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [3, -1, 4]
  - [6, 7, -2]

- id: table-inline-roman
  family: table
  source: model-written
  text: |
    Find the saddle point of the game Player B I II III Player A I 2 4 5 II 10 7 9 III 4 1 6 (5 Marks)
  players: [Player A, Player B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [2, 4, 5]
  - [10, 7, 9]
  - [4, 1, 6]

- id: table-inline-numbered
  family: table
  source: model-written
  text: |
    Solve the game with payoff matrix Player B 1 2 3 Player A 1 2 4 5 2 10 7 9
  players: [Player A, Player B]
  strategies:
  - ['1', '2']
  - ['1', '2', '3']
  payoffs:
  - [2, 4, 5]
  - [10, 7, 9]

- id: table-inline-pairs
  family: table
  source: model-written
  text: |
    Consider the following game. Player 2 Left Middle Right Player 1 Up 1,2 0,1 3,0 Down 2,1 1,0 0,4 a) Find all Nash equilibria.
  players: [Player 1, Player 2]
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - - [1, 2]
    - [0, 1]
    - [3, 0]
  - - [2, 1]
    - [1, 0]
    - [0, 4]

- id: table-inline-same-labels
  family: table
  source: model-written
  text: |
    Walmart and Target are rivals. The matrix shows their profits. Target High price Low price Walmart High price $50, $50 $20, $80 Low price $80, $20 $30, $30 Does either have a dominant strategy?
  players: [Walmart, Target]
  strategies:
  - [High price, Low price]
  - [High price, Low price]
  payoffs:
  - - [50, 50]
    - [20, 80]
  - - [80, 20]
    - [30, 30]

- id: table-inline-caption-in-second-row
  family: table
  source: model-written
  text: |
    Use the payoff matrix below: Firm 2 Collude Cheat Collude 2,2 0,3 Firm 1 Cheat 3,0 1,1
  players: [Firm 1, Firm 2]
  strategies:
  - [Collude, Cheat]
  - ['*', '*']
  payoffs:
  - - [2, 2]
    - [0, 3]
  - - [3, 0]
    - [1, 1]

- id: table-inline-no-captions
  family: table
  source: model-written
  text: |
    Find all equilibria of Stag Hare Stag (4,4) (0,3) Hare (3,0) (2,2)
  players: ['*', '*']
  strategies:
  - [Stag, Hare]
  - [Stag, Hare]
  payoffs:
  - - [4, 4]
    - [0, 3]
  - - [3, 0]
    - [2, 2]

- id: table-inline-single-letters
  family: table
  source: model-written
  text: |
    What are the pure equilibria of the game below? L R T 1,1 2,0 B 0,2 3,3
  players: ['*', '*']
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [1, 1]
    - [2, 0]
  - - [0, 2]
    - [3, 3]

- id: table-inline-flattened-markdown
  family: table
  source: model-written
  text: |
    Solve: | | B1 | B2 | |---|---|---| | A1 | 1 | -2 | | A2 | -3 | 4 |
  players: ['*', '*']
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [1, -2]
  - [-3, 4]

- id: table-inline-stated-size
  family: table
  source: model-written
  text: |
    Solve the 2 x 3 game with payoff matrix 3 -2 4 -1 4 2
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -2, 4]
  - [-1, 4, 2]

- id: table-inline-nested-lists
  family: table
  source: model-written
  text: |
    A = [[3, -2, 4], [-1, 4, 2]]. What is the value?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -2, 4]
  - [-1, 4, 2]

- id: table-inline-nested-two-wide
  family: table
  source: model-written
  text: |
    Solve the matrix game [[3,-2],[-1,4],[0,1]]
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [3, -2]
  - [-1, 4]
  - [0, 1]

- id: table-inline-nested-pairs
  family: table
  source: model-written
  text: |
    game = [[(3,3),(0,5)],[(5,0),(1,1)]]
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-inline-numpy
  family: table
  source: model-written
  text: |
    A = np.array([[3, -2],
                  [-1, 4]])
    How do I solve this game?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -2]
  - [-1, 4]

- id: table-inline-matlab
  family: table
  source: model-written
  text: |
    Find optimal strategies for A = [1 -2 3; 0 4 -1].
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1, -2, 3]
  - [0, 4, -1]

- id: table-inline-matlab-two-wide
  family: table
  source: model-written
  text: |
    Find the value of the game [1 -2; 0 4].
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1, -2]
  - [0, 4]

- id: table-inline-matlab-commas
  family: table
  source: model-written
  text: |
    Find the value of the matrix game [1, -2; 0, 4].
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1, -2]
  - [0, 4]

- id: table-inline-rows-named
  family: table
  source: model-written
  text: |
    The payoff matrix has Row 1: 4, 1, -3; Row 2: 3, 2, 5. Find the saddle point.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, 1, -3]
  - [3, 2, 5]

- id: table-inline-rows-in-brackets
  family: table
  source: model-written
  text: |
    A zero-sum game has a payoff matrix with rows (4, 1, -3), (3, 2, 5) and (0, 1, 6). Solve it.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, 1, -3]
  - [3, 2, 5]
  - [0, 1, 6]

- id: table-inline-rows-by-label
  family: table
  source: model-written
  text: |
    Solve the game with the following payoff matrix.
    A1: 4, 1, -3
    A2: 3, 2, 5
  players: ['*', '*']
  strategies:
  - [A1, A2]
  - ['*', '*', '*']
  payoffs:
  - [4, 1, -3]
  - [3, 2, 5]

- id: table-inline-braces
  family: table
  source: model-written
  text: |
    solve zero-sum game {{4,1,-3},{3,2,5}}
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, 1, -3]
  - [3, 2, 5]

- id: table-inline-latex-fractions
  family: table
  source: model-written
  text: |
    Find the value of \[ \begin{pmatrix} \frac{1}{2} & -\frac13 \\ 0 & 2 \end{pmatrix} \]
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1/2, -1/3]
  - [0, 2]

- id: table-inline-latex-array-pairs
  family: table
  source: model-written
  text: |
    $$\begin{array}{c|c|c|} & \text{L} & \text{R} \\ \hline \text{T} & (2,1) & (0,0) \\ \hline \text{B} & (0,0) & (1,2) \\ \hline \end{array}$$
  players: ['*', '*']
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-inline-latex-dollar-cells
  family: table
  source: model-written
  text: |
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Player $2$}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$R$} \\\cline{3-4}
    \multirow{2}*{Player $1$} & $U$ & $2,-1$ & $0,0$ \\\cline{3-4}
     & $D$ & $-3,0$ & $1,2$ \\\cline{3-4}
    \end{tabular}
  players: [Player 1, Player 2]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [2, -1]
    - [0, 0]
  - - [-3, 0]
    - [1, 2]

- id: table-inline-two-matrices
  family: table
  source: model-written
  text: |
    Find the Nash equilibria of the bimatrix game A = [[3,0],[1,2]], B = [[2,1],[0,3]].
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 2]
    - [0, 1]
  - - [1, 0]
    - [2, 3]

- id: table-inline-two-tables
  family: table
  source: model-written
  text: |
    Player 1's payoffs:
      L R
    U 3 0
    D 1 2
    Player 2's payoffs:
      L R
    U 2 1
    D 0 3
    Find the equilibria.
  players: [Player 1, Player 2]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 2]
    - [0, 1]
  - - [1, 0]
    - [2, 3]

- id: table-inline-worded-cells
  family: table
  source: model-written
  text: |
    What will the two firms do? Firm B holds output Firm B raises output Firm A holds output A gets $1,000, B gets $1,000 A gets $200, B gets $1,500 Firm A raises output A gets $1,500, B gets $200 A gets $400, B gets $400
  players: [Firm A, Firm B]
  strategies:
  - [Holds output, Raises output]
  - [Holds output, Raises output]
  payoffs:
  - - [1000, 1000]
    - [200, 1500]
  - - [1500, 200]
    - [400, 400]

- id: table-inline-worded-years
  family: table
  source: model-written
  text: |
    Jo and Sam are arrested.
    | | Sam confesses | Sam stays silent |
    | Jo: Confess | Jo gets 5 years, Sam gets 5 years | Jo goes free, Sam gets 20 years |
    | Jo: Stay silent | Jo gets 20 years, Sam goes free | Jo gets 1 year, Sam gets 1 year |
  players: [Jo, Sam]
  strategies:
  - [Confess, Stay silent]
  - ['*', '*']
  payoffs:
  - - [-5, -5]
    - [0, -20]
  - - [-20, 0]
    - [-1, -1]

- id: table-inline-worded-colons
  family: table
  source: model-written
  text: |
    South
    High
    Low
    North
    High
    South: $30
    North: $40
    South: $60
    North: $10
    Low
    South: $5
    North: $55
    South: $15
    North: $20
  players: [North, South]
  strategies:
  - [High, Low]
  - ['*', '*']
  payoffs:
  - - [40, 30]
    - [10, 60]
  - - [55, 5]
    - [20, 15]
  known_gap: true

- id: table-inline-worded-equals
  family: table
  source: model-written
  text: |
    Firm Y
    High Low
    Firm X High X = 4, Y = 3 X = 1, Y = 6
    Low X = 5, Y = 0 X = 2, Y = 2
  players: [Firm X, Firm Y]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [4, 3]
    - [1, 6]
  - - [5, 0]
    - [2, 2]

- id: table-inline-worded-name-last
  family: table
  source: model-written
  text: "Ace and Bolt compete.\n\tBolt: High\tBolt: Low\nAce: High\t$4 million for Ace, $3 million for Bolt\t$1 million for\
    \ Ace, $6 million for Bolt\nAce: Low\t$5 million for Ace, $0 for Bolt\t$2 million for Ace, $2 million for Bolt\n"
  players: [Ace, Bolt]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [4, 3]
    - [1, 6]
  - - [5, 0]
    - [2, 2]

- id: table-inline-r-matrix-filled-by-rows
  family: table
  source: model-written
  text: Solve the zero-sum game M <- matrix(c(6, 2, -1, 0, 7, 3), nrow = 2, byrow = TRUE)
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [6, 2, -1]
  - [0, 7, 3]

- id: table-inline-dictionary-keyed-by-two-choices
  family: table
  source: model-written
  text: |
    Find the equilibria.
    payoffs = {("Buy", "Hold"): (6, 1), ("Buy", "Sell"): (0, 2), ("Wait", "Hold"): (3, 4), ("Wait", "Sell"): (5, 7)}
  players: ['*', '*']
  strategies:
  - [Buy, Wait]
  - ['*', '*']
  payoffs:
  - - [6, 1]
    - [0, 2]
  - - [3, 4]
    - [5, 7]
