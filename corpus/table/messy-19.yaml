# Model-written, model-labelled.

- id: t19-dominance-four-by-four
  family: table
  source: model-written
  text: |
    Q.4 (a) Using the principle of dominance, solve the following game.   [8 Marks]

                      Player B
                   I    II   III   IV
              I    14    9    17    8
    Player A  II   11   13    10   15
              III   7    8     9    6
              IV   12    5    16    4

    (b) Write a short note on two person zero sum games.   [2 Marks]
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III, IV], [I, II, III, IV]]
  payoffs: [[14, 9, 17, 8], [11, 13, 10, 15], [7, 8, 9, 6], [12, 5, 16, 4]]

- id: t19-ferries-spreadsheet
  family: table
  source: model-written
  text: |
    Two ferry lines set their summer timetable at the same time. Profits are in thousands, Seaswift's listed first.
    		Norline	
    		Hourly	Twice daily
    Seaswift	Hourly	41, 38	77, 22
    	Twice daily	25, 71	60, 57
    Does either line have a dominant strategy?
  players: [Seaswift, Norline]
  strategies: [[Hourly, Twice daily], [Hourly, Twice daily]]
  payoffs: [[[41, 38], [77, 22]], [[25, 71], [60, 57]]]

- id: t19-markdown-flatmates
  family: table
  source: model-written
  text: |
    hey can you check my hw? I said there's only one NE but my friend says two

    | Priya \ Callum | Cook | Order in |
    |:--|:-:|:-:|
    | **Cook** | (6, 5) | (1, 3) |
    | **Order in** | (2, 0) | (4, 7) |

    thanks!!
  players: [Priya, Callum]
  strategies: [[Cook, Order in], [Cook, Order in]]
  payoffs: [[[6, 5], [1, 3]], [[2, 0], [4, 7]]]

- id: t19-latex-multirow
  family: table
  source: model-written
  text: |
    \item (10 points) Find all Nash equilibria, pure and mixed.
    \begin{center}
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Player 2} \\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$C$} & \multicolumn{1}{c}{$R$} \\ \cline{3-5}
    \multirow{2}{*}{Player 1} & $U$ & $7,2$ & $0,5$ & $-1,1$ \\ \cline{3-5}
     & $D$ & $3,6$ & $4,-2$ & $8,0$ \\ \cline{3-5}
    \end{tabular}
    \end{center}
  players: [Player 1, Player 2]
  strategies: [[U, D], [L, C, R]]
  payoffs: [[[7, 2], [0, 5], [-1, 1]], [[3, 6], [4, -2], [8, 0]]]

- id: t19-html-cinemas
  family: table
  source: model-written
  text: |
    <p>Two cinemas choose ticket prices simultaneously. The first number in each cell is the Roxy's weekly profit and the second is the Plaza's.</p>
    <table border="1">
    <tr><td colspan="2" rowspan="2"></td><th colspan="2">Plaza</th></tr>
    <tr><th>Full price</th><th>Discount</th></tr>
    <tr><th rowspan="2">Roxy</th><th>Full price</th><td>$920, $860</td><td>$310, $990</td></tr>
    <tr><th>Discount</th><td>$975, $280</td><td>$540, $505</td></tr>
    </table>
    <p>What is the Nash equilibrium?</p>
  players: [Roxy, Plaza]
  strategies: [[Full price, Discount], [Full price, Discount]]
  payoffs: [[[920, 860], [310, 990]], [[975, 280], [540, 505]]]

- id: t19-one-line-saddle
  family: table
  source: model-written
  text: |
    Find the saddle point and hence the value of the game whose pay-off matrix is given below. Player B B1 B2 B3 B4 Player A A1 18 6 21 9 A2 15 12 19 14 A3 -3 10 4 25 (Nov. 2017, 5 marks)
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3, B4]]
  payoffs: [[18, 6, 21, 9], [15, 12, 19, 14], [-3, 10, 4, 25]]

- id: t19-cell-a-line-bakeries
  family: table
  source: model-written
  text: |
    Use the payoff matrix to answer the question. In each cell Crumb's payoff comes first.
    Loafers
    Open Sunday
    Stay closed
    Crumb
    Open Sunday
    13, 11
    24, 6
    Stay closed
    8, 21
    17, 16
    Which outcome is a Nash equilibrium?
  players: [Crumb, Loafers]
  strategies: [[Open Sunday, Stay closed], [Open Sunday, Stay closed]]
  payoffs: [[[13, 11], [24, 6]], [[8, 21], [17, 16]]]

