plan-letters:
  text: |2
    Solve the game.
            Plan P  Plan Q
    Plan X   3   -1
    Plan Y   -2   4
  payoffs: 3 -1 / -2 4
  rows: Plan X, Plan Y
  columns: Plan P, Plan Q

plan-letter-and-word:
  text: |2
    Solve the game.
    | | Left | Right |
    | Wait | 3 | -1 |
    | Plan Y | -2 | 4 |
  payoffs: 3 -1 / -2 4
  rows: Wait, Plan Y
  columns: Left, Right

plan-y-in-both:
  text: |2
    Solve the game.
    | | X | Y |
    | Plan X | 3 | -1 |
    | Plan Y | -2 | 4 |
  payoffs: 3 -1 / -2 4
  rows: Plan X, Plan Y
  columns: X, Y

bracketed-roman-labels:
  text: |2
    Solve the following game.
               Player B
               (i)  (ii)
    Player A (i)  3   -1
             (ii)  -2   4
             (iii)  0   1
  payoffs: 3 -1 / -2 4 / 0 1
  players: Player A, Player B
  rows: i, ii, iii
  columns: i, ii

bracketed-roman-rows:
  text: |2
    Solve the following game.
         B1  B2  B3
    (i)  3   -1  5
    (ii)  -2   4  0
  payoffs: 3 -1 5 / -2 4 0
  rows: i, ii
  columns: B1, B2, B3

dotted-letter-rows:
  text: |2
    Solve the following game.
         X   Y
    A.   3   -1
    B.  -2   4
    C.   0   1
  payoffs: 3 -1 / -2 4 / 0 1
  rows: A, B, C
  columns: X, Y

numbered-word-rows:
  text: |2
    The pay-off matrix of a zero-sum game is
                   1. Advertise   2. Cut price
    1. Advertise     3     -1
    2. Cut price    -2     4
  payoffs: 3 -1 / -2 4
  rows: Advertise, Cut price
  columns: Advertise, Cut price

cells-a-wins:
  text: |2
    A and B play the following game. A chooses the row.
    | | Heads | Tails |
    | Heads | A wins 3 | B wins 2 |
    | Tails | A loses 1 | Draw |
  payoffs: 3 -2 / -1 0
  players: A, B
  rows: Heads, Tails
  columns: Heads, Tails

cells-pays:
  text: |2
    Ravi and Sita play a game with these results.
    Ravi \ Sita | One | Two
    One | Sita pays Ravi 2 | Ravi pays Sita 3
    Two | Ravi pays Sita 3 | Sita pays Ravi 4
  payoffs: 2 -3 / -3 4
  players: Ravi, Sita
  rows: One, Two
  columns: One, Two

cells-win-lose:
  text: |2
    The table shows the result for the row player in a zero-sum game.
    | | Rock | Paper | Scissors |
    | Rock | Draw | Lose | Win |
    | Paper | Win | Draw | Lose |
    | Scissors | Lose | Win | Draw |
  payoffs: 0 -1 1 / 1 0 -1 / -1 1 0
  rows: Rock, Paper, Scissors
  columns: Rock, Paper, Scissors

cells-gain-loss:
  text: |2
    The outcomes for Firm A against Firm B are given in the table. Solve the game.
    | | B1 | B2 |
    | A1 | gain 5 | loss 3 |
    | A2 | loss 2 | gain 4 |
  payoffs: 5 -3 / -2 4
  players: Firm A, Firm B
  rows: A1, A2
  columns: B1, B2

unknown-loss-word:
  text: |2
    Two factories choose a process. The table shows the tonnes of waste each must clean up.
    | | Old | New |
    | Old | 8, 8 | 2, 9 |
    | New | 9, 2 | 4, 4 |
  declined: true

unknown-loss-word-single:
  text: |2
    The table shows the number of customers who complain about Ann in a zero-sum game.
    Ann \ Bob | L | R
    U | 3 | 1
    D | 2 | 4
  declined: true

commute-minimised:
  text: |2
    Ali and Bea each pick a route. The table shows their commute in minutes (Ali, Bea); both want to get there as quickly as possible.
    Ali \ Bea | Bridge | Tunnel
    Bridge | 40, 40 | 20, 30
    Tunnel | 30, 20 | 50, 50
  payoffs: -40,-40 -20,-30 / -30,-20 -50,-50
  players: Ali, Bea
  rows: Bridge, Tunnel
  columns: Bridge, Tunnel

as-few-as-possible:
  text: |2
    The entries are demerits, and each player wants as few as possible.
    Ali \ Bea | Bridge | Tunnel
    Bridge | 4, 4 | 2, 3
    Tunnel | 3, 2 | 5, 5
  payoffs: -4,-4 -2,-3 / -3,-2 -5,-5
  players: Ali, Bea
  rows: Bridge, Tunnel
  columns: Bridge, Tunnel

flat-company:
  text: |2
    Solve the game whose payoff matrix for company A is given below Company B I II III Company A I 2 -2 3 II -3 5 -1 III 1 0 4 (Apr/May 2019)
  payoffs: 2 -2 3 / -3 5 -1 / 1 0 4
  players: Company A, Company B
  rows: I, II, III
  columns: I, II, III

flat-unpunctuated-owner:
  text: |2
    Find the saddle point of the game with payoffs to player A Player B B1 B2 Player A A1 2 -2 A2 -3 5 Is the game fair
  payoffs: 2 -2 / -3 5
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

