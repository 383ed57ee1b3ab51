- id: brokers-disclose-amnesty
  family: symmetric
  source: model-written
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
