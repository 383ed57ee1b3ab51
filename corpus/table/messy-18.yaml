# Model-written, model-labelled.
- id: t18-cinemas-aligned
  family: table
  source: model-written
  text: |
    Homework 7, #3. The Rialto and the Bijou are the only cinemas in town. In each cell the Rialto's profit is on the left.

                                   Bijou
                           Matinee      No matinee
    Rialto   Matinee       310, 270     480, 190
             No matinee    220, 450     400, 360

    a. Define "dominant strategy".
    b. What outcome do you predict?
  players: [Rialto|The Rialto, Bijou|The Bijou]
  strategies: [[Matinee, No matinee], [Matinee, No matinee]]
  payoffs: [[[310, 270], [480, 190]], [[220, 450], [400, 360]]]

- id: t18-four-by-four-split-label
  family: table
  source: model-written
  text: |
    Q3) Use dominance to reduce the following game to 2 x 2 and hence find its value. [8]
    Player B
    I II III IV
    Player A
    I 18 7 13 2
    II 5 16 9 20
    III 4 12 8 15
    IV 14 6 10 1
    P.T.O.
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III, IV], [I, II, III, IV]]
  payoffs: [[18, 7, 13, 2], [5, 16, 9, 20], [4, 12, 8, 15], [14, 6, 10, 1]]

- id: t18-markdown-two-header-rows
  family: table
  source: model-written
  text: |
    | | | Zanele | |
    |---|---|---|---|
    | | | Swerve | Straight |
    | Hamish | Swerve | (1, 2) | (-3, 6) |
    | | Straight | (7, -2) | (-25, -30) |

    With what probability does Zanele swerve in the mixed equilibrium? Round to 2 decimal places.
  players: [Hamish, Zanele]
  strategies: [[Swerve, Straight], [Swerve, Straight]]
  payoffs: [[[1, 2], [-3, 6]], [[7, -2], [-25, -30]]]

- id: t18-bmatrix-one-line
  family: table
  source: model-written
  text: |
    For the strictly competitive game with payoff matrix $P=\left[\begin{array}{rrr}-4 & 9 & 2 \\ 6 & -3 & 1\end{array}\right]$, find optimal strategies for the row and column players. Is the game fair?
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [[-4, 9, 2], [6, -3, 1]]

- id: t18-tabs-no-corner
  family: table
  source: model-written
  text: |
    Offense picks the row, Defense picks the column. Numbers are the average yards Offense gains (zero-sum).
    Stack box	Zone	Blitz
    Run	1.5	4.8	6.2
    Short pass	5.4	3.1	7
    Long pass	11.3	2.6	-4.5
  players: [Offense, Defense]
  strategies: [[Run, Short pass, Long pass], [Stack box, Zone, Blitz]]
  payoffs: [[1.5, 4.8, 6.2], [5.4, 3.1, 7], [11.3, 2.6, -4.5]]

- id: t18-word-html
  family: table
  source: model-written
  text: |
    <p>Payoffs are listed with the row player, Mill, first. The column player is Fishery.</p>
    <table class="MsoTableGrid">
      <tr>
        <td><p>&nbsp;</p></td>
        <td><p><b>Sue</b></p></td>
        <td><p><b>Settle</b></p></td>
      </tr>
      <tr>
        <td><p><b>Pollute</b></p></td>
        <td><p>(-20, 15)</p></td>
        <td><p>(45, 5)</p></td>
      </tr>
      <tr>
        <td><p><b>Filter</b></p></td>
        <td><p>(18, 22)</p></td>
        <td><p>(24, 37)</p></td>
      </tr>
    </table>
  players: [Mill, Fishery]
  strategies: [[Pollute, Filter], [Sue, Settle]]
  payoffs: [[[-20, 15], [45, 5]], [[18, 22], [24, 37]]]

- id: t18-en-dash-flat
  family: table
  source: model-written
  text: |
    Illustration 12: Find the maximin and minimax values for the following pay-off matrix. Firm Y Y1 Y2 Y3 Firm X X1 – 7 4 10 X2 3 – 2 – 6 X3 5 8 – 1 Does a saddle point exist?
  players: [Firm X|X, Firm Y|Y]
  strategies: [[X1, X2, X3], [Y1, Y2, Y3]]
  payoffs: [[-7, 4, 10], [3, -2, -6], [5, 8, -1]]

- id: t18-one-number-in-pair-table
  family: refuse
  source: model-written
  text: |
    The following non-zero-sum game is played by Thea (rows) and Ugo (columns). Find its equilibria.

             Left      Right
    Top      (6, 2)    (1, 9)
    Bottom   (4, )     (8, 3)
  refuse: missing

