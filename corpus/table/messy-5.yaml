# Model-written, model-labelled.

- id: t5-ferry-lines-fare-war
  family: table
  source: model-written
  text: |2
    Two ferry lines serve the same island. Each sets its summer fare without knowing the other's. Profits are in thousands of euros, with Seabird's listed first.

                              Puffin
                        High fare    Low fare
    Seabird  High fare   64, 58       21, 77
             Low fare    80, 19       35, 32

    a) Does either line have a dominant strategy?
    b) Find the Nash equilibrium.
    c) Why might the lines have trouble keeping an agreement to charge high fares?
  players: [Seabird, Puffin]
  strategies:
  - [High fare, Low fare]
  - [High fare, Low fare]
  payoffs:
  - [[64, 58], [21, 77]]
  - [[80, 19], [35, 32]]

- id: t5-university-paper-saddle-point
  family: table
  source: model-written
  text: |2
    Q5 (a) Solve the game whose pay-off matrix is given by
    Player B
    B1 B2 B3 B4
    A1 14 9 12 18
    Player A A2 6 4 15 7
    A3 11 8 3 10
    [7M] [CO4] [L3]
    (b) Explain the terms: i) pure strategy ii) fair game [7M]
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3, B4]
  payoffs:
  - [14, 9, 12, 18]
  - [6, 4, 15, 7]
  - [11, 8, 3, 10]

- id: t5-forum-array-mixed-stuck
  family: table
  source: model-written
  text: |2
    I'm trying to find all the Nash equilibria (pure and mixed) of this game:

    $$\begin{array}{c|c|c|}
     & L & R \\ \hline
    T & 7,2 & 1,0 \\ \hline
    B & 3,1 & 4,6 \\ \hline
    \end{array}$$

    I let $q$ be the probability of $L$ and got $7q+(1-q)=3q+4(1-q)$, so $q=3/7$. But is that player 1's mix or player 2's? My notes are contradictory.
  players: [Player 1|*, Player 2|*]
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - [[7, 2], [1, 0]]
  - [[3, 1], [4, 6]]

- id: t5-sheet-paste-billboards
  family: table
  source: model-written
  text: |2
    Copied from my Excel sheet. Numbers are market share points gained by Kestrel Cola, and Fizzo loses the same amount. Need the optimal mix for both.

    	Fizzo		
    Kestrel Cola	Billboards	Radio	Coupons
    Billboards	2	-3	5
    Radio	-1	4	-2
    Coupons	0	1	-4
  players: [Kestrel Cola, Fizzo]
  strategies:
  - [Billboards, Radio, Coupons]
  - [Billboards, Radio, Coupons]
  payoffs:
  - [2, -3, 5]
  - [-1, 4, -2]
  - [0, 1, -4]

- id: t5-flat-quiz-two-gyms
  family: table
  source: model-written
  text: |2
    Refer to the payoff matrix. IronWorks and FlexHub are the only gyms in town. FlexHub Open 24h Close at ten IronWorks Open 24h $300, $280 $520, $190 Close at ten $210, $490 $450, $430 The first entry in each cell is IronWorks' daily profit. In the Nash equilibrium: A. both open 24h B. both close at ten C. only IronWorks opens 24h D. only FlexHub opens 24h
  players: [IronWorks, FlexHub]
  strategies:
  - [Open 24h, Close at ten]
  - [Open 24h, Close at ten]
  payoffs:
  - [[300, 280], [520, 190]]
  - [[210, 490], [450, 430]]

- id: t5-cell-a-line-orchards
  family: table
  source: model-written
  text: |2
    The table shows the payoffs (Marsh Farm, Hill Farm) from each planting decision.
    Hill Farm
    Apples
    Pears
    Marsh Farm
    Apples
    12, 11
    26, 22
    Pears
    20, 27
    9, 8
    How many pure strategy Nash equilibria are there?
    Select one:
    0
    1
    2
    4
  players: [Marsh Farm, Hill Farm]
  strategies:
  - [Apples, Pears]
  - [Apples, Pears]
  payoffs:
  - [[12, 11], [26, 22]]
  - [[20, 27], [9, 8]]

- id: t5-ocr-nerys-and-tobias
  family: table
  source: model-written
  text: |2
    3 Nerys and Tobias play a zero-sum game. The game is represented by the following pay-off matrix for Nerys.
    | | Tobias plays 1 | Tobias plays 2 | Tobias plays 3 |
    | :--- | :---: | :---: | :---: |
    | Nerys plays 1 | - 4 | 2 | 6 |
    | Nerys plays 2 | 5 | - 1 | - 3 |
    (a) Show that there is no stable solution. (2)
    (b) Find the best strategy for Nerys and the value of the game to her. (7)
    (Total 9 marks)
  players: [Nerys, Tobias]
  strategies:
  - [1|Nerys plays 1, 2|Nerys plays 2]
  - [1|Tobias plays 1, 2|Tobias plays 2, 3|Tobias plays 3]
  payoffs:
  - [-4, 2, 6]
  - [5, -1, -3]

