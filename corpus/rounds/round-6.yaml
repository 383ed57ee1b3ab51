# Model-written, model-labelled.
- id: f6-only-diagonal
  family: refuse
  source: model-written
  text: |
    Two nurseries, Acorn and Buttercup, each charge a high or a low fee. When both charge the high fee, each earns £90,000. When both charge the low fee, each earns £55,000. Parents are quite sensitive to price. Construct the payoff matrix and say whether this is a prisoners' dilemma.
  refuse: missing

- id: f6-sucker-payoff-absent
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two wrestlers can each cut weight or compete naturally. If both compete naturally, each gets 8. If both cut weight, each gets 4. If one cuts weight and the other does not, the one who cuts gets 11. Does either have a dominant strategy?
  refuse: missing

- id: f6-unknown-letter
  family: refuse
  source: model-written
  text: |
    Rina and Saul play a zero-sum game in which each chooses Top or Bottom. Rina wins 4 if both choose Top and 6 if both choose Bottom. She loses 2 if she chooses Top and Saul Bottom. If she chooses Bottom and Saul Top, she wins the last digit of your student number. Find the value of the game.
  refuse: missing

- id: f6-shares-exceed-whole
  family: refuse
  source: model-written
  text: |
    Nord and Sud are the only two sellers, so their market shares always total 100%. Each uses Posters or Radio. If both use posters, Nord has 50%. If both use radio, Nord has 45%. If Nord uses posters and Sud radio, Nord has 30%. If Nord uses radio and Sud posters, Nord has 70% and Sud has 55%. Solve the constant-sum game.
  refuse: conflict

- id: f6-general-and-particular
  family: refuse
  source: model-written
  text: |
    Elm and Fir each choose to bid or abstain. A firm that abstains always earns exactly 0, whatever the other does. If both bid, each loses 5. If Elm bids and Fir abstains, Elm earns 12. If Fir bids and Elm abstains, Fir earns 10 and Elm earns 4. Find the equilibria.
  refuse: conflict

- id: f6-tree-same-path-twice
  family: refuse
  source: model-written
  text: |
    A newcomer enters or stays out. If it stays out, it gets 0 and the incumbent 20. If it enters, the incumbent fights or shares. Fighting gives the newcomer −4 and the incumbent 6. Sharing gives each 9. If the newcomer enters and the incumbent fights, the newcomer gets 2 and the incumbent 11. Solve by backward induction.
  refuse: conflict

- id: f6-match-report
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Rovers beat Athletic 3–1 on Saturday in front of 18,400 fans. Both teams chose to attack from the start, and Athletic's strategy of pressing high paid off after 12 minutes, but Rovers scored three times in the second half. They now have 41 points to Athletic's 37. Summarise the report in one sentence.
  refuse: no-game

- id: f6-dice-probability
  family: refuse
  source: model-written
  text: |
    Asif and Bree each roll a fair six-sided die. What is the probability that the sum is even? What is the probability that Asif's number is higher than Bree's? Given that the sum is 8, find the probability that both rolled a 4.
  refuse: no-game

- id: f6-winner-not-defined
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Cal and Dee each choose sun, moon or star. Identical choices tie. Otherwise the stronger symbol wins, and the loser pays the winner $3. Write the payoff matrix for Cal.
  refuse: missing|ambiguous

- id: f6-it-gains-unclear
  family: refuse
  source: model-written
  text: |
    Gamma and Delta, in a zero-sum contest, each choose Push or Pull. If both push, Gamma gains 2. If both pull, Delta gains 1. If Gamma pushes and Delta pulls, Gamma gains 5. If Gamma pulls and Delta pushes, 4 points change hands. Find the optimal strategies.
  refuse: ambiguous|missing

- id: f6-table-charge-both
  family: outcomes
  known_gap: true
  source: model-written
  note: Each pays the house 1 in every outcome.
  text: |
    Wim and Xia each play a high card or a low card. If both play high, Xia pays Wim 6. If both play low, Xia pays Wim 2. If the cards differ, Wim pays Xia 4. In addition, whatever is played, each of them has to pay the house 1 for the round. Give both players' net payoffs.
  players: [Wim, Xia]
  strategies:
  - [High|High card, Low|Low card]
  - [High|High card, Low|Low card]
  payoffs:
  - - [5, -7]
    - [-5, 3]
  - - [-5, 3]
    - [1, -3]

- id: f6-percent-change-from-base
  family: outcomes
  known_gap: true
  source: model-written
  note: Percentages apply to unequal base sales.
  text: |
    At present neither Kora nor Luma advertises, and their profits are 200 and 100 respectively. If Kora alone advertises, its profit goes up by 30% and Luma's goes down by 40%. If Luma alone advertises, its profit goes up by 50% and Kora's goes down by 20%. If both advertise, each firm's profit goes down by 10%. Write the matrix of profit levels.
  players: [Kora, Luma]
  strategies:
  - [Advertise, Not advertise|Do not advertise]
  - [Advertise, Not advertise|Do not advertise]
  payoffs:
  - - [180, 90]
    - [260, 60]
  - - [160, 150]
    - [200, 100]

- id: f6-race-times-seconds
  family: outcomes
  source: model-written
  note: Less is better.
  text: |
    Runners Abena and Britt each choose to lead or to sit in. Each cares only about her own finishing time and wants it as low as possible. If both lead, Abena runs 128 seconds and Britt 130. If both sit in, they run 133 and 134. If Abena leads and Britt sits in, Abena runs 125 and Britt 123. If Britt leads and Abena sits in, Britt runs 126 and Abena 122. Write the game so that higher payoffs are better.
  players: [Abena, Britt]
  strategies:
  - [Lead, Sit in]
  - [Lead, Sit in]
  payoffs:
  - - [-128, -130]
    - [-125, -123]
  - - [-122, -126]
    - [-133, -134]

- id: f6-fine-for-dumping
  family: symmetric
  known_gap: true
  source: model-written
  note: The fine is already in force and comes off the stated profits.
  text: |
    Two tanneries each recycle or dump their waste. Operating profit is 50 each if both recycle and 40 each if both dump. If one dumps and the other recycles, the dumper's operating profit is 70 and the recycler's is 25. These figures do not include the fine of 18 that every tannery that dumps must pay. Using profits after fines, find the equilibria.
  players: ['*', '*']
  strategies:
  - [Recycle, Dump]
  - [Recycle, Dump]
  payoffs:
  - - [50, 50]
    - [25, 52]
  - - [52, 25]
    - [22, 22]

- id: f6-more-than-the-other
  family: outcomes
  known_gap: true
  source: model-written
  note: Some amounts are given relative to others.
  text: |
    Opal and Pearl each run a sale or hold prices. If both hold, Opal earns 60 and Pearl earns 10 less than Opal. If both run a sale, Pearl earns 20 and Opal earns twice as much as Pearl. If Opal runs a sale and Pearl holds, they earn 100 between them, of which 85 goes to Opal. If Pearl runs a sale and Opal holds, Pearl earns 70 and Opal 25. Find the equilibrium.
  players: [Opal, Pearl]
  strategies:
  - [Run a sale|Sale, Hold prices|Hold]
  - [Run a sale|Sale, Hold prices|Hold]
  payoffs:
  - - [40, 20]
    - [85, 15]
  - - [25, 70]
    - [60, 50]
# Model-written, model-labelled.
- id: f6-food-delivery-monsoon
  family: outcomes
  source: model-written
  text: |
    Q4B. During the monsoon, two food-delivery platforms, Tiffin Express and HungerHop, each adopt either a Rain fee or a Rider bonus.
    - Tiffin Express adopts the rain fee, HungerHop adopts the rain fee: HungerHop gains 1 point.
    - Tiffin Express adopts the rain fee, HungerHop adopts the rider bonus: HungerHop gains 8 points.
    - Tiffin Express adopts the rider bonus, HungerHop adopts the rain fee: Tiffin Express gains 6 points.
    - Both adopt the rider bonus: status quo.
    Represent the situation as a zero-sum game and interpret its saddle point. (5)
  players: [Tiffin Express, HungerHop]
  strategies:
  - [Rain fee, Rider bonus]
  - [Rain fee, Rider bonus]
  payoffs:
  - [-1, -8]
  - [6, 0]

- id: f6-badminton-smash-drop
  family: outcomes
  source: model-written
  text: |
    Saanvi can finish a rally with a smash or a drop shot. Her opponent Thea must anticipate by standing back or moving forward. Out of every 10 rallies, Saanvi wins 4 when she smashes and Thea stands back, 9 when she smashes and Thea moves forward, 8 when she plays the drop shot and Thea stands back, and 2 when she plays the drop shot and Thea moves forward. Thea wins the others. Find the value of the game to Saanvi.
  players: [Saanvi, Thea]
  strategies:
  - [Smash, Drop shot|Drop]
  - [Stand back|Back|Standing back, Move forward|Forward|Moving forward]
  payoffs:
  - [4, 9]
  - [8, 2]

- id: f6-flags-raised
  family: rule
  source: model-written
  text: |
    Two scouts, Arjun and Bilal, raise a flag at the same time, either orange or blue. When the flags match Arjun scores 4 and Bilal scores −4; when they do not, Bilal scores 6 and Arjun scores −6. Write the payoff matrix and find each scout's optimal mixed strategy.
  players: [Arjun, Bilal]
  strategies:
  - [Orange, Blue]
  - [Orange, Blue]
  payoffs:
  - [4, -6]
  - [-6, 4]

- id: f6-tractors-lease-or-sell
  family: outcomes
  source: model-written
  text: |
    Bhoomi Tractors and Kisan Motors are the only suppliers in a district. Bhoomi can Lease or Sell outright. Kisan can offer Free service or Easy instalments. If Kisan offers free service, Bhoomi gains 30 customers by leasing and loses 20 by selling outright. If Kisan offers easy instalments, Bhoomi loses 10 customers by leasing and gains 40 by selling outright. A customer gained by one is lost by the other. Determine the optimum strategies for both and the value of the game.
  players: [Bhoomi Tractors|Bhoomi, Kisan Motors|Kisan]
  strategies:
  - [Lease|Leasing, Sell outright|Sell]
  - [Free service, Easy instalments|Instalments]
  payoffs:
  - [30, -10]
  - [-20, 40]

- id: f6-shorthand-expand-hold
  family: outcomes
  source: model-written
  text: |
    Retail chains MegaBazaar (M) and SmartShop (S) each decide to Expand (E) or Consolidate (C). (E, E): M loses 2. (E, C): M gains 10. (C, E): S gains 7. (C, C): neither gains. Figures are in ₹ crore, the first letter of each pair is M's decision, and the game is zero-sum. Draw up the matrix and apply the minimax criterion.
  players: [MegaBazaar|M, SmartShop|S]
  strategies:
  - [Expand|E, Consolidate|C]
  - [Expand|E, Consolidate|C]
  payoffs:
  - [-2, 10]
  - [-7, 0]

- id: f6-colleges-scholarship
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two private colleges, Everest and Fortune, draw from the same pool of applicants. Each may announce scholarships or build a hostel. The college that announces scholarships while the other builds a hostel wins over 120 applicants from it. If the two make the same move, neither wins any. Formulate the game and show that its value is zero.
  players: [Everest, Fortune]
  strategies:
  - [Announce scholarships|Scholarships, Build a hostel|Hostel]
  - [Announce scholarships|Scholarships, Build a hostel|Hostel]
  payoffs:
  - [0, 120]
  - [-120, 0]

- id: f6-defence-lawyer-three
  family: outcomes
  source: model-written
  text: |
    The prosecutor, Ms Kapoor, can rely on Witnesses, Forensics or Documents. The defence counsel, Mr Lobo, can plead Alibi or Mistake. The payoff is the percentage chance of conviction. With witnesses it is 70 against an alibi and 40 against mistake. With forensics it is 85 against an alibi and 30 against mistake. With documents it is 35 against an alibi and 65 against mistake. Solve by the graphical method.
  players: [Ms Kapoor|Kapoor|Prosecutor, Mr Lobo|Lobo|Defence counsel]
  strategies:
  - [Witnesses, Forensics, Documents]
  - [Alibi, Mistake]
  payoffs:
  - [70, 40]
  - [85, 30]
  - [35, 65]

- id: f6-ev-makers-advantage-of-second
  family: outcomes
  source: model-written
  text: |
    Zippy and Thunder make electric scooters and must each choose Swappable batteries or Fixed batteries. If both choose swappable, Zippy leads by 3. If Zippy chooses swappable and Thunder fixed, Thunder leads by 4. If Zippy chooses fixed and Thunder swappable, Thunder leads by 9. If both choose fixed, Zippy leads by 6. The entries of the matrix should represent Thunder's lead. Construct it and test for a saddle point.
  players: [Thunder, Zippy]
  strategies:
  - [Swappable|Swappable batteries, Fixed|Fixed batteries]
  - [Swappable|Swappable batteries, Fixed|Fixed batteries]
  payoffs:
  - [-3, 9]
  - [4, -6]

