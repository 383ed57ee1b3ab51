# Model-written, model-labelled.
- id: t24-moodle-review-telecoms
  family: table
  source: model-written
  text: |2
    Question 4
    Not yet answered
    Marked out of 3.00
    Flag question
    Question text
    Two mobile networks are deciding where to build masts next year. Telnor's profit is shown first in each cell.

    Vodex
    Cities	Countryside
    Telnor	Cities	35 ; 30	62 ; 41
    Countryside	44 ; 58	18 ; 16

    Select one:
    a. The game has exactly 1 Nash equilibrium
    b. The game has 2 pure-strategy Nash equilibria
    c. Telnor has a dominant strategy
    Clear my choice
    Time left 0:17:42
  players: [Telnor, Vodex]
  strategies: [[Cities, Countryside], [Cities, Countryside]]
  payoffs: [[[35, 30], [62, 41]], [[44, 58], [18, 16]]]

- id: t24-engineering-paper-co-columns
  family: table
  source: model-written
  text: |2
    USN |_|_|_|_|_|_|_|_|                                   18ME735
    Seventh Semester B.E. Degree Examination, Feb./Mar. 2022
    Module-5
    9 a. Define (i) saddle point (ii) mixed strategy. (04 Marks) L1 CO5
      b. Use the dominance principle to solve the game. Payoffs are to A. (12 Marks) L3 CO5

                B1   B2   B3   B4   B5
          A1     4    6    3    9    5
          A2     7    5    8    2    6
          A3     3    4    2    7    1
          A4     6    1    7    0    4

                               OR
                             2 of 3
  players: [A|Player A, B|Player B]
  strategies: [[A1, A2, A3, A4], [B1, B2, B3, B4, B5]]
  payoffs: [[4, 6, 3, 9, 5], [7, 5, 8, 2, 6], [3, 4, 2, 7, 1], [6, 1, 7, 0, 4]]

- id: t24-chatbot-copy-food-trucks
  family: table
  source: model-written
  text: |2
    Sure! Here's a practice problem for you:

    ### 🌮 Food Truck Showdown

    **Taco Loco** and **Seoul Bowl** each choose where to park for lunch.

    | **Taco Loco ↓ / Seoul Bowl →** | **Harbor** | **Campus** | **Stadium** |
    |:---|:---:|:---:|:---:|
    | **Harbor** | \( (4, 3) \) | \( (9, 7) \) | \( (9, 5) \) |
    | **Campus** | \( (8, 8) \) | \( (3, 4) \) | \( (8, 5) \) |

    1. Find each truck's best responses.
    2. Identify all pure Nash equilibria.

    Would you like me to walk through the solution?
    Copy  Retry
  players: [Taco Loco, Seoul Bowl]
  strategies: [[Harbor, Campus], [Harbor, Campus, Stadium]]
  payoffs: [[[4, 3], [9, 7], [9, 5]], [[8, 8], [3, 4], [8, 5]]]

- id: t24-pdf-brackets-glyphs
  family: table
  source: model-written
  known_gap: true
  text: |2
    Section 9.2 Exercises                                            457

    In Exercise 17, Rose picks a row and Colin picks a column, and Colin pays Rose the amount shown. Determine whether the game is strictly determined.

    17.  ⎡  2  −5   1 ⎤
         ⎢ −1   3   0 ⎥
         ⎣  4  −2  −6 ⎦
  players: [Rose, Colin]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[2, -5, 1], [-1, 3, 0], [4, -2, -6]]

- id: t24-quoted-csv-shipping
  family: table
  source: model-written
  text: |2
    downloaded payoffs.csv from the course page. Maris is the row player, Oceanic the column player, profits in $m. Which outcomes are Pareto optimal and which are Nash?

    "Maris \ Oceanic","Add ships","Hold fleet","Scrap ships"
    "Add ships","-6, -8","14, 1","23, -2"
    "Hold fleet","2, 12","10, 9","17, 6"
    "Scrap ships","-1, 21","7, 16","13, 12"
  players: [Maris, Oceanic]
  strategies: [[Add ships, Hold fleet, Scrap ships], [Add ships, Hold fleet, Scrap ships]]
  payoffs: [[[-6, -8], [14, 1], [23, -2]], [[2, 12], [10, 9], [17, 6]], [[-1, 21], [7, 16], [13, 12]]]

- id: t24-pounds-m-supermarkets
  family: table
  source: model-written
  text: |2
    Figure 2 shows the annual profits of two supermarkets under different delivery policies. Freshway's profit is on the left of each cell.

                                       Pricewise
                             Free delivery     Paid delivery
    Freshway Free delivery   £14m, £11m        £26m, £6m
             Paid delivery   £8m, £22m         £20m, £17m

    0 7  With reference to Figure 2, explain the likely outcome if the firms cannot collude.
    [4 marks]
    ______________________________________________
    ______________________________________________
    Extra space __________________________________
    IB/M/Jun23/7136/1
  players: [Freshway, Pricewise]
  strategies: [[Free delivery, Paid delivery], [Free delivery, Paid delivery]]
  payoffs: [[[14, 11], [26, 6]], [[8, 22], [20, 17]]]

- id: t24-refuse-image-not-copied
  family: refuse
  source: model-written
  text: |2
    Question 12 (5 points)
    Harbor Inn and Seaview Lodge each choose a High rate or a Low rate for the holiday weekend. The payoff matrix below shows their profits.

                            Seaview Lodge
                        High rate     Low rate
    Harbor Inn High rate  [image]      [image]
               Low rate   [image]      [image]

    What is the Nash equilibrium?
  refuse: missing|no-game
  note: The cells were pictures and no payoff survived the paste.

- id: t24-pandas-output-security
  family: table
  source: model-written
  known_gap: true
  text: |2
    In [7]: df   # Defender's payoff; zero-sum. index = Defender, columns = Attacker
    Out[7]:
              Phishing  Malware  Insider  DDoS
    Training         3       -4       -1    -2
    Patching        -5        4       -3     0
    Logging         -1        1        2    -6

    In [8]: # Q3: compute the Defender's maximin mixed strategy (15 pts)
  players: [Defender, Attacker]
  strategies: [[Training, Patching, Logging], [Phishing, Malware, Insider, DDoS]]
  payoffs: [[3, -4, -1, -2], [-5, 4, -3, 0], [-1, 1, 2, -6]]

