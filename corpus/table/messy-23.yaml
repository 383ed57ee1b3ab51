# Model-written, model-labelled.
- id: t23-ferry-fares-pdf-header
  family: table
  source: model-written
  text: |2
    ECON 2210 Intermediate Microeconomics                 Problem Set 7
    Due: Thursday 14 March, 5 pm

    3. Two ferry companies, Islay Link and Northsound, serve the same cross-
    ing. Each must publish its summer fare before seeing the other’s bro-
    chure. Seasonal proﬁts (in £000s) are shown below, with Islay Link’s
    proﬁt listed ﬁrst.

                              Northsound
                         Full fare    Saver fare
    Islay Link Full fare   84, 76       31, 98
               Saver fare  105, 27      52, 45

    (a) Does either ﬁrm have a dominant strategy? [3 marks]
    (b) Find the Nash equilibrium. [4 marks]

    Page 2 of 4
  players: [Islay Link, Northsound]
  strategies: [[Full fare, Saver fare], [Full fare, Saver fare]]
  payoffs: [[[84, 76], [31, 98]], [[105, 27], [52, 45]]]

- id: t23-or-paper-roman-saddle
  family: table
  source: model-written
  text: |2
    B.Com. (Hons.) V Semester Examination, November 2019
    OPERATIONS RESEARCH
    Time: 3 Hours                                Max. Marks: 75

    Q.6 (b) Solve the following game whose pay-off matrix for player A is given below. Also state whether the game is fair. (7½)

    Player B
    Player A I II III IV
    I 6 -2 9 3
    II 8 5 7 11
    III -4 1 12 0

    P.T.O.
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III], [I, II, III, IV]]
  payoffs: [[6, -2, 9, 3], [8, 5, 7, 11], [-4, 1, 12, 0]]

- id: t23-latex-sgame-coauthors
  family: table
  source: model-written
  text: |2
    \question[12] Two co-authors, Ingrid and Tom\'as, decide separately how much of the weekend to give to a revision.
    \begin{figure}[htb]\hspace*{\fill}%
    \begin{game}{2}{3}[Ingrid][Tom\'as]
            & Nothing & Saturday & Both days\\
    Skim    & $1,1$   & $4,2$    & $6,0$\\
    Rewrite & $2,5$   & $5,4$    & $7,3$
    \end{game}\hspace*{\fill}%
    \caption{The revision game.}\label{fig:rev}
    \end{figure}
    \begin{parts}
    \part Which actions in Figure~\ref{fig:rev} are strictly dominated?
    \part Find all Nash equilibria.
    \end{parts}
  players: [Ingrid, Tomás|Tomas]
  strategies: [[Skim, Rewrite], [Nothing, Saturday, Both days]]
  payoffs: [[[1, 1], [4, 2], [6, 0]], [[2, 5], [5, 4], [7, 3]]]

- id: t23-excel-tabs-cinemas
  family: table
  source: model-written
  text: |2
    Copied from our group's sheet. Odeum picks the row and Picturehouse picks the column, and each cell is Odeum's weekly profit, then Picturehouse's. We need the pure equilibria by Friday.

    	Blockbuster	Arthouse	Family		
    Blockbuster	14, 12	26, 15	24, 17		
    Arthouse	13, 25	6, 7	12, 18		
    Family	19, 22	20, 14	9, 8		
    					
  players: [Odeum, Picturehouse]
  strategies: [[Blockbuster, Arthouse, Family], [Blockbuster, Arthouse, Family]]
  payoffs: [[[14, 12], [26, 15], [24, 17]], [[13, 25], [6, 7], [12, 18]], [[19, 22], [20, 14], [9, 8]]]

- id: t23-discord-markdown-raid
  family: table
  source: model-written
  text: |2
    kev_w — Today at 9:41 PM
    anyone done q4 on the practice midterm
    marisol — Today at 9:43 PM
    which one is that
    kev_w — Today at 9:43 PM
    this one
    | Tank \ Healer | Push | Hold |
    |---|---|---|
    | **Push** | (7, 5) | (-3, 1) |
    | **Hold** | (0, -2) | (3, 4) |
    i get 2 pure NE but the key says there are 3 equilibria?? (edited)
    marisol — Today at 9:45 PM
    you forgot the mixed one lol
  players: [Tank, Healer]
  strategies: [[Push, Hold], [Push, Hold]]
  payoffs: [[[7, 5], [-3, 1]], [[0, -2], [3, 4]]]

- id: t23-word-one-cell-per-line-bakeries
  family: table
  source: model-written
  text: |2
    Worksheet 5B: Oligopoly
    Name: ______________   Period: ____

    Crumb and Levain are the only bakeries in town. Each decides whether to open on Sundays. The first entry in each cell is Crumb's weekly profit and the second is Levain's.

    Levain

    Open

    Closed

    Crumb

    Open

    $900, $850

    $1,400, $600

    Closed

    $650, $1,300

    $1,100, $1,050

    1. Circle each bakery's best responses.
    2. If they do not cooperate, what profit will Crumb earn?
  players: [Crumb, Levain]
  strategies: [[Open, Closed], [Open, Closed]]
  payoffs: [[[900, 850], [1400, 600]], [[650, 1300], [1100, 1050]]]

- id: t23-numpy-two-arrays-ports
  family: table
  source: model-written
  text: |2
    Lab 3, task 2. Use support enumeration on the game below and explain the output.

    ```python
    import numpy as np
    import nashpy as nash

    # Rotterdam chooses the row: Dredge, Automate, Wait
    # Antwerp chooses the column: Dredge, Wait
    A = np.array([[3, 9],
                  [5, 7],
                  [2, 6]])   # Rotterdam's payoffs
    B = np.array([[2, 1],
                  [6, 4],
                  [8, 5]])   # Antwerp's payoffs
    game = nash.Game(A, B)
    list(game.support_enumeration())
    ```
  players: [Rotterdam, Antwerp]
  strategies: [[Dredge, Automate, Wait], [Dredge, Wait]]
  payoffs: [[[3, 2], [9, 1]], [[5, 6], [7, 4]], [[2, 8], [6, 5]]]

- id: t23-prison-years-ascii-box
  family: table
  source: model-written
  text: |2
    Tutorial 2 (week 3)

    Dex and Lorna have been arrested over a warehouse break-in and are questioned in separate rooms. The table gives the YEARS IN PRISON each will serve (Dex, Lorna). Each wants as short a sentence as possible.

                         Lorna
                  +---------+---------+
                  |  Talk   |  Quiet  |
         +--------+---------+---------+
     Dex | Talk   |  6, 7   |  0, 11  |
         +--------+---------+---------+
         | Quiet  |  9, 1   |  2, 2   |
         +--------+---------+---------+

    What will they do? Is the outcome Pareto efficient?
  players: [Dex, Lorna]
  strategies: [[Talk, Quiet], [Talk, Quiet]]
  payoffs: [[[-6, -7], [0, -11]], [[-9, -1], [-2, -2]]]

- id: t23-handball-penalty-percent
  family: table
  source: model-written
  text: |2
    Box 4.2  Seven-metre throws

    A club analyst coded 1,180 seven-metre throws from three handball seasons. The thrower wants to score and the goalkeeper wants to prevent it; the ball travels too fast for either to react to the other.

    Table 4.5  Percentage of throws scored
                          Goalkeeper
    Thrower      Stay tall   Drop low   Step out
    High            58%         91%        72%
    Bounce          87%         49%        76%
    Lob             35%         66%        94%
    Source: club data, 2018–21.

    Find the optimal mix for each side.
  players: [Thrower, Goalkeeper]
  strategies: [[High, Bounce, Lob], [Stay tall, Drop low, Step out]]
  payoffs: [[58, 91, 72], [87, 49, 76], [35, 66, 94]]

- id: t23-canvas-quiz-cement
  family: table
  source: model-written
  text: |2
    Skip to content
    Quiz 9: Strategic Behavior
    Started: Oct 22 at 8:14pm
    Flag question: Question 6
    Question 6 2 pts
    Two cement makers choose output at the same time. Payoffs are in millions of dollars (Granite Co, Portland Ltd).

    		Portland Ltd
    		Restrict	Expand
    Granite Co	Restrict	(22, 18)	(9, 25)
    	Expand	(28, 7)	(13, 11)

    The Nash equilibrium payoffs are:
    Group of answer choices
    (22, 18)
    (9, 25)
    (13, 11)
    There is no Nash equilibrium
    Previous Next
    Quiz saved at 8:21pm
  players: [Granite Co, Portland Ltd]
  strategies: [[Restrict, Expand], [Restrict, Expand]]
  payoffs: [[[22, 18], [9, 25]], [[28, 7], [13, 11]]]

- id: t23-refuse-blank-cell-florists
  family: refuse
  source: model-written
  text: |2
    4) Two florists set prices for Valentine's week. Profits are (Petal, Stem).

    | | Stem: Premium | Stem: Standard | Stem: Discount |
    |---|---|---|---|
    | Petal: Premium | 40, 38 | 25, 44 | 12, 41 |
    | Petal: Standard | 46, 22 | | 19, 30 |
    | Petal: Discount | 43, 10 | 32, 17 | 21, 20 |

    Find every pure-strategy Nash equilibrium. (6 points)
  refuse: missing
  note: The Standard/Standard cell is empty.

