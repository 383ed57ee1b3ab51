# Model-written, model-labelled.

- id: t8-final-exam-two-breweries
  family: table
  source: model-written
  text: |2
    Name: ______________   Section: ____

    14) Hopyard and Maltings must each decide whether to sponsor the summer festival.

    Maltings
    Sponsor Not sponsor
    Hopyard
    Sponsor 25, 22 48, 14
    Not sponsor 17, 44 39, 36

    Payoffs are in thousands of dollars and Hopyard's is on the left. The Nash equilibrium payoffs are
    A) 25, 22. B) 48, 14. C) 17, 44. D) 39, 36.
  players: [Hopyard, Maltings]
  strategies:
  - [Sponsor, Not sponsor]
  - [Sponsor, Not sponsor]
  payoffs:
  - [[25, 22], [48, 14]]
  - [[17, 44], [39, 36]]

- id: t8-distance-learning-assignment
  family: table
  source: model-written
  text: |2
    ASSIGNMENT 2 (Block 4) Maximum marks: 100

    3. For the game with the following pay-off matrix, determine the optimum strategies and the value of the game:

                     P2
    P1          [ 12    5 ]
                [  4   10 ]
    (10)
  players: [P1, P2]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [12, 5]
  - [4, 10]

- id: t8-markdown-with-math-cells
  family: table
  source: model-written
  text: |2
    **Problem 3.** A start-up (rows) and an investor (columns) play

    | | $\text{Fund}$ | $\text{Pass}$ |
    |:-:|:-:|:-:|
    | $\text{Honest}$ | $(5,\ 4)$ | $(0,\ 0)$ |
    | $\text{Hype}$ | $(8,\ -6)$ | $(-1,\ 0)$ |

    1. Find every Nash equilibrium.
    2. Is any strategy weakly dominated?
  players: [Start-up|Startup, Investor]
  strategies:
  - [Honest, Hype]
  - [Fund, Pass]
  payoffs:
  - [[5, 4], [0, 0]]
  - [[8, -6], [-1, 0]]

- id: t8-sheet-with-row-numbers-and-letters
  family: table
  source: model-written
  text: |2
    Pasted straight from the spreadsheet, including the grid letters. Zero sum, payoff to Lynx.

    	A	B	C	D
    1	Lynx \ Otter	Attack	Defend	Feint
    2	Attack	1	-4	6
    3	Defend	3	0	-2

    What should Lynx do?
  players: [Lynx, Otter]
  strategies:
  - [Attack, Defend]
  - [Attack, Defend, Feint]
  payoffs:
  - [1, -4, 6]
  - [3, 0, -2]

- id: t8-flat-search-snippet-countries
  family: table
  source: model-written
  text: |2
    Question: The table shows the payoffs to two oil exporters, in billions of dollars (Eastria, Westria). Westria Keep quota Break quota Eastria Keep quota (90, 70) (55, 85) Break quota (105, 40) (65, 50) a. What is Eastria's dominant strategy? b. What is Westria's? c. What is the Nash equilibrium? d. What outcome is best for the two together?
  players: [Eastria, Westria]
  strategies:
  - [Keep quota, Break quota]
  - [Keep quota, Break quota]
  payoffs:
  - [[90, 70], [55, 85]]
  - [[105, 40], [65, 50]]

- id: t8-cell-a-line-latex-values
  family: table
  source: model-written
  text: |2
    The payoff matrix for Corin in a zero-sum game is given.
    Dagny
    Strategy
    \(D_1\)
    \(D_2\)
    \(D_3\)
    Corin
    \(C_1\)
    \(-3\)
    \(6\)
    \(2\)
    \(C_2\)
    \(4\)
    \(-5\)
    \(1\)
    Find the value of the game.
    [6 marks]
  players: [Corin, Dagny]
  strategies:
  - [C1, C2]
  - [D1, D2, D3]
  payoffs:
  - [-3, 6, 2]
  - [4, -5, 1]

- id: t8-margins-in-latex
  family: table
  source: model-written
  text: |2
    \begin{tabular}{c|cccc|c}
     & $y_1$ & $y_2$ & $y_3$ & $y_4$ & min \\ \hline
    $x_1$ & 9 & -3 & 8 & 4 & -3 \\
    $x_2$ & 6 & 5 & 7 & 10 & 5 \\
    $x_3$ & -2 & 4 & -8 & 6 & -8 \\ \hline
    max & 9 & 5 & 8 & 10 &
    \end{tabular}

    Explain why neither player in this zero-sum game can gain by leaving $(x_2,y_2)$.
  players: ['*', '*']
  strategies:
  - [x1, x2, x3]
  - [y1, y2, y3, y4]
  payoffs:
  - [9, -3, 8, 4]
  - [6, 5, 7, 10]
  - [-2, 4, -8, 6]

