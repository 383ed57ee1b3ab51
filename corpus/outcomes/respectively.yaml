- id: bookshop-and-superstore-respectively
  family: outcomes
  source: model-written
  text: |
    Chapter & Verse, an independent bookshop founded in 1974, competes with a branch of Bigbuy. At Christmas each may either discount the bestsellers or charge full price. When both charge full price, profits are £24,000 and £90,000 respectively. When both discount, they are £9,000 and £70,000. If Chapter & Verse alone discounts, it makes £28,000 and Bigbuy £65,000, whereas if Bigbuy alone discounts, it makes £105,000 and Chapter & Verse just £11,000.
    (a) Using the information above, construct a pay-off matrix. (4 marks)
    (b) Evaluate the view that price wars always benefit consumers. (12 marks)
  players: [Chapter & Verse, Bigbuy]
  strategies:
  - [Discount|Discount the bestsellers, Full price|Charge full price]
  - [Discount|Discount the bestsellers, Full price|Charge full price]
  payoffs:
  - - [9000, 70000]
    - [28000, 65000]
  - - [11000, 105000]
    - [24000, 90000]

- id: builders-bid-boldly-or-cautiously
  family: outcomes
  source: model-written
  text: |
    Explain strategy and best response in turn. Which ingredients does every game have? Now look at this one. Stone- Bridge, and Keller are choosing on whether to bid boldly or cautiously. 1) if both opt to bid boldly, the earnings for Stone-Bridge and Keller are 14 million and 9 million respectively. 2) if both opt to bid cautiously, Stone-Bridge and Keller will take home 26 million and 21 million respectively. 3) Stone-Bridge opts to bid boldly while Kel1er opts to bid cautiously, Stone-Bridge will make 33 million and Keller will only make 6 million, 4) If Stone-Bridge opts to bid for cautiously but Keller opts to bid boldly, Stone-Bridge will make 11 million and Keller will only make 29 million Lsit every equilibrium you can find.
  players: [Stone-Bridge, Keller]
  strategies:
  - [Boldly|Bid boldly, Cautiously|Bid cautiously]
  - [Boldly|Bid boldly, Cautiously|Bid cautiously]
  payoffs:
  - - [14, 9]
    - [33, 6]
  - - [11, 29]
    - [26, 21]

- id: exam-cinemas-respectively-pairs
  family: outcomes
  source: model-written
  text: |
    The Regal and the Plaza are a seaside town's only cinemas, and takings won by one are lost by the other. Each shows a comedy or a thriller on Saturday. If the Regal and the Plaza show a comedy and a thriller respectively, the Regal gains £320. If they show a thriller and a comedy respectively, the Plaza gains £180. If both show a comedy or both show a thriller, the Regal gains £50 and £140 respectively. Derive the pay-off matrix and state the value of the game.
  players: [Regal, Plaza]
  strategies:
  - [Comedy, Thriller]
  - [Comedy, Thriller]
  payoffs:
  - [50, 320]
  - [-180, 140]

- id: exam-colas-advertising-levels
  family: outcomes
  source: model-written
  text: |
    Two soft drink firms, Fizzo and Thanda, have three alternatives each: no advertising, medium advertising and heavy advertising. The total market is constant. If neither advertises, Fizzo gets 50% of the market. With no advertising, Fizzo gets 40% if Thanda does medium advertising and 28% if Thanda does heavy advertising. With medium advertising, Fizzo gets 70%, 52% and 45% when Thanda does no, medium and heavy advertising respectively. With heavy advertising, the corresponding shares of Fizzo are 75%, 58% and 48%. Find the optimal strategies of the two firms and the value of the game.
  players: [Fizzo, Thanda]
  strategies:
  - [No advertising, Medium advertising|Medium, Heavy advertising|Heavy]
  - [No advertising, Medium advertising|Medium, Heavy advertising|Heavy]
  payoffs:
  - [50, 40, 28]
  - [70, 52, 45]
  - [75, 58, 48]

