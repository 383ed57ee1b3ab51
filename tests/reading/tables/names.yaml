name-colon-labels:
  text: |2
    Two mills choose a size. Profits are listed with Alder's first.
    | | Birch: Small | Birch: Large |
    |---|---|---|
    | Alder: Small | 4, 1 | 2, 7 |
    | Alder: Large | 9, 3 | 5, 6 |
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Alder, Birch
  rows: Small, Large
  columns: Small, Large

name-colon-labels-spaced:
  text: |2
    Find the Nash equilibrium.
                  Firm B: High    Firm B: Low
    Firm A: High     4, 1            2, 7
    Firm A: Low      9, 3            5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Firm A, Firm B
  rows: High, Low
  columns: High, Low

name-dash-labels:
  text: |2
    Payoffs in millions.
    | | Sud - Enter | Sud - Stay out |
    | Nord - Enter | 4, 1 | 2, 7 |
    | Nord - Stay out | 9, 3 | 5, 6 |
    What is the equilibrium?
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Nord, Sud
  rows: Enter, Stay out
  columns: Enter, Stay out

name-colon-prices:
  text: |2
    Two restaurants set lunch prices. Daily profits are shown below.
    | | Cafe Rio: $5 | Cafe Rio: $8 |
    |---|---|---|
    | Joe's Diner: $5 | 40, 10 | 20, 70 |
    | Joe's Diner: $8 | 90, 30 | 50, 60 |
  payoffs: 40,10 20,70 / 90,30 50,60
  players: Joe's Diner, Cafe Rio
  rows: $5, $8
  columns: $5, $8

name-in-brackets:
  text: |2
    Find all equilibria.
    | | Left (Bob) | Right (Bob) |
    | Up (Ann) | 4, 1 | 2, 7 |
    | Down (Ann) | 9, 3 | 5, 6 |
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

possessive-name:
  text: |2
    Marco's Pizza and Luigi's Pizza each set a price. The table shows profits.
                            Luigi's Pizza
                            High     Low
    Marco's Pizza   High    4, 1     2, 7
                    Low     9, 3     5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Marco's Pizza, Luigi's Pizza
  rows: High, Low
  columns: High, Low

possessive-name-corner:
  text: |2
    Marco's Pizza \ Slice House | High | Low
    High | 4, 1 | 2, 7
    Low | 9, 3 | 5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Marco's Pizza, Slice House
  rows: High, Low
  columns: High, Low

arrow-corner:
  text: |2
    Opera lover ↓ / Football lover → | Opera | Football
    Opera | 2, 1 | 0, 0
    Football | 0, 0 | 1, 2
  payoffs: 2,1 0,0 / 0,0 1,2
  players: Opera lover, Football lover
  rows: Opera, Football
  columns: Opera, Football

arrow-corner-numbers:
  text: |2
    Player B ↓ / Player A → | 1 | 2 | 3
    1 | 3 | -1 | 5
    2 | -2 | 4 | 0
  payoffs: 3 -1 5 / -2 4 0
  players: Player B, Player A
  rows: 1, 2
  columns: 1, 2, 3

picks-the-row:
  text: |2
    Bruno picks a column while Ana picks a row.
       L    R
    U  5,1  0,0
    D  2,-2 3,4
  payoffs: 5,1 0,0 / 2,-2 3,4
  players: Ana, Bruno
  rows: U, D
  columns: L, R

rows-in-brackets:
  text: |2
    The union (row player) bargains with management (column player).
       Firm    Soft
    Strike  5,1  0,0
    Settle  2,-2 3,4
  payoffs: 5,1 0,0 / 2,-2 3,4
  players: Union, Management
  rows: Strike, Settle
  columns: Firm, Soft

rows-are-whose:
  text: |2
    Rows are the government's choices and columns are the Central Bank's. Find the Nash equilibria.
       Tight    Loose
    Spend  5,1  0,0
    Save  2,-2 3,4
  payoffs: 5,1 0,0 / 2,-2 3,4
  players: Government, Central Bank
  rows: Spend, Save
  columns: Tight, Loose

rows-colon-name:
  text: |2
    Rows: Kicker. Columns: Goalie. Entries are the percentage of kicks that score.
       Left    Right
    Left  58  95
    Right  93 70
  payoffs: 58 95 / 93 70
  players: Kicker, Goalie
  rows: Left, Right
  columns: Left, Right
  total: 100

row-equals-name:
  text: |2
    zero sum game, rows = batter, columns = pitcher
       Fast  Curve
    Swing 3 -1
    Take -2 4
    what mix should the pitcher use??
  payoffs: 3 -1 / -2 4
  players: Batter, Pitcher
  rows: Swing, Take
  columns: Fast, Curve

lone-owner-against:
  text: |2
    The table gives Meera's winnings when she plays Tom.
       X  Y
    P 3 -1
    Q -2 4
    Find the value of the game.
  payoffs: 3 -1 / -2 4
  players: Meera, Tom
  rows: P, Q
  columns: X, Y