- id: f6-notes-ten-twenty
  family: rule
  source: model-written
  text: |
    Ganesh and Hafiz each secretly pick a Rs. 10 note or a Rs. 20 note. If they pick the same note, Ganesh wins Rs. 15 from Hafiz. If they pick different notes, Hafiz wins Rs. 12 from Ganesh. Find the expected gain of Ganesh per play.
  players: [Ganesh, Hafiz]
  strategies:
  - [Rs. 10|10|Rs. 10 note, Rs. 20|20|Rs. 20 note]
  - [Rs. 10|10|Rs. 10 note, Rs. 20|20|Rs. 20 note]
  payoffs:
  - [15, -12]
  - [-12, 15]

- id: f6-insurers-nine-sentences
  family: outcomes
  source: model-written
  text: |
    LifeSure and SafeHands each sell through Agents, Banks or the Web. If both use agents, LifeSure gains 2. If LifeSure uses agents and SafeHands banks, LifeSure loses 1. If LifeSure uses agents and SafeHands the web, LifeSure loses 4. If LifeSure uses banks and SafeHands agents, LifeSure gains 5. If both use banks, it gains 3. If LifeSure uses banks and SafeHands the web, SafeHands gains 2. If LifeSure uses the web and SafeHands agents, LifeSure gains 6. If LifeSure uses the web and SafeHands banks, SafeHands loses 4. If both use the web, LifeSure gains 1. The game is zero-sum. Solve it by dominance.
  players: [LifeSure, SafeHands]
  strategies:
  - [Agents, Banks, Web]
  - [Agents, Banks, Web]
  payoffs:
  - [2, -1, -4]
  - [5, 3, -2]
  - [6, 4, 1]

- id: f6-hockey-formations
  family: outcomes
  source: model-written
  text: |
    The captains of two hockey teams, Eagles and Panthers, choose an Attacking or a Defensive formation before the match. The expected goal difference in favour of the Eagles is +1 if both attack, −2 if the Eagles attack and the Panthers defend, +2 if the Eagles defend and the Panthers attack, and 0 if both defend. What formations will be chosen?
  players: [Eagles, Panthers]
  strategies:
  - [Attacking|Attack, Defensive|Defend]
  - [Attacking|Attack, Defensive|Defend]
  payoffs:
  - [1, -2]
  - [2, 0]

- id: f6-cable-upgrade
  family: symmetric
  source: model-written
  text: |
    Two cable operators, SkyLink and TeleNet, may each Upgrade or Wait. When both upgrade, each makes a profit of 7; when both wait, each makes 10. An operator that upgrades while the other waits makes 14, leaving the other with 3. Write the payoff matrix, find the Nash equilibrium, and state whether it is Pareto optimal. (2+2+1)
  players: [SkyLink, TeleNet]
  strategies:
  - [Upgrade, Wait]
  - [Upgrade, Wait]
  payoffs:
  - - [7, 7]
    - [14, 3]
  - - [3, 14]
    - [10, 10]

- id: f6-payments-l-m-n
  family: outcomes
  source: model-written
  text: |
    Two players, Ira and Jatin, play the following game. Ira has moves L, M and N; Jatin has moves P and Q. Payments are settled thus: L, P – Jatin pays Ira Rs. 4; L, Q – Ira pays Jatin Rs. 6; M, P – Ira pays Jatin Rs. 1; M, Q – Jatin pays Ira Rs. 8; N, P – Jatin pays Ira Rs. 2; N, Q – Jatin pays Ira Rs. 3. What are the best strategies for the two players?
  players: [Ira, Jatin]
  strategies:
  - [L, M, N]
  - [P, Q]
  payoffs:
  - [4, -6]
  - [-1, 8]
  - [2, 3]

- id: f6-mismatch-has-two-amounts
  family: rule
  source: model-written
  text: |
    Rekha and Sameer each show head or tail. If the coins match, Rekha wins Rs. 7. If Rekha shows head and Sameer tail, she loses Rs. 9; if Rekha shows tail and Sameer head, she loses Rs. 4. All payments are between the two. Solve the game.
  players: [Rekha, Sameer]
  strategies:
  - [Head|Heads|H, Tail|Tails|T]
  - [Head|Heads|H, Tail|Tails|T]
  payoffs:
  - [7, -9]
  - [-4, 7]

- id: f6-air-defence-high-low
  family: outcomes
  source: model-written
  text: |
    Country Vesper sends its bombers in at High altitude or Low altitude. Country Warden deploys Missiles or Guns. Flying high, Vesper destroys 2 targets if missiles are deployed and 9 if guns are deployed. Flying low, it destroys 7 targets if missiles are deployed and 3 if guns are. Vesper wants to maximise and Warden to minimise the number of targets destroyed. Obtain the mixed strategy solution.
  players: [Vesper|Country Vesper, Warden|Country Warden]
  strategies:
  - [High altitude|High, Low altitude|Low]
  - [Missiles, Guns]
  payoffs:
  - [2, 9]
  - [7, 3]

- id: f6-book-publishers-random
  family: outcomes
  source: model-written
  text: |
    Two publishers, Lotus Press and Banyan Books, are bidding for a cricketer's memoir with a Large advance or a Small advance. If they offer the same advance, the author decides by a toss, and the expected payoff is zero to both. If Lotus offers the large advance and Banyan the small one, Lotus gains 5 and Banyan loses 5. If Banyan offers the large advance and Lotus the small one, Banyan gains 6 and Lotus loses 6. Formulate the payoff matrix.
  players: [Lotus Press|Lotus, Banyan Books|Banyan]
  strategies:
  - [Large advance|Large, Small advance|Small]
  - [Large advance|Large, Small advance|Small]
  payoffs:
  - [0, 5]
  - [-6, 0]

- id: f6-ice-cream-regardless
  family: outcomes
  source: model-written
  text: |
    Frosto can introduce a New flavour, cut its Price, or make No change. Chillz can cut its Price or make No change. A new flavour gains Frosto 3% of the market irrespective of what Chillz does. A price cut by Frosto gains it 1% if Chillz also cuts its price and 8% if Chillz makes no change. If Frosto makes no change, it loses 6% when Chillz cuts its price, and nothing happens when Chillz makes no change either. Find the value of this zero-sum game.
  players: [Frosto, Chillz]
  strategies:
  - [New flavour, Price|Price cut|Cut price|Cut its price, No change]
  - [Price|Price cut|Cut price|Cut its price, No change]
  payoffs:
  - [3, 3]
  - [1, 8]
  - [-6, 0]

- id: f6-fingers-two-three-even
  family: rule
  source: model-written
  text: |
    Nandini and Om simultaneously show either 2 or 3 fingers. If the sum is even, Om pays Nandini Rs. 10, and if the sum is odd, Nandini pays Om Rs. 6. (a) Write the matrix. (b) Is the game fair? (c) If not, what should Nandini pay per round to make it fair?
  players: [Nandini, Om]
  strategies:
  - [2|Two|2 fingers, 3|Three|3 fingers]
  - [2|Two|2 fingers, 3|Three|3 fingers]
  payoffs:
  - [10, -6]
  - [-6, 10]

- id: f6-traders-bull-bear
  family: outcomes
  source: model-written
  text: |
    Two traders, Dalal and Enright, take opposite sides of a contract, so one's profit is the other's loss. Dalal can Hedge or Speculate; Enright can Buy early or Buy late. Dalal makes a profit of $2,000 if he hedges and Enright buys early, and a profit of $1,000 if he hedges and Enright buys late. Enright makes a profit of $5,000 if Dalal speculates and she buys early, but suffers a loss of $7,000 if he speculates and she buys late. Set up Dalal's payoff table.
  players: [Dalal, Enright]
  strategies:
  - [Hedge, Speculate]
  - [Buy early|Early, Buy late|Late]
  payoffs:
  - [2000, 1000]
  - [-5000, 7000]

- id: f6-panchayat-issues
  family: outcomes
  source: model-written
  text: |
    Two parties, Nagrik Manch and Gram Front, will each campaign on Water, Roads or Jobs. The gain in seats for Nagrik Manch, at the expense of the other, is estimated as follows. Campaigning on water, it gains 0, 3 and −2 against water, roads and jobs respectively. Campaigning on roads, it gains −4, 1 and −3. Campaigning on jobs, it gains 2, 5 and 1. Which issue should each party take up?
  players: [Nagrik Manch, Gram Front]
  strategies:
  - [Water, Roads, Jobs]
  - [Water, Roads, Jobs]
  payoffs:
  - [0, 3, -2]
  - [-4, 1, -3]
  - [2, 5, 1]

- id: f6-gyms-new-year-offer
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    FitZone and PowerHouse can each make a New Year offer or make no offer. If exactly one of them makes the offer, it gains 50 members and its rival loses 50. Otherwise there is no gain or loss. Show the game in matrix form and identify the dominant strategy of each gym.
  players: [FitZone, PowerHouse]
  strategies:
  - [New Year offer|Offer|Make offer|Make a New Year offer, No offer|Make no offer]
  - [New Year offer|Offer|Make offer|Make a New Year offer, No offer|Make no offer]
  payoffs:
  - [0, 50]
  - [-50, 0]

- id: f6-software-bid-in-words
  family: outcomes
  source: model-written
  text: |
    Softloom and CodeCraft each quote a fixed price or an hourly rate. When both quote a fixed price, Softloom gains two lakh. When both quote an hourly rate, it gains three lakh. When it quotes a fixed price and CodeCraft an hourly rate, it loses one lakh. When it quotes an hourly rate and CodeCraft a fixed price, it loses four lakh. CodeCraft's payoffs are exactly opposite. Compute the probabilities with which each firm should use its strategies.
  players: [Softloom, CodeCraft]
  strategies:
  - [Fixed price|Fixed, Hourly rate|Hourly]
  - [Fixed price|Fixed, Hourly rate|Hourly]
  payoffs:
  - [2, -1]
  - [-4, 3]

- id: f6-penalty-three-directions
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a shoot-out, striker Mensah shoots Left, Centre or Right, and goalkeeper Novak covers Left, Centre or Right. If Novak covers the direction of the shot, he saves it and wins; otherwise Mensah scores and wins. Taking a win as +1 and a loss as −1, write Mensah's payoff matrix.
  players: [Mensah|Striker, Novak|Goalkeeper]
  strategies:
  - [Left, Centre, Right]
  - [Left, Centre, Right]
  payoffs:
  - [-1, 1, 1]
  - [1, -1, 1]
  - [1, 1, -1]

- id: f6-shipping-lines-fractions
  family: outcomes
  source: model-written
  text: |
    OceanStar and BlueWave each route their ships via the Canal or via the Cape. OceanStar's share of the cargo is 1/2 if both use the canal, 3/4 if it uses the canal and BlueWave the Cape, 1/3 if it uses the Cape and BlueWave the canal, and 2/5 if both use the Cape. BlueWave carries the remainder. Show that the game has a saddle point.
  players: [OceanStar, BlueWave]
  strategies:
  - [Canal, Cape]
  - [Canal, Cape]
  payoffs:
  - [0.5, 0.75]
  - [1/3, 0.4]

- id: f6-watchmakers-case-list
  family: outcomes
  source: model-written
  text: |
    Tempo and Chronos each launch a Smart watch or a Classic watch.
    Case I: Tempo launches smart and Chronos launches smart. Tempo's sales fall by 4 units.
    Case II: Tempo launches smart and Chronos launches classic. Tempo's sales rise by 11 units.
    Case III: Tempo launches classic and Chronos launches smart. Tempo's sales rise by 3 units.
    Case IV: Tempo launches classic and Chronos launches classic. Tempo's sales fall by 2 units.
    Total sales are fixed. Find the optimal strategies. [April 2022, 10 marks]
  players: [Tempo, Chronos]
  strategies:
  - [Smart|Smart watch, Classic|Classic watch]
  - [Smart|Smart watch, Classic|Classic watch]
  payoffs:
  - [-4, 11]
  - [3, -2]

- id: f6-auditor-and-clerk
  family: outcomes
  source: model-written
  text: |
    An auditor, Fernandes, examines either the Cash book or the Stock register. A dishonest clerk, Gill, falsifies one of the two. If Gill falsifies the cash book, he gains 8 when Fernandes examines the stock register and loses 12 when she examines the cash book. If Gill falsifies the stock register, he gains 5 when she examines the cash book and loses 6 when she examines the stock register. Write the zero-sum matrix of payoffs to Fernandes.
  players: [Fernandes|Auditor, Gill|Clerk]
  strategies:
  - [Cash book, Stock register]
  - [Cash book, Stock register]
  payoffs:
  - [12, -5]
  - [-8, 6]

- id: f6-two-drivers-race-pit
  family: symmetric
  source: model-written
  text: |
    Racing drivers Paolo and Quinn must each Push or Yield at the first corner. If both push, they crash and each gets −10. If both yield, each gets 2. If one pushes and the other yields, the former gets 6 and the latter gets 1. Construct the payoff matrix and find the pure strategy equilibria.
  players: [Paolo, Quinn]
  strategies:
  - [Push, Yield]
  - [Push, Yield]
  payoffs:
  - - [-10, -10]
    - [6, 1]
  - - [1, 6]
    - [2, 2]

