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
  known_gap: true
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

- id: border-countries-arm-or-disarm
  family: symmetric
  source: model-written
  known_gap: true
  text: "IR 201 Midterm, Part II. Country X and Country Y each choose to arm or disarm. Each country’s best outcome (4)\
    \ is to arm while the other disarms, and its worst (1) is to disarm while the other arms. Mutual disarmament is worth\
    \ 3 to each and mutual armament is worth 2 to each.Â \nA. Diagram the game (5 pts)Â \nB. Identify the equilibrium\
    \ (5 pts)Â \nC. In 2-3 sentences, how could inspections change the outcome? (10 pts)\n"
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
  known_gap: true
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
  known_gap: true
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
  source: model-written
  known_gap: true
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
  known_gap: true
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
