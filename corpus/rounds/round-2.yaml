# Model-written stories; expected results are model-labelled.
- id: f2-missing-one-side
  family: refuse
  source: model-written
  text: |
    Crestline and Dunmore can each expand or hold. If both expand, Crestline earns 14 and Dunmore 11. If both hold, Crestline earns 20 and Dunmore 18. If Crestline expands and Dunmore holds, Crestline earns 27 and Dunmore 6. If Dunmore expands and Crestline holds, Dunmore earns 25. Does Crestline have a dominant strategy?
  refuse: missing

- id: f2-missing-tie-rule
  family: refuse
  source: model-written
  text: |
    Nia and Omar each bid 1, 2 or 3 for a prize. If Nia's bid is higher, she gets 5 and Omar gets 1. If Omar's bid is higher, he gets 6 and Nia gets 2. Write out the full 3 × 3 table.
  refuse: missing

- id: f2-missing-third-option
  family: refuse
  source: model-written
  text: |
    Falcon Tyres can use TV, Radio or Print, and Gripwell can use TV or Radio. The game is zero-sum. Falcon gains 5 with TV against TV and 8 with TV against Radio. It loses 2 with Radio against TV and gains 3 with Radio against Radio. Reduce the game by dominance.
  refuse: missing

- id: f2-missing-cut-off
  family: refuse
  known_gap: true
  source: model-written
  text: |
    4. Two countries, Ostmere and Pellam, can each comply with or violate a fishing quota. If both comply, each gains 30. If both violate, each gains 10. If one violates while the other complies, the violator gains
    Unlock this answer with a free trial
  refuse: missing

- id: f2-conflict-both-twice
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two cafés may each offer wifi or not. If both offer it, each earns $700. If only one offers it, that café earns $1,000 and the other $300. If neither offers it, each earns $800. With wifi in both cafés, each earns $550. Find the equilibrium.
  refuse: conflict

- id: f2-conflict-zero-sum
  family: refuse
  source: model-written
  text: |
    Kappa and Lambda play a strictly zero-sum game, each choosing Attack or Defend. If both attack, Kappa gains 2 and Lambda loses 2. If Kappa attacks and Lambda defends, Kappa gains 6 and Lambda also gains 6. If Kappa defends and Lambda attacks, Kappa loses 3 and Lambda gains 3. If both defend, both get 0. Find the value.
  refuse: conflict

- id: f2-ambiguous-he
  family: refuse
  source: model-written
  text: |
    Martin and Neil each choose to push or to yield. If both push, each gets −5. If both yield, each gets 1. When Martin and Neil choose differently, he gets 4 and the other man gets 0. Find the equilibria.
  refuse: ambiguous|missing

- id: f2-ambiguous-or
  family: refuse
  source: model-written
  text: |
    Solis and Terra each go large or go small. If both go large each earns 3, and if both go small each earns 6. If Solis goes large and Terra goes small, Solis earns either 8 or 11, depending on whose notes you believe, and Terra earns 2. If Terra goes large and Solis goes small, Terra earns 9 and Solis 1. Write the matrix.
  refuse: ambiguous|conflict|missing

- id: f2-nogame-lp
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A workshop makes tables and chairs. A table needs 4 hours of carpentry and 2 of finishing and yields a profit of Rs. 700; a chair needs 3 hours of carpentry and 1 of finishing and yields Rs. 500. There are 240 carpentry hours and 100 finishing hours. Formulate the linear programme.
  refuse: no-game

- id: f2-nogame-match-report
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Rovers beat United 3-1 on Saturday in front of 18,000 fans. Both managers chose attacking line-ups, and both said afterwards that it had been a good game. Rovers now have 42 points and United 37. Who will win the league?
  refuse: no-game

- id: f2-trap-bonus-on-top
  family: symmetric
  known_gap: true
  source: model-written
  note: The bonus is added to each servicing payoff.
  text: |
    Two sales reps can each chase new clients or service old ones. Commission is 20 each if both chase and 26 each if both service. If one chases and the other services, the chaser's commission is 34 and the other's is 22. On top of commission, the firm pays a bonus of 5 to any rep who services old clients. Write the matrix of total pay.
  players: ['*', '*']
  strategies:
  - [Chase|Chase new clients, Service|Service old ones|Service old clients]
  - [Chase|Chase new clients, Service|Service old ones|Service old clients]
  payoffs:
  - - [20, 20]
    - [34, 27]
  - - [27, 34]
    - [31, 31]

- id: f2-trap-percent-change
  family: outcomes
  known_gap: true
  source: model-written
  note: Percentage changes from a base of 200.
  text: |
    Lyra Books and Mercer Books each make 200 a week when both keep normal hours. If Lyra extends its hours and Mercer does not, Lyra's profit goes up by 25% and Mercer's goes down by 30%. If Mercer extends and Lyra does not, Mercer's goes up by 20% and Lyra's goes down by 35%. If both extend, each one's profit goes down by 10%. Give the weekly profits in a payoff table.
  players: [Lyra Books|Lyra, Mercer Books|Mercer]
  strategies:
  - [Normal hours|Keep normal hours|Normal|Not extend, Extend|Extend hours|Extend its hours]
  - [Normal hours|Keep normal hours|Normal|Not extend, Extend|Extend hours|Extend its hours]
  payoffs:
  - - [200, 200]
    - [130, 240]
  - - [250, 140]
    - [180, 180]

- id: f2-trap-defects
  family: outcomes
  source: model-written
  note: Less is better.
  text: |
    Two assembly lines, Line A and Line B, share a power supply and each runs fast or slow. Each foreman is judged only on his own line's count of defective units, the fewer the better. Both fast: A has 48 and B has 52. Both slow: A has 15 and B has 18. A fast and B slow: A has 12 and B has 35. A slow and B fast: A has 33 and B has 14. Find the equilibrium.
  players: [Line A|A, Line B|B]
  strategies:
  - [Fast, Slow]
  - [Fast, Slow]
  payoffs:
  - - [-48, -52]
    - [-12, -35]
  - - [-33, -14]
    - [-15, -18]

- id: f2-trap-reversed-tuple
  family: outcomes
  source: model-written
  note: The pairs list the column player first.
  text: |
    Pilar chooses North or South and Quinn chooses East or West. In each pair below, Quinn's payoff comes first and Pilar's second. North and East give (2, 7). North and West give (5, 1). South and East give (6, 3). South and West give (0, 4). With Pilar as the row player, write the game in the usual way.
  players: [Pilar, Quinn]
  strategies:
  - [North, South]
  - [East, West]
  payoffs:
  - - [7, 2]
    - [1, 5]
  - - [3, 6]
    - [4, 0]

- id: f2-trap-correction
  family: outcomes
  known_gap: true
  source: model-written
  note: Every payoff is halved.
  text: |
    Riva and Stellan each choose to bid or pass. If both bid, each gets 1. If both pass, each gets 3. If Riva bids and Stellan passes, Riva gets 6 and Stellan 0. If Stellan bids and Riva passes, Stellan gets 5 and Riva 2. All of these figures are before a tax that takes half of every payoff. Write the after-tax game.
  players: [Riva, Stellan]
  strategies:
  - [Bid, Pass]
  - [Bid, Pass]
  payoffs:
  - - [0.5, 0.5]
    - [3, 0]
  - - [1, 2.5]
    - [1.5, 1.5]
# Model-written stories; expected results are model-labelled.
- id: f2-mattress-brands
  family: outcomes
  source: model-written
  text: |
    3(a). SlumberCo and DreamNest are locked in a contest for the online mattress market, in which one's gain is the other's loss. SlumberCo's options are Influencer marketing and a 100-night Trial. DreamNest's options are Zero-cost EMI and Free pillows. Influencer marketing earns SlumberCo 8 points against Zero-cost EMI and 2 points against Free pillows. The Trial loses it 1 point against Zero-cost EMI but earns 5 points against Free pillows. Determine the optimal mixed strategies. [CO3, L3]
  players: [SlumberCo, DreamNest]
  strategies:
  - [Influencer marketing|Influencer, Trial|100-night Trial]
  - [Zero-cost EMI|EMI, Free pillows]
  payoffs:
  - [8, 2]
  - [-1, 5]

- id: f2-port-contract-codes
  family: outcomes
  source: model-written
  text: |
    Two shipping lines, OceanLink and BlueKeel, compete for a port concession. Each adopts either an Early (E) or a Late (L) bid. The outcomes are:
    1. OceanLink E, BlueKeel E – OceanLink gains 1 crore.
    2. OceanLink E, BlueKeel L – BlueKeel gains 6 crore.
    3. OceanLink L, BlueKeel E – OceanLink gains 4 crore.
    4. OceanLink L, BlueKeel L – neither gains.
    Formulate as a zero-sum game and state whether it is strictly determinable.
  players: [OceanLink, BlueKeel]
  strategies:
  - [Early|E|Early bid, Late|L|Late bid]
  - [Early|E|Early bid, Late|L|Late bid]
  payoffs:
  - [1, -6]
  - [4, 0]

- id: f2-kabaddi-raid
  family: outcomes
  source: model-written
  text: |
    In a kabaddi match the raider attempts a Toe touch or a Hand touch, and the defender prepares an Ankle hold or a Block. A toe touch against an ankle hold gives the defender 2 points. A toe touch against a block gives the raider 1 point. A hand touch against an ankle hold gives the raider 3 points, and a hand touch against a block gives the defender 1 point. Regard points for one side as points against the other. Find the value of the game.
  players: [Raider, Defender]
  strategies:
  - [Toe touch, Hand touch]
  - [Ankle hold, Block]
  payoffs:
  - [-2, 1]
  - [3, -1]

- id: f2-icecream-flavour
  family: rule
  source: model-written
  text: |
    Frosty and Gelato Hut each introduce one new flavour for the summer: Mango or Pista. Frosty gains 7 units of sales from Gelato Hut if the flavours are different. It loses 4 units to Gelato Hut if they are the same. Write down the game and find the saddle point, if one exists.
  players: [Frosty, Gelato Hut]
  strategies:
  - [Mango, Pista]
  - [Mango, Pista]
  payoffs:
  - [-4, 7]
  - [7, -4]

- id: f2-coaching-fees
  family: symmetric
  source: model-written
  text: |
    Apex Academy and Zenith Classes can each Reduce fees or Maintain fees. An institute that reduces fees while the other maintains them draws 150 students away from its rival. If the two follow the same policy, enrolments stay as they are. (i) Construct the payoff matrix. (ii) Identify the optimal strategy of each institute.
  players: [Apex Academy|Apex, Zenith Classes|Zenith]
  strategies:
  - [Reduce fees|Reduce, Maintain fees|Maintain]
  - [Reduce fees|Reduce, Maintain fees|Maintain]
  payoffs:
  - [0, 150]
  - [-150, 0]

- id: f2-insurers-payoff-to-b
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Suraksha Life and Bima Plus sell through Agents or through an App. The payoffs below are those of Bima Plus, in thousands of policies, and the game is zero-sum. Suraksha Agents with Bima Plus Agents: −2. Suraksha Agents with Bima Plus App: 6. Suraksha App with Bima Plus Agents: 3. Suraksha App with Bima Plus App: −4. Solve the game by the method of oddments.
  players: [Bima Plus|Bima, Suraksha Life|Suraksha]
  strategies:
  - [Agents, App]
  - [Agents, App]
  payoffs:
  - [-2, 3]
  - [6, -4]

- id: f2-soap-three-by-three
  family: outcomes
  source: model-written
  text: |
    Brand X and Brand Y each have three promotional plans: Coupons, Contests and Displays. If X uses Coupons, it gains 6, 2 and 7 per cent of the market against Y's Coupons, Contests and Displays respectively. If X uses Contests, the corresponding gains are 5, 4 and 8. If X uses Displays, they are 9, 1 and 3. Find the optimal plan for each brand and the value of the game.
  players: [Brand X|X, Brand Y|Y]
  strategies:
  - [Coupons, Contests, Displays]
  - [Coupons, Contests, Displays]
  payoffs:
  - [6, 2, 7]
  - [5, 4, 8]
  - [9, 1, 3]

- id: f2-matching-notes
  family: rule
  source: model-written
  text: |
    Pranav and Ritu each hold a Rs. 10 note and a Rs. 20 note and simultaneously place one on the table. If the notes are alike, Pranav wins Rs. 15 from Ritu; if they are unlike, Ritu wins Rs. 12 from Pranav. Set up the game. Whom does it favour?
  players: [Pranav, Ritu]
  strategies:
  - [Rs. 10|10|Rs. 10 note, Rs. 20|20|Rs. 20 note]
  - [Rs. 10|10|Rs. 10 note, Rs. 20|20|Rs. 20 note]
  payoffs:
  - [15, -12]
  - [-12, 15]

