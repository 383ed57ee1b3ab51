- id: boom-or-slump-known-to-seller
  family: sequential
  known_gap: true
  source: model-written
  text: |
    A seller and a buyer face uncertainty, and events unfold in this order:
    - chance settles whether the market is in state Boom or Slump, the two being equally probable;
    - the seller (whose payoff is written first) is told the state (so she knows which payoffs apply), but the buyer is not;
    - the seller picks H or W, and at the same time the buyer picks A or B;
    - the state drawn by chance fixes the payoffs.
    State Boom gives these payoffs: (H,A): (5,3) (H,B), (W,A), (W,B): (1,1)
    State Slump gives these payoffs: (H,A), (H,B), (W,B): (-1,0) (W,A): (4,6)
    (a) Represent the situation as a tree.
    (b) Compute every perfect Bayesian equilibrium, pure or mixed.
  players: [Seller, Buyer]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      Boom:
        player: Seller
        moves:
          H:
            player: Buyer
            infoset: uninformed
            moves:
              A: [5, 3]
              B: [1, 1]
          W:
            player: Buyer
            infoset: uninformed
            moves:
              A: [1, 1]
              B: [1, 1]
      Slump:
        player: Seller
        moves:
          H:
            player: Buyer
            infoset: uninformed
            moves:
              A: [-1, 0]
              B: [-1, 0]
          W:
            player: Buyer
            infoset: uninformed
            moves:
              A: [4, 6]
              B: [-1, 0]

- id: marble-in-a-fist-bluff
  family: sequential
  source: model-written
  note: Net winnings.
  text: |
    Mara and Jonas pass a train journey with a bluffing
    game they call Closed Fist. Both put two euros on the table. Mara
    (and nobody else) looks at one marble, which is either Red or White with the same
    chance (the bag has five Reds and five Whites). Mara next decides whether
    to Quit or to Raise. If Mara decides to Quit, play stops, and Jonas collects
    Mara’s two euros along with his own. If Mara decides to Raise, she adds
    three more euros, and Jonas decides whether to Quit or to Match. If Jonas
    Quits, Mara takes the kitty (made up of Jonas’s opening two euros and
    five euros from Mara). If Jonas Matches, he adds three euros to equal
    Mara’s stake, and Mara’s marble is shown. If the marble is Red, Mara takes
    the kitty (five euros from each of the travellers). If it is White, Jonas takes
    the kitty. (a) Give the tree. (Take care over who knows
    what.)

    (b) Convert it to a table of expected payoffs.

    (c) What can Mara expect to win when both play optimally?
  players: [Mara, Jonas]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      Red:
        player: Mara
        moves:
          Quit: [-2, 2]
          Raise:
            player: Jonas
            infoset: marble-unseen
            moves:
              Quit: [2, -2]
              Match: [5, -5]
      White:
        player: Mara
        moves:
          Quit: [-2, 2]
          Raise:
            player: Jonas
            infoset: marble-unseen
            moves:
              Quit: [2, -2]
              Match: [-5, 5]
  known_gap: true

- id: open-bids-for-a-clock
  family: sequential
  known_gap: true
  source: model-written
  note: A tie is a leaf with expected payoffs.
  text: |
    An antique clock is sold by “open tender” under full informa- tion. Two dealers take part. Everyone knows that the clock is worth 5 to dealer 1, and that it is worth 4 to dealer 2. Dealer 1 must begin by naming a price from {2, 3, 6}, which is read out to dealer 2, who then names a price from {2, 3, 6}. The sale follows the pay-your-bid rule, that is, whoever named the higher price takes the clock at that price and if the prices are equal, each dealer takes it with probability 1/2. Show the tree and identify each pure subgame perfect equilbrium.
  players: [Dealer 1|1, Dealer 2|2]
  tree:
    player: Dealer 1
    moves:
      '2':
        player: Dealer 2
        moves:
          '2': [3/2, 1]
          '3': [0, 1]
          '6': [0, -2]
      '3':
        player: Dealer 2
        moves:
          '2': [2, 0]
          '3': [1, 1/2]
          '6': [0, -2]
      '6':
        player: Dealer 2
        moves:
          '2': [-1, 0]
          '3': [-1, 0]
          '6': [-1/2, -1]

- id: photographer-lawsuit-jury-chance
  family: sequential
  source: model-written
  text: |
    A photographer believes that a magazine has printed her pictures without a license. She can sue or drop the matter. If she drops it, both parties get 0. If she sues, the magazine must decide whether to settle or go to trial. Settling gives the photographer 25 and the magazine −30. At trial, the photographer wins with probability 0.4 and loses with probability 0.6. If she wins, her payoff is 80 and the magazine's is −120; if she loses, her payoff is −20 and the magazine's is −15. All figures are in thousands of dollars and already include legal fees.

    A. Diagram the game, including Nature's move.
    B. Will the case reach a courtroom?
    C. How would your answer change if her chance of winning were only 0.1?
  players: [Photographer, Magazine]
  tree:
    player: Photographer
    moves:
      Sue:
        player: Magazine
        moves:
          Settle: [25, -30]
          Go to trial|Trial:
            player: chance
            probabilities: [2/5, 3/5]
            moves:
              Photographer wins|Wins|Win: [80, -120]
              Photographer loses|Loses|Lose: [-20, -15]
      Drop the matter|Drop: [0, 0]

