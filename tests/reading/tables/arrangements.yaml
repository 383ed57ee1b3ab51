one-number-over-the-other:
  text: |2
    Ann and Bob play a game. In each cell the top number is Ann's and the bottom number is Bob's.
              Left   Right
    Up         3       5
               6       9
    Down       1       8
               2       4
  payoffs: 3,6 5,9 / 1,2 8,4
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

opposite-corners:
  text: |2
    Figure 2 shows a game between two towns deciding on flood defences. In each cell Upton's payoff is at the lower left and Downham's at the upper right.

                          Downham
                     Build        Wait
                  |        6  |        9  |
           Build  |  5        |  2        |
    Upton         |-----------|-----------|
                  |        1  |       -4  |
           Wait   |  8        | -3        |

    Identify the equilibria and comment on free riding.
  payoffs: 5,6 2,9 / 8,1 -3,-4
  players: Upton, Downham
  rows: Build, Wait
  columns: Build, Wait

corners-by-seat:
  text: |2
    Find the equilibria of the game. The row player's payoff is in the bottom-left corner of each box.
            |   Hawk   |   Dove   |
            |      -2  |       0  |
     Hawk   | -2       |  4       |
            |       4  |       2  |
     Dove   |  0       |  2       |
  payoffs: -2,-2 4,0 / 0,4 2,2
  rows: Hawk, Dove
  columns: Hawk, Dove

written-above:
  text: |2
    Solve the game. Bob's payoff is written above Ann's.
                  Bob
              Left   Right
                 1       2
    Ann  Up    3       5
                 7       4
         Down  1       8
  payoffs: 3,1 5,2 / 1,7 8,4
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

row-player-in-upper-corner:
  text: |2
    Ann's payoff is in the upper right of each cell of the game.
    Ann \ Bob   Left        Right
                     6           9
    Up         3           5
                     2           4
    Down       1           8
  payoffs: 6,3 9,5 / 2,1 4,8
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

a-line-for-each-player:
  text: |2
    Solve the game.
              Left   Right
    Up    Ann  3       5
          Bob  6       9
    Down  Ann  1       8
          Bob  2       4
    Ann and Bob choose at once.
  payoffs: 3,6 5,9 / 1,2 8,4
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

wrapped-header:
  text: |2
    18. Football. On second down the offense can run, throw short or throw deep. The table lists the average yards gained by the offense (and given up by the defense).

                           Defense
                      Run       Pass
                      defense   defense   Blitz
    Offense  Run        1.5       6         4
             Short      5.5       3         7
             Deep       11        2.5      -6

    What percent of the time should the defense blitz?
  payoffs: 1.5 6 4 / 5.5 3 7 / 11 2.5 -6
  players: Offense, Defense
  rows: Run, Short, Deep
  columns: Run defense, Pass defense, Blitz

wrapped-header-with-one-noun:
  text: |2
    Solve the zero-sum game.
                 Cut       Raise
                 prices    prices
    Expand         3         -1
    Hold           0          2
  payoffs: 3 -1 / 0 2
  rows: Expand, Hold
  columns: Cut prices, Raise prices

line-of-units:
  text: |2
    Solve the zero-sum game.
            Left    Right
            Rs    Rs
    Up       3       5
    Down     4       1
  payoffs: 3 5 / 4 1
  rows: Up, Down
  columns: Left, Right

header-after-page-break:
  text: |2
    Solve the zero-sum game.
           Left  Right
    Up      3     5
    Down    4     1
            Page 2
           Left  Right
    Stay    0     2
  payoffs: 3 5 / 4 1 / 0 2
  rows: Up, Down, Stay
  columns: Left, Right

paper-code-at-page-break:
  text: |2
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
  payoffs: 3 10 6 / 8 4 7 / 2 9 5 / 7 1 0
  players: Blue Force, Red Force
  rows: B1, B2, B3, B4
  columns: R1, R2, R3

labels-on-the-right:
  text: |2
    Solve the zero-sum game.
      Left  Right
       3     5     Up
       4     1     Down
  payoffs: 3 5 / 4 1
  rows: Up, Down
  columns: Left, Right

ruled-labels-on-the-right:
  text: |2
    Solve the game.
    | Left | Right | |
    | 3, 1 | 5, 2 | Up |
    | 4, 0 | 1, 7 | Down |
  payoffs: 3,1 5,2 / 4,0 1,7
  rows: Up, Down
  columns: Left, Right