- id: t8-sentences-in-cells-jail
  family: table
  source: model-written
  text: |2
    | | Rocco confesses | Rocco stays silent |
    |---|---|---|
    | Pilar confesses | Pilar gets 8 years, Rocco gets 8 years | Pilar goes free, Rocco gets 15 years |
    | Pilar stays silent | Pilar gets 15 years, Rocco goes free | Pilar gets 2 years, Rocco gets 2 years |

    The table shows the prison terms facing two burglars. What is Pilar's dominant strategy?
  players: [Pilar, Rocco]
  strategies:
  - [Confesses|Confess|Pilar confesses, Stays silent|Stay silent|Silent|Pilar stays silent]
  - [Confesses|Confess|Rocco confesses, Stays silent|Stay silent|Silent|Rocco stays silent]
  payoffs:
  - [[-8, -8], [0, -15]]
  - [[-15, 0], [-2, -2]]

- id: t8-one-cell-has-single-number
  family: refuse
  source: model-written
  text: |2
    Two clinics choose opening hours. Profits are (Elm Clinic, Oak Clinic).

                  Oak Clinic
    Elm Clinic    Early     Late
    Early         12, 10    20, 17
    Late          19        9, 8

    Find the equilibria.
  refuse: missing
  note: Late, Early has one payoff of two.

- id: t8-numpy-array-repr
  family: table
  source: model-written
  text: |2
    array([[ 1, -2,  3,  0],
           [-1,  4, -3,  2],
           [ 2,  0,  1, -5]])

    Need the minimax solution for this matrix game (rows maximize). I ran fictitious play for 10000 iterations and it's still wobbling.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [1, -2, 3, 0]
  - [-1, 4, -3, 2]
  - [2, 0, 1, -5]

- id: t8-biology-two-birds
  family: table
  source: model-written
  known_gap: true
  text: |2
    BIO 340 worksheet. Two parent birds each decide whether to care for the brood or desert. Expected surviving offspring (male, female):

                      Female
                      Care        Desert
    Male   Care      3.0, 3.0    1.8, 2.4
           Desert    3.6, 1.8    0.9, 0.6

    Which pattern of parental care is stable?
  players: [Male, Female]
  strategies:
  - [Care, Desert]
  - [Care, Desert]
  payoffs:
  - [[3, 3], [1.8, 2.4]]
  - [[3.6, 1.8], [0.9, 0.6]]

- id: t8-stackelberg-three-outputs
  family: table
  source: model-written
  text: |2
    Alpha Steel is the leader and commits to its output before Beta Steel, which observes it and responds. Profits (Alpha Steel, Beta Steel):

    Alpha Steel \ Beta Steel | Small | Medium | Large
    Small | 18, 18 | 15, 20 | 9, 17
    Medium | 20, 15 | 16, 16 | 8, 12
    Large | 19, 9 | 12, 8 | 0, 0

    What does each produce in the subgame perfect equilibrium?
  players: [Alpha Steel|Alpha, Beta Steel|Beta]
  tree:
    player: Alpha Steel
    moves:
      Small:
        player: Beta Steel
        moves:
          Small: [18, 18]
          Medium: [15, 20]
          Large: [9, 17]
      Medium:
        player: Beta Steel
        moves:
          Small: [20, 15]
          Medium: [16, 16]
          Large: [8, 12]
      Large:
        player: Beta Steel
        moves:
          Small: [19, 9]
          Medium: [12, 8]
          Large: [0, 0]

- id: t8-scanned-mixed-minus-styles
  family: table
  source: model-written
  text: |2
    6. The table gives the pay-offs to Hamid in a zero-sum game with Greer.

    Greer plays X Greer plays Y Greer plays Z
    Hamid plays P 2 –5 3
    Hamid plays Q - 1 4 −6
    Hamid plays R 0 1 -2

    (a) Identify the play-safe strategies for each player.
    (3)
    (b) State, with a reason, whether the game has a stable solution.
    (1)
    DO NOT WRITE IN THIS AREA
  players: [Hamid, Greer]
  strategies:
  - [P|Hamid plays P, Q|Hamid plays Q, R|Hamid plays R]
  - [X|Greer plays X, Y|Greer plays Y, Z|Greer plays Z]
  payoffs:
  - [2, -5, 3]
  - [-1, 4, -6]
  - [0, 1, -2]

- id: t8-html-unclosed-tags
  family: table
  source: model-written
  text: |2
    <h3>Homework 4</h3>
    Row is the Landowner, column is the Developer.
    <TABLE BORDER=2>
    <TR><TD> <TD>Offer high <TD>Offer low
    <TR><TD>Sell <TD>9,3 <TD>4,8
    <TR><TD>Hold out <TD>11,-1 <TD>2,0
    </TABLE>
    <OL><LI>Any dominant strategies?<LI>Find the equilibrium.</OL>
  players: [Landowner, Developer]
  strategies:
  - [Sell, Hold out]
  - [Offer high, Offer low]
  payoffs:
  - [[9, 3], [4, 8]]
  - [[11, -1], [2, 0]]

