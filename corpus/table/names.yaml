- id: table-names-name-colon-labels
  family: table
  source: model-written
  text: |
    Two mills choose a size. Profits are listed with Alder's first.
    | | Birch: Small | Birch: Large |
    |---|---|---|
    | Alder: Small | 4, 1 | 2, 7 |
    | Alder: Large | 9, 3 | 5, 6 |
  players: [Alder, Birch]
  strategies:
  - [Small, Large]
  - [Small, Large]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-name-colon-labels-spaced
  family: table
  source: model-written
  text: |
    Find the Nash equilibrium.
                  Firm B: High    Firm B: Low
    Firm A: High     4, 1            2, 7
    Firm A: Low      9, 3            5, 6
  players: [Firm A, Firm B]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-name-dash-labels
  family: table
  source: model-written
  text: |
    Payoffs in millions.
    | | Sud - Enter | Sud - Stay out |
    | Nord - Enter | 4, 1 | 2, 7 |
    | Nord - Stay out | 9, 3 | 5, 6 |
    What is the equilibrium?
  players: [Nord, Sud]
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-name-colon-prices
  family: table
  source: model-written
  text: |
    Two restaurants set lunch prices. Daily profits are shown below.
    | | Cafe Rio: $5 | Cafe Rio: $8 |
    |---|---|---|
    | Joe's Diner: $5 | 40, 10 | 20, 70 |
    | Joe's Diner: $8 | 90, 30 | 50, 60 |
  players: [Joe's Diner, Cafe Rio]
  strategies:
  - [$5, $8]
  - [$5, $8]
  payoffs:
  - - [40, 10]
    - [20, 70]
  - - [90, 30]
    - [50, 60]

- id: table-names-name-in-brackets
  family: table
  source: model-written
  text: |
    Find all equilibria.
    | | Left (Bob) | Right (Bob) |
    | Up (Ann) | 4, 1 | 2, 7 |
    | Down (Ann) | 9, 3 | 5, 6 |
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-possessive-name
  family: table
  source: model-written
  text: |
    Marco's Pizza and Luigi's Pizza each set a price. The table shows profits.
                            Luigi's Pizza
                            High     Low
    Marco's Pizza   High    4, 1     2, 7
                    Low     9, 3     5, 6
  players: [Marco's Pizza, Luigi's Pizza]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-possessive-name-corner
  family: table
  source: model-written
  text: |
    Marco's Pizza \ Slice House | High | Low
    High | 4, 1 | 2, 7
    Low | 9, 3 | 5, 6
  players: [Marco's Pizza, Slice House]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-arrow-corner
  family: table
  source: model-written
  text: |
    Opera lover ↓ / Football lover → | Opera | Football
    Opera | 2, 1 | 0, 0
    Football | 0, 0 | 1, 2
  players: [Opera lover, Football lover]
  strategies:
  - [Opera, Football]
  - [Opera, Football]
  payoffs:
  - - [2, 1]
    - [0, 0]
  - - [0, 0]
    - [1, 2]

- id: table-names-arrow-corner-numbers
  family: table
  source: model-written
  text: |
    Player B ↓ / Player A → | 1 | 2 | 3
    1 | 3 | -1 | 5
    2 | -2 | 4 | 0
  players: [Player B, Player A]
  strategies:
  - ['1', '2']
  - ['1', '2', '3']
  payoffs:
  - [3, -1, 5]
  - [-2, 4, 0]

- id: table-names-picks-the-row
  family: table
  source: model-written
  text: |
    Bruno picks a column while Ana picks a row.
       L    R
    U  5,1  0,0
    D  2,-2 3,4
  players: [Ana, Bruno]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [5, 1]
    - [0, 0]
  - - [2, -2]
    - [3, 4]

- id: table-names-rows-in-brackets
  family: table
  source: model-written
  text: |
    The union (row player) bargains with management (column player).
       Firm    Soft
    Strike  5,1  0,0
    Settle  2,-2 3,4
  players: [Union, Management]
  strategies:
  - [Strike, Settle]
  - [Firm, Soft]
  payoffs:
  - - [5, 1]
    - [0, 0]
  - - [2, -2]
    - [3, 4]

- id: table-names-rows-are-whose
  family: table
  source: model-written
  text: |
    Rows are the government's choices and columns are the Central Bank's. Find the Nash equilibria.
       Tight    Loose
    Spend  5,1  0,0
    Save  2,-2 3,4
  players: [Government, Central Bank]
  strategies:
  - [Spend, Save]
  - [Tight, Loose]
  payoffs:
  - - [5, 1]
    - [0, 0]
  - - [2, -2]
    - [3, 4]

- id: table-names-rows-colon-name
  family: table
  source: model-written
  known_gap: true
  text: |
    Rows: Kicker. Columns: Goalie. Entries are the percentage of kicks that score.
       Left    Right
    Left  58  95
    Right  93 70
  players: [Kicker, Goalie]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [58, 42]
    - [95, 5]
  - - [93, 7]
    - [70, 30]

- id: table-names-row-equals-name
  family: table
  source: model-written
  text: |
    zero sum game, rows = batter, columns = pitcher
       Fast  Curve
    Swing 3 -1
    Take -2 4
    what mix should the pitcher use??
  players: [Batter, Pitcher]
  strategies:
  - [Swing, Take]
  - [Fast, Curve]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-names-lone-owner-against
  family: table
  source: model-written
  text: |
    The table gives Meera's winnings when she plays Tom.
       X  Y
    P 3 -1
    Q -2 4
    Find the value of the game.
  players: [Meera, Tom]
  strategies:
  - [P, Q]
  - [X, Y]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-names-names-from-order
  family: table
  source: model-written
  text: |
    Payoffs are (Delta, United) in $ millions.
       High    Low
    High  5,1  0,0
    Low  2,-2 3,4
  players: [Delta, United]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [5, 1]
    - [0, 0]
  - - [2, -2]
    - [3, 4]

- id: table-names-cyrillic-names
  family: table
  source: model-written
  text: |
    Рита and Коля play the game below. Рита's payoff is listed first.
     | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  players: [Рита, Коля]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-uncased-names
  family: table
  source: model-written
  text: |
    The table shows the payoffs to 小红 in a zero-sum game.
    小明 \ 小红 | Left | Right
    Up | 3 | 1
    Down | 2 | 4
  players: [小红, 小明]
  strategies:
  - [Left, Right]
  - [Up, Down]
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-names-seats-won
  family: table
  source: model-written
  text: |
    The matrix gives the number of extra seats Party A expects to take from Party B.
    Party A \ Party B | Rally | TV
    Rally | 3 | 1
    TV | 2 | 4
    Find the optimal strategies.
  players: [Party A, Party B]
  strategies:
  - [Rally, TV]
  - [Rally, TV]
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-names-two-names-bare
  family: table
  source: model-written
  text: |
    Ruth and Charlie play the matrix game $\begin{pmatrix}3&-1\\-2&4\end{pmatrix}$. Ruth plays (0.5, 0.5) and Charlie plays (0.2, 0.8). Find the expected payoff.
  players: [Ruth, Charlie]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-names-corner-against-prose-order
  family: table
  source: model-written
  text: |
    Bob and Ann play this game.
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-corner-second-firm-on-rows
  family: table
  source: model-written
  text: |
    Firm 2 / Firm 1 | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
  players: [Firm 2, Firm 1]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-prefixed-against-prose-order
  family: table
  source: model-written
  text: |
    Bob and Ann play this game. Bob's payoff is first.
    | | Bob: L | Bob: R |
    | Ann: U | 4, 1 | 2, 7 |
    | Ann: D | 9, 3 | 5, 6 |
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [1, 4]
    - [7, 2]
  - - [3, 9]
    - [6, 5]

- id: table-names-seats-elliptic
  family: table
  source: model-written
  text: |
    Mina picks rows and Theo columns.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  players: [Mina, Theo]
  strategies:
  - [a, b]
  - [x, y]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-seats-on
  family: table
  source: model-written
  text: |
    Theo on columns, Mina on rows. find NE
       x    y
    a  4,1  2,7
    b  9,3  5,6
  players: [Mina, Theo]
  strategies:
  - [a, b]
  - [x, y]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-seats-equals
  family: table
  source: model-written
  text: |
    Mina = row player, Theo = column player
       x    y
    a  4,1  2,7
    b  9,3  5,6
  players: [Mina, Theo]
  strategies:
  - [a, b]
  - [x, y]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-seats-side-and-top
  family: table
  source: model-written
  text: |
    Theo's strategies are across the top and Mina's are down the side. Find the equilibria.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  players: [Mina, Theo]
  strategies:
  - [a, b]
  - [x, y]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-seats-by-options
  family: table
  source: model-written
  text: |
    The seller chooses Ship or Hold, and the buyer chooses Pay or Stall.
          Pay  Stall
    Ship  4,1  2,7
    Hold  9,3  5,6
    Find the equilibrium.
  players: [Seller, Buyer]
  strategies:
  - [Ship, Hold]
  - [Pay, Stall]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-seats-row-player-named
  family: table
  source: model-written
  text: |
    The row player, Mina, faces the column player, Theo.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  players: [Mina, Theo]
  strategies:
  - [a, b]
  - [x, y]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-names-first-person-seats
  family: table
  source: model-written
  text: |
    I am the row player and my friend is the column player. Numbers are what I win from him.
          Left  Right
    Up  4  2
    Down  1  5
    whats my best strategy
  players: ['*', '*']
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [4, 2]
  - [1, 5]

- id: table-names-letters-before-each-label
  family: table
  source: model-written
  text: |
    | | Q: Hold | Q: Sell |
    | P: Buy | 6, 1 | 0, 2 |
    | P: Wait | 3, 4 | 5, 7 |
  players: [P, Q]
  strategies:
  - [Buy, Wait]
  - [Hold, Sell]
  payoffs:
  - - [6, 1]
    - [0, 2]
  - - [3, 4]
    - [5, 7]

- id: table-names-common-nouns-before-a-verb
  family: table
  source: model-written
  text: |
    A city and a contractor haggle. The entries are the losses of the contractor.
                    City
    Contractor  Audit  Trust
    Skimp       9      1
    Comply      3      4
  players: [Contractor, City]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-9, -1]
  - [-3, -4]

- id: table-names-two-captions-on-one-line
  family: table
  source: model-written
  text: |
    The landlord and the tenant are in dispute. The table gives the cost to the landlord.
    Tenant's options     Landlord's options
            Repair  Delay
    Stay    9       1
    Sue     3       4
  players: [Tenant, Landlord]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [9, 1]
  - [3, 4]

- id: table-names-column-labels-are-no-players
  family: table
  source: model-written
  text: |
    In this zero-sum game Q1 and Q2 are the replies to P1 and P2.
        Q1  Q2
    P1  6   2
    P2  0   7
  players: [P, Q]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [6, 2]
  - [0, 7]
