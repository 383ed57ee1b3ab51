# Model-written, model-labelled.
- id: t21-saddle-roman-labels
  family: table
  source: model-written
  text: |
    Q.4 (a) Solve the game whose pay-off matrix is given below.   [7 Marks]

                         Player B
                    I     II    III    IV
               I    14     6     9     17
    Player A  II     3     2    21     -5
             III    11     4    -8     10
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III], [I, II, III, IV]]
  payoffs: [[14, 6, 9, 17], [3, 2, 21, -5], [11, 4, -8, 10]]

- id: t21-food-trucks-pipes
  family: table
  source: model-written
  text: |
    Two food trucks, Tacorama and WokStar, decide at the same time where to park. Daily profits are listed as (Tacorama, WokStar).

    | | WokStar: Campus | WokStar: Harbor |
    |---|---|---|
    | **Tacorama: Campus** | (210, 190) | (480, 330) |
    | **Tacorama: Harbor** | (350, 460) | (150, 120) |

    Find all pure strategy Nash equilibria.
  players: [Tacorama, WokStar]
  strategies: [[Campus, Harbor], [Campus, Harbor]]
  payoffs: [[[210, 190], [480, 330]], [[350, 460], [150, 120]]]

- id: t21-sheet-tabs-cement
  family: table
  source: model-written
  text: |
    copied from my excel, zero sum, numbers are what Deccan Cement gains from Konark Cement. need value of game
    		Konark Cement		
    		Rebate	Credit	Free delivery
    Deccan Cement	Rebate	4	-7	12
    	Credit	9	3	-2
    	Free delivery	-6	8	1
  players: [Deccan Cement, Konark Cement]
  strategies: [[Rebate, Credit, Free delivery], [Rebate, Credit, Free delivery]]
  payoffs: [[4, -7, 12], [9, 3, -2], [-6, 8, 1]]

- id: t21-latex-multirow
  family: table
  source: model-written
  text: |
    \item (12 points) Apply iterated elimination of strictly dominated strategies.
    \begin{center}
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Player 2} \\
     & & $L$ & $C$ & $R$ \\ \cline{3-5}
    \multirow{3}{*}{Player 1} & $T$ & $7,2$ & $1,5$ & $4,0$ \\ \cline{3-5}
     & $M$ & $3,6$ & $8,7$ & $2,-1$ \\ \cline{3-5}
     & $B$ & $0,9$ & $-2,3$ & $1,8$ \\ \cline{3-5}
    \end{tabular}
    \end{center}
  players: [Player 1, Player 2]
  strategies: [[T, M, B], [L, C, R]]
  payoffs: [[[7, 2], [1, 5], [4, 0]], [[3, 6], [8, 7], [2, -1]], [[0, 9], [-2, 3], [1, 8]]]

- id: t21-one-line-graphical
  family: table
  source: model-written
  text: |
    12. Solve the following 2 x 5 game graphically. Player B B1 B2 B3 B4 B5 Player A A1 -3 7 0 6 -9 A2 5 -2 4 -1 11 (13 marks) (Nov/Dec 2019)
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2, B3, B4, B5]]
  payoffs: [[-3, 7, 0, 6, -9], [5, -2, 4, -1, 11]]

- id: t21-html-gyms
  family: table
  source: model-written
  text: |
    <p>Two gyms pick a membership plan simultaneously. IronHouse chooses the row and its profit is listed first; FitLoop chooses the column.</p>
    <table border="1">
    <tr><th></th><th>Monthly</th><th>Annual</th></tr>
    <tr><th>Monthly</th><td>26, 24</td><td>41, 17</td></tr>
    <tr><th>Annual</th><td>15, 39</td><td>33, 31</td></tr>
    </table>
    <p>Does either gym have a dominant strategy?</p>
  players: [IronHouse, FitLoop]
  strategies: [[Monthly, Annual], [Monthly, Annual]]
  payoffs: [[[26, 24], [41, 17]], [[15, 39], [33, 31]]]

- id: t21-cell-a-line-painters
  family: table
  source: model-written
  text: |
    Question 6
    Consider the simultaneous game below. Noor's payoff is first.
    Felix
    Paint
    Sand
    Noor
    Paint
    2, 3
    9, 7
    Sand
    6, 10
    1, 0
    How many Nash equilibria in pure strategies are there?
    A. 0
    B. 1
    C. 2
    D. 4
  players: [Noor, Felix]
  strategies: [[Paint, Sand], [Paint, Sand]]
  payoffs: [[[2, 3], [9, 7]], [[6, 10], [1, 0]]]

