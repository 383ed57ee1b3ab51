# Model-written, model-labelled.
- id: t25-ferry-fares-exam-header
  family: table
  source: model-written
  text: |
    ECON 2140 Intermediate Microeconomics II                         Page 4 of 9
    Student number: ______________

    QUESTION 3 (15 marks)

    Two ferry companies, Skerry Line and Northsound, have served the island of
    Hallay since the bridge project was cancelled in 2011. Each must print its sum-
    mer fares without seeing the other's. Table 2 gives seasonal pro-
    fits in £000, with Skerry Line's listed first.

                                   Northsound
                            Full fare     Saver fare
    Skerry    Full fare      84, 76        31, 102
    Line      Saver fare    110, 28        52, 47

                      Table 2: Seasonal profits

    (a) Does either firm have a dominant strategy? [4 marks]
    (b) Find the Nash equilibrium. [5 marks]
    (c) Why might the outcome differ if the firms compete every summer? [6 marks]

                                                            TURN OVER
  players: [Skerry Line, Northsound]
  strategies: [[Full fare, Saver fare], [Full fare, Saver fare]]
  payoffs: [[[84, 76], [31, 102]], [[110, 28], [52, 47]]]

- id: t25-or-saddle-roman-flat
  family: table
  source: model-written
  text: |
    Q.4 b) Solve the following game whose pay-off matrix for player A is given below. Also find the value of the game. (7M) CO3 L3
    Player B
    I II III IV V
    Player A I 9 3 1 8 0
    II 6 5 4 6 7
    III 2 4 3 3 8
    IV 5 6 2 2 1
    OR
    Q.5 a) Explain the characteristics of a queuing system. (7M) CO4 L2
  players: [A|Player A, B|Player B]
  strategies: [[I, II, III, IV], [I, II, III, IV, V]]
  payoffs: [[9, 3, 1, 8, 0], [6, 5, 4, 6, 7], [2, 4, 3, 3, 8], [5, 6, 2, 2, 1]]

- id: t25-markdown-flatmates-heating
  family: table
  source: model-written
  text: |
    ### Problem 2 – The thermostat

    Imogen and Tariq share a draughty flat. Each decides separately whether to chip in for insulation.

    | Imogen \ Tariq | **Chip in** | **Refuse** |
    |:--|:-:|:-:|
    | **Chip in** | (6, 6) | (−1, 8) |
    | **Refuse** | (8, −1) | (0, 0) |

    > *Note:* payoffs are (Imogen, Tariq).

    - [ ] 2.1 Mark the best responses
    - [ ] 2.2 Is the equilibrium Pareto efficient?
  players: [Imogen, Tariq]
  strategies: [[Chip in, Refuse], [Chip in, Refuse]]
  payoffs: [[[6, 6], [-1, 8]], [[8, -1], [0, 0]]]

- id: t25-latex-multirow-three-by-three
  family: table
  source: model-written
  text: |
    \question[12] Consider the following strategic-form game. % reused from 2019 resit
    \begin{table}[h!]
    \centering
    \setlength{\extrarowheight}{2pt}
    \begin{tabular}{cc|c|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Player $2$}\\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$L$} & \multicolumn{1}{c}{$C$} & \multicolumn{1}{c}{$R$} \\\cline{3-5}
    \multirow{3}*{Player $1$} & $T$ & $(4,1)$ & $(0,3)$ & $(2,-2)$ \\\cline{3-5}
     & $M$ & $(1,5)$ & $(3,2)$ & $(6,0)$ \\\cline{3-5}
     & $B$ & $(0,0)$ & $(-1,4)$ & $(1,7)$ \\\cline{3-5}
    \end{tabular}
    \end{table}
    \begin{parts}
    \part[4] Which strategies survive IESDS?
    \part[8] Find \emph{all} Nash equilibria.
    \end{parts}
  players: [Player 1|1, Player 2|2]
  strategies: [[T, M, B], [L, C, R]]
  payoffs: [[[4, 1], [0, 3], [2, -2]], [[1, 5], [3, 2], [6, 0]], [[0, 0], [-1, 4], [1, 7]]]

- id: t25-excel-tabs-cinema
  family: table
  source: model-written
  text: |
    copied from our group's sheet, weekly profit in $100s, Rialto first then Starlite
    		Starlite			
    		Blockbuster	Arthouse	Family	
    Rialto	Blockbuster	22, 18	41, 15	38, 26	
    	Arthouse	17, 39	8, 6	19, 24	
    	Family	29, 35	30, 16	13, 11	
    					
    which cells are nash?
  players: [Rialto, Starlite]
  strategies: [[Blockbuster, Arthouse, Family], [Blockbuster, Arthouse, Family]]
  payoffs: [[[22, 18], [41, 15], [38, 26]], [[17, 39], [8, 6], [19, 24]], [[29, 35], [30, 16], [13, 11]]]

- id: t25-whatsapp-mixed-help
  family: table
  source: model-written
  text: |
    [14/03, 22:41] Dani: did u get number 5
    [14/03, 22:43] Noor: which one is that
    [14/03, 22:44] Dani: the tennis one. server is rows, receiver is columns, numbers are % of points the server wins (receiver wins the rest)
    [14/03, 22:44] Dani:
              Guess wide   Guess T
    Wide         54          81
    T            77          49
    [14/03, 22:45] Dani: i keep getting p = 1.3 lol
    [14/03, 22:47] Noor: that is not a probability 😭
  players: [Server, Receiver]
  strategies: [[Wide, T], [Guess wide, Guess T]]
  payoffs: [[54, 81], [77, 49]]

- id: t25-numpy-blotto-variant
  family: table
  source: model-written
  text: |
    My lecturer gave us this starter file. It's zero-sum and I need the optimal mixes.

    import numpy as np
    from scipy.optimize import linprog

    # payoff to the Smuggler (rows): Coast, Ridge, Tunnel
    # Patrol picks the column: Boats, Drones, Dogs, Roadblock
    A = np.array([[-6,  1,  4,  3],
                  [ 5, -4, -1,  2],
                  [ 3,  3, -7,  0]])

    # TODO: set up the LP (10 points)
  players: [Smuggler, Patrol]
  strategies: [[Coast, Ridge, Tunnel], [Boats, Drones, Dogs, Roadblock]]
  payoffs: [[-6, 1, 4, 3], [5, -4, -1, 2], [3, 3, -7, 0]]

