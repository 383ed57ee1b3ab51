- id: bus-route-tender-lowest-quote
  family: rule
  source: model-written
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
  known_gap: true

- id: candidates-three-platforms-nearest-voter
  family: rule
  source: model-written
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
  known_gap: true

- id: dials-equal-settings-forfeit
  family: rule
  known_gap: true
  source: model-written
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
  known_gap: true

- id: garden-centres-compost-lowest-price
  family: rule
  source: model-written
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
  known_gap: true
  source: model-written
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
  known_gap: true

- id: raffle-hamper-everyone-pays
  family: rule
  known_gap: true
  source: model-written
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
  text: |
    Two sisters, $U$ and $V$, each own two counters. $U$ has one round counter with the number 9 stamped on it and one square counter with the number 2 . $V$ has a round counter with a 4 stamped on it and a square counter with a 7. Each picks out one counter and they uncover them together. If the counters are the same shape, $U$ receives, in pounds, the larger of the two numbers uncovered. If the counters are different shapes, $V$ receives, in pounds, the difference of the two numbers uncovered, Set out the matrix for $U$.
  players: [U, V]
  strategies:
  - [Round 9|Round|9, Square 2|Square|2]
  - [Round 4|Round|4, Square 7|Square|7]
  payoffs:
  - [9, -2]
  - [-2, 7]
  known_gap: true

- id: rowing-pair-minimum-effort
  family: rule
  source: model-written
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

- id: first-price-lamp
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ingrid and Joel submit sealed bids for an antique lamp. The allowed bids are $10, $20 and $30. The lamp is worth $40 to Ingrid and $30 to Joel. The higher bidder gets the lamp and pays his or her own bid; the other pays nothing. In the event of a tie a fair coin picks the buyer. Write down the matrix of expected payoffs and delete weakly dominated bids.
  players: [Ingrid, Joel]
  strategies:
  - [$10|10, $20|20, $30|30]
  - [$10|10, $20|20, $30|30]
  payoffs:
  - - [15, 10]
    - [0, 10]
    - [0, 0]
  - - [20, 0]
    - [10, 5]
    - [0, 0]
  - - [10, 0]
    - [10, 0]
    - [5, 0]

- id: bertrand-smoothies
  family: rule
  source: model-written
  text: |
    Two smoothie stands, Blendz and Juicy, sell identical drinks at a fair. Each posts a price of $4, $5, or $6. There are 120 customers, each of whom buys exactly one smoothie from the cheaper stand; if the prices are equal the customers split evenly. A smoothie costs $2 to make. Write the profit matrix and find all pure-strategy equilibria.
  players: [Blendz, Juicy]
  strategies:
  - [$4|4, $5|5, $6|6]
  - [$4|4, $5|5, $6|6]
  payoffs:
  - - [120, 120]
    - [240, 0]
    - [240, 0]
  - - [0, 240]
    - [180, 180]
    - [360, 0]
  - - [0, 240]
    - [0, 360]
    - [240, 240]

- id: cards-higher-takes-difference
  family: rule
  source: model-written
  text: |
    Oona holds the cards 2, 6 and 9. Piers holds the cards 4 and 7. They each lay one card face down and then turn them over. Whoever has played the higher card receives from the other the difference between the two cards, in pounds. Construct the pay-off matrix for Oona and state the play-safe strategies.
  players: [Oona, Piers]
  strategies:
  - ['2', '6', '9']
  - ['4', '7']
  payoffs:
  - [-2, -5]
  - [2, -1]
  - [5, 2]

- id: weakest-link-rowing
  family: rule
  source: model-written
  text: |
    Minimum-effort game
    • 2 rowers, each picks effort e ∈ {1, 2, 3}
    • Boat speed is set by the lazier rower
    • Payoff to each = 5 × (the lower of the two efforts) − 2 × (own effort)
    • Task: write the matrix, find all pure NE, Pareto-rank them
  players: ['*', '*']
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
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

- id: lost-parcels-claims
  family: rule
  source: model-written
  text: |
    A courier has lost two identical vases, one belonging to Sam and one to Tess. Each must separately claim 30, 40 or 50 dollars. If the claims agree, both are paid that amount. If not, both are paid the lower claim, except that the person who claimed less gets a bonus of 15 dollars and the person who claimed more has 15 dollars deducted. Write out the normal form. What do rational players claim?
  players: [Sam, Tess]
  strategies:
  - ['30', '40', '50']
  - ['30', '40', '50']
  payoffs:
  - - [30, 30]
    - [45, 15]
    - [45, 15]
  - - [15, 45]
    - [40, 40]
    - [55, 25]
  - - [15, 45]
    - [25, 55]
    - [50, 50]