- id: smuggler-three-routes
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Problem 6.

    A smuggler and an officer are the only players. The smuggler goes first and picks a route, Coast (C) or Ridge (R) or Tunnel (T). Should he pick Coast or Ridge, a storm stops play with probability 0.25. When play stops and the route was Coast, payoffs are (2,5). When play stops and the route was Ridge, payoffs are (1,4). Whenever there is no stoppage the officer takes one decision, and that finishes things. Following Coast the officer may Chase, giving payoff (0,8), Signal, giving payoff (4,3), or StandDown giving payoffs (7,0). The officer is unable to distinguish the smuggler taking Ridge from his taking Tunnel. Either way, her options are Search or Wave. Following Ridge, Search gives (-2,6) and Wave gives (5,1). Following Tunnel, Search gives (3,2) and Wave gives (8,-1).

    i. Sketch the tree, marking any information set.
  players: [Smuggler, Officer]
  tree:
    player: Smuggler
    moves:
      Coast|C:
        player: chance
        probabilities: [1/4, 3/4]
        moves:
          Storm|Stops: [2, 5]
          No storm|No stoppage|Continues:
            player: Officer
            moves:
              Chase: [0, 8]
              Signal: [4, 3]
              StandDown: [7, 0]
      Ridge|R:
        player: chance
        probabilities: [1/4, 3/4]
        moves:
          Storm|Stops: [1, 4]
          No storm|No stoppage|Continues:
            player: Officer
            infoset: ridge-or-tunnel
            moves:
              Search: [-2, 6]
              Wave: [5, 1]
      Tunnel|T:
        player: Officer
        infoset: ridge-or-tunnel
        moves:
          Search: [3, 2]
          Wave: [8, -1]

- id: star-barrister-then-lawsuits
  family: sequential
  source: model-written
  text: |2
        Two feuding publishers, known simply as P and Q, are quarrelling over a trademark. The quarrel runs over three rounds. Publisher P has the chance to hire a famously fierce lawyer, the \textit{silver barrister}. In round 1 of the quarrel, they choose whether to hire the lawyer or not. This decision is seen by publisher Q. In round 2, publisher Q chooses whether to sue publisher P. If a suit is filed, play ends. If no suit is filed, it goes on to round 3, where publisher P chooses whether or not to sue publisher Q. Here is what they get. If nobody sues the other, the payoffs to both publishers are 1. If Q sues P, then the payoffs to both publishers are -3. Likewise if P sues Q, without having hired the silver barrister. If, by contrast, P hires the lawyer, the payoffs from P suing Q are 4 to P and -6 to Q.
        \begin{itemize}
          \item[(a)] Give the tree and list each side's strategies.
          \item[(b)] Solve it from the last round.
          \item[(c)] Why might it matter that Q sees whether P hires the lawyer or not?
        \end{itemize}
  players: [P|Publisher P, Q|Publisher Q]
  tree:
    player: P
    moves:
      Hire:
        player: Q
        moves:
          Sue: [-3, -3]
          Not sue:
            player: P
            moves:
              Sue: [4, -6]
              Not sue: [1, 1]
      Not hire:
        player: Q
        moves:
          Sue: [-3, -3]
          Not sue:
            player: P
            moves:
              Sue: [-3, -3]
              Not sue: [1, 1]
  known_gap: true

- id: tripling-jars-of-tokens
  family: sequential
  source: model-written
  text: |
    Nadia and Theo alternate in choosing whether or not to grab a jar of tokens. To begin with there are two jars, a "heavy" jar holding 4 tokens and a "light" jar holding 2 tokens. Nadia has the first chance to grab the heavy jar, or pass on both jars.
    - If Nadia grabs the heavy jar, her payoff is 4 tokens, and Theo is handed the light jar, 2 tokens, as his payoff, and play is over.
    - If Nadia passes on both jars, the heavy and the light jar each triple (12 tokens, and 6 tokens, respectively)
    - Theo then chooses whether to grab the heavy jar of pass on both jars.
    - Whenever somebody passes, the contents of both jars triple.
    - They go on alternating in this way until each has had two chanses to grab the heavy jar (four turns in all).
    - If, after the last turn, nobody has grabbed, Nadia is given the heavy jar (by then holding 324 tokens) and Theo is given the light jar (by then holding 162 tokens).
    1. Mark the best move at each turn. How does play end?
  players: [Nadia, Theo]
  tree:
    player: Nadia
    moves:
      Grab|Grab the heavy jar: [4, 2]
      Pass|Pass on both jars:
        player: Theo
        moves:
          Grab|Grab the heavy jar: [6, 12]
          Pass|Pass on both jars:
            player: Nadia
            moves:
              Grab|Grab the heavy jar: [36, 18]
              Pass|Pass on both jars:
                player: Theo
                moves:
                  Grab|Grab the heavy jar: [54, 108]
                  Pass|Pass on both jars: [324, 162]
  known_gap: true

- id: used-tractor-nature-then-seller
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Problem 4 (25 pts). Nature determines whether a used tractor is Sound (probability 2/3) or Faulty (probability 1/3). The dealer learns its condition and chooses to Advertise it or Keep it. If he keeps it the game is over: the dealer gets 5 if it is sound and 1 if it is faulty, and the farmer gets 0 either way. If he advertises, the farmer, who sees the advertisement but not the condition of the tractor, chooses Buy or Pass. Buying a sound tractor gives the dealer 7 and the farmer 3. Buying a faulty one gives the dealer 7 and the farmer -5. If the farmer passes, she gets 0 and the dealer gets 4 with a sound tractor and 0 with a faulty one.
    (a) Draw the extensive form. (b) Is there a pooling equilibrium?
  players: [Dealer, Farmer]
  tree:
    player: chance
    probabilities: [2/3, 1/3]
    moves:
      Sound:
        player: Dealer
        moves:
          Advertise:
            player: Farmer
            infoset: advert
            moves:
              Buy: [7, 3]
              Pass: [4, 0]
          Keep: [5, 0]
      Faulty:
        player: Dealer
        moves:
          Advertise:
            player: Farmer
            infoset: advert
            moves:
              Buy: [7, -5]
              Pass: [0, 0]
          Keep: [1, 0]