- id: t23-latex-pmatrix-bare
  family: table
  source: model-written
  text: |2
    Exercise 2.9 (graphical method). Find the value and optimal strategies of the zero-sum game with matrix
    \[
    A=\begin{pmatrix} 4 & -1 & 2 & 0 & 7 \\ -3 & 6 & 1 & 5 & -2 \end{pmatrix}.
    \]
    As usual, the entries are the row player's winnings. \emph{Hint:} draw the five lines over $0\le p\le 1$.
  players: ["*", "*"]
  strategies: [["*", "*"], ["*", "*", "*", "*", "*"]]
  payoffs: [[4, -1, 2, 0, 7], [-3, 6, 1, 5, -2]]

- id: t23-leader-first-chipmakers
  family: table
  source: model-written
  text: |2
    Question 3 (20 marks)

    Voltix and Nanoway are choosing the size of new chip plants. Profits (Voltix, Nanoway) in $bn:

                        Nanoway
                      Small     Large
    Voltix  Small     8, 7      4, 9
            Large     10, 3     1, 0

    Voltix moves first. Nanoway observes Voltix's choice and then makes its own.
    (i) Draw the game tree. (8)
    (ii) Solve by backward induction. (12)
  players: [Voltix, Nanoway]
  tree:
    player: Voltix
    moves:
      Small: {player: Nanoway, moves: {Small: [8, 7], Large: [4, 9]}}
      Large: {player: Nanoway, moves: {Small: [10, 3], Large: [1, 0]}}

- id: t23-html-table-fishing
  family: table
  source: model-written
  text: |2
    <h3>Activity 2: Sharing a fishery</h3>
    <p>Norway and Iceland each set a quota without consulting the other. Each cell lists Norway&rsquo;s payoff first.</p>
    <table class="payoff" border="1">
    <tr><td></td><td></td><th colspan="2">Iceland</th></tr>
    <tr><td></td><td></td><th>Low quota</th><th>High quota</th></tr>
    <tr><th rowspan="2">Norway</th><th>Low quota</th><td>12, 10</td><td>&minus;2, 15</td></tr>
    <tr><th>High quota</th><td>16, &minus;3</td><td>3,&nbsp;2</td></tr>
    </table>
    <p><em>Why is the efficient outcome hard to sustain?</em></p>
  players: [Norway, Iceland]
  strategies: [[Low quota, High quota], [Low quota, High quota]]
  payoffs: [[[12, 10], [-2, 15]], [[16, -3], [3, 2]]]

- id: t23-named-cells-gyms
  family: table
  source: model-written
  text: |2
    Refer to Table 17-9. Two gyms are deciding whether to waive the joining fee in January.

    Table 17-9
    | | FitHub waives | FitHub charges |
    | IronWorks waives | IronWorks: $18,000; FitHub: $15,000 | IronWorks: $34,000; FitHub: $9,000 |
    | IronWorks charges | IronWorks: $11,000; FitHub: $31,000 | IronWorks: $27,000; FitHub: $24,000 |

    112. If the gyms act independently, FitHub earns
    a. $9,000.  b. $15,000.  c. $24,000.  d. $31,000.
    DIF: 2   REF: 17-2   TOP: Game theory   MSC: Applicative
  players: [IronWorks, FitHub]
  strategies: [[Waives|Waive|IronWorks waives, Charges|Charge|IronWorks charges], [Waives|Waive|FitHub waives, Charges|Charge|FitHub charges]]
  payoffs: [[[18000, 15000], [34000, 9000]], [[11000, 31000], [27000, 24000]]]

