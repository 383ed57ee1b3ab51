# Model-written, model-labelled.
- id: f8-broken-01
  family: refuse
  source: model-written
  text: |
    Larch and Maple choose Print or Web in a zero-sum game. Larch gains 4 if both choose Print, loses 2 if it chooses Print and Maple Web, and gains 1 if both choose Web. Find the value of the game.
  refuse: missing
- id: f8-broken-02
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two ports can dredge or wait. If both dredge, each earns 5. If both wait, each earns 8. A port that dredges alone earns 12 and the other 2. When neither port dredges, each earns 3. Find the equilibrium.
  refuse: conflict
- id: f8-broken-03
  family: refuse
  source: model-written
  text: |
    In 1994 a prize was shared by 3 game theorists. Summarise in 500 words how equilibrium analysis changed industrial organisation.
  refuse: no-game
- id: f8-broken-04
  family: refuse
  source: model-written
  text: |
    Two suspects can confess or keep silent. If both confess each gets 5 years, and if both keep silent each gets 1 year. If only one confesses, he gets a lighter sentence and the other a much longer one. Fill in the payoff matrix.
  refuse: missing
- id: f8-broken-05
  family: refuse
  source: model-written
  text: |
    Orla and Pete each show a black or a white card. If the colours match, one player pays the other $3; if they differ, the payment goes the opposite way. Write Orla's payoff matrix.
  refuse: ambiguous|missing
- id: f8-broken-06
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A monopolist faces demand P = 80 - 2Q and has a marginal cost of 8. Find the profit-maximising quantity and the deadweight loss.
  refuse: no-game
- id: f8-broken-07
  family: refuse
  source: model-written
  text: |
    Quill can sue or settle. Settling gives Quill 10 and Roe -10. If Quill sues, Roe can defend or concede. Conceding gives Quill 25 and Roe -25. Defending gives Quill 5 and Roe -15. If Roe concedes, Quill gets only 12. Draw the tree.
  refuse: conflict
- id: f8-broken-08
  family: refuse
  source: model-written
  text: |
    Stark and Tully each choose Raid or Trade. Both Trade: 6 each. Both Raid: 1 each. Stark raids, Tully trades: Stark 9, Tully 0. Stark trades, Tully raids: Stark 0 and Tully somewhere between 7 and 10. Write the exact payoff matrix.
  refuse: missing|ambiguous
- id: f8-broken-09
  family: refuse
  source: model-written
  text: |
    Una and Vito each pick a number from 1 to 3. The player with the higher number wins some money from the other, the amount depending on a schedule on the next page. Ties pay nothing. Solve the game.
  refuse: missing
- id: f8-broken-10
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two taxi firms can work the airport or the station. Fares collected are 90 each if both work the airport and 50 each if both work the station. If they separate, the firm at the airport collects 160 and the firm at the station 100. Any firm working the airport must also buy a permit for 30 out of its fares. What are the net payoffs?
  players: ['*', '*']
  strategies:
  - [Airport, Station]
  - [Airport, Station]
  payoffs:
  - - [60, 60]
    - [130, 100]
  - - [100, 130]
    - [50, 50]
- id: f8-broken-11
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Wick currently earns 60 and Yarrow 40. Each may rebrand or stay put, and if both stay put those profits continue. If only Wick rebrands, it earns 15 more and Yarrow 10 less. If only Yarrow rebrands, it earns 20 more and Wick 25 less. If both rebrand, each earns 5 less than now. Show total profits in each case.
  players: [Wick, Yarrow]
  strategies:
  - [Rebrand, Stay put]
  - [Rebrand, Stay put]
  payoffs:
  - - [55, 35]
    - [75, 30]
  - - [35, 60]
    - [60, 40]
- id: f8-broken-12
  family: symmetric
  source: model-written
  text: |
    Two computers each send now or back off. Each wants to minimise its own delay. If both send now, each is delayed 8 ms. If both back off, each is delayed 3 ms. If one sends while the other backs off, the sender has no delay and the other is delayed 5 ms.
  players: ['*', '*']
  strategies:
  - [Send now|Send, Back off]
  - [Send now|Send, Back off]
  payoffs:
  - - [-8, -8]
    - [0, -5]
  - - [-5, 0]
    - [-3, -3]
- id: f8-broken-13
  family: outcomes
  source: model-written
  text: |
    Runners Asta and Bron each start fast or start slow, and each cares only about finishing in as few minutes as possible. If both start fast, Asta takes 44 minutes and Bron 46. If both start slow, 42 and 43. If Asta starts fast and Bron slow, 40 and 45. If Asta starts slow and Bron fast, 43 and 41.
  players: [Asta, Bron]
  strategies:
  - [Fast|Start fast, Slow|Start slow]
  - [Fast|Start fast, Slow|Start slow]
  payoffs:
  - - [-44, -46]
    - [-40, -45]
  - - [-43, -41]
    - [-42, -43]
- id: f8-broken-14
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two mills can expand or hold. Each makes 40 if both hold, and half that if both expand. A mill that expands alone makes twice what it would if both held, while the other makes 30 less than it would if both held.
  players: ['*', '*']
  strategies:
  - [Expand, Hold]
  - [Expand, Hold]
  payoffs:
  - - [20, 20]
    - [80, 10]
  - - [10, 80]
    - [40, 40]
- id: f8-broken-15
  family: refuse
  source: model-written
  text: |
    Cato and Dina play a zero-sum game, each choosing In or Out. Both In: Cato wins 6 and Dina wins 4. Both Out: nothing is won or lost. Cato In, Dina Out: Cato wins 2 and Dina loses 2. Cato Out, Dina In: Dina wins 3 and Cato loses 3. In every outcome, Dina loses exactly what Cato wins.
  refuse: conflict
# Model-written, model-labelled.
- id: f8-course-01
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Q1C. Two paint makers, Rangoli and Huekraft, will each push Enamel or Emulsion this festive season. Rangoli's sales rise by 6 lakh at the cost of Huekraft when both push enamel, and by 1 lakh when both push emulsion. When Rangoli pushes enamel and Huekraft emulsion, Huekraft takes 3 lakh from Rangoli. In the opposite case Huekraft takes 2 lakh. Obtain the game matrix.
  players: [Rangoli, Huekraft]
  strategies:
  - [Enamel, Emulsion]
  - [Enamel, Emulsion]
  payoffs:
  - [6, -3]
  - [-2, 1]
- id: f8-course-02
  family: outcomes
  source: model-written
  text: |
    RailOne and RoadStar quote a Firm (F) or Negotiable (N) rate.
    (F, F): RoadStar is ahead by 1.
    (N, F): RailOne is ahead by 5.
    (F, N): RoadStar is ahead by 6.
    (N, N): RailOne is ahead by 2.
    Set up the zero-sum matrix and identify the minimax strategies.
  players: [RailOne, RoadStar]
  strategies:
  - [Firm|F, Negotiable|N]
  - [Firm|F, Negotiable|N]
  payoffs:
  - [-1, -6]
  - [5, 2]
- id: f8-course-03
  family: rule
  source: model-written
  text: |
    Gita and Harsh simultaneously show an open palm or a fist. Two palms win Gita 7 rupees, two fists win her 1 rupee, and a mismatch wins Harsh 4 rupees. The loser pays the winner.
  players: [Gita, Harsh]
  strategies:
  - [Open palm|Palm, Fist]
  - [Open palm|Palm, Fist]
  payoffs:
  - [7, -4]
  - [-4, 1]
- id: f8-course-04
  family: symmetric
  source: model-written
  text: |
    The streaming services Flixo and Viewly must decide between a free trial and no trial. A service that alone gives a free trial pulls 4 lakh subscribers away from its rival. When the two follow the same policy, no subscriber switches. Is there a saddle point?
  players: [Flixo, Viewly]
  strategies:
  - [Free trial|Trial, No trial]
  - [Free trial|Trial, No trial]
  payoffs:
  - [0, 4]
  - [-4, 0]
- id: f8-course-05
  family: outcomes
  source: model-written
  text: |
    A convoy sails by the Northern or the Southern route, and a bomber squadron searches North or South. The payoff is the number of bombing days the squadron obtains. Searching north gives it 3 days if the convoy sails north and 2 if it sails south. Searching south gives it 1 day if the convoy sails north and 5 if it sails south.
  players: [Squadron|Bomber squadron, Convoy]
  strategies:
  - [North|Search north, South|Search south]
  - [Northern|North|Northern route, Southern|South|Southern route]
  payoffs:
  - [3, 2]
  - [1, 5]
- id: f8-course-06
  family: outcomes
  source: model-written
  text: |
    Medico has three plans (Camps, Leaflets, Radio) and CurePlus has two (Discount, Delivery). If CurePlus gives a discount, Medico gains 2 by camps, loses 6 by leaflets and loses 1 by radio. If CurePlus offers delivery, Medico loses 4 by camps, loses 5 by leaflets and gains 3 by radio. The market is fixed in size. Reduce by dominance.
  players: [Medico, CurePlus]
  strategies:
  - [Camps, Leaflets, Radio]
  - [Discount, Delivery]
  payoffs:
  - [2, -4]
  - [-6, -5]
  - [-1, 3]
- id: f8-course-07
  family: outcomes
  source: model-written
  text: |
    In a badminton rally Neha plays a Smash or a Drop, and Farah stands Deep or Close. Neha wins 40% of rallies with a smash when Farah is deep, and 75% when Farah is close. With a drop she wins 80% when Farah is deep and 25% when Farah is close. Find Neha's best mix.
  players: [Neha, Farah]
  strategies:
  - [Smash, Drop]
  - [Deep, Close]
  payoffs:
  - [40, 75]
  - [80, 25]
- id: f8-course-08
  family: rule
  source: model-written
  text: |
    Two friends, Jatin and Kavya, each write either A or B on a slip. Kavya receives 5 points from Jatin if the letters differ, and gives him 8 points if they agree. Construct the matrix with Kavya as the row player.
  players: [Kavya, Jatin]
  strategies:
  - [A, B]
  - [A, B]
  payoffs:
  - [-8, 5]
  - [5, -8]
- id: f8-course-09
  family: outcomes
  source: model-written
  text: |
    Zeal Sports and Stride each sponsor Cricket or Football. The payoff represents Stride's advantage. If both sponsor cricket, Zeal leads by 3. If both sponsor football, they are level. If Zeal sponsors cricket and Stride football, Stride leads by 2. If Zeal sponsors football and Stride cricket, Stride leads by 7.
  players: [Stride, Zeal Sports|Zeal]
  strategies:
  - [Cricket, Football]
  - [Cricket, Football]
  payoffs:
  - [-3, 7]
  - [2, 0]