- id: t25-word-cell-per-line-bakeries
  family: table
  source: model-written
  text: |
    Activity 6.2: Sunday opening
    Two bakeries face each other across the square. The first figure in each box is the weekly profit of Crumbs (rows), and the second is that of Dough Re Mi (columns).

    Dough Re Mi

    Open Sunday

    Stay closed

    Crumbs

    Open Sunday

    €900, €850

    €1,400, €600

    Stay closed

    €650, €1,300

    €1,100, €1,050

    1.	What will each bakery do?
    2.	Would they like to sign an agreement?
  players: [Crumbs, Dough Re Mi]
  strategies: [[Open Sunday, Stay closed], [Open Sunday, Stay closed]]
  payoffs: [[[900, 850], [1400, 600]], [[650, 1300], [1100, 1050]]]

- id: t25-prison-years-grid
  family: table
  source: model-written
  text: |
    Intro to Political Philosophy, week 5 handout (Hobbes)

    Two poachers, Wren and Oakes, are questioned in separate rooms. The grid shows YEARS IN PRISON, Wren's first. Each cares only about serving as little time as possible.

    +-------------------+---------------+--------------+
    |                   | Oakes: Silent | Oakes: Talk  |
    +===================+===============+==============+
    | Wren: Silent      | 2, 2          | 9, 0         |
    +-------------------+---------------+--------------+
    | Wren: Talk        | 0, 9          | 6, 6         |
    +-------------------+---------------+--------------+

    For discussion: is the "Foole" of Leviathan ch. 15 right?
  players: [Wren, Oakes]
  strategies: [[Silent, Talk], [Silent, Talk]]
  payoffs: [[[-2, -2], [-9, 0]], [[0, -9], [-6, -6]]]

- id: t25-html-source-streaming
  family: table
  source: model-written
  text: |
    <p>Two streaming services choose at the same time how to release their flagship series. Entries are millions of new subscribers (Flixa, Vuely).</p>
    <table class="payoff" border="1">
      <tr><td></td><th>Vuely: Weekly</th><th>Vuely: All at once</th></tr>
      <tr><th>Flixa: Weekly</th><td>3.5,&nbsp;2.5</td><td>2.0,&nbsp;4.0</td></tr>
      <tr><th>Flixa: All at once</th><td>4.5,&nbsp;1.5</td><td>1.0,&nbsp;0.5</td></tr>
    </table>
    <p><b>Q1.</b> Find the pure-strategy equilibria.<br><b>Q2.</b> Is there a mixed one?</p>
  players: [Flixa, Vuely]
  strategies: [[Weekly, All at once], [Weekly, All at once]]
  payoffs: [[[3.5, 2.5], [2, 4]], [[4.5, 1.5], [1, 0.5]]]

- id: t25-canvas-quiz-airlines
  family: table
  source: model-written
  text: |
    Skip To Content
    Dashboard > ECON 101 > Quizzes > Quiz 11: Oligopoly
    Time Elapsed: 12 Minutes, 40 Seconds

    Question 7	2 pts
    The table shows daily profits for the two airlines on the Boise-Reno route. The first entry in each cell is Juniper Air's.

    	Basin Jet charges bag fee	Basin Jet waives fee
    Juniper Air charges bag fee	$12,000, $9,000	$5,000, $11,000
    Juniper Air waives fee	$14,000, $4,000	$7,000, $6,000

    In the Nash equilibrium, Juniper Air earns
    Group of answer choices
    $5,000
    $7,000
    $12,000
    $14,000
    ◂ Previous   Next ▸
    Quiz saved at 9:14pm
  players: [Juniper Air, Basin Jet]
  strategies: [[Charges bag fee|Charge bag fee|Bag fee, Waives fee|Waive fee], [Charges bag fee|Charge bag fee|Bag fee, Waives fee|Waive fee]]
  payoffs: [[[12000, 9000], [5000, 11000]], [[14000, 4000], [7000, 6000]]]

- id: t25-aqa-play-safe
  family: table
  source: model-written
  text: |
    6  Rohan and Carla play a zero-sum game.
    The game is represented by the following pay-off matrix for Rohan.

                          Carla
              Strategy   C1    C2    C3
                R1        3    –5    –1
    Rohan       R2       –2     4     0
                R3       –4     1    –3

    6 (a)  Find the play-safe strategy for each player.
    [3 marks]
    6 (b)  Explain why Rohan should never play R3
    [1 mark]
    Do not write outside the box
    *12*                                   G/Jun22/7367/3D
  players: [Rohan, Carla]
  strategies: [[R1, R2, R3], [C1, C2, C3]]
  payoffs: [[3, -5, -1], [-2, 4, 0], [-4, 1, -3]]

- id: t25-named-profit-cells-gyms
  family: table
  source: model-written
  known_gap: true
  text: |
    Table 17-9
    Only two gyms operate in the town of Marlow Falls. Each is deciding whether to add a pool.

                                  PeakFit
                       Add pool                     No pool
    IronWorks
     Add pool     IronWorks profit = $40,000    IronWorks profit = $95,000
                  PeakFit profit = $35,000      PeakFit profit = $20,000
     No pool      IronWorks profit = $25,000    IronWorks profit = $70,000
                  PeakFit profit = $88,000      PeakFit profit = $64,000

    112. Refer to Table 17-9. Which gym, if any, has a dominant strategy?
    DIF: 2   REF: 17-2   TOP: Game theory   MSC: Applicative
  players: [IronWorks, PeakFit]
  strategies: [[Add pool, No pool], [Add pool, No pool]]
  payoffs: [[[40000, 35000], [95000, 20000]], [[25000, 88000], [70000, 64000]]]