- id: t23-row-min-col-max-margins
  family: table
  source: model-written
  text: |2
    Example 12.3 Two soft drink companies compete for a fixed market. The table shows the points of share that Fizzo gains from Quench. I copied the worked table but don't get why it's a saddle point.

                     Quench
    Fizzo        TV    Radio   Online   Row min
    Coupons       3     -1       4        -1
    Sponsor       5      2       6         2
    Samples      -2      0       7        -2
    Col max       5      2       7

    Maximin = 2, Minimax = 2
  players: [Fizzo, Quench]
  strategies: [[Coupons, Sponsor, Samples], [TV, Radio, Online]]
  payoffs: [[3, -1, 4], [5, 2, 6], [-2, 0, 7]]

- id: t23-long-csv-rideshare
  family: table
  source: model-written
  text: |2
    Here's the export from the class simulation. Both apps choose at once. Is there a dominant strategy for either?

    Zoomy strategy,Hopper strategy,Zoomy payoff,Hopper payoff
    Surge,Surge,61,55
    Surge,Flat,30,64
    Surge,Promo,18,47
    Flat,Surge,70,28
    Flat,Flat,44,40
    Flat,Promo,26,33
  players: [Zoomy, Hopper]
  strategies: [[Surge, Flat], [Surge, Flat, Promo]]
  payoffs: [[[61, 55], [30, 64], [18, 47]], [[70, 28], [44, 40], [26, 33]]]

- id: t23-iesds-four-by-five
  family: table
  source: model-written
  text: |2
    Midterm 1 – Version B                                   Student ID: __________

    Problem 1 (25 pts). Consider the following normal-form game.

                              Player 2
                  v       w       x       y       z
              a  4,1     2,6     0,3     7,2     1,0
    Player 1  b  5,4     3,5     6,2     2,1     3,3
              c  1,7     0,2     4,4     9,0     2,1
              d  3,0     1,3     5,8     1,5     0,2

    a) (10) Which strategies survive iterated elimination of strictly dominated strategies?
    b) (15) Find all Nash equilibria. Show your work; answers alone get no credit.
  players: [Player 1, Player 2]
  strategies: [[a, b, c, d], [v, w, x, y, z]]
  payoffs: [[[4, 1], [2, 6], [0, 3], [7, 2], [1, 0]], [[5, 4], [3, 5], [6, 2], [2, 1], [3, 3]], [[1, 7], [0, 2], [4, 4], [9, 0], [2, 1]], [[3, 0], [1, 3], [5, 8], [1, 5], [0, 2]]]

- id: t23-flattened-one-line-tutor
  family: table
  source: model-written
  text: |2
    Question: Two neighbouring vineyards, Alto and Bajo, decide whether to spray against mildew. Alto chooses the row and its payoff comes first. Bajo Spray Skip Alto Spray 6, 5 3, 8 Skip 9, 2 -1, -2 a) Find the pure strategy Nash equilibria. b) Find the mixed strategy equilibrium. Show transcribed image text Here’s the best way to solve it. 100% (3 ratings)
  players: [Alto, Bajo]
  strategies: [[Spray, Skip], [Spray, Skip]]
  payoffs: [[[6, 5], [3, 8]], [[9, 2], [-1, -2]]]

- id: t23-two-separate-tables-hospitals
  family: table
  source: model-written
  text: |2
    Case 6: The medical arms race

    St Brigid and Mercy General draw on the same 240,000 residents. Each board will vote in private on one capital project. In both tables St Brigid's options are the rows and Mercy General's are the columns.

    Exhibit 1. St Brigid's surplus ($m)
                MRI    Robot   Nothing
    MRI          2       5        8
    Robot        4      -1        9
    Nothing      1       0        6

    Exhibit 2. Mercy General's surplus ($m)
                MRI    Robot   Nothing
    MRI          3       6        2
    Robot        7      -2        1
    Nothing     10      11        5

    Combine the exhibits into one matrix and predict the votes.
  players: [St Brigid, Mercy General]
  strategies: [[MRI, Robot, Nothing], [MRI, Robot, Nothing]]
  payoffs: [[[2, 3], [5, 6], [8, 2]], [[4, 7], [-1, -2], [9, 1]], [[1, 10], [0, 11], [6, 5]]]

- id: t23-column-payoff-first-landlord
  family: table
  source: model-written
  text: |2
    Q2. A tenant and a landlord choose simultaneously. NOTE: unlike in the lecture slides, the FIRST number in each cell is the Landlord's payoff and the SECOND is the Tenant's.

                           Landlord
                       Repair     Ignore
    Tenant  Pay         5, 8       9, 2
            Withhold   -3, 11      0, 4

    Find the Nash equilibrium and comment on its efficiency. [10]
  players: [Tenant, Landlord]
  strategies: [[Pay, Withhold], [Repair, Ignore]]
  payoffs: [[[8, 5], [2, 9]], [[11, -3], [4, 0]]]

- id: t23-matlab-jammer
  family: table
  source: model-written
  known_gap: true
  text: |2
    % ECE 586 Homework 5, problem 2
    % Zero-sum game between a Transmitter (rows, maximizer) and a Jammer (columns, minimizer).
    % Rows: Ch1, Ch6, Ch11.  Columns: Narrow, Wide, Sweep.
    % Entries are throughput in Mb/s.
    A = [1.5 4.0 6.5; 7.0 3.5 2.0; 5.5 4.5 3.0];
    % TODO: set up the LP and call linprog to get the value
  players: [Transmitter, Jammer]
  strategies: [[Ch1, Ch6, Ch11], [Narrow, Wide, Sweep]]
  payoffs: [[1.5, 4.0, 6.5], [7.0, 3.5, 2.0], [5.5, 4.5, 3.0]]