- id: undercut-by-one
  family: rule
  source: model-written
  text: |
    Each of two players names a whole number from 1 to 4. If the numbers are equal there
    is no payment. The player with the larger number wins 1 from the other, unless it is
    larger by exactly one, in which case he loses 3 to the other. Explain why the value must
    be zero, and ﬁnd an optimal strategy.
  players: ['*', '*']
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 3, -1, -1]
  - [-3, 0, 3, -1]
  - [1, -3, 0, 3]
  - [1, 1, -3, 0]

- id: all-pay-lobbyists
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two lobbyists compete for a licence worth 5. Each spends 0, 1 or 2 on dinners, and the money is gone whether or not she wins. The one who spends more gets the licence. If they spend the same, neither gets it. Give the strategic form and show there's no pure equilibrium.
  players: ['*', '*']
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - - [0, 0]
    - [0, 4]
    - [0, 3]
  - - [4, 0]
    - [-1, -1]
    - [-1, 3]
  - - [3, 0]
    - [3, -1]
    - [-2, -2]

- id: second-price-bicycle
  family: rule
  source: model-written
  text: |
    A bicycle is sold by second-price sealed-bid auction to Nia or Owen. Nia values it at £70 and Owen at £50. Bids must be £20, £40 or £60. The higher bid wins and the winner pays the loser's bid; ties go to Nia, who then pays the common bid. The loser's pay-off is zero. Write down the strategic form and identify the weakly dominant strategies, if any.
  players: [Nia, Owen]
  strategies:
  - [£20|20, £40|40, £60|60]
  - [£20|20, £40|40, £60|60]
  payoffs:
  - - [50, 0]
    - [0, 30]
    - [0, 30]
  - - [50, 0]
    - [30, 0]
    - [0, 10]
  - - [50, 0]
    - [30, 0]
    - [10, 0]
  known_gap: true

- id: lowest-tender-wins
  family: rule
  source: model-written
  text: |
    Two contractors Patil and Qureshi are to quote for a culvert. The quotation can be Rs. 12 lakh, Rs. 14 lakh or Rs. 16 lakh. The work will cost either of them Rs. 10 lakh to execute. The lower quotation gets the work at the quoted price, and in case of equal quotations the work and the profit are shared equally. Prepare the table of profits of both contractors and find the equilibrium quotations.
  players: [Patil, Qureshi]
  strategies:
  - [12|Rs. 12 lakh|12 lakh, 14|Rs. 14 lakh|14 lakh, 16|Rs. 16 lakh|16 lakh]
  - [12|Rs. 12 lakh|12 lakh, 14|Rs. 14 lakh|14 lakh, 16|Rs. 16 lakh|16 lakh]
  payoffs:
  - - [1, 1]
    - [2, 0]
    - [2, 0]
  - - [0, 2]
    - [2, 2]
    - [4, 0]
  - - [0, 2]
    - [0, 4]
    - [3, 3]
  known_gap: true

- id: lamp-first-price-auction
  family: rule
  source: model-written
  text: |
    An antique lamp is sold by sealed bid. It is worth $50 to Greta and $40 to Hassan. Each may bid $10, $20 or $30. The higher bidder gets the lamp and pays his or her own bid; the loser pays nothing. Ties are settled by a fair coin. Write the matrix of expected payoffs.
  players: [Greta, Hassan]
  strategies:
  - [$10|10, $20|20, $30|30]
  - [$10|10, $20|20, $30|30]
  payoffs:
  - - [20, 15]
    - [0, 20]
    - [0, 10]
  - - [30, 0]
    - [15, 10]
    - [0, 10]
  - - [20, 0]
    - [20, 0]
    - [10, 5]

- id: formula-i-squared-minus
  family: rule
  source: model-written
  text: |
    Exercise 11. Player I picks $i \in \{1,2,3\}$ and, independently, Player II picks $j \in \{1,2,3\}$. Then II pays I the amount $i^2 - 2ij + j$. Write out the matrix and find the upper and lower values.
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [0, -1, -2]
  - [1, -2, -5]
  - [4, -1, -6]