- id: t18-python-dict
  family: table
  source: model-written
  text: |
    # key: (Alice's move, Bob's move), value: (Alice's payoff, Bob's payoff)
    payoffs = {
        ("Share", "Share"): (14, 14),
        ("Share", "Grab"): (3, 19),
        ("Grab", "Share"): (21, 2),
        ("Grab", "Grab"): (-5, -6),
    }
    # TODO find the Nash equilibria
  players: [Alice, Bob]
  strategies: [[Share, Grab], [Share, Grab]]
  payoffs: [[[14, 14], [3, 19]], [[21, 2], [-5, -6]]]

- id: t18-markdown-margins
  family: table
  source: model-written
  text: |
    Payoff table for Company R against Company S (zero-sum):

    | Company R \ Company S | s1 | s2 | s3 | s4 | Row minimum |
    |---|---|---|---|---|---|
    | r1 | 16 | -5 | 9 | 3 | -5 |
    | r2 | 12 | 7 | 10 | 8 | **7** (maximin) |
    | r3 | -2 | 4 | 15 | -11 | -11 |
    | Column maximum | 16 | **7** (minimax) | 15 | 8 | |

    State the value of the game.
  players: [Company R|R, Company S|S]
  strategies: [[r1, r2, r3], [s1, s2, s3, s4]]
  payoffs: [[16, -5, 9, 3], [12, 7, 10, 8], [-2, 4, 15, -11]]

- id: t18-cell-a-line-blank-lines
  family: table
  source: model-written
  text: |
    Use the payoff matrix below. Profits are shown as (Pixel Pizza, Crust Co).

    Crust Co

    Deliver

    Pickup only

    Pixel Pizza

    Deliver

    ($70, $65)

    ($140, $40)

    Pickup only

    ($35, $125)

    ($110, $100)

    True or false: both firms have a dominant strategy.
  players: [Pixel Pizza, Crust Co]
  strategies: [[Deliver, Pickup only], [Deliver, Pickup only]]
  payoffs: [[[70, 65], [140, 40]], [[35, 125], [110, 100]]]

- id: t18-plain-fractions
  family: table
  source: model-written
  text: |
    In a duel the payoff to Red is as follows (Blue receives the negative).

                       Blue
                 Near    Mid     Far
    Red  Near     0      2/5    -1/3
         Mid    -3/5     1/10    1/2
         Far     1/4    -1/6     0

    Solve the game.
  players: [Red, Blue]
  strategies: [[Near, Mid, Far], [Near, Mid, Far]]
  payoffs: [[0, '2/5', '-1/3'], ['-3/5', '1/10', '1/2'], ['1/4', '-1/6', 0]]

- id: t18-booktabs
  family: table
  source: model-written
  text: |
    \begin{table}[h]
    \centering
    \caption{Payoffs (Regulator, Bank). The Regulator chooses a row.}
    \begin{tabular}{lcc}
    \toprule
     & \textbf{Prudent} & \textbf{Risky} \\
    \midrule
    \textbf{Audit} & $-2,\ 6$ & $5,\ -13$ \\
    \textbf{Waive} & $3,\ 6$ & $-17,\ 11$ \\
    \bottomrule
    \end{tabular}
    \end{table}
    Show that there is no equilibrium in pure strategies.
  players: [Regulator, Bank]
  strategies: [[Audit, Waive], [Prudent, Risky]]
  payoffs: [[[-2, 6], [5, -13]], [[3, 6], [-17, 11]]]

- id: t18-leader-in-markdown
  family: table
  source: model-written
  text: |
    Suppose that Castell announces its format first and Dovetail, having seen it, then picks its own. Payoffs are (Castell, Dovetail).

    | | Dovetail: Open | Dovetail: Closed |
    |---|---|---|
    | Castell: Open | 23, 36 | 8, 15 |
    | Castell: Closed | 11, 9 | 42, 20 |

    Using backward induction, what is the outcome? (6 pts)
  players: [Castell, Dovetail]
  tree:
    player: Castell
    moves:
      Open: {player: Dovetail, moves: {Open: [23, 36], Closed: [8, 15]}}
      Closed: {player: Dovetail, moves: {Open: [11, 9], Closed: [42, 20]}}

- id: t18-r-console
  family: table
  source: model-written
  text: |
    This is the payoff matrix of my zero-sum game as R prints it. How do I get the value?
    > pay
         [,1] [,2] [,3]
    [1,]    6   -2    9
    [2,]   -5    8    1
    [3,]    3    4   -7
  players: ['*', '*']
  strategies: [['*|1', '*|2', '*|3'], ['*|1', '*|2', '*|3']]
  payoffs: [[6, -2, 9], [-5, 8, 1], [3, 4, -7]]

