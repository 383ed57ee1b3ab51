- id: banks-numbered-cases-deposits
  family: outcomes
  source: model-written
  text: |
    Sahyadri Bank and Ganga Bank are the two banks in a taluka town with total deposits of Rs. 400 crore. Each bank may either Raise rates or Add branches.
    Case 1: Both raise rates. Deposits of Rs. 5 crore shift from Ganga Bank to Sahyadri Bank.
    Case 2: Sahyadri Bank raises rates, Ganga Bank adds branches. Rs. 12 crore shift from Sahyadri Bank to Ganga Bank.
    Case 3: Sahyadri Bank adds branches, Ganga Bank raises rates. Rs. 8 crore shift from Sahyadri Bank to Ganga Bank.
    Case 4: Both add branches. Rs. 15 crore shift from Ganga Bank to Sahyadri Bank.
    Formulate as a game and compute its value.
  players: [Sahyadri Bank|Sahyadri, Ganga Bank|Ganga]
  strategies:
  - [Raise rates, Add branches]
  - [Raise rates, Add branches]
  payoffs:
  - [5, -12]
  - [-8, 15]

- id: cloud-vendors-letter-pairs
  family: outcomes
  source: model-written
  text: |
    Nimbus and DataFort are competing for a government cloud contract. Each quotes a Fixed price (F) or a Usage-based price (U). The first letter is the choice of Nimbus.
    (F, F): neither has an edge, payoff 0.
    (F, U): DataFort gains 7, Nimbus loses 7.
    (U, F): Nimbus gains 5, DataFort loses 5.
    (U, U): Nimbus gains 1, DataFort loses 1.
    Construct the payoff matrix and apply the maximin-minimax principle.
  players: [Nimbus, DataFort]
  strategies:
  - [Fixed price|Fixed|F, Usage-based price|Usage-based|U]
  - [Fixed price|Fixed|F, Usage-based price|Usage-based|U]
  payoffs:
  - [0, -7]
  - [5, 1]

- id: debate-incumbent-challenger-poll-points
  family: outcomes
  source: model-written
  text: |
    Senator Boyd and Governor Lindqvist meet for one televised debate. Boyd can defend his record or attack; Lindqvist can discuss policy or tell stories. The game is zero-sum in poll points.
    - Boyd defends his record, Lindqvist discusses policy: Lindqvist picks up 2 points.
    - Boyd defends his record, Lindqvist tells stories: Boyd picks up 1 point.
    - Boyd attacks, Lindqvist discusses policy: Boyd picks up 3 points.
    - Boyd attacks, Lindqvist tells stories: Boyd drops 5 points.
    Give Boyd's payoff matrix.
  players: [Senator Boyd|Boyd, Governor Lindqvist|Lindqvist]
  strategies:
  - [Defend his record|Defend|Defend record, Attack]
  - [Discuss policy|Policy, Tell stories|Stories]
  payoffs:
  - [-2, 1]
  - [3, -5]

- id: exam-airlines-three-fares-tuples
  family: outcomes
  source: model-written
  text: |
    Two airlines, SkyBharat and AeroDeccan, fly the Pune–Kochi route. Each sets a Saver (S), Regular (R) or Flexi (F) fare. Outcomes are listed as (SkyBharat, AeroDeccan) and the game is zero-sum.
    (S, S): SkyBharat loses 1
    (S, R): SkyBharat gains 6
    (S, F): SkyBharat gains 10
    (R, S): AeroDeccan gains 4
    (R, R): neither gains
    (R, F): AeroDeccan loses 3
    (F, S): AeroDeccan gains 9
    (F, R): SkyBharat loses 5
    (F, F): SkyBharat gains 2
    Write the payoff matrix and apply the maximin–minimax principle.
  players: [SkyBharat, AeroDeccan]
  strategies:
  - [Saver|S|Saver fare, Regular|R|Regular fare, Flexi|F|Flexi fare]
  - [Saver|S|Saver fare, Regular|R|Regular fare, Flexi|F|Flexi fare]
  payoffs:
  - [-1, 6, 10]
  - [-4, 0, 3]
  - [-9, -5, 2]

