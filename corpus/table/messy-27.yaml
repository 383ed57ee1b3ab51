# Model-written, model-labelled.
- id: t27-ferry-timetables-pdf
  family: table
  source: model-written
  text: |2
    ECON 2210 Intermediate Microeconomics                          Problem Set 7
    Due: Friday 14 March, 4 pm

    2. (15 points) Two ferry operators, Northlink and Seaway, serve the same is-
    land. Each must file its summer timetable with the harbour authority with-
    out seeing the other's. Profits (in £000, Northlink's first) are in Table 2.

                                  Seaway
                            Morning     Evening
    Northlink   Morning     18, 14      42, 31
                Evening     29, 38      11, 9

                    Table 2: The timetable game

    (a) [5] Find all pure-strategy Nash equilibria.
    (b) [10] Find the equilibrium in mixed strategies.

                                     Page 2 of 4
  players: ["Northlink", "Seaway"]
  strategies: [["Morning", "Evening"], ["Morning", "Evening"]]
  payoffs: [[[18, 14], [42, 31]], [[29, 38], [11, 9]]]

- id: t27-or-paper-roman
  family: table
  source: model-written
  text: |2
    Reg. No. : ____________            Question Paper Code : 70418
    B.E./B.Tech. DEGREE EXAMINATIONS, NOVEMBER 2019
    Time : Three hours                         Maximum : 100 marks
    PART B — (5 × 13 = 65 marks)
    14. (a) Reduce the following game by dominance and find its value. The entries are the gains of Player A. (13)
    Player B
    I II III IV
    Player A I 3 5 4 2
    II 5 6 2 4
    III 2 1 4 0
    IV 3 3 5 2
    [P.T.O.
  players: ["Player A|A", "Player B|B"]
  strategies: [["I", "II", "III", "IV"], ["I", "II", "III", "IV"]]
  payoffs: [[3, 5, 4, 2], [5, 6, 2, 4], [2, 1, 4, 0], [3, 3, 5, 2]]

- id: t27-bakeries-markdown-bold
  family: table
  source: model-written
  text: |2
    ### Worked example 3.2: the high street

    Two bakeries face each other across the road. Each decides on Sunday night whether to run a loyalty card. Best responses have been put in bold for you.

    | Crumbs \ Dough Co | Loyalty card | No card |
    |:--|:-:|:-:|
    | **Loyalty card** | (**34**, **30**) | (**58**, 21) |
    | **No card** | (25, **52**) | (47, 44) |

    *Weekly profit in tens of euros. The row player's payoff comes first.*

    > **Try it:** is the equilibrium Pareto efficient?
  players: ["Crumbs", "Dough Co"]
  strategies: [["Loyalty card", "No card"], ["Loyalty card", "No card"]]
  payoffs: [[[34, 30], [58, 21]], [[25, 52], [47, 44]]]

- id: t27-latex-multirow-tmb
  family: table
  source: model-written
  text: |2
    \question[12] Consider the following game in strategic form.
    \begin{table}[h!]
    \centering
    \setlength{\extrarowheight}{2pt}
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Player 2}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$C$} & \multicolumn{1}{c}{$R$} \\\cline{3-5}
    \multirow{3}*{Player 1} & $T$ & $(4,1)$ & $(0,2)$ & $(-1,0)$ \\\cline{3-5}
     & $M$ & $(2,5)$ & $(3,3)$ & $(6,1)$ \\\cline{3-5}
     & $B$ & $(1,-2)$ & $(2,7)$ & $(5,4)$ \\\cline{3-5}
    \end{tabular}
    \end{table}
    \begin{parts}
    \part Which strategies survive IESDS? % 4 pts
    \part Find every Nash equilibrium.
    \end{parts}
  players: ["Player 1", "Player 2"]
  strategies: [["T", "M", "B"], ["L", "C", "R"]]
  payoffs: [[[4, 1], [0, 2], [-1, 0]], [[2, 5], [3, 3], [6, 1]], [[1, -2], [2, 7], [5, 4]]]

- id: t27-penalty-sheet-tabs
  family: table
  source: model-written
  text: |2
    Copied from our stats project (we logged 412 penalties). Each number is the % of kicks scored, which the kicker wants high and the keeper wants low.

    		Keeper		
    		Dive left	Stay	Dive right
    Kicker	Shoot left	56%	97%	93%
    	Shoot centre	88%	12%	86%
    	Shoot right	95%	98%	64%

    How often should the kicker go down the middle?
  players: ["Kicker", "Keeper"]
  strategies: [["Shoot left", "Shoot centre", "Shoot right"], ["Dive left", "Stay", "Dive right"]]
  payoffs: [[56, 97, 93], [88, 12, 86], [95, 98, 64]]

- id: t27-chat-housemates
  family: table
  source: model-written
  text: |2
    [21:04] Priya: did u get q3
    [21:04] Tom: no whats the table
    [21:05] Priya: Maya is rows, Leo is columns, maya's number first
    [21:05] Priya:        Clean   Slack
    [21:05] Priya: Clean   6,6    1,8
    [21:05] Priya: Slack   8,1    2,2
    [21:06] Priya: it wants the nash eq and if its efficient
    [21:09] Tom: ugh ok give me 10 min
  players: ["Maya", "Leo"]
  strategies: [["Clean", "Slack"], ["Clean", "Slack"]]
  payoffs: [[[6, 6], [1, 8]], [[8, 1], [2, 2]]]

- id: t27-nashpy-two-arrays
  family: table
  source: model-written
  known_gap: true
  text: |2
    My code finds three equilibria but the answer sheet only has two. Who is right?

    ```python
    import nashpy as nash
    import numpy as np

    # rows: Developer (Native, Web); columns: Platform (Open, Closed)
    A = np.array([[7, 2],
                  [4, 5]])   # Developer's payoffs
    B = np.array([[6, 1],
                  [0, 9]])   # Platform's payoffs
    game = nash.Game(A, B)
    list(game.support_enumeration())
    ```
    Python 3.11, nashpy 0.0.41
  players: ["Developer", "Platform"]
  strategies: [["Native", "Web"], ["Open", "Closed"]]
  payoffs: [[[7, 6], [2, 1]], [[4, 0], [5, 9]]]

