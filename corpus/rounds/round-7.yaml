# Model-written, model-labelled.
- id: f7-broken-01
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Acme and Bolt price high or low. If both price high each earns 9. If both price low each earns 4. If Acme prices low and Bolt high, Acme earns 13 and Bolt 2. The firms are not symmetric. Find the equilibrium.
  refuse: missing
- id: f7-broken-02
  family: refuse
  source: model-written
  text: |
    Ria and Sol show heads or tails. Whenever the coins match, Ria wins 2 from Sol. When they differ, Sol wins 2 from Ria. If both show tails, Sol wins 5 from Ria.
  refuse: conflict
- id: f7-broken-03
  family: refuse
  source: model-written
  text: |
    Define a dominant strategy and explain, with 2 examples, why a cartel of 5 firms is unstable. (10 marks)
  refuse: no-game
- id: f7-broken-04
  family: refuse
  source: model-written
  text: |
    Two airlines can add flights or cut flights. If both add, profits are poor. If both cut, profits are good. If only one adds, it does very well and the other badly. Calculate the mixed equilibrium.
  refuse: missing
- id: f7-broken-05
  family: refuse
  source: model-written
  text: |
    Dana and Emil choose Left or Right. Both Left gives 3 each and both Right gives 2 each. If they choose differently, one of them gets 6 and the other gets 1.
  refuse: ambiguous|missing
- id: f7-broken-06
  family: refuse
  source: model-written
  text: |
    A bakery makes loaves for $2 and sells them for $5. Demand is 100 on weekdays and 160 on weekends. What is weekly profit?
  refuse: no-game
- id: f7-broken-07
  family: refuse
  source: model-written
  text: |
    Nimbus enters or stays out. If it stays out, it gets 0 and Oakley gets 10. If it enters, Oakley fights or shares. Sharing gives each 4. Solve by backward induction.
  refuse: missing
- id: f7-broken-08
  family: refuse
  source: model-written
  text: |
    Pine and Quartz choose Ads or Coupons in a zero-sum game. Both Ads: Pine gains 2. Both Coupons: Pine gains 1. Pine Ads, Quartz Coupons: Pine gains 5. Pine Coupons, Quartz Ads: Pine loses 3. When Quartz uses Coupons against Pine's Ads, Quartz gains 4.
  refuse: conflict
- id: f7-broken-09
  family: refuse
  source: model-written
  text: |
    Refer to Figure 14-3. Tern and Gull each choose a large or small fleet, with profits as shown in the figure. What does Tern earn in equilibrium?
  refuse: missing|no-game
- id: f7-broken-10
  family: symmetric
  source: model-written
  text: |
    Two stalls open early or late. Takings are 50 each if both open early and 40 each if both open late; if they differ the early stall takes 70 and the late one 25. On top of this, any stall that opens early must pay a fee of 12. Give net payoffs.
  players: ['*', '*']
  strategies:
  - [Early|Open early, Late|Open late]
  - [Early|Open early, Late|Open late]
  payoffs:
  - - [38, 38]
    - [58, 25]
  - - [25, 58]
    - [40, 40]
- id: f7-broken-11
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Ibex and Juno each earn 100 now. Each can cut prices or hold. If both hold, nothing changes. If both cut, each one's profit falls by 20. If one cuts alone, its profit rises by 30 and the other's falls by 45. Write the matrix of resulting profit levels.
  players: [Ibex, Juno]
  strategies:
  - [Cut|Cut prices, Hold]
  - [Cut|Cut prices, Hold]
  payoffs:
  - - [80, 80]
    - [130, 55]
  - - [55, 130]
    - [100, 100]
- id: f7-broken-12
  family: symmetric
  source: model-written
  text: |
    Two commuters take the tunnel or the bridge, and each wants the shortest trip. Both in the tunnel take 35 minutes each; both on the bridge take 45 each. If they split up, the tunnel takes 15 minutes and the bridge 25.
  players: ['*', '*']
  strategies:
  - [Tunnel, Bridge]
  - [Tunnel, Bridge]
  payoffs:
  - - [-35, -35]
    - [-15, -25]
  - - [-25, -15]
    - [-45, -45]
- id: f7-broken-13
  family: outcomes
  source: model-written
  text: |
    Golfers Kai and Lars each play safe or bold and care only about their own strokes, fewer being better. Both safe: Kai 72, Lars 73. Both bold: Kai 75, Lars 74. Kai bold, Lars safe: Kai 70, Lars 76. Kai safe, Lars bold: Kai 74, Lars 71.
  players: [Kai, Lars]
  strategies:
  - [Safe, Bold]
  - [Safe, Bold]
  payoffs:
  - - [-72, -73]
    - [-74, -71]
  - - [-70, -76]
    - [-75, -74]
- id: f7-broken-14
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Mo and Nia each pick 1, 2 or 3. If the sum is more than 4, Mo wins $2 from Nia. If it is less than 4, Nia wins $2 from Mo. Write the matrix.
  refuse: missing
- id: f7-broken-15
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Reed and Sable go North or South in a zero-sum game. Both North: Reed gains 4. Both South: Reed gains half as much as when both go North. Reed North, Sable South: Sable loses 7. Reed South, Sable North: Reed fails to gain and in fact loses 3.
  players: [Reed, Sable]
  strategies:
  - [North, South]
  - [North, South]
  payoffs:
  - [4, 7]
  - [-3, 2]
# Model-written, model-labelled.
- id: f7-course-01
  family: outcomes
  source: model-written
  text: |
    Q2. Kaveri Tea and Nilgiri Leaf each launch either Sachets or Tins. If both launch sachets, Kaveri gains 3 lakh from Nilgiri. If Kaveri launches sachets and Nilgiri tins, Kaveri loses 2 lakh. If Kaveri launches tins and Nilgiri sachets, Nilgiri gains 5 lakh. If both launch tins, Kaveri gains 4 lakh. Form the payoff matrix.
  players: [Kaveri Tea|Kaveri, Nilgiri Leaf|Nilgiri]
  strategies:
  - [Sachets, Tins]
  - [Sachets, Tins]
  payoffs:
  - [3, -2]
  - [-5, 4]
- id: f7-course-02
  family: outcomes
  source: model-written
  text: |
    AeroJet and BlueWing schedule a Morning (M) or Evening (E) flight. (M, M): AeroJet +2. (M, E): AeroJet +7. (E, M): BlueWing +6. (E, E): no gain to either. Treat as zero-sum and find the saddle point.
  players: [AeroJet, BlueWing]
  strategies:
  - [Morning|M, Evening|E]
  - [Morning|M, Evening|E]
  payoffs:
  - [2, 7]
  - [-6, 0]
- id: f7-course-03
  family: rule
  source: model-written
  text: |
    Meera and Tarun each raise a red or a green flag. When the colours are the same Tarun pays Meera Rs. 9; otherwise Meera pays Tarun Rs. 7. Write Meera's payoff matrix.
  players: [Meera, Tarun]
  strategies:
  - [Red, Green]
  - [Red, Green]
  payoffs:
  - [9, -7]
  - [-7, 9]
- id: f7-course-04
  family: symmetric
  source: model-written
  text: |
    Two cab apps, Zipp and Rydo, can offer cashback or keep normal fares. If only one offers cashback, it takes 6 points of market share from the other. If both act alike, shares do not change. Formulate the game. (4 marks)
  players: [Zipp, Rydo]
  strategies:
  - [Cashback|Offer cashback, Normal fares|Keep normal fares|Normal]
  - [Cashback|Offer cashback, Normal fares|Keep normal fares|Normal]
  payoffs:
  - [0, 6]
  - [-6, 0]
- id: f7-course-05
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A bowler can deliver a yorker or a bouncer, and the batter can play forward or back. The payoff is the batter's expected runs, which the bowler wants to minimise. Playing forward yields 3 against a yorker and 1 against a bouncer. Playing back yields 0 against a yorker and 4 against a bouncer.
  players: [Batter, Bowler]
  strategies:
  - [Forward|Play forward, Back|Play back]
  - [Yorker, Bouncer]
  payoffs:
  - [3, 1]
  - [0, 4]
- id: f7-course-06
  family: outcomes
  source: model-written
  text: |
    Orbit Mobile picks one of Data, Voice or Bundle; Pulse picks Prepaid or Postpaid. Against Prepaid, Orbit gains 5 with Data, loses 1 with Voice and gains 2 with Bundle. Against Postpaid, Orbit loses 3 with Data, gains 4 with Voice and gains 1 with Bundle. Orbit's gain is Pulse's loss.
  players: [Orbit Mobile|Orbit, Pulse]
  strategies:
  - [Data, Voice, Bundle]
  - [Prepaid, Postpaid]
  payoffs:
  - [5, -3]
  - [-1, 4]
  - [2, 1]
- id: f7-course-07
  family: outcomes
  source: model-written
  text: |
    Redland attacks by Land or by Sea, and Blueland defends Land or Sea.
    • Land attack, land defence: Redland loses 4 units.
    • Land attack, sea defence: Redland gains 6 units.
    • Sea attack, land defence: Redland gains 9 units.
    • Sea attack, sea defence: Redland loses 2 units.
    Solve the zero-sum game.
  players: [Redland, Blueland]
  strategies:
  - [Land|Land attack, Sea|Sea attack]
  - [Land|Land defence, Sea|Sea defence]
  payoffs:
  - [-4, 6]
  - [9, -2]
- id: f7-course-08
  family: rule
  source: model-written
  text: |
    Players P and Q toss down a coin each, choosing the face. P collects 5 from Q for two heads and 3 for two tails. For one head and one tail Q collects 4 from P. Is the game fair?
  players: [P, Q]
  strategies:
  - [Heads|Head|H, Tails|Tail|T]
  - [Heads|Head|H, Tails|Tail|T]
  payoffs:
  - [5, -4]
  - [-4, 3]