- id: t21-numpy-array
  family: table
  source: model-written
  text: |
    I have this zero-sum game in python, row player maximises. What should the answer be so I can check my linprog output?

    import numpy as np
    A = np.array([[ 6, -1,  2,  0],
                  [-4,  5,  3,  7],
                  [ 1,  2, -6,  4]])
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[6, -1, 2, 0], [-4, 5, 3, 7], [1, 2, -6, 4]]

- id: t21-csv-patrol
  family: table
  source: model-written
  text: |
    Zero-sum game. Rows are the Coastguard's choices, columns the Smuggler's, and entries are the Coastguard's payoff. Find the optimal mix.

    ,Cove,Estuary,Pier
    Boat,8,2,-3
    Drone,-1,6,4
    Jeep,0,-5,9
  players: [Coastguard, Smuggler]
  strategies: [[Boat, Drone, Jeep], [Cove, Estuary, Pier]]
  payoffs: [[8, 2, -3], [-1, 6, 4], [0, -5, 9]]

- id: t21-spaced-minus
  family: table
  source: model-written
  text: |
    Use the principle of dominance to solve the following game :
                Player Y
              Y1     Y2     Y3
    X1        - 4     13     2
    X2         7     - 6    - 1
    X3        - 9     10    - 3
    The pay-offs are to Player X.
  players: [Player X|X, Player Y|Y]
  strategies: [[X1, X2, X3], [Y1, Y2, Y3]]
  payoffs: [[-4, 13, 2], [7, -6, -1], [-9, 10, -3]]

- id: t21-refuse-short-row
  family: refuse
  source: model-written
  text: |
    Find the saddle point and the value of the game.
               Player B
            B1   B2   B3   B4
    A1      18    7   12   25
    A2       9   14    6
    A3      20   11   16   13
  refuse: missing

- id: t21-dollars-thousands-commas
  family: table
  source: model-written
  text: |
    The table shows weekly profits for the only two car washes in Millbrook. The first entry is Sudsy's profit and the second is Gleam's.

                                     Gleam
                          High price          Low price
    Sudsy   High price    $3,400, $3,100      $1,200, $4,050
            Low price     $4,300, $900        $2,150, $1,875

    (a) Identify Sudsy's dominant strategy, if any.
    (b) If they do not cooperate, what is each firm's profit?
    (c) Suppose the town pays $500 to any firm charging a low price. Redraw the matrix.
  players: [Sudsy, Gleam]
  strategies: [[High price, Low price], [High price, Low price]]
  payoffs: [[[3400, 3100], [1200, 4050]], [[4300, 900], [2150, 1875]]]

- id: t21-penalty-percent
  family: table
  source: model-written
  text: |
    The table gives the chance that the kicker scores. The kicker wants it high and the goalie wants it low.

    | Kicker \ Goalie | Dive left | Stay | Dive right |
    |:--|:-:|:-:|:-:|
    | Shoot left | 54% | 96% | 91% |
    | Shoot middle | 88% | 12% | 86% |
    | Shoot right | 93% | 97% | 61% |

    How often should the kicker shoot down the middle?
  players: [Kicker, Goalie]
  strategies: [[Shoot left, Shoot middle, Shoot right], [Dive left, Stay, Dive right]]
  payoffs: [[54, 96, 91], [88, 12, 86], [93, 97, 61]]

- id: t21-fractions-pmatrix
  family: table
  source: model-written
  text: |
    Exercise 2.7. Find the value and optimal strategies of the matrix game
    \[ A = \begin{pmatrix} \frac{2}{3} & -\frac{1}{4} & 1 \\ -\frac{1}{2} & \frac{5}{6} & 0 \end{pmatrix}. \]
  players: ['*', '*']
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [["2/3", "-1/4", 1], ["-1/2", "5/6", 0]]

- id: t21-decimal-commas-semicolon
  family: table
  source: model-written
  text: |
    Hello, this is from my course in Graz, sorry for my English. Profits in million euro, (Alpenmilch; Bergkraft). Alpenmilch chooses the row.

                 Expand         Wait
    Expand    (1,5; 0,8)     (4,2; 1,1)
    Wait      (2,3; 3,6)     (2,9; 2,4)

    Determine all Nash equilibria.
  players: [Alpenmilch, Bergkraft]
  strategies: [[Expand, Wait], [Expand, Wait]]
  payoffs: [[[1.5, 0.8], [4.2, 1.1]], [[2.3, 3.6], [2.9, 2.4]]]