- id: t18-marks-no-game
  family: refuse
  source: model-written
  text: |
    Name	Quiz 1	Quiz 2	Midterm
    Priyanka	17	14	72
    Declan	12	19	65
    Yusuf	20	16	88
    These are my students' marks. Who has the highest total, and what's the class average on the midterm?
  refuse: no-game

- id: t18-thousands-commas
  family: table
  source: model-written
  text: |
    Annual profits of two quarries (Flintridge's first, then Stonehaven's):

                                     Stonehaven
                            Keep quota             Exceed quota
    Flintridge
      Keep quota       $48,000, $45,000       $19,500, $62,000
      Exceed quota     $66,500, $17,000       $28,000, $26,500

    Why is the cartel unstable?
  players: [Flintridge, Stonehaven]
  strategies: [[Keep quota, Exceed quota], [Keep quota, Exceed quota]]
  payoffs: [[[48000, 45000], [19500, 62000]], [[66500, 17000], [28000, 26500]]]

- id: t18-show-it-reduces
  family: table
  source: model-written
  text: |
    5 Maeve and Tariq play a zero-sum game. The table shows Maeve's pay-offs.
    \begin{tabular}{|c|c|c|c|c|}
    \hline
    \multicolumn{2}{|c|}{} & \multicolumn{3}{c|}{Tariq} \\ \hline
     & & X & Y & Z \\ \hline
    \multirow{3}{*}{Maeve} & P & 5 & - 3 & 7 \\
     & Q & - 2 & 4 & 0 \\
     & R & - 4 & 1 & - 1 \\ \hline
    \end{tabular}
    (i) Show that the game can be reduced to
    \begin{tabular}{|c|c|c|}
    \hline
     & X & Y \\ \hline
    P & 5 & - 3 \\
    Q & - 2 & 4 \\ \hline
    \end{tabular}
    [2]
    (ii) Hence find Maeve's optimal mixed strategy. [5]
  players: [Maeve, Tariq]
  strategies: [[P, Q, R], [X, Y, Z]]
  payoffs: [[5, -3, 7], [-2, 4, 0], [-4, 1, -1]]

- id: t18-side-by-side-matrices
  family: table
  source: model-written
  text: |
    Player 1 chooses U or D and Player 2 chooses L or R.

    Payoffs to Player 1          Payoffs to Player 2
          L     R                      L     R
    U    11     2                U     4     7
    D     5     9                D    10     3

    Compute the unique Nash equilibrium.
  players: [Player 1|1, Player 2|2]
  strategies: [[U, D], [L, R]]
  payoffs: [[[11, 4], [2, 7]], [[5, 10], [9, 3]]]

- id: t18-csv-five-columns
  family: table
  source: model-written
  text: |
    zero-sum, the numbers are what Attacker wins from Defender
    Attacker\Defender,D1,D2,D3,D4,D5
    A1,12,-3,0,7,-9
    A2,-6,10,4,-1,8
    A3,2,5,-11,3,6
  players: [Attacker, Defender]
  strategies: [[A1, A2, A3], [D1, D2, D3, D4, D5]]
  payoffs: [[12, -3, 0, 7, -9], [-6, 10, 4, -1, 8], [2, 5, -11, 3, 6]]

- id: t18-cleanup-costs
  family: table
  source: model-written
  text: |
    Two towns share a lake. The table lists each town's total COST in € thousands (Eastmere, Westmere). Each town wants to minimise its own cost.
    		Westmere	
    		Treat	Dump
    Eastmere	Treat	40, 35	85, 20
    	Dump	25, 90	70, 75
    Find the equilibrium and compare it with the social optimum.
  players: [Eastmere, Westmere]
  strategies: [[Treat, Dump], [Treat, Dump]]
  payoffs: [[[-40, -35], [-85, -20]], [[-25, -90], [-70, -75]]]

- id: t18-gate-mcq
  family: table
  source: model-written
  text: |
    Q.37 The pay-off matrix of a two-person zero-sum game is
              Player B
              B1   B2
    Player A
       A1      8   -2
       A2     -4    6
    The value of the game is
    (a) 0   (b) 2   (c) 4   (d) -2
    Ans: (b)
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2]]
  payoffs: [[8, -2], [-4, 6]]

- id: t18-reddit-pipes
  family: table
  source: model-written
  text: |
    Not sure the formatting will work, sorry. Kira picks rows and Leon picks columns. My TA says there are two pure NE but I only see one??

    Jazz|Folk|Metal
    :--|:--|:--
    Jazz|8,5|1,1|0,2
    Folk|2,0|6,7|3,4
    Metal|1,3|0,9|2,6

    Edit: Kira's payoff is first.
  players: [Kira, Leon]
  strategies: [[Jazz, Folk, Metal], [Jazz, Folk, Metal]]
  payoffs: [[[8, 5], [1, 1], [0, 2]], [[2, 0], [6, 7], [3, 4]], [[1, 3], [0, 9], [2, 6]]]

