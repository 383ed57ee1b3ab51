- id: airlines-bag-fee-markdown-choices
  family: table
  source: model-written
  text: |
    Table 17-4. Two airlines serve Boise-Reno. Profits are in millions of dollars, with Cascade Air's listed first.

    | | Sierra Jet: Bag fee | Sierra Jet: No fee |
    |---|---|---|
    | Cascade Air: Bag fee | $42, $38 | $19, $47 |
    | Cascade Air: No fee | $51, $16 | $27, $24 |

    23. Refer to Table 17-4. In the Nash equilibrium, Sierra Jet earns
    a. $16 million.
    b. $24 million.
    c. $38 million.
    d. $47 million.
  players: [Cascade Air, Sierra Jet]
  strategies:
  - [Bag fee, No fee]
  - [Bag fee, No fee]
  payoffs:
  - - [42, 38]
    - [19, 47]
  - - [51, 16]
    - [27, 24]

- id: coalition-partners-table-on-one-line
  family: table
  source: model-written
  text: |
    Two coalition partners must decide whether to back the budget. The payoff matrix is below (Greens are the row player, Liberals the column player). Liberals Support Oppose Greens Support (6, 5) (1, 7) Oppose (8, 0) (-3, -4) a) find all pure strategy nash equilibria b) find the mixed one c) is this a prisoners dilemma?? due at midnight thanks
  players: [Greens, Liberals]
  strategies:
  - [Support, Oppose]
  - [Support, Oppose]
  payoffs:
  - - [6, 5]
    - [1, 7]
  - - [8, 0]
    - [-3, -4]

- id: dealers-with-garbled-minus-signs
  family: table
  source: model-written
  note: Each "?" before a digit is a minus sign lost in encoding.
  text: |
    Two car dealers compete in a zero-sum game, each choosing among three sales plans. Every entry is what Dealer X wins.

     Dealer Y Dealer X Plan y1 Plan y2 Plan y3 Plan  x1 ?6 8 1 Plan  x2 5 ?2 7 Plan  x3 0 9 ?5

    Can either dealer stick to one plan? Which? Otherwise, how should they randomise? What does Dealer X win on average?
  players: [Dealer X, Dealer Y]
  strategies:
  - [x1, x2, x3]
  - [y1, y2, y3]
  payoffs:
  - [-6, 8, 1]
  - [5, -2, 7]
  - [0, 9, -5]

- id: dilys-and-emrys-scanned-paper
  family: table
  source: model-written
  text: |
    5 Dilys and Emrys are opponents in a zero-sum game.
    Their pay-offs appear in this table.
    Emrys
    | Option | \(\mathbf { E } _ { \mathbf { 1 } }\) | \(\mathbf { E } _ { \mathbf { 2 } }\) | \(\mathbf { E } _ { \mathbf { 3 } }\) |
    | Dilys | \(\mathbf { D } _ { \mathbf { 1 } }\) | - 7 | 3 | 11 |
    | \cline { 2 - 5 } | \(\mathbf { D } _ { \mathbf { 2 } }\) | 5 | 2 | 8 |
    | \cline { 2 - 5 } | \(\mathbf { D } _ { \mathbf { 3 } }\) | 9 | - 15 | - 1 |
    5
    - Verify that a saddle point exists.
    5 - Write down what the game is worth to Dilys.
    5
    - (ii) Which option is play-safe for Emrys?
  players: [Dilys, Emrys]
  strategies:
  - [D1, D2, D3]
  - [E1, E2, E3]
  payoffs:
  - [-7, 3, 11]
  - [5, 2, 8]
  - [9, -15, -1]

- id: farmer-against-monsoon-tabbed-table
  family: table
  source: model-written
  text: "A farmer in Vidarbha having 12 acres can sow one of three crops. Treating Nature as an opponent, the farmer's net\
    \ return (Rs. '000 per acre) is as under:\n\n\tNature\nFarmer\tDeficient\tNormal\tExcess\nCotton\t8\t31\t12\nSoybean\t\
    14\t24\t17\nJowar\t18\t16\t-3\n\n(i) Find the maximin crop. (ii) Can he do better by dividing the land between crops?\
    \ (4+6)\n"
  players: [Farmer, Nature]
  strategies:
  - [Cotton, Soybean, Jowar]
  - [Deficient, Normal, Excess]
  payoffs:
  - [8, 31, 12]
  - [14, 24, 17]
  - [18, 16, -3]

- id: film-subsidies-across-the-tasman
  family: table
  source: model-written
  note: New Zealand holds the table's rows, though each cell gives Australia first.
  text: |
    3. Australia and New Zealand both court foreign film studios. Ministers on each side reckon that the benefits of the possible subsidy regimes look like this:

    Australia's regime
    Small Subsidy Large Subsidy
    Small Subsidy Aus nets $48m Aus nets $61m
    NZ nets $33m NZ nets $9m
    Large Subsidy Aus nets $17m Aus nets $29m
    NZ nets $42m NZ nets $21m
    New Zealand's regime

    a) Has Australia a dominant strategy? Has New Zealand?
    b) Which pair of regimes is a Nash equilibrium?
    c) In 2011, officials floated a treaty capping subsidies in both countries at once. Would these numbers support it?
  players: [New Zealand|NZ, Australia|Aus]
  strategies:
  - [Small Subsidy, Large Subsidy]
  - [Small Subsidy, Large Subsidy]
  payoffs:
  - - [33, 48]
    - [9, 61]
  - - [42, 17]
    - [21, 29]

- id: forum-post-stuck-on-the-lp
  family: table
  source: model-written
  text: |
    Can someone help me get the equilibrium of this zero sum game? $$M=\begin{bmatrix}3&-4&1\\-1&5&-2\\0&-3&6\end{bmatrix}$$
    My notes say to start from
    $$v = max_{p \in P} min_{q \in Q} p^TMq, \quad \sum^{3}_{k=1}p_k=1 $$
    so I wrote down the program
    $$max \, z$$ $$z-3p_1+p_2 \le 0 $$ $$z+4p_1-5p_2+3p_3 \le 0 $$ $$z-p_1+2p_2-6p_3 \le 0 $$ $$ p_1+p_2+p_3 =1 $$
    and its dual
    $$min \, t $$ $$ 3q_1-4q_2+q_3 \le t $$ $$-q_1+5q_2-2q_3 \le t $$ $$-3q_2+6q_3 \le t $$ $$ q_1+q_2+q_3 =1 $$
    What do I do from here?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [3, -4, 1]
  - [-1, 5, -2]
  - [0, -3, 6]

- id: gita-and-hugo-reduce-the-array
  family: table
  source: model-written
  text: |
    6. Gita ( \(G\) ) and Hugo ( \(H\) ) compete in a game where one's gain is the other's loss. Gita's winnings are shown here.
    $$G \left( \begin{array} { r r r }
    & H &
    2 & 0 & 5
    8 & 1 & 9
    4 & 7 & 6
    \end{array} \right)$$
    - Justify cutting the table down to
    $$\left( \begin{array} { r r }
    8 & 1
    4 & 7
    \end{array} \right)$$ - Use this to say how each of them should play and what Gita can expect.
    (7)
  players: [Gita|G, Hugo|H]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, 0, 5]
  - [8, 1, 9]
  - [4, 7, 6]

- id: hardware-stores-cells-in-words
  family: table
  source: model-written
  text: |
    The payoff matrix below shows the daily profits of the only two hardware stores in a town.

    |  |  | Bolt Bros. |  |
    |  |  | Open Sunday | Close Sunday |
    | Hammond's | Open Sunday | Hammond's: $700, Bolt Bros.: $550 | Hammond's: $1,150, Bolt Bros.: $400 |
    |  | Close Sunday | Hammond's: $500, Bolt Bros.: $980 | Hammond's: $900, Bolt Bros.: $820 |

    (a) Does Hammond's have a dominant strategy? Explain using numbers.
    (b) Suppose the town starts charging $300 a day to any store that opens on Sunday. Redraw the matrix.
  players: [Hammond's, Bolt Bros.|Bolt Bros]
  strategies:
  - [Open Sunday, Close Sunday]
  - [Open Sunday, Close Sunday]
  payoffs:
  - - [700, 550]
    - [1150, 400]
  - - [500, 980]
    - [900, 820]

- id: matrix-given-column-by-column
  family: table
  source: model-written
  text: |
    Work out how both sides should mix, and what the row side wins on average, in a zero-sum game whose matrix has the following columns:{3,8},{7,1},{4,5},{10,0},{2,6}
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*', '*']
  payoffs:
  - [3, 7, 4, 10, 2]
  - [8, 1, 5, 0, 6]

- id: netball-captains-with-row-minima
  family: table
  source: model-written
  text: |
    5 Two netball captains, Bethan and Chloe, each choose one of three formations. The zero-sum game is represented by the following pay-off matrix for Bethan.

                Chloe
                X     Y     Z    Row min
    Bethan  P   3    −2     1     −2
            Q  −1     4    −5     −5
            R   2     0     6      0
    Col max     3     4     6

    (a) State the play-safe strategy for each captain. [2 marks]
    (b) Show that there is no stable solution. [1 mark]
    Turn over ►
  players: [Bethan, Chloe]
  strategies:
  - [P, Q, R]
  - [X, Y, Z]
  payoffs:
  - [3, -2, 1]
  - [-1, 4, -5]
  - [2, 0, 6]

- id: networks-with-margins-filled-in
  family: table
  source: model-written
  text: |
    Exhibit 12 shows a zero-sum contest between two TV networks. How should each one play, and what is the contest worth?

    Network 2 Row Minimum

    Network 1 7 3 9 3

    2 8 5 2

    6 4 1 1

    0 2 3 0

    Column Maximum 7 8 9
  players: [Network 1, Network 2]
  strategies:
  - ['*', '*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [7, 3, 9]
  - [2, 8, 5]
  - [6, 4, 1]
  - [0, 2, 3]

- id: phone-carriers-subscriber-share
  family: table
  source: model-written
  text: |
    Two mobile carriers are fighting over the same pool of subscribers. With help from consultants, each has drawn up several promotions for the autumn (e.g., free handsets, family bundles, roaming deals, etc.). Carrier M has shortlisted three and Carrier N four - the figures below are the expected movement in subscriber share (i.e., % of all contracts) for Carrier M after both carriers have committed to a promotion.
    Carrier N
    n1 n2 n3 n4
    Carrier M m1 1.2 -0.4 0 -3
    m2 -2.5 1 0.7 4
    m3 0.5 -1.8 2 -0.6
    a. Fill in the missing payoffs so that the table shows both carriers.
    b. Is any promotion dominant for either of them? Explain.
    c. Which promotions would you expect to see (supposing both are rational).
  players: [Carrier M, Carrier N]
  strategies:
  - [m1, m2, m3]
  - [n1, n2, n3, n4]
  payoffs:
  - [1.2, -0.4, 0, -3]
  - [-2.5, 1, 0.7, 4]
  - [0.5, -1.8, 2, -0.6]

- id: photo-of-a-class-test
  family: table
  source: model-written
  text: |
    Q.4. Attempt both parts. Marks: 12 a) Apply the rule of dominence to the table below & state the games value. 6 Marks Firm Y → Y1 Y2 Y3 Y4 Firm X ↓ X1 15 6 11 20 X2 13 3 9 17 X3 8 14 16 10 b) Distinguish between PERT and CPM with a example. 6 Marks MGT 412: DECISION SCIENCE Marks: 8 0.5. Fill in the blanks. (02 Marks each) 8 Marks
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [X1, X2, X3]
  - [Y1, Y2, Y3, Y4]
  payoffs:
  - [15, 6, 11, 20]
  - [13, 3, 9, 17]
  - [8, 14, 16, 10]

- id: printed-array-solver-complaint
  family: table
  source: model-written
  text: "I have this payoff table \n```\n[[ 0.  2. -3.  1. -2.]\n [-2.  0.  4. -1.  3.]\n [ 3. -4.  0.  2. -1.]\n [-1.  1.\
    \ -2.  0.  5.]\n [ 2. -3.  1. -5.  0.]]\n```\nand my script prints\n```\nUserWarning: \nSearch stopped after (12) pivots\
    \ with no result. Try\na different starting label.\n          \n  warn(message, UserWarning)\n```\nAs far as I can tell\
    \ the game is symmetric, so its value ought to be 0. My first guess was  `1/5  1/5  1/5  1/5  1/5`.\n"
  players: ['*', '*']
  strategies:
  - ['*', '*', '*', '*', '*']
  - ['*', '*', '*', '*', '*']
  payoffs:
  - [0, 2, -3, 1, -2]
  - [-2, 0, 4, -1, 3]
  - [3, -4, 0, 2, -1]
  - [-1, 1, -2, 0, 5]
  - [2, -3, 1, -5, 0]

- id: repeated-stag-hunt-averages
  family: table
  source: model-written
  text: |
    5. This question is about a variant of the Stag Hunt.
    H1/H2 S R
    S (8,8) (0,5)
    R (6,1) (3,4)
    a. ( 9 points) Shade the average payoffs that repeated play could sustain.
    b. ( 9 points) Design strategies under which hunter 1 averages 4.5 and hunter 2 averages 6.5
    in the long run. Check that nobody wants to devaite.
  players: [H1|Hunter 1, H2|Hunter 2]
  strategies:
  - [S, R]
  - [S, R]
  payoffs:
  - - [8, 8]
    - [0, 5]
  - - [6, 1]
    - [3, 4]

