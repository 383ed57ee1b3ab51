- id: consoles-launch-timing-what-if
  family: outcomes
  source: model-written
  text: |
    Two console makers, Pixelon and Questar, must each commit to an early launch or a late launch. Industry analysts regard the contest as zero-sum. Should both launch early, Questar picks up 2 points of market share. Should both launch late, Pixelon picks up 1 point. An early launch by Pixelon against a late launch by Questar gives Pixelon 7 points, whereas a late launch by Pixelon against an early launch by Questar costs Pixelon 9 points.
    a. Construct the payoff table for Pixelon.
    b. Is there a pure-strategy solution?
    c. How would your answer change if Pixelon gained 3 points when both launch early?
  players: [Pixelon, Questar]
  strategies:
  - [Early|Early launch|Launch early, Late|Late launch|Launch late]
  - [Early|Early launch|Launch early, Late|Late launch|Launch late]
  payoffs:
  - [-2, 7]
  - [-9, 1]

- id: counters-shown-pence-paid
  family: outcomes
  source: model-written
  text: |
    Owen and Priya each choose a counter and reveal it at the same time. Owen has a square and a circle; Priya has a star, a moon and a sun. If Owen shows the square and Priya the star, Priya pays Owen 20p. Square against moon: Owen pays Priya 10p. Square against sun: no money changes hands. If Owen shows the circle and Priya the star, Owen pays Priya 30p. Circle against moon: Priya pays Owen 40p. Circle against sun: Priya pays Owen 5p.
    Write down Owen's pay-off matrix and use a graph to find his optimal strategy.
  players: [Owen, Priya]
  strategies:
  - [Square, Circle]
  - [Star, Moon, Sun]
  payoffs:
  - [20, -10, 0]
  - [-30, 40, 5]

- id: exam-software-mixed-million-k
  family: outcomes
  source: model-written
  note: In thousands of dollars.
  text: |
    Ledgerly and TaxPilot sell to the same small businesses, so revenue gained by one is lost by the other. Ledgerly is weighing a 30-day trial against a 2-year contract. TaxPilot is weighing a $49 plan against a $99 plan. With the 30-day trial against the $49 plan, Ledgerly loses $250k. With the 30-day trial against the $99 plan, Ledgerly gains $1.4 million. With the 2-year contract against the $49 plan, Ledgerly gains $600,000. With the 2-year contract against the $99 plan, TaxPilot gains $0.3M. What mix should Ledgerly use?
  players: [Ledgerly, TaxPilot]
  strategies:
  - [30-day trial, 2-year contract]
  - [$49 plan, $99 plan]
  payoffs:
  - [-250, 1400]
  - [600, -300]

- id: exam-wargame-row-against
  family: outcomes
  source: model-written
  text: |
    In a staff college exercise, Blue attacks by land, sea or air and Red defends with mines, radar or artillery. Points won by Blue are lost by Red. Attacking by land, Blue loses 6 points against mines, wins 9 against radar and loses 2 against artillery. Attacking by sea, Blue loses 4 against mines, wins 1 against radar and wins 5 against artillery. Attacking by air, Blue wins 8 against mines, loses 7 against radar and breaks even against artillery. Set up the game and formulate Blue's problem as a linear programme.
  players: [Blue, Red]
  strategies:
  - [Land|Attack by land, Sea|Attack by sea, Air|Attack by air]
  - [Mines, Radar, Artillery]
  payoffs:
  - [-6, 9, -2]
  - [-4, 1, 5]
  - [8, -7, 0]

