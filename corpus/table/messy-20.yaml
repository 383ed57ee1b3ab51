# Model-written, model-labelled.

- id: t20-graphical-five-by-two
  family: table
  source: model-written
  text: |
    6. a) Define (i) pure strategy (ii) saddle point. [4M]
       b) Solve the following 5×2 game by graphical method. [10M]

                         Player B
                         B1     B2
                  A1     -7      9
                  A2      4      2
       Player A   A3      8     -5
                  A4      1      6
                  A5     -3      0
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3, A4, A5], [B1, B2]]
  payoffs: [[-7, 9], [4, 2], [8, -5], [1, 6], [-3, 0]]

- id: t20-streaming-markdown
  family: table
  source: model-written
  text: |
    **Question 2.** Two streaming services decide at the same time whether to bid for live sport. Payoffs are (Vista, Lumo).

    |           |          | Lumo    |         |
    |-----------|----------|---------|---------|
    |           |          | Bid     | Pass    |
    | **Vista** | Bid      | -14, -11 | 52, 8  |
    |           | Pass     | 10, 47  | 23, 21  |

    Find the mixed-strategy equilibrium.
  players: [Vista, Lumo]
  strategies: [[Bid, Pass], [Bid, Pass]]
  payoffs: [[[-14, -11], [52, 8]], [[10, 47], [23, 21]]]

- id: t20-tabs-coaches
  family: table
  source: model-written
  text: |
    Expected yards gained by the Offense (the Defense loses the same amount):
    	Defense		
    Offense	Blitz	Zone	Man
    Run	7.5	3.2	2.8
    Short pass	4.1	5.6	3.9
    Deep pass	-2.4	1.5	11
    Set this up in Solver and tell me the best mix of plays.
  players: [Offense, Defense]
  strategies: [[Run, Short pass, Deep pass], [Blitz, Zone, Man]]
  payoffs: [[7.5, 3.2, 2.8], [4.1, 5.6, 3.9], [-2.4, 1.5, 11]]

- id: t20-booktabs
  family: table
  source: model-written
  text: |
    \begin{table}[h]
    \centering
    \caption{Payoffs (Taxpayer, Auditor). The Taxpayer chooses the row.}
    \begin{tabular}{lcc}
    \toprule
     & \textbf{Audit} & \textbf{Skip} \\
    \midrule
    \textbf{Declare} & $(-4,\,2)$ & $(-4,\,5)$ \\
    \textbf{Evade} & $(-13,\,9)$ & $(0,\,-1)$ \\
    \bottomrule
    \end{tabular}
    \end{table}
    With what probability does the Auditor audit in equilibrium?
  players: [Taxpayer, Auditor]
  strategies: [[Declare, Evade], [Audit, Skip]]
  payoffs: [[[-4, 2], [-4, 5]], [[-13, 9], [0, -1]]]

- id: t20-flat-roman
  family: table
  source: model-written
  text: |
    Q7 For the game with the following payoff matrix determine the optimum strategies and the value of the game: Player Q I II III Player P I 22 -8 14 II 5 17 -11 III 9 6 3 [June 2019]
  players: [Player P|P, Player Q|Q]
  strategies: [[I, II, III], [I, II, III]]
  payoffs: [[22, -8, 14], [5, 17, -11], [9, 6, 3]]

- id: t20-one-payoff-in-a-pair-table
  family: refuse
  source: model-written
  text: |
    Two florists choose a stall location. This is not a zero-sum game. Payoffs are (Petal, Stem).

                      Stem
                  Station    Square
    Petal Station  9, 7       18, 13
          Square   15         6, 8

    Find all Nash equilibria.
  refuse: missing

- id: t20-html-br-cells
  family: table
  source: model-written
  text: |
    <table>
      <tr><th></th><th>Borealia: Abate</th><th>Borealia: Pollute</th></tr>
      <tr><th>Australis: Abate</th><td>Australis: 65<br>Borealia: 58</td><td>Australis: 14<br>Borealia: 74</td></tr>
      <tr><th>Australis: Pollute</th><td>Australis: 81<br>Borealia: 9</td><td>Australis: 27<br>Borealia: 24</td></tr>
    </table>
    Identify each country's dominant strategy, if it has one.
  players: [Australis, Borealia]
  strategies: [[Abate, Pollute], [Abate, Pollute]]
  payoffs: [[[65, 58], [14, 74]], [[81, 9], [27, 24]]]