- id: exam-insurers-rival-side-throughout
  family: outcomes
  source: model-written
  text: |
    Suraksha General (SG) and Abhay Insurance (AI) can each sell through Agents, Banks or Apps. The game is zero-sum. A consultant hired by AI reports the following:
    1) SG uses Agents and AI uses Agents: AI's payoff is -3.
    2) SG uses Agents and AI uses Banks: AI's payoff is 4.
    3) SG uses Agents and AI uses Apps: AI's payoff is 9.
    4) SG uses Banks and AI uses Agents: AI's payoff is -7.
    5) SG uses Banks and AI uses Banks: AI's payoff is -1.
    6) SG uses Banks and AI uses Apps: AI's payoff is -2.
    7) SG uses Apps and AI uses Agents: AI's payoff is -8.
    8) SG uses Apps and AI uses Banks: AI's payoff is 5.
    9) SG uses Apps and AI uses Apps: AI's payoff is 0.
    Write the matrix so that each entry represents SG's advantage, and locate the saddle point.
  players: [Suraksha General|SG, Abhay Insurance|AI]
  strategies:
  - [Agents, Banks, Apps]
  - [Agents, Banks, Apps]
  payoffs:
  - [3, -4, -9]
  - [7, 1, 2]
  - [8, -5, 0]

- id: exam-notes-juice-stalls-arrows
  family: outcomes
  source: model-written
  text: |
    OR tut 6 - game theory (sir said this type comes for 5 marks)
    2 juice stalls, Raju and Imran. each can set up at gate or canteen. zero sum
    Raju gate, Imran gate -> Raju loses 50
    Raju gate, Imran canteen -> Raju gains 200
    Raju canteen, Imran gate -> Imran gains 120
    both canteen -> Raju gains 30
    make payoff matrix + check saddle pt
  players: [Raju, Imran]
  strategies:
  - [Gate, Canteen]
  - [Gate, Canteen]
  payoffs:
  - [-50, 200]
  - [-120, 30]

- id: exam-notes-laptops-abbreviated-three
  family: outcomes
  source: model-written
  text: |
    class notes 18/9, ex 3 (came in 2022 paper)
    Zenbyte vs Corex, laptops. strategies for both = price cut (P), ads (A), service (S). zero sum, Zenbyte's choice written 1st
    (P,P) and (S,S): no change
    (P,A): Zenbyte +6
    (P,S): Corex +2
    (A,P): Corex +5
    (A,A): Zenbyte +1
    (A,S): Zenbyte -7
    (S,P): Zenbyte +3
    (S,A): Corex -4
    matrix?? also find maximin
  players: [Zenbyte, Corex]
  strategies:
  - [Price cut|P, Ads|A, Service|S]
  - [Price cut|P, Ads|A, Service|S]
  payoffs:
  - [0, 6, -2]
  - [-5, 1, -7]
  - [3, 4, 0]

- id: exam-soap-media-lettered
  family: outcomes
  source: model-written
  text: |
    Chandan and Neemra are two soap manufacturers. Each will advertise on exactly one medium: TV, Print or Digital. Whatever one gains the other loses. Figures are in Rs. crore.
    (a) Both choose TV: Chandan gains 2.
    (b) Chandan chooses TV, Neemra chooses Print: Chandan gains 7.
    (c) Chandan chooses TV, Neemra chooses Digital: Neemra gains 3.
    (d) Chandan chooses Print, Neemra chooses TV: Neemra gains 5.
    (e) Both choose Print: no change.
    (f) Chandan chooses Print, Neemra chooses Digital: Chandan loses 8.
    (g) Chandan chooses Digital, Neemra chooses TV: Chandan gains 4.
    (h) Chandan chooses Digital, Neemra chooses Print: Neemra loses 9.
    (i) Both choose Digital: Chandan gains 1.
    Form the 3 × 3 payoff matrix. [7 Marks]
  players: [Chandan, Neemra]
  strategies:
  - [TV, Print, Digital]
  - [TV, Print, Digital]
  payoffs:
  - [2, 7, -3]
  - [-5, 0, -8]
  - [4, 9, 1]