- id: f6-fertiliser-two-by-three-columns
  family: outcomes
  source: model-written
  text: |
    GreenGrow has two strategies, Demonstrations and Credit. AgroMax has three: Radio, Fairs and Samples. Against radio, demonstrations give GreenGrow 6 and credit gives it 1. Against fairs, demonstrations give −2 and credit gives 4. Against samples, demonstrations give 7 and credit gives 5. These amounts are lost by AgroMax. Which strategy will AgroMax never use? Solve the reduced game.
  players: [GreenGrow, AgroMax]
  strategies:
  - [Demonstrations, Credit]
  - [Radio, Fairs, Samples]
  payoffs:
  - [6, -2, 7]
  - [1, 4, 5]

- id: f6-shapes-drawn
  family: rule
  source: model-written
  text: |
    Vidya and Waseem each draw a circle, a square or a triangle. If the shapes are different, Waseem pays Vidya 1 token. If they are identical, Vidya pays Waseem 3 tokens. Set up the matrix and find the value of the game by symmetry.
  players: [Vidya, Waseem]
  strategies:
  - [Circle, Square, Triangle]
  - [Circle, Square, Triangle]
  payoffs:
  - [-3, 1, 1]
  - [1, -3, 1]
  - [1, 1, -3]

- id: f6-malls-parking
  family: outcomes
  source: model-written
  text: |
    Q2. City Centre Mall and Lakeview Mall compete for weekend footfall using either Free parking (F) or Live music (L). If both use F, footfall is unchanged. If City Centre uses F while Lakeview uses L, 600 visitors shift to Lakeview. If City Centre uses L while Lakeview uses F, 900 visitors shift to City Centre. If both use L, 200 visitors shift to Lakeview. Develop the payoff matrix and recommend a strategy to each mall.
  players: [City Centre Mall|City Centre, Lakeview Mall|Lakeview]
  strategies:
  - [Free parking|F, Live music|L]
  - [Free parking|F, Live music|L]
  payoffs:
  - [0, -600]
  - [900, -200]
# Model-written, model-labelled.
- id: f6-car-dealers-sunday
  family: outcomes
  source: model-written
  text: |
    12) Dunn Motors and Eastgate Autos are the only dealerships within 50 miles. For years both have closed on Sundays, and each has made $80,000 a month. Dunn's new manager figures that if she opens on Sundays and Eastgate stays closed, Dunn will make $105,000 and Eastgate $50,000. Eastgate's owner knows that if he opens and Dunn stays closed, he will make $100,000 and Dunn $55,000. If both open they will sell no more cars than before but pay more wages, so each makes $68,000. Why might car dealers support a law forbidding Sunday sales?
  players: [Dunn Motors|Dunn, Eastgate Autos|Eastgate]
  strategies:
  - [Close|Closed|Stay closed|Close on Sundays, Open|Open on Sundays]
  - [Close|Closed|Stay closed|Close on Sundays, Open|Open on Sundays]
  payoffs:
  - - [80000, 80000]
    - [55000, 100000]
  - - [105000, 50000]
    - [68000, 68000]

- id: f6-spies-interrogated
  family: symmetric
  source: model-written
  text: |
    Two captured couriers are questioned on different floors. Each can betray the other or hold out. Holding out together gets them eighteen months each. Mutual betrayal gets them sixty months each. If only one betrays, the betrayer serves three months and the one who held out serves ninety. Neither will ever see the other again. Put this into a matrix, remembering that prison is bad.
  players: ['*', '*']
  strategies:
  - [Betray|Betrayal, Hold out]
  - [Betray|Betrayal, Hold out]
  payoffs:
  - - [-60, -60]
    - [-3, -90]
  - - [-90, -3]
    - [-18, -18]

- id: f6-reddit-board-game-alliance
  family: outcomes
  source: model-written
  text: |
    [Request] What's the optimal play here?
    Last turn of a board game, me vs my wife. I can attack or fortify, she can trade or raid, and we reveal at the same time. If I attack and she trades I score 12 and she scores 5. If I attack and she raids, I score 3 and she scores 9. If I fortify and she trades, I get 6 and she gets 10. If I fortify and she raids I get 8, she gets 2. Assume we each just want points. We've been arguing for 40 minutes
    ↑ 212 ↓ 37 comments Share
  players: [I|Me, Wife|My wife|She]
  strategies:
  - [Attack, Fortify]
  - [Trade, Raid]
  payoffs:
  - - [12, 5]
    - [3, 9]
  - - [6, 10]
    - [8, 2]

- id: f6-chipmakers-passive
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A choice between a 3 nm and a 5 nm process must be made by each of two foundries, Silicor and Taiwa. Profits of $6 billion and $4 billion are earned by Silicor and Taiwa respectively if the 5 nm process is retained by both. If the 3 nm process is adopted by Silicor alone, $10 billion is earned by Silicor and $1 billion by Taiwa. If it is adopted by Taiwa alone, $8 billion is earned by Taiwa and $2 billion by Silicor. A loss of $1 billion is incurred by each if it is adopted by both. The equilibria are to be determined.
  players: [Silicor, Taiwa]
  strategies:
  - [3 nm|3 nm process, 5 nm|5 nm process]
  - [3 nm|3 nm process, 5 nm|5 nm process]
  payoffs:
  - - [-1, -1]
    - [10, 1]
  - - [2, 8]
    - [6, 4]

- id: f6-antibiotics-doctors
  family: symmetric
  source: model-written
  text: |
    Two physicians serve one town. Each can prescribe antibiotics freely or sparingly. Patients like getting a prescription, but resistance builds up. On a 0–100 scale, each doctor's payoff is 70 when both prescribe sparingly and 45 when both prescribe freely. A free prescriber whose colleague is sparing gets 85; the colleague gets 30.
    a. Is there an externality here?
    b. Find the equilibrium.
    c. Suggest 2 policies.
  players: ['*', '*']
  strategies:
  - [Freely|Prescribe freely|Free, Sparingly|Prescribe sparingly|Sparing]
  - [Freely|Prescribe freely|Free, Sparingly|Prescribe sparingly|Sparing]
  payoffs:
  - - [45, 45]
    - [85, 30]
  - - [30, 85]
    - [70, 70]

- id: f6-column-break-junk
  family: outcomes
  source: model-written
  text: |
    Two garden centres, Bloom and Thicket, are deciding whether to deliver or not deliver. If both deliver, Bloom's profit is £900 a week and Thicket's is £700. If Bloom delivers and Thicket does not, Bloom's profit is £1,400
    Copyright 2019. All Rights Reserved. May not be copied, scanned, or duplicated, in whole or in part.
    and Thicket's is £400. If Thicket delivers and Bloom does not, Thicket's profit is £1,150 and Bloom's is £600. If neither delivers, Bloom's profit is £1,100 and Thicket's is £950. Does Bloom have a dominant strategy?
  players: [Bloom, Thicket]
  strategies:
  - [Deliver, Not deliver|Do not deliver]
  - [Deliver, Not deliver|Do not deliver]
  payoffs:
  - - [900, 700]
    - [1400, 400]
  - - [600, 1150]
    - [1100, 950]

- id: f6-speeding-driver-police
  family: outcomes
  source: model-written
  text: |
    A motorist chooses to speed or obey the 50 km/h limit; the police choose to patrol or stay at the station. Obeying gives the motorist 0 whatever happens. Speeding gives her 10 if the police stay at the station and −90 if they patrol. The police get 20 from patrolling when she speeds, but −5 from patrolling when she obeys. Staying at the station gives them −15 when she speeds and 0 when she obeys. Show that raising the fine would not change how often she speeds.
  players: [Motorist, Police]
  strategies:
  - [Speed, Obey|Obey the limit]
  - [Patrol, Stay at the station|Stay|Station]
  payoffs:
  - - [-90, 20]
    - [10, -15]
  - - [0, -5]
    - [0, 0]

- id: f6-mining-pools
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Consider two mining pools of equal size, each of which may mine honestly or sabotage the other. We normalise daily revenue so that honest mining by both yields 1.00 per pool. Unilateral sabotage raises the saboteur's revenue to 1.12 and reduces the victim's to 0.78. Under mutual sabotage both obtain 0.86. As noted in [14], the resulting game has a unique equilibrium. Reproduce this claim.
  players: ['*', '*']
  strategies:
  - [Mine honestly|Honest|Honest mining|Honestly, Sabotage]
  - [Mine honestly|Honest|Honest mining|Honestly, Sabotage]
  payoffs:
  - - [1, 1]
    - [0.78, 1.12]
  - - [1.12, 0.78]
    - [0.86, 0.86]

- id: f6-twin-cities-festival
  family: outcomes
  source: model-written
  text: |
    The councils of Upper Wyke and Nether Wyke each hold a summer festival, in June or in August. Last year 11,000 people came. If the dates clash in June, Upper Wyke nets £8,000 and Nether Wyke £5,000; a clash in August nets them £10,000 and £7,000. If Upper Wyke takes June and Nether Wyke August, they net £15,000 and £18,000. If Upper Wyke takes August and leaves June to its neighbour, it nets £21,000 and the neighbour £12,000. Find the two equilibria. Which does each council prefer?
  players: [Upper Wyke, Nether Wyke]
  strategies:
  - [June, August]
  - [June, August]
  payoffs:
  - - [8000, 5000]
    - [15000, 18000]
  - - [21000, 12000]
    - [10000, 7000]

- id: f6-texting-style
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    hw q: 2 firms A & B, each picks hi or lo price. both hi = A gets 50, B gets 45. both lo = A 25, B 20. A hi & B lo = A 10, B 60. A lo & B hi = A 70, B 5. whats the dom strategy?? ty
  players: [A|Firm A, B|Firm B]
  strategies:
  - [Hi|High|Hi price|High price, Lo|Low|Lo price|Low price]
  - [Hi|High|Hi price|High price, Lo|Low|Lo price|Low price]
  payoffs:
  - - [50, 45]
    - [10, 60]
  - - [70, 5]
    - [25, 20]

- id: f6-herders-well
  family: symmetric
  source: model-written
  text: |
    Two herding families depend on a well that silts up every dry season. Each can dig or rest. If both dig, the job is quick and each has a payoff of 8. If one digs while the other rests, the well still gets cleared: the digging family has 3 and the resting family 11. If neither digs, both must walk 12 km to the river and each has 1.
    Q1. Is resting dominant?
    Q2. How would you expect custom to settle the matter?
  players: ['*', '*']
  strategies:
  - [Dig, Rest]
  - [Dig, Rest]
  payoffs:
  - - [8, 8]
    - [3, 11]
  - - [11, 3]
    - [1, 1]

- id: f6-platform-developer
  family: outcomes
  source: model-written
  text: |
    An app store can set its commission at 15% or 30%. Simultaneously, a large developer decides whether to stay on the store or go direct. At 15% with the developer staying, the store makes $45m and the developer $255m. At 30% with the developer staying, the store makes $90m and the developer $210m. If the developer goes direct, the store makes nothing at either rate and the developer makes $230m. Find all pure-strategy equilibria.
  players: [App store|Store, Developer]
  strategies:
  - [15%|15, 30%|30]
  - [Stay|Stay on the store, Go direct|Direct]
  payoffs:
  - - [45, 255]
    - [0, 230]
  - - [90, 210]
    - [0, 230]

- id: f6-french-decimal-comma
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Exercice 3. Two operators, Lumitel and Novacom, have the choice between to invest in the fibre or to keep the copper. If the two invest, Lumitel gains 2,5 millions and Novacom 1,5 millions. If the two keep the copper, each one gains 3 millions. If Lumitel invests and Novacom keeps the copper, Lumitel gains 5,5 millions and Novacom 0,5 million. If Novacom invests and Lumitel keeps the copper, Novacom gains 4,5 millions and Lumitel 1 million. Determine the equilibrium of Nash.
  players: [Lumitel, Novacom]
  strategies:
  - [Invest|Invest in the fibre|Fibre, Keep the copper|Copper|Keep]
  - [Invest|Invest in the fibre|Fibre, Keep the copper|Copper|Keep]
  payoffs:
  - - [2.5, 1.5]
    - [5.5, 0.5]
  - - [1, 4.5]
    - [3, 3]

- id: f6-wedding-gifts
  family: symmetric
  source: model-written
  text: |
    Two cousins are going to the same wedding and each will bring a modest gift or a lavish one. Nobody wants to look cheap. Each gets a utility of 5 if both gifts are modest, and 2 if both are lavish. When one is lavish and the other modest, the lavish giver gets 4 and the modest giver gets −3. Is this a prisoner's dilemma or an assurance game? Justify your answer in 3–4 sentences.
  players: ['*', '*']
  strategies:
  - [Modest|Modest gift, Lavish|Lavish gift]
  - [Modest|Modest gift, Lavish|Lavish gift]
  payoffs:
  - - [5, 5]
    - [-3, 4]
  - - [4, -3]
    - [2, 2]