- id: t27-smugglers-sentences
  family: table
  source: model-written
  text: |2
    Unit 4 Worksheet     Name: ______________   Period: ___

    Customs officers have arrested Vic and Wanda and put them in separate rooms. The table gives the YEARS IN PRISON each will serve (Vic's sentence, Wanda's sentence). Each wants as short a sentence as possible.

                          Wanda
                     Talk            Stay quiet
    Vic  Talk        6 yrs, 7 yrs    1 yr, 12 yrs
         Stay quiet  11 yrs, 1 yr    2 yrs, 3 yrs

    1) Circle Vic's dominant strategy.
    2) What outcome do you predict? ______________________
  players: ["Vic", "Wanda"]
  strategies: [["Talk", "Stay quiet"], ["Talk", "Stay quiet"]]
  payoffs: [[[-6, -7], [-1, -12]], [[-11, -1], [-2, -3]]]

- id: t27-html-streaming
  family: table
  source: model-written
  text: |2
    <div class="question_text">
    <p>Two streaming services choose a monthly plan at the same time. Profits are in $ millions, with Flixo&rsquo;s listed first.</p>
    <table border="1">
    <tr><td colspan="2" rowspan="2"></td><th colspan="2">Vidra</th></tr>
    <tr><th>With ads</th><th>Ad-free</th></tr>
    <tr><th rowspan="2">Flixo</th><th>With ads</th><td>40,&nbsp;35</td><td>75,&nbsp;50</td></tr>
    <tr><th>Ad-free</th><td>55,&nbsp;65</td><td>&minus;10,&nbsp;&minus;15</td></tr>
    </table>
    <p>How many pure Nash equilibria are there?</p>
    </div>
  players: ["Flixo", "Vidra"]
  strategies: [["With ads", "Ad-free"], ["With ads", "Ad-free"]]
  payoffs: [[[40, 35], [75, 50]], [[55, 65], [-10, -15]]]

- id: t27-cinemas-blank-cell
  family: refuse
  source: model-written
  text: |2
    Question 5 (8 marks)
    Two cinemas choose their Tuesday ticket price. Profits in $00s, Regal first.

    | | Odeon: Full price | Odeon: Half price |
    |---|---|---|
    | Regal: Full price | 24, 19 | 9, 27 |
    | Regal: Half price | 31, 6 | |

    Identify the Nash equilibrium and explain your reasoning.
  refuse: missing
  note: "The cell for two half prices is empty."

- id: t27-ap-style-car-washes
  family: table
  source: model-written
  text: |2
    3. SudsUp and AquaShine are the only two car washes in Millbrook. Each is deciding whether to extend its hours or keep its current hours. The first entry in each cell is SudsUp's daily profit and the second is AquaShine's. Both know all the information in the matrix and do not cooperate.

                                     AquaShine
                             Extend Hours       Keep Hours
    SudsUp   Extend Hours    $1,150, $980       $1,600, $720
             Keep Hours      $890, $1,240       $1,420, $1,310

    (a) Does SudsUp have a dominant strategy?
    (b) Identify the daily profit of each firm in the Nash equilibrium.
    (c) Suppose the town now pays $200 to any firm that keeps its hours. Redraw the matrix.

    Unauthorized copying or reuse of any part of this page is illegal.
    GO ON TO THE NEXT PAGE.
    -4-
  players: ["SudsUp", "AquaShine"]
  strategies: [["Extend Hours", "Keep Hours"], ["Extend Hours", "Keep Hours"]]
  payoffs: [[[1150, 980], [1600, 720]], [[890, 1240], [1420, 1310]]]

- id: t27-bare-bmatrix
  family: table
  source: model-written
  text: |2
    Exercise 11.4. Find the value and optimal strategies of the zero-sum game whose payoff matrix (to the row player) is
    $$A=\begin{bmatrix} 2 & -3 & 4 & 0 \\ -1 & 5 & -2 & 3 \end{bmatrix}.$$
    \emph{Hint:} use the graphical method of \S 11.2.
  players: ["*", "*"]
  strategies: [["*", "*"], ["*", "*", "*", "*"]]
  payoffs: [[2, -3, 4, 0], [-1, 5, -2, 3]]

- id: t27-box-drawing-fishing
  family: table
  source: model-written
  text: |2
    Lecture 9 ▪ Common resources ▪ slide 17

    Two fleets share one cod stock
    • Quotas are set simultaneously
    • Payoffs: (Norway, Iceland), € million a year

    ┌──────────────────┬───────────┬───────────┬───────────┐
    │ Norway \ Iceland │ Low       │ Medium    │ High      │
    ├──────────────────┼───────────┼───────────┼───────────┤
    │ Low              │ 90, 80    │ 70, 95    │ 40, 88    │
    ├──────────────────┼───────────┼───────────┼───────────┤
    │ Medium           │ 104, 62   │ 78, 72    │ 45, 60    │
    ├──────────────────┼───────────┼───────────┼───────────┤
    │ High             │ 98, 35    │ 66, 41    │ 20, 18    │
    └──────────────────┴───────────┴───────────┴───────────┘

    Discuss with your neighbour (2 min): where do they end up?
  players: ["Norway", "Iceland"]
  strategies: [["Low", "Medium", "High"], ["Low", "Medium", "High"]]
  payoffs: [[[90, 80], [70, 95], [40, 88]], [[104, 62], [78, 72], [45, 60]], [[98, 35], [66, 41], [20, 18]]]

- id: t27-brewery-moves-first
  family: table
  source: model-written
  text: |2
    Q4. Highland Brewery chooses the size of its new plant first. Valley Ales observes that choice and then picks the size of its own. Profits in £m are shown as (Highland, Valley).

                          Valley Ales
                          Small      Large
    Highland   Small      (9, 9)     (5, 12)
    Brewery    Large      (13, 4)    (2, 1)

    Draw the game tree and find the subgame perfect equilibrium. [10 marks]
  players: ["Highland Brewery|Highland", "Valley Ales|Valley"]
  tree:
    player: "Highland Brewery"
    moves:
      "Small":
        player: "Valley Ales"
        moves:
          "Small": [9, 9]
          "Large": [5, 12]
      "Large":
        player: "Valley Ales"
        moves:
          "Small": [13, 4]
          "Large": [2, 1]

- id: t27-word-cell-per-line
  family: table
  source: model-written
  text: |2
    Activity 2: Group project
    Hana and Omar choose how hard to work without talking to each other. Hana picks the row and Omar the column; Hana's utility is first.

    Omar

    Work hard

    Coast

    Hana

    Work hard

    8, 7

    2, 9

    Coast

    10, 1

    4, 3

    What will they do? Write 2–3 sentences.
  players: ["Hana", "Omar"]
  strategies: [["Work hard", "Coast"], ["Work hard", "Coast"]]
  payoffs: [[[8, 7], [2, 9]], [[10, 1], [4, 3]]]