- id: t24-slack-thread-standards
  family: table
  source: model-written
  text: |2
    Hana Okafor  2:14 PM
    For tomorrow's section, can someone sanity check this one? Two carmakers pick a charging plug. Payoffs are (Aurora, Bolt).
    ```
                     Bolt
                  Type X   Type Y
    Aurora Type X  11, 6    2, 2
           Type Y   1, 0    7, 10
    ```
    :eyes: 2  :+1: 1
    3 replies  Last reply today at 2:31 PM
    Ben Adler  2:31 PM
    looks fine, ask them for the mixed one too
  players: [Aurora, Bolt]
  strategies: [[Type X, Type Y], [Type X, Type Y]]
  payoffs: [[[11, 6], [2, 2]], [[1, 0], [7, 10]]]

- id: t24-abatement-costs-plants
  family: table
  source: model-written
  text: |2
    ENVS 410 – Assignment 3

    Two factories discharge into the same lake. The table reports each factory's total annual COST (treatment plus damage, $ thousands), so lower is better. Millbrook's cost is listed first.

                                  Tannery
                        No filter   Basic filter   Full filter
    Millbrook
      No filter          90, 85       70, 92        48, 110
      Basic filter       96, 66       74, 71        55, 88
      Full filter       115, 45       93, 52        68, 64

    3.1 Find the Nash equilibrium.
    3.2 Which outcome minimises total cost?
  players: [Millbrook, Tannery]
  strategies: [[No filter, Basic filter, Full filter], [No filter, Basic filter, Full filter]]
  payoffs: [[[-90, -85], [-70, -92], [-48, -110]], [[-96, -66], [-74, -71], [-55, -88]], [[-115, -45], [-93, -52], [-68, -64]]]

- id: t24-latex-diagbox-underline
  family: table
  source: model-written
  text: |2
    \begin{exercise}[Group project]
    Kofi and Lena choose effort levels at the same time. I have underlined the best responses.
    \begin{center}
    \begin{tabular}{|l||c|c|c|}\hline
    \diagbox{Kofi}{Lena} & Low & Medium & High \\ \hline\hline
    Low & $\underline{3},\underline{2}$ & $3,1$ & $3,-2$ \\ \hline
    Medium & $1,2$ & $\underline{5},\underline{4}$ & $5,1$ \\ \hline
    High & $-1,2$ & $2,4$ & $\underline{8},\underline{7}$ \\ \hline
    \end{tabular}
    \end{center}
    Which equilibrium would you expect to see in the lab, and why?
    \end{exercise}
  players: [Kofi, Lena]
  strategies: [[Low, Medium, High], [Low, Medium, High]]
  payoffs: [[[3, 2], [3, 1], [3, -2]], [[1, 2], [5, 4], [5, 1]], [[-1, 2], [2, 4], [8, 7]]]

- id: t24-sequential-congress-president
  family: table
  source: model-written
  text: |2
    PSCI 2250 Final, Part II

    Congress acts first by passing a Broad or a Narrow bill. After seeing the bill, the President chooses to Sign, Veto or Delay. The utilities are summarised below (Congress, President).

    | Congress \ President | Sign | Veto | Delay |
    |---|---|---|---|
    | Broad | 9, 1 | 0, 4 | 2, 3 |
    | Narrow | 6, 7 | 1, 2 | 3, 5 |

    (a) How many pure strategies does the President have? [2]
    (b) What is the rollback equilibrium? [8]
  players: [Congress, President]
  tree:
    player: Congress
    moves:
      Broad: {player: President, moves: {Sign: [9, 1], Veto: [0, 4], Delay: [2, 3]}}
      Narrow: {player: President, moves: {Sign: [6, 7], Veto: [1, 2], Delay: [3, 5]}}

- id: t24-pdf-rows-with-label-midline
  family: table
  source: model-written
  text: |2
    14 Strategic Form Games
    Problem 1.6. An advertiser and a blogger play the following game once. The
    advertiser’s payoff is written first.
    Blogger
    Praise Neutral Criticise
    Sponsor 8, 6 3, 7 −5, 4
    Advertiser Gift 6, 3 4, 4 −2, 2
    Nothing 5, −1 2, 1 0, 3
    Find the set of pure strategy Nash equilibria. Is the game dominance solv-
    able?
  players: [Advertiser, Blogger]
  strategies: [[Sponsor, Gift, Nothing], [Praise, Neutral, Criticise]]
  payoffs: [[[8, 6], [3, 7], [-5, 4]], [[6, 3], [4, 4], [-2, 2]], [[5, -1], [2, 1], [0, 3]]]

- id: t24-baseball-leading-dots
  family: table
  source: model-written
  text: |2
    The batter guesses a pitch as the pitcher selects one. Entries are batting averages, which the batter wants high and the pitcher wants low (treat it as zero-sum).

                            Pitcher
    Batter          Fastball   Curve   Slider
    Guess fastball    .380      .190    .215
    Guess curve       .205      .340    .260

    (i) Graph the batter's expected average against each pitch.
    (ii) Which pitch, if any, should never be thrown?
  players: [Batter, Pitcher]
  strategies: [[Guess fastball, Guess curve], [Fastball, Curve, Slider]]
  payoffs: [[0.38, 0.19, 0.215], [0.205, 0.34, 0.26]]

- id: t24-sentence-cells-print-shops
  family: table
  source: model-written
  text: |2
    Figure 14-6

    	Inkwell advertises	Inkwell does not advertise
    CopyCat advertises	CopyCat earns $4,200, Inkwell earns $3,900	CopyCat earns $7,500, Inkwell earns $2,100
    CopyCat does not advertise	CopyCat loses $500, Inkwell earns $6,800	CopyCat earns $5,600, Inkwell earns $5,200

    37) Refer to Figure 14-6. Two print shops decide simultaneously. Is there a dominant strategy for CopyCat, and if so, what is it?
    Diff: 2  Page Ref: 468-469
  players: [CopyCat, Inkwell]
  strategies: [[Advertises|Advertise|CopyCat advertises, Does not advertise|Not advertise|CopyCat does not advertise], [Advertises|Advertise|Inkwell advertises, Does not advertise|Not advertise|Inkwell does not advertise]]
  payoffs: [[[4200, 3900], [7500, 2100]], [[-500, 6800], [5600, 5200]]]