- id: saree-showrooms-pasted-down-page
  family: table
  source: model-written
  text: |
    Two saree showrooms compete for wedding season customers. Solve the game graphically, the pay-off to Showroom A being
    Showroom B
    B1
    B2
    B3
    B4
    Showroom A
    A1
    6
    -1
    4
    0
    A2
    -3
    7
    2
    5
    (Nov/Dec 2018, 10 marks)
  players: [Showroom A|A, Showroom B|B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3, B4]
  payoffs:
  - [6, -1, 4, 0]
  - [-3, 7, 2, 5]

- id: scanned-lp-question-p-against-q
  family: table
  source: model-written
  text: |
    4. Players \(P\) and \(Q\) play a zero-sum game worth \(W\). The table lists what \(P\) wins.
    | \cline { 3 - 6 }
    \multicolumn{2}{l|}{} | \(Q\) |
    | \cline { 2 - 6 }
    \multicolumn{2}{l|}{} | I | II | III | IV |
    | \multirow{2}{*}{\(P\)} | I | - 5 | 8 | \({ } ^ { - } 7\) | 2 |
    | \cline { 2 - 6 } | II | 9 | \({ } ^ { - } 3\) | 4 | - 6 |
    Set up a linear program from which \(Q\) could read off her best mix.
    - Make every entry positive and express the adjusted value, \(w\), using \(W\).
    - Say what each variable stands for.
    - Give the objective and all inequalities.
  players: [Player P|P, Player Q|Q]
  strategies:
  - [I, II]
  - [I, II, III, IV]
  payoffs:
  - [-5, 8, -7, 2]
  - [9, -3, 4, -6]

- id: separate-matrices-for-row-and-column
  family: table
  source: model-written
  text: |2
            \item A bimatrix game is specified by:

                \[
                    U_r=
    \begin{pmatrix}
    6 & 0 & -5 \\
    -4 & 7 & 1 \\
    \end{pmatrix}
    \qquad
                U_c=
    \begin{pmatrix}
    -1 & 8 & 3 \\
    5 & -6 & 9 \\
    \end{pmatrix}
    \]

            Decide, showing your working, whether each profile is an
                equilibrium:
                \begin{enumerate}
                    \item \(x=(0, 1)\) with \(y=(0, 0, 1)\)
                    \item \(x=(3/4, 1/4)\) with \(y=(2/7, 5/7, 0)\)
                \end{enumerate}
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [6, -1]
    - [0, 8]
    - [-5, 3]
  - - [-4, 5]
    - [7, -6]
    - [1, 9]

- id: serve-and-return-homework
  family: table
  source: model-written
  text: |
    1. No cell of the table below is an equilibrium (best replies were underlined in the handout), so look for one in mixed strategies.
    Early       Late
    Wide    12, 3       5, 8
    Body 2,9         11, 6
    You need mixes that leave the other side indifferent.
    2. Write down your birth year
    3. Invent another 2x2 table with no pure equilibrium, taking the last digit of that year as what Row receives at (Wide, Early) and the first digit as what column receives there.
    4. Solve your own table and plot both reply curves.
  players: ['*', '*']
  strategies:
  - [Wide, Body]
  - [Early, Late]
  payoffs:
  - - [12, 3]
    - [5, 8]
  - - [2, 9]
    - [11, 6]

- id: teams-x-and-y-pasted-down-the-page
  family: table
  source: model-written
  text: |
    3. Two teams meet in a contest whose gains table is
    Team `Y`
    `Y_1`
    `Y_2`
    Team `X`
    `X_1`
    5
    -3
    `X_2`
    -7
    8
    `X_3`
    0
    -1
    work out how teams X and Y should play. Give the game's value too. Has it a saddle point?
  players: [Team X|X, Team Y|Y]
  strategies:
  - [X1, X2, X3]
  - [Y1, Y2]
  payoffs:
  - [5, -3]
  - [-7, 8]
  - [0, -1]

- id: transport-corporation-union-cost-table
  family: table
  source: model-written
  text: |
    Q.6 (a) Define saddle point. [2]
    (b) A State Transport Corporation with 4,200 buses is negotiating with its drivers' Union. The table gives the daily wage increase (in Rs.) won by the Union for each pair of strategies.

                      Corporation
    Union        C1    C2    C3    C4
    U1           40    27    22    55
    U2           45    34    30    32
    U3           60    18    25    15

    Which strategy should each side adopt? What is the value of the game? [8] CO4 L3
  players: [Union|Drivers' Union, Corporation|State Transport Corporation]
  strategies:
  - [U1, U2, U3]
  - [C1, C2, C3, C4]
  payoffs:
  - [40, 27, 22, 55]
  - [45, 34, 30, 32]
  - [60, 18, 25, 15]

- id: two-armies-dominance
  family: table
  source: model-written
  text: |
    (b) Strike out dominated rows and columns, then find the value:
    Army Q
    | Q1 | Q2 | Q3 | |
    |---|---|---|---|
    | P1 | 9 | -4 | 5 |
    | P2 | 11 | 0 | 14 |
    | P3 | -6 | 8 | 3 |
    | P4 | 7 | 10 | -1 |
    Army P
  players: [Army P|P, Army Q|Q]
  strategies:
  - [P1, P2, P3, P4]
  - [Q1, Q2, Q3]
  payoffs:
  - [9, -4, 5]
  - [11, 0, 14]
  - [-6, 8, 3]
  - [7, 10, -1]

- id: two-firms-html-table-copied
  family: table
  source: model-written
  text: |
    4.) A 3x2 game has the payoffs listed here
    |
    F2
    |
    In
    |
    Out
    |
    F1
    |
    Hi
    |
    5,9
    |
    2,4
    |
    Mid
    |
    8,1
    |
    6,3
    |
    Lo
    |
    0,7
    |
    9,2
    |
    a) Can any strategy be deleted as strictly dominated? Is just one cell left?
    b) Locate the Nash equilibria, if any.
    c) Could the same thing happen in a 2x2 table? Explain?
  players: [F1, F2]
  strategies:
  - [Hi, Mid, Lo]
  - [In, Out]
  payoffs:
  - - [5, 9]
    - [2, 4]
  - - [8, 1]
    - [6, 3]
  - - [0, 7]
    - [9, 2]

- id: typeset-paper-players-r-and-c
  family: table
  source: model-written
  text: |
    7. The table gives the winnings of player $R$ in a zero-sum game against player $C$.

    \begin{center}
    \begin{tabular}{ l l | r r r }
     &  & \multicolumn{3}{c}{$C$} \\
     &  & I & II & III \\
    \hline
    \multirow{4}{*}{$R$} & I & 3 & - 6 & 8 \\
     & II & - 9 & - 7 & 0 \\
     & III & 5 & 2 & 4 \\
     & IV & 7 & - 3 & - 8 \\
    \end{tabular}
    \end{center}
    \begin{enumerate}[label=(\roman*)]
    \item Which row and which column are play-safe?
    \item Decide, with a reason, whether the game is stable.
    \item How much should $C$ expect to win?
    \end{enumerate}

    \hfill \mbox{\textit{Mock paper 3 2016 Q7 [9]}}
  players: [Player R|R, Player C|C]
  strategies:
  - [I, II, III, IV]
  - [I, II, III]
  payoffs:
  - [3, -6, 8]
  - [-9, -7, 0]
  - [5, 2, 4]
  - [7, -3, -8]

- id: unequal-fishing-fleets
  family: table
  source: model-written
  text: |
    Rivals who share a fishery need not be anything like the same size. Take a bay with a big operator (Fleet X) and a little one (Fleet Y), whose earnings appear in the box in . Fleet Y keeps to the quota with Fleet X Fleet Y overfishes by sending more boats Fleet X keeps to the quota with Fleet Y X earns \$4,200, Y earns \$600 X earns \$3,500, Y earns \$950 Fleet X overfishes by sending more boats X earns \$4,450, Y earns \$250 X earns \$1,900, Y earns \$130 If both fleets can see these figures, how would you expect them to behave?
  players: [Fleet X|X, Fleet Y|Y]
  strategies:
  - [Keeps to the quota, Overfishes|Overfishes by sending more boats]
  - [Keeps to the quota, Overfishes|Overfishes by sending more boats]
  payoffs:
  - - [4200, 600]
    - [3500, 950]
  - - [4450, 250]
    - [1900, 130]
  known_gap: true

- id: wheat-tariff-slash-separated-cells
  family: table
  source: model-written
  text: |
    Question 4 (2 points)
    Norland and Sudmark each set a policy on imported wheat. Each cell shows Norland's gain / Sudmark's gain, in billions.

                              Sudmark
                      Free trade    Quota     Tariff
    Norland  Free trade  30 / 28    14 / 31    8 / 35
             Tariff      36 / 6     18 / 11   15 / 13

    True or false: Quota is a strictly dominated strategy for Sudmark.
    ( ) True
    ( ) False
  players: [Norland, Sudmark]
  strategies:
  - [Free trade, Tariff]
  - [Free trade, Quota, Tariff]
  payoffs:
  - - [30, 28]
    - [14, 31]
    - [8, 35]
  - - [36, 6]
    - [18, 11]
    - [15, 13]

- id: worksheet-stay-or-go-lanes
  family: table
  source: model-written
  text: "### Worksheet 2: Equilibria & Efficiency\n\nMark each equilibrium of this game, then each efficient cell.\nHint:\
    \ a cell is efficient when no other cell helps somebody while hurting nobody.\n\n      | Stay  | Wait  | Go    |\n------|-------|-------|-------|\n\
    Fast\t| 6,2\t | 0,5   | 7,7\t  |\nSlow  | 4,9   | 3,1\t | 8,0\t  |\n"
  players: ['*', '*']
  strategies:
  - [Fast, Slow]
  - [Stay, Wait, Go]
  payoffs:
  - - [6, 2]
    - [0, 5]
    - [7, 7]
  - - [4, 9]
    - [3, 1]
    - [8, 0]

- id: container-ports-nested-list
  family: table
  source: model-written
  text: |
    hi, for my OR assignment two ports fight over container traffic, Eastport is rows (dredge, new cranes, cut fees) and Westhaven is columns (rail link, cut fees). payoff to Eastport in thousand TEU:
    A = [[14, -6], [5, 9], [-2, 3]]
    I got value 5 but the answer key says its wrong. is the third row dominated?
  players: [Eastport, Westhaven]
  strategies:
  - [Dredge, New cranes, Cut fees]
  - [Rail link, Cut fees]
  payoffs:
  - [14, -6]
  - [5, 9]
  - [-2, 3]

- id: fertiliser-dealers-roman-labels-page-break
  family: table
  source: model-written
  text: |
    7. b) Two fertiliser dealers P and Q have four and three sales schemes respectively. Reduce the follow-
    ing game by dominance property and solve it. Entries are gains of P.
    Dealer Q
    I II III
    Dealer P I 2 –4 6
    II 5 1 3
    Page 3 of 4 P.T.O.
    III –1 7 0
    IV 4 0 –2
    OR
    8. Explain the terms balking and reneging in a queue.
  players: [Dealer P|P, Dealer Q|Q]
  strategies:
  - [I, II, III, IV]
  - [I, II, III]
  payoffs:
  - [2, -4, 6]
  - [5, 1, 3]
  - [-1, 7, 0]
  - [4, 0, -2]

