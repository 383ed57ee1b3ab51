# Model-written stories; expected results are model-labelled.
- id: f1-missing-both-low
  family: refuse
  source: model-written
  text: |
    Aquapure and Bluespring each set a high or a low price for a 20-litre can. If both set a high price, each earns 50. If Aquapure sets a low price and Bluespring a high one, Aquapure earns 70 and Bluespring 15. If Bluespring sets a low price and Aquapure a high one, Bluespring earns 65 and Aquapure 20. Find the Nash equilibrium.
  refuse: missing

- id: f1-missing-sucker
  family: refuse
  source: model-written
  text: |
    Two suspects may confess or stay silent. If both confess, each gets 6 years. If both stay silent, each gets 2 years. If only one confesses, he gets 1 year and the other receives a much longer sentence. Write the payoff matrix.
  refuse: missing

- id: f1-missing-figure
  family: refuse
  source: model-written
  text: |
    Refer to Figure 14-3. Lakeside Marina and Pier Nine can each dredge or not dredge their channel. Their annual profits under each combination are shown in the figure. If Pier Nine dredges, what is Lakeside's best response?
  refuse: missing|no-game

- id: f1-missing-branch
  family: refuse
  source: model-written
  text: |
    A challenger can enter or stay out. If it stays out it gets 0 and the monopolist gets 20. If it enters, the monopolist can fight or share. Sharing gives each of them 8. Solve by backward induction.
  refuse: missing

- id: f1-conflict-restated
  family: refuse
  source: model-written
  text: |
    Orion and Pegasus each choose Print or Online advertising in a zero-sum contest. If both choose Print, Orion gains 4. If Orion chooses Print and Pegasus Online, Orion loses 3. If Orion chooses Online and Pegasus Print, Orion gains 6. If both choose Online, Orion gains 1. When Pegasus goes Online against Orion's Print, Pegasus gains 5. Find the value of the game.
  refuse: conflict

- id: f1-conflict-overlap
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Ann and Raj each pick 1, 2 or 3. If the sum is even, Raj pays Ann $4. If the sum is odd, Ann pays Raj $3. If both pick 2, Ann pays Raj $4 and receives nothing, and if both pick 2 Raj pays Ann $6. Write the matrix.
  refuse: conflict

- id: f1-ambiguous-who-gets
  family: refuse
  source: model-written
  text: |
    Delta Print and Echo Press each bid high or low. If both bid high, each earns 9. If both bid low, each earns 4. If one bids high and the other low, one of them earns 12 and the other earns 2, but the report does not say which. Construct the payoff table.
  refuse: ambiguous|missing

- id: f1-ambiguous-direction
  family: refuse
  source: model-written
  text: |
    Mo and Nell each show heads or tails. If the coins match, $5 changes hands. If they differ, $3 changes hands. Who has the advantage?
  refuse: ambiguous|missing

- id: f1-nogame-elasticity
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A bakery sells 400 loaves a day at $3 each. When it raises the price to $3.50, sales fall to 320 loaves. Its rival across the street sells coffee. Calculate the price elasticity of demand using the midpoint method, and say whether revenue rises or falls.
  refuse: no-game

- id: f1-nogame-define
  family: refuse
  source: model-written
  text: |
    Q1. (a) Define a two-person zero-sum game. (2 marks) (b) Distinguish between pure and mixed strategies. (3 marks) (c) State the rules of dominance and give 2 limitations of game theory. (5 marks)
  refuse: no-game

- id: f1-trap-licence-fee
  family: outcomes
  known_gap: true
  source: model-written
  note: The fee comes off every airport payoff.
  text: |
    Two taxi firms, Amber and Beacon, each work the airport or the city. Before fees, each takes 30 if both work the airport and 20 if both work the city; if they separate, the firm at the airport takes 55 and the firm in the city takes 35. Any firm that works the airport must also pay a permit fee of 12. Write the matrix of net payoffs.
  players: [Amber, Beacon]
  strategies:
  - [Airport, City]
  - [Airport, City]
  payoffs:
  - - [18, 18]
    - [43, 35]
  - - [35, 43]
    - [20, 20]

- id: f1-trap-base-level
  family: outcomes
  known_gap: true
  source: model-written
  note: Changes from a base of 100.
  text: |
    Corvo and Dunlin each currently earn a profit of 100, and will go on doing so if both hold their prices. If Corvo cuts its price and Dunlin holds, Corvo's profit rises by 30 and Dunlin's falls by 45. If Dunlin cuts and Corvo holds, Dunlin's profit rises by 25 and Corvo's falls by 40. If both cut, each firm's profit falls by 20. Show the resulting profit levels in a matrix.
  players: [Corvo, Dunlin]
  strategies:
  - [Hold|Hold price|Hold prices, Cut|Cut price|Cut prices]
  - [Hold|Hold price|Hold prices, Cut|Cut price|Cut prices]
  payoffs:
  - - [100, 100]
    - [60, 125]
  - - [130, 55]
    - [80, 80]

- id: f1-trap-commute
  family: symmetric
  known_gap: true
  source: model-written
  note: Less is better.
  text: |
    Two commuters each take the motorway or the back road, and each wants the quickest trip. If both take the motorway, each has a journey of 42 minutes. If both take the back road, each has 55 minutes. If they split up, the one on the motorway has 25 minutes and the one on the back road has 38. Find the equilibria.
  players: ['*', '*']
  strategies:
  - [Motorway, Back road]
  - [Motorway, Back road]
  payoffs:
  - - [-42, -42]
    - [-25, -38]
  - - [-38, -25]
    - [-55, -55]

- id: f1-trap-golf
  family: outcomes
  source: model-written
  note: Less is better.
  text: |
    In a pairs tournament Isla and Jonah each play safe or attack on the last three holes. As always in golf, each wants his or her own score to be as low as possible. If both play safe, Isla scores 13 and Jonah 14. If both attack, Isla scores 15 and Jonah 16. If Isla attacks and Jonah plays safe, Isla scores 11 and Jonah 15. If Jonah attacks and Isla plays safe, Jonah scores 12 and Isla 14. What should each do?
  players: [Isla, Jonah]
  strategies:
  - [Play safe|Safe, Attack]
  - [Play safe|Safe, Attack]
  payoffs:
  - - [-13, -14]
    - [-14, -12]
  - - [-11, -15]
    - [-15, -16]

- id: f1-trap-double
  family: symmetric
  known_gap: true
  source: model-written
  note: Two amounts are relative to others.
  text: |
    Two vineyards can each irrigate or conserve. If both conserve, each earns 40. If both irrigate, each earns half as much as that. If one irrigates and the other conserves, the irrigator earns 60 and the other earns 50 less than the irrigator. Is irrigating dominant?
  players: ['*', '*']
  strategies:
  - [Irrigate, Conserve]
  - [Irrigate, Conserve]
  payoffs:
  - - [20, 20]
    - [60, 10]
  - - [10, 60]
    - [40, 40]
# Model-written stories; expected results are model-labelled.
- id: f1-tea-packets
  family: outcomes
  source: model-written
  text: |
    Q2A. Nilgiri Leaf and Assam Gold are the two packet-tea brands in a district. For the winter quarter each must choose between a Free Sample drive and a Price-off. When both run the sample drive, Nilgiri Leaf gains 3 percentage points of share. When Nilgiri Leaf runs the sample drive and Assam Gold gives a price-off, Nilgiri Leaf loses 4 points. When Nilgiri Leaf gives a price-off and Assam Gold runs the sample drive, Nilgiri Leaf gains 6 points. When both give a price-off, shares do not move. Construct the payoff matrix and test for a saddle point. (5 marks)
  players: [Nilgiri Leaf, Assam Gold]
  strategies:
  - [Free Sample|Sample drive|Free Sample drive|Sample, Price-off]
  - [Free Sample|Sample drive|Free Sample drive|Sample, Price-off]
  payoffs:
  - [3, -4]
  - [6, 0]

- id: f1-cab-surge
  family: outcomes
  source: model-written
  text: |
    RideNow and GoCab decide independently whether to apply Surge pricing (S) or Flat pricing (F) on New Year's Eve.
    (S, S): neither gains.
    (S, F): GoCab gains 11 lakh, RideNow loses 11 lakh.
    (F, S): RideNow gains 7 lakh, GoCab loses 7 lakh.
    (F, F): RideNow gains 2 lakh, GoCab loses 2 lakh.
    Write the zero-sum matrix and apply the maximin-minimax principle.
  players: [RideNow, GoCab]
  strategies:
  - [Surge|S|Surge pricing, Flat|F|Flat pricing]
  - [Surge|S|Surge pricing, Flat|F|Flat pricing]
  payoffs:
  - [0, -11]
  - [7, 2]

- id: f1-bowler-batter
  family: outcomes
  source: model-written
  text: |
    In the last over of a match the bowler can deliver a yorker or a slower ball, while the batter prepares either to slog or to scoop. The payoff is the batter's expected runs. A slog against a yorker yields 0.5 runs and a slog against a slower ball yields 3. A scoop yields 2.5 runs against a yorker but just 1 against a slower ball. Treating this as a zero-sum game, find the optimal mix for each.
  players: [Batter, Bowler]
  strategies:
  - [Slog, Scoop]
  - [Yorker, Slower ball|Slower]
  payoffs:
  - [0.5, 3]
  - [2.5, 1]

- id: f1-edtech-three
  family: outcomes
  source: model-written
  text: |
    Two ed-tech platforms, LearnLoop and Tutorly, compete for the same pool of subscribers. LearnLoop can offer Scholarships, Live classes or Mock tests. Tutorly can respond with Cashback or Mentoring.
    • With Scholarships, LearnLoop gains 5 thousand subscribers if Tutorly uses Cashback and loses 2 thousand if Tutorly uses Mentoring.
    • With Live classes, it gains 1 thousand against Cashback and 4 thousand against Mentoring.
    • With Mock tests, it loses 3 thousand against Cashback and 1 thousand against Mentoring.
    Eliminate any dominated strategy and solve the remaining game.
  players: [LearnLoop, Tutorly]
  strategies:
  - [Scholarships, Live classes, Mock tests]
  - [Cashback, Mentoring]
  payoffs:
  - [5, -2]
  - [1, 4]
  - [-3, -1]

- id: f1-banks-channel
  family: rule
  source: model-written
  text: |
    Sagar Bank and Metro Trust each place their entire campaign budget in either the Urban or the Rural segment. If they pick the same segment, Sagar Bank, which has the stronger brand, takes Rs. 9 crore of deposits from Metro Trust. If they pick different segments, Metro Trust takes Rs. 5 crore from Sagar Bank. Formulate the game and determine its value.
  players: [Sagar Bank|Sagar, Metro Trust|Metro]
  strategies:
  - [Urban, Rural]
  - [Urban, Rural]
  payoffs:
  - [9, -5]
  - [-5, 9]

- id: f1-paint-warranty
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two paint manufacturers, Rangoli and Duracoat, may each extend the warranty or retain it. If only one of them extends, that company wins 6% of the market from the other. If both extend, or both retain, there is no change in market share. Represent the situation as a two-person zero-sum game. Is the game fair?
  players: [Rangoli, Duracoat]
  strategies:
  - [Extend|Extend the warranty|Extend warranty, Retain|Retain it|Retain the warranty]
  - [Extend|Extend the warranty|Extend warranty, Retain|Retain it|Retain the warranty]
  payoffs:
  - [0, 6]
  - [-6, 0]

- id: f1-hotel-second-view
  family: outcomes
  source: model-written
  text: |
    Hotel Lakeview and Hotel Summit each choose a Package deal or a Room-only rate for the holiday season. Entries are to show the gain to Hotel Summit in hundreds of room-nights. If both choose the package deal, Summit gains 2. If Lakeview chooses the package deal and Summit room-only, Lakeview gains 8. If Lakeview chooses room-only and Summit the package deal, Summit gains 5. If both choose room-only, Summit loses 1. Obtain the optimal strategies.
  players: [Hotel Summit|Summit, Hotel Lakeview|Lakeview]
  strategies:
  - [Package deal|Package, Room-only|Room-only rate]
  - [Package deal|Package, Room-only|Room-only rate]
  payoffs:
  - [2, 5]
  - [-8, -1]

- id: f1-coins-farida
  family: rule
  source: model-written
  text: |
    Farida and Gopal toss down a coin each, choosing which face to show. Farida is paid Rs. 10 by Gopal when both are heads and Rs. 4 when both are tails. Should the faces not match, she has to pay him Rs. 7. Find the best strategy for each player and the value of the game. [6]
  players: [Farida, Gopal]
  strategies:
  - [Heads|H|Head, Tails|T|Tail]
  - [Heads|H|Head, Tails|T|Tail]
  payoffs:
  - [10, -7]
  - [-7, 4]