- id: exam-streaming-unicode-minus
  family: outcomes
  source: model-written
  text: |
    PlayBox and CineGo each release either a Series or a Film over Diwali week. The game is zero-sum and the payoffs are in lakh subscribers.
    – Both release a Series: PlayBox's payoff is −2.
    – PlayBox releases a Series, CineGo releases a Film: PlayBox's payoff is +9.
    – PlayBox releases a Film, CineGo releases a Series: CineGo's payoff is −4.
    – Both release a Film: CineGo's payoff is +6.
    Draw the payoff matrix of PlayBox.
  players: [PlayBox, CineGo]
  strategies:
  - [Series, Film]
  - [Series, Film]
  payoffs:
  - [-2, 9]
  - [4, -6]

- id: exam-sugar-mills-reversed-tuples
  family: outcomes
  source: model-written
  text: |
    Godavari Sugars and Krishna Mills compete for cane from the same farmers (zero-sum). Each pays either an Advance (A) or a Bonus (B). In every pair below, the first letter is the choice of Krishna Mills and the second is the choice of Godavari Sugars.
    (A, A): Godavari Sugars gains 2 thousand tonnes.
    (A, B): Krishna Mills gains 9 thousand tonnes.
    (B, A): Godavari Sugars gains 6 thousand tonnes.
    (B, B): Krishna Mills loses 4 thousand tonnes.
    Prepare the payoff table showing the gains of Godavari Sugars.
  players: [Godavari Sugars, Krishna Mills]
  strategies:
  - [Advance|A, Bonus|B]
  - [Advance|A, Bonus|B]
  payoffs:
  - [2, 6]
  - [-9, 4]

- id: exam-tyres-headings-with-bullets
  family: outcomes
  source: model-written
  text: |
    GripMax and Rollon are competing tyre companies in a zero-sum market. GripMax can target Trucks, Cars or Tractors. Rollon can respond with a Price cut, a Dealer scheme or a New tread. (Both decide simultaneously.)

    If GripMax targets Trucks:
      - Rollon uses Price cut: GripMax loses 4
      - Rollon uses Dealer scheme: GripMax gains 6
      - Rollon uses New tread: GripMax gains 1
    If GripMax targets Cars:
      - Rollon uses Price cut: GripMax gains 5
      - Rollon uses Dealer scheme: GripMax gains 8
      - Rollon uses New tread: GripMax gains 3
    If GripMax targets Tractors:
      - Rollon uses Price cut: GripMax gains 7
      - Rollon uses Dealer scheme: Rollon gains 2
      - Rollon uses New tread: Rollon gains 9

    Formulate and solve.
  players: [GripMax, Rollon]
  strategies:
  - [Trucks|Target Trucks, Cars|Target Cars, Tractors|Target Tractors]
  - [Price cut, Dealer scheme, New tread]
  payoffs:
  - [-4, 6, 1]
  - [5, 8, 3]
  - [7, -2, -9]

- id: gas-stations-signed-pairs
  family: outcomes
  source: model-written
  text: |
    QuikFuel and RoadStar each post a High (H) or Low (L) price. Changes in daily profit, in hundreds of dollars:
    QuikFuel H, RoadStar H: QuikFuel +1, RoadStar -1
    QuikFuel H, RoadStar L: QuikFuel -6, RoadStar +6
    QuikFuel L, RoadStar H: QuikFuel +4, RoadStar -4
    QuikFuel L, RoadStar L: QuikFuel -2, RoadStar +2
    Verify that the game is zero-sum and put it in matrix form.
  players: [QuikFuel, RoadStar]
  strategies:
  - [High|H|High price, Low|L|Low price]
  - [High|H|High price, Low|L|Low price]
  payoffs:
  - [1, -6]
  - [4, -2]

