roman-with-side-caption:
  text: |
    Solve the game whose pay-off matrix is given by
    Player B
    I II III
    I -2 0 0
    Player A II 4 2 1
    III -4 -3 0
  payoffs: -2 0 0 / 4 2 1 / -4 -3 0
  players: Player A, Player B
  rows: I, II, III
  columns: I, II, III

caption-on-its-own-line:
  text: |
    Q2. Use dominance (8 marks)
    Player B
    B1 B2 B3
    A1 1 7 2
    Player A
    A2 6 2 7
    A3 5 1 6
  payoffs: 1 7 2 / 6 2 7 / 5 1 6
  players: Player A, Player B
  rows: A1, A2, A3

numbered-strategies:
  text: |
    15.2-1. For the game having the following payoff table, determine the optimal strategy for each player.
    Player 2
    Strategy 1 2 3
    1 −3 −2 6
    Player 1 2 2 0 2
    3 5 −2 −4
  payoffs: -3 -2 6 / 2 0 2 / 5 -2 -4
  players: Player 1, Player 2
  rows: 1, 2, 3
  columns: 1, 2, 3

numbered-columns-only:
  text: |
    Find the saddle point.
         1   2   3   4
    A    8  -2   9  -3
    B    6   5   6   8
  payoffs: 8 -2 9 -3 / 6 5 6 8
  rows: A, B
  columns: 1, 2, 3, 4

numbered-rows-only:
  text: |
    Solve graphically
    Player B
    I II
    Player A 1 4 -1
    2 0 3
    3 2 2
  payoffs: 4 -1 / 0 3 / 2 2
  rows: 1, 2, 3
  columns: I, II

strategy-n-labels:
  text: |
    Colin and Rowena play a zero-sum game.
    Rowena
    Strategy 1 Strategy 2 Strategy 3
    Colin Strategy 1 5 -2 1
    Strategy 2 0 4 3
  payoffs: 5 -2 1 / 0 4 3
  players: Colin, Rowena
  rows: Strategy 1, Strategy 2

plays-n-labels:
  text: |
    A two person zero-sum game is represented by the following pay-off matrix for player A.
    B plays 1 B plays 2 B plays 3
    A plays 1 3 -1 2
    A plays 2 -2 4 0
    (a) Verify that there is no stable solution. (3)
  payoffs: 3 -1 2 / -2 4 0
  players: A, B
  rows: 1, 2

two-word-labels:
  text: |
    Two firms set prices. Profits are in millions of dollars.
    Firm B
    High Price Low Price
    Firm A High Price 10, 10 2, 15
    Low Price 15, 2 5, 5
    What is the Nash equilibrium?
  payoffs: 10,10 2,15 / 15,2 5,5
  players: Firm A, Firm B
  rows: High Price, Low Price
  columns: High Price, Low Price
  unit: $ million

negated-labels:
  text: |
    Pepsi
    Advertise Don't advertise
    Coke Advertise (4, 3) (5, 1)
    Don't advertise (2, 5) (3, 2)
  payoffs: 4,3 5,1 / 2,5 3,2
  players: Coke, Pepsi
  rows: Advertise, Don't advertise
  columns: Advertise, Don't advertise

different-long-labels:
  text: |
    Incumbent
    Cut price Keep price
    Entrant Stay out 0,10 0,8
    Enter -2,3 4,5
  payoffs: 0,10 0,8 / -2,3 4,5
  players: Entrant, Incumbent
  rows: Stay out, Enter
  columns: Cut price, Keep price

prices-as-labels:
  text: |
    Firm 2
    $10 $5
    Firm 1 $10 100, 100 30, 140
    $5 140, 30 60, 60
  payoffs: 100,100 30,140 / 140,30 60,60
  rows: $10, $5
  columns: $10, $5
  players: Firm 1, Firm 2

quantities-as-labels:
  text: |
    Cournot duopoly.
           Q=15       Q=20
    Q=15   450,450   375,500
    Q=20   500,375   400,400
  payoffs: 450,450 375,500 / 500,375 400,400
  rows: Q = 15, Q = 20
  columns: Q = 15, Q = 20

tabs-with-corner:
  text: |
    Wife \ Husband	Opera	Boxing
    Opera	2, 1	0, 0
    Boxing	0, 0	1, 2
  payoffs: 2,1 0,0 / 0,0 1,2
  players: Wife, Husband
  rows: Opera, Boxing

markdown-bold:
  text: |
    Alice and Bob play the game below.

    |   | **Bob: Cooperate** | **Bob: Defect** |
    |:--|:-:|:-:|
    | **Alice: Cooperate** | (3, 3) | (0, 5) |
    | **Alice: Defect** | (5, 0) | (1, 1) |
  payoffs: 3,3 0,5 / 5,0 1,1
  players: Alice, Bob
  rows: Cooperate, Defect
  columns: Cooperate, Defect

markdown-role-prefix:
  text: |
    | | Firm B: High | Firm B: Low |
    |---|---|---|
    | Firm A: High | 3, 3 | 0, 5 |
    | Firm A: Low | 5, 0 | 1, 1 |
  payoffs: 3,3 0,5 / 5,0 1,1
  players: Firm A, Firm B
  rows: High, Low
  columns: High, Low

