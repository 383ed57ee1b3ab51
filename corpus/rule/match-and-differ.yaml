- id: allotment-weeding-enjoyment
  family: rule
  known_gap: true
  source: model-written
  text: |
    You and a neighbour rent one allotment and will eat whatever it grows together. You each like vegetables, but you would also prefer to skip the weeding. The facts are these:
    If both of you weed, you both get a bumper crop, which brings each of you 70 points of enjoyment.
    If only one of you weeds, you both get a fair crop, which brings each of you 45 points of enjoyment.
    If neither of you weeds, you both get a poor crop, which brings each of you 12 points of enjoyment.
    Weeding costs 30 points of enjoyment, where as skipping the weeding takes away no enjoyment.
    a. Work out the enjoyment left to you and your neighbour in these 4 cases:
    Case-1: You and your neighbour both weed.
    Case-2: You and your neighbour both skip the weeding.
    Case-3: You weed but your neighbour skips the weeding.
    Case-4: You skip the weeding but your neighbour weeds.
    b. Which case do you expect? Why?
    c. If you keep the plot with this neighbour for ten summers instead of one, would your reply to b be different?
  players: [You, Neighbour|Your neighbour]
  strategies:
  - [Weed, Skip the weeding|Skip|Not weed]
  - [Weed, Skip the weeding|Skip|Not weed]
  payoffs:
  - - [40, 40]
    - [15, 45]
  - - [45, 15]
    - [12, 12]

- id: banknotes-portrait-or-building
  family: rule
  known_gap: true
  source: model-written
  note: 'Net gain: pocketing both notes wins one.'
  text: |
    Say that you and your cousin try a “same side” game in which each of you lays down a $5 note. If both notes display the portrait or both display the building, your cousin pockets both. If one displays the portrait and the other displays the building, you pocket them. Draw up the payoffs. Can there be an equilibrium in pure strategies? What about one in mixed strategies?
  players: [You, Cousin|Your cousin]
  strategies:
  - [Portrait, Building]
  - [Portrait, Building]
  payoffs:
  - [-5, 5]
  - [5, -5]

- id: dime-or-quarter-under-forty
  family: rule
  known_gap: true
  source: model-written
  note: Net gain in cents.
  text: |
    Problem 9
    Two children have a game that consists of slapping down a dime or a quarter at the same moment. If the coins add up to less than 40 cents, Child II takes both the coins; otherwise, Child I takes both the coins. a. Give the payoff table for Child \(\mathrm{I}\) b. How should each child play, and what is the game worth?
  players: [Child I|I, Child II|II]
  strategies:
  - [Dime|10, Quarter|25]
  - [Dime|10, Quarter|25]
  payoffs:
  - [-10, -10]
  - [-25, 25]

- id: mandi-traders-coin-matching
  family: rule
  source: model-written
  text: |
    UNIT – V
    9. To pass time at the onion mandi, traders Gopal and Harish each put down a coin, choosing head or tail. Gopal wins Rs.7/- when there are two heads, wins Rs.3/- when there are two tails, and loses Rs.5/- to Harish when the coins do not match. Determine the pay off matrix, the best strategies for each trader and the value of the game to Gopal. 12M
    (OR)
    10. Explain Bellman's principle of optimality. 12M
  players: [Gopal, Harish]
  strategies:
  - [Head|Heads|H, Tail|Tails|T]
  - [Head|Heads|H, Tail|Tails|T]
  payoffs:
  - [7, -5]
  - [-5, 3]

- id: currency-notes-under-a-cloth
  family: rule
  known_gap: true
  source: model-written
  note: Net gain.
  text: |
    Two traders X and Y unseen by each other, slip a currency note each under a cloth. If the note turns out to be of the same value trader Y will keep both of them. If they turn out to be of unlike values, Trader X will keep both of them. Assume Trader X has some ten – rupee, twenty-rupee and fifty-rupee notes and assume trader Y has some ten rupee notes and twenty rupee notes. Form the pay off table of X. Is there saddle point ? If yes, give the solution.
  players: [X, Y]
  strategies:
  - [10|Ten rupee, 20|Twenty rupee, 50|Fifty rupee]
  - [10|Ten rupee, 20|Twenty rupee]
  payoffs:
  - [-10, 20]
  - [10, -20]
  - [10, 20]

