# Model-written, model-labelled.
- id: s11-sucker-unstated
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two dairies can water their milk or keep it pure. If both keep it pure, each earns 20. If both water it, each earns 9. If one waters its milk and the other does not, the cheat earns 26. Find the Nash equilibria.
  refuse: missing

- id: s11-two-winners
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Lotte and Mats each show a coin. If the coins match, Lotte wins 2 euros from Mats. If they differ, Mats wins 2 euros from Lotte. If the coins show the same face, Lotte pays Mats 3 euros. What is the value?
  refuse: conflict

- id: s11-linear-programme
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A workshop makes chairs and tables. A chair needs 2 hours and earns 30; a table needs 5 hours and earns 80. There are 40 hours available. If both products are made, storage is limited to 12 items. Maximise profit by the simplex method.
  refuse: no-game

- id: s11-matrix-below-absent
  family: refuse
  source: model-written
  text: |
    Solve the following game between Rohan and Sunil using the principle of dominance. Rohan's strategies are R1, R2, R3 and Sunil's are S1, S2, S3.

    [image: matrix.png]

    Also state the value of the game. (7 marks)
  refuse: missing

- id: s11-payoff-between
  family: refuse
  source: model-written
  text: |
    Vale and Wold each go High or Low. If both go High, each gets 6. If both go Low, each gets 2. If Vale goes High and Wold Low, Vale gets 0 and Wold gets somewhere between 4 and 9. If Wold goes High and Vale Low, Wold gets 0 and Vale gets 8. Find the equilibria.
  refuse: missing|ambiguous

- id: s11-two-drafts
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Cobalt and Dune each choose Build or Lease. Both Build: Cobalt 5, Dune 4. Both Lease: Cobalt 3, Dune 3. Cobalt Builds and Dune Leases: Cobalt 8, Dune 1. Dune Leases and Cobalt Builds: Cobalt 2, Dune 7. Cobalt Leases and Dune Builds: Cobalt 2, Dune 6. Find the equilibrium.
  refuse: conflict

- id: s11-branch-not-told
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A smuggler chooses the sea route or the land route. If he goes by sea, the coastguard chases (smuggler −5, coastguard 4) or ignores him (smuggler 6, coastguard −2). If he goes by land, the coastguard alerts the police or stays out of it. Solve by backward induction.
  refuse: missing

- id: s11-beats-incomplete
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Erin and Faisal each choose Sword, Shield or Bow. Sword beats Bow, and Bow beats Shield. The loser pays the winner $4, and the same choice is a draw. I've forgotten what happens when Sword meets Shield. Write the payoff matrix.
  refuse: missing

