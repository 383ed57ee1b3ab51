- id: almond-growers-shared-aquifer
  family: symmetric
  source: model-written
  text: |
    5. Two almond growers, Ortega and Singh, each farm 400 acres above the same aquifer. Each can pump lightly or pump heavily. If both pump lightly, each earns $180,000. If both pump heavily, the water table falls and each earns $110,000. If one pumps heavily while the other pumps lightly, the heavy pumper earns $230,000 and the other earns $70,000.
    a. Draw the decision box for this game.
    b. What is the likely outcome? Relate your answer to the Tragedy of the Commons.
  players: [Ortega, Singh]
  strategies:
  - [Pump lightly|Lightly|Light, Pump heavily|Heavily|Heavy]
  - [Pump lightly|Lightly|Light, Pump heavily|Heavily|Heavy]
  payoffs:
  - - [180000, 180000]
    - [70000, 230000]
  - - [230000, 70000]
    - [110000, 110000]

- id: auto-drivers-meter-or-bargain
  family: symmetric
  source: model-written
  text: |
    B.A. (Hons) Economics, Sem IV
    6. Iqbal and Murugan are the only auto-rickshaw drivers at a suburban station. Each may charge the Meter fare or a Premium fare. Both earn Rs 900 a day when both charge the Premium fare and Rs 700 a day when both charge the Meter fare. In case they charge differently, the one charging the Meter fare earns Rs 1,200 while the other is left with Rs 300.
    (i) Write the game in normal form. (2)
    (ii) For what discount factor can grim trigger sustain the Premium fare? (5.5)
  players: [Iqbal, Murugan]
  strategies:
  - [Meter fare|Meter, Premium fare|Premium]
  - [Meter fare|Meter, Premium fare|Premium]
  payoffs:
  - - [700, 700]
    - [1200, 300]
  - - [300, 1200]
    - [900, 900]

- id: choirs-concert-month
  family: symmetric
  source: model-written
  text: |
    3. Turn this into a strategic form table: Marta and Niamh conduct rival choirs and never consult but draw on one small audience. Both mean to give a concert this winter, either November or December. Both lean a little towards December. If both hold the concert in the same month, this will count as a fiasco with a negative score (-6) for both. If one books the concert in November and the other in December, the one giving the December concert earns a score of 9, and the other of 7.
  players: [Marta, Niamh]
  strategies:
  - [November, December]
  - [November, December]
  payoffs:
  - - [-6, -6]
    - [7, 9]
  - - [9, 7]
    - [-6, -6]

- id: football-clubs-wage-race
  family: symmetric
  source: model-written
  text: |
    Extract B: Wages swallowed 71% of league revenue in 2022, up from 58% a decade earlier.

    Two rival clubs, Rovers and Athletic, each choose a high or a low wage bill. With low wage bills at both clubs, each makes a profit of £14m. With high wage bills at both, each makes a loss of £5m. Where one club has a high wage bill and the other a low one, the high spender wins promotion and makes £30m, whilst the low spender loses £9m.

    0 3 Using a pay-off matrix, explain why the clubs might both vote for a salary cap. [9 marks]
  players: [Rovers, Athletic]
  strategies:
  - [High|High wage bill, Low|Low wage bill]
  - [High|High wage bill, Low|Low wage bill]
  payoffs:
  - - [-5, -5]
    - [30, -9]
  - - [-9, 30]
    - [14, 14]

- id: quarries-renege-on-quota
  family: symmetric
  source: model-written
  text: |
    Flint Ltd and Gravelle Ltd are the sole quarries on an island. They meet and promise to
    stick to a quota. If neither quarry renege on the promise, each earns $4 million a year.
    If either quarry renege, the reneger earns a surplus of $6.5 million, while the honourer runs a deficit
    of $1.5 million. If both reneges, they just cover their costs. Neither quarry can count the other’s lorries.
    (a) Name the choices each quarry has.
    (b) Put the payoffs into a table
    (c) Which outcome is an equilibrium?
  players: [Flint Ltd|Flint, Gravelle Ltd|Gravelle]
  strategies:
  - [Renege, Honour|Not renege|Stick to the quota]
  - [Renege, Honour|Not renege|Stick to the quota]
  payoffs:
  - - [0, 0]
    - [6.5, -1.5]
  - - [-1.5, 6.5]
    - [4, 4]

- id: barges-at-a-narrow-lock
  family: symmetric
  source: model-written
  text: |
    Two barge skippers approach a narrow lock from opposite ends. They sight one another three hundred metres off, each in mid-channel, and keep their engines at full power. If one of the skippers yields before the other, then the yielder is known as a "doormat" and is teased in every pub on the canal. The non-yielder, by contrast, wins admiration. If both yield, neither looks very bold but neither is teased much. If neither yields, they will both go to the bottom. Attach these numbers to the possible results: sinking is rated at -25, being a doormat at 1, not yielding when the other skipper does is worth 8 and yielding at the same moment as the other is rated at 4. Put this encounter into strategic form and list every equilibrium, mixed ones too. Comment on what each is worth.
  players: ['*', '*']
  strategies:
  - [Yield, Not yield]
  - [Yield, Not yield]
  payoffs:
  - - [4, 4]
    - [1, 8]
  - - [8, 1]
    - [-25, -25]
  known_gap: true

- id: border-countries-arm-or-disarm
  family: symmetric
  source: model-written
  text: "IR 201 Midterm, Part II. Country X and Country Y each choose to arm or disarm. Each country’s best outcome\
    \ (4) is to arm while the other disarms, and its worst (1) is to disarm while the other arms. Mutual disarmament\
    \ is worth 3 to each and mutual armament is worth 2 to each.Â \nA. Diagram the game (5 pts)Â \nB. Identify the\
    \ equilibrium (5 pts)Â \nC. In 2-3 sentences, how could inspections change the outcome? (10 pts)\n"
  players: [Country X|X, Country Y|Y]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [2, 2]
    - [4, 1]
  - - [1, 4]
    - [3, 3]