- id: t25-stackexchange-mathjax-array
  family: table
  source: model-written
  text: |
    Finding mixed equilibria in a 2x3 game
    Asked 3 years, 2 months ago   Modified 1 year ago   Viewed 2k times
    4

    I am self-studying and got stuck on this exercise. Player 1 chooses the row and player 2 the column.

    $$\begin{array}{c|ccc} & x & y & z \\ \hline a & 5,0 & 1,3 & 2,4 \\ b & 2,6 & 4,4 & 3,0 \end{array}$$

    I can see there are no pure equilibria. Do I really have to check every support?

    game-theory nash-equilibrium
    Share Cite Follow   edited Feb 9 at 17:02
  players: [Player 1|1, Player 2|2]
  strategies: [[a, b], [x, y, z]]
  payoffs: [[[5, 0], [1, 3], [2, 4]], [[2, 6], [4, 4], [3, 0]]]

- id: t25-leader-follower-cement
  family: table
  source: model-written
  text: |
    Problem 4 (20 points). Granita and Portlock make cement. Granita chooses its plant size first. Portlock observes that choice and then picks its own. Profits (Granita, Portlock), in $ millions:

                         Portlock
                      Small     Large
    Granita  Small    18, 18    12, 21
             Large    22, 11     7, 6

    a. Draw the game tree. (5)
    b. Solve by backward induction. (10)
    c. Is there a first-mover advantage? (5)
  players: [Granita, Portlock]
  tree:
    player: Granita
    moves:
      Small:
        player: Portlock
        moves:
          Small: [18, 18]
          Large: [12, 21]
      Large:
        player: Portlock
        moves:
          Small: [22, 11]
          Large: [7, 6]

- id: t25-three-villages-two-panels
  family: table
  source: model-written
  text: |
    Exercise 2.7 Three farmers, Ada, Bo and Cyrus, simultaneously decide whether to help dredge a shared canal. Ada picks the row, Bo the column and Cyrus the matrix. Payoffs are in the order (Ada, Bo, Cyrus).

    Cyrus: Dig
                Dig         Rest
    Dig      5, 5, 4     2, 7, 1
    Rest     7, 2, 1     3, 3, -2

    Cyrus: Rest
                Dig         Rest
    Dig      2, 2, 6     -1, 3, 3
    Rest     3, -1, 3    0, 0, 0

    Find all pure-strategy Nash equilibria.
  players: [Ada, Bo, Cyrus]
  tree:
    player: Ada
    moves:
      Dig:
        player: Bo
        infoset: second
        moves:
          Dig:
            player: Cyrus
            infoset: third
            moves:
              Dig: [5, 5, 4]
              Rest: [2, 2, 6]
          Rest:
            player: Cyrus
            infoset: third
            moves:
              Dig: [2, 7, 1]
              Rest: [-1, 3, 3]
      Rest:
        player: Bo
        infoset: second
        moves:
          Dig:
            player: Cyrus
            infoset: third
            moves:
              Dig: [7, 2, 1]
              Rest: [3, -1, 3]
          Rest:
            player: Cyrus
            infoset: third
            moves:
              Dig: [3, 3, -2]
              Rest: [0, 0, 0]

- id: t25-refuse-last-row-cut
  family: refuse
  source: model-written
  known_gap: true
  text: |
    3. Two supermarkets each choose a low, medium or high price for milk. Profits (Valu, Freshco) are shown below.

                         Freshco
                   Low     Medium    High
    Valu  Low      3, 3     7, 2     9, 1
          Medium   2, 7     6, 6     11, 4
          High     1, 9
    This is a preview. Sign up to view all 6 pages.
  refuse: missing
  note: The High row stops after its first cell.

- id: t25-csv-long-format-standards
  family: table
  source: model-written
  text: |
    Here's the export from the classroom game. Both firms choose at once. Can you find the equilibria?

    Voltix,Amperon,Voltix payoff,Amperon payoff
    Plug A,Plug A,9,5
    Plug A,Plug B,2,2
    Plug B,Plug A,1,0
    Plug B,Plug B,4,8
  players: [Voltix, Amperon]
  strategies: [[Plug A, Plug B], [Plug A, Plug B]]
  payoffs: [[[9, 5], [2, 2]], [[1, 0], [4, 8]]]

- id: t25-row-min-col-max-margins
  family: table
  source: model-written
  text: |
    Example 12.3  A company's management and its union are negotiating a three-year contract. The entries are the hourly wage increase, in cents, that the union obtains from the management.

                            Management
    Union           M1     M2     M3     M4    Row min
    U1              25     14     15     32      14
    U2              40     17     13     16      13
    U3              30      5     12     15       5
    U4              -1      8     11      3      -1
    Column max      40     17     15     32

    Does the game have a saddle point? If not, between what bounds does the value lie?

    412   Chapter 12  Decision Analysis and Games
  players: [Union, Management]
  strategies: [[U1, U2, U3, U4], [M1, M2, M3, M4]]
  payoffs: [[25, 14, 15, 32], [40, 17, 13, 16], [30, 5, 12, 15], [-1, 8, 11, 3]]

- id: t25-box-drawing-tariffs
  family: table
  source: model-written
  text: |
    Slide 18 / 42     Trade wars as a game

    • Two countries set policy simultaneously
    • Welfare change in $bn: (Norland, Sudovia)

    ┌─────────────────────┬────────────┬──────────┐
    │ Norland ↓ Sudovia → │ Free trade │ Tariff   │
    ├─────────────────────┼────────────┼──────────┤
    │ Free trade          │ 30, 24     │ -12, 33  │
    ├─────────────────────┼────────────┼──────────┤
    │ Tariff              │ 38, -15    │ -4, -6   │
    └─────────────────────┴────────────┴──────────┘

    ➢ What does the WTO change?
  players: [Norland, Sudovia]
  strategies: [[Free trade, Tariff], [Free trade, Tariff]]
  payoffs: [[[30, 24], [-12, 33]], [[38, -15], [-4, -6]]]

- id: t25-one-line-pdf-collapse
  family: table
  source: model-written
  text: |
    2. (10 pts) Find all Nash equilibria of the game below, where the ﬁrst number is the payoﬀ of the row player. Colin Left Middle Right Rose Up 3, 2 0, 0 1, 4 Down 1, 1 2, 5 0, 3 Show your work for full credit. 2
  players: [Rose, Colin]
  strategies: [[Up, Down], [Left, Middle, Right]]
  payoffs: [[[3, 2], [0, 0], [1, 4]], [[1, 1], [2, 5], [0, 3]]]