- id: orchard-spraying-costs-ascii-grid
  family: table
  source: model-written
  text: |
    Lecture 7: Externalities between farms (slide 12/30)
    Entries are annual COSTS in £000 (Ashdown, Birley). Each farm wants its own cost as low as possible.

                          Birley
                   +---------+-------------+
                   | Spray   | Don't spray |
    Ashdown Spray  | 5, 6    | 9, 4        |
      Don't spray  | 3, 10   | 12, 14      |
                   +---------+-------------+

    • Best responses?
    • Would a £2,000 subsidy for spraying help?
  players: [Ashdown, Birley]
  strategies:
  - [Spray, Don't spray]
  - [Spray, Don't spray]
  payoffs:
  - - [-5, -6]
    - [-9, -4]
  - - [-3, -10]
    - [-12, -14]

- id: penalty-kick-latex-array
  family: table
  source: model-written
  text: |
    Problem 2 (15 pts). Data on 1,150 penalties give the following scoring probabilities. The Kicker picks the row and wants to score; the Keeper picks the column and wants to prevent it.
    \[
    \begin{array}{c|ccc}
     & \text{Left} & \text{Stay} & \text{Right} \\ \hline
    \text{Left} & 0.61 & 0.93 & 0.95 \\
    \text{Middle} & 0.88 & 0.12 & 0.86 \\
    \text{Right} & 0.92 & 0.91 & 0.57
    \end{array}
    \]
    (a) Show that there is no pure equilibrium. (b) If the Keeper never stays, what should the Kicker do?
  players: [Kicker, Keeper]
  strategies:
  - [Left, Middle, Right]
  - [Left, Stay, Right]
  payoffs:
  - [0.61, 0.93, 0.95]
  - [0.88, 0.12, 0.86]
  - [0.92, 0.91, 0.57]

- id: petrol-stations-two-separate-tables
  family: table
  source: model-written
  text: |
    Two petrol stations face each other across the A49. In both tables Northgate chooses the row and Southway the column.

    Northgate's weekly profit (£00)
              High   Low
    High       64     25
    Low        78     41

    Southway's weekly profit (£00)
              High   Low
    High       58     70
    Low        22     37

    (i) Combine these into a single pay-off matrix. (2)
    (ii) Discuss whether tacit collusion is likely to last. (8)
  players: [Northgate, Southway]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [64, 58]
    - [25, 70]
  - - [78, 22]
    - [41, 37]

- id: pitcher-batter-rows-as-lines
  family: table
  source: model-written
  text: |
    12. Baseball. A batter guesses which pitch is coming while the pitcher decides what to throw. The batter's averages are given in the matrix, whose columns are the pitcher's choices Fastball, Slider, and Changeup.
    Guess fastball: .380 .190 .210
    Guess slider: .220 .340 .250
    Guess changeup: .160 .240 .410
    (A) Find the expected average if both players use each option 1/3 of the time. (B) Is the game strictly determined?
  players: [Batter, Pitcher]
  strategies:
  - [Guess fastball|Fastball, Guess slider|Slider, Guess changeup|Changeup]
  - [Fastball, Slider, Changeup]
  payoffs:
  - [0.38, 0.19, 0.21]
  - [0.22, 0.34, 0.25]
  - [0.16, 0.24, 0.41]

- id: primary-candidates-vote-share-csv
  family: table
  source: model-written
  text: |
    Exercise 9. Okafor and Reyes are the only candidates in a primary. Each picks one region for the last bus tour. The spreadsheet shows Okafor's percentage of the vote (Okafor's choices are in the rows); Reyes gets the rest.

    ,Coast,Valley,Hills
    Coast,51,46,58
    Valley,55,52,54
    Hills,43,49,50

    Eliminate dominated strategies. Who wins, and by how much?
  players: [Okafor, Reyes]
  strategies:
  - [Coast, Valley, Hills]
  - [Coast, Valley, Hills]
  payoffs:
  - [51, 46, 58]
  - [55, 52, 54]
  - [43, 49, 50]

- id: tenant-and-landlord-rent-review
  family: table
  source: model-written
  note: Entries are rent rises, a cost to the bakery on the rows, so their signs flip.
  text: |
    Omar’s bakery is at the moment in talks with its landlord over next years lease.
    Plus sign rent goes up while minus sign mean rent comes down. Which strategies is best for the bakery and also the landlord? How much is the game worth?

    L1 l2 l3
    T1 +0.35 -0.12 +0.40
    bakery T2 +0.10 +0.22 -0.05
    T3 -0.30 +0.45 +0.6
  players: [Bakery|Omar's bakery, Landlord]
  strategies:
  - [T1, T2, T3]
  - [L1, L2, L3]
  payoffs:
  - [-0.35, 0.12, -0.4]
  - [-0.1, -0.22, 0.05]
  - [0.3, -0.45, -0.6]
  known_gap: true

- id: roman-labels-space-separated
  family: table
  source: model-written
  text: |
    Q.5 (a) Using the principle of dominance solve the game whose pay-off matrix to player A is given under : [7M] [CO4]
    Player B
    I II III IV
    Player A I 14 6 11 9
    II 8 3 10 2
    III 5 13 7 16
    (b) Explain the terms (i) pure strategy (ii) fair game. [3M]
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III, IV]
  payoffs:
  - [14, 6, 11, 9]
  - [8, 3, 10, 2]
  - [5, 13, 7, 16]

- id: taco-trucks-markdown-pairs
  family: table
  source: model-written
  text: |
    Two taco trucks park on the same block. The table gives daily profit; the first number in each cell belongs to El Rayo.

    | | La Luna: $3 tacos | La Luna: $5 tacos |
    |:--|:-:|:-:|
    | **El Rayo: $3 tacos** | $220, $190 | $410, $90 |
    | **El Rayo: $5 tacos** | $110, $380 | $330, $300 |

    a) Does El Rayo have a dominant strategy? b) What would the owners do if they could sign a binding contract?
  players: [El Rayo, La Luna]
  strategies:
  - [$3 tacos|$3|3, $5 tacos|$5|5]
  - [$3 tacos|$3|3, $5 tacos|$5|5]
  payoffs:
  - - [220, 190]
    - [410, 90]
  - - [110, 380]
    - [330, 300]

- id: latex-tabular-rowena
  family: table
  source: model-written
  text: |
    \item Rowena and Callum play a zero-sum game, represented by the following pay-off matrix for Rowena.
    \begin{center}
    \begin{tabular}{|l|c|c|c|}
    \hline
     & Callum plays X & Callum plays Y & Callum plays Z \\ \hline
    Rowena plays P & $-4$ & 2 & 6 \\ \hline
    Rowena plays Q & 3 & $-1$ & $-5$ \\ \hline
    \end{tabular}
    \end{center}
    (a) Verify that there is no stable solution. \hfill (2)
    (b) Find Rowena's best strategy. \hfill (7)
  players: [Rowena, Callum]
  strategies:
  - [P, Q]
  - [X, Y, Z]
  payoffs:
  - [-4, 2, 6]
  - [3, -1, -5]

- id: numpy-array-forum
  family: table
  source: model-written
  text: |
    linprog gives me a negative game value, is that even allowed?

    My zero sum game (row player maximizes) is
    M = np.array([[-2, 1, -6],
                  [0, -3, 4],
                  [-5, 2, -1]])
    I tried adding 7 to everything like the TA said and now I'm more confused. What should the optimal mix be for the original?
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [-2, 1, -6]
  - [0, -3, 4]
  - [-5, 2, -1]

- id: slide-with-margins
  family: table
  source: model-written
  text: |
    Slide 14 — Finding a saddle point
    Entries: ratings points won by Channel Nine from Channel Four

                         Channel Four
    Channel Nine    Drama   Quiz   Film   Row min
    News              4      -2      1      -2
    Comedy            6       3      5       3
    Reality          -1       0      8      -1
    Column max        6       3      8

    ▸ maximin = minimax = 3
    ▸ Why would neither side deviate?
  players: [Channel Nine, Channel Four]
  strategies:
  - [News, Comedy, Reality]
  - [Drama, Quiz, Film]
  payoffs:
  - [4, -2, 1]
  - [6, 3, 5]
  - [-1, 0, 8]

- id: cells-down-the-page-named
  family: table
  source: model-written
  text: |
    Refer to the payoff matrix below for two lumber mills.
    Birchco
    Expand
    Hold
    Alderco
    Expand
    Alderco earns $14
    Birchco earns $12
    Alderco earns $25
    Birchco earns $9
    Hold
    Alderco earns $10
    Birchco earns $23
    Alderco earns $20
    Birchco earns $18
    In the Nash equilibrium, how much does Birchco earn?
    Select one: a. $9 b. $12 c. $18 d. $23
  players: [Alderco, Birchco]
  strategies:
  - [Expand, Hold]
  - [Expand, Hold]
  payoffs:
  - - [14, 12]
    - [25, 9]
  - - [10, 23]
    - [20, 18]

- id: ascii-box-bimatrix
  family: table
  source: model-written
  text: |
    Problem 2. Apply iterated deletion of strictly dominated strategies.

                       Player 2
                  Left     Centre    Right
               +--------+---------+--------+
          Top  |  4, 7  |  1, 2   |  0, 5  |
    Player 1   +--------+---------+--------+
        Bottom |  3, 0  |  6, -1  |  2, 8  |
               +--------+---------+--------+

    What survives?
  players: [Player 1, Player 2]
  strategies:
  - [Top, Bottom]
  - [Left, Centre, Right]
  payoffs:
  - - [4, 7]
    - [1, 2]
    - [0, 5]
  - - [3, 0]
    - [6, -1]
    - [2, 8]

- id: csv-long-form
  family: table
  source: model-written
  text: |
    Exported this from our class spreadsheet, need the equilibria before Friday:

    Supplier,Retailer,Supplier payoff,Retailer payoff
    Rush,Stock up,7,9
    Rush,Run lean,2,6
    Standard,Stock up,5,3
    Standard,Run lean,4,8
  players: [Supplier, Retailer]
  strategies:
  - [Rush, Standard]
  - [Stock up, Run lean]
  payoffs:
  - - [7, 9]
    - [2, 6]
  - - [5, 3]
    - [4, 8]

- id: one-line-flattened
  family: table
  source: model-written
  text: |
    Solve the following 4 × 2 game by graphical method. Firm Q Q1 Q2 Firm P P1 –3 7 P2 5 1 P3 2 4 P4 6 –4 Also state the value of game to Firm P. (Nov/Dec 2017, 8 marks)
  players: [Firm P|P, Firm Q|Q]
  strategies:
  - [P1, P2, P3, P4]
  - [Q1, Q2]
  payoffs:
  - [-3, 7]
  - [5, 1]
  - [2, 4]
  - [6, -4]

- id: two-separate-tables
  family: table
  source: model-written
  text: |
    The Treasury picks a row and the Bank picks a column, at the same time.

    Treasury's payoffs:
              Raise   Cut
    Spend       3      9
    Save        1      6

    Bank's payoffs:
              Raise   Cut
    Spend       4      2
    Save        7      8

    Combine these into one bimatrix and find the equilibrium. Is it Pareto efficient?
  players: [Treasury, Bank]
  strategies:
  - [Spend, Save]
  - [Raise, Cut]
  payoffs:
  - - [3, 4]
    - [9, 2]
  - - [1, 7]
    - [6, 8]

- id: pmatrix-fractions
  family: table
  source: model-written
  text: |
    Exercise 3.2. Find the value and a pair of optimal strategies for the matrix game
    \[ A = \begin{pmatrix} \frac{1}{2} & -1 & 2 \\ -\frac{3}{4} & 3 & 0 \end{pmatrix}. \]
    Hint: one column may be discarded.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1/2, -1, 2]
  - [-3/4, 3, 0]

- id: months-in-jail-table
  family: table
  source: model-written
  text: "Vic and Wanda were picked up for fencing stolen bikes. The table shows the months in jail that each will serve (Vic's\
    \ months, Wanda's months). Naturally both want as little jail as possible.\n\n\tWanda talks\tWanda stays quiet\nVic talks\t\
    (14, 14)\t(2, 30)\nVic stays quiet\t(26, 1)\t(5, 5)\n\nWhat happens?\n"
  players: [Vic, Wanda]
  strategies:
  - [Talks|Talk, Stays quiet|Stay quiet|Quiet]
  - [Talks|Talk, Stays quiet|Stay quiet|Quiet]
  payoffs:
  - - [-14, -14]
    - [-2, -30]
  - - [-26, -1]
    - [-5, -5]

- id: html-table-sea-patrol
  family: table
  source: model-written
  text: |
    <p>A trawler and a patrol boat each choose a fishing ground. The table gives the trawler's expected gain in tonnes; the game is zero-sum.</p>
    <table><tr><th>Trawler \ Patrol</th><th>Bank</th><th>Reef</th><th>Sound</th></tr>
    <tr><td>Bank</td><td>-8</td><td>12</td><td>12</td></tr>
    <tr><td>Reef</td><td>7</td><td>-5</td><td>7</td></tr>
    <tr><td>Sound</td><td>4</td><td>4</td><td>-2</td></tr></table>
    <p>Write down the trawler's linear programme.</p>
  players: [Trawler, Patrol|Patrol boat]
  strategies:
  - [Bank, Reef, Sound]
  - [Bank, Reef, Sound]
  payoffs:
  - [-8, 12, 12]
  - [7, -5, 7]
  - [4, 4, -2]

- id: rows-typed-in-a-post
  family: table
  source: model-written
  text: |
    sorry cant upload a pic so typing it out. Ana picks the row, Bo picks the column, Ana's payoff first
    columns are L, M, R
    row U: (2,5) (0,0) (7,1)
    row D: (1,1) (4,3) (6,2)
    i got (U,L) and (D,M) but the answer key says theres 3 equilibria?? where is the third
  players: [Ana, Bo]
  strategies:
  - [U, D]
  - [L, M, R]
  payoffs:
  - - [2, 5]
    - [0, 0]
    - [7, 1]
  - - [1, 1]
    - [4, 3]
    - [6, 2]