- id: t19-numpy-zero-sum
  family: table
  source: model-written
  text: |
    I have this zero sum game (row player maximises) and linprog keeps saying infeasible. What should the answer be?

    import numpy as np
    A = np.array([[ 4, -7,  2],
                  [-5,  6,  0],
                  [ 1,  3, -8]])
  players: ["*", "*"]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[4, -7, 2], [-5, 6, 0], [1, 3, -8]]

- id: t19-csv-patrol
  family: table
  source: model-written
  text: |
    Exported from my sheet. Zero-sum; the Ranger picks the row, the Poacher picks the column, numbers are the Ranger's payoff.

    ,Marsh,Ridge,Forest
    Jeep,-2,7,1
    Boat,9,-4,-1
    Foot,0,2,5

    optimal mix for both please
  players: [Ranger, Poacher]
  strategies: [[Jeep, Boat, Foot], [Marsh, Ridge, Forest]]
  payoffs: [[-2, 7, 1], [9, -4, -1], [0, 2, 5]]

- id: t19-spaced-minus
  family: table
  source: model-written
  text: |
    7. Solve the following 2 x 4 game graphically.
                    Player B
                B1     B2     B3     B4
    Player A
        A1      6     - 4     3     - 1
        A2    - 5      8    - 2      7
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2, B3, B4]]
  payoffs: [[6, -4, 3, -1], [-5, 8, -2, 7]]

- id: t19-blank-cell-gyms
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibria of the game between the two gyms (FitHub's profit first).

    | FitHub \ IronWorks | Low fee | High fee |
    |---|---|---|
    | Low fee | 14, 12 | 29, 7 |
    | High fee | 9, 26 |  |
  refuse: missing

- id: t19-margins-detergent
  family: table
  source: model-written
  text: |
    The table gives the gain in market share to Company P. Whatever P gains, Company Q loses.

                          Company Q
    Company P       Q1     Q2     Q3    Row minimum
    P1              11     -2      6        -2
    P2               8      5      7         5
    P3              -4      3     13        -4
    Column maximum  11      5     13

    Maximin = 5 = Minimax. Explain why the game is strictly determinable and state the best strategies.
  players: [Company P|P, Company Q|Q]
  strategies: [[P1, P2, P3], [Q1, Q2, Q3]]
  payoffs: [[11, -2, 6], [8, 5, 7], [-4, 3, 13]]

- id: t19-prison-years
  family: table
  source: model-written
  text: |
    Vince and Lorna are questioned in separate rooms. The table shows years in prison (Vince, Lorna); each wants as few as possible.

                          Lorna
                      Talk      Stay quiet
    Vince  Talk       7, 6      1, 12
           Stay quiet 11, 0     3, 2

    a) What is Vince's dominant strategy? b) What is Lorna's? c) Is the outcome efficient?
  players: [Vince, Lorna]
  strategies: [[Talk, Stay quiet], [Talk, Stay quiet]]
  payoffs: [[[-7, -6], [-1, -12]], [[-11, 0], [-3, -2]]]

- id: t19-reduced-second-matrix
  family: table
  source: model-written
  text: |
    Example 9.3  Solve the game with the following pay-off to Player A.

            B1   B2   B3
      A1     3   10    12
      A2     9    4    11
      A3     2    3     7

    Solution. Row A3 is dominated by A1, and column B3 is dominated by B1. Deleting them we get

            B1   B2
      A1     3   10
      A2     9    4

    I don't follow how the book gets the probabilities after this for Player A and Player B.
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3]]
  payoffs: [[3, 10, 12], [9, 4, 11], [2, 3, 7]]

- id: t19-decimal-commas-petrol
  family: table
  source: model-written
  text: |
    Exercise 2. Two petrol stations fix their prices simultaneously. Profits in million euros (Alfa; Brio):

                        Brio
                  High          Low
    Alfa  High    (4,5; 4,2)    (1,3; 5,8)
          Low     (6,1; 0,9)    (2,4; 2,2)

    Determine the equilibrium in dominant strategies.
  players: [Alfa, Brio]
  strategies: [[High, Low], [High, Low]]
  payoffs: [[[4.5, 4.2], [1.3, 5.8]], [[6.1, 0.9], [2.4, 2.2]]]

- id: t19-penalty-percent
  family: table
  source: model-written
  known_gap: true
  text: |
    The table shows the percentage of penalties that the Striker scores. The Keeper wants this as low as possible.

    	Keeper dives left	Keeper dives right
    Striker aims left	54%	93%
    Striker aims right	88%	61%

    How often should the Striker aim left?
  players: [Striker, Keeper]
  strategies: [[Aims left|Left|Striker aims left|Aim left, Aims right|Right|Striker aims right|Aim right], [Dives left|Left|Keeper dives left|Dive left, Dives right|Right|Keeper dives right|Dive right]]
  payoffs: [[54, 93], [88, 61]]

