# Model-written, model-labelled.

- id: t16-bakeries-ap-style
  family: table
  source: model-written
  text: |
    Crumb & Co and Daily Loaf are the only bakeries in a village. Each can deliver or not deliver. The first entry in each cell is the weekly profit of Crumb & Co, the second that of Daily Loaf.

                                  Daily Loaf
                            Deliver          Not Deliver
    Crumb & Co  Deliver     $1,150, $980     $1,700, $720
                Not Deliver $860, $1,420     $1,350, $1,240

    (a) Does Daily Loaf have a dominant strategy?
    (b) Identify the Nash equilibrium.
    (c) Suppose the village later pays a $300 subsidy to any bakery that delivers. Redraw the matrix.
  players: [Crumb & Co, Daily Loaf]
  strategies: [[Deliver, Not Deliver], [Deliver, Not Deliver]]
  payoffs: [[[1150, 980], [1700, 720]], [[860, 1420], [1350, 1240]]]

- id: t16-one-number-a-line-three-by-three
  family: table
  source: model-written
  text: |
    Solve the zero-sum game (pay-off to Shop P).
    Shop Q
    Q1
    Q2
    Q3
    Shop P
    P1
    14
    -6
    9
    P2
    3
    11
    -2
    P3
    -8
    5
    17
  players: [Shop P|P, Shop Q|Q]
  strategies: [[P1, P2, P3], [Q1, Q2, Q3]]
  payoffs: [[14, -6, 9], [3, 11, -2], [-8, 5, 17]]

- id: t16-mathjax-array-forum
  family: table
  source: model-written
  text: |
    I'm revising for a resit and can't find the mixed equilibrium here:
    $$\begin{array}{c|c|c|} \text{Ines}\backslash\text{Jonas} & \text{Climb} & \text{Swim} \\ \hline \text{Climb} & 9,4 & 1,2 \\ \hline \text{Swim} & 0,0 & 3,8 \\ \hline \end{array}$$
    I tried $9q + 1(1-q) = 3(1-q)$ and got $q = 2/11$. Is that right?
  players: [Ines, Jonas]
  strategies: [[Climb, Swim], [Climb, Swim]]
  payoffs: [[[9, 4], [1, 2]], [[0, 0], [3, 8]]]

- id: t16-excel-with-grid-letters
  family: table
  source: model-written
  text: |
    Copied from Excel with the row numbers and column letters. Zero-sum, yards gained by the Offense against the Defense.
    	A	B	C	D
    1		Blitz	Zone	Man
    2	Run	7	4	2
    3	Screen	11	1	3
    4	Deep pass	-6	5	13
    The Offense picks the row. What's the best play mix?
  players: [Offense, Defense]
  strategies: [[Run, Screen, Deep pass], [Blitz, Zone, Man]]
  payoffs: [[7, 4, 2], [11, 1, 3], [-6, 5, 13]]

- id: t16-square-bracket-pairs
  family: table
  source: model-written
  text: |
    Host chooses the row and Guest the column; [x, y] gives x to Host and y to Guest.

              Wine      Flowers    Nothing
    Cook      [8, 6]    [7, 7]     [2, 9]
    Order in  [5, 3]    [6, 2]     [4, 5]

    Find the pure equilibria.
  players: [Host, Guest]
  strategies: [[Cook, Order in], [Wine, Flowers, Nothing]]
  payoffs: [[[8, 6], [7, 7], [2, 9]], [[5, 3], [6, 2], [4, 5]]]

- id: t16-sentences-in-cells-months
  family: table
  source: model-written
  text: |
    Table 9.4 The forgers' dilemma

    | | Maud confesses | Maud denies |
    |---|---|---|
    | Lucian confesses | Lucian gets 30 months in prison, Maud gets 30 months in prison | Lucian gets 4 months in prison, Maud gets 48 months in prison |
    | Lucian denies | Lucian gets 48 months in prison, Maud gets 4 months in prison | Lucian gets 10 months in prison, Maud gets 10 months in prison |

    What is each suspect's dominant strategy?
  players: [Lucian, Maud]
  strategies: [[Confesses|Confess, Denies|Deny], [Confesses|Confess, Denies|Deny]]
  payoffs: [[[-30, -30], [-4, -48]], [[-48, -4], [-10, -10]]]

- id: t16-wolfram-braces
  family: table
  source: model-written
  text: |
    value of the zero sum game {{4, -9, 6}, {-2, 8, -1}, {5, 0, -7}, {1, 3, 2}}
  players: ['*', '*']
  strategies: [['*', '*', '*', '*'], ['*', '*', '*']]
  payoffs: [[4, -9, 6], [-2, 8, -1], [5, 0, -7], [1, 3, 2]]

