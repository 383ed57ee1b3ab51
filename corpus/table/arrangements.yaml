- id: table-arrangements-one-number-over-the-other
  family: table
  source: model-written
  text: |
    Ann and Bob play a game. In each cell the top number is Ann's and the bottom number is Bob's.
              Left   Right
    Up         3       5
               6       9
    Down       1       8
               2       4
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 6]
    - [5, 9]
  - - [1, 2]
    - [8, 4]

- id: table-arrangements-opposite-corners
  family: table
  source: model-written
  text: |
    Figure 2 shows a game between two towns deciding on flood defences. In each cell Upton's payoff is at the lower left and Downham's at the upper right.

                          Downham
                     Build        Wait
                  |        6  |        9  |
           Build  |  5        |  2        |
    Upton         |-----------|-----------|
                  |        1  |       -4  |
           Wait   |  8        | -3        |

    Identify the equilibria and comment on free riding.
  players: [Upton, Downham]
  strategies:
  - [Build, Wait]
  - [Build, Wait]
  payoffs:
  - - [5, 6]
    - [2, 9]
  - - [8, 1]
    - [-3, -4]

- id: table-arrangements-corners-by-seat
  family: table
  source: model-written
  text: |
    Find the equilibria of the game. The row player's payoff is in the bottom-left corner of each box.
            |   Hawk   |   Dove   |
            |      -2  |       0  |
     Hawk   | -2       |  4       |
            |       4  |       2  |
     Dove   |  0       |  2       |
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-2, -2]
    - [4, 0]
  - - [0, 4]
    - [2, 2]

- id: table-arrangements-written-above
  family: table
  source: model-written
  text: |
    Solve the game. Bob's payoff is written above Ann's.
                  Bob
              Left   Right
                 1       2
    Ann  Up    3       5
                 7       4
         Down  1       8
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 1]
    - [5, 2]
  - - [1, 7]
    - [8, 4]

- id: table-arrangements-row-player-in-upper-corner
  family: table
  source: model-written
  text: |
    Ann's payoff is in the upper right of each cell of the game.
    Ann \ Bob   Left        Right
                     6           9
    Up         3           5
                     2           4
    Down       1           8
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [6, 3]
    - [9, 5]
  - - [2, 1]
    - [4, 8]

- id: table-arrangements-a-line-for-each-player
  family: table
  source: model-written
  text: |
    Solve the game.
              Left   Right
    Up    Ann  3       5
          Bob  6       9
    Down  Ann  1       8
          Bob  2       4
    Ann and Bob choose at once.
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 6]
    - [5, 9]
  - - [1, 2]
    - [8, 4]

- id: table-arrangements-wrapped-header
  family: table
  source: model-written
  text: |
    18. Football. On second down the offense can run, throw short or throw deep. The table lists the average yards gained by the offense (and given up by the defense).

                           Defense
                      Run       Pass
                      defense   defense   Blitz
    Offense  Run        1.5       6         4
             Short      5.5       3         7
             Deep       11        2.5      -6

    What percent of the time should the defense blitz?
  players: [Offense, Defense]
  strategies:
  - [Run, Short, Deep]
  - [Run defense, Pass defense, Blitz]
  payoffs:
  - [3/2, 6, 4]
  - [11/2, 3, 7]
  - [11, 5/2, -6]

- id: table-arrangements-wrapped-header-with-one-noun
  family: table
  source: model-written
  text: |
    Solve the zero-sum game.
                 Cut       Raise
                 prices    prices
    Expand         3         -1
    Hold           0          2
  players: ['*', '*']
  strategies:
  - [Expand, Hold]
  - [Cut prices, Raise prices]
  payoffs:
  - [3, -1]
  - [0, 2]

- id: table-arrangements-line-of-units
  family: table
  source: model-written
  text: |
    Solve the zero-sum game.
            Left    Right
            Rs    Rs
    Up       3       5
    Down     4       1
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [3, 5]
  - [4, 1]

