# Model-written, model-labelled.
- id: t26-ib-paper-three-coffee
  family: table
  source: model-written
  text: |
    – 7 –                                              N23/3/ECONO/HP3
    (Question 2 continued)

    Brewhaus and Cafélito control 85 % of the coffee-pod market in Country Z. Figure 3 shows their annual profits, where the figure on the left of each cell refers to Brewhaus.

    Figure 3
                                   Cafélito
                           High price          Low price
    Brewhaus  High price   $48m, $42m          $15m, $57m
              Low price    $63m, $12m          $26m, $22m

    (f) Using Figure 3, explain why the firms have an incentive to collude. [4]
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    (This question continues on the following page)
  players: [Brewhaus, Cafélito]
  strategies: [[High price, Low price], [High price, Low price]]
  payoffs: [[[48, 42], [15, 57]], [[63, 12], [26, 22]]]

- id: t26-edexcel-plays-labels
  family: table
  source: model-written
  text: |
    3. A two-person zero-sum game is represented by the following pay-off matrix for player A.
    B plays 1 B plays 2 B plays 3
    A plays 1 −4 2 5
    A plays 2 3 −1 −2
    A plays 3 1 0 4
    (a) Verify that there is no stable solution to this game.
    (3)
    (b) Formulate the game as a linear programming problem for player A. Define your variables.
    (7)
    Leave blank
    *P51574A0816*
  players: [A|Player A, B|Player B]
  strategies: [[1|A plays 1|plays 1, 2|A plays 2|plays 2, 3|A plays 3|plays 3], [1|B plays 1|plays 1, 2|B plays 2|plays 2, 3|B plays 3|plays 3]]
  payoffs: [[-4, 2, 5], [3, -1, -2], [1, 0, 4]]

- id: t26-moodle-review-shirking
  family: table
  source: model-written
  text: |
    Question 4
    Not yet answered
    Marked out of 3.00
    Flag question
    Question text
    A night porter decides whether to work or doze, while the hotel manager decides whether to drop in. Payoffs: (Porter, Manager).

     	Manager
    Drop in	Stay away
    Porter	Work	(3, 2)	(3, 5)
    Doze	(-4, 1)	(6, -3)

    In the mixed equilibrium, with what probability does the manager drop in? Give 2 decimal places.
    Answer:
    Previous page   Next page
  players: [Porter|Night porter, Manager|Hotel manager]
  strategies: [[Work, Doze], [Drop in, Stay away]]
  payoffs: [[[3, 2], [3, 5]], [[-4, 1], [6, -3]]]

- id: t26-chatbot-copy-latex-cells
  family: table
  source: model-written
  text: |
    Sure! Here's a practice problem on mixed strategies:

    ---

    **Setting:** A *cheetah* and a *gazelle* each commit to a direction at the same instant.

    |  | Gazelle: \(\text{Left}\) | Gazelle: \(\text{Right}\) |
    |---|---|---|
    | Cheetah: \(\text{Left}\) | \((7, -9)\) | \((-2, 3)\) |
    | Cheetah: \(\text{Right}\) | \((-1, 2)\) | \((5, -8)\) |

    **Tasks:**
    1. Show there is no pure equilibrium.
    2. Compute \(p\) and \(q\).

    Would you like a hint?
  players: [Cheetah, Gazelle]
  strategies: [[Left, Right], [Left, Right]]
  payoffs: [[[7, -9], [-2, 3]], [[-1, 2], [5, -8]]]

- id: t26-spreadsheet-split-columns
  family: table
  source: model-written
  text: |
    Each strategy of Nordbank takes two columns in my sheet, one for each bank's profit (€m). They choose their savings rates simultaneously.

    	Nordbank: Raise		Nordbank: Hold	
    	Citadel	Nordbank	Citadel	Nordbank
    Citadel: Raise	31	28	52	19
    Citadel: Hold	22	47	44	40

    Is this a prisoner's dilemma?
  players: [Citadel, Nordbank]
  strategies: [[Raise, Hold], [Raise, Hold]]
  payoffs: [[[31, 28], [52, 19]], [[22, 47], [44, 40]]]

- id: t26-pmatrix-pair-a-b
  family: table
  source: model-written
  text: |
    \textbf{Problem 3.} (6+4 points) Consider the bimatrix game $(A,B)$ with
    \[
    A=\begin{pmatrix}3&3\\2&5\\0&6\end{pmatrix},\qquad
    B=\begin{pmatrix}4&1\\0&7\\5&2\end{pmatrix},
    \]
    where player I chooses a row and receives the entry of $A$, and player II chooses a column and receives the entry of $B$.
    \begin{enumerate}[(a)]
    \item Draw the best-response polytopes.
    \item Run Lemke--Howson with missing label $2$.
    \end{enumerate}
  players: [Player I|I, Player II|II]
  strategies: [['*', '*', '*'], ['*', '*']]
  payoffs: [[[3, 4], [3, 1]], [[2, 0], [5, 7]], [[0, 5], [6, 2]]]

- id: t26-rupees-lakhs-dotted
  family: table
  source: model-written
  known_gap: true
  text: |
    MBA (Sem. II) Examination, April 2019
    205: QUANTITATIVE TECHNIQUES
    Time : 2½ Hours]                                   [Max. Marks : 50

    Q3) Two firms, Kaveri Textiles and Malabar Mills, compete for the same customers, so that one's gain is the other's loss. Gains of Kaveri Textiles (Rs. in lakhs) are as under :

                                  Malabar Mills
    Kaveri Textiles        No advt.   Medium advt.   Heavy advt.
    No advt. ............     10           5             –2
    Medium advt. ........     13          12             15
    Heavy advt. .........     16          14             10

    Find optimum strategies for both and value of the game.     [10]
  players: [Kaveri Textiles, Malabar Mills]
  strategies: [[No advt.|No advt, Medium advt.|Medium advt, Heavy advt.|Heavy advt], [No advt.|No advt, Medium advt.|Medium advt, Heavy advt.|Heavy advt]]
  payoffs: [[10, 5, -2], [13, 12, 15], [16, 14, 10]]