- id: customs-patrol-three-crossings
  family: rule
  source: model-written
  text: |
    Q7. A smuggler can take his truck through the North, Central or South crossing. The customs squad can man only one crossing on a given night. If both pick the same crossing the truck is seized and the smuggler loses Rs. 5 lakh. Otherwise he makes Rs. 2 lakh by the North, Rs. 6 lakh by the Central and Rs. 3 lakh by the South crossing. Treating it as a zero-sum game, (i) write the smuggler's payoff matrix, (ii) formulate the LPP. Do not solve. (4+6)
  players: [Smuggler, Customs squad|Customs|Squad]
  strategies:
  - [North|North crossing, Central|Central crossing, South|South crossing]
  - [North|North crossing, Central|Central crossing, South|South crossing]
  payoffs:
  - [-5, 2, 2]
  - [6, -5, 6]
  - [3, 3, -5]

- id: hockey-penalty-stroke-same-side
  family: rule
  source: model-written
  text: |
    in a hockey penalty stroke the striker shoots left or right and the goalie dives left or right at the same time (directions are as seen by the striker). if they pick the same side its saved and the goalie wins, if they pick different sides the striker wins. 1) make the payoff matrix 2) show theres no pure NE 3) the striker has gone left 4 times in a row, should the goalie go left next time?
  players: [Striker, Goalie]
  strategies:
  - [Left|Shoot left, Right|Shoot right]
  - [Left|Dive left, Right|Dive right]
  payoffs:
  - [-1, 1]
  - [1, -1]

- id: lobbyists-all-pay-licence
  family: rule
  known_gap: true
  source: model-written
  text: |
    Rent seeking. Two taxi firms, Ace Cabs and Blue Cabs, are lobbying for an exclusive airport license worth $6 million. Each can spend $0, $1 million, or $2 million on lobbying. The firm that spends more gets the license. If they spend the same amount (including zero), they share its value equally. Lobbying money is gone whether or not a firm wins.
    a) Build the matrix of net payoffs.
    b) How much of the rent is dissipated in equilibrium?
    A. none  B. one third  C. two thirds  D. all
  players: [Ace Cabs, Blue Cabs]
  strategies:
  - [$0|0, $1 million|1|1 million, $2 million|2|2 million]
  - [$0|0, $1 million|1|1 million, $2 million|2|2 million]
  payoffs:
  - - [3, 3]
    - [0, 5]
    - [0, 4]
  - - [5, 0]
    - [2, 2]
    - [-1, 4]
  - - [4, 0]
    - [4, -1]
    - [1, 1]

- id: piles-of-sun-moon-tiles
  family: rule
  source: model-written
  text: |
    You and I have each arranged a pile of two-sided tiles. We look at the tiles on top of our piles and settle as follows:
    - If sun-sun turns up, you take $14 from me.
    - If moon-moon turns up, you take $2 from me.
    - If sun-moon or moon-sun turns up, I take $8 from you.
    Once that is paid we both throw away the top tile, uncovering another, and score the new pair in just the same way. This goes on until both piles run out.
  players: [You, I|Me]
  strategies:
  - [Sun, Moon]
  - [Sun, Moon]
  payoffs:
  - [14, -8]
  - [-8, 2]