- id: t8-single-letter-players-corner
  family: table
  source: model-written
  text: |2
    R\C  a   b   c   d
    i    3  -1   0   5
    ii   2   4   1   3
    iii -2   6  -3   0

    saddle pt?
  players: [R, C]
  strategies:
  - [i, ii, iii]
  - [a, b, c, d]
  payoffs:
  - [3, -1, 0, 5]
  - [2, 4, 1, 3]
  - [-2, 6, -3, 0]

- id: t8-law-and-econ-care
  family: table
  source: model-written
  text: |2
    Figure 2-4 shows the game between a motorist and a cyclist under a regime of no liability.

    Motorist
    No Care Due Care
    Cyclist
    No Care -$120, $0 -$120, -$15
    Due Care -$135, $0 -$25, -$15
    Payoffs: Cyclist, Motorist

    Solve by iterated dominance. Then consider how strict liability would alter the figure.
  players: [Cyclist, Motorist]
  strategies:
  - [No Care, Due Care]
  - [No Care, Due Care]
  payoffs:
  - [[-120, 0], [-120, -15]]
  - [[-135, 0], [-25, -15]]

- id: t8-nicematrix-source
  family: table
  source: model-written
  text: |2
    Alice chooses a row and Bob a column; Bob then pays Alice the entry. They choose at the same time.
    \[
    \begin{pNiceMatrix}[first-row,first-col]
     & B_1 & B_2 & B_3 \\
    A_1 & 0 & \phantom{-}2 & -4 \\
    A_2 & -3 & \phantom{-}1 & \phantom{-}5
    \end{pNiceMatrix}
    \]
    Determine an optimal mixed strategy for Alice.
  players: [Alice, Bob]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [0, 2, -4]
  - [-3, 1, 5]

- id: t8-whatsapp-forward
  family: table
  source: model-written
  text: |2
    [21:14] Imran: q4 from the mock, anyone?
    [21:14] Imran: Firm A rows, Firm B cols
    High Low
    High 50,45 10,70
    Low 75,5 20,15
    [21:15] Imran: asks for nash eq + if its pareto optimal
    [21:22] Josie: i got low low but not sure
  players: [Firm A|A, Firm B|B]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [[50, 45], [10, 70]]
  - [[75, 5], [20, 15]]

- id: t8-three-countries-pipes
  family: table
  source: model-written
  text: |2
    Three countries decide at once whether to Abate or Emit. Country 1 chooses rows, Country 2 columns, Country 3 the table.

    **Country 3: Abate**

    | | Abate | Emit |
    |---|---|---|
    | Abate | 4, 4, 4 | 1, 6, 1 |
    | Emit | 6, 1, 1 | 3, 3, -2 |

    **Country 3: Emit**

    | | Abate | Emit |
    |---|---|---|
    | Abate | 1, 1, 6 | -2, 3, 3 |
    | Emit | 3, -2, 3 | 0, 0, 0 |

    Find the Nash equilibrium and compare it with the social optimum.
  players: [Country 1, Country 2, Country 3]
  tree:
    player: Country 1
    moves:
      Abate:
        player: Country 2
        infoset: second
        moves:
          Abate:
            player: Country 3
            infoset: third
            moves:
              Abate: [4, 4, 4]
              Emit: [1, 1, 6]
          Emit:
            player: Country 3
            infoset: third
            moves:
              Abate: [1, 6, 1]
              Emit: [-2, 3, 3]
      Emit:
        player: Country 2
        infoset: second
        moves:
          Abate:
            player: Country 3
            infoset: third
            moves:
              Abate: [6, 1, 1]
              Emit: [3, -2, 3]
          Emit:
            player: Country 3
            infoset: third
            moves:
              Abate: [3, 3, -2]
              Emit: [0, 0, 0]

- id: t8-third-players-table-absent
  family: refuse
  source: model-written
  text: |2
    Three players each choose In or Out: player 1 the row, player 2 the column, player 3 the matrix.

    Player 3: In
            In        Out
    In    2,2,2     5,0,5
    Out   0,5,5     0,0,9

    Player 3: Out
    (see next page)

    Find all pure equilibria.
  refuse: missing
  note: The second table is absent.

- id: t8-sub-game-method
  family: table
  source: model-written
  text: |2
    Solve the following 4×2 game by the method of sub-games.

    | Player Y | | |
    | Player X | y1 | y2 |
    | x1 | -7 | 6 |
    | x2 | 7 | -4 |
    | x3 | -4 | -2 |
    | x4 | 8 | -6 |

    [Nov/Dec 2019, 13 marks]
  players: [Player X|X, Player Y|Y]
  strategies:
  - [x1, x2, x3, x4]
  - [y1, y2]
  payoffs:
  - [-7, 6]
  - [7, -4]
  - [-4, -2]
  - [8, -6]

