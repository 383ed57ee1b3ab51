# Model-written, model-labelled.

- id: t15-ferry-fares-tabs
  family: table
  source: model-written
  text: |
    Two ferry lines set summer fares at the same time. Profits are in thousands of euros, Skerry's first.

    		Nordlys	
    		Full fare	Discount
    Skerry	Full fare	84, 77	31, 102
    	Discount	110, 26	52, 48

    Does either line have a dominant strategy?
  players: [Skerry, Nordlys]
  strategies: [[Full fare, Discount], [Full fare, Discount]]
  payoffs: [[[84, 77], [31, 102]], [[110, 26], [52, 48]]]

- id: t15-markdown-bold-backslash-corner
  family: table
  source: model-written
  text: |
    **Exercise 4.** Find all Nash equilibria in pure strategies.

    | Imani \ Joaquim | **Paint** | **Tile** | **Paper** |
    |:--|:-:|:-:|:-:|
    | **Oak** | (7, 2) | (1, 1) | (0, 4) |
    | **Pine** | (3, 3) | (5, 6) | (2, 0) |
  players: [Imani, Joaquim]
  strategies: [[Oak, Pine], [Paint, Tile, Paper]]
  payoffs: [[[7, 2], [1, 1], [0, 4]], [[3, 3], [5, 6], [2, 0]]]

- id: t15-or-paper-roman-four-by-five
  family: table
  source: model-written
  text: |
    Q.6 (a) Use the principle of dominance to solve the game whose pay-off matrix for player A is: [10 marks]
                      Player B
                   I   II  III  IV   V
              I    6   11   4    9   13
    Player A  II   8    7  10    5   12
              III  3    9   2    8    6
              IV   7    5   9    4   10
    (b) State any 2 limitations of game theory. [4 marks]
  players: [Player A|A, Player B|B]
  strategies: [[I, II, III, IV], [I, II, III, IV, V]]
  payoffs: [[6, 11, 4, 9, 13], [8, 7, 10, 5, 12], [3, 9, 2, 8, 6], [7, 5, 9, 4, 10]]

- id: t15-smugglers-years-in-jail
  family: table
  source: model-written
  text: |
    Renzo and Tibor are questioned in separate rooms. The table lists years in jail (Renzo's, Tibor's); each wants as few as possible.

                        Tibor
                     Talk      Keep quiet
    Renzo  Talk      7, 7      1, 12
           Keep quiet 12, 1    3, 3

    What will they do?
  players: [Renzo, Tibor]
  strategies: [[Talk, Keep quiet], [Talk, Keep quiet]]
  payoffs: [[[-7, -7], [-1, -12]], [[-12, -1], [-3, -3]]]

- id: t15-decimal-commas-semicolon-pairs
  family: table
  source: model-written
  text: |
    From my course in Graz (we write decimals with a comma). Profits in million euro, written (Alpina; Bergquell).

    Alpina / Bergquell    Glass         Plastic
    Glass                 (2,5; 1,8)    (0,9; 3,1)
    Plastic               (3,4; 0,6)    (1,2; 1,5)

    Determine the Nash equilibrium.
  players: [Alpina, Bergquell]
  strategies: [[Glass, Plastic], [Glass, Plastic]]
  payoffs: [[[2.5, 1.8], [0.9, 3.1]], [[3.4, 0.6], [1.2, 1.5]]]

- id: t15-latex-game-environment
  family: table
  source: model-written
  text: |
    Solve by iterated deletion of strictly dominated strategies.
    \begin{game}{3}{3}[Sender][Receiver]
          & $l$ & $c$ & $r$ \\
    $T$ & $4,9$ & $6,2$ & $1,5$ \\
    $M$ & $3,0$ & $8,7$ & $0,6$ \\
    $B$ & $2,8$ & $5,1$ & $-1,3$
    \end{game}
  players: [Sender, Receiver]
  strategies: [[T, M, B], [l, c, r]]
  payoffs: [[[4, 9], [6, 2], [1, 5]], [[3, 0], [8, 7], [0, 6]], [[2, 8], [5, 1], [-1, 3]]]

- id: t15-html-spans-two-cinemas
  family: table
  source: model-written
  text: |
    <p>Two cinemas choose a late show. Weekly profits are listed with the Regal's first.</p>
    <table border="1">
    <tr><td colspan="2" rowspan="2"></td><th colspan="2">Odyssey</th></tr>
    <tr><th>Horror</th><th>Comedy</th></tr>
    <tr><th rowspan="2">Regal</th><th>Horror</th><td>14,&nbsp;11</td><td>29,&nbsp;23</td></tr>
    <tr><th>Comedy</th><td>22,&nbsp;31</td><td>9,&nbsp;13</td></tr>
    </table>
    <p>How many pure equilibria are there?</p>
  players: [Regal, Odyssey]
  strategies: [[Horror, Comedy], [Horror, Comedy]]
  payoffs: [[[14, 11], [29, 23]], [[22, 31], [9, 13]]]