- id: table-arrangements-header-after-page-break
  family: table
  source: model-written
  text: |
    Solve the zero-sum game.
           Left  Right
    Up      3     5
    Down    4     1
            Page 2
           Left  Right
    Stay    0     2
  players: ['*', '*']
  strategies:
  - [Up, Down, Stay]
  - [Left, Right]
  payoffs:
  - [3, 5]
  - [4, 1]
  - [0, 2]

- id: table-arrangements-paper-code-at-page-break
  family: table
  source: model-written
  text: |
    8. Blue Force may attack along four axes and Red Force may hold three lines. Ground gained by Blue Force (km) is tabulated. Solve the game.
                Red Force
    Blue Force  R1  R2  R3
    B1          3   10  6
    B2          8   4   7
                                                P.T.O.
    MB-204                  ( 3 )
    Blue Force  R1  R2  R3
    B3          2   9   5
    B4          7   1   0
  players: [Blue Force, Red Force]
  strategies:
  - [B1, B2, B3, B4]
  - [R1, R2, R3]
  payoffs:
  - [3, 10, 6]
  - [8, 4, 7]
  - [2, 9, 5]
  - [7, 1, 0]

- id: table-arrangements-labels-on-the-right
  family: table
  source: model-written
  text: |
    Solve the zero-sum game.
      Left  Right
       3     5     Up
       4     1     Down
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [3, 5]
  - [4, 1]

- id: table-arrangements-ruled-labels-on-the-right
  family: table
  source: model-written
  text: |
    Solve the game.
    | Left | Right | |
    | 3, 1 | 5, 2 | Up |
    | 4, 0 | 1, 7 | Down |
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 1]
    - [5, 2]
  - - [4, 0]
    - [1, 7]

- id: table-arrangements-labels-below
  family: table
  source: model-written
  text: |
    A Pedestrian and a Driver reach an unmarked crossing together. The diagram, copied from the board, has the Driver's actions along the bottom. The Pedestrian's payoff is first.

    Pedestrian
      Cross |  3, -1  | -50, -20 |
      Wait  | -1, -2  |  -1, 2   |
            +---------+----------+
               Brake     Continue
                    Driver

    Find both pure equilibria. Which would a traffic law select?
  players: [Pedestrian, Driver]
  strategies:
  - [Cross, Wait]
  - [Brake, Continue]
  payoffs:
  - - [3, -1]
    - [-50, -20]
  - - [-1, -2]
    - [-1, 2]

- id: table-arrangements-side-by-side
  family: table
  source: model-written
  text: |
    Two airlines pick a departure slot for the same route. Northjet always picks the row and Skyway the column. Profit per flight ($000):

         Northjet's profit                 Skyway's profit
              Morning  Evening                  Morning  Evening
    Morning     11       24           Morning      9       15
    Evening     17        6           Evening     22        5

    Combine these into a single matrix. Is this a coordination game or an anti-coordination game?
  players: [Northjet, Skyway]
  strategies:
  - [Morning, Evening]
  - [Morning, Evening]
  payoffs:
  - - [11, 9]
    - [24, 15]
  - - [17, 22]
    - [6, 5]

- id: table-arrangements-side-by-side-titles
  family: table
  source: model-written
  text: |
    The two tables give each firm's profit.
    Profit of Delta            Profit of Echo
           Low  High                  Low  High
    Low     4    9             Low     3    1
    High    2    7             High    8    6
    Delta chooses the row. Find the equilibrium of the game.
  players: [Delta, Echo]
  strategies:
  - [Low, High]
  - [Low, High]
  payoffs:
  - - [4, 3]
    - [9, 1]
  - - [2, 8]
    - [7, 6]

- id: table-arrangements-mediawiki
  family: table
  source: model-written
  text: |
    Copied from our class wiki. Two goats share a pen with a lever that releases food at the far end. Billy's payoff is written first.

    {| class="wikitable"
    ! Billy \ Nanny !! Press !! Wait
    |-
    ! Press
    | 6, 0 || 3, 5
    |-
    ! Wait
    | 10, -2 || 0, 0
    |}

    Who ends up pressing the lever, and why?
  players: [Billy, Nanny]
  strategies:
  - [Press, Wait]
  - [Press, Wait]
  payoffs:
  - - [6, 0]
    - [3, 5]
  - - [10, -2]
    - [0, 0]