- id: f2-solar-bids-words
  family: outcomes
  source: model-written
  text: |
    Helios Power and SunGrid take part in a reverse auction, bidding either boldly or cautiously. When both bid boldly, Helios comes out 2 crore behind. When both bid cautiously, neither has an edge. A bold bid by Helios against a cautious one by SunGrid puts Helios 10 crore ahead, whereas a bold bid by SunGrid against a cautious one by Helios puts SunGrid 9 crore ahead. Express this as a two-person zero-sum game and solve it.
  players: [Helios Power|Helios, SunGrid]
  strategies:
  - [Bold|Boldly|Bid boldly, Cautious|Cautiously|Bid cautiously]
  - [Bold|Boldly|Bid boldly, Cautious|Cautiously|Bid cautiously]
  payoffs:
  - [-2, 10]
  - [-9, 0]

- id: f2-hospitals-share
  family: outcomes
  source: model-written
  text: |
    CityCare and Medlife are the only two hospitals in a town and share its patients. Each may add a Cardiac unit or a Cancer unit. If both add cardiac units, CityCare gets 60% of patients. If both add cancer units, they get 50% each. If CityCare adds a cardiac unit and Medlife a cancer unit, Medlife gets 55%. If CityCare adds a cancer unit and Medlife a cardiac unit, Medlife gets 30%. Taking CityCare's share as the payoff, find the solution of the game.
  players: [CityCare, Medlife]
  strategies:
  - [Cardiac unit|Cardiac, Cancer unit|Cancer]
  - [Cardiac unit|Cardiac, Cancer unit|Cancer]
  payoffs:
  - [60, 45]
  - [70, 50]

- id: f2-submarine
  family: rule
  source: model-written
  text: |
    A submarine passes through the East channel or the West channel, and a destroyer searches one of them. If the destroyer searches the channel that the submarine uses, the submarine loses 10. If it searches the other one, the submarine gains 4. Assuming zero-sum payoffs, obtain the optimal strategies.
  players: [Submarine, Destroyer]
  strategies:
  - [East channel|East, West channel|West]
  - [East channel|East, West channel|West]
  payoffs:
  - [-10, 4]
  - [4, -10]

- id: f2-laptops-two-by-three
  family: outcomes
  source: model-written
  text: |
    Q.7 Zenbyte can price its laptop High or Low. Its competitor Corelink can price High, Medium or Low.
    If Zenbyte prices High and Corelink prices High, Zenbyte gains 3.
    If Zenbyte prices High and Corelink prices Medium, Zenbyte loses 1.
    If Zenbyte prices High and Corelink prices Low, Zenbyte loses 6.
    If Zenbyte prices Low and Corelink prices High, Corelink loses 5.
    If Zenbyte prices Low and Corelink prices Medium, Corelink loses 2.
    If Zenbyte prices Low and Corelink prices Low, it is a draw.
    Formulate the zero-sum matrix and use dominance.
  players: [Zenbyte, Corelink]
  strategies:
  - [High, Low]
  - [High, Medium, Low]
  payoffs:
  - [3, -1, -6]
  - [5, 2, 0]

- id: f2-sugar-mills
  family: symmetric
  source: model-written
  text: |
    Two sugar mills, Godavari and Krishna, either Cooperate or Compete in buying cane. Mutual cooperation brings each a profit of Rs. 18 lakh and mutual competition Rs. 7 lakh. If Godavari competes while Krishna cooperates, Godavari makes Rs. 24 lakh and Krishna Rs. 3 lakh; the payoffs are reversed when Krishna competes and Godavari cooperates. Is this a zero-sum game? Find the equilibrium.
  players: [Godavari, Krishna]
  strategies:
  - [Cooperate, Compete]
  - [Cooperate, Compete]
  payoffs:
  - - [18, 18]
    - [3, 24]
  - - [24, 3]
    - [7, 7]

- id: f2-farmer-nature
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A farmer may sow Paddy, Millet or Cotton, and Nature, treated as an opponent, brings a Wet or a Dry season. The farmer's return per acre (Rs. '000) from paddy is 45 in a wet season and 10 in a dry one. Millet returns 22 in a wet season and 28 in a dry one. Cotton returns 30 when it is wet and 18 when it is dry. Solve as a 3 × 2 zero-sum game.
  players: [Farmer, Nature]
  strategies:
  - [Paddy, Millet, Cotton]
  - [Wet|Wet season, Dry|Dry season]
  payoffs:
  - [45, 10]
  - [22, 28]
  - [30, 18]

- id: f2-hh-tt-units
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a coin-matching game between Sameer and Tara, Sameer gets 5 points for HH and 1 point for TT, and Tara gets 3 points for HT or TH. Points won by one are lost by the other. Determine the payoff matrix and each player's probability of showing heads.
  players: [Sameer, Tara]
  strategies:
  - [Heads|H, Tails|T]
  - [Heads|H, Tails|T]
  payoffs:
  - [5, -3]
  - [-3, 1]

- id: f2-malls-parking
  family: outcomes
  source: model-written
  text: |
    Orchid Mall and Palm Plaza must decide whether parking will be Free or Paid. With free parking at both, footfall does not shift. With paid parking at both, 200 visitors a day shift from Palm Plaza to Orchid Mall. With free parking at Orchid Mall and paid parking at Palm Plaza, 900 shift to Orchid Mall. With paid parking at Orchid Mall and free parking at Palm Plaza, 700 shift to Palm Plaza. Prepare the payoff table and find the equilibrium.
  players: [Orchid Mall|Orchid, Palm Plaza|Palm]
  strategies:
  - [Free|Free parking, Paid|Paid parking]
  - [Free|Free parking, Paid|Paid parking]
  payoffs:
  - [0, 900]
  - [-700, 200]

- id: f2-debate-teams
  family: outcomes
  source: model-written
  text: |
    Team Alpha opens with Facts or Emotion; Team Omega, without knowing this, has prepared a Rebuttal or a Counter-story. The judges' margin in favour of Alpha is +4 for (Facts, Rebuttal), −2 for (Facts, Counter-story), −5 for (Emotion, Rebuttal) and +7 for (Emotion, Counter-story). Compute the maximin and the minimax. What do you conclude?
  players: [Team Alpha|Alpha, Team Omega|Omega]
  strategies:
  - [Facts, Emotion]
  - [Rebuttal, Counter-story]
  payoffs:
  - [4, -2]
  - [-5, 7]

- id: f2-courier-drones
  family: outcomes
  source: model-written
  text: |
    Parcelo and Dashway are deciding between Drones and Vans. If both adopt drones or both adopt vans, the payoff to each is zero. If Parcelo adopts drones and Dashway vans, Parcelo gains Rs. 3.5 crore and Dashway loses the same amount. If Dashway adopts drones and Parcelo vans, Dashway gains Rs. 2.5 crore and Parcelo loses the same amount. Form the matrix and find the saddle point. (4M)
  players: [Parcelo, Dashway]
  strategies:
  - [Drones, Vans]
  - [Drones, Vans]
  payoffs:
  - [0, 3.5]
  - [-2.5, 0]

- id: f2-three-colours
  family: rule
  source: model-written
  text: |
    Two players, Hema and Irfan, each call one of three colours: red, blue or yellow. If they call the same colour, Irfan pays Hema Rs. 8. In all other cases Hema pays Irfan Rs. 3. Write the payoff matrix and verify that calling each colour with probability 1/3 is optimal.
  players: [Hema, Irfan]
  strategies:
  - [Red, Blue, Yellow]
  - [Red, Blue, Yellow]
  payoffs:
  - [8, -3, -3]
  - [-3, 8, -3]
  - [-3, -3, 8]

- id: f2-fmcg-instead
  family: outcomes
  source: model-written
  text: |
    NutriBite may launch in Metros or in Small towns, and so may its rival Snackly. If NutriBite launches in metros and Snackly does too, NutriBite loses 2 share points; if Snackly goes to small towns instead, NutriBite gains 5. If NutriBite launches in small towns, it gains 3 when Snackly is in metros and loses 4 when Snackly is also in small towns. The game is zero-sum. What proportion of launches should NutriBite make in metros?
  players: [NutriBite, Snackly]
  strategies:
  - [Metros, Small towns]
  - [Metros, Small towns]
  payoffs:
  - [-2, 5]
  - [3, -4]

- id: f2-ticket-inspector
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A commuter either buys a ticket or travels without one. The inspector either checks or does not check. If the commuter buys a ticket, he loses 20 to the railway whether or not the inspector checks. If he travels without one and the inspector checks, he loses 250. If he travels without one and the inspector does not check, he loses nothing. Model this as a zero-sum game between the commuter and the inspector.
  players: [Commuter, Inspector]
  strategies:
  - [Buy a ticket|Buy|Buys a ticket|Ticket, Travel without one|Travel without|Without|No ticket|Travels without one]
  - [Check|Checks, Not check|Does not check]
  payoffs:
  - [-20, -20]
  - [-250, 0]

- id: f2-tv-slots
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Channel Seven and Channel Nine schedule a Serial, a Reality show or a Film at 9 pm. The payoff is Channel Seven's lead in rating points. Whenever both schedule the same type of programme the lead is 0. Seven's serial leads Nine's reality show by 2 and trails Nine's film by 3. Seven's reality show trails Nine's serial by 1 and leads Nine's film by 4. Seven's film leads Nine's serial by 5 and trails Nine's reality show by 2. Write down the 3 × 3 matrix.
  players: [Channel Seven|Seven, Channel Nine|Nine]
  strategies:
  - [Serial, Reality show, Film]
  - [Serial, Reality show, Film]
  payoffs:
  - [0, 2, -3]
  - [-1, 0, 4]
  - [5, -2, 0]

- id: f2-shoe-endorse
  family: symmetric
  source: model-written
  text: |
    Stride and Pacer are rival shoe brands. Each may sign a celebrity or not. Should exactly one of them sign a celebrity, it gains 8 points of share and the other loses 8. Should both sign or neither sign, the result is 0 for each. Show that signing is a dominant strategy for both.
  players: [Stride, Pacer]
  strategies:
  - [Sign a celebrity|Sign, Not sign|Not|Do not sign|Not sign a celebrity]
  - [Sign a celebrity|Sign, Not sign|Not|Do not sign|Not sign a celebrity]
  payoffs:
  - [0, 8]
  - [-8, 0]

- id: f2-r-and-c
  family: outcomes
  source: model-written
  text: |
    Player R chooses between r1, r2 and r3, and player C between c1 and c2. R wins 2 when r1 meets c1 and loses 4 when r1 meets c2. R loses 1 when r2 meets c1 and wins 3 when r2 meets c2. With r3, R wins 1 whichever strategy C uses. Find the value of this zero-sum game graphically.
  players: [R|Player R, C|Player C]
  strategies:
  - [r1, r2, r3]
  - [c1, c2]
  payoffs:
  - [2, -4]
  - [-1, 3]
  - [1, 1]

- id: f2-takeover-defence
  family: outcomes
  source: model-written
  text: |
    Raider Capital will make a Friendly or a Hostile offer. The board of Targetco will at the same time Negotiate or Resist. Payoffs are in Rs. hundred crore and sum to zero.
    (Friendly, Negotiate) → Raider gains 3, Targetco loses 3
    (Friendly, Resist) → Targetco gains 1, Raider loses 1
    (Hostile, Negotiate) → Raider gains 6, Targetco loses 6
    (Hostile, Resist) → Targetco gains 4, Raider loses 4
    Locate the saddle point and interpret it.
  players: [Raider Capital|Raider, Targetco|Board of Targetco|Board]
  strategies:
  - [Friendly|Friendly offer, Hostile|Hostile offer]
  - [Negotiate, Resist]
  payoffs:
  - [3, -1]
  - [6, -4]

- id: f2-hockey-stroke
  family: rule
  source: model-written
  text: |
    At a penalty stroke, the striker Manpreet shoots High or Low and the goalkeeper Nisha guards High or Low. If Nisha guesses correctly she wins; if she guesses wrongly Manpreet wins. Taking a win as +1 and a loss as −1, write the matrix and solve it.
  players: [Manpreet|Striker, Nisha|Goalkeeper]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [-1, 1]
  - [1, -1]

- id: f2-cloud-vendors
  family: outcomes
  source: model-written
  text: |
    Nimbus and Stratus offer either Monthly or Annual billing. Profits in $ million are as follows. Both monthly: Nimbus 14, Stratus 10. Both annual: Nimbus 17, Stratus 15. Nimbus monthly and Stratus annual: Nimbus 21, Stratus 8. Nimbus annual and Stratus monthly: Nimbus 9, Stratus 19. Does either vendor have a dominant strategy? Is the equilibrium Pareto optimal?
  players: [Nimbus, Stratus]
  strategies:
  - [Monthly|Monthly billing, Annual|Annual billing]
  - [Monthly|Monthly billing, Annual|Annual billing]
  payoffs:
  - - [14, 10]
    - [21, 8]
  - - [9, 19]
    - [17, 15]

