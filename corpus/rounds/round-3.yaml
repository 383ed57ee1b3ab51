# Model-written stories; expected results are model-labelled.
- id: f3-missing-neither
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two neighbouring orchards can each keep bees or not. If both keep bees, each earns 60. If only one does, the beekeeper earns 45 and the other earns 70. Is keeping bees a dominant strategy?
  refuse: missing

- id: f3-missing-odd
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Rafael and Simone each show one or two fingers. If the total is even, Simone pays Rafael $4. Find the value of the game.
  refuse: missing

- id: f3-missing-no-numbers
  family: refuse
  source: model-written
  text: |
    Two rival newspapers, the Beacon and the Sentinel, can each cut their cover price or leave it alone. A paper that cuts on its own does very well, at the expense of its rival. If both cut, both suffer. Construct the payoff matrix and compute the mixed-strategy equilibrium probabilities.
  refuse: missing|no-game

- id: f3-missing-tree-payoff
  family: refuse
  source: model-written
  text: |
    Lorne can invest or wait. Waiting gives Lorne 3 and Maya 3. If Lorne invests, Maya can join, copy or quit. Joining gives each 7. Copying gives Lorne 1 and Maya 9. What is the subgame perfect equilibrium?
  refuse: missing

- id: f3-conflict-symmetric
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two shops, Ember and Flint, open early or open late. If both open early, each earns 5; if both open late, each earns 8. Whenever one opens early and the other late, the early shop earns 11 and the late shop earns 2. If Ember opens early and Flint opens late, Ember earns 6 and Flint earns 4. Find the Nash equilibria.
  refuse: conflict

- id: f3-conflict-shares
  family: refuse
  source: model-written
  text: |
    Gala and Hesper divide the entire market between them, so their shares always total 100%. Each uses radio or billboards. If both use radio, Gala has 55%. If both use billboards, Gala has 45%. If Gala uses radio and Hesper billboards, Gala has 70% and Hesper has 50%. If Gala uses billboards and Hesper radio, Gala has 40%. Solve the game.
  refuse: conflict

- id: f3-ambiguous-unassigned
  family: refuse
  source: model-written
  text: |
    Ivy and Jasper each choose Left or Right. The four possible outcomes pay (3, 1), (0, 0), (2, 5) and (4, 4), in no particular order. Find the Nash equilibrium.
  refuse: ambiguous|missing

- id: f3-ambiguous-winner
  family: refuse
  source: model-written
  text: |
    Kwame and Lotte each pick 1, 2 or 3. One of them wins $2 from the other when the sum is even, and loses $2 when it is odd. Write Kwame's payoff matrix.
  refuse: ambiguous|missing

- id: f3-nogame-decision
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A street vendor must decide how many sandwiches to order. Each costs $2 and sells for $5. Past records show that demand averages 80 a day with a standard deviation of 12. Unsold sandwiches are thrown away. What order quantity maximises expected profit?
  refuse: no-game

- id: f3-nogame-request
  family: refuse
  source: model-written
  text: |
    hey does anyone have the notes from Tuesday? I missed the part on Nash equilibrium and dominant strategies, and the midterm is on the 14th. I think it covers chapters 5 to 8. will trade for coffee
  refuse: no-game

- id: f3-trap-table-charge
  family: rule
  known_gap: true
  source: model-written
  note: The house charge makes the game no longer zero-sum.
  text: |
    Mabel and Ned each show heads or tails. If the coins match, Ned pays Mabel 6; if they differ, Mabel pays Ned 4. In addition, the house charges each of them 1 for every round played. Write both players' net payoffs for one round.
  players: [Mabel, Ned]
  strategies:
  - [Heads|H, Tails|T]
  - [Heads|H, Tails|T]
  payoffs:
  - - [5, -7]
    - [-5, 3]
  - - [-5, 3]
    - [5, -7]

- id: f3-trap-sentence-cut
  family: symmetric
  known_gap: true
  source: model-written
  note: Changes from a base sentence, and less is better.
  text: |
    Two burglars each face 10 years in prison, which is what both will serve if both stay silent. A burglar who testifies while the other stays silent has 7 years taken off his sentence, and the silent one has 5 years added. If both testify, each has 2 years added. Give the matrix of the sentences actually served.
  players: ['*', '*']
  strategies:
  - [Stay silent|Silent, Testify]
  - [Stay silent|Silent, Testify]
  payoffs:
  - - [-10, -10]
    - [-15, -3]
  - - [-3, -15]
    - [-12, -12]

- id: f3-trap-waiting
  family: outcomes
  source: model-written
  note: Less is better.
  text: |
    Two clinics, Oakfield and Parkside, use appointments or walk-ins. Each is rated solely on its own average patient wait, and a shorter wait is better. If both use appointments, the wait is 20 minutes at Oakfield and 24 at Parkside. If both use walk-ins, it is 35 and 38. If Oakfield uses appointments and Parkside walk-ins, it is 12 at Oakfield and 50 at Parkside. If Oakfield uses walk-ins and Parkside appointments, it is 47 at Oakfield and 14 at Parkside. What does each choose?
  players: [Oakfield, Parkside]
  strategies:
  - [Appointments, Walk-ins]
  - [Appointments, Walk-ins]
  payoffs:
  - - [-20, -24]
    - [-12, -50]
  - - [-47, -14]
    - [-35, -38]

- id: f3-trap-revenue-cost
  family: outcomes
  known_gap: true
  source: model-written
  note: Each firm's own cost comes off when it automates.
  text: |
    Quanta and Rivet each decide whether to automate or not. If neither automates, each has revenue of 50. If both do, each has revenue of 65. If only Quanta automates, its revenue is 85 and Rivet's is 35. If only Rivet automates, its revenue is 80 and Quanta's is 38. These figures ignore the cost of automating, which is 20 for Quanta and 25 for Rivet. There are no other costs. Write the profit matrix.
  players: [Quanta, Rivet]
  strategies:
  - [Automate, Not automate|Do not automate]
  - [Automate, Not automate|Do not automate]
  payoffs:
  - - [45, 40]
    - [65, 35]
  - - [38, 55]
    - [50, 50]

- id: f3-trap-mixed-units
  family: outcomes
  source: model-written
  note: Millions and plain dollars are mixed.
  text: |
    Sable and Tern each bid for a licence or abstain. If both bid, each makes $400,000. If both abstain, each makes $1 million. If Sable bids and Tern abstains, Sable makes $2.5 million and Tern $250,000. If Tern bids and Sable abstains, Tern makes $1.8 million and Sable $300,000. Put the payoffs in a table, in dollars.
  players: [Sable, Tern]
  strategies:
  - [Bid|Bid for a licence, Abstain]
  - [Bid|Bid for a licence, Abstain]
  payoffs:
  - - [400000, 400000]
    - [2500000, 250000]
  - - [300000, 1800000]
    - [1000000, 1000000]
# Model-written stories; expected results are model-labelled.
- id: f3-purifiers
  family: outcomes
  source: model-written
  text: |
    Question 4B. AquaNiva and PureDrop dominate the water-purifier business. Next quarter each will push either Rentals or Outright sales. Analysts expect AquaNiva to gain 2% of the market from PureDrop if both push rentals, and to lose 1% if both push outright sales. If AquaNiva pushes rentals while PureDrop pushes outright sales, AquaNiva gains 7%. If PureDrop pushes rentals while AquaNiva pushes outright sales, PureDrop gains 5%. Develop the payoff matrix and recommend a strategy for each firm.
  players: [AquaNiva, PureDrop]
  strategies:
  - [Rentals, Outright sales|Outright]
  - [Rentals, Outright sales|Outright]
  payoffs:
  - [2, 7]
  - [-5, -1]

- id: f3-spectrum-shorthand
  family: outcomes
  source: model-written
  text: |
    TeleOne and Vaani Mobile bid for spectrum with a Strong (S) or a Weak (W) bid.
    (S, S) or (W, W): the band is split, payoff 0 to each.
    (S, W): TeleOne +14, Vaani −14.
    (W, S): Vaani +10, TeleOne −10.
    a) Formulate the payoff matrix. b) Find the row minima and column maxima. c) Is the game fair?
  players: [TeleOne, Vaani Mobile|Vaani]
  strategies:
  - [Strong|S|Strong bid, Weak|W|Weak bid]
  - [Strong|S|Strong bid, Weak|W|Weak bid]
  payoffs:
  - [0, 14]
  - [-10, 0]

- id: f3-badminton
  family: outcomes
  source: model-written
  text: |
    During a badminton rally, Aarav plays a Smash or a Drop while Bhavesh moves Back or Forward. Aarav's probability of winning the rally is 0.4 if he smashes and Bhavesh moves back, 0.9 if he smashes and Bhavesh moves forward, 0.8 if he drops and Bhavesh moves back, and 0.2 if he drops and Bhavesh moves forward. How frequently should Aarav smash?
  players: [Aarav, Bhavesh]
  strategies:
  - [Smash, Drop]
  - [Back|Move back, Forward|Move forward]
  payoffs:
  - [0.4, 0.9]
  - [0.8, 0.2]

- id: f3-sale-weekend
  family: rule
  source: model-written
  text: |
    Two online stores, CartWheel and Dealio, each hold their mega sale in Week 1 or Week 2. A clash of dates benefits CartWheel, which then gains Rs. 12 crore from Dealio. When the dates do not clash, Dealio gains Rs. 8 crore from CartWheel. Represent this as a matrix game and solve it.
  players: [CartWheel, Dealio]
  strategies:
  - [Week 1, Week 2]
  - [Week 1, Week 2]
  payoffs:
  - [12, -8]
  - [-8, 12]

- id: f3-petrol-pumps
  family: symmetric
  source: model-written
  text: |
    Highway Fuels and Janata Petroleum operate adjacent pumps. Each can give a discount or give no discount. When one gives a discount and the other does not, the discounting pump gains 500 litres a day and the other loses 500 litres. When both or neither give a discount, no one gains. Write the game in matrix form and obtain its value.
  players: [Highway Fuels|Highway, Janata Petroleum|Janata]
  strategies:
  - [Discount|Give a discount, No discount|Give no discount]
  - [Discount|Give a discount, No discount|Give no discount]
  payoffs:
  - [0, 500]
  - [-500, 0]

- id: f3-advantage-to-maple
  family: outcomes
  source: model-written
  text: |
    Oakwood and Maple are competing furniture chains. Each chooses Showrooms or E-commerce. Payoffs measure Maple's advantage over Oakwood.
    • Oakwood chooses Showrooms, Maple chooses Showrooms: Oakwood leads by 3.
    • Oakwood chooses Showrooms, Maple chooses E-commerce: Maple leads by 6.
    • Oakwood chooses E-commerce, Maple chooses Showrooms: Maple trails by 8.
    • Oakwood chooses E-commerce, Maple chooses E-commerce: Maple leads by 1.
    Construct the matrix and check for a saddle point.
  players: [Maple, Oakwood]
  strategies:
  - [Showrooms, E-commerce]
  - [Showrooms, E-commerce]
  payoffs:
  - [-3, -8]
  - [6, 1]

- id: f3-air-defence
  family: outcomes
  source: model-written
  text: |
    Country A can send its bombers at High or Low altitude. Country B can deploy Missiles, Guns or Fighters. At high altitude, A destroys 2 targets against missiles, 9 against guns and 5 against fighters. At low altitude it destroys 8 against missiles, 3 against guns and 6 against fighters. A's gain is B's loss. Use the graphical method to solve this 2 × 3 game. (10)
  players: [Country A|A, Country B|B]
  strategies:
  - [High|High altitude, Low|Low altitude]
  - [Missiles, Guns, Fighters]
  payoffs:
  - [2, 9, 5]
  - [8, 3, 6]

- id: f3-coins-nothing
  family: rule
  source: model-written
  text: |
    Two players, Jaya and Kunal, match coins. If there are two heads, Jaya wins Rs. 9. If there are two tails, she neither wins nor loses. If there is one head and one tail, she loses Rs. 2 to Kunal. Determine the pay-off matrix, the best strategies and the value of the game to Jaya.
  players: [Jaya, Kunal]
  strategies:
  - [Heads|H|Head, Tails|T|Tail]
  - [Heads|H|Head, Tails|T|Tail]
  payoffs:
  - [9, -2]
  - [-2, 0]

- id: f3-two-wheelers
  family: outcomes
  source: model-written
  text: |
    Garuda Motors is deciding between a Facelift and a New model. Rival Hayate Bikes is deciding between a Price cut and an Exchange offer. Against a price cut, the facelift loses Garuda 6,000 units and the new model gains it 2,000. Against an exchange offer, the facelift gains Garuda 4,000 units and the new model gains it 1,000. Total industry sales are fixed. Find the optimal strategies.
  players: [Garuda Motors|Garuda, Hayate Bikes|Hayate]
  strategies:
  - [Facelift, New model]
  - [Price cut, Exchange offer]
  payoffs:
  - [-6000, 4000]
  - [2000, 1000]

