# Model-written, model-labelled.
- id: f4-missing-both-late
  family: refuse
  source: model-written
  text: |
    Two ferry lines, Tern and Puffin, each schedule a morning or an evening sailing. If both sail in the morning, Tern earns 30 and Puffin 25. If Tern sails in the morning and Puffin in the evening, they earn 55 and 40. If Tern sails in the evening and Puffin in the morning, they earn 38 and 52. Find the Nash equilibria.
  refuse: missing

- id: f4-figure-not-pasted
  family: refuse
  source: model-written
  text: |
    Dairy Best and Moo Fresh can each charge a high price or a low price. Their weekly profits are shown in Figure 13.4, with Dairy Best's in the lower left of each cell. a) Does Moo Fresh have a dominant strategy? b) By how much would profits rise if they colluded?
  refuse: missing

- id: f4-same-cell-twice
  family: refuse
  source: model-written
  text: |
    Ortho and Plena each choose Rebate or Bundle in a zero-sum contest. If both choose Rebate, Ortho gains 2. If Ortho chooses Rebate and Plena chooses Bundle, Ortho gains 6. If both choose Bundle, Ortho loses 1. If Ortho chooses Bundle and Plena chooses Rebate, Ortho loses 4. If Plena chooses Bundle and Ortho chooses Rebate, Plena gains 3. Write the matrix.
  refuse: conflict

- id: f4-elasticity-question
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two bakeries, Rye Society and Crumbs, sell sourdough at $6 a loaf. When Rye Society raised its price to $7, its weekly sales fell from 400 to 310 loaves and Crumbs' sales rose from 350 to 390. Calculate the own-price and the cross-price elasticity of demand using the midpoint method.
  refuse: no-game

- id: f4-who-pays-unsaid
  family: refuse
  source: model-written
  text: |
    Faye and Gil each show a red or a black card. When the colours match, one of them pays the other $5. When the colours differ, the payment of $5 goes the opposite way. Write down Faye's payoff matrix.
  refuse: ambiguous|missing

- id: f4-tie-not-covered
  family: refuse
  source: model-written
  text: |
    Hana and Ivo each bid 1, 2 or 3 chips. Whoever bids more wins 4 points from the other. If the bids are equal, the payment is the one given in the previous exercise. Set up the matrix.
  refuse: missing

- id: f4-tree-leaf-absent
  family: refuse
  source: model-written
  text: |
    A start-up can launch or wait. If it waits, it gets 0 and the market leader gets 80. If it launches, the leader can buy it or clone the product. A purchase gives the start-up 35 and the leader 50. Cloning would take the leader about six months. Find the subgame perfect equilibrium.
  refuse: missing

- id: f4-rule-against-special-case
  family: refuse
  source: model-written
  text: |
    Jai and Kavya each show one or two fingers. Whenever the total is even, Jai wins Rs. 4 from Kavya, without exception; whenever it is odd, Kavya wins Rs. 3 from Jai. When both show two fingers, Kavya wins Rs. 6 from Jai. Find the value of the game.
  refuse: conflict

- id: f4-only-adjectives
  family: refuse
  source: model-written
  text: |
    Two nations may arm or disarm. If both disarm they are safe and prosperous. If both arm they are poorer and no safer. If one arms and the other disarms, the first is powerful and the second is at risk. Compute the mixed-strategy equilibrium and the expected payoff of each nation in dollars.
  refuse: missing

- id: f4-definitions-only
  family: refuse
  source: model-written
  text: |
    Explain the following terms with one example each: (i) two-person zero-sum game, (ii) saddle point, (iii) pure and mixed strategy, (iv) value of the game. State any 4 assumptions of game theory. (2 × 5 = 10 marks)
  refuse: no-game

- id: f4-stall-fee-on-top
  family: outcomes
  known_gap: true
  source: model-written
  note: The fee comes off the takings of whoever goes to the fair.
  text: |
    Potters Lena and Marek each sell at the fair or online. Takings are as follows. If both go to the fair, Lena takes 300 and Marek 260. If both sell online, Lena takes 180 and Marek 150. If Lena goes to the fair and Marek sells online, she takes 500 and he takes 200. If Marek goes to the fair and Lena sells online, he takes 440 and she takes 210. Anyone who goes to the fair must also pay a stall fee of 120 out of those takings. Write the matrix of net earnings.
  players: [Lena, Marek]
  strategies:
  - [Fair|Go to the fair, Online|Sell online]
  - [Fair|Go to the fair, Online|Sell online]
  payoffs:
  - - [180, 140]
    - [380, 200]
  - - [210, 320]
    - [180, 150]

- id: f4-changes-from-base-profit
  family: symmetric
  known_gap: true
  source: model-written
  note: Levels, not changes, are asked for.
  text: |
    Two cinemas currently make $50,000 a month each, and will go on doing so if neither refurbishes. If one refurbishes and the other does not, the first one's profit rises by $20,000 and the other's falls by $15,000. If both refurbish, each one's profit falls by $5,000. Show the monthly profit of each cinema in a payoff matrix.
  players: ['*', '*']
  strategies:
  - [Refurbish, Not refurbish|Do not refurbish]
  - [Refurbish, Not refurbish|Do not refurbish]
  payoffs:
  - - [45000, 45000]
    - [70000, 35000]
  - - [35000, 70000]
    - [50000, 50000]

- id: f4-commute-minutes
  family: outcomes
  known_gap: true
  source: model-written
  note: Less is better.
  text: |
    Nia and Oren each drive by the bridge or by the bypass, and each cares only about getting to work quickly. If both take the bridge, Nia's trip is 42 minutes and Oren's 47. If both take the bypass, hers is 36 and his 33. If Nia takes the bridge and Oren the bypass, hers is 18 and his 28. If Nia takes the bypass and Oren the bridge, hers is 30 and his 22. Find the equilibria.
  players: [Nia, Oren]
  strategies:
  - [Bridge, Bypass]
  - [Bridge, Bypass]
  payoffs:
  - - [-42, -47]
    - [-18, -28]
  - - [-30, -22]
    - [-36, -33]

- id: f4-goals-conceded
  family: outcomes
  known_gap: true
  source: model-written
  note: The numbers are the first player's losses.
  text: |
    Calder United can play a high line or a deep block, and Rovers can attack through the wings or the centre. The figures that follow are goals conceded by United per ten matches, which United wants to keep down and Rovers to push up. High line against wings: 14. High line against centre: 9. Deep block against wings: 7. Deep block against centre: 11. Write the zero-sum game with United as the row player.
  players: [Calder United|United, Rovers]
  strategies:
  - [High line, Deep block]
  - [Wings, Centre]
  payoffs:
  - [-14, -9]
  - [-7, -11]

- id: f4-unassigned-pair
  family: refuse
  source: model-written
  text: |
    Sable and Thorn each pick Hard or Soft. If both pick Hard they get 1 each, and if both pick Soft they get 4 each. When they pick differently, one of the two firms gets 7 and the other gets 2, but the report does not say which. Find the equilibrium.
  refuse: ambiguous|missing
# Model-written, model-labelled.
- id: f4-tea-estates-auction
  family: outcomes
  source: model-written
  text: |
    Q2A. Nilgiri Leaf and Assam Crest supply the same chain of hotels. Each can offer Credit terms or a Cash discount.
    • If both offer credit terms, Nilgiri Leaf gains 3 hotels from its rival.
    • If Nilgiri Leaf offers credit terms and Assam Crest offers a cash discount, Nilgiri Leaf loses 5 hotels.
    • If Nilgiri Leaf offers a cash discount and Assam Crest offers credit terms, Assam Crest loses 6 hotels.
    • If both offer a cash discount, neither gains nor loses.
    Construct the payoff matrix and check for a saddle point. (5 marks)
  players: [Nilgiri Leaf, Assam Crest]
  strategies:
  - [Credit terms|Credit, Cash discount|Discount]
  - [Credit terms|Credit, Cash discount|Discount]
  payoffs:
  - [3, -5]
  - [6, 0]

- id: f4-cab-apps-shorthand
  family: outcomes
  source: model-written
  text: |
    RideNow and GoCab choose between Surge pricing (S) and Flat fares (F) for New Year's Eve. (S, S): no change in bookings. (S, F): GoCab +11, RideNow −11. (F, S): RideNow +9, GoCab −9. (F, F): RideNow +2, GoCab −2. Write the game as a zero-sum matrix and find the maximin and minimax values.
  players: [RideNow, GoCab]
  strategies:
  - [Surge pricing|Surge|S, Flat fares|Flat|F]
  - [Surge pricing|Surge|S, Flat fares|Flat|F]
  payoffs:
  - [0, -11]
  - [9, 2]

- id: f4-bowler-and-batter
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In the last over of a match the batter, Kiran, decides to either slog or nudge, and the bowler, Farhan, decides to bowl a yorker, a bouncer or a slower ball. A slog fetches on average 1 run against the yorker, 4 runs against the bouncer and 2 runs against the slower ball. A nudge fetches 2 runs against the yorker, no runs against the bouncer and 1 run against the slower ball. Runs scored are a gain to Kiran and a loss to Farhan. Solve graphically.
  players: [Kiran|Batter, Farhan|Bowler]
  strategies:
  - [Slog, Nudge]
  - [Yorker, Bouncer, Slower ball|Slower]
  payoffs:
  - [1, 4, 2]
  - [2, 0, 1]

- id: f4-token-colours
  family: rule
  source: model-written
  text: |
    Lata and Imran each drop a green or a yellow token into a bowl at the same moment. If the tokens are of the same colour, Imran pays Lata Rs. 15. If they are of different colours, Lata pays Imran Rs. 10. Formulate the pay-off matrix and find the value of the game.
  players: [Lata, Imran]
  strategies:
  - [Green, Yellow]
  - [Green, Yellow]
  payoffs:
  - [15, -10]
  - [-10, 15]

- id: f4-two-newspapers-cover-price
  family: symmetric
  source: model-written
  text: |
    The Morning Herald and the Daily Beacon compete for a fixed readership. Each may reduce its cover price or maintain it. If both take the same decision, circulation is unaffected. If one reduces while the other maintains, the paper that reduces takes 7 thousand readers away from the other. Represent this as a two-person zero-sum game. Is it fair?
  players: [Morning Herald|The Morning Herald|Herald, Daily Beacon|The Daily Beacon|Beacon]
  strategies:
  - [Reduce|Reduce price|Reduce its cover price, Maintain|Maintain price]
  - [Reduce|Reduce price|Reduce its cover price, Maintain|Maintain price]
  payoffs:
  - [0, 7]
  - [-7, 0]

- id: f4-paint-firms-second-named
  family: outcomes
  source: model-written
  note: The table is for the second-named firm.
  text: |
    Rangoli Paints and Duracoat are planning their festive campaigns. Either firm can spend on Dealers or on Painters. When both spend on dealers, Rangoli gains 4% of the market. When Rangoli spends on dealers and Duracoat on painters, Duracoat gains 3%. When Rangoli spends on painters and Duracoat on dealers, Duracoat gains 1%. When both spend on painters, Duracoat loses 2%. Write the matrix showing the payoffs to Duracoat and obtain the optimal mixed strategies.
  players: [Duracoat, Rangoli Paints|Rangoli]
  strategies:
  - [Dealers|Spend on dealers, Painters|Spend on painters]
  - [Dealers|Spend on dealers, Painters|Spend on painters]
  payoffs:
  - [-4, 1]
  - [3, -2]

- id: f4-three-media-three-replies
  family: outcomes
  source: model-written
  text: |
    Two mobile operators, Vaani and Tarang, each pick one of three offers: Data, Voice or Roaming. The gain of Vaani (in lakh subscribers) is the loss of Tarang. If Vaani picks Data, it gains 2, 5 and 7 when Tarang picks Data, Voice and Roaming respectively. If Vaani picks Voice, the corresponding gains are −1, 3 and 4. If it picks Roaming, they are −4, 0 and 6.
    (a) Form the payoff matrix. (b) Apply the principle of dominance. (c) State the value of the game.
  players: [Vaani, Tarang]
  strategies:
  - [Data, Voice, Roaming]
  - [Data, Voice, Roaming]
  payoffs:
  - [2, 5, 7]
  - [-1, 3, 4]
  - [-4, 0, 6]

- id: f4-election-two-districts
  family: outcomes
  source: model-written
  text: |
    With one day left before polling, candidates Mehra and Pillai must each spend it in the City or in the Villages. If they both go to the city, Mehra picks up 2,000 votes from Pillai. If they both go to the villages, Pillai picks up 1,500 votes from Mehra. If Mehra is in the city and Pillai in the villages, Mehra loses 3,000 votes. If Mehra is in the villages and Pillai in the city, Mehra gains 4,000 votes. What should each candidate do?
  players: [Mehra, Pillai]
  strategies:
  - [City, Villages]
  - [City, Villages]
  payoffs:
  - [2000, -3000]
  - [4000, -1500]