- id: t8-tabs-lost-corner
  family: table
  source: model-written
  text: |2
    Streaming services Pixel (rows) and Quasar (columns) choose a flagship genre. New subscribers in millions:
    Drama	Comedy	Sport
    Drama	2, 2	6, 4	5, 7
    Comedy	4, 6	1, 1	3, 8
    Sport	7, 5	8, 3	2, 3
    Find the pure-strategy equilibria, if any.
  players: [Pixel, Quasar]
  strategies:
  - [Drama, Comedy, Sport]
  - [Drama, Comedy, Sport]
  payoffs:
  - [[2, 2], [6, 4], [5, 7]]
  - [[4, 6], [1, 1], [3, 8]]
  - [[7, 5], [8, 3], [2, 3]]

- id: t8-mixed-numbers-and-vulgar-fractions
  family: table
  source: model-written
  text: |2
    Chess match, expected points for White (Black gets the remainder of the 1 point):

                Sicilian   French   Caro
    Sharp line     ¾         ¼       ½
    Quiet line     ⅓         ⅔       ½

    White picks the row. What is White's best mix?
  players: [White, Black]
  strategies:
  - [Sharp line, Quiet line]
  - [Sicilian, French, Caro]
  payoffs:
  - [3/4, 1/4, 1/2]
  - [1/3, 2/3, 1/2]

- id: t8-students-answer-included
  family: table
  source: model-written
  text: |2
    Is my answer right?

    Question:
                     Contractor
                     Careful   Rushed
    Client  Monitor   5, 3      2, -2
            Rely      7, 3     -4, 6

    My answer: 3 = -2p + 6(1-p) so p = 3/8, and 5q + 2(1-q) = 7q - 4(1-q) so q = 3/4. The marker gave me 6/10.
  players: [Client, Contractor]
  strategies:
  - [Monitor, Rely]
  - [Careful, Rushed]
  payoffs:
  - [[5, 3], [2, -2]]
  - [[7, 3], [-4, 6]]

- id: t8-flat-with-negative-run
  family: table
  source: model-written
  text: |2
    Reduce the following game by dominance and find its value: Player B B1 B2 B3 Player A A1 - 2 - 5 3 A2 4 - 1 6 A3 1 2 - 3
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [-2, -5, 3]
  - [4, -1, 6]
  - [1, 2, -3]

- id: t8-psql-style-output
  family: table
  source: model-written
  text: |2
     retailer \ maker | discount | list_price
    ------------------+----------+------------
     promote          | 34, 21   | 18, 30
     ignore           | 26, 9    | 22, 16
    (2 rows)

    These are margins for (retailer, maker). What's the equilibrium and is there a cell both would prefer?
  players: [retailer, maker]
  strategies:
  - [promote, ignore]
  - [discount, list_price|list price]
  payoffs:
  - [[34, 21], [18, 30]]
  - [[26, 9], [22, 16]]

- id: t8-goals-conceded-by-rows
  family: table
  source: model-written
  text: |2
    The table shows the goals per match that Rovers expect to concede to Athletic. Rovers want as few as possible and Athletic as many.

    	Athletic: Wings	Athletic: Middle
    Rovers: Back four	1.6	0.7
    Rovers: Back five	0.5	1.3

    How should Rovers mix their formations?
  players: [Rovers, Athletic]
  strategies:
  - [Back four, Back five]
  - [Wings, Middle]
  payoffs:
  - [-1.6, -0.7]
  - [-0.5, -1.3]
  note: Goals conceded are a loss to the row player.

- id: t8-angle-bracket-pairs
  family: table
  source: model-written
  text: |2
    Consider the strategic game G = ⟨N, (A_i), (u_i)⟩ with N = {1, 2} given by

            α        β        γ
      a   ⟨3,1⟩   ⟨0,4⟩   ⟨2,2⟩
      b   ⟨1,5⟩   ⟨6,0⟩   ⟨2,1⟩

    Show that γ is never a best response.
  players: [1|Player 1, 2|Player 2]
  strategies:
  - [a, b]
  - [α|alpha, β|beta, γ|gamma]
  payoffs:
  - [[3, 1], [0, 4], [2, 2]]
  - [[1, 5], [6, 0], [2, 1]]

- id: t8-two-step-reduction-arrows
  family: table
  source: model-written
  text: |2
    Can someone explain these steps from the solutions? Zero-sum, A is the maximiser.

         B1 B2 B3 B4
    A1    5  1  7  4
    A2    3  6  8  9
    A3    2  0  4  3

    → delete A3

         B1 B2 B3 B4
    A1    5  1  7  4
    A2    3  6  8  9

    → delete B3, B4

         B1 B2
    A1    5  1
    A2    3  6

    Why do we delete the BIGGER columns?
  players: [A|Player A, B|Player B|*]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3, B4]
  payoffs:
  - [5, 1, 7, 4]
  - [3, 6, 8, 9]
  - [2, 0, 4, 3]