- id: bike-rentals-bertrand
  family: rule
  source: model-written
  text: |
    Two bike rental stands, Spoke and Wheelie, each set a price of $4, $6, or $9. There are 60 tourists, and each rents one bike from the cheaper stand; if prices are equal the tourists divide evenly. Costs are zero. Construct the profit matrix. Is ($9, $9) an equilibrium?
  players: [Spoke, Wheelie]
  strategies:
  - [$4|4, $6|6, $9|9]
  - [$4|4, $6|6, $9|9]
  payoffs:
  - - [120, 120]
    - [240, 0]
    - [240, 0]
  - - [0, 240]
    - [180, 180]
    - [360, 0]
  - - [0, 240]
    - [0, 360]
    - [270, 270]

- id: cards-higher-wins-difference
  family: rule
  source: model-written
  text: |
    Fergus holds the cards 3, 6 and 10; Imogen holds the cards 4 and 8. They each
    lay one card face down and then turn them over. The player with the higher card
    receives from the other, in pence, the sum of the two cards. Write down the pay-
    off matrix for Fergus and reduce it by dominance.
  players: [Fergus, Imogen]
  strategies:
  - ['3', '6', '10']
  - ['4', '8']
  payoffs:
  - [-7, -11]
  - [10, -14]
  - [14, 18]

- id: weakest-link-effort
  family: rule
  source: model-written
  text: |
    Minimum-effort game
    • Two editors each choose effort 1, 2 or 3
    • Each one's payoff = 5 × (the lower of the two efforts) − 2 × (own effort)
    • Task: write the bimatrix; how many pure equilibria?
  players: ['*', '*']
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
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

- id: lost-suitcase-claims
  family: rule
  source: model-written
  text: |
    A coach company has lost two identical guitars belonging to Odile and Piet. Each separately claims 30, 40 or 50 euros. If the claims agree, both are paid that amount. If they differ, both are paid the lower claim, except that the lower claimant gets a bonus of 15 and the higher claimant has 15 deducted. Write the normal form and solve it.
  players: [Odile, Piet]
  strategies:
  - ['30', '40', '50']
  - ['30', '40', '50']
  payoffs:
  - - [30, 30]
    - [45, 15]
    - [45, 15]
  - - [15, 45]
    - [40, 40]
    - [55, 25]
  - - [15, 45]
    - [25, 55]
    - [50, 50]

- id: lobbyists-all-pay
  family: rule
  source: model-written
  text: |
    Two lobbyists each spend 0, 1 or 3 million on a licence that is worth 5 million to either of them. Whoever spends more gets the licence. If they spend the same, nobody gets it. Money spent is gone whether you win or lose. can someone show me the payoff table? I keep forgetting to subtract the loser's spending
  players: ['*', '*']
  strategies:
  - ['0', 1|1 million, 3|3 million]
  - ['0', 1|1 million, 3|3 million]
  payoffs:
  - - [0, 0]
    - [0, 4]
    - [0, 2]
  - - [4, 0]
    - [-1, -1]
    - [-1, 2]
  - - [2, 0]
    - [2, -1]
    - [-3, -3]
  known_gap: true

- id: second-price-concert-ticket
  family: rule
  known_gap: true
  source: model-written
  text: |
    One concert ticket is sold in a second-price sealed-bid auction. Jo values it at 7 and Kit at 5. Jo may bid 2, 4 or 6; Kit may bid 3 or 5. The highest bidder wins and pays the other's bid, and the loser's payoff is zero. Give the strategic form and identify any weakly dominant bids.
  players: [Jo, Kit]
  strategies:
  - ['2', '4', '6']
  - ['3', '5']
  payoffs:
  - - [0, 3]
    - [0, 3]
  - - [4, 0]
    - [0, 1]
  - - [4, 0]
    - [2, 0]

- id: paving-lowest-tender
  family: rule
  source: model-written
  text: |
    Two contractors, Ashby and Crewe, tender for a paving job. Each may quote 12, 15
    or 18 (thousand pounds). The lower quote wins and is paid what it quoted. The job
    would cost Ashby 10 to carry out and Crewe 11. In the event of a tie the council
    gives the job to Ashby. The loser's profit is nil. Write down the table of profits.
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
  known_gap: true