- id: f2-builders-fractions
  family: outcomes
  source: model-written
  text: |
    Two builders, Arcadia and Brickline, promote either Villas or Flats. Arcadia's gain from Brickline is 1/2 if both promote villas and 3/4 if both promote flats. If Arcadia promotes villas and Brickline flats, Arcadia loses 1/4. If Arcadia promotes flats and Brickline villas, Arcadia loses 1. Obtain the optimum strategies and the value.
  players: [Arcadia, Brickline]
  strategies:
  - [Villas, Flats]
  - [Villas, Flats]
  payoffs:
  - [0.5, -0.25]
  - [-1, 0.75]

- id: f2-odd-even-two
  family: rule
  source: model-written
  text: |
    Vikram and Yamini each show either 1 or 2 fingers. Vikram wins Rs. 4 from Yamini when the total is even, and Yamini wins Rs. 6 from Vikram when the total is odd. Construct the payoff matrix from Yamini's point of view and find her expected gain per play.
  players: [Yamini, Vikram]
  strategies:
  - [1|1 finger, 2|2 fingers]
  - [1|1 finger, 2|2 fingers]
  payoffs:
  - [-4, 6]
  - [6, -4]

- id: f2-bus-operators
  family: outcomes
  source: model-written
  text: |
    Two bus operators, RedLine and Silver Star, ply the same highway and run either Day or Night services. A survey of 1,500 passengers shows that RedLine would take 40 passengers a trip from Silver Star if both ran by day, and 15 if both ran by night. RedLine would give up 25 passengers to Silver Star if it ran by day and Silver Star by night, and would give up 10 if it ran by night and Silver Star by day. (a) Formulate the game. (b) Solve it. (2 + 4 marks)
  players: [RedLine, Silver Star]
  strategies:
  - [Day|Day services, Night|Night services]
  - [Day|Day services, Night|Night services]
  payoffs:
  - [40, -25]
  - [-10, 15]
# Model-written stories; expected results are model-labelled.
- id: f2-florists-valentine
  family: outcomes
  source: model-written
  text: |
    Worksheet 4.4   Name: ______________   Period: ___
    Petal Pushers and Bloom Room are the only florists in Alder Creek. A week before Valentine's Day, each has to decide whether to raise prices or hold them. If they both raise prices, Petal Pushers will earn $6,500 and Bloom Room will earn $5,800. If both hold, they will earn $4,000 and $3,600. If Petal Pushers raises and Bloom Room holds, Petal Pushers earns $2,200 while Bloom Room earns $7,100. If Bloom Room raises and Petal Pushers holds, Bloom Room earns $1,900 while Petal Pushers earns $7,700.
    1. Petal Pushers' dominant strategy is ________
    2. The Nash equilibrium is ________
  players: [Petal Pushers, Bloom Room]
  strategies:
  - [Raise|Raise prices, Hold|Hold them|Hold prices]
  - [Raise|Raise prices, Hold|Hold them|Hold prices]
  payoffs:
  - - [6500, 5800]
    - [2200, 7100]
  - - [7700, 1900]
    - [4000, 3600]

- id: f2-trench-truce
  family: symmetric
  source: model-written
  text: |
    Historians of trench warfare have described long stretches of the front where the two sides quietly stopped trying to hurt each other. Think of two facing battalions, 300 yards apart, each choosing to shoot to kill or to aim high. Mutual restraint is worth 3 to each; mutual killing is worth 1. A battalion that shoots to kill while its opposite number aims high earns praise from headquarters, worth 4, and the other side gets 0. Played once, the outcome is grim. But the same units faced each other for months.
  players: ['*', '*']
  strategies:
  - [Shoot to kill|Kill, Aim high]
  - [Shoot to kill|Kill, Aim high]
  payoffs:
  - - [1, 1]
    - [4, 0]
  - - [0, 4]
    - [3, 3]

- id: f2-stackexchange-bimatrix
  family: outcomes
  source: model-written
  text: |
    Finding mixed Nash equilibrium from a word problem
    Asked 2 years ago   Viewed 1k times
    I have the following exercise. Alice chooses $T$ or $B$ and Bob chooses $L$ or $R$. If Alice plays $T$ and Bob plays $L$, Alice gets $3$ and Bob gets $1$. If she plays $T$ and he plays $R$, she gets $0$ and he gets $4$. If she plays $B$ and he plays $L$, she gets $1$ and he gets $5$. If she plays $B$ and he plays $R$, both get $2$.
    My attempt: I set $3q = q + 2(1-q)$ and got $q = 1/2$. Is that right?
  players: [Alice, Bob]
  strategies:
  - [T, B]
  - [L, R]
  payoffs:
  - - [3, 1]
    - [0, 4]
  - - [1, 5]
    - [2, 2]

- id: f2-hackers-plea
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two hackers, known online as Moth and Cinder, have been arrested for a breach affecting 2 million accounts. The prosecutor offers each the same bargain: cooperate with us, or stonewall. "If you cooperate and your friend stonewalls, you'll pay a $5,000 fine and your friend will pay $200,000. If you both cooperate, it's $90,000 each. If you both stonewall, I can only get you for $20,000 each." No jail time is on the table. What will Moth do?
  players: [Moth, Cinder]
  strategies:
  - [Cooperate|Cooperate with us, Stonewall]
  - [Cooperate|Cooperate with us, Stonewall]
  payoffs:
  - - [-90000, -90000]
    - [-5000, -200000]
  - - [-200000, -5000]
    - [-20000, -20000]

- id: f2-upstream-downstream
  family: outcomes
  source: model-written
  text: |
    A paper mill sits 4 km upstream of a trout farm. The mill can install a filter or discharge untreated; the farm can build a treatment pond or do nothing. With a filter and a pond, the mill's profit is 300 and the farm's 200. With a filter and no pond, the mill's is 300 and the farm's 300. If the mill discharges untreated and the farm builds the pond, they make 500 and 200. If the mill discharges and the farm does nothing, they make 500 and 50. Which outcome maximises joint profit, and is it an equilibrium?
  players: [Paper mill|Mill, Trout farm|Farm]
  strategies:
  - [Install a filter|Filter, Discharge untreated|Discharge]
  - [Build a treatment pond|Pond|Treatment pond|Build, Do nothing|No pond|Nothing]
  payoffs:
  - - [300, 200]
    - [300, 300]
  - - [500, 200]
    - [500, 50]

- id: f2-quizlet-soda
  family: symmetric
  source: model-written
  text: |
    Term: Use the following to answer 31-33. Two soda bottlers can each spend a lot or spend a little on promotion. If both spend a little, each earns $75 million. If both spend a lot, each earns $50 million. If one spends a lot and the other spends a little, the big spender earns $95 million and the other earns $30 million. What's the dominant strategy?
    Definition: spend a lot
    Click the card to flip
    1 / 48
  players: ['*', '*']
  strategies:
  - [Spend a lot|A lot|Lot, Spend a little|A little|Little]
  - [Spend a lot|A lot|Lot, Spend a little|A little|Little]
  payoffs:
  - - [50, 50]
    - [95, 30]
  - - [30, 95]
    - [75, 75]

- id: f2-band-rehearsal
  family: outcomes
  source: model-written
  text: |
    Teo (drums) and Wanda (bass) each decide whether to practise before Friday's gig or wing it. Teo gets 8 if both practise, 3 if he practises and she doesn't, 6 if she practises and he doesn't, and 1 if neither does. Wanda gets 7 if both practise, 2 if she practises and he doesn't, 9 if he practises and she doesn't, and 0 if neither does. The gig pays $150 either way and is already counted in these numbers. Who practises?
  players: [Teo, Wanda]
  strategies:
  - [Practise, Wing it|Not practise]
  - [Practise, Wing it|Not practise]
  payoffs:
  - - [8, 7]
    - [3, 9]
  - - [6, 2]
    - [1, 0]

- id: f2-pdf-columns-cement
  family: outcomes
  source: model-written
  text: |
    Exercise 10.6 Two cement works, Portis and
    Quarrow, each choose a daily output of
    either 40 or 60 tonnes. When both produce
    40, Portis makes a profit of 1,600 and
    Quarrow 1,400. When both produce 60,
    Portis makes 1,200 and Quarrow 900. When
    Portis produces 60 and Quarrow 40, Portis
    makes 1,800 and Quarrow 1,000. When

    Downloaded by student on 14 March

    Portis produces 40 and Quarrow 60, Portis
    makes 1,100 and Quarrow 1,500. Find the
    Nash equilibrium.
  players: [Portis, Quarrow]
  strategies:
  - [40|40 tonnes, 60|60 tonnes]
  - [40|40 tonnes, 60|60 tonnes]
  payoffs:
  - - [1600, 1400]
    - [1100, 1500]
  - - [1800, 1000]
    - [1200, 900]

- id: f2-suv-arms-race
  family: symmetric
  source: model-written
  text: |
    Why do people buy such big cars? Imagine just two motorists, each picking an SUV or a compact. If both drive compacts, each enjoys a payoff of 10. If both drive SUVs, they're no safer than before and burn 40% more fuel, so each gets 6. In a mixed pair the SUV driver gets 12 and the compact driver gets 2. What would a tax of 5 on SUVs do?
  players: ['*', '*']
  strategies:
  - [SUV, Compact]
  - [SUV, Compact]
  payoffs:
  - - [6, 6]
    - [12, 2]
  - - [2, 12]
    - [10, 10]

- id: f2-startup-cofounders
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    My cofounder and I each have to decide by Monday whether to quit our day jobs or keep them. If we both quit, I figure I get 90 and she gets 70. If I quit and she keeps her job, I get -20 and she gets 50. If she quits and I keep mine, I get 55 and she gets -30. If we both keep our jobs we get 40 each. We have about 11 months of runway. Is this the stag hunt thing?
  players: [I|Me|You, Cofounder|My cofounder|She]
  strategies:
  - [Quit|Quit day job|Quit our day jobs, Keep|Keep job|Keep them]
  - [Quit|Quit day job|Quit our day jobs, Keep|Keep job|Keep them]
  payoffs:
  - - [90, 70]
    - [-20, 50]
  - - [55, -30]
    - [40, 40]

- id: f2-vampire-bats
  family: symmetric
  source: model-written
  text: |
    Vampire bats that have fed well sometimes regurgitate blood for hungry roost-mates. Model a pair of bats, each of which is a sharer or a hoarder. Over a season, a sharer paired with a sharer gains 18 hours of survival time. A sharer paired with a hoarder loses 6 hours. A hoarder paired with a sharer gains 24 hours, and a hoarder paired with another hoarder gains nothing. Which type does better in a population that is 90% sharers?
  players: ['*', '*']
  strategies:
  - [Sharer|Share, Hoarder|Hoard]
  - [Sharer|Share, Hoarder|Hoard]
  payoffs:
  - - [18, 18]
    - [-6, 24]
  - - [24, -6]
    - [0, 0]

- id: f2-ib-paper-airlines
  family: outcomes
  source: model-written
  text: |
    (d) Corsair Air and Meridian operate on the same route and are considering a loyalty scheme. Each can launch one or not launch one. Currently, with no schemes, each earns $60 m. If Corsair launches and Meridian does not, Corsair's profit becomes $85 m and Meridian's $35 m. If Meridian launches and Corsair does not, Meridian's profit becomes $80 m and Corsair's $38 m. If both launch, Corsair earns $52 m and Meridian $49 m. Using a payoff matrix, explain why the firms are interdependent. [4]
    Turn over
  players: [Corsair Air|Corsair, Meridian]
  strategies:
  - [Launch|Launch one|Launch a loyalty scheme, Not launch|Not launch one]
  - [Launch|Launch one|Launch a loyalty scheme, Not launch|Not launch one]
  payoffs:
  - - [52, 49]
    - [85, 35]
  - - [38, 80]
    - [60, 60]

- id: f2-which-side-road
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    two cars coming at each other on a dirt road, no rules. each can go left or right. if they both go left or both go right they pass fine and get 1 each. if one goes left and the other goes right they crash, -10 each. thats the whole question. its worth 15 marks somehow
  players: ['*', '*']
  strategies:
  - [Left|Go left, Right|Go right]
  - [Left|Go left, Right|Go right]
  payoffs:
  - - [1, 1]
    - [-10, -10]
  - - [-10, -10]
    - [1, 1]