- id: vaccine-research-chance-then-rival
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Case 7.2: To research or not?

    Genvara, a mid-sized maker of poultry vaccines with 340 employees, can fund a research program or skip it. If it skips, Genvara and its rival Medora each earn $20 million. A funded program has a one-in-four chance of a breakthrough; otherwise it is a dead end. A dead end leaves Genvara with $8 million and Medora with $20 million. A breakthrough becomes public at once, and Medora must then choose to imitate or withdraw. Imitation yields $45 million for Genvara and $12 million for Medora, and withdrawal yields $90 million for Genvara and nothing for Medora.

    Discussion questions
    1. Lay out the tree. Should a risk-neutral Genvara fund the program?
    2. What if a patent made imitation impossible?
  players: [Genvara, Medora]
  tree:
    player: Genvara
    moves:
      Fund|Fund a research program:
        player: chance
        probabilities: [1/4, 3/4]
        moves:
          Breakthrough:
            player: Medora
            moves:
              Imitate: [45, 12]
              Withdraw: [90, 0]
          Dead end: [8, 20]
      Skip|Skip it: [20, 20]

- id: pdf-photographer-suit
  family: sequential
  source: model-written
  text: |
    Exercise 7.3 A photographer believes that a magazine has used her pic-
    ture without permission. She can sue or let the matter drop, in which case
    both parties get 0. If she sues, the magazine can settle, paying her 30, or
    contest the claim. A contested claim goes to trial, where the photographer
    wins with probability 0.4 and loses with probability 0.6. If she wins, the
    magazine pays her damages of 100; if she loses, no damages are paid. What-
    ever the verdict, a trial costs each side 15 in legal fees. There are no other
    costs. Draw the extensive form, including the move by Nature.
  players: [Photographer, Magazine]
  tree:
    player: Photographer
    moves:
      Drop|Let the matter drop: [0, 0]
      Sue:
        player: Magazine
        moves:
          Settle: [30, -30]
          Contest|Contest the claim:
            player: chance
            probabilities: [2/5, 3/5]
            moves:
              Wins|Photographer wins: [85, -115]
              Loses|Photographer loses: [-15, -15]
  known_gap: true

- id: secondhand-piano
  family: sequential
  source: model-written
  text: |
    Nature first determines whether a second-hand piano is sound (probability 2/3) or cracked (probability 1/3). The dealer learns the condition and chooses to advertise the piano or to scrap it. Scrapping gives both dealer and customer 0. If it is advertised, the customer, who does not know the condition, chooses Buy or Walk. Buying a sound piano gives the dealer 3 and the customer 4; buying a cracked one gives the dealer 6 and the customer -5. If the customer walks, the dealer gets -1 and the customer 0, whatever the condition.

    Draw the game and look for a pooling equilibrium.
  players: [Dealer, Customer]
  tree:
    player: chance
    probabilities: [2/3, 1/3]
    moves:
      Sound:
        player: Dealer
        moves:
          Scrap: [0, 0]
          Advertise:
            player: Customer
            infoset: advertised
            moves:
              Buy: [3, 4]
              Walk: [-1, 0]
      Cracked:
        player: Dealer
        moves:
          Scrap: [0, 0]
          Advertise:
            player: Customer
            infoset: advertised
            moves:
              Buy: [6, -5]
              Walk: [-1, 0]

- id: truffle-farmer-alone
  family: sequential
  source: model-written
  text: |
    A farmer has to decide what to do with a spare field. She can rent it out for a sure profit of £6,000, or plant truffle oaks. If she plants, the truffles take with probability 0.3, giving a profit of £40,000, and fail with probability 0.7. After a failure she can either sell the timber, ending with an overall loss of £2,000, or clear the field, ending with an overall loss of £5,000. Draw the decision tree and advise her, assuming she is risk neutral.
  players: [Farmer]
  tree:
    player: Farmer
    moves:
      Rent out|Rent: [6000]
      Plant|Plant truffle oaks:
        player: chance
        probabilities: [3/10, 7/10]
        moves:
          Take|Truffles take: [40000]
          Fail|Failure:
            player: Farmer
            moves:
              Sell the timber: [-2000]
              Clear the field: [-5000]
  known_gap: true

- id: kings-and-twos
  family: sequential
  source: model-written
  text: |
    Nadia draws one card from a pack containing only a King and a Two, each equally likely, and looks at it without showing Omar. She may fold, in which case she pays Omar £1, or raise. After a raise Omar may pass, paying Nadia £1, or call. If he calls, Nadia wins £3 from him if she holds the King and pays him £3 if she holds the Two. Draw the extensive form. How often should Nadia bluff?
  players: [Nadia, Omar]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      King:
        player: Nadia
        moves:
          Fold: [-1, 1]
          Raise:
            player: Omar
            infoset: raised
            moves:
              Pass: [1, -1]
              Call: [3, -3]
      Two:
        player: Nadia
        moves:
          Fold: [-1, 1]
          Raise:
            player: Omar
            infoset: raised
            moves:
              Pass: [1, -1]
              Call: [-3, 3]

- id: slide-bailout
  family: sequential
  source: model-written
  text: |
    Moral hazard in one slide

    Stage 1. Bank: Prudent or Risky
       Prudent ⇒ game over, payoffs (3, 5)
    Stage 2 (only if Risky). Nature: Boom (p = 0.8) or Bust (p = 0.2)
       Boom ⇒ (6, 5)
    Stage 3 (only if Bust). Treasury: Rescue or Let fail
       Rescue ⇒ (1, −4)
       Let fail ⇒ (−15, −9)

    Payoffs are (Bank, Treasury). Everything is observed.
  players: [Bank, Treasury]
  tree:
    player: Bank
    moves:
      Prudent: [3, 5]
      Risky:
        player: chance
        probabilities: [4/5, 1/5]
        moves:
          Boom: [6, 5]
          Bust:
            player: Treasury
            moves:
              Rescue: [1, -4]
              Let fail: [-15, -9]