- id: t16-html-one-line-entities
  family: table
  source: model-written
  text: |
    <table><caption>Points won by Falcon from Badger (zero-sum)</caption><thead><tr><th>Falcon \ Badger</th><th>Dig</th><th>Hide</th><th>Run</th></tr></thead><tbody><tr><th>Dive</th><td>&minus;3</td><td>2</td><td>9</td></tr><tr><th>Circle</th><td>4</td><td>&minus;1</td><td>5</td></tr></tbody></table> Find optimal strategies for both.
  players: [Falcon, Badger]
  strategies: [[Dive, Circle], [Dig, Hide, Run]]
  payoffs: [[-3, 2, 9], [4, -1, 5]]

- id: t16-label-moves-first-three-replies
  family: table
  source: model-written
  text: |
    A record label offers a contract, and the band, having seen the offer, replies. Payoffs are (Label, Band).

    | Label \ Band | Sign | Haggle | Walk |
    |---|---|---|---|
    | Generous | 6, 9 | 4, 8 | 0, 3 |
    | Stingy | 11, 2 | 5, 4 | -1, 3 |

    Draw the game tree and find the rollback equilibrium.
  players: [Label|Record label, Band]
  tree:
    player: Label
    moves:
      Generous: {player: Band, moves: {Sign: [6, 9], Haggle: [4, 8], Walk: [0, 3]}}
      Stingy: {player: Band, moves: {Sign: [11, 2], Haggle: [5, 4], Walk: [-1, 3]}}

- id: t16-question-marks-in-a-cell
  family: table
  source: model-written
  text: |
    The scan was smudged in one place. Payoffs are (Miner, Pool).

              Honest     Skim
    Join      7, 6       2, 10
    Solo      ?, ?       4, 0

    What is the Nash equilibrium?
  refuse: missing

- id: t16-row-player-name-on-last-line
  family: table
  source: model-written
  text: |
    Profits in R$ thousand; the row firm's profit is on the left.
    Café Serra
    Organic Standard
    Organic 33, 29 51, 24
    Standard 27, 46 40, 38
    Café Vale
    Café Vale picks the row and Café Serra the column. Find the equilibrium.
  players: [Café Vale, Café Serra]
  strategies: [[Organic, Standard], [Organic, Standard]]
  payoffs: [[[33, 29], [51, 24]], [[27, 46], [40, 38]]]

- id: t16-two-by-five-graphical
  family: table
  source: model-written
  text: |
    5. Obtain the optimal strategies for both persons and the value of the zero-sum game by the graphical method. (Nov/Dec 2019, 13 marks)
    Player B
    B1 B2 B3 B4 B5
    Player A A1 -4 7 0 -2 9
    A2 10 -3 2 8 -6
  players: [Player A|A, Player B|B]
  strategies: [[A1, A2], [B1, B2, B3, B4, B5]]
  payoffs: [[-4, 7, 0, -2, 9], [10, -3, 2, 8, -6]]

- id: t16-org-mode-table
  family: table
  source: model-written
  text: |
    * Week 6: standards war
    Voltix is the row player, Ampera the column player.
    | | Plug A | Plug B | Adapter |
    |---------+--------+--------+---------|
    | Plug A | 15, 9 | 2, 3 | 12, 7 |
    | Plug B | 1, 1 | 10, 16 | 8, 11 |
    | Adapter | 11, 8 | 7, 13 | 6, 6 |
    ** TODO find the pure equilibria
  players: [Voltix, Ampera]
  strategies: [[Plug A, Plug B, Adapter], [Plug A, Plug B, Adapter]]
  payoffs: [[[15, 9], [2, 3], [12, 7]], [[1, 1], [10, 16], [8, 11]], [[11, 8], [7, 13], [6, 6]]]

- id: t16-defenders-loss-table
  family: table
  source: model-written
  text: |
    The table shows the Defender's losses (in hours of downtime). The Defender picks a row to keep them small; the Attacker picks a column and gains what the Defender loses.

                    Phishing   Malware   Flood
    Train staff        2         14        9
    Patch             12          3        8
    Buy capacity      13         15        1

    Find the Defender's optimal mix.
  players: [Defender, Attacker]
  strategies: [[Train staff, Patch, Buy capacity], [Phishing, Malware, Flood]]
  payoffs: [[-2, -14, -9], [-12, -3, -8], [-13, -15, -1]]

- id: t16-whatsapp-slashes-for-rows
  family: table
  source: model-written
  known_gap: true
  text: |
    hey quick one, me = rows (up/down), my brother = columns (left/right), my payoff first
    up: 5,1 | 0,3
    down: 2,6 | 4,2
    is there even an equilibrium?? 😅
  players: ['*', My brother|Brother]
  strategies: [[up, down], [left, right]]
  payoffs: [[[5, 1], [0, 3]], [[2, 6], [4, 2]]]