- id: table-arrangements-mediawiki-with-attributes
  family: table
  source: model-written
  text: |
    {| class="wikitable"
    |+ Payoff matrix of the game
    |-
    ! !! scope="col" | Left !! scope="col" | Right
    |-
    ! scope="row" | Up
    | style="color:red" | 3, 1
    | 0, 0
    |-
    ! Down
    | 0, 0
    | 1, 3
    |}
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 3]

- id: table-arrangements-bbcode
  family: table
  source: model-written
  text: |
    Two cafés decide on opening hours. Weekly profit, Bean Bar first.
    [table]
    [tr][th][/th][th]Early[/th][th]Late[/th][/tr]
    [tr][td]Early[/td][td]4, 3[/td][td]7, 5[/td][/tr]
    [tr][td]Late[/td][td]6, 8[/td][td]2, 1[/td][/tr]
    [/table]
    Find all Nash equilibria.
  players: [Bean Bar, '*']
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - - [4, 3]
    - [7, 5]
  - - [6, 8]
    - [2, 1]

- id: table-arrangements-block-quote
  family: table
  source: model-written
  text: |
    > Two hunters choose Stag or Hare.
    >
    > |      | Stag | Hare |
    > |------|------|------|
    > | Stag | 5, 5 | 0, 3 |
    > | Hare | 3, 0 | 3, 3 |

    Why is (Hare, Hare) risk dominant? I get 3 > 2.5 but don't see why that matters.
  players: ['*', '*']
  strategies:
  - [Stag, Hare]
  - [Stag, Hare]
  payoffs:
  - - [5, 5]
    - [0, 3]
  - - [3, 0]
    - [3, 3]

- id: table-arrangements-dots-between-cells
  family: table
  source: model-written
  text: |
    hey quick q from todays seminar
    tom is rows, ellie is columns
    ........ beach ... hills
    beach .. 5,3 ..... 1,1
    hills .. 0,0 ..... 2,6
    whats the mixed eq?? i got 2/3 for tom but no clue for her
  players: [Tom, Ellie]
  strategies:
  - [Beach, Hills]
  - [Beach, Hills]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [0, 0]
    - [2, 6]

- id: table-arrangements-scores
  family: table
  source: model-written
  text: |
    Two school captains each choose, in secret, the order of their team for a ten-point match. The table shows the expected score, Highfield–Kingsmead.

                              Kingsmead
                       Normal    Reversed   Shuffled
    Highfield Normal    6–4        3–7        5–5
              Reversed  4–6        8–2        7–3

    (i) Explain how the game can be converted into a zero-sum game. [2]
    (ii) Determine whether it is stable. [3]
  players: [Highfield, Kingsmead]
  strategies:
  - [Normal, Reversed]
  - [Normal, Reversed, Shuffled]
  payoffs:
  - - [6, 4]
    - [3, 7]
    - [5, 5]
  - - [4, 6]
    - [8, 2]
    - [7, 3]

- id: table-arrangements-scores-turned-round
  family: table
  source: model-written
  text: |
    The result of the duel is written Ben-Ada, as a score.
    Ada \ Ben | High | Low
    High | 3-1 | 0-2
    Low | 1-1 | 4-0
    Find the equilibrium.
  players: [Ada, Ben]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [1, 3]
    - [2, 0]
  - - [1, 1]
    - [0, 4]

- id: table-arrangements-indexed-elements
  family: table
  source: model-written
  text: |
    Short answer (2 marks). In a 2 x 2 rectangular game between A and B, the pay-off matrix [aij] of the row player A is
    a11 = 5     a12 = -2
    a21 = -7    a22 = 3
    Write down the optimal probabilities and the value v.
  players: [A, B]
  strategies:
  - [R1, R2]
  - [C1, C2]
  payoffs:
  - [5, -2]
  - [-7, 3]