- id: table-split-by-page-footer
  family: table
  source: model-written
  text: |
    7. Two sweet shops, Bikaner House and Madhuram, plan their Diwali pro-
    motion. The gain of Bikaner House (Rs. '000), which is the loss of Madhu-
    ram, is tabulated below.
                         Madhuram
    Bikaner House   Hampers   Coupons   Hoardings
    Hampers            25       -10        40
    Coupons            15        20        30
    MBA-204                 Page 3 of 4                 P.T.O.
    Hoardings         -35         5        10
    Determine the optimal strategies for both the shops.
  players: [Bikaner House, Madhuram]
  strategies:
  - [Hampers, Coupons, Hoardings]
  - [Hampers, Coupons, Hoardings]
  payoffs:
  - [25, -10, 40]
  - [15, 20, 30]
  - [-35, 5, 10]

- id: bracket-glyph-matrix
  family: table
  source: model-written
  text: |
    12. (b) For the game with the following pay off matrix determine the optimum strategies and the value of the game :
              Player B
             ⎡ 8  −3 ⎤
    Player A ⎣ −4  6 ⎦
    Or
    (c) Write a note on the assumptions made in queueing theory.
  players: [Player A|A, Player B|B]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [8, -3]
  - [-4, 6]

- id: slash-cells-cable-firms
  family: table
  source: model-written
  text: |
    Table 3. Annual profits in $ millions, shown as Vantage / Northline

    Vantage's choice      Northline bundles      Northline unbundles
    Bundle                    31 / 28                 44 / 17
    Unbundle                  22 / 39                 36 / 35

    17. According to Table 3, the outcome if the firms do not collude is ______.
  players: [Vantage, Northline]
  strategies:
  - [Bundle, Unbundle]
  - [Bundle|Bundles, Unbundle|Unbundles]
  payoffs:
  - - [31, 28]
    - [44, 17]
  - - [22, 39]
    - [36, 35]

- id: mathjax-array-pairs
  family: table
  source: model-written
  text: |
    Can a mixed strategy dominate a pure one here?

    I'm self-studying and came across this game (player 1 chooses rows, player 2 columns):
    $$\begin{array}{c|cc} & \ell & r \\ \hline T & 5,1 & 0,2 \\ M & 2,4 & 2,0 \\ B & 0,3 & 6,1 \end{array}$$
    Neither $T$ nor $B$ dominates $M$, yet the solution deletes $M$. What am I missing?
    asked 2 hours ago · 41 views
  players: [Player 1, Player 2]
  strategies:
  - [T, M, B]
  - [l|ell|ℓ, r]
  payoffs:
  - - [5, 1]
    - [0, 2]
  - - [2, 4]
    - [2, 0]
  - - [0, 3]
    - [6, 1]

- id: matlab-semicolons
  family: table
  source: model-written
  text: |
    Lab 6, task 2. The attacker (rows) and the defender (columns) play the zero-sum game G = [0 4 -2 3; 5 -1 2 -3; -4 2 6 1], entries being the attacker's gain. Formulate both LPs and check that the optimal values agree to 4 d.p.
  players: [Attacker, Defender]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [0, 4, -2, 3]
  - [5, -1, 2, -3]
  - [-4, 2, 6, 1]

- id: payoff-to-column-player
  family: table
  source: model-written
  text: |
    Hamish and Isla play a zero-sum game. Note carefully that the table gives the number of points that Isla wins.

    |              | Isla: D | Isla: E | Isla: F |
    |--------------|---------|---------|---------|
    | Hamish: A    | 3       | -2      | 5       |
    | Hamish: B    | -1      | 4       | 0       |

    Find Isla's play-safe strategy. [2 marks]
  players: [Isla, Hamish]
  strategies:
  - [D, E, F]
  - [A, B]
  payoffs:
  - [3, -1]
  - [-2, 4]
  - [5, 0]
  note: The table shows Isla's payoff, so she is the row player.

- id: tabbed-strategy-descriptions
  family: table
  source: model-written
  text: "Two political parties are fighting a by-election. Gain in votes (in hundreds) for Party Alpha is as under. Loss of\
    \ one is gain of other.\n\tParty Beta\nParty Alpha\tDoor to door\tPublic rally\tSocial media\nDoor to door\t10\t-25\t\
    15\nPublic rally\t30\t20\t35\nSocial media\t-5\t0\t45\nFind saddle point. Which party is benefitted and by how much?\n"
  players: [Party Alpha|Alpha, Party Beta|Beta]
  strategies:
  - [Door to door, Public rally, Social media]
  - [Door to door, Public rally, Social media]
  payoffs:
  - [10, -25, 15]
  - [30, 20, 35]
  - [-5, 0, 45]

- id: starred-best-responses
  family: table
  source: model-written
  text: |
    Best-response method (stars mark best replies)

                        Tenant
                   Care       Neglect
    Landlord
      Repair      7*, 8*      1, 5
      Postpone    6, 2        3*, 4*

    → two cells with two stars
    → next slide: the mixed equilibrium
  players: [Landlord, Tenant]
  strategies:
  - [Repair, Postpone]
  - [Care, Neglect]
  payoffs:
  - - [7, 8]
    - [1, 5]
  - - [6, 2]
    - [3, 4]

- id: pairs-flattened-quiz
  family: table
  source: model-written
  text: |
    Question 9 2 pts Consider the game below, where Maya's payoff is listed first. Theo North South Maya East (12, 3) (5, 9) West (8, 8) (7, 2) What is the probability that Maya plays East in the mixed strategy Nash equilibrium? Group of answer choices 1/2 1/3 2/3 1/4
  players: [Maya, Theo]
  strategies:
  - [East, West]
  - [North, South]
  payoffs:
  - - [12, 3]
    - [5, 9]
  - - [8, 8]
    - [7, 2]

- id: one-number-per-line
  family: table
  source: model-written
  text: |
    Solve the game given below, in which the entries are gains to Company M.
    Company N
    N1
    N2
    N3
    Company M
    M1
    12
    −8
    4
    M2
    6
    9
    −2
    Use the method of sub-games.
  players: [Company M|M, Company N|N]
  strategies:
  - [M1, M2]
  - [N1, N2, N3]
  payoffs:
  - [12, -8, 4]
  - [6, 9, -2]

- id: box-drawing-percentages
  family: table
  source: model-written
  text: |
    The table records how often the server wins the point, by where she aims and which side the receiver covers.
    ┌──────────┬───────────────────────┐
    │          │       Receiver        │
    │ Server   │ Forehand  │ Backhand  │
    ├──────────┼───────────┼───────────┤
    │ Forehand │    52%    │    78%    │
    │ Backhand │    71%    │    58%    │
    └──────────┴───────────┴───────────┘
    What fraction of serves should go to the forehand?
  players: [Server, Receiver]
  strategies:
  - [Forehand, Backhand]
  - [Forehand, Backhand]
  payoffs:
  - [52, 78]
  - [71, 58]

- id: nashpy-two-arrays
  family: table
  source: model-written
  text: |
    support_enumeration only returns one equilibrium, bug?

    ```python
    A = [[3, 0, 5], [1, 4, 2]]   # row player's payoffs
    B = [[2, 6, 1], [7, 3, 0]]   # column player's payoffs
    game = nash.Game(A, B)
    ```
    I expected three. Could somebody solve it by hand so I can compare?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - - [3, 2]
    - [0, 6]
    - [5, 1]
  - - [1, 7]
    - [4, 3]
    - [2, 0]

- id: initials-in-cells
  family: table
  source: model-written
  text: |
    Greenland Foods (G) and Harvest Mart (H) are deciding on store size. Weekly profits:

    | | Harvest Mart: Big | Harvest Mart: Small |
    |---|---|---|
    | Greenland Foods: Big | H: −$2,000; G: −$1,500 | H: $3,000; G: $9,000 |
    | Greenland Foods: Small | H: $8,500; G: $2,500 | H: $5,000; G: $6,000 |

    Is there a first-mover advantage? Begin by finding the equilibria when they choose at the same time.
  players: [Greenland Foods|G, Harvest Mart|H]
  strategies:
  - [Big, Small]
  - [Big, Small]
  payoffs:
  - - [-1500, -2000]
    - [9000, 3000]
  - - [2500, 8500]
    - [6000, 5000]

- id: numbered-strategies-four-square
  family: table
  source: model-written
  text: |
    4 Leila and Morgan play a zero-sum game. The pay-off matrix for Leila is:
    Morgan plays 1 Morgan plays 2 Morgan plays 3 Morgan plays 4
    Leila plays 1 2 –5 0 3
    Leila plays 2 –1 4 –3 6
    Leila plays 3 1 –6 –2 2
    (a) Explain why Leila should never play 3. (1)
    (b) Formulate the reduced game as a linear programming problem. (5)
    (Total for Question 4 is 6 marks)
  players: [Leila, Morgan]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [2, -5, 0, 3]
  - [-1, 4, -3, 6]
  - [1, -6, -2, 2]

- id: cost-table-two-councils
  family: table
  source: model-written
  text: |
    Two councils on one estuary decide separately whether to dredge. The entries are annual costs
    in £m (Eastmouth's cost, Westmouth's cost), which each council seeks to minimise.

                               Westmouth
                           Dredge      Leave
    Eastmouth   Dredge     (4, 5)      (7, 2)
                Leave      (3, 8)      (9, 10)

    Find the pure-strategy Nash equilibria.
  players: [Eastmouth, Westmouth]
  strategies:
  - [Dredge, Leave]
  - [Dredge, Leave]
  payoffs:
  - - [-4, -5]
    - [-7, -2]
  - - [-3, -8]
    - [-9, -10]

- id: wiki-markup-lizards
  family: table
  source: model-written
  text: |
    Copied from our course wiki. Buyer is rows and Seller is columns, Buyer's payoff first.
    {| class="wikitable"
    ! !! Honest !! Swindle
    |-
    ! Trust
    | 4, 4 || −6, 7
    |-
    ! Verify
    | 2.5, 4 || −0.5, −3
    |}
    How do I get the probability that the Seller swindles?
  players: [Buyer, Seller]
  strategies:
  - [Trust, Verify]
  - [Honest, Swindle]
  payoffs:
  - - [4, 4]
    - [-6, 7]
  - - [2.5, 4]
    - [-0.5, -3]

- id: roman-labels-flat-paste
  family: table
  source: model-written
  text: |
    Q.4 (b) Solve the following game by using the principle of dominance : [7M] [CO3]
    Player B
    I II III IV
    Player A I 14 6 -2 9
    II 11 8 7 10
    III 3 -5 4 12
    P.T.O.
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III, IV]
  payoffs:
  - [14, 6, -2, 9]
  - [11, 8, 7, 10]
  - [3, -5, 4, 12]

- id: food-trucks-markdown-pairs
  family: table
  source: model-written
  text: |
    Two food trucks pick a place to park. Daily profits are below (Taco Tia's is listed first).

    | | **Bao Bros: Campus** | **Bao Bros: Downtown** |
    |:--|:--:|:--:|
    | **Taco Tia: Campus** | $210, $180 | $460, $520 |
    | **Taco Tia: Downtown** | $540, $390 | $300, $270 |

    a) Does either truck have a dominant strategy? b) Circle every Nash equilibrium.
  players: [Taco Tia, Bao Bros]
  strategies:
  - [Campus, Downtown]
  - [Campus, Downtown]
  payoffs:
  - - [210, 180]
    - [460, 520]
  - - [540, 390]
    - [300, 270]

- id: latex-tabular-nadia-owen
  family: table
  source: model-written
  text: |
    Nadia and Owen play a zero-sum game, represented by the following pay-off matrix for Nadia.
    \begin{tabular}{|c|c|c|c|}
    \hline
     & Owen plays X & Owen plays Y & Owen plays Z \\ \hline
    Nadia plays P & $-3$ & 2 & 6 \\ \hline
    Nadia plays Q & 5 & $-1$ & $-4$ \\ \hline
    \end{tabular}
    (a) Verify that there is no stable solution. (2)
    (b) Find Nadia's best strategy. (7)
  players: [Nadia, Owen]
  strategies:
  - [P, Q]
  - [X, Y, Z]
  payoffs:
  - [-3, 2, 6]
  - [5, -1, -4]

- id: matlab-matrix-forum
  family: table
  source: model-written
  text: |
    Trying to use linprog on a zero sum game and I keep getting infeasible. My payoff matrix (row player maximises) is A = [2 -6 1; -3 4 0; 5 -2 -7]; I already tried adding 8 to everything. What are the optimal strategies for the original game supposed to be?
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -6, 1]
  - [-3, 4, 0]
  - [5, -2, -7]

- id: orchards-cells-in-words
  family: table
  source: model-written
  text: "Table 17-9. Two orchards decide how much cider to press.\n\n\tMillbrook: Small batch\tMillbrook: Large batch\nFoxglove:\
    \ Small batch\tFoxglove earns $18, Millbrook earns $16\tFoxglove earns $7, Millbrook earns $23\nFoxglove: Large batch\t\
    Foxglove earns $25, Millbrook earns $5\tFoxglove earns $11, Millbrook earns $10\n\nRefer to Table 17-9. In the Nash equilibrium\
    \ Foxglove earns\nA) $7  B) $11  C) $18  D) $25\n"
  players: [Foxglove, Millbrook]
  strategies:
  - [Small batch|Small, Large batch|Large]
  - [Small batch|Small, Large batch|Large]
  payoffs:
  - - [18, 16]
    - [7, 23]
  - - [25, 5]
    - [11, 10]