- id: t16-euro-suffix-space-thousands
  family: table
  source: model-written
  known_gap: true
  text: |
    Annual profits (Brasserie Nord ; Brasserie Sud)

    Brasserie Nord \ Brasserie Sud	Terrace	No terrace
    Terrace	42 000 € ; 38 000 €	67 500 € ; 21 000 €
    No terrace	25 000 € ; 61 500 €	50 000 € ; 46 000 €

    Is the outcome in dominant strategies efficient?
  players: [Brasserie Nord, Brasserie Sud]
  strategies: [[Terrace, No terrace], [Terrace, No terrace]]
  payoffs: [[[42000, 38000], [67500, 21000]], [[25000, 61500], [50000, 46000]]]

- id: t16-underlined-latex-cells
  family: table
  source: model-written
  text: |
    Best replies are underlined. Read off the equilibria.
    \begin{tabular}{cc|c|c|}
     & \multicolumn{1}{c}{} & \multicolumn{2}{c}{\textbf{Editor}} \\
     & \multicolumn{1}{c}{} & \multicolumn{1}{c}{Skim} & \multicolumn{1}{c}{Scrutinise} \\ \cline{3-4}
    \multirow{2}{*}{\textbf{Author}} & Rush & $\underline{10}, \underline{3}$ & $-4, 2$ \\ \cline{3-4}
     & Polish & $7, 5$ & $\underline{6}, \underline{8}$ \\ \cline{3-4}
    \end{tabular}
  players: [Author, Editor]
  strategies: [[Rush, Polish], [Skim, Scrutinise]]
  payoffs: [[[10, 3], [-4, 2]], [[7, 5], [6, 8]]]

- id: t16-symmetric-row-payoffs-only
  family: table
  source: model-written
  text: |
    The game is symmetric, and the table gives only the payoff to the row lizard; the column lizard's payoffs are the transpose.

              Orange   Blue   Yellow
    Orange      2       7       0
    Blue        1       4       6
    Yellow      5       3       3

    Find the symmetric Nash equilibrium.
  players: ['*', '*']
  strategies: [[Orange, Blue, Yellow], [Orange, Blue, Yellow]]
  payoffs: [[[2, 2], [7, 1], [0, 5]], [[1, 7], [4, 4], [6, 3]], [[5, 0], [3, 6], [3, 3]]]

- id: t16-plus-signs-and-caption-below
  family: table
  source: model-written
  text: |2
                         Admiral Voss
                      Strait    Open sea
    General Ito Air     +3        -2
                Sub     -1        +6
                Mines   +4        -5

    Figure 2.8. Ships sunk, net: payoffs to General Ito in a zero-sum game.

    Exercise 2.8.1. Solve the game in Figure 2.8.
  players: [General Ito|Ito, Admiral Voss|Voss]
  strategies: [[Air, Sub, Mines], [Strait, Open sea]]
  payoffs: [[3, -2], [-1, 6], [4, -5]]

- id: t16-invoice-table-no-game
  family: table
  source: model-written
  text: |
    Hi Marta, here's the order for the club's games night:

    | Item | Qty | Unit price | Total |
    |---|---|---|---|
    | Chess set | 4 | 18 | 72 |
    | Playing cards | 10 | 3 | 30 |
    | Dice | 6 | 2 | 12 |

    Can you check the sums and add 20% VAT?
  refuse: no-game

- id: t16-pairs-with-initials
  family: table
  source: model-written
  text: |
    Two petrol stations set prices. K = Kestrel's profit, M = Meridian's profit.

                             Meridian
                      High             Low
    Kestrel  High   K = 72, M = 66   K = 18, M = 91
             Low    K = 95, M = 22   K = 41, M = 37

    Where do they end up if they cannot collude?
  players: [Kestrel, Meridian]
  strategies: [[High, Low], [High, Low]]
  payoffs: [[[72, 66], [18, 91]], [[95, 22], [41, 37]]]

- id: t16-semicolon-csv-zero-sum
  family: table
  source: model-written
  text: |
    File duel.csv, gains of the Fencer (rows) against the Rival (columns), zero-sum:
    ;Parry;Retreat;Counter;Duck
    Lunge;-2;3;-4;5
    Feint;4;-1;2;0
    Flick;1;-3;6;-5
    Which strategies get positive weight?
  players: [Fencer, Rival]
  strategies: [[Lunge, Feint, Flick], [Parry, Retreat, Counter, Duck]]
  payoffs: [[-2, 3, -4, 5], [4, -1, 2, 0], [1, -3, 6, -5]]