- id: t27-csv-long-retail
  family: table
  source: model-written
  text: |2
    Here's the export from the classroom simulation (round_1.csv). The supplier and the retailer choose at the same time. Can you find the equilibria?

    supplier_choice,retailer_choice,supplier_payoff,retailer_payoff
    Bulk,Promote,14,11
    Bulk,Shelve,6,8
    Bulk,Drop,-3,2
    Custom,Promote,9,5
    Custom,Shelve,10,12
    Custom,Drop,-1,2
  players: ["Supplier", "Retailer"]
  strategies: [["Bulk", "Custom"], ["Promote", "Shelve", "Drop"]]
  payoffs: [[[14, 11], [6, 8], [-3, 2]], [[9, 5], [10, 12], [-1, 2]]]

- id: t27-union-management-4x4
  family: table
  source: model-written
  text: |2
    Chapter 15  Decision Analysis and Games                                   583

    15.5-7  A union and the management of a tyre plant are negotiating a three-year contract. Each side has four bargaining strategies. The table shows the hourly wage increase, in cents, won by the union; whatever the union gains, management loses.

                         Management
    Union        M1      M2      M3      M4
    -----------------------------------------
    U1           20      15      12      35
    U2           25      14       8      10
    U3           40       2      10       5
    U4           −5       4      11       0
    -----------------------------------------
    Source: adapted from company records.

    Determine whether the game has a saddle point.
  players: ["Union", "Management"]
  strategies: [["U1", "U2", "U3", "U4"], ["M1", "M2", "M3", "M4"]]
  payoffs: [[20, 15, 12, 35], [25, 14, 8, 10], [40, 2, 10, 5], [-5, 4, 11, 0]]

- id: t27-one-line-tariffs
  family: table
  source: model-written
  text: |2
    Two countries simultaneously set trade policy. Payoffs are welfare gains in billions, Home first. Foreign Free trade Tariff Home Free trade 25, 22 8, 30 Tariff 32, 6 12, 10 What is the Nash equilibrium? Group of answer choices Both choose free trade Both choose a tariff There is none Flag question: Question 8 Question 8 2 pts
  players: ["Home", "Foreign"]
  strategies: [["Free trade", "Tariff"], ["Free trade", "Tariff"]]
  payoffs: [[[25, 22], [8, 30]], [[32, 6], [12, 10]]]

- id: t27-named-cells-petrol
  family: table
  source: model-written
  text: |2
    Figure 3 shows the weekly profits of the two petrol stations on a remote stretch of motorway.

                            Texon: High price        Texon: Low price
    Gulfa: High price       Gulfa earns £900         Gulfa earns £250
                            Texon earns £850         Texon earns £1,200
    Gulfa: Low price        Gulfa earns £1,300       Gulfa earns £500
                            Texon earns £200         Texon earns £450

    With reference to Figure 3, explain why the firms may be tempted to collude.
    (Total for Question 6 = 8 marks)
    DO NOT WRITE IN THIS AREA
  players: ["Gulfa", "Texon"]
  strategies: [["High price", "Low price"], ["High price", "Low price"]]
  payoffs: [[[900, 850], [250, 1200]], [[1300, 200], [500, 450]]]

- id: t27-sgame-inspection
  family: table
  source: model-written
  text: |2
    \begin{exercise}[Inspection]
    A restaurant decides whether to keep its kitchen up to code, and an inspector decides whether to visit.
    \begin{figure}[htb]\hspace*{\fill}%
    \begin{game}{2}{2}[Restaurant][Inspector]
            & Visit   & Skip \\
    Comply  & $3,-1$  & $3,0$ \\
    Shirk   & $-6,4$  & $7,-5$
    \end{game}\hspace*{\fill}%
    \caption{The inspection game.}\label{fig:insp2}
    \end{figure}
    Show that the game in Figure~\ref{fig:insp2} has no pure equilibrium.
    \end{exercise}
  players: ["Restaurant", "Inspector"]
  strategies: [["Comply", "Shirk"], ["Visit", "Skip"]]
  payoffs: [[[3, -1], [3, 0]], [[-6, 4], [7, -5]]]

- id: t27-maximin-margins
  family: table
  source: model-written
  text: |2
    Example 6.3 Two supermarket chains compete for the same shoppers. Entries are the percentage points of market share that Alpha takes from Beta. I have already added the margins as in class.

                        Beta
    Alpha         Coupons   Radio   Flyers   | Row min
    Coupons          4       -2       6      |   -2
    Radio            5        3       7      |    3
    Flyers          -1        0       2      |   -1
    ------------------------------------------
    Col max          5        3       7

    Maximin = 3 = minimax. Does that mean neither of them should randomise?
  players: ["Alpha", "Beta"]
  strategies: [["Coupons", "Radio", "Flyers"], ["Coupons", "Radio", "Flyers"]]
  payoffs: [[4, -2, 6], [5, 3, 7], [-1, 0, 2]]

- id: t27-airlines-prose-disagrees
  family: refuse
  source: model-written
  text: |2
    Tutorial 6, Problem 1

    Skyjet and Aerion set fares simultaneously. If both charge a high fare, each earns $60 million. The full payoff matrix ($ million, Skyjet first) is:

                     Aerion
                   High      Low
    Skyjet  High   45, 45    10, 70
            Low    70, 10    25, 25

    Find the equilibrium and compare it with the collusive outcome.
  refuse: conflict
  note: "The prose gives 60 each for two high fares; the table gives 45."

- id: t27-decimal-commas-erasmus
  family: table
  source: model-written
  text: |2
    Universität Mannheim – Microeconomics B (English track) – Übungsblatt 5

    Aufgabe 2. Two dairies choose their packaging. Profits in Mio. €, written (Almhof; Bergland). Note that we use the decimal comma.

                          Bergland
                      Glass          Carton
    Almhof  Glass     (2,5; 1,5)     (0,8; 3,2)
            Carton    (3,1; 0,4)     (1,2; 1,1)

    a) Determine the best responses. (4 P.)
    b) Is this a prisoner's dilemma? (3 P.)
  players: ["Almhof", "Bergland"]
  strategies: [["Glass", "Carton"], ["Glass", "Carton"]]
  payoffs: [[[2.5, 1.5], [0.8, 3.2]], [[3.1, 0.4], [1.2, 1.1]]]

