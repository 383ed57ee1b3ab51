series:
  text: |
    Solve the following game: Player B B1 B2 B3 Player A A1 3 -1 4 A2 6 7 -2 Find the value.
  payoffs: 3 -1 4 / 6 7 -2
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2, B3

roman:
  text: |
    Find the saddle point of the game Player B I II III Player A I 2 4 5 II 10 7 9 III 4 1 6 (5 Marks)
  payoffs: 2 4 5 / 10 7 9 / 4 1 6
  players: Player A, Player B
  rows: I, II, III
  columns: I, II, III

numbered:
  text: |
    Solve the game with payoff matrix Player B 1 2 3 Player A 1 2 4 5 2 10 7 9
  payoffs: 2 4 5 / 10 7 9
  rows: 1, 2
  columns: 1, 2, 3
  players: Player A, Player B

pairs:
  text: |
    Consider the following game. Player 2 Left Middle Right Player 1 Up 1,2 0,1 3,0 Down 2,1 1,0 0,4 a) Find all Nash equilibria.
  payoffs: 1,2 0,1 3,0 / 2,1 1,0 0,4
  players: Player 1, Player 2
  rows: Up, Down
  columns: Left, Middle, Right

same-labels:
  text: |
    Walmart and Target are rivals. The matrix shows their profits. Target High price Low price Walmart High price $50, $50 $20, $80 Low price $80, $20 $30, $30 Does either have a dominant strategy?
  payoffs: 50,50 20,80 / 80,20 30,30
  players: Walmart, Target
  rows: High price, Low price
  columns: High price, Low price

caption-in-second-row:
  text: |
    Use the payoff matrix below: Firm 2 Collude Cheat Collude 2,2 0,3 Firm 1 Cheat 3,0 1,1
  payoffs: 2,2 0,3 / 3,0 1,1
  players: Firm 1, Firm 2
  rows: Collude, Cheat

no-captions:
  text: |
    Find all equilibria of Stag Hare Stag (4,4) (0,3) Hare (3,0) (2,2)
  payoffs: 4,4 0,3 / 3,0 2,2
  rows: Stag, Hare
  columns: Stag, Hare

single-letters:
  text: |
    What are the pure equilibria of the game below? L R T 1,1 2,0 B 0,2 3,3
  payoffs: 1,1 2,0 / 0,2 3,3
  rows: T, B
  columns: L, R

flattened-markdown:
  text: |
    Solve: | | B1 | B2 | |---|---|---| | A1 | 1 | -2 | | A2 | -3 | 4 |
  payoffs: 1 -2 / -3 4
  rows: A1, A2
  columns: B1, B2

stated-size:
  text: |
    Solve the 2 x 3 game with payoff matrix 3 -2 4 -1 4 2
  payoffs: 3 -2 4 / -1 4 2

nested-lists:
  text: |
    A = [[3, -2, 4], [-1, 4, 2]]. What is the value?
  payoffs: 3 -2 4 / -1 4 2

nested-two-wide:
  text: |
    Solve the matrix game [[3,-2],[-1,4],[0,1]]
  payoffs: 3 -2 / -1 4 / 0 1

nested-pairs:
  text: |
    game = [[(3,3),(0,5)],[(5,0),(1,1)]]
  payoffs: 3,3 0,5 / 5,0 1,1

numpy:
  text: |
    A = np.array([[3, -2],
                  [-1, 4]])
    How do I solve this game?
  payoffs: 3 -2 / -1 4

matlab:
  text: |
    Find optimal strategies for A = [1 -2 3; 0 4 -1].
  payoffs: 1 -2 3 / 0 4 -1

matlab-two-wide:
  text: |
    Find the value of the game [1 -2; 0 4].
  payoffs: 1 -2 / 0 4

matlab-commas:
  text: |
    Find the value of the matrix game [1, -2; 0, 4].
  payoffs: 1 -2 / 0 4

rows-named:
  text: |
    The payoff matrix has Row 1: 4, 1, -3; Row 2: 3, 2, 5. Find the saddle point.
  payoffs: 4 1 -3 / 3 2 5

rows-in-brackets:
  text: |
    A zero-sum game has a payoff matrix with rows (4, 1, -3), (3, 2, 5) and (0, 1, 6). Solve it.
  payoffs: 4 1 -3 / 3 2 5 / 0 1 6

