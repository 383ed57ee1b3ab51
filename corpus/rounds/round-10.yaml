# Model-written, model-labelled.
- id: s10-one-sided-nonzero
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Harbor Cafe and Ivy Cafe each choose to add brunch or not. This is not a zero-sum game. Harbor earns 30 if both add brunch, 50 if only Harbor does, 15 if only Ivy does, and 35 if neither does. Find Ivy's dominant strategy and the Nash equilibrium.
  refuse: missing

- id: s10-both-told-two-ways
  family: refuse
  source: model-written
  text: |
    Two tanneries can treat or dump their waste. If both treat, each earns 8. If both dump, each earns 3. If one dumps and the other treats, the dumper earns 11 and the other 1. When both firms treat their waste, each earns 6. What is the equilibrium?
  refuse: conflict

- id: s10-chess-club-notice
  family: refuse
  known_gap: true
  source: model-written
  text: |
    The chess club meets on Thursdays at 7 in Room 12. Last week Farah beat Gideon in 34 moves, and Gideon won the rematch. Both players will take part in the county final, where the winner gets £100. Please bring your own board.
  refuse: no-game

- id: s10-unknown-x
  family: refuse
  source: model-written
  text: |
    Ria and Sven each pick Up or Down. If both pick Up, each gets 4. If both pick Down, each gets 2. If Ria picks Up and Sven Down, Ria gets 0 and Sven gets x. If Ria picks Down and Sven Up, Ria gets x and Sven 0. Find the equilibria.
  refuse: missing

- id: s10-third-option-forgotten
  family: refuse
  source: model-written
  text: |
    Tiger Foods can use TV, Radio or Print; Urban Bites can use Coupons or Samples. TV gains Tiger 5 against Coupons and 2 against Samples. Radio loses it 1 against Coupons and gains it 6 against Samples. The game is zero-sum. Write the 3 x 2 matrix and solve.
  refuse: missing

- id: s10-he-unclear
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Tom and Rob each choose Left or Right in a zero-sum game. If both choose Left, Tom wins 2. If both choose Right, Rob wins 1. If Tom chooses Left and Rob chooses Right, Tom wins 3. In the remaining case, 4 changes hands. Find the value.
  refuse: ambiguous|missing

- id: s10-cut-off-paste
  family: refuse
  source: model-written
  text: |
    Two shipping lines, Azure and Baltic, can each add a vessel or hold steady. If both hold steady, each earns 40. If both add a vessel, each earns 25. If Azure adds a vessel and Baltic holds steady, Azure earns 55 and Baltic ea
    Unlock the full question with Premium
  refuse: missing

- id: s10-cycle-contradiction
  family: refuse
  known_gap: true
  source: model-written
  text: |
    In Sun-Cloud-Wind, two players each show one sign, and the loser pays the winner 1. Sun beats Cloud, Cloud beats Wind, Wind beats Sun, and Cloud beats Sun. Equal signs tie. Write the matrix.
  refuse: conflict

- id: s10-single-decision
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A baker must decide whether to bake 50 or 100 loaves. Each loaf costs $1 and sells for $3, and she knows for certain that 80 customers will come. Nobody else sells bread in the village. How many should she bake?
  refuse: no-game

- id: s10-probabilities-overflow
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A firm can launch or cancel. Cancelling gives the firm 0 and its rival 5. After a launch, demand is strong with probability 0.7 and weak with probability 0.6. If demand is weak, the firm gets -4 and the rival 5. If it is strong, the rival copies (firm 3, rival 6) or ignores (firm 9, rival 2). Solve the tree.
  refuse: conflict

- id: s10-any-real-number
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two firms each choose an output from a list that the instructor will hand out in class. The price is 50 minus total output and there are no costs. Write the payoff matrix.
  refuse: missing

- id: s10-trap-wrong-attempt
  family: outcomes
  known_gap: true
  source: model-written
  note: The poster's mistaken guess is not part of the game.
  text: |
    Anya and Boris can each Hunt or Gather. If both hunt, Anya gets 7 and Boris 6. If both gather, each gets 3. If Anya hunts and Boris gathers, she gets 0 and he gets 4. If Boris hunts and Anya gathers, he gets 1 and she gets 5. In my first try I wrongly added them up to 13, 6, 4 and 6 and lost 2 marks. What's the right matrix?
  players: [Anya, Boris]
  strategies:
  - [Hunt, Gather]
  - [Hunt, Gather]
  payoffs:
  - - [7, 6]
    - [0, 4]
  - - [5, 1]
    - [3, 3]

- id: s10-trap-golf-strokes
  family: outcomes
  source: model-written
  note: Lower is better.
  text: |
    Golfers Hale and Irwin each play safe or attack on the final hole, and each cares only about taking as few strokes as possible. If both play safe, each takes 4 strokes. If both attack, Hale takes 5 and Irwin 6. If Hale attacks and Irwin plays safe, Hale takes 3 and Irwin 5. If Irwin attacks and Hale plays safe, Irwin takes 3 and Hale 6. Write the game with higher payoffs better.
  players: [Hale, Irwin]
  strategies:
  - [Safe|Play Safe, Attack]
  - [Safe|Play Safe, Attack]
  payoffs:
  - - [-4, -4]
    - [-6, -3]
  - - [-3, -5]
    - [-5, -6]

- id: s10-trap-first-not-order
  family: symmetric
  source: model-written
  note: '"First" and "then" order the questions and name the firms; the moves are simultaneous.'
  text: |
    First National and Second Street are banks that simultaneously choose to charge or waive ATM fees. If both charge, each makes 12. If both waive, each makes 7. If only one waives, it makes 15 and the other makes 4. First draw the matrix, then find the equilibrium.
  players: [First National, Second Street]
  strategies:
  - [Charge|Charge ATM fees|Charge fees, Waive|Waive ATM fees|Waive fees]
  - [Charge|Charge ATM fees|Charge fees, Waive|Waive ATM fees|Waive fees]
  payoffs:
  - - [12, 12]
    - [4, 15]
  - - [15, 4]
    - [7, 7]

- id: s10-shares-over-hundred
  family: refuse
  source: model-written
  text: |
    Lux and Mira divide the entire market between them, so that their shares always total 100%. Each chooses Print or Web. With both on Print, Lux has 55% and Mira 45%. With both on Web, Lux has 40% and Mira 60%. With Lux on Print and Mira on Web, Lux has 30% and Mira 70%. With Lux on Web and Mira on Print, Lux has 75% and Mira 45%. Solve the constant-sum game.
  refuse: conflict
- id: s10-tea-brands-packs
  family: outcomes
  source: model-written
  text: |
    1(a) Nilgiri Leaf and Brahma Tea sell in the same towns, and total sales are fixed. Nilgiri Leaf is considering sachets or gift tins. Brahma Tea is considering a lucky draw or a price-off. Sachets would bring Nilgiri Leaf an extra 14 tonnes if Brahma Tea runs the lucky draw, but would cost it 6 tonnes if Brahma Tea runs the price-off. Gift tins would cost it 3 tonnes against the lucky draw and bring in 9 against the price-off.
    Formulate and solve. [CO4] [5M]
  players: [Nilgiri|Nilgiri Leaf, Brahma|Brahma Tea]
  strategies:
  - [Sachets, Gift tins]
  - [Lucky draw, Price-off]
  payoffs:
  - [14, -6]
  - [-3, 9]

- id: s10-drone-jammer
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Blue Force sends its drones on a High or a Low frequency, and Red Force jams High or Low. The payoff is the number of drones, out of 20, that get through.
    * Blue High, Red High: 6 get through.
    * Blue High, Red Low: 18 get through.
    * Blue Low, Red High: 15 get through.
    * Blue Low, Red Low: 9 get through.
    Determine the optimal mixed strategy for each commander.
  players: [Blue|Blue Force, Red|Red Force]
  strategies:
  - [High|High frequency, Low|Low frequency]
  - [High|Jam High, Low|Jam Low]
  payoffs:
  - [6, 18]
  - [15, 9]

- id: s10-solar-auction-shorthand
  family: outcomes
  source: model-written
  text: |
    Helios and Surya bid Tight (T) or Wide (W) in a power auction. (T, T) and (W, W): the award is split, no advantage to either. (T, W): Helios +15, Surya -15. (W, T): Helios -11, Surya +11. (a) Write the game in matrix form. (b) Identify the saddle point.
  players: [Helios, Surya]
  strategies:
  - [Tight|T, Wide|W]
  - [Tight|T, Wide|W]
  payoffs:
  - [0, 15]
  - [-11, 0]

- id: s10-hockey-shootout-saves
  family: outcomes
  source: model-written
  text: |
    In a hockey shoot-out, striker Harman goes high or low and goalkeeper Sree guards high or low. The entries of the matrix should be Sree's percentage of saves. Sree saves 60% of high shots when guarding high and 10% of high shots when guarding low. Of low shots, he saves 20% when guarding high and 50% when guarding low. Find the value of the game.
  players: [Sree|goalkeeper Sree|goalkeeper, Harman|striker Harman|striker]
  strategies:
  - [High|Guard High, Low|Guard Low]
  - [High|Go High, Low|Go Low]
  payoffs:
  - [60, 20]
  - [10, 50]

- id: s10-airlines-lounge
  family: outcomes
  source: model-written
  text: |
    Two airlines, IndiSky and AirDeccan, fight over business travellers. Each can add Legroom or add Lounges.
    When both add Legroom, IndiSky comes out ahead by 4 points.
    When both add Lounges, AirDeccan comes out ahead by 3 points.
    When IndiSky adds Legroom and AirDeccan adds Lounges, they finish level.
    When IndiSky adds Lounges and AirDeccan adds Legroom, IndiSky trails by 5 points.
    a. Show the payoff table for IndiSky.
    b. Which strategy is dominated?
  players: [IndiSky, AirDeccan]
  strategies:
  - [Legroom|Add Legroom, Lounges|Add Lounges]
  - [Legroom|Add Legroom, Lounges|Add Lounges]
  payoffs:
  - [4, 0]
  - [-5, -3]

