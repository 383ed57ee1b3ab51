# Model-written, model-labelled.
- id: s12-neither-case-absent
  family: refuse
  source: model-written
  text: |
    Two bars can each host a quiz or not. If both host one, each makes 200. If only one does, it makes 450 and the other makes 120. Write the complete payoff matrix and find all equilibria.
  refuse: missing

- id: s12-one-payoff-absent
  family: refuse
  source: model-written
  text: |
    Lark and Moss each choose Wide or Narrow. If both choose Wide, Lark earns 6 and Moss 7. If both choose Narrow, Lark earns 3 and Moss 2. If Lark chooses Wide and Moss Narrow, Lark earns 9 and Moss 4. If Lark chooses Narrow and Moss Wide, Lark earns 5. Does Moss have a dominant strategy?
  refuse: missing

- id: s12-symmetric-claim-false
  family: refuse
  known_gap: true
  source: model-written
  text: |
    The game is symmetric: when Nico and Opal swap choices, they swap payoffs. Each plays Calm or Wild. Both Calm gives 5 each, and both Wild gives 1 each. If Nico is Wild and Opal Calm, Nico gets 8 and Opal 2. If Opal is Wild and Nico Calm, Opal gets 4 and Nico 3. Find the equilibria.
  refuse: conflict

- id: s12-match-report
  family: refuse
  known_gap: true
  source: model-written
  text: |
    United beat Rovers 3-1 on Saturday. Both managers chose to attack, and Rovers' keeper dived left for the penalty while the striker shot right. United gain 3 points and go second. Write a headline of at most 8 words.
  refuse: no-game

- id: s12-regardless-then-exception
  family: refuse
  source: model-written
  text: |
    Pax and Quill each pick Safe or Risky. A player who picks Safe gets exactly 3, no matter what the other does. If both pick Risky, each gets 0. If Pax picks Risky and Quill picks Safe, Pax gets 7 and Quill gets 1. If Quill picks Risky and Pax picks Safe, Quill gets 7 and Pax gets 3. Solve.
  refuse: conflict

- id: s12-gap-in-threshold
  family: refuse
  source: model-written
  text: |
    Rana and Seth each choose 1, 2 or 3. If the sum is more than 4, Rana wins $2 from Seth. If the sum is less than 4, Seth wins $3 from Rana. For a sum of exactly 4 there is also a payment, but the question sheet is torn there. Write the matrix.
  refuse: missing

- id: s12-price-rule-no-demand
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two cafés each charge $2, $3 or $4 for a coffee. The cheaper café gets more customers than the dearer one. Each café's profit is its price times its number of customers. Construct the 3×3 profit matrix.
  refuse: missing

- id: s12-who-moves-first-both
  family: refuse
  source: model-written
  text: |
    Tara moves first, choosing Left or Right, and Ugo chooses Left or Right only after seeing her move. Ugo makes his choice before Tara does, and she sees it before choosing. If they match, Tara gets 3 and Ugo 1. If they differ, Tara gets 0 and Ugo 2. Draw the tree.
  refuse: conflict|ambiguous

- id: s12-refers-to-previous
  family: refuse
  source: model-written
  text: |
    Return to the game between Ximena and Yves in Exercise 4.7. Suppose now that Ximena's payoff when both choose Swerve is increased by 2, and everything else stays the same. Find the new mixed equilibrium.
  refuse: missing|no-game

- id: s12-probability-dice
  family: refuse
  source: model-written
  text: |
    Ann and Bill each roll a fair six-sided die. What is the probability that the sum is even? What is the probability that Ann's number is higher than Bill's?
  refuse: no-game

- id: s12-chance-without-odds
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A studio can film a sequel or pass. Passing gives the studio 0 and the cinema 2. If it films, the sequel turns out to be a hit or a flop by chance. A flop gives the studio −8 and the cinema 1. After a hit, the cinema extends the run (studio 15, cinema 9) or ends it (studio 10, cinema 5). Should the studio film it?
  refuse: missing

- id: s12-trap-negated-action
  family: outcomes
  known_gap: true
  source: model-written
  note: The same strategies are named by their negations.
  text: |
    Arden and Brill each either recycle or landfill. If neither landfills, Arden gets 6 and Brill 5. If neither recycles, Arden gets 2 and Brill 1. If Arden does not recycle but Brill does, Arden gets 8 and Brill 0. If Arden does not landfill but Brill does, Arden gets −1 and Brill 7. Write the matrix.
  players: [Arden, Brill]
  strategies:
  - [Recycle, Landfill]
  - [Recycle, Landfill]
  payoffs:
  - - [6, 5]
    - [-1, 7]
  - - [8, 0]
    - [2, 1]

- id: s12-trap-total-not-each
  family: symmetric
  known_gap: true
  source: model-written
  note: Joint totals are split equally.
  text: |
    Two partners can each work or idle. If both work, they earn 20 in total, which they split equally. If both idle, they earn 6 in total, again split equally. If one works and the other idles, the worker gets 2 and the idler gets 12. What are the payoffs to each?
  players: ['*', '*']
  strategies:
  - [Work, Idle]
  - [Work, Idle]
  payoffs:
  - - [10, 10]
    - [2, 12]
  - - [12, 2]
    - [3, 3]

- id: s12-trap-later-part-changes
  family: outcomes
  source: model-written
  note: Part (c) is a variation, not a conflict.
  text: |
    Cedar and Dune each bid Early or Late in a zero-sum game. Cedar wins 5 if both bid Early and wins 2 if both bid Late. Cedar loses 4 if it bids Early and Dune Late, and loses 1 if it bids Late and Dune Early.
    (a) Write the matrix. (b) Find the value.
    (c) Now suppose instead that Cedar loses 6 if both bid Early. Does a saddle point appear?
  players: [Cedar, Dune]
  strategies:
  - [Early|Bid Early, Late|Bid Late]
  - [Early|Bid Early, Late|Bid Late]
  payoffs:
  - [5, -4]
  - [-1, 2]
- id: s12-pressure-cookers
  family: outcomes
  source: model-written
  text: |
    Q5A. Hawkline and Prestige Home are the two leading makers of pressure cookers. For the wedding season each must choose between an Exchange scheme and a Combo offer. Market research shows that:
    a) if both run the Exchange scheme, Hawkline is better off by 5 units;
    b) if Hawkline runs the Exchange scheme and Prestige Home the Combo offer, Hawkline is worse off by 3 units;
    c) if Hawkline runs the Combo offer and Prestige Home the Exchange scheme, Prestige Home is better off by 2 units;
    d) if both run the Combo offer, Prestige Home is worse off by 4 units.
    Treating the game as zero-sum, find the optimal strategies.
  players: [Hawkline, Prestige|Prestige Home]
  strategies:
  - [Exchange|Exchange scheme, Combo|Combo offer]
  - [Exchange|Exchange scheme, Combo|Combo offer]
  payoffs:
  - [5, -3]
  - [-2, 4]

- id: s12-spectrum-shorthand
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    TelStar and UniCom bid High (H) or Low (L) for a spectrum block. Outcomes, TelStar's move first in each bracket: (H, H) – TelStar overpays, −2 to TelStar and +2 to UniCom; (H, L) – TelStar wins, +10 and −10; (L, H) – UniCom wins +10, TelStar loses 10; (L, L) – auction cancelled, 0 each. Bids are sealed. Give the payoff matrix and the saddle point.
  players: [TelStar, UniCom]
  strategies:
  - [High|H, Low|L]
  - [High|H, Low|L]
  payoffs:
  - [-2, 10]
  - [-10, 0]

- id: s12-table-tennis-spin
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Ma serves with topspin, backspin or no spin. Timo prepares to push or to flick. Out of every 10 points, Ma wins 8 with topspin against a push and 3 with topspin against a flick; 4 with backspin against a push and 7 with backspin against a flick; and 5 with no spin against either. Timo wins the others. Formulate as a constant-sum game and eliminate any serve that is dominated by a mixture.
  players: [Ma, Timo]
  strategies:
  - [Topspin, Backspin, No spin]
  - [Push, Flick]
  payoffs:
  - [8, 3]
  - [4, 7]
  - [5, 5]

- id: s12-wind-coal-advantage
  family: outcomes
  source: model-written
  text: |
    CoalCorp and WindWorks bid to supply a steel plant, each with a Fixed or a Floating price. If both go Fixed, CoalCorp has an advantage of 3. If both go Floating, WindWorks has an advantage of 6. If CoalCorp goes Fixed and WindWorks Floating, neither has an advantage. If CoalCorp goes Floating and WindWorks Fixed, WindWorks has an advantage of 4. Entries in the matrix are to denote the advantage of WindWorks. Solve the game.
  players: [WindWorks, CoalCorp]
  strategies:
  - [Fixed|Fixed price, Floating|Floating price]
  - [Fixed|Fixed price, Floating|Floating price]
  payoffs:
  - [-3, 4]
  - [0, 6]

- id: s12-bridge-raid-tons
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Colonel Adler can send supplies by rail, by road or by river. Major Brook can bomb the rail line or the road. Of 100 tons dispatched by rail, 20 arrive if the rail line is bombed and all 100 if the road is. By road, 80 arrive if the rail line is bombed and 30 if the road is. By river, 50 arrive in either event. Adler maximises the tonnage arriving; Brook minimises it. Solve graphically.
  players: [Adler|Colonel Adler, Brook|Major Brook]
  strategies:
  - [Rail, Road, River]
  - [Rail|Rail line|Bomb Rail|Bomb Rail line, Road|Bomb Road]
  payoffs:
  - [20, 100]
  - [80, 30]
  - [50, 50]

- id: s12-juice-stalls-sales
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Raju and Salim sell juice outside the same bus stand, and a customer gained by one is lost to the other. Each day each stocks Mango or Sugarcane. Raju finds that he is 10 customers up on days when both stock Mango, and 5 down on days when both stock Sugarcane. With Mango against Salim's Sugarcane he is 15 down; with Sugarcane against Salim's Mango he is 20 up. What should each do? (BL3, 5 marks)
  players: [Raju, Salim]
  strategies:
  - [Mango, Sugarcane]
  - [Mango, Sugarcane]
  payoffs:
  - [10, -15]
  - [20, -5]

- id: s12-merger-proxy-fight
  family: outcomes
  source: model-written
  text: |
    In a proxy fight, the Activist chooses a Public letter or Private talks, and Management chooses a Buyback or a Reshuffle. The Activist will get 44% of the votes with a Public letter against a Buyback, 58% with a Public letter against a Reshuffle, 52% with Private talks against a Buyback, and 47% with Private talks against a Reshuffle. All remaining votes go to Management. Can the Activist guarantee an expected majority?
  players: [Activist, Management]
  strategies:
  - [Public letter, Private talks]
  - [Buyback, Reshuffle]
  payoffs:
  - [44, 58]
  - [52, 47]

- id: s12-four-by-two-watches
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Titanic Watches has four strategies: W1, W2, W3 and W4. Its rival Sonata has two: S1 and S2. When Sonata adopts S1, Titanic's gains from its four strategies are 1, 3, −1 and 5 respectively. When Sonata adopts S2, they are 6, 4, 7 and −2 respectively. The game is zero-sum. Solve it by the graphical method.
  players: [Titanic|Titanic Watches, Sonata]
  strategies:
  - [W1, W2, W3, W4]
  - [S1, S2]
  payoffs:
  - [1, 6]
  - [3, 4]
  - [-1, 7]
  - [5, -2]

- id: s12-radio-jockeys
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Radio Mirch and Radio Dhun each air Music or Talk at breakfast. When the formats are the same, there is no movement of listeners. When they differ, the station airing Music pulls 4,000 listeners from the one airing Talk. Write Radio Mirch's payoff matrix and say whether the game is fair and strictly determinable.
  players: [Mirch|Radio Mirch, Dhun|Radio Dhun]
  strategies:
  - [Music, Talk]
  - [Music, Talk]
  payoffs:
  - [0, 4000]
  - [-4000, 0]