- id: t25-nashpy-two-arrays
  family: table
  source: model-written
  known_gap: true
  text: |
    ```python
    import nashpy as nash
    import numpy as np

    # Row player: Developer (Write tests, Skip tests)
    # Column player: Reviewer (Read closely, Skim)
    A = np.array([[3, 4], [-2, 6]])   # Developer's payoffs
    B = np.array([[2, 5], [1, -3]])   # Reviewer's payoffs
    game = nash.Game(A, B)
    list(game.support_enumeration())
    ```
    The worksheet says to verify the output by hand, how do I do that?
  players: [Developer, Reviewer]
  strategies: [[Write tests, Skip tests], [Read closely, Skim]]
  payoffs: [[[3, 2], [4, 5]], [[-2, 1], [6, -3]]]

- id: t25-bmatrix-bare
  family: table
  source: model-written
  text: |
    \item[\textbf{5.}] Use the graphical method to solve the matrix game
    \[
    A=\begin{bmatrix} 2 & -3 & 4 & 0 \\ -1 & 5 & -2 & 1 \end{bmatrix}.
    \]
    As usual the row player maximises. \hfill (8 marks)
  players: ['*', '*']
  strategies: [['*', '*'], ['*', '*', '*', '*']]
  payoffs: [[2, -3, 4, 0], [-1, 5, -2, 1]]

- id: t25-decimal-comma-semicolons
  family: table
  source: model-written
  text: |
    Tutorial 3 – Industrial Organisation (winter term 2023/24)

    Task 1: The breweries Adler and Bergquell decide simultaneously on their advertising budget. Profits in million EUR (Adler; Bergquell):

    Adler / Bergquell      low            high
    low                (4,5; 3,5)     (1,2; 5,0)
    high               (6,0; 0,8)     (2,4; 1,9)

    a) Determine the dominant strategies!
    b) Is the result Pareto-optimal?
  players: [Adler, Bergquell]
  strategies: [[low, high], [low, high]]
  payoffs: [[[4.5, 3.5], [1.2, 5]], [[6, 0.8], [2.4, 1.9]]]

- id: t25-hawk-dove-focal-only
  family: table
  source: model-written
  text: |
    BIOL 318 Behavioural Ecology: Practical 4

    Male speckled wood butterflies contest patches of sunlight. The game is symmetric, and the table gives the fitness payoff to the focal male (rows) only; his opponent's payoff is found by swapping the roles.

                       Opponent
    Focal male      Hawk     Dove
    Hawk             -3       10
    Dove              0        5

    Q1. Is either pure strategy an ESS?
    Q2. Calculate the stable proportion of Hawks.
  players: [Focal male|Focal, Opponent]
  strategies: [[Hawk, Dove], [Hawk, Dove]]
  payoffs: [[[-3, -3], [10, 0]], [[0, 10], [5, 5]]]

- id: t25-email-quoted-table
  family: table
  source: model-written
  text: |
    From: Halvorsen, Britt
    Sent: Tuesday, 8 October 2024 16:12
    Subject: RE: seminar sheet 2, q1

    Yes, that's the right table. The landlord's payoff comes first. Bring your answer on Thursday.

    > Dear Dr Halvorsen,
    > Is this the game we are meant to solve?
    >
    >                         Tenant
    >                     Careful   Careless
    > Landlord  Inspect    4, 5      2, -3
    >           Trust      7, 5     -4, 8
    >
    > Thanks, Emeka

    Sent from my iPhone
  players: [Landlord, Tenant]
  strategies: [[Inspect, Trust], [Careful, Careless]]
  payoffs: [[[4, 5], [2, -3]], [[7, 5], [-4, 8]]]

- id: t25-column-first-stated
  family: table
  source: model-written
  text: |
    Question 2. A publisher and an author simultaneously decide how to promote a new novel. CAREFUL: in this table the first number in each cell belongs to the column player (the Author) and the second to the row player (the Publisher).

                              Author
                         Tour      Stay home
    Publisher  Big push   9, 7       6, 1
               Minimal    2, 5       4, 3

    Identify every pure-strategy equilibrium. (6 marks)
  players: [Publisher, Author]
  strategies: [[Big push, Minimal], [Tour, Stay home]]
  payoffs: [[[7, 9], [1, 6]], [[5, 2], [3, 4]]]

- id: t25-two-separate-tables-ports
  family: table
  source: model-written
  known_gap: true
  text: |
    CASE EXHIBITS: The Baltic container war

    The ports of Kalnes and Vistra must each file next year's handling charge by 30 November, in sealed submissions. In both exhibits Kalnes chooses the row and Vistra the column.

    Exhibit 4a. Kalnes operating profit (€m)
              Cut    Hold   Raise
    Cut       14     27     33
    Hold      10     24     36
    Raise      4     16     30

    Exhibit 4b. Vistra operating profit (€m)
              Cut    Hold   Raise
    Cut       11      9      2
    Hold      21     22     13
    Raise     26     31     25

    Source: casewriter estimates.
    Assignment: what should Kalnes file?
  players: [Kalnes, Vistra]
  strategies: [[Cut, Hold, Raise], [Cut, Hold, Raise]]
  payoffs: [[[14, 11], [27, 9], [33, 2]], [[10, 21], [24, 22], [36, 13]], [[4, 26], [16, 31], [30, 25]]]

- id: t25-sgame-package
  family: table
  source: model-written
  text: |
    \begin{exercise}[Stag hunt with a twist]
    Two researchers choose between a joint grant bid and solo papers.
    \begin{figure}[htb]\hspace*{\fill}%
    \begin{game}{2}{2}[Mei][Jonas]
            & Grant   & Solo \\
    Grant   & $9,8$   & $0,6$ \\
    Solo    & $5,-1$  & $5,6$
    \end{game}\hspace*{\fill}%
    \caption[]{The game for Exercise~\ref{ex:stag}.}
    \end{figure}
    Which equilibrium is risk dominant?
    \end{exercise}
  players: [Mei, Jonas]
  strategies: [[Grant, Solo], [Grant, Solo]]
  payoffs: [[[9, 8], [0, 6]], [[5, -1], [5, 6]]]