rows-by-label:
  text: |
    Solve the game with the following payoff matrix.
    A1: 4, 1, -3
    A2: 3, 2, 5
  payoffs: 4 1 -3 / 3 2 5
  rows: A1, A2

braces:
  text: |
    solve zero-sum game {{4,1,-3},{3,2,5}}
  payoffs: 4 1 -3 / 3 2 5

latex-fractions:
  text: |
    Find the value of \[ \begin{pmatrix} \frac{1}{2} & -\frac13 \\ 0 & 2 \end{pmatrix} \]
  payoffs: 1÷2 -1÷3 / 0 2

latex-array-pairs:
  text: |
    $$\begin{array}{c|c|c|} & \text{L} & \text{R} \\ \hline \text{T} & (2,1) & (0,0) \\ \hline \text{B} & (0,0) & (1,2) \\ \hline \end{array}$$
  payoffs: 2,1 0,0 / 0,0 1,2
  rows: T, B
  columns: L, R

latex-dollar-cells:
  text: |
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Player $2$}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$R$} \\\cline{3-4}
    \multirow{2}*{Player $1$} & $U$ & $2,-1$ & $0,0$ \\\cline{3-4}
     & $D$ & $-3,0$ & $1,2$ \\\cline{3-4}
    \end{tabular}
  payoffs: 2,-1 0,0 / -3,0 1,2
  rows: U, D
  columns: L, R
  players: Player 1, Player 2

two-matrices:
  text: |
    Find the Nash equilibria of the bimatrix game A = [[3,0],[1,2]], B = [[2,1],[0,3]].
  payoffs: 3,2 0,1 / 1,0 2,3

two-tables:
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
  payoffs: 3,2 0,1 / 1,0 2,3
  players: Player 1, Player 2

worded-cells:
  text: |
    What will the two firms do? Firm B holds output Firm B raises output Firm A holds output A gets $1,000, B gets $1,000 A gets $200, B gets $1,500 Firm A raises output A gets $1,500, B gets $200 A gets $400, B gets $400
  payoffs: 1000,1000 200,1500 / 1500,200 400,400
  players: Firm A, Firm B
  rows: Holds output, Raises output
  columns: Holds output, Raises output

worded-years:
  text: |
    Jo and Sam are arrested.
    | | Sam confesses | Sam stays silent |
    | Jo: Confess | Jo gets 5 years, Sam gets 5 years | Jo goes free, Sam gets 20 years |
    | Jo: Stay silent | Jo gets 20 years, Sam goes free | Jo gets 1 year, Sam gets 1 year |
  payoffs: -5,-5 0,-20 / -20,0 -1,-1
  players: Jo, Sam
  rows: Confess, Stay silent

worded-colons:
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
  payoffs: 40,30 10,60 / 55,5 20,15
  players: North, South
  rows: High, Low

worded-equals:
  text: |
    Firm Y
    High Low
    Firm X High X = 4, Y = 3 X = 1, Y = 6
    Low X = 5, Y = 0 X = 2, Y = 2
  payoffs: 4,3 1,6 / 5,0 2,2
  players: Firm X, Firm Y

worded-name-last:
  text: |
    Ace and Bolt compete.
    	Bolt: High	Bolt: Low
    Ace: High	$4 million for Ace, $3 million for Bolt	$1 million for Ace, $6 million for Bolt
    Ace: Low	$5 million for Ace, $0 for Bolt	$2 million for Ace, $2 million for Bolt
  payoffs: 4,3 1,6 / 5,0 2,2
  players: Ace, Bolt


r-matrix-filled-by-rows:
  text: Solve the zero-sum game M <- matrix(c(6, 2, -1, 0, 7, 3), nrow = 2, byrow = TRUE)
  payoffs: 6 2 -1 / 0 7 3

dictionary-keyed-by-two-choices:
  text: |
    Find the equilibria.
    payoffs = {("Buy", "Hold"): (6, 1), ("Buy", "Sell"): (0, 2), ("Wait", "Hold"): (3, 4), ("Wait", "Sell"): (5, 7)}
  rows: Buy, Wait
  payoffs: 6,1 0,2 / 3,4 5,7
