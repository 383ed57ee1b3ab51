# Model-written, model-labelled.
- id: f5-rival-profits-absent
  family: refuse
  source: model-written
  text: |
    Marlow Glass and Nexus Glass each choose a high or a low output. This is not a zero-sum game. Marlow earns 60 if both choose low, 75 if it alone chooses high, 25 if only Nexus chooses high and 40 if both choose high. Nexus has quite different costs, and its profits are not known. Find Nexus's dominant strategy and the Nash equilibrium.
  refuse: missing

- id: f5-cut-off-paste
  family: refuse
  source: model-written
  text: |
    Two campgrounds, Pinecone and Lakeside, can each allow dogs or ban them. If both allow dogs, Pinecone earns $31,000 and Lakeside $27,000. If both ban them, Pinecone earns $29,000 and Lakeside $33,000. If Pinecone allows dogs and Lakeside bans them, Pinecone earns $44,000 and Lakeside $38,000. If Pinecone bans dogs and Lakeside allows them, Pinecone earns
    See full question
  refuse: missing

- id: f5-both-cooperate-two-values
  family: refuse
  source: model-written
  text: |
    Two fishing fleets can each restrict or overfish. If both restrict, each earns 50. If one overfishes while the other restricts, the overfisher earns 70 and the other 10. If both overfish, each earns 20. When both fleets restrict their catch, each earns 35. Find the Nash equilibrium.
  refuse: conflict

- id: f5-zero-sum-but-both-gain
  family: refuse
  source: model-written
  text: |
    The following game is strictly zero-sum: whatever Kappa wins, Lambda loses. Each plays Left or Right. If both play Left, Kappa wins 3. If both play Right, Kappa wins 1. If Kappa plays Left and Lambda plays Right, Lambda wins 2. If Kappa plays Right and Lambda plays Left, Kappa wins 4 and Lambda wins 6. Find the value.
  refuse: conflict

- id: f5-transport-problem
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A company has two plants, at Nashik and Surat, with capacities of 120 and 80 units, and two warehouses needing 90 and 110 units. Shipping a unit from Nashik costs Rs. 4 to the first warehouse and Rs. 7 to the second; from Surat it costs Rs. 6 and Rs. 3. Find an initial solution by the north-west corner rule and test it for optimality.
  refuse: no-game

- id: f5-lone-decision-maker
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Marisol is choosing between a fixed-rate mortgage at 5.2% and a variable one that starts at 4.4%. She plans to borrow $240,000 over 25 years. Compute her first monthly payment under each, and discuss which a risk-averse borrower would prefer.
  refuse: no-game

- id: f5-either-amount
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Tomas and Ulla each call high or low. If both call high, Tomas wins 5 from Ulla. If both call low, he wins 2. If Tomas calls high and Ulla low, she wins 3. If Tomas calls low and Ulla high, she wins either 1 or 7 (my notes are smudged). Solve the game.
  refuse: ambiguous|missing

- id: f5-overlapping-rules
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Pia and Rolf each choose 1, 2 or 3. If the sum is even, Pia wins $2 from Rolf. If the sum is odd, Rolf wins $1 from Pia. If the two numbers are equal, Rolf wins $4 from Pia. The rule sheet does not say which rule takes priority, or whether both apply. Write the matrix.
  refuse: conflict|ambiguous

- id: f5-third-strategy-unpriced
  family: refuse
  source: model-written
  text: |
    Castell can use TV, Radio or Print, and Dunmore can use TV or Radio. When Castell uses TV it gains 4 against TV and 7 against Radio. When it uses Radio it loses 2 against TV and gains 1 against Radio. Dunmore loses what Castell gains. Write the 3 × 2 payoff matrix and solve it.
  refuse: missing

- id: f5-tree-exit-unpriced
  family: refuse
  source: model-written
  text: |
    First a landowner decides whether to sell or hold. If she sells, the developer builds flats, giving her 12 and him 20, or builds offices, giving her 9 and him 26. Draw the complete tree with all the payoffs and determine whether she sells.
  refuse: missing

- id: f5-bonus-for-switchers
  family: outcomes
  known_gap: true
  source: model-written
  note: The grant is added for each firm that goes electric.
  text: |
    Haulers Tonna and Vrba each choose diesel or electric trucks. Before any grant, profits are 80 for Tonna and 70 for Vrba if both choose diesel, and 60 and 55 if both choose electric. If Tonna alone goes electric, it makes 45 and Vrba 90. If Vrba alone goes electric, it makes 40 and Tonna 95. On top of these figures, the government pays a grant of 25 to any hauler that goes electric. Write the matrix including the grant.
  players: [Tonna, Vrba]
  strategies:
  - [Diesel, Electric]
  - [Diesel, Electric]
  payoffs:
  - - [80, 70]
    - [95, 65]
  - - [70, 90]
    - [85, 80]

- id: f5-hospital-waiting-days
  family: symmetric
  source: model-written
  note: Less is better.
  text: |
    Two clinics each choose to pool their bookings or keep separate lists, and each is judged solely on its average waiting time, the shorter the better. If both pool, each has a wait of 9 days. If both keep separate lists, each has 16. If one pools and the other keeps a separate list, the one that pools has 21 and the other has 6. Find the equilibrium.
  players: ['*', '*']
  strategies:
  - [Pool|Pool their bookings|Pool bookings, Keep separate lists|Separate|Separate lists|Keep separate]
  - [Pool|Pool their bookings|Pool bookings, Keep separate lists|Separate|Separate lists|Keep separate]
  payoffs:
  - - [-9, -9]
    - [-21, -6]
  - - [-6, -21]
    - [-16, -16]

- id: f5-double-and-half
  family: outcomes
  known_gap: true
  source: model-written
  note: Outcomes are multiples of the base profits.
  text: |
    If neither opens a drive-through, Burger Barn earns 40 and Patty Shack earns 30. If only Burger Barn opens one, its profit doubles and Patty Shack's is halved. If only Patty Shack opens one, its profit doubles and Burger Barn's is halved. If both open one, each earns 5 less than it would if neither did. Put the profits in a matrix.
  players: [Burger Barn, Patty Shack]
  strategies:
  - [Open|Open a drive-through|Drive-through, Not open|Do not open|No drive-through]
  - [Open|Open a drive-through|Drive-through, Not open|Do not open|No drive-through]
  payoffs:
  - - [35, 25]
    - [80, 15]
  - - [20, 60]
    - [40, 30]

- id: f5-revenue-then-cost
  family: outcomes
  source: model-written
  note: Profit is revenue less the stated cost.
  text: |
    Cinemas Astra and Bijou each show a blockbuster or an indie film. Renting a blockbuster costs 50 and renting an indie film costs 10. Ticket revenue is 90 each if both show the blockbuster, and 35 each if both show the indie film. If they show different films, the one with the blockbuster takes 140 and the other takes 60. Each maximises revenue less rental. Find the equilibria.
  players: [Astra, Bijou]
  strategies:
  - [Blockbuster, Indie film|Indie]
  - [Blockbuster, Indie film|Indie]
  payoffs:
  - - [40, 40]
    - [90, 50]
  - - [50, 90]
    - [25, 25]

- id: f5-corrected-in-post
  family: outcomes
  known_gap: true
  source: model-written
  note: The edit replaces the earlier figure.
  text: |
    Nate and Olga each pick Stay or Switch. Both stay: Nate 3, Olga 3. Both switch: Nate 1, Olga 2. Nate stays and Olga switches: Nate 0, Olga 5. Nate switches and Olga stays: Nate 6, Olga 0. What's the equilibrium?
    EDIT: sorry, I copied one wrong. When both switch, Nate gets 4, not 1. Olga's 2 is right.
  players: [Nate, Olga]
  strategies:
  - [Stay, Switch]
  - [Stay, Switch]
  payoffs:
  - - [3, 3]
    - [0, 5]
  - - [6, 0]
    - [4, 2]
# Model-written, model-labelled.
- id: f5-detergent-sachet-or-pack
  family: outcomes
  source: model-written
  text: |
    Q.3 (a) Two detergent brands, Shubhra and Sparkle, are entering rural markets. Each must go with either Sachets or Family packs. Market research indicates that Shubhra will gain 9 points of share if it uses sachets while Sparkle uses family packs, and will lose 7 points if it uses family packs while Sparkle uses sachets. If both use sachets Shubhra gains 1 point, and if both use family packs Sparkle gains 2 points. Formulate the game and solve it. (CO3, L3, 6M)
  players: [Shubhra, Sparkle]
  strategies:
  - [Sachets|Sachet, Family packs|Family pack]
  - [Sachets|Sachet, Family packs|Family pack]
  payoffs:
  - [1, 9]
  - [-7, -2]

- id: f5-kabaddi-raid
  family: outcomes
  source: model-written
  text: |
    In a kabaddi match the raider, Devraj, attempts either a Toe touch or a Bonus. The defender, Manjeet, simultaneously commits to an Ankle hold or a Block. Toe touch against ankle hold: Manjeet wins 2 points. Toe touch against block: Devraj wins 3 points. Bonus against ankle hold: Devraj wins 1 point. Bonus against block: Manjeet wins 1 point. A point won by one is counted as lost by the other. Find the optimal strategies.
  players: [Devraj|Raider, Manjeet|Defender]
  strategies:
  - [Toe touch, Bonus]
  - [Ankle hold, Block]
  payoffs:
  - [-2, 3]
  - [1, -1]

- id: f5-black-white-marbles
  family: rule
  source: model-written
  text: |
    Each of two players, Chitra and Danish, conceals a black or a white marble in a closed fist. The fists are opened together. Two black marbles give Chitra 9 points and two white marbles give her 3 points, at Danish's expense. One of each colour gives Danish 5 points at Chitra's expense. Is the game biased towards either player?
  players: [Chitra, Danish]
  strategies:
  - [Black, White]
  - [Black, White]
  payoffs:
  - [9, -5]
  - [-5, 3]

- id: f5-cloud-contract-codes
  family: outcomes
  source: model-written
  text: |
    CloudNine and DataPeak are competing for a government contract. Each selects a Technical pitch (T) or a Price pitch (P). The outcomes, with CloudNine's choice first, are:
    (T, T) – DataPeak wins 3, CloudNine loses 3
    (T, P) – CloudNine wins 5, DataPeak loses 5
    (P, T) – CloudNine wins 2, DataPeak loses 2
    (P, P) – evenly matched, 0 each
    a) Write the payoff matrix. b) Is there a saddle point? c) If not, find the mixed strategies.
  players: [CloudNine, DataPeak]
  strategies:
  - [Technical pitch|Technical|T, Price pitch|Price|P]
  - [Technical pitch|Technical|T, Price pitch|Price|P]
  payoffs:
  - [-3, 5]
  - [2, 0]

- id: f5-petrol-pumps-night
  family: symmetric
  source: model-written
  text: |
    Highway Fuels and Star Petroleum stand on opposite sides of a road. Each can open at night or close at night. If one opens and the other closes, the one that opens draws 400 customers a week from its rival. If both do the same thing, no customer switches. Construct the zero-sum matrix and find each pump's best strategy.
  players: [Highway Fuels|Highway, Star Petroleum|Star]
  strategies:
  - [Open|Open at night, Close|Close at night]
  - [Open|Open at night, Close|Close at night]
  payoffs:
  - [0, 400]
  - [-400, 0]

- id: f5-farmer-against-trader
  family: outcomes
  source: model-written
  text: |
    A grower, Balwant, can sell his onions Now or Store them. A wholesaler, Chaddha, can Import, Hoard or Do nothing. What Balwant gains, Chaddha loses. Selling now earns Balwant Rs. 20,000 if Chaddha imports, Rs. 30,000 if he hoards and Rs. 25,000 if he does nothing. Storing results in a loss of Rs. 10,000 if Chaddha imports, but earns Rs. 60,000 if he hoards and Rs. 35,000 if he does nothing. Apply the maximin–minimax principle.
  players: [Balwant|Grower, Chaddha|Wholesaler]
  strategies:
  - [Now|Sell now, Store]
  - [Import, Hoard, Do nothing|Nothing]
  payoffs:
  - [20000, 30000, 25000]
  - [-10000, 60000, 35000]

- id: f5-chess-openings-for-second
  family: outcomes
  source: model-written
  text: |
    Before their play-off, Viktor prepares a Sharp line or a Solid line, and so does Wen. If both prepare a sharp line, Wen gains 6 rating points. If Viktor's line is sharp and Wen's is solid, Viktor gains 4. If Viktor's is solid and Wen's is sharp, Viktor gains 2. If both are solid, Wen gains 1. Rating points pass from one player to the other. Taking Wen as the row player, write the matrix of her gains.
  players: [Wen, Viktor]
  strategies:
  - [Sharp|Sharp line, Solid|Solid line]
  - [Sharp|Sharp line, Solid|Solid line]
  payoffs:
  - [6, -2]
  - [-4, 1]