- id: t5-smugglers-years-inside
  family: table
  source: model-written
  text: |2
    Two smugglers, Vic and Wanda, are questioned in separate rooms. The entries are years in prison (Vic's sentence, Wanda's sentence).

    | Vic \ Wanda | Talk | Keep quiet |
    |---|---|---|
    | Talk | 7, 7 | 1, 12 |
    | Keep quiet | 12, 1 | 3, 3 |

    What will each do if they care only about their own sentence?
  players: [Vic, Wanda]
  strategies:
  - [Talk, Keep quiet]
  - [Talk, Keep quiet]
  payoffs:
  - [[-7, -7], [-1, -12]]
  - [[-12, -1], [-3, -3]]
  note: Years in prison are negative.

- id: t5-bare-bmatrix-strictly-determined
  family: table
  source: model-written
  text: |2
    Determine whether the two-person zero-sum matrix game is strictly determined. If it is, give the saddle point and say whom the game favors.
    \begin{bmatrix} 4 & -2 & 7 \\ 6 & 3 & 5 \\ -8 & 1 & 0 \end{bmatrix}
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, -2, 7]
  - [6, 3, 5]
  - [-8, 1, 0]

- id: t5-html-two-bookshops
  family: table
  source: model-written
  text: |2
    <p>Two bookshops decide whether to host author evenings. Payoffs are (Quill, Folio).</p>
    <table border="1">
    <tr><td></td><th>Folio: Host</th><th>Folio: Skip</th></tr>
    <tr><th>Quill: Host</th><td>(5, 4)</td><td>(11, 2)</td></tr>
    <tr><th>Quill: Skip</th><td>(3, 10)</td><td>(8, 7)</td></tr>
    </table>
    <p>Identify any dominant strategies.</p>
  players: [Quill, Folio]
  strategies:
  - [Host, Skip]
  - [Host, Skip]
  payoffs:
  - [[5, 4], [11, 2]]
  - [[3, 10], [8, 7]]

- id: t5-blank-corner-of-three-by-three
  family: refuse
  source: model-written
  text: |2
    Use dominance to solve the following zero-sum game (payoffs to A).

    | | B1 | B2 | B3 |
    |---|---|---|---|
    | A1 | 8 | 3 | 6 |
    | A2 | 2 | | 9 |
    | A3 | 5 | 7 | 1 |

    State the value of the game.
  refuse: missing
  note: The A2, B2 cell is empty.

- id: t5-margins-union-and-mill
  family: table
  source: model-written
  text: |2
    The union and the mill each have three bargaining stances. Entries are the hourly raise in cents that the union wins from the mill.

                        Mill
    Union        Firm   Open   Delay   Row min
    Strike        25     40     32       25
    Lobby         18     12     45       12
    Wait           5     20     10        5
    Col max       25     40     45

    Confirm that maximin = minimax and interpret the result.
  players: [Union, Mill]
  strategies:
  - [Strike, Lobby, Wait]
  - [Firm, Open, Delay]
  payoffs:
  - [25, 40, 32]
  - [18, 12, 45]
  - [5, 20, 10]

- id: t5-iesds-three-by-three-pdf
  family: table
  source: model-written
  text: |2
    Exercise 2 (20 points). Apply iterated elimination of strictly dominated strategies. State the order of elimination.
    Player 2
    x y z
    Player 1
    a 4, 3 5, 1 7, 2
    b 2, 1 9, 4 3, 6
    c 3, 0 8, 7 1, 9
    Is the game dominance solvable?
  players: [Player 1, Player 2]
  strategies:
  - [a, b, c]
  - [x, y, z]
  payoffs:
  - [[4, 3], [5, 1], [7, 2]]
  - [[2, 1], [9, 4], [3, 6]]
  - [[3, 0], [8, 7], [1, 9]]

- id: t5-cereal-maker-moves-first
  family: table
  source: model-written
  text: |2
    Millstone moves first and picks a product. Granary sees that choice and then picks its own. Profits (Millstone, Granary) in millions:

                           Granary
                        Crunchy    Sweet
    Millstone  Crunchy  -4, -4     9, 16
               Sweet    17, 8     -6, -6

    Draw the game tree and solve by backward induction.
  players: [Millstone, Granary]
  tree:
    player: Millstone
    moves:
      Crunchy:
        player: Granary
        moves:
          Crunchy: [-4, -4]
          Sweet: [9, 16]
      Sweet:
        player: Granary
        moves:
          Crunchy: [17, 8]
          Sweet: [-6, -6]

