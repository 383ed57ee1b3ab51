- id: boom-or-slump-known-to-seller
  family: sequential
  source: model-written
  known_gap: true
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
  known_gap: true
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

- id: open-bids-for-a-clock
  family: sequential
  source: model-written
  known_gap: true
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
  known_gap: true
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
  source: model-written
  known_gap: true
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
  known_gap: true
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

- id: tripling-jars-of-tokens
  family: sequential
  source: model-written
  known_gap: true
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

- id: used-tractor-nature-then-seller
  family: sequential
  source: model-written
  known_gap: true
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
  source: model-written
  known_gap: true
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
