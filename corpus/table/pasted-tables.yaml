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
  text: "A farmer in Vidarbha having 12 acres can sow one of three crops. Treating Nature as an opponent, the farmer's\
    \ net return (Rs. '000 per acre) is as under:\n\n\tNature\nFarmer\tDeficient\tNormal\tExcess\nCotton\t8\t31\t12\n\
    Soybean\t14\t24\t17\nJowar\t18\t16\t-3\n\n(i) Find the maximin crop. (ii) Can he do better by dividing the land between\
    \ crops? (4+6)\n"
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
  text: "I have this payoff table \n```\n[[ 0.  2. -3.  1. -2.]\n [-2.  0.  4. -1.  3.]\n [ 3. -4.  0.  2. -1.]\n [-1.\
    \  1. -2.  0.  5.]\n [ 2. -3.  1. -5.  0.]]\n```\nand my script prints\n```\nUserWarning: \nSearch stopped after (12)\
    \ pivots with no result. Try\na different starting label.\n          \n  warn(message, UserWarning)\n```\nAs far as\
    \ I can tell the game is symmetric, so its value ought to be 0. My first guess was  `1/5  1/5  1/5  1/5  1/5`.\n"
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
    \ a cell is efficient when no other cell helps somebody while hurting nobody.\n\n      | Stay  | Wait  | Go    |\n\
    ------|-------|-------|-------|\nFast\t| 6,2\t | 0,5   | 7,7\t  |\nSlow  | 4,9   | 3,1\t | 8,0\t  |\n"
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