- id: t8-cell-a-line-named-profits
  family: table
  source: model-written
  text: |2
    Two florists choose whether to open on Sundays.
    Bloom opens
    Bloom closes
    Fern opens
    Fern: $700
    Bloom: $650
    Fern: $1,100
    Bloom: $400
    Fern closes
    Fern: $450
    Bloom: $1,000
    Fern: $900
    Bloom: $850
    If each florist acts in its own interest, what will Fern earn?
  players: [Fern, Bloom]
  strategies:
  - [Opens|Open|Fern opens, Closes|Close|Fern closes]
  - [Opens|Open|Bloom opens, Closes|Close|Bloom closes]
  payoffs:
  - [[700, 650], [1100, 400]]
  - [[450, 1000], [900, 850]]

- id: t8-array-with-brace-labels
  family: table
  source: model-written
  text: |2
    $$\text{Cat}\left\{\begin{array}{c|ccc} & \text{Kitchen} & \text{Hall} & \text{Loft}\\ \hline \text{Kitchen} & 4 & -1 & -1\\ \text{Hall} & -2 & 3 & -2\\ \text{Loft} & -1 & -1 & 1\end{array}\right.$$
    The Mouse chooses the column and the game is zero-sum, with the Cat's payoffs shown. Assuming all strategies are active, solve by equalising.
  players: [Cat, Mouse]
  strategies:
  - [Kitchen, Hall, Loft]
  - [Kitchen, Hall, Loft]
  payoffs:
  - [4, -1, -1]
  - [-2, 3, -2]
  - [-1, -1, 1]

- id: t8-long-preamble-airports
  family: table
  source: model-written
  text: |2
    Regional airports have been under pressure since 2008, with passenger numbers at the smallest 20 falling by about 12%. Kelby Airport and Lorton Airport are 45 miles apart and each is considering a runway extension costing £30 million. A consultant has produced the matrix below, which shows ten-year profit in £ million after all building costs, with Kelby's figure first.

    | | | Lorton | |
    | | | Extend | Do not extend |
    | Kelby | Extend | -8, -11 | 42, 6 |
    | | Do not extend | 9, 37 | 20, 18 |

    Evaluate whether game theory helps Kelby's board to decide. (25 marks)
  players: [Kelby Airport|Kelby, Lorton Airport|Lorton]
  strategies:
  - [Extend, Do not extend]
  - [Extend, Do not extend]
  payoffs:
  - [[-8, -11], [42, 6]]
  - [[9, 37], [20, 18]]

- id: t8-bare-two-lines
  family: table
  source: model-written
  text: |2
    optimal mixed strategies for the matrix game

    -4 7
    6 -1
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-4, 7]
  - [6, -1]

- id: t8-asciidoc-table
  family: table
  source: model-written
  text: |2
    .Handshake game (client payoff, server payoff)
    |===
    | |Server retries |Server aborts

    |Client retries
    |-1, -1
    |4, 1

    |Client aborts
    |1, 3
    |0, 0
    |===

    What retry probability makes the other side indifferent?
  players: [Client, Server]
  strategies:
  - [Retries|Retry|Client retries, Aborts|Abort|Client aborts]
  - [Retries|Retry|Server retries, Aborts|Abort|Server aborts]
  payoffs:
  - [[-1, -1], [4, 1]]
  - [[1, 3], [0, 0]]

- id: t8-words-instead-of-payoffs
  family: refuse
  known_gap: true
  source: model-written
  text: |2
    Two supermarkets decide on a price cut.

    | | Valuco cuts | Valuco holds |
    |---|---|---|
    | Shopwell cuts | some effect on both | Shopwell's sales change |
    | Shopwell holds | Valuco's sales change | to be estimated |

    Calculate the mixed-strategy equilibrium.
  refuse: missing|no-game
  note: The cells hold no payoffs.

- id: t8-radio-stations-audience
  family: table
  source: model-written
  text: |2
    Stations Valley FM and Radio Two compete for a fixed audience of 100 thousand listeners. The entries are Valley FM's listeners in thousands.

    TABLE 4
                           Radio Two
    Valley FM        News    Talk    Country    Row Minimum
    News         42      28       61          28
    Talk         53      47       55          47
    Country      36      19       72          19
    Column
    Maximum      53      47       72

    Does this constant-sum game have a saddle point? How many listeners does each station get?
  players: [Valley FM, Radio Two]
  strategies:
  - [News, Talk, Country]
  - [News, Talk, Country]
  payoffs:
  - [42, 28, 61]
  - [53, 47, 55]
  - [36, 19, 72]

- id: t8-utilities-named-in-cells
  family: table
  source: model-written
  text: |2
    u(Top,Left) etc. are given by the table

              Left          Right
    Top       u1=6, u2=1    u1=2, u2=5
    Bottom    u1=3, u2=7    u1=4, u2=0

    Player 1 chooses Top or Bottom, player 2 Left or Right. Compute each player's expected utility in equilibrium.
  players: [Player 1, Player 2]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - [[6, 1], [2, 5]]
  - [[3, 7], [4, 0]]

