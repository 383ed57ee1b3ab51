# Model-written, model-labelled.
- id: t28-ski-resorts-blog
  family: table
  source: model-written
  text: |2
    Home » Microeconomics » Oligopoly » Practice
    Game Theory Made Simple (with examples)
    6 min read · Updated 12 Jan 2024

    Picture two ski resorts in the same valley. Before the season, and without conferring, each decides whether to buy snow cannons.

    Alpina ↓  Belmont →	Buy cannons	Rely on weather
    Buy cannons	€3m, €2m	€8m, €1m
    Rely on weather	€1.5m, €7m	€5m, €4m

    Alpina's profit is on the left of each cell. Can you spot the Nash equilibrium?

    Advertisement
    Related: 10 diagrams you must know
    We use cookies to improve your experience. Accept | Reject
  players: ["Alpina", "Belmont"]
  strategies: [["Buy cannons", "Rely on weather"], ["Buy cannons", "Rely on weather"]]
  payoffs: [[[3, 2], [8, 1]], [[1.5, 7], [5, 4]]]

- id: t28-pdf-bracket-glyphs
  family: table
  source: model-written
  known_gap: true
  text: |2
    MATH 340 Assignment 8

    3. Find optimal strategies for both players in the zero-sum matrix game below. As usual the entries are paid to the row player.

        ⎡  1  −2   3 ⎤
    A = ⎢ −4   5   0 ⎥
        ⎣  2   1  −3 ⎦

    Show your final simplex tableau. [8]
  players: ["*", "*"]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[1, -2, 3], [-4, 5, 0], [2, 1, -3]]

- id: t28-discord-code-block
  family: table
  source: model-written
  known_gap: true
  text: |2
    marlowe — Today at 4:17 PM
    @TA is this one dominance solvable? P1 rows, P2 cols
    ```
            Left   Mid    Right
    Up      2,1    5,3    1,2
    Down    1,6    3,2    0,1
    ```
    jin_ta — Today at 4:22 PM
    start with P1 and see what's left 🙂
    👍 2
  players: ["P1|Player 1", "P2|Player 2"]
  strategies: [["Up", "Down"], ["Left", "Mid", "Right"]]
  payoffs: [[[2, 1], [5, 3], [1, 2]], [[1, 6], [3, 2], [0, 1]]]

- id: t28-possessive-headings-cafes
  family: table
  source: model-written
  text: |2
    Table 17-9
    Two cafés on a campus are choosing whether to offer free refills. Profits are per week.

    		Bean There's Decision	
    		Refills	No refills
    Cuppa's Decision	Refills	Cuppa's profit = $400 Bean There's profit = $350	Cuppa's profit = $900 Bean There's profit = $150
    	No refills	Cuppa's profit = $200 Bean There's profit = $800	Cuppa's profit = $700 Bean There's profit = $650

    41. Refer to Table 17-9. If each café follows its dominant strategy, Cuppa earns
    a. $200.  b. $400.  c. $700.  d. $900.
    PTS: 1   DIF: 2   REF: 17-2
  players: ["Cuppa", "Bean There"]
  strategies: [["Refills", "No refills"], ["Refills", "No refills"]]
  payoffs: [[[400, 350], [900, 150]], [[200, 800], [700, 650]]]

- id: t28-beamer-underline
  family: table
  source: model-written
  known_gap: true
  text: |2
    \begin{frame}{Clicker question 2}
    A professor and a student choose at the same time. Professor = rows, Student = columns.
    \begin{center}
    \begin{tabular}{r|c|c}
     & \textbf{Study} & \textbf{Party} \\ \hline
    \textbf{Quiz} & $2,\,\underline{3}$ & $\underline{1},\,-4$ \\ \hline
    \textbf{No quiz} & $\underline{5},\,2$ & $-2,\,\underline{6}$ \\
    \end{tabular}
    \end{center}
    \pause
    \alert{No cell has two underlines.} So what do they do?
    \end{frame}
  players: ["Professor", "Student"]
  strategies: [["Quiz", "No quiz"], ["Study", "Party"]]
  payoffs: [[[2, 3], [1, -4]], [[5, 2], [-2, 6]]]

- id: t28-smudged-scan
  family: refuse
  source: model-written
  text: |2
    Past paper 2016, Section B (from the library scan)

    B2. Two mining firms choose where to drill. Payoffs are (Orex, Pyrite).

                     Pyrite
                  East        West
    Orex  East    4, 3        11, [illegible]
          West    7, 10       2, 5

    Compute the mixed-strategy equilibrium. [15 marks]
  refuse: missing
  note: "Pyrite's payoff at East, West cannot be read."

- id: t28-pandas-frame-auction
  family: table
  source: model-written
  known_gap: true
  text: |2
    In [14]: # zero-sum: Blotto's expected gain against Kije
        ...: payoff
    Out[14]:
    Kije        Bridge  Ford  Pass  Ridge
    Blotto
    Assault        4.0  -1.0   2.0    0.5
    Flank         -2.0   3.0   1.0    2.5
    Siege          0.0   1.5  -3.0    1.0

    In [15]: payoff.shape
    Out[15]: (3, 4)

    How do I get the minimax strategies from this?
  players: ["Blotto", "Kije"]
  strategies: [["Assault", "Flank", "Siege"], ["Bridge", "Ford", "Pass", "Ridge"]]
  payoffs: [[4.0, -1.0, 2.0, 0.5], [-2.0, 3.0, 1.0, 2.5], [0.0, 1.5, -3.0, 1.0]]

- id: t28-accounting-negatives
  family: table
  source: model-written
  known_gap: true
  text: |2
    Managerial Economics | Session 11 pre-read

    Two aircraft makers decide simultaneously whether to launch a 90-seat jet. Figures are profits in $ millions, shown as Aerolux ; Brava. Figures in parentheses are losses.

                              Brava
                        Launch            Shelve
    Aerolux  Launch     (120) ; (150)     640 ; 0
             Shelve     0 ; 580           0 ; 0

    Prepare to be cold-called: how large a subsidy would make Launch dominant for Brava?
  players: ["Aerolux", "Brava"]
  strategies: [["Launch", "Shelve"], ["Launch", "Shelve"]]
  payoffs: [[[-120, -150], [640, 0]], [[0, 580], [0, 0]]]