labels-below:
  text: |2
    A Pedestrian and a Driver reach an unmarked crossing together. The diagram, copied from the board, has the Driver's actions along the bottom. The Pedestrian's payoff is first.

    Pedestrian
      Cross |  3, -1  | -50, -20 |
      Wait  | -1, -2  |  -1, 2   |
            +---------+----------+
               Brake     Continue
                    Driver

    Find both pure equilibria. Which would a traffic law select?
  payoffs: 3,-1 -50,-20 / -1,-2 -1,2
  players: Pedestrian, Driver
  rows: Cross, Wait
  columns: Brake, Continue

side-by-side:
  text: |2
    Two airlines pick a departure slot for the same route. Northjet always picks the row and Skyway the column. Profit per flight ($000):

         Northjet's profit                 Skyway's profit
              Morning  Evening                  Morning  Evening
    Morning     11       24           Morning      9       15
    Evening     17        6           Evening     22        5

    Combine these into a single matrix. Is this a coordination game or an anti-coordination game?
  payoffs: 11,9 24,15 / 17,22 6,5
  players: Northjet, Skyway
  rows: Morning, Evening
  columns: Morning, Evening

side-by-side-titles:
  text: |2
    The two tables give each firm's profit.
    Profit of Delta            Profit of Echo
           Low  High                  Low  High
    Low     4    9             Low     3    1
    High    2    7             High    8    6
    Delta chooses the row. Find the equilibrium of the game.
  payoffs: 4,3 9,1 / 2,8 7,6
  players: Delta, Echo
  rows: Low, High
  columns: Low, High

mediawiki:
  text: |2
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
  payoffs: 6,0 3,5 / 10,-2 0,0
  players: Billy, Nanny
  rows: Press, Wait
  columns: Press, Wait

mediawiki-with-attributes:
  text: |2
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
  payoffs: 3,1 0,0 / 0,0 1,3
  rows: Up, Down
  columns: Left, Right

bbcode:
  text: |2
    Two cafés decide on opening hours. Weekly profit, Bean Bar first.
    [table]
    [tr][th][/th][th]Early[/th][th]Late[/th][/tr]
    [tr][td]Early[/td][td]4, 3[/td][td]7, 5[/td][/tr]
    [tr][td]Late[/td][td]6, 8[/td][td]2, 1[/td][/tr]
    [/table]
    Find all Nash equilibria.
  payoffs: 4,3 7,5 / 6,8 2,1
  players: Bean Bar, Column player
  rows: Early, Late
  columns: Early, Late

block-quote:
  text: |2
    > Two hunters choose Stag or Hare.
    >
    > |      | Stag | Hare |
    > |------|------|------|
    > | Stag | 5, 5 | 0, 3 |
    > | Hare | 3, 0 | 3, 3 |

    Why is (Hare, Hare) risk dominant? I get 3 > 2.5 but don't see why that matters.
  payoffs: 5,5 0,3 / 3,0 3,3
  rows: Stag, Hare
  columns: Stag, Hare

dots-between-cells:
  text: |2
    hey quick q from todays seminar
    tom is rows, ellie is columns
    ........ beach ... hills
    beach .. 5,3 ..... 1,1
    hills .. 0,0 ..... 2,6
    whats the mixed eq?? i got 2/3 for tom but no clue for her
  payoffs: 5,3 1,1 / 0,0 2,6
  players: Tom, Ellie
  rows: Beach, Hills
  columns: Beach, Hills

scores:
  text: |2
    Two school captains each choose, in secret, the order of their team for a ten-point match. The table shows the expected score, Highfield–Kingsmead.

                              Kingsmead
                       Normal    Reversed   Shuffled
    Highfield Normal    6–4        3–7        5–5
              Reversed  4–6        8–2        7–3

    (i) Explain how the game can be converted into a zero-sum game. [2]
    (ii) Determine whether it is stable. [3]
  payoffs: 6,4 3,7 5,5 / 4,6 8,2 7,3
  players: Highfield, Kingsmead
  rows: Normal, Reversed
  columns: Normal, Reversed, Shuffled

