# Model-written, model-labelled.

- id: t14-climbing-walls
  family: table
  source: model-written
  text: |2
    3) Two climbing centres each specialise in one activity. The first payoff in a cell goes to Crag.

                                Summit
                        Bouldering     Ropes
    Crag  Bouldering       9, 8        23, 19
          Ropes           20, 24       12, 7

    i) Underline the best responses.  ii) List the equilibria.
  players: [Crag, Summit]
  strategies:
  - [Bouldering, Ropes]
  - [Bouldering, Ropes]
  payoffs:
  - - [9, 8]
    - [23, 19]
  - - [20, 24]
    - [12, 7]

- id: t14-jntu
  family: table
  source: model-written
  text: |2
    Code No: 56021 R16 SET - 2
    6. Solve the following 3 x 3 game by linear programming. [14M]
    Player B
    Player A I II III
    I -1 2 1
    II 1 -2 2
    III 3 4 -3
    1 of 2
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II, III]
  payoffs:
  - [-1, 2, 1]
  - [1, -2, 2]
  - [3, 4, -3]

- id: t14-tabs-vets
  family: table
  source: model-written
  text: |2
    Payoffs: Oakvet, Petcare
    		Petcare
    		On call	Closed
    Oakvet	On call	22,22	47,18
    	Closed	18,47	36,36
    a)	Find the equilibrium.
    b)	Could repetition change the result?
  players: [Oakvet, Petcare]
  strategies:
  - [On call, Closed]
  - [On call, Closed]
  payoffs:
  - - [22, 22]
    - [47, 18]
  - - [18, 47]
    - [36, 36]

- id: t14-pipes-shift-blank
  family: table
  source: model-written
  text: |2
    Isla and Jack play a zero-sum game; the entries are Isla's winnings.
    | J1 | J2 | J3 | J4 | |
    | :---: | :---: | :---: | :---: | :---: |
    | I1 | 5 | -3 | 2 | 0 |
    | I2 | -4 | 6 | -1 | 3 |
    Use a graphical method to find Isla's optimal strategy. (8)
  players: [Isla, Jack]
  strategies:
  - [I1, I2]
  - [J1, J2, J3, J4]
  payoffs:
  - [5, -3, 2, 0]
  - [-4, 6, -1, 3]

- id: t14-rotatebox
  family: table
  source: model-written
  text: |2
    \begin{tabular}{cc|c|c|}
    & \multicolumn{1}{c}{} & \multicolumn{2}{c}{Entrant} \\
    & \multicolumn{1}{c}{} & \multicolumn{1}{c}{Enter} & \multicolumn{1}{c}{Exit} \\ \cline{3-4}
    \multirow{2}{*}{\rotatebox[origin=c]{90}{Predator}} & Fight & $(-2,\ -3)$ & $(9,\ 0)$ \\ \cline{3-4}
    & Share & $(4,\ 3)$ & $(11,\ 0)$ \\ \cline{3-4}
    \end{tabular}
    % TODO add solution
    Solve the game by iterated dominance.
  players: [Predator, Entrant]
  strategies:
  - [Fight, Share]
  - [Enter, Exit]
  payoffs:
  - - [-2, -3]
    - [9, 0]
  - - [4, 3]
    - [11, 0]

- id: t14-flat-two-word
  family: table
  source: model-written
  text: |2
    Blue Cab and City Taxi choose a pricing scheme; Blue Cab's profit is listed first. City Taxi Surge pricing Flat fare Blue Cab Surge pricing 48, 48 27, 56 Flat fare 56, 27 33, 33 Find the Nash equilibrium. Expert Answer Step 1 of 2
  players: [Blue Cab, City Taxi]
  strategies:
  - [Surge pricing, Flat fare]
  - [Surge pricing, Flat fare]
  payoffs:
  - - [48, 48]
    - [27, 56]
  - - [56, 27]
    - [33, 33]

- id: t14-lines-three-three
  family: table
  source: model-written
  text: |2
    Yolanda
    Left
    Middle
    Right
    Xavier
    Left
    3,1
    0,0
    2,4
    Middle
    1,2
    5,5
    0,3
    Right
    4,0
    2,1
    1,6
    How many pure strategy Nash equilibria are there? Enter a number.
  players: [Xavier, Yolanda]
  strategies:
  - [Left, Middle, Right]
  - [Left, Middle, Right]
  payoffs:
  - - [3, 1]
    - [0, 0]
    - [2, 4]
  - - [1, 2]
    - [5, 5]
    - [0, 3]
  - - [4, 0]
    - [2, 1]
    - [1, 6]