- id: f5-banks-three-products
  family: outcomes
  source: model-written
  text: |
    Unity Bank and Sahakar Bank will each promote exactly one of Home loans, Car loans and Gold loans. The figures are accounts (in hundreds) moving from Sahakar to Unity.
    When Sahakar promotes home loans, Unity gets 1 with home loans, 4 with car loans and −2 with gold loans.
    When Sahakar promotes car loans, Unity gets 7 with home loans, 5 with car loans and 3 with gold loans.
    When Sahakar promotes gold loans, Unity gets 0 with home loans, 6 with car loans and 8 with gold loans.
    Locate the saddle point.
  players: [Unity Bank|Unity, Sahakar Bank|Sahakar]
  strategies:
  - [Home loans|Home, Car loans|Car, Gold loans|Gold]
  - [Home loans|Home, Car loans|Car, Gold loans|Gold]
  payoffs:
  - [1, 7, 0]
  - [4, 5, 6]
  - [-2, 3, 8]

- id: f5-thumbs-up-down
  family: rule
  source: model-written
  text: |
    At a signal, Elif and Fergus each turn a thumb up or down. Should the thumbs point the same way, Fergus collects $2 from Elif. Should they point in opposite directions, Elif collects $3 from Fergus. Write the game in matrix form and calculate its value.
  players: [Elif, Fergus]
  strategies:
  - [Up|Thumb up, Down|Thumb down]
  - [Up|Thumb up, Down|Thumb down]
  payoffs:
  - [-2, 3]
  - [3, -2]

- id: f5-drone-and-jammer
  family: outcomes
  source: model-written
  text: |
    A drone operator, Hawk, transmits on Band 1 or Band 2. A jammer, Static, jams Band 1 or Band 2. The payoff to Hawk is the percentage of messages that get through. On Band 1 this is 20 when Band 1 is jammed and 90 when Band 2 is jammed. On Band 2 it is 70 when Band 1 is jammed and 40 when Band 2 is jammed. Find the optimal frequency-hopping strategy.
  players: [Hawk, Static]
  strategies:
  - [Band 1, Band 2]
  - [Band 1, Band 2]
  payoffs:
  - [20, 90]
  - [70, 40]

- id: f5-biscuit-no-medium-heavy
  family: outcomes
  source: model-written
  text: |
    Crunchy Foods is considering No advertising or Heavy advertising. Its only competitor, Golden Bake, has the same two options. With no advertising by either, sales do not change. Heavy advertising by Crunchy alone raises its sales by 12 tonnes at the cost of Golden Bake. Heavy advertising by Golden Bake alone takes 15 tonnes from Crunchy. If both advertise heavily, Crunchy loses 3 tonnes to Golden Bake. Determine the value of the game.
  players: [Crunchy Foods|Crunchy, Golden Bake]
  strategies:
  - [No advertising|No, Heavy advertising|Heavy]
  - [No advertising|No, Heavy advertising|Heavy]
  payoffs:
  - [0, -15]
  - [12, -3]

- id: f5-cement-quota-pd
  family: symmetric
  source: model-written
  text: |
    UltraBuild and RockSolid have agreed on production quotas. Each can Honour the quota or Exceed it. They earn ₹40 crore each if both honour it and ₹22 crore each if both exceed it. If UltraBuild exceeds while RockSolid honours, UltraBuild earns ₹55 crore and RockSolid ₹10 crore, and vice versa. Construct the bimatrix and identify dominant strategies.
  players: [UltraBuild, RockSolid]
  strategies:
  - [Honour|Honour the quota, Exceed|Exceed the quota]
  - [Honour|Honour the quota, Exceed|Exceed the quota]
  payoffs:
  - - [40, 40]
    - [10, 55]
  - - [55, 10]
    - [22, 22]

- id: f5-roman-numeral-plans
  family: outcomes
  source: model-written
  text: |
    Firm Meridian has plans I, II and III, and firm Nadir has plans X and Y. Under plan I, Meridian wins 8 if Nadir adopts X and loses 3 if it adopts Y. Under plan II, Meridian wins 2 in either case. Under plan III, Meridian loses 5 if Nadir adopts X and wins 6 if it adopts Y. Solve this 3 × 2 zero-sum game graphically.
  players: [Meridian|Firm Meridian, Nadir|Firm Nadir]
  strategies:
  - [I|Plan I, II|Plan II, III|Plan III]
  - [X|Plan X, Y|Plan Y]
  payoffs:
  - [8, -3]
  - [2, 2]
  - [-5, 6]

- id: f5-odd-even-named-sides
  family: rule
  source: model-written
  text: |
    Parul and Qasim each say "one" or "two" at the same instant. Parul wins when the sum is odd and Qasim wins when it is even. The loser pays the winner Rs. 20. Prepare the payoff matrix for Parul.
  players: [Parul, Qasim]
  strategies:
  - [One|1, Two|2]
  - [One|1, Two|2]
  payoffs:
  - [-20, 20]
  - [20, -20]

- id: f5-film-release-clash
  family: outcomes
  source: model-written
  text: |
    Two studios, Moonlight Pictures and Tiger Films, must fix a release for Diwali or for Christmas. If both release at Diwali, Moonlight takes ₹5 crore of business from Tiger. If both release at Christmas, Tiger takes ₹8 crore from Moonlight. If Moonlight releases at Diwali and Tiger at Christmas, Moonlight takes ₹14 crore from Tiger. If Tiger releases at Diwali and Moonlight at Christmas, Tiger takes ₹11 crore from Moonlight. Which date should each studio choose?
  players: [Moonlight Pictures|Moonlight, Tiger Films|Tiger]
  strategies:
  - [Diwali, Christmas]
  - [Diwali, Christmas]
  payoffs:
  - [5, 14]
  - [-11, -8]

- id: f5-ticket-checker
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A commuter, Yusuf, either buys a ticket or travels without one. The railway either checks or does not check. If Yusuf buys a ticket, he pays the railway Rs. 30 whether or not it checks. If he travels without one and the railway checks, he pays it Rs. 250. If he travels without one and it does not check, he pays nothing. Write Yusuf's payoff matrix, treating the game as zero-sum.
  players: [Yusuf|Commuter, Railway]
  strategies:
  - [Buy a ticket|Buy|Ticket, Travel without one|Travel without|No ticket|Without a ticket|Travel without a ticket]
  - [Check, Not check|Does not check|Do not check]
  payoffs:
  - [-30, -30]
  - [-250, 0]

- id: f5-laptops-decimal
  family: outcomes
  source: model-written
  text: |
    ByteBook and Corelap each emphasise Battery or Performance in their new models. The payoff is the change in ByteBook's market share, in per cent. Battery against Battery yields 0.5. Battery against Performance yields −1.5. Performance against Battery yields −2.5. Performance against Performance yields 3.5. (ByteBook's emphasis is given first.) Use the method of oddments.
  players: [ByteBook, Corelap]
  strategies:
  - [Battery, Performance]
  - [Battery, Performance]
  payoffs:
  - [0.5, -1.5]
  - [-2.5, 3.5]

- id: f5-debate-teams
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    St. Anne's and Riverside meet in a debate final. St. Anne's can open with Statistics or with a Story; Riverside can respond with Rebuttal or with Humour, but must prepare in advance. St. Anne's wins by 6 marks when statistics meet humour, and loses by 2 marks when statistics meet rebuttal. It wins by 3 marks when a story meets rebuttal, and loses by 4 marks when a story meets humour. Taking the winning margin as the payoff, solve the game.
  players: [St. Anne's|St Anne's|St. Anne, Riverside]
  strategies:
  - [Statistics, Story]
  - [Rebuttal, Humour]
  payoffs:
  - [-2, 6]
  - [3, -4]

- id: f5-three-boxes-search
  family: rule
  known_gap: true
  source: model-written
  text: |
    Gauri hides a sweet in box A, box B or box C, and Harsh opens one box. If he opens the box with the sweet, he wins 10 points from Gauri. If not, Gauri wins 4 points from him. Formulate the matrix from Gauri's point of view.
  players: [Gauri, Harsh]
  strategies:
  - [Box A|A, Box B|B, Box C|C]
  - [Box A|A, Box B|B, Box C|C]
  payoffs:
  - [-10, 4, 4]
  - [4, -10, 4]
  - [4, 4, -10]

- id: f5-ports-both-sides-stated
  family: outcomes
  source: model-written
  text: |
    Port Azure and Port Coral may Lower or Retain their berthing charges.
    1. Azure lowers, Coral lowers: Azure −1, Coral +1.
    2. Azure lowers, Coral retains: Azure +13, Coral −13.
    3. Azure retains, Coral lowers: Azure −10, Coral +10.
    4. Azure retains, Coral retains: no change for either.
    Show that this is a zero-sum game and find its solution in pure strategies.
  players: [Port Azure|Azure, Port Coral|Coral]
  strategies:
  - [Lower, Retain]
  - [Lower, Retain]
  payoffs:
  - [-1, 13]
  - [-10, 0]

- id: f5-baseball-pitch-guess
  family: outcomes
  source: model-written
  text: |
    Pitcher Ortega throws a fastball or a curve. Batter Lindgren guesses fastball or curve. Lindgren's probability of a hit is 0.40 when he correctly guesses fastball and 0.30 when he correctly guesses curve. It is 0.15 if he guesses fastball and gets a curve, and 0.10 if he guesses curve and gets a fastball. Set up the game with Lindgren's hit probability as the payoff and Lindgren on the rows.
  players: [Lindgren|Batter|Batter Lindgren, Ortega|Pitcher|Pitcher Ortega]
  strategies:
  - [Fastball|Guess fastball, Curve|Guess curve]
  - [Fastball, Curve]
  payoffs:
  - [0.4, 0.15]
  - [0.1, 0.3]

- id: f5-startups-poach
  family: symmetric
  source: model-written
  text: |
    Two start-ups, Finly and Paisago, each decide to Poach or Refrain. If both refrain, each gets 0. If both poach, each loses 4. If one poaches and the other refrains, the poacher gains 6 and the other loses 9. Write the payoff matrix. Why is this not a zero-sum game? [2+2]
  players: [Finly, Paisago]
  strategies:
  - [Poach, Refrain]
  - [Poach, Refrain]
  payoffs:
  - - [-4, -4]
    - [6, -9]
  - - [-9, 6]
    - [0, 0]

- id: f5-hotels-two-by-three-loss-of
  family: outcomes
  source: model-written
  text: |
    Hotel Palmgrove may offer Free breakfast or Late checkout. Hotel Regent may offer a Spa voucher, Airport pickup or a Room upgrade. With free breakfast, Palmgrove has a gain of 5 bookings against the spa voucher, a loss of 4 against airport pickup and a loss of 1 against the room upgrade. With late checkout, it has a loss of 3, a gain of 6 and a gain of 2 respectively. Bookings lost by one hotel go to the other. Obtain the value of the game.
  players: [Hotel Palmgrove|Palmgrove, Hotel Regent|Regent]
  strategies:
  - [Free breakfast, Late checkout]
  - [Spa voucher, Airport pickup, Room upgrade]
  payoffs:
  - [5, -4, -1]
  - [-3, 6, 2]

- id: f5-spectrum-auction-bold
  family: outcomes
  source: model-written
  text: |
    Telco firms NetOne and Orbit bid Boldly or Cautiously for spectrum. When both are cautious, the band is shared and neither has an advantage. A bold bid by NetOne against a cautious Orbit gives NetOne an advantage of 15. A bold bid by Orbit against a cautious NetOne gives Orbit an advantage of 12. When both are bold, NetOne overpays and is at a disadvantage of 5. Formulate the zero-sum payoff matrix. (5 marks)
  players: [NetOne, Orbit]
  strategies:
  - [Boldly|Bold, Cautiously|Cautious]
  - [Boldly|Bold, Cautiously|Cautious]
  payoffs:
  - [-5, 15]
  - [-12, 0]

- id: f5-stone-paper-scissors-rupees
  family: rule
  known_gap: true
  source: model-written
  text: |
    Bhavna and Chirag play stone, paper, scissors. Paper beats stone, stone beats scissors and scissors beat paper. The winner receives Rs. 5 from the loser, and identical choices are a draw. Write the payoff matrix and show that there is no saddle point.
  players: [Bhavna, Chirag]
  strategies:
  - [Stone, Paper, Scissors]
  - [Stone, Paper, Scissors]
  payoffs:
  - [0, -5, 5]
  - [5, 0, -5]
  - [-5, 5, 0]

- id: f5-customs-two-gates
  family: outcomes
  source: model-written
  text: |
    An inspector, Rao, stands at the Green channel or the Red channel; a courier, Silva, walks through one of them. If both are at the green channel, Rao gains 12. If both are at the red channel, Rao gains 5. If Rao is at green and Silva uses red, Silva gains 2. If Rao is at red and Silva uses green, Silva gains 8. The gain of either is the loss of the other. In what proportion should Rao divide his time?
  players: [Rao|Inspector, Silva|Courier]
  strategies:
  - [Green channel|Green, Red channel|Red]
  - [Green channel|Green, Red channel|Red]
  payoffs:
  - [12, -2]
  - [-8, 5]

