- id: discount-chains-small-town-entry
  family: symmetric
  source: model-written
  text: |
    Two identical discount chains are looking at Millbrook (population 6,400), which is big enough for only one store. They decide simultaneously whether to enter or stay out. A chain that enters alone earns \$2.4 million. If both enter, each loses \$0.8 million. A chain that stays out earns nothing.
    (a) Write the \(2 \times 2\) payoff matrix.
    (b) Let \(p\) be the probability of entry. Solve for \(p\) in the mixed equilibrium.
    (c) What is the probability that Millbrook gets no store?
  players: ['*', '*']
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [-0.8, -0.8]
    - [2.4, 0]
  - - [0, 2.4]
    - [0, 0]

- id: ferry-lines-free-breakfast
  family: symmetric
  source: model-written
  text: |
    Baltic Star and J.P. Norgaard lose a good deal of money every summer on free breakfasts, served in the hope of luring passengers off the other's ferries. Imagine that before the season Baltic Star and J.P. Norgaard need to settle whether or not they wish to serve breakfast. If neither line serves it, each will clear $7 million. If they both serve it,each will clear a surplus of $4.5 million. If one line serves breakfast
    and its competitor does not, the line that serves it will clear a
    surplus of $8.2 million and the other line will be left with $3 million.
    a. Show the situation as a table of payoffs.
    b. Say Baltic Star and J.P. Norgaard could sign a
    binding deal on catering. Which cell would they
    pick?
    c. With no binding deal, where do they
    end up? Give your reasoning
  players: [Baltic Star, J.P. Norgaard|Norgaard]
  strategies:
  - [Serve breakfast|Serve, Not serve breakfast|Not serve]
  - [Serve breakfast|Serve, Not serve breakfast|Not serve]
  payoffs:
  - - [4.5, 4.5]
    - [8.2, 3]
  - - [3, 8.2]
    - [7, 7]

- id: provinces-film-subsidies
  family: symmetric
  source: model-written
  text: |
    Think about the contest for film shoots between British Columbia and Ontario. Take it that the premiers of the provinces reckon the returns to their subsidy plans to be these. If both provinces grant small subsidies, then both provinces will net $35 million. If both provinces grant generous subsidies, then both provinces will net $15 million. If one province grants generous subsidies, the province that has generous granted subsidies will net $45 million and the province that grants small subsidies will collect $5 million.
    Make the payout table for the plans open to the premiers.
    Has British Columbia a dominant plan?
    Has Ontario a dominant plan?
    Justify both replies. From these figures, can you find an equilibrium in subsidies for British Columbia and Ontario?
  players: [British Columbia, Ontario]
  strategies:
  - [Small subsidies|Small, Generous subsidies|Generous]
  - [Small subsidies|Small, Generous subsidies|Generous]
  payoffs:
  - - [35, 35]
    - [5, 45]
  - - [45, 5]
    - [15, 15]

- id: shipping-lines-cartel-cheating
  family: symmetric
  source: model-written
  text: |
    Two container lines, Nordsee and Orient Star, have agreed to limit sailings on the Asia–Europe route. Each can comply with the agreement or cheat. If both comply, they split total profits of $600 million equally. If one cheats and the other complies, the line that cheats makes $420 million and the line that complies incurs a loss of $40 million. If both cheat, each breaks even.
    17. Construct the payoff matrix of a game that is played once.
    18. If the game is repeated, can tit-for-tat sustain the cartel? Explain.
  players: [Nordsee, Orient Star]
  strategies:
  - [Comply, Cheat]
  - [Comply, Cheat]
  payoffs:
  - - [300, 300]
    - [-40, 420]
  - - [420, -40]
    - [0, 0]

- id: canoe-paddlers-number-words
  family: symmetric
  source: model-written
  text: |
    Ines and Tobias are sitting in a canoe on on a lake. If they both help to paddle each has a satisfaction of seven. If one paddles and the other doesn't, the one who just sits there has a satisfaction of eleven while the one who does all of the paddling has a satisfaction of one. If neither paddles, they each have four units of satisfaction.

    a. Complete the table of payoffs

    b. Is any action dominant for Ines? Say why (not).
  players: [Ines, Tobias]
  strategies:
  - [Paddle, Not paddle|Sit]
  - [Paddle, Not paddle|Sit]
  payoffs:
  - - [7, 7]
    - [1, 11]
  - - [11, 1]
    - [4, 4]