flat-payoff-matrix-then-caption:
  text: |2
    Solve the following pay-off matrix Player B 1 2 3 Player A 1 2 -2 7 2 -3 5 1
  payoffs: 2 -2 7 / -3 5 1
  players: Player A, Player B
  rows: 1, 2
  columns: 1, 2, 3

flat-profits:
  text: |2
    The matrix shows profits for Coke and Pepsi Pepsi Advertise Don't advertise Coke Advertise 5, 5 9, 2 Don't advertise 2, 9 7, 7 What is the dominant strategy for Coke?
  payoffs: 5,5 9,2 / 2,9 7,7
  players: Coke, Pepsi
  rows: Advertise, Don't advertise
  columns: Advertise, Don't advertise

forum-own-answer:
  text: |2
    stuck on this: payoff matrix [2 -1; -3 4]. I keep getting p = 0.7 and value 0.5 but the answer key says 1/2. Where am I going wrong
  payoffs: 2 -1 / -3 4

forum-textbook-says:
  text: |2
    Zero-sum game, matrix {{2,-1},{-3,4}}. The textbook gives the value as 0.5 and my friend gets 2. Who is right?
  payoffs: 2 -1 / -3 4

numpy-array:
  text: |2
    A = np.array([[2, -1, 0],
                  [-3, 4, 1]])
    this is the row player's payoff in a zero-sum game, how do I get the value?
  payoffs: 2 -1 0 / -3 4 1

r-matrix-bycolumn:
  text: |2
    My zero-sum game is the 2x3 matrix(c(2, -1, 0, -3, 4, 1), nrow = 2). Solve it.
  declined: true

rows-wise-labels:
  text: |2
    Solve the 3 × 2 game whose pay off matrix (to A) is given row-wise. B's strategies are B1, B2.
    A1: 2, −5
    A2: 4, 1
    A3: −3, 7
  payoffs: 2 -5 / 4 1 / -3 7
  players: A, B
  rows: A1, A2, A3
  columns: B1, B2

rows-in-sentence:
  text: |2
    The payoff matrix of Player A against Player B has first row 2, -5, 3, second row 4, 1, 0 and third row -3, 7, 6. Find the saddle point.
  payoffs: 2 -5 3 / 4 1 0 / -3 7 6
  players: Player A, Player B

rows-in-sentences:
  text: |2
    In a zero-sum game the first row of the payoff matrix is 2, -5, 3. The second row is 4, 1, 0. Find the value.
  payoffs: 2 -5 3 / 4 1 0

rows-semicolons:
  text: |2
    A's payoffs against B1, B2, B3 are: A1: 2, -5, 3; A2: 4, 1, 0. Solve graphically.
  payoffs: 2 -5 3 / 4 1 0
  players: A, B
  rows: A1, A2
  columns: B1, B2, B3

rows-arrows:
  text: |2
    Zero-sum game. Columns: Left, Middle, Right
    Up -> 2, -5, 3
    Down -> 4, 1, 0
  payoffs: 2 -5 3 / 4 1 0
  rows: Up, Down
  columns: Left, Middle, Right

rows-bullets:
  text: |2
    Player 1 picks the row, Player 2 picks the column (Left or Right). The payoff table is:
    - Top: (3,1), (0,2)
    - Bottom: (1,1), (4,0)
    Find all NE.
  payoffs: 3,1 0,2 / 1,1 4,0
  players: Player 1, Player 2
  rows: Top, Bottom
  columns: Left, Right

row-n-equals:
  text: |2
    Solve the game. Row 1 = (2, -5, 3), Row 2 = (4, 1, 0).
  payoffs: 2 -5 3 / 4 1 0

multirow-latex:
  text: |2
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
  payoffs: 3,1 0,2 / 1,1 4,0
  players: Player 1, Player 2
  rows: T, B
  columns: L, R

sgame-latex:
  text: |2
    Find the equilibria.
    \begin{game}{2}{2}[Alice][Bob]
     & $L$ & $R$\\
    $T$ & $3,1$ & $0,2$\\
    $B$ & $1,1$ & $4,0$
    \end{game}
  payoffs: 3,1 0,2 / 1,1 4,0
  players: Alice, Bob
  rows: T, B
  columns: L, R

markdown-two-header-rows:
  text: |2
    |  |  | **Firm 2** |  |
    |---|---|---|---|
    |  |  | Collude | Cheat |
    | **Firm 1** | Collude | 10, 10 | 2, 14 |
    |  | Cheat | 14, 2 | 5, 5 |
    Each firm would earn $10 million by colluding. Why is that not an equilibrium?
  payoffs: 10,10 2,14 / 14,2 5,5
  players: Firm 1, Firm 2
  rows: Collude, Cheat
  columns: Collude, Cheat

repeated-captions:
  text: |2
    Revenues in $m per day.
    | | | Iraq | Iraq |
    | | | Low | High |
    | Iran | Low | 46, 42 | 26, 44 |
    | Iran | High | 52, 22 | 32, 24 |
  payoffs: 46,42 26,44 / 52,22 32,24
  players: Iran, Iraq
  rows: Low, High
  columns: Low, High

story-with-figures:
  text: |2
    Boeing and Airbus are deciding whether to build a new 150-seat jet. Development costs $2 billion and the market can only support one producer. The payoff matrix below shows profits in millions (Boeing, Airbus).
                            Airbus
                      Produce    Don't produce
    Boeing  Produce     -5, -5      100, 0
       Don't produce    0, 100      0, 0
    a) Find the Nash equilibria. b) Suppose the EU pays Airbus a subsidy of 25. What changes?
  payoffs: -5,-5 100,0 / 0,100 0,0
  players: Boeing, Airbus
  rows: Produce, Don't produce
  columns: Produce, Don't produce