- id: t28-jntu-codes-3x4
  family: table
  source: model-written
  text: |2
    Code No: 157CQ                                                R18
    Answer any FIVE questions. All questions carry equal marks.
    - - -
    7.a) Define (i) pure strategy (ii) saddle point.
    b) Solve the game whose pay-off matrix to Company P is given below.          [5+10]

                         Company Q
                     Q1    Q2    Q3    Q4
                P1    8    10     9    14
    Company P   P2   10    11     8    12
                P3   13    12    14    13

    ---ooOoo---
  players: ["Company P|P", "Company Q|Q"]
  strategies: [["P1", "P2", "P3"], ["Q1", "Q2", "Q3", "Q4"]]
  payoffs: [[8, 10, 9, 14], [10, 11, 8, 12], [13, 12, 14, 13]]

- id: t28-publisher-then-bookshop
  family: table
  source: model-written
  known_gap: true
  text: |2
    **Exercise 5 (sequential play).** A publisher first decides on a format. After seeing the format, a bookshop decides how to stock the title. Payoffs are (Publisher, Bookshop).

    | Publisher \ Bookshop | Window | Shelf | Order only |
    |---|---|---|---|
    | Hardback | 14, 5 | 8, 6 | 1, 2 |
    | Paperback | 10, 9 | 7, 4 | 3, 3 |

    a. How many strategies does the bookshop have?
    b. Find the rollback equilibrium.
  players: ["Publisher", "Bookshop"]
  tree:
    player: "Publisher"
    moves:
      "Hardback":
        player: "Bookshop"
        moves:
          "Window": [14, 5]
          "Shelf": [8, 6]
          "Order only": [1, 2]
      "Paperback":
        player: "Bookshop"
        moves:
          "Window": [10, 9]
          "Shelf": [7, 4]
          "Order only": [3, 3]

- id: t28-semicolon-csv-vaccines
  family: table
  source: model-written
  text: |2
    File: exercise4.csv (saved from LibreOffice). Rows = Country A, columns = Country B, cell = "A's payoff, B's payoff".

    ;"Share doses";"Stockpile";"Export ban"
    "Share doses";"9, 9";"4, 11";"1, 8"
    "Stockpile";"11, 4";"6, 6";"2, 5"
    "Export ban";"8, 1";"5, 2";"0, 0"

    Task: find the equilibrium and comment on it in max. 150 words.
  players: ["Country A|A", "Country B|B"]
  strategies: [["Share doses", "Stockpile", "Export ban"], ["Share doses", "Stockpile", "Export ban"]]
  payoffs: [[[9, 9], [4, 11], [1, 8]], [[11, 4], [6, 6], [2, 5]], [[8, 1], [5, 2], [0, 0]]]

- id: t28-commute-minutes
  family: table
  source: model-written
  text: |2
    CS 4820 – Section handout 10

    Two drivers leave at the same time and each picks a route. The cells give travel time in minutes (Driver 1, Driver 2). Lower is better!

                         Driver 2
                       Bridge    Ring road
    Driver 1  Bridge    40, 40    15, 28
              Ring road 25, 18    35, 38

    (a) Find all pure equilibria.  (b) Compute the price of stability.
  players: ["Driver 1", "Driver 2"]
  strategies: [["Bridge", "Ring road"], ["Bridge", "Ring road"]]
  payoffs: [[[-40, -40], [-15, -28]], [[-25, -18], [-35, -38]]]

- id: t28-quizlet-card
  family: table
  source: model-written
  text: |2
    Terms in this set (38)

    Use the payoff matrix to answer. Sparkle is the row player and Fizz is the column player; Sparkle's profit is listed first.
    Fizz: Advertise | Fizz: Don't advertise
    Sparkle: Advertise | $30M, $25M | $70M, $10M
    Sparkle: Don't advertise | $15M, $60M | $55M, $45M
    What is Fizz's dominant strategy?

    Click the card to flip 👆
    12 / 38
  players: ["Sparkle", "Fizz"]
  strategies: [["Advertise", "Don't advertise"], ["Advertise", "Don't advertise"]]
  payoffs: [[[30, 25], [70, 10]], [[15, 60], [55, 45]]]

- id: t28-mathematica-list
  family: table
  source: model-written
  text: |2
    (* Homework 6, no. 2. Zero-sum; the matrix holds the payoffs to Hider. *)
    (* Hider picks the row: Attic, Cellar, Garden. Seeker picks the column: Attic, Cellar, Garden. *)
    m = {{-3, 1, 2}, {2, -4, 2}, {1, 1, -1}};
    MatrixForm[m]

    I need the value of this game but LinearOptimization keeps returning Indeterminate.
  players: ["Hider", "Seeker"]
  strategies: [["Attic", "Cellar", "Garden"], ["Attic", "Cellar", "Garden"]]
  payoffs: [[-3, 1, 2], [2, -4, 2], [1, 1, -1]]

- id: t28-caption-below-pigs
  family: table
  source: model-written
  text: |2
    44    Animal behaviour and strategy

    A large pig and a small pig share a pen with a lever at one end and a trough at the other. Pressing the lever releases 10 units of food but uses up energy.

                          Small pig
                        Press     Wait
    Large pig   Press   5, 1      4, 4
                Wait    9, –1     0, 0

    Figure 3.6  Net food intake. The large pig's payoff is given first.
    After Baldwin and Meese (1979).

    Review question 3.4  Why does the large pig do the work?
  players: ["Large pig", "Small pig"]
  strategies: [["Press", "Wait"], ["Press", "Wait"]]
  payoffs: [[[5, 1], [4, 4]], [[9, -1], [0, 0]]]

- id: t28-side-by-side-matrices
  family: table
  source: model-written
  text: |2
    Exercise 1.7. A bimatrix game between a Regulator (rows) and a Bank (columns) is given by two matrices.

       Regulator's payoffs                 Bank's payoffs
                Safe   Risky                        Safe   Risky
       Audit     -1      4                 Audit      3     -6
       Trust      2     -8                 Trust      3      7

    Compute the safety levels and the unique equilibrium.
  players: ["Regulator", "Bank"]
  strategies: [["Audit", "Trust"], ["Safe", "Risky"]]
  payoffs: [[[-1, 3], [4, -6]], [[2, 3], [-8, 7]]]