- id: t20-r-matrix
  family: table
  source: model-written
  text: |
    This is the R output for my zero-sum payoff matrix (row player's winnings). Is there a saddle point?

    > M
         [,1] [,2] [,3] [,4]
    [1,]    6   -2    9    3
    [2,]    8    4    5    7
    [3,]   -1    0   12   -5
  players: ["*", "*"]
  strategies: [["*", "*", "*"], ["*", "*", "*", "*"]]
  payoffs: [[6, -2, 9, 3], [8, 4, 5, 7], [-1, 0, 12, -5]]

- id: t20-quoted-csv
  family: table
  source: model-written
  text: |
    game.csv (Mina on rows, Theo on columns, Mina's payoff first):
    "","Stag","Hare","Rest"
    "Stag","11,10","0,6","0,2"
    "Hare","5,0","4,4","7,2"
    Which cells are Nash equilibria?
  players: [Mina, Theo]
  strategies: [[Stag, Hare], [Stag, Hare, Rest]]
  payoffs: [[[11, 10], [0, 6], [0, 2]], [[5, 0], [4, 4], [7, 2]]]

- id: t20-pipes-spaced-minus
  family: table
  source: model-written
  text: |
    4 Rhian and Samir play a zero-sum game. The table shows the number of points Rhian wins for each pair of choices.
    Samir
    | | Red | Green | Blue |
    | Rhian | Square | - 6 | 2 | 9 |
    | | Circle | 3 | - 1 | - 4 |
    | | Star | 0 | 7 | - 10 |
    (i) How many points does Samir win when Star meets Blue? [1]
    (ii) Find the play-safe strategies and show that the game is unstable. [4]
  players: [Rhian, Samir]
  strategies: [[Square, Circle, Star], [Red, Green, Blue]]
  payoffs: [[-6, 2, 9], [3, -1, -4], [0, 7, -10]]

- id: t20-ap-style-buses
  family: table
  source: model-written
  text: |
    Two bus companies, Redline and CityHop, are the only providers in a town. The first entry in each cell is Redline's daily profit and the second is CityHop's. Both know all the information in the matrix.

                                     CityHop
                            Keep Fare        Cut Fare
    Redline   Keep Fare     $1,150, $980     $620, $1,040
              Cut Fare      $1,090, $450     $730, $590

    (a) Does Redline have a dominant strategy? Explain using numbers.
    (b) If CityHop cuts its fare, what is best for Redline?
    (c) If they do not cooperate, what is each firm's profit?
  players: [Redline, CityHop]
  strategies: [[Keep Fare, Cut Fare], [Keep Fare, Cut Fare]]
  payoffs: [[[1150, 980], [620, 1040]], [[1090, 450], [730, 590]]]

- id: t20-mixed-fractions
  family: table
  source: model-written
  text: |
    A Seeker and a Hider play a zero-sum game. The Seeker's payoff is the probability of detection:

                        Hider
                   Attic   Cellar   Shed
    Seeker  Dog     1/5     3/4     2/3
            Torch   7/8     1/3     1/2

    Find the value.
  players: [Seeker, Hider]
  strategies: [[Dog, Torch], [Attic, Cellar, Shed]]
  payoffs: [["1/5", "3/4", "2/3"], ["7/8", "1/3", "1/2"]]

- id: t20-entry-first-mover
  family: table
  source: model-written
  text: |
    Profits (Kestrel, Magpie):
    Kestrel \ Magpie	Small plant	Medium plant	Large plant
    Small plant	36, 35	29, 41	17, 33
    Large plant	45, 18	24, 15	2, -3
    The game is sequential: Kestrel builds first, then Magpie decides after seeing what Kestrel has built. What is the rollback equilibrium?
  players: [Kestrel, Magpie]
  tree:
    player: Kestrel
    moves:
      Small plant:
        player: Magpie
        moves: {Small plant: [36, 35], Medium plant: [29, 41], Large plant: [17, 33]}
      Large plant:
        player: Magpie
        moves: {Small plant: [45, 18], Medium plant: [24, 15], Large plant: [2, -3]}

- id: t20-worked-margins-arrows
  family: table
  source: model-written
  text: |
    Is my working correct? Payoffs are to player A.

              B1    B2    B3    B4   | Row min
    A1        16    10    13    19   |  10  <- maximin
    A2         7     4    20     2   |   2
    A3        21     9    -5    12   |  -5
    ---------------------------------
    Col max   21    10    20    19
                    ^ minimax

    So player B should use B2 and V = 10.
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3, B4]]
  payoffs: [[16, 10, 13, 19], [7, 4, 20, 2], [21, 9, -5, 12]]

- id: t20-grades-no-game
  family: refuse
  source: model-written
  text: |
    Game Theory 201, marks so far

    | Student | Quiz 1 | Quiz 2 | Midterm |
    |---|---|---|---|
    | Abena | 17 | 14 | 68 |
    | Bogdan | 12 | 19 | 74 |
    | Chiara | 20 | 16 | 59 |

    Who has the highest total?
  refuse: no-game