- id: t24-mathematica-list
  family: table
  source: model-written
  text: |2
    I'm trying to solve a textbook zero-sum game in Mathematica 13. Alice picks the row and maximises, Bob picks the column.

    In[1]:= m = {{3, -2, 5, 0}, {-1, 4, -3, 2}, {2, 1, 0, -4}};
    In[2]:= MatrixForm[m]

    What's the value of the game and how should each of them mix?
  players: [Alice, Bob]
  strategies: [["*", "*", "*"], ["*", "*", "*", "*"]]
  payoffs: [[3, -2, 5, 0], [-1, 4, -3, 2], [2, 1, 0, -4]]

- id: t24-rst-grid-miners
  family: table
  source: model-written
  text: |2
    Exercise 3: Fork choice
    =======================

    Two mining pools pick a chain at the same moment. ``Pool A`` selects the row and its reward comes first.

    .. table:: Expected rewards (coins per day)

       +-----------------+-----------+-----------+
       | Pool A / Pool B | Upgrade   | Legacy    |
       +=================+===========+===========+
       | Upgrade         | 7.5, 5.0  | 3.0, 2.25 |
       +-----------------+-----------+-----------+
       | Legacy          | 3.5, 1.75 | 6.0, 4.0  |
       +-----------------+-----------+-----------+

    .. note:: Submit your equilibria by week 9.
  players: [Pool A, Pool B]
  strategies: [[Upgrade, Legacy], [Upgrade, Legacy]]
  payoffs: [[[7.5, 5.0], [3.0, 2.25]], [[3.5, 1.75], [6.0, 4.0]]]

- id: t24-refuse-ragged-unlabelled-row
  family: refuse
  source: model-written
  text: |2
    Solve the following two-person zero-sum game (payoffs to Player A). 10 M

    Player B
    B1 B2 B3 B4
    A1 5 -3 8 2
    A2 1 6 4
    A3 7 0 -2 9

    Scanned with CamScanner
  refuse: missing
  note: Row A2 has three entries for four columns.

- id: t24-outcome-list-table-siblings
  family: table
  source: model-written
  known_gap: true
  text: |2
    Homework 2, #5. Twins Ada and Theo each decide, without talking, whether to tidy the playroom. Their happiness scores:

    Outcome   Ada does   Theo does   Ada's score   Theo's score
    1         Tidy       Tidy        6             5
    2         Play       Tidy        9             1
    3         Tidy       Play        2             8
    4         Play       Play        -1            -3

    Rewrite this as a 2x2 matrix and find the equilibria.
  players: [Ada, Theo]
  strategies: [[Tidy, Play], [Tidy, Play]]
  payoffs: [[[6, 5], [2, 8]], [[9, 1], [-1, -3]]]

- id: t24-quantity-labels-cournot
  family: table
  source: model-written
  text: |2
    Tutorial 10 (Cournot with three output levels)

    Two quarries face inverse demand P = 14 − Q and have a unit cost of 2. To save you time, the profits have been worked out (Quarry 1, Quarry 2):

                  q2 = 3     q2 = 4     q2 = 6
    q1 = 3        18, 18     15, 20      9, 18
    q1 = 4        20, 15     16, 16      8, 12
    q1 = 6        18, 9      12, 8       0, 0

    Quarry 1 chooses q1 and Quarry 2 chooses q2 simultaneously. Find the Nash equilibrium and compare it with the cartel outcome.
  players: [Quarry 1, Quarry 2]
  strategies: [["3|q1 = 3", "4|q1 = 4", "6|q1 = 6"], ["3|q2 = 3", "4|q2 = 4", "6|q2 = 6"]]
  payoffs: [[[18, 18], [15, 20], [9, 18]], [[20, 15], [16, 16], [8, 12]], [[18, 9], [12, 8], [0, 0]]]

- id: t24-fullwidth-punctuation
  family: table
  source: model-written
  text: |2
    Game Theory（English-taught）Homework 2
    Name：＿＿＿＿　Student No.：＿＿＿＿

    1．Two delivery platforms choose whether to subsidize riders．The first number is the payoff of Platform A．（15 points）

    　　　　　　　　　　Platform B
    　　　　　　　　　　Subsidy　　No subsidy
    Platform A　Subsidy　（-2，-3）　（9，1）
    　　　　　No subsidy　（2，8）　　（6，5）

    （1）Find the pure strategy Nash equilibria．
    （2）Find the mixed strategy Nash equilibrium．
  players: [Platform A, Platform B]
  strategies: [[Subsidy, No subsidy], [Subsidy, No subsidy]]
  payoffs: [[[-2, -3], [9, 1]], [[2, 8], [6, 5]]]

- id: t24-flashcard-inline-rows
  family: table
  source: model-written
  known_gap: true
  text: |2
    Terms in this set (34)

    Consider this game between a Buyer (rows) and a Seller (columns), buyer's payoff first. Columns: Genuine, Fake. Row Inspect: (4, 3), (-1, -6). Row Trust: (6, 3), (-7, 8). Row Walk away: (0, -1), (0, 0). Does the Seller have a dominant strategy?

    Click the card to flip 👆
    12 / 34
  players: [Buyer, Seller]
  strategies: [[Inspect, Trust, Walk away], [Genuine, Fake]]
  payoffs: [[[4, 3], [-1, -6]], [[6, 3], [-7, 8]], [[0, -1], [0, 0]]]

- id: t24-loss-matrix-convoy
  family: table
  source: model-written
  text: |2
    War College Elective 614, Seminar 4

    Blue must route a convoy and Red must position its submarines; neither knows the other's plan. The table gives the number of ships Blue expects to LOSE. Blue minimises this number and Red maximises it.

                            RED
                     Strait   Cape   Open sea
    BLUE  Northern      9       2       4
          Central       5       6       3
          Southern      1       8       7

    Discussion: what should Blue do? (20 minutes)
    UNCLASSIFIED – FOR TRAINING USE
  players: [Blue, Red]
  strategies: [[Northern, Central, Southern], [Strait, Cape, Open sea]]
  payoffs: [[-9, -2, -4], [-5, -6, -3], [-1, -8, -7]]