- id: t28-duplicate-row-label
  family: refuse
  source: model-written
  text: |2
    Practice midterm, Q2. Lena chooses High or Low; Marco chooses Left or Right. Payoffs are (Lena, Marco).

    | Lena \ Marco | Left | Right |
    |---|---|---|
    | High | 5, 2 | 0, 3 |
    | Low | 1, 1 | 4, 6 |
    | High | 2, 7 | 0, 3 |

    Find all Nash equilibria. (10 points)
  refuse: conflict|ambiguous
  note: "Row High appears twice with different payoffs against Left."

- id: t28-bbcode-poker
  family: table
  source: model-written
  text: |2
    Re: Toy river game, check my maths?
    Post by nitroll » Sat Mar 02, 2024 11:48 pm

    Zero sum, EV in big blinds for Hero. Hero is rows, Villain is columns.

    [table]
    [tr][td][/td][td][b]Call[/b][/td][td][b]Fold[/b][/td][/tr]
    [tr][td][b]Bluff[/b][/td][td]-2.5[/td][td]+4[/td][/tr]
    [tr][td][b]Give up[/b][/td][td]+1.5[/td][td]0[/td][/tr]
    [/table]

    What bluffing frequency makes him indifferent?
    _________________
    Posts: 1,204   Joined: 2017
  players: ["Hero", "Villain"]
  strategies: [["Bluff", "Give up"], ["Call", "Fold"]]
  payoffs: [[-2.5, 4], [1.5, 0]]

- id: t28-greek-strategies
  family: table
  source: model-written
  text: |2
    Microeconomic Theory II · Qualifying examination · August

    Question III. Let G be the finite game below, in which player I selects from {α, β, γ} and player II from {λ, μ}.

              λ         μ
    α      (7, 2)    (0, 0)
    β      (3, 3)    (3, 4)
    γ      (0, 1)    (8, 5)

    1. Show that β is strictly dominated by a mixed strategy.
    2. Now suppose G is repeated infinitely often with discount factor δ. What is each player's minmax payoff?
  players: ["Player I|I", "Player II|II"]
  strategies: [["α|alpha", "β|beta", "γ|gamma"], ["λ|lambda", "μ|mu"]]
  payoffs: [[[7, 2], [0, 0]], [[3, 3], [3, 4]], [[0, 1], [8, 5]]]

- id: t28-wrapped-labels-councils
  family: table
  source: model-written
  text: |2
    Public Finance tutorial 8

    Two neighbouring councils set business rates at the same time. Revenue in £m, Eastfield first.

                                  Westbury
                           Cut business      Hold business
                           rates             rates
    Eastfield
       Cut business        14, 12            23, 9
       rates
       Hold business       10, 21            19, 17
       rates

    Explain the phrase "race to the bottom" using this table.
  players: ["Eastfield", "Westbury"]
  strategies: [["Cut business rates", "Hold business rates"], ["Cut business rates", "Hold business rates"]]
  payoffs: [[[14, 12], [23, 9]], [[10, 21], [19, 17]]]

- id: t28-baseball-averages
  family: table
  source: model-written
  text: |2
    Finite Mathematics, Section 9.3, #27

    Baseball. A batter guesses which pitch is coming. The table gives his batting average in each case. Treat it as a zero-sum game with the batter as the maximizing player.

                             Pitcher
    Batter              Fastball   Curve   Slider
    Guess fastball        .380      .190    .220
    Guess curve           .210      .340    .260

    (A) Is the game strictly determined?
    (B) Find the optimal strategies. Round to three decimal places.
    Need Help?  Read It   Watch It
  players: ["Batter", "Pitcher"]
  strategies: [["Guess fastball", "Guess curve"], ["Fastball", "Curve", "Slider"]]
  payoffs: [[0.38, 0.19, 0.22], [0.21, 0.34, 0.26]]

- id: t28-three-firms-latex
  family: table
  source: model-written
  text: |2
    \item Three firms choose a technology simultaneously. Firm 1 picks the row, Firm 2 the column and Firm 3 the table. Payoffs are in the order (Firm 1, Firm 2, Firm 3).

    \begin{tabular}{c|cc}
    \multicolumn{3}{c}{Firm 3 plays Old}\\
     & Old & New \\ \hline
    Old & $4,4,4$ & $3,1,3$ \\
    New & $1,3,3$ & $5,6,2$ \\
    \end{tabular}
    \qquad
    \begin{tabular}{c|cc}
    \multicolumn{3}{c}{Firm 3 plays New}\\
     & Old & New \\ \hline
    Old & $3,3,0$ & $2,6,5$ \\
    New & $5,2,5$ & $8,9,7$ \\
    \end{tabular}

    Find the pure-strategy equilibria.
  players: ["Firm 1", "Firm 2", "Firm 3"]
  tree:
    player: "Firm 1"
    moves:
      "Old":
        player: "Firm 2"
        infoset: stage-2
        moves:
          "Old":
            player: "Firm 3"
            infoset: stage-3
            moves:
              "Old": [4, 4, 4]
              "New": [3, 3, 0]
          "New":
            player: "Firm 3"
            infoset: stage-3
            moves:
              "Old": [3, 1, 3]
              "New": [2, 6, 5]
      "New":
        player: "Firm 2"
        infoset: stage-2
        moves:
          "Old":
            player: "Firm 3"
            infoset: stage-3
            moves:
              "Old": [1, 3, 3]
              "New": [5, 2, 5]
          "New":
            player: "Firm 3"
            infoset: stage-3
            moves:
              "Old": [5, 6, 2]
              "New": [8, 9, 7]

- id: t28-chatbot-answer-pasted
  family: table
  source: model-written
  text: |2
    I asked a chatbot for a practice problem and I don't trust its answer. Can you solve it properly?

    Sure! Here's a practice problem 🎯

    **Scenario:** Two ride-hailing apps, **Zoomr** and **Hopp**, simultaneously choose a driver commission.

    |                    | **Hopp: Low** | **Hopp: High** |
    | ------------------ | ------------- | -------------- |
    | **Zoomr: Low**     | \( (6, 5) \)  | \( (13, 2) \)  |
    | **Zoomr: High**    | \( (3, 11) \) | \( (10, 9) \)  |

    Each cell is (Zoomr's profit, Hopp's profit).

    **Answer:** The Nash equilibrium is (High, High).
    Let me know if you'd like another one!
  players: ["Zoomr", "Hopp"]
  strategies: [["Low", "High"], ["Low", "High"]]
  payoffs: [[[6, 5], [13, 2]], [[3, 11], [10, 9]]]
  note: "The quoted answer is wrong, but the game is clear."