- id: ascii-box-regulator
  family: table
  source: model-written
  text: |
    Slide 14 — Inspection game

                        Factory
                  +----------+----------+
                  |  Filter  |   Dump   |
        +---------+----------+----------+
        | Visit   |  (-1, 2) |  (4, -8) |
        +---------+----------+----------+
        | Stay in |  (1, 2)  |  (-6, 5) |
        +---------+----------+----------+
    Rows: Regulator. Payoffs are (Regulator, Factory).
    No pure NE → look for a mixed one
  players: [Regulator, Factory]
  strategies:
  - [Visit, Stay in]
  - [Filter, Dump]
  payoffs:
  - - [-1, 2]
    - [4, -8]
  - - [1, 2]
    - [-6, 5]

- id: soap-firms-with-minima
  family: table
  source: model-written
  text: |
    Illustration 7. The gains of firm Neem against firm Tulsi are tabulated, with the working already begun.

    Neem \ Tulsi   Coupons   Hoardings   Free gift   Row min
    Coupons          12         -8          4          -8
    Hoardings        15          6          9           6
    Free gift        -2          3         20          -2
    Col max          15          6         20

    Complete the solution and state the value of the game.
  players: [Neem|Firm Neem, Tulsi|Firm Tulsi]
  strategies:
  - [Coupons, Hoardings, Free gift]
  - [Coupons, Hoardings, Free gift]
  payoffs:
  - [12, -8, 4]
  - [15, 6, 9]
  - [-2, 3, 20]

- id: one-cell-per-line-bimatrix
  family: table
  source: model-written
  text: |
    Consider the simultaneous game below
    Player 2
    Left
    Centre
    Right
    Player 1
    Up
    3, 8
    0, 2
    6, 5
    Down
    1, 0
    4, 7
    9, 3
    Which strategies survive iterated deletion of strictly dominated strategies?
  players: [Player 1, Player 2]
  strategies:
  - [Up, Down]
  - [Left, Centre, Right]
  payoffs:
  - - [3, 8]
    - [0, 2]
    - [6, 5]
  - - [1, 0]
    - [4, 7]
    - [9, 3]

- id: csv-long-form-airlines
  family: table
  source: model-written
  text: |
    I exported the case from our spreadsheet, one line per scenario. Can anyone find the equilibrium? Profits in $m.

    Skylark,Borealis,Skylark profit,Borealis profit
    Bag fee,Bag fee,48,41
    Bag fee,Free bags,22,50
    Free bags,Bag fee,57,19
    Free bags,Free bags,31,28
  players: [Skylark, Borealis]
  strategies:
  - [Bag fee, Free bags]
  - [Bag fee, Free bags]
  payoffs:
  - - [48, 41]
    - [22, 50]
  - - [57, 19]
    - [31, 28]

- id: two-separate-matrices-farm
  family: table
  source: model-written
  text: |
    A Farmer (rows) and a Miller (columns) sign their contracts independently.

    Farmer's payoffs:
             Spot  Forward
    Wheat     6      4
    Barley    2      7

    Miller's payoffs:
             Spot  Forward
    Wheat     3      5
    Barley    8      1

    Combine these into one bimatrix and compute the mixed equilibrium.
  players: [Farmer, Miller]
  strategies:
  - [Wheat, Barley]
  - [Spot, Forward]
  payoffs:
  - - [6, 3]
    - [4, 5]
  - - [2, 8]
    - [7, 1]

- id: pmatrix-with-fractions
  family: table
  source: model-written
  text: |
    Exercise 2.3. Player I chooses a row and Player II a column of
    \[ M=\begin{pmatrix} \frac{1}{2} & -1 & 3 \\ -\frac{3}{4} & 2 & 0 \end{pmatrix}, \]
    and II pays I the entry chosen. Determine val(M).
  players: [Player I|I, Player II|II]
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1/2, -1, 3]
  - [-3/4, 2, 0]

- id: prison-years-table-slashes
  family: table
  source: model-written
  text: |
    Lefty and Mack are questioned separately about a warehouse fire. The table shows years in prison (Lefty's / Mack's), so smaller is better.

                     Mack talks    Mack stays quiet
    Lefty talks         6 / 7          1 / 12
    Lefty stays quiet  11 / 0          2 / 3

    What will they do?
  players: [Lefty, Mack]
  strategies:
  - [Talk|Talks, Stay quiet|Stays quiet|Quiet]
  - [Talk|Talks, Stay quiet|Stays quiet|Quiet]
  payoffs:
  - - [-6, -7]
    - [-1, -12]
  - - [-11, 0]
    - [-2, -3]

- id: single-line-four-by-two
  family: table
  source: model-written
  text: |
    7 a) Use graphical method to solve the 4 x 2 game whose pay off to A is: B1 B2 A1 -4 9 A2 3 5 A3 7 -2 A4 6 1 b) Define (i) pure strategy (ii) fair game. (10+4)
  players: [A|Player A, B|Player B]
  strategies:
  - [A1, A2, A3, A4]
  - [B1, B2]
  payoffs:
  - [-4, 9]
  - [3, 5]
  - [7, -2]
  - [6, 1]

- id: html-table-two-ports
  family: table
  source: model-written
  text: |
    <p>Two ports choose whether to dredge. Each cell lists the payoff of Eastport (rows), then that of Westport (columns).</p>
    <table>
    <tr><th></th><th>Dredge</th><th>Wait</th></tr>
    <tr><th>Dredge</th><td>-2, -3</td><td>14, 1</td></tr>
    <tr><th>Wait</th><td>2, 12</td><td>6, 5</td></tr>
    </table>
    <p>Identify the pure-strategy equilibria.</p>
  players: [Eastport, Westport]
  strategies:
  - [Dredge, Wait]
  - [Dredge, Wait]
  payoffs:
  - - [-2, -3]
    - [14, 1]
  - - [2, 12]
    - [6, 5]

- id: quiz-captains-en-dashes
  family: table
  source: model-written
  text: |
    5 The captains of two quiz teams each pick a specialist round. The table shows the number of points that Rhian's team gains from Tom's team.

                            Tom
                     Film   Maps   Opera
           Sport      –2      4      1
    Rhian  Science     3     –5      0
           Poetry      1      2     –3

    (i) Find the play-safe choice for each captain. [3]
    (ii) If Tom knows that Rhian will play safe, what should he pick? [1]
    © 2019 Turn over
  players: [Rhian|Rhian's team, Tom|Tom's team]
  strategies:
  - [Sport, Science, Poetry]
  - [Film, Maps, Opera]
  payoffs:
  - [-2, 4, 1]
  - [3, -5, 0]
  - [1, 2, -3]

- id: bracket-rows-unlabelled
  family: table
  source: model-written
  text: |
    UNIT-V
    10. (a) Determine the saddle point, if any, of the game whose pay-off matrix to the row player is
    [ 13  -6   4   2 ]
    [  9   5   7   6 ]
    [ -1   3  11  -8 ]
    (OR)
    (b) Explain the assumptions underlying a two-person zero-sum game.
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [13, -6, 4, 2]
  - [9, 5, 7, 6]
  - [-1, 3, 11, -8]

- id: salons-initials-in-cells
  family: table
  source: model-written
  text: |
    Use the table to answer questions 21-22. Monthly profits for Luxe (L) and Mane Street (M):

                                   Mane Street
                            Open Sunday       Closed Sunday
    Luxe   Open Sunday      L: $3,100         L: $5,400
                            M: $2,800         M: $1,900
           Closed Sunday    L: $2,200         L: $4,300
                            M: $4,900         M: $3,700

    21. What is Luxe's dominant strategy?
    22. What would a cartel choose?
  players: [Luxe, Mane Street]
  strategies:
  - [Open Sunday|Open, Closed Sunday|Closed]
  - [Open Sunday|Open, Closed Sunday|Closed]
  payoffs:
  - - [3100, 2800]
    - [5400, 1900]
  - - [2200, 4900]
    - [4300, 3700]

- id: latex-array-three-by-three-pairs
  family: table
  source: model-written
  text: |
    Find all rationalisable strategies. Alice picks the row, Bashir the column.
    $$\begin{array}{c|ccc} & \ell & m & r \\ \hline T & (5,1) & (0,4) & (2,2) \\ M & (3,6) & (3,3) & (1,0) \\ B & (1,2) & (7,0) & (4,5) \end{array}$$
  players: [Alice, Bashir]
  strategies:
  - [T, M, B]
  - [l|ℓ|ell, m, r]
  payoffs:
  - - [5, 1]
    - [0, 4]
    - [2, 2]
  - - [3, 6]
    - [3, 3]
    - [1, 0]
  - - [1, 2]
    - [7, 0]
    - [4, 5]

- id: numpy-array-question
  family: table
  source: model-written
  text: |
    Newbie here. I have this zero-sum game in Python, entries are what the column player pays the row player:

        G = np.array([[ 0.5, -2.0],
                      [-1.5,  3.0],
                      [ 1.0, -0.5]])

    My solver says row 1 is never used. Is that expected? Thanks in advance
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [0.5, -2]
  - [-1.5, 3]
  - [1, -0.5]

- id: reddit-pipes-no-edges
  family: table
  source: model-written
  text: |
    Is there a mixed equilibrium in this? Driver is rows, Cyclist is columns, driver's number first

    Driver / Cyclist | Go | Brake
    ---|---|---
    Go | -40,-90 | 3,-1
    Brake | -1,4 | -2,-2

    EDIT: fixed the formatting, sorry
  players: [Driver, Cyclist]
  strategies:
  - [Go, Brake]
  - [Go, Brake]
  payoffs:
  - - [-40, -90]
    - [3, -1]
  - - [-1, 4]
    - [-2, -2]

- id: numbered-strategies-headers
  family: table
  source: model-written
  text: |
    15.2-4. Consider the game having the following payoff table for player 1.
    Player 2
    Strategy 1 2 3 4
    1 6 −3 0 2
    Player 1 2 −2 5 1 −4
    3 3 4 −1 7
    Eliminate what dominated strategies you can, and formulate the rest as a linear program.
  players: [Player 1, Player 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [6, -3, 0, 2]
  - [-2, 5, 1, -4]
  - [3, 4, -1, 7]

- id: box-drawing-startups
  family: table
  source: model-written
  text: |
    Lecture 3 · Coordination
    Founder (rows) and Investor (columns)
    ┌─────────┬─────────┬─────────┐
    │         │  Fund   │  Pass   │
    ├─────────┼─────────┼─────────┤
    │ Scale   │ 10 ; 7  │ -6 ; 0  │
    ├─────────┼─────────┼─────────┤
    │ Coast   │  4 ; -3 │  2 ; 0  │
    └─────────┴─────────┴─────────┘
    First entry = Founder. Two pure equilibria – find them.
  players: [Founder, Investor]
  strategies:
  - [Scale, Coast]
  - [Fund, Pass]
  payoffs:
  - - [10, 7]
    - [-6, 0]
  - - [4, -3]
    - [2, 0]

- id: column-player-listed-first
  family: table
  source: model-written
  text: "Two ski resorts set lift-pass prices. Careful: in each cell the FIRST number is the profit of Pinecrest (columns)\
    \ and the second is that of Alta Vista (rows).\n\n\tPinecrest: High\tPinecrest: Low\nAlta Vista: High\t(14, 17)\t(19,\
    \ 6)\nAlta Vista: Low\t(5, 21)\t(8, 9)\n\nFind the Nash equilibrium.\n"
  players: [Alta Vista, Pinecrest]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [17, 14]
    - [6, 19]
  - - [21, 5]
    - [9, 8]

- id: volleyball-percent-table
  family: table
  source: model-written
  text: |
    The table gives the percentage of points won by the Spiker for each choice of shot and each choice by the Blocker. The Blocker wins the rest.

    | Spiker \ Blocker | Cover line | Cover cross |
    | --- | --- | --- |
    | Line | 32% | 78% |
    | Cross | 71% | 44% |
    | Tip | 55% | 52% |

    Graph the Spiker's success against the Blocker's mix. Is the tip ever used?
  players: [Spiker, Blocker]
  strategies:
  - [Line, Cross, Tip]
  - [Cover line, Cover cross]
  payoffs:
  - [32, 78]
  - [71, 44]
  - [55, 52]

- id: rows-spelled-as-lists
  family: table
  source: model-written
  text: |
    sir please solve this by dominance method. Player A has 3 strategies and player B has 4 strategies, payoff for A is
    Row A1: 18, 7, 12, 3
    Row A2: 10, 15, 14, 9
    Row A3: 6, 4, 20, 8
    columns are B1, B2, B3, B4. find value of game
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3, B4]
  payoffs:
  - [18, 7, 12, 3]
  - [10, 15, 14, 9]
  - [6, 4, 20, 8]

- id: flattened-pairs-one-line
  family: table
  source: model-written
  text: |
    Question 5 of 12. The payoff matrix shows profits in millions, with Nimbus's first. Stratus Upgrade Delay Nimbus Upgrade (12, 9) (27, 4) Delay (3, 22) (18, 16) Which cell is the Nash equilibrium? Select one.
  players: [Nimbus, Stratus]
  strategies:
  - [Upgrade, Delay]
  - [Upgrade, Delay]
  payoffs:
  - - [12, 9]
    - [27, 4]
  - - [3, 22]
    - [18, 16]