- id: mba-signal
  family: sequential
  source: model-written
  text: |
    A job applicant is Able with probability 1/4 and Ordinary with probability 3/4. She knows her type and chooses Study or Skip. The employer sees her choice but not her type, and then chooses Hire or Reject. Being hired is worth 8 to the applicant and being rejected is worth 0; from this subtract the cost of studying, if she studies, which is 2 for an Able applicant and 9 for an Ordinary one. The employer gets 5 from hiring an Able applicant, -3 from hiring an Ordinary one, and 0 from rejecting. Draw the game and find a separating equilibrium.
  players: [Applicant|Job applicant, Employer]
  tree:
    player: chance
    probabilities: [1/4, 3/4]
    moves:
      Able:
        player: Applicant
        moves:
          Study:
            player: Employer
            infoset: studied
            moves:
              Hire: [6, 5]
              Reject: [-2, 0]
          Skip:
            player: Employer
            infoset: skipped
            moves:
              Hire: [8, 5]
              Reject: [0, 0]
      Ordinary:
        player: Applicant
        moves:
          Study:
            player: Employer
            infoset: studied
            moves:
              Hire: [-1, -3]
              Reject: [-9, 0]
          Skip:
            player: Employer
            infoset: skipped
            moves:
              Hire: [8, -3]
              Reject: [0, 0]

- id: commuter-two-choices
  family: sequential
  source: model-written
  text: |
    Warm-up (one player, no chance). Dolores wants to spend as few minutes as possible getting to work. She first picks the Highway or the Bridge. On the Highway she later picks the Toll lane, for a trip of 22 minutes in all, or the Free lane, for 35 minutes. After the Bridge she picks Downtown (31 minutes in all), Riverside (26 minutes) or Park Road (40 minutes). Draw her decision tree and prune it.
  players: [Dolores]
  tree:
    player: Dolores
    moves:
      Highway:
        player: Dolores
        moves:
          Toll lane: [-22]
          Free lane: [-35]
      Bridge:
        player: Dolores
        moves:
          Downtown: [-31]
          Riverside: [-26]
          Park Road: [-40]
  known_gap: true

- id: harvest-nobody-knows
  family: sequential
  source: model-written
  text: |
    The coffee harvest will be Good (60%) or Poor (40%); this is settled at the start, but neither player learns which until the game is over. A roaster chooses to Offer a forward contract or to Wait. If it waits, the payoffs to roaster and grower are (5, 2) with a Good harvest and (0, 6) with a Poor one. If it offers, the grower can Sign or Refuse. Signing gives (3, 5) with a Good harvest and (4, 3) with a Poor one. Refusing gives (4, 2) with a Good harvest and (-1, 6) with a Poor one. Draw the tree with Nature at the root.
  players: [Roaster, Grower]
  tree:
    player: chance
    probabilities: [3/5, 2/5]
    moves:
      Good:
        player: Roaster
        infoset: roaster-blind
        moves:
          Wait: [5, 2]
          Offer:
            player: Grower
            infoset: grower-blind
            moves:
              Sign: [3, 5]
              Refuse: [4, 2]
      Poor:
        player: Roaster
        infoset: roaster-blind
        moves:
          Wait: [0, 6]
          Offer:
            player: Grower
            infoset: grower-blind
            moves:
              Sign: [4, 3]
              Refuse: [-1, 6]

- id: cricket-review
  family: sequential
  source: model-written
  text: |
    In a cricket match the bowler may appeal or keep quiet. If he keeps quiet, both he and the batsman get 0. On an appeal, the umpire (treated as a chance move) gives Out with probability 1/3 and Not out with probability 2/3. Not out gives the bowler -1 and the batsman 1. When given Out, the batsman may walk, whereupon the bowler gains 10 and the batsman loses 10, or review, whereupon the bowler gains 6 and the batsman loses 7. Prepare the game tree and evaluate it.
  players: [Bowler, Batsman]
  tree:
    player: Bowler
    moves:
      Keep quiet: [0, 0]
      Appeal:
        player: chance
        probabilities: [1/3, 2/3]
        moves:
          Out:
            player: Batsman
            moves:
              Walk: [10, -10]
              Review: [6, -7]
          Not out: [-1, 1]

- id: slide-tough-or-weak
  family: sequential
  source: model-written
  text: |
    REPUTATION: THE ONE-SHOT GAME
    ▸ Nature draws the Chain's type: Tough (prob. 0.1), Weak (prob. 0.9)
    ▸ Rival does NOT see the type; chooses In / Out
    ▸ After In, Chain (knows own type) chooses Fight / Yield
    ▸ Payoffs (Rival, Chain):
         Out, either type: (0, 6)
         Tough: Fight (−2, 3), Yield (2, 1)
         Weak: Fight (−2, −1), Yield (2, 2)
    ▸ Next slide: play it twice
  players: [Rival, Chain]
  tree:
    player: chance
    probabilities: [1/10, 9/10]
    moves:
      Tough:
        player: Rival
        infoset: type-unknown
        moves:
          Out: [0, 6]
          In:
            player: Chain
            moves:
              Fight: [-2, 3]
              Yield: [2, 1]
      Weak:
        player: Rival
        infoset: type-unknown
        moves:
          Out: [0, 6]
          In:
            player: Chain
            moves:
              Fight: [-2, -1]
              Yield: [2, 2]
  known_gap: true

- id: wedding-marquee
  family: sequential
  source: model-written
  text: |
    A hotel manager planning a garden party can book the hall, for a certain profit of 30, or hold it outdoors. Outdoors, the weather turns out to be dry (probability 0.5), showery (0.3) or stormy (0.2). Dry weather gives a profit of 70 and a storm a loss of 40. If it is showery, she can hire a marquee at the last minute, for a profit of 35, or carry on regardless, for a profit of 10. Construct the decision tree and find the course of action with the highest EMV.
  players: [Hotel manager|Manager]
  tree:
    player: Hotel manager
    moves:
      Book the hall|Hall: [30]
      Outdoors|Hold it outdoors:
        player: chance
        probabilities: [1/2, 3/10, 1/5]
        moves:
          Dry: [70]
          Showery:
            player: Hotel manager
            moves:
              Hire a marquee: [35]
              Carry on|Carry on regardless: [10]
          Stormy|Storm: [-40]
  known_gap: true