- id: t26-sentences-in-cells
  family: table
  source: model-written
  text: |
    Figure 14-6  Two neighbouring orchards decide whether to rent beehives.

    | | Pell rents hives | Pell does not rent |
    |---|---|---|
    | Quince rents hives | Quince earns $7,000<br>Pell earns $6,500 | Quince earns $4,000<br>Pell earns $8,000 |
    | Quince does not rent | Quince earns $8,500<br>Pell earns $3,500 | Quince earns $3,000<br>Pell earns $2,500 |

    23) Refer to Figure 14-6. How many pure-strategy Nash equilibria are there?
    A) 0   B) 1   C) 2   D) 4
  players: [Quince, Pell]
  strategies: [[Rents hives|Rent hives|Rent, Does not rent|Not rent], [Rents hives|Rent hives|Rent, Does not rent|Not rent]]
  payoffs: [[[7000, 6500], [4000, 8000]], [[8500, 3500], [3000, 2500]]]

- id: t26-slack-thread-launch
  family: table
  source: model-written
  known_gap: true
  text: |
    Marguerite Osei  10:02 AM
    for the workshop on Friday I want to use this one. us = rows, competitor = columns, our number first
    Marguerite Osei  10:03 AM
                  Spring    Summer    Autumn
    Spring        4, 4      9, 5      11, 7
    Autumn        6, 10     7, 6      3, 3
    :eyes: 2  :+1: 1
    3 replies   Last reply today at 10:20 AM
    Tom Reilly  10:20 AM
    does it have more than one equilibrium? don't want to get caught out in front of 30 people
  players: [Us|We|*, Competitor]
  strategies: [[Spring, Autumn], [Spring, Summer, Autumn]]
  payoffs: [[[4, 4], [9, 5], [11, 7]], [[6, 10], [7, 6], [3, 3]]]

- id: t26-pandas-tuples
  family: table
  source: model-written
  known_gap: true
  text: |
    In [7]: df   # index = Insurer, columns = Hospital, cells = (insurer, hospital) surplus
    Out[7]:
                Concede   Bargain  Walk out
    Concede      (5, 5)    (3, 8)    (1, 6)
    Bargain      (8, 2)    (4, 4)  (-2, -1)
    Walk out     (6, 0)  (-1, -3)  (-5, -6)

    In [8]: # Exercise 2: find the pure equilibria without using a library
  players: [Insurer, Hospital]
  strategies: [[Concede, Bargain, Walk out], [Concede, Bargain, Walk out]]
  payoffs: [[[5, 5], [3, 8], [1, 6]], [[8, 2], [4, 4], [-2, -1]], [[6, 0], [-1, -3], [-5, -6]]]

- id: t26-legal-costs-table
  family: table
  source: model-written
  text: |
    LAW 733 Economic Analysis of Law | Problem 9

    Before a contract dispute goes to arbitration, each side privately decides whether to hire an expert witness. The table states each party's total expected COST in thousands of dollars (Builder's cost, Owner's cost). Lower is better.

                                  Owner
                           Expert       No expert
    Builder   Expert       70, 65       45, 80
              No expert    85, 40       55, 50

    (1) Predict the parties' behavior. (2) Would both support a rule allowing only a court-appointed expert? Cf. Fed. R. Evid. 706.
  players: [Builder, Owner]
  strategies: [[Expert, No expert], [Expert, No expert]]
  payoffs: [[[-70, -65], [-45, -80]], [[-85, -40], [-55, -50]]]

- id: t26-refuse-image-not-copied
  family: refuse
  source: model-written
  text: |
    Question 12 (4 points)
    Two ice-cream sellers, Gelato Gio and Mr Frosty, choose between the Pier and the Promenade. Their daily profits are shown in the payoff table below.

                     Mr Frosty
                  Pier    Promenade
    Gelato Gio
      Pier        [image]   [image]
      Promenade   [image]   [image]

    Which outcome is a Nash equilibrium?
  refuse: missing|no-game
  note: The cells were pictures and did not copy.

- id: t26-penalty-probabilities-blog
  family: table
  source: model-written
  known_gap: true
  text: |
    Home » Blog » Maths in sport
    Why keepers should sometimes stand still
    6 min read · 21 June

    We logged 1,286 penalties from three seasons. Each entry is the probability that the kicker scores; the keeper, of course, wants it as low as possible.

    Kicker ╲ Keeper	Dive left	Stay	Dive right
    Shoot left	0.58	0.97	0.94
    Shoot centre	0.88	0.15	0.86
    Shoot right	0.93	0.96	0.64

    Try it yourself: what is the keeper's minimax strategy?

    Subscribe to our newsletter | We use cookies. Accept all
  players: [Kicker, Keeper]
  strategies: [[Shoot left, Shoot centre, Shoot right], [Dive left, Stay, Dive right]]
  payoffs: [[0.58, 0.97, 0.94], [0.88, 0.15, 0.86], [0.93, 0.96, 0.64]]

- id: t26-entry-order-in-note
  family: table
  source: model-written
  text: |
    Exercise 5.3   A discount pharmacy chain is eyeing a town served by one independent chemist.

    Table 5.2  Annual profit, £000 (Chain, Chemist)
                           Chemist
                     Match prices   Go upmarket
    Chain  Superstore    -30, 5        60, 25
           Kiosk          10, 45       20, 40

    Note: the moves are not simultaneous. The Chain builds first; the Chemist sees what has been built and then responds.

    Find the rollback equilibrium, and list the Chemist's four strategies.
  players: [Chain, Chemist]
  tree:
    player: Chain
    moves:
      Superstore:
        player: Chemist
        moves:
          Match prices: [-30, 5]
          Go upmarket: [60, 25]
      Kiosk:
        player: Chemist
        moves:
          Match prices: [10, 45]
          Go upmarket: [20, 40]

- id: t26-rst-simple-table
  family: table
  source: model-written
  text: |
    Exercise 4: Peer-to-peer sharing
    --------------------------------

    Two peers choose an upload policy at the same time. Each cell is ``(Peer 1, Peer 2)``; Peer 1 picks the row.

    .. table:: Utility per session

       ========  ========  ========  ========
       \         Seed      Throttle  Leech
       ========  ========  ========  ========
       Seed      (8, 8)    (5, 9)    (-2, 10)
       Throttle  (9, 5)    (6, 6)    (1, 4)
       Leech     (10, -2)  (4, 1)    (0, 0)
       ========  ========  ========  ========

    .. hint:: Start by looking for a dominated strategy.
  players: [Peer 1, Peer 2]
  strategies: [[Seed, Throttle, Leech], [Seed, Throttle, Leech]]
  payoffs: [[[8, 8], [5, 9], [-2, 10]], [[9, 5], [6, 6], [1, 4]], [[10, -2], [4, 1], [0, 0]]]