- id: publisher-author-publicity
  family: rule
  source: model-written
  text: |
    Imagine a publisher (player 1) and an author (player 2) are about to launch a novel under these conditions. At the same moment and without talking, the two sides each pick either quiet (Q) or vigorous (V) publicity. A side that picks vigorous publicity bears a strain. The author's strain from vigorous publicity (in thousands of euros) is 4, whereas the publisher's strain from vigorous publicity is 6. The publicity choices bring takings to the publisher, like so: If both pick Q, then the takings are two. If one side picks Q while the other goes for V, then the takings are 9. Lastly, if both sides go for V, then the takings are 15. The author's payoff is nothing minus her strain (nothing if she kept quiet), and the publisher's payoff is his takings minus his strain.

    (a) Give the table that describes this launch.

    (b) With no contract, what do you expect the sides to do? (

    (c) Now a judge can enforce payments but sees only the takings. Which cells look alike to the judge?

    (d) Under that limit, find the best deal the sides can sign. (Maximise the total.)

    (e) What changes if the judge sees everything?
  players: [Publisher|Player 1, Author|Player 2]
  strategies:
  - [Quiet publicity|Quiet|Q, Vigorous publicity|Vigorous|V]
  - [Quiet publicity|Quiet|Q, Vigorous publicity|Vigorous|V]
  payoffs:
  - - [2, 0]
    - [9, -4]
  - - [3, 0]
    - [9, -4]
  known_gap: true

- id: shop-rent-ombudsman
  family: rule
  source: model-written
  note: Cells are the rent fixed.
  text: |
    The landlord and the tenant of a corner shop have spent months haggling over a new lease. Talks have now stalled, with the tenant naming a “last” figure of a rent of $800 per month and the landlord naming a “last” figure of a $1,000 per month rent. They have therefore consented to have a neutral ombudsman fix the rent anywhere from $800 to $1,000 per month (ends included).

    The ombudsman wants from each party a sealed suggestion for a just rent (in multiples of $50). It is well known that he always adopts the suggestion of the party that has moved furthest from its last figure. If neither party moves, or if the two move by equal amounts, he splits the difference ($900 here). Each party must work out which rent to suggest in its own best interest.

    Express the dispute as a zero-sum game for two players.
  players: [Landlord, Tenant]
  strategies:
  - ['800', '850', '900', '950', '1000']
  - ['800', '850', '900', '950', '1000']
  payoffs:
  - [800, 800, 800, 800, 900]
  - [850, 850, 850, 900, 1000]
  - [900, 900, 900, 950, 1000]
  - [950, 900, 900, 950, 1000]
  - [900, 850, 900, 950, 1000]
  known_gap: true

- id: ski-hire-kiosks-fees
  family: rule
  source: model-written
  text: |
    magine a resort built along one piste that is 2 km long. There are two businesses (K & L) that plan to put up ski hire kiosks somewhere on it. Skiers are spread evenly down the slope and do not care whose skis they use. They just walk to the nearest kiosk. Where ought each business to put its kiosk to draw the biggest crowd? (Sketch a segment, with a tick halfway marking 1.0 -- So, where do K & L go?) Suppose after that the kiosks compete on what they charge. As the skis are all alike, skiers will hire from the kiosk with the smallest fee. Each kiosk has two options: Premium Fee or Budget Fee. The season's trade at a premium fee is $640,000. The season's trade at a budget fee is $380,000. When both kiosks ask the same fee, each kiosk serves 50% of the skiers and so has 50% of the season's trade. Build a table for the contest between the kiosks. Label who plays, what they can do and what they earn. Locate the equilibrium and justify it. If it the best result available? If not, suggest a remedy.
  players: [K, L]
  strategies:
  - [Premium fee|Premium, Budget fee|Budget]
  - [Premium fee|Premium, Budget fee|Budget]
  payoffs:
  - - [320000, 320000]
    - [0, 380000]
  - - [380000, 0]
    - [190000, 190000]
  known_gap: true

- id: stadium-food-trucks-two-gates
  family: rule
  source: model-written
  text: |
    On game day, 900 hungry fans leave the stadium by the North Gate and 500 by the South Gate. Two food trucks, Taco Loco and Burger Bus, each park at one gate. A truck that is alone at a gate serves all of that gate's fans. Trucks at the same gate split its fans evenly, and fans at the other gate go home. Each fan served is worth $2 in profit.
    (a) Show the trucks' profits in a payoff matrix. (b) Find the pure-strategy equilibria. (c) How large would the North Gate crowd need to be for both to park there?
  players: [Taco Loco, Burger Bus]
  strategies:
  - [North Gate|North, South Gate|South]
  - [North Gate|North, South Gate|South]
  payoffs:
  - - [900, 900]
    - [1800, 1000]
  - - [1000, 1800]
    - [500, 500]
  known_gap: true

- id: tamarind-seeds-hide-and-call
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a village game for two, each child hides two or five tamarind seeds in a fist, and at the same time calls how many seeds the rival is hiding. The child who alone calls correctly wins as many marbles from the rival as there are seeds hidden altogether. Otherwise, the round is tied. Express this as a zero-sum matrix game, and find its solution with the simplex method.
  players: ['*', '*']
  strategies:
  - ['Hide 2 call 2|(2, 2)', 'Hide 2 call 5|(2, 5)', 'Hide 5 call 2|(5, 2)', 'Hide 5 call 5|(5, 5)']
  - ['Hide 2 call 2|(2, 2)', 'Hide 2 call 5|(2, 5)', 'Hide 5 call 2|(5, 2)', 'Hide 5 call 5|(5, 5)']
  payoffs:
  - [0, 4, -7, 0]
  - [-4, 0, 0, 7]
  - [7, 0, 0, -10]
  - [0, -7, 10, 0]

- id: matching-coins-three-amounts
  family: rule
  source: model-written
  text: |
    In a game of matching coins, player P wins Rs. 7 when both coins show heads, wins Rs. 3 when both show tails, and loses Rs. 5 to player Q when the coins do not match. Determine the pay-off matrix, best strategies for each player and value of the game to P.
  players: [Player P|P, Player Q|Q]
  strategies:
  - [Heads|H, Tails|T]
  - [Heads|H, Tails|T]
  payoffs:
  - [7, -5]
  - [-5, 3]

- id: chemists-three-villages
  family: rule
  source: model-written
  text: |
    Three villages A, B and C lie in that order along a straight road, with B 4 km from A and C 6 km beyond B. They have 300, 200 and 500 residents respectively. Two chemists, Jain and Kohli, will each open one shop in one of the villages. Every resident goes to the nearer shop, and if the shops are in the same village they share all residents equally. Taking the number of customers of Jain as the pay-off, formulate the game and solve it.
  players: [Jain, Kohli]
  strategies:
  - [A|Village A, B|Village B, C|Village C]
  - [A|Village A, B|Village B, C|Village C]
  payoffs:
  - [500, 300, 500]
  - [700, 500, 500]
  - [500, 500, 500]
  known_gap: true

- id: same-colour-scarves
  family: rule
  source: model-written
  text: |
    Bea and her little sister Cleo each put on a blue, a yellow or a pink scarf before coming down to breakfast. Cleo loves to copy; Bea hates being copied. If the colors are the same, Cleo gets 3 and Bea gets −2. If the colors are different, Bea gets 1 and Cleo gets 0. Write the normal form and find the mixed equilibrium.
  players: [Bea, Cleo]
  strategies:
  - [Blue, Yellow, Pink]
  - [Blue, Yellow, Pink]
  payoffs:
  - - [-2, 3]
    - [1, 0]
    - [1, 0]
  - - [1, 0]
    - [-2, 3]
    - [1, 0]
  - - [1, 0]
    - [1, 0]
    - [-2, 3]

- id: units-what-beats-what
  family: rule
  known_gap: true
  source: model-written
  text: |
    Balancing my board game, need maths help. Each of the two players secretly fields Archers, Pikemen or Cavalry. Archers beat Pikemen and win 1 gold from the loser, Pikemen beat Cavalry and win 2 gold, Cavalry beat Archers and win 4 gold. Mirror matches are a wash. How often should a good player pick each unit?
  players: ['*', '*']
  strategies:
  - [Archers, Pikemen, Cavalry]
  - [Archers, Pikemen, Cavalry]
  payoffs:
  - [0, 1, -4]
  - [-1, 0, 2]
  - [4, -2, 0]

- id: price-formula-differentiated
  family: rule
  source: model-written
  text: |
    Firms A and B sell differentiated yogurts and have no costs. Each sets a price of 3 or 5. Firm A sells qA = 20 − 3pA + 2pB and firm B sells qB = 20 − 3pB + 2pA. Profit is price times quantity. Calculate the profits for each pair of prices and find the Nash equilibrium.
  players: [Firm A|A, Firm B|B]
  strategies:
  - ['3', '5']
  - ['3', '5']
  payoffs:
  - - [51, 51]
    - [63, 55]
  - - [55, 63]
    - [75, 75]
  known_gap: true

- id: thumbs-up-or-down
  family: rule
  source: model-written
  text: |
    To settle who pays for coffee, Vera and Wes each show thumbs up or thumbs down on the count of three. Wes wins if the thumbs match and Vera wins if they don't. The loser hands the winner $3. Represent the game with a matrix, and explain why neither of them should be predictable.
  players: [Vera, Wes]
  strategies:
  - [Thumbs up|Up, Thumbs down|Down]
  - [Thumbs up|Up, Thumbs down|Down]
  payoffs:
  - [-3, 3]
  - [3, -3]

- id: smuggler-three-crossings
  family: rule
  source: model-written
  text: |
    A smuggler crosses the border by the Ford, the Pass or the Tunnel, and the
    police watch exactly one of these. If the police watch the route he uses, he is
    caught with probability 0.9 at the Ford, 0.5 at the Pass and 0.3 at the Tunnel.
    If they watch a different route he is never caught. Taking the probability of cap-
    ture as the payoff to the police, write down the matrix and ﬁnd the value.
  players: [Police, Smuggler]
  strategies:
  - [Ford, Pass, Tunnel]
  - [Ford, Pass, Tunnel]
  payoffs:
  - [0.9, 0, 0]
  - [0, 0.5, 0]
  - [0, 0, 0.3]
  known_gap: true

- id: suits-and-colours
  family: rule
  source: model-written
  text: |
    Bernard has a red 3 and a black 8. Celia has a red 5 and a black 2. Each puts down one card simultaneously. If the colours match, Bernard wins the sum of the two numbers from Celia, in pence. If the colours differ, Celia wins the sum from Bernard. Celia claims the game is fair. Is she right?
  players: [Bernard, Celia]
  strategies:
  - [Red 3, Black 8]
  - [Red 5, Black 2]
  payoffs:
  - [8, -5]
  - [-13, 10]
  known_gap: true

- id: food-carts-share-crowd
  family: rule
  source: model-written
  text: |
    Two food carts, Gyro Guy and Wok On, each park at the Stadium, the Campus or the Harbor. Lunch sales available at these spots are $900, $600 and $400 respectively. A cart that is alone at a spot gets all of the sales there. If both pick the same spot they split its sales equally. Write the payoff matrix and find the pure Nash equilibria.
  players: [Gyro Guy, Wok On]
  strategies:
  - [Stadium, Campus, Harbor]
  - [Stadium, Campus, Harbor]
  payoffs:
  - - [450, 450]
    - [900, 600]
    - [900, 400]
  - - [600, 900]
    - [300, 300]
    - [600, 400]
  - - [400, 900]
    - [400, 600]
    - [200, 200]
  known_gap: true

- id: thief-and-guard-three-rooms
  family: rule
  known_gap: true
  source: model-written
  text: |
    A thief will break into one of three rooms of a museum: the Coins room (contents worth 7), the Maps room (worth 4) or the Silver room (worth 10). A guard spends the night in one room. If they pick the same room the thief gets nothing; otherwise he makes off with the contents of the room he chose. The thief's gain is the guard's loss. Formulate as a matrix game.
  players: [Thief, Guard]
  strategies:
  - [Coins room|Coins, Maps room|Maps, Silver room|Silver]
  - [Coins room|Coins, Maps room|Maps, Silver room|Silver]
  payoffs:
  - [0, 7, 7]
  - [4, 0, 4]
  - [10, 10, 0]

- id: kiosks-on-a-promenade
  family: rule
  source: model-written
  text: |
    Four hotels stand at equal intervals along a promenade, numbered 1 to 4, each with 20 guests. Two coffee carts, Arabica and Brew, each set up outside one of the hotels (they may choose the same one). Every guest buys from the nearer cart, and guests who are equally far from both split evenly. Write the matrix showing the number of Arabica's customers.
  players: [Arabica, Brew]
  strategies:
  - [1|Hotel 1, 2|Hotel 2, 3|Hotel 3, 4|Hotel 4]
  - [1|Hotel 1, 2|Hotel 2, 3|Hotel 3, 4|Hotel 4]
  payoffs:
  - [40, 20, 30, 40]
  - [60, 40, 40, 50]
  - [50, 40, 40, 60]
  - [40, 30, 20, 40]
  known_gap: true

- id: scarves-match-or-clash
  family: rule
  source: model-written
  text: |
    Every morning Tess and her little sister Uma each put on a green, yellow or purple scarf. Uma loves to copy and Tess hates it. If the colors match, Uma gets 3 and Tess gets -2. If they don't match, Tess gets 1 and Uma gets 0. Write the game in normal form and show there is no equilibrium in pure strategies.
  players: [Tess, Uma]
  strategies:
  - [Green, Yellow, Purple]
  - [Green, Yellow, Purple]
  payoffs:
  - - [-2, 3]
    - [1, 0]
    - [1, 0]
  - - [1, 0]
    - [-2, 3]
    - [1, 0]
  - - [1, 0]
    - [1, 0]
    - [-2, 3]

- id: number-distance-evader
  family: rule
  source: model-written
  text: |
    8. Runa and Sol each name a whole number from 1 to 4. Sol then pays Runa the
    absolute difference of the two numbers, in pounds, unless the numbers are equal,
    in which case Runa pays Sol £3. Write down Runa's pay-off matrix and use sym-
    metry to simplify it.
  players: [Runa, Sol]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-3, 1, 2, 3]
  - [1, -3, 1, 2]
  - [2, 1, -3, 1]
  - [3, 2, 1, -3]