- id: t20-costs-two-towns
  family: table
  source: model-written
  text: |
    Two towns each decide whether to build a flood wall. The cells give each town's total COST in € million, Upton first. Each town minimises its own cost.

    | Upton / Downham | Build | Don't build |
    | --- | --- | --- |
    | Build | 8, 9 | 6, 22 |
    | Don't build | 17, 7 | 12, 13 |

    Solve the game.
  players: [Upton, Downham]
  strategies: [[Build, Don't build], [Build, Don't build]]
  payoffs: [[[-8, -9], [-6, -22]], [[-17, -7], [-12, -13]]]

- id: t20-cell-a-line-parentheses
  family: table
  source: model-written
  text: |
    Find all pure strategy Nash equilibria of the following game.

    Player 2

    Left

    Middle

    Right

    Player 1

    Up

    (4, 12)

    (9, 3)

    (-2, 7)

    Down

    (1, 0)

    (6, 5)

    (8, 10)
  players: [Player 1, Player 2]
  strategies: [[Up, Down], [Left, Middle, Right]]
  payoffs: [[[4, 12], [9, 3], [-2, 7]], [[1, 0], [6, 5], [8, 10]]]

- id: t20-wolfram-braces
  family: table
  source: model-written
  text: |
    solve zero-sum matrix game {{9, -4, 0}, {-3, 2, 6}, {5, 1, -7}, {0, 0, 1}} row player maximizes
  players: ["*", "*"]
  strategies: [["*", "*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[9, -4, 0], [-3, 2, 6], [5, 1, -7], [0, 0, 1]]

- id: t20-side-by-side-matrices
  family: table
  source: model-written
  text: |
    Ines chooses T or B and Jonas chooses L or R, simultaneously.

       Payoffs to Ines          Payoffs to Jonas
           L     R                  L     R
      T   10     2             T    3     8
      B    4     7             B    6    -1

    Show that there is no equilibrium in pure strategies and compute the mixed one.
  players: [Ines, Jonas]
  strategies: [[T, B], [L, R]]
  payoffs: [[[10, 3], [2, 8]], [[4, 6], [7, -1]]]

- id: t20-market-share-percent
  family: table
  source: model-written
  text: |
    Two tea brands, Leafy and Brewster, are the only sellers. The table shows the change in Leafy's market share; Brewster's changes by the opposite amount.

                               Brewster
    Leafy            Coupons   New pack   Sponsorship
    Coupons           +2%        -3.5%       +6%
    New pack          +4.5%      +1%         +2.5%
    Sponsorship       -5%         0%         +8%

    Recommend a strategy to each brand.
  players: [Leafy, Brewster]
  strategies: [[Coupons, New pack, Sponsorship], [Coupons, New pack, Sponsorship]]
  payoffs: [[2, -3.5, 6], [4.5, 1, 2.5], [-5, 0, 8]]

- id: t20-latex-then-reduced
  family: table
  source: model-written
  text: |
    Maeve and Niall play a zero-sum game in which Maeve picks the row and receives
    $$\begin{bmatrix} 7 & -2 & 8 & 0 \\ -1 & 5 & 3 & 6 \\ -4 & 4 & 1 & 2 \end{bmatrix}.$$
    (a) Show that dominance reduces the game to
    $$\begin{bmatrix} 7 & -2 \\ -1 & 5 \end{bmatrix}.$$
    (b) Hence solve the original game.
  players: [Maeve, Niall]
  strategies: [["*", "*", "*"], ["*", "*", "*", "*"]]
  payoffs: [[7, -2, 8, 0], [-1, 5, 3, 6], [-4, 4, 1, 2]]

- id: t20-quiz-chrome
  family: table
  source: model-written
  text: |
    Question 8
    Not yet answered
    Marked out of 2.00
    Flag question
    		Firm B
    		Collude	Cheat
    Firm A	Collude	A: 64, B: 61	A: 19, B: 86
    	Cheat	A: 90, B: 16	A: 37, B: 34
    In a one-shot game, the equilibrium is:
    Select one:
    a. both collude
    b. both cheat
    c. A cheats and B colludes
    d. there is no equilibrium
  players: [Firm A|A, Firm B|B]
  strategies: [[Collude, Cheat], [Collude, Cheat]]
  payoffs: [[[64, 61], [19, 86]], [[90, 16], [37, 34]]]

- id: t20-zero-sum-claim-false
  family: refuse
  source: model-written
  text: |
    This game is zero-sum: in every cell Quinn loses exactly what Rafa wins. Payoffs are (Rafa, Quinn).

                  Quinn
                Odd      Even
    Rafa Odd    5, -5    -3, 3
         Even   -2, 2    8, 6

    Find the value of the game.
  refuse: conflict

- id: t20-four-by-five-tabs
  family: table
  source: model-written
  text: |
    Assignment 3 – Quantitative Techniques (MBA Sem II)
    Solve the game. The payoffs are for Company Alpha, in lakhs, and are Company Beta's losses.
    		Company Beta
    		b1	b2	b3	b4	b5
    Company Alpha	a1	30	-15	25	10	45
    	a2	55	35	40	20	60
    	a3	-20	50	5	15	0
    	a4	25	30	-10	-5	35
  players: [Company Alpha|Alpha, Company Beta|Beta]
  strategies: [[a1, a2, a3, a4], [b1, b2, b3, b4, b5]]
  payoffs: [[30, -15, 25, 10, 45], [55, 35, 40, 20, 60], [-20, 50, 5, 15, 0], [25, 30, -10, -5, 35]]

- id: t20-python-dict
  family: table
  source: model-written
  text: |
    # keys are (Driver's move, Cyclist's move); values are (Driver's payoff, Cyclist's payoff)
    payoffs = {
        ("Go", "Go"): (-20, -60),
        ("Go", "Yield"): (4, -1),
        ("Yield", "Go"): (-2, 5),
        ("Yield", "Yield"): (-3, -2),
    }
    What are the Nash equilibria of this game?
  players: [Driver, Cyclist]
  strategies: [[Go, Yield], [Go, Yield]]
  payoffs: [[[-20, -60], [4, -1]], [[-2, 5], [-3, -2]]]

- id: t20-shifted-header-pairs
  family: table
  source: model-written
  text: |
    Landlord chooses the row and Tenant chooses the column.

    | Pay | Withhold | Leave |
    |---|---|---|
    | Repair | 7, 8 | -3, 6 | -5, 2 |
    | Ignore | 12, 1 | 0, 3 | -1, 4 |

    Solve by iterated dominance, explaining every step.
  players: [Landlord, Tenant]
  strategies: [[Repair, Ignore], [Pay, Withhold, Leave]]
  payoffs: [[[7, 8], [-3, 6], [-5, 2]], [[12, 1], [0, 3], [-1, 4]]]

- id: t20-decimal-comma-single
  family: table
  source: model-written
  known_gap: true
  text: |
    Task 5. Antagonistic (zero-sum) game, the matrix of winnings of player A is given. Find lower and upper price of the game.

            B1      B2      B3
    A1     0,6     0,2     0,9
    A2     0,35    0,7     0,4
    A3     0,1     0,55    0,8

    Find also the optimal strategy of player B.
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3], [B1, B2, B3]]
  payoffs: [[0.6, 0.2, 0.9], [0.35, 0.7, 0.4], [0.1, 0.55, 0.8]]