- id: f1-cyber-servers
  family: outcomes
  source: model-written
  text: |
    An attacker targets either the Web server or the Database of a company, and the defender has staff to monitor only one of the two. If the attacker targets the web server and the defender monitors the web server, the attacker loses 2. If the attacker targets the web server and the defender monitors the database, the attacker gains 5. If the attacker targets the database and the defender monitors the web server, the attacker gains 12. If both choose the database, the attacker loses 6. The game is zero-sum. With what probability should the database be monitored?
  players: [Attacker, Defender]
  strategies:
  - [Web server|Web, Database]
  - [Web server|Web, Database]
  payoffs:
  - [-2, 5]
  - [12, -6]

- id: f1-scooters-share
  family: outcomes
  source: model-written
  text: |
    Voltra and Ampere Wheels together control the whole e-scooter market of a city. Each can launch a Budget model or a Premium model. Voltra's market share will be 52% if both launch budget models, 64% if it launches a budget model and Ampere Wheels a premium one, 41% if it launches a premium model and Ampere Wheels a budget one, and 47% if both go premium. Solve this constant-sum game.
  players: [Voltra, Ampere Wheels|Ampere]
  strategies:
  - [Budget|Budget model, Premium|Premium model]
  - [Budget|Budget model, Premium|Premium model]
  payoffs:
  - [52, 64]
  - [41, 47]

- id: f1-election-rallies
  family: outcomes
  source: model-written
  text: |
    Two candidates, Mehra and Naidu, have one day of campaigning left and can spend it in the North, the Centre or the South of the constituency. Net votes gained by Mehra (in thousands) are estimated thus. If Mehra goes North, she gains 1 when Naidu goes North, 4 when he goes to the Centre and 2 when he goes South. If Mehra goes to the Centre, she loses 3 when Naidu goes North, gains nothing when he goes to the Centre and gains 5 when he goes South. If Mehra goes South, she loses 1 when Naidu goes North, loses 2 when he goes to the Centre and gains 3 when he goes South. Where should each of them campaign?
  players: [Mehra, Naidu]
  strategies:
  - [North, Centre, South]
  - [North, Centre, South]
  payoffs:
  - [1, 4, 2]
  - [-3, 0, 5]
  - [-1, -2, 3]

- id: f1-airlines-baggage
  family: symmetric
  source: model-written
  text: |
    Q1B. SkyHop and AirVeda are each considering whether to waive or charge the baggage fee. If both charge, each earns Rs. 40 crore. If both waive, each earns Rs. 25 crore. If one waives while the other charges, the airline that waives earns Rs. 55 crore and the other earns Rs. 10 crore. Draw up the payoff matrix and identify the Nash equilibrium. (3 marks)
  players: [SkyHop, AirVeda]
  strategies:
  - [Waive|Waive the baggage fee, Charge|Charge the baggage fee]
  - [Waive|Waive the baggage fee, Charge|Charge the baggage fee]
  payoffs:
  - - [25, 25]
    - [55, 10]
  - - [10, 55]
    - [40, 40]

- id: f1-union-mill
  family: outcomes
  source: model-written
  text: |
    The management of a spinning mill and its union are about to negotiate. Management can take a Hard or a Soft line; the union can Strike or Negotiate. A hard line met by a strike costs management 14 lakh. A hard line met by negotiation gains management 6 lakh. A soft line met by a strike costs management 3 lakh, and a soft line met by negotiation costs it 5 lakh. Management's loss is the union's gain. Find the value of the game.
  players: [Management, Union]
  strategies:
  - [Hard|Hard line, Soft|Soft line]
  - [Strike, Negotiate|Negotiation]
  payoffs:
  - [-14, 6]
  - [-3, -5]

- id: f1-streaming-release
  family: rule
  source: model-written
  text: |
    StreamBox and CineHub must each release their flagship series on Friday, Saturday or Sunday. Whenever the two releases fall on the same day, StreamBox loses 4 points of viewership to CineHub. Otherwise StreamBox gains 3 points at CineHub's expense. Form the 3 x 3 payoff matrix for StreamBox.
  players: [StreamBox, CineHub]
  strategies:
  - [Friday, Saturday, Sunday]
  - [Friday, Saturday, Sunday]
  payoffs:
  - [-4, 3, 3]
  - [3, -4, 3]
  - [3, 3, -4]

- id: f1-pharma-labels
  family: outcomes
  source: model-written
  text: |
    Firm P has two courses of action, P1 and P2, and Firm Q has three, Q1, Q2 and Q3. It is agreed that for the choice (P1, Q1) Q pays P Rs. 4; for (P1, Q2) P pays Q Rs. 2; for (P1, Q3) Q pays P Re. 1; for (P2, Q1) P pays Q Rs. 5; for (P2, Q2) Q pays P Rs. 3; and for (P2, Q3) nothing is paid. Solve graphically.
  players: [Firm P|P, Firm Q|Q]
  strategies:
  - [P1, P2]
  - [Q1, Q2, Q3]
  payoffs:
  - [4, -2, 1]
  - [-5, 3, 0]

- id: f1-grocery-speed
  family: outcomes
  source: model-written
  text: |
    QuickKart and Basketful promise either 10-minute delivery or 30-minute delivery. The payoff represents QuickKart's advantage in daily orders (hundreds).
    - Both promise 10-minute delivery: Basketful is ahead by 3.
    - Both promise 30-minute delivery: the two are level.
    - QuickKart promises 10-minute, Basketful 30-minute: QuickKart is ahead by 9.
    - Basketful promises 10-minute, QuickKart 30-minute: Basketful is ahead by 12.
    Does the game have a pure-strategy solution?
  players: [QuickKart, Basketful]
  strategies:
  - [10-minute delivery|10-minute|10, 30-minute delivery|30-minute|30]
  - [10-minute delivery|10-minute|10, 30-minute delivery|30-minute|30]
  payoffs:
  - [-3, 9]
  - [-12, 0]

- id: f1-tender-steel
  family: outcomes
  source: model-written
  text: |
    Bharat Girders and Coastal Steel submit sealed quotations for a bridge order, each quoting High or Low. If both quote high, the order is shared and the payoff is zero. The same is true if both quote low. If Bharat Girders quotes low and Coastal Steel high, Bharat Girders wins 15 and Coastal Steel loses 15. In the reverse case Coastal Steel wins 13 and Bharat Girders loses 13. Formulate the matrix and give the saddle point.
  players: [Bharat Girders|Bharat, Coastal Steel|Coastal]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [0, -13]
  - [15, 0]

- id: f1-tennis-serve
  family: outcomes
  source: model-written
  text: |
    In tennis, Ishita serves either Wide or to the Body, and her opponent Lavanya anticipates either Wide or Body. Ishita wins the point 45% of the time when she serves wide and Lavanya anticipates wide, and 80% of the time when she serves wide and Lavanya anticipates body. On a body serve, she wins 70% of the time if Lavanya anticipates wide and 50% if Lavanya anticipates body. Calculate the equilibrium mix for both players.
  players: [Ishita, Lavanya]
  strategies:
  - [Wide, Body]
  - [Wide, Body]
  payoffs:
  - [45, 80]
  - [70, 50]

- id: f1-fingers-one-two
  family: rule
  source: model-written
  text: |
    Kabir and Leela each raise one finger or two fingers at the same moment. If the numbers match, Kabir wins Rs. 5 from Leela. If they do not match, Leela wins Rs. 3 from Kabir. (i) Write the pay-off matrix. (ii) Show that there is no saddle point. (iii) Find the value of the game.
  players: [Kabir, Leela]
  strategies:
  - [One finger|1|One, Two fingers|2|Two]
  - [One finger|1|One, Two fingers|2|Two]
  payoffs:
  - [5, -3]
  - [-3, 5]

- id: f1-telecom-loss-words
  family: outcomes
  source: model-written
  text: |
    Two telecom operators, Airwave and Bluetel, are planning for the festive season. Airwave will offer Extra data or Free calls. Bluetel will offer a Handset bundle or an OTT bundle. If Airwave offers extra data and Bluetel the handset bundle, Bluetel suffers a loss of 7. If Airwave offers extra data and Bluetel the OTT bundle, Airwave suffers a loss of 2. If Airwave offers free calls and Bluetel the handset bundle, Bluetel has a gain of 4. If Airwave offers free calls and Bluetel the OTT bundle, Airwave has a gain of 3. One firm's gain is the other's loss. Solve by the algebraic method.
  players: [Airwave, Bluetel]
  strategies:
  - [Extra data, Free calls]
  - [Handset bundle|Handset, OTT bundle|OTT]
  payoffs:
  - [7, -2]
  - [-4, 3]

- id: f1-jewellers-vice-versa
  family: symmetric
  source: model-written
  text: |
    Kanak Jewellers and Ratna House face each other on the same street. Each may advertise or not advertise before Diwali. If Kanak advertises and Ratna does not, Kanak gains 20 customers a day from Ratna, and vice versa. When both advertise or neither does, no customers switch. Prepare the zero-sum payoff table and comment on dominance.
  players: [Kanak Jewellers|Kanak, Ratna House|Ratna]
  strategies:
  - [Advertise, Not advertise|Do not advertise|Does not advertise]
  - [Advertise, Not advertise|Do not advertise|Does not advertise]
  payoffs:
  - [0, 20]
  - [-20, 0]

- id: f1-audit-trader
  family: outcomes
  source: model-written
  text: |
    A trader may Declare or Conceal his turnover, and the tax officer may Audit or Skip the file. Declaring gives the trader a payoff of 0 regardless of what the officer does. If the trader conceals and the officer audits, the trader loses 30. If the trader conceals and the officer skips, the trader gains 18. Assume a zero-sum game and determine the maximin and minimax values.
  players: [Trader, Tax officer|Officer]
  strategies:
  - [Declare, Conceal]
  - [Audit, Skip|Skip the file]
  payoffs:
  - [0, 0]
  - [-30, 18]

- id: f1-biscuits-pairs
  family: outcomes
  source: model-written
  text: |
    Crunchies and Bakewell each select a Small pack or a Family pack for their new biscuit. If both select the small pack, Crunchies earns 12 and Bakewell earns 9. If Crunchies selects the small pack and Bakewell the family pack, Crunchies earns 18 and Bakewell 14. If Crunchies selects the family pack and Bakewell the small pack, Crunchies earns 16 and Bakewell 20. If both select the family pack, they earn 8 and 6 respectively. (Profits in Rs. lakh.) Find all pure strategy Nash equilibria.
  players: [Crunchies, Bakewell]
  strategies:
  - [Small pack|Small, Family pack|Family]
  - [Small pack|Small, Family pack|Family]
  payoffs:
  - - [12, 9]
    - [18, 14]
  - - [16, 20]
    - [8, 6]

- id: f1-convoy-routes
  family: outcomes
  source: model-written
  text: |
    Blue Force must move a convoy by the Coast road or the Desert road. Red Force can set an Ambush or lay Mines. The number of trucks Blue gets through is 60 for the coast road against an ambush, 85 for the coast road against mines, 90 for the desert road against an ambush and 40 for the desert road against mines. Blue wishes to maximise this number and Red to minimise it. Determine optimal strategies.
  players: [Blue Force|Blue, Red Force|Red]
  strategies:
  - [Coast road|Coast, Desert road|Desert]
  - [Ambush, Mines|Lay mines]
  payoffs:
  - [60, 85]
  - [90, 40]

- id: f1-cement-three-codes
  family: outcomes
  source: model-written
  text: |
    UltraBuild and RockFirm can each Raise (R), Hold (H) or Cut (C) prices. Writing UltraBuild's choice first, the results are as follows. (R, R), (H, H) and (C, C): no change. (R, H): UltraBuild loses 3. (R, C): UltraBuild loses 8. (H, R): UltraBuild gains 4. (H, C): RockFirm gains 2. (C, R): RockFirm loses 7. (C, H): UltraBuild gains 1. Formulate the zero-sum game and reduce it by dominance.
  players: [UltraBuild, RockFirm]
  strategies:
  - [Raise|R, Hold|H, Cut|C]
  - [Raise|R, Hold|H, Cut|C]
  payoffs:
  - [0, -3, -8]
  - [4, 0, -2]
  - [7, 1, 0]

- id: f1-cards-colour
  family: rule
  source: model-written
  text: |
    Two friends, Tanvi and Umar, simultaneously show a Red card or a Green card. Two reds: Umar gives Tanvi 8 tokens. Two greens: Umar gives Tanvi 2 tokens. One of each colour: Tanvi gives Umar 5 tokens. Would you rather be Tanvi or Umar? Support your answer with the value of the game.
  players: [Tanvi, Umar]
  strategies:
  - [Red|Red card, Green|Green card]
  - [Red|Red card, Green|Green card]
  payoffs:
  - [8, -5]
  - [-5, 2]

- id: f1-gyms-only
  family: symmetric
  source: model-written
  text: |
    FitZone and IronWorks are the only gyms in a township. Each is deciding whether to open at night or stay closed. If only FitZone opens at night it takes 70 members from IronWorks. If only IronWorks does, it takes 45 members from FitZone. If both open at night, FitZone gains 10 members from IronWorks; if neither does, membership is unchanged. Set up and solve the game.
  players: [FitZone, IronWorks]
  strategies:
  - [Open at night|Open, Stay closed|Closed]
  - [Open at night|Open, Stay closed|Closed]
  payoffs:
  - [10, 70]
  - [-45, 0]