- id: t19-fractions-pmatrix
  family: table
  source: model-written
  text: |
    Compute the value of the matrix game
    $$A=\begin{pmatrix} \frac{2}{3} & -\frac{1}{4} & 1 \\ -\frac{1}{2} & \frac{5}{6} & 0 \end{pmatrix}$$
    and an optimal strategy for each player.
  players: ["*", "*"]
  strategies: [["*", "*"], ["*", "*", "*"]]
  payoffs: [["2/3", "-1/4", 1], ["-1/2", "5/6", 0]]

- id: t19-matrix-each-vineyards
  family: table
  source: model-written
  text: |
    Two vineyards decide independently when to harvest. In both tables Bellamy chooses the row and Corvo the column.

    Bellamy's profit
              Early   Late
    Early      22      47
    Late       35      18

    Corvo's profit
              Early   Late
    Early      19      31
    Late       44      16

    Combine these into one bimatrix and find the pure equilibria.
  players: [Bellamy, Corvo]
  strategies: [[Early, Late], [Early, Late]]
  payoffs: [[[22, 19], [47, 31]], [[35, 44], [18, 16]]]

- id: t19-leader-console
  family: table
  source: model-written
  text: |
    Payoffs are (Nimbus, Orbit).

                          Orbit
                      Handheld   Console
    Nimbus  Handheld   -3, -2     15, 9
            Console    8, 14      -5, -6

    Nimbus moves first. Orbit observes Nimbus's choice and then makes its own. Use backward induction to find the outcome.
  players: [Nimbus, Orbit]
  tree:
    player: Nimbus
    moves:
      Handheld:
        player: Orbit
        moves: {Handheld: [-3, -2], Console: [15, 9]}
      Console:
        player: Orbit
        moves: {Handheld: [8, 14], Console: [-5, -6]}

- id: t19-rainfall-no-game
  family: refuse
  source: model-written
  text: |
    The table gives monthly rainfall in mm at three stations.

               Jan   Feb   Mar
    Hilltop     84    61    70
    Harbour     52    47    39
    Airfield    66    58    43

    Calculate the mean for each station and draw a bar chart.
  refuse: no-game

- id: t19-shifted-header-union
  family: table
  source: model-written
  text: |
    A union and a company are negotiating. The entries are the hourly wage increase, in cents, won by the Union at the Company's expense.

    Company
    | C1 | C2 | C3 | C4 | |
    |---|---|---|---|---|
    | U1 | 32 | 18 | 45 | 27 |
    | U2 | 40 | 23 | 26 | 35 |
    | U3 | 12 | 21 | 50 | 9 |
    Union

    What strategy should each side adopt?
  players: [Union, Company]
  strategies: [[U1, U2, U3], [C1, C2, C3, C4]]
  payoffs: [[32, 18, 45, 27], [40, 23, 26, 35], [12, 21, 50, 9]]

- id: t19-multiple-choice-airlines
  family: table
  source: model-written
  text: |
    Question 17 (1 point)
                                   Skylark
                          Advertise          Don't advertise
    Jetway  Advertise        $46m, $42m         $83m, $27m
            Don't advertise  $30m, $79m         $68m, $64m

    Refer to the table, where Jetway's profit is listed first. In the Nash equilibrium Jetway earns
    A) $30m
    B) $46m
    C) $68m
    D) $83m
  players: [Jetway, Skylark]
  strategies: [[Advertise, Don't advertise], [Advertise, Don't advertise]]
  payoffs: [[[46, 42], [83, 27]], [[30, 79], [68, 64]]]

- id: t19-five-by-five
  family: table
  source: model-written
  text: |
    UNIT V
    10. Reduce by dominance and solve the zero-sum game (payoffs to A):
    A\B	1	2	3	4	5
    1	5	8	2	11	6
    2	7	9	6	12	4
    3	10	13	3	14	9
    4	1	6	0	7	3
    5	6	7	5	10	2
    (OR)
    11. Explain the assumptions of queueing models.
  players: [A|Player A, B|Player B]
  strategies: [["1", "2", "3", "4", "5"], ["1", "2", "3", "4", "5"]]
  payoffs: [[5, 8, 2, 11, 6], [7, 9, 6, 12, 4], [10, 13, 3, 14, 9], [1, 6, 0, 7, 3], [6, 7, 5, 10, 2]]