- id: f6-worked-example-with-solution
  family: outcomes
  source: model-written
  text: |
    SOLVED PROBLEM 14.2
    Pedal Power and Spoke City rent bikes and can charge $15 or $25 a day. If both charge $25, each earns $4,000 a month. If both charge $15, each earns $2,500. If Pedal Power charges $15 and Spoke City $25, Pedal Power earns $5,200 and Spoke City $1,000. If Spoke City charges $15 and Pedal Power $25, Spoke City earns $4,800 and Pedal Power $1,300.
    Solving the Problem
    Step 1: Review the chapter material. This problem is about dominant strategies, so you may want to review the section that begins on page 462.
    Step 2: Construct the payoff matrix.
  players: [Pedal Power, Spoke City]
  strategies:
  - [$15|15, $25|25]
  - [$15|15, $25|25]
  payoffs:
  - - [2500, 2500]
    - [5200, 1000]
  - - [1300, 4800]
    - [4000, 4000]

- id: f6-predator-prey-habitat
  family: outcomes
  source: model-written
  text: |
    A hare feeds either in the meadow or in the thicket, and a lynx hunts in one or the other. The hare's chance of surviving the night is 60% if both are in the meadow and 85% if both are in the thicket. If they are in different places, it is 100%. The lynx's interests are exactly opposed. A lynx needs roughly 1 hare every 2 days. Predict how the hare divides its time.
  players: [Hare, Lynx]
  strategies:
  - [Meadow, Thicket]
  - [Meadow, Thicket]
  payoffs:
  - [60, 100]
  - [100, 85]

- id: f6-band-members
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Juno (vocals) and Kit (guitar) have a gig on Friday and each will either rehearse or wing it. Juno gets 9 and Kit gets 7 when they've both rehearsed. When neither has, the gig is a mess, and it's 1 for her and 3 for him. If she rehearses and he wings it, she's furious (0) while he has had a nice week off (8). If he puts in the practice and she doesn't, she gets 6 and he gets 2. Does Kit have a dominant strategy? Does Juno?
  players: [Juno, Kit]
  strategies:
  - [Rehearse, Wing it]
  - [Rehearse, Wing it]
  payoffs:
  - - [9, 7]
    - [0, 8]
  - - [6, 2]
    - [1, 3]

- id: f6-clicker-airlines
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Clicker Q3
    Two airlines each choose to schedule 2 flights or 4 flights a day. Each earns $46k if both schedule 2, and $32k if both schedule 4. If they choose differently, the airline with 4 flights earns $51k and the airline with 2 flights earns $23k.
    The Nash equilibrium is:
    A) both schedule 2   B) both schedule 4   C) one of each   D) there is none
  players: ['*', '*']
  strategies:
  - [2 flights|2, 4 flights|4]
  - [2 flights|2, 4 flights|4]
  payoffs:
  - - [46, 46]
    - [23, 51]
  - - [51, 23]
    - [32, 32]

- id: f6-donor-government
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A donor agency chooses between project aid and budget support. The recipient government, at the same time, chooses to reform or to stall. The donor's payoffs are 6 (project aid, reform), 3 (project aid, stall), 9 (budget support, reform) and −2 (budget support, stall). The government's payoffs in the same four cases are 4, 5, 7 and 10. Aid makes up 18% of the recipient's budget. Show that the equilibrium is Pareto-dominated.
  players: [Donor agency|Donor, Recipient government|Government|Recipient]
  strategies:
  - [Project aid, Budget support]
  - [Reform, Stall]
  payoffs:
  - - [6, 4]
    - [3, 5]
  - - [9, 7]
    - [-2, 10]

- id: f6-pizza-typos
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Tonys Pizza and Bella Pizza are decideing weather to offer a coupon or no coupon. If they both offer a coupon Tonys makes 1200 and Bella makes 1000. If niether offers a coupon, Tonys makes 1800 and Bella makes 1500. If Tony's offers a cupon and Bella dosent, Tonys makes 2300 and Bella 600. If Bella offers a coupon and Tonys does not, Bella makes 2000 and Tonys makes 700. What is the nash equillibrium
  players: [Tonys Pizza|Tonys|Tony's|Tony's Pizza, Bella Pizza|Bella]
  strategies:
  - [Coupon|Offer a coupon|Offer, No coupon]
  - [Coupon|Offer a coupon|Offer, No coupon]
  payoffs:
  - - [1200, 1000]
    - [2300, 600]
  - - [700, 2000]
    - [1800, 1500]

- id: f6-satellites-debris
  family: symmetric
  source: model-written
  text: |
    Each of two satellite operators, warned of a 1-in-500 chance of collision, can manoeuvre or hold course. Manoeuvring burns fuel and gives a payoff of −2, irrespective of the other's action. An operator that holds course gets 0 if the other manoeuvres, and −30 if the other holds course as well. Determine the symmetric equilibrium and the resulting probability that nobody moves.
  players: ['*', '*']
  strategies:
  - [Manoeuvre, Hold course|Hold]
  - [Manoeuvre, Hold course|Hold]
  payoffs:
  - - [-2, -2]
    - [-2, 0]
  - - [0, -2]
    - [-30, -30]

- id: f6-supermarket-brand-three-two
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Crispo, a cereal maker, can raise, hold or cut its price. The supermarket chain Larder can push its own label or feature Crispo. If Larder pushes its own label, then Crispo earns 4 by raising, 7 by holding and 8 by cutting, while Larder earns 15, 12 and 9 in those cases. If Larder features Crispo, then Crispo earns 18 by raising, 16 by holding and 11 by cutting, while Larder earns 10, 13 and 14. Is there an equilibrium in pure strategies?
  players: [Crispo, Larder]
  strategies:
  - [Raise, Hold, Cut]
  - [Push its own label|Own label|Push own label|Push, Feature Crispo|Feature]
  payoffs:
  - - [4, 15]
    - [18, 10]
  - - [7, 12]
    - [16, 13]
  - - [8, 9]
    - [11, 14]

- id: f6-html-list-remnants
  family: outcomes
  source: model-written
  text: |
    <p>Two towns, Alder and Birch, each decide whether to <b>treat</b> or <b>dump</b> their sewage into a shared lake.</p><ul><li>If both treat, Alder gets 60 and Birch gets 50.</li><li>If Alder treats and Birch dumps, Alder gets 15 and Birch gets 70.</li><li>If Alder dumps and Birch treats, Alder gets 80 and Birch gets 10.</li><li>If both dump, Alder gets 30 and Birch gets 25.</li></ul><p>Find the dominant strategy equilibrium.</p>
  players: [Alder, Birch]
  strategies:
  - [Treat, Dump]
  - [Treat, Dump]
  payoffs:
  - - [60, 50]
    - [15, 70]
  - - [80, 10]
    - [30, 25]

- id: f6-associates-late-hours
  family: symmetric
  source: model-written
  text: |
    Two junior lawyers are up for one partnership. Each can leave at six or stay till midnight. If they keep the same hours each has an even chance, and this is worth 60 to each when both leave at six but only 35 when both stay till midnight. If their hours differ, the one who stays gets the job, worth 75 after allowing for exhaustion, and the one who leaves gets 20. The firm bills them out at $450 an hour. Explain the rat race.
  players: ['*', '*']
  strategies:
  - [Leave at six|Leave, Stay till midnight|Stay]
  - [Leave at six|Leave, Stay till midnight|Stay]
  payoffs:
  - - [60, 60]
    - [20, 75]
  - - [75, 20]
    - [35, 35]

- id: f6-shutdown-politics
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    With 3 days left before a government shutdown, the Governor and the Legislature must each decide to compromise or stand firm. A deal in which both compromise adds 2 points to each side's approval. If the Governor stands firm and the Legislature gives way, she gains 7 points and it loses 4. If the lawmakers dig in and the Governor compromises, they gain 5 and she loses 6. If both stand firm, the Governor loses 9 points and the Legislature loses 12. What classic game is this?
  players: [Governor|The Governor, Legislature|The Legislature]
  strategies:
  - [Compromise, Stand firm|Firm]
  - [Compromise, Stand firm|Firm]
  payoffs:
  - - [2, 2]
    - [-6, 5]
  - - [7, -4]
    - [-9, -12]

- id: f6-former-latter-lenders
  family: outcomes
  source: model-written
  text: |
    Two lenders, a bank and a credit union, each choose strict or loose lending standards. Where both are strict, the former earns 22 and the latter 12. Where both are loose, the former earns 9 and the latter 3. A loose bank facing a strict credit union earns 28, to the credit union's 7; a strict bank facing a loose credit union earns 14, to the credit union's 16. Find the equilibria, and comment on the case for regulation.
  players: [Bank, Credit union]
  strategies:
  - [Strict, Loose]
  - [Strict, Loose]
  payoffs:
  - - [22, 12]
    - [14, 16]
  - - [28, 7]
    - [9, 3]