- id: f1-newspapers-column-first
  family: outcomes
  source: model-written
  text: |
    Q5. The Herald can lead with Politics or Sport. The Chronicle can lead with Crime or Business. Suppose the Chronicle leads with Crime: the Herald then gains 200 readers with Politics and loses 500 with Sport. Suppose the Chronicle leads with Business: the Herald then loses 100 readers with Politics and gains 600 with Sport. Readers lost by one paper go to the other. How often should the Herald lead with Sport? (4 marks)
  players: [Herald|The Herald, Chronicle|The Chronicle]
  strategies:
  - [Politics, Sport]
  - [Crime, Business]
  payoffs:
  - [200, -100]
  - [-500, 600]

- id: f1-wallets-match
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two payment apps, PayMint and ZipPay, each tie up with either Restaurants or Fuel stations. PayMint, the challenger, benefits from being different: it gains 6 units when the two choose different partners. When both choose restaurants ZipPay gains 4 units, and when both choose fuel stations ZipPay gains 1 unit. The game is zero-sum. Compute the mixed strategy equilibrium.
  players: [PayMint, ZipPay]
  strategies:
  - [Restaurants, Fuel stations|Fuel]
  - [Restaurants, Fuel stations|Fuel]
  payoffs:
  - [-4, 6]
  - [6, -1]

- id: f1-tractors-followup
  family: outcomes
  source: model-written
  text: |
    Kisan Motors and AgroMax choose between Credit schemes and Service camps. Kisan Motors' payoff is 5 when both use credit schemes, −3 when it uses credit schemes and AgroMax uses service camps, −1 when it uses service camps and AgroMax uses credit schemes, and 2 when both use service camps.
    (a) Write the payoff matrix of this zero-sum game.
    (b) Find the optimal strategies.
    (c) How would your answer change if Kisan Motors' payoff were −2 when both use service camps?
  players: [Kisan Motors|Kisan, AgroMax]
  strategies:
  - [Credit schemes|Credit, Service camps|Service]
  - [Credit schemes|Credit, Service camps|Service]
  payoffs:
  - [5, -3]
  - [-1, 2]
# Model-written stories; expected results are model-labelled.
- id: f1-food-trucks
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Problem Set 6 – due Thursday 5pm
    3. Taco Loco and Wok This Way are two food trucks that serve a campus of 22,000 students. Every morning each owner parks at the library or at the stadium. When both trucks are at the library, Taco Loco clears $420 and Wok This Way clears $380. When they're both at the stadium, the numbers are $260 and $240. If the taco truck has the library to itself it makes $700, while its rival makes $450 over at the stadium. If Wok This Way has the library to itself it makes $650 and Taco Loco makes $480.
    a) Draw the matrix. b) Circle best responses. c) Is there a first mover advantage?
  players: [Taco Loco, Wok This Way]
  strategies:
  - [Library, Stadium]
  - [Library, Stadium]
  payoffs:
  - - [420, 380]
    - [700, 450]
  - - [480, 650]
    - [260, 240]

- id: f1-roommates-dishes
  family: symmetric
  source: model-written
  text: |
    ok so my prof gave this example and I'm lost. two roommates can either clean or slack. if they both clean they each get 6 utils. if nobody cleans they get 2 each bc the place is gross. if one cleans and the other slacks the slacker gets 9 and the one who cleaned gets 1. he said its a prisoners dilemma but theres no prisoners?? can someone draw the box for me
  players: ['*', '*']
  strategies:
  - [Clean, Slack]
  - [Clean, Slack]
  payoffs:
  - - [6, 6]
    - [1, 9]
  - - [9, 1]
    - [2, 2]

- id: f1-art-thieves
  family: symmetric
  source: model-written
  text: |
    Vera and Osric are being held over the theft of a painting insured for $2.3 million. Interviewed apart, each may testify or stay silent. Mutual silence means a conviction for trespass only, and 6 months each. If both testify they serve 48 months each. If exactly one testifies, that person is released and the other serves 90 months.
    Which outcome do you predict? Would it matter if they could talk beforehand for 10 minutes?
  players: [Vera, Osric]
  strategies:
  - [Testify, Stay silent|Silent|Silence]
  - [Testify, Stay silent|Silent|Silence]
  payoffs:
  - - [-48, -48]
    - [0, -90]
  - - [-90, 0]
    - [-6, -6]

- id: f1-oil-pumping
  family: outcomes
  source: model-written
  text: |
    Two countries, Qarah and Velland, produce nearly all the world's supply of a rare
    mineral. Each can extract at a high rate or a low rate. If both choose the low
    rate, Qarah earns $96 billion and Velland earns $60 billion. If both choose the
    high rate, Qarah earns $64 bil-
    lion and Velland $40 billion. If Qarah extracts at the high rate while Velland
    keeps to the low rate, Qarah earns $104 billion and Velland $33 billion. If Vel-
    land chooses high and Qarah low, Qarah earns $72 billion and Velland $66 billion.
    Does either country have a dominant strategy?
  players: [Qarah, Velland]
  strategies:
  - [High|High rate, Low|Low rate]
  - [High|High rate, Low|Low rate]
  payoffs:
  - - [64, 40]
    - [104, 33]
  - - [72, 66]
    - [96, 60]

- id: f1-you-coupons
  family: outcomes
  source: model-written
  text: |
    You manage a pharmacy and your only competitor is across the parking lot. Both of you must decide today whether to mail coupons. Your analyst tells you that if you both mail coupons, you'll earn $30,000 and your competitor will earn $26,000. If neither mails them, you'll earn $48,000 and your competitor $41,000. If you mail coupons and your competitor doesn't, you'll earn $57,000 and your competitor $15,000. If your competitor mails coupons and you don't, you'll earn $19,000 and your competitor $52,000. The interest rate is 5 percent. What's your best move in a one-shot game? Could you do better if the game were infinitely repeated?
  players: [You, Competitor|Your competitor]
  strategies:
  - [Mail coupons|Mail|Coupons, Not mail coupons|Don't mail|Not mail|No coupons|Do not mail coupons]
  - [Mail coupons|Mail|Coupons, Not mail coupons|Don't mail|Not mail|No coupons|Do not mail coupons]
  payoffs:
  - - [30000, 26000]
    - [57000, 15000]
  - - [19000, 52000]
    - [48000, 41000]

- id: f1-anniversary-film
  family: outcomes
  source: model-written
  text: |
    Ngozi likes thrillers; her husband Piet prefers musicals. They're coming from different offices and must each buy a ticket for the thriller or the musical without conferring. Seeing the thriller together is worth 7 to her and 4 to him. Seeing the musical together is worth 3 to her and 8 to him. If she sits through the thriller alone while he's at the musical, they get 2 apiece. In the silly case where she goes to the musical and he goes to the thriller, both get 0. Find three equilibria.
  players: [Ngozi, Piet]
  strategies:
  - [Thriller, Musical]
  - [Thriller, Musical]
  payoffs:
  - - [7, 4]
    - [2, 2]
  - - [0, 0]
    - [3, 8]

- id: f1-mcq-ski
  family: symmetric
  source: model-written
  text: |
    Question 9 of 25
    Two ski resorts can each set lift tickets at $80 or $120. Each resort earns $5 million when both charge $120 and $3 million when both charge $80. A resort that charges $80 while its rival charges $120 earns $7 million, and the rival earns $1 million. The Nash equilibrium is
    Select one:
    a. both charge $120
    b. both charge $80
    c. one charges $80, the other $120
    d. there is none
    Clear my choice
  players: ['*', '*']
  strategies:
  - [$80|80, $120|120]
  - [$80|80, $120|120]
  payoffs:
  - - [3, 3]
    - [7, 1]
  - - [1, 7]
    - [5, 5]

- id: f1-lizards
  family: symmetric
  source: model-written
  text: |
    Male wall lizards contesting a basking rock behave in one of two ways: they bite or they display. Field studies of some 340 encounters suggest the following fitness payoffs. A biter meeting a displayer gets 10, and the displayer gets 0. Two displayers get 4 each. Two biters injure each other and get −6 each. Is biting an evolutionarily stable strategy? If not, find the stable share of biters.
  players: ['*', '*']
  strategies:
  - [Bite|Biter|Biting, Display|Displayer]
  - [Bite|Biter|Biting, Display|Displayer]
  payoffs:
  - - [-6, -6]
    - [10, 0]
  - - [0, 10]
    - [4, 4]

- id: f1-worker-boss
  family: outcomes
  source: model-written
  text: |
    Consider an employee and a supervisor. The employee can work or shirk; simultaneously, the supervisor can inspect or trust. Working gives the employee 4 whether or not there is an inspection. Shirking gives him 7 if the supervisor trusts and −2 if she inspects. As for the supervisor, she gets 5 from inspecting a working employee, 8 from trusting a working employee, −1 from inspecting a shirker and −7 from trusting a shirker. Verify that no pure equilibrium exists.
  players: [Employee, Supervisor]
  strategies:
  - [Work, Shirk]
  - [Inspect, Trust]
  payoffs:
  - - [4, 5]
    - [4, 8]
  - - [-2, -1]
    - [7, -7]

- id: f1-charger-standard
  family: outcomes
  source: model-written
  text: |
    \item[(4)] Two phone makers, \emph{Kestrel} and \emph{Lumo}, choose a charging standard, \textbf{magnetic} or \textbf{wired}. If both choose magnetic, payoffs are $(9, 5)$; if both choose wired, payoffs are $(4, 8)$. If Kestrel chooses magnetic and Lumo wired the payoffs are $(2, 3)$, and if Kestrel chooses wired and Lumo magnetic they are $(1, 1)$. Kestrel's payoff is listed first. Compute the mixed equilibrium $(p,q)$.
  players: [Kestrel, Lumo]
  strategies:
  - [Magnetic, Wired]
  - [Magnetic, Wired]
  payoffs:
  - - [9, 5]
    - [2, 3]
  - - [1, 1]
    - [4, 8]

- id: f1-doping-cyclists
  family: symmetric
  source: model-written
  text: |
    The logic of doping is depressingly simple. Take two cyclists of equal ability, each of whom can dope or ride clean. If both ride clean, each has an even chance at the title, which we'll score as 50. If both dope, the chances are still even but their health suffers, so each gets 30. But a doper racing a clean rider is nearly sure to win: he gets 80, and his honest opponent gets 10. It's no surprise, then, that testing was introduced as early as the 1960s.
  players: ['*', '*']
  strategies:
  - [Dope|Doper, Ride clean|Clean]
  - [Dope|Doper, Ride clean|Clean]
  payoffs:
  - - [30, 30]
    - [80, 10]
  - - [10, 80]
    - [50, 50]

- id: f1-farmers-irrigation
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    2.Two farmers,Abebe and Tesfaye,share a canal.Each can repair the canal or rest.If both repair,Abebe gets 14 bags of teff and Tesfaye gets 12 bags.If Abebe repairs and Tesfaye rests,Abebe gets 6 bags and Tesfaye gets 15.If Tesfaye repairs and Abebe rests,Tesfaye gets 5 bags and Abebe gets 17.If both rest they get 4 bags each.A)show the game in normal form B)find nash equilibrium C)is there free riding?
  players: [Abebe, Tesfaye]
  strategies:
  - [Repair|Repair the canal, Rest]
  - [Repair|Repair the canal, Rest]
  payoffs:
  - - [14, 12]
    - [6, 15]
  - - [17, 5]
    - [4, 4]

- id: f1-central-bank
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Policy mix. The Treasury picks a tight or a loose budget; the Central Bank, acting independently, picks high or low interest rates. Inflation currently stands at 6%. A tight budget with low rates is scored 8 by the Treasury and 7 by the Bank. A tight budget with high rates is scored 2 by the Treasury and 9 by the Bank. A loose budget with low rates gets 10 from the Treasury but only 1 from the Bank. That leaves a loose budget with high rates, which both score 4.
    Explain why the equilibrium is inefficient. (250 words max.)
  players: [Treasury, Central Bank|Bank]
  strategies:
  - [Tight|Tight budget, Loose|Loose budget]
  - [High|High rates|High interest rates, Low|Low rates|Low interest rates]
  payoffs:
  - - [2, 9]
    - [8, 7]
  - - [4, 4]
    - [10, 1]

- id: f1-aircraft-entry
  family: symmetric
  source: model-written
  text: |
    Aerion and Borealis are each deciding whether to develop a 90-seat hydrogen airliner. The market is big enough for one. Should both go ahead, each loses €3 billion. A firm that develops the plane alone makes €11 billion. A firm that stays out makes nothing.
    (a) Find the pure-strategy equilibria.
    (b) Now suppose Borealis's government pays it a subsidy of €4 billion for developing. Redraw the matrix.
  players: [Aerion, Borealis]
  strategies:
  - [Develop|Go ahead|Develop the plane, Stay out|Not develop|Do not develop]
  - [Develop|Go ahead|Develop the plane, Stay out|Not develop|Do not develop]
  payoffs:
  - - [-3, -3]
    - [11, 0]
  - - [0, 11]
    - [0, 0]

