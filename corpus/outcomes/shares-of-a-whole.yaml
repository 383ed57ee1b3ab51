- id: estate-agents-shares-from-both-sides
  family: outcomes
  source: model-written
  text: |
    Between them, Pryce and Marlow handle every house sale in a Welsh market town. Each agency can charge a flat fee or a commission. If both charge a flat fee, Pryce has 55% of the market. If Pryce charges a flat fee and Marlow a commission, Pryce has 70%. If Pryce charges a commission and Marlow a flat fee, Marlow has 65%. If both charge a commission, Marlow has 52%.

    Draw up a table showing Pryce's market share in each case, and say what you would expect each agency to do.
  players: [Pryce, Marlow]
  strategies:
  - [Flat fee, Commission]
  - [Flat fee, Commission]
  payoffs:
  - [55, 70]
  - [35, 48]

- id: exam-biscuits-distracting-numbers
  family: outcomes
  source: model-written
  text: |
    MBA Semester II, April 2024     Time: 3 Hours     Max. Marks: 70

    Q5 (a) The biscuit market of Gujarat, worth Rs. 850 crore in 2023, is shared by Crunchy (established 1987, 58% share) and Tiffin (established 2004, 42% share). For the next 12 months each will pursue either a Rural push or an Urban push. If both pursue a Rural push, Crunchy gains Rs. 11 crore. If Crunchy pursues a Rural push and Tiffin an Urban push, Crunchy gains Rs. 6 crore. If Crunchy pursues an Urban push and Tiffin a Rural push, Tiffin gains Rs. 13 crore. If both pursue an Urban push, Crunchy gains Rs. 4 crore. The size of the market will not change.
    (i) Formulate the 2 x 2 payoff matrix. [3]
    (ii) If Tiffin pursues a Rural push with probability 0.3, what is Crunchy's best reply? [4]   CO3, L4
  players: [Crunchy, Tiffin]
  strategies:
  - [Rural push|Rural, Urban push|Urban]
  - [Rural push|Rural, Urban push|Urban]
  payoffs:
  - [11, 6]
  - [-13, 4]

- id: exam-broadband-constant-sum-rival-share
  family: outcomes
  source: model-written
  note: NetWave's 62% leaves FibreOne 38%, not -62.
  text: |
    FibreOne and NetWave between them supply 100% of the broadband market in a new town. Each can bundle television or bundle mobile. If both bundle television, FibreOne takes 55% of the market. If FibreOne bundles television and NetWave bundles mobile, NetWave takes 62% of the market. If FibreOne bundles mobile and NetWave bundles television, FibreOne takes 70%. If both bundle mobile, the market is split equally. Write down the constant-sum game, with FibreOne's market share as the pay-off.
  players: [FibreOne, NetWave]
  strategies:
  - [Bundle television|Television, Bundle mobile|Mobile]
  - [Bundle television|Television, Bundle mobile|Mobile]
  payoffs:
  - [55, 38]
  - [70, 50]

- id: exam-malls-two-by-three-whatever
  family: outcomes
  source: model-written
  text: |
    City Centre and Galleria are two malls drawing on the same footfall. City Centre can hold a Food festival or a Concert; Galleria can go for Free parking, a Midnight sale or No promotion. Whenever Galleria goes for No promotion, City Centre gains 12% of the footfall, irrespective of its own choice. Against Free parking, City Centre gains 3% with a Food festival and loses 4% with a Concert. Against a Midnight sale, it loses 6% with a Food festival and gains 5% with a Concert. Form the zero-sum game and reduce it to 2 × 2.
  players: [City Centre, Galleria]
  strategies:
  - [Food festival, Concert]
  - [Free parking, Midnight sale, No promotion]
  payoffs:
  - [3, -6, 12]
  - [-4, 5, 12]

- id: exam-opticians-discount-names
  family: outcomes
  source: model-written
  text: |
    ClearSight and LensHub each run either a 10% discount or a 25% discount during the monsoon sale. When both run the 10% discount, LensHub gains 2% market share from ClearSight. When ClearSight runs the 10% discount and LensHub runs the 25% discount, ClearSight loses 7% market share. When ClearSight runs the 25% discount and LensHub runs the 10% discount, ClearSight gains 6% market share. When both run the 25% discount, ClearSight gains 1% market share. Treat it as a zero-sum game and give the payoff matrix.
  players: [ClearSight, LensHub]
  strategies:
  - [10% discount, 25% discount]
  - [10% discount, 25% discount]
  payoffs:
  - [-2, -7]
  - [6, 1]

