- id: brokers-disclose-amnesty
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    This example was first set in an ethics course in 1987. It was later polished by Helena K. Marsh. It runs like this:

    Two brokers are called in by a regulator. The regulator believes that they rigged an auction, but cannot show it at a hearing, though it can punish them for a smaller breach (sloppy records, say). The brokers wait on different floors without their phones and each is invited to disclose.

    If neither broker discloses, both will be found guilty of the smaller breach and suspended for a month. If both disclose the rigging, both will be suspended for 9 months. If, however, one broker discloses while the other holds back, then the broker who disclosed will be given an amnesty while the broker who did not disclose will be off work for 24 months.

    How ought each broker to act?
  players: ['*', '*']
  strategies:
  - [Disclose, Not disclose|Hold back]
  - [Disclose, Not disclose|Hold back]
  payoffs:
  - - [-9, -9]
    - [0, -24]
  - - [-24, 0]
    - [-1, -1]

- id: councillors-bribery-inquiry-sentences
  family: symmetric
  source: model-written
  text: |
    Councillors Webb and Tranter are arrested over a planning bribe of £250,000 and interviewed in separate rooms. Each may confess or deny. Each is told: "If you confess and your colleague denies, you will walk free and your colleague will get seven years. If you both confess, you will each get four years. If you both deny it, we can still put you each away for one year over your expenses."
    Draw up the pay-off matrix, assuming that each wants to minimise his own time inside. Would it matter if they had been allowed ten minutes together beforehand?
  players: [Webb|Councillor Webb, Tranter|Councillor Tranter]
  strategies:
  - [Confess, Deny]
  - [Confess, Deny]
  payoffs:
  - - [-4, -4]
    - [0, -7]
  - - [-7, 0]
    - [-1, -1]

- id: cyclists-inform-or-keep-quiet
  family: symmetric
  source: model-written
  note: In years.
  text: |
    A well-known puzzle concerns two cyclists, P and Q, who are summoned by their federation. As the federation lacks proof of the main offence, it seats the riders in different rooms and puts this bargain to each: If one gives evidence to the panel against the other and the other keeps quiet, the informer walks away unpunished and the quiet teammate serves an 8-year ban. If both say nothing, both riders are banned for just three months over a missed test. If each informs on the other, each serves a four-year ban. Every rider has to settle on whether to inform on the other or to keep quiet. Neither rider can be certain what the other will say.
  players: [P, Q]
  strategies:
  - [Inform|Give evidence, Keep quiet|Say nothing]
  - [Inform|Give evidence, Keep quiet|Say nothing]
  payoffs:
  - - [-4, -4]
    - [0, -8]
  - - [-8, 0]
    - [-0.25, -0.25]

- id: paddy-farmers-canal-desilting
  family: symmetric
  source: model-written
  text: |
    Q.3 Ramaiah and Somu cultivate paddy at the tail end of a canal. Before the kharif season each decides independently whether to Desilt the canal or Rest. If at least one of them desilts, water reaches both fields and each gets a crop worth 20 bags. The labour of desilting is equal to 8 bags if done alone and 4 bags each if done by both. If neither desilts, each gets a crop of only 5 bags.
    (a) Represent the net payoffs in a matrix. (b) Is it a Prisoner's Dilemma? Justify. (5+5)
  players: [Ramaiah, Somu]
  strategies:
  - [Desilt|Desilt the canal, Rest]
  - [Desilt|Desilt the canal, Rest]
  payoffs:
  - - [16, 16]
    - [12, 20]
  - - [20, 12]
    - [5, 5]
  known_gap: true

- id: commuters-minutes
  family: symmetric
  source: model-written
  text: |
    Two delivery drivers leave the depot together and each takes the tunnel or the ring road. Each wants the shortest trip. If both take the tunnel, each needs 40 minutes. If both take the ring road, each needs 35 minutes. If they split up, the one in the tunnel needs 15 minutes and the one on the ring road needs 25. Model this as a game and find its equilibria.
  players: ['*', '*']
  strategies:
  - [Tunnel, Ring road]
  - [Tunnel, Ring road]
  payoffs:
  - - [-40, -40]
    - [-15, -25]
  - - [-25, -15]
    - [-35, -35]

- id: safecrackers-worded-years
  family: symmetric
  source: model-written
  text: |
    Two safecrackers, Duke and Fitz, are arrested and kept apart. The prosecutor tells each:
    "You can testify or refuse. If you testify and your friend refuses, you will be released
    today and he will do ten years. If he testifies and you refuse, it is you who will do the
    ten years while he is released. If you both testify, it's six years apiece. If you both
    refuse, I can still get each of you two years for trespass." Set up the matrix, counting
    each year inside as −1.
  players: [Duke, Fitz]
  strategies:
  - [Testify, Refuse]
  - [Testify, Refuse]
  payoffs:
  - - [-6, -6]
    - [0, -10]
  - - [-10, 0]
    - [-2, -2]
  known_gap: true

- id: breakaway-riders
  family: symmetric
  source: model-written
  text: |
    Two riders are in a breakaway with 5 km to go. Each may pull or draft. If at least one of them pulls they stay clear of the bunch. Both pulling is worth 6 to each. When just one pulls, he arrives tired and gets 3, and his companion gets 9. If neither pulls they are caught and each gets 0. Show that this is a game of chicken rather than a prisoners' dilemma.
  players: ['*', '*']
  strategies:
  - [Pull, Draft]
  - [Pull, Draft]
  payoffs:
  - - [6, 6]
    - [3, 9]
  - - [9, 3]
    - [0, 0]

- id: commuters-minutes-bridge
  family: symmetric
  source: model-written
  text: |
    Two truckers, Hal and Joanne, leave the depot together and each takes either the bridge or the tunnel. Each wants to minimize his or her own travel time. If both take the bridge, the trip lasts 50 minutes for each; if both take the tunnel, 65 minutes for each. If they split up, the one on the bridge needs 30 minutes and the one in the tunnel needs 40. Write the payoff matrix and find the equilibria.
  players: [Hal, Joanne]
  strategies:
  - [Bridge, Tunnel]
  - [Bridge, Tunnel]
  payoffs:
  - - [-50, -50]
    - [-30, -40]
  - - [-40, -30]
    - [-65, -65]

- id: drivers-single-track
  family: symmetric
  source: model-written
  text: |
    Two drivers meet on a single-track lane in Devon. Each can reverse or hold firm. If both hold firm, each loses 25 minutes. If both reverse, each loses 6 minutes. Otherwise the driver who reverses loses 4 minutes and the other loses no time at all. Taking payoffs to be minus the time lost, find all equilibria.
  players: ['*', '*']
  strategies:
  - [Reverse, Hold firm]
  - [Reverse, Hold firm]
  payoffs:
  - - [-6, -6]
    - [-4, 0]
  - - [0, -4]
    - [-25, -25]

- id: flatmates-bins
  family: symmetric
  source: model-written
  text: |
    Flatmates Callum and Dara each choose whether to take the bins out or leave them. If neither does it, the kitchen smells and each gets −6. If both do it, each gets −1. If exactly one does it, that flatmate gets −2 and the other gets 0. Is this a Prisoner's Dilemma or a game of Chicken? Justify your answer.
  players: [Callum, Dara]
  strategies:
  - [Take the bins out|Take out, Leave them|Leave]
  - [Take the bins out|Take out, Leave them|Leave]
  payoffs:
  - - [-1, -1]
    - [-2, 0]
  - - [0, -2]
    - [-6, -6]