- id: t23-refuse-prose-contradicts-airlines
  family: refuse
  source: model-written
  text: |2
    Exercise 8. SkyOne and AeroBlu decide whether to charge for checked bags. If both charge, each earns $60 million. The full payoff matrix, in $ million with SkyOne first, is:

                       AeroBlu
                     Charge     Free
    SkyOne  Charge   45, 45    20, 70
            Free     70, 20    35, 35

    Is this a prisoners' dilemma? Explain.
  refuse: conflict
  note: The prose gives 60 each for Charge/Charge and the table gives 45.

- id: t23-box-drawing-flatmates
  family: table
  source: model-written
  text: |2
    ▸ Slide 18 / 42

    Who buys the milk?
    • Noor and Felix each pass the shop on the way home
    • Phones are dead, so no coordinating

    ┌──────────────┬─────────┬─────────┐
    │ Noor \ Felix │   Buy   │  Skip   │
    ├──────────────┼─────────┼─────────┤
    │ Buy          │  1 , 2  │  3 , 6  │
    ├──────────────┼─────────┼─────────┤
    │ Skip         │  5 , 3  │ −2 , −1 │
    └──────────────┴─────────┴─────────┘

    • Poll: how many Nash equilibria?
    © 2023 School of Economics
  players: [Noor, Felix]
  strategies: [[Buy, Skip], [Buy, Skip]]
  payoffs: [[[1, 2], [3, 6]], [[5, 3], [-2, -1]]]

- id: t23-a-level-plays-labels
  family: table
  source: model-written
  text: |2
    5. Rhian and Callum play a zero-sum game. The game is represented by the following pay-off matrix for Rhian.

     Callum plays 1 Callum plays 2 Callum plays 3
    Rhian plays 1 –3 2 5
    Rhian plays 2 4 –1 –2
    Rhian plays 3 1 0 –4

    (a) Verify that there is no stable solution to this game.
    (3)
    (b) Formulate the game as a linear programming problem for Rhian.
    (7)
    (Total for Question 5 is 10 marks)
    DO NOT WRITE IN THIS AREA
    *P51834A01428* Turn over
  players: [Rhian, Callum]
  strategies: [["1|Rhian plays 1|plays 1", "2|Rhian plays 2|plays 2", "3|Rhian plays 3|plays 3"], ["1|Callum plays 1|plays 1", "2|Callum plays 2|plays 2", "3|Callum plays 3|plays 3"]]
  payoffs: [[-3, 2, 5], [4, -1, -2], [1, 0, -4]]

- id: t23-three-players-two-panels-towns
  family: table
  source: model-written
  text: |2
    Problem 4. Three towns decide simultaneously whether to join a recycling scheme. Ashby picks the row, Brook picks the column and Corley picks the matrix. Payoffs are listed in the order (Ashby, Brook, Corley).

    Corley: Join
                  Join         Decline
    Join        (6,5,7)       (2,6,3)
    Decline     (7,1,2)       (3,2,-1)

    Corley: Decline
                  Join         Decline
    Join        (3,2,8)       (-2,3,4)
    Decline     (4,-1,3)      (0,0,0)

    Find all pure-strategy Nash equilibria.
  players: [Ashby, Brook, Corley]
  tree:
    player: Ashby
    moves:
      Join:
        player: Brook
        infoset: brook
        moves:
          Join: {player: Corley, infoset: corley, moves: {Join: [6, 5, 7], Decline: [3, 2, 8]}}
          Decline: {player: Corley, infoset: corley, moves: {Join: [2, 6, 3], Decline: [-2, 3, 4]}}
      Decline:
        player: Brook
        infoset: brook
        moves:
          Join: {player: Corley, infoset: corley, moves: {Join: [7, 1, 2], Decline: [4, -1, 3]}}
          Decline: {player: Corley, infoset: corley, moves: {Join: [3, 2, -1], Decline: [0, 0, 0]}}

- id: t23-email-quoted-audit
  family: table
  source: model-written
  text: |2
    From: Priyanka Rao
    Sent: Monday, 6 May 2024 10:12
    Subject: RE: seminar 8 question

    Thanks, but I still get p = 1/4 rather than what's on the sheet. Could you check?

    > On 5 May, Dr Whitlock wrote:
    > The table should have been this (Taxpayer's payoff first):
    >
    >                     Agency
    >                  Audit     Trust
    > Taxpayer Honest   0, -1     0, 0
    >          Evade   -8, 3      4, -4
    >
    > Find the mixed equilibrium before we meet in room 2.14.

    Sent from my iPhone
  players: [Taxpayer, Agency]
  strategies: [[Honest, Evade], [Audit, Trust]]
  payoffs: [[[0, -1], [0, 0]], [[-8, 3], [4, -4]]]

- id: t23-latex-multirow-central-bank
  family: table
  source: model-written
  text: |2
    \item The government and the central bank set policy simultaneously (Table~\ref{tab:mix}).
    \begin{table}[h!]
    \centering
    \setlength{\extrarowheight}{2pt}
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Central Bank}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{Tight} & \multicolumn{1}{c}{Loose} \\\cline{3-4}
    \multirow{2}*{Government} & Balance & $(2,7)$ & $(6,5)$ \\\cline{3-4}
     & Deficit & $(3,3)$ & $(8,-1)$ \\\cline{3-4}
    \end{tabular}
    \caption{Policy mix, 2 players}\label{tab:mix}
    \end{table}
    Show that the equilibrium is Pareto dominated. \hfill [6 marks]
  players: [Government, Central Bank]
  strategies: [[Balance, Deficit], [Tight, Loose]]
  payoffs: [[[2, 7], [6, 5]], [[3, 3], [8, -1]]]

- id: t23-decimal-comma-semicolon
  family: table
  source: model-written
  text: |2
    Übungsblatt 4 / Exercise sheet 4 (English track)

    Task 2: The breweries Adler and Falken choose their sales channel simultaneously. Profits in million euros (Adler; Falken). Decimal commas are used.

    Adler \ Falken      Retail          Pubs
    Retail           (2,5; 1,5)     (4,0; 3,2)
    Pubs             (3,6; 4,4)     (1,8; 0,9)

    a) Determine all Nash equilibria in pure strategies. (4 P.)
    b) Sketch the reaction correspondences. (6 P.)
  players: [Adler, Falken]
  strategies: [[Retail, Pubs], [Retail, Pubs]]
  payoffs: [[[2.5, 1.5], [4.0, 3.2]], [[3.6, 4.4], [1.8, 0.9]]]