- id: hermit-crabs-bully-and-shy
  family: symmetric
  source: model-written
  text: |
    On one stretch of shore, hermit crabs come in two inherited temperaments. Label a crab of the pushier kind a “Bully” and label a crab of the meeker kind a “Shrinker”. When two crabs come upon an empty shell, they vie for it, and what they do depends on their kind. We hand out marks so as to reflect a crab's prospects of breeding. When a Bully encounters a Shrinker, the Shrinker scuttles off and the Bully takes the shell. Accordingly, we credit the Bully 16 survival marks, and credit 0 to the Shrinker. When two Shrinkers encounter one another, they both hide at first. Still, finding the coast clear, one of the Shrinkers sooner or later creeps back and moves in. To capture this, we credit each of the Shrinkers 8 marks, meaning that in the long run each Shrinker stands a 50% chance of gaining 16 survival marks for taking the shell. Lastly, when a Bully encounters a Bully, the tussle that follows tends to cost both crabs a claw. The damage is so grave that we credit each of the Bullies −7 marks.
  players: ['*', '*']
  strategies:
  - [Bully, Shrinker]
  - [Bully, Shrinker]
  payoffs:
  - - [-7, -7]
    - [16, 0]
  - - [0, 16]
    - [8, 8]
  known_gap: true

- id: lorries-single-track-bridge
  family: symmetric
  source: model-written
  text: |
    2. Two lorry drivers arrive at opposite ends of a single-track bridge at the same moment. Each can go or
    wait. If both go they get wedged in the middle, which is worth −12 to each. If both wait, each
    gets −1. If one goes and the other waits, the driver who goes gets 3 and the one who waits gets 0.
    (i) Write down the strategic form. [3 marks]
    (ii) Find the symmetric mixed equilibrium. [5 marks]
    (iii) Explain how a traffic light could serve as a correlating device. [2 marks]
  players: ['*', '*']
  strategies:
  - [Go, Wait]
  - [Go, Wait]
  payoffs:
  - - [-12, -12]
    - [3, 0]
  - - [0, 3]
    - [-1, -1]

- id: market-gardeners-different-crops
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Lena and Pavel supply the same farmers' market, and each has room to grow only strawberries or asparagus. If both grow strawberries, the glut leaves each with 400 euros. If both grow asparagus, each makes 300 euros. If they grow different crops, whoever grows strawberries makes 1,000 euros and whoever grows asparagus makes 750.

    Select all that apply.
    ☐ Growing strawberries is a dominant strategy.
    ☐ There are two Nash equilibria in pure strategies.
    ☐ The game is zero-sum.
  players: [Lena, Pavel]
  strategies:
  - [Strawberries|Grow strawberries, Asparagus|Grow asparagus]
  - [Strawberries|Grow strawberries, Asparagus|Grow asparagus]
  payoffs:
  - - [400, 400]
    - [1000, 750]
  - - [750, 1000]
    - [300, 300]

- id: seedlings-climber-or-shrub
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Here is an odd sort of contest. Two identical seeds will decide to sprout as a Climber or as a Shrub.

    If both turn into shrubs, they will evenly divide the sunlight that offers a total growth of $12$. If both turn into climbers, they will strangle one another and each will have a growth of $-3$. If one turns into a shrub and the other turns into a climber, the climber will take all the sunlight and the shrub will have zero growth.

    Which table shows this contest?

    Sun Shade
    Sun 6,6 0,12
    Shade 12,0 3,3
    Climber Shrub
    Climber -3,-3 0,12
    Shrub 12,0 6,6
    Climber Shrub
    Climber -3,-3 12,0
    Shrub 0,12 6,6
    Sun Shade
    Sun 12,12 6,0
    Shade 0,6 -3,-3
  players: ['*', '*']
  strategies:
  - [Climber, Shrub]
  - [Climber, Shrub]
  payoffs:
  - - [-3, -3]
    - [12, 0]
  - - [0, 12]
    - [6, 6]