- id: exam-tv-stations-two-by-four
  family: outcomes
  source: model-written
  text: |
    Stations WKRT and WLMB fight over the same 6 p.m. audience; a ratings point gained by one is lost by the other. WKRT can air news or a sitcom. WLMB can air sports, a movie, a quiz, or cartoons. When WKRT airs news, its payoffs are 2, -3, 5, and 7 against sports, a movie, a quiz, and cartoons, respectively. When WKRT airs a sitcom, its payoffs are -1, 4, -2, and 6 against sports, a movie, a quiz, and cartoons, respectively. Solve the game graphically.
  players: [WKRT, WLMB]
  strategies:
  - [News, Sitcom]
  - [Sports, Movie, Quiz, Cartoons]
  payoffs:
  - [2, -3, 5, 7]
  - [-1, 4, -2, 6]

- id: biscuit-brands-respectively-lists
  family: outcomes
  source: model-written
  text: |
    Company Amrit has three strategies for its biscuits: New flavour, Bigger pack and Lower price. Its competitor, Company Bharat, has three strategies: Coupons, Free gift and Celebrity ad. When Amrit adopts New flavour, its gains against Coupons, Free gift and Celebrity ad are 5, 2 and -3 respectively. When it adopts Bigger pack, the gains are 6, 4 and 7 respectively. When it adopts Lower price, the gains are -1, 3 and 8 respectively. All figures are in lakhs of rupees and are at the expense of Bharat. Write the payoff matrix and find the optimum strategies for both companies.
  players: [Amrit|Company Amrit, Bharat|Company Bharat]
  strategies:
  - [New flavour, Bigger pack, Lower price]
  - [Coupons, Free gift, Celebrity ad]
  payoffs:
  - [5, 2, -3]
  - [6, 4, 7]
  - [-1, 3, 8]

- id: hauliers-route-delay-minutes
  family: outcomes
  source: model-written
  text: |
    Two hauliers, Eddington and Marsh, each send a convoy to Felixstowe at 6 a.m., by either the motorway or the coast road. Each cares only about keeping its own journey time down. If both take the motorway, Eddington's journey takes 95 minutes and Marsh's 110 minutes. If both take the coast road, they take 130 and 140 minutes respectively. If Eddington takes the motorway and Marsh the coast road, Eddington takes 70 minutes and Marsh 100. If Eddington takes the coast road and Marsh the motorway, Eddington takes 90 minutes and Marsh 80.
    (a) Set out the game in normal form. [5]
    (b) Would a £15 motorway toll improve matters? What more would you need to know? [5]
  players: [Eddington, Marsh]
  strategies:
  - [Motorway, Coast road]
  - [Motorway, Coast road]
  payoffs:
  - - [-95, -110]
    - [-70, -100]
  - - [-90, -80]
    - [-130, -140]

- id: publishers-lettered-plans
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two textbook houses are busy reviewing their sales plans. House 1 can expect takings of $22 million from plan P if the second house answers by plan R, and $31 million from plan P if the second house answers with plan S. Alternatively, House 1 might adopt plan Q which would bring takings of $26 million or $18 million if House 2 answers with plan R or S respectively. The second house's likely takings are $14 and $19 million from plan R according to whether House 1 adopts plan P or Q, and $16 and $11 million fom plan S, according to whether House 1 pursues Plan P or Q.

    a. Tabulate the takings of the two houses.
    b. Is some plan dominant for a house? Which?
    c. Will the houses settle anywhere? Where?
  players: [House 1, House 2]
  strategies:
  - [P|Plan P, Q|Plan Q]
  - [R|Plan R, S|Plan S]
  payoffs:
  - - [22, 14]
    - [31, 16]
  - - [26, 19]
    - [18, 11]

- id: flatmates-evening-respectively
  family: outcomes
  source: model-written
  text: |
    Noor and Felix choose separately between the Quiz and the Concert. If both go to the Quiz, Noor and Felix get 5 and 3 respectively. If both go to the Concert, they get 2 and 6 respectively. If Noor goes to the Quiz and Felix goes to the Concert, each gets 1. If Noor goes to the Concert and Felix goes to the Quiz, each gets 0. Write the game in normal form.
  players: [Noor, Felix]
  strategies:
  - [Quiz, Concert]
  - [Quiz, Concert]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [0, 0]
    - [2, 6]