- id: farm-shops-three-by-two-takings
  family: outcomes
  source: model-written
  text: |
    Mrs Pryce and Mr Dunn keep neighbouring farm shops, and what one takes the other misses. This Saturday Mrs Pryce will promote lamb, cheese or cider. Mr Dunn will promote sausages or honey.
    Should Mrs Pryce promote lamb and Mr Dunn sausages, she will be £80 better off.
    Should she promote lamb and he honey, she will be £20 worse off.
    With cheese against sausages, Mr Dunn gains £35.
    With cheese against honey, Mrs Pryce gains £60.
    With cider against sausages, Mrs Pryce gains £10.
    With cider against honey, they break even.
    Tabulate the game from Mrs Pryce's side.
  players: [Mrs Pryce|Pryce, Mr Dunn|Dunn]
  strategies:
  - [Lamb, Cheese, Cider]
  - [Sausages, Honey]
  payoffs:
  - [80, -20]
  - [-35, 60]
  - [10, 0]

- id: football-offense-yards-against-defense
  family: outcomes
  source: model-written
  text: |
    On first down, the Falcons can call a run or a pass, and the Bears can line up in a blitz or a zone. A run against the blitz gains 6 yards, while a run against the zone gains 3 yards. A pass against the blitz loses 4 yards, and a pass against the zone gains 11 yards. The Falcons want to gain as many yards as possible and the Bears want to hold them to as few as possible. Write the payoff matrix for the Falcons.
  players: [Falcons|The Falcons, Bears|The Bears]
  strategies:
  - [Run, Pass]
  - [Blitz, Zone]
  payoffs:
  - [6, 3]
  - [-4, 11]

- id: supermarkets-three-promotion-levels-share
  family: outcomes
  source: model-written
  text: |
    4. Two supermarkets, Apna Bazar and Metro Fresh, share all the trade of a township of 80,000 people. Each can go for no promotion, weekly promotion or daily promotion. A market survey reveals:
    (i) If both follow the same policy, each gets 50% of the trade.
    (ii) With no promotion, Apna Bazar gets 41% against weekly promotion and 29% against daily promotion by Metro Fresh.
    (iii) With weekly promotion, Apna Bazar gets 63% against no promotion and 46% against daily promotion.
    (iv) With daily promotion, Apna Bazar gets 72% against no promotion and 57% against weekly promotion.
    Write the pay-off matrix of Apna Bazar's share and find the optimal policies. (M.Com. 2016) 14 M
  players: [Apna Bazar, Metro Fresh]
  strategies:
  - [No promotion|None, Weekly promotion|Weekly, Daily promotion|Daily]
  - [No promotion|None, Weekly promotion|Weekly, Daily promotion|Daily]
  payoffs:
  - [50, 41, 29]
  - [63, 50, 46]
  - [72, 57, 50]

- id: councillor-and-the-bypass
  family: outcomes
  source: model-written
  text: |
    Problem 7
    A councillor in a market town hopes to keep her seat, but has no idea yet who her challenger will be. This week she must declare herself for or against the bypass. If she speaks out for the bypass scheme and her challenger is against the bypass, she will improve her poll rating by \(6 \% .\) But if she is for the bypass and so is her challenger, she picks up only \(2 \% .\) Then again, if she is against the bypass and her challenger for, she worsens her rating by \(9 \%\), and if she is against the bypass and so is her challenger, she improves her rating by \(3 \%\). a. Give the councillor's payoff matrix. b. How should each of them declare?
  players: [Councillor, Challenger]
  strategies:
  - [For|For the bypass, Against|Against the bypass]
  - [For|For the bypass, Against|Against the bypass]
  payoffs:
  - [2, 6]
  - [-9, 3]

- id: farmer-against-weather-crops
  family: outcomes
  source: model-written
  text: |
    A farmer, Gurpreet, treats the choice of crop as a zero-sum game against Nature. He can sow Paddy, Maize or Millet, and Nature can bring a Good monsoon or a Poor monsoon. Paddy earns him Rs. 60 thousand in a Good monsoon but he loses Rs. 15 thousand on it in a Poor monsoon. Maize earns Rs. 40 thousand in a Good monsoon and Rs. 10 thousand in a Poor monsoon. Millet earns Rs. 22 thousand in a Good monsoon and Rs. 25 thousand in a Poor monsoon. Construct the pay-off matrix and find his maximin strategy.
  players: [Gurpreet|Farmer, Nature]
  strategies:
  - [Paddy, Maize, Millet]
  - [Good monsoon|Good, Poor monsoon|Poor]
  payoffs:
  - [60, -15]
  - [40, 10]
  - [22, 25]