- id: t5-nested-list-value
  family: table
  source: model-written
  text: |2
    what's the value of the zero sum game [[3,-1,2],[-2,4,0]] ? row player maximises
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -1, 2]
  - [-2, 4, 0]

- id: t5-shifted-pipes-tariffs
  family: table
  source: model-written
  text: |2
    Two countries choose their trade policy simultaneously. Gains are in billions; Arvonia is the row player and Belmark the column player.

    Free trade | Tariff |
    ---|---|---|
    Free trade | 30, 24 | 6, 31 |
    Tariff | 38, 4 | 14, 11 |

    1. Find the Nash equilibrium.
    2. Is it Pareto efficient?
  players: [Arvonia, Belmark]
  strategies:
  - [Free trade, Tariff]
  - [Free trade, Tariff]
  payoffs:
  - [[30, 24], [6, 31]]
  - [[38, 4], [14, 11]]

- id: t5-worked-reduction-follows
  family: table
  source: model-written
  text: |2
    Example 4. Solve the game with the following payoff matrix for player A.
            I   II  III
      I     2    8    3
      II    7    3    9
      III   6    1    4
    Solution. Row III is dominated by row II, and column III by column I, which leaves
            I   II
      I     2    8
      II    7    3
    I follow this far. How do they get the probabilities from here?
  players: [Player A|A, Player B|B|*]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [2, 8, 3]
  - [7, 3, 9]
  - [6, 1, 4]

- id: t5-sgame-package-deadline
  family: table
  source: model-written
  text: |2
    \begin{figure}[h]
    \centering
    \begin{game}{2}{2}[Author][Editor]
     & Chase & Wait \\
    Write & $3,2$ & $5,6$ \\
    Stall & $-2,1$ & $7,-3$
    \end{game}
    \caption{The deadline game}
    \end{figure}
    Show that the game in the figure has no equilibrium in pure strategies, and compute the mixed one.
  players: [Author, Editor]
  strategies:
  - [Write, Stall]
  - [Chase, Wait]
  payoffs:
  - [[3, 2], [5, 6]]
  - [[-2, 1], [7, -3]]

- id: t5-named-amounts-in-cells
  family: table
  source: model-written
  text: |2
    Table 14-3
    Two petrol stations must decide on a price.

    | | Gasco: Low price | Gasco: High price |
    |---|---|---|
    | Petrolux: Low price | Petrolux earns $900; Gasco earns $850 | Petrolux earns $2,100; Gasco earns $400 |
    | Petrolux: High price | Petrolux earns $450; Gasco earns $1,950 | Petrolux earns $1,600; Gasco earns $1,500 |

    Refer to Table 14-3. If the stations collude successfully, how much does Gasco earn?
    a. $400
    b. $850
    c. $1,500
    d. $1,950
  players: [Petrolux, Gasco]
  strategies:
  - [Low price, High price]
  - [Low price, High price]
  payoffs:
  - [[900, 850], [2100, 400]]
  - [[450, 1950], [1600, 1500]]

- id: t5-penalty-scoring-percentages
  family: table
  source: model-written
  text: |2
    The table gives the percentage of penalties scored. The kicker wants it high and the keeper wants it low.

    Kicker \ Keeper    Dive left    Dive right
    Shoot left            52           91
    Shoot right           88           63

    With what probability should the keeper dive left? What is the scoring rate in equilibrium?
  players: [Kicker, Keeper]
  strategies:
  - [Shoot left, Shoot right]
  - [Dive left, Dive right]
  payoffs:
  - [52, 91]
  - [88, 63]

- id: t5-three-neighbours-two-tables
  family: table
  source: model-written
  text: |2
    Three players move simultaneously. Player 1 picks the row, player 2 the column and player 3 the table. Payoffs are listed in the order 1, 2, 3.

    Player 3 plays X
           L         R
    U   4,2,3     0,1,5
    D   2,6,1     3,3,0

    Player 3 plays Y
           L         R
    U   1,0,2     5,4,6
    D   0,2,4     2,7,1

    Find all pure-strategy Nash equilibria.
  players: [Player 1, Player 2, Player 3]
  tree:
    player: Player 1
    moves:
      U:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              X: [4, 2, 3]
              Y: [1, 0, 2]
          R:
            player: Player 3
            infoset: third
            moves:
              X: [0, 1, 5]
              Y: [5, 4, 6]
      D:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              X: [2, 6, 1]
              Y: [0, 2, 4]
          R:
            player: Player 3
            infoset: third
            moves:
              X: [3, 3, 0]
              Y: [2, 7, 1]