- id: t24-repeated-stage-game
  family: table
  source: model-written
  text: |2
    Question B2 [30 marks]

    Two lithium exporters play the simultaneous-move game below.

                              Borealia
                      Comply      Cheat      Flood
    Andesia  Comply   10, 9       3, 13      -2, 5
             Cheat    14, 2       6, 5       -1, 1
             Flood     4, -3      2, -2       0, 0

    (a) Find the pure-strategy Nash equilibria. [8]
    (b) Now suppose that the game is played twice with no discounting. Can (Comply, Comply) be played in period 1 of a subgame perfect equilibrium? [22]

    END OF PAPER
  players: [Andesia, Borealia]
  strategies: [[Comply, Cheat, Flood], [Comply, Cheat, Flood]]
  payoffs: [[[10, 9], [3, 13], [-2, 5]], [[14, 2], [6, 5], [-1, 1]], [[4, -3], [2, -2], [0, 0]]]

- id: t24-excel-with-grid-references
  family: table
  source: model-written
  text: |2
    Screenshot to text of my sheet. The first number is Orchard's profit and the second is Cidery's. Where's the equilibrium?

    	A	B	C	D
    1			Cidery	
    2			Buy local	Import
    3	Orchard	Dessert apples	22, 8	20, 15
    4		Cider apples	31, 24	7, 15

    Sheet1  Sheet2  +
  players: [Orchard, Cidery]
  strategies: [[Dessert apples, Cider apples], [Buy local, Import]]
  payoffs: [[[22, 8], [20, 15]], [[31, 24], [7, 15]]]

- id: t24-three-players-profile-list
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ex. 5.3 Three start-ups, Axon, Byte and Cirrus, simultaneously pick a launch month. All eight outcomes are tabulated.

    Axon	Byte	Cirrus	Payoffs (Axon, Byte, Cirrus)
    May	May	May	2, 1, 3
    May	May	June	4, 3, 7
    May	June	May	5, 8, 4
    May	June	June	9, 2, 3
    June	May	May	7, 4, 5
    June	May	June	3, 9, 2
    June	June	May	4, 3, 10
    June	June	June	1, 0, 1

    List the pure Nash equilibria. (9 marks)
  players: [Axon, Byte, Cirrus]
  tree:
    player: Axon
    moves:
      May:
        player: Byte
        infoset: byte
        moves:
          May: {player: Cirrus, infoset: cirrus, moves: {May: [2, 1, 3], June: [4, 3, 7]}}
          June: {player: Cirrus, infoset: cirrus, moves: {May: [5, 8, 4], June: [9, 2, 3]}}
      June:
        player: Byte
        infoset: byte
        moves:
          May: {player: Cirrus, infoset: cirrus, moves: {May: [7, 4, 5], June: [3, 9, 2]}}
          June: {player: Cirrus, infoset: cirrus, moves: {May: [4, 3, 10], June: [1, 0, 1]}}

- id: t24-typst-table
  family: table
  source: model-written
  text: |2
    == Problem 2 (8 points)
    A driver and a cyclist reach a narrow bridge together. The driver chooses the row, and the driver's payoff comes first.

    #figure(
      table(
        columns: 3,
        [], [*Go*], [*Yield*],
        [*Go*], [$-10, -40$], [$3, -1$],
        [*Yield*], [$-2, 4$], [$-3, -2$],
      ),
      caption: [The bridge game],
    )

    Compute the probability of a collision in the mixed equilibrium.
  players: [Driver, Cyclist]
  strategies: [[Go, Yield], [Go, Yield]]
  payoffs: [[[-10, -40], [3, -1]], [[-2, 4], [-3, -2]]]

- id: t24-rupees-lakh-plus-signs
  family: table
  source: model-written
  text: |2
    Illustration 14. Two sweet shops, Annapurna and Bikaner, compete during the festival season. One shop's gain is the other's loss. Annapurna's gain (Rs. in lakhs) is as under :

                                  Bikaner
    Annapurna          No offer    Gift box    Price cut
    No offer              0          – 4         – 7
    Gift box            + 5          + 1         – 2
    Price cut           + 8          + 3         + 2

    Determine the optimal strategies and the value of the game.
    [M.B.A., Nov. 2011]
  players: [Annapurna, Bikaner]
  strategies: [[No offer, Gift box, Price cut], [No offer, Gift box, Price cut]]
  payoffs: [[0, -4, -7], [5, 1, -2], [8, 3, 2]]

- id: t24-refuse-zero-sum-claim-two-tables
  family: refuse
  source: model-written
  text: |2
    Problem 3. The following game between Rowan (rows) and Cleo (columns) is zero-sum: in every cell Cleo's payoff is exactly the negative of Rowan's.

    Rowan's payoffs
            Left   Right
    Up        4     -2
    Down     -1      3

    Cleo's payoffs
            Left   Right
    Up       -4      2
    Down      6     -3

    Find the value of the game.
  refuse: conflict
  note: At Down/Left the zero-sum statement gives Cleo 1 and her table gives 6.

- id: t24-blog-page-furniture-doping
  family: table
  source: model-written
  text: |2
    Home › Blog › Economics of sport
    Why clean riders lose
    6 min read · 214 comments
    We use cookies to improve your experience. Accept all | Manage

    Picture two evenly matched cyclists, Moreau and Visser, 3 weeks before a race with a €500,000 purse. Each decides in secret. I've scored the outcomes out of 100, Moreau's score first:

    Visser: Clean	Visser: Dope
    Moreau: Clean	70, 68	15, 85
    Moreau: Dope	88, 12	40, 37

    Before you read on, can you spot the equilibrium?

    Subscribe to get 1 puzzle a week
    Related: 10 paradoxes everyone should know
  players: [Moreau, Visser]
  strategies: [[Clean, Dope], [Clean, Dope]]
  payoffs: [[[70, 68], [15, 85]], [[88, 12], [40, 37]]]

- id: t24-java-arrays-robots
  family: table
  source: model-written
  known_gap: true
  text: |2
    CS 4700 Project 2 starter code. What mixed strategy should the Seeker use?

    // Zero-sum. payoff[i][j] = points for the Seeker when Seeker plays i and Hider plays j
    String[] seeker = {"Attic", "Cellar", "Garden"};
    String[] hider  = {"Attic", "Cellar", "Garden"};
    int[][] payoff = {
        {  5, -1, -2 },
        { -1,  3, -2 },
        { -3, -3,  8 }
    };
    final int ITERATIONS = 10000;
  players: [Seeker, Hider]
  strategies: [[Attic, Cellar, Garden], [Attic, Cellar, Garden]]
  payoffs: [[5, -1, -2], [-1, 3, -2], [-3, -3, 8]]