- id: exam-supermarkets-percentage-points
  family: outcomes
  source: model-written
  text: |
    Freshway and Pennywise share the grocery market of an island between them. Each is considering three promotions: vouchers, multibuys and price matching.

    If both use vouchers, Freshway gains 0.5 percentage points of market share. If Freshway uses vouchers and Pennywise uses multibuys, Freshway gains 2 percentage points. If Freshway uses vouchers and Pennywise uses price matching, Freshway concedes 3 percentage points. If Freshway uses multibuys and Pennywise uses vouchers, Pennywise gains 1.5 percentage points. If both use multibuys, shares are unchanged. If Freshway uses multibuys and Pennywise uses price matching, Pennywise concedes 1 percentage point. If Freshway uses price matching and Pennywise uses vouchers, Freshway gains 4 percentage points. If Freshway uses price matching and Pennywise uses multibuys, Freshway concedes 2.5 percentage points. If both use price matching, Freshway gains 3.5 percentage points.

    Tabulate the game and find each chain's play-safe strategy.
  players: [Freshway, Pennywise]
  strategies:
  - [Vouchers, Multibuys, Price matching]
  - [Vouchers, Multibuys, Price matching]
  payoffs:
  - [0.5, 2, -3]
  - [-1.5, 0, 1]
  - [4, -2.5, 3.5]

- id: exam-tennis-constant-sum-points
  family: outcomes
  source: model-written
  text: |
    In a tennis match Priya serves either wide or down the middle, and Helen anticipates either forehand or backhand. Every point is won by one of the two. If Priya serves wide and Helen anticipates forehand, Priya wins 45% of the points. If Priya serves wide and Helen anticipates backhand, Priya wins 80% of the points. If Priya serves down the middle and Helen anticipates forehand, Priya wins 70% of the points. If Priya serves down the middle and Helen anticipates backhand, Priya wins 35% of the points. Model this as a constant-sum game.
  players: [Priya, Helen]
  strategies:
  - [Wide|Serve wide, Down the middle|Middle|Serve down the middle]
  - [Forehand|Anticipate forehand, Backhand|Anticipate backhand]
  payoffs:
  - [45, 80]
  - [70, 35]