- id: f1-bookshops-ocr
  family: outcomes
  source: model-written
  text: |
    11. Two booksel1ers, Quill and Margin, may discount the season's bestseller or sell it at full price. lf both sell at full price, Quill's proﬁt is £900 and Margin's proﬁt is £750. lf both discount, Quill's proﬁt is £500 and Margin's is £420. lf Quill discounts and Margin does not, Quill makes £1,150 and Margin £200. lf Margin discounts and Quill does not, Margin makes £980 and Quill £260.
    348 PART FOUR Market Structure
    Find each ﬁrm's dominant strategy.
  players: [Quill, Margin]
  strategies:
  - [Discount, Full price|Sell at full price|Sell it at full price]
  - [Discount, Full price|Sell at full price|Sell it at full price]
  payoffs:
  - - [500, 420]
    - [1150, 200]
  - - [260, 980]
    - [900, 750]

- id: f1-group-project-three
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two students on a joint project each put in low, medium or high effort. If both choose high, each gets 9. If both choose medium, each gets 6, and if both choose low, each gets 3. When one chooses high and the other medium, the high-effort student gets 4 and the other gets 7. When one chooses high and the other low, the hard worker gets 0 and the low-effort student gets 5. When one chooses medium and the other low, the former gets 2 and the latter 4. How many pure Nash equilibria does this game have?
  players: ['*', '*']
  strategies:
  - [Low|Low effort, Medium|Medium effort, High|High effort]
  - [Low|Low effort, Medium|Medium effort, High|High effort]
  payoffs:
  - - [3, 3]
    - [4, 2]
    - [5, 0]
  - - [2, 4]
    - [6, 6]
    - [7, 4]
  - - [0, 5]
    - [4, 7]
    - [9, 9]

- id: f1-landlord-tenant
  family: outcomes
  source: model-written
  text: |
    Posted by u/quietheron82 · 3h
    Is this a real game theory problem or am I overthinking
    My landlord can fix the boiler or ignore it. I can pay the rent or withhold it. We both decide on the 1st. The way I score it: if he fixes and I pay, I get 5 and he gets 4. If he fixes and I withhold, I get 7, he gets -3. If he ignores it and I pay, I get -4 and he gets 8. If he ignores and I withhold, we both get -1. What's the equilibrium?
    12 comments  Share  Save
  players: [Landlord|My landlord|He, I|Me|You]
  strategies:
  - [Fix|Fix the boiler, Ignore|Ignore it]
  - [Pay|Pay the rent, Withhold|Withhold it]
  payoffs:
  - - [4, 5]
    - [-3, 7]
  - - [8, -4]
    - [-1, -1]

- id: f1-emission-pact
  family: symmetric
  source: model-written
  text: |
    Norland and Sudmark, with populations of 31 and 28 million, can each abate their emissions or pollute. Joint abatement yields a net benefit of 120 to each country. If both carry on polluting, each gets 40. A country that abates on its own bears the whole cost and ends up with 10, while its free-riding neighbour enjoys 150.
    i. Represent this as a simultaneous game.
    ii. What is the smallest fine on polluters that makes abatement dominant?
  players: [Norland, Sudmark]
  strategies:
  - [Abate|Abatement|Abate their emissions, Pollute]
  - [Abate|Abatement|Abate their emissions, Pollute]
  payoffs:
  - - [120, 120]
    - [10, 150]
  - - [150, 10]
    - [40, 40]

- id: f1-cinemas-own-blocks
  family: outcomes
  source: model-written
  text: |
    The Rialto and the Odeum each decide whether to install recliners or keep their old seats. For the Rialto, annual profit is $210k if both install, $340k if it alone installs, $120k if only the Odeum installs, and $250k if neither does. For the Odeum, annual profit is $180k if both install, $290k if it alone installs, $100k if only the Rialto installs, and $230k if neither does. Is this a prisoner's dilemma?
  players: [Rialto|The Rialto, Odeum|The Odeum]
  strategies:
  - [Install|Install recliners|Recliners, Keep|Keep old seats|Keep their old seats|Old seats]
  - [Install|Install recliners|Recliners, Keep|Keep old seats|Keep their old seats|Old seats]
  payoffs:
  - - [210, 180]
    - [340, 100]
  - - [120, 290]
    - [250, 230]

- id: f1-narrow-bridge
  family: symmetric
  source: model-written
  text: |
    Two drivers reach opposite ends of a single-lane bridge at the same moment. Each can go or wait. If both go, they meet in the middle and each loses 15 minutes reversing. If both wait, each loses 2 minutes. If one goes and the other waits, the one who goes loses no time and the one who waits loses 1 minute. The bridge is 80 metres long. Write down the game and say why a traffic light would help.
  players: ['*', '*']
  strategies:
  - [Go, Wait]
  - [Go, Wait]
  payoffs:
  - - [-15, -15]
    - [0, -1]
  - - [-1, 0]
    - [-2, -2]

- id: f1-football-play
  family: outcomes
  source: model-written
  text: |
    On third-and-4 the offense calls a run or a pass, and the defense lines up in a blitz, a zone or a stack. From last season's 212 snaps, a run averages 6 yards against the blitz, 4 against the zone, and loses 1 yard against the stack. A pass loses 3 yards against the blitz, but gains 5 against the zone and 11 against the stack. Every yard for the offense is a yard against the defense. How often should the offense pass?
  players: [Offense, Defense]
  strategies:
  - [Run, Pass]
  - [Blitz, Zone, Stack]
  payoffs:
  - [6, 4, -1]
  - [-3, 5, 11]

- id: f1-esl-noodle
  family: outcomes
  source: model-written
  text: |
    Company Hanil and company Daesung is selling instant noodle. Each company can choose spicy flavor or mild flavor for new product. When both choose spicy, Hanil get 30 and Daesung get 20. When both choose mild, Hanil get 15 and Daesung get 25. When Hanil choose spicy but Daesung choose mild, Hanil get 50, Daesung get 35. When Hanil choose mild but Daesung choose spicy, Hanil get 40, Daesung get 55. (unit: billion won) Please find all of Nash equilibrium and explain reason.
  players: [Hanil|Company Hanil, Daesung|Company Daesung]
  strategies:
  - [Spicy|Spicy flavor, Mild|Mild flavor]
  - [Spicy|Spicy flavor, Mild|Mild flavor]
  payoffs:
  - - [30, 20]
    - [50, 35]
  - - [40, 55]
    - [15, 25]

- id: f1-lawyers-divorce
  family: symmetric
  source: model-written
  text: |
    A divorcing couple, Hal and Imogen, have been married for 14 years. Each can hire a lawyer or go without. With no lawyers involved, each walks away with $200,000. With lawyers on both sides, each walks away with $160,000. If just one side is represented, the spouse with the lawyer gets $270,000 and the other is left with $90,000. Why do lawyers do so well out of this?
  players: [Hal, Imogen]
  strategies:
  - [Hire a lawyer|Hire|Lawyer, Go without|No lawyer|Without]
  - [Hire a lawyer|Hire|Lawyer, Go without|No lawyer|Without]
  payoffs:
  - - [160000, 160000]
    - [270000, 90000]
  - - [90000, 270000]
    - [200000, 200000]

- id: f1-markdown-studios
  family: outcomes
  source: model-written
  text: |
    **Exercise 5** (*10 pts*)

    Two game studios, **Pixelforge** and **Redmoon**, pick a launch month: **March** or **November**.

    * Both in March → Pixelforge 12, Redmoon 9
    * Both in November → Pixelforge 18, Redmoon 11
    * Pixelforge in March, Redmoon in November → Pixelforge 22, Redmoon 30
    * Pixelforge in November, Redmoon in March → Redmoon 17, Pixelforge 35

    Payoffs are in $ millions. Find the equilibria.
  players: [Pixelforge, Redmoon]
  strategies:
  - [March, November]
  - [March, November]
  payoffs:
  - - [12, 9]
    - [22, 30]
  - - [35, 17]
    - [18, 11]

- id: f1-vaccine-neighbours
  family: symmetric
  source: model-written
  text: |
    Each of two neighbours decides whether to get a flu shot. Anyone who gets the shot has a payoff of 6, no matter what the other does. Someone who skips it gets 9 if the neighbour is vaccinated and 1 if the neighbour has skipped it too. Find the symmetric mixed equilibrium. In 2018 about 45% of adults were vaccinated; is that consistent with your answer?
  players: ['*', '*']
  strategies:
  - [Get a flu shot|Get the shot|Shot|Flu shot|Vaccinate|Vaccinated, Skip|Skip it|Not get a flu shot|No shot]
  - [Get a flu shot|Get the shot|Shot|Flu shot|Vaccinate|Vaccinated, Skip|Skip it|Not get a flu shot|No shot]
  payoffs:
  - - [6, 6]
    - [6, 9]
  - - [9, 6]
    - [1, 1]

- id: f1-ferry-bus-frq
  family: outcomes
  source: model-written
  text: |
    2. Greenline and Swiftway are the only two coach operators between two cities. Greenline is deciding whether to add a route or keep its timetable. Swiftway is deciding whether to lower fares or maintain fares. If Greenline adds a route and Swiftway lowers fares, daily profits are $1,400 for Greenline and $2,100 for Swiftway. If Greenline adds a route and Swiftway maintains fares, Greenline earns $2,600 and Swiftway $1,700. If Greenline keeps its timetable, it earns $1,800 when Swiftway lowers fares and $2,200 when Swiftway maintains them; Swiftway earns $2,900 and $2,500 in those two cases, respectively.
    (a) Does Swiftway have a dominant strategy to lower fares, maintain fares, or no dominant strategy?
    (b) Identify Greenline's profit in the Nash equilibrium.
    GO ON TO THE NEXT PAGE.
  players: [Greenline, Swiftway]
  strategies:
  - [Add a route|Add|Add route, Keep its timetable|Keep|Keep timetable]
  - [Lower fares|Lower, Maintain fares|Maintain]
  payoffs:
  - - [1400, 2100]
    - [2600, 1700]
  - - [1800, 2900]
    - [2200, 2500]

- id: f1-lobster-traps
  family: symmetric
  source: model-written
  text: |
    Two lobstermen work the same cove. Each may set 100 traps or 200 traps. With 100 traps apiece, each lands a catch worth $36,000 a season. With 200 apiece the stock is depleted and each lands only $27,000. If one sets 200 and the other 100, the greedy one takes $44,000 and the restrained one $20,000. Use a payoff matrix to explain the tragedy of the commons.
  players: ['*', '*']
  strategies:
  - [100 traps|100, 200 traps|200]
  - [100 traps|100, 200 traps|200]
  payoffs:
  - - [36000, 36000]
    - [20000, 44000]
  - - [44000, 20000]
    - [27000, 27000]

- id: f1-pigs-lever
  family: outcomes
  source: model-written
  text: |
    In a classic experiment a big pig and a small pig share a pen with a lever at one end and a trough at the other. Each animal can press or wait. If both wait, there's no food and each gets 0. If the big pig presses and the small one waits, the big pig nets 3 units and the small pig 5. If the small pig presses while the big one waits, the big pig gets 9 and the small pig ends up 1 unit worse off. If they press together, big gets 6 and small gets 1. Who presses?
  players: [Big pig|Big, Small pig|Small]
  strategies:
  - [Press, Wait]
  - [Press, Wait]
  payoffs:
  - - [6, 1]
    - [3, 5]
  - - [9, -1]
    - [0, 0]

- id: f1-cartel-drift
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Potash producers Kalix and Brinecorp have a gentlemen's agreement dating from 2011. Each can cooperate or defect. So long as both stick to the agreement, profits run at $80m each. If one of them breaks ranks while the other holds the line, the defector's profit jumps to $115m and the loyal firm's sinks to $22m. If the deal collapses altogether, with both defecting, they make $45m each. For what discount factors can grim trigger sustain cooperation?
  players: [Kalix, Brinecorp]
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [80, 80]
    - [22, 115]
  - - [115, 22]
    - [45, 45]

- id: f1-radio-formats
  family: outcomes
  source: model-written
  text: |
    Stations WKLR and WZOO split the morning audience between them (nobody else broadcasts in the valley). WKLR can go with news or country; WZOO can go with talk or rock. News against talk gives WKLR 42 percent of listeners. News against rock gives it 58 percent. If WKLR plays country and WZOO does talk, WZOO gets 35 percent, and if it's country against rock, WZOO gets 55 percent. Write the matrix in terms of WKLR's share.
  players: [WKLR, WZOO]
  strategies:
  - [News, Country]
  - [Talk, Rock]
  payoffs:
  - [42, 58]
  - [65, 45]