- id: s12-quality-inspector-supplier
  family: outcomes
  source: model-written
  text: |
    A supplier, Omkar Castings, ships either Standard or Substandard lots. The buyer, Tata Pumps, either Tests or Trusts. A Standard lot involves no transfer if Tata trusts, but if Tata tests it, Tata must pay Omkar Rs 2,000 for the delay. A Substandard lot that is tested makes Omkar pay Tata Rs 9,000. A Substandard lot that is trusted gains Omkar Rs 5,000 at Tata's expense. Form Omkar's payoff matrix.
  players: [Omkar|Omkar Castings|supplier, Tata|Tata Pumps|buyer]
  strategies:
  - [Standard|Standard lots, Substandard|Substandard lots]
  - [Test|Tests, Trust|Trusts]
  payoffs:
  - [2000, 0]
  - [-9000, 5000]

- id: s12-soccer-formations
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    United line up in 4-4-2 or 3-5-2, and Rovers either press or sit deep. United's expected goal difference is +0.4 with 4-4-2 if Rovers press, −0.1 with 4-4-2 if they sit deep, −0.6 with 3-5-2 if they press and +0.8 with 3-5-2 if they sit deep. Rovers' goal difference is of course the negative. Find the equilibrium.
  players: [United, Rovers]
  strategies:
  - [4-4-2, 3-5-2]
  - [Press, Sit deep]
  payoffs:
  - [0.4, -0.1]
  - [-0.6, 0.8]

- id: s12-diagnostics-labs
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    ThyroLab and PathCare compete in a two-person zero-sum game. Each offers Home collection or Same-day reports.
    ThyroLab: Home collection; PathCare: Home collection; result: ThyroLab gains 1.
    ThyroLab: Home collection; PathCare: Same-day reports; result: PathCare gains 5.
    ThyroLab: Same-day reports; PathCare: Home collection; result: ThyroLab gains 4.
    ThyroLab: Same-day reports; PathCare: Same-day reports; result: ThyroLab gains 2.
    Identify the saddle point.
  players: [ThyroLab, PathCare]
  strategies:
  - [Home collection, Same-day|Same-day reports]
  - [Home collection, Same-day|Same-day reports]
  payoffs:
  - [1, -5]
  - [4, 2]

- id: s12-bus-operators-unless
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    KPN and SRS run the only night buses between two cities, each with Sleeper or Seater coaches. With Sleeper coaches KPN takes 8 passengers a night from SRS, unless SRS also uses Sleepers, in which case it takes only 2. With Seater coaches KPN loses 6 passengers to SRS, unless SRS also uses Seaters, in which case it loses only 1. Formulate the game and solve by dominance.
  players: [KPN, SRS]
  strategies:
  - [Sleeper|Sleepers|Sleeper coaches, Seater|Seaters|Seater coaches]
  - [Sleeper|Sleepers|Sleeper coaches, Seater|Seaters|Seater coaches]
  payoffs:
  - [2, 8]
  - [-6, -1]

- id: s12-estate-siblings
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Claire and Denis contest an estate of €900,000, all of which will go to one or the other. Each can Settle or Litigate. If both settle, Claire receives €450,000. If both litigate, she receives €400,000. If she litigates and he settles, she receives €600,000. If he litigates and she settles, she receives €250,000.
    1) Is the game constant-sum? 2) Write Claire's payoffs. 3) Solve.
  players: [Claire, Denis]
  strategies:
  - [Settle, Litigate]
  - [Settle, Litigate]
  payoffs:
  - [450000, 250000]
  - [600000, 400000]

- id: s12-student-union-poll
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Aarav and Bhavna are standing for president of the students' union. Aarav can canvass in the Hostels, the Canteen or the Library; Bhavna can canvass in the Hostels or the Canteen. If Aarav is in the Hostels, he gains 20 votes from her if she is there too, and 60 if she is in the Canteen. If he is in the Canteen, he loses 30 if she is in the Hostels and gains 10 otherwise. In the Library he loses 50 or 15, according as she is in the Hostels or the Canteen. Find the value.
  players: [Aarav, Bhavna]
  strategies:
  - [Hostels, Canteen, Library]
  - [Hostels, Canteen]
  payoffs:
  - [20, 60]
  - [-30, 10]
  - [-50, -15]

- id: s12-cyber-red-team
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    During an exercise the Red Team tries Phishing or Malware while the Blue Team invests in Training or Patching. Scoring is zero-sum. Blue scores 4 when Training meets Phishing, and 3 when Patching meets Malware. Red scores 7 when Phishing meets Patching, and 5 when Malware meets Training. Give the Red Team's payoff matrix and optimal mix.
  players: [Red|Red Team, Blue|Blue Team]
  strategies:
  - [Phishing, Malware]
  - [Training, Patching]
  payoffs:
  - [-4, 7]
  - [5, -3]

- id: s12-mcq-helmets
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Steelbird and Vega Gear each choose Dealers or Direct sales. Steelbird's gain (Vega Gear's loss) is 7 if both choose Dealers, 3 if it chooses Dealers and Vega Gear goes Direct, 9 if it goes Direct and Vega Gear chooses Dealers, and −2 if both go Direct. The value of the game is
    (A) 7  (B) 3  (C) 9  (D) −2
    [GATE-style, 2 marks]
  players: [Steelbird, Vega|Vega Gear]
  strategies:
  - [Dealers, Direct|Direct sales]
  - [Dealers, Direct|Direct sales]
  payoffs:
  - [7, 3]
  - [9, -2]

- id: s12-textbook-publishers
  family: outcomes
  source: model-written
  text: |
    Two publishers, McAllen and Pearce, are bringing out rival statistics texts. McAllen can add Videos or Cases. Pearce can add Software, Quizzes or nothing. Adding Videos, McAllen wins 3 adoptions from Pearce if Pearce adds Software, loses 2 if it adds Quizzes, and wins 10 if it adds nothing. Adding Cases, McAllen loses 4, wins 5 and wins 8, respectively.
    (a) Which of Pearce's strategies is dominated?
    (b) Solve what remains.
  players: [McAllen, Pearce]
  strategies:
  - [Videos|Add Videos, Cases|Add Cases]
  - [Software|Add Software, Quizzes|Add Quizzes, Nothing|Add Nothing]
  payoffs:
  - [3, -2, 10]
  - [-4, 5, 8]

- id: s12-cricket-toss-spin
  family: outcomes
  source: model-written
  text: |
    India must pick an extra Spinner or an extra Seamer; Australia must pick an extra Batter or an All-rounder. Ignoring draws, India's chance of winning is 2/3 with a Spinner against a Batter and 2/5 with a Spinner against an All-rounder. With a Seamer, it is 1/3 against a Batter and 3/5 against an All-rounder. The series has 5 Tests. Find each side's optimal selection policy.
  players: [India, Australia]
  strategies:
  - [Spinner|Extra Spinner, Seamer|Extra Seamer]
  - [Batter|Extra Batter, All-rounder]
  payoffs:
  - [2/3, 0.4]
  - [1/3, 0.6]

- id: s12-water-purifiers-markdown
  family: outcomes
  source: model-written
  text: |
    ### Question 3 (6 marks)
    **AquaSure** and **Kent Pure** each pick *Rental* or *Outright sale*.
    1. Both pick Rental → AquaSure **+4**
    2. Both pick Outright sale → AquaSure **+1**
    3. AquaSure picks Rental, Kent Pure picks Outright sale → Kent Pure **+3**
    4. AquaSure picks Outright sale, Kent Pure picks Rental → Kent Pure **+2**

    The game is zero-sum. Find the mixed-strategy solution.
  players: [AquaSure, Kent|Kent Pure]
  strategies:
  - [Rental, Outright|Outright sale]
  - [Rental, Outright|Outright sale]
  payoffs:
  - [4, -3]
  - [-2, 1]

- id: s12-landlord-retailer-rent
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Mall owner Prime Estates and its anchor tenant BigBasketry are renegotiating rent. Prime Estates can be Aggressive or Accommodating, and BigBasketry can Threaten to leave or Cooperate. An Aggressive stance raises the rent by 12 if the tenant cooperates but lowers it by 8 if the tenant threatens to leave. An Accommodating stance raises it by 3 if the tenant cooperates and leaves it unchanged if the tenant threatens to leave. Write the owner's payoff matrix for this zero-sum game.
  players: [Prime Estates|owner|Mall owner, BigBasketry|tenant|anchor tenant]
  strategies:
  - [Aggressive, Accommodating]
  - [Threaten|Threaten to leave, Cooperate]
  payoffs:
  - [-8, 12]
  - [0, 3]

- id: s12-holmes-train
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Detective Vane is fleeing Professor Crake by train, and each can get off at Ashford or at Dover. The payoffs are Crake's, and Vane's are their negatives. If they get off at the same station, Crake catches him and gets 100. If Vane reaches Dover while Crake gets off at Ashford, Crake gets −50. If Vane gets off at Ashford and Crake goes on to Dover, Crake gets 0. Solve the game.
  players: [Crake|Professor Crake, Vane|Detective Vane]
  strategies:
  - [Ashford, Dover]
  - [Ashford, Dover]
  payoffs:
  - [100, -50]
  - [0, 100]

- id: s12-two-wheelers-retain
  family: outcomes
  source: model-written
  text: |
    Bajra and Heron each decide to Raise, Retain or Reduce prices. If Bajra raises, it loses 1, 4 and 8 points of share according as Heron raises, retains or reduces. If Bajra retains, it gains 3 when Heron raises, is unaffected when Heron retains, and loses 2 when Heron reduces. If Bajra reduces, it gains 7, 3 and 1 points according as Heron raises, retains or reduces. They are the only two firms. Find the saddle point.
  players: [Bajra, Heron]
  strategies:
  - [Raise|Raise prices, Retain|Retain prices, Reduce|Reduce prices]
  - [Raise|Raise prices, Retain|Retain prices, Reduce|Reduce prices]
  payoffs:
  - [-1, -4, -8]
  - [3, 0, -2]
  - [7, 3, 1]

