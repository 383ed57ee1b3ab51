# Model-written, model-labelled.
- id: s9-florists-three-cells
  family: refuse
  source: model-written
  text: |
    Petal and Stem are rival florists who can each deliver or not deliver. If both deliver, Petal earns 14 and Stem 11. If Petal delivers and Stem does not, Petal earns 22 and Stem 5. If neither delivers, Petal earns 17 and Stem 16. Find the Nash equilibrium.
  refuse: missing

- id: s9-mills-stated-twice
  family: refuse
  source: model-written
  text: |
    Kaveri Mills and Loom Co each choose Cotton or Linen in a zero-sum game. If both choose Cotton, Kaveri gains 4. If Kaveri chooses Cotton and Loom Co Linen, Kaveri loses 2. If Kaveri chooses Linen and Loom Co Cotton, Kaveri gains 1. If both choose Linen, Kaveri gains 3. If Loom Co chooses Linen and Kaveri chooses Cotton, Kaveri gains 6. Solve the game.
  refuse: conflict

- id: s9-elasticity-question
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two bakeries, Crumb and Dough, sell 400 and 650 loaves a week. When Crumb raised its price from $3 to $3.30, its sales fell to 360. Calculate the price elasticity of demand and say whether revenue rose.
  refuse: no-game

- id: s9-figure-lost
  family: refuse
  source: model-written
  text: |
    Jet2Go and Skyway can each charge a high fare or a low fare. Their profits are shown in Figure 14.3 above, with Jet2Go's in the lower left of each cell. If both charge the high fare each earns $9 million. Does Skyway have a dominant strategy?
  refuse: missing

- id: s9-who-pays-unsaid
  family: refuse
  source: model-written
  text: |
    Ivo and Jade each show heads or tails. If the coins match, one of them pays the other $3, and if they don't match the $3 goes in the opposite direction. Write Ivo's payoff matrix.
  refuse: ambiguous|missing

- id: s9-tie-not-covered
  family: refuse
  source: model-written
  text: |
    Bram and Cleo each bid 1, 2 or 3. The higher bidder wins 5 points from the lower. If the bids are equal, the special rule on page 40 applies. Construct the matrix.
  refuse: missing

- id: s9-tree-leaf-missing
  family: refuse
  source: model-written
  text: |
    A challenger can run or sit out. If she sits out she gets 0 and the senator gets 10. If she runs, the senator campaigns hard or retires. If he campaigns hard, she gets -4 and he gets 6. Use backward induction to find what the challenger does.
  refuse: missing

- id: s9-overlapping-rules
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Fay and Gil each pick 1, 2 or 3, and exactly one payment is made. If the sum is 4 or less, Gil pays Fay $2. If the sum is 4 or more, Fay pays Gil $5. Give the matrix.
  refuse: conflict

- id: s9-adjectives-only
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two neighbouring ranchers can each graze lightly or heavily. If both graze lightly they do well. If both graze heavily they do badly. If one grazes heavily and the other lightly, the first does splendidly and the second is ruined. Calculate the mixed-strategy equilibrium and each rancher's expected income in dollars.
  refuse: missing

- id: s9-essay-on-nash
  family: refuse
  source: model-written
  text: |
    Q1. Define a two-person zero-sum game. Distinguish between pure and mixed strategies, and state any 4 limitations of game theory. (2 + 4 + 4 = 10 marks)
  refuse: no-game

- id: s9-trap-last-year
  family: outcomes
  known_gap: true
  source: model-written
  note: Last year's figures are not payoffs.
  text: |
    Last year, when both advertised, Fizz made 99 and Pop made 77, but those figures are out of date. This year each again chooses to advertise or abstain. If both advertise, Fizz makes 30 and Pop 25. If both abstain, Fizz makes 45 and Pop 40. If only Fizz advertises, it makes 55 and Pop 10. If only Pop advertises, it makes 50 and Fizz 15. Write this year's game.
  players: [Fizz, Pop]
  strategies:
  - [Advertise, Abstain]
  - [Advertise, Abstain]
  payoffs:
  - - [30, 25]
    - [55, 10]
  - - [15, 50]
    - [45, 40]

- id: s9-trap-restated-consistently
  family: outcomes
  source: model-written
  note: One outcome is told twice, from each side, and the two agree.
  text: |
    In a zero-sum game, Hawk Ltd picks North or South and Ibis Ltd picks Road or Rail. North against Road gives Hawk 5. North against Rail costs Hawk 3. South against Road gives Ibis 2. South against Rail gives Hawk 4. Note that Ibis gains 3 when it picks Rail and Hawk picks North. Find the value.
  players: [Hawk|Hawk Ltd, Ibis|Ibis Ltd]
  strategies:
  - [North, South]
  - [Road, Rail]
  payoffs:
  - [5, -3]
  - [-2, 4]

- id: s9-trap-numeric-strategies
  family: symmetric
  source: model-written
  note: The prices are strategies, not payoffs.
  text: |
    Two barbers each charge $12 or $20. If both charge $20, each earns $12 an hour. If both charge $12, each earns $9 an hour. If one charges $12 and the other $20, the cheaper barber earns $20 an hour and the dearer one $4. Find the equilibrium.
  players: ['*', '*']
  strategies:
  - [12|$12|Charge $12, 20|$20|Charge $20]
  - [12|$12|Charge $12, 20|$20|Charge $20]
  payoffs:
  - - [9, 9]
    - [20, 4]
  - - [4, 20]
    - [12, 12]

- id: s9-unassigned-pair
  family: refuse
  source: model-written
  text: |
    Orla and Pim each choose to swim or to run. If both swim, each gets 5; if both run, each gets 3. If they choose differently, one of them gets 8 and the other gets 1. What's the payoff matrix?
  refuse: ambiguous|missing

- id: s9-zero-sum-both-gain
  family: refuse
  source: model-written
  text: |
    The following game is zero-sum: whatever Tarn wins, Usk loses. Each plays Fast or Slow. If both play Fast, Tarn wins 2 and Usk loses 2. If both play Slow, Tarn wins 6 and Usk wins 4. If Tarn plays Fast and Usk Slow, Tarn loses 1 and Usk wins 1. If Tarn plays Slow and Usk Fast, Tarn wins 3 and Usk loses 3. Find the value.
  refuse: conflict
- id: s9-cement-dealers
  family: outcomes
  source: model-written
  text: |
    Q2A. Deccan Cement and Konark Cement compete for the same dealers in a district. Each may offer a Rebate or extend Credit.
    • If both offer a rebate, Deccan gains 3 dealers from Konark.
    • If Deccan offers a rebate and Konark extends credit, Deccan loses 2 dealers.
    • If Deccan extends credit and Konark offers a rebate, Konark gains 4 dealers.
    • If both extend credit, Deccan gains 1 dealer.
    (i) Formulate the payoff matrix. (ii) Is there a saddle point? (5 marks)
  players: [Deccan|Deccan Cement, Konark|Konark Cement]
  strategies:
  - [Rebate|Offer Rebate, Credit|Extend Credit]
  - [Rebate|Offer Rebate, Credit|Extend Credit]
  payoffs:
  - [3, -2]
  - [-4, 1]

- id: s9-foodapp-shorthand
  family: outcomes
  source: model-written
  text: |
    BiteNow and TiffinGo each pick Free delivery (F) or Cashback (C) for the festival week. (F, F): no change in orders. (F, C): BiteNow gains 6, TiffinGo loses 6. (C, F): TiffinGo gains 9, BiteNow loses 9. (C, C): BiteNow gains 2 at TiffinGo's expense. Write the zero-sum matrix and find the value.
  players: [BiteNow, TiffinGo]
  strategies:
  - [Free delivery|F, Cashback|C]
  - [Free delivery|F, Cashback|C]
  payoffs:
  - [0, 6]
  - [-9, 2]

- id: s9-death-over
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In the last over of a T20 match, bowler Imran can send down a yorker or a slower ball, while batter Kiran premeditates a scoop or a slog. The table is to show the runs Kiran expects. A scoop fetches 4 runs off a yorker but only 1 off a slower ball. A slog fetches no runs off a yorker and 6 off a slower ball. Every run is a run conceded by Imran.
    a) Construct the game. b) How often should Imran bowl the yorker?
  players: [Kiran|batter|batter Kiran, Imran|bowler|bowler Imran]
  strategies:
  - [Scoop, Slog]
  - [Yorker, Slower|Slower ball]
  payoffs:
  - [4, 1]
  - [0, 6]

- id: s9-two-dailies-share
  family: outcomes
  source: model-written
  text: |
    The Morning Post and the Herald divide the readership of a city between them. The Post may lead with politics or with sport; the Herald may lead with crime or with business. With politics against crime the Post takes 45% of readers. With politics against business it takes 62%. When the Post leads with sport and the Herald with crime, the Post has 57%, and when sport meets business, the Herald has 59%. Set up the constant-sum game in terms of the Post's share and solve it. [8]
  players: [Post|Morning Post, Herald]
  strategies:
  - [Politics, Sport]
  - [Crime, Business]
  payoffs:
  - [45, 62]
  - [57, 41]