- id: matching-coins-unequal
  family: rule
  source: model-written
  text: |
    In a game of matching coins, player A wins Rs. 9 when there are two heads, wins Rs. 3 when there are two tails, and loses Rs. 5 to player B when there is one head and one tail. Each player chooses which face of his own coin to show. Determine the pay-off matrix, best strategies and value of the game to A.
  players: [Player A|A, Player B|B]
  strategies:
  - [Heads|H|Head, Tails|T|Tail]
  - [Heads|H|Head, Tails|T|Tail]
  payoffs:
  - [9, -5]
  - [-5, 3]

- id: buyer-seller-split-difference
  family: rule
  source: model-written
  text: |
    A buyer who values a used kayak at 100 offers 40, 60 or 80. At the same moment the seller, who values it at 30, asks 50 or 70. If the offer is at least the ask, they trade at the average of the two figures; otherwise there is no trade and each gets 0. The buyer's payoff from trade is value minus price, the seller's is price minus value. Find the pure equilibria.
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
  known_gap: true

- id: ranger-and-poacher-adjacent
  family: rule
  source: model-written
  text: |
    A ranger and a poacher each pick one of four zones, numbered 1 to 4 in a line. The ranger catches the poacher for certain if they pick the same zone, with probability 0.5 if they pick neighbouring zones, and never otherwise. The ranger maximises and the poacher minimises the probability of a catch. Give the matrix.
  players: [Ranger, Poacher]
  strategies:
  - [1|Zone 1, 2|Zone 2, 3|Zone 3, 4|Zone 4]
  - [1|Zone 1, 2|Zone 2, 3|Zone 3, 4|Zone 4]
  payoffs:
  - [1, 0.5, 0, 0]
  - [0.5, 1, 0.5, 0]
  - [0, 0.5, 1, 0.5]
  - [0, 0, 0.5, 1]
  known_gap: true