- id: t21-margins-starred
  family: table
  source: model-written
  text: |
    Is my working right? Zero-sum, payoffs to Firm P.

                     Firm Q
                Q1    Q2    Q3    Row min
    Firm P  P1  22    15    31      15*
            P2  40     9    -4      -4
            P3  -7    12    26      -7
    Col max     40    15*   31

    maximin = minimax = 15
  players: [Firm P|P, Firm Q|Q]
  strategies: [[P1, P2, P3], [Q1, Q2, Q3]]
  payoffs: [[22, 15, 31], [40, 9, -4], [-7, 12, 26]]

- id: t21-reduced-follows
  family: table
  source: model-written
  text: |
    Rhona and Callum play a zero-sum game. The pay-off matrix for Rhona is

    |  | Callum plays 1 | Callum plays 2 | Callum plays 3 |
    |---|---|---|---|
    | Rhona plays 1 | 5 | -2 | 6 |
    | Rhona plays 2 | -3 | 4 | 0 |
    | Rhona plays 3 | -5 | 1 | -1 |

    (a) Show that the game can be reduced to

    |  | Callum plays 1 | Callum plays 2 |
    |---|---|---|
    | Rhona plays 1 | 5 | -2 |
    | Rhona plays 2 | -3 | 4 |

    (2)
    (b) Hence find Rhona's best strategy. (5)
  players: [Rhona, Callum]
  strategies: [["1|Rhona plays 1|plays 1", "2|Rhona plays 2|plays 2", "3|Rhona plays 3|plays 3"], ["1|Callum plays 1|plays 1", "2|Callum plays 2|plays 2", "3|Callum plays 3|plays 3"]]
  payoffs: [[5, -2, 6], [-3, 4, 0], [-5, 1, -1]]

- id: t21-years-inside
  family: table
  source: model-written
  text: |
    Table 3. Years in prison (Vince, Lola). Fewer years is better.

                          Lola
                     Talk      Keep quiet
    Vince  Talk       7, 6        1, 11
           Keep quiet 12, 0       3, 2

    What will each do?
  players: [Vince, Lola]
  strategies: [[Talk, Keep quiet], [Talk, Keep quiet]]
  payoffs: [[[-7, -6], [-1, -11]], [[-12, 0], [-3, -2]]]

- id: t21-one-table-each
  family: table
  source: model-written
  text: |
    In both tables Ines picks the row and Tomas picks the column.

    Ines's payoffs:
              Hike   Swim   Read
    Hike       9      2      4
    Swim       1      6      3

    Tomas's payoffs:
              Hike   Swim   Read
    Hike       5      0      7
    Swim       2      8      6

    Combine these into one bimatrix and find the equilibria.
  players: [Ines, Tomas]
  strategies: [[Hike, Swim], [Hike, Swim, Read]]
  payoffs: [[[9, 5], [2, 0], [4, 7]], [[1, 2], [6, 8], [3, 6]]]

- id: t21-leader-ferry
  family: table
  source: model-written
  text: |
    Profits (Nordline, Seabridge) are shown below.

                             Seabridge
                         Morning    Evening
    Nordline  Morning     11, 8      27, 19
              Evening     21, 25      6, 5

    Nordline announces its timetable first. Seabridge sees it and then chooses. Find the subgame perfect equilibrium.
  players: [Nordline, Seabridge]
  tree:
    player: Nordline
    moves:
      Morning: {player: Seabridge, moves: {Morning: [11, 8], Evening: [27, 19]}}
      Evening: {player: Seabridge, moves: {Morning: [21, 25], Evening: [6, 5]}}

- id: t21-refuse-transport
  family: refuse
  source: model-written
  text: |
    Q5. Obtain an initial basic feasible solution by Vogel's approximation method. (10)

              D1   D2   D3   Supply
    Plant 1    6    9    4     50
    Plant 2    8    3    7     35
    Plant 3    5   11    2     45
    Demand    40   60   30
  refuse: no-game

- id: t21-five-by-five
  family: table
  source: model-written
  text: |
    UNIT V
    9. Reduce the following two-person zero-sum game by dominance and find its value. (CO5, K3, 16 M)
    Player B
    1 2 3 4 5
    Player A
    I 7 3 10 5 8
    II 2 1 6 4 0
    III 9 12 4 11 6
    IV 8 10 3 7 5
    V 6 2 9 1 7
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III, IV, V], ["1", "2", "3", "4", "5"]]
  payoffs: [[7, 3, 10, 5, 8], [2, 1, 6, 4, 0], [9, 12, 4, 11, 6], [8, 10, 3, 7, 5], [6, 2, 9, 1, 7]]

