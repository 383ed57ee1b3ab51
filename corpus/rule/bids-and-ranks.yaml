- id: bus-route-tender-lowest-quote
  family: rule
  source: model-written
  known_gap: true
  text: |
    Unit 4, Q.12. The municipality invites tenders for a school bus route. Two operators, Laxmi Travels and Noor Transport, can each quote Rs. 10 lakh, Rs. 12 lakh or Rs. 14 lakh. The lower quote gets the contract and is paid the amount quoted. In case of a tie the contract goes to Laxmi Travels, being the existing operator. The cost of running the route is Rs. 9 lakh for either operator. The unsuccessful operator gets nil. Prepare the profit matrix and find the equilibrium quotes. (10)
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

- id: candidates-three-platforms-nearest-voter
  family: rule
  source: model-written
  known_gap: true
  text: |
    Problem 3: Spatial competition. Candidates Diaz and Ellery each choose a platform: Left, Center, or Right. 30% of voters are at Left, 25% at Center and 45% at Right, and the three positions are equally spaced. Voters vote for the closer candidate and split evenly if indifferent. Each candidate maximizes vote share.
    (a) Fill in the 3x3 table of Diaz's vote share.
    (b) Where is the median voter?
    (c) Would anything change if a third candidate entered at Right?
  players: [Diaz, Ellery]
  strategies:
  - [Left, Center, Right]
  - [Left, Center, Right]
  payoffs:
  - [50, 30, 42.5]
  - [70, 50, 55]
  - [57.5, 45, 50]

- id: dials-equal-settings-forfeit
  family: rule
  source: model-written
  known_gap: true
  text: |
    Here is a zero-sum game for 2 players. Each player privately turns a dial to a value in the set {2, 4, 6, 8}. The dials are then uncovered. If the values coincide, the column player has to pay €5 to the row player, otherwise, the player with the greater value has to pay €2 to the player with the smaller value.
    (i) Tabulate the game as the row player sees it. State the worst case of each row too.
    (ii) Is any pair of pure strategies in equilibrium? List them all or say why there is none.
    (iii) Write, without solving, an LP whose solution is the row player’s optimal mix.
  players: [Row player|Row, Column player|Column]
  strategies:
  - ['2', '4', '6', '8']
  - ['2', '4', '6', '8']
  payoffs:
  - [5, 2, 2, 2]
  - [-2, 5, 2, 2]
  - [-2, -2, 5, 2]
  - [-2, -2, -2, 5]

- id: dry-cleaner-ruined-coats
  family: rule
  source: model-written
  known_gap: true
  text: |
    Study the situation set out here:
    A dry cleaner ruins two coats owned by two unrelated customers. The coats are identical. The shop owner, who has to compensate both customers, says that the shop covers at most €9 per coat.
    To learn what the coats were really worth, the owner takes the customers aside and has each note a figure of at least €6 and at most €9 (in whole dollars):
    - If both note an equal figure, that figure as the real worth of both coats and pay both customers that sum.
    - But if one notes a lower figure than the other, this lower figure will count as the real worth, and both customers will be paid that sum together with a reward/penalty: €3 more will go to the customer who noted the lesser figure and a €3 charge will be withheld from the one who noted the greater sum.
    Give the strategic form.
  players: ['*', '*']
  strategies:
  - ['6', '7', '8', '9']
  - ['6', '7', '8', '9']
  payoffs:
  - - [6, 6]
    - [9, 3]
    - [9, 3]
    - [9, 3]
  - - [3, 9]
    - [7, 7]
    - [10, 4]
    - [10, 4]
  - - [3, 9]
    - [4, 10]
    - [8, 8]
    - [11, 5]
  - - [3, 9]
    - [4, 10]
    - [5, 11]
    - [9, 9]