- id: f5-share-given-for-either
  family: outcomes
  source: model-written
  text: |
    Sweetwater and Aquapure together hold 100% of the market for water cans. Each can use Dealers or Direct delivery. If both use dealers, Sweetwater holds 60%. If Sweetwater uses dealers and Aquapure direct delivery, Aquapure holds 55%. If Sweetwater uses direct delivery and Aquapure dealers, Aquapure holds 30%. If both use direct delivery, the market is split equally. Tabulate Sweetwater's share and solve.
  players: [Sweetwater, Aquapure]
  strategies:
  - [Dealers, Direct delivery|Direct]
  - [Dealers, Direct delivery|Direct]
  payoffs:
  - [60, 45]
  - [70, 50]

- id: f5-tutors-same-slot
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two YouTube tutors, Anika and Bashir, each go live in the Morning or in the Evening. If they choose the same slot, each gets 3 thousand viewers. If they choose different slots, the one in the evening gets 9 thousand and the one in the morning gets 5 thousand. Give the payoff matrix and all pure Nash equilibria.
  players: [Anika, Bashir]
  strategies:
  - [Morning, Evening]
  - [Morning, Evening]
  payoffs:
  - - [3, 3]
    - [5, 9]
  - - [9, 5]
    - [3, 3]

- id: f5-dials-match-by-level
  family: rule
  known_gap: true
  source: model-written
  text: |
    Leela and Mohan each set a dial to Low, Mid or High. If the settings agree, Mohan pays Leela 2 for Low, 4 for Mid and 6 for High. If the settings disagree, Leela pays Mohan 1. Write the 3 × 3 matrix and formulate Leela's problem as an LPP.
  players: [Leela, Mohan]
  strategies:
  - [Low, Mid, High]
  - [Low, Mid, High]
  payoffs:
  - [2, -1, -1]
  - [-1, 4, -1]
  - [-1, -1, 6]

- id: f5-naval-north-south
  family: outcomes
  source: model-written
  text: |
    Admiral Koss must search to the North or to the South, and Captain Imre must sail his fleet by the North or the South. The payoff is the number of days for which Koss can attack the fleet. Searching north gives 3 days if Imre sails north and 2 if he sails south. Searching south gives 1 day if Imre sails north and 4 if he sails south. Imre wishes to make this as small as possible. Solve the game.
  players: [Admiral Koss|Koss, Captain Imre|Imre]
  strategies:
  - [North|Search north, South|Search south]
  - [North|Sail north, South|Sail south]
  payoffs:
  - [3, 2]
  - [1, 4]
# Model-written, model-labelled.
- id: f5-diamond-miners-long
  family: outcomes
  source: model-written
  text: |
    Most of the world's gem-quality blue garnets come from two mines, one in Tavora and one in Ulmland. The marginal cost of mining is a constant $1,000 per stone, and in 2021 the two governments met to talk about restricting supply. Each country can stick to the quota or flood the market. Analysts have already worked out the profits. If both countries stick to the quota, Tavora makes $24 million and Ulmland $18 million. If Tavora floods the market while Ulmland keeps its word, Tavora's profit climbs to $29 million and Ulmland's drops to $9 million. If it is Ulmland that breaks ranks, it makes $23 million, and Tavora, still observing the quota, makes $13 million. If both flood, they make $16 million and $12 million respectively.
    a. Use your answers to explain why cartel agreements are often not successful.
    b. What is the most Tavora would pay for an enforceable contract?
  players: [Tavora, Ulmland]
  strategies:
  - [Stick to the quota|Quota|Stick, Flood the market|Flood]
  - [Stick to the quota|Quota|Stick, Flood the market|Flood]
  payoffs:
  - - [24, 18]
    - [13, 23]
  - - [29, 9]
    - [16, 12]

- id: f5-concert-standing
  family: symmetric
  source: model-written
  text: |
    At a concert, two people sitting one behind the other can each sit or stand. Comfort and view together are worth 6 to each if both sit, and 3 to each if both stand. If one stands while the other sits, the stander gets 8 and the sitter, who can see nothing, gets 1. Tickets cost $85 and are sunk. Why does everybody end up standing?
  players: ['*', '*']
  strategies:
  - [Sit, Stand]
  - [Sit, Stand]
  payoffs:
  - - [6, 6]
    - [1, 8]
  - - [8, 1]
    - [3, 3]

- id: f5-quiz-export-breweries
  family: outcomes
  source: model-written
  text: |
    Question 7
    Not yet answered
    Marked out of 2.00
    Hopfield and Maltby are breweries. Each may launch an alcohol-free beer or not launch. Hopfield will earn £3m if both launch, £8m if only it launches, £2m if only Maltby launches and £5m if neither does. Maltby will earn £2m if both launch, £7m if only it launches, £1m if only Hopfield launches and £4m if neither does.
    Select one:
    a. Both have a dominant strategy to launch
    b. Only Hopfield has a dominant strategy
    c. There is no Nash equilibrium
    Clear my choice
  players: [Hopfield, Maltby]
  strategies:
  - [Launch, Not launch|Do not launch]
  - [Launch, Not launch|Do not launch]
  payoffs:
  - - [3, 2]
    - [8, 1]
  - - [2, 7]
    - [5, 4]

- id: f5-split-or-steal-show
  family: symmetric
  source: model-written
  text: |
    I was watching this old game show where the two finalists each secretly pick a ball that says SPLIT or STEAL. In the episode I saw, if they both pick split they get £20,000 each. If one picks steal and the other split, the stealer gets £40,000 and the other person goes home with nothing. Both steal = nobody gets anything. My flatmate (2nd year econ) claims steal is "weakly dominant". What does the weakly mean here?
  players: ['*', '*']
  strategies:
  - [Split, Steal]
  - [Split, Steal]
  payoffs:
  - - [20000, 20000]
    - [0, 40000]
  - - [40000, 0]
    - [0, 0]

- id: f5-parent-child-allowance
  family: outcomes
  source: model-written
  text: |
    A mother may help her unemployed son or refuse to; the son may look for work or loaf. She would like to help, but only if he tries. If she helps and he looks for work, her utility is 4 and his is 3. If she helps and he loafs, hers is −2 and his is 5. If she refuses and he looks for work, she has −1 and he has 1. If she refuses and he loafs, both have 0. He is 26. Show that the best responses cycle.
  players: [Mother, Son]
  strategies:
  - [Help, Refuse]
  - [Look for work|Work|Look, Loaf]
  payoffs:
  - - [4, 3]
    - [-2, 5]
  - - [-1, 1]
    - [0, 0]

- id: f5-slides-bullets-railways
  family: outcomes
  source: model-written
  text: |
    Example: Rail vs. Coach
    ▪ Players: NorthRail, CoachCo
    ▪ Actions: NorthRail {Peak pricing, Flat pricing}; CoachCo {Add buses, Hold}
    ▪ Peak pricing & Add buses ⇒ NorthRail earns 11, CoachCo earns 9
    ▪ Peak pricing & Hold ⇒ NorthRail earns 17, CoachCo earns 6
    ▪ Flat pricing & Add buses ⇒ NorthRail earns 13, CoachCo earns 2
    ▪ Flat pricing & Hold ⇒ NorthRail earns 14, CoachCo earns 5
    ▪ Pure NE? Mixed NE?
    ECON 2210 | Week 8 | 17 / 42
  players: [NorthRail, CoachCo]
  strategies:
  - [Peak pricing|Peak, Flat pricing|Flat]
  - [Add buses|Add, Hold]
  payoffs:
  - - [11, 9]
    - [17, 6]
  - - [13, 2]
    - [14, 5]

- id: f5-tax-competition-states
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two adjoining states compete for mobile businesses by setting a corporate tax rate of either 4% or 8%. Each collects $900 million when both choose 8%, and $500 million when both choose 4%. When the rates differ, firms migrate, so that the low-tax state collects $1,050 million and the high-tax state only $300 million. Each governor wants the greatest possible revenue. Explain the phrase "race to the bottom".
  players: ['*', '*']
  strategies:
  - [4%|4|Low, 8%|8|High]
  - [4%|4|Low, 8%|8|High]
  payoffs:
  - - [500, 500]
    - [1050, 300]
  - - [300, 1050]
    - [900, 900]

- id: f5-coauthors-software
  family: outcomes
  source: model-written
  text: |
    Professor Idowu and Dr. Stein are writing a paper and each starts drafting tonight, in LaTeX or in Word. Idowu has used LaTeX for 20 years. If they both use it, he gets 10 and Stein gets 6. If they both use Word, Stein gets 9 and Idowu gets 5. If each uses his own favourite (Idowu LaTeX, Stein Word), merging is painful and they get 2 apiece. If Idowu uses Word and Stein LaTeX, each trying to be polite, they get −1 apiece. Solve for the mixed equilibrium.
  players: [Professor Idowu|Idowu, Dr. Stein|Stein]
  strategies:
  - [LaTeX, Word]
  - [LaTeX, Word]
  payoffs:
  - - [10, 6]
    - [2, 2]
  - - [-1, -1]
    - [5, 9]

- id: f5-hockey-helmets
  family: symmetric
  source: model-written
  text: |
    Why do hockey players skate without helmets when they are allowed to, yet vote for rules requiring them? Take two players, each of whom may wear a helmet or go bareheaded. With helmets on both, the contest is even and safe: 8 each. With neither wearing one it is even and dangerous: 4 each. A bareheaded player has a slight edge over a helmeted opponent and gets 10 to the opponent's 2. Answer the opening question using a payoff matrix.
  players: ['*', '*']
  strategies:
  - [Wear a helmet|Helmet|Wear, Go bareheaded|Bareheaded|No helmet]
  - [Wear a helmet|Helmet|Wear, Go bareheaded|Bareheaded|No helmet]
  payoffs:
  - - [8, 8]
    - [2, 10]
  - - [10, 2]
    - [4, 4]

- id: f5-hard-wrapped-email-list
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    > On Tue, 4 Mar, a student wrote:
    > Firm A can choose to innovate or imitate. Firm B can choose to
    > innovate or imitate. If both innovate, A gets 14 and B gets
    > 12. If A innovates and B imitates, A gets 9 and B gets 19. If
    > A imitates and B innovates, A gets 21 and B gets 7. If both
    > imitate, there is nothing to copy and each gets 3.
    > Is this chicken or a PD?

    Try underlining the best responses first and see how many cells have two lines.
  players: [Firm A|A, Firm B|B]
  strategies:
  - [Innovate, Imitate]
  - [Innovate, Imitate]
  payoffs:
  - - [14, 12]
    - [9, 19]
  - - [21, 7]
    - [3, 3]

- id: f5-buyer-seller-online
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    On a second-hand marketplace with 2 million listings, a buyer chooses whether to send the money or hold it back, and simultaneously the seller chooses whether to ship the camera or keep it. A completed trade, with money sent and camera shipped, is worth 30 to the buyer and 20 to the seller. A buyer who sends money to a seller who keeps the camera loses 200, and the seller gains 200. If the camera is shipped but the money is held back, the buyer gains 230 and the seller loses 180. If neither performs, both get zero. What institutions solve this problem?
  players: [Buyer, Seller]
  strategies:
  - [Send the money|Send|Send money, Hold it back|Hold back|Hold]
  - [Ship|Ship the camera, Keep|Keep it|Keep the camera]
  payoffs:
  - - [30, 20]
    - [-200, 200]
  - - [230, -180]
    - [0, 0]

- id: f5-translated-german-discounters
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Task 2 (12 points)
    Two discounters stand before the decision, to extend the opening times or to leave them unchanged. Extend both, so achieves each a profit of 4 Mio. EUR. Leave both the times unchanged, so achieves each 6 Mio. EUR. If only one extends, this one receives 9 Mio. EUR and the other 2 Mio. EUR.
    a) Represent the situation in a bimatrix!
    b) Determine the equilibrium in dominant strategies!
  players: ['*', '*']
  strategies:
  - [Extend|Extend the opening times, Leave unchanged|Unchanged|Leave them unchanged|Leave]
  - [Extend|Extend the opening times, Leave unchanged|Unchanged|Leave them unchanged|Leave]
  payoffs:
  - - [4, 4]
    - [9, 2]
  - - [2, 9]
    - [6, 6]

- id: f5-campaign-negative-ads
  family: outcomes
  source: model-written
  text: |
    Senator Whitlock and her challenger, Ames, can each run positive or negative ads in the last 2 weeks. There are no other candidates. Polls give Whitlock 54% of the vote if both stay positive and 51% if both go negative. If she attacks and he stays positive she gets 58%. If he attacks while she takes the high road, she gets just 46%. The margin of error is 3 points, which you may ignore. What kind of campaign will the voters see?
  players: [Senator Whitlock|Whitlock, Ames]
  strategies:
  - [Positive|Positive ads, Negative|Negative ads]
  - [Positive|Positive ads, Negative|Negative ads]
  payoffs:
  - [54, 46]
  - [58, 51]

- id: f5-steel-mill-laundry
  family: outcomes
  source: model-written
  text: |
    A foundry can install a filter or keep polluting. The laundry downwind can move or stay. With a filter, the foundry's profit is 300 no matter where the laundry is; without one it is 500, again no matter where the laundry is. The laundry makes 220 if it moves, whatever the foundry does. If it stays, it makes 400 when there is a filter and 100 when there is not. (a) Find the equilibrium. (b) Is it efficient? (c) Could a side payment help?
  players: [Foundry, Laundry]
  strategies:
  - [Install a filter|Filter|Install, Keep polluting|Pollute|No filter]
  - [Move, Stay]
  payoffs:
  - - [300, 220]
    - [300, 400]
  - - [500, 220]
    - [500, 100]