- id: f2-tariffs-three
  family: outcomes
  source: model-written
  text: |
    Estoria and Fendland each choose free trade, a low tariff or a high tariff. Payoffs are written (Estoria, Fendland). If Estoria chooses free trade, the payoffs are (50, 50), (38, 58) and (20, 54) as Fendland chooses free trade, a low tariff or a high tariff. If Estoria chooses a low tariff, they are (60, 36), (44, 42) and (26, 40). If it chooses a high tariff, they are (55, 18), (41, 25) and (22, 21). Find the dominant strategy equilibrium.
  players: [Estoria, Fendland]
  strategies:
  - [Free trade, Low tariff|Low, High tariff|High]
  - [Free trade, Low tariff|Low, High tariff|High]
  payoffs:
  - - [50, 50]
    - [38, 58]
    - [20, 54]
  - - [60, 36]
    - [44, 42]
    - [26, 40]
  - - [55, 18]
    - [41, 25]
    - [22, 21]

- id: f2-curve-study
  family: symmetric
  source: model-written
  text: |
    A professor grades on a curve, and there are only two students in the class, Yusuf and Zoë. Each can cram or relax. If they both relax, they both get a B and plenty of sleep: utility 7 each. If they both cram, they both still get a B: utility 4 each. If one crams and the other relaxes, the crammer gets an A (utility 9) and the other gets a D (utility 1). Why can't they just agree to relax?
  players: [Yusuf, Zoë]
  strategies:
  - [Cram, Relax]
  - [Cram, Relax]
  payoffs:
  - - [4, 4]
    - [9, 1]
  - - [1, 9]
    - [7, 7]

- id: f2-pitcher-batter
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The pitcher throws a fastball or a curve, and the batter sits on a fastball or a curve. We measure the outcome by the batter's chance of a hit, which the pitcher wants to keep down. Sitting on the fastball, the batter hits 35% of fastballs but only 15% of curves. Sitting on the curve, he hits 20% of fastballs and 40% of curves. The pitcher's fastball averages 94 mph. Put the batter on the rows and solve.
  players: [Batter, Pitcher]
  strategies:
  - [Fastball, Curve]
  - [Fastball, Curve]
  payoffs:
  - [35, 15]
  - [20, 40]

- id: f2-german-english-bakers
  family: outcomes
  source: model-written
  text: |
    Task 2 (12 Points)
    The bakeries Adler and Brandt decide simultaneous, if they open on Sunday or stay closed. Open both, so makes Adler a profit of 400 € and Brandt of 300 €. Stay both closed, so makes each 600 €. If only Adler opens, receives Adler 900 € and Brandt 200 €. If only Brandt opens, receives Brandt 800 € and Adler 250 €.
    a) Set up the bimatrix. (4 P.)
    b) Determine all Nash-equilibria. (8 P.)
  players: [Adler, Brandt]
  strategies:
  - [Open|Open on Sunday, Stay closed|Closed]
  - [Open|Open on Sunday, Stay closed|Closed]
  payoffs:
  - - [400, 300]
    - [900, 200]
  - - [250, 800]
    - [600, 600]

- id: f2-open-source
  family: symmetric
  source: model-written
  text: |
    Two software houses rely on the same open-source library. Each can contribute or free-ride. When both contribute, each nets 14. A lone contributor nets 5, while the firm that free-rides on it nets 17. When no one contributes, the library rots and each nets 2. Note that, unlike Example 6.1, this is not a prisoner's dilemma. Why not?
  players: ['*', '*']
  strategies:
  - [Contribute, Free-ride]
  - [Contribute, Free-ride]
  payoffs:
  - - [14, 14]
    - [5, 17]
  - - [17, 5]
    - [2, 2]

- id: f2-wholesaler-retailer
  family: outcomes
  source: model-written
  text: |
    Case study: Marlow Cider
    Marlow, founded in 1987, employs 140 people and sells mostly through one retailer, Tesbury. For the summer, Marlow must choose between bottles and cans, and Tesbury must simultaneously allot it either shelf space or fridge space. Bottles on the shelf would make Marlow £310,000 and Tesbury £220,000. Bottles in the fridge would make Marlow £280,000 and Tesbury £150,000. Cans on the shelf would bring in just £190,000 for the cider maker and £170,000 for the retailer, but cans in the fridge would bring them £400,000 and £260,000 respectively.
    Discussion question: is there a coordination problem here?
  players: [Marlow|Marlow Cider, Tesbury]
  strategies:
  - [Bottles, Cans]
  - [Shelf space|Shelf, Fridge space|Fridge]
  payoffs:
  - - [310000, 220000]
    - [280000, 150000]
  - - [190000, 170000]
    - [400000, 260000]

- id: f2-mojibake-miners
  family: symmetric
  source: model-written
  text: |
    Two mining companies share an aquifer. Each companyâ€™s choice is to â€œpump hardâ€ or â€œpump gentlyâ€. If both pump gently, each earns 55. If both pump hard, each earns 30. If one pumps hard and the other pumps gently, the hard pumper earns 70 and the other earns 15. Whatâ€™s the equilibrium?
  players: ['*', '*']
  strategies:
  - [Pump hard|Hard, Pump gently|Gently]
  - [Pump hard|Hard, Pump gently|Gently]
  payoffs:
  - - [30, 30]
    - [70, 15]
  - - [15, 70]
    - [55, 55]

- id: f2-toddler-night
  family: outcomes
  source: model-written
  text: |
    It's 3 a.m. and the baby is crying. Both parents, Farah and Gil, can get up or pretend to be asleep. If Farah gets up and Gil pretends, she gets −2 and he gets 4. If Gil gets up and Farah pretends, he gets −3 and she gets 5. If both get up they each get −1. If both lie there pretending, the baby screams on and each gets −8. Find the mixed equilibrium and the probability that the baby is attended to.
  players: [Farah, Gil]
  strategies:
  - [Get up, Pretend to be asleep|Pretend]
  - [Get up, Pretend to be asleep|Pretend]
  payoffs:
  - - [-1, -1]
    - [-2, 4]
  - - [5, -3]
    - [-8, -8]

- id: f2-contractors-rigging
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two paving contractors bid on a county road job every spring. They can collude or compete. Colluding pays $1.2 million apiece. Competing pays $400,000 apiece. If one of them competes while the other is still colluding, the double-crosser gets $2 million and the sucker gets $0. Draw the matrix (in dollars).
  players: ['*', '*']
  strategies:
  - [Collude, Compete]
  - [Collude, Compete]
  payoffs:
  - - [1200000, 1200000]
    - [0, 2000000]
  - - [2000000, 0]
    - [400000, 400000]

- id: f2-museum-thief
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A guard must spend the night in the gallery or in the vault; a thief will try one or the other. The thief's payoffs, which are the negatives of the guard's, are the entries of the matrix. If the thief tries the vault while the guard is in the gallery, he gets away with 90. If he tries the gallery while the guard is in the vault, he gets away with 30. If they are in the same room, he's caught, which is worth −60 to him. How often should the guard watch the vault?
  players: [Thief, Guard]
  strategies:
  - [Gallery, Vault]
  - [Gallery, Vault]
  payoffs:
  - [-60, 30]
  - [90, -60]

- id: f2-canvas-quiz-dairies
  family: outcomes
  source: model-written
  text: |
    Flag question: Question 3
    Question 3 2 pts
    Meadow Dairy and Hilltop Dairy can each produce a large quantity or a small quantity. Meadow earns $32,000 and Hilltop earns $28,000 when both produce a small quantity. Meadow earns $21,000 and Hilltop earns $19,000 when both produce a large quantity. Meadow earns $39,000 and Hilltop earns $12,000 when Meadow produces a large quantity and Hilltop a small one. Meadow earns $14,000 and Hilltop earns $35,000 when Meadow produces a small quantity and Hilltop a large one. If they collude successfully, combined profit is
    Group of answer choices
    $40,000
    $49,000
    $51,000
    $60,000
  players: [Meadow Dairy|Meadow, Hilltop Dairy|Hilltop]
  strategies:
  - [Large quantity|Large, Small quantity|Small]
  - [Large quantity|Large, Small quantity|Small]
  payoffs:
  - - [21000, 19000]
    - [39000, 12000]
  - - [14000, 35000]
    - [32000, 28000]

- id: f2-protest
  family: symmetric
  source: model-written
  text: |
    Under an unpopular regime, two citizens each decide to protest or stay home. Staying home is safe and yields 0 regardless. A protest succeeds only if both turn out, in which case each gets 8. A citizen who protests alone is arrested and gets −12. How confident must one be that the other will turn out before protesting is worthwhile?
  players: ['*', '*']
  strategies:
  - [Protest, Stay home]
  - [Protest, Stay home]
  payoffs:
  - - [8, 8]
    - [-12, 0]
  - - [0, -12]
    - [0, 0]

- id: f2-transcript-pizza
  family: outcomes
  source: model-written
  text: |
    so let's uh let's put some numbers on this. we've got two pizza chains, call them Roma and Napoli, and each one can price high or price low. okay so if they both price high Roma gets 60 and Napoli gets 50. if they both price low, Roma gets 35, Napoli gets 30. now if Roma prices low and Napoli stays high, Roma gets 80 and poor Napoli gets 10. and if Napoli goes low and Roma stays high then Napoli gets 70 and Roma gets 15. everybody got that? take 2 minutes and find the equilibrium
  players: [Roma, Napoli]
  strategies:
  - [High|Price high, Low|Price low]
  - [High|Price high, Low|Price low]
  payoffs:
  - - [60, 50]
    - [15, 70]
  - - [80, 10]
    - [35, 30]

- id: f2-herders-goats
  family: symmetric
  source: model-written
  text: |
    Two herders graze a common hillside, and each can keep a small flock or a large flock. Annual income is 900 dinars for each when both flocks are small, and 500 dinars for each when both are large. When the flocks are of different sizes, the owner of the large flock makes 1,100 dinars and the owner of the small one makes 300. The village has used the hillside for 400 years. Suggest two institutions that might have saved it.
  players: ['*', '*']
  strategies:
  - [Small flock|Small, Large flock|Large]
  - [Small flock|Small, Large flock|Large]
  payoffs:
  - - [900, 900]
    - [300, 1100]
  - - [1100, 300]
    - [500, 500]

- id: f2-auditor-cfo
  family: outcomes
  source: model-written
  text: |
    The CFO of a listed company reports honestly or inflates earnings. The auditor performs a basic audit or an extended audit. Honest reporting gives the CFO 10 under a basic audit and 8 under an extended one; the auditor gets 6 and 3, respectively. Inflating gives the CFO 25 under a basic audit and −40 under an extended one; the auditor gets −30 and 12, respectively. Required: (a) normal form, (b) the equilibrium probability of an extended audit.
  players: [CFO, Auditor]
  strategies:
  - [Report honestly|Honest|Honestly|Honest reporting|Reports honestly, Inflate earnings|Inflate|Inflates earnings]
  - [Basic audit|Basic, Extended audit|Extended]
  payoffs:
  - - [10, 6]
    - [8, 3]
  - - [25, -30]
    - [-40, 12]

- id: f2-consoles-exclusive
  family: symmetric
  source: model-written
  text: |
    Q: Vortex and Halcyon make games consoles. Each may lock its games as exclusive or make them cross-platform. If both go cross-platform they get 12 each, and if both go exclusive they get 7 each. If Vortex goes exclusive while Halcyon goes cross-platform, Vortex gets 15 and Halcyon 4. The game is symmetric.
    A: (not sure, I think both exclusive?)
  players: [Vortex, Halcyon]
  strategies:
  - [Exclusive, Cross-platform]
  - [Exclusive, Cross-platform]
  payoffs:
  - - [7, 7]
    - [15, 4]
  - - [4, 15]
    - [12, 12]

- id: f2-hikers-cabin
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Ottilie and Rune are packing separately for a hike and each has room for either the stove or the tent. If Ottilie brings the stove and Rune the tent, she gets 9 and he gets 6 (the tent weighs 3 kg). If she brings the tent and he the stove, she gets 5 and he gets 9. Two tents and no stove: 3 each. Two stoves and no tent: −4 each. Which equilibrium would you expect?
  players: [Ottilie, Rune]
  strategies:
  - [Stove, Tent]
  - [Stove, Tent]
  payoffs:
  - - [-4, -4]
    - [9, 6]
  - - [5, 9]
    - [3, 3]

- id: f2-creditors-run
  family: symmetric
  source: model-written
  text: |
    Two creditors have each lent 100 to a struggling shipyard. On the due date each may roll over or call in the loan. If both roll over, the yard survives and each eventually collects 115. If both call in, the assets are sold and each collects 60. If one calls in while the other rolls over, the first collects 100 and the second only 20. Treat the amounts collected as payoffs. Which equilibrium is risk dominant?
  players: ['*', '*']
  strategies:
  - [Roll over, Call in|Call in the loan]
  - [Roll over, Call in|Call in the loan]
  payoffs:
  - - [115, 115]
    - [20, 100]
  - - [100, 20]
    - [60, 60]