- id: t15-one-line-with-answer-choices
  family: table
  source: model-written
  text: |
    17. The payoff matrix shows daily profits of two food trucks; the first entry is Taco Loco's and the second is Wok Star's. Wok Star Campus Harbor Taco Loco Campus $320, $280 $610, $450 Harbor $470, $590 $240, $210 Which of the following is true? (A) Taco Loco has a dominant strategy (B) Wok Star earns $590 in every equilibrium (C) There are 2 pure equilibria (D) Both go to the harbor (E) None of these
  players: [Taco Loco, Wok Star]
  strategies: [[Campus, Harbor], [Campus, Harbor]]
  payoffs: [[[320, 280], [610, 450]], [[470, 590], [240, 210]]]

- id: t15-word-table-a-cell-a-line
  family: table
  source: model-written
  text: |
    Two departments decide whether to share their data. Payoffs are (Sales, Finance).
    Finance
    Share
    Withhold
    Sales
    Share
    9, 8
    2, 11
    Withhold
    12, 1
    4, 5
    Is the equilibrium Pareto efficient?
  players: [Sales, Finance]
  strategies: [[Share, Withhold], [Share, Withhold]]
  payoffs: [[[9, 8], [2, 11]], [[12, 1], [4, 5]]]

- id: t15-blank-cell-in-markdown
  family: table
  source: model-written
  text: |
    Find the equilibria of the game between Orla (rows) and Piet (columns).

    | | Walk | Cycle | Bus |
    |---|---|---|---|
    | Early | 5, 2 | 3, 7 | 1, 1 |
    | Late | 0, 6 | | 4, 8 |
  refuse: missing

- id: t15-margins-row-min-col-max
  family: table
  source: model-written
  text: |
    The entries are the seats gained by the Coast Party at the expense of the Hill Party.

                             Hill Party
                       Radio   Rallies   Leaflets   Row min
    Coast Party Radio     4      -2         6         -2
                Rallies   5       3         7          3
                Leaflets -1       1         9         -1
    Column max            5       3         9

    Confirm that maximin = minimax = 3.
  players: [Coast Party, Hill Party]
  strategies: [[Radio, Rallies, Leaflets], [Radio, Rallies, Leaflets]]
  payoffs: [[4, -2, 6], [5, 3, 7], [-1, 1, 9]]

- id: t15-caption-gives-column-players-gain
  family: table
  source: model-written
  text: |
    Table 3.2 Payoffs to Mireille (the column player) in her zero-sum game with Anselm (rows)

            M1    M2    M3
    A1       4    -7     2
    A2      -3     6     5

    Find each player's optimal strategy.
  players: [Mireille, Anselm]
  strategies: [[M1, M2, M3], [A1, A2]]
  payoffs: [[4, -3], [-7, 6], [2, 5]]
  note: The table shows the column player's payoff, so she is the row player of the label.

- id: t15-fractions-search-game
  family: table
  source: model-written
  text: |
    A patrol boat picks a channel to watch and a poacher picks a channel to use. Each entry is the probability of a catch, which the patrol wants high and the poacher wants low.

    Patrol \ Poacher   North   Middle   South
    North              3/4     1/5      0
    Middle             1/4     2/3      1/6
    South              0       1/3      5/6

    What is the value of the game?
  players: [Patrol|Patrol boat, Poacher]
  strategies: [[North, Middle, South], [North, Middle, South]]
  payoffs: [["3/4", "1/5", 0], ["1/4", "2/3", "1/6"], [0, "1/3", "5/6"]]

- id: t15-quoted-email-tutorial
  family: table
  source: model-written
  text: |
    Hi Dr Okafor,

    I still get two answers for this one from sheet 5. Could you check before Tuesday 14th?

    > Find all equilibria. The lender's payoff comes first.
    >
    >                     Borrower
    >                   Repay     Default
    > Lender   Lend     6, 5      -9, 11
    >          Refuse   0, 1      0, 0
    >

    Thanks,
    Wen (student no. 2204417)
  players: [Lender, Borrower]
  strategies: [[Lend, Refuse], [Repay, Default]]
  payoffs: [[[6, 5], [-9, 11]], [[0, 1], [0, 0]]]

- id: t15-chat-rows-with-timestamps
  family: table
  source: model-written
  text: |
    [21:04] kofi: anyone done q3? its zero sum, numbers are what the row guy wins
    [21:04] kofi: 8 -3 2
    [21:05] kofi: -5 6 1
    [21:05] kofi: 0 4 -7
    [21:07] lena: no saddle point right?
    [21:07] kofi: yeah so whats the mix
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*']]
  payoffs: [[8, -3, 2], [-5, 6, 1], [0, 4, -7]]