- id: f5-flashcard-cartel
  family: symmetric
  source: model-written
  text: |
    Term 31 / 58
    Two sugar refiners can each keep or break a price-fixing deal. Both keep: $12M each. Both break: $7M each. One breaks while the other keeps: $16M for the one that breaks, $3M for the other. What's the Nash equilibrium?
    Click the card to flip 👆
  players: ['*', '*']
  strategies:
  - [Keep, Break]
  - [Keep, Break]
  payoffs:
  - - [12, 12]
    - [3, 16]
  - - [16, 3]
    - [7, 7]

- id: f5-theatre-and-restaurant
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Lyric Theatre and Osteria Bruna are next door to one another, and both are wondering about opening on Mondays. Being closed earns a business nothing that day. If the theatre opens and the restaurant is closed, the theatre loses $300. If the restaurant opens and the theatre is dark, the restaurant loses $450. If both open, though, they feed each other customers, and the Lyric makes $1,200 and Bruna $800. Find both pure equilibria and say which you'd expect.
  players: [Lyric Theatre|The Lyric Theatre|Lyric|Theatre, Osteria Bruna|Bruna|Restaurant]
  strategies:
  - [Open|Opening on Mondays|Open on Mondays, Closed|Close|Not open]
  - [Open|Opening on Mondays|Open on Mondays, Closed|Close|Not open]
  payoffs:
  - - [1200, 800]
    - [-300, 0]
  - - [0, -450]
    - [0, 0]

- id: f5-player-one-three-by-three-prose
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Consider the simultaneous game in which Player 1 picks Top, Middle or Bottom and Player 2 picks Left, Center or Right. When Player 1 picks Top, the payoffs are (3, 2), (0, 4) and (5, 1) against Left, Center and Right respectively. When she picks Middle, they are (4, 3), (2, 5) and (1, 0). When she picks Bottom, they are (1, 6), (1, 2) and (0, 3). Which strategies survive IESDS? Show each round. (Problem set 2, due 10/6)
  players: [Player 1, Player 2]
  strategies:
  - [Top, Middle, Bottom]
  - [Left, Center, Right]
  payoffs:
  - - [3, 2]
    - [0, 4]
    - [5, 1]
  - - [4, 3]
    - [2, 5]
    - [1, 0]
  - - [1, 6]
    - [1, 2]
    - [0, 3]

- id: f5-vampire-bats
  family: symmetric
  source: model-written
  text: |
    Vampire bats that fail to feed for 60 hours starve, and roost-mates sometimes regurgitate blood for one another. Over a season, each of two bats either shares or hoards. Mutual sharing gives each a survival score of 9; mutual hoarding gives each 4. A hoarder paired with a sharer scores 11, while its unlucky partner scores 1. Identify T, R, P and S and check that 2R > T + S.
  players: ['*', '*']
  strategies:
  - [Share|Sharing, Hoard|Hoarding]
  - [Share|Sharing, Hoard|Hoarding]
  payoffs:
  - - [9, 9]
    - [1, 11]
  - - [11, 1]
    - [4, 4]

- id: f5-dollar-signs-mangled
  family: outcomes
  source: model-written
  text: |
    Two dentists, Dr. Pham and Dr. Rossi, can each offer free whitening or not offer it. If both offer it, Pham earns \$90,000 and Rossi earns \$80,000. If neither offers it, Pham earns \$120,000 and Rossi earns \$105,000. If Pham offers it and Rossi doesn&#39;t, Pham earns \$150,000 and Rossi earns \$55,000. If Rossi offers it and Pham doesn&#39;t, Rossi earns \$135,000 and Pham earns \$60,000.&nbsp;What is Rossi&#39;s best response to each of Pham&#39;s strategies?
  players: [Dr. Pham|Pham, Dr. Rossi|Rossi]
  strategies:
  - [Offer|Offer free whitening|Free whitening, Not offer|Do not offer|Not offer it]
  - [Offer|Offer free whitening|Free whitening, Not offer|Do not offer|Not offer it]
  payoffs:
  - - [90000, 80000]
    - [150000, 55000]
  - - [60000, 135000]
    - [120000, 105000]

- id: f5-shipowner-and-pirates
  family: outcomes
  source: model-written
  text: |
    A shipowner either hires guards or sails unguarded, and a pirate gang either attacks or stays ashore. An attack on a guarded ship fails; the gang loses 40 and the owner is out 25. An attack on an unguarded ship succeeds, bringing the gang 100 and costing the owner 160. When the gang stays ashore it gets 0, and the owner is out 15 if he hired guards and nothing if he didn't. About 21,000 ships pass through the strait each year. What fraction will carry guards?
  players: [Shipowner|Owner, Pirate gang|Gang|Pirates]
  strategies:
  - [Hire guards|Guards|Guarded, Sail unguarded|Unguarded]
  - [Attack, Stay ashore|Ashore]
  payoffs:
  - - [-25, -40]
    - [-15, 0]
  - - [-160, 100]
    - [0, 0]

- id: f5-curve-two-students
  family: symmetric
  source: model-written
  text: |
    A professor announces that she grades on a strict curve. There are only two students, and each can cram or relax. If they do the same thing both get a B, but cramming is unpleasant, so two relaxers get a payoff of 5 each and two crammers 2 each. If one crams and the other relaxes, the crammer gets an A (payoff 7) and the relaxer gets a D (payoff 0). The exam has 50 questions. Is it rational to cram?
  players: ['*', '*']
  strategies:
  - [Cram, Relax]
  - [Cram, Relax]
  payoffs:
  - - [2, 2]
    - [7, 0]
  - - [0, 7]
    - [5, 5]

- id: f5-case-study-streaming-sport
  family: outcomes
  source: model-written
  text: |
    CASE 4: THE BATTLE FOR SATURDAY
    Founded in 2011, Vista+ has 31 million subscribers; its younger rival Playr has 19 million. Both boards meet on the same day to decide whether to go into live sport or concentrate on drama. Consultants put Vista+'s annual profit at $410m and Playr's at $190m should both concentrate on drama. Were Vista+ to go into sport by itself, it would make $520m, and Playr $140m. Were Playr the only one in sport, it would make $330m and push Vista+ down to $300m. A bidding war, with both in sport, would leave Vista+ with $180m and Playr with a loss of $60m.
    Discussion questions
    1. Does either firm have a dominant strategy? 2. How might Playr commit itself?
  players: [Vista+|Vista, Playr]
  strategies:
  - [Live sport|Sport|Go into live sport, Drama|Concentrate on drama]
  - [Live sport|Sport|Go into live sport, Drama|Concentrate on drama]
  payoffs:
  - - [180, -60]
    - [520, 140]
  - - [300, 330]
    - [410, 190]

- id: f5-which-side-of-path
  family: symmetric
  source: model-written
  text: |
    Two cyclists approach each other on a towpath in the dark. Each veers left or right. If they both veer left or both veer right they pass safely, and each gets 1. Otherwise they collide and each gets −7. No equilibrium is better than another, so how do real people manage?
  players: ['*', '*']
  strategies:
  - [Left|Veer left, Right|Veer right]
  - [Left|Veer left, Right|Veer right]
  payoffs:
  - - [1, 1]
    - [-7, -7]
  - - [-7, -7]
    - [1, 1]

- id: f5-with-my-attempt-wrong
  family: outcomes
  source: model-written
  text: |
    Problem: Ali and Bea run stalls and choose to sell coffee or tea. Both coffee: Ali makes 40, Bea makes 50. Both tea: Ali makes 30, Bea makes 20. Ali coffee and Bea tea: Ali 90, Bea 60. Ali tea and Bea coffee: Ali 55, Bea 100.

    My attempt: let p be the prob that Ali sells coffee. Then 50p + 100(1-p) = 60p + 20(1-p), so p = 8/9. Is that right or did I use the wrong person's payoffs?
  players: [Ali, Bea]
  strategies:
  - [Coffee, Tea]
  - [Coffee, Tea]
  payoffs:
  - - [40, 50]
    - [90, 60]
  - - [55, 100]
    - [30, 20]

- id: f5-union-firm-arbitration
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Before an arbitration hearing, the nurses' union and the hospital each decide whether to bring an expert witness or go without. The award is a transfer from the hospital to the union. It averages $6 million when neither brings an expert and $6.5 million when both do. When only the union has an expert it averages $9 million, and when only the hospital has one, $4 million. Ignore the experts' fees. Set this up as a zero-sum game.
  players: [Nurses' union|Union, Hospital]
  strategies:
  - [Bring an expert witness|Expert|Bring an expert|Bring, Go without|No expert|Without]
  - [Bring an expert witness|Expert|Bring an expert|Bring, Go without|No expert|Without]
  payoffs:
  - [6.5, 9]
  - [4, 6]

- id: f5-currency-devaluation
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    In the 1930s, trading partners faced a choice between devaluing and defending the parity. In a two-country version, national income is 100 in each country if both defend. A country that devalues on its own raises its income to 108 and lowers its neighbour's to 88. If both devalue, nobody gains competitiveness, and the disruption leaves each with 95.
    (a) Why is this called "beggar-thy-neighbour"? [4]
    (b) Illustrate using a pay-off matrix. [6]
  players: ['*', '*']
  strategies:
  - [Devalue|Devaluing, Defend|Defend the parity|Defending the parity]
  - [Devalue|Devaluing, Defend|Defend the parity|Defending the parity]
  payoffs:
  - - [95, 95]
    - [108, 88]
  - - [88, 108]
    - [100, 100]

- id: f5-cat-and-dog-sofa
  family: outcomes
  source: model-written
  text: |
    Just for fun: my cat Biscuit and my dog Rufus each pick the sofa or the rug every evening. When they're both on the sofa, Biscuit gets -3 and Rufus gets 6 (he adores her, she can't stand him). Both on the rug, it's -5 for her and 4 for him. Biscuit on the sofa and Rufus on the rug is 8 for her and 0 for him. Biscuit on the rug with Rufus on the sofa gives her 3 and him 2. Is there any stable arrangement or will they swap forever?
  players: [Biscuit|Cat, Rufus|Dog]
  strategies:
  - [Sofa, Rug]
  - [Sofa, Rug]
  payoffs:
  - - [-3, 6]
    - [8, 0]
  - - [3, 2]
    - [-5, 4]

- id: f5-fill-in-blanks-printers
  family: outcomes
  source: model-written
  text: |
    Inkjoy and Printopia make printers. Each can price its cartridges high or low. If both price high, each earns $11 million. If Inkjoy prices high and Printopia prices low, Inkjoy earns $2 million and Printopia earns $18 million; if Inkjoy prices low and Printopia prices high, the figures are reversed. If both price low, each earns $8 million.
    If Inkjoy prices high, Printopia will make more profit if it chooses a ______ price, and if Inkjoy prices low, Printopia will make more profit if it chooses a ______ price.
    True or False: The game is an example of the prisoners' dilemma.
    Grade It Now   Save & Continue
  players: [Inkjoy, Printopia]
  strategies:
  - [High|Price high, Low|Price low]
  - [High|Price high, Low|Price low]
  payoffs:
  - - [11, 11]
    - [2, 18]
  - - [18, 2]
    - [8, 8]

- id: f5-whistleblowers-fines
  family: symmetric
  source: model-written
  text: |
    Two construction firms rigged 23 tenders. The regulator writes to each, inviting it to come forward or keep quiet. A firm that comes forward alone pays no fine, and the other is fined €50 million. If both come forward, each is fined €28 million. If both keep quiet, each can expect a fine of €6 million for a lesser offence. Draw up the matrix and find the outcome.
  players: ['*', '*']
  strategies:
  - [Come forward, Keep quiet|Quiet]
  - [Come forward, Keep quiet|Quiet]
  payoffs:
  - - [-28, -28]
    - [0, -50]
  - - [-50, 0]
    - [-6, -6]

- id: f5-ice-cream-three-spots
  family: symmetric
  source: model-written
  text: |
    Two vendors, Gelato Gus and Frosty Fran, each set up at the pier, the lifeguard tower or the car park. At the same spot they sell 50 cones each. With one at the pier and the other at the tower, the pier vendor sells 35 and the tower vendor 65. With one at the tower and the other at the car park, the tower vendor sells 70 and the other 30. With one at the pier and one at the car park, the pier vendor sells 55 and the car park vendor 45. Where do they end up?
  players: [Gelato Gus|Gus, Frosty Fran|Fran]
  strategies:
  - [Pier, Lifeguard tower|Tower, Car park]
  - [Pier, Lifeguard tower|Tower, Car park]
  payoffs:
  - - [50, 50]
    - [35, 65]
    - [55, 45]
  - - [65, 35]
    - [50, 50]
    - [70, 30]
  - - [45, 55]
    - [30, 70]
    - [50, 50]