- id: t28-probability-margins
  family: table
  source: model-written
  text: |2
    Recitation 5 notes

    Taxpayer (rows) vs Auditor (columns), taxpayer's payoff first. Let p be the probability of Honest and q the probability of Audit.

                        Audit (q)     No audit (1-q)
    Honest (p)          -20, 15       -20, 20
    Evade (1-p)         -70, 45       0, 0

    Solve for p and q. Remember: each player's mix makes the OTHER player indifferent.
  players: ["Taxpayer", "Auditor"]
  strategies: [["Honest", "Evade"], ["Audit", "No audit"]]
  payoffs: [[[-20, 15], [-20, 20]], [[-70, 45], [0, 0]]]

- id: t28-yes-no-vote
  family: table
  source: model-written
  text: |2
    POLS 220 — Quiz 3 — Version B
    Student ID: __ __ __ __ __ __

    Two coalition partners vote at the same time on an unpopular pension bill. Utilities: Greens first, Liberals second.

                       Liberals
                     Yes       No
    Greens   Yes     2, 3      -4, 5
             No      4, -3     -1, -2

    1. The Greens' best response to Yes is ______ (1 pt)
    2. The Nash equilibrium is ______ (2 pts)
    Score: ___ / 3
  players: ["Greens", "Liberals"]
  strategies: [["Yes", "No"], ["Yes", "No"]]
  payoffs: [[[2, 3], [-4, 5]], [[4, -3], [-1, -2]]]

- id: t28-typst-table
  family: table
  source: model-written
  text: |2
    = Sheet 4
    == Problem 2 #h(1fr) _6 points_
    Two bands choose a release month. Nova picks the row and Orbit the column; Nova's payoff is first.

    #table(
      columns: 4,
      align: center,
      [], [*May*], [*July*], [*October*],
      [*May*], [2, 2], [6, 7], [6, 9],
      [*July*], [8, 5], [3, 3], [8, 9],
      [*October*], [10, 5], [10, 7], [4, 4],
    )

    Find all pure Nash equilibria.
  players: ["Nova", "Orbit"]
  strategies: [["May", "July", "October"], ["May", "July", "October"]]
  payoffs: [[[2, 2], [6, 7], [6, 9]], [[8, 5], [3, 3], [8, 9]], [[10, 5], [10, 7], [4, 4]]]

- id: t28-farmer-nature-4x3
  family: table
  source: model-written
  text: |2
    AGEC 352   Lab 9: Games against nature

    A farmer with 200 hectares treats the weather as a hostile opponent in a zero-sum game. Net returns to the farmer in $ per hectare:

    Farmer \ Weather ....... Dry ...... Normal ...... Wet
    Maize .................. -40 ...... 310 ......... 420
    Sorghum ................ 180 ...... 220 ......... 150
    Soybeans ............... 60 ....... 280 ......... 260
    Fallow ................. 20 ....... 20 .......... 20

    What cropping mix maximises the guaranteed return?
  players: ["Farmer", "Weather|Nature"]
  strategies: [["Maize", "Sorghum", "Soybeans", "Fallow"], ["Dry", "Normal", "Wet"]]
  payoffs: [[-40, 310, 420], [180, 220, 150], [60, 280, 260], [20, 20, 20]]

- id: t28-image-not-pasted
  family: refuse
  source: model-written
  known_gap: true
  text: |2
    Question 11 (4 points)
    Two hotels, Grand and Harbour, each choose Renovate or Wait. Their profits are shown in the payoff matrix below, with Grand's first.

                        Harbour
                   Renovate     Wait
    Grand  Renovate   [image: eq041.png]   [image: eq042.png]
           Wait       [image: eq043.png]   [image: eq044.png]

    Which outcome is the Nash equilibrium?
  refuse: missing|no-game
  note: "The payoffs were pictures and did not paste."

- id: t28-initials-in-cells
  family: table
  source: model-written
  text: |2
    HSC Economics revision – oligopoly

    Kmartel (K) and Targo (T) each decide whether to open on Boxing Day. Profits in $000.

                          Targo
                    Open             Closed
    Kmartel Open    K: 55  T: 48     K: 90  T: 20
            Closed  K: 25  T: 82     K: 60  T: 57

    Outline why both stores open even though both would be better off closed. (4 marks)
    .......................................................................
    .......................................................................
  players: ["Kmartel|K", "Targo|T"]
  strategies: [["Open", "Closed"], ["Open", "Closed"]]
  payoffs: [[[55, 48], [90, 20]], [[25, 82], [60, 57]]]

- id: t28-pmatrix-pairs
  family: table
  source: model-written
  known_gap: true
  text: |2
    \textbf{3.} (10 marks) Alice has pure strategies $a_1,a_2,a_3$ (rows) and Bashir has $b_1,b_2$ (columns). The bimatrix is
    \[
    \begin{pmatrix}
    (1,\tfrac{1}{2}) & (0,2)\\[2pt]
    (-1,3) & (\tfrac{5}{2},1)\\[2pt]
    (\tfrac{1}{3},0) & (2,-\tfrac{3}{4})
    \end{pmatrix}
    \]
    Draw the upper envelope and find all equilibria.
  players: ["Alice", "Bashir"]
  strategies: [["a_1|a1", "a_2|a2", "a_3|a3"], ["b_1|b1", "b_2|b2"]]
  payoffs: [[[1, "1/2"], [0, 2]], [[-1, 3], ["5/2", 1]], [["1/3", 0], [2, "-3/4"]]]

- id: t28-slack-thread-release
  family: table
  source: model-written
  text: |2
    #strategy-reading-group

    Noor Haddad  10:02 AM
    This week's puzzle. Backend and Frontend each decide whether to ship Friday or Monday. Backend is rows, numbers are (backend, frontend) happiness

    Noor Haddad  10:03 AM
                Friday  |  Monday
    Friday  |  7, 4   |  -2, 1
    Monday  |  0, -3  |  5, 6
    (edited)

    3 replies   Last reply 2 hours ago
    Which equilibrium is risk dominant?
  players: ["Backend", "Frontend"]
  strategies: [["Friday", "Monday"], ["Friday", "Monday"]]
  payoffs: [[[7, 4], [-2, 1]], [[0, -3], [5, 6]]]

