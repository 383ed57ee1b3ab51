- id: script-bus-route-tender-lowest-quote
  family: rule
  source: model-written
  note: Restates the story bus-route-tender-lowest-quote, whose label it keeps.
  text: |
    players "Laxmi Travels", "Noor Transport"
    unit "Rs. lakh"
    each chooses quote from 10, 12, 14
    if "Laxmi Travels" <= "Noor Transport": "Laxmi Travels" gets quote - 9
    if "Noor Transport" < "Laxmi Travels": "Noor Transport" gets quote - 9
    otherwise: each gets 0
  players: [Laxmi Travels|Laxmi, Noor Transport|Noor]
  strategies:
  - [Rs. 10 lakh|10 lakh|10, Rs. 12 lakh|12 lakh|12, Rs. 14 lakh|14 lakh|14]
  - [Rs. 10 lakh|10 lakh|10, Rs. 12 lakh|12 lakh|12, Rs. 14 lakh|14 lakh|14]
  payoffs:
  - - [1, 0]
    - [1, 0]
    - [1, 0]
  - - [0, 1]
    - [3, 0]
    - [3, 0]
  - - [0, 1]
    - [0, 3]
    - [5, 0]

- id: script-round-and-square-counters
  family: rule
  source: model-written
  note: Restates the story round-and-square-counters, whose label it keeps.
  text: |
    players U, V
    U chooses Round = 9, Square = 2
    V chooses Round = 4, Square = 7
    if (U = Round and V = Round) or (U = Square and V = Square): V pays U max(U, V)
    otherwise: U pays V abs(U - V)
  players: [U, V]
  strategies:
  - [Round 9|Round|9, Square 2|Square|2]
  - [Round 4|Round|4, Square 7|Square|7]
  payoffs:
  - [9, -2]
  - [-2, 7]

- id: script-paving-lowest-tender
  family: rule
  source: model-written
  note: Restates the story paving-lowest-tender, whose label it keeps.
  text: |
    players Ashby, Crewe
    each chooses quote from 12, 15, 18
    let Ashby's cost = 10
    let Crewe's cost = 11
    if Ashby <= Crewe: quote - cost, 0
    if Ashby > Crewe: 0, quote - cost
  players: [Ashby, Crewe]
  strategies:
  - ['12', '15', '18']
  - ['12', '15', '18']
  payoffs:
  - - [2, 0]
    - [2, 0]
    - [2, 0]
  - - [0, 1]
    - [5, 0]
    - [5, 0]
  - - [0, 1]
    - [0, 4]
    - [8, 0]

- id: script-streetlight-contributions
  family: rule
  source: model-written
  note: Restates the story streetlight-contributions, whose label it keeps.
  text: |
    players Parks, Nguyens
    each chooses gift from $0, $50, $100
    each gets 0.8 * total(my gift) - my gift
  players: [Parks|The Parks, Nguyens|The Nguyens]
  strategies:
  - [0|$0, 50|$50, 100|$100]
  - [0|$0, 50|$50, 100|$100]
  payoffs:
  - - [0, 0]
    - [40, -10]
    - [80, -20]
  - - [-10, 40]
    - [30, 30]
    - [70, 20]
  - - [-20, 80]
    - [20, 70]
    - [60, 60]

- id: script-dials-one-below
  family: rule
  source: model-written
  note: Restates the story dials-one-below, whose label it keeps.
  text: |
    players Priya, Marcus
    each chooses 1 to 4
    if me > other + 1: other pays me 1
    if me = other + 1: I pay other 3
    if me = other: 0, 0
  players: [Priya, Marcus]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 3, -1, -1]
  - [-3, 0, 3, -1]
  - [1, -3, 0, 3]
  - [1, 1, -3, 0]

- id: script-beads-in-two-bowls
  family: rule
  source: model-written
  note: Restates the story beads-in-two-bowls, whose label it keeps.
  text: |
    players Hana, Igor
    each chooses red from 0 to 3
    let blue = 3 - my red
    Hana pays Igor max(Igor's red - Hana's red, 0) + max(Igor's blue - Hana's blue, 0)
  players: [Hana, Igor]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - [0, -1, -2, -3]
  - [-1, 0, -1, -2]
  - [-2, -1, 0, -1]
  - [-3, -2, -1, 0]