- id: t23-fractions-search-game
  family: table
  source: model-written
  text: |2
    7.14 A smuggler picks one of three crossings while the patrol picks one of two stations. The game is zero-sum, and each entry is the probability that the smuggler gets through, which is the smuggler's payoff.

                        Patrol
                     Ridge   Valley
              Pass    1/5     3/4
    Smuggler  River   2/3     1/6
              Forest  1/2     2/5

    Solve graphically.

    214   CHAPTER 7  Two-Person Zero-Sum Games
  players: [Smuggler, Patrol]
  strategies: [[Pass, River, Forest], [Ridge, Valley]]
  payoffs: [["1/5", "3/4"], ["2/3", "1/6"], ["1/2", "2/5"]]

- id: t23-staggered-corners-tariffs
  family: table
  source: model-written
  known_gap: true
  text: |2
    Figure 9.3 shows a trade dispute. In each box the lower-left number is Estara's payoff and the upper-right number is Morvia's.

                              Morvia
                      Free trade      Tariff
                    +-------------+-------------+
                    |          40 |          52 |
         Free trade |             |             |
                    | 45          | 12          |
    Estara          +-------------+-------------+
                    |          15 |          21 |
         Tariff     |             |             |
                    | 58          | 24          |
                    +-------------+-------------+

    Explain why a trade agreement could make both countries better off.
  players: [Estara, Morvia]
  strategies: [[Free trade, Tariff], [Free trade, Tariff]]
  payoffs: [[[45, 40], [12, 52]], [[58, 15], [24, 21]]]

- id: t23-stackexchange-mathjax
  family: table
  source: model-written
  text: |2
    Mixed equilibrium in a 3x2 game
    Asked 4 years, 2 months ago   Modified 1 year ago   Viewed 2k times
    5

    I'm self-studying and got stuck. Player 1 picks the row and Player 2 the column:

    $$\begin{array}{c|cc} & L & R \\ \hline T & 7,1 & 0,4 \\ M & 3,5 & 3,2 \\ B & 0,6 & 8,3 \end{array}$$

    I believe $M$ is dominated by $\frac12 T+\frac12 B$, but then what?

    game-theory nash-equilibrium
    Share Cite Follow
    edited Mar 3, 2021 at 14:07
  players: [Player 1, Player 2]
  strategies: [[T, M, B], [L, R]]
  payoffs: [[[7, 1], [0, 4]], [[3, 5], [3, 2]], [[0, 6], [8, 3]]]

- id: t23-commute-minutes-costs
  family: table
  source: model-written
  text: |2
    CIVL 3410 Transport Systems, Tutorial 6

    Two haulage firms, Redline and Bulkway, each send a convoy across the city at 7 am. Cells show travel time in minutes (Redline, Bulkway). Each firm minimises its own travel time.

    Redline \ Bulkway	Bridge	Tunnel	Ring road
    Bridge	48, 50	25, 32	25, 41
    Tunnel	30, 27	55, 58	30, 41
    Ring road	39, 27	39, 32	46, 47

    Identify the user equilibria and the system optimum.
  players: [Redline, Bulkway]
  strategies: [[Bridge, Tunnel, Ring road], [Bridge, Tunnel, Ring road]]
  payoffs: [[[-48, -50], [-25, -32], [-25, -41]], [[-30, -27], [-55, -58], [-30, -41]], [[-39, -27], [-39, -32], [-46, -47]]]

- id: t23-refuse-cut-off-row
  family: refuse
  source: model-written
  known_gap: true
  text: |2
    Q5. Player 1 has three strategies (Top, Middle, Bottom) and Player 2 has three (Left, Centre, Right). Find all Nash equilibria of the game.

                Left    Centre   Right
    Top         3, 8     5, 1     0, 4
    Middle      6, 2     2, 7     4, 4
    Bottom      1, 5

    This is a preview. Do you want full access? Go Premium and unlock all 12 pages
  refuse: missing
  note: The last two cells of the Bottom row are cut off.

- id: t23-whatsapp-slash-cells
  family: table
  source: model-written
  text: |2
    [12/02/25, 21:03:11] Anjali: sir gave this for tmrw
    [12/02/25, 21:03:52] Anjali: Vendor A is rows, Vendor B is columns, payoffs written A/B
            Station   College
    Station  30/25   70/55
    College  60/65   20/35
    [12/02/25, 21:04:20] Anjali: find nash eq, 5 marks
    [12/02/25, 21:09:47] Rohit: 2 of them i think 🤔
  players: [Vendor A|A, Vendor B|B]
  strategies: [[Station, College], [Station, College]]
  payoffs: [[[30, 25], [70, 55]], [[60, 65], [20, 35]]]

- id: t23-r-console-campaign
  family: table
  source: model-written
  known_gap: true
  text: |2
    POLS 340 lab. The matrix holds the Challenger's net gain in polling points; whatever the Challenger gains, the Mayor loses. Does it have a saddle point?

    > G
              Mayor
    Challenger Crime Housing Schools Taxes
       Crime      -2       3       1     4
       Housing     2      -1       0     5
       Transit     1       2      -3    -4
    > dim(G)
    [1] 3 4
  players: [Challenger, Mayor]
  strategies: [[Crime, Housing, Transit], [Crime, Housing, Schools, Taxes]]
  payoffs: [[-2, 3, 1, 4], [2, -1, 0, 5], [1, 2, -3, -4]]

- id: t23-wikitext-lizards
  family: table
  source: model-written
  text: |2
    == Example ==
    Two male lizards, a Resident and an Intruder, meet at a basking rock.<ref>Field course handbook, p. 31</ref> The Resident chooses the row, and its fitness payoff is given first.

    {| class="wikitable" style="text-align:center"
    |+ Fig. 2: Contest over a rock
    |-
    ! !! Escalate !! Display
    |-
    ! Escalate
    | −2, −5 || 8, 0
    |-
    ! Display
    | 0, 6 || 4, 3
    |}

    Find the equilibria of this contest.
  players: [Resident, Intruder]
  strategies: [[Escalate, Display], [Escalate, Display]]
  payoffs: [[[-2, -5], [8, 0]], [[0, 6], [4, 3]]]