- id: t25-refuse-prose-disagrees
  family: refuse
  source: model-written
  text: |
    Two petrol stations, Axo and Brill, set prices each morning. If both price high, each earns $600 a day. The full table of daily profits (Axo, Brill) in dollars is:

                     Brill
                  High        Low
    Axo  High   450, 450    100, 700
         Low    700, 100    250, 250

    (i) Find the Nash equilibrium. (3)
  refuse: conflict
  note: The prose gives 600 each for High, High; the table gives 450.

- id: t25-reddit-football-yards
  family: table
  source: model-written
  text: |
    r/GAMETHEORY • 5 hr. ago
    throwaway_qb12
    Help with a 3x3 zero sum from my sports analytics class

    Numbers are expected yards gained by the offense, which the defense wants to keep down.

    Offense\Defense|Stack box|Cover 2|Blitz
    :--|:--|:--|:--
    Run|1.5|5.2|6.0
    Short pass|6.4|4.1|3.0
    Deep pass|9.0|2.5|7.5

    How often should the offense run? Prof says "never" is wrong.

    ⬆ 14 ⬇   6 comments   Share
  players: [Offense, Defense]
  strategies: [[Run, Short pass, Deep pass], [Stack box, Cover 2, Blitz]]
  payoffs: [[1.5, 5.2, 6], [6.4, 4.1, 3], [9, 2.5, 7.5]]

- id: t25-fractions-duel
  family: table
  source: model-written
  text: |
    MATH 3307 Homework 6, due Friday 3/14

    4. In a simplified search game, Seeker looks in one of three boxes and Hider hides in one. The entry is the expected amount Hider pays Seeker.

                     Hider
                Box 1   Box 2   Box 3
    Seeker
      Box 1      1/2    -1/4      0
      Box 2     -1/3     2/3    -1/6
      Box 3       0     -1/2     3/4

    Find the value, as an exact fraction.
  players: [Seeker, Hider]
  strategies: [[Box 1, Box 2, Box 3], [Box 1, Box 2, Box 3]]
  payoffs: [[1/2, -1/4, 0], [-1/3, 2/3, -1/6], [0, -1/2, 3/4]]

- id: t25-ap-frq-food-trucks
  family: table
  source: model-written
  text: |
    2. Taco Loco and Pita Pan are the only two food trucks permitted at a state park. Each can park at the Lake or at the Trailhead. The payoff matrix below shows the daily profits for each combination of choices. The first entry in each cell is Taco Loco's profit and the second is Pita Pan's. Both know all the information in the matrix and do not cooperate.

    Pita Pan
    Lake Trailhead
    Taco Loco Lake $310, $280 $520, $340
    Trailhead $390, $470 $220, $190

    (a) Does Taco Loco have a dominant strategy? Explain using numbers from the matrix.
    (b) Identify all Nash equilibria.
    (c) Suppose instead the park charges a $100 fee to any truck at the Lake. Redraw the matrix.

    GO ON TO THE NEXT PAGE.
    -3-
  players: [Taco Loco, Pita Pan]
  strategies: [[Lake, Trailhead], [Lake, Trailhead]]
  payoffs: [[[310, 280], [520, 340]], [[390, 470], [220, 190]]]

- id: t25-staggered-corners
  family: table
  source: model-written
  text: |
    Figure 9.4 The fishing game. In each cell the lower-left number is Iceland's payoff and the upper-right number is Norway's.

                              Norway
                     Restrain        Overfish
                  +--------------+--------------+
                  |           50 |           65 |
        Restrain  | 60           | 15           |
    Iceland       +--------------+--------------+
                  |           10 |           25 |
        Overfish  | 75           | 30           |
                  +--------------+--------------+

    Use the dot-and-circle method to find the equilibrium.
  players: [Iceland, Norway]
  strategies: [[Restrain, Overfish], [Restrain, Overfish]]
  payoffs: [[[60, 50], [15, 65]], [[75, 10], [30, 25]]]

- id: t25-r-console-output
  family: table
  source: model-written
  text: |
    > pay
            Rock Paper Scissors Well
    Rock       0    -1        1   -1
    Paper      1     0       -1    1
    Scissors  -1     1        0   -1
    Well       1    -1        1    0
    > # zero sum, entries = what Lucie (rows) wins from Marc (columns)
    > # Q3: show that Rock is weakly dominated and solve what's left
  players: [Lucie, Marc]
  strategies: [[Rock, Paper, Scissors, Well], [Rock, Paper, Scissors, Well]]
  payoffs: [[0, -1, 1, -1], [1, 0, -1, 1], [-1, 1, 0, -1], [1, -1, 1, 0]]

- id: t25-four-by-four-iesds-page-break
  family: table
  source: model-written
  known_gap: true
  text: |
    Problem 1. Apply iterated elimination of strictly dominated strategies. State the order of deletion.

                      Player 2
                 W       X       Y       Z
    Player 1 A  5, 2    2, 6    1, 4    0, 4
             B  0, 0    3, 2    2, 1    1, 1

    Econ 414 – Problem Set 2                                        1
    ------------------------------------------------------------------
    Spring 2022

             C  7, 0    2, 2    1, 5    5, 1
             D  9, 5    1, 3    0, 2    4, 8

    Problem 2. Give the definition of a rationalizable strategy.
  players: [Player 1|1, Player 2|2]
  strategies: [[A, B, C, D], [W, X, Y, Z]]
  payoffs: [[[5, 2], [2, 6], [1, 4], [0, 4]], [[0, 0], [3, 2], [2, 1], [1, 1]], [[7, 0], [2, 2], [1, 5], [5, 1]], [[9, 5], [1, 3], [0, 2], [4, 8]]]

- id: t25-commute-minutes
  family: table
  source: model-written
  text: |
    CIVE 450 Transport Networks, in-class exercise

    Two haulage firms dispatch convoys at 07:00 without communicating. Cells show travel time in minutes (Redline, Bluestar); each firm wants to minimise its own time.

    Redline \ Bluestar | Motorway | Ring road | Town
    Motorway           | 55, 55   | 30, 42    | 30, 50
    Ring road          | 40, 32   | 62, 64    | 40, 50
    Town               | 48, 32   | 48, 42    | 80, 85

    Find the user equilibria and compare with the system optimum.
  players: [Redline, Bluestar]
  strategies: [[Motorway, Ring road, Town], [Motorway, Ring road, Town]]
  payoffs: [[[-55, -55], [-30, -42], [-30, -50]], [[-40, -32], [-62, -64], [-40, -50]], [[-48, -32], [-48, -42], [-80, -85]]]