- id: f6-language-learning
  family: symmetric
  source: model-written
  text: |
    Two pen friends have no language in common. Each may learn the other's language or not bother. If neither learns, they can't talk and each gets 0. If just one learns, the learner gets 4 and the other, who has the benefit without the 600 hours of study, gets 9. If both learn, each gets 5. Find all Nash equilibria, pure and mixed.
  players: ['*', '*']
  strategies:
  - [Learn|Learn the other's language, Not bother|Not learn|Do not learn]
  - [Learn|Learn the other's language, Not bother|Not learn|Do not learn]
  payoffs:
  - - [5, 5]
    - [4, 9]
  - - [9, 4]
    - [0, 0]

- id: f6-numbered-facts-quarries
  family: outcomes
  source: model-written
  text: |
    Assume the following:
    (1) Stonehill and Redrock are duopolists in gravel.
    (2) Each produces either 100 tons or 150 tons.
    (3) At 100 tons each, both earn $5,000.
    (4) At 150 tons each, both earn $3,600.
    (5) If Stonehill produces 150 tons and Redrock 100, Stonehill earns $5,700 and Redrock $3,300.
    (6) If Redrock produces 150 tons and Stonehill 100, Redrock earns $5,500 and Stonehill $3,100.
    What total output do you predict?
  players: [Stonehill, Redrock]
  strategies:
  - [100 tons|100, 150 tons|150]
  - [100 tons|100, 150 tons|150]
  payoffs:
  - - [5000, 5000]
    - [3100, 5500]
  - - [5700, 3300]
    - [3600, 3600]

- id: f6-cyclist-driver-care
  family: outcomes
  source: model-written
  text: |
    Law and economics, tutorial 3. A driver and a cyclist each choose to take care or be careless. Under a rule of no liability, the expected losses (including the cost of taking care) are these. If both take care, the driver loses 10 and the cyclist 20. If both are careless, the driver loses nothing and the cyclist 100. If the driver takes care and the cyclist is careless, the driver loses 10 and the cyclist 60. If the cyclist takes care and the driver is careless, the driver loses nothing and the cyclist 70. Find the equilibrium. How would strict liability change it?
  players: [Driver, Cyclist]
  strategies:
  - [Take care|Care|Careful, Be careless|Careless]
  - [Take care|Care|Careful, Be careless|Careless]
  payoffs:
  - - [-10, -20]
    - [-10, -60]
  - - [0, -70]
    - [0, -100]

- id: f6-food-stalls-naira
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two women sell jollof rice at the same motor park. Each can give a big portion or a normal portion for the same N1,500. When both give normal portions each makes N18,000 profit daily. When both give big portions each makes N11,000. Where one gives big and the other normal, customers rush to the big portion seller, who makes N24,000, while her colleague makes N6,000.
    Required: (a) Present the above in a pay-off matrix (5 marks) (b) Advise the sellers (5 marks)
  players: ['*', '*']
  strategies:
  - [Big portion|Big, Normal portion|Normal]
  - [Big portion|Big, Normal portion|Normal]
  payoffs:
  - - [11000, 11000]
    - [24000, 6000]
  - - [6000, 24000]
    - [18000, 18000]

- id: f6-cournot-given-profits
  family: outcomes
  source: model-written
  text: |
    In the previous exercise you derived profits from the demand curve P = 90 − Q. You should have found the following. When Alto and Basso both produce the collusive quantity, each earns 900. When both produce the Cournot quantity, each earns 800. When Alto produces the Cournot quantity and Basso the collusive one, Alto earns 1000 and Basso 750; when the roles are swapped, so are the profits. Treat these two quantities as the only strategies and find the critical discount factor.
  players: [Alto, Basso]
  strategies:
  - [Collusive quantity|Collusive, Cournot quantity|Cournot]
  - [Collusive quantity|Collusive, Cournot quantity|Cournot]
  payoffs:
  - - [900, 900]
    - [750, 1000]
  - - [1000, 750]
    - [800, 800]

- id: f6-lecture-transcript
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    so um let's say we've got two players call them Row and Column and Row can go up or down and Column can go left or right okay. so if Row goes up and Column goes left, Row gets 2 and Column gets 7. up and right, Row gets 5, Column gets 4. if Row goes down and Column goes left that's 3 for Row and 1 for Column, and then down right is, let me see, 0 for Row and 6 for Column. so pause the video and try to find the equilibrium
  players: [Row, Column]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [2, 7]
    - [5, 4]
  - - [3, 1]
    - [0, 6]

- id: f6-jewellers-alarm
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two jewellers on the same street each decide whether to fit an alarm. Burglars go for the softer target. A jeweller with an alarm loses $3,000 a year (the cost of the system) no matter what the neighbor does. One without an alarm loses $2,000 a year if the neighbor has none either, but $7,000 if the neighbor has one. Find both pure equilibria. Which is better for the jewellers?
  players: ['*', '*']
  strategies:
  - [Fit an alarm|Alarm|Fit, No alarm|Not fit|Not fit an alarm|Do not fit]
  - [Fit an alarm|Alarm|Fit, No alarm|Not fit|Not fit an alarm|Do not fit]
  payoffs:
  - - [-3000, -3000]
    - [-3000, -7000]
  - - [-7000, -3000]
    - [-2000, -2000]

- id: f6-husband-wife-chores-three
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    On Saturday morning, Dmitri and Alice each start on one of cooking, shopping or gardening. If they pick the same job they get in each other's way and each has a payoff of 1. If Dmitri cooks, he gets 6, and Alice gets 4 from shopping or 7 from gardening. If Dmitri shops while Alice cooks, they get 3 and 5; while she gardens, 2 and 6. If Dmitri gardens while Alice cooks, they get 5 and 5; while she shops, 4 and 3. Find the pure Nash equilibria.
  players: [Dmitri, Alice]
  strategies:
  - [Cooking|Cook, Shopping|Shop, Gardening|Garden]
  - [Cooking|Cook, Shopping|Shop, Gardening|Garden]
  payoffs:
  - - [1, 1]
    - [6, 4]
    - [6, 7]
  - - [3, 5]
    - [1, 1]
    - [2, 6]
  - - [5, 5]
    - [4, 3]
    - [1, 1]

- id: f6-newspaper-article-style
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    PRICE WAR LOOMS ON THE BUSES
    Passengers could be the winners as Swiftline and Gold Arrow, which carry 3 million people a year between them, weigh up whether to slash fares or leave them alone. Documents seen by this paper show that each would bank £6m if fares are left alone. Swiftline stands to make £9m by slashing fares on its own, which would leave Gold Arrow £1m in the red. Gold Arrow would make £8m if it were the only one to slash, with Swiftline scraping £500,000. If both wield the axe, each makes £2m.
    Using the extract, construct a payoff matrix.
  players: [Swiftline, Gold Arrow]
  strategies:
  - [Slash fares|Slash, Leave them alone|Leave fares alone|Leave alone|Leave]
  - [Slash fares|Slash, Leave them alone|Leave fares alone|Leave alone|Leave]
  payoffs:
  - - [2, 2]
    - [9, -1]
  - - [0.5, 8]
    - [6, 6]

- id: f6-peer-review-swap
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two classmates swap essays, and each can give careful feedback or a quick skim. You'd expect both to be careful, since that gives each of them 12 and two quick skims give only 5 each. But skimming while the other is careful pays 15, and being careful while the other skims pays 2. The game is played in each of 13 weeks. What does backward induction predict for week 1?
  players: ['*', '*']
  strategies:
  - [Careful feedback|Careful, Quick skim|Skim]
  - [Careful feedback|Careful, Quick skim|Skim]
  payoffs:
  - - [12, 12]
    - [2, 15]
  - - [15, 2]
    - [5, 5]

- id: f6-or-textbook-two-stores
  family: outcomes
  source: model-written
  text: |
    12.7-3. Two hardware stores, Acme and Bolt, plan their annual sale for the first or the second week of May. Every dollar of business that Acme gains comes from Bolt. Holding its sale in the first week, Acme can expect to gain $4,000 if Bolt's is also in the first week and $9,000 if Bolt's is in the second. Holding it in the second week, Acme can expect to lose $6,000 if Bolt goes first and to break even if Bolt waits too.
    (a) Formulate this problem as a two-person, zero-sum game.
    C (b) Use your software to solve it as a linear program.
  players: [Acme, Bolt]
  strategies:
  - [First week|First, Second week|Second]
  - [First week|First, Second week|Second]
  payoffs:
  - [4000, 9000]
  - [-6000, 0]

- id: f6-influencer-brand
  family: outcomes
  source: model-written
  text: |
    A brand picks a flat fee or a commission deal; without knowing which, an influencer decides to make a polished video or a quick post.
    With a flat fee and a polished video the brand is up $14k and the influencer $3k. With a flat fee and a quick post the influencer is up $5k and the brand is down $1k. With commission and a polished video the influencer is up $7k and the brand $10k. With commission and a quick post each is up $2k.
    She has 480k followers. Is there a pure strategy equilibrium?
  players: [Brand, Influencer]
  strategies:
  - [Flat fee, Commission|Commission deal]
  - [Polished video|Polished, Quick post|Quick]
  payoffs:
  - - [14, 3]
    - [-1, 5]
  - - [10, 7]
    - [2, 2]

- id: f6-trees-grow-tall
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Why are trees tall? Imagine just two neighbouring trees, each of which can grow tall or stay short. Two short trees share the light and each sets 100 seeds. Two tall trees also share the light but have wasted resources on wood, and each sets 60. A tall tree beside a short one sets 130 seeds, and the shaded tree 20. Natural selection does not maximise the good of the forest. Explain.
  players: ['*', '*']
  strategies:
  - [Grow tall|Tall, Stay short|Short]
  - [Grow tall|Tall, Stay short|Short]
  payoffs:
  - - [60, 60]
    - [130, 20]
  - - [20, 130]
    - [100, 100]

- id: f6-true-false-set-dairies
  family: outcomes
  source: model-written
  text: |
    For items 8–11 use this information. Clover Dairy and Dale Farms can each go organic or stay conventional. Clover earns $210 and Dale earns $190 when both go organic. Clover earns $330 and Dale earns $260 when Clover goes organic and Dale stays conventional. Clover earns $240 and Dale earns $310 when Dale goes organic and Clover stays conventional. Clover earns $170 and Dale earns $150 when both stay conventional.
    ____ 8. Clover has a dominant strategy.
    ____ 9. If Dale goes organic, Clover should stay conventional.
    ____ 10. Joint profit can reach $590.
    ____ 11. There are two Nash equilibria.
  players: [Clover Dairy|Clover, Dale Farms|Dale]
  strategies:
  - [Organic|Go organic, Conventional|Stay conventional]
  - [Organic|Go organic, Conventional|Stay conventional]
  payoffs:
  - - [210, 190]
    - [330, 260]
  - - [240, 310]
    - [170, 150]

- id: f6-allies-defence-spending
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A large country and a small country are allies, and each sets its defence budget high or low. The large country gets 8 when both spend high, 6 when it alone spends high, 4 when only the small country does, and 1 when neither does. The small country gets 5 when both spend high, 7 when only the large country does, 0 when it alone spends high, and 2 when neither does. The alliance's guideline is 2% of GDP. Why do the small exploit the great?
  players: [Large country|Large, Small country|Small]
  strategies:
  - [High|Spend high, Low|Spend low]
  - [High|Spend high, Low|Spend low]
  payoffs:
  - - [8, 5]
    - [6, 7]
  - - [4, 0]
    - [1, 2]

- id: f6-wifi-channels
  family: symmetric
  source: model-written
  text: |
    Two neighbours' routers can each transmit at high power or low power. Throughput is 40 Mbps each when both use low power. When both use high power, interference cuts it to 22 Mbps each. If one uses high and the other low, they get 55 and 8 Mbps respectively. Each router is programmed to maximise its own throughput on the 2.4 GHz band. Model this as a strategic game.
  players: ['*', '*']
  strategies:
  - [High power|High, Low power|Low]
  - [High power|High, Low power|Low]
  payoffs:
  - - [22, 22]
    - [55, 8]
  - - [8, 55]
    - [40, 40]

- id: f6-interview-prep-consulting
  family: outcomes
  source: model-written
  text: |
    Case interview practice: Our client, Halden Cement, can build a kiln in the north or in the south. Its competitor Ibex will choose a site at the same time, also north or south. NPVs: if both build in the north, the client gets -20 and Ibex gets -35. Both in the south: client 10, Ibex 5. Client north, Ibex south: 80 and 50. Client south, Ibex north: 55 and 70. The discount rate of 9% is already included. What would you tell the CEO?
  players: [Halden Cement|Halden|Client, Ibex]
  strategies:
  - [North, South]
  - [North, South]
  payoffs:
  - - [-20, -35]
    - [80, 50]
  - - [55, 70]
    - [10, 5]

- id: f6-fable-badger-otter
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A fable for question 2. Badger and Otter have found a log full of grubs, and each may heave or pretend. If both heave, the log rolls over, and Badger eats 9 grubs and Otter 7. If Badger heaves while Otter only pretends, it shifts a little: Otter snatches 8 and tired Badger gets 2. If Otter heaves while Badger pretends, Badger snatches 5 and Otter gets 1. If both pretend, they go hungry. What is the moral, in the language of best responses?
  players: [Badger, Otter]
  strategies:
  - [Heave, Pretend]
  - [Heave, Pretend]
  payoffs:
  - - [9, 7]
    - [2, 8]
  - - [5, 1]
    - [0, 0]

- id: f6-retailers-black-friday
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Each of two department stores can open on Thanksgiving evening or wait until Friday. A store that opens on Thanksgiving earns $3.4 million if its rival waits and $1.9 million if its rival opens as well. A store that waits earns $2.6 million if its rival also waits, and $1.2 million if not. In 2013 most big chains opened on the holiday, though executives said they would rather not. Are the executives lying?
  players: ['*', '*']
  strategies:
  - [Open on Thanksgiving|Open|Thanksgiving|Open on Thanksgiving evening, Wait|Wait until Friday|Friday]
  - [Open on Thanksgiving|Open|Thanksgiving|Open on Thanksgiving evening, Wait|Wait until Friday|Friday]
  payoffs:
  - - [1.9, 1.9]
    - [3.4, 1.2]
  - - [1.2, 3.4]
    - [2.6, 2.6]

- id: f6-stack-notation-functions
  family: outcomes
  source: model-written
  text: |
    I'm self-studying and stuck on an exercise. There are two players, with S1 = {a, b} for player 1 and S2 = {c, d} for player 2. The utilities are u1(a,c) = 3, u1(a,d) = 0, u1(b,c) = 1, u1(b,d) = 2 and u2(a,c) = 1, u2(a,d) = 4, u2(b,c) = 5, u2(b,d) = 2. The book says that there's a unique equilibrium, but I can't find any. What am I missing?
    asked Jan 9 at 17:42
  players: [Player 1|1, Player 2|2]
  strategies:
  - [a, b]
  - [c, d]
  payoffs:
  - - [3, 1]
    - [0, 4]
  - - [1, 5]
    - [2, 2]

- id: f6-orchard-beekeeper
  family: outcomes
  source: model-written
  text: |
    An orchard owner decides whether to spray or not spray, and the beekeeper next door decides whether to keep 10 hives or 30 hives. If the orchard is sprayed, its owner earns $20,000 with 10 hives next door and $23,000 with 30, and the beekeeper earns $3,000 and $1,000 respectively. If it isn't sprayed, the owner earns $16,000 with 10 hives and $26,000 with 30, and the beekeeper earns $5,000 and $11,000. Show that there are two equilibria and that one is better for both.
  players: [Orchard owner|Owner|Orchard, Beekeeper]
  strategies:
  - [Spray, Not spray|Do not spray]
  - [10 hives|10, 30 hives|30]
  payoffs:
  - - [20000, 3000]
    - [23000, 1000]
  - - [16000, 5000]
    - [26000, 11000]

- id: f6-strike-two-workers
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two workers must each decide tonight whether to join tomorrow's walkout or report for work. Reporting for work pays the usual $120, come what may. If both walk out the boss caves, and each ends up with the equivalent of $200. A worker who walks out alone is sent home with nothing. How sure must each be of the other for striking to be worthwhile?
  players: ['*', '*']
  strategies:
  - [Walk out|Join the walkout|Walkout|Join|Strike, Report for work|Work|Report]
  - [Walk out|Join the walkout|Walkout|Join|Strike, Report for work|Work|Report]
  payoffs:
  - - [200, 200]
    - [0, 120]
  - - [120, 0]
    - [120, 120]

- id: f6-second-player-first-each-time
  family: outcomes
  source: model-written
  text: |
    Vantage and Willow are rival wedding venues that can each include catering or rent the room only. Willow makes $52k and Vantage $61k if both include catering. Willow makes $35k and Vantage $88k if Willow rents the room only and Vantage includes catering. Willow makes $79k and Vantage $44k if it is the other way around. And if both rent the room only, Willow makes $58k, Vantage $66k. Put Vantage on the rows. Circle the Nash equilibrium.
    Name: __________ Section: ____
  players: [Vantage, Willow]
  strategies:
  - [Include catering|Catering, Room only|Rent the room only|Rent room only]
  - [Include catering|Catering, Room only|Rent the room only|Rent room only]
  payoffs:
  - - [61, 52]
    - [88, 35]
  - - [44, 79]
    - [66, 58]

- id: f6-quarterback-percent-forum
  family: outcomes
  source: model-written
  text: |
    Coach here, not a math guy. On 4th and 2 we can call a sweep or a slant. Their defense either blitzes or drops back. From film, the sweep converts 35% of the time against the blitz and 65% when they drop back. The slant converts 75% against the blitz, 45% when they drop back. Obviously they want us to fail. How often should we call each play? We went 7-3 last season if that matters.
  players: [We|Us|Coach|Offense, Defense|Their defense|They]
  strategies:
  - [Sweep, Slant]
  - [Blitz, Drop back]
  payoffs:
  - [35, 65]
  - [75, 45]
# Model-written, model-labelled.
- id: f6-sum-minus-five
  family: rule
  known_gap: true
  source: model-written
  text: |
    Lorna picks 1, 3 or 4, and Mack picks 1, 2 or 5. Mack then pays Lorna the sum of the two numbers minus 5 dollars; if this is negative, the money goes the other way. Write the matrix and locate the saddle point.
  players: [Lorna, Mack]
  strategies:
  - ['1', '3', '4']
  - ['1', '2', '5']
  payoffs:
  - [-3, -2, 1]
  - [-1, 0, 3]
  - [0, 1, 4]

- id: f6-elephant-mouse-cat
  family: rule
  source: model-written
  text: |
    Children in one village play elephant, cat, mouse. The elephant tramples the cat, the cat catches the mouse, and the mouse frightens the elephant. Dewi and Eko make their signs together, and whoever is beaten gives the other three marbles. The same sign means no result. Give the strategic form.
  players: [Dewi, Eko]
  strategies:
  - [Elephant, Cat, Mouse]
  - [Elephant, Cat, Mouse]
  payoffs:
  - [0, 3, -3]
  - [-3, 0, 3]
  - [3, -3, 0]

- id: f6-price-match-demand-list
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two water-taxi owners each charge 5, 10 or 15 dollars. The number of passengers is 40 if the lowest fare on offer is 5, 30 if it is 10, and 16 if it is 15. All passengers use the cheaper boat, or half use each if the fares are equal. Costs are zero. Find the payoffs and the Nash equilibria.
  players: ['*', '*']
  strategies:
  - [5|$5, 10|$10, 15|$15]
  - [5|$5, 10|$10, 15|$15]
  payoffs:
  - - [100, 100]
    - [200, 0]
    - [200, 0]
  - - [0, 200]
    - [150, 150]
    - [300, 0]
  - - [0, 200]
    - [0, 300]
    - [120, 120]

- id: f6-same-parity-difference
  family: rule
  source: model-written
  text: |
    Ines and Joao each choose a number from 1 to 4. If the numbers are both odd or both even, Joao pays Ines 3 euros. If not, Ines pays Joao as many euros as the larger number. Draw up the table of Ines's winnings.
  players: [Ines, Joao]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [3, -2, 3, -4]
  - [-2, 3, -3, 3]
  - [3, -3, 3, -4]
  - [-4, 3, -4, 3]

- id: f6-bridge-weight-limit
  family: rule
  source: model-written
  text: |
    Two hauliers each load 2, 4 or 6 tonnes on to a shared ferry. If the total load is at most 8 tonnes, each earns 100 per tonne that he loaded. If it exceeds 8 tonnes the ferry cannot sail, and each loses 50. Which load pairs are Nash equilibria?
  players: ['*', '*']
  strategies:
  - [2|2 tonnes, 4|4 tonnes, 6|6 tonnes]
  - [2|2 tonnes, 4|4 tonnes, 6|6 tonnes]
  payoffs:
  - - [200, 200]
    - [200, 400]
    - [200, 600]
  - - [400, 200]
    - [400, 400]
    - [-50, -50]
  - - [600, 200]
    - [-50, -50]
    - [-50, -50]

- id: f6-high-number-fixed-prize-tie
  family: rule
  source: model-written
  text: |
    Both Carmen and Dov write 1, 2 or 3 on a napkin. The higher number wins $10 from the lower. In the event of a tie, Carmen pays Dov $2. Find the value of the game.
  players: [Carmen, Dov]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-2, -10, -10]
  - [10, -2, -10]
  - [10, 10, -2]

- id: f6-two-thirds-average
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two contestants each name 0, 1, 2 or 3. The contestant whose number is closer to two-thirds of the average of the two numbers gets a prize of 6, and the other gets nothing. If they are equally close, each gets 3. Show that 0 is dominant.
  players: ['*', '*']
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - - [3, 3]
    - [6, 0]
    - [6, 0]
    - [6, 0]
  - - [0, 6]
    - [3, 3]
    - [6, 0]
    - [6, 0]
  - - [0, 6]
    - [0, 6]
    - [3, 3]
    - [6, 0]
  - - [0, 6]
    - [0, 6]
    - [0, 6]
    - [3, 3]

- id: f6-utility-functions-given
  family: rule
  source: model-written
  text: |
    Let each player's strategy set be {1, 2, 3}. If Ann plays x and Bob plays y, Ann's payoff is x(5 − x + y) and Bob's payoff is y(7 − y − x). Write the game as a bimatrix and find the rationalizable strategies.
  players: [Ann, Bob]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [5, 5]
    - [6, 8]
    - [7, 9]
  - - [8, 4]
    - [10, 6]
    - [12, 6]
  - - [9, 3]
    - [12, 4]
    - [15, 3]

- id: f6-dollar-auction-sealed
  family: rule
  known_gap: true
  source: model-written
  text: |
    A $5 bill is auctioned to Hal and Iris, who each put $1, $2, $3 or $4 in an envelope. The higher bid gets the bill, and with equal bids they get $2.50 each. Both players forfeit their bids, win or lose. What are the net payoffs?
  players: [Hal, Iris]
  strategies:
  - [$1|1, $2|2, $3|3, $4|4]
  - [$1|1, $2|2, $3|3, $4|4]
  payoffs:
  - - [1.5, 1.5]
    - [-1, 3]
    - [-1, 2]
    - [-1, 1]
  - - [3, -1]
    - [0.5, 0.5]
    - [-2, 2]
    - [-2, 1]
  - - [2, -1]
    - [2, -2]
    - [-0.5, -0.5]
    - [-3, 1]
  - - [1, -1]
    - [1, -2]
    - [1, -3]
    - [-1.5, -1.5]

- id: f6-adjacent-rooms
  family: rule
  source: model-written
  text: |
    A ghost haunts room 1, 2, 3 or 4 along a corridor, and a ghost-hunter waits in room 1, 2, 3 or 4. If they pick the same room, the ghost loses 5 points to the hunter. If they pick adjacent rooms, the ghost loses 1 point to the hunter. Otherwise the ghost wins 3 points from the hunter. Write the ghost's matrix.
  players: [Ghost, Ghost-hunter|Hunter]
  strategies:
  - [1|Room 1, 2|Room 2, 3|Room 3, 4|Room 4]
  - [1|Room 1, 2|Room 2, 3|Room 3, 4|Room 4]
  payoffs:
  - [-5, -1, 3, 3]
  - [-1, -5, -1, 3]
  - [3, -1, -5, -1]
  - [3, 3, -1, -5]

- id: f6-team-bonus-threshold
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two salespeople, Farah and Glen, each make 1, 2 or 3 client visits. Every visit costs the person who makes it 2. If together they make at least 4 visits, each gets a bonus of 9; if not, there is no bonus. Find all the pure equilibria.
  players: [Farah, Glen]
  strategies:
  - [1|1 visit, 2|2 visits, 3|3 visits]
  - [1|1 visit, 2|2 visits, 3|3 visits]
  payoffs:
  - - [-2, -2]
    - [-2, -4]
    - [7, 3]
  - - [-4, -2]
    - [5, 5]
    - [5, 3]
  - - [3, 7]
    - [3, 5]
    - [3, 3]

- id: f6-product-odd-fixed
  family: rule
  source: model-written
  text: |
    Kemal has cards marked 2, 3 and 5; Lidia has cards marked 1, 4 and 7. They each turn one over. An odd product means that Lidia pays Kemal 8 lira, and an even product means that Kemal pays Lidia 3 lira. Can Lidia guarantee a win?
  players: [Kemal, Lidia]
  strategies:
  - ['2', '3', '5']
  - ['1', '4', '7']
  payoffs:
  - [-3, -3, -3]
  - [8, -3, 8]
  - [8, -3, 8]

- id: f6-market-share-by-quality
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two cafés, Mocha and Nero Lane, each pick basic or premium beans. Basic beans cost 10 a day and premium beans cost 35. Customers spend 200 a day in total. If the cafés use the same beans, each gets 50% of this; otherwise the café with premium beans gets 70% and the other 30%. Calculate daily profit, net of beans, in each case.
  players: [Mocha, Nero Lane]
  strategies:
  - [Basic|Basic beans, Premium|Premium beans]
  - [Basic|Basic beans, Premium|Premium beans]
  payoffs:
  - - [90, 90]
    - [50, 105]
  - - [105, 50]
    - [65, 65]

- id: f6-lower-gets-both
  family: rule
  known_gap: true
  source: model-written
  text: |
    In the game of Modesty, each of two players announces 2, 4, 6 or 8. The player announcing the smaller number scores that number, and the other scores nothing. When the announcements are equal, each scores half of the number. Find every pure Nash equilibrium.
  players: ['*', '*']
  strategies:
  - ['2', '4', '6', '8']
  - ['2', '4', '6', '8']
  payoffs:
  - - [1, 1]
    - [2, 0]
    - [2, 0]
    - [2, 0]
  - - [0, 2]
    - [2, 2]
    - [4, 0]
    - [4, 0]
  - - [0, 2]
    - [0, 4]
    - [3, 3]
    - [6, 0]
  - - [0, 2]
    - [0, 4]
    - [0, 6]
    - [4, 4]

- id: f6-divides-evenly
  family: rule
  known_gap: true
  source: model-written
  text: |
    Pat chooses 2, 3 or 4 and Robin chooses 6, 8 or 9. If Pat's number divides Robin's exactly, Robin pays Pat $2. If it doesn't, Pat pays Robin $3. Construct Pat's payoff matrix and eliminate dominated strategies.
  players: [Pat, Robin]
  strategies:
  - ['2', '3', '4']
  - ['6', '8', '9']
  payoffs:
  - [2, 2, -3]
  - [2, -3, 2]
  - [-3, 2, -3]

- id: f6-wheat-price-schedule
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two farms, Hillside and Valley, each bring 10 or 20 sacks to market. The price per sack is $9 if 20 sacks are brought in total, $6 if 30 are, and $4 if 40 are. Each sack costs $1 to grow. Compute each farm's profit for all four combinations.
  players: [Hillside, Valley]
  strategies:
  - [10|10 sacks, 20|20 sacks]
  - [10|10 sacks, 20|20 sacks]
  payoffs:
  - - [80, 80]
    - [50, 100]
  - - [100, 50]
    - [60, 60]

- id: f6-compass-opposite
  family: rule
  known_gap: true
  source: model-written
  text: |
    A fugitive runs north, south, east or west, and a tracker sets out north, south, east or west. If they take the same direction, the tracker wins 4 from the fugitive. If they take opposite directions, the fugitive wins 3 from the tracker. In the remaining cases the fugitive wins 1. Write the 4×4 matrix for the fugitive.
  players: [Fugitive, Tracker]
  strategies:
  - [North, South, East, West]
  - [North, South, East, West]
  payoffs:
  - [-4, 3, 1, 1]
  - [3, -4, 1, 1]
  - [1, 1, -4, 3]
  - [1, 1, 3, -4]

- id: f6-meeting-time-wait
  family: rule
  known_gap: true
  source: model-written
  text: |
    Sofia and Tariq each arrive at 1, 2 or 3 o'clock. Their meeting begins when the later one arrives and is worth 10 to each. Whoever comes earlier loses 3 for every hour spent waiting. Write down the payoffs. Is arriving at 3 weakly dominant?
  players: [Sofia, Tariq]
  strategies:
  - [1|1 o'clock, 2|2 o'clock, 3|3 o'clock]
  - [1|1 o'clock, 2|2 o'clock, 3|3 o'clock]
  payoffs:
  - - [10, 10]
    - [7, 10]
    - [4, 10]
  - - [10, 7]
    - [10, 10]
    - [7, 10]
  - - [10, 4]
    - [10, 7]
    - [10, 10]

- id: f6-even-sum-own-number
  family: rule
  source: model-written
  text: |
    Two players, Even Eve and Odd Oz, each hold up 1, 2, 3, 4 or 5 fingers. If the sum is even, Eve wins from Oz as many points as she held up fingers. If the sum is odd, Oz wins from Eve as many points as he held up. Write the 5 by 5 matrix.
  players: [Even Eve|Eve, Odd Oz|Oz]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [1, -2, 1, -4, 1]
  - [-1, 2, -3, 2, -5]
  - [3, -2, 3, -4, 3]
  - [-1, 4, -3, 4, -5]
  - [5, -2, 5, -4, 5]

- id: f6-hawk-dove-parameters
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two gulls compete for a fish of value V = 10. Each plays Hawk or Dove. A Hawk against a Dove takes V, and the Dove gets 0. Two Doves get V/2 each. Two Hawks get (V − C)/2 each, where the cost of fighting is C = 16. Write the numerical matrix and find the ESS.
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -3]
    - [10, 0]
  - - [0, 10]
    - [5, 5]

- id: f6-leftover-split
  family: rule
  known_gap: true
  source: model-written
  text: |
    Business partners Uma and Viggo each demand 2, 4 or 6 from a profit of 8. If the demands sum to more than 8, both receive zero. If not, each receives his or her demand plus half of whatever is left over. Set out the normal form.
  players: [Uma, Viggo]
  strategies:
  - ['2', '4', '6']
  - ['2', '4', '6']
  payoffs:
  - - [4, 4]
    - [3, 5]
    - [2, 6]
  - - [5, 3]
    - [4, 4]
    - [0, 0]
  - - [6, 2]
    - [0, 0]
    - [0, 0]

- id: f6-twice-as-big
  family: rule
  known_gap: true
  source: model-written
  text: |
    Abe and Bess each choose 1, 2, 3 or 5. The larger number wins 1 point from the smaller, except that if it is at least twice the smaller, it loses 2 points instead. Equal numbers score nothing. I can't get the table to come out antisymmetric, can someone show it?
  players: [Abe, Bess]
  strategies:
  - ['1', '2', '3', '5']
  - ['1', '2', '3', '5']
  payoffs:
  - [0, 2, 2, 2]
  - [-2, 0, -1, 2]
  - [-2, 1, 0, -1]
  - [-2, -2, 1, 0]

- id: f6-congestion-per-user
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two couriers each take the highway or the back road. The highway takes 10 minutes multiplied by the number of couriers on it. The back road takes 16 minutes however many use it. Each courier's payoff is minus her travel time. Write the matrix and find the equilibria.
  players: ['*', '*']
  strategies:
  - [Highway, Back road]
  - [Highway, Back road]
  payoffs:
  - - [-20, -20]
    - [-10, -16]
  - - [-16, -10]
    - [-16, -16]

- id: f6-match-wins-product
  family: rule
  source: model-written
  text: |
    Gwen and Hiro each call 2, 3 or 4. When the calls agree, Gwen collects the product of the two numbers from Hiro. When they disagree, Hiro collects their sum from Gwen. Amounts are in cents. Whom does the game favor?
  players: [Gwen, Hiro]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - [4, -5, -6]
  - [-5, 9, -7]
  - [-6, -7, 16]

- id: f6-entry-fee-shared-market
  family: rule
  known_gap: true
  source: model-written
  text: |
    Each of two food vans can attend a festival or stay away. Attending costs $400. Total takings at the festival are $700, divided equally among the vans that attend. A van that stays away earns 0. Write the payoff matrix and find the mixed equilibrium.
  players: ['*', '*']
  strategies:
  - [Attend|Attend a festival, Stay away]
  - [Attend|Attend a festival, Stay away]
  payoffs:
  - - [-50, -50]
    - [300, 0]
  - - [0, 300]
    - [0, 0]

- id: f6-sum-bands
  family: rule
  source: model-written
  text: |
    Mira and Nico each choose an integer between 0 and 3. If the total is 0, 1 or 2, Nico pays Mira 2. If the total is 3 or 4, Mira pays Nico 3. If the total is 5 or 6, Nico pays Mira 4. Find the maximin and minimax values.
  players: [Mira, Nico]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - [2, 2, 2, -3]
  - [2, 2, -3, -3]
  - [2, -3, -3, 4]
  - [-3, -3, 4, 4]

- id: f6-wage-offer-and-ask
  family: rule
  known_gap: true
  source: model-written
  text: |
    An employer offers a wage of 10, 15 or 20 while a worker simultaneously states a minimum of 10, 15 or 20. If the offer is at least the minimum, the worker is hired at the offered wage: she gets the wage, and the employer gets 26 minus the wage. If not, the worker gets her benefit of 8 and the employer gets 0. Tabulate the game.
  players: [Employer, Worker]
  strategies:
  - ['10', '15', '20']
  - ['10', '15', '20']
  payoffs:
  - - [16, 10]
    - [0, 8]
    - [0, 8]
  - - [11, 15]
    - [11, 15]
    - [0, 8]
  - - [6, 20]
    - [6, 20]
    - [6, 20]

- id: f6-fencing-four-moves
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a fencing video game, a lunge beats a feint, a feint beats a parry, and a parry beats a lunge. There is also a retreat, which draws with everything. Identical moves draw. The winner takes 10 health points from the loser. Write the payoff matrix for Red against Blue.
  players: [Red, Blue]
  strategies:
  - [Lunge, Feint, Parry, Retreat]
  - [Lunge, Feint, Parry, Retreat]
  payoffs:
  - [0, 10, -10, 0]
  - [-10, 0, 10, 0]
  - [10, -10, 0, 0]
  - [0, 0, 0, 0]

- id: f6-lottery-tickets-contest
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two charities, Hope and Haven, buy 1, 2 or 4 tickets each in a raffle that nobody else has entered. Tickets cost 10 each and the prize is 120. A charity's expected winnings are the prize times its fraction of all the tickets sold. Payoff is expected winnings minus spending. Build the table.
  players: [Hope, Haven]
  strategies:
  - [1|1 ticket, 2|2 tickets, 4|4 tickets]
  - [1|1 ticket, 2|2 tickets, 4|4 tickets]
  payoffs:
  - - [50, 50]
    - [30, 60]
    - [14, 56]
  - - [60, 30]
    - [40, 40]
    - [20, 40]
  - - [56, 14]
    - [40, 20]
    - [20, 20]

- id: f6-take-from-common-jar
  family: rule
  known_gap: true
  source: model-written
  text: |
    A jar holds 12 sweets. Two children each take 1, 3 or 5 of them at the same time. The teacher then doubles the number left in the jar and divides those equally between the two. Each child's payoff is the total number of sweets he or she ends up with. Write the payoff matrix. Does it matter to a child how many she takes?
  players: ['*', '*']
  strategies:
  - ['1', '3', '5']
  - ['1', '3', '5']
  payoffs:
  - - [11, 11]
    - [9, 11]
    - [7, 11]
  - - [11, 9]
    - [9, 9]
    - [7, 9]
  - - [11, 7]
    - [9, 7]
    - [7, 7]
# Model-written, model-labelled.
- id: f6-island-broadband
  family: sequential
  source: model-written
  text: |
    FibreOne is considering laying cable to an island where Telmar has a monopoly worth 12. If FibreOne does not lay the cable, it gets 0 and Telmar keeps its 12. If it lays the cable, Telmar chooses between a price cut, which gives FibreOne −3 and Telmar 4, and a network-sharing deal, which gives each of them 5. (i) Draw the extensive form. (ii) Convert it to normal form. (iii) Which equilibrium rests on an empty threat?
  players: [FibreOne, Telmar]
  tree:
    player: FibreOne
    moves:
      Not lay|Do not lay|Does not lay the cable|Not lay the cable|Not lay cable: [0, 12]
      Lay|Lay the cable|Lay cable:
        player: Telmar
        moves:
          Price cut: [-3, 4]
          Network-sharing deal|Network-sharing|Deal|Sharing: [5, 5]

- id: f6-trust-two-amounts
  family: sequential
  source: model-written
  text: |
    Sender can send nothing, send half or send all of her endowment. If she sends nothing, the payoffs are (10, 0), with Sender's first. Otherwise Receiver decides to return or keep. After half, return gives (12, 8) and keep gives (5, 15). After all, return gives (15, 15) and keep gives (0, 30). Find the subgame perfect equilibrium.
  players: [Sender, Receiver]
  tree:
    player: Sender
    moves:
      Send nothing|Nothing: [10, 0]
      Send half|Half:
        player: Receiver
        moves:
          Return: [12, 8]
          Keep: [5, 15]
      Send all|All:
        player: Receiver
        moves:
          Return: [15, 15]
          Keep: [0, 30]

- id: f6-toddler-bedtime
  family: sequential
  source: model-written
  text: |
    At 8 pm Dad either reads another story or turns off the light. Another story gives Dad 2 and little Pia 6, and that's the end of it. If he turns off the light, Pia sleeps (Dad 8, Pia 3) or wails. If she wails, Dad can give in (Dad 0, Pia 5) or wait it out (Dad −2, Pia −1). Use rollback. What would Dad gain from a reputation for firmness?
  players: [Dad, Pia]
  tree:
    player: Dad
    moves:
      Read another story|Read|Another story|Story: [2, 6]
      Turn off the light|Turn off|Light off:
        player: Pia
        moves:
          Sleep: [8, 3]
          Wail:
            player: Dad
            moves:
              Give in: [0, 5]
              Wait it out|Wait: [-2, -1]

- id: f6-stackelberg-two-outputs
  family: sequential
  source: model-written
  text: |
    Two salt producers move in sequence. The leader commits to 30 or 45 tonnes; the follower observes this and produces 20 or 30 tonnes. If the leader produces 30, profits are 1,200 for the leader and 800 for the follower when the follower produces 20, and 900 each when it produces 30. If the leader produces 45, profits are 1,125 and 500 when the follower produces 20, and 675 and 450 when it produces 30. Solve for the Stackelberg outcome.
  players: [Leader, Follower]
  tree:
    player: Leader
    moves:
      30|30 tonnes:
        player: Follower
        moves:
          20|20 tonnes: [1200, 800]
          30|30 tonnes: [900, 900]
      45|45 tonnes:
        player: Follower
        moves:
          20|20 tonnes: [1125, 500]
          30|30 tonnes: [675, 450]

- id: f6-raise-or-quit
  family: sequential
  source: model-written
  text: |
    Bettina, an analyst with 6 years' service, may ask for a raise or keep quiet. Keeping quiet yields 50 for her and 40 for her boss. If she asks, the boss agrees, for 62 and 28 respectively, or refuses. Following a refusal she can resign, which yields 55 for her and 10 for him, or stay on, which yields 46 for her and 42 for him. Does she get the raise?
  players: [Bettina, Boss]
  tree:
    player: Bettina
    moves:
      Ask for a raise|Ask:
        player: Boss
        moves:
          Agree: [62, 28]
          Refuse:
            player: Bettina
            moves:
              Resign: [55, 10]
              Stay on|Stay: [46, 42]
      Keep quiet|Quiet: [50, 40]

- id: f6-nature-first-seen
  family: sequential
  source: model-written
  text: |
    Nature first makes demand strong or weak, each with probability 1/2, and everyone observes the result. A retailer then orders or skips. If it skips, retailer and wholesaler both get 0. If it orders when demand is strong, the retailer gets 9 and the wholesaler 5. If it orders when demand is weak, the wholesaler chooses to take back the unsold stock (retailer 1, wholesaler 2) or refuse (retailer −4, wholesaler 5). Draw the tree.
  players: [Retailer, Wholesaler]
  tree:
    player: chance
    probabilities: [0.5, 0.5]
    moves:
      Strong|Strong demand:
        player: Retailer
        moves:
          Order: [9, 5]
          Skip: [0, 0]
      Weak|Weak demand:
        player: Retailer
        moves:
          Order:
            player: Wholesaler
            moves:
              Take back|Take back the unsold stock: [1, 2]
              Refuse: [-4, 5]
          Skip: [0, 0]

- id: f6-left-right-primes
  family: sequential
  source: model-written
  text: |
    Consider the following game of perfect information. Alma plays L, M or R. R ends the game immediately with payoffs (2, 2). After L, Boris plays x or y, leading to (5, 0) and (1, 1) respectively. After M, Boris plays w or z, leading to (3, 4) and (6, 3) respectively. In each pair the first entry is Alma's. List all the pure Nash equilibria and identify the backward-induction one.
  players: [Alma, Boris]
  tree:
    player: Alma
    moves:
      L:
        player: Boris
        moves:
          x: [5, 0]
          y: [1, 1]
      M:
        player: Boris
        moves:
          w: [3, 4]
          z: [6, 3]
      R: [2, 2]

- id: f6-insurer-claim
  family: sequential
  known_gap: true
  source: model-written
  text: |
    After a small kitchen fire, a policyholder files an honest claim or an inflated claim. The insurer, whose loss adjuster can always tell which it is, then pays or disputes. An honest claim that is paid gives the policyholder 5 and the insurer −5; disputed, it gives 3 and −8. An inflated claim that is paid gives the policyholder 12 and the insurer −12; disputed, it gives −4 and −3. What claim is filed?
  players: [Policyholder, Insurer]
  tree:
    player: Policyholder
    moves:
      Honest claim|Honest:
        player: Insurer
        moves:
          Pay: [5, -5]
          Dispute: [3, -8]
      Inflated claim|Inflated:
        player: Insurer
        moves:
          Pay: [12, -12]
          Dispute: [-4, -3]

- id: f6-secret-training
  family: sequential
  source: model-written
  text: |
    A challenger can decline a title fight, which gives her 1 and the champion 6, or accept. If she accepts, she goes on to train for speed or for power, in secret. The champion, knowing only that the fight is on, prepares to box or to brawl. Speed against box gives the challenger 2 and the champion 5; speed against brawl, 7 and 0; power against box, 6 and 1; power against brawl, 0 and 7. How many proper subgames are there?
  players: [Challenger, Champion]
  tree:
    player: Challenger
    moves:
      Decline: [1, 6]
      Accept:
        player: Challenger
        moves:
          Speed|Train for speed:
            player: Champion
            infoset: c
            moves:
              Box: [2, 5]
              Brawl: [7, 0]
          Power|Train for power:
            player: Champion
            infoset: c
            moves:
              Box: [6, 1]
              Brawl: [0, 7]

- id: f6-mine-expropriation
  family: sequential
  source: model-written
  text: |
    A mining company decides whether to invest in the country of Zerba or go elsewhere. Going elsewhere earns it twenty million and earns Zerba nothing. Once the mine is dug, Zerba can tax it lightly, tax it heavily or nationalise it. Light taxes leave the company sixty million and Zerba thirty million. Heavy taxes leave the company ten million and Zerba eighty million. Nationalisation means a loss of fifty million for the company and a gain of seventy million for Zerba. Explain the commitment problem.
  players: [Mining company|Company, Zerba]
  tree:
    player: Mining company
    moves:
      Invest:
        player: Zerba
        moves:
          Tax lightly|Light taxes|Tax it lightly|Lightly: [60, 30]
          Tax heavily|Heavy taxes|Tax it heavily|Heavily: [10, 80]
          Nationalise|Nationalise it|Nationalisation: [-50, 70]
      Go elsewhere|Elsewhere: [20, 0]

- id: f6-pd-with-second-mover
  family: sequential
  source: model-written
  text: |
    Now suppose that the suspects are questioned one after the other. Lou goes first and confesses or denies. Mo is told what Lou said, and then confesses or denies. If both confess, each serves 5 years. If both deny, each serves 1 year. If one confesses and the other denies, the confessor goes free and the other serves 9 years. Does the order of moves help them?
  players: [Lou, Mo]
  tree:
    player: Lou
    moves:
      Confess:
        player: Mo
        moves:
          Confess: [-5, -5]
          Deny: [0, -9]
      Deny:
        player: Mo
        moves:
          Confess: [-9, 0]
          Deny: [-1, -1]

- id: f6-house-offer
  family: sequential
  source: model-written
  text: |
    I'm buying a flat and trying to think of it as a game tree. I can offer the asking price or lowball. If I offer asking, the deal is done: I get 10 and the seller gets 30. If I lowball, the seller can accept (me 25, seller 15) or hold firm. If she holds firm I either pay up (me 8, seller 29) or walk away (me 0, seller 5). Is lowballing a mistake?
  players: [I|Me, Seller]
  tree:
    player: I
    moves:
      Offer the asking price|Asking price|Asking|Offer asking: [10, 30]
      Lowball:
        player: Seller
        moves:
          Accept: [25, 15]
          Hold firm:
            player: I
            moves:
              Pay up: [8, 29]
              Walk away: [0, 5]

- id: f6-capacity-deterrence
  family: sequential
  source: model-written
  text: |
    In period 1 an incumbent brewery either adds capacity or stands pat. In period 2 a craft rival, seeing this, enters or stays out. If the rival stays out it earns 0, and the incumbent earns 70 with the added capacity or 100 without. If the rival enters after capacity was added, the incumbent earns 30 and the rival loses 10. If it enters after the incumbent stood pat, the incumbent earns 50 and the rival 25. Why might a firm build capacity that it never uses?
  players: [Incumbent|Incumbent brewery|Brewery, Rival|Craft rival]
  tree:
    player: Incumbent
    moves:
      Add capacity|Add:
        player: Rival
        moves:
          Enter: [30, -10]
          Stay out|Out: [70, 0]
      Stand pat:
        player: Rival
        moves:
          Enter: [50, 25]
          Stay out|Out: [100, 0]

- id: f6-committee-amendment
  family: sequential
  source: model-written
  text: |
    A committee can keep the gates closed, preserving a status quo worth 3 to itself and 2 to the floor, or report a bill. The floor can then pass the bill as it stands (committee 7, floor 4), amend it (committee 1, floor 8), or kill it (committee 3, floor 2). (a) What happens under this open rule? (b) What would happen if amendments were forbidden?
  players: [Committee, Floor]
  tree:
    player: Committee
    moves:
      Keep the gates closed|Keep closed|Gates closed|Keep gates closed: [3, 2]
      Report a bill|Report:
        player: Floor
        moves:
          Pass|Pass the bill: [7, 4]
          Amend: [1, 8]
          Kill: [3, 2]

- id: f6-counters-zero-sum
  family: sequential
  source: model-written
  text: |
    Q8. Ishaan first chooses Red or Blue. Knowing his choice, Juhi chooses High or Low. If he chose Red, Juhi pays him Rs. 5 on High and he pays her Rs. 3 on Low. If he chose Blue, he pays her Rs. 1 on High and she pays him Rs. 4 on Low. Represent the game in extensive form and find its value. (6 marks)
  players: [Ishaan, Juhi]
  tree:
    player: Ishaan
    moves:
      Red:
        player: Juhi
        moves:
          High: [5, -5]
          Low: [-3, 3]
      Blue:
        player: Juhi
        moves:
          High: [-1, 1]
          Low: [4, -4]

- id: f6-ransomware
  family: sequential
  source: model-written
  text: |
    A criminal group can encrypt a hospital's files or move on; moving on gives both sides a payoff of zero. The hospital responds to encryption by restoring from backup (group −1, hospital −40) or paying. Once paid, the group chooses whether to hand over the key (group 20, hospital −25) or vanish (group 21, hospital −65). Solve the one-shot game. Why might a group that plans 100 more attacks act differently?
  players: [Criminal group|Group, Hospital]
  tree:
    player: Criminal group
    moves:
      Encrypt|Encrypt files:
        player: Hospital
        moves:
          Restore from backup|Restore|Restoring from backup: [-1, -40]
          Pay|Paying:
            player: Criminal group
            moves:
              Hand over the key|Hand over: [20, -25]
              Vanish: [21, -65]
      Move on: [0, 0]

- id: f6-arrows-notes
  family: sequential
  source: model-written
  text: |
    Game from Tuesday's class, payoffs = (Studio, Actor)
    Studio moves first: Sequel or Reboot
    Reboot → game over, (6, 0)
    Sequel → Actor chooses Sign or Hold out
    Sign → (10, 4)
    Hold out → Studio chooses Pay more or Recast
    Pay more → (5, 9)
    Recast → (3, 1)
    need the SPNE, with full strategies
  players: [Studio, Actor]
  tree:
    player: Studio
    moves:
      Sequel:
        player: Actor
        moves:
          Sign: [10, 4]
          Hold out:
            player: Studio
            moves:
              Pay more: [5, 9]
              Recast: [3, 1]
      Reboot: [6, 0]

- id: f6-rival-launch-chance
  family: sequential
  source: model-written
  text: |
    Orbis can launch its rocket now or postpone. Postponing gives Orbis 2 and its competitor Perigee 5. A launch succeeds with probability 0.8 and fails with probability 0.2. Failure gives Orbis −10 and Perigee 9. After a success, Perigee chooses to compete, giving Orbis 6 and Perigee 1, or exit, giving Orbis 14 and Perigee 0. Compute Orbis's expected payoff from launching.
  players: [Orbis, Perigee]
  tree:
    player: Orbis
    moves:
      Launch|Launch now:
        player: chance
        probabilities: [0.8, 0.2]
        moves:
          Succeeds|Success|Succeed:
            player: Perigee
            moves:
              Compete: [6, 1]
              Exit: [14, 0]
          Fails|Failure|Fail: [-10, 9]
      Postpone: [2, 5]

- id: f6-apology-friends
  family: sequential
  source: model-written
  text: |
    After a quarrel, Noemi can apologise or sulk. Either way, Oskar then chooses to be warm or cold. An apology met with warmth makes both of them happy, at eight apiece. An apology met with coldness humiliates her (minus four) and gives him a sour three. If she sulks and he is warm, she gets nine and he gets one. If she sulks and he is cold, neither gets anything. What does Noemi do if she can foresee his reaction?
  players: [Noemi, Oskar]
  tree:
    player: Noemi
    moves:
      Apologise|Apology:
        player: Oskar
        moves:
          Warm|Be warm: [8, 8]
          Cold|Be cold: [-4, 3]
      Sulk:
        player: Oskar
        moves:
          Warm|Be warm: [9, 1]
          Cold|Be cold: [0, 0]

- id: f6-esl-supplier-credit
  family: sequential
  source: model-written
  text: |
    Please help to solve by backward induction. Wholesaler decide first, give credit or ask cash. If ask cash, wholesaler get 3 and shopkeeper get 2, game is finish. If give credit, then shopkeeper is deciding pay on time or delay. Pay on time, wholesaler get 6 and shopkeeper get 5. If delay, wholesaler can go to court or forgive. Court give wholesaler 1 and shopkeeper -4. Forgive give wholesaler -2 and shopkeeper 9.
  players: [Wholesaler, Shopkeeper]
  tree:
    player: Wholesaler
    moves:
      Give credit|Credit:
        player: Shopkeeper
        moves:
          Pay on time|Pay: [6, 5]
          Delay:
            player: Wholesaler
            moves:
              Go to court|Court: [1, -4]
              Forgive: [-2, 9]
      Ask cash|Cash: [3, 2]

- id: f6-location-second-sees
  family: sequential
  source: model-written
  text: |
    BigBox picks a site first, either downtown or the suburbs. CornerMart waits until the ground is broken and then picks downtown, the suburbs or no store. If BigBox is downtown, the profits of BigBox and CornerMart are 20 and −5 when CornerMart goes downtown, 45 and 15 when it goes to the suburbs, and 60 and 0 when it builds no store. If BigBox is in the suburbs, they are 40 and 22 when CornerMart goes downtown, 18 and −8 when it goes to the suburbs, and 52 and 0 with no store. Where do they locate?
  players: [BigBox, CornerMart]
  tree:
    player: BigBox
    moves:
      Downtown:
        player: CornerMart
        moves:
          Downtown: [20, -5]
          Suburbs: [45, 15]
          No store: [60, 0]
      Suburbs:
        player: CornerMart
        moves:
          Downtown: [40, 22]
          Suburbs: [18, -8]
          No store: [52, 0]

- id: f6-sanctions-threat
  family: sequential
  source: model-written
  text: |
    12. Country A may threaten sanctions or stay silent. If A stays silent, A receives 0 and Country B receives 10. If A threatens, B may comply, in which case A receives 8 and B receives 4, or defy. If B defies, A must either carry out the threat, with payoffs −3 to A and −2 to B, or back down, with payoffs −5 to A and 12 to B. In the subgame perfect equilibrium:
    a) A stays silent  b) B complies  c) sanctions are imposed  d) A backs down
  players: [Country A|A, Country B|B]
  tree:
    player: Country A
    moves:
      Threaten|Threaten sanctions:
        player: Country B
        moves:
          Comply: [8, 4]
          Defy:
            player: Country A
            moves:
              Carry out|Carry out the threat: [-3, -2]
              Back down: [-5, 12]
      Stay silent|Silent: [0, 10]