story-price-levels:
  text: |2
    Gas Go and Fuel Up are the only two gas stations in a town of 4,000 people. Each can charge a high price ($4 a gallon) or a low price ($3 a gallon). Their daily profits are given in the payoff matrix; the first entry is Gas Go's profit.
    Fuel Up
    High price Low price
    Gas Go High price $800, $800 $200, $1,100
    Low price $1,100, $200 $500, $500
    (a) Does Gas Go have a dominant strategy?
  payoffs: 800,800 200,1100 / 1100,200 500,500
  players: Gas Go, Fuel Up
  rows: High price, Low price
  columns: High price, Low price

union-wage-increase:
  text: |2
    A company is negotiating with its union. The table gives the wage increase in paise per hour won by the union.
                 Company
                 C1  C2  C3
    Union  U1    20  15  12
           U2    25  14  8
    Find the best strategies.
  payoffs: 20 15 12 / 25 14 8
  players: Union, Company
  rows: U1, U2
  columns: C1, C2, C3

cost-to-company-columns:
  text: |2
    The costs to the company are given for every pair of strategy choices.
                 Company strategies
                 I  II  III
    Union  I    20  15  12
    strategies II    25  14  8
    What strategy will the two sides adopt? Also determine the value of the game.
  payoffs: 20 15 12 / 25 14 8
  players: Union, Company
  rows: I, II
  columns: I, II, III

market-share-gain:
  text: |2
    Two firms ABC and XYZ compete. The table shows ABC's market share (%).
    ABC / XYZ, No advertising, Medium advertising, Heavy advertising
    No advertising, 50, 40, 28
    Medium advertising, 70, 50, 45
    Heavy advertising, 75, 52, 50
  payoffs: 50 40 28 / 70 50 45 / 75 52 50
  players: ABC, XYZ
  rows: No advertising, Medium advertising, Heavy advertising
  columns: No advertising, Medium advertising, Heavy advertising
  total: 100

yards-offense:
  text: |2
    The table shows the expected yards gained by the offense. The defense wants to keep this as small as possible.
                Defense
              Stop run   Stop pass
    Offense Run    1     5
            Pass   9    -2
  payoffs: 1 5 / 9 -2
  players: Offense, Defense
  rows: Run, Pass
  columns: Stop run, Stop pass

days-of-bombing:
  text: |2
    In the Battle of the Bismarck Sea (1943), the entries are days of bombing. Kenney wants to maximize them and Imamura wants to minimize them.
               Imamura
               North  South
    Kenney North  2  2
           South  1  3
  payoffs: 2 2 / 1 3
  players: Kenney, Imamura
  rows: North, South
  columns: North, South

votes:
  text: |2
    Two politicians have 2 days left to campaign. Entries are net votes won by Candidate A from Candidate B (in units of 1,000 votes).
       City  Suburb
    City 3 -2
    Suburb -1 4
  payoffs: 3 -2 / -1 4
  players: Candidate A, Candidate B
  rows: City, Suburb
  columns: City, Suburb

goals-conceded:
  text: |2
    The table shows the goals Rovers expect to concede against City in this zero-sum game.
    Rovers \ City | Attack | Counter
    Press | 2 | 3
    Sit back | 1 | 4
  payoffs: -2 -3 / -1 -4
  players: Rovers, City
  rows: Press, Sit back
  columns: Attack, Counter

column-first:
  text: |2
    Careful: in each cell Bob's payoff is written first, then Ann's.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  payoffs: 1,4 7,2 / 3,9 6,5
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

slash-pairs:
  text: |2
    Payoffs: Ann / Bob
                  Bob
              Left    Right
    Ann Up    4 / 1   2 / 7
        Down  9 / 3   5 / 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

mankiw-lines:
  text: |2
    Consider trade relations between the United States and Mexico.
    | | Mexico: Low tariffs | Mexico: High tariffs |
    | United States: Low tariffs | U.S. gains $25 billion; Mexico gains $25 billion | U.S. gains $10 billion; Mexico gains $30 billion |
    | United States: High tariffs | U.S. gains $30 billion; Mexico gains $10 billion | U.S. gains $20 billion; Mexico gains $20 billion |
    What is the dominant strategy for the United States?
  payoffs: 25,25 10,30 / 30,10 20,20
  players: United States, Mexico
  rows: Low tariffs, High tariffs
  columns: Low tariffs, High tariffs

mcq-inline:
  text: |2
    Q12. The value of the game
            B1  B2
       A1   4   6
       A2   3   2
    for Player A and Player B is
    (1) 2  (2) 3  (3) 4  (4) 6
  payoffs: 4 6 / 3 2
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

mcq-numbers-lines:
  text: |2
    The saddle point of the game with payoff matrix
    4 6
    3 2
    is:
    A. 2
    B. 3
    C. 4
    D. 6
  payoffs: 4 6 / 3 2

marks-co-bl:
  text: |2
    7 a) Solve the game. 7M CO4 L3
    Player B
    B1 B2
    Player A A1 4 6
    A2 3 2
    b) Explain the rules of dominance. 7M CO4 L2
  payoffs: 4 6 / 3 2
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

