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
  known_gap: true

- id: food-trucks-portion-sizes
  family: symmetric
  source: model-written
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
  known_gap: true

- id: crabs-display-or-grapple
  family: symmetric
  source: model-written
  text: |
    Lecture 9: Animal contests
    - Two fiddler crabs meet at a burrow
    - Each can Wave or Grapple
    - Both Wave: 3 each
    - Both Grapple: −5 each (claws get broken)
    - One Grapples, one Waves: grappler gets 8, waver gets 0
    - Find the ESS
  players: ['*', '*']
  strategies:
  - [Wave, Grapple]
  - [Wave, Grapple]
  payoffs:
  - - [3, 3]
    - [0, 8]
  - - [8, 0]
    - [-5, -5]

- id: petrol-pumps-reverse
  family: symmetric
  source: model-written
  text: |
    Two petrol pumps X and Y face each other on a highway. Each can keep the price or reduce the price. If both keep the price, each gets a profit of ₹ 8 lakh. If X reduces and Y keeps the price, X gets ₹ 13 lakh and Y gets ₹ 2 lakh. The payoffs are reversed if Y reduces and X keeps the price. If both reduce, they get ₹ 5 lakh each. (a) Construct pay-off matrix (b) What is Nash equilibrium ? (5+5)
  players: [X, Y]
  strategies:
  - [Keep the price|Keep, Reduce the price|Reduce]
  - [Keep the price|Keep, Reduce the price|Reduce]
  payoffs:
  - - [8, 8]
    - [2, 13]
  - - [13, 2]
    - [5, 5]

- id: charger-standards
  family: symmetric
  source: model-written
  text: |
    Automakers Halden and Moreau each have to commit to a charging plug, either Round or Flat. If they both adopt Round each earns 14. If they both adopt Flat each earns 9. If they adopt different plugs, buyers hold off and each firm loses 2. How many pure-strategy equilibria are there, and is one of them focal?
  players: [Halden, Moreau]
  strategies:
  - [Round, Flat]
  - [Round, Flat]
  payoffs:
  - - [14, 14]
    - [-2, -2]
  - - [-2, -2]
    - [9, 9]

- id: divorce-hire-a-barrister
  family: symmetric
  source: model-written
  text: |
    Two former business partners, Okafor and Reid, are going to arbitration. Each can hire a lawyer or go alone. If both hire a lawyer, each comes away with £35,000 after fees; if both go alone each comes away with £50,000. Where just one hires a lawyer, he gets £62,000 and the unrepresented partner gets £23,000. Explain, with the aid of a pay-off matrix, why lawyers prosper.
  players: [Okafor, Reid]
  strategies:
  - [Hire a lawyer|Hire, Go alone]
  - [Hire a lawyer|Hire, Go alone]
  payoffs:
  - - [35000, 35000]
    - [62000, 23000]
  - - [23000, 62000]
    - [50000, 50000]

- id: pharma-research-own-view
  family: symmetric
  source: model-written
  text: |
    Two identical drug firms choose a large or a small research budget. A firm with a large budget earns 25 if its rival's budget is also large and 70 if its rival's is small. A firm with a small budget earns 10 if its rival's budget is large and 45 if its rival's is small. (i) Write down the strategic form. (ii) For what discount factors could grim trigger sustain small budgets were the game repeated?
  players: ['*', '*']
  strategies:
  - [Large|Large budget, Small|Small budget]
  - [Large|Large budget, Small|Small budget]
  payoffs:
  - - [25, 25]
    - [70, 10]
  - - [10, 70]
    - [45, 45]

- id: stags-value-and-injury
  family: symmetric
  source: model-written
  text: |
    Two elephant seals contest a beach worth 12 units of fitness. Each plays Hawk or Dove. A Hawk meeting a Dove takes the whole beach and the Dove gets nothing. Two Doves share the beach equally. Two Hawks fight, and each has an even chance of winning the beach or of suffering an injury costing 20 units. Compute the expected pay-offs and the stable proportion of Hawks.
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-4, -4]
    - [12, 0]
  - - [0, 12]
    - [6, 6]
  known_gap: true