- id: t5-graphical-two-by-five-flat
  family: table
  source: model-written
  text: |2
    Solve the following 2 x 5 game by graphical method. Player B 1 2 3 4 5 Player A 1 -6 4 0 -2 9 2 7 -3 -1 5 -4 (10 Marks)
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [-6, 4, 0, -2, 9]
  - [7, -3, -1, 5, -4]

- id: t5-matrix-was-a-picture
  family: refuse
  source: model-written
  text: |2
    Two airlines, Corvid Air and Lark Air, each choose Discount or Full fare. The payoff matrix is shown below.

    [Image: payoff_matrix_q7.png]

    (a) Find each airline's dominant strategy. (4 marks)
    (b) Find the Nash equilibrium. (2 marks)
  refuse: missing|no-game
  note: The table was a picture.

- id: t5-ascii-box-flatmates
  family: table
  source: model-written
  text: |2
    Me and my flatmate have turned the washing up into a game lol. My payoff is first.

    +----------+----------+----------+
    | me \ him |  Wash    |  Leave   |
    +----------+----------+----------+
    | Wash     |  4, 4    |  1, 6    |
    +----------+----------+----------+
    | Leave    |  6, 1    |  -3, -3  |
    +----------+----------+----------+

    is this chicken or a prisoners dilemma? and what's the mixed eq
  players: [Me|I|You, Him|Flatmate|My flatmate]
  strategies:
  - [Wash, Leave]
  - [Wash, Leave]
  payoffs:
  - [[4, 4], [1, 6]]
  - [[6, 1], [-3, -3]]

- id: t5-table-shows-column-players-gain
  family: table
  source: model-written
  text: |2
    In this zero-sum game the entries are the winnings of Priam, who chooses the column. Odile chooses the row.

                  Priam
                P     Q     R
    Odile  X    3    -5     2
           Y   -4     6     1

    Find the play-safe strategy for each player.
  players: [Priam, Odile]
  strategies:
  - [P, Q, R]
  - [X, Y]
  payoffs:
  - [3, -4]
  - [-5, 6]
  - [2, 1]
  note: The table shows the column player's payoff, so it is transposed.

- id: t5-unicode-minus-hawk-dove
  family: table
  source: model-written
  text: |2
    Consider the contest over a nesting site in Table 3.1.
    Hawk Dove
    Hawk −15, −15 20, 0
    Dove 0, 20 8, 8
    Table 3.1: Fitness payoffs
    Find the symmetric mixed equilibrium. Is it evolutionarily stable?
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - [[-15, -15], [20, 0]]
  - [[0, 20], [8, 8]]

- id: t5-csv-patrol-game
  family: table
  source: model-written
  text: |2
    here's the csv, zero sum, values are what the ranger gains against the poacher

    ,North,River,Ridge
    North,6,-2,-3
    River,-4,5,-1
    Ridge,-2,-3,7

    ranger is rows. how often should she go to each area?
  players: [Ranger, Poacher]
  strategies:
  - [North, River, Ridge]
  - [North, River, Ridge]
  payoffs:
  - [6, -2, -3]
  - [-4, 5, -1]
  - [-2, -3, 7]

- id: t5-what-if-leader-later
  family: table
  source: model-written
  text: |2
    Two studios simultaneously pick a release month.

    		Moonlit	
    		June	December
    Redwood	June	40, 35	95, 60
    	December	70, 90	30, 25

    (a) Find all pure Nash equilibria.
    (b) Find the mixed equilibrium.
    (c) How would your answer change if Redwood could announce its date first?
  players: [Redwood, Moonlit]
  strategies:
  - [June, December]
  - [June, December]
  payoffs:
  - [[40, 35], [95, 60]]
  - [[70, 90], [30, 25]]

- id: t5-fractions-in-pmatrix
  family: table
  source: model-written
  text: |2
    Let the payoff matrix to Player I in a zero-sum game be
    $$A=\begin{pmatrix} \frac{1}{2} & -1 \\ -\frac{3}{4} & 2 \end{pmatrix}.$$
    Find optimal strategies for Players I and II and $\mathrm{Val}(A)$.
  players: [Player I|I, Player II|II]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [1/2, -1]
  - [-3/4, 2]