- id: t27-two-tables-campaign
  family: table
  source: model-written
  text: |2
    Problem 3. Two candidates must each choose where to spend the last weekend. Their consultants estimate utilities separately (the game is not zero-sum, since both also care about fundraising). In both tables Diaz chooses the row and Evans the column.

    Table 3a. Payoff to Diaz
                City   Suburbs   Rural
    City         3       7         6
    Suburbs      5       2         8

    Table 3b. Payoff to Evans
                City   Suburbs   Rural
    City         4       6         1
    Suburbs      7       3         2

    Eliminate any dominated strategy and solve what remains.
  players: ["Diaz", "Evans"]
  strategies: [["City", "Suburbs"], ["City", "Suburbs", "Rural"]]
  payoffs: [[[3, 4], [7, 6], [6, 1]], [[5, 7], [2, 3], [8, 2]]]

- id: t27-r-console-tennis
  family: table
  source: model-written
  known_gap: true
  text: |2
    > # probability that the Server wins the point; the Receiver wins it otherwise
    > serve
              Receiver
    Server     Forehand Backhand
      Wide         0.42     0.78
      Body         0.61     0.57
      Tee          0.83     0.36
    > apply(serve, 1, min)
    Wide Body  Tee
    0.42 0.57 0.36

    Lab 4, task 2: find the server's optimal mix.
  players: ["Server", "Receiver"]
  strategies: [["Wide", "Body", "Tee"], ["Forehand", "Backhand"]]
  payoffs: [[0.42, 0.78], [0.61, 0.57], [0.83, 0.36]]

- id: t27-three-towns-two-panels
  family: table
  source: model-written
  text: |2
    4. (20 pts) Three towns decide simultaneously whether to Fund a flood barrier or Pass. Ashby picks the row, Brent the column and Colne the matrix. Payoffs are listed (Ashby, Brent, Colne).

    Colne: Fund
                     Brent: Fund    Brent: Pass
    Ashby: Fund      5, 5, 4        3, 7, 2
    Ashby: Pass      7, 3, 2        0, 0, -4

    Colne: Pass
                     Brent: Fund    Brent: Pass
    Ashby: Fund      3, 3, 6        -3, 0, 0
    Ashby: Pass      0, -3, 0       1, 1, 1

    Find all Nash equilibria in pure strategies.
  players: ["Ashby", "Brent", "Colne"]
  tree:
    player: "Ashby"
    moves:
      "Fund":
        player: "Brent"
        infoset: stage-2
        moves:
          "Fund":
            player: "Colne"
            infoset: stage-3
            moves:
              "Fund": [5, 5, 4]
              "Pass": [3, 3, 6]
          "Pass":
            player: "Colne"
            infoset: stage-3
            moves:
              "Fund": [3, 7, 2]
              "Pass": [-3, 0, 0]
      "Pass":
        player: "Brent"
        infoset: stage-2
        moves:
          "Fund":
            player: "Colne"
            infoset: stage-3
            moves:
              "Fund": [7, 3, 2]
              "Pass": [0, -3, 0]
          "Pass":
            player: "Colne"
            infoset: stage-3
            moves:
              "Fund": [0, 0, -4]
              "Pass": [1, 1, 1]

- id: t27-stackexchange-array
  family: table
  source: model-written
  text: |2
    Finding mixed equilibria in a 2x3 game
    Asked 3 years, 2 months ago   Modified 1 year ago   Viewed 2k times
    4
    I'm revising and got stuck on this one. Ann chooses rows and Bob chooses columns.

    $$\begin{array}{c|ccc} & X & Y & Z \\ \hline U & 6,0 & 1,4 & 2,3 \\ D & 0,7 & 5,1 & 3,5 \end{array}$$

    I let Ann play $U$ with probability $p$ and got $p = 2/3$ in one place and $p = 2/5$ in another. Which one do I use?

    game-theory  nash-equilibrium
    Share  Cite  Follow
    edited Jan 9 at 11:42
  players: ["Ann", "Bob"]
  strategies: [["U", "D"], ["X", "Y", "Z"]]
  payoffs: [[[6, 0], [1, 4], [2, 3]], [[0, 7], [5, 1], [3, 5]]]

- id: t27-column-payoff-first
  family: table
  source: model-written
  text: |2
    Seminar sheet 3

    A landlord and a tenant decide independently how to deal with a damp wall. CAREFUL: in this table the first number in each cell is the TENANT's (column) payoff and the second is the landlord's.

                            Tenant
                        Report     Ignore
    Landlord  Repair    7, 3       5, 4
              Delay     2, -2      -1, 6

    (i) Does either player have a dominant strategy?
    (ii) Find the equilibrium.
  players: ["Landlord", "Tenant"]
  strategies: [["Repair", "Delay"], ["Report", "Ignore"]]
  payoffs: [[[3, 7], [4, 5]], [[-2, 2], [6, -1]]]
  note: "The pairs are printed with the column player first."

- id: t27-wikitable-lizards
  family: table
  source: model-written
  text: |2
    == Territorial contests ==
    Two male lizards meet at a basking rock. Fitness payoffs are given with the Resident's first.<ref>Course reader, p. 88</ref>

    {| class="wikitable" style="text-align:center"
    |+ Fig. 2: Contest over a rock
    ! Resident \ Intruder !! Escalate !! Display !! Retreat
    |-
    ! Escalate
    | −4, −7 || 10, 0 || 10, 1
    |-
    ! Display
    | 0, 8 || 5, 3 || 9, 1
    |}

    Exercise: list the pure equilibria.
  players: ["Resident", "Intruder"]
  strategies: [["Escalate", "Display"], ["Escalate", "Display", "Retreat"]]
  payoffs: [[[-4, -7], [10, 0], [10, 1]], [[0, 8], [5, 3], [9, 1]]]

- id: t27-matlab-jammer
  family: table
  source: model-written
  text: |2
    %% EE 587 HW3, Problem 2 (25 pts)
    % Zero-sum game between a Transmitter (rows, maximiser) and a Jammer (columns).
    % Rows:    Ch1, Ch6, Ch11
    % Columns: Narrow, Wide, Sweep
    % Entry = throughput the Transmitter obtains, in Mbit/s
    clear; clc;
    A = [ 2 11 14; 18 9 6; 16 7 12 ];
    % TODO: use linprog to find the value of the game
  players: ["Transmitter", "Jammer"]
  strategies: [["Ch1", "Ch6", "Ch11"], ["Narrow", "Wide", "Sweep"]]
  payoffs: [[2, 11, 14], [18, 9, 6], [16, 7, 12]]