- id: f3-lawyers-case
  family: outcomes
  source: model-written
  text: |
    The prosecution can rely on Witnesses or on Forensics, and the defence can argue Alibi or Procedure. The chance of a conviction, which the prosecution wants high and the defence wants low, is 35% for witnesses against an alibi, 75% for witnesses against procedure, 85% for forensics against an alibi, and 45% for forensics against procedure. Find the value of the game.
  players: [Prosecution, Defence]
  strategies:
  - [Witnesses, Forensics]
  - [Alibi, Procedure]
  payoffs:
  - [35, 75]
  - [85, 45]

- id: f3-music-apps-pd
  family: symmetric
  source: model-written
  text: |
    Tunely and Raagam can each keep a Free tier or go Paid-only. If both go paid-only, they earn Rs. 90 crore each. If both keep a free tier, they earn Rs. 50 crore each. If they choose differently, the app with the free tier earns Rs. 110 crore and the paid-only app Rs. 20 crore. (a) Construct the bimatrix. (b) Explain why the equilibrium is not the best joint outcome.
  players: [Tunely, Raagam]
  strategies:
  - [Free tier|Free|Keep a free tier, Paid-only]
  - [Free tier|Free|Keep a free tier, Paid-only]
  payoffs:
  - - [50, 50]
    - [110, 20]
  - - [20, 110]
    - [90, 90]

- id: f3-abc-xyz-media
  family: outcomes
  source: model-written
  text: |
    ABC Ltd and XYZ Ltd each choose among no advertising, medium advertising and heavy advertising. With no advertising, ABC's market share is 50% if XYZ does no advertising, 38% if XYZ does medium advertising and 26% if XYZ does heavy advertising. With medium advertising, ABC's share is 66%, 51% and 43% in the same three cases. With heavy advertising it is 74%, 57% and 48%. The rest of the market goes to XYZ. Find the optimal strategies.
  players: [ABC Ltd|ABC, XYZ Ltd|XYZ]
  strategies:
  - [No advertising|No|None, Medium advertising|Medium, Heavy advertising|Heavy]
  - [No advertising|No|None, Medium advertising|Medium, Heavy advertising|Heavy]
  payoffs:
  - [50, 38, 26]
  - [66, 51, 43]
  - [74, 57, 48]

- id: f3-hide-hands
  family: rule
  source: model-written
  text: |
    Lakshmi hides a ring in her Left or Right hand and Mohan guesses the hand. If Mohan is correct, Lakshmi pays him Rs. 20. If he is wrong, he pays her Rs. 15. Formulate the game and find its value.
  players: [Lakshmi, Mohan]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Left hand, Right|Right hand]
  payoffs:
  - [-20, 15]
  - [15, -20]

- id: f3-it-hiring
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two IT firms, Codewise and Datamind, recruit from the same campus, choosing a Day-1 slot or a Day-2 slot. If both take the Day-1 slot, Datamind hires 10 more toppers than Codewise. If both take the Day-2 slot, they hire equally many. If Codewise takes Day-1 and Datamind Day-2, Codewise hires 25 more. If Codewise takes Day-2 and Datamind Day-1, Datamind hires 30 more. With Codewise's lead as the payoff, write the matrix.
  players: [Codewise, Datamind]
  strategies:
  - [Day-1 slot|Day-1, Day-2 slot|Day-2]
  - [Day-1 slot|Day-1, Day-2 slot|Day-2]
  payoffs:
  - [-10, 25]
  - [-30, 0]

- id: f3-negative-loss
  family: outcomes
  source: model-written
  text: |
    Firms M and N each have two strategies, Innovate and Imitate. When both innovate, M has a gain of 3. When M innovates and N imitates, N has a gain of −5. When M imitates and N innovates, M has a gain of −4. When both imitate, N has a gain of 2. The sum of the two payoffs is always zero. Write M's payoff matrix and solve.
  players: [M|Firm M, N|Firm N]
  strategies:
  - [Innovate, Imitate]
  - [Innovate, Imitate]
  payoffs:
  - [3, 5]
  - [-4, -2]

- id: f3-wage-talks
  family: outcomes
  source: model-written
  text: |
    A transport corporation's workers may demand a Large or a Moderate rise, and the corporation may be Rigid or Flexible. The settlement, which the corporation pays to the workers, will be Rs. 300 a month for a large demand against a rigid stance, Rs. 1,400 for a large demand against a flexible stance, Rs. 600 for a moderate demand against a rigid stance and Rs. 800 for a moderate demand against a flexible stance. The payoffs are the workers' gains. What settlement do you expect?
  players: [Workers, Corporation|Transport corporation]
  strategies:
  - [Large|Large rise|Large demand, Moderate|Moderate rise|Moderate demand]
  - [Rigid|Rigid stance, Flexible|Flexible stance]
  payoffs:
  - [300, 1400]
  - [600, 800]

- id: f3-stone-paper
  family: rule
  source: model-written
  text: |
    Naveen and Oviya play stone-paper-scissors. Paper beats stone, stone beats scissors and scissors beat paper. The loser pays the winner Rs. 10, and there is no payment in a tie. Write the payoff matrix for Naveen and show that no saddle point exists.
  players: [Naveen, Oviya]
  strategies:
  - [Stone, Paper, Scissors]
  - [Stone, Paper, Scissors]
  payoffs:
  - [0, -10, 10]
  - [10, 0, -10]
  - [-10, 10, 0]

- id: f3-diagnostics-labs
  family: outcomes
  source: model-written
  text: |
    PathFirst and QuickLab may each offer Home collection or Walk-in discounts. In a zero-sum model of their rivalry, PathFirst wins 9 and QuickLab loses 9 when PathFirst offers home collection and QuickLab offers walk-in discounts. QuickLab wins 6 and PathFirst loses 6 when the choices are swapped. Identical offers cancel out, leaving both with 0. Determine the equilibrium. (3 marks)
  players: [PathFirst, QuickLab]
  strategies:
  - [Home collection, Walk-in discounts|Walk-in]
  - [Home collection, Walk-in discounts|Walk-in]
  payoffs:
  - [0, 9]
  - [-6, 0]

- id: f3-customs
  family: rule
  source: model-written
  text: |
    A smuggler may come through the Airport, the Seaport or the Land border, and Customs can reinforce just one of the three. If Customs reinforces the route he uses, the smuggler loses 50. On any other route he gains 20. Whatever he gains, Customs loses. Prepare the payoff table.
  players: [Smuggler, Customs]
  strategies:
  - [Airport, Seaport, Land border]
  - [Airport, Seaport, Land border]
  payoffs:
  - [-50, 20, 20]
  - [20, -50, 20]
  - [20, 20, -50]

- id: f3-textile-roman
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Player A has strategies I, II and III, and player B has strategies I and II. If A plays I, he receives 4 from B when B plays I and pays 3 to B when B plays II. If A plays II, he pays 2 when B plays I and receives 6 when B plays II. If A plays III, he pays 5 when B plays I and receives 1 when B plays II. Reduce the game to 2 × 2 and solve it.
  players: [Player A|A, Player B|B]
  strategies:
  - [I, II, III]
  - [I, II]
  payoffs:
  - [4, -3]
  - [-2, 6]
  - [-5, 1]

- id: f3-film-producers
  family: outcomes
  source: model-written
  text: |
    Two producers, Silverline Films and Talkies United, choose a Diwali or a Christmas release. If both release at Diwali, Silverline collects 80 crore and Talkies 60 crore. If both release at Christmas, Silverline collects 55 crore and Talkies 45 crore. If Silverline takes Diwali and Talkies takes Christmas, they collect 150 crore and 90 crore respectively. If Talkies takes Diwali and Silverline takes Christmas, Talkies collects 130 crore and Silverline 100 crore. Identify the Nash equilibria.
  players: [Silverline Films|Silverline, Talkies United|Talkies]
  strategies:
  - [Diwali|Diwali release, Christmas|Christmas release]
  - [Diwali|Diwali release, Christmas|Christmas release]
  payoffs:
  - - [80, 60]
    - [150, 90]
  - - [100, 130]
    - [55, 45]

- id: f3-chargers-match-split
  family: rule
  known_gap: true
  source: model-written
  text: |
    VoltUp and WattWay each install either Fast or Slow chargers. When their choices match, VoltUp gains: 5 units if both are fast and 2 units if both are slow. When their choices differ, WattWay gains 3 units. It is a zero-sum game. Find the optimal mixed strategy of WattWay.
  players: [VoltUp, WattWay]
  strategies:
  - [Fast|Fast chargers, Slow|Slow chargers]
  - [Fast|Fast chargers, Slow|Slow chargers]
  payoffs:
  - [5, -3]
  - [-3, 2]

- id: f3-fertiliser
  family: outcomes
  source: model-written
  text: |
    Green Agro and Harit Chem supply fertiliser to one district, and any dealer won by one is lost by the other. Each can offer Credit or Commission. Credit from both leaves Green Agro 4 dealers better off. Commission from both leaves it 3 dealers better off. If Green Agro offers credit and Harit Chem commission, Green Agro is 6 dealers worse off, and if Green Agro offers commission and Harit Chem credit, it is 2 dealers worse off. Solve the game.
  players: [Green Agro, Harit Chem]
  strategies:
  - [Credit, Commission]
  - [Credit, Commission]
  payoffs:
  - [4, -6]
  - [-2, 3]

- id: f3-student-council
  family: symmetric
  source: model-written
  text: |
    Priti and Rehan are contesting a student council election and can each campaign Online or Door-to-door. If they use the same method, neither gains any votes. Otherwise the candidate who goes door-to-door takes 120 votes from the one who campaigns online. Write the zero-sum payoff matrix and state the optimal strategies.
  players: [Priti, Rehan]
  strategies:
  - [Online, Door-to-door]
  - [Online, Door-to-door]
  payoffs:
  - [0, -120]
  - [120, 0]

- id: f3-race-tyres
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In a motor race, Team Scarlet and Team Cobalt each start on Soft or Hard tyres. The payoff is the number of seconds by which Scarlet finishes ahead. Soft against Soft: Scarlet finishes 1.5 seconds ahead. Scarlet on Soft, Cobalt on Hard: Scarlet finishes 4 seconds behind. Scarlet on Hard, Cobalt on Soft: Scarlet finishes 2 seconds behind. Hard against Hard: Scarlet finishes 3 seconds ahead. Find the value of the game.
  players: [Team Scarlet|Scarlet, Team Cobalt|Cobalt]
  strategies:
  - [Soft|Soft tyres, Hard|Hard tyres]
  - [Soft|Soft tyres, Hard|Hard tyres]
  payoffs:
  - [1.5, -4]
  - [-2, 3]

- id: f3-brokers-regardless
  family: outcomes
  source: model-written
  text: |
    StockEasy can charge Zero brokerage, a Flat fee or a Percentage fee. TradePro can charge Zero brokerage or a Flat fee. With zero brokerage, StockEasy gains 2 lakh accounts from TradePro no matter what TradePro does. With a flat fee, it loses 4 lakh if TradePro charges zero brokerage and gains 1 lakh if TradePro charges a flat fee. With a percentage fee, it loses 7 lakh and 3 lakh respectively. Apply the principle of dominance.
  players: [StockEasy, TradePro]
  strategies:
  - [Zero brokerage|Zero, Flat fee|Flat, Percentage fee|Percentage]
  - [Zero brokerage|Zero, Flat fee|Flat]
  payoffs:
  - [2, 2]
  - [-4, 1]
  - [-7, -3]

- id: f3-tiles-inline
  family: outcomes
  source: model-written
  text: |
    Consider the rivalry between Ceramica and Duratile, each of which may Expand or Consolidate. Ceramica's payoffs: Expand vs Expand = −2; Expand vs Consolidate = 11; Consolidate vs Expand = −6; Consolidate vs Consolidate = 0 (Ceramica's strategy is named first). Duratile's payoffs are the negatives of these. Does a saddle point exist? Justify. [2+3]
  players: [Ceramica, Duratile]
  strategies:
  - [Expand, Consolidate]
  - [Expand, Consolidate]
  payoffs:
  - [-2, 11]
  - [-6, 0]