- id: t19-ascii-box
  family: table
  source: model-written
  text: |
    From the lecture notes (Worker picks rows, Boss picks columns):

    +--------+----------+----------+
    |        | Monitor  | Trust    |
    +--------+----------+----------+
    | Work   |  4, 3    |  4, 6    |
    +--------+----------+----------+
    | Shirk  |  0, -1   |  9, -7   |
    +--------+----------+----------+

    Why is there no pure equilibrium, and what is the mixed one?
  players: [Worker, Boss]
  strategies: [[Work, Shirk], [Monitor, Trust]]
  payoffs: [[[4, 3], [4, 6]], [[0, -1], [9, -7]]]

- id: t19-payoff-to-column
  family: table
  source: model-written
  text: |
    Hana and Idris play a zero-sum game. Careful: the table shows the pay-off to Idris.

                     Idris
                  X     Y     Z
    Hana   P      4    -6     1
           Q     -2     5     3

    Find the play-safe strategy of each player.
  players: [Idris, Hana]
  strategies: [[X, Y, Z], [P, Q]]
  payoffs: [[4, -2], [-6, 5], [1, 3]]

- id: t19-named-payoffs-in-cells
  family: table
  source: model-written
  text: |
    Two pizza shops are deciding whether to offer delivery.

    | | Gino's: Deliver | Gino's: Pickup only |
    |---|---|---|
    | Marco's: Deliver | Marco's earns $1,400; Gino's earns $1,250 | Marco's earns $2,600; Gino's earns $700 |
    | Marco's: Pickup only | Marco's earns $850; Gino's earns $2,300 | Marco's earns $1,900; Gino's earns $1,750 |

    Is this a prisoners' dilemma? Explain.
  players: [Marco's|Marco, Gino's|Gino]
  strategies: [[Deliver, Pickup only], [Deliver, Pickup only]]
  payoffs: [[[1400, 1250], [2600, 700]], [[850, 2300], [1900, 1750]]]

- id: t19-matlab-line
  family: table
  source: model-written
  text: |
    Lab 6, task 2: solve the two-person zero-sum game with payoff matrix G = [12 -3 5 0; -6 9 2 4; 1 1 -7 10]; and report the value to 3 d.p.
  players: ["*", "*"]
  strategies: [["*", "*", "*"], ["*", "*", "*", "*"]]
  payoffs: [[12, -3, 5, 0], [-6, 9, 2, 4], [1, 1, -7, 10]]

- id: t19-flat-pairs
  family: table
  source: model-written
  text: |
    2. Apply iterated elimination of strictly dominated strategies. Player 2 Left Centre Right Player 1 Top 5, 3 2, 8 1, 2 Middle 7, 1 4, 4 3, 0 Bottom 0, 9 3, 6 10, 5 (a) Which strategies survive? (b) Does the order matter?
  players: [Player 1, Player 2]
  strategies: [[Top, Middle, Bottom], [Left, Centre, Right]]
  payoffs: [[[5, 3], [2, 8], [1, 2]], [[7, 1], [4, 4], [3, 0]], [[0, 9], [3, 6], [10, 5]]]

- id: t19-text-contradicts-cell
  family: refuse
  source: model-written
  text: |
    Aldo and Bree choose at the same time. If both choose Invest, Aldo earns 30 and Bree earns 30. The full payoffs (Aldo, Bree) are:

                     Bree
                 Invest    Hold
    Aldo Invest  12, 12    -8, 5
         Hold    5, -8     2, 2

    Find the equilibria.
  refuse: conflict

- id: t19-rupees-shops
  family: table
  source: model-written
  text: |
    Two sweet shops, Annapurna and Bhavani, compete for festival sales; one's gain is the other's loss. The pay-off to Annapurna is:

                                Bhavani
    Annapurna        Posters      Radio        Free samples
    Posters          Rs. 4,000    Rs. -1,500   Rs. 2,500
    Radio            Rs. 6,500    Rs. 3,000    Rs. 3,500
    Free samples     Rs. -2,000   Rs. 1,000    Rs. 7,000

    Determine the optimal strategies and the value of the game. (CO4, L3, 10M)
  players: [Annapurna, Bhavani]
  strategies: [[Posters, Radio, Free samples], [Posters, Radio, Free samples]]
  payoffs: [[4000, -1500, 2500], [6500, 3000, 3500], [-2000, 1000, 7000]]