- id: f8-course-10
  family: symmetric
  source: model-written
  text: |
    Builders Konkan Infra and Deccan Works can lobby or abstain. If both lobby or both abstain, each has a 50% chance of the contract. If exactly one lobbies, its chance is 85%. Express this as a constant-sum game.
  players: [Konkan Infra|Konkan, Deccan Works|Deccan]
  strategies:
  - [Lobby, Abstain]
  - [Lobby, Abstain]
  payoffs:
  - [50, 85]
  - [15, 50]
- id: f8-course-11
  family: outcomes
  source: model-written
  text: |
    Player R chooses R1 or R2, and player C chooses C1 or C2. R wins 9 with R1 against C1, but loses 5 with R1 against C2. C wins 7 with C1 against R2, and loses 4 with C2 against R2. What one wins the other loses. Solve by the oddments method.
  players: [R|Player R, C|Player C]
  strategies:
  - [R1, R2]
  - [C1, C2]
  payoffs:
  - [9, -5]
  - [-7, 4]
- id: f8-course-12
  family: outcomes
  source: model-written
  text: |
    An inspector visits the Mill or the Depot; a trader stores adulterated stock at the Mill or the Depot. If both choose the mill, the inspector gains 8. If both choose the depot, the inspector gains 5. If the inspector is at the mill and the stock at the depot, the trader gains 3. If the inspector is at the depot and the stock at the mill, the trader gains 6. Assume zero sum.
  players: [Inspector, Trader]
  strategies:
  - [Mill, Depot]
  - [Mill, Depot]
  payoffs:
  - [8, -3]
  - [-6, 5]
- id: f8-course-13
  family: outcomes
  source: model-written
  text: |
    Q6. ChaiStop Express and KoffeeKing can Cut, Hold or Raise prices. Payoffs to ChaiStop Express are zero whenever the two do the same thing. By cutting it gains 3 if KoffeeKing holds and 7 if KoffeeKing raises. By holding it loses 2 if KoffeeKing cuts and gains 4 if KoffeeKing raises. By raising it loses 8 if KoffeeKing cuts and loses 1 if KoffeeKing holds.
  players: [ChaiStop Express|ChaiStop, KoffeeKing]
  strategies:
  - [Cut, Hold, Raise]
  - [Cut, Hold, Raise]
  payoffs:
  - [0, 3, 7]
  - [-2, 0, 4]
  - [-8, -1, 0]
- id: f8-course-14
  family: rule
  source: model-written
  text: |
    Even and Odd each hold out one or two matchsticks. An even total means Odd pays Even Rs. 10; an odd total means Even pays Odd Rs. 10. Show that no pure strategy is optimal.
  players: [Even, Odd]
  strategies:
  - [One|1, Two|2]
  - [One|1, Two|2]
  payoffs:
  - [10, -10]
  - [-10, 10]
- id: f8-course-15
  family: symmetric
  source: model-written
  text: |
    Two cement firms, Granite and Himal, may collude or compete. Both colluding: 10 crore each. Both competing: 4 crore each. If one competes while the other colludes, the competitor gets 14 crore and the other gets 1 crore. Write the bimatrix.
  players: [Granite, Himal]
  strategies:
  - [Collude, Compete]
  - [Collude, Compete]
  payoffs:
  - - [10, 10]
    - [1, 14]
  - - [14, 1]
    - [4, 4]
- id: f8-course-16
  family: outcomes
  source: model-written
  text: |
    SwiftPay and PayNest target Merchants or Students. It is estimated that
    (a) if both target merchants, SwiftPay loses 2% share;
    (b) if both target students, PayNest loses 3% share;
    (c) if SwiftPay targets merchants and PayNest students, PayNest loses 5%;
    (d) if SwiftPay targets students and PayNest merchants, SwiftPay gains 1%.
    Share lost by one goes to the other.
  players: [SwiftPay, PayNest]
  strategies:
  - [Merchants, Students]
  - [Merchants, Students]
  payoffs:
  - [-2, 5]
  - [1, 3]
- id: f8-course-17
  family: outcomes
  source: model-written
  text: |
    The prosecution relies on Witnesses or Forensics, and the defence argues Alibi or Procedure. The chance of conviction is 0.6 for witnesses against alibi, 0.8 for witnesses against procedure, 0.9 for forensics against alibi and 0.4 for forensics against procedure. The prosecution maximises this chance and the defence minimises it.
  players: [Prosecution, Defence]
  strategies:
  - [Witnesses, Forensics]
  - [Alibi, Procedure]
  payoffs:
  - [0.6, 0.8]
  - [0.9, 0.4]
- id: f8-course-18
  family: rule
  source: model-written
  text: |
    Omkar places a coin under the red, blue or yellow cup and Preeti lifts one cup. If she finds it, he pays her 6. If she misses, she pays him 2. Write Omkar's payoffs.
  players: [Omkar, Preeti]
  strategies:
  - [Red, Blue, Yellow]
  - [Red, Blue, Yellow]
  payoffs:
  - [-6, 2, 2]
  - [2, -6, 2]
  - [2, 2, -6]
- id: f8-course-19
  family: outcomes
  source: model-written
  text: |
    EcoRide chooses Scooters or Bikes. UrbanGo chooses Rent, Lease or Sell. With scooters, EcoRide's payoffs against Rent, Lease and Sell are 4, -2 and 1. With bikes they are -3, 6 and 2. UrbanGo's payoffs are the negatives of these. Solve this 2 x 3 game graphically. (7 marks)
  players: [EcoRide, UrbanGo]
  strategies:
  - [Scooters, Bikes]
  - [Rent, Lease, Sell]
  payoffs:
  - [4, -2, 1]
  - [-3, 6, 2]
- id: f8-course-20
  family: symmetric
  source: model-written
  text: |
    Parties Pragati and Samaj hold a Rally or go Door-to-door. Two rallies cancel out. If both go door-to-door, Samaj wins 2 seats from Pragati. If they choose differently, the party going door-to-door wins 5 seats from the other.
  players: [Pragati, Samaj]
  strategies:
  - [Rally, Door-to-door]
  - [Rally, Door-to-door]
  payoffs:
  - [0, -5]
  - [5, -2]
- id: f8-course-21
  family: outcomes
  source: model-written
  text: |
    BrightBulb and LumiTech offer a Long (L) or Short (S) warranty. L vs L: no change. L vs S: BrightBulb +10, LumiTech −10. S vs L: BrightBulb −12, LumiTech +12. S vs S: BrightBulb +3, LumiTech −3. State the value of the game.
  players: [BrightBulb, LumiTech]
  strategies:
  - [Long|L, Short|S]
  - [Long|L, Short|S]
  payoffs:
  - [0, 10]
  - [-12, 3]
- id: f8-course-22
  family: outcomes
  source: model-written
  text: |
    Two jewellers, Ratna and Swarna, share a street. Ratna may give Gifts or Credit; Swarna may hold an Exhibition or a Sale. An exhibition by Swarna takes 15 customers from Ratna if Ratna gives gifts, but loses 10 to Ratna if it gives credit. A sale by Swarna loses 5 customers to Ratna if Ratna gives gifts and takes 20 if it gives credit.
  players: [Ratna, Swarna]
  strategies:
  - [Gifts, Credit]
  - [Exhibition, Sale]
  payoffs:
  - [-15, 5]
  - [10, -20]
- id: f8-course-23
  family: outcomes
  source: model-written
  text: |
    The Tigers and the Falcons each play Attacking or Defensive hockey. The expected goal difference in favour of the Tigers is +1 when both attack, 0 when both defend, -2 when the Tigers attack and the Falcons defend, and -1 when the Tigers defend and the Falcons attack.
  players: [Tigers, Falcons]
  strategies:
  - [Attacking|Attack, Defensive|Defend]
  - [Attacking|Attack, Defensive|Defend]
  payoffs:
  - [1, -2]
  - [-1, 0]
- id: f8-course-24
  family: rule
  source: model-written
  text: |
    Rekha and Sunil each turn up a King or a Queen. Sunil pays Rekha 12 if both are kings. No payment is made if both are queens. If the cards are different, Rekha pays Sunil 5. What is the game worth to Rekha?
  players: [Rekha, Sunil]
  strategies:
  - [King, Queen]
  - [King, Queen]
  payoffs:
  - [12, -5]
  - [-5, 0]
- id: f8-course-25
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    CloudA and CloudB can upgrade or postpone. If just one firm upgrades, it wins 9 clients and the other loses 9. If both upgrade, the outcome is neutral, as it is if both postpone. Formulate the payoff matrix for CloudA.
  players: [CloudA, CloudB]
  strategies:
  - [Upgrade, Postpone]
  - [Upgrade, Postpone]
  payoffs:
  - [0, 9]
  - [-9, 0]
- id: f8-course-26
  family: outcomes
  source: model-written
  text: |
    Management can offer a Bonus or a Raise, and the workers can Accept or Protest. Management pays the workers 4 under (Bonus, Accept), 9 under (Bonus, Protest), 7 under (Raise, Accept) and 6 under (Raise, Protest). Write the matrix of the workers' gains.
  players: [Workers, Management]
  strategies:
  - [Accept, Protest]
  - [Bonus, Raise]
  payoffs:
  - [4, 7]
  - [9, 6]
- id: f8-course-27
  family: outcomes
  source: model-written
  text: |
    Amber Foods and Basil Foods, the only sellers of pickles, pack in Jars or Pouches. Amber holds 60% of the market when both use jars. Basil holds 55% when both use pouches. Amber holds 35% if it uses jars while Basil uses pouches. Basil holds 30% if it uses jars while Amber uses pouches. Tabulate Amber's share.
  players: [Amber Foods|Amber, Basil Foods|Basil]
  strategies:
  - [Jars, Pouches]
  - [Jars, Pouches]
  payoffs:
  - [60, 35]
  - [70, 45]
- id: f8-course-28
  family: outcomes
  source: model-written
  text: |
    A drone flies High or Low, and a radar scans High or Low. Flying high, the drone scores -5 against a high scan and 4 against a low scan. Flying low, it scores 6 against a high scan and -9 against a low one. The radar scores the negative. Find both optimal strategies.
  players: [Drone, Radar]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [-5, 4]
  - [6, -9]
