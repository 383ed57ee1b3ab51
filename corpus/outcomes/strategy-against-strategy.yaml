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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