- id: software-three-languages
  family: symmetric
  source: model-written
  text: |
    Two programmers, Ola and Pavel, each start coding their half of a project in Rust, Go or Java without consulting. If both use Rust they get 8 each, if both use Go 6 each, and if both use Java 3 each. Whenever they use different languages the halves don't fit and both get −1. Write out the 3×3 game and list its pure equilibria.
  players: [Ola, Pavel]
  strategies:
  - [Rust, Go, Java]
  - [Rust, Go, Java]
  payoffs:
  - - [8, 8]
    - [-1, -1]
    - [-1, -1]
  - - [-1, -1]
    - [6, 6]
    - [-1, -1]
  - - [-1, -1]
    - [-1, -1]
    - [3, 3]

- id: stand-or-sit-concert
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    You and the stranger next to you at a concert can each sit or stand. Your enjoyment is 8 if you both sit, 5 if you both stand, 10 if you stand while the stranger sits, and 2 if you sit while the stranger stands. The stranger's situation is exactly the same as yours. True or false: everyone ends up standing even though everyone would be happier sitting. Explain w/ a matrix.
  players: [You, Stranger|The stranger]
  strategies:
  - [Sit, Stand]
  - [Sit, Stand]
  payoffs:
  - - [8, 8]
    - [2, 10]
  - - [10, 2]
    - [5, 5]

- id: bus-operators-conversely
  family: symmetric
  source: model-written
  text: |
    Q.7 Sharma Travels and Verma Travels ply buses on Jaipur-Delhi route. Each can run AC or Non-AC coaches. When both run AC coaches each earns Rs 12 lakhs and when both run Non-AC each earns Rs 9 lakhs. When Sharma Travels runs AC and Verma Travels runs Non-AC they earn Rs 21 lakhs and Rs 16 lakhs respectively, and vice-versa. Does there exist a dominant strategy ? Find the Nash equilibria.
  players: [Sharma Travels|Sharma, Verma Travels|Verma]
  strategies:
  - [AC|AC coaches, Non-AC|Non-AC coaches]
  - [AC|AC coaches, Non-AC|Non-AC coaches]
  payoffs:
  - - [12, 12]
    - [21, 16]
  - - [16, 21]
    - [9, 9]

- id: flatmates-boiler-call
  family: symmetric
  source: model-written
  text: |
    2. The boiler has broken in a flat shared by Callum and Dev. Each may ring the
    landlord or wait. If neither rings, both have a payoff of −10. If exactly one
    rings, he gets 2 and his flatmate, spared the hold music, gets 6. If both ring,
    they get 2 each.
    (a) Write down the strategic form.
    (b) Find the symmetric mixed equilibrium.
  players: [Callum, Dev]
  strategies:
  - [Ring|Ring the landlord, Wait]
  - [Ring|Ring the landlord, Wait]
  payoffs:
  - - [2, 2]
    - [2, 6]
  - - [6, 2]
    - [-10, -10]