- id: t20-three-neighbours
  family: table
  source: model-written
  known_gap: true
  text: |
    Ada, Boris and Cleo decide simultaneously whether to help clear the lane.

    | Ada | Boris | Cleo | Payoffs (Ada, Boris, Cleo) |
    |---|---|---|---|
    | Help | Help | Help | (7, 6, 8) |
    | Help | Help | Skip | (4, 3, 10) |
    | Help | Skip | Help | (4, 9, 5) |
    | Help | Skip | Skip | (-2, 3, 4) |
    | Skip | Help | Help | (9, 3, 5) |
    | Skip | Help | Skip | (3, -3, 4) |
    | Skip | Skip | Help | (3, 2, -1) |
    | Skip | Skip | Skip | (0, 0, 0) |

    Find every pure Nash equilibrium.
  players: [Ada, Boris, Cleo]
  tree:
    player: Ada
    moves:
      Help:
        player: Boris
        infoset: boris
        moves:
          Help: {player: Cleo, infoset: cleo, moves: {Help: [7, 6, 8], Skip: [4, 3, 10]}}
          Skip: {player: Cleo, infoset: cleo, moves: {Help: [4, 9, 5], Skip: [-2, 3, 4]}}
      Skip:
        player: Boris
        infoset: boris
        moves:
          Help: {player: Cleo, infoset: cleo, moves: {Help: [9, 3, 5], Skip: [3, -3, 4]}}
          Skip: {player: Cleo, infoset: cleo, moves: {Help: [3, 2, -1], Skip: [0, 0, 0]}}

- id: t20-unicode-box
  family: table
  source: model-written
  text: |
    Zero-sum game, entries paid by the Defender to the Attacker. The Attacker selects a row.
    ┌─────────┬───────┬───────┬───────┐
    │         │ Gate  │ Wall  │ Dock  │
    ├─────────┼───────┼───────┼───────┤
    │ Day     │  -4   │   6   │  10   │
    │ Night   │   9   │   3   │  -2   │
    └─────────┴───────┴───────┴───────┘
    Solve graphically.
  players: [Attacker, Defender]
  strategies: [[Day, Night], [Gate, Wall, Dock]]
  payoffs: [[-4, 6, 10], [9, 3, -2]]

- id: t20-probabilities-in-labels
  family: table
  source: model-written
  text: |
    Let p be the probability that the Server goes Wide and q the probability that the Receiver guards Wide.

                               Receiver
                          Wide (q)    Centre (1-q)
    Server  Wide (p)       43, 57       76, 24
            Centre (1-p)   82, 18       35, 65

    Solve for p and q.
  players: [Server, Receiver]
  strategies: [[Wide, Centre], [Wide, Centre]]
  payoffs: [[[43, 57], [76, 24]], [[82, 18], [35, 65]]]