- id: t18-two-versions-of-a-row
  family: refuse
  source: model-written
  text: |
    Solve the zero-sum game. Player A has two strategies, A1 and A2.

          B1   B2   B3
    A1     7    1    4
    A2     2    9    5
    A2     2   -6    5
  refuse: conflict|ambiguous

- id: t18-percent-pairs
  family: table
  source: model-written
  text: |
    Two funds choose a style. Each cell gives the annual return of Alder Fund, then that of Birch Fund.

    | Alder Fund \ Birch Fund | Growth | Value |
    |---|---|---|
    | Growth | 3.5%, 2.8% | 9.1%, 6.4% |
    | Value | 7.2%, 8.6% | -1.5%, -0.7% |

    Is this a coordination or an anti-coordination game?
  players: [Alder Fund|Alder, Birch Fund|Birch]
  strategies: [[Growth, Value], [Growth, Value]]
  payoffs: [[[3.5, 2.8], [9.1, 6.4]], [[7.2, 8.6], [-1.5, -0.7]]]

- id: t18-cell-a-line-two-by-five
  family: table
  source: model-written
  text: |
    11. (a) Solve the following (2 × 5) game graphically.
    Player B
    B1
    B2
    B3
    B4
    B5
    Player A
    A1
    -4
    6
    1
    -2
    9
    A2
    7
    -5
    3
    8
    -1
    (16)
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2, B3, B4, B5]]
  payoffs: [[-4, 6, 1, -2, 9], [7, -5, 3, 8, -1]]

- id: t18-box-drawing
  family: table
  source: model-written
  text: |
    Lecture 4, slide 18. Row player: Pedestrian. Column player: Cyclist.
    ┌────────┬──────────┬──────────┐
    │        │ Brake    │ Ride on  │
    ├────────┼──────────┼──────────┤
    │ Cross  │ 4, −1    │ −40, −16 │
    ├────────┼──────────┼──────────┤
    │ Wait   │ −2, −3   │ 0, 5     │
    └────────┴──────────┴──────────┘
    Which outcomes are Nash equilibria?
  players: [Pedestrian, Cyclist]
  strategies: [[Cross, Wait], [Brake, Ride on]]
  payoffs: [[[4, -1], [-40, -16]], [[-2, -3], [0, 5]]]

- id: t18-accounting-negatives
  family: table
  source: model-written
  text: |
    Gains of Metro Cabs against City Cars, in £'000. It is a zero-sum game and figures in brackets are negative.

                              City Cars
    Metro Cabs        App      Loyalty    Flat fare
    App                15        (8)         22
    Loyalty           (12)       19           6
    Flat fare           4        (3)        (17)

    Required: determine the optimal strategies. (10 marks)
  players: [Metro Cabs, City Cars]
  strategies: [[App, Loyalty, Flat fare], [App, Loyalty, Flat fare]]
  payoffs: [[15, -8, 22], [-12, 19, 6], [4, -3, -17]]

- id: t18-nested-tuples
  family: table
  source: model-written
  text: |
    Player 1's strategies are Top and Bottom; Player 2's are Left, Middle and Right. The bimatrix is
    [[(2, 13), (7, 4), (0, 8)],
     [(6, 1), (3, 10), (5, 5)]]
    Is Right dominated by a mixed strategy?
  players: [Player 1|1, Player 2|2]
  strategies: [[Top, Bottom], [Left, Middle, Right]]
  payoffs: [[[2, 13], [7, 4], [0, 8]], [[6, 1], [3, 10], [5, 5]]]

- id: t18-three-firms-markdown
  family: table
  source: model-written
  text: |
    Firms 1, 2 and 3 choose at the same time. Firm 1 picks a row, Firm 2 a column and Firm 3 a table. Payoffs are in the order Firm 1, Firm 2, Firm 3.

    If Firm 3 plays Mall:

    | | Mall | Centre |
    |---|---|---|
    | Mall | (3, 4, 2) | (7, 12, 6) |
    | Centre | (11, 8, 5) | (5, 6, 14) |

    If Firm 3 plays Centre:

    | | Mall | Centre |
    |---|---|---|
    | Mall | (8, 7, 10) | (13, 5, 4) |
    | Centre | (6, 15, 3) | (1, 2, 0) |

    List every pure Nash equilibrium.
  players: [Firm 1, Firm 2, Firm 3]
  tree:
    player: Firm 1
    moves:
      Mall:
        player: Firm 2
        infoset: two
        moves:
          Mall: {player: Firm 3, infoset: three, moves: {Mall: [3, 4, 2], Centre: [8, 7, 10]}}
          Centre: {player: Firm 3, infoset: three, moves: {Mall: [7, 12, 6], Centre: [13, 5, 4]}}
      Centre:
        player: Firm 2
        infoset: two
        moves:
          Mall: {player: Firm 3, infoset: three, moves: {Mall: [11, 8, 5], Centre: [6, 15, 3]}}
          Centre: {player: Firm 3, infoset: three, moves: {Mall: [5, 6, 14], Centre: [1, 2, 0]}}