- id: tax-return-audit-lottery
  family: sequential
  source: model-written
  text: |
    A shopkeeper chooses to Declare or Conceal his takings. Declaring gives him 6 and the tax office 4. If he conceals, a computer flags his return with probability one in five. An unflagged return gives him 10 and the tax office 0. If the return is flagged, the tax office chooses to Prosecute (shopkeeper -12, tax office 5) or to Warn (shopkeeper 5, tax office 4). Both are risk neutral. Will he conceal? How high would the probability need to be to stop him?
  players: [Shopkeeper, Tax office]
  tree:
    player: Shopkeeper
    moves:
      Declare: [6, 4]
      Conceal:
        player: chance
        probabilities: [1/5, 4/5]
        moves:
          Flagged|Flags:
            player: Tax office
            moves:
              Prosecute: [-12, 5]
              Warn: [5, 4]
          Unflagged|Not flagged: [10, 0]
  known_gap: true

- id: sacked-minister
  family: sequential
  source: model-written
  text: |
    The Chancellor may back the Prime Minister's budget or rebel against it. Backing it gives the Prime Minister 8 and the Chancellor 4. Were the Chancellor to rebel, the Prime Minister would have to sack him or give way; giving way is worth 3 to her and 7 to him. Once sacked, the Chancellor can either retire quietly (6 to her, 1 to him) or mount a leadership challenge (0 to her, 2 to him). All of this is common knowledge. Use backward induction to predict the outcome, and discuss briefly.
  players: [Chancellor, Prime Minister]
  tree:
    player: Chancellor
    moves:
      Back|Back the budget: [4, 8]
      Rebel:
        player: Prime Minister
        moves:
          Give way: [7, 3]
          Sack:
            player: Chancellor
            moves:
              Retire quietly|Retire: [1, 6]
              Mount a leadership challenge|Challenge: [2, 0]

- id: tenant-deposit-tribunal
  family: sequential
  source: model-written
  text: |
    A landlord can refund a deposit or withhold it. If he refunds it, the landlord's payoff is 0 and the tenant's is 800. If he withholds it, the tenant can drop the matter or appeal. Dropping the matter gives the landlord 800 and the tenant 0. An appeal succeeds with probability 0.7, in which case the landlord gets -300 and the tenant gets 700, and fails with probability 0.3, in which case the landlord gets 750 and the tenant gets -100. Both are risk neutral. What will the landlord do?
  players: [Landlord, Tenant]
  tree:
    player: Landlord
    moves:
      Refund: [0, 800]
      Withhold:
        player: Tenant
        moves:
          Drop the matter|Drop: [800, 0]
          Appeal:
            player: chance
            probabilities: [7/10, 3/10]
            moves:
              Succeeds|Success: [-300, 700]
              Fails|Failure: [750, -100]

- id: beekeeper-alone
  family: sequential
  source: model-written
  text: |
    A beekeeper has to decide whether to move his hives to the mustard fields or keep them at home. Keeping them at home gives a sure return of Rs. 18,000. If he moves them, the flowering will be good with probability 0.6, giving Rs. 40,000, or poor with probability 0.4, giving Rs. 5,000. Draw the decision tree and advise the beekeeper on the basis of EMV.
  players: [Beekeeper]
  tree:
    player: Beekeeper
    moves:
      Move|Move hives:
        player: chance
        probabilities: [3/5, 2/5]
        moves:
          Good: [40000]
          Poor: [5000]
      Keep|Keep at home: [18000]
  known_gap: true

- id: tractor-warranty-signal
  family: sequential
  source: model-written
  text: |
    Nature determines whether a second-hand tractor is Sound (probability 2/3) or Faulty (probability 1/3). The dealer learns its condition and chooses to List it or Scrap it. Scrapping ends the game with payoffs (1, 0) whatever the condition, where the first entry is the dealer's. If it is listed, the farmer, who does not observe the condition, chooses Buy or Walk. Buying a sound tractor gives (3, 4); buying a faulty one gives (5, -6). If the farmer walks, both get 0 in either case. Find a perfect Bayesian equilibrium.
  players: [Dealer, Farmer]
  tree:
    player: chance
    probabilities: [2/3, 1/3]
    moves:
      Sound:
        player: Dealer
        moves:
          List:
            player: Farmer
            infoset: listed
            moves:
              Buy: [3, 4]
              Walk: [0, 0]
          Scrap: [1, 0]
      Faulty:
        player: Dealer
        moves:
          List:
            player: Farmer
            infoset: listed
            moves:
              Buy: [5, -6]
              Walk: [0, 0]
          Scrap: [1, 0]

- id: card-raise-or-fold
  family: sequential
  source: model-written
  text: |
    Rowan draws a card which is equally likely to be High or Low, and looks at
    it without showing Sybil. He may then Fold or Bet. If he folds he pays Sybil
    £1, whichever card he holds. If he bets, Sybil may Call or Concede. If she
    concedes she pays Rowan £1. If she calls, she pays Rowan £3 when the card is
    High, and Rowan pays her £3 when it is Low. Draw the game tree and find how
    often Rowan should bluff.
  players: [Rowan, Sybil]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      High:
        player: Rowan
        moves:
          Fold: [-1, 1]
          Bet:
            player: Sybil
            infoset: bet
            moves:
              Call: [3, -3]
              Concede: [1, -1]
      Low:
        player: Rowan
        moves:
          Fold: [-1, 1]
          Bet:
            player: Sybil
            infoset: bet
            moves:
              Call: [-3, 3]
              Concede: [1, -1]