- id: undercut-by-one-2
  family: rule
  source: model-written
  text: |
    Undercut (mini version)
    • Rae and Stu each call 2, 3 or 4
    • Normally the higher caller wins the difference from the other
    • Exception: if the calls differ by exactly 1, the LOWER caller wins the sum of the calls instead
    • Equal calls: no payment
    Write Rae's matrix.
  players: [Rae, Stu]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - [0, 5, -2]
  - [-5, 0, 7]
  - [2, -7, 0]

- id: bertrand-smoothies-2
  family: rule
  source: model-written
  text: |
    Two smoothie stands, Zest and Pulp, each charge $3, $4, or $5. There are 60 customers, who each buy one smoothie from the cheaper stand; if prices are equal they split evenly. A smoothie costs $1 to make. Write the profit matrix and find the equilibrium price.
  players: [Zest, Pulp]
  strategies:
  - [3|$3, 4|$4, 5|$5]
  - [3|$3, 4|$4, 5|$5]
  payoffs:
  - - [60, 60]
    - [120, 0]
    - [120, 0]
  - - [0, 120]
    - [90, 90]
    - [180, 0]
  - - [0, 120]
    - [0, 180]
    - [120, 120]

- id: formula-x-y
  family: rule
  source: model-written
  text: |
    Player I picks x ∈ {1, 2, 3} and Player II, without seeing x, picks y ∈ {0, 1, 2}. Player II then pays Player I the amount x² − 2xy + y. Tabulate the game and find its upper and lower values.
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, -1]
  - [4, 1, -2]
  - [9, 4, -1]

- id: higher-card-difference
  family: rule
  source: model-written
  text: |
    Ewan holds cards numbered 2, 6 and 9. Freya holds cards numbered 4, 6 and 7. Each selects one card and they are turned over together. The player with the higher card wins the difference between the two numbers, in pence, from the other. Equal cards mean no payment. Construct the pay-off matrix for Ewan.
  players: [Ewan, Freya]
  strategies:
  - ['2', '6', '9']
  - ['4', '6', '7']
  payoffs:
  - [-2, -4, -5]
  - [2, 0, -1]
  - [5, 3, 2]

- id: lobbyists-all-pay-2
  family: rule
  source: model-written
  text: |
    Two lobbyists, Crane and Dunn, each spend 0, 2 or 4 to win a licence worth 6. Whoever spends more gets the licence, and with equal spending (including zero) each has a one-half chance. Money spent is gone whether you win or lose. Write out expected payoffs. Is there a pure equilibrium?
  players: [Crane, Dunn]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [3, 3]
    - [0, 4]
    - [0, 2]
  - - [4, 0]
    - [1, 1]
    - [-2, 2]
  - - [2, 0]
    - [2, -2]
    - [-1, -1]
  known_gap: true

- id: lost-luggage-claims
  family: rule
  source: model-written
  text: |
    An airline has lost two identical vases belonging to Ines and Jack. Each
    writes down a claim of 4, 5 or 6 dollars. If the claims agree, both are
    paid that amount. If they differ, both are paid the lower claim, except
    that the lower claimant gets a bonus of 2 and the higher claimant has
    2 deducted. Find the unique Nash equilibrium.
  players: [Ines, Jack]
  strategies:
  - ['4', '5', '6']
  - ['4', '5', '6']
  payoffs:
  - - [4, 4]
    - [6, 2]
    - [6, 2]
  - - [2, 6]
    - [5, 5]
    - [7, 3]
  - - [2, 6]
    - [3, 7]
    - [6, 6]

- id: sealed-bid-clock
  family: rule
  source: model-written
  text: |
    Amara and Boris bid for an antique clock in a first-price sealed-bid auction. Bids may be £10, £20 or £30. The clock is worth £40 to Amara and £30 to Boris. The higher bidder wins and pays his or her own bid; a tie is settled by a fair coin. The loser pays nothing. Write down the matrix of expected payoffs.
  players: [Amara, Boris]
  strategies:
  - [10|£10, 20|£20, 30|£30]
  - [10|£10, 20|£20, 30|£30]
  payoffs:
  - - [15, 10]
    - [0, 10]
    - [0, 0]
  - - [20, 0]
    - [10, 5]
    - [0, 0]
  - - [10, 0]
    - [10, 0]
    - [5, 0]