- id: council-losses-table
  family: table
  source: model-written
  text: |
    3. A Council grits one of two roads overnight, and regards the Weather as a
    hostile opponent in a zero-sum game. The entries are the Council's losses,
    in thousands of pounds.

                            Weather
                      Frost    Sleet    Snow
       Hill road        4       11       16
       Coast road      13        6        9

    Convert this into a pay-off matrix for the Council and find its optimal mix.
  players: [Council, Weather]
  strategies:
  - [Hill road, Coast road]
  - [Frost, Sleet, Snow]
  payoffs:
  - [-4, -11, -16]
  - [-13, -6, -9]

- id: starred-best-responses-2
  family: table
  source: model-written
  text: |
    From my notes (stars are the best responses the lecturer marked):

                  Wren
               Sing     Hum
    Pia Sing   7*,4*    1,3
        Hum    2,0      5*,6*

    She then said there's a third equilibrium. How do I get it?
  players: [Pia, Wren]
  strategies:
  - [Sing, Hum]
  - [Sing, Hum]
  payoffs:
  - - [7, 4]
    - [1, 3]
  - - [2, 0]
    - [5, 6]

- id: cells-down-page-with-blank-lines
  family: table
  source: model-written
  text: |
    Find the optimum strategies of the two traders. Pay-off is to Trader M.

    Trader N

    N1

    N2

    N3

    Trader M

    M1

    - 5

    10

    2

    M2

    8

    - 4

    1

    (May 2018, 10 marks)
  players: [Trader M|M, Trader N|N]
  strategies:
  - [M1, M2]
  - [N1, N2, N3]
  payoffs:
  - [-5, 10, 2]
  - [8, -4, 1]

- id: bmatrix-fractions
  family: table
  source: model-written
  text: |
    Exercise 2.9. Compute the value of the matrix game
    $$M=\begin{bmatrix} \frac{1}{2} & -1 \\ -\frac{3}{4} & 2 \\ 0 & \frac{1}{3} \end{bmatrix}$$
    and an optimal strategy for each side.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [1/2, -1]
  - [-3/4, 2]
  - [0, 1/3]

- id: column-players-winnings
  family: table
  source: model-written
  text: |
    Rhys chooses a row and Catrin chooses a column. The game is zero-sum, and the table shows the points won by Catrin.

            Catrin
            X    Y    Z
    Rhys P  2    -6   4
         Q  -1   5    0

    Find Catrin's play-safe strategy.
  players: [Catrin, Rhys]
  strategies:
  - [X, Y, Z]
  - [P, Q]
  payoffs:
  - [2, -1]
  - [-6, 5]
  - [4, 0]

- id: csv-export-vineyards
  family: table
  source: model-written
  text: |
    Exported from my spreadsheet. Rows are Castell's options, columns are Duval's, and each cell is Castell's profit / Duval's profit.
    ,Harvest early,Harvest late
    Harvest early,11/9,17/12
    Harvest late,14/15,8/7
    Which cells are equilibria?
  players: [Castell, Duval]
  strategies:
  - [Harvest early, Harvest late]
  - [Harvest early, Harvest late]
  payoffs:
  - - [11, 9]
    - [17, 12]
  - - [14, 15]
    - [8, 7]

- id: flattened-soap-firms
  family: table
  source: model-written
  text: |
    The pay-off (in lakhs of rupees) to Firm X against Firm Y is as under. Firm Y Y1 Y2 Y3 Firm X X1 18 -4 22 X2 9 13 7 X3 -2 6 5 Determine the optimum strategies and value of game. (B.Com. Hons., 2016)
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [X1, X2, X3]
  - [Y1, Y2, Y3]
  payoffs:
  - [18, -4, 22]
  - [9, 13, 7]
  - [-2, 6, 5]

- id: food-trucks-markdown
  family: table
  source: model-written
  text: |
    Two food trucks pick a pitch for Friday. Daily profits in dollars are below (Taco Loco first, then Pho Real).

    | | Pho Real: Campus | Pho Real: Marina |
    |:--|:--:|:--:|
    | **Taco Loco: Campus** | $300, $280 | $650, $410 |
    | **Taco Loco: Marina** | $420, $600 | $190, $210 |

    a) Does either truck have a dominant strategy? b) Circle the Nash equilibria.
  players: [Taco Loco, Pho Real]
  strategies:
  - [Campus, Marina]
  - [Campus, Marina]
  payoffs:
  - - [300, 280]
    - [650, 410]
  - - [420, 600]
    - [190, 210]

- id: latex-priya-owen
  family: table
  source: model-written
  text: |
    4. Priya and Owen play a zero-sum game, represented by the following pay-off matrix for Priya.
    \begin{tabular}{|c|c|c|c|}
    \hline
     & Owen plays 1 & Owen plays 2 & Owen plays 3 \\ \hline
    Priya plays 1 & $-3$ & 2 & 5 \\ \hline
    Priya plays 2 & 4 & $-1$ & $-2$ \\ \hline
    \end{tabular}
    (a) Verify that there is no stable solution. (3)
    (b) Find the best strategy for Priya. (7)
  players: [Priya, Owen]
  strategies:
  - [1|Priya plays 1, 2|Priya plays 2]
  - [1|Owen plays 1, 2|Owen plays 2, 3|Owen plays 3]
  payoffs:
  - [-3, 2, 5]
  - [4, -1, -2]

- id: long-format-list
  family: table
  source: model-written
  text: |
    Results of the classroom experiment, one line for each profile.

    Buyer | Seller | Buyer payoff | Seller payoff
    Inspect | Honest | 4 | 3
    Inspect | Cheat | -1 | -5
    Trust | Honest | 6 | 3
    Trust | Cheat | -7 | 8

    Find the mixed equilibrium.
  players: [Buyer, Seller]
  strategies:
  - [Inspect, Trust]
  - [Honest, Cheat]
  payoffs:
  - - [4, 3]
    - [-1, -5]
  - - [6, 3]
    - [-7, 8]

- id: numpy-forum
  family: table
  source: model-written
  text: |
    hi, my LP keeps saying infeasible and I dont get why. its a zero sum game, row player maximises, and the matrix is

    A = np.array([[2, -5, 1], [-4, 3, 0], [1, 1, -6]])

    i tried adding 7 to everything but the value looks wrong. what should the answer be for the original?
  players: ['*|Row player|Row', '*|Column player|Column']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [2, -5, 1]
  - [-4, 3, 0]
  - [1, 1, -6]

- id: one-cell-a-line
  family: table
  source: model-written
  text: |
    Refer to the payoff table for two pharmacies.
    Medway
    Deliver
    Don't deliver
    Corner Drug
    Deliver
    Corner Drug: $900
    Medway: $700
    Corner Drug: $1,400
    Medway: $350
    Don't deliver
    Corner Drug: $500
    Medway: $1,250
    Corner Drug: $1,100
    Medway: $950
    The dominant strategy for Medway is ______.
  players: [Corner Drug, Medway]
  strategies:
  - [Deliver, Don't deliver]
  - [Deliver, Don't deliver]
  payoffs:
  - - [900, 700]
    - [1400, 350]
  - - [500, 1250]
    - [1100, 950]

- id: roman-numerals-paper
  family: table
  source: model-written
  text: |
    Q.5 (a) Solve the following game by using the principle of dominance: [7]
                     Player B
                  I    II   III   IV
    Player A  I   14   -6   9     3
              II  5    8    12    -2
              III 4    -7   6     1
    (b) What is meant by a fair game? [3]
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III, IV]
  payoffs:
  - [14, -6, 9, 3]
  - [5, 8, 12, -2]
  - [4, -7, 6, 1]

- id: slide-top-middle-bottom
  family: table
  source: model-written
  text: |
    Lecture 3 – Iterated elimination (slide 14/32)

                Player 2
                L       C       R
    Player 1 T  (4,1)   (0,3)   (2,0)
             M  (5,2)   (1,4)   (6,1)
             B  (3,7)   (2,5)   (0,2)

    ▪ Which strategy goes first?
    ▪ Does the order matter?
  players: [Player 1, Player 2]
  strategies:
  - [T, M, B]
  - [L, C, R]
  payoffs:
  - - [4, 1]
    - [0, 3]
    - [2, 0]
  - - [5, 2]
    - [1, 4]
    - [6, 1]
  - - [3, 7]
    - [2, 5]
    - [0, 2]

- id: tabbed-kabaddi
  family: table
  source: model-written
  text: "Expected points for the raider in a kabaddi raid (zero sum), raider on rows:\nRaider/Defence\tAnkle hold\tChain\t\
    Dash\nToe touch\t−0.4\t0.7\t0.5\nHand touch\t0.6\t−0.2\t0.1\nUse the graphical method.\n"
  players: [Raider, Defence]
  strategies:
  - [Toe touch, Hand touch]
  - [Ankle hold, Chain, Dash]
  payoffs:
  - [-0.4, 0.7, 0.5]
  - [0.6, -0.2, 0.1]

- id: two-separate-tables-2
  family: table
  source: model-written
  text: |
    Norland and Sudmark set trade policy simultaneously. In both tables Norland picks the row and Sudmark the column.

    Norland's payoffs
             Open   Tariff
    Open     50     15
    Tariff   60     25

    Sudmark's payoffs
             Open   Tariff
    Open     40     48
    Tariff   10     20

    Combine these into one bimatrix and solve it.
  players: [Norland, Sudmark]
  strategies:
  - [Open, Tariff]
  - [Open, Tariff]
  payoffs:
  - - [50, 40]
    - [15, 48]
  - - [60, 10]
    - [25, 20]

- id: with-row-minima
  family: table
  source: model-written
  text: |
    A solved example from our notes, entries are gains of the Importer:

    Importer \ Customs   Spot check   Full scan   Row min
    Air                  12           -8          -8
    Sea                  3            2           2
    Road                 7            -1          -1
    Col max              12           2

    Why is the value 2 and not 12?
  players: [Importer, Customs]
  strategies:
  - [Air, Sea, Road]
  - [Spot check, Full scan]
  payoffs:
  - [12, -8]
  - [3, 2]
  - [7, -1]

- id: years-in-jail-grid
  family: table
  source: model-written
  text: |
    The table gives years in prison (Vince's sentence, Lola's sentence). Each wants as little time as possible.
    +--------------+-------------+-------------+
    |              | Lola talks  | Lola denies |
    +--------------+-------------+-------------+
    | Vince talks  | 6, 5        | 1, 12       |
    +--------------+-------------+-------------+
    | Vince denies | 14, 0       | 2, 2        |
    +--------------+-------------+-------------+
    What will each do?
  players: [Vince, Lola]
  strategies:
  - [Talks|Talk, Denies|Deny]
  - [Talks|Talk, Denies|Deny]
  payoffs:
  - - [-6, -5]
    - [-1, -12]
  - - [-14, 0]
    - [-2, -2]

- id: payoff-to-column-firm
  family: table
  source: model-written
  text: |
    The table below gives the gains of the column firm, Orion (Rs. '000), in its zero-sum contest with Pegasus.

                     Orion
    Pegasus      Print   Radio   Web
    Print          4      -7      2
    Radio         -3       6      9

    Rewrite the game with Orion's strategies as the rows and solve it.
  players: [Orion, Pegasus]
  strategies:
  - [Print, Radio, Web]
  - [Print, Radio]
  payoffs:
  - [4, -3]
  - [-7, 6]
  - [2, 9]

- id: bare-grid-saddle
  family: table
  source: model-written
  text: |
    2(b) Find the saddle point, if it exists, of the game

     -5   3   1   12
      6   4   7    9
     -2   0  -8   10

    and hence write its value. (Nov./Dec. 2019)
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [-5, 3, 1, 12]
  - [6, 4, 7, 9]
  - [-2, 0, -8, 10]

- id: box-drawing-slide
  family: table
  source: model-written
  text: |
    Example: R&D race (row = Helix, column = Ionic)
    ┌─────────┬─────────┬─────────┐
    │         │ Invest  │ Imitate │
    ├─────────┼─────────┼─────────┤
    │ Invest  │  2 ; 2  │  5 ; 7  │
    │ Imitate │  8 ; 4  │  1 ; 1  │
    └─────────┴─────────┴─────────┘
    → two pure equilibria + one mixed
  players: [Helix, Ionic]
  strategies:
  - [Invest, Imitate]
  - [Invest, Imitate]
  payoffs:
  - - [2, 2]
    - [5, 7]
  - - [8, 4]
    - [1, 1]

- id: bracketed-negatives
  family: table
  source: model-written
  text: |
    Two supermarkets compete for a fixed trade. The table shows the monthly gain to Aldous in £000, with losses in brackets.

                             Brandt's strategy
    Aldous's strategy     Coupons    Radio    Leaflets
    Price freeze            12        (4)        6
    Loyalty points          (9)       15        (2)

    Required: advise Aldous. (8 marks)
  players: [Aldous, Brandt]
  strategies:
  - [Price freeze, Loyalty points]
  - [Coupons, Radio, Leaflets]
  payoffs:
  - [12, -4, 6]
  - [-9, 15, -2]

- id: column-payoff-first
  family: table
  source: model-written
  text: |
    Careful: in this table the FIRST number in each cell is the payoff of Gwen, who picks the column, and the second is that of Hal, who picks the row.

              Gwen: Left   Gwen: Right
    Hal: Up     9, 2         0, 4
    Hal: Down   3, 6         7, 1

    Is there a pure-strategy equilibrium?
  players: [Hal, Gwen]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [2, 9]
    - [4, 0]
  - - [6, 3]
    - [1, 7]

- id: html-from-lms
  family: table
  source: model-written
  text: |
    Two coffee chains decide whether to add a drive-through. Cells show (Brewster, Javaland) profits.
    <table>
    <tr><th></th><th>Javaland: Add</th><th>Javaland: Skip</th></tr>
    <tr><th>Brewster: Add</th><td>(21, 18)</td><td>(34, 12)</td></tr>
    <tr><th>Brewster: Skip</th><td>(15, 30)</td><td>(27, 25)</td></tr>
    </table>
    Select the Nash equilibrium.
  players: [Brewster, Javaland]
  strategies:
  - [Add, Skip]
  - [Add, Skip]
  payoffs:
  - - [21, 18]
    - [34, 12]
  - - [15, 30]
    - [27, 25]

- id: labelled-cells-textbook
  family: table
  source: model-written
  text: |
    Table 17-6. Two cruise lines choose a fleet size.

    | | Oceana: Big fleet | Oceana: Small fleet |
    |---|---|---|
    | Triton: Big fleet | Triton gets $12 million; Oceana gets $14 million | Triton gets $28 million; Oceana gets $9 million |
    | Triton: Small fleet | Triton gets $7 million; Oceana gets $31 million | Triton gets $20 million; Oceana gets $23 million |

    Refer to Table 17-6. If the firms could collude, what would each earn?
  players: [Triton, Oceana]
  strategies:
  - [Big fleet, Small fleet]
  - [Big fleet, Small fleet]
  payoffs:
  - - [12, 14]
    - [28, 9]
  - - [7, 31]
    - [20, 23]

- id: losses-of-defender
  family: table
  source: model-written
  text: |
    The entries below are the LOSSES suffered by the Defender (rows), which are the gains of the Attacker (columns). Give the game in terms of the Defender's payoff and solve.

                 Gate   Wall   Tunnel
    Patrol        3      8      6
    Fortify       7      2      9
  players: [Defender, Attacker]
  strategies:
  - [Patrol, Fortify]
  - [Gate, Wall, Tunnel]
  payoffs:
  - [-3, -8, -6]
  - [-7, -2, -9]

- id: matlab-semicolons-2
  family: table
  source: model-written
  text: |
    Can someone check my working? Rose is the row player and Colin is the column player, payoffs to Rose are G = [4 -1 0; -3 2 5; 1 1 -2] (MATLAB notation). I get maximin -1 and minimax 2 so no saddle point, right?
  players: [Rose, Colin]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, -1, 0]
  - [-3, 2, 5]
  - [1, 1, -2]

- id: one-line-pairs
  family: table
  source: model-written
  text: |
    Consider this game between Landlord (rows) and Tenant (columns): Tenant Careful Careless Landlord Repair (6, 7) (-2, 9) Neglect (8, 1) (0, 3) Which strategies are strictly dominated, and is the outcome Pareto efficient?
  players: [Landlord, Tenant]
  strategies:
  - [Repair, Neglect]
  - [Careful, Careless]
  payoffs:
  - - [6, 7]
    - [-2, 9]
  - - [8, 1]
    - [0, 3]

- id: page-break-in-table
  family: table
  source: model-written
  text: |
    6. Reduce the following game by dominance and solve it.
    Player B
    B1 B2 B3 B4
    Player A A1 8 10 -3 5
    A2 6 4 7 12
    Page 2 of 4                              P.T.O.
    A3 5 2 6 9
    A4 7 9 -5 1
    (10 Marks)
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3, A4]
  - [B1, B2, B3, B4]
  payoffs:
  - [8, 10, -3, 5]
  - [6, 4, 7, 12]
  - [5, 2, 6, 9]
  - [7, 9, -5, 1]

