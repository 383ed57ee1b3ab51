- id: advantage-of-second-named-firm
  family: outcomes
  source: model-written
  note: The row player is Green, though Solar is named first and two sentences are written from its side.
  text: |
    Solar and Green supply power to the same town. Each sets a Low tariff or a Premium tariff.
    If both set a Low tariff, Green gains 2 points of market share.
    If Solar sets a Low tariff and Green sets a Premium tariff, Solar gains 7 points.
    If Solar sets a Premium tariff and Green sets a Low tariff, Solar loses 5 points.
    If both set a Premium tariff, the two are equal.
    The payoff represents Green's advantage. Write the payoff matrix.
  players: [Green, Solar]
  strategies:
  - [Low tariff|Low, Premium tariff|Premium]
  - [Low tariff|Low, Premium tariff|Premium]
  payoffs:
  - [2, 5]
  - [-7, 0]

- id: aircraft-makers-regional-jet-entry
  family: outcomes
  source: model-written
  text: |
    8. Strategic trade policy. Aerolux and Pacifica are each considering whether to build a 90-seat electric plane. If both build, Aerolux loses $30 million and Pacifica loses $45 million. If only Aerolux builds, it earns $260 million. If only Pacifica builds, it earns $210 million. A company that does not build earns zero.
    a. Show the payoff matrix.
    b. Aerolux's government offers it a $50 million subsidy if it builds. Show the new matrix. Does the subsidy raise national welfare?
  players: [Aerolux, Pacifica]
  strategies:
  - [Build, Not build|Don't build|Does not build]
  - [Build, Not build|Don't build|Does not build]
  payoffs:
  - - [-30, -45]
    - [260, 0]
  - - [0, 210]
    - [0, 0]

- id: airlines-table-for-second-named
  family: outcomes
  source: model-written
  text: |
    IndiSky and Garuda Link fly the Pune–Kochi sector. Each can schedule a Morning flight or an Evening flight.
    If both schedule Morning flights, IndiSky gains 3 points of market share.
    If IndiSky schedules Morning and Garuda Link schedules Evening, Garuda Link gains 2 points.
    If IndiSky schedules Evening and Garuda Link schedules Morning, Garuda Link gains 8 points.
    If both schedule Evening flights, Garuda Link loses 1 point.
    Treating the game as zero-sum, write the payoff matrix from the point of view of Garuda Link.
  players: [Garuda Link, IndiSky]
  strategies:
  - [Morning|Morning flight, Evening|Evening flight]
  - [Morning|Morning flight, Evening|Evening flight]
  payoffs:
  - [-3, 8]
  - [2, -1]

- id: assembly-seats-three-issues-each
  family: outcomes
  source: model-written
  text: |
    Two parties, Janmat and Pragati, are contesting an assembly election. Each will build its manifesto around Jobs, Water or Roads. Seats gained by one are lost by the other.
    If both choose Jobs, Janmat gains 2 seats.
    If Janmat chooses Jobs and Pragati chooses Water, Janmat gains 7 seats.
    If Janmat chooses Jobs and Pragati chooses Roads, Janmat gains 5 seats.
    If Janmat chooses Water and Pragati chooses Jobs, Pragati gains 4 seats.
    If both choose Water, there is no change.
    If Janmat chooses Water and Pragati chooses Roads, Janmat gains 9 seats.
    If Janmat chooses Roads and Pragati chooses Jobs, Janmat loses 6 seats.
    If Janmat chooses Roads and Pragati chooses Water, Pragati loses 1 seat.
    If both choose Roads, Pragati gains 3 seats.
    Obtain the payoff matrix and the value of the game.
  players: [Janmat, Pragati]
  strategies:
  - [Jobs, Water, Roads]
  - [Jobs, Water, Roads]
  payoffs:
  - [2, 7, 5]
  - [-4, 0, 9]
  - [-6, 1, -3]

- id: chess-captains-win-draw-lose
  family: outcomes
  source: model-written
  text: |
    Two club players, Fergus and Gwen, have met so often that the result depends only on the style each has prepared: sharp or solid. If both prepare sharp lines, Fergus wins. If Fergus prepares sharp and Gwen solid, Gwen wins. If Fergus prepares solid and Gwen sharp, the game is drawn. If both prepare solid lines, Fergus wins. Counting a win as 1, a draw as 0 and a loss as −1, write down the pay-off matrix for Fergus and state each player's play-safe strategy.
  players: [Fergus, Gwen]
  strategies:
  - [Sharp|Sharp lines, Solid|Solid lines]
  - [Sharp|Sharp lines, Solid|Solid lines]
  payoffs:
  - [1, -1]
  - [0, 1]

- id: exam-auctioneers-relative-amounts
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two auction houses, Pemberton and Greaves, compete for a fixed stock of country-house sales, so the game is zero-sum. Each may waive or charge the seller's commission. If both charge, neither is better or worse off. If Pemberton waives and Greaves charges, Pemberton gains £40,000. If the choices are the other way round, Pemberton loses twice that amount. If both waive, Greaves comes out £15,000 ahead. Construct the matrix and discuss whether the outcome is desirable for the sellers.
  players: [Pemberton, Greaves]
  strategies:
  - [Waive|Waive commission|Waive the seller's commission, Charge|Charge commission|Charge the seller's commission]
  - [Waive|Waive commission|Waive the seller's commission, Charge|Charge commission|Charge the seller's commission]
  payoffs:
  - [-15000, 40000]
  - [-80000, 0]

- id: exam-banks-rival-payoff-is
  family: outcomes
  source: model-written
  text: |
    Two banks, KVL and MNB, are competing for salary accounts. Each can promote Cashback or Insurance. If both promote Cashback, KVL's payoff is 3. If KVL promotes Cashback and MNB promotes Insurance, KVL's payoff is 8. If KVL promotes Insurance and MNB promotes Cashback, MNB's payoff is 6. If both promote Insurance, MNB's payoff is 1. Assuming a zero-sum game, prepare the payoff matrix for KVL and find the saddle point.
  players: [KVL, MNB]
  strategies:
  - [Cashback, Insurance]
  - [Cashback, Insurance]
  payoffs:
  - [3, 8]
  - [-6, -1]

- id: exam-cement-aliases
  family: outcomes
  source: model-written
  text: |
    Bharat Cement Ltd (BCL) and Konkan Cement Works (KCW) dominate the western region. Each has two options, Dealer incentives or Mason training. If BCL adopts Dealer incentives and KCW also adopts Dealer incentives, BCL's payoff is 5. If BCL adopts Dealer incentives and KCW adopts Mason training, KCW's payoff is 2. If Bharat Cement adopts Mason training and Konkan Cement adopts Dealer incentives, BCL's payoff is 7. If both adopt Mason training, BCL's payoff is 3. Formulate this as a two-person zero-sum game and identify the saddle point, if any.
  players: [Bharat Cement Ltd|BCL|Bharat Cement, Konkan Cement Works|KCW|Konkan Cement]
  strategies:
  - [Dealer incentives, Mason training]
  - [Dealer incentives, Mason training]
  payoffs:
  - [5, -2]
  - [7, 3]

- id: exam-coaching-advantage-line-last
  family: outcomes
  source: model-written
  text: |
    Two coaching institutes in Kota, Apex and Pinnacle, can each launch Online batches or Weekend batches. If both launch Online batches, Apex gains 30 students from Pinnacle. If Apex launches Online batches while Pinnacle launches Weekend batches, Pinnacle gains 55 students from Apex. If Apex launches Weekend batches while Pinnacle launches Online batches, Apex loses 20 students to Pinnacle. If both launch Weekend batches, Pinnacle loses 45 students to Apex. Construct the payoff matrix, where the payoff represents Pinnacle's advantage.
  players: [Pinnacle, Apex]
  strategies:
  - [Online batches|Online, Weekend batches|Weekend]
  - [Online batches|Online, Weekend batches|Weekend]
  payoffs:
  - [-30, 20]
  - [55, -45]

- id: exam-dairy-numbered-lakh
  family: outcomes
  source: model-written
  text: |
    Gokul Dairy and Surabhi Foods sell packaged curd in Nashik. Each firm may use either Cups or Pouches. Market research shows that:
    1. When both use Cups, Gokul Dairy gains Rs. 4 lakh from Surabhi Foods.
    2. When Gokul Dairy uses Cups and Surabhi Foods uses Pouches, Gokul Dairy loses Rs. 6 lakh to Surabhi Foods.
    3. When Gokul Dairy uses Pouches and Surabhi Foods uses Cups, Gokul Dairy gains Rs. 9 lakh from Surabhi Foods.
    4. When both use Pouches, Surabhi Foods gains Rs. 1 lakh from Gokul Dairy.
    Represent the above as a two-person zero-sum game.
  players: [Gokul Dairy, Surabhi Foods]
  strategies:
  - [Cups, Pouches]
  - [Cups, Pouches]
  payoffs:
  - [4, -6]
  - [9, -1]

- id: exam-detergents-its-rival
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Although Sparkle has led the detergent market since 1998, its younger rival Nirmal is catching up, and you have been engaged as Nirmal's analyst. The two firms must each decide whether to launch a sachet or not to launch. A launch by Sparkle alone takes 7 points of share away from Nirmal. A launch by Nirmal alone takes 10 points away from its rival. If both launch, Sparkle concedes 2.5 points to Nirmal, while if neither does, Nirmal cedes half a point to Sparkle. Tabulate the game, with entries showing the gain to Nirmal.
  players: [Nirmal, Sparkle]
  strategies:
  - [Launch|Launch a sachet, Not launch|Do not launch a sachet]
  - [Launch|Launch a sachet, Not launch|Do not launch a sachet]
  payoffs:
  - [2.5, 10]
  - [-7, -0.5]

- id: exam-fertiliser-negative-loss
  family: outcomes
  source: model-written
  note: The minus sign in "a loss of -3" repeats the word loss; the gloss on "a loss of -8" shows the setter's usage.
  text: |
    Two fertiliser companies, Haritha and Bhoomi, may each price High or Low. It is a zero-sum situation. When both price High, Haritha has a gain of 2. When Haritha prices High and Bhoomi prices Low, Haritha incurs a loss of -3. When Haritha prices Low and Bhoomi prices High, Bhoomi incurs a loss of -8, i.e. Haritha gains 8. When both price Low, Bhoomi's payoff is -1. Write the payoff matrix of Haritha.
  players: [Haritha, Bhoomi]
  strategies:
  - [High|Price High, Low|Price Low]
  - [High|Price High, Low|Price Low]
  payoffs:
  - [2, -3]
  - [8, 1]

- id: exam-gyms-effect-before-condition
  family: outcomes
  source: model-written
  text: |
    IronWorks and FlexZone are the two gyms in a college town, and members only ever switch between the two. In January each will offer either a free month or a free trainer. IronWorks gains 40 members if both offer a free month. IronWorks loses 25 members if IronWorks offers a free month and FlexZone offers a free trainer. FlexZone gains 60 members if IronWorks offers a free trainer and FlexZone offers a free month. FlexZone loses 15 members if both offer a free trainer. Find the payoff matrix and the expected value of the game.
  players: [IronWorks, FlexZone]
  strategies:
  - [Free month, Free trainer]
  - [Free month, Free trainer]
  payoffs:
  - [40, -25]
  - [-60, 15]

- id: exam-highway-tender-bids
  family: outcomes
  source: model-written
  text: |
    Q3A. Two contractors, RoadKing and BuildWell, are bidding for a state highway contract. Each may submit an aggressive bid or a cautious bid.
    If both bid cautiously, the contract is awarded at random and the expected payoff is 0 for each.
    If RoadKing bids cautiously and BuildWell bids aggressively, BuildWell wins +9 while RoadKing loses 9.
    If RoadKing bids aggressively and BuildWell bids cautiously, RoadKing wins +6 while BuildWell loses 6.
    If both bid aggressively, RoadKing loses 1 and BuildWell gains 1.
    Formulate the zero-sum payoff matrix and interpret it. (5 marks)
  players: [RoadKing, BuildWell]
  strategies:
  - [Aggressive|Aggressive bid|Bid aggressively, Cautious|Cautious bid|Bid cautiously]
  - [Aggressive|Aggressive bid|Bid aggressively, Cautious|Cautious bid|Bid cautiously]
  payoffs:
  - [-1, 6]
  - [-9, 0]

- id: exam-hospitals-all-other-cases
  family: outcomes
  source: model-written
  text: |
    Two private hospitals, Sanjeevani and LifeLine, will each open one new unit: Cardiac, Maternity or Trauma. Patients gained by one are lost by the other. If Sanjeevani opens Cardiac and LifeLine opens Maternity, Sanjeevani gains 90 patients a month. If Sanjeevani opens Maternity and LifeLine opens Trauma, Sanjeevani gains 35 patients a month. If Sanjeevani opens Trauma and LifeLine opens Maternity, LifeLine gains 60 patients a month. If both open Cardiac, LifeLine gains 15 patients a month. In all other cases there is no change. Formulate the game.
  players: [Sanjeevani, LifeLine]
  strategies:
  - [Cardiac, Maternity, Trauma]
  - [Cardiac, Maternity, Trauma]
  payoffs:
  - [-15, 90, 0]
  - [0, 0, 35]
  - [0, -60, 0]

- id: exam-inverters-second-firm-advantage
  family: outcomes
  source: model-written
  text: |
    SunGrid and VoltLeaf supply rooftop inverters. Each firm can follow a Leasing model or a Direct sale model. The payoff represents VoltLeaf's advantage.
    If both follow Leasing, VoltLeaf gains 1.
    If SunGrid follows Leasing and VoltLeaf follows Direct sale, SunGrid gains 7.
    If SunGrid follows Direct sale and VoltLeaf follows Leasing, VoltLeaf gains 5.
    If both follow Direct sale, SunGrid gains 2.
    Formulate the payoff matrix of this zero-sum game.
  players: [VoltLeaf, SunGrid]
  strategies:
  - [Leasing|Leasing model, Direct sale|Direct sale model]
  - [Leasing|Leasing model, Direct sale|Direct sale model]
  payoffs:
  - [1, 5]
  - [-7, -2]

- id: exam-petrol-at-the-expense-of
  family: outcomes
  source: model-written
  text: |
    Moorside and Quickfill run the only two petrol stations on the bypass. Each must decide whether to cut prices or hold prices. If both cut prices, Quickfill gains £800 at the expense of Moorside. If Moorside cuts prices and Quickfill holds prices, Moorside gains £2,600 at the expense of Quickfill. If Moorside holds prices and Quickfill cuts prices, Quickfill gains £3,100 at the expense of Moorside. If both hold prices, there is no change. Set out the pay-off matrix and comment on whether the game is fair.
  players: [Moorside, Quickfill]
  strategies:
  - [Cut prices|Cut, Hold prices|Hold]
  - [Cut prices|Cut, Hold prices|Hold]
  payoffs:
  - [-800, 2600]
  - [-3100, 0]

- id: exam-phones-same-strategy-zero
  family: outcomes
  source: model-written
  text: |
    Handset makers Orbix and Lumio will each highlight one feature: Camera, Battery or Display. If both choose the same strategy, neither gains anything. If Orbix highlights Camera and Lumio highlights Battery, Orbix gains 5 points. If Orbix highlights Camera and Lumio highlights Display, Lumio gains 2 points. If Orbix highlights Battery and Lumio highlights Camera, Lumio gains 6 points. If Orbix highlights Battery and Lumio highlights Display, Orbix gains 8 points. If Orbix highlights Display and Lumio highlights Camera, Orbix gains 3 points. If Orbix highlights Display and Lumio highlights Battery, Orbix loses 4 points. Write down the matrix of this zero-sum game. Is there a saddle point?
  players: [Orbix, Lumio]
  strategies:
  - [Camera, Battery, Display]
  - [Camera, Battery, Display]
  payoffs:
  - [0, 5, -2]
  - [-6, 0, 8]
  - [3, -4, 0]

- id: exam-pizza-advertise-or-not
  family: outcomes
  source: model-written
  text: |
    Marco's Pizza and Slice City compete for the same late-night customers, so one's gain is the other's loss. Each can advertise or not advertise in the campus paper. If both advertise, Marco's Pizza gains $120. If Marco's Pizza advertises and Slice City does not, Marco's Pizza gains $700. If Slice City advertises and Marco's Pizza does not, Slice City gains $450. If neither advertises, they break even. Set up the payoff matrix and find the saddle point.
  players: [Marco's Pizza, Slice City]
  strategies:
  - [Advertise, Not advertise|Do not advertise]
  - [Advertise, Not advertise|Do not advertise]
  payoffs:
  - [120, 700]
  - [-450, 0]

- id: exam-scooters-hard-wrapped
  family: outcomes
  source: model-written
  text: |
    Q.4 (b) Two electric scooter makers, Vega Motors and Tejas Auto, are
    planning for the festive season. Each can announce an exchange bonus or an
    extended warranty. If Vega Motors announces an exchange bonus and Tejas
    Auto announces an extended warranty, Vega Motors gains Rs.
    14 crore. If Vega Motors announces an extended warranty and Tejas Auto
    announces an exchange bonus, Vega Motors loses Rs. 10 crore. If both
    announce an exchange bonus, Tejas Auto gains Rs. 3 crore, and if both
    announce an extended warranty, Vega Motors gains Rs. 5 crore. The gain of
    one is the loss of the other. Construct the pay-off matrix.          (06)
  players: [Vega Motors, Tejas Auto]
  strategies:
  - [Exchange bonus, Extended warranty]
  - [Exchange bonus, Extended warranty]
  payoffs:
  - [-3, 14]
  - [-10, 5]

- id: exam-shipyards-former-latter
  family: outcomes
  source: model-written
  text: |
    Clydebank Marine and Tyneside Hulls are tendering for the same refit work, and what one wins the other forgoes. Each may tender a fixed price or a day rate. If both tender a fixed price, the former gains £2m. If the former tenders a fixed price and the latter a day rate, the former gains £7m. If the former tenders a day rate and the latter a fixed price, the latter gains £4m. If both tender a day rate, the latter loses £1m. Present the information as a pay-off matrix.
  players: [Clydebank Marine, Tyneside Hulls]
  strategies:
  - [Fixed price, Day rate]
  - [Fixed price, Day rate]
  payoffs:
  - [2, 7]
  - [-4, 1]

- id: exam-spinner-fractions
  family: outcomes
  source: model-written
  text: |
    Exercise 9.2.14. Nora and Felix each secretly choose a circle or a square. If both choose a circle, Nora wins 1/2 of a point from Felix. If Nora chooses a circle and Felix chooses a square, Felix wins 3/4 of a point from Nora. If Nora chooses a square and Felix chooses a circle, Nora loses 1/3 of a point to Felix. If both choose a square, Nora wins 2 points from Felix. Find the value of the game, giving your answer as a fraction.
  players: [Nora, Felix]
  strategies:
  - [Circle, Square]
  - [Circle, Square]
  payoffs:
  - [1/2, -3/4]
  - [-1/3, 2]

- id: exam-steel-mixed-lakh-crore
  family: outcomes
  source: model-written
  note: In lakh; 1 crore is 100 lakh.
  text: |
    Jamuna Steel and Orissa Alloys compete for railway orders. Each can Expand capacity or Upgrade quality. If both expand capacity, Jamuna Steel loses Rs. 40 lakh. If Jamuna Steel expands capacity and Orissa Alloys upgrades quality, Jamuna Steel gains Rs. 1.2 crore. If Jamuna Steel upgrades quality and Orissa Alloys expands capacity, Jamuna Steel gains Rs. 75 lakh. If both upgrade quality, Orissa Alloys gains Rs. 2 crore. The loss of one firm is the gain of the other. Prepare the payoff matrix and compute the optimal mixed strategies.
  players: [Jamuna Steel, Orissa Alloys]
  strategies:
  - [Expand capacity, Upgrade quality]
  - [Expand capacity, Upgrade quality]
  payoffs:
  - [-40, 120]
  - [75, -200]

- id: grocers-split-thousand-shoppers
  family: outcomes
  source: model-written
  text: |
    Kendall's and FoodBarn share the 1,000 grocery shoppers in a small Iowa town. Each store will feature either meat or produce in its weekly circular. If both feature meat, Kendall's draws 520 shoppers. If Kendall's features meat and FoodBarn features produce, Kendall's draws 610. If Kendall's features produce and FoodBarn features meat, FoodBarn draws 570. If both feature produce, Kendall's draws 480. Show the number of shoppers Kendall's draws in a reward matrix for this constant-sum game.
  players: [Kendall's, FoodBarn]
  strategies:
  - [Meat, Produce]
  - [Meat, Produce]
  payoffs:
  - [520, 610]
  - [430, 480]

- id: grocery-apps-either-way-clause
  family: outcomes
  source: model-written
  text: |
    Q1C. Two grocery delivery apps, Jhatpat and KiranaGo, can each push Speed or Discounts in their next campaign. If Jhatpat pushes Speed, it gains 3 units whichever strategy KiranaGo adopts. If Jhatpat pushes Discounts and KiranaGo pushes Speed, Jhatpat gains 8 units. If both push Discounts, Jhatpat loses 5 units. One firm's gain is the other's loss. Build the payoff matrix and comment on whether the game is fair. (3 marks)
  players: [Jhatpat, KiranaGo]
  strategies:
  - [Speed, Discounts]
  - [Speed, Discounts]
  payoffs:
  - [3, 3]
  - [8, -5]

- id: kabaddi-teams-expected-point-lead
  family: outcomes
  source: model-written
  text: |
    In a kabaddi final, the Panthers can play an Attacking game or a Defensive game, and the Titans have the same two options. If both teams play Attacking, the Panthers win by 5 points. If the Panthers play Attacking and the Titans play Defensive, the Titans win by 3 points. If the Panthers play Defensive and the Titans play Attacking, the Panthers win by 2 points. If both play Defensive, the match is tied. Taking the winning margin as the payoff, form the matrix and apply the minimax principle.
  players: [Panthers|The Panthers, Titans|The Titans]
  strategies:
  - [Attacking|Attacking game, Defensive|Defensive game]
  - [Attacking|Attacking game, Defensive|Defensive game]
  payoffs:
  - [5, -3]
  - [2, 0]

- id: lowercase-taco-stands-customers
  family: outcomes
  source: model-written
  text: |
    pls help. two taco stands, Paco and Lupe, each pick the park or the stadium. its zero sum. if both pick park Paco takes 10 customers from Lupe. if Paco picks park and Lupe picks stadium, Lupe takes 25 customers from Paco. if Paco picks stadium and Lupe picks park Paco takes 30 from Lupe. both stadium, Lupe takes 5 from Paco. need the payoff matrix and the value of the game
  players: [Paco, Lupe]
  strategies:
  - [Park, Stadium]
  - [Park, Stadium]
  payoffs:
  - [10, -25]
  - [30, -5]

- id: mayoral-candidates-final-weekend-votes
  family: outcomes
  source: model-written
  text: |
    Alvarez and Whitfield are running for mayor. Each has time for one event on the final weekend, either a rally or a town hall. Every vote one candidate gains is a vote the other loses. If both hold rallies, Alvarez gains 600 votes. If both hold town halls, Whitfield gains 250 votes. If Alvarez holds a rally while Whitfield holds a town hall, Whitfield gains 900 votes. If Alvarez holds a town hall while Whitfield holds a rally, Alvarez gains 1,400 votes. Construct the payoff table from Alvarez's point of view.
  players: [Alvarez, Whitfield]
  strategies:
  - [Rally|Hold a rally, Town hall|Hold a town hall]
  - [Rally|Hold a rally, Town hall|Hold a town hall]
  payoffs:
  - [600, -900]
  - [1400, -250]

- id: networks-split-fixed-audience
  family: outcomes
  source: model-written
  text: |
    Two networks, KRB and WTN, compete for a fixed audience of 20 million viewers in the Sunday 8 p.m. slot. Each can air a drama or a game show. If both air dramas, KRB draws 9 million viewers and WTN draws 11 million. If KRB airs a drama and WTN a game show, KRB draws 13 million and WTN 7 million. If KRB airs a game show and WTN a drama, KRB draws 8 million and WTN 12 million. If both air game shows, each draws 10 million. Construct the payoff table and explain why this is a constant-sum game.
  players: [KRB, WTN]
  strategies:
  - [Drama, Game show]
  - [Drama, Game show]
  payoffs:
  - - [9, 11]
    - [13, 7]
  - - [8, 12]
    - [10, 10]

- id: paint-companies-nine-outcomes
  family: outcomes
  source: model-written
  text: |
    Two paint companies, Rangoli and Indradhanu, can each advertise through TV, Hoardings or Internet. The gain of one is the loss of the other. The market research department reports the following (Rs. in lakhs):
    (i) When both use TV, Rangoli gains 4.
    (ii) When Rangoli uses TV and Indradhanu uses Hoardings, Rangoli gains 9.
    (iii) When Rangoli uses TV and Indradhanu uses Internet, Rangoli gains 3.
    (iv) When Rangoli uses Hoardings and Indradhanu uses TV, Indradhanu gains 6.
    (v) When both use Hoardings, neither gains.
    (vi) When Rangoli uses Hoardings and Indradhanu uses Internet, Indradhanu gains 5.
    (vii) When Rangoli uses Internet and Indradhanu uses TV, Rangoli gains 2.
    (viii) When Rangoli uses Internet and Indradhanu uses Hoardings, Rangoli gains 7.
    (ix) When both use Internet, Rangoli loses 1.
    Prepare the pay-off matrix and reduce it by the principle of dominance. [10]
  players: [Rangoli, Indradhanu]
  strategies:
  - [TV, Hoardings, Internet]
  - [TV, Hoardings, Internet]
  payoffs:
  - [4, 9, 3]
  - [-6, 0, -5]
  - [2, 7, -1]

- id: pharmacies-stay-open-or-not
  family: outcomes
  source: model-written
  text: |
    Two pharmacies, MedPlus Corner and Wellspring, share a fixed number of customers. Each is deciding whether or not to open at night. If neither opens at night, nobody gains or loses. If MedPlus Corner opens at night and Wellspring does not, MedPlus Corner wins 120 customers from Wellspring. If Wellspring opens at night and MedPlus Corner does not, Wellspring wins 150 customers from MedPlus Corner. If both open at night, Wellspring wins 20 customers from MedPlus Corner. Give the game matrix.
  players: [MedPlus Corner, Wellspring]
  strategies:
  - [Open at night|Open, Not open at night|Not open|Do not open]
  - [Open at night|Open, Not open at night|Not open|Do not open]
  payoffs:
  - [-20, 120]
  - [-150, 0]

- id: pharmacy-chains-new-outlet-site
  family: outcomes
  source: model-written
  text: |
    Two pharmacy chains, MedPoint and CureWell, each plan to open one outlet, either in the Mall or near the Station. It is estimated that MedPoint will gain Rs. 30,000 per month from CureWell if both open in the Mall, and will lose Rs. 10,000 to CureWell if both open near the Station. In case MedPoint opens in the Mall and CureWell near the Station, CureWell will gain Rs. 45,000. In case MedPoint opens near the Station and CureWell in the Mall, MedPoint will gain Rs. 55,000. Formulate the game and determine the best strategy for each chain. (7 Marks)
  players: [MedPoint, CureWell]
  strategies:
  - [Mall|Open in the Mall, Station|Near the Station|Open near the Station]
  - [Mall|Open in the Mall, Station|Near the Station|Open near the Station]
  payoffs:
  - [30000, -45000]
  - [55000, -10000]

- id: rowing-crews-margin-in-seconds
  family: outcomes
  source: model-written
  text: |
    Before a race, the crews of Isis College and Granta College each settle on a fast start or a steady start. If both start fast, Isis College wins by 2 seconds. If Isis College starts fast and Granta College starts steady, Granta College wins by 3 seconds. If Isis College starts steady and Granta College starts fast, Granta College wins by 1 second. If both start steady, Isis College wins by 4 seconds. Taking the winning margin as the pay-off, represent this as a zero-sum game for Isis College. [3 marks]
  players: [Isis College|Isis, Granta College|Granta]
  strategies:
  - [Fast start|Fast|Start fast, Steady start|Steady|Start steady]
  - [Fast start|Fast|Start fast, Steady start|Steady|Start steady]
  payoffs:
  - [2, -3]
  - [-1, 4]

- id: speedex-sentences
  family: outcomes
  source: model-written
  text: |
    Q3A. Two courier firms, SpeedEx and FastMove, are bidding for one contract. Each can bid aggressively or conservatively.
    • If both bid conservatively, the contract is awarded randomly and each expects a profit of 0.
    • If SpeedEx bids conservatively and FastMove bids aggressively, FastMove wins +8 while SpeedEx loses 8.
    • If SpeedEx bids aggressively and FastMove bids conservatively, SpeedEx wins +8 while FastMove loses 8.
    • If both bid aggressively, the award is again random.
    Formulate the zero-sum payoff matrix. (5 marks)
  players: [SpeedEx, FastMove]
  strategies:
  - [Aggressive, Conservative]
  - [Aggressive, Conservative]
  payoffs:
  - [0, 8]
  - [-8, 0]

- id: traders-plan-x-or-y
  family: outcomes
  source: model-written
  text: |
    5. In a single-round, two-person, sealed-choice contest, each trader may follow
    plan X or plan Y. If both traders follow plan X, each makes a return
    of $75. If both traders follow plan Y, each makes a return of $130. If
    trader 1 follows plan X and trader 2 follows plan Y, then trader 1
    makes $160 and trader 2 makes $20. If trader 1 follows plan Y and trader
    2 follows plan X, then trader 1 makes $20 and trader 2 makes $160.
    a. Put the contest into a table.
    b. State each traderâs dominant plan, where there is one.
    c. Identify every equilibrium.
    d. Order the cells by total return (largest first).
    e. Is the cell with the largest total stable? Give a reason.
  players: [Trader 1, Trader 2]
  strategies:
  - [X|Plan X, Y|Plan Y]
  - [X|Plan X, Y|Plan Y]
  payoffs:
  - - [75, 75]
    - [160, 20]
  - - [20, 160]
    - [130, 130]

- id: cab-aggregators-surge-or-flat
  family: outcomes
  source: model-written
  text: |
    Q4B. RideNow and ZipCab are competing for airport trips during the monsoon. Both have two pricing options: Surge (S) and Flat (F). If both firms adopt Surge, the riders stay where they are and the payoff is zero for each. If RideNow alone adopts Flat, with ZipCab on Surge, RideNow captures +15 while ZipCab suffers -15. If RideNow adopts Surge and ZipCab adopts Flat, ZipCab captures +10 while RideNow suffers -10. If both adopt Flat, RideNow's larger fleet gives it +3 and ZipCab -3. Develop the payoff matrix and identify the dominant strategy, if any. (4 marks)
  players: [RideNow, ZipCab]
  strategies:
  - [Surge|S, Flat|F]
  - [Surge|S, Flat|F]
  payoffs:
  - [0, -10]
  - [15, 3]

- id: caterers-with-long-names
  family: outcomes
  source: model-written
  text: |
    Imagine two regional caterers are hoping to land the contract to feed the staff of several hospitals and their clinics. The menu decision before each bidder, and the profits at stake, are shown in the exhibit. The left figure in every box is the profit made by St. Clair Food Service; the right figure gives the profit made by Allied Kitchens, Ltd. For instance, if both bidders, St. Clair Food Service and Allied Kitchens, Ltd., adopt a fresh-cooked approach, St. Clair Food Service will make $64,000 and Allied Kitchens, Ltd., will make $38,000. If St. Clair Food Service adopts a fresh-cooked approach while Allied Kitchens, Ltd., supplies pre-packed meals and snacks, St. Clair Food Service will make $71,000; Allied Kitchens, Ltd., will make $17,000. If St. Clair Food Service supplies pre-packed meals while Allied Kitchens, Ltd., supplies fresh-cooked meals, St. Clair Food Service will incur a net shortfall of $12,000, and Allied Kitchens, Ltd., will make $55,000. Lastly, if St. Clair Food Service supplies pre-packed meals while Allied Kitchens, Ltd., supplies pre-packed meals, both St. Clair Food Service and Allied Kitchens, Ltd., will make $43,000.
    A. Has St. Clair Food Service and/or Allied Kitchens, Ltd., a dominant menu? Name it.
    B. Has St. Clair Food Service and/or Allied Kitchens, Ltd., a maximin menu? Name it.
    C. Define an equilibrium, and give the one for thiscase.
  players: [St. Clair Food Service, 'Allied Kitchens, Ltd.|Allied Kitchens']
  strategies:
  - [Fresh-cooked, Pre-packed]
  - [Fresh-cooked, Pre-packed]
  payoffs:
  - - [64000, 38000]
    - [71000, 17000]
  - - [-12000, 55000]
    - [43000, 43000]

- id: exam-cabs-run-on-paragraph
  family: outcomes
  source: model-written
  text: |
    Assignment 7 Q2 - two cab aggregators RideOn and GoCab can each go for surge, flat or pool pricing, zero sum, if both go surge RideOn gains 1, if RideOn goes surge and GoCab flat RideOn loses 6, if RideOn goes surge and GoCab pool GoCab gains 8, if RideOn goes flat and GoCab surge RideOn gains 7, if both go flat RideOn gains 2, if RideOn goes flat and GoCab pool RideOn gains 4, if RideOn goes pool and GoCab surge GoCab loses 5, if RideOn goes pool and GoCab flat GoCab gains 3 and if both go pool its a tie. form the matrix, submit by 14th
  players: [RideOn, GoCab]
  strategies:
  - [Surge|Surge pricing, Flat|Flat pricing, Pool|Pool pricing]
  - [Surge|Surge pricing, Flat|Flat pricing, Pool|Pool pricing]
  payoffs:
  - [1, -6, -8]
  - [7, 2, 4]
  - [5, -3, 0]

- id: governor-legislature-shutdown-rankings
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    POLS 310, Problem Set 2
    The state budget is 11 days overdue. The Governor and the Legislature simultaneously choose to Compromise or Hold firm. If both compromise, a budget passes and each gets a payoff of 3. If the Governor holds firm and the Legislature compromises, the Governor gets 5 and the Legislature gets 1. If the Governor compromises and the Legislature holds firm, the Governor gets 2 and the Legislature gets 4. If both hold firm, the government shuts down; voters mostly blame the Governor, who gets -4, while the Legislature gets -1.
    1) Write out the normal form. 2) Find the equilibria. 3) Now suppose a shutdown gave the Legislature 2 instead. What changes?
  players: [Governor, Legislature]
  strategies:
  - [Compromise, Hold firm]
  - [Compromise, Hold firm]
  payoffs:
  - - [3, 3]
    - [2, 4]
  - - [5, 1]
    - [-4, -1]

- id: shipyards-bids-wrapped-lines
  family: outcomes
  source: model-written
  text: |
    4. (a) Two shipyards, Konkan Marine and Coromandel Docks, are tendering for
    a series of patrol boats. Each may tender alone or in a consortium. When both
    tender alone, Konkan Marine gains Rs. 14 crore at the cost of Coromandel
    Docks. When Konkan Marine tenders alone and Coromandel Docks in a consor-
    tium, Konkan Marine loses Rs. 9 crore. When Konkan Marine tenders in a
    consortium and Coromandel Docks alone, Konkan Marine gains Rs. 6 crore. When
    both tender in a consortium, Konkan Marine gains Rs. 11 crore. Obtain the
    pay-off matrix of this zero-sum game and solve it.                     7
                                                                      P.T.O.
  players: [Konkan Marine, Coromandel Docks]
  strategies:
  - [Alone|Tender alone, Consortium|In a consortium]
  - [Alone|Tender alone, Consortium|In a consortium]
  payoffs:
  - [14, -9]
  - [6, 11]

- id: cement-dealer-credit
  family: outcomes
  source: model-written
  text: |
    Q2B. Two cement makers, DuraCem and Shakti, supply the same dealers in Udupi district. Each may sell on Credit or on Cash terms.
    • If both sell on credit, DuraCem gains Rs. 2 lakh at Shakti's expense.
    • If DuraCem sells on credit and Shakti insists on cash, DuraCem gains Rs. 9 lakh.
    • If DuraCem insists on cash and Shakti sells on credit, Shakti gains Rs. 6 lakh.
    • If both insist on cash, neither gains anything.
    Formulate this as a zero-sum game and test for a saddle point. (4 marks)
  players: [DuraCem, Shakti]
  strategies:
  - [Credit|Sell on credit, Cash|Insist on cash]
  - [Credit|Sell on credit, Cash|Insist on cash]
  payoffs:
  - [2, 9]
  - [-6, 0]

- id: garden-centres-both-profits
  family: outcomes
  source: model-written
  text: |
    Fernleigh and Mossgate are garden centres outside Ludlow. Each must decide whether to open a cafe or a playground. If both open a cafe, Fernleigh earns £18,000 and Mossgate earns £15,000. If Fernleigh opens a cafe and Mossgate opens a playground, Fernleigh earns £32,000 and Mossgate earns £24,000. If Fernleigh opens a playground and Mossgate opens a cafe, Mossgate earns £30,000 and Fernleigh earns £21,000. If both open a playground, each earns £11,000. Find the Nash equilibria in pure strategies.
  players: [Fernleigh, Mossgate]
  strategies:
  - [Cafe|Open a cafe, Playground|Open a playground]
  - [Cafe|Open a cafe, Playground|Open a playground]
  payoffs:
  - - [18000, 15000]
    - [32000, 24000]
  - - [21000, 30000]
    - [11000, 11000]

- id: cloud-tender-same-as
  family: outcomes
  source: model-written
  text: |
    Q3B. NimbusIT and DataFort are bidding to host a state portal. Each can quote high or quote low.
    If both quote high, the order is decided by lot and each has an expected payoff of 0.
    If NimbusIT quotes low while DataFort quotes high, NimbusIT wins +12 and DataFort loses 12.
    If DataFort quotes low while NimbusIT quotes high, DataFort wins +10 and NimbusIT loses 10.
    If both quote low, the result is the same as when both quote high.
    Formulate the game and identify the equilibrium.
  players: [NimbusIT, DataFort]
  strategies:
  - [High|Quote high, Low|Quote low]
  - [High|Quote high, Low|Quote low]
  payoffs:
  - [0, -10]
  - [12, 0]

- id: tariffs-two-countries
  family: outcomes
  source: model-written
  text: |
    Norland and Sudovia each choose Free trade or Tariffs. Gains are in billions of dollars.
    1. Both choose Free trade: Norland gains 30 and Sudovia gains 22.
    2. Norland chooses Tariffs and Sudovia chooses Free trade: Norland gains 38 and Sudovia loses 6.
    3. Norland chooses Free trade and Sudovia chooses Tariffs: Norland loses 4 and Sudovia gains 27.
    4. Both choose Tariffs: Norland gains 8 and Sudovia gains 5.
    Is this a prisoner's dilemma? Justify with the payoff matrix.
  players: [Norland, Sudovia]
  strategies:
  - [Free trade, Tariffs]
  - [Free trade, Tariffs]
  payoffs:
  - - [30, 22]
    - [-4, 27]
  - - [38, -6]
    - [8, 5]

- id: ski-resorts-snow-guns
  family: outcomes
  source: model-written
  text: |
    5. (12 pts) Eagle Peak and Powder Bowl are the only ski areas within a three hour drive of the city. Each is deciding whether to install snow guns. If neither installs, Eagle Peak makes $6 million and Powder Bowl makes $4 million. If Eagle Peak installs and Powder Bowl doesn't, Eagle Peak's profit will be $8 million and Powder Bowl's will be $1 million. If Powder Bowl is the only one to install, it makes $7 million, leaving Eagle Peak with $2 million. Should both install, Eagle Peak makes $5 million and Powder Bowl $3 million.
    a. Fill in the matrix. b. Circle best responses.
  players: [Eagle Peak, Powder Bowl]
  strategies:
  - [Install|Install snow guns, Not install|Don't install]
  - [Install|Install snow guns, Not install|Don't install]
  payoffs:
  - - [5, 3]
    - [8, 1]
  - - [2, 7]
    - [6, 4]

- id: sister-and-me-car
  family: outcomes
  source: model-written
  text: |
    Is this a real "game"?? Me and my sister each decide whether to fill the tank or leave it. If I fill and she fills, I get 2 and she gets 3. If I fill and she leaves it, I get -1, she gets 6. If I leave it and she fills I get 5 and she gets 0. And if we both leave it we both get -4 lol. Prof wants us to model something from our own life and find the NE. thx
  players: [Me|I, Sister|My sister]
  strategies:
  - [Fill|Fill the tank, Leave it|Leave]
  - [Fill|Fill the tank, Leave it|Leave]
  payoffs:
  - - [2, 3]
    - [-1, 6]
  - - [5, 0]
    - [-4, -4]

- id: vineyards-ocr-damage
  family: outcomes
  source: model-written
  text: |
    Two wineries, Casa Roja and Stonehill, must simul-
    taneously choose between selling online and selling
    through shops. If both sell online, Casa Roja's pro-
    ﬁt is $70,000 and Stonehill's proﬁt is $55,000. If
    both sell through shops, each makes a proﬁt of
    $60,000. If Casa Roja sells online while Stonehill
    412 CHAPTER 13 Oligopoly
    sells through shops, Casa Roja makes $95,000 and
    Stonehill $80,000. If Stonehill sells online while Casa
    Roja sells through shops, Stonehill makes $90,000
    and Casa Roja suffers a loss of $5,000. Find any
    Nash equilibria.
  players: [Casa Roja, Stonehill]
  strategies:
  - [Online|Sell online, Shops|Sell through shops|Through shops]
  - [Online|Sell online, Shops|Sell through shops|Through shops]
  payoffs:
  - - [70000, 55000]
    - [95000, 80000]
  - - [-5000, 90000]
    - [60000, 60000]

- id: each-side-told-apart
  family: outcomes
  source: model-written
  text: |
    Priya and Tom must each bring either a laptop or a projector to the meeting. Priya's payoff is 1 if both bring a laptop, 8 if she brings a laptop and Tom brings a projector, 5 if she brings a projector and Tom brings a laptop, and 0 if both bring a projector. Tom's payoff is 2 if both bring a laptop, 9 if he brings a laptop and Priya brings a projector, 4 if he brings a projector and Priya brings a laptop, and −1 if both bring a projector. Sketch the best-response correspondences.
  players: [Priya, Tom]
  strategies:
  - [Laptop, Projector]
  - [Laptop, Projector]
  payoffs:
  - - [1, 2]
    - [8, 4]
  - - [5, 9]
    - [0, -1]

- id: two-forgers-unequal-terms
  family: outcomes
  source: model-written
  text: |
    Lenny and Mags are questioned in separate rooms about some forged paintings. Lenny has a prior record. If they both confess, Lenny gets 9 years and Mags gets 6. If they both deny, Lenny gets 3 years and Mags gets one year. If Lenny confesses and Mags denies, Lenny gets 2 years and Mags gets 11. If Mags confesses and Lenny denies, she walks free and he is put away for fifteen years. What's each one's dominant strategy? Explain in 2-3 sentences.
  players: [Lenny, Mags]
  strategies:
  - [Confess, Deny]
  - [Confess, Deny]
  payoffs:
  - - [-9, -6]
    - [-2, -11]
  - - [-15, 0]
    - [-3, -1]
  known_gap: true

- id: food-apps-delivery-fee
  family: outcomes
  source: model-written
  text: |
    Q2A. QuickBite and TiffinGo are the only food delivery apps in a university town. During exam week each decides either to waive the delivery fee or to retain it.
    • When both waive the fee, orders are unaffected and the payoff is zero.
    • When QuickBite waives and TiffinGo retains, QuickBite captures 14 thousand orders from TiffinGo.
    • When QuickBite retains and TiffinGo waives, TiffinGo captures 11 thousand orders from QuickBite.
    • When both retain the fee, QuickBite captures 2 thousand orders from TiffinGo.
    Represent the situation as a two-person zero-sum game. (3 marks)
  players: [QuickBite, TiffinGo]
  strategies:
  - [Waive|Waive the fee|Waive the delivery fee, Retain|Retain the fee]
  - [Waive|Waive the fee|Waive the delivery fee, Retain|Retain the fee]
  payoffs:
  - [0, 14]
  - [-11, 2]

- id: chess-openings-scores
  family: outcomes
  source: model-written
  text: |
    Before their match, Yusuf prepares a Sharp, a Solid or an Offbeat opening, and Lena prepares a Sharp, a Solid or an Offbeat defence. The payoff is Yusuf's expected lead.
    If both go Sharp, the payoff is 1. If both go Solid, the payoff is 0. If both go Offbeat, the payoff is -1.
    If Yusuf goes Sharp and Lena goes Solid, the payoff is -2. If Yusuf goes Sharp and Lena goes Offbeat, the payoff is 4.
    If Yusuf goes Solid and Lena goes Sharp, the payoff is 2. If Yusuf goes Solid and Lena goes Offbeat, the payoff is 1.
    If Yusuf goes Offbeat and Lena goes Sharp, the payoff is 3. If Yusuf goes Offbeat and Lena goes Solid, the payoff is -3.
    Show that the game has a saddle point.
  players: [Yusuf, Lena]
  strategies:
  - [Sharp, Solid, Offbeat]
  - [Sharp, Solid, Offbeat]
  payoffs:
  - [1, -2, 4]
  - [2, 0, 1]
  - [3, -3, -1]

- id: breweries-cans-or-kegs
  family: outcomes
  source: model-written
  text: |
    Oakhurst and Pennine are breweries, each about to invest in cans or in kegs. If Oakhurst chooses cans and Pennine chooses cans, Oakhurst makes £2m and Pennine loses £1m. If Oakhurst chooses cans and Pennine chooses kegs, Oakhurst makes £7m and Pennine makes £4m. If Oakhurst chooses kegs and Pennine chooses cans, Oakhurst makes £3m and Pennine makes £6m. If Oakhurst chooses kegs and Pennine chooses kegs, both break even.

    Set out the pay-off matrix and find any equilibria.
  players: [Oakhurst, Pennine]
  strategies:
  - [Cans, Kegs]
  - [Cans, Kegs]
  payoffs:
  - - [2, -1]
    - [7, 4]
  - - [3, 6]
    - [0, 0]

- id: solar-auction-result-first
  family: outcomes
  source: model-written
  text: |
    Q5B. SunGrid and Helios take part in a reverse auction for a solar park. Each can bid Boldly or Safely. SunGrid gains 9 (and Helios loses 9) if SunGrid bids boldly and Helios bids safely. Helios gains 7 (and SunGrid loses 7) if Helios bids boldly and SunGrid bids safely. SunGrid loses 2 to Helios if both bid boldly. Neither gains nor loses if both bid safely. Formulate the payoff matrix and state whether the game is fair. (5 marks)
  players: [SunGrid, Helios]
  strategies:
  - [Boldly|Bid boldly|Bold, Safely|Bid safely|Safe]
  - [Boldly|Bid boldly|Bold, Safely|Bid safely|Safe]
  payoffs:
  - [-2, 9]
  - [-7, 0]

- id: hospitals-otherwise
  family: outcomes
  source: model-written
  text: |
    CarePlus and LifeLine compete for the same patients. Each can open a Cardiac unit, a Maternity unit or a Trauma unit. If CarePlus opens a Cardiac unit and LifeLine opens a Maternity unit, CarePlus gains 5. If CarePlus opens a Maternity unit and LifeLine opens a Trauma unit, CarePlus gains 3. If CarePlus opens a Trauma unit and LifeLine opens a Cardiac unit, LifeLine gains 4. If both open a Trauma unit, LifeLine gains 2. In all other cases the payoff is zero. Formulate the zero-sum game.
  players: [CarePlus, LifeLine]
  strategies:
  - [Cardiac unit|Cardiac, Maternity unit|Maternity, Trauma unit|Trauma]
  - [Cardiac unit|Cardiac, Maternity unit|Maternity, Trauma unit|Trauma]
  payoffs:
  - [0, 5, 0]
  - [0, 0, 3]
  - [-4, 0, -2]

- id: toy-makers-advertise-or-not
  family: outcomes
  source: model-written
  text: |
    Funtime and Playmore each decide whether or not to advertise before the holidays. If Funtime advertises and Playmore does not, Funtime earns $19 million and Playmore earns $4 million. If Playmore advertises and Funtime does not, Playmore earns $16 million and Funtime earns $6 million. If both advertise, Funtime earns $10 million and Playmore earns $8 million. If neither advertises, Funtime earns $15 million and Playmore earns $13 million. Construct the payoff matrix. Does each have a dominant strategy?
  players: [Funtime, Playmore]
  strategies:
  - [Advertise, Not advertise]
  - [Advertise, Not advertise]
  payoffs:
  - - [10, 8]
    - [19, 4]
  - - [6, 16]
    - [15, 13]

- id: big-and-small-brewer-pricing
  family: outcomes
  source: model-written
  text: |
    Problem 4: MegaMulch is a national chain and Pete's Yard is a local store. Both must set spring prices, high or low. As long as both keep prices high, MegaMulch clears $80,000 and Pete's clears $30,000. If MegaMulch goes low while Pete's stays high, MegaMulch's profit rises to $95,000 and Pete's falls to $5,000. If it's Pete's that goes low while MegaMulch stays high, Pete's makes $42,000 and MegaMulch $66,000. A price war with both low leaves MegaMulch with $50,000 and Pete's with $12,000. Who, if anyone, has a dominant strategy?
  players: [MegaMulch, Pete's Yard|Pete's]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [80000, 30000]
    - [66000, 42000]
  - - [95000, 5000]
    - [50000, 12000]

- id: pressure-cookers-rowwise
  family: outcomes
  source: model-written
  text: |
    Firm Annapurna and Firm Bhojan manufacture pressure cookers. Each has three options viz. no change, minor change and major change in design. If Annapurna makes no change, it gains 0, loses 4 and loses 10 (Rs. lakh) according as Bhojan makes no change, minor change or major change. If Annapurna makes minor change, the corresponding figures are gain of 3, gain of 1 and loss of 5. If it makes major change they are gain of 8, gain of 6 and gain of 2. Gain of Annapurna is loss of Bhojan. Set up the pay off table and advise both the firms. (10 Marks)
  players: [Firm Annapurna|Annapurna, Firm Bhojan|Bhojan]
  strategies:
  - [No change, Minor change, Major change]
  - [No change, Minor change, Major change]
  payoffs:
  - [0, -4, -10]
  - [3, 1, -5]
  - [8, 6, 2]

- id: grandparents-holiday
  family: outcomes
  source: model-written
  text: |
    Walt and Dolores have lost each other at the state fair and their phones are dead. Each can head to the rodeo or the pie tent. Meeting at the rodeo is worth 9 to Walt and 6 to Dolores. Meeting at the pie tent is worth 5 to Walt and 10 to Dolores. If Walt ends up at the rodeo and Dolores at the pie tent, he gets 3 and she gets 4. If it's the other way around, neither gets anything. Find all three equilibria.
  players: [Walt, Dolores]
  strategies:
  - [Rodeo, Pie tent]
  - [Rodeo, Pie tent]
  payoffs:
  - - [9, 6]
    - [3, 4]
  - - [0, 0]
    - [5, 10]

- id: typos-two-cement-trucks
  family: outcomes
  source: model-written
  text: |
    Two mobile money provider, PesaLink and Tuma, are deciding weather to lower charges or maintain charges. i) If both lower charges PesaLink get Ksh 40 million and Tuma get Ksh 25 million ii) if PesaLink lower and Tuma maintain, PesaLink get Ksh 75 million, Tuma get Ksh 10 million iii) if PesaLink maintain and Tuma lower PesaLink get Ksh 28 million while Tuma get Ksh 58 milion iv) if both maintain they gets Ksh 64 million and Ksh 46 million respectivly. Required: Present the information in a pay off matrix (4mks) Identify Nash equilibrum (2mks)
  players: [PesaLink, Tuma]
  strategies:
  - [Lower charges|Lower, Maintain charges|Maintain]
  - [Lower charges|Lower, Maintain charges|Maintain]
  payoffs:
  - - [40, 25]
    - [75, 10]
  - - [28, 58]
    - [64, 46]
  known_gap: true