- id: vaccine-trial-then-rival
  family: sequential
  source: model-written
  text: |
    Genora must decide whether to fund a trial or cancel it. If it cancels, Genora earns 0 and its rival Medix earns 50 (all figures in $ millions). A funded trial works with probability 40% and flops otherwise. After a flop, Genora earns -20 and Medix earns 50. If the trial works, Medix chooses to discount or maintain its price. Discounting gives Genora 30 and Medix 25; maintaining gives Genora 70 and Medix 15. Should a risk-neutral Genora fund the trial?
  players: [Genora, Medix]
  tree:
    player: Genora
    moves:
      Fund:
        player: chance
        probabilities: [2/5, 3/5]
        moves:
          Works:
            player: Medix
            moves:
              Discount: [30, 25]
              Maintain: [70, 15]
          Flops|Flop: [-20, 50]
      Cancel: [0, 50]

- id: salvage-diver
  family: sequential
  source: model-written
  text: |
    A salvage company may sell its rights to a wreck for £30,000 or dive. A dive finds the cargo with probability 1/4 and finds nothing with probability 3/4. Finding nothing means a net loss of £12,000. If the cargo is found, the company chooses between an auction, for a net gain of £180,000, and a private sale, for a net gain of £150,000. Draw a decision tree and find the best course of action.
  players: [Salvage company|Company]
  tree:
    player: Salvage company
    moves:
      Sell|Sell rights: [30000]
      Dive:
        player: chance
        probabilities: [1/4, 3/4]
        moves:
          Finds cargo|Cargo|Found:
            player: Salvage company
            moves:
              Auction: [180000]
              Private sale: [150000]
          Finds nothing|Nothing: [-12000]
  known_gap: true

- id: certificate-signalling
  family: sequential
  source: model-written
  text: |
    A coder is Skilled with probability 0.3 and Unskilled with probability 0.7. She knows her type and chooses Certify or Skip. The recruiter sees this choice but not her type, and chooses Hire or Pass. Being hired is worth 10 to the coder, and not being hired is worth 0. Certifying costs a skilled coder 2 and an unskilled coder 12, whether or not she is hired. The recruiter gets 6 from hiring a skilled coder, -4 from hiring an unskilled one, and 0 from passing. Is there a separating equilibrium?
  players: [Coder, Recruiter]
  tree:
    player: chance
    probabilities: [3/10, 7/10]
    moves:
      Skilled:
        player: Coder
        moves:
          Certify:
            player: Recruiter
            infoset: certified
            moves:
              Hire: [8, 6]
              Pass: [-2, 0]
          Skip:
            player: Recruiter
            infoset: skipped
            moves:
              Hire: [10, 6]
              Pass: [0, 0]
      Unskilled:
        player: Coder
        moves:
          Certify:
            player: Recruiter
            infoset: certified
            moves:
              Hire: [-2, -4]
              Pass: [-12, 0]
          Skip:
            player: Recruiter
            infoset: skipped
            moves:
              Hire: [10, -4]
              Pass: [0, 0]

- id: coup-gamble
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Model: reform or revolt
    - Elite moves first: Reform or Repress
    - Reform ends the game. Elite gets 5, Citizens get 5
    - After Repress, Citizens choose Submit or Revolt
    - Submit: Elite gets 9, Citizens get 1
    - Revolt: Nature picks Victory (prob. 1/3) or Defeat (prob. 2/3)
    - Victory: Elite gets -6, Citizens get 12
    - Defeat: Elite gets 7, Citizens get -3
    Q: does the Elite reform?
  players: [Elite, Citizens]
  tree:
    player: Elite
    moves:
      Reform: [5, 5]
      Repress:
        player: Citizens
        moves:
          Submit: [9, 1]
          Revolt:
            player: chance
            probabilities: [1/3, 2/3]
            moves:
              Victory: [-6, 12]
              Defeat: [7, -3]

- id: tough-or-soft-chain
  family: sequential
  source: model-written
  text: |
    Nature makes a supermarket Tough with probability 1/5 and Soft with probability 4/5. A discounter, not knowing which, chooses Enter or Stay out. If it stays out, the payoffs are 0 to the discounter and 10 to the supermarket, for either type. After entry the supermarket, which knows its own type, chooses Fight or Accommodate. The discounter gets -4 if it is fought and 3 if it is accommodated. A tough supermarket gets 6 from fighting and 4 from accommodating; a soft one gets 1 from fighting and 4 from accommodating. Will the discounter enter?
  players: [Supermarket, Discounter]
  tree:
    player: chance
    probabilities: [1/5, 4/5]
    moves:
      Tough:
        player: Discounter
        infoset: type-unknown
        moves:
          Enter:
            player: Supermarket
            moves:
              Fight: [6, -4]
              Accommodate: [4, 3]
          Stay out: [10, 0]
      Soft:
        player: Discounter
        infoset: type-unknown
        moves:
          Enter:
            player: Supermarket
            moves:
              Fight: [1, -4]
              Accommodate: [4, 3]
          Stay out: [10, 0]
  known_gap: true

- id: fare-dodger-inspection
  family: sequential
  source: model-written
  text: |
    The tram company first announces a policy, Strict or Lax. A passenger hears it and chooses to Pay or Dodge. Payoffs are (company, passenger). Paying gives (1, 2) under Strict and (3, 2) under Lax. Dodging under Lax gives (0, 5). A passenger who dodges under Strict is caught with probability 0.2, giving (18, -15), and is otherwise missed, giving (-2, 5). Which policy should the company announce?
  players: [Tram company|Company, Passenger]
  tree:
    player: Tram company
    moves:
      Strict:
        player: Passenger
        moves:
          Pay: [1, 2]
          Dodge:
            player: chance
            probabilities: [1/5, 4/5]
            moves:
              Caught: [18, -15]
              Missed|Not caught: [-2, 5]
      Lax:
        player: Passenger
        moves:
          Pay: [3, 2]
          Dodge: [0, 5]