- id: table-arrangements-json-of-labels-and-payoffs
  family: table
  source: model-written
  text: |
    Our assignment gives the game as JSON, and we have to find the pure Nash equilibria by hand first. Each pair is [Sender, Jammer], and the Sender is on the rows.

    {
      "rows": ["Low band", "High band"],
      "columns": ["Jam low", "Jam high", "Idle"],
      "payoffs": [[[0, 3], [6, -2], [6, 0]],
                  [[9, -2], [1, 5], [9, 0]]]
    }

    I don't think there are any?
  players: [Sender, Jammer]
  strategies:
  - [Low band, High band]
  - [Jam low, Jam high, Idle]
  payoffs:
  - - [0, 3]
    - [6, -2]
    - [6, 0]
  - - [9, -2]
    - [1, 5]
    - [9, 0]

- id: table-arrangements-nested-arrays
  family: table
  source: model-written
  text: |
    Medicine. A doctor knows that a patient has one of two strains of an infection but not which. Regard this as a game of the Doctor against the Infection. The cure rates are

    $$\begin{array}{cc} & \text{Infection} \\ \text{Doctor} & \begin{array}{c|cc} & \text{Strain 1} & \text{Strain 2} \\ \hline \text{Drug A} & 85\% & 30\% \\ \text{Drug B} & 45\% & 70\% \end{array} \end{array}$$

    In what proportions should the drugs be prescribed, and what cure rate does that guarantee?
  players: [Doctor, Infection]
  strategies:
  - [Drug A, Drug B]
  - [Strain 1, Strain 2]
  payoffs:
  - [85, 30]
  - [45, 70]

- id: table-arrangements-rows-cut-by-line-ends
  family: table
  source: model-written
  text: |
    3. Two fertilizer firms, Kisan and Dharti, plan their rabi campaign. Pay-off to Kisan
    (zero-sum, Rs. crore) is shown against the strategies D1, D2, D3, D4 of Dharti. K1: 12 7
    -3 9; K2: 5 14 6 -2; K3: 10 4
    -5 8. Reduce the size of the game by dominance and
    thereafter solve it graphically.
  players: [Kisan, Dharti]
  strategies:
  - [K1, K2, K3]
  - [D1, D2, D3, D4]
  payoffs:
  - [12, 7, -3, 9]
  - [5, 14, 6, -2]
  - [10, 4, -5, 8]

- id: table-arrangements-last-row-after-and
  family: table
  source: model-written
  text: |
    Find the range of the value of the game for Player A against Player B, the rows of A's 3x3 pay-off matrix being (8, -3, 5), (2, 6, -1) and (0, 4, 7) respectively. Is there any saddle point? Justify. 2+3
  players: [Player A, Player B]
  strategies:
  - [R1, R2, R3]
  - [C1, C2, C3]
  payoffs:
  - [8, -3, 5]
  - [2, 6, -1]
  - [0, 4, 7]

- id: table-arrangements-coins-as-labels
  family: table
  source: model-written
  text: |
    Gopal and Harini each select one coin from their purse without showing. After applying the rules of their bet, the amounts (in Rs.) received by Gopal from Harini come as follows:

                          Harini
                   Re. 1    Rs. 2    Rs. 5
           Re. 1    -1        2       -1
    Gopal  Rs. 2     1       -2        5
           Rs. 5    -5        2       -5

    Find the best strategy for each and the value of the game. (M.Com., 2016)
  players: [Gopal, Harini]
  strategies:
  - [Re. 1, Rs. 2, Rs. 5]
  - [Re. 1, Rs. 2, Rs. 5]
  payoffs:
  - [-1, 2, -1]
  - [1, -2, 5]
  - [-5, 2, -5]