- id: hawk-and-vole
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An owl hunts over either the meadow or the hedgerow, and a vole forages in either the meadow or the hedgerow. The owl's pay-off is the probability of a catch, which the vole wishes to minimise. If both are in the meadow this probability is 3/5. If both are at the hedgerow it is 1/4. If the owl is over the meadow and the vole at the hedgerow, it is 1/20, and if the owl is over the hedgerow and the vole in the meadow it is 1/10. Where should the vole spend most of its time?
  players: [Owl, Vole]
  strategies:
  - [Meadow, Hedgerow]
  - [Meadow, Hedgerow]
  payoffs:
  - [3/5, 1/20]
  - [1/10, 1/4]

- id: profile-list-latex
  family: outcomes
  source: model-written
  text: |
    Alice has actions $\{U, D\}$ and Bob has actions $\{L, C, R\}$. The profile $(U,L)$ yields $(3,2)$; $(U,C)$ yields $(0,5)$; $(U,R)$ yields $(8,1)$; $(D,L)$ yields $(4,4)$; and both $(D,C)$ and $(D,R)$ yield $(1,0)$. As usual the first coordinate is Alice's. Which profiles are Pareto optimal? Which are equilibria?
  players: [Alice, Bob]
  strategies:
  - [U, D]
  - [L, C, R]
  payoffs:
  - - [3, 2]
    - [0, 5]
    - [8, 1]
  - - [4, 4]
    - [1, 0]
    - [1, 0]