- id: t23-starred-best-responses
  family: table
  source: model-written
  text: |2
    Solutions to Class 3 (do not distribute)

    Q1. Best responses are marked with an asterisk. Mei chooses rows; Jonas chooses columns.

                Climb      Swim      Cycle
    Climb      6*, 4*     1, 2      2, 3
    Swim       0, 1       5*, 7*    3, 2
    Cycle      2, 0       4, 3      4*, 5*

    Follow-up for next week: is there also an equilibrium in which both mix over Climb and Swim only?
  players: [Mei, Jonas]
  strategies: [[Climb, Swim, Cycle], [Climb, Swim, Cycle]]
  payoffs: [[[6, 4], [1, 2], [2, 3]], [[0, 1], [5, 7], [3, 2]], [[2, 0], [4, 3], [4, 5]]]

- id: t23-price-labels-petrol
  family: table
  source: model-written
  text: |2
    Data response (SL/HL)

    Two petrol stations face each other on a rural highway. Every morning each posts a price per litre without knowing the other's. Daily profit in dollars is shown as (Gull, Mobo).

                              Mobo's price
                         $1.80        $1.95        $2.10
    Gull's     $1.80   300, 280     460, 210     520, 90
    price      $1.95   220, 430     410, 390     600, 240
               $2.10   100, 500     250, 570     480, 450

    (c) Using the table, explain why the stations have an incentive to collude. [4]
  players: [Gull, Mobo]
  strategies: [["$1.80|1.80", "$1.95|1.95", "$2.10|2.10"], ["$1.80|1.80", "$1.95|1.95", "$2.10|2.10"]]
  payoffs: [[[300, 280], [460, 210], [520, 90]], [[220, 430], [410, 390], [600, 240]], [[100, 500], [250, 570], [480, 450]]]

- id: t23-union-management-four-by-four
  family: table
  source: model-written
  text: |2
    15.2-4. The union and the management of a tyre plant are negotiating a new contract. Each side has 4 bargaining stances. A mediator with 20 years' experience has estimated the hourly wage increase (in cents) that the union wins for each pair; the union's gain is management's loss.

                              Management strategies
    Union strategies      M1      M2      M3      M4
    U1                    35      20      18      50
    U2                    40      28      16      22
    U3                    55      12      24      10
    U4                    -5       8      15       0

    (a) Use dominance to reduce the table as far as possible.
    (b) Determine the value of the game.
  players: [Union, Management]
  strategies: [[U1, U2, U3, U4], [M1, M2, M3, M4]]
  payoffs: [[35, 20, 18, 50], [40, 28, 16, 22], [55, 12, 24, 10], [-5, 8, 15, 0]]

- id: t23-column-moves-first-supermarket
  family: table
  source: model-written
  text: |2
    Seminar 9: Commitment

                              Grocer
                         Expand     Stay put
    Discounter  Enter    -4, 3       6, 5
                Avoid     0, 12      0, 9

    Payoffs: (Discounter, Grocer), € million.

    The Grocer decides first, and its decision is public. Only then does the Discounter choose whether to enter the town. Find the subgame perfect equilibrium.
  players: [Discounter, Grocer]
  tree:
    player: Grocer
    moves:
      Expand: {player: Discounter, moves: {Enter: [-4, 3], Avoid: [0, 12]}}
      Stay put: {player: Discounter, moves: {Enter: [6, 5], Avoid: [0, 9]}}

- id: t23-page-break-mid-table
  family: table
  source: model-written
  known_gap: true
  text: |2
    2. A publisher and a bookshop chain choose their Christmas plans independently. The publisher's payoff is first in each cell.

                              Bookshop
    Publisher        Window     Table     Shelf
    Hardback          9, 6       7, 7      3, 4
    Paperback         6, 8       8, 5      5, 3

    EC204/2022                  - 3 -                  (Continued overleaf)

    Publisher        Window     Table     Shelf
    Box set          11, 2       4, 4      1, 5
    Ebook only        2, -3      2, -1     2, 0

    Find the rationalisable strategies of this 4 x 3 game. (15 marks)
  players: [Publisher, Bookshop]
  strategies: [[Hardback, Paperback, Box set, Ebook only], [Window, Table, Shelf]]
  payoffs: [[[9, 6], [7, 7], [3, 4]], [[6, 8], [8, 5], [5, 3]], [[11, 2], [4, 4], [1, 5]], [[2, -3], [2, -1], [2, 0]]]

- id: t23-ordinal-crisis-legend
  family: table
  source: model-written
  text: |2
    IR 201 reading questions, week 6

    The table models a blockade. Outcomes are ranked from 4 = best to 1 = worst.

                                       Southland
                              Withdraw (W)    Maintain (M)
    Northland  Blockade (B)      (3,3)           (2,4)
               Air strike (A)    (4,2)           (1,1)

    Key: (x,y) = (rank for Northland, rank for Southland)

    1. Which classic game is this?
    2. Why is the compromise unstable? (max. 200 words)
  players: [Northland, Southland]
  strategies: [[Blockade|B|Blockade (B), Air strike|A|Air strike (A)], [Withdraw|W|Withdraw (W), Maintain|M|Maintain (M)]]
  payoffs: [[[3, 3], [2, 4]], [[4, 2], [1, 1]]]

- id: t23-refuse-duplicate-row-differs
  family: refuse
  source: model-written
  text: |2
    from the revision pack, payoffs are (Miller, Farmer), Miller on rows

                Wheat     Barley
    Contract    8, 6      3, 4
    Spot        5, 2      6, 7
    Contract    2, 9      3, 4

    The Miller has two strategies, Contract and Spot. Find the equilibria in pure and mixed strategies.
  refuse: conflict|ambiguous
  note: The Contract row appears twice with different payoffs against Wheat.