marks-on-last-row:
  text: |2
    Solve the game.
    Player B
    B1 B2
    Player A A1 4 6
    A2 3 2 [10M]
  payoffs: 4 6 / 3 2
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

bracket-bars:
  text: |2
    Solve using dominance.
                  Player B
                [ 1  7  2 ]
    Player A    [ 6  2  7 ]
                [ 5  1  6 ]
  payoffs: 1 7 2 / 6 2 7 / 5 1 6
  players: Player A, Player B

ascii-box:
  text: |2
    +--------------+--------+--------+
    | Cop \ Robber | Bank   | Shop   |
    +==============+========+========+
    | Bank         | 2, -5  | -1, 1  |
    +--------------+--------+--------+
    | Shop         | -3, 5  | 1, -1  |
    +--------------+--------+--------+
  payoffs: 2,-5 -1,1 / -3,5 1,-1
  players: Cop, Robber
  rows: Bank, Shop
  columns: Bank, Shop

two-tables-each:
  text: |2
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
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

quantities:
  text: |2
    Cournot duopoly, profits below.
                     Firm 2
                   Q = 10    Q = 20
    Firm 1  Q = 10   40, 40    20, 50
            Q = 20   50, 20    30, 30
  payoffs: 40,40 20,50 / 50,20 30,30
  players: Firm 1, Firm 2
  rows: Q = 10, Q = 20
  columns: Q = 10, Q = 20

probabilities-in-labels:
  text: |2
    Find p and q.
                       Column
                   Left (q)   Right (1-q)
    Row  Up (p)      4, 1      2, 7
         Down (1-p)  9, 3      5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Row, Column
  rows: Up, Down
  columns: Left, Right

labels-with-abbreviations:
  text: |2
                              Prisoner 2
                         Cooperate (C)   Defect (D)
    Prisoner 1  Cooperate (C)   -1, -1     -9, 0
                Defect (D)      0, -9      -6, -6
  payoffs: -1,-1 -9,0 / 0,-9 -6,-6
  players: Prisoner 1, Prisoner 2
  rows: Cooperate, Defect
  columns: Cooperate, Defect

ranks:
  text: |2
    Outcomes are ranked from 4 (best) to 1 (worst).
    Kim \ Lee	Yield	Fight
    Yield	3,3	2,4
    Fight	4,2	1,1
  payoffs: 3,3 2,4 / 4,2 1,1
  players: Kim, Lee
  rows: Yield, Fight
  columns: Yield, Fight

you-and-rival:
  text: |2
    You and your rival must decide at the same time whether to advertise. Your payoff is the first number.
                Rival
                Ad     No ad
    You  Ad     4,4    20,1
         No ad  1,20   10,10
  payoffs: 4,4 20,1 / 1,20 10,10
  players: You, Rival
  rows: Ad, No ad
  columns: Ad, No ad

long-format-csv:
  text: |2
    Ann,Bob,Ann payoff,Bob payoff
    Up,Left,4,1
    Up,Right,2,7
    Down,Left,9,3
    Down,Right,5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

nested-pairs:
  text: |2
    game = [[(3,3),(0,5)],[(5,0),(1,1)]] find nash eq
  payoffs: 3,3 0,5 / 5,0 1,1

verb-table:
  text: |2
    A committee can table a bill or report it. If it tables the bill the payoffs are (1, 1, 3), listed in the order committee, senate, governor. If it reports the bill, the senate passes or defeats it. Defeat yields (0, 2, 3). If the senate passes it, the governor signs or vetoes. Signing yields (5, 4, 2) and a veto yields (-1, 0, 1).
  none: true

blank-cell:
  text: |2
    Solve the game.
    | | B1 | B2 | B3 |
    | A1 | 3 | | 4 |
    | A2 | 1 | 2 | 0 |
  refused: missing

dash-cell:
  text: |2
    Find the Nash equilibrium.
    | | Bob: L | Bob: R |
    | Ann: U | 3, 1 | — |
    | Ann: D | 1, 2 | 0, 4 |
  refused: missing

half-pair:
  text: |2
    Find the Nash equilibrium.
    | | Left | Right |
    | Up | 3, 1 | 2 |
    | Down | 1, 2 | 0, 4 |
  refused: missing

missing-row:
  text: |2
    Player A has three strategies A1, A2 and A3, and Player B has two. Solve the game.
        B1 B2
    A1  3  1
    A2  2  4
  refused: missing

stated-size:
  text: |2
    Solve the following 3 x 3 game.
        B1 B2 B3
    A1  3  1 0
    A2  2  4 1
  declined: true

ragged-latex:
  text: |2
    Solve the game $\begin{pmatrix} 3 & 1 & 4 \\ 2 & 5 \\ 0 & 6 & 1 \end{pmatrix}$
  refused: missing

only-header:
  text: |2
    Solve the following game using dominance.
            Player B
            B1  B2  B3
    Player A A1
             A2
  declined: true

duplicate-row:
  text: |2
    Solve the game.
        B1 B2
    A1  3  1
    A2  2  4
    A1  5  1
  refused: conflict

prose-contradicts:
  text: |2
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    If Ann plays Up and Bob plays Left, Ann gets 6. Find the equilibrium.
  refused: conflict

sales-data:
  text: |2
    Calculate the average sales of each branch.
           Jan  Feb  Mar
    North  12  15  11
    South  9  14  20
  refused: no-game