- id: weather-seen-by-both
  family: sequential
  source: model-written
  text: |
    Demand for a festival is Strong with probability 0.55 or Weak with probability 0.45, and both players learn which before anyone acts. The organiser then chooses Hold or Cancel. Cancelling gives (0, 0) in either state. If the festival is held, the caterer chooses Attend or Skip. With strong demand, Attend gives (9, 6) and Skip gives (4, 0). With weak demand, Attend gives (2, -3) and Skip gives (-5, 0). The organiser's payoff is listed first. Solve the game.
  players: [Organiser, Caterer]
  tree:
    player: chance
    probabilities: [11/20, 9/20]
    moves:
      Strong:
        player: Organiser
        moves:
          Hold:
            player: Caterer
            moves:
              Attend: [9, 6]
              Skip: [4, 0]
          Cancel: [0, 0]
      Weak:
        player: Organiser
        moves:
          Hold:
            player: Caterer
            moves:
              Attend: [2, -3]
              Skip: [-5, 0]
          Cancel: [0, 0]

- id: borewell-decision
  family: sequential
  source: model-written
  text: |
    Example 12.6 A factory owner can either buy water by tanker, at a total cost of Rs. 90,000, or drill a borewell. There is a 70 per cent chance that drilling strikes water, and the total cost is then Rs. 50,000. There is a 30 per cent chance that the bore is dry, and the total cost is then Rs. 1,40,000. The owner wishes to minimise expected cost. Construct the decision tree and state the optimal decision.
  players: [Factory owner|Owner]
  tree:
    player: Factory owner
    moves:
      Buy water|Buy|Tanker: [-90000]
      Drill|Drill a borewell:
        player: chance
        probabilities: [7/10, 3/10]
        moves:
          Strikes water|Water: [-50000]
          Dry: [-140000]
  known_gap: true

- id: lawsuit-settle-or-court
  family: sequential
  source: model-written
  text: |
    Paula decides whether to sue Dexter. If she doesn't, both get $0. If she sues, Dexter can settle, paying her $8,000, or go to court. In court Paula wins with probability 1/2, and Dexter must then pay her $20,000; if she loses, no damages are paid. Going to court costs each side $3,000 in legal fees, win or lose. Both are risk neutral. Draw the game tree, including Nature's move, and predict the outcome.
  players: [Paula, Dexter]
  tree:
    player: Paula
    moves:
      Sue:
        player: Dexter
        moves:
          Settle: [8000, -8000]
          Go to court|Court:
            player: chance
            probabilities: [1/2, 1/2]
            moves:
              Paula wins|Wins|Win: [17000, -23000]
              Paula loses|Loses|Lose: [-3000, -3000]
      Not sue: [0, 0]
  known_gap: true

- id: slip-and-fall-trial
  family: sequential
  source: model-written
  text: |
    A shopper who slipped on a wet floor can file a claim against the supermarket or drop the matter. Dropping it gives both sides 0. If she files, the supermarket decides whether to settle or go to trial. A settlement gives her 30 and costs the supermarket 30. At trial she wins with probability 0.4, in which case she nets 80 and the supermarket loses 110; otherwise she loses 20 and the supermarket loses 10, these being their legal bills. Amounts are in thousands of dollars and both sides are risk neutral. Draw the tree, including the move by Nature. Will the case reach court?
  players: [Shopper, Supermarket]
  tree:
    player: Shopper
    moves:
      File|File a claim:
        player: Supermarket
        moves:
          Settle: [30, -30]
          Go to trial|Trial:
            player: chance
            probabilities: ["2/5", "3/5"]
            moves:
              Wins|Win|Shopper wins: [80, -110]
              Loses|Lose|Otherwise|Shopper loses: [-20, -10]
      Drop|Drop the matter: [0, 0]

- id: secondhand-piano-2
  family: sequential
  source: model-written
  text: |
    Question 5 (25 marks)

    Nature first determines whether a second-hand piano is Sound (probability 2/3) or Cracked (probability 1/3). The dealer learns which, and then chooses to List it or Keep it. If he keeps it, he and the buyer both get 0. If it is listed, the buyer, who cannot tell a sound piano from a cracked one, chooses Buy or Pass. Buying a sound piano gives the dealer 3 and the buyer 4. Buying a cracked one gives the dealer 6 and the buyer -5. If she passes, the dealer gets -1 and she gets 0, whatever the piano's condition.

    (a) Draw the extensive form. (b) Is there a pooling equilibrium?
  players: [Dealer, Buyer]
  tree:
    player: chance
    probabilities: ["2/3", "1/3"]
    moves:
      Sound:
        player: Dealer
        moves:
          List:
            player: Buyer
            infoset: listed
            moves: {Buy: [3, 4], Pass: [-1, 0]}
          Keep: [0, 0]
      Cracked:
        player: Dealer
        moves:
          List:
            player: Buyer
            infoset: listed
            moves: {Buy: [6, -5], Pass: [-1, 0]}
          Keep: [0, 0]

- id: one-card-raise
  family: sequential
  source: model-written
  text: |
    Consider this stripped-down poker game. Jolene draws a card, which is equally likely to be a King or a Jack, and looks at it without showing Wyatt. She may then Fold, paying him $1, or Bet. If she bets, he must Call or Concede. If he concedes, he pays her $1. If he calls, the card is shown: she wins $3 from him with a King and loses $3 to him with a Jack. Draw the game tree, convert it to strategic form, and find how often she should bluff.
  players: [Jolene, Wyatt]
  tree:
    player: chance
    probabilities: ["1/2", "1/2"]
    moves:
      King:
        player: Jolene
        moves:
          Fold: [-1, 1]
          Bet:
            player: Wyatt
            infoset: after-bet
            moves: {Call: [3, -3], Concede: [1, -1]}
      Jack:
        player: Jolene
        moves:
          Fold: [-1, 1]
          Bet:
            player: Wyatt
            infoset: after-bet
            moves: {Call: [-3, 3], Concede: [1, -1]}
  known_gap: true