- id: f8-course-29
  family: outcomes
  source: model-written
  text: |
    Publishers Inkwell and Quill bring out a Print or Digital edition. If both go print, Inkwell earns 5 and Quill 4. If both go digital, Inkwell earns 3 and Quill 6. If Inkwell goes print and Quill digital, they earn 7 and 8. If Inkwell goes digital and Quill print, they earn 9 and 2. Is the game zero-sum?
  players: [Inkwell, Quill]
  strategies:
  - [Print, Digital]
  - [Print, Digital]
  payoffs:
  - - [5, 4]
    - [7, 8]
  - - [9, 2]
    - [3, 6]
- id: f8-course-30
  family: outcomes
  source: model-written
  text: |
    Trident Tyres and GripWell each sell through Dealers or Direct. Whenever GripWell sells direct, it gains 2 from Trident Tyres, whichever channel the latter uses. If GripWell uses dealers, Trident Tyres gains 5 by selling direct and loses 4 by using dealers.
  players: [Trident Tyres, GripWell]
  strategies:
  - [Dealers, Direct]
  - [Dealers, Direct]
  payoffs:
  - [-4, -2]
  - [5, -2]
# Model-written, model-labelled.
- id: f8-messy-01
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Suppose that Glacier Springs and ClearPeak, which together bottle 3 million litres a year, must each choose a small or a large output. If both produce a small output, Glacier's profit is $24,000 and ClearPeak's is $22,000. If both go large, they fall to $15,000 and $14,000. If Glacier expands while ClearPeak stays small, Glacier gets $30,000 and ClearPeak $9,000. If ClearPeak is the one to expand, it gets $28,000 and Glacier $10,000.
    A. Fill in the table. B. Identify the collusive outcome.
  players: [Glacier Springs|Glacier, ClearPeak]
  strategies:
  - [Small|Small output, Large|Large output]
  - [Small|Small output, Large|Large output]
  payoffs:
  - - [24000, 22000]
    - [10000, 28000]
  - - [30000, 9000]
    - [15000, 14000]
- id: f8-messy-02
  family: symmetric
  source: model-written
  text: |
    Two students are suspected of copying on a 50-question exam. The dean sees them separately; each may admit or deny it. If both deny, each is suspended for 1 week. If both admit, each is suspended for 4 weeks. A student who admits while the other denies is let off, and the other is suspended for 9 weeks. What will they do?
  players: ['*', '*']
  strategies:
  - [Admit, Deny]
  - [Admit, Deny]
  payoffs:
  - - [-4, -4]
    - [0, -9]
  - - [-9, 0]
    - [-1, -1]
- id: f8-messy-03
  family: symmetric
  source: model-written
  text: |
    Posted by u/econ_panic · 3h
    Two food delivery apps can surge or not surge. Both surge, 12 each. Neither surges, 8 each. One surges and the other doesn't, the surger gets 3 and the other one gets 15. Prof says the answer is 8,8 but why would they pick less money??
    14 comments Share Save
  players: ['*', '*']
  strategies:
  - [Surge, Not surge]
  - [Surge, Not surge]
  payoffs:
  - - [12, 12]
    - [3, 15]
  - - [15, 3]
    - [8, 8]
- id: f8-messy-04
  family: outcomes
  source: model-written
  text: |
    Priya wants Thai food, Callum wants burgers, and neither can reach the other. If they both turn up at the Thai place, her utility is 8 and his is 5. If both turn up at the burger bar, hers is 4 and his is 9. Eating alone gives a utility of 0 wherever it happens. Find the mixed strategy equilibrium.
  players: [Priya, Callum]
  strategies:
  - [Thai|Thai place|Thai food, Burgers|Burger bar|Burger]
  - [Thai|Thai place|Thai food, Burgers|Burger bar|Burger]
  payoffs:
  - - [8, 5]
    - [0, 0]
  - - [0, 0]
    - [4, 9]
- id: f8-messy-05
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    You manage a cinema, and your rival runs the one across town. Each of you can install recliners or keep old seats. Should you both install, you earn $140,000 and your rival $120,000. Should you both keep the old seats, each earns $180,000. If only you install, you earn $260,000 and he earns $70,000; if only he does, he earns $240,000 and you $90,000. The interest rate is 6%. What is your one-shot strategy?
  players: [You, Rival|Your rival]
  strategies:
  - [Install recliners|Install, Keep old seats|Keep]
  - [Install recliners|Install, Keep old seats|Keep]
  payoffs:
  - - [140000, 120000]
    - [260000, 70000]
  - - [90000, 240000]
    - [180000, 180000]
- id: f8-messy-06
  family: symmetric
  source: model-written
  text: |
    11.3 THE SECURITY DILEMMA 287
    Imagine two states, each of which may arm or dis-
    arm. General disarmament yields 5 to each; an arms
    race, in which both arm, yields 2 to each. A state that
    arms against a disarmed neighbour obtains 7, the neigh-
    bour 0.
  players: ['*', '*']
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [2, 2]
    - [7, 0]
  - - [0, 7]
    - [5, 5]
- id: f8-messy-07
  family: outcomes
  source: model-written
  text: |
    A streaming platform chooses to promote or bury an album, and the label chooses exclusive or wide release. Promoted and exclusive, the platform makes 9 and the label 6. Promoted and wide, the platform makes 4, the label 10. Buried and exclusive: platform 3, label 1. Buried and wide: 5 apiece. i) best responses ii) NE iii) Pareto ranking
  players: [Platform|Streaming platform, Label]
  strategies:
  - [Promote, Bury]
  - [Exclusive, Wide]
  payoffs:
  - - [9, 6]
    - [4, 10]
  - - [3, 1]
    - [5, 5]
- id: f8-messy-08
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    After a storm, neighbours Hugo and Bea find 2 feet of snow on their shared drive. Each can shovel or stay inside. If they both shovel, each gets 6. If neither does, both are stuck and get 0. If one does all the shoveling, that person gets 3, and the one who stayed warm gets 9.
  players: [Hugo, Bea]
  strategies:
  - [Shovel, Stay inside]
  - [Shovel, Stay inside]
  payoffs:
  - - [6, 6]
    - [3, 9]
  - - [9, 3]
    - [0, 0]
- id: f8-messy-09
  family: outcomes
  source: model-written
  text: |
    Firm A and Firm B can enter or stay out of a niche market. When both enter, A incurs a loss of $40k and B incurs a loss of $25k. When A enters by itself it makes $110k; when B enters by itself it makes $95k. Staying out always pays $0. True or false: the game has a unique Nash equilibrium.
  players: [Firm A|A, Firm B|B]
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [-40, -25]
    - [110, 0]
  - - [0, 95]
    - [0, 0]
- id: f8-messy-10
  family: symmetric
  source: model-written
  text: |
    Two vineyards in one valley decide independently to spray or not spray against moths. If both spray, each nets 70. If neither sprays, the pest spreads and each nets 20. A grower who skips spraying while her neighbour sprays nets 85, and the neighbour nets 50. (Figures in thousands of euros, 2022 prices.)
  players: ['*', '*']
  strategies:
  - [Spray, Not spray]
  - [Spray, Not spray]
  payoffs:
  - - [70, 70]
    - [50, 85]
  - - [85, 50]
    - [20, 20]
- id: f8-messy-11
  family: outcomes
  source: model-written
  text: |
    Hi all, translating from my Spanish textbook so sorry for mistakes. Empresa Sol and Empresa Luna can do publicity or no publicity. If the two do publicity, Sol wins 30 and Luna wins 25. If none does, Sol wins 45 and Luna 40. If Sol does and Luna no, Sol wins 60 and Luna 10. If Luna does and Sol no, Luna wins 50 and Sol 15. Which is the equilibrium?
  players: [Empresa Sol|Sol, Empresa Luna|Luna]
  strategies:
  - [Publicity|Do publicity, No publicity]
  - [Publicity|Do publicity, No publicity]
  payoffs:
  - - [30, 25]
    - [60, 10]
  - - [15, 50]
    - [45, 40]
- id: f8-messy-12
  family: outcomes
  source: model-written
  text: |
    A commuter either buys a ticket or dodges the fare, and the operator either inspects or doesn't. With a ticket, the commuter's payoff is -3 in any case, and the operator's is 2 if it inspects and 3 if not. A dodger who meets an inspection gets -40, the operator 10. If there's no inspection, the dodger and the operator both get 0.
  players: [Commuter, Operator]
  strategies:
  - [Buy a ticket|Buy|Ticket|Buys a ticket, Dodge|Dodge the fare|Dodges the fare]
  - [Inspect|Inspects, Not inspect|Doesn't inspect|Don't inspect]
  payoffs:
  - - [-3, 2]
    - [-3, 3]
  - - [-40, 10]
    - [0, 0]
- id: f8-messy-13
  family: symmetric
  source: model-written
  text: |
    Two states compete for a 2,000-job factory by offering a tax break or no break. With no breaks, each expects $50 million in revenue. With breaks from both, each expects $20 million. If only one offers a break, it gets $65 million and the other gets nothing.  Part 1 of 3  Does either state have a dominant strategy?  Check my work
  players: ['*', '*']
  strategies:
  - [Tax break|Break, No break]
  - [Tax break|Break, No break]
  payoffs:
  - - [20, 20]
    - [65, 0]
  - - [0, 65]
    - [50, 50]