- id: s12-caterers-only-one
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Annapurna and Swad are caterers competing for wedding orders; the total is fixed at 80 a season. Each may hire a celebrity chef or not hire one. If neither hires, no orders shift. If both hire, 2 orders shift to Swad. If only Annapurna hires, 9 shift to Annapurna. If only Swad hires, 13 shift to Swad. Express the shifts as Annapurna's payoff matrix.
  players: [Annapurna, Swad]
  strategies:
  - [Hire|Hire a celebrity chef, Not hire|Not hire one|Don't hire]
  - [Hire|Hire a celebrity chef, Not hire|Not hire one|Don't hire]
  payoffs:
  - [-2, 9]
  - [-13, 0]

- id: s12-poker-simplified-values
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    After simplifying a card game, Dmitri is left with two plans, Bluff and Honest, and Esther with two, Call and Fold. Dmitri's expected winnings from Esther are $0 for Bluff against Call, $1 for Bluff against Fold, $0.50 for Honest against Call, and $0 for Honest against Fold. The ante is $1 and the deck has 52 cards. How often should he bluff?
  players: [Dmitri, Esther]
  strategies:
  - [Bluff, Honest]
  - [Call, Fold]
  payoffs:
  - [0, 1]
  - [0.5, 0]

- id: s12-ports-transshipment
  family: outcomes
  source: model-written
  text: |
    The ports of Colombo and Kochi compete for the same container traffic. Each can Dredge or Discount. When Kochi dredges, Colombo loses 20 ships a month to it by dredging too and 35 by discounting. When Kochi discounts, Colombo wins 25 ships from it by dredging and 10 by discounting too.
    (i) Construct Colombo's payoff matrix. [3]
    (ii) Is the game stable? [2]
  players: [Colombo, Kochi]
  strategies:
  - [Dredge, Discount]
  - [Dredge, Discount]
  payoffs:
  - [-20, 25]
  - [-35, 10]

- id: s12-news-apps-loser-stated
  family: outcomes
  source: model-written
  text: |
    Briefly and InShort, two news apps, play a zero-sum game in which each sends Morning or Evening alerts. Whenever they send at the same time, Briefly loses 3 to InShort. If Briefly sends in the Morning and InShort in the Evening, InShort loses 8. If Briefly sends in the Evening and InShort in the Morning, InShort loses 1. Compute the value of the game and each app's optimal probabilities.
  players: [Briefly, InShort]
  strategies:
  - [Morning|Morning alerts, Evening|Evening alerts]
  - [Morning|Morning alerts, Evening|Evening alerts]
  payoffs:
  - [-3, 8]
  - [1, -3]

- id: s12-gold-loan-bilingual
  family: outcomes
  source: model-written
  text: |
    प्रश्न 4 / Q.4 Muthu Finance and Manna Credit each choose Low interest or Quick approval. If both choose Low interest, Muthu gains ₹3 crore of business from Manna. If both choose Quick approval, Muthu gains ₹5 crore. If Muthu chooses Low interest and Manna chooses Quick approval, Muthu loses ₹1 crore. If Manna chooses Low interest and Muthu chooses Quick approval, Manna gains ₹2 crore. Find the value of the game. (अंक / Marks: 7)
  players: [Muthu|Muthu Finance, Manna|Manna Credit]
  strategies:
  - [Low interest, Quick approval]
  - [Low interest, Quick approval]
  payoffs:
  - [3, -1]
  - [-2, 5]

- id: s12-boxing-rounds-points
  family: outcomes
  source: model-written
  text: |
    Ortega fights on the Inside or on the Outside; Petrov Jabs, Hooks or Clinches. The judges' net points go to Ortega when positive and to Petrov when negative. Fighting Inside, Ortega nets 2 against the jab, −3 against the hook and −1 against the clinch. Fighting Outside, he nets −2, 4 and 1 against the same three. The bout lasts 12 rounds. Determine the lower and upper values of the game.
  players: [Ortega, Petrov]
  strategies:
  - [Inside, Outside]
  - [Jab|Jabs, Hook|Hooks, Clinch|Clinches]
  payoffs:
  - [2, -3, -1]
  - [-2, 4, 1]
- id: s12-shepherds-wolf-watch
  family: symmetric
  source: model-written
  text: |
    Two shepherds share a pasture, and each night each may keep watch or sleep. If both keep watch, each has utility 5. If both sleep, the wolves come and each has −7. If one keeps watch while the other sleeps, the watcher has 2 and the sleeper 8. (Adapted from a 1998 prelim.) Find the symmetric equilibrium.
  players: ['*', '*']
  strategies:
  - [Watch|Keep Watch, Sleep]
  - [Watch|Keep Watch, Sleep]
  payoffs:
  - - [5, 5]
    - [2, 8]
  - - [8, 2]
    - [-7, -7]

- id: s12-boba-shops
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Can someone explain part b?? Boba Bliss and TeaRex can each run a loyalty card or no card. With cards at both shops, Bliss makes 3,200 a month and TeaRex 2,700. With no cards anywhere, Bliss makes 3,600 and TeaRex 3,000. If Bliss has a card and TeaRex doesn't: 4,400 for Bliss, 2,100 for TeaRex. If TeaRex has one and Bliss doesn't: 3,900 for TeaRex, 2,500 for Bliss. a) matrix b) is it a prisoners dilemma
  players: [Bliss|Boba Bliss, TeaRex]
  strategies:
  - [Card|Loyalty Card, No card]
  - [Card|Loyalty Card, No card]
  payoffs:
  - - [3200, 2700]
    - [4400, 2100]
  - - [2500, 3900]
    - [3600, 3000]

- id: s12-mobilise-1914
  family: symmetric
  source: model-written
  text: |
    Historians have sometimes described July 1914 as follows. Each of two empires could mobilise or stand down. Peace, with both standing down, was worth 10 to each. To mobilise against an opponent who had stood down was worth 6; to be that opponent, −20. General mobilisation was worth −8 to both. Show that fear alone can produce war.
  players: ['*', '*']
  strategies:
  - [Mobilise, Stand down]
  - [Mobilise, Stand down]
  payoffs:
  - - [-8, -8]
    - [6, -20]
  - - [-20, 6]
    - [10, 10]

- id: s12-drums-and-cello
  family: outcomes
  source: model-written
  text: |
    Yusuf and his downstairs neighbour Greta each choose to practise in the morning or in the evening (he plays drums, she plays cello). Practising at the same time suits them, since neither is disturbed while resting: mornings give him 4 and her 7, evenings give him 8 and her 5. If he takes the morning and she the evening, he gets 2 and she gets -1. If he takes the evening and she the morning, he gets 3 and she gets 0. Find the equilibria.
  players: [Yusuf, Greta]
  strategies:
  - [Morning, Evening]
  - [Morning, Evening]
  payoffs:
  - - [4, 7]
    - [2, -1]
  - - [3, 0]
    - [8, 5]

- id: s12-exam-cheaters-dean
  family: symmetric
  source: model-written
  text: |
    Two students handed in suspiciously similar essays. The dean sees them separately, and each can admit it or deny it. If both deny, each loses 5 marks. If both admit, each loses 30 marks. A student who admits while the other denies loses no marks, and the denier loses 60. The essay was 2,000 words. What is each student's best response?
  players: ['*', '*']
  strategies:
  - [Admit|Admit it, Deny|Deny it]
  - [Admit|Admit it, Deny|Deny it]
  payoffs:
  - - [-30, -30]
    - [0, -60]
  - - [-60, 0]
    - [-5, -5]

- id: s12-canvas-quiz-tractors
  family: outcomes
  source: model-written
  text: |
    Question 91 pts
    Deere Creek and Kubo each choose to offer financing or cash only. If both offer financing, Deere Creek's profit = $12m and Kubo's profit = $9m. If both are cash only, Deere Creek's profit = $15m and Kubo's = $13m. If only Deere Creek offers financing, its profit = $20m and Kubo's = $5m. If only Kubo offers financing, its profit = $17m and Deere Creek's = $7m.
    Flag question: Question 9
  players: [Deere Creek, Kubo]
  strategies:
  - [Financing|Offer Financing, Cash|Cash only]
  - [Financing|Offer Financing, Cash|Cash only]
  payoffs:
  - - [12, 9]
    - [20, 5]
  - - [7, 17]
    - [15, 13]

- id: s12-yeast-enzyme
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Yeast cells may secrete an enzyme that digests sugar outside the cell. Consider two cells, each a producer or a cheat. Two producers grow at rate 0.9 each, two cheats at 0.2 each. In a mixed pair the producer grows at 0.5 and the cheat at 1.1. Will cheats take over the population?
  players: ['*', '*']
  strategies:
  - [Producer|Produce, Cheat]
  - [Producer|Produce, Cheat]
  payoffs:
  - - [0.9, 0.9]
    - [0.5, 1.1]
  - - [1.1, 0.5]
    - [0.2, 0.2]

- id: s12-borrower-lender
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A borrower may disclose or hide her debts, while the lender screens or rubber-stamps the application. The lender's payoff is 5 if he screens a borrower who discloses, 7 if he rubber-stamps her, 2 if he screens one who hides, and −10 if he rubber-stamps one who hides. The borrower gets 4 from disclosing, whatever the lender does; from hiding she gets −6 if screened and 9 if rubber-stamped. Find the equilibrium.
  players: [Borrower, Lender]
  strategies:
  - [Disclose, Hide]
  - [Screen, Rubber-stamp]
  payoffs:
  - - [4, 5]
    - [4, 7]
  - - [-6, 2]
    - [9, -10]

- id: s12-black-friday
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Why do stores open on Thanksgiving? Say Kohlman's and Marcy's can each open Thursday or wait until Friday. If both wait, they pocket $30 million apiece. If both open, shoppers buy the same stuff but there's overtime to pay, so $26 million apiece. But let one open while the other waits, and the early bird bags $38 million to the laggard's $19 million. There's your answer.
  players: [Kohlman's, Marcy's]
  strategies:
  - [Open|Open Thursday|Thursday, Wait|Wait until Friday|Friday]
  - [Open|Open Thursday|Thursday, Wait|Wait until Friday|Friday]
  payoffs:
  - - [26, 26]
    - [38, 19]
  - - [19, 38]
    - [30, 30]

- id: s12-latex-pi-notation
  family: outcomes
  source: model-written
  text: |
    Firms $1$ and $2$ each choose \textbf{Enter} or \textbf{Exit}. If both choose Enter, $\pi_1 = -3$ and $\pi_2 = -5$. If firm 1 chooses Enter and firm 2 chooses Exit, $\pi_1 = 12$ and $\pi_2 = 0$. If firm 1 chooses Exit and firm 2 chooses Enter, $\pi_1 = 0$ and $\pi_2 = 9$. If both choose Exit, $\pi_1 = \pi_2 = 0$. \\ \item Find all equilibria.
  players: [Firm 1|1, Firm 2|2]
  strategies:
  - [Enter, Exit]
  - [Enter, Exit]
  payoffs:
  - - [-3, -5]
    - [12, 0]
  - - [0, 9]
    - [0, 0]

- id: s12-handshake-bow
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two delegates meet and each either bows or offers a handshake. Matching greetings go smoothly, giving each a payoff of 2. With mismatched greetings, the one who bowed gets 0 and the one left with a hand sticking out gets −3. Which convention is more robust?
  players: ['*', '*']
  strategies:
  - [Bow, Handshake|Offer a Handshake]
  - [Bow, Handshake|Offer a Handshake]
  payoffs:
  - - [2, 2]
    - [0, -3]
  - - [-3, 0]
    - [2, 2]

- id: s12-wife-and-i-nights
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Sleep-deprived new parent here. When the baby cries, my wife and I each either get up or pretend to be asleep. If we both get up, I'm at 2 and she's at 2. If I get up and she pretends, I'm at 1 and she's at 6. If she gets up and I pretend, I'm at 5 and she's at 0. If we both pretend, the baby wakes the toddler and we're each at -5. It's been 11 weeks. Is there a fair solution?
  players: [I|me|You, Wife|My Wife|she]
  strategies:
  - [Get up, Pretend|Pretend to be asleep]
  - [Get up, Pretend|Pretend to be asleep]
  payoffs:
  - - [2, 2]
    - [1, 6]
  - - [5, 0]
    - [-5, -5]

- id: s12-cement-cartel-synonyms
  family: symmetric
  source: model-written
  text: |
    Two cement producers may collude or compete. Should both keep to the collusive price, profits are 45 each. Should both engage in competition, profits are 20 each. A producer that competes while its counterpart colludes captures most of the orders and earns 65; the betrayed partner is left with 5. What is the one-shot outcome, and what if they meet every year forever with δ = 0.9?
  players: ['*', '*']
  strategies:
  - [Collude, Compete]
  - [Collude, Compete]
  payoffs:
  - - [45, 45]
    - [5, 65]
  - - [65, 5]
    - [20, 20]

- id: s12-scanned-header-farms
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    ECON 2210 — Midterm II — Version B
    14) Hilltop Farm and Valley Farm each grow organic or conventional
    lettuce. If both grow organic, Hilltop earns $18,000 and Valley earns
    $16,000. If both grow conventional, Hilltop earns $11,000 and Valley
                                      - 5 -
    earns $14,000. If Hilltop grows organic and Valley conventional, Hilltop
    earns $27,000 and Valley $21,000. If Hilltop grows conventional and Valley
    organic, Hilltop earns $17,000 and Valley $25,000. Who has a dominant strategy?
  players: [Hilltop|Hilltop Farm, Valley|Valley Farm]
  strategies:
  - [Organic, Conventional]
  - [Organic, Conventional]
  payoffs:
  - - [18000, 16000]
    - [27000, 21000]
  - - [17000, 25000]
    - [11000, 14000]

- id: s12-raid-loot
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    In an MMO, two players finish a dungeon and each clicks Need or Greed on the drop. both Greed -> 50 gold each on average. both Need -> 45 each (same odds but bad vibes). one Need one Greed -> the Need player gets 100, the Greed player gets 0. so why does anyone ever click greed
  players: ['*', '*']
  strategies:
  - [Need, Greed]
  - [Need, Greed]
  payoffs:
  - - [45, 45]
    - [100, 0]
  - - [0, 100]
    - [50, 50]