- id: t20-email-quoted
  family: table
  source: model-written
  text: |
    Hi Dr. Mensah, I'm stuck on the question you sent on Tuesday:

    > The following is the payoff matrix for Lena in a zero-sum game against Milo.
    >
    >        M1   M2   M3
    > L1     -5    3   11
    > L2      6    0   -2
    > L3      2    8    1
    >
    > Write down Lena's linear program.

    Do I add 6 to everything first? I got 2.4 but I doubt it. Thanks, Jo
  players: [Lena, Milo]
  strategies: [[L1, L2, L3], [M1, M2, M3]]
  payoffs: [[-5, 3, 11], [6, 0, -2], [2, 8, 1]]

- id: t20-figure-not-pasted
  family: refuse
  source: model-written
  text: |
    The payoff matrix below shows the profits of two hotels, Seaview and Grand.

    | Seaview \ Grand | Renovate | Postpone |
    |---|---|---|
    | Renovate | [image] | [image] |
    | Postpone | [image] | [image] |

    What is the Nash equilibrium? (4 marks)
  refuse: missing

- id: t20-flat-named-firms
  family: table
  source: model-written
  text: |
    Two cement makers choose output at the same time; Granite's profit is the first number. Basalt Restrict Expand Granite Restrict $72, $69 $28, $91 Expand $95, $26 $44, $40 Which cell maximizes joint profit, and why won't the firms stay there?
  players: [Granite, Basalt]
  strategies: [[Restrict, Expand], [Restrict, Expand]]
  payoffs: [[[72, 69], [28, 91]], [[95, 26], [44, 40]]]

- id: t20-bordermatrix
  family: table
  source: model-written
  text: |
    Player I (rows) and Player II (columns) play the zero-sum game
    \[ \bordermatrix{ & t_1 & t_2 & t_3 \cr s_1 & 0 & 13 & -6 \cr s_2 & -9 & 2 & 4 \cr s_3 & 5 & -3 & 1 \cr} \]
    where the entries are payments to Player I. Find the safety strategies.
  players: [Player I|I, Player II|II]
  strategies: [[s1|s_1, s2|s_2, s3|s_3], [t1|t_1, t2|t_2, t3|t_3]]
  payoffs: [[0, 13, -6], [-9, 2, 4], [5, -3, 1]]

- id: t20-payoffs-on-two-lines
  family: table
  source: model-written
  text: |
    Two coffee carts choose where to park.

                                     Mocha
                          Campus              Downtown
    Bean   Campus      Bean gets $210      Bean gets $480
                       Mocha gets $190     Mocha gets $350
           Downtown    Bean gets $370      Bean gets $160
                       Mocha gets $460     Mocha gets $140

    How many Nash equilibria are there in pure strategies?
  players: [Bean, Mocha]
  strategies: [[Campus, Downtown], [Campus, Downtown]]
  payoffs: [[[210, 190], [480, 350]], [[370, 460], [160, 140]]]

- id: t20-goals-conceded
  family: table
  source: model-written
  text: |
    The table shows the number of goals that Rovers expect to concede against Athletic. Rovers want to keep it as low as possible and Athletic want it as high as possible.

                            Athletic
                       Wings   Long ball   Press
    Rovers  Back four   2.1      0.8        1.6
            Back five   0.9      1.9        1.2

    Treat this as a zero-sum game and advise Rovers.
  players: [Rovers, Athletic]
  strategies: [[Back four, Back five], [Wings, Long ball, Press]]
  payoffs: [[-2.1, -0.8, -1.6], [-0.9, -1.9, -1.2]]

- id: t20-bare-bimatrix
  family: table
  source: model-written
  text: |
    find nash eq pls

    (3,8) (6,2) (0,1)
    (5,4) (2,7) (9,0)
    (1,1) (4,3) (7,6)
  players: ["*", "*"]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[[3, 8], [6, 2], [0, 1]], [[5, 4], [2, 7], [9, 0]], [[1, 1], [4, 3], [7, 6]]]

- id: t20-strategy-legend
  family: table
  source: model-written
  text: |
    Two phone shops compete for the same customers. Dialup can use newspaper (N), radio (R) or television (T) adverts; Ringo can use leaflets (L) or billboards (B). The customers gained by Dialup and lost by Ringo are:

           L      B
    N     120    -40
    R      35     90
    T     -65    150

    (i) Is there a saddle point? (ii) Find the optimal mix.
  players: [Dialup, Ringo]
  strategies: [[N|Newspaper, R|Radio, T|Television], [L|Leaflets, B|Billboards]]
  payoffs: [[120, -40], [35, 90], [-65, 150]]