- id: f1-chegg-steel
  family: outcomes
  source: model-written
  text: |
    Question: Two steel mills, Mill A and Mill B, must decide whether to expand capacity or not expand. If both expand, each loses $4 million. If neither expands, Mill A earns $10 million and Mill B earns $8 mil
    Two steel mills, Mill A and Mill B, must decide whether to expand capacity or not expand. If both expand, each loses $4 million. If neither expands, Mill A earns $10 million and Mill B earns $8 million. If only Mill A expands, it earns $16 million and Mill B earns $3 million. If only Mill B expands, it earns $14 million and Mill A earns $5 million. Find the Nash equilibria.
    Show transcribed image text
    Expert Answer
  players: [Mill A|A, Mill B|B]
  strategies:
  - [Expand|Expand capacity, Not expand]
  - [Expand|Expand capacity, Not expand]
  payoffs:
  - - [-4, -4]
    - [16, 3]
  - - [5, 14]
    - [10, 8]

- id: f1-attack-ads
  family: symmetric
  source: model-written
  text: |
    Senator Ashgrove and her challenger, Mr. Bellamy, are tied at 46% in the polls with 9 days to go. Each campaign can go negative or stay positive. Two positive campaigns leave each candidate with a payoff of 3. Two negative campaigns leave each with −1. Going negative against a positive opponent pays 5, and the victim gets −4. Explain why voters see so many attack ads.
  players: [Senator Ashgrove|Ashgrove, Mr. Bellamy|Bellamy]
  strategies:
  - [Go negative|Negative, Stay positive|Positive]
  - [Go negative|Negative, Stay positive|Positive]
  payoffs:
  - - [-1, -1]
    - [5, -4]
  - - [-4, 5]
    - [3, 3]

- id: f1-buyer-seller-online
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An online buyer chooses to pay or not pay at the same time as the seller chooses to ship or not ship. If the money is sent and the goods are shipped, the buyer gains 20 and the seller gains 15. If the buyer pays but nothing is shipped, the buyer is out 60 and the seller is up 60. If the seller ships and the buyer doesn't pay, the buyer gains 80 and the seller loses 45. If neither does anything, both get zero. Why might an escrow service charging 2% be worthwhile?
  players: [Buyer|Online buyer, Seller]
  strategies:
  - [Pay, Not pay]
  - [Ship, Not ship]
  payoffs:
  - - [20, 15]
    - [-60, 60]
  - - [80, -45]
    - [0, 0]

- id: f1-slides-arms
  family: symmetric
  source: model-written
  text: |
    Lecture 7: Security dilemmas
    Slide 12
    • Players: East, West
    • Strategies: Arm, Disarm
    • Both disarm – 4 each
    • Both arm – 2 each
    • One arms, other disarms – armed side 5, disarmed side 0
    • Q: what's the NE?
    POLS 210 Fall term
  players: [East, West]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [2, 2]
    - [5, 0]
  - - [0, 5]
    - [4, 4]

- id: f1-siblings-gift
  family: outcomes
  source: model-written
  text: |
    Twins Ada and Bram each buy their father either a tie or a book, without consulting each other. Two ties would be embarrassing: -2 for each twin. Two books is not so bad, 1 each. If Ada brings the book and Bram the tie, she gets 6 and he gets 3; if it's the other way around, he gets 5 and she gets 2. Dad turns 70 on Sunday. What should they do?
  players: [Ada, Bram]
  strategies:
  - [Tie, Book]
  - [Tie, Book]
  payoffs:
  - - [-2, -2]
    - [2, 5]
  - - [6, 3]
    - [1, 1]

- id: f1-spelled-out-smugglers
  family: symmetric
  source: model-written
  text: |
    Two smugglers are taken off a boat and put in separate cells. Each may inform on the other or keep quiet. If both keep quiet, they will be jailed for two years each. If both inform, they will be jailed for nine years each. If one informs and the other keeps quiet, the informer is jailed for one year and his companion for fourteen. Set out the strategic form, using negative numbers for years in jail.
  players: ['*', '*']
  strategies:
  - [Inform|Inform on the other, Keep quiet|Quiet]
  - [Inform|Inform on the other, Keep quiet|Quiet]
  payoffs:
  - - [-9, -9]
    - [-1, -14]
  - - [-14, -1]
    - [-2, -2]

- id: f1-supermarket-3x2
  family: outcomes
  source: model-written
  text: |
    Tutorial 8, Q2. Valumart is choosing among a small, a medium and a large store for its new site. Corner Fresh, the existing grocer, simultaneously decides to renovate or not. If Corner Fresh renovates, Valumart earns 4 with a small store, 3 with a medium store and -2 with a large one, while Corner Fresh earns 9, 6 and 2 respectively. If Corner Fresh does not renovate, Valumart earns 5 with a small store, 8 with a medium store and 7 with a large one, while Corner Fresh earns 10, 4 and 1 respectively. Solve by iterated deletion.
  players: [Valumart, Corner Fresh]
  strategies:
  - [Small|Small store, Medium|Medium store, Large|Large store]
  - [Renovate, Not renovate|Not|Does not renovate|Do not renovate]
  payoffs:
  - - [4, 9]
    - [5, 10]
  - - [3, 6]
    - [8, 4]
  - - [-2, 2]
    - [7, 1]

- id: f1-bystanders
  family: symmetric
  source: model-written
  text: |
    Two passers-by see smoke coming from a shed. Either can call the fire brigade or walk on. Whoever calls gets a payoff of 7, whatever the other does. A person who walks on gets 10 provided the other one calls. If nobody calls, the shed burns down and both get 0. What is the probability that nobody calls in the symmetric equilibrium? What happens as the number of passers-by rises to 20?
  players: ['*', '*']
  strategies:
  - [Call|Call the fire brigade, Walk on|Walk]
  - [Call|Call the fire brigade, Walk on|Walk]
  payoffs:
  - - [7, 7]
    - [7, 10]
  - - [10, 7]
    - [0, 0]

- id: f1-email-ta
  family: outcomes
  source: model-written
  text: |
    Hi Dr. Whitlock,

    Sorry to email so late. For #4 on the practice midterm, it says Nova and Orbit each choose to bundle or unbundle, and that if both bundle Nova gets 11 and Orbit gets 13, if both unbundle Nova gets 15 and Orbit gets 16, if Nova bundles and Orbit unbundles Nova gets 19 and Orbit 7, and if Orbit bundles and Nova unbundles Orbit gets 18 and Nova 6. I got (bundle, bundle) but I lost 2 of the 5 points. Could you tell me why?

    Thanks,
    Jun (section 003)
  players: [Nova, Orbit]
  strategies:
  - [Bundle, Unbundle]
  - [Bundle, Unbundle]
  payoffs:
  - - [11, 13]
    - [19, 7]
  - - [6, 18]
    - [15, 16]

- id: f1-poacher-ranger
  family: outcomes
  source: model-written
  text: |
    A poacher hunts in the marsh or in the forest; a ranger patrols one of the two. If they both pick the marsh, the poacher is caught and gets −8 while the ranger gets 6. If they both pick the forest, where it's easier to slip away, the poacher gets −3 and the ranger 2. A poacher in the marsh with the ranger in the forest gets 5, and the ranger gets −4. A poacher in the forest with the ranger in the marsh gets 3, and the ranger gets −1. The reserve covers 1,200 hectares. Find the equilibrium patrol frequencies.
  players: [Poacher, Ranger]
  strategies:
  - [Marsh, Forest]
  - [Marsh, Forest]
  payoffs:
  - - [-8, 6]
    - [5, -4]
  - - [3, -1]
    - [-3, 2]

- id: f1-coffee-status-quo
  family: outcomes
  source: model-written
  text: |
    Right now Bean There and Daily Grind both close at 6 pm, and they make $2,400 and $2,000 a week respectively. Each is thinking of staying open late. If Bean There alone stays open late, its profit will be $3,100 and Daily Grind's will be $1,500. If Daily Grind alone does so, its profit will be $2,700 and Bean There's will be $1,900. If both stay open late, Bean There will make $2,100 and Daily Grind $1,700. What will they do?
  players: [Bean There, Daily Grind]
  strategies:
  - [Stay open late|Open late|Late|Staying open late, Close at 6 pm|Close at 6|Close|Not stay open late]
  - [Stay open late|Open late|Late|Staying open late, Close at 6 pm|Close at 6|Close|Not stay open late]
  payoffs:
  - - [2100, 1700]
    - [3100, 1500]
  - - [1900, 2700]
    - [2400, 2000]

- id: f1-rowing
  family: symmetric
  source: model-written
  text: |
    Philosophers like the example of two people in a boat. Each can row or drift. When both row, the boat reaches the far bank, an outcome worth 5 to each of them. When one rows alone, the boat merely goes round in circles; the rower, tired for nothing, gets −2, and his idle companion gets 0. When neither rows, each gets 0. Notice that, unlike in the game of Section 2.3, nobody is tempted to drift if he expects the other to row.
  players: ['*', '*']
  strategies:
  - [Row, Drift]
  - [Row, Drift]
  payoffs:
  - - [5, 5]
    - [-2, 0]
  - - [0, -2]
    - [0, 0]

- id: f1-html-airports
  family: outcomes
  source: model-written
  text: |
    <p>Eastport and Westhaven airports each set landing fees <b>high</b> or <b>low</b>.&nbsp;If both set high fees, Eastport earns &pound;26m and Westhaven earns &pound;21m.</p><p>If both set low fees, Eastport earns &pound;14m and Westhaven &pound;12m.&nbsp;If Eastport sets low fees and Westhaven high, Eastport earns &pound;33m and Westhaven &pound;6m. If Westhaven sets low fees and Eastport high, Eastport earns &pound;9m and Westhaven &pound;28m.</p><p>Identify the dominant strategies.</p>
  players: [Eastport, Westhaven]
  strategies:
  - [High|High fees, Low|Low fees]
  - [High|High fees, Low|Low fees]
  payoffs:
  - - [26, 21]
    - [9, 28]
  - - [33, 6]
    - [14, 12]

- id: f1-training-poach
  family: symmetric
  source: model-written
  text: |
    Two accounting firms each decide whether to train graduates or poach them. The training programme lasts 3 years. If both firms train, profits are 2.4 million each. If both poach, there is nobody to hire and profits are 0.9 million each. A firm that poaches from a rival that trains makes 3.1 million, compared with 1.2 million for the firm that does the training. Is this a prisoners' dilemma or a game of chicken? Justify your answer.
  players: ['*', '*']
  strategies:
  - [Train|Train graduates, Poach|Poach them]
  - [Train|Train graduates, Poach|Poach them]
  payoffs:
  - - [2.4, 2.4]
    - [1.2, 3.1]
  - - [3.1, 1.2]
    - [0.9, 0.9]

- id: f1-goalie-forum
  family: outcomes
  source: model-written
  text: |
    Not homework, just arguing with my brother. In a hockey shootout the shooter can shoot or deke, and the goalie can stay back or challenge. Say a shot scores 40% of the time if the goalie stays back but only 20% if he challenges. A deke scores 25% against a goalie who stays back and 55% against one who challenges. My brother says you should always deke since 55 is the biggest. I say mix. Who's right?
  players: [Shooter, Goalie]
  strategies:
  - [Shoot|Shot, Deke]
  - [Stay back, Challenge]
  payoffs:
  - [40, 20]
  - [25, 55]

- id: f1-regulator-bank
  family: outcomes
  source: model-written
  text: |
    A bank chooses a safe or a risky portfolio. Without observing the choice, the regulator commits to a strict or a lenient regime. The regulator's payoff is 6 under (safe, strict), 9 under (safe, lenient), 3 under (risky, strict) and −10 under (risky, lenient). The bank's payoffs in the same four cases are 4, 5, −2 and 12. Show that the only equilibrium is mixed.
  players: [Bank, Regulator]
  strategies:
  - [Safe|Safe portfolio, Risky|Risky portfolio]
  - [Strict|Strict regime, Lenient|Lenient regime]
  payoffs:
  - - [4, 6]
    - [5, 9]
  - - [-2, 3]
    - [12, -10]

- id: f1-split-steal
  family: symmetric
  source: model-written
  text: |
    On a TV game show the two finalists, Marisol and Kenji, each secretly pick a ball marked SHARE or GRAB. If both pick SHARE they go home with £25,000 each. If one picks GRAB and the other SHARE, the grabber gets £50,000 and the sharer gets nothing. If both GRAB, neither gets a penny. Across 280 episodes, 53% of contestants shared. Is GRAB strictly or only weakly dominant?
  players: [Marisol, Kenji]
  strategies:
  - [Share, Grab]
  - [Share, Grab]
  payoffs:
  - - [25000, 25000]
    - [0, 50000]
  - - [50000, 0]
    - [0, 0]