- id: s9-wage-talks-paise
  family: outcomes
  source: model-written
  text: |
    3. (b) The Dockers' Union can adopt a hard line, a reasoned line or a conciliatory line. The Port Trust can be firm or flexible. The daily wage rise won by the union, which is a cost to the Trust, is as follows. A hard line obtains Rs 20 if the Trust is firm and Rs 55 if it is flexible. A reasoned line obtains Rs 30 if the Trust is firm and Rs 40 if it is flexible. A conciliatory line obtains Rs 10 in either case. There are 2,400 dockers on the rolls. Which strategy should each side follow? (CO3, L4)
  players: [Union|Dockers' Union, Trust|Port Trust]
  strategies:
  - [Hard|Hard line, Reasoned|Reasoned line, Conciliatory|Conciliatory line]
  - [Firm, Flexible]
  payoffs:
  - [20, 55]
  - [30, 40]
  - [10, 10]

- id: s9-telecom-second-named
  family: outcomes
  source: model-written
  text: |
    AirLink and Vega are the only mobile operators on an island. Each launches either a Data pack or a Voice pack.
    If both launch a Data pack, AirLink wins 3 thousand subscribers from Vega.
    If AirLink launches a Data pack and Vega a Voice pack, Vega wins 1 thousand.
    If AirLink launches a Voice pack and Vega a Data pack, Vega wins 8 thousand.
    If both launch a Voice pack, nobody switches.
    Taking the payoff to be Vega's gain in thousands, write down the matrix and apply the maximin rule.
  players: [Vega, AirLink]
  strategies:
  - [Data|Data pack, Voice|Voice pack]
  - [Data|Data pack, Voice|Voice pack]
  payoffs:
  - [-3, 8]
  - [1, 0]

- id: s9-convoy-days
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Admiral Sato must route a convoy north or south of an archipelago, and General Reeve must send his scout planes north or south. The payoff is the number of days of bombing available to Reeve, which Sato wants to minimise. If Reeve searches north he gets 2 days when the convoy sails north and 1.5 days when it sails south. If he searches south he gets 1 day when it sails north and 4 days when it sails south. Does the game have a solution in pure strategies?
  players: [Reeve|General Reeve, Sato|Admiral Sato]
  strategies:
  - [North|Search North, South|Search South]
  - [North|Sail North, South|Sail South]
  payoffs:
  - [2, 1.5]
  - [1, 4]

- id: s9-paint-three-by-three
  family: outcomes
  source: model-written
  text: |
    Two paint makers, Rangoli and Spectra, plan their campaigns. Rangoli's options are TV, Print and Hoardings. Spectra's options are Coupons, Demos and Radio. If Rangoli uses TV, it gains 5, 2 and 7 lakh against Coupons, Demos and Radio respectively. If it uses Print, it loses 1 lakh against Coupons, gains 1 lakh against Demos and gains 3 lakh against Radio. With Hoardings it gains 6 lakh against Coupons, breaks even against Demos and loses 4 lakh against Radio. One firm's gain is the other's loss.
    (a) Prepare the pay-off matrix. (3)
    (b) Find the saddle point, if any. (2)
  players: [Rangoli, Spectra]
  strategies:
  - [TV, Print, Hoardings]
  - [Coupons, Demos, Radio]
  payoffs:
  - [5, 2, 7]
  - [-1, 1, 3]
  - [6, 0, -4]

- id: s9-tender-lone-lobbyist
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Apex Infra and BuildRight are shortlisted for a flyover. Each can Lobby or Stay quiet. If both lobby or both stay quiet, neither has an edge (payoff 0). If only one lobbies, it gains 12 points with the committee and its rival loses 12. Model this as a two-person zero-sum game. Is the game fair?
  players: [Apex|Apex Infra, BuildRight]
  strategies:
  - [Lobby, Stay quiet|Quiet]
  - [Lobby, Stay quiet|Quiet]
  payoffs:
  - [0, 12]
  - [-12, 0]

- id: s9-mayoral-last-day
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Candidates Okafor and Lindqvist have one day of campaigning left, to be spent in Eastgate or in Millbrook. Should both go to Eastgate, Okafor takes 300 votes from Lindqvist. Should both go to Millbrook, Lindqvist takes 200 from Okafor. Okafor in Eastgate with Lindqvist in Millbrook costs Okafor 100 votes; the opposite arrangement brings Okafor 500. The electorate is 41,000.
    Find each candidate's optimal strategy.
  players: [Okafor, Lindqvist]
  strategies:
  - [Eastgate, Millbrook]
  - [Eastgate, Millbrook]
  payoffs:
  - [300, -100]
  - [500, -200]

- id: s9-firewall-losses
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A hacker, Mallory, attacks either the web server or the mail server of FinBank. FinBank's small team can monitor the web server or the mail server, not both. An attack on a monitored server fails and the payoff is 0. If Mallory attacks the web server while FinBank monitors the mail server, she steals $90 thousand from the bank. If she attacks the mail server while the web server is monitored, she steals $30 thousand.
    1. Give Mallory's payoff matrix.
    2. With what probability should the web server be monitored?
  players: [Mallory|hacker, FinBank|bank]
  strategies:
  - [Web|Web server|Attack Web|Attack Web server, Mail|Mail server|Attack Mail|Attack Mail server]
  - [Web|Web server|Monitor Web|Monitor Web server, Mail|Mail server|Monitor Mail|Monitor Mail server]
  payoffs:
  - [0, 90]
  - [30, 0]

- id: s9-biscuit-mixed-sides
  family: outcomes
  source: model-written
  text: |
    Crunchy Ltd chooses between a New flavour and a Bigger pack, and Delite Ltd between a Price cut and a Free toy. The game is zero-sum.
    When Crunchy goes for a New flavour and Delite for a Price cut, Delite's payoff is 5.
    When Crunchy goes for a New flavour and Delite for a Free toy, Crunchy's payoff is 7.
    When Crunchy goes for a Bigger pack and Delite for a Price cut, Delite's payoff is −2.
    When Crunchy goes for a Bigger pack and Delite for a Free toy, Crunchy's payoff is −3.
    Tabulate Crunchy's payoffs and obtain the mixed strategies.
  players: [Crunchy|Crunchy Ltd, Delite|Delite Ltd]
  strategies:
  - [New flavour, Bigger pack]
  - [Price cut, Free toy]
  payoffs:
  - [-5, 7]
  - [2, -3]

- id: s9-badminton-serve
  family: outcomes
  source: model-written
  text: |
    Sindhu serves short or long; Marin stands forward or back to receive. Statistics from 212 rallies show that Sindhu wins the point 42% of the time when she serves short and Marin stands forward, and 64% of the time when she serves short and Marin stands back. On a long serve she wins 70% if Marin is forward, but just 38% if Marin is back. Formulate as a constant-sum game and compute the equilibrium.
  players: [Sindhu, Marin]
  strategies:
  - [Short|Serve Short, Long|Serve Long]
  - [Forward|Stand Forward, Back|Stand Back]
  payoffs:
  - [42, 64]
  - [70, 38]

- id: s9-coded-strategies-tyres
  family: outcomes
  source: model-written
  text: |
    Company P has strategies P1 (longer warranty) and P2 (free fitting). Company Q has Q1 (lower price), Q2 (dealer bonus) and Q3 (no action). P1 against Q1 gives P a loss of 2 crore; P1 against Q2, a gain of 4 crore; P1 against Q3, a gain of 9 crore. P2 against Q1 gives P a gain of 3 crore; P2 against Q2, a loss of 1 crore; P2 against Q3, a gain of 5 crore. Whatever P gains Q loses. Use dominance to reduce the game to 2 x 2 and solve.
  players: [P|Company P, Q|Company Q]
  strategies:
  - [P1|longer warranty, P2|free fitting]
  - [Q1|lower price, Q2|dealer bonus, Q3|no action]
  payoffs:
  - [-2, 4, 9]
  - [3, -1, 5]

- id: s9-customs-road-river
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Question 5 [10 marks]
    Rocco, a smuggler, crosses by the bridge or by the ford. Inspector Dunn waits at the bridge or at the ford. If they are both at the bridge Rocco pays Dunn's department a fine of 50. If both are at the ford the fine is 20. If Rocco takes the bridge and Dunn is at the ford, Rocco gains 40, and if he takes the ford with Dunn at the bridge he gains 15. Assume the game is strictly zero-sum.
    5.1 Write Rocco's payoff matrix. (4)
    5.2 Determine the value. (6)
  players: [Rocco|smuggler, Dunn|Inspector Dunn|Inspector]
  strategies:
  - [Bridge, Ford]
  - [Bridge, Ford]
  payoffs:
  - [-50, 40]
  - [15, -20]

- id: s9-streaming-release
  family: outcomes
  source: model-written
  text: |
    StreamX and PlayBox each release their flagship series either Weekly or All at once. If both go weekly, StreamX gains 1.5 points of viewing share. If both release all at once, PlayBox gains 0.5 points. If StreamX goes weekly while PlayBox releases all at once, StreamX is down 2.5 points. In the remaining case StreamX is up 3 points. Share lost by one goes to the other. Formulate the game and comment on its stability.
  players: [StreamX, PlayBox]
  strategies:
  - [Weekly, All at once]
  - [Weekly, All at once]
  payoffs:
  - [1.5, -2.5]
  - [3, -0.5]

- id: s9-petrol-pumps-thousand
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Exactly 1,000 motorists fill up each day at either Gupta's pump or Highway Fuels. Each station can stay open late or close early. Gupta serves 520 motorists when both stay open late and 480 when both close early. He serves 700 when he stays open late and Highway Fuels closes early, but 350 when he closes early and Highway Fuels stays open late. The rest go to Highway Fuels.
    (a) Why is this a constant-sum game? (b) Write Gupta's matrix. (c) Identify any dominant strategies.
  players: [Gupta|Gupta's pump, Highway|Highway Fuels]
  strategies:
  - [open late|Stay open late|Late, Close early|Early]
  - [open late|Stay open late|Late, Close early|Early]
  payoffs:
  - [520, 700]
  - [350, 480]

- id: s9-litigation-damages
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In a patent suit, Novagen (the plaintiff) may rely on Experts or on Documents, and Orbis (the defendant) may plead Invalidity or Non-infringement. Counsel expects Orbis to pay Novagen €8m if Experts meet a plea of Invalidity, €3m if Experts meet Non-infringement, €2m if Documents meet Invalidity and €6m if Documents meet Non-infringement. Advise both parties. What would be a fair out-of-court settlement?
  players: [Novagen|plaintiff, Orbis|defendant]
  strategies:
  - [Experts, Documents]
  - [Invalidity|Plead Invalidity, Non-infringement|Plead Non-infringement]
  payoffs:
  - [8, 3]
  - [2, 6]

- id: s9-coaching-centres-what-if
  family: outcomes
  source: model-written
  text: |
    Two coaching institutes, Zenith and Pinnacle, each choose Online or Classroom batches.
    - Both Online: Zenith gains 40 students.
    - Both Classroom: Pinnacle gains 25 students.
    - Zenith Online, Pinnacle Classroom: Zenith gains 10 students.
    - Zenith Classroom, Pinnacle Online: Pinnacle gains 60 students.
    Students gained by one institute are lost by the other.
    (a) Form the matrix for Zenith. (b) Solve it. (c) How would your answer change if Zenith gained only 5 students when both are Online?
  players: [Zenith, Pinnacle]
  strategies:
  - [Online, Classroom]
  - [Online, Classroom]
  payoffs:
  - [40, 10]
  - [-60, -25]

- id: s9-gridiron-yards
  family: outcomes
  source: model-written
  text: |
    The Falcons have the ball and will run or pass. The Bears line up in a blitz, a zone or a stacked box. A run gains 7 yards against the blitz, 5 against the zone and loses 2 against the stacked box. A pass loses 6 yards against the blitz, gains 3 against the zone and gains 14 against the stacked box. Solve the 2 × 3 game graphically.
  players: [Falcons, Bears]
  strategies:
  - [Run, Pass]
  - [Blitz, Zone, Stacked box]
  payoffs:
  - [7, 5, -2]
  - [-6, 3, 14]

- id: s9-cabs-surge-letters
  family: outcomes
  source: model-written
  text: |
    Ryde and Zoom, two cab aggregators, simultaneously choose Surge pricing (S) or Flat pricing (F). If both choose S, the market is unchanged. The same is true if both choose F. If Ryde chooses F and Zoom chooses S, Ryde captures 7% of the market from Zoom. If Ryde chooses S and Zoom chooses F, Zoom captures 5% from Ryde. Construct the payoff matrix from Ryde's point of view and state the optimal strategy of each firm. (4+2 marks)
  players: [Ryde, Zoom]
  strategies:
  - [Surge|Surge pricing|S, Flat|Flat pricing|F]
  - [Surge|Surge pricing|S, Flat|Flat pricing|F]
  payoffs:
  - [0, -5]
  - [7, 0]

- id: s9-former-latter-silk
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Nalli and Pothys, two silk houses, must each book either a stall or a pavilion at the trade fair. If both book stalls the former gains Rs. 2 lakh, whereas if both book pavilions the latter gains Rs. 3 lakh. If the former books a pavilion and the latter a stall, the former gains Rs. 11 lakh. If it is the other way round, the latter gains Rs. 9 lakh. The gain of either is the loss of the other. Is the game strictly determinable?
  players: [Nalli, Pothys]
  strategies:
  - [Stall|Stalls, Pavilion|Pavilions]
  - [Stall|Stalls, Pavilion|Pavilions]
  payoffs:
  - [2, -9]
  - [11, -3]

- id: s9-chess-prep-score
  family: outcomes
  source: model-written
  text: |
    Before round 9, Anand decides whether to open with e4 or d4, and Boris decides whether to prepare a sharp defence or a solid defence. One point is shared between them. Anand's expected score is 0.45 with e4 against the sharp defence, 0.60 with e4 against the solid one, 0.70 with d4 against the sharp defence and 0.50 with d4 against the solid one. Find the value of the game.
  players: [Anand, Boris]
  strategies:
  - [e4, d4]
  - [Sharp|Sharp defence, Solid|Solid defence]
  payoffs:
  - [0.45, 0.6]
  - [0.7, 0.5]

- id: s9-supermarket-column-first
  family: outcomes
  source: model-written
  text: |
    FreshMart can promote Dairy, Produce or Bakery. ValueKing can promote Meat or Drinks. When ValueKing promotes Meat, FreshMart's weekly sales change by +4, -3 and +1 thousand pounds for Dairy, Produce and Bakery respectively. When ValueKing promotes Drinks, the corresponding figures are -2, +6 and 0. ValueKing's sales change by the same amounts in the opposite direction.
    (i) Write the 3 by 2 matrix.
    (ii) Find FreshMart's play-safe strategy.
  players: [FreshMart, ValueKing]
  strategies:
  - [Dairy, Produce, Bakery]
  - [Meat, Drinks]
  payoffs:
  - [4, -2]
  - [-3, 6]
  - [1, 0]

- id: s9-tax-audit-transfer
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A trader, Mr. Bose, can Declare or Conceal his income, and the Revenue Office can Audit or Skip the file. If Bose declares, he pays the Office 10 whether or not it audits. If he conceals and the Office audits, he pays 35. If he conceals and the Office skips the file, he pays nothing. Write the matrix showing the payoff to the Revenue Office and check for a saddle point.
  players: [Office|Revenue Office, Bose|Mr. Bose|trader]
  strategies:
  - [Audit, Skip|Skip the file]
  - [Declare, Conceal]
  payoffs:
  - [10, 35]
  - [10, 0]

- id: s9-ev-scooter-hardwrap
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Q.7 Volta and Ampere are rival makers of electric scoot-
    ers. Each can invest in Range or in Speed. If both invest in
    Range, Volta's market share rises by 2 percentage points. If
    Volta invests in Range and Ampere in Speed, it rises by 6. If
    Volta invests in Speed and Ampere in Range, it falls by 4. If
    both invest in Speed, it falls by 1. There are no other makers.
    Formulate as a zero-sum game.                    P.T.O.
  players: [Volta, Ampere]
  strategies:
  - [Range, Speed]
  - [Range, Speed]
  payoffs:
  - [2, 6]
  - [-4, -1]

- id: s9-debate-win-lose
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In the debating final, Trinity argues from Principle or from Evidence, and Merton prepares to Rebut or to Reframe. Principle wins if Merton rebuts, but loses if Merton reframes. If Trinity argues from Evidence and Merton rebuts, Merton wins. If Trinity argues from Evidence and Merton reframes, the final is a draw. Using +1, 0 and -1, write Trinity's payoffs and find the optimal mix.
  players: [Trinity, Merton]
  strategies:
  - [Principle, Evidence]
  - [Rebut, Reframe]
  payoffs:
  - [1, -1]
  - [-1, 0]

- id: s9-banks-three-rates
  family: outcomes
  source: model-written
  text: |
    Union Bank and City Bank compete for a fixed pool of deposits by setting a Low, Medium or High rate. If they set the same rate no deposits move. Union gains 4 crore with Medium against City's Low, 7 crore with High against Low, and 2 crore with High against Medium. City gains 3 crore with Medium against Union's Low, 8 crore with High against Low, and 1 crore with High against Medium. Obtain Union's payoff matrix and solve by dominance.
  players: [Union|Union Bank, City|City Bank]
  strategies:
  - [Low|Low rate, Medium|Medium rate, High|High rate]
  - [Low|Low rate, Medium|Medium rate, High|High rate]
  payoffs:
  - [0, -3, -8]
  - [4, 0, -1]
  - [7, 2, 0]

- id: s9-ferry-loss-of-negative
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two ferry lines play a zero-sum game. Seabird picks the Early or the Late sailing and Triton picks the Direct or the Scenic route. Early against Direct means a loss of 6 for Seabird. Early against Scenic means a loss of 2 for Triton. Late against Direct leaves both where they were. Late against Scenic means a profit of 5 for Triton. Present Seabird's pay-off table, then calculate the maximin and minimax values.
  players: [Seabird, Triton]
  strategies:
  - [Early|Early sailing, Late|Late sailing]
  - [Direct|Direct route, Scenic|Scenic route]
  payoffs:
  - [-6, 2]
  - [0, -5]

- id: s9-hospitals-nested-bullets
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Case (6 marks). Lifeline and Medicare Plus are the two hospitals in a town of 3 lakh people. Each will open either a Cardiac unit or a Trauma unit. Payoffs are patients per week that Lifeline draws away from Medicare Plus.
    If Lifeline opens a Cardiac unit:
      – and Medicare Plus opens a Cardiac unit, the payoff is –15;
      – and Medicare Plus opens a Trauma unit, the payoff is 30.
    If Lifeline opens a Trauma unit:
      – and Medicare Plus opens a Cardiac unit, the payoff is 20;
      – and Medicare Plus opens a Trauma unit, the payoff is –5.
    Required: optimal strategies and value of the game.
  players: [Lifeline, Medicare Plus]
  strategies:
  - [Cardiac|Cardiac unit, Trauma|Trauma unit]
  - [Cardiac|Cardiac unit, Trauma|Trauma unit]
  payoffs:
  - [-15, 30]
  - [20, -5]
- id: s9-food-trucks-upvote
  family: symmetric
  source: model-written
  text: |
    pls help due at 11:59!! two food trucks can park downtown or at the campus. if both park downtown they make $300 each, if both go to campus $220 each. if they split up the downtown truck makes 560 and the campus one makes 410. what are the nash eq?? my friend says theres 3
  players: ['*', '*']
  strategies:
  - [Downtown, Campus]
  - [Downtown, Campus]
  payoffs:
  - - [300, 300]
    - [560, 410]
  - - [410, 560]
    - [220, 220]

- id: s9-roommates-thermostat
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Priya and Tom share a flat (rent £950 a month) and each decides whether to clean or relax on Sunday. If they both clean, she gets a utility of 6 and he gets 5. If she cleans while he relaxes, she gets 1 and he gets 8. If he cleans and she puts her feet up, he gets 2 and she gets 9. If nobody cleans, Priya gets 0 and Tom, who hardly notices the mess, gets 4. Who ends up cleaning?
  players: [Priya, Tom]
  strategies:
  - [Clean, Relax]
  - [Clean, Relax]
  payoffs:
  - - [6, 5]
    - [1, 8]
  - - [9, 2]
    - [0, 4]

- id: s9-art-thieves
  family: symmetric
  source: model-written
  text: |
    Two art thieves, Vince and Lola, are held in separate rooms. Each can talk or keep quiet. If neither talks, they get 18 months apiece for trespass. If both talk, each serves 60 months. If just one talks, that one walks free and the other serves 96 months. The painting was insured for $2 million. Draw the payoff matrix and explain why the detective is so relaxed.
  players: [Vince, Lola]
  strategies:
  - [Talk, Keep quiet|Quiet]
  - [Talk, Keep quiet|Quiet]
  payoffs:
  - - [-60, -60]
    - [0, -96]
  - - [-96, 0]
    - [-18, -18]

- id: s9-glued-mcq-gyms
  family: outcomes
  source: model-written
  text: |
    IronWorks and FitLife are the only gyms in town.Each can charge a joining fee or waive it.If both charge,IronWorks earns $90,000 and FitLife earns $70,000.If both waive,IronWorks earns $55,000 and FitLife $45,000.If IronWorks waives and FitLife charges,IronWorks earns $110,000 and FitLife $20,000.If FitLife waives and IronWorks charges,FitLife earns $95,000 and IronWorks $30,000.The dominant strategy for FitLife is toA)chargeB)waiveC)there is none
  players: [IronWorks, FitLife]
  strategies:
  - [Charge|Charge a joining fee|Charge fee, Waive|Waive fee|Waive it]
  - [Charge|Charge a joining fee|Charge fee, Waive|Waive fee|Waive it]
  payoffs:
  - - [90000, 70000]
    - [30000, 95000]
  - - [110000, 20000]
    - [55000, 45000]