- id: football-play-calls-yards
  family: outcomes
  source: model-written
  text: |
    23. Football. On third down the Hawks can call a run or a pass, and the Bisons can line up in a run defense, a pass defense, or a blitz. A run gains 1 yard against the run defense, 6 yards against the pass defense, and 9 yards against the blitz. A pass gains 11 yards against the run defense and 2 yards against the pass defense, but loses 5 yards against the blitz. Every yard the Hawks gain is a yard the Bisons give up. Write the payoff matrix with the Hawks as the row player.
  players: [Hawks, Bisons]
  strategies:
  - [Run, Pass]
  - [Run defense, Pass defense, Blitz]
  payoffs:
  - [1, 6, 9]
  - [11, 2, -5]

- id: online-retailers-case-study-crore
  family: outcomes
  source: model-written
  text: |
    SECTION C – CASE STUDY (Compulsory) 1 x 15 = 15
    ShopEase (turnover Rs. 900 crore) and BuyRite (turnover Rs. 640 crore) dominate online furniture retail, and the gain of one is the loss of the other. ShopEase is considering same-day delivery (S1) or no-cost EMI (S2). BuyRite is considering free assembly (B1), an exchange offer (B2) or a flash sale (B3). The consultant reports that S1 would bring ShopEase a gain of Rs. 12 crore against B1, a loss of Rs. 4 crore against B2 and a gain of Rs. 7 crore against B3. S2 would result in a loss of Rs. 6 crore against B1, a gain of Rs. 9 crore against B2 and neither gain nor loss against B3.
    Questions:
    1. Formulate the game. 2. Solve by graphical method. 3. Advise the management of BuyRite.
  players: [ShopEase, BuyRite]
  strategies:
  - [Same-day delivery|S1, No-cost EMI|S2]
  - [Free assembly|B1, Exchange offer|B2, Flash sale|B3]
  payoffs:
  - [12, -4, 7]
  - [-6, 9, 0]

- id: coaching-institutes-coded
  family: outcomes
  source: model-written
  text: |
    Two coaching institutes, Apex and Zenith, compete for a fixed pool of students. Apex has the strategies Scholarship (S), Hostel (H) and Test series (T). Zenith has Online classes (O), Fee cut (F) and Mentoring (M).
    S against O: Apex gains 20 students.
    S against F: Apex loses 10.
    S against M: Apex gains 35.
    H against O: Zenith gains 15.
    H against F: Zenith gains 25.
    H against M: Apex gains 5.
    T against O: Apex gains 30.
    T against F: Apex gains 12.
    T against M: Zenith loses 18.
    Prepare the pay-off matrix for Apex and find the saddle point, if any.
  players: [Apex, Zenith]
  strategies:
  - [Scholarship|S, Hostel|H, Test series|T]
  - [Online classes|O, Fee cut|F, Mentoring|M]
  payoffs:
  - [20, -10, 35]
  - [-15, -25, 5]
  - [30, 12, 18]

- id: pitcher-batter-averages
  family: outcomes
  source: model-written
  text: |
    31. Baseball. Delgado is at bat against Kowalski, who throws either a slider or a changeup. Delgado has to guess which is coming. When he guesses slider, he hits .380 if the pitch is a slider but only .160 if it is a changeup. When he guesses changeup, he hits .210 against the slider and .450 against the changeup. Using Delgado's batting average as the payoff, how should each man mix?
  players: [Delgado, Kowalski]
  strategies:
  - [Slider|Guess slider, Changeup|Guess changeup]
  - [Slider, Changeup]
  payoffs:
  - [0.38, 0.16]
  - [0.21, 0.45]