- id: t20-html-three-by-three
  family: table
  source: model-written
  text: |
    <h3>Exercise 1.4</h3>
    <table class="game"><caption>Sofia (rows) vs. Tariq (columns); Sofia's payoff first</caption>
    <tr><td>&nbsp;</td><td><b>Low</b></td><td><b>Mid</b></td><td><b>High</b></td></tr>
    <tr><td><b>Low</b></td><td>5,&nbsp;4</td><td>5,&nbsp;1</td><td>5,&nbsp;-3</td></tr>
    <tr><td><b>Mid</b></td><td>2,&nbsp;4</td><td>9,&nbsp;8</td><td>9,&nbsp;3</td></tr>
    <tr><td><b>High</b></td><td>-2,&nbsp;4</td><td>6,&nbsp;8</td><td>13,&nbsp;12</td></tr>
    </table>
    <ol><li>Find the equilibria.</li><li>Rank them.</li></ol>
  players: [Sofia, Tariq]
  strategies: [[Low, Mid, High], [Low, Mid, High]]
  payoffs: [[[5, 4], [5, 1], [5, -3]], [[2, 4], [9, 8], [9, 3]], [[-2, 4], [6, 8], [13, 12]]]

- id: t20-page-break-in-table
  family: table
  source: model-written
  text: |
    8. Solve the following two person zero sum game using dominance property. (14)
    Player B
    B1 B2 B3 B4
    Player A A1 19 6 7 5
    A2 7 3 14 16
    P.T.O.
    A3 12 8 18 4
    A4 8 -2 13 -1
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2, A3, A4], [B1, B2, B3, B4]]
  payoffs: [[19, 6, 7, 5], [7, 3, 14, 16], [12, 8, 18, 4], [8, -2, 13, -1]]

- id: t20-parent-child-order
  family: table
  source: model-written
  text: |
    The Teenager decides first whether to be home on time. The Parent sees this and then responds. Payoffs (Teenager, Parent):

                           Parent
                       Ground     Forgive
    Teenager  On time   -4, 1      3, 8
              Late      -1, -5     7, 2

    Is the threat to ground credible? Find the subgame perfect equilibrium.
  players: [Teenager, Parent]
  tree:
    player: Teenager
    moves:
      On time:
        player: Parent
        moves: {Ground: [-4, 1], Forgive: [3, 8]}
      Late:
        player: Parent
        moves: {Ground: [-1, -5], Forgive: [7, 2]}

- id: t20-duplicate-row-disagrees
  family: refuse
  source: model-written
  known_gap: true
  text: |
    Simultaneous game between Uma and Viktor, copied from the board:

    Uma	Viktor	Uma's payoff	Viktor's payoff
    Share	Share	15	15
    Share	Grab	2	24
    Grab	Share	24	2
    Grab	Grab	5	5
    Share	Grab	11	9

    What is the equilibrium?
  refuse: conflict

- id: t20-json-game
  family: table
  source: model-written
  text: |
    Can you solve this one from our autograder?
    {"players": ["Hawker", "Inspector"],
     "rows": ["Market", "Beach"],
     "columns": ["Patrol market", "Patrol beach"],
     "payoffs": [[[-7, 6], [12, -2]],
                 [[8, -1], [-5, 4]]]}
  players: [Hawker, Inspector]
  strategies: [[Market, Beach], [Patrol market, Patrol beach]]
  payoffs: [[[-7, 6], [12, -2]], [[8, -1], [-5, 4]]]

- id: t20-column-gains-caption
  family: table
  source: model-written
  text: |
    Table 6.2: Payoff to the column player, Zenith (zero-sum)

    | Apex \ Zenith | Z1 | Z2 |
    |---|---|---|
    | A1 | 14 | -3 |
    | A2 | -8 | 10 |
    | A3 | 2 | 5 |

    Find the optimal strategies of Apex and Zenith.
  players: [Zenith, Apex]
  strategies: [[Z1, Z2], [A1, A2, A3]]
  payoffs: [[14, -8, 2], [-3, 10, 5]]

- id: t20-semicolon-pairs
  family: table
  source: model-written
  text: |
    Seminar 3, ex. 1
    Country 1 / Country 2     Arm         Disarm
    Arm                       - 6 ; - 7    9 ; - 15
    Disarm                    - 14 ; 8     4 ; 5
    a/ dominant strategies?  b/ Nash equilibrium?  c/ Pareto optimum?
  players: [Country 1, Country 2]
  strategies: [[Arm, Disarm], [Arm, Disarm]]
  payoffs: [[[-6, -7], [9, -15]], [[-14, 8], [4, 5]]]