- id: s12-airline-airport
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    An airline chooses to pad its schedule or run it tight. The airport chooses to add staff or economise. Padding combined with added staff produces 5 for the airline and 3 for the airport. Padding combined with economising produces 4 and 6. A tight schedule produces 9 for the airline and 7 for the airport if staff are added, but a loss of 2 for the airline and of 1 for the airport otherwise. How many equilibria are there?
  players: [Airline, Airport]
  strategies:
  - [Pad|Pad its schedule|Padding|Pad schedule, Tight|Run it Tight|Tight schedule]
  - [Add staff, Economise]
  payoffs:
  - - [5, 3]
    - [4, 6]
  - - [9, 7]
    - [-2, -1]

- id: s12-brothers-orchard-effort
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Each of two brothers works hard or loafs in the family orchard. Hard work by both gives each a net return of seven; loafing by both gives each three. When just one of them works hard, he nets two and his brother nets eight. Their father believes that they will both work hard. Is he right?
  players: ['*', '*']
  strategies:
  - [Work|Work hard|Hard work, Loaf|Loafing]
  - [Work|Work hard|Hard work, Loaf|Loafing]
  payoffs:
  - - [7, 7]
    - [2, 8]
  - - [8, 2]
    - [3, 3]

- id: s12-three-by-two-dating
  family: outcomes
  source: model-written
  text: |
    Hal can suggest dinner, a movie or a hike. Ines, before hearing from him, dresses up or dresses down. If she dresses up, dinner gives Hal 8 and Ines 9, the movie gives them 5 and 4, and the hike gives them 2 and −3. If she dresses down, dinner gives Hal 3 and Ines 1, the movie gives 6 to each, and the hike gives Hal 9 and Ines 7. Mark the best responses.
  players: [Hal, Ines]
  strategies:
  - [Dinner, Movie, Hike]
  - [Dress up|Up, Dress down|Down]
  payoffs:
  - - [8, 9]
    - [3, 1]
  - - [5, 4]
    - [6, 6]
  - - [2, -3]
    - [9, 7]

- id: s12-mask-stockpile
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two neighbouring hospitals can each stockpile masks or order normally. When neither stockpiles, supply is adequate and each scores 8. When each does, prices spike and each scores 4. If one stockpiles, it scores 9 and the hospital that ordered normally scores 1. Comment on panic buying in March 2020.
  players: ['*', '*']
  strategies:
  - [Stockpile|Stockpile masks, Order normally|Normal|Normally]
  - [Stockpile|Stockpile masks, Order normally|Normal|Normally]
  payoffs:
  - - [4, 4]
    - [9, 1]
  - - [1, 9]
    - [8, 8]

- id: s12-cottage-rates
  family: outcomes
  source: model-written
  text: |
    Nadia and Oskar own the two holiday cottages in a village, and each sets a nightly rate of £80 or £120. At £80 each, Nadia makes £9,000 a season and Oskar £8,000. At £120 each, she makes £12,000 and he makes £11,000. If she charges £80 and he charges £120, she makes £13,500 and he makes £5,000. If he charges £80 and she charges £120, he makes £10,500 and she makes £6,000. Does Oskar have a dominant strategy?
  players: [Nadia, Oskar]
  strategies:
  - [80|£80, 120|£120]
  - [80|£80, 120|£120]
  payoffs:
  - - [9000, 8000]
    - [13500, 5000]
  - - [6000, 10500]
    - [12000, 11000]

- id: s12-wifi-channels
  family: symmetric
  source: model-written
  text: |
    Two routers in adjacent flats each use channel 1, channel 6 or channel 11. On different channels each gets 90 Mbps. On the same channel they interfere and each gets 35 Mbps. How many pure Nash equilibria are there?
  players: ['*', '*']
  strategies:
  - [1|Channel 1, 6|Channel 6, 11|Channel 11]
  - [1|Channel 1, 6|Channel 6, 11|Channel 11]
  payoffs:
  - - [35, 35]
    - [90, 90]
    - [90, 90]
  - - [90, 90]
    - [35, 35]
    - [90, 90]
  - - [90, 90]
    - [90, 90]
    - [35, 35]

- id: s12-rebels-government
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Government can offer amnesty or launch an offensive. The Rebels can disarm or fight on. Amnesty plus disarmament is worth 7 to the Government and 5 to the Rebels. If the Rebels disarm and the Government launches the offensive anyway, the Government gets 9 and the Rebels −10. If the Rebels fight on in the face of an amnesty, they get 6 and the Government −4. An offensive against Rebels who fight on costs each side 2. Why do civil wars last so long?
  players: [Government, Rebels]
  strategies:
  - [Amnesty|Offer Amnesty, Offensive|Launch an Offensive|Launch offensive]
  - [Disarm, Fight|Fight on]
  payoffs:
  - - [7, 5]
    - [-4, 6]
  - - [9, -10]
    - [-2, -2]

- id: s12-nato-spending
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Alliance burden-sharing: each of two allies spends high or low on defence. An ally that spends high gets 6 when its partner does too, and 1 when its partner spends low. An ally that spends low gets 8 when its partner spends high, and 3 when its partner also spends low. The official target is 2% of GDP. Is it likely to be met?
  players: ['*', '*']
  strategies:
  - [High|Spend High, Low|Spend Low]
  - [High|Spend High, Low|Spend Low]
  payoffs:
  - - [6, 6]
    - [1, 8]
  - - [8, 1]
    - [3, 3]

- id: s12-chat-log
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    [21:04] dan: did u get q2
    [21:04] mel: the one with Acme and Bolt choosing big or small?
    [21:05] dan: ya. both big, Acme gets 4 and Bolt gets 3. both small, Acme gets 7 and Bolt gets 6
    [21:05] dan: Acme big and Bolt small, Acme gets 10 Bolt gets 2. Acme small and Bolt big, Acme gets 1 Bolt gets 9
    [21:06] mel: ok whats the NE then
  players: [Acme, Bolt]
  strategies:
  - [Big, Small]
  - [Big, Small]
  payoffs:
  - - [4, 3]
    - [10, 2]
  - - [1, 9]
    - [7, 6]

- id: s12-queue-boarding
  family: symmetric
  source: model-written
  text: |
    At the gate, two passengers can queue early or stay seated. If both stay seated until called, each gets 6. If both queue, each gets 3. The sole queuer gets the overhead bin and a payoff of 7, leaving 2 for the passenger who sat. Boarding starts in 25 minutes. Select the Nash equilibrium: (queue, queue) / (seated, seated) / (queue, seated).
  players: ['*', '*']
  strategies:
  - [Queue|Queue early, Seated|Stay Seated]
  - [Queue|Queue early, Seated|Stay Seated]
  payoffs:
  - - [3, 3]
    - [7, 2]
  - - [2, 7]
    - [6, 6]

- id: s12-initials-drift
  family: outcomes
  source: model-written
  text: |
    Transcontinental Rail (TR) and Pacific Freight (PF) each decide to merge terminals or stay separate. If both opt to merge, TR gains 22 and PF gains 17. If both stay separate, Transcontinental gains 10 and Pacific 12. If TR opts to merge but Pacific stays separate, the former gains 4 and the latter 13. If PF opts to merge but Transcontinental stays separate, PF gains 3 and TR 11. Which equilibrium is risk dominant?
  players: [Transcontinental|Transcontinental Rail|TR, Pacific|Pacific Freight|PF]
  strategies:
  - [Merge|Merge terminals, Separate|Stay Separate]
  - [Merge|Merge terminals, Separate|Stay Separate]
  payoffs:
  - - [22, 17]
    - [4, 13]
  - - [11, 3]
    - [10, 12]

- id: s12-sea-wall
  family: symmetric
  source: model-written
  text: |
    Two beachfront owners each build a sea wall or do nothing. Water gets round any gap, so only two walls together give protection. If both build, each is out 10, the cost of the wall. If neither builds, each is out 25 in flood damage. If one builds alone, he is out 35 and the other is out 25. Find both pure equilibria.
  players: ['*', '*']
  strategies:
  - [Build|Build a sea wall, Do nothing|Nothing|Not build]
  - [Build|Build a sea wall, Do nothing|Nothing|Not build]
  payoffs:
  - - [-10, -10]
    - [-35, -25]
  - - [-25, -35]
    - [-25, -25]

- id: s12-old-textbook-prose
  family: outcomes
  source: model-written
  text: |
    § 41. Let us suppose two proprietors of mineral springs, whom we shall call Primus and Secundus, each of whom may either restrict his sales or enlarge them. If both restrict, Primus will draw 450 francs and Secundus 400. If Primus enlarge while Secundus restricts, the first will draw 500 and the second but 300; if, on the contrary, Secundus enlarge while Primus restricts, Secundus will draw 460 and Primus 340. If both enlarge, they must content themselves with 380 and 330 respectively.
  players: [Primus, Secundus]
  strategies:
  - [Restrict|Restrict sales, Enlarge|Enlarge sales]
  - [Restrict|Restrict sales, Enlarge|Enlarge sales]
  payoffs:
  - - [450, 400]
    - [340, 460]
  - - [500, 300]
    - [380, 330]