- id: t21-shifted-pipes-growers
  family: table
  source: model-written
  text: |
    Grower 1 (rows) and Grower 2 (columns) plant without consulting each other.

    | Oats | Barley | Flax | |
    | --- | --- | --- | --- |
    | Oats | 3, 3 | 8, 6 | 7, 4 |
    | Barley | 6, 9 | 2, 1 | 5, 5 |
    | Flax | 4, 7 | 5, 8 | 0, -2 |

    1. Underline the best responses. 2. List the pure NE.
  players: [Grower 1, Grower 2]
  strategies: [[Oats, Barley, Flax], [Oats, Barley, Flax]]
  payoffs: [[[3, 3], [8, 6], [7, 4]], [[6, 9], [2, 1], [5, 5]], [[4, 7], [5, 8], [0, -2]]]

- id: t21-matlab-line
  family: table
  source: model-written
  text: |
    solve zero sum game M = [12 -5 3; -8 4 9; 2 0 -10] pls, exam is at 9 tomorrow
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[12, -5, 3], [-8, 4, 9], [2, 0, -10]]

- id: t21-column-players-gains
  family: table
  source: model-written
  text: |
    Hattie and Joel play a zero-sum game. Note that the table shows the pay-offs to Joel.

                   Joel
                J1    J2    J3
    Hattie H1    4    -6     1
           H2   -2     7     3

    Find the play-safe strategy for each player.
  players: [Joel, Hattie]
  strategies: [[J1, J2, J3], [H1, H2]]
  payoffs: [[4, -2], [-6, 7], [1, 3]]

- id: t21-ascii-grid
  family: table
  source: model-written
  text: |
    Problem 2 (roommates)
                         Dev
               +---------+---------+
               |  Clean  |  Slack  |
       +-------+---------+---------+
       | Clean |  6, 5   |  -1, 8  |
    Mo +-------+---------+---------+
       | Slack |  9, -2  |  1, 0   |
       +-------+---------+---------+
    Is this a prisoner's dilemma? Explain in 2-3 sentences.
  players: [Mo, Dev]
  strategies: [[Clean, Slack], [Clean, Slack]]
  payoffs: [[[6, 5], [-1, 8]], [[9, -2], [1, 0]]]

- id: t21-named-in-cells
  family: table
  source: model-written
  text: |
    Refer to the table. Two breweries decide whether to sponsor the festival.

    | | Hopwell sponsors | Hopwell declines |
    |---|---|---|
    | Maltby sponsors | Maltby: $14 million, Hopwell: $11 million | Maltby: $29 million, Hopwell: $6 million |
    | Maltby declines | Maltby: $8 million, Hopwell: $25 million | Maltby: $20 million, Hopwell: $18 million |

    In the Nash equilibrium Maltby earns
    a. $8 million.  b. $14 million.  c. $20 million.  d. $29 million.
  players: [Maltby, Hopwell]
  strategies: [[Sponsors|Sponsor|Maltby sponsors, Declines|Decline|Maltby declines], [Sponsors|Sponsor|Hopwell sponsors, Declines|Decline|Hopwell declines]]
  payoffs: [[[14, 11], [29, 6]], [[8, 25], [20, 18]]]

- id: t21-rupees-lakh
  family: table
  source: model-written
  text: |
    Two detergent makers, Ujala Ltd and Safed Ltd, compete for one market, so that a gain to one is an equal loss to the other. The gains of Ujala Ltd (Rs. in lakhs) are:

                              Safed Ltd
    Ujala Ltd          No advertising   Medium advertising   Heavy advertising
    No advertising           10                -15                 -32
    Medium advertising       24                  5                 -11
    Heavy advertising        38                 16                   7

    Suggest optimal strategies for the two firms and the net outcome thereof.
  players: [Ujala Ltd|Ujala, Safed Ltd|Safed]
  strategies: [[No advertising, Medium advertising, Heavy advertising], [No advertising, Medium advertising, Heavy advertising]]
  payoffs: [[10, -15, -32], [24, 5, -11], [38, 16, 7]]

- id: t21-flat-pairs-quiz
  family: table
  source: model-written
  text: |
    Question 11 2 pts Use the following payoff matrix. Firm 2 Enter Exit Firm 1 Enter (-12, -9) (45, 0) Exit (0, 38) (0, 0) Which statement is true? Group of answer choices Firm 1 has a dominant strategy There are two pure Nash equilibria Both firms exit None of the above
  players: [Firm 1, Firm 2]
  strategies: [[Enter, Exit], [Enter, Exit]]
  payoffs: [[[-12, -9], [45, 0]], [[0, 38], [0, 0]]]