- id: fencers-attack-lines
  family: outcomes
  source: model-written
  text: |
    Sheet 2, Question 4. In a simplified fencing bout Astrid chooses to lunge or feint while Bruno chooses to parry, retreat or counter. A lunge loses to a parry, draws with a retreat and wins against a counter. A feint wins against a parry, draws with a retreat and loses to a counter. Write down Astrid's pay-off matrix and show that the game has value nought.
  players: [Astrid, Bruno]
  strategies:
  - [Lunge, Feint]
  - [Parry, Retreat, Counter]
  payoffs:
  - [-1, 0, 1]
  - [1, 0, -1]

- id: chess-openings-instead
  family: outcomes
  source: model-written
  text: |
    Viktor opens with the king's pawn or the queen's pawn, and Amara has prepared either a sharp defence or a solid defence. If Viktor opens with the king's pawn and Amara has prepared a sharp defence, Viktor loses 6 rating points to her; if she has prepared a solid defence instead, he takes 4 from her. If Viktor opens with the queen's pawn and Amara has prepared a sharp defence, he takes 8 points from her; against a solid defence he loses 1 to her. Set this up as a matrix game.
  players: [Viktor, Amara]
  strategies:
  - [King's pawn, Queen's pawn]
  - [Sharp defence|Sharp, Solid defence|Solid]
  payoffs:
  - [-6, 4]
  - [8, -1]

- id: agarbatti-makers-against
  family: outcomes
  source: model-written
  text: |
    Two agarbatti manufacturers M/s Sugandh and M/s Chandan are competing for a fixed market. Sugandh has the strategies new fragrance, bigger pack and price cut. Chandan has the strategies TV advertising and dealer margin. Against TV advertising by Chandan, Sugandh gains Rs. 30,000 by new fragrance, gains Rs. 10,000 by bigger pack and loses Rs. 20,000 by price cut. Against dealer margin, the corresponding results for Sugandh are a loss of Rs. 15,000, a gain of Rs. 25,000 and a gain of Rs. 40,000. Find out the optimum strategies for both the manufacturers. (Nov. 2016)
  players: [Sugandh|M/s Sugandh, Chandan|M/s Chandan]
  strategies:
  - [New fragrance, Bigger pack, Price cut]
  - [TV advertising, Dealer margin]
  payoffs:
  - [30000, -15000]
  - [10000, 25000]
  - [-20000, 40000]

- id: tv-channels-viewers-total
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Channel 6 and Channel 11 fight over an evening audience of 80 lakh viewers, all of whom watch one or the other. Channel 6 can telecast a serial or a film; Channel 11 can telecast news or cricket. A serial against news gives Channel 6 an audience of 52 lakh. A serial against cricket gives it 28 lakh. When a film runs against news, Channel 11 draws 35 lakh, and when a film runs against cricket the audience divides equally. Write the matrix of Channel 6's audience for this constant-sum game.
  players: [Channel 6, Channel 11]
  strategies:
  - [Serial, Film]
  - [News, Cricket]
  payoffs:
  - [52, 28]
  - [45, 40]

- id: kabaddi-raider-points
  family: outcomes
  source: model-written
  text: |
    In a kabaddi match the Raider attempts either a toe touch or a bonus, and the Defender attempts either an ankle hold or a block. A toe touch against an ankle hold costs the Raider 2 points. A toe touch against a block earns the Raider 3 points. A bonus against an ankle hold earns the Raider 1 point. A bonus against a block costs the Raider 1 point. The Raider's gain is the Defender's loss. Determine the optimal mixed strategies.
  players: [Raider, Defender]
  strategies:
  - [Toe touch, Bonus]
  - [Ankle hold, Block]
  payoffs:
  - [-2, 3]
  - [1, -1]

- id: barrister-two-witnesses
  family: outcomes
  source: model-written
  text: |
    Prosecution and Defence each settle their approach before a trial. The Prosecution may lead with forensics or with an eyewitness; the Defence may plead alibi, accident or provocation. The chance of conviction, which the Prosecution seeks to raise and the Defence to lower, is 4/5 for forensics against alibi, 1/3 for forensics against accident and 1/2 for forensics against provocation. For the eyewitness it is 1/4 against alibi, 3/4 against accident and 2/3 against provocation. Formulate and solve.
  players: [Prosecution, Defence]
  strategies:
  - [Forensics, Eyewitness]
  - [Alibi, Accident, Provocation]
  payoffs:
  - [4/5, 1/3, 1/2]
  - [1/4, 3/4, 2/3]