- id: f7-course-09
  family: outcomes
  source: model-written
  text: |
    Lotus Bank and Crest Bank choose between Branches and Apps. Entries should show Crest's gain. With both on Branches, Lotus gains 1. With both on Apps, Crest gains 3. If Lotus chooses Apps and Crest Branches, Lotus gains 8. If Lotus chooses Branches and Crest Apps, Crest gains 6. The game is zero-sum.
  players: [Crest Bank|Crest, Lotus Bank|Lotus]
  strategies:
  - [Branches, Apps]
  - [Branches, Apps]
  payoffs:
  - [-1, -8]
  - [6, 3]
- id: f7-course-10
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Candidates Rao and Singh spend the final day in the City or the Villages. Rao's vote share is 52% if both are in the city, 47% if both are in the villages, 44% if Rao is in the city and Singh in the villages, and 58% if Rao is in the villages and Singh in the city. Singh gets the rest.
  players: [Rao, Singh]
  strategies:
  - [City, Villages]
  - [City, Villages]
  payoffs:
  - [52, 44]
  - [58, 47]
- id: f7-course-11
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Nexa and Volt bid High or Low for a single licence. Equal bids give both a payoff of zero. With unequal bids, the high bidder gains 11 crore and the low bidder loses 11 crore. Construct the matrix.
  players: [Nexa, Volt]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [0, 11]
  - [-11, 0]
- id: f7-course-12
  family: outcomes
  source: model-written
  text: |
    Firm X has strategies X1, X2 and firm Y has Y1, Y2, Y3. For (X1, Y1) Y pays X 4; for (X1, Y2) X pays Y 2; for (X1, Y3) Y pays X 6; for (X2, Y1) X pays Y 3; for (X2, Y2) Y pays X 5; for (X2, Y3) nobody pays. Use the graphical method.
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [X1, X2]
  - [Y1, Y2, Y3]
  payoffs:
  - [4, -2, 6]
  - [-3, 5, 0]
- id: f7-course-13
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A smuggler takes the Highway or the Forest; the patrol watches one of the two. On a watched highway the smuggler loses 10, on an unwatched highway he gains 7. In a watched forest he loses 3, in an unwatched forest he gains 2. The patrol's payoff is the opposite.
  players: [Smuggler, Patrol]
  strategies:
  - [Highway, Forest]
  - [Highway, Forest]
  payoffs:
  - [-10, 7]
  - [2, -3]
- id: f7-course-14
  family: rule
  source: model-written
  text: |
    Isha and Kabir show one or two fingers together. Isha wins 3 points from Kabir if the total is even, and Kabir wins 2 points from Isha if it is odd. Find the value.
  players: [Isha, Kabir]
  strategies:
  - [One|1|One finger, Two|2|Two fingers]
  - [One|1|One finger, Two|2|Two fingers]
  payoffs:
  - [3, -2]
  - [-2, 3]
- id: f7-course-15
  family: outcomes
  source: model-written
  text: |
    Q5B. CineMax can screen Action or Comedy while StarPlex can screen Drama or Horror. Action against Drama draws 120 viewers from StarPlex to CineMax. Action against Horror sends 40 from CineMax to StarPlex. Comedy against Drama sends 60 to StarPlex. Comedy against Horror brings 90 to CineMax. [5]
  players: [CineMax, StarPlex]
  strategies:
  - [Action, Comedy]
  - [Drama, Horror]
  payoffs:
  - [120, -40]
  - [-60, 90]
- id: f7-course-16
  family: symmetric
  source: model-written
  text: |
    Rival papers Herald and Tribune lead with Politics or Sport. If both lead with politics, Herald gains 2 thousand readers from Tribune; if both with sport, Tribune gains 1 thousand from Herald. If they differ, the paper leading with sport takes 5 thousand from the other.
  players: [Herald, Tribune]
  strategies:
  - [Politics, Sport]
  - [Politics, Sport]
  payoffs:
  - [2, -5]
  - [5, -1]
- id: f7-course-17
  family: outcomes
  source: model-written
  text: |
    In a zero-sum contest, Alpha and Beta each set a Low, Medium or High budget. When Alpha goes Low it gets 0, -2 and -5 against Low, Medium and High respectively. When it goes Medium it gets 3, 1 and -1, and when it goes High it gets 4, 2 and 1. Apply dominance.
  players: [Alpha, Beta]
  strategies:
  - [Low, Medium, High]
  - [Low, Medium, High]
  payoffs:
  - [0, -2, -5]
  - [3, 1, -1]
  - [4, 2, 1]
- id: f7-course-18
  family: outcomes
  source: model-written
  text: |
    The server aims Wide or at the Body and the receiver anticipates Wide or Body. A wide serve wins the point 55% of the time if anticipated and 85% if not. A body serve wins 50% of the time if anticipated and 70% if not. Tabulate the server's chances.
  players: [Server, Receiver]
  strategies:
  - [Wide, Body]
  - [Wide, Body]
  payoffs:
  - [55, 85]
  - [70, 50]
- id: f7-course-19
  family: outcomes
  source: model-written
  text: |
    FreshKart and DailyBasket promise Express or Standard delivery.
    1. Both Express: FreshKart loses 1, DailyBasket gains 1.
    2. Both Standard: status quo, 0 each.
    3. Only FreshKart Express: it gains 9 and DailyBasket loses 9.
    4. Only DailyBasket Express: it gains 7 and FreshKart loses 7.
  players: [FreshKart, DailyBasket]
  strategies:
  - [Express, Standard]
  - [Express, Standard]
  payoffs:
  - [-1, 9]
  - [-7, 0]
- id: f7-course-20
  family: rule
  source: model-written
  text: |
    Dev hides a ring in his left or right hand and Lata guesses the hand. A correct guess earns Lata Rs. 20 from Dev. A wrong guess costs her Rs. 15, paid to Dev. Give the matrix for Dev.
  players: [Dev, Lata]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Left hand, Right|Right hand]
  payoffs:
  - [-20, 15]
  - [15, -20]
- id: f7-course-21
  family: outcomes
  source: model-written
  text: |
    The union may Strike or Negotiate; the company may Resist or Concede. The union gains 2 if it strikes and the company resists, 12 if it strikes and the company concedes, 4 if it negotiates and the company resists, and 7 if it negotiates and the company concedes. Every gain is paid by the company.
  players: [Union, Company]
  strategies:
  - [Strike, Negotiate]
  - [Resist, Concede]
  payoffs:
  - [2, 12]
  - [4, 7]
- id: f7-course-22
  family: symmetric
  source: model-written
  text: |
    Sunrise Hotels and Palm Resorts each decide to Renovate or Wait. Each earns 6 if both renovate and 8 if both wait. A chain that renovates alone earns 11, leaving 3 for the one that waits. Find the Nash equilibrium.
  players: [Sunrise Hotels|Sunrise, Palm Resorts|Palm]
  strategies:
  - [Renovate, Wait]
  - [Renovate, Wait]
  payoffs:
  - - [6, 6]
    - [11, 3]
  - - [3, 11]
    - [8, 8]
- id: f7-course-23
  family: outcomes
  source: model-written
  text: |
    Titanix chooses Steel or Alloy and Forgewell chooses Import or Local. Under Steel and Import, Forgewell's payoff is -5. Under Steel and Local, Titanix's payoff is -2. Under Alloy and Import, Forgewell's payoff is 1. Under Alloy and Local, Titanix's payoff is 3. Write Titanix's zero-sum table.
  players: [Titanix, Forgewell]
  strategies:
  - [Steel, Alloy]
  - [Import, Local]
  payoffs:
  - [5, -2]
  - [-1, 3]
- id: f7-course-24
  family: rule
  source: model-written
  text: |
    Anil and Bina each name a colour from white, black and grey. Bina gives Anil 6 tokens if they name the same one. In all other cases Anil gives Bina 2 tokens.
  players: [Anil, Bina]
  strategies:
  - [White, Black, Grey]
  - [White, Black, Grey]
  payoffs:
  - [6, -2, -2]
  - [-2, 6, -2]
  - [-2, -2, 6]
- id: f7-course-25
  family: outcomes
  source: model-written
  text: |
    Two coaching centres, Apex and Zenith, teach Online or Offline. If Apex is online, it wins 30 students from Zenith when Zenith is offline and 10 when Zenith is online too. If Apex is offline, it loses 25 students to an online Zenith, and nobody moves if Zenith is offline.
  players: [Apex, Zenith]
  strategies:
  - [Online, Offline]
  - [Online, Offline]
  payoffs:
  - [10, 30]
  - [-25, 0]
- id: f7-course-26
  family: outcomes
  source: model-written
  text: |
    The Hawks call Run or Pass; the Bears call Blitz or Zone. A run gains 6 yards against the blitz but just 2 against the zone. A pass loses 4 yards against the blitz and gains 9 against the zone. Formulate as a two-person zero-sum game.
  players: [Hawks, Bears]
  strategies:
  - [Run, Pass]
  - [Blitz, Zone]
  payoffs:
  - [6, 2]
  - [-4, 9]
- id: f7-course-27
  family: outcomes
  source: model-written
  text: |
    GlowCo and Purely choose TV (T) or Influencers (I). (T, T) and (I, I): GlowCo gains 1.5, Purely loses 1.5. (T, I): Purely gains 4, GlowCo loses 4. (I, T): GlowCo gains 2.5, Purely loses 2.5. Determine the optimal mix.
  players: [GlowCo, Purely]
  strategies:
  - [TV|T, Influencers|I]
  - [TV|T, Influencers|I]
  payoffs:
  - [1.5, -4]
  - [2.5, 1.5]
- id: f7-course-28
  family: symmetric
  source: model-written
  text: |
    Delta Motors and Omni Auto launch Early or Late. Whoever is early while the rival is late captures 70% of the market. Simultaneous launches split it 50-50. Write the constant-sum matrix of Delta's share.
  players: [Delta Motors|Delta, Omni Auto|Omni]
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - [50, 70]
  - [30, 50]
- id: f7-course-29
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A hacker targets Email or Database, while the admin hardens Email or Database. If the admin hardens the system targeted, both get 0. Otherwise the hacker gains 3 from attacking Email, or 8 from attacking Database, and the admin loses the same.
  players: [Hacker, Admin]
  strategies:
  - [Email, Database]
  - [Email, Database]
  payoffs:
  - [0, 3]
  - [8, 0]