scores-turned-round:
  text: |2
    The result of the duel is written Ben-Ada, as a score.
    Ada \ Ben | High | Low
    High | 3-1 | 0-2
    Low | 1-1 | 4-0
    Find the equilibrium.
  payoffs: 1,3 2,0 / 1,1 0,4
  players: Ada, Ben
  rows: High, Low
  columns: High, Low

indexed-elements:
  text: |2
    Short answer (2 marks). In a 2 x 2 rectangular game between A and B, the pay-off matrix [aij] of the row player A is
    a11 = 5     a12 = -2
    a21 = -7    a22 = 3
    Write down the optimal probabilities and the value v.
  payoffs: 5 -2 / -7 3
  players: A, B
  rows: R1, R2
  columns: C1, C2

json-of-labels-and-payoffs:
  text: |2
    Our assignment gives the game as JSON, and we have to find the pure Nash equilibria by hand first. Each pair is [Sender, Jammer], and the Sender is on the rows.

    {
      "rows": ["Low band", "High band"],
      "columns": ["Jam low", "Jam high", "Idle"],
      "payoffs": [[[0, 3], [6, -2], [6, 0]],
                  [[9, -2], [1, 5], [9, 0]]]
    }

    I don't think there are any?
  payoffs: 0,3 6,-2 6,0 / 9,-2 1,5 9,0
  players: Sender, Jammer
  rows: Low band, High band
  columns: Jam low, Jam high, Idle

nested-arrays:
  text: |2
    Medicine. A doctor knows that a patient has one of two strains of an infection but not which. Regard this as a game of the Doctor against the Infection. The cure rates are

    $$\begin{array}{cc} & \text{Infection} \\ \text{Doctor} & \begin{array}{c|cc} & \text{Strain 1} & \text{Strain 2} \\ \hline \text{Drug A} & 85\% & 30\% \\ \text{Drug B} & 45\% & 70\% \end{array} \end{array}$$

    In what proportions should the drugs be prescribed, and what cure rate does that guarantee?
  payoffs: 85 30 / 45 70
  players: Doctor, Infection
  rows: Drug A, Drug B
  columns: Strain 1, Strain 2

rows-cut-by-line-ends:
  text: |2
    3. Two fertilizer firms, Kisan and Dharti, plan their rabi campaign. Pay-off to Kisan
    (zero-sum, Rs. crore) is shown against the strategies D1, D2, D3, D4 of Dharti. K1: 12 7
    -3 9; K2: 5 14 6 -2; K3: 10 4
    -5 8. Reduce the size of the game by dominance and
    thereafter solve it graphically.
  payoffs: 12 7 -3 9 / 5 14 6 -2 / 10 4 -5 8
  players: Kisan, Dharti
  rows: K1, K2, K3
  columns: D1, D2, D3, D4

last-row-after-and:
  text: |2
    Find the range of the value of the game for Player A against Player B, the rows of A's 3x3 pay-off matrix being (8, -3, 5), (2, 6, -1) and (0, 4, 7) respectively. Is there any saddle point? Justify. 2+3
  payoffs: 8 -3 5 / 2 6 -1 / 0 4 7
  players: Player A, Player B
  rows: R1, R2, R3
  columns: C1, C2, C3

coins-as-labels:
  text: |2
    Gopal and Harini each select one coin from their purse without showing. After applying the rules of their bet, the amounts (in Rs.) received by Gopal from Harini come as follows:

                          Harini
                   Re. 1    Rs. 2    Rs. 5
           Re. 1    -1        2       -1
    Gopal  Rs. 2     1       -2        5
           Rs. 5    -5        2       -5

    Find the best strategy for each and the value of the game. (M.Com., 2016)
  payoffs: -1 2 -1 / 1 -2 5 / -5 2 -5
  players: Gopal, Harini
  rows: Re. 1, Rs. 2, Rs. 5
  columns: Re. 1, Rs. 2, Rs. 5

numbered-labels-out-of-order:
  text: |2
    Solve the zero-sum game.
            Gate 7   Gate 4
    Dock 3      4     -2
    Dock 9     -3      5
  payoffs: 4 -2 / -3 5
  rows: Dock 3, Dock 9
  columns: Gate 7, Gate 4

prices-behind-names:
  text: |2
    Two shops set prices. Profits in $ thousands (Acme, Bolt).
                  Bolt: $10       Bolt: $15
    Acme: $10      40, 41       60, 30
    Acme: $15      30, 60       55, 56
  payoffs: 40,41 60,30 / 30,60 55,56
  players: Acme, Bolt
  rows: $10, $15
  columns: $10, $15