- id: t25-json-nested-game
  family: table
  source: model-written
  known_gap: true
  text: |
    got this from the course autograder, need the pure NE

    {
      "title": "Lab 3, game 2",
      "players": ["Sender", "Jammer"],
      "actions": {"Sender": ["ch1", "ch6", "ch11"], "Jammer": ["sweep", "idle"]},
      "payoffs": [
        [[1, 3], [8, 0]],
        [[4, -1], [6, 0]],
        [[2, 2], [7, 0]]
      ]
    }
  players: [Sender, Jammer]
  strategies: [[ch1, ch6, ch11], [sweep, idle]]
  payoffs: [[[1, 3], [8, 0]], [[4, -1], [6, 0]], [[2, 2], [7, 0]]]

- id: t25-wikitext-chicken
  family: table
  source: model-written
  text: |
    From the class wiki (edit view):

    == Merging lanes ==
    A van and a taxi reach a one-lane bridge together. The van's payoff is given first.
    {| class="wikitable" style="text-align:center"
    |+ Fig. 2: The bridge game
    |-
    ! Van \ Taxi !! Wait !! Go
    |-
    ! Wait
    | -1, -1 || -2, 3
    |-
    ! Go
    | 2, -2 || -20, -30
    |}
    Find the mixed equilibrium.[[Category:Week 4]]
  players: [Van, Taxi]
  strategies: [[Wait, Go], [Wait, Go]]
  payoffs: [[[-1, -1], [-2, 3]], [[2, -2], [-20, -30]]]

- id: t25-market-share-constant-sum
  family: table
  source: model-written
  text: |
    Downloaded by Priya N. | lOMoARcPSD

    UNIT V – GAME THEORY
    Problem 7: Two soap brands, Neem Gold and Sandal Plus, share a market entirely between them. The table gives Neem Gold's percentage share for each choice of advertising medium.

    Sandal Plus →     Newspaper   Radio   Television
    Neem Gold ↓
    Newspaper            50%       62%       35%
    Radio                41%       50%       28%
    Television           68%       73%       52%

    Determine the optimal strategies and the value of the game. (Nov/Dec 2018, 13 marks)
  players: [Neem Gold, Sandal Plus]
  strategies: [[Newspaper, Radio, Television], [Newspaper, Radio, Television]]
  payoffs: [[50, 62, 35], [41, 50, 28], [68, 73, 52]]

- id: t25-starred-best-responses
  family: table
  source: model-written
  text: |
    these are my notes from lecture, the stars are the best responses we marked. can you check I have all the equilibria incl. mixed?

                     Fiscal authority
                     Austerity    Stimulus
    Central bank
       Tight          5*, 2        1, 3*
       Loose          3, 6*        2*, 4

    (bank's payoff first)
  players: [Central bank|Bank, Fiscal authority]
  strategies: [[Tight, Loose], [Austerity, Stimulus]]
  payoffs: [[[5, 2], [1, 3]], [[3, 6], [2, 4]]]

- id: t25-refuse-zero-sum-claim
  family: refuse
  source: model-written
  text: |
    Question 5 [8 marks]
    The following game is zero-sum: in every cell, whatever Ines wins, Pavel loses. Entries are (Ines, Pavel).

                  Pavel
                Odd       Even
    Ines  Odd   2, -2     -3, 3
          Even  -3, 3     4, 1

    Find the value of the game.
  refuse: conflict
  note: The cell 4, 1 does not sum to zero.

- id: t25-price-labels-numeric
  family: table
  source: model-written
  text: |
    Two campus print shops choose the price of binding a thesis. Profits per week are in the table, Copycat's first.

                             Inkwell's price
                          $8        $10       $12
    Copycat's    $8     40, 40    64, 30    72, 18
    price        $10    30, 64    55, 55    80, 42
                 $12    18, 72    42, 80    66, 66

    a) Eliminate dominated strategies.  b) What price do you predict?  c) Would a price-matching pledge help?
  players: [Copycat, Inkwell]
  strategies: [[$8|8, $10|10, $12|12], [$8|8, $10|10, $12|12]]
  payoffs: [[[40, 40], [64, 30], [72, 18]], [[30, 64], [55, 55], [80, 42]], [[18, 72], [42, 80], [66, 66]]]

- id: t25-matlab-semicolons
  family: table
  source: model-written
  text: |
    %% ECE 586 HW4, problem 2
    % Attacker (rows, maximizer) vs Defender (columns, minimizer), zero-sum
    % rows: Phish, Exploit, Insider
    % cols: Train, Patch, Audit
    M = [1 7 6; 8 2 5; 4 4 -1];
    % (a) compute the security levels in pure strategies
    % (b) use linprog for the saddle point in mixed strategies
  players: [Attacker, Defender]
  strategies: [[Phish, Exploit, Insider], [Train, Patch, Audit]]
  payoffs: [[1, 7, 6], [8, 2, 5], [4, 4, -1]]

- id: t25-homework-site-slashes
  family: table
  source: model-written
  text: |
    Business / Economics / Economics questions and answers
    Question: Two vineyards decide whether to harvest early or late. Payoffs are written Bellamy / Castell
    Show transcribed image text

    	Castell: Early	Castell: Late
    Bellamy: Early	12 / 14	20 / 25
    Bellamy: Late	27 / 19	16 / 13

    What are the Nash equilibria?
    Here's the best way to solve it.
    100% (3 ratings)
  players: [Bellamy, Castell]
  strategies: [[Early, Late], [Early, Late]]
  payoffs: [[[12, 14], [20, 25]], [[27, 19], [16, 13]]]

- id: t25-ordinal-crisis
  family: table
  source: model-written
  text: |
    POLS 261 – Midterm, Part II (answer TWO of three)

    B. In October of a fictional year, Arcadia discovers missiles on an island controlled by Borealia. Outcomes are ranked from 4 (best) to 1 (worst).¹

                                   BOREALIA
                            Withdraw      Maintain
    ARCADIA   Blockade       (3,3)         (2,4)
              Air strike     (4,2)         (1,1)

    Key: (x,y) = (Arcadia, Borealia)

    Is the compromise outcome stable? Write no more than 300 words.
    _________
    ¹ See Brams (1985), pp. 48–62, for a similar model.
  players: [Arcadia, Borealia]
  strategies: [[Blockade, Air strike], [Withdraw, Maintain]]
  payoffs: [[[3, 3], [2, 4]], [[4, 2], [1, 1]]]