- id: f7-course-30
  family: outcomes
  source: model-written
  text: |
    Ganga Sugar can Expand or Hold, and so can Yamuna Sugar. Yamuna gains 2 crore at Ganga's expense should both expand. Ganga gains 6 crore should it expand while Yamuna holds. Ganga suffers a loss of 4 crore should it hold while Yamuna expands. Neither gains if both hold.
  players: [Ganga Sugar|Ganga, Yamuna Sugar|Yamuna]
  strategies:
  - [Expand, Hold]
  - [Expand, Hold]
  payoffs:
  - [-2, 6]
  - [-4, 0]
# Model-written, model-labelled.
- id: f7-messy-01
  family: outcomes
  source: model-written
  text: |
    Question 12 (2 pts)Brew Barn and Java Hut are the only cafes in a town of 9,000.Each can stay open late or close early.If both stay open late, Brew Barn earns $410 and Java Hut $380.If both close early they earn $600 and $520 respectively.If only Brew Barn stays open late it earns $750 and Java Hut earns $200.If only Java Hut does, it earns $700 and Brew Barn earns $240.a) draw the matrix b) who has a dominant strategy
  players: [Brew Barn, Java Hut]
  strategies:
  - [Stay open late|Open late|Late, Close early|Early]
  - [Stay open late|Open late|Late, Close early|Early]
  payoffs:
  - - [410, 380]
    - [750, 200]
  - - [240, 700]
    - [600, 520]
- id: f7-messy-02
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    pls help!! two art thieves are held in seperate cells, each can talk or stay quiet. both quiet = 2 yrs each. both talk = 6 yrs each. if one talks and the other stays quiet the snitch walks free and his buddy gets 11 yrs. why isnt quiet/quiet the equilibrium
  players: ['*', '*']
  strategies:
  - [Talk, Stay quiet|Quiet]
  - [Talk, Stay quiet|Quiet]
  payoffs:
  - - [-6, -6]
    - [0, -11]
  - - [-11, 0]
    - [-2, -2]
- id: f7-messy-03
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Since 1987, two potash miners, Borealis and Kalium, have supplied 80% of world demand. Each may respect its quota or overproduce. Mutual restraint brings each $90 million. A firm that floods the market while its partner sticks to the quota makes $130 million; the partner makes $25 million. When both overproduce, profits sink to $50 million apiece.
  players: [Borealis, Kalium]
  strategies:
  - [Respect quota|Respect its quota|Respect|Quota, Overproduce]
  - [Respect quota|Respect its quota|Respect|Quota, Overproduce]
  payoffs:
  - - [90, 90]
    - [25, 130]
  - - [130, 25]
    - [50, 50]
- id: f7-messy-04
  family: outcomes
  source: model-written
  text: |
    Nora and Theo lost their phones and must each head to the museum or the beach. She likes paintings, he likes sun. Meeting at the museum gives her 5 and him 3; meeting at the beach gives him 6 and her 2. If she's at the museum and he's at the beach each gets 1. The other way round, both get 0.
    (i) Find all equilibria.
  players: [Nora, Theo]
  strategies:
  - [Museum, Beach]
  - [Museum, Beach]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [0, 0]
    - [2, 6]