- id: shipyards-relative-to-base
  family: outcomes
  source: model-written
  text: |
    Shipyards Dunmore and Kestrel each choose whether to automate or stay manual. If both stay manual, Dunmore earns 50 and Kestrel earns 40. If only Dunmore automates, its earnings rise by 20 and Kestrel's fall by 15. If only Kestrel automates, its earnings rise by 25 and Dunmore's fall by 18. If both automate, each earns 5 less than when both stay manual. Write the earnings in a payoff matrix and predict the outcome.
  players: [Dunmore, Kestrel]
  strategies:
  - [Automate, Stay manual|Manual]
  - [Automate, Stay manual|Manual]
  payoffs:
  - - [45, 35]
    - [70, 25]
  - - [32, 65]
    - [50, 40]
  known_gap: true

- id: two-podcasts-multi-part
  family: outcomes
  source: model-written
  text: |
    FRQ 2. Crimecast and DeepDive are the only two podcasts in their niche. Each can run ads or use subscriptions, and both know all of the following. When both run ads, Crimecast earns $520 and DeepDive earns $480. When both use subscriptions, Crimecast earns $610 and DeepDive earns $350. When Crimecast runs ads and DeepDive uses subscriptions, Crimecast earns $740 and DeepDive earns $290. When DeepDive runs ads and Crimecast uses subscriptions, DeepDive earns $660 and Crimecast earns $430.
    (a) In what market structure do these firms operate?
    (b) If DeepDive runs ads, which is better for Crimecast?
    (c) Assume ad rates drop, cutting the earnings of any podcast that runs ads by $200. Redraw the matrix.
  players: [Crimecast, DeepDive]
  strategies:
  - [Run ads|Ads, Use subscriptions|Subscriptions]
  - [Run ads|Ads, Use subscriptions|Subscriptions]
  payoffs:
  - - [520, 480]
    - [740, 290]
  - - [430, 660]
    - [610, 350]