- id: penalty-taker-scoring-probabilities
  family: outcomes
  source: model-written
  text: |
    Penalty flicks (hockey)
    Striker: shoots High or Low. Keeper: goes High or Low. Moves are simultaneous.
    Striker's payoff = probability of a goal; Keeper's payoff = 1 minus this.
    • Striker High, Keeper High: 0.35
    • Striker High, Keeper Low: 0.85
    • Striker Low, Keeper High: 0.95
    • Striker Low, Keeper Low: 0.45
    → Write down the Striker's matrix. How often should she shoot High?
  players: [Striker, Keeper]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [0.35, 0.85]
  - [0.95, 0.45]

- id: x-or-o-on-a-napkin
  family: outcomes
  source: model-written
  text: |
    A colleague sprang this on me over lunch: Two friends Odile and Ravi have a napkin each. Both draw either an 'X' or an 'O' on it, shielding it from the other. Then they turn the napkins over together. Supposing the money moves like this according to the napkins:
    X,X: Odile collects 7 from Ravi
    O,O: Odile collects 2 from Ravi
    X,O: Odile pays Ravi 5
    O,X: Odile pays Ravi 4
    Does anybody have an edge?
  players: [Odile, Ravi]
  strategies:
  - [X, O]
  - [X, O]
  payoffs:
  - [7, -5]
  - [-4, 2]

- id: coded-strategies-payments-listed
  family: outcomes
  source: model-written
  text: |
    Player P has three strategies P1, P2, P3 and player Q has two strategies Q1, Q2. The payments agreed between them are:
    P1, Q1: Q pays P Rs. 7
    P1, Q2: P pays Q Rs. 2
    P2, Q1: P pays Q Rs. 5
    P2, Q2: Q pays P Rs. 4
    P3, Q1: Q pays P Re. 1
    P3, Q2: Q pays P Rs. 3
    Arrange these in a pay-off matrix and solve graphically. (8 marks)
  players: [P|Player P, Q|Player Q]
  strategies:
  - [P1, P2, P3]
  - [Q1, Q2]
  payoffs:
  - [7, -2]
  - [-5, 4]
  - [1, 3]

- id: cricket-last-over-runs
  family: outcomes
  source: model-written
  text: |
    In the last over of a match the batsman, Rohan, decides to Slog or Nudge, and the bowler, Imran, simultaneously decides to bowl a Yorker or a Bouncer. The payoff is the expected number of runs, which Rohan wishes to maximise and Imran to minimise.
    • Rohan slogs, Imran bowls a yorker: 0.5 runs
    • Rohan slogs, Imran bowls a bouncer: 4 runs
    • Rohan nudges, Imran bowls a yorker: 1.5 runs
    • Rohan nudges, Imran bowls a bouncer: 1 run
    Form the 2 x 2 game and solve by the method of oddments.
  players: [Rohan|Batsman, Imran|Bowler]
  strategies:
  - [Slog, Nudge]
  - [Yorker, Bouncer]
  payoffs:
  - [0.5, 4]
  - [1.5, 1]

- id: death-over-bowler-runs-arrows
  family: outcomes
  source: model-written
  text: |
    Example 3 - the last over
    Batter: Slog or Nudge
    Bowler: Yorker or Bouncer
    Payoff = expected runs for the Batter (zero-sum)
    - Slog vs Yorker -> 0.5
    - Slog vs Bouncer -> 3.5
    - Nudge vs Yorker -> 1.5
    - Nudge vs Bouncer -> 1
    Build the matrix. Is there a saddle point?
  players: [Batter, Bowler]
  strategies:
  - [Slog, Nudge]
  - [Yorker, Bouncer]
  payoffs:
  - [0.5, 3.5]
  - [1.5, 1]