- id: table-arrangements-numbered-labels-out-of-order
  family: table
  source: model-written
  text: |
    Solve the zero-sum game.
            Gate 7   Gate 4
    Dock 3      4     -2
    Dock 9     -3      5
  players: ['*', '*']
  strategies:
  - [Dock 3, Dock 9]
  - [Gate 7, Gate 4]
  payoffs:
  - [4, -2]
  - [-3, 5]

- id: table-arrangements-prices-behind-names
  family: table
  source: model-written
  text: |
    Two shops set prices. Profits in $ thousands (Acme, Bolt).
                  Bolt: $10       Bolt: $15
    Acme: $10      40, 41       60, 30
    Acme: $15      30, 60       55, 56
  players: [Acme, Bolt]
  strategies:
  - [$10, $15]
  - [$10, $15]
  payoffs:
  - - [40, 41]
    - [60, 30]
  - - [30, 60]
    - [55, 56]

- id: table-arrangements-decimal-commas-in-pairs
  family: table
  source: model-written
  text: |
    Hello, I am exchange student and this is from my course at home, so we write decimals with comma. Two bakeries Müller and Novak decide about opening on Sunday. In the brackets is (profit of Müller; profit of Novak).

                          Novak
                     Open          Closed
    Müller  Open    (2,5; 1,5)    (4,2; 0,8)
            Closed  (1,1; 3,6)    (3,0; 2,4)

    Which is the equilibrium in dominant strategies?
  players: [Müller, Novak]
  strategies:
  - [Open, Closed]
  - [Open, Closed]
  payoffs:
  - - [5/2, 3/2]
    - [21/5, 4/5]
  - - [11/10, 18/5]
    - [3, 12/5]

- id: table-arrangements-decimal-commas-stated
  family: table
  source: model-written
  text: |
    We use a decimal comma. Zero-sum game:
         L    R
    U   3,1  0,2
    D   -1,1  4
  players: ['*', '*']
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - [31/10, 1/5]
  - [-11/10, 4]

- id: table-arrangements-decimal-commas-denied
  family: table
  source: model-written
  text: |
    Payoffs of the game (no decimal commas here).
         L    R
    U   3,1  0,2
    D   1,1  4,5
  players: ['*', '*']
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [1, 1]
    - [4, 5]

- id: table-arrangements-initials-in-cells
  family: table
  source: model-written
  text: |
    Harbor Cola (H) and Peak Soda (P) pick their ad budgets for next quarter. Profits in $ millions.

                                  Peak Soda
                          Big budget        Small budget
    Harbor Cola
      Big budget         H = 42, P = 35    H = 68, P = 21
      Small budget       H = 27, P = 59    H = 55, P = 48

    If the firms could sign a binding agreement, what would they choose? Why won't it hold without one?
  players: [Harbor Cola, Peak Soda]
  strategies:
  - [Big budget, Small budget]
  - [Big budget, Small budget]
  payoffs:
  - - [42, 35]
    - [68, 21]
  - - [27, 59]
    - [55, 48]

- id: table-arrangements-captions-with-verbs
  family: table
  source: model-written
  text: |
    In a softball league, Ortega's batting average depends on which pitch she guesses and which pitch Whitlock throws. Ortega wants the average high, and Whitlock wants it low.

                           Whitlock throws
                        Riser   Drop   Change-up
    Ortega   Riser      .410    .190    .220
    guesses  Drop       .170    .360    .250
             Change-up  .120    .230    .480

    Find the optimal strategies. Round to three decimals.
  players: [Ortega, Whitlock]
  strategies:
  - [Riser, Drop, Change-up]
  - [Riser, Drop, Change-up]
  payoffs:
  - [41/100, 19/100, 11/50]
  - [17/100, 9/25, 1/4]
  - [3/25, 23/100, 12/25]

- id: table-arrangements-spelled-captions
  family: table
  source: model-written
  text: |
    Ex. 5: Two transport contractors Raju and Salim bid on the same routes. The matrix represents gains of Raju. Solve by the algebraic method.

                   S A L I M
                   S1     S2
     R    R1       16     -9
     A
     J    R2       -4     11
     U

    Ans: to be submitted in the tutorial class.
  players: [Raju, Salim]
  strategies:
  - [R1, R2]
  - [S1, S2]
  payoffs:
  - [16, -9]
  - [-4, 11]
  known_gap: true