- id: cement-dealer-schemes
  family: outcomes
  source: model-written
  text: |
    Q2B. Two cement makers, DuraBond and Shilpa, compete for the dealers of one district. Each can offer Credit or a Rebate.
    • If both offer Credit, DuraBond gains 2 lakh and Shilpa loses 2 lakh.
    • If DuraBond offers Credit and Shilpa offers a Rebate, Shilpa gains 5 lakh at DuraBond's expense.
    • If DuraBond offers a Rebate and Shilpa offers Credit, DuraBond gains 7 lakh at Shilpa's expense.
    • If both offer a Rebate, neither gains anything.
    Formulate the zero-sum payoff matrix and test for a saddle point. (4 marks)
  players: [DuraBond, Shilpa]
  strategies:
  - [Credit, Rebate]
  - [Credit, Rebate]
  payoffs:
  - [2, -5]
  - [7, 0]

- id: ferry-fares-second-named
  family: outcomes
  source: model-written
  text: |
    Islander and Seaway run the only ferries to Arran. Each must announce either a Saver fare or a Standard fare, and the total number of passengers is fixed. When both announce a Saver fare, Islander takes 300 passengers from Seaway. When Islander announces a Saver fare and Seaway a Standard fare, Islander takes 900 passengers from Seaway. When Islander announces a Standard fare and Seaway a Saver fare, Seaway takes 700 passengers from Islander. When both announce a Standard fare, no passengers switch.
    Draw up the pay-off matrix from Seaway's point of view.
  players: [Seaway, Islander]
  strategies:
  - [Saver fare|Saver, Standard fare|Standard]
  - [Saver fare|Saver, Standard fare|Standard]
  payoffs:
  - [-300, 700]
  - [-900, 0]