- id: f7-messy-05
  family: outcomes
  source: model-written
  text: |
    You and your competitor each choose whether to offer a warranty or not. If you both offer one, you make $3 million and she makes $2 million. If neither does, you make $8 million and she makes $6 million. If you offer and she doesn't, you make $10 million and she loses $1 million. If she offers and you don't, you break even and she makes $9 million. What should you do?
  players: [You, Competitor|Your competitor]
  strategies:
  - [Offer|Warranty|Offer a warranty, Not offer|Not|No warranty|Don't offer]
  - [Offer|Warranty|Offer a warranty, Not offer|Not|No warranty|Don't offer]
  payoffs:
  - - [3, 2]
    - [10, -1]
  - - [0, 9]
    - [8, 6]
- id: f7-messy-06
  family: symmetric
  source: model-written
  text: |
    Two drivers approach a one-lane bridge at 40 mph. Each can yield or keep go-
    ing. If both yield, each receives 0. If neither yields they collide and each re-
    ceives −50. A driver who keeps going when the other yields gets 4, and the
    one who yields gets −1.
    214 CHAPTER 9
  players: ['*', '*']
  strategies:
  - [Yield, Keep going|Go|Not yield]
  - [Yield, Keep going|Go|Not yield]
  payoffs:
  - - [0, 0]
    - [-1, 4]
  - - [4, -1]
    - [-50, -50]
- id: f7-messy-07
  family: outcomes
  source: model-written
  text: |
    3. Estovia and Marland each pick free trade or tariffs. Under free trade on both sides, Estovia gains $40 bn and Marland $55 bn. With tariffs on both sides the figures are $15 bn and $20 bn. If Estovia alone imposes tariffs, it gets $48 bn, Marland $8 bn. If Marland alone does, it gets $62 bn, Estovia $5 bn. Answer in 200 words.
  players: [Estovia, Marland]
  strategies:
  - [Free trade, Tariffs|Tariff]
  - [Free trade, Tariffs|Tariff]
  payoffs:
  - - [40, 55]
    - [5, 62]
  - - [48, 8]
    - [15, 20]
- id: f7-messy-08
  family: symmetric
  source: model-written
  text: |
    Roommates Jo and Pat can each clean or slack. A shared cleanup is worth 7 to each. If just one cleans, the cleaner gets 2 while the slacker enjoys 10. Nobody cleaning is worth 3 each. Which is the Nash equilibrium? O both clean O both slack O Jo cleans O none
  players: [Jo, Pat]
  strategies:
  - [Clean, Slack]
  - [Clean, Slack]
  payoffs:
  - - [7, 7]
    - [2, 10]
  - - [10, 2]
    - [3, 3]
- id: f7-messy-09
  family: outcomes
  source: model-written
  text: |
    An employee can work or shirk, and her manager can monitor or trust. When she works and is monitored she gets 4 and the manager 3. When she works and is trusted, she still gets 4 but the manager gets 6. Caught shirking, she gets 0 and the manager -1. Shirking while trusted gives her 8 and the manager -5. Show there's no pure equilibrium.
  players: [Employee, Manager]
  strategies:
  - [Work, Shirk]
  - [Monitor, Trust]
  payoffs:
  - - [4, 3]
    - [4, 6]
  - - [0, -1]
    - [8, -5]
- id: f7-messy-10
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two hunters choose between elk and rabbit. An elk weighs 300 kg and takes two to bring down: if both go for it, each gets a payoff of 9. A hunter who goes after rabbit gets 4 no matter what the other does. A lone elk hunter gets nothing.
  players: ['*', '*']
  strategies:
  - [Elk, Rabbit]
  - [Elk, Rabbit]
  payoffs:
  - - [9, 9]
    - [0, 4]
  - - [4, 0]
    - [4, 4]
- id: f7-messy-11
  family: outcomes
  source: model-written
  text: |
    Skyforge and Aerolux are each deciding whether to build a 600-seat jet. If both build, each loses €5 billion. If Skyforge builds and Aerolux doesn't, Skyforge earns €20 billion. If Aerolux is the only builder it earns €24 billion. A firm that does not build earns zero.
    a. Matrix?
    b. How would a €7 billion subsidy to Aerolux change your answer?
  players: [Skyforge, Aerolux]
  strategies:
  - [Build, Not build|Don't build|Does not build]
  - [Build, Not build|Don't build|Does not build]
  payoffs:
  - - [-5, -5]
    - [20, 0]
  - - [0, 24]
    - [0, 0]
- id: f7-messy-12
  family: outcomes
  source: model-written
  text: |
    My notes from lecture 6: P1 picks Top/Bottom, P2 picks Left/Right. Top+Left -> P1 gets 3, P2 gets 8. Top+Right -> P1 gets 0, P2 gets 2. Bottom+Left -> 5 for P1, 1 for P2. Bottom+Right -> 4 each. Is Bottom dominant or did I copy it wrong
  players: [P1, P2]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - - [3, 8]
    - [0, 2]
  - - [5, 1]
    - [4, 4]
- id: f7-messy-13
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two pizzerias charge either $12 or $9 for a large pie. At $12 each, both clear $2,000 a week. At $9 each, both clear $1,300. If they charge different prices the cheaper shop clears $2,600 and the dearer one only $500. Rent, already deducted, is $800. Predict the price.
  players: ['*', '*']
  strategies:
  - [$12|12, $9|9]
  - [$12|12, $9|9]
  payoffs:
  - - [2000, 2000]
    - [500, 2600]
  - - [2600, 500]
    - [1300, 1300]
- id: f7-messy-14
  family: outcomes
  source: model-written
  text: |
    The central bank sets tight or loose money while the treasury runs a surplus or a deficit. Tight money with a surplus is rated 4 by the bank and 1 by the treasury. Tight money with a deficit is rated 2 by both. Loose money with a surplus is rated 3 by both. Loose money with a deficit is rated 1 by the bank and 4 by the treasury. Higher ratings are better.
  players: [Central bank|Bank, Treasury]
  strategies:
  - [Tight|Tight money, Loose|Loose money]
  - [Surplus, Deficit]
  payoffs:
  - - [4, 1]
    - [2, 2]
  - - [3, 3]
    - [1, 4]
- id: f7-messy-15
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two village share one lake. Each village can fishing heavy or fishing light. If both is light, each get 80 ton. If both is heavy, each get 45 ton. When one heavy and other light, heavy village get 100 ton and light village get 30 ton. Kindly make the payoff table sir.
  players: ['*', '*']
  strategies:
  - [Heavy|Fishing heavy, Light|Fishing light]
  - [Heavy|Fishing heavy, Light|Fishing light]
  payoffs:
  - - [45, 45]
    - [100, 30]
  - - [30, 100]
    - [80, 80]
- id: f7-messy-16
  family: outcomes
  source: model-written
  text: |
    Pixelon and Gamora Labs must adopt Format A or Format B. Both on A: Pixelon 70, Gamora 40. Both on B: Gamora 65, Pixelon 35. Pixelon on A with Gamora on B: 15 and 20, respectively. Pixelon on B with Gamora on A: 5 each. (Profits in $m.) Show transcribed image text Expert Answer 100% (3 ratings)
  players: [Pixelon, Gamora Labs|Gamora]
  strategies:
  - [Format A|A, Format B|B]
  - [Format A|A, Format B|B]
  payoffs:
  - - [70, 40]
    - [15, 20]
  - - [5, 5]
    - [35, 65]
- id: f7-messy-17
  family: symmetric
  source: model-written
  text: |
    Cyclists Ines and Marit decide privately to dope or ride clean. Two clean riders expect 50 points each. Two dopers expect 30 each, health costs included. If Ines dopes and Marit rides clean, Ines gets 75 and Marit 10, and vice versa. The race has 21 stages. Explain the dilemma.
  players: [Ines, Marit]
  strategies:
  - [Dope, Ride clean|Clean]
  - [Dope, Ride clean|Clean]
  payoffs:
  - - [30, 30]
    - [75, 10]
  - - [10, 75]
    - [50, 50]
- id: f7-messy-18
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A taxpayer may report honestly or evade; the agency may audit or not audit. An honest taxpayer gets 0 either way. The agency gets -2 from auditing an honest return and 0 from leaving it alone. An audited evader gets -12 and the agency 8. An evader who is not audited gets 6 and the agency -6. Compute the audit probability.
  players: [Taxpayer, Agency]
  strategies:
  - [Report honestly|Honest, Evade]
  - [Audit, Not audit]
  payoffs:
  - - [0, -2]
    - [0, 0]
  - - [-12, 8]
    - [6, -6]
- id: f7-messy-19
  family: outcomes
  source: model-written
  text: |
    Use the following to answer questions 31–33. Hal’s Hardware and Tool Town choose a big or small ad budget. Hal’s earns $50,000 when both budgets are big, $90,000 when only its own is big, $30,000 when only Tool Town’s is big, and $70,000 when both are small. In those same four cases Tool Town earns $45,000, $25,000, $85,000 and $65,000.
  players: [Hal's Hardware|Hal’s Hardware|Hal's, Tool Town]
  strategies:
  - [Big, Small]
  - [Big, Small]
  payoffs:
  - - [50000, 45000]
    - [90000, 25000]
  - - [30000, 85000]
    - [70000, 65000]
- id: f7-messy-20
  family: symmetric
  source: model-written
  text: |
    Two birds contest a nest site, each behaving as a hawk or a dove. Hawk meeting hawk averages -3 apiece. A hawk takes 8 against a dove, which retreats with 0. Two doves get 4 each. What fraction of hawks is stable?
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -3]
    - [8, 0]
  - - [0, 8]
    - [4, 4]
- id: f7-messy-21
  family: outcomes
  source: model-written
  text: |
    Landlord Okafor can repair or ignore the boiler; tenant Lindqvist simultaneously can pay or withhold the rent. Repair and pay: 6 to the landlord, 7 to the tenant. Repair and withhold: the landlord is down 3, the tenant up 10. Ignore and pay: landlord 9, tenant -2. Ignore and withhold: zero all round.
  players: [Okafor|Landlord|Landlord Okafor, Lindqvist|Tenant|Tenant Lindqvist]
  strategies:
  - [Repair, Ignore]
  - [Pay, Withhold]
  payoffs:
  - - [6, 7]
    - [-3, 10]
  - - [9, -2]
    - [0, 0]
- id: f7-messy-22
  family: symmetric
  source: model-written
  text: |
    <p>Two banks can either <b>roll over</b> a loan or <b>recall</b> it.</p><p>If both roll over, each receives 110.&nbsp;If both recall, each receives 60. If one recalls and the other rolls over, the first receives 100 and the second 20.</p><p>Find both equilibria.</p>
  players: ['*', '*']
  strategies:
  - [Roll over, Recall]
  - [Roll over, Recall]
  payoffs:
  - - [110, 110]
    - [20, 100]
  - - [100, 20]
    - [60, 60]
- id: f7-messy-23
  family: outcomes
  source: model-written
  text: |
    Food trucks Taco Loco and Wok On park downtown or at the campus. Together downtown, the former takes $500 and the latter $450. Together at the campus, they take $300 and $350. With Taco Loco downtown and Wok On at the campus, takings are $900 and $650; with the locations swapped, Taco Loco takes $600 and Wok On $850.
  players: [Taco Loco, Wok On]
  strategies:
  - [Downtown, Campus]
  - [Downtown, Campus]
  payoffs:
  - - [500, 450]
    - [900, 650]
  - - [600, 850]
    - [300, 350]
- id: f7-messy-24
  family: symmetric
  source: model-written
  text: |
    Norland and Sudria may abate or pollute. The 2031 summit produced no treaty. If both abate, each bears a cost of 4 billion. If both pollute, each bears a cost of 9 billion. If only one abates, it bears a cost of 11 billion while the polluter's cost is 2 billion. Is abatement rational?
  players: [Norland, Sudria]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [-4, -4]
    - [-11, -2]
  - - [-2, -11]
    - [-9, -9]
- id: f7-messy-25
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Exercise 4.7. Player 1 has actions $U$ and $D$; player 2 has $L$, $M$ and $R$. If 1 plays $U$, payoffs are $(2,1)$ against $L$, $(4,3)$ against $M$ and $(0,2)$ against $R$. If she plays $D$, they are $(1,5)$, $(3,0)$ and $(6,-1)$, respectively. Iteratively delete dominated actions.
  players: [Player 1|1, Player 2|2]
  strategies:
  - [U, D]
  - [L, M, R]
  payoffs:
  - - [2, 1]
    - [4, 3]
    - [0, 2]
  - - [1, 5]
    - [3, 0]
    - [6, -1]
- id: f7-messy-26
  family: symmetric
  source: model-written
  text: |
    ok so me and my brother each secretly pick split or steal on a prize. both split, we get $500 each. both steal, nobody gets anything. if one steals and the other splits the stealer gets the whole $1000 and the other gets $0. is steal weakly dominant?
  players: [Me|I, Brother|My brother]
  strategies:
  - [Split, Steal]
  - [Split, Steal]
  payoffs:
  - - [500, 500]
    - [0, 1000]
  - - [1000, 0]
    - [0, 0]
- id: f7-messy-27
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Bigmart, with 240 stores, and Corner Co-op, with 12, can each discount or hold prices. Bigmart makes 100 and the co-op 20 if both hold. If the chain discounts alone, it makes 115 and the co-op loses 4. If the co-op discounts alone it makes 28 against Bigmart's 92. If both discount, Bigmart makes 80 and the co-op 6.
  players: [Bigmart, Corner Co-op|Co-op]
  strategies:
  - [Discount, Hold|Hold prices]
  - [Discount, Hold|Hold prices]
  payoffs:
  - - [80, 6]
    - [115, -4]
  - - [92, 28]
    - [100, 20]
- id: f7-messy-28
  family: symmetric
  source: model-written
  text: |
    Two neighbours hear an alarm. Each may call the police or do nothing. Anyone who calls ends up with 7, whatever the other does. Someone who does nothing gets 10 if the other calls, and 0 if nobody calls. Find the symmetric mixed equilibrium. [15 marks]
  players: ['*', '*']
  strategies:
  - [Call|Call the police, Do nothing|Nothing]
  - [Call|Call the police, Do nothing|Nothing]
  payoffs:
  - - [7, 7]
    - [7, 10]
  - - [10, 7]
    - [0, 0]
- id: f7-messy-29
  family: outcomes
  source: model-written
  text: |
    A big pig and a small pig can each press a lever or wait. When the big pig presses and the small one waits, the big pig nets 4 and the small 5. When the small pig presses and the big one waits, the big pig nets 9 and the small −1. Both pressing yields 6 for the big pig, 1 for the small. If both wait, neither gets anything.
  players: [Big pig, Small pig]
  strategies:
  - [Press|Press a lever, Wait]
  - [Press|Press a lever, Wait]
  payoffs:
  - - [6, 1]
    - [4, 5]
  - - [9, -1]
    - [0, 0]
- id: f7-messy-30
  family: symmetric
  source: model-written
  text: |
    ECON 202 HW 8 due 11/14
    Verano Air and Costa Jet choose to charge for bags or let bags fly free. Profits are $32m each when both charge, $21m each when neither charges. An airline that waives the fee while its rival charges earns $41m; the rival earns $12m.
    1) Matrix 2) NE 3) What if they play 10 times?
  players: [Verano Air|Verano, Costa Jet|Costa]
  strategies:
  - [Charge|Charge for bags, Free|Let bags fly free|Not charge|Bags fly free]
  - [Charge|Charge for bags, Free|Let bags fly free|Not charge|Bags fly free]
  payoffs:
  - - [32, 32]
    - [12, 41]
  - - [41, 12]
    - [21, 21]
- id: f7-messy-31
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A supplier chooses high or low quality. Without seeing it, a buyer chooses to buy or pass. A high-quality sale gives the supplier 3 and the buyer 4. A low-quality sale gives the supplier 6, but the buyer loses 2. If the buyer passes he gets 0, and the supplier gets -1 with high quality or 0 with low.
  players: [Supplier, Buyer]
  strategies:
  - [High|High quality, Low|Low quality]
  - [Buy, Pass]
  payoffs:
  - - [3, 4]
    - [-1, 0]
  - - [6, -2]
    - [0, 0]
- id: f7-messy-32
  family: outcomes
  source: model-written
  text: |
    Two ferry lines, Aran and Brae, fight over a fixed 10,000 passengers. Each sails at dawn or at noon. Aran carries 45% if both sail at dawn and 55% if both sail at noon. If Aran sails at dawn and Brae at noon, Brae carries 35%. If Aran sails at noon and Brae at dawn, Brae carries 60%. Give Aran's share in each case.
  players: [Aran, Brae]
  strategies:
  - [Dawn, Noon]
  - [Dawn, Noon]
  payoffs:
  - [45, 65]
  - [40, 55]