- id: f1-breweries-breakeven
  family: outcomes
  source: model-written
  text: |
    Hopwell Brewing and Stag's Head are deciding whether to sponsor the county festival. If they both sponsor, Hopwell just breaks even and Stag's Head loses $5,000. If Hopwell is the sole sponsor it earns $40,000, against $8,000 for Stag's Head. If Stag's Head is the sole sponsor it earns $32,000, against $12,000 for Hopwell. With no sponsor at all, each brewery earns $18,000. True or false: (1) Hopwell has a dominant strategy. (2) There are 2 pure equilibria.
  players: [Hopwell Brewing|Hopwell, Stag's Head]
  strategies:
  - [Sponsor|Sponsor the county festival, Not sponsor|Do not sponsor|No sponsor]
  - [Sponsor|Sponsor the county festival, Not sponsor|Do not sponsor|No sponsor]
  payoffs:
  - - [0, -5000]
    - [40000, 8000]
  - - [12000, 32000]
    - [18000, 18000]

- id: f1-tax-holiday
  family: symmetric
  source: model-written
  text: |
    ECO 304 ASSIGNMENT TWO
    TWO STATES ARE COMPETING FOR FACTORIES. EACH STATE CAN OFFER A TAX HOLIDAY OR CHARGE NORMAL TAX. IF BOTH CHARGE NORMAL TAX EACH COLLECTS 70 BILLION. IF BOTH OFFER A TAX HOLIDAY EACH COLLECTS 35 BILLION. IF ONE OFFERS A TAX HOLIDAY AND THE OTHER CHARGES NORMAL TAX, THE FIRST COLLECTS 85 BILLION AND THE SECOND 20 BILLION. REQUIRED: PAYOFF MATRIX (10 MKS)
  players: ['*', '*']
  strategies:
  - [Tax holiday|Offer a tax holiday, Normal tax|Charge normal tax]
  - [Tax holiday|Offer a tax holiday, Normal tax|Charge normal tax]
  payoffs:
  - - [35, 35]
    - [85, 20]
  - - [20, 85]
    - [70, 70]

- id: f1-author-editor
  family: outcomes
  source: model-written
  text: |
    Wren, an author, can submit a polished draft or a rough one. Her editor, Tobias, blocks out time in advance for a close read or a skim. He likes a polished draft he can skim best of all (9 for him, 5 for her). A polished draft read closely gives her 6 and him 5. If she sends something rough and he reads it closely, she gets 8 and he gets 2. A rough draft that is merely skimmed goes to press full of errors, and they each get −3. Find the pure-strategy equilibria.
  players: [Wren, Tobias]
  strategies:
  - [Polished|Polished draft, Rough|Rough draft]
  - [Close read|Close|Read closely, Skim]
  payoffs:
  - - [6, 5]
    - [5, 9]
  - - [8, 2]
    - [-3, -3]
# Model-written stories; expected results are model-labelled.
- id: f1-sum-parity-three
  family: rule
  source: model-written
  text: |
    Odell and Eve each write 1, 2 or 3 on a slip of paper. If the sum is odd, Eve pays Odell the sum in dollars; if it is even, Odell pays Eve the sum. Construct Odell's payoff matrix.
  players: [Odell, Eve]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-2, 3, -4]
  - [3, -4, 5]
  - [-4, 5, -6]

- id: f1-higher-difference
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ruta picks one of the numbers 2, 5, 8 and Stefan picks one of 3, 5, 7. Whoever has picked the larger number receives the difference between the two numbers from the other, in euros. Equal numbers mean no payment. Does the game have a saddle point?
  players: [Ruta, Stefan]
  strategies:
  - ['2', '5', '8']
  - ['3', '5', '7']
  payoffs:
  - [-1, -3, -5]
  - [2, 0, -2]
  - [5, 3, 1]

- id: f1-fire-water-wood
  family: rule
  source: model-written
  text: |
    In a children's game, Mina and Jojo shout "fire", "water" or "wood" at the same time. Water beats fire, fire beats wood, and wood beats water. The loser gives the winner 2 stickers. If they shout the same word it's a tie. Write out the matrix.
  players: [Mina, Jojo]
  strategies:
  - [Fire, Water, Wood]
  - [Fire, Water, Wood]
  payoffs:
  - [0, -2, 2]
  - [2, 0, -2]
  - [-2, 2, 0]

- id: f1-threshold-six
  family: rule
  source: model-written
  text: |
    Player 1 and Player 2 simultaneously name an integer from 1 to 4. If the total is at least 6, Player 1 wins $3 from Player 2. Otherwise Player 2 wins $2 from Player 1. Find all weakly dominated strategies.
  players: [Player 1, Player 2]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-2, -2, -2, -2]
  - [-2, -2, -2, 3]
  - [-2, -2, 3, 3]
  - [-2, 3, 3, 3]

- id: f1-demand-pie
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two heirs, Clem and Dora, each claim 2, 4 or 6 of their aunt's 8 paintings. If the claims add up to no more than 8, each receives what he or she claimed. If they add up to more, the paintings go to a museum and both get nothing. List the Nash equilibria.
  players: [Clem, Dora]
  strategies:
  - ['2', '4', '6']
  - ['2', '4', '6']
  payoffs:
  - - [2, 2]
    - [2, 4]
    - [2, 6]
  - - [4, 2]
    - [4, 4]
    - [0, 0]
  - - [6, 2]
    - [0, 0]
    - [0, 0]

- id: f1-bertrand-sixty
  family: rule
  source: model-written
  text: |
    Two kiosks, North and South, sell the same umbrella at a price of $4, $5 or $6. There are 60 customers, each of whom buys one umbrella from the cheaper kiosk; if the prices are equal, the customers divide equally. Costs are zero. Write down the matrix of revenues.
  players: [North, South]
  strategies:
  - [4|$4, 5|$5, 6|$6]
  - [4|$4, 5|$5, 6|$6]
  payoffs:
  - - [120, 120]
    - [240, 0]
    - [240, 0]
  - - [0, 240]
    - [150, 150]
    - [300, 0]
  - - [0, 240]
    - [0, 300]
    - [180, 180]

- id: f1-cournot-small
  family: rule
  source: model-written
  text: |
    Firm 1 and Firm 2 each produce 2, 3 or 4 tonnes. The market price is P = 12 − Q, where Q is their combined output, and production costs 2 per tonne. Each firm's payoff is its profit. Build the 3×3 table and find the Cournot equilibrium.
  players: [Firm 1, Firm 2]
  strategies:
  - [2|2 tonnes, 3|3 tonnes, 4|4 tonnes]
  - [2|2 tonnes, 3|3 tonnes, 4|4 tonnes]
  payoffs:
  - - [12, 12]
    - [10, 15]
    - [8, 16]
  - - [15, 10]
    - [12, 12]
    - [9, 12]
  - - [16, 8]
    - [12, 9]
    - [8, 8]

- id: f1-product-sign
  family: rule
  source: model-written
  text: |
    Xavier chooses −2, 1 or 3. Yolanda, not knowing his choice, chooses −1 or 2. Yolanda then pays Xavier the product of the two numbers (a negative amount means that he pays her). Solve the game.
  players: [Xavier, Yolanda]
  strategies:
  - ['-2', '1', '3']
  - ['-1', '2']
  payoffs:
  - [2, -4]
  - [-1, 2]
  - [-3, 6]

- id: f1-guess-box
  family: rule
  source: model-written
  text: |
    Hugo hides a marble in box 1, box 2 or box 3, and Gwen guesses a box. If she guesses right, Hugo pays her as many pounds as the number on the box. If she guesses wrong, she pays him £1. How should Hugo hide?
  players: [Hugo, Gwen]
  strategies:
  - [1|Box 1, 2|Box 2, 3|Box 3]
  - [1|Box 1, 2|Box 2, 3|Box 3]
  payoffs:
  - [-1, 1, 1]
  - [1, -2, 1]
  - [1, 1, -3]

- id: f1-min-effort
  family: rule
  source: model-written
  text: |
    Two programmers, Anil and Bo, each choose an effort level of 1, 2 or 3. Each earns 5 times the lower of the two efforts, minus 2 times his own effort. Show that every symmetric profile is an equilibrium.
  players: [Anil, Bo]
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

- id: f1-all-pay
  family: rule
  known_gap: true
  source: model-written
  text: |
    A $5 bill is auctioned to Pia and Quentin, who submit sealed bids of $0, $1, $2 or $3. The higher bidder gets the bill, but both must pay their bids. If the bids are tied, nobody gets the bill (they still pay). Write the net payoffs in normal form.
  players: [Pia, Quentin]
  strategies:
  - [0|$0, 1|$1, 2|$2, 3|$3]
  - [0|$0, 1|$1, 2|$2, 3|$3]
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

- id: f1-public-pot
  family: rule
  known_gap: true
  source: model-written
  text: |
    Lars and Mabel can each put 0, 10 or 20 tokens into a common fund out of an endowment of 20. The fund is multiplied by 1.5 and divided equally between them. A player's payoff is the tokens kept plus his or her share of the fund. What does theory predict?
  players: [Lars, Mabel]
  strategies:
  - ['0', '10', '20']
  - ['0', '10', '20']
  payoffs:
  - - [20, 20]
    - [27.5, 17.5]
    - [35, 15]
  - - [17.5, 27.5]
    - [25, 25]
    - [32.5, 22.5]
  - - [15, 35]
    - [22.5, 32.5]
    - [30, 30]

- id: f1-meet-station
  family: rule
  source: model-written
  text: |
    Two tourists, Ines and Karl, have lost each other and each goes to the cathedral, the station or the harbour. If they choose the same place they each get 4; if not, each gets −1. How many pure equilibria are there?
  players: [Ines, Karl]
  strategies:
  - [Cathedral, Station, Harbour]
  - [Cathedral, Station, Harbour]
  payoffs:
  - - [4, 4]
    - [-1, -1]
    - [-1, -1]
  - - [-1, -1]
    - [4, 4]
    - [-1, -1]
  - - [-1, -1]
    - [-1, -1]
    - [4, 4]

- id: f1-within-one
  family: rule
  source: model-written
  text: |
    The evader picks a cell numbered 1 to 5 and the bomber simultaneously aims at a cell numbered 1 to 5. If the two numbers differ by at most 1, the bomber wins. Otherwise the evader wins. Write the zero-sum matrix and remove dominated strategies.
  players: [Evader, Bomber]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [-1, -1, 1, 1, 1]
  - [-1, -1, -1, 1, 1]
  - [1, -1, -1, -1, 1]
  - [1, 1, -1, -1, -1]
  - [1, 1, 1, -1, -1]

- id: f1-travellers
  family: rule
  source: model-written
  text: |
    An airline has lost two identical vases belonging to Noor and Otto. Each must claim 3, 4, 5 or 6 hundred dollars. If the claims agree, both are paid that amount. If they differ, both are paid the lower claim, and in addition the lower claimant gets a bonus of 2 hundred while the higher claimant is docked 2 hundred. Give the payoff table in hundreds of dollars.
  players: [Noor, Otto]
  strategies:
  - [3|300, 4|400, 5|500, 6|600]
  - [3|300, 4|400, 5|500, 6|600]
  payoffs:
  - - [3, 3]
    - [5, 1]
    - [5, 1]
    - [5, 1]
  - - [1, 5]
    - [4, 4]
    - [6, 2]
    - [6, 2]
  - - [1, 5]
    - [2, 6]
    - [5, 5]
    - [7, 3]
  - - [1, 5]
    - [2, 6]
    - [3, 7]
    - [6, 6]

- id: f1-ad-cost-share
  family: rule
  known_gap: true
  source: model-written
  text: |
    Sudsy and Gleam share a detergent market worth 100 in gross profit. Each may advertise, at a cost of 15, or not advertise. If they do the same thing, they split the market equally. If only one advertises, it gets 80% of the market and the other gets 20%. Find the net payoffs and the equilibrium.
  players: [Sudsy, Gleam]
  strategies:
  - [Advertise, Not advertise]
  - [Advertise, Not advertise]
  payoffs:
  - - [35, 35]
    - [65, 20]
  - - [20, 65]
    - [50, 50]

- id: f1-coins-take
  family: rule
  source: model-written
  text: |
    A has a 1p, a 5p and a 10p coin; B has a 2p, a 5p and a 20p coin. Each selects one coin unseen by the other. If the sum of the two is odd, A wins B's coin. If the sum is even, B wins A's coin. Obtain the payoff matrix in pence.
  players: [A, B]
  strategies:
  - [1|1p, 5|5p, 10|10p]
  - [2|2p, 5|5p, 20|20p]
  payoffs:
  - [2, -1, 20]
  - [2, -5, 20]
  - [-10, 5, -10]

- id: f1-lower-wins-own
  family: rule
  known_gap: true
  source: model-written
  text: |
    Tess and Ugo each call out 1, 2, 3 or 4. The player who calls the lower number wins that many points from the other. Nothing happens on a tie. Is calling 1 a safe strategy?
  players: [Tess, Ugo]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 1, 1, 1]
  - [-1, 0, 2, 2]
  - [-1, -2, 0, 3]
  - [-1, -2, -3, 0]