decimal-commas-in-pairs:
  text: |2
    Hello, I am exchange student and this is from my course at home, so we write decimals with comma. Two bakeries Müller and Novak decide about opening on Sunday. In the brackets is (profit of Müller; profit of Novak).

                          Novak
                     Open          Closed
    Müller  Open    (2,5; 1,5)    (4,2; 0,8)
            Closed  (1,1; 3,6)    (3,0; 2,4)

    Which is the equilibrium in dominant strategies?
  payoffs: 2.5,1.5 4.2,0.8 / 1.1,3.6 3,2.4
  players: Müller, Novak
  rows: Open, Closed
  columns: Open, Closed

decimal-commas-stated:
  text: |2
    We use a decimal comma. Zero-sum game:
         L    R
    U   3,1  0,2
    D   -1,1  4
  payoffs: 3.1 0.2 / -1.1 4
  rows: U, D
  columns: L, R

decimal-commas-denied:
  text: |2
    Payoffs of the game (no decimal commas here).
         L    R
    U   3,1  0,2
    D   1,1  4,5
  payoffs: 3,1 0,2 / 1,1 4,5
  rows: U, D
  columns: L, R

initials-in-cells:
  text: |2
    Harbor Cola (H) and Peak Soda (P) pick their ad budgets for next quarter. Profits in $ millions.

                                  Peak Soda
                          Big budget        Small budget
    Harbor Cola
      Big budget         H = 42, P = 35    H = 68, P = 21
      Small budget       H = 27, P = 59    H = 55, P = 48

    If the firms could sign a binding agreement, what would they choose? Why won't it hold without one?
  payoffs: 42,35 68,21 / 27,59 55,48
  players: Harbor Cola, Peak Soda
  rows: Big budget, Small budget
  columns: Big budget, Small budget

captions-with-verbs:
  text: |2
    In a softball league, Ortega's batting average depends on which pitch she guesses and which pitch Whitlock throws. Ortega wants the average high, and Whitlock wants it low.

                           Whitlock throws
                        Riser   Drop   Change-up
    Ortega   Riser      .410    .190    .220
    guesses  Drop       .170    .360    .250
             Change-up  .120    .230    .480

    Find the optimal strategies. Round to three decimals.
  payoffs: 0.41 0.19 0.22 / 0.17 0.36 0.25 / 0.12 0.23 0.48
  players: Ortega, Whitlock
  rows: Riser, Drop, Change-up
  columns: Riser, Drop, Change-up

spelled-captions:
  text: |2
    Ex. 5: Two transport contractors Raju and Salim bid on the same routes. The matrix represents gains of Raju. Solve by the algebraic method.

                   S A L I M
                   S1     S2
     R    R1       16     -9
     A
     J    R2       -4     11
     U

    Ans: to be submitted in the tutorial class.
  payoffs: 16 -9 / -4 11
  players: Raju, Salim
  rows: R1, R2
  columns: S1, S2

columns-only-in-the-prose:
  text: |2
    sorry no idea how to format a table on here. Its zero sum, Kofi vs Elena, numbers are what Kofi wins. Elena's columns are Left, Middle, Right and Kofi's rows are

    Up: 3, -1, 4
    Down: -2, 6, 0

    The book says the value is 4/3 and i keep getting 2. help
  payoffs: 3 -1 4 / -2 6 0
  players: Kofi, Elena
  rows: Up, Down
  columns: Left, Middle, Right

slide-with-bullets:
  text: |2
    POLS 220 | Week 4 | The security dilemma
    ▪ Ordinal payoffs: 4 = best, 1 = worst
    ▪ Row's payoff listed first

                           State B
                      Disarm     Arm
    State A  Disarm    4,4       1,3
             Arm       3,1       2,2

    ▪ Two equilibria – so why do states end up arming?
    ▪ Reading: ch. 3, pp. 61–78
  payoffs: 4,4 1,3 / 3,1 2,2
  players: State A, State B
  rows: Disarm, Arm
  columns: Disarm, Arm

part-number-under-stacked-cells:
  text: |2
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
  payoffs: -2 5 1 / 4 -3 0
  players: Callum, Zara
  rows: C1, C2
  columns: Z1, Z2, Z3