- id: percent-shares
  family: table
  source: model-written
  text: |
    Market share of Sparkle (the remainder goes to Shine) under each pair of strategies:

    Sparkle \ Shine | No promotion | Sachets | Celebrity ad
    No promotion | 50% | 41% | 33%
    Sachets | 61% | 52% | 44%
    Celebrity ad | 69% | 58% | 47%

    What share will Sparkle end up with?
  players: [Sparkle, Shine]
  strategies:
  - [No promotion, Sachets, Celebrity ad]
  - [No promotion, Sachets, Celebrity ad]
  payoffs:
  - [50, 41, 33]
  - [61, 52, 44]
  - [69, 58, 47]

- id: row-wise-sentences
  family: table
  source: model-written
  text: |
    The pay-off matrix of player P (rows P1, P2, P3) against player Q (columns Q1, Q2) is given row-wise:
    P1: 13, -6
    P2: 2, 8
    P3: -4, 11
    Solve the 3 x 2 game graphically.
  players: [P|Player P, Q|Player Q]
  strategies:
  - [P1, P2, P3]
  - [Q1, Q2]
  payoffs:
  - [13, -6]
  - [2, 8]
  - [-4, 11]

- id: sgame-macro
  family: table
  source: model-written
  text: |
    \item Find all Nash equilibria of the game below.
    \[
    \begin{array}{c|cc}
    \text{Worker} \backslash \text{Boss} & \text{Monitor} & \text{Relax} \\ \hline
    \text{Work} & 3,\,4 & 3,\,6 \\
    \text{Shirk} & 0,\,-1 & 5,\,-4
    \end{array}
    \]
  players: [Worker, Boss]
  strategies:
  - [Work, Shirk]
  - [Monitor, Relax]
  payoffs:
  - - [3, 4]
    - [3, 6]
  - - [0, -1]
    - [5, -4]

- id: starred-best-replies
  family: table
  source: model-written
  text: |
    I marked the best responses with stars like the prof does. Row is Anya, column is Bert.

            x       y       z
    a     5*,2    1,6*    0,3
    b     2,4*    3*,1    4*,0

    No cell has two stars. Does that mean there's no equilibrium at all?
  players: [Anya, Bert]
  strategies:
  - [a, b]
  - [x, y, z]
  payoffs:
  - - [5, 2]
    - [1, 6]
    - [0, 3]
  - - [2, 4]
    - [3, 1]
    - [4, 0]

- id: two-pmatrices
  family: table
  source: model-written
  text: |
    Consider the bimatrix game $(A,B)$, where $A$ holds the payoffs of the row player and $B$ those of the column player:
    $$A=\begin{pmatrix}6&0\\2&3\end{pmatrix},\qquad B=\begin{pmatrix}1&4\\5&2\end{pmatrix}.$$
    Use support enumeration to find its equilibria.
  players: [Row player|Row|*, Column player|Column|*]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [6, 1]
    - [0, 4]
  - - [2, 5]
    - [3, 2]

- id: costs-to-minimise
  family: table
  source: model-written
  text: |
    Two factories choose how to dispose of waste. Each cell lists the annual COSTS (Factory East, Factory West), so lower is better. East picks the row.

                Recycle    Landfill
    Recycle     30, 28     46, 20
    Landfill    22, 44     38, 37

    Determine the equilibrium and the total cost at the optimum.
  players: [Factory East|East, Factory West|West]
  strategies:
  - [Recycle, Landfill]
  - [Recycle, Landfill]
  payoffs:
  - - [-30, -28]
    - [-46, -20]
  - - [-22, -44]
    - [-38, -37]

- id: countries-equals-cells
  family: table
  source: model-written
  text: |
    Exhibit 9: Gains from trade policy ($ billions)

                            Korvia: Quota        Korvia: Free trade
    Lestia: Quota           L = 14, K = 11       L = 32, K = 6
    Lestia: Free trade      L = 8, K = 29        L = 26, K = 24

    L is Lestia's gain and K is Korvia's. True or false: free trade is a dominant strategy for Lestia.
  players: [Lestia|L, Korvia|K]
  strategies:
  - [Quota, Free trade]
  - [Quota, Free trade]
  payoffs:
  - - [14, 11]
    - [32, 6]
  - - [8, 29]
    - [26, 24]

- id: entries-by-subscript
  family: table
  source: model-written
  text: |
    A 2 × 3 rectangular game has the pay-off matrix (a_ij), to the row player A against the column player B, with
    a11 = 5   a12 = -1   a13 = 8
    a21 = 0   a22 = 6    a23 = 3
    Convert it into a linear programming problem for B.
  players: [A, B]
  strategies:
  - ['*', '*']
  - ['*', '*', '*']
  payoffs:
  - [5, -1, 8]
  - [0, 6, 3]

- id: exam-board-dashes
  family: table
  source: model-written
  text: |
    Hamish and Isla play a zero-sum game. The table shows the number of points Hamish wins for each combination of strategies.

                        Isla
    Hamish   Strategy   D      E      F
             A          – 2    5      1
             B          4      – 3    0
             C          – 6    2      – 1

    (i) Explain why Hamish should never play C. [1]
    (ii) Find his optimal mixed strategy. [6]
  players: [Hamish, Isla]
  strategies:
  - [A, B, C]
  - [D, E, F]
  payoffs:
  - [-2, 5, 1]
  - [4, -3, 0]
  - [-6, 2, -1]

- id: four-by-three-pairs
  family: table
  source: model-written
  text: "Problem Set 1, #4. Player 1 chooses a row, Player 2 a column.\n\tW\tX\tY\nA\t3, 1\t0, 0\t5, 2\nB\t2, 6\t4, 3\t1,\
    \ 1\nC\t0, 2\t3, 7\t-2, 4\nD\t1, -1\t1, 0\t6, 0\n(a) Which strategies are rationalizable? (b) List the pure-strategy Nash\
    \ equilibria. (c) Redo (b) with the 6, 0 changed to 4, 0.\n"
  players: [Player 1, Player 2]
  strategies:
  - [A, B, C, D]
  - [W, X, Y]
  payoffs:
  - - [3, 1]
    - [0, 0]
    - [5, 2]
  - - [2, 6]
    - [4, 3]
    - [1, 1]
  - - [0, 2]
    - [3, 7]
    - [-2, 4]
  - - [1, -1]
    - [1, 0]
    - [6, 0]

- id: json-dictionary
  family: table
  source: model-written
  text: |
    My script stores the game like this, keys are (Alice's move, Bob's move) and values are (Alice's payoff, Bob's payoff):

    payoffs = {
      ("hunt", "hunt"): (9, 9),
      ("hunt", "gather"): (-1, 5),
      ("gather", "hunt"): (6, 0),
      ("gather", "gather"): (4, 3),
    }

    It prints only one equilibrium. Shouldn't there be more?
  players: [Alice, Bob]
  strategies:
  - [hunt, gather]
  - [hunt, gather]
  payoffs:
  - - [9, 9]
    - [-1, 5]
  - - [6, 0]
    - [4, 3]

- id: lowercase-coded-paper
  family: table
  source: model-written
  text: |
    UNIT - V
    9. Using maximin-minimax principle, solve the game given below (pay-offs to Company M).
    Company N
    n1 n2 n3 n4
    Company M m1 20 -10 15 5
    m2 25 12 18 14
    m3 -8 6 30 0
    OR
    10. Explain the characteristics of a queuing system.
  players: [Company M|M, Company N|N]
  strategies:
  - [m1, m2, m3]
  - [n1, n2, n3, n4]
  payoffs:
  - [20, -10, 15, 5]
  - [25, 12, 18, 14]
  - [-8, 6, 30, 0]

- id: multirow-latex
  family: table
  source: model-written
  text: |
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Column} \\
     & & $l$ & $m$ & $r$ \\ \cline{3-5}
    \multirow{2}{*}{Row} & $U$ & $(2,5)$ & $(0,1)$ & $(-1,3)$ \\ \cline{3-5}
     & $D$ & $(1,0)$ & $(4,6)$ & $(3,2)$ \\ \cline{3-5}
    \end{tabular}

    Show that $r$ is never a unique best response, and find the pure equilibria.
  players: [Row, Column]
  strategies:
  - [U, D]
  - [l, m, r]
  payoffs:
  - - [2, 5]
    - [0, 1]
    - [-1, 3]
  - - [1, 0]
    - [4, 6]
    - [3, 2]

- id: reddit-spacing
  family: table
  source: model-written
  text: |
    Homework help, intermediate micro. Sorry about formatting, on mobile

    Firm 1 is rows, Firm 2 is columns

    ||Collude|Compete|
    |:-|:-|:-|
    |Collude|45,45|10,60|
    |Compete|65,12|25,20|

    Question asks for the NE. I put (Collude, Collude) and lost 4 points
  players: [Firm 1, Firm 2]
  strategies:
  - [Collude, Compete]
  - [Collude, Compete]
  payoffs:
  - - [45, 45]
    - [10, 60]
  - - [65, 12]
    - [25, 20]