- id: t20-fingers-number-labels
  family: table
  source: model-written
  text: |
    Esme and Felix each hold up 1, 2 or 3 fingers. The table shows what Felix pays Esme, in pence (a negative entry means that she pays him).

                  Felix
                1     2     3
    Esme   1    15   -20     5
           2   -10    30   -25
           3    20    -5    10

    Would you rather be Esme or Felix?
  players: [Esme, Felix]
  strategies: [["1", "2", "3"], ["1", "2", "3"]]
  payoffs: [[15, -20, 5], [-10, 30, -25], [20, -5, 10]]

- id: t20-markdown-math-cells
  family: table
  source: model-written
  text: |
    Consider the following strategic-form game, where player 1 picks the row and player 2 the column.

    | | $\ell$ | $r$ |
    |---|---|---|
    | $T$ | $\frac{3}{2}, 2$ | $0, \frac{1}{2}$ |
    | $M$ | $1, -1$ | $\frac{5}{2}, 3$ |
    | $B$ | $-2, 4$ | $1, \frac{7}{4}$ |

    Show that $B$ is strictly dominated and find all equilibria.
  players: [Player 1, Player 2]
  strategies: [[T, M, B], [l|ell|ℓ, r]]
  payoffs: [[["3/2", 2], [0, "1/2"]], [[1, -1], ["5/2", 3]], [[-2, 4], [1, "7/4"]]]

- id: t20-gate-style-mcq
  family: table
  source: model-written
  text: |
    Q.41 The pay-off matrix of a two-person zero-sum game is

    [ 11   4   9 ]
    [  8   7  12 ]
    [  3   6  -2 ]

    The value of the game is
    (1) 4   (2) 7   (3) 8   (4) 12
  players: ["*", "*"]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[11, 4, 9], [8, 7, 12], [3, 6, -2]]

- id: t20-two-sheets-own-rows
  family: table
  source: model-written
  text: |
    Each publisher made a table of its own profit, with its own choice on the rows. They choose simultaneously.

    Profit of Folio
    	Quill: Spring	Quill: Autumn
    Folio: Spring	26	58
    Folio: Autumn	63	31

    Profit of Quill
    	Folio: Spring	Folio: Autumn
    Quill: Spring	20	49
    Quill: Autumn	54	27

    When should each launch its book?
  players: [Folio, Quill]
  strategies: [[Spring, Autumn], [Spring, Autumn]]
  payoffs: [[[26, 20], [58, 54]], [[63, 49], [31, 27]]]

- id: t20-down-page-word-labels
  family: table
  source: model-written
  text: |
    Management and the Union play a zero-sum game. The payoffs to the Union are as follows.
    Management
    Firm
    Flexible
    Union
    Strike
    - 12
    28
    Bargain
    9
    16
    Accept
    0
    3
    Which strategies will be chosen, and what is the value?
  players: [Union, Management]
  strategies: [[Strike, Bargain, Accept], [Firm, Flexible]]
  payoffs: [[-12, 28], [9, 16], [0, 3]]

- id: t20-contingency-no-game
  family: refuse
  source: model-written
  text: |
    A survey of 240 adults gave these counts.

    ,Tea,Coffee,Neither
    Under 40,31,62,17
    40 and over,58,49,23

    Test at the 5% level whether preferred drink is independent of age.
  refuse: no-game

- id: t20-yes-no-vote
  family: table
  source: model-written
  text: |
    Two board members vote by secret ballot. Utilities are listed as Ms. Adeyemi, Mr. Brandt.

                            Mr. Brandt
                           Yes       No
    Ms. Adeyemi   Yes     14, 6     -2, 9
                  No       5, -4     1, 1

    True or false: (Yes, Yes) is a Nash equilibrium. Justify in 2-3 sentences.
  players: [Ms. Adeyemi|Adeyemi, Mr. Brandt|Brandt]
  strategies: [["Yes", "No"], ["Yes", "No"]]
  payoffs: [[[14, 6], [-2, 9]], [[5, -4], [1, 1]]]

- id: t20-accounting-negatives
  family: table
  source: model-written
  known_gap: true
  text: |
    Pasted from Excel; amounts in parentheses are negative. It's Harbor's gain, which is Inland's loss. Harbor picks the row.
    	Hold	Undercut	Bundle
    Hold	$ 1,200 	$ (3,400)	$ 800 
    Undercut	$ 2,700 	$ 500 	$ (1,100)
    Bundle	$ (600)	$ 1,900 	$ 300 
    Need the maximin and the mixed solution.
  players: [Harbor, Inland]
  strategies: [[Hold, Undercut, Bundle], [Hold, Undercut, Bundle]]
  payoffs: [[1200, -3400, 800], [2700, 500, -1100], [-600, 1900, 300]]

- id: t20-ranks-lower-better
  family: table
  source: model-written
  text: |
    The two siblings ranked the four outcomes, with 1 = best and 4 = worst. Oskar's rank is given first.

    | | Pia: Tidy | Pia: Leave it |
    |-|-|-|
    | Oskar: Tidy | 2, 2 | 3, 1 |
    | Oskar: Leave it | 1, 4 | 4, 3 |

    Which outcome is a pure Nash equilibrium?
  players: [Oskar, Pia]
  strategies: [[Tidy, Leave it], [Tidy, Leave it]]
  payoffs: [[[-2, -2], [-3, -1]], [[-1, -4], [-4, -3]]]