- id: garden-centres-compost-lowest-price
  family: rule
  source: model-written
  known_gap: true
  text: |
    Two garden centres, Fernlea and Greenacre, sell identical bags of compost, which cost them £2 a bag. Each sets a price of £3, £4 or £5. There are 200 customers, each of whom buys one bag from whichever centre is cheaper; if prices are equal, the customers divide equally.
    (a) Calculate the profits for each pair of prices and show them in a matrix. (6)
    (b) Identify any Nash equilibria. (2)
    (c) Fernlea now promises to match any lower price. Discuss. (7)
  players: [Fernlea, Greenacre]
  strategies:
  - [£3|3, £4|4, £5|5]
  - [£3|3, £4|4, £5|5]
  payoffs:
  - - [100, 100]
    - [200, 0]
    - [200, 0]
  - - [0, 200]
    - [200, 200]
    - [400, 0]
  - - [0, 200]
    - [0, 400]
    - [300, 300]

- id: golfers-numbered-balls-difference
  family: rule
  source: model-written
  known_gap: true
  text: |
    4 In the clubhouse Alistair has golf balls numbered 1, 4 and 6, and Morag has balls numbered 2, 3 and 7. Each secretly picks one of their own balls and they reveal them together. If the two numbers differ by 1, the player with the lower number wins £5 from the other. Otherwise the player with the higher number wins the difference, in pounds, from the other.
    (i) Draw up the pay-off matrix for Alistair. [3]
    (ii) Find each player's play-safe choice. [3]
    © Tutor Resources 2021
  players: [Alistair, Morag]
  strategies:
  - ['1', '4', '6']
  - ['2', '3', '7']
  payoffs:
  - [5, -2, -6]
  - [2, -5, -3]
  - [4, 3, 5]

- id: heifer-sealed-bid-first-price
  family: rule
  source: model-written
  known_gap: true
  text: |
    At a livestock sale, Boone and Carver submit sealed bids for a heifer. Bids must be $100, $200, or $300. The heifer is worth $400 to Boone and $300 to Carver. The higher bidder gets the heifer and pays his own bid; the loser pays nothing and gets nothing. Ties are settled by a coin flip.
    a. Write the matrix of expected payoffs.
    b. Delete weakly dominated strategies.
    c. Redo part (a) for a second-price auction.
  players: [Boone, Carver]
  strategies:
  - [$100|100, $200|200, $300|300]
  - [$100|100, $200|200, $300|300]
  payoffs:
  - - [150, 100]
    - [0, 100]
    - [0, 0]
  - - [200, 0]
    - [100, 50]
    - [0, 0]
  - - [100, 0]
    - [100, 0]
    - [50, 0]

- id: lift-floors-undercut-by-one
  family: rule
  source: model-written
  known_gap: true
  text: |
    Question: Two couriers must each name a floor between 3 and 6. If a courier's floor = rival courier's floor -1, he wins $4; if a courier's floor ≤ rival courier's floor -2, he loses $3. If the two couriers name one and the same floor nobody pays.
    (a) Give the matrix.
    (b) Compute the lower and upper values v- and v+; is there a pure saddle point?
  players: ['*', '*']
  strategies:
  - ['3', '4', '5', '6']
  - ['3', '4', '5', '6']
  payoffs:
  - [0, 4, -3, -3]
  - [-4, 0, 4, -3]
  - [3, -4, 0, 4]
  - [3, 3, -4, 0]

- id: lost-luggage-claims-bonus-penalty
  family: rule
  source: model-written
  known_gap: true
  text: |
    Q2 [25 marks] A coach company has lost two identical suitcases belonging to Priya and Quentin. Each must separately claim 40, 50 or 60 euros. If the claims are equal, both are paid that amount. If they differ, both are paid the lower claim, except that the lower claimant receives an extra 15 euros and the higher claimant has 15 euros deducted.
    (a) Write the game in matrix form.
    (b) Solve by iterated elimination.
    (c) Repeat with a reward and penalty of 5 euros.
  players: [Priya, Quentin]
  strategies:
  - [40|40 euros, 50|50 euros, 60|60 euros]
  - [40|40 euros, 50|50 euros, 60|60 euros]
  payoffs:
  - - [40, 40]
    - [55, 25]
    - [55, 25]
  - - [25, 55]
    - [50, 50]
    - [65, 35]
  - - [25, 55]
    - [35, 65]
    - [60, 60]