- id: f1-formula-xy
  family: rule
  source: model-written
  text: |
    Let player I choose x ∈ {0, 1, 2} and player II choose y ∈ {1, 2, 3}. The payoff to player I in this zero-sum game is 2x − xy + y. Tabulate the game and find its upper and lower values.
  players: [Player I|I, Player II|II]
  strategies:
  - ['0', '1', '2']
  - ['1', '2', '3']
  payoffs:
  - [1, 2, 3]
  - [2, 2, 2]
  - [3, 2, 1]

- id: f1-lobbying-share
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two lobbies, Farmers and Grocers, spend 1, 2 or 3 million on a campaign over a quota worth 12 million. Each obtains a share of the quota equal to its share of total spending, and its payoff is the value of that share less its own spending. Construct the matrix.
  players: [Farmers, Grocers]
  strategies:
  - [1|1 million, 2|2 million, 3|3 million]
  - [1|1 million, 2|2 million, 3|3 million]
  payoffs:
  - - [5, 5]
    - [3, 6]
    - [2, 6]
  - - [6, 3]
    - [4, 4]
    - [2.8, 4.2]
  - - [6, 2]
    - [4.2, 2.8]
    - [3, 3]

- id: f1-cavalry
  family: rule
  source: model-written
  text: |
    In a board game the two generals, Red and Black, secretly field archers, cavalry or pikemen. Cavalry defeat archers and win 3 points; archers defeat pikemen and win 2 points; pikemen defeat cavalry and win 4 points. The points are taken from the loser. Identical units draw. What mix should Red use?
  players: [Red, Black]
  strategies:
  - [Archers, Cavalry, Pikemen]
  - [Archers, Cavalry, Pikemen]
  payoffs:
  - [0, -3, 2]
  - [3, 0, -4]
  - [-2, 4, 0]

- id: f1-first-price
  family: rule
  known_gap: true
  source: model-written
  text: |
    Amara values a lamp at 6 and Boris values it at 4. Each submits a sealed bid of 1, 2 or 3. The high bidder gets the lamp and pays her or his own bid; ties go to Amara. The loser's payoff is 0. Write the strategic form.
  players: [Amara, Boris]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [5, 0]
    - [0, 2]
    - [0, 1]
  - - [4, 0]
    - [4, 0]
    - [0, 1]
  - - [3, 0]
    - [3, 0]
    - [3, 0]

- id: f1-multiple-of-three
  family: rule
  source: model-written
  text: |
    need help w/ this: Jay picks 1, 2, 3 or 4 and Kim picks 2, 3 or 4. if the sum is divisible by 3 Jay gets 5 dollars from Kim, otherwise he pays her 2. whats the matrix
  players: [Jay, Kim]
  strategies:
  - ['1', '2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - [5, -2, -2]
  - [-2, -2, 5]
  - [-2, 5, -2]
  - [5, -2, -2]

- id: f1-price-quantity-stated
  family: rule
  source: model-written
  text: |
    Two car washes, Bubbles and Shine, charge either $8 or $12. If both charge $12, each washes 50 cars a day. If both charge $8, each washes 70. If their prices differ, the cheaper one washes 110 cars and the dearer one 20. There are no costs, so payoff is daily revenue. Find the equilibrium.
  players: [Bubbles, Shine]
  strategies:
  - [$8|8, $12|12]
  - [$8|8, $12|12]
  payoffs:
  - - [560, 560]
    - [880, 240]
  - - [240, 880]
    - [600, 600]

- id: f1-product-parity
  family: rule
  source: model-written
  text: |
    Each of two players, Row and Column, shows 1, 2 or 3 fingers. When the product of the numbers shown is odd, Row collects 6 chips from Column; when the product is even, Column collects 2 chips from Row. Explain why Column cannot lose.
  players: [Row, Column]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [6, -2, 6]
  - [-2, -2, -2]
  - [6, -2, 6]

- id: f1-beach-vendors
  family: rule
  known_gap: true
  source: model-written
  text: |
    Five equally spaced spots on a beach are numbered 1 to 5, and there are 10 sunbathers at each. Two ice-cream sellers, Gio and Hana, each set up at one of the spots (they may share one). Every sunbather buys one cone from the nearer seller, and those at equal distance from both split evenly. Each seller's payoff is the number of cones sold. Give both players' payoffs for each pair of spots.
  players: [Gio, Hana]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - - [25, 25]
    - [10, 40]
    - [15, 35]
    - [20, 30]
    - [25, 25]
  - - [40, 10]
    - [25, 25]
    - [20, 30]
    - [25, 25]
    - [30, 20]
  - - [35, 15]
    - [30, 20]
    - [25, 25]
    - [30, 20]
    - [35, 15]
  - - [30, 20]
    - [25, 25]
    - [20, 30]
    - [25, 25]
    - [40, 10]
  - - [25, 25]
    - [20, 30]
    - [15, 35]
    - [10, 40]
    - [25, 25]

- id: f1-exactly-one-more
  family: rule
  source: model-written
  text: |
    Wes and Zadie each choose a whole number between 1 and 4 inclusive. The higher number wins $1 from the other player, unless it is higher by exactly one, in which case it loses $2. Equal numbers are a stand-off. Write the matrix for Wes.
  players: [Wes, Zadie]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 2, -1, -1]
  - [-2, 0, 2, -1]
  - [1, -2, 0, 2]
  - [1, 1, -2, 0]

- id: f1-match-sum-else-flat
  family: rule
  known_gap: true
  source: model-written
  text: |
    Carmen and Dev each lay down a 2, a 3 or a 6. If the cards match, Dev pays Carmen the total of the two cards. If they don't, Carmen pays Dev 3. Is the game in Carmen's favour?
  players: [Carmen, Dev]
  strategies:
  - ['2', '3', '6']
  - ['2', '3', '6']
  payoffs:
  - [4, -3, -3]
  - [-3, 6, -3]
  - [-3, -3, 12]

- id: f1-snowdrift-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    A fallen tree blocks the lane shared by Fenwick and Gale. Each can saw or stay indoors. Having the lane cleared is worth 10 to each, and it is cleared if at least one of them saws. The work costs 6 in total, shared equally if both saw and borne alone otherwise. If the lane stays blocked both get 0. Write the payoff matrix.
  players: [Fenwick, Gale]
  strategies:
  - [Saw, Stay indoors|Indoors]
  - [Saw, Stay indoors|Indoors]
  payoffs:
  - - [7, 7]
    - [4, 10]
  - - [10, 4]
    - [0, 0]

- id: f1-larger-number-paid
  family: rule
  source: model-written
  text: |
    Maxine selects a number from {1, 4, 6} and Milo selects one from {2, 3, 5}. If the sum exceeds 7, Milo pays Maxine the larger of the two numbers. If the sum is less than 7, Maxine pays Milo the smaller of the two. If it is exactly 7, no money changes hands. Find the value of the game.
  players: [Maxine, Milo]
  strategies:
  - ['1', '4', '6']
  - ['2', '3', '5']
  payoffs:
  - [-1, -1, -1]
  - [-2, 0, 5]
  - [6, 6, 6]
# Model-written stories; expected results are model-labelled.
- id: f1-pharmacy-entry
  family: sequential
  source: model-written
  text: |
    MediMart is considering opening in a town served only by Holt's Pharmacy. If MediMart stays out, it earns 0 and Holt's earns 12. If it enters, Holt's can cut prices or keep prices. Cutting prices leaves MediMart with −3 and Holt's with 4; keeping prices gives MediMart 5 and Holt's 7. Draw the tree and solve it by backward induction.
  players: [MediMart, Holt's Pharmacy|Holt's|Holt]
  tree:
    player: MediMart
    moves:
      Stay out|Out: [0, 12]
      Enter|Open:
        player: Holt's Pharmacy
        moves:
          Cut prices|Cut: [-3, 4]
          Keep prices|Keep: [5, 7]

- id: f1-abstract-lr
  family: sequential
  source: model-written
  text: |
    Player 1 moves first, choosing Top or Bottom. Player 2 observes the move and chooses Left or Right. The payoffs are (4, 1) after Top and Left, (0, 3) after Top and Right, (2, 6) after Bottom and Left, and (5, 2) after Bottom and Right. How many pure strategies does Player 2 have? Find the SPE.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Top:
        player: Player 2
        moves:
          Left: [4, 1]
          Right: [0, 3]
      Bottom:
        player: Player 2
        moves:
          Left: [2, 6]
          Right: [5, 2]

- id: f1-centipede-short
  family: sequential
  source: model-written
  text: |
    Alma and Bert take turns. Alma begins and can take or pass. If she takes, she gets 3 and Bert gets 1. If she passes, Bert can take, which gives him 6 and her 2, or pass. If he passes, Alma has a last move: take, for 12 to her and 4 to him, or pass, for 9 each. What happens if both are rational?
  players: [Alma, Bert]
  tree:
    player: Alma
    moves:
      Take: [3, 1]
      Pass:
        player: Bert
        moves:
          Take: [2, 6]
          Pass:
            player: Alma
            moves:
              Take: [12, 4]
              Pass: [9, 9]

- id: f1-lawsuit
  family: sequential
  source: model-written
  text: |
    A plaintiff decides whether to sue or drop the matter. Dropping it gives both her and the defendant zero. If she sues, the defendant can settle or contest. A settlement gives the plaintiff $40,000 and costs the defendant $45,000. If he contests, she must either go to trial, where she loses $10,000 and he loses $30,000, or withdraw, in which case she loses $5,000 and he loses $2,000. Is the threat of trial credible?
  players: [Plaintiff, Defendant]
  tree:
    player: Plaintiff
    moves:
      Sue:
        player: Defendant
        moves:
          Settle|Settlement: [40000, -45000]
          Contest:
            player: Plaintiff
            moves:
              Go to trial|Trial: [-10000, -30000]
              Withdraw: [-5000, -2000]
      Drop|Drop the matter: [0, 0]

- id: f1-ultimatum-mini
  family: sequential
  source: model-written
  text: |
    Paloma has 10 chocolates and offers Rafi either a fair split or a greedy split. Rafi hears the offer and accepts or rejects it. An accepted fair split gives them five each. An accepted greedy split gives Paloma eight and Rafi two. If Rafi rejects either offer, the teacher confiscates the lot and both get nothing. Find the subgame perfect equilibrium.
  players: [Paloma, Rafi]
  tree:
    player: Paloma
    moves:
      Fair split|Fair:
        player: Rafi
        moves:
          Accept: [5, 5]
          Reject: [0, 0]
      Greedy split|Greedy:
        player: Rafi
        moves:
          Accept: [8, 2]
          Reject: [0, 0]

- id: f1-capacity-leader
  family: sequential
  source: model-written
  text: |
    Q6 [15 marks]. Titan Glass, the industry leader, builds a small or a large furnace. Having seen which, Clearpane builds a small or a large furnace of its own. If both are small, Titan earns 20 and Clearpane 18. If Titan's is small and Clearpane's large, Titan earns 13 and Clearpane 22. If Titan's is large and Clearpane's small, Titan earns 25 and Clearpane 11. If both are large, each earns 6. Is there a first-mover advantage?
  players: [Titan Glass|Titan, Clearpane]
  tree:
    player: Titan Glass
    moves:
      Small|Small furnace:
        player: Clearpane
        moves:
          Small|Small furnace: [20, 18]
          Large|Large furnace: [13, 22]
      Large|Large furnace:
        player: Clearpane
        moves:
          Small|Small furnace: [25, 11]
          Large|Large furnace: [6, 6]

- id: f1-veto
  family: sequential
  source: model-written
  text: |
    Parliament may pass a bill or shelve it. Shelving gives Parliament 2 and the President 5. A bill that is passed goes to the President, who signs it (Parliament 8, President 3) or vetoes it. After a veto Parliament can override, giving itself 6 and the President 0, or give up, giving itself 1 and the President 7. Predict the outcome.
  players: [Parliament, President]
  tree:
    player: Parliament
    moves:
      Pass|Pass a bill:
        player: President
        moves:
          Sign: [8, 3]
          Veto:
            player: Parliament
            moves:
              Override: [6, 0]
              Give up: [1, 7]
      Shelve: [2, 5]

- id: f1-holdup
  family: sequential
  source: model-written
  text: |
    A parts supplier must first decide whether to invest in a custom die. Without the investment, supplier and carmaker each earn 1. Once the die has been paid for, the carmaker may honour the agreed price or renegotiate. Honouring gives each of them 4. Renegotiating gives the carmaker 9 and leaves the supplier with a loss of 2. Explain the hold-up problem.
  players: [Supplier|Parts supplier, Carmaker]
  tree:
    player: Supplier
    moves:
      Invest:
        player: Carmaker
        moves:
          Honour|Honour the agreed price: [4, 4]
          Renegotiate: [-2, 9]
      Not invest|Do not invest|No investment: [1, 1]

- id: f1-curfew
  family: sequential
  source: model-written
  text: |
    my TA went too fast on this one. teenager goes first: come home on time or stay out late. on time = teen gets 2, parent gets 6. if the teen stays out late the parent can ground or forgive. ground: teen -3, parent 1. forgive: teen 5, parent 3. why is "always ground" not subgame perfect??
  players: [Teenager|Teen, Parent]
  tree:
    player: Teenager
    moves:
      Come home on time|On time: [2, 6]
      Stay out late|Late:
        player: Parent
        moves:
          Ground: [-3, 1]
          Forgive: [5, 3]