- id: t15-leader-chooses-plant-first
  family: table
  source: model-written
  text: |
    Profits (Vulcan, Titan), in $ millions:

                         Titan
                     Small     Large
    Vulcan  Small    18, 17    11, 22
            Large    24, 10    6, 5

    Vulcan builds its plant first. Titan sees Vulcan's choice and then picks its own size. Find the subgame perfect equilibrium.
  players: [Vulcan, Titan]
  tree:
    player: Vulcan
    moves:
      Small: {player: Titan, moves: {Small: [18, 17], Large: [11, 22]}}
      Large: {player: Titan, moves: {Small: [24, 10], Large: [6, 5]}}

- id: t15-csv-quoted-pairs
  family: table
  source: model-written
  text: |
    Exported from my sheet. Rows are the Publisher, columns the Bookshop, publisher's payoff first. Nash equilibria please.
    ,Window,Shelf,Skip
    Hardback,"13,9","8,6","-4,0"
    Paperback,"10,7","11,8","-2,0"
    Ebook,"5,-3","5,-1","6,0"
  players: [Publisher, Bookshop]
  strategies: [[Hardback, Paperback, Ebook], [Window, Shelf, Skip]]
  payoffs: [[[13, 9], [8, 6], [-4, 0]], [[10, 7], [11, 8], [-2, 0]], [[5, -3], [5, -1], [6, 0]]]

- id: t15-box-drawing-beekeepers
  family: table
  source: model-written
  known_gap: true
  text: |
    Beekeeper chooses a row, Orchard a column. Payoffs in that order.
    ┌───────────┬─────────┬──────────┐
    │           │ Spray   │ No spray │
    ├───────────┼─────────┼──────────┤
    │ Add hives │ −6, 14  │ 15, 12   │
    ├───────────┼─────────┼──────────┤
    │ Hold      │ 2, 9    │ 7, 5     │
    └───────────┴─────────┴──────────┘
    Solve the game.
  players: [Beekeeper, Orchard]
  strategies: [[Add hives, Hold], [Spray, No spray]]
  payoffs: [[[-6, 14], [15, 12]], [[2, 9], [7, 5]]]

- id: t15-matlab-semicolons
  family: table
  source: model-written
  text: |
    A = [12 -5 3 0; -2 9 -6 4; 1 1 7 -8];
    % zero-sum, the row player maximises
    what are the optimal mixed strategies and the value?
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[12, -5, 3, 0], [-2, 9, -6, 4], [1, 1, 7, -8]]

- id: t15-ragged-bare-matrix
  family: table
  source: model-written
  text: |
    Solve this two-person zero-sum game graphically:

    5  -1   8   2
    3   7  -4

    Give the value.
  refuse: missing

- id: t15-named-amounts-in-cells
  family: table
  source: model-written
  known_gap: true
  text: |
    Two gyms decide whether to open all night.

    | | PulseFit: 24 hours | PulseFit: Day only |
    |---|---|---|
    | IronWorks: 24 hours | IronWorks: £12,000; PulseFit: £9,500 | IronWorks: £21,000; PulseFit: £7,000 |
    | IronWorks: Day only | IronWorks: £8,500; PulseFit: £19,000 | IronWorks: £16,000; PulseFit: £14,500 |

    a) Identify each gym's dominant strategy. (2)
    b) How much would they gain in total by colluding? (3)
  players: [IronWorks, PulseFit]
  strategies: [[24 hours, Day only], [24 hours, Day only]]
  payoffs: [[[12000, 9500], [21000, 7000]], [[8500, 19000], [16000, 14500]]]

- id: t15-commute-minutes-less-is-better
  family: table
  source: model-written
  text: |
    Two lorry drivers pick a route at the same moment. Entries are travel times in minutes (Dana, Farid), and shorter is better.

    Dana \ Farid	Bridge	Tunnel	Ring road
    Bridge	55, 55	30, 35	30, 48
    Tunnel	35, 30	62, 62	35, 48
    Ring road	48, 30	48, 35	51, 51

    List the pure Nash equilibria.
  players: [Dana, Farid]
  strategies: [[Bridge, Tunnel, Ring road], [Bridge, Tunnel, Ring road]]
  payoffs: [[[-55, -55], [-30, -35], [-30, -48]], [[-35, -30], [-62, -62], [-35, -48]], [[-48, -30], [-48, -35], [-51, -51]]]