- id: t18-rupee-cells
  family: table
  source: model-written
  text: |
    Suresh and Meena each put down a card. The table shows the amount Meena pays Suresh (a negative amount means Suresh pays Meena).

                        Meena
                  King      Queen     Jack
    Suresh King   Rs. 20    Rs. -35   Rs. 10
           Queen  Rs. -15   Rs. 25    Rs. -5

    Find the best strategy for each and the value of the game.
  players: [Suresh, Meena]
  strategies: [[King, Queen], [King, Queen, Jack]]
  payoffs: [[20, -35, 10], [-15, 25, -5]]

- id: t18-image-did-not-paste
  family: refuse
  source: model-written
  text: |
    Refer to the payoff matrix below for two airlines, Skylark and Tern.

    | | Tern: Bag fee | Tern: No fee |
    |---|---|---|
    | Skylark: Bag fee | [image] | [image] |
    | Skylark: No fee | [image] | [image] |

    Does Skylark have a dominant strategy? (2 points)
  refuse: missing|no-game

- id: t18-stacked-payoffs
  family: table
  source: model-written
  text: |
    Two farms decide how much water to pump.

                               Greenacre
                        Low                 High
    Redhill  Low    Redhill gets 54     Redhill gets 21
                    Greenacre gets 49   Greenacre gets 63

             High   Redhill gets 69     Redhill gets 32
                    Greenacre gets 18   Greenacre gets 29

    Identify the Nash equilibrium.
  players: [Redhill, Greenacre]
  strategies: [[Low, High], [Low, High]]
  payoffs: [[[54, 49], [21, 63]], [[69, 18], [32, 29]]]

- id: t18-greek-labels
  family: table
  source: model-written
  text: |
    Player I (rows) maximises and Player II (columns) minimises.
    	β1	β2	β3	β4
    α1	0	13	-7	5
    α2	9	-4	2	6
    α3	-1	3	11	-8
    α4	4	4	1	10
    Find the lower and upper values of the game.
  players: [Player I|I, Player II|II]
  strategies: [[α1, α2, α3, α4], [β1, β2, β3, β4]]
  payoffs: [[0, 13, -7, 5], [9, -4, 2, 6], [-1, 3, 11, -8], [4, 4, 1, 10]]

- id: t18-probability-labels
  family: table
  source: model-written
  text: |
    Let p be the probability that the Taxpayer evades and q the probability that the Agency audits.

                                   Agency
                            Audit (q)    Skip (1-q)
    Taxpayer  Evade (p)      -18, 7       12, -10
              Comply (1-p)     0, -3        0, 0

    Solve for p and q.
  players: [Taxpayer, Agency]
  strategies: [[Evade, Comply], [Audit, Skip]]
  payoffs: [[[-18, 7], [12, -10]], [[0, -3], [0, 0]]]

- id: t18-markdown-on-one-line
  family: table
  source: model-written
  text: |
    Find the saddle point of this zero-sum game (payoffs to Gwen, who picks the row; Idris picks the column): | | I1 | I2 | I3 | |---|---|---|---| | G1 | 21 | 15 | 18 | | G2 | 9 | 12 | 27 | | G3 | 24 | 6 | 3 |
  players: [Gwen, Idris]
  strategies: [[G1, G2, G3], [I1, I2, I3]]
  payoffs: [[21, 15, 18], [9, 12, 27], [24, 6, 3]]

- id: t18-euro-decimal-commas
  family: table
  source: model-written
  text: |
    Exercise 3 (zero-sum). The table gives what Benoît wins from Carla. Benoît chooses the row.
    	Even	Odd
    One	2,40 €	-1,80 €
    Two	-3,10 €	0,90 €
    Three	0,50 €	0,25 €
  players: [Benoît|Benoit, Carla]
  strategies: [[One, Two, Three], [Even, Odd]]
  payoffs: [[2.4, -1.8], [-3.1, 0.9], [0.5, 0.25]]