- id: f4-heads-tails-unequal-stakes
  family: rule
  source: model-written
  text: |
    Players Tarun and Uma simultaneously place a coin on the table with either head or tail up. Tarun receives ₹12 from Uma if both are heads and ₹5 if both are tails. If the coins do not match, he pays her ₹8. Determine the best strategy for each and the value of the game to Tarun. [6]
  players: [Tarun, Uma]
  strategies:
  - [Head|Heads|H, Tail|Tails|T]
  - [Head|Heads|H, Tail|Tails|T]
  payoffs:
  - [12, -8]
  - [-8, 5]

- id: f4-firewall-and-hacker
  family: outcomes
  source: model-written
  text: |
    A bank's security team, Sentinel, can harden either the Web portal or the Mobile app. A hacker group, Nightjar, can attack either the web portal or the mobile app. If Sentinel hardens the web portal and Nightjar attacks the web portal, Sentinel gains 4. If Sentinel hardens the web portal and Nightjar attacks the mobile app, Nightjar gains 9. If Sentinel hardens the mobile app and Nightjar attacks the web portal, Nightjar gains 6. If Sentinel hardens the mobile app and Nightjar attacks it, Sentinel gains 3. The game is zero-sum. Find the optimal mix.
  players: [Sentinel, Nightjar]
  strategies:
  - [Web portal|Web|Harden web portal, Mobile app|Mobile|Harden mobile app]
  - [Web portal|Web|Attack web portal, Mobile app|Mobile|Attack mobile app]
  payoffs:
  - [4, -9]
  - [-6, 3]

- id: f4-tennis-serve-percent
  family: outcomes
  source: model-written
  text: |
    Ilona serves to the forehand or to the backhand, and Beatriz gets ready for a forehand or a backhand. The payoff is the percentage of points that Ilona wins. Serving to the forehand, Ilona wins 45% if Beatriz is ready for the forehand and 75% if she is ready for the backhand. Serving to the backhand, Ilona wins 85% if Beatriz is ready for the forehand and 55% otherwise. How often should Ilona serve to each side?
  players: [Ilona, Beatriz]
  strategies:
  - [Forehand, Backhand]
  - [Forehand, Backhand]
  payoffs:
  - [45, 75]
  - [85, 55]

- id: f4-sweet-shops-diwali
  family: symmetric
  source: model-written
  text: |
    Two sweet shops, Madhur and Swad, can each keep Regular prices or announce a Sale. If both keep regular prices, each earns Rs. 9 lakh. If both announce a sale, each earns Rs. 5 lakh. If only one announces a sale, it earns Rs. 12 lakh and the other earns Rs. 2 lakh. Write the payoff matrix and find the Nash equilibrium. Is the game zero-sum? (4 marks)
  players: [Madhur, Swad]
  strategies:
  - [Regular prices|Regular, Sale|Announce a sale]
  - [Regular prices|Regular, Sale|Announce a sale]
  payoffs:
  - - [9, 9]
    - [2, 12]
  - - [12, 2]
    - [5, 5]

- id: f4-labelled-strategies-pq
  family: outcomes
  source: model-written
  text: |
    Company Orion has two strategies, P1 and P2, and company Lyra has three, Q1, Q2 and Q3. For the pair (P1, Q1) Lyra pays Orion 6 units; for (P1, Q2) Orion pays Lyra 2 units; for (P1, Q3) Lyra pays Orion 3 units. For (P2, Q1) Orion pays Lyra 4 units; for (P2, Q2) Lyra pays Orion 5 units; for (P2, Q3) there is no payment. Set up the matrix and solve by the method of sub-games.
  players: [Orion|Company Orion, Lyra|Company Lyra]
  strategies:
  - [P1, P2]
  - [Q1, Q2, Q3]
  payoffs:
  - [6, -2, 3]
  - [-4, 5, 0]

- id: f4-road-tender-high-low
  family: outcomes
  source: model-written
  text: |
    Q5. BuildWell and InfraOne submit sealed bids, High or Low, for a flyover.
    (i) Both bid High: BuildWell is preferred on experience and gains ₹6 crore.
    (ii) BuildWell bids High, InfraOne bids Low: InfraOne gains ₹4 crore.
    (iii) BuildWell bids Low, InfraOne bids High: BuildWell gains ₹4 crore.
    (iv) Both bid Low: the work is split and the net advantage is zero.
    One firm's gain is the other's loss. Identify the saddle point.
  players: [BuildWell, InfraOne]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [6, -4]
  - [4, 0]

- id: f4-guess-the-hand-ring
  family: rule
  source: model-written
  text: |
    Nisha hides a ring in her left hand or her right hand. Omar guesses left or right. If he guesses correctly, Nisha pays him 7 points; if he guesses wrongly, he pays her 4 points. Give Nisha's payoff matrix and show that no pure strategy is optimal.
  players: [Nisha, Omar]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Left hand, Right|Right hand]
  payoffs:
  - [-7, 4]
  - [4, -7]

- id: f4-streaming-release-day
  family: outcomes
  source: model-written
  text: |
    StreamBox may release its new serial on Friday or on Sunday. Its competitor FlixHub may counter with a Film, a Match or a Concert. A Friday release gains StreamBox 8 rating points against a film, loses 6 points against a match, and gains 2 against a concert. A Sunday release loses 1 point against a film, gains 3 against a match and gains 5 against a concert. Total viewership is constant. Eliminate any dominated strategy and solve the remaining game.
  players: [StreamBox, FlixHub]
  strategies:
  - [Friday|Friday release, Sunday|Sunday release]
  - [Film, Match, Concert]
  payoffs:
  - [8, -6, 2]
  - [-1, 3, 5]

- id: f4-negative-loss-wording
  family: outcomes
  source: model-written
  text: |
    Alpha Motors and Zenith Autos each launch either a Hatchback or an SUV. If both launch a hatchback, Alpha Motors has a payoff of 3. If Alpha launches a hatchback and Zenith an SUV, Zenith has a payoff of 7. If Alpha launches an SUV and Zenith a hatchback, Zenith has a payoff of −5. If both launch an SUV, Alpha has a payoff of −2. Assuming the game to be zero sum, tabulate Alpha's payoffs.
  players: [Alpha Motors|Alpha, Zenith Autos|Zenith]
  strategies:
  - [Hatchback, SUV]
  - [Hatchback, SUV]
  payoffs:
  - [3, -7]
  - [5, -2]

- id: f4-one-or-two-sticks
  family: rule
  source: model-written
  text: |
    Gopal and Hema each hold out one stick or two sticks at the same time. If the total number of sticks is even, Gopal wins 5 rupees from Hema; if it is odd, Hema wins 3 rupees from Gopal. Prepare the payoff table. Which player has the advantage?
  players: [Gopal, Hema]
  strategies:
  - [1|One|One stick, 2|Two|Two sticks]
  - [1|One|One stick, 2|Two|Two sticks]
  payoffs:
  - [5, -3]
  - [-3, 5]

- id: f4-convoy-routes
  family: outcomes
  source: model-written
  text: |
    In a war game, Blue sends a convoy by the Coast road or the Desert road, while Red sets an ambush on one of the two roads. If Blue takes the coast road and Red is on the coast road, Blue loses 10 trucks. If Blue takes the desert road and Red is on the desert road, Blue loses 6 trucks. If Red is on the wrong road, Blue loses nothing. Formulate as a zero-sum game and compute the probability with which Blue should use the coast road.
  players: [Blue, Red]
  strategies:
  - [Coast road|Coast, Desert road|Desert]
  - [Coast road|Coast, Desert road|Desert]
  payoffs:
  - [-10, 0]
  - [0, -6]

- id: f4-coaching-institutes-share
  family: outcomes
  source: model-written
  text: |
    Apex Classes and Pinnacle Academy are the only coaching institutes in a town. Each will teach Online or Offline next year. Apex will get 50% of the students if both teach online, 35% if it teaches online and Pinnacle offline, 65% if it teaches offline and Pinnacle online, and 58% if both teach offline. The rest go to Pinnacle. Find the optimal strategies and the value of this constant-sum game.
  players: [Apex Classes|Apex, Pinnacle Academy|Pinnacle]
  strategies:
  - [Online, Offline]
  - [Online, Offline]
  payoffs:
  - [50, 35]
  - [65, 58]

- id: f4-wage-talks-three-by-two
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Workers' Guild can Strike, Go slow or Negotiate. Kaveri Mills can Resist or Concede. The payoff is the bonus, in days of pay, that the Guild obtains from the Mills.
    If the Guild strikes and the Mills resist, the bonus is 4.
    If the Guild strikes and the Mills concede, it is 20.
    If the Guild goes slow and the Mills resist, it is 8.
    If the Guild goes slow and the Mills concede, it is 14.
    If the Guild negotiates, the bonus is 10 whatever the Mills do.
    Does the game have a saddle point?
  players: [Workers' Guild|Guild|The Workers' Guild, Kaveri Mills|Mills]
  strategies:
  - [Strike, Go slow, Negotiate]
  - [Resist, Concede]
  payoffs:
  - [4, 20]
  - [8, 14]
  - [10, 10]

- id: f4-airlines-extra-flight
  family: symmetric
  source: model-written
  text: |
    IndiSky and AeroLink fly the Pune–Kochi route. Each must decide whether to add a flight or not. An airline that adds a flight when its rival does not gains 5 percentage points of market share at the rival's expense. When both add a flight, or neither does, the shares stay as they are. Obtain the payoff matrix for IndiSky and the value of the game.
  players: [IndiSky, AeroLink]
  strategies:
  - [Add a flight|Add|Add flight, Not add|Not|Do not add|Not add a flight]
  - [Add a flight|Add|Add flight, Not add|Not|Do not add|Not add a flight]
  payoffs:
  - [0, 5]
  - [-5, 0]

- id: f4-three-letters-match
  family: rule
  source: model-written
  text: |
    Two friends, Pranav and Ritu, each write one of the letters X, Y or Z on a slip. If the letters are the same, Pranav gets 6 points from Ritu. Otherwise Ritu gets 2 points from Pranav. Write down the 3 × 3 game and verify that playing each letter with probability 1/3 is optimal.
  players: [Pranav, Ritu]
  strategies:
  - [X, Y, Z]
  - [X, Y, Z]
  payoffs:
  - [6, -2, -2]
  - [-2, 6, -2]
  - [-2, -2, 6]

- id: f4-pharma-patent-dispute
  family: outcomes
  source: model-written
  text: |
    MediCore chooses to Litigate or Settle, and at the same time GenPharm chooses to Launch or Delay its generic. Litigation against a launch wins MediCore $14 million in damages from GenPharm. Litigation against a delay costs MediCore $3 million, which goes to GenPharm. If MediCore settles and GenPharm launches, GenPharm gains $8 million from MediCore. If MediCore settles and GenPharm delays, MediCore gains $1 million from GenPharm. Calculate the optimal strategies using the algebraic method.
  players: [MediCore, GenPharm]
  strategies:
  - [Litigate|Litigation, Settle]
  - [Launch, Delay]
  payoffs:
  - [14, -3]
  - [-8, 1]

- id: f4-grocery-apps-arrows
  family: outcomes
  source: model-written
  text: |
    QuickCart vs FreshDash. Strategies for each: Free delivery (F), Coupons (C). Payoffs are QuickCart's net gain in thousand orders.
    F vs F → 1
    F vs C → 6
    C vs F → −3
    C vs C → 2
    In each pair QuickCart's choice is written first. Find the row minima, the column maxima and the value of the game.
  players: [QuickCart, FreshDash]
  strategies:
  - [Free delivery|F, Coupons|C]
  - [Free delivery|F, Coupons|C]
  payoffs:
  - [1, 6]
  - [-3, 2]

- id: f4-football-run-pass
  family: outcomes
  source: model-written
  text: |
    The Falcons have the ball and can run or pass. The Bisons can set a run defence or a pass defence. A run gains 1 yard against the run defence and 7 yards against the pass defence. A pass gains 12 yards against the run defence but loses 2 yards against the pass defence. Treat yards gained by the Falcons as yards lost by the Bisons, and find the expected gain per play when both sides play optimally.
  players: [Falcons|The Falcons, Bisons|The Bisons]
  strategies:
  - [Run, Pass]
  - [Run defence|Run, Pass defence|Pass]
  payoffs:
  - [1, 7]
  - [12, -2]

- id: f4-charger-standard
  family: symmetric
  source: model-written
  text: |
    Voltix and Amperon must each adopt plug type C or plug type G for their scooters. If both adopt type C, each earns 8. If both adopt type G, each earns 6. If they adopt different types, each earns 1. Draw the payoff matrix and list the pure-strategy Nash equilibria.
  players: [Voltix, Amperon]
  strategies:
  - [Type C|C|Plug type C, Type G|G|Plug type G]
  - [Type C|C|Plug type C, Type G|G|Plug type G]
  payoffs:
  - - [8, 8]
    - [1, 1]
  - - [1, 1]
    - [6, 6]