- id: rupee-amounts
  family: table
  source: model-written
  text: |
    Two distributors are in competition. The table gives the gain of Sagar Traders from Tirupati Traders.

    | Sagar ↓  Tirupati → | Door delivery | Credit sales | Gift scheme |
    | Door delivery | ₹ 12,000 | –₹ 8,000 | ₹ 5,000 |
    | Credit sales | ₹ 3,500 | ₹ 9,000 | –₹ 2,000 |

    Obtain the optimum strategies for both.
  players: [Sagar Traders|Sagar, Tirupati Traders|Tirupati]
  strategies:
  - [Door delivery, Credit sales]
  - [Door delivery, Credit sales, Gift scheme]
  payoffs:
  - [12000, -8000, 5000]
  - [3500, 9000, -2000]

- id: stacked-pairs-pasted
  family: table
  source: model-written
  text: |
    The matrix shows the weekly profits of two bowling alleys. The first entry is Lucky Lanes' (rows), the second is Pin Palace's (columns).
    Pin Palace
    Raise price
    Keep price
    Lucky Lanes
    Raise price
    $820, $760
    $390, $910
    Keep price
    $950, $420
    $600, $580
    Assuming no cooperation, what profit will each earn?
  players: [Lucky Lanes, Pin Palace]
  strategies:
  - [Raise price, Keep price]
  - [Raise price, Keep price]
  payoffs:
  - - [820, 760]
    - [390, 910]
  - - [950, 420]
    - [600, 580]

- id: tall-brackets-pdf
  family: table
  source: model-written
  text: |
    Example 11.4 Solve the game with the following pay-off matrix.
                  B
             ⎡  6   −3    7 ⎤
        A    ⎢ −3    0    4 ⎥
             ⎣  2    5   −8 ⎦
    Solution. Since there is no saddle point, we
  players: [A, B]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [6, -3, 7]
  - [-3, 0, 4]
  - [2, 5, -8]

- id: win-lose-letters
  family: table
  source: model-written
  text: |
    Two captains each choose which player to send out for the decider. The result for the Home captain (rows) against the Away captain is shown, with W = win, D = draw and L = loss.

             Petrov   Quek   Ruiz
    Adeyemi    W       L      D
    Brandt     D       W      L
    Chen       L       L      W

    Convert to a zero-sum game and solve it.
  players: [Home captain|Home, Away captain|Away]
  strategies:
  - [Adeyemi, Brandt, Chen]
  - [Petrov, Quek, Ruiz]
  payoffs:
  - [1, -1, 0]
  - [0, 1, -1]
  - [-1, -1, 1]

- id: with-probability-labels
  family: table
  source: model-written
  text: |
    Mixed strategies: the indifference trick

                          Keeper
                     Left (q)    Right (1-q)
    Striker
     Left (p)         0.35         0.92
     Right (1-p)      0.88         0.55

    Entries = Pr(goal). Striker maximises, Keeper minimises.
  players: [Striker, Keeper]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - [0.35, 0.92]
  - [0.88, 0.55]

- id: wolfram-braces
  family: table
  source: model-written
  text: |
    What is the value of the two-person zero-sum game with matrix {{7, -2}, {-5, 3}, {1, 1}}? The entries are what the column player pays the row player.
  players: [Row player|Row|*, Column player|Column|*]
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - [7, -2]
  - [-5, 3]
  - [1, 1]

- id: spaces-roman
  family: table
  source: model-written
  text: |
    Q5. Use the principle of dominance to solve the game whose pay-off matrix for player A is given below. (8 marks)

                        Player B
                     I    II   III   IV
               I     6     3    -1    5
    Player A   II    4     7     2    8
               III  -2     5     0    1
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III, IV]
  payoffs:
  - [6, 3, -1, 5]
  - [4, 7, 2, 8]
  - [-2, 5, 0, 1]

- id: tabs-paint-makers
  family: table
  source: model-written
  text: "Two paint makers compete for the festival trade. The table gives the gain to Colorex (Rs. lakh), which is also the\
    \ loss to Durashade.\n\n\tDurashade\nColorex\tPosters\tCinema\tInternet\nPosters\t12\t-4\t7\nCinema\t9\t3\t5\nInternet\t\
    -6\t1\t14\n\nFind the saddle point and the value of the game.\n"
  players: [Colorex, Durashade]
  strategies:
  - [Posters, Cinema, Internet]
  - [Posters, Cinema, Internet]
  payoffs:
  - [12, -4, 7]
  - [9, 3, 5]
  - [-6, 1, 14]

- id: markdown-streaming
  family: table
  source: model-written
  text: |
    Two streaming services choose how to release their new series. Flixo picks the row and Vidora picks the column; in each cell Flixo's profit is listed first.

    | Flixo \ Vidora | Weekly | All at once |
    |---|---|---|
    | **Weekly** | 14, 11 | 6, 15 |
    | **All at once** | 17, 4 | 9, 8 |

    1. Does Flixo have a dominant strategy?
    2. Find the Nash equilibrium.
  players: [Flixo, Vidora]
  strategies:
  - [Weekly, All at once]
  - [Weekly, All at once]
  payoffs:
  - - [14, 11]
    - [6, 15]
  - - [17, 4]
    - [9, 8]

- id: latex-bmatrix
  family: table
  source: model-written
  text: |
    Find the optimal strategies for the row and column players, and the value $v$, of the $2 \times 4$ matrix game
    $$M=\begin{bmatrix} 3 & -2 & 5 & 0 \\ -1 & 6 & -4 & 2 \end{bmatrix}.$$
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [3, -2, 5, 0]
  - [-1, 6, -4, 2]

- id: latex-tabular
  family: table
  source: model-written
  text: |
    \item Solve the following game by iterated elimination of strictly dominated strategies.
    \begin{center}
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Player 2} \\
     & & $L$ & $C$ & $R$ \\ \cline{3-5}
    \multirow{2}{*}{Player 1} & $U$ & $(4,2)$ & $(3,5)$ & $(0,1)$ \\ \cline{3-5}
     & $D$ & $(1,6)$ & $(2,3)$ & $(7,-1)$ \\ \cline{3-5}
    \end{tabular}
    \end{center}
  players: [Player 1, Player 2]
  strategies:
  - [U, D]
  - [L, C, R]
  payoffs:
  - - [4, 2]
    - [3, 5]
    - [0, 1]
  - - [1, 6]
    - [2, 3]
    - [7, -1]

- id: flattened-line
  family: table
  source: model-written
  text: |
    12. Reduce the following two-person zero-sum game to 2 x 2 and hence solve it. Player B B1 B2 B3 Player A A1 7 -3 4 A2 -2 5 6 A3 1 -4 3 Also state whether the game is fair. (May 2018)
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [7, -3, 4]
  - [-2, 5, 6]
  - [1, -4, 3]

- id: ascii-box
  family: table
  source: model-written
  text: |
    A manager chooses whether to monitor an employee, who at the same time chooses whether to work or loaf. Payoffs are (Manager, Employee).

                            Employee
                       +---------+---------+
                       |  Work   |  Loaf   |
             +---------+---------+---------+
    Manager  | Monitor | (5, 3)  | (-1, 0) |
             +---------+---------+---------+
             | Relax   | (8, 3)  | (-6, 7) |
             +---------+---------+---------+

    Verify that no pure equilibrium exists, then find the mixed equilibrium.
  players: [Manager, Employee]
  strategies:
  - [Monitor, Relax]
  - [Work, Loaf]
  payoffs:
  - - [5, 3]
    - [-1, 0]
  - - [8, 3]
    - [-6, 7]

- id: plays-headers
  family: table
  source: model-written
  text: |
    4. Bronwen and Callum play a zero-sum game, represented by the following pay-off matrix for Bronwen.
    Callum plays 1 Callum plays 2 Callum plays 3
    Bronwen plays 1 −3 2 5
    Bronwen plays 2 4 −1 0
    Bronwen plays 3 1 −2 −4
    (a) Explain why Bronwen should never play 3. (1)
    (b) Find her best strategy and the value of the game to her. (7)
  players: [Bronwen, Callum]
  strategies:
  - [1|Plays 1|Bronwen plays 1, 2|Plays 2|Bronwen plays 2, 3|Plays 3|Bronwen plays 3]
  - [1|Plays 1|Callum plays 1, 2|Plays 2|Callum plays 2, 3|Plays 3|Callum plays 3]
  payoffs:
  - [-3, 2, 5]
  - [4, -1, 0]
  - [1, -2, -4]

- id: dollar-pairs-florists
  family: table
  source: model-written
  text: |
    The payoff matrix below shows the daily profits of two florists. The first entry in each cell is Petal's profit and the second is Bloom's.

                                    Bloom
                           Deliver          Do not deliver
    Petal  Deliver         $950, $800       $1,400, $450
           Do not deliver  $600, $1,250     $1,100, $1,050

    (a) If Bloom delivers, what is Petal's best response?
    (b) If the firms do not cooperate, what will each earn?
  players: [Petal, Bloom]
  strategies:
  - [Deliver, Do not deliver|Not deliver]
  - [Deliver, Do not deliver|Not deliver]
  payoffs:
  - - [950, 800]
    - [1400, 450]
  - - [600, 1250]
    - [1100, 1050]

- id: one-cell-a-line-2
  family: table
  source: model-written
  text: |
    Two political parties choose a theme for their final broadcast. The entries are the seats gained by Reform at the expense of Unity.
    Unity
    Jobs
    Health
    Crime
    Reform
    Jobs
    2
    -5
    6
    Health
    -1
    4
    3
    Determine the optimal mix of themes for each party.
  players: [Reform, Unity]
  strategies:
  - [Jobs, Health]
  - [Jobs, Health, Crime]
  payoffs:
  - [2, -5, 6]
  - [-1, 4, 3]

- id: latex-array-fractions
  family: table
  source: model-written
  text: |
    A submarine and a destroyer play the zero-sum game below, in which the submarine chooses the row and the entries are its probabilities of escape.
    \[
    \begin{array}{c|cc}
     & \text{Sonar} & \text{Radar} \\ \hline
    \text{Dive} & \frac{1}{4} & \frac{5}{6} \\
    \text{Surface} & \frac{2}{3} & \frac{1}{5}
    \end{array}
    \]
    Compute the minimax strategies and the value.
  players: [Submarine, Destroyer]
  strategies:
  - [Dive, Surface]
  - [Sonar, Radar]
  payoffs:
  - [1/4, 5/6]
  - [2/3, 1/5]

- id: flattened-pairs
  family: table
  source: model-written
  text: |
    Two publishers are choosing a launch month for rival cookbooks. Payoffs, in thousands of pounds, are as follows (Quill's first): Marlowe May October Quill May 20, 25 45, 60 October 70, 40 30, 35 a) Find the Nash equilibria in pure strategies. b) If both publishers follow a maximin strategy, what is the outcome?
  players: [Quill, Marlowe]
  strategies:
  - [May, October]
  - [May, October]
  payoffs:
  - - [20, 25]
    - [45, 60]
  - - [70, 40]
    - [30, 35]

- id: named-cells-tabs
  family: table
  source: model-written
  text: "Table 17-4. Two quarries, Granite Co. and Slate Co., decide whether to expand.\n\n\tSlate Co.: Expand\tSlate Co.:\
    \ Hold\nGranite Co.: Expand\tGranite earns $3 million; Slate earns $2 million\tGranite earns $8 million; Slate earns $1\
    \ million\nGranite Co.: Hold\tGranite earns $2 million; Slate earns $7 million\tGranite earns $6 million; Slate earns\
    \ $5 million\n\nRefer to Table 17-4. When this game reaches a Nash equilibrium, how much does each quarry earn?\n"
  players: [Granite Co.|Granite, Slate Co.|Slate]
  strategies:
  - [Expand, Hold]
  - [Expand, Hold]
  payoffs:
  - - [3, 2]
    - [8, 1]
  - - [2, 7]
    - [6, 5]

- id: pipes-with-minima
  family: table
  source: model-written
  text: |
    A student has begun to analyse a zero-sum game between two courier firms. The entries are Swift's gains.

    Swift / Dart | D1 | D2 | D3 | Row min
    S1 | 10 | 4 | 13 | 4
    S2 | 8 | 6 | 9 | 6
    S3 | 15 | 2 | -3 | -3
    Column max | 15 | 6 | 13 |

    Complete the analysis: state the maximin, the minimax and the optimal strategy of each firm.
  players: [Swift, Dart]
  strategies:
  - [S1, S2, S3]
  - [D1, D2, D3]
  payoffs:
  - [10, 4, 13]
  - [8, 6, 9]
  - [15, 2, -3]

- id: pdf-four-by-two
  family: table
  source: model-written
  text: |
    6 (a) Define a mixed strategy. [2]
    (b) An insurer and a broker are bargaining over commission. Solve their 4 × 2 zero-sum game graphically; payoffs are to the Insurer. [8]
    Broker
    Insurer y1 y2
    x1 1.5 –2
    x2 –3 4.5
    x3 0.5 1
    x4 2 –3.5
    Page 3 of 4
  players: [Insurer, Broker]
  strategies:
  - [x1, x2, x3, x4]
  - [y1, y2]
  payoffs:
  - [1.5, -2]
  - [-3, 4.5]
  - [0.5, 1]
  - [2, -3.5]