- id: t24-pipe-inside-cells
  family: table
  source: model-written
  text: |2
    Microeconomics II, winter term 2023/24, mock exam

    Task 5 (12 points). A supplier and an assembler decide simultaneously. Each field shows (Supplier | Assembler).

                             Assembler
                       Renew        Renegotiate     Switch
    Supplier
    Invest           (12 | 14)       (3 | 18)      (-6 | 9)
    Don't invest      (7 | 8)        (6 | 7)        (0 | 9)

    5.1 Eliminate dominated strategies.
    5.2 Explain the hold-up problem in at most 3 sentences.
  players: [Supplier, Assembler]
  strategies: [[Invest, Don't invest], [Renew, Renegotiate, Switch]]
  payoffs: [[[12, 14], [3, 18], [-6, 9]], [[7, 8], [6, 7], [0, 9]]]

- id: t24-subrows-per-player-hotels
  family: table
  source: model-written
  text: |2
    Revenue Management, case exhibit 4. Two resorts set their packages simultaneously. Monthly profit, $000:

    Palm's choice	Profit of	Coral: Room only	Coral: Half board	Coral: All inclusive
    Room only	Palm	110	125	140
    	Coral	95	130	150
    All inclusive	Palm	170	135	90
    	Coral	120	105	80

    Which packages would you expect to see offered?
  players: [Palm, Coral]
  strategies: [[Room only, All inclusive], [Room only, Half board, All inclusive]]
  payoffs: [[[110, 95], [125, 130], [140, 150]], [[170, 120], [135, 105], [90, 80]]]

- id: t24-latex-fractions-array
  family: table
  source: model-written
  text: |2
    \noindent\textbf{3.} (10 pts) Player I and Player II play the zero-sum game whose payoffs to Player I are
    \[
    \begin{array}{r|rrr}
     & \text{Left} & \text{Middle} & \text{Right}\\ \hline
    \text{Top} & \tfrac{1}{2} & -\tfrac{3}{4} & 2\\[2pt]
    \text{Bottom} & -1 & \tfrac{5}{3} & -\tfrac{1}{4}
    \end{array}
    \]
    Find the value. \vspace{3in}
    \newpage
  players: [Player I, Player II]
  strategies: [[Top, Bottom], [Left, Middle, Right]]
  payoffs: [["1/2", "-3/4", 2], [-1, "5/3", "-1/4"]]

- id: t24-piazza-instructor-answer
  family: table
  source: model-written
  known_gap: true
  text: |2
    question @287   41 views
    PS4 Q2 weak dominance
    For this matrix (Row's payoff first), does the order of deletion matter?

          W     X     Y     Z
    A   (2,2) (4,2) (0,1) (3,0)
    B   (2,5) (1,3) (5,5) (3,1)
    C   (1,0) (4,4) (0,2) (2,4)
    D   (0,3) (1,1) (4,0) (1,6)

    Row picks from A-D and Column picks from W-Z.
    hw4
    good question | 3
    the instructors' answer
    Try deleting C first, then start over and delete D first.
    Updated 2 hours ago by Wen Zhao
  players: [Row, Column]
  strategies: [[A, B, C, D], [W, X, Y, Z]]
  payoffs: [[[2, 2], [4, 2], [0, 1], [3, 0]], [[2, 5], [1, 3], [5, 5], [3, 1]], [[1, 0], [4, 4], [0, 2], [2, 4]], [[0, 3], [1, 1], [4, 0], [1, 6]]]

- id: t24-win-lose-draw-cards
  family: table
  source: model-written
  text: |2
    Year 9 enrichment: is this game fair?

    Isla and Mo each put down one creature card at the same time. The grid shows the result for Isla. (When Isla wins, Mo loses, and the other way round.)

                        Mo
                Dragon   Knight   Wizard
    Isla Giant   Lose     Win      Draw
         Elf     Win      Lose     Lose
         Troll   Draw     Lose     Win

    Challenge ★★★: how often should Isla play each card?
  players: [Isla, Mo]
  strategies: [[Giant, Elf, Troll], [Dragon, Knight, Wizard]]
  payoffs: [[-1, 1, 0], [1, -1, -1], [0, -1, 1]]

- id: t24-word-lettered-cells
  family: table
  source: model-written
  text: |2
    Use the following to answer questions 21-23:

    Two ski resorts decide whether to install snow cannons. The cells are labelled A to D, and the profits in $ millions are (Alpenglow, Birch Peak).

    		Birch Peak
    		Install	Don't install
    Alpenglow	Install	A: (5, 4)	B: (11, 2)
    	Don't install	C: (3, 10)	D: (8, 7)

    21.	Without collusion, the outcome is cell:
    A)	A.	B)	B.	C)	C.	D)	D.
    22.	Joint profit is greatest in which cell?
  players: [Alpenglow, Birch Peak]
  strategies: [[Install, Don't install], [Install, Don't install]]
  payoffs: [[[5, 4], [11, 2]], [[3, 10], [8, 7]]]

- id: t24-tennis-both-percentages
  family: table
  source: model-written
  known_gap: true
  text: |2
    S7. In a club final, Okoro serves and Petrova receives. Petrova must lean one way before the ball is struck. Each cell gives the percentage of points won by Okoro and by Petrova, in that order.

                           PETROVA
                      Forehand    Backhand
             Wide      48, 52      77, 23
    OKORO    Body      61, 39      59, 41
             Centre    74, 26      43, 57

    (a) Show that there is no equilibrium in pure strategies.
    (b) Does Okoro use all 3 serves in equilibrium?
    EXERCISES  251
  players: [Okoro, Petrova]
  strategies: [[Wide, Body, Centre], [Forehand, Backhand]]
  payoffs: [[[48, 52], [77, 23]], [[61, 39], [59, 41]], [[74, 26], [43, 57]]]