- id: t26-big-bracket-glyphs
  family: table
  source: model-written
  text: |
    Section 9.2 Exercises                                                   487

    In Exercises 11–14, the matrix gives the payoffs to the row player R in a zero-sum game against the column player C. Decide whether the game is strictly determined.

    13.
    ⎡  3  −1   2 ⎤
    ⎢ −4   0   5 ⎥
    ⎣  6  −2  −3 ⎦
  players: [R|Row player, C|Column player]
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[3, -1, 2], [-4, 0, 5], [6, -2, -3]]

- id: t26-probability-annotated-labels
  family: table
  source: model-written
  text: |
    Lecture 7: Mixed strategies (cont.)

    Tax audit game. Let p = Pr(Evade), q = Pr(Audit).

                               Tax office
                         Audit (q)    No audit (1-q)
    Taxpayer
      Evade (p)           -10, 6          8, -8
      Comply (1-p)          0, -2         0, 0

    Your turn (5 min): find p* and q*.
    Prof. Adeyemi (Dept. of Economics)      EC202      14 / 31
  players: [Taxpayer, Tax office]
  strategies: [[Evade, Comply], [Audit, No audit]]
  payoffs: [[[-10, 6], [8, -8]], [[0, -2], [0, 0]]]

- id: t26-quoted-csv-festival
  family: table
  source: model-written
  known_gap: true
  text: |
    festival_game.csv (rows are Moorfest's weekend, columns are Riverbeat's; ticket sales in thousands, Moorfest first)

    "","June","July","August"
    "June","11,9","24,21","24,17"
    "July","28,15","14,12","28,17"
    "August","20,15","20,21","10,8"

    Part A: underline best responses. Part B: which equilibrium gives the most tickets in total?
  players: [Moorfest, Riverbeat]
  strategies: [[June, July, August], [June, July, August]]
  payoffs: [[[11, 9], [24, 21], [24, 17]], [[28, 15], [14, 12], [28, 17]], [[20, 15], [20, 21], [10, 8]]]

- id: t26-ocr-scan-convoy
  family: table
  source: model-written
  text: |
    CHAPTER 3. TWO-PERSON ZERO-SUM GAMES 41
    PROBLEM 18. The Convoy. An admiral must send a convoy by the north-
    ern, central or southern passage, and the enemy air com-
    mander must concentrate his search in the north or the south. The
    staff estimate the number of days of bombing as follows , the Commander
    wishing to make it large and the Admiral small :

                              Admiral
                      Northern  Central  Southern
    Commander  North     3        2        1
               South     1        2.5      4

    What should
    each do ?
    Digitized by the University Library
  players: [Commander|Air commander, Admiral]
  strategies: [[North, South], [Northern, Central, Southern]]
  payoffs: [[3, 2, 1], [1, 2.5, 4]]

- id: t26-abbreviations-with-key
  family: table
  source: model-written
  known_gap: true
  text: |
    2. [25%] A manufacturer (M) can offer a long warranty (LW) or a short warranty (SW). At the same time a dealer (D) can promote (P), display only (DO) or drop the product (X). M's payoff is the first.

    M \ D     P        DO       X
    LW      12,9     6,7     -3,2
    SW      15,4     8,5      0,2

    2.1 Solve by iterated dominance.
    2.2 What must each player know about the other for your answer to hold?
  players: [Manufacturer|M, Dealer|D]
  strategies: [[LW|Long warranty, SW|Short warranty], [P|Promote, DO|Display only, X|Drop the product|Drop]]
  payoffs: [[[12, 9], [6, 7], [-3, 2]], [[15, 4], [8, 5], [0, 2]]]

- id: t26-typst-table
  family: table
  source: model-written
  text: |
    = Homework 3
    #set enum(numbering: "a)")
    Two co-authors choose, without talking, which tool to draft in. Sana picks the row and her payoff is first; Viktor picks the column.

    #figure(
      table(
        columns: 3,
        [], [*Docs*], [*Git*],
        [*Docs*], [$5, 2$], [$0, 1$],
        [*Git*], [$-1, -1$], [$3, 6$],
      ),
      caption: [Drafting game],
    )
    + Find all three equilibria.
    + Sketch the best-response curves.
  players: [Sana, Viktor]
  strategies: [[Docs, Git], [Docs, Git]]
  payoffs: [[[5, 2], [0, 1]], [[-1, -1], [3, 6]]]

- id: t26-three-players-side-by-side
  family: table
  source: model-written
  known_gap: true
  text: |
    Problem 5 (18 pts). Player 1 chooses U or D, Player 2 chooses L or R, and Player 3 chooses box A or box B, all simultaneously. Payoffs are listed as (1, 2, 3).

              L          R                      L          R
    U     (2,1,3)    (0,0,1)          U     (1,2,0)    (4,1,2)
    D     (1,3,0)    (3,2,2)          D     (0,0,4)    (2,5,1)
                 A                                  B

    (a) Find the pure Nash equilibria.
    (b) Does any player have a dominant strategy?
  players: [Player 1|1, Player 2|2, Player 3|3]
  tree:
    player: Player 1
    moves:
      U:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              A|Box A: [2, 1, 3]
              B|Box B: [1, 2, 0]
          R:
            player: Player 3
            infoset: third
            moves:
              A|Box A: [0, 0, 1]
              B|Box B: [4, 1, 2]
      D:
        player: Player 2
        infoset: second
        moves:
          L:
            player: Player 3
            infoset: third
            moves:
              A|Box A: [1, 3, 0]
              B|Box B: [0, 0, 4]
          R:
            player: Player 3
            infoset: third
            moves:
              A|Box A: [3, 2, 2]
              B|Box B: [2, 5, 1]

- id: t26-yes-no-labels-vaccine
  family: table
  source: model-written
  known_gap: true
  text: |
    Public Health Policy, tutorial 6

    Two neighbouring provinces each answer one question: fund a mosquito-control programme? Net benefits in millions of pesos, Alvara's listed before Benito's.

                        Benito funds?
                        Yes        No
    Alvara funds?  Yes  14, 12     -5, 17
                   No   19, -6      0, 0

    Tutor's note: allow 10 minutes. Ask students to name the externality.
  players: [Alvara, Benito]
  strategies: [[Yes|Fund|Funds, No|Not fund], [Yes|Fund|Funds, No|Not fund]]
  payoffs: [[[14, 12], [-5, 17]], [[19, -6], [0, 0]]]