- id: t8-twice-repeated-three-by-three
  family: table
  source: model-written
  text: |2
    The simultaneous-move game below is played twice, with the first outcome observed before the second stage. There is no discounting.

     P2 Q2 R2
    P1 2, 2 7, 0 0, 0
    Q1 0, 7 6, 6 0, 0
    R1 0, 0 0, 0 4, 4

    Can (Q1, Q2) be played in the first stage of a subgame perfect equilibrium?
  players: ['*', '*']
  strategies:
  - [P1, Q1, R1]
  - [P2, Q2, R2]
  payoffs:
  - [[2, 2], [7, 0], [0, 0]]
  - [[0, 7], [6, 6], [0, 0]]
  - [[0, 0], [0, 0], [4, 4]]
  note: The base game is the stage game.

- id: t8-euro-suffix-and-spaces
  family: table
  source: model-written
  text: |2
    Two ski resorts choose the opening date. Profit of the season (Valblanc ; Montgris):

    	Montgris November	Montgris December
    Valblanc November	20 000 € ; 15 000 €	65 000 € ; 30 000 €
    Valblanc December	35 000 € ; 55 000 €	45 000 € ; 40 000 €

    It exists an equilibrium in dominant strategies?
  players: [Valblanc, Montgris]
  strategies:
  - [November|Valblanc November, December|Valblanc December]
  - [November|Montgris November, December|Montgris December]
  payoffs:
  - [[20000, 15000], [65000, 30000]]
  - [[35000, 55000], [45000, 40000]]

- id: t8-morra-labels-with-digits
  family: table
  source: model-written
  text: |2
    In a simplified finger game, Even's winnings from Odd are tabulated below.

                     Odd
    Even        1 finger   2 fingers   3 fingers
    1 finger        2         -3           4
    2 fingers      -3          4          -5
    3 fingers       4         -5           6

    Verify that (1/4, 1/2, 1/4) is optimal for both.
  players: [Even, Odd]
  strategies:
  - [1 finger|1, 2 fingers|2, 3 fingers|3]
  - [1 finger|1, 2 fingers|2, 3 fingers|3]
  payoffs:
  - [2, -3, 4]
  - [-3, 4, -5]
  - [4, -5, 6]

- id: t8-flat-latex-one-line-hlines
  family: table
  source: model-written
  text: |2
    Consider the following game between a worker and a boss: \begin{tabular}{|l|l|l|} \hline Worker / Boss & Watch & Leave alone \\ \hline Work & 3,4 & 3,6 \\ \hline Shirk & 0,-1 & 5,-4 \\ \hline \end{tabular} (a) Show there is no pure strategy equilibrium. (b) With what probability does the worker shirk?
  players: [Worker, Boss]
  strategies:
  - [Work, Shirk]
  - [Watch, Leave alone]
  payoffs:
  - [[3, 4], [3, 6]]
  - [[0, -1], [5, -4]]

- id: t8-second-mover-sees-flat
  family: table
  source: model-written
  text: |2
    Juniper and Kale are juice bars. Kale picks its menu first; Juniper sees it and then picks. Payoffs (Juniper, Kale): Kale Smoothies Salads Juniper Smoothies 3, 2 8, 6 Salads 5, 9 1, 4 Using backward induction, what will Kale choose?
  players: [Juniper, Kale]
  tree:
    player: Kale
    moves:
      Smoothies:
        player: Juniper
        moves:
          Smoothies: [3, 2]
          Salads: [5, 9]
      Salads:
        player: Juniper
        moves:
          Smoothies: [8, 6]
          Salads: [1, 4]

- id: t8-losses-of-column-player
  family: table
  source: model-written
  text: |2
    Entries are the losses of the column player, Firm N, to the row player, Firm M.

    Firm M	n1	n2	n3
    m1	15	-10	25
    m2	20	5	10
    m3	-5	0	30

    Give the maximin and minimax values.
  players: [Firm M|M, Firm N|N]
  strategies:
  - [m1, m2, m3]
  - [n1, n2, n3]
  payoffs:
  - [15, -10, 25]
  - [20, 5, 10]
  - [-5, 0, 30]

- id: t8-pairs-with-space-only
  family: table
  source: model-written
  known_gap: true
  text: |2
    Each cell has two numbers, Gwen's then Hal's (the commas got lost when I copied it).

                   Hal
              Bike    |  Bus
    Gwen Bike  5  4   |  1  2
         Bus   0  1   |  3  6

    What are the equilibria?
  players: [Gwen, Hal]
  strategies:
  - [Bike, Bus]
  - [Bike, Bus]
  payoffs:
  - [[5, 4], [1, 2]]
  - [[0, 1], [3, 6]]

- id: t8-mathml-matrix
  family: table
  source: model-written
  text: |2
    Find the optimal row strategy for the zero-sum game <math><mrow><mo>[</mo><mtable><mtr><mtd><mn>5</mn></mtd><mtd><mo>-</mo><mn>3</mn></mtd></mtr><mtr><mtd><mo>-</mo><mn>2</mn></mtd><mtd><mn>8</mn></mtd></mtr></mtable><mo>]</mo></mrow></math>.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [5, -3]
  - [-2, 8]