- id: t28-table-then-what-if-order
  family: table
  source: model-written
  text: |2
    Question 2 [25 marks]

    Two carmakers simultaneously choose a drivetrain for their next model. Profits (¥ billion) are given with Kaizen's first.

                           Lumo
                    Electric    Hybrid     Petrol
    Kaizen Electric  20, 15     55, 40     70, 25
           Hybrid    45, 60     25, 20     50, 30

    (a) Is any strategy strictly dominated? [5]
    (b) Find the pure-strategy Nash equilibria. [8]
    (c) How would your answer change if Lumo could commit to its choice first? [12]

    END OF SECTION A
  players: ["Kaizen", "Lumo"]
  strategies: [["Electric", "Hybrid"], ["Electric", "Hybrid", "Petrol"]]
  payoffs: [[[20, 15], [55, 40], [70, 25]], [[45, 60], [25, 20], [50, 30]]]

- id: t28-fullwidth-punctuation
  family: table
  source: model-written
  text: |2
    Game Theory （English class） Homework ２

    1．Two milk tea shops near the university choose a price at the same time．The payoff is （Shop A，Shop B），unit：thousand yuan．

    　　　　　　　　Shop B
    　　　　　　High　　　　Low
    Shop A　High　（12，10）　（3，15）
    　　　　Low　　（16，2）　（6，5）

    （1）Find the Nash equilibrium．（10 points）
    （2）Is it Pareto optimal？（5 points）
  players: ["Shop A|A", "Shop B|B"]
  strategies: [["High", "Low"], ["High", "Low"]]
  payoffs: [[[12, 10], [3, 15]], [[16, 2], [6, 5]]]

- id: t28-loss-table-convoy
  family: table
  source: model-written
  text: |2
    Naval Operations Analysis, problem 6-3

    A convoy picks a route and a submarine picks a patrol area. The entries are the number of ships the convoy expects to LOSE. The convoy wants to keep this small and the submarine wants it large (zero-sum).

                           Submarine
                     Strait    Shelf    Open sea
    Convoy  Inshore     7        4         1
            Offshore    2        3         6

    Determine the convoy's optimal routing policy.
    UNCLASSIFIED                                   6-14
  players: ["Convoy", "Submarine"]
  strategies: [["Inshore", "Offshore"], ["Strait", "Shelf", "Open sea"]]
  payoffs: [[-7, -4, -1], [-2, -3, -6]]
  note: "The table shows the convoy's losses."

- id: t28-html-minified-wildlife
  family: table
  source: model-written
  text: |2
    <h3>Check your understanding</h3><p>A ranger and a poacher each pick one zone for the night. The ranger's payoff is first.</p><table class="wp-block-table"><caption>Table 1. Night patrol</caption><thead><tr><th>Ranger / Poacher</th><th>River</th><th>Forest</th><th>Plain</th></tr></thead><tbody><tr><td><strong>River</strong></td><td>5, -8</td><td>-4, 4</td><td>-2, 2</td></tr><tr><td><strong>Forest</strong></td><td>-6, 6</td><td>3, -7</td><td>-2, 2</td></tr><tr><td><strong>Plain</strong></td><td>-6, 6</td><td>-4, 4</td><td>4, -9</td></tr></tbody></table><p><em>Is there a pure equilibrium?</em></p>
  players: ["Ranger", "Poacher"]
  strategies: [["River", "Forest", "Plain"], ["River", "Forest", "Plain"]]
  payoffs: [[[5, -8], [-4, 4], [-2, 2]], [[-6, 6], [3, -7], [-2, 2]], [[-6, 6], [-4, 4], [4, -9]]]

- id: t28-lab-instructions-you-other
  family: table
  source: model-written
  text: |2
    INSTRUCTIONS (page 2 of 3)

    You have been matched with another participant. You will both choose at the same time. Your earnings in points are the first number in each box, and the other participant's are the second. 100 points = $1.

                         Other participant
                       Circle       Square
    You    Circle      80, 80       10, 65
           Square      65, 10       50, 50

    Comprehension check: which pairs of choices leave neither person wanting to switch?
    [ Next ]
  players: ["You", "Other participant|Other"]
  strategies: [["Circle", "Square"], ["Circle", "Square"]]
  payoffs: [[[80, 80], [10, 65]], [[65, 10], [50, 50]]]

- id: t28-union-offer-first-tabs
  family: table
  source: model-written
  text: |2
    Labour Economics	Problem set 4	Spring term

    The Union moves first and makes a wage demand. The Employer hears the demand and only then chooses its response. Payoffs: Union first, Employer second.

    	Employer accepts	Employer locks out
    Union: Modest	4, 9	-1, 2
    Union: Firm	7, 5	-2, 3
    Union: Extreme	11, 0	-4, 1

    What demand is made in the subgame-perfect equilibrium?
  players: ["Union", "Employer"]
  tree:
    player: "Union"
    moves:
      "Modest":
        player: "Employer"
        moves:
          "Accepts|Accept|Employer accepts": [4, 9]
          "Locks out|Lock out|Employer locks out": [-1, 2]
      "Firm":
        player: "Employer"
        moves:
          "Accepts|Accept|Employer accepts": [7, 5]
          "Locks out|Lock out|Employer locks out": [-2, 3]
      "Extreme":
        player: "Employer"
        moves:
          "Accepts|Accept|Employer accepts": [11, 0]
          "Locks out|Lock out|Employer locks out": [-4, 1]

- id: t28-java-array
  family: table
  source: model-written
  text: |2
    // Lab 7: minimax on a zero-sum matrix game.
    // MAX chooses the row, MIN chooses the column. Values are MAX's payoff.
    static final String[] ROWS = {"North", "East", "South", "West"};
    static final String[] COLS = {"Rock", "Sand", "Water"};
    static final int[][] PAYOFF = {
        {  3, 12,  8 },
        {  2,  4,  6 },
        { 14,  5,  2 },
        { -1,  7,  9 }
    };
    // Q1: what does maximin() return? Q2: is it equal to minimax()?
  players: ["MAX", "MIN"]
  strategies: [["North", "East", "South", "West"], ["Rock", "Sand", "Water"]]
  payoffs: [[3, 12, 8], [2, 4, 6], [14, 5, 2], [-1, 7, 9]]