- id: t14-nested-three-deep
  family: table
  source: model-written
  text: |2
    bimatrix: [[[2,1],[0,3]],[[4,4],[1,0]],[[3,2],[5,1]]]
    each inner pair is [row payoff, column payoff]. find the equilibria
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - - [2, 1]
    - [0, 3]
  - - [4, 4]
    - [1, 0]
  - - [3, 2]
    - [5, 1]

- id: t14-fuel-bills
  family: table
  source: model-written
  text: |2
    Voyage cost in $ thousand, including waiting at the port (Ship A, Ship B). Each captain minimises cost.

    | | Ship B: Sprint | Ship B: Slow steam |
    |---|---|---|
    | Ship A: Sprint | $90, $90 | $60, $100 |
    | Ship A: Slow steam | $100, $60 | $70, $70 |

    Show that both ships sprint.
  players: [Ship A, Ship B]
  strategies:
  - [Sprint, Slow steam]
  - [Sprint, Slow steam]
  payoffs:
  - - [-90, -90]
    - [-60, -100]
  - - [-100, -60]
    - [-70, -70]
  note: Costs are negative.

- id: t14-ref-errors
  family: refuse
  source: model-written
  text: |2
    Zero-sum payoffs to the row player, copied from Excel
    	C1	C2	C3
    R1	6	-2	4
    R2	1	#REF!	3
    R3	-5	7	0
    What's the value of the game?
  refuse: missing
  note: A spreadsheet error replaces a payoff.

- id: t14-html-p-cells
  family: table
  source: model-written
  text: |2
    <table><tbody>
    <tr><td colspan="2"></td><td colspan="2"><p><b>Management</b></p></td></tr>
    <tr><td colspan="2"></td><td><p>Lockout</p></td><td><p>Bargain</p></td></tr>
    <tr><td rowspan="2"><p><b>Union</b></p></td><td><p>Strike</p></td><td><p>-5, -4</p></td><td><p>7, -1</p></td></tr>
    <tr><td><p>Work</p></td><td><p>-2, 3</p></td><td><p>4, 5</p></td></tr>
    </tbody></table>
    Who has a dominant strategy?
  players: [Union, Management]
  strategies:
  - [Strike, Work]
  - [Lockout, Bargain]
  payoffs:
  - - [-5, -4]
    - [7, -1]
  - - [-2, 3]
    - [4, 5]

- id: t14-csv-semicolon-pairs
  family: table
  source: model-written
  text: |2
    Anna \ Bernd;Train;Car
    Train;6,6;2,4
    Car;4,2;3,3

    Each cell is a pair of payoffs, Anna's then Bernd's. Which equilibria exist?
  players: [Anna, Bernd]
  strategies:
  - [Train, Car]
  - [Train, Car]
  payoffs:
  - - [6, 6]
    - [2, 4]
  - - [4, 2]
    - [3, 3]