- id: t21-unicode-minus-subscripts
  family: table
  source: model-written
  text: |
    Determine the optimum strategies for A and B and the value of the rectangular game (payoff to A):

          B₁    B₂
    A₁    −6    11
    A₂     4    −3
    A₃    −1     2
    A₄     8    −10
  players: [A|Player A, B|Player B]
  strategies: [[A1|A₁, A2|A₂, A3|A₃, A4|A₄], [B1|B₁, B2|B₂]]
  payoffs: [[-6, 11], [4, -3], [-1, 2], [8, -10]]

- id: t21-refuse-prose-disagrees
  family: refuse
  source: model-written
  text: |
    Payoffs are (Kestrel, Osprey).

                         Osprey
                      Cut       Hold
    Kestrel  Cut     13, 12    34, 4
             Hold     5, 30    22, 23

    As the table shows, when both firms choose Hold, Kestrel earns 40 and Osprey earns 41. Find the Nash equilibrium.
  refuse: conflict

- id: t21-sgame
  family: table
  source: model-written
  text: |
    \begin{game}{2}{3}[Seller][Buyer]
          & Accept & Haggle & Leave \\
    Firm  & $10,2$ & $4,3$ & $-1,0$ \\
    Soft  & $6,7$ & $5,9$ & $-2,0$
    \end{game}
    Compute all Nash equilibria of the game above, pure and mixed.
  players: [Seller, Buyer]
  strategies: [[Firm, Soft], [Accept, Haggle, Leave]]
  payoffs: [[[10, 2], [4, 3], [-1, 0]], [[6, 7], [5, 9], [-2, 0]]]

- id: t21-loss-table
  family: table
  source: model-written
  text: |
    The entries below are the Defender's losses (in vehicles). The Defender wants to keep them small, the Raider wants them large; the game is zero-sum.

                          Raider
                     Bridge   Depot   Airfield
    Defender  North     3      14        9
              South    12       5        8

    Find the optimal mixed strategies.
  players: [Defender, Raider]
  strategies: [[North, South], [Bridge, Depot, Airfield]]
  payoffs: [[-3, -14, -9], [-12, -5, -8]]

- id: t21-three-neighbours
  family: table
  source: model-written
  text: |
    Three players move simultaneously. Player 1 picks the row, Player 2 the column and Player 3 the matrix. Payoffs are in the order (1, 2, 3).

    Player 3 plays X
            L           R
    U    4, 1, 3     0, 2, 5
    D    2, 6, 1     7, 3, 0

    Player 3 plays Y
            L           R
    U    1, 5, 2     3, 0, 6
    D    8, 2, 4     5, 4, 7

    Find the pure-strategy Nash equilibria.
  players: [Player 1, Player 2, Player 3]
  tree:
    player: Player 1
    moves:
      U:
        player: Player 2
        infoset: two
        moves:
          L: {player: Player 3, infoset: three, moves: {X: [4, 1, 3], "Y": [1, 5, 2]}}
          R: {player: Player 3, infoset: three, moves: {X: [0, 2, 5], "Y": [3, 0, 6]}}
      D:
        player: Player 2
        infoset: two
        moves:
          L: {player: Player 3, infoset: three, moves: {X: [2, 6, 1], "Y": [8, 2, 4]}}
          R: {player: Player 3, infoset: three, moves: {X: [7, 3, 0], "Y": [5, 4, 7]}}

- id: t21-singles-down-the-page
  family: table
  source: model-written
  text: |
    For the game with the following payoff table (payoffs to the Union), determine the saddle point.
    Company
    C1
    C2
    C3
    Union
    U1
    19
    13
    27
    U2
    24
    16
    18
    U3
    -5
    8
    30
  players: [Union, Company]
  strategies: [[U1, U2, U3], [C1, C2, C3]]
  payoffs: [[19, 13, 27], [24, 16, 18], [-5, 8, 30]]

- id: t21-tabs-tariffs
  family: table
  source: model-written
  text: |
    ECON 214 – Problem Set 5
    Gains from trade in $ billions; Arvenia's gain is the first number.
    		Belmora	
    		Free trade	Tariff
    Arvenia	Free trade	62, 48	18, 57
    	Tariff	71, 11	29, 23
    a) What is Belmora's dominant strategy? (2 pts)
    b) Could a treaty make both better off? (3 pts)
  players: [Arvenia, Belmora]
  strategies: [[Free trade, Tariff], [Free trade, Tariff]]
  payoffs: [[[62, 48], [18, 57]], [[71, 11], [29, 23]]]