- id: t27-moodle-review-gyms
  family: table
  source: model-written
  text: |2
    Skip to main content
    Dashboard / My courses / BUS104 / Week 9 quiz
    Question 4
    Not yet answered
    Marked out of 2.00
    Flag question
    Question text
    Two gyms pick their January offer. The payoffs are (FitHub, IronWorks) in thousands of dollars.

     	IronWorks: Free month	IronWorks: No joining fee	IronWorks: No offer
    FitHub: Free month	(12, 10)	(17, 13)	(26, 5)
    FitHub: No offer	(7, 21)	(9, 24)	(20, 18)

    In equilibrium FitHub earns:
    Select one:
    a. 12
    b. 17
    c. 20
    d. 26
    Time left 0:18:42
  players: ["FitHub", "IronWorks"]
  strategies: [["Free month", "No offer"], ["Free month", "No joining fee", "No offer"]]
  payoffs: [[[12, 10], [17, 13], [26, 5]], [[7, 21], [9, 24], [20, 18]]]

- id: t27-hauliers-costs
  family: table
  source: model-written
  text: |2
    Transport Economics — Assignment 2 (worth 15%)

    Two hauliers each send a convoy from the port at 6 a.m. Roads get congested when both use them. The table lists each firm's COST in euros (Kovac, Lindt); each firm minimises its own cost.

    Kovac / Lindt     Motorway      Coast road     Tunnel
    Motorway          520, 540      310, 420       310, 470
    Coast road        400, 330      610, 640       400, 470
    Tunnel            450, 330      450, 420       580, 600

    1. Find the pure Nash equilibria.
    2. Which outcome minimises total cost?
  players: ["Kovac", "Lindt"]
  strategies: [["Motorway", "Coast road", "Tunnel"], ["Motorway", "Coast road", "Tunnel"]]
  payoffs: [[[-520, -540], [-310, -420], [-310, -470]], [[-400, -330], [-610, -640], [-400, -470]], [[-450, -330], [-450, -420], [-580, -600]]]

- id: t27-cropped-last-row
  family: refuse
  source: model-written
  text: |2
    7. Solve the following 4 × 4 zero-sum game, where A has strategies A1, A2, A3 and A4 and the entries are A's gains. (10 marks)

            B1   B2   B3   B4
    A1       6    2    9    4
    A2       3    8    1    7
    A3       5    5    0    2

    Scanned with CamScanner
  refuse: missing|conflict
  note: "Row A4 is cut off."

- id: t27-email-quoted-table
  family: table
  source: model-written
  text: |2
    From: Daniel Okoro
    Sent: Tuesday, 8 October 2024 09:12
    To: Dr. Whitfield
    Subject: RE: PS2 question 1

    Dear Dr Whitfield, I get two equilibria for this, is that expected?

    > 1. An author and an editor choose which software to use. Payoffs are
    > (author, editor).
    >
    >                    Editor
    >                  LaTeX    Word
    > Author  LaTeX    9, 5     1, 2
    >         Word     0, 0     4, 8
    >
    > Find all equilibria, pure and mixed.

    Kind regards,
    Daniel (student no. 2204518)
  players: ["Author", "Editor"]
  strategies: [["LaTeX", "Word"], ["LaTeX", "Word"]]
  payoffs: [[[9, 5], [1, 2]], [[0, 0], [4, 8]]]

- id: t27-fractions-search
  family: table
  source: model-written
  text: |2
    Problem 2.9 (Search). A patrol boat searches one of three coves while a smuggler hides in one of them. The entry is the probability of capture, which is the payoff to the Patrol in this zero-sum game.

                          Smuggler
                     North    Middle   South
    Patrol  North     3/4      1/5       0
            Middle    1/4      1/2      1/4
            South      0       1/5      2/3

    Compute the value. Leave your answer as a fraction.

    34        CHAPTER 2. MATRIX GAMES
  players: ["Patrol", "Smuggler"]
  strategies: [["North", "Middle", "South"], ["North", "Middle", "South"]]
  payoffs: [["3/4", "1/5", 0], ["1/4", "1/2", "1/4"], [0, "1/5", "2/3"]]

- id: t27-json-api-standards
  family: table
  source: model-written
  known_gap: true
  text: |2
    The autograder gives us this file and asks for all pure NE. Each pair is [row player, column player].

    {
      "title": "HW5 - charger standards",
      "row_player": "Voltix",
      "column_player": "Ampere",
      "row_strategies": ["USB-C", "Magnetic", "Wireless"],
      "column_strategies": ["USB-C", "Magnetic"],
      "payoffs": [
        [[8, 6], [1, 2]],
        [[0, 1], [5, 9]],
        [[3, 4], [3, 3]]
      ],
      "points": 10
    }
  players: ["Voltix", "Ampere"]
  strategies: [["USB-C", "Magnetic", "Wireless"], ["USB-C", "Magnetic"]]
  payoffs: [[[8, 6], [1, 2]], [[0, 1], [5, 9]], [[3, 4], [3, 3]]]

- id: t27-staggered-arms
  family: table
  source: model-written
  text: |2
    IR 305 Midterm, Part II

    In each box the lower-left number is Arcadia's payoff and the upper-right number is Borduria's (4 = best, 1 = worst).

                              BORDURIA
                        Disarm         Arm
                    +------------+------------+
                    |          4 |          3 |
            Disarm  |  3         |  1         |
    ARCADIA         +------------+------------+
                    |          1 |          2 |
            Arm     |  4         |  2         |
                    +------------+------------+

    Which state faces a prisoner's dilemma, and which a stag hunt? (200 words max.)
  players: ["Arcadia", "Borduria"]
  strategies: [["Disarm", "Arm"], ["Disarm", "Arm"]]
  payoffs: [[[3, 4], [1, 3]], [[4, 1], [2, 2]]]

- id: t27-rupees-2x5
  family: table
  source: model-written
  text: |2
    MBA (Sem II) Quantitative Techniques        Seat No. ______
    Q.5 (b) Two soap manufacturers, Nirmal and Ojas, are in a zero-sum contest. The pay-off matrix for Nirmal (Rs. in lakhs) is given below. Solve graphically. [07]  CO4  L3

    Nirmal ↓ / Ojas →    TV    Radio   Press   Hoardings   Online
    Discount             -4      3       0        6          -2
    Free sample           5     -1       4       -3           7

    *************
  players: ["Nirmal", "Ojas"]
  strategies: [["Discount", "Free sample"], ["TV", "Radio", "Press", "Hoardings", "Online"]]
  payoffs: [[-4, 3, 0, 6, -2], [5, -1, 4, -3, 7]]