- id: t19-three-players-two-tables
  family: table
  source: model-written
  text: |
    Three players move simultaneously. Player 1 picks the row, Player 2 the column and Player 3 the table. Payoffs are in the order (1, 2, 3).

    Player 3 plays A
            L          R
    U    3, 1, 4    0, 2, 6
    D    5, 0, 1    2, 7, 2

    Player 3 plays B
            L          R
    U    1, 6, 0    4, 4, 3
    D    0, 3, 5    8, 1, 1

    List the pure-strategy Nash equilibria.
  players: [Player 1, Player 2, Player 3]
  tree:
    player: Player 1
    moves:
      U:
        player: Player 2
        infoset: two
        moves:
          L: {player: Player 3, infoset: three, moves: {A: [3, 1, 4], B: [1, 6, 0]}}
          R: {player: Player 3, infoset: three, moves: {A: [0, 2, 6], B: [4, 4, 3]}}
      D:
        player: Player 2
        infoset: two
        moves:
          L: {player: Player 3, infoset: three, moves: {A: [5, 0, 1], B: [0, 3, 5]}}
          R: {player: Player 3, infoset: three, moves: {A: [2, 7, 2], B: [8, 1, 1]}}

- id: t19-a-level-plays
  family: table
  source: model-written
  text: |
    3. A two-person zero-sum game is represented by the following pay-off matrix for Tamsin.

    | | Owen plays 1 | Owen plays 2 | Owen plays 3 |
    | Tamsin plays 1 | −3 | 6 | 2 |
    | Tamsin plays 2 | 5 | −1 | 4 |
    | Tamsin plays 3 | 0 | −4 | 1 |

    (a) Verify that there is no stable solution. (3)
    (b) Explain why Tamsin should never play 3. (1)
    (c) Find her best strategy and the value of the game to her. (7)
    (Total 11 marks)
  players: [Tamsin, Owen]
  strategies: [[1|Plays 1|Tamsin plays 1, 2|Plays 2|Tamsin plays 2, 3|Plays 3|Tamsin plays 3], [1|Plays 1|Owen plays 1, 2|Plays 2|Owen plays 2, 3|Plays 3|Owen plays 3]]
  payoffs: [[-3, 6, 2], [5, -1, 4], [0, -4, 1]]

- id: t19-nashpy-two-arrays
  family: table
  source: model-written
  text: |
    ```python
    import nashpy as nash
    A = [[8, 1], [5, 4], [0, 6]]   # row player's payoffs
    B = [[3, 2], [1, 7], [9, 5]]   # column player's payoffs
    game = nash.Game(A, B)
    ```
    What equilibria should support enumeration give me here?
  players: ["*|Row player|Row|A", "*|Column player|Column|B"]
  strategies: [["*", "*", "*"], ["*", "*"]]
  payoffs: [[[8, 3], [1, 2]], [[5, 1], [4, 7]], [[0, 9], [6, 5]]]

- id: t19-commute-minutes
  family: table
  source: model-written
  text: |
    Two couriers pick a route at the same moment. Entries are travel times in minutes (Dev, Elke), so lower is better.

    Dev / Elke	Bridge	Tunnel
    Bridge	48, 52	21, 33
    Tunnel	30, 24	57, 59

    Find all equilibria.
  players: [Dev, Elke]
  strategies: [[Bridge, Tunnel], [Bridge, Tunnel]]
  payoffs: [[[-48, -52], [-21, -33]], [[-30, -24], [-57, -59]]]

- id: t19-numbers-down-page
  family: table
  source: model-written
  text: |
    Solve the game whose payoff matrix is
    Player B
    B1
    B2
    B3
    Player A
    A1
    -6
    13
    2
    A2
    10
    -1
    4
    Also state whether the game is fair.
    Page 3 of 4
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2, B3]]
  payoffs: [[-6, 13, 2], [10, -1, 4]]

- id: t19-tariffs-slash
  family: table
  source: model-written
  text: |
    Trade policy game. Each cell shows Norland's gain / Sudia's gain, in $ billions.

                              Sudia
                        Free trade    Tariff
    Norland Free trade   55 / 48      12 / 63
            Tariff       70 / 10      26 / 23

    1) Predict the outcome. 2) How could a treaty help?
  players: [Norland, Sudia]
  strategies: [[Free trade, Tariff], [Free trade, Tariff]]
  payoffs: [[[55, 48], [12, 63]], [[70, 10], [26, 23]]]

- id: t19-latex-array-armies
  family: table
  source: model-written
  text: |
    Red and Blue are engaged in a zero-sum conflict. Red chooses a row, and the entries are Red's gains:
    \[
    \begin{array}{l|rrr}
     & \text{Dig in} & \text{Retreat} & \text{Counter} \\ \hline
    \text{Frontal} & -8 & 5 & 2 \\
    \text{Flank} & 6 & 1 & -3 \\
    \text{Siege} & 3 & -2 & 0
    \end{array}
    \]
    Formulate Blue's problem as a linear programme and solve it.
  players: [Red, Blue]
  strategies: [[Frontal, Flank, Siege], [Dig in, Retreat, Counter]]
  payoffs: [[-8, 5, 2], [6, 1, -3], [3, -2, 0]]