- id: t15-column-payoff-listed-first
  family: table
  source: model-written
  text: |
    Careful: in each cell the FIRST number belongs to the column player, Buyer, and the second to the row player, Seller.

                Inspect    Trust
    Honest      4, 7       9, 6
    Cheat       2, -5      -8, 13

    Find the mixed equilibrium.
  players: [Seller, Buyer]
  strategies: [[Honest, Cheat], [Inspect, Trust]]
  payoffs: [[[7, 4], [6, 9]], [[-5, 2], [13, -8]]]

- id: t15-penalty-percentages
  family: table
  source: model-written
  text: |
    Scoring percentages from 1,260 hockey penalty strokes. The striker wants to score and the keeper wants to stop her.

                     Keeper
                  Left   Stay   Right
    Striker Left   54%    88%    93%
            High   81%    37%    79%
            Right  95%    86%    61%

    How often should the striker aim high?
  players: [Striker, Keeper]
  strategies: [[Left, High, Right], [Left, Stay, Right]]
  payoffs: [[54, 88, 93], [81, 37, 79], [95, 86, 61]]

- id: t15-two-tables-one-for-each
  family: table
  source: model-written
  text: |
    Harvest game. Ngozi picks the row and Bram the column in both tables.

    Ngozi's payoffs
             Wheat  Barley  Oats
    Early      8      3      6
    Late       5      9      2

    Bram's payoffs
             Wheat  Barley  Oats
    Early      1      7      4
    Late      10      0     11

    Find every pure equilibrium.
  players: [Ngozi, Bram]
  strategies: [[Early, Late], [Wheat, Barley, Oats]]
  payoffs: [[[8, 1], [3, 7], [6, 4]], [[5, 10], [9, 0], [2, 11]]]

- id: t15-long-form-spreadsheet
  family: table
  source: model-written
  text: |
    Here is the game as my spreadsheet has it, one outcome per row. They choose simultaneously.

    Airline	Airport	Airline payoff	Airport payoff
    Add route	Cut fees	42	18
    Add route	Keep fees	-7	33
    Stand still	Cut fees	15	4
    Stand still	Keep fees	10	12

    What's the equilibrium?
  players: [Airline, Airport]
  strategies: [[Add route, Stand still], [Cut fees, Keep fees]]
  payoffs: [[[42, 18], [-7, 33]], [[15, 4], [10, 12]]]

- id: t15-booktabs-tariffs
  family: table
  source: model-written
  text: |
    \begin{table}[h]
    \centering
    \caption{Welfare gains (Norland, Sudmark)}
    \begin{tabular}{llccc}
    \toprule
     & & \multicolumn{3}{c}{Sudmark} \\ \cmidrule(lr){3-5}
     & & Free trade & Quota & Tariff \\ \midrule
    Norland & Free trade & $(20, 18)$ & $(9, 21)$ & $(4, 25)$ \\
     & Tariff & $(27, 3)$ & $(12, 6)$ & $(8, 7)$ \\
    \bottomrule
    \end{tabular}
    \end{table}
    Show that the game is dominance solvable.
  players: [Norland, Sudmark]
  strategies: [[Free trade, Tariff], [Free trade, Quota, Tariff]]
  payoffs: [[[20, 18], [9, 21], [4, 25]], [[27, 3], [12, 6], [8, 7]]]

- id: t15-prices-as-strategy-labels
  family: table
  source: model-written
  text: |
    Two car washes post a price each morning. Daily profit is shown as (Sparkle, Suds).

                            Suds
                     $8         $10        $12
    Sparkle  $8    90, 85     130, 70    160, 40
             $10   75, 125    140, 135   185, 95
             $12   45, 155    100, 180   170, 165

    Which price pairs are Nash equilibria?
  players: [Sparkle, Suds]
  strategies: [[$8|8, $10|10, $12|12], [$8|8, $10|10, $12|12]]
  payoffs: [[[90, 85], [130, 70], [160, 40]], [[75, 125], [140, 135], [185, 95]], [[45, 155], [100, 180], [170, 165]]]

- id: t15-pdf-page-break-inside
  family: table
  source: model-written
  text: |
    2. Kavya and Lorcan play a zero-sum game. The pay-off matrix for Kavya is shown.
    Lorcan plays 1 Lorcan plays 2 Lorcan plays 3
    Kavya plays 1 –4 6 1
    Kavya plays 2 3 –2 5
    Kavya plays 3 2 –5 4
    (a) Show that there is no stable solution. (3)
    (b) Reduce the game to a 2 × 3 game. (1)
    Page 4 of 12 Turn over
    (c) Find the best strategy for Kavya. (7)
    (Total 11 marks)
  players: [Kavya, Lorcan]
  strategies: [[1|Kavya plays 1|plays 1, 2|Kavya plays 2|plays 2, 3|Kavya plays 3|plays 3], [1|Lorcan plays 1|plays 1, 2|Lorcan plays 2|plays 2, 3|Lorcan plays 3|plays 3]]
  payoffs: [[-4, 6, 1], [3, -2, 5], [2, -5, 4]]