- id: second-price-ticket
  family: rule
  source: model-written
  text: |
    Stuck on this one. Second price auction for a festival ticket, two bidders. Lena values it at 8 and Marco at 5. Each can bid 2, 5 or 8. Highest bid wins and pays the OTHER person's bid, ties go to Lena. Payoff is value minus price if you win, 0 if you lose. We're supposed to write the normal form and show bidding your value is weakly dominant.
  players: [Lena, Marco]
  strategies:
  - ['2', '5', '8']
  - ['2', '5', '8']
  payoffs:
  - - [6, 0]
    - [0, 3]
    - [0, 3]
  - - [6, 0]
    - [3, 0]
    - [0, 0]
  - - [6, 0]
    - [3, 0]
    - [0, 0]
  known_gap: true

- id: streetlight-contributions
  family: rule
  source: model-written
  text: |
    Two households, the Parks and the Nguyens, each contribute $0, $50 or $100 to a shared flower bed. Every dollar contributed by anyone gives each household 80 cents of benefit. A household's payoff is its benefit minus its own contribution. Make the 3x3 table (in dollars). What is the efficient outcome?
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
  known_gap: true

- id: undercut-by-one-3
  family: rule
  source: model-written
  text: |
    Ravi and Sunil each write down a number from 1 to 4. If the numbers are the same it is a draw. The one with the larger number wins Re. 1 from the other, unless it is larger by exactly one, in which case he has to pay the other Rs. 3. Formulate the game.
  players: [Ravi, Sunil]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 3, -1, -1]
  - [-3, 0, 3, -1]
  - [1, -3, 0, 3]
  - [1, 1, -3, 0]

- id: lowest-tender-wins-2
  family: rule
  source: model-written
  text: |
    Two contractors, Patil and Qureshi, tender for a culvert that would cost either
    of them Rs. 6 lakh to build. Each may quote Rs. 8, 10 or 12 lakh. The lower
    quotation gets the job and is paid the amount quoted. In case of equal quota-
    tions the job and the profit are shared equally. Prepare the table of profits.
  players: [Patil, Qureshi]
  strategies:
  - [8|Rs. 8 lakh, 10|Rs. 10 lakh, 12|Rs. 12 lakh]
  - [8|Rs. 8 lakh, 10|Rs. 10 lakh, 12|Rs. 12 lakh]
  payoffs:
  - - [1, 1]
    - [2, 0]
    - [2, 0]
  - - [0, 2]
    - [2, 2]
    - [4, 0]
  - - [0, 2]
    - [0, 4]
    - [3, 3]
  known_gap: true

- id: max-or-min-payment
  family: rule
  known_gap: true
  source: model-written
  text: |
    A chooses a number from {2, 5, 8} and B chooses a number from {3, 5, 7}. If A's number is greater than B's, B pays A the sum of the two numbers. If it is smaller, A pays B the larger number. If they are equal there is no payment. Construct the pay-off matrix and test for a saddle point.
  players: [A, B]
  strategies:
  - ['2', '5', '8']
  - ['3', '5', '7']
  payoffs:
  - [-3, -5, -7]
  - [8, 0, -7]
  - [11, 13, 15]

- id: dice-face-choice
  family: rule
  source: model-written
  text: |
    Sheila and Tom each set a die to show 1, 3 or 6 under a cup. When the cups are lifted, the player showing the lower number pays the other player the higher number in dollars. If the numbers are equal, Sheila pays Tom $1. Is the game strictly determined?
  players: [Sheila, Tom]
  strategies:
  - ['1', '3', '6']
  - ['1', '3', '6']
  payoffs:
  - [-1, -3, -6]
  - [3, -1, -6]
  - [6, 6, -1]
  known_gap: true

- id: dollar-bid-loser-paid
  family: rule
  source: model-written
  text: |
    Siblings Elsa and Finn inherit a piano that Elsa values at 10 and Finn at 6. Each submits a sealed bid of 2 or 4. The higher bidder gets the piano and pays her or his bid to the other sibling. If the bids are equal, Elsa gets the piano and pays her bid to Finn. Payoffs are the value of the piano, if obtained, plus money received minus money paid. Give the normal form.
  players: [Elsa, Finn]
  strategies:
  - ['2', '4']
  - ['2', '4']
  payoffs:
  - - [8, 2]
    - [4, 2]
  - - [6, 4]
    - [6, 4]
  known_gap: true