- id: t27-reddit-pokemon
  family: table
  source: model-written
  known_gap: true
  text: |2
    r/GAMETHEORY • 5h ago
    throwaway_econ22
    Help with a homework matrix (prof loves card games)

    Attacker is the row player, Defender is the column player, zero sum, numbers are the attacker's net points.

    ||Block|Dodge|Counter|
    |:-|:-|:-|:-|
    |Strike|\-1|2|\-4|
    |Feint|1|\-2|3|
    |Throw|4|\-3|0|

    Is there a saddle point or am I dumb

    ⬆ 14 ⬇   6 comments   Share
  players: ["Attacker", "Defender"]
  strategies: [["Strike", "Feint", "Throw"], ["Block", "Dodge", "Counter"]]
  payoffs: [[-1, 2, -4], [1, -2, 3], [4, -3, 0]]

- id: t27-column-leads-central-bank
  family: table
  source: model-written
  text: |2
    Macroeconomic Policy, class 7

    The table shows the payoffs (Government, Central Bank). The Central Bank moves first and announces its stance. The Government sees the announcement and then sets the budget.

                                Central Bank
                                Tight      Loose
    Government   Surplus        3, 8       5, 6
                 Deficit        2, 1       7, 3

    Use backward induction to predict the policy mix.
  players: ["Government", "Central Bank"]
  tree:
    player: "Central Bank"
    moves:
      "Tight":
        player: "Government"
        moves:
          "Surplus": [3, 8]
          "Deficit": [2, 1]
      "Loose":
        player: "Government"
        moves:
          "Surplus": [5, 6]
          "Deficit": [7, 3]

- id: t27-booktabs-4x5
  family: table
  source: model-written
  text: |2
    \subsection*{Problem 4 (30 points)}
    Apply iterated deletion to the game in Table~\ref{tab:big}. Rowena chooses a row and Colin a column.
    \begin{table}[ht]\centering
    \begin{tabular}{@{}lccccc@{}}
    \toprule
     & $v$ & $w$ & $x$ & $y$ & $z$ \\
    \midrule
    $a$ & 3, 1 & 0, 4 & 5, 2 & 1, 0 & 2, 3 \\
    $b$ & 4, 6 & 2, 5 & 6, 1 & 0, 2 & 7, 0 \\
    $c$ & 1, 2 & 8, 3 & 2, 2 & 4, 7 & 0, 1 \\
    $d$ & 0, 0 & 1, 9 & 1, 4 & 3, 5 & $-2$, 8 \\
    \bottomrule
    \end{tabular}
    \caption{Payoffs to (Rowena, Colin).}\label{tab:big}
    \end{table}
  players: ["Rowena", "Colin"]
  strategies: [["a", "b", "c", "d"], ["v", "w", "x", "y", "z"]]
  payoffs: [[[3, 1], [0, 4], [5, 2], [1, 0], [2, 3]], [[4, 6], [2, 5], [6, 1], [0, 2], [7, 0]], [[1, 2], [8, 3], [2, 2], [4, 7], [0, 1]], [[0, 0], [1, 9], [1, 4], [3, 5], [-2, 8]]]

- id: t27-page-break-mid-table
  family: table
  source: model-written
  text: |2
    6. Two pharmaceutical firms choose research budgets at the same time. Expected profits ($m) are shown with Genova's first.

                            Helix
                     Small      Medium     Large
    Genova  Small    50, 50     30, 62     12, 58
            Medium   64, 28     41, 39     20, 44

    EC3011/2023                  Page 3 of 6                  Turn over

                     Small      Medium     Large
            Large    60, 10     46, 18     15, 14

    (a) Which budgets are rationalizable? (12 marks)
    (b) Find the pure equilibria. (8 marks)
  players: ["Genova", "Helix"]
  strategies: [["Small", "Medium", "Large"], ["Small", "Medium", "Large"]]
  payoffs: [[[50, 50], [30, 62], [12, 58]], [[64, 28], [41, 39], [20, 44]], [[60, 10], [46, 18], [15, 14]]]

- id: t27-slash-cells-cyclists
  family: table
  source: model-written
  text: |2
    Sports economics – exit ticket

    Two riders are in a breakaway with 5 km to go. Each cell is Anna's payoff / Britt's payoff.

                     Britt pulls    Britt drafts
    Anna pulls         5 / 5          2 / 9
    Anna drafts        8 / 3          0 / 0

    Which classic game is this? Name both pure equilibria.
  players: ["Anna", "Britt"]
  strategies: [["Pulls|Pull|Anna pulls", "Drafts|Draft|Anna drafts"], ["Pulls|Pull|Britt pulls", "Drafts|Draft|Britt drafts"]]
  payoffs: [[[5, 5], [2, 9]], [[8, 3], [0, 0]]]