- id: s12-photo-filters
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two friends each post filtered or unfiltered photos. Everyone's happiest (7 each) if no one filters. If both filter, 4 each. If you filter and your friend doesn't, you get 8 and your friend gets 1, and the same goes the other way. Explain in terms of dominant strategies. Min 150 words, reply to two classmates by Sunday.
  players: ['*', '*']
  strategies:
  - [Filter|Filtered, Unfiltered|Not filter|Don't filter]
  - [Filter|Filtered, Unfiltered|Not filter|Don't filter]
  payoffs:
  - - [4, 4]
    - [8, 1]
  - - [1, 8]
    - [7, 7]

- id: s12-union-two-plants
  family: outcomes
  source: model-written
  text: |
    Plant East and Plant West each vote to accept or reject a pay cut. East gets 5 and West gets 4 when both accept. East gets 8 and West gets 7 when both reject. When East accepts and West rejects, the work moves east, so East gets 9 and West gets nothing. When West accepts and East rejects, West gets 10 and East nothing. Management is not a player. What is the likely vote?
  players: [East|Plant East, West|Plant West]
  strategies:
  - [Accept, Reject]
  - [Accept, Reject]
  payoffs:
  - - [5, 4]
    - [9, 0]
  - - [0, 10]
    - [8, 7]

- id: s12-penguins-jump
  family: symmetric
  source: model-written
  text: |
    Two hungry penguins stand at the edge of the ice, where a seal may be lurking. Each dives or waits. Diving together, they get 3 each. Waiting together, they get −1 each. The penguin that dives alone gets 1, and the one that hangs back gets 5. What kind of game is it?
  players: ['*', '*']
  strategies:
  - [Dive, Wait]
  - [Dive, Wait]
  payoffs:
  - - [3, 3]
    - [1, 5]
  - - [5, 1]
    - [-1, -1]

- id: s12-sentences-months-years
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Bonnie and Clive can each confess or keep mum. Bonnie is sentenced to 4 years if both confess, 1 year if neither does, 8 years if only Clive confesses, and no time at all if she alone confesses. Clive, the driver, is sentenced to 3 years if both confess, 2 years if neither does, 6 years if only Bonnie confesses, and no time if he alone confesses. Put this in a table.
  players: [Bonnie, Clive]
  strategies:
  - [Confess, Mum|Keep Mum]
  - [Confess, Mum|Keep Mum]
  payoffs:
  - - [-4, -3]
    - [0, -6]
  - - [-8, 0]
    - [-1, -2]

- id: s12-conference-dates
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two academic societies each hold their conference in June, July or August. A clash in any month leaves each with 150 attendees. Without a clash, a June conference draws 400, a July one 350 and an August one 250. Each wants the largest attendance. Find all the pure equilibria.
  players: ['*', '*']
  strategies:
  - [June, July, August]
  - [June, July, August]
  payoffs:
  - - [150, 150]
    - [400, 350]
    - [400, 250]
  - - [350, 400]
    - [150, 150]
    - [350, 250]
  - - [250, 400]
    - [250, 350]
    - [150, 150]

- id: s12-inline-answer-slots
  family: outcomes
  source: model-written
  text: |
    Sparkle and Shine are car washes which can buy a new machine or keep the old one. If Sparkle buys and Shine buys, Sparkle will earn $310 and Shine will earn $290. If Sparkle buys and Shine keeps, Sparkle will earn $480 and Shine will earn $150. If Sparkle keeps and Shine buys, Sparkle will earn $170 and Shine will earn $440. If Sparkle keeps and Shine keeps, each will earn $360. Sparkle's dominant strategy is to [ Select ] and Shine's is to [ Select ] .
  players: [Sparkle, Shine]
  strategies:
  - [Buy|Buy a new machine|New machine, Keep|Keep the old one|Old machine]
  - [Buy|Buy a new machine|New machine, Keep|Keep the old one|Old machine]
  payoffs:
  - - [310, 290]
    - [480, 150]
  - - [170, 440]
    - [360, 360]

- id: s12-share-data-labs
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two genomics labs can share data or withhold it. Each publishes 9 papers if sharing is mutual and 5 if withholding is mutual. One-sided sharing gives the generous lab 3 papers and the secretive lab 11. A funder is thinking of making sharing compulsory. Would the labs object?
  players: ['*', '*']
  strategies:
  - [Share|Share data, Withhold|Withhold data]
  - [Share|Share data, Withhold|Withhold data]
  payoffs:
  - - [9, 9]
    - [3, 11]
  - - [11, 3]
    - [5, 5]

- id: s12-cyclist-motorist
  family: outcomes
  source: model-written
  text: |
    At a junction a cyclist can proceed or brake, and a motorist can turn or hold. If the cyclist proceeds and the motorist turns, there's a collision: −100 for the cyclist, −20 for the motorist. If the cyclist proceeds and the motorist holds, it's 2 and −1. If the cyclist brakes and the motorist turns, it's −1 and 2. If the cyclist brakes and the motorist holds, both lose 2. Who gives way more often in the mixed equilibrium?
  players: [Cyclist, Motorist]
  strategies:
  - [Proceed, Brake]
  - [Turn, Hold]
  payoffs:
  - - [-100, -20]
    - [2, -1]
  - - [-1, 2]
    - [-2, -2]

- id: s12-tipping-apps-fees
  family: symmetric
  source: model-written
  text: |
    Grubly and DashEats can set commission high or low.When both set it high,each gets 16.When both set it low,each gets 9.When they differ,the low-commission app gets 21and the high-commission app gets 4.Which outcome maximizes joint profit?Is it an equilibrium?
  players: [Grubly, DashEats]
  strategies:
  - [High|High commission, Low|Low commission]
  - [High|High commission, Low|Low commission]
  payoffs:
  - - [16, 16]
    - [4, 21]
  - - [21, 4]
    - [9, 9]

- id: s12-mentor-protege
  family: outcomes
  source: model-written
  text: |
    A mentor chooses whether to invest or coast; her protégé chooses whether to stay or job-hunt. They get 10 and 9, respectively, from invest/stay, and −4 and 12 from invest/job-hunt. From coast/stay they get 5 and 2, and from coast/job-hunt 1 and 4. Neither observes the other's choice. Is there a dominant strategy for anyone?
  players: [Mentor, Protégé]
  strategies:
  - [Invest, Coast]
  - [Stay, Job-hunt]
  payoffs:
  - - [10, 9]
    - [-4, 12]
  - - [5, 2]
    - [1, 4]

- id: s12-groundwater-almond
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Problem 8.3. Two almond growers draw on one aquifer, using drip or flood irrigation. Profit per acre is $1,900 for each if both use drip. It falls to $1,300 for each if both flood. If they use different methods, profit is $2,200 for whoever floods and $1,000 for whoever drips. Each farms 400 acres, but keep the payoffs per acre. Find the equilibrium.
  players: ['*', '*']
  strategies:
  - [Drip|Drip irrigation, Flood|Flood irrigation]
  - [Drip|Drip irrigation, Flood|Flood irrigation]
  payoffs:
  - - [1900, 1900]
    - [1000, 2200]
  - - [2200, 1000]
    - [1300, 1300]

- id: s12-corrected-typo-post
  family: outcomes
  source: model-written
  text: |
    Jun and Kat each choose Stag or Hare. Both Stag: Jun 9, Kat 8. Both Hare: Jun 4, Kat 3. Jun Stag and Kat Hare: Jun 0, Kat 5. Jun Hare and Kat Stag: Jun 6, Kat 1.
    EDIT: thanks to the 3 people who replied, I understand the pure ones now. Still stuck on the mixed one, I keep getting p = 7/5 which can't be right.
  players: [Jun, Kat]
  strategies:
  - [Stag, Hare]
  - [Stag, Hare]
  payoffs:
  - - [9, 8]
    - [0, 5]
  - - [6, 1]
    - [4, 3]

- id: s12-paywalls
  family: symmetric
  source: model-written
  text: |
    Neither of two rival newspapers knows what the other will do about a paywall. Each can erect a paywall or stay free. Revenues are 14 for each with two paywalls, and 8 for each with none. A paper that goes behind a paywall on its own loses its readers and gets 3, while its free rival gets 12. Are there multiple equilibria?
  players: ['*', '*']
  strategies:
  - [Paywall|Erect a Paywall|Erect paywall, Free|Stay Free]
  - [Paywall|Erect a Paywall|Erect paywall, Free|Stay Free]
  payoffs:
  - - [14, 14]
    - [3, 12]
  - - [12, 3]
    - [8, 8]

- id: s12-apology-standoff
  family: symmetric
  source: model-written
  text: |
    After a row, Tariq and Uma can each apologise or sulk. If both apologise they get 6 each; if both sulk, -3 each. If Tariq apologises and Uma sulks, he gets 2 and she gets 8. The payoffs are swapped if she is the one who apologises. How long might this go on?
  players: [Tariq, Uma]
  strategies:
  - [Apologise, Sulk]
  - [Apologise, Sulk]
  payoffs:
  - - [6, 6]
    - [2, 8]
  - - [8, 2]
    - [-3, -3]

- id: s12-percent-growth-cities
  family: outcomes
  source: model-written
  text: |
    Riverton and Stanmore each zone for housing or for offices. Each cares about its own growth rate. If both zone for offices, Riverton grows 1.5% and Stanmore 1%. If both zone for housing, each grows 2%. If Riverton zones for offices and Stanmore for housing, Riverton grows 4% and Stanmore 2.5%. If Stanmore takes the offices and Riverton the housing, Stanmore grows 3.5% and Riverton shrinks by 0.5%. Solve.
  players: [Riverton, Stanmore]
  strategies:
  - [Housing, Offices]
  - [Housing, Offices]
  payoffs:
  - - [2, 2]
    - [-0.5, 3.5]
  - - [4, 2.5]
    - [1.5, 1]

- id: s12-bribe-contractors
  family: symmetric
  source: model-written
  text: |
    two contractors, bribe or dont bribe. nobody bribes -> each expects 50. both bribe -> each expects 35. one bribes -> he gets 85, honest guy gets 0. (a) NE? (b) how big a fine would fix it? thanks, exam is tmrw at 8
  players: ['*', '*']
  strategies:
  - [Bribe, Don't bribe|dont bribe|Not bribe]
  - [Bribe, Don't bribe|dont bribe|Not bribe]
  payoffs:
  - - [35, 35]
    - [85, 0]
  - - [0, 85]
    - [50, 50]

- id: s12-three-by-three-sentences
  family: outcomes
  source: model-written
  text: |
    Vela and Wren each choose Basic, Plus or Pro. If Vela chooses Basic, she earns 2, 5 and 6 when Wren chooses Basic, Plus and Pro respectively, and Wren earns 2, 7 and 4. If Vela chooses Plus, she earns 8, 3 and 7, and Wren earns 4, 3 and 5. If Vela chooses Pro, she earns 6, 4 and 1, and Wren earns 5, 8 and 0. Find the pure-strategy equilibria.
  players: [Vela, Wren]
  strategies:
  - [Basic, Plus, Pro]
  - [Basic, Plus, Pro]
  payoffs:
  - - [2, 2]
    - [5, 7]
    - [6, 4]
  - - [8, 4]
    - [3, 3]
    - [7, 5]
  - - [6, 5]
    - [4, 8]
    - [1, 0]

- id: s12-climbers-rope
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two climbers each decide at home whether to pack the rope or leave it. It's heavy. A climber who packs it gets 6, whether or not the other has one too. A climber who leaves it gets 9 provided that the partner packed one; otherwise the day is ruined and both get 0. What's the probability of a ruined day?
  players: ['*', '*']
  strategies:
  - [Pack|Pack the rope, Leave|Leave it]
  - [Pack|Pack the rope, Leave|Leave it]
  payoffs:
  - - [6, 6]
    - [6, 9]
  - - [9, 6]
    - [0, 0]

- id: s12-jv-software-hardware
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Hardline makes the device and can ship in Q1 or Q3. Softly makes the software and can aim for Q1 or Q3. Hardline earns 40 and Softly 25 if both are ready in Q1, compared with 28 and 30 if both are ready in Q3. If Hardline is early and Softly is not, Hardline loses 10 and Softly earns 20. If Softly is ready in Q1 and Hardline only in Q3, Softly earns 5 and Hardline 26. Is this a coordination game?
  players: [Hardline, Softly]
  strategies:
  - [Q1, Q3]
  - [Q1, Q3]
  payoffs:
  - - [40, 25]
    - [-10, 20]
  - - [26, 5]
    - [28, 30]

- id: s12-market-square-buskers
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two buskers on one square each play amplified or unplugged. You should assume that each takes €60 when both are unplugged, that each takes €40 when both are amplified, and that an amplified busker takes €80 when the other is unplugged, who then takes only €15. The council is considering a 75-decibel limit. Who would gain?
  players: ['*', '*']
  strategies:
  - [Amplified, Unplugged]
  - [Amplified, Unplugged]
  payoffs:
  - - [40, 40]
    - [80, 15]
  - - [15, 80]
    - [60, 60]

- id: s12-sheriff-outlaw
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The sheriff and the outlaw each shoot or hold. If both hold, the sheriff gets 3 and the outlaw 4. If both shoot, the sheriff gets −6 and the outlaw −7. The sheriff gets 1 for shooting an outlaw who holds, and the outlaw then gets −10. The outlaw gets 5 for shooting a sheriff who holds, and the sheriff then gets −12. Use iterated dominance.
  players: [Sheriff, Outlaw]
  strategies:
  - [Shoot, Hold]
  - [Shoot, Hold]
  payoffs:
  - - [-6, -7]
    - [1, -10]
  - - [-12, 5]
    - [3, 4]
- id: s12-palms-up
  family: rule
  source: model-written
  text: |
    In a playground game, Anil and Bo each show a palm or a fist. Two palms win Anil 3 cards and two fists win him 5; a palm and a fist, in either order, win Bo 4. Cards won come from the other boy's pile. Find the optimal strategies.
  players: [Anil, Bo]
  strategies:
  - [Palm|Palms, Fist|Fists]
  - [Palm|Palms, Fist|Fists]
  payoffs:
  - [3, -4]
  - [-4, 5]

- id: s12-odd-sum-reversed
  family: rule
  source: model-written
  text: |
    Carla names 1, 2 or 3 and Dean names 1 or 2. When the sum is odd, Carla wins that sum from Dean; when it's even, Dean wins that sum from Carla. Show that the game favours nobody or say whom it favours.
  players: [Carla, Dean]
  strategies:
  - ['1', '2', '3']
  - ['1', '2']
  payoffs:
  - [-2, 3]
  - [3, -4]
  - [-4, 5]

- id: s12-well-added
  family: rule
  known_gap: true
  source: model-written
  text: |
    French children add a well to the usual game. Émile and Fanny each show stone, leaf, scissors or well. Stone beats scissors, scissors beats leaf, and leaf beats stone. The well beats both stone and scissors but loses to leaf. The loser pays 1; identical signs tie. Show that stone should never be played.
  players: [Émile, Fanny]
  strategies:
  - [Stone, Leaf, Scissors, Well]
  - [Stone, Leaf, Scissors, Well]
  payoffs:
  - [0, -1, 1, -1]
  - [1, 0, -1, 1]
  - [-1, 1, 0, -1]
  - [1, -1, 1, 0]

- id: s12-bigger-pays-smaller
  family: rule
  known_gap: true
  source: model-written
  text: |
    Gia and Hank each pick 2, 4 or 7. Whoever picks the larger number must pay the other player the smaller number, in dollars. Equal picks mean no payment. What will they pick?
  players: [Gia, Hank]
  strategies:
  - ['2', '4', '7']
  - ['2', '4', '7']
  payoffs:
  - [0, 2, 2]
  - [-2, 0, 4]
  - [-2, -4, 0]

- id: s12-sum-ten-or-more
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ike has cards marked 3, 5 and 8. June has cards marked 2, 4 and 6. Each turns over one card. If the total is 10 or more, June pays Ike the number on his card. If it is less than 10, Ike pays June the number on her card. Write down the pay-off matrix for Ike.
  players: [Ike, June]
  strategies:
  - ['3', '5', '8']
  - ['2', '4', '6']
  payoffs:
  - [-2, -4, -6]
  - [-2, -4, 5]
  - [8, 8, 8]

- id: s12-coffee-cournot-halves
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two roasters each bring 20 or 40 bags to market. The price of a bag is 50 minus half the total number of bags brought. Each bag costs its roaster 5. Work out the profit matrix and the equilibrium.
  players: ['*', '*']
  strategies:
  - [20|20 bags, 40|40 bags]
  - [20|20 bags, 40|40 bags]
  payoffs:
  - - [500, 500]
    - [300, 600]
  - - [600, 300]
    - [200, 200]

- id: s12-divide-twelve-proportional
  family: rule
  known_gap: true
  source: model-written
  text: |
    Kofi and Lena each claim 4, 8 or 12 acres of a 12-acre field. If the claims sum to at most 12, both are granted. Otherwise the field is divided in proportion to the claims. Give the acres each receives.
  players: [Kofi, Lena]
  strategies:
  - [4|4 acres, 8|8 acres, 12|12 acres]
  - [4|4 acres, 8|8 acres, 12|12 acres]
  payoffs:
  - - [4, 4]
    - [4, 8]
    - [3, 9]
  - - [8, 4]
    - [6, 6]
    - [4.8, 7.2]
  - - [9, 3]
    - [7.2, 4.8]
    - [6, 6]

- id: s12-entry-fee-market
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two firms each choose to enter or stay out. Entering costs 35. The market yields a gross profit of 60, which goes wholly to a single entrant and is split equally if both enter. A firm that stays out gets nothing. Derive the payoffs.
  players: ['*', '*']
  strategies:
  - [Enter, Stay out]
  - [Enter, Stay out]
  payoffs:
  - - [-5, -5]
    - [25, 0]
  - - [0, 25]
    - [0, 0]

- id: s12-marbles-odd-even-guess
  family: rule
  known_gap: true
  source: model-written
  text: |
    Mina holds 1, 2, 3 or 4 marbles in her fist, and Noel guesses odd or even. If he is right, he wins the marbles in her fist. If he is wrong, he gives her that many marbles. Write Mina's payoff matrix.
  players: [Mina, Noel]
  strategies:
  - [1|1 marble, 2|2 marbles, 3|3 marbles, 4|4 marbles]
  - [Odd|Guess Odd, Even|Guess Even]
  payoffs:
  - [-1, 1]
  - [2, -2]
  - [-3, 3]
  - [4, -4]

- id: s12-remainder-mod-three
  family: rule
  known_gap: true
  source: model-written
  text: |
    Otis and Pearl each choose 0, 1 or 2. Add the numbers and take the remainder on dividing by 3. If the remainder is 0, no one pays. If it is 1, Pearl pays Otis 5. If it is 2, Otis pays Pearl 4. Find the value.
  players: [Otis, Pearl]
  strategies:
  - ['0', '1', '2']
  - ['0', '1', '2']
  payoffs:
  - [0, 5, -4]
  - [5, -4, 0]
  - [-4, 0, 5]

- id: s12-painting-coin-tie
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two collectors each value a print at 100 and may bid 40, 60 or 80. The higher bid wins and is paid; the loser pays nothing. A tie is settled by a fair coin. Write the matrix of expected payoffs.
  players: ['*', '*']
  strategies:
  - [40|Bid 40, 60|Bid 60, 80|Bid 80]
  - [40|Bid 40, 60|Bid 60, 80|Bid 80]
  payoffs:
  - - [30, 30]
    - [0, 40]
    - [0, 20]
  - - [40, 0]
    - [20, 20]
    - [0, 20]
  - - [20, 0]
    - [20, 0]
    - [10, 10]

- id: s12-best-shot
  family: rule
  source: model-written
  text: |
    Ros and Stu each put in 0, 1 or 2 hours looking for a lost key. Each receives a benefit of 6 times the larger of the two numbers of hours, and each pays 4 for every hour of his or her own. Who looks?
  players: [Ros, Stu]
  strategies:
  - [0|0 hours, 1|1 hour, 2|2 hours]
  - [0|0 hours, 1|1 hour, 2|2 hours]
  payoffs:
  - - [0, 0]
    - [6, 2]
    - [12, 4]
  - - [2, 6]
    - [2, 2]
    - [8, 4]
  - - [4, 12]
    - [4, 8]
    - [4, 4]

- id: s12-tiger-hen-worm-stick
  family: rule
  known_gap: true
  source: model-written
  text: |
    A Chinese drinking game: Tao and Wei each shout tiger, hen, worm or stick. Tiger eats hen, hen eats worm, worm eats stick, and stick beats tiger. The winner gets 1 from the loser. Any other combination is a draw. Write the 4×4 matrix.
  players: [Tao, Wei]
  strategies:
  - [Tiger, Hen, Worm, Stick]
  - [Tiger, Hen, Worm, Stick]
  payoffs:
  - [0, 1, 0, -1]
  - [-1, 0, 1, 0]
  - [0, -1, 0, 1]
  - [1, 0, -1, 0]

- id: s12-two-x-minus-y
  family: rule
  known_gap: true
  source: model-written
  text: |
    The maximiser, Val, picks i from 1 to 3, and the minimiser, Will, picks j from 1 to 4. Val receives 2i − j from Will. Write out the matrix and locate the saddle point.
  players: [Val, Will]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [1, 0, -1, -2]
  - [3, 2, 1, 0]
  - [5, 4, 3, 2]

- id: s12-match-bonus-own-number
  family: rule
  known_gap: true
  source: model-written
  text: |
    Xan and Yael each name 1, 2 or 3. The experimenter pays each of them the number he or she named, in euros, plus a bonus of 4 euros each if they named the same number. Which outcomes are equilibria?
  players: [Xan, Yael]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [5, 5]
    - [1, 2]
    - [1, 3]
  - - [2, 1]
    - [6, 6]
    - [2, 3]
  - - [3, 1]
    - [3, 2]
    - [7, 7]

- id: s12-tolls-complements
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two barons own successive toll gates on a river, and each charges 2, 4 or 6. The number of boats that make the trip is 14 minus the sum of the two tolls. Each baron's revenue is his toll times the number of boats. Compare the equilibrium with what one owner would do.
  players: ['*', '*']
  strategies:
  - ['2', '4', '6']
  - ['2', '4', '6']
  payoffs:
  - - [20, 20]
    - [16, 32]
    - [12, 36]
  - - [32, 16]
    - [24, 24]
    - [16, 24]
  - - [36, 12]
    - [24, 16]
    - [12, 12]

- id: s12-exact-or-near
  family: rule
  known_gap: true
  source: model-written
  text: |
    Zack hides a number from 1 to 4 and Abby names a number from 1 to 4. If she hits it exactly, he pays her $6. If she is off by one, he pays her $1. If she is off by two or more, she pays him $4. Give the payoffs to Zack.
  players: [Zack, Abby]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-6, -1, 4, 4]
  - [-1, -6, -1, 4]
  - [4, -1, -6, -1]
  - [4, 4, -1, -6]

- id: s12-campaign-spend-votes
  family: rule
  known_gap: true
  source: model-written
  text: |
    Candidates Birch and Cole each spend 1, 2 or 3 million. Birch's share of the vote is 50 percent, plus 4 points for each million by which he outspends Cole, or minus 4 points for each million by which Cole outspends him. Cole gets the rest, and both care only about vote share. Write the matrix of Birch's share.
  players: [Birch, Cole]
  strategies:
  - [1|1 million, 2|2 million, 3|3 million]
  - [1|1 million, 2|2 million, 3|3 million]
  payoffs:
  - [50, 46, 42]
  - [54, 50, 46]
  - [58, 54, 50]

- id: s12-even-product-sum
  family: rule
  source: model-written
  text: |
    Dot chooses 1, 2 or 5; Eli chooses 1, 3 or 4. If the product is even, Dot pays Eli 3 pence. If the product is odd, Eli pays Dot the sum of the two numbers in pence. Reduce the game by dominance.
  players: [Dot, Eli]
  strategies:
  - ['1', '2', '5']
  - ['1', '3', '4']
  payoffs:
  - [2, 4, -3]
  - [-3, -3, -3]
  - [6, 8, -3]

- id: s12-gift-tripled
  family: rule
  known_gap: true
  source: model-written
  text: |
    Fritz and Gerda each have 4 coins and may send 0, 2 or 4 of them to the other. Every coin sent is tripled on the way. Each ends up with the coins kept plus the coins received. Build the table.
  players: [Fritz, Gerda]
  strategies:
  - [0|Send 0, 2|Send 2, 4|Send 4]
  - [0|Send 0, 2|Send 2, 4|Send 4]
  payoffs:
  - - [4, 4]
    - [10, 2]
    - [16, 0]
  - - [2, 10]
    - [8, 8]
    - [14, 6]
  - - [0, 16]
    - [6, 14]
    - [12, 12]

- id: s12-chicken-speeds
  family: rule
  known_gap: true
  source: model-written
  text: |
    Hector and Ivan each pick a speed of 30, 50 or 70. The faster driver wins 2 points from the slower one, and equal speeds score 0, but if the speeds add up to more than 110 they crash, and instead each gets −5. Write both players' payoffs.
  players: [Hector, Ivan]
  strategies:
  - ['30', '50', '70']
  - ['30', '50', '70']
  payoffs:
  - - [0, 0]
    - [-2, 2]
    - [-2, 2]
  - - [2, -2]
    - [0, 0]
    - [-5, -5]
  - - [2, -2]
    - [-5, -5]
    - [-5, -5]

- id: s12-vowel-consonant
  family: rule
  known_gap: true
  source: model-written
  text: |
    Jill writes A, B or E, and Karl writes C or O. If both letters are vowels or both are consonants, Karl pays Jill 2. Otherwise Jill pays Karl 3. Set up the matrix.
  players: [Jill, Karl]
  strategies:
  - [A, B, E]
  - [C, O]
  payoffs:
  - [-3, 2]
  - [2, -3]
  - [-3, 2]

- id: s12-tie-goes-to-house
  family: rule
  known_gap: true
  source: model-written
  text: |
    Lou and Meg each bet 1, 2 or 3 chips. The higher bettor takes the chips the other has bet. If the bets are equal, Meg, who is the dealer, takes Lou's bet. What's Lou's net gain in each case?
  players: [Lou, Meg]
  strategies:
  - [1|1 chip, 2|2 chips, 3|3 chips]
  - [1|1 chip, 2|2 chips, 3|3 chips]
  payoffs:
  - [-1, -1, -1]
  - [1, -2, -2]
  - [1, 2, -3]

- id: s12-route-congestion-formula
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two hauliers each send a truck by the bridge or by the ferry. The cost to a truck on the bridge is 10 times the number of trucks on the bridge. The cost to a truck on the ferry is 12 plus 3 times the number of trucks on the ferry. Each minimises its own cost. Write the game.
  players: ['*', '*']
  strategies:
  - [Bridge, Ferry]
  - [Bridge, Ferry]
  payoffs:
  - - [-20, -20]
    - [-10, -15]
  - - [-15, -10]
    - [-18, -18]

- id: s12-ladder-of-animals
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ned and Ora each choose mouse, cat or dog. Dog beats both cat and mouse, and cat beats mouse. The winner gets 4 from the loser; if they choose the same animal, neither pays. Why is this a dull game?
  players: [Ned, Ora]
  strategies:
  - [Mouse, Cat, Dog]
  - [Mouse, Cat, Dog]
  payoffs:
  - [0, -4, -4]
  - [4, 0, -4]
  - [4, 4, 0]

- id: s12-average-guess
  family: rule
  known_gap: true
  source: model-written
  text: |
    Pam and Quin each write 0, 10 or 20. Whoever is nearer to half of the average of the two numbers wins a prize of 8 from the teacher, and the other gets nothing. If they are equally near they get 4 each. Find the dominant strategy.
  players: [Pam, Quin]
  strategies:
  - ['0', '10', '20']
  - ['0', '10', '20']
  payoffs:
  - - [4, 4]
    - [8, 0]
    - [8, 0]
  - - [0, 8]
    - [4, 4]
    - [8, 0]
  - - [0, 8]
    - [0, 8]
    - [4, 4]

- id: s12-sum-equals-five
  family: rule
  known_gap: true
  source: model-written
  text: |
    Rex picks any of 1, 2, 3, 4 and so does Sue. Rex is paid 9 by Sue if the numbers add up to exactly 5. If they add up to anything else he pays her 2. Who has the edge?
  players: [Rex, Sue]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-2, -2, -2, 9]
  - [-2, -2, 9, -2]
  - [-2, 9, -2, -2]
  - [9, -2, -2, -2]

- id: s12-kettle-shares
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two shops sell a kettle for 20 or 30; each kettle costs the shop 10. There are 100 buyers, who take one kettle each. At equal prices they divide evenly. Otherwise 80% of them go to the cheaper shop and the rest to the dearer. Calculate each shop's profit.
  players: ['*', '*']
  strategies:
  - ['20', '30']
  - ['20', '30']
  payoffs:
  - - [500, 500]
    - [800, 400]
  - - [400, 800]
    - [1000, 1000]

- id: s12-both-above-line
  family: rule
  known_gap: true
  source: model-written
  text: |
    Tim chooses 1, 4 or 6 and Una chooses 2, 3 or 5. If both numbers are greater than 3, or both are 3 or less, Tim wins 2 from Una. If one is greater than 3 and the other isn't, Una wins 1 from Tim. Obtain the game matrix.
  players: [Tim, Una]
  strategies:
  - ['1', '4', '6']
  - ['2', '3', '5']
  payoffs:
  - [2, 2, -1]
  - [-1, -1, 2]
  - [-1, -1, 2]

- id: s12-uneven-partnership
  family: rule
  known_gap: true
  source: model-written
  text: |
    Vic and Wendy each invest 0 or 10 in a stall. The stall returns 1.5 times the total invested. Vic receives two thirds of the return and Wendy one third. Each one's payoff is the amount received minus the amount he or she invested. Write the bimatrix.
  players: [Vic, Wendy]
  strategies:
  - [0|Invest 0, 10|Invest 10]
  - [0|Invest 0, 10|Invest 10]
  payoffs:
  - - [0, 0]
    - [10, -5]
  - - [0, 5]
    - [10, 0]
- id: s12-ride-share-city
  family: sequential
  source: model-written
  text: |
    Zoomer must decide whether to launch in a city or skip it. If it skips, it gets 0 and the Taxi Guild gets 15. If it launches, the Guild can protest or adapt. A protest gives Zoomer −4 and the Guild 3. Adapting gives Zoomer 7 and the Guild 8. Find both Nash equilibria and say which is subgame perfect.
  players: [Zoomer, Guild|Taxi Guild]
  tree:
    player: Zoomer
    moves:
      Launch:
        player: Guild
        moves:
          Protest: [-4, 3]
          Adapt|Adapting: [7, 8]
      Skip|Skip it: [0, 15]

- id: s12-kidnap-release
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A kidnapper who has been paid can release or keep his hostage. Keeping her gives him 2 and her −10. If he releases her, she can identify him to the police or stay silent. Identifying him gives her 6 and him −8; silence gives her 4 and him 5. Why might she want to hand him a secret of her own?
  players: [Kidnapper, Hostage]
  tree:
    player: Kidnapper
    moves:
      Release:
        player: Hostage
        moves:
          Identify|Identify him: [-8, 6]
          Silent|Stay Silent|Silence: [5, 4]
      Keep: [2, -10]

- id: s12-ad-then-price
  family: sequential
  source: model-written
  text: |
    Fizzco moves first, running a campaign or saving its money. Popco watches and then cuts its price or holds it. After a campaign, a cut leaves Fizzco with 12 and Popco with 9, while holding leaves them with 20 and 6. If Fizzco saved, a cut leaves them with 8 and 11, and holding with 16 and 14. Write Popco's complete strategies and solve.
  players: [Fizzco, Popco]
  tree:
    player: Fizzco
    moves:
      Campaign|Run a Campaign|Run campaign:
        player: Popco
        moves:
          Cut|Cut price: [12, 9]
          Hold|Hold price: [20, 6]
      Save|Save its money|Save money:
        player: Popco
        moves:
          Cut|Cut price: [8, 11]
          Hold|Hold price: [16, 14]

- id: s12-alternating-offers
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Round 1: Ali proposes a split of 10 that gives him 7 or a split that gives him 5; call these Hard and Fair. Bea accepts or rejects. Accepting Hard gives (7, 3) and accepting Fair gives (5, 5). Rejecting Fair ends the game at (0, 0). If she rejects Hard, there is a Round 2 in which Ali can concede, giving (2, 4), or walk, giving (0, 0). Ali's payoff comes first. Solve.
  players: [Ali, Bea]
  tree:
    player: Ali
    moves:
      Hard:
        player: Bea
        moves:
          Accept: [7, 3]
          Reject:
            player: Ali
            moves:
              Concede: [2, 4]
              Walk: [0, 0]
      Fair:
        player: Bea
        moves:
          Accept: [5, 5]
          Reject: [0, 0]

- id: s12-shell-hidden
  family: sequential
  source: model-written
  text: |
    On Monday night a trapper sets his line in the north wood or the south wood. On Tuesday the warden, with no idea where it is, searches north or south. If she searches the right wood, the trapper gets −5 and she gets 4. If she searches the wrong one, the trapper gets 3 and she gets −1. Draw the tree with its information set. Does it matter that he moved first?
  players: [Trapper, Warden]
  tree:
    player: Trapper
    moves:
      North|North wood:
        player: Warden
        infoset: w
        moves:
          North|North wood: [-5, 4]
          South|South wood: [3, -1]
      South|South wood:
        player: Warden
        infoset: w
        moves:
          North|North wood: [3, -1]
          South|South wood: [-5, 4]

- id: s12-trial-drug-chance
  family: sequential
  known_gap: true
  source: model-written
  text: |
    BioNova can run a trial or shelve its drug. Shelving gives BioNova 0 and PharmaGiant 10. The trial succeeds with probability 0.2 and fails with probability 0.8. Failure gives BioNova −5 and PharmaGiant 10. After a success, PharmaGiant can acquire the firm (BioNova 60, PharmaGiant 25) or compete (BioNova 30, PharmaGiant 4). Is the trial worth running?
  players: [BioNova, PharmaGiant]
  tree:
    player: BioNova
    moves:
      Run trial|Run a trial|Trial|Run:
        player: chance
        probabilities: [0.2, 0.8]
        moves:
          Success|Succeed|Succeeds:
            player: PharmaGiant
            moves:
              Acquire|Acquire the firm: [60, 25]
              Compete: [30, 4]
          Failure|Fail|Fails: [-5, 10]
      Shelve|Shelve its drug: [0, 10]

- id: s12-neighbour-hedge
  family: sequential
  source: model-written
  text: |
    Mrs Abara can trim the hedge or let it grow. If she trims it, she gets 3 and Mr Boyle 6. If she lets it grow, he can put up with it (she 7, he 2) or complain to the council. If he complains, she can comply (she 1, he 5) or appeal (she −2, he −1). The hedge is 4 metres tall. What happens?
  players: [Abara|Mrs Abara, Boyle|Mr Boyle]
  tree:
    player: Abara
    moves:
      Trim|Trim the hedge: [3, 6]
      Let it grow|Grow:
        player: Boyle
        moves:
          Put up|Put up with it: [7, 2]
          Complain|Complain to the council:
            player: Abara
            moves:
              Comply: [1, 5]
              Appeal: [-2, -1]

- id: s12-quiz-up-down-mid
  family: sequential
  source: model-written
  text: |
    [10 pts] Player I selects Top or Bottom. Having observed this, Player II selects Left, Middle or Right. Following Top, the three replies pay (2, 1), (5, 3) and (0, 4) respectively. Following Bottom they pay (3, 6), (1, 2) and (7, 5). How many pure strategies has Player II? Find the subgame-perfect equilibrium.
  players: [Player I|I, Player II|II]
  tree:
    player: Player I
    moves:
      Top:
        player: Player II
        moves:
          Left: [2, 1]
          Middle: [5, 3]
          Right: [0, 4]
      Bottom:
        player: Player II
        moves:
          Left: [3, 6]
          Middle: [1, 2]
          Right: [7, 5]

- id: s12-training-poach
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A firm can train its apprentice or not train her. Without training, the firm gets 2 and the apprentice 2. Once trained, she may stay or leave. Staying gives the firm 6 and her 5. If she leaves, the firm can enforce its non-compete clause, for −3 to itself and 1 to her, or waive it, for −2 to itself and 8 to her. Will there be training?
  players: [Firm, Apprentice]
  tree:
    player: Firm
    moves:
      Train:
        player: Apprentice
        moves:
          Stay: [6, 5]
          Leave:
            player: Firm
            moves:
              Enforce|Enforce its non-compete clause: [-3, 1]
              Waive|Waive it: [-2, 8]
      Not train|No training|Don't train: [2, 2]

- id: s12-sovereign-debt
  family: sequential
  source: model-written
  text: |
    Investors lend or hold off. If they hold off, they earn 1 and the Republic 0. If they lend, the Republic repays (Investors 3, Republic 4) or defaults. Following a default the Investors either restructure (Investors −2, Republic 7) or impose an embargo (Investors −6, Republic −3). Explain why no lending takes place. Word limit: 250.
  players: [Investors, Republic]
  tree:
    player: Investors
    moves:
      Lend:
        player: Republic
        moves:
          Repay: [3, 4]
          Default:
            player: Investors
            moves:
              Restructure: [-2, 7]
              Embargo|Impose an Embargo: [-6, -3]
      Hold off: [1, 0]

- id: s12-beer-quiche-like
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Nature makes a stranger tough with probability 0.9 or weak with probability 0.1. Knowing his type, the stranger orders whisky or milk. A bully sees the order but not the type, and fights or leaves. Payoffs are (stranger, bully). Tough with whisky: fight (1, 0), leave (3, 1). Tough with milk: fight (0, 0), leave (2, 1). Weak with whisky: fight (0, 1), leave (2, 0). Weak with milk: fight (1, 1), leave (3, 0). Draw the extensive form.
  players: [Stranger, Bully]
  tree:
    player: chance
    probabilities: [0.9, 0.1]
    moves:
      Tough:
        player: Stranger
        moves:
          Whisky:
            player: Bully
            infoset: w
            moves:
              Fight: [1, 0]
              Leave: [3, 1]
          Milk:
            player: Bully
            infoset: m
            moves:
              Fight: [0, 0]
              Leave: [2, 1]
      Weak:
        player: Stranger
        moves:
          Whisky:
            player: Bully
            infoset: w
            moves:
              Fight: [0, 1]
              Leave: [2, 0]
          Milk:
            player: Bully
            infoset: m
            moves:
              Fight: [1, 1]
              Leave: [3, 0]

- id: s12-film-date-announce
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Galaxy Pictures announces a summer or a winter release. Horizon Films then picks summer or winter with full knowledge of the announcement. If they clash, each earns 40 in summer or 25 in winter. If they don't, the summer film earns 110 and the winter film 70. What is the first move worth?
  players: [Galaxy|Galaxy Pictures, Horizon|Horizon Films]
  tree:
    player: Galaxy
    moves:
      Summer|Summer release:
        player: Horizon
        moves:
          Summer: [40, 40]
          Winter: [110, 70]
      Winter|Winter release:
        player: Horizon
        moves:
          Summer: [70, 110]
          Winter: [25, 25]

- id: s12-group-chat-tree
  family: sequential
  source: model-written
  text: |
    ok so the TA said: seller picks ship or scam. if scam, game over, seller 5 buyer -5. if ship, buyer picks confirm or dispute. confirm gives seller 3 buyer 4. dispute means the seller then picks refund (seller -4, buyer 9) or contest (seller 1, buyer -1). what do i circle
  players: [Seller, Buyer]
  tree:
    player: Seller
    moves:
      Ship:
        player: Buyer
        moves:
          Confirm: [3, 4]
          Dispute:
            player: Seller
            moves:
              Refund: [-4, 9]
              Contest: [1, -1]
      Scam: [5, -5]

- id: s12-entry-then-pricing
  family: sequential
  source: model-written
  text: |
    Newco chooses to enter or stay out; staying out gives Newco 0 and Oldco 8. If Newco enters, the two firms set prices simultaneously, each high or low. If both are high, Newco gets 3 and Oldco 5. If both are low, Newco gets −1 and Oldco 2. If Newco is low and Oldco high, they get 4 and 1. If Newco is high and Oldco low, they get −2 and 6. Find the SPE.
  players: [Newco, Oldco]
  tree:
    player: Newco
    moves:
      Enter:
        player: Newco
        moves:
          High|High price:
            player: Oldco
            infoset: o
            moves:
              High|High price: [3, 5]
              Low|Low price: [-2, 6]
          Low|Low price:
            player: Oldco
            infoset: o
            moves:
              High|High price: [4, 1]
              Low|Low price: [-1, 2]
      Stay out|Out: [0, 8]

- id: s12-bill-three-bodies
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A bill must get past the House, the Senate and the Governor, in that order. The House passes it or kills it. If it is passed, the Senate approves or blocks. If it is approved, the Governor signs or vetoes. Payoffs to (House, Senate, Governor) are (0, 0, 0) if it is killed, (−1, 1, 0) if blocked, (−1, −1, 2) if vetoed and (4, 3, 1) if signed. Where does it die?
  players: [House, Senate, Governor]
  tree:
    player: House
    moves:
      Pass|Pass it:
        player: Senate
        moves:
          Approve:
            player: Governor
            moves:
              Sign: [4, 3, 1]
              Veto: [-1, -1, 2]
          Block: [-1, 1, 0]
      Kill|Kill it: [0, 0, 0]

- id: s12-transfer-window
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A club offers its striker a new contract or puts him up for sale. If offered a contract, he signs (club 8, striker 6) or runs down his deal (club −3, striker 7). If put up for sale, he agrees to move (club 5, striker 5) or refuses (club −1, striker 2). He is 29 and scored 21 goals last season. What should the club do?
  players: [Club, Striker]
  tree:
    player: Club
    moves:
      Contract|New Contract|Offer Contract|Offer New Contract|Offer a new contract:
        player: Striker
        moves:
          Sign: [8, 6]
          Run down|Run down his deal: [-3, 7]
      Sale|Put up for Sale|Sell|Put him up for sale:
        player: Striker
        moves:
          Agree|Agree to move|Move: [5, 5]
          Refuse: [-1, 2]

- id: s12-before-clause
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Before the tenant decides whether to renew or move, the landlord has already chosen to freeze or raise the rent, and the tenant has had the letter. Renewing at a frozen rent is worth 7 to the tenant and 5 to the landlord. Renewing at a raised rent is worth 3 to the tenant and 9 to the landlord. Moving is worth 4 to the tenant and 1 to the landlord regardless. Solve.
  players: [Tenant, Landlord]
  tree:
    player: Landlord
    moves:
      Freeze|Freeze the rent:
        player: Tenant
        moves:
          Renew: [7, 5]
          Move: [4, 1]
      Raise|Raise the rent:
        player: Tenant
        moves:
          Renew: [3, 9]
          Move: [4, 1]

- id: s12-zero-sum-numbers
  family: sequential
  source: model-written
  text: |
    Cora says "one" or "two". Dirk hears her and then says "one" or "two". If they said the same thing, Dirk pays Cora $3. If Cora said one and Dirk two, she pays him $1. If Cora said two and Dirk one, she pays him $4. Draw the game tree and find the best play.
  players: [Cora, Dirk]
  tree:
    player: Cora
    moves:
      One|1:
        player: Dirk
        moves:
          One|1: [3, -3]
          Two|2: [-1, 1]
      Two|2:
        player: Dirk
        moves:
          One|1: [-4, 4]
          Two|2: [3, -3]

- id: s12-grenade-threat
  family: sequential
  source: model-written
  text: |
    A robber can demand the money or leave. Leaving gives him 0 and the teller 0. The teller may hand over the cash, which is 10 for the robber and −2 for her, or refuse. After a refusal he either detonates his grenade, −100 for both, or flees, −1 for him and 3 for her. Identify the non-credible threat.
  players: [Robber, Teller]
  tree:
    player: Robber
    moves:
      Demand|Demand the money:
        player: Teller
        moves:
          Hand over|Hand over the cash: [10, -2]
          Refuse:
            player: Robber
            moves:
              Detonate|Detonate his grenade: [-100, -100]
              Flee: [-1, 3]
      Leave: [0, 0]

- id: s12-subsidy-green
  family: sequential
  source: model-written
  text: |
    The state first chooses a subsidy, a tax or no policy. The utility then builds solar or coal. Under the subsidy, solar yields 4 to the state and 9 to the utility, and coal yields −2 and 6. Under the tax, solar yields 7 and 4, and coal 1 and 2. With no policy, solar yields 8 and 4, and coal −2 and 6. Which policy is chosen?
  players: [State, Utility]
  tree:
    player: State
    moves:
      Subsidy:
        player: Utility
        moves:
          Solar: [4, 9]
          Coal: [-2, 6]
      Tax:
        player: Utility
        moves:
          Solar: [7, 4]
          Coal: [1, 2]
      No policy|None:
        player: Utility
        moves:
          Solar: [8, 4]
          Coal: [-2, 6]

- id: s12-unseen-demand
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Demand is high or low with equal probability, and neither firm learns which until the end. Pioneer builds or waits; waiting gives both firms 0. If Pioneer builds, Second sees that and follows or abstains. With high demand, following gives each firm 4, and abstaining gives Pioneer 10 and Second 0. With low demand, following gives each −3, and abstaining gives Pioneer 1 and Second 0. Draw the tree with Nature moving first.
  players: [Pioneer, Second]
  tree:
    player: chance
    probabilities: [0.5, 0.5]
    moves:
      High|High demand:
        player: Pioneer
        infoset: p
        moves:
          Build:
            player: Second
            infoset: s
            moves:
              Follow: [4, 4]
              Abstain: [10, 0]
          Wait: [0, 0]
      Low|Low demand:
        player: Pioneer
        infoset: p
        moves:
          Build:
            player: Second
            infoset: s
            moves:
              Follow: [-3, -3]
              Abstain: [1, 0]
          Wait: [0, 0]

- id: s12-favour-chain
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Day 1: Esme helps or declines. Declining gives (0, 0).
    Day 2: if helped, Farid returns the favour or forgets it. Forgetting gives (−2, 5).
    Day 3: if he returned it, Esme helps again or stops. Stopping gives (3, 3), and helping again gives (2, 8).
    Payoffs are (Esme, Farid). What does backward induction say?
  players: [Esme, Farid]
  tree:
    player: Esme
    moves:
      Help:
        player: Farid
        moves:
          Return|Return the favour:
            player: Esme
            moves:
              Help again|Help: [2, 8]
              Stop: [3, 3]
          Forget|Forget it: [-2, 5]
      Decline: [0, 0]

- id: s12-plea-years
  family: sequential
  source: model-written
  text: |
    The prosecutor offers a deal or goes straight to trial. Going straight to trial gives her a payoff of 4 and the defendant −6. If she offers a deal, he takes it, for 5 to her and −3 to him, or turns it down. If he turns it down, she proceeds, for 3 to her and −6 to him, or dismisses the case, for 0 to both. Find the equilibrium path.
  players: [Prosecutor, Defendant]
  tree:
    player: Prosecutor
    moves:
      Offer deal|Offer a deal|Offer|Deal:
        player: Defendant
        moves:
          Take|Take it: [5, -3]
          Turn down|Turn it down:
            player: Prosecutor
            moves:
              Proceed: [3, -6]
              Dismiss|Dismiss the case: [0, 0]
      Trial|straight to Trial|Go Trial|Go straight to Trial|Go to trial: [4, -6]

- id: s12-open-standard
  family: sequential
  source: model-written
  text: |
    Example 12.5. Intellex can open its interface or keep it closed. AppWorks, on learning the decision, develops or abstains. Were the interface open, developing would bring Intellex 14 and AppWorks 10, and abstaining would bring them 5 and 3. Were it closed, developing would bring 20 and 1, and abstaining 8 and 3. Observe that Intellex gains by tying its own hands.
  players: [Intellex, AppWorks]
  tree:
    player: Intellex
    moves:
      Open|Open its interface:
        player: AppWorks
        moves:
          Develop: [14, 10]
          Abstain: [5, 3]
      Closed|Keep it Closed|Keep closed:
        player: AppWorks
        moves:
          Develop: [20, 1]
          Abstain: [8, 3]

- id: s12-dog-bone
  family: sequential
  source: model-written
  text: |
    A large dog approaches a bone or keeps away. If it keeps away, it gets 0 and the small dog, who has the bone, gets 5. If it approaches, the small dog growls or runs off. Running off gives the large dog 5 and the small dog 0. On hearing a growl, the large dog bites (2 for it, −6 for the small dog) or backs off (−1 for it, 5 for the small dog). Who gets the bone?
  players: [Large|Large dog, Small|Small dog]
  tree:
    player: Large
    moves:
      Approach:
        player: Small
        moves:
          Growl:
            player: Large
            moves:
              Bite: [2, -6]
              Back off: [-1, 5]
          Run|Run off: [5, 0]
      Keep away: [0, 5]

- id: s12-profit-or-cost
  family: refuse
  source: model-written
  text: |
    Vance and Wu each choose Plan A or Plan B. The numbers for (Vance, Wu) are (4, 4) for A and A, (1, 6) for A and B, (6, 1) for B and A, and (2, 2) for B and B. The handout doesn't say whether these are profits or years in jail, and I can't tell. What's the equilibrium?
  refuse: ambiguous|missing

- id: s12-fishing-fleets-percent
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The fleets of Norvik and Selund share a fixed quota. Each sails to the Bank or to the Sound. With both at the Bank, the catch divides 55:45 in Norvik's favour. With both at the Sound, it divides 60:40 in Selund's favour. With Norvik at the Bank and Selund at the Sound, Norvik lands 70 per cent, and with Norvik at the Sound and Selund at the Bank, 35 per cent. Write Norvik's percentage as a matrix and solve.
  players: [Norvik, Selund]
  strategies:
  - [Bank, Sound]
  - [Bank, Sound]
  payoffs:
  - [55, 70]
  - [35, 40]

- id: s12-host-parasite
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A warbler may accept or reject odd-looking eggs. A cuckoo may lay mimetic or plain eggs. If the warbler accepts, its fitness is 2 with either kind of egg, and the cuckoo's is 6 with mimetic eggs and 8 with plain ones. If the warbler rejects, mimetic eggs give the warbler 1 and the cuckoo 5, whereas plain eggs give the warbler 7 and the cuckoo 0. Show that the system cycles.
  players: [Warbler, Cuckoo]
  strategies:
  - [Accept, Reject]
  - [Mimetic|Mimetic eggs, Plain|Plain eggs]
  payoffs:
  - - [2, 6]
    - [2, 8]
  - - [1, 5]
    - [7, 0]