- id: f2-parties-platform
  family: outcomes
  source: model-written
  text: |
    The Labour Union Party and the Civic Party are contesting all 120 seats in the assembly, and every seat goes to one or the other. Each can run on jobs or on crime. If both run on jobs, the Labour Union Party takes 68 seats. If both run on crime, it takes 49. If it runs on jobs and the Civic Party on crime, it takes 61; if it runs on crime and the Civic Party on jobs, it takes 55. Find the saddle point.
  players: [Labour Union Party|Labour Union|Labour, Civic Party|Civic]
  strategies:
  - [Jobs, Crime]
  - [Jobs, Crime]
  payoffs:
  - [68, 61]
  - [55, 49]

- id: f2-whatsapp-salons
  family: outcomes
  source: model-written
  text: |
    [21:14] Dani: did u get q5
    [21:15] Dani: Glow and Luxe are salons, each can do a promo or no promo. both promo = Glow 20, Luxe 18. both no promo = Glow 32, Luxe 30. Glow promo and Luxe no promo = Glow 41, Luxe 11. Luxe promo and Glow no promo = Luxe 38, Glow 13
    [21:15] Dani: need the nash eq
    [21:22] Sam: havent started lol
  players: [Glow, Luxe]
  strategies:
  - [Promo, No promo]
  - [Promo, No promo]
  payoffs:
  - - [20, 18]
    - [41, 11]
  - - [13, 38]
    - [32, 30]

- id: f2-antibiotic
  family: symmetric
  source: model-written
  text: |
    Two hospitals in one city can prescribe antibiotics sparingly or liberally. Resistance spreads between them. Measured in expected annual losses (millions of euros), each loses 3 if both prescribe sparingly and 9 if both prescribe liberally. If their policies differ, the liberal prescriber loses 2 and the sparing one loses 11. Set up the game and comment on the case for national guidelines.
  players: ['*', '*']
  strategies:
  - [Sparingly|Sparing|Prescribe sparingly, Liberally|Liberal|Prescribe liberally]
  - [Sparingly|Sparing|Prescribe sparingly, Liberally|Liberal|Prescribe liberally]
  payoffs:
  - - [-3, -3]
    - [-11, -2]
  - - [-2, -11]
    - [-9, -9]

- id: f2-newsagents-footnote
  family: outcomes
  source: model-written
  text: |
    Consider two newspapers, the Courier and the Post, each of which may put up a paywall or remain free.¹ Were both to put up paywalls, the Courier would earn 4.5 and the Post 3.8. Were both to remain free, they would earn 2.0 and 1.6. Were the Courier alone to erect a paywall, it would earn 1.2 and the Post 4.1; were the Post alone to do so, it would earn 0.7 and the Courier 4.0.
    ¹ Figures are in millions of pounds at 2015 prices.
  players: [Courier|The Courier, Post|The Post]
  strategies:
  - [Paywall|Put up a paywall, Remain free|Free]
  - [Paywall|Put up a paywall, Remain free|Free]
  payoffs:
  - - [4.5, 3.8]
    - [1.2, 4.1]
  - - [4, 0.7]
    - [2, 1.6]

- id: f2-dinner-bill
  family: symmetric
  source: model-written
  text: |
    You and a friend have agreed to split the bill, and you each order either the lobster or the pasta. If you both order pasta, you each get a surplus of $8. If you both order lobster, you each get a surplus of $2. If one of you orders lobster and the other pasta, the lobster eater gets a surplus of $13 and the pasta eater gets −$3. What do you order? Would it be different with 10 diners?
  players: [You, Friend|Your friend]
  strategies:
  - [Lobster, Pasta]
  - [Lobster, Pasta]
  payoffs:
  - - [2, 2]
    - [13, -3]
  - - [-3, 13]
    - [8, 8]

- id: f2-samaritan
  family: outcomes
  source: model-written
  text: |
    The government can aid or not aid an unemployed man, who can search for work or loaf. The government would like to help only if he searches. Aid and search: government 4, man 3. Aid and loaf: government -2, man 5. No aid and search: government -1, man 2. No aid and loaf: 0 for both. Show there's no equilibrium in pure strategies and then find the one in mixed.
  players: [Government, Unemployed man|Man]
  strategies:
  - [Aid, Not aid|No aid]
  - [Search|Search for work, Loaf]
  payoffs:
  - - [4, 3]
    - [-2, 5]
  - - [-1, 2]
    - [0, 0]

- id: f2-nightclubs-three-sym
  family: symmetric
  source: model-written
  text: |
    Two nightclubs set a cover charge of $5, $10 or $15. Equal charges give each club a nightly profit of $1,000 at $5, $1,800 at $10 and $2,200 at $15. A club charging $5 against $10 makes $1,600, and its rival makes $900. A club charging $5 against $15 makes $1,900, and its rival $400. A club charging $10 against $15 makes $2,700, and its rival $1,100. Use iterated dominance as far as it goes.
  players: ['*', '*']
  strategies:
  - [$5|5, $10|10, $15|15]
  - [$5|5, $10|10, $15|15]
  payoffs:
  - - [1000, 1000]
    - [1600, 900]
    - [1900, 400]
  - - [900, 1600]
    - [1800, 1800]
    - [2700, 1100]
  - - [400, 1900]
    - [1100, 2700]
    - [2200, 2200]

- id: f2-taxi-apps-negative
  family: outcomes
  source: model-written
  text: |
    Hopalong and Zoomer are burning investors' cash. Each can subsidise rides or charge full fare. If both subsidise, Hopalong posts a loss of $30m and Zoomer a loss of $45m. If both charge full fare, Hopalong posts a profit of $20m and Zoomer a profit of $12m. If Hopalong subsidises and Zoomer doesn't, Hopalong makes $5m and Zoomer loses $25m. If Zoomer subsidises and Hopalong doesn't, Zoomer breaks even and Hopalong loses $18m. Is the subsidy war an equilibrium?
  players: [Hopalong, Zoomer]
  strategies:
  - [Subsidise|Subsidise rides, Charge full fare|Full fare]
  - [Subsidise|Subsidise rides, Charge full fare|Full fare]
  payoffs:
  - - [-30, -45]
    - [5, -25]
  - - [-18, 0]
    - [20, 12]

- id: f2-dropped-call
  family: symmetric
  source: model-written
  text: |
    A phone call between Edda and Florian is cut off. Each can call back or wait. If both call back, they get the busy signal, and if both wait, nothing happens; either way each gets 0. If exactly one calls back, the caller gets 3 and the one who waited gets 4. What convention would solve their problem?
  players: [Edda, Florian]
  strategies:
  - [Call back|Call, Wait]
  - [Call back|Call, Wait]
  payoffs:
  - - [0, 0]
    - [3, 4]
  - - [4, 3]
    - [0, 0]

- id: f2-brewery-distractors
  family: outcomes
  source: model-written
  text: |
    Two brewers, Kettle and Oast, can each launch an alcohol-free lager or an alcohol-free stout. If both launch lagers, Kettle sells 80,000 cases for a profit of £240,000 and Oast sells 60,000 for a profit of £150,000. If both launch stouts, Kettle's profit is £90,000 and Oast's £110,000. If Kettle launches the lager and Oast the stout, profits are £380,000 and £200,000. If Oast launches the lager and Kettle the stout, Oast, with 70% of the market, makes £330,000 and Kettle £170,000. Both maximise profit. Predict the launches.
  players: [Kettle, Oast]
  strategies:
  - [Lager|Alcohol-free lager, Stout|Alcohol-free stout]
  - [Lager|Alcohol-free lager, Stout|Alcohol-free stout]
  payoffs:
  - - [240000, 150000]
    - [380000, 200000]
  - - [170000, 330000]
    - [90000, 110000]

- id: f2-trps-letters
  family: symmetric
  source: model-written
  text: |
    In our simulation two agents play cooperate (C) or defect (D). We use the usual values: the reward for mutual cooperation is R = 4, the punishment for mutual defection is P = 1, the temptation to defect against a cooperator is T = 6, and the sucker's payoff is S = −1. Each match lasts 200 rounds. Write the stage game and check that 2R > T + S.
  players: ['*', '*']
  strategies:
  - [Cooperate|C, Defect|D]
  - [Cooperate|C, Defect|D]
  payoffs:
  - - [4, 4]
    - [-1, 6]
  - - [6, -1]
    - [1, 1]