- id: t21-nashpy-two-arrays
  family: table
  source: model-written
  text: |
    A = [[8, 1], [5, 4], [0, 6]]   # row player's payoffs
    B = [[3, 2], [1, 7], [9, 4]]   # column player's payoffs
    game = nash.Game(A, B)

    which equilibria should support enumeration give me here?
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*']]
  payoffs: [[[8, 3], [1, 2]], [[5, 1], [4, 7]], [[0, 9], [6, 4]]]

- id: t21-bracket-glyphs
  family: table
  source: model-written
  text: |
    5. (b) Solve the following game by the method of oddments:
                  Player B
               ⎡  9   −2 ⎤
    Player A   ⎣ −5    6 ⎦
                                         (5 × 1 = 5)
  players: [Player A|A, Player B|B]
  strategies: [['*', '*'], ['*', '*']]
  payoffs: [[9, -2], [-5, 6]]

- id: t21-slash-cells
  family: table
  source: model-written
  text: |
    Each cell reads Tenant's payoff / Landlord's payoff.

    Tenant \ Landlord     Repair      Ignore
    Pay                   8 / 6       2 / 10
    Withhold              11 / -4     -1 / -2

    Which outcomes are Pareto efficient, and which is the equilibrium?
  players: [Tenant, Landlord]
  strategies: [[Pay, Withhold], [Repair, Ignore]]
  payoffs: [[[8, 6], [2, 10]], [[11, -4], [-1, -2]]]

- id: t21-html-rowspan-zero-sum
  family: table
  source: model-written
  text: |
    <div class="qtext">The following zero-sum game shows yards gained by the Offense.<table><tbody><tr><td colspan="2" rowspan="2">&nbsp;</td><td colspan="3"><b>Defense</b></td></tr><tr><td>Blitz</td><td>Zone</td><td>Stack</td></tr><tr><td rowspan="2"><b>Offense</b></td><td>Run</td><td>7</td><td>5</td><td>&minus;2</td></tr><tr><td>Pass</td><td>&minus;6</td><td>3</td><td>14</td></tr></tbody></table>What is the value of the game?</div>
  players: [Offense, Defense]
  strategies: [[Run, Pass], [Blitz, Zone, Stack]]
  payoffs: [[7, 5, -2], [-6, 3, 14]]

- id: t21-refuse-question-mark
  family: refuse
  source: model-written
  text: |
    My photo cut off one number so I put a question mark. Can you still find the Nash equilibria?

    | Wanda \ Ravi | Call | Text |
    |---|---|---|
    | Call | 7, 4 | 1, 2 |
    | Text | 3, ? | 5, 6 |
  refuse: missing

- id: t21-price-labels
  family: table
  source: model-written
  text: |
    Two cinemas set ticket prices simultaneously. Profits in thousands (Rialto, Odeon):

                          Odeon
                   $8        $10       $12
            $8   30, 28    42, 25    51, 16
    Rialto  $10  26, 40    44, 43    58, 35
            $12  17, 49    37, 56    50, 47

    Solve by successive elimination of dominated strategies.
  players: [Rialto, Odeon]
  strategies: [["$8|8", "$10|10", "$12|12"], ["$8|8", "$10|10", "$12|12"]]
  payoffs: [[[30, 28], [42, 25], [51, 16]], [[26, 40], [44, 43], [58, 35]], [[17, 49], [37, 56], [50, 47]]]

- id: t21-latex-array-zero-sum
  family: table
  source: model-written
  text: |
    Rose and Colin play the zero-sum game below (payoffs to Rose).
    $$\begin{array}{c|rrrr} & W & X & Y & Z \\ \hline P & 3 & -7 & 0 & 5 \\ Q & -2 & 6 & 1 & -4 \\ R & 4 & -1 & -3 & 8 \end{array}$$
    Rose chooses the row. Draw the movement diagram and say whether there is a saddle point.
  players: [Rose, Colin]
  strategies: [[P, Q, R], [W, X, "Y", Z]]
  payoffs: [[3, -7, 0, 5], [-2, 6, 1, -4], [4, -1, -3, 8]]

- id: t21-column-moves-first
  family: table
  source: model-written
  text: |
    | | Studio: Summer | Studio: Winter |
    |---|---|---|
    | Indie: Summer | 2, 55 | 16, 44 |
    | Indie: Winter | 12, 70 | 4, 36 |

    The first number is the Indie's profit and the second is the Studio's. The Studio moves first, and the Indie picks its release date after observing the Studio's choice. Draw the game tree and solve by backward induction.
  players: [Indie, Studio]
  tree:
    player: Studio
    moves:
      Summer: {player: Indie, moves: {Summer: [2, 55], Winter: [12, 70]}}
      Winter: {player: Indie, moves: {Summer: [16, 44], Winter: [4, 36]}}