- id: t23-accounting-brackets-streaming
  family: table
  source: model-written
  text: |2
    MBA 612 – Competitive Strategy – pre-class exercise

    Two streaming services bid for content. The sheet shows the change in Streamly's operating profit in $m. The market is saturated, so Vidora's change is exactly the opposite. Figures in parentheses are negative.

    	Vidora		
    Streamly	Sport	Drama	Kids
    Sport	 (12.0)	 18.5 	 9.0 
    Drama	 6.5 	 (4.0)	 11.0 
    Reality	 2.0 	 3.5 	 (7.5)

    What is Streamly's maximin strategy?
  players: [Streamly, Vidora]
  strategies: [[Sport, Drama, Reality], [Sport, Drama, Kids]]
  payoffs: [[-12, 18.5, 9], [6.5, -4, 11], [2, 3.5, -7.5]]

- id: t23-unicode-math-subscripts
  family: table
  source: model-written
  text: |2
    Exercise 4.7 Find all the equilibria of the two-player game in Figure 4.31.

                     Player II
                  𝑡₁        𝑡₂        𝑡₃
    Player I 𝑠₁  2, −1     0, 3     −4, 1
             𝑠₂  −3, 5     1, −2     6, 0

    Figure 4.31 The game for Exercise 4.7
    Downloaded from the university library on 09 Jan 2024 at 16:32:05, subject to the terms of use
  players: [Player I, Player II]
  strategies: [[s1|s₁|𝑠₁, s2|s₂|𝑠₂], [t1|t₁|𝑡₁, t2|t₂|𝑡₂, t3|t₃|𝑡₃]]
  payoffs: [[[2, -1], [0, 3], [-4, 1]], [[-3, 5], [1, -2], [6, 0]]]

- id: t23-two-line-cells-coffee
  family: table
  source: model-written
  text: |2
    Free-response question 3

    Bean Barn and Java Jet are the only coffee carts on campus. Each can offer a loyalty card or not. Daily profits are below, and both know all of the information in the matrix.

                                  Java Jet
                         Card                 No card
              Card       Bean Barn = $210     Bean Barn = $340
                         Java Jet = $190      Java Jet = $120
    Bean Barn
              No card    Bean Barn = $150     Bean Barn = $280
                         Java Jet = $260      Java Jet = $300

    (a) Does Java Jet have a dominant strategy?
    (b) Identify the Nash equilibrium.
    (c) Suppose instead that the university charged $75 a day to any cart with a card. How would your answer change?
    GO ON TO THE NEXT PAGE.
  players: [Bean Barn, Java Jet]
  strategies: [[Card, No card], [Card, No card]]
  payoffs: [[[210, 190], [340, 120]], [[150, 260], [280, 300]]]

- id: t23-table-shows-column-players-gain
  family: table
  source: model-written
  text: |2
    Practice 11. In this zero-sum card game Oskar picks a row and Wanda picks a column. Careful: the table shows WANDA's winnings in chips.

                    Wanda
               Raise   Call   Fold
    Oskar Bet    4      -2     -1
          Check  -3      5      0

    Find Wanda's optimal strategy and her expected winnings.
  players: [Wanda, Oskar]
  strategies: [[Raise, Call, Fold], [Bet, Check]]
  payoffs: [[4, -3], [-2, 5], [-1, 0]]
  note: The table shows the column player's payoff, so she is the row player of the answer.

- id: t23-reddit-broken-markdown
  family: table
  source: model-written
  text: |2
    r/AskEconomics • 7 hr. ago
    [Homework] Can't tell if this has a dominant strategy

    My table won't format, sorry. Worker is rows, Boss is columns, worker's number first.

    | |Monitor|Relax| |:-|:-|:-| |Work|3, 4|3, 6| |Shirk|0, -1|5, -5|

    Prof says there's no pure equilibrium but I don't see why.

    Upvote 12 Downvote 4 comments Share
  players: [Worker, Boss]
  strategies: [[Work, Shirk], [Monitor, Relax]]
  payoffs: [[[3, 4], [3, 6]], [[0, -1], [5, -5]]]

- id: t23-symmetric-one-side-bacteria
  family: table
  source: model-written
  text: |2
    BIOL 355 Evolutionary Ecology, problem 2

    Two bacterial strains meet on a plate. The game is symmetric and not zero-sum: the table gives the growth payoff to the row strain, and the column strain's payoff is found by swapping the roles.

                 Producer   Resistant   Sensitive
    Producer        2           1           6
    Resistant       4           3           2
    Sensitive       0           5           4

    Is any pure strategy an ESS?
  players: ["*|Row strain", "*|Column strain"]
  strategies: [[Producer, Resistant, Sensitive], [Producer, Resistant, Sensitive]]
  payoffs: [[[2, 2], [1, 4], [6, 0]], [[4, 1], [3, 3], [2, 5]], [[0, 6], [5, 2], [4, 4]]]

- id: t23-python-dict-devs
  family: table
  source: model-written
  text: |2
    # Assignment 1: fill in best_response() below
    # keys are (Frontend's action, Backend's action); values are (Frontend's utility, Backend's utility)
    PAYOFFS = {
        ("REST", "REST"):       (6, 8),
        ("REST", "GraphQL"):    (1, 0),
        ("GraphQL", "REST"):    (2, 3),
        ("GraphQL", "GraphQL"): (9, 5),
    }

    def best_response(player, other_action):
        raise NotImplementedError  # 5 points
  players: [Frontend, Backend]
  strategies: [[REST, GraphQL], [REST, GraphQL]]
  payoffs: [[[6, 8], [1, 0]], [[2, 3], [9, 5]]]

- id: t23-football-yards-wrapped-headers
  family: table
  source: model-written
  known_gap: true
  text: |2
    Math in Sports, HW 8

    It's 2nd and 7 at the 35. The offense and defense call plays at the same time. The table lists the average yards gained by the offense; the defense wants that number low.

                              Defense
    Offense         Run        Pass       All-out
                    defense    defense    blitz
    Inside run       1.8        5.6        4.1
    Short pass       6.2        3.4        7.0
    Deep pass        9.5        2.1       -3.3
    Screen           2.7        1.5       11.4

    a. Is there a saddle point?  b. Set up the LP.
  players: [Offense, Defense]
  strategies: [[Inside run, Short pass, Deep pass, Screen], [Run defense, Pass defense, All-out blitz]]
  payoffs: [[1.8, 5.6, 4.1], [6.2, 3.4, 7.0], [9.5, 2.1, -3.3], [2.7, 1.5, 11.4]]