- id: f3-number-call
  family: rule
  source: model-written
  text: |
    Sunil and Trisha simultaneously call out 1, 2 or 3. If they call the same number, Trisha pays Sunil Rs. 6. If the numbers are different, Sunil pays Trisha Rs. 2. Obtain the payoff matrix. Is the game fair?
  players: [Sunil, Trisha]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [6, -2, -2]
  - [-2, 6, -2]
  - [-2, -2, 6]

- id: f3-cold-storage
  family: outcomes
  source: model-written
  text: |
    Two logistics companies, ColdChain and Frostline, are each choosing a hub in Nagpur or Indore. If ColdChain chooses Nagpur and Frostline chooses Indore, ColdChain captures business worth Rs. 7 crore from Frostline. If ColdChain chooses Indore and Frostline chooses Nagpur, Frostline captures Rs. 5 crore from ColdChain. If both choose Nagpur, Frostline captures Rs. 1 crore. If both choose Indore, the status quo continues. Formulate and solve. What if Frostline could observe ColdChain's choice?
  players: [ColdChain, Frostline]
  strategies:
  - [Nagpur, Indore]
  - [Nagpur, Indore]
  payoffs:
  - [-1, 7]
  - [-5, 0]

- id: f3-toothpaste-ten
  family: outcomes
  source: model-written
  text: |
    Dentix and Enamelo share a fixed market of 10 million tubes. Each promotes a Herbal or a Whitening variant. Dentix sells 4 million tubes if both promote herbal, 7 million if Dentix promotes herbal and Enamelo whitening, 6 million if Dentix promotes whitening and Enamelo herbal, and 5 million if both promote whitening. Enamelo sells the rest. Solve the constant-sum game for Dentix.
  players: [Dentix, Enamelo]
  strategies:
  - [Herbal, Whitening]
  - [Herbal, Whitening]
  payoffs:
  - [4, 7]
  - [6, 5]