- id: t27-three-numbers-two-columns
  family: refuse
  source: model-written
  text: |2
    Homework Help > Economics > Question
    Consider the simultaneous game between Firm X and Firm Y (X's payoff first).

                     Firm Y
                   Enter     Wait
    Firm X  Enter  -5, -5    12, 0     7, 3
            Wait   0, 12     2, 2

    Find all of the Nash equilibria.
    Show transcribed image text
    Expert Answer  100% (3 ratings)
  refuse: conflict|ambiguous|missing
  note: "The first row has three cells under two headings."

- id: t27-excel-grid-letters
  family: table
  source: model-written
  known_gap: true
  text: |2
    Pasted from Excel with the headings on. Zero sum, yards gained by the Offense.

    	A	B	C	D
    1	Offense \ Defense	Run stop	Zone	Blitz
    2	Run	1.5	5.2	6.8
    3	Short pass	6.1	3.4	4.9
    4	Deep pass	11.0	4.0	-3.5

    Sheet1   Ready   100%
    What mix of plays should the offense call?
  players: ["Offense", "Defense"]
  strategies: [["Run", "Short pass", "Deep pass"], ["Run stop", "Zone", "Blitz"]]
  payoffs: [[1.5, 5.2, 6.8], [6.1, 3.4, 4.9], [11.0, 4.0, -3.5]]

- id: t27-case-study-cement
  family: table
  source: model-written
  text: |2
    CASE 12.1  Concrete rivals

    Between 2015 and 2019 demand for cement in the region grew by 4% a year. Cemara, founded in 1962, has 3 kilns and about 55% of the market; its rival Duracon has 2 kilns. A new kiln costs roughly $140 million and takes 30 months to build, and neither board will learn the other's decision until its own is irreversible. Exhibit 4 gives analysts' estimates, net of all construction costs.¹

    Exhibit 4  Net present value, $ million (Cemara, Duracon)
                              Duracon
                         Build        Don't build
    Cemara  Build        −35, −60     210, 40
            Don't build  95, 150      160, 110

    ¹ Discounted at 9%.

    Questions for discussion
    1. What are the equilibria?
    2. Why might a firm want to announce its plans early?
  players: ["Cemara", "Duracon"]
  strategies: [["Build", "Don't build"], ["Build", "Don't build"]]
  payoffs: [[[-35, -60], [210, 40]], [[95, 150], [160, 110]]]

- id: t27-org-mode-protocols
  family: table
  source: model-written
  text: |2
    * Week 6: selfish protocols                                   :teaching:
    ** TODO set as exercise
       DEADLINE: <2025-02-21 Fri>
       Two hosts share a link. Host A is on the rows, Host B on the columns.
       Cells are throughput in Mbps (A, B); more is better.

       |            | Backoff | Aggressive |
       |------------+---------+------------|
       | Backoff    | 48, 48  | 9, 80      |
       | Aggressive | 80, 9   | 22, 22     |

       Ask for the price of anarchy.
  players: ["Host A|A", "Host B|B"]
  strategies: [["Backoff", "Aggressive"], ["Backoff", "Aggressive"]]
  payoffs: [[[48, 48], [9, 80]], [[80, 9], [22, 22]]]

- id: t27-shows-column-players-gain
  family: table
  source: model-written
  text: |2
    Q2 (6 marks). In a zero-sum game Petra chooses a row and Quinn chooses a column. The table below shows QUINN's winnings, in pounds.

                     Quinn
                  Red   Green   Blue
    Petra  Odd     3     -2      1
           Even   -4      5      0

    Find the play-safe strategy for each player and state whether the game is stable.
  players: ["Quinn", "Petra"]
  strategies: [["Red", "Green", "Blue"], ["Odd", "Even"]]
  payoffs: [[3, -4], [-2, 5], [1, 0]]
  note: "The table shows the column player's gain, so Quinn is the row player of the result."

- id: t27-a-level-plays
  family: table
  source: model-written
  text: |2
    Leave blank
    3. A two-person zero-sum game is represented by the following pay-off matrix for Rhian.

    	Sam plays 1	Sam plays 2	Sam plays 3
    Rhian plays 1	– 2	4	1
    Rhian plays 2	3	– 1	2
    Rhian plays 3	– 3	2	0

    (a) Verify that there is no stable solution to this game.
    (3)
    (b) Explain why Rhian should never play 3.
    (1)
    (c) Find the best strategy for Rhian and the value of the game to her.
    (7)
    *P48217A0820*
  players: ["Rhian", "Sam"]
  strategies: [["1|Plays 1|Rhian plays 1", "2|Plays 2|Rhian plays 2", "3|Plays 3|Rhian plays 3"], ["1|Plays 1|Sam plays 1", "2|Plays 2|Sam plays 2", "3|Plays 3|Sam plays 3"]]
  payoffs: [[-2, 4, 1], [3, -1, 2], [-3, 2, 0]]

- id: t27-numeric-price-labels
  family: table
  source: model-written
  text: |2
    5) Two food trucks park outside the same office and chalk up a burrito price at the same moment. Daily profits in dollars, El Toro's first:

                           La Luna's price
                           $6         $8         $10
    El Toro's   $6      120, 110   190, 90    230, 40
    price       $8      100, 180   200, 185   280, 120
                $10     50, 220    130, 270   240, 225

    Find the Nash equilibria. Would a price-matching promise change anything?
  players: ["El Toro", "La Luna"]
  strategies: [["$6|6", "$8|8", "$10|10"], ["$6|6", "$8|8", "$10|10"]]
  payoffs: [[[120, 110], [190, 90], [230, 40]], [[100, 180], [200, 185], [280, 120]], [[50, 220], [130, 270], [240, 225]]]

- id: t27-python-dict-farmers
  family: table
  source: model-written
  text: |2
    # Exercise 3: two farmers share an irrigation canal and choose at once.
    # Keys are (upstream action, downstream action); values are (upstream, downstream) payoffs.
    players = ["Upstream", "Downstream"]
    payoffs = {
        ("Maintain", "Maintain"): (11, 9),
        ("Maintain", "Neglect"):  (5, 12),
        ("Neglect",  "Maintain"): (13, -2),
        ("Neglect",  "Neglect"):  (4, 0),
    }
    # Write is_nash(profile) and report the equilibria.
  players: ["Upstream", "Downstream"]
  strategies: [["Maintain", "Neglect"], ["Maintain", "Neglect"]]
  payoffs: [[[11, 9], [5, 12]], [[13, -2], [4, 0]]]

- id: t27-ocr-noise-newspapers
  family: table
  source: model-written
  text: |2
    PROBLEMS AND APPLlCATIONS 367

    9. The two newspapers in a city must each pick a front-page story. The ﬁrst ﬁgure in each cell is the Herald's sales and the second is the Tribune's (thousands of copies) .

    Tribune
    Budget Scandal
    Herald Budget 21 , 14 35 , 65
    Scandal 65 , 35 39 , 26

    a . Does the Herald have a dominant strategy ?
    b . Does the Tribune ?
    Copyright 2018. All Rights Reserved. May not be copied, scanned, or duplicated, in whole or in part. WCN 02-200-203
  players: ["Herald", "Tribune"]
  strategies: [["Budget", "Scandal"], ["Budget", "Scandal"]]
  payoffs: [[[21, 14], [35, 65]], [[65, 35], [39, 26]]]