- id: t16-flattened-three-by-three-parens
  family: table
  source: model-written
  text: |
    Consider the following simultaneous game between Tomoko (rows) and Ulrich (columns): Left Centre Right Top (6, 1) (2, 7) (0, 3) Middle (4, 4) (5, 5) (9, 2) Bottom (8, 0) (1, 6) (3, 10) (i) Is any strategy strictly dominated? (ii) Find all pure Nash equilibria. (iii) Is (5, 5) Pareto optimal?
  players: [Tomoko, Ulrich]
  strategies: [[Top, Middle, Bottom], [Left, Centre, Right]]
  payoffs: [[[6, 1], [2, 7], [0, 3]], [[4, 4], [5, 5], [9, 2]], [[8, 0], [1, 6], [3, 10]]]

- id: t16-moves-first-but-unseen
  family: table
  source: model-written
  text: |
    Halvard writes his choice on a card first and seals it in an envelope. Bettina then chooses without seeing it, so in effect they move simultaneously. Payoffs (Halvard, Bettina):

                     Bettina
                   Split   Grab
    Halvard Split  25, 25  0, 45
            Grab   45, 0   -5, -5

    Find the Nash equilibria of this matrix.
  players: [Halvard, Bettina]
  strategies: [[Split, Grab], [Split, Grab]]
  payoffs: [[[25, 25], [0, 45]], [[45, 0], [-5, -5]]]

- id: t16-two-numpy-arrays
  family: table
  source: model-written
  text: |
    import numpy as np
    A = np.array([[5, 0, 3], [2, 7, 1]])   # row player's payoffs
    B = np.array([[4, 6, -2], [8, 1, 9]])  # column player's payoffs
    What equilibria should I expect for the bimatrix game (A, B)?
  players: ['*', '*']
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [[[5, 4], [0, 6], [3, -2]], [[2, 8], [7, 1], [1, 9]]]

- id: t16-quantities-as-labels
  family: table
  source: model-written
  text: |
    Two quarries choose output of 20, 30 or 40 tonnes. Profits are (Flint, Slate).

    Flint \ Slate	20	30	40
    20	1000, 1000	800, 1200	600, 1200
    30	1200, 800	900, 900	600, 800
    40	1200, 600	800, 600	400, 400

    Find all the pure-strategy Nash equilibria.
  players: [Flint, Slate]
  strategies: [[20|20 tonnes, 30|30 tonnes, 40|40 tonnes], [20|20 tonnes, 30|30 tonnes, 40|40 tonnes]]
  payoffs: [[[1000, 1000], [800, 1200], [600, 1200]], [[1200, 800], [900, 900], [600, 800]], [[1200, 600], [800, 600], [400, 400]]]

- id: t16-vulgar-fractions
  family: table
  source: model-written
  text: |
    Expected winnings of Pia against Quentin in a simplified card game (zero-sum):

    Pia \ Quentin    Call     Fold
    Always bet       −½       1
    Bet if high      ¾        0
    Never bet        −¼       −¼

    How often should Quentin call?
  players: [Pia, Quentin]
  strategies: [[Always bet, Bet if high, Never bet], [Call, Fold]]
  payoffs: [["-1/2", 1], ["3/4", 0], ["-1/4", "-1/4"]]

- id: t16-word-blank-lines-between-cells
  family: table
  source: model-written
  text: |
    Activity 3. The first payoff is the School's and the second is the Caterer's.

    Caterer

    Fresh

    Frozen

    School

    Long contract

    (16, 12)

    (5, 15)

    Short contract

    (11, 4)

    (8, 7)

    Predict the outcome and justify it.
  players: [School, Caterer]
  strategies: [[Long contract, Short contract], [Fresh, Frozen]]
  payoffs: [[[16, 12], [5, 15]], [[11, 4], [8, 7]]]

- id: t16-rst-grid-two-line-cells
  family: table
  source: model-written
  text: |
    Profits of two ski resorts:

    +---------------+--------------+---------------+
    |               | Zirbe opens  | Zirbe waits   |
    +===============+==============+===============+
    | Arven opens   | Arven: -3    | Arven: 17     |
    |               | Zirbe: -5    | Zirbe: 2      |
    +---------------+--------------+---------------+
    | Arven waits   | Arven: 1     | Arven: 8      |
    |               | Zirbe: 14    | Zirbe: 6      |
    +---------------+--------------+---------------+

    Find all equilibria, including mixed ones.
  players: [Arven, Zirbe]
  strategies: [[Opens|Open, Waits|Wait], [Opens|Open, Waits|Wait]]
  payoffs: [[[-3, -5], [17, 2]], [[1, 14], [8, 6]]]

- id: t16-middle-row-one-short
  family: table
  source: model-written
  text: |
    Payoffs are (Union, Board). Find the Nash equilibria.
            Concede  Stall   Lock out
    Strike  9,2      3,1     -4,-3
    Go slow 6,4      2,5
    Accept  4,7      1,8     0,3
  refuse: missing