- id: potash-cartel-cheater
  family: symmetric
  source: model-written
  text: |
    Kazar and Belmora, the two main exporters of potash, have agreed to limit output. Each may comply with the agreement or cheat. Compliance by both brings each country $50 billion. A country that cheats while its partner complies takes in $68 billion, and the complying country is left with $21 billion. When both cheat the price collapses and they make $33 billion apiece. Will the agreement hold if the game is played once?
  players: [Kazar, Belmora]
  strategies:
  - [Comply, Cheat]
  - [Comply, Cheat]
  payoffs:
  - - [50, 50]
    - [21, 68]
  - - [68, 21]
    - [33, 33]

- id: lorries-on-a-bridge
  family: symmetric
  source: model-written
  text: |
    3. Two lorry drivers reach opposite ends of a single-track bridge at the same
    moment. Each may drive on or wait. Should both drive on, they are stuck for
    the afternoon and each has pay-off −20. Should both wait, each has pay-off −2.
    Otherwise the driver who drives on has pay-off 3 and the driver who waits has
    pay-off −1. Calculate the symmetric mixed equilibrium and the probability of a
    jam. [15 marks]
  players: ['*', '*']
  strategies:
  - [Drive on|Drive, Wait]
  - [Drive on|Drive, Wait]
  payoffs:
  - - [-20, -20]
    - [3, -1]
  - - [-1, 3]
    - [-2, -2]

- id: satellite-market-entry
  family: symmetric
  source: model-written
  text: |
    Orbix and SkyMesh are simultaneously deciding whether to enter the market for rural satellite internet or stay out. The market is only big enough for one. A firm that enters alone will make $240 million. If both enter, each will lose $90 million. A firm that stays out makes zero. Show the game in strategic form. What would a $100 million subsidy to Orbix for entering do?
  players: [Orbix, SkyMesh]
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [-90, -90]
    - [240, 0]
  - - [0, 240]
    - [0, 0]

- id: neighbours-report-outage
  family: symmetric
  source: model-written
  text: |
    The power has gone off in a pair of cottages. Gwen and Huw, who live in them, each decide whether to phone the supplier or do nothing. Anyone who phones ends up with a utility of 6, having spent an hour on hold. Someone who does nothing while the other phones gets 10. If nobody phones, both get 0. Find the probability that the fault is reported in the symmetric equilibrium.
  players: [Gwen, Huw]
  strategies:
  - [Phone|Phone the supplier, Do nothing]
  - [Phone|Phone the supplier, Do nothing]
  payoffs:
  - - [6, 6]
    - [6, 10]
  - - [10, 6]
    - [0, 0]

- id: trps-letters
  family: symmetric
  source: model-written
  text: |
    In our simulation each of two agents either cooperates (C) or defects (D). Mutual coop-
    eration earns each the reward R = 7, and mutual defection the punishment P = 2. An
    agent that defects on a cooperator collects the temptation T = 10, whereas the exploited
    cooperator is left with the sucker's payoff S = −1. Write out the stage game and check that
    2R > T + S.
  players: ['*', '*']
  strategies:
  - [Cooperate|C, Defect|D]
  - [Cooperate|C, Defect|D]
  payoffs:
  - - [7, 7]
    - [-1, 10]
  - - [10, -1]
    - [2, 2]

- id: hostel-cleaning
  family: symmetric
  source: model-written
  text: |
    Aditi and Farah share a hostel room. Each one can either clean or not clean. In case both clean, each gets a utility of 7. In case none of them cleans, each gets 1. In case exactly one cleans, the one who cleans gets 3 whereas her roommate gets 10. (i) Represent in normal form. (ii) Find all pure and mixed strategy Nash equilibria. (2+4)
  players: [Aditi, Farah]
  strategies:
  - [Clean, Not clean]
  - [Clean, Not clean]
  payoffs:
  - - [7, 7]
    - [3, 10]
  - - [10, 3]
    - [1, 1]

- id: states-tax-breaks
  family: symmetric
  source: model-written
  text: |
    Neighboring states East Dakota and West Dakota can each offer tax breaks to film studios or hold the line. A state that offers breaks when its neighbor holds the line gains $30 million, and the neighbor loses $45 million. If both offer breaks, each loses $20 million. If both hold the line, neither gains or loses. Why do economists call this a race to the bottom? Support your answer with a payoff matrix.
  players: [East Dakota, West Dakota]
  strategies:
  - [Offer tax breaks|Offer breaks|Offer, Hold the line]
  - [Offer tax breaks|Offer breaks|Offer, Hold the line]
  payoffs:
  - - [-20, -20]
    - [30, -45]
  - - [-45, 30]
    - [0, 0]