- id: script-party-organisers-two-districts-blotto
  family: rule
  source: model-written
  note: Restates the story party-organisers-two-districts-blotto, whose label it keeps.
  text: |
    players "Reform Party", "Unity Party"
    "Reform Party" chooses east from 0 to 3
    "Unity Party" chooses east from 0 to 2
    let "Reform Party"'s west = 3 - my east
    let "Unity Party"'s west = 2 - my east
    let wins = (my east > other's east) + (my west > other's west)
    each gets my wins - other's wins
  players: [Reform Party|Reform, Unity Party|Unity]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]

- id: script-villages-flood-wall-formula
  family: rule
  source: model-written
  note: Restates the story villages-flood-wall-formula, whose label it keeps.
  text: |
    players "Village 1", "Village 2"
    each chooses x from Join = 1, "Not join" = 0
    let m = 3/4
    let e = 2
    each gets m * (my x + other's x) - e * my x
  players: [Village 1|1, Village 2|2]
  strategies:
  - [Join|J|Build, Not join|NJ|Not build]
  - [Join|J|Build, Not join|NJ|Not build]
  payoffs:
  - - [-1/2, -1/2]
    - [-5/4, 3/4]
  - - [3/4, -5/4]
    - [0, 0]

- id: script-request-game-bonus
  family: rule
  source: model-written
  note: Restates the story request-game-bonus, whose label it keeps.
  text: |
    players "Student 1", "Student 2"
    each chooses request from 7 to 10
    each gets my request
    also if my request = other's request - 1: I get 6
  players: ['*', '*']
  strategies:
  - ['7', '8', '9', '10']
  - ['7', '8', '9', '10']
  payoffs:
  - - [7, 7]
    - [13, 8]
    - [7, 9]
    - [7, 10]
  - - [8, 13]
    - [8, 8]
    - [14, 9]
    - [8, 10]
  - - [9, 7]
    - [9, 14]
    - [9, 9]
    - [15, 10]
  - - [10, 7]
    - [10, 8]
    - [10, 15]
    - [10, 10]

- id: script-guess-high-or-low
  family: rule
  source: model-written
  note: Restates the story guess-high-or-low, whose label it keeps.
  text: |
    players I, II
    each chooses 1, 2, 3
    if II = I: I pays II 4
    if II > I: II pays I 2
    if II < I: II pays I 1
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-4, 2, 2]
  - [1, -4, 2]
  - [1, 1, -4]

- id: script-two-passes-battalions-2
  family: rule
  source: model-written
  note: Restates the story two-passes-battalions-2, whose label it keeps.
  text: |
    players Red, Blue
    zero-sum
    Red chooses north from 0 to 3
    Blue chooses north from 0 to 2
    let lead = Red's north - Blue's north
    also if lead > 0: Red gets 1
    also if lead < 0: Red gets -1
    also if 3 - Red > 2 - Blue: Red gets 1
    also if 3 - Red < 2 - Blue: Red gets -1
  players: [General Red|Red, General Blue|Blue]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]

- id: script-stags-wait-it-out
  family: rule
  source: model-written
  note: Restates the story stags-wait-it-out, whose label it keeps.
  text: |
    players "Firm 1", "Firm 2"
    each chooses years from 0 to 2
    if me > other: I get 8, other gets 0
    if me = other: each gets 8 / 2
    also each gets -3 * min(me, other)
  players: ['*', '*']
  strategies:
  - [0|0 years, 1|1 year, 2|2 years]
  - [0|0 years, 1|1 year, 2|2 years]
  payoffs:
  - - [4, 4]
    - [0, 8]
    - [0, 8]
  - - [8, 0]
    - [1, 1]
    - [-3, 5]
  - - [8, 0]
    - [5, -3]
    - [-2, -2]