- id: t8-two-by-four-bimatrix-mobile
  family: table
  source: model-written
  text: |2
    Posting from my phone so sorry about format

    Columns: A, B, C, D (player 2)
    Up: (1,6) (4,2) (0,5) (7,1)
    Down: (3,0) (2,7) (5,4) (6,3)

    Player 1 picks up or down. Which of player 2's strategies are dominated if mixing is allowed?
  players: [Player 1, Player 2]
  strategies:
  - [Up, Down]
  - [A, B, C, D]
  payoffs:
  - [[1, 6], [4, 2], [0, 5], [7, 1]]
  - [[3, 0], [2, 7], [5, 4], [6, 3]]

- id: t8-caption-contradicts-itself
  family: refuse
  source: model-written
  text: |2
    The table shows the amounts that Ulla wins from Viggo.

              Viggo
              V1   V2
    Ulla U1    6   -2
         U2   -3    4

    Table 1: Amounts that Viggo wins from Ulla

    Who does the game favour?
  refuse: conflict|ambiguous
  note: The text and the caption disagree on whose winnings these are.

- id: t8-dropdown-quiz-labels
  family: table
  source: model-written
  text: |2
    Two charities choose when to run their appeal. Donations raised (Roofs Now, Full Plates), in thousands:

    | Full Plates: Spring | Full Plates: Winter
    Roofs Now: Spring | 30, 28 | 55, 80
    Roofs Now: Winter | 85, 50 | 45, 42

    If Full Plates picks Winter, Roofs Now should pick [ Select ] . The game has [ Select ] pure Nash equilibria.
  players: [Roofs Now, Full Plates]
  strategies:
  - [Spring, Winter]
  - [Spring, Winter]
  payoffs:
  - [[30, 28], [55, 80]]
  - [[85, 50], [45, 42]]

- id: t8-six-by-three-catalogue
  known_gap: true
  family: table
  source: model-written
  text: |2
    A vendor has six bidding plans and its rival three. Vendor's gain (rival's loss):

    Plan   R1   R2   R3
    V1      4    7    2
    V2      6    3    5
    V3      1    2    0
    V4      5    8    3
    V5     -2    9    1
    V6      6    1    4

    (a) Which plans can be discarded at once? (b) Solve what remains.
  players: [Vendor, Rival]
  strategies:
  - [V1, V2, V3, V4, V5, V6]
  - [R1, R2, R3]
  payoffs:
  - [4, 7, 2]
  - [6, 3, 5]
  - [1, 2, 0]
  - [5, 8, 3]
  - [-2, 9, 1]
  - [6, 1, 4]

- id: t8-delay-costs-latex
  family: table
  source: model-written
  text: |2
    Two ships approach a narrow lock. Each entry $(c_1,c_2)$ gives the \emph{costs} of Ship 1 (rows) and Ship 2 (columns); players minimise.
    \[
    \begin{array}{c|cc}
     & \textbf{Go} & \textbf{Hold} \\ \hline
    \textbf{Go} & (20,20) & (0,3) \\
    \textbf{Hold} & (2,0) & (4,5)
    \end{array}
    \]
    Determine all pure Nash equilibria and the price of stability.
  players: [Ship 1, Ship 2]
  strategies:
  - [Go, Hold]
  - [Go, Hold]
  payoffs:
  - [[-20, -20], [0, -3]]
  - [[-2, 0], [-4, -5]]