- id: my-stall-and-rivals
  family: outcomes
  source: model-written
  text: |
    I sell either soup or salad at the Friday market, and Gus across the aisle sells either pies or wraps. Neither of us knows the other's menu in advance. When I do soup and he does pies, I clear 110 and he clears 90. Soup against his wraps, I clear 170 and he clears 130. With salad I clear 160 if he has pies (he makes 150), but just 70 if he has wraps (he makes 80). Is there a game theory answer to what I should cook?
  players: [I|Me|You, Gus]
  strategies:
  - [Soup, Salad]
  - [Pies, Wraps]
  payoffs:
  - - [110, 90]
    - [170, 130]
  - - [160, 150]
    - [70, 80]

- id: biscuit-makers-wrapped
  family: outcomes
  source: model-written
  text: |
    7. Two biscuit manufacturers, Anand Foods and Bhavya Foods, are com-
    peting for a market of fixed size. Anand can go for new packing or a
    price cut, whereas Bhavya can go for free gifts or extra weight. With
    new packing, Anand gains 8% of the market against free gifts but
    loses 3% against extra weight. With a price cut, Anand loses 5% against
    free gifts and gains 10% against extra weight. Determine the opti-
    mal strategies and the value of the game.
  players: [Anand Foods|Anand, Bhavya Foods|Bhavya]
  strategies:
  - [New packing, Price cut]
  - [Free gifts, Extra weight]
  payoffs:
  - [8, -3]
  - [-5, 10]

- id: pitcher-hitter-average
  family: outcomes
  source: model-written
  text: |
    Baseball. Delgado, the batter, can guess fastball or guess changeup. Whitlock, the pitcher, can throw a fastball or a changeup. When Delgado guesses fastball, he hits .410 if Whitlock throws a fastball and .170 if Whitlock throws a changeup. When he guesses changeup, he hits .220 against the fastball and .350 against the changeup. Delgado wants his average high and Whitlock wants it low. What average results from optimal play?
  players: [Delgado, Whitlock]
  strategies:
  - [Guess fastball|Fastball, Guess changeup|Changeup]
  - [Fastball, Changeup]
  payoffs:
  - [0.41, 0.17]
  - [0.22, 0.35]

- id: fencers-lunge-parry
  family: outcomes
  source: model-written
  text: |
    Two fencers, Odile and Bastien, act at the same instant. Odile can lunge or feint; Bastien can parry or counter. If Odile lunges and Bastien parries, Bastien wins 1 point. If Odile lunges and Bastien counters, Odile wins 2 points. If Odile feints and Bastien parries, Odile wins 3 points. If Odile feints and Bastien counters, Bastien wins 4 points. A point for one counts as a point against the other. Solve the game.
  players: [Odile, Bastien]
  strategies:
  - [Lunge, Feint]
  - [Parry, Counter]
  payoffs:
  - [-1, 2]
  - [3, -4]

- id: steel-firms-two-by-three
  family: outcomes
  source: model-written
  text: |
    Loha Steel has two plans, Expand and Modernise. Ispat Works has three plans, Merge, Export and Diversify. A gain to either firm is an equal loss to the other.
    Expand against Merge: Loha Steel gains Rs. 5 crore.
    Expand against Export: Loha Steel loses Rs. 3 crore.
    Expand against Diversify: Loha Steel gains Rs. 8 crore.
    Modernise against Merge: Ispat Works gains Rs. 1 crore.
    Modernise against Export: Loha Steel gains Rs. 6 crore.
    Modernise against Diversify: no gain or loss.
    Solve by the method of sub-games.
  players: [Loha Steel|Loha, Ispat Works|Ispat]
  strategies:
  - [Expand, Modernise]
  - [Merge, Export, Diversify]
  payoffs:
  - [5, -3, 8]
  - [-1, 6, 0]