- id: f8-messy-14
  family: outcomes
  source: model-written
  text: |
    Row's options are Up, Middle, Down and Column's are Left, Right. Against Left, Row gets 4, 2 and 0 from Up, Middle and Down, and Column gets 1, 3 and 5 respectively. Against Right, Row gets 1, 3 and 2, and Column gets 6, 0 and 4 respectively. Which strategies are rationalizable?
  players: [Row, Column]
  strategies:
  - [Up, Middle, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [1, 6]
  - - [2, 3]
    - [3, 0]
  - - [0, 5]
    - [2, 4]
- id: f8-messy-15
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Coders Ash and Bryn can each write tests or skip tests. Life is good (8 each) if both write them and miserable (2 each) if both skip. If Ash writes tests and Bryn skips, Ash gets 1 and Bryn gets 6, and symmetrically if the roles are reversed. Is this a stag hunt or a PD?
  players: [Ash, Bryn]
  strategies:
  - [Write tests|Write, Skip tests|Skip]
  - [Write tests|Write, Skip tests|Skip]
  payoffs:
  - - [8, 8]
    - [1, 6]
  - - [6, 1]
    - [2, 2]
- id: f8-messy-16
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An upstream tannery can filter or dump its waste. The downstream fishery, at the same time, can stay or relocate. If the tannery filters, it earns 300 whatever the fishery does; if it dumps, it earns 450. The fishery earns 250 if it stays and the waste is filtered, 60 if it stays and the waste is dumped, and 150 if it relocates.
    (c) Relate your answer to property rights.
  players: [Tannery, Fishery]
  strategies:
  - [Filter, Dump]
  - [Stay, Relocate]
  payoffs:
  - - [300, 250]
    - [300, 150]
  - - [450, 60]
    - [450, 150]
- id: f8-messy-17
  family: symmetric
  source: model-written
  text: |
    Each of two jewellery stores picks a 10% markup or a 40% markup. The stores earn $8,000 each with matching 40% markups and $3,000 each with matching 10% markups. Otherwise the low-markup store earns $11,000 and the high-markup store earns $1,000. Both stores earning $8,000 is (choose one): a Nash equilibrium / not a Nash equilibrium
  players: ['*', '*']
  strategies:
  - [10%|10% markup|10|Low, 40%|40% markup|40|High]
  - [10%|10% markup|10|Low, 40%|40% markup|40|High]
  payoffs:
  - - [3000, 3000]
    - [11000, 1000]
  - - [1000, 11000]
    - [8000, 8000]
- id: f8-messy-18
  family: outcomes
  source: model-written
  text: |
    Tutorial sheet 5, Q2
    Oakfield Dairy and Meadow Farm each choose organic or conventional.
    – both organic → Oakfield £14k, Meadow £11k
    – both conventional → Oakfield £9k, Meadow £10k
    – Meadow organic, Oakfield conventional → Meadow £19k, Oakfield £13k
    – Oakfield organic, Meadow conventional → Meadow £12k, Oakfield £21k
    Hand in by week 7.
  players: [Oakfield Dairy|Oakfield, Meadow Farm|Meadow]
  strategies:
  - [Organic, Conventional]
  - [Organic, Conventional]
  payoffs:
  - - [14, 11]
    - [21, 12]
  - - [13, 19]
    - [9, 10]
- id: f8-messy-19
  family: symmetric
  source: model-written
  text: |
    At a concert, two fans can sit or stand. When both sit, each enjoys a payoff of 4. When both stand, they see no better and get tired, so each has 2. A fan standing while the other sits gets 5; the seated one, who sees nothing, gets -1.
  players: ['*', '*']
  strategies:
  - [Sit, Stand]
  - [Sit, Stand]
  payoffs:
  - - [4, 4]
    - [-1, 5]
  - - [5, -1]
    - [2, 2]
- id: f8-messy-20
  family: outcomes
  source: model-written
  text: |
    The union at a plant with 850 workers can strike or work, while the owner can lock out or bargain. A strike met with a lockout costs the union 6 and the owner 9. A strike met with bargaining gains the union 8 and costs the owner 4. If the union works and the owner locks out, the union loses 5 and the owner gains 3. Work and bargaining gives both a gain of 2.
  players: [Union, Owner]
  strategies:
  - [Strike, Work]
  - [Lock out|Lockout, Bargain|Bargaining]
  payoffs:
  - - [-6, -9]
    - [8, -4]
  - - [-5, 3]
    - [2, 2]
- id: f8-messy-21
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two oil companies hold leases over the same pool. Each can drill a narrow well or a wide well. Two narrow wells give profits of $17 million each; two wide wells give $6 million each. With one of each, the owner of the wide well makes $22 million and the owner of the narrow well loses $2 million. All figures are net of drilling costs of $3 million and $8 million.
  players: ['*', '*']
  strategies:
  - [Narrow|Narrow well, Wide|Wide well]
  - [Narrow|Narrow well, Wide|Wide well]
  payoffs:
  - - [17, 17]
    - [-2, 22]
  - - [22, -2]
    - [6, 6]
- id: f8-messy-22
  family: outcomes
  source: model-written
  text: |
    Maya and her grandfather each pick chess or cards for the evening, without conferring. If both say chess he gets 10 and she gets 4. If both say cards she gets 9 and he gets 6. If she says cards and he says chess, they watch TV, worth 3 to her and 2 to him. If she says chess and he says cards, they get 1 each.
  players: [Maya, Grandfather|Her grandfather]
  strategies:
  - [Chess, Cards]
  - [Chess, Cards]
  payoffs:
  - - [4, 10]
    - [1, 1]
  - - [3, 2]
    - [9, 6]
- id: f8-messy-23
  family: outcomes
  source: model-written
  text: |
    \item Firms $X$ and $Y$ choose \emph{standard} or \emph{premium} quality. If both choose standard, $X$ earns \$20 and $Y$ earns \$30. If both choose premium, each earns \$25. If $X$ chooses premium and $Y$ standard, $X$ earns \$70 and $Y$ \$45. If $X$ chooses standard and $Y$ premium, $X$ earns \$40 and $Y$ \$80. \item Find the maximin outcome.
  players: [X|Firm X, Y|Firm Y]
  strategies:
  - [Standard, Premium]
  - [Standard, Premium]
  payoffs:
  - - [20, 30]
    - [40, 80]
  - - [70, 45]
    - [25, 25]
- id: f8-messy-24
  family: symmetric
  source: model-written
  text: |
    Two vampire bats may share or hoard a night's meal. Sharing by both raises each bat's fitness to 7. Hoarding by both leaves each at 3. The exploited sharer gets 1, and the hoarder who exploits it gets 8. Can sharing be evolutionarily stable in a colony of 100?
  players: ['*', '*']
  strategies:
  - [Share, Hoard]
  - [Share, Hoard]
  payoffs:
  - - [7, 7]
    - [1, 8]
  - - [8, 1]
    - [3, 3]
- id: f8-messy-25
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A startup picks iOS or Android. An accessory maker simultaneously picks iOS or Android too. The startup gets 12 if they both go iOS, 8 if they both go Android, and 2 if they end up on different platforms. The accessory maker gets 5 if both go iOS, 11 if both go Android and 3 otherwise. Which equilibrium is risk dominant?
  players: [Startup, Accessory maker]
  strategies:
  - [iOS, Android]
  - [iOS, Android]
  payoffs:
  - - [12, 5]
    - [2, 3]
  - - [2, 3]
    - [8, 11]
- id: f8-messy-26
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    QUESTION 9 Kessler and Dorn are duopolists who may keep or break a price agreement. Keeping it earns them $700 each. If both break it they earn $350 each. If either one breaks it alone, the defector earns $950 and the loyal firm earns $100. If they play once, Kessler will earn A) $100 B) $350 C) $700 D) $950 Answer: B Diff: 2
  players: [Kessler, Dorn]
  strategies:
  - [Keep, Break]
  - [Keep, Break]
  payoffs:
  - - [700, 700]
    - [100, 950]
  - - [950, 100]
    - [350, 350]
- id: f8-messy-27
  family: outcomes
  source: model-written
  text: |
    A pitcher throws a fastball or a curve; the hitter guesses fastball or curve. The hitter's batting success is 38% when he correctly guesses fastball and 31% when he correctly guesses curve. It drops to 18% if he guesses fastball and gets a curve, and to 22% if he guesses curve and gets a fastball. Put the hitter on the rows. It's constant sum right?
  players: [Hitter, Pitcher]
  strategies:
  - [Fastball, Curve]
  - [Fastball, Curve]
  payoffs:
  - [38, 18]
  - [22, 31]
- id: f8-messy-28
  family: symmetric
  source: model-written
  text: |
    Two shipping lines can slow-steam or run at full speed. If both slow-steam they make 2.5 million per voyage each, and if both run at full speed, 1.2 million each. When their speeds differ the faster line makes 3.1 million and the slower 0.4 million. A voyage is 11,000 nautical miles.
  players: ['*', '*']
  strategies:
  - [Slow-steam|Slow, Full speed|Run at full speed]
  - [Slow-steam|Slow, Full speed|Run at full speed]
  payoffs:
  - - [2.5, 2.5]
    - [0.4, 3.1]
  - - [3.1, 0.4]
    - [1.2, 1.2]
- id: f8-messy-29
  family: outcomes
  source: model-written
  text: |
    Case study: Harlow Books vs. PageTurner. Harlow (est. 1962) can host events or cut prices. PageTurner can offer free shipping or do nothing. If Harlow hosts events, it earns 35 when PageTurner offers free shipping and 50 when it does nothing; PageTurner's earnings in these cases are 80 and 70. If Harlow cuts prices, it earns 15 against free shipping and 55 against nothing, with PageTurner earning 65 and 60.
  players: [Harlow Books|Harlow, PageTurner]
  strategies:
  - [Host events|Events, Cut prices]
  - [Free shipping|Offer free shipping, Do nothing|Nothing]
  payoffs:
  - - [35, 80]
    - [50, 70]
  - - [15, 65]
    - [55, 60]
- id: f8-messy-30
  family: symmetric
  source: model-written
  text: |
    A call drops. Each of the two friends can call back or wait. If both call back they get a busy signal, and if both wait nothing happens: payoff 0 to each in either case. If exactly one calls back, the caller gets 3 and the one who waited gets 4. How many equilibria are there?
  players: ['*', '*']
  strategies:
  - [Call back|Call, Wait]
  - [Call back|Call, Wait]
  payoffs:
  - - [0, 0]
    - [3, 4]
  - - [4, 3]
    - [0, 0]
- id: f8-messy-31
  family: outcomes
  source: model-written
  text: |
    Westmark and Ostland decide to devalue or peg their currencies. If both peg, growth is 3% in Westmark and 4% in Ostland. If both devalue it is 1% and 2%. If Westmark devalues and Ostland pegs, Westmark grows 5% while Ostland shrinks by 1%. If Ostland devalues and Westmark pegs, Ostland grows 6% and Westmark shrinks by 2%. Each cares only about its own growth.
  players: [Westmark, Ostland]
  strategies:
  - [Devalue, Peg]
  - [Devalue, Peg]
  payoffs:
  - - [1, 2]
    - [5, -1]
  - - [-2, 6]
    - [3, 4]
- id: f8-messy-32
  family: symmetric
  source: model-written
  text: |
    two gyms,each can run a january promo or not.if both run it they get 40k each,if niether does 55k each.if one runs it and the other dosent the one with the promo gets 75k and the other 20k.a)payoff matrix b)dominant stratagy c)nash
  players: ['*', '*']
  strategies:
  - [Promo|Run promo|Run|January promo|Run a january promo, No promo|Not|Not run]
  - [Promo|Run promo|Run|January promo|Run a january promo, No promo|Not|Not run]
  payoffs:
  - - [40, 40]
    - [75, 20]
  - - [20, 75]
    - [55, 55]