- id: f4-jewellers-nine-outcomes
  family: outcomes
  source: model-written
  text: |
    Kanak and Ratna, two jewellers, can set Low, Medium or High making charges. When they set the same level, neither gains. If Kanak sets Low, it gains 4 against Medium and 1 against High. If Kanak sets Medium, it loses 3 against Low and gains 5 against High. If Kanak sets High, it loses 2 against Low and loses 6 against Medium. All figures are in Rs. lakh and are at the other's cost. Reduce the game by dominance. (7 marks)
  players: [Kanak, Ratna]
  strategies:
  - [Low, Medium, High]
  - [Low, Medium, High]
  payoffs:
  - [0, 4, 1]
  - [-3, 0, 5]
  - [-2, -6, 0]

- id: f4-bare-win-card-suits
  family: rule
  source: model-written
  text: |
    Sunil and Tara each turn up a card, choosing either a spade or a heart. Tara wins if the suits are the same and Sunil wins if they are not. Model this as a zero-sum game with Sunil as the row player.
  players: [Sunil, Tara]
  strategies:
  - [Spade|Spades, Heart|Hearts]
  - [Spade|Spades, Heart|Hearts]
  payoffs:
  - [-1, 1]
  - [1, -1]

- id: f4-solar-bid-same-as-before
  family: outcomes
  source: model-written
  text: |
    Q1(c). SunGrid and Photon compete for rooftop customers by offering either a Subsidy or a Warranty. If SunGrid offers a subsidy and Photon a warranty, SunGrid gains 10 and Photon loses 10. If the choices are reversed, Photon gains 7 and SunGrid loses 7. If both offer a warranty, Photon is ahead by 2. If both offer a subsidy, it is a tie. Formulate the problem and comment on whether the game is strictly determinable.
  players: [SunGrid, Photon]
  strategies:
  - [Subsidy, Warranty]
  - [Subsidy, Warranty]
  payoffs:
  - [0, 10]
  - [-7, -2]
# Model-written, model-labelled.
- id: f4-ski-resorts-snow-guns
  family: outcomes
  source: model-written
  text: |
    3. Two ski resorts, Aspen Hollow and Bear Notch, sit 14 miles apart and draw from the same 200,000 weekend skiers. Each is deciding whether to install snow guns. If both install them, Aspen Hollow's profit is $2.1 million and Bear Notch's is $1.6 million. If neither does, the profits are $2.8 million and $2.2 million. If only Aspen Hollow installs, it earns $3.5 million and Bear Notch earns $0.9 million. If only Bear Notch does, it earns $3 million and Aspen Hollow earns $1.2 million.
    a. Draw the payoff matrix. b. Does either resort have a dominant strategy? c. Would they lobby for a ban on snowmaking?
  players: [Aspen Hollow, Bear Notch]
  strategies:
  - [Install|Install snow guns, Not install|Do not install|Not]
  - [Install|Install snow guns, Not install|Do not install|Not]
  payoffs:
  - - [2.1, 1.6]
    - [3.5, 0.9]
  - - [1.2, 3]
    - [2.8, 2.2]

- id: f4-roommates-dishes-forum
  family: symmetric
  source: model-written
  text: |
    ok so my TA gave us this and I'm lost. two roommates can each clean or slack. if they both clean they each get 7 utils, if they both slack the apartment is gross and they get 2 each. but if one cleans and the other slacks, the slacker gets 10 and the one cleaning gets 1. she says "clean, clean" isn't an equilibrium but it's literally the best one?? exam is on the 14th pls help
  players: ['*', '*']
  strategies:
  - [Clean, Slack]
  - [Clean, Slack]
  payoffs:
  - - [7, 7]
    - [1, 10]
  - - [10, 1]
    - [2, 2]

- id: f4-pdf-linebreak-shipyards
  family: outcomes
  source: model-written
  text: |
    Exercise 6.4 Two shipyards, Halvorsen and Marin-
    tek, are considering whether to expand their dry docks or to main-
    tain present capacity. If both expand, there is excess capacity and
    Halvorsen loses 20 while Marintek loses 35. If Halvorsen expands
    and Marintek maintains, Halvorsen earns 90 and Marintek earns 25.
    If Marintek expands and Halvorsen maintains, Marintek earns 70 and
    148 Part II Market Structure
    Halvorsen earns 30. If both maintain capacity, each earns 55.
    Find the Nash equilibria. Is there a first-mover advantage?
  players: [Halvorsen, Marintek]
  strategies:
  - [Expand, Maintain|Maintain capacity|Maintain present capacity]
  - [Expand, Maintain|Maintain capacity|Maintain present capacity]
  payoffs:
  - - [-20, -35]
    - [90, 25]
  - - [30, 70]
    - [55, 55]

- id: f4-art-thieves-months
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two art thieves are held in separate cells in Antwerp. The prosecutor has enough to convict both of trespass, which carries 6 months, and that is what they will serve if both stay silent. If one testifies and the other stays silent, the one who testifies is released immediately and the other serves 48 months. If both testify they serve 30 months each. The stolen canvas, insured for €3 million, has not been found. Write down the strategic form, and explain why a promise made before the arrest is worthless.
  players: ['*', '*']
  strategies:
  - [Stay silent|Silent, Testify]
  - [Stay silent|Silent, Testify]
  payoffs:
  - - [-6, -6]
    - [-48, 0]
  - - [0, -48]
    - [-30, -30]

- id: f4-you-and-rival-food-truck
  family: outcomes
  source: model-written
  text: |
    You operate a taco truck and your only competitor sells gyros. Every day each of you parks at the campus or at the hospital. When you are both at the campus you net $310 and she nets $280. When you're both at the hospital, you net $220 and she nets $260. If you take the campus and she takes the hospital you make $540 and she makes $430; if you take the hospital and she takes the campus, you make $400 while she makes $570. A parking permit lasts 12 months. Where should you park? Is there more than one answer?
  players: [You, Competitor|Your competitor|Rival|She]
  strategies:
  - [Campus, Hospital]
  - [Campus, Hospital]
  payoffs:
  - - [310, 280]
    - [540, 430]
  - - [400, 570]
    - [220, 260]

- id: f4-oil-exporters-mcq
  family: symmetric
  source: model-written
  text: |
    Question 22 of 40
    Two oil-exporting nations can each pump at a low rate or a high rate. With both pumping at the low rate, each receives revenue of $80 billion. With both at the high rate, each receives $55 billion. A nation that pumps at the high rate while the other holds to the low rate receives $95 billion, and the other receives $40 billion. In the Nash equilibrium, combined revenue is:
    ○ $110 billion
    ○ $135 billion
    ○ $160 billion
    ○ $190 billion
    Flag question
  players: ['*', '*']
  strategies:
  - [Low|Low rate, High|High rate]
  - [Low|Low rate, High|High rate]
  payoffs:
  - - [80, 80]
    - [40, 95]
  - - [95, 40]
    - [55, 55]

- id: f4-couple-holiday-pronouns
  family: outcomes
  source: model-written
  text: |
    Ingrid and Mateo are booking separately, by mistake, for the same week. She loves the mountains; he would rather have the beach. If they both book the mountains, she gets 9 and he gets 5. If they both book the beach, he gets 8 and she gets 4. If she ends up in the mountains and he's at the beach, they get 3 each, and in the silly case where she books the beach and he books the mountains they both get 0. Find every Nash equilibrium, mixed ones included.
  players: [Ingrid, Mateo]
  strategies:
  - [Mountains, Beach]
  - [Mountains, Beach]
  payoffs:
  - - [9, 5]
    - [3, 3]
  - - [0, 0]
    - [4, 8]

- id: f4-central-bank-treasury
  family: outcomes
  source: model-written
  text: |
    The policy mix. The Treasury can run a balanced budget or a deficit, and the Central Bank, which has been independent since 1997, can keep money tight or easy. A balanced budget with tight money is rated 2 by the Treasury and 8 by the Bank. A balanced budget with easy money is rated 6 by both. A deficit with tight money is rated 3 by the Treasury and 4 by the Bank, and a deficit with easy money is rated 9 by the Treasury and 1 by the Bank. Higher ratings are better. Show that the equilibrium is worse for both than some other outcome.
  players: [Treasury|The Treasury, Central Bank|Bank]
  strategies:
  - [Balanced budget|Balanced, Deficit]
  - [Tight|Tight money, Easy|Easy money]
  payoffs:
  - - [2, 8]
    - [6, 6]
  - - [3, 4]
    - [9, 1]

- id: f4-cyclists-doping
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Consider two evenly matched cyclists on the eve of a 21-stage race. Either may dope or ride clean. Clean riders facing each other have an expected payoff of 50. When both are on drugs neither has an edge and their health suffers, so the payoff drops to 30 apiece. A doper who faces a clean opponent gets 75, and the honest rider gets 10.
    (1) Is doping dominant?
    (2) The federation introduces testing that catches a doper 20% of the time. What penalty would be just enough?
  players: ['*', '*']
  strategies:
  - [Dope, Ride clean|Clean]
  - [Dope, Ride clean|Clean]
  payoffs:
  - - [30, 30]
    - [75, 10]
  - - [10, 75]
    - [50, 50]

- id: f4-run-together-bookstores
  family: outcomes
  source: model-written
  text: |
    Two bookstores,Page One and Inkwell,must decide whether to open a cafe or not open a cafe.If both open a cafe,Page One earns $48,000 and Inkwell earns $41,000.If Page One opens a cafe and Inkwell does not,Page One earns $72,000 and Inkwell earns $26,000.If Inkwell opens a cafe and Page One does not,Inkwell earns $66,000 and Page One earns $33,000.If neither opens a cafe,Page One earns $57,000 and Inkwell earns $52,000.a.)Create the payoff matrix.b.)What is Inkwell's dominant strategy?c.)Find Nash equilibriumExpert AnswerStep 1 of 3
  players: [Page One, Inkwell]
  strategies:
  - [Open a cafe|Open|Cafe, Not open a cafe|Not open|No cafe]
  - [Open a cafe|Open|Cafe, Not open a cafe|Not open|No cafe]
  payoffs:
  - - [48000, 41000]
    - [72000, 26000]
  - - [33000, 66000]
    - [57000, 52000]

- id: f4-worker-boss-inspection
  family: outcomes
  source: model-written
  text: |
    An employee can work or shirk; his supervisor, who has 11 other people to look after, can monitor him or not. If he works and is monitored, he gets 40 and the supervisor gets 25. If he works unmonitored he still gets 40, but the supervisor gets 35. Shirking while being monitored gets him fired, for a payoff of 0, and gives the supervisor −10. Shirking when nobody is watching gives him 60 and the supervisor −50. Verify that there is no equilibrium in pure strategies and compute the monitoring probability.
  players: [Employee, Supervisor]
  strategies:
  - [Work, Shirk]
  - [Monitor, Not monitor|Not|Do not monitor]
  payoffs:
  - - [40, 25]
    - [40, 35]
  - - [0, -10]
    - [60, -50]

- id: f4-lizards-display
  family: symmetric
  source: model-written
  text: |
    In a species of desert lizard, males contesting a basking rock either attack or display. Field measurements on 340 contests suggest the following fitness effects. An attacker meeting a displayer gains 12, and the displayer gets 0. Two displayers get 5 each. Two attackers are both likely to be injured, and each gets −4. What fraction of attackers is evolutionarily stable?
  players: ['*', '*']
  strategies:
  - [Attack|Attacker, Display|Displayer]
  - [Attack|Attacker, Display|Displayer]
  payoffs:
  - - [-4, -4]
    - [12, 0]
  - - [0, 12]
    - [5, 5]

- id: f4-latex-row-column
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    \item[(2)] Rowena chooses $T$, $M$ or $B$ and Colm simultaneously chooses $L$ or $R$. The profile $(T,L)$ yields payoffs $(4,1)$, and $(T,R)$ yields $(0,3)$. The profile $(M,L)$ yields $(2,2)$, as does $(M,R)$. Finally $(B,L)$ gives $(1,5)$ and $(B,R)$ gives $(6,0)$. Is $M$ strictly dominated by a mixed strategy? \hfill [10 pts]
  players: [Rowena, Colm]
  strategies:
  - [T, M, B]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [0, 3]
  - - [2, 2]
    - [2, 2]
  - - [1, 5]
    - [6, 0]

- id: f4-upstream-downstream-farms
  family: outcomes
  source: model-written
  text: |
    Farmer Adeyemi and Farmer Brandt draw from one aquifer, now 60 m below the surface. Each can irrigate lightly or heavily.
    Adeyemi's harvest is worth 70 if both irrigate lightly, 85 if he alone irrigates heavily, 35 if only Brandt irrigates heavily, and 45 if both do.
    Brandt's harvest is worth 60 if both irrigate lightly, 80 if she alone irrigates heavily, 25 if only Adeyemi irrigates heavily, and 38 if both do.
    Explain how this illustrates the problem of a common resource.
  players: [Adeyemi|Farmer Adeyemi, Brandt|Farmer Brandt]
  strategies:
  - [Lightly|Light|Irrigate lightly, Heavily|Heavy|Irrigate heavily]
  - [Lightly|Light|Irrigate lightly, Heavily|Heavy|Irrigate heavily]
  payoffs:
  - - [70, 60]
    - [35, 80]
  - - [85, 25]
    - [45, 38]