- id: clans-raid-cattle-losses
  family: symmetric
  source: model-written
  text: |
    4. Give the strategic form of this story:

        > Suppose two hill clans keep bands of very skilful rustlers. If both clans raid each other the clans' herds will each suffer 6 hundred losses. If one clan raids whilst the other stays friendly, the friendly clan will lose 9 hundred head but would also strike back costing the aggressor clan 4 hundred head. If both clans stay friendly then no cattle are lost.

        - Say who plays and what they may do.
        - Graph what each clan expects from a random choice while the other clan stays friendly.
        - Graph what each clan expects from a random choice while the other clan raids.
  players: ['*', '*']
  strategies:
  - [Raid, Stay friendly|Friendly]
  - [Raid, Stay friendly|Friendly]
  payoffs:
  - - [-6, -6]
    - [-4, -9]
  - - [-9, -4]
    - [0, 0]

- id: convenience-stores-you-and-rival
  family: symmetric
  source: model-written
  text: |
    You manage a convenience store and your rival is across the street. You each must decide whether to offer a loyalty program. If neither of you offers one, you will each earn $52,000 this year. If both of you offer one, you will each earn $44,000. If one offers a program and the other doesn't, the store with the program earns $61,000 and the store without earns $33,000.
    Instructions: Enter your responses as whole numbers.
    a. Write this game in normal form.
    b. What is the most you would pay for a law banning loyalty programs? $ ____
  players: [You, Rival|Your rival]
  strategies:
  - [Offer|Offer a loyalty program|Loyalty program, Not offer|Don't offer|No program|No loyalty program]
  - [Offer|Offer a loyalty program|Loyalty program, Not offer|Don't offer|No program|No loyalty program]
  payoffs:
  - - [44000, 44000]
    - [61000, 33000]
  - - [33000, 61000]
    - [52000, 52000]

- id: hotel-chains-sprinklers
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    A report last spring in The Lodging Gazette found that kitchen fires are among the costliest accidents, closing nearly 3,000 hotels a year. Worries about water damage have stopped chains from fitting mist sprinklers everywhere, though they are common in mid- to upperrange resorts. Sharp remarks by Crestline's Dana Whitlock that competitors' sprinklers go off too easily have prompted a trade wide review meant to produce one code for the devices. Much of the difficulty lies in persuading the chains
    to accept a single code.

    Imagine that the code is written and that Harbourview and Crestline have to choose at the same time whether to fit mist sprinklers in all their hotels. Mistsprinklers add $12 to the price of each room. If both Harbourview and Crestline fit mist sprinklers everywhere, each chain will make profits of $3.5 million. If neither chain installs the mistsprinkler system, each chain will make $1.2 million (owing to guests lost to other hoteliers). If one chain installs the system everywhere and its competitor does not, the installing chain will make a profit of $5 million and the other chain will lose $2 million.

    As a director of Crestline, would you vote to fit mist sprinklers? Discuss
  players: [Harbourview, Crestline]
  strategies:
  - [Fit mist sprinklers|Install, Not fit mist sprinklers|Not install]
  - [Fit mist sprinklers|Install, Not fit mist sprinklers|Not install]
  payoffs:
  - - [3.5, 3.5]
    - [5, -2]
  - - [-2, 5]
    - [1.2, 1.2]

- id: legislators-pay-rise-vote
  family: symmetric
  source: model-written
  text: |
    4) Two party leaders, Ames and Brandt, simultaneously support or oppose a pay raise for legislators. The raise passes only if both support it, and then each gets a payoff of 6. If one supports it and the other opposes, the supporter looks greedy and gets -5 while the opponent gets 2. Otherwise each gets 0.
    4a) Give the normal form.
    4b) Ames thinks Brandt will support with probability 0.6. What is her best response?
  players: [Ames, Brandt]
  strategies:
  - [Support, Oppose]
  - [Support, Oppose]
  payoffs:
  - - [6, 6]
    - [-5, 2]
  - - [2, -5]
    - [0, 0]

- id: car-washes-coupons
  family: symmetric
  source: model-written
  text: |
    A small town has two car washes, Sudsy and Gleam. Each can mail coupons or not mail coupons. If neither mails coupons, each earns $9,000 a month. If both do, each earns $6,000. If only one mails coupons, that one earns $12,000 and the other earns $3,500. Construct the payoff matrix and explain why the owners might wish coupons were illegal.
  players: [Sudsy, Gleam]
  strategies:
  - [Mail coupons|Mail, Not mail coupons|Not mail]
  - [Mail coupons|Mail, Not mail coupons|Not mail]
  payoffs:
  - - [6000, 6000]
    - [12000, 3500]
  - - [3500, 12000]
    - [9000, 9000]

- id: cyclists-doping-forum
  family: symmetric
  source: model-written
  text: |
    [Intro Micro] stuck on the doping question

    ok so there are two cyclists and each one can dope or stay clean. both clean = 50 each. both dope = 30 each bc of the health stuff. if one dopes and the other stays clean the doper gets 80 and the clean guy gets 10. I said the equilibrium is both clean since 50 > 30 and got 0/4. can someone show me the matrix
  players: ['*', '*']
  strategies:
  - [Dope, Stay clean|Clean]
  - [Dope, Stay clean|Clean]
  payoffs:
  - - [30, 30]
    - [80, 10]
  - - [10, 80]
    - [50, 50]

- id: quarries-split-the-total
  family: symmetric
  source: model-written
  text: |
    Two gravel quarries can each set a high price or a low price. When both price high, industry profit is $900 thousand, shared equally. When both price low, industry profit is $400 thousand, again shared equally. When one prices low and the other high, the low-priced quarry earns $620 thousand and the high-priced quarry earns $80 thousand. Which of the following is true?
    A) Pricing high is dominant B) Pricing low is dominant C) There is no equilibrium D) Both earn $450 thousand in equilibrium
  players: ['*', '*']
  strategies:
  - [High price|High, Low price|Low]
  - [High price|High, Low price|Low]
  payoffs:
  - - [450, 450]
    - [80, 620]
  - - [620, 80]
    - [200, 200]