- id: f2-union-two-firms
  family: outcomes
  source: model-written
  text: |
    4) The pilots' union can strike or keep working, and at the same moment the airline can concede or hold out. A strike that meets a concession is worth 7 to the union and −5 to the airline. A strike against an airline that holds out is a disaster for both: −6 for the union, −9 for the airline. If the pilots keep working and the airline concedes anyway, the union gets 4 and the airline −2. If they keep working and it holds out, the union gets 0 and the airline 3.
    What well-known game does this resemble?
  players: [Pilots' union|Union|Pilots, Airline]
  strategies:
  - [Strike, Keep working|Work]
  - [Concede, Hold out]
  payoffs:
  - - [7, -5]
    - [-6, -9]
  - - [4, -2]
    - [0, 3]

- id: f2-lawn-signs
  family: symmetric
  source: model-written
  text: |
    (Adapted from a 2009 prelim.) Neighbours Mr Achebe and Ms Lindgren can each mow or neglect their front lawns. Each one's house gains $3,000 in value, net of effort, if both mow. Neither gains anything if both neglect. If Mr Achebe mows and Ms Lindgren neglects, he is down $1,000 and she is up $4,000, and the same holds with the roles reversed. Is there a case for a homeowners' association?
  players: [Mr Achebe|Achebe, Ms Lindgren|Lindgren]
  strategies:
  - [Mow, Neglect]
  - [Mow, Neglect]
  payoffs:
  - - [3000, 3000]
    - [-1000, 4000]
  - - [4000, -1000]
    - [0, 0]

- id: f2-rail-gauge
  family: outcomes
  source: model-written
  text: |
    In the 1850s two railway companies, the Northern and the Western, had to choose broad gauge or narrow gauge. Suppose that a common broad gauge would have been worth 60 to the Northern and 100 to the Western, and a common narrow gauge 90 to the Northern and 70 to the Western. With different gauges, no matter who had which, goods had to be reloaded at the junction, and the Northern would get 30 and the Western 35. Identify the equilibria.
  players: [Northern|The Northern, Western|The Western]
  strategies:
  - [Broad gauge|Broad, Narrow gauge|Narrow]
  - [Broad gauge|Broad, Narrow gauge|Narrow]
  payoffs:
  - - [60, 100]
    - [30, 35]
  - - [30, 35]
    - [90, 70]

- id: f2-no-spaces-fishing
  family: symmetric
  source: model-written
  text: |
    Question5(8marks)Two trawlers can fish inshore or offshore.If both fish inshore,each catches 12 tonnes.If both fish offshore,each catches 9 tonnes.If one fishes inshore and the other offshore,the inshore boat catches 20 tonnes and the offshore boat catches 16 tonnes.(a)Draw the payoff matrix(b)Find the Nash equilibria(c)Which maximises the total catch?
  players: ['*', '*']
  strategies:
  - [Inshore|Fish inshore, Offshore|Fish offshore]
  - [Inshore|Fish inshore, Offshore|Fish offshore]
  payoffs:
  - - [12, 12]
    - [20, 16]
  - - [16, 20]
    - [9, 9]

- id: f2-streamer-sponsor
  family: outcomes
  source: model-written
  text: |
    Kaito streams either speedruns or reviews, and his sponsor, without checking with him, buys either banner ads or shout-outs. The sponsor earns 5 from banner ads during speedruns, 2 from banner ads during reviews, 1 from shout-outs during speedruns and 8 from shout-outs during reviews. Kaito earns 6 from speedruns whichever ads are bought. From reviews he earns 3 with banner ads and 9 with shout-outs. Find both pure equilibria.
  players: [Kaito, Sponsor|His sponsor]
  strategies:
  - [Speedruns, Reviews]
  - [Banner ads|Banner, Shout-outs]
  payoffs:
  - - [6, 5]
    - [6, 1]
  - - [3, 2]
    - [9, 8]

- id: f2-chip-capacity-sym
  family: symmetric
  source: model-written
  text: |
    Memory chips are made by two giants. Each is weighing whether to build a new fab, a project that takes 30 months. If neither builds, each earns $9 billion. If both build, the resulting glut holds each to $4 billion. If just one builds, it earns $13 billion, while the firm that held back earns $6 billion.
        a.  Is there a dominant strategy?
        b.  Why might a firm announce its plans early?
        c.  Suppose instead that the firm that held back earned $3 billion. Redo (a).
  players: ['*', '*']
  strategies:
  - [Build|Build a new fab, Not build|Do not build|Hold back]
  - [Build|Build a new fab, Not build|Do not build|Hold back]
  payoffs:
  - - [4, 4]
    - [13, 6]
  - - [6, 13]
    - [9, 9]

- id: f2-twins-repeat-offender
  family: outcomes
  source: model-written
  text: |
    Rocco and Silas are questioned about a warehouse fire. Each can talk or keep mum. Because Silas is on parole, he faces stiffer terms. If neither talks, Rocco serves 1 year and Silas 3. If both do, Rocco serves 5 years and Silas 8. If Rocco talks and Silas keeps mum, Rocco is set free and Silas is put away for 12. If Silas is the only one to talk, he serves 2 years and Rocco 10. Does parole change the logic of the dilemma?
  players: [Rocco, Silas]
  strategies:
  - [Talk, Keep mum|Mum]
  - [Talk, Keep mum|Mum]
  payoffs:
  - - [-5, -8]
    - [0, -12]
  - - [-10, -2]
    - [-1, -3]

- id: f2-spam-filter
  family: outcomes
  source: model-written
  text: |
    Homework 3 (CS 486). A spammer sends plain or obfuscated messages. The filter is set to strict or relaxed. Out of every 1000 messages, the number that get through is the spammer's payoff, and the filter's payoff is its negative. Plain messages: 20 get through a strict filter, 300 get through a relaxed one. Obfuscated messages: 150 get through a strict filter, 90 get through a relaxed one. Write the LP for the spammer's maximin strategy.
  players: [Spammer, Filter]
  strategies:
  - [Plain|Plain messages, Obfuscated|Obfuscated messages]
  - [Strict, Relaxed]
  payoffs:
  - [20, 300]
  - [150, 90]
# Model-written stories; expected results are model-labelled.
- id: f2-even-odd-flat
  family: rule
  known_gap: true
  source: model-written
  text: |
    At recess, Benji and Carla each stick out 0, 1 or 2 fingers. Benji is "evens": he wins a quarter (25 cents) from Carla if the total is even, counting zero as even. Otherwise he loses 25 cents to her. Does the game favor Benji?
  players: [Benji, Carla]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - [25, -25, 25]
  - [-25, 25, -25]
  - [25, -25, 25]

- id: f2-high-card-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    Greta holds a 3, a 6 and a 9; Hamid holds a 4, a 5 and a 10. Each plays one card face down. The owner of the higher card wins the sum of the two cards from the other player. Write Greta's payoff matrix and look for a saddle point.
  players: [Greta, Hamid]
  strategies:
  - ['3', '6', '9']
  - ['4', '5', '10']
  payoffs:
  - [-7, -8, -13]
  - [10, 11, -16]
  - [13, 14, -19]

- id: f2-elephant-mouse
  family: rule
  known_gap: true
  source: model-written
  text: |
    An old hand game has three signs: elephant, man and ant. The elephant tramples the man, the man squashes the ant, and the ant drives the elephant mad and so beats it. Dewi and Eko each show a sign. A win counts +1, a loss −1, and the same sign is a draw. Give the matrix.
  players: [Dewi, Eko]
  strategies:
  - [Elephant, Man, Ant]
  - [Elephant, Man, Ant]
  payoffs:
  - [0, 1, -1]
  - [-1, 0, 1]
  - [1, -1, 0]

- id: f2-product-threshold
  family: rule
  source: model-written
  text: |
    Two players, Finn and Gita, simultaneously pick a number from {2, 3, 4}. If the product is greater than 8, Finn pays Gita £5. If it is 8 or less, Gita pays Finn £4. Is there a dominant strategy for either player?
  players: [Finn, Gita]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - [4, 4, 4]
  - [4, -5, -5]
  - [4, -5, -5]

- id: f2-second-price
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a second-price sealed-bid auction for a concert ticket, Ivo's value is 30 and Jana's is 20. Bids must be 10, 20 or 30. The higher bidder wins and pays the other's bid. If the bids are equal, each wins with probability one half and pays that bid. Losers get zero. Write the matrix of expected payoffs.
  players: [Ivo, Jana]
  strategies:
  - ['10', '20', '30']
  - ['10', '20', '30']
  payoffs:
  - - [10, 5]
    - [0, 10]
    - [0, 10]
  - - [20, 0]
    - [5, 0]
    - [0, 0]
  - - [20, 0]
    - [10, 0]
    - [0, -5]

- id: f2-differentiated-prices
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two cafés, Aroma and Brew, each choose a price of 2, 3 or 4. A café that charges p while its rival charges r sells 10 − 2p + r cups. Coffee costs nothing to make, so profit is price times cups sold. Construct the profit table.
  players: [Aroma, Brew]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - - [16, 16]
    - [18, 18]
    - [20, 16]
  - - [18, 18]
    - [21, 21]
    - [24, 20]
  - - [16, 20]
    - [20, 24]
    - [24, 24]

- id: f2-absolute-distance
  family: rule
  source: model-written
  text: |
    Runner and Chaser each select a position 1, 2, 3 or 4. Chaser then pays Runner the absolute difference between the two positions. Find optimal strategies for both.
  players: [Runner, Chaser]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, 1, 2, 3]
  - [1, 0, 1, 2]
  - [2, 1, 0, 1]
  - [3, 2, 1, 0]

- id: f2-team-output
  family: rule
  known_gap: true
  source: model-written
  text: |
    Partners Keiko and Lionel each work 1, 2 or 3 days a week on a side business. Revenue is 8 times the total number of days worked and is split equally. Working d days costs a partner d² in lost leisure. Tabulate the net payoffs and compare the equilibrium with the efficient outcome.
  players: [Keiko, Lionel]
  strategies:
  - [1|1 day, 2|2 days, 3|3 days]
  - [1|1 day, 2|2 days, 3|3 days]
  payoffs:
  - - [7, 7]
    - [11, 8]
    - [15, 7]
  - - [8, 11]
    - [12, 12]
    - [16, 11]
  - - [7, 15]
    - [11, 16]
    - [15, 15]

- id: f2-suits-match
  family: rule
  source: model-written
  text: |
    Magda and Nils each name a suit: clubs, diamonds, hearts or spades. If they name the same suit, Nils pays Magda 9 kronor. If they name different suits, Magda pays Nils 2 kronor. What is the value of the game?
  players: [Magda, Nils]
  strategies:
  - [Clubs, Diamonds, Hearts, Spades]
  - [Clubs, Diamonds, Hearts, Spades]
  payoffs:
  - [9, -2, -2, -2]
  - [-2, 9, -2, -2]
  - [-2, -2, 9, -2]
  - [-2, -2, -2, 9]

- id: f2-undercut-bonus
  family: rule
  source: model-written
  text: |
    Each of two students, Oona and Piotr, requests an amount of 7, 8, 9 or 10 euros and receives the amount requested. A student who asks for exactly one euro less than the other receives a further 10 euros. Write down the game. Is there a pure equilibrium?
  players: [Oona, Piotr]
  strategies:
  - ['7', '8', '9', '10']
  - ['7', '8', '9', '10']
  payoffs:
  - - [7, 7]
    - [17, 8]
    - [7, 9]
    - [7, 10]
  - - [8, 17]
    - [8, 8]
    - [18, 9]
    - [8, 10]
  - - [9, 7]
    - [9, 18]
    - [9, 9]
    - [19, 10]
  - - [10, 7]
    - [10, 8]
    - [10, 19]
    - [10, 10]

- id: f2-blotto-two
  family: rule
  known_gap: true
  source: model-written
  text: |
    Colonel Ash has 3 companies and Colonel Birch has 2. Each decides how many to send to the pass: Ash can send 0, 1, 2 or 3, and Birch 0, 1 or 2. Whoever sends more companies wins the pass and takes 4 points from the other; if they send equally many, the score is 0. Set up the matrix.
  players: [Colonel Ash|Ash, Colonel Birch|Birch]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [0, -4, -4]
  - [4, 0, -4]
  - [4, 4, 0]
  - [4, 4, 4]

- id: f2-threshold-public
  family: rule
  known_gap: true
  source: model-written
  text: |
    A village well costs 4 to dig. Households Quispe and Rojas each pledge 0, 2 or 4. If the pledges total at least 4, the well is dug and each household receives a benefit of 5. Pledges are never refunded. Each household's payoff is its benefit, if any, minus its pledge. Find all the pure equilibria.
  players: [Quispe, Rojas]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [0, 0]
    - [0, -2]
    - [5, 1]
  - - [-2, 0]
    - [3, 3]
    - [3, 1]
  - - [1, 5]
    - [1, 3]
    - [1, 1]

- id: f2-lowest-tender
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two roofers, Slate & Co and Tiler Bros, quote 6, 7 or 8 thousand for a job that costs either of them 5 thousand to do. The lower quote wins the job and earns the quote minus the cost. With equal quotes they share the job and the profit equally. The loser earns nothing. Give the payoff matrix in thousands.
  players: [Slate & Co|Slate, Tiler Bros|Tiler]
  strategies:
  - [6|6 thousand, 7|7 thousand, 8|8 thousand]
  - [6|6 thousand, 7|7 thousand, 8|8 thousand]
  payoffs:
  - - [0.5, 0.5]
    - [1, 0]
    - [1, 0]
  - - [0, 1]
    - [1, 1]
    - [2, 0]
  - - [0, 1]
    - [0, 2]
    - [1.5, 1.5]

- id: f2-i-minus-j-squared
  family: rule
  source: model-written
  text: |
    Consider the zero-sum game in which Player 1 picks i from {1, 2, 3}, Player 2 picks j from {1, 2, 3, 4}, and Player 2 pays Player 1 the amount (i − j)² − 2. Write out A and find the security levels.
  players: [Player 1, Player 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [-2, -1, 2, 7]
  - [-1, -2, -1, 2]
  - [2, -1, -2, -1]

- id: f2-dress-differ
  family: rule
  source: model-written
  text: |
    Ursula and Vivian are going to the same party, and each will wear black, green or silver. Each gets a payoff of 5 if they wear different colours, and −3 if they turn up in the same colour. Count the pure-strategy equilibria.
  players: [Ursula, Vivian]
  strategies:
  - [Black, Green, Silver]
  - [Black, Green, Silver]
  payoffs:
  - - [-3, -3]
    - [5, 5]
    - [5, 5]
  - - [5, 5]
    - [-3, -3]
    - [5, 5]
  - - [5, 5]
    - [5, 5]
    - [-3, -3]

- id: f2-prime-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    Math club puzzle! Abe secretly picks 1, 2, 3 or 4, and so does Bea. If the sum is a prime number, Abe wins 3 candies from Bea. If it isn't, Bea wins 4 candies from Abe. Who would you rather be?
  players: [Abe, Bea]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [3, 3, -4, 3]
  - [3, -4, 3, -4]
  - [-4, 3, -4, 3]
  - [3, -4, 3, -4]

- id: f2-hawk-dove-vc
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two stags contest a territory of value V = 8. Each plays Hawk or Dove. A hawk takes the whole territory from a dove, who gets nothing. Two doves share it equally. Two hawks fight, and each gets (V − C)/2, where the cost of injury is C = 14. Write the numerical payoff matrix.
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -3]
    - [8, 0]
  - - [0, 8]
    - [4, 4]

- id: f2-guess-over-under
  family: rule
  source: model-written
  text: |
    Sol picks an integer from 1 to 3 and Thea tries to guess it. If her guess is correct, Sol pays her $6. If her guess is too high she pays Sol $2, and if it is too low she pays him $1. Write the matrix with Sol's gains.
  players: [Sol, Thea]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-6, 2, 2]
  - [1, -6, 2]
  - [1, 1, -6]

- id: f2-boats-share
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two fishing families, the Amaros and the Bentos, each put 1, 2 or 3 boats on the lagoon. Every boat catches 20 − 3n crates, where n is the total number of boats on the lagoon. A family's payoff is the total catch of its boats. Make the table.
  players: [Amaros|The Amaros|Amaro, Bentos|The Bentos|Bento]
  strategies:
  - [1|1 boat, 2|2 boats, 3|3 boats]
  - [1|1 boat, 2|2 boats, 3|3 boats]
  payoffs:
  - - [14, 14]
    - [11, 22]
    - [8, 24]
  - - [22, 11]
    - [16, 16]
    - [10, 15]
  - - [24, 8]
    - [15, 10]
    - [6, 6]

- id: f2-odd-product-even-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    P shows 1 or 2 fingers and Q shows 1, 2 or 3. If the total is even, P wins from Q the product of the numbers shown. If the total is odd, Q wins from P the total. Solve the 2 × 3 game. (Dec 2017, 8 marks)
  players: [P, Q]
  strategies:
  - ['1', '2']
  - ['1', '2', '3']
  payoffs:
  - [1, -3, 3]
  - [-3, 4, -5]