- id: t24-bbcode-forum-rts
  family: table
  source: model-written
  text: |2
    Re: Opening theory for 1v1 ladder
    Post by zergling_88 » Sat Aug 12, 2023 4:55 pm

    My stats teacher let me use this for my project. Numbers are Host's edge in rating points, and Guest gets the negative. Host = rows, Guest = columns.
    [table]
    [tr][td][/td][td]Rush[/td][td]Turtle[/td][td]Boom[/td][/tr]
    [tr][td]Rush[/td][td]1[/td][td]-9[/td][td]14[/td][/tr]
    [tr][td]Turtle[/td][td]7[/td][td]0[/td][td]-6[/td][/tr]
    [tr][td]Boom[/td][td]-12[/td][td]8[/td][td]2[/td][/tr]
    [/table]
    What's the optimal mix?
    Posts: 412  Joined: 2019
  players: [Host, Guest]
  strategies: [[Rush, Turtle, Boom], [Rush, Turtle, Boom]]
  payoffs: [[1, -9, 14], [7, 0, -6], [-12, 8, 2]]

- id: t24-refuse-one-number-in-pair-table
  family: refuse
  source: model-written
  text: |2
    Two nightclubs choose a theme for Friday. This is not a zero-sum game. Each cell should be read as (Neon's profit, Vault's profit).

                      Vault
                  Disco      Techno
    Neon  Disco   12, 9      20, 17
          Techno  18,        8, 11

    a) Find the best responses of each club. b) Find the mixed equilibrium.
  refuse: missing
  note: Vault's payoff at Techno/Disco is lost.

- id: t24-ocr-spacing-farmers
  family: table
  source: model-written
  text: |2
    UNIT 4  SOCIAL INTERACTIONS

    Exercise 4 . 6   Two herders , Tendai and Baraka , share a pasture . Each chooses a herd
    size without knowing the other ' s choice . Tendai ' s income is the first number .

                        Baraka
                  Small herd      Large herd
    Tendai
    Small herd    ( 16 ,15 )      ( 7 , 19)
    Large herd    (21 , 6 )       ( 9,8 )

    1 . Find the dominant strategy equilibrium .
    2 . Suggest 2 institutions that could improve on it .
  players: [Tendai, Baraka]
  strategies: [[Small herd, Large herd], [Small herd, Large herd]]
  payoffs: [[[16, 15], [7, 19]], [[21, 6], [9, 8]]]

- id: t24-sequential-table-of-paths
  family: table
  source: model-written
  known_gap: true
  text: |2
    Managerial Economics, Ch. 10, problem 14

    A studio announces its film's release date first. A rival distributor sees the announcement and then picks its own date. Box office profits ($ million):

    Studio's move   Rival's reply   Studio profit   Rival profit
    Summer          Summer               60              25
    Summer          Winter              140              55
    Winter          Summer               95              80
    Winter          Winter               40              15

    Draw the extensive form. Is there a first-mover advantage?
  players: [Studio, Rival|Rival distributor]
  tree:
    player: Studio
    moves:
      Summer: {player: Rival, moves: {Summer: [60, 25], Winter: [140, 55]}}
      Winter: {player: Rival, moves: {Summer: [95, 80], Winter: [40, 15]}}

- id: t24-blotto-tuple-labels
  family: table
  source: model-written
  text: |2
    Example 5 (a small Colonel Blotto game). Blotto has 3 regiments and Kije has 2, to be divided between two passes. A strategy "2-1" sends two regiments to the first pass and one to the second. The game is zero-sum, with these payoffs to Blotto:

                     Kije
               2-0    1-1    0-2
    Blotto 3-0   3      1      0
           2-1   1      2     -1
           1-2  -1      2      1
           0-3   0      1      3

    Use symmetry to find the value.
    II – 27
  players: [Blotto|Colonel Blotto, Kije]
  strategies: [["3-0", "2-1", "1-2", "0-3"], ["2-0", "1-1", "0-2"]]
  payoffs: [[3, 1, 0], [1, 2, -1], [-1, 2, 1], [0, 1, 3]]

- id: t24-google-form-emoji
  family: table
  source: model-written
  text: |2
    Period 3 Exit Ticket
    * Indicates required question
    Email *

    Maya and Jordan lost their phones at the fair and each has to guess where to meet. Points are (Maya, Jordan).

    Maya ⬇️ Jordan ➡️ | Ferris wheel | Food court
    Ferris wheel | 10, 6 | 2, 3
    Food court | 0, 1 | 5, 9

    How many pure Nash equilibria are there? *
    1 point
    ○ 0
    ○ 1
    ○ 2
    Never submit passwords through Google Forms.
  players: [Maya, Jordan]
  strategies: [[Ferris wheel, Food court], [Ferris wheel, Food court]]
  payoffs: [[[10, 6], [2, 3]], [[0, 1], [5, 9]]]

- id: t24-side-by-side-matrices
  family: table
  source: model-written
  text: |2
    Q4. A regulator (rows) and a bank (columns) move simultaneously. Their payoffs are given in two separate grids.

         Regulator's payoffs                  Bank's payoffs
                Prudent  Risky                      Prudent  Risky
    Examine        2       5            Examine        4      -6
    Warn           4      -1            Warn           5       3
    Ignore         6      -9            Ignore         6      12

    Find a Nash equilibrium. Is Warn ever a best response? [7 + 3]
  players: [Regulator, Bank]
  strategies: [[Examine, Warn, Ignore], [Prudent, Risky]]
  payoffs: [[[2, 4], [5, -6]], [[4, 5], [-1, 3]], [[6, 6], [-9, 12]]]