- id: t21-plus-signs-votes
  family: table
  source: model-written
  text: |
    Two candidates have one day left. The table gives the net votes (in thousands) that Okafor takes from Brandt.

                              Brandt
                       Eastvale   Midtown   Westport
    Okafor  Eastvale      0         +3.5      -1.5
            Midtown      -2.0       +0.5      +4.0
            Westport     +2.5       -3.0      +1.0

    Formulate as a linear programme. Do not solve by hand.
  players: [Okafor, Brandt]
  strategies: [[Eastvale, Midtown, Westport], [Eastvale, Midtown, Westport]]
  payoffs: [[0, 3.5, -1.5], [-2, 0.5, 4], [2.5, -3, 1]]

- id: t21-long-csv
  family: table
  source: model-written
  text: |
    Export from our classroom experiment; the two choose at the same time. What is the equilibrium?

    Worker,Boss,Worker payoff,Boss payoff
    Work,Monitor,4,5
    Work,Trust,4,8
    Shirk,Monitor,0,-1
    Shirk,Trust,7,-6
  players: [Worker, Boss]
  strategies: [[Work, Shirk], [Monitor, Trust]]
  payoffs: [[[4, 5], [4, 8]], [[0, -1], [7, -6]]]

- id: t21-bare-four-by-four
  family: table
  source: model-written
  text: |
    Find the lower and upper values of the zero-sum game

    5 -3 8 0
    -6 2 1 9
    7 4 -2 3
    1 -8 6 -4

    Is it strictly determined? Is it fair?
  players: ['*', '*']
  strategies: [['*', '*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[5, -3, 8, 0], [-6, 2, 1, 9], [7, 4, -2, 3], [1, -8, 6, -4]]

- id: t21-best-responses-marked
  family: table
  source: model-written
  text: |
    I starred the best responses, did I get them right? Yuki is rows, Pablo is columns.

    |       | Left | Centre | Right |
    |-------|------|--------|-------|
    | Up    | 9*, 1 | 2, 6* | 3, 4 |
    | Down  | 4, 0 | 5*, 3 | 7*, 8* |
  players: [Yuki, Pablo]
  strategies: [[Up, Down], [Left, Centre, Right]]
  payoffs: [[[9, 1], [2, 6], [3, 4]], [[4, 0], [5, 3], [7, 8]]]

- id: t21-pounds-m
  family: table
  source: model-written
  text: |
    Figure 2: Annual profit (FreshCo, Valumart)

    | | | Valumart | |
    |---|---|---|---|
    | | | Loyalty card | No card |
    | FreshCo | Loyalty card | £46m, £39m | £72m, £21m |
    | | No card | £28m, £66m | £58m, £52m |

    With reference to Figure 2, explain why the supermarkets might wish to collude. (5 marks)
  players: [FreshCo, Valumart]
  strategies: [[Loyalty card, No card], [Loyalty card, No card]]
  payoffs: [[[46, 39], [72, 21]], [[28, 66], [58, 52]]]

- id: t21-decimal-comma-singles
  family: table
  source: model-written
  text: |
    Zero-sum game, the table contains the winnings of player R against player S (decimal comma is used).
    	S1	S2	S3
    R1	2,5	-1,25	0,5
    R2	-0,75	3	1,5
    Solve with the graphical method.
  players: [R|Player R, S|Player S]
  strategies: [[R1, R2], [S1, S2, S3]]
  payoffs: [[2.5, -1.25, 0.5], [-0.75, 3, 1.5]]

- id: t21-refuse-grades
  family: refuse
  source: model-written
  text: |
    | Student | Quiz 1 | Quiz 2 | Midterm |
    |---|---|---|---|
    | Alma | 17 | 14 | 78 |
    | Boris | 12 | 19 | 64 |
    | Chen | 20 | 16 | 91 |

    These are the marks from my game theory section. Who has the highest average?
  refuse: no-game

- id: t21-commute-minutes
  family: table
  source: model-written
  text: |
    Two couriers choose a route at the same moment. Each cell gives travel time in minutes, Greta's first and then Samir's. Each wants to minimise his or her own time.

    Greta \ Samir | Tunnel | Ring road
    Tunnel | 47, 45 | 20, 34
    Ring road | 32, 22 | 39, 41

    Find the equilibria and the price of anarchy.
  players: [Greta, Samir]
  strategies: [[Tunnel, Ring road], [Tunnel, Ring road]]
  payoffs: [[[-47, -45], [-20, -34]], [[-32, -22], [-39, -41]]]

- id: t21-mcq-value
  family: table
  source: model-written
  text: |
    37. The value of the two-person zero-sum game with pay-off matrix
    Player B
    B1 B2
    Player A A1 11 3
    A2 5 9
    is
    (1) 5
    (2) 7
    (3) 9
    (4) 28/3
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2]]
  payoffs: [[11, 3], [5, 9]]

