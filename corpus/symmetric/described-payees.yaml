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
  known_gap: true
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
  known_gap: true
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

- id: lorries-single-track-bridge
  family: symmetric
  source: model-written
  known_gap: true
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
  source: model-written
  known_gap: true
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
  source: model-written
  known_gap: true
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