names-from-order:
  text: |2
    Payoffs are (Delta, United) in $ millions.
       High    Low
    High  5,1  0,0
    Low  2,-2 3,4
  payoffs: 5,1 0,0 / 2,-2 3,4
  players: Delta, United
  rows: High, Low
  columns: High, Low

cyrillic-names:
  text: |2
    Рита and Коля play the game below. Рита's payoff is listed first.
     | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Рита, Коля
  rows: Up, Down
  columns: Left, Right

uncased-names:
  text: |2
    The table shows the payoffs to 小红 in a zero-sum game.
    小明 \ 小红 | Left | Right
    Up | 3 | 1
    Down | 2 | 4
  payoffs: -3 -1 / -2 -4
  players: 小明, 小红
  rows: Up, Down
  columns: Left, Right
  owner: 1

seats-won:
  text: |2
    The matrix gives the number of extra seats Party A expects to take from Party B.
    Party A \ Party B | Rally | TV
    Rally | 3 | 1
    TV | 2 | 4
    Find the optimal strategies.
  payoffs: 3 1 / 2 4
  players: Party A, Party B
  rows: Rally, TV
  columns: Rally, TV

two-names-bare:
  text: |2
    Ruth and Charlie play the matrix game $\begin{pmatrix}3&-1\\-2&4\end{pmatrix}$. Ruth plays (0.5, 0.5) and Charlie plays (0.2, 0.8). Find the expected payoff.
  payoffs: 3 -1 / -2 4
  players: Ruth, Charlie

corner-against-prose-order:
  text: |2
    Bob and Ann play this game.
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

corner-second-firm-on-rows:
  text: |2
    Firm 2 / Firm 1 | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Firm 2, Firm 1
  rows: U, D
  columns: L, R

prefixed-against-prose-order:
  text: |2
    Bob and Ann play this game. Bob's payoff is first.
    | | Bob: L | Bob: R |
    | Ann: U | 4, 1 | 2, 7 |
    | Ann: D | 9, 3 | 5, 6 |
  payoffs: 1,4 7,2 / 3,9 6,5
  players: Ann, Bob
  rows: U, D
  columns: L, R

seats-elliptic:
  text: |2
    Mina picks rows and Theo columns.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Mina, Theo
  rows: a, b
  columns: x, y

seats-on:
  text: |2
    Theo on columns, Mina on rows. find NE
       x    y
    a  4,1  2,7
    b  9,3  5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Mina, Theo
  rows: a, b
  columns: x, y

seats-equals:
  text: |2
    Mina = row player, Theo = column player
       x    y
    a  4,1  2,7
    b  9,3  5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Mina, Theo
  rows: a, b
  columns: x, y

seats-side-and-top:
  text: |2
    Theo's strategies are across the top and Mina's are down the side. Find the equilibria.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Mina, Theo
  rows: a, b
  columns: x, y

seats-by-options:
  text: |2
    The seller chooses Ship or Hold, and the buyer chooses Pay or Stall.
          Pay  Stall
    Ship  4,1  2,7
    Hold  9,3  5,6
    Find the equilibrium.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Seller, Buyer
  rows: Ship, Hold
  columns: Pay, Stall

seats-row-player-named:
  text: |2
    The row player, Mina, faces the column player, Theo.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Mina, Theo
  rows: a, b
  columns: x, y

first-person-seats:
  text: |2
    I am the row player and my friend is the column player. Numbers are what I win from him.
          Left  Right
    Up  4  2
    Down  1  5
    whats my best strategy
  payoffs: 4 2 / 1 5
  rows: Up, Down
  columns: Left, Right

lone-name-second:
  text: |2
    Bob's payoff is listed second.
       x    y
    a  4,1  2,7
    b  9,3  5,6
  declined: true

letters-before-each-label:
  text: |
    | | Q: Hold | Q: Sell |
    | P: Buy | 6, 1 | 0, 2 |
    | P: Wait | 3, 4 | 5, 7 |
  players: P, Q
  rows: Buy, Wait
  columns: Hold, Sell
  payoffs: 6,1 0,2 / 3,4 5,7

common-nouns-before-a-verb:
  text: |
    A city and a contractor haggle. The entries are the losses of the contractor.
                    City
    Contractor  Audit  Trust
    Skimp       9      1
    Comply      3      4
  players: Contractor, City
  payoffs: -9 -1 / -3 -4

two-captions-on-one-line:
  text: |
    The landlord and the tenant are in dispute. The table gives the cost to the landlord.
    Tenant's options     Landlord's options
            Repair  Delay
    Stay    9       1
    Sue     3       4
  players: Tenant, Landlord
  payoffs: 9 1 / 3 4

column-labels-are-no-players:
  text: |
    In this zero-sum game Q1 and Q2 are the replies to P1 and P2.
        Q1  Q2
    P1  6   2
    P2  0   7
  players: P, Q
  payoffs: 6 2 / 0 7