- id: t21-email-quoted
  family: table
  source: model-written
  text: |
    Hi Dr Moyo, for the tutorial on the 14th I got p = 2/5 but my friend got 3/5. Who is right?

    > Question 3. Find the mixed-strategy equilibrium.
    >
    >                    Taxpayer
    >                  Honest    Cheat
    > Auditor  Audit    2, 0     6, -9
    >          Skip     4, 0    -3, 6

    Thanks,
    Lerato
  players: [Auditor, Taxpayer]
  strategies: [[Audit, Skip], [Honest, Cheat]]
  payoffs: [[[2, 0], [6, -9]], [[4, 0], [-3, 6]]]

- id: t21-market-share-constant
  family: table
  source: model-written
  text: |
    Two radio stations split an audience of 100 thousand listeners. The matrix gives the audience of Station K (thousands); Station W gets the remainder.

    Station K	Station W		
    	News	Pop	Sport
    News	44	31	63
    Pop	57	52	55
    Sport	36	48	68

    Does this constant-sum game have a saddle point?
  players: [Station K|K, Station W|W]
  strategies: [[News, Pop, Sport], [News, Pop, Sport]]
  payoffs: [[44, 31, 63], [57, 52, 55], [36, 48, 68]]

- id: t21-wolfram-braces
  family: table
  source: model-written
  text: |
    optimal strategies for the matrix game {{0, 4, -7}, {-3, 1, 6}, {5, -2, 2}, {-1, -1, 3}}
  players: ['*', '*']
  strategies: [['*', '*', '*', '*'], ['*', '*', '*']]
  payoffs: [[0, 4, -7], [-3, 1, 6], [5, -2, 2], [-1, -1, 3]]

- id: t21-column-payoff-first
  family: table
  source: model-written
  text: |
    Careful: in this table the FIRST number in each cell belongs to Zane (the column player) and the second to Petra (the row player).

                      Zane
                  Bid      Pass
    Petra  Bid    -3, -5    0, 12
           Pass   14, 1     4, 2

    Find the Nash equilibria.
  players: [Petra, Zane]
  strategies: [[Bid, Pass], [Bid, Pass]]
  payoffs: [[[-5, -3], [12, 0]], [[1, 14], [2, 4]]]

- id: t21-page-break
  family: table
  source: model-written
  text: |
    8. Solve the following game using dominance. Entries are gains to Player A.
                 Player B
               b1   b2   b3
          a1   16   -4    7
          a2    2   13    5
    Page 3 of 4                                   [P.T.O.]
          a3   -1   10    3
          a4   12   -9    6
  players: [Player A|A, Player B|B]
  strategies: [[a1, a2, a3, a4], [b1, b2, b3]]
  payoffs: [[16, -4, 7], [2, 13, 5], [-1, 10, 3], [12, -9, 6]]

- id: t21-refuse-row-twice
  family: refuse
  source: model-written
  known_gap: true
  text: |
    Ada and Bram choose simultaneously. Here is the full list of outcomes.

    | Ada | Bram | Ada's payoff | Bram's payoff |
    |---|---|---|---|
    | Red | Red | 3 | 2 |
    | Red | Blue | 0 | 6 |
    | Blue | Red | 7 | 1 |
    | Blue | Blue | 4 | 4 |
    | Red | Blue | 9 | -5 |

    Find the equilibrium.
  refuse: conflict

- id: t21-entry-first-tabs
  family: table
  source: model-written
  text: |
    This is a sequential game: the Manufacturer chooses first, then the Retailer responds knowing what was chosen. Payoffs are (Manufacturer, Retailer).
    		Retailer		
    		Promote	Stock	Drop
    Manufacturer	Premium	18, 9	13, 11	-4, 3
    	Basic	15, 12	8, 7	-1, 3
    What is the rollback outcome?
  players: [Manufacturer, Retailer]
  tree:
    player: Manufacturer
    moves:
      Premium: {player: Retailer, moves: {Promote: [18, 9], Stock: [13, 11], Drop: [-4, 3]}}
      Basic: {player: Retailer, moves: {Promote: [15, 12], Stock: [8, 7], Drop: [-1, 3]}}