- id: t23-probabilities-in-margins
  family: table
  source: model-written
  text: |2
    Lecture 7 recap question. A commuter decides whether to buy a ticket while the inspector decides whether to board.

                               Inspector
                          Board (q)   Stay off (1-q)
    Commuter  Buy (p)      -3, 1        -3, 3
              Dodge (1-p)  -20, 6        0, -2

    Find the values of p and q that make the other player indifferent. Give your answers to 2 d.p.
  players: [Commuter, Inspector]
  strategies: [[Buy, Dodge], [Board, Stay off]]
  payoffs: [[[-3, 1], [-3, 3]], [[-20, 6], [0, -2]]]

- id: t23-refuse-ref-errors
  family: refuse
  source: model-written
  text: |2
    Pasted from the shared workbook for the pricing case. Cells are (Lumen, Brightco) profit and Lumen is on the rows. What's the equilibrium?

    	Hold	Cut 5%	Cut 10%
    Hold	50, 48	38, 55	27, 53
    Cut 5%	57, 36	#REF!	33, 44
    Cut 10%	54, 25	46, 31	#REF!
  refuse: missing
  note: Two cells are spreadsheet errors.

- id: t23-rows-in-brackets-typed
  family: table
  source: model-written
  text: |2
    hi can u solve this, its from my quant methods assignment. zero sum, payoffs to Ramesh. Ramesh has strategies R1 R2 R3 and Suresh has S1 S2 S3

    R1: [ 10  -5   4 ]
    R2: [  7   8  -6 ]
    R3: [  3   2   1 ]

    need value of game + optimal strategies, due 11:59 tonight thx
  players: [Ramesh, Suresh]
  strategies: [[R1, R2, R3], [S1, S2, S3]]
  payoffs: [[10, -5, 4], [7, 8, -6], [3, 2, 1]]

- id: t23-booktabs-split-columns
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two water districts share an aquifer and choose their pumping regimes simultaneously.
    \begin{tabular}{lrrrr}
    \toprule
     & \multicolumn{2}{c}{West conserves} & \multicolumn{2}{c}{West pumps} \\
    \cmidrule(lr){2-3}\cmidrule(lr){4-5}
     & East & West & East & West \\
    \midrule
    East conserves & 70 & 64 & 25 & 81 \\
    East pumps     & 88 & 19 & 37 & 33 \\
    \bottomrule
    \end{tabular}
    % numbers updated for the 2024 resit
    Entries are each district's net benefits. Find the equilibrium and the deadweight loss.
  players: [East, West]
  strategies: [[Conserves|Conserve|East conserves, Pumps|Pump|East pumps], [Conserves|Conserve|West conserves, Pumps|Pump|West pumps]]
  payoffs: [[[70, 64], [25, 81]], [[88, 19], [37, 33]]]

- id: t23-constant-sum-audience-share
  family: table
  source: model-written
  known_gap: true
  text: |2
    Problem 9. Two radio stations split a fixed morning audience of 100 thousand listeners. They announce their formats simultaneously. The table gives the audience (thousands) for KWAV; the rest listen to KROQ.

    TABLE 22
                            KROQ
    KWAV          News    Rock    Talk    Country
    News           45      58      36       62
    Rock           52      50      47       55
    Talk           64      41      44       39

    Find the saddle point and the value of this constant-sum game.
    Copyright 2004. All Rights Reserved. May not be copied, scanned, or duplicated.
  players: [KWAV, KROQ]
  strategies: [[News, Rock, Talk], [News, Rock, Talk, Country]]
  payoffs: [[45, 58, 36, 62], [52, 50, 47, 55], [64, 41, 44, 39]]

- id: t23-org-mode-yes-no
  family: table
  source: model-written
  text: |2
    * Week 4 :teaching:
    ** TODO Warm-up for Tuesday (10 min)
    Two councillors, Abara and Lindqvist, vote by secret ballot on a pay rise. Abara is the row player.

    #+CAPTION: Utilities (Abara, Lindqvist)
    |     | Yes    | No    |
    |-----+--------+-------|
    | Yes | 3, 2   | -2, 1 |
    | No  | 1, -3  | 0, 0  |

    Ask the class which equilibrium is risk dominant.
  players: [Abara, Lindqvist]
  strategies: [["Yes", "No"], ["Yes", "No"]]
  payoffs: [[[3, 2], [-2, 1]], [[1, -3], [0, 0]]]

- id: t23-table-before-story-footnote
  family: table
  source: model-written
  text: |2
                                Generic maker
                            Launch          Delay
    Patent holder
       Sue                 120, -35         260, 0
       Settle              175, 40          240, 15
       Ignore               90, 85          300, 0

    Table 3: Present values in $ millions, patent holder first.¹

    A drug patent has 6 years left to run. The two firms' lawyers must file their plans on the same day, neither knowing what the other will do. Using Table 3, find any pure-strategy equilibria and discuss whether a regulator should be concerned.

    ¹ Discounted at 8%. Legal fees are already included.
  players: [Patent holder, Generic maker]
  strategies: [[Sue, Settle, Ignore], [Launch, Delay]]
  payoffs: [[[120, -35], [260, 0]], [[175, 40], [240, 15]], [[90, 85], [300, 0]]]

- id: t23-bimatrix-latex-pair
  family: table
  source: model-written
  text: |2
    \textbf{Problem 6.} Consider the bimatrix game $(A,B)$, where $A$ holds the payoffs of Player 1 (rows) and $B$ those of Player 2 (columns):
    $$A=\begin{bmatrix}0&6&2\\3&1&5\\4&4&0\end{bmatrix},\qquad B=\begin{bmatrix}2&0&7\\1&8&3\\5&2&4\end{bmatrix}.$$
    Run the Lemke--Howson algorithm, dropping label 1 first. \points{20}
  players: [Player 1, Player 2]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[[0, 2], [6, 0], [2, 7]], [[3, 1], [1, 8], [5, 3]], [[4, 5], [4, 2], [0, 4]]]