- id: t16-maximin-margins-markdown
  family: table
  source: model-written
  text: |
    Zero-sum; payoffs to Team Red.

    | Team Red \ Team Blue | b1 | b2 | b3 | b4 | **Row minimum** |
    |---|---|---|---|---|---|
    | r1 | 13 | 2 | 8 | -5 | -5 |
    | r2 | 9 | 6 | 7 | 11 | **6** ← maximin |
    | r3 | -1 | 4 | 15 | 3 | -1 |
    | **Column maximum** | 13 | **6** | 15 | 11 | |

    Why is the game strictly determined?
  players: [Team Red|Red, Team Blue|Blue]
  strategies: [[r1, r2, r3], [b1, b2, b3, b4]]
  payoffs: [[13, 2, 8, -5], [9, 6, 7, 11], [-1, 4, 15, 3]]

- id: t16-forwarded-mail-yen
  family: table
  source: model-written
  known_gap: true
  text: |
    From: Haruka Mori
    Sent: 3 March 2025 09:12
    To: Pricing team
    Subject: FW: bid scenarios

    All, profits in ¥ million, ours (Tsubame) first and Kamome's second. We pick the row.

                Bid high    Bid low
    Bid high    ¥88, ¥74    ¥0, ¥96
    Bid low     ¥105, ¥0    ¥36, ¥29

    What does game theory say we should do?

    Haruka | ext. 4410
  players: [Tsubame, Kamome]
  strategies: [[Bid high, Bid low], [Bid high, Bid low]]
  payoffs: [[[88, 74], [0, 96]], [[105, 0], [36, 29]]]

- id: t16-spaced-minus-signs-pdf
  family: table
  source: model-written
  text: |
    3 Rhiannon and Sanjay play a zero-sum game. The table shows Rhiannon’s pay-offs.
    Sanjay
    X Y Z
    Rhiannon P – 6 4 – 1
    Q 2 – 3 5
    R 0 7 – 8
    (i) Find the play-safe strategies. [3]
    (ii) Is the game stable? [1]
    © Practice Papers 2021
  players: [Rhiannon, Sanjay]
  strategies: [[P, Q, R], [X, Y, Z]]
  payoffs: [[-6, 4, -1], [2, -3, 5], [0, 7, -8]]

- id: t16-abbreviated-strategies
  family: table
  source: model-written
  text: |
    A Government chooses Austerity (A) or Stimulus (S), while the Central Bank chooses Tight (T), Neutral (N) or Easy (E). The Government's payoff is first.

          T       N       E
    A    1, 6    3, 7    5, 4
    S    2, 3    6, 2    8, 0

    Solve by iterated dominance.
  players: [Government, Central Bank]
  strategies: [[Austerity|A, Stimulus|S], [Tight|T, Neutral|N, Easy|E]]
  payoffs: [[[1, 6], [3, 7], [5, 4]], [[2, 3], [6, 2], [8, 0]]]

- id: t16-four-by-five-pairs-tabs
  family: table
  source: model-written
  text: |
    Find every pure-strategy equilibrium (Planner's payoff first).
    		Builder
    		V	W	X	Y	Z
    Planner	A	3,7	0,2	5,5	8,1	2,4
    	B	6,0	9,8	1,3	4,6	7,2
    	C	2,5	4,1	10,9	0,0	3,6
    	D	1,4	5,3	2,2	6,7	8,11
  players: [Planner, Builder]
  strategies: [[A, B, C, D], [V, W, X, Y, Z]]
  payoffs: [[[3, 7], [0, 2], [5, 5], [8, 1], [2, 4]], [[6, 0], [9, 8], [1, 3], [4, 6], [7, 2]], [[2, 5], [4, 1], [10, 9], [0, 0], [3, 6]], [[1, 4], [5, 3], [2, 2], [6, 7], [8, 11]]]

- id: t16-win-lose-draw-words
  family: table
  source: model-written
  known_gap: true
  text: |
    The table gives the result for Noor in a playground game against Eli; a win is worth 1, a draw 0 and a loss -1, and Eli gets the opposite.

    Noor \ Eli   Fire    Water   Sponge
    Fire         Draw    Lose    Win
    Water        Win     Draw    Lose
    Stone        Win     Lose    Lose

    Is the game fair?
  players: [Noor, Eli]
  strategies: [[Fire, Water, Stone], [Fire, Water, Sponge]]
  payoffs: [[0, -1, 1], [1, 0, -1], [1, -1, -1]]

- id: t16-bbcode-forum-table
  family: table
  source: model-written
  text: |
    Stuck on this one, payoffs are (Tank, Healer):
    [table]
    [tr][td]Tank \ Healer[/td][td]Follow[/td][td]Loot[/td][/tr]
    [tr][td]Charge[/td][td]12, 10[/td][td]-8, 6[/td][/tr]
    [tr][td]Wait[/td][td]3, 1[/td][td]4, 5[/td][/tr]
    [/table]
    Which equilibrium is risk dominant?
  players: [Tank, Healer]
  strategies: [[Charge, Wait], [Follow, Loot]]
  payoffs: [[[12, 10], [-8, 6]], [[3, 1], [4, 5]]]

- id: t16-later-part-asks-about-order
  family: table
  source: model-written
  text: |
    Two podcasts choose a release day simultaneously. Downloads in thousands are (Night Owl, Early Bird), and each wants more.

    | | Early Bird: Monday | Early Bird: Friday |
    |---|---|---|
    | Night Owl: Monday | 21, 19 | 48, 34 |
    | Night Owl: Friday | 37, 45 | 16, 14 |

    (a) Find the pure Nash equilibria.
    (b) Find the mixed equilibrium.
    (c) How would your answer change if Night Owl could choose first?
  players: [Night Owl, Early Bird]
  strategies: [[Monday, Friday], [Monday, Friday]]
  payoffs: [[[21, 19], [48, 34]], [[37, 45], [16, 14]]]

- id: t16-rows-spelled-out-inline
  family: table
  source: model-written
  text: |
    A 3 by 4 zero-sum game has payoff matrix with row 1: 6, -2, 0, 9; row 2: -5, 7, 3, 1; row 3: 2, 2, -4, 8. Entries are paid by the column player to the row player. Find the value.
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[6, -2, 0, 9], [-5, 7, 3, 1], [2, 2, -4, 8]]