- id: cuckoo-and-warbler
  family: outcomes
  source: model-written
  text: |
    A cuckoo lays either a mimetic egg or a plain egg; a warbler either rejects odd eggs or accepts all eggs. Measured in surviving offspring, a mimetic egg against a warbler that rejects gives the cuckoo 0.6 and the warbler 1.5. A mimetic egg against one that accepts gives 0.8 and 1.0. A plain egg against one that rejects gives 0 and 3.2, and a plain egg against one that accepts gives 1.1 and 1.0. (The cuckoo's figure is always first.) Find the equilibrium.
  players: [Cuckoo, Warbler]
  strategies:
  - [Mimetic egg|Mimetic, Plain egg|Plain]
  - [Reject|Rejects odd eggs, Accept|Accepts all eggs]
  payoffs:
  - - [0.6, 1.5]
    - [0.8, 1]
  - - [0, 3.2]
    - [1.1, 1]

- id: quarterback-three-plays
  family: outcomes
  source: model-written
  text: |
    The offense can call a draw, a screen, or a deep pass. The defense can play man or zone. Against man coverage, the draw averages 3 yards, the screen 8 yards, and the deep pass 12 yards. Against zone, the draw averages 5 yards, the screen 4 yards, and the deep pass loses 1 yard. Every yard the offense gains is a yard the defense gives up. What mix should the offense use?
  players: [Offense, Defense]
  strategies:
  - [Draw, Screen, Deep pass]
  - [Man|Man coverage, Zone]
  payoffs:
  - [3, 5]
  - [8, 4]
  - [12, -1]

- id: third-down
  family: outcomes
  source: model-written
  text: |
    It is third down with 2 minutes left and the ball on the 35-yard line. The offense can run or pass; the defense can blitz or drop back. Game film from the last 14 games shows that a run gains 7 yards on average against the blitz, but only 3 when the defense drops back. A pass, on the other hand, loses 4 yards against the blitz and picks up 11 otherwise. Every yard for the offense is a yard against the defense. (a) Set up the game matrix. (b) What fraction of the time should the offense pass? (c) How many yards can it expect?
  players: [Offense, Defense]
  strategies: [[Run, Pass], [Blitz, Drop back]]
  payoffs: [[7, 3], [-4, 11]]

- id: fencing-bout
  family: outcomes
  source: model-written
  text: |
    3. Two fencers, Yuki and Oskar, have met 26 times. At the start of an exchange Yuki may lunge, feint or retreat, whereas Oskar may parry or counter. Her lunge loses her 2 points to his parry but earns her 3 against his counter. Her feint wins 4 if he parries; if he counters, it is he who wins 1. When she retreats nobody scores, no matter what he does. Points won by one are lost by the other.
    (a) Write down the pay-off matrix for Yuki. (2)
    (b) Find her play-safe strategy. (2)
    (c) Find the value of the game. (5)
    (Total 9 marks)
  players: [Yuki, Oskar]
  strategies: [[Lunge, Feint, Retreat], [Parry, Counter]]
  payoffs: [[-2, 3], [4, -1], [0, 0]]
  known_gap: true

- id: newspapers-cover
  family: outcomes
  source: model-written
  text: |
    Every morning exactly 100 thousand people buy one of a city's two newspapers, the Courier or the Herald, each priced at 80p. The editors choose between politics and sport for the front page without seeing each other's choice. When they both lead with politics the Courier takes 55 per cent of the buyers; when both lead with sport, 48 per cent. Its share climbs to 70 per cent if it runs politics against the Herald's sport, and sinks to 36 per cent in the opposite case. The Herald takes the rest. Tabulate the Courier's share and solve the game. (12 marks)
  players: [Courier|The Courier, Herald|The Herald]
  strategies: [[Politics, Sport], [Politics, Sport]]
  payoffs: [[55, 70], [36, 48]]
  known_gap: true