- id: islands-arms-ranking
  family: symmetric
  source: model-written
  text: |
    Two island states, Tarvos and Ilmen, each choose to arm or disarm. For each state the best outcome (worth 4) is to arm while the other disarms. Next best (3) is that both disarm. Third (2) is that both arm, and the worst (1) is to disarm while the other arms. Put the ordinal payoffs in a 2x2 table and discuss whether a treaty would be self-enforcing.
  players: [Tarvos, Ilmen]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [2, 2]
    - [4, 1]
  - - [1, 4]
    - [3, 3]

- id: bookshops-three-discounts
  family: symmetric
  source: model-written
  text: |
    Two bookshops each pick a Small, Medium or Large discount. If both pick Small they earn 20 each; both Medium, 15 each; both Large, 8 each. If one picks Medium and the other Small, the former earns 26 and the latter 9. If one picks Large and the other Small, the former earns 22 and the latter 4. If one picks Large and the other Medium, the former earns 17 and the latter 6. Solve by iterated dominance.
  players: ['*', '*']
  strategies:
  - [Small, Medium, Large]
  - [Small, Medium, Large]
  payoffs:
  - - [20, 20]
    - [9, 26]
    - [4, 22]
  - - [26, 9]
    - [15, 15]
    - [6, 17]
  - - [22, 4]
    - [17, 6]
    - [8, 8]

- id: soap-makers-zero-sum-jingle
  family: symmetric
  source: model-written
  text: |
    Two soap companies Nirmal and Ujala Care have to decide whether to sponsor the cricket league or not to sponsor. If both sponsor or neither sponsors, their market shares remain unchanged. If only one of them sponsors, it captures 6 per cent of the market from the other. Write the pay-off matrix of Nirmal. Is the game strictly determinable ? Is it fair ?
  players: [Nirmal, Ujala Care]
  strategies:
  - [Sponsor, Not sponsor|Not to sponsor]
  - [Sponsor, Not sponsor|Not to sponsor]
  payoffs:
  - [0, 6]
  - [-6, 0]

- id: almond-growers-aquifer
  family: symmetric
  source: model-written
  text: |
    The Silva ranch and the Thorne ranch draw on the same aquifer. Each can pump lightly or pump heavily. Light pumping by both yields $140,000 per ranch. Heavy pumping by both lowers the water table and yields $90,000 per ranch. If one pumps heavily while the other pumps lightly, the heavy pumper earns $175,000 and the light pumper earns $55,000. (a) Draw the matrix. (b) Relate your answer to the tragedy of the commons.
  players: [Silva ranch|Silva, Thorne ranch|Thorne]
  strategies:
  - [Pump lightly|Lightly|Light, Pump heavily|Heavily|Heavy]
  - [Pump lightly|Lightly|Light, Pump heavily|Heavily|Heavy]
  payoffs:
  - - [140000, 140000]
    - [55000, 175000]
  - - [175000, 55000]
    - [90000, 90000]

- id: game-show-share-or-grab
  family: symmetric
  source: model-written
  text: |
    In the final round of a television programme two contestants each secretly pick Share or Grab. The jackpot stands at £16,000. If both pick Share they take half each. If one picks Grab and the other Share, the grabber takes the lot. If both pick Grab, they both go home empty-handed. Assuming they care only about money, write down the game. Is Grab strictly or only weakly dominant?
  players: ['*', '*']
  strategies:
  - [Share, Grab]
  - [Share, Grab]
  payoffs:
  - - [8000, 8000]
    - [0, 16000]
  - - [16000, 0]
    - [0, 0]

- id: depositors-slide
  family: symmetric
  source: model-written
  text: |
    A toy bank run
    ■ Two depositors, each may Withdraw or Wait
    ■ Both wait → project matures, 130 each
    ■ Both withdraw → fire sale, 70 each
    ■ Only one withdraws → she gets 100, the other gets 40
    ■ Two equilibria. Which one is "the panic"?
  players: ['*', '*']
  strategies:
  - [Withdraw, Wait]
  - [Withdraw, Wait]
  payoffs:
  - - [70, 70]
    - [100, 40]
  - - [40, 100]
    - [130, 130]

- id: dropped-call
  family: symmetric
  source: model-written
  text: |
    random shower thought but is this a known game? my call with my friend drops. each of us can call back or wait. if we both call back we both get voicemail, 0 each. if we both wait also 0 each. if one calls back and the other waits we reconnect, caller gets 2 and the one who waited gets 3 (no effort). what's the mixed equilibrium
  players: [Me|I, Friend|My friend]
  strategies:
  - [Call back, Wait]
  - [Call back, Wait]
  payoffs:
  - - [0, 0]
    - [2, 3]
  - - [3, 2]
    - [0, 0]

- id: candidates-go-negative
  family: symmetric
  source: model-written
  text: |
    Senate candidates Albright and Boone each run either a positive or a negative campaign. If they run the same kind of campaign, each gets 50 percent of the vote. If one goes negative while the other stays positive, the negative candidate gets 57 percent and the positive one gets 43 percent. Show both candidates' vote shares in each cell. What kind of campaign will voters see?
  players: [Albright, Boone]
  strategies:
  - [Positive|Positive campaign, Negative|Negative campaign]
  - [Positive|Positive campaign, Negative|Negative campaign]
  payoffs:
  - - [50, 50]
    - [43, 57]
  - - [57, 43]
    - [50, 50]

- id: vitamin-cartel-fines
  family: symmetric
  source: model-written
  text: |
    Leniency programmes. Two glass manufacturers have been fixing prices. Each can report the cartel or conceal it. If one alone reports, it pays no fine and the other is fined €80m. If both report, each is fined €35m. If both conceal, the authority can prove only a minor offence and fines each €8m. Represent this as a simultaneous-move game and explain why the programme works.
  players: ['*', '*']
  strategies:
  - [Report|Report the cartel, Conceal]
  - [Report|Report the cartel, Conceal]
  payoffs:
  - - [-35, -35]
    - [0, -80]
  - - [-80, 0]
    - [-8, -8]