- id: gyms-profit-pairs
  family: outcomes
  source: model-written
  text: |
    IronWorks and FlexHouse are the two gyms in a college town. Each decides whether to open early or open late. If both open early, IronWorks earns $40,000 and FlexHouse earns $30,000. If IronWorks opens early and FlexHouse opens late, IronWorks earns $65,000 and FlexHouse earns $55,000. If IronWorks opens late and FlexHouse opens early, FlexHouse earns $60,000 and IronWorks earns $50,000. If both open late, each earns $25,000. Build the payoff matrix and find all Nash equilibria.
  players: [IronWorks, FlexHouse]
  strategies:
  - [Open early|Early, Open late|Late]
  - [Open early|Early, Open late|Late]
  payoffs:
  - - [40000, 30000]
    - [65000, 55000]
  - - [50000, 60000]
    - [25000, 25000]

- id: publishers-result-first
  family: outcomes
  source: model-written
  text: |
    Two publishers, Quill and Folio, will each bring out a cookbook in spring or in autumn. One's gain is the other's loss. Quill gains 6 thousand sales if it picks spring and Folio picks autumn. Folio gains 9 thousand sales if it picks spring and Quill picks autumn. Quill gains 2 thousand sales if both pick spring. Folio gains 1 thousand sales if both pick autumn. Obtain Quill's pay-off matrix.
  players: [Quill, Folio]
  strategies:
  - [Spring, Autumn]
  - [Spring, Autumn]
  payoffs:
  - [2, 6]
  - [-9, -1]

- id: banks-three-channels
  family: outcomes
  source: model-written
  text: |
    Q5A. UnityBank and MetroBank compete for the same depositors. Each can invest in Branches, Apps or Agents. Payoffs are in crores, and the game is zero-sum.
    If both invest in Branches, the payoff to each is 0.
    If UnityBank invests in Branches and MetroBank in Apps, UnityBank loses 4.
    If UnityBank invests in Branches and MetroBank in Agents, UnityBank gains 3.
    If UnityBank invests in Apps and MetroBank in Branches, UnityBank gains 6.
    If both invest in Apps, UnityBank gains 1.
    If UnityBank invests in Apps and MetroBank in Agents, UnityBank gains 2.
    If UnityBank invests in Agents and MetroBank in Branches, MetroBank gains 2.
    If UnityBank invests in Agents and MetroBank in Apps, MetroBank gains 5.
    If both invest in Agents, UnityBank gains 8.
    Apply the maximin and minimax principles. (5 marks)
  players: [UnityBank, MetroBank]
  strategies:
  - [Branches, Apps, Agents]
  - [Branches, Apps, Agents]
  payoffs:
  - [0, -4, 3]
  - [6, 1, 2]
  - [-2, -5, 8]

- id: solar-tender-same-as-before
  family: outcomes
  source: model-written
  text: |
    Two installers, SunGrid and Helio, quote for a rooftop contract. Each gives a Tight quote (T) or a Padded quote (P).
    If SunGrid gives a Tight quote and Helio a Padded quote, SunGrid wins +11 while Helio loses 11.
    If SunGrid gives a Padded quote and Helio a Tight quote, Helio wins +7 while SunGrid loses 7.
    If both give a Tight quote, the contract is decided by lot and the expected payoff is zero.
    If both give a Padded quote, the result is the same as when both give a Tight quote.
    Formulate the game and state whether it is fair.
  players: [SunGrid, Helio]
  strategies:
  - [Tight quote|Tight|T, Padded quote|Padded|P]
  - [Tight quote|Tight|T, Padded quote|Padded|P]
  payoffs:
  - [0, 11]
  - [-7, 0]

- id: car-washes-run-on
  family: outcomes
  source: model-written
  text: |
    Sudsy and Gleam are the only car washes in town and each can charge $8 or $12. if they both charge $12 Sudsy makes $900 a week and Gleam makes $800, if they both charge $8 Sudsy makes $550 and Gleam $500, if Sudsy charges $8 and Gleam charges $12 Sudsy makes $1,150 and Gleam only $250 and if Sudsy charges $12 while Gleam charges $8 then Sudsy makes $300 and Gleam makes $1,050. make the payoff matrix please, due tonight
  players: [Sudsy, Gleam]
  strategies:
  - [$8|8|Charge $8, $12|12|Charge $12]
  - [$8|8|Charge $8, $12|12|Charge $12]
  payoffs:
  - - [550, 500]
    - [1150, 250]
  - - [300, 1050]
    - [900, 800]

- id: siblings-holiday-utils
  family: outcomes
  source: model-written
  text: |
    Problem 2 (15 pts). Noor and her brother Sami are booking trips without talking to each other. Each can book Lisbon or Oslo. Both in Lisbon: Noor gets 9 utils and Sami gets 5. Both in Oslo: Noor gets 4, Sami 8. Noor in Lisbon and Sami in Oslo: 3 for her and 2 for him. Noor in Oslo and Sami in Lisbon: neither gets anything. Find the 3 Nash equilibria.
  players: [Noor, Sami]
  strategies:
  - [Lisbon, Oslo]
  - [Lisbon, Oslo]
  payoffs:
  - - [9, 5]
    - [3, 2]
  - - [0, 0]
    - [4, 8]

- id: countries-tariffs-ocr
  family: outcomes
  source: model-written
  text: |
    3. Suppose Norland and Sudovia are setting trade policy. Each can choose low tariffs or high tariffs. lf both choose low tariffs, Norland gains $42 billion and Sudovia gains $36 billion. lf both choose high tariffs, Norland gains $15 billion and Sudovia gains $12 bil-
    lion. If Norland chooses high tariffs while Sudovia chooses low, Norland gains $50 billion
    Page 3 of 6
    and Sudovia loses $4 billion. If Sudovia chooses high tariffs while Norland chooses low, Sudovia gains $44 billion and Norland just breaks even. What is the Nash equi1ibrium?
  players: [Norland, Sudovia]
  strategies:
  - [Low tariffs|Low, High tariffs|High]
  - [Low tariffs|Low, High tariffs|High]
  payoffs:
  - - [42, 36]
    - [0, 44]
  - - [50, -4]
    - [15, 12]

- id: chipmakers-relative-amounts
  family: outcomes
  source: model-written
  text: |
    Axon and Brightcore each choose an open design or a closed design. When both choose open, each earns 20. When Axon chooses closed and Brightcore open, Axon earns 6 more than it does when both are open, and Brightcore earns 8. When Axon chooses open and Brightcore closed, Axon earns 5 and Brightcore earns 24. When both choose closed, each earns half of what it earns when both are open. Is this a prisoner's dilemma? Explain in 2-3 sentences.
  players: [Axon, Brightcore]
  strategies:
  - [Open|Open design, Closed|Closed design]
  - [Open|Open design, Closed|Closed design]
  payoffs:
  - - [20, 20]
    - [5, 24]
  - - [26, 8]
    - [10, 10]
  known_gap: true

- id: tyre-makers-fleet-order
  family: outcomes
  source: model-written
  text: |
    Q4A. GripMax and Treadwell are competing for a bus fleet's tyre order. Each may offer a Long warranty (L) or a Short warranty (S).
    – Both offer a Short warranty: the order is divided and neither has an advantage (payoff 0).
    – GripMax offers Long, Treadwell offers Short: GripMax wins +12, Treadwell loses 12.
    – GripMax offers Short, Treadwell offers Long: Treadwell wins +10, GripMax loses 10.
    – Both offer a Long warranty: Treadwell wins +3, GripMax loses 3.
    Represent the situation as a two-person zero-sum game. (3 marks)
  players: [GripMax, Treadwell]
  strategies:
  - [Long warranty|Long|L, Short warranty|Short|S]
  - [Long warranty|Long|L, Short warranty|Short|S]
  payoffs:
  - [-3, 12]
  - [-10, 0]