- id: t16-same-outcome-listed-twice
  family: table
  source: model-written
  known_gap: true
  text: |
    Simultaneous game, from our shared sheet:

    Tenant	Owner	Tenant payoff	Owner payoff
    Stay	Raise	2	9
    Stay	Freeze	7	6
    Move	Raise	4	1
    Move	Freeze	3	0
    Stay	Raise	5	8

    Find the Nash equilibrium.
  refuse: conflict

- id: t16-pairs-split-by-spaces-in-pipes
  family: table
  source: model-written
  text: |
    Each box has two numbers: the left is the Cyclist's payoff, the right is the Motorist's.

                         Motorist
                    |  Yield   |   Go      |
    Cyclist  Yield  |  0    0  |  -1    3  |
             Go     |  4   -1  | -50  -12  |

    Find the three equilibria.
  players: [Cyclist, Motorist]
  strategies: [[Yield, Go], [Yield, Go]]
  payoffs: [[[0, 0], [-1, 3]], [[4, -1], [-50, -12]]]

- id: t16-bordermatrix
  family: table
  source: model-written
  text: |
    Maximiser Rosa and minimiser Colm play the matrix game
    $$\bordermatrix{ & c_1 & c_2 & c_3 \cr r_1 & 8 & -1 & 3 \cr r_2 & -6 & 5 & 2 \cr r_3 & 0 & 4 & -9 \cr}$$
    where Rosa picks the row. Write down her linear programme and solve it.
  players: [Rosa, Colm]
  strategies: [[r1|r_1, r2|r_2, r3|r_3], [c1|c_1, c2|c_2, c3|c_3]]
  payoffs: [[8, -1, 3], [-6, 5, 2], [0, 4, -9]]

- id: t16-wrapped-headers-pdf
  family: table
  source: model-written
  known_gap: true
  text: |
    Exhibit 4: Profits in $ billions (Zephyr Air, Boreal Jet)

                                 Boreal Jet
                           Charge for     Include
                              bags          bags
    Zephyr   Charge for     4.2, 3.9      2.1, 4.6
    Air      bags
             Include        5.0, 1.7      3.3, 2.8
             bags

    Does either airline have a dominant strategy?
  players: [Zephyr Air, Boreal Jet]
  strategies: [[Charge for bags, Include bags], [Charge for bags, Include bags]]
  payoffs: [[[4.2, 3.9], [2.1, 4.6]], [[5.0, 1.7], [3.3, 2.8]]]

- id: t16-payoffs-to-b-on-columns
  family: table
  source: model-written
  text: |
    The following matrix gives the payoff to Firm B. The game is zero-sum.

                     Firm B
                  B1    B2
    Firm A  A1    12    -4
            A2    -7     9
            A3     3     5

    Determine the optimal strategies and the value to Firm B.
  players: [Firm B|B, Firm A|A]
  strategies: [[B1, B2], [A1, A2, A3]]
  payoffs: [[12, -7, 3], [-4, 9, 5]]
  note: The table shows the column player's payoff, so the label is transposed.