- id: t8-row-player-name-at-bottom
  family: table
  source: model-written
  text: |2
    Table 9.2

                     Minority party
                  Support     Obstruct
    Compromise     6, 5        1, 7
    Push through   8, 1        3, 2
    Majority party

    (Majority party's payoff is listed first.)

    Why does the model predict gridlock?
  players: [Majority party|Majority, Minority party|Minority]
  strategies:
  - [Compromise, Push through]
  - [Support, Obstruct]
  payoffs:
  - [[6, 5], [1, 7]]
  - [[8, 1], [3, 2]]

- id: t8-java-initialiser
  family: table
  source: model-written
  text: |2
    int[][] payoff = {
        { 0,  2, -1},   // archers
        {-2,  0,  3},   // cavalry
        { 1, -3,  0}    // pikes
    };

    Columns are in the same order as the rows. It's zero-sum and this is the row player's score. What probabilities should my AI use so it can't be exploited?
  players: ['*', '*']
  strategies:
  - [archers, cavalry, pikes]
  - [archers, cavalry, pikes]
  payoffs:
  - [0, 2, -1]
  - [-2, 0, 3]
  - [1, -3, 0]

- id: t8-subsidy-variant-second-table
  family: table
  source: model-written
  text: |2
    Aerofab and Jetline decide whether to develop a new airliner.

                Jetline
    Aerofab     Develop     Skip
    Develop     -15, -15    120, 0
    Skip        0, 120      0, 0

    (a) Find the equilibria of this game.
    (b) Suppose now that Aerofab is promised a subsidy of 25, so the table becomes

    Develop     10, -15     145, 0
    Skip        0, 120      0, 0

    How does your answer change?
  players: [Aerofab, Jetline]
  strategies:
  - [Develop, Skip]
  - [Develop, Skip]
  payoffs:
  - [[-15, -15], [120, 0]]
  - [[0, 120], [0, 0]]
  note: The base game is the first table.

- id: t8-zero-as-dash-and-nil
  family: table
  source: model-written
  text: |2
    Payoff to the Importer in a zero-sum game with Customs (a dash means zero).

    	Check port	Check airport	Check road
    By sea	-9	4	4
    By air	6	-12	6
    Stay home	–	–	–

    Is the Importer better off staying home?
  players: [Importer, Customs]
  strategies:
  - [By sea, By air, Stay home]
  - [Check port, Check airport, Check road]
  payoffs:
  - [-9, 4, 4]
  - [6, -12, 6]
  - [0, 0, 0]

- id: t8-uppercase-ocr-noise
  family: table
  source: model-written
  text: |2
    QUESTION THREE
    (a) TWO MANUFACTURERS, ZAMCO AND TEXLA, ARE COMPETING FOR MARKET SHARE. THE PAYOFF MATRIX SHOWS THE GAIN TO ZAMCO AND THE LOSS TO TEXLA.
    TEXLA
    T1 T2 T3
    ZAMCO Z1 20 -15 10
    Z2 25 30 15
    Z3 -10 35 5
    Required:
    (i) The optimal strategy for each company. (4 marks)
    (ii) The value of the game. (2 marks)
    CA35 Page 2
    Out of 4
  players: [Zamco, Texla]
  strategies:
  - [Z1, Z2, Z3]
  - [T1, T2, T3]
  payoffs:
  - [20, -15, 10]
  - [25, 30, 15]
  - [-10, 35, 5]

- id: t8-bullets-as-rows
  family: table
  source: model-written
  known_gap: true
  text: |2
    The payoff table didn't survive the export and came out as a list (Kiosk's profit, Cafe's profit):

    - Kiosk: Cheap
      - Cafe: Cheap → (11, 14)
      - Cafe: Dear → (19, 12)
    - Kiosk: Dear
      - Cafe: Cheap → (7, 25)
      - Cafe: Dear → (16, 21)

    They set prices simultaneously. Equilibrium?
  players: [Kiosk, Cafe]
  strategies:
  - [Cheap, Dear]
  - [Cheap, Dear]
  payoffs:
  - [[11, 14], [19, 12]]
  - [[7, 25], [16, 21]]

- id: t8-common-payoff-single-numbers
  family: table
  source: model-written
  text: |2
    This is a pure coordination game: both rowers receive the same payoff, which is the number shown.

                     Bow
                  Fast   Steady
    Stroke Fast     9       1
           Steady   2       6

    Find the three equilibria.
  players: [Stroke, Bow]
  strategies:
  - [Fast, Steady]
  - [Fast, Steady]
  payoffs:
  - [[9, 9], [1, 1]]
  - [[2, 2], [6, 6]]

- id: t8-hash-errors-in-sheet
  family: refuse
  source: model-written
  text: |2
    Zero-sum, payoff to Falcon. Please solve.

    Falcon \ Grouse	G1	G2	G3
    F1	4	-2	#REF!
    F2	1	5	#REF!
    F3	-3	0	2
  refuse: missing
  note: Two cells are spreadsheet errors.

- id: t8-pairs-summing-to-zero-exam
  family: table
  source: model-written
  text: |2
    Exercise 7. Lotte and Mattis play the game

    Mattis
    s1 s2 s3
    Lotte r1 (2, – 2) (– 4, 4) (1, – 1)
    r2 (– 3, 3) (5, – 5) (0, 0)

    a. Is the game strictly competitive?
    b. Compute the maxmin value of each player in pure strategies.
  players: [Lotte, Mattis]
  strategies:
  - [r1, r2]
  - [s1, s2, s3]
  payoffs:
  - [[2, -2], [-4, 4], [1, -1]]
  - [[-3, 3], [5, -5], [0, 0]]

- id: t8-solutions-manual-with-answer
  family: table
  source: model-written
  text: |2
    11.3 Two dairies choose a carton size. Use the best-response method.

    Meadow
    Pint Quart Gallon
    Clover Pint 4, 5 9, 7 6, 3
    Quart 8, 6 5, 2 7, 4

    Answer: There are two pure equilibria, (Pint, Quart) with payoffs 9, 7 and (Quart, Pint) with payoffs 8, 6.

    The manual stops there. Is there a mixed one as well?
  players: [Clover, Meadow]
  strategies:
  - [Pint, Quart]
  - [Pint, Quart, Gallon]
  payoffs:
  - [[4, 5], [9, 7], [6, 3]]
  - [[8, 6], [5, 2], [7, 4]]