farmer-weather:
  text: |2
    A farmer must choose a crop. The payoff table gives profit under each kind of weather, whose probabilities are 0.3 and 0.7. Which crop maximises expected profit?
           Dry  Wet
    Wheat  12  15
    Rice  4  24
  refused: no-game

paid-to:
  text: |2
    The table shows the amount paid to Ann.
    Ann \ Bob | L | R
    U | 3 | 1
    D | 2 | 4
  payoffs: 3 1 / 2 4
  players: Ann, Bob
  rows: U, D
  columns: L, R

all-caps:
  text: |2
    RITA AND COLIN PLAY THE GAME BELOW. RITA'S PAYOFF IS LISTED FIRST.
    RITA \ COLIN | LEFT | RIGHT
    UP | 4, 1 | 2, 7
    DOWN | 9, 3 | 5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  rows: UP, DOWN
  columns: LEFT, RIGHT

customers-switch:
  text: |2
    Two cafes compete. Each entry is the number of customers who switch from Beanery to Cafe Uno.
    Cafe Uno \ Beanery | Coupon | Music
    Coupon | 30 | 10
    Music | 20 | 40
    Solve the game.
  payoffs: 30 10 / 20 40
  players: Cafe Uno, Beanery
  rows: Coupon, Music
  columns: Coupon, Music

server-wins:
  text: |2
    In tennis, the table shows the percentage of points the server wins.
    Server \ Receiver | Forehand | Backhand
    Forehand | 58 | 79
    Backhand | 73 | 49
    Find the mixed equilibrium.
  payoffs: 58 79 / 73 49
  players: Server, Receiver
  rows: Forehand, Backhand
  columns: Forehand, Backhand
  total: 100

save-rate:
  text: |2
    The entries give the probability (%) that the keeper saves the shot. Zero-sum? Solve.
    Kicker \ Keeper | Left | Right
    Left | 60 | 10
    Right | 20 | 70
  payoffs: 40 90 / 80 30
  players: Kicker, Keeper
  rows: Left, Right
  columns: Left, Right
  owner: 1
  total: 100

viewers:
  text: |2
    Two networks are vying for an audience of 100 million viewers. The table shows the number of viewers (in millions) who watch Network 1; the rest watch Network 2.
                 Network 2
                 Western  Soap
    Network 1 Western 35 15
              Soap 45 58
    Does this game have a saddle point?
  payoffs: 35 15 / 45 58
  players: Network 1, Network 2
  rows: Western, Soap
  columns: Western, Soap
  total: 100

happiness:
  text: |2
    Pat and Chris are choosing what to do tonight. The numbers show how much each of them enjoys the evening.
    Pat \ Chris | Opera | Fight
    Opera | 2,1 | 0,0
    Fight | 0,0 | 1,2
  payoffs: 2,1 0,0 / 0,0 1,2
  players: Pat, Chris
  rows: Opera, Fight
  columns: Opera, Fight

describes-setting:
  text: |2
    The table below shows an advertising war between Ford and GM.
    Ford \ GM | Rebate | None
    Rebate | 2,1 | 5,0
    None | 0,5 | 3,3
  payoffs: 2,1 5,0 / 0,5 3,3
  players: Ford, GM
  rows: Rebate, None
  columns: Rebate, None

fines-pairs:
  text: |2
    Two firms are under investigation. Each cell lists the fine (in $m) paid by Acme and then by Zenith.
    Acme \ Zenith | Report | Deny
    Report | 20, 20 | 0, 50
    Deny | 50, 0 | 5, 5
    Find the equilibrium.
  payoffs: -20,-20 0,-50 / -50,0 -5,-5
  players: Acme, Zenith
  rows: Report, Deny
  columns: Report, Deny

costs-pairs:
  text: |2
    The entries are costs, so lower is better. North's cost is first.
    | North \ South | Abate | Pollute |
    | Abate | 6, 6 | 9, 4 |
    | Pollute | 4, 9 | 8, 8 |
  payoffs: -6,-6 -9,-4 / -4,-9 -8,-8
  players: North, South
  rows: Abate, Pollute
  columns: Abate, Pollute

loss-matrix-row:
  text: |2
    The following is the loss matrix of Player A. Solve it.
        B1 B2
    A1 3 1
    A2 2 4
  payoffs: -3 -1 / -2 -4
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

gain-of-b:
  text: |2
    Solve the game. The entries represent the gains of player B.
        B1 B2
    A1 3 1
    A2 2 4
  payoffs: -3 -1 / -2 -4
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2
  owner: 1

b-on-rows:
  text: |2
    The pay-off to player A is given below (note that B is on the rows).
              Player A
              A1  A2  A3
    Player B B1 3 1 0
             B2 2 4 -5
  payoffs: -3 -1 0 / -2 -4 5
  players: Player B, Player A
  rows: B1, B2
  columns: A1, A2, A3
  owner: 1

positive-means:
  text: |2
    A positive entry means Colin pays Rose; a negative one means Rose pays Colin.
    Rose \ Colin | A | B
    A | 3 | -1
    B | -2 | 4
  payoffs: 3 -1 / -2 4
  players: Rose, Colin
  rows: A, B
  columns: A, B

course-code:
  text: |2
    MATH 340 Homework 6, due 12 March. Problem 3 (10 points): find the value of the game
    [ 3 -1 ]
    [-2  4 ]
    Show all your work. You will lose 2 points for an unsimplified answer.
  payoffs: 3 -1 / -2 4