- id: vaccine-research-2
  family: sequential
  source: model-written
  text: |
    Genova must decide whether to fund research on a new livestock vaccine. If it does not, Genova and its rival Helix each earn 10. If it does, the research succeeds with probability 30% and fails with probability 70%. Failure leaves Genova with 4 and Helix with 10. Success is public knowledge, and Helix then chooses whether to imitate the vaccine or license it. Imitation gives Genova 18 and Helix 9; licensing gives Genova 35 and Helix 12. Both firms maximize expected profit.

    (a) Draw the tree. (b) Should Genova go ahead? (c) At what probability of success would it be indifferent?
  players: [Genova, Helix]
  tree:
    player: Genova
    moves:
      Fund|Fund research:
        player: chance
        probabilities: ["3/10", "7/10"]
        moves:
          Succeeds|Success:
            player: Helix
            moves:
              Imitate|Imitation: [18, 9]
              License|Licensing: [35, 12]
          Fails|Failure: [4, 10]
      Not fund|Do not fund|Don't fund: [10, 10]

- id: coding-certificate
  family: sequential
  source: model-written
  text: |
    An applicant is Skilled with probability 1/4 and Unskilled with probability 3/4. She knows her type; the employer does not. She chooses whether to Certify or Skip the certificate. The employer sees only this choice and then decides to Hire or Reject her. Being hired is worth 10 to the applicant and being rejected 0. From this, subtract the cost of the certificate if she took it: 3 for a skilled applicant and 12 for an unskilled one. The employer gets 8 from hiring a skilled applicant, -4 from hiring an unskilled one, and 0 from rejecting. Draw the signalling game and verify that a separating equilibrium exists.
  players: [Applicant, Employer]
  tree:
    player: chance
    probabilities: ["1/4", "3/4"]
    moves:
      Skilled:
        player: Applicant
        moves:
          Certify:
            player: Employer
            infoset: certified
            moves: {Hire: [7, 8], Reject: [-3, 0]}
          Skip|Skip the certificate:
            player: Employer
            infoset: skipped
            moves: {Hire: [10, 8], Reject: [0, 0]}
      Unskilled:
        player: Applicant
        moves:
          Certify:
            player: Employer
            infoset: certified
            moves: {Hire: [-2, -4], Reject: [-12, 0]}
          Skip|Skip the certificate:
            player: Employer
            infoset: skipped
            moves: {Hire: [10, -4], Reject: [0, 0]}

- id: festival-weather-unseen
  family: sequential
  source: model-written
  text: |
    The weather on festival day will be Dry with probability 0.6 or Wet with probability 0.4, and nobody finds out which until all decisions have been made. Model this by letting Nature move first, unobserved. The promoter then books the Field or the Hall. If she books the hall, the game ends, and she gets 5 and the caterer 3 in either weather. If she books the field, the caterer is told so and orders a Large or a Small stock. In dry weather a large stock gives (12, 8) and a small one (9, 4); in wet weather a large stock gives (-3, -6) and a small one (-3, 1). The promoter's payoff is shown first. Draw the tree and compute the expected payoffs.
  players: [Promoter, Caterer]
  tree:
    player: chance
    probabilities: ["3/5", "2/5"]
    moves:
      Dry:
        player: Promoter
        infoset: booking
        moves:
          Field:
            player: Caterer
            infoset: stock
            moves: {Large: [12, 8], Small: [9, 4]}
          Hall: [5, 3]
      Wet:
        player: Promoter
        infoset: booking
        moves:
          Field:
            player: Caterer
            infoset: stock
            moves: {Large: [-3, -6], Small: [-3, 1]}
          Hall: [5, 3]

- id: effluent-lab-test
  family: sequential
  source: model-written
  text: |
    A tannery chooses to Treat its waste or Dump it in the river. The regulator, unable to observe this choice, then decides to Test the water or Ignore it. If the waste was treated, the tannery gets 6 either way, and the regulator gets -1 from testing and 0 from ignoring. If it was dumped and the regulator ignores it, the tannery gets 10 and the regulator -8. If it was dumped and the regulator tests, the laboratory detects the pollution with probability 0.8, giving the tannery -10 and the regulator 3; with the remaining probability it misses it, giving the tannery 10 and the regulator -9.

    i) Give the extensive form.
    ii) Derive the normal form and its equilibrium.
  players: [Tannery, Regulator]
  tree:
    player: Tannery
    moves:
      Treat:
        player: Regulator
        infoset: river
        moves: {Test: [6, -1], Ignore: [6, 0]}
      Dump:
        player: Regulator
        infoset: river
        moves:
          Test:
            player: chance
            probabilities: ["4/5", "1/5"]
            moves:
              Detects|Detected|Detect: [-10, 3]
              Misses|Missed|Miss|Not detected: [10, -9]
          Ignore: [10, -8]

- id: coin-decides-proposer-2
  family: sequential
  source: model-written
  text: |
    Flatmates Oona and Felix toss a fair coin to decide who picks the holiday. On heads, Oona chooses Hiking or Beach, and that is final: hiking gives her 8 and Felix 2, the beach gives her 4 and him 6. On tails, Felix chooses City or Cruise. The city gives Oona 5 and Felix 7. If he chooses the cruise, Oona, who gets seasick, can Go along (1 for her, 9 for him) or Stay home (3 for her, 2 for him). Draw the tree and find each flatmate's expected payoff under backward induction.
  players: [Oona, Felix]
  tree:
    player: chance
    probabilities: ["1/2", "1/2"]
    moves:
      Heads:
        player: Oona
        moves: {Hiking: [8, 2], Beach: [4, 6]}
      Tails:
        player: Felix
        moves:
          City: [5, 7]
          Cruise:
            player: Oona
            moves: {Go along: [1, 9], Stay home: [3, 2]}