- id: script-flood-wall-threshold
  family: rule
  source: model-written
  note: Restates the story flood-wall-threshold, whose label it keeps.
  text: |
    players Gill, Harun
    each chooses pledge from 0, 2, 4
    each gets (5 if total(my pledge) >= 6 else 0) - my pledge
  players: [Gill, Harun]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [0, 0]
    - [0, -2]
    - [0, -4]
  - - [-2, 0]
    - [-2, -2]
    - [3, 1]
  - - [-4, 0]
    - [1, 3]
    - [1, 1]

- id: script-thief-two-warehouses
  family: rule
  source: model-written
  note: Restates the story thief-two-warehouses, whose label it keeps.
  text: |
    players Thief, Guard
    zero-sum
    each chooses North = 20, Central = 50, South = 35
    if Thief = Guard: 0
    otherwise: Thief gets Thief
  players: [Thief, Guard]
  strategies:
  - [North, Central, South]
  - [North, Central, South]
  payoffs:
  - [0, 20, 20]
  - [50, 0, 50]
  - [35, 35, 0]

- id: script-closest-to-half-mean
  family: rule
  source: model-written
  note: Restates the story closest-to-half-mean, whose label it keeps.
  text: |
    players Rafa, Sol
    each chooses 0, 2, 4
    let miss = abs(me - (Rafa + Sol) / 4)
    if my miss < other's miss: I get 10, other gets 0
    if my miss = other's miss: each gets 5
  players: [Rafa, Sol]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [5, 5]
    - [10, 0]
    - [10, 0]
  - - [0, 10]
    - [5, 5]
    - [10, 0]
  - - [0, 10]
    - [0, 10]
    - [5, 5]

- id: script-restaurant-bill-split
  family: rule
  source: model-written
  note: Restates the story restaurant-bill-split, whose label it keeps.
  text: |
    players Vic, Wanda
    each chooses Pasta [price = 14, value = 18], Steak [price = 30, value = 28]
    each gets my value - total(my price) / 2
  players: [Vic, Wanda]
  strategies:
  - [Pasta, Steak]
  - [Pasta, Steak]
  payoffs:
  - - [4, 4]
    - [-4, 6]
  - - [6, -4]
    - [-2, -2]

- id: script-capacity-price-schedule
  family: rule
  source: model-written
  note: Restates the story capacity-price-schedule, whose label it keeps.
  text: |
    players Aqua, Brook
    each chooses cases from 20, 30
    let sales = total(my cases)
    let price = 9 if sales = 40 else 7 if sales = 50 else 5
    each gets price * my cases
  players: [Aqua, Brook]
  strategies:
  - [20|20 cases, 30|30 cases]
  - [20|20 cases, 30|30 cases]
  payoffs:
  - - [180, 180]
    - [140, 210]
  - - [210, 140]
    - [150, 150]

- id: script-guess-the-number-pays
  family: rule
  source: model-written
  note: Restates the story guess-the-number-pays, whose label it keeps.
  text: |
    players Gareth, Heledd
    rows Heledd
    each chooses 2, 3, 5
    if Heledd = Gareth: Gareth pays Heledd Gareth
    if Heledd > Gareth: Heledd pays Gareth 2
    if Heledd < Gareth: Heledd pays Gareth 1
  players: [Heledd, Gareth]
  strategies:
  - ['2', '3', '5']
  - ['2', '3', '5']
  payoffs:
  - [2, -1, -1]
  - [-2, 3, -1]
  - [-2, -2, 5]

- id: script-smuggler-routes-chance
  family: rule
  source: model-written
  note: Restates the story smuggler-routes-chance, whose label it keeps.
  text: |
    players Police, Smuggler
    zero-sum
    each chooses River = 0.5, Pass = 0.8, Highway = 0.9
    if Police = Smuggler: Police gets Smuggler
    otherwise: 0
  players: [Border police|Police, Smuggler]
  strategies:
  - [River, Pass, Highway]
  - [River, Pass, Highway]
  payoffs:
  - [0.5, 0, 0]
  - [0, 0.8, 0]
  - [0, 0, 0.9]