- id: table-arrangements-columns-only-in-the-prose
  family: table
  source: model-written
  text: |
    sorry no idea how to format a table on here. Its zero sum, Kofi vs Elena, numbers are what Kofi wins. Elena's columns are Left, Middle, Right and Kofi's rows are

    Up: 3, -1, 4
    Down: -2, 6, 0

    The book says the value is 4/3 and i keep getting 2. help
  players: [Kofi, Elena]
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - [3, -1, 4]
  - [-2, 6, 0]

- id: table-arrangements-slide-with-bullets
  family: table
  source: model-written
  text: |
    POLS 220 | Week 4 | The security dilemma
    ▪ Ordinal payoffs: 4 = best, 1 = worst
    ▪ Row's payoff listed first

                           State B
                      Disarm     Arm
    State A  Disarm    4,4       1,3
             Arm       3,1       2,2

    ▪ Two equilibria – so why do states end up arming?
    ▪ Reading: ch. 3, pp. 61–78
  players: [State A, State B]
  strategies:
  - [Disarm, Arm]
  - [Disarm, Arm]
  payoffs:
  - - [4, 4]
    - [1, 3]
  - - [3, 1]
    - [2, 2]

- id: table-arrangements-part-number-under-stacked-cells
  family: table
  source: model-written
  text: |
    3 Callum and Zara play a zero-sum game. The game is represented by the pay-off matrix for Callum.
    Zara
    Strategy
    Z1
    Z2
    Z3
    Callum
    C1
    –2
    5
    1
    C2
    4
    –3
    0
    3 (a) Show that the game has no stable solution.
    [3 marks]
    3 (b) Find Callum's optimal mixed strategy.
    [6 marks]
    Turn over ►
  players: [Callum, Zara]
  strategies:
  - [C1, C2]
  - [Z1, Z2, Z3]
  payoffs:
  - [-2, 5, 1]
  - [4, -3, 0]

- id: table-arrangements-average-as-a-strategy
  family: table
  source: model-written
  text: |
    Solve the zero-sum game.
             Low      High     Average
    Low       1        5        9
    High      4        2        0
  players: ['*', '*']
  strategies:
  - [Low, High]
  - [Low, High, Average]
  payoffs:
  - [1, 5, 9]
  - [4, 2, 0]

- id: table-arrangements-more-columns-listed
  family: refuse
  source: model-written
  text: |
    Ann and Bob play a zero-sum game. Bob's columns are Left, Middle, Right and Ann's rows are

    Up: 3, -1
    Down: -2, 6
  refuse: missing

- id: table-arrangements-symbol-opens-a-row
  family: refuse
  source: model-written
  text: |
    Hamish and Orla play a zero-sum game. Hamish's pay-offs are below, where k was given in the previous question.
                 Orla
               C     D
    Hamish A   5    -2
           B   k     3
    Find the numerical value of the game and Hamish's optimal strategy. (6)
  refuse: missing

- id: table-arrangements-symbol-ends-a-row
  family: refuse
  source: model-written
  text: |
    Solve the zero-sum game
           L    R
    Up     3    x
    Down   2    5
  refuse: missing

- id: table-arrangements-element-lacking
  family: refuse
  source: model-written
  text: |
    Solve the game with pay-off matrix a_{11}=4, a_{12}=-1, a_{13}=2, a_{21}=0, a_{22}=3.
  refuse: missing

- id: table-arrangements-copies-differ
  family: refuse
  source: model-written
  text: |
    Freya and Gus play a zero-sum game. Freya's pay-off matrix is

            G1   G2
    F1       4   -3
    F2      -1    6

    For convenience the same matrix, Freya's pay-offs, is reprinted here for your working:

            G1   G2
    F1       4   -3
    F2       1    6

    Find the value of the game to Freya.
  refuse: conflict