- id: t24-beamer-pause-colours
  family: table
  source: model-written
  text: |2
    \begin{frame}{Clicker question 3}
    Two countries choose whether to build a missile shield. \textcolor{red}{Arland} picks the row, \textcolor{blue}{Bexia} the column.
    \pause
    \begin{tabular}{r|cc}
     & \textcolor{blue}{Build} & \textcolor{blue}{Refrain} \\ \hline
    \textcolor{red}{Build} & \textcolor{red}{-4}, \textcolor{blue}{-5} & \textcolor{red}{2}, \textcolor{blue}{-9} \\
    \textcolor{red}{Refrain} & \textcolor{red}{-8}, \textcolor{blue}{1} & \textcolor{red}{5}, \textcolor{blue}{4} \\
    \end{tabular}
    \onslide<3->{Is this a prisoner's dilemma or a stag hunt?}
    \end{frame}
  players: [Arland, Bexia]
  strategies: [[Build, Refrain], [Build, Refrain]]
  payoffs: [[[-4, -5], [2, -9]], [[-8, 1], [5, 4]]]

- id: t24-data-table-then-payoffs
  family: table
  source: model-written
  text: |2
    Mini-case: Lakeside pharmacies

    Background (not needed for part a)
    Chain        Stores   Staff   Founded
    MediQuick      14      210     1998
    WellCare        9      155     2006

    Both chains are reviewing their opening hours and will decide in the same week, in secret. Consultants estimate these annual profits in $100,000s, MediQuick first:

                              WellCare
                        Daytime   Evening   All night
    MediQuick Daytime    24, 17    19, 21    18, 16
              Evening    28, 13    22, 15    20, 12
              All night  25, 12    21, 14    13, 7

    a) Solve by iterated dominance.
  players: [MediQuick, WellCare]
  strategies: [[Daytime, Evening, All night], [Daytime, Evening, All night]]
  payoffs: [[[24, 17], [19, 21], [18, 16]], [[28, 13], [22, 15], [20, 12]], [[25, 12], [21, 14], [13, 7]]]

- id: t24-common-payoff-drones
  family: table
  source: model-written
  known_gap: true
  text: |2
    Multi-agent RL, quiz 1, question 5

    Two warehouse robots play a fully cooperative game: both receive the same reward, shown in the table.

                     Robot 2
                   Lift   Push   Wait
    Robot 1  Lift   12    -20      0
             Push  -20      8      5
             Wait    0      3      4

    (a) List the pure Nash equilibria. (b) Why might independent Q-learners miss the best one?
  players: [Robot 1, Robot 2]
  strategies: [[Lift, Push, Wait], [Lift, Push, Wait]]
  payoffs: [[[12, 12], [-20, -20], [0, 0]], [[-20, -20], [8, 8], [5, 5]], [[0, 0], [3, 3], [4, 4]]]

- id: t24-months-in-jail-words
  family: table
  source: model-written
  text: |2
    Philosophy 114, discussion handout 9

    Two art forgers, Vera and Hugo, are held in separate cells, and each cares only about spending as little time in jail as possible.

    | | Hugo confesses | Hugo denies |
    |---|---|---|
    | Vera confesses | Vera: 30 months, Hugo: 36 months | Vera: goes free, Hugo: 60 months |
    | Vera denies | Vera: 54 months, Hugo: goes free | Vera: 8 months, Hugo: 8 months |

    Is it rational for Vera to confess? Reply in 1–2 paragraphs with reference to Hobbes.
  players: [Vera, Hugo]
  strategies: [[Confesses|Confess|Vera confesses, Denies|Deny|Vera denies], [Confesses|Confess|Hugo confesses, Denies|Deny|Hugo denies]]
  payoffs: [[[-30, -36], [0, -60]], [[-54, 0], [-8, -8]]]

- id: t24-refuse-order-stated-both-ways
  family: refuse
  source: model-written
  known_gap: true
  text: |2
    Seminar sheet 3. In each cell the first number is the Importer's payoff and the second is the Exporter's.

                         Exporter
                      Ship      Hold
    Importer  Prepay  7, 4     -5, 9
              Credit  10, -3    0, 1

    Note: in each cell the first number is the Exporter's payoff and the second is the Importer's.

    Find the Nash equilibrium.
  refuse: conflict|ambiguous
  note: The introduction and the note give opposite payoff orders.

- id: t24-numbered-strategies-with-key
  family: table
  source: model-written
  text: |2
    Problem 18. Two candidates for governor have one weekend left. Each picks one of these plans:
     1 = tour the coast
     2 = stay in the capital
     3 = hold a televised town hall
    The table shows the net votes (in thousands) won by Delgado from Whitmore.

                        Whitmore
    Strategy         1      2      3
    Delgado   1      4     -6      2
              2      7      1      3
              3     -2     -3      9

    Eliminate dominated strategies and find the saddle point.
  players: [Delgado, Whitmore]
  strategies: [["1|Tour the coast", "2|Stay in the capital", "3|Hold a televised town hall"], ["1|Tour the coast", "2|Stay in the capital", "3|Hold a televised town hall"]]
  payoffs: [[4, -6, 2], [7, 1, 3], [-2, -3, 9]]

- id: t24-pandoc-simple-table-museums
  family: table
  source: model-written
  text: |2
    ---
    title: "Problem set 5"
    date: 2025-03-18
    output: pdf_document
    ---

    ## 2. Late openings (20%)

    The Gallery (rows) and the Museum (columns) each choose one evening to open late. Payoffs are hundreds of extra visitors, Gallery first.

                  Wednesday   Thursday   Friday   Saturday
      ----------- ----------- ---------- -------- ----------
      Thursday    6, 3        2, 4       6, 8     6, 7
      Friday      9, 3        9, 5       4, 4     8, 7

      : Extra visitors per week

    Find **all** pure-strategy equilibria.
  players: [Gallery, Museum]
  strategies: [[Thursday, Friday], [Wednesday, Thursday, Friday, Saturday]]
  payoffs: [[[6, 3], [2, 4], [6, 8], [6, 7]], [[9, 3], [9, 5], [4, 4], [8, 7]]]

- id: t24-word-equation-linear
  family: table
  source: model-written
  text: |2
    Assignment 2 (copied out of Word, the equation went weird)

    Question 3: Firm X chooses a row and Firm Y a column in a zero-sum game. The pay-off matrix for Firm X is

    P=[■(8&-3&1@-2&6&4@0&5&-7)]

    Find the maximin and minimax values and say whether a saddle point exists. (6 marks)
  players: [Firm X|X, Firm Y|Y]
  strategies: [["*", "*", "*"], ["*", "*", "*"]]
  payoffs: [[8, -3, 1], [-2, 6, 4], [0, 5, -7]]

- id: t24-one-cell-per-line-three-by-two
  family: table
  source: model-written
  text: |2
    Check your understanding 11.3
    An airport and an airline plan next season independently. Each cell lists the airport's payoff and then the airline's.
    Airport / Airline
    Add routes
    Cut routes
    Raise fees
    14, -2
    6, 3
    Freeze fees
    11, 7
    4, 5
    Offer rebate
    9, 12
    -1, 6
    Which strategy is dominant for the airport? What will the airline do?
    Show Solution
    Previous: 11.2 Cartels    Next: 11.4 Repeated games
  players: [Airport, Airline]
  strategies: [[Raise fees, Freeze fees, Offer rebate], [Add routes, Cut routes]]
  payoffs: [[[14, -2], [6, 3]], [[11, 7], [4, 5]], [[9, 12], [-1, 6]]]