- id: t19-short-row
  family: refuse
  source: model-written
  text: |
    Solve the following zero-sum game by dominance.

              B1   B2   B3   B4
        A1     9    2    7    5
        A2     4   11    6
        A3     8    3   10    1
  refuse: missing

- id: t19-starred-best-replies
  family: table
  source: model-written
  text: |
    I marked best responses with a star. Did I do it right? Noor is rows, Pablo is columns.

              Jazz       Opera      Film
    Jazz     9*, 4*     1, 2       0, 3
    Opera    2, 0       5*, 8*     3, 1
    Film     4, 2       2, 1       6*, 6*
  players: [Noor, Pablo]
  strategies: [[Jazz, Opera, Film], [Jazz, Opera, Film]]
  payoffs: [[[9, 4], [1, 2], [0, 3]], [[2, 0], [5, 8], [3, 1]], [[4, 2], [2, 1], [6, 6]]]

- id: t19-long-csv
  family: table
  source: model-written
  text: |
    Results from our classroom simultaneous-move game, one line for each combination. What is the Nash equilibrium?

    Buyer,Seller,Buyer payoff,Seller payoff
    Inspect,Honest,6,5
    Inspect,Cheat,-1,-9
    Trust,Honest,8,5
    Trust,Cheat,-6,11
  players: [Buyer, Seller]
  strategies: [[Inspect, Trust], [Honest, Cheat]]
  payoffs: [[[6, 5], [-1, -9]], [[8, 5], [-6, 11]]]

- id: t19-loss-matrix
  family: table
  source: model-written
  text: |
    In this zero-sum game the entries are the amounts that Farid (rows) pays to Greta (columns). The table is Farid's loss matrix, so he wants the entry to be small.

           G1   G2   G3
    F1      7    2   -3
    F2      1    6    4
    F3      5   -2    8

    Find Farid's minimax strategy.
  players: [Farid, Greta]
  strategies: [[F1, F2, F3], [G1, G2, G3]]
  payoffs: [[-7, -2, 3], [-1, -6, -4], [-5, 2, -8]]

- id: t19-bracket-glyphs
  family: table
  source: model-written
  text: |
    5(b) Obtain the optimal strategies for both persons and the value of the zero-sum game

                 Player B
               ⎡  1   −6 ⎤
    Player A   ⎢  5    8 ⎥
               ⎢ −2   11 ⎥
               ⎣  7    3 ⎦
  players: [Player A|A, Player B|B]
  strategies: [["*", "*", "*", "*"], ["*", "*"]]
  payoffs: [[1, -6], [5, 8], [-2, 11], [7, 3]]

- id: t19-column-moves-first
  family: table
  source: model-written
  text: |
    | Retailer \ Supplier | High price | Low price |
    |---|---|---|
    | Large order | 3, 19 | 16, 12 |
    | Small order | 6, 10 | 9, 4 |

    The first payoff is the Retailer's. The Supplier chooses first, and the Retailer sees the price before ordering. Draw the game tree and find the subgame perfect equilibrium.
  players: [Retailer, Supplier]
  tree:
    player: Supplier
    moves:
      High price:
        player: Retailer
        moves: {Large order: [3, 19], Small order: [6, 10]}
      Low price:
        player: Retailer
        moves: {Large order: [16, 12], Small order: [9, 4]}

- id: t19-html-zero-sum
  family: table
  source: model-written
  text: |
    <div class="qtext">Two candidates fight for the same voters. The table shows thousands of votes that Okafor takes from Lindqvist. Okafor chooses the row.<table><thead><tr><th></th><th>Rallies</th><th>TV</th><th>Canvass</th></tr></thead><tbody><tr><td>Rallies</td><td>2</td><td>&minus;5</td><td>6</td></tr><tr><td>TV</td><td>7</td><td>3</td><td>4</td></tr><tr><td>Canvass</td><td>&minus;1</td><td>0</td><td>9</td></tr></tbody></table>What is the value of the game?</div>
  players: [Okafor, Lindqvist]
  strategies: [[Rallies, TV, Canvass], [Rallies, TV, Canvass]]
  payoffs: [[2, -5, 6], [7, 3, 4], [-1, 0, 9]]