- id: meet-at-station-gates
  family: rule
  source: model-written
  text: |
    Two tourists, Anouk and Benji, have lost each other and their phones are dead. Each goes to the Fountain, the Museum or the Station. If they go to the same place each gets 10; if not, each gets 0. On top of that, Anouk gets an extra 3 whenever she goes to the Museum, and Benji gets an extra 2 whenever he goes to the Station. Write out the 3 by 3 game.
  players: [Anouk, Benji]
  strategies:
  - [Fountain, Museum, Station]
  - [Fountain, Museum, Station]
  payoffs:
  - - [10, 10]
    - [0, 0]
    - [0, 2]
  - - [3, 0]
    - [13, 10]
    - [3, 2]
  - - [0, 0]
    - [0, 0]
    - [10, 12]

- id: red-and-black-cards-suit
  family: rule
  source: model-written
  text: |
    Player R has a red 4 and a black 7. Player C has a red 6, a black 2 and a black 9. Each shows one card simultaneously. If the colors are the same, R wins from C the positive difference of the numbers in dollars. If the colors are different, C wins from R the smaller of the two numbers. Find the payoff matrix for R.
  players: [Player R|R, Player C|C]
  strategies:
  - [Red 4, Black 7]
  - [Red 6, Black 2, Black 9]
  payoffs:
  - [2, -2, -4]
  - [-6, 5, 2]
  known_gap: true