ascii-box:
  text: |
    +---+----+----+
    |   | H  | T  |
    +---+----+----+
    | H |  1 | -1 |
    +---+----+----+
    | T | -2 |  3 |
    +---+----+----+
  payoffs: 1 -1 / -2 3
  rows: H, T
  columns: H, T

margins:
  text: |
    | A ↓ / B → | B1 | B2 | B3 | Row min |
    |---|---|---|---|---|
    | A1 | 6 | 2 | 4 | 2 |
    | A2 | 7 | 5 | 6 | 5 ← maximin |
    | A3 | 3 | 1 | 8 | 1 |
    | Column max | 7 | 5 ← minimax | 8 | |
  payoffs: 6 2 4 / 7 5 6 / 3 1 8
  rows: A1, A2, A3
  columns: B1, B2, B3

glosses:
  text: |
    Zip ↓ / Zoom → C (Careful) A (Bold) Row min C (Careful) 0 −8 −8 A (Bold) +8 0 0 ← maximin Column max 8 0 ← minimax
  payoffs: 0 -8 / 8 0
  players: Zip, Zoom
  rows: C, A
  columns: C, A

thousands:
  text: |
    Payoffs to A in a zero-sum game:
       B1  B2
    A1 1,500 -2,000
    A2 -750 3,250
  payoffs: 1500 -2000 / -750 3250

thousands-in-pairs:
  text: |2
            Low           High
    Low  1,500, 1,500   500, 2,500
    High 2,500, 500   900, 1,200
  payoffs: 1500,1500 500,2500 / 2500,500 900,1200

dollars-in-pairs:
  text: |2
          Left   Right
    Up    $2,000, $2,000   -$500, $3,000
    Down  $3,000, -$500   $0, $0
  payoffs: 2000,2000 -500,3000 / 3000,-500 0,0
  unit: $

mixed-scales:
  text: |2
            Low           High
    Low  ($1m, $1m)   ($200k, $1.5m)
    High ($1.5m, $200k)   ($500k, $500k)
  payoffs: 1000,1000 200,1500 / 1500,200 500,500
  unit: $ thousand

fractions:
  text: |
    Find the value of the game
    1/2 -3/4
    2½ 0
  payoffs: 1÷2 -3÷4 / 5÷2 0

slash-pairs:
  text: |2
       C    D
    C 3/3  0/5
    D 5/0  1/1
  payoffs: 3,3 0,5 / 5,0 1,1

spaced-slash-pairs:
  text: |2
       C    D
    C $30 / $30  $10 / $45
    D $45 / $10  $20 / $20
  payoffs: 30,30 10,45 / 45,10 20,20

semicolon-pairs:
  text: |2
       C    D
    C (3; 3)  (0; 5)
    D (5; 0)  (1; 1)
  payoffs: 3,3 0,5 / 5,0 1,1

bare-semicolon-pairs:
  text: |2
       C    D
    C 3;3  0;5
    D 5;0  1;-1
  payoffs: 3,3 0,5 / 5,0 1,-1

pairs-without-commas:
  text: |
    Find the Nash equilibria.
    Share Grab
    Share 3 3 0 5
    Grab 5 0 1 1
  payoffs: 3,3 0,5 / 5,0 1,1

starred-best-replies:
  text: |2
       C    D
    C 3,3  0,5*
    D 5*,0  1*,1*
  payoffs: 3,3 0,5 / 5,0 1,1

csv:
  text: |
    ,B1,B2,B3
    A1,3,-1,4
    A2,1,2,3
  payoffs: 3 -1 4 / 1 2 3
  rows: A1, A2
  columns: B1, B2, B3

csv-two-columns:
  text: |
    ,Left,Right
    Up,100,200
    Mid,300,150
    Down,50,400
  payoffs: 100 200 / 300 150 / 50 400
  columns: Left, Right

csv-quoted-pairs:
  text: |
    ,C,D
    C,"3,3","0,5"
    D,"5,0","1,1"
  payoffs: 3,3 0,5 / 5,0 1,1
  columns: C, D

csv-spaced:
  text: |
    Strategy, B1, B2
    A1, 3, -1
    A2, 1, 2
  payoffs: 3 -1 / 1 2
  columns: B1, B2

decimal-commas:
  text: |
    ;B1;B2
    A1;0,5;-1
    A2;2;1,25
  payoffs: 0.5 -1 / 2 1.25

bare:
  text: |
    3 -1
    -2 4
  payoffs: 3 -1 / -2 4

bare-pairs:
  text: |
    (3,3) (0,5)
    (5,0) (1,1)
  payoffs: 3,3 0,5 / 5,0 1,1

double-spaced:
  text: |
    Solve this zero-sum game.

    Left Centre Right

    Top 2 -1 0

    Bottom 1 3 -2

    2. Explain what a saddle point is.
  payoffs: 2 -1 0 / 1 3 -2
  rows: Top, Bottom
  columns: Left, Centre, Right