- id: script-orchard-demands
  family: rule
  source: model-written
  note: Restates the story orchard-demands, whose label it keeps.
  text: |
    players Rafael, Simon
    each chooses 4, 6, 8
    if Rafael + Simon <= 12: each gets me
    otherwise: each gets 0
  players: [Rafael, Simon]
  strategies:
  - ['4', '6', '8']
  - ['4', '6', '8']
  payoffs:
  - - [4, 4]
    - [4, 6]
    - [4, 8]
  - - [6, 4]
    - [6, 6]
    - [0, 0]
  - - [8, 4]
    - [0, 0]
    - [0, 0]

- id: script-shared-lane-snow
  family: rule
  source: model-written
  note: Restates the story shared-lane-snow, whose label it keeps.
  text: |
    players Colm, Bettina
    each chooses Shovel, "Stay inside"
    let diggers = count(me = Shovel)
    if diggers > 0: 10, 14
    otherwise: 0, 0
    also if me = Shovel: I get -8 / diggers
  players: [Colm, Bettina]
  strategies:
  - [Shovel, Stay inside|Stay]
  - [Shovel, Stay inside|Stay]
  payoffs:
  - - [6, 10]
    - [2, 14]
  - - [10, 6]
    - [0, 0]

- id: script-crabs-shell-contest
  family: rule
  source: model-written
  note: Restates the story crabs-shell-contest, whose label it keeps.
  text: |
    players "Crab 1", "Crab 2"
    as a matrix
    each chooses Attack, Display
    then if count(me = Attack) != 1: chance picks winner from 1, 2
    let "Crab 1"'s won = winner = 1
    let "Crab 2"'s won = winner = 2
    if me = Attack and other = Display: I get 12, other gets 0
    Attack, Attack: each gets (12 if won else -20)
    Display, Display: each gets 12 * won - 1
  players: [Crab 1, Crab 2]
  strategies:
  - [Attack, Display]
  - [Attack, Display]
  payoffs:
  - - [-4, -4]
    - [12, 0]
  - - [0, 12]
    - [5, 5]

- id: script-stadium-food-trucks-two-gates
  family: rule
  source: model-written
  note: Restates the story stadium-food-trucks-two-gates, whose label it keeps.
  text: |
    players "Taco Loco", "Burger Bus"
    each chooses gate from "North Gate" = 900, "South Gate" = 500
    each gets 2 * my gate / (2 if me = other else 1)
  players: [Taco Loco, Burger Bus]
  strategies:
  - [North Gate|North, South Gate|South]
  - [North Gate|North, South Gate|South]
  payoffs:
  - - [900, 900]
    - [1800, 1000]
  - - [1000, 1800]
    - [500, 500]

- id: script-suits-and-colours
  family: rule
  source: model-written
  note: Restates the story suits-and-colours, whose label it keeps.
  text: |
    players Bernard, Celia
    Bernard chooses "Red 3" = 3 [colour = Red], "Black 8" = 8 [colour = Black]
    Celia chooses "Red 5" = 5 [colour = Red], "Black 2" = 2 [colour = Black]
    if Bernard's colour = Celia's colour: Celia pays Bernard Bernard + Celia
    otherwise: Bernard pays Celia Bernard + Celia
  players: [Bernard, Celia]
  strategies:
  - [Red 3, Black 8]
  - [Red 5, Black 2]
  payoffs:
  - [8, -5]
  - [-13, 10]

- id: script-buyer-seller-split-difference
  family: rule
  source: model-written
  note: Restates the story buyer-seller-split-difference, whose label it keeps.
  text: |
    players Buyer, Seller
    Buyer chooses offer from 40, 60, 80
    Seller chooses ask from 50, 70
    let price = (offer + ask) / 2
    if offer >= ask: 100 - price, price - 30
    otherwise: 0, 0
  players: [Buyer, Seller]
  strategies:
  - ['40', '60', '80']
  - ['50', '70']
  payoffs:
  - - [0, 0]
    - [0, 0]
  - - [45, 25]
    - [0, 0]
  - - [35, 35]
    - [25, 45]