- id: s9-lobster-quota
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Example 6.2 (The commons). Two lobster boats work the same reef, and each skipper may respect the quota or overfish. Mutual restraint yields 14 tonnes per boat. A skipper who overfishes while the other respects the quota lands 19 tonnes, leaving 5 for the law-abiding boat. When both overfish the stock collapses and each lands 8. We return to this example in Section 9.4.
  players: ['*', '*']
  strategies:
  - [Respect quota|Respect the quota|Respect|Restraint, Overfish]
  - [Respect quota|Respect the quota|Respect|Restraint, Overfish]
  payoffs:
  - - [14, 14]
    - [5, 19]
  - - [19, 5]
    - [8, 8]

- id: s9-author-editor
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An author can submit on time or late; her editor, without knowing which, books the printer early or waits. On time and book early is the best of all worlds: 9 for the author, 10 for the editor. If the manuscript is on time but the editor waited, they get 5 and 6. A late manuscript with an early booking gives the author 7 and the editor -4. Late and wait gives 6 and 3. Find all equilibria.
  players: [Author, Editor]
  strategies:
  - [On time|Submit On time, Late|Submit Late]
  - [Book early|Book the printer early|Early|Book, Wait]
  payoffs:
  - - [9, 10]
    - [5, 6]
  - - [7, -4]
    - [6, 3]

- id: s9-crows-carcass
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two crows find a sandwich. Each may fight or display. If both fight, each has an expected fitness change of −3. A fighter facing a displayer takes the lot, worth 10, and the displayer gets nothing. Two displayers waste some time and average 4 each. What fraction of fighters is evolutionarily stable?
  players: ['*', '*']
  strategies:
  - [Fight, Display]
  - [Fight, Display]
  payoffs:
  - - [-3, -3]
    - [10, 0]
  - - [0, 10]
    - [4, 4]

- id: s9-me-and-cofounder
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Not homework, just curious. My cofounder and I each have to decide by Friday whether to quit our day job or keep it. If we both quit I'd put it at 9 for me and 8 for her. If I quit and she keeps hers, I'm at -5 and she's at 4. If she quits and I don't, I get 3, she gets -6. If we both keep our jobs it's 2 each. We've been at this for 14 months. Is this a stag hunt?
  players: [I|me|You, cofounder|my cofounder|she|her]
  strategies:
  - [Quit|Quit day job, Keep job|Keep day job|Keep|Keep it]
  - [Quit|Quit day job, Keep job|Keep day job|Keep|Keep it]
  payoffs:
  - - [9, 8]
    - [-5, 4]
  - - [3, -6]
    - [2, 2]

- id: s9-tariffs-two-nations
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Norland and Sudria each choose free trade or a tariff. Under free trade on both sides, each nation gains $40 billion. If either one imposes a tariff while the other keeps trading freely, the protectionist gains $52 billion and the open economy only $11 billion. A trade war, with tariffs on both sides, leaves each with $23 billion.
    a. What is Norland's dominant strategy?
    b. In 1947, 23 countries signed the GATT. Explain its role.
  players: [Norland, Sudria]
  strategies:
  - [Free trade, Tariff|Impose Tariff]
  - [Free trade, Tariff|Impose Tariff]
  payoffs:
  - - [40, 40]
    - [11, 52]
  - - [52, 11]
    - [23, 23]

- id: s9-pdf-ligature-airframes
  family: outcomes
  source: model-written
  text: |
    Two ﬁrms, Aerion and Borealis, decide whether to develop a new
    regional jet or to stay out. If both develop, Aerion loses 120 mil-
    lion and Borealis loses 80 million. If only Aerion develops, it makes a
    proﬁt of 400 million; if only Borealis does, it makes 450 million. A
    214 CHAPTER 11 Strategic Trade Policy
    ﬁrm that stays out earns zero. Find the pure-strategy equilibria.
  players: [Aerion, Borealis]
  strategies:
  - [Develop, Stay out]
  - [Develop, Stay out]
  payoffs:
  - - [-120, -80]
    - [400, 0]
  - - [0, 450]
    - [0, 0]