- id: f5-defender-attacker-servers
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Homework 4, CS 5430. An administrator can patch tonight or defer, and an intruder can exploit or lie low. We write u_A for the administrator's utility and u_I for the intruder's. For (patch, exploit), u_A = -1 and u_I = -4. For (patch, lie low), u_A = -2 and u_I = 0. For (defer, exploit), u_A = -20 and u_I = 12. For (defer, lie low), u_A = u_I = 0. Compute the mixed NE. Submit as hw4.pdf.
  players: [Administrator, Intruder]
  strategies:
  - [Patch|Patch tonight, Defer]
  - [Exploit, Lie low]
  payoffs:
  - - [-1, -4]
    - [-2, 0]
  - - [-20, 12]
    - [0, 0]

- id: f5-rice-farmers-planting
  family: symmetric
  source: model-written
  text: |
    In a village studied by development economists, two farmers decide independently whether to plant early or plant late. Early planting gives the best yield, but a field that ripens alone is stripped by birds. Thus each harvests 12 sacks when both plant early and 7 sacks when both plant late, whereas a farmer who plants early on his own gets 2 sacks while his late-planting neighbour gets 9. Everyone in the village plants late. Are they irrational?
  players: ['*', '*']
  strategies:
  - [Plant early|Early, Plant late|Late]
  - [Plant early|Early, Plant late|Late]
  payoffs:
  - - [12, 12]
    - [2, 9]
  - - [9, 2]
    - [7, 7]

- id: f5-you-manager-warranty
  family: outcomes
  source: model-written
  text: |
    You are the manager of a firm that sells dishwashers, and you and your main competitor must each choose a one-year or a five-year warranty. If you both choose one year, you earn $14 million and your competitor earns $14 million. If you both choose five years, you each earn $6 million. If you choose five years and your competitor one year, you earn $21 million and it loses $2 million. If you choose one year and it chooses five, you lose $3 million and it earns $19 million. What is your secure (maximin) strategy?
  players: [You|Your firm, Competitor|Your competitor|Main competitor]
  strategies:
  - [One-year|One year|One-year warranty|1 year, Five-year|Five years|Five-year warranty|5 years]
  - [One-year|One year|One-year warranty|1 year, Five-year|Five years|Five-year warranty|5 years]
  payoffs:
  - - [14, 14]
    - [-3, 19]
  - - [21, -2]
    - [6, 6]

- id: f5-dialogue-in-class
  family: outcomes
  source: model-written
  text: |
    Lecturer: Imagine two radio stations, KZAP and WAVE. Each can play rock or country. Suppose both play rock.
    Student: Then they share the listeners?
    Lecturer: Right, KZAP gets 32 and WAVE gets 28. If both play country, KZAP gets 18 and WAVE gets 22. If KZAP plays rock and WAVE plays country, KZAP gets 60 and WAVE 40. And if KZAP plays country and WAVE rock, KZAP gets 40, WAVE 60. Take 2 minutes and find the equilibria.
  players: [KZAP, WAVE]
  strategies:
  - [Rock, Country]
  - [Rock, Country]
  payoffs:
  - - [32, 28]
    - [60, 40]
  - - [40, 60]
    - [18, 22]

- id: f5-partners-effort-words
  family: symmetric
  source: model-written
  text: |
    Two partners in an architecture practice each either work hard or take it easy. When both work hard, each nets ninety thousand dollars. When both take it easy, each nets forty thousand. When just one works hard, she nets twenty-five thousand and her idle partner nets a hundred thousand. Would the partners agree to install a time clock?
  players: ['*', '*']
  strategies:
  - [Work hard, Take it easy]
  - [Work hard, Take it easy]
  payoffs:
  - - [90000, 90000]
    - [25000, 100000]
  - - [100000, 25000]
    - [40000, 40000]

- id: f5-import-export-footnote
  family: outcomes
  source: model-written
  text: |
    Let Home choose between a quota and open borders while Foreign chooses between an export subsidy and no subsidy.¹ Open borders and no subsidy give welfare of 50 to Home and 50 to Foreign. A quota with no subsidy gives Home 56 and Foreign 38. Open borders with a subsidy give Home 53 and Foreign 55. A quota combined with a subsidy gives Home 44 and Foreign 33. Is free trade an equilibrium?
    ¹ We ignore the other 190 or so countries; see Section 9.3 for the general case.
  players: [Home, Foreign]
  strategies:
  - [Quota, Open borders|Open]
  - [Export subsidy|Subsidy, No subsidy]
  payoffs:
  - - [44, 33]
    - [56, 38]
  - - [53, 55]
    - [50, 50]

- id: f5-lowercase-no-punct
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    mia and leo can each go to the party or stay home if both go mia gets 8 and leo gets 6 if mia goes and leo stays home mia gets 2 and leo gets 4 if leo goes and mia stays home leo gets 1 and mia gets 5 if both stay home mia gets 5 and leo gets 4 find all the nash equilibrium
  players: [Mia, Leo]
  strategies:
  - [Go to the party|Go|Party, Stay home|Stay|Home]
  - [Go to the party|Go|Party, Stay home|Stay|Home]
  payoffs:
  - - [8, 6]
    - [2, 4]
  - - [5, 1]
    - [5, 4]

- id: f5-lobster-traps-three
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two lobstermen share a cove, and each sets few, some or many traps. When they set the same number, each earns $700 with few, $600 with some and $350 with many. If one sets some and the other few, they earn $820 and $480 respectively. If one sets many and the other few, they earn $850 and $250. If one sets many and the other some, they earn $620 and $320. Lobster sells at $9 a pound. Find the Nash equilibrium.
  players: ['*', '*']
  strategies:
  - [Few|Few traps, Some|Some traps, Many|Many traps]
  - [Few|Few traps, Some|Some traps, Many|Many traps]
  payoffs:
  - - [700, 700]
    - [480, 820]
    - [250, 850]
  - - [820, 480]
    - [600, 600]
    - [320, 620]
  - - [850, 250]
    - [620, 320]
    - [350, 350]

- id: f5-incumbent-entrant-simultaneous
  family: outcomes
  source: model-written
  text: |
    An incumbent decides whether to build a new warehouse or not build, and at the same time a challenger decides whether to enter or stay out. If the challenger stays out, it gets 0, and the incumbent gets 45 with the warehouse and 60 without. If the challenger enters, then with the warehouse the incumbent gets 15 and the challenger −12, and without it the incumbent gets 30 and the challenger 18.
    (a) Find the equilibrium. (b) How would your answer change if the incumbent could move first?
  players: [Incumbent, Challenger]
  strategies:
  - [Build|Build a new warehouse|Warehouse, Not build|Do not build|No warehouse]
  - [Enter, Stay out|Out]
  payoffs:
  - - [15, -12]
    - [45, 0]
  - - [30, 18]
    - [60, 0]

- id: f5-markscheme-attached
  family: outcomes
  source: model-written
  text: |
    5 (c) Two bus operators, Arrow and Beeline, can raise fares or freeze fares. If both raise fares, each makes £2.4m. If both freeze, each makes £1.7m. If Arrow raises and Beeline freezes, Arrow makes £1.1m and Beeline £2.9m. If Beeline raises and Arrow freezes, Beeline makes £0.8m and Arrow £3.1m. With reference to the information, explain why the firms may be tempted to collude. (8)
    Knowledge 2, Application 2, Analysis 2, Evaluation 2
    (Total for Question 5 = 20 marks)
    DO NOT WRITE IN THIS AREA
  players: [Arrow, Beeline]
  strategies:
  - [Raise fares|Raise, Freeze fares|Freeze]
  - [Raise fares|Raise, Freeze fares|Freeze]
  payoffs:
  - - [2.4, 2.4]
    - [1.1, 2.9]
  - - [3.1, 0.8]
    - [1.7, 1.7]

- id: f5-restaurant-bill
  family: symmetric
  source: model-written
  text: |
    Two friends have agreed to split the bill, and each orders either the lobster or the pasta. After allowing for what they pay, the consumer surplus is $6 each if both have pasta and $1 each if both have lobster. If they order differently, the lobster eater enjoys a surplus of $11 and the pasta eater ends up with −$4. Neither would order the $42 lobster when dining alone. What do they order?
  players: ['*', '*']
  strategies:
  - [Lobster, Pasta]
  - [Lobster, Pasta]
  payoffs:
  - - [1, 1]
    - [11, -4]
  - - [-4, 11]
    - [6, 6]

- id: f5-rebels-government-terrain
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Insurgents can fight in the open or in the hills; the army can advance in force or hold the towns. The insurgents' payoff is as follows, and the army's is its negative. Fighting in the open is a disaster (−8) against an advance in force, but scores 6 if the army holds the towns. The hills are worth 3 against an advance and 1 against an army that holds the towns. Find the value of the game. [Adapted from a 1966 paper.]
  players: [Insurgents, Army]
  strategies:
  - [Open|In the open|Fight in the open, Hills|In the hills|Fight in the hills]
  - [Advance in force|Advance, Hold the towns|Hold]
  payoffs:
  - [-8, 6]
  - [3, 1]

- id: f5-two-divisions-erp
  family: outcomes
  source: model-written
  text: |
    The Sales division and the Finance division of one company must each pick a vendor, Oriel or Sapient, by 30 June. Sales puts a value of 70 on both having Oriel, 45 on both having Sapient, 30 on having Oriel while Finance has Sapient, and 10 on having Sapient while Finance has Oriel. Finance puts a value of 40 on both having Oriel, 80 on both having Sapient, 35 on having Sapient while Sales has Oriel, and 5 on having Oriel while Sales has Sapient. Should head office step in?
  players: [Sales|Sales division, Finance|Finance division]
  strategies:
  - [Oriel, Sapient]
  - [Oriel, Sapient]
  payoffs:
  - - [70, 40]
    - [30, 35]
  - - [10, 5]
    - [45, 80]

- id: f5-suvs-and-compacts
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Each of two commuters buys an SUV or a compact. Expected yearly costs, including fuel and the risk of injury in a collision, are $3,000 each if both drive compacts and $4,200 each if both drive SUVs. If they drive different types, the SUV owner's cost is $2,600 and the compact owner's is $5,000. Each wants to minimize his own cost. Explain the "arms race" on the roads.
  players: ['*', '*']
  strategies:
  - [SUV, Compact]
  - [SUV, Compact]
  payoffs:
  - - [-4200, -4200]
    - [-2600, -5000]
  - - [-5000, -2600]
    - [-3000, -3000]

- id: f5-duplicated-sentence
  family: outcomes
  source: model-written
  text: |
    Redwood Realty and Summit Homes can each charge a 5% or a 6% commission. If both charge 6%, Redwood earns $700,000 and Summit $650,000. If both charge 6%, Redwood earns $700,000 and Summit $650,000. If both charge 5%, Redwood earns $560,000 and Summit $500,000. If Redwood charges 5% and Summit 6%, Redwood earns $840,000 and Summit $330,000. If Summit charges 5% and Redwood 6%, Summit earns $790,000 and Redwood $380,000. Find the equilibrium commis
    Show transcribed image text
  players: [Redwood Realty|Redwood, Summit Homes|Summit]
  strategies:
  - [5%|5|5% commission, 6%|6|6% commission]
  - [5%|5|5% commission, 6%|6|6% commission]
  payoffs:
  - - [560000, 500000]
    - [840000, 330000]
  - - [380000, 790000]
    - [700000, 650000]

- id: f5-referee-and-author
  family: outcomes
  source: model-written
  text: |
    An author either checks her proofs carefully or skims them, and the journal's editor independently either proofreads or waves the article through. Careful checking gives the author 5 in any event. If she skims, she gets 8 provided the editor proofreads, and −6 otherwise. The editor gets 2 from proofreading, regardless. Waving it through gives him 6 if the author was careful and −9 if she skimmed. Who ends up doing the work?
  players: [Author, Editor]
  strategies:
  - [Check carefully|Check|Careful|Carefully|Checks her proofs carefully, Skim]
  - [Proofread, Wave through|Wave it through|Wave|Waves the article through]
  payoffs:
  - - [5, 2]
    - [5, 6]
  - - [8, 2]
    - [-6, -9]

- id: f5-two-tribes-raid
  family: symmetric
  source: model-written
  text: |
    Hobbes in miniature. Each of two clans can farm or raid. Peace, where both farm, yields ten to each. A raider who falls upon a farming clan carries off fourteen and leaves it with nothing. War of all against all, where both raid, yields three to each. In what sense is the state of nature an equilibrium, and what would a sovereign have to do to change it? Write 600–800 words.
  players: ['*', '*']
  strategies:
  - [Farm, Raid]
  - [Farm, Raid]
  payoffs:
  - - [10, 10]
    - [0, 14]
  - - [14, 0]
    - [3, 3]

- id: f5-airline-abbreviations
  family: outcomes
  source: model-written
  text: |
    Pacific Crest Airways (PCA) and Blue Heron Air (BHA) each choose to charge for bags (C) or carry them free (F). At (C, C) PCA makes $210m and BHA $160m. At (F, F) they make $150m and $120m. When PCA plays F and BHA plays C, PCA makes $195m and BHA $90m. When PCA plays C and BHA plays F, PCA makes $130m and BHA $175m. The bag fee is $35. Does either carrier have a dominant strategy?
  players: [Pacific Crest Airways|PCA, Blue Heron Air|BHA]
  strategies:
  - [Charge for bags|Charge|C, Carry them free|Free|F]
  - [Charge for bags|Charge|C, Carry them free|Free|F]
  payoffs:
  - - [210, 160]
    - [130, 175]
  - - [195, 90]
    - [150, 120]