- id: t18-later-part-sequential
  family: table
  source: model-written
  text: |
    Two labs choose a project simultaneously. Lab North's payoff is first.

                          Lab South
                      Vaccine    Antiviral
    Lab North
    Vaccine            5, 4       16, 10
    Antiviral          9, 15       3, 2

    (a) Find the pure-strategy equilibria. [5 marks]
    (b) Find the mixed-strategy equilibrium. [10 marks]
    (c) How would your answer change if Lab North could move first? [10 marks]
  players: [Lab North|North, Lab South|South]
  strategies: [[Vaccine, Antiviral], [Vaccine, Antiviral]]
  payoffs: [[[5, 4], [16, 10]], [[9, 15], [3, 2]]]

- id: t18-payoff-to-b-on-top
  family: table
  source: model-written
  text: |
    The following zero-sum matrix represents the payoff to Player B (not Player A). Find the optimal strategies.

                    Player B
                   B1     B2
              A1   10     -3
    Player A  A2   -6      8
              A3    2      5
  players: [Player B|B, Player A|A]
  strategies: [[B1, B2], [A1, A2, A3]]
  payoffs: [[10, -6, 2], [-3, 8, 5]]
  note: The table shows the column chooser's payoff, so B comes first and it is transposed.

- id: t18-assignment-no-game
  family: refuse
  source: model-written
  text: |
    4. Three jobs must be assigned to three machines, one job each. Processing times in hours are below. Use the Hungarian method to minimise the total time.
    \begin{tabular}{c|ccc}
     & M1 & M2 & M3 \\ \hline
    J1 & 14 & 9 & 17 \\
    J2 & 8 & 13 & 11 \\
    J3 & 16 & 10 & 7
    \end{tabular}
  refuse: no-game

- id: t18-own-rows-each
  family: table
  source: model-written
  text: |
    Each bakery's table has its own choice on the rows.

    Profit of Crumb:
    | | Loaf opens early | Loaf opens late |
    |---|---|---|
    | Crumb opens early | 34 | 58 |
    | Crumb opens late | 26 | 43 |

    Profit of Loaf:
    | | Crumb opens early | Crumb opens late |
    |---|---|---|
    | Loaf opens early | 30 | 51 |
    | Loaf opens late | 37 | 45 |

    They decide simultaneously. Find the equilibrium.
  players: [Crumb, Loaf]
  strategies: [[Opens early|Open early|Early|Crumb opens early, Opens late|Open late|Late|Crumb opens late], [Opens early|Open early|Early|Loaf opens early, Opens late|Open late|Late|Loaf opens late]]
  payoffs: [[[34, 30], [58, 37]], [[26, 51], [43, 45]]]

- id: t18-rows-in-sentences
  family: table
  source: model-written
  text: |
    cant paste the picture so typing it. 3x3 two person zero sum, payoffs for the row player
    Row 1: 5, -8, 12
    Row 2: -3, 7, 0
    Row 3: 9, 2, -6
    need value of game by simplex
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies: [['*|Row 1|1', '*|Row 2|2', '*|Row 3|3'], ['*', '*', '*']]
  payoffs: [[5, -8, 12], [-3, 7, 0], [9, 2, -6]]

- id: t18-four-by-four-pairs
  family: table
  source: model-written
  text: |
    ECON 302 Midterm, Question 1 (20 pts)
    Player 2
    E F G H
    A 5,1 0,7 3,3 8,2
    Player 1 B 2,6 4,4 9,0 1,5
    C 7,2 6,8 2,1 3,9
    D 1,0 3,5 0,4 2,7
    a) Which strategies survive IESDS?
    b) Find all pure strategy Nash equilibria.
  players: [Player 1|1, Player 2|2]
  strategies: [[A, B, C, D], [E, F, G, H]]
  payoffs:
  - [[5, 1], [0, 7], [3, 3], [8, 2]]
  - [[2, 6], [4, 4], [9, 0], [1, 5]]
  - [[7, 2], [6, 8], [2, 1], [3, 9]]
  - [[1, 0], [3, 5], [0, 4], [2, 7]]

- id: t18-viewers-constant-sum
  family: table
  source: model-written
  text: |
    Two channels compete for an audience of 80 million. The table gives the number of viewers (millions) who watch Channel One; everyone else watches Channel Two.

                            Channel Two
    Channel One     Quiz show   Crime drama   Football
    Quiz show          38           27           44
    Crime drama        49           41           46
    Football           33           36           57

    Does this constant-sum game have a saddle point?
  players: [Channel One, Channel Two]
  strategies: [[Quiz show, Crime drama, Football], [Quiz show, Crime drama, Football]]
  payoffs: [[38, 27, 44], [49, 41, 46], [33, 36, 57]]