- id: t28-zero-sum-claim-broken
  family: refuse
  source: model-written
  text: |2
    Exercise 4. The following game is zero-sum: in every cell, what Nadia wins is exactly what Oleg loses. Payoffs are (Nadia, Oleg).

                    Oleg
                Left       Right
    Nadia Top   3, -3      -2, 2
          Down  -1, 1      5, 4

    Find the value of the game.
  refuse: conflict
  note: "The cell 5, 4 contradicts the statement that the game is zero-sum."

- id: t28-two-rows-per-strategy
  family: table
  source: model-written
  known_gap: true
  text: |2
    Board paper, appendix C: bidding for the rail franchise

    The two bidders submit sealed bids. Expected profit, £ million. Northern Rail's options run down the side and Pennine's across the top.

                                       Pennine
    Northern Rail                      Cautious    Bold
    Cautious    Northern Rail profit      22         4
                Pennine profit            19        27
    Bold        Northern Rail profit      30        -6
                Pennine profit             3        -9

    Trainee exercise: identify the equilibria.
    Commercial in confidence
  players: ["Northern Rail", "Pennine"]
  strategies: [["Cautious", "Bold"], ["Cautious", "Bold"]]
  payoffs: [[[22, 19], [4, 27]], [[30, 3], [-6, -9]]]

- id: t28-no-spaces-notes
  family: table
  source: model-written
  text: |2
    lec 12 notes (oct 17)
    - nash = no profitable deviation
    - EXAMPLE prof said will be on the final!!
    p1 rows p2 cols
        A     B     C     D
    W (0,7) (2,5) (7,0) (0,1)
    X (5,2) (3,3) (5,2) (0,1)
    Y (7,0) (2,5) (0,7) (0,1)
    Z (0,0) (0,-2) (0,0) (10,-1)
    - which ones are rationalizable?? ask in OH thurs 2-4
  players: ["p1|Player 1", "p2|Player 2"]
  strategies: [["W", "X", "Y", "Z"], ["A", "B", "C", "D"]]
  payoffs: [[[0, 7], [2, 5], [7, 0], [0, 1]], [[5, 2], [3, 3], [5, 2], [0, 1]], [[7, 0], [2, 5], [0, 7], [0, 1]], [[0, 0], [0, -2], [0, 0], [10, -1]]]

- id: t28-thousands-dentists
  family: table
  source: model-written
  text: |2
    Check Your Work   Problem 13-06   Algo   10 points   eBook   Print   References

    Dr. Patel and Dr. Romero run the only dental clinics in town. Each decides whether to open on Saturdays. Annual profits appear below (Patel, Romero).

    Dr. Romero
    Saturdays Weekdays only
    Dr. Patel Saturdays ($210,000, $185,000) ($295,000, $140,000)
    Weekdays only ($160,000, $270,000) ($250,000, $225,000)

    Instructions: Enter your answer as a whole number.
    In the Nash equilibrium Dr. Patel earns $ ______.
    Prev   6 of 12   Next
  players: ["Dr. Patel|Patel", "Dr. Romero|Romero"]
  strategies: [["Saturdays", "Weekdays only"], ["Saturdays", "Weekdays only"]]
  payoffs: [[[210000, 185000], [295000, 140000]], [[160000, 270000], [250000, 225000]]]

- id: t28-jira-table-teams
  family: table
  source: model-written
  known_gap: true
  text: |2
    h2. Workshop exercise: why nobody fixes the flaky tests

    Team Red chooses a row, Team Blue chooses a column. Cells are story points delivered (Red, Blue).

    ||Team Red / Team Blue||Fix tests||Build features||
    |Fix tests|34, 36|24, 44|
    |Build features|42, 26|20, 21|

    {panel:title=Discussion}Is this chicken or a prisoner's dilemma?{panel}
    Created by L. Berg, last modified on Jun 03, 2023
  players: ["Team Red|Red", "Team Blue|Blue"]
  strategies: [["Fix tests", "Build features"], ["Fix tests", "Build features"]]
  payoffs: [[[34, 36], [24, 44]], [[42, 26], [20, 21]]]

- id: t28-morra-tuple-labels
  family: table
  source: model-written
  text: |2
    5.2 Two-finger Morra

    Each player shows one or two fingers and guesses what the other shows. S1G2 stands for "show 1, guess 2", and so on. The resulting payments to Rose from Colin are:

                        Colin
                 S1G1   S1G2   S2G1   S2G2
          S1G1     0      2     −3      0
    Rose  S1G2    −2      0      0      3
          S2G1     3      0      0     −4
          S2G2     0     −3      4      0

    Exercise 5.2.1. Explain without calculation why the value is 0.
  players: ["Rose", "Colin"]
  strategies: [["S1G1", "S1G2", "S2G1", "S2G2"], ["S1G1", "S1G2", "S2G1", "S2G2"]]
  payoffs: [[0, 2, -3, 0], [-2, 0, 0, 3], [3, 0, 0, -4], [0, -3, 4, 0]]

- id: t28-alt-text-description
  family: table
  source: model-written
  known_gap: true
  text: |2
    Figure 10.7 A payoff matrix for two orchards
    [Image description: a table with two rows and two columns. The rows are Appleby's choices and the columns are Bramley's. Each cell gives Appleby's profit and then Bramley's.]

    Row	Bramley keeps bees	Bramley keeps no bees
    Appleby keeps bees	16 and 15	11 and 19
    Appleby keeps no bees	20 and 10	7 and 6

    Return to Figure 10.7
    Self-check: find the two pure equilibria.
    This work is licensed under CC BY 4.0.
  players: ["Appleby", "Bramley"]
  strategies: [["Keeps bees|Bees|Appleby keeps bees", "Keeps no bees|No bees|Appleby keeps no bees"], ["Keeps bees|Bees|Bramley keeps bees", "Keeps no bees|No bees|Bramley keeps no bees"]]
  payoffs: [[[16, 15], [11, 19]], [[20, 10], [7, 6]]]