- id: coaching-centres-second-firm
  family: outcomes
  source: model-written
  text: |
    Apex and Vidya are two coaching institutes in Kota. Each may run Online classes or Classroom classes.
    If Apex runs Online classes and Vidya runs Online classes, Apex loses 4 percent of the students to Vidya.
    If Apex runs Online classes and Vidya runs Classroom classes, Apex gains 6 percent.
    If Apex runs Classroom classes and Vidya runs Online classes, Vidya gains 9 percent.
    If both run Classroom classes, there is no change.
    The game is zero-sum and the entries of the matrix are to be Vidya's gains. Write the matrix.
  players: [Vidya, Apex]
  strategies:
  - [Online classes|Online, Classroom classes|Classroom]
  - [Online classes|Online, Classroom classes|Classroom]
  payoffs:
  - [4, 9]
  - [-6, 0]

- id: studios-two-payoffs
  family: outcomes
  source: model-written
  text: |
    Lantern Studios and Redwood Pictures each pick a release month, July or December. If both pick July, Lantern makes $80 million and Redwood makes $60 million. If Lantern picks July and Redwood picks December, Lantern makes $190 million and Redwood makes $110 million. If Redwood picks July and Lantern picks December, Redwood makes $170 million and Lantern makes $120 million. If both pick December, Lantern makes $45 million and Redwood loses $10 million. Set up the payoff matrix. Does either studio have a dominant strategy?
  players: [Lantern Studios|Lantern, Redwood Pictures|Redwood]
  strategies:
  - [July, December]
  - [July, December]
  payoffs:
  - - [80, 60]
    - [190, 110]
  - - [120, 170]
    - [45, -10]

- id: marbles-open-or-closed
  family: outcomes
  source: model-written
  text: |
    On a count of three, Wendell and Yara each hold out an open hand or a closed hand. When both hands are open, Yara gives Wendell 2 marbles. When both are closed, she gives him 8. When Wendell's hand is open and Yara's is closed, he gives her 4 marbles, and when Wendell's is closed and Yara's is open, he gives her 5. Is this game fair? Justify your answer with a payoff matrix.
  players: [Wendell, Yara]
  strategies:
  - [Open|Open hand, Closed|Closed hand]
  - [Open|Open hand, Closed|Closed hand]
  payoffs:
  - [2, -4]
  - [-5, 8]

- id: yachts-tack-wrapped
  family: outcomes
  source: model-written
  text: |
    6. In a match race the yachts Petrel and Siren must each go inshore or offshore
    at the first mark. If both go inshore, Petrel gains 10 seconds on Siren. If Petrel
    goes inshore and Siren goes offshore, Siren gains 35 seconds on Petrel. If Petrel
    goes offshore and Siren goes inshore, Petrel gains 20 seconds on Siren. If both go
    offshore, Petrel gains 5 seconds on Siren. Write down Petrel's pay-off matrix and
    show that the game has a stable solution.
  players: [Petrel, Siren]
  strategies:
  - [Inshore, Offshore]
  - [Inshore, Offshore]
  payoffs:
  - [10, -35]
  - [20, 5]

- id: parties-seats-constant-sum
  family: outcomes
  source: model-written
  text: |
    The Reform party and the Heritage party contest all 90 seats of an assembly, and no one else stands. Each campaigns on Jobs or on Housing. If both campaign on Jobs, Reform wins 48 seats. If Reform campaigns on Jobs and Heritage on Housing, Reform wins 57 seats. If Reform campaigns on Housing and Heritage on Jobs, Heritage wins 51 seats. If both campaign on Housing, Reform wins 44. Tabulate the seats won by Reform and find each party's best issue.
  players: [Reform|Reform party, Heritage|Heritage party]
  strategies:
  - [Jobs, Housing]
  - [Jobs, Housing]
  payoffs:
  - [48, 57]
  - [39, 44]

- id: juice-brands-all-other-cases
  family: outcomes
  source: model-written
  text: |
    Pulpy and Zest each choose one flavour to promote: Mango, Guava or Lime. The game is zero-sum. If Pulpy promotes Mango and Zest promotes Guava, Pulpy gains 8. If Pulpy promotes Guava and Zest promotes Lime, Pulpy gains 3. If Pulpy promotes Lime and Zest promotes Mango, Zest gains 6. If Pulpy promotes Guava and Zest promotes Mango, Zest gains 2. In all other cases neither gains. Write Pulpy's payoff matrix.
  players: [Pulpy, Zest]
  strategies:
  - [Mango, Guava, Lime]
  - [Mango, Guava, Lime]
  payoffs:
  - [0, 8, 0]
  - [-2, 0, 3]
  - [-6, 0, 0]

- id: debaters-win-lose-draw
  family: outcomes
  source: model-written
  text: |
    Two debaters, Farah and Colm, each prepare a case based on statistics or on stories. If both use statistics, Farah wins. If Farah uses statistics and Colm uses stories, Colm wins. If Farah uses stories and Colm uses statistics, the debate is a draw. If both use stories, Farah wins. Write the payoff matrix for Farah and find her optimal strategy.
  players: [Farah, Colm]
  strategies:
  - [Statistics, Stories]
  - [Statistics, Stories]
  payoffs:
  - [1, -1]
  - [0, 1]