- id: t18-parent-moves-first
  family: table
  source: model-written
  text: |
    $$\begin{array}{c|cc}
    \text{Teen} \backslash \text{Parent} & \text{Punish} & \text{Forgive} \\ \hline
    \text{Obey} & (-1, -2) & (3, 8) \\
    \text{Rebel} & (-6, -4) & (7, 1)
    \end{array}$$
    The Teen moves first; the Parent observes the move and then responds. The Teen's payoff is written first. Is the threat to punish credible?
  players: [Teen, Parent]
  tree:
    player: Teen
    moves:
      Obey: {player: Parent, moves: {Punish: [-1, -2], Forgive: [3, 8]}}
      Rebel: {player: Parent, moves: {Punish: [-6, -4], Forgive: [7, 1]}}

- id: t18-json-game
  family: table
  source: model-written
  known_gap: true
  text: |
    ```json
    {
      "players": ["Seller", "Bidder"],
      "rows": ["Reserve", "No reserve"],
      "columns": ["Bid high", "Bid low"],
      "payoffs": [[[19, 3], [0, 0]], [[17, 5], [8, 14]]]
    }
    ```
    The Seller has the rows. Solve this game please.
  players: [Seller, Bidder]
  strategies: [[Reserve, No reserve], [Bid high, Bid low]]
  payoffs: [[[19, 3], [0, 0]], [[17, 5], [8, 14]]]

- id: t18-spaced-subscripts
  family: table
  source: model-written
  text: |
    Solve the game whose pay-off matrix is given below by the method of sub-games.
    Player B
    B 1 B 2 B 3
    Player A A 1 11 -3 6
    A 2 -5 14 2
  players: [Player A|A, Player B|B]
  strategies: [[A1|A 1, A2|A 2], [B1|B 1, B2|B 2, B3|B 3]]
  payoffs: [[11, -3, 6], [-5, 14, 2]]

- id: t18-said-zero-sum-is-not
  family: refuse
  source: model-written
  text: |
    Jonas (rows) and Amira (columns) play the game below. In every cell the two payoffs add up to zero.

              Heads      Tails
    Heads     4, -4      -7, 7
    Tails     -2, 2      5, 9

    Find the value of this zero-sum game.
  refuse: conflict

- id: t18-semicolon-pairs
  family: table
  source: model-written
  text: |
    Tutorial sheet 2. Payoffs (Party A; Party B).

    Party A \ Party B | Cut taxes | Spend | Do nothing
    Cut taxes | 4; 3 | 6; 5 | 9; -2
    Spend | 7; 6 | 2; 1 | 8; 0

    Determine the best-response functions.
  players: [Party A|A, Party B|B]
  strategies: [[Cut taxes, Spend], [Cut taxes, Spend, Do nothing]]
  payoffs: [[[4, 3], [6, 5], [9, -2]], [[7, 6], [2, 1], [8, 0]]]

- id: t18-row-pays-column
  family: table
  source: model-written
  text: |
    This is a loss matrix for Dmitri: each entry is the number of chips Dmitri loses to Esther, so Dmitri prefers small numbers.

    | Dmitri \ Esther | Call | Raise | Fold |
    |---|---|---|---|
    | Bluff | 6 | 9 | -4 |
    | Check | -1 | 3 | 2 |

    What is Dmitri's minimax strategy?
  players: [Dmitri, Esther]
  strategies: [[Bluff, Check], [Call, Raise, Fold]]
  payoffs: [[-6, -9, 4], [1, -3, -2]]

- id: t18-quiz-site-flat
  family: table
  source: model-written
  text: |
    Question 6 Not yet answered Marked out of 2.00 Flag question Two petrol stations set prices simultaneously. The first number is Apex's profit. Brio High Low Apex High 92, 88 37, 115 Low 121, 33 56, 52 The Nash equilibrium is: Select one: a. both High b. both Low c. Apex High, Brio Low d. there is none
  players: [Apex, Brio]
  strategies: [[High, Low], [High, Low]]
  payoffs: [[[92, 88], [37, 115]], [[121, 33], [56, 52]]]

- id: t18-pandas-print
  family: table
  source: model-written
  text: |
    >>> print(df)   # zero-sum, payoff to the row player
              Rock  Paper  Scissors
    Rock       0.0   -2.5       4.0
    Paper      2.5    0.0      -1.5
    Scissors  -4.0    1.5       0.0

    what's the equilibrium of this weighted version?
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies: [[Rock, Paper, Scissors], [Rock, Paper, Scissors]]
  payoffs: [[0, -2.5, 4], [2.5, 0, -1.5], [-4, 1.5, 0]]