- id: longer-word-wins
  family: rule
  source: model-written
  text: |
    In a playground game Effie says one of the words OX, HORSE or GIRAFFE, and at the
    same time Gareth says either CAT or RABBIT. Whoever says the longer word collects
    from the other one sweet for each letter by which it is longer. Write down the
    matrix of Effie's gains and find its saddle point.
  players: [Effie, Gareth]
  strategies:
  - [OX, HORSE, GIRAFFE]
  - [CAT, RABBIT]
  payoffs:
  - [-1, -4]
  - [2, -1]
  - [4, 1]
  known_gap: true

- id: coins-match-rupees
  family: rule
  source: model-written
  text: |
    In a game of matching coins, Farhan wins Rs. 9 when both coins show heads and Rs. 3 when both show tails. When the coins do not match he loses Rs. 5 to Geeta. Each player chooses which face to show. Determine the best strategies for both and the value of the game to Farhan. (MBA, Dec. 2018)
  players: [Farhan, Geeta]
  strategies:
  - [Heads|H, Tails|T]
  - [Heads|H, Tails|T]
  payoffs:
  - [9, -5]
  - [-5, 3]

- id: kiosks-on-a-pier
  family: rule
  source: model-written
  text: |
    Four beach huts stand in a row at equal spacing, numbered 1 to 4, with 10 customers at each. Two vendors, Gelato and Kulfi, simultaneously set up at one of the huts (they may choose the same one). Customers go to the nearer vendor and divide equally when the vendors are equally near. Each vendor's payoff is its number of customers. Give both payoffs for each pair of locations.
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
  known_gap: true

- id: meet-at-landmark
  family: rule
  source: model-written
  text: |
    Lost in Lisbon with dead phones, Petra and Quinn each go to the Castle, the Station or the Harbour. If they choose the same place each gets a payoff of 6; if not, each gets −1. How many pure-strategy Nash equilibria are there, and what might make one focal?
  players: [Petra, Quinn]
  strategies:
  - [Castle, Station, Harbour]
  - [Castle, Station, Harbour]
  payoffs:
  - - [6, 6]
    - [-1, -1]
    - [-1, -1]
  - - [-1, -1]
    - [6, 6]
    - [-1, -1]
  - - [-1, -1]
    - [-1, -1]
    - [6, 6]

- id: product-sign-game
  family: rule
  source: model-written
  text: |
    Rowena chooses one of the numbers −2, 1, 3 and Colm at the same moment chooses one of −1, 2. Colm pays Rowena the product of the two numbers (a negative product means that Rowena pays Colm). Find the value of the game.
  players: [Rowena, Colm]
  strategies:
  - ['-2', '1', '3']
  - ['-1', '2']
  payoffs:
  - [2, -4]
  - [-1, 2]
  - [-3, 6]