- id: s9-group-project-slack
  family: symmetric
  source: model-written
  text: |
    Question 4 of 12 (2 pts)
    You and a classmate are assigned a joint lab report. Each of you can work or slack. If you both work, you each get 25 units of happiness. If you both slack, you each get 10. If one works while the other slacks, the worker gets 5 and the slacker gets 35.
    What is the likely outcome?
    ○ both work ○ both slack ○ you work, classmate slacks
  players: [You, Classmate|a classmate|your classmate]
  strategies:
  - [Work, Slack]
  - [Work, Slack]
  payoffs:
  - - [25, 25]
    - [5, 35]
  - - [35, 5]
    - [10, 10]

- id: s9-beekeeper-orchard
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A beekeeper keeps few hives or many hives. Next door, an orchard owner sprays or does not spray. The beekeeper's income is 12 with few hives and spraying, 18 with few hives and no spraying, 6 with many hives and spraying, and 30 with many hives and no spraying. The orchard owner's incomes in the same four cases are 40, 32, 44 and 47. Is the efficient outcome an equilibrium?
  players: [Beekeeper, Orchard owner]
  strategies:
  - [Few|Few hives, Many|Many hives]
  - [Spray|Spraying, Not spray|No spraying|Don't spray|Does not spray]
  payoffs:
  - - [12, 40]
    - [18, 32]
  - - [6, 44]
    - [30, 47]

- id: s9-narrow-bridge
  family: symmetric
  source: model-written
  text: |
    Two lorries reach a one-lane bridge from opposite ends at 40 km/h. Each driver can go or yield. If both go they lose 50 each. If both yield they lose 1 each. Otherwise the one who goes gains 3 and the one who yields gets 0. Compute the symmetric mixed equilibrium and the probability of a crash.
  players: ['*', '*']
  strategies:
  - [Go, Yield]
  - [Go, Yield]
  payoffs:
  - - [-50, -50]
    - [3, 0]
  - - [0, 3]
    - [-1, -1]

- id: s9-holiday-couple
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Marta prefers the mountains and Jonas the coast, and, for reasons that only arise in textbooks, they must book without speaking. Together in the mountains, Marta has a payoff of 7 and Jonas 4. Together on the coast these numbers are reversed. If each goes to his or her own favourite, each gets 2; if each goes to the other's favourite, each gets 0. Find three equilibria.
  players: [Marta, Jonas]
  strategies:
  - [Mountains, Coast]
  - [Mountains, Coast]
  payoffs:
  - - [7, 4]
    - [2, 2]
  - - [0, 0]
    - [4, 7]

- id: s9-doping-cyclists
  family: symmetric
  source: model-written
  text: |
    Consider two cyclists of equal ability who can dope or ride clean. A clean rider's payoff is 50 against another clean rider and 0 against a doper. A doper's payoff is 85 against a clean rider and 35 against another doper. (These already allow for the 10% chance of being tested.) Show that doping is dominant.
  players: ['*', '*']
  strategies:
  - [Dope, Clean|Ride Clean]
  - [Dope, Clean|Ride Clean]
  payoffs:
  - - [35, 35]
    - [85, 0]
  - - [0, 85]
    - [50, 50]

- id: s9-latex-updown
  family: outcomes
  source: model-written
  text: |
    Player 1 picks $U$ or $D$ and Player 2 picks $L$, $C$ or $R$. We have $u(U,L)=(3,1)$, $u(U,C)=(0,4)$, $u(U,R)=(2,2)$, $u(D,L)=(1,5)$, $u(D,C)=(2,0)$ and $u(D,R)=(4,-1)$. I can't see why $R$ is dominated, can anybody give a hint? Edit: fixed a typo.
  players: [Player 1, Player 2]
  strategies:
  - [U, D]
  - [L, C, R]
  payoffs:
  - - [3, 1]
    - [0, 4]
    - [2, 2]
  - - [1, 5]
    - [2, 0]
    - [4, -1]

- id: s9-opec-drift
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two oil exporters have agreed to restrict output. Each can honour the deal or cheat. If both stick to it, each earns 60 million a day. If one breaks the agreement and the other complies, the cheater takes in 75 million and the loyal member 30 million. If both renege, each earns 42 million. Oil currently trades at $81. Why are cartels unstable?
  players: ['*', '*']
  strategies:
  - [Honour|Honour the deal|Comply|Stick to it, Cheat|Renege]
  - [Honour|Honour the deal|Comply|Stick to it, Cheat|Renege]
  payoffs:
  - - [60, 60]
    - [30, 75]
  - - [75, 30]
    - [42, 42]

- id: s9-landlord-tenant
  family: outcomes
  source: model-written
  text: |
    The landlord may repair the boiler or ignore it. At the same time the tenant may pay or withhold the rent. Repair and pay: landlord 6, tenant 7. Repair and withhold: landlord -3, tenant 9. Ignore and pay: tenant 1, landlord 10. Ignore and withhold: tenant 2, landlord 0. Is this a prisoner's dilemma? Justify in 3-4 sentences.
  players: [Landlord, Tenant]
  strategies:
  - [Repair|Repair the boiler, Ignore|Ignore it]
  - [Pay|Pay the rent, Withhold|Withhold the rent]
  payoffs:
  - - [6, 7]
    - [-3, 9]
  - - [10, 1]
    - [0, 2]

- id: s9-charger-standard
  family: symmetric
  source: model-written
  text: |
    Kumo and Lenz must each adopt plug type X or plug type Y for their cameras. If both adopt X they earn 8 apiece, and if both adopt Y, 5 apiece. With incompatible plugs neither firm earns anything. True or false: (Y, Y) cannot be a Nash equilibrium since both would prefer (X, X).
  players: [Kumo, Lenz]
  strategies:
  - [X|type X|Plug X|Plug type X, Y|type Y|Plug Y|Plug type Y]
  - [X|type X|Plug X|Plug type X, Y|type Y|Plug Y|Plug type Y]
  payoffs:
  - - [8, 8]
    - [0, 0]
  - - [0, 0]
    - [5, 5]

- id: s9-bakeries-frq
  family: outcomes
  source: model-written
  text: |
    Golden Crust and Rise Up are the only two bakeries in Elmford. Each can keep its price or lower its price. If Golden Crust keeps its price, it earns $640 a day when Rise Up keeps its price and $380 when Rise Up lowers. If Golden Crust lowers its price it earns $600 when Rise Up keeps and $450 when Rise Up lowers. Rise Up earns $500 if both keep, $420 if both lower, $570 if it alone lowers, and $300 if it alone keeps.
    (a) Does Golden Crust have a dominant strategy? Explain using numbers.
    (b) Suppose the town pays $100 to any bakery that lowers its price. Redraw the matrix.
  players: [Golden Crust, Rise Up]
  strategies:
  - [Keep|Keep price|Keep its price, Lower|Lower price|Lower its price]
  - [Keep|Keep price|Keep its price, Lower|Lower price|Lower its price]
  payoffs:
  - - [640, 500]
    - [380, 570]
  - - [600, 300]
    - [450, 420]

- id: s9-smoke-alarm
  family: symmetric
  source: model-written
  text: |
    It is 3 a.m. and the smoke alarm is chirping. Each of two housemates can get up or stay in bed. Anyone who gets up has a payoff of 2, regardless of what the other does. Someone who stays in bed gets 6 if the other gets up, and -4 if the other stays in bed as well. How likely is it that the thing chirps all night?
  players: ['*', '*']
  strategies:
  - [Get up, Stay in bed]
  - [Get up, Stay in bed]
  payoffs:
  - - [2, 2]
    - [2, 6]
  - - [6, 2]
    - [-4, -4]

- id: s9-worker-boss
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An employee either works or shirks, and his supervisor either monitors or doesn't. If he works and she monitors, he receives 3 and she receives 4. If he works unmonitored, he still receives 3, and she receives 6. If he shirks and she monitors he is caught: 0 for him, -2 for her. If he shirks and she doesn't monitor, he enjoys 5 and she suffers a loss of 5. Verify that there is no pure equilibrium.
  players: [Employee, Supervisor]
  strategies:
  - [Work, Shirk]
  - [Monitor, Not monitor|Don't monitor|Doesn't monitor|Doesn't]
  payoffs:
  - - [3, 4]
    - [3, 6]
  - - [0, -2]
    - [5, -5]

- id: s9-arms-vice-versa
  family: symmetric
  source: model-written
  text: |
    Country East and Country West can each arm or disarm. If both disarm, each gets 30; if both arm, each gets -10. If East arms and West disarms, East gets 45 and West gets -60, and vice versa. Solve the game. Would a treaty without inspections help?
  players: [East|Country East, West|Country West]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [-10, -10]
    - [45, -60]
  - - [-60, 45]
    - [30, 30]

- id: s9-esl-phone-shops
  family: outcomes
  source: model-written
  text: |
    Hello sir, I have doubt in this problem. There is two shop, Ali Mobile and Star Mobile. Both can give discount or no discount. If both is giving discount, Ali get 15 and Star get 12. If Ali give discount and Star not give, Ali get 28 and Star get 6. If Star give discount and Ali not give then Ali get 8, Star get 25. When no one give discount Ali get 22 and Star get 20. Kindly tell the nash equilibrium with steps. Thanks in advance
  players: [Ali|Ali Mobile, Star|Star Mobile]
  strategies:
  - [Discount|Give Discount, No discount]
  - [Discount|Give Discount, No discount]
  payoffs:
  - - [15, 12]
    - [28, 6]
  - - [8, 25]
    - [22, 20]

- id: s9-commute-minutes
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two commuters each take the tunnel or the ring road, and want to get to work as fast as possible. The ring road takes 35 minutes however many use it. The tunnel takes 20 minutes for a driver who has it to herself, but 45 minutes each if both use it. Write the game in normal form.
  players: ['*', '*']
  strategies:
  - [Tunnel, Ring road]
  - [Tunnel, Ring road]
  payoffs:
  - - [-45, -45]
    - [-20, -35]
  - - [-35, -20]
    - [-35, -35]

- id: s9-pigs-lever
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A big pig and a small pig share a pen with a lever at one end and a trough at the other. Each can press or wait. When both press, the big pig nets 6 units and the small pig 1. When the small pig presses and the big one waits, the big one gets 10 and the small one is down 2. When only the big pig presses, it nets 3 and the little one gets 5. If both wait there's no food and no effort: zero each. Who presses?
  players: [Big|Big pig, Small|Small pig|little pig]
  strategies:
  - [Press, Wait]
  - [Press, Wait]
  payoffs:
  - - [6, 1]
    - [3, 5]
  - - [10, -2]
    - [0, 0]

- id: s9-three-prices-laundry
  family: symmetric
  source: model-written
  text: |
    Two launderettes each set a low, medium or high price. When prices match, each earns 20 at low, 32 at medium and 40 at high. A low-priced shop earns 36 against a medium-priced rival, who earns 14. A low-priced shop earns 42 against a high-priced rival, who earns 4. A medium-priced shop earns 50 against a high-priced rival, who earns 18. Apply iterated elimination of dominated strategies.
  players: ['*', '*']
  strategies:
  - [Low|Low price, Medium|Medium price, High|High price]
  - [Low|Low price, Medium|Medium price, High|High price]
  payoffs:
  - - [20, 20]
    - [36, 14]
    - [42, 4]
  - - [14, 36]
    - [32, 32]
    - [50, 18]
  - - [4, 42]
    - [18, 50]
    - [40, 40]

- id: s9-html-entities-coffee
  family: outcomes
  source: model-written
  text: |
    <p>Bean&nbsp;There and Daily Grind each decide to open at 6am or at 8am.</p><p>If both open at 6am, Bean There earns 140 and Daily Grind earns 120. If both open at 8am, Bean There earns 180 and Daily Grind earns 170.</p><p>If Bean There opens at 6am and Daily Grind at 8am, they earn 230 and 90 respectively. If Bean There opens at 8am and Daily Grind at 6am, they earn 100 and 210 respectively.</p> Show transcribed image text
  players: [Bean There, Daily Grind]
  strategies:
  - [6am|Open at 6am, 8am|Open at 8am]
  - [6am|Open at 6am, 8am|Open at 8am]
  payoffs:
  - - [140, 120]
    - [230, 90]
  - - [100, 210]
    - [180, 170]

- id: s9-concert-standing
  family: symmetric
  source: model-written
  text: |
    At a concert, two people in adjacent rows can sit or stand. When both sit, each enjoys the show to the tune of 8. When both stand they see exactly as well but their legs ache, so 5 each. The only one standing gets 10; the only one sitting gets 1. Why does everybody stand?
  players: ['*', '*']
  strategies:
  - [Sit, Stand]
  - [Sit, Stand]
  payoffs:
  - - [8, 8]
    - [1, 10]
  - - [10, 1]
    - [5, 5]

- id: s9-ministry-polluter
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Environment Agency chooses strict or lenient enforcement while ChemCo chooses to filter or to dump. Payoffs are listed with ChemCo's first. Strict enforcement and filtering yield (4, 5). Strict enforcement and dumping yield (-8, 2). Lenient enforcement and filtering yield (4, 7). Lenient enforcement and dumping yield (9, -6). Put the Agency on the rows and find the mixed equilibrium.
  players: [Agency|Environment Agency, ChemCo]
  strategies:
  - [Strict|Strict enforcement, Lenient|Lenient enforcement]
  - [Filter|Filtering, Dump|Dumping]
  payoffs:
  - - [5, 4]
    - [2, -8]
  - - [7, 4]
    - [-6, 9]

- id: s9-restaurant-bill
  family: symmetric
  source: model-written
  text: |
    Ok so my prof gave this example and I zoned out. Dev and Sam agree to split the bill, and each orders the steak or the salad. Net of what they pay, two salads = 6 each, two steaks = 2 each. If one gets steak and the other salad, steak guy ends up at 9 and salad guy at -1. Why would they both order steak when 6 > 2???
  players: [Dev, Sam]
  strategies:
  - [Steak, Salad]
  - [Steak, Salad]
  payoffs:
  - - [2, 2]
    - [9, -1]
  - - [-1, 9]
    - [6, 6]

- id: s9-band-venue
  family: outcomes
  source: model-written
  text: |
    A band picks an acoustic set or an electric set, while the promoter books the chapel, the club or the park. In the chapel, acoustic pays the band 8 and the promoter 6, whereas electric pays them 2 and 1. In the club, acoustic pays 3 and 4, electric 9 and 7. In the park each side gets 5 whichever set is played. Underline the best responses.
  players: [Band, Promoter]
  strategies:
  - [Acoustic|Acoustic set, Electric|Electric set]
  - [Chapel, Club, Park]
  payoffs:
  - - [8, 6]
    - [3, 4]
    - [5, 5]
  - - [2, 1]
    - [9, 7]
    - [5, 5]

- id: s9-bank-run-depositors
  family: symmetric
  source: model-written
  text: |
    Two depositors have each put 100 in a bank. On hearing a rumour each may withdraw or wait. If both wait, the investment matures and each receives 130. If both withdraw, each receives 70. If exactly one withdraws, she receives 100 and the other is left with 40. Take the amounts received as payoffs. Show that a run is an equilibrium.
  players: ['*', '*']
  strategies:
  - [Withdraw, Wait]
  - [Withdraw, Wait]
  payoffs:
  - - [70, 70]
    - [100, 40]
  - - [40, 100]
    - [130, 130]

- id: s9-siblings-gift
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Noor and her brother Idris each decide whether to visit or phone their grandmother on Saturday. Noor's happiness is 5 if both visit, 3 if she visits alone, 7 if only Idris visits, and 0 if both merely phone. Idris gets 6 if both visit, 1 if he's the only visitor, 4 if Noor is the only visitor, and 2 if they both phone. Does either have a dominant strategy?
  players: [Noor, Idris]
  strategies:
  - [Visit, Phone]
  - [Visit, Phone]
  payoffs:
  - - [5, 6]
    - [3, 4]
  - - [7, 1]
    - [0, 2]

- id: s9-negative-ads-senate
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    ATTACK ADS. Two senate candidates each choose to go negative or stay positive. Suppose that each rates an all-positive race at 3 and an all-negative one at 2. Going negative against a positive opponent is rated 4, and being on the receiving end of that is rated 1. In 2012, about 64% of ads were negative. Is this consistent with your prediction?
  players: ['*', '*']
  strategies:
  - [Negative|Go Negative, Positive|Stay Positive]
  - [Negative|Go Negative, Positive|Stay Positive]
  payoffs:
  - - [2, 2]
    - [4, 1]
  - - [1, 4]
    - [3, 3]

- id: s9-supplier-automaker
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Brakeline, a supplier, can invest in special tooling or use general tooling. Motorco simultaneously picks a long contract or spot buying. Special tooling with a long contract earns Brakeline ¥50m and Motorco ¥80m. Should Motorco buy spot after Brakeline has gone for special tooling, the supplier loses ¥30m and the carmaker earns ¥95m. General tooling earns Brakeline ¥20m no matter what; Motorco then makes ¥35m on a long contract and ¥45m on spot. Identify the hold-up problem.
  players: [Brakeline|supplier, Motorco|carmaker]
  strategies:
  - [Special|Special tooling, General|General tooling]
  - [Long|Long contract, Spot|Spot buying]
  payoffs:
  - - [50, 80]
    - [-30, 95]
  - - [20, 35]
    - [20, 45]

- id: s9-open-source-patch
  family: symmetric
  source: model-written
  text: |
    Two companies depend on the same buggy library. Each may fix the bug or ignore it. Both fix: 4 each (duplicated effort). Neither fixes: -2 each. Exactly one fixes: fixer 4, free-rider 9. Find all NE, incl. mixed.
  players: ['*', '*']
  strategies:
  - [Fix|Fix the bug, Ignore|Ignore it]
  - [Fix|Fix the bug, Ignore|Ignore it]
  payoffs:
  - - [4, 4]
    - [4, 9]
  - - [9, 4]
    - [-2, -2]

- id: s9-words-only-villages
  family: outcomes
  source: model-written
  text: |
    The villages of Upton and Downe each either dredge their stretch of the canal or neglect it. If both dredge, Upton harvests twelve sacks and Downe fifteen. If both neglect it, Upton harvests six and Downe three. If Upton dredges and Downe does not, they harvest nine and eleven. If Downe dredges and Upton does not, Downe harvests four and Upton thirteen. What do you predict?
  players: [Upton, Downe]
  strategies:
  - [Dredge, Neglect]
  - [Dredge, Neglect]
  payoffs:
  - - [12, 15]
    - [9, 11]
  - - [13, 4]
    - [6, 3]

- id: s9-gameshow-split-steal
  family: symmetric
  source: model-written
  text: |
    On a TV show two finalists secretly pick a ball marked Share or Grab. Two Shares: they take home £6,000 each. One Grab and one Share: the grabber leaves with £12,000 and the sharer with nothing. Two Grabs: both go home empty-handed. The programme ran for 289 episodes. Is Grab strictly or only weakly dominant?
  players: ['*', '*']
  strategies:
  - [Share, Grab]
  - [Share, Grab]
  payoffs:
  - - [6000, 6000]
    - [0, 12000]
  - - [12000, 0]
    - [0, 0]

- id: s9-ocr-steel
  family: outcomes
  source: model-written
  text: |
    12. Two steel mi1ls, Arcton and Bessem, choose a large or a small capacity . If both choose large , Arcton earns 10 and Bessem earns 8 . If both choose small , Arcton earns 26 and Bessem earns 24 . If Arcton chooses large and Bessem sma ll , Arcton earns 31 and Bessem 15 . If Arcton chooses small and Bessem large , Arcton earns 16 and Bessem 29 . Which of the fo llowing is a Nash equilibrium ?
  players: [Arcton, Bessem]
  strategies:
  - [Large|Large capacity, Small|Small capacity]
  - [Large|Large capacity, Small|Small capacity]
  payoffs:
  - - [10, 8]
    - [31, 15]
  - - [16, 29]
    - [26, 24]

- id: s9-party-costume
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Hana and Rui aren't sure whether the party is fancy dress. Each turns up in costume or in normal clothes. If they're dressed alike they feel fine: 3 each in costume, 2 each in normal clothes. If not, the one in costume is mortified (-5) and the other is mildly amused (1). Which equilibrium is risk dominant?
  players: [Hana, Rui]
  strategies:
  - [Costume|In Costume, Normal|Normal clothes]
  - [Costume|In Costume, Normal|Normal clothes]
  payoffs:
  - - [3, 3]
    - [-5, 1]
  - - [1, -5]
    - [2, 2]

- id: s9-emissions-costs
  family: outcomes
  source: model-written
  text: |
    Two states, Ohara and Penn, can abate or pollute. The figures are total annual costs in $bn, which each state wants as low as possible. If both abate, Ohara bears 5 and Penn 6. If both pollute, Ohara bears 9 and Penn 8. If Ohara abates and Penn pollutes, the costs are 11 for Ohara and 4 for Penn. If Penn abates and Ohara pollutes, they are 12 for Penn and 3 for Ohara. Find the equilibrium and the total cost there.
  players: [Ohara, Penn]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [-5, -6]
    - [-11, -4]
  - - [-3, -12]
    - [-9, -8]

- id: s9-law-firms-bonus
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Managing partners at two rival law firms are deciding whether to raise first-year salaries or hold them at $190,000. "If we both hold, we each clear 48 million," says one. "If we both raise, it's 41 million each. But if one of us raises and the other holds, the one that raised gets the best graduates and clears 53 million, and the other drops to 33." Model the situation as a game.
  players: ['*', '*']
  strategies:
  - [Raise|Raise salaries, Hold|Hold salaries]
  - [Raise|Raise salaries, Hold|Hold salaries]
  payoffs:
  - - [41, 41]
    - [53, 33]
  - - [33, 53]
    - [48, 48]

- id: s9-cat-and-owner
  family: outcomes
  source: model-written
  text: |
    A cat can beg or nap; its owner can feed or refuse. (Beg, Feed) → cat 4, owner 1. (Beg, Refuse) → cat −2, owner −3. (Nap, Feed) → cat 5, owner 2. (Nap, Refuse) → cat 0, owner 3.
    Q: which outcomes are Pareto optimal?
  players: [Cat, Owner]
  strategies:
  - [Beg, Nap]
  - [Feed, Refuse]
  payoffs:
  - - [4, 1]
    - [-2, -3]
  - - [5, 2]
    - [0, 3]

- id: s9-vaccination-neighbours
  family: symmetric
  source: model-written
  text: |
    Each of two neighbours decides whether or not to vaccinate. Vaccinating gives a payoff of 7 if the other vaccinates too and 6 if not. Not vaccinating gives 9 if the other vaccinates and 2 if the other doesn't either. The vaccine is 94% effective, which is already reflected in these numbers. Draw the best-response diagram.
  players: ['*', '*']
  strategies:
  - [Vaccinate, Not vaccinate|Don't vaccinate|Not vaccinating]
  - [Vaccinate, Not vaccinate|Don't vaccinate|Not vaccinating]
  payoffs:
  - - [7, 7]
    - [6, 9]
  - - [9, 6]
    - [2, 2]

- id: s9-consoles-baseline
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    At present Nitro and Saga both sell at full price and earn 70 and 60 million respectively. Either can switch to a bundle. If Nitro alone switches, its profit rises to 88 million and Saga's sinks to 35 million. If Saga alone switches, its profit rises to 79 million and Nitro's sinks to 44 million. If both switch, Nitro makes 52 million and Saga 46 million. Will the present situation last?
  players: [Nitro, Saga]
  strategies:
  - [Full price, Bundle|Switch|Switch to a bundle]
  - [Full price, Bundle|Switch|Switch to a bundle]
  payoffs:
  - - [70, 60]
    - [44, 79]
  - - [88, 35]
    - [52, 46]

- id: s9-rowing-boat
  family: symmetric
  source: model-written
  text: |
    Hume's rowers. Two men sit in a boat and each can row or rest. If both row they cross the lake, worth 1 to each. If neither rows they stay put, worth 0. If one rows by himself the boat goes in circles; he gets -1/2 for his trouble and his companion gets 0. Determine the mixed equilibrium.
  players: ['*', '*']
  strategies:
  - [Row, Rest]
  - [Row, Rest]
  payoffs:
  - - [1, 1]
    - [-0.5, 0]
  - - [0, -0.5]
    - [0, 0]

- id: s9-newsroom-scoop
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Reporter Gail can publish now or verify first, and so can her competitor Hugo. When both publish now, Gail scores 2 and Hugo 3. When both verify, it's 6 for Gail and 5 for Hugo. Gail gets 8 by publishing while Hugo verifies, which leaves him 1. Hugo gets 7 by publishing while Gail verifies, which leaves her 0.
    My attempt: I think (verify, verify) since 6+5 = 11 is the largest. Is this right?
  players: [Gail|Reporter Gail, Hugo]
  strategies:
  - [Publish|Publish now, Verify|Verify first]
  - [Publish|Publish now, Verify|Verify first]
  payoffs:
  - - [2, 3]
    - [8, 1]
  - - [0, 7]
    - [6, 5]

- id: s9-ice-cream-flavours
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two stalls on a pier each stock just one of vanilla, mango or pistachio. If they stock the same flavour, each makes 30. If they stock different flavours, a stall with vanilla makes 70, a stall with mango makes 55 and a stall with pistachio makes 40. List the pure equilibria.
  players: ['*', '*']
  strategies:
  - [Vanilla, Mango, Pistachio]
  - [Vanilla, Mango, Pistachio]
  payoffs:
  - - [30, 30]
    - [70, 55]
    - [70, 40]
  - - [55, 70]
    - [30, 30]
    - [55, 40]
  - - [40, 70]
    - [40, 55]
    - [30, 30]

- id: s9-parliament-coalition
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Greens and the Liberals must each vote for or against the budget. If both vote for it, the Greens get 4 and the Liberals 6. In every other case the budget fails, and a party that voted for it gets -2 while a party that voted against gets 1. There are 150 seats in the chamber. Write down the strategic form.
  players: [Greens, Liberals]
  strategies:
  - [For|Vote For, Against|Vote Against]
  - [For|Vote For, Against|Vote Against]
  payoffs:
  - - [4, 6]
    - [-2, 1]
  - - [1, -2]
    - [1, 1]
- id: s9-fingers-sum-paid
  family: rule
  source: model-written
  text: |
    Ravi and Meena each hold up one, two or three fingers. If the total is even, Meena pays Ravi that many rupees; if it is odd, Ravi pays Meena that many. Write the payoff matrix.
  players: [Ravi, Meena]
  strategies:
  - [1|one|one finger, 2|two|two fingers, 3|three|three fingers]
  - [1|one|one finger, 2|two|two fingers, 3|three|three fingers]
  payoffs:
  - [2, -3, 4]
  - [-3, 4, -5]
  - [4, -5, 6]

- id: s9-red-black-cards
  family: rule
  known_gap: true
  source: model-written
  text: |
    Olga and Piet each put down a red card or a black card. Olga collects €3 from Piet when the colours differ. When they match, Piet collects €5 if both are red and €1 if both are black. Is the game fair?
  players: [Olga, Piet]
  strategies:
  - [Red|Red card, Black|Black card]
  - [Red|Red card, Black|Black card]
  payoffs:
  - [-5, 3]
  - [3, -1]

- id: s9-product-threshold
  family: rule
  source: model-written
  text: |
    A picks a number from {2, 3, 5} and B picks a number from {1, 4, 6}. If the product is at least 12, A wins 4 points from B. Otherwise B wins 3 points from A. Find the saddle point.
  players: [A, B]
  strategies:
  - ['2', '3', '5']
  - ['1', '4', '6']
  payoffs:
  - [-3, -3, 4]
  - [-3, 4, 4]
  - [-3, 4, 4]

- id: s9-fire-water-sponge
  family: rule
  known_gap: true
  source: model-written
  text: |
    In Fire-Water-Sponge, water beats fire, fire beats sponge and sponge beats water. Jin and Kofi call at the same moment, and the loser gives the winner 2 marbles. Identical calls are a stand-off. Give the matrix and the value.
  players: [Jin, Kofi]
  strategies:
  - [Fire, Water, Sponge]
  - [Fire, Water, Sponge]
  payoffs:
  - [0, -2, 2]
  - [2, 0, -2]
  - [-2, 2, 0]

- id: s9-higher-wins-difference
  family: rule
  known_gap: true
  source: model-written
  text: |
    Each of Tess and Uri writes down an integer from 1 to 4. Whoever wrote the higher number receives the difference between the two numbers, in dollars, from the other. Nothing is paid on a tie. Show that the game has a pure solution.
  players: [Tess, Uri]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, -1, -2, -3]
  - [1, 0, -1, -2]
  - [2, 1, 0, -1]
  - [3, 2, 1, 0]

- id: s9-nash-demand-ten
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two heirs each claim 3, 5 or 7 of the 10 gold coins in a chest. If the claims add up to 10 or less, each receives what he claimed. If they add up to more, the lawyer keeps everything and both get nothing. Find all pure Nash equilibria.
  players: ['*', '*']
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

- id: s9-bertrand-sixty
  family: rule
  source: model-written
  text: |
    Firms North and South each charge $4, $5 or $6 for a sandwich. There are 60 customers, each of whom buys one sandwich from the cheaper firm; they split equally if the prices are the same. Costs are zero. Construct the table of revenues.
  players: [North|Firm North, South|Firm South]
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

- id: s9-cournot-twenty
  family: rule
  source: model-written
  text: |
    Two quarries each produce 2, 4 or 6 tonnes. The price per tonne is 16 minus total output, and production is costless. Each quarry's payoff is price times its own quantity. Set up the 3x3 game.
  players: ['*', '*']
  strategies:
  - [2|2 tonnes, 4|4 tonnes, 6|6 tonnes]
  - [2|2 tonnes, 4|4 tonnes, 6|6 tonnes]
  payoffs:
  - - [24, 24]
    - [20, 40]
    - [16, 48]
  - - [40, 20]
    - [32, 32]
    - [24, 36]
  - - [48, 16]
    - [36, 24]
    - [24, 24]

- id: s9-streetlight-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Abe and Bess each decide whether to contribute or not to a street light. The light is installed if at least one contributes, and it is worth 9 to each of them. Contributing costs 4. Without the light the benefit is zero. Write down the net payoffs.
  players: [Abe, Bess]
  strategies:
  - [Contribute, Not contribute|Don't contribute|Not]
  - [Contribute, Not contribute|Don't contribute|Not]
  payoffs:
  - - [5, 5]
    - [5, 9]
  - - [9, 5]
    - [0, 0]

- id: s9-pebble-hand
  family: rule
  source: model-written
  text: |
    Lina hides a pebble in her left or right hand, and Max guesses left or right. A correct guess wins Max 2 sweets from Lina. A wrong guess costs him 1 sweet, which goes to her. What's the value to Lina?
  players: [Lina, Max]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Guess Left, Right|Guess Right]
  payoffs:
  - [-2, 1]
  - [1, -2]

- id: s9-undercut-by-one
  family: rule
  source: model-written
  text: |
    Row and Column each name 1, 2, 3 or 4. The player with the larger number wins $1 from the other, unless it is larger by exactly one, in which case he loses $2 instead. Equal numbers: no payment. Write out the matrix.
  players: [Row, Column]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 2, -1, -1]
  - [-2, 0, 2, -1]
  - [1, -2, 0, 2]
  - [1, 1, -2, 0]

- id: s9-all-pay-note
  family: rule
  known_gap: true
  source: model-written
  text: |
    A $5 note is auctioned between Cy and Di. Sealed bids may be $0, $2 or $4. The higher bidder gets the note, but both pay their own bids. If the bids tie, they get $2.50 each from the note and still pay. Give the net payoffs.
  players: [Cy, Di]
  strategies:
  - [0|$0, 2|$2, 4|$4]
  - [0|$0, 2|$2, 4|$4]
  payoffs:
  - - [2.5, 2.5]
    - [0, 3]
    - [0, 1]
  - - [3, 0]
    - [0.5, 0.5]
    - [-2, 1]
  - - [1, 0]
    - [1, -2]
    - [-1.5, -1.5]

- id: s9-min-effort
  family: rule
  source: model-written
  text: |
    Two colleagues choose effort levels 1, 2 or 3. Each is paid 5 times the smaller of the two efforts, and bears a cost of 2 times her own effort. Show that every common effort level is an equilibrium.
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

- id: s9-odd-product
  family: rule
  source: model-written
  text: |
    Player I chooses 1, 2 or 3 and Player II chooses 3 or 4. When the product of the two numbers is odd, II pays I 7 chips; when it is even, I pays II 2 chips. Who has the advantage?
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '3']
  - ['3', '4']
  payoffs:
  - [7, -2]
  - [-2, -2]
  - [7, -2]

- id: s9-ad-share-pot
  family: rule
  known_gap: true
  source: model-written
  text: |
    A market worth 120 is divided between Alpha and Beta in proportion to their advertising outlays. Each spends 10, 20 or 30. A firm's profit is its share of the 120 less its own outlay. Compute the profit matrix.
  players: [Alpha, Beta]
  strategies:
  - ['10', '20', '30']
  - ['10', '20', '30']
  payoffs:
  - - [50, 50]
    - [30, 60]
    - [20, 60]
  - - [60, 30]
    - [40, 40]
    - [28, 42]
  - - [60, 20]
    - [42, 28]
    - [30, 30]

- id: s9-coins-takes-other
  family: rule
  source: model-written
  text: |
    Gus and Hal each have a 1p, a 5p and a 10p coin, and each selects one. If the sum of the two coins is odd, Gus wins Hal's coin. If the sum is even, Hal wins Gus's coin. Find the best strategies and the value in pence.
  players: [Gus, Hal]
  strategies:
  - [1|1p|1p coin, 5|5p|5p coin, 10|10p|10p coin]
  - [1|1p|1p coin, 5|5p|5p coin, 10|10p|10p coin]
  payoffs:
  - [-1, -1, 10]
  - [-5, -5, 10]
  - [1, 5, -10]

- id: s9-travellers-small
  family: rule
  known_gap: true
  source: model-written
  text: |
    An airline has lost two identical vases. Each owner claims 20, 30 or 40 dollars. Both are paid the lower of the two claims. If the claims differ, the one who claimed less gets a 15 dollar bonus and the other has 15 dollars deducted. What is the equilibrium?
  players: ['*', '*']
  strategies:
  - ['20', '30', '40']
  - ['20', '30', '40']
  payoffs:
  - - [20, 20]
    - [35, 5]
    - [35, 5]
  - - [5, 35]
    - [30, 30]
    - [45, 15]
  - - [5, 35]
    - [15, 45]
    - [40, 40]

- id: s9-distance-chase
  family: rule
  known_gap: true
  source: model-written
  text: |
    The fox and the hare each choose one of the burrows numbered 1 to 4. The hare's payoff is the distance between the two numbers chosen, and the fox's payoff is the negative of that. Write the matrix of payoffs to the hare.
  players: [Hare, Fox]
  strategies:
  - [1|Burrow 1, 2|Burrow 2, 3|Burrow 3, 4|Burrow 4]
  - [1|Burrow 1, 2|Burrow 2, 3|Burrow 3, 4|Burrow 4]
  payoffs:
  - [0, 1, 2, 3]
  - [1, 0, 1, 2]
  - [2, 1, 0, 1]
  - [3, 2, 1, 0]

- id: s9-formula-xy
  family: rule
  known_gap: true
  source: model-written
  text: |
    Xena chooses x from -1, 0, 2 and Yuri chooses y from 1, 2, 3. Yuri then pays Xena xy + x - y (a negative amount means that she pays him). Determine the lower and upper values.
  players: [Xena, Yuri]
  strategies:
  - ['-1', '0', '2']
  - ['1', '2', '3']
  payoffs:
  - [-3, -5, -7]
  - [-1, -2, -3]
  - [3, 4, 5]

- id: s9-multiple-of-three
  family: rule
  known_gap: true
  source: model-written
  text: |
    ok here's the game: Nia and Omar both say a number between 1 and 3 inclusive. if the sum is divisible by 3 Omar gives Nia 4 bucks, otherwise she gives him 2. is it fair or is she getting ripped off
  players: [Nia, Omar]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-2, 4, -2]
  - [4, -2, -2]
  - [-2, -2, 4]

- id: s9-public-pot
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two players each hold 10 tokens and put 0, 5 or 10 of them in a common pot. The pot is multiplied by 1.6 and then shared equally. A player's payoff is the tokens kept plus her share of the pot. Build the normal form.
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

- id: s9-infantry-cavalry
  family: rule
  source: model-written
  text: |
    In a board game, Red and Blue each field archers, cavalry or pikemen. Cavalry defeat archers for 5 points, archers defeat pikemen for 3 points, and pikemen defeat cavalry for 4 points. The points are taken from the loser. Like units draw. Find the optimal mix.
  players: [Red, Blue]
  strategies:
  - [Archers, Cavalry, Pikemen]
  - [Archers, Cavalry, Pikemen]
  payoffs:
  - [0, -5, 3]
  - [5, 0, -4]
  - [-3, 4, 0]

- id: s9-guess-my-number
  family: rule
  known_gap: true
  source: model-written
  text: |
    Sol writes 2, 4 or 6 on a slip and Tia tries to guess it. If she is right, Sol pays her the number written. If she is wrong, she pays him 1. Form Sol's payoff matrix.
  players: [Sol, Tia]
  strategies:
  - ['2', '4', '6']
  - [2|Guess 2, 4|Guess 4, 6|Guess 6]
  payoffs:
  - [-2, 1, 1]
  - [1, -4, 1]
  - [1, 1, -6]

- id: s9-first-price-lamp
  family: rule
  known_gap: true
  source: model-written
  text: |
    Eve values a lamp at 8 and Finn values it at 6. Each submits a sealed bid of 3, 4 or 5. The higher bidder gets the lamp and pays his or her bid; ties go to Eve. The loser's payoff is 0. Write the bimatrix.
  players: [Eve, Finn]
  strategies:
  - [3|Bid 3, 4|Bid 4, 5|Bid 5]
  - [3|Bid 3, 4|Bid 4, 5|Bid 5]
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

- id: s9-sum-in-range
  family: rule
  source: model-written
  text: |
    Two dice are placed, not rolled: Ann shows 1, 3 or 5 and Bob shows 2, 4 or 6. Ann wins £2 from Bob if the total lies between 5 and 7 inclusive. For any other total she pays him £3. Solve.
  players: [Ann, Bob]
  strategies:
  - ['1', '3', '5']
  - ['2', '4', '6']
  payoffs:
  - [-3, 2, 2]
  - [2, 2, -3]
  - [2, -3, -3]

- id: s9-lower-takes-own
  family: rule
  known_gap: true
  source: model-written
  text: |
    Players P and Q simultaneously announce 10, 20 or 30. The one who announces the lower number is paid that number by the opponent. If the announcements coincide, Q pays P 5. Obtain the pay-off matrix for P.
  players: [P|Player P, Q|Player Q]
  strategies:
  - ['10', '20', '30']
  - ['10', '20', '30']
  payoffs:
  - [5, 10, 10]
  - [-10, 5, 20]
  - [-10, -20, 5]

- id: s9-ads-cost-steal
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two dentists each earn 100 from their patients if neither advertises. Advertising costs 15, and it draws 25 of earnings away from the other dentist. When both advertise the two effects cancel, but each still pays the cost. Each chooses to advertise or not advertise. Calculate the payoffs.
  players: ['*', '*']
  strategies:
  - [Advertise, Not advertise|Don't advertise]
  - [Advertise, Not advertise|Don't advertise]
  payoffs:
  - - [85, 85]
    - [110, 75]
  - - [75, 110]
    - [100, 100]

- id: s9-letters-match
  family: rule
  source: model-written
  text: |
    Wanda and Zeke each pick one of the letters A, B, C. Wanda wins if they've picked different letters, and Zeke wins if they've picked the same one. Represent this as a zero-sum game.
  players: [Wanda, Zeke]
  strategies:
  - [A, B, C]
  - [A, B, C]
  payoffs:
  - [-1, 1, 1]
  - [1, -1, 1]
  - [1, 1, -1]

- id: s9-larger-number-parity
  family: rule
  known_gap: true
  source: model-written
  text: |
    Kai shows 1, 2 or 5 and Lea shows 3 or 4. The stake is the larger of the two numbers shown. Kai wins the stake from Lea if the sum is odd, and loses it to her if the sum is even. Write down the 3 × 2 matrix.
  players: [Kai, Lea]
  strategies:
  - ['1', '2', '5']
  - ['3', '4']
  payoffs:
  - [-3, 4]
  - [3, -4]
  - [-5, 5]

- id: s9-linear-demand-prices
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two cinemas, Rex and Odeon, each set a ticket price of 6 or 8. A cinema sells 100 - 10 × (its own price) + 5 × (the rival's price) tickets. There are no costs, so profit is price times tickets sold. Find the Nash equilibrium.
  players: [Rex, Odeon]
  strategies:
  - ['6', '8']
  - ['6', '8']
  payoffs:
  - - [420, 420]
    - [480, 400]
  - - [400, 480]
    - [480, 480]
- id: s9-bus-route-entry
  family: sequential
  source: model-written
  text: |
    CityHop is thinking about running buses on a route served by Metroline. If CityHop stays out, it earns 0 and Metroline earns 12. If it enters, Metroline chooses to cut fares or to accommodate. A fare cut leaves CityHop with -3 and Metroline with 2; accommodation gives them 4 and 6. Solve by backward induction.
  players: [CityHop, Metroline]
  tree:
    player: CityHop
    moves:
      Stay out|Out: [0, 12]
      Enter:
        player: Metroline
        moves:
          Cut fares|Fare cut: [-3, 2]
          Accommodate|Accommodation: [4, 6]

- id: s9-loan-friend
  family: sequential
  source: model-written
  text: |
    Jo can lend Kit some money or refuse. If she refuses, both get 0. If she lends, Kit decides whether to repay or default. Repaying gives Jo 2 and Kit 3. Defaulting gives Kit 8 and Jo -5. Will the loan be made?
  players: [Jo, Kit]
  tree:
    player: Jo
    moves:
      Lend:
        player: Kit
        moves:
          Repay: [2, 3]
          Default: [-5, 8]
      Refuse: [0, 0]

- id: s9-stackelberg-sizes
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Leader first builds a small or a large plant. Follower sees this and builds a small or a large plant too. Two small plants earn 18 each, two large ones 3 each. When the sizes differ, the firm with the large plant earns 21 and the other 11. Draw the tree and list Follower's four strategies.
  players: [Leader, Follower]
  tree:
    player: Leader
    moves:
      Small|Small plant:
        player: Follower
        moves:
          Small|Small plant: [18, 18]
          Large|Large plant: [11, 21]
      Large|Large plant:
        player: Follower
        moves:
          Small|Small plant: [21, 11]
          Large|Large plant: [3, 3]

- id: s9-centipede-three
  family: sequential
  source: model-written
  text: |
    Ada moves first and can take or pass. If she takes, the payoffs are (2, 0). If she passes, Bo can take, giving (1, 4), or pass. If he passes, Ada moves once more: take gives (6, 3) and pass gives (5, 5). Ada's payoff is always written first. What is the subgame perfect outcome?
  players: [Ada, Bo]
  tree:
    player: Ada
    moves:
      Take: [2, 0]
      Pass:
        player: Bo
        moves:
          Take: [1, 4]
          Pass:
            player: Ada
            moves:
              Take: [6, 3]
              Pass: [5, 5]

- id: s9-veto-override
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Parliament either passes a bill or shelves it. Shelving yields 1 to Parliament and 3 to the President. A passed bill goes to the President, who signs (Parliament 5, President 1) or vetoes. After a veto, Parliament can override, for 3 to itself and -2 to the President, or give up, for 0 to itself and 4 to the President. An override needs 67 votes. Find the SPE.
  players: [Parliament, President]
  tree:
    player: Parliament
    moves:
      Pass|Pass a bill|Pass bill:
        player: President
        moves:
          Sign: [5, 1]
          Veto:
            player: Parliament
            moves:
              Override: [3, -2]
              Give up: [0, 4]
      Shelve: [1, 3]

- id: s9-sealed-envelope
  family: sequential
  source: model-written
  text: |
    Mira writes Tea or Coffee on a card and seals it in an envelope. Afterwards Ned, who hasn't seen the card, says Tea or Coffee. If both chose Tea, Mira gets 4 and Ned 1. If both chose Coffee, Mira gets 1 and Ned 4. Otherwise each gets 0. Draw the extensive form, marking the information set.
  players: [Mira, Ned]
  tree:
    player: Mira
    moves:
      Tea:
        player: Ned
        infoset: n
        moves:
          Tea: [4, 1]
          Coffee: [0, 0]
      Coffee:
        player: Ned
        infoset: n
        moves:
          Tea: [0, 0]
          Coffee: [1, 4]

- id: s9-lawsuit-chance
  family: sequential
  source: model-written
  text: |
    A patient decides to sue or drop the matter. Dropping gives both her and the clinic 0. If she sues, the clinic can settle, which gives her 30 and the clinic -30, or go to trial. At trial she wins with probability 0.4, for payoffs of 90 to her and -110 to the clinic, and loses with probability 0.6, for -10 to her and -10 to the clinic. Should she sue?
  players: [Patient, Clinic]
  tree:
    player: Patient
    moves:
      Sue:
        player: Clinic
        moves:
          Settle: [30, -30]
          Trial|Go to Trial:
            player: chance
            probabilities: [0.4, 0.6]
            moves:
              Win|Wins|She wins|Patient wins: [90, -110]
              Lose|Loses|She loses|Patient loses: [-10, -10]
      Drop|Drop the matter: [0, 0]

- id: s9-toddler-supermarket
  family: sequential
  source: model-written
  text: |
    A toddler at the checkout can behave or scream. If he behaves, he gets 2 and his father gets 5. If he screams, Dad has to buy sweets or stand firm. Buying sweets is worth 6 to the child and 1 to the father. Standing firm is worth -2 to the child and -1 to the father. Why is "I won't buy them" not credible?
  players: [Toddler|child, Father|Dad]
  tree:
    player: Toddler
    moves:
      Behave: [2, 5]
      Scream:
        player: Father
        moves:
          Buy|Buy sweets: [6, 1]
          Stand firm: [-2, -1]

- id: s9-three-wage-offers
  family: sequential
  source: model-written
  text: |
    The firm offers a low, fair or generous wage, and the applicant then accepts or rejects. Any rejection leaves the firm with 0 and the applicant with her outside option of 4. If accepted, the low wage gives the firm 9 and her 3, the fair wage 7 and 5, and the generous wage 4 and 8. Which offer is made?
  players: [Firm, Applicant]
  tree:
    player: Firm
    moves:
      Low|Low wage:
        player: Applicant
        moves:
          Accept: [9, 3]
          Reject: [0, 4]
      Fair|Fair wage:
        player: Applicant
        moves:
          Accept: [7, 5]
          Reject: [0, 4]
      Generous|Generous wage:
        player: Applicant
        moves:
          Accept: [4, 8]
          Reject: [0, 4]

- id: s9-abstract-lr
  family: sequential
  source: model-written
  text: |
    Player 1 chooses L or R. After L, player 2 chooses a or b; after R, player 2 chooses c or d. The payoffs are (3,2) after L and a, (0,5) after L and b, (1,1) after R and c, and (4,0) after R and d. How many subgames are there? Find every Nash equilibrium.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      L:
        player: Player 2
        moves:
          a: [3, 2]
          b: [0, 5]
      R:
        player: Player 2
        moves:
          c: [1, 1]
          d: [4, 0]

- id: s9-strike-threat
  family: sequential
  source: model-written
  text: |
    Stage 1: the union demands a raise or keeps the contract. Keeping it pays (union 10, management 30).
    Stage 2: faced with a demand, management concedes, paying (union 18, management 22), or resists.
    Stage 3: if management resists, the union strikes (union 4, management 8) or backs down (union 7, management 32).
    Roll back the tree.
  players: [Union, Management]
  tree:
    player: Union
    moves:
      Demand|Demand a raise|Demand raise:
        player: Management
        moves:
          Concede: [18, 22]
          Resist:
            player: Union
            moves:
              Strike: [4, 8]
              Back down: [7, 32]
      Keep|Keep the contract|Keep contract: [10, 30]

- id: s9-outside-option-dinner
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Lars first decides whether to stay home, which gives him 3 and Mona 3, or to go out. If he goes out, Lars and Mona simultaneously choose between sushi and pizza. Both at sushi gives Lars 5 and Mona 2; both at pizza gives Lars 2 and Mona 5; if they miss each other both get 0. Use forward induction.
  players: [Lars, Mona]
  tree:
    player: Lars
    moves:
      Stay home|Home: [3, 3]
      Go out|Out:
        player: Lars
        moves:
          Sushi:
            player: Mona
            infoset: m
            moves:
              Sushi: [5, 2]
              Pizza: [0, 0]
          Pizza:
            player: Mona
            infoset: m
            moves:
              Sushi: [0, 0]
              Pizza: [2, 5]

- id: s9-second-named-moves-first
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A retailer will stock or skip a new gadget, but only after the manufacturer has announced a high or a low wholesale price. At the high price, stocking earns the retailer 1 and the manufacturer 9. At the low price, stocking earns the retailer 5 and the manufacturer 6. If the retailer skips it, it earns 2 and the manufacturer nothing, whatever the price. What price is announced?
  players: [Retailer, Manufacturer]
  tree:
    player: Manufacturer
    moves:
      High|High price|High wholesale price:
        player: Retailer
        moves:
          Stock: [1, 9]
          Skip: [2, 0]
      Low|Low price|Low wholesale price:
        player: Retailer
        moves:
          Stock: [5, 6]
          Skip: [2, 0]

- id: s9-weather-then-farmer
  family: sequential
  source: model-written
  text: |
    Nature first makes the season wet (probability 1/3) or dry (probability 2/3), and everybody observes it. The farmer then sells or stores his grain. Selling gives the farmer 4 and the miller 4 in either season. If he stores, the miller imports or waits. In a wet season importing gives (farmer, miller) payoffs of (1, 3) and waiting (6, 2). In a dry season importing gives (3, 1) and waiting (9, 2). Solve.
  players: [Farmer, Miller]
  tree:
    player: chance
    probabilities: [1/3, 2/3]
    moves:
      Wet|Wet season:
        player: Farmer
        moves:
          Sell: [4, 4]
          Store:
            player: Miller
            moves:
              Import: [1, 3]
              Wait: [6, 2]
      Dry|Dry season:
        player: Farmer
        moves:
          Sell: [4, 4]
          Store:
            player: Miller
            moves:
              Import: [3, 1]
              Wait: [9, 2]

- id: s9-mechanic-honest
  family: sequential
  source: model-written
  text: |
    A motorist can go to the garage or fix the car himself. Doing it himself gives him 20 and the mechanic 0. At the garage the mechanic is honest or overcharges. Honesty gives each of them 50. If overcharged, the motorist may complain, ending with 15 while the mechanic gets -20, or pay up, ending with 10 while the mechanic gets 90. The car has done 130,000 miles. Find the rollback equilibrium.
  players: [Motorist, Mechanic]
  tree:
    player: Motorist
    moves:
      Garage|Go to the Garage|Go to garage:
        player: Mechanic
        moves:
          Honest|Honesty|Be honest: [50, 50]
          Overcharge:
            player: Motorist
            moves:
              Complain: [15, -20]
              Pay|Pay up: [10, 90]
      Fix himself|Fix the car himself|Fix|Fix the car|Do it himself: [20, 0]

- id: s9-three-players-chain
  family: sequential
  source: model-written
  text: |
    Three firms move in turn. Ash chooses In or Out; Out ends the game with payoffs (1, 1, 1) to Ash, Birch and Cedar. After In, Birch chooses Join or Leave; Leave gives (0, 2, 1). After Join, Cedar chooses Sign, giving (3, 3, 3), or Block, giving (-1, 0, 4). What happens?
  players: [Ash, Birch, Cedar]
  tree:
    player: Ash
    moves:
      In:
        player: Birch
        moves:
          Join:
            player: Cedar
            moves:
              Sign: [3, 3, 3]
              Block: [-1, 0, 4]
          Leave: [0, 2, 1]
      Out: [1, 1, 1]

- id: s9-patent-licence
  family: sequential
  source: model-written
  text: |
    An inventor can license her design or manufacture it herself. If she licenses, MegaCorp then promotes it (she gets 7, MegaCorp 9) or buries it (she gets 2, MegaCorp 6). If she manufactures, MegaCorp copies it (she gets 1, MegaCorp 5) or ignores it (she gets 11, MegaCorp 3). Write out the normal form as well as the tree.
  players: [Inventor, MegaCorp]
  tree:
    player: Inventor
    moves:
      License:
        player: MegaCorp
        moves:
          Promote: [7, 9]
          Bury: [2, 6]
      Manufacture:
        player: MegaCorp
        moves:
          Copy: [1, 5]
          Ignore: [11, 3]

- id: s9-zero-sum-doors
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Quinn picks the red door or the green door. Having watched him, Rae picks a key, brass or iron. With the red door, Rae pays Quinn $4 if she picked brass and Quinn pays Rae $1 if she picked iron. With the green door, Quinn pays Rae $3 for brass and receives $2 from her for iron. What's the value of this perfect-information game?
  players: [Quinn, Rae]
  tree:
    player: Quinn
    moves:
      Red|Red door:
        player: Rae
        moves:
          Brass|Brass key: [4, -4]
          Iron|Iron key: [-1, 1]
      Green|Green door:
        player: Rae
        moves:
          Brass|Brass key: [-3, 3]
          Iron|Iron key: [2, -2]

- id: s9-partial-information
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Player 1 has three moves: Stop, Up and Down. Stop ends the game with (2, 6). Otherwise Player 2 is called on to play Left or Right, knowing that Player 1 did not stop but not whether he went Up or Down. Up then Left pays (4, 1); Up then Right pays (0, 0); Down then Left pays (0, 0); Down then Right pays (1, 3). Are there any proper subgames?
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Stop: [2, 6]
      Up:
        player: Player 2
        infoset: h
        moves:
          Left: [4, 1]
          Right: [0, 0]
      Down:
        player: Player 2
        infoset: h
        moves:
          Left: [0, 0]
          Right: [1, 3]

- id: s9-bailout-moral-hazard
  family: sequential
  source: model-written
  text: |
    A bank invests prudently or recklessly. Prudent investment gives the bank 5 and the Treasury 5, and nothing more happens. Reckless investment leads to a crisis in which the Treasury must rescue the bank or let it fail. A rescue is worth 8 to the bank and costs the Treasury 3. Failure costs the bank 10 and the Treasury 7. Discuss time inconsistency with reference to the tree. (20 marks)
  players: [Bank, Treasury]
  tree:
    player: Bank
    moves:
      Prudent|Prudently|Invest prudently|Prudent investment: [5, 5]
      Reckless|Recklessly|Invest recklessly|Reckless investment:
        player: Treasury
        moves:
          Rescue|Rescue the bank: [8, -3]
          Let fail|Let it fail|Fail|Failure: [-10, -7]

- id: s9-confess-in-turn
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The police question Dom first; he confesses or denies. Eli is told what Dom said and then confesses or denies. If both confess, each gets 6 years. If both deny, each gets 2 years. If one confesses and the other denies, the confessor gets 1 year and the other gets 9. Does the order of questioning change the result?
  players: [Dom, Eli]
  tree:
    player: Dom
    moves:
      Confess:
        player: Eli
        moves:
          Confess: [-6, -6]
          Deny: [-1, -9]
      Deny:
        player: Eli
        moves:
          Confess: [-9, -1]
          Deny: [-2, -2]

- id: s9-takeover-responses
  family: sequential
  source: model-written
  text: |
    Raider can bid or walk away. If it walks away, Raider has 0 and the Board has 10. Following a bid the Board has three options: accept (Raider 6, Board 7), adopt a poison pill (Raider −2, Board 5), or find a white knight (Raider −1, Board 8). Predict the outcome.
  players: [Raider, Board]
  tree:
    player: Raider
    moves:
      Bid:
        player: Board
        moves:
          Accept: [6, 7]
          Poison pill|Adopt a Poison pill: [-2, 5]
          White knight|Find a White knight: [-1, 8]
      Walk away: [0, 10]

- id: s9-extension-request
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The professor announces a strict or a soft deadline policy. The student, having read the syllabus, starts early or procrastinates. Starting early gives the professor 8 and the student 5 under either policy. Procrastinating gives the professor 3 and the student 1 under the strict policy, and gives the professor 4 and the student 7 under the soft policy. Which policy should be announced?
  players: [Professor, Student]
  tree:
    player: Professor
    moves:
      Strict|Strict policy|Strict deadline:
        player: Student
        moves:
          Start early|Early: [8, 5]
          Procrastinate: [3, 1]
      Soft|Soft policy|Soft deadline:
        player: Student
        moves:
          Start early|Early: [8, 5]
          Procrastinate: [4, 7]

- id: s9-card-bluff
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A fair coin decides whether Pat's card is high or low; only Pat sees it. Pat then bets or folds. If he folds, he pays Ria 1. If he bets, Ria, who doesn't know the card, calls or passes. If she passes she pays Pat 1. If she calls, she pays Pat 3 when the card is high and he pays her 3 when it is low. Draw the game tree.
  players: [Pat, Ria]
  tree:
    player: chance
    probabilities: [0.5, 0.5]
    moves:
      High|High card:
        player: Pat
        moves:
          Bet:
            player: Ria
            infoset: r
            moves:
              Call: [3, -3]
              Pass: [1, -1]
          Fold: [-1, 1]
      Low|Low card:
        player: Pat
        moves:
          Bet:
            player: Ria
            infoset: r
            moves:
              Call: [-3, 3]
              Pass: [1, -1]
          Fold: [-1, 1]

- id: s9-pirates-ransom
  family: sequential
  known_gap: true
  source: model-written
  text: |
    can someone draw this tree for me. pirates either board the ship or sail on. sail on = 0 for the pirates, 10 for the owner. if they board, the owner pays or calls the navy. pays: pirates 6 owner 3. calls the navy: pirates -9, owner 1. i get (board, pay) but the key has 2 NE
  players: [Pirates, Owner]
  tree:
    player: Pirates
    moves:
      Board|Board the ship:
        player: Owner
        moves:
          Pay: [6, 3]
          Call navy|Call the navy|Call: [-9, 1]
      Sail on: [0, 10]