- id: divers-wreck-slide
  family: symmetric
  source: model-written
  text: |
    Assurance games
    ▪ Two divers, each picks: Wreck or Reef
    ▪ Both Wreck → 12 each
    ▪ Both Reef → 5 each
    ▪ One Wreck, one Reef → the wreck diver gets 0 (can't go down alone), the reef diver gets 7
    ▪ Which equilibrium is risk dominant?
  players: ['*', '*']
  strategies:
  - [Wreck, Reef]
  - [Wreck, Reef]
  payoffs:
  - - [12, 12]
    - [0, 7]
  - - [7, 0]
    - [5, 5]

- id: crabs-fight-or-display
  family: symmetric
  source: model-written
  text: |
    Two fiddler crabs contest a burrow. Each either fights or displays. When a fighter meets a displayer, the fighter gains 30 fitness units and the displayer gains none. When two fighters meet, injuries leave each with an expected −15. When two displayers meet, each expects 12. What proportion of fighters is evolutionarily stable?
  players: ['*', '*']
  strategies:
  - [Fight|Fighter, Display|Displayer]
  - [Fight|Fighter, Display|Displayer]
  payoffs:
  - - [-15, -15]
    - [30, 0]
  - - [0, 30]
    - [12, 12]

- id: charger-standards-coordination
  family: symmetric
  source: model-written
  text: |
    Two e-bike makers, Pedalo and Zoomer, each adopt either the Round plug or the Flat plug. If both adopt the Round plug each earns 15, and if both adopt the Flat plug each earns 9. If they adopt different plugs, each earns 2. List the Nash equilibria. Is one of them focal?
  players: [Pedalo, Zoomer]
  strategies:
  - [Round plug|Round, Flat plug|Flat]
  - [Round plug|Round, Flat plug|Flat]
  payoffs:
  - - [15, 15]
    - [2, 2]
  - - [2, 2]
    - [9, 9]

- id: sugar-mills-effluent
  family: symmetric
  source: model-written
  text: |
    Q.6 Two sugar mills X and Y are located on the same lake. Each mill can either treat its effluent or discharge it. When both the mills treat, profit of each is Rs. 48 lakhs. When both discharge, profit of each is Rs. 31 lakhs. If X discharges and Y treats, X gets Rs. 56 lakhs and Y gets Rs. 22 lakhs and vice-versa. Identify the dominant strategy, if any. (2+3)
  players: [X|Mill X, Y|Mill Y]
  strategies:
  - [Treat, Discharge]
  - [Treat, Discharge]
  payoffs:
  - - [48, 48]
    - [22, 56]
  - - [56, 22]
    - [31, 31]

- id: dropped-call-slide
  family: symmetric
  source: model-written
  text: |
    Anti-coordination: the dropped call
    – Mae and Otis get cut off
    – Each can Call back or Wait
    – Both call back: busy signal, −1 each
    – Both wait: silence, 0 each
    – Exactly one calls back: caller gets 4, the one who waited gets 5
  players: [Mae, Otis]
  strategies:
  - [Call back|Call, Wait]
  - [Call back|Call, Wait]
  payoffs:
  - - [-1, -1]
    - [4, 5]
  - - [5, 4]
    - [0, 0]

- id: bats-share-blood
  family: symmetric
  source: model-written
  text: |
    Consider a pair of vampire bats, each of which is either a sharer or a hoarder.
    Sharers paired with sharers survive with payoff 9. A hoarder paired with a
    sharer does better, obtaining 11, whereas a sharer paired with a hoarder ob-
    tains 2. Hoarders paired with hoarders obtain 5. Write down the payoff matrix
    and determine whether sharing can be an ESS.
  players: ['*', '*']
  strategies:
  - [Sharer|Share, Hoarder|Hoard]
  - [Sharer|Share, Hoarder|Hoard]
  payoffs:
  - - [9, 9]
    - [2, 11]
  - - [11, 2]
    - [5, 5]

- id: bars-theme-nights
  family: symmetric
  source: model-written
  text: |
    Two bars, the Anchor and the Bell, each put on either karaoke or a quiz on Tuesdays. If they put on the same event they split its crowd: £300 each for karaoke, £220 each for a quiz. If they put on different events, the karaoke bar takes £600 and the quiz bar takes £440. Find the equilibria in pure and mixed strategies.
  players: [Anchor|The Anchor, Bell|The Bell]
  strategies:
  - [Karaoke, Quiz]
  - [Karaoke, Quiz]
  payoffs:
  - - [300, 300]
    - [600, 440]
  - - [440, 600]
    - [220, 220]

- id: traders-with-opt-out
  family: symmetric
  source: model-written
  text: |
    Two traders each choose Honest, Cheat or Abstain. If either one abstains there is no trade and both get 1. Otherwise: two honest traders get 5 each; two cheats get −2 each; and a cheat facing an honest trader gets 8 while the honest trader gets −4. Write the 3×3 bimatrix and find the pure equilibria.
  players: ['*', '*']
  strategies:
  - [Honest, Cheat, Abstain]
  - [Honest, Cheat, Abstain]
  payoffs:
  - - [5, 5]
    - [-4, 8]
    - [1, 1]
  - - [8, -4]
    - [-2, -2]
    - [1, 1]
  - - [1, 1]
    - [1, 1]
    - [1, 1]

- id: twins-tidy-room-allowance
  family: symmetric
  source: model-written
  text: |
    Mom tells the twins, Cora and Nate, that each can clean or play this afternoon. If both clean, they're each happy to the tune of 7. If nobody cleans, they're grounded, which is -3 for each. If Cora cleans and Nate plays, Cora's payoff is 1 and Nate's is 10. Likewise, with the roles swapped, if Nate cleans and Cora plays. True or false: playing is a dominant strategy. Explain.
  players: [Cora, Nate]
  strategies:
  - [Clean, Play]
  - [Clean, Play]
  payoffs:
  - - [7, 7]
    - [1, 10]
  - - [10, 1]
    - [-3, -3]

- id: charger-standards-2
  family: symmetric
  source: model-written
  text: |
    Two phone makers each adopt either the Ring connector or the Blade connector. If both adopt Ring, each earns 14. If both adopt Blade, each earns 9. If they adopt different connectors, the firm with Ring earns 2 and the firm with Blade earns 5. List the pure-strategy equilibria and say which is Pareto superior.
  players: ['*', '*']
  strategies:
  - [Ring|Ring connector, Blade|Blade connector]
  - [Ring|Ring connector, Blade|Blade connector]
  payoffs:
  - - [14, 14]
    - [2, 5]
  - - [5, 2]
    - [9, 9]

- id: dropped-call-2
  family: symmetric
  source: model-written
  text: |
    So this came up in my seminar: a phone call between Yusuf and Clare drops. Each can call back or wait. If they both call back they get the engaged tone, payoff 0 each. If they both wait, also 0 each. If exactly one calls back, the caller gets 4 (pays for the call) and the one who waited gets 5. Is there a "sensible" equilibrium here?
  players: [Yusuf, Clare]
  strategies:
  - [Call back, Wait]
  - [Call back, Wait]
  payoffs:
  - - [0, 0]
    - [4, 5]
  - - [5, 4]
    - [0, 0]

- id: lab-report-grades
  family: symmetric
  source: model-written
  text: |
    You and your lab partner each choose to proofread or skim. If you both proofread, you each get a payoff of 85. If you both skim, you each get 60. If you proofread and your partner skims, you get 70 and your partner gets 90; the payoffs are reversed if you skim and your partner proofreads. What is your best response to each of your partner's choices?
  players: [You, Lab partner|Partner|Your partner|Your lab partner]
  strategies:
  - [Proofread, Skim]
  - [Proofread, Skim]
  payoffs:
  - - [85, 85]
    - [70, 90]
  - - [90, 70]
    - [60, 60]

- id: newspapers-paywall
  family: symmetric
  source: model-written
  text: |
    The Courier and the Sentinel are deciding between a paywall and free access. Each paper earns $2.4 million if it uses a paywall and its rival does too, but only $0.6 million if it uses a paywall and its rival offers free access. Each earns $3.1 million by offering free access when its rival has a paywall, and $1.2 million when both offer free access. Find the dominant strategy, if any.
  players: [Courier|The Courier, Sentinel|The Sentinel]
  strategies:
  - [Paywall, Free access]
  - [Paywall, Free access]
  payoffs:
  - - [2.4, 2.4]
    - [0.6, 3.1]
  - - [3.1, 0.6]
    - [1.2, 1.2]

- id: satellite-debris
  family: symmetric
  source: model-written
  text: |
    Countries Alba and Brava each decide whether or not to test an anti-satellite weapon. If neither tests, each has a payoff of 20. If both test, each has a payoff of -30. If only one country tests, it has a payoff of 35 and the country that did not test has -45. (a) Show the game in a table. (b) Would a treaty be self-enforcing?
  players: [Alba, Brava]
  strategies:
  - [Test, Not test|Don't test]
  - [Test, Not test|Don't test]
  payoffs:
  - - [-30, -30]
    - [35, -45]
  - - [-45, 35]
    - [20, 20]

- id: trps-values
  family: symmetric
  source: model-written
  text: |
    In our simulation two agents repeatedly choose Cooperate or Defect. The reward for mutual cooperation is R = 7, the punishment for mutual defection is P = 2, the temptation to defect against a cooperator is T = 11, and the sucker's payoff is S = -1. Write out the stage game and check that 2R > T + S.
  players: ['*', '*']
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [7, 7]
    - [-1, 11]
  - - [11, -1]
    - [2, 2]

- id: dancers-lead-follow
  family: symmetric
  source: model-written
  text: |
    Esme and Franco step on to the floor and each decides to lead or follow. If they make the same choice the dance is a shambles: both get −2 if both lead and −1 if both follow. If they make different choices, the leader gets 4 and the follower gets 3. Find all equilibria, pure and mixed.
  players: [Esme, Franco]
  strategies:
  - [Lead, Follow]
  - [Lead, Follow]
  payoffs:
  - - [-2, -2]
    - [4, 3]
  - - [3, 4]
    - [-1, -1]

- id: game-show-share-grab
  family: symmetric
  source: model-written
  text: |
    saw this on a quiz show last night. two finalists secretly choose share or grab. jackpot is £12,000. both share -> they get half each. one grabs and one shares -> grabber takes the lot, sharer gets nothing. both grab -> nobody gets anything. my mate says grab is strictly dominant but I think it's only weakly?
  players: ['*', '*']
  strategies:
  - [Share, Grab]
  - [Share, Grab]
  payoffs:
  - - [6000, 6000]
    - [0, 12000]
  - - [12000, 0]
    - [0, 0]
  known_gap: true

- id: hawk-dove-bully-lizards
  family: symmetric
  source: model-written
  text: |
    Lizards come in three types: Guard, Sneak and Roam. When two of the same type meet, each gets 2. When a Guard meets a Sneak, the Guard gets 5 and the Sneak gets 1. When a Sneak meets a Roam, the Sneak gets 4 and the Roam gets 0. When a Roam meets a Guard, the Roam gets 6 and the Guard gets 1. Write the symmetric two-player game.
  players: ['*', '*']
  strategies:
  - [Guard, Sneak, Roam]
  - [Guard, Sneak, Roam]
  payoffs:
  - - [2, 2]
    - [5, 1]
    - [1, 6]
  - - [1, 5]
    - [2, 2]
    - [4, 0]
  - - [6, 1]
    - [0, 4]
    - [2, 2]

- id: soda-shelf-fees
  family: symmetric
  source: model-written
  text: |
    Fizzo and Popp each choose whether to pay for shelf space. If they both pay, they each net $3 million. If they both don't pay, they each net $5.5 million. If Fizzo pays and Popp doesn't, Fizzo nets $7 million and Popp nets $1.5 million. The game is symmetric. Complete the matrix and find the equilibrium.
  players: [Fizzo, Popp]
  strategies:
  - [Pay|Pay for shelf space, Don't pay|Not pay]
  - [Pay|Pay for shelf space, Don't pay|Not pay]
  payoffs:
  - - [3, 3]
    - [7, 1.5]
  - - [1.5, 7]
    - [5.5, 5.5]

- id: vampire-bats
  family: symmetric
  source: model-written
  text: |
    Reciprocity in animals (slide 9)
    Two bats: Share blood or Hoard
      both Share: 5, 5
      both Hoard: 2, 2
      one Shares, other Hoards: sharer gets 0, hoarder gets 7
    One-shot prediction?
  players: ['*', '*']
  strategies:
  - [Share|Share blood, Hoard]
  - [Share|Share blood, Hoard]
  payoffs:
  - - [5, 5]
    - [0, 7]
  - - [7, 0]
    - [2, 2]

- id: wells-drilling-pipe
  family: symmetric
  source: model-written
  text: |
    (4) Two oil companies hold adjoining leases. Each can drill a narrow well or a wide well. With two narrow wells, each company clears $16 million. With two wide wells, each clears $6 million. With one of each, the company with the wide well clears $19 million while the company with the narrow well loses $2 million. What is each company's dominant strategy?
  players: ['*', '*']
  strategies:
  - [Narrow well|Narrow, Wide well|Wide]
  - [Narrow well|Narrow, Wide well|Wide]
  payoffs:
  - - [16, 16]
    - [-2, 19]
  - - [19, -2]
    - [6, 6]

- id: wifi-channels
  family: symmetric
  source: model-written
  text: |
    Two neighbouring routers each transmit at high power or low power. Each achieves a throughput of 40 Mbps when both use low power, and 25 Mbps when both use high power. When the power levels differ, the high-power router achieves 55 Mbps and the low-power router 10 Mbps. Model this as a strategic game and compute the price of anarchy.
  players: ['*', '*']
  strategies:
  - [High power|High, Low power|Low]
  - [High power|High, Low power|Low]
  payoffs:
  - - [25, 25]
    - [55, 10]
  - - [10, 55]
    - [40, 40]

- id: languages-to-learn
  family: symmetric
  source: model-written
  text: |
    Penpals Aiko and Bruno each decide whether or not to learn Esperanto. If both learn it, each gets 12. If neither learns it, each gets 4. If only one learns it, the learner has wasted a year and gets −3, while the non-learner still gets 4. How confident must Aiko be about Bruno for learning to be worthwhile?
  players: [Aiko, Bruno]
  strategies:
  - [Learn|Learn Esperanto, Not learn]
  - [Learn|Learn Esperanto, Not learn]
  payoffs:
  - - [12, 12]
    - [-3, 4]
  - - [4, -3]
    - [4, 4]

- id: magazines-cover-story
  family: symmetric
  source: model-written
  text: |
    Weekly magazines Focus and Insight each choose a cover story: the Election or the Heatwave. If they choose different stories, the one with the Election sells 70 thousand copies and the one with the Heatwave sells 44 thousand. If both choose the Election, each sells 35 thousand. If both choose the Heatwave, each sells 22 thousand. Does either have a dominant strategy?
  players: [Focus, Insight]
  strategies:
  - [Election, Heatwave]
  - [Election, Heatwave]
  payoffs:
  - - [35, 35]
    - [70, 44]
  - - [44, 70]
    - [22, 22]

- id: miners-selfish
  family: symmetric
  source: model-written
  text: |
    Mining pools as a game
    ▸ Two equal pools; actions: Attack / Behave
    ▸ Nobody attacks: 50 each
    ▸ One attacks: attacker 56, victim 38
    ▸ Both attack: 44 each
    ▸ "Miner's dilemma": why?
  players: ['*', '*']
  strategies:
  - [Attack, Behave]
  - [Attack, Behave]
  payoffs:
  - - [44, 44]
    - [56, 38]
  - - [38, 56]
    - [50, 50]

- id: opt-out-dilemma
  family: symmetric
  source: model-written
  text: |
    Two traders each choose Honest, Cheat or Abstain. If either of them abstains, no deal takes place and both receive 2. Otherwise, two honest traders receive 6 each, two cheats receive 0 each, and a cheat facing an honest trader receives 9 while the honest trader receives −3. Write down the 3 × 3 game and find its pure equilibria.
  players: ['*', '*']
  strategies:
  - [Honest, Cheat, Abstain]
  - [Honest, Cheat, Abstain]
  payoffs:
  - - [6, 6]
    - [-3, 9]
    - [2, 2]
  - - [9, -3]
    - [0, 0]
    - [2, 2]
  - - [2, 2]
    - [2, 2]
    - [2, 2]

- id: trees-grow-tall
  family: symmetric
  source: model-written
  text: |
    Two adjacent trees compete for light; each grows tall or short. Two short trees receive 9 units of net energy each. Two tall trees receive 6 each, since trunks are expensive. A tall tree next to a short one receives 11, and the short one receives 3. Is growing short an evolutionarily stable strategy?
  players: ['*', '*']
  strategies:
  - [Tall, Short]
  - [Tall, Short]
  payoffs:
  - - [6, 6]
    - [11, 3]
  - - [3, 11]
    - [9, 9]

- id: gym-fees
  family: symmetric
  source: model-written
  text: |
    IronWorks and FlexZone are the only gyms in a suburb. Each can charge a high fee or a low fee. When both charge a high fee, they earn $9,000 a month apiece. When both charge a low fee, they earn $5,500 apiece. When IronWorks charges a low fee and FlexZone a high fee, IronWorks earns $12,000 and FlexZone earns $2,000, and vice versa. Find each gym's dominant strategy. What would they do if they could collude?
  players: [IronWorks, FlexZone]
  strategies: [[High fee|High, Low fee|Low], [High fee|High, Low fee|Low]]
  payoffs: [[[9000, 9000], [2000, 12000]], [[12000, 2000], [5500, 5500]]]

- id: satellite-entry
  family: symmetric
  source: model-written
  text: |
    The market for satellite broadband is large enough for only one firm. Skylink and Astranet must simultaneously decide whether to enter or stay out. If both enter, each loses €40 million. If just one enters, it earns €150 million. A firm that stays out earns zero. Write down the normal form and find the pure-strategy equilibria. How would your answer change if Skylink's government offered it a €50 million subsidy for entering?
  players: [Skylink, Astranet]
  strategies: [[Enter, Stay out], [Enter, Stay out]]
  payoffs: [[[-40, -40], [150, 0]], [[0, 150], [0, 0]]]

- id: tannery-filters
  family: symmetric
  source: model-written
  text: |
    Two tanneries, Firm 1 and Firm 2, draw water from the same lake. Each may treat its waste or dump it. If both treat their waste, profits are 110 for each firm; if both dump, profits fall to 70 each. A firm that dumps while its rival treats earns 135, leaving the rival with 45. (i) Write the payoff matrix. (ii) Identify the dominant strategy equilibrium. (iii) What is the smallest fine on dumping that would lead to the efficient outcome?
  players: [Firm 1, Firm 2]
  strategies: [[Treat|Treat waste|Treat its waste, Dump|Dump it], [Treat|Treat waste|Treat its waste, Dump|Dump it]]
  payoffs: [[[110, 110], [45, 135]], [[135, 45], [70, 70]]]

- id: charging-plugs
  family: symmetric
  source: model-written
  text: |
    Two scooter makers, Zippo Motors and Veloce, must each adopt either the round plug or the flat plug for their chargers. If both adopt the round plug, each earns $12 million. If both adopt the flat plug, each earns $8 million. If they adopt different plugs, each earns only $3 million. Draw the payoff matrix. How many pure Nash equilibria are there, and is one of them a focal point?
  players: [Zippo Motors|Zippo, Veloce]
  strategies: [[Round plug|Round, Flat plug|Flat], [Round plug|Round, Flat plug|Flat]]
  payoffs: [[[12, 12], [3, 3]], [[3, 3], [8, 8]]]

- id: shared-driveway
  family: symmetric
  source: model-written
  text: |
    After a snowstorm, neighbors Pruitt and Wong each decide whether to shovel their shared driveway or stay inside. If both shovel, each gets a payoff of 7. If neither shovels, nobody can get to work and both get 0. If exactly one of them shovels, he gets 4 and his neighbor gets 10. Does either have a dominant strategy? List the Nash equilibria and relate your answer to the free-rider problem.
  players: [Pruitt, Wong]
  strategies: [[Shovel, Stay inside|Not shovel], [Shovel, Stay inside|Not shovel]]
  payoffs: [[[7, 7], [4, 10]], [[10, 4], [0, 0]]]
