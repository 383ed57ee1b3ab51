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
  known_gap: true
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
  known_gap: true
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
  source: model-written
  known_gap: true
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