- id: cards-same-suit
  family: rule
  source: model-written
  text: |
    Tariq and Ursula each lay down a heart, a club or a spade. If the suits are the same, Ursula pays Tariq 6p. If the suits are different but of the same colour, no money changes hands. If the colours differ, Tariq pays Ursula 4p. (Hearts are red; clubs and spades are black.) Formulate Tariq's problem as a linear programme.
  players: [Tariq, Ursula]
  strategies:
  - [Heart, Club, Spade]
  - [Heart, Club, Spade]
  payoffs:
  - [6, -4, -4]
  - [-4, 6, 0]
  - [-4, 0, 6]
  known_gap: true

- id: distance-payment
  family: rule
  source: model-written
  text: |
    Chloe and Dominic each choose an integer from 1 to 4 inclusive. Dominic then pays Chloe a number of pounds equal to the absolute difference between the two integers. Write down the pay-off matrix for Chloe, and explain why Dominic need never do worse than losing £1.50 on average.
  players: [Chloe, Dominic]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 1, 2, 3]
  - [1, 0, 1, 2]
  - [2, 1, 0, 1]
  - [3, 2, 1, 0]

- id: double-auction-bike
  family: rule
  source: model-written
  text: |
    A buyer values a used bike at $90, and the seller values it at $30. The buyer writes an offer of $40, $60 or $80, and at the same time the seller writes an asking price of $40, $60 or $80. If the offer is at least the asking price, the bike is sold at the average of the two numbers; otherwise there is no sale and both get 0. Payoffs are gains from trade. Construct the matrix.
  players: [Buyer, Seller]
  strategies:
  - [40|$40, 60|$60, 80|$80]
  - [40|$40, 60|$60, 80|$80]
  payoffs:
  - - [50, 10]
    - [0, 0]
    - [0, 0]
  - - [40, 20]
    - [30, 30]
    - [0, 0]
  - - [30, 30]
    - [20, 40]
    - [10, 50]
  known_gap: true

- id: grid-sub-hunt
  family: rule
  source: model-written
  text: |
    A ship hides in one of four cells in a line, numbered 1, 2, 3 and 4. A bomber aims at one of the same four cells. The bomber scores 5 for a direct hit, 2 if the ship is in a cell next to the one aimed at, and 0 otherwise. The ship loses what the bomber scores. Write the bomber's payoff matrix.
  players: [Bomber, Ship]
  strategies:
  - [1|Cell 1, 2|Cell 2, 3|Cell 3, 4|Cell 4]
  - [1|Cell 1, 2|Cell 2, 3|Cell 3, 4|Cell 4]
  payoffs:
  - [5, 2, 0, 0]
  - [2, 5, 2, 0]
  - [0, 2, 5, 2]
  - [0, 0, 2, 5]
  known_gap: true

- id: trendsetter-copycat
  family: rule
  source: model-written
  text: |
    Zara and her little sister Abi each put on a black, white or striped top without seeing the other. Zara gets 3 if their tops are different and 0 if they are the same. Abi gets 5 if they are the same and 1 if they are different. Show that no pure-strategy equilibrium exists.
  players: [Zara, Abi]
  strategies:
  - [Black, White, Striped]
  - [Black, White, Striped]
  payoffs:
  - - [0, 5]
    - [3, 1]
    - [3, 1]
  - - [3, 1]
    - [0, 5]
    - [3, 1]
  - - [3, 1]
    - [3, 1]
    - [0, 5]

- id: clock-positions
  family: rule
  source: model-written
  text: |
    Three stools, numbered 1, 2 and 3, stand in a circle, so that 2 follows 1, 3 follows 2 and 1 follows 3. Cat and Mouse each pick a stool. If they pick the same stool, Cat wins 4 from Mouse. If Cat's stool is the one that follows Mouse's, Cat wins 1 from Mouse. In the remaining case Mouse wins 3 from Cat. Find the value of the game.
  players: [Cat, Mouse]
  strategies:
  - [1|Stool 1, 2|Stool 2, 3|Stool 3]
  - [1|Stool 1, 2|Stool 2, 3|Stool 3]
  payoffs:
  - [4, -3, 1]
  - [1, 4, -3]
  - [-3, 1, 4]
  known_gap: true