- id: t15-rainfall-table-no-game
  family: table
  source: model-written
  text: |
    Monthly rainfall in mm:

    Town       March   April   May
    Ashby       61      48      55
    Corwen      94      72      68
    Deal        40      37      44

    Which town had the highest mean rainfall, and what is the range for April?
  refuse: no-game

- id: t15-slash-separated-pairs
  family: table
  source: model-written
  text: |
    Flatmates game. Each cell is Yusuf's payoff / Greta's payoff.

                     Greta cleans    Greta relaxes
    Yusuf cleans        6 / 7           1 / 9
    Yusuf relaxes       10 / 2          -3 / -4

    Find the pure and mixed equilibria.
  players: [Yusuf, Greta]
  strategies: [[Cleans|Clean|Yusuf cleans, Relaxes|Relax|Yusuf relaxes], [Cleans|Clean|Greta cleans, Relaxes|Relax|Greta relaxes]]
  payoffs: [[[6, 7], [1, 9]], [[10, 2], [-3, -4]]]

- id: t15-ascii-grid-inspector
  family: table
  source: model-written
  text: |
    Payoffs: (Factory, Regulator)

                          Regulator
                    +---------+---------+
                    |  Audit  |  Ignore |
          +---------+---------+---------+
          | Comply  |  30, -2 |  30, 5  |
    Factory---------+---------+---------+
          | Dump    | -45, 8  |  50, -20|
          +---------+---------+---------+

    With what probability does the regulator audit in equilibrium?
  players: [Factory, Regulator]
  strategies: [[Comply, Dump], [Audit, Ignore]]
  payoffs: [[[30, -2], [30, 5]], [[-45, 8], [50, -20]]]

- id: t15-python-list-of-tuples
  family: table
  source: model-written
  known_gap: true
  text: |
    rows = ["Cache", "Fetch"]   # Client
    cols = ["Push", "Wait", "Drop"]   # Server
    payoffs = [[(3, 1), (6, 4), (2, 0)],
               [(7, 5), (1, 2), (-3, 3)]]
    Which cells are Nash equilibria?
  players: [Client, Server]
  strategies: [[Cache, Fetch], [Push, Wait, Drop]]
  payoffs: [[[3, 1], [6, 4], [2, 0]], [[7, 5], [1, 2], [-3, 3]]]

- id: t15-rupees-lakhs-union
  family: table
  source: model-written
  text: |
    A company and its union are negotiating. The table gives the extra wage bill (Rs. lakh) that the union wins from the company.

    Company strategies
    Union strategies C1 C2 C3 C4
    U1 22 16 13 34
    U2 27 14 9 11
    U3 38 5 12 7
    U4 -6 4 10 0

    Which strategy should each side adopt? What is the value of the game?
  players: [Union, Company]
  strategies: [[U1, U2, U3, U4], [C1, C2, C3, C4]]
  payoffs: [[22, 16, 13, 34], [27, 14, 9, 11], [38, 5, 12, 7], [-6, 4, 10, 0]]

- id: t15-row-pays-column
  family: table
  source: model-written
  text: |
    Each entry is the number of coins that Rufus (rows) pays to Celeste (columns). A negative entry means she pays him.

              Red   Green   Blue
    Square     3     -6      2
    Circle    -4      5      1

    How should Rufus play to lose as little as possible?
  players: [Rufus, Celeste]
  strategies: [[Square, Circle], [Red, Green, Blue]]
  payoffs: [[-3, 6, -2], [4, -5, -1]]
  note: The entries are losses of the row player.

- id: t15-best-responses-starred
  family: table
  source: model-written
  text: |
    I've starred the best responses. Did I get it right? Player 1 is rows, Player 2 is columns.

          W        X        Y        Z
    a   5*, 2    1, 6*    3, 0     2, 4
    b   4, 1     7*, 8*   0, 5     6*, 3
    c   2, 9*    3, 3     8*, 7    1, 2
  players: [Player 1, Player 2]
  strategies: [[a, b, c], [W, X, Y, Z]]
  payoffs: [[[5, 2], [1, 6], [3, 0], [2, 4]], [[4, 1], [7, 8], [0, 5], [6, 3]], [[2, 9], [3, 3], [8, 7], [1, 2]]]

- id: t15-column-player-moves-first
  family: table
  source: model-written
  text: |
    The Council (columns) announces its zoning first; the Developer (rows) observes this and then decides. Payoffs are (Developer, Council).

                Strict    Loose
    Flats       3, 8      12, 4
    Houses      5, 6      9, 7

    Use backward induction to predict the result.
  players: [Council, Developer]
  tree:
    player: Council
    moves:
      Strict: {player: Developer, moves: {Flats: [8, 3], Houses: [6, 5]}}
      Loose: {player: Developer, moves: {Flats: [4, 12], Houses: [7, 9]}}