- id: t25-table-shows-column-gain
  family: table
  source: model-written
  text: |
    7. Hana and Luis play a zero-sum card game. Hana chooses a row and Luis chooses a column. Unusually, the table shows LUIS's winnings, in points.

                  Luis
              King   Queen   Jack
    Hana Red    4     -2       1
         Black -3      5       0

    (a) Write down the pay-off matrix for Hana. (2)
    (b) Find Luis's best strategy. (7)
    (Total for Question 7 is 9 marks)
  players: [Luis, Hana]
  strategies: [[King, Queen, Jack], [Red, Black]]
  payoffs: [[4, -3], [-2, 5], [1, 0]]

- id: t25-column-player-moves-first
  family: table
  source: model-written
  text: |
    Seminar question 3

    The payoffs in a dispute between a Retailer (rows) and its Supplier (columns) are given below, Retailer first.

                  Raise price   Hold price
    Stay             2, 9          6, 5
    Switch           3, 0          4, 1

    The Supplier moves first and announces its decision. Having seen it, the Retailer decides whether to stay or switch. Find the subgame perfect equilibrium.
  players: [Retailer, Supplier]
  tree:
    player: Supplier
    moves:
      Raise price:
        player: Retailer
        moves:
          Stay: [2, 9]
          Switch: [3, 0]
      Hold price:
        player: Retailer
        moves:
          Stay: [6, 5]
          Switch: [4, 1]

- id: t25-accounting-negatives
  family: table
  source: model-written
  known_gap: true
  text: |
    Strategy elective, session 4 pre-read

    Orbital and Zenith are each weighing a satellite broadband launch. The finance team's NPVs are below ($m; figures in parentheses are losses).

    Orbital's choice	Zenith's choice	Orbital NPV	Zenith NPV
    Launch	Launch	(120)	(95)
    Launch	Shelve	340	0
    Shelve	Launch	0	290
    Shelve	Shelve	0	0

    Both boards meet on the same day and neither will know the other's decision. Come prepared to advise Orbital.
  players: [Orbital, Zenith]
  strategies: [[Launch, Shelve], [Launch, Shelve]]
  payoffs: [[[-120, -95], [340, 0]], [[0, 290], [0, 0]]]

- id: t25-org-mode-auction
  family: table
  source: model-written
  known_gap: true
  text: |
    * TODO Problem set 5                                   :gametheory:
      DEADLINE: <2024-11-04 Mon>
    ** Exercise 1
    Teaching assistant picks rows, student picks columns; TA's utility is first.

    #+CAPTION: Plagiarism checks
    | TA \ Student | Honest | Paraphrase | Copy  |
    |--------------+--------+------------+-------|
    | Check all    | -2, 3  | 1, -1      | 4, -9 |
    | Spot check   | -1, 3  | -1, 4      | 2, -2 |
    | No check     | 0, 3   | -3, 6      | -6, 8 |

    Is there an equilibrium in pure strategies?
  players: [TA|Teaching assistant, Student]
  strategies: [[Check all, Spot check, No check], [Honest, Paraphrase, Copy]]
  payoffs: [[[-2, 3], [1, -1], [4, -9]], [[-1, 3], [-1, 4], [2, -2]], [[0, 3], [-3, 6], [-6, 8]]]

- id: t25-refuse-ref-error
  family: refuse
  source: model-written
  text: |
    Pasted from the team workbook. Profits for (Helio, Lumen), need the equilibrium for tomorrow's slides

    	Lumen: Discount	Lumen: Bundle	Lumen: No offer
    Helio: Discount	14, 12	19, 15	26, 8
    Helio: Bundle	17, 18	#REF!	24, 10
    Helio: No offer	9, 23	11, 25	20, 20
  refuse: missing
  note: The Bundle, Bundle cell is a spreadsheet error.

- id: t25-subscripts-four-by-two
  family: table
  source: model-written
  text: |
    Exercise 14.2-5. Reduce by dominance and then solve graphically. The payoﬀs are to Player A.

            B₁    B₂
    A₁      −6     7
    A₂       4    −5
    A₃      −1    −2
    A₄      −2     5

    Copyright © 2017. All rights reserved. May not be copied, scanned, or duplicated, in whole or in part.
  players: [A|Player A, B|Player B]
  strategies: [[A1|A₁, A2|A₂, A3|A₃, A4|A₄], [B1|B₁, B2|B₂]]
  payoffs: [[-6, 7], [4, -5], [-1, -2], [-2, 5]]

- id: t25-discord-code-block
  family: table
  source: model-written
  known_gap: true
  text: |
    kestrel_09 — Today at 7:52 PM
    ok so for the balance assignment we have to find the mixed nash of our own fighting game. net damage for the attacker, defender gets the negative
    ```
    attacker\defender  block  jump  parry
    strike               0     +12   -18
    throw              +10      -6   +10
    low kick            +4      -9    +7
    ```
    mossy — Today at 7:54 PM
    low kick looks useless
    kestrel_09 — Today at 7:54 PM
    yeah but prove it (edited)
  players: [Attacker, Defender]
  strategies: [[strike, throw, low kick], [block, jump, parry]]
  payoffs: [[0, 12, -18], [10, -6, 10], [4, -9, 7]]

- id: t25-wrapped-headers-pollution
  family: table
  source: model-written
  known_gap: true
  text: |
    Worksheet 12B                         Name: ____________  Period: ___

    Two towns draw water from Lake Orrin. Yearly net benefits are in millions of dollars (Easton, Weston).

                                        Weston
                             Upgrade           Keep old
                             treatment         plant
              Upgrade
              treatment       8, 7             -2, 10
    Easton
              Keep old
              plant           11, -3            1, 1

    1. Easton's dominant strategy is ______________.
    2. Weston's dominant strategy is ______________.
    3. Circle the Nash equilibrium.        Score: ___ / 6
  players: [Easton, Weston]
  strategies: [[Upgrade treatment, Keep old plant], [Upgrade treatment, Keep old plant]]
  payoffs: [[[8, 7], [-2, 10]], [[11, -3], [1, 1]]]