- id: t5-booktabs-regulator
  family: table
  source: model-written
  text: |2
    \begin{table}[ht]
    \caption{Payoffs (factory, inspector)}
    \begin{tabular}{lcc}
    \toprule
     & \multicolumn{2}{c}{Inspector} \\
    \cmidrule(lr){2-3}
    Factory & Visit & Stay away \\
    \midrule
    Comply & $(6, -1)$ & $(6, 2)$ \\
    Dump & $(-10, 4)$ & $(11, -7)$ \\
    \bottomrule
    \end{tabular}
    \end{table}
    How often does the inspector visit in equilibrium?
  players: [Factory, Inspector]
  strategies:
  - [Comply, Dump]
  - [Visit, Stay away]
  payoffs:
  - [[6, -1], [6, 2]]
  - [[-10, 4], [11, -7]]

- id: t5-losses-of-the-row-army
  family: table
  source: model-written
  text: |2
    The entries below are the number of trucks the Convoy loses; the Raiders want that number as large as possible and the Convoy as small as possible.

                           Raiders
                       Bridge   Forest
    Convoy   Highway     14        3
             Backroad     5       10

    Find the optimal strategies.
  players: [Convoy, Raiders]
  strategies:
  - [Highway, Backroad]
  - [Bridge, Forest]
  payoffs:
  - [-14, -3]
  - [-5, -10]
  note: Losses of the row player are negative.

- id: t5-lms-quiz-with-chrome
  family: table
  source: model-written
  text: |2
    Question 6
    Not yet answered
    Marked out of 2.00
    Flag question

    Consider the following game.
    Player 2
    Left Middle Right
    Player 1 Up (3,8) (6,2) (1,5)
    Down (5,1) (2,4) (7,6)

    What is Player 1's best response to Middle?
    a. Up
    b. Down
    c. Both
    Clear my choice
  players: [Player 1, Player 2]
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - [[3, 8], [6, 2], [1, 5]]
  - [[5, 1], [2, 4], [7, 6]]

- id: t5-matlab-semicolons
  family: table
  source: model-written
  text: |2
    I have a zero-sum game in MATLAB,

    A = [5 -2 1; -3 4 0; 2 2 -6];

    and linprog gives me x = [0.5 0.5 0]. Is that really optimal for the row player (the maximiser)?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [5, -2, 1]
  - [-3, 4, 0]
  - [2, 2, -6]

- id: t5-slash-pairs-bands
  family: table
  source: model-written
  text: |2
    Two bands choose which night to play. Each cell gives ticket sales as Velvet Moth / Tin Choir.

                        Tin Choir
                     Friday      Saturday
    Velvet Moth
      Friday        120 / 90     260 / 240
      Saturday      310 / 180    170 / 130

    Which outcomes are equilibria?
  players: [Velvet Moth, Tin Choir]
  strategies:
  - [Friday, Saturday]
  - [Friday, Saturday]
  payoffs:
  - [[120, 90], [260, 240]]
  - [[310, 180], [170, 130]]

- id: t5-prose-contradicts-cell
  family: refuse
  source: model-written
  text: |2
    Two bakeries choose whether to deliver. If both deliver, each earns 40. The same profits are shown in the table (Crumb, Loaf).

                      Loaf
                   Deliver   Don't
    Crumb Deliver  25, 25    70, 10
          Don't    10, 70    55, 55

    Find the equilibrium.
  refuse: conflict
  note: The prose gives 40 each for Deliver, Deliver and the table gives 25.

- id: t5-cell-a-line-zero-sum-roman
  family: table
  source: model-written
  text: |2
    Find the saddle point and the value of the game.

    Player B

    I

    II

    III

    Player A

    I

    -2

    15

    -2

    II

    -5

    -6

    -4

    III

    -7

    20

    -9
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [-2, 15, -2]
  - [-5, -6, -4]
  - [-7, 20, -9]

- id: t5-reddit-bold-markdown
  family: table
  source: model-written
  text: |2
    [Intermediate Micro] Weak dominance?

    | |**Left**|**Right**|
    |:-|:-|:-|
    |**Top**|2, 5|4, 5|
    |**Bottom**|2, 1|0, 3|

    My TA says (Top, Left) is a Nash equilibrium even though Left is weakly dominated. How can that be?

    Edit: fixed the formatting
  players: ['*', '*']
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - [[2, 5], [4, 5]]
  - [[2, 1], [0, 3]]

- id: t5-two-profit-tables
  family: table
  source: model-written
  text: |2
    Alder and Birch each choose a small or a large plant. In both tables Alder picks the row and Birch the column.

    Alder's profit
             Small   Large
    Small     18       9
    Large     23       6

    Birch's profit
             Small   Large
    Small     16      21
    Large      8       4

    Combine these into one bimatrix and find the equilibria.
  players: [Alder, Birch]
  strategies:
  - [Small, Large]
  - [Small, Large]
  payoffs:
  - [[18, 16], [9, 21]]
  - [[23, 8], [6, 4]]