- id: t28-distractor-marks-table
  family: table
  source: model-written
  known_gap: true
  text: |2
    FINAL EXAMINATION – Strategy and Competition

    For examiner's use
    Question   1    2    3    Total
    Marks      20   30   50   100

    Question 1. Two telecom operators simultaneously decide how to roll out 5G. Profits in € million, Telia Nord first.

                              Vodex
                        Alone       Share masts
    Telia Nord  Alone        90, 70      130, 45
                Share masts  60, 105     150, 125

    Find every Nash equilibrium, including mixed ones.
  players: ["Telia Nord", "Vodex"]
  strategies: [["Alone", "Share masts"], ["Alone", "Share masts"]]
  payoffs: [[[90, 70], [130, 45]], [[60, 105], [150, 125]]]

- id: t28-psql-output
  family: table
  source: model-written
  text: |2
    gamesdb=> select * from hw3;  -- Seller is the row player, Buyer the column player; cell = (seller,buyer)
     seller \ buyer |  Buy   | Inspect | Leave
    ----------------+--------+---------+--------
     Genuine        | (4,5)  | (4,3)   | (-1,0)
     Fake           | (9,-7) | (-5,-2) | (0,0)
    (2 rows)

    Our instructor keeps the homework in Postgres for some reason. What are the equilibria?
  players: ["Seller", "Buyer"]
  strategies: [["Genuine", "Fake"], ["Buy", "Inspect", "Leave"]]
  payoffs: [[[4, 5], [4, 3], [-1, 0]], [[9, -7], [-5, -2], [0, 0]]]

- id: t28-three-flatmates-side-by-side
  family: table
  source: model-written
  text: |2
    Problem 6 (harder). Three flatmates choose at the same time whether to Cook or Order. Uma chooses the row, Vik the column and Wen the box. Payoffs are written Uma, Vik, Wen.

                Wen: Cook                          Wen: Order
              Cook       Order                   Cook       Order
    Cook    6, 5, 7    4, 6, 4          Cook    3, 4, 8    1, 3, 2
    Order   7, 2, 3    2, 3, 0          Order   3, 1, 2    4, 4, 5

    Does anyone have a dominant strategy? List the pure equilibria.
  players: ["Uma", "Vik", "Wen"]
  tree:
    player: "Uma"
    moves:
      "Cook":
        player: "Vik"
        infoset: stage-2
        moves:
          "Cook":
            player: "Wen"
            infoset: stage-3
            moves:
              "Cook": [6, 5, 7]
              "Order": [3, 4, 8]
          "Order":
            player: "Wen"
            infoset: stage-3
            moves:
              "Cook": [4, 6, 4]
              "Order": [1, 3, 2]
      "Order":
        player: "Vik"
        infoset: stage-2
        moves:
          "Cook":
            player: "Wen"
            infoset: stage-3
            moves:
              "Cook": [7, 2, 3]
              "Order": [3, 1, 2]
          "Order":
            player: "Wen"
            infoset: stage-3
            moves:
              "Cook": [2, 3, 0]
              "Order": [4, 4, 5]

- id: t28-signed-swing-4x5
  family: table
  source: model-written
  text: |2
    Operational Research 2 / Resit / Sheet 3 of 5

    Q4  In the last week of a referendum each campaign concentrates on one theme. The table gives the swing to the Unity campaign in percentage points; any gain for Unity is an equal loss for Reform.

                                       Reform
    Unity          Jobs    Health    Borders    Tax     Pride
    Jobs           +0.5    +1.2      −0.8       +2.0    +0.3
    Health         −1.0     0        +1.5       +0.7    −0.4
    Security       +1.1    −0.6      +0.2       −1.3    +0.9
    Prices         +0.4    +0.8      −1.1       +1.6     0

    (i) Use dominance to reduce the table.   (6)
    (ii) Formulate Unity's problem as a linear programme. Do not solve it.   (9)
  players: ["Unity", "Reform"]
  strategies: [["Jobs", "Health", "Security", "Prices"], ["Jobs", "Health", "Borders", "Tax", "Pride"]]
  payoffs: [[0.5, 1.2, -0.8, 2.0, 0.3], [-1.0, 0, 1.5, 0.7, -0.4], [1.1, -0.6, 0.2, -1.3, 0.9], [0.4, 0.8, -1.1, 1.6, 0]]

- id: t28-bullets-from-slide
  family: table
  source: model-written
  text: |2
    The Grant Game
    ▪ Two labs apply at the same time, either Solo or Joint
    ▪ Lab Curie picks the row, Lab Darwin picks the column
    ▪ Payoffs = (Curie, Darwin)
    ▪ 	Solo	Joint
    ▪ Solo	(3, 4)	(5, 0)
    ▪ Joint	(0, 6)	(8, 9)
    ▪ Which equilibrium is payoff dominant?
    © 2022 School of Management
    23
    Click to add notes
  players: ["Lab Curie|Curie", "Lab Darwin|Darwin"]
  strategies: [["Solo", "Joint"], ["Solo", "Joint"]]
  payoffs: [[[3, 4], [5, 0]], [[0, 6], [8, 9]]]

- id: t28-pollution-costs-latex
  family: table
  source: model-written
  text: |2
    \noindent\textbf{Problem 1.} Two states border one lake. Each entry of the table is the total annual \emph{cost} (abatement plus damage, in \$ million) borne by Ohio and by Michigan respectively. Each state wants its own cost to be as low as possible.

    \begin{center}
    \begin{tabular}{|l||c|c|}
    \hline
    \diagbox{Ohio}{Michigan} & Abate & Pollute \\ \hline\hline
    Abate & 30, 35 & 62, 24 \\ \hline
    Pollute & 21, 68 & 50, 55 \\ \hline
    \end{tabular}
    \end{center}
    \vspace{3cm}
    What is the non-cooperative outcome?
  players: ["Ohio", "Michigan"]
  strategies: [["Abate", "Pollute"], ["Abate", "Pollute"]]
  payoffs: [[[-30, -35], [-62, -24]], [[-21, -68], [-50, -55]]]