- id: t25-booktabs-election
  family: table
  source: model-written
  text: |
    Two candidates spend the last weekend of the campaign in one region. Table~\ref{tab:votes} reports the net votes (in thousands) that Okafor gains from Lindqvist.

    \begin{table}[t]
    \caption{Net gain to Okafor}\label{tab:votes}
    \begin{tabular}{@{}lrrrr@{}}
    \toprule
     & \multicolumn{4}{c}{\textbf{Lindqvist}} \\ \cmidrule(l){2-5}
    \textbf{Okafor} & North & South & Coast & Capital \\ \midrule
    North   & $0$  & $-2$ & $3$  & $-4$ \\
    South   & $5$  & $1$  & $2$  & $-1$ \\
    Capital & $6$  & $3$  & $-2$ & $2$ \\ \bottomrule
    \end{tabular}
    \end{table}

    \noindent Where should each candidate go?
  players: [Okafor, Lindqvist]
  strategies: [[North, South, Capital], [North, South, Coast, Capital]]
  payoffs: [[0, -2, 3, -4], [5, 1, 2, -1], [6, 3, -2, 2]]

- id: t25-python-dict-profiles
  family: table
  source: model-written
  text: |
    # CS 440 discussion 9: two warehouse robots meet in an aisle
    # key = (robot A's move, robot B's move), value = (reward A, reward B)
    payoffs = {
        ("left",  "left"):  (2, 2),
        ("left",  "right"): (-5, -4),
        ("right", "left"):  (-4, -5),
        ("right", "right"): (3, 3),
        ("stop",  "left"):  (0, 1),
        ("stop",  "right"): (0, 1),
    }
    # 1. list the pure Nash equilibria
    # 2. which one would independent Q-learners find?
  players: [Robot A|A, Robot B|B]
  strategies: [[left, right, stop], [left, right]]
  payoffs: [[[2, 2], [-5, -4]], [[-4, -5], [3, 3]], [[0, 1], [0, 1]]]

- id: t25-phone-typed-rows
  family: table
  source: model-written
  known_gap: true
  text: |
    sorry cant upload the pic so im typing it. its a table with Kofi on the side and Lena on top, columns are Beach, Museum, Hike

    Beach row: (5,3) (1,1) (0,2)
    Museum row: (0,0) (3,6) (1,2)
    Hike row: (2,1) (2,0) (4,4)

    kofi's number is first. question says "find all pure strategy nash equilibria (3 marks)"
  players: [Kofi, Lena]
  strategies: [[Beach, Museum, Hike], [Beach, Museum, Hike]]
  payoffs: [[[5, 3], [1, 1], [0, 2]], [[0, 0], [3, 6], [1, 2]], [[2, 1], [2, 0], [4, 4]]]

- id: t25-three-firms-long-table
  family: table
  source: model-written
  known_gap: true
  text: |
    Q6 (Harder). Three mobile operators decide simultaneously whether to bid for a rural licence. All eight outcomes are tabulated.

    | Alto | Brio | Cirrus | Alto's payoff | Brio's payoff | Cirrus's payoff |
    |---|---|---|---|---|---|
    | Bid | Bid | Bid | -2 | -3 | -1 |
    | Bid | Bid | Pass | 2 | 1 | 0 |
    | Bid | Pass | Bid | 1 | 0 | 3 |
    | Bid | Pass | Pass | 8 | 0 | 0 |
    | Pass | Bid | Bid | 0 | 1 | 2 |
    | Pass | Bid | Pass | 0 | 7 | 0 |
    | Pass | Pass | Bid | 0 | 0 | 9 |
    | Pass | Pass | Pass | 0 | 0 | 0 |

    How many firms bid in a pure-strategy equilibrium? [10]
  players: [Alto, Brio, Cirrus]
  tree:
    player: Alto
    moves:
      Bid:
        player: Brio
        infoset: second
        moves:
          Bid:
            player: Cirrus
            infoset: third
            moves:
              Bid: [-2, -3, -1]
              Pass: [2, 1, 0]
          Pass:
            player: Cirrus
            infoset: third
            moves:
              Bid: [1, 0, 3]
              Pass: [8, 0, 0]
      Pass:
        player: Brio
        infoset: second
        moves:
          Bid:
            player: Cirrus
            infoset: third
            moves:
              Bid: [0, 1, 2]
              Pass: [0, 7, 0]
          Pass:
            player: Cirrus
            infoset: third
            moves:
              Bid: [0, 0, 9]
              Pass: [0, 0, 0]

- id: t25-four-by-five-bimatrix
  family: table
  source: model-written
  text: |
    QUALIFYING EXAMINATION IN MICROECONOMIC THEORY — June
    Time allowed: 4 hours. Answer 3 of the 4 questions.

    II.1  Let G be the following game, in which Ann chooses rows and Bob chooses columns.

            v        w        x        y        z
    a     3, 1     0, 4     2, 2     6, 0    −1, 3
    b     1, 5     4, 2     0, 0     2, 1     3, 4
    c     0, 2     1, 1     5, 6     1, 3     2, 0
    d     2, 0    −2, 3     1, 1     4, 7     0, 2

    (i) Compute the set of rationalizable actions.
    (ii) Exhibit a correlated equilibrium that is not a Nash equilibrium.
  players: [Ann, Bob]
  strategies: [[a, b, c, d], [v, w, x, y, z]]
  payoffs: [[[3, 1], [0, 4], [2, 2], [6, 0], [-1, 3]], [[1, 5], [4, 2], [0, 0], [2, 1], [3, 4]], [[0, 2], [1, 1], [5, 6], [1, 3], [2, 0]], [[2, 0], [-2, 3], [1, 1], [4, 7], [0, 2]]]

- id: t25-refuse-ragged-numbers
  family: refuse
  source: model-written
  text: |
    Solve the following two-person zero-sum game (payoffs to A). [5]

    Player B
    B1 B2 B3 B4
    A1 4 -2 7 1
    A2 3 6 0
    A3 -1 5 2 8

    P.T.O.
  refuse: missing|ambiguous
  note: Row A2 has three entries for four columns.