- id: s10-nurses-board
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Nurses' Association will either threaten a strike or seek mediation; the Hospital Board will either stall, compromise or concede. If the Association threatens a strike, the pay rise will be 2% if the Board stalls, 5% if it compromises and 9% if it concedes. If it seeks mediation, the rise will be 4%, 4.5% and 6% respectively. The Association wants the rise as large, and the Board as small, as possible. Inflation is 3.2%. What rise do you expect?
  players: [Association|Nurses' Association, Board|Hospital Board]
  strategies:
  - [Threaten strike|Threaten a strike|Strike, Mediation|Seek Mediation]
  - [Stall, Compromise, Concede]
  payoffs:
  - [2, 5, 9]
  - [4, 4.5, 6]

- id: s10-detergent-b-view
  family: outcomes
  source: model-written
  text: |
    Soap makers Ujala and Vim-X each choose Rural or Urban as the focus of their sales force. Ujala gains 8 lakh from Vim-X if both go Rural, and loses 5 lakh to it if both go Urban. Ujala gains 2 lakh if it goes Rural while Vim-X goes Urban. Vim-X gains 1 lakh if it goes Rural while Ujala goes Urban. Prepare the pay-off matrix from the point of view of Vim-X.
  players: [Vim-X, Ujala]
  strategies:
  - [Rural, Urban]
  - [Rural, Urban]
  payoffs:
  - [-8, 1]
  - [-2, 5]

- id: s10-council-seats
  family: outcomes
  source: model-written
  text: |
    The Reform Party and the Heritage Party contest all 30 seats of a council, and no one else stands. Each campaigns on Housing or on Transport. If both campaign on Housing, Reform wins 17 seats. If both campaign on Transport, Reform wins 13. If Reform campaigns on Housing and Heritage on Transport, Heritage wins 11 seats. If Reform campaigns on Transport and Heritage on Housing, they win 15 each. Write the matrix of Reform's seats and solve.
  players: [Reform|Reform Party, Heritage|Heritage Party]
  strategies:
  - [Housing, Transport]
  - [Housing, Transport]
  payoffs:
  - [17, 19]
  - [15, 13]

- id: s10-baseball-pitch
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Diaz is at bat against Kowalski, who throws a fastball or a curve. Diaz has to guess fastball or curve before the pitch. He hits .340 when he guesses fastball and gets one, and .190 when he guesses fastball and gets a curve. When he guesses curve he hits .220 against the fastball and .410 against the curve. Treat batting average as Diaz's payoff in a zero-sum game. How should Kowalski mix his pitches?
  players: [Diaz, Kowalski]
  strategies:
  - [Fastball|Guess Fastball, Curve|Guess Curve]
  - [Fastball|Throw Fastball, Curve|Throw Curve]
  payoffs:
  - [0.34, 0.19]
  - [0.22, 0.41]

- id: s10-roman-numeral-plans
  family: outcomes
  source: model-written
  text: |
    Firm X has plans I, II and III; Firm Y has plans IV and V. The payments agreed are as follows. For I and IV, Y pays X Rs 7. For I and V, X pays Y Rs 3. For II and IV, X pays Y Rs 2. For II and V, Y pays X Rs 5. For III and IV, no payment is made. For III and V, Y pays X Re 1. What are the best strategies for X and Y?
  players: [X|Firm X, Y|Firm Y]
  strategies:
  - [I|Plan I, II|Plan II, III|Plan III]
  - [IV|Plan IV, V|Plan V]
  payoffs:
  - [7, -3]
  - [-2, 5]
  - [0, 1]

- id: s10-malls-parking
  family: symmetric
  source: model-written
  text: |
    Q4B. Two malls, Orion and Phoenix, draw on the same shoppers. Each may offer Free parking or Paid parking. With identical policies, footfall does not shift. The mall with Free parking takes 2,500 shoppers a week from a rival with Paid parking. Represent this as a zero-sum game and find its value. (3)
  players: [Orion, Phoenix]
  strategies:
  - [Free|Free parking, Paid|Paid parking]
  - [Free|Free parking, Paid|Paid parking]
  payoffs:
  - [0, 2500]
  - [-2500, 0]

- id: s10-poacher-ranger
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Ranger Thandi patrols the waterhole or the ridge; poacher Vusi sets his snares at the waterhole or on the ridge. If both are at the waterhole Thandi scores 8, and if both are on the ridge she scores 5. If she patrols the waterhole while he is on the ridge, he scores 3. If she patrols the ridge while he is at the waterhole, he scores 10. Each point scored by one is a point lost by the other. Set up the game and solve by the method of oddments.
  players: [Thandi|Ranger Thandi|Ranger, Vusi|poacher Vusi|poacher]
  strategies:
  - [Waterhole, Ridge]
  - [Waterhole, Ridge]
  payoffs:
  - [8, -3]
  - [-10, 5]

- id: s10-phones-launch-month
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Mobilo and Nexa will each launch a handset in September or in November. Analysts at Mobilo estimate the following effects on its market share (Nexa has the remainder).
    (i) Both in September: an increase of 1%.
    (ii) Mobilo in September, Nexa in November: an increase of 7%.
    (iii) Mobilo in November, Nexa in September: a decrease of 6%.
    (iv) Both in November: a decrease of 2%.
    Find the maximin strategy of Mobilo and the minimax strategy of Nexa.
  players: [Mobilo, Nexa]
  strategies:
  - [September, November]
  - [September, November]
  payoffs:
  - [1, 7]
  - [-6, -2]

- id: s10-tv-slots-million
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Channels Nova and Prime compete for an audience of 10 million between 8 and 9 pm. Each can air a Quiz, a Drama or a Film. Nova's Quiz draws 4 million against a Quiz, 3 million against a Drama and 6 million against a Film. Its Drama draws 6.5, 5 and 5.5 million against the same three. Its Film draws 3.5 million against a Quiz, 2 million against a Drama and 7 million against a Film. Everyone else watches Prime. Does this constant-sum game have a saddle point?
  players: [Nova, Prime]
  strategies:
  - [Quiz, Drama, Film]
  - [Quiz, Drama, Film]
  payoffs:
  - [4, 3, 6]
  - [6.5, 5, 5.5]
  - [3.5, 2, 7]

- id: s10-dairy-instead
  family: outcomes
  source: model-written
  text: |
    Amrit Dairy and Gokul Dairy each push Paneer or Yoghurt. If Amrit pushes Paneer and Gokul does too, Amrit loses 4 outlets to Gokul; if Gokul pushes Yoghurt instead, Amrit gains 7. If Amrit pushes Yoghurt, it gains 2 outlets when Gokul pushes Paneer and loses 1 when Gokul pushes Yoghurt.
    (A) Payoff matrix (2 marks) (B) Optimal strategies (2 marks) (C) Value (1 mark)
  players: [Amrit|Amrit Dairy, Gokul|Gokul Dairy]
  strategies:
  - [Paneer, Yoghurt]
  - [Paneer, Yoghurt]
  payoffs:
  - [-4, 7]
  - [2, -1]

- id: s10-yacht-tack
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two yachts, Kestrel and Osprey, must each take the inshore or the offshore course. If they take the same course, whichever it is, Kestrel keeps her lead of 40 seconds. If Kestrel goes inshore and Osprey offshore, Osprey finishes 25 seconds ahead. If Kestrel goes offshore and Osprey inshore, Kestrel finishes 70 seconds ahead. Using Kestrel's winning margin as the payoff, analyse the game.
  players: [Kestrel, Osprey]
  strategies:
  - [Inshore|Inshore course, Offshore|Offshore course]
  - [Inshore|Inshore course, Offshore|Offshore course]
  payoffs:
  - [40, -25]
  - [70, 40]

- id: s10-insurers-agents
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    SafeLife and TrustCover are rival insurers. SafeLife sells through Agents or Banks, and TrustCover through Telecalls or an App. The game is zero sum and figures are in ₹ crore. TrustCover's payoff is 3 for Agents versus Telecalls and −8 for Agents versus App. SafeLife's payoff is 6 for Banks versus Telecalls and −4 for Banks versus App. Construct SafeLife's matrix. Why does no pure strategy solve it?
  players: [SafeLife, TrustCover]
  strategies:
  - [Agents, Banks]
  - [Telecalls, App]
  payoffs:
  - [-3, 8]
  - [6, -4]

- id: s10-bookshops-regardless
  family: outcomes
  source: model-written
  text: |
    Folio and Quill are the only bookshops on campus. Folio may stock New books, Used books or Rentals; Quill may stock New or Used. If Folio offers Rentals it wins 20 customers from Quill no matter what Quill does. With New books it wins 50 if Quill stocks New and loses 30 if Quill stocks Used. With Used books it wins 60 if Quill stocks New and loses 10 if Quill stocks Used. Find the value of the game.
  players: [Folio, Quill]
  strategies:
  - [New|New books, Used|Used books, Rentals]
  - [New|New books, Used|Used books]
  payoffs:
  - [50, -30]
  - [60, -10]
  - [20, 20]

- id: s10-fencing-touches
  family: outcomes
  source: model-written
  text: |
    Élodie and Bartosz are fencing. On each exchange Élodie lunges or feints, while Bartosz parries or counters. A lunge into a parry loses her 1 point. A lunge against a counter wins her 2. A feint wins 3 points if he parries and loses 2 if he counters. Her gains are his losses. With what probability should she feint?
  players: [Élodie, Bartosz]
  strategies:
  - [Lunge, Feint]
  - [Parry, Counter]
  payoffs:
  - [-1, 2]
  - [3, -2]

- id: s10-cloud-contract-win-chance
  family: outcomes
  source: model-written
  text: |
    Only Nimbus and Stratus are bidding for a ₹200 crore cloud contract. Each pitches on Price or on Security. If both pitch on Price, Nimbus has a 0.5 probability of winning. If both pitch on Security, it has a 0.35 probability. If Nimbus pitches on Price and Stratus on Security, the probability is 0.4, and in the reverse case it is 0.8. Each firm maximises its chance of winning. Formulate and solve the game.
  players: [Nimbus, Stratus]
  strategies:
  - [Price, Security]
  - [Price, Security]
  payoffs:
  - [0.5, 0.4]
  - [0.8, 0.35]

- id: s10-caps-footwear
  family: outcomes
  source: model-written
  text: |
    UNIT V
    9. BATA-NOVA AND STRIDE ARE COMPETITORS. EACH CAN CHOOSE SPORTS OR FORMAL SHOES.
    If both choose Sports, Bata-Nova gains Rs.12,000. If Bata-Nova chooses Sports and Stride chooses Formal, Bata-Nova loses Rs.8,000. If Bata-Nova chooses Formal and Stride chooses Sports, Bata-Nova loses Rs.5,000. If both choose Formal, Bata-Nova gains Rs.10,000. The gain of one is the loss of other. Solve the game.
    (OR)
    10. Explain the Hungarian method.
  players: [Bata-Nova, Stride]
  strategies:
  - [Sports|Sports shoes, Formal|Formal shoes]
  - [Sports|Sports shoes, Formal|Formal shoes]
  payoffs:
  - [12000, -8000]
  - [-5000, 10000]

- id: s10-fare-inspector
  family: outcomes
  source: model-written
  text: |
    Metro Transit can Inspect or Not inspect a given train, and a commuter, Leo, can Pay or Evade. Whenever Leo pays, Metro Transit receives the fare of 3 from him. If he evades and there is an inspection, he hands over 40. If he evades and there is none, no money changes hands. Ignore the cost of inspection. Write Metro Transit's payoff matrix. What does the minimax theorem predict?
  players: [Metro|Metro Transit, Leo|commuter]
  strategies:
  - [Inspect, Not inspect]
  - [Pay, Evade]
  payoffs:
  - [3, 40]
  - [3, 0]

- id: s10-jewellers-three-two
  family: outcomes
  source: model-written
  text: |
    Tanvi Gold can advertise in newspapers, on radio or on buses. Its only competitor, Malhar Jewels, can respond with exchange offers or instalment plans. Against exchange offers Tanvi gains 3 with newspapers, loses 2 with radio and gains 5 with buses. Against instalment plans Tanvi gains 4 with newspapers, gains 8 with radio and loses 1 with buses. Malhar loses what Tanvi gains. Solve graphically and state which medium is never used.
  players: [Tanvi|Tanvi Gold, Malhar|Malhar Jewels]
  strategies:
  - [Newspapers, Radio, Buses]
  - [Exchange offers, Instalment plans]
  payoffs:
  - [3, 4]
  - [-2, 8]
  - [5, -1]

- id: s10-grid-attack-damage
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Utility protects either the Substation or the Pipeline. The Saboteur strikes one of the two. The Utility's loss is the Saboteur's gain. If the Substation is struck, the Utility loses 2 when it is protected and 12 when the Pipeline is protected. If the Pipeline is struck, the Utility loses 7 when the Substation is protected and 1 when the Pipeline is protected. Give the matrix of the Utility's payoffs and its security level.
  players: [Utility, Saboteur]
  strategies:
  - [Substation|Protect Substation, Pipeline|Protect Pipeline]
  - [Substation|Strike Substation, Pipeline|Strike Pipeline]
  payoffs:
  - [-2, -7]
  - [-12, -1]

- id: s10-colas-true-false
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    ColaMax and Zing each choose a Celebrity or a Jingle for the summer campaign. A Celebrity for both leaves ColaMax 2 points up. A Jingle for both leaves it 1 point down. If only ColaMax uses a Celebrity, it goes 6 points up; if only Zing does, ColaMax goes 4 points down. Zing's result is always the opposite.
    State True or False:
    1. The game has a saddle point.
    2. The value is 6.
    3. Zing should use a Jingle 50% of the time.
  players: [ColaMax, Zing]
  strategies:
  - [Celebrity, Jingle]
  - [Celebrity, Jingle]
  payoffs:
  - [2, 6]
  - [-4, -1]

- id: s10-kabaddi-raid
  family: outcomes
  source: model-written
  text: |
    During a kabaddi match the Panthers' raid goes for a Bonus or a Touch, and the Titans defend with a Chain or an Ankle hold. On average, Bonus against Chain nets the Panthers 1/2 point; Bonus against Ankle hold nets the Titans 1/4 point; Touch against Chain nets the Titans 1 point; Touch against Ankle hold nets the Panthers 3/2 points. Treating this as zero-sum, compute the value.
  players: [Panthers, Titans]
  strategies:
  - [Bonus, Touch]
  - [Chain, Ankle hold]
  payoffs:
  - [0.5, -0.25]
  - [-1, 1.5]

- id: s10-property-deal
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Mrs. Rao is selling a flat to Mr. Shah. She can Hold out or Hurry; he can Haggle or Accept. The price, in lakh, is 82 if she holds out and he haggles, 95 if she holds out and he accepts, 74 if she hurries and he haggles, and 88 if she hurries and he accepts. She wants a high price and he a low one. The flat measures 1,150 sq ft.
    (i) Write the matrix. (ii) At what price will it sell?
  players: [Rao|Mrs. Rao, Shah|Mr. Shah]
  strategies:
  - [Hold out, Hurry]
  - [Haggle, Accept]
  payoffs:
  - [82, 95]
  - [74, 88]

- id: s10-edtech-mirror
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    LearnUp and Scholr each run a Free trial or a Referral bonus. LearnUp gains 5 thousand users at Scholr's expense if it runs a Free trial while Scholr runs a Referral bonus, and Scholr gains the same number when the choices are swapped. If both run a Free trial, LearnUp loses 1 thousand. If both run a Referral bonus, neither gains nor loses. Formulate the matrix and interpret the solution for managers.
  players: [LearnUp, Scholr]
  strategies:
  - [Free trial, Referral|Referral bonus]
  - [Free trial, Referral|Referral bonus]
  payoffs:
  - [-1, 5]
  - [-5, 0]

- id: s10-rugby-lineout
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Munster throw to the front, the middle or the back of the lineout; Leinster contest at the front or at the back. Munster keep possession 55 times in 100 throwing front against a front contest, and 95 times against a back contest. Throwing to the middle they keep it 75 times in 100 against either. Throwing to the back, they keep it 90 times against a front contest and 40 against a back contest. Otherwise the ball is Leinster's. Find Munster's best strategy.
  players: [Munster, Leinster]
  strategies:
  - [Front|Throw Front, Middle|Throw Middle, Back|Throw Back]
  - [Front|Contest Front, Back|Contest Back]
  payoffs:
  - [55, 95]
  - [75, 75]
  - [90, 40]

- id: s10-lettered-cases-hotels
  family: outcomes
  source: model-written
  text: |
    Hotel Sagar (the row player) and Hotel Vihar each decide to Renovate (R) or Wait (W).
    Case 1: Sagar R, Vihar R → Vihar takes 2 bookings a day from Sagar.
    Case 2: Sagar R, Vihar W → Sagar takes 9 bookings a day from Vihar.
    Case 3: Sagar W, Vihar R → Vihar takes 7 bookings a day from Sagar.
    Case 4: Sagar W, Vihar W → status quo.
    Find the equilibrium using the dominance principle.
  players: [Sagar|Hotel Sagar, Vihar|Hotel Vihar]
  strategies:
  - [Renovate|R, Wait|W]
  - [Renovate|R, Wait|W]
  payoffs:
  - [-2, 9]
  - [-7, 0]
- id: s10-vampire-bats
  family: symmetric
  source: model-written
  text: |
    Two vampire bats roost together, and on any night each may share blood or hoard it. Measured in extra hours before starvation, sharers paired with sharers gain 12 apiece, and hoarders paired with hoarders gain nothing. In a mixed pair the hoarder gains 18 while the sharer loses 6. Wilkinson (1984) watched 110 such feedings. Why is sharing a puzzle?
  players: ['*', '*']
  strategies:
  - [Share|Share blood, Hoard|Hoard it]
  - [Share|Share blood, Hoard|Hoard it]
  payoffs:
  - - [12, 12]
    - [-6, 18]
  - - [18, -6]
    - [0, 0]

- id: s10-pizzerias-chegg
  family: outcomes
  source: model-written
  text: |
    Expert Q&A
    Question: Luigi's and Mama Rosa's are deciding whether to offer free delivery or charge for delivery. If both offer free delivery Luigi's makes $2,100 and Mama Rosa's makes $1,800 per week. If both charge, Luigi's makes $2,900 and Mama Rosa's $2,600. If Luigi's offers it free and Mama Rosa's charges, the profits are $3,400 and $1,200. If Luigi's charges and Mama Rosa's is free, the profits are $1,500 and $3,100. Fill in the matrix
    This problem has been solved! See the answer
  players: [Luigi's, Mama Rosa's]
  strategies:
  - [Free delivery|Offer Free delivery|Free, Charge|Charge for delivery]
  - [Free delivery|Offer Free delivery|Free, Charge|Charge for delivery]
  payoffs:
  - - [2100, 1800]
    - [3400, 1200]
  - - [1500, 3100]
    - [2900, 2600]

- id: s10-office-camera
  family: symmetric
  source: model-written
  text: |
    On a two-person video call, each colleague can have the camera on or off. Both on: a pleasant chat, 6 each. Both off: 4 each. If only one has it on, she feels watched and gets 1, while the invisible one gets 5. Is there more than one equilibrium?
  players: ['*', '*']
  strategies:
  - [On|Camera On, Off|Camera Off]
  - [On|Camera On, Off|Camera Off]
  payoffs:
  - - [6, 6]
    - [1, 5]
  - - [5, 1]
    - [4, 4]

- id: s10-queen-baron
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Queen may raise taxes or keep them low, and on the same day the Baron, far to the north, resolves to rebel or to stay loyal. Should she raise taxes and he stay loyal, she gains 10 and he 2. Should she raise them and he rebel, she loses 6 and he gains 3. Low taxes and a loyal Baron bring her 5 and him 7. Low taxes and rebellion bring her 1 and lose him 4. Find the equilibria.
  players: [Queen, Baron]
  strategies:
  - [Raise|Raise taxes, Keep low|Keep them low|Low|Low taxes|Keep taxes low]
  - [Rebel, Loyal|Stay Loyal]
  payoffs:
  - - [-6, 3]
    - [10, 2]
  - - [1, -4]
    - [5, 7]

- id: s10-gas-stations-typos
  family: symmetric
  source: model-written
  text: |
    2 gas staions across the street from eachother can set a high price or low price. both high = 900 each. both low = 400 each. if one goes low and the othr stays high the low one gets 1300 and the high one gets only 100. whats the dominant stratgey and why dont they just agree
  players: ['*', '*']
  strategies:
  - [High|High price, Low|Low price]
  - [High|High price, Low|Low price]
  payoffs:
  - - [900, 900]
    - [100, 1300]
  - - [1300, 100]
    - [400, 400]

- id: s10-hackers-plea
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Federal agents have arrested Zed and Yara. Each may cooperate with the prosecution or stonewall. If both stonewall, Zed serves 2 years and Yara 1. If both cooperate, Zed serves 7 years and Yara 5. If Zed cooperates and Yara stonewalls, he gets probation (no time) and she gets 10 years. If Yara cooperates and Zed stonewalls, she goes home and he gets 14. Careful: "cooperate" here does not mean what it does in the textbook.
  players: [Zed, Yara]
  strategies:
  - [Cooperate|Cooperate with the prosecution, Stonewall]
  - [Cooperate|Cooperate with the prosecution, Stonewall]
  payoffs:
  - - [-7, -5]
    - [0, -10]
  - - [-14, 0]
    - [-2, -1]

- id: s10-wolves-moose
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    3.1 Two wolves can each chase a moose or a hare. A hare is a sure thing and provides 3 kg of meat. The moose can only be taken by both together, in which case each eats 20 kg; a wolf chasing it alone gets nothing. Find the belief at which a wolf is indifferent.
  players: ['*', '*']
  strategies:
  - [Moose|Chase Moose, Hare|Chase Hare]
  - [Moose|Chase Moose, Hare|Chase Hare]
  payoffs:
  - - [20, 20]
    - [0, 3]
  - - [3, 0]
    - [3, 3]

- id: s10-app-platform
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A developer builds for the phone or for the watch. The platform owner independently spends its marketing budget on the phone or the watch. If both go for the phone, the developer earns 30 and the owner 50. If both go for the watch, the developer earns 45 and the owner 40. When the developer builds for the phone but the owner markets the watch, they earn 20 and 15; in the opposite mismatch, 5 and 35. Is there a focal point?
  players: [Developer, owner|Platform owner|Platform]
  strategies:
  - [Phone, Watch]
  - [Phone, Watch]
  payoffs:
  - - [30, 50]
    - [20, 15]
  - - [5, 35]
    - [45, 40]

- id: s10-hockey-helmets
  family: symmetric
  source: model-written
  text: |
    Schelling noticed that hockey players skated without helmets yet voted to require them. Take two players, each choosing helmet or no helmet. The bareheaded player facing a helmeted one has a slight edge and gets 9, against 2 for his opponent. With two helmets, each gets 7. With none, each gets 4. The league made them compulsory in 1979. Explain.
  players: ['*', '*']
  strategies:
  - [Helmet, No helmet]
  - [Helmet, No helmet]
  payoffs:
  - - [7, 7]
    - [2, 9]
  - - [9, 2]
    - [4, 4]

- id: s10-twins-laundry
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    My twins, Ava and Ben, each decide whether to own up or blame the dog when something gets broken. I've set it up so that if both own up, each loses 1 day of screen time. If both blame the dog, each loses 3 days. If Ava owns up and Ben blames the dog, Ava loses none and Ben loses 7. Same thing the other way round. Have I accidentally built a prisoner's dilemma? They're 9, by the way.
  players: [Ava, Ben]
  strategies:
  - [Own up, Blame dog|Blame the dog|Blame]
  - [Own up, Blame dog|Blame the dog|Blame]
  payoffs:
  - - [-1, -1]
    - [0, -7]
  - - [-7, 0]
    - [-3, -3]

- id: s10-markdown-shipping
  family: outcomes
  source: model-written
  text: |
    **Problem 2.** *Maersa* and *Oceanic* each choose **slow** or **fast** steaming.

    - both slow: Maersa gets **64**, Oceanic gets **58**
    - both fast: Maersa gets **41**, Oceanic gets **39**
    - Maersa fast, Oceanic slow: Maersa gets **72**, Oceanic gets **30**
    - Oceanic fast, Maersa slow: Oceanic gets **66**, Maersa gets **35**

    For what discount factor δ can grim trigger sustain slow steaming?
  players: [Maersa, Oceanic]
  strategies:
  - [Slow|Slow steaming, Fast|Fast steaming]
  - [Slow|Slow steaming, Fast|Fast steaming]
  payoffs:
  - - [64, 58]
    - [35, 66]
  - - [72, 30]
    - [41, 39]

- id: s10-drive-side
  family: symmetric
  source: model-written
  text: |
    On a newly settled island two motorists must each drive on the left or on the right. Provided they do the same thing, each has a payoff of 1. If not, they collide and each has −100. Comment on the role of convention.
  players: ['*', '*']
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [1, 1]
    - [-100, -100]
  - - [-100, -100]
    - [1, 1]

- id: s10-donor-charity
  family: outcomes
  source: model-written
  text: |
    A donor gives or withholds; a charity, at the same time, runs a lean or a lavish gala. The donor's utility from giving is 8 with a lean gala and 2 with a lavish one, and from withholding it is 4 regardless. The charity gets 10 from a lean gala if the donor gives and 3 if not; from a lavish gala it gets 12 if the donor gives and -1 if not. Is there an equilibrium in which the donor gives for sure?
  players: [Donor, Charity]
  strategies:
  - [Give, Withhold]
  - [Lean|Lean gala, Lavish|Lavish gala]
  payoffs:
  - - [8, 10]
    - [2, 12]
  - - [4, 3]
    - [4, -1]

- id: s10-universities-merit-aid
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two colleges compete for the same top students and can offer merit aid or need-based aid only. According to a recent report, a college that is alone in offering merit aid sees a net benefit of $4 million, while its competitor suffers a net loss of $6 million. If both offer merit aid, each is $2 million worse off. If neither does, each breaks even. Tuition is $58,000 at both. What will they do?
  players: ['*', '*']
  strategies:
  - [Merit|Merit aid|Offer Merit|Offer Merit aid, Need-based|Need-based only|Need-based aid|Need-based aid only]
  - [Merit|Merit aid|Offer Merit|Offer Merit aid, Need-based|Need-based only|Need-based aid|Need-based aid only]
  payoffs:
  - - [-2, -2]
    - [4, -6]
  - - [-6, 4]
    - [0, 0]

- id: s10-wrap-vineyards
  family: outcomes
  source: model-written
  text: |
    Exercise 17. Domaine Roux and Cave Blanc each harvest early or
    late. There is one crew of pickers in the valley. If both har-
    vest early, Roux makes 11 and Blanc makes 9. If both harvest
    late, Roux makes 13 and Blanc 12. If Roux is early and Blanc
    is late, Roux makes 16 and Blanc 21. If Roux is late and Blanc
    is early, Roux makes 24 and Blanc 14. Find all Nash equi-
    libria in pure strategies.
  players: [Roux|Domaine Roux, Blanc|Cave Blanc]
  strategies:
  - [Early|Harvest Early, Late|Harvest Late]
  - [Early|Harvest Early, Late|Harvest Late]
  payoffs:
  - - [11, 9]
    - [16, 21]
  - - [24, 14]
    - [13, 12]

- id: s10-text-first
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    After a first date, Jamie and Morgan each either text or play it cool. If both text, lovely, 8 each. If both play it cool, nothing ever happens, 0 each. If only one texts, the texter gets 5 and the one who played it cool gets a smug 10. lol. What kind of game is this
  players: [Jamie, Morgan]
  strategies:
  - [Text, Play it cool|Cool]
  - [Text, Play it cool|Cool]
  payoffs:
  - - [8, 8]
    - [5, 10]
  - - [10, 5]
    - [0, 0]

- id: s10-fed-congress-ranks
  family: outcomes
  source: model-written
  text: |
    The Bank sets rates high or low; the Ministry cuts or spends. Rank outcomes from 4 (best) to 1 (worst). High rates with cuts is a 4 for the Bank and a 1 for the Ministry. High rates with spending is a 2 for both. Low rates with cuts is a 3 for both. Low rates with spending is a 1 for the Bank and a 4 for the Ministry. Show that the equilibrium is inefficient.
  players: [Bank, Ministry]
  strategies:
  - [High|High rates, Low|Low rates]
  - [Cut|Cuts, Spend|Spending]
  payoffs:
  - - [4, 1]
    - [2, 2]
  - - [3, 3]
    - [1, 4]

- id: s10-trees-height
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two neighbouring trees can grow tall or stay short. Short trees side by side each produce 100 seeds. Tall trees side by side get no more light but have spent energy on wood, so each produces 70. A tall tree beside a short one produces 125 seeds and shades its neighbour down to 40. Which strategy is an ESS?
  players: ['*', '*']
  strategies:
  - [Tall|Grow Tall, Short|Stay Short]
  - [Tall|Grow Tall, Short|Stay Short]
  payoffs:
  - - [70, 70]
    - [125, 40]
  - - [40, 125]
    - [100, 100]

- id: s10-buyer-seller-online
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In an online marketplace the buyer chooses to send payment or not send, and the seller simultaneously chooses to ship or keep the item. When payment is sent and the item shipped, buyer and seller gain 15 and 10. If the buyer pays but the seller keeps the item, the buyer is out 40 and the seller is up 40. If the seller ships and is never paid, she is out 30 and the buyer is up 55. If neither does anything, both get 0. Why do rating systems exist?
  players: [Buyer, Seller]
  strategies:
  - [Send|Send payment|Pay, Not send|Don't send|Not pay]
  - [Ship, Keep|Keep the item]
  payoffs:
  - - [15, 10]
    - [-40, 40]
  - - [55, -30]
    - [0, 0]

- id: s10-radio-formats
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two radio stations each pick a format: rock, talk or country. A station that has rock to itself gets an audience share of 48, one that has talk to itself gets 30, and one that has country to itself gets 22. If both pick rock, each gets 24; if both pick talk, 15; if both pick country, 11. Is any format never chosen?
  players: ['*', '*']
  strategies:
  - [Rock, Talk, Country]
  - [Rock, Talk, Country]
  payoffs:
  - - [24, 24]
    - [48, 30]
    - [48, 22]
  - - [30, 48]
    - [15, 15]
    - [30, 22]
  - - [22, 48]
    - [22, 30]
    - [11, 11]

- id: s10-flashcard-movers
  family: outcomes
  source: model-written
  text: |
    Term 14 / 60
    Swift Movers and Atlas Vans can each expand or not expand. If both expand, Swift loses $20,000 and Atlas loses $10,000. If neither expands, Swift earns $50,000 and Atlas $60,000. If just Swift expands, it earns $80,000 and Atlas $25,000. If just Atlas expands, it earns $95,000 and Swift $15,000. How many Nash equilibria are there?
    Click the card to flip
  players: [Swift|Swift Movers, Atlas|Atlas Vans]
  strategies:
  - [Expand, Not expand|Don't expand]
  - [Expand, Not expand|Don't expand]
  payoffs:
  - - [-20000, -10000]
    - [80000, 25000]
  - - [15000, 95000]
    - [50000, 60000]

- id: s10-curve-study
  family: symmetric
  source: model-written
  text: |
    A professor grades on a curve and there are just two students, Ines and Raj. Each can cram or take it easy. If they both take it easy they're both happy with 80 utils. If they both cram, they get the same grades as before but are exhausted: 55 utils. Whoever crams while the other relaxes gets 90, and the relaxed one gets 30. Can a promise to relax be trusted?
  players: [Ines, Raj]
  strategies:
  - [Cram, Take it easy|Relax]
  - [Cram, Take it easy|Relax]
  payoffs:
  - - [55, 55]
    - [90, 30]
  - - [30, 90]
    - [80, 80]

- id: s10-upstream-downstream
  family: outcomes
  source: model-written
  text: |
    Upland can dam the river or let it flow. Delta can negotiate, sanction or do nothing. If Upland dams, the payoffs to Upland and Delta are 8 and 3 under negotiation, 2 and 1 under sanctions, and 10 and 0 if Delta does nothing. If Upland lets it flow, they are 6 and 5 under negotiation, 1 and 4 under sanctions, and 5 and 7 if Delta does nothing. Eliminate dominated strategies.
  players: [Upland, Delta]
  strategies:
  - [Dam|Dam the river, Let it flow|Flow]
  - [Negotiate, Sanction|Sanctions, Do nothing|Nothing]
  payoffs:
  - - [8, 3]
    - [2, 1]
    - [10, 0]
  - - [6, 5]
    - [1, 4]
    - [5, 7]

- id: s10-armrest
  family: symmetric
  source: model-written
  text: |
    Two strangers on a 9-hour flight share an armrest. Each can claim it or concede. Two claimers spend the flight elbowing: -4 each. Two conceders get 1 each. A claimer next to a conceder gets 5, and the conceder -1. With what probability does each claim in the symmetric equilibrium?
  players: ['*', '*']
  strategies:
  - [Claim|Claim it, Concede]
  - [Claim|Claim it, Concede]
  payoffs:
  - - [-4, -4]
    - [5, -1]
  - - [-1, 5]
    - [1, 1]

- id: s10-translated-enterprises
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Enterprise 甲 is called Hong and enterprise 乙 is called Lan. Each one can select "reduce price" or "maintain price". In case both reduce price, Hong obtains 300 and Lan obtains 200 (unit: ten thousand yuan). In case both maintain price, Hong obtains 600 and Lan obtains 500. In case Hong reduces and Lan maintains, Hong obtains 800, Lan obtains 100. In case Hong maintains and Lan reduces, Hong obtains 150, Lan obtains 700. Please seek the Nash equilibrium of this game.
  players: [Hong, Lan]
  strategies:
  - [Reduce|Reduce price, Maintain|Maintain price]
  - [Reduce|Reduce price, Maintain|Maintain price]
  payoffs:
  - - [300, 200]
    - [800, 100]
  - - [150, 700]
    - [600, 500]

- id: s10-antibiotics-farms
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Each of two pig farms decides whether to use antibiotics routinely or sparingly. Sparing use by both gives each a profit of €210k. Routine use by both breeds resistance and gives each €160k. The lone routine user makes €240k, and its more careful neighbour €130k. (a) Find the equilibrium. (b) If a €60k levy were put on routine use, what would change?
  players: ['*', '*']
  strategies:
  - [Routine|Routinely|Routine use, Sparing|Sparingly|Sparing use]
  - [Routine|Routinely|Routine use, Sparing|Sparingly|Sparing use]
  payoffs:
  - - [160, 160]
    - [240, 130]
  - - [130, 240]
    - [210, 210]

- id: s10-coach-star
  family: outcomes
  source: model-written
  text: |
    Coach Weller must decide whether to start or bench his star, Tyrell, who meanwhile decides whether to train or party. If Tyrell trains and is started, he gets 9 and the coach gets 10. If he trains and is benched, he gets 1 and the coach 4. If he parties and is started, he gets 12 and the coach 2. If he parties and is benched, he gets 5 and the coach 3. Who has a dominant strategy?
  players: [Weller|Coach Weller|Coach, Tyrell]
  strategies:
  - [Start, Bench]
  - [Train, Party]
  payoffs:
  - - [10, 9]
    - [2, 12]
  - - [4, 1]
    - [3, 5]

- id: s10-two-witnesses
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two witnesses see a break-in from separate windows. Each can call the police or do nothing. If anybody calls, the burglar is caught; a witness who called then has a payoff of 7 and a witness who didn't has 10. If nobody calls, both have 0. Find the probability that no one calls.
  players: ['*', '*']
  strategies:
  - [Call|Call the police, Do nothing|Nothing|Not call]
  - [Call|Call the police, Do nothing|Nothing|Not call]
  payoffs:
  - - [7, 7]
    - [7, 10]
  - - [10, 7]
    - [0, 0]

- id: s10-semicolon-run-on
  family: outcomes
  source: model-written
  text: |
    firm 1 and firm 2 pick quality hi or lo; hi/hi gives firm 1 4 and firm 2 5; firm 1 hi firm 2 lo gives firm 1 9 and firm 2 6; firm 1 lo firm 2 hi gives firm 1 7 and firm 2 11; lo/lo gives 2 each. need both pure NE and the mixed one thx
  players: [Firm 1, Firm 2]
  strategies:
  - [hi|High, lo|Low]
  - [hi|High, lo|Low]
  payoffs:
  - - [4, 5]
    - [9, 6]
  - - [7, 11]
    - [2, 2]

- id: s10-tax-havens
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two small countries set a corporate tax rate of either 10% or 25%. If both choose 25%, each collects €9 billion. If both choose 10%, each collects €4 billion. If they choose different rates, companies flock to the low-tax country, which collects €11 billion, and the high-tax one collects €2 billion. What is meant by a race to the bottom?
  players: ['*', '*']
  strategies:
  - [10%|10, 25%|25]
  - [10%|10, 25%|25]
  payoffs:
  - - [4, 4]
    - [11, 2]
  - - [2, 11]
    - [9, 9]

- id: s10-dancers-lead
  family: outcomes
  source: model-written
  text: |
    Carmen and Luis step onto the floor and each tries to lead or follow. If Carmen leads and Luis follows, she gets 6 and he gets 4. If he leads and she follows, he gets 7 and she gets 5. If both try to lead, toes are trodden on and each gets -2. If both follow, they just stand there, for 0. Draw the best-response functions.
  players: [Carmen, Luis]
  strategies:
  - [Lead, Follow]
  - [Lead, Follow]
  payoffs:
  - - [-2, -2]
    - [6, 4]
  - - [5, 7]
    - [0, 0]

- id: s10-mining-pools
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    From a blog post: Imagine just two mining pools. Each can mine honestly or attack the other. Honest mining all round pays each pool 50 coins a day. If one pool attacks an honest rival, the attacker's take rises to 56 and the victim's falls to 38. If they attack each other, both take 44. I call this the miner's dilemma. Subscribe for part 2!
  players: ['*', '*']
  strategies:
  - [Honest|Honestly|Mine Honest|Mine Honestly, Attack|Attack the other]
  - [Honest|Honestly|Mine Honest|Mine Honestly, Attack|Attack the other]
  payoffs:
  - - [50, 50]
    - [38, 56]
  - - [56, 38]
    - [44, 44]

- id: s10-pharmacy-generic
  family: outcomes
  source: model-written
  text: |
    BrandCo chooses a high price or a low price for its drug. GenCo simultaneously chooses to enter or stay out. GenCo earns nothing if it stays out, in which case BrandCo earns 100 at the high price and 70 at the low price. If GenCo enters against a high price, it earns 25 and BrandCo 45. If it enters against a low price, it loses 10 and BrandCo earns 35. Is limit pricing part of an equilibrium?
  players: [BrandCo, GenCo]
  strategies:
  - [High|High price, Low|Low price]
  - [Enter, Stay out]
  payoffs:
  - - [45, 25]
    - [100, 0]
  - - [35, -10]
    - [70, 0]

- id: s10-potluck
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Wen and Aldo are each bringing one thing to dinner, a main or a dessert, and forgot to coordinate. Two mains: 3 each. Two desserts: 1 each. One of each makes a proper meal, worth 6 to whoever brought the main and 8 to whoever brought the dessert (less cooking). Find all equilibria.
  players: [Wen, Aldo]
  strategies:
  - [Main, Dessert]
  - [Main, Dessert]
  payoffs:
  - - [3, 3]
    - [6, 8]
  - - [8, 6]
    - [1, 1]

- id: s10-footnote-railways
  family: outcomes
  source: model-written
  text: |
    Two railway companies,¹ the Great Northern and the Midland, may each build a branch line or refrain. Were both to build, the Great Northern would clear £3,000 and the Midland £2,000. Were the Great Northern alone to build, it would clear £9,000, the Midland £4,000. Were the Midland alone to build, it would clear £8,000, the Great Northern £5,000. Were neither to build, each would clear £6,000.
    ¹ The example is adapted from a pamphlet of 1846.
  players: [Great Northern, Midland]
  strategies:
  - [Build|Build a branch line, Refrain]
  - [Build|Build a branch line, Refrain]
  payoffs:
  - - [3000, 2000]
    - [9000, 4000]
  - - [5000, 8000]
    - [6000, 6000]

- id: s10-overtime-face-time
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two associates up for promotion each leave at five or stay late. An associate who stays late has utility 3 if the other also stays late, and 10 if the other leaves. An associate who leaves at five has utility 0 if the other stays late, and 7 if the other leaves too. Which of the following is true? (A) Leaving is dominant. (B) Staying late is dominant. (C) The game is zero-sum. (D) None of these.
  players: ['*', '*']
  strategies:
  - [Leave|Leave at five, Stay|Stay late]
  - [Leave|Leave at five, Stay|Stay late]
  payoffs:
  - - [7, 7]
    - [0, 10]
  - - [10, 0]
    - [3, 3]

- id: s10-taxi-passenger
  family: outcomes
  source: model-written
  text: |
    At the airport a taxi driver can take the short route or the long route, and the passenger can check the map or doze. Short route and check: the driver gets 5, the passenger 6. Short route and doze: 5 and 8. Long route and check: the passenger gets 4 and the driver, who is reported, gets -10. Long route and doze: the passenger gets 1, the driver 9. How often will the passenger check?
  players: [Driver|Taxi Driver, Passenger]
  strategies:
  - [Short|Short route, Long|Long route]
  - [Check|Check the map, Doze]
  payoffs:
  - - [5, 6]
    - [5, 8]
  - - [-10, 4]
    - [9, 1]

- id: s10-fireworks-towns
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Eastport and Westport face each other across a bay. Each town can put on fireworks or skip them. If both put on a show, each has net benefit 20. If one does and the other skips, the town that pays has net benefit -5, and the other, watching for free, has 30. If both skip there's no benefit and no cost. Explain the free-rider problem using the matrix.
  players: [Eastport, Westport]
  strategies:
  - [Fireworks|Put on Fireworks|Put on a show, Skip|Skip them]
  - [Fireworks|Put on Fireworks|Put on a show, Skip|Skip them]
  payoffs:
  - - [20, 20]
    - [-5, 30]
  - - [30, -5]
    - [0, 0]

- id: s10-decimals-chipmakers
  family: outcomes
  source: model-written
  text: |
    Silica and Wafer Inc. each choose a 5nm or a 7nm process. Profits in $bn: when both go 5nm, Silica earns 1.2 and Wafer 0.8; when both go 7nm, Silica earns 2.4 and Wafer 2.1. If Silica goes 5nm against Wafer's 7nm, Silica earns 3.6 and Wafer 0.5. If Wafer goes 5nm against Silica's 7nm, Wafer earns 2.9 and Silica 1.5. Solve.
  players: [Silica, Wafer|Wafer Inc.]
  strategies:
  - [5nm|5nm process, 7nm|7nm process]
  - [5nm|5nm process, 7nm|7nm process]
  payoffs:
  - - [1.2, 0.8]
    - [3.6, 0.5]
  - - [1.5, 2.9]
    - [2.4, 2.1]

- id: s10-axelrod-named-payoffs
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    In Axelrod's tournament each of two programs plays Cooperate or Defect. The reward for mutual cooperation is 3 points and the punishment for mutual defection is 1 point. A defector facing a cooperator receives the temptation payoff of 5, and the cooperator receives the sucker's payoff of 0. Matches lasted 200 rounds. Write the stage game.
  players: ['*', '*']
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: s10-you-vs-rival-salon
  family: outcomes
  source: model-written
  text: |
    You manage a hair salon. You and your rival must each decide whether to open on Sundays or stay closed. If you both open, you'll earn $700 and your rival $650. If you both stay closed, you'll earn $900 and your rival $850. If you open and your rival doesn't, you'll earn $1,200 and she'll earn $500. If she opens and you don't, you'll earn $750 and she'll earn $1,000. What should you do?
  players: [You, Rival|Your Rival]
  strategies:
  - [Open|Open on Sundays, Closed|Stay Closed]
  - [Open|Open on Sundays, Closed|Stay Closed]
  payoffs:
  - - [700, 650]
    - [1200, 500]
  - - [750, 1000]
    - [900, 850]

- id: s10-peloton-breakaway
  family: symmetric
  source: model-written
  text: |
    Two riders have broken away with 12 km to go. Each can pull or draft. If both pull, they stay clear and each has an expected prize of 500. If both draft, the pack catches them and they get nothing. If one does all the pulling, he gets 200 and the wheel-sucker gets 800. Classify the game.
  players: ['*', '*']
  strategies:
  - [Pull, Draft]
  - [Pull, Draft]
  payoffs:
  - - [500, 500]
    - [200, 800]
  - - [800, 200]
    - [0, 0]

- id: s10-museum-gallery
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Museum schedules its big show in spring or autumn, as does the Gallery. The Museum sells 40 thousand tickets in spring if the Gallery also chooses spring and 65 thousand if the Gallery chooses autumn; in autumn it sells 55 thousand if the Gallery chooses spring and 30 thousand if not. The Gallery sells 20 thousand when both are in spring, 18 thousand when both are in autumn, 42 thousand when it has spring to itself and 33 thousand when it has autumn to itself. Each wants to sell as many as it can.
  players: [Museum, Gallery]
  strategies:
  - [Spring, Autumn]
  - [Spring, Autumn]
  payoffs:
  - - [40, 20]
    - [65, 33]
  - - [55, 42]
    - [30, 18]

- id: s10-divorce-lawyers
  family: symmetric
  source: model-written
  text: |
    A separating couple can each choose mediation or litigation. Mediation on both sides leaves each spouse with 190 (thousand). If one litigates and the other sticks with mediation, the litigant ends up with 240 and the other with 110. If both go to court, each keeps 150. My textbook says the equilibrium is 150,150 but that seems dumb, is it a misprint?
  players: ['*', '*']
  strategies:
  - [Mediation|Mediate, Litigation|Litigate]
  - [Mediation|Mediate, Litigation|Litigate]
  payoffs:
  - - [190, 190]
    - [110, 240]
  - - [240, 110]
    - [150, 150]

- id: s10-email-thread
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    > On Tue, Prof. Adeyemi wrote:
    > Kemi picks Top or Bottom and Lars picks Left or Right. Top with Left
    > gives Kemi 2 and Lars 7. Top with Right gives Kemi 6 and Lars 3. Bottom
    > with Left gives each of them 4. Bottom with Right gives Kemi 1 and Lars 8.

    Hi Professor, for question 3 do we need the mixed equilibrium too? Sent from my iPhone
  players: [Kemi, Lars]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [2, 7]
    - [6, 3]
  - - [4, 4]
    - [1, 8]

- id: s10-satellites-dodge
  family: symmetric
  source: model-written
  text: |
    Two satellite operators get a collision warning. Each can manoeuvre or hold course. Manoeuvring burns fuel, so an operator who manoeuvres loses 2, whatever the other does. An operator who holds course loses nothing if the other manoeuvres, but if both hold, each has an expected loss of 30. Find the symmetric equilibrium.
  players: ['*', '*']
  strategies:
  - [Manoeuvre, Hold|Hold course]
  - [Manoeuvre, Hold|Hold course]
  payoffs:
  - - [-2, -2]
    - [-2, 0]
  - - [0, -2]
    - [-30, -30]

- id: s10-chef-critic
  family: outcomes
  source: model-written
  text: |
    A chef serves a classic or an experimental menu; a critic arrives hungry or jaded (assume he chooses). The classic menu gives the chef 6 and the critic 7 if he's hungry, and both of them 3 if he's jaded. The experimental one gives the chef 4 and the critic 2 if he's hungry, and gives the chef 10 and the critic 8 if he's jaded. Which equilibrium Pareto-dominates?
  players: [Chef, Critic]
  strategies:
  - [Classic|Classic menu, Experimental|Experimental menu]
  - [Hungry, Jaded]
  payoffs:
  - - [6, 7]
    - [3, 3]
  - - [4, 2]
    - [10, 8]

- id: s10-language-learning
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Aiko speaks only Japanese and Bruno only Portuguese. Each can learn English or not bother. They can talk only if both learn it, which gives each a net payoff of 12. A person who learns it in vain gets -8. A person who doesn't bother gets 0 in any event. What are the equilibria?
  players: [Aiko, Bruno]
  strategies:
  - [Learn|Learn English, Not bother|Don't bother|Not learn]
  - [Learn|Learn English, Not bother|Don't bother|Not learn]
  payoffs:
  - - [12, 12]
    - [-8, 0]
  - - [0, -8]
    - [0, 0]

- id: s10-farmers-crops-three
  family: outcomes
  source: model-written
  text: |
    Okoro and Banda each plant maize, beans or cassava. Listing Okoro's income first: both maize (4, 4); both beans (3, 2); both cassava (2, 3). Okoro maize with Banda beans gives (8, 6), and with Banda cassava (7, 5). Okoro beans with Banda maize gives (6, 9), and with Banda cassava (5, 5). Okoro cassava with Banda maize gives (5, 8), and with Banda beans (4, 6). Find the pure equilibria.
  players: [Okoro, Banda]
  strategies:
  - [Maize, Beans, Cassava]
  - [Maize, Beans, Cassava]
  payoffs:
  - - [4, 4]
    - [8, 6]
    - [7, 5]
  - - [6, 9]
    - [3, 2]
    - [5, 5]
  - - [5, 8]
    - [4, 6]
    - [2, 3]

- id: s10-loud-music-dorm
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Residents of rooms 101 and 102 can play music loud or soft. Each gets 5 when both keep it soft. Turning it up while the neighbour keeps it down gives the noisy resident 8 and the quiet one -3. When both blast it, each gets -1. Write out the game and circle the equilibrium.
  players: ['*', '*']
  strategies:
  - [Loud, Soft]
  - [Loud, Soft]
  payoffs:
  - - [-1, -1]
    - [8, -3]
  - - [-3, 8]
    - [5, 5]
- id: s10-two-coins-heads-count
  family: rule
  source: model-written
  text: |
    Dara and Emil each lay down a coin, heads or tails. Emil pays Dara 4 kroner for two heads and 2 kroner for two tails. If there is one of each, Dara pays Emil 3 kroner. It looks fair. Is it?
  players: [Dara, Emil]
  strategies:
  - [Heads|H, Tails|T]
  - [Heads|H, Tails|T]
  payoffs:
  - [4, -3]
  - [-3, 2]

- id: s10-odds-evens-zero-to-two
  family: rule
  source: model-written
  text: |
    Odd and Even each put out 0, 1 or 2 matchsticks. Odd wins one point from Even if the total is odd, and Even wins one point from Odd if it is even (zero counts as even). Reduce the matrix by removing duplicate strategies.
  players: [Odd, Even]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - [-1, 1, -1]
  - [1, -1, 1]
  - [-1, 1, -1]

- id: s10-elephant-man-ant
  family: rule
  known_gap: true
  source: model-written
  text: |
    Children in Sumatra play a game in which elephant beats man, man beats ant, and ant beats elephant. Putri and Rizal show their signs together. A win counts 1, a loss -1 and the same sign 0. Write the matrix.
  players: [Putri, Rizal]
  strategies:
  - [Elephant, Man, Ant]
  - [Elephant, Man, Ant]
  payoffs:
  - [0, 1, -1]
  - [-1, 0, 1]
  - [1, -1, 0]

- id: s10-product-paid-by-parity
  family: rule
  known_gap: true
  source: model-written
  text: |
    R chooses 1, 2 or 3 and C chooses 2, 3 or 4. The amount paid is the product of the two numbers. C pays it to R if their sum is odd; R pays it to C if their sum is even. Formulate the game.
  players: [R, C]
  strategies:
  - ['1', '2', '3']
  - ['2', '3', '4']
  payoffs:
  - [2, -3, 4]
  - [-4, 6, -8]
  - [6, -9, 12]

- id: s10-higher-gets-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    Mo holds cards 2, 6 and 9. Nell holds cards 4, 6 and 7. Each plays one. The player of the higher card collects the sum of the two cards from the other; equal cards cancel and nobody pays. Find the saddle point.
  players: [Mo, Nell]
  strategies:
  - ['2', '6', '9']
  - ['4', '6', '7']
  payoffs:
  - [-6, -8, -9]
  - [10, 0, -13]
  - [13, 15, 16]

- id: s10-second-price-bike
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ola values a bicycle at 50 and Per at 30. Each bids 20, 40 or 60. The higher bidder wins and pays the other's bid. If the bids are equal, nobody gets the bicycle and nobody pays. The loser gets 0. Construct the payoff table.
  players: [Ola, Per]
  strategies:
  - [20|Bid 20, 40|Bid 40, 60|Bid 60]
  - [20|Bid 20, 40|Bid 40, 60|Bid 60]
  payoffs:
  - - [0, 0]
    - [0, 10]
    - [0, 10]
  - - [30, 0]
    - [0, 0]
    - [0, -10]
  - - [30, 0]
    - [10, 0]
    - [0, 0]

- id: s10-cournot-with-cost
  family: rule
  source: model-written
  text: |
    Aqua and Brook bottle water. Each supplies 10, 20 or 30 crates. The market price is P = 70 − Q, where Q is the total number of crates, and each crate costs 10 to produce. Compute each firm's profit for every pair of outputs.
  players: [Aqua, Brook]
  strategies:
  - [10|10 crates, 20|20 crates, 30|30 crates]
  - [10|10 crates, 20|20 crates, 30|30 crates]
  payoffs:
  - - [400, 400]
    - [300, 600]
    - [200, 600]
  - - [600, 300]
    - [400, 400]
    - [200, 300]
  - - [600, 200]
    - [300, 200]
    - [0, 0]

- id: s10-exceed-seven
  family: rule
  source: model-written
  text: |
    Two players, Sam and Tilly, each call a whole number from 2 through 5. If the total exceeds 7, Sam pays Tilly $3. If it is less than 7, Tilly pays Sam $1. If it is exactly 7, Tilly pays Sam $4. Set up the game.
  players: [Sam, Tilly]
  strategies:
  - ['2', '3', '4', '5']
  - ['2', '3', '4', '5']
  payoffs:
  - [1, 1, 1, 4]
  - [1, 1, 4, -3]
  - [1, 4, -3, -3]
  - [4, -3, -3, -3]

- id: s10-split-hundred-remainder
  family: rule
  known_gap: true
  source: model-written
  text: |
    Partners Uma and Vik each ask for 25, 50 or 75 percent of a profit. When the requests total no more than 100, each gets his or her request. When they total more, the deal collapses and each gets 10. Which pairs are equilibria?
  players: [Uma, Vik]
  strategies:
  - [25|25%, 50|50%, 75|75%]
  - [25|25%, 50|50%, 75|75%]
  payoffs:
  - - [25, 25]
    - [25, 50]
    - [25, 75]
  - - [50, 25]
    - [50, 50]
    - [10, 10]
  - - [75, 25]
    - [10, 10]
    - [10, 10]

- id: s10-shovel-cost-shared
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two drivers are stuck behind a snowdrift and each can dig or sit. Getting home is worth 10 to each, and they get home if at least one digs. The digging costs 6 in total, shared equally if both dig and borne alone otherwise. If neither digs, both get 0. Write the matrix.
  players: ['*', '*']
  strategies:
  - [Dig, Sit]
  - [Dig, Sit]
  payoffs:
  - - [7, 7]
    - [4, 10]
  - - [10, 4]
    - [0, 0]

- id: s10-three-cups
  family: rule
  source: model-written
  text: |
    Hugo hides a ring under cup 1, 2 or 3 and Isla lifts one cup. If she finds the ring, Hugo pays her twice the number of the cup in euros. If she doesn't, she pays him 3 euros. Write the matrix of Hugo's winnings.
  players: [Hugo, Isla]
  strategies:
  - [1|Cup 1, 2|Cup 2, 3|Cup 3]
  - [1|Cup 1, 2|Cup 2, 3|Cup 3]
  payoffs:
  - [-2, 3, 3]
  - [3, -4, 3]
  - [3, 3, -6]

- id: s10-within-one
  family: rule
  source: model-written
  text: |
    Ash chooses an integer from 1 to 5, and so does Bree. If their numbers differ by at most 1, Ash pays Bree 2 tokens. Otherwise Bree pays Ash 1 token. Use dominance to simplify.
  players: [Ash, Bree]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [-2, -2, 1, 1, 1]
  - [-2, -2, -2, 1, 1]
  - [1, -2, -2, -2, 1]
  - [1, 1, -2, -2, -2]
  - [1, 1, 1, -2, -2]

- id: s10-same-number-both-paid
  family: rule
  source: model-written
  text: |
    A host asks two contestants to write 1, 5 or 10 without conferring. If they write the same number, each is paid that number in pounds. If they write different numbers, neither is paid. How many pure equilibria are there?
  players: ['*', '*']
  strategies:
  - ['1', '5', '10']
  - ['1', '5', '10']
  payoffs:
  - - [1, 1]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [5, 5]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [10, 10]

- id: s10-eleven-twenty-small
  family: rule
  source: model-written
  text: |
    Each of two students requests 7, 8, 9 or 10 shekels and receives the amount requested. A student who asks for exactly one shekel less than the other gets a bonus of 5 shekels. Write down the normal form.
  players: ['*', '*']
  strategies:
  - ['7', '8', '9', '10']
  - ['7', '8', '9', '10']
  payoffs:
  - - [7, 7]
    - [12, 8]
    - [7, 9]
    - [7, 10]
  - - [8, 12]
    - [8, 8]
    - [13, 9]
    - [8, 10]
  - - [9, 7]
    - [9, 13]
    - [9, 9]
    - [14, 10]
  - - [10, 7]
    - [10, 8]
    - [10, 14]
    - [10, 10]

- id: s10-squares-difference
  family: rule
  known_gap: true
  source: model-written
  text: |
    Player A selects a from {1, 2, 3}; Player B selects b from {0, 2, 4}. B pays A the amount a² − b. Does the game have a saddle point?
  players: [A|Player A, B|Player B]
  strategies:
  - ['1', '2', '3']
  - ['0', '2', '4']
  payoffs:
  - [1, -1, -3]
  - [4, 2, 0]
  - [9, 7, 5]

- id: s10-lowest-quote-job
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two plumbers quote 100, 150 or 200 for a job that costs either of them 80 to carry out. The lower quote gets the job and earns the quote minus the cost; the other earns nothing. With equal quotes they split that profit evenly. Tabulate the profits.
  players: ['*', '*']
  strategies:
  - ['100', '150', '200']
  - ['100', '150', '200']
  payoffs:
  - - [10, 10]
    - [20, 0]
    - [20, 0]
  - - [0, 20]
    - [35, 35]
    - [70, 0]
  - - [0, 20]
    - [0, 70]
    - [60, 60]

- id: s10-suits-colour
  family: rule
  source: model-written
  text: |
    Kit and Lou each name a suit: hearts, clubs or spades. If they name the same suit, Lou pays Kit 6. If they name different suits, Kit pays Lou 2. What should Kit be charged to play?
  players: [Kit, Lou]
  strategies:
  - [Hearts, Clubs, Spades]
  - [Hearts, Clubs, Spades]
  payoffs:
  - [6, -2, -2]
  - [-2, 6, -2]
  - [-2, -2, 6]

- id: s10-team-output
  family: rule
  known_gap: true
  source: model-written
  text: |
    Partners Rhys and Sian each work 0, 1 or 2 days on a project. Revenue is 8 times the total number of days worked and is divided equally. Each day worked costs the person who works it 5. What will they do, and what should they do?
  players: [Rhys, Sian]
  strategies:
  - [0|0 days, 1|1 day, 2|2 days]
  - [0|0 days, 1|1 day, 2|2 days]
  payoffs:
  - - [0, 0]
    - [4, -1]
    - [8, -2]
  - - [-1, 4]
    - [3, 3]
    - [7, 2]
  - - [-2, 8]
    - [2, 7]
    - [6, 6]

- id: s10-prime-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    Nadia picks 1, 2 or 3. Otto picks 2, 4 or 6. Nadia wins 3 counters from Otto when the sum is a prime number and loses 5 counters to him when it is not. Give her payoff matrix.
  players: [Nadia, Otto]
  strategies:
  - ['1', '2', '3']
  - ['2', '4', '6']
  payoffs:
  - [3, 3, 3]
  - [-5, -5, -5]
  - [3, 3, -5]

- id: s10-rps-rock-double
  family: rule
  known_gap: true
  source: model-written
  text: |
    Theo and Una play rock, paper, scissors with the usual rules, except that a win with rock is worth $3, while a win with paper or scissors is worth $1. The loser pays. Ties pay nothing. How often should one throw paper?
  players: [Theo, Una]
  strategies:
  - [Rock, Paper, Scissors]
  - [Rock, Paper, Scissors]
  payoffs:
  - [0, -1, 3]
  - [1, 0, -1]
  - [-3, 1, 0]

- id: s10-goats-common
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two herders each put 1, 2 or 3 goats on the common. Each goat yields 7 litres of milk minus the total number of goats grazing. A herder's payoff is the total yield of his own goats. Find the equilibria and the social optimum.
  players: ['*', '*']
  strategies:
  - [1|1 goat, 2|2 goats, 3|3 goats]
  - [1|1 goat, 2|2 goats, 3|3 goats]
  payoffs:
  - - [5, 5]
    - [4, 8]
    - [3, 9]
  - - [8, 4]
    - [6, 6]
    - [4, 6]
  - - [9, 3]
    - [6, 4]
    - [3, 3]

- id: s10-closest-to-target
  family: rule
  known_gap: true
  source: model-written
  text: |
    Vera chooses 2, 5 or 9, and Walt chooses 3, 7 or 8. Whoever is closer to 6 wins $10 from the other. If they are equally close, it's a push. Write the matrix.
  players: [Vera, Walt]
  strategies:
  - ['2', '5', '9']
  - ['3', '7', '8']
  payoffs:
  - [-10, -10, -10]
  - [10, 0, 10]
  - [0, -10, -10]

- id: s10-fee-to-show-two
  family: rule
  known_gap: true
  source: model-written
  text: |
    Jai and Kim each show one or two fingers. Jai wins 5 from Kim if the numbers match and loses 5 to Kim if they don't. In addition, any player who shows two fingers must pay 1 to the referee. Write the payoffs of both players.
  players: [Jai, Kim]
  strategies:
  - [1|One|One finger, 2|Two|Two fingers]
  - [1|One|One finger, 2|Two|Two fingers]
  payoffs:
  - - [5, -5]
    - [-5, 4]
  - - [-6, 5]
    - [4, -6]

- id: s10-war-attrition-days
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two stags contest a territory worth 6. Each decides to persist for 1, 2 or 3 hours. The one prepared to persist longer gets the territory; if they choose the same time each gets half its value. Both pay a cost of 1 per hour for as long as the contest lasts, which is the shorter of the two times. Give the payoff matrix.
  players: ['*', '*']
  strategies:
  - [1|1 hour, 2|2 hours, 3|3 hours]
  - [1|1 hour, 2|2 hours, 3|3 hours]
  payoffs:
  - - [2, 2]
    - [-1, 5]
    - [-1, 5]
  - - [5, -1]
    - [1, 1]
    - [-2, 4]
  - - [5, -1]
    - [4, -2]
    - [0, 0]

- id: s10-min-or-max
  family: rule
  known_gap: true
  source: model-written
  text: |
    Xavi and Yoko each pick 1, 3 or 6. If the numbers are different, Yoko pays Xavi the smaller of the two. If they are the same, Xavi pays Yoko that number. Find the optimal strategies.
  players: [Xavi, Yoko]
  strategies:
  - ['1', '3', '6']
  - ['1', '3', '6']
  payoffs:
  - [-1, 1, 1]
  - [1, -3, 3]
  - [1, 3, -6]

- id: s10-shelf-share
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two snack brands share 90 sales in proportion to the number of shelves they rent. Each rents 1 or 2 shelves, at a cost of 12 per shelf. Each sale brings in 1. Net payoffs?
  players: ['*', '*']
  strategies:
  - [1|1 shelf, 2|2 shelves]
  - [1|1 shelf, 2|2 shelves]
  payoffs:
  - - [33, 33]
    - [18, 36]
  - - [36, 18]
    - [21, 21]

- id: s10-sign-of-product
  family: rule
  known_gap: true
  source: model-written
  text: |
    Pia announces −2, 1 or 3 and Quentin announces −1 or 2. Quentin pays Pia the product of the two numbers; if the product is negative, the money goes the other way. Find the value of the game.
  players: [Pia, Quentin]
  strategies:
  - ['-2', '1', '3']
  - ['-1', '2']
  payoffs:
  - [2, -4]
  - [-1, 2]
  - [-3, 6]

- id: s10-generals-battalions
  family: rule
  source: model-written
  text: |
    General Amis sends 0, 1 or 2 battalions to a pass, and General Brandt sends 0, 1, 2 or 3. The side that sends more wins 4 points from the other. When the numbers are equal, Brandt, as defender, wins 1 point from Amis. Set out the matrix for Amis.
  players: [Amis|General Amis, Brandt|General Brandt]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2', '3']
  payoffs:
  - [-1, -4, -4, -4]
  - [4, -1, -4, -4]
  - [4, 4, -1, -4]

- id: s10-loyal-customers
  family: rule
  known_gap: true
  source: model-written
  text: |
    Shops East and West each price a pie at £2 or £3. Each shop has 20 loyal customers who buy from it at either price. Another 40 customers buy from whichever is cheaper, dividing evenly if prices are equal. Everyone buys one pie, and pies cost nothing to make. Find the revenue matrix.
  players: [East|Shop East, West|Shop West]
  strategies:
  - [2|£2, 3|£3]
  - [2|£2, 3|£3]
  payoffs:
  - - [80, 80]
    - [120, 60]
  - - [60, 120]
    - [120, 120]

- id: s10-morra-half
  family: rule
  source: model-written
  text: |
    my kid made this up lol. She and her friend (call them Zoe and Abby) each stick out 1, 2, 3 or 4 fingers. If both numbers are odd or both are even Zoe gets 2 stickers from Abby. If one is odd and one is even Abby gets 3 stickers from Zoe. who's winning long term?
  players: [Zoe, Abby]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [2, -3, 2, -3]
  - [-3, 2, -3, 2]
  - [2, -3, 2, -3]
  - [-3, 2, -3, 2]
- id: s10-franchise-hold-up
  family: sequential
  source: model-written
  text: |
    A franchisee first decides whether to invest or pass. Passing yields 0 for the franchisee and 2 for the chain. After an investment, the chain can honour the terms, giving each of them 6, or raise the royalty, giving the franchisee -2 and itself 11. Find the subgame perfect equilibrium and suggest a remedy.
  players: [Franchisee, Chain]
  tree:
    player: Franchisee
    moves:
      Invest:
        player: Chain
        moves:
          Honour|Honour the terms: [6, 6]
          Raise royalty|Raise the royalty|Raise: [-2, 11]
      Pass: [0, 2]

- id: s10-missile-crisis
  family: sequential
  source: model-written
  text: |
    Redland may deploy missiles or hold back. If it holds back, the payoffs to Redland and Blueland are (0, 0). If it deploys, Blueland can acquiesce, for (4, -4), or blockade. Facing a blockade, Redland can withdraw, for (-2, 2), or escalate, for (-50, -50). What does backward induction predict?
  players: [Redland, Blueland]
  tree:
    player: Redland
    moves:
      Deploy|Deploy missiles:
        player: Blueland
        moves:
          Acquiesce: [4, -4]
          Blockade:
            player: Redland
            moves:
              Withdraw: [-2, 2]
              Escalate: [-50, -50]
      Hold back: [0, 0]

- id: s10-cake-cut
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Elsa cuts a cake evenly or unevenly, and then her brother Finn takes the left piece or the right piece. After an even cut, each gets 6 ounces whichever piece he takes. After an uneven cut the left piece weighs 9 ounces and the right 3, so taking the left gives Finn 9 and Elsa 3, and taking the right gives Finn 3 and Elsa 9. How should she cut?
  players: [Elsa, Finn]
  tree:
    player: Elsa
    moves:
      Even|Evenly|Even cut|Cut evenly:
        player: Finn
        moves:
          Left|Left piece: [6, 6]
          Right|Right piece: [6, 6]
      Uneven|Unevenly|Uneven cut|Cut unevenly:
        player: Finn
        moves:
          Left|Left piece: [3, 9]
          Right|Right piece: [9, 3]

- id: s10-price-leader-tyres
  family: sequential
  source: model-written
  text: |
    Gripp posts its price, high or low, on Monday. On Tuesday Tredd looks at it and posts high or low. If both are high, Gripp earns 50 and Tredd 40. If both are low, Gripp earns 25 and Tredd 20. If Gripp is high and Tredd low, they earn 10 and 55. If Gripp is low and Tredd high, they earn 60 and 8. Is there a second-mover advantage?
  players: [Gripp, Tredd]
  tree:
    player: Gripp
    moves:
      High|High price:
        player: Tredd
        moves:
          High|High price: [50, 40]
          Low|Low price: [10, 55]
      Low|Low price:
        player: Tredd
        moves:
          High|High price: [60, 8]
          Low|Low price: [25, 20]

- id: s10-hidden-effort
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A contractor uses good or cheap materials. The homeowner cannot tell which was used, and must afterwards pay in full or order an inspection. Good materials and payment in full give the contractor 4 and the homeowner 6. Good materials and an inspection give 4 and 4. Cheap materials and payment in full give 7 and 0. Cheap materials and an inspection give -3 and 3. Draw the extensive form.
  players: [Contractor, Homeowner]
  tree:
    player: Contractor
    moves:
      Good|Good materials:
        player: Homeowner
        infoset: h
        moves:
          Pay|Pay in full: [4, 6]
          Inspection|Order an Inspection|Inspect: [4, 4]
      Cheap|Cheap materials:
        player: Homeowner
        infoset: h
        moves:
          Pay|Pay in full: [7, 0]
          Inspection|Order an Inspection|Inspect: [-3, 3]

- id: s10-drill-chance
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Wildcat Oil can drill or sell its lease. Selling gives Wildcat 20 and the landowner 10. If it drills, there is a 25% chance of oil and a 75% chance of a dry hole. A dry hole gives Wildcat -30 and the landowner 0. If there is oil, the landowner can renew the lease (Wildcat 200, landowner 60) or sue (Wildcat 80, landowner 50). Should Wildcat drill?
  players: [Wildcat|Wildcat Oil, Landowner]
  tree:
    player: Wildcat
    moves:
      Drill:
        player: chance
        probabilities: [0.25, 0.75]
        moves:
          Oil:
            player: Landowner
            moves:
              Renew|Renew the lease: [200, 60]
              Sue: [80, 50]
          Dry|Dry hole: [-30, 0]
      Sell|Sell its lease|Sell lease: [20, 10]

- id: s10-curfew
  family: sequential
  source: model-written
  text: |
    Teenager Mia comes home on time or late. On time: Mia 3, her parents 5. If she is late, the parents ground her or let it slide. Letting it slide: Mia 6, parents 2. If grounded, she can sulk (Mia 0, parents -1) or apologise (Mia 1, parents 4). Solve the game from the end.
  players: [Mia|Teenager Mia, Parents|her Parents]
  tree:
    player: Mia
    moves:
      On time: [3, 5]
      Late:
        player: Parents
        moves:
          Ground|Ground her:
            player: Mia
            moves:
              Sulk: [0, -1]
              Apologise: [1, 4]
          Let it slide: [6, 2]

- id: s10-capacity-then-entry
  family: sequential
  source: model-written
  text: |
    The incumbent begins by building extra capacity or not building. The entrant observes this and enters or stays out. With extra capacity, entry yields 20 to the incumbent and -10 to the entrant, and staying out yields 70 and 0. Without it, entry yields 40 and 30, and staying out yields 100 and 0. Is it worth building capacity that will never be used?
  players: [Incumbent, Entrant]
  tree:
    player: Incumbent
    moves:
      Build|Build extra capacity|Extra capacity|Build capacity:
        player: Entrant
        moves:
          Enter: [20, -10]
          Stay out: [70, 0]
      Not build|Not building|Don't build|No extra capacity:
        player: Entrant
        moves:
          Enter: [40, 30]
          Stay out: [100, 0]

- id: s10-counteroffer-car
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The dealer asks $9,000 or $7,000 for a used car. If he asks $7,000, the buyer accepts (dealer 1, buyer 3) or leaves (0 each). If he asks $9,000, the buyer accepts (dealer 3, buyer 1), leaves (0 each) or counters. After a counter, the dealer agrees (2 each) or refuses (0 each). Find the SPE.
  players: [Dealer, Buyer]
  tree:
    player: Dealer
    moves:
      $9,000|Ask $9,000|9000|9,000:
        player: Buyer
        moves:
          Accept: [3, 1]
          Leave: [0, 0]
          Counter:
            player: Dealer
            moves:
              Agree: [2, 2]
              Refuse: [0, 0]
      $7,000|Ask $7,000|7000|7,000:
        player: Buyer
        moves:
          Accept: [1, 3]
          Leave: [0, 0]

- id: s10-whistleblower
  family: sequential
  source: model-written
  text: |
    An accountant who has found a fraud may report it or keep silent. Silence gives her 0 and the company 8. If she reports, the company reforms or retaliates. Reform is worth 5 to her and 2 to the company. Retaliation lets her choose between suing, which gives her 3 and the company -9, and resigning, which gives her -6 and the company 5. How many strategies does she have?
  players: [Accountant, Company]
  tree:
    player: Accountant
    moves:
      Report|Report it:
        player: Company
        moves:
          Reform: [5, 2]
          Retaliate|Retaliation:
            player: Accountant
            moves:
              Sue|Suing: [3, -9]
              Resign|Resigning: [-6, 5]
      Silent|Keep Silent|Silence: [0, 8]

- id: s10-four-step-pot
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A pot grows as two players alternate. First Ivy can stop, for 1 to her and 0 to Jon, or continue. Next Jon can stop, for 0 to Ivy and 3 to him, or continue. Then Ivy can stop, for 5 to her and 2 to Jon, or continue. Finally Jon can stop, for 4 to Ivy and 7 to him, or continue, in which case each gets 6. Where does the game end?
  players: [Ivy, Jon]
  tree:
    player: Ivy
    moves:
      Stop: [1, 0]
      Continue:
        player: Jon
        moves:
          Stop: [0, 3]
          Continue:
            player: Ivy
            moves:
              Stop: [5, 2]
              Continue:
                player: Jon
                moves:
                  Stop: [4, 7]
                  Continue: [6, 6]

- id: s10-committee-amend
  family: sequential
  source: model-written
  text: |
    The committee either keeps the gates closed or reports a bill. With the gates closed the status quo stands, worth 2 to the committee and 1 to the floor. If a bill is reported, the floor can pass it, amend it or kill it. Passing is worth 5 to the committee and 3 to the floor; amending is worth 0 and 6; killing is worth 2 and 1. Why might the committee keep the gates closed?
  players: [Committee, Floor]
  tree:
    player: Committee
    moves:
      Keep gates closed|Keep the gates closed|Gates closed|Closed: [2, 1]
      Report|Report a bill:
        player: Floor
        moves:
          Pass|Pass it: [5, 3]
          Amend|Amend it: [0, 6]
          Kill|Kill it: [2, 1]

- id: s10-degree-signal
  family: sequential
  source: model-written
  text: |
    Nature makes a worker able with probability 0.3 and ordinary with probability 0.7. The worker, who knows which she is, chooses to study or skip. Skipping ends the game with 2 for the worker and 0 for the employer. If she studies, the employer, who sees the degree but not her type, hires or rejects. Hiring an able worker gives (worker, employer) = (8, 5) and hiring an ordinary one (4, -3). Rejecting gives (-1, 0) if she is able and (-5, 0) if she is ordinary. Draw the tree.
  players: [Worker, Employer]
  tree:
    player: chance
    probabilities: [0.3, 0.7]
    moves:
      Able:
        player: Worker
        moves:
          Study:
            player: Employer
            infoset: e
            moves:
              Hire: [8, 5]
              Reject: [-1, 0]
          Skip: [2, 0]
      Ordinary:
        player: Worker
        moves:
          Study:
            player: Employer
            infoset: e
            moves:
              Hire: [4, -3]
              Reject: [-5, 0]
          Skip: [2, 0]

- id: s10-airport-hub
  family: sequential
  source: model-written
  text: |
    Q6. AeroSur moves first and selects Lima, Quito or Bogotá as its hub. AndesJet learns of the choice and decides to compete or avoid. Payoffs (AeroSur, AndesJet):
    Lima then compete: (3, 4). Lima then avoid: (9, 2).
    Quito then compete: (2, 1). Quito then avoid: (6, 5).
    Bogotá then compete: (4, 6). Bogotá then avoid: (10, 3).
    Which hub is chosen?
  players: [AeroSur, AndesJet]
  tree:
    player: AeroSur
    moves:
      Lima:
        player: AndesJet
        moves:
          Compete: [3, 4]
          Avoid: [9, 2]
      Quito:
        player: AndesJet
        moves:
          Compete: [2, 1]
          Avoid: [6, 5]
      Bogotá:
        player: AndesJet
        moves:
          Compete: [4, 6]
          Avoid: [10, 3]

- id: s10-tip-waiter
  family: sequential
  source: model-written
  text: |
    The waiter gives attentive or sloppy service and then the diner, a tourist who will never be back, tips or stiffs him. Attentive service and a tip: waiter 7, diner 6. Attentive and stiffed: waiter -1, diner 9. Sloppy and a tip: waiter 9, diner 0. Sloppy and stiffed: waiter 1, diner 3. What does theory predict, and why do people tip 20% anyway?
  players: [Waiter, Diner|tourist]
  tree:
    player: Waiter
    moves:
      Attentive|Attentive service:
        player: Diner
        moves:
          Tip: [7, 6]
          Stiff|Stiff him: [-1, 9]
      Sloppy|Sloppy service:
        player: Diner
        moves:
          Tip: [9, 0]
          Stiff|Stiff him: [1, 3]

- id: s10-told-backwards
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The last move belongs to the bank, which will extend the loan or foreclose, but it gets to move only if the farmer has first chosen to miss a payment rather than pay. If the farmer pays, the bank gets 10 and the farmer 4. Extending gives the bank 6 and the farmer 7. Foreclosing gives the bank 3 and the farmer -8. Does the farmer pay?
  players: [Bank, Farmer]
  tree:
    player: Farmer
    moves:
      Miss|Miss a payment|Miss payment:
        player: Bank
        moves:
          Extend|Extend the loan: [6, 7]
          Foreclose: [3, -8]
      Pay: [10, 4]

- id: s10-joint-venture-then-simul
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Tokai decides whether to form a venture with Ulm or go alone. Going alone gives Tokai 4 and Ulm 2. If the venture is formed, Tokai and Ulm choose at the same time to commit or hedge. Both committing gives 8 each, and both hedging gives 3 each. If one commits and the other hedges, the one that commits gets 0 and the hedger 6. Find all pure SPE.
  players: [Tokai, Ulm]
  tree:
    player: Tokai
    moves:
      Form venture|Form a venture|Form|Venture:
        player: Tokai
        moves:
          Commit:
            player: Ulm
            infoset: u
            moves:
              Commit: [8, 8]
              Hedge: [0, 6]
          Hedge:
            player: Ulm
            infoset: u
            moves:
              Commit: [6, 0]
              Hedge: [3, 3]
      Alone|Go Alone: [4, 2]

- id: s10-spy-defect
  family: sequential
  source: model-written
  text: |
    A spy can defect or remain. If he remains, he gets 2 and the foreign agency gets 0. If he defects, the agency chooses to protect him, trade him or ignore him. Protection gives him 7 and the agency 4. A trade gives him -10 and the agency 6. Being ignored gives him -3 and the agency 0. Why does he remain?
  players: [Spy, Agency|Foreign Agency]
  tree:
    player: Spy
    moves:
      Defect:
        player: Agency
        moves:
          Protect|Protect him: [7, 4]
          Trade|Trade him: [-10, 6]
          Ignore|Ignore him: [-3, 0]
      Remain: [2, 0]

- id: s10-indented-outline
  family: sequential
  source: model-written
  text: |
    Sequential game, payoffs are (Studio, Actor).
    Studio moves first: Sequel or Reboot.
      If Sequel, Actor chooses:
         Return -> (12, 8)
         Decline -> (2, 3)
      If Reboot, Actor chooses:
         Cameo -> (9, 4)
         Boycott -> (6, 5)
    Find the backward-induction outcome.
  players: [Studio, Actor]
  tree:
    player: Studio
    moves:
      Sequel:
        player: Actor
        moves:
          Return: [12, 8]
          Decline: [2, 3]
      Reboot:
        player: Actor
        moves:
          Cameo: [9, 4]
          Boycott: [6, 5]

- id: s10-three-voters-raise
  family: sequential
  source: model-written
  text: |
    A landlord, an agent and a tenant move in that order, and payoffs are in the same order. The landlord can sell, which ends things at (5, 1, 0), or let. If she lets, the agent advertises or idles; idling gives (0, 0, 2). If he advertises, the tenant signs, giving (8, 2, 4), or declines, giving (-1, -1, 2). Solve.
  players: [Landlord, Agent, Tenant]
  tree:
    player: Landlord
    moves:
      Sell: [5, 1, 0]
      Let:
        player: Agent
        moves:
          Advertise:
            player: Tenant
            moves:
              Sign: [8, 2, 4]
              Decline: [-1, -1, 2]
          Idle: [0, 0, 2]

- id: s10-parking-ticket
  family: sequential
  source: model-written
  text: |
    hi, stuck on this. driver parks legally or illegally. legal = driver pays 5, city gets 5. if illegal, the city sees it and can tow or ignore. tow = driver loses 80 and city loses 10. ignore = both 0. whats the spne, and is (legal, tow) a nash eq?
  players: [Driver, City]
  tree:
    player: Driver
    moves:
      Legal|Legally|Park Legal|Park Legally: [-5, 5]
      Illegal|Illegally|Park Illegal|Park Illegally:
        player: City
        moves:
          Tow: [-80, -10]
          Ignore: [0, 0]

- id: s10-format-follow
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Sonix commits to Disc or Stream. Vidia, after seeing this, also picks Disc or Stream. If they match on Disc, Sonix gets 9 and Vidia 4; if they match on Stream, Sonix gets 5 and Vidia 8. If they fail to match, each gets 1. List all the Nash equilibria and say which is subgame perfect.
  players: [Sonix, Vidia]
  tree:
    player: Sonix
    moves:
      Disc:
        player: Vidia
        moves:
          Disc: [9, 4]
          Stream: [1, 1]
      Stream:
        player: Vidia
        moves:
          Disc: [1, 1]
          Stream: [5, 8]

- id: s10-duel-coin
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Sir Aldous may challenge Lord Bray or swallow the insult. Swallowing it gives Aldous -2 and Bray 2. If challenged, Bray apologises (Aldous 3, Bray -3) or fights. A fight is decided by luck: with probability 1/2 Aldous wins, getting 6 while Bray gets -20, and with probability 1/2 Bray wins, getting 6 while Aldous gets -20. Analyse.
  players: [Aldous|Sir Aldous, Bray|Lord Bray]
  tree:
    player: Aldous
    moves:
      Challenge:
        player: Bray
        moves:
          Apologise: [3, -3]
          Fight:
            player: chance
            probabilities: [0.5, 0.5]
            moves:
              Aldous wins: [6, -20]
              Bray wins: [-20, 6]
      Swallow|Swallow the insult: [-2, 2]

- id: s10-same-player-twice
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A start-up first chooses to patent or keep secret. If it keeps the idea secret, it earns 5 and the rival earns 3. If it patents, it must next choose a broad or a narrow claim. A narrow claim ends the game with 6 for the start-up and 4 for the rival. A broad claim lets the rival contest, which gives the start-up 1 and the rival 2, or comply, which gives them 12 and 0. What should the start-up do?
  players: [Start-up, Rival]
  tree:
    player: Start-up
    moves:
      Patent:
        player: Start-up
        moves:
          Broad|Broad claim:
            player: Rival
            moves:
              Contest: [1, 2]
              Comply: [12, 0]
          Narrow|Narrow claim: [6, 4]
      Secret|Keep Secret: [5, 3]

- id: s10-aid-reform
  family: sequential
  source: model-written
  text: |
    The Fund grants or denies a loan. Whichever it does, the Government then reforms or delays. With the loan, reform gives the Fund 6 and the Government 5, and delay gives the Fund -4 and the Government 8. Without it, reform gives the Fund 3 and the Government 2, and delay gives the Fund 0 and the Government -1. Explain the Samaritan's dilemma.
  players: [Fund, Government]
  tree:
    player: Fund
    moves:
      Grant|Grant a loan|Grant loan:
        player: Government
        moves:
          Reform: [6, 5]
          Delay: [-4, 8]
      Deny|Deny a loan|Deny loan:
        player: Government
        moves:
          Reform: [3, 2]
          Delay: [0, -1]