- id: f5-bystanders-call
  family: symmetric
  source: model-written
  text: |
    You and a stranger both see smoke coming from an empty shop. Each of you can call the fire brigade or walk on. Anyone who calls gets 6, because the fire is put out but it takes 20 minutes of their time. Anyone who walks on gets 10 if the other person calls. If no one calls, you both get 0. With what probability does the shop burn down in the symmetric equilibrium?
  players: [You, Stranger]
  strategies:
  - [Call|Call the fire brigade, Walk on|Walk]
  - [Call|Call the fire brigade, Walk on|Walk]
  payoffs:
  - - [6, 6]
    - [6, 10]
  - - [10, 6]
    - [0, 0]

- id: f5-scenario-labels-potteries
  family: outcomes
  source: model-written
  text: |
    Use the following to answer questions 31-33.
    Scenario: Kiln & Co. and Potter's Field are deciding between a big and a small production run. Outcome W: both go big, and Kiln loses $5,000 while Potter's Field loses $8,000. Outcome X: Kiln goes big and Potter's Field small; Kiln earns $30,000 and Potter's Field $6,000. Outcome Y: Kiln goes small and Potter's Field big; Kiln earns $9,000 and Potter's Field $26,000. Outcome Z: both go small, earning $17,000 each.
    31. Which outcomes are Nash equilibria?
    32. Which outcome maximizes joint profit?
  players: [Kiln & Co.|Kiln|Kiln & Co, Potter's Field]
  strategies:
  - [Big|Big run|Big production run, Small|Small run|Small production run]
  - [Big|Big run|Big production run, Small|Small run|Small production run]
  payoffs:
  - - [-5000, -8000]
    - [30000, 6000]
  - - [9000, 26000]
    - [17000, 17000]
# Model-written, model-labelled.
- id: f5-product-parity-amount
  family: rule
  source: model-written
  text: |
    Q6. Two players, Mani and Noel, simultaneously choose a number from {1, 2, 3}. When the product is even, Mani receives that product in rupees from Noel. When the product is odd, Mani pays Noel the product. Construct the game matrix and examine it for a saddle point.
  players: [Mani, Noel]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-1, 2, -3]
  - [2, 4, 6]
  - [-3, 6, -9]

- id: f5-five-gestures
  family: rule
  known_gap: true
  source: model-written
  text: |
    In an extended hand game the gestures are rock, paper, scissors, lizard and wizard. Rock beats scissors and lizard. Paper beats rock and wizard. Scissors beats paper and lizard. Lizard beats paper and wizard. Wizard beats rock and scissors. The winner scores 1, the loser −1, and a tie scores 0. Write the matrix for two players, Sam and Tia.
  players: [Sam, Tia]
  strategies:
  - [Rock, Paper, Scissors, Lizard, Wizard]
  - [Rock, Paper, Scissors, Lizard, Wizard]
  payoffs:
  - [0, -1, 1, 1, -1]
  - [1, 0, -1, -1, 1]
  - [-1, 1, 0, 1, -1]
  - [-1, 1, -1, 0, 1]
  - [1, -1, 1, -1, 0]

- id: f5-lowest-tender-margin
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two contractors, Delgado and Frye, each tender 12, 14 or 16 (thousand dollars) for a job that would cost either of them 10 to carry out. The lower tender wins and earns the tender minus the cost. If the tenders are equal they share the job and the profit equally. The loser earns nothing. Find all Nash equilibria.
  players: [Delgado, Frye]
  strategies:
  - ['12', '14', '16']
  - ['12', '14', '16']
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

- id: f5-closest-to-target
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ola and Pim each write down 10, 20, 30 or 40. The one whose number is closer to 22 wins $5 from the other. If they are equally close, nobody pays. Which strategy is dominant?
  players: [Ola, Pim]
  strategies:
  - ['10', '20', '30', '40']
  - ['10', '20', '30', '40']
  payoffs:
  - [0, -5, -5, 5]
  - [5, 0, 5, 5]
  - [5, -5, 0, 5]
  - [-5, -5, -5, 0]

- id: f5-partnership-quadratic-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Partners 1 and 2 choose efforts e1 and e2 from {1, 2, 3}. The firm's revenue is 6(e1 + e2), which they share equally. Effort e costs the partner who supplies it e². Write down the strategic form, and compare the equilibrium with the efficient efforts.
  players: [Partner 1|1, Partner 2|2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [5, 5]
    - [8, 5]
    - [11, 3]
  - - [5, 8]
    - [8, 8]
    - [11, 6]
  - - [3, 11]
    - [6, 11]
    - [9, 9]

- id: f5-bigger-takes-sum
  family: rule
  source: model-written
  text: |
    Each of two gamblers, Rusty and Slim, pushes forward 1, 2 or 4 chips under his hat. The one who has put forward more chips wins from the other an amount equal to the total of the two stakes. Equal stakes cancel. Give the matrix.
  players: [Rusty, Slim]
  strategies:
  - [1|1 chip, 2|2 chips, 4|4 chips]
  - [1|1 chip, 2|2 chips, 4|4 chips]
  payoffs:
  - [0, -3, -5]
  - [3, 0, -6]
  - [5, 6, 0]

- id: f5-fishing-hours-catch
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two fishers each spend 2, 4 or 6 hours on a pond. The catch per hour is 14 minus the total number of hours that the two of them spend. Each one's payoff is her own hours multiplied by the catch per hour. a) Fill in the 3 by 3 table. b) What would they agree on if they could?
  players: ['*', '*']
  strategies:
  - [2|2 hours, 4|4 hours, 6|6 hours]
  - [2|2 hours, 4|4 hours, 6|6 hours]
  payoffs:
  - - [20, 20]
    - [16, 32]
    - [12, 36]
  - - [32, 16]
    - [24, 24]
    - [16, 24]
  - - [36, 12]
    - [24, 16]
    - [12, 12]

- id: f5-vowel-consonant
  family: rule
  known_gap: true
  source: model-written
  text: |
    Uri writes one of the letters A, B or E, and Vera writes one of the letters C or O. If both letters are vowels or both are consonants, Uri wins 3 points from Vera. If one is a vowel and the other a consonant, Vera wins 2 points from Uri. Which of Uri's strategies are equivalent?
  players: [Uri, Vera]
  strategies:
  - [A, B, E]
  - [C, O]
  payoffs:
  - [-2, 3]
  - [3, -2]
  - [-2, 3]

- id: f5-request-eleven-fifteen
  family: rule
  source: model-written
  text: |
    In a classroom experiment two students each request a whole number of dollars from 11 to 15. Each receives the amount requested. A student who asks for exactly one dollar less than the other receives a bonus of $10 as well. Write the payoff matrix. Is there a pure equilibrium?
  players: ['*', '*']
  strategies:
  - [11|$11, 12|$12, 13|$13, 14|$14, 15|$15]
  - [11|$11, 12|$12, 13|$13, 14|$14, 15|$15]
  payoffs:
  - - [11, 11]
    - [21, 12]
    - [11, 13]
    - [11, 14]
    - [11, 15]
  - - [12, 21]
    - [12, 12]
    - [22, 13]
    - [12, 14]
    - [12, 15]
  - - [13, 11]
    - [13, 22]
    - [13, 13]
    - [23, 14]
    - [13, 15]
  - - [14, 11]
    - [14, 12]
    - [14, 23]
    - [14, 14]
    - [24, 15]
  - - [15, 11]
    - [15, 12]
    - [15, 13]
    - [15, 24]
    - [15, 15]

- id: f5-sum-at-least-six
  family: rule
  known_gap: true
  source: model-written
  text: |
    Anil picks 1, 2, 3 or 4 and Bina picks 2, 3 or 5. If the sum of the two numbers is 6 or more, Anil pays Bina the number she picked. If the sum is below 6, Bina pays Anil the number he picked. Find the lower and upper values of the game.
  players: [Anil, Bina]
  strategies:
  - ['1', '2', '3', '4']
  - ['2', '3', '5']
  payoffs:
  - [1, 1, -5]
  - [2, 2, -5]
  - [3, -3, -5]
  - [-2, -3, -5]

- id: f5-rd-prize-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two labs, Helix and Ion, choose a low, medium or high research budget, costing 1, 3 and 6 respectively. The lab with the bigger budget wins a patent worth 12. With equal budgets they share the patent's value equally. Each lab pays for its budget in any case. Set out the net payoffs.
  players: [Helix, Ion]
  strategies:
  - [Low, Medium, High]
  - [Low, Medium, High]
  payoffs:
  - - [5, 5]
    - [-1, 9]
    - [-1, 6]
  - - [9, -1]
    - [3, 3]
    - [-3, 6]
  - - [6, -1]
    - [6, -3]
    - [0, 0]

- id: f5-jumpers-match-differ
  family: rule
  source: model-written
  text: |
    Twins Cora and Dora each put on a red, a yellow or a purple jumper without seeing the other. Cora likes to match and Dora hates it. If the colours are the same, Cora gets 4 and Dora gets −3. If they differ, Cora gets 0 and Dora gets 2. Find the mixed equilibrium.
  players: [Cora, Dora]
  strategies:
  - [Red, Yellow, Purple]
  - [Red, Yellow, Purple]
  payoffs:
  - - [4, -3]
    - [0, 2]
    - [0, 2]
  - - [0, 2]
    - [4, -3]
    - [0, 2]
  - - [0, 2]
    - [0, 2]
    - [4, -3]

- id: f5-loyal-customers-price
  family: rule
  known_gap: true
  source: model-written
  text: |
    Shops East and West each charge £2 or £3 for a sandwich that costs £1 to make. Each shop has 30 loyal customers who always buy from it. Another 60 customers go to the cheaper shop, dividing equally if the prices are the same. Everyone buys one sandwich. Work out the profits and find the equilibria.
  players: [East, West]
  strategies:
  - [£2|2, £3|3]
  - [£2|2, £3|3]
  payoffs:
  - - [60, 60]
    - [90, 60]
  - - [60, 90]
    - [120, 120]

- id: f5-max-of-two
  family: rule
  source: model-written
  text: |
    Players R and C each choose an integer from 1 to 4. If the integers are different, C pays R the larger of the two. If they are the same, R pays C twice that integer. Write the payoff matrix for R.
  players: [R|Player R, C|Player C]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-2, 2, 3, 4]
  - [2, -4, 3, 4]
  - [3, 3, -6, 4]
  - [4, 4, 4, -8]

- id: f5-blotto-two-passes
  family: rule
  known_gap: true
  source: model-written
  text: |
    Colonel Aske has 3 regiments and sends 0, 1, 2 or 3 of them to the northern pass, the rest going to the southern pass. Colonel Bode has 2 regiments and sends 0, 1 or 2 north, the rest south. At each pass, the side with more regiments wins 1 point from the other; a tie there scores nothing. Aske's payoff is his total over the two passes. Label strategies by the number sent north.
  players: [Colonel Aske|Aske, Colonel Bode|Bode]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]

- id: f5-guess-too-high-low
  family: rule
  source: model-written
  text: |
    Keira picks a number from 1 to 3 and Liam guesses it. If his guess is correct, Keira pays him $6. If his guess is too high, he pays her $2. If it's too low, he pays her $1. what would the matrix look like with Keira as rows? thanks
  players: [Keira, Liam]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-6, 2, 2]
  - [1, -6, 2]
  - [1, 1, -6]

- id: f5-cake-percent-claims
  family: rule
  source: model-written
  text: |
    Two children each ask for 25, 50 or 75 percent of a cake. If the requests total 100 percent or less, each gets the percentage asked for. Otherwise their father eats the cake and they get none. List the efficient equilibria.
  players: ['*', '*']
  strategies:
  - [25|25 percent|25%, 50|50 percent|50%, 75|75 percent|75%]
  - [25|25 percent|25%, 50|50 percent|50%, 75|75 percent|75%]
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

- id: f5-cournot-with-costs
  family: rule
  known_gap: true
  source: model-written
  text: |
    Market demand is P = 30 − Q, where Q = q1 + q2. Firm 1 has a unit cost of 6 and Firm 2 a unit cost of 9. Firm 1 can produce 6 or 9 units, and Firm 2 can produce 3, 6 or 9 units. Calculate the profits for each pair of outputs and find the Cournot equilibrium of this discrete game.
  players: [Firm 1, Firm 2]
  strategies:
  - [6|6 units, 9|9 units]
  - [3|3 units, 6|6 units, 9|9 units]
  payoffs:
  - - [90, 36]
    - [72, 54]
    - [54, 54]
  - - [108, 27]
    - [81, 36]
    - [54, 27]

- id: f5-ace-beats-king-loses-to-two
  family: rule
  known_gap: true
  source: model-written
  text: |
    Both Wanda and Yuri hold a King, a Ten and a Two, and each plays one card. The King beats the Ten and the Ten beats the Two, but the Two beats the King. A win with the King is worth $1, a win with the Ten $2 and a win with the Two $5, paid by the loser. Equal cards tie. Find the optimal strategy.
  players: [Wanda, Yuri]
  strategies:
  - [King, Ten|10, Two|2]
  - [King, Ten|10, Two|2]
  payoffs:
  - [0, 1, -5]
  - [-1, 0, 2]
  - [5, -2, 0]

