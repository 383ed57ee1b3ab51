- id: allotment-weeding-enjoyment
  family: rule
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
  source: model-written
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  source: model-written
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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

- id: shop-rent-ombudsman
  family: rule
  source: model-written
  known_gap: true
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

- id: ski-hire-kiosks-fees
  family: rule
  source: model-written
  known_gap: true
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

- id: stadium-food-trucks-two-gates
  family: rule
  source: model-written
  known_gap: true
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

- id: tamarind-seeds-hide-and-call
  family: rule
  source: model-written
  known_gap: true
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