- id: fare-dodger-and-operator-slide
  family: outcomes
  source: model-written
  text: |
    Inspection games (week 5)
    ▪ Players: Passenger, Operator
    ▪ Passenger: Pay or Dodge
    ▪ Operator: Inspect or Not inspect
    ▪ Pay + Inspect → Passenger −3, Operator 2
    ▪ Pay + Not inspect → Passenger −3, Operator 3
    ▪ Dodge + Inspect → Passenger −40, Operator 9
    ▪ Dodge + Not inspect → both get 0
    ▪ Q: does doubling the fine reduce dodging in equilibrium?
    ECON2041 | 14
  players: [Passenger, Operator]
  strategies:
  - [Pay, Dodge]
  - [Inspect, Not inspect]
  payoffs:
  - - [-3, 2]
    - [-3, 3]
  - - [-40, 9]
    - [0, 0]

- id: quiz-final-labelled-list
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Play the clip of Priya and Dermot in the last round of Bank or Bolt. How would a theorist write that round down? Who is playing? What can they do? What does each pair of moves (profile) pay?
    In the clip the finalists chat for a minute first. But the chat appears nowhere in the summary that follows. Does that matter?
    Players: Priya and Dermot
    Moves: BANK or BOLT
    Winnings:
    BANK, BANK: 12, 615.50 each
    BANK, BOLT: Priya wins nothing and Dermot wins 25,231
    BOLT, BANK: Priya wins 25,231 and Dermot wins nothing.
    BOLT, BOLT: 100 each
    The next slide has a blank two by two grid. That layout is known as the strategic form. Could you fill one in for Bank or Bolt?
  players: [Priya, Dermot]
  strategies:
  - [Bank, Bolt]
  - [Bank, Bolt]
  payoffs:
  - - [12615.5, 12615.5]
    - [0, 25231]
  - - [25231, 0]
    - [100, 100]

- id: slides-network-defence-arrows
  family: outcomes
  source: model-written
  text: |
    Example 2: a security game (zero-sum)
    • Attacker: Phishing or Malware
    • Defender: Training or Firewall
    Payoff to Attacker:
    – Phishing vs Training → −3
    – Phishing vs Firewall → +8
    – Malware vs Training → +6
    – Malware vs Firewall → −2
    Task: write the matrix. Saddle point?
  players: [Attacker, Defender]
  strategies:
  - [Phishing, Malware]
  - [Training, Firewall]
  payoffs:
  - [-3, 8]
  - [6, -2]

- id: streaming-release-shorthand
  family: outcomes
  source: model-written
  text: |
    FlixBay and Reelio each release their new series Weekly (W) or in one Batch (B). Pairs list FlixBay's choice first. (W, W): no subscribers move. (W, B): Reelio wins +4, FlixBay loses 4. (B, W): FlixBay wins +7, Reelio loses 7. (B, B): FlixBay loses 1, Reelio wins +1. Write the zero-sum matrix and find the maximin and the minimax.
  players: [FlixBay, Reelio]
  strategies:
  - [Weekly|W, Batch|B]
  - [Weekly|W, Batch|B]
  payoffs:
  - [0, -4]
  - [7, -1]

- id: slide-arrows-platform
  family: outcomes
  source: model-written
  text: |
    Example 2: Console maker vs. game studio
    • Maker: Subsidize or Charge
    • Studio: Exclusive or Multiplatform
    • Payoffs (Maker, Studio)
       – Subsidize + Exclusive → (11, 9)
       – Subsidize + Multiplatform → (2, 12)
       – Charge + Exclusive → (15, 3)
       – Charge + Multiplatform → (5, 6)
    • Q: what does dominance predict?
  players: [Maker|Console maker, Studio|Game studio]
  strategies:
  - [Subsidize, Charge]
  - [Exclusive, Multiplatform]
  payoffs:
  - - [11, 9]
    - [2, 12]
  - - [15, 3]
    - [5, 6]