- id: train-cards-difference
  family: rule
  source: model-written
  text: |
    To pass the time on a night train, Odile and Bastien invent a card game. She holds three cards, marked 2, 5 and 9. He holds two, marked 4 and 7. Each lays one card face down and the two cards are then turned over. Whoever played the higher card collects from the other the difference between the two numbers, in euros.

    (i) Write the game in matrix form.
    (ii) Is it fair? If not, what should Odile pay per round for the right to play?
  players: [Odile, Bastien]
  strategies: [["2", "5", "9"], ["4", "7"]]
  payoffs: [[-2, -5], [1, -2], [5, 2]]

- id: estate-clock-first-price
  family: rule
  known_gap: true
  source: model-written
  text: |
    3. (20 points) A mantel clock is being sold by sealed bid at an estate sale. There are just two bidders. The clock is worth $50 to Harriet and $40 to Quentin, and both know this. Bids must be $10, $20 or $30. The higher bidder gets the clock and pays his or her own bid; the other pays nothing. A tie is settled by the toss of a fair coin. A bidder's payoff is expected value received less expected payment.
    a. Give the normal form.
    b. Which strategies survive iterated deletion of weakly dominated strategies?
  players: [Harriet, Quentin]
  strategies: [["10|$10", "20|$20", "30|$30"], ["10|$10", "20|$20", "30|$30"]]
  payoffs:
    - [[20, 15], [0, 20], [0, 10]]
    - [[30, 0], [15, 10], [0, 10]]
    - [[20, 0], [20, 0], [10, 5]]

- id: stamp-second-price
  family: rule
  source: model-written
  text: |
    A rare stamp goes to a second-price auction. Collectors Ferreira and Gould value it at 7 and 5 respectively. Each submits a bid of 2, 4 or 6 without seeing the other's. The high bidder wins but pays only the losing bid. Under the house rules, equal bids are resolved in favour of Ferreira, who then pays the common bid. The winner's payoff is her valuation minus the price, and the loser gets zero. Draw up the bimatrix and find every pure-strategy Nash equilibrium.
  players: [Ferreira, Gould]
  strategies: [["2", "4", "6"], ["2", "4", "6"]]
  payoffs:
    - [[5, 0], [0, 3], [0, 3]]
    - [[5, 0], [3, 0], [0, 1]]
    - [[5, 0], [3, 0], [1, 0]]
  known_gap: true

- id: dials-one-below
  family: rule
  source: model-written
  text: |
    7. On a quiz show the two finalists, Priya and Marcus, each secretly set a dial to 1, 2, 3 or 4. The one with the larger number wins 1 point from the other, unless it is larger by exactly one, in which case the one with the smaller number wins 3 points from the other instead. Equal numbers are a draw.
    (a) Find the game matrix.
    (b) Without any calculation, say what the value must be and why.
  players: [Priya, Marcus]
  strategies: [["1", "2", "3", "4"], ["1", "2", "3", "4"]]
  payoffs: [[0, 3, -1, -1], [-3, 0, 3, -1], [1, -3, 0, 3], [1, 1, -3, 0]]
  known_gap: true

- id: roof-tender-lowest
  family: rule
  source: model-written
  text: |
    A school board invites sealed tenders for a new roof. Only Apex and Bolton are qualified. The work would cost Apex 50 and Bolton 56 (all figures in thousands of pounds). Each may quote 60, 70 or 80. The lower quote wins the contract and is paid the amount quoted. When the quotes are equal the job is divided, each firm earning half the profit it would have made alone at that price. An unsuccessful firm earns nothing. Tabulate the profits and solve by successive elimination. [15]
  players: [Apex, Bolton]
  strategies: [["60", "70", "80"], ["60", "70", "80"]]
  payoffs:
    - [[5, 2], [10, 0], [10, 0]]
    - [[0, 4], [10, 7], [20, 0]]
    - [[0, 4], [0, 14], [15, 12]]
  known_gap: true

- id: jamming-formula
  family: rule
  source: model-written
  text: |
    A transmitter selects a power setting x from {1, 2, 3} while a jammer, independently, selects a setting y from {0, 1, 2}. Engineers model the encounter as a zero-sum game in which the transmitter's payoff is x^2 - 2xy + y. Write out the matrix, compute the lower and upper values, and state whether the game is strictly determined.
  players: [Transmitter, Jammer]
  strategies: [["1", "2", "3"], ["0", "1", "2"]]
  payoffs: [[1, 0, -1], [4, 1, -2], [9, 4, -1]]
