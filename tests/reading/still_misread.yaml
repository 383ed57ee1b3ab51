# Stories of corpus/rounds that give a wrong game today. Mend the reader, and move each back.
# Model-written, model-labelled.
- id: s9-pirates-ransom
  family: sequential
  source: model-written
  text: |
    can someone draw this tree for me. pirates either board the ship or sail on. sail on = 0 for the pirates, 10 for the owner. if they board, the owner pays or calls the navy. pays: pirates 6 owner 3. calls the navy: pirates -9, owner 1. i get (board, pay) but the key has 2 NE
  players: [Pirates, Owner]
  tree:
    player: Pirates
    moves:
      Board|Board the ship:
        player: Owner
        moves:
          Pay: [6, 3]
          Call navy|Call the navy|Call: [-9, 1]
      Sail on: [0, 10]

- id: s11-spanish-flavoured
  family: outcomes
  source: model-written
  text: |
    Two companies of transport, Rápido and Seguro, must to decide between invest or no invest. If the two invest, Rápido wins 10 millions and Seguro 8 millions. If none invests, each one wins 5 millions. If invests only Rápido, it wins 14 millions and Seguro 2. If invests only Seguro, it wins 12 millions and Rápido 3. ¿Exists some dominant strategy?
  players: [Rápido, Seguro]
  strategies:
  - [Invest, No invest|Not invest|Don't invest]
  - [Invest, No invest|Not invest|Don't invest]
  payoffs:
  - - [10, 8]
    - [14, 2]
  - - [3, 12]
    - [5, 5]

- id: s11-babysitter-cookies
  family: sequential
  source: model-written
  text: |
    The babysitter hides the cookies or leaves them out. If they're hidden, Timmy searches or watches TV: searching gives the sitter 1 and Timmy 2, TV gives her 6 and him 3. If they're left out, Timmy steals one or asks nicely: stealing gives her 0 and him 8, asking gives her 9 and him 5. Should she hide them?
  players: [Babysitter|sitter, Timmy]
  tree:
    player: Babysitter
    moves:
      Hide|Hide the cookies|Hide cookies:
        player: Timmy
        moves:
          Search: [1, 2]
          TV|Watch TV: [6, 3]
      Leave out|Leave them out|Leave:
        player: Timmy
        moves:
          Steal|Steal one: [0, 8]
          Ask|Ask nicely: [9, 5]

- id: s11-pdf-wrapped-patent
  family: sequential
  source: model-written
  text: |
    Problem 3 (25 points). A patent troll ﬁrst decides whether to send a
    demand letter or do nothing. Doing nothing gives both parties 0. On receiv-
    ing a letter, the retailer pays or refuses. Paying transfers 15 from the
    retailer to the troll. If the retailer refuses, the troll litigates, losing 10
    while the retailer loses 40, or drops the case, and both get 0.
    (a) Draw the tree. (b) Find the SPNE.
  players: [Troll|Patent Troll, Retailer]
  tree:
    player: Troll
    moves:
      Send|Send a demand letter|Send letter|Demand letter:
        player: Retailer
        moves:
          Pay: [15, -15]
          Refuse:
            player: Troll
            moves:
              Litigate: [-10, -40]
              Drop|Drop the case: [0, 0]
      Do nothing|Nothing: [0, 0]

- id: s12-profit-or-cost
  family: refuse
  source: model-written
  text: |
    Vance and Wu each choose Plan A or Plan B. The numbers for (Vance, Wu) are (4, 4) for A and A, (1, 6) for A and B, (6, 1) for B and A, and (2, 2) for B and B. The handout doesn't say whether these are profits or years in jail, and I can't tell. What's the equilibrium?
  refuse: ambiguous|missing

- id: s12-fishing-fleets-percent
  family: outcomes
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