- id: f4-esl-minibus-owners
  family: symmetric
  source: model-written
  text: |
    Dear sir, kindly help for this question. There is two minibus owner in same route. Each one can charge normal fare or cheap fare. When both is charging normal fare they are getting 4500 shillings each per day. When both is charging cheap fare they are getting 3000 each. If one charge cheap and other one charge normal, the cheap one get 6000 and other get only 1200. The bus have 14 seats. What is Nash equilibrium and why they not cooperate? Thanks in advance
  players: ['*', '*']
  strategies:
  - [Normal fare|Normal, Cheap fare|Cheap]
  - [Normal fare|Normal, Cheap fare|Cheap]
  payoffs:
  - - [4500, 4500]
    - [1200, 6000]
  - - [6000, 1200]
    - [3000, 3000]

- id: f4-aircraft-makers-subsidy-part
  family: outcomes
  source: model-written
  text: |
    Skyforge and Aerolux are each deciding whether to produce a 90-seat regional jet. The market is big enough for only one. If both produce, each loses $400 million. If Skyforge produces and Aerolux stays out, Skyforge makes $1,500 million. If Aerolux produces and Skyforge stays out, Aerolux makes $1,300 million. A firm that stays out makes nothing.
    (a) Find the equilibria.
    (b) Now suppose Aerolux's government pays it a subsidy of $500 million if it produces. Redraw the matrix.
  players: [Skyforge, Aerolux]
  strategies:
  - [Produce, Stay out|Not produce|Out]
  - [Produce, Stay out|Not produce|Out]
  payoffs:
  - - [-400, -400]
    - [1500, 0]
  - - [0, 1300]
    - [0, 0]

- id: f4-gyms-three-prices
  family: outcomes
  source: model-written
  text: |
    IronWorks and FlexZone each pick a monthly fee of $20, $30 or $40. Profits below are in thousands, IronWorks first. If both charge $20 they earn 10 and 8; if both charge $30, 18 and 16; if both charge $40, 24 and 22. If IronWorks charges $20, the profits are 20 and 6 when FlexZone charges $30, and 23 and 2 when it charges $40. If IronWorks charges $30, they are 7 and 17 when FlexZone charges $20, and 28 and 9 when it charges $40. If IronWorks charges $40, they are 3 and 21 against $20, and 11 and 26 against $30. Use iterated dominance.
  players: [IronWorks, FlexZone]
  strategies:
  - [$20|20, $30|30, $40|40]
  - [$20|20, $30|30, $40|40]
  payoffs:
  - - [10, 8]
    - [20, 6]
    - [23, 2]
  - - [7, 17]
    - [18, 16]
    - [28, 9]
  - - [3, 21]
    - [11, 26]
    - [24, 22]

- id: f4-snowed-in-drivers
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two drivers are stuck on opposite sides of a fallen tree, 9 km from the nearest village. Each can get out and saw, or stay in the car. As long as somebody saws, both get home. If they both saw, each has a payoff of 4. If just one saws, he gets 2 while the one who stayed warm gets 6. If nobody saws they spend the night there and get −5 each. How does this differ from the prisoner's dilemma?
  players: ['*', '*']
  strategies:
  - [Saw|Get out and saw, Stay in the car|Stay]
  - [Saw|Get out and saw, Stay in the car|Stay]
  payoffs:
  - - [4, 4]
    - [2, 6]
  - - [6, 2]
    - [-5, -5]

- id: f4-ap-style-bus-lines
  family: outcomes
  source: model-written
  text: |
    2. CityHop and MetroLine are the only two bus companies in Fairview. CityHop can choose an early or a late departure, and so can MetroLine. Both firms know all of the following. If CityHop chooses early, its daily profit is $1,000 when MetroLine chooses early and $950 when MetroLine chooses late. If CityHop chooses late, its profit is $750 when MetroLine chooses early and $700 when MetroLine chooses late. If MetroLine chooses early, its daily profit is $900 when CityHop chooses early and $650 when CityHop chooses late. If MetroLine chooses late, its profit is $850 when CityHop chooses early and $800 when CityHop chooses late.
    (a) In which market structure do these firms operate? Explain.
    (b) Does MetroLine have a dominant strategy?
    GO ON TO THE NEXT PAGE.
  players: [CityHop, MetroLine]
  strategies:
  - [Early|Early departure, Late|Late departure]
  - [Early|Early departure, Late|Late departure]
  payoffs:
  - - [1000, 900]
    - [950, 850]
  - - [750, 650]
    - [700, 800]

- id: f4-emissions-treaty-essay
  family: symmetric
  source: model-written
  text: |
    Climate negotiations are often caricatured as follows. There are two blocs, North and South, and each may abate or pollute. Mutual abatement delivers a net benefit of 15 to each; mutual pollution, a net loss of 10 to each. The trouble is the temptation to free-ride: a bloc that goes on polluting while the other abates enjoys 22, whereas the lone abater suffers a loss of 16. Thirty years of summits have not changed this arithmetic. Discuss, with reference to the payoff matrix. (1,500 words)
  players: [North, South]
  strategies:
  - [Abate|Abatement, Pollute|Pollution]
  - [Abate|Abatement, Pollute|Pollution]
  payoffs:
  - - [15, 15]
    - [-16, 22]
  - - [22, -16]
    - [-10, -10]

- id: f4-landlord-tenant-repairs
  family: outcomes
  source: model-written
  text: |
    A landlord decides whether to repair the boiler or ignore it. At the same time, not knowing what he has done, the tenant decides whether to pay the rent or withhold it. Repair and pay: landlord 6, tenant 7. Repair and withhold: landlord −4, tenant 9. Ignore and pay: tenant −2, landlord 10. Ignore and withhold: tenant 1, landlord 0. The lease has 8 months to run, but treat the game as one-shot.
  players: [Landlord, Tenant]
  strategies:
  - [Repair|Repair the boiler, Ignore]
  - [Pay|Pay the rent, Withhold]
  payoffs:
  - - [6, 7]
    - [-4, 9]
  - - [10, -2]
    - [0, 1]

- id: f4-ocr-soft-drinks
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    4. Two soft-drink bott1ers, Zesta and Polar, can each run a sma11 or a large advertising campaign. lf both run small campaigns, Zesta's proﬁt is $30 million and Polar's is $26 million. lf both run large campaigns, Zesta's proﬁt is $18 million and Polar's is $15 million. If Zesta runs a large campaign and Polar a small one, Zesta earns $39 million and Polar $8 million. If Polar runs a large campaign and Zesta a small one, Polar earns $34 million and Zesta $11 million. Deﬁne a dominant strategy and ﬁnd each ﬁrm's.
  players: [Zesta, Polar]
  strategies:
  - [Small|Small campaign, Large|Large campaign]
  - [Small|Small campaign, Large|Large campaign]
  payoffs:
  - - [30, 26]
    - [11, 34]
  - - [39, 8]
    - [18, 15]

- id: f4-group-project-grades
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Discussion board, week 9 (post by Thursday, reply to 2 classmates)
    You and a partner are graded jointly on a presentation. Each of you can put in high effort or low effort. Taking into account both the grade and the lost weekend, you each get 80 happiness points if you both put in high effort and 50 if you both put in low effort. If one of you works hard and the other coasts, the hard worker gets 35 and the coaster gets 90. What would you do, and does your own experience agree with the theory?
  players: [You, Partner|Your partner]
  strategies:
  - [High effort|High, Low effort|Low]
  - [High effort|High, Low effort|Low]
  payoffs:
  - - [80, 80]
    - [35, 90]
  - - [90, 35]
    - [50, 50]

- id: f4-console-and-studio
  family: outcomes
  source: model-written
  text: |
    Nimbus, a console maker, can build its next machine around discs or around streaming. Pixelforge, a studio with 450 staff, has to commit at the same time to an epic game or a casual one. Discs suit an epic: Nimbus would earn 120 and the studio 80. Streaming suits a casual title, with 90 for Nimbus and 100 for the studio. An epic on a streaming machine stutters, so Nimbus earns 30 and Pixelforge loses 20. A casual game on disc gives each of them 40. Identify the coordination problem.
  players: [Nimbus, Pixelforge|Studio]
  strategies:
  - [Discs|Disc, Streaming]
  - [Epic|Epic game, Casual|Casual game]
  payoffs:
  - - [120, 80]
    - [40, 40]
  - - [30, -20]
    - [90, 100]

- id: f4-zero-sum-forum-goalie
  family: outcomes
  source: model-written
  text: |
    Title: Mixed strategy hockey question - is my matrix right?
    A shooter aims high or low, and the goalie guards high or low. When the shooter aims high he scores 20% of the time if the goalie guards high and 60% if the goalie guards low. When he aims low he scores 50% of the time if the goalie guards high and just 10% if the goalie guards low. The goalie wants to minimise this. I get p = 1/2 and a value of 35. Can someone confirm?
    edited 3 hours ago · 41 views
  players: [Shooter, Goalie]
  strategies:
  - [High|Aim high, Low|Aim low]
  - [High|Guard high, Low|Guard low]
  payoffs:
  - [20, 60]
  - [50, 10]

- id: f4-law-firms-hire-lawyer
  family: symmetric
  source: model-written
  text: |
    A divorcing couple, Wendell and Yasmin, each decide whether to hire a lawyer. Without lawyers they each walk away with $150,000. If both hire one, the split is the same but after fees each keeps $120,000. If one spouse hires a lawyer and the other doesn't, the represented spouse keeps $190,000 and the unrepresented spouse $80,000. They were married for 17 years. Show that hiring a lawyer is a dominant strategy.
  players: [Wendell, Yasmin]
  strategies:
  - [Hire a lawyer|Hire|Lawyer, Not hire|No lawyer|Do not hire|Not hire a lawyer]
  - [Hire a lawyer|Hire|Lawyer, Not hire|No lawyer|Do not hire|Not hire a lawyer]
  payoffs:
  - - [120000, 120000]
    - [190000, 80000]
  - - [80000, 190000]
    - [150000, 150000]

- id: f4-pigs-and-lever
  family: outcomes
  source: model-written
  text: |
    In a well-known kind of experiment a big pig and a small pig share a pen with a lever at one end and a trough at the other. Each may press the lever or wait by the trough. Net of effort, the food obtained is as follows. If both press, the big pig gets 6 units and the small one 1. If the big pig presses and the small pig waits, they get 4 and 5 respectively. If the small pig presses and the big pig waits, the big pig gets 10 and the small pig −1. If both wait, no food is released. Which pig does the work?
  players: [Big pig|Big, Small pig|Small]
  strategies:
  - [Press|Press the lever, Wait|Wait by the trough]
  - [Press|Press the lever, Wait|Wait by the trough]
  payoffs:
  - - [6, 1]
    - [4, 5]
  - - [10, -1]
    - [0, 0]

- id: f4-markdown-phone-makers
  family: outcomes
  source: model-written
  text: |
    **Problem 1.** *Kestrel* and *Nova* simultaneously choose a **foldable** or a **standard** design.

    - Both foldable: Kestrel gets **$3B**, Nova gets **$2B**
    - Kestrel foldable, Nova standard: Kestrel gets **$9B**, Nova gets **$5B**
    - Kestrel standard, Nova foldable: Kestrel gets **$6B**, Nova gets **$8B**
    - Both standard: **$4B** each

    **1a.** Find best responses. **1b.** How many pure NE are there?
  players: [Kestrel, Nova]
  strategies:
  - [Foldable, Standard]
  - [Foldable, Standard]
  payoffs:
  - - [3, 2]
    - [9, 5]
  - - [6, 8]
    - [4, 4]

- id: f4-vaccination-neighbours
  family: symmetric
  source: model-written
  text: |
    Two neighbours each choose whether or not to get a flu shot. Anyone who gets the shot has a payoff of 7 regardless of what the other does. Someone who skips it gets 10 if the neighbour is vaccinated, but only 2 if the neighbour skipped it as well. Last winter 46% of adults were vaccinated. Find the symmetric mixed equilibrium and compare.
  players: ['*', '*']
  strategies:
  - [Get a flu shot|Get the shot|Shot|Vaccinate|Flu shot, Skip|Not get a flu shot|No shot|Not]
  - [Get a flu shot|Get the shot|Shot|Vaccinate|Flu shot, Skip|Not get a flu shot|No shot|Not]
  payoffs:
  - - [7, 7]
    - [7, 10]
  - - [10, 7]
    - [2, 2]

- id: f4-hotels-synonym-drift
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Grand and the Seaview are the only hotels on a small island. Each can discount its rooms in October or keep the rack rate. If both hold firm on price, the Grand clears €64,000 and the Seaview €50,000. If the Grand runs the promotion and the Seaview sticks with full price, the Grand clears €81,000 and the Seaview €22,000. Should the Seaview be the only one to cut, it makes €69,000 against the Grand's €30,000. A price war in which both slash rates leaves the Grand with €43,000 and the Seaview with €35,000. What do you predict?
  players: [Grand|The Grand, Seaview|The Seaview]
  strategies:
  - [Discount|Discount its rooms|Cut, Keep the rack rate|Rack rate|Keep|Full price]
  - [Discount|Discount its rooms|Cut, Keep the rack rate|Rack rate|Keep|Full price]
  payoffs:
  - - [43000, 35000]
    - [81000, 22000]
  - - [30000, 69000]
    - [64000, 50000]