page-noise:
  text: |2
    Code No: 137DV   R16   Time: 3 Hours   Max. Marks: 75
    8. Solve the following game. [10]
    Player B
    B1 B2
    Player A A1 3 -1
    A2 -2 4
    Page 2 of 3
  payoffs: 3 -1 / -2 4
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

strategies-listed:
  text: |2
    Anil and Bala can each grow Rice or Cassava. Anil has the rows. The bimatrix is
    (1,3) (2,2)
    (4,4) (3,1)
  payoffs: 1,3 2,2 / 4,4 3,1
  players: Anil, Bala
  rows: Rice, Cassava
  columns: Rice, Cassava

answer-given:
  text: |2
    Solve the following game.
            Player B
             I  II
    Player A I  5  1
            II  3  4
    [Ans. A (1/5, 4/5), B (3/5, 2/5), value = 17/5]
  payoffs: 5 1 / 3 4
  players: Player A, Player B
  rows: I, II
  columns: I, II

hint:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    Hint: let p be the probability that Ann plays U, so Bob gets 1p + 3(1-p) from L. Find the mixed equilibrium.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

example-cell:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    For example, if Ann plays U and Bob plays R, Ann earns $2 and Bob earns $7. What is the equilibrium?
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

true-false:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    True or false: in equilibrium Ann earns 9.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

stem-completion:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    If both follow their dominant strategies, then
    Ann earns 4 and Bob earns 1.
    Ann earns 5 and Bob earns 6.
    Ann earns 9 and Bob earns 3.
    none of these.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

student-reasoning:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    I think the answer is (D, R) because Ann gets 5 instead of 2, but my TA took off 3 points. why??
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

background-first:
  text: |2
    In 2019 Lidl and Aldi both looked at a town of 30,000. A new store costs 4 million to build and takes 18 months. Their net profits are in the table.
    Lidl \ Aldi | Open | Stay out
    Open | -2, -2 | 8, 0
    Stay out | 0, 8 | 0, 0
  payoffs: -2,-2 8,0 / 0,8 0,0
  players: Lidl, Aldi
  rows: Open, Stay out
  columns: Open, Stay out

strategy-legend:
  text: |2
    Firm A has three strategies: A1 = cut price by 10%, A2 = give 2 extra coupons, A3 = do nothing. Firm B has two: B1 = increase advertising by 20%, B2 = do nothing. The gain in market share for Firm A is
        B1 B2
    A1 3 -1
    A2 -2 4
    A3 1 0
    Solve the game.
  payoffs: 3 -1 / -2 4 / 1 0
  players: Firm A, Firm B
  rows: A1, A2, A3
  columns: B1, B2

price-labels:
  text: |2
                     Store B
                     $10        $15
    Store A  $10   100, 100   180, 60
             $15   60, 180    150, 150
  payoffs: 100,100 180,60 / 60,180 150,150
  players: Store A, Store B
  rows: $10, $15
  columns: $10, $15

percent-labels:
  text: |2
    Bank A \ Bank B	3%	4%
    3%	10, 10	4, 14
    4%	14, 4	6, 6
  payoffs: 10,10 4,14 / 14,4 6,6
  players: Bank A, Bank B
  rows: 3%, 4%
  columns: 3%, 4%

finger-labels:
  text: |2
    Payoffs to Even.
    Even \ Odd | 1 finger | 2 fingers
    1 finger | 2 | -3
    2 fingers | -3 | 4
  payoffs: 2 -3 / -3 4
  players: Even, Odd
  rows: 1 finger, 2 fingers
  columns: 1 finger, 2 fingers

time-labels:
  text: |2
    Two airlines pick a departure time.
    | Early Air \ Sky Jet | 8 am | 6 pm |
    | 8 am | 3, 3 | 7, 4 |
    | 6 pm | 4, 7 | 2, 2 |
  payoffs: 3,3 7,4 / 4,7 2,2
  players: Early Air, Sky Jet
  rows: 8 am, 6 pm
  columns: 8 am, 6 pm

clock-labels:
  text: |2
    | Early Air \ Sky Jet | 8:00 | 18:00 |
    | 8:00 | 3, 3 | 7, 4 |
    | 18:00 | 4, 7 | 2, 2 |
  payoffs: 3,3 7,4 / 4,7 2,2
  players: Early Air, Sky Jet
  rows: 8:00, 18:00
  columns: 8:00, 18:00

blotto-labels:
  text: |2
    Colonel Blotto's payoff matrix:
    Blotto \ Enemy | (1,0) | (0,1)
    (2,0) | 2 | 0
    (1,1) | 1 | 1
    (0,2) | 0 | 2
  payoffs: 2 0 / 1 1 / 0 2
  players: Blotto, Enemy
  rows: (2,0), (1,1), (0,2)
  columns: (1,0), (0,1)

long-labels:
  text: |2
    | Union \ Management | Raise wages by 5% | Hold firm |
    |---|---|---|
    | Strike for 2 weeks | 6, 2 | 1, 1 |
    | Accept the offer | 5, 4 | 2, 6 |
  payoffs: 6,2 1,1 / 5,4 2,6
  players: Union, Management
  rows: Strike for 2 weeks, Accept the offer
  columns: Raise wages by 5%, Hold firm

long-labels-singles:
  text: |2
    Payoffs are to the union.
    | Union \ Management | Offer 5% now | Wait and see |
    |---|---|---|
    | Strike for 2 weeks | 6 | 1 |
    | Work to rule | 5 | 2 |
  payoffs: 6 1 / 5 2
  players: Union, Management
  rows: Strike for 2 weeks, Work to rule
  columns: Offer 5% now, Wait and see