- id: t26-refuse-duplicate-row
  family: refuse
  source: model-written
  text: |
    Normal form for question 2 (Mara chooses rows, Nils chooses columns, Mara's payoff first). Mara has two strategies, Invest and Wait.

              Invest    Wait
    Invest     6, 6     -2, 3
    Wait       3, -2     1, 1
    Invest     4, 6     -2, 5

    Find the equilibria.
  refuse: conflict|ambiguous
  note: The Invest row appears twice with different payoffs.

- id: t26-mathematica-braces
  family: table
  source: model-written
  known_gap: true
  text: |
    I typed the payoff matrix from our textbook into Mathematica. Two-person zero-sum, the entries are what the column player pays the row player:

    In[1]:= m = {{5, -3, 0, 2}, {-2, 4, 1, -1}, {0, 1, -4, 6}, {3, -5, 2, 0}};
    In[2]:= Max[Min /@ m]
    Out[2]= -2

    so the lower value is -2, but how do I get the actual value?
  players: ['*', '*']
  strategies: [['*', '*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[5, -3, 0, 2], [-2, 4, 1, -1], [0, 1, -4, 6], [3, -5, 2, 0]]

- id: t26-stacked-payoffs-per-row
  family: table
  source: model-written
  known_gap: true
  text: |
    Table 3. Estimated annual profits under each capacity choice (US$ million)

                                        Corvus Steel
                                  Expand    Maintain    Close mill
    Tamar Steel
    Expand       Tamar's profit     35         80          120
                 Corvus's profit    30         42           25
    Maintain     Tamar's profit     48         70           95
                 Corvus's profit    75         66           38

    Notes: Decisions are taken simultaneously. 2020 prices; discount rate 8%.

    Discussion question 1. What is the likely outcome?
  players: [Tamar Steel|Tamar, Corvus Steel|Corvus]
  strategies: [[Expand, Maintain], [Expand, Maintain, Close mill]]
  payoffs: [[[35, 30], [80, 42], [120, 25]], [[48, 75], [70, 66], [95, 38]]]

- id: t26-flashcard-one-line-pipes
  family: table
  source: model-written
  text: |
    Term 31 of 58
    Two pizzerias choose whether to offer free delivery (Nonna's payoff, Slice's payoff). | | Slice: Free delivery | Slice: Charge | |---|---|---| | Nonna: Free delivery | 20, 20 | 45, 10 | | Nonna: Charge | 12, 42 | 35, 33 | What is the dominant strategy for each?
    Click the card to flip 👆
  players: [Nonna, Slice]
  strategies: [[Free delivery, Charge], [Free delivery, Charge]]
  payoffs: [[[20, 20], [45, 10]], [[12, 42], [35, 33]]]

- id: t26-defender-loss-matrix
  family: table
  source: model-written
  text: |
    ISE 562 — Homework 8

    3) A utility (the Defender) can guard one substation tonight and a Saboteur can hit one. The game is zero-sum. The table lists the Defender's LOSS in megawatt-hours, which the Defender minimizes and the Saboteur maximizes.

                          Saboteur
    Defender         Hit East   Hit West   Hit Hub
    Guard East          10         60         90
    Guard West          40         15         90
    Guard Hub           40         60         20

    Find the Defender's optimal randomization.
  players: [Defender|Utility, Saboteur]
  strategies: [[Guard East, Guard West, Guard Hub], [Hit East, Hit West, Hit Hub]]
  payoffs: [[-10, -60, -90], [-40, -15, -90], [-40, -60, -20]]

- id: t26-repeated-game-stage
  family: table
  source: model-written
  text: |
    4. Consider the stage game below.

    1\2     C        D        P
    C      5,5      0,7     -1,0
    D      7,0      3,3     -1,1
    P      0,-1     1,-1     0,0

    (a) [5] Find the pure Nash equilibria of the stage game.
    (b) [10] Now suppose it is played twice, with no discounting. Can (C,C) be played in period 1 of an SPE?
    (c) [10] How would your answer change if the 7s were replaced by 9s?

    END OF PAPER
  players: [1|Player 1, 2|Player 2]
  strategies: [[C, D, P], [C, D, P]]
  payoffs: [[[5, 5], [0, 7], [-1, 0]], [[7, 0], [3, 3], [-1, 1]], [[0, -1], [1, -1], [0, 0]]]

- id: t26-bbcode-forum
  family: table
  source: model-written
  known_gap: true
  text: |
    Re: A2 Econ - oligopoly matrix help!!
    Posted by revision_goblin, 19 May, 20:31 (Posts: 212)

    This is the one from our mock, profits in £m with Zapp's first:
    [table]
    [tr][td][/td][td][b]Fizzo advertises[/b][/td][td][b]Fizzo doesn't advertise[/b][/td][/tr]
    [tr][td][b]Zapp advertises[/b][/td][td]6, 5[/td][td]13, 2[/td][/tr]
    [tr][td][b]Zapp doesn't advertise[/b][/td][td]3, 11[/td][td]10, 9[/td][/tr]
    [/table]
    why isn't the answer bottom right??
    Reply   Quote   Report
  players: [Zapp, Fizzo]
  strategies: [[Advertises|Advertise, Doesn't advertise|Don't advertise|Not advertise], [Advertises|Advertise, Doesn't advertise|Don't advertise|Not advertise]]
  payoffs: [[[6, 5], [13, 2]], [[3, 11], [10, 9]]]

- id: t26-fullwidth-punctuation
  family: table
  source: model-written
  text: |
    Game Theory （English-taught class） Assignment 2
    Name：________   Student ID：________

    1．Two e-commerce platforms decide whether to give subsidy on Singles' Day. The payoff matrix is as follows （first number is Platform A）：

    　　　　　　　　　Platform B
    　　　　　　　　Subsidy　　No subsidy
    Platform A　Subsidy　　（－2，－2）　（9，－4）
    　　　　　No subsidy　（－5，8）　　（6，6）

    （1）Please find the Nash equilibrium.（10 points）
  players: [Platform A|A, Platform B|B]
  strategies: [[Subsidy, No subsidy], [Subsidy, No subsidy]]
  payoffs: [[[-2, -2], [9, -4]], [[-5, 8], [6, 6]]]

- id: t26-distractor-data-table
  family: table
  source: model-written
  text: |
    Mini-case: Ski passes

    Background on the two resorts:

    Resort        Lifts   Piste km   Opened
    Aiguille       24       110       1962
    Bellecombe     17        85       1974

    Each September both announce, on the same morning, whether they will sell a season pass or only day tickets. The payoff matrix (profit in CHF million; Aiguille, Bellecombe) is:

                                  Bellecombe
                            Season pass   Day tickets
    Aiguille  Season pass    5.2, 3.1      8.4, 2.2
              Day tickets    4.0, 5.6      7.1, 4.8

    What happens in equilibrium?
  players: [Aiguille, Bellecombe]
  strategies: [[Season pass, Day tickets], [Season pass, Day tickets]]
  payoffs: [[[5.2, 3.1], [8.4, 2.2]], [[4, 5.6], [7.1, 4.8]]]

- id: t26-java-array-morra
  family: table
  source: model-written
  text: |
    /**
     * Assignment 6: fictitious play (40 marks).
     * Zero-sum. PAYOFF[i][j] is the number of coins Even wins from Odd
     * when Even plays row i and Odd plays column j.
     */
    static final String[] ROWS = {"One", "Two", "Three"};
    static final String[] COLS = {"One", "Two", "Three"};
    static final int[][] PAYOFF = {
        { 2, -3,  4},
        {-3,  4, -5},
        { 4, -5,  6}
    };
    // What should my program converge to after 10000 rounds?
  players: [Even, Odd]
  strategies: [[One, Two, Three], [One, Two, Three]]
  payoffs: [[2, -3, 4], [-3, 4, -5], [4, -5, 6]]

- id: t26-primary-enrichment-points
  family: table
  source: model-written
  text: |
    🎲 MATHS CLUB CHALLENGE #14 🎲
    Years 7–9

    Poppy and Idris each secretly pick a card, then turn them over together. Look up your points in the grid!

    	Idris picks Sun	Idris picks Moon
    Poppy picks Sun	Poppy 3, Idris 3	Poppy 0, Idris 4
    Poppy picks Moon	Poppy 5, Idris 1	Poppy 2, Idris 0

    ★ Which card should Poppy pick?
    ★★ If Idris works that out, which should he pick?
    ★★★ Invent your own grid!
  players: [Poppy, Idris]
  strategies: [[Sun, Moon], [Sun, Moon]]
  payoffs: [[[3, 3], [0, 4]], [[5, 1], [2, 0]]]

- id: t26-latex-fractions-cells
  family: table
  source: model-written
  text: |
    \begin{problem}{2}
    Two vendors pick a spot on a boardwalk. Entries are shares of the day's visitors who buy from (Vendor 1, Vendor 2); some visitors buy nothing.
    \begin{center}
    \begin{tabular}{r|c|c|}
    Vendor 1 $\backslash$ Vendor 2 & End & Middle \\ \hline
    End & $\frac{1}{4},\frac{1}{4}$ & $\frac{1}{3},\frac{1}{2}$ \\ \hline
    Middle & $\frac{1}{2},\frac{1}{3}$ & $\tfrac{2}{5},\tfrac{2}{5}$ \\ \hline
    \end{tabular}
    \end{center}
    Is the game dominance solvable? \vspace{4cm}
    \end{problem}
  players: [Vendor 1, Vendor 2]
  strategies: [[End, Middle], [End, Middle]]
  payoffs: [[[1/4, 1/4], [1/3, 1/2]], [[1/2, 1/3], [2/5, 2/5]]]

- id: t26-refuse-smudged-scan
  family: refuse
  source: model-written
  known_gap: true
  text: |
    Scanned with a phone app

    Tutorial 8, Q1. Find the equilibria. Payoffs are (Union, Employer).

                         Employer
                     Offer     Lock out
    Union  Strike    4, 1      -3, -5
           Accept    2, 6      [illegible], 3
  refuse: missing
  note: The Union's payoff for Accept, Lock out cannot be read.

- id: t26-two-by-five-graphical
  family: table
  source: model-written
  known_gap: true
  text: |
    B.E. VII Semester (Mech.)                         Roll No. ...........
    Total No. of Questions : 8]                [Total No. of Printed Pages : 3

    6. (a) Obtain the optimal strategies for both persons and the value of the zero-sum game whose pay-off matrix (to X) is as follows, by graphical method :   7

                         Y
              y1    y2    y3    y4    y5
    X   x1    -5     5     0    -1     8
        x2     8    -4    -1     6    -5

    ME-7003                                                  Contd...
  players: [X, Y]
  strategies: [[x1, x2], [y1, y2, y3, y4, y5]]
  payoffs: [[-5, 5, 0, -1, 8], [8, -4, -1, 6, -5]]

- id: t26-one-token-per-line
  family: table
  source: model-written
  text: |
    Homework 9.4
    The payoff matrix shows the profit (in thousands) of two car washes. In each cell Sparkle's profit comes first. Sparkle chooses the row, and Suds chooses the column.
    Suds
    Monthly plan
    Pay per wash
    Sparkle
    Monthly plan
    16, 13
    27, 9
    Pay per wash
    10, 24
    21, 19
    What is the outcome if they do not collude?
    Check Answer
    Attempts remaining: 2
  players: [Sparkle, Suds]
  strategies: [[Monthly plan, Pay per wash], [Monthly plan, Pay per wash]]
  payoffs: [[[16, 13], [27, 9]], [[10, 24], [21, 19]]]

- id: t26-piazza-correction-note
  family: table
  source: model-written
  known_gap: true
  text: |
    question @214   87 views
    HW3 Q2: is there a typo?

    The game in the handout is (Pilot, Controller):

                     Controller
                   Clear    Hold
    Pilot  Descend  6, 5    -8, -6
           Circle   1, 0     2, 3

    I get two pure equilibria, but the question says "find the equilibria", so is there a third?
    hw3
    the instructors' answer
    No typo, the table is right as printed. Remember to look at mixed strategies too.
    Updated 2 hours ago
  players: [Pilot, Controller]
  strategies: [[Descend, Circle], [Clear, Hold]]
  payoffs: [[[6, 5], [-8, -6]], [[1, 0], [2, 3]]]

- id: t26-stackelberg-three-outputs
  family: table
  source: model-written
  text: |
    Table 13.4 Profits ($ thousand per quarter) of two gravel quarries; Dunmore's profit is first.

                               Eskdale's output
                          Low        Medium      High
    Dunmore's  Low       72, 72      60, 80     54, 81
    output     Medium    80, 60      64, 64     48, 54
               High      81, 54      54, 48      0, 0

    3.2 Dunmore is the Stackelberg leader: it commits to its output, and Eskdale chooses after observing it. Draw the extensive form and find the subgame-perfect Nash equilibrium. (Hint: See Solved Problem 13.1.)
  players: [Dunmore, Eskdale]
  tree:
    player: Dunmore
    moves:
      Low:
        player: Eskdale
        moves:
          Low: [72, 72]
          Medium: [60, 80]
          High: [54, 81]
      Medium:
        player: Eskdale
        moves:
          Low: [80, 60]
          Medium: [64, 64]
          High: [48, 54]
      High:
        player: Eskdale
        moves:
          Low: [81, 54]
          Medium: [54, 48]
          High: [0, 0]

- id: t26-square-bracket-cells-climate
  family: table
  source: model-written
  known_gap: true
  text: |
    ENV 505 · Reading response 3 · due 11:59 pm

    The North bloc and the South bloc submit climate pledges in sealed envelopes. Numbers are % changes in long-run GDP, shown as [North, South].

    North bloc (down) / South bloc (across)    Ambitious       Modest          None
    Ambitious                                  [+2.0, +3.0]    [+0.5, +3.5]    [-1.5, +2.5]
    Modest                                     [+2.5, +1.0]    [+1.0, +1.5]    [-1.0, +0.5]
    None                                       [+3.0, -2.0]    [+0.5, -1.5]    [-3.0, -4.0]

    In 200 words, say what the model predicts and one thing it leaves out.
  players: [North bloc|North, South bloc|South]
  strategies: [[Ambitious, Modest, None], [Ambitious, Modest, None]]
  payoffs: [[[2, 3], [0.5, 3.5], [-1.5, 2.5]], [[2.5, 1], [1, 1.5], [-1, 0.5]], [[3, -2], [0.5, -1.5], [-3, -4]]]

- id: t26-row-name-below-table
  family: table
  source: model-written
  text: |
    ﬁnal exam — practice version

    Short answer 3. A cyclist and a pedestrian approach each other on a shared path.

    Veer Straight Stop
    Brake 1, 2 2, 4 0, 0
    Ring bell 5, 1 −6, −7 4, 2

    Figure 1: The cyclist chooses a row, the pedestrian a column. The cyclist's payoﬀ is on the left.

    Which strategy proﬁles are Pareto eﬃcient? Which are equilibria?
  players: [Cyclist, Pedestrian]
  strategies: [[Brake, Ring bell], [Veer, Straight, Stop]]
  payoffs: [[[1, 2], [2, 4], [0, 0]], [[5, 1], [-6, -7], [4, 2]]]

- id: t26-tv-ratings-four-by-three
  family: table
  source: model-written
  text: |
    Problems, Group A

    2 During the 8–9 P.M. slot, two networks compete for a fixed audience of 60 million viewers. They must announce their schedules simultaneously. The number of viewers (in millions) who watch Network 1 is shown in Table 6; everyone else watches Network 2. Find the saddle point, if any.

    TA B L E 6
                            Network 2
    Network 1       Quiz     Drama    Reality
    Quiz             21        17        36
    Drama            33        29        31
    Reality          24        12        40
    Sport            38        26        19
  players: [Network 1, Network 2]
  strategies: [[Quiz, Drama, Reality, Sport], [Quiz, Drama, Reality]]
  payoffs: [[21, 17, 36], [33, 29, 31], [24, 12, 40], [38, 26, 19]]

- id: t26-yaml-config-lab
  family: table
  source: model-written
  known_gap: true
  text: |
    This is the config for Tuesday's lab experiment. What should theory predict?

    treatment: baseline
    rounds: 1
    show_up_fee: 5
    row_player: Investor
    column_player: Founder
    columns: [Build, Coast]
    payoffs:   # [Investor, Founder], in tokens
      Fund:    [[70, 60], [-40, 90]]
      Decline: [[10, -20], [10, 0]]
  players: [Investor, Founder]
  strategies: [[Fund, Decline], [Build, Coast]]
  payoffs: [[[70, 60], [-40, 90]], [[10, -20], [10, 0]]]

- id: t26-word-bullets-ampersand-names
  family: table
  source: model-written
  text: |
    Assessment Task 2 – Case analysis (Word limit: 800)

    Hart & Sons and Lee & Co are the only two funeral directors in a regional town. Each is considering publishing its prices online.

    Table 1: Annual profit (Hart & Sons; Lee & Co)
    	Lee & Co – Publish	Lee & Co – Conceal
    Hart & Sons – Publish	$210k; $190k	$330k; $150k
    Hart & Sons – Conceal	$170k; $305k	$290k; $270k

    •	Identify each firm's best responses (4 marks)
    •	Identify the equilibrium (2 marks)
    •	Referencing: APA 7th (2 marks)
  players: [Hart & Sons, Lee & Co]
  strategies: [[Publish, Conceal], [Publish, Conceal]]
  payoffs: [[[210, 190], [330, 150]], [[170, 305], [290, 270]]]

- id: t26-win-lose-draw-chess
  family: table
  source: model-written
  text: |
    Puzzle corner

    Two team captains each name an opening system without knowing the other's choice. From long experience the result for Whitcombe is known in advance; a win for one club is a loss for the other.

                           Blackheath
    Whitcombe        Solid     Sharp     Offbeat
    Gambit           Loss      Win       Win
    Positional       Draw      Draw      Loss
    Main line        Win       Loss      Draw

    How should Whitcombe's captain choose? Answers by the 15th, please.
  players: [Whitcombe, Blackheath]
  strategies: [[Gambit, Positional, Main line], [Solid, Sharp, Offbeat]]
  payoffs: [[-1, 1, 1], [0, 0, -1], [1, -1, 0]]

- id: t26-refuse-two-copies-differ
  family: refuse
  source: model-written
  text: |
    Q3. Ravi (rows) and Sol (columns) play the game below once. Ravi's payoff is first.

              Left     Right
    Top       3, 2     0, 1
    Bottom    1, 0     2, 4

    [page 2]
    For your convenience the same game is reprinted here:

              Left     Right
    Top       3, 2     0, 1
    Bottom    5, 0     2, 4

    Find all Nash equilibria.
  refuse: conflict
  note: The two printings differ at Bottom, Left.

- id: t26-sql-result-ad-auction
  family: table
  source: model-written
  text: |
    Our data science instructor put the game in a database, of all things. Both advertisers set their bid level at the same time.

    mysql> SELECT * FROM payoffs;
    +----------+----------+-------------+-------------+
    | acme_bid | bolt_bid | acme_profit | bolt_profit |
    +----------+----------+-------------+-------------+
    | low      | low      |          50 |          45 |
    | low      | mid      |          20 |          60 |
    | low      | high     |          15 |          40 |
    | high     | low      |          55 |          10 |
    | high     | mid      |          35 |          18 |
    | high     | high     |           5 |          -5 |
    +----------+----------+-------------+-------------+
    6 rows in set (0.00 sec)

    Task: return the Nash equilibria.
  players: [Acme|acme_bid, Bolt|bolt_bid]
  strategies: [[low, high], [low, mid, high]]
  payoffs: [[[50, 45], [20, 60], [15, 40]], [[55, 10], [35, 18], [5, -5]]]

- id: t26-mark-scheme-attached
  family: table
  source: model-written
  text: |
    Question 9 (teacher copy)
    Two bus operators choose how often to run on Route 42. Weekly profits in £00s, Arrow first.

                         Beeline
                    Hourly    Half-hourly
    Arrow Hourly      30, 26     14, 34
          Half-hourly 37, 12     18, 16

    Explain the likely outcome. (4)

    Mark scheme
    Knowledge 1, Application 2, Analysis 1
    • Definition of dominant strategy (1)
    • Arrow: 37 > 30 and 18 > 14 (1); Beeline: 34 > 26 and 16 > 12 (1)
    • Both run half-hourly (1)
  players: [Arrow, Beeline]
  strategies: [[Hourly, Half-hourly], [Hourly, Half-hourly]]
  payoffs: [[[30, 26], [14, 34]], [[37, 12], [18, 16]]]

- id: t26-julia-repl-matrix
  family: table
  source: model-written
  text: |
    julia> # zero-sum: Pitcher picks the column, Batter picks the row; entries are the Batter's averages
    julia> # rows = Sit fastball, Sit curve; columns = Fastball, Curve, Slider
    julia> A
    2×3 Matrix{Float64}:
     0.36  0.19  0.24
     0.21  0.41  0.27

    What mix of pitches holds the batter's average lowest?
  players: [Batter, Pitcher]
  strategies: [[Sit fastball, Sit curve], [Fastball, Curve, Slider]]
  payoffs: [[0.36, 0.19, 0.24], [0.21, 0.41, 0.27]]

- id: t26-effort-levels-numeric-labels
  family: table
  source: model-written
  known_gap: true
  text: |
    Minimum-effort game (classroom version). You and a partner each choose an effort from 1 to 4. Anika's effort is the row and Bram's is the column; cells are (Anika, Bram) in cents.

            1         2         3         4
    1     70,70     70,60     70,50     70,40
    2     60,70     80,80     80,70     80,60
    3     50,70     70,80     90,90     90,80
    4     40,70     60,80     80,90    100,100

    Record sheet:  My choice ____   Partner's choice ____   Earnings ____
    After playing: list all the pure equilibria.
  players: [Anika, Bram]
  strategies: [['1', '2', '3', '4'], ['1', '2', '3', '4']]
  payoffs: [[[70, 70], [70, 60], [70, 50], [70, 40]], [[60, 70], [80, 80], [80, 70], [80, 60]], [[50, 70], [70, 80], [90, 90], [90, 80]], [[40, 70], [60, 80], [80, 90], [100, 100]]]

- id: t26-column-named-first-in-prose
  family: table
  source: model-written
  text: |
    Unit 4 review, no. 17

    Yusuf and Greta run the two stalls at a night market. Yusuf's options are listed across the top, and Greta's down the side. Each cell shows Greta's takings followed by Yusuf's.

                  Dumplings     Skewers
    Noodles       140, 90       160, 130
    Skewers       175, 120      70, 65
    Desserts      110, 150      115, 145

    Does either stallholder have a strategy they should never use?
  players: [Greta, Yusuf]
  strategies: [[Noodles, Skewers, Desserts], [Dumplings, Skewers]]
  payoffs: [[[140, 90], [160, 130]], [[175, 120], [70, 65]], [[110, 150], [115, 145]]]

- id: t26-beamer-frame-bank-run
  family: table
  source: model-written
  text: |
    \begin{frame}{Bank runs}
    \begin{itemize}
      \item<1-> Two depositors, each with \$100 in the bank
      \item<2-> Decide \alert{simultaneously}
    \end{itemize}
    \pause
    \begin{tabular}{ll|cc}
     & & \multicolumn{2}{c}{\textcolor{blue}{Depositor 2}} \\
     & & Withdraw & Wait \\ \hline
    \textcolor{red}{Depositor 1} & Withdraw & \textcolor{red}{70}, \textcolor{blue}{70} & \textcolor{red}{100}, \textcolor{blue}{40} \\
     & Wait & \textcolor{red}{40}, \textcolor{blue}{100} & \textcolor{red}{130}, \textcolor{blue}{130} \\
    \end{tabular}

    \medskip Clicker question: how many equilibria?
    \end{frame}
  players: [Depositor 1, Depositor 2]
  strategies: [[Withdraw, Wait], [Withdraw, Wait]]
  payoffs: [[[70, 70], [100, 40]], [[40, 100], [130, 130]]]

- id: t26-fines-with-words
  family: table
  source: model-written
  known_gap: true
  text: |
    Criminology 210, workshop 3: leniency programmes

    The competition authority writes to two members of a glass cartel on the same day. Each can report or deny. The table shows the fine each firm pays.

                         Vitrum reports                  Vitrum denies
    Clearview reports    Clearview: €12m fine,           Clearview: no fine,
                         Vitrum: €10m fine               Vitrum: €25m fine
    Clearview denies     Clearview: €30m fine,           Clearview: €4m fine,
                         Vitrum: no fine                 Vitrum: €3m fine

    In pairs: what will each firm's lawyers advise?
  players: [Clearview, Vitrum]
  strategies: [[Report|Reports, Deny|Denies], [Report|Reports, Deny|Denies]]
  payoffs: [[[-12, -10], [0, -25]], [[-30, 0], [-4, -3]]]

- id: t26-semicolon-csv-zero-sum
  family: table
  source: model-written
  text: |
    Exported from Excel (Dutch settings, so semicolons and decimal commas). Zero-sum; the values are the gain of the Trader, the Market maker loses the same amount.

    Trader \ Market maker;Narrow;Normal;Wide
    Buy;1,5;-0,5;-2
    Hold;0;0;0,25
    Sell;-1;0,75;1,25

    Question 3b: determine the maximin and the minimax.
  players: [Trader, Market maker]
  strategies: [[Buy, Hold, Sell], [Narrow, Normal, Wide]]
  payoffs: [[1.5, -0.5, -2], [0, 0, 0.25], [-1, 0.75, 1.25]]

- id: t26-three-committee-markdown
  family: table
  source: model-written
  text: |
    **Bonus (5 pts).** Three housemates decide at the same moment whether to *Cook* or *Order* in. Jo chooses the row, Kit the column, and Lou the table. Payoffs: (Jo, Kit, Lou).

    *If Lou chooses Cook:*

    | | Kit: Cook | Kit: Order |
    |---|---|---|
    | Jo: Cook | (6, 6, 7) | (3, 4, 4) |
    | Jo: Order | (4, 3, 4) | (3, 3, 0) |

    *If Lou chooses Order:*

    | | Kit: Cook | Kit: Order |
    |---|---|---|
    | Jo: Cook | (3, 2, 2) | (1, 4, 3) |
    | Jo: Order | (4, 0, 3) | (5, 5, 4) |

    Is "everyone orders" an equilibrium?
  players: [Jo, Kit, Lou]
  tree:
    player: Jo
    moves:
      Cook:
        player: Kit
        infoset: second
        moves:
          Cook:
            player: Lou
            infoset: third
            moves:
              Cook: [6, 6, 7]
              Order: [3, 2, 2]
          Order:
            player: Lou
            infoset: third
            moves:
              Cook: [3, 4, 4]
              Order: [1, 4, 3]
      Order:
        player: Kit
        infoset: second
        moves:
          Cook:
            player: Lou
            infoset: third
            moves:
              Cook: [4, 3, 4]
              Order: [4, 0, 3]
          Order:
            player: Lou
            infoset: third
            moves:
              Cook: [3, 3, 0]
              Order: [5, 5, 4]

- id: t26-long-scene-lobsters
  family: table
  source: model-written
  known_gap: true
  text: |
    Reading 8: The lobster gangs of Pruitt Harbor

    For more than 60 years the 34 boats of Pruitt Harbor and the 27 boats of Gull Cove have fished the same ledge, about 5 miles offshore. A licence allows up to 800 traps, but each co-operative sets its own limit at a closed meeting in March, and neither learns the other's until the gear is in the water. After landings fell 18% in 2016, a graduate student interviewed both co-ops and produced the estimates in Box 8.1.

    BOX 8.1  Income per boat, $000 (Pruitt Harbor, Gull Cove)
                                   Gull Cove
    Pruitt Harbor      400 traps    600 traps    800 traps
    400 traps           62, 58       50, 66       37, 69
    600 traps           71, 46       56, 52       41, 54
    800 traps           74, 33       58, 38       43, 40

    "Everybody knows what we ought to do," one captain said. "Nobody wants to be the only one doing it."

    Review questions
    8.1 Find the equilibrium.   8.2 Which of Ostrom's 8 design principles might help?
  players: [Pruitt Harbor, Gull Cove]
  strategies: [[400 traps|400, 600 traps|600, 800 traps|800], [400 traps|400, 600 traps|600, 800 traps|800]]
  payoffs: [[[62, 58], [50, 66], [37, 69]], [[71, 46], [56, 52], [41, 54]], [[74, 33], [58, 38], [43, 40]]]

- id: t26-four-by-five-pipes-colonel
  family: table
  source: model-written
  text: |
    War college elective / OR module / sheet 3 of 3

    BLUE selects a course of action, RED selects a defence. Matrix entries are objectives gained by BLUE and lost by RED.

    BLUE \ RED | Forward | Depth | Mobile | Ambush | Withdraw
    -----------+---------+-------+--------+--------+---------
    Frontal    |   -2    |   1   |   0    |   -3   |    4
    Flank      |    3    |   0   |  -1    |    2   |    2
    Airborne   |    5    |  -4   |  -2    |    1   |    3
    Feint      |    0    |   1   |   2    |    1   |   -1

    REQUIREMENT 1. Strike out dominated options.
    REQUIREMENT 2. State BLUE's security level.
  players: [Blue, Red]
  strategies: [[Frontal, Flank, Airborne, Feint], [Forward, Depth, Mobile, Ambush, Withdraw]]
  payoffs: [[-2, 1, 0, -3, 4], [3, 0, -1, 2, 2], [5, -4, -2, 1, 3], [0, 1, 2, 1, -1]]

- id: t26-ampersand-rows-no-environment
  family: table
  source: model-written
  known_gap: true
  text: |
    from the tex source my TA shared, only got the middle bit. Buyer is the row player, Seller is the column player

     & Ship genuine & Ship fake \\ \hline
    Pay upfront & 8,\,5 & $-$10,\,9 \\ \hline
    Use escrow & 6,\,4 & $-$1,\,$-$3 \\ \hline
    Walk away & 0,\,0 & 0,\,0 \\ \hline

    need all the nash eq
  players: [Buyer, Seller]
  strategies: [[Pay upfront, Use escrow, Walk away], [Ship genuine, Ship fake]]
  payoffs: [[[8, 5], [-10, 9]], [[6, 4], [-1, -3]], [[0, 0], [0, 0]]]

- id: t26-refuse-commas-lost
  family: refuse
  source: model-written
  text: |
    Exercise 2. The following game is not zero-sum; each cell has two payoffs, Firm 1's and then Firm 2's. (the commas vanished when I copied it from the pdf and I no longer have the file)

                Firm 2
               High    Low
    Firm 1 High  1210    215
           Low   151     117

    Find the Nash equilibrium.
  refuse: ambiguous|missing
  note: 'The digits of each pair have run together: 215 could be 2, 15 or 21, 5.'