average-as-a-strategy:
  text: |2
    Solve the zero-sum game.
             Low      High     Average
    Low       1        5        9
    High      4        2        0
  payoffs: 1 5 9 / 4 2 0
  rows: Low, High
  columns: Low, High, Average

two-lines-unexplained:
  text: |2
    Ann and Bob play a game.
              Left   Right
               6       9
    Up         3       5
               2       4
    Down       1       8
  refused: unread

corner-that-is-empty:
  text: |2
    Ann and Bob play a game. Ann's payoff is at the top left of each cell.
                Left        Right
                     6           9
    Up         3           5
                     2           4
    Down       1           8
  refused: unread

numbers-under-the-header:
  text: |2
    Solve the game.
              Left   Right
               1       2
    Up         3       5
    Down       1       8
  refused: unread

unlike-units-under-the-header:
  text: |2
    Solve the zero-sum game.
            Left    Right
            (m)    (k)
    Up       3       5
    Down     4       1
  refused: unread

totals-called-all:
  text: |2
    Solve the zero-sum game.
            Left   Right  All
    Up       3    5    8
    Down     4    1    5
    All      7    6    13
  refused: unread

column-totals:
  text: |2
    Solve the zero-sum game.
            Left   Right
    Up       3    5
    Down     4    1
    Column total    7    6
  refused: unread

row-means:
  text: |2
    Solve the zero-sum game.
            Left   Right  Average
    Up       3    5  4
    Down     4    2  3
  refused: unread

remarks:
  text: |2
    Solve the zero-sum game.
    | | Left | Right | Notes |
    | Up | 3 | 5 | |
    | Down | 4 | 1 | less a fee of two |
  refused: unread

trailing-minus:
  text: |2
    Solve the zero-sum game.
    3 5-
    4- 1
  refused: unread

spaced-trailing-minus:
  text: |2
    Solve the zero-sum game.
           Left  Right
    Up      3     5 -
    Down    4     1
  refused: unread

list-that-ends-a-sentence:
  text: |2
    Ann and Bob each show 1, 2 or 3 fingers. The zero-sum payoffs to Ann for 1, 2, 3
      2 -3 4
     -3 4 -5
      4 -5 6
    Solve.
  refused: unread

more-columns-listed:
  text: |2
    Ann and Bob play a zero-sum game. Bob's columns are Left, Middle, Right and Ann's rows are

    Up: 3, -1
    Down: -2, 6
  refused: missing

row-left-over:
  text: |2
    Solve the game. The columns of A's 3x3 matrix are (1, 2, 3), (4, 0, 6) and (7, 8, 0).
  refused: unread

symbol-opens-a-row:
  text: |2
    Hamish and Orla play a zero-sum game. Hamish's pay-offs are below, where k was given in the previous question.
                 Orla
               C     D
    Hamish A   5    -2
           B   k     3
    Find the numerical value of the game and Hamish's optimal strategy. (6)
  refused: missing

symbol-ends-a-row:
  text: |2
    Solve the zero-sum game
           L    R
    Up     3    x
    Down   2    5
  refused: missing

element-lacking:
  text: |2
    Solve the game with pay-off matrix a_{11}=4, a_{12}=-1, a_{13}=2, a_{21}=0, a_{22}=3.
  refused: missing

copies-differ:
  text: |2
    Freya and Gus play a zero-sum game. Freya's pay-off matrix is

            G1   G2
    F1       4   -3
    F2      -1    6

    For convenience the same matrix, Freya's pay-offs, is reprinted here for your working:

            G1   G2
    F1       4   -3
    F2       1    6

    Find the value of the game to Freya.
  refused: conflict

what-each-player-holds:
  text: |2
    In a zero-sum game Ann holds cards 2 5 9 and Bob holds cards 3 4 8. Find the value of the game.
  none: true

a-list-for-each-player:
  text: |2
    Write the matrix for this game.
    Ann's coins: 1, 5, 10
    Bob's coins: 2, 20, 50
    If the sum is odd Ann wins Bob's coin, otherwise Bob wins Ann's coin.
  none: true

ranges-are-no-scores:
  text: |2
    Zero-sum game. Ann's profit lies in these ranges.
    Ann \ Ben | High | Low
    High | 1-3 | 0-2
    Low | 2-5 | 4-6
  none: true