- id: agarbatti-three-media
  family: outcomes
  source: model-written
  text: |
    M/s Sugandh and M/s Chandan are the two manufacturers of agarbatti in a region. Sugandh is considering wall painting, cable TV and free samples whereas Chandan is considering only dealer gifts and price cut. Market survey reveals the following. Against dealer gifts, Sugandh will gain 4%, 7% and 2% of the market by wall painting, cable TV and free samples respectively. Against price cut, Sugandh will lose 3% by wall painting, lose 1% by cable TV and gain 5% by free samples. Formulate as two person zero sum game and solve the same.
  players: [Sugandh|M/s Sugandh, Chandan|M/s Chandan]
  strategies:
  - [Wall painting, Cable TV, Free samples]
  - [Dealer gifts, Price cut]
  payoffs:
  - [4, -3]
  - [7, -1]
  - [2, 5]

- id: vineyard-and-bottler-respectively
  family: outcomes
  source: model-written
  text: |
    A vineyard, Belmonte, chooses to grow Merlot or Riesling. A bottler, Corkline, chooses at the same time to stock Glass or Cans. If Belmonte grows Merlot and Corkline stocks Glass, their profits are 9 and 6 respectively. If Belmonte grows Merlot and Corkline stocks Cans, their profits are 2 and 1 respectively. If Belmonte grows Riesling and Corkline stocks Glass, Belmonte makes 4 and Corkline makes 3. If Belmonte grows Riesling and Corkline stocks Cans, Belmonte makes 7 and Corkline makes 10. (a) Write the normal form. (b) How would your answer change if Corkline made 5 with Merlot and Cans?
  players: [Belmonte, Corkline]
  strategies:
  - [Merlot, Riesling]
  - [Glass, Cans]
  payoffs:
  - - [9, 6]
    - [2, 1]
  - - [4, 3]
    - [7, 10]

- id: bowler-and-batsman-runs
  family: outcomes
  source: model-written
  text: |
    In the last over the batsman decides to step out or to stay back, while the bowler decides on a yorker, a bouncer or a slower ball. Stepping out fetches the batsman on an average 0.5 run off a yorker, 1 run off a bouncer and 4 runs off a slower ball. Staying back fetches him 1.5, 3 and 0.8 runs respectively. Treating the runs as the batsman's gain and the bowler's loss, formulate the 2 × 3 game.
  players: [Batsman, Bowler]
  strategies:
  - [Step out, Stay back]
  - [Yorker, Bouncer, Slower ball]
  payoffs:
  - [0.5, 1, 4]
  - [1.5, 3, 0.8]

- id: law-firms-costs
  family: outcomes
  source: model-written
  text: |
    A claimant and an insurer each decide, in ignorance of the other, whether to instruct a barrister or a solicitor. Each cares only about its own legal bill. With two barristers the claimant's bill is £14,000 and the insurer's £18,000. With two solicitors the bills are £5,000 and £6,000 respectively. If the claimant instructs a barrister and the insurer a solicitor, the claimant pays £3,000 and the insurer pays £22,000. If the claimant instructs a solicitor and the insurer a barrister, the claimant pays £17,000 and the insurer £4,000. Represent this in strategic form.
  players: [Claimant, Insurer]
  strategies:
  - [Barrister, Solicitor]
  - [Barrister, Solicitor]
  payoffs:
  - - [-14000, -18000]
    - [-3000, -22000]
  - - [-17000, -4000]
    - [-5000, -6000]

- id: saree-houses-three-media
  family: outcomes
  source: model-written
  text: |
    Two saree houses Kanchi and Banaras can each go for no publicity, local publicity or statewide publicity. The market research wing of Kanchi reports as follows :
    (a) With no publicity, Kanchi will hold 50% of the market if Banaras also does no publicity, 41% if Banaras does local publicity and 27% if Banaras does statewide publicity.
    (b) With local publicity, Kanchi will hold 64%, 52% and 39% against no, local and statewide publicity of Banaras respectively.
    (c) With statewide publicity, the corresponding shares are 76%, 61% and 48%.
    The balance of market goes to Banaras. Find the optimal policy of each.
  players: [Kanchi, Banaras]
  strategies:
  - [No publicity|No|None, Local publicity|Local, Statewide publicity|Statewide]
  - [No publicity|No|None, Local publicity|Local, Statewide publicity|Statewide]
  payoffs:
  - [50, 41, 27]
  - [64, 52, 39]
  - [76, 61, 48]

