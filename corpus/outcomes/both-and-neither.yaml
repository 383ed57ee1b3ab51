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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  source: model-written
  known_gap: true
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
  known_gap: true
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