label-on-its-own-line:
  text: |
    Suspect 2
    Quiet Fink
    Suspect 1
    Quiet
    2, 2 0, 3
    Fink
    3, 0 1, 1
  payoffs: 2,2 0,3 / 3,0 1,1
  rows: Quiet, Fink
  columns: Quiet, Fink
  players: Suspect 1, Suspect 2

cell-a-line:
  text: |
    Nile Air and Delta Jet have an agreement.
    Delta Jet
    Keep
    Break
    Nile Air
    Keep
    8, 8
    2, 10
    Break
    10, 2
    4, 4
    Which is the dominant strategy?
  payoffs: 8,8 2,10 / 10,2 4,4
  rows: Keep, Break
  columns: Keep, Break
  players: Nile Air, Delta Jet

cell-a-line-numbered:
  text: |
    Solve the game:
    Player B
    1
    2
    3
    Player A
    1
    4
    -1
    0
    2
    2
    3
    5
  payoffs: 4 -1 0 / 2 3 5
  rows: 1, 2
  columns: 1, 2, 3

split-subscripts:
  text: |
    Solve the game.
    B 1 B 2
    A 1 4 -1
    A 2 2 3
  payoffs: 4 -1 / 2 3
  rows: A1, A2
  columns: B1, B2
  players: A, B

lower-case:
  text: |
    find the nash eq pls
    player 2
    cooperate defect
    player 1 cooperate 3,3 0,5
    defect 5,0 1,1
  payoffs: 3,3 0,5 / 5,0 1,1
  players: Player 1, Player 2
  rows: Cooperate, Defect

upper-case:
  text: |
    FIND THE NASH EQUILIBRIUM.
    FIRM B
    HIGH PRICE LOW PRICE
    FIRM A HIGH PRICE 3,3 0,5
    LOW PRICE 5,0 1,1
  payoffs: 3,3 0,5 / 5,0 1,1
  players: FIRM A, FIRM B
  rows: HIGH PRICE, LOW PRICE

other-scripts:
  text: |
    Zoë \ 李明 | 左 | 右
    Вверх | 1 | -2
    Вниз | 0 | 3
  payoffs: 1 -2 / 0 3
  players: Zoë, 李明
  rows: Вверх, Вниз
  columns: 左, 右

possessive-captions:
  text: |
    Table 14.3
    Zenith's Strategy
    Small Large
    Acme's Strategy Small 5, 5 1, 8
    Large 8, 1 2, 2
  payoffs: 5,5 1,8 / 8,1 2,2
  players: Acme, Zenith

both-captions-above:
  text: |
    Player A	Player B
    I	II	III
    I	3	2	4
    II	-1	4	2
  payoffs: 3 2 4 / -1 4 2
  players: Player A, Player B

probabilities-in-labels:
  text: |2
              Left (q)   Right (1-q)
    Up (p)      2,1        0,0
    Down (1-p)  0,0        1,2
  payoffs: 2,1 0,0 / 0,0 1,2
  rows: Up, Down
  columns: Left, Right

one-row-an-outcome:
  text: |
    The payoffs are in the table.
    | Firm A | Firm B | Profit of A | Profit of B |
    |---|---|---|---|
    | High | High | 10 | 10 |
    | High | Low | 2 | 15 |
    | Low | High | 15 | 2 |
    | Low | Low | 5 | 6 |
  payoffs: 10,10 2,15 / 15,2 5,6
  players: Firm A, Firm B
  rows: High, Low
  columns: High, Low

one-row-an-outcome-one-payoff:
  text: |
    A zero-sum game:
    Ann	Bob	Payoff to Ann
    Up	Left	4
    Up	Right	-1
    Down	Left	0
    Down	Right	2
  payoffs: 4 -1 / 0 2
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

html:
  text: |
    <table><tr><th></th><th>L</th><th>R</th></tr><tr><th>U</th><td>1</td><td>-2</td></tr><tr><th>D</th><td>-3</td><td>4</td></tr></table>
  payoffs: 1 -2 / -3 4
  rows: U, D
  columns: L, R

title-above:
  text: |
    Homework 3
    Spring 2021

     L R
    U 1 -2
    D -3 4
  payoffs: 1 -2 / -3 4
  players: Row player, Column player
  rows: U, D
  columns: L, R

wrapped-row-label:
  text: |
    Consider this game.
    High price Low price
    High
    price 5,5 1,8
    Low
    price 8,1 2,2
  payoffs: 5,5 1,8 / 8,1 2,2
  rows: High price, Low price


latex-mixed-numbers:
  text: |
    Find the saddle point of \begin{bmatrix} -3\frac{1}{4} & 2 \\ 0 & 1\tfrac23 \end{bmatrix}
  payoffs: -13÷4 2 / 0 5÷3

space-after-the-currency-sign:
  text: |
    Find the value of the game.
    | | Hold | Sell |
    | Buy | –₹ 7,250 | ₹ 1,25,500 |
    | Wait | ₹ 900 | − ₹ 3,000 |
  payoffs: -7250 125500 / 900 -3000
  unit: ₹