- id: f7-messy-33
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Consider a partnership in which each of two partners exerts high effort or low effort. Were both to exert high effort, each would net twelve; were both to exert low, five. Should their efforts differ, the diligent partner nets one and the idle partner nets nine.
  players: ['*', '*']
  strategies:
  - [High effort|High, Low effort|Low]
  - [High effort|High, Low effort|Low]
  payoffs:
  - - [12, 12]
    - [1, 9]
  - - [9, 1]
    - [5, 5]
- id: f7-messy-34
  family: outcomes
  source: model-written
  text: |
    Rosa and Imran are questioned separately and can confess or deny. Rosa has a prior record. If both confess, she serves 8 years and he serves 5. If both deny, she serves 2 and he serves 1. If Rosa confesses and Imran denies, she serves 1 year, he 10. If he confesses and she denies, he is released and she serves 14.
  players: [Rosa, Imran]
  strategies:
  - [Confess, Deny]
  - [Confess, Deny]
  payoffs:
  - - [-8, -5]
    - [-1, -10]
  - - [-14, 0]
    - [-2, -1]
- id: f7-messy-35
  family: symmetric
  source: model-written
  text: |
    Flag question Marked out of 1.00
    Two pharma ﬁrms choose to invest in R&D or not invest. Each proﬁts $15 million if both invest and $35 million if neither does. A sole investor proﬁts $60 million, while the other ﬁrm loses $5 million.
    Select one: a. both invest b. neither invests
  players: ['*', '*']
  strategies:
  - [Invest|Invest in R&D, Not invest]
  - [Invest|Invest in R&D, Not invest]
  payoffs:
  - - [15, 15]
    - [60, -5]
  - - [-5, 60]
    - [35, 35]
- id: f7-messy-36
  family: outcomes
  source: model-written
  text: |
    The beekeeper keeps few or many hives, and the orchard owner plants apples or wheat. With apples, the beekeeper earns 30 from few hives and 55 from many, while the orchard owner earns 40 and 70 respectively. With wheat, the orchard owner earns 50 regardless, and the beekeeper earns 20 from few hives and 10 from many.
  players: [Beekeeper, Orchard owner]
  strategies:
  - [Few|Few hives, Many|Many hives]
  - [Apples, Wheat]
  payoffs:
  - - [30, 40]
    - [20, 50]
  - - [55, 70]
    - [10, 50]
- id: f7-messy-37
  family: symmetric
  source: model-written
  text: |
    Two walkers meet in a corridor and each steps left or right. If they pick the same side they pass and get 1 util apiece. If not they bump, and each loses 2 utils. My TA says there are 3 equilibria but I only see 2.
  players: ['*', '*']
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [1, 1]
    - [-2, -2]
  - - [-2, -2]
    - [1, 1]
- id: f7-messy-38
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Channel 5 and Channel 9 fill the 8 pm slot with news or a quiz. News on both: 2.1 million viewers for Channel 5, 1.8 million for Channel 9. Quiz on both: 2.4 million and 2.6 million. If Channel 5 shows news against a quiz, it draws 3 million and its rival 3.5 million. If Channel 5 shows a quiz against news, it draws 3.8 million and its rival 2.7 million.
  players: [Channel 5, Channel 9]
  strategies:
  - [News, Quiz]
  - [News, Quiz]
  payoffs:
  - - [2.1, 1.8]
    - [3, 3.5]
  - - [3.8, 2.7]
    - [2.4, 2.6]
- id: f7-messy-39
  family: symmetric
  source: model-written
  text: |
    Senators Vale and Whitlock, 30 days from the vote, can go negative or stay positive. Two positive campaigns are worth 3 to each, two negative ones -1 to each. Attacking an opponent who stays positive is worth 5, and being the victim is worth -4. Why is there so much mudslinging?
  players: [Vale|Senator Vale, Whitlock|Senator Whitlock]
  strategies:
  - [Go negative|Negative, Stay positive|Positive]
  - [Go negative|Negative, Stay positive|Positive]
  payoffs:
  - - [-1, -1]
    - [5, -4]
  - - [-4, 5]
    - [3, 3]
- id: f7-messy-40
  family: outcomes
  source: model-written
  text: |
    Our firm can bid solo or partner up; the competitor can bid high or bid low. If we go solo and they bid high we make 14 and they make 2. Solo against a low bid, we lose 3 and they make 5. If we partner up we make 6 either way, while they make 4 bidding high and 1 bidding low. Thoughts before Friday's meeting?
  players: [We|Our firm|Us, Competitor|They]
  strategies:
  - [Solo|Bid solo, Partner up|Partner]
  - [Bid high|High, Bid low|Low]
  payoffs:
  - - [14, 2]
    - [-3, 5]
  - - [6, 4]
    - [6, 1]
- id: f7-messy-41
  family: symmetric
  source: model-written
  text: |
    Two ranchers graze 20 or 40 cows on a common. With 20 each, each earns $6,000. With 40 each, each earns $4,000. If one grazes 40 and the other 20, the larger herd brings in $7,500 and the smaller $3,200. (a) Normal form. (b) Efficient outcome.
  players: ['*', '*']
  strategies:
  - [20|20 cows, 40|40 cows]
  - [20|20 cows, 40|40 cows]
  payoffs:
  - - [6000, 6000]
    - [3200, 7500]
  - - [7500, 3200]
    - [4000, 4000]
- id: f7-messy-42
  family: outcomes
  source: model-written
  text: |
    A pedestrian can cross or wait; a motorist can stop or drive on. Cross/stop pays (3, -1). Cross/drive on pays (-100, -20). Wait/stop pays (-1, -2). Wait/drive on pays (-1, 2). The pedestrian's payoff is listed first. Which rule would you legislate?
  players: [Pedestrian, Motorist]
  strategies:
  - [Cross, Wait]
  - [Stop, Drive on]
  payoffs:
  - - [3, -1]
    - [-100, -20]
  - - [-1, -2]
    - [-1, 2]
- id: f7-messy-43
  family: outcomes
  source: model-written
  text: |
    **Problem 2.** *Lumen* and *Nova* each release in **June** or **December**.
    - Both June: Lumen makes $80M, Nova makes $60M
    - Both December: Nova makes $90M, Lumen makes $70M
    - Lumen June, Nova December: $150M for Lumen, $170M for Nova
    - Nova June, Lumen December: $120M for Nova, $160M for Lumen
  players: [Lumen, Nova]
  strategies:
  - [June, December]
  - [June, December]
  payoffs:
  - - [80, 60]
    - [150, 170]
  - - [160, 120]
    - [70, 90]
- id: f7-messy-44
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two lobster boats agreed on a limit of 200 traps. Each skipper can comply or cheat. Compliers make £900 when facing another complier but £300 when facing a cheat. Cheats make £1,200 against a complier and £500 against another cheat. Will the deal hold?
  players: ['*', '*']
  strategies:
  - [Comply, Cheat]
  - [Comply, Cheat]
  payoffs:
  - - [900, 900]
    - [300, 1200]
  - - [1200, 300]
    - [500, 500]
- id: f7-messy-45
  family: outcomes
  source: model-written
  text: |
    The government can aid or refuse; a job seeker can search or loaf. If aid is given and he searches, the government gets 4 and he gets 3. If aid is given and he loafs, it gets -2 and he gets 5. Without aid, searching gives him 2 and the government -1, and loafing gives both 0.
  players: [Government, Job seeker]
  strategies:
  - [Aid, Refuse]
  - [Search, Loaf]
  payoffs:
  - - [4, 3]
    - [-2, 5]
  - - [-1, 2]
    - [0, 0]
- id: f7-messy-46
  family: symmetric
  source: model-written
  text: |
    Uma and Viktor each choose Python, Rust or Go for a joint project. If both pick Python each gets 4; both Rust, each gets 6; both Go, each gets 5. Any mismatch and the project fails, 0 each. How many pure equilibria?
  players: [Uma, Viktor]
  strategies:
  - [Python, Rust, Go]
  - [Python, Rust, Go]
  payoffs:
  - - [4, 4]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [6, 6]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [5, 5]
- id: f7-messy-47
  family: outcomes
  source: model-written
  text: |
    Q.7 Shree Textiles and Om Fabrics decide to modernise or continue.If both modernise,Shree gets Rs 12 lakh and Om gets Rs 10 lakh.If Shree modernises and Om continues,they get Rs 20 lakh and Rs 4 lakh.If Om modernises and Shree continues,Om gets Rs 18 lakh and Shree Rs 5 lakh.If both continue,each gets Rs 14 lakh. (CO3, L2) P.T.O.
  players: [Shree Textiles|Shree, Om Fabrics|Om]
  strategies:
  - [Modernise, Continue]
  - [Modernise, Continue]
  payoffs:
  - - [12, 10]
    - [20, 4]
  - - [5, 18]
    - [14, 14]
- id: f7-messy-48
  family: symmetric
  source: model-written
  text: |
    Two clubs on the same street may hire a live band or use a DJ. The only club with a band makes 1,400 euros that night, and its neighbor 600. Two bands mean 700 euros each, two DJs 1,000 each. Capacity is 250 people. Is this a prisoner's dilemma?
  players: ['*', '*']
  strategies:
  - [Band|Live band|Hire a live band, DJ|Use a DJ]
  - [Band|Live band|Hire a live band, DJ|Use a DJ]
  payoffs:
  - - [700, 700]
    - [1400, 600]
  - - [600, 1400]
    - [1000, 1000]
- id: f7-messy-49
  family: outcomes
  source: model-written
  text: |
    A poacher goes north or south and the ranger patrols north or south. If both are in the north, the poacher gets -6 and the ranger 5. Both in the south: -4 and 3. A poacher in the north with the ranger in the south gets 7, the ranger -3. A poacher in the south with the ranger in the north gets 2, the ranger -1. Note this is NOT zero sum.
  players: [Poacher, Ranger]
  strategies:
  - [North, South]
  - [North, South]
  payoffs:
  - - [-6, 5]
    - [7, -3]
  - - [2, -1]
    - [-4, 3]