- id: t14-margins-latex
  family: table
  source: model-written
  text: |2
    The table shows A's payoffs in a zero-sum game with B.
    $$\begin{array}{c|ccc|c} & B_1 & B_2 & B_3 & \text{row min}\\ \hline A_1 & 7 & 2 & 9 & 2\\ A_2 & 6 & 5 & 8 & 5\\ A_3 & 1 & 4 & 3 & 1\\ \hline \text{col max} & 7 & 5 & 9 & \end{array}$$
    Why does maximin = minimax imply a stable solution?
  players: [A|Player A, B|Player B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [7, 2, 9]
  - [6, 5, 8]
  - [1, 4, 3]

- id: t14-alevel-mcq
  family: table
  source: model-written
  text: |2
    14 The matrix shows the profits (£m) of two firms. Firm X's profit is shown first.
    Firm Y
    High output Low output
    Firm X
    High output 4, 4 11, 2
    Low output 2, 11 8, 8
    By how much would joint profit rise if the firms moved from the Nash equilibrium to collusion?
    A £4m
    B £5m
    C £8m
    D £16m
    Your answer [1]
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [High output, Low output]
  - [High output, Low output]
  payoffs:
  - - [4, 4]
    - [11, 2]
  - - [2, 11]
    - [8, 8]

- id: t14-bmatrix-labelled
  family: table
  source: model-written
  text: |2
    Ruth (rows) and Carl (columns) play the game whose matrix of payments from Carl to Ruth is
    \[P = \begin{bmatrix} \hphantom{-}1 & -3 & \hphantom{-}2 \\ -2 & \hphantom{-}4 & -1 \\ \hphantom{-}0 & -1 & \hphantom{-}3 \end{bmatrix}\]
    (a) Is it strictly determined? (b) Evaluate the strategies $r = [0.5\ \ 0.5\ \ 0]$ and $c = [0.2\ \ 0.3\ \ 0.5]^T$.
  players: [Ruth, Carl]
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [1, -3, 2]
  - [-2, 4, -1]
  - [0, -1, 3]

- id: t14-numbers-then-names
  family: table
  source: model-written
  text: |2
    	Eli: Contribute	Eli: Keep
    Dana: Contribute	$16 for Dana, $16 for Eli	$8 for Dana, $18 for Eli
    Dana: Keep	$18 for Dana, $8 for Eli	$10 for Dana, $10 for Eli

    In this public goods experiment, what does a self-interested player do?
  players: [Dana, Eli]
  strategies:
  - [Contribute, Keep]
  - [Contribute, Keep]
  payoffs:
  - - [16, 16]
    - [8, 18]
  - - [18, 8]
    - [10, 10]

- id: t14-quora
  family: table
  source: model-written
  text: |2
    A guy at a bar (call him Friend) offered me this bet. Is it a scam? Dollars Friend pays Me:

    Me \ Friend ... Odd ... Even
    Odd ........... 3 ..... -2
    Even .......... -2 .... 1

    It looks fair since the numbers add up to zero.
  players: [Me, Friend]
  strategies:
  - [Odd, Even]
  - [Odd, Even]
  payoffs:
  - [3, -2]
  - [-2, 1]

- id: t14-constant-ten
  family: table
  source: model-written
  text: |2
    Customers (thousands) going to Store A and Store B:
                          Store B
    Store A          Mall      High street
    Mall             5, 5         7, 3
    High street      4, 6         5, 5
    Retail park      8, 2         2, 8
    Show that the game is constant-sum and solve it.
  players: [Store A, Store B]
  strategies:
  - [Mall, High street, Retail park]
  - [Mall, High street]
  payoffs:
  - - [5, 5]
    - [7, 3]
  - - [4, 6]
    - [5, 5]
  - - [8, 2]
    - [2, 8]

- id: t14-three-long-form
  family: table
  source: model-written
  known_gap: true
  text: |2
    Three vendors decide at the same time whether to attend a fair.
    | Ava | Bram | Cleo | Payoffs (Ava, Bram, Cleo) |
    |---|---|---|---|
    | In | In | In | -1, -1, -1 |
    | In | Out | In | 2, 0, 2 |
    | Out | In | In | 0, 2, 2 |
    | Out | Out | In | 0, 0, 6 |
    | In | In | Out | 2, 2, 0 |
    | In | Out | Out | 6, 0, 0 |
    | Out | In | Out | 0, 6, 0 |
    | Out | Out | Out | 0, 0, 0 |
    Find the pure Nash equilibria.
  players: [Ava, Bram, Cleo]
  tree:
    player: Ava
    moves:
      In:
        player: Bram
        infoset: second
        moves:
          In:
            player: Cleo
            infoset: third
            moves:
              In: [-1, -1, -1]
              Out: [2, 2, 0]
          Out:
            player: Cleo
            infoset: third
            moves:
              In: [2, 0, 2]
              Out: [6, 0, 0]
      Out:
        player: Bram
        infoset: second
        moves:
          In:
            player: Cleo
            infoset: third
            moves:
              In: [0, 2, 2]
              Out: [0, 6, 0]
          Out:
            player: Cleo
            infoset: third
            moves:
              In: [0, 0, 6]
              Out: [0, 0, 0]
  note: Three players move at once; written as a tree with information sets.

- id: t14-math-italic
  family: table
  source: model-written
  text: |2
    Player 2
    𝐿 𝑅
    Player 1 𝑇 4, −2 −1, 3
    𝐵 0, 5 2, 1
    Let 𝑝 be the probability of 𝑇. Find the equilibrium value of 𝑝.
  players: [Player 1, Player 2]
  strategies:
  - [𝑇|T, 𝐵|B]
  - [𝐿|L, 𝑅|R]
  payoffs:
  - - [4, -2]
    - [-1, 3]
  - - [0, 5]
    - [2, 1]

- id: t14-underscores
  family: table
  source: model-written
  text: |2
    Sheriff picks the row, Outlaw picks the column
    ______|__Draw__|__Wait__|
    Draw  | -5,-5  |  6,-8  |
    Wait  | -8, 6  |  2, 2  |
    why do they both draw when waiting is better for both??
  players: [Sheriff, Outlaw]
  strategies:
  - [Draw, Wait]
  - [Draw, Wait]
  payoffs:
  - - [-5, -5]
    - [6, -8]
  - - [-8, 6]
    - [2, 2]

- id: t14-damage-table
  family: table
  source: model-written
  text: |2
    Table 3. Expected loss to the Utility (M$). The Saboteur's payoff equals this loss.

    | Utility \ Saboteur | Substation | Line |
    |---|---|---|
    | Harden | 2 | 9 |
    | Duplicate | 7 | 3 |
    | Insure | 6 | 6 |

    Find the Utility's optimal randomised defence.
  players: [Utility, Saboteur]
  strategies:
  - [Harden, Duplicate, Insure]
  - [Substation, Line]
  payoffs:
  - [-2, -9]
  - [-7, -3]
  - [-6, -6]
  note: Losses of the row player are negative.

- id: t14-a-b-latex
  family: table
  source: model-written
  text: |2
    Run the Lemke–Howson algorithm on the bimatrix game
    $A = \begin{bmatrix}3&3\\2&5\\0&7\end{bmatrix}$, $B = \begin{bmatrix}3&2\\2&6\\3&1\end{bmatrix}$
    (the row player receives $A$, the column player $B$).
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [3, 2]
  - - [2, 2]
    - [5, 6]
  - - [0, 3]
    - [7, 1]
  note: Two matrices are merged.

- id: t14-demand-schedule
  family: refuse
  source: model-written
  text: |2
    Price	Quantity demanded	Quantity supplied
    $2	90	30
    $4	70	50
    $6	50	70
    $8	30	90
    Find the equilibrium price and quantity.
  refuse: no-game
  note: A demand schedule.

- id: t14-rounds-points
  family: table
  source: model-written
  text: |2
    7 Mei and Noah each pick a card. The table shows the points Mei scores; Noah scores the negative of this.
    Noah
    Circle Square Star
    Circle 2 -1 -3
    Mei Square 0 4 -2
    Star -1 1 5
    (i) What is the most Noah can win in one round? [1]
    (ii) Find Mei's play-safe choice. [2]
    © Exam Board 2018 4737/01 Jun18
  players: [Mei, Noah]
  strategies:
  - [Circle, Square, Star]
  - [Circle, Square, Star]
  payoffs:
  - [2, -1, -3]
  - [0, 4, -2]
  - [-1, 1, 5]

- id: t14-array-mathrm
  family: table
  source: model-written
  text: |2
    \[
    \begin{array}{cccc}
     & & \multicolumn{2}{c}{\text{Country 2}}\\
     & & \textit{Peace} & \textit{War}\\
    \text{Country 1} & \textit{Peace} & (10,10) & (-6,12)\\
     & \textit{War} & (12,-6) & (-3,-3)
    \end{array}
    \]
    What is the minimum $\delta$ that keeps the peace under grim trigger?
  players: [Country 1, Country 2]
  strategies:
  - [Peace, War]
  - [Peace, War]
  payoffs:
  - - [10, 10]
    - [-6, 12]
  - - [12, -6]
    - [-3, -3]

- id: t14-rows-per-player
  family: table
  source: model-written
  known_gap: true
  text: |2
    		Bellows: Automate	Bellows: Manual
    Anvil: Automate	Anvil's profit	28	51
    	Bellows' profit	26	14
    Anvil: Manual	Anvil's profit	17	39
    	Bellows' profit	46	37
    What do the two foundries do in equilibrium?
  players: [Anvil, Bellows]
  strategies:
  - [Automate, Manual]
  - [Automate, Manual]
  payoffs:
  - - [28, 26]
    - [51, 14]
  - - [17, 46]
    - [39, 37]

- id: t14-flat-brackets-space
  family: table
  source: model-written
  text: |2
    Determine the saddle point of the payoff matrix [4 1 -3] [3 2 6] [-3 0 7] and say which player the game favours.
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [4, 1, -3]
  - [3, 2, 6]
  - [-3, 0, 7]

- id: t14-percent-labels
  family: table
  source: model-written
  text: |2
    Two banks choose a deposit rate. Profits (Bank A, Bank B):
                        Bank B
                   3%       4%       5%
    Bank A  3%   20, 20    8, 26    5, 18
            4%   26, 8    14, 14    7, 15
            5%   18, 5    15, 7     9, 9
    Solve by iterated elimination.
  players: [Bank A, Bank B]
  strategies:
  - [3%, 4%, 5%]
  - [3%, 4%, 5%]
  payoffs:
  - - [20, 20]
    - [8, 26]
    - [5, 18]
  - - [26, 8]
    - [14, 14]
    - [7, 15]
  - - [18, 5]
    - [15, 7]
    - [9, 9]

- id: t14-word-bullets-down
  family: table
  source: model-written
  text: |2
    Payoffs are shown as Roaster, Grocer.

     

    Grocer: Stock

    Grocer: Delist

    Roaster: Own brand

    14, 6

    -3, 2

    Roaster: License

    8, 10

    1, 3

    What is the equilibrium of the game?
  players: [Roaster, Grocer]
  strategies:
  - [Own brand, License]
  - [Stock, Delist]
  payoffs:
  - - [14, 6]
    - [-3, 2]
  - - [8, 10]
    - [1, 3]

- id: t14-lakh-single
  family: table
  source: model-written
  text: |2
    Two scooter dealers are in a zero-sum contest. Gain to Dealer A:
    | Dealer A / Dealer B | Exchange offer | Free service | Cash back |
    | Exchange offer | 2.5 lakh | -1 lakh | 4 lakh |
    | Free service | -2 lakh | 3.5 lakh | 1 lakh |
    Find the optimum strategies.
  players: [Dealer A|A, Dealer B|B]
  strategies:
  - [Exchange offer, Free service]
  - [Exchange offer, Free service, Cash back]
  payoffs:
  - [2.5, -1, 4]
  - [-2, 3.5, 1]

- id: t14-backslash-cells
  family: table
  source: model-written
  text: |2
    In each box Rita's payoff is before the backslash and Stan's after it.
                  Stan
                Early   Late
    Rita Early  5\4     1\2
         Late   0\1     3\6
    Find all the equilibria.
  players: [Rita, Stan]
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - - [5, 4]
    - [1, 2]
  - - [0, 1]
    - [3, 6]

- id: t14-followup-table
  family: table
  source: model-written
  text: |2
    Part 1. Find the Nash equilibrium (Kappa is the row player, Lambda the column player).
    	Advertise	Don't
    Advertise	10, 5	15, 0
    Don't	6, 8	12, 2
    Part 2. How would your answer change if the bottom-right cell were 20, 2 instead?
  players: [Kappa, Lambda]
  strategies:
  - [Advertise, Don't]
  - [Advertise, Don't]
  payoffs:
  - - [10, 5]
    - [15, 0]
  - - [6, 8]
    - [12, 2]

- id: t14-evolution-fish
  family: table
  source: model-written
  text: |2
    Fitness of two beetles meeting over food:

    &nbsp; | Large | Small
    ---|---|---
    Large | 3, 3 | 9, 1
    Small | 1, 9 | 6, 6

    Is Small evolutionarily stable? Is Large?
  players: ['*', '*']
  strategies:
  - [Large, Small]
  - [Large, Small]
  payoffs:
  - - [3, 3]
    - [9, 1]
  - - [1, 9]
    - [6, 6]

- id: t14-sympy
  family: table
  source: model-written
  text: |2
    Matrix([[6, -2, 3, 1], [-3, 5, 0, 2]])
    zero sum, I want exact fractions for both players' optimal strategies
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*', '*', '*']
  payoffs:
  - [6, -2, 3, 1]
  - [-3, 5, 0, 2]

- id: t14-caption-conflict
  family: refuse
  source: model-written
  text: |2
    The entries are the amounts Asif wins from Bella.
                Bella
                B1   B2
    Asif  A1     5   -2
          A2    -1    3
    Table 1: the entries are the amounts Bella wins from Asif.
    Find the value of the game to Asif.
  refuse: conflict|ambiguous
  note: The captions disagree on whose payoff is shown.

- id: t14-multi-word-spaces
  family: table
  source: model-written
  text: |2
                                          Branch
                              Follow the rules    Cut corners
    Head office
      Send an inspector            3, 4             1, -5
      Rely on reports              6, 4            -4, 8

    What proportion of branches cut corners in equilibrium?
  players: [Head office, Branch]
  strategies:
  - [Send an inspector, Rely on reports]
  - [Follow the rules, Cut corners]
  payoffs:
  - - [3, 4]
    - [1, -5]
  - - [6, 4]
    - [-4, 8]

- id: t14-tabs-zero-sum-four
  family: table
  source: model-written
  text: |2
    Payoff to the General (zero-sum)			
    General / Guerrilla	Hills	Town	River
    Hills	4	-2	0
    Town	-3	5	1
    River	0	-1	3
    Road	-4	-3	-1
    Which option should the General never use? Solve the remaining game with Solver.
  players: [General, Guerrilla]
  strategies:
  - [Hills, Town, River, Road]
  - [Hills, Town, River]
  payoffs:
  - [4, -2, 0]
  - [-3, 5, 1]
  - [0, -1, 3]
  - [-4, -3, -1]

- id: t14-flat-quiz-letters
  family: table
  source: model-written
  text: |2
    QUESTION 12 Player 2 C D Player 1 A 6, 3 2, 8 B 4, 5 7, 1 In the mixed strategy equilibrium, Player 1 plays A with probability a. 4/9 b. 5/9 c. 5/7 d. 1/2 10 points Save Answer
  players: [Player 1, Player 2]
  strategies:
  - [A, B]
  - [C, D]
  payoffs:
  - - [6, 3]
    - [2, 8]
  - - [4, 5]
    - [7, 1]

- id: t14-typst
  family: table
  source: model-written
  text: |2
    #table(columns: 3,
      [Alice / Bob], [Meet], [Skip],
      [Meet], [4, 4], [-2, 0],
      [Skip], [0, -2], [1, 1],
    )
    Find the pure and mixed equilibria.
  players: [Alice, Bob]
  strategies:
  - [Meet, Skip]
  - [Meet, Skip]
  payoffs:
  - - [4, 4]
    - [-2, 0]
  - - [0, -2]
    - [1, 1]

- id: t14-players-in-parens
  family: table
  source: model-written
  text: |2
    Game 4
    | Importer (row) vs. Customs (column) | Search | Wave through |
    |---|---|---|
    | Declare | (2 , 1) | (2 , 3) |
    | Smuggle | (−9 , 6) | (7 , −2) |
    Compute the equilibrium probability of a search.
  players: [Importer, Customs]
  strategies:
  - [Declare, Smuggle]
  - [Search, Wave through]
  payoffs:
  - - [2, 1]
    - [2, 3]
  - - [-9, 6]
    - [7, -2]

- id: t14-a-dot-labels
  family: table
  source: model-written
  text: |2
    Company A's market share (%) is shown; Company B holds the remainder.
    Company B
    No advertising Medium advertising Heavy advertising
    Company A
    No advertising 50 40 28
    Medium advertising 70 50 45
    Heavy advertising 75 52 50
    Determine the optimal strategy for each company.
  players: [Company A|A, Company B|B]
  strategies:
  - [No advertising, Medium advertising, Heavy advertising]
  - [No advertising, Medium advertising, Heavy advertising]
  payoffs:
  - [50, 40, 28]
  - [70, 50, 45]
  - [75, 52, 50]

- id: t14-thousands-no-space
  family: table
  source: model-written
  text: |2
    Profits (Orion, Pegasus)
                        Pegasus
                    Launch            Delay
    Orion Launch  (1,500, 1,200)    (4,800, 600)
          Delay   (700, 4,200)      (3,000, 2,800)
    What is the equilibrium, and what would a merger achieve?
  players: [Orion, Pegasus]
  strategies:
  - [Launch, Delay]
  - [Launch, Delay]
  payoffs:
  - - [1500, 1200]
    - [4800, 600]
  - - [700, 4200]
    - [3000, 2800]

- id: t14-jail-words
  family: table
  source: model-written
  text: |2
    Prison sentences (Bonnie, Clyde)
    Clyde
    Confess Remain silent
    Bonnie Confess 9 years, 9 years 1 year, 14 years
    Remain silent 14 years, 1 year 3 years, 3 years
    What sentence does each serve in the Nash equilibrium?
  players: [Bonnie, Clyde]
  strategies:
  - [Confess, Remain silent]
  - [Confess, Remain silent]
  payoffs:
  - - [-9, -9]
    - [-1, -14]
  - - [-14, -1]
    - [-3, -3]
  note: Prison terms are negative.

- id: t14-on-off
  family: table
  source: model-written
  text: |2
    Two power plants decide whether to run at the evening peak.

    Plant 1 \ Plant 2 | On | Off
    On | -4, -4 | 12, 0
    Off | 0, 9 | 0, 0

    (a) Pure equilibria? (b) Mixed equilibrium? (c) Chance of a blackout?
  players: [Plant 1, Plant 2]
  strategies:
  - ['On', 'Off']
  - ['On', 'Off']
  payoffs:
  - - [-4, -4]
    - [12, 0]
  - - [0, 9]
    - [0, 0]

- id: t14-pipes-matrix-bars
  family: table
  source: model-written
  text: |2
    Find the lower and upper value of the matrix game
        |  5  -1   2 |
    A = |  0   3  -2 |
        | -4   1   6 |
  players: ['*', '*']
  strategies:
  - ['*', '*', '*']
  - ['*', '*', '*']
  payoffs:
  - [5, -1, 2]
  - [0, 3, -2]
  - [-4, 1, 6]

- id: t14-paren-notes
  family: table
  source: model-written
  known_gap: true
  text: |2
    The Buyer's payoff is shown first and the Seller's is in parentheses.
    	Seller
    Buyer	High quality	Low quality
    Buy	5 (3)	-4 (6)
    Don't buy	0 (-1)	0 (0)
    Why does this market break down?
  players: [Buyer, Seller]
  strategies:
  - [Buy, Don't buy]
  - [High quality, Low quality]
  payoffs:
  - - [5, 3]
    - [-4, 6]
  - - [0, -1]
    - [0, 0]

- id: t14-labels-only-flat
  family: refuse
  source: model-written
  known_gap: true
  text: |2
    Use the payoff matrix to answer. Firm B High price Low price Firm A High price Low price What is the Nash equilibrium? a. both high b. both low
  refuse: missing
  note: No payoffs came through.

- id: t14-ocr-l-for-one
  family: table
  source: model-written
  text: |2
    Solve the foll0wing game (pay-off to player A) by graphical rnethod :
    Player B
    B1 B2 B3
    Player A A1 8 —3 7
    A2 —3 6 —4
  players: [Player A|A, Player B|B]
  strategies:
  - [A1, A2]
  - [B1, B2, B3]
  payoffs:
  - [8, -3, 7]
  - [-3, 6, -4]

- id: t14-strategy-and-desc
  family: table
  source: model-written
  text: |2
    Fill in the blanks using the matrix.

    | | | **Guest** | |
    | :-: | :-: | :-: | :-: |
    | | | *Suit* | *Jeans* |
    | **Host** | *Formal* | 6, 5 | 1, 0 |
    | | *Casual* | 2, 1 | 4, 7 |

    If the Host goes Formal, the Guest's best response is ______. The game has ______ pure equilibria.
  players: [Host, Guest]
  strategies:
  - [Formal, Casual]
  - [Suit, Jeans]
  payoffs:
  - - [6, 5]
    - [1, 0]
  - - [2, 1]
    - [4, 7]

- id: t14-spaced-lines-single
  family: table
  source: model-written
  text: |2
    A zero-sum game: the Maximiser chooses a row and the Minimiser a column.

    N1

    N2

    N3

    M1

    12

    −8

    5

    M2

    −6

    10

    2

    Calculate the value.
  players: [Maximiser, Minimiser]
  strategies:
  - [M1, M2]
  - [N1, N2, N3]
  payoffs:
  - [12, -8, 5]
  - [-6, 10, 2]

- id: t14-four-four-pairs
  family: table
  source: model-written
  text: |2
    1. [20] Compute the set of rationalizable strategies, and all pure equilibria. Player 1 picks the row, Player 2 the column.
       n    e    s    w
    N 2,2  0,5  4,1  1,0
    E 5,0  3,3  1,2  0,1
    S 1,4  2,1  6,6  2,3
    W 0,1  1,0  3,2  4,4
  players: [Player 1, Player 2]
  strategies:
  - [N, E, S, W]
  - [n, e, s, w]
  payoffs:
  - - [2, 2]
    - [0, 5]
    - [4, 1]
    - [1, 0]
  - - [5, 0]
    - [3, 3]
    - [1, 2]
    - [0, 1]
  - - [1, 4]
    - [2, 1]
    - [6, 6]
    - [2, 3]
  - - [0, 1]
    - [1, 0]
    - [3, 2]
    - [4, 4]

- id: t14-pence
  family: table
  source: model-written
  text: |2
    Two kiosks price a bottle of water. Daily profit in pounds, Kiosk A first.
    	Kiosk B: 80p	Kiosk B: £1
    Kiosk A: 80p	£55; £55	£95; £30
    Kiosk A: £1	£30; £95	£75; £75
    What price will be charged?
  players: [Kiosk A, Kiosk B]
  strategies:
  - [80p, £1]
  - [80p, £1]
  payoffs:
  - - [55, 55]
    - [95, 30]
  - - [30, 95]
    - [75, 75]

- id: t14-tex-escaped-dollars
  family: table
  source: model-written
  text: |2
    \begin{tabular}{|c|c|c|}
    \hline & Birch: Recycle & Birch: Landfill \\
    \hline Alder: Recycle & \$70, \$65 & \$35, \$80 \\
    \hline Alder: Landfill & \$85, \$30 & \$45, \$40 \\
    \hline
    \end{tabular}
    What is the smallest landfill tax that makes recycling dominant for both paper mills?
  players: [Alder, Birch]
  strategies:
  - [Recycle, Landfill]
  - [Recycle, Landfill]
  payoffs:
  - - [70, 65]
    - [35, 80]
  - - [85, 30]
    - [45, 40]

- id: t14-attacker-columns
  family: table
  source: model-written
  text: |2
    Our Team's rally win rate, from 400 rallies. The Opponent wins the rest.
    Team/Opponent, Step in, Stay back
    Serve short, 0.42, 0.66
    Serve deep, 0.61, 0.48
    How should we split our serves?
  players: [Team, Opponent]
  strategies:
  - [Serve short, Serve deep]
  - [Step in, Stay back]
  payoffs:
  - [0.42, 0.66]
  - [0.61, 0.48]

- id: t14-simple-down-names
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ali (rows), Beth (columns)
    Swap, Swap: 7, 7
    Swap, Hold: 0, 3
    Hold, Swap: 3, 0
    Hold, Hold: 3, 3
    Find the equilibria of this payoff table.
  players: [Ali, Beth]
  strategies:
  - [Swap, Hold]
  - [Swap, Hold]
  payoffs:
  - - [7, 7]
    - [0, 3]
  - - [3, 0]
    - [3, 3]

- id: t14-sudoku-like
  family: refuse
  source: model-written
  known_gap: true
  text: |2
    Complete the magic square so that every row and column has the same sum.
    8 1 6
    3 5 7
    4 9 _
  refuse: no-game
  note: A puzzle grid.

- id: t14-course-footer
  family: table
  source: model-written
  text: |2
    MGT 640 | Week 7 | Slide 22 of 41
    Contracts as games
                        Author
                     Rush     Polish
    Publisher
       Advance       2, 7      9, 5
       Royalty       3, 3      8, 8
    Poll: is (Royalty, Polish) a Nash equilibrium?  Yes / No
  players: [Publisher, Author]
  strategies:
  - [Advance, Royalty]
  - [Rush, Polish]
  payoffs:
  - - [2, 7]
    - [9, 5]
  - - [3, 3]
    - [8, 8]

- id: t14-flat-two-by-three
  family: table
  source: model-written
  text: |2
    The payoffs to the Thief in this zero-sum game are: Police Bank Jeweller Station Thief Bank -8 6 6 Jeweller 4 -5 4 Find the optimal strategies for both.
  players: [Thief, Police]
  strategies:
  - [Bank, Jeweller]
  - [Bank, Jeweller, Station]
  payoffs:
  - [-8, 6, 6]
  - [4, -5, 4]

- id: t14-ticket-sellers
  family: table
  source: model-written
  text: |2
    Seminar question B

    |  | Gatepass |  |
    | Stubly | Show fees | Hide fees |
    | Show fees | 31, 29 | 14, 38 |
    | Hide fees | 41, 12 | 23, 21 |

    Would the two ticket sites welcome a law banning hidden fees? Use the equilibrium to explain.
  players: [Stubly, Gatepass]
  strategies:
  - [Show fees, Hide fees]
  - [Show fees, Hide fees]
  payoffs:
  - - [31, 29]
    - [14, 38]
  - - [41, 12]
    - [23, 21]