- id: f4-taxpayer-auditor-headings
  family: outcomes
  source: model-written
  text: |
    A taxpayer files an honest or a false return, and the revenue office chooses to audit or accept it.
    If the office audits:
      an honest return gives the taxpayer -1 and the office 3
      a false return gives the taxpayer -15 and the office 8
    If the office accepts:
      an honest return gives the taxpayer 0 and the office 5
      a false return gives the taxpayer 5 and the office 0
    Q: what share of returns are audited in equilibrium? (answer to 2 d.p.)
  players: [Taxpayer, Revenue office|Office]
  strategies:
  - [Honest|Honest return, False|False return]
  - [Audit, Accept]
  payoffs:
  - - [-1, 3]
    - [0, 5]
  - - [-15, 8]
    - [5, 0]

- id: f4-narrow-bridge
  family: symmetric
  source: model-written
  text: |
    Two lorries reach the ends of a single-lane bridge at the same moment. Each driver can go or yield. If both go they jam in the middle, payoff minus twenty each. If both yield, there is some waving and each gets minus one. If one goes and the other yields, the driver who goes gets three and the other gets zero. Find three equilibria, and say what a traffic light would add.
  players: ['*', '*']
  strategies:
  - [Go, Yield]
  - [Go, Yield]
  payoffs:
  - - [-20, -20]
    - [3, 0]
  - - [0, 3]
    - [-1, -1]

- id: f4-vineyards-respectively
  family: outcomes
  source: model-written
  text: |
    Château Brel and Domaine Orsini may harvest early or late, and they compete for the same 80 seasonal pickers. Their profits (in thousands of euros) are 140 and 110 respectively when both harvest early, and 160 and 150 when both harvest late. When Brel is early and Orsini late, the former makes 200 and the latter 240. When Orsini is early and Brel late, the former makes 170 and the latter 280. Is there an equilibrium in which they avoid each other?
  players: [Château Brel|Brel|Chateau Brel, Domaine Orsini|Orsini]
  strategies:
  - [Early|Harvest early, Late|Harvest late]
  - [Early|Harvest early, Late|Harvest late]
  payoffs:
  - - [140, 110]
    - [200, 240]
  - - [280, 170]
    - [160, 150]

- id: f4-ranchers-herd-size
  family: symmetric
  source: model-written
  text: |
    Chapter 11, Problems and Applications, #9
    Two ranchers graze cattle on open range. Each can run 20 head or 40 head. If each runs 20, the grass holds up and each earns $10,000. If each runs 40, each earns $6,000. If one runs 40 and the other 20, the rancher with the larger herd earns $13,000 and the rancher with the smaller herd earns $4,000. What's the efficient outcome? What's the likely one?
  players: ['*', '*']
  strategies:
  - [20 head|20, 40 head|40]
  - [20 head|20, 40 head|40]
  payoffs:
  - - [10000, 10000]
    - [4000, 13000]
  - - [13000, 4000]
    - [6000, 6000]

- id: f4-boss-email-tender
  family: outcomes
  source: model-written
  text: |
    Hi Dev,
    Can you put this in a 2x2 before the 3pm call? We can bid solo or bid with a partner. Corvane (the only other bidder) can go premium or go budget. If we bid solo and they go premium we make 900k and they make 200k. Solo against budget, we make 150k and they make 500k. With a partner we make 600k if they go premium, leaving them 100k, and 400k if they go budget, leaving them 250k.
    Thanks,
    Marguerite
    Sent from my phone
  players: [We|Us, Corvane|They]
  strategies:
  - [Solo|Bid solo, With a partner|Partner|Bid with a partner]
  - [Premium|Go premium, Budget|Go budget]
  payoffs:
  - - [900, 200]
    - [150, 500]
  - - [600, 100]
    - [400, 250]

- id: f4-siblings-call-back
  family: outcomes
  source: model-written
  text: |
    A call between Noor and her brother Sami drops after 25 minutes. Each can call back or wait. If both call back they get the busy tone and a payoff of 0; if both wait, they also get 0. If Noor calls and Sami waits, Noor gets 4, since she pays for the call, and Sami gets 6. If Sami calls and Noor waits, he gets 3 and she gets 7. Compute the mixed equilibrium and the probability that they get reconnected.
  players: [Noor, Sami]
  strategies:
  - [Call back|Call, Wait]
  - [Call back|Call, Wait]
  payoffs:
  - - [0, 0]
    - [4, 6]
  - - [7, 3]
    - [0, 0]

- id: f4-tobacco-repeated
  family: symmetric
  source: model-written
  text: |
    Suppose that two cigarette makers play the following stage game every year. Each chooses to sponsor motor racing or to abstain. Each makes 70 if both abstain, and 45 if both sponsor. If exactly one sponsors, it makes 88 and the abstainer makes 28.
    i) Write the stage game.
    ii) If the game lasts exactly 10 years, what happens?
    iii) With an interest rate of 5%, can grim trigger support abstaining forever?
  players: ['*', '*']
  strategies:
  - [Sponsor|Sponsor motor racing, Abstain]
  - [Sponsor|Sponsor motor racing, Abstain]
  payoffs:
  - - [45, 45]
    - [88, 28]
  - - [28, 88]
    - [70, 70]

- id: f4-prisoners-unequal-names
  family: outcomes
  source: model-written
  text: |
    Vic and Rosa are suspected of a warehouse fire. Each may confess or refuse to talk. If Vic confesses and Rosa refuses, he is sentenced to one year and she to ten. If Rosa confesses and Vic refuses, she goes free and he gets twelve years. If both confess, Vic gets six years and Rosa five. If both refuse, they get two years each for possessing stolen petrol.
    True or false: Rosa's best choice depends on what Vic does.
  players: [Vic, Rosa]
  strategies:
  - [Confess, Refuse|Refuse to talk]
  - [Confess, Refuse|Refuse to talk]
  payoffs:
  - - [-6, -5]
    - [-1, -10]
  - - [-12, 0]
    - [-2, -2]

- id: f4-tv-stations-constant
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Channel 4 and Channel 9 are fighting over 10 million viewers on Saturday night, all of whom will watch one or the other. Channel 4 can air a quiz or a thriller; Channel 9 can air football, a talent show or a documentary. With the quiz, Channel 4 draws 3 million against football, 4.5 million against the talent show and 7 million against the documentary. With the thriller it draws 4 million, 5.5 million and 6 million against the same three. Find the saddle point.
  players: [Channel 4, Channel 9]
  strategies:
  - [Quiz, Thriller]
  - [Football, Talent show, Documentary]
  payoffs:
  - [3, 4.5, 7]
  - [4, 5.5, 6]

- id: f4-open-source-bug
  family: symmetric
  source: model-written
  text: |
    From my notes (lecture 5, might have typos): 2 companies depend on same open source library w/ a bug. each can Fix or Ignore. both fix -> 3 each (duplicated work). one fixes, other ignores -> fixer gets 3, ignorer gets 8. both ignore -> -6 each. prof called it volunteers dilemma. need the normal form + mixed NE
  players: ['*', '*']
  strategies:
  - [Fix, Ignore]
  - [Fix, Ignore]
  payoffs:
  - - [3, 3]
    - [3, 8]
  - - [8, 3]
    - [-6, -6]

- id: f4-cafes-breaks-even
  family: outcomes
  source: model-written
  text: |
    Bean There and Daily Grind are thinking about staying open until midnight during finals rather than closing at six. If both stay open late, Bean There just breaks even and Daily Grind loses $150. If Bean There is open late and Daily Grind closes at six, Bean There makes $700 and Daily Grind $200. In the opposite case Daily Grind makes $550 and Bean There $250. If both close at six, they make $300 apiece. The college has 6,500 students. What will each do?
  players: [Bean There, Daily Grind]
  strategies:
  - [Stay open late|Open late|Stay open|Stay open until midnight|Midnight, Close at six|Close|Closing at six]
  - [Stay open late|Open late|Stay open|Stay open until midnight|Midnight, Close at six|Close|Closing at six]
  payoffs:
  - - [0, -150]
    - [700, 200]
  - - [250, 550]
    - [300, 300]

- id: f4-parties-platform
  family: outcomes
  source: model-written
  text: |
    Two parties, the Greens and the Liberals, simultaneously announce support for or opposition to a new airport. The Greens win 14 seats and the Liberals 31 if both support it. If both oppose it, the Greens win 19 and the Liberals 24. If the Greens oppose and the Liberals support, the Greens win 27 and the Liberals 29; if the Greens support and the Liberals oppose, the Greens win 8 and the Liberals 33. (The other seats in the 120-member chamber go to minor parties.) Each party maximises its own seats. Solve.
  players: [Greens|The Greens, Liberals|The Liberals]
  strategies:
  - [Support, Oppose|Opposition]
  - [Support, Oppose|Opposition]
  payoffs:
  - - [14, 31]
    - [8, 33]
  - - [27, 29]
    - [19, 24]

- id: f4-three-way-meeting-language
  family: symmetric
  source: model-written
  text: |
    Two translators must each deliver their half of a manual in British, American or Canadian spelling, and cannot reach each other. If both use British spelling each is paid 500. If both use American, each is paid 600, and if both use Canadian, each is paid 400. Any mismatch means the client docks them and they receive only 100 each. List the pure equilibria. Which is focal?
  players: ['*', '*']
  strategies:
  - [British|British spelling, American|American spelling, Canadian|Canadian spelling]
  - [British|British spelling, American|American spelling, Canadian|Canadian spelling]
  payoffs:
  - - [500, 500]
    - [100, 100]
    - [100, 100]
  - - [100, 100]
    - [600, 600]
    - [100, 100]
  - - [100, 100]
    - [100, 100]
    - [400, 400]

- id: f4-allcaps-bakeries
  family: outcomes
  source: model-written
  text: |
    FIRM X AND FIRM Y CAN EACH COLLUDE OR COMPETE. IF BOTH COLLUDE, X EARNS $75 AND Y EARNS $65. IF X COLLUDES AND Y COMPETES, X EARNS $15 AND Y EARNS $95. IF X COMPETES AND Y COLLUDES, X EARNS $100 AND Y EARNS $20. IF BOTH COMPETE, X EARNS $40 AND Y EARNS $35. WHAT IS THE NASH EQUILIBRIUM??? NEED ANSWER IN 30 MIN WILL UPVOTE
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [Collude, Compete]
  - [Collude, Compete]
  payoffs:
  - - [75, 65]
    - [15, 95]
  - - [100, 20]
    - [40, 35]

- id: f4-poacher-and-ranger
  family: outcomes
  source: model-written
  text: |
    A reserve of 900 km² has a lake and a ridge. Each night a poacher goes to one of them and a ranger patrols one of them. If both are at the lake, the poacher is arrested: he gets −30 and the ranger 20. If both are on the ridge, he usually escapes without his gear, so he gets −10 and the ranger 8. If the poacher is at the lake while the ranger is on the ridge, he gets 25 and she gets −15. If he is on the ridge while she is at the lake, he gets 12 and she gets −5. Is this zero-sum? Find the equilibrium.
  players: [Poacher, Ranger]
  strategies:
  - [Lake, Ridge]
  - [Lake, Ridge]
  payoffs:
  - - [-30, 20]
    - [25, -15]
  - - [12, -5]
    - [-10, 8]

- id: f4-banks-rollover
  family: symmetric
  source: model-written
  text: |
    Box 7.2 Creditor panics
    Imagine two funds, each of which has lent to the same struggling retailer. When the loans fall due, each fund may roll over or call in its loan. If both roll over, the retailer survives and each fund eventually collects 110. If both call, it is liquidated and each collects 60. A fund that calls while the other rolls over is repaid 100, and the patient fund is left with 20. Notice that neither fund need doubt the retailer; it is enough that it doubts the other fund (see Figure 7.5 on p. 231).
  players: ['*', '*']
  strategies:
  - [Roll over, Call|Call in|Call in its loan]
  - [Roll over, Call|Call in|Call in its loan]
  payoffs:
  - - [110, 110]
    - [20, 100]
  - - [100, 20]
    - [60, 60]

- id: f4-i-and-my-neighbour
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    My neighbor and I both sell Christmas trees and we each have to order either fir or spruce by September 1. I worked out that if we both order fir, I make $2,400 and he makes $2,000. If we both order spruce I make $1,500 and he makes $1,700. If I get fir and he gets spruce, I make $3,800 and he makes $2,900. If I get spruce and he gets fir, I make $2,700 and he makes $3,600. Is there a game theory answer for what I should order?
  players: [I|Me, Neighbor|My neighbor|He]
  strategies:
  - [Fir, Spruce]
  - [Fir, Spruce]
  payoffs:
  - - [2400, 2000]
    - [3800, 2900]
  - - [2700, 3600]
    - [1500, 1700]