- id: script-kiosks-on-a-pier
  family: rule
  source: model-written
  note: Restates the story kiosks-on-a-pier, whose label it keeps.
  text: |
    players Gelato, Kulfi
    each chooses hut from 1 to 4
    let middle = (Gelato + Kulfi) / 2
    let lower = floor(middle) if Gelato + Kulfi is odd else middle - 1/2
    if me < other: I get 10 * lower, other gets 40 - 10 * lower
    if me = other: each gets 20
  players: [Gelato, Kulfi]
  strategies:
  - [1|Hut 1, 2|Hut 2, 3|Hut 3, 4|Hut 4]
  - [1|Hut 1, 2|Hut 2, 3|Hut 3, 4|Hut 4]
  payoffs:
  - - [20, 20]
    - [10, 30]
    - [15, 25]
    - [20, 20]
  - - [30, 10]
    - [20, 20]
    - [20, 20]
    - [25, 15]
  - - [25, 15]
    - [20, 20]
    - [20, 20]
    - [30, 10]
  - - [20, 20]
    - [15, 25]
    - [10, 30]
    - [20, 20]

- id: script-grid-sub-hunt
  family: rule
  source: model-written
  note: Restates the story grid-sub-hunt, whose label it keeps.
  text: |
    players Bomber, Ship
    zero-sum
    each chooses 1 to 4
    if Bomber = Ship: 5
    if abs(Bomber - Ship) = 1: 2
    otherwise: 0
  players: [Bomber, Ship]
  strategies:
  - [1|Cell 1, 2|Cell 2, 3|Cell 3, 4|Cell 4]
  - [1|Cell 1, 2|Cell 2, 3|Cell 3, 4|Cell 4]
  payoffs:
  - [5, 2, 0, 0]
  - [2, 5, 2, 0]
  - [0, 2, 5, 2]
  - [0, 0, 2, 5]

- id: script-lost-in-lisbon
  family: rule
  source: model-written
  note: Restates the story lost-in-lisbon, whose label it keeps.
  text: |
    players Hana, Piet
    each chooses Castle, Station, Market
    each gets (4 if Hana = Piet else 0)
    also if Hana = Castle: Hana gets 1
    also if Piet = Market: Piet gets 2
  players: [Hana, Piet]
  strategies:
  - [Castle, Station, Market]
  - [Castle, Station, Market]
  payoffs:
  - - [5, 4]
    - [1, 0]
    - [1, 2]
  - - [0, 0]
    - [4, 4]
    - [0, 2]
  - - [0, 0]
    - [0, 0]
    - [4, 6]

- id: script-product-odd-or-even
  family: rule
  source: model-written
  note: Restates the story product-odd-or-even, whose label it keeps.
  text: |
    players Bhavna, Chetan
    Bhavna chooses 1, 2, 3
    Chetan chooses 3, 4, 5
    if Bhavna * Chetan is odd: Chetan pays Bhavna Bhavna * Chetan
    otherwise: Bhavna pays Chetan 4
  players: [Bhavna, Chetan]
  strategies:
  - ['1', '2', '3']
  - ['3', '4', '5']
  payoffs:
  - [3, -4, 5]
  - [-4, -4, -4]
  - [9, -4, 15]

- id: script-fire-water-grass-stakes
  family: rule
  source: model-written
  note: Restates the story fire-water-grass-stakes, whose label it keeps.
  text: |
    players Ike, Juno
    each chooses Fire, Water, Grass
    if me = Water and other = Fire: other pays me 1
    if me = Fire and other = Grass: other pays me 2
    if me = Grass and other = Water: other pays me 4
    if me = other: 0, 0
  players: [Ike, Juno]
  strategies:
  - [Fire, Water, Grass]
  - [Fire, Water, Grass]
  payoffs:
  - [0, -1, 2]
  - [1, 0, -4]
  - [-2, 4, 0]