- id: f7-messy-50
  family: symmetric
  source: model-written
  text: |
    Hospitals St Brede and Eastgate each decide whether to buy a surgical robot. If neither buys, each has a surplus of $5 million. If both buy, each has $2 million. If St Brede buys and Eastgate doesn't, they have $8 million and $1 million respectively; the payoffs are reversed if only Eastgate buys. Discuss.
  players: [St Brede, Eastgate]
  strategies:
  - [Buy|Buy a surgical robot, Not buy|Don't buy]
  - [Buy|Buy a surgical robot, Not buy|Don't buy]
  payoffs:
  - - [2, 2]
    - [8, 1]
  - - [1, 8]
    - [5, 5]
# Model-written, model-labelled.
- id: f7-rules-01
  family: rule
  source: model-written
  text: |
    Odile and Evan each write 1, 2 or 3. If the sum is odd, Evan pays Odile that many dollars; if even, Odile pays Evan that many.
  players: [Odile, Evan]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-2, 3, -4]
  - [3, -4, 5]
  - [-4, 5, -6]
- id: f7-rules-02
  family: rule
  source: model-written
  text: |
    Kim and Lou each choose an integer from 1 to 4. Whoever has the higher number wins the difference from the other. Ties pay nothing.
  players: [Kim, Lou]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, -1, -2, -3]
  - [1, 0, -1, -2]
  - [2, 1, 0, -1]
  - [3, 2, 1, 0]
- id: f7-rules-03
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a playground game fire beats wood, wood beats water and water beats fire. Mina and Raj call one each, and the loser hands the winner 3 marbles. Identical calls are a draw.
  players: [Mina, Raj]
  strategies:
  - [Fire, Wood, Water]
  - [Fire, Wood, Water]
  payoffs:
  - [0, 3, -3]
  - [-3, 0, 3]
  - [3, -3, 0]
- id: f7-rules-04
  family: rule
  source: model-written
  text: |
    Two heirs, Ada and Cal, each claim 2, 5 or 8 acres. If the claims total no more than 10, each receives what they claimed. Otherwise both get nothing.
  players: [Ada, Cal]
  strategies:
  - ['2', '5', '8']
  - ['2', '5', '8']
  payoffs:
  - - [2, 2]
    - [2, 5]
    - [2, 8]
  - - [5, 2]
    - [5, 5]
    - [0, 0]
  - - [8, 2]
    - [0, 0]
    - [0, 0]
- id: f7-rules-05
  family: rule
  source: model-written
  text: |
    Firms 1 and 2 each produce 2, 3 or 4 units. Price is 12 minus total output and production is costless. Each firm's profit is price times its own quantity.
  players: [Firm 1|1, Firm 2|2]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - - [16, 16]
    - [14, 21]
    - [12, 24]
  - - [21, 14]
    - [18, 18]
    - [15, 20]
  - - [24, 12]
    - [20, 15]
    - [16, 16]
- id: f7-rules-06
  family: rule
  known_gap: true
  source: model-written
  text: |
    Rowan picks 2 or 3, Colette picks 1, 4 or 5. Colette pays Rowan the product if it is even; if the product is odd Rowan pays it to Colette.
  players: [Rowan, Colette]
  strategies:
  - ['2', '3']
  - ['1', '4', '5']
  payoffs:
  - [2, 8, 10]
  - [-3, 12, -15]
- id: f7-rules-07
  family: rule
  source: model-written
  text: |
    A vase is worth $10 to both Gus and Hana. Each bids $2, $4 or $6. The higher bidder gets the vase and pays his or her bid, and the loser pays nothing. If the bids tie, there is no sale.
  players: [Gus, Hana]
  strategies:
  - [2|$2, 4|$4, 6|$6]
  - [2|$2, 4|$4, 6|$6]
  payoffs:
  - - [0, 0]
    - [0, 6]
    - [0, 4]
  - - [6, 0]
    - [0, 0]
    - [0, 4]
  - - [4, 0]
    - [4, 0]
    - [0, 0]
- id: f7-rules-08
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two shops price at $3 or $5 and have no costs. There are 60 customers who each buy one unit from the cheaper shop, dividing equally if prices are equal. Payoff is revenue.
  players: ['*', '*']
  strategies:
  - [3|$3, 5|$5]
  - [3|$3, 5|$5]
  payoffs:
  - - [90, 90]
    - [180, 0]
  - - [0, 180]
    - [150, 150]
- id: f7-rules-09
  family: rule
  known_gap: true
  source: model-written
  text: |
    Pia and Quin choose effort 1, 2 or 3. Each receives 4 times the lower of the two efforts, minus 2 times his or her own effort.
  players: [Pia, Quin]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [2, 2]
    - [2, 0]
    - [2, -2]
  - - [0, 2]
    - [4, 4]
    - [4, 2]
  - - [-2, 2]
    - [2, 4]
    - [6, 6]
- id: f7-rules-10
  family: rule
  known_gap: true
  source: model-written
  text: |
    Sam hides in room 1, 2, 3 or 4 and Tess searches one room. If her number is within 1 of his, Sam pays her 5. Otherwise she pays him 2.
  players: [Sam, Tess]
  strategies:
  - [1|Room 1, 2|Room 2, 3|Room 3, 4|Room 4]
  - [1|Room 1, 2|Room 2, 3|Room 3, 4|Room 4]
  payoffs:
  - [-5, -5, 2, 2]
  - [-5, -5, -5, 2]
  - [2, -5, -5, -5]
  - [2, 2, -5, -5]
- id: f7-rules-11
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two neighbours each contribute or not to a streetlight. Contributing costs 3. If at least one contributes, both enjoy a benefit of 5; otherwise there is no benefit.
  players: ['*', '*']
  strategies:
  - [Contribute, Not contribute|Not]
  - [Contribute, Not contribute|Not]
  payoffs:
  - - [2, 2]
    - [2, 5]
  - - [5, 2]
    - [0, 0]
- id: f7-rules-12
  family: rule
  source: model-written
  text: |
    Lobbies East and West each spend 1 or 3. A prize of 16 is divided in proportion to spending. Each lobby's payoff is its share less what it spent.
  players: [East, West]
  strategies:
  - ['1', '3']
  - ['1', '3']
  payoffs:
  - - [7, 7]
    - [3, 9]
  - - [9, 3]
    - [5, 5]
- id: f7-rules-13
  family: rule
  source: model-written
  text: |
    A and B each play a 1, 3 or 5 card. If the total exceeds 6, A wins 4 from B. If it is below 6, B wins 3 from A. Exactly 6 is a tie.
  players: [A, B]
  strategies:
  - ['1', '3', '5']
  - ['1', '3', '5']
  payoffs:
  - [-3, -3, 0]
  - [-3, 0, 4]
  - [0, 4, 4]
- id: f7-rules-14
  family: rule
  source: model-written
  text: |
    Wen and Yara each name 1, 2 or 3. The person naming the lower number wins that number of coins from the other. No coins move when the numbers are equal.
  players: [Wen, Yara]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [0, 1, 1]
  - [-1, 0, 2]
  - [-1, -2, 0]
- id: f7-rules-15
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two travellers claim 4, 5 or 6 for identical lost bags. Both are paid the lower claim. If the claims differ, the lower claimant gets a bonus of 2 and the higher is docked 2.
  players: ['*', '*']
  strategies:
  - ['4', '5', '6']
  - ['4', '5', '6']
  payoffs:
  - - [4, 4]
    - [6, 2]
    - [6, 2]
  - - [2, 6]
    - [5, 5]
    - [7, 3]
  - - [2, 6]
    - [3, 7]
    - [6, 6]
- id: f7-rules-16
  family: rule
  source: model-written
  text: |
    Fay and Gil each put down a nickel (5 cents) or a dime (10 cents). If the coins match Fay wins Gil's coin. If they don't, Gil wins Fay's coin. Give payoffs in cents.
  players: [Fay, Gil]
  strategies:
  - [Nickel|5, Dime|10]
  - [Nickel|5, Dime|10]
  payoffs:
  - [5, -5]
  - [-10, 10]
- id: f7-rules-17
  family: rule
  source: model-written
  text: |
    Player I selects x from {0, 1, 2} and Player II selects y from {1, 2}. II then pays I the amount 3x - 2y. Find the saddle point.
  players: [Player I|I, Player II|II]
  strategies:
  - ['0', '1', '2']
  - ['1', '2']
  payoffs:
  - [-2, -4]
  - [1, -1]
  - [4, 2]
- id: f7-rules-18
  family: rule
  known_gap: true
  source: model-written
  text: |
    Bo and Cy each donate 0, 10 or 20 to a fund. The fund is multiplied by 1.5 and shared equally. A player's payoff is his share minus his donation.
  players: [Bo, Cy]
  strategies:
  - ['0', '10', '20']
  - ['0', '10', '20']
  payoffs:
  - - [0, 0]
    - [7.5, -2.5]
    - [15, -5]
  - - [-2.5, 7.5]
    - [5, 5]
    - [12.5, 2.5]
  - - [-5, 15]
    - [2.5, 12.5]
    - [10, 10]
- id: f7-rules-19
  family: rule
  known_gap: true
  source: model-written
  text: |
    Knights beat archers, archers beat pikes, and pikes beat knights. Generals Orr and Pell each field one type. A victory counts +1, a defeat -1 and a mirror match 0.
  players: [Orr|General Orr, Pell|General Pell]
  strategies:
  - [Knights, Archers, Pikes]
  - [Knights, Archers, Pikes]
  payoffs:
  - [0, 1, -1]
  - [-1, 0, 1]
  - [1, -1, 0]