- id: bakers-sunday-opening
  family: symmetric
  source: model-written
  text: |
    Two hardware stores, Ames and Burke, currently close on Sundays and make $4,000 a week each. Either could open on Sundays. If one opens and the other stays closed, the one that opens makes $5,200 and the one that's closed makes $2,600. If both open, they sell no more than before but pay extra wages, so each makes $3,300. Would the owners support a law banning Sunday trade?
  players: [Ames, Burke]
  strategies:
  - [Open|Open on Sundays, Close|Closed|Stay closed|Close on Sundays]
  - [Open|Open on Sundays, Close|Closed|Stay closed|Close on Sundays]
  payoffs:
  - - [3300, 3300]
    - [5200, 2600]
  - - [2600, 5200]
    - [4000, 4000]
  known_gap: true

- id: emissions-pdf-wrap
  family: symmetric
  source: model-written
  text: |
    EXERCISE 4.3 Two countries, Arvenia and Bor-
    duria, can each abate or pollute. Should they both
    abate, each enjoys a net beneﬁt of 15. Should nei-
    ther abate, each suffers a net loss of 6. A country
    that abates on its own suffers a net loss of 11,
    while the free rider enjoys a net beneﬁt of 22.
    1. Show the game in a table.
    2. Is there a dominant strategy equilibrium?
  players: [Arvenia, Borduria]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [15, 15]
    - [-11, 22]
  - - [22, -11]
    - [-6, -6]

- id: rowers-supplement
  family: symmetric
  source: model-written
  text: |
    Ingrid and Paloma are rival scullers. Each must decide whether to dope or stay clean. A sculler who dopes against a clean rival gets a payoff of 11, leaving the rival with -2. Two clean scullers get 7 each, whereas two dopers get just 3 each. Does either have a dominant strategy?
  players: [Ingrid, Paloma]
  strategies:
  - [Dope, Stay clean|Clean]
  - [Dope, Stay clean|Clean]
  payoffs:
  - - [3, 3]
    - [11, -2]
  - - [-2, 11]
    - [7, 7]

- id: lab-partner-forum
  family: symmetric
  source: model-written
  text: |
    ok so my prof gave us this and i dont get it. you and your lab partner each choose to prepare or wing it. if you both prepare you each get 88. if you both wing it you each get 61. if one of you prepares and the other wings it, whoever prepared gets 74 and the other one gets 79. she says there are TWO equilibria?? how
  players: [You, Lab partner|Your lab partner|Partner]
  strategies:
  - [Prepare, Wing it]
  - [Prepare, Wing it]
  payoffs:
  - - [88, 88]
    - [74, 79]
  - - [79, 74]
    - [61, 61]

- id: villages-pump-groundwater
  family: symmetric
  source: model-written
  text: |
    Two villages draw on the same aquifer and each can pump lightly or heavily.
    Light pumping by both yields a harvest worth 60 to each. Heavy pumping by both
    lowers the water table and yields 35 to each. A village that pumps heavily while
    its neighbour pumps lightly obtains 75, the neighbour obtaining only 20. Explain,
    with the aid of a payoff matrix, what is meant by the tragedy of the commons.
  players: ['*', '*']
  strategies:
  - [Lightly|Pump lightly|Light, Heavily|Pump heavily|Heavy]
  - [Lightly|Pump lightly|Light, Heavily|Pump heavily|Heavy]
  payoffs:
  - - [60, 60]
    - [20, 75]
  - - [75, 20]
    - [35, 35]

- id: navies-arm-or-disarm
  family: symmetric
  source: model-written
  text: |
    POLS 240 — Quiz 4
    Arcadia and Borduria each choose to arm or disarm. Mutual disarmament is worth 5 to each state. Mutual armament is worth -3 to each. A state that arms unilaterally receives 9, while the state that has disarmed receives -12.
    1) Draw the 2x2.
    2) Which outcome is Pareto-dominated?
  players: [Arcadia, Borduria]
  strategies:
  - [Arm, Disarm]
  - [Arm, Disarm]
  payoffs:
  - - [-3, -3]
    - [9, -12]
  - - [-12, 9]
    - [5, 5]