- id: t28-column-order-differs
  family: table
  source: model-written
  text: |2
    Warm-up (5 minutes, no calculators)

    Jade and Kofi have lost each other at a festival and both phones are dead. Read the headings carefully. Payoffs are Jade's then Kofi's.

                            Kofi
                      Food court   Main stage   Tent
    Jade  Tent          0, 1         0, 2       3, 3
          Main stage    2, 1         7, 5       2, 0
          Food court    4, 6         1, 2       1, 0

    How many pure Nash equilibria are there?   A) 0   B) 1   C) 2   D) 3
  players: ["Jade", "Kofi"]
  strategies: [["Tent", "Main stage", "Food court"], ["Food court", "Main stage", "Tent"]]
  payoffs: [[[0, 1], [0, 2], [3, 3]], [[2, 1], [7, 5], [2, 0]], [[4, 6], [1, 2], [1, 0]]]

- id: t28-yaml-config-game
  family: table
  source: model-written
  known_gap: true
  text: |2
    Our agent-based modelling course defines games like this. What's the mixed equilibrium?

    name: predator_prey_timing
    row_player: Fox
    col_player: Rabbit
    row_actions: [Dawn, Dusk]
    col_actions: [Dawn, Dusk]
    payoffs:   # [fox, rabbit]
      - [[6, -9], [-1, 4]]
      - [[-2, 5], [3, -6]]
    seed: 42
  players: ["Fox", "Rabbit"]
  strategies: [["Dawn", "Dusk"], ["Dawn", "Dusk"]]
  payoffs: [[[6, -9], [-1, 4]], [[-2, 5], [3, -6]]]

- id: t28-win-percent-chess
  family: table
  source: model-written
  known_gap: true
  text: |2
    Maths circle, sheet 19: Choosing an opening

    Irina and Jamal prepare for a play-off game that cannot be drawn. Each commits to a style in advance. The table shows Irina's chance of winning (Jamal wins otherwise).

    Irina ╲ Jamal │ Solid │ Sharp
    ──────────────┼───────┼──────
    Gambit        │  35%  │  70%
    Positional    │  60%  │  45%
    Offbeat       │  50%  │  40%

    ★ What winning chance can Irina guarantee?
    ★★ How should Jamal prepare?
  players: ["Irina", "Jamal"]
  strategies: [["Gambit", "Positional", "Offbeat"], ["Solid", "Sharp"]]
  payoffs: [[35, 70], [60, 45], [50, 40]]

- id: t28-numbered-strategies-quantity
  family: table
  source: model-written
  text: |2
    12.3 Two quarries each choose how many lorry-loads to send to market each day. Profits, with Granite Ltd's first, are:

                                   Slate plc (loads)
                              10         20         30         40
    Granite Ltd   10        50, 50     40, 80     30, 90     20, 80
    (loads)       20        80, 40     60, 60     40, 60     20, 40
                  30        90, 30     60, 40     30, 30      0, 0

    (a) Mark the best responses.
    (b) Which outcomes maximise joint profit?
    Solutions to starred problems are on p. 612.
  players: ["Granite Ltd|Granite", "Slate plc|Slate"]
  strategies: [["10", "20", "30"], ["10", "20", "30", "40"]]
  payoffs: [[[50, 50], [40, 80], [30, 90], [20, 80]], [[80, 40], [60, 60], [40, 60], [20, 40]], [[90, 30], [60, 40], [30, 30], [0, 0]]]

- id: t28-pandoc-simple-table
  family: table
  source: model-written
  text: |2
    ---
    title: "Seminar 5: Parenting as a game"
    date: 2024-11-04
    ---

    A parent and a teenager decide independently what to do about the curfew
    [see @dixit2015, ch. 4].

      Parent \\ Teenager    Home on time    Stay out
      -------------------- -------------- ------------
      Wait up                 $1, 2$       $-1, -5$
      Go to bed               $4, 2$       $-3, 6$

      : Payoffs (parent, teenager) {#tbl:curfew}

    How often does the parent wait up in equilibrium?
  players: ["Parent", "Teenager"]
  strategies: [["Wait up", "Go to bed"], ["Home on time", "Stay out"]]
  payoffs: [[[1, 2], [-1, -5]], [[4, 2], [-3, 6]]]

- id: t28-question-before-table
  family: table
  source: model-written
  text: |2
    Q17. The value of the two-person zero-sum game given below is
    (A) 4   (B) 17/4   (C) 9/2   (D) 5

    Pay-off to Player X

    Player Y
    Y1
    Y2
    Player X
    X1
    6
    2
    X2
    3
    7

    Correct: +2   Wrong: −0.66
    Question ID : 8161994   Status : Not Attempted
  players: ["Player X|X", "Player Y|Y"]
  strategies: [["X1", "X2"], ["Y1", "Y2"]]
  payoffs: [[6, 2], [3, 7]]

- id: t28-braces-pipe-hospital
  family: table
  source: model-written
  known_gap: true
  text: |2
    Health Economics HE502 – formative task

    A hospital and an insurer enter contract talks with positions fixed in advance. Each box reads [hospital | insurer], in $m.

                              INSURER
                      Narrow network    Broad network
    HOSPITAL
      Demand rise       [-3 | -1]         [12 | 2]
      Hold rates        [4 | 9]           [7 | 6]
      Offer discount    [5 | 11]          [3 | 10]

    Identify the pure-strategy equilibria and say which one each side prefers. Upload by 23:59 on Sunday.
  players: ["Hospital", "Insurer"]
  strategies: [["Demand rise", "Hold rates", "Offer discount"], ["Narrow network", "Broad network"]]
  payoffs: [[[-3, -1], [12, 2]], [[4, 9], [7, 6]], [[5, 11], [3, 10]]]

- id: t28-teacher-notes-lemonade
  family: table
  source: model-written
  known_gap: true
  text: |2
    LESSON 14 | TEACHER COPY | Grades 9–12 | 45 minutes

    Materials: 1 copy of Handout 14.2 per pair, 2 index cards per student.

    Step 3. Tell students that Mia and Noah run lemonade stands and must pick a spot before they see each other. Display Visual 14.1.

    Visual 14.1: Daily earnings (Mia's are first)
    	Noah – Park	Noah – Beach
    Mia – Park	$9.50, $8.00	$18.00, $24.50
    Mia – Beach	$26.00, $16.50	$13.25, $12.75

    Step 4. Ask: "Is there an outcome where neither wants to move?" (Allow 3 minutes.)
  players: ["Mia", "Noah"]
  strategies: [["Park", "Beach"], ["Park", "Beach"]]
  payoffs: [[[9.5, 8], [18, 24.5]], [[26, 16.5], [13.25, 12.75]]]