- id: t19-prices-as-labels
  family: table
  source: model-written
  text: |
    Two car washes post a price each morning. Daily profit is shown as (Sparkle, Gleam).

                           Gleam
                   $8          $10         $12
    Sparkle  $8    (160, 150)  (230, 120)  (270, 60)
             $10   (130, 220)  (210, 200)  (300, 140)
             $12   (70, 260)   (145, 290)  (250, 240)

    Eliminate dominated prices. What remains?
  players: [Sparkle, Gleam]
  strategies: [[$8|8, $10|10, $12|12], [$8|8, $10|10, $12|12]]
  payoffs: [[[160, 150], [230, 120], [270, 60]], [[130, 220], [210, 200], [300, 140]], [[70, 260], [145, 290], [250, 240]]]

- id: t19-bare-two-by-two
  family: table
  source: model-written
  text: |
    value of this zero sum game??
    13 4
    6 10
    options: (a) 7.5 (b) 106/13 (c) 6 (d) 10
  players: ["*", "*"]
  strategies: [["*", "*"], ["*", "*"]]
  payoffs: [[13, 4], [6, 10]]

- id: t19-transport-no-game
  family: refuse
  source: model-written
  text: |
    Q2. Find an initial basic feasible solution by Vogel's approximation method.

    	D1	D2	D3	Supply
    Plant 1	6	9	14	70
    Plant 2	11	5	8	50
    Plant 3	7	12	4	30
    Demand	45	60	45	150
  refuse: no-game

- id: t19-sgame-macro
  family: table
  source: model-written
  text: |
    \begin{game}{2}{2}[Government][Central bank]
              & Tight     & Loose \\
    Austerity & $2,9$     & $6,7$ \\
    Spend     & $-1,3$    & $10,-4$
    \end{game}
    Does the Central bank have a dominant strategy? Find the Nash equilibrium.
  players: [Government, Central bank]
  strategies: [[Austerity, Spend], [Tight, Loose]]
  payoffs: [[[2, 9], [6, 7]], [[-1, 3], [10, -4]]]

- id: t19-constant-sum-viewers
  family: table
  source: model-written
  text: |
    Two channels share an audience of 80 million in the 9 pm slot. The table gives the millions who watch Channel North; all the rest watch Channel South.

                              Channel South
    Channel North     Quiz    Drama    Football
    Quiz               37      22        51
    Drama              44      41        46
    Football           33      18        58

    Is there a saddle point in this constant-sum game?
  players: [Channel North|North, Channel South|South]
  strategies: [[Quiz, Drama, Football], [Quiz, Drama, Football]]
  payoffs: [[37, 22, 51], [44, 41, 46], [33, 18, 58]]

- id: t19-second-number-is-row
  family: table
  source: model-written
  text: |
    Note: our professor writes the column player's payoff first. So in each cell the first number is Yusuf's and the second is Wendy's.

                     Yusuf
                  Push     Wait
    Wendy  Push   1, 4     7, 2
           Wait   3, 9     0, 5

    Find the pure Nash equilibria.
  players: [Wendy, Yusuf]
  strategies: [[Push, Wait], [Push, Wait]]
  payoffs: [[[4, 1], [2, 7]], [[9, 3], [5, 0]]]

- id: t19-semicolon-decimal
  family: table
  source: model-written
  text: |
    Zero-sum game from my German Excel, so the commas are decimal points. Payoffs go to Anke, who has the rows; Bernd has the columns.

    ;S1;S2;S3
    Z1;2,5;-1,75;0,5
    Z2;-0,25;3;1,2

    Please give the mixed strategies.
  players: [Anke, Bernd]
  strategies: [[Z1, Z2], [S1, S2, S3]]
  payoffs: [[2.5, -1.75, 0.5], [-0.25, 3, 1.2]]

- id: t19-wrapped-labels
  family: table
  source: model-written
  text: |
    Table 14-3 (annual profit in millions; Helix first, Quanta second)

                                      Quanta
                            Large            Small
                            budget           budget
    Helix   Large budget    18, 15           43, 4
            Small budget    7, 39            31, 28

    Refer to Table 14-3. If the firms cannot collude, what research budget does each choose?
  players: [Helix, Quanta]
  strategies: [[Large budget|Large, Small budget|Small], [Large budget|Large, Small budget|Small]]
  payoffs: [[[18, 15], [43, 4]], [[7, 39], [31, 28]]]

- id: t19-markdown-margins
  family: table
  source: model-written
  text: |
    ### Problem 3 (zero-sum, payoffs to Rose)

    | Rose \ Colin | W | X | Y | Z | **min** |
    |---|---|---|---|---|---|
    | A | 4 | -9 | 3 | 12 | **-9** |
    | B | 0 | 5 | -2 | 1 | **-2** |
    | C | 6 | 2 | 7 | -5 | **-5** |
    | **max** | **6** | **5** | **7** | **12** | |

    The lower value is -2 and the upper value is 5. What do I do next?
  players: [Rose, Colin]
  strategies: [[A, B, C], [W, X, Y, Z]]
  payoffs: [[4, -9, 3, 12], [0, 5, -2, 1], [6, 2, 7, -5]]