- id: s11-either-or-amount
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Gale and Holt each pick 1 or 2. If the sum is odd, Gale pays Holt $3. If the sum is even, Holt pays Gale either the sum or the product of the numbers (my notes have both and I don't know which is right). Give the matrix.
  refuse: ambiguous|conflict|missing

- id: s11-nash-biography
  family: refuse
  source: model-written
  text: |
    John Nash was born in 1928 and wrote a 28-page thesis in which each player's strategy is a best response to the others'. He shared the 1994 prize with Harsanyi and Selten. Summarise his contribution in 200 words.
  refuse: no-game

- id: s11-leaf-two-values
  family: refuse
  source: model-written
  text: |
    Nova can enter or stay out. If it stays out, Nova gets 0 and Orbit gets 9. If it enters, Orbit fights, giving Nova −2 and Orbit 1, or shares, giving each 4. Remember that when Nova stays out, Orbit gets 6. Find the subgame perfect equilibrium.
  refuse: conflict

- id: s11-trap-loses-means-other-gains
  family: outcomes
  source: model-written
  note: Each sentence speaks from a different side, with both verbs.
  text: |
    Pike and Roach play a zero-sum game, each choosing Deep or Shallow. If both choose Deep, Roach loses 4. If both choose Shallow, Pike loses 1. If Roach chooses Deep and Pike Shallow, Roach gains 6. If Roach chooses Shallow and Pike Deep, Pike does not lose anything, nor does he gain. Write Pike's matrix.
  players: [Pike, Roach]
  strategies:
  - [Deep, Shallow]
  - [Deep, Shallow]
  payoffs:
  - [4, 0]
  - [-6, -1]

- id: s11-trap-mixed-units
  family: symmetric
  source: model-written
  note: One figure is in thousands and the others in millions.
  text: |
    Two ferry operators can each refit or not refit. If both refit, each earns $2 million. If neither refits, each earns $3 million. If only one refits, it earns $4 million and the other earns $500,000. Write the matrix in millions of dollars.
  players: ['*', '*']
  strategies:
  - [Refit, Not refit|Don't refit]
  - [Refit, Not refit|Don't refit]
  payoffs:
  - - [2, 2]
    - [4, 0.5]
  - - [0.5, 4]
    - [3, 3]

- id: s11-trap-bystander
  family: outcomes
  source: model-written
  note: The mayor is named first but makes no choice.
  text: |
    Mayor Ellis has asked an economist to study two bus firms, Arrow and Beeline, each of which can run express or local services. If both run express, Arrow earns 4 and Beeline 3. If both run local, Arrow earns 5 and Beeline 6. If Arrow runs express and Beeline local, they earn 9 and 7. If Arrow runs local and Beeline express, they earn 8 and 10. The mayor, who won 61% of the vote, has no say in the matter. What will the firms do?
  players: [Arrow, Beeline]
  strategies:
  - [Express|Express services, Local|Local services]
  - [Express|Express services, Local|Local services]
  payoffs:
  - - [4, 3]
    - [9, 7]
  - - [8, 10]
    - [5, 6]

- id: s11-same-cell-twice-one-absent
  family: refuse
  source: model-written
  text: |
    Indigo and Jasper each pick Spring or Fall. If both pick Spring, each gets 3. If both pick Fall, each gets 5. If Indigo picks Spring and Jasper picks Fall, Indigo gets 7 and Jasper gets 2. If Jasper picks Fall and Indigo picks Spring, Jasper gets 2 and Indigo gets 7. Find all equilibria.
  refuse: missing
- id: s11-fertiliser-coops
  family: outcomes
  source: model-written
  text: |
    Q1C. KrishiCo and AgroMax supply fertiliser to the same block of villages. KrishiCo may hold Field demos or give Seasonal credit. AgroMax may cut prices or deliver to the farm. Field demos yield KrishiCo a gain of 6 units if AgroMax cuts prices, and a gain of 2 units if it delivers. Seasonal credit results in a loss of 3 units if AgroMax cuts prices and a gain of 8 units if it delivers. AgroMax's payoffs are the negatives of these.
    Develop the payoff matrix and determine the optimum strategies. (04)
  players: [KrishiCo, AgroMax]
  strategies:
  - [Field demos|Hold Field demos, Seasonal credit|Give Seasonal credit]
  - [Cut prices, Deliver|Deliver to the farm]
  payoffs:
  - [6, 2]
  - [-3, 8]

- id: s11-logistics-tie-coin
  family: outcomes
  source: model-written
  text: |
    RoadRunner and CargoKing are bidding for a state transport tender. Each may quote a Lean price or a Full price.
    ▪ Both quote Lean: the winner is drawn by lot, so the expected payoff is zero for each.
    ▪ Both quote Full: again a draw of lots.
    ▪ RoadRunner quotes Lean, CargoKing quotes Full: RoadRunner earns +6 and CargoKing −6.
    ▪ RoadRunner quotes Full, CargoKing quotes Lean: CargoKing earns +6 and RoadRunner −6.
    (a) Draw up the matrix. (b) Apply the maximin–minimax criterion. (c) Comment.
  players: [RoadRunner, CargoKing]
  strategies:
  - [Lean|Lean price, Full|Full price]
  - [Lean|Lean price, Full|Full price]
  payoffs:
  - [0, 6]
  - [-6, 0]

- id: s11-submarine-destroyer
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A submarine, the Narwhal, may run deep or run shallow. The destroyer Vigilant may set its charges deep or shallow. The Narwhal escapes with probability 0.2 if it runs deep and the charges are deep, 0.9 if it runs deep and they are shallow, 0.7 if it runs shallow and they are deep, and 0.1 if both are shallow. The destroyer's captain wishes to minimise this probability. Solve the game.
  players: [Narwhal|submarine, Vigilant|destroyer]
  strategies:
  - [Deep|Run Deep, Shallow|Run Shallow]
  - [Deep|Deep charges, Shallow|Shallow charges]
  payoffs:
  - [0.2, 0.9]
  - [0.7, 0.1]

- id: s11-opticians-net-customers
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    ClearView and SpecsHub are rival opticians. ClearView's choices are a free eye test, a second pair offer and home visits. SpecsHub's are a student discount and designer frames.
    With the student discount in force, SpecsHub takes 12 customers from ClearView if ClearView runs the free eye test, loses 5 to it if ClearView runs the second pair offer, and takes 3 if ClearView does home visits.
    With designer frames, SpecsHub loses 9, takes 4 and loses 1 in the same three cases.
    Write ClearView's payoff matrix.
  players: [ClearView, SpecsHub]
  strategies:
  - [Free eye test, Second pair|Second pair offer, Home visits]
  - [Student discount, Designer frames]
  payoffs:
  - [-12, 9]
  - [5, -4]
  - [-3, 1]

- id: s11-sugar-mills-crushing
  family: outcomes
  source: model-written
  text: |
    Two sugar mills, Godavari and Krishna, buy cane from one belt, so that every tonne one gains the other loses. Each opens Early or Late. The payoff represents Krishna's gain in thousand tonnes. Both Early: 3. Both Late: −2. Godavari Early and Krishna Late: −9. Godavari Late and Krishna Early: 11. Find the saddle point and the value of the game.
  players: [Krishna, Godavari]
  strategies:
  - [Early|Open Early, Late|Open Late]
  - [Early|Open Early, Late|Open Late]
  payoffs:
  - [3, 11]
  - [-9, -2]

- id: s11-volleyball-block
  family: outcomes
  source: model-written
  text: |
    Setter Ana of Brazil sets to the outside or to the middle. Blocker Zhu of China commits to the outside or to the middle. When Zhu commits to the outside, Ana's side wins 35% of rallies set outside and 75% of rallies set to the middle. When Zhu commits to the middle, the figures are 65% and 25%. What proportion of balls should Ana set outside?
  players: [Ana|Setter Ana|Setter|Brazil, Zhu|Blocker Zhu|Blocker|China]
  strategies:
  - [Outside|Set Outside, Middle|Set Middle]
  - [Outside|Commit Outside, Middle|Commit Middle]
  payoffs:
  - [35, 65]
  - [75, 25]

- id: s11-wallets-upi
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    PayZap and QuickPe each choose between Rewards and Reliability as the theme of the quarter. Neither gains if they choose Reliability together. If they choose Rewards together, QuickPe, which has deeper pockets, takes 2 million users from PayZap. PayZap takes 3 million from QuickPe by choosing Rewards against Reliability, but gives up 4 million when it chooses Reliability against Rewards.
    i. Formulate as a two-person zero-sum game.
    ii. State the value.
  players: [PayZap, QuickPe]
  strategies:
  - [Rewards, Reliability]
  - [Rewards, Reliability]
  payoffs:
  - [-2, 3]
  - [-4, 0]

- id: s11-prosecutor-defence
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Prosecutor may charge Fraud or Negligence, and the Defence may go for a Jury or a Bench trial. The expected sentence, which the Prosecutor maximises and the Defence minimises, is 30 months for Fraud before a Jury, 12 months for Fraud before the Bench, 8 months for Negligence before a Jury, and 18 months for Negligence before the Bench. Write the Prosecutor's payoff matrix and solve it.
  players: [Prosecutor, Defence]
  strategies:
  - [Fraud|Charge Fraud, Negligence|Charge Negligence]
  - [Jury|Jury trial, Bench|Bench trial]
  payoffs:
  - [30, 12]
  - [8, 18]

- id: s11-three-sites-pharmacies
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    MedPlus and Wellness will each open one store, in the Market, at the Station or near the Hospital. If they pick the same site, business is split 50-50. MedPlus gets 60% if it is in the Market and Wellness at the Station, and 45% if it is in the Market and Wellness near the Hospital. At the Station, MedPlus gets 42% when Wellness is in the Market and 35% when Wellness is near the Hospital. Near the Hospital, it gets 58% when Wellness is in the Market and 66% when Wellness is at the Station. Where should each locate?
  players: [MedPlus, Wellness]
  strategies:
  - [Market, Station, Hospital]
  - [Market, Station, Hospital]
  payoffs:
  - [50, 60, 45]
  - [42, 50, 35]
  - [58, 66, 50]

- id: s11-alpha-beta-greek
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Player Alpha has two moves, α1 and α2. Player Beta has three, β1, β2 and β3. If Alpha plays α1 he receives 4 from Beta against β1, pays Beta 2 against β2, and receives 1 against β3. If he plays α2 he pays 3 against β1, receives 5 against β2, and neither pays nor receives against β3. Write down the game and its linear programme.
  players: [Alpha|Player Alpha, Beta|Player Beta]
  strategies:
  - [α1, α2]
  - [β1, β2, β3]
  payoffs:
  - [4, -2, 1]
  - [-3, 5, 0]

- id: s11-f1-undercut
  family: outcomes
  source: model-written
  text: |
    Team Rosso and Team Argent must each pit Early or pit Late. Championship points gained by one are lost by the other. Rosso pitting Early gains it 7 points if Argent pits Late, but only 1 if Argent also pits Early. Rosso pitting Late loses 5 points if Argent pits Early and gains 2 if Argent also pits Late. The race is 57 laps long. Find the saddle point, if one exists.
  players: [Rosso|Team Rosso, Argent|Team Argent]
  strategies:
  - [Early|Pit Early, Late|Pit Late]
  - [Early|Pit Early, Late|Pit Late]
  payoffs:
  - [1, 7]
  - [-5, 2]

- id: s11-ordered-pairs-ice-cream
  family: outcomes
  source: model-written
  text: |
    Kwality (rows) and Havmor (columns) each promote Cones (C), Tubs (T) or Sticks (S). Kwality's gains, which are Havmor's losses, are: (C, C) 2; (C, T) −1; (C, S) 4; (T, C) 3; (T, T) 1; (T, S) 5; (S, C) −2; (S, T) 0; (S, S) 6. Reduce by dominance and give the value. (6 marks)
  players: [Kwality, Havmor]
  strategies:
  - [Cones|C, Tubs|T, Sticks|S]
  - [Cones|C, Tubs|T, Sticks|S]
  payoffs:
  - [2, -1, 4]
  - [3, 1, 5]
  - [-2, 0, 6]

- id: s11-teachers-district-cost
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The School District and the Teachers' Federation are to submit final positions to an arbitrator. The District can take a Tough or a Moderate position; the Federation can be Militant or Patient. A Tough District ends up paying the teachers $5 million extra if the Federation is Militant and $1 million if it is Patient. A Moderate District pays $3 million extra if the Federation is Militant and $4 million if it is Patient. Show the game as payoffs to the Federation.
  players: [Federation|Teachers' Federation, District|School District]
  strategies:
  - [Militant, Patient]
  - [Tough, Moderate]
  payoffs:
  - [5, 3]
  - [1, 4]

- id: s11-noodles-sampling
  family: symmetric
  source: model-written
  text: |
    Two noodle brands, Slurp and Twirl, may each Sponsor the college fest or Skip it. A sole sponsor wins 9 points of share from the other brand. If both sponsor, the effects cancel out, and if both skip, of course, nothing changes. Write Slurp's payoff matrix. Is there a dominant strategy?
  players: [Slurp, Twirl]
  strategies:
  - [Sponsor|Sponsor the college fest, Skip|Skip it]
  - [Sponsor|Sponsor the college fest, Skip|Skip it]
  payoffs:
  - [0, 9]
  - [-9, 0]

- id: s11-car-dealers-swings
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Mehta Motors and Singh Autos are the two car dealers in Karnal. In Diwali week each offers Accessories or Insurance free of charge. Should both offer Accessories, Mehta sells 4 more cars and Singh 4 fewer. Should both offer Insurance, Mehta sells 1 more and Singh 1 fewer. If Mehta offers Accessories and Singh Insurance, Singh sells 6 more and Mehta 6 fewer. If Mehta offers Insurance and Singh Accessories, Singh sells 2 more and Mehta 2 fewer. Obtain the optimal mixed strategies.
  players: [Mehta|Mehta Motors, Singh|Singh Autos]
  strategies:
  - [Accessories, Insurance]
  - [Accessories, Insurance]
  payoffs:
  - [4, -6]
  - [-2, 1]

- id: s11-spam-filter
  family: outcomes
  source: model-written
  text: |
    Consider a zero-sum contest between MailGuard and a Spammer. MailGuard tunes its filter for Text or for Images; the Spammer sends Text, Images or Links. A Text filter catches 95% of Text spam, 20% of Image spam and 60% of Link spam. An Image filter catches 30%, 85% and 50% of them respectively. MailGuard's payoff is the percentage caught. What catch rate can it guarantee?
  players: [MailGuard, Spammer]
  strategies:
  - [Text|Text filter, Images|Image|Image filter]
  - [Text|Text spam, Images|Image|Image spam, Links|Link|Link spam]
  payoffs:
  - [95, 20, 60]
  - [30, 85, 50]

- id: s11-governor-debate-lead
  family: outcomes
  source: model-written
  text: |
    Governor Pruitt leads challenger Navarro in the polls. Each must decide to Attack or to Stay positive in the final debate. If both attack, Pruitt wins the election by 2 points. If both stay positive, he wins by 5. If Pruitt attacks and Navarro stays positive, Navarro wins by 1. If Navarro attacks and Pruitt stays positive, Navarro wins by 3. Take the payoff to be Pruitt's margin.
    a) Write the game. b) Solve it. c) Who is favoured?
  players: [Pruitt|Governor Pruitt, Navarro|challenger Navarro]
  strategies:
  - [Attack, Positive|Stay Positive]
  - [Attack, Positive|Stay Positive]
  payoffs:
  - [2, -1]
  - [-3, 5]

- id: s11-steel-scrap-brackets
  family: outcomes
  source: model-written
  text: |
    The strategies open to Ispat Ltd are (a1) import ore and (a2) buy scrap. Those open to Jindal Works are (b1) expand and (b2) consolidate. It is estimated that Ispat gains Rs 25 lakh under a1 and b1, gains Rs 10 lakh under a1 and b2, loses Rs 15 lakh under a2 and b1, and gains Rs 40 lakh under a2 and b2. Assuming a zero-sum situation, what should each company do? [JNTU, 8M]
  players: [Ispat|Ispat Ltd, Jindal|Jindal Works]
  strategies:
  - [a1|import ore, a2|buy scrap]
  - [b1|expand, b2|consolidate]
  payoffs:
  - [25, 10]
  - [-15, 40]

- id: s11-wrestlers-bout
  family: outcomes
  source: model-written
  text: |
    Sumo wrestlers Hoshi and Taka each open with a Charge or a Sidestep. If both charge, the heavier Hoshi wins. If Hoshi charges and Taka sidesteps, Taka wins. If Hoshi sidesteps and Taka charges, Hoshi wins. If both sidestep, the bout is declared a draw. Construct the payoff matrix for Hoshi.
  players: [Hoshi, Taka]
  strategies:
  - [Charge, Sidestep]
  - [Charge, Sidestep]
  payoffs:
  - [1, -1]
  - [1, 0]

- id: s11-water-share-sixty
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two districts, Arkot and Belur, will divide 60 million litres of water a day. Each may Petition the court or Negotiate. Arkot receives 30 if both negotiate and 26 if both petition. If Arkot petitions while Belur negotiates, Arkot receives 38. If Belur petitions while Arkot negotiates, Belur receives 42. Give Arkot's allocation in each case as a matrix, and find the solution of this constant-sum game.
  players: [Arkot, Belur]
  strategies:
  - [Petition|Petition the court, Negotiate]
  - [Petition|Petition the court, Negotiate]
  payoffs:
  - [26, 38]
  - [18, 30]

- id: s11-gyms-otherwise
  family: outcomes
  source: model-written
  text: |
    PulseFit and CoreClub each choose Yoga, Boxing or Spinning as their new class. If PulseFit chooses Boxing and CoreClub chooses Yoga, PulseFit takes 15 members from CoreClub. If PulseFit chooses Spinning and CoreClub chooses Boxing, PulseFit takes 10. If PulseFit chooses Yoga and CoreClub chooses Spinning, CoreClub takes 20 from PulseFit. In all other cases nobody moves. Write the 3×3 matrix.
  players: [PulseFit, CoreClub]
  strategies:
  - [Yoga, Boxing, Spinning]
  - [Yoga, Boxing, Spinning]
  payoffs:
  - [0, 0, -20]
  - [15, 0, 0]
  - [0, 10, 0]

- id: s11-mattress-we-they
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Our company, DreamWell, has one competitor, SleepSoft. We can sell Online or through Showrooms; they can compete on Price or on Warranty. If we go Online and they compete on Price we lose 3 points of share, but if they compete on Warranty we gain 5. If we use Showrooms we gain 2 against Price and 1 against Warranty. As marketing manager, formulate the game and recommend a policy.
  players: [DreamWell|We|Our company, SleepSoft|They]
  strategies:
  - [Online, Showrooms]
  - [Price, Warranty]
  payoffs:
  - [-3, 5]
  - [2, 1]

- id: s11-library-thief-guard
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Warden Okoye guards the Vault, the Gallery or the Archive. Burglar Fitch raids the Vault or the Gallery. Payoffs are to Fitch and the game is zero-sum. A raid on the Vault costs Fitch 10 if Okoye is there and brings him 20 if she is anywhere else. A raid on the Gallery costs him 4 if she is there and brings him 8 if she is anywhere else. Show that Okoye never guards the Archive.
  players: [Fitch|Burglar Fitch|Burglar, Okoye|Warden Okoye|Warden]
  strategies:
  - [Vault|Raid Vault, Gallery|Raid Gallery]
  - [Vault|Guard Vault, Gallery|Guard Gallery, Archive|Guard Archive]
  payoffs:
  - [-10, 20, 20]
  - [8, -4, 8]

- id: s11-cinemas-page-break
  family: outcomes
  source: model-written
  text: |
    6. Regal and Liberty, two cinemas, each screen a Hindi or a Tamil film on Friday. If both screen Hindi, Regal draws 120 viewers away from Liberty. If both screen Tamil, Liberty draws 80 away from Regal. If Regal screens Hindi and
    MBA-204 Page 2 of 3
    Liberty screens Tamil, Liberty draws 50 away from Regal. If Regal screens Tamil and Liberty screens Hindi, Regal draws 30 away from Liberty. Solve the game.
  players: [Regal, Liberty]
  strategies:
  - [Hindi|Hindi film, Tamil|Tamil film]
  - [Hindi|Hindi film, Tamil|Tamil film]
  payoffs:
  - [120, -50]
  - [30, -80]

- id: s11-traders-long-short
  family: outcomes
  source: model-written
  text: |
    Two traders, Abbott and Costa, are on opposite sides of a contract. Abbott may Hedge or Speculate and Costa may Roll or Close. Costa's loss, which is Abbott's profit, is $2.5k under Hedge and Roll, $1.5k under Hedge and Close, and $7k under Speculate and Roll. Under Speculate and Close, Costa makes a profit of $4k. Tabulate Abbott's profit and find his maximin strategy.
  players: [Abbott, Costa]
  strategies:
  - [Hedge, Speculate]
  - [Roll, Close]
  payoffs:
  - [2.5, 1.5]
  - [7, -4]

- id: s11-toothpaste-no-ads
  family: outcomes
  source: model-written
  text: |
    Two toothpaste firms, Dentaglow and Pearl, each decide on No advertising, Moderate advertising or Heavy advertising. With no advertising, Dentaglow's share is 50% if Pearl does none, 40% if Pearl's is moderate and 28% if heavy. With moderate advertising its share is 70%, 50% and 45% in those cases, and with heavy advertising 75%, 47.5% and 50%. Pearl has the rest. Find the optimal strategies. (10)
  players: [Dentaglow, Pearl]
  strategies:
  - [No advertising|None|No, Moderate|Moderate advertising, Heavy|Heavy advertising]
  - [No advertising|None|No, Moderate|Moderate advertising, Heavy|Heavy advertising]
  payoffs:
  - [50, 40, 28]
  - [70, 50, 45]
  - [75, 47.5, 50]

- id: s11-esports-draft
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    In an e-sports final, Vortex plays a Rush or an Economy opening, and Hydra a Scout or a Turtle opening. Rush beats Scout by 3 rounds. Rush loses to Turtle by 4 rounds. Economy loses to Scout by 1 round. Economy beats Turtle by 2 rounds. Using the round difference as Vortex's payoff, show that the game is not strictly determined.
  players: [Vortex, Hydra]
  strategies:
  - [Rush, Economy]
  - [Scout, Turtle]
  payoffs:
  - [3, -4]
  - [-1, 2]

- id: s11-broadband-two-step
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    FibreOne and NetSpeed can each Upgrade or Hold. The subscriber base is fixed at 8 lakh. FibreOne's payoff is 0 when both hold. An upgrade by FibreOne alone gives it +5; an upgrade by NetSpeed alone gives FibreOne −7; upgrades by both give FibreOne −1.
    Part A: Form the zero-sum matrix.
    Part B: Find the equilibrium.
    Part C: Suppose a subsidy changed the −7 to 0. Would FibreOne still upgrade?
  players: [FibreOne, NetSpeed]
  strategies:
  - [Upgrade, Hold]
  - [Upgrade, Hold]
  payoffs:
  - [-1, 5]
  - [-7, 0]

- id: s11-spice-exporters-words
  family: outcomes
  source: model-written
  text: |
    Malabar Spices and Cochin Traders compete for one overseas buyer. Each sends a Sample or an Agent. When each sends a Sample, Malabar gains two lakh rupees. When each sends an Agent, Malabar loses three lakh. Malabar's Agent against Cochin's Sample gains Malabar six lakh, while Malabar's Sample against Cochin's Agent gains it one lakh. What one gains the other forfeits. Find the value of the game.
  players: [Malabar|Malabar Spices, Cochin|Cochin Traders]
  strategies:
  - [Sample|Send a Sample, Agent|Send an Agent]
  - [Sample|Send a Sample, Agent|Send an Agent]
  payoffs:
  - [2, 1]
  - [6, -3]

- id: s11-basketball-last-shot
  family: outcomes
  source: model-written
  text: |
    With 6 seconds left, the Hawks can go for a Two or a Three, and the Bulls can defend the Paint or the Perimeter. If the Hawks go for a Two, they win the game 25% of the time when the Bulls defend the Paint and 40% when they defend the Perimeter. If they go for a Three, the Bulls win 55% of the time by defending the Paint and 80% by defending the Perimeter. There are no ties. Write the matrix of the Hawks' winning percentages.
  players: [Hawks, Bulls]
  strategies:
  - [Two, Three]
  - [Paint|Defend Paint, Perimeter|Defend Perimeter]
  payoffs:
  - [25, 40]
  - [45, 20]
- id: s11-cleaner-fish
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    BIO 310 worksheet, p. 2
    Pairs of cleaner wrasse inspect a client together. Each fish can eat parasites or bite the client. If both eat parasites the client stays and each gains 6 units of food. If one bites, the client bolts: the biter gains 8, its partner 2. If both bite, they gain 3 each.
    Name: __________ Section: ____
  players: ['*', '*']
  strategies:
  - [Eat parasites|Eat, Bite|Bite the client]
  - [Eat parasites|Eat, Bite|Bite the client]
  payoffs:
  - - [6, 6]
    - [2, 8]
  - - [8, 2]
    - [3, 3]

- id: s11-breweries-taproom
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    I'm revising for finals and can't get this one. Hopworks and Maltings each decide to open a taproom or stick to wholesale. Hopworks gets 35 when both open taprooms, and Maltings gets 30. With both sticking to wholesale it's 50 for Hopworks, 45 for Maltings. If Hopworks is the only one with a taproom it gets 75, Maltings 40. If Maltings is the only one, it gets 70 and Hopworks 42. Answer key says two equilibria, I only see one.
  players: [Hopworks, Maltings]
  strategies:
  - [Taproom|Open a Taproom|Open taproom, Wholesale|Stick to Wholesale]
  - [Taproom|Open a Taproom|Open taproom, Wholesale|Stick to Wholesale]
  payoffs:
  - - [35, 30]
    - [75, 40]
  - - [42, 70]
    - [50, 45]

- id: s11-jury-of-two-smugglers
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    The customs officer puts the same deal to each of the two smugglers: "You can inform or you can stay silent. Inform while your partner stays silent, and you pay no fine while he pays 9,000 francs. If you both inform, it is 5,000 francs each. If you both stay silent, I can only fine you 1,000 francs each." Each cares only about his own fine. What do they do?
  players: ['*', '*']
  strategies:
  - [Inform, Silent|Stay Silent]
  - [Inform, Silent|Stay Silent]
  payoffs:
  - - [-5000, -5000]
    - [0, -9000]
  - - [-9000, 0]
    - [-1000, -1000]

- id: s11-nurse-doctor-handover
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A surgeon may use the checklist or skip it, and the nurse may speak up or stay quiet. The surgeon rates (checklist, speak up) at 7, (checklist, stay quiet) at 6, (skip, speak up) at 2 and (skip, stay quiet) at 8. The nurse rates the same outcomes at 9, 7, 4 and 3. Does the nurse have a dominant strategy, and what follows for the surgeon?
  players: [Surgeon, Nurse]
  strategies:
  - [Checklist|Use the Checklist|Use checklist, Skip|Skip it]
  - [Speak up, Quiet|Stay Quiet]
  payoffs:
  - - [7, 9]
    - [6, 7]
  - - [2, 4]
    - [8, 3]

- id: s11-tractor-chicken
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    In the film, two teenagers drive tractors straight at each other. Each can jump or stay on. The one who jumps while the other stays on is a coward (−2) and the other's a hero (+4). If both jump, it's a wash. If neither jumps they end up in the canal, −9 each. Take a wash to mean 0. Find the mixed NE.
  players: ['*', '*']
  strategies:
  - [Jump, Stay|Stay on]
  - [Jump, Stay|Stay on]
  payoffs:
  - - [0, 0]
    - [-2, 4]
  - - [4, -2]
    - [-9, -9]

- id: s11-hotels-resort-fee
  family: outcomes
  source: model-written
  text: |
    Use the information below for items 21–23.
    The Palms and the Dunes are the only resorts on Coral Key. Each may add a resort fee or drop it. The Palms' annual profit will be $6.2 million if both add the fee, $3.1 million if it adds the fee and the Dunes drops it, $7.0 million if it drops the fee and the Dunes adds it, and $4.4 million if both drop it. The Dunes' profit will be $5.5 million if both add it, $6.3 million if it drops and the Palms adds, $2.8 million if it adds and the Palms drops, and $3.9 million if both drop.
    21. The Nash equilibrium is ______.
  players: [Palms|The Palms, Dunes|The Dunes]
  strategies:
  - [Add|Add fee|Add a resort fee, Drop|Drop fee|Drop it]
  - [Add|Add fee|Add a resort fee, Drop|Drop fee|Drop it]
  payoffs:
  - - [6.2, 5.5]
    - [3.1, 6.3]
  - - [7, 2.8]
    - [4.4, 3.9]

- id: s11-seeding-torrent
  family: symmetric
  source: model-written
  text: |
    Two peers on a file-sharing network each upload or leech. Uploading to an uploader is worth 7, uploading to a leech is worth -2, leeching from an uploader is worth 9, and leeching from a leech is worth 0. The file is 4.7 GB. Explain why the protocol uses tit-for-tat.
  players: ['*', '*']
  strategies:
  - [Upload, Leech]
  - [Upload, Leech]
  payoffs:
  - - [7, 7]
    - [-2, 9]
  - - [9, -2]
    - [0, 0]

- id: s11-grandparents-sunday
  family: outcomes
  source: model-written
  text: |
    Walter likes bowls and Edith likes bingo, but after 52 years they'd rather be together. At bowls together, he gets 5 and she gets 3. At bingo together, she gets 6 and he gets 2. If he goes to bowls and she to bingo, each gets 1. If somehow he ends up at bingo and she at bowls, each gets -1. They choose separately. What's the chance they miss each other in the mixed equilibrium?
  players: [Walter, Edith]
  strategies:
  - [Bowls, Bingo]
  - [Bowls, Bingo]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [-1, -1]
    - [2, 6]

- id: s11-ai-labs-race
  family: symmetric
  source: model-written
  text: |
    Two AI labs each choose to race or to pause. Let me put some made-up numbers on it. A world where both pause is worth 100 to each. A world where both race is worth 40 to each. If one races and the other pauses, the racer gets 90 and the pauser 10. Notice that this is NOT a prisoner's dilemma! Can you see why?
  players: ['*', '*']
  strategies:
  - [Race, Pause]
  - [Race, Pause]
  payoffs:
  - - [40, 40]
    - [90, 10]
  - - [10, 90]
    - [100, 100]

- id: s11-importer-customs
  family: outcomes
  source: model-written
  text: |
    An importer declares honestly or under-invoices. Customs opens the container or waves it through. When the declaration is honest, the importer's payoff is 20 if the container is waved through and 17 if it is opened, while Customs gets 10 and 7, respectively. When he under-invoices, he gets 28 if waved through and −15 if opened, and Customs gets 2 and 25, respectively. Compute the equilibrium inspection rate.
  players: [Importer, Customs]
  strategies:
  - [Honest|Honestly|Declare Honest|Declare Honestly, Under-invoice]
  - [Open|Open the container, Wave through|Wave it through|Wave]
  payoffs:
  - - [17, 7]
    - [20, 10]
  - - [-15, 25]
    - [28, 2]

- id: s11-florists-caps-lock
  family: symmetric
  source: model-written
  text: |
    TWO FLORISTS CAN ADVERTISE OR NOT ADVERTISE. IF BOTH ADVERTISE EACH EARNS $400. IF NEITHER ADVERTISES EACH EARNS $650. IF ONLY ONE ADVERTISES IT EARNS $800 AND THE OTHER EARNS $250. FIND THE NASH EQUILIBRIUM. SORRY CAPS LOCK IS BROKEN
  players: ['*', '*']
  strategies:
  - [Advertise, Not advertise|Don't advertise]
  - [Advertise, Not advertise|Don't advertise]
  payoffs:
  - - [400, 400]
    - [800, 250]
  - - [250, 800]
    - [650, 650]

- id: s11-coauthors-deadline
  family: outcomes
  source: model-written
  text: |
    Dr. Sato and Dr. Weiss each either revise the paper this weekend or go hiking. If both revise, it is accepted, and Sato, who is up for tenure, gets 12, while Weiss gets 5. Whoever goes hiking gets 4, no matter what the other does. If Sato revises alone she gets 2; if Weiss revises alone he gets 0. Which outcomes are stable?
  players: [Sato|Dr. Sato, Weiss|Dr. Weiss]
  strategies:
  - [Revise|Revise the paper, Hiking|Go Hiking|Hike]
  - [Revise|Revise the paper, Hiking|Go Hiking|Hike]
  payoffs:
  - - [12, 5]
    - [2, 4]
  - - [4, 0]
    - [4, 4]

- id: s11-currency-devalue
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    7.4 Competitive devaluation. Home and Foreign may each devalue or hold the peg. Relative to the case where both hold, which we normalise to zero, a country that devalues unilaterally raises its output by 2 percent and lowers its partner's by 3 percent. When both devalue, output in each falls by 1 percent. Display the game and relate it to the 1930s.
  players: [Home, Foreign]
  strategies:
  - [Devalue, Hold|Hold the peg]
  - [Devalue, Hold|Hold the peg]
  payoffs:
  - - [-1, -1]
    - [2, -3]
  - - [-3, 2]
    - [0, 0]

- id: s11-bullets-lost-newline
  family: outcomes
  source: model-written
  text: |
    Two ride operators, Loop and Whirl, choose weekday or weekend maintenance. • Both weekday: Loop 14, Whirl 11 • Both weekend: Loop 6, Whirl 5 • Loop weekday, Whirl weekend: Loop 19, Whirl 8 • Loop weekend, Whirl weekday: Loop 7, Whirl 17 Which cell is the equilibrium?Group of answer choices
  players: [Loop, Whirl]
  strategies:
  - [Weekday|Weekday maintenance, Weekend|Weekend maintenance]
  - [Weekday|Weekday maintenance, Weekend|Weekend maintenance]
  payoffs:
  - - [14, 11]
    - [19, 8]
  - - [7, 17]
    - [6, 5]

- id: s11-protest-square
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two citizens each decide whether to protest or stay home. The regime falls only if both turn out, which each values at 15. A lone protester is arrested and gets −20. Staying home always yields 0. How confident must one be that the other will come?
  players: ['*', '*']
  strategies:
  - [Protest, Stay home]
  - [Protest, Stay home]
  payoffs:
  - - [15, 15]
    - [-20, 0]
  - - [0, -20]
    - [0, 0]

- id: s11-builder-architect
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    On a fixed-price job, the architect draws detailed plans or rough plans, and the builder bids tight or padded, neither seeing the other's work. Detailed plans with a tight bid earn the architect 30 and the builder 25. With a padded bid instead, they earn 18 and 32. Rough plans with a tight bid earn the architect 38 and lose the builder 12. With a padded bid instead, each earns 15. Solve by iterated dominance.
  players: [Architect, Builder]
  strategies:
  - [Detailed|Detailed plans, Rough|Rough plans]
  - [Tight|Tight bid, Padded|Padded bid]
  payoffs:
  - - [30, 25]
    - [18, 32]
  - - [38, -12]
    - [15, 15]

- id: s11-lemonade-cents
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Maya (8) and Leo (10) run lemonade stands on the same block and can charge 50 cents or 75 cents. At 75 cents each, both make $9. At 50 cents each, both make $7. If one kid undercuts the other, that kid makes $12 and the other makes $3. What will they end up charging?
  players: [Maya, Leo]
  strategies:
  - [50|50 cents, 75|75 cents]
  - [50|50 cents, 75|75 cents]
  payoffs:
  - - [7, 7]
    - [12, 3]
  - - [3, 12]
    - [9, 9]

- id: s11-smart-quotes-unions
  family: outcomes
  source: model-written
  text: |
    The “Drivers” can ‘strike’ or ‘work’, and the “Depot” can ‘lock out’ or ‘open’. If the Drivers strike and the Depot locks out, they get –5 and –6 respectively. If the Drivers strike and the Depot opens, the Drivers get 3 and the Depot –8. If the Drivers work and the Depot locks out, the Depot gets 1 and the Drivers –7. Work and open gives both 4.
    Identify any equilibria.
  players: [Drivers, Depot]
  strategies:
  - [Strike, Work]
  - [Lock out, Open]
  payoffs:
  - - [-5, -6]
    - [3, -8]
  - - [-7, 1]
    - [4, 4]

- id: s11-kitchen-dishes-three
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two flatmates each pick how much cleaning to do: none, some or lots. If both do none, each gets 0; both some, 4 each; both lots, 5 each. When one does none and the other some, the idler gets 5 and the cleaner 1. When one does none and the other lots, the idler gets 8 and the cleaner -1. When one does some and the other lots, the former gets 7 and the latter 2. Find the pure equilibria.
  players: ['*', '*']
  strategies:
  - [None, Some, Lots]
  - [None, Some, Lots]
  payoffs:
  - - [0, 0]
    - [5, 1]
    - [8, -1]
  - - [1, 5]
    - [4, 4]
    - [7, 2]
  - - [-1, 8]
    - [2, 7]
    - [5, 5]

- id: s11-pandemic-governors
  family: outcomes
  source: model-written
  text: |
    The governors of Astoria and Belmont each choose to lock down or reopen. If both lock down, Astoria's welfare is 60 and Belmont's 55. If Astoria reopens while Belmont is locked down, Astoria's climbs to 68 and Belmont's slips to 35. If the roles are reversed, Belmont's climbs to 62 and Astoria's slips to 41. If both reopen, Astoria is at 38 and Belmont at 37. About 200,000 people commute between them. Predict the result.
  players: [Astoria, Belmont]
  strategies:
  - [Lock down, Reopen]
  - [Lock down, Reopen]
  payoffs:
  - - [60, 55]
    - [41, 62]
  - - [68, 35]
    - [38, 37]

- id: s11-spiders-web
  family: symmetric
  source: model-written
  text: |
    When two funnel-web spiders meet at a web, each either escalates or retreats. Two escalators fight, for an expected −1.5 apiece. An escalator takes the web from a retreater: 4 against 0. If both retreat, they average 2. Let p be the share that escalates. Solve for p.
  players: ['*', '*']
  strategies:
  - [Escalate, Retreat]
  - [Escalate, Retreat]
  payoffs:
  - - [-1.5, -1.5]
    - [4, 0]
  - - [0, 4]
    - [2, 2]

- id: s11-influencer-brand
  family: outcomes
  source: model-written
  text: |
    so an influencer can post or ghost, and the brand can pay or stall (same time). post+pay: she gets 8, brand 12. post+stall: she gets -3, brand 20. ghost+pay: she gets 10, brand -8. ghost+stall: nobody gets anything. is ghost/stall really the only equilibrium 😭
  players: [Influencer, Brand]
  strategies:
  - [Post, Ghost]
  - [Pay, Stall]
  payoffs:
  - - [8, 12]
    - [-3, 20]
  - - [10, -8]
    - [0, 0]

- id: s11-pharmacies-night
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    By law at least one of a town's two pharmacies ought to open at night, but each decides on its own whether to open or close. If both open they split the thin night trade and each loses 200. If just one opens, it makes 150 and the closed one makes nothing. If both close, each is fined 500. What are the equilibria?
  players: ['*', '*']
  strategies:
  - [Open|Open at night, Close]
  - [Open|Open at night, Close]
  payoffs:
  - - [-200, -200]
    - [150, 0]
  - - [0, 150]
    - [-500, -500]

- id: s11-hw-abbrev-vars
  family: outcomes
  source: model-written
  text: |
    HW3 #2. P1 has strategies T, M, B and P2 has L, R. If P1 plays T, he gets 5 and P2 gets 1 against L, and they get 0 and 2 against R. If P1 plays M, they get 2 and 3 against L, and 2 and 0 against R. If P1 plays B they get 0 and 4 against L and 6 and 1 against R. Show M is dominated by a mixture.
  players: [P1, P2]
  strategies:
  - [T, M, B]
  - [L, R]
  payoffs:
  - - [5, 1]
    - [0, 2]
  - - [2, 3]
    - [2, 0]
  - - [0, 4]
    - [6, 1]

- id: s11-shop-sunday-law
  family: symmetric
  source: model-written
  text: |
    Prior to 1994, Sunday trading was largely illegal in England. Think of two grocers who may trade on Sunday or shut. Each has a payoff of 10 if both shut, and of 6 if both trade (same customers, more hours). A grocer who trades when his competitor shuts gets 14; the competitor gets 3. Why might both have supported the ban?
  players: ['*', '*']
  strategies:
  - [Trade|Trade on Sunday, Shut]
  - [Trade|Trade on Sunday, Shut]
  payoffs:
  - - [6, 6]
    - [14, 3]
  - - [3, 14]
    - [10, 10]

- id: s11-senior-junior-lobby
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    BigTel and TinyTel can each lobby or abstain. If either or both of them lobby, a tax is repealed. When both lobby, BigTel nets 70 and TinyTel nets -5. When BigTel lobbies alone, it nets 60 and TinyTel nets 15. When TinyTel lobbies alone, it nets -25 and BigTel nets 100. When neither does, both net 0. Explain Olson's "exploitation of the great by the small".
  players: [BigTel, TinyTel]
  strategies:
  - [Lobby, Abstain]
  - [Lobby, Abstain]
  payoffs:
  - - [70, -5]
    - [60, 15]
  - - [100, -25]
    - [0, 0]

- id: s11-meeting-in-paris
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two tourists are separated in Paris without phones. Each goes to the Louvre, the Tower or the Station. If they turn up at the same place, each gets 10 at the Louvre, 10 at the Tower and 4 at the Station. If they go to different places, both get zero. What makes an equilibrium focal?
  players: ['*', '*']
  strategies:
  - [Louvre, Tower, Station]
  - [Louvre, Tower, Station]
  payoffs:
  - - [10, 10]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [10, 10]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [4, 4]

- id: s11-nbsp-space-damage
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Firm  A  and  Firm  B  choose  to  recall  or  conceal  a  shared  faulty  part.If  both  recall ,A  loses  $ 10  million  and  B  loses  $ 8  million .If  both  conceal ,A  loses  $ 4  million  and  B  loses  $ 3  million .If  A  recalls  and  B  conceals ,A  loses  $ 6  million  and  B  loses  $ 25  million .If  B  recalls  and  A  conceals ,B  loses  $ 5  million  and  A  loses  $ 30  million .Find the equilibria .
  players: [A|Firm A, B|Firm B]
  strategies:
  - [Recall, Conceal]
  - [Recall, Conceal]
  payoffs:
  - - [-10, -8]
    - [-6, -25]
  - - [-30, -5]
    - [-4, -3]

- id: s11-irrigation-terraces
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    In Bali, two farmer cooperatives each plant on date A or date B. Planting on the same date keeps pests down but strains the water supply, and each harvests 0.8 of a full crop. Planting on different dates lets pests move from field to field, and each harvests 0.6. Set up the game. What part do the water temples play?
  players: ['*', '*']
  strategies:
  - [A|Date A, B|Date B]
  - [A|Date A, B|Date B]
  payoffs:
  - - [0.8, 0.8]
    - [0.6, 0.6]
  - - [0.6, 0.6]
    - [0.8, 0.8]

- id: s11-dog-walkers
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Every morning Mr. Pell chooses the park or the beach for his walk, and so does Ms. Quist. He's fond of her; she can't stand his dog. If they meet at the park he gets 8 and she gets -2. If they meet at the beach he gets 6 and she gets -3. If he's at the park and she's at the beach, he gets 2 and she gets 7. If he's at the beach and she's at the park, he gets 0 and she gets 5. Show there's no pure equilibrium.
  players: [Pell|Mr. Pell, Quist|Ms. Quist]
  strategies:
  - [Park, Beach]
  - [Park, Beach]
  payoffs:
  - - [8, -2]
    - [2, 7]
  - - [0, 5]
    - [6, -3]

- id: s11-poaching-staff
  family: symmetric
  source: model-written
  text: |
    Two tech firms have an informal understanding on hiring. Each can poach or refrain. A firm earns 90 when both refrain, 70 when both poach, 105 when it poaches and the other refrains, and 55 when it refrains and the other poaches. In 2015 such firms paid $415 million to settle a lawsuit. Is the understanding self-enforcing in a one-shot game?
  players: ['*', '*']
  strategies:
  - [Poach, Refrain]
  - [Poach, Refrain]
  payoffs:
  - - [70, 70]
    - [105, 55]
  - - [55, 105]
    - [90, 90]

- id: s11-solution-included
  family: outcomes
  source: model-written
  text: |
    Question: Kora and Lumen choose Red or Blue packaging. Kora earns 3 and Lumen 2 if both choose Red. Kora earns 1 and Lumen 4 if both choose Blue. If Kora chooses Red and Lumen Blue, Kora earns 6 and Lumen 7. If Kora chooses Blue and Lumen Red, Kora earns 5 and Lumen 8.
    Step 1 of 3: A Nash equilibrium is a profile where no one wants to deviate.
    Step 2 of 3: [blurred]
    Was this answer helpful? 14 2
  players: [Kora, Lumen]
  strategies:
  - [Red|Red packaging, Blue|Blue packaging]
  - [Red|Red packaging, Blue|Blue packaging]
  payoffs:
  - - [3, 2]
    - [6, 7]
  - - [5, 8]
    - [1, 4]

- id: s11-gift-exchange-magi
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Each of two friends may buy a present or come empty-handed. Exchanging presents is worth 3 to each. If neither buys, each gets 4, having been spared the shopping. If one buys and the other does not, the giver feels silly and gets 0, and the receiver feels awful and gets -2. Why does the custom persist?
  players: ['*', '*']
  strategies:
  - [Buy|Buy a present, Empty-handed|Come Empty-handed|Not buy]
  - [Buy|Buy a present, Empty-handed|Come Empty-handed|Not buy]
  payoffs:
  - - [3, 3]
    - [0, -2]
  - - [-2, 0]
    - [4, 4]

- id: s11-grid-generators
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two generators, Hydro and Gasco, offer power at cost or at a markup. When both offer at cost Hydro's profit is 12 and Gasco just breaks even. When both mark up, Hydro's is 30 and Gasco's 14. If Gasco marks up and Hydro doesn't, Hydro's is 34 and Gasco's 6. If Hydro marks up and Gasco doesn't, Gasco's is 9 and Hydro's 16. Demand is 900 MW. Find the equilibrium.
  players: [Hydro, Gasco]
  strategies:
  - [Cost|At Cost|Offer at cost, Markup|Mark up]
  - [Cost|At Cost|Offer at cost, Markup|Mark up]
  payoffs:
  - - [12, 0]
    - [34, 6]
  - - [16, 9]
    - [30, 14]

- id: s11-review-reciprocal
  family: symmetric
  source: model-written
  text: |
    After a stay, host and guest each write a glowing review or an honest one, and neither sees the other's until both are in. Two glowing reviews: 5 each. Two honest ones: 3 each. Otherwise the honest writer gets 6, and the one who gushed gets 1. Write down the game.
  players: [Host, Guest]
  strategies:
  - [Glowing|Glowing review, Honest|Honest review]
  - [Glowing|Glowing review, Honest|Honest review]
  payoffs:
  - - [5, 5]
    - [1, 6]
  - - [6, 1]
    - [3, 3]

- id: s11-suv-arms-race
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Each of two drivers buys an SUV or a compact. Counting both fuel and crash risk, the yearly cost is $3,000 each if both drive compacts and $3,800 each if both drive SUVs. If one has an SUV and the other a compact, the cost is $2,700 for the SUV owner and $4,500 for the compact owner. Show that individual cost minimisation leads to a bad result.
  players: ['*', '*']
  strategies:
  - [SUV, Compact]
  - [SUV, Compact]
  payoffs:
  - - [-3800, -3800]
    - [-2700, -4500]
  - - [-4500, -2700]
    - [-3000, -3000]

- id: s11-mother-chick
  family: outcomes
  source: model-written
  text: |
    A chick can beg loudly or softly, and the parent bird can bring a large or a small meal. Loud begging with a large meal gives the chick fitness 7 and the parent 3; with a small meal, 1 and 4. Soft begging with a large meal gives the chick 9 and the parent 5; with a small meal, 3 and 6. Treat the moves as simultaneous.
  players: [Chick, Parent|Parent bird]
  strategies:
  - [Loud|Loudly|Beg Loud|Beg Loudly|Loud begging, Soft|Softly|Beg Soft|Beg Softly|Soft begging]
  - [Large|Large meal, Small|Small meal]
  payoffs:
  - - [7, 3]
    - [1, 4]
  - - [9, 5]
    - [3, 6]

- id: s11-patent-truce
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Apex and Zenon can each sue or license. Here's what we know: (1) if both license, each makes $500M; (2) if both sue, each makes $320M; (3) if Apex sues and Zenon licenses, Apex makes $610M and Zenon $200M; (4) the game is symmetric. Fill in the rest and solve.
  players: [Apex, Zenon]
  strategies:
  - [Sue, License]
  - [Sue, License]
  payoffs:
  - - [320, 320]
    - [610, 200]
  - - [200, 610]
    - [500, 500]

- id: s11-lecture-transcript
  family: outcomes
  source: model-written
  text: |
    okay so, um, let's say we've got Nick and we've got Olive, and each of them can go left or go right. If they both go left, Nick gets, let's say, three, and Olive gets one. If they both go right, Nick gets two and Olive gets four. Everyone with me? If Nick goes left and Olive goes right they both get zero. And if Nick goes right and Olive goes left, Nick gets one and Olive gets two. So take thirty seconds and find the equilibria.
  players: [Nick, Olive]
  strategies:
  - [Left|Go Left, Right|Go Right]
  - [Left|Go Left, Right|Go Right]
  payoffs:
  - - [3, 1]
    - [0, 0]
  - - [1, 2]
    - [2, 4]

- id: s11-fishing-spots
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two anglers pick the weir or the pool. An angler alone at the weir catches 12 fish, and an angler alone at the pool catches 7. If they are both at the weir they catch 6 each, and if both at the pool 3.5 each. A licence costs £33 a year, already paid. Who goes where?
  players: ['*', '*']
  strategies:
  - [Weir, Pool]
  - [Weir, Pool]
  payoffs:
  - - [6, 6]
    - [12, 7]
  - - [7, 12]
    - [3.5, 3.5]

- id: s11-regulator-startup-three
  family: outcomes
  source: model-written
  text: |
    A fintech chooses to comply, to stretch the rules or to ignore them. The regulator chooses to audit or to trust. Compliance gives the fintech 4 in either case, while the regulator gets 3 from auditing and 6 from trusting. Stretching gives the fintech 2 and the regulator 4 under an audit, and 7 and 2 under trust. Ignoring the rules gives the fintech -9 and the regulator 8 under an audit, and 11 and -5 under trust. Is any strategy strictly dominated?
  players: [Fintech, Regulator]
  strategies:
  - [Comply|Compliance, Stretch|Stretch the rules, Ignore|Ignore the rules]
  - [Audit, Trust]
  payoffs:
  - - [4, 3]
    - [4, 6]
  - - [2, 4]
    - [7, 2]
  - - [-9, 8]
    - [11, -5]

- id: s11-early-offers
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two hospitals recruit residents either early or on schedule. If both wait for the scheduled date, each gets a match quality of 8. Should one jump the gun, it gets 10 and the one that waited 4. Should both jump the gun, they are hiring blind and get 5 apiece. This is called unravelling. Find the equilibrium.
  players: ['*', '*']
  strategies:
  - [Early|Recruit Early, On schedule|Wait]
  - [Early|Recruit Early, On schedule|Wait]
  payoffs:
  - - [5, 5]
    - [10, 4]
  - - [4, 10]
    - [8, 8]

- id: s11-two-paragraph-case
  family: outcomes
  source: model-written
  text: |
    Background. Founded in 1962, Norrby Glass employs 340 people and has long shared the Nordic bottle market with Vetro AB. Both boards meet on 3 March, and each must vote to electrify its furnace or to keep gas.

    The numbers. If both electrify, Norrby's ten-year profit is SEK 210m and Vetro's SEK 260m. If both keep gas, they are SEK 180m and SEK 230m. If Norrby electrifies and Vetro keeps gas, Norrby gets SEK 140m and Vetro SEK 290m. If Vetro electrifies and Norrby keeps gas, Vetro gets SEK 200m and Norrby SEK 235m.

    Task. Advise the board in 500 words.
  players: [Norrby|Norrby Glass, Vetro|Vetro AB]
  strategies:
  - [Electrify, Keep gas|Gas]
  - [Electrify, Keep gas|Gas]
  payoffs:
  - - [210, 260]
    - [140, 290]
  - - [235, 200]
    - [180, 230]

- id: s11-high-beams
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two cars approach on a dark road. Each driver can dip the headlights or keep full beam. Both dip: visibility 6 each. Neither dips: both dazzled, 1 each. One dips: that driver is dazzled and sees 0, whereas the other sees 9. Which famous game is this?
  players: ['*', '*']
  strategies:
  - [Dip|Dip the headlights, Full beam|Keep Full beam]
  - [Dip|Dip the headlights, Full beam|Keep Full beam]
  payoffs:
  - - [6, 6]
    - [0, 9]
  - - [9, 0]
    - [1, 1]

- id: s11-same-for-both-clerks
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Ruth and Saul are on the same team and always receive the same payoff. Ruth files by name or by date; Saul searches by name or by date. The payoff is 9 if both go by name, 7 if both go by date, 2 if she files by name and he searches by date, and 3 if she files by date and he searches by name. Write the bimatrix.
  players: [Ruth, Saul]
  strategies:
  - [Name|By Name|File by name, Date|By Date|File by date]
  - [Name|By Name|Search by name, Date|By Date|Search by date]
  payoffs:
  - - [9, 9]
    - [2, 2]
  - - [3, 3]
    - [7, 7]

- id: s11-ransom-policy
  family: symmetric
  source: model-written
  text: |
    Two governments each adopt a policy of paying ransoms or refusing. If both refuse, kidnapping dries up and each loses only 1. If both pay, each loses 6. If their policies differ, the payer loses 4 and the refuser loses 9. Does either have a dominant strategy? (2 pts)
  players: ['*', '*']
  strategies:
  - [Pay|Pay ransoms|Paying, Refuse|Refusing]
  - [Pay|Pay ransoms|Paying, Refuse|Refusing]
  payoffs:
  - - [-6, -6]
    - [-4, -9]
  - - [-9, -4]
    - [-1, -1]

- id: s11-wedding-planners
  family: outcomes
  source: model-written
  text: |
    Bride's family (B) and groom's family (G) each plan a modest or a grand reception. B gets 6 and G gets 6 when both are modest. B gets 2 and G gets 3 when both are grand. B gets 8 and G gets 0 when B's is grand and G's modest. B gets 1 and G gets 9 when B's is modest and G's grand. Would a law capping guests at 200 help?
  players: [B|Bride's family, G|Groom's family]
  strategies:
  - [Modest|Modest reception, Grand|Grand reception]
  - [Modest|Modest reception, Grand|Grand reception]
  payoffs:
  - - [6, 6]
    - [1, 9]
  - - [8, 0]
    - [2, 3]

- id: s11-bidding-keywords
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two shoe retailers can bid on each other's brand name in search ads or leave it alone. Profits come to 1.2M each if they leave it alone and 0.9M each if they both bid. A retailer that bids when the other doesn't gets 1.4M, pushing the other down to 0.7M. Clicks cost $1.85. What happens?
  players: ['*', '*']
  strategies:
  - [Bid, Leave alone|Leave it alone|Not bid]
  - [Bid, Leave alone|Leave it alone|Not bid]
  payoffs:
  - - [0.9, 0.9]
    - [1.4, 0.7]
  - - [0.7, 1.4]
    - [1.2, 1.2]

- id: s11-umbrella-or-drive
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Tess can bring an umbrella or leave it, and Umar, independently, can drive or walk to their meeting. If he drives, Tess gets 5 with the umbrella and 6 without, and he gets 4 either way. If he walks, she gets 4 and he gets 7 if she has brought it, and they both get -2 if she has not. Find all the equilibria.
  players: [Tess, Umar]
  strategies:
  - [Bring|Bring an umbrella|Umbrella|Bring umbrella, Leave|Leave it|No umbrella]
  - [Drive, Walk]
  payoffs:
  - - [5, 4]
    - [4, 7]
  - - [6, 4]
    - [-2, -2]
- id: s11-knuckles-even-fixed
  family: rule
  source: model-written
  text: |
    Arjun and Bela simultaneously show 1, 2 or 3 beads. If the total is even Arjun wins Rs 5 from Bela, and if it is odd he loses Rs 6 to her. Determine the best strategies and the value.
  players: [Arjun, Bela]
  strategies:
  - [1|1 bead, 2|2 beads, 3|3 beads]
  - [1|1 bead, 2|2 beads, 3|3 beads]
  payoffs:
  - [5, -6, 5]
  - [-6, 5, -6]
  - [5, -6, 5]

- id: s11-thumbs-up-down
  family: rule
  source: model-written
  text: |
    On the count of three, Cass and Dov each give a thumbs up or a thumbs down. If the gestures are the same, Dov owes Cass a dollar. If they're different, Cass owes Dov two dollars. Matrix please.
  players: [Cass, Dov]
  strategies:
  - [Up|Thumbs Up, Down|Thumbs Down]
  - [Up|Thumbs Up, Down|Thumbs Down]
  payoffs:
  - [1, -2]
  - [-2, 1]

- id: s11-five-signs
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a five-sign game, Ed and Flo each choose rock, paper, scissors, lizard or Spock. Rock beats scissors and lizard. Paper beats rock and Spock. Scissors beats paper and lizard. Lizard beats paper and Spock. Spock beats rock and scissors. The winner takes one point from the loser, and the same sign is a tie.
  players: [Ed, Flo]
  strategies:
  - [Rock, Paper, Scissors, Lizard, Spock]
  - [Rock, Paper, Scissors, Lizard, Spock]
  payoffs:
  - [0, -1, 1, 1, -1]
  - [1, 0, -1, -1, 1]
  - [-1, 1, 0, 1, -1]
  - [-1, 1, -1, 0, 1]
  - [1, -1, 1, -1, 0]

- id: s11-sum-minus-five
  family: rule
  known_gap: true
  source: model-written
  text: |
    Each of two players, Greta and Hans, picks 1, 2, 3 or 4. Hans pays Greta the sum of the two numbers minus 5. (If that is negative, she pays him.) Is the game fair?
  players: [Greta, Hans]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-3, -2, -1, 0]
  - [-2, -1, 0, 1]
  - [-1, 0, 1, 2]
  - [0, 1, 2, 3]

- id: s11-twice-as-big
  family: rule
  known_gap: true
  source: model-written
  text: |
    Iris and Joel each name 1, 2, 3 or 5. The higher number wins 1 chip from the lower, except that if it is at least twice the lower number, it loses 3 chips. Equal numbers draw. Write the skew-symmetric matrix.
  players: [Iris, Joel]
  strategies:
  - ['1', '2', '3', '5']
  - ['1', '2', '3', '5']
  payoffs:
  - [0, 3, 3, 3]
  - [-3, 0, -1, 3]
  - [-3, 1, 0, -1]
  - [-3, -3, 1, 0]

- id: s11-bertrand-demand-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two kiosks set a price of 3, 4 or 5 for an umbrella that costs them 2. Total demand is 12 − 2p, where p is the lower of the two prices. The cheaper kiosk serves the whole demand, and they share it equally when prices are the same. Calculate profits.
  players: ['*', '*']
  strategies:
  - ['3', '4', '5']
  - ['3', '4', '5']
  payoffs:
  - - [3, 3]
    - [6, 0]
    - [6, 0]
  - - [0, 6]
    - [4, 4]
    - [8, 0]
  - - [0, 6]
    - [0, 8]
    - [3, 3]

- id: s11-threshold-fund
  family: rule
  known_gap: true
  source: model-written
  text: |
    A playground is built only if the donations of Kay and Lev add up to at least 6. Each can donate 0, 3 or 6. The playground is worth 8 to each of them. Donations are not refunded. Payoff is benefit minus donation. Find the equilibria.
  players: [Kay, Lev]
  strategies:
  - [0|Donate 0, 3|Donate 3, 6|Donate 6]
  - [0|Donate 0, 3|Donate 3, 6|Donate 6]
  payoffs:
  - - [0, 0]
    - [0, -3]
    - [8, 2]
  - - [-3, 0]
    - [5, 5]
    - [5, 2]
  - - [2, 8]
    - [2, 5]
    - [2, 2]

- id: s11-nickel-dime-quarter
  family: rule
  source: model-written
  text: |
    Mack and Nora each hide a nickel (5 cents), a dime (10 cents) or a quarter (25 cents). If the coins are the same, Mack wins Nora's coin. If they are different, Nora wins Mack's coin. Express Mack's net gain in cents.
  players: [Mack, Nora]
  strategies:
  - [Nickel|5|5 cents, Dime|10|10 cents, Quarter|25|25 cents]
  - [Nickel|5|5 cents, Dime|10|10 cents, Quarter|25|25 cents]
  payoffs:
  - [5, -5, -5]
  - [-10, 10, -10]
  - [-25, -25, 25]

- id: s11-product-over-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    Opal and Pete each choose a number from the set {1, 2, 4}. If the product of the numbers is greater than their sum, Opal wins 6 from Pete. If it is smaller, Pete wins 2 from Opal. If the two are equal, no one pays.
  players: [Opal, Pete]
  strategies:
  - ['1', '2', '4']
  - ['1', '2', '4']
  payoffs:
  - [-2, -2, -2]
  - [-2, 0, 6]
  - [-2, 6, 6]

- id: s11-asymmetric-cournot
  family: rule
  source: model-written
  text: |
    Mill 1 produces 3 or 6 tons, and Mill 2 produces 2, 4 or 6 tons. Flour sells for 20 − (q1 + q2) per ton. Mill 1 has a cost of 2 per ton and Mill 2 a cost of 5 per ton. Construct the profit bimatrix.
  players: [Mill 1, Mill 2]
  strategies:
  - [3|3 tons, 6|6 tons]
  - [2|2 tons, 4|4 tons, 6|6 tons]
  payoffs:
  - - [39, 20]
    - [33, 32]
    - [27, 36]
  - - [60, 14]
    - [48, 20]
    - [36, 18]

- id: s11-guess-high-low
  family: rule
  source: model-written
  text: |
    Quincy thinks of 1, 2 or 3, and Rosa guesses one of those numbers. If her guess is right, Quincy pays her 4. If it is too high, she pays him 2. If it is too low, she pays him 1. Give the matrix of payoffs to Quincy.
  players: [Quincy, Rosa]
  strategies:
  - ['1', '2', '3']
  - [1|Guess 1, 2|Guess 2, 3|Guess 3]
  payoffs:
  - [-4, 2, 2]
  - [1, -4, 2]
  - [1, 1, -4]

- id: s11-promotion-effort
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two salespeople compete for a bonus of 20. Each chooses low, medium or high effort, which cost 0, 4 and 9 respectively. The one who makes the greater effort gets the bonus; with equal effort they get 10 each. Write the net payoffs.
  players: ['*', '*']
  strategies:
  - [Low|Low effort, Medium|Medium effort, High|High effort]
  - [Low|Low effort, Medium|Medium effort, High|High effort]
  payoffs:
  - - [10, 10]
    - [0, 16]
    - [0, 11]
  - - [16, 0]
    - [6, 6]
    - [-4, 11]
  - - [11, 0]
    - [11, -4]
    - [1, 1]

- id: s11-king-queen-jack
  family: rule
  source: model-written
  text: |
    Stan and Tova each pick a Jack, a Queen or a King. King beats Queen and Queen beats Jack, but the Jack beats the King. The loser pays the winner 10p. If they pick the same card, Stan pays Tova 5p. What is the game worth to Stan?
  players: [Stan, Tova]
  strategies:
  - [Jack, Queen, King]
  - [Jack, Queen, King]
  payoffs:
  - [-5, -10, 10]
  - [10, -5, -10]
  - [-10, 10, -5]

- id: s11-difference-parity
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ulla picks a whole number between 1 and 4, and Vito picks one between 1 and 3. If the difference between them is odd, Vito pays Ulla that difference. If the difference is even, Ulla pays Vito that difference (so nothing changes hands when the numbers are equal).
    Find the play-safe strategies.
  players: [Ulla, Vito]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3']
  payoffs:
  - [0, 1, -2]
  - [1, 0, 1]
  - [-2, 1, 0]
  - [3, -2, 1]

- id: s11-beach-vendors
  family: rule
  known_gap: true
  source: model-written
  text: |
    Five bathers sit at positions 1, 2, 3, 4 and 5 on a beach, one at each. Two vendors each set up at position 2, 3 or 4. Each bather buys one ice cream from the nearer vendor, and a bather who is equally far from both counts as half a sale for each. Payoffs are sales. Write both vendors' payoffs.
  players: ['*', '*']
  strategies:
  - [2|Position 2, 3|Position 3, 4|Position 4]
  - [2|Position 2, 3|Position 3, 4|Position 4]
  payoffs:
  - - [2.5, 2.5]
    - [2, 3]
    - [2.5, 2.5]
  - - [3, 2]
    - [2.5, 2.5]
    - [3, 2]
  - - [2.5, 2.5]
    - [2, 3]
    - [2.5, 2.5]

- id: s11-take-from-bowl
  family: rule
  known_gap: true
  source: model-written
  text: |
    A bowl holds 6 sweets. Wim and Xia each ask for 2, 3 or 4. If there are enough to meet both requests, each gets what was asked for. If not, the child who asked for fewer gets that many and the other gets what's left; if they asked for the same number, they get 3 each.
  players: [Wim, Xia]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - - [2, 2]
    - [2, 3]
    - [2, 4]
  - - [3, 2]
    - [3, 3]
    - [3, 3]
  - - [4, 2]
    - [3, 3]
    - [3, 3]

- id: s11-lock-cost
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two neighbours each buy an alarm or go without. An alarm costs 30. A house with an alarm is never burgled. A house without one suffers an expected loss of 20 if the other house also has none, and 50 if the other house has an alarm. Write the payoffs as negative costs.
  players: ['*', '*']
  strategies:
  - [Alarm|Buy an Alarm|Buy|Buy alarm, Without|Go Without|No alarm]
  - [Alarm|Buy an Alarm|Buy|Buy alarm, Without|Go Without|No alarm]
  payoffs:
  - - [-30, -30]
    - [-30, -50]
  - - [-50, -30]
    - [-20, -20]

- id: s11-product-in-bands
  family: rule
  known_gap: true
  source: model-written
  text: |
    Yan chooses 3, 4 or 7 and Zara chooses 2, 5 or 6. They multiply the numbers. If the product is under 15, Zara pays Yan 3. If it is from 15 to 24, nobody pays. If it is 25 or more, Yan pays Zara 4. Solve the game.
  players: [Yan, Zara]
  strategies:
  - ['3', '4', '7']
  - ['2', '5', '6']
  payoffs:
  - [3, 0, 0]
  - [3, 0, 0]
  - [3, -4, -4]

- id: s11-double-auction
  family: rule
  known_gap: true
  source: model-written
  text: |
    A seller whose cost is 2 asks 3, 5 or 7. A buyer whose value is 8 simultaneously offers 3, 5 or 7. If the offer is at least the ask, they trade at the average of the two; otherwise there is no trade and both get 0. The seller gets the price minus cost, and the buyer gets value minus price. Write the matrix.
  players: [Seller, Buyer]
  strategies:
  - [3|Ask 3, 5|Ask 5, 7|Ask 7]
  - [3|Offer 3, 5|Offer 5, 7|Offer 7]
  payoffs:
  - - [1, 5]
    - [2, 4]
    - [3, 3]
  - - [0, 0]
    - [3, 3]
    - [4, 2]
  - - [0, 0]
    - [0, 0]
    - [5, 1]

- id: s11-three-colours-values
  family: rule
  known_gap: true
  source: model-written
  text: |
    Abel and Bina each hold up a green, a yellow or a white flag. If the flags match, Abel wins from Bina: 1 point for green, 3 for yellow, 5 for white. If they don't match, Bina wins 2 points from Abel. Find the value.
  players: [Abel, Bina]
  strategies:
  - [Green|Green flag, Yellow|Yellow flag, White|White flag]
  - [Green|Green flag, Yellow|Yellow flag, White|White flag]
  payoffs:
  - [1, -2, -2]
  - [-2, 3, -2]
  - [-2, -2, 5]

- id: s11-synergy-effort
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two partners choose efforts x and y from {1, 2, 3}. The first partner's payoff is x(4 + y − x) and the second's is y(4 + x − y). Tabulate the game and find its equilibria.
  players: ['*', '*']
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [4, 4]
    - [5, 6]
    - [6, 6]
  - - [6, 5]
    - [8, 8]
    - [10, 9]
  - - [6, 6]
    - [9, 10]
    - [12, 12]

- id: s11-lowest-unique
  family: rule
  known_gap: true
  source: model-written
  text: |
    A radio station asks Cal and Dee each to text in 1, 2 or 3. The person who sends the lower number wins 100 dollars times the number he or she sent, paid by the station. The other wins nothing. If they send the same number, neither wins anything.
  players: [Cal, Dee]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [0, 0]
    - [100, 0]
    - [100, 0]
  - - [0, 100]
    - [0, 0]
    - [200, 0]
  - - [0, 100]
    - [0, 200]
    - [0, 0]

- id: s11-adjacent-boxes
  family: rule
  known_gap: true
  source: model-written
  text: |
    Enzo hides in room 1, 2, 3 or 4 along a corridor. Fern throws a water balloon into room 2 or room 3. Enzo is soaked if he is in the room she hits or in a room next to it. If he is soaked he pays her 1; if he stays dry she pays him 2. Write Enzo's payoff matrix.
  players: [Enzo, Fern]
  strategies:
  - [1|Room 1, 2|Room 2, 3|Room 3, 4|Room 4]
  - [2|Room 2, 3|Room 3]
  payoffs:
  - [-1, 2]
  - [-1, -1]
  - [-1, -1]
  - [2, -1]

- id: s11-lottery-tickets
  family: rule
  known_gap: true
  source: model-written
  text: |
    Gwen and Hari are the only entrants in a raffle with a $60 prize. Each buys 1, 2 or 3 tickets at $5 each. A player's chance of winning is his or her share of all the tickets bought. Compute the expected net payoffs.
  players: [Gwen, Hari]
  strategies:
  - [1|1 ticket, 2|2 tickets, 3|3 tickets]
  - [1|1 ticket, 2|2 tickets, 3|3 tickets]
  payoffs:
  - - [25, 25]
    - [15, 30]
    - [10, 30]
  - - [30, 15]
    - [20, 20]
    - [14, 21]
  - - [30, 10]
    - [21, 14]
    - [15, 15]

- id: s11-own-number-if-odd
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ida writes 2, 3 or 4 and Jens writes 1, 2 or 3. If the sum is odd, Ida receives from Jens as many crowns as the number she wrote. If the sum is even, Jens receives from Ida as many crowns as the number he wrote. Who is better placed?
  players: [Ida, Jens]
  strategies:
  - ['2', '3', '4']
  - ['1', '2', '3']
  payoffs:
  - [2, -2, 2]
  - [-1, 3, -3]
  - [4, -2, 4]

- id: s11-stadium-doors-toll
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two friends independently choose the north door or the south door of a stadium. If they choose different doors, each gets through quickly and scores 3. If they choose the same door, each scores 1. Anyone using the north door also has to pay a toll of 1, which is subtracted from the score.
  players: ['*', '*']
  strategies:
  - [North|North door, South|South door]
  - [North|North door, South|South door]
  payoffs:
  - - [0, 0]
    - [2, 3]
  - - [3, 2]
    - [1, 1]

- id: s11-twenty-one-bust
  family: rule
  known_gap: true
  source: model-written
  text: |
    Kurt and Lila each secretly choose 5, 10 or 15. If the total is over 20, the one who chose the larger number pays the other $7, with no payment if the numbers are equal. If the total is 20 or less, the one who chose the larger number receives $3 from the other, again with no payment for equal numbers. Construct the game.
  players: [Kurt, Lila]
  strategies:
  - ['5', '10', '15']
  - ['5', '10', '15']
  payoffs:
  - [0, -3, -3]
  - [3, 0, 7]
  - [3, -7, 0]

- id: s11-oil-pumping-price
  family: rule
  known_gap: true
  source: model-written
  text: |
    Arabia pumps 4 or 6 million barrels a day and Persia pumps 2 or 4 million. The price per barrel is $90 if total output is 6 million, $60 if it is 8 million and $40 if it is 10 million. Extraction is free. Each country's payoff is its daily revenue in millions of dollars. Write the matrix.
  players: [Arabia, Persia]
  strategies:
  - [4|4 barrels|4 million|4 million barrels, 6|6 barrels|6 million|6 million barrels]
  - [2|2 barrels|2 million|2 million barrels, 4|4 barrels|4 million|4 million barrels]
  payoffs:
  - - [360, 180]
    - [240, 240]
  - - [360, 120]
    - [240, 160]

- id: s11-second-player-matrix
  family: rule
  source: model-written
  text: |
    Milo and Nina each show 1 or 2 fingers. When the total is even, Milo wins the total from Nina, in pesos; when it's odd, Nina wins 4 pesos from Milo. Write the matrix showing Nina's winnings, with Nina on the rows.
  players: [Nina, Milo]
  strategies:
  - [1|1 finger, 2|2 fingers]
  - [1|1 finger, 2|2 fingers]
  payoffs:
  - [-2, 4]
  - [4, -4]

- id: s11-divides
  family: rule
  known_gap: true
  source: model-written
  text: |
    Player One names 2, 3 or 4. Player Two names 6, 8 or 9. If the first number divides the second exactly, Two pays One 5 units; otherwise One pays Two 7 units. Is there a saddle point?
  players: [One|Player One, Two|Player Two]
  strategies:
  - ['2', '3', '4']
  - ['6', '8', '9']
  payoffs:
  - [5, 5, -7]
  - [5, -7, 5]
  - [-7, 5, -7]
- id: s11-publisher-advance
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A publisher can offer a contract or decline. Declining leaves the publisher with 0 and the novelist with 1. Given a contract, the novelist writes carefully or dashes it off. Careful writing earns the publisher 9 and the novelist 5; dashing it off loses the publisher 4 and earns the novelist 7. Find the equilibrium by working backwards.
  players: [Publisher, Novelist]
  tree:
    player: Publisher
    moves:
      Offer|Offer a contract|Offer contract|Contract:
        player: Novelist
        moves:
          Careful|Carefully|Write Careful|Write Carefully|Careful writing: [9, 5]
          Dash off|Dash it off: [-4, 7]
      Decline: [0, 1]

- id: s11-castle-siege
  family: sequential
  source: model-written
  text: |
    The Duke either besieges the castle or marches past. If he marches past, he gets 2 and the Castellan gets 6. Under siege, the Castellan surrenders (Duke 8, Castellan 1) or holds out. If she holds out, the Duke must storm the walls (Duke −3, Castellan −5) or lift the siege (Duke −1, Castellan 7). Is the Duke's threat to storm the walls credible?
  players: [Duke, Castellan]
  tree:
    player: Duke
    moves:
      Besiege|Besiege the castle:
        player: Castellan
        moves:
          Surrender: [8, 1]
          Hold out:
            player: Duke
            moves:
              Storm|Storm the walls: [-3, -5]
              Lift|Lift the siege: [-1, 7]
      March past: [2, 6]

- id: s11-inflation-expectations
  family: sequential
  source: model-written
  text: |
    The union first signs for a high or a low wage increase. The central bank then, knowing the contract, picks high or low inflation. Low wage and low inflation give the union 5 and the bank 5. Low wage and high inflation give the union 0 and the bank 7. High wage and low inflation give the union 3 and the bank −2. High wage and high inflation give the union 4 and the bank 1. Find the subgame-perfect path.
  players: [Union, Bank|Central Bank]
  tree:
    player: Union
    moves:
      High|High increase|High wage|High wage increase:
        player: Bank
        moves:
          High|High inflation: [4, 1]
          Low|Low inflation: [3, -2]
      Low|Low increase|Low wage|Low wage increase:
        player: Bank
        moves:
          High|High inflation: [0, 7]
          Low|Low inflation: [5, 5]

- id: s11-mini-ultimatum-chocolate
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Pia has 8 chocolates and proposes an equal split or a greedy split. Rolf says yes or no. If he says yes to the equal split, they have 4 each. If he says yes to the greedy split, Pia has 7 and he has 1. If he says no to either, the teacher takes them all and both get none. Draw the tree.
  players: [Pia, Rolf]
  tree:
    player: Pia
    moves:
      Equal|Equal split:
        player: Rolf
        moves:
          'Yes': [4, 4]
          'No': [0, 0]
      Greedy|Greedy split:
        player: Rolf
        moves:
          'Yes': [7, 1]
          'No': [0, 0]

- id: s11-secret-rnd
  family: sequential
  source: model-written
  text: |
    Kappa decides in secret whether to innovate or imitate. A month later Lambda, still in the dark about that decision, chooses to expand or to shrink. If Kappa innovates, the profits of Kappa and Lambda are 6 and −2 when Lambda expands and 10 and 2 when it shrinks. If Kappa imitates, they are 1 and 7 when Lambda expands and 8 and 3 when it shrinks. Represent this in extensive form.
  players: [Kappa, Lambda]
  tree:
    player: Kappa
    moves:
      Innovate:
        player: Lambda
        infoset: l
        moves:
          Expand: [6, -2]
          Shrink: [10, 2]
      Imitate:
        player: Lambda
        infoset: l
        moves:
          Expand: [1, 7]
          Shrink: [8, 3]

- id: s11-insurance-claim
  family: sequential
  source: model-written
  text: |
    A policyholder may file a claim or absorb the loss. Absorbing it gives her −5 and the insurer 0. The insurer answers a claim by paying (0 for her, −5 for it) or denying. After a denial she may accept (−6 for her, 0 for it) or appeal. An appeal succeeds with probability 0.8, giving her −1 and the insurer −9, and fails with probability 0.2, giving her −8 and the insurer −1. Solve.
  players: [Policyholder, Insurer]
  tree:
    player: Policyholder
    moves:
      File|File a claim|Claim|File claim:
        player: Insurer
        moves:
          Pay|Paying: [0, -5]
          Deny|Denying:
            player: Policyholder
            moves:
              Accept: [-6, 0]
              Appeal:
                player: chance
                probabilities: [0.8, 0.2]
                moves:
                  Succeed|Succeeds|Success: [-1, -9]
                  Fail|Fails|Failure: [-8, -1]
      Absorb|Absorb the loss: [-5, 0]

- id: s11-node-letters
  family: sequential
  source: model-written
  text: |
    At the root, Ann picks A or B. A ends the game with payoffs 3 for Ann and 3 for Bill. After B, Bill picks C or D. C ends the game with 1 for Ann and 5 for Bill. After D, Ann picks E, F or G, which give her 6, 2 and 4 and give Bill 4, 8 and 0, respectively. How many pure strategies does Ann have?
  players: [Ann, Bill]
  tree:
    player: Ann
    moves:
      A: [3, 3]
      B:
        player: Bill
        moves:
          C: [1, 5]
          D:
            player: Ann
            moves:
              E: [6, 4]
              F: [2, 8]
              G: [4, 0]

- id: s11-raise-or-quit
  family: sequential
  source: model-written
  text: |
    I'm thinking of asking my boss for a raise. I can ask or keep quiet. If I keep quiet, I get 50 and my boss gets 50. If I ask, the boss can grant it (me 60, boss 40) or refuse. If refused, I can quit (me 45, boss 20) or stay (me 48, boss 52). Does game theory say I should bother?
  players: [I|me|You, Boss|My Boss]
  tree:
    player: I
    moves:
      Ask|Ask for a raise:
        player: Boss
        moves:
          Grant|Grant it: [60, 40]
          Refuse:
            player: I
            moves:
              Quit: [45, 20]
              Stay: [48, 52]
      Keep quiet|Quiet: [50, 50]

- id: s11-store-location-follow
  family: sequential
  source: model-written
  text: |
    MegaMart builds in the suburbs or downtown. Once construction is visible, CornerShop chooses to relocate or remain. If MegaMart is in the suburbs, remaining gives CornerShop 8 and MegaMart 20, and relocating gives CornerShop 3 and MegaMart 17. If MegaMart is downtown, remaining gives CornerShop −2 and MegaMart 15, and relocating gives CornerShop 4 and MegaMart 26. Where does MegaMart build?
  players: [MegaMart, CornerShop]
  tree:
    player: MegaMart
    moves:
      Suburbs:
        player: CornerShop
        moves:
          Relocate: [17, 3]
          Remain: [20, 8]
      Downtown:
        player: CornerShop
        moves:
          Relocate: [26, 4]
          Remain: [15, -2]

- id: s11-sanctions-three-options
  family: sequential
  source: model-written
  text: |
    Country A can ignore a violation, warn, or impose sanctions. Ignoring it gives A −2 and Country B 5. After a warning, B complies (A 3, B 1) or defies (A −4, B 6). After sanctions, B complies (A 1, B −1) or defies (A −3, B −4). Which option does A choose in the SPE?
  players: [A|Country A, B|Country B]
  tree:
    player: A
    moves:
      Ignore|Ignore a violation: [-2, 5]
      Warn|Warning:
        player: B
        moves:
          Comply: [3, 1]
          Defy: [-4, 6]
      Sanctions|Impose Sanctions:
        player: B
        moves:
          Comply: [1, -1]
          Defy: [-3, -4]

- id: s11-lemons-two-types
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Chance decides whether a used laptop is sound (60%) or faulty (40%). The seller knows which, and lists it or keeps it. Keeping gives both parties 0. If it is listed, the buyer, unable to tell its condition, buys or passes. Passing gives the seller −1 and the buyer 0. Buying a sound laptop gives the seller 2 and the buyer 3; buying a faulty one gives the seller 5 and the buyer −4. Draw the game.
  players: [Seller, Buyer]
  tree:
    player: chance
    probabilities: [0.6, 0.4]
    moves:
      Sound:
        player: Seller
        moves:
          List|List it:
            player: Buyer
            infoset: b
            moves:
              Buy: [2, 3]
              Pass: [-1, 0]
          Keep|Keep it: [0, 0]
      Faulty:
        player: Seller
        moves:
          List|List it:
            player: Buyer
            infoset: b
            moves:
              Buy: [5, -4]
              Pass: [-1, 0]
          Keep|Keep it: [0, 0]

- id: s11-scorpion-frog
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The frog may carry the scorpion or refuse. Refusing gives the frog 0 and the scorpion −1. Midstream, the scorpion may sting or sit still. If it sits still, the frog gets 1 and the scorpion 5. If it stings, both drown, which is −10 for the frog but, such being its nature, 6 for the scorpion. What mistake did the frog make?
  players: [Frog, Scorpion]
  tree:
    player: Frog
    moves:
      Carry|Carry the scorpion:
        player: Scorpion
        moves:
          Sting: [-10, 6]
          Sit still: [1, 5]
      Refuse: [0, -1]

- id: s11-quantity-leader-three
  family: sequential
  source: model-written
  text: |
    Firm L commits to an output of 2, 3 or 4. Firm F observes it and produces 1 or 2. Profits, L's first, are as follows. After 2: (10, 5) if F produces 1 and (8, 8) if it produces 2. After 3: (12, 4) and (9, 6). After 4: (12, 3) and (8, 4). Find the Stackelberg outcome.
  players: [L|Firm L, F|Firm F]
  tree:
    player: L
    moves:
      '2':
        player: F
        moves:
          '1': [10, 5]
          '2': [8, 8]
      '3':
        player: F
        moves:
          '1': [12, 4]
          '2': [9, 6]
      '4':
        player: F
        moves:
          '1': [12, 3]
          '2': [8, 4]

- id: s11-nominee-senate
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The President nominates a moderate or a radical. The Senate confirms or rejects. A confirmed moderate is worth 6 to the President and 5 to the Senate; a confirmed radical 10 and −2. Rejecting either nominee leaves the seat empty, worth 0 to the President and 1 to the Senate. The court has 9 seats. Who is nominated?
  players: [President, Senate]
  tree:
    player: President
    moves:
      Moderate:
        player: Senate
        moves:
          Confirm: [6, 5]
          Reject: [0, 1]
      Radical:
        player: Senate
        moves:
          Confirm: [10, -2]
          Reject: [0, 1]

- id: s11-burn-money
  family: sequential
  source: model-written
  text: |
    Before a negotiation, Row can walk out, getting 2 and leaving Col with 2, or sit down. If Row sits down, he chooses Tough or Soft, and Col, who knows he sat down but does not see this second choice, chooses Push or Yield. Tough and Push gives (−1, −1). Tough and Yield gives (5, 1). Soft and Push gives (1, 5). Soft and Yield gives (3, 3). How many subgames are there?
  players: [Row, Col]
  tree:
    player: Row
    moves:
      Walk out: [2, 2]
      Sit down:
        player: Row
        moves:
          Tough:
            player: Col
            infoset: k
            moves:
              Push: [-1, -1]
              Yield: [5, 1]
          Soft:
            player: Col
            infoset: k
            moves:
              Push: [1, 5]
              Yield: [3, 3]

- id: s11-supply-chain-three
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A miner sets a high or low ore price. With a high price the smelter shuts down at once, and the miner, smelter and carmaker get 0, 0 and 1. With a low price, the smelter runs or idles. Idling gives them 1, 1 and 1. If it runs, the carmaker buys local, giving 5, 4 and 6, or imports, giving 3, −2 and 5. Find the backward-induction outcome.
  players: [Miner, Smelter, Carmaker]
  tree:
    player: Miner
    moves:
      High|High price|High ore price: [0, 0, 1]
      Low|Low price|Low ore price:
        player: Smelter
        moves:
          Run:
            player: Carmaker
            moves:
              Buy local|Local: [5, 4, 6]
              Import: [3, -2, 5]
          Idle: [1, 1, 1]

- id: s11-donate-match
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Alma donates or holds back. Boyd, who is told what she did, then donates or holds back. If both donate each has utility 6, and if neither does each has 2. If exactly one donates, the donor has 1 and the other has 5. Compare the outcome with the simultaneous version.
  players: [Alma, Boyd]
  tree:
    player: Alma
    moves:
      Donate:
        player: Boyd
        moves:
          Donate: [6, 6]
          Hold back: [1, 5]
      Hold back:
        player: Boyd
        moves:
          Donate: [5, 1]
          Hold back: [2, 2]

- id: s11-coach-challenge
  family: sequential
  source: model-written
  text: |
    After a disputed call the coach can challenge or play on. Playing on is worth 0 to the coach and 2 to the referee. If challenged, the referee upholds or overturns the call. Overturning is worth 5 to the coach and −1 to the referee. If it is upheld, the coach can argue, for −6 to him and −3 to the referee, or sit down, for −2 to him and 3 to the referee. What's the rollback equilibrium?
  players: [Coach, Referee]
  tree:
    player: Coach
    moves:
      Challenge:
        player: Referee
        moves:
          Uphold|Uphold the call:
            player: Coach
            moves:
              Argue: [-6, -3]
              Sit down: [-2, 3]
          Overturn|Overturn the call: [5, -1]
      Play on: [0, 2]

- id: s11-paths-listed
  family: sequential
  source: model-written
  text: |
    Two players, Red then Green then (sometimes) Red again. The complete plays and the payoffs to (Red, Green) are:
    Out: (2, 2)
    In, Share: (3, 3)
    In, Grab, Punish: (0, −1)
    In, Grab, Forgive: (1, 5)
    Reconstruct the tree and solve it.
  players: [Red, Green]
  tree:
    player: Red
    moves:
      Out: [2, 2]
      In:
        player: Green
        moves:
          Share: [3, 3]
          Grab:
            player: Red
            moves:
              Punish: [0, -1]
              Forgive: [1, 5]

- id: s11-vc-term-sheet
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A founder can bootstrap, which is worth $2m to her and nothing to the investor, or pitch. The investor responds to a pitch by funding or passing; a pass leaves the founder with $1.5m and the investor with nothing. Once funded, the founder either scales ($6m to her, $4m to the investor) or coasts ($3m to her, a $1m loss to the investor). Will she be funded?
  players: [Founder, Investor]
  tree:
    player: Founder
    moves:
      Bootstrap: [2, 0]
      Pitch:
        player: Investor
        moves:
          Fund|Funding:
            player: Founder
            moves:
              Scale: [6, 4]
              Coast: [3, -1]
          Pass|Passing: [1.5, 0]

- id: s11-speeding-costs
  family: sequential
  source: model-written
  text: |
    A trucker chooses the highway or the back road. On the back road nothing else happens; it costs him 40 and the patrol gets 0. On the highway, the patrol sees him and either stops him or lets him pass. A stop costs the trucker 100 and gains the patrol 15. Letting him pass costs the trucker 20 and gives the patrol 0. Which road does he take?
  players: [Trucker, Patrol]
  tree:
    player: Trucker
    moves:
      Highway:
        player: Patrol
        moves:
          Stop|Stop him: [-100, 15]
          Let pass|Let him pass|Pass: [-20, 0]
      Back road: [-40, 0]

- id: s11-election-then-policy
  family: sequential
  known_gap: true
  source: model-written
  text: |
    An incumbent calls an early election or waits. Waiting gives her 4 and the opposition leader 4. If she calls one, the opposition leader unites his party or splits it. A split gives her 9 and him 1. If he unites it, the result is a toss-up: with probability 0.5 she wins (10 for her, 0 for him) and with probability 0.5 she loses (0 for her, 10 for him). What should she do?
  players: [Incumbent, Opposition|Opposition leader]
  tree:
    player: Incumbent
    moves:
      Call|Call an early election|Early election|Call early election:
        player: Opposition
        moves:
          Unite|Unite his party:
            player: chance
            probabilities: [0.5, 0.5]
            moves:
              Win|Wins|She wins|Incumbent wins: [10, 0]
              Lose|Loses|She loses|Incumbent loses: [0, 10]
          Split|Split it: [9, 1]
      Wait: [4, 4]

- id: s11-warranty-first
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Payoffs here are written (customer, maker). The maker moves first, offering a warranty or no warranty. The customer then buys or walks. With a warranty, buying gives (4, 3). Without one, buying gives (−1, 6). Walking gives (0, 0) in both cases. Show that the warranty is offered.
  players: [Customer, Maker]
  tree:
    player: Maker
    moves:
      Warranty|Offer Warranty:
        player: Customer
        moves:
          Buy: [4, 3]
          Walk: [0, 0]
      No warranty:
        player: Customer
        moves:
          Buy: [-1, 6]
          Walk: [0, 0]

- id: s11-spanish-flavoured
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two companies of transport, Rápido and Seguro, must to decide between invest or no invest. If the two invest, Rápido wins 10 millions and Seguro 8 millions. If none invests, each one wins 5 millions. If invests only Rápido, it wins 14 millions and Seguro 2. If invests only Seguro, it wins 12 millions and Rápido 3. ¿Exists some dominant strategy?
  players: [Rápido, Seguro]
  strategies:
  - [Invest, No invest|Not invest|Don't invest]
  - [Invest, No invest|Not invest|Don't invest]
  payoffs:
  - - [10, 8]
    - [14, 2]
  - - [3, 12]
    - [5, 5]

- id: s11-babysitter-cookies
  family: sequential
  known_gap: true
  source: model-written
  text: |
    The babysitter hides the cookies or leaves them out. If they're hidden, Timmy searches or watches TV: searching gives the sitter 1 and Timmy 2, TV gives her 6 and him 3. If they're left out, Timmy steals one or asks nicely: stealing gives her 0 and him 8, asking gives her 9 and him 5. Should she hide them?
  players: [Babysitter|sitter, Timmy]
  tree:
    player: Babysitter
    moves:
      Hide|Hide the cookies|Hide cookies:
        player: Timmy
        moves:
          Search: [1, 2]
          TV|Watch TV: [6, 3]
      Leave out|Leave them out|Leave:
        player: Timmy
        moves:
          Steal|Steal one: [0, 8]
          Ask|Ask nicely: [9, 5]

- id: s11-pdf-wrapped-patent
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Problem 3 (25 points). A patent troll ﬁrst decides whether to send a
    demand letter or do nothing. Doing nothing gives both parties 0. On receiv-
    ing a letter, the retailer pays or refuses. Paying transfers 15 from the
    retailer to the troll. If the retailer refuses, the troll litigates, losing 10
    while the retailer loses 40, or drops the case, and both get 0.
    (a) Draw the tree. (b) Find the SPNE.
  players: [Troll|Patent Troll, Retailer]
  tree:
    player: Troll
    moves:
      Send|Send a demand letter|Send letter|Demand letter:
        player: Retailer
        moves:
          Pay: [15, -15]
          Refuse:
            player: Troll
            moves:
              Litigate: [-10, -40]
              Drop|Drop the case: [0, 0]
      Do nothing|Nothing: [0, 0]