labels-function-words:
  text: |2
    | Ann \ Bob | For | Against |
    | Opt in | 6, 2 | 1, 1 |
    | Give up | 5, 4 | 2, 6 |
    | Hold on to | 0, 0 | 3, 3 |
  payoffs: 6,2 1,1 / 5,4 2,6 / 0,0 3,3
  players: Ann, Bob
  rows: Opt in, Give up, Hold on to
  columns: For, Against

labels-with-slash:
  text: |2
    | Ann \ Bob | R&D | No R&D |
    | Buy/hold | 6, 2 | 1, 1 |
    | Sell | 5, 4 | 2, 6 |
  payoffs: 6,2 1,1 / 5,4 2,6
  players: Ann, Bob
  rows: Buy/hold, Sell
  columns: R&D, No R&D

labels-min-max:
  text: |2
    | Ann \ Bob | Min effort | Max effort |
    | Min effort | 1, 1 | 1, 0 |
    | Max effort | 0, 1 | 2, 2 |
  payoffs: 1,1 1,0 / 0,1 2,2
  players: Ann, Bob
  rows: Min effort, Max effort
  columns: Min effort, Max effort

subscripts:
  text: |2
    Player 1 chooses rows, Player 2 columns.
         t₁     t₂
    s₁  6, 2   1, 1
    s₂  5, 4   2, 6
  payoffs: 6,2 1,1 / 5,4 2,6
  players: Player 1, Player 2
  rows: s1, s2
  columns: t1, t2

greek:
  text: |2
    Find all Nash equilibria.
    \begin{array}{c|cc} & \gamma & \delta \\ \hline \alpha & 6,2 & 1,1 \\ \beta & 5,4 & 2,6 \end{array}
  payoffs: 6,2 1,1 / 5,4 2,6
  rows: α, β
  columns: γ, δ

underlined:
  text: |2
    Best responses are underlined.
    \begin{tabular}{ccc} & L & R \\ T & \underline{6},\underline{2} & 1,1 \\ B & 5,4 & \underline{2},\underline{6} \end{tabular}
  payoffs: 6,2 1,1 / 5,4 2,6
  rows: T, B
  columns: L, R

header-with-rules:
  text: |2
    Payoff to Army:
                |     Navy
                | Land   Sea
      ----------+-----------
      Army Land |   3    -1
           Sea  |  -2     4
  payoffs: 3 -1 / -2 4
  players: Army, Navy
  rows: Land, Sea
  columns: Land, Sea

caption-own-line-middle:
  text: |2
    Solve:
             Player B
            B1  B2  B3
        A1   3  -1   0
    Player A
        A2  -2   4   1
  payoffs: 3 -1 0 / -2 4 1
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2, B3

margins-both:
  text: |2
           B1   B2   Row minima
    A1      3    1     1
    A2      5    4     4  <- maximin
    Column maxima 5  4
                  ^ minimax
    Is 4 the value of the game?
  payoffs: 3 1 / 5 4
  players: A, B
  rows: A1, A2
  columns: B1, B2

semicolon-csv:
  text: |2
    Nord\Süd;Hoch;Tief
    Hoch;(4,1);(2,7)
    Tief;(9,3);(5,6)
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Nord, Süd
  rows: Hoch, Tief
  columns: Hoch, Tief

quoted-csv-pasted:
  text: |2
    "Ann/Bob","Left","Right"
    "Up","4,1","2,7"
    "Down","9,3","5,6"
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

flat-pipes:
  text: |2
    Find the NE. | Ann \ Bob | Left | Right | |---|---|---| | Up | 4, 1 | 2, 7 | | Down | 9, 3 | 5, 6 | Thanks!
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

flat-slashes:
  text: |2
    whats the value of this zero sum game 3 -1 2 / -2 4 0 thx
  payoffs: 3 -1 2 / -2 4 0

cell-a-line-blank:
  text: |2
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
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Firm X, Firm Y
  rows: High, Low
  columns: High, Low

br-cells:
  text: |2
    | | Fuji high | Fuji low |
    |---|---|---|
    | Gala high | Gala earns $4<br>Fuji earns $1 | Gala earns $2<br>Fuji earns $7 |
    | Gala low | Gala earns $9<br>Fuji earns $3 | Gala earns $5<br>Fuji earns $6 |
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Gala, Fuji
  rows: High, Low
  columns: High, Low

jail-cells:
  text: |2
    | | Clyde: Confess | Clyde: Remain silent |
    | Bonnie: Confess | Bonnie gets 8 years, Clyde gets 8 years | Bonnie goes free, Clyde gets 20 years |
    | Bonnie: Remain silent | Bonnie gets 20 years, Clyde goes free | Bonnie gets 1 year, Clyde gets 1 year |
  payoffs: -8,-8 0,-20 / -20,0 -1,-1
  players: Bonnie, Clyde
  rows: Confess, Remain silent
  columns: Confess, Remain silent

outcome-list-pipes:
  text: |2
    | Ann's choice | Bob's choice | Result |
    |---|---|---|
    | Up | Left | Ann wins 3 |
    | Up | Right | Bob wins 1 |
    | Down | Left | Bob wins 2 |
    | Down | Right | Ann wins 4 |
  payoffs: 3 -1 / -2 4
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

two-matrices-ab:
  text: |2
    Find the equilibria of the bimatrix game with A = [3 0; 1 2] for the row player and B = [2 0; 1 3] for the column player.
  payoffs: 3,2 0,0 / 1,1 2,3