- id: f6-apprentice-training
  family: sequential
  source: model-written
  text: |
    A workshop can train its apprentice or use him as cheap labour. In the second case the workshop makes £4,000 and the apprentice £9,000, and there is nothing more to decide. A trained apprentice, however, can stay or leave for a competitor. If he stays, the workshop makes £11,000 and he makes £16,000. If he leaves, he makes £19,000 and the workshop is £3,000 out of pocket. Why do firms under-invest in general skills?
  players: [Workshop, Apprentice]
  tree:
    player: Workshop
    moves:
      Train|Train its apprentice:
        player: Apprentice
        moves:
          Stay: [11000, 16000]
          Leave|Leave for a competitor: [-3000, 19000]
      Cheap labour|Use him as cheap labour|Use as cheap labour: [4000, 9000]

- id: f6-both-branches-three-stage
  family: sequential
  source: model-written
  text: |
    Xena chooses Fast or Slow. Yann observes this and chooses Block or Allow. If Yann allows, the game ends, with payoffs (7, 2) after Fast and (4, 5) after Slow. If Yann blocks, Xena chooses Push or Quit. After Fast and Block, Push gives (1, −1) and Quit gives (0, 4). After Slow and Block, Push gives (−2, 0) and Quit gives (2, 6). Xena's payoff comes first. How many pure strategies does she have, and what is the SPE?
  players: [Xena, Yann]
  tree:
    player: Xena
    moves:
      Fast:
        player: Yann
        moves:
          Block:
            player: Xena
            moves:
              Push: [1, -1]
              Quit: [0, 4]
          Allow: [7, 2]
      Slow:
        player: Yann
        moves:
          Block:
            player: Xena
            moves:
              Push: [-2, 0]
              Quit: [2, 6]
          Allow: [4, 5]

- id: f6-shoplifter-guard
  family: sequential
  source: model-written
  text: |
    Before the store detective does anything, a teenager has already chosen to pocket a lipstick or pay for it. Paying gives the teenager 1 and the detective 0. If she pockets it, the detective, who saw it on camera, can stop her or look away. Being stopped costs her 10 and earns him 3. If he looks away, she gains 4 and he loses 2. Draw the tree with the teenager's payoff first.
  players: [Teenager, Store detective|Detective]
  tree:
    player: Teenager
    moves:
      Pocket|Pocket a lipstick|Pocket it:
        player: Store detective
        moves:
          Stop|Stop her: [-10, 3]
          Look away: [4, -2]
      Pay|Pay for it: [1, 0]