- id: t15-wiki-table-source
  family: table
  source: model-written
  text: |
    {| class="wikitable"
    |+ Payoffs (Heron, Otter)
    ! Heron \ Otter !! Shallows !! Deep pool
    |-
    ! Reeds
    | 2, 3 || 8, 6
    |-
    ! Weir
    | 7, 9 || 4, 1
    |}
    What are the Nash equilibria of this foraging game?
  players: [Heron, Otter]
  strategies: [[Reeds, Weir], [Shallows, Deep pool]]
  payoffs: [[[2, 3], [8, 6]], [[7, 9], [4, 1]]]

- id: t15-accounting-brackets-losses
  family: table
  source: model-written
  text: |
    Annual profit of Helio in $000, from our finance sheet; figures in brackets are losses. Whatever Helio gains, Lumen loses.

    Helio \ Lumen	Rebate	Bundle	Hold
    Rebate	120	(45)	210
    Bundle	(80)	95	160
    Hold	(150)	(110)	0

    What mix should Helio use?
  players: [Helio, Lumen]
  strategies: [[Rebate, Bundle, Hold], [Rebate, Bundle, Hold]]
  payoffs: [[120, -45, 210], [-80, 95, 160], [-150, -110, 0]]

- id: t15-one-cell-lacks-second-number
  family: table
  source: model-written
  text: |
    Two studios pick release months. The game is not zero-sum; payoffs are (Aurora, Basalt).

                     Basalt
                   June      December
    Aurora June    15, 12    44, 38
           December 36       19, 17

    Find the equilibria.
  refuse: missing

- id: t15-pmatrix-with-fracs
  family: table
  source: model-written
  text: |
    Let the row player's payoff matrix in a zero-sum game be
    \[ A = \begin{pmatrix} \frac{1}{2} & -\frac{3}{4} & 2 \\ -1 & \frac{5}{3} & \tfrac{1}{4} \end{pmatrix}. \]
    Compute $\operatorname{val}(A)$.
  players: ['*', '*']
  strategies: [['*', '*'], ['*', '*', '*']]
  payoffs: [["1/2", "-3/4", 2], [-1, "5/3", "1/4"]]

- id: t15-split-columns-per-player
  family: table
  source: model-written
  text: |
    Each strategy of the Retailer has two sub-columns, one for each firm's profit.

    	Retailer: Promote		Retailer: Ignore	
    	Maker	Retailer	Maker	Retailer
    Maker: Premium	64	41	28	25
    Maker: Basic	47	19	39	30

    Find both pure equilibria.
  players: [Maker, Retailer]
  strategies: [[Premium, Basic], [Promote, Ignore]]
  payoffs: [[[64, 41], [28, 25]], [[47, 19], [39, 30]]]

- id: t15-yes-no-votes
  family: table
  source: model-written
  text: |
    Two councillors vote at once on a pay rise. Utilities are (Abara, Whitlock).

                    Whitlock
                   Yes      No
    Abara   Yes    3, 2     -4, 6
            No     7, -5    0, 0

    1. Is "No" dominant for Abara?
    2. Would your answer change if the 7 became a 1?
  players: [Abara, Whitlock]
  strategies: [["Yes", "No"], ["Yes", "No"]]
  payoffs: [[[3, 2], [-4, 6]], [[7, -5], [0, 0]]]

- id: t15-constant-sum-viewers
  family: table
  source: model-written
  known_gap: true
  text: |
    Two radio stations split a morning audience of 80 thousand. The table gives Wave FM's listeners in thousands; the rest tune in to City Talk.

                              City Talk
    Wave FM       News    Phone-in    Music    Sport
    News           36       44         52       47
    Music          49       41         33       58
    Quiz           30       38         45       29

    Is there a saddle point?
  players: [Wave FM, City Talk]
  strategies: [[News, Music, Quiz], [News, Phone-in, Music, Sport]]
  payoffs: [[36, 44, 52, 47], [49, 41, 33, 58], [30, 38, 45, 29]]

- id: t15-flattened-markdown
  family: table
  source: model-written
  text: |
    can u solve this | Pirate \ Merchant | Flee | Fight | Pay | |---|---|---|---| | Board | 2, -1 | -5, -3 | 8, -6 | | Shadow | 0, 1 | 1, -2 | 4, -4 | | Leave | 0, 3 | 0, 2 | 0, 0 | need all pure nash eq thx
  players: [Pirate, Merchant]
  strategies: [[Board, Shadow, Leave], [Flee, Fight, Pay]]
  payoffs: [[[2, -1], [-5, -3], [8, -6]], [[0, 1], [1, -2], [4, -4]], [[0, 3], [0, 2], [0, 0]]]