- id: t18-five-by-four-with-legend
  family: table
  source: model-written
  text: |
    Colonel Varga has five plans (V1 to V5) and General Whitlock has four (W1 to W4). The table gives the points Varga wins from Whitlock.

          |  W1   W2   W3   W4
    ------+--------------------
      V1  |   8    3   -2    0
      V2  |   0   -1    4    9
      V3  |   2    6    1   -3
      V4  |  -4    0    7    2
      V5  |  -1   -2    3    3

    (a) Eliminate any dominated plans.
    (b) Write the LP for Varga, adding 5 to every entry first.
  players: [Colonel Varga|Varga, General Whitlock|Whitlock]
  strategies: [[V1, V2, V3, V4, V5], [W1, W2, W3, W4]]
  payoffs: [[8, 3, -2, 0], [0, -1, 4, 9], [2, 6, 1, -3], [-4, 0, 7, 2], [-1, -2, 3, 3]]

- id: t18-months-in-cells
  family: table
  source: model-written
  text: |
    Two forgers are offered a deal. Each cell shows the jail sentences, Nico's and then Olga's.
    	Olga talks	Olga denies
    Nico talks	30 months, 28 months	4 months, 48 months
    Nico denies	54 months, 2 months	9 months, 8 months
    Explain why both end up talking.
  players: [Nico, Olga]
  strategies: [[Talks|Talk|Nico talks, Denies|Deny|Nico denies], [Talks|Talk|Olga talks, Denies|Deny|Olga denies]]
  payoffs: [[[-30, -28], [-4, -48]], [[-54, -2], [-9, -8]]]

- id: t18-bordermatrix
  family: table
  source: model-written
  text: |
    Find optimal strategies for Ruth (rows) and Charlie (columns) in the zero-sum game with Ruth's payoffs
    \[ \bordermatrix{ & c_1 & c_2 & c_3 \cr r_1 & 3 & -9 & 5 \cr r_2 & -2 & 7 & -1 \cr r_3 & 0 & 4 & -6 \cr} \]
  players: [Ruth, Charlie]
  strategies: [[r1|r_1, r2|r_2, r3|r_3], [c1|c_1, c2|c_2, c3|c_3]]
  payoffs: [[3, -9, 5], [-2, 7, -1], [0, 4, -6]]

- id: t18-equals-in-cells
  family: table
  source: model-written
  text: |
    Table 12.4 Output game (profits in $ thousands)

    | | Firm B: Restrict | Firm B: Expand |
    |---|---|---|
    | Firm A: Restrict | A = 740, B = 690 | A = 260, B = 910 |
    | Firm A: Expand | A = 980, B = 230 | A = 430, B = 410 |

    If the game is played once, Firm B will earn ______.
  players: [Firm A|A, Firm B|B]
  strategies: [[Restrict, Expand], [Restrict, Expand]]
  payoffs: [[[740, 690], [260, 910]], [[980, 230], [430, 410]]]

- id: t18-name-below-table
  family: table
  source: model-written
  text: |
    Ex. 9 Find the value of the game; the entries are gains to Store P.
    Store Q
    | q1 | q2 | q3 |
    |---|---|---|---|
    | p1 | 150 | -60 | 90 |
    | p2 | -30 | 120 | 45 |
    | p3 | 75 | 15 | -105 |
    Store P
  players: [Store P|P, Store Q|Q]
  strategies: [[p1, p2, p3], [q1, q2, q3]]
  payoffs: [[150, -60, 90], [-30, 120, 45], [75, 15, -105]]

- id: t18-union-commits-first
  family: table
  source: model-written
  text: |
    Payoffs are (Port, Dockers).

                          Dockers
                      Strike      Work
    Port  Automate    -8, -5      29, 2
          Hire        -12, 6      18, 13

    The Dockers move first. The Port learns whether they strike or work and only then makes its decision. Solve by backward induction.
  players: [Port, Dockers]
  tree:
    player: Dockers
    moves:
      Strike: {player: Port, moves: {Automate: [-8, -5], Hire: [-12, 6]}}
      Work: {player: Port, moves: {Automate: [29, 2], Hire: [18, 13]}}

- id: t18-mixed-fraction-glyphs
  family: table
  source: model-written
  text: |
    Points won by Hattie from Ibrahim in a zero-sum game (Hattie chooses the row):

             Long    Short
    Fast      2½      -1
    Slow      -¾      1¼

    Find the value of the game as a fraction.
  players: [Hattie, Ibrahim]
  strategies: [[Fast, Slow], [Long, Short]]
  payoffs: [['5/2', -1], ['-3/4', '5/4']]

- id: t18-flat-one-short
  family: refuse
  source: model-written
  text: |
    Solve the following 3 x 3 game using dominance. Player B B1 B2 B3 Player A A1 9 4 13 A2 6 15 A3 2 8 7
  refuse: missing