- id: t20-strategy-word-headers
  family: table
  source: model-written
  text: |
    Consider the game having the following payoff table.

                              Player 2
    Strategy             1      2      3      4
                  1      2     −7      5     −1
    Player 1      2     −3      4     −6      8
                  3      1      0      3     −2

    (a) Use the minimax criterion to find the best pure strategy for each player.
    (b) Formulate the problem of finding optimal mixed strategies as an LP.
  players: [Player 1, Player 2]
  strategies: [[1|Strategy 1, 2|Strategy 2, 3|Strategy 3], [1|Strategy 1, 2|Strategy 2, 3|Strategy 3, 4|Strategy 4]]
  payoffs: [[2, -7, 5, -1], [-3, 4, -6, 8], [1, 0, 3, -2]]

- id: t20-markdown-on-one-line
  family: table
  source: model-written
  text: |
    my table lost its line breaks sorry. Studio is rows, Critic is columns | | Praise | Pan | |---|---|---| | Preview | 18, 7 | -9, 10 | | Embargo | 11, 2 | 4, 3 | what's the equilibrium
  players: [Studio, Critic]
  strategies: [[Preview, Embargo], [Praise, Pan]]
  payoffs: [[[18, 7], [-9, 10]], [[11, 2], [4, 3]]]

- id: t20-pairs-then-after-elimination
  family: table
  source: model-written
  known_gap: true
  text: |
    Original game (Gwen on rows, Hamid on columns):

             West     North    East
    Top      6, 3     1, 7     4, 0
    Centre   2, 9     5, 4     3, 2
    Bottom   0, 5     -1, 6    2, 1

    After removing Bottom and East I am left with

             West     North
    Top      6, 3     1, 7
    Centre   2, 9     5, 4

    and now nothing is dominated. How do I finish?
  players: [Gwen, Hamid]
  strategies: [[Top, Centre, Bottom], [West, North, East]]
  payoffs: [[[6, 3], [1, 7], [4, 0]], [[2, 9], [5, 4], [3, 2]], [[0, 5], [-1, 6], [2, 1]]]

- id: t20-latex-tabular-zero-sum
  family: table
  source: model-written
  text: |
    \question[6] Ulla and Wim play a zero-sum game. The pay-off matrix for Ulla is
    \begin{tabular}{|c|c|c|c|c|}
    \hline
    \backslashbox{Ulla}{Wim} & $W_1$ & $W_2$ & $W_3$ & $W_4$ \\ \hline
    $U_1$ & $-11$ & $4$ & $7$ & $2$ \\ \hline
    $U_2$ & $9$ & $-5$ & $1$ & $6$ \\ \hline
    \end{tabular}
    Find the value of the game for Ulla.
  players: [Ulla, Wim]
  strategies: [[U1|U_1, U2|U_2], [W1|W_1, W2|W_2, W3|W_3, W4|W_4]]
  payoffs: [[-11, 4, 7, 2], [9, -5, 1, 6]]

- id: t20-million-words
  family: table
  source: model-written
  text: |
    Two chip makers must each commit to a standard without knowing the other's choice. (Silica's profit, Tessel's profit)

    		Tessel
    		Open standard	Own standard
    Silica	Open standard	€7.5 million, €6 million	€1 million, €4.5 million
    	Own standard	€5 million, €0.5 million	€3 million, €2.5 million

    Is this a coordination game? Which equilibrium is payoff dominant?
  players: [Silica, Tessel]
  strategies: [[Open standard, Own standard], [Open standard, Own standard]]
  payoffs: [[[7.5, 6], [1, 4.5]], [[5, 0.5], [3, 2.5]]]

- id: t20-five-by-five-pipes
  family: table
  source: model-written
  text: |
    Tutorial sheet 9, no. 4. General North picks a row and General South picks a column. South loses whatever North gains. North's gains:

       | S1 | S2 | S3 | S4 | S5
    N1 |  3 | -1 |  6 |  0 |  8
    N2 | -4 |  7 |  2 | -3 |  5
    N3 |  9 |  4 | 10 |  2 |  6
    N4 |  1 | -6 | -2 |  1 | 12
    N5 |  0 |  5 |  3 | -7 | -5

    Locate the saddle point if there is one.
  players: [General North|North, General South|South]
  strategies: [[N1, N2, N3, N4, N5], [S1, S2, S3, S4, S5]]
  payoffs: [[3, -1, 6, 0, 8], [-4, 7, 2, -3, 5], [9, 4, 10, 2, 6], [1, -6, -2, 1, 12], [0, 5, 3, -7, -5]]