- id: t5-candidates-days-in-cities
  family: table
  source: model-written
  text: |2
    Two candidates have two days of campaigning left. The table shows the net votes (in thousands) won by Candidate Reyes from Candidate Stroud.

    | | | Stroud | | |
    | Strategy | | Harbour | Uplands | Split |
    | Reyes | Harbour | 0 | 3 | -2 |
    | | Uplands | -4 | 1 | 5 |
    | | Split | 2 | -1 | 1 |

    Formulate Reyes's problem as a linear program. Do not solve.
  players: [Reyes|Candidate Reyes, Stroud|Candidate Stroud]
  strategies:
  - [Harbour, Uplands, Split]
  - [Harbour, Uplands, Split]
  payoffs:
  - [0, 3, -2]
  - [-4, 1, 5]
  - [2, -1, 1]

- id: t5-prices-as-labels
  family: table
  source: model-written
  text: |2
    Two pizza stalls set the price of a slice. Nightly profits are below, Gino's first.

                        Hana
                 $3        $4        $5
    Gino  $3   50, 50    74, 42    88, 20
          $4   42, 74    68, 68    96, 45
          $5   20, 88    45, 96    80, 80

    Eliminate dominated prices one at a time. What is left?
  players: [Gino, Hana]
  strategies:
  - [$3|3, $4|4, $5|5]
  - [$3|3, $4|4, $5|5]
  payoffs:
  - [[50, 50], [74, 42], [88, 20]]
  - [[42, 74], [68, 68], [96, 45]]
  - [[20, 88], [45, 96], [80, 80]]

- id: t5-column-player-leads
  family: table
  source: model-written
  text: |2
    The payoffs to a landlord and a tenant are in the table, landlord's first.

    | Landlord \ Tenant | Renew | Leave |
    |---|---|---|
    | Repair | 7, 8 | -2, 3 |
    | Neglect | 10, 1 | 0, 4 |

    The tenant decides first. The landlord observes the decision and then chooses. What is the subgame perfect equilibrium?
  players: [Landlord, Tenant]
  tree:
    player: Tenant
    moves:
      Renew:
        player: Landlord
        moves:
          Repair: [7, 8]
          Neglect: [10, 1]
      Leave:
        player: Landlord
        moves:
          Repair: [-2, 3]
          Neglect: [0, 4]

- id: t5-pdf-big-brackets
  family: table
  source: model-written
  text: |2
    12. Find the optimal row and column strategies and the value of the matrix game
    ⎡  6  −3 ⎤
    ⎢ −2   5 ⎥
    ⎣  1   0 ⎦
    13. Explain in your own words what a recessive row is.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [6, -3]
  - [-2, 5]
  - [1, 0]

- id: t5-repeated-stage-game-flat
  family: table
  source: model-written
  text: |2
    The following stage game is repeated infinitely with discount factor δ. C D C 6,6 -1,9 D 9,-1 2,2 For which δ can grim trigger sustain (C,C)? Would tit-for-tat work at δ = 0.6?
  players: ['*', '*']
  strategies:
  - [C, D]
  - [C, D]
  payoffs:
  - [[6, 6], [-1, 9]]
  - [[9, -1], [2, 2]]

- id: t5-decimals-batting
  family: table
  source: model-written
  text: |2
    A batter guesses the pitch. The table holds his batting average, which the pitcher tries to hold down.
    	Fastball	Curve	Slider
    Guess fastball	.380	.210	.190
    Guess curve	.240	.350	.220
    Guess slider	.200	.260	.330
    What mix should the pitcher throw?
  players: [Batter, Pitcher]
  strategies:
  - [Guess fastball, Guess curve, Guess slider]
  - [Fastball, Curve, Slider]
  payoffs:
  - [0.38, 0.21, 0.19]
  - [0.24, 0.35, 0.22]
  - [0.2, 0.26, 0.33]

- id: t5-semicolon-pairs-european
  family: table
  source: model-written
  text: |2
    Exercise 1.3 Two enterprises decide about entering on a new market. The matrix of payments is following:

    Firm 1 / Firm 2    Enter        Not enter
    Enter            (-3 ; -2)     (8 ; 0)
    Not enter        (0 ; 9)       (0 ; 0)

    Determine the equilibriums in pure and in mixed strategies.
  players: [Firm 1, Firm 2]
  strategies:
  - [Enter, Not enter]
  - [Enter, Not enter]
  payoffs:
  - [[-3, -2], [8, 0]]
  - [[0, 9], [0, 0]]