- id: f2-research-race
  family: rule
  known_gap: true
  source: model-written
  text: |
    Labs Helix and Ion each spend 0, 2 or 4 million on a race for a patent worth 10 million. The lab that spends more gets the patent. If they spend the same, including nothing, they share its value equally. Spending is sunk, win or lose. Write each lab's net payoff for every combination.
  players: [Helix, Ion]
  strategies:
  - [0|0 million, 2|2 million, 4|4 million]
  - [0|0 million, 2|2 million, 4|4 million]
  payoffs:
  - - [5, 5]
    - [0, 8]
    - [0, 6]
  - - [8, 0]
    - [3, 3]
    - [-2, 6]
  - - [6, 0]
    - [6, -2]
    - [1, 1]

- id: f2-five-signs
  family: rule
  known_gap: true
  source: model-written
  text: |
    Yara and Zed play a five-sign game with sun, cloud, wind, wall and vine. Sun beats cloud and wind. Cloud beats wind and wall. Wind beats wall and vine. Wall beats vine and sun. Vine beats sun and cloud. The winner takes $1 from the loser, and identical signs tie. Write the 5 × 5 matrix.
  players: [Yara, Zed]
  strategies:
  - [Sun, Cloud, Wind, Wall, Vine]
  - [Sun, Cloud, Wind, Wall, Vine]
  payoffs:
  - [0, 1, 1, -1, -1]
  - [-1, 0, 1, 1, -1]
  - [-1, -1, 0, 1, 1]
  - [1, -1, -1, 0, 1]
  - [1, 1, -1, -1, 0]

- id: f2-match-number-both
  family: rule
  source: model-written
  text: |
    In a lab experiment, two subjects each choose 1, 2, 3 or 4 without communicating. If they choose the same number, each is paid that number of dollars. If not, neither is paid anything. Which equilibrium is focal?
  players: ['*', '*']
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - - [1, 1]
    - [0, 0]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [2, 2]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [3, 3]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [0, 0]
    - [4, 4]

- id: f2-closest-to-target
  family: rule
  known_gap: true
  source: model-written
  text: |
    Cleo names 10, 30 or 50, and Dmitri names 20, 40 or 60. The player whose number is closer to 35 wins 5 points from the other. If they are equally close, it's a draw. What should each name?
  players: [Cleo, Dmitri]
  strategies:
  - ['10', '30', '50']
  - ['20', '40', '60']
  payoffs:
  - [-5, -5, 0]
  - [5, 0, 5]
  - [0, -5, 5]

- id: f2-margin-units
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two pharmacies, Elm and Fir, sell a cream that costs them $2 a tube. Each prices it at $5 or $7. Total sales are 200 tubes if the lower price in town is $5, and 140 tubes if it is $7. The cheaper pharmacy makes all the sales; at equal prices they split the sales evenly. Calculate the profit matrix.
  players: [Elm, Fir]
  strategies:
  - [$5|5, $7|7]
  - [$5|5, $7|7]
  payoffs:
  - - [300, 300]
    - [600, 0]
  - - [0, 600]
    - [350, 350]

- id: f2-hand-hidden-value
  family: rule
  source: model-written
  text: |
    Ingrid hides either one or two or three matchsticks in her fist. Jonas calls out one, two or three. When he's right he collects twice the number of matchsticks, in crowns, from Ingrid. When he's wrong he pays her 2 crowns. Find the matrix of Ingrid's winnings.
  players: [Ingrid, Jonas]
  strategies:
  - [1|One, 2|Two, 3|Three]
  - [1|One, 2|Two, 3|Three]
  payoffs:
  - [-2, 2, 2]
  - [2, -4, 2]
  - [2, 2, -6]

- id: f2-three-bands
  family: rule
  source: model-written
  text: |
    Kofi and Lena each choose a number between 0 and 3 (whole numbers only). If the sum is 2 or less, Kofi pays Lena 1. If the sum is 3 or 4, Lena pays Kofi 2. If the sum is 5 or more, Kofi pays Lena 3. Formulate the game.
  players: [Kofi, Lena]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - [-1, -1, -1, 2]
  - [-1, -1, 2, 2]
  - [-1, 2, 2, -3]
  - [2, 2, -3, -3]