- id: f8-messy-33
  family: outcomes
  source: model-written
  text: |
    A teacher can give a quiz or lecture, and a student can prepare or relax. The student gets 5 from preparing for a quiz, 2 from preparing for a lecture, -4 from relaxing before a quiz and 6 from relaxing before a lecture. The teacher's payoffs in those cases are 3, 5, 1 and 0, in that order. Is there an equilibrium in pure strategies?
  players: [Teacher, Student]
  strategies:
  - [Quiz|Give a quiz, Lecture]
  - [Prepare, Relax]
  payoffs:
  - - [3, 5]
    - [1, -4]
  - - [5, 2]
    - [0, 6]
- id: f8-messy-34
  family: symmetric
  source: model-written
  text: |
    Law firms Abbot & Co and Birch LLP make early or late offers to graduates. When both wait until late, matches are good and each firm gets 10. When both jump early, each gets 6. The firm that goes early against a late rival gets 13, while that rival gets 4. Explain unravelling.
  players: [Abbot & Co|Abbot, Birch LLP|Birch]
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - - [6, 6]
    - [13, 4]
  - - [4, 13]
    - [10, 10]
- id: f8-messy-35
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Problem 6-14 (Algo)
    Duff Motors and Elan Cars may offer a rebate or no rebate. Without any rebates, Duff earns $900 million and Elan $600 million. If both give rebates, Duff earns $500 million and Elan $350 million. Duff would earn $1,100 million by being the only one with a rebate, leaving Elan $200 million. Elan would earn $800 million by being the only one, leaving Duff $400 million.
    Instructions: Enter whole numbers.
  players: [Duff Motors|Duff, Elan Cars|Elan]
  strategies:
  - [Rebate, No rebate]
  - [Rebate, No rebate]
  payoffs:
  - - [500, 350]
    - [1100, 200]
  - - [400, 800]
    - [900, 600]