- id: utility-function-list
  family: outcomes
  source: model-written
  text: |
    Let N = {1, 2}, S1 = {a, b} and S2 = {x, y, z}. Payoffs are u1(a,x) = 4, u1(a,y) = 0, u1(a,z) = 2, u1(b,x) = 1, u1(b,y) = 5, u1(b,z) = 2 and u2(a,x) = 3, u2(a,y) = 6, u2(a,z) = −1, u2(b,x) = 7, u2(b,y) = 2, u2(b,z) = 0. Write the game as a bimatrix and determine the rationalisable strategies.
  players: [Player 1|1, Player 2|2]
  strategies:
  - [a, b]
  - [x, y, z]
  payoffs:
  - - [4, 3]
    - [0, 6]
    - [2, -1]
  - - [1, 7]
    - [5, 2]
    - [2, 0]

- id: drone-makers-letter-pairs
  family: outcomes
  source: model-written
  text: |
    AeroKite and HoverOn may each Innovate (I) or Copy (C). With AeroKite's strategy written first, the outcomes are:
    (I, I): AeroKite loses 2, HoverOn gains 2
    (I, C): AeroKite loses 6, HoverOn gains 6
    (C, I): AeroKite gains 5, HoverOn loses 5
    (C, C): status quo, 0 for each
    Build the payoff matrix and apply the minimax criterion.
  players: [AeroKite, HoverOn]
  strategies:
  - [Innovate|I, Copy|C]
  - [Innovate|I, Copy|C]
  payoffs:
  - [-2, -6]
  - [5, 0]

- id: streaming-release-shorthand-2
  family: outcomes
  source: model-written
  text: |
    Two streaming services, Flixo and Zenplay, each release a series Weekly (W) or as a Boxset (B). In each pair Flixo's choice is written first.
    (W, W): Flixo gains 1 point of audience share.
    (W, B): Zenplay gains 4 points.
    (B, W): Flixo gains 6 points.
    (B, B): Flixo loses 2 points.
    Whatever one gains the other loses. Construct the payoff matrix for Flixo.
  players: [Flixo, Zenplay]
  strategies:
  - [Weekly|W, Boxset|B]
  - [Weekly|W, Boxset|B]
  payoffs:
  - [1, -4]
  - [6, -2]

- id: baseball-slide-runs
  family: outcomes
  source: model-written
  text: |
    Example 3: Batter vs. Pitcher
    - Batter expects a fastball or a slider
    - Pitcher throws a fastball or a slider
    - Payoff = Batter's expected runs (zero-sum)
    - Batter expects fastball, Pitcher throws fastball → 0.45
    - Batter expects fastball, Pitcher throws slider → 0.10
    - Batter expects slider, Pitcher throws fastball → 0.15
    - Batter expects slider, Pitcher throws slider → 0.35
    What should each do?
  players: [Batter, Pitcher]
  strategies:
  - [Fastball|Expect fastball, Slider|Expect slider]
  - [Fastball|Throw fastball, Slider|Throw slider]
  payoffs:
  - [0.45, 0.1]
  - [0.15, 0.35]

- id: utility-function-notation
  family: outcomes
  source: model-written
  text: |
    Let N = {Buyer, Seller}, with S_Buyer = {Check, Trust} and S_Seller = {Genuine, Fake}. Profiles list the Buyer's action first. Payoffs:
    u_Buyer(Check, Genuine) = 3, u_Seller(Check, Genuine) = 4
    u_Buyer(Check, Fake) = -1, u_Seller(Check, Fake) = -5
    u_Buyer(Trust, Genuine) = 5, u_Seller(Trust, Genuine) = 4
    u_Buyer(Trust, Fake) = -7, u_Seller(Trust, Fake) = 9
    Sketch the best-response correspondences.
  players: [Buyer, Seller]
  strategies:
  - [Check, Trust]
  - [Genuine, Fake]
  payoffs:
  - - [3, 4]
    - [-1, -5]
  - - [5, 4]
    - [-7, 9]