- id: f1-three-offers
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A publisher offers a novelist a low, a medium or a high advance, and she then signs or declines. If she declines, whatever the offer, the publisher gets 0 and she self-publishes for 25. If she signs, the publisher gets 70 and she gets 20 with the low advance; the publisher gets 55 and she gets 35 with the medium advance; and the publisher gets 30 and she gets 60 with the high one. Which offer is made?
  players: [Publisher, Novelist]
  tree:
    player: Publisher
    moves:
      Low|Low advance:
        player: Novelist
        moves:
          Sign: [70, 20]
          Decline: [0, 25]
      Medium|Medium advance:
        player: Novelist
        moves:
          Sign: [55, 35]
          Decline: [0, 25]
      High|High advance:
        player: Novelist
        moves:
          Sign: [30, 60]
          Decline: [0, 25]

- id: f1-unseen-outside
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Player 1 chooses Out, Up or Down. Out ends the game with payoffs (3, 3). Otherwise Player 2 moves, knowing that Player 1 did not choose Out but not whether he chose Up or Down. She picks Left or Right. Up followed by Left pays (5, 2), Up followed by Right pays (0, 0), Down followed by Left pays (1, 1), and Down followed by Right pays (2, 5). Draw the extensive form, marking the information set.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Out: [3, 3]
      Up:
        player: Player 2
        infoset: h
        moves:
          Left: [5, 2]
          Right: [0, 0]
      Down:
        player: Player 2
        infoset: h
        moves:
          Left: [1, 1]
          Right: [2, 5]

- id: f1-drilling-chance
  family: sequential
  source: model-written
  text: |
    Wildcat Oil can drill or sell its lease. Selling gives Wildcat 4 and the pipeline company 2. If it drills, the well is dry with probability 0.6, giving Wildcat −5 and the pipeline company 0, and productive with probability 0.4. When the well is productive, the pipeline company sets a high tariff or a low tariff. The high tariff gives Wildcat 12 and the pipeline company 14; the low tariff gives Wildcat 20 and the pipeline company 8. Should Wildcat drill?
  players: [Wildcat Oil|Wildcat, Pipeline company|Pipeline]
  tree:
    player: Wildcat Oil
    moves:
      Drill:
        player: chance
        probabilities: [0.6, 0.4]
        moves:
          Dry: [-5, 0]
          Productive:
            player: Pipeline company
            moves:
              High tariff|High: [12, 14]
              Low tariff|Low: [20, 8]
      Sell|Sell its lease: [4, 2]

- id: f1-burn-bridge
  family: sequential
  known_gap: true
  source: model-written
  text: |
    An army on an island first chooses to burn the bridge behind it or keep the bridge. The enemy sees this and decides to attack or hold off. If the enemy holds off, the army gets 10 and the enemy 0, bridge or no bridge. If the enemy attacks after the bridge is burned, there is a battle and each side gets −6. If the enemy attacks while the bridge stands, the army can fight (−6 each) or retreat (0 for the army, 10 for the enemy). Why burn the bridge?
  players: [Army, Enemy]
  tree:
    player: Army
    moves:
      Burn|Burn the bridge:
        player: Enemy
        moves:
          Attack: [-6, -6]
          Hold off: [10, 0]
      Keep|Keep the bridge:
        player: Enemy
        moves:
          Attack:
            player: Army
            moves:
              Fight: [-6, -6]
              Retreat: [0, 10]
          Hold off: [10, 0]

- id: f1-zero-sum-open
  family: sequential
  source: model-written
  text: |
    Nikhil places a token on North or South, in full view of Olga, who then says Stay or Switch. After North, Stay makes Olga pay Nikhil 4 and Switch makes Nikhil pay Olga 1. After South, Stay makes Nikhil pay Olga 3 and Switch makes Olga pay Nikhil 7. Find the value of this game of perfect information.
  players: [Nikhil, Olga]
  tree:
    player: Nikhil
    moves:
      North:
        player: Olga
        moves:
          Stay: [4, -4]
          Switch: [-1, 1]
      South:
        player: Olga
        moves:
          Stay: [-3, 3]
          Switch: [7, -7]

- id: f1-loan
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The bank moves first: it can lend or refuse. A refusal leaves the bank with 0 and the borrower with 0. A borrower who has received the loan will either repay, so that the bank makes 8 and he makes 15, or default. Following a default the bank can foreclose, ending with −10 while the borrower ends with −20, or write off the debt, ending with −50 while the borrower ends with 65. The loan is for 5 years. Solve.
  players: [Bank, Borrower]
  tree:
    player: Bank
    moves:
      Lend:
        player: Borrower
        moves:
          Repay: [8, 15]
          Default:
            player: Bank
            moves:
              Foreclose: [-10, -20]
              Write off|Write off the debt: [-50, 65]
      Refuse: [0, 0]

- id: f1-restaurant-text
  family: sequential
  source: model-written
  text: |
    Lucia gets off work first and goes to either the sushi bar or the steakhouse, then texts Marek to say where she is. Marek then picks one of the two. Together at the sushi bar, Lucia gets 5 and Marek 3. Together at the steakhouse, Lucia gets 2 and Marek 6. If they end up apart, both get 1. Where do they eat?
  players: [Lucia, Marek]
  tree:
    player: Lucia
    moves:
      Sushi bar|Sushi:
        player: Marek
        moves:
          Sushi bar|Sushi: [5, 3]
          Steakhouse: [1, 1]
      Steakhouse:
        player: Marek
        moves:
          Sushi bar|Sushi: [1, 1]
          Steakhouse: [2, 6]

- id: f1-patent-three-replies
  family: sequential
  source: model-written
  text: |
    Genera can copy Innovex's drug or stay away. If Genera stays away the payoffs are (0, 90), with Genera's listed first. If it copies, Innovex has three options: litigate, giving (−20, 55); license, giving (15, 62); or ignore, giving (40, 45).
    a) Draw the game tree.
    b) Find the rollback equilibrium.
    c) What if litigating gave Innovex 70?
  players: [Genera, Innovex]
  tree:
    player: Genera
    moves:
      Copy:
        player: Innovex
        moves:
          Litigate: [-20, 55]
          License: [15, 62]
          Ignore: [40, 45]
      Stay away: [0, 90]

- id: f1-kidnap-words
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A pirate decides whether to seize a ship or let it pass. If he lets it pass, neither he nor the shipowner gains or loses anything. If he seizes it, the owner either pays the ransom or calls the navy. Paying transfers three million from the owner to the pirate. Calling the navy costs the owner five million and the pirate eight million. What is the backward-induction outcome?
  players: [Pirate, Shipowner|Owner]
  tree:
    player: Pirate
    moves:
      Seize|Seize a ship:
        player: Shipowner
        moves:
          Pay|Pay the ransom|Pays the ransom: [3, -3]
          Call the navy|Call|Calls the navy: [-8, -5]
      Let it pass|Pass|Let pass: [0, 0]

- id: f1-latex-three-stage
  family: sequential
  source: model-written
  text: |
    \textbf{Problem 2.} Player $1$ chooses between $A$ and $B$. After $A$, player $2$ chooses $c$, with payoffs $(2,7)$, or $d$, with payoffs $(6,4)$. After $B$, player $2$ chooses $e$ or $f$. Choosing $e$ ends the game at $(3,3)$, while after $f$ player $1$ picks $G$, giving $(8,1)$, or $H$, giving $(5,9)$. Find all subgame-perfect equilibria.
  players: [Player 1|1, Player 2|2]
  tree:
    player: Player 1
    moves:
      A:
        player: Player 2
        moves:
          c: [2, 7]
          d: [6, 4]
      B:
        player: Player 2
        moves:
          e: [3, 3]
          f:
            player: Player 1
            moves:
              G: [8, 1]
              H: [5, 9]

- id: f1-raise-request
  family: sequential
  source: model-written
  text: |
    Soraya can ask for a raise or say nothing. If she says nothing, her payoff is 50 and her employer's is 40. If she asks, the employer grants it or denies it. Granting gives her 60 and the employer 30. Denied, she chooses between quitting, which is worth 52 to her and 10 to the employer, and staying, worth 45 to her and 42 to the employer. She has been with the firm for 7 years. Will she get the raise?
  players: [Soraya, Employer|Her employer]
  tree:
    player: Soraya
    moves:
      Ask|Ask for a raise:
        player: Employer
        moves:
          Grant: [60, 30]
          Deny|Denies:
            player: Soraya
            moves:
              Quit|Quitting: [52, 10]
              Stay|Staying: [45, 42]
      Say nothing: [50, 40]

- id: f1-entry-then-simul
  family: sequential
  source: model-written
  text: |
    Zephyr first decides whether to enter or stay out. Staying out gives Zephyr 0 and Monolith 10. If Zephyr enters, the two firms simultaneously choose a high or a low price. Both high: 4 each. Both low: Zephyr −2, Monolith 1. Zephyr high and Monolith low: Zephyr −3, Monolith 6. Zephyr low and Monolith high: Zephyr 5, Monolith 0. Find the subgame perfect equilibrium.
  players: [Zephyr, Monolith]
  tree:
    player: Zephyr
    moves:
      Enter:
        player: Zephyr
        moves:
          High|High price:
            player: Monolith
            infoset: p
            moves:
              High|High price: [4, 4]
              Low|Low price: [-3, 6]
          Low|Low price:
            player: Monolith
            infoset: p
            moves:
              High|High price: [5, 0]
              Low|Low price: [-2, 1]
      Stay out|Out: [0, 10]

- id: f1-second-named-first
  family: sequential
  source: model-written
  text: |
    Harbour Foods and Inland Grocers are choosing between organic and conventional ranges. Inland commits first, and Harbour responds after seeing its choice. If both go organic, Harbour earns 7 and Inland 9. If both go conventional, Harbour earns 5 and Inland 4. If Inland goes organic and Harbour conventional, Harbour earns 10 and Inland 14. If Inland goes conventional and Harbour organic, Harbour earns 13 and Inland 8. Solve the game.
  players: [Harbour Foods|Harbour, Inland Grocers|Inland]
  tree:
    player: Inland Grocers
    moves:
      Organic:
        player: Harbour Foods
        moves:
          Organic: [7, 9]
          Conventional: [10, 14]
      Conventional:
        player: Harbour Foods
        moves:
          Organic: [13, 8]
          Conventional: [5, 4]

- id: f1-mechanic
  family: sequential
  source: model-written
  text: |
    You can take your car to the mechanic or fix it yourself. Doing it yourself gives you 20 and the mechanic 0. If you take it in, she can do an honest job or overcharge. An honest job is worth 60 to you and 30 to her. If she overcharges, you get −10 and she gets 75. What do you do? How might online reviews change the game?
  players: [You, Mechanic]
  tree:
    player: You
    moves:
      Take your car to the mechanic|Take it in|Take|Take car to the mechanic|Mechanic:
        player: Mechanic
        moves:
          Honest job|Honest|Do an honest job: [60, 30]
          Overcharge: [-10, 75]
      Fix it yourself|Fix|Do it yourself: [20, 0]

- id: f1-sanctions
  family: sequential
  source: model-written
  text: |
    Stage 1: Alderia either imposes sanctions or does nothing. Doing nothing yields 0 for Alderia and 6 for Brevia.
    Stage 2: if sanctioned, Brevia complies or resists. Compliance yields 5 for Alderia and 1 for Brevia.
    Stage 3: if Brevia resists, Alderia escalates (−4 for Alderia, −7 for Brevia) or lifts the sanctions (−2 for Alderia, 8 for Brevia).
    Are sanctions imposed in equilibrium?
  players: [Alderia, Brevia]
  tree:
    player: Alderia
    moves:
      Impose sanctions|Sanctions|Impose:
        player: Brevia
        moves:
          Comply: [5, 1]
          Resist:
            player: Alderia
            moves:
              Escalate: [-4, -7]
              Lift the sanctions|Lift|Lift sanctions: [-2, 8]
      Do nothing|Nothing: [0, 6]

- id: f1-franchise-both-branches
  family: sequential
  source: model-written
  text: |
    A franchisor sets a strict or a flexible contract. Under the strict contract the franchisee can comply, for profits of 30 to the franchisor and 12 to herself, or exit, for 5 and 10 respectively. Under the flexible contract she can innovate, which brings the franchisor 34 and her 25, or coast, which brings the franchisor 14 and her 27. Which contract will be offered?
  players: [Franchisor, Franchisee]
  tree:
    player: Franchisor
    moves:
      Strict|Strict contract:
        player: Franchisee
        moves:
          Comply: [30, 12]
          Exit: [5, 10]
      Flexible|Flexible contract:
        player: Franchisee
        moves:
          Innovate: [34, 25]
          Coast: [14, 27]