- id: t5-short-last-row
  family: refuse
  source: model-written
  text: |2
    Solve the 3 × 4 game below using the principle of dominance.
    Player Y
    Y1 Y2 Y3 Y4
    X1 7 2 9 4
    X2 5 8 1 6
    X3 3 10
  refuse: missing
  note: The last row has two of four entries.

- id: t5-starred-best-replies
  family: table
  source: model-written
  text: |2
    I marked best responses with a star. Did I get them all?

              Ines
              Opera      Rugby     Home
    Jon Opera  5*,7*     0,1       2,3
        Rugby  1,0       8*,4*     2,3
        Home   3,2       3,1       4*,3*

    So I count 3 pure NE.
  players: [Jon, Ines]
  strategies:
  - [Opera, Rugby, Home]
  - [Opera, Rugby, Home]
  payoffs:
  - [[5, 7], [0, 1], [2, 3]]
  - [[1, 0], [8, 4], [2, 3]]
  - [[3, 2], [3, 1], [4, 3]]

- id: t5-html-one-line-zero-sum
  family: table
  source: model-written
  text: |2
    The payoff to Red in a zero-sum game with Blue is: <table><thead><tr><th>Red \ Blue</th><th>b1</th><th>b2</th><th>b3</th></tr></thead><tbody><tr><td>r1</td><td>&minus;3</td><td>7</td><td>2</td></tr><tr><td>r2</td><td>6</td><td>&minus;1</td><td>4</td></tr></tbody></table> Find the lower and upper values.
  players: [Red, Blue]
  strategies:
  - [r1, r2]
  - [b1, b2, b3]
  payoffs:
  - [-3, 7, 2]
  - [6, -1, 4]

- id: t5-commuting-minutes
  family: table
  source: model-written
  text: |2
    Two drivers each choose a route. Cells show travel time in minutes (Driver 1, Driver 2), and each wants to minimise her own time.

                         Driver 2
                      Tunnel     Bridge
    Driver 1  Tunnel  45, 45     20, 30
              Bridge  30, 20     50, 50

    Find the pure equilibria and the price of anarchy.
  players: [Driver 1, Driver 2]
  strategies:
  - [Tunnel, Bridge]
  - [Tunnel, Bridge]
  payoffs:
  - [[-45, -45], [-20, -30]]
  - [[-30, -20], [-50, -50]]
  note: Times are costs.

- id: t5-mcq-value-of-two-by-two
  family: table
  source: model-written
  text: |2
    47. The value of the game
    B1 B2
    A1 9 3
    A2 4 8
    is
    (1) 5 (2) 6 (3) 6.5 (4) 8
  players: [A|Player A|*, B|Player B|*]
  strategies:
  - [A1, A2]
  - [B1, B2]
  payoffs:
  - [9, 3]
  - [4, 8]

- id: t5-wiki-markup-stag
  family: table
  source: model-written
  text: |2
    Found this on our course wiki, what are the equilibria and which is risk dominant?

    {| class="wikitable"
    |-
    ! !! Whale !! Fish
    |-
    ! Whale
    | 9, 9 || 0, 6
    |-
    ! Fish
    | 6, 0 || 5, 5
    |}
  players: ['*', '*']
  strategies:
  - [Whale, Fish]
  - [Whale, Fish]
  payoffs:
  - [[9, 9], [0, 6]]
  - [[6, 0], [5, 5]]

- id: t5-long-form-outcomes-sheet
  family: table
  source: model-written
  text: |2
    Our pricing workshop produced this table. Both firms choose at the same time.

    Apex choice	Zenith choice	Apex profit	Zenith profit
    Hold	Hold	72	66
    Hold	Cut	31	84
    Cut	Hold	90	28
    Cut	Cut	47	43

    Put it in matrix form and tell me what Apex should do.
  players: [Apex, Zenith]
  strategies:
  - [Hold, Cut]
  - [Hold, Cut]
  payoffs:
  - [[72, 66], [31, 84]]
  - [[90, 28], [47, 43]]

- id: t5-rupees-two-supermarkets
  family: table
  source: model-written
  text: |2
    Two supermarkets, Anand Stores and Bharat Bazaar, compete for the same customers. The pay-off to Anand Stores (Rs. in lakhs) is given below; its gain is the other's loss.
    Bharat Bazaar
    No advertising Medium advertising Heavy advertising
    Anand Stores
    No advertising 10 -5 -12
    Medium advertising 16 8 -3
    Heavy advertising 22 13 6
    Determine the optimal strategies and the value of the game.
  players: [Anand Stores, Bharat Bazaar]
  strategies:
  - [No advertising, Medium advertising, Heavy advertising]
  - [No advertising, Medium advertising, Heavy advertising]
  payoffs:
  - [10, -5, -12]
  - [16, 8, -3]
  - [22, 13, 6]