- id: f2-towns-split
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two burger chains, Patty's and Grillo, each open one outlet in Ashford, Bexley or Colne. The markets are worth 60, 40 and 24 respectively. A chain that is alone in a town gets the whole of that market; if both pick the same town they get half each. Find the pure Nash equilibria.
  players: [Patty's|Patty, Grillo]
  strategies:
  - [Ashford, Bexley, Colne]
  - [Ashford, Bexley, Colne]
  payoffs:
  - - [30, 30]
    - [60, 40]
    - [60, 24]
  - - [40, 60]
    - [20, 20]
    - [40, 24]
  - - [24, 60]
    - [24, 40]
    - [12, 12]

- id: f2-attrition
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two gulls wait over a scrap of food worth 5. Each decides in advance to wait 0, 1, 2 or 3 minutes. The one prepared to wait longer gets the food; if they choose the same time they share it equally. Both pay a cost of 1 for each minute the contest lasts, which is the shorter of the two times. Write the payoff matrix.
  players: ['*', '*']
  strategies:
  - [0|0 minutes, 1|1 minute, 2|2 minutes, 3|3 minutes]
  - [0|0 minutes, 1|1 minute, 2|2 minutes, 3|3 minutes]
  payoffs:
  - - [2.5, 2.5]
    - [0, 5]
    - [0, 5]
    - [0, 5]
  - - [5, 0]
    - [1.5, 1.5]
    - [-1, 4]
    - [-1, 4]
  - - [5, 0]
    - [4, -1]
    - [0.5, 0.5]
    - [-2, 3]
  - - [5, 0]
    - [4, -1]
    - [3, -2]
    - [-0.5, -0.5]

- id: f2-smaller-gets-larger
  family: rule
  known_gap: true
  source: model-written
  text: |
    Mirela and Nestor reveal one token each. Her tokens are marked 1, 5 and 7; his are marked 2, 5 and 6. The player showing the higher token must pay the other the number on the lower token. Equal tokens cancel, with no payment. Is the game strictly determined?
  players: [Mirela, Nestor]
  strategies:
  - ['1', '5', '7']
  - ['2', '5', '6']
  payoffs:
  - [1, 1, 1]
  - [-2, 0, 5]
  - [-2, -5, -6]
# Model-written stories; expected results are model-labelled.
- id: f2-limit-pricing
  family: sequential
  source: model-written
  text: |
    The incumbent, Ferro, first sets a low price or a high price. A potential entrant, Gamma, observes the price and then enters or stays out. With a low price, Ferro earns 40 and Gamma loses 10 if Gamma enters, and Ferro earns 70 and Gamma nothing if it stays out. With a high price, each earns 50 if Gamma enters, and Ferro earns 110 and Gamma nothing if it stays out. Is limit pricing profitable?
  players: [Ferro, Gamma]
  tree:
    player: Ferro
    moves:
      Low price|Low:
        player: Gamma
        moves:
          Enter: [40, -10]
          Stay out|Out: [70, 0]
      High price|High:
        player: Gamma
        moves:
          Enter: [50, 50]
          Stay out|Out: [110, 0]

- id: f2-babysit-trust
  family: sequential
  source: model-written
  text: |
    Hollis can hire a house-sitter or lock up the house. Locking up gives Hollis 2 and the sitter 0. If hired, the sitter chooses to behave or throw a party. If she behaves, both get 5. If she throws a party, she gets 8 and Hollis gets −6. What will Hollis do, and how could a deposit help?
  players: [Hollis, House-sitter|Sitter]
  tree:
    player: Hollis
    moves:
      Hire|Hire a house-sitter:
        player: House-sitter
        moves:
          Behave: [5, 5]
          Throw a party|Party: [-6, 8]
      Lock up|Lock up the house: [2, 0]

- id: f2-stop-go-four
  family: sequential
  source: model-written
  text: |
    There are two players, Ann and Bob. Ann can Stop, giving payoffs (1, 0), or Go. If she goes, Bob can Stop, giving (0, 3), or Go. If he goes, Ann chooses between Keep, giving (5, 2), and Split, giving (4, 4). Ann's payoff is always written first. (a) Solve by backward induction. (b) List Ann's four strategies.
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Stop: [1, 0]
      Go:
        player: Bob
        moves:
          Stop: [0, 3]
          Go:
            player: Ann
            moves:
              Keep: [5, 2]
              Split: [4, 4]

- id: f2-inflation-union
  family: sequential
  source: model-written
  text: |
    Time inconsistency. The union moves first and settles for a low or a high wage increase. The central bank then chooses low or high inflation. A low increase followed by low inflation gives the union 3 and the bank 3. A low increase followed by high inflation gives the union −2 and the bank 5. A high increase followed by low inflation gives the union 1 and the bank −3. A high increase followed by high inflation gives each 0. Show that the bank would like to tie its own hands.
  players: [Union, Central bank|Bank]
  tree:
    player: Union
    moves:
      Low|Low increase|Low wage increase:
        player: Central bank
        moves:
          Low inflation|Low: [3, 3]
          High inflation|High: [-2, 5]
      High|High increase|High wage increase:
        player: Central bank
        moves:
          Low inflation|Low: [1, -3]
          High inflation|High: [0, 0]

- id: f2-used-bike
  family: sequential
  source: model-written
  text: |
    I'm selling a bike. I can ask $200 or $300, and then the buyer accepts or walks away. If she walks away we both get 0. If she accepts $200, my surplus is 50 and hers is 130. If she accepts $300, my surplus is 150 and hers is 30. What should I ask, assuming she's rational?
  players: [I|Me|You|Seller, Buyer]
  tree:
    player: I
    moves:
      $200|200|Ask $200:
        player: Buyer
        moves:
          Accept: [50, 130]
          Walk away: [0, 0]
      $300|300|Ask $300:
        player: Buyer
        moves:
          Accept: [150, 30]
          Walk away: [0, 0]

- id: f2-coup
  family: sequential
  source: model-written
  text: |
    A general contemplates a coup. If he stays loyal, he receives 4 and the president 10. If he rebels, the president must choose whether to flee or resist. Flight gives the general 12 and the president 2. If the president resists, the general can storm the palace, with payoffs of 5 to himself and −10 to the president, or surrender, with −8 to himself and 7 to the president. Find the equilibrium path.
  players: [General, President]
  tree:
    player: General
    moves:
      Stay loyal|Loyal: [4, 10]
      Rebel|Coup:
        player: President
        moves:
          Flee|Flight: [12, 2]
          Resist:
            player: General
            moves:
              Storm the palace|Storm: [5, -10]
              Surrender: [-8, 7]

- id: f2-stackelberg-three
  family: sequential
  source: model-written
  text: |
    The leader picks an output of 3, 4 or 6. The follower sees it and picks 3 or 4. Profits (leader, follower) are as follows. After 3, they are (18, 18) if the follower picks 3 and (15, 20) if it picks 4. After 4, they are (20, 15) if the follower picks 3 and (16, 16) if it picks 4. After 6, they are (18, 9) if the follower picks 3 and (12, 8) if it picks 4. Find the Stackelberg outcome.
  players: [Leader, Follower]
  tree:
    player: Leader
    moves:
      '3':
        player: Follower
        moves:
          '3': [18, 18]
          '4': [15, 20]
      '4':
        player: Follower
        moves:
          '3': [20, 15]
          '4': [16, 16]
      '6':
        player: Follower
        moves:
          '3': [18, 9]
          '4': [12, 8]

- id: f2-hidden-effort
  family: sequential
  source: model-written
  text: |
    An owner decides whether to hire a manager or close the shop. Closing gives both of them 1. Once hired, the manager works or slacks. The owner, who cannot observe which he did, then pays a bonus or pays no bonus. Work with a bonus gives the owner 6 and the manager 5; work with no bonus gives 9 and 2. Slacking with a bonus gives the owner −2 and the manager 7; slacking with no bonus gives 0 and 4. Draw the game tree.
  players: [Owner, Manager]
  tree:
    player: Owner
    moves:
      Hire|Hire a manager:
        player: Manager
        moves:
          Work:
            player: Owner
            infoset: b
            moves:
              Bonus|Pay a bonus: [6, 5]
              No bonus|Pay no bonus: [9, 2]
          Slack:
            player: Owner
            infoset: b
            moves:
              Bonus|Pay a bonus: [-2, 7]
              No bonus|Pay no bonus: [0, 4]
      Close|Close the shop: [1, 1]

- id: f2-trial-chance
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Ms Duarte can file a claim or let it go; letting it go gives her and the insurer 0. If she files, the insurer pays or refuses. Paying gives her 50 and the insurer −50. If it refuses, the case goes to a judge, who rules for her with probability 1/4 (she gets 80, the insurer −110) and against her with probability 3/4 (she gets −20, the insurer −10). Should she file?
  players: [Ms Duarte|Duarte, Insurer]
  tree:
    player: Ms Duarte
    moves:
      File|File a claim:
        player: Insurer
        moves:
          Pay: [50, -50]
          Refuse:
            player: chance
            probabilities: [0.25, 0.75]
            moves:
              For her|Rules for her|For|Win: [80, -110]
              Against her|Rules against her|Against|Lose: [-20, -10]
      Let it go: [0, 0]

- id: f2-bully-lunch
  family: sequential
  source: model-written
  text: |
    Question 11 (3 points)
    A bully can demand a classmate's lunch money or leave him alone. If left alone, the classmate has a payoff of 5 and the bully 0. Faced with a demand, the classmate can hand it over (bully 4, classmate 1) or tell the teacher (bully −6, classmate 3). In the subgame perfect equilibrium:
    A. the bully demands and the classmate pays
    B. the bully demands and the classmate tells
    C. the bully leaves him alone
  players: [Bully, Classmate]
  tree:
    player: Bully
    moves:
      Demand|Demand lunch money:
        player: Classmate
        moves:
          Hand it over|Hand over: [4, 1]
          Tell the teacher|Tell: [-6, 3]
      Leave him alone|Leave alone: [0, 5]

- id: f2-platform-developer
  family: sequential
  source: model-written
  text: |
    Orchard, a phone maker, announces either an open or a closed platform. A developer then decides to build an app or skip. If the developer skips, it earns 0, and Orchard earns 10 with an open platform or 14 with a closed one. If the developer builds on an open platform, Orchard earns 22 and the developer 9. If it builds on a closed platform, Orchard earns 30 and the developer loses 2. Which platform should Orchard announce?
  players: [Orchard, Developer]
  tree:
    player: Orchard
    moves:
      Open|Open platform:
        player: Developer
        moves:
          Build|Build an app: [22, 9]
          Skip: [10, 0]
      Closed|Closed platform:
        player: Developer
        moves:
          Build|Build an app: [30, -2]
          Skip: [14, 0]

- id: f2-alternating-offers
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A cake is melting. In round one, Edie proposes an even split or a lopsided split. If she proposes the even split, the game ends with 6 slices each. If she proposes the lopsided one, Fritz can agree, getting 3 slices to her 9, or counter. After a counter, Edie may accept, getting 2 slices to his 6, or refuse, in which case the cake is gone and neither gets any. Solve the game.
  players: [Edie, Fritz]
  tree:
    player: Edie
    moves:
      Even split|Even: [6, 6]
      Lopsided split|Lopsided:
        player: Fritz
        moves:
          Agree: [9, 3]
          Counter:
            player: Edie
            moves:
              Accept: [2, 6]
              Refuse: [0, 0]

- id: f2-path-list
  family: sequential
  source: model-written
  text: |
    Firm K moves first (Invest or Wait) and Firm L, after observing, moves second (Match or Ignore). Payoffs, K's first:
    Invest then Match: 3, 3
    Invest then Ignore: 11, 1
    Wait then Match: 2, 8
    Wait then Ignore: 6, 6
    Convert to normal form and find which Nash equilibria are not subgame perfect.
  players: [Firm K|K, Firm L|L]
  tree:
    player: Firm K
    moves:
      Invest:
        player: Firm L
        moves:
          Match: [3, 3]
          Ignore: [11, 1]
      Wait:
        player: Firm L
        moves:
          Match: [2, 8]
          Ignore: [6, 6]

- id: f2-expropriate
  family: sequential
  source: model-written
  text: |
    A mining multinational may invest in a country or go elsewhere. Going elsewhere yields it $20 million and the host government nothing. Should it invest, the government may tax it moderately, tax it heavily, or nationalise the mine. Moderate tax leaves the company with $70 million and the government with $30 million; heavy tax, $25 million and $75 million; nationalisation means a loss of $50 million for the company and a gain of $60 million for the government. Will the investment take place?
  players: [Mining multinational|Multinational|Company, Host government|Government]
  tree:
    player: Mining multinational
    moves:
      Invest:
        player: Host government
        moves:
          Tax moderately|Moderate tax|Tax it moderately|Moderately: [70, 30]
          Tax heavily|Heavy tax|Tax it heavily|Heavily: [25, 75]
          Nationalise|Nationalise the mine|Nationalisation: [-50, 60]
      Go elsewhere|Elsewhere: [20, 0]

- id: f2-chess-draw
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Late in a chess game White can offer a repetition or sacrifice a knight. The repetition is a draw. After the sacrifice, Black can capture or decline. If Black declines, White wins. If Black captures, White can play check, which wins for White, or push the pawn, which wins for Black. Score a win 1, a loss −1 and a draw 0, and solve.
  players: [White, Black]
  tree:
    player: White
    moves:
      Repetition|Offer a repetition: [0, 0]
      Sacrifice|Sacrifice a knight:
        player: Black
        moves:
          Capture:
            player: White
            moves:
              Check|Play check: [1, -1]
              Push the pawn|Push: [-1, 1]
          Decline: [1, -1]

- id: f2-late-essay
  family: sequential
  source: model-written
  text: |
    Before term starts, a lecturer adopts a strict or a lenient policy. A student, knowing the policy, submits on time or late. On-time work gives the lecturer 8 and the student 5 under either policy. Late work under the strict policy gives the lecturer 3 and the student 0. Late work under the lenient policy gives the lecturer 4 and the student 7. What policy is chosen?
  players: [Lecturer, Student]
  tree:
    player: Lecturer
    moves:
      Strict|Strict policy:
        player: Student
        moves:
          On time|Submit on time: [8, 5]
          Late|Submit late: [3, 0]
      Lenient|Lenient policy:
        player: Student
        moves:
          On time|Submit on time: [8, 5]
          Late|Submit late: [4, 7]

- id: f2-takeover-esl
  family: sequential
  source: model-written
  text: |
    In first stage, company Sakura decide to make takeover bid or no bid. If no bid, Sakura get 100 and company Tsubaki get 80. If Sakura make bid, in second stage Tsubaki choose accept or poison pill. If accept, Sakura get 140 and Tsubaki get 95. If poison pill, Sakura get 70 and Tsubaki get 60. Please solve by backward induction and explain why poison pill is empty threat.
  players: [Sakura|Company Sakura, Tsubaki|Company Tsubaki]
  tree:
    player: Sakura
    moves:
      Bid|Takeover bid|Make takeover bid|Make bid:
        player: Tsubaki
        moves:
          Accept: [140, 95]
          Poison pill: [70, 60]
      No bid: [100, 80]

- id: f2-poker-small
  family: sequential
  known_gap: true
  source: model-written
  text: |
    In a stripped-down betting round, Jude acts first and may check or bet. If he checks, he loses 1 chip to Kira. If he bets, Kira may fold, paying him 2 chips, or raise. After a raise Jude can fold, paying Kira 3 chips, or call, in which case he wins 5 chips from her. All cards are face up. What is the value of the game?
  players: [Jude, Kira]
  tree:
    player: Jude
    moves:
      Check: [-1, 1]
      Bet:
        player: Kira
        moves:
          Fold: [2, -2]
          Raise:
            player: Jude
            moves:
              Fold: [-3, 3]
              Call: [5, -5]

- id: f2-three-players
  family: sequential
  source: model-written
  text: |
    Three councillors act in turn. Avery proposes a park or drops the idea; if it is dropped, everyone gets 0. If Avery proposes, Blake seconds or objects. An objection ends the matter with payoffs (−1, 2, 0) for Avery, Blake and Casey. If Blake seconds, Casey approves, giving (4, 3, 1), or blocks, giving (−2, −1, 2). Find the backward-induction outcome.
  players: [Avery, Blake, Casey]
  tree:
    player: Avery
    moves:
      Propose|Propose a park|Park:
        player: Blake
        moves:
          Second:
            player: Casey
            moves:
              Approve: [4, 3, 1]
              Block: [-2, -1, 2]
          Object: [-1, 2, 0]
      Drop|Drop the idea: [0, 0, 0]

- id: f2-bailout
  family: sequential
  source: model-written
  text: |
    A regional government chooses to balance its budget or overspend. A balanced budget is worth 5 to the region and 10 to the federal government. Overspending forces a decision on the federal government: a bailout, worth 9 to the region and 4 to itself, or a default, worth −5 to the region and 1 to itself. The federal government has declared 6 times since 2010 that there will be no bailouts. Should anyone believe it?
  players: [Regional government|Region, Federal government|Federal]
  tree:
    player: Regional government
    moves:
      Balance|Balance its budget|Balanced budget: [5, 10]
      Overspend:
        player: Federal government
        moves:
          Bailout|Bail out: [9, 4]
          Default: [-5, 1]

- id: f2-sealed-envelope
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Rosa writes Red or Blue on a card and seals it in an envelope. Afterwards Sven, who has not seen the card, says Red or Blue aloud. If both are Red, Rosa gets 4 and Sven 2. If both are Blue, Rosa gets 1 and Sven 3. If Rosa wrote Red and Sven says Blue, or the other way round, each gets 0. Draw the extensive form with its information set. Does it matter that Rosa moved first?
  players: [Rosa, Sven]
  tree:
    player: Rosa
    moves:
      Red:
        player: Sven
        infoset: s
        moves:
          Red: [4, 2]
          Blue: [0, 0]
      Blue:
        player: Sven
        infoset: s
        moves:
          Red: [0, 0]
          Blue: [1, 3]

- id: f2-plea-years
  family: sequential
  source: model-written
  text: |
    The prosecutor offers a plea deal or goes straight to trial. Going straight to trial gives the prosecutor a payoff of 4 and means 6 years in prison for the defendant. If a deal is offered, the defendant can take it, serving 3 years and giving the prosecutor 7, or turn it down, serving 5 years and giving the prosecutor 2. Draw the tree, remembering that the defendant dislikes prison.
  players: [Prosecutor, Defendant]
  tree:
    player: Prosecutor
    moves:
      Offer a plea deal|Plea deal|Offer|Deal:
        player: Defendant
        moves:
          Take it|Take: [7, -3]
          Turn it down|Turn down: [2, -5]
      Go straight to trial|Trial|Straight to trial: [4, -6]

- id: f2-ad-then-entry
  family: sequential
  source: model-written
  text: |
    12.3 Brightwash can advertise heavily or not advertise. Newcomer Suds sees this and then decides whether to enter. If Brightwash advertises
    and Suds enters, Brightwash makes $6m and Suds loses $1m. If Brightwash advertises and Suds does not enter, Brightwash makes
    $15m. Without advertising, entry gives each firm $9m, and no entry gives Brightwash $22m. Suds earns zero whenever it does not
    enter. Is the advertising a strategic investment?
  players: [Brightwash, Suds]
  tree:
    player: Brightwash
    moves:
      Advertise|Advertise heavily:
        player: Suds
        moves:
          Enter: [6, -1]
          Not enter|Does not enter|No entry|Stay out: [15, 0]
      Not advertise:
        player: Suds
        moves:
          Enter: [9, 9]
          Not enter|Does not enter|No entry|Stay out: [22, 0]

- id: f2-apology
  family: sequential
  source: model-written
  text: |
    After a quarrel, Tomas can apologise or sulk. If he apologises, Uma either forgives him, which is worth six to each, or gloats, which is worth minus two to him and seven to her. If he sulks, she either reaches out, giving him eight and her three, or ignores him, giving them one each. What happens?
  players: [Tomas, Uma]
  tree:
    player: Tomas
    moves:
      Apologise:
        player: Uma
        moves:
          Forgive|Forgive him: [6, 6]
          Gloat: [-2, 7]
      Sulk:
        player: Uma
        moves:
          Reach out: [8, 3]
          Ignore|Ignore him: [1, 1]

- id: f2-warranty-return
  family: sequential
  source: model-written
  text: |
    A shop first stocks either genuine or fake watches. With genuine stock the story ends: the shop earns 30 and the customer 20. With fakes, which the customer spots on getting home, she can keep quiet (shop 60, customer −40) or complain. On a complaint the shop refunds her (shop −5, customer −2) or stonewalls (shop 25, customer −50). Identify the SPNE.
  players: [Shop, Customer]
  tree:
    player: Shop
    moves:
      Genuine|Genuine watches: [30, 20]
      Fake|Fakes|Fake watches:
        player: Customer
        moves:
          Keep quiet: [60, -40]
          Complain:
            player: Shop
            moves:
              Refund|Refund her: [-5, -2]
              Stonewall: [25, -50]