- id: t24-bracketed-second-payoff
  family: table
  source: model-written
  known_gap: true
  text: |2
    Law & Economics, supervision 3

    A manufacturer and a consumer choose their levels of care simultaneously. The manufacturer's payoff is shown first, with the consumer's payoff in square brackets.

                                  Consumer
                            Careful        Careless
    Manufacturer  Test      35 [18]        28 [22]
                  Skip      44 [-6]        15 [-25]

    (a) Is there an equilibrium in pure strategies?
    (b) How would strict liability change the table? See Shavell (1987), ch. 3.
  players: [Manufacturer, Consumer]
  strategies: [[Test, Skip], [Careful, Careless]]
  payoffs: [[[35, 18], [28, 22]], [[44, -6], [15, -25]]]

- id: t24-ampl-data-file
  family: table
  source: model-written
  known_gap: true
  text: |2
    OR 541 HW 9: below is the data file for a zero-sum game. P is the amount that the Keeper pays the Poacher, i.e. the Poacher's payoff. The Poacher picks from ROWS and the Keeper from COLS. Solve it by LP.

    data;
    set ROWS := Marsh Wood Moor ;
    set COLS := North South East West ;
    param P:   North  South  East  West :=
      Marsh     -6      4      3     1
      Wood       2     -5      4     2
      Moor       1      2     -8    -1 ;
    end;
  players: [Poacher, Keeper]
  strategies: [[Marsh, Wood, Moor], [North, South, East, West]]
  payoffs: [[-6, 4, 3, 1], [2, -5, 4, 2], [1, 2, -8, -1]]

- id: t24-reduced-normal-form-primes
  family: table
  source: model-written
  text: |2
    Ph.D. Qualifying Exam, Microeconomics, June 2017
    Answer 3 of the 4 questions.

    II.2 Consider the following strategic-form game, where player 1 chooses rows.

    1 \ 2      L         L′        R         R′
    U        5, 5      0, 6      −1, 2     3, 0
    U′       6, 0      2, 2      0, 1      1, −1
    D        2, −1     1, 0      4, 3      0, 2

    (a) Find all pure Nash equilibria.
    (b) Is there a correlated equilibrium giving each player more than 3?
  players: [Player 1|1, Player 2|2]
  strategies: [[U, "U′|U'", D], [L, "L′|L'", R, "R′|R'"]]
  payoffs: [[[5, 5], [0, 6], [-1, 2], [3, 0]], [[6, 0], [2, 2], [0, 1], [1, -1]], [[2, -1], [1, 0], [4, 3], [0, 2]]]

- id: t24-teacher-notes-profit-symbols
  family: table
  source: model-written
  known_gap: true
  text: |2
    TEACHER COPY – Lesson 22 (50 min)
    Materials: 15 sets of red/black cards

    Read aloud: "Two aircraft makers must each decide today whether to develop a hydrogen plane."

                                  Zephyr
                      Develop                  Shelve
    Condor  Develop   πC = -30, πZ = -45       πC = 120, πZ = 0
            Shelve    πC = 0, πZ = 100         πC = 10, πZ = 15

    πC is Condor's profit and πZ is Zephyr's, in $ millions.

    Ask: what are the equilibria? (Allow 5 min.)
    Extension: what if Zephyr's government offered it a subsidy of 50 to develop?
  players: [Condor, Zephyr]
  strategies: [[Develop, Shelve], [Develop, Shelve]]
  payoffs: [[[-30, -45], [120, 0]], [[0, 100], [10, 15]]]

- id: t24-sql-output-ad-auction
  family: table
  source: model-written
  text: |2
    Our capstone stores the simulated game in Postgres. The two bidders choose simultaneously and both maximise profit. Can you find the Nash equilibria?

    sim=# select * from payoff order by 1, 2;
     nova_bid | orbit_bid | nova_profit | orbit_profit
    ----------+-----------+-------------+--------------
     high     | high      |        -1.5 |         -2.0
     high     | low       |         6.0 |          1.0
     low      | high      |         1.5 |          5.5
     low      | low       |         4.0 |          3.5
    (4 rows)
  players: [Nova, Orbit]
  strategies: [[high, low], [high, low]]
  payoffs: [[[-1.5, -2.0], [6.0, 1.0]], [[1.5, 5.5], [4.0, 3.5]]]

- id: t24-long-case-four-by-five
  family: table
  source: model-written
  text: |2
    Section C – Case study (answer ALL parts)

    Since deregulation in 2016, Greyline and Swift have been the only coach operators between the capital and the coast, a 310 km route carrying about 1.2 million passengers a year. Timetables are lodged with the regulator in sealed envelopes on 1 October. Greyline has 4 possible departure slots and Swift has 5.

    Table C1: Annual profit, €0,000 (Greyline, Swift)

    | Greyline \ Swift | Dawn | Morning | Noon | Evening | Night |
    | --- | --- | --- | --- | --- | --- |
    | Dawn | 8, 7 | 15, 26 | 19, 18 | 21, 24 | 22, 9 |
    | Morning | 27, 12 | 13, 11 | 25, 14 | 31, 23 | 33, 10 |
    | Noon | 20, 16 | 16, 24 | 9, 8 | 17, 20 | 21, 7 |
    | Evening | 26, 17 | 25, 29 | 22, 15 | 12, 10 | 18, 5 |

    Source: invented for this examination.

    C1. Identify any strictly dominated strategies. (6 marks)
    C2. Find the pure Nash equilibria. (8 marks)
  players: [Greyline, Swift]
  strategies: [[Dawn, Morning, Noon, Evening], [Dawn, Morning, Noon, Evening, Night]]
  payoffs: [[[8, 7], [15, 26], [19, 18], [21, 24], [22, 9]], [[27, 12], [13, 11], [25, 14], [31, 23], [33, 10]], [[20, 16], [16, 24], [9, 8], [17, 20], [21, 7]], [[26, 17], [25, 29], [22, 15], [12, 10], [18, 5]]]
