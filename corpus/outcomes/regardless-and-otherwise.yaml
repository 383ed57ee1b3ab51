- id: exam-customs-otherwise
  family: outcomes
  source: model-written
  text: |
    Captain Reyes, a smuggler, can land at the cove or at the pier. Inspector Dunn can patrol the beach or the harbor. If Reyes lands at the cove and Dunn patrols the beach, Reyes pays Dunn 7 points. If Reyes lands at the pier and Dunn patrols the beach, Dunn pays Reyes 5 points. Otherwise, Dunn pays Reyes 2 points. Write the payoff matrix and decide whether the game is strictly determined.
  players: [Captain Reyes|Reyes, Inspector Dunn|Dunn]
  strategies:
  - [Cove|Land at the cove, Pier|Land at the pier]
  - [Beach|Patrol the beach, Harbor|Patrol the harbor]
  payoffs:
  - [-7, 2]
  - [5, 2]

- id: exam-food-trucks-unless
  family: outcomes
  source: model-written
  text: |
    Taco Loco and Burger Barn each park downtown or at the stadium; every lunch sale one truck picks up is taken from the other. When Taco Loco parks downtown it picks up 30 sales, unless Burger Barn also parks downtown, in which case it drops 10. When Taco Loco parks at the stadium, it gives up 45 sales if Burger Barn parks downtown and picks up 20 otherwise. What should each owner do?
  players: [Taco Loco, Burger Barn]
  strategies:
  - [Downtown|Park downtown, Stadium|Park at the stadium]
  - [Downtown|Park downtown, Stadium|Park at the stadium]
  payoffs:
  - [-10, 30]
  - [-45, 20]

- id: exam-seed-firms-regardless
  family: outcomes
  source: model-written
  text: |
    AgriGold and Kisan Seeds compete for a fixed number of dealers. AgriGold can sell on Credit or for Cash, and Kisan Seeds can stock Hybrid or Traditional varieties. If AgriGold sells on Credit, it gains 3 dealers regardless of what Kisan Seeds does. If AgriGold sells for Cash, it gains 8 dealers when Kisan Seeds stocks Traditional and loses 5 dealers when Kisan Seeds stocks Hybrid. Find the value of the game.
  players: [AgriGold, Kisan Seeds]
  strategies:
  - [Credit|Sell on Credit, Cash|Sell for Cash]
  - [Hybrid|Hybrid varieties, Traditional|Traditional varieties]
  payoffs:
  - [3, 3]
  - [-5, 8]