- id: f4-manufacturer-retailer-3x2
  family: outcomes
  source: model-written
  text: |
    A manufacturer sets a low, a medium or a high wholesale price while a retailer independently decides whether to promote the product or shelve it quietly. With promotion, the manufacturer earns 12, 18 or 15 at the low, medium and high price respectively, and the retailer earns 20, 13 or 4. With quiet shelving the manufacturer earns 6, 9 or 11, and the retailer 14, 10 or 7. (i) Which of the manufacturer's strategies is dominated? (ii) Find all pure equilibria. [3+4]
  players: [Manufacturer, Retailer]
  strategies:
  - [Low, Medium, High]
  - [Promote|Promotion, Shelve|Shelve quietly|Quiet shelving|Shelve it quietly]
  payoffs:
  - - [12, 20]
    - [6, 14]
  - - [18, 13]
    - [9, 10]
  - - [15, 4]
    - [11, 7]

- id: f4-trench-live-and-let-live
  family: symmetric
  source: model-written
  text: |
    Historians of trench warfare describe quiet sectors in which two opposing battalions, some 200 yards apart, each chose daily between shooting to kill and shooting to miss. Assign mutual restraint, where both shoot to miss, a value of 3 for each side, and a mutual attempt to kill a value of 1. A battalion that shoots to kill while the enemy shoots to miss gains 5; its victim gets 0. Why could restraint last when the same units faced each other for months?
  players: ['*', '*']
  strategies:
  - [Shoot to kill|Shooting to kill|Kill, Shoot to miss|Shooting to miss|Miss]
  - [Shoot to kill|Shooting to kill|Kill, Shoot to miss|Shooting to miss|Miss]
  payoffs:
  - - [1, 1]
    - [5, 0]
  - - [0, 5]
    - [3, 3]

- id: f4-question-first-pharmacies
  family: outcomes
  source: model-written
  text: |
    What is the Nash equilibrium of the following game, and is it efficient? Explain your reasoning (6 pts). MedMart earns $520 and Corner Drug earns $480 if neither offers loyalty cards. MedMart earns $610 and Corner Drug earns $300 if only MedMart offers them. MedMart earns $340 and Corner Drug earns $450 if only Corner Drug offers them. MedMart earns $430 and Corner Drug earns $360 if both offer them. All figures are per day, and the two pharmacies decide simultaneously.
  players: [MedMart, Corner Drug]
  strategies:
  - [Offer loyalty cards|Offer|Loyalty cards, Not offer|Do not offer|No loyalty cards|Not offer loyalty cards]
  - [Offer loyalty cards|Offer|Loyalty cards, Not offer|Do not offer|No loyalty cards|Not offer loyalty cards]
  payoffs:
  - - [430, 360]
    - [610, 300]
  - - [340, 450]
    - [520, 480]
# Model-written, model-labelled.
- id: f4-sum-parity-one-to-four
  family: rule
  source: model-written
  text: |
    Edda and Florian each write a whole number from 1 to 4. If the sum is odd, Florian pays Edda the sum in euros. If the sum is even, Edda pays Florian the sum. Write Edda's payoff matrix.
  players: [Edda, Florian]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-2, 3, -4, 5]
  - [3, -4, 5, -6]
  - [-4, 5, -6, 7]
  - [5, -6, 7, -8]

- id: f4-higher-card-difference
  family: rule
  source: model-written
  text: |
    Jonas holds cards numbered 2, 6 and 9, and Keiko holds cards numbered 3, 6 and 8. Each lays one face down. The owner of the higher card collects the difference between the two numbers from the other; equal cards mean no payment. Is there a saddle point?
  players: [Jonas, Keiko]
  strategies:
  - ['2', '6', '9']
  - ['3', '6', '8']
  payoffs:
  - [-1, -4, -6]
  - [3, 0, -2]
  - [6, 3, 1]

- id: f4-fire-water-grass
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a children's card game, Fire beats Grass, Grass beats Water, and Water beats Fire. Milo and Zara each reveal one of the three at the same time. The loser hands the winner 2 stickers, and nothing happens on a tie. Set up the game.
  players: [Milo, Zara]
  strategies:
  - [Fire, Grass, Water]
  - [Fire, Grass, Water]
  payoffs:
  - [0, 2, -2]
  - [-2, 0, 2]
  - [2, -2, 0]

- id: f4-demand-game-ten-coins
  family: rule
  source: model-written
  text: |
    Two heirs, Anselm and Berit, simultaneously claim 3, 5 or 7 of their aunt's ten gold coins. If the claims add up to no more than 10, each receives what he or she claimed. If they add up to more than 10, the coins go to a museum and both get nothing. Find all pure Nash equilibria.
  players: [Anselm, Berit]
  strategies:
  - ['3', '5', '7']
  - ['3', '5', '7']
  payoffs:
  - - [3, 3]
    - [3, 5]
    - [3, 7]
  - - [5, 3]
    - [5, 5]
    - [0, 0]
  - - [7, 3]
    - [0, 0]
    - [0, 0]

- id: f4-bertrand-three-prices
  family: rule
  source: model-written
  text: |
    Two kiosks sell identical umbrellas, which cost them nothing, at a price of $4, $6 or $8. There are 50 customers, each of whom buys one umbrella from the cheaper kiosk. If the prices are equal, the customers split evenly. Each kiosk's payoff is its revenue. Construct the matrix.
  players: ['*', '*']
  strategies:
  - [$4|4, $6|6, $8|8]
  - [$4|4, $6|6, $8|8]
  payoffs:
  - - [100, 100]
    - [200, 0]
    - [200, 0]
  - - [0, 200]
    - [150, 150]
    - [300, 0]
  - - [0, 200]
    - [0, 300]
    - [200, 200]

- id: f4-cournot-small-quantities
  family: rule
  source: model-written
  text: |
    Quarries Granita and Basalto each produce 2, 3 or 4 tonnes a day. The price per tonne is 12 minus their total output. Production is costless, so profit is price times own quantity. Write the 3x3 game and find its equilibria.
  players: [Granita, Basalto]
  strategies:
  - [2|2 tonnes, 3|3 tonnes, 4|4 tonnes]
  - [2|2 tonnes, 3|3 tonnes, 4|4 tonnes]
  payoffs:
  - - [16, 16]
    - [14, 21]
    - [12, 24]
  - - [21, 14]
    - [18, 18]
    - [15, 20]
  - - [24, 12]
    - [20, 15]
    - [16, 16]

- id: f4-product-threshold
  family: rule
  source: model-written
  text: |
    Player A chooses 1, 3 or 5 and player B chooses 2, 3 or 4. If the product of the numbers is at least 10, B pays A Rs. 4. Otherwise A pays B Rs. 3. Obtain the pay-off matrix and the value of the game.
  players: [A|Player A, B|Player B]
  strategies:
  - ['1', '3', '5']
  - ['2', '3', '4']
  payoffs:
  - [-3, -3, -3]
  - [-3, -3, 4]
  - [4, 4, 4]

- id: f4-weakest-link-effort
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two rowers each choose an effort level of 1, 2 or 3. The boat only goes as fast as the lazier of them, so each rower receives 5 times the smaller of the two efforts, minus 2 times her own effort. Show that every common effort level is an equilibrium.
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

- id: f4-first-price-lamp
  family: rule
  known_gap: true
  source: model-written
  text: |
    An antique lamp is worth $50 to Priscilla and $40 to Quentin. Each submits a sealed bid of $10, $20 or $30. The higher bidder gets the lamp and pays his or her own bid; ties go to Priscilla. The loser's payoff is zero, and the winner's is value minus price. Give the normal form.
  players: [Priscilla, Quentin]
  strategies:
  - [$10|10, $20|20, $30|30]
  - [$10|10, $20|20, $30|30]
  payoffs:
  - - [40, 0]
    - [0, 20]
    - [0, 10]
  - - [30, 0]
    - [30, 0]
    - [0, 10]
  - - [20, 0]
    - [20, 0]
    - [20, 0]

- id: f4-match-pays-number
  family: rule
  source: model-written
  text: |
    Hugo thinks of a number, 1, 2, 3 or 4, and Isla tries to guess it. If she is right, Hugo pays her that number of pounds. If she is wrong, no money changes hands. Write the matrix of payoffs to Isla. What would be a fair fee for playing?
  players: [Isla, Hugo]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [1, 0, 0, 0]
  - [0, 2, 0, 0]
  - [0, 0, 3, 0]
  - [0, 0, 0, 4]

- id: f4-public-pot-multiplied
  family: rule
  known_gap: true
  source: model-written
  text: |
    Each of two students is given 10 tokens and may put 0, 5 or 10 of them into a common pot. The pot is multiplied by 1.6 and shared equally between the two. A student's payoff is the tokens kept plus her share of the pot. Tabulate the game and identify the dominant strategy.
  players: ['*', '*']
  strategies:
  - ['0', '5', '10']
  - ['0', '5', '10']
  payoffs:
  - - [10, 10]
    - [14, 9]
    - [18, 8]
  - - [9, 14]
    - [13, 13]
    - [17, 12]
  - - [8, 18]
    - [12, 17]
    - [16, 16]

- id: f4-within-one-hit
  family: rule
  source: model-written
  text: |
    A submarine hides in one of the sectors 1 to 5, and a destroyer drops a charge in one of the sectors 1 to 5. If the two numbers differ by at most 1, the destroyer wins; otherwise the submarine wins. Write the win-lose matrix and remove dominated strategies.
  players: [Submarine, Destroyer]
  strategies:
  - [1|Sector 1, 2|Sector 2, 3|Sector 3, 4|Sector 4, 5|Sector 5]
  - [1|Sector 1, 2|Sector 2, 3|Sector 3, 4|Sector 4, 5|Sector 5]
  payoffs:
  - [-1, -1, 1, 1, 1]
  - [-1, -1, -1, 1, 1]
  - [1, -1, -1, -1, 1]
  - [1, 1, -1, -1, -1]
  - [1, 1, 1, -1, -1]

- id: f4-lost-luggage-claims
  family: rule
  source: model-written
  text: |
    An airline has lost two identical vases belonging to Mr Achebe and Ms Duval. Each must claim 2, 3, 4 or 5 hundred dollars. If the claims are equal, both are paid that amount. If not, both are paid the lower claim, and in addition the lower claimant gets a bonus of 2 hundred and the higher claimant a penalty of 2 hundred. Give the payoffs in hundreds of dollars.
  players: [Mr Achebe|Achebe, Ms Duval|Duval]
  strategies:
  - ['2', '3', '4', '5']
  - ['2', '3', '4', '5']
  payoffs:
  - - [2, 2]
    - [4, 0]
    - [4, 0]
    - [4, 0]
  - - [0, 4]
    - [3, 3]
    - [5, 1]
    - [5, 1]
  - - [0, 4]
    - [1, 5]
    - [4, 4]
    - [6, 2]
  - - [0, 4]
    - [1, 5]
    - [2, 6]
    - [5, 5]

- id: f4-advertising-cost-share
  family: rule
  known_gap: true
  source: model-written
  text: |
    Lumo and Brightly share a market worth 100. Each can advertise, at a cost of 15, or not advertise. If they make the same choice they split the market equally. If only one advertises, it takes 80 of the market and the other takes 20. Payoffs are market takings less any advertising cost. Find the equilibrium.
  players: [Lumo, Brightly]
  strategies:
  - [Advertise, Not advertise|Do not advertise]
  - [Advertise, Not advertise|Do not advertise]
  payoffs:
  - - [35, 35]
    - [65, 20]
  - - [20, 65]
    - [50, 50]

- id: f4-lower-number-wins-own
  family: rule
  source: model-written
  text: |
    Nell and Otto each call out 1, 2 or 3. Whoever calls the lower number wins that number of dimes from the other. If they call the same number it's a draw. What's the matrix, in dimes, and is it better to go low?
  players: [Nell, Otto]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [0, 1, 1]
  - [-1, 0, 2]
  - [-1, -2, 0]

- id: f4-formula-xy
  family: rule
  source: model-written
  text: |
    Player 1 picks x from {0, 1, 2} and Player 2 picks y from {1, 2, 3}. Player 2 then pays Player 1 the amount 2x − y + xy. Write out the matrix and find the value.
  players: [Player 1, Player 2]
  strategies:
  - ['0', '1', '2']
  - ['1', '2', '3']
  payoffs:
  - [-1, -2, -3]
  - [2, 2, 2]
  - [5, 6, 7]

- id: f4-multiple-of-three
  family: rule
  source: model-written
  text: |
    Ama and Kofi show between one and three fingers each. If the total is a multiple of 3, Kofi gives Ama 4 cedis. In every other case Ama gives Kofi 2 cedis. Is the game fair?
  players: [Ama, Kofi]
  strategies:
  - [1|One, 2|Two, 3|Three]
  - [1|One, 2|Two, 3|Three]
  payoffs:
  - [-2, 4, -2]
  - [4, -2, -2]
  - [-2, -2, 4]

- id: f4-all-pay-lobbying
  family: rule
  source: model-written
  text: |
    Two lobbyists compete for a licence worth 5. Each spends 0, 1, 2 or 3 on entertaining the minister. The one who spends more gets the licence; if they spend the same, nobody gets it. Money spent is lost whether or not one wins. Write down the net payoffs.
  players: ['*', '*']
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - - [0, 0]
    - [0, 4]
    - [0, 3]
    - [0, 2]
  - - [4, 0]
    - [-1, -1]
    - [-1, 3]
    - [-1, 2]
  - - [3, 0]
    - [3, -1]
    - [-2, -2]
    - [-2, 2]
  - - [2, 0]
    - [2, -1]
    - [2, -2]
    - [-3, -3]