- id: t16-flashcard-with-answer
  family: table
  source: model-written
  text: |
    Term 14 / 32
    Use the matrix. Payoffs are (Glow, Shine).
    Shine: Advertise | Shine: Don't advertise
    Glow: Advertise | 55, 50 | 90, 35
    Glow: Don't advertise | 30, 85 | 75, 70
    What is the Nash equilibrium?
    Click the card to flip
    Both advertise, earning 55 and 50.
  players: [Glow, Shine]
  strategies: [[Advertise, Don't advertise], [Advertise, Don't advertise]]
  payoffs: [[[55, 50], [90, 35]], [[30, 85], [75, 70]]]

- id: t16-leading-dot-batting-averages
  family: table
  source: model-written
  text: |
    Batting averages by guess and pitch. The Batter maximizes the average, the Pitcher minimizes it.

                              Pitcher
                       Fastball   Slider   Changeup
    Batter  Sit fast     .385      .190      .215
            Sit slow     .170      .310      .345

    What share of fastballs should be thrown?
  players: [Batter, Pitcher]
  strategies: [[Sit fast, Sit slow], [Fastball, Slider, Changeup]]
  payoffs: [[0.385, 0.19, 0.215], [0.17, 0.31, 0.345]]

- id: t16-costs-with-first-mover
  family: table
  source: model-written
  text: |
    Two towns must treat a shared lake. The table lists costs in € million (Upton's, Downham's); lower is better.

                       Downham
                     Treat    Skip
    Upton   Treat    4, 5     9, 2
            Skip     1, 8     12, 13

    Upton decides first, and Downham decides after observing Upton's choice. What happens?
  players: [Upton, Downham]
  tree:
    player: Upton
    moves:
      Treat: {player: Downham, moves: {Treat: [-4, -5], Skip: [-9, -2]}}
      Skip: {player: Downham, moves: {Treat: [-1, -8], Skip: [-12, -13]}}

- id: t16-reddit-no-outer-pipes
  family: table
  source: model-written
  text: |
    [Intro micro] Why isn't (Study, Study) the equilibrium?

    Amir \ Bea|Study|Slack|Drop out
    :--|:--|:--|:--
    **Study**|8,8|3,10|5,0
    **Slack**|10,3|4,4|1,0

    Edit: fixed the formatting. Amir's payoff is first.
  players: [Amir, Bea]
  strategies: [[Study, Slack], [Study, Slack, Drop out]]
  payoffs: [[[8, 8], [3, 10], [5, 0]], [[10, 3], [4, 4], [1, 0]]]

- id: t16-dutch-semicolon-decimals-no-brackets
  family: table
  source: model-written
  text: |
    Two supermarkets, profit in millions (decimal commas), Dekker ; Jansma.

                          Jansma
                     cut prices     keep prices
    Dekker cut prices   1,4 ; 1,1     3,8 ; -0,5
           keep prices  -0,2 ; 3,3    2,6 ; 2,4

    2p 12 Explain whether this is a prisoner's dilemma.
  players: [Dekker, Jansma]
  strategies: [[cut prices, keep prices], [cut prices, keep prices]]
  payoffs: [[[1.4, 1.1], [3.8, -0.5]], [[-0.2, 3.3], [2.6, 2.4]]]

- id: t16-empty-template
  family: table
  source: model-written
  text: |
    Complete the payoff matrix using the figures from last week's lecture, then find the equilibrium.

    | Nation A \ Nation B | Arm | Disarm |
    |---|---|---|
    | Arm | ____ , ____ | ____ , ____ |
    | Disarm | ____ , ____ | ____ , ____ |
  refuse: missing|no-game

- id: t16-sql-console-output
  family: table
  source: model-written
  text: |
    Entries are the Hider's payoff against the Seeker, zero-sum; the Seeker picks the column.

     hider  | attic | cellar | garden
    --------+-------+--------+--------
     attic  |    -5 |      2 |      2
     cellar |     3 |     -4 |      3
     garden |     1 |      1 |     -2
    (3 rows)

    Where should the Hider hide?
  players: [Hider, Seeker]
  strategies: [[attic, cellar, garden], [attic, cellar, garden]]
  payoffs: [[-5, 2, 2], [3, -4, 3], [1, 1, -2]]

- id: t16-unlabelled-bimatrix
  family: table
  source: model-written
  text: |
    find the nash equilibria

    (2,9) (7,4) (0,1)
    (5,3) (1,8) (6,6)
    (4,0) (3,2) (8,5)
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[[2, 9], [7, 4], [0, 1]], [[5, 3], [1, 8], [6, 6]], [[4, 0], [3, 2], [8, 5]]]