- id: f8-messy-36
  family: symmetric
  source: model-written
  text: |
    Two divorcing spouses each decide whether to hire a lawyer. With no lawyers, each walks away with $100,000. With two lawyers, each walks away with $80,000. If only one hires, that spouse walks away with $125,000 and the unrepresented one with $55,000. Fees have been deducted already.
  players: ['*', '*']
  strategies:
  - [Hire|Hire a lawyer|Lawyer, Not hire|No lawyer|Don't hire]
  - [Hire|Hire a lawyer|Lawyer, Not hire|No lawyer|Don't hire]
  payoffs:
  - - [80000, 80000]
    - [125000, 55000]
  - - [55000, 125000]
    - [100000, 100000]
- id: f8-messy-37
  family: outcomes
  source: model-written
  text: |
    The regulator is strict or lenient; the bank is prudent or reckless. A prudent bank earns 5 under a strict regulator and 6 under a lenient one. A reckless bank earns -7 under a strict regulator and 12 under a lenient one. The regulator gets 2 from being strict regardless of the bank's conduct. Being lenient gives it 4 if the bank is prudent and -10 if reckless.
  players: [Regulator, Bank]
  strategies:
  - [Strict, Lenient]
  - [Prudent, Reckless]
  payoffs:
  - - [2, 5]
    - [2, -7]
  - - [4, 6]
    - [-10, 12]
- id: f8-messy-38
  family: symmetric
  source: model-written
  text: |
    Ice cream vendors Gino and Hattie set up at the pier or the park. If both are at the pier, each sells 150 cones. If both are at the park, each sells 90. If they separate, whoever is at the pier sells 300 and whoever is at the park sells 180. Each wants to sell as many as possible.
  players: [Gino, Hattie]
  strategies:
  - [Pier, Park]
  - [Pier, Park]
  payoffs:
  - - [150, 150]
    - [300, 180]
  - - [180, 300]
    - [90, 90]
- id: f8-messy-39
  family: outcomes
  source: model-written
  text: |
    Can someone check this? "Anders chooses X or Y and Bettina chooses P or Q. X and P give Anders 6, Bettina 2. X and Q give Anders −1, Bettina 3. Y and P give Bettina 7, Anders 4. Y and Q give both 0." I got p = 7/8 but the back of the book (p. 412) says something else.
  players: [Anders, Bettina]
  strategies:
  - [X, Y]
  - [P, Q]
  payoffs:
  - - [6, 2]
    - [-1, 3]
  - - [4, 7]
    - [0, 0]
- id: f8-messy-40
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two research labs can publish openly or keep secret. Openness on both sides is worth 11 to each lab. Secrecy on both sides is worth 5 to each. One-sided openness is worth only 2 to the open lab, but 14 to the secretive one. Suppose later that a funder pays 4 for openness; what changes?
  players: ['*', '*']
  strategies:
  - [Publish openly|Open|Publish, Keep secret|Secret]
  - [Publish openly|Open|Publish, Keep secret|Secret]
  payoffs:
  - - [11, 11]
    - [2, 14]
  - - [14, 2]
    - [5, 5]
- id: f8-messy-41
  family: outcomes
  source: model-written
  text: |
    A thief decides to steal or stay home; the night guard decides to sleep or stay awake. If the thief steals while the guard sleeps, the thief gains 20 and the guard loses 15. If he steals and the guard is awake, he loses 30 and the guard gains 5. If the thief stays home he gets nothing, and the guard gets 3 asleep or 0 awake.
  players: [Thief, Guard|Night guard]
  strategies:
  - [Steal, Stay home]
  - [Sleep, Stay awake|Awake]
  payoffs:
  - - [20, -15]
    - [-30, 5]
  - - [0, 3]
    - [0, 0]
- id: f8-messy-42
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two wireless carriers choose between “unlimited” and “capped” plans.   If both are capped, each  earns $6 billion.   If both are unlimited, each earns  $4 billion.   A carrier going unlimited against a capped rival earns $7 billion , and the rival $2 billion .   Page 3 of 8   Name: ________
  players: ['*', '*']
  strategies:
  - [Unlimited, Capped]
  - [Unlimited, Capped]
  payoffs:
  - - [4, 4]
    - [7, 2]
  - - [2, 7]
    - [6, 6]
- id: f8-messy-43
  family: outcomes
  source: model-written
  text: |
    Sisters Dara and Elke must each either visit their father or send a card. If both visit, Dara's utility is 6 and Elke's 4, since Elke lives 300 miles away. If Dara visits and Elke sends a card, Dara has 3 and Elke 8. If Elke makes the trip and Dara doesn't, Elke has 1 and Dara 7. Two cards leave both feeling guilty, at -2.
  players: [Dara, Elke]
  strategies:
  - [Visit, Send a card|Card]
  - [Visit, Send a card|Card]
  payoffs:
  - - [6, 4]
    - [3, 8]
  - - [7, 1]
    - [-2, -2]
- id: f8-messy-44
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Bidders North and South each submit a low, medium or high bid. If both bid low, each expects 6; both medium, 4; both high, 1. A medium bid against a low bid earns 8. A high bid against any lower bid earns 2. The bidder who is outbid always earns 0.
  players: [North, South]
  strategies:
  - [Low, Medium, High]
  - [Low, Medium, High]
  payoffs:
  - - [6, 6]
    - [0, 8]
    - [0, 2]
  - - [8, 0]
    - [4, 4]
    - [0, 2]
  - - [2, 0]
    - [2, 0]
    - [1, 1]
- id: f8-messy-45
  family: outcomes
  source: model-written
  text: |
    A manufacturer can ship by air or by sea, and its retailer can order early or late. Air with an early order nets the manufacturer $7k and the retailer $9k; air with a late order, $6k and $12k. Sea with an early order nets them $13k and $8k. Sea with a late order is a disaster: the manufacturer makes just $1k and the store is $3k out of pocket.
  players: [Manufacturer, Retailer]
  strategies:
  - [Air, Sea]
  - [Early, Late]
  payoffs:
  - - [7, 9]
    - [6, 12]
  - - [13, 8]
    - [1, -3]
- id: f8-messy-46
  family: symmetric
  source: model-written
  text: |
    In the experiment, 48 undergraduates were paired and each pressed either Blue or Orange. A pair who both pressed Blue received £6 each, and a pair who both pressed Orange £2.50 each. In mixed pairs the Orange presser received £9 and the Blue presser £0.50. Write down the game faced by a pair.
  players: ['*', '*']
  strategies:
  - [Blue, Orange]
  - [Blue, Orange]
  payoffs:
  - - [6, 6]
    - [0.5, 9]
  - - [9, 0.5]
    - [2.5, 2.5]
- id: f8-messy-47
  family: outcomes
  source: model-written
  text: |
    Rivertown and Hillcrest each vote to build a levee or not. If both build, Rivertown's flood-related costs are $5m and Hillcrest's $4m. If neither builds, costs are $3m each. If only Rivertown builds, its costs are $2m and Hillcrest's are $9m. If only Hillcrest builds, its costs are $1m and Rivertown's are $10m. Both towns minimise cost.
  players: [Rivertown, Hillcrest]
  strategies:
  - [Build|Build a levee, Not build|Not|Don't build]
  - [Build|Build a levee, Not build|Not|Don't build]
  payoffs:
  - - [-5, -4]
    - [-2, -9]
  - - [-10, -1]
    - [-3, -3]
- id: f8-messy-48
  family: symmetric
  source: model-written
  text: |
    Two teenagers on jet skis race at each other and must swerve or go straight. The one who goes straight while the other swerves is the hero (+3) and the swerver is the coward (−2). If both swerve it's a wash (0 each). If both go straight they crash (−15 each). Find p.
  players: ['*', '*']
  strategies:
  - [Swerve, Go straight|Straight]
  - [Swerve, Go straight|Straight]
  payoffs:
  - - [0, 0]
    - [-2, 3]
  - - [3, -2]
    - [-15, -15]
- id: f8-messy-49
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An influencer can post an honest review or a hyped review; a brand can sponsor or decline. The influencer's payoff is listed second. Honest and sponsor: (2, 6). Hyped and sponsor: (8, 5). Honest and decline: (0, 3). Hyped and decline: (1, -2). What is the equilibrium?
  players: [Influencer, Brand]
  strategies:
  - [Honest|Honest review, Hyped|Hyped review]
  - [Sponsor, Decline]
  payoffs:
  - - [6, 2]
    - [3, 0]
  - - [5, 8]
    - [-2, 1]
- id: f8-messy-50
  family: outcomes
  source: model-written
  text: |
    Castell and Dray, two breweries, fight over the same 400 pubs, so any pub one gains the other loses. Each can send reps or give discounts. If both send reps nothing changes. If both discount, Dray picks up 10 pubs. Castell's discounts against Dray's reps win Castell 35 pubs, whereas Dray's discounts against Castell's reps win Dray 25.
  players: [Castell, Dray]
  strategies:
  - [Send reps|Reps, Give discounts|Discounts|Discount]
  - [Send reps|Reps, Give discounts|Discounts|Discount]
  payoffs:
  - [0, -25]
  - [35, -10]
# Model-written, model-labelled.
- id: f8-rules-01
  family: rule
  source: model-written
  text: |
    Ivy and Jon each show one, two or three fingers. If the total is even Ivy gets the total, in dimes, from Jon. If it is odd, Jon gets 4 dimes from Ivy. Write the matrix in dimes.
  players: [Ivy, Jon]
  strategies:
  - [One|1, Two|2, Three|3]
  - [One|1, Two|2, Three|3]
  payoffs:
  - [2, -4, 4]
  - [-4, 4, -4]
  - [4, -4, 6]
- id: f8-rules-02
  family: rule
  source: model-written
  text: |
    Row names 1, 2 or 4 and Column names 1, 3 or 5. Whoever named the larger number receives $2 from the other; on a tie Column pays Row $1.
  players: [Row, Column]
  strategies:
  - ['1', '2', '4']
  - ['1', '3', '5']
  payoffs:
  - [1, -2, -2]
  - [2, -2, -2]
  - [2, 2, -2]
- id: f8-rules-03
  family: rule
  known_gap: true
  source: model-written
  text: |
    Rock crushes scissors, scissors cut paper, paper covers rock. In Kit and Lev's version, a win with rock is worth 5, a win with scissors 2 and a win with paper 1, paid by the loser. Ties are worth nothing.
  players: [Kit, Lev]
  strategies:
  - [Rock, Paper, Scissors]
  - [Rock, Paper, Scissors]
  payoffs:
  - [0, -1, 5]
  - [1, 0, -2]
  - [-5, 2, 0]
- id: f8-rules-04
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two departments each request 30, 50 or 70 percent of a budget. Requests are granted in full when they add up to 100 or less. When they add up to more, each department gets 10 percent.
  players: ['*', '*']
  strategies:
  - ['30', '50', '70']
  - ['30', '50', '70']
  payoffs:
  - - [30, 30]
    - [30, 50]
    - [30, 70]
  - - [50, 30]
    - [50, 50]
    - [10, 10]
  - - [70, 30]
    - [10, 10]
    - [10, 10]
- id: f8-rules-05
  family: rule
  source: model-written
  text: |
    Quarries Flint and Slate each supply 10 or 20 tonnes. The price per tonne is P = 50 - Q, where Q is total supply, and each tonne costs 5 to produce. Construct the profit matrix.
  players: [Flint, Slate]
  strategies:
  - ['10', '20']
  - ['10', '20']
  payoffs:
  - - [250, 250]
    - [150, 300]
  - - [300, 150]
    - [100, 100]
- id: f8-rules-06
  family: rule
  known_gap: true
  source: model-written
  text: |
    Mae picks -1, 0 or 2. Noel picks -2 or 3. Noel pays Mae the product of the two numbers (a negative payment goes the other way).
  players: [Mae, Noel]
  strategies:
  - ['-1', '0', '2']
  - ['-2', '3']
  payoffs:
  - [2, -3]
  - [0, 0]
  - [-4, 6]
- id: f8-rules-07
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a second-price auction, Olga values a print at 8 and Piers at 5. Olga may bid 3 or 7; Piers may bid 2, 4 or 6. The higher bidder wins and pays the other's bid. The loser gets 0.
  players: [Olga, Piers]
  strategies:
  - ['3', '7']
  - ['2', '4', '6']
  payoffs:
  - - [6, 0]
    - [0, 2]
    - [0, 2]
  - - [6, 0]
    - [4, 0]
    - [2, 0]
- id: f8-rules-08
  family: rule
  known_gap: true
  source: model-written
  text: |
    Printers Quoin and Recto quote 6, 8 or 10 for a job that costs either of them 4 to do. The lower quote gets the job and earns its quote minus the cost. On equal quotes they split that profit.
  players: [Quoin, Recto]
  strategies:
  - ['6', '8', '10']
  - ['6', '8', '10']
  payoffs:
  - - [1, 1]
    - [2, 0]
    - [2, 0]
  - - [0, 2]
    - [2, 2]
    - [4, 0]
  - - [0, 2]
    - [0, 4]
    - [3, 3]
- id: f8-rules-09
  family: rule
  source: model-written
  text: |
    Two rowers each pull with effort 1 or 2. Each receives 3 times the product of the efforts, and bears a cost of 4 per unit of her own effort.
  players: ['*', '*']
  strategies:
  - ['1', '2']
  - ['1', '2']
  payoffs:
  - - [-1, -1]
    - [2, -2]
  - - [-2, 2]
    - [4, 4]
- id: f8-rules-10
  family: rule
  known_gap: true
  source: model-written
  text: |
    Saul thinks of 1, 2, 3 or 4 and Thea guesses. If she is right, Saul pays her the number he thought of. If she is wrong, nothing is paid. Show the payoffs to Saul.
  players: [Saul, Thea]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-1, 0, 0, 0]
  - [0, -2, 0, 0]
  - [0, 0, -3, 0]
  - [0, 0, 0, -4]
- id: f8-rules-11
  family: rule
  known_gap: true
  source: model-written
  text: |
    A dam gets built only if both Upton and Vale pay in. Each can pay or refuse. Paying costs 6 and is not refunded. A finished dam is worth 10 to each town.
  players: [Upton, Vale]
  strategies:
  - [Pay, Refuse]
  - [Pay, Refuse]
  payoffs:
  - - [4, 4]
    - [-6, 0]
  - - [0, -6]
    - [0, 0]
- id: f8-rules-12
  family: rule
  known_gap: true
  source: model-written
  text: |
    Boats Wren and Yawl each set 1, 2 or 3 nets. A total catch of 60 fish is shared in proportion to the nets set. Payoffs are the fish caught.
  players: [Wren, Yawl]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [30, 30]
    - [20, 40]
    - [15, 45]
  - - [40, 20]
    - [30, 30]
    - [24, 36]
  - - [45, 15]
    - [36, 24]
    - [30, 30]
- id: f8-rules-13
  family: rule
  source: model-written
  text: |
    Zed and Amy each choose a number from 2 to 4. If the product is at least 9, Zed wins 5 chips from Amy. Otherwise Amy wins 3 chips from Zed.
  players: [Zed, Amy]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - [-3, -3, -3]
  - [-3, 5, 5]
  - [-3, 5, 5]
- id: f8-rules-14
  family: rule
  known_gap: true
  source: model-written
  text: |
    Bart and Cleo each write down 10, 20 or 30. The one with the smaller number is paid that number by the bank and the other gets nothing. In a tie each is paid half the number.
  players: [Bart, Cleo]
  strategies:
  - ['10', '20', '30']
  - ['10', '20', '30']
  payoffs:
  - - [5, 5]
    - [10, 0]
    - [10, 0]
  - - [0, 10]
    - [10, 10]
    - [20, 0]
  - - [0, 10]
    - [0, 20]
    - [15, 15]
- id: f8-rules-15
  family: rule
  source: model-written
  text: |
    Dex and Eva each pick an integer from 1 through 4. If the numbers differ by exactly one, Dex pays Eva $3. In every other case Eva pays Dex $2.
  players: [Dex, Eva]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [2, -3, 2, 2]
  - [-3, 2, -3, 2]
  - [2, -3, 2, -3]
  - [2, 2, -3, 2]
- id: f8-rules-16
  family: rule
  known_gap: true
  source: model-written
  text: |
    In the card game, dragon beats giant, giant beats wizard, and wizard beats dragon. Finn and Greta each lay one card. The winner scores 2 points and the loser scores 0; on a tie each scores 1.
  players: [Finn, Greta]
  strategies:
  - [Dragon, Giant, Wizard]
  - [Dragon, Giant, Wizard]
  payoffs:
  - - [1, 1]
    - [2, 0]
    - [0, 2]
  - - [0, 2]
    - [1, 1]
    - [2, 0]
  - - [2, 0]
    - [0, 2]
    - [1, 1]
- id: f8-rules-17
  family: rule
  known_gap: true
  source: model-written
  text: |
    A seller asks 4, 6 or 8 and a buyer offers 5 or 7. If the offer is at least the ask, they trade at the asking price; otherwise both get 0. The seller's payoff from a trade is the price minus 2, and the buyer's is 9 minus the price.
  players: [Seller, Buyer]
  strategies:
  - ['4', '6', '8']
  - ['5', '7']
  payoffs:
  - - [2, 5]
    - [2, 5]
  - - [0, 0]
    - [4, 3]
  - - [0, 0]
    - [0, 0]
- id: f8-rules-18
  family: rule
  source: model-written
  text: |
    Players 1 and 2 choose a and b, respectively, from {1, 2, 3}. Player 1's payoff is ab - a and player 2's payoff is 2a - b. Write the normal form.
  players: [Player 1|1, Player 2|2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [0, 1]
    - [1, 0]
    - [2, -1]
  - - [0, 3]
    - [2, 2]
    - [4, 1]
  - - [0, 5]
    - [3, 4]
    - [6, 3]
- id: f8-rules-19
  family: rule
  source: model-written
  text: |
    Hal and Ida each pick 1, 2, 3, 4 or 5. Hal wins a dollar from Ida when the sum is between 5 and 7 inclusive, and loses a dollar to her otherwise.
  players: [Hal, Ida]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [-1, -1, -1, 1, 1]
  - [-1, -1, 1, 1, 1]
  - [-1, 1, 1, 1, -1]
  - [1, 1, 1, -1, -1]
  - [1, 1, -1, -1, -1]
- id: f8-rules-20
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two cafes charge $2 or $4 for coffee, which costs nothing to make. A cafe charging $2 sells 100 cups if its rival also charges $2, and 160 if the rival charges $4. A cafe charging $4 sells 30 cups if its rival charges $2, and 70 if the rival charges $4. Find each cafe's revenue.
  players: ['*', '*']
  strategies:
  - [2|$2, 4|$4]
  - [2|$2, 4|$4]
  payoffs:
  - - [200, 200]
    - [320, 120]
  - - [120, 320]
    - [280, 280]
- id: f8-rules-21
  family: rule
  known_gap: true
  source: model-written
  text: |
    Jill and Karl each train hard or train lightly. Hard training costs 4; light training is free. The one who trains harder takes a prize of 10, and if they train alike they share it equally.
  players: [Jill, Karl]
  strategies:
  - [Hard|Train hard, Lightly|Light|Train lightly]
  - [Hard|Train hard, Lightly|Light|Train lightly]
  payoffs:
  - - [1, 1]
    - [6, 0]
  - - [0, 6]
    - [5, 5]
- id: f8-rules-22
  family: rule
  source: model-written
  text: |
    Lars chooses 3, 4 or 5 and Mona chooses 1 or 2. If both numbers are odd or both are even, Lars receives their difference from Mona. If not, Mona receives their sum from Lars.
  players: [Lars, Mona]
  strategies:
  - ['3', '4', '5']
  - ['1', '2']
  payoffs:
  - [2, -5]
  - [-5, 2]
  - [4, -7]
- id: f8-rules-23
  family: rule
  known_gap: true
  source: model-written
  text: |
    Nat and Oona each choose north, south, east or west. Nat scores 9 off Oona by choosing the same direction as she does. Any other result lets Oona score 3 off Nat.
  players: [Nat, Oona]
  strategies:
  - [North, South, East, West]
  - [North, South, East, West]
  payoffs:
  - [9, -3, -3, -3]
  - [-3, 9, -3, -3]
  - [-3, -3, 9, -3]
  - [-3, -3, -3, 9]
- id: f8-rules-24
  family: rule
  known_gap: true
  source: model-written
  text: |
    Pru and Rafe each start with 4 tokens and put 0, 2 or 4 into a pot. Each keeps whatever was not put in, and also receives 0.75 for every token in the pot.
  players: [Pru, Rafe]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [4, 4]
    - [5.5, 3.5]
    - [7, 3]
  - - [3.5, 5.5]
    - [5, 5]
    - [6.5, 4.5]
  - - [3, 7]
    - [4.5, 6.5]
    - [6, 6]
- id: f8-rules-25
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two children each ask for 1, 2 or 3 sweets and get what they ask for. A child who asks for exactly one less than the other also gets 3 extra sweets.
  players: ['*', '*']
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [1, 1]
    - [4, 2]
    - [1, 3]
  - - [2, 4]
    - [2, 2]
    - [5, 3]
  - - [3, 1]
    - [3, 5]
    - [3, 3]
- id: f8-rules-26
  family: rule
  source: model-written
  text: |
    Sid picks 2, 5 or 8 and Tova picks 3 or 6. Tova pays Sid the larger of the two numbers when the sum is odd. When the sum is even, Sid pays Tova the smaller of the two.
  players: [Sid, Tova]
  strategies:
  - ['2', '5', '8']
  - ['3', '6']
  payoffs:
  - [3, -2]
  - [-3, 6]
  - [8, -6]
- id: f8-rules-27
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ugo and Vera each switch on 1, 2 or 3 heaters. Each gets 2 units of comfort per heater of their own, but if more than 4 heaters are on in total the fuse blows and both get -1 instead.
  players: [Ugo, Vera]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [2, 2]
    - [2, 4]
    - [2, 6]
  - - [4, 2]
    - [4, 4]
    - [-1, -1]
  - - [6, 2]
    - [-1, -1]
    - [-1, -1]
- id: f8-rules-28
  family: rule
  source: model-written
  text: |
    Will and Xena each stake 1, 3 or 5 pounds. The player with the bigger stake wins the opponent's stake. Equal stakes are simply returned. Give Will's net winnings.
  players: [Will, Xena]
  strategies:
  - ['1', '3', '5']
  - ['1', '3', '5']
  payoffs:
  - [0, -1, -1]
  - [1, 0, -3]
  - [1, 3, 0]
- id: f8-rules-29
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two stores open 1 or 2 branches each. Regional sales of 120 are divided in proportion to the number of branches, and every branch costs its owner 25 to run. Payoff is sales less costs.
  players: ['*', '*']
  strategies:
  - [1|1 branch, 2|2 branches]
  - [1|1 branch, 2|2 branches]
  payoffs:
  - - [35, 35]
    - [15, 30]
  - - [30, 15]
    - [10, 10]
- id: f8-rules-30
  family: rule
  known_gap: true
  source: model-written
  text: |
    Yves and Zara each guess 0, 5 or 10. The one whose guess is closer to 4 wins 6 points from the other. If they are equally close, no points change hands.
  players: [Yves, Zara]
  strategies:
  - ['0', '5', '10']
  - ['0', '5', '10']
  payoffs:
  - [0, -6, 6]
  - [6, 0, 6]
  - [-6, -6, 0]
# Model-written, model-labelled.
- id: f8-trees-01
  family: sequential
  source: model-written
  text: |
    Q4. A discount airline, Hopper, is considering a route flown by Regal. If Hopper stays away, Regal earns $30m and Hopper nothing. If Hopper enters, Regal must choose between a fare war, in which Hopper loses $6m and Regal earns $8m, and accommodation, in which Hopper earns $9m and Regal $14m. Draw the tree.
  players: [Hopper, Regal]
  tree:
    player: Hopper
    moves:
      Stay away|Stays away: [0, 30]
      Enter|Enters:
        player: Regal
        moves:
          Fare war: [-6, 8]
          Accommodation|Accommodate: [9, 14]
- id: f8-trees-02
  family: sequential
  source: model-written
  text: |
    First Alice chooses T or B. After T, Bruno chooses x or y, with payoffs (2, 6) and (5, 1). After B, Bruno chooses w or z, with payoffs (4, 4) and (0, 3). Alice's payoff comes first. How many strategies has Bruno?
  players: [Alice, Bruno]
  tree:
    player: Alice
    moves:
      T:
        player: Bruno
        moves:
          x: [2, 6]
          y: [5, 1]
      B:
        player: Bruno
        moves:
          w: [4, 4]
          z: [0, 3]
- id: f8-trees-03
  family: sequential
  source: model-written
  text: |
    Player 1 may stop, giving (1, 1), or continue. Player 2 may then stop, giving (0, 3), or continue. Finally player 1 chooses left, giving (4, 2), or right, giving (2, 5). Use backward induction.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Stop: [1, 1]
      Continue:
        player: Player 2
        moves:
          Stop: [0, 3]
          Continue:
            player: Player 1
            moves:
              Left: [4, 2]
              Right: [2, 5]
- id: f8-trees-04
  family: sequential
  source: model-written
  text: |
    A parts maker decides whether to invest in special tooling or not. Without the investment, it and the automaker both get zero. Once it has invested, the automaker can honour the contract, giving each four million, or renegotiate, so that the parts maker loses two million and the automaker gains ten million.
  players: [Parts maker, Automaker]
  tree:
    player: Parts maker
    moves:
      Not invest|Not|Don't invest|No investment: [0, 0]
      Invest:
        player: Automaker
        moves:
          Honour|Honour the contract: [4, 4]
          Renegotiate: [-2, 10]
- id: f8-trees-05
  family: sequential
  source: model-written
  text: |
    A seller posts a high or a low price. The customer sees the tag and buys or leaves. A sale at the high price gives the seller 8 and the customer 1. A sale at the low price gives the seller 3 and the customer 6. If the customer leaves, both get 0.
  players: [Seller, Customer]
  tree:
    player: Seller
    moves:
      High|High price:
        player: Customer
        moves:
          Buy|Buys: [8, 1]
          Leave|Leaves: [0, 0]
      Low|Low price:
        player: Customer
        moves:
          Buy|Buys: [3, 6]
          Leave|Leaves: [0, 0]
- id: f8-trees-06
  family: sequential
  source: model-written
  text: |
    Pirates can seize a tanker or let it pass. If they let it pass, they get 0 and the owner gets 10. If they seize it, the owner pays or refuses. Payment gives the pirates 6 and the owner 4. After a refusal the pirates either sink the ship (pirates -3, owner -10) or release it (pirates -1, owner 9).
  players: [Pirates, Owner]
  tree:
    player: Pirates
    moves:
      Let it pass|Let pass|Pass: [0, 10]
      Seize:
        player: Owner
        moves:
          Pay|Pays: [6, 4]
          Refuse|Refuses:
            player: Pirates
            moves:
              Sink|Sink the ship: [-3, -10]
              Release|Release it: [-1, 9]
- id: f8-trees-07
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Crunchies announces a sweet or a savoury snack in March. In June, having seen this, Nibbles picks sweet or savoury. Two sweet snacks lose 4 each and two savoury snacks lose 2 each. If the products differ, the maker of the sweet snack earns 15 and the maker of the savoury one earns 9. Is there a first-mover advantage?
  players: [Crunchies, Nibbles]
  tree:
    player: Crunchies
    moves:
      Sweet:
        player: Nibbles
        moves:
          Sweet: [-4, -4]
          Savoury: [15, 9]
      Savoury:
        player: Nibbles
        moves:
          Sweet: [9, 15]
          Savoury: [-2, -2]
- id: f8-trees-08
  family: sequential
  source: model-written
  text: |
    The government promises nothing and moves last. A developer first builds on the floodplain or builds on the hill. The hill gives the developer 5 and the government 5. If he builds on the floodplain, the government can protect him (developer 9, government 2) or abandon him (developer -6, government -1).
  players: [Government, Developer]
  tree:
    player: Developer
    moves:
      Hill|Build on the hill|Builds on the hill: [5, 5]
      Floodplain|Build on the floodplain|Builds on the floodplain:
        player: Government
        moves:
          Protect|Protect him: [2, 9]
          Abandon|Abandon him: [-1, -6]
- id: f8-trees-09
  family: sequential
  source: model-written
  text: |
    A firm chooses to stay out, for payoffs (0, 6), or to enter. After entry, the firm and the incumbent simultaneously choose tough or soft. Both tough gives (-3, -2), both soft gives (3, 3), a tough firm and soft incumbent gives (4, -1), and a soft firm and tough incumbent gives (-2, 4). The firm's payoff is first.
  players: [Firm, Incumbent]
  tree:
    player: Firm
    moves:
      Stay out|Out: [0, 6]
      Enter:
        player: Firm
        moves:
          Tough:
            player: Incumbent
            infoset: a
            moves:
              Tough: [-3, -2]
              Soft: [4, -1]
          Soft:
            player: Incumbent
            infoset: a
            moves:
              Tough: [-2, 4]
              Soft: [3, 3]
- id: f8-trees-10
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A challenger can run or sit out. If she sits out she gets 0 and the mayor gets 10. If she runs, the mayor retires (challenger 8, mayor 3) or campaigns. A campaign is decided by chance: with probability 0.3 there is an upset, giving the challenger 7 and the mayor -2, and with probability 0.7 a re-election, giving her -3 and the mayor 8.
  players: [Challenger, Mayor]
  tree:
    player: Challenger
    moves:
      Sit out|Sits out: [0, 10]
      Run|Runs:
        player: Mayor
        moves:
          Retire|Retires: [8, 3]
          Campaign|Campaigns:
            player: chance
            probabilities: [0.3, 0.7]
            moves:
              Upset: [7, -2]
              Re-election: [-3, 8]
- id: f8-trees-11
  family: sequential
  source: model-written
  text: |
    A forger paints a genuine copy or a fake. The dealer, who cannot see which was chosen, then buys or declines. Buying a genuine copy gives the forger 2 and the dealer 3. Buying a fake gives the forger 6 and the dealer -5. Declining gives the dealer 0, and the forger -1 in either case. Draw the extensive form with its information set.
  players: [Forger, Dealer]
  tree:
    player: Forger
    moves:
      Genuine copy|Genuine:
        player: Dealer
        infoset: a
        moves:
          Buy|Buys: [2, 3]
          Decline|Declines: [-1, 0]
      Fake:
        player: Dealer
        infoset: a
        moves:
          Buy|Buys: [6, -5]
          Decline|Declines: [-1, 0]
- id: f8-trees-12
  family: sequential
  source: model-written
  text: |
    My homework: Tom can invite Una to the dance or say nothing. say nothing = both get 2. if he invites her she can accept (Tom 8, Una 6) or decline (Tom -3, Una 1). I dont get how to "prune" the tree
  players: [Tom, Una]
  tree:
    player: Tom
    moves:
      Say nothing: [2, 2]
      Invite|Invite Una:
        player: Una
        moves:
          Accept: [8, 6]
          Decline: [-3, 1]
- id: f8-trees-13
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The leader chooses small, medium or large capacity. The follower observes it and chooses in or out. If the follower stays out it earns 0 and the leader earns 20, 26 or 22 for small, medium and large respectively. If it comes in, profits (leader, follower) are (12, 9) after small, (13, 3) after medium and (8, -4) after large.
  players: [Leader, Follower]
  tree:
    player: Leader
    moves:
      Small:
        player: Follower
        moves:
          In: [12, 9]
          Out: [20, 0]
      Medium:
        player: Follower
        moves:
          In: [13, 3]
          Out: [26, 0]
      Large:
        player: Follower
        moves:
          In: [8, -4]
          Out: [22, 0]
- id: f8-trees-14
  family: sequential
  source: model-written
  text: |
    A professor decides to set a firm deadline or a flexible deadline. The student then submits on time or late. Under a firm deadline, on time gives the professor 6 and the student 3, while late gives them 1 and -5. Under a flexible one, on time gives 7 and 3, while late gives 2 and 6.
  players: [Professor, Student]
  tree:
    player: Professor
    moves:
      Firm|Firm deadline:
        player: Student
        moves:
          On time: [6, 3]
          Late: [1, -5]
      Flexible|Flexible deadline:
        player: Student
        moves:
          On time: [7, 3]
          Late: [2, 6]
- id: f8-trees-15
  family: sequential
  source: model-written
  text: |
    Stage 1: Arland imposes sanctions or tolerates Bexia's programme. Toleration ends the game with Arland at -2 and Bexia at 5. Stage 2: under sanctions, Bexia complies (Arland 4, Bexia -1) or defies. Stage 3: if defied, Arland escalates (-7 for each) or backs off (Arland -4, Bexia 6).
  players: [Arland, Bexia]
  tree:
    player: Arland
    moves:
      Tolerate|Tolerates|Toleration: [-2, 5]
      Sanctions|Impose sanctions|Imposes sanctions:
        player: Bexia
        moves:
          Comply|Complies: [4, -1]
          Defy|Defies:
            player: Arland
            moves:
              Escalate|Escalates: [-7, -7]
              Back off|Backs off: [-4, 6]
- id: f8-trees-16
  family: sequential
  known_gap: true
  source: model-written
  text: |
    An owner can run the shop herself, earning $500 and leaving the clerk with $0, or delegate. A clerk left in charge can be diligent or steal. Diligence yields $900 for the owner and $300 for the clerk. Stealing leaves the owner $200 in the red and the clerk with $800.
  players: [Owner, Clerk]
  tree:
    player: Owner
    moves:
      Run the shop herself|Run the shop|Run herself|Run: [500, 0]
      Delegate:
        player: Clerk
        moves:
          Diligent|Be diligent|Diligence: [900, 300]
          Steal: [-200, 800]
- id: f8-trees-17
  family: sequential
  source: model-written
  text: |
    Vera moves first, High or Low, and Walt replies Odd or Even after seeing her move. Walt pays Vera 5 after High and Odd, and 2 after Low and Even. Vera pays Walt 1 after High and Even, and 4 after Low and Odd. What is the value of this game of perfect information?
  players: [Vera, Walt]
  tree:
    player: Vera
    moves:
      High:
        player: Walt
        moves:
          Odd: [5, -5]
          Even: [-1, 1]
      Low:
        player: Walt
        moves:
          Odd: [-4, 4]
          Even: [2, -2]
- id: f8-trees-18
  family: sequential
  source: model-written
  text: |
    A club offers a striker a contract or releases him. Release is worth 2 to the club and 3 to the striker. Given an offer, he can sign (club 7, striker 5), leave (club 0, striker 4) or demand more. Faced with a demand, the club concedes (club 4, striker 8) or refuses (1 each).
  players: [Club, Striker]
  tree:
    player: Club
    moves:
      Release|Releases: [2, 3]
      Offer|Offer a contract|Offers a contract|Contract:
        player: Striker
        moves:
          Sign: [7, 5]
          Leave: [0, 4]
          Demand more|Demand:
            player: Club
            moves:
              Concede|Concedes: [4, 8]
              Refuse|Refuses: [1, 1]
- id: f8-trees-19
  family: sequential
  source: model-written
  text: |
    \textbf{2.} Player I plays $A$ or $B$. $B$ ends play with $(3,0)$. After $A$, player II plays $c$ or $d$. If $c$, player I chooses $E$, giving $(5,2)$, or $F$, giving $(1,1)$. If $d$, player I chooses $G$, giving $(0,7)$, or $H$, giving $(2,4)$. Find the SPE.
  players: [Player I|I, Player II|II]
  tree:
    player: Player I
    moves:
      A:
        player: Player II
        moves:
          c:
            player: Player I
            moves:
              E: [5, 2]
              F: [1, 1]
          d:
            player: Player I
            moves:
              G: [0, 7]
              H: [2, 4]
      B: [3, 0]
- id: f8-trees-20
  family: sequential
  source: model-written
  text: |
    You may lend your notes to a classmate or say no. If you say no, you each get 1. If you lend them, she can return them, which is worth 3 to you and 4 to her, or keep them, which is worth -5 to you and 6 to her. Should you lend?
  players: [You, Classmate]
  tree:
    player: You
    moves:
      Say no: [1, 1]
      Lend|Lend your notes:
        player: Classmate
        moves:
          Return|Return them: [3, 4]
          Keep|Keep them: [-5, 6]
- id: f8-trees-21
  family: sequential
  source: model-written
  text: |
    A newspaper can print a story or spike it. Spiking gives the paper and the tycoon nothing. If the story is printed, the tycoon can sue or ignore it. Ignoring it gains the paper five and costs the tycoon three. Suing costs the paper two and costs the tycoon seven. The tycoon has threatened to sue. Should the paper care?
  players: [Newspaper|Paper, Tycoon]
  tree:
    player: Newspaper
    moves:
      Spike|Spike it: [0, 0]
      Print|Print a story:
        player: Tycoon
        moves:
          Sue: [-2, -7]
          Ignore|Ignore it: [5, -3]
- id: f8-trees-22
  family: sequential
  source: model-written
  text: |
    Three firms move in order. Alto chooses wait, ending the game at (1, 1, 1), or go. Brio then chooses quit, ending it at (3, 2, 0), or join. Last, Coda chooses support, for (5, 4, 3), or block, for (0, 0, 2). Payoffs are in the order Alto, Brio, Coda.
  players: [Alto, Brio, Coda]
  tree:
    player: Alto
    moves:
      Wait: [1, 1, 1]
      Go:
        player: Brio
        moves:
          Quit: [3, 2, 0]
          Join:
            player: Coda
            moves:
              Support: [5, 4, 3]
              Block: [0, 0, 2]
- id: f8-trees-23
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The elder brother cuts a cake evenly or unevenly, and the younger then takes the left piece or the right piece. After an even cut each gets 50 whichever piece is taken. After an uneven cut, taking the left piece gives the younger 70 and the elder 30, and taking the right gives the younger 30 and the elder 70.
  players: [Elder brother|Elder, Younger|Younger brother]
  tree:
    player: Elder brother
    moves:
      Evenly|Even:
        player: Younger
        moves:
          Left|Left piece: [50, 50]
          Right|Right piece: [50, 50]
      Unevenly|Uneven:
        player: Younger
        moves:
          Left|Left piece: [30, 70]
          Right|Right piece: [70, 30]
- id: f8-trees-24
  family: sequential
  source: model-written
  text: |
    An insurer either approves or denies a claim. Approval: insurer -10, policyholder 10. On denial the policyholder can accept (0 for both) or appeal. On appeal the insurer can settle (insurer -12, policyholder 8) or fight (insurer -15, policyholder 3). Solve. [8]
  players: [Insurer, Policyholder]
  tree:
    player: Insurer
    moves:
      Approve|Approves|Approval: [-10, 10]
      Deny|Denies|Denial:
        player: Policyholder
        moves:
          Accept: [0, 0]
          Appeal:
            player: Insurer
            moves:
              Settle: [-12, 8]
              Fight: [-15, 3]
- id: f8-trees-25
  family: sequential
  source: model-written
  text: |
    Mallmart picks the suburb or the centre for its store. Petit Cafe, a much smaller business, waits to see and then picks the suburb or the centre. Both in the suburb: Mallmart 40, Petit 8. Both in the centre: Mallmart 35, Petit 11. If Mallmart is in the suburb and Petit in the centre, they get 36 and 5. If Mallmart is in the centre and Petit in the suburb, they get 33 and 2.
  players: [Mallmart, Petit Cafe|Petit]
  tree:
    player: Mallmart
    moves:
      Suburb:
        player: Petit Cafe
        moves:
          Suburb: [40, 8]
          Centre: [36, 5]
      Centre:
        player: Petit Cafe
        moves:
          Suburb: [33, 2]
          Centre: [35, 11]