- id: f4-proportional-shares
  family: rule
  known_gap: true
  source: model-written
  text: |
    Rival distributors Norte and Sur each hire 1, 2 or 3 sales agents. Total sales of 60 are divided between them in proportion to the number of agents hired. Each agent costs 8. Profit is sales less the cost of agents. Find the Nash equilibrium of the 3 × 3 game.
  players: [Norte, Sur]
  strategies:
  - [1|1 agent, 2|2 agents, 3|3 agents]
  - [1|1 agent, 2|2 agents, 3|3 agents]
  payoffs:
  - - [22, 22]
    - [12, 24]
    - [7, 21]
  - - [24, 12]
    - [14, 14]
    - [8, 12]
  - - [21, 7]
    - [12, 8]
    - [6, 6]

- id: f4-same-door-prize
  family: rule
  source: model-written
  text: |
    On a game show, partners Tess and Ugo are separated and each picks the red, the blue, the green or the white door. If they pick the same door they win $500 each. If they pick different doors, they leave with nothing. How many pure equilibria does the game have?
  players: [Tess, Ugo]
  strategies:
  - [Red, Blue, Green, White]
  - [Red, Blue, Green, White]
  payoffs:
  - - [500, 500]
    - [0, 0]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [500, 500]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [500, 500]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [0, 0]
    - [500, 500]

- id: f4-coins-take-opponents
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ramesh has a 1-rupee, a 5-rupee and a 10-rupee coin. Suresh has a 2-rupee and a 5-rupee coin. Each selects one coin secretly. If the sum is even, Ramesh takes Suresh's coin, and if it is odd, Suresh takes Ramesh's coin. Find the best strategies.
  players: [Ramesh, Suresh]
  strategies:
  - [1|1-rupee, 5|5-rupee, 10|10-rupee]
  - [2|2-rupee, 5|5-rupee]
  payoffs:
  - [-1, 5]
  - [-5, 5]
  - [2, -10]

- id: f4-cavalry-archers-pikes
  family: rule
  known_gap: true
  source: model-written
  text: |
    Generals Ardan and Brusk each field one kind of troops: cavalry, archers or pikemen. Cavalry defeat archers, winning 3 provinces from the loser. Archers defeat pikemen, winning 2 provinces. Pikemen defeat cavalry, winning 1 province. Identical armies fight to a standstill. Find the optimal mixture.
  players: [Ardan|General Ardan, Brusk|General Brusk]
  strategies:
  - [Cavalry, Archers, Pikemen]
  - [Cavalry, Archers, Pikemen]
  payoffs:
  - [0, 3, -1]
  - [-3, 0, 2]
  - [1, -2, 0]

- id: f4-absolute-gap
  family: rule
  source: model-written
  text: |
    The Evader and the Chaser each choose one of the points 0, 2 and 5 on a line. The Chaser pays the Evader the distance between the two points chosen. Write the matrix and solve it.
  players: [Evader|The Evader, Chaser|The Chaser]
  strategies:
  - ['0', '2', '5']
  - ['0', '2', '5']
  payoffs:
  - [0, 2, 5]
  - [2, 0, 3]
  - [5, 3, 0]

- id: f4-undercut-by-one
  family: rule
  source: model-written
  text: |
    Wren and Xavier each name an integer between 1 and 4 inclusive. The player with the larger number wins $1 from the other, unless it is larger by exactly one, in which case that player pays the other $2. Equal numbers are a tie. Write the skew-symmetric matrix.
  players: [Wren, Xavier]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 2, -1, -1]
  - [-2, 0, 2, -1]
  - [1, -2, 0, 2]
  - [1, 1, -2, 0]

- id: f4-streetlight-threshold
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two households can each contribute 0, 30 or 60 dollars toward a street lamp. The lamp is installed if total contributions reach 60 dollars, and it is worth 50 dollars to each household. Contributions are never refunded. A household's payoff is the value of the lamp, if installed, minus its own contribution. Which outcomes are equilibria?
  players: ['*', '*']
  strategies:
  - ['0', '30', '60']
  - ['0', '30', '60']
  payoffs:
  - - [0, 0]
    - [0, -30]
    - [50, -10]
  - - [-30, 0]
    - [20, 20]
    - [20, -10]
  - - [-10, 50]
    - [-10, 20]
    - [-10, -10]

- id: f4-second-price-ticket
  family: rule
  known_gap: true
  source: model-written
  text: |
    A concert ticket is sold by second-price sealed-bid auction. Dina values it at 9 and Emre at 6. Dina may bid 3, 7 or 11, and Emre may bid 2, 6 or 10. The high bidder wins and pays the other's bid. The winner's payoff is value minus payment, and the loser gets 0. Build the bimatrix.
  players: [Dina, Emre]
  strategies:
  - ['3', '7', '11']
  - ['2', '6', '10']
  payoffs:
  - - [7, 0]
    - [0, 3]
    - [0, 3]
  - - [7, 0]
    - [3, 0]
    - [0, -1]
  - - [7, 0]
    - [3, 0]
    - [-1, 0]

- id: f4-product-sign
  family: rule
  source: model-written
  text: |
    Rhea chooses one of −2, 1 and 3. Silas chooses −1 or 2. Silas pays Rhea the product of the two numbers (a negative product means that she pays him). Determine the value of the game.
  players: [Rhea, Silas]
  strategies:
  - [-2|−2, '1', '3']
  - [-1|−1, '2']
  payoffs:
  - [2, -4]
  - [-1, 2]
  - [-3, 6]