- id: garden-centres-weekly-takings
  family: outcomes
  source: model-written
  text: |
    Bramley's and Foxglove are the only two garden centres near Ludlow, so whatever one gains the other loses. For the spring, Bramley's will either open a tea room or run a plant sale. Foxglove will either hold workshops or offer free compost.

    With a tea room, Bramley's gains £600 a week if Foxglove holds workshops and £200 a week if Foxglove offers free compost. With a plant sale, it loses £300 a week if Foxglove holds workshops and gains £500 a week if Foxglove offers free compost.

    (a) Write down the pay-off matrix for Bramley's. (2)
    (b) Show that there is no stable solution. (3)
  players: [Bramley's, Foxglove]
  strategies:
  - [Tea room|Open a tea room, Plant sale|Run a plant sale]
  - [Workshops|Hold workshops, Free compost|Offer free compost]
  payoffs:
  - [600, 200]
  - [-300, 500]

- id: tractor-makers-semicolon-shorthand
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Tractor makers Bhoomi and Vajra each select Easy finance (E) or Extended warranty (W). Payoffs to Bhoomi in hundreds of units sold: (E, E) = 1; (W, W) = -2; (W, E) = -7; (E, W) = 4. Whatever Bhoomi gains, Vajra loses. Form the 2x2 matrix and state whether the game is fair.
  players: [Bhoomi, Vajra]
  strategies:
  - [Easy finance|E, Extended warranty|W]
  - [Easy finance|E, Extended warranty|W]
  payoffs:
  - [1, 4]
  - [-7, -2]

- id: cookery-test-equipment
  family: outcomes
  source: model-written
  text: |
    Treat this as a game and work out how each side should play. Give your conclusion in everyday terms.

    At a catering school, the head chef sets a weekly test on either pastry or butchery, and lets trainees carry in either a rolling pin or a boning knife (never the two together). Farida believes that if she carries a rolling pin, she can earn a 92 on a pastry test but just an 35 on a carcass breakdown, whereas with her boning knife, she can earn a 85 on the breakdown but just a 55 on the pastry test.

    Test on R 92 K 55 35 85 Farida carries R stands for? O R stands for pastry test O R stands for rolling pin O R stands for boning knife K stands for? O K stands for carcass breakdown O K stands for boning knife O K stands for rolling pin
    r130/87 r20.655 CI How ought she to choose each week? O Always carry the boning knife. O Roll a die; carry the pin on a 1 or 2 and the knife otherwise. O Copy the trainee next to her. What mark can she look forward to?
  players: [Farida, Head chef|Chef]
  strategies:
  - [Rolling pin|R, Boning knife|K]
  - [Pastry|Pastry test, Butchery|Carcass breakdown|Breakdown]
  payoffs:
  - [92, 35]
  - [55, 85]
  known_gap: true

- id: exam-carmakers-exceptions-three
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Halden Motors and Brixton Cars must each commit to one platform (petrol, hybrid or electric) for 2027. Fleet sales total 400,000 vehicles whatever they do. Matching platforms leave market shares as they are, except that if both go electric Brixton picks up 1½ points. Halden loses 6 points by staying with petrol whenever Brixton does not. If Halden goes hybrid, it gains 4 points against petrol and gives away 2 against electric. An electric Halden takes 9 points from a petrol Brixton, but only 3 from a hybrid one. Using Halden's change in share as the pay-off, find the saddle point (8 marks) and comment on the realism of the zero-sum assumption (12 marks).
  players: [Halden Motors|Halden, Brixton Cars|Brixton]
  strategies:
  - [Petrol, Hybrid, Electric]
  - [Petrol, Hybrid, Electric]
  payoffs:
  - [0, -6, -6]
  - [4, 0, -2]
  - [9, 3, -1.5]

- id: exam-parties-three-by-two-former-latter
  family: outcomes
  source: model-written
  text: |
    The Lok Manch and the Janhit Party are the only contestants for the 120 seats of a municipal corporation, so a seat won by one is lost by the other. The former may rely on rallies, door-to-door visits or social media, the latter on a manifesto or a film star. The latter wrests four seats if its manifesto meets rallies, and eleven if its film star does. Door-to-door visits fetch the former seven seats against a manifesto but cost it three against a film star. Social media is worth two seats to the former, no matter what the latter relies on. Determine the best campaign for each party.
  players: [Lok Manch, Janhit Party]
  strategies:
  - [Rallies, Door-to-door visits, Social media]
  - [Manifesto, Film star]
  payoffs:
  - [-4, -11]
  - [7, -3]
  - [2, 2]

- id: exam-tokens-numeric-strategies
  family: outcomes
  source: model-written
  text: |
    Dale holds chips marked 1, 3, and 5; Wanda holds chips marked 2, 4, and 6. They each put down one chip at the same moment. If Dale plays 1, he wins $4 when Wanda plays 2, loses $6 when she plays 4, and wins $1 when she plays 6. If Dale plays 3, Wanda pays him $2 when she plays 2 and $5 when she plays 4, but he pays her $3 when she plays 6. If Dale plays 5, he loses $7 when Wanda plays 2, and no money changes hands otherwise. Write the 3 × 3 game matrix.
  players: [Dale, Wanda]
  strategies:
  - [1|Play 1|Chip 1, 3|Play 3|Chip 3, 5|Play 5|Chip 5]
  - [2|Play 2|Chip 2, 4|Play 4|Chip 4, 6|Play 6|Chip 6]
  payoffs:
  - [4, -6, 1]
  - [2, 5, -3]
  - [-7, 0, 0]

- id: scooter-rental-second-named
  family: outcomes
  source: model-written
  text: |
    ZipRide and Voltra rent out e-scooters on one campus. Each charges either a Flat fee or a Metered fee. Whatever one gains the other loses.
    If both charge a Flat fee, ZipRide gains 3 points of share.
    If ZipRide charges a Flat fee and Voltra a Metered fee, Voltra gains 5 points.
    If ZipRide charges a Metered fee and Voltra a Flat fee, ZipRide loses 8 points.
    If both charge a Metered fee, Voltra loses 2 points.
    Construct the matrix of payoffs to Voltra.
  players: [Voltra, ZipRide]
  strategies:
  - [Flat fee|Flat, Metered fee|Metered]
  - [Flat fee|Flat, Metered fee|Metered]
  payoffs:
  - [-3, 8]
  - [5, -2]

- id: gyms-regardless
  family: outcomes
  source: model-written
  text: |
    IronDen and PulseFit compete for the same members, so the game is zero-sum. IronDen can add a Sauna or a Pool. PulseFit can add Yoga or Boxing. If IronDen adds a Sauna, it gains 15 members whatever PulseFit does. If IronDen adds a Pool and PulseFit adds Yoga, IronDen gains 40 members. If IronDen adds a Pool and PulseFit adds Boxing, IronDen loses 20 members. What is the value of the game?
  players: [IronDen, PulseFit]
  strategies:
  - [Sauna, Pool]
  - [Yoga, Boxing]
  payoffs:
  - [15, 15]
  - [40, -20]

- id: upstream-mill-and-hatchery
  family: outcomes
  source: model-written
  text: |
    A tannery can filter its waste or dump it. A hatchery downstream can stay or relocate. If the tannery filters, it earns 40 no matter what the hatchery does; the hatchery then earns 50 if it stays and 30 if it relocates. If the tannery dumps and the hatchery stays, the tannery earns 35 (it gets sued) and the hatchery earns 10. If the tannery dumps and the hatchery relocates, the tannery earns 65 and the hatchery earns 30. They decide simultaneously. Find both pure-strategy equilibria and rank them by total surplus.
  players: [Tannery, Hatchery]
  strategies:
  - [Filter|Filter its waste, Dump]
  - [Stay, Relocate]
  payoffs:
  - - [40, 50]
    - [40, 30]
  - - [35, 10]
    - [65, 30]

- id: brewer-regardless-of-rival
  family: outcomes
  source: model-written
  text: |
    Hopfield Brewing can either launch a seltzer or stick with beer. Its rival Tamarack can either expand or hold. If Hopfield sticks with beer it earns $6 million no matter what Tamarack does. If Hopfield launches a seltzer, it earns $10 million when Tamarack holds and loses $2 million when Tamarack expands. Tamarack earns $4 million from holding, whatever Hopfield does. By expanding, Tamarack earns $9 million if Hopfield sticks with beer and $1 million if Hopfield launches a seltzer. They decide at the same time. Fill in the matrix.
  players: [Hopfield Brewing|Hopfield, Tamarack]
  strategies:
  - [Launch a seltzer|Seltzer|Launch, Stick with beer|Beer]
  - [Expand, Hold]
  payoffs:
  - - [-2, 1]
    - [10, 4]
  - - [6, 9]
    - [6, 4]

- id: streaming-coded
  family: outcomes
  source: model-written
  text: |
    Streamly has strategies S1 (exclusive films) and S2 (live sport). Vuebox has strategies V1 (price cut) and V2 (free trial). Whatever Streamly gains, Vuebox loses. If Streamly plays S1 and Vuebox plays V1, Streamly gains 1.5. If Streamly plays S1 and Vuebox plays V2, Streamly loses 0.5. If Streamly plays S2 and Vuebox plays V1, Streamly loses 2.5. If Streamly plays S2 and Vuebox plays V2, Streamly gains 4. Find the value of the game.
  players: [Streamly, Vuebox]
  strategies:
  - [S1|Exclusive films, S2|Live sport]
  - [V1|Price cut, V2|Free trial]
  payoffs:
  - [1.5, -0.5]
  - [-2.5, 4]

- id: regardless-of-rival
  family: outcomes
  source: model-written
  text: |
    Kestrel Books can enter the e-reader market or stay out. Simultaneously, Pagemark sets a high price or a low price. If Kestrel stays out it earns nothing whatever Pagemark does, and Pagemark earns $90m with a high price or $55m with a low price. If Kestrel enters and the price is high, Kestrel earns $30m and Pagemark $45m. If Kestrel enters and the price is low, Kestrel loses $15m and Pagemark earns $20m. Does Pagemark have a dominant strategy?
  players: [Kestrel Books|Kestrel, Pagemark]
  strategies:
  - [Enter, Stay out]
  - [High price|High, Low price|Low]
  payoffs:
  - - [30, 45]
    - [-15, 20]
  - - [0, 90]
    - [0, 55]

- id: insurer-driver
  family: outcomes
  source: model-written
  text: |
    2. (25 points) An insurer chooses whether to investigate or pay a claim, without knowing whether the claimant chose to exaggerate or be truthful. When the claimant exaggerates and the insurer investigates, the insurer's payoff is -2 and the claimant's is -6. When the claimant exaggerates and the insurer pays, the insurer's is -9 and the claimant's is 9. When the claimant is truthful, the claimant gets 4 no matter what, and the insurer gets -5 by investigating and -4 by paying. Find the equilibrium rate of fraud.
  players: [Insurer, Claimant]
  strategies:
  - [Investigate, Pay]
  - [Exaggerate, Be truthful|Truthful]
  payoffs:
  - - [-2, -6]
    - [-5, 4]
  - - [-9, 9]
    - [-4, 4]