- id: t27-three-investors-list
  family: table
  source: model-written
  known_gap: true
  text: |2
    Problem C. Three investors decide simultaneously whether to Stay in a fund or Exit. The table lists all eight outcomes.

    | Ivy | Jon | Kai | Ivy's payoff | Jon's payoff | Kai's payoff |
    |-----|-----|-----|----|----|----|
    | Stay | Stay | Stay | 10 | 12 | 8 |
    | Stay | Stay | Exit | 4 | 5 | 6 |
    | Stay | Exit | Stay | 3 | 7 | 2 |
    | Stay | Exit | Exit | 0 | 6 | 5 |
    | Exit | Stay | Stay | 7 | 4 | 3 |
    | Exit | Stay | Exit | 6 | 0 | 5 |
    | Exit | Exit | Stay | 6 | 6 | 0 |
    | Exit | Exit | Exit | 3 | 4 | 2 |

    Is a run on the fund an equilibrium? (5 marks)
  players: ["Ivy", "Jon", "Kai"]
  tree:
    player: "Ivy"
    moves:
      "Stay":
        player: "Jon"
        infoset: stage-2
        moves:
          "Stay":
            player: "Kai"
            infoset: stage-3
            moves:
              "Stay": [10, 12, 8]
              "Exit": [4, 5, 6]
          "Exit":
            player: "Kai"
            infoset: stage-3
            moves:
              "Stay": [3, 7, 2]
              "Exit": [0, 6, 5]
      "Exit":
        player: "Jon"
        infoset: stage-2
        moves:
          "Stay":
            player: "Kai"
            infoset: stage-3
            moves:
              "Stay": [7, 4, 3]
              "Exit": [6, 0, 5]
          "Exit":
            player: "Kai"
            infoset: stage-3
            moves:
              "Stay": [6, 6, 0]
              "Exit": [3, 4, 2]

- id: t27-constant-sum-tv
  family: table
  source: model-written
  text: |2
    Example 2. During the 8 to 9 P.M. slot, two networks compete for an audience of 80 million viewers. They announce their shows simultaneously. Table 5 gives the number of viewers (in millions) who watch Network North; all the rest watch Network South.

    TA B L E 5
                              Network South
    Network North     Quiz     Drama     Football    Comedy
    Quiz               32       18         25          47
    Drama              44       41         38          50
    Football           36       52         30          29

    Does this constant-sum game have a saddle point?
  players: ["Network North|North", "Network South|South"]
  strategies: [["Quiz", "Drama", "Football"], ["Quiz", "Drama", "Football", "Comedy"]]
  payoffs: [[32, 18, 25, 47], [44, 41, 38, 50], [36, 52, 30, 29]]

- id: t27-ref-error-sheet
  family: refuse
  source: model-written
  text: |2
    Our group's payoff sheet for the negotiation case. Pairs are (Buyer, Seller). Please solve for the equilibrium.

    Buyer \ Seller	Hold firm	Concede
    Push	-2, -3	9, 1
    Compromise	#REF!	6, 5
    Walk away	0, 0	0, -1
  refuse: missing
  note: "A spreadsheet error stands in place of one cell."

- id: t27-starred-solution-key
  family: table
  source: model-written
  text: |2
    ANSWER KEY – do not distribute

    Q1. A manager and a worker move simultaneously. An asterisk marks a best response; the manager's payoff is first.

                          Worker
                     Office     Hybrid     Remote
    Manager  Trust   6*, 3      7*, 8*     2, 7
             Track   5, 4*      4, 2       3*, -1

    Award 2 marks for the correct stars and 1 mark for naming (Trust, Hybrid). Follow-up: is there any mixed equilibrium?
  players: ["Manager", "Worker"]
  strategies: [["Trust", "Track"], ["Office", "Hybrid", "Remote"]]
  payoffs: [[[6, 3], [7, 8], [2, 7]], [[5, 4], [4, 2], [3, -1]]]

- id: t27-typed-rows-phone
  family: table
  source: model-written
  text: |2
    hi sorry cant upload the pic so ill type it out. its a zero sum game, payoffs are for Red. Red has rows R1 R2 R3, Blue has columns B1 B2

    R1: 7, -2
    R2: -3, 5
    R3: 1, 1

    need the value of the game + Blue's optimal strategy, exam is tmrw at 9 😭
  players: ["Red", "Blue"]
  strategies: [["R1", "R2", "R3"], ["B1", "B2"]]
  payoffs: [[7, -2], [-3, 5], [1, 1]]

- id: t27-rst-grid-security
  family: table
  source: model-written
  known_gap: true
  text: |2
    Exercise 8.2
    ============

    A defender hardens one server while an attacker picks a target. Each cell is
    ``(defender, attacker)``.

    +---------------------+----------+----------+----------+
    | Defender / Attacker | Mail     | Database | Do       |
    |                     | server   | server   | nothing  |
    +=====================+==========+==========+==========+
    | Harden mail         | (1, -3)  | (-9, 8)  | (-1, 0)  |
    +---------------------+----------+----------+----------+
    | Harden database     | (-5, 4)  | (2, -6)  | (-2, 0)  |
    +---------------------+----------+----------+----------+

    .. note:: Submit your answer as ``ex8_2.py``.
  players: ["Defender", "Attacker"]
  strategies: [["Harden mail", "Harden database"], ["Mail server", "Database server", "Do nothing"]]
  payoffs: [[[1, -3], [-9, 8], [-1, 0]], [[-5, 4], [2, -6], [-2, 0]]]

- id: t27-legend-codes-lawsuit
  family: table
  source: model-written
  text: |2
    Law & Economics, Problem 11

    The plaintiff and the defendant each hire counsel without knowing the other's choice. Net outcomes are in $000s, plaintiff first.

                    Defendant
                     E            S
    Plaintiff  E   30, -110     75, -125
               S   10, -60      45, -55

    Key: E = Expert firm, S = Solo lawyer.

    Would the parties jointly gain from a rule that bans expert firms?
  players: ["Plaintiff", "Defendant"]
  strategies: [["E|Expert firm", "S|Solo lawyer"], ["E|Expert firm", "S|Solo lawyer"]]
  payoffs: [[[30, -110], [75, -125]], [[10, -60], [45, -55]]]

- id: t27-subcolumns-ports
  family: table
  source: model-written
  known_gap: true
  text: |2
    Table 7.2 Annual surplus of two competing ports (€ million)

    Each port authority decides in secret whether to dredge its channel. Antwerp's choices are the rows.

    	Rotterdam: Dredge		Rotterdam: Wait	
    	Antwerp's surplus	Rotterdam's surplus	Antwerp's surplus	Rotterdam's surplus
    Antwerp: Dredge	61	84	97	70
    Antwerp: Wait	43	126	78	105

    Note: figures are illustrative.
    Explain why both ports over-invest.
  players: ["Antwerp", "Rotterdam"]
  strategies: [["Dredge", "Wait"], ["Dredge", "Wait"]]
  payoffs: [[[61, 84], [97, 70]], [[43, 126], [78, 105]]]