- id: f4-differentiated-prices
  family: rule
  source: model-written
  text: |
    Two juice bars, Pulp and Zest, each set a price of 3 or 5. A bar sells 20 − 3 × (its own price) + 2 × (the rival's price) cups. There are no costs. Compute each bar's revenue for the four price pairs and find the equilibrium.
  players: [Pulp, Zest]
  strategies:
  - ['3', '5']
  - ['3', '5']
  payoffs:
  - - [51, 51]
    - [63, 55]
  - - [55, 63]
    - [75, 75]

- id: f4-differ-to-win-shops
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two florists each open a stall at the station, the market or the cemetery. A florist who has a site to herself earns 90 at the station, 70 at the market and 40 at the cemetery. If both choose the same site they share its earnings equally. Write the payoff matrix.
  players: ['*', '*']
  strategies:
  - [Station, Market, Cemetery]
  - [Station, Market, Cemetery]
  payoffs:
  - - [45, 45]
    - [90, 70]
    - [90, 40]
  - - [70, 90]
    - [35, 35]
    - [70, 40]
  - - [40, 90]
    - [40, 70]
    - [20, 20]

- id: f4-total-over-under-seven
  family: rule
  source: model-written
  text: |
    Using dice as counters rather than rolling them, Bo sets his die to 2, 4 or 6 and Cleo sets hers to 1, 3 or 5. If the total is greater than 7, Bo pays Cleo 3 chips. If it is less than 7, Cleo pays Bo 1 chip. If it is exactly 7, Cleo pays Bo 5 chips. Find Bo's maximin strategy.
  players: [Bo, Cleo]
  strategies:
  - ['2', '4', '6']
  - ['1', '3', '5']
  payoffs:
  - [1, 1, 5]
  - [1, 5, -3]
  - [5, -3, -3]
# Model-written, model-labelled.
- id: f4-discount-grocer-entry
  family: sequential
  source: model-written
  text: |
    ValuMart is deciding whether to enter a town now served only by Hadley's. If ValuMart stays out, it earns 0 and Hadley's earns 900. If it enters, Hadley's can start a price war or accommodate. A price war gives ValuMart −200 and Hadley's 250. Accommodation gives ValuMart 300 and Hadley's 450. Draw the tree and solve by backward induction.
  players: [ValuMart, Hadley's|Hadley]
  tree:
    player: ValuMart
    moves:
      Stay out|Out: [0, 900]
      Enter:
        player: Hadley's
        moves:
          Price war|Start a price war: [-200, 250]
          Accommodate|Accommodation: [300, 450]

- id: f4-three-step-take-pass
  family: sequential
  source: model-written
  text: |
    Ada moves first and can take or pass. If she takes, the payoffs are (2, 0). If she passes, Bram can take, giving (1, 4), or pass. If he passes, Ada moves once more: take gives (6, 2) and pass gives (5, 5). Ada's payoff is listed first. What is the subgame perfect outcome?
  players: [Ada, Bram]
  tree:
    player: Ada
    moves:
      Take: [2, 0]
      Pass:
        player: Bram
        moves:
          Take: [1, 4]
          Pass:
            player: Ada
            moves:
              Take: [6, 2]
              Pass: [5, 5]

- id: f4-leader-follower-capacity
  family: sequential
  source: model-written
  text: |
    Steelmaker Ferrum builds a small or a large plant. Having observed this, Corvus builds a small or a large plant of its own. Two small plants earn 40 each. Two large plants earn 10 each. If Ferrum's is large and Corvus's small, Ferrum earns 55 and Corvus 20. If Ferrum's is small and Corvus's large, Ferrum earns 22 and Corvus 50. Is it an advantage to move first?
  players: [Ferrum, Corvus]
  tree:
    player: Ferrum
    moves:
      Small|Small plant:
        player: Corvus
        moves:
          Small|Small plant: [40, 40]
          Large|Large plant: [22, 50]
      Large|Large plant:
        player: Corvus
        moves:
          Small|Small plant: [55, 20]
          Large|Large plant: [10, 10]

- id: f4-ultimatum-pie-slices
  family: sequential
  source: model-written
  text: |
    A proposer can offer a fair split or a greedy split of $20. The responder hears the offer and accepts or rejects it. An accepted fair split gives $10 to each. An accepted greedy split gives the proposer $17 and the responder $3. After any rejection, both get nothing. List the responder's four strategies.
  players: [Proposer, Responder]
  tree:
    player: Proposer
    moves:
      Fair|Fair split:
        player: Responder
        moves:
          Accept: [10, 10]
          Reject: [0, 0]
      Greedy|Greedy split:
        player: Responder
        moves:
          Accept: [17, 3]
          Reject: [0, 0]

- id: f4-nuisance-suit
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A plaintiff may sue or drop the matter; dropping it leaves both sides at zero. If she sues, the defendant either settles, paying her 30, or contests. If he contests, she must choose between going to trial, where she loses 10 and he loses 45, and withdrawing, where she loses 5 and he loses 8. Will the defendant settle?
  players: [Plaintiff, Defendant]
  tree:
    player: Plaintiff
    moves:
      Sue:
        player: Defendant
        moves:
          Settle: [30, -30]
          Contest:
            player: Plaintiff
            moves:
              Go to trial|Trial|Going to trial: [-10, -45]
              Withdraw|Withdrawing: [-5, -8]
      Drop|Drop the matter: [0, 0]

- id: f4-bill-and-veto
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Parliament can pass a broad bill, pass a narrow bill, or adjourn. Adjourning gives Parliament 1 and the President 3. If a bill is passed, the President signs or vetoes it. A signed broad bill is worth 6 to Parliament and 1 to the President; a signed narrow bill is worth 4 to each. A veto of either bill gives Parliament 0 and the President 2. Which bill is passed?
  players: [Parliament, President]
  tree:
    player: Parliament
    moves:
      Broad bill|Broad|Pass a broad bill:
        player: President
        moves:
          Sign: [6, 1]
          Veto: [0, 2]
      Narrow bill|Narrow|Pass a narrow bill:
        player: President
        moves:
          Sign: [4, 4]
          Veto: [0, 2]
      Adjourn: [1, 3]

- id: f4-builder-deposit
  family: sequential
  source: model-written
  text: |
    hey can someone check my tree? Homeowner either pays a deposit or cancels. cancel = both get 0. if she pays, the builder can finish the job or disappear. finish: homeowner 8, builder 5. disappear: homeowner -6, builder 9. I said she cancels but that seems sad lol
  players: [Homeowner, Builder]
  tree:
    player: Homeowner
    moves:
      Pay a deposit|Pay|Pay deposit:
        player: Builder
        moves:
          Finish|Finish the job: [8, 5]
          Disappear: [-6, 9]
      Cancel: [0, 0]

- id: f4-outside-option-hidden
  family: sequential
  source: model-written
  text: |
    Player 1 first chooses Home or Play. Home ends the game with payoffs (3, 3). After Play, Player 1 chooses Up or Down, and then Player 2, who knows that Play was chosen but does not observe Up or Down, chooses Left or Right. Up and Left give (5, 1); Up and Right give (0, 0); Down and Left give (0, 0); Down and Right give (1, 5). Apply forward induction.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Home: [3, 3]
      Play:
        player: Player 1
        moves:
          Up:
            player: Player 2
            infoset: h
            moves:
              Left: [5, 1]
              Right: [0, 0]
          Down:
            player: Player 2
            infoset: h
            moves:
              Left: [0, 0]
              Right: [1, 5]

- id: f4-drilling-chance
  family: sequential
  source: model-written
  text: |
    Petra Oil can drill or sell its lease. Selling gives Petra 20 and the pipeline company 10. If it drills, the well is wet with probability 0.4 and dry with probability 0.6. A dry well gives Petra −30 and the pipeline company 0. If the well is wet, the pipeline company sets a high toll, giving Petra 50 and itself 70, or a low toll, giving Petra 100 and itself 40. Should Petra drill?
  players: [Petra Oil|Petra, Pipeline company|Pipeline]
  tree:
    player: Petra Oil
    moves:
      Drill:
        player: chance
        probabilities: [0.4, 0.6]
        moves:
          Wet:
            player: Pipeline company
            moves:
              High toll|High: [50, 70]
              Low toll|Low: [100, 40]
          Dry: [-30, 0]
      Sell|Sell its lease: [20, 10]

- id: f4-teen-curfew
  family: sequential
  source: model-written
  text: |
    Saturday night. Jules can come home on time or stay out late. Coming home on time is worth two to Jules and five to her father. If she stays out late, her father can ground her or let it go. Grounding costs her three and costs him one. Letting it go gives her six and him one. He has announced that he will certainly ground her. Is that credible?
  players: [Jules, Father|Her father]
  tree:
    player: Jules
    moves:
      Come home on time|On time|Come home: [2, 5]
      Stay out late|Late|Stay out:
        player: Father
        moves:
          Ground|Ground her: [-3, -1]
          Let it go: [6, 1]

- id: f4-zero-sum-open-moves
  family: sequential
  source: model-written
  text: |
    In a zero-sum game of perfect information, Max chooses a, b or c, and Minnie then chooses x or y. After a, Max wins 4 if she plays x and loses 1 if she plays y. After b, he wins 2 against x and 3 against y. After c, he loses 5 against x and wins 8 against y. Use the minimax procedure to evaluate the root.
  players: [Max, Minnie]
  tree:
    player: Max
    moves:
      a:
        player: Minnie
        moves:
          x: [4, -4]
          y: [-1, 1]
      b:
        player: Minnie
        moves:
          x: [2, -2]
          y: [3, -3]
      c:
        player: Minnie
        moves:
          x: [-5, 5]
          y: [8, -8]

- id: f4-supplier-hold-up
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Stage 1: a parts supplier decides whether to invest in special tooling or not invest. Without the investment, the supplier and the carmaker each earn 10.
    Stage 2: if the supplier has invested, the carmaker can honour the agreed price (supplier 25, carmaker 30) or renegotiate.
    Stage 3: faced with renegotiation, the supplier can give in (supplier 4, carmaker 51) or walk away (supplier −15, carmaker 5).
    Explain the hold-up problem.
  players: [Supplier|Parts supplier, Carmaker]
  tree:
    player: Supplier
    moves:
      Invest:
        player: Carmaker
        moves:
          Honour|Honour the agreed price: [25, 30]
          Renegotiate:
            player: Supplier
            moves:
              Give in: [4, 51]
              Walk away: [-15, 5]
      Not invest: [10, 10]

- id: f4-job-offer-reverse-tuple
  family: sequential
  source: model-written
  note: The tuples list the second mover first.
  text: |
    A firm makes a high offer or a low offer to a graduate, who then accepts or declines. Payoffs are written (graduate, firm). A high offer accepted gives (9, 4), and declined gives (5, 0). A low offer accepted gives (6, 7), and declined gives (5, −1). Find the subgame perfect equilibrium.
  players: [Firm, Graduate]
  tree:
    player: Firm
    moves:
      High offer|High:
        player: Graduate
        moves:
          Accept: [4, 9]
          Decline: [0, 5]
      Low offer|Low:
        player: Graduate
        moves:
          Accept: [7, 6]
          Decline: [-1, 5]

- id: f4-island-crisis
  family: sequential
  source: model-written
  text: |
    Westmark may seize a disputed island or respect the treaty. The status quo under the treaty is worth 0 to both states. If the island is seized, Ostrava can acquiesce, so that Westmark gains 6 and Ostrava loses 6, or blockade. Under blockade Westmark must either retreat (−3 for Westmark, +2 for Ostrava) or fight (−12 for each). Solve the game from the end.
  players: [Westmark, Ostrava]
  tree:
    player: Westmark
    moves:
      Seize|Seize a disputed island|Seize the island:
        player: Ostrava
        moves:
          Acquiesce: [6, -6]
          Blockade:
            player: Westmark
            moves:
              Retreat: [-3, 2]
              Fight: [-12, -12]
      Respect the treaty|Respect: [0, 0]

- id: f4-different-replies-by-branch
  family: sequential
  source: model-written
  text: |
    A publisher releases a novel in hardback or as an e-book. If it is a hardback, the bookshop chooses between a window display and a back shelf: the window yields 14 to the publisher and 9 to the shop, the back shelf 6 and 5. If it is an e-book, the bookshop chooses instead to boycott the publisher or to ignore the matter: a boycott yields 7 to the publisher and −2 to the shop, and ignoring it yields 16 and 1. How many pure strategies has each player?
  players: [Publisher, Bookshop|Shop]
  tree:
    player: Publisher
    moves:
      Hardback:
        player: Bookshop
        moves:
          Window display|Window: [14, 9]
          Back shelf: [6, 5]
      E-book|Ebook:
        player: Bookshop
        moves:
          Boycott: [7, -2]
          Ignore|Ignore the matter: [16, 1]

- id: f4-sealed-envelope-unseen
  family: sequential
  source: model-written
  text: |
    Greta writes either "north" or "south" and seals it in an envelope. Afterwards Henrik, without seeing what she wrote, says north or south. If both chose north, Greta gets 4 and Henrik 2. If both chose south, Greta gets 1 and Henrik 3. Otherwise each gets −1. Draw the extensive form, showing the information set.
  players: [Greta, Henrik]
  tree:
    player: Greta
    moves:
      North:
        player: Henrik
        infoset: h
        moves:
          North: [4, 2]
          South: [-1, -1]
      South:
        player: Henrik
        infoset: h
        moves:
          North: [-1, -1]
          South: [1, 3]

- id: f4-wage-inflation
  family: sequential
  source: model-written
  text: |
    First the unions sign for a moderate or a large wage rise. The central bank sees the settlement and then picks low inflation or high inflation. Moderate rise, low inflation: unions 5, bank 5. Moderate rise, high inflation: unions 1, bank 7. Large rise, low inflation: unions 2, bank 0. Large rise, high inflation: unions 3, bank 2. Why would the bank like to tie its own hands?
  players: [Unions, Central bank|Bank]
  tree:
    player: Unions
    moves:
      Moderate|Moderate rise|Moderate wage rise:
        player: Central bank
        moves:
          Low inflation|Low: [5, 5]
          High inflation|High: [1, 7]
      Large|Large rise|Large wage rise:
        player: Central bank
        moves:
          Low inflation|Low: [2, 0]
          High inflation|High: [3, 2]

- id: f4-takeover-three-replies
  family: sequential
  source: model-written
  text: |
    Raider Capital can bid for Oakline or hold off. If it holds off, Raider gets nothing and Oakline's board keeps benefits worth 12. Once a bid is on the table the board has three options. It can recommend the bid (Raider 20, board 8), adopt a poison pill (Raider −4, board 9), or find a white knight (Raider 2, board 10). Does Raider bid?
  players: [Raider Capital|Raider, Oakline|Board|Oakline's board]
  tree:
    player: Raider Capital
    moves:
      Bid:
        player: Oakline
        moves:
          Recommend|Recommend the bid: [20, 8]
          Poison pill|Adopt a poison pill: [-4, 9]
          White knight|Find a white knight: [2, 10]
      Hold off: [0, 12]

- id: f4-latex-two-level
  family: sequential
  source: model-written
  text: |
    Player~I chooses $\ell$ or $r$. Player~II observes the choice. Following $\ell$ she chooses between $A$, with payoffs $(3,7)$, and $B$, with payoffs $(5,2)$. Following $r$ she chooses between $C$, with payoffs $(4,4)$, and $D$, with payoffs $(9,1)$. Find a Nash equilibrium that is not subgame perfect, or show that none exists.
  players: [Player I|I, Player II|II]
  tree:
    player: Player I
    moves:
      l|ell|\ell|ℓ:
        player: Player II
        moves:
          A: [3, 7]
          B: [5, 2]
      r:
        player: Player II
        moves:
          C: [4, 4]
          D: [9, 1]

- id: f4-you-and-mechanic
  family: sequential
  source: model-written
  text: |
    Your car is making a noise. You can take it to the garage or live with it; living with it gives you −4 and the mechanic 0. At the garage the mechanic quotes honestly or pads the bill. An honest quote leaves you with 5 and him with 3. If he pads the bill, you may pay up, ending with −2 while he gets 10, or complain, ending with −1 while he gets −6. What happens?
  players: [You, Mechanic]
  tree:
    player: You
    moves:
      Take it to the garage|Garage|Take:
        player: Mechanic
        moves:
          Quote honestly|Honest|Honest quote|Honestly: [5, 3]
          Pad the bill|Pad:
            player: You
            moves:
              Pay up|Pay: [-2, 10]
              Complain: [-1, -6]
      Live with it: [-4, 0]

- id: f4-told-out-of-order
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A streaming service will decide whether to match or ignore a price cut, but only after seeing whether the cable company cuts its price or keeps it. If the cable company keeps its price, nothing more happens, and the service earns $60m while the cable company earns $45m. A cut that is matched leaves the service with $42m and cable with $28m. A cut that is ignored leaves the service with $35m and cable with $52m. Draw the game.
  players: [Streaming service|Service, Cable company|Cable]
  tree:
    player: Cable company
    moves:
      Cut|Cut its price|Cut price:
        player: Streaming service
        moves:
          Match: [42, 28]
          Ignore: [35, 52]
      Keep|Keep its price|Keep price: [60, 45]

- id: f4-kidnap-ransom-words
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Pirates holding a freighter first choose to demand a ransom or abandon the ship. If they abandon it, neither they nor the owner gains or loses anything. If they demand, the owner pays or refuses. Payment transfers two million dollars from the owner to the pirates. After a refusal the pirates either sink the ship, which costs them one million and the owner nine million, or release it, which leaves both with nothing gained or lost. Find the rollback equilibrium.
  players: [Pirates, Owner]
  tree:
    player: Pirates
    moves:
      Demand|Demand a ransom:
        player: Owner
        moves:
          Pay: [2, -2]
          Refuse:
            player: Pirates
            moves:
              Sink|Sink the ship: [-1, -9]
              Release: [0, 0]
      Abandon|Abandon the ship: [0, 0]

- id: f4-sequential-evening-out
  family: sequential
  source: model-written
  text: |
    Lucía leaves work earlier, so she goes to the theatre or the bowling alley and texts Piet where she is. Piet then picks one of the two places. Together at the theatre, she gets 7 and he gets 4. Together at the bowling alley, she gets 3 and he gets 8. Apart, they each get 1. Compare the result with the simultaneous version.
  players: [Lucía|Lucia, Piet]
  tree:
    player: Lucía
    moves:
      Theatre:
        player: Piet
        moves:
          Theatre: [7, 4]
          Bowling alley|Bowling: [1, 1]
      Bowling alley|Bowling:
        player: Piet
        moves:
          Theatre: [1, 1]
          Bowling alley|Bowling: [3, 8]

- id: f4-patent-licence-counter
  family: sequential
  source: model-written
  text: |
    Q4 [15 marks]
    An inventor may license her design to MegaTool or manufacture it herself. Licensing yields £200,000 to her and £500,000 to MegaTool. If she manufactures, MegaTool can copy the design or respect the patent. If it respects the patent she makes £450,000 and it makes £100,000. If it copies, she can sue or tolerate it: suing leaves her £150,000 and MegaTool £50,000, while tolerating leaves her £120,000 and MegaTool £400,000.
    (a) Draw the tree. [5] (b) Solve it. [10]
  players: [Inventor, MegaTool]
  tree:
    player: Inventor
    moves:
      License|Licensing: [200000, 500000]
      Manufacture|Manufacture it herself:
        player: MegaTool
        moves:
          Copy|Copy the design:
            player: Inventor
            moves:
              Sue: [150000, 50000]
              Tolerate: [120000, 400000]
          Respect|Respect the patent: [450000, 100000]

- id: f4-bailout-moral-hazard
  family: sequential
  source: model-written
  text: |
    A regional bank lends prudently or recklessly. Prudent lending ends the story, with 4 for the bank and 6 for the government. Reckless lending leads to a crisis, whereupon the government must rescue the bank or let it fail. A rescue gives the bank 9 and the government −3; failure gives the bank −10 and the government −8. In 2008 many governments faced this choice. What does backward induction say?
  players: [Bank|Regional bank, Government]
  tree:
    player: Bank
    moves:
      Prudently|Prudent|Lend prudently|Prudent lending: [4, 6]
      Recklessly|Reckless|Lend recklessly|Reckless lending:
        player: Government
        moves:
          Rescue|Rescue the bank: [9, -3]
          Let it fail|Fail|Let fail: [-10, -8]