- id: pizzerias-former-latter
  family: outcomes
  source: model-written
  text: |
    Nonna's and Slice House each decide whether to offer coupons. When both offer coupons, the former earns $1,200 and the latter $1,000. When neither does, the former earns $1,800 and the latter $1,500. If Nonna's alone offers coupons, it earns $2,300 to Slice House's $600. If Slice House alone offers coupons, it earns $2,000 to Nonna's $700. (a) Construct the payoff matrix. (b) What's the likely outcome without collusion?
  players: [Nonna's, Slice House]
  strategies:
  - [Offer coupons|Coupons, Not offer coupons|No coupons]
  - [Offer coupons|Coupons, Not offer coupons|No coupons]
  payoffs:
  - - [1200, 1000]
    - [2300, 600]
  - - [700, 2000]
    - [1800, 1500]

- id: embezzlers-unequal-sentences
  family: outcomes
  source: model-written
  text: |
    Dora, the bookkeeper, and Emmett, her boss, are interrogated separately. Each can testify or keep silent. If both testify, Dora gets four years and Emmett gets nine. If both keep silent, Dora gets one year and Emmett two. If Dora testifies and Emmett keeps silent, she walks free and he gets fifteen years. If Emmett testifies and Dora keeps silent, he gets six months and she gets seven years. Write the payoffs, in years, and predict what happens.
  players: [Dora, Emmett]
  strategies:
  - [Testify, Keep silent|Silent]
  - [Testify, Keep silent|Silent]
  payoffs:
  - - [-4, -9]
    - [0, -15]
  - - [-7, -0.5]
    - [-1, -2]
  known_gap: true

- id: consoles-typos-forum
  family: outcomes
  source: model-written
  text: |
    need help asap!! Two compaines Nexo and Playtron can go with disc or digital. If Nexo goes disc and Playtron goes disc, Nexo gets 30m and Playtron 25m. If Nexo goes disc and Playtorn goes digital Nexo gets 18m, Playtron gets 40m. If nexo goes digital and playtron goes disc, Nexo 45m Playtron 12m. If they both go digtal they get 22m each. whats the dominant stratgy for each
  players: [Nexo, Playtron]
  strategies:
  - [Disc, Digital]
  - [Disc, Digital]
  payoffs:
  - - [30, 25]
    - [18, 40]
  - - [45, 12]
    - [22, 22]

- id: cities-stadium-scenarios
  family: outcomes
  source: model-written
  text: |
    Riverton and Oakdale are each deciding whether to subsidize a new arena or abstain. A consultant has costed four scenarios.

    Scenario 1 (both subsidize). Riverton's budget falls by $6 million; Oakdale's falls by $8 million.
    Scenario 2 (only Oakdale subsidizes). Oakdale's budget rises by $5 million; Riverton's falls by $9 million.
    Scenario 3 (only Riverton subsidizes). Riverton's budget rises by $7 million; Oakdale's falls by $10 million.
    Scenario 4 (both abstain). Neither budget changes.

    Model this as a game.
  players: [Riverton, Oakdale]
  strategies:
  - [Subsidize, Abstain]
  - [Subsidize, Abstain]
  payoffs:
  - - [-6, -8]
    - [7, -10]
  - - [-9, 5]
    - [0, 0]

- id: monkeys-shake-or-wait
  family: outcomes
  source: model-written
  text: |
    Two monkeys, Bruno and Pip, sit below a fruit tree. Each can climb or wait. Net of effort, the calories work out like this. Bruno climbs while Pip waits: they get 40 apiece. Pip climbs while Bruno waits: Bruno gobbles 90, leaving Pip with 10. They both climb: 50 for Bruno and 30 for Pip. They both wait: no fruit falls, so zero all round. Give the normal form when they decide simultaneously.
  players: [Bruno, Pip]
  strategies:
  - [Climb, Wait]
  - [Climb, Wait]
  payoffs:
  - - [50, 30]
    - [40, 40]
  - - [90, 10]
    - [0, 0]

- id: coaching-institutes
  family: outcomes
  source: model-written
  text: |
    Two coaching institutes in Kota, Apex and Zenith, compete for a fixed pool of students. Each may offer Scholarships or Free Hostel. When both offer Scholarships, Apex attracts 120 students away from Zenith. When both offer Free Hostel, Zenith attracts 60 students away from Apex. When Apex offers Scholarships and Zenith offers Free Hostel, Apex loses 200 students to Zenith. When Apex offers Free Hostel and Zenith offers Scholarships, Apex gains 150 students. Construct the pay-off matrix for Apex. [3]
  players: [Apex, Zenith]
  strategies:
  - [Scholarships, Free Hostel]
  - [Scholarships, Free Hostel]
  payoffs:
  - [120, -200]
  - [150, -60]

- id: hauliers-costs
  family: outcomes
  source: model-written
  text: |
    Two hauliers, Penrose and Maddox, each send their lorries via the Bridge or the Tunnel. Each wants to keep its own cost down. If both use the Bridge, Penrose incurs a cost of £90 and Maddox a cost of £80. If Penrose uses the Bridge and Maddox uses the Tunnel, Penrose incurs a cost of £40 and Maddox a cost of £60. If Penrose uses the Tunnel and Maddox uses the Bridge, Penrose incurs a cost of £65 and Maddox a cost of £35. If both use the Tunnel, each incurs a cost of £110. Give the payoff matrix.
  players: [Penrose, Maddox]
  strategies:
  - [Bridge, Tunnel]
  - [Bridge, Tunnel]
  payoffs:
  - - [-90, -80]
    - [-40, -60]
  - - [-65, -35]
    - [-110, -110]

- id: law-firms-settle
  family: outcomes
  source: model-written
  text: |
    Harlow and Pike are on opposite sides of a contract case. Each can negotiate softly or firmly. The payoff represents Harlow's advantage, in $ thousands.
    If both negotiate softly, the two come out even.
    If Harlow negotiates firmly and Pike negotiates softly, Harlow has an advantage of 35.
    If Harlow negotiates softly and Pike negotiates firmly, Harlow has a disadvantage of 20.
    If both negotiate firmly, Pike has an advantage of 5.
    Determine the maximin and minimax values.
  players: [Harlow, Pike]
  strategies:
  - [Softly|Soft|Negotiate softly, Firmly|Firm|Negotiate firmly]
  - [Softly|Soft|Negotiate softly, Firmly|Firm|Negotiate firmly]
  payoffs:
  - [0, -20]
  - [35, -5]

- id: paints-three-by-three
  family: outcomes
  source: model-written
  text: |
    Rangoli Paints and Indra Coatings each select one medium: TV, Hoardings or Digital. One firm's gain is the other's loss (Rs. crore).
    If Rangoli selects TV and Indra selects TV, Rangoli gains 1.
    If Rangoli selects TV and Indra selects Hoardings, Rangoli gains 6.
    If Rangoli selects TV and Indra selects Digital, Rangoli loses 2.
    If Rangoli selects Hoardings and Indra selects TV, Indra gains 5.
    If Rangoli selects Hoardings and Indra selects Hoardings, neither gains.
    If Rangoli selects Hoardings and Indra selects Digital, Indra gains 7.
    If Rangoli selects Digital and Indra selects TV, Rangoli gains 4.
    If Rangoli selects Digital and Indra selects Hoardings, Indra loses 8.
    If Rangoli selects Digital and Indra selects Digital, Rangoli gains 3.
    Apply the dominance principle.
  players: [Rangoli Paints|Rangoli, Indra Coatings|Indra]
  strategies:
  - [TV, Hoardings, Digital]
  - [TV, Hoardings, Digital]
  payoffs:
  - [1, 6, -2]
  - [-5, 0, -7]
  - [4, 8, 3]

- id: spectrum-bids
  family: outcomes
  source: model-written
  text: |
    Q1C. NetOne and Orbitel are competing for one block of spectrum. Each submits a High bid or a Moderate bid. If both submit a Moderate bid, the block is allotted by lottery and the expected payoff is zero for each. If NetOne submits a High bid and Orbitel a Moderate bid, NetOne gains 14 and Orbitel loses 14. If Orbitel submits a High bid and NetOne a Moderate bid, Orbitel gains 11 and NetOne loses 11. If both submit a High bid, the expected payoff is again zero. Represent the game in matrix form and comment.
  players: [NetOne, Orbitel]
  strategies:
  - [High bid|High, Moderate bid|Moderate]
  - [High bid|High, Moderate bid|Moderate]
  payoffs:
  - [0, 14]
  - [-11, 0]

- id: wallet-apps-second-named
  family: outcomes
  source: model-written
  text: |
    PayNest and Zippo are rival wallet apps. During the festive week each runs either Cashback or Scratch Cards. If both run Cashback, PayNest gains 2 lakh users from Zippo. If PayNest runs Cashback and Zippo runs Scratch Cards, PayNest gains 5 lakh users. If PayNest runs Scratch Cards and Zippo runs Cashback, Zippo gains 7 lakh users. If both run Scratch Cards, Zippo gains 1 lakh users. The game is zero-sum. Write the matrix showing Zippo's payoffs.
  players: [Zippo, PayNest]
  strategies:
  - [Cashback, Scratch Cards]
  - [Cashback, Scratch Cards]
  payoffs:
  - [-2, 7]
  - [-5, 1]

- id: chipmakers-break-even
  family: outcomes
  source: model-written
  text: |
    Question 12 (2 pts)
    Silica and Quartzon can each build a large plant or a small plant. Both break even if both build large plants. Silica makes a profit of 70 and Quartzon a loss of 10 if Silica builds large and Quartzon builds small. Silica makes a loss of 5 and Quartzon a profit of 60 if Silica builds small and Quartzon builds large. Each makes a profit of 40 if both build small.
    The Nash equilibrium is:
    A. both large  B. both small  C. Silica large, Quartzon small  D. there is none
  players: [Silica, Quartzon]
  strategies:
  - [Large plant|Large, Small plant|Small]
  - [Large plant|Large, Small plant|Small]
  payoffs:
  - - [0, 0]
    - [70, -10]
  - - [-5, 60]
    - [40, 40]

- id: couple-weekend-plans
  family: outcomes
  source: model-written
  text: |
    ok so the problem says Femi and Jo have to pick between the climbing wall and the museum without texting each other. both at the climbing wall = Femi gets 7, Jo gets 4. both at the museum = Femi 3, Jo 8. If Femi goes climbing and Jo goes to the museum they get 2 each, and if Femi's at the museum and Jo's at the wall they both get 0. I found two pure NE but my TA says there are 3??
  players: [Femi, Jo]
  strategies:
  - [Climbing wall|Climbing, Museum]
  - [Climbing wall|Climbing, Museum]
  payoffs:
  - - [7, 4]
    - [2, 2]
  - - [0, 0]
    - [3, 8]

- id: ski-resorts-snow
  family: outcomes
  source: model-written
  text: |
    3) Eagle Peak and Bear Hollow are the only ski resorts in the valley. Each is deciding whether to install snow machines. If both install, Eagle Peak earns $4 million and Bear Hollow earns $3 million. If neither installs, Eagle Peak earns $6 million and Bear Hollow $5 million. If only Eagle Peak installs, it earns $8 million and Bear Hollow earns $1 million. If only Bear Hollow installs, it earns $7 million while Eagle Peak earns $2 million. Draw the matrix. Is this a prisoner's dilemma?
  players: [Eagle Peak, Bear Hollow]
  strategies:
  - [Install|Install snow machines, Not install|Don't install]
  - [Install|Install snow machines, Not install|Don't install]
  payoffs:
  - - [4, 3]
    - [8, 1]
  - - [2, 7]
    - [6, 5]

- id: ticket-inspector
  family: outcomes
  source: model-written
  text: |
    A commuter either buys a ticket or dodges the fare; at the same time the rail company either inspects the train or does not. Should the commuter buy a ticket and the company inspect, the payoffs are −4 to the commuter and 1 to the company. Should she buy a ticket when there is no inspection, she again gets −4, but the company gets 4. A fare dodger who is inspected gets −40, the company getting 12. Dodging on an uninspected train gives both parties 0. Show that there is no equilibrium in pure strategies.
  players: [Commuter, Rail company|Company]
  strategies:
  - [Buy a ticket|Buy, Dodge the fare|Dodge]
  - [Inspect, Not inspect|No inspection]
  payoffs:
  - - [-4, 1]
    - [-4, 4]
  - - [-40, 12]
    - [0, 0]

- id: typo-ridden-salons
  family: outcomes
  source: model-written
  text: |
    Two salon, Glamour and Velvet is choosing to open sunday or close sunday. if Glamour open and Velvet open, Glamour profit 500 and Velvet profit 450. if Glamour open and Velvet close, Glamour profit 900 ,Velvet 300. if Glamour close and Velvet open Glamour get 250 and Velvet get 850. if both close each get 700 . pls make payoff matrix and tell nash equilibrum urgent
  players: [Glamour, Velvet]
  strategies:
  - [Open|Open Sunday, Close|Close Sunday]
  - [Open|Open Sunday, Close|Close Sunday]
  payoffs:
  - - [500, 450]
    - [900, 300]
  - - [250, 850]
    - [700, 700]

- id: you-and-sibling-dishes
  family: outcomes
  source: model-written
  text: |
    You and your brother each decide whether to cook or order takeout for the family dinner. If you both cook, you get 3 utils and he gets 2. If you cook and he orders takeout, you get 1 and he gets 6. If you order takeout and he cooks, you get 7 and he gets -1. If you both order takeout, you get 2 and so does he. Fill in the payoff matrix with yourself as the row player.
  players: [You, Brother|Your brother]
  strategies:
  - [Cook, Order takeout|Takeout]
  - [Cook, Order takeout|Takeout]
  payoffs:
  - - [3, 2]
    - [1, 6]
  - - [7, -1]
    - [2, 2]
  known_gap: true

- id: auditor-payoff-wanted
  family: outcomes
  source: model-written
  text: |
    Finlay, a trader, can report honestly or under-report. Moira, an auditor, can audit or skip. If Finlay reports honestly and Moira audits, Finlay gains 2. If Finlay reports honestly and Moira skips, neither gains anything. If Finlay under-reports and Moira audits, Moira gains 12. If Finlay under-reports and Moira skips, Moira loses 5. The game is zero-sum and the entries of the matrix should be Moira's gains. Write it down.
  players: [Moira, Finlay]
  strategies:
  - [Audit, Skip]
  - [Report honestly, Under-report]
  payoffs:
  - [-2, 12]
  - [0, -5]

- id: breweries-both-payoffs
  family: outcomes
  source: model-written
  text: |
    Hopwell and Maltby, two craft breweries, each decide to sell in cans or in bottles.
    • If both sell in cans, Hopwell earns $70,000 and Maltby earns $65,000.
    • If Hopwell sells in cans and Maltby sells in bottles, Hopwell earns $120,000 and Maltby earns $80,000.
    • If Hopwell sells in bottles and Maltby sells in cans, Hopwell earns $85,000 and Maltby earns $110,000.
    • If both sell in bottles, each earns $50,000.
    Construct the payoff matrix and find the pure-strategy equilibria.
  players: [Hopwell, Maltby]
  strategies:
  - [Cans, Bottles]
  - [Cans, Bottles]
  payoffs:
  - - [70000, 65000]
    - [120000, 80000]
  - - [85000, 110000]
    - [50000, 50000]

- id: buttons-tokens
  family: outcomes
  source: model-written
  text: |
    In a game show, Priscilla and Tomasz each press a green button or a yellow button. Tomasz gives Priscilla 6 tokens if both press green. Priscilla gives Tomasz 9 tokens if she presses green and he presses yellow. Priscilla gives Tomasz 2 tokens if she presses yellow and he presses green. Tomasz gives Priscilla 4 tokens if both press yellow. Whom does the game favor?
  players: [Priscilla, Tomasz]
  strategies:
  - [Green|Green button, Yellow|Yellow button]
  - [Green|Green button, Yellow|Yellow button]
  payoffs:
  - [6, -9]
  - [-2, 4]

- id: estate-agents-listings
  family: outcomes
  source: model-written
  text: |
    Carrow and Bexley are the only estate agents in a market town, so a listing gained by one is lost by the other. Each may cut its commission or keep its commission. Where both cut, Carrow gains four listings. Where Carrow cuts and Bexley keeps, Carrow gains eleven listings. Where Carrow keeps and Bexley cuts, Carrow loses seven listings. Where both keep, matters stay as they are. Determine the play-safe strategies.
  players: [Carrow, Bexley]
  strategies:
  - [Cut|Cut commission|Cut its commission, Keep|Keep commission|Keep its commission]
  - [Cut|Cut commission|Cut its commission, Keep|Keep commission|Keep its commission]
  payoffs:
  - [4, 11]
  - [-7, 0]

- id: florists-mixed-results
  family: outcomes
  source: model-written
  text: |
    Petal and Stem are florists. Petal can stock roses or orchids, and Stem can open early or open late. If Petal stocks roses and Stem opens early, Petal earns 8 and Stem loses 2. If Petal stocks roses and Stem opens late, Petal earns 11 and Stem earns 3. If Petal stocks orchids and Stem opens early, Petal loses 1 and Stem earns 9. If Petal stocks orchids and Stem opens late, both earn 5. Does either have a dominant strategy?
  players: [Petal, Stem]
  strategies:
  - [Roses, Orchids]
  - [Open early|Early, Open late|Late]
  payoffs:
  - - [8, -2]
    - [11, 3]
  - - [-1, 9]
    - [5, 5]

- id: hotels-what-if
  family: outcomes
  source: model-written
  text: |
    Seaview and Palmgrove are competing resorts. Each can offer a Package or Room-only. If both offer a Package, Seaview gains 10 bookings from Palmgrove. If Seaview offers a Package and Palmgrove offers Room-only, Palmgrove gains 15 bookings from Seaview. If Seaview offers Room-only and Palmgrove offers a Package, Palmgrove gains 20 bookings from Seaview. If both offer Room-only, Seaview gains 25 bookings from Palmgrove.
    (a) Write the payoff matrix.
    (b) How would your answer change if Seaview gained only 5 bookings when both offer Room-only?
  players: [Seaview, Palmgrove]
  strategies:
  - [Package, Room-only]
  - [Package, Room-only]
  payoffs:
  - [10, -15]
  - [-20, 25]

- id: metro-tender-quotes
  family: outcomes
  source: model-written
  text: |
    Q2A. InfraOne and Setu Builders are quoting for a metro station. Each can quote low or quote high. If both quote high, the work is shared and neither has an advantage. If InfraOne quotes low while Setu Builders quotes high, InfraOne wins +12 and Setu Builders gets −12. If InfraOne quotes high while Setu Builders quotes low, InfraOne gets −10 and Setu Builders wins +10. If both quote low, Setu Builders wins +3 and InfraOne gets −3. Formulate as a two-person zero-sum game.
  players: [InfraOne, Setu Builders|Setu]
  strategies:
  - [Quote low|Low, Quote high|High]
  - [Quote low|Low, Quote high|High]
  payoffs:
  - [-3, 12]
  - [-10, 0]

- id: parties-three-issues
  family: outcomes
  source: model-written
  text: |
    The Progress Party and the Heritage Party each campaign on Jobs, Water or Roads. Seats won by one are lost by the other. If both campaign on the same issue, no seats change hands.
    If Progress picks Jobs and Heritage picks Water, Progress gains 5 seats.
    If Progress picks Jobs and Heritage picks Roads, Progress gains 2 seats.
    If Progress picks Water and Heritage picks Jobs, Heritage gains 3 seats.
    If Progress picks Water and Heritage picks Roads, Progress gains 7 seats.
    If Progress picks Roads and Heritage picks Jobs, Heritage gains 6 seats.
    If Progress picks Roads and Heritage picks Water, Progress loses 1 seat.
    Find the best issue for each party.
  players: [Progress Party|Progress, Heritage Party|Heritage]
  strategies:
  - [Jobs, Water, Roads]
  - [Jobs, Water, Roads]
  payoffs:
  - [0, 5, 2]
  - [-3, 0, 7]
  - [-6, -1, 0]

- id: avocado-exporters
  family: outcomes
  source: model-written
  text: |
    Countries Verdia and Montel each export a lot or export a little of their avocado crop. When both export a little, Verdia's revenue is $9 billion and Montel's is $7 billion. If Verdia exports a lot while Montel exports a little, Verdia's revenue rises to $11 billion and Montel's falls to $3 billion. If Montel exports a lot while Verdia exports a little, Montel's revenue is $10 billion and Verdia's is $4 billion. When both export a lot, each takes in $5 billion. a. Draw the matrix. b. What happens without an agreement?
  players: [Verdia, Montel]
  strategies:
  - [Export a lot|A lot, Export a little|A little]
  - [Export a lot|A lot, Export a little|A little]
  payoffs:
  - - [5, 5]
    - [11, 3]
  - - [4, 10]
    - [9, 7]

- id: charity-and-recipient
  family: outcomes
  source: model-written
  text: |
    The government can aid or not aid a job seeker, who can search or idle. Aid combined with searching is worth 5 to the government and 4 to the job seeker. Aid combined with idling is worth -2 to the government and 6 to the job seeker. With no aid, searching is worth -1 to the government and 2 to the job seeker, whereas idling is worth zero to both. Solve for the mixed equilibrium.
  players: [Government, Job seeker]
  strategies:
  - [Aid, Not aid|No aid]
  - [Search, Idle]
  payoffs:
  - - [5, 4]
    - [-2, 6]
  - - [-1, 2]
    - [0, 0]

- id: ranked-preferences
  family: outcomes
  source: model-written
  text: |
    Iris and Jonah each choose to apologise or sulk. Give 4 to a player's best outcome, down to 1 for the worst. Iris likes it best when she sulks and Jonah apologises, next when both apologise, next when she apologises and he sulks, and least when both sulk. Jonah likes it best when both apologise, next when he sulks and Iris apologises, next when both sulk, and least when he apologises and she sulks. Draw the ordinal game.
  players: [Iris, Jonah]
  strategies:
  - [Apologise, Sulk]
  - [Apologise, Sulk]
  payoffs:
  - - [3, 4]
    - [2, 3]
  - - [4, 1]
    - [1, 2]
  known_gap: true

- id: saree-shops-days
  family: outcomes
  source: model-written
  text: |
    Two saree shops, Kanchi Silks and Mysore House, hold a sale on either Saturday or Sunday.
    It is estimated that if both hold the sale on Saturday, Kanchi Silks will draw 40 cus-
    tomers away from Mysore House, and if both hold it on Sunday, it will draw 25. How-
    ever, if Kanchi Silks takes Saturday and Mysore House Sunday, Kanchi Silks will lose
    30 customers to its rival; in the opposite case it will lose 10. Find the optimal
    strategies.
  players: [Kanchi Silks, Mysore House]
  strategies:
  - [Saturday, Sunday]
  - [Saturday, Sunday]
  payoffs:
  - [40, -30]
  - [-10, 25]

- id: smugglers-unequal-terms
  family: outcomes
  source: model-written
  text: |
    Rocco and Silvia have been arrested for smuggling, and each may testify or refuse. Rocco has a record, so the terms differ. If both refuse, Rocco gets 3 years in prison and Silvia gets 1. If both testify, Rocco gets 8 years and Silvia 5. If Rocco testifies and Silvia refuses, he gets 2 years and she gets 9. If Silvia testifies and Rocco refuses, she walks free and he gets 15 years. Show the payoffs in a table.
  players: [Rocco, Silvia]
  strategies:
  - [Testify, Refuse]
  - [Testify, Refuse]
  payoffs:
  - - [-8, -5]
    - [-2, -9]
  - - [-15, 0]
    - [-3, -1]

- id: your-pizzeria
  family: outcomes
  source: model-written
  text: |
    You manage a pizzeria and your only competitor is Marconi's. You can each send coupons or do nothing. If both of you send coupons, you will make $1,500 and Marconi's will make $1,800. If neither does, you will make $2,600 and Marconi's $3,000. If you send coupons and Marconi's does nothing, you'll make $3,400 and it will make $1,200. If it sends coupons and you do nothing, you'll make $900 and it will make $3,900. What should you do in a one-shot game?
  players: [You, Marconi's]
  strategies:
  - [Send coupons|Coupons, Do nothing|Nothing]
  - [Send coupons|Coupons, Do nothing|Nothing]
  payoffs:
  - - [1500, 1800]
    - [3400, 1200]
  - - [900, 3900]
    - [2600, 3000]

- id: airlines-lounge-losses
  family: outcomes
  source: model-written
  text: |
    Polar Air and Tropic Air each add flights or cut flights during a slump. If both add flights, Polar Air loses $30 million and Tropic Air loses $25 million. If Polar Air adds flights and Tropic Air cuts flights, Polar Air earns $15 million and Tropic Air loses $10 million. If Polar Air cuts flights and Tropic Air adds flights, Polar Air loses $12 million and Tropic Air earns $18 million. If both cut flights, each earns $4 million. Put this in a payoff matrix.
  players: [Polar Air, Tropic Air]
  strategies:
  - [Add flights|Add, Cut flights|Cut]
  - [Add flights|Add, Cut flights|Cut]
  payoffs:
  - - [-30, -25]
    - [15, -10]
  - - [-12, 18]
    - [4, 4]

- id: cloud-contract-pitch
  family: outcomes
  source: model-written
  text: |
    Q3A. DataPeak and Nubis are pitching for a single government cloud contract. Each can pitch on Price or on Security.
    • If both pitch on Price, the contract is decided by a toss and each has an expected gain of 0.
    • If DataPeak pitches on Price and Nubis on Security, Nubis wins +7 while DataPeak loses 7.
    • If DataPeak pitches on Security and Nubis on Price, DataPeak wins +5 while Nubis loses 5.
    • If both pitch on Security, the result is the same as when both pitch on Price.
    Give the payoff matrix and the value of the game.
  players: [DataPeak, Nubis]
  strategies:
  - [Price, Security]
  - [Price, Security]
  payoffs:
  - [0, -7]
  - [5, 0]

- id: dominoes-cents
  family: outcomes
  source: model-written
  text: |
    Walt and Yvonne each put down a blank tile or a spotted tile at the same time. If both tiles are blank, Walt wins 30 cents from Yvonne. If both tiles are spotted, Walt wins 10 cents from Yvonne. If Walt's tile is blank and Yvonne's is spotted, Yvonne wins 25 cents from Walt. If Walt's tile is spotted and Yvonne's is blank, Yvonne wins 15 cents from Walt. Find the expected value of the game.
  players: [Walt, Yvonne]
  strategies:
  - [Blank|Blank tile, Spotted|Spotted tile]
  - [Blank|Blank tile, Spotted|Spotted tile]
  payoffs:
  - [30, -25]
  - [-15, 10]

- id: ports-fees-pairs
  family: outcomes
  source: model-written
  text: |
    The ports of Selby and Tarnmouth each decide to dredge or to defer.
    If both dredge, Selby's profit is £5m and Tarnmouth's is £4m.
    If Selby dredges and Tarnmouth defers, Selby's profit is £13m and Tarnmouth's is £2m.
    If Tarnmouth dredges and Selby defers, Tarnmouth's profit is £11m and Selby's is £3m.
    If both defer, Selby's profit is £9m and Tarnmouth's is £8m.
    Set out the strategic form and comment on the equilibrium.
  players: [Selby, Tarnmouth]
  strategies:
  - [Dredge, Defer]
  - [Dredge, Defer]
  payoffs:
  - - [5, 4]
    - [13, 2]
  - - [3, 11]
    - [9, 8]

- id: racing-teams-pit
  family: outcomes
  source: model-written
  text: |
    Two racing teams, Scarlet and Cobalt, each decide to pit early or pit late. If both pit early, Scarlet gains 1.2 seconds on Cobalt. If Scarlet pits early and Cobalt pits late, Scarlet gains 3.5 seconds. If Scarlet pits late and Cobalt pits early, Cobalt gains 2.8 seconds. If both pit late, the gap is unchanged. Treating the gain in seconds as a zero-sum payoff, find the saddle point.
  players: [Scarlet, Cobalt]
  strategies:
  - [Pit early|Early, Pit late|Late]
  - [Pit early|Early, Pit late|Late]
  payoffs:
  - [1.2, 3.5]
  - [-2.8, 0]

- id: researchers-share-data
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Dr. Mensah and Dr. Novak each decide whether to share data or withhold data. If both share, Mensah gets 9 citations and Novak gets 8. If Mensah shares and Novak withholds, Mensah gets 2 and Novak gets 11. If Mensah withholds and Novak shares, Mensah gets 12 and Novak gets 1. If both withhold, they get 4 each. Is there a dominant-strategy equilibrium?
  players: [Dr. Mensah|Mensah, Dr. Novak|Novak]
  strategies:
  - [Share data|Share, Withhold data|Withhold]
  - [Share data|Share, Withhold data|Withhold]
  payoffs:
  - - [9, 8]
    - [2, 11]
  - - [12, 1]
    - [4, 4]

- id: scooter-makers-unordered
  family: outcomes
  source: model-written
  text: |
    Zoomer and Vayuvega are scooter makers. Each chooses Showrooms or Online as its sales channel. Zoomer's gain is Vayuvega's loss. If both choose Online, Zoomer gains 4 units. If Vayuvega chooses Online and Zoomer chooses Showrooms, Zoomer loses 9 units. If both choose Showrooms, Zoomer loses 1 unit. If Vayuvega chooses Showrooms and Zoomer chooses Online, Vayuvega loses 7 units. Is the game strictly determinable? Is it fair?
  players: [Zoomer, Vayuvega]
  strategies:
  - [Showrooms, Online]
  - [Showrooms, Online]
  payoffs:
  - [-1, -9]
  - [7, 4]

- id: solar-installers-offers
  family: outcomes
  source: model-written
  text: |
    Q1B. SunRoof and Urja compete for rooftop orders in one city, and an order won by one is an order lost by the other. Each can offer Easy EMI or Free Maintenance.
    – When both offer Easy EMI, Urja gains 15 orders.
    – When SunRoof offers Easy EMI and Urja offers Free Maintenance, SunRoof gains 40 orders.
    – When SunRoof offers Free Maintenance and Urja offers Easy EMI, SunRoof gains 10 orders.
    – When both offer Free Maintenance, SunRoof loses 25 orders.
    Construct SunRoof's payoff matrix and find the value of the game. (3 + 2 marks)
  players: [SunRoof, Urja]
  strategies:
  - [Easy EMI, Free Maintenance]
  - [Easy EMI, Free Maintenance]
  payoffs:
  - [-15, 40]
  - [10, -25]

- id: cinemas-share-remainder
  family: outcomes
  source: model-written
  text: |
    Two cinemas, Regal and Plaza, divide the whole of a town's audience. Each shows either a Hindi film or a Tamil film. If both show Hindi, Regal gets 55 per cent of the audience. If both show Tamil, Plaza gets 60 per cent. If Regal shows Hindi while Plaza shows Tamil, Regal gets 35 per cent, and if Regal shows Tamil while Plaza shows Hindi, Regal gets 70 per cent. Write the matrix of Regal's percentage share and find its saddle point.
  players: [Regal, Plaza]
  strategies:
  - [Hindi|Hindi film, Tamil|Tamil film]
  - [Hindi|Hindi film, Tamil|Tamil film]
  payoffs:
  - [55, 35]
  - [70, 40]

- id: gas-stations-overnight
  family: outcomes
  source: model-written
  text: |
    Hank's Gas and QuikFuel sit across the highway from each other, and each must decide whether to stay open overnight or close. Hank's earns $2,200 a week if both close, $2,900 if it alone stays open, $1,300 if QuikFuel alone stays open, and $1,700 if both stay open. QuikFuel earns $2,500 if both close, $2,400 if it alone stays open, $1,900 if Hank's alone stays open, and $1,500 if both stay open. Which station has a dominant strategy?
  players: [Hank's Gas|Hank's, QuikFuel]
  strategies:
  - [Stay open|Stay open overnight|Open, Close]
  - [Stay open|Stay open overnight|Open, Close]
  payoffs:
  - - [1700, 1500]
    - [2900, 1900]
  - - [1300, 2400]
    - [2200, 2500]

- id: nato-burden
  family: outcomes
  source: model-written
  text: |
    Large, a big country, and Small, its ally, each choose to fund or not fund a radar network. If both fund it, Large's net benefit is 70 and Small's is 10. If Large funds it alone, Large gets 50 and Small gets 30. If Small funds it alone, Small gets -10 and Large gets 90. If no one funds it, both get 0. Who free rides in equilibrium?
  players: [Large, Small]
  strategies:
  - [Fund, Not fund]
  - [Fund, Not fund]
  payoffs:
  - - [70, 10]
    - [50, 30]
  - - [90, -10]
    - [0, 0]

- id: relative-profits
  family: outcomes
  source: model-written
  text: |
    Oakline and Pinecraft, two furniture makers, each choose to automate or stay manual. If both stay manual, each earns 40. If Oakline alone automates, Oakline earns twice that amount and Pinecraft earns 15. If Pinecraft alone automates, Pinecraft earns 70 and Oakline earns half of what it does when both stay manual. If both automate, Oakline earns 35 and Pinecraft earns 5 less than Oakline. Build the payoff table.
  players: [Oakline, Pinecraft]
  strategies:
  - [Automate, Stay manual|Manual]
  - [Automate, Stay manual|Manual]
  payoffs:
  - - [35, 30]
    - [80, 15]
  - - [20, 70]
    - [40, 40]
  known_gap: true

- id: anniversary-evening
  family: outcomes
  source: model-written
  text: |
    Problem 2 (15 points). Imani and Tomas, married for 12 years, agreed to meet at 7:30 but cannot remember whether it was at the planetarium or the jazz club, and both phones are dead. If they both turn up at the planetarium, she gets a payoff of 5 and he gets 3; at the jazz club it is the other way round. If she goes to the planetarium and he to the jazz club, they get 1 each. In the remaining case both get nothing.
    a) (5 pts) Draw the matrix.
    b) (5 pts) Find the pure equilibria.
    c) (5 pts) Find the mixed one.
  players: [Imani, Tomas]
  strategies: [[Planetarium, Jazz club], [Planetarium, Jazz club]]
  payoffs: [[[5, 3], [1, 1]], [[0, 0], [3, 5]]]