- id: f5-difference-odd-even
  family: rule
  source: model-written
  text: |
    Esme chooses 3, 4 or 7. Finn chooses 1, 2 or 6. If the difference between their numbers is even, Esme wins 5 counters from Finn; if it is odd, she loses 4 counters to him. Reduce the game to a 2 × 2 and solve.
  players: [Esme, Finn]
  strategies:
  - ['3', '4', '7']
  - ['1', '2', '6']
  payoffs:
  - [5, -4, -4]
  - [-4, 5, 5]
  - [5, -4, -4]

- id: f5-war-of-attrition-days
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two stags contest a territory worth 6. Each decides in advance to hold out for 0, 1, 2 or 3 hours. The one prepared to hold out longer gets the territory; if the times are equal, each gets half its value. The contest ends when the first one quits, and both pay a cost of 1 for each hour that it lasted. Write the payoff matrix.
  players: ['*', '*']
  strategies:
  - [0|0 hours, 1|1 hour, 2|2 hours, 3|3 hours]
  - [0|0 hours, 1|1 hour, 2|2 hours, 3|3 hours]
  payoffs:
  - - [3, 3]
    - [0, 6]
    - [0, 6]
    - [0, 6]
  - - [6, 0]
    - [2, 2]
    - [-1, 5]
    - [-1, 5]
  - - [6, 0]
    - [5, -1]
    - [1, 1]
    - [-2, 4]
  - - [6, 0]
    - [5, -1]
    - [4, -2]
    - [0, 0]

- id: f5-median-voter-five-blocks
  family: rule
  known_gap: true
  source: model-written
  text: |
    Voters are spread evenly over positions 1 to 5, with 20 percent at each. Candidates Lowe and Marsh each adopt one of the five positions. Voters back the nearer candidate and split equally when the two are equally near. Each candidate's payoff is his percentage of the vote. Write Lowe's share for each pair of positions.
  players: [Lowe, Marsh]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [50, 20, 30, 40, 50]
  - [80, 50, 40, 50, 60]
  - [70, 60, 50, 60, 70]
  - [60, 50, 40, 50, 80]
  - [50, 40, 30, 20, 50]

- id: f5-double-auction
  family: rule
  known_gap: true
  source: model-written
  text: |
    A buyer who values a bicycle at 100 offers 40, 60 or 80. At the same time the seller, who values it at 30, asks 40, 60 or 80. If the offer is at least as high as the ask, they trade at the average of the two figures; the buyer gains 100 minus the price, and the seller gains the price minus 30. Otherwise both get 0. Find the equilibria.
  players: [Buyer, Seller]
  strategies:
  - ['40', '60', '80']
  - ['40', '60', '80']
  payoffs:
  - - [60, 10]
    - [0, 0]
    - [0, 0]
  - - [50, 20]
    - [40, 30]
    - [0, 0]
  - - [40, 30]
    - [30, 40]
    - [20, 50]

- id: f5-zero-to-two-stones
  family: rule
  source: model-written
  text: |
    Each of two shepherds, Iker and Jon, holds 0, 1 or 2 pebbles in his fist. If the total is exactly 2, Iker wins 3 coins from Jon. With any other total, Jon wins 1 coin from Iker. Who would you rather be?
  players: [Iker, Jon]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - [-1, -1, 3]
  - [-1, 3, -1]
  - [3, -1, -1]

- id: f5-give-or-keep-cost-benefit
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two neighbours each choose to help or not help. Helping costs the helper 3 and gives the other neighbour a benefit of 8. Not helping costs nothing and gives nothing. Construct the payoff matrix and name the game.
  players: ['*', '*']
  strategies:
  - [Help, Not help|Do not help]
  - [Help, Not help|Do not help]
  payoffs:
  - - [5, 5]
    - [-3, 8]
  - - [8, -3]
    - [0, 0]

- id: f5-squared-difference
  family: rule
  source: model-written
  text: |
    Exercise 1.9. The maximizer selects i ∈ {1, 2, 4} and the minimizer selects j ∈ {1, 3, 4}. The minimizer pays the maximizer (i − j)². Write the matrix and compute the pure maximin and minimax.
  players: [Maximizer, Minimizer]
  strategies:
  - ['1', '2', '4']
  - ['1', '3', '4']
  payoffs:
  - [0, 4, 9]
  - [1, 1, 4]
  - [9, 1, 0]

- id: f5-higher-bid-pays-rival
  family: rule
  known_gap: true
  source: model-written
  text: |
    Sisters Greer and Hattie have inherited a piano that each values at 8. Each bids 2, 4 or 6. The higher bidder keeps the piano and pays her bid to her sister. If the bids are equal the piano is sold and each receives 4. Write the payoffs.
  players: [Greer, Hattie]
  strategies:
  - ['2', '4', '6']
  - ['2', '4', '6']
  payoffs:
  - - [4, 4]
    - [4, 4]
    - [6, 2]
  - - [4, 4]
    - [4, 4]
    - [6, 2]
  - - [2, 6]
    - [2, 6]
    - [4, 4]

- id: f5-prime-total
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ned shows 1, 2 or 3 fingers and Opal shows 1, 2, 3 or 4. Ned wins a dollar from Opal if the total is a prime number, and otherwise loses a dollar to her. Set up the 3 × 4 matrix.
  players: [Ned, Opal]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [1, 1, -1, 1]
  - [1, -1, 1, -1]
  - [-1, 1, -1, 1]

- id: f5-guard-three-warehouses
  family: rule
  known_gap: true
  source: model-written
  text: |
    Three warehouses, Dock, Mill and Yard, hold goods worth 10, 6 and 3 respectively. A thief breaks into one of them and a watchman guards one of them. If they choose the same warehouse, the thief gets nothing. Otherwise he gets the value of the goods in the warehouse he chose. The watchman loses what the thief gets. Solve the game.
  players: [Thief, Watchman]
  strategies:
  - [Dock, Mill, Yard]
  - [Dock, Mill, Yard]
  payoffs:
  - [0, 10, 10]
  - [6, 0, 6]
  - [3, 3, 0]

- id: f5-best-shot-cleaning
  family: rule
  known_gap: true
  source: model-written
  text: |
    Flatmates Rui and Sven each put in 0, 1 or 2 hours of cleaning. The flat is only as clean as the larger of the two efforts makes it: each enjoys a benefit of 4 times the larger number of hours. Each hour costs the person who works it 3. Find the pure equilibria.
  players: [Rui, Sven]
  strategies:
  - [0|0 hours, 1|1 hour, 2|2 hours]
  - [0|0 hours, 1|1 hour, 2|2 hours]
  payoffs:
  - - [0, 0]
    - [4, 1]
    - [8, 2]
  - - [1, 4]
    - [1, 1]
    - [5, 2]
  - - [2, 8]
    - [2, 5]
    - [2, 2]
# Model-written, model-labelled.
- id: f5-generic-drug-entry
  family: sequential
  source: model-written
  text: |
    A generics maker, Copia, is thinking of challenging Brandex, whose patent ran out in 2022. Should Copia stay away, Brandex keeps $140 million and Copia makes nothing. Should it come in, Brandex can either slash its price, in which case Brandex makes $30 million and Copia loses $15 million, or hold its price, in which case they make $75 million and $40 million respectively. Identify both Nash equilibria and say which is subgame perfect.
  players: [Copia, Brandex]
  tree:
    player: Copia
    moves:
      Stay away|Stay out: [0, 140]
      Come in|Enter|Challenge:
        player: Brandex
        moves:
          Slash its price|Slash|Slash price: [-15, 30]
          Hold its price|Hold|Hold price: [40, 75]

- id: f5-abstract-three-stage-letters
  family: sequential
  source: model-written
  text: |
    Player 1 begins by choosing A or B. After A, Player 2 chooses C or D: C ends the game at (4, 1), and D ends it at (2, 3). After B, Player 2 chooses E or F. E ends the game at (1, 2). After F, Player 1 chooses G, giving (5, 4), or H, giving (0, 7). How many subgames are there? Find the SPE.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      A:
        player: Player 2
        moves:
          C: [4, 1]
          D: [2, 3]
      B:
        player: Player 2
        moves:
          E: [1, 2]
          F:
            player: Player 1
            moves:
              G: [5, 4]
              H: [0, 7]

- id: f5-tip-after-service
  family: sequential
  source: model-written
  text: |
    The waiter moves first, giving attentive or slow service. The diner, having experienced it, then tips or doesn't tip. Attentive service with a tip is worth 7 to the waiter and 8 to the diner; without a tip, −1 to the waiter and 11 to the diner. Slow service with a tip is worth 9 to the waiter and 1 to the diner; without one, 2 and 4. The diner is a tourist who will never return. Predict the play.
  players: [Waiter, Diner]
  tree:
    player: Waiter
    moves:
      Attentive|Attentive service:
        player: Diner
        moves:
          Tip: [7, 8]
          Not tip|Doesn't tip|No tip|Don't tip: [-1, 11]
      Slow|Slow service:
        player: Diner
        moves:
          Tip: [9, 1]
          Not tip|Doesn't tip|No tip|Don't tip: [2, 4]

- id: f5-sovereign-loan
  family: sequential
  source: model-written
  text: |
    A foreign bank can lend to the Republic of Marn or decline. If it declines, both get 0. If it lends, Marn repays (bank 10, Marn 25) or defaults. After a default the bank may impose sanctions, leaving itself with −120 and Marn with −20, or write off the debt, leaving itself with −100 and Marn with 135. Why is no loan made?
  players: [Bank|Foreign bank, Marn|Republic of Marn]
  tree:
    player: Bank
    moves:
      Lend:
        player: Marn
        moves:
          Repay: [10, 25]
          Default:
            player: Bank
            moves:
              Impose sanctions|Sanctions: [-120, -20]
              Write off|Write off the debt: [-100, 135]
      Decline: [0, 0]

- id: f5-price-leader-three
  family: sequential
  source: model-written
  text: |
    Goliath Tyres announces a high, medium or low price, and then Pebble Tyres chooses to match or undercut it. Profits (Goliath, Pebble) are:
    High, then match: (60, 30)
    High, then undercut: (25, 42)
    Medium, then match: (48, 24)
    Medium, then undercut: (30, 21)
    Low, then match: (28, 12)
    Low, then undercut: (20, 3)
    What price should the leader announce?
  players: [Goliath Tyres|Goliath, Pebble Tyres|Pebble]
  tree:
    player: Goliath Tyres
    moves:
      High:
        player: Pebble Tyres
        moves:
          Match: [60, 30]
          Undercut: [25, 42]
      Medium:
        player: Pebble Tyres
        moves:
          Match: [48, 24]
          Undercut: [30, 21]
      Low:
        player: Pebble Tyres
        moves:
          Match: [28, 12]
          Undercut: [20, 3]

- id: f5-exam-extension-plea
  family: sequential
  source: model-written
  text: |
    A student can submit on time or ask for an extension. On-time submission gives her a payoff of 4 and the lecturer 6. If she asks, he grants it or denies it. Granting gives her 7 and him 3. If he denies it, she either rushes the essay, for 2 to her and 5 to him, or appeals to the dean, for 3 to her and −2 to him. The syllabus says "no extensions" on page 2. Will he stick to that?
  players: [Student, Lecturer]
  tree:
    player: Student
    moves:
      Submit on time|On time|Submit: [4, 6]
      Ask for an extension|Ask|Extension:
        player: Lecturer
        moves:
          Grant: [7, 3]
          Deny:
            player: Student
            moves:
              Rush|Rush the essay: [2, 5]
              Appeal|Appeal to the dean: [3, -2]

- id: f5-entry-then-simultaneous
  family: sequential
  source: model-written
  text: |
    Firm N chooses Out, giving it 0 and Firm M 10, or In. If it chooses In, the two firms simultaneously pick Tough or Soft. If both are tough, each gets −3. If both are soft, each gets 4. If N is tough and M soft, N gets 2 and M gets −1. If N is soft and M tough, N gets −2 and M gets 3. Find all the pure subgame perfect equilibria.
  players: [Firm N|N, Firm M|M]
  tree:
    player: Firm N
    moves:
      Out: [0, 10]
      In:
        player: Firm N
        moves:
          Tough:
            player: Firm M
            infoset: s
            moves:
              Tough: [-3, -3]
              Soft: [2, -1]
          Soft:
            player: Firm M
            infoset: s
            moves:
              Tough: [-2, 3]
              Soft: [4, 4]

- id: f5-court-lottery
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A tenant who has slipped on the stairs may accept the landlord's apology, leaving both with 0, or file a claim. The landlord then settles, paying her 8, or goes to court. In court the tenant wins with probability 1/4, getting 30 while the landlord gets −36, and loses with probability 3/4, getting −4 while the landlord gets −2. Both are risk neutral. Solve.
  players: [Tenant, Landlord]
  tree:
    player: Tenant
    moves:
      Accept|Accept the apology|Accept the landlord's apology: [0, 0]
      File a claim|File|Claim:
        player: Landlord
        moves:
          Settle: [8, -8]
          Go to court|Court:
            player: chance
            probabilities: [0.25, 0.75]
            moves:
              Wins|Win|Tenant wins: [30, -36]
              Loses|Lose|Tenant loses: [-4, -2]