- id: f7-rules-20
  family: rule
  source: model-written
  text: |
    Jae and Lil each pick a whole number between 1 and 5 inclusive. If they match, Lil pays Jae $8. Otherwise Jae pays Lil $1.
  players: [Jae, Lil]
  strategies:
  - ['1', '2', '3', '4', '5']
  - ['1', '2', '3', '4', '5']
  payoffs:
  - [8, -1, -1, -1, -1]
  - [-1, 8, -1, -1, -1]
  - [-1, -1, 8, -1, -1]
  - [-1, -1, -1, 8, -1]
  - [-1, -1, -1, -1, 8]
- id: f7-rules-21
  family: rule
  known_gap: true
  source: model-written
  text: |
    In an all-pay auction for a $6 prize, Max and Nell bid 0, 1 or 2 dollars. Both pay their bids. The higher bid takes the prize, and a tie splits it evenly.
  players: [Max, Nell]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - - [3, 3]
    - [0, 5]
    - [0, 4]
  - - [5, 0]
    - [2, 2]
    - [-1, 4]
  - - [4, 0]
    - [4, -1]
    - [1, 1]
- id: f7-rules-22
  family: rule
  known_gap: true
  source: model-written
  text: |
    A market worth 100 is split equally between Arco and Brix if both advertise or neither does. A sole advertiser gets 80 and the other 20. Advertising costs 15, to be subtracted.
  players: [Arco, Brix]
  strategies:
  - [Advertise, Not advertise|Don't advertise]
  - [Advertise, Not advertise|Don't advertise]
  payoffs:
  - - [35, 35]
    - [65, 20]
  - - [20, 65]
    - [50, 50]
- id: f7-rules-23
  family: rule
  source: model-written
  text: |
    The evader picks 1, 3 or 6 and the pursuer picks 2 or 5. The pursuer pays the evader the distance between the two numbers.
  players: [Evader, Pursuer]
  strategies:
  - ['1', '3', '6']
  - ['2', '5']
  payoffs:
  - [1, 4]
  - [1, 2]
  - [4, 1]
- id: f7-rules-24
  family: rule
  source: model-written
  text: |
    Tia and Uri call out 1, 2 or 3. When the sum is divisible by 3, Tia wins 6 from Uri; when it isn't, Uri wins 3 from Tia.
  players: [Tia, Uri]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-3, 6, -3]
  - [6, -3, -3]
  - [-3, -3, 6]
- id: f7-rules-25
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two farms each bring 10 or 20 crates to market. A crate sells for $9 if 20 are offered in total, $6 if 30, and $4 if 40. Each crate costs $1 to grow. Tabulate profits.
  players: ['*', '*']
  strategies:
  - [10|10 crates, 20|20 crates]
  - [10|10 crates, 20|20 crates]
  payoffs:
  - - [80, 80]
    - [50, 100]
  - - [100, 50]
    - [60, 60]
- id: f7-rules-26
  family: rule
  source: model-written
  text: |
    Vic and Wyn choose 1, 2 or 3. The higher number wins $1 from the other player, unless it is higher by exactly 2, in which case it loses $4 to the other. Equal numbers tie.
  players: [Vic, Wyn]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [0, -1, 4]
  - [1, 0, -1]
  - [-4, 1, 0]
- id: f7-rules-27
  family: rule
  known_gap: true
  source: model-written
  text: |
    The attacker sends 1, 2 or 3 battalions to a pass and the defender posts 1 or 2. The attacker wins if he has strictly more; otherwise the defender wins.
  players: [Attacker, Defender]
  strategies:
  - ['1', '2', '3']
  - ['1', '2']
  payoffs:
  - [-1, -1]
  - [1, -1]
  - [1, 1]
- id: f7-rules-28
  family: rule
  known_gap: true
  source: model-written
  text: |
    Eli and Flo each study 0, 1 or 2 hours. Each one's payoff is three times the total hours minus the square of his or her own hours.
  players: [Eli, Flo]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - - [0, 0]
    - [3, 2]
    - [6, 2]
  - - [2, 3]
    - [5, 5]
    - [8, 5]
  - - [2, 6]
    - [5, 8]
    - [8, 8]
- id: f7-rules-29
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ned holds a 2 and a 7; Opal holds a 4, a 6 and a 9. Each shows a card, and the owner of the higher card collects the sum of both cards from the other.
  players: [Ned, Opal]
  strategies:
  - ['2', '7']
  - ['4', '6', '9']
  payoffs:
  - [-6, -8, -11]
  - [11, 13, -16]
- id: f7-rules-30
  family: rule
  known_gap: true
  source: model-written
  text: |
    Zoe and Abe each say 2, 4 or 6. If they say the same number, each is paid that number of euros by the host. If not, each pays the host one euro.
  players: [Zoe, Abe]
  strategies:
  - ['2', '4', '6']
  - ['2', '4', '6']
  payoffs:
  - - [2, 2]
    - [-1, -1]
    - [-1, -1]
  - - [-1, -1]
    - [4, 4]
    - [-1, -1]
  - - [-1, -1]
    - [-1, -1]
    - [6, 6]
# Model-written, model-labelled.
- id: f7-trees-01
  family: sequential
  source: model-written
  text: |
    FitHub decides to enter or stay out of a town served by IronWorks. If it stays out, FitHub gets 0 and IronWorks 12. If it enters, IronWorks can undercut, giving FitHub -3 and itself 2, or tolerate it, giving each 5.
  players: [FitHub, IronWorks]
  tree:
    player: FitHub
    moves:
      Stay out|Out: [0, 12]
      Enter:
        player: IronWorks
        moves:
          Undercut: [-3, 2]
          Tolerate|Tolerate it: [5, 5]
- id: f7-trees-02
  family: sequential
  source: model-written
  text: |
    Player 1 picks L or R. Player 2 observes this and picks a or b. Payoffs are (3, 1) after L and a, (0, 4) after L and b, (2, 2) after R and a, and (5, 0) after R and b.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      L:
        player: Player 2
        moves:
          a: [3, 1]
          b: [0, 4]
      R:
        player: Player 2
        moves:
          a: [2, 2]
          b: [5, 0]
- id: f7-trees-03
  family: sequential
  source: model-written
  text: |
    Ann can take or pass. Taking ends the game with 2 for Ann and 0 for Bo. If she passes, Bo can take (Ann 1, Bo 4) or pass. If he passes, Ann chooses again: take (Ann 6, Bo 3) or pass (5 each).
  players: [Ann, Bo]
  tree:
    player: Ann
    moves:
      Take: [2, 0]
      Pass:
        player: Bo
        moves:
          Take: [1, 4]
          Pass:
            player: Ann
            moves:
              Take: [6, 3]
              Pass: [5, 5]
- id: f7-trees-04
  family: sequential
  source: model-written
  text: |
    An investor may keep her money, in which case she has ten and the founder nothing, or invest it. The founder then either repays, leaving them fifteen each, or absconds with thirty, leaving her nothing.
  players: [Investor, Founder]
  tree:
    player: Investor
    moves:
      Keep|Keep her money|Keep money: [10, 0]
      Invest:
        player: Founder
        moves:
          Repay|Repays: [15, 15]
          Abscond|Absconds: [0, 30]
- id: f7-trees-05
  family: sequential
  source: model-written
  text: |
    Lena proposes a fair or a greedy split of $20. Omar then accepts or rejects. An accepted fair split gives $10 each; an accepted greedy split gives Lena $17 and Omar $3. Any rejection leaves both with nothing.
  players: [Lena, Omar]
  tree:
    player: Lena
    moves:
      Fair|Fair split:
        player: Omar
        moves:
          Accept: [10, 10]
          Reject: [0, 0]
      Greedy|Greedy split:
        player: Omar
        moves:
          Accept: [17, 3]
          Reject: [0, 0]
- id: f7-trees-06
  family: sequential
  source: model-written
  text: |
    A plaintiff can sue or drop the matter (0 each). If sued, the defendant settles or contests. Settling gives the plaintiff 40 and the defendant -40. If he contests, the plaintiff can go to trial, for payoffs (20, -70), or withdraw, for (-10, -5).
  players: [Plaintiff, Defendant]
  tree:
    player: Plaintiff
    moves:
      Drop|Drop the matter: [0, 0]
      Sue:
        player: Defendant
        moves:
          Settle|Settles: [40, -40]
          Contest|Contests:
            player: Plaintiff
            moves:
              Go to trial|Trial: [20, -70]
              Withdraw: [-10, -5]
- id: f7-trees-07
  family: sequential
  source: model-written
  text: |
    Corvo builds a large or small plant first; Dunlin sees it and then enters or stays out. With a large plant, entry gives Corvo 4 and Dunlin -2, no entry gives 14 and 0. With a small plant, entry gives 7 and 6, and no entry gives 18 and 0.
  players: [Corvo, Dunlin]
  tree:
    player: Corvo
    moves:
      Large|Large plant:
        player: Dunlin
        moves:
          Enter|Entry: [4, -2]
          Stay out|No entry: [14, 0]
      Small|Small plant:
        player: Dunlin
        moves:
          Enter|Entry: [7, 6]
          Stay out|No entry: [18, 0]
- id: f7-trees-08
  family: sequential
  source: model-written
  text: |
    A child can behave or misbehave. Behaving gives the child 2 and the parent 5. After misbehaviour the parent chooses to punish (child -3, parent -1) or forgive (child 4, parent 1). Is the threat of punishment credible?
  players: [Child, Parent]
  tree:
    player: Child
    moves:
      Behave: [2, 5]
      Misbehave:
        player: Parent
        moves:
          Punish: [-3, -1]
          Forgive: [4, 1]
- id: f7-trees-09
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Player 1 chooses Out, giving (3, 3), or one of Up and Down. Player 2 moves only if Out wasn't chosen, and picks Left or Right without knowing whether Up or Down was played. Up-Left gives (5, 1), Up-Right (0, 0), Down-Left (0, 0), Down-Right (1, 5).
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Out: [3, 3]
      Up:
        player: Player 2
        infoset: a
        moves:
          Left: [5, 1]
          Right: [0, 0]
      Down:
        player: Player 2
        infoset: a
        moves:
          Left: [0, 0]
          Right: [1, 5]
- id: f7-trees-10
  family: sequential
  source: model-written
  text: |
    Helix can launch or shelve a drug. Shelving gives Helix 0 and Genera 8. After a launch Genera can license (4 each) or litigate. In litigation, the court upholds the patent with probability 0.4, giving Helix -6 and Genera 7, or voids it with probability 0.6, giving Helix 9 and Genera -2.
  players: [Helix, Genera]
  tree:
    player: Helix
    moves:
      Shelve: [0, 8]
      Launch:
        player: Genera
        moves:
          License: [4, 4]
          Litigate:
            player: chance
            probabilities: [0.4, 0.6]
            moves:
              Upholds|Uphold|Upholds the patent: [-6, 7]
              Voids|Void|Voids it: [9, -2]
- id: f7-trees-11
  family: sequential
  source: model-written
  text: |
    Parliament moves first, passing or tabling a bill. Tabling is worth 1 to Parliament and 3 to the President. A passed bill is signed (4 to Parliament, 2 to the President) or vetoed by the President. After a veto Parliament may override (3, 0) or give up (0, 4).
  players: [Parliament, President]
  tree:
    player: Parliament
    moves:
      Table|Tabling: [1, 3]
      Pass|Passing:
        player: President
        moves:
          Sign|Signed: [4, 2]
          Veto|Vetoed:
            player: Parliament
            moves:
              Override: [3, 0]
              Give up: [0, 4]
- id: f7-trees-12
  family: sequential
  source: model-written
  text: |
    stuck on rollback. Leader sets high or low price, Follower sees it then sets high or low. both high: 50 each. both low: 20 each. Leader high and Follower low: Leader 10, Follower 65. Leader low and Follower high: Leader 60, Follower 15. whats the SPE
  players: [Leader, Follower]
  tree:
    player: Leader
    moves:
      High:
        player: Follower
        moves:
          High: [50, 50]
          Low: [10, 65]
      Low:
        player: Follower
        moves:
          High: [60, 15]
          Low: [20, 20]
- id: f7-trees-13
  family: sequential
  source: model-written
  text: |
    A worker asks for a raise or keeps quiet. Keeping quiet pays her 50 and the boss 30. If asked, the boss grants it (worker 60, boss 20) or refuses. If refused, she quits (worker 45, boss 5) or stays (worker 48, boss 30).
  players: [Worker, Boss]
  tree:
    player: Worker
    moves:
      Keep quiet|Keeps quiet: [50, 30]
      Ask|Ask for a raise|Asks for a raise:
        player: Boss
        moves:
          Grant|Grants: [60, 20]
          Refuse|Refuses:
            player: Worker
            moves:
              Quit|Quits: [45, 5]
              Stay|Stays: [48, 30]
- id: f7-trees-14
  family: sequential
  source: model-written
  text: |
    Tarsia either invades an island or holds back. Holding back leaves both it and Umbria with 0. Faced with invasion, Umbria can fight, costing each side 8, or retreat, in which case Tarsia gains 5 and Umbria loses 5.
  players: [Tarsia, Umbria]
  tree:
    player: Tarsia
    moves:
      Hold back|Holds back: [0, 0]
      Invade|Invades:
        player: Umbria
        moves:
          Fight: [-8, -8]
          Retreat: [5, -5]
- id: f7-trees-15
  family: sequential
  source: model-written
  text: |
    The publisher offers a royalty, a flat fee, or no deal. No deal gives both 0. Offered a royalty, the author works hard (publisher 8, author 6) or coasts (publisher 2, author 3). Offered a flat fee, the author works hard (publisher 11, author 3) or coasts (publisher 1, author 5).
  players: [Publisher, Author]
  tree:
    player: Publisher
    moves:
      Royalty:
        player: Author
        moves:
          Work hard|Works hard: [8, 6]
          Coast|Coasts: [2, 3]
      Flat fee:
        player: Author
        moves:
          Work hard|Works hard: [11, 3]
          Coast|Coasts: [1, 5]
      No deal: [0, 0]
- id: f7-trees-16
  family: sequential
  source: model-written
  text: |
    Before Marco leaves work, Yuki texts him whether she has gone to the gym or the pool. He then picks one. Both at the gym: Yuki 4, Marco 2. Both at the pool: Yuki 2, Marco 4. Apart, each gets 1. Yuki moves first; draw the tree.
  players: [Yuki, Marco]
  tree:
    player: Yuki
    moves:
      Gym:
        player: Marco
        moves:
          Gym: [4, 2]
          Pool: [1, 1]
      Pool:
        player: Marco
        moves:
          Gym: [1, 1]
          Pool: [2, 4]
- id: f7-trees-17
  family: sequential
  source: model-written
  text: |
    At the root, Firm A chooses Patent or Publish. Publish ends the game at (4, 6). Following Patent, Firm B chooses among Copy, License and Exit, which yield (1, 3), (7, 4) and (10, 0) respectively.
  players: [Firm A|A, Firm B|B]
  tree:
    player: Firm A
    moves:
      Publish: [4, 6]
      Patent:
        player: Firm B
        moves:
          Copy: [1, 3]
          License: [7, 4]
          Exit: [10, 0]
- id: f7-trees-18
  family: sequential
  source: model-written
  text: |
    A motorist chooses whether to repair her car at a garage or walk away. Walking away gives both her and the mechanic zero. If she repairs, the mechanic can be honest, so that she gains $200 and he gains $80, or overcharge, so that she loses $100 and he gains $380.
  players: [Motorist, Mechanic]
  tree:
    player: Motorist
    moves:
      Walk away: [0, 0]
      Repair:
        player: Mechanic
        moves:
          Honest|Be honest: [200, 80]
          Overcharge: [-100, 380]
- id: f7-trees-19
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Nature makes demand strong or weak with probability 1/2 each. Kestrel sees demand and chooses to open or skip. Its landlord has no move. With strong demand, opening pays Kestrel 9 and the landlord 4; with weak demand, it pays Kestrel -5 and the landlord 2. Skipping always pays both 0.
  players: [Kestrel, Landlord]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      Strong|Strong demand:
        player: Kestrel
        moves:
          Open: [9, 4]
          Skip: [0, 0]
      Weak|Weak demand:
        player: Kestrel
        moves:
          Open: [-5, 2]
          Skip: [0, 0]
- id: f7-trees-20
  family: sequential
  known_gap: true
  source: model-written
  text: |
    In this zero-sum game Rhea first plays red or black. Seeing red, Stan may fold, paying Rhea 1, or call, winning 3 from her. Seeing black, he may fold, paying her 2, or call, paying her 4.
  players: [Rhea, Stan]
  tree:
    player: Rhea
    moves:
      Red:
        player: Stan
        moves:
          Fold: [1, -1]
          Call: [-3, 3]
      Black:
        player: Stan
        moves:
          Fold: [2, -2]
          Call: [4, -4]
- id: f7-trees-21
  family: sequential
  source: model-written
  text: |
    A raider can bid or abstain. If it abstains, the board keeps 10 and the raider 0. After a bid the board can accept, for 6 to itself and 7 to the raider, or resist. Resistance leaves the raider to raise (raider 2, board 9) or withdraw (raider -1, board 8).
  players: [Raider, Board]
  tree:
    player: Raider
    moves:
      Abstain: [0, 10]
      Bid:
        player: Board
        moves:
          Accept: [7, 6]
          Resist:
            player: Raider
            moves:
              Raise: [2, 9]
              Withdraw: [-1, 8]
- id: f7-trees-22
  family: sequential
  source: model-written
  text: |
    1. The city chooses to build a stadium or decline.
    2. The team, knowing this, stays or leaves.
    If the city builds and the team stays, payoffs (city, team) are (3, 9); if it builds and the team leaves, (-8, 5). If the city declines and the team stays, (7, 4); declines and leaves, (-2, 5).
  players: [City, Team]
  tree:
    player: City
    moves:
      Build|Build a stadium:
        player: Team
        moves:
          Stay|Stays: [3, 9]
          Leave|Leaves: [-8, 5]
      Decline:
        player: Team
        moves:
          Stay|Stays: [7, 4]
          Leave|Leaves: [-2, 5]
- id: f7-trees-23
  family: sequential
  source: model-written
  text: |
    A bank lends or declines. Declining yields 1 for the bank and 0 for the borrower. Given a loan, the borrower repays (bank 3, borrower 4) or defaults. On default the bank forecloses, getting -1 while the borrower gets -6, or writes off the debt, getting -5 while the borrower gets 9.
  players: [Bank, Borrower]
  tree:
    player: Bank
    moves:
      Decline|Declines: [1, 0]
      Lend|Lends:
        player: Borrower
        moves:
          Repay|Repays: [3, 4]
          Default|Defaults:
            player: Bank
            moves:
              Foreclose|Forecloses: [-1, -6]
              Write off|Writes off|Write off the debt: [-5, 9]
- id: f7-trees-24
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Although Maple Cable is the incumbent, it is Fibrix that moves first, choosing Expand or Wait. Waiting gives Maple 20 and Fibrix 2. If Fibrix expands, Maple picks Match or Ignore. Match: Maple 11, Fibrix 1. Ignore: Maple 9, Fibrix 8.
  players: [Maple Cable|Maple, Fibrix]
  tree:
    player: Fibrix
    moves:
      Wait: [20, 2]
      Expand:
        player: Maple Cable
        moves:
          Match: [11, 1]
          Ignore: [9, 8]
- id: f7-trees-25
  family: sequential
  source: model-written
  text: |
    You can list your bike or keep it. Keep it and you get 3, the dealer 0. List it and the dealer either pays full price (you 6, dealer 2) or haggles. If he haggles you agree (4 each) or refuse (you 2, dealer 0).
  players: [You, Dealer]
  tree:
    player: You
    moves:
      Keep|Keep it: [3, 0]
      List|List it:
        player: Dealer
        moves:
          Pay full price|Pays full price|Full price: [6, 2]
          Haggle|Haggles:
            player: You
            moves:
              Agree: [4, 4]
              Refuse: [2, 0]