- id: t15-staggered-corners
  family: table
  source: model-written
  text: |
    In each cell the upper-right number is Osaka Steel's profit and the lower-left number is Busan Metal's.

                                Osaka Steel
                           Expand          Hold
                        |         14  |          9  |
                Expand  |  16         |  37         |
    Busan Metal         |-------------|-------------|
                        |         35  |         26  |
                Hold    |  11         |  28         |

    What is the Nash equilibrium?
  players: [Busan Metal, Osaka Steel]
  strategies: [[Expand, Hold], [Expand, Hold]]
  payoffs: [[[16, 14], [37, 9]], [[11, 35], [28, 26]]]

- id: t15-probabilities-in-margins
  family: table
  source: model-written
  text: |
    Zero-sum, payoffs to the Server. I added p and q myself.

                            Receiver
                        Forehand (q)   Backhand (1-q)
    Server  Wide (p)        0.42           0.77
            Centre (1-p)    0.69           0.51

    Solve for p and q.
  players: [Server, Receiver]
  strategies: [[Wide, Centre], [Forehand, Backhand]]
  payoffs: [[0.42, 0.77], [0.69, 0.51]]

- id: t15-r-console-output
  family: table
  source: model-written
  text: |
    > game
          guard_gate guard_dock guard_roof
    gate          -6          4          4
    dock           9         -3          9
    roof           2          2         -1
    > # rows = Thief, columns = Guard, entries = Thief's gain (zero-sum)
    How do I get the minimax solution?
  players: [Thief, Guard]
  strategies: [[gate, dock, roof], [guard_gate|gate, guard_dock|dock, guard_roof|roof]]
  payoffs: [[-6, 4, 4], [9, -3, 9], [2, 2, -1]]

- id: t15-bulleted-rows
  family: table
  source: model-written
  text: |
    Payoff table (Coach, Athlete). The Athlete's columns are Train, Rest, Compete.
    • Push: (8, 5), (-2, 3), (6, 7)
    • Ease off: (4, 6), (3, 4), (1, 2)
    • Stay away: (2, 1), (0, 5), (5, 0)
    The Coach picks the row. Which strategies survive iterated dominance?
  players: [Coach, Athlete]
  strategies: [[Push, Ease off, Stay away], [Train, Rest, Compete]]
  payoffs: [[[8, 5], [-2, 3], [6, 7]], [[4, 6], [3, 4], [1, 2]], [[2, 1], [0, 5], [5, 0]]]

- id: t15-figure-did-not-paste
  family: table
  source: model-written
  text: |
    Refer to Table 15-7. Two cement makers, Granor and Helix, each choose High output or Low output.

    [image: payoff_matrix_15_7.png]

    If they act independently, Granor's profit will be
    a. $20 million
    b. $35 million
    c. $48 million
    d. $60 million
  refuse: missing|no-game

- id: t15-header-flush-left-multiword
  family: table
  source: model-written
  text: |
    Payoffs to (Museum, Gallery):
    Gallery
    Free entry Paid entry
    Museum Free entry 12, 10 26, 7
    Paid entry 8, 23 19, 18
    Is this a prisoner's dilemma? Explain in 100 words.
  players: [Museum, Gallery]
  strategies: [[Free entry, Paid entry], [Free entry, Paid entry]]
  payoffs: [[[12, 10], [26, 7]], [[8, 23], [19, 18]]]

- id: t15-millions-suffix-negative-dollars
  family: table
  source: model-written
  text: |
    Two chipmakers decide whether to build a new fab (payoffs: Corex, Dynal).

    | Corex ↓ / Dynal → | Build | Don't build |
    | --- | --- | --- |
    | Build | -$40M, -$55M | $120M, $0M |
    | Don't build | $0M, $95M | $10M, $15M |

    Find the mixed-strategy equilibrium.
  players: [Corex, Dynal]
  strategies: [[Build, Don't build], [Build, Don't build]]
  payoffs: [[[-40, -55], [120, 0]], [[0, 95], [10, 15]]]

- id: t15-four-by-four-subscripts
  family: table
  source: model-written
  text: |
    Problem 2 (25 points). Consider the normal-form game below.
    Player 2
    t₁ t₂ t₃ t₄
    s₁ 1,8 3,6 9,0 2,2
    Player 1 s₂ 6,3 5,5 6,4 1,1
    s₃ 9,1 4,6 0,9 3,0
    s₄ 0,0 2,−3 1,1 11,−2
    (a) [10] Which strategies are rationalizable?
    (b) [15] Find the Nash equilibria.
  players: [Player 1, Player 2]
  strategies: [[s1|s₁, s2|s₂, s3|s₃, s4|s₄], [t1|t₁, t2|t₂, t3|t₃, t4|t₄]]
  payoffs: [[[1, 8], [3, 6], [9, 0], [2, 2]], [[6, 3], [5, 5], [6, 4], [1, 1]], [[9, 1], [4, 6], [0, 9], [3, 0]], [[0, 0], [2, -3], [1, 1], [11, -2]]]