- id: workers-strike-safe-option
  family: symmetric
  source: model-written
  text: |
    Jo and Kemal are the only two technicians at a plant. Each decides overnight whether to strike or work. Working pays 100 for sure. Striking pays 160 if the other one strikes too, but a lone striker is docked and receives just 30. (a) payoff table (b) pure NE (c) how sure does Jo need to be that Kemal will strike?
  players: [Jo, Kemal]
  strategies:
  - [Strike, Work]
  - [Strike, Work]
  payoffs:
  - - [160, 160]
    - [30, 100]
  - - [100, 30]
    - [100, 100]
  known_gap: true

- id: quarry-cartel-cheat
  family: symmetric
  source: model-written
  text: |
    Two gravel quarries have agreed to restrict output. Each can honor the deal or cheat. If both honor it, each makes $34 million. If one cheats while the other honors it, the cheater makes $47 million and the honest quarry makes $13 million. If both cheat, profits fall to $21 million apiece. Draw the payoff matrix. Why do cartels tend to break down?
  players: ['*', '*']
  strategies:
  - [Honor|Honor the deal, Cheat]
  - [Honor|Honor the deal, Cheat]
  payoffs:
  - - [34, 34]
    - [13, 47]
  - - [47, 13]
    - [21, 21]

- id: sweet-shops-diwali-lights
  family: symmetric
  source: model-written
  text: |
    Q7. Two sweet shops, Agarwal and Bansal, are situated opposite to each other. Each has to decide whether to advertise or not before Diwali. In case neither advertises, each earns Rs 6 lakh. In case both advertise, each earns Rs 4 lakh. In case only one advertises, that shop earns Rs 8.5 lakh and the other earns Rs 2.5 lakh. Prepare the pay-off matrix and comment. (5)
  players: [Agarwal, Bansal]
  strategies:
  - [Advertise, Not advertise]
  - [Advertise, Not advertise]
  payoffs:
  - - [4, 4]
    - [8.5, 2.5]
  - - [2.5, 8.5]
    - [6, 6]

- id: petrol-stations-three-prices
  family: symmetric
  source: model-written
  text: |
    Two identical petrol stations each post a low, medium or high price. If both post low, each earns 20; both medium, 32 each; both high, 44 each. When one posts low and the other medium, the low station earns 36 and the other 14. When one posts low and the other high, the low station earns 42 and the other 6. When one posts medium and the other high, the medium station earns 52 and the other 18. Solve by iterated dominance.
  players: ['*', '*']
  strategies:
  - [Low, Medium, High]
  - [Low, Medium, High]
  payoffs:
  - - [20, 20]
    - [36, 14]
    - [42, 6]
  - - [14, 36]
    - [32, 32]
    - [52, 18]
  - - [6, 42]
    - [18, 52]
    - [44, 44]

- id: game-show-share-or-grab-2
  family: symmetric
  source: model-written
  text: |
    In the last round of a TV show, finalists Bev and Kwame secretly press Share or Grab. The jackpot is £26,000. If both press Share, they split it equally. If just one presses Grab, that person takes the lot and the other leaves empty-handed. If both press Grab, nobody wins a penny. Assuming they care only for money, is Grab strictly or weakly dominant?
  players: [Bev, Kwame]
  strategies:
  - [Share, Grab]
  - [Share, Grab]
  payoffs:
  - - [13000, 13000]
    - [0, 26000]
  - - [26000, 0]
    - [0, 0]
  known_gap: true