- id: t5-nashpy-two-arrays
  family: table
  source: model-written
  text: |2
    ```python
    import numpy as np
    import nashpy as nash
    A = np.array([[4, 0], [6, 2], [1, 5]])
    B = np.array([[3, 7], [2, 1], [8, 0]])
    game = nash.Game(A, B)
    ```
    A is the row player's payoff and B the column player's. support_enumeration returns 1 equilibrium; can someone check it by hand?
  players: [Row player|Row|A|*, Column player|Column|B|*]
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [[4, 3], [0, 7]]
  - [[6, 2], [2, 1]]
  - [[1, 8], [5, 0]]

- id: t5-second-number-is-rows
  family: table
  source: model-written
  text: |2
    In each cell the FIRST number is the payoff of the column player, Mabel, and the second is that of the row player, Nils.

                   Mabel
                 Sing    Dance
    Nils  Sing   2, 9    4, 1
          Dance  0, 3    7, 5

    Does Nils have a dominant strategy?
  players: [Nils, Mabel]
  strategies:
  - [Sing, Dance]
  - [Sing, Dance]
  payoffs:
  - [[9, 2], [1, 4]]
  - [[3, 0], [5, 7]]
  note: Pairs are listed column player first.

- id: t5-spaced-minus-latex-four-rows
  family: table
  source: model-written
  text: |2
    Ffion and Gethin play a zero-sum game. The table shows the pay-off to Ffion.
    \begin{tabular}{|c|c|c|c|}
    \hline
     & G1 & G2 & G3 \\
    \hline
    F1 & - 2 & 4 & 1 \\
    \hline
    F2 & 3 & - 5 & 0 \\
    \hline
    F3 & - 3 & 2 & - 1 \\
    \hline
    F4 & 6 & - 4 & 2 \\
    \hline
    \end{tabular}
    (i) Explain why Ffion should never choose F3. [1]
    (ii) Write down the pay-off matrix for Gethin. [2]
  players: [Ffion, Gethin]
  strategies:
  - [F1, F2, F3, F4]
  - [G1, G2, G3]
  payoffs:
  - [-2, 4, 1]
  - [3, -5, 0]
  - [-3, 2, -1]
  - [6, -4, 2]

- id: t5-timetable-not-a-game
  family: refuse
  source: model-written
  text: |2
    Game theory revision sessions, week 11

    Group	Room	Seats	Start
    A	204	30	9
    B	118	24	11
    C	310	45	14

    Which session has the most seats?
  refuse: no-game

- id: t5-free-response-food-trucks
  family: table
  source: model-written
  text: |2
    2. Taco Loco and Noodle Box are the only two food trucks on campus. Each can park at the Library or the Stadium. The first entry in each cell is Taco Loco's daily profit and the second is Noodle Box's. Both know all the information in the matrix.
    Noodle Box
    Library Stadium
    Taco Loco Library $410, $380 $620, $540
    Stadium $570, $700 $330, $290
    (a) If Noodle Box parks at the Stadium, where should Taco Loco park?
    (b) Does Noodle Box have a dominant strategy? Explain using numbers.
    (c) The college now charges $100 a day to park at the Library. Redraw the matrix.
  players: [Taco Loco, Noodle Box]
  strategies:
  - [Library, Stadium]
  - [Library, Stadium]
  payoffs:
  - [[410, 380], [620, 540]]
  - [[570, 700], [330, 290]]

- id: t5-rows-typed-in-a-sentence
  family: table
  source: model-written
  text: |2
    Can't paste the grid so I'll type it. Zero-sum, payoffs to the row player.
    Row 1: 5, -1, 3
    Row 2: 0, 2, -4
    Row 3: 6, 1, 4
    Is there a saddle point?
  players: [Row player|Row|*, Column player|Column|*]
  strategies:
  - [Row 1|1|*, Row 2|2|*, Row 3|3|*]
  - ['*', '*', '*']
  payoffs:
  - [5, -1, 3]
  - [0, 2, -4]
  - [6, 1, 4]

- id: t5-probabilities-in-headers
  family: table
  source: model-written
  text: |2
    Find p and q so that both players are indifferent.

                            Returner
                       Forehand (q)   Backhand (1-q)
    Server  Wide (p)     35, 65          75, 25
            Tee (1-p)    80, 20          45, 55
  players: [Server, Returner]
  strategies:
  - [Wide, Tee]
  - [Forehand, Backhand]
  payoffs:
  - [[35, 65], [75, 25]]
  - [[80, 20], [45, 55]]