- id: t16-profit-and-loss-words
  family: table
  source: model-written
  text: |
    Two bus operators consider a night service.

    | | Metroline runs | Metroline stays out |
    |---|---|---|
    | Citibus runs | Citibus loses $6,000; Metroline loses $4,000 | Citibus earns $15,000; Metroline earns $0 |
    | Citibus stays out | Citibus earns $0; Metroline earns $13,000 | Citibus earns $0; Metroline earns $0 |

    Identify any Nash equilibria.
  players: [Citibus, Metroline]
  strategies: [[Runs|Run, Stays out|Stay out], [Runs|Run, Stays out|Stay out]]
  payoffs: [[[-6000, -4000], [15000, 0]], [[0, 13000], [0, 0]]]

- id: t16-ocr-one-line-four-by-three
  family: table
  source: model-written
  text: |
    SECTION C (2 x 15 = 30) 21. Reduce by dominance and solve the zero-sum game with pay-offs to Trader M: Trader N N1 N2 N3 Trader M M1 18 7 12 M2 9 16 11 M3 6 5 10 M4 8 14 4 22. Explain the steps of the Hungarian method. P.T.O.
  players: [Trader M|M, Trader N|N]
  strategies: [[M1, M2, M3, M4], [N1, N2, N3]]
  payoffs: [[18, 7, 12], [9, 16, 11], [6, 5, 10], [8, 14, 4]]

- id: t16-jira-double-pipes
  family: table
  source: model-written
  text: |
    h3. Release stand-off (payoffs: Backend, Frontend)
    ||Backend \ Frontend||Ship now||Wait a sprint||
    |Ship now|7, 6|-2, 1|
    |Wait a sprint|0, -3|4, 5|
    Which outcomes are stable?
  players: [Backend, Frontend]
  strategies: [[Ship now, Wait a sprint], [Ship now, Wait a sprint]]
  payoffs: [[[7, 6], [-2, 1]], [[0, -3], [4, 5]]]

- id: t16-columns-in-other-order
  family: table
  source: model-written
  text: |
    Note the order of the columns. Payoffs (Wolf, Lynx).

                    Lynx
                 Rabbit    Elk
    Wolf  Elk     0, 3     9, 8
          Rabbit  2, 2     4, 0

    True or false: (Elk, Elk) is the only Nash equilibrium.
  players: [Wolf, Lynx]
  strategies: [[Elk, Rabbit], [Rabbit, Elk]]
  payoffs: [[[0, 3], [9, 8]], [[2, 2], [4, 0]]]

- id: t16-vote-shares-pairs-percent
  family: table
  source: model-written
  text: |
    Vote shares (Delgado, Eriksen) by the region each candidate tours in the last week:

    Delgado \ Eriksen	North	Valley	Coast
    North	48%, 46%	52%, 43%	44%, 51%
    Valley	45%, 50%	49%, 47%	53%, 41%

    Each maximises their own share; the remainder goes to minor parties. Is there a pure equilibrium?
  players: [Delgado, Eriksen]
  strategies: [[North, Valley], [North, Valley, Coast]]
  payoffs: [[[48, 46], [52, 43], [44, 51]], [[45, 50], [49, 47], [53, 41]]]

- id: t16-greek-labels-angle-brackets
  family: table
  source: model-written
  text: |
    Exercise 1.12. In the strategic game below Agent 1 chooses the row and Agent 2 the column.

            γ          δ          ε
    α    ⟨3, −1⟩    ⟨0, 4⟩     ⟨6, 2⟩
    β    ⟨5, 7⟩     ⟨−2, 1⟩    ⟨1, 0⟩

    Determine the set of Nash equilibria.
  players: [Agent 1, Agent 2]
  strategies: [[α|alpha, β|beta], [γ|gamma, δ|delta, ε|epsilon]]
  payoffs: [[[3, -1], [0, 4], [6, 2]], [[5, 7], [-2, 1], [1, 0]]]

- id: t16-slide-with-arrows-and-k
  family: table
  source: model-written
  text: |
    Slide 22 – Streaming wars
    Payoffs = monthly profit (Flixo, Vidra)
    Vidra →   Originals   Licensed   Sport
    Flixo ↓
    Originals   $40k, $35k   $75k, $50k   $65k, $60k
    Licensed   $55k, $70k   $30k, $25k   $45k, $80k
    ➢ Who has a dominant strategy?
    ➢ What is the equilibrium?
  players: [Flixo, Vidra]
  strategies: [[Originals, Licensed], [Originals, Licensed, Sport]]
  payoffs: [[[40, 35], [75, 50], [65, 60]], [[55, 70], [30, 25], [45, 80]]]

- id: t16-flattened-with-eight-of-nine
  family: table
  source: model-written
  text: |
    Solve the 3 x 3 zero-sum game with payoffs to A: B1 B2 B3 A1 5 -2 7 A2 1 6 A3 -4 3 8 and state the value of the game.
  refuse: missing