- id: newspapers-paywall-reversed
  family: symmetric
  source: model-written
  text: |
    The Courier and the Gazette can each put up a paywall or stay free. With two paywalls each paper makes €3.2m. With both free each makes €1.4m. If the Courier puts up a paywall and the Gazette stays free, the Courier makes €0.6m and the Gazette €2.7m; the payoffs are reversed if it is the Gazette alone that puts up a paywall. Determine all equilibria.
  players: [Courier|The Courier, Gazette|The Gazette]
  strategies:
  - [Paywall|Put up a paywall, Stay free|Free]
  - [Paywall|Put up a paywall, Stay free|Free]
  payoffs:
  - - [3.2, 3.2]
    - [0.6, 2.7]
  - - [2.7, 0.6]
    - [1.4, 1.4]

- id: coders-trps-values
  family: symmetric
  source: model-written
  text: |
    In our tournament each of two bots plays Cooperate or Defect. The reward for mutual cooperation is R = 6, the punishment for mutual defection is P = 2, the temptation for defecting on a cooperator is T = 10, and the cooperator who is defected on receives the sucker's payoff S = -1. Write out the one-shot stage game and check that 2R > T + S.
  players: ['*', '*']
  strategies:
  - [Cooperate|C, Defect|D]
  - [Cooperate|C, Defect|D]
  payoffs:
  - - [6, 6]
    - [-1, 10]
  - - [10, -1]
    - [2, 2]
  known_gap: true

- id: students-copying-marks-docked
  family: symmetric
  source: model-written
  text: |
    The dean suspects two students of sharing answers and sees them one at a time. Each may admit it or deny it. A student who admits it while the other denies is docked nothing, and the other is docked 30 marks. Should they both admit it, they are docked 18 marks apiece; should they both deny it, 5 marks apiece. Formulate the game. What would you do?
  players: ['*', '*']
  strategies:
  - [Admit|Admit it, Deny|Deny it]
  - [Admit|Admit it, Deny|Deny it]
  payoffs:
  - - [-18, -18]
    - [0, -30]
  - - [-30, 0]
    - [-5, -5]