- id: t15-decimal-comma-single-numbers
  family: table
  source: model-written
  text: |
    Zero-sum game from a Spanish-locale Excel file, so the comma is the decimal mark. Entries: points of market share won by Iberluz from Solgas.

    	Solgas		
    Iberluz	TV	Web	Mail
    TV	1,5	-0,75	2,25
    Web	-1,2	3,4	0,5

    Find the value.
  players: [Iberluz, Solgas]
  strategies: [[TV, Web], [TV, Web, Mail]]
  payoffs: [[1.5, -0.75, 2.25], [-1.2, 3.4, 0.5]]

- id: t15-ranks-one-is-best
  family: table
  source: model-written
  text: |
    Two neighbouring states rank the four outcomes, with 1 the best and 4 the worst. Each cell is (Arland's rank, Belmar's rank).

                        Belmar
                    Blockade   Negotiate
    Arland Blockade   4, 4       1, 3
           Negotiate  3, 1       2, 2

    Which outcomes are pure Nash equilibria?
  players: [Arland, Belmar]
  strategies: [[Blockade, Negotiate], [Blockade, Negotiate]]
  payoffs: [[[-4, -4], [-1, -3]], [[-3, -1], [-2, -2]]]
  note: Lower ranks are better, so they are negated.

- id: t15-unicode-big-brackets
  family: table
  source: model-written
  text: |
    Find the saddle point, if any, of the matrix game

    ⎡  7   −2    5   10 ⎤
    ⎢  6    4    8    5 ⎥
    ⎣ −3    1   12    0 ⎦

    A) row 1, column 1   B) row 2, column 2   C) row 3, column 3   D) none
  players: ['*', '*']
  strategies: [['*', '*', '*'], ['*', '*', '*', '*']]
  payoffs: [[7, -2, 5, 10], [6, 4, 8, 5], [-3, 1, 12, 0]]

- id: t15-quiz-page-chrome
  family: table
  source: model-written
  text: |
    Question 8
    Not yet answered
    Marked out of 2.00
    Flag question
    Two vineyards choose when to harvest. Payoffs are (Duval, Ferraz).
     	 	Ferraz
     	 	September	October
    Duval	September	(45, 40)	(70, 65)
    October	(60, 75)	(35, 30)
    Select one:
    a. (45, 40) is the only equilibrium
    b. (70, 65) and (60, 75) are both equilibria
    c. There is no equilibrium
    Time left 0:23:41
  players: [Duval, Ferraz]
  strategies: [[September, October], [September, October]]
  payoffs: [[[45, 40], [70, 65]], [[60, 75], [35, 30]]]

- id: t15-repair-costs-in-pounds
  family: table
  source: model-written
  text: |
    Two farms share a track. The table shows what each ends up paying for the year (Eastfield's cost, Westcombe's cost).

    Eastfield \ Westcombe | Repair | Patch | Do nothing
    Repair | £400, £400 | £650, £150 | £800, £0
    Do nothing | £0, £800 | £500, £700 | £950, £900

    Each farm minimises its own cost. Find the equilibria.
  players: [Eastfield, Westcombe]
  strategies: [[Repair, Do nothing], [Repair, Patch, Do nothing]]
  payoffs: [[[-400, -400], [-650, -150], [-800, 0]], [[0, -800], [-500, -700], [-950, -900]]]

- id: t15-json-nested
  family: table
  source: model-written
  text: |
    My app stores the game like this (outer key: Driver, inner key: Warden, values: [Driver, Warden]). What is its equilibrium?
    {
      "Pay":   {"Patrol": [-3, 1],  "Rest": [-3, 4]},
      "Dodge": {"Patrol": [-40, 9], "Rest": [0, -2]}
    }
  players: [Driver, Warden]
  strategies: [[Pay, Dodge], [Patrol, Rest]]
  payoffs: [[[-3, 1], [-3, 4]], [[-40, 9], [0, -2]]]

- id: t15-third-row-cut-off
  family: table
  source: model-written
  known_gap: true
  text: |
    Wanjiru has three strategies, W1, W2 and W3, and Xavier has three. Her winnings in this zero-sum game are:

          X1   X2   X3
    W1     2   -5    6
    W2     4    1   -3
    W3

    Find her optimal strategy.
  refuse: missing