- id: ranch-and-farm-fence
  family: outcomes
  source: model-written
  text: |
    ECON 201 HW 8, #4) The Bar-K Ranch chooses a large herd or a small herd. Next door, Juniper Farm chooses to plant corn or plant hay. With a large herd the ranch earns 90 if the farm plants corn and 70 if it plants hay; with a small herd it earns 55 and 60, respectively. The farm's corn earns 20 next to a large herd and 85 next to a small herd. Its hay earns 45 next to a large herd and 50 next to a small one. Put this in a 2x2 box and find the equilibrium.
  players: [Bar-K Ranch|Ranch, Juniper Farm|Farm]
  strategies:
  - [Large herd|Large, Small herd|Small]
  - [Corn|Plant corn, Hay|Plant hay]
  payoffs:
  - - [90, 20]
    - [70, 45]
  - - [55, 85]
    - [60, 50]

- id: ev-makers-launch
  family: outcomes
  source: model-written
  text: |
    Voltara and Ampere Motors must each decide whether to launch early or launch late. If both launch early, Voltara earns 12 and Ampere Motors earns 10. If Voltara launches early while Ampere Motors launches late, Voltara earns 25 and Ampere Motors earns 6. If Voltara launches late while Ampere Motors launches early, Voltara earns 7 and Ampere Motors earns 22. If both launch late, they earn 18 and 16 respectively. Find all Nash equilibria.
  players: [Voltara, Ampere Motors]
  strategies:
  - [Launch early|Early, Launch late|Late]
  - [Launch early|Early, Launch late|Late]
  payoffs:
  - - [12, 10]
    - [25, 6]
  - - [7, 22]
    - [18, 16]

- id: respectively-three-plans
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Management of a jute mill has three approaches M1, M2, M3 and the union has two approaches U1, U2. The union's gain is the management's loss. If the union adopts U1, it obtains a daily wage rise of Rs. 25, Rs. 14 and Rs. 32 against M1, M2 and M3 respectively. If it adopts U2, the corresponding rises are Rs. 18, Rs. 27 and Rs. 9. Write the union's pay-off matrix and solve.
  players: [Union, Management]
  strategies:
  - [U1, U2]
  - [M1, M2, M3]
  payoffs:
  - [25, 14, 32]
  - [18, 27, 9]

- id: studios-release-dates
  family: outcomes
  source: model-written
  text: |
    Lantern Pictures and Redwood Studios each have one blockbuster and must choose a July or a December release. A head-to-head clash in July leaves Lantern with 140 and Redwood with 110 (millions). A clash in December leaves them with 95 and 120, respectively. Lantern would make 260 by having July to itself, with Redwood making 200 in December. In the reverse arrangement Redwood makes 240 and Lantern 180. Identify any Nash equilibria.
  players: [Lantern Pictures|Lantern, Redwood Studios|Redwood]
  strategies:
  - [July, December]
  - [July, December]
  payoffs:
  - - [140, 110]
    - [260, 200]
  - - [180, 240]
    - [95, 120]

- id: ocr-paper-mills
  family: outcomes
  source: model-written
  text: |
    Q7. Two ﬁrms, Alder and Birch, each choose a high output or a low output. If both choose low output, Alder's proﬁt is 45 and Birch's proﬁt is 38 . If Alder chooses high output and Birch low output , the proﬁts are 58 and 17 respectively. If Alder chooses low output and Birch high output, they are 21 and 52. lf both choose high output they are 29 and 24. Deﬁne a dominant strategy and ﬁnd one for each ﬁrm.
  players: [Alder, Birch]
  strategies:
  - [High output|High, Low output|Low]
  - [High output|High, Low output|Low]
  payoffs:
  - - [29, 24]
    - [58, 17]
  - - [21, 52]
    - [45, 38]