# Model-written stories; expected results are model-labelled.
- id: f3-hardware-stores
  family: outcomes
  source: model-written
  text: |
    Self-Check Question 7. Ridgeway Hardware and Tolliver's have competed in the same small town for 30 years. Each is considering free delivery. If Ridgeway offers it and Tolliver's does not, Ridgeway's monthly profit will be $9,000 and Tolliver's will be $3,500. If Tolliver's offers it and Ridgeway does not, Tolliver's will make $8,200 and Ridgeway $4,000. If both offer free delivery, they will make $5,500 and $5,000, Ridgeway's being the larger. If neither offers it, each will make $7,000. What is the likely result, assuming they cannot collude?
  players: [Ridgeway Hardware|Ridgeway, Tolliver's|Tolliver]
  strategies:
  - [Free delivery|Offer free delivery|Offer|Offer it, No free delivery|Not offer|Do not offer|Not offer free delivery]
  - [Free delivery|Offer free delivery|Offer|Offer it, No free delivery|Not offer|Do not offer|Not offer free delivery]
  payoffs:
  - - [5500, 5000]
    - [9000, 3500]
  - - [4000, 8200]
    - [7000, 7000]

- id: f3-concert-standing
  family: symmetric
  source: model-written
  text: |
    Everyone has had this experience. You and the person next to you at a concert can each sit or stand. If you both sit, you both see well and are comfortable: call that 8 each. If you both stand, you see no better and your feet hurt: 5 each. If one stands while the other sits, the stander gets 10 and the sitter, who now sees nothing, gets 1. Smart for one, dumb for all.
  players: [You, Person next to you|The person next to you|Person|Neighbour|*]
  strategies:
  - [Sit, Stand]
  - [Sit, Stand]
  payoffs:
  - - [8, 8]
    - [1, 10]
  - - [10, 1]
    - [5, 5]

- id: f3-embezzlers-months
  family: outcomes
  source: model-written
  text: |
    Two bookkeepers, Agnes and Bartholomew, are suspected of embezzling $310,000. Each is told to choose: admit or deny. If Agnes admits and Bartholomew denies, she gets 4 months and he gets 36. If he admits and she denies, he gets 6 months and she gets 30. If both admit, each gets 18 months behind bars. If both deny, the case collapses and both go free.
    (1) Is admitting a dominant strategy? Be careful!
    (2) Find all the pure equilibria.
  players: [Agnes, Bartholomew]
  strategies:
  - [Admit, Deny]
  - [Admit, Deny]
  payoffs:
  - - [-18, -18]
    - [-4, -36]
  - - [-30, -6]
    - [0, 0]

- id: f3-satellite-radio
  family: outcomes
  source: model-written
  text: |
    MBA 612 – Managerial Economics – Week 9
    Your firm, a maker of smart locks, and its main rival must each commit to a protocol, Zeta or Theta, before the trade show. If you both commit to Zeta, you earn $14 million and the rival earns $6 million. If you both commit to Theta, you earn $7 million and the rival earns $12 million. If you commit to different protocols, consumers hold off and each firm earns $1 million. You've already spent $3 million on a prototype, which is sunk. What are the equilibria?
  players: [You|Your firm, Rival|Main rival|Your rival]
  strategies:
  - [Zeta, Theta]
  - [Zeta, Theta]
  payoffs:
  - - [14, 6]
    - [1, 1]
  - - [1, 1]
    - [7, 12]

- id: f3-yahoo-answers
  family: symmetric
  source: model-written
  text: |
    ECON HELP PLEASE!!! 10 points best answer
    there are 2 airlines and they can charge high fares or low fares. if they BOTH charge high they make 300 each. if they BOTH charge low they make 120 each. if one charges low n the other charges high the low one makes 450 and the high one makes 40. what is the nash equilibrium and why dont they just both charge high???
    Update: its due tomorrow
  players: ['*', '*']
  strategies:
  - [High|High fares, Low|Low fares]
  - [High|High fares, Low|Low fares]
  payoffs:
  - - [300, 300]
    - [40, 450]
  - - [450, 40]
    - [120, 120]

- id: f3-trees-height
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two neighbouring saplings can each grow tall or stay short. Growing tall uses resources that could have gone into seeds. Two short trees each produce 800 seeds; two tall trees each produce 500. A tall tree beside a short one shades it, and produces 950 seeds to the short tree's 200. Explain why forests are tall even though every tree would do better if all were short.
  players: ['*', '*']
  strategies:
  - [Grow tall|Tall, Stay short|Short]
  - [Grow tall|Tall, Stay short|Short]
  payoffs:
  - - [500, 500]
    - [950, 200]
  - - [200, 950]
    - [800, 800]

- id: f3-coach-athlete
  family: outcomes
  source: model-written
  text: |
    An athlete chooses whether to train hard or take it easy, and her coach chooses whether to attend the session or stay away. If she trains hard, she gets 6 when he attends and 4 when he doesn't, while he gets 5 and 7. If she takes it easy, she gets 1 when he attends and 8 when he doesn't, while he gets 2 and −1. Draw the best-response curves.
  players: [Athlete, Coach|Her coach]
  strategies:
  - [Train hard|Hard, Take it easy|Easy]
  - [Attend|Attend the session, Stay away]
  payoffs:
  - - [6, 5]
    - [4, 7]
  - - [1, 2]
    - [8, -1]

- id: f3-scanned-coffee-cartel
  family: symmetric
  source: model-written
  text: |
    9-4. Two coffee-exporting nations have signed a quota agree- ment. Each can abide by the quota or exceed it. If both abide , each earns $ 5 billion . If both exceed it , the world price falls to $ 1.10 a pound and each earns $ 3 billion . If one exceeds the quota while the other abides , the vio- lator earns $ 6.5 billion and the other earns $ 1.5 billion . Why do such agreements tend to break down ?
  players: ['*', '*']
  strategies:
  - [Abide|Abide by the quota, Exceed|Exceed it|Exceed the quota]
  - [Abide|Abide by the quota, Exceed|Exceed it|Exceed the quota]
  payoffs:
  - - [5, 5]
    - [1.5, 6.5]
  - - [6.5, 1.5]
    - [3, 3]

- id: f3-spanish-english-shops
  family: outcomes
  source: model-written
  text: |
    Exercise 3. The enterprises Sol and Luna must to decide if they enter in the Portuguese market or not enter. If the two enter, Sol loses 20 and Luna loses 10. If only enters Sol, it wins 50 and Luna obtains 0. If only enters Luna, it wins 60 and Sol obtains 0. If none enters, both obtain 0. Represent the game in normal form and calculate the equilibriums in pure and mixed strategies.
  players: [Sol, Luna]
  strategies:
  - [Enter, Not enter]
  - [Enter, Not enter]
  payoffs:
  - - [-20, -10]
    - [50, 0]
  - - [0, 60]
    - [0, 0]

- id: f3-office-fridge
  family: symmetric
  source: model-written
  text: |
    From our office newsletter: Game theory explains the state of the 4th floor fridge. Suppose only two people use it, and each can scrub it or leave it. Both scrub: a payoff of 4 apiece. Both leave it: −5 apiece (you've smelled it). One scrubs, the other leaves it: the scrubber gets 1, the freeloader gets 6. Mathematicians call this "chicken". We call it Tuesday.
  players: ['*', '*']
  strategies:
  - [Scrub|Scrub it, Leave it|Leave]
  - [Scrub|Scrub it, Leave it|Leave]
  payoffs:
  - - [4, 4]
    - [1, 6]
  - - [6, 1]
    - [-5, -5]

- id: f3-cable-fiber
  family: outcomes
  source: model-written
  text: |
    CableCo can upgrade its network or stand pat. FiberNet can build in the city, build in the suburbs, or stay out. If FiberNet stays out it earns nothing, and CableCo earns 80 if it upgrades and 100 if it stands pat. If FiberNet builds in the city, CableCo and FiberNet earn 50 and −15 with an upgrade, and 35 and 30 without. If FiberNet builds in the suburbs, they earn 62 and 5 with an upgrade, and 58 and 20 without. The decisions are simultaneous. Is any strategy strictly dominated?
  players: [CableCo, FiberNet]
  strategies:
  - [Upgrade|Upgrade its network, Stand pat]
  - [Build in the city|City, Build in the suburbs|Suburbs, Stay out]
  payoffs:
  - - [50, -15]
    - [62, 5]
    - [80, 0]
  - - [35, 30]
    - [58, 20]
    - [100, 0]

- id: f3-solution-attached
  family: outcomes
  source: model-written
  text: |
    Two vineyards, Clos Marin and Domaine Vert, can harvest early or harvest late, and they compete for the same pickers. Both early: Clos Marin 30, Domaine Vert 26. Both late: Clos Marin 34, Domaine Vert 31. Clos Marin early and Domaine Vert late: 42 and 55. Clos Marin late and Domaine Vert early: 58 and 39.
    Step 1 of 3
    A Nash equilibrium is a pair of strategies from which no player wishes to deviate.
    Step 2 of 3
    Since 58 > 30 and 42 > 34, there is no dominant strategy.
  players: [Clos Marin, Domaine Vert]
  strategies:
  - [Harvest early|Early, Harvest late|Late]
  - [Harvest early|Early, Harvest late|Late]
  payoffs:
  - - [30, 26]
    - [42, 55]
  - - [58, 39]
    - [34, 31]

- id: f3-helmet-hockey
  family: symmetric
  source: model-written
  text: |
    Left to themselves, hockey players skate without helmets, yet in a secret ballot they vote to require them. To see why, let each of two players choose helmet or no helmet. If both wear one, each gets 7. If neither does, each gets 4. If only one wears a helmet, he's safer but slower and gets 2, while his bareheaded opponent gets 9. Find the equilibrium and explain the vote.
  players: ['*', '*']
  strategies:
  - [Helmet, No helmet]
  - [Helmet, No helmet]
  payoffs:
  - - [7, 7]
    - [2, 9]
  - - [9, 2]
    - [4, 4]

- id: f3-predator-prey
  family: outcomes
  source: model-written
  text: |
    Each dawn a gazelle drinks at the river or at the pool, and a lioness lies in wait at one or the other. Should they both choose the river, the lioness scores 6 and the gazelle −9. Should they both choose the pool, where there's less cover, the lioness scores 3 and the gazelle −4. Whenever they choose different spots, the gazelle scores 2 and the lioness −1. Solve for the mixed equilibrium.
  players: [Gazelle, Lioness]
  strategies:
  - [River, Pool]
  - [River, Pool]
  payoffs:
  - - [-9, 6]
    - [2, -1]
  - - [2, -1]
    - [-4, 3]

- id: f3-a-level-supermarkets
  family: outcomes
  source: model-written
  text: |
    Extract C: Price wars
    In 2023 the two largest grocers, Aldous and Brightmart, held 27% and 15% of the market. Each could match discounters' prices or maintain prices. Analysts estimated that if both maintained prices, Aldous would make £2.1bn and Brightmart £1.2bn. If both matched, profits would fall to £1.4bn and £0.7bn. Were Aldous to match on its own, it would make £2.5bn, leaving Brightmart £0.4bn; were Brightmart to match on its own, it would make £1.6bn, leaving Aldous £1.1bn.
    With reference to Extract C, and using game theory, discuss the likely behaviour of the two firms. (12)
  players: [Aldous, Brightmart]
  strategies:
  - [Match|Match discounters' prices|Match prices, Maintain|Maintain prices]
  - [Match|Match discounters' prices|Match prices, Maintain|Maintain prices]
  payoffs:
  - - [1.4, 0.7]
    - [2.5, 0.4]
  - - [1.1, 1.6]
    - [2.1, 1.2]

- id: f3-meeting-tool
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two remote teams have to pick a chat tool, Huddle or Relay. Huddle is the better product: if both adopt it, each gets 9, whereas if both adopt Relay, each gets 5. If they pick different tools, the team on Huddle gets 0 and the team on Relay gets 3, as it can still talk to the clients. Which equilibrium is Pareto superior? Which is safer?
  players: ['*', '*']
  strategies:
  - [Huddle, Relay]
  - [Huddle, Relay]
  payoffs:
  - - [9, 9]
    - [0, 3]
  - - [3, 0]
    - [5, 5]

- id: f3-roman-numerals-miners
  family: outcomes
  source: model-written
  text: |
    The outcomes for the two quarries, Greystone and Hardrock, are:
    (i) if both blast in the morning, each gets 11;
    (ii) if Greystone blasts in the morning and Hardrock in the afternoon, the former gets 19 and the latter 14;
    (iii) if Greystone blasts in the afternoon and Hardrock in the morning, the former gets 13 and the latter 21;
    (iv) if both blast in the afternoon, each gets 8.
    Represent the above in strategic form and find the equilibria, if any.
  players: [Greystone, Hardrock]
  strategies:
  - [Morning|Blast in the morning, Afternoon|Blast in the afternoon]
  - [Morning|Blast in the morning, Afternoon|Blast in the afternoon]
  payoffs:
  - - [11, 11]
    - [19, 14]
  - - [13, 21]
    - [8, 8]

- id: f3-nato-burden
  family: symmetric
  source: model-written
  text: |
    Two allies, Carpathia and Dalmaria, each choose high or low defence spending. When both spend high, each gets 70. When both spend low, each gets 45. An ally that spends low while its partner spends high shelters under the other's umbrella and gets 85; the partner gets 50. The alliance's guideline is 2% of GDP. Does either have a dominant strategy? What does the model say about burden sharing?
  players: [Carpathia, Dalmaria]
  strategies:
  - [High|High spending|Spend high|High defence spending, Low|Low spending|Spend low|Low defence spending]
  - [High|High spending|Spend high|High defence spending, Low|Low spending|Spend low|Low defence spending]
  payoffs:
  - - [70, 70]
    - [50, 85]
  - - [85, 50]
    - [45, 45]

- id: f3-poker-forum
  family: outcomes
  source: model-written
  text: |
    Toy river spot, pot is 100bb. Villain either bluffs or gives up with his air, Hero either calls or folds. I worked out Hero's EV for each case and it's zero sum. Villain bluffs and Hero calls: Hero +35. Villain bluffs and Hero folds: Hero -50. Villain gives up and Hero calls: Hero -15. Villain gives up and Hero folds: Hero +10. Table should show Hero's payoff. How often do I call to make him indifferent?
  players: [Hero, Villain]
  strategies:
  - [Call|Calls, Fold|Folds]
  - [Bluff|Bluffs, Give up|Gives up]
  payoffs:
  - [35, -15]
  - [-50, 10]

- id: f3-dog-owners
  family: outcomes
  source: model-written
  text: |
    Mrs. Pruitt and Mr. Sandoval walk their dogs, who hate each other, at 7 a.m. or at 8 a.m. If both go at 7, she gets −3 and he gets −2. If both go at 8, she gets −4 and he gets −5. If she goes at 7 and he goes at 8, she gets 6 and he gets 3. If he goes at 7 and she goes at 8, he gets 7 and she gets 2. Is there a focal point?
  players: [Mrs. Pruitt|Pruitt, Mr. Sandoval|Sandoval]
  strategies:
  - [7 a.m.|7, 8 a.m.|8]
  - [7 a.m.|7, 8 a.m.|8]
  payoffs:
  - - [-3, -2]
    - [6, 3]
  - - [2, 7]
    - [-4, -5]

- id: f3-tobacco-ban
  family: symmetric
  source: model-written
  text: |
    Before cigarette commercials were banned from television in 1971, each of the two leading firms had to decide whether or not to advertise. Suppose that advertising only steals customers. A firm earns $50 million if neither advertises, $35 million if both advertise, $62 million if it advertises and its rival doesn't, and $18 million if its rival advertises and it doesn't. Why did profits go up after the ban?
  players: ['*', '*']
  strategies:
  - [Advertise, Not advertise|Do not advertise|Don't advertise]
  - [Advertise, Not advertise|Do not advertise|Don't advertise]
  payoffs:
  - - [35, 35]
    - [62, 18]
  - - [18, 62]
    - [50, 50]

- id: f3-lab-partners-effort
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Q3 [6 pts] Hye-jin and Ibrahim are lab partners. Each can come prepared or come unprepared. Hye-jin cares about the grade far more than he does. Her payoffs: 10 if both are prepared, 6 if only she is, 4 if only he is, 0 if neither is. His payoffs: 5 if both are prepared, 7 if only she is, 2 if only he is, 3 if neither is. Solve by iterated dominance, stating the order of deletion.
  players: [Hye-jin, Ibrahim]
  strategies:
  - [Prepared|Come prepared, Unprepared|Come unprepared]
  - [Prepared|Come prepared, Unprepared|Come unprepared]
  payoffs:
  - - [10, 5]
    - [6, 7]
  - - [4, 2]
    - [0, 3]

- id: f3-crypto-miners
  family: symmetric
  source: model-written
  text: |
    Two mining pools can each mine honestly or attack the other pool. If both mine honestly each earns 50 coins/day. If both attack each earns 38 coins/day. If one attacks and the other mines honestly, the attacker earns 56 coins/day and the victim 32. (Block reward is 6.25, not that it matters.) Show that this "miner's dilemma" has a unique equilibrium.
  players: ['*', '*']
  strategies:
  - [Mine honestly|Honest|Honestly, Attack|Attack the other pool]
  - [Mine honestly|Honest|Honestly, Attack|Attack the other pool]
  payoffs:
  - - [50, 50]
    - [32, 56]
  - - [56, 32]
    - [38, 38]

- id: f3-zero-width-hotels
  family: outcomes
  source: model-written
  text: |
    Two hotels — the Marlin and the Neptune — are deciding whether to build a spa.  If both build,  the Marlin nets  –$200,000  and the Neptune nets  –$150,000.  If the Marlin builds and the Neptune doesn’t,  the Marlin nets $500,000 and the Neptune –$80,000.  If the Neptune builds and the Marlin doesn’t,  the Neptune nets $450,000 and the Marlin –$60,000.  If neither builds,  each nets $0.  Find the equilibria.
  players: [Marlin|The Marlin, Neptune|The Neptune]
  strategies:
  - [Build|Build a spa, Not build|Do not build|Don't build]
  - [Build|Build a spa, Not build|Do not build|Don't build]
  payoffs:
  - - [-200000, -150000]
    - [500000, -80000]
  - - [-60000, 450000]
    - [0, 0]

- id: f3-campaign-states
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    With one weekend left, the Governor and the Mayor must each go to the coast or the valley. Whatever one gains in the polls the other loses. If they both go to the coast, the Governor picks up a point. If they both go to the valley, the Mayor picks up two points. If the Governor goes to the coast and the Mayor to the valley, the Governor drops three points; if the Governor goes to the valley and the Mayor to the coast, the Governor picks up four. Where should they go?
  players: [Governor, Mayor]
  strategies:
  - [Coast, Valley]
  - [Coast, Valley]
  payoffs:
  - [1, -3]
  - [4, -2]

- id: f3-dating-text
  family: symmetric
  source: model-written
  text: |
    ok hear me out. after a first date both people can either text first or wait. both text = 5 each, cute. both wait = 0 each, nothing ever happens. if one texts and the other waits, the texter gets 3 (looks keen) and the waiter gets 6. is there a stable strategy here or are we all doomed. I'm 27 if that matters
  players: ['*', '*']
  strategies:
  - [Text first|Text, Wait]
  - [Text first|Text, Wait]
  payoffs:
  - - [5, 5]
    - [3, 6]
  - - [6, 3]
    - [0, 0]

- id: f3-port-rail
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A port authority is choosing whether to deepen its harbour; a railway, whether to double its track. The investments are complements. If both invest, the port gains 40 and the railway 25. If only the port invests, it loses 30 and the railway gains 5. If only the railway invests, it loses 18 and the port gains 4. If neither invests, nothing changes for either. Explain how a "big push" might be needed.
  players: [Port authority|Port, Railway]
  strategies:
  - [Invest|Deepen|Deepen its harbour, Not invest|Not deepen|Do not invest]
  - [Invest|Double|Double its track, Not invest|Not double|Do not invest]
  payoffs:
  - - [40, 25]
    - [-30, 5]
  - - [4, -18]
    - [0, 0]

- id: f3-test-bank-widgets
  family: symmetric
  source: model-written
  text: |
    Scenario 17-2. Imagine that two firms, Acme and Bolt, are the only sellers of widgets, and each can produce 30 or 45 widgets. If each produces 30, each earns $1,800. If each produces 45, each earns $1,350. If one produces 45 and the other 30, the larger producer earns $2,025 and the smaller earns $1,300.
    84. Refer to Scenario 17-2. Bolt's dominant strategy is to produce
    a. 30.  b. 45.  c. 75.  d. Bolt has none.
    ANS: B  PTS: 1  DIF: 2  REF: 17-2
  players: [Acme, Bolt]
  strategies:
  - [30|30 widgets, 45|45 widgets]
  - [30|30 widgets, 45|45 widgets]
  payoffs:
  - - [1800, 1800]
    - [1300, 2025]
  - - [2025, 1300]
    - [1350, 1350]

- id: f3-cheating-proctor
  family: outcomes
  source: model-written
  text: |
    A student decides to cheat or be honest on an exam; the proctor decides to watch closely or read a novel. An honest student gets 0 either way. A cheater gets 15 if the proctor is reading and −60 if she is watching. The proctor gets 5 from reading if the student is honest, but −20 from reading if he cheats. Watching gives her −2 if he's honest and 10 if she catches him cheating. If the penalty were doubled, would there be less cheating in equilibrium?
  players: [Student, Proctor]
  strategies:
  - [Cheat, Be honest|Honest]
  - [Watch closely|Watch, Read a novel|Read]
  payoffs:
  - - [-60, 10]
    - [15, -20]
  - - [0, -2]
    - [0, 5]

- id: f3-villages-dam
  family: symmetric
  source: model-written
  text: |
    Upper Kesh and Lower Kesh can each send workers to mend the shared dyke or keep them in the fields. The harvest is worth 80 sacks to each village if both send workers. If neither does, the dyke fails, and each harvests 20 sacks. If only one village sends workers, the dyke holds, but that village harvests just 55 sacks while the other harvests 100. What kind of game is this?
  players: [Upper Kesh, Lower Kesh]
  strategies:
  - [Send workers|Send|Mend, Keep them in the fields|Keep|Keep workers in the fields|Fields]
  - [Send workers|Send|Mend, Keep them in the fields|Keep|Keep workers in the fields|Fields]
  payoffs:
  - - [80, 80]
    - [55, 100]
  - - [100, 55]
    - [20, 20]

- id: f3-latex-itemize
  family: outcomes
  source: model-written
  text: |
    \begin{problem}[8 points]
    Rowena chooses \textit{Up}, \textit{Middle} or \textit{Down}; Colm chooses \textit{Left} or \textit{Right}.
    \begin{itemize}
    \item If Colm plays Left, then Up yields $(2,6)$, Middle yields $(5,1)$ and Down yields $(3,3)$.
    \item If Colm plays Right, then Up yields $(7,0)$, Middle yields $(1,4)$ and Down yields $(3,2)$.
    \end{itemize}
    The first coordinate is Rowena's. Show that Down is dominated by a mixture.
    \end{problem}
  players: [Rowena, Colm]
  strategies:
  - [Up, Middle, Down]
  - [Left, Right]
  payoffs:
  - - [2, 6]
    - [7, 0]
  - - [5, 1]
    - [1, 4]
  - - [3, 3]
    - [3, 2]

- id: f3-overtime-associates
  family: symmetric
  source: model-written
  text: |
    Two associates at a law firm are up for one partnership. Each can work 50 hours or 80 hours a week. If they work the same hours they have the same chance, and each has a utility of 60 at 50 hours or 35 at 80 hours. If one works 80 and the other 50, the workaholic makes partner and has a utility of 75; the other has 20. Would they support a cap on hours?
  players: ['*', '*']
  strategies:
  - [50 hours|50, 80 hours|80]
  - [50 hours|50, 80 hours|80]
  payoffs:
  - - [60, 60]
    - [20, 75]
  - - [75, 20]
    - [35, 35]

- id: f3-gas-stations-typos
  family: outcomes
  source: model-written
  text: |
    Two gas staions, Petro and Quikfill are on oposite corners. They can eather set a high price or a low price. If both set high Petro makes 1100 and Quikfill makes 950. If both set low Petro makes 600 and Quickfill makes 520. If Petro sets low and Quikfill sets high, Petro makes 1400 and Quikfill makes 250. If Petro sets high and Quikfill sets low, Petro makes 300 and Quikfil makes 1250. whats the dominate strategy for each
  players: [Petro, Quikfill|Quickfill]
  strategies:
  - [High|High price, Low|Low price]
  - [High|High price, Low|Low price]
  payoffs:
  - - [1100, 950]
    - [300, 1250]
  - - [1400, 250]
    - [600, 520]

- id: f3-missile-crisis
  family: outcomes
  source: model-written
  text: |
    In a stylised account of a naval crisis, the Union chooses between a blockade and an air strike, and the Federation between withdrawing and maintaining its missiles. Blockade with withdrawal is a compromise, worth 3 to each. Blockade with the missiles maintained is a Federation victory (Union 2, Federation 4). An air strike while the Federation is withdrawing is a Union victory (Union 4, Federation 2). An air strike against maintained missiles means war, worth 1 to each. The crisis lasted 13 days. Is the compromise stable?
  players: [Union|The Union, Federation|The Federation]
  strategies:
  - [Blockade, Air strike]
  - [Withdraw|Withdrawing|Withdrawal, Maintain|Maintaining|Maintain its missiles|Maintaining its missiles]
  payoffs:
  - - [3, 3]
    - [2, 4]
  - - [4, 2]
    - [1, 1]

- id: f3-wifi-channels
  family: symmetric
  source: model-written
  text: |
    Two access points in adjacent flats each transmit at high power or low power. Throughput is 40 Mbps each if both use low power and 25 Mbps each if both use high power. If they differ, the high-power access point achieves 55 Mbps and the low-power one 10 Mbps. Both are on channel 6. Each maximises its own throughput. Compute the price of anarchy.
  players: ['*', '*']
  strategies:
  - [High power|High, Low power|Low]
  - [High power|High, Low power|Low]
  payoffs:
  - - [25, 25]
    - [55, 10]
  - - [10, 55]
    - [40, 40]

- id: f3-heirs-contest
  family: outcomes
  source: model-written
  text: |
    Their late uncle's estate is to go to Wilhelmina and Xander. Each can accept the will or contest it. If both accept, she inherits $300,000 and he inherits $200,000. If he contests and she accepts, he ends up with $280,000 and she with $180,000. If she contests and he accepts, she ends up with $370,000 and he with $90,000. If both contest, the lawyers feast, and she is left with $210,000 and he with $110,000. What do they do?
  players: [Wilhelmina, Xander]
  strategies:
  - [Accept|Accept the will, Contest|Contest it|Contest the will]
  - [Accept|Accept the will, Contest|Contest it|Contest the will]
  payoffs:
  - - [300000, 200000]
    - [180000, 280000]
  - - [370000, 90000]
    - [210000, 110000]

- id: f3-sellers-reviews
  family: symmetric
  source: model-written
  text: |
    Homework 2, part B
    Two sellers on a marketplace can buy fake reviews or stay honest. Monthly profit for a seller is:
    $4,000 when both stay honest
    $2,500 when both buy fake reviews
    $5,200 when it buys fake reviews and the other stays honest
    $1,400 when it stays honest and the other buys fake reviews
    B1. Write the matrix. B2. The platform catches 20% of fakers. How large must the fine be?
  players: ['*', '*']
  strategies:
  - [Buy fake reviews|Fake reviews|Buy, Stay honest|Honest]
  - [Buy fake reviews|Fake reviews|Buy, Stay honest|Honest]
  payoffs:
  - - [2500, 2500]
    - [5200, 1400]
  - - [1400, 5200]
    - [4000, 4000]

- id: f3-architect-builder
  family: outcomes
  source: model-written
  text: |
    The architect draws either a bold design or a plain one. The builder, bidding blind, lines up either a specialist crew or a general crew. Bold with specialists is the dream: 12 for the architect, 9 for the builder. Bold with the general crew is a nightmare: −4 and −7. A plain design gives the architect 5 no matter who builds it, and gives the builder 2 with specialists or 6 with the general crew. Find the equilibria and rank them.
  players: [Architect, Builder]
  strategies:
  - [Bold|Bold design, Plain|Plain design]
  - [Specialist crew|Specialists|Specialist, General crew|General]
  payoffs:
  - - [12, 9]
    - [-4, -7]
  - - [5, 2]
    - [5, 6]

- id: f3-currency-war
  family: symmetric
  source: model-written
  text: |
    Two export-dependent economies can each devalue or hold their exchange rate. If both hold, each grows at 3%. If both devalue, each grows at 1%. If one devalues and the other holds, the devaluing country grows at 4.5% and the other shrinks by 0.5%. Governments care only about growth. Explain the phrase "beggar thy neighbour" with reference to the 1930s.
  players: ['*', '*']
  strategies:
  - [Devalue, Hold|Hold their exchange rate|Hold exchange rate]
  - [Devalue, Hold|Hold their exchange rate|Hold exchange rate]
  payoffs:
  - - [1, 1]
    - [4.5, -0.5]
  - - [-0.5, 4.5]
    - [3, 3]

- id: f3-moodle-printers
  family: outcomes
  source: model-written
  text: |
    Time left 0:18:42
    Question 6
    Not yet answered
    Marked out of 2.00
    Inkly and Jetta each decide to lock or unlock their cartridges. Inkly earns 45 and Jetta earns 38 if both lock. Inkly earns 28 and Jetta 24 if both unlock. When Jetta unlocks and Inkly locks, Jetta earns 42 and Inkly 20. When Inkly unlocks and Jetta locks, Inkly earns 41 and Jetta 17.
    What is Jetta's payoff in equilibrium?
    Answer:
    Previous page   Next page
  players: [Inkly, Jetta]
  strategies:
  - [Lock, Unlock]
  - [Lock, Unlock]
  payoffs:
  - - [45, 38]
    - [20, 42]
  - - [41, 17]
    - [28, 24]

- id: f3-merchants-medieval
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two merchants meet at a fair and exchange sealed sacks. Each may deal honestly or swindle. An honest exchange profits each by ten florins. If one swindles an honest partner, the rogue profits by twenty-five florins and his dupe loses fifteen. If each swindles the other, neither gains nor loses a thing. How did the fairs, which drew traders from 20 cities, survive?
  players: ['*', '*']
  strategies:
  - [Deal honestly|Honest|Honestly, Swindle]
  - [Deal honestly|Honest|Honestly, Swindle]
  payoffs:
  - - [10, 10]
    - [-15, 25]
  - - [25, -15]
    - [0, 0]

- id: f3-ambulance-two-hospitals
  family: outcomes
  source: model-written
  text: |
    St Brendan's and County General must each specialise in either maternity or trauma. St Brendan's has the better maternity wing. If it takes maternity and County takes trauma, their surpluses are 9 and 8. With the roles reversed, St Brendan's has 4 and County has 5. If both go for maternity, St Brendan's has 3 and County has −2; if both go for trauma, St Brendan's has −1 and County has 2. Is there a role for a health planner?
  players: [St Brendan's|St Brendan, County General|County]
  strategies:
  - [Maternity, Trauma]
  - [Maternity, Trauma]
  payoffs:
  - - [3, -2]
    - [9, 8]
  - - [4, 5]
    - [-1, 2]

- id: f3-cyclists-breakaway
  family: symmetric
  source: model-written
  text: |
    Two riders are 90 seconds clear of the peloton with 10 km left. Each can pull or draft. If both pull, they stay away and each expects 40 points. If both draft, they're caught and get nothing. If one pulls and the other drafts, they still stay away, but the fresher rider, the one who drafted, expects 55 points and the one who pulled expects 25. Find the symmetric equilibrium.
  players: ['*', '*']
  strategies:
  - [Pull, Draft]
  - [Pull, Draft]
  payoffs:
  - - [40, 40]
    - [25, 55]
  - - [55, 25]
    - [0, 0]

- id: f3-duopoly-subscripts
  family: outcomes
  source: model-written
  text: |
    Firms 1 and 2 pick H or L simultaneously. Profits: if both pick H, π1 = 16 and π2 = 14. If firm 1 picks H and firm 2 picks L, π1 = 5 and π2 = 20. If firm 1 picks L and firm 2 picks H, π1 = 22 and π2 = 4. If both pick L, π1 = 9 and π2 = 8. Let δ = 0.8. Can (H, H) be sustained by trigger strategies?
  players: [Firm 1|1, Firm 2|2]
  strategies:
  - [H, L]
  - [H, L]
  payoffs:
  - - [16, 14]
    - [5, 20]
  - - [22, 4]
    - [9, 8]

- id: f3-kids-tattle
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Mom finds the broken lamp and sends Milo and Nora to separate rooms. Each can tattle or say nothing. If neither tattles, they each lose 1 day of screen time. If both tattle, they each lose 5 days. If just one tattles, the tattler gets off scot-free and the other loses 10 days. Milo is 9 and Nora is 11. What does game theory say they'll do, and what do real siblings do?
  players: [Milo, Nora]
  strategies:
  - [Tattle, Say nothing]
  - [Tattle, Say nothing]
  payoffs:
  - - [-5, -5]
    - [0, -10]
  - - [-10, 0]
    - [-1, -1]

- id: f3-retailer-supplier-audit
  family: outcomes
  source: model-written
  text: |
    A clothing brand can audit its factory or skip the audit. The factory can follow the safety code or cut corners. If the brand audits, it gets 70 when the factory follows the code and 55 when the factory cuts corners; if it skips the audit, it gets 80 and 10 respectively. The factory gets 30 from following the code, audited or not. From cutting corners it gets 48 if there's no audit and 5 if there is one. Compute the equilibrium audit rate.
  players: [Clothing brand|Brand, Factory]
  strategies:
  - [Audit|Audit its factory, Skip the audit|Skip|No audit]
  - [Follow the safety code|Follow|Follow the code, Cut corners]
  payoffs:
  - - [70, 30]
    - [55, 5]
  - - [80, 30]
    - [10, 48]

- id: f3-three-strats-bourgeois
  family: symmetric
  source: model-written
  text: |
    Speckled butterflies meeting in a sunspot use one of three tactics: fight, bluff or flee. A fighter gets −2 against another fighter, 8 against a bluffer and 8 against a fleer. A bluffer gets 0 against a fighter, 3 against another bluffer and 8 against a fleer. A fleer gets 0 against a fighter, 0 against a bluffer and 4 against another fleer. Write the symmetric 3x3 game and eliminate what you can.
  players: ['*', '*']
  strategies:
  - [Fight|Fighter, Bluff|Bluffer, Flee|Fleer]
  - [Fight|Fighter, Bluff|Bluffer, Flee|Fleer]
  payoffs:
  - - [-2, -2]
    - [8, 0]
    - [8, 0]
  - - [0, 8]
    - [3, 3]
    - [8, 0]
  - - [0, 8]
    - [0, 8]
    - [4, 4]

- id: f3-volleyball-share
  family: outcomes
  source: model-written
  text: |
    At match point the server goes for a jump serve or a float serve, and the receiver stands deep or shallow. Our stats volunteer logged 600 serves. The server wins the point 38% of the time with a jump serve against a deep receiver, and 61% against a shallow one. With the float serve, the server wins 52% against a deep receiver, but against a shallow one the receiver wins 67% of the points. What mix should I tell my server to use?
  players: [Server, Receiver]
  strategies:
  - [Jump serve|Jump, Float serve|Float]
  - [Deep, Shallow]
  payoffs:
  - [38, 61]
  - [52, 33]

- id: f3-museums-free
  family: outcomes
  source: model-written
  text: |
    The city has two museums. The Art Museum and the Science Museum can each charge admission or go free. With both charging, Art takes in 900 and Science 1,100 (thousands, donations included). With both free, it's 700 and 650. If Art goes free and Science keeps charging, Art takes in 1,000 and Science 800. If Science goes free and Art keeps charging, Science takes in 1,050 and Art 600.
    (a) Which museum has a dominant strategy?
    (b) Suppose the council offers 200 to any museum that goes free. What changes?
  players: [Art Museum|Art, Science Museum|Science]
  strategies:
  - [Charge admission|Charge|Charging, Go free|Free]
  - [Charge admission|Charge|Charging, Go free|Free]
  payoffs:
  - - [900, 1100]
    - [600, 1050]
  - - [1000, 800]
    - [700, 650]

- id: f3-radio-silence-generals
  family: symmetric
  source: model-written
  text: |
    Two generals, camped on opposite hills with 5,000 men each, must attack at dawn or hold position, and no messenger can get through. A joint attack takes the city and is worth 20 to each. A general who attacks alone is routed and gets −30, while his colleague, who held, gets −5. If both hold, each gets 0. How sure must each be of the other?
  players: ['*', '*']
  strategies:
  - [Attack|Attack at dawn, Hold|Hold position]
  - [Attack|Attack at dawn, Hold|Hold position]
  payoffs:
  - - [20, 20]
    - [-30, -5]
  - - [-5, -30]
    - [0, 0]
# Model-written stories; expected results are model-labelled.
- id: f3-dice-faces
  family: rule
  source: model-written
  text: |
    Instead of rolling, Astrid and Bruno each set a die to show 1, 3, 4 or 6 and uncover them together. An even total wins Astrid 2 euros from Bruno; an odd total wins Bruno 3 euros from Astrid. Write the matrix and collapse it to 2 × 2.
  players: [Astrid, Bruno]
  strategies:
  - ['1', '3', '4', '6']
  - ['1', '3', '4', '6']
  payoffs:
  - [2, 2, -3, -3]
  - [2, 2, -3, -3]
  - [-3, -3, 2, 2]
  - [-3, -3, 2, 2]

- id: f3-larger-wins-own
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two players, Castor and Pollux, each write down an integer between 1 and 5. The one who wrote the larger number is paid that number of coins by the other. If the numbers are the same, nobody pays. Find the saddle point.
  players: [Castor, Pollux]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [0, -2, -3, -4, -5]
  - [2, 0, -3, -4, -5]
  - [3, 3, 0, -4, -5]
  - [4, 4, 4, 0, -5]
  - [5, 5, 5, 5, 0]

- id: f3-knight-dragon
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a card game for kids, the Knight slays the Dragon, the Dragon eats the Wizard, and the Wizard enchants the Knight. Elsie and Farouk each play one of the three cards. The winner takes 5 gems from the loser. Matching cards do nothing. Draw up the payoff table.
  players: [Elsie, Farouk]
  strategies:
  - [Knight, Dragon, Wizard]
  - [Knight, Dragon, Wizard]
  payoffs:
  - [0, 5, -5]
  - [-5, 0, 5]
  - [5, -5, 0]

- id: f3-sum-under-limit
  family: rule
  known_gap: true
  source: model-written
  text: |
    Gus names 2, 4 or 6 and Hilde names 1, 3 or 5. If the sum is less than 8, Hilde pays Gus the sum. Otherwise Gus pays Hilde 4. Determine the maximin strategy of each.
  players: [Gus, Hilde]
  strategies:
  - ['2', '4', '6']
  - ['1', '3', '5']
  payoffs:
  - [3, 5, 7]
  - [5, 7, -4]
  - [7, -4, -4]

- id: f3-split-hundred
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ilse and Jamal are to divide $100. Each demands $25, $50 or $75. If the two demands total $100 or less, each gets his or her demand; otherwise both get $0. Which outcomes are equilibria, and which are efficient?
  players: [Ilse, Jamal]
  strategies:
  - [25|$25, 50|$50, 75|$75]
  - [25|$25, 50|$50, 75|$75]
  payoffs:
  - - [25, 25]
    - [25, 50]
    - [25, 75]
  - - [50, 25]
    - [50, 50]
    - [0, 0]
  - - [75, 25]
    - [0, 0]
    - [0, 0]

- id: f3-cournot-asym
  family: rule
  known_gap: true
  source: model-written
  text: |
    Inverse demand for gravel is p = 20 − (q1 + q2). Firm 1 has a unit cost of 2 and Firm 2 a unit cost of 5. Firm 1 can produce 4, 6 or 8, and Firm 2 can produce 3 or 5. Compute both profits for each pair of outputs.
  players: [Firm 1, Firm 2]
  strategies:
  - ['4', '6', '8']
  - ['3', '5']
  payoffs:
  - - [44, 24]
    - [36, 30]
  - - [54, 18]
    - [42, 20]
  - - [56, 12]
    - [40, 10]

- id: f3-bertrand-demand
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two sellers of identical phone cases, Kestrel and Linnet, each post a price of 2, 4 or 6. Buyers go to the cheaper seller and purchase 16 − 2p cases at price p; if the prices are the same, each seller gets half of that demand. Each case costs 1 to supply. Find the payoff matrix and the Nash equilibrium.
  players: [Kestrel, Linnet]
  strategies:
  - ['2', '4', '6']
  - ['2', '4', '6']
  payoffs:
  - - [6, 6]
    - [12, 0]
    - [12, 0]
  - - [0, 12]
    - [12, 12]
    - [24, 0]
  - - [0, 12]
    - [0, 24]
    - [10, 10]

- id: f3-doors
  family: rule
  source: model-written
  text: |
    A cat waits at the front door, the back door or the cat flap, and a mouse makes a dash for one of the same three. If they pick the same exit the cat wins; if not, the mouse wins. Model this as a zero-sum game.
  players: [Cat, Mouse]
  strategies:
  - [Front door|Front, Back door|Back, Cat flap|Flap]
  - [Front door|Front, Back door|Back, Cat flap|Flap]
  payoffs:
  - [1, -1, -1]
  - [-1, 1, -1]
  - [-1, -1, 1]

- id: f3-diff-parity
  family: rule
  known_gap: true
  source: model-written
  text: |
    Exercise 1.4. Player I chooses a number from {1, 2, 5} and Player II from {2, 3, 4}. If the difference between the numbers is odd, I wins the sum of the numbers from II. If the difference is even (zero included), II wins 5 from I. Set up the matrix.
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '5']
  - ['2', '3', '4']
  payoffs:
  - [3, -5, 5]
  - [-5, 5, -5]
  - [7, -5, 9]

- id: f3-best-shot
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two security teams, Mira's and Noah's, each choose a level of protection: 0, 1 or 2. The network is as safe as the higher of the two levels, and each team gets a benefit of 6 times that level. Each team pays 4 per unit of its own protection. Write down the game between Mira and Noah.
  players: [Mira|Mira's, Noah|Noah's]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - - [0, 0]
    - [6, 2]
    - [12, 4]
  - - [2, 6]
    - [2, 2]
    - [8, 4]
  - - [4, 12]
    - [4, 8]
    - [4, 4]

- id: f3-campaign-proportional
  family: rule
  known_gap: true
  source: model-written
  text: |
    Candidates Okoye and Price each buy 1, 2 or 4 billboards. Each candidate's percentage of the vote equals his percentage of all the billboards bought. Billboards are donated, so cost is no concern. Give Okoye's vote share for every combination.
  players: [Okoye, Price]
  strategies:
  - [1|1 billboard, 2|2 billboards, 4|4 billboards]
  - [1|1 billboard, 2|2 billboards, 4|4 billboards]
  payoffs:
  - [50, 100/3, 20]
  - [200/3, 50, 100/3]
  - [80, 200/3, 50]

- id: f3-entry-fee-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Quill Press and Raven Books each decide whether to attend a trade fair or stay home. A stand costs 7. The fair generates orders worth 24, which go entirely to a publisher that attends alone and are shared equally if both attend. A publisher that stays home gets no orders and pays nothing. Find the net payoffs.
  players: [Quill Press|Quill, Raven Books|Raven]
  strategies:
  - [Attend|Attend a trade fair, Stay home]
  - [Attend|Attend a trade fair, Stay home]
  payoffs:
  - - [5, 5]
    - [17, 0]
  - - [0, 17]
    - [0, 0]

- id: f3-double-or
  family: rule
  known_gap: true
  source: model-written
  text: |
    Sabine and Toma each choose 1, 2, 3 or 4. If one number is exactly twice the other, the player with the smaller number wins 3 from the other player. In every other case of unequal numbers, the player with the larger number wins 1. Ties pay nothing. Write the matrix.
  players: [Sabine, Toma]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 3, -1, -1]
  - [-3, 0, -1, 3]
  - [1, 1, 0, -1]
  - [1, -3, 1, 0]

- id: f3-letters-vowel
  family: rule
  source: model-written
  text: |
    Uri and Vanya each write one of the letters A, B or C. Uri gets 4 points and Vanya gets 1 if the letters are the same. If the letters are different, Uri gets 0 and Vanya gets 3. Is there a pure equilibrium?
  players: [Uri, Vanya]
  strategies:
  - [A, B, C]
  - [A, B, C]
  payoffs:
  - - [4, 1]
    - [0, 3]
    - [0, 3]
  - - [0, 3]
    - [4, 1]
    - [0, 3]
  - - [0, 3]
    - [0, 3]
    - [4, 1]

- id: f3-double-auction
  family: rule
  known_gap: true
  source: model-written
  text: |
    A buyer who values a desk at 10 offers 4, 6 or 8. At the same time a seller, whose cost is 3, asks 4, 6 or 8. If the offer is at least the ask, they trade at the average of the two figures; the buyer gets value minus price and the seller gets price minus cost. Otherwise both get zero. Construct the bimatrix.
  players: [Buyer, Seller]
  strategies:
  - ['4', '6', '8']
  - ['4', '6', '8']
  payoffs:
  - - [6, 1]
    - [0, 0]
    - [0, 0]
  - - [5, 2]
    - [4, 3]
    - [0, 0]
  - - [4, 3]
    - [3, 4]
    - [2, 5]

- id: f3-product-minus
  family: rule
  known_gap: true
  source: model-written
  text: |
    Willa picks 1, 2 or 3, and Xeno picks 2 or 4. Xeno pays Willa the product of the two numbers minus 5 dollars; if this is negative, the money flows the other way. Is the game strictly determined?
  players: [Willa, Xeno]
  strategies:
  - ['1', '2', '3']
  - ['2', '4']
  payoffs:
  - [-3, -1]
  - [-1, 3]
  - [1, 7]

- id: f3-nickel-dime
  family: rule
  source: model-written
  text: |
    Yoshi and Zara each put down a nickel (5 cents), a dime (10 cents) or a quarter (25 cents). If the coins are the same, Yoshi wins Zara's coin. If they're different, Zara wins Yoshi's coin. Express the payoffs to Yoshi in cents.
  players: [Yoshi, Zara]
  strategies:
  - [5|Nickel|5 cents, 10|Dime|10 cents, 25|Quarter|25 cents]
  - [5|Nickel|5 cents, 10|Dime|10 cents, 25|Quarter|25 cents]
  payoffs:
  - [5, -5, -5]
  - [-10, 10, -10]
  - [-25, -25, 25]

- id: f3-two-thirds
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a two-person guessing game, Alek and Brisa each choose 0, 1, 2 or 3. The one whose number is nearer to two-thirds of the average of the two numbers gets a prize of 10 and the other gets 0. If they tie they get 5 each. Show that 0 is dominant.
  players: [Alek, Brisa]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - - [5, 5]
    - [10, 0]
    - [10, 0]
    - [10, 0]
  - - [0, 10]
    - [5, 5]
    - [10, 0]
    - [10, 0]
  - - [0, 10]
    - [0, 10]
    - [5, 5]
    - [10, 0]
  - - [0, 10]
    - [0, 10]
    - [0, 10]
    - [5, 5]

- id: f3-gift-doubling
  family: rule
  known_gap: true
  source: model-written
  text: |
    Each of two strangers has $6 and can send $0, $3 or $6 to the other. Whatever is sent is tripled on the way. A player ends up with what she kept plus what she received. Write the final amounts as a 3 by 3 game.
  players: ['*', '*']
  strategies:
  - [0|$0, 3|$3, 6|$6]
  - [0|$0, 3|$3, 6|$6]
  payoffs:
  - - [6, 6]
    - [15, 3]
    - [24, 0]
  - - [3, 15]
    - [12, 12]
    - [21, 9]
  - - [0, 24]
    - [9, 21]
    - [18, 18]

- id: f3-weight-limit
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two hauliers, Cobb and Dray, each load 2, 3 or 5 tonnes onto a shared ferry. Each earns 10 per tonne he loads, provided the combined load doesn't exceed 7 tonnes. If it does, the ferry can't sail and each loses 5. Find the equilibria.
  players: [Cobb, Dray]
  strategies:
  - [2|2 tonnes, 3|3 tonnes, 5|5 tonnes]
  - [2|2 tonnes, 3|3 tonnes, 5|5 tonnes]
  payoffs:
  - - [20, 20]
    - [20, 30]
    - [20, 50]
  - - [30, 20]
    - [30, 30]
    - [-5, -5]
  - - [50, 20]
    - [-5, -5]
    - [-5, -5]

- id: f3-adjacent-floors
  family: rule
  known_gap: true
  source: model-written
  text: |
    A spy hides on floor 1, 2, 3 or 4 of a hotel and a detective searches one floor. If the detective picks the spy's floor, the spy loses 8. If he picks a floor directly above or below it, the spy loses 2. Otherwise the spy gains 5. The game is zero-sum. Write the spy's matrix.
  players: [Spy, Detective]
  strategies:
  - [1|Floor 1, 2|Floor 2, 3|Floor 3, 4|Floor 4]
  - [1|Floor 1, 2|Floor 2, 3|Floor 3, 4|Floor 4]
  payoffs:
  - [-8, -2, 5, 5]
  - [-2, -8, -2, 5]
  - [5, -2, -8, -2]
  - [5, 5, -2, -8]

- id: f3-morra-even-loses
  family: rule
  known_gap: true
  source: model-written
  text: |
    two finger game but my teacher changed the numbers. Eli shows 2 or 3 fingers, Fay shows 1, 2 or 4. if the total is even Fay wins that many dollars from Eli, and if its odd Eli wins that many dollars from Fay. I need the matrix for Eli
  players: [Eli, Fay]
  strategies:
  - ['2', '3']
  - ['1', '2', '4']
  payoffs:
  - [3, -4, -6]
  - [-4, 5, 7]

- id: f3-quadratic-utility
  family: rule
  source: model-written
  text: |
    Players 1 and 2 choose x and y, respectively, from {1, 2, 3}. Their payoffs are u1 = x(4 + y) − x² and u2 = y(6 − x) − y². Write the game as a bimatrix and find its pure Nash equilibria.
  players: [Player 1|1, Player 2|2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [4, 4]
    - [5, 6]
    - [6, 6]
  - - [6, 3]
    - [8, 4]
    - [10, 3]
  - - [6, 2]
    - [9, 2]
    - [12, 0]

- id: f3-minority-bar
  family: rule
  source: model-written
  text: |
    Gemma and Hiro each go to the beach or to the lake. Both hate crowds. Going to different places gives each of them 7. Going to the same place gives each 2. Find all the equilibria, including the mixed one.
  players: [Gemma, Hiro]
  strategies:
  - [Beach, Lake]
  - [Beach, Lake]
  payoffs:
  - - [2, 2]
    - [7, 7]
  - - [7, 7]
    - [2, 2]

- id: f3-quality-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two restaurants, Indigo and Juniper, choose basic, good or superb quality, which cost 0, 10 and 25 respectively. The restaurant with the higher quality takes revenue of 60 and the other takes 20. With equal quality, each takes 40. Payoff is revenue less the cost of quality. Construct the matrix.
  players: [Indigo, Juniper]
  strategies:
  - [Basic, Good, Superb]
  - [Basic, Good, Superb]
  payoffs:
  - - [40, 40]
    - [20, 50]
    - [20, 35]
  - - [50, 20]
    - [30, 30]
    - [10, 35]
  - - [35, 20]
    - [35, 10]
    - [15, 15]

- id: f3-ace-king
  family: rule
  source: model-written
  text: |
    Kasper and Liv each hold an Ace, a King and a Queen, and play one simultaneously. Ace beats King and King beats Queen, but Queen beats Ace. Winning with the Ace earns 3 chips from the opponent, winning with the King earns 2 and winning with the Queen earns 1. Equal cards are a push. Find the optimal strategy.
  players: [Kasper, Liv]
  strategies:
  - [Ace, King, Queen]
  - [Ace, King, Queen]
  payoffs:
  - [0, 3, -1]
  - [-3, 0, 2]
  - [1, -2, 0]

- id: f3-wage-offer
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two farms, Marsh and Norcott, each offer a day wage of 40, 50 or 60 to the same 10 pickers. All ten go to the farm that offers more, and they divide five and five if the offers are equal. Each picker brings in 80 of revenue. What is each farm's daily profit for each pair of offers?
  players: [Marsh, Norcott]
  strategies:
  - ['40', '50', '60']
  - ['40', '50', '60']
  payoffs:
  - - [200, 200]
    - [0, 300]
    - [0, 200]
  - - [300, 0]
    - [150, 150]
    - [0, 200]
  - - [200, 0]
    - [200, 0]
    - [100, 100]

- id: f3-sum-exactly
  family: rule
  source: model-written
  text: |
    Orla and Pascal each hold up between one and three fingers. Orla wins 7 points from Pascal if the total is exactly four. For any other total, she loses 3 points to him. Determine the value of the game.
  players: [Orla, Pascal]
  strategies:
  - [1|One, 2|Two, 3|Three]
  - [1|One, 2|Two, 3|Three]
  payoffs:
  - [-3, -3, 7]
  - [-3, 7, -3]
  - [7, -3, -3]

- id: f3-lower-gets-difference
  family: rule
  known_gap: true
  source: model-written
  text: |
    In "Lowball", Rhys chooses 10, 20, 30 or 40 and Suki chooses 15, 25 or 35. The player with the higher number pays the player with the lower number the difference between them. Why is the game not very interesting?
  players: [Rhys, Suki]
  strategies:
  - ['10', '20', '30', '40']
  - ['15', '25', '35']
  payoffs:
  - [5, 15, 25]
  - [-5, 5, 15]
  - [-15, -5, 5]
  - [-25, -15, -5]

- id: f3-congestion
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two shippers, Talon and Umber, each route a lorry over the bridge, through the tunnel or by the ferry. The bridge costs 4 if used by one lorry and 10 each if used by both. The tunnel costs 6 if used by one and 8 each if used by both. The ferry always costs 9. Each wants to minimise its own cost. Write the game and find its equilibria.
  players: [Talon, Umber]
  strategies:
  - [Bridge, Tunnel, Ferry]
  - [Bridge, Tunnel, Ferry]
  payoffs:
  - - [-10, -10]
    - [-4, -6]
    - [-4, -9]
  - - [-6, -4]
    - [-8, -8]
    - [-6, -9]
  - - [-9, -4]
    - [-9, -6]
    - [-9, -9]
# Model-written stories; expected results are model-labelled.
- id: f3-airline-route
  family: sequential
  source: model-written
  text: |
    Upstart Air must decide whether to launch a service on a route that Legacy Airways has to itself. If it does not launch, Legacy earns $18 million and Upstart earns nothing. If it launches, Legacy can flood the route with seats or accommodate. Flooding costs Upstart $5 million and leaves Legacy with $2 million. Accommodating gives Upstart $4 million and Legacy $9 million. Legacy's CEO has vowed to flood the route. Evaluate.
  players: [Upstart Air|Upstart, Legacy Airways|Legacy]
  tree:
    player: Upstart Air
    moves:
      Launch|Launch a service:
        player: Legacy Airways
        moves:
          Flood|Flood the route|Flood the route with seats: [-5, 2]
          Accommodate: [4, 9]
      Not launch|Does not launch|Do not launch: [0, 18]

- id: f3-in-out-xyz
  family: sequential
  source: model-written
  text: |
    Consider this game of perfect information. First, player 1 selects X, Y or Z. X ends the game with payoffs (4, 4). Following Y, player 2 selects a or b, leading to (6, 2) and (1, 3) respectively. Following Z, player 2 selects c or d, leading to (0, 1) and (5, 5) respectively. How many subgames does it have? Solve it.
  players: [Player 1|1, Player 2|2]
  tree:
    player: Player 1
    moves:
      X: [4, 4]
      Y:
        player: Player 2
        moves:
          a: [6, 2]
          b: [1, 3]
      Z:
        player: Player 2
        moves:
          c: [0, 1]
          d: [5, 5]

- id: f3-tuition
  family: sequential
  source: model-written
  text: |
    An employer can pay for a worker's degree or decline to. If it declines, the employer gets 20 and the worker 20. If it pays, the worker, degree in hand, chooses to stay or to leave. Staying yields 35 for the employer and 30 for the worker. Leaving yields 5 for the employer and 42 for the worker. Why do such schemes come with a 2-year clawback clause?
  players: [Employer, Worker]
  tree:
    player: Employer
    moves:
      Pay|Pay for a worker's degree|Pay for degree:
        player: Worker
        moves:
          Stay: [35, 30]
          Leave: [5, 42]
      Decline: [20, 20]

- id: f3-blackmail
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A blackmailer may send a demand or keep silent. If he keeps silent, he gets 0 and so does his victim. On receiving a demand, the victim pays or refuses. If she pays, he gains 10 and she loses 10. If she refuses, he must publish or back down. Publishing gives him −4 and her −25; backing down gives him −1 and her 0. Should she pay?
  players: [Blackmailer, Victim]
  tree:
    player: Blackmailer
    moves:
      Send a demand|Demand|Send:
        player: Victim
        moves:
          Pay: [10, -10]
          Refuse:
            player: Blackmailer
            moves:
              Publish: [-4, -25]
              Back down: [-1, 0]
      Keep silent|Silent: [0, 0]

- id: f3-format-leader
  family: sequential
  source: model-written
  text: |
    Sonora picks its disc format, Red or Blue, in January. Tessel picks in June, knowing what Sonora did. If both use Red, Sonora earns 50 and Tessel 30. If both use Blue, Sonora earns 35 and Tessel 45. If Sonora uses Red and Tessel Blue, they earn 15 and 20. If Sonora uses Blue and Tessel Red, they earn 10 and 5. Draw the extensive form and find the SPNE.
  players: [Sonora, Tessel]
  tree:
    player: Sonora
    moves:
      Red:
        player: Tessel
        moves:
          Red: [50, 30]
          Blue: [15, 20]
      Blue:
        player: Tessel
        moves:
          Red: [10, 5]
          Blue: [35, 45]

- id: f3-pirates-gold
  family: sequential
  source: model-written
  text: |
    The captain proposes to share the gold or to hoard it. If she shares, she gets 60 coins and the mate gets 40, and that's the end of it. If she hoards, the mate either submits, receiving 10 coins to her 90, or mutinies. A mutiny leaves the captain with nothing and the mate with 30 coins. What does the captain do?
  players: [Captain, Mate]
  tree:
    player: Captain
    moves:
      Share|Share the gold: [60, 40]
      Hoard|Hoard it:
        player: Mate
        moves:
          Submit: [90, 10]
          Mutiny|Mutinies: [0, 30]

- id: f3-launch-chance
  family: sequential
  source: model-written
  text: |
    Nature moves first and makes demand strong with probability 0.3 or weak with probability 0.7. Both firms see the result. Then Vega decides to enter or stay out. If demand is strong, entry gives Vega 12 and Wexford 15, and staying out gives Vega 0 and Wexford 40. If demand is weak, entry gives Vega −6 and Wexford 4, and staying out gives Vega 0 and Wexford 16. What is Vega's expected payoff?
  players: [Vega, Wexford]
  tree:
    player: chance
    probabilities: [0.3, 0.7]
    moves:
      Strong|Strong demand:
        player: Vega
        moves:
          Enter|Entry: [12, 15]
          Stay out|Out: [0, 40]
      Weak|Weak demand:
        player: Vega
        moves:
          Enter|Entry: [-6, 4]
          Stay out|Out: [0, 16]

- id: f3-secret-quality
  family: sequential
  source: model-written
  text: |
    A manufacturer first chooses high or low quality. The customer moves second, but cannot tell which quality was chosen, and decides to buy or pass. If she buys high quality, the manufacturer gets 3 and she gets 4. If she buys low quality, the manufacturer gets 6 and she gets −2. If she passes she gets 0, and the manufacturer gets −2 with high quality and −1 with low. Draw the tree, showing what the customer knows.
  players: [Manufacturer, Customer]
  tree:
    player: Manufacturer
    moves:
      High|High quality:
        player: Customer
        infoset: q
        moves:
          Buy: [3, 4]
          Pass: [-2, 0]
      Low|Low quality:
        player: Customer
        infoset: q
        moves:
          Buy: [6, -2]
          Pass: [-1, 0]

- id: f3-book-or-concert
  family: sequential
  source: model-written
  text: |
    Abel can stay home, which gives him 3 and Bettina 3, or go out. If he goes out, the two of them choose simultaneously between the opera and the boxing. If both choose the opera, Abel gets 2 and Bettina 5. If both choose the boxing, Abel gets 5 and Bettina 2. If they choose differently, both get 0. What does forward induction suggest?
  players: [Abel, Bettina]
  tree:
    player: Abel
    moves:
      Stay home|Home: [3, 3]
      Go out:
        player: Abel
        moves:
          Opera:
            player: Bettina
            infoset: v
            moves:
              Opera: [2, 5]
              Boxing: [0, 0]
          Boxing:
            player: Bettina
            infoset: v
            moves:
              Opera: [0, 0]
              Boxing: [5, 2]

- id: f3-tenant-deposit
  family: sequential
  source: model-written
  text: |
    At the end of a lease the landlord can return the deposit or keep it. Returning it gives the landlord 0 and the tenant 800. If he keeps it, the tenant can shrug, leaving the landlord with 800 and herself with 0, or go to small claims court, where the landlord ends up at −400 and she ends up at 650. The filing fee of $75 is already included. Solve the game.
  players: [Landlord, Tenant]
  tree:
    player: Landlord
    moves:
      Return|Return the deposit: [0, 800]
      Keep|Keep it|Keep the deposit:
        player: Tenant
        moves:
          Shrug: [800, 0]
          Go to small claims court|Court|Small claims court: [-400, 650]

- id: f3-outline-bullets
  family: sequential
  source: model-written
  text: |
    Game for Friday's section:
    - The Senate moves first: Amend or Approve.
    - If Approve, the game ends. Senate gets 4, House gets 7.
    - If Amend, the House chooses Concur or Insist.
      - Concur: Senate 8, House 5.
      - Insist: the Senate then chooses Yield (Senate 3, House 6) or Deadlock (Senate 1, House 1).
    Find the rollback equilibrium.
  players: [Senate, House]
  tree:
    player: Senate
    moves:
      Amend:
        player: House
        moves:
          Concur: [8, 5]
          Insist:
            player: Senate
            moves:
              Yield: [3, 6]
              Deadlock: [1, 1]
      Approve: [4, 7]

- id: f3-price-match-three
  family: sequential
  source: model-written
  text: |
    Juno Electronics posts a high or a low price on Monday. On Tuesday Kilo Stores, having seen it, undercuts, matches or ignores it. After a high price, undercutting gives Juno 2 and Kilo 14, matching gives 10 each, and ignoring gives Juno 12 and Kilo 6. After a low price, undercutting gives Juno 1 and Kilo 3, matching gives 5 each, and ignoring gives Juno 9 and Kilo 2. What price should Juno post?
  players: [Juno Electronics|Juno, Kilo Stores|Kilo]
  tree:
    player: Juno Electronics
    moves:
      High|High price:
        player: Kilo Stores
        moves:
          Undercut: [2, 14]
          Match: [10, 10]
          Ignore: [12, 6]
      Low|Low price:
        player: Kilo Stores
        moves:
          Undercut: [1, 3]
          Match: [5, 5]
          Ignore: [9, 2]

- id: f3-harvest-help
  family: sequential
  known_gap: true
  source: model-written
  text: |
    I farm the field next to yours. Your corn is ripe today; mine will be ripe tomorrow. I must decide first whether to help you or refuse. If I refuse, we each save only 4 bushels. If I help, you decide tomorrow whether to reciprocate or renege. If you reciprocate we each end up with 9 bushels. If you renege, you have 11 and I have 2. Take my payoff as the first. Why do we both lose our harvests?
  players: [I|Me, You]
  tree:
    player: I
    moves:
      Help|Help you:
        player: You
        moves:
          Reciprocate: [9, 9]
          Renege: [2, 11]
      Refuse: [4, 4]

- id: f3-hostile-border
  family: sequential
  source: model-written
  text: |
    Q2. State A can annex a disputed valley or respect the border. Respecting it gives (0, 0). If A annexes, State B can protest or mobilise. A protest gives (6, −6). If B mobilises, A can pull back, giving (−3, 2), or stand fast, giving (−12, −10). Payoffs are listed as (A, B).
    i) What is the SPE?
    ii) How would it change if standing fast gave A −1?
  players: [State A|A, State B|B]
  tree:
    player: State A
    moves:
      Annex|Annex a disputed valley:
        player: State B
        moves:
          Protest: [6, -6]
          Mobilise:
            player: State A
            moves:
              Pull back: [-3, 2]
              Stand fast: [-12, -10]
      Respect|Respect the border: [0, 0]

- id: f3-tip-first
  family: sequential
  source: model-written
  text: |
    A diner can tip in advance or not tip. The waiter sees which and gives good service or poor service. With a tip and good service, the diner gets 7 and the waiter 6. With a tip and poor service, the diner gets −1 and the waiter 8. With no tip and good service, the diner gets 10 and the waiter 1. With no tip and poor service, the diner gets 2 and the waiter 3. Explain why tips are paid after the meal.
  players: [Diner, Waiter]
  tree:
    player: Diner
    moves:
      Tip|Tip in advance:
        player: Waiter
        moves:
          Good service|Good: [7, 6]
          Poor service|Poor: [-1, 8]
      Not tip|No tip:
        player: Waiter
        moves:
          Good service|Good: [10, 1]
          Poor service|Poor: [2, 3]

- id: f3-vc-founder
  family: sequential
  source: model-written
  text: |
    A venture capitalist can fund a start-up or pass. Passing gives her $2 million and the founder nothing. Once funded, the founder can scale up or sell early. An early sale gives the VC $3 million and the founder $5 million. If he scales up, the VC may keep him as CEO, in which case each gets $8 million, or replace him, in which case she gets $11 million and he gets $1 million. What happens?
  players: [Venture capitalist|VC, Founder]
  tree:
    player: Venture capitalist
    moves:
      Fund|Fund a start-up:
        player: Founder
        moves:
          Scale up:
            player: Venture capitalist
            moves:
              Keep him|Keep|Keep him as CEO: [8, 8]
              Replace him|Replace: [11, 1]
          Sell early|Sell|Early sale: [3, 5]
      Pass: [2, 0]

- id: f3-cuckoo
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A cowbird can lay an egg in a warbler's nest or fly on. If it flies on, the cowbird gets 0 and the warbler raises 4 chicks, for a payoff of 4. If it lays, the warbler can accept the egg (cowbird 1, warbler 3) or eject it. After an ejection, the cowbird can retaliate by wrecking the nest (cowbird −1, warbler 0) or leave (cowbird 0, warbler 4). Is the "mafia" strategy subgame perfect?
  players: [Cowbird, Warbler]
  tree:
    player: Cowbird
    moves:
      Lay|Lay an egg:
        player: Warbler
        moves:
          Accept|Accept the egg: [1, 3]
          Eject|Eject it:
            player: Cowbird
            moves:
              Retaliate: [-1, 0]
              Leave: [0, 4]
      Fly on: [0, 4]

- id: f3-wrapped-lines
  family: sequential
  source: model-written
  text: |
    5. A city council first zones a plot as residential
    or commercial. A developer then builds or holds
    the land. If the plot is residential and the devel-
    oper builds, the council gets 9 and the developer
    4. If it is commercial and the developer builds,
    the council gets 6 and the developer 10. If the
    developer holds the land, the council gets 0 and
    the developer gets 5, whatever the zoning. Which
    zoning will the council choose?
  players: [City council|Council, Developer]
  tree:
    player: City council
    moves:
      Residential:
        player: Developer
        moves:
          Build: [9, 4]
          Hold|Hold the land: [0, 5]
      Commercial:
        player: Developer
        moves:
          Build: [6, 10]
          Hold|Hold the land: [0, 5]

- id: f3-coins-open
  family: sequential
  source: model-written
  text: |
    Deepa calls High or Low. Having heard her, Emeka calls High or Low. If the calls are both High, Emeka pays Deepa Rs. 8; if both Low, he pays her Rs. 3. If Deepa calls High and Emeka Low, she pays him Rs. 5, and if Deepa calls Low and Emeka High, she pays him Rs. 2. Draw the game tree and find the value. (5 marks)
  players: [Deepa, Emeka]
  tree:
    player: Deepa
    moves:
      High:
        player: Emeka
        moves:
          High: [8, -8]
          Low: [-5, 5]
      Low:
        player: Emeka
        moves:
          High: [-2, 2]
          Low: [3, -3]

- id: f3-responder-named-first
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The retailer's decision comes second: it will stock or reject a new snack only after the maker has chosen a national launch or a regional launch. If it stocks the snack after a national launch, the retailer earns 14 and the maker 30. If it stocks it after a regional launch, the retailer earns 6 and the maker 18. Rejecting always gives the retailer 8, and leaves the maker with −20 after a national launch or −5 after a regional one. Solve.
  players: [Retailer, Maker]
  tree:
    player: Maker
    moves:
      National launch|National:
        player: Retailer
        moves:
          Stock: [14, 30]
          Reject: [8, -20]
      Regional launch|Regional:
        player: Retailer
        moves:
          Stock: [6, 18]
          Reject: [8, -5]

- id: f3-piano-practice
  family: sequential
  source: model-written
  text: |
    can someone check my tree? Dad promises ice cream. The kid moves first and either practices piano or plays. If the kid plays, kid gets 4 and Dad gets 1. If the kid practices, Dad can keep the promise (kid 6, Dad 5) or break it (kid 0, Dad 7). I said the kid plays. It's 2 points on the quiz
  players: [Dad, Kid]
  tree:
    player: Kid
    moves:
      Practice|Practices piano|Practice piano:
        player: Dad
        moves:
          Keep the promise|Keep: [5, 6]
          Break it|Break|Break the promise: [7, 0]
      Play|Plays: [1, 4]

- id: f3-recall
  family: sequential
  source: model-written
  text: |
    A carmaker that has found a defect can recall the cars or conceal the problem. A recall costs it 40 and gives the regulator 10. If it conceals, the regulator can investigate or look away. An investigation costs the carmaker 150 and gives the regulator 5. Looking away costs the carmaker nothing and gives the regulator −20. Some 80,000 vehicles are affected. Will there be a recall?
  players: [Carmaker, Regulator]
  tree:
    player: Carmaker
    moves:
      Recall|Recall the cars: [-40, 10]
      Conceal|Conceal the problem:
        player: Regulator
        moves:
          Investigate: [-150, 5]
          Look away: [0, -20]

- id: f3-pot-growing
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A pot starts at four dollars. Greer may grab it, taking three dollars and leaving Hart one, or wait. If she waits, Hart may grab, taking six dollars and leaving her two, or wait. If he also waits, the game ends and each receives five dollars. Use backward induction. Would you play this way against a friend?
  players: [Greer, Hart]
  tree:
    player: Greer
    moves:
      Grab: [3, 1]
      Wait:
        player: Hart
        moves:
          Grab: [2, 6]
          Wait: [5, 5]

- id: f3-transfer-window
  family: sequential
  source: model-written
  text: |
    A football club can offer its striker a new contract or put him up for sale. If offered a contract, he signs (club 12, striker 9) or runs down his deal (club 2, striker 11). If put up for sale, he agrees to move (club 8, striker 7) or refuses to move (club 1, striker 5). He scored 19 goals last season. What should the club do?
  players: [Football club|Club, Striker]
  tree:
    player: Football club
    moves:
      Offer a new contract|New contract|Offer|Contract|Offer its striker a new contract:
        player: Striker
        moves:
          Sign: [12, 9]
          Run down his deal|Run down: [2, 11]
      Put him up for sale|Sale|Sell|Put up for sale:
        player: Striker
        moves:
          Agree to move|Agree: [8, 7]
          Refuse to move|Refuse: [1, 5]

- id: f3-whistle
  family: sequential
  source: model-written
  text: |
    In period 1 an official takes a bribe or stays clean; staying clean gives the official 10 and her clerk 10. In period 2 the clerk, who has seen the bribe, reports it or demands a cut. Reporting gives the official −30 and the clerk 14. In period 3, facing a demand, the official pays up, for 16 to each, or fires him, for 8 to herself and 0 to him. Determine the subgame perfect outcome.
  players: [Official, Clerk]
  tree:
    player: Official
    moves:
      Take a bribe|Bribe|Takes a bribe:
        player: Clerk
        moves:
          Report|Report it: [-30, 14]
          Demand a cut|Demand:
            player: Official
            moves:
              Pay up|Pay: [16, 16]
              Fire him|Fire: [8, 0]
      Stay clean|Clean: [10, 10]