- id: tech-giants-sue
  family: symmetric
  source: model-written
  text: |
    Quanta and Helix each hold patents the other may be infringing. Each chooses Sue or Don't sue. Peace leaves both with 0. A firm that sues a rival who doesn't sue back collects 25, while the firm being sued is out 40. If each sues the other, the lawyers are the only winners: both firms lose 15.
    i. Show the normal form.
    ii. Suppose legal reform raised the loss from mutual suits to 55. Redo part i.
  players: [Quanta, Helix]
  strategies:
  - [Sue, Don't sue]
  - [Sue, Don't sue]
  payoffs:
  - - [-15, -15]
    - [25, -40]
  - - [-40, 25]
    - [0, 0]

- id: shipping-lines-capacity-lowest-first
  family: symmetric
  source: model-written
  text: |
    A profit of $2.5 billion awaits each of two shipping lines if both scrap old vessels. Only $0.8 billion goes to each if both keep them. And $3.4 billion goes to a line that keeps its vessels when its competitor scraps, the competitor then making a loss of $0.3 billion. The lines, Meridian and Norsk, cannot communicate. What outcome does game theory predict?
  players: [Meridian, Norsk]
  strategies:
  - [Scrap|Scrap old vessels, Keep|Keep vessels]
  - [Scrap|Scrap old vessels, Keep|Keep vessels]
  payoffs:
  - - [2.5, 2.5]
    - [-0.3, 3.4]
  - - [3.4, -0.3]
    - [0.8, 0.8]
  known_gap: true

- id: cyclists-breakaway
  family: symmetric
  source: model-written
  text: |
    Two cyclists, Anouk and Bea, are in a breakaway. Each may pull or draft. A rider who drafts while the other pulls gets 9, leaving the puller with 3. When both pull they get 6 apiece; when neither pulls the peloton catches them and they get nothing. Find the symmetric mixed equilibrium.
  players: [Anouk, Bea]
  strategies:
  - [Pull, Draft]
  - [Pull, Draft]
  payoffs:
  - - [6, 6]
    - [3, 9]
  - - [9, 3]
    - [0, 0]

- id: lobster-boats-quota
  family: symmetric
  source: model-written
  text: |
    Two lobster boats work the same bay. Each can respect the quota or overfish. If both respect the quota, each earns $52,000 for the season. If both overfish, each earns $31,000. If one overfishes while the other respects the quota, the boat that overfishes earns $68,000 and the other earns $19,000. Construct the payoff matrix and explain the tragedy of the commons.
  players: ['*', '*']
  strategies:
  - [Respect the quota|Respect, Overfish]
  - [Respect the quota|Respect, Overfish]
  payoffs:
  - - [52000, 52000]
    - [19000, 68000]
  - - [68000, 19000]
    - [31000, 31000]

- id: stags-rutting
  family: symmetric
  source: model-written
  text: |
    Two stags meet at a rut. Each either charges or displays. Two displayers get a fitness payoff of 4 each. A charger that meets a displayer gets 10, and the displayer gets 0. Two chargers injure one another and get −7 each. What proportion of chargers is evolutionarily stable?
  players: ['*', '*']
  strategies:
  - [Charge|Charger, Display|Displayer]
  - [Charge|Charger, Display|Displayer]
  payoffs:
  - - [-7, -7]
    - [10, 0]
  - - [0, 10]
    - [4, 4]

- id: towns-stadium-subsidy
  family: symmetric
  source: model-written
  text: |
    5. Neighbouring councils, Eastwick and Westby, each decide whether to subsidise parking or charge for it. Mutual charging yields £3m to each. Mutual subsidy costs each £1m. A council that subsidises unilaterally gains £5m, whilst its neighbour loses £2m. Represent this as a simultaneous-move game. [6 marks]
  players: [Eastwick, Westby]
  strategies:
  - [Subsidise|Subsidise parking, Charge]
  - [Subsidise|Subsidise parking, Charge]
  payoffs:
  - - [-1, -1]
    - [5, -2]
  - - [-2, 5]
    - [3, 3]

- id: jet-market-entry
  family: symmetric
  source: model-written
  text: |
    Aerion and Boreas are each considering whether to enter or stay out of the market for electric seaplanes. The market has room for one. If both enter, each loses $40 million. If only one enters, it earns $150 million. A firm that stays out earns zero. Find the three Nash equilibria.
  players: [Aerion, Boreas]
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [-40, -40]
    - [150, 0]
  - - [0, 150]
    - [0, 0]

- id: sprinters-doping
  family: symmetric
  source: model-written
  text: |
    Two evenly matched sprinters each decide whether to dope or stay clean. If both stay clean, each has an expected payoff of 50. If both dope, health costs cut that to 30 each. A sprinter who dopes against a clean opponent gets 80, and the clean sprinter gets 0. Explain, using a payoff matrix, why athletes might welcome testing.
  players: ['*', '*']
  strategies:
  - [Dope, Stay clean|Clean]
  - [Dope, Stay clean|Clean]
  payoffs:
  - - [30, 30]
    - [80, 0]
  - - [0, 80]
    - [50, 50]

- id: states-film-credits
  family: symmetric
  source: model-written
  text: |
    Georgia and Louisiana each decide to offer a tax credit to film studios or offer no credit. If neither state offers a credit, each collects 90 in revenue. The state that offers a credit when its neighbor does not collects 120, leaving the neighbor with 35. If both offer credits, each collects 60. Why do economists call this a race to the bottom?
  players: [Georgia, Louisiana]
  strategies:
  - [Offer a tax credit|Tax credit|Credit|Offer, No credit|Offer no credit]
  - [Offer a tax credit|Tax credit|Credit|Offer, No credit|Offer no credit]
  payoffs:
  - - [60, 60]
    - [120, 35]
  - - [35, 120]
    - [90, 90]

- id: students-copied-essay
  family: symmetric
  source: model-written
  text: |
    Two students, suspected of copying, are interviewed separately by the
    dean. Each can admit or deny. Should both deny, each is docked 5
    marks. Should both admit, each is docked 20 marks. Should one admit
    and the other deny, the one who admits is docked nothing, whereas the
    one who denies is docked 45 marks. What do you expect them to do?
  players: ['*', '*']
  strategies:
  - [Admit, Deny]
  - [Admit, Deny]
  payoffs:
  - - [-20, -20]
    - [0, -45]
  - - [-45, 0]
    - [-5, -5]

- id: traders-bag-swap
  family: symmetric
  source: model-written
  text: |
    Two traders swap sealed bags, each handing over a full bag or an empty bag. Each trader gets 3 if both bags are full and 0 if both are empty. Anyone who hands over a full bag and receives an empty one gets -4; anyone who hands over an empty bag and receives a full one gets 7. Write the normal form. If the swap is repeated forever, what discount factor supports honesty?
  players: ['*', '*']
  strategies:
  - [Full bag|Full, Empty bag|Empty]
  - [Full bag|Full, Empty bag|Empty]
  payoffs:
  - - [3, 3]
    - [-4, 7]
  - - [7, -4]
    - [0, 0]

- id: whale-hunt
  family: symmetric
  source: model-written
  text: |
    Two boat crews each go after a whale or after fish. A whale can be landed only if both crews go after it, and then each gets 20. A crew that goes after the whale alone gets 0. A crew that goes after fish gets 8 if it is the only one fishing and 6 if both fish. Identify the payoff-dominant equilibrium.
  players: ['*', '*']
  strategies:
  - [Whale, Fish]
  - [Whale, Fish]
  payoffs:
  - - [20, 20]
    - [0, 8]
  - - [8, 0]
    - [6, 6]

- id: cartel-leniency-fines
  family: symmetric
  source: model-written
  text: |
    Two glass manufacturers are under investigation for price
    fixing. Each may report the cartel or keep quiet. If both
    keep quiet, each is fined €4 million. If one reports and the
    other keeps quiet, the firm that reports pays no fine and the
    other is fined €30 million. If both report, each is fined €18
    million. Explain how the leniency programme works.
  players: ['*', '*']
  strategies:
  - [Report|Report the cartel, Keep quiet]
  - [Report|Report the cartel, Keep quiet]
  payoffs:
  - - [-18, -18]
    - [0, -30]
  - - [-30, 0]
    - [-4, -4]

- id: cranes-at-junction
  family: symmetric
  source: model-written
  text: |
    Two delivery robots reach a junction together. Each is programmed to go or to yield. If both go, they collide and each receives a reward of -100. If both yield, each receives -2. If one goes and the other yields, they receive +5 and -1 respectively. Find a correlated equilibrium that treats them equally.
  players: ['*', '*']
  strategies:
  - [Go, Yield]
  - [Go, Yield]
  payoffs:
  - - [-100, -100]
    - [5, -1]
  - - [-1, 5]
    - [-2, -2]

- id: joint-profit-bakers
  family: symmetric
  source: model-written
  text: |
    Question 7
    Two bagel shops can each charge a high price or a low price. Each shop makes a profit of $480 per day when both charge a high price and $310 per day when both charge a low price. A shop that undercuts its rival (low against high) makes $590, while the shop that is undercut makes $140.
    In the Nash equilibrium, combined daily profit is:
    (a) $960 (b) $730 (c) $620 (d) $280
  players: ['*', '*']
  strategies:
  - [High price|High, Low price|Low]
  - [High price|High, Low price|Low]
  payoffs:
  - - [480, 480]
    - [140, 590]
  - - [590, 140]
    - [310, 310]

- id: party-dress-code
  family: symmetric
  source: model-written
  text: |
    Two friends, Lucy and Maeve, are going to a party and each will dress formally or casually. They each get 5 if both dress formally and 3 if both dress casually. If they dress differently, whoever is formal feels silly and gets -2, and whoever is casual gets 1. What are the equilibria, and would a text message beforehand help?
  players: [Lucy, Maeve]
  strategies:
  - [Formally|Formal, Casually|Casual]
  - [Formally|Formal, Casually|Casual]
  payoffs:
  - - [5, 5]
    - [-2, 1]
  - - [1, -2]
    - [3, 3]

- id: tractors-on-bridge
  family: symmetric
  source: model-written
  text: |
    Ivan and Jasper drive tractors at each other on a dare. Each can jump or stay on. If one jumps and the other stays on, the one who stays on gets 6 and the one who jumps gets -2. If both jump, both get 1. If neither jumps, both get -50. Calculate the probability of a crash in the mixed equilibrium.
  players: [Ivan, Jasper]
  strategies:
  - [Jump, Stay on|Not jump]
  - [Jump, Stay on|Not jump]
  payoffs:
  - - [1, 1]
    - [-2, 6]
  - - [6, -2]
    - [-50, -50]