- id: f5-biscuits-in-words
  family: sequential
  source: model-written
  text: |
    An older brother is given six biscuits and may divide them evenly or keep five. His little sister then either agrees or screams. If she agrees to the even division they have three each; if she agrees to the other, he has five and she has one. If she screams, whatever he proposed, their mother takes the plate away and neither has any. Assuming that they care only about biscuits, what happens?
  players: [Older brother|Brother, Little sister|Sister]
  tree:
    player: Older brother
    moves:
      Divide evenly|Even|Evenly|Divide them evenly|Even division:
        player: Little sister
        moves:
          Agree: [3, 3]
          Scream: [0, 0]
      Keep five:
        player: Little sister
        moves:
          Agree: [5, 1]
          Scream: [0, 0]

- id: f5-delegate-or-control
  family: sequential
  source: model-written
  text: |
    An owner can run her shop herself, earning 50 while the would-be manager earns his outside wage of 20, or hire him. Once hired, he chooses to be diligent or lazy. Diligence yields 90 for her and 30 for him. Laziness yields 10 for her and 45 for him.
    (a) Solve the game.
    (b) Suppose she could pay a bonus of 20 for diligence. Would she?
  players: [Owner, Manager]
  tree:
    player: Owner
    moves:
      Run her shop herself|Run herself|Run the shop herself|Run|Run it herself: [50, 20]
      Hire|Hire him:
        player: Manager
        moves:
          Diligent|Diligence: [90, 30]
          Lazy|Laziness: [10, 45]

- id: f5-fence-and-goats
  family: sequential
  source: model-written
  text: |
    Mr. Pruitt decides in April whether to build a fence or leave the boundary open. In May his neighbour Ms. Quill, who can plainly see what he did, buys goats or buys hens. With a fence and goats, Pruitt has 3 and Quill 6. With a fence and hens, he has 4 and she has 4. With an open boundary and goats, he has −5 and she has 8. With an open boundary and hens, he has 7 and she has 4. Write out her four strategies.
  players: [Mr. Pruitt|Pruitt, Ms. Quill|Quill]
  tree:
    player: Mr. Pruitt
    moves:
      Build a fence|Fence|Build:
        player: Ms. Quill
        moves:
          Goats|Buy goats: [3, 6]
          Hens|Buy hens: [4, 4]
      Leave the boundary open|Open|Leave open|Open boundary:
        player: Ms. Quill
        moves:
          Goats|Buy goats: [-5, 8]
          Hens|Buy hens: [7, 4]

- id: f5-poker-like-open
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Dell can check or bet. If he checks, he wins $1 from Etta. If he bets, Etta folds, paying him $2, or raises. After a raise, Dell folds and pays her $3, or calls and wins $5 from her. All cards are face up. What is the value of the game to Dell?
  players: [Dell, Etta]
  tree:
    player: Dell
    moves:
      Check: [1, -1]
      Bet:
        player: Etta
        moves:
          Fold: [2, -2]
          Raise:
            player: Dell
            moves:
              Fold: [-3, 3]
              Call: [5, -5]

- id: f5-stadium-threat
  family: sequential
  source: model-written
  text: |
    The Harbor Gulls, a baseball club, can renew their lease or demand a new stadium. Renewal is worth 20 to the club and 35 to the city. If the club demands, the city either builds (club 60, city 10) or says no. If the city says no, the club can relocate (club 15, city −25) or stay put (club 18, city 38). The mayor, who faces an election in 14 months, asks for your advice.
  players: [Harbor Gulls|Club|Gulls|The Harbor Gulls, City]
  tree:
    player: Harbor Gulls
    moves:
      Renew|Renew their lease|Renewal: [20, 35]
      Demand|Demand a new stadium:
        player: City
        moves:
          Build: [60, 10]
          Say no|No|Says no:
            player: Harbor Gulls
            moves:
              Relocate: [15, -25]
              Stay put|Stay: [18, 38]

- id: f5-quality-not-observed
  family: sequential
  source: model-written
  text: |
    A winemaker first chooses to bottle good wine or cheap wine. A merchant then decides to buy or pass, but cannot tell which kind has been bottled. Buying good wine gives the winemaker 5 and the merchant 4. Buying cheap wine gives the winemaker 8 and the merchant −3. If the merchant passes he gets 0, and the winemaker gets −2 with good wine and −1 with cheap. Draw the tree with the appropriate information set.
  players: [Winemaker, Merchant]
  tree:
    player: Winemaker
    moves:
      Good wine|Good:
        player: Merchant
        infoset: m
        moves:
          Buy: [5, 4]
          Pass: [-2, 0]
      Cheap wine|Cheap:
        player: Merchant
        infoset: m
        moves:
          Buy: [8, -3]
          Pass: [-1, 0]

- id: f5-haggling-rug
  family: sequential
  source: model-written
  text: |
    pls help, 2 round bargaining. Seller names a high price or a fair price. If fair, the buyer just takes it and payoffs are seller 4, buyer 6. If high, buyer can accept (seller 8, buyer 2) or counter. If buyer counters, seller can agree (seller 3, buyer 5) or walk off (0 for both). what's the backward induction path
  players: [Seller, Buyer]
  tree:
    player: Seller
    moves:
      High price|High:
        player: Buyer
        moves:
          Accept: [8, 2]
          Counter:
            player: Seller
            moves:
              Agree: [3, 5]
              Walk off|Walk: [0, 0]
      Fair price|Fair: [4, 6]

- id: f5-format-follower
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Audion launches its headphones with either a wired or a wireless connector. Six months later Beatbox, knowing Audion's choice, picks one of the same two for its music player. If the two products are both wired, Audion earns 12 and Beatbox 15. If both are wireless, Audion earns 20 and Beatbox 11. If they are incompatible, Audion earns 3 and Beatbox 6. Who benefits from the order of moves?
  players: [Audion, Beatbox]
  tree:
    player: Audion
    moves:
      Wired:
        player: Beatbox
        moves:
          Wired: [12, 15]
          Wireless: [3, 6]
      Wireless:
        player: Beatbox
        moves:
          Wired: [3, 6]
          Wireless: [20, 11]

- id: f5-plea-bargain-years
  family: sequential
  source: model-written
  text: |
    The prosecutor offers a deal or goes straight to trial. Going straight to trial gives the prosecutor a payoff of 4 and puts the accused in prison for 7 years. If a deal is offered, the accused takes it, serving 3 years and giving the prosecutor 6, or turns it down, serving 7 years and giving the prosecutor 2. The accused cares only about time served. Find the equilibrium.
  players: [Prosecutor, Accused]
  tree:
    player: Prosecutor
    moves:
      Offer a deal|Deal|Offer:
        player: Accused
        moves:
          Take it|Take|Take the deal: [6, -3]
          Turn it down|Turn down: [2, -7]
      Go straight to trial|Trial|Straight to trial: [4, -7]

- id: f5-burning-the-bridge
  family: sequential
  known_gap: true
  source: model-written
  text: |
    An army that has crossed to an island can burn the bridge behind it or leave it standing. The enemy then attacks or withdraws. If the enemy withdraws, the army gets 10 and the enemy 0, bridge or no bridge. If the enemy attacks after the bridge is burnt, there is a battle and each gets −6. If it attacks with the bridge standing, the army chooses to fight, again −6 each, or to retreat, which gives the army 0 and the enemy 10. Show that destroying an option can be valuable.
  players: [Army, Enemy]
  tree:
    player: Army
    moves:
      Burn|Burn the bridge:
        player: Enemy
        moves:
          Attack: [-6, -6]
          Withdraw: [10, 0]
      Leave it standing|Leave|Leave standing:
        player: Enemy
        moves:
          Attack:
            player: Army
            moves:
              Fight: [-6, -6]
              Retreat: [0, 10]
          Withdraw: [10, 0]

- id: f5-wrapped-franchise
  family: sequential
  source: model-written
  text: |
    7.3  A franchisor may open a second outlet near an existing fran-
    chisee or refrain. If it refrains, it earns 40 and the franchisee
    earns 60. If it opens the outlet, the franchisee can renew her con-
    tract, in which case the franchisor earns 55 and she earns 35, or
    quit, in which case the franchisor earns 25 and she earns 30.
    Is her threat to quit credible?
  players: [Franchisor, Franchisee]
  tree:
    player: Franchisor
    moves:
      Open|Open a second outlet|Open the outlet:
        player: Franchisee
        moves:
          Renew|Renew her contract: [55, 35]
          Quit: [25, 30]
      Refrain: [40, 60]

- id: f5-gift-exchange-mcq
  family: sequential
  source: model-written
  text: |
    An employer pays a generous wage or the minimum wage. The worker sees the wage and supplies high or low effort. With a generous wage, high effort gives the employer $30 and the worker $25, and low effort gives the employer −$10 and the worker $35. With the minimum wage, high effort gives the employer $50 and the worker $5, and low effort gives them $10 and $15. In the subgame perfect equilibrium the worker receives
    (A) $5 (B) $15 (C) $25 (D) $35
  players: [Employer, Worker]
  tree:
    player: Employer
    moves:
      Generous wage|Generous:
        player: Worker
        moves:
          High|High effort: [30, 25]
          Low|Low effort: [-10, 35]
      Minimum wage|Minimum:
        player: Worker
        moves:
          High|High effort: [50, 5]
          Low|Low effort: [10, 15]

- id: f5-newspaper-expose
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A newspaper has a story about a property developer and can publish it or spike it. Spiking leaves the paper with nothing and the developer with nothing. Once it is published, the developer may sue, issue a denial, or keep silent. A suit costs the paper forty and the developer sixty. A denial gains the paper fifteen and costs the developer twenty. Silence gains the paper twenty-five and costs the developer thirty. Should the editor be frightened by the lawyers' letter?
  players: [Newspaper|Paper, Developer|Property developer]
  tree:
    player: Newspaper
    moves:
      Publish:
        player: Developer
        moves:
          Sue: [-40, -60]
          Issue a denial|Denial|Deny: [15, -20]
          Keep silent|Silent|Silence: [25, -30]
      Spike|Spike it: [0, 0]

- id: f5-stop-go-pot
  family: sequential
  source: model-written
  text: |
    Two players, Odd and Even, alternate, starting with Odd. At her first turn Odd may stop, taking $3 and leaving Even $1, or continue. Even may then stop, taking $6 and leaving Odd $2, or continue. At the last turn Odd may grab, taking $12 and leaving Even $4, or share, so that each has $8. In experiments only about 15% of first movers stop at once. What does theory say?
  players: [Odd, Even]
  tree:
    player: Odd
    moves:
      Stop: [3, 1]
      Continue:
        player: Even
        moves:
          Stop: [2, 6]
          Continue:
            player: Odd
            moves:
              Grab: [12, 4]
              Share: [8, 8]

- id: f5-regulator-first-outline
  family: sequential
  source: model-written
  text: |
    The regulator moves first.
    1. Strict standard. The utility then chooses:
       a. comply – regulator 8, utility 3
       b. litigate – regulator 1, utility 4
    2. Lenient standard. The utility then chooses:
       a. comply – regulator 5, utility 7
       b. litigate – regulator 0, utility 5
    Which standard is set in the subgame perfect equilibrium?
  players: [Regulator, Utility]
  tree:
    player: Regulator
    moves:
      Strict standard|Strict:
        player: Utility
        moves:
          Comply: [8, 3]
          Litigate: [1, 4]
      Lenient standard|Lenient:
        player: Utility
        moves:
          Comply: [5, 7]
          Litigate: [0, 5]

- id: f5-we-launch-they-copy
  family: sequential
  source: model-written
  text: |
    We have to decide whether to introduce a loyalty app or shelve it. If we shelve it, we stay at 5 million and Grocerino stays at 7 million. If we introduce it, Grocerino will see that and either copy us or do nothing. If they copy, we make 4 million and they make 6 million. If they do nothing, we make 8 million and they make 4.5 million. What should we do, looking forward and reasoning back?
  players: [We|Us, Grocerino|They]
  tree:
    player: We
    moves:
      Introduce|Introduce a loyalty app|Introduce it:
        player: Grocerino
        moves:
          Copy|Copy us: [4, 6]
          Do nothing|Nothing: [8, 4.5]
      Shelve|Shelve it: [5, 7]

- id: f5-protest-and-regime
  family: sequential
  source: model-written
  text: |
    Citizens choose between staying home and protesting. If they stay home, the regime gets 10 and they get 2. A protest forces the regime to reform or to repress. Reform gives the citizens 8 and the regime 5. Under repression the citizens decide again: they can disperse, with payoffs of 0 for them and 7 for the regime, or revolt, with payoffs of 1 for them and −9 for the regime. Find the subgame perfect equilibrium, specifying actions off the path.
  players: [Citizens, Regime]
  tree:
    player: Citizens
    moves:
      Stay home|Staying home: [2, 10]
      Protest|Protesting:
        player: Regime
        moves:
          Reform: [8, 5]
          Repress|Repression:
            player: Citizens
            moves:
              Disperse: [0, 7]
              Revolt: [1, -9]