- id: fencers-coded-pairs
  family: outcomes
  source: model-written
  text: |
    Fencers Elodie and Bram choose at the same instant. Elodie's options are Lunge (L), Feint (F) and Retreat (R); Bram's are Parry (P) and Counter (C). Elodie's expected net touches, which Bram loses, are: (L, P) = −1; (L, C) = 4; (F, P) = 3; (F, C) = −2; (R, P) = 0; (R, C) = 1. Form the 3 × 2 matrix and solve it.
  players: [Elodie, Bram]
  strategies:
  - [Lunge|L, Feint|F, Retreat|R]
  - [Parry|P, Counter|C]
  payoffs:
  - [-1, 4]
  - [3, -2]
  - [0, 1]

- id: payoff-function-zero-sum
  family: outcomes
  source: model-written
  text: |
    Let $X=\{a,b,c\}$ be the strategies of Player I and $Y=\{d,e\}$ those of Player II. The payoff from II to I is given by $K(a,d)=2$, $K(a,e)=-5$, $K(b,d)=-3$, $K(b,e)=4$ and $K(c,d)=K(c,e)=-1$. Display the game as a matrix and decide whether $c$ is used in an optimal strategy.
  players: [Player I|I, Player II|II]
  strategies:
  - [a, b, c]
  - [d, e]
  payoffs:
  - [2, -5]
  - [-3, 4]
  - [-1, -1]
  known_gap: true

- id: ferries-shorthand
  family: outcomes
  source: model-written
  text: |
    BlueWake and IsleLink each schedule a Morning (M) or an Evening (E) sailing. Outcomes, with BlueWake's choice listed first: (M, M): BlueWake loses 2, IsleLink gains 2. (M, E): BlueWake gains 9, IsleLink loses 9. (E, M): IsleLink gains 5, BlueWake loses 5. (E, E): neither gains nor loses. Build the zero-sum matrix.
  players: [BlueWake, IsleLink]
  strategies:
  - [Morning|M, Evening|E]
  - [Morning|M, Evening|E]
  payoffs:
  - [-2, 9]
  - [-5, 0]

- id: bank-and-treasury-slide
  family: outcomes
  source: model-written
  text: |
    Policy mix game
    • Players: Central Bank (Tight / Loose), Treasury (Surplus / Deficit)
    • Payoffs listed as (Central Bank, Treasury)
       – Tight + Surplus → (6, 2)
       – Tight + Deficit → (3, 4)
       – Loose + Surplus → (5, 5)
       – Loose + Deficit → (1, 7)
    • Q: is the equilibrium efficient?
  players: [Central Bank, Treasury]
  strategies:
  - [Tight, Loose]
  - [Surplus, Deficit]
  payoffs:
  - - [6, 2]
    - [3, 4]
  - - [5, 5]
    - [1, 7]

- id: utility-function-notation-2
  family: outcomes
  source: model-written
  text: |
    Let N = {Ada, Bo}, S_Ada = {up, down} and S_Bo = {in, out}. The utilities are u_Ada(up, in) = 3, u_Ada(up, out) = -2, u_Ada(down, in) = 0, u_Ada(down, out) = 5, and u_Bo(up, in) = 1, u_Bo(up, out) = 4, u_Bo(down, in) = 6, u_Bo(down, out) = 2. Sketch the best-response correspondences.
  players: [Ada, Bo]
  strategies:
  - [up, down]
  - [in, out]
  payoffs:
  - - [3, 1]
    - [-2, 4]
  - - [0, 6]
    - [5, 2]

- id: debate-teams-shorthand
  family: outcomes
  source: model-written
  text: |
    Two debating teams, Oriel and Merton, each open with Facts (F) or Humour (H). In each pair Oriel's choice comes first. (F, F): a tie, 0 each. (F, H): Merton wins +4, Oriel loses 4. (H, F): Merton wins +1, Oriel loses 1. (H, H): Oriel wins +6, Merton loses 6. Write the zero-sum payoff matrix and find the minimax strategies.
  players: [Oriel, Merton]
  strategies:
  - [Facts|F, Humour|H]
  - [Facts|F, Humour|H]
  payoffs:
  - [0, -4]
  - [-1, 6]