- id: fishing-spots-share
  family: rule
  source: model-written
  text: |
    Two anglers, Per and Rune, each choose to fish at the Weir, the Pool or the Estuary, which hold 18, 12 and 8 fish respectively. An angler alone at a spot catches all its fish. If both choose the same spot they catch half each. Write the game in normal form and find the equilibria.
  players: [Per, Rune]
  strategies:
  - [Weir, Pool, Estuary]
  - [Weir, Pool, Estuary]
  payoffs:
  - - [9, 9]
    - [18, 12]
    - [18, 8]
  - - [12, 18]
    - [6, 6]
    - [12, 8]
  - - [8, 18]
    - [8, 12]
    - [4, 4]
  known_gap: true

- id: matchsticks-total
  family: rule
  source: model-written
  text: |
    Two players, Nitin and Omkar, each place 0, 1 or 2 matchsticks in a closed fist. On opening, if the total is 2, Omkar pays Nitin Rs. 6. If the total is less than 2, Nitin pays Omkar Rs. 2, and if it is more than 2, Nitin pays Omkar Rs. 3. Set up the pay-off matrix and solve the game.
  players: [Nitin, Omkar]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - [-2, -2, 6]
  - [-2, 6, -3]
  - [6, -3, -3]

- id: two-finger-difference
  family: rule
  source: model-written
  text: |
    Exercise 3. Ben and Cass simultaneously hold up either two or five fingers. If they hold up the same number, Ben wins from Cass the total number of fingers shown, in pence. If they hold up different numbers, Cass wins from Ben the total number shown. Would you rather be Ben or Cass?
  players: [Ben, Cass]
  strategies:
  - [2|Two, 5|Five]
  - [2|Two, 5|Five]
  payoffs:
  - [4, -7]
  - [-7, 10]

- id: car-wash-prices
  family: rule
  source: model-written
  text: |
    Suds and Gleam are car washes on opposite sides of Route 9. Every day 120 drivers want a wash, and they all go to the cheaper one; when prices are equal they divide evenly. It costs either business $4 to wash a car and there are no fixed costs. Each morning the owners simultaneously post a price of $6, $8 or $9.

    (a) Compute daily profits for each pair of prices and display them in a payoff matrix.
    (b) Does either have a dominant strategy?
    (c) How would a promise to match the rival's price change your answer?
  players: [Suds, Gleam]
  strategies: [["6|$6", "8|$8", "9|$9"], ["6|$6", "8|$8", "9|$9"]]
  payoffs:
    - [[120, 120], [240, 0], [240, 0]]
    - [[0, 240], [240, 240], [480, 0]]
    - [[0, 240], [0, 480], [300, 300]]

- id: warehouse-watchman
  family: rule
  source: model-written
  text: |
    A burglar plans to break into one of three stores tonight: Tools, Textiles or Electronics. They hold goods worth 20, 35 and 60 thousand dollars, in that order. The watchman can guard only one of the three. If the two choose the same store, the burglar is caught and must pay the watchman's company 10 thousand dollars. Otherwise he gets away with everything in the store he picked. Treat the game as zero-sum, write down the burglar's payoffs, and find how often each store should be guarded.
  players: [Burglar, Watchman]
  strategies: [[Tools, Textiles, Electronics], [Tools, Textiles, Electronics]]
  payoffs: [[-10, 20, 20], [35, -10, 35], [60, 60, -10]]
  known_gap: true

- id: secret-number-distance
  family: rule
  source: model-written
  text: |
    Wendell writes a whole number from 1 to 4 on a slip of paper. Yara, who cannot see it, names a number in the same range. If she is exactly right, he pays her $5. If she is wrong, she pays him as many dollars as her guess is away from his number. Develop the reward matrix from Wendell's point of view. Use symmetry to shorten the search for optimal strategies.
  players: [Wendell, Yara]
  strategies: [["1", "2", "3", "4"], ["1", "2", "3", "4"]]
  payoffs: [[-5, 1, 2, 3], [1, -5, 1, 2], [2, 1, -5, 1], [3, 2, 1, -5]]

- id: lost-in-lisbon
  family: rule
  source: model-written
  text: |
    Hana and Piet have lost each other on a day trip to Lisbon, and both phones are dead. Each heads for one of three places: the Castle, the Station or the Market. If they pick the same place, each gets a payoff of 4; if not, each gets 0. On top of that, Hana gets an extra 1 whenever she goes to the Castle, and Piet gets an extra 2 whenever he goes to the Market, whether or not the other shows up. Draw the game table. Which equilibrium, if any, seems focal?
  players: [Hana, Piet]
  strategies: [[Castle, Station, Market], [Castle, Station, Market]]
  payoffs:
    - [[5, 4], [1, 0], [1, 2]]
    - [[0, 0], [4, 4], [0, 2]]
    - [[0, 0], [0, 0], [4, 6]]