- id: milk-booths-and-vans
  family: rule
  source: model-written
  known_gap: true
  note: Opening none counts as a strategy.
  text: |
    A hill town buys all its milk from two dairies, Valley Fresh Dairy and Summit Fresh Dairy. Yearly sales of the two dairies area about level. A new bye-law now permits dairies to sell away from their own premises. Valley Fresh Dairy has settled on roadside booths. It has funds to put up at most three of these booths. A survey suggests that each of these booths will add Rs5 lakh sales to the dairy. These sales will be drawn from Summit Fresh Dairy. Summit Fresh Dairy has chosen to grow with delivery vans, instead of roadside booths. It has funds to buy at most two of these vans. Each of these purchases is expected to add Rs7 lakh in sales, which will be drawn from Valley Fresh Dairy. Call Valley Fresh Dairy player P and Summit Fresh Dairy player Q. Each owner wants the highest possible sales. Write the situation as a zero-sum game.
  players: [Valley Fresh Dairy|P, Summit Fresh Dairy|Q]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [0, -7, -14]
  - [5, -2, -9]
  - [10, 3, -4]
  - [15, 8, 1]

- id: raffle-hamper-everyone-pays
  family: rule
  source: model-written
  known_gap: true
  text: |
    A club treasurer shows Okafor and Lindqvist a £60 voucher and promises it to whoever pledges more, but the higher and the lower pledger alike must hand over their pledges. Thus if Okafor pledges £10 and Lindqvist pledges £5 they hand over £15 in all, but Okafor takes the voucher, leaving her £50 ahead and Lindqvist at -£5. If both pledge an equal sum, the £60 voucher is shared half and half. Suppose each carries just three £5 notes, allowing four possible pledges: £0, £5, £10, or £15. Tabulate the net gains, and then look for an equilibrium.
  players: [Okafor, Lindqvist]
  strategies:
  - [£0, £5, £10, £15]
  - [£0, £5, £10, £15]
  payoffs:
  - - [30, 30]
    - [0, 55]
    - [0, 50]
    - [0, 45]
  - - [55, 0]
    - [25, 25]
    - [-5, 50]
    - [-5, 45]
  - - [50, 0]
    - [50, -5]
    - [20, 20]
    - [-10, 45]
  - - [45, 0]
    - [45, -5]
    - [45, -10]
    - [15, 15]

- id: round-and-square-counters
  family: rule
  source: model-written
  known_gap: true
  text: |
    Two sisters, $U$ and $V$, each own two counters. $U$ has one round counter with the number 9 stamped on it and one square counter with the number 2 . $V$ has a round counter with a 4 stamped on it and a square counter with a 7. Each picks out one counter and they uncover them together. If the counters are the same shape, $U$ receives, in pounds, the larger of the two numbers uncovered. If the counters are different shapes, $V$ receives, in pounds, the difference of the two numbers uncovered, Set out the matrix for $U$.
  players: [U, V]
  strategies:
  - [Round 9|Round|9, Square 2|Square|2]
  - [Round 4|Round|4, Square 7|Square|7]
  payoffs:
  - [9, -2]
  - [-2, 7]

- id: rowing-pair-minimum-effort
  family: rule
  source: model-written
  known_gap: true
  text: |
    Weakest-link games
    • Tess and Uma row a pair. Each picks a training level: 1, 2 or 3
    • The boat is only as fast as the less trained rower
    • Payoff to each = 5 × (the lower of the two levels) − 2 × (her own level)
    • Task 1: write the 3×3 bimatrix
    • Task 2: find all pure NE and Pareto-rank them
  players: [Tess, Uma]
  strategies:
  - [1|Level 1, 2|Level 2, 3|Level 3]
  - [1|Level 1, 2|Level 2, 3|Level 3]
  payoffs:
  - - [3, 3]
    - [3, 1]
    - [3, -1]
  - - [1, 3]
    - [6, 6]
    - [6, 4]
  - - [-1, 3]
    - [4, 6]
    - [9, 9]