- id: exam-textiles-everything-at-once
  family: outcomes
  source: model-written
  note: In lakh.
  text: |
    Q.7 (Re-exam 2025-26, 5 marks) Surat Silk Mills (SSM) and Tirupur Knit
    Exports (TKE) share an export quota of 5,00,000 pieces. SSM can either give
    a 5% rebate or give no rebate; TKE can either ship by air or not ship by air.
    The latter's payoff is −₹35 lakh when it ships by air and the former gives the
    rebate. ₹1.25 crore passes from SSM to TKE should TKE ship by air with no
    rebate on offer. Where TKE does not ship by air, SSM concedes ₹8,00,000
    with the rebate and gains ₹0.6 crore without it. Formulate the zero-sum game
    and state whether it is fair. (Payoff represents TKE's advantage.)
  players: [Tirupur Knit Exports|TKE, Surat Silk Mills|SSM]
  strategies:
  - [Ship by air|Air, Not ship by air|Do not ship by air]
  - [5% rebate|Give a 5% rebate|Rebate, No rebate|Give no rebate]
  payoffs:
  - [-35, 125]
  - [8, -60]

- id: exam-wallets-headings-second-firm
  family: outcomes
  source: model-written
  note: In lakh. The headings fix the column player's choice.
  text: |
    PaySetu Technologies (PST) and DhanPe Ltd. (DPL) are fighting a zero-sum battle for merchants. PST may offer 0% fee, 1% cashback or Free soundbox. DPL may offer Instant loans, Gold rewards or Loss cover.

    Case I: PST offers 0% fee
    a. Instant loans by DPL gives PST a gain of ₹60 lakh.
    b. Gold rewards by DPL gives PST a gain of ₹1.5 crore.
    c. Loss cover by DPL gives DPL a gain of ₹25 lakh.
    Case II: PST offers 1% cashback
    a. Instant loans by DPL gives DPL a gain of ₹2 crore.
    b. Gold rewards by DPL leaves both unaffected.
    c. Loss cover by DPL gives PST a loss of ₹90 lakh.
    Case III: PST offers Free soundbox
    a. Instant loans by DPL gives DPL a loss of ₹35 lakh.
    b. Gold rewards by DPL gives DPL a gain of ₹1.1 crore.
    c. Loss cover by DPL gives DPL a gain of ₹45,00,000.

    Note: the payoff represents DPL's advantage.
  players: [DhanPe Ltd.|DPL|DhanPe, PaySetu Technologies|PST|PaySetu]
  strategies:
  - [Instant loans, Gold rewards, Loss cover]
  - [0% fee, 1% cashback, Free soundbox]
  payoffs:
  - [-60, 200, -35]
  - [-150, 0, 110]
  - [25, 90, 45]

- id: gyms-opening-hours-percent
  family: outcomes
  source: model-written
  text: |
    A suburb has just two gyms. Each is working out its opening hours for next year. If both gyms keep short hours, then each gym will see a 4% rise in earnings. If both gyms keep long hours, then each gym will see a 9% drop in earnings. If Gym 1 keeps long hours and Gym 2 keeps short hours, then Gym 1 will see a 12% rise in earnings and Gym 2 will see a 6% drop in earnings. If Gym 2 keeps long hours and Gym 1 keeps short hours, then Gym 2 will see an 8% rise in earnings and Gym 1 will see a 1% drop in earnings.

    (i) Lay out the payoffs in a table.

    (ii) Say which gym, if any, has a dominant choice.

    (iii) What should each gym do?

    (iv) List the equilibria.

    (v) Would you call it a prisoners’ dilemma? Why?
  players: [Gym 1, Gym 2]
  strategies:
  - [Short hours|Short, Long hours|Long]
  - [Short hours|Short, Long hours|Long]
  payoffs:
  - - [4, 4]
    - [-1, 8]
  - - [12, -6]
    - [-9, -9]

- id: mayoral-candidates-vote-shares
  family: outcomes
  source: model-written
  text: |
    Alvarez and Brooks are the only candidates for mayor. Each must decide whether to spend the final weekend downtown or in the suburbs. If both campaign downtown, Alvarez gets 53 percent of the vote. If Alvarez campaigns downtown and Brooks campaigns in the suburbs, Alvarez gets 46 percent. If Alvarez campaigns in the suburbs and Brooks campaigns downtown, Alvarez gets 58 percent. If both campaign in the suburbs, the vote splits 50-50. Write this constant-sum game as a matrix of Alvarez's vote share. Does either candidate have a dominant strategy?
  players: [Alvarez, Brooks]
  strategies:
  - [Downtown, Suburbs]
  - [Downtown, Suburbs]
  payoffs:
  - [53, 46]
  - [58, 50]

- id: penalty-kick-chances
  family: outcomes
  source: model-written
  note: Constant-sum. The kicker shoots left 40% of the time, the keeper dives left 50%; value 60%.
  text: |
    The kicker can shoot left or right, and the goalkeeper can dive left or right. The payoff is the kicker's chance of scoring.
    If the kicker shoots left and the keeper dives left, the kicker scores 30% of the time; if the keeper dives right instead, 90%.
    If the kicker shoots right, the chance is 80% when the keeper dives left and 40% when the keeper dives right.
  players: [Kicker, Goalkeeper|Keeper]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - [30, 90]
  - [80, 40]

- id: referendum-camps-swing-points
  family: outcomes
  source: model-written
  text: |
    In a referendum on a new tram line, the campaign groups BuildIt and SaveOurStreets each spend their last funds on either Leaflets or Television. The outcomes, as a swing in percentage points, are:
    1. BuildIt: Leaflets, SaveOurStreets: Leaflets – swing of 1.5 to BuildIt
    2. BuildIt: Leaflets, SaveOurStreets: Television – swing of 2 to SaveOurStreets
    3. BuildIt: Television, SaveOurStreets: Leaflets – swing of 0.5 to SaveOurStreets
    4. BuildIt: Television, SaveOurStreets: Television – swing of 3 to BuildIt
    Represent this as a zero-sum game and find the optimal mixed strategies.
  players: [BuildIt, SaveOurStreets]
  strategies:
  - [Leaflets, Television]
  - [Leaflets, Television]
  payoffs:
  - [1.5, -2]
  - [-0.5, 3]

- id: scooter-makers-warranty-or-cashback
  family: outcomes
  source: model-written
  text: |
    Q2B. Two electric scooter manufacturers, VoltRide and Zippy, are planning their Diwali offers. Each can offer Cashback or an Extended Warranty. If both offer Cashback, VoltRide gains 2% market share. If VoltRide offers Cashback and Zippy offers Extended Warranty, VoltRide gains 6%. If VoltRide offers Extended Warranty and Zippy offers Cashback, VoltRide loses 4%. If both offer Extended Warranty, there is no change in the market shares. Formulate the problem as a two-person zero-sum game and find the saddle point, if any. (5 marks)
  players: [VoltRide, Zippy]
  strategies:
  - [Cashback, Extended Warranty|Warranty]
  - [Cashback, Extended Warranty|Warranty]
  payoffs:
  - [2, 6]
  - [-4, 0]

- id: volvo-bus-operators-night-departures
  family: outcomes
  source: model-written
  text: |
    Q2A. Two private bus operators, GreenLine and SwiftTravels, ply on the Pune-Goa route. Each must decide whether to run its new coach as a Day service or a Night service.
    • If both run a Day service, GreenLine gains 4 percentage points of market share at the expense of SwiftTravels.
    • If GreenLine runs a Day service and SwiftTravels runs a Night service, GreenLine loses 9 points.
    • If GreenLine runs a Night service and SwiftTravels runs a Day service, GreenLine gains 12 points.
    • If both run a Night service, market shares remain unchanged.
    Construct the payoff matrix for GreenLine and check for a saddle point. (5 marks)
  players: [GreenLine, SwiftTravels]
  strategies:
  - [Day service|Day, Night service|Night]
  - [Day service|Day, Night service|Night]
  payoffs:
  - [4, -9]
  - [12, 0]

- id: basketball-last-shot-win-chance
  family: outcomes
  source: model-written
  text: |
    The Hawks trail the Comets 88-86 with six seconds left and have the ball. The Hawks can drive or shoot a three. The Comets can guard the paint or guard the perimeter. If the Comets guard the paint, the Hawks' chance of winning is 17 percent when they drive and 44 percent when they shoot a three. If the Comets guard the perimeter, the Hawks' chance of winning is 32 percent when they drive and 21 percent when they shoot a three.
    a.Put the Hawks' chances in a game table.
    b.How often should the Comets guard the perimeter?
    c.A commentator says "you always go for the win on the road." Comment.
  players: [Hawks|The Hawks, Comets|The Comets]
  strategies:
  - [Drive, Shoot a three|Three|Shoot]
  - [Guard the paint|Paint, Guard the perimeter|Perimeter]
  payoffs:
  - [17, 32]
  - [44, 21]

- id: car-dealers-result-before-condition
  family: outcomes
  source: model-written
  text: |
    Hendricks Auto and Lakeside Motors are the only dealerships in the county, and a sale made by one is a sale lost by the other. Each can promote rebates or zero-percent financing. Hendricks Auto gains 12 sales if it promotes rebates while Lakeside Motors promotes financing. It gains 4 sales if both promote rebates. It loses 7 sales if it promotes financing while Lakeside Motors promotes rebates, and it breaks even if both promote financing.

    The value of this game to Hendricks Auto is
    a. -7   b. 0   c. 4   d. 12
  players: [Hendricks Auto|Hendricks, Lakeside Motors|Lakeside]
  strategies:
  - [Rebates, Zero-percent financing|Financing]
  - [Rebates, Zero-percent financing|Financing]
  payoffs:
  - [4, 12]
  - [-7, 0]

- id: ceiling-fan-discounts
  family: outcomes
  source: model-written
  note: The base game; part (iii) is a what-if, not a conflict.
  text: |
    (a) State four limitations of the theory of games.
    (b) Write short notes on:
    (iii) rule of dominance.

    (c) Vayu Pvt Ltd and Pawan Pvt Ltd supply all the ceiling fans sold in a district. The sales of?cer of Vayu Pvt Ltd has compiled these ?gures for different depths of discount:

    (1) Zero discount, festival discount and clearance discount by both suppliers leave the district divided evenly.

    (2) Vayu Pvt Ltd on zero discount secures 43% of sales with festival discount by Pawan Pvt Ltd and 31% of sales with clearance discount by Pawan Pvt Ltd.

    (3) Vayu Pvt Ltd offering festival discount secures 62% of sales with zero discount by Pawan Pvt Ltd and 46.5% of sales with clearance discount by Pawan Pvt Ltd.

    (4) Vayu Pvt Ltd offering clearance discount secures 68% of sales with zero discount by Pawan Pvt Ltd and 56% of sales with festival discount by Pawan Pvt Ltd.

    (i) Tabulate the game from the standpoint of Vayu Pvt Ltd, entering its share for every pairing.

    (ii) Which discount should each supplier adopt?

    (iii) Would your advice in (c)(ii) still hold if statement (4) were replaced by:

    (4) Vayu Pvt Ltd offering clearance discount secures 68% of sales with zero discount by Pawan Pvt Ltd and 44% of sales with festival discount by Pawan Pvt Ltd.
  players: [Vayu Pvt Ltd|Vayu, Pawan Pvt Ltd|Pawan]
  strategies:
  - [Zero discount|Zero, Festival discount|Festival, Clearance discount|Clearance]
  - [Zero discount|Zero, Festival discount|Festival, Clearance discount|Clearance]
  payoffs:
  - [50, 43, 31]
  - [62, 50, 46.5]
  - [68, 56, 50]

- id: dairies-milk-procurement-share
  family: outcomes
  source: model-written
  text: |
    Gokul Dairy and Surabhi Dairy together procure the entire milk output of a taluka. Each can attract farmers by giving a Bonus or by giving Cattle feed. When both give a Bonus, the milk is shared equally. When Gokul Dairy gives a Bonus and Surabhi Dairy gives Cattle feed, Gokul Dairy gets 62% of the milk. When Gokul Dairy gives Cattle feed and Surabhi Dairy gives a Bonus, Surabhi Dairy gets 65% of the milk. When both give Cattle feed, Gokul Dairy gets 54%. Prepare the payoff matrix showing the percentage share of Gokul Dairy. [6]
  players: [Gokul Dairy|Gokul, Surabhi Dairy|Surabhi]
  strategies:
  - [Bonus, Cattle feed]
  - [Bonus, Cattle feed]
  payoffs:
  - [50, 62]
  - [35, 54]

- id: hockey-flick-high-or-low
  family: outcomes
  source: model-written
  note: The matrix is to hold the keeper's save rates.
  text: |
    Picture a penalty stroke in field hockey. The striker picks a height to flick at (high or low) and the keeper picks a height to be ready for. If the striker picks high and the keeper is ready for it, the keeper saves 55% of the time, but if the keeper is ready for low, the keeper saves a mere 5%. If the striker picks low, and the keeper is ready for low, the keeper saves 70%, but if the keeper isn't ready for it, the keeper saves just 25%.
    - Lay out these save rates as a payoff matrix.
    - How often should the striker go high so that guessing does the keeper no good?
    - How often does the striker then score?
  players: [Keeper, Striker]
  strategies:
  - [High|Ready for high, Low|Ready for low]
  - [High, Low]
  payoffs:
  - [55, 25]
  - [5, 70]
  known_gap: true

- id: island-ferry-timetables
  family: outcomes
  source: model-written
  text: |
    Model the following as a game and locate its saddle point, then answer in words. In a long feud between Gull Line (family run) and SeaSprint (a multinational), both timetable planners intend to alter their number of daily sailings by 2. If they both drop their sailings, passenger shares will not move at all, but if they both add their sailings, the multinational\'s loyalty card will see to it that SeaSprint picks up 4% of the passengers. Thanks again to the card, if Gull Line adds sailings and SeaSprint drops sailings, Gull Line will pick up just 1% of the passengers, but if Gull Line drops sailings and SeaSprint adds sailings, SeaSprint will pick up 9% of the passengers. Advise the planners. Gull Line {A D (% % % %) What is meant by A? A means adding 2 sailings. A means dropping 2 sailings. What is meant by D? D means adding 2 sailings. D means dropping 2 sailings. The saddle value is the at row , column .
  players: [Gull Line, SeaSprint]
  strategies:
  - [Add|A|Add sailings, Drop|D|Drop sailings]
  - [Add|A|Add sailings, Drop|D|Drop sailings]
  payoffs:
  - [-4, 1]
  - [-9, 0]

- id: laundromat-opening-hours
  family: outcomes
  source: model-written
  text: |
    Imelda's Wash House and Tobin's Coin Laundry serve one student neighbourhood between them. Imelda reckons that if she extends her opening hours by 2 hours, she will enlarge her customer base by 1% if Tobin extends his hours by just as much; she will enlarge her customer base by 7% if Tobin maintains his hours as they are; and she will enlarge it by 9% if Tobin shortens his hours by 2 hours. If Imelda leaves her hours unchanged, she will shrink her customer base by 5% if Tobin extends his hours by 2 hours; she will retain exactly the customers she has if Tobin maintains his hours as they are; and she will enlarge her customer base by 4% if Tobin shortens his hours. Lastly, if Imelda shortens the hours she is open by 2 hours, her customer base will shrink by 8% if Tobin extends his hours by just as much; she will shrink it by 3% if Tobin maintains his hours; and she will shrink it by 2% if Tobin shortens his hours by 2 hours. (a) Fill in the game table. (Type whole percents, so 12% is typed as 12.) Tobin extend maintain shorten Imelda extend maintain shorten
  players: [Imelda|Imelda's Wash House, Tobin|Tobin's Coin Laundry]
  strategies:
  - [Extend|Extends hours, Maintain|Leave|Unchanged|Same, Shorten|Shortens hours]
  - [Extend|Extends hours, Maintain|Leave|Unchanged|Same, Shorten|Shortens hours]
  payoffs:
  - [1, 7, 9]
  - [-5, 0, 4]
  - [-8, -3, -2]
  known_gap: true

- id: rancher-and-corn-grower-fence
  family: outcomes
  source: model-written
  text: |
    Expert Q&A
    Question: Dale raises cattle next to Yolanda's corn field. Dale can keep a small herd or a large herd. Yolanda can build a fence or not build a fence. With a small herd and a fence, Dale makes $4000 and Yolanda makes $5500. With a small herd and no fence, Dale makes $4500 and Yolanda $6200. With a large herd and a fence Dale makes $6000, Yolanda $5500. With a large herd and no fence Dale makes $7500, Yolanda $2800. They choose at the same time. What is the Nash equilibrium? Does it maximize total surplus?
    Show transcribed image text
    Best Answer 100% (3 ratings)
  players: [Dale, Yolanda]
  strategies:
  - [Small herd|Small, Large herd|Large]
  - [Build a fence|Fence|Build, Not build a fence|No fence|Not build]
  payoffs:
  - - [4000, 5500]
    - [4500, 6200]
  - - [6000, 5500]
    - [7500, 2800]

- id: tennis-serve-percent-points-won
  family: outcomes
  source: model-written
  text: |
    Keira is serving to Lucia. Keira can serve wide or down the middle, and Lucia, at the same instant, leans left or leans right. When Keira serves wide and Lucia leans left, Keira wins 48% of the points. When she serves wide and Lucia leans right, she wins 76%. A serve down the middle wins Keira 81% of the points if Lucia leans left, but only 55% if Lucia leans right. Lucia wins all the other points. Set up the game table showing Keira's success rates and find each player's equilibrium mix.
  players: [Keira, Lucia]
  strategies:
  - [Wide|Serve wide, Down the middle|Middle|Serve down the middle]
  - [Left|Lean left, Right|Lean right]
  payoffs:
  - [48, 76]
  - [81, 55]

- id: tennis-serve-points-won-percent
  family: outcomes
  source: model-written
  text: |
    Marta is serving to Joelle. Marta can serve Wide or Down the middle, and Joelle can lean Left or Right before the ball is struck. When Marta serves wide and Joelle leans left, Marta wins 48% of the points. When Marta serves wide and Joelle leans right, Marta wins 81%. A serve down the middle wins Marta 74% of the points if Joelle leans left, but only 55% if Joelle leans right. Joelle wins all the remaining points. Set this up as a constant-sum game.
  players: [Marta, Joelle]
  strategies:
  - [Wide|Serve wide, Down the middle|Middle|Serve down the middle]
  - [Left|Lean left, Right|Lean right]
  payoffs:
  - [48, 81]
  - [74, 55]

- id: badminton-serve-return
  family: outcomes
  source: model-written
  text: |
    In a badminton final Meera can serve short or long, and Jwala can stand forward or back. The payoff is the percentage of rallies that Meera wins.
    When Meera serves short and Jwala stands forward, Meera wins 35% of the rallies.
    When Meera serves short and Jwala stands back, Meera wins 70%.
    When Meera serves long and Jwala stands forward, Meera wins 80%.
    When Meera serves long and Jwala stands back, Jwala wins 55% of the rallies.
    Find the optimal mixed strategy of each player.
  players: [Meera, Jwala]
  strategies:
  - [Short|Serve short, Long|Serve long]
  - [Forward|Stand forward, Back|Stand back]
  payoffs:
  - [35, 70]
  - [80, 45]

- id: newspapers-front-page-share
  family: outcomes
  source: model-written
  text: |
    The Courier and the Sentinel share all the readers of a town. Each can lead with Politics or Sport. When both lead with Politics, the Courier takes 54% of the readers. When the Courier leads with Politics and the Sentinel with Sport, the Courier takes 48%. When the Courier leads with Sport and the Sentinel with Politics, the Courier takes 41%. When both lead with Sport, the readers are split equally. Tabulate the Courier's share and solve the game.
  players: [Courier|The Courier, Sentinel|The Sentinel]
  strategies:
  - [Politics, Sport]
  - [Politics, Sport]
  payoffs:
  - [54, 48]
  - [41, 50]

- id: airlines-nested-bullets
  family: outcomes
  source: model-written
  text: |
    IndAir and SkyBharat compete on the Mangaluru–Dubai route. The payoff is the change in IndAir's market share, in percentage points; SkyBharat's change is the opposite.
    If IndAir cuts fares:
      - and SkyBharat cuts fares, the payoff is +1
      - and SkyBharat adds flights, the payoff is +6
    If IndAir adds flights:
      - and SkyBharat cuts fares, the payoff is −4
      - and SkyBharat adds flights, the payoff is +2
    Determine the optimal strategy of each airline.
  players: [IndAir, SkyBharat]
  strategies:
  - [Cut fares|Cuts fares, Add flights|Adds flights]
  - [Cut fares|Cuts fares, Add flights|Adds flights]
  payoffs:
  - [1, 6]
  - [-4, 2]

- id: coffee-chains-sites
  family: outcomes
  source: model-written
  text: |
    BeanBox and Cuppa will each open one outlet, at the Station or at the Mall. Together they serve 100% of the demand. If both open at the Station, BeanBox gets 55% and Cuppa gets 45%. If BeanBox opens at the Station and Cuppa at the Mall, BeanBox gets 64%. If BeanBox opens at the Mall and Cuppa at the Station, Cuppa gets 62%. If both open at the Mall, BeanBox gets 52%. Write the matrix of BeanBox's share and find where each should open.
  players: [BeanBox, Cuppa]
  strategies:
  - [Station, Mall]
  - [Station, Mall]
  payoffs:
  - [55, 64]
  - [38, 52]

- id: badminton-serve-percentages
  family: outcomes
  source: model-written
  text: |
    In a badminton final Meera can serve short or long, and Lin can stand forward or back. If Meera serves short and Lin stands forward, Meera wins 35% of the rallies. If Meera serves short and Lin stands back, Meera wins 65%. If Meera serves long and Lin stands forward, Meera wins 70%. If Meera serves long and Lin stands back, Lin wins 60% of the rallies. Write the matrix of Meera's winning percentages and find her optimal mix.
  players: [Meera, Lin]
  strategies:
  - [Short|Serve short, Long|Serve long]
  - [Forward|Stand forward, Back|Stand back]
  payoffs:
  - [35, 65]
  - [70, 40]

- id: cab-apps-market-share
  family: outcomes
  source: model-written
  text: |
    RideNow and Cabzy divide the whole taxi market of a city between them. Each uses either Surge pricing or Flat pricing. If both use Surge pricing, RideNow holds 52% of the market. If RideNow uses Surge pricing and Cabzy uses Flat pricing, RideNow holds 38%. If RideNow uses Flat pricing and Cabzy uses Surge pricing, Cabzy holds 33%. If both use Flat pricing, they share the market equally. Tabulate RideNow's market share and locate the saddle point.
  players: [RideNow, Cabzy]
  strategies:
  - [Surge pricing|Surge, Flat pricing|Flat]
  - [Surge pricing|Surge, Flat pricing|Flat]
  payoffs:
  - [52, 38]
  - [67, 50]

- id: cement-dealers-credit
  family: outcomes
  source: model-written
  text: |
    Q2B. Two cement companies, Shilalekh and Durgam, sell in the same district. Each can offer dealers Extended Credit or a Cash Rebate.
    • If both offer Extended Credit, Shilalekh gains 3 points of market share.
    • If Shilalekh offers Extended Credit and Durgam offers a Cash Rebate, Durgam gains 4 points.
    • If Shilalekh offers a Cash Rebate and Durgam offers Extended Credit, Shilalekh gains 6 points.
    • If both offer a Cash Rebate, there is no change in market share.
    Formulate this as a zero-sum game and check for a saddle point. (4 marks)
  players: [Shilalekh, Durgam]
  strategies:
  - [Extended Credit, Cash Rebate]
  - [Extended Credit, Cash Rebate]
  payoffs:
  - [3, -4]
  - [6, 0]

- id: mayor-race-vote-share
  family: outcomes
  source: model-written
  text: |
    Two candidates for mayor, Okafor and Lindqvist, will each spend the final weekend Downtown or in the Suburbs. Every vote goes to one of the two. If both campaign Downtown, Okafor gets 54% of the vote. If Okafor campaigns Downtown and Lindqvist campaigns in the Suburbs, Okafor gets 47%. If Okafor campaigns in the Suburbs and Lindqvist campaigns Downtown, Lindqvist gets 51%. If both campaign in the Suburbs, Okafor gets 58%. Set up the matrix of Okafor's vote share.
  players: [Okafor, Lindqvist]
  strategies:
  - [Downtown, Suburbs]
  - [Downtown, Suburbs]
  payoffs:
  - [54, 47]
  - [49, 58]

- id: tennis-serve-instead
  family: outcomes
  source: model-written
  text: |
    Marisol serves Wide or to the Body, and Ingrid stands Deep or Close. The payoff is Marisol's chance of winning the point. If Marisol serves Wide and Ingrid stands Deep, Marisol wins 72% of the points; if Ingrid stands Close instead, 48%. If Marisol serves to the Body and Ingrid stands Deep, Marisol wins 55% of the points; if Ingrid stands Close instead, 80%. How often should Marisol serve wide?
  players: [Marisol, Ingrid]
  strategies:
  - [Wide, Body]
  - [Deep, Close]
  payoffs:
  - [72, 48]
  - [55, 80]

- id: tyre-makers-warranty
  family: outcomes
  source: model-written
  text: |
    Q3B. GripMax and Roadstar are the two leading tyre brands in a state. Each must decide between a Longer Warranty and Free Fitting. The outcomes are as follows:
    1. Both choose Longer Warranty: GripMax loses 2% of the market to Roadstar.
    2. GripMax chooses Longer Warranty, Roadstar chooses Free Fitting: GripMax gains 9%.
    3. GripMax chooses Free Fitting, Roadstar chooses Longer Warranty: Roadstar gains 6%.
    4. Both choose Free Fitting: GripMax gains 3%.
    Formulate the payoff matrix for GripMax and identify the optimal strategies. (5 marks)
  players: [GripMax, Roadstar]
  strategies:
  - [Longer Warranty, Free Fitting]
  - [Longer Warranty, Free Fitting]
  payoffs:
  - [-2, 9]
  - [-6, 3]

- id: badminton-rally
  family: outcomes
  source: model-written
  text: |
    Sindhuja can play a smash or a drop, and Carolina can stay back or move forward. If Sindhuja plays a smash and Carolina stays back, Sindhuja wins the rally 45% of the time. If Sindhuja plays a smash and Carolina moves forward, Sindhuja wins 85% of the time. If Sindhuja plays a drop and Carolina stays back, Sindhuja wins 75% of the time. If Sindhuja plays a drop and Carolina moves forward, Carolina wins 80% of the time. The payoff is Sindhuja's chance of winning the rally. Solve the game.
  players: [Sindhuja, Carolina]
  strategies:
  - [Smash, Drop]
  - [Stay back|Back, Move forward|Forward]
  payoffs:
  - [45, 85]
  - [75, 20]

- id: laptop-brands-reverse
  family: outcomes
  source: model-written
  text: |
    Corvo and Lumen sell laptops to the same colleges. Corvo can offer a Bundle or a Trade-in, and Lumen can offer a Rebate or an Upgrade. The payoff represents Lumen's gain in market share, which is Corvo's loss.
    If Corvo offers a Bundle and Lumen offers a Rebate, the payoff is 3.
    If Corvo offers a Bundle and Lumen offers an Upgrade, the payoff is -5.
    If Corvo offers a Trade-in and Lumen offers a Rebate, the payoff is -1.
    If Corvo offers a Trade-in and Lumen offers an Upgrade, the payoff is 8.
    Draw up the payoff matrix.
  players: [Lumen, Corvo]
  strategies:
  - [Rebate, Upgrade]
  - [Bundle, Trade-in]
  payoffs:
  - [3, -1]
  - [-5, 8]