constant-sum-ten:
  text: |2
    Ann and Bob split 10 coins. The table shows how many Ann gets; Bob gets the rest.
    Ann \ Bob | L | R
    U | 3 | 6
    D | 7 | 4
  payoffs: 3 6 / 7 4
  players: Ann, Bob
  rows: U, D
  columns: L, R
  total: 10

given-mix-question:
  text: |2
    Ann's winnings:
    Ann \ Bob | L | R
    U | 3 | 6
    D | 7 | 4
    Bob plays L 40% of the time and R 60% of the time. What should Ann do to get the highest payoff?
  payoffs: 3 6 / 7 4
  players: Ann, Bob
  rows: U, D
  columns: L, R

three-player-two-tables:
  text: |2
    Player 3 chooses the matrix.
    Matrix X
       L   R
    U 1,1,1  0,0,2
    D 0,2,0  2,0,0
    Matrix Y
       L   R
    U 2,0,1  1,0,2
    D 0,1,0  2,2,0
  declined: true

unknown-x:
  text: |2
    For what x is (U, L) an equilibrium?
    | | L | R |
    | U | x, 2 | 0, 1 |
    | D | 3, 0 | 1, 1 |
  refused: missing

short-all-rows:
  text: |2
    Solve the game.
        B1 B2 B3
    A1  3  1
    A2  2  4
  refused: missing

blank-pair:
  text: |2
    Find the Nash equilibrium.
    | | Bob: L | Bob: R |
    | Ann: U | 3, 1 | 2, 2 |
    | Ann: D | 1, 2 | |
  refused: missing

smudged:
  text: |2
    Find the Nash equilibrium.
          L       R
    U    3, 1    ??
    D    1, 2    0, 0
  refused: missing

smudged-word:
  text: |2
    Solve the game.
    | | B1 | B2 | B3 |
    | A1 | 3 | [illegible] | 4 |
    | A2 | 1 | 2 | 0 |
  refused: missing

order-in-lower-case:
  text: |2
    Payoffs are (worker, boss).
          Watch  Rest
    Work  4,1  2,7
    Shirk  9,3  5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Worker, Boss
  rows: Work, Shirk
  columns: Watch, Rest

word-limit:
  text: |2
    Solve Player B B1 B2 Player A A1 4 2 A2 1 5 Give the answer to 2 decimal places
  payoffs: 4 2 / 1 5
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

trailing-year:
  text: |2
    Solve the game Player B B1 B2 Player A A1 4 2 A2 1 5 Dec 2018
  payoffs: 4 2 / 1 5
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

trailing-paper-line:
  text: |2
    Solve the game
    Player B
    B1 B2
    Player A A1 4 2
    A2 1 5
    May 2016
  payoffs: 4 2 / 1 5
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

trailing-unit-heading:
  text: |2
    Solve the game
    Player B
    B1 B2
    Player A A1 4 2
    A2 1 5
    UNIT 5
  payoffs: 4 2 / 1 5
  players: Player A, Player B
  rows: A1, A2
  columns: B1, B2

leading-count:
  text: |2
    need help with q 4
    4 2 0
    1 5 3
    zero sum, find value
  payoffs: 4 2 0 / 1 5 3

thousands-spaces:
  text: |2
    Firm A's gain in rupees (Firm B's loss):
    Firm A \ Firm B   Low      High
    Low             12,000   -8,000
    High             5,500   20,000
  payoffs: 12000 -8000 / 5500 20000
  players: Firm A, Firm B
  rows: Low, High
  columns: Low, High

zero-sum-pairs-remark:
  text: |2
    Ann \ Bob | L | R
    U | 4, -4 | -2, 2
    D | -1, 1 | 5, -5
    Note that the two numbers in each cell add to 0. Rewrite it with one number per cell.
  payoffs: 4,-4 -2,2 / -1,1 5,-5
  players: Ann, Bob
  rows: U, D
  columns: L, R

lost-to:
  text: |2
    The table gives the number of trucks Blue loses to Red.
    Blue \ Red | North | South
    Day | 4 | 2
    Night | 1 | 5
  payoffs: -4 -2 / -1 -5
  players: Blue, Red
  rows: Day, Night
  columns: North, South

negative-costs:
  text: |2
    Costs are shown as negative numbers.
    Ann \ Bob | L | R
    U | -4, -1 | -2, -7
    D | -9, -3 | -5, -6
  payoffs: -4,-1 -2,-7 / -9,-3 -5,-6
  players: Ann, Bob
  rows: U, D
  columns: L, R

minutes-lower:
  text: |2
    Entries are minutes of delay (Ann, Bob).
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
  payoffs: -4,-1 -2,-7 / -9,-3 -5,-6
  players: Ann, Bob
  rows: U, D
  columns: L, R

annotated-margins:
  text: |2
    The gains of Adler against Boyd are tabulated below.
    | Adler \ Boyd | Press | Zone | Man | Row minima |
    |---|---|---|---|---|
    | Fast break | −3 | 10 | 4 | −3 |
    | Half court | 6 | 5 | 8 | 5 (maximin) |
    | Column maxima | 6 (minimax) | 10 | 8 | |
    As 5 ≠ 6 there is no saddle point. Complete the solution.
  payoffs: -3 10 4 / 6 5 8
  players: Adler, Boyd
  rows: Fast break, Half court
  columns: Press, Zone, Man