- id: hospitals-poach-nurses
  family: symmetric
  source: model-written
  text: |
    St. Anne's and Lakeview are deciding whether or not to pay signing bonuses to nurses. Either hospital, if it is the only one to pay bonuses, ends the year $5 million ahead and puts the other $7 million behind. If they both pay bonuses, each ends up $2 million behind. If neither does, nothing changes for either of them.
    Which of the following is the Nash equilibrium?
    (A) both pay (B) neither pays (C) only Lakeview pays (D) there is none
  players: [St. Anne's, Lakeview]
  strategies:
  - [Pay bonuses|Pay|Pay signing bonuses, Not pay bonuses|Not pay|No bonuses]
  - [Pay bonuses|Pay|Pay signing bonuses, Not pay bonuses|Not pay|No bonuses]
  payoffs:
  - - [-2, -2]
    - [5, -7]
  - - [-7, 5]
    - [0, 0]

- id: dentists-billboards
  family: symmetric
  source: model-written
  text: |
    Dr. Amin and Dr. Boyle are the only dentists in Cedar Falls. If neither rents a billboard, each nets $210,000 a year. If both rent one, each nets $185,000. If one rents a billboard and the other doesn't, the one with the billboard nets $240,000 and the other nets $150,000. Would the dentists support a town ban on billboards? Use a payoff matrix.
  players: [Dr. Amin|Amin, Dr. Boyle|Boyle]
  strategies:
  - [Rent a billboard|Rent|Billboard, Not rent a billboard|Not rent|No billboard]
  - [Rent a billboard|Rent|Billboard, Not rent a billboard|Not rent|No billboard]
  payoffs:
  - - [185000, 185000]
    - [240000, 150000]
  - - [150000, 240000]
    - [210000, 210000]

- id: breakaway-riders-pull
  family: symmetric
  source: model-written
  text: |
    Two cyclists in a breakaway can each pull or draft. If both pull they stay clear of the pack and get 6 each. If both draft they are caught and get 0. If one pulls and the other drafts, the drafter wins the sprint, for a payoff of 10, and the puller comes second, for 3. Which classic game is this? Find all three equilibria.
  players: ['*', '*']
  strategies:
  - [Pull, Draft]
  - [Pull, Draft]
  payoffs:
  - - [6, 6]
    - [3, 10]
  - - [10, 3]
    - [0, 0]

- id: depositors-run
  family: symmetric
  source: model-written
  text: |
    4. Ewan and Freya have each deposited £100 in a small bank. Each decides, at the
    same time, whether to withdraw or to stay. If both stay, each eventually receives
    £130. If both withdraw, each receives £70. If only one withdraws, that depositor
    receives £100 and the other is left with £40. Taking the pay-offs to be the sums
    received, show that there are two equilibria in pure strategies.
  players: [Ewan, Freya]
  strategies:
  - [Withdraw, Stay]
  - [Withdraw, Stay]
  payoffs:
  - - [70, 70]
    - [100, 40]
  - - [40, 100]
    - [130, 130]
  known_gap: true

- id: oil-states-quota-more
  family: symmetric
  source: model-written
  text: |
    Kazmir and Tobrak can each pump a low output or a high output of oil. At low output all round, each country earns $50 billion. If just one of them switches to high output, it earns $15 billion more than that, and the other earns $20 billion less. If both pump high output, each earns $38 billion. Draw the decision box and explain why their agreement is fragile.
  players: [Kazmir, Tobrak]
  strategies:
  - [Low output|Low, High output|High]
  - [Low output|Low, High output|High]
  payoffs:
  - - [50, 50]
    - [30, 65]
  - - [65, 30]
    - [38, 38]
  known_gap: true

- id: fancy-dress-party
  family: symmetric
  source: model-written
  text: |
    me and my friend Joss are going to a party and each of us can wear a costume or normal clothes. both in costume = 8 each. both in normal clothes = 4 each. if only one of us is in costume, that person gets -6 (embarrassing) and the other gets 3. is this a stag hunt or a PD? my TA wouldnt say
  players: [Me|I|You, Joss]
  strategies:
  - [Costume|Wear a costume, Normal clothes|Normal]
  - [Costume|Wear a costume, Normal clothes|Normal]
  payoffs:
  - - [8, 8]
    - [-6, 3]
  - - [3, -6]
    - [4, 4]

- id: candidates-go-negative-2
  family: symmetric
  source: model-written
  text: |
    Senators Alvarez and Brandt each run a positive campaign or a negative campaign. If they run the same kind of campaign, neither gains on the other. If one goes negative while the other stays positive, the negative campaigner takes 6 points of support from the opponent. Write this zero-sum game in terms of Alvarez's gain.
  players: [Alvarez|Senator Alvarez, Brandt|Senator Brandt]
  strategies:
  - [Positive|Positive campaign, Negative|Negative campaign]
  - [Positive|Positive campaign, Negative|Negative campaign]
  payoffs:
  - [0, -6]
  - [6, 0]

- id: interns-stay-late-own-view
  family: symmetric
  source: model-written
  text: |
    Each of two interns must choose between staying late and leaving early. From either intern's point of view: if I stay late and the other leaves early, I get 12; if we both leave early, I get 9; if we both stay late, I get 4; if I leave early and the other stays late, I get 1. The situation is exactly the same for both. Build the bimatrix.
  players: ['*', '*']
  strategies:
  - [Stay late|Staying late, Leave early|Leaving early]
  - [Stay late|Staying late, Leave early|Leaving early]
  payoffs:
  - - [4, 4]
    - [12, 1]
  - - [1, 12]
    - [9, 9]

- id: nations-abate-ocr
  family: symmetric
  source: model-written
  text: |
    7. Two countries, East and West, must each decide whether to abate or pollute. lf both abate, each enjoys a net bene?t of 14. If neither abates, each su?ers a net loss of 6. If one abates and the other pollutes, the abater su?ers a net loss of 9 while the free rider enjoys a net bene?t of 19. (a) Set out the payo? matrix. [4] (b) Why might a treaty fail? [6]
  players: [East, West]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [14, 14]
    - [-9, 19]
  - - [19, -9]
    - [-6, -6]

- id: art-forgers-sentences
  family: symmetric
  source: model-written
  text: |
    Police are holding Mick and Tessa in separate rooms on suspi-
    cion of selling forged paintings. Each can confess or stay
    silent. If both stay silent, each serves 18 months. If both con-
    fess, each serves 48 months. If just one confesses, that per-
    son goes free and the other serves 84 months.
    Write down the strategic form.
  players: [Mick, Tessa]
  strategies:
  - [Confess, Stay silent|Silent]
  - [Confess, Stay silent|Silent]
  payoffs:
  - - [-48, -48]
    - [0, -84]
  - - [-84, 0]
    - [-18, -18]

- id: concert-standing
  family: symmetric
  source: model-written
  text: |
    At a concert, Dev and Mina can each sit or stand. Standing when the other person sits gives the best view, worth 5. Sitting when the other person stands is the worst, worth 1. Both sitting is worth 4 to each, and both standing is worth 2 to each. Explain why they end up standing.
  players: [Dev, Mina]
  strategies:
  - [Sit, Stand]
  - [Sit, Stand]
  payoffs:
  - - [4, 4]
    - [1, 5]
  - - [5, 1]
    - [2, 2]

- id: depositors-coop-bank
  family: symmetric
  source: model-written
  text: |
    Two depositors, Latha and Mohan, have each put money in a cooperative bank. Each may withdraw or stay. If both stay, each finally receives 130. If both withdraw, each receives 70. In case one withdraws and the other stays, the former receives 100 and the latter 40. Show that a bank run is an equilibrium.
  players: [Latha, Mohan]
  strategies:
  - [Withdraw, Stay]
  - [Withdraw, Stay]
  payoffs:
  - - [70, 70]
    - [100, 40]
  - - [40, 100]
    - [130, 130]

- id: potash-cartel-split
  family: symmetric
  source: model-written
  text: |
    Uralka and Saskan form a potash cartel. If both keep to the agreement, total profit is $600 million, split equally. If both cheat, total profit falls to $360 million, also split equally. If one firm cheats and the other keeps to the agreement, the cheater makes $400 million and the honest firm makes $110 million. Why is the cartel unstable?
  players: [Uralka, Saskan]
  strategies:
  - [Keep to the agreement|Keep, Cheat]
  - [Keep to the agreement|Keep, Cheat]
  payoffs:
  - - [300, 300]
    - [110, 400]
  - - [400, 110]
    - [180, 180]

- id: three-price-levels
  family: symmetric
  source: model-written
  text: |
    Two identical car washes each post a High, Medium or Low price. If both post High they earn 50 each, if both post Medium 40 each, and if both post Low 22 each. If one posts Medium and the other High, the Medium firm earns 62 and the High firm 20. If one posts Low and the other High, the Low firm earns 48 and the High firm 8. If one posts Low and the other Medium, the Low firm earns 38 and the Medium firm 15. Solve by iterated dominance as far as possible.
  players: ['*', '*']
  strategies:
  - [High, Medium, Low]
  - [High, Medium, Low]
  payoffs:
  - - [50, 50]
    - [20, 62]
    - [8, 48]
  - - [62, 20]
    - [40, 40]
    - [15, 38]
  - - [48, 8]
    - [38, 15]
    - [22, 22]

- id: borewell-villages
  family: symmetric
  source: model-written
  text: |
    Two villages, Rampur and Sitapur, draw on one aquifer. Each may pump heavily or pump moderately. Moderate pumping by both gives a crop worth Rs. 18 lakh to each. Heavy pumping by both gives only Rs. 11 lakh to each. If one village pumps heavily and the other moderately, the heavy pumper gets Rs. 24 lakh and the moderate one Rs. 7 lakh. Formulate the game. Is it zero-sum?
  players: [Rampur, Sitapur]
  strategies:
  - [Pump heavily|Heavy|Heavily, Pump moderately|Moderate|Moderately]
  - [Pump heavily|Heavy|Heavily, Pump moderately|Moderate|Moderately]
  payoffs:
  - - [11, 11]
    - [24, 7]
  - - [7, 24]
    - [18, 18]

- id: hospitals-mri
  family: symmetric
  source: model-written
  text: |
    Mercy and St. Luke's are rival hospitals that can each buy a surgical robot or not buy one. Right now neither has one and each earns $10 million. If one buys and the other doesn't, the buyer's profit goes up by $4 million and the other's goes down by $6 million. If both buy, each hospital's profit goes down by $3 million from the current level. Enter the resulting profits in a payoff matrix.
  players: [Mercy, St. Luke's]
  strategies:
  - [Buy|Buy a surgical robot, Not buy|Don't buy]
  - [Buy|Buy a surgical robot, Not buy|Don't buy]
  payoffs:
  - - [7, 7]
    - [14, 4]
  - - [4, 14]
    - [10, 10]
  known_gap: true

- id: mps-attack-ads
  family: symmetric
  source: model-written
  text: |
    Senator Blake and her challenger Ortiz can each run positive ads or negative ads. If both go positive, each gains 3 approval points. If both go negative, each loses 4 points. If one goes negative while the other stays positive, the negative campaigner gains 5 points and the positive campaigner loses 8. Each cares only about their own approval. Predict the tone of the campaign.
  players: [Senator Blake|Blake, Ortiz]
  strategies:
  - [Positive|Positive ads, Negative|Negative ads]
  - [Positive|Positive ads, Negative|Negative ads]
  payoffs:
  - - [3, 3]
    - [-8, 5]
  - - [5, -8]
    - [-4, -4]

- id: workers-strike-or-work
  family: symmetric
  source: model-written
  text: |
    Two machinists, Gurpreet and Hari, must each choose to strike or to work. Working pays 10 irrespective of the choice of the other. Striking pays 16 provided the other also strikes, and pays 2 otherwise. Obtain the pay-off bimatrix and the mixed strategy equilibrium.
  players: [Gurpreet, Hari]
  strategies:
  - [Strike, Work]
  - [Strike, Work]
  payoffs:
  - - [16, 16]
    - [2, 10]
  - - [10, 2]
    - [10, 10]

- id: antibiotics-farms
  family: symmetric
  source: model-written
  text: |
    Two neighboring hog farms each choose whether to use antibiotics routinely or sparingly. If both use them sparingly, each earns $90,000. If both use them routinely, resistance spreads and each earns $65,000. If one uses them routinely and the other sparingly, the routine user earns $110,000 while the sparing user earns $45,000. a) Create the payoff matrix. b) What is the Nash equilibrium?
  players: ['*', '*']
  strategies:
  - [Routinely|Routine, Sparingly|Sparing]
  - [Routinely|Routine, Sparingly|Sparing]
  payoffs:
  - - [65000, 65000]
    - [110000, 45000]
  - - [45000, 110000]
    - [90000, 90000]

- id: coders-tests
  family: symmetric
  source: model-written
  text: |
    genuine question from a dev, not a student. me and my coworker can each write tests or skip tests. if we both write them we each get 8. if we both skip we each get 3. if one of us writes and the other skips, the writer gets 2 and the skipper gets 10. is there a name for this situation and how do you get out of it
  players: [Me|I|You, Coworker|My coworker]
  strategies:
  - [Write tests|Write, Skip tests|Skip]
  - [Write tests|Write, Skip tests|Skip]
  payoffs:
  - - [8, 8]
    - [2, 10]
  - - [10, 2]
    - [3, 3]

- id: currency-devalue
  family: symmetric
  source: model-written
  text: |
    Consider two identical economies, Home and Foreign, each of which may devalue or maintain its currency. Payoffs are normalised to zero when both maintain. Unilateral devaluation raises the devaluing country's payoff to 2 and lowers the other's to −3. Should both devalue, each obtains −1. Show that competitive devaluation is the unique equilibrium.
  players: [Home, Foreign]
  strategies:
  - [Devalue, Maintain]
  - [Devalue, Maintain]
  payoffs:
  - - [-1, -1]
    - [2, -3]
  - - [-3, 2]
    - [0, 0]

- id: divorce-lawyers
  family: symmetric
  source: model-written
  text: |
    Pat and Robin are dividing an estate, and each decides whether to hire a lawyer. With no lawyers, each walks away with $100,000. With lawyers on both sides, each walks away with $75,000. If Pat hires a lawyer and Robin does not, Pat gets $125,000 and Robin gets $50,000, and the other way around if only Robin hires one. Draw the decision box for this game.
  players: [Pat, Robin]
  strategies:
  - [Hire a lawyer|Hire|Lawyer, Not hire|No lawyer|Don't hire]
  - [Hire a lawyer|Hire|Lawyer, Not hire|No lawyer|Don't hire]
  payoffs:
  - - [75000, 75000]
    - [125000, 50000]
  - - [50000, 125000]
    - [100000, 100000]

- id: partners-overtime-ranks
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two junior associates, Greer and Hollis, can each leave at six or stay late. For each of them, the best outcome (payoff 10) is to stay late while the other leaves at six. Next best (7) is for both to leave at six. Third (3) is for both to stay late. Worst (0) is to leave at six while the other stays late. Put the rat race in a matrix.
  players: [Greer, Hollis]
  strategies:
  - [Leave at six|Leave, Stay late]
  - [Leave at six|Leave, Stay late]
  payoffs:
  - - [7, 7]
    - [0, 10]
  - - [10, 0]
    - [3, 3]

- id: sugar-mills-cane
  family: symmetric
  source: model-written
  text: |
    Two sugar mills, Godavari and Krishna, may each pay the minimum price or a bonus price for cane. If both pay the minimum price, the profit is Rs. 9 crore each. If both pay the bonus price, it is Rs. 5 crore each. If either mill pays the bonus price while the other pays the minimum price, it attracts most of the cane and earns Rs. 12 crore, and the other suffers a loss of Rs. 1 crore. Construct the pay-off matrix. (6 marks)
  players: [Godavari, Krishna]
  strategies:
  - [Minimum price|Minimum, Bonus price|Bonus]
  - [Minimum price|Minimum, Bonus price|Bonus]
  payoffs:
  - - [9, 9]
    - [-1, 12]
  - - [12, -1]
    - [5, 5]

- id: trench-truce
  family: symmetric
  source: model-written
  text: |
    In a quiet sector of the front, two opposing battalions each choose to shoot to kill or aim wide. When both aim wide, neither suffers any casualties. When both shoot to kill, each suffers 12 casualties. When just one shoots to kill, it suffers none and the other suffers 20. Each battalion cares only about minimising its own casualties. Write the stage game.
  players: ['*', '*']
  strategies:
  - [Shoot to kill, Aim wide]
  - [Shoot to kill, Aim wide]
  payoffs:
  - - [-12, -12]
    - [0, -20]
  - - [-20, 0]
    - [0, 0]

- id: phosphate-cartel
  family: symmetric
  source: model-written
  text: |
    Two countries, Aldora and Bexia, control the world's supply of phosphate and have agreed to limit output. Each can comply with the agreement or cheat. If both comply, each earns $60 million. If both cheat, each earns $35 million. If one cheats and the other complies, the country that cheats earns $80 million and the country that complies earns $20 million. Construct the payoff matrix. What is the Nash equilibrium, and why are cartels hard to sustain?
  players: [Aldora, Bexia]
  strategies: [[Comply, Cheat], [Comply, Cheat]]
  payoffs: [[[60, 60], [20, 80]], [[80, 20], [35, 35]]]

- id: art-forgers
  family: symmetric
  source: model-written
  text: |
    Vince and Odette are arrested for selling forged paintings and are questioned in separate rooms. Each may confess or stay silent. If neither confesses, each will serve 2 years on a lesser charge. If both confess, each will serve 7 years. If only one confesses, that person goes free, while the other is sentenced to 11 years. (a) Draw the payoff matrix. (b) Does Odette have a dominant strategy? (c) Which outcome minimizes their total time in prison?
  players: [Vince, Odette]
  strategies: [[Confess, Stay silent|Silent|Not confess], [Confess, Stay silent|Silent|Not confess]]
  payoffs: [[[-7, -7], [0, -11]], [[-11, 0], [-2, -2]]]

- id: mattress-advertising
  family: symmetric
  source: model-written
  text: |
    A town has two mattress stores. Each must decide whether or not to advertise. If neither advertises, each makes a profit of $50,000. If both advertise, each makes $32,000. If one advertises and the other does not, the store that advertises makes $64,000 and the other makes $18,000. Set up the payoff matrix and explain why both stores might welcome a ban on advertising.
  players: ["*", "*"]
  strategies: [[Advertise, Not advertise], [Advertise, Not advertise]]
  payoffs: [[[32000, 32000], [64000, 18000]], [[18000, 64000], [50000, 50000]]]

- id: narrow-bridge
  family: symmetric
  source: model-written
  text: |
    Two lorry drivers reach opposite ends of a one-lane bridge at the same moment. Each can either go or wait. If both go, they jam the bridge and each receives a payoff of -15. If both wait, each receives -1. If one goes while the other waits, the driver who goes receives 4 and the driver who waits receives 0. Find all the Nash equilibria, including the one in mixed strategies.
  players: ["*", "*"]
  strategies: [[Go, Wait], [Go, Wait]]
  payoffs: [[[-15, -15], [4, 0]], [[0, 4], [-1, -1]]]

- id: tuna-or-sardines
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Kai and Manu each decide whether to fish for tuna or for sardines. Landing a tuna takes two people. If both fish for tuna, each takes home 14 kilos of fish. Anyone who fishes for sardines takes home 6 kilos, regardless of what the other does. A person who fishes for tuna alone comes home with nothing. Show the game in a table. Is it a prisoners' dilemma? Explain.
  players: [Kai, Manu]
  strategies: [[Tuna|Fish for tuna, Sardines|Fish for sardines], [Tuna|Fish for tuna, Sardines|Fish for sardines]]
  payoffs: [[[14, 14], [0, 6]], [[6, 0], [6, 6]]]

- id: steel-tariffs
  family: symmetric
  source: model-written
  text: |
    Northland and Southland are each choosing between free trade and a tariff. If both choose free trade, each country gains $25 billion. If both impose a tariff, each loses $5 billion. If one imposes a tariff while the other keeps to free trade, the former gains $33 billion and the latter loses $12 billion.
    a. Put this information in a payoff matrix.
    b. Predict the outcome if the game is played once.
    c. How could a trade agreement help?
  players: [Northland, Southland]
  strategies: [[Free trade, Tariff|Impose a tariff], [Free trade, Tariff|Impose a tariff]]
  payoffs: [[[25, 25], [-12, 33]], [[33, -12], [-5, -5]]]

- id: lab-report
  family: symmetric
  source: model-written
  text: |
    You and your lab partner will receive the same mark for a joint report. Each of you can work or shirk. If you both work, you each get 18 units of happiness. If you both shirk, you each get 8. If one of you works and the other shirks, the shirker gets 24 units and the worker gets only 5. Fill in the decision box. What is the likely outcome? Would it matter if you were to be partners all year?
  players: [You, Lab partner|Your lab partner|Partner]
  strategies: [[Work, Shirk], [Work, Shirk]]
  payoffs: [[[18, 18], [5, 24]], [[24, 5], [8, 8]]]

- id: cyclists-doping
  family: symmetric
  source: model-written
  text: |
    Two equally talented cyclists, Moreau and Santini, are deciding whether to dope or ride clean. If both ride clean, each has an expected payoff of 50. If one dopes and the other doesn't, the doper's payoff is 85 and the clean rider's is 0. If both dope, neither has an advantage and their health suffers, so each gets 35. Use a payoff matrix to explain why athletes may support compulsory drug testing.
  players: [Moreau, Santini]
  strategies: [[Dope, Ride clean|Clean|Not dope], [Dope, Ride clean|Clean|Not dope]]
  payoffs: [[[35, 35], [85, 0]], [[0, 85], [50, 50]]]

- id: spring-water-split
  family: symmetric
  source: model-written
  text: |
    Two bottlers of spring water form a duopoly. Each can produce a small output or a large output. If both produce a small output, they split the monopoly profit of $3,600 equally. If both produce a large output, total profit falls to $2,800, again shared equally. If one produces a large output and the other a small output, the large producer earns $2,100 and the small producer earns $1,200. Construct the payoff matrix and compare the noncooperative equilibrium with the collusive outcome.
  players: ["*", "*"]
  strategies: [[Small output|Small, Large output|Large], [Small output|Small, Large output|Large]]
  payoffs: [[[1800, 1800], [1200, 2100]], [[2100, 1200], [1400, 1400]]]

- id: depositors-run-2
  family: symmetric
  source: model-written
  text: |
    Two depositors, Hana and Idris, have each placed $1,000 in a small bank. Hearing a rumour, each must choose to withdraw or to wait. If both wait, the bank's loans mature and each receives $1,150. If both withdraw, each receives $650. If one withdraws and the other waits, the one who withdraws receives $1,000 and the other is left with $300. Taking the amounts received as payoffs, show that the game has two pure equilibria. Which one is a bank run?
  players: [Hana, Idris]
  strategies: [[Withdraw, Wait], [Withdraw, Wait]]
  payoffs: [[[650, 650], [1000, 300]], [[300, 1000], [1150, 1150]]]

- id: naval-buildup
  family: symmetric
  source: model-written
  text: |
    Consider an arms race between Estovia and Maruna. Each country can arm or disarm. Mutual disarmament is worth 20 to each country, whereas each gets -10 if both arm. Should one country arm while the other disarms, the armed country gets 30 and the disarmed country gets -50. Show the game in matrix form. Is the equilibrium efficient? [6 marks]
  players: [Estovia, Maruna]
  strategies: [[Arm, Disarm], [Arm, Disarm]]
  payoffs: [[[-10, -10], [30, -50]], [[-50, 30], [20, 20]]]
  known_gap: true

- id: sunday-opening
  family: symmetric
  source: model-written
  text: |
    Greenleaf and Budgen's, two garden centres, currently both close on Sundays and each earns £6,000 a week. If one of them opens on Sundays while the other stays closed, the one that opens sees its weekly profit rise by £1,500, and the other sees its profit fall by £2,000. If both open, each earns £5,200 a week. Draw up a matrix of weekly profits. What will the garden centres do if they act independently?
  players: [Greenleaf, Budgen's]
  strategies: [[Open|Open on Sundays, Close|Close on Sundays|Stay closed|Closed], [Open|Open on Sundays, Close|Close on Sundays|Stay closed|Closed]]
  payoffs: [[[5200, 5200], [7500, 4000]], [[4000, 7500], [6000, 6000]]]
  known_gap: true

- id: magpies-contest
  family: symmetric
  source: model-written
  text: |
    Two magpies find a scrap of food. Each bird can play Hawk or Dove. If both play Dove, they share the food and get 3 each. If both play Hawk, they fight and each suffers a loss of 2. If one plays Hawk and the other plays Dove, the Hawk gets 6 and the Dove gets nothing. Write out the payoff matrix and find the probability of Hawk in the symmetric equilibrium.
  players: ["*", "*"]
  strategies: [[Hawk, Dove], [Hawk, Dove]]
  payoffs: [[[-2, -2], [6, 0]], [[0, 6], [3, 3]]]

- id: vaccine-research
  family: symmetric
  source: model-written
  text: |
    Genova and Helix are drug companies deciding on a big or a small research budget. If both choose a small budget, Genova earns $55 million and Helix earns $45 million. If both choose a big budget, Genova earns $30 million and Helix earns $25 million. If one chooses a big budget and the other a small budget, the company with the big budget earns $70 million and the company with the small budget earns $10 million. Prepare the payoff matrix. Does either company have a dominant strategy?
  players: [Genova, Helix]
  strategies: [[Big budget|Big|Big research budget, Small budget|Small|Small research budget], [Big budget|Big|Big research budget, Small budget|Small|Small research budget]]
  payoffs: [[[30, 25], [70, 10]], [[10, 70], [55, 45]]]

- id: coach-fares-three
  family: symmetric
  source: model-written
  text: |
    Two coach companies, Arrow and Comet, each set a high, medium or low fare. If both set a high fare, each earns 90; if both set a medium fare, each earns 70; and if both set a low fare, each earns 40. If one sets a medium fare and the other a high fare, the cheaper company earns 105 and the dearer one earns 35. If one sets a low fare and the other a high fare, they earn 80 and 15 respectively. If one sets a low fare and the other a medium fare, the low-fare company earns 65 and its rival earns 30. Construct the 3 x 3 payoff matrix and find all pure-strategy Nash equilibria.
  players: [Arrow, Comet]
  strategies: [[High|High fare, Medium|Medium fare, Low|Low fare], [High|High fare, Medium|Medium fare, Low|Low fare]]
  payoffs: [[[90, 90], [35, 105], [15, 80]], [[105, 35], [70, 70], [30, 65]], [[80, 15], [65, 30], [40, 40]]]