- id: t19-what-if-part
  family: table
  source: model-written
  text: |
    Problem Set 4, due 12 March

    1. Two farms share an aquifer and decide simultaneously.
                        Eastfield
                      Conserve   Pump
    Westbrook Conserve  (34,32)   (11,40)
              Pump      (42,13)   (19,17)
    (a) [3 pts] Find the Nash equilibrium.
    (b) [2 pts] Is it Pareto optimal?
    (c) [5 pts] How would your answer change if a farm that pumps were fined 10?
  players: [Westbrook, Eastfield]
  strategies: [[Conserve, Pump], [Conserve, Pump]]
  payoffs: [[[34, 32], [11, 40]], [[42, 13], [19, 17]]]

- id: t19-unreadable-cell
  family: refuse
  source: model-written
  text: |
    Typed from a photo, one number was hidden by my thumb. Zero-sum, payoffs to Kiran, who plays rows against Lotte.

           L1    L2    L3
    K1     5     -2    8
    K2     3     ???   -6
    K3     -1    7     2

    What is the value of the game?
  refuse: missing

- id: t19-rows-as-lines
  family: table
  source: model-written
  text: |
    The table wouldn't paste so here it is row by row. Zero sum, the Pitcher is columns, the Batter is rows and these are the Batter's payoffs.
    Columns: Fastball, Curve, Slider
    Swing: 0.42, -0.18, -0.09
    Take: -0.25, 0.14, 0.06
    Find the optimal mixed strategies.
  players: [Batter, Pitcher]
  strategies: [[Swing, Take], [Fastball, Curve, Slider]]
  payoffs: [[0.42, -0.18, -0.09], [-0.25, 0.14, 0.06]]

- id: t19-pounds-negative
  family: table
  source: model-written
  text: |
    Figure 2: change in annual profit (Thrifty, Grocerama)
    	Grocerama builds	Grocerama waits
    Thrifty builds	-£12m, -£15m	+£28m, -£4m
    Thrifty waits	-£3m, +£25m	£0, £0
    With reference to Figure 2, discuss whether either supermarket has a dominant strategy. (12 marks)
  players: [Thrifty, Grocerama]
  strategies: [[Builds|Build|Thrifty builds, Waits|Wait|Thrifty waits], [Builds|Build|Grocerama builds, Waits|Wait|Grocerama waits]]
  payoffs: [[[-12, -15], [28, -4]], [[-3, 25], [0, 0]]]

- id: t19-subscripts-oddments
  family: table
  source: model-written
  text: |
    Solve by the method of oddments. Firm X is the maximising player and Firm Y the minimising player.
                 Firm Y
                y₁    y₂
    Firm X x₁   24   –10
           x₂   –6    15
    Ans: V = 60/11
  players: [Firm X|X, Firm Y|Y]
  strategies: [[x1|x₁, x2|x₂], [y1|y₁, y2|y₂]]
  payoffs: [[24, -10], [-6, 15]]

- id: t19-four-by-three-pairs
  family: table
  source: model-written
  text: |
    Consider the normal form game below.

    1\2    x       y       z
    a     2,6     5,1     0,3
    b     4,0     1,7     6,2
    c     3,3     8,4     -2,5
    d     1,-1    0,2     5,9

    i) Which strategies are rationalizable?
    ii) Is d dominated for player 1? Is y ever a best response for player 2?
  players: [Player 1|1, Player 2|2]
  strategies: [[a, b, c, d], [x, y, z]]
  payoffs: [[[2, 6], [5, 1], [0, 3]], [[4, 0], [1, 7], [6, 2]], [[3, 3], [8, 4], [-2, 5]], [[1, -1], [0, 2], [5, 9]]]

- id: t19-blank-lines-between-rows
  family: table
  source: model-written
  text: |
    12. Two insurers compete for a fixed pool of customers. The payoff table shows the customers (in hundreds) that Shield gains from Anchor.

    Anchor

    Shield Cut premium Add cover No change

    Cut premium 3 -4 16

    Add cover 8 5 11

    No change -12 -7 0

    Determine the optimal strategy for each insurer.
  players: [Shield, Anchor]
  strategies: [[Cut premium, Add cover, No change], [Cut premium, Add cover, No change]]
  payoffs: [[3, -4, 16], [8, 5, 11], [-12, -7, 0]]