- id: biscuit-respectively
  family: outcomes
  source: model-written
  text: |
    7. Crispo Ltd., founded in 1987, and its only rival Munchies Ltd. share a biscuit market worth Rs. 240 crore. Crispo is considering new flavours, bigger packs or a celebrity campaign; Munchies will use discounts, free toys or sampling. With new flavours Crispo expects to gain 5, 2 and 7 percentage points of share against discounts, free toys and sampling respectively. With bigger packs the gains would be 3, 1 and 4 respectively. A celebrity campaign would cost it 2 points against discounts, but win it 6 against either of the other two. Find the optimal strategies for both companies and the value of the game. (10 Marks) (Nov. 2016)
  players: [Crispo|Crispo Ltd., Munchies|Munchies Ltd.]
  strategies: [[New flavours, Bigger packs, Celebrity campaign], [Discounts, Free toys, Sampling]]
  payoffs: [[5, 2, 7], [3, 1, 4], [-2, 6, 6]]

- id: island-hotels
  family: outcomes
  source: model-written
  text: |
    The Grand (180 rooms) and the Palms (95 rooms) are the only hotels on an island. Each is deciding whether to renovate or wait. At present, with both waiting, they earn $800,000 and $450,000 a year respectively. Were the Grand alone to renovate, its profit would rise to $950,000 while that of the Palms would drop to $250,000. If only the Palms renovates, it earns $600,000 and its larger rival $550,000. If both do, the figures are $700,000 for the Grand and $350,000 for the Palms.
    1. Fill in the payoff matrix.
    2. Does the Palms have a dominant strategy? Explain in 2-3 sentences.
  players: [Grand|The Grand, Palms|The Palms]
  strategies: [[Renovate, Wait], [Renovate, Wait]]
  payoffs: [[[700000, 350000], [950000, 250000]], [[550000, 600000], [800000, 450000]]]

- id: farmer-monsoon
  family: outcomes
  source: model-written
  text: |
    A farmer with 12 acres near Nashik regards Nature as a hostile opponent in a zero-sum game. He can sow paddy, millet or cotton, and the season may be wet or dry. Paddy brings him Rs. 90 thousand in a wet season but a loss of Rs. 20 thousand in a dry one. Millet yields Rs. 35 thousand either way. For cotton the returns are Rs. 25 thousand and Rs. 60 thousand in wet and dry seasons, respectively. How should he divide his land, and what return can he guarantee himself? [CO4, L3, 7M]
  players: [Farmer, Nature]
  strategies: [[Paddy, Millet, Cotton], [Wet|Wet season, Dry|Dry season]]
  payoffs: [[90, -20], [35, 35], [25, 60]]

- id: food-trucks-bullets
  family: outcomes
  source: model-written
  text: |
    HW 6, due Oct 21
    Taco Loco and Bao Bros each park either downtown or on campus for lunch (11am-2pm). Daily profits:
    - both downtown: $320 for Taco Loco, $280 for Bao Bros
    - both on campus: $210 and $240, respectively
    - Taco Loco downtown, Bao Bros on campus: the former makes $560, the latter $430
    - the opposite: Bao Bros makes $510 and Taco Loco $390
    Q1) Make the payoff table. Q2) Circle the best responses. Q3) How many Nash equilibria are there?
  players: [Taco Loco, Bao Bros]
  strategies: [[Downtown, Campus|On campus], [Downtown, Campus|On campus]]
  payoffs: [[[320, 280], [560, 430]], [[390, 510], [210, 240]]]

- id: petrol-stations-losses
  family: outcomes
  source: model-written
  text: |
    UNIT V - Q.9. Two petrol pumps, Highway Fuels and Star Auto, stand 200 metres apart on NH-48, and any customer lost by one goes to the other. Each may offer a car wash, a cashback or a lucky draw. Whenever the two make the same offer, no customers move. Highway's car wash draws 30 customers from Star if the latter offers cashback, but loses 20 to it against a lucky draw. Its cashback loses 10 against a car wash and gains 45 against a lucky draw. Finally, its lucky draw gains 15 and loses 25 against Star's car wash and cashback respectively. Formulate the game (6 M) and test it for a saddle point (4 M).
  players: [Highway Fuels|Highway, Star Auto|Star]
  strategies: [[Car wash, Cashback, Lucky draw], [Car wash, Cashback, Lucky draw]]
  payoffs: [[0, 30, -20], [-10, 0, 45], [15, -25, 0]]
