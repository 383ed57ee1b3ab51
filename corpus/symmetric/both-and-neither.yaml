- id: opera-or-football-together
  family: symmetric
  source: model-written
  text: |
    Alex and Blake choose at the same time between Opera and Football. If both choose Opera, Alex gets 3 and Blake gets 2. If both choose Football, Alex gets 2 and Blake gets 3. If they go to different events, each gets 0.
  players: [Alex, Blake]
  strategies:
  - [Opera, Football]
  - [Opera, Football]
  payoffs:
  - - [3, 2]
    - [0, 0]
  - - [0, 0]
    - [2, 3]

- id: railways-gauge-coordination
  family: symmetric
  source: model-written
  text: |
    Exercise 2.4 (Standards). In 1844 two railway companies, the Northern and the Western, are building lines that will meet at a junction. Each lays either broad gauge or narrow gauge. If both lay broad gauge, each earns 9. If both lay narrow gauge, each earns 7. If they lay different gauges all freight has to be reloaded by hand, and each earns 2. Find the three Nash equilibria. Which is Pareto efficient? Why might history nevertheless select another?
  players: [Northern|The Northern, Western|The Western]
  strategies:
  - [Broad gauge|Broad, Narrow gauge|Narrow]
  - [Broad gauge|Broad, Narrow gauge|Narrow]
  payoffs:
  - - [9, 9]
    - [2, 2]
  - - [2, 2]
    - [7, 7]

- id: sprinters-doping-multiple-choice
  family: symmetric
  source: model-written
  text: |
    Question 7 of 20
    Two equally fast sprinters decide separately whether to dope. If neither dopes, each has a payoff of 50. If only one dopes, she gets 85 and her clean rival gets 0. If both dope, the advantage cancels out and, given the health risks, each gets 35. The Nash equilibrium is:
    ○ neither dopes
    ○ both dope
    ○ exactly one dopes
    ○ there is none
    Flag question
  players: ['*', '*']
  strategies:
  - [Dope, Not dope|Don't dope|Clean]
  - [Dope, Not dope|Don't dope|Clean]
  payoffs:
  - - [35, 35]
    - [85, 0]
  - - [0, 85]
    - [50, 50]

- id: breakaway-cyclists-pull-or-draft
  family: symmetric
  source: model-written
  known_gap: true
  text: |
    Slide 9 — Cooperation in the breakaway
    * 2 riders, 15 km to go, 40 s ahead of the peloton
    * Each rider: Pull or Draft
    * Both pull: they stay away, 5 each
    * One pulls, other drafts: drafter wins the sprint (8), puller is second (3)
    * Nobody pulls: caught, 0 each
    * Matrix? Which classic game is this?
  players: ['*', '*']
  strategies:
  - [Pull, Draft]
  - [Pull, Draft]
  payoffs:
  - - [5, 5]
    - [3, 8]
  - - [8, 3]
    - [0, 0]

- id: flautists-broken-ligatures
  family: symmetric
  source: model-written
  known_gap: true
  note: The fi and fl ligatures have become full stops. Part 4 is a variant.
  text: |
    A .autist and a .ddler have to choose whether to .y to the festival or take the train. If both .y, both obtain 2; if both take the train, both obtain 7. If one .ies and one takes the train, the .yer has 1 and the train taker has -5.
    1. Give the table for this situation.
    2. List its equilibria.
    3. Is either choice dominated?
    4. Solve by backward induction when the .autist books .rst, and the .ddler sees the booking before making his own. What is the .nal result?
  players: [Flautist|.autist, Fiddler|.ddler]
  strategies:
  - [Fly|.y|.y to the festival, Take the train|Train]
  - [Fly|.y|.y to the festival, Take the train|Train]
  payoffs:
  - - [2, 2]
    - [1, -5]
  - - [-5, 1]
    - [7, 7]

- id: food-trucks-portion-sizes
  family: symmetric
  source: model-written
  known_gap: true
  text: |
    You run a food truck at a fair where you and a competitor have to settle at once what portion to chalk on the board. If you each serve a big portion, you each make no profit. If you each serve a small portion, you each make profits of $40. If you serve different portions, the one serving the smaller portion loses $25 and the one serving the bigger portion gains $70.

    a. What is the equilibrium when the fair lasts one day?
    b. Next let the fair go on for ever. With interest at 5 percent, could you improve on the one-day result? Discuss.
    c. Say why "memory" matters for the trucks' chances of doing better.
  players: [You, Competitor]
  strategies:
  - [Big portion|Big, Small portion|Small]
  - [Big portion|Big, Small portion|Small]
  payoffs:
  - - [0, 0]
    - [70, -25]
  - - [-25, 70]
    - [40, 40]

- id: senate-race-negative-ads
  family: symmetric
  source: model-written
  known_gap: true
  text: |
    Hartman and Cho are running for an open Senate seat and have raised about $20 million apiece. Each must decide whether to go negative or stay positive. When both stay positive, each one's approval rises by 4 points. When both go negative, each one's falls by 3 points. A candidate who goes negative against a positive opponent gains 6 points, while the opponent loses 8. Candidates care only about their own approval.
    (a) Construct the game matrix. (b) They sign a clean campaign pledge. Will it hold? (c) What if the cost of mutual mudslinging were 10 points rather than 3?
  players: [Hartman, Cho]
  strategies:
  - [Go negative|Negative, Stay positive|Positive]
  - [Go negative|Negative, Stay positive|Positive]
  payoffs:
  - - [-3, -3]
    - [6, -8]
  - - [-8, 6]
    - [4, 4]

- id: studios-release-date-standoff
  family: symmetric
  source: model-written
  known_gap: true
  text: |
    Homework Problem: Film studios and cinema chains quarrelling over a release date can be seen as a staring contest. Picture it as a contest between Ms. Gold and Ms. Silver. In such a contest, two people sit face to face and hold their ground for as long as they dare. The first to concede loses the contest (since they lacked the nerve to hold firm). When that happens, the winner collects 40 points for winning, and the loser collects -30 points for losing. If neither concedes, the film is never shown. That clearly is a disaster for the pair of them, and so each person collects -200 points if it is never shown. Lastly, if they both concede, they are both timid and nobody wins. When that happens, the score is 5 for both people.

    a. Build a (simultaneous) table for Ms. Gold and Ms. Silver, with choices and points clearly marked.

    b. Find every equilibrium. Include your steps
  players: [Ms. Gold|Gold, Ms. Silver|Silver]
  strategies:
  - [Concede, Not concede|Hold firm]
  - [Concede, Not concede|Hold firm]
  payoffs:
  - - [5, 5]
    - [-30, 40]
  - - [40, -30]
    - [-200, -200]
